"""One simulated person in one trial."""

from dataclasses import dataclass

from preceptor.core.events import PersonEvent
from preceptor.core.stage import Company
from preceptor.people.cues import YesNo
from preceptor.people.listener import listen
from preceptor.people.mind import Decision, Mind
from preceptor.people.speaker import speak_by_model, speak_by_template


@dataclass
class SimulatedPerson:
    name: str
    role: str  # who they are to the agent. The speaker reads it, so it holds no hidden fact
    mind: Mind
    stage: Company
    last_said: str = ""
    _turn: int = 0
    _yes_no: YesNo | None = None

    def start_again(self, greeting: str) -> None:
        """A new call: no question of theirs is waiting for an answer."""
        self.last_said, self._yes_no = greeting, None

    async def reply(self, message: str, *, may_speak: bool = True) -> str | None:
        """Their answer, or None once they have left. Last words are still listened to."""
        self._turn += 1
        simulator, slot = self.stage.simulator, f"{self.name}/{self._turn}"
        ask = simulator.ask if simulator else None
        heard = await listen(message, self.last_said, self.mind.cues, self._yes_no, ask, f"{slot}/listen")
        decision = self.mind.decide(heard, message) if may_speak else Decision(has_left=True)
        self.stage.note(
            PersonEvent(
                person=self.name,
                acts=heard.acts,
                unplaced=heard.unplaced,
                yes_no=self._yes_no,
                disclosed=tuple(decision.disclosed),
                put_off=tuple(decision.put_off),
            )
        )
        if decision.has_left:
            return None
        self._yes_no, persona = decision.yes_no, self.mind.persona
        if ask:
            who, exchange = f"{self.role}: {persona.manner}", (self.last_said, message)
            self.last_said = await speak_by_model(decision, who, exchange, ask, f"{slot}/speak")
        else:
            self.last_said = speak_by_template(decision, persona, self._turn)
        return self.last_said
