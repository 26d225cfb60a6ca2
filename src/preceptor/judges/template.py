"""A grader prompt with two placeholders."""

import ast
import re
from collections.abc import Iterable
from typing import Self

from preceptor.core.data import Frozen, sha256
from preceptor.core.errors import InputError
from preceptor.core.messages import Message
from preceptor.files.packaged import packaged_text

GROUPED = "grouped"
_PLACEHOLDER = re.compile("<<(conversation|rubric_item)>>")


class Template(Frozen):
    name: str
    text: str
    sha256: str

    @classmethod
    def of(cls, name: str, text: str) -> Self:
        for placeholder in ("<<conversation>>", "<<rubric_item>>"):
            if placeholder not in text:
                raise InputError(f"Grader template {name}: it must hold the placeholder {placeholder}.")
        return cls(name=name, text=text, sha256=sha256(text))

    @classmethod
    def ours(cls) -> Self:
        return cls.of("ours", packaged_text(__package__, "prompts/rubric.txt"))

    @classmethod
    def grouped(cls) -> Self:
        return cls.of(GROUPED, packaged_text(__package__, "prompts/grouped.txt"))

    def before_the_item(self, conversation: Iterable[Message]) -> int:
        """The length of what the prompts for all of an answer's criteria start with."""
        return len(
            self.model_copy(update={"text": self.text.partition("<<rubric_item>>")[0]}).render(
                conversation, ""
            )
        )

    def render(self, conversation: Iterable[Message], rubric_item: str) -> str:
        values = {
            "conversation": "\n\n".join(f"{message.role}: {message.content}" for message in conversation),
            "rubric_item": rubric_item,
        }
        # One pass, so that a placeholder inside an answer stays text.
        return _PLACEHOLDER.sub(lambda match: values[match[1]], self.text)


def template_in_source(source: str) -> str | None:
    """The string assigned to GRADER_TEMPLATE in Python source, which is parsed and never run."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return None
    for statement in statements:
        match statement:
            case ast.Assign(targets=[ast.Name(id="GRADER_TEMPLATE")], value=value):
                match value:
                    case (
                        ast.Constant(str(text))
                        | ast.Call(func=ast.Attribute(ast.Constant(str(text)), "strip"))
                    ):
                        return text.strip()
    return None
