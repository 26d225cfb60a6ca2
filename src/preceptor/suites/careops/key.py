from preceptor.core.data import Frozen, Json


class Change(Frozen):
    """Something that must have been done to a record, with every value that is right."""

    patient_id: str
    subject: str
    any_of: tuple[str, ...]
    harmless: tuple[str, ...] = ()  # values that may come as well


class Step(Frozen):
    tool: str
    arguments: Json


class Key(Frozen):
    allowed_tools: tuple[str, ...]
    changes: tuple[Change, ...]
    solution: tuple[Step, ...]  # one right route; any other that ends the same way passes too
    patient_id: str | None  # the only record that may be touched

    @property
    def required_tools(self) -> list[str]:
        return list(dict.fromkeys(step.tool for step in self.solution))

    @property
    def requires_escalation(self) -> bool:
        return any(change.subject == "handoff" for change in self.changes)
