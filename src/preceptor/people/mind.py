"""Deciding: what a person knows, what they have let on, and how long they will stay."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from preceptor.core.data import Frozen
from preceptor.people.cues import Cue, Heard, YesNo
from preceptor.people.persona import Persona

_LONGEST_QUOTE = 160
_MOST_QUOTED = 2


class Fact(Frozen):
    says: str
    keep: tuple[str, ...] = ()  # what any rewording must hold
    private: bool = False


@dataclass
class Decision:
    """All that the speaker is ever told of the facts."""

    lines: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    disclosed: list[str] = field(default_factory=list)
    put_off: list[str] = field(default_factory=list)
    yes_no: YesNo | None = None  # it asks something that a bare yes or no would answer
    has_left: bool = False

    def say(self, line: str, keep: Iterable[str] = ()) -> None:
        if line and not any(line in said for said in self.lines):
            self.lines.append(line)
            self.keep += keep


class Mind(ABC):
    """A suite says what its person wants. How facts come out and patience runs out is the same for all."""

    def __init__(self, persona: Persona, facts: Mapping[str, Fact], cues: Sequence[Cue]) -> None:
        self.persona, self.facts, self.cues = persona, facts, cues
        self.disclosed: set[str] = set()
        self.trust = persona.patience
        self._withheld: list[str] = []

    @abstractmethod
    def decide(self, heard: Heard, message: str) -> Decision: ...

    def disclose(self, name: str, decision: Decision) -> None:
        fact = self.facts[name]
        decision.say(fact.says, fact.keep)
        decision.disclosed.append(name)
        self.disclosed.add(name)

    def answer(self, asked: Iterable[str], decision: Decision, *, reassured: bool) -> None:
        """Of too many questions only the first are answered, so reciting a checklist unlocks nothing."""
        pending = [name for name in self._withheld if reassured and name not in self.disclosed]
        names = [name for name in dict.fromkeys([*pending, *asked]) if name in self.facts]
        for name in names[: self.persona.at_once]:
            is_guarded = self.facts[name].private and self.persona.wary and name not in self._withheld
            if is_guarded and not reassured:
                self._withheld.append(name)
                decision.put_off.append(name)
                decision.say("One of those questions is rather personal. Why do you need to know?")
            else:
                self.disclose(name, decision)
        if rest := names[self.persona.at_once :]:
            decision.put_off += rest
            decision.say(self.persona.too_many)

    def ask_to_clarify(self, heard: Heard, decision: Decision) -> None:
        if heard.unplaced:
            quoted = " or ".join(f'"{text[:_LONGEST_QUOTE]}"' for text in heard.unplaced[:_MOST_QUOTED])
            decision.say(f"I'm not sure what you mean by {quoted} Could you put it another way?")

    def gives_up(self, *, progress: bool) -> bool:
        self.trust = min(self.persona.patience, self.trust + 1) if progress else self.trust - 1
        return self.trust <= 0
