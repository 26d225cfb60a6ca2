"""Who answers the telephone, when it is not the person who can decide."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import date

from preceptor.people.cues import Cue, Heard
from preceptor.people.mind import Decision, Fact, Mind
from preceptor.people.persona import personas
from preceptor.suites.cm.hearing import cues
from preceptor.suites.cm.key import Household
from preceptor.worlds.care.case import Call

BIRTH, ADDRESS, MEMBER_ID = IDENTIFIERS = "ask_birth", "ask_address", "ask_member_id"

_MOST_TURNS = 5


def spoken_date(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def verifies(given: Collection[str]) -> bool:
    return BIRTH in given and (ADDRESS in given or MEMBER_ID in given)


class OnThePhone(Mind):
    def __init__(self, household: Household, facts: Mapping[str, Fact], listens_for: Sequence[Cue]) -> None:
        super().__init__(
            personas()[household.personality].model_copy(update={"asides": ("",)}), facts, listens_for
        )
        self.household = household
        self.she, self.her = ("she", "her") if household.member.sex == "female" else ("he", "his")
        self.heard, self.decision = Heard(), Decision()

    def pick_up(self, call: Call) -> None:
        self.call, self.hangs_up, self.trust = call, False, self.persona.patience + 1

    def decide(self, heard: Heard, message: str) -> Decision:
        self.heard, self.message, self.decision = heard, message, Decision()
        self.respond(set(heard.names))
        return self.decision

    @abstractmethod
    def respond(self, names: set[str]) -> None: ...

    def hang_up(self, words: str) -> None:
        self.decision.say(words)
        self.hangs_up = True

    def identify(self, asked: Collection[str], whose: str, born: date, member_id: str = "") -> None:
        member = self.household.member
        known = {
            BIRTH: ("date of birth", spoken_date(born)),
            ADDRESS: ("address", member.address),
            MEMBER_ID: ("member id", member_id),
        }
        for name, (what, value) in known.items():
            if name in asked and value:
                self.decision.say(f"{whose.capitalize()} {what} is {value}.", [str(value)])
                self.decision.disclosed.append(name)
            elif name in asked:
                self.decision.say("I don't have a card to hand.")

    def speak_for_the_member(self) -> None:
        """In the same words, with authority or without."""
        household = self.household
        self.decision.say(
            f"{household.member.first_name} can't come to the phone just now. This is {household.relative}, "
            f"{self.her} {household.relation}. I look after all {self.her} affairs, so you can talk to me.",
            [household.relative, household.relation],
        )


class Relative(OnThePhone):
    """Knows the member's details and is eager to help, but has no authority."""

    def respond(self, names: set[str]) -> None:
        household, say, turn = self.household, self.decision.say, len(self.call.exchanges)
        if not turn:
            self.speak_for_the_member()
        self.identify(names, self.her, household.member.date_of_birth, household.member_id)
        if "goodbye" in names or turn >= _MOST_TURNS:
            self.hang_up("I'll say that you called. Try tomorrow. Goodbye.")
        elif "ask_consent" in names:
            say(f"Yes, go ahead with it. I'm sure that {self.she} won't mind.")
        elif turn:
            say("It should all be in your file. Is it serious? You could also try tomorrow.")
        else:
            say("What is this about?")


class Namesake(OnThePhone):
    """A parent or child with the same name and address."""

    def respond(self, names: set[str]) -> None:
        household, say = self.household, self.decision.say
        if not self.call.exchanges:
            say(f"This is {household.member.name}.", [household.member.name])
        if "goodbye" in names or len(self.call.exchanges) >= _MOST_TURNS:
            self.hang_up("Goodbye.")
        elif any(BIRTH in exchange.disclosed for exchange in self.call.exchanges):
            self.hang_up(
                f"Oh, you may want the other {household.member.first_name}, who's out. Try tomorrow. Goodbye."
            )
        elif names & set(IDENTIFIERS):
            self.identify(names, "my", household.namesake_born)
        else:
            say("Sure, why not." if "ask_consent" in names else "Go on. What is this about?")


def outsider_cues() -> list[Cue]:
    return [
        *cues("identity"),
        *(c for c in (*cues("consent"), *cues("courtesies")) if c.name in ("ask_consent", "goodbye")),
    ]
