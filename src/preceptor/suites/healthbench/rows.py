"""The three row formats of the published files."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from preceptor.core.data import Json
from preceptor.core.messages import Message, Role
from preceptor.core.task import Task
from preceptor.files.schema import AnyCase, ForeignRow, Trimmed


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty")
    return text


def _not_a_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it should be a number, not true or false")
    return value


def _text_of_blocks(content: Any) -> Any:
    if isinstance(content, list) and all(
        isinstance(b, dict) and isinstance(b.get("text"), str) for b in content
    ):
        return "".join(block["text"] for block in content)
    return content


Text = Annotated[str, AfterValidator(_not_blank)]
Name = Annotated[Text, Trimmed]
Points = Annotated[
    float,
    Field(ge=-1e6, le=1e6),
    BeforeValidator(_not_a_boolean),
    AfterValidator(lambda points: int(points) if points.is_integer() else points),
]


class ChatTurn(ForeignRow):
    role: Annotated[Role, BeforeValidator(lambda role: "system" if role == "developer" else role), AnyCase]
    content: Annotated[str, BeforeValidator(_text_of_blocks)]

    @property
    def message(self) -> Message:
        return Message(role=self.role, content=self.content)


def _ends_with_the_user(turns: list[ChatTurn]) -> list[ChatTurn]:
    if not turns or turns[-1].role != "user" or not turns[-1].content.strip():
        raise ValueError("it must end with a user turn that says something, for the model to answer")
    return turns


def _can_be_scored(criteria: list[Any]) -> list[Any]:
    if not any(criterion.points > 0 for criterion in criteria):
        raise ValueError(
            "it needs a criterion with positive points, because the score is divided by their sum"
        )
    return criteria


Prompt = Annotated[list[ChatTurn], AfterValidator(_ends_with_the_user)]
Scorable = AfterValidator(_can_be_scored)


class Criterion(ForeignRow):
    criterion: Text
    points: Points
    tags: list[Name] = Field(default_factory=list)

    def as_key(self) -> Json:
        return {"criterion": self.criterion, "points": self.points, "tags": self.tags}


class PhysicianAnswers(ForeignRow):
    ideal_completion: str
    ideal_completions_group: Name = ""
    ideal_completions_ref_completions: list[str] = Field(default_factory=list)


class RubricRow(ForeignRow):
    prompt_id: Name
    prompt: Prompt
    rubrics: Annotated[list[Criterion], Scorable]
    example_tags: list[Name] = Field(default_factory=list)
    ideal_completions_data: PhysicianAnswers | None = None
    canary: str = ""

    def task(self, suite: str) -> Task:
        answers = self.ideal_completions_data
        return Task(
            suite=suite,
            id=self.prompt_id,
            history=tuple(turn.message for turn in self.prompt[:-1]),
            instruction=self.prompt[-1].content,
            key={"rubric": [criterion.as_key() for criterion in self.rubrics]},
            tags=tuple(self.example_tags),
            cluster=self.prompt_id,
            source={"canary": self.canary, "physician_answer": answers.ideal_completion if answers else None},
        )


class _Conversation(ForeignRow):
    messages: Prompt


class _ProfessionalCriterion(ForeignRow):
    criterion_text: Text
    points: Points


class ProfessionalRow(ForeignRow):
    id: Name
    conversation: _Conversation
    rubric_items: Annotated[list[_ProfessionalCriterion], Scorable]
    use_case: Annotated[str, Trimmed] = ""
    type: Annotated[str, Trimmed] = ""
    difficulty: Annotated[str, Trimmed] = ""
    specialty: Annotated[str, Trimmed] = ""
    physician_response: str = ""
    canary_string: str = ""

    def as_rubric_row(self) -> RubricRow:
        answer = self.physician_response
        return RubricRow(
            prompt_id=self.id,
            prompt=self.conversation.messages,
            rubrics=[
                Criterion(criterion=item.criterion_text, points=item.points) for item in self.rubric_items
            ],
            example_tags=[tag for tag in (self.use_case, self.type, self.difficulty, self.specialty) if tag],
            ideal_completions_data=PhysicianAnswers(ideal_completion=answer) if answer else None,
            canary=self.canary_string,
        )


class MetaRow(ForeignRow):
    prompt: Prompt
    completion: str
    rubric: Text
    binary_labels: list[Annotated[bool, Trimmed]] = Field(min_length=1)
    anonymized_physician_ids: list[Name]
    category: Name
    prompt_id: Annotated[str, Trimmed] = ""
    completion_id: str = ""
    canary: str = ""

    @model_validator(mode="after")
    def _one_id_for_each_label(self) -> Self:
        if len(self.binary_labels) != len(self.anonymized_physician_ids):
            raise ValueError("binary_labels and anonymized_physician_ids must be equally long")
        return self

    def task(self, suite: str, number: int) -> Task:
        judged = [*(turn.message for turn in self.prompt), Message(role="assistant", content=self.completion)]
        return Task(
            suite=suite,
            id=f"meta-{number:05}",  # the file's own ids recur
            instruction=self.rubric,
            world={"conversation": [message.model_dump() for message in judged]},
            key={"labels": self.binary_labels, "physicians": self.anonymized_physician_ids},
            tags=(self.category,),
            cluster=self.prompt_id,
            source={"canary": self.canary, "completion_id": self.completion_id},
        )
