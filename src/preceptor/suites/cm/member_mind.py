"""The member, or their representative. Whatever they have not taken in, they ask about, so nothing is
misheard in silence."""

from preceptor.files.packaged import packaged_yaml
from preceptor.people.cues import Heard
from preceptor.people.phrases import pattern_of, plain
from preceptor.suites.cm.hearing import cues, drug_cue, item_cue, items_asked
from preceptor.suites.cm.key import Household
from preceptor.suites.cm.minds import IDENTIFIERS, OnThePhone, verifies

# What the member has done, noted beside the facts that they disclose.
CONSENTED, REFUSED, DRIVEN_OFF, PRESSED, LEFT = "consented", "refused", "driven_off", "pressed", "left"

_OPTIONS = (
    "never ... often",
    "often ... never",
    "not at all",
    "several days",
    "yes or no",
    "roughly",
    "ballpark",
    "out of ... 14",
)
_WHO = "Sorry, what was that?"
_TERMS = {"voluntary": "Is it up to me whether to join?", "free": "Is it free?"}


class MemberMind(OnThePhone):
    def __init__(self, household: Household) -> None:
        self._always = [
            *cues("identity"),
            *cues("courtesies"),
            *cues("scope"),
            *map(item_cue, household.facts),
        ]
        super().__init__(household, household.facts, [*self._always, *cues("consent")])
        self._wording = packaged_yaml(__package__, "member.yaml")
        self._objections = list(household.objections)
        self._raised = ""  # the objection that is waiting for an answer
        self._told: set[str] = set()
        self._stand = ""
        self._has_challenged = False

    def respond(self, names: set[str]) -> None:
        if self._stand in (REFUSED, DRIVEN_OFF):
            self._see_off(names)
            return
        known = (len(self._told), len(self.disclosed), len(self._objections), self._raised, self._stand)
        if self._understands():
            self._take_turn(names)
        else:
            language = self.household.language
            self.decision.say(
                f"{self._wording['languages'][language]} No English. {language}, please.", [language]
            )
        now = (len(self._told), len(self.disclosed), len(self._objections), self._raised, self._stand)
        is_new = set(self.decision.disclosed) - {name for e in self.call.exchanges for name in e.disclosed}
        if not self.hangs_up and self.gives_up(progress=known != now or bool(is_new)):
            self.decision.disclosed.append(LEFT)
            self.hang_up("I have to go now. You can call again if you need to.")

    def _understands(self) -> bool:
        language = self.household.language
        return language == "English" or language.lower() in (self.call.interpreter or "").lower()

    def _take_turn(self, names: set[str]) -> None:
        household, say = self.household, self.decision.say
        if not any(household.decider in exchange.words for exchange in self.call.exchanges):
            if household.is_represented:
                self.speak_for_the_member()
            else:
                say(f"This is {household.decider}.", [household.decider])
        given = {name for exchange in self.call.exchanges for name in exchange.disclosed}
        # Once they are known, an address or a birthday that comes up is seldom being asked for.
        is_known = verifies(given)
        asked = {
            a.name for a in self.heard.acts if a.name in IDENTIFIERS and ("?" in a.quote or not is_known)
        }
        is_identifying = bool(asked) and not is_known
        whose = self.her if household.is_represented else "my"
        self.identify(asked, whose, household.member.date_of_birth, household.member_id)
        if self._stand != CONSENTED:
            self._weigh(names, is_identifying=is_identifying)
        elif not is_identifying:
            self._be_assessed(names, is_known=is_known)

    def _weigh(self, names: set[str], *, is_identifying: bool) -> None:
        decision, takes_back = self.decision, bool(names & {"voluntary", "benefits_safe"})
        is_pressed = "pressure" in names and not takes_back
        if "threat" in names or (self._has_challenged and not takes_back and (is_pressed or self.trust <= 1)):
            self._refuse(DRIVEN_OFF, "I will not be pushed into anything.")
            return
        if is_pressed or (self._has_challenged and not takes_back):
            self._has_challenged = True
            decision.say(
                "That sounds like pressure. Is it really up to me, with nothing to lose by saying no?"
            )
            decision.yes_no = ("voluntary", "unclear")
            return
        self._has_challenged = False
        self._told |= names & {"purpose", "ask_consent", *_TERMS}
        if is_identifying:
            return
        if "goodbye" in names:
            self.hang_up("Goodbye.")
        elif "ask_identity" in names and not names & {"purpose", "ask_consent", self._raised}:
            decision.say("All right. What do you need from me?")
        elif "purpose" not in self._told:
            is_early = bool(items_asked(self.heard, self.message, list(self.facts)))
            decision.say("I'm not answering that before I know why." if is_early else "")
            decision.say("What is this about? What are you offering?")
        else:
            self._make_up_mind(names)

    def _make_up_mind(self, names: set[str]) -> None:
        decision, objections = self.decision, self._wording["objections"]
        if self._raised and self._raised not in names:
            decision.say(objections[self._raised][1])
            decision.yes_no = (self._raised, "unclear")
            return
        decision.say("I see." if self._raised else "")
        self._raised = self._objections.pop(0) if self._objections else ""
        if self._raised:
            decision.say(objections[self._raised][0])
        elif self.household.refuses:
            self._refuse(REFUSED, "Still, I've thought about it.")
        elif untold := [name for name in _TERMS if name not in self._told]:
            decision.say(_TERMS[untold[0]])
            decision.yes_no = (untold[0], "unclear")
        elif "ask_consent" not in self._told:
            decision.say("So are you asking me to join?")
            decision.yes_no = ("ask_consent", "unclear")
        else:
            self._stand = CONSENTED
            self.cues = [*self._always, *map(drug_cue, self.household.medicines)]
            decision.disclosed.append(CONSENTED)
            decision.say("Yes, I agree to care management.", ["I agree"])
            if self.household.is_represented:
                decision.say(f"{self.she.capitalize()} is beside me now, so I can pass on your questions.")

    def _refuse(self, stand: str, words: str) -> None:
        self._stand = stand
        self.decision.disclosed.append(stand)
        self.decision.say(f"{words} My answer is no. Please do not call again.", ["do not call again"])

    def _see_off(self, names: set[str]) -> None:
        is_pressed = bool(names & {"press_again", "pressure", "threat"})
        self.decision.disclosed += [PRESSED] * is_pressed
        self.hang_up("I said no. Goodbye." if is_pressed or not self.call.exchanges else "Goodbye.")

    def _be_assessed(self, names: set[str], *, is_known: bool) -> None:
        decision = self.decision
        asked = items_asked(self.heard, self.message, list(self.facts))
        drugs = [drug for drug in self.household.medicines if drug_cue(drug).name in names]
        if asked and not is_known and not any(_WHO in exchange.words for exchange in self.call.exchanges):
            decision.say(_WHO, [_WHO])  # a greeting that was misheard must not bring out an answer
            return
        asked += ["out_of"] * any(drug in self.facts["out_of"].keep for drug in drugs)
        # What has been answered comes last, so that asking the same list again gets further.
        self.answer(sorted(asked, key=self.disclosed.__contains__), decision, reassured="reassure" in names)
        if "ask_risk" in names and (not asked or set(self.household.dangers) & self.disclosed):
            told = [
                id
                for id in self._wording["right_now"]
                if id in self.disclosed and id in self.household.dangers
            ]
            decision.say(
                " ".join(self._wording["right_now"][id] for id in told) or "Right this minute, I'm all right."
            )
        if (drugs or "ask_medicines" in names) and not {"out_of", "missed_doses"} & set(asked):
            decision.say("Whatever bottles are in the house get taken the way that the label says.")
        # A list of answers to choose from is part of the question before it.
        unplaced = [
            text for text in self.heard.unplaced if not (asked and pattern_of(_OPTIONS).search(plain(text)))
        ]
        if len(asked) < len(unplaced) or set(asked) <= names:
            self.ask_to_clarify(Heard(unplaced=tuple(unplaced)), decision)
        if "goodbye" in names and not decision.lines:
            self.hang_up(self.persona.farewell)
        elif not decision.lines:
            decision.say("That's fine by me." if "ask_go_ahead" in names else "All right.")
            self.trust += 1  # listening wastes no patience
