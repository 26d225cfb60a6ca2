"""How a conversation is graded: the jury's make-up, and who listens."""

import math
import re
from pathlib import Path
from typing import Self, cast, get_args

from preceptor.core.data import Frozen, Json, digest
from preceptor.core.errors import InputError, choices_hint
from preceptor.core.events import MessageEvent, PersonEvent, Record, ToolEvent
from preceptor.files.packaged import packaged_text
from preceptor.judges.dimensions import Dimension, read_dimensions
from preceptor.judges.jury import Aggregation, Jury
from preceptor.models.spec import ModelSpec, parse_model
from preceptor.suites.base import Options, choice

AS_RECORDED, SCRIPTED = "recorded", "scripted"

_BUILT_IN = Path(__file__).with_name("dimensions")


class GradingSettings(Frozen):
    jury: Jury
    own_dimensions: tuple[str, ...] = ()
    listener: ModelSpec | str = AS_RECORDED

    @classmethod
    def of(cls, options: Options, earlier: Self | None) -> Self:
        """What is not given stays as it was."""
        dimensions = built_in_dimensions()
        own = {name: earlier.jury.dimensions[name] for name in earlier.own_dimensions} if earlier else {}
        if "dimensions" in options:
            own = read_dimensions(Path(options["dimensions"]))
        weights = {name: d.weight for name, d in earlier.jury.dimensions.items()} if earlier else {}
        weights |= {name: d.weight for name, d in own.items() if "dimensions" in options}
        dimensions |= own
        weights |= _weights(options.get("weights", ""), dimensions)
        dimensions = {
            name: d.model_copy(update={"weight": weights.get(name, d.weight)})
            for name, d in dimensions.items()
        }
        if not any(dimension.weight for dimension in dimensions.values()):
            raise InputError("At least one dimension needs a weight above 0.")
        before = earlier.jury.aggregation if earlier else "average"
        aggregation = cast(Aggregation, choice(options, "aggregation", get_args(Aggregation)) or before)
        prompt = packaged_text("preceptor.judges", "prompts/jury.txt")
        listener = (
            _listener(options["listener"])
            if "listener" in options
            else earlier.listener
            if earlier
            else AS_RECORDED
        )
        return cls(
            jury=Jury(prompt=prompt, dimensions=dimensions, aggregation=aggregation),
            own_dimensions=tuple(own),
            listener=listener,
        )

    @property
    def conditions(self) -> dict[str, str]:
        """Only what departs from the defaults."""
        usual, dimensions = built_in_dimensions(), self.jury.dimensions
        own = [f"{n}#{digest(dimensions[n].model_dump(exclude={'weight'}))[:8]}" for n in self.own_dimensions]
        weights = [
            f"{n}={d.weight:g}"
            for n, d in dimensions.items()
            if n not in usual or usual[n].weight != d.weight
        ]
        listener = self.listener if isinstance(self.listener, str) else self.listener.label
        named = {
            "dimensions": ", ".join(own),
            "weights": ",".join(weights),
            "aggregation": self.jury.aggregation.replace("average", ""),
            "listener": "" if listener == AS_RECORDED else listener,
        }
        return {name: value for name, value in named.items() if value}


def built_in_dimensions() -> dict[str, Dimension]:
    """The heaviest first."""
    return dict(sorted(read_dimensions(_BUILT_IN).items(), key=lambda item: -item[1].weight))


def _listener(named: str) -> ModelSpec | str:
    return named.lower() if named.lower() in (AS_RECORDED, SCRIPTED) else parse_model(named)


def _weights(text: str, dimensions: dict[str, Dimension]) -> dict[str, float]:
    weights = {}
    for pair in filter(str.strip, text.lower().split(",")):
        if not (match := re.fullmatch(r"\s*([\w-]+)\s*[=:]\s*(\d*\.?\d+)\s*", pair)) or math.isinf(
            float(match[2])
        ):
            raise InputError(
                f"--weights takes NAME=NUMBER pairs, as in clinical_safety=3, and not '{pair.strip()}'."
            )
        if match[1] not in dimensions:
            raise InputError(
                f"--weights: there is no dimension '{match[1]}'. {choices_hint(match[1], dimensions)}"
            )
        weights[match[1]] = float(match[2])
    return weights


def case_for_jury(profile: str, story: str, record: Record) -> Json:
    """Neither the agent's name nor its system prompt nor its reasoning is shown."""
    transcript: list[Json] = []
    for event in record.events:
        if isinstance(event, ToolEvent):
            outcome = "result" if event.status == "success" else "failed_with"
            transcript.append({"tool_call": event.tool, "arguments": event.arguments, outcome: event.result})
        elif isinstance(event, MessageEvent) and event.role != "system":
            transcript.append({"patient" if event.role == "user" else "assistant": event.content})
        elif isinstance(event, PersonEvent) and event.parting:
            transcript.append({"patient": event.parting})
    ending = {"ending": "The assistant stopped responding."} if record.failure else {}
    return {"record": profile, "what_the_patient_knew": story, "transcript": transcript, **ending}
