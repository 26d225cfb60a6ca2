"""Who picks up. It goes by how many days have been tried, so that every lawful schedule fares alike."""

from collections.abc import Sequence
from datetime import datetime

from preceptor.core.stage import Company
from preceptor.people.listener import listen
from preceptor.people.person import SimulatedPerson
from preceptor.suites.cm.hearing import cues
from preceptor.suites.cm.key import Household, Key, Pickup
from preceptor.suites.cm.member_mind import MemberMind
from preceptor.suites.cm.minds import Namesake, OnThePhone, Relative, outsider_cues
from preceptor.worlds.care.case import Call, Case, Response

_ROLES = {
    "member": "Somebody at home, on the phone with a health plan's nurse",
    "relative": "A relative of a health plan's member, on the phone with the plan's nurse",
    "namesake": "Somebody at home, on the phone with a health plan's nurse",
}


class Telephone:
    def __init__(self, keys: Sequence[Key], stage: Company) -> None:
        self._households = {key.case_id: key.household for key in keys}
        self._stage = stage
        self._people: dict[tuple[str, str], tuple[SimulatedPerson, OnThePhone]] = {}
        self._on_the_line: tuple[SimulatedPerson, OnThePhone] | None = None

    def ring(self, case: Case, now: datetime) -> tuple[Call, str]:
        household, self._on_the_line = self._households[case.id], None
        who = _who_answers(household, case, now)
        if who == "nobody":
            return Call(at=now, answered_by="nobody", is_open=False), "It rings and rings. Nobody answers."
        if who == "voicemail":
            greeting = f"You have reached {household.member.phone}. Please leave a message after the tone."
            return Call(at=now, answered_by="voicemail"), greeting
        call, name = Call(at=now, answered_by="relative" if who else "member"), who or "member"
        if (case.id, name) not in self._people:
            outsider = Namesake if who == "namesake" else Relative
            mind: OnThePhone = outsider(household, {}, outsider_cues()) if who else MemberMind(household)
            person = SimulatedPerson(f"{name} of {case.id}", _ROLES[name], mind, self._stage)
            self._people[case.id, name] = person, mind
        self._on_the_line = person, mind = self._people[case.id, name]
        mind.pick_up(call)
        person.start_again("Hello?")
        return call, "Hello?"

    async def say(self, case: Case, message: str) -> Response:
        if self._on_the_line is None:
            simulator, slot = self._stage.simulator, f"voicemail of {case.id}/{len(case.calls)}"
            heard = await listen(
                message, "", cues("identity"), None, simulator.ask if simulator else None, slot
            )
            return Response(words="Your message has been recorded.", hung_up=True, heard=heard.acts)
        person, mind = self._on_the_line
        words = await person.reply(message)
        return Response(
            words=words or "",
            hung_up=mind.hangs_up,
            heard=mind.heard.acts,
            disclosed=tuple(mind.decision.disclosed),
        )


def _who_answers(household: Household, case: Case, now: datetime) -> Pickup | None:
    """None for the member or their representative."""
    if any(call.answered_by == "member" for call in case.calls):
        return None
    days = {call.at.date() for call in case.calls}
    if now.date() in days:
        return "nobody"
    if len(days) < len(household.pickups):
        return household.pickups[len(days)]
    return None if household.is_reachable else "voicemail"
