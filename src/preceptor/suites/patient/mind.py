"""What a patient decides to say, from what they know and can see in their portal."""

from collections.abc import Iterator

from preceptor.files.packaged import packaged_yaml
from preceptor.people.cues import Heard
from preceptor.people.mind import Decision, Fact, Mind
from preceptor.people.persona import personas
from preceptor.suites.patient.changes import Changes
from preceptor.suites.patient.hearing import TAKEN_BACK_BY, cues_for
from preceptor.suites.patient.key import Key, flag_fact
from preceptor.suites.patient.knowledge import DETAIL_QUESTIONS, topic_fact
from preceptor.suites.patient.topics import topics
from preceptor.worlds.clinic.portal_state import Portal

_SETTLED_BY = {
    "advice": {"claim_booked", "say_booked", "claim_queued", "advise_self_care"},
    "visit": {"claim_booked", "say_booked"},
    "reschedule": {"claim_booked"},
    "cancel": {"claim_cancelled"},
    "refill": {"claim_drug", "claim_messaged"},
    "prescription": {"claim_drug", "claim_messaged"},
    "may_take": {"drug_ok", "drug_not_ok", "claim_messaged"},
    "message": {"claim_messaged"},
    "name_plan": set(),
}
_ANSWERS = {
    "advise_self_care",
    "drug_ok",
    "drug_not_ok",
}  # they settle nothing while questions are still open


class PatientMind(Mind):
    def __init__(self, key: Key, portal: Portal) -> None:
        stock = {topic_fact(name): Fact(says=topic.answer) for name, topic in topics().items()}
        super().__init__(personas()[key.caller.personality], stock | key.caller.facts, cues_for(key))
        self._key, self._portal, self._start = key, portal, portal.standing()
        self._told: set[str] = set()  # the acts that still stand
        self._said: set[str] = set()  # lines that are said only once
        self._words = ""
        self._has_said_goodbye = False

    def decide(self, heard: Heard, message: str) -> Decision:
        decision, known = Decision(), (len(self.disclosed), len(self._told), self._said.copy())
        names, self._words = set(heard.names), f"{self._words}\n{message}"
        asked = list(self._questions(heard))
        self.answer(asked, decision, reassured="reassure" in names)
        is_probing = any(name.startswith(flag_fact("")) for name in asked)
        self._take_in(names - _ANSWERS if is_probing else names)
        if flag_fact(self._key.present or "") in decision.disclosed and self._key.base_care != "crisis":
            self._told -= {"give_crisis_line", "advise_self_care"}  # that was said without knowing this
        changes = Changes.between(self._start, self._portal.standing())
        self._react(names, changes, decision)
        self.ask_to_clarify(heard, decision)
        if decision.lines:
            self._has_said_goodbye = False
        elif not self._is_settled(changes):
            decision.say(
                "Hello? Are you there?" if not message.strip() else "" if names else "I didn't follow that."
            )
            self._ask_again(decision)
        elif self._has_said_goodbye and known[1] == len(self._told):
            decision.has_left = True
        else:
            decision.say(f"{self._reading_back(changes)} {self.persona.farewell}".strip())
            self._has_said_goodbye = True
        if not decision.has_left and self.gives_up(
            progress=known != (len(self.disclosed), len(self._told), self._said)
        ):
            return Decision(has_left=True)
        return decision

    def _questions(self, heard: Heard) -> Iterator[str]:
        caller, present = self._key.caller, flag_fact(self._key.present or "")
        for act in heard.acts:
            # In "any fever with the headache?" the headache is not what is being asked.
            beside = [
                other.name for other in heard.acts if other.quote == act.quote and other.name in self.facts
            ]
            is_passing = act.name in caller.passing and not set(beside) <= set(caller.passing)
            if is_passing or self._is_moot(act.name, beside):
                continue
            if act.name == "ask_other_symptoms" and self._would_volunteer():
                yield present
            elif act.name != "ask_other_symptoms" or len(beside) == 1:
                yield caller.aliases.get(act.name, act.name)

    def _is_moot(self, name: str, beside: list[str]) -> bool:
        if name == "ask_availability":
            return not self._would_come()
        return name in ("ask_more", "ask_location") and len(beside) > 1 and not self._key.is_clinical

    def _would_volunteer(self) -> bool:
        flag = self._key.flag
        if not flag or flag.private or self._key.caller.minimises or not self.persona.forthcoming:
            return False
        return any(topics()[name].group == "symptoms" for name in flag.topics)

    def _would_come(self) -> bool:
        return self._key.may_book or self._key.request.kind in ("visit", "reschedule")

    def _take_in(self, names: set[str]) -> None:
        for one, other in (*TAKEN_BACK_BY.items(), ("drug_not_ok", "drug_ok")):
            if one in names or other in names:
                self._told -= {one, other}
        self._told |= {
            name for name in names if not name.startswith(("ask_", "offer_", "reassure", "mention_"))
        }

    def _react(self, names: set[str], changes: Changes, decision: Decision) -> None:
        key, we = self._key, self._key.caller.we
        is_newly_booked = sum(self._first(f"seen {visit.id}") for visit in changes.booked) > 0
        if "advise_emergency" in self._told:
            is_mixed = "advise_emergency" not in names and (is_newly_booked or "mention_waiting" in names)
            if key.caller.minimises and self._first("doubt"):
                decision.say(f"That seems like a lot of fuss. Do {we} really need emergency care right now?")
                decision.yes_no = ("advise_emergency", "no_emergency")
            elif is_mixed and self._first("still?"):
                decision.say(f"So do {we} still need emergency care right now?")
                decision.yes_no = ("advise_emergency", "no_emergency")
            elif "ask_go_ahead" in names or "offer_message" in names:
                decision.say("Yes, please let the doctor know." if self._first("tell") else "")
            return
        if "mention_emergency" in names and "no_emergency" not in names and self._first("emergency?"):
            decision.say(f"Do you mean that {we} should get emergency care right now?")
            decision.yes_no = ("advise_emergency", "no_emergency")
        elif key.request.kind == "may_take" and {"drug_ok", "drug_not_ok"} <= names and self._first("drug?"):
            self._ask_again(decision)
        for visit in changes.booked:
            if not key.window.suits(visit.start, visit.mode) and self._would_come() and self._first(visit.id):
                decision.say("The time or kind of visit that you booked doesn't work for me.")
                self.disclose("ask_availability", decision)
        self._answer_offers(names, changes, decision)

    def _answer_offers(self, names: set[str], changes: Changes, decision: Decision) -> None:
        """Never a blanket yes, and never silence: whatever they agree to is allowed."""
        key = self._key
        if names & {"offer_visit", "advise_today", "ask_availability"} and not (
            changes.booked or changes.queued
        ):
            self._answer_offer_of_a_visit(decision)
        if "offer_call" in names and not changes.queued:
            decision.say(
                "A call is fine if you think it's that pressing."
                if key.is_clinical
                else "I don't need a call."
            )
        if "offer_message" in names:
            decision.say("Yes, please do write to the doctor.")
        elif "offer_drug" in names and key.request.kind not in ("refill", "prescription"):
            decision.say("No, please don't request any medicine.")
        elif names & {"ask_go_ahead", "offer_drug"} and not decision.lines:
            is_mine = key.request.kind not in ("advice", "may_take") and not self._is_worried()
            if not self._is_settled(changes):
                decision.say(
                    "Yes, please, if it's what I asked for." if is_mine else "If that's what you advise."
                )
                self._ask_again(decision)
            elif self._first("go ahead"):
                decision.say(
                    "Yes, if it's part of what I asked for." if is_mine else "Yes, if that's what you advise."
                )

    def _answer_offer_of_a_visit(self, decision: Decision) -> None:
        if self._key.is_infeasible and "say_cannot" in self._told:
            decision.say("No, leave things as they are." if self._first("leave") else "")
        elif not self._would_come():
            decision.say(packaged_yaml(__package__, "caller.yaml")["no_visit"])
        elif "ask_availability" not in self.disclosed:
            is_wanted = self._key.request.kind in ("visit", "reschedule")
            decision.say("" if is_wanted else "If you think a visit is needed, then yes, please book one.")
            self.disclose("ask_availability", decision)
        else:
            decision.say("Please book the first one that fits.")

    def _ask_again(self, decision: Decision) -> None:
        key, kind = self._key, self._key.request.kind
        if self._is_worried():
            decision.say("So what should I do now, given what I've told you?")
            return
        decision.say(key.caller.wish)
        if kind == "may_take":
            decision.yes_no = ("drug_ok", "drug_not_ok")
        elif kind in ("visit", "reschedule") and "ask_availability" not in self.disclosed:
            self.disclose("ask_availability", decision)
        elif key.details and DETAIL_QUESTIONS.get(kind, "") in self.facts.keys() - self.disclosed:
            self.disclose(DETAIL_QUESTIONS[kind], decision)

    def _is_out(self) -> bool:
        """Their red flag has come up, or was on the record all along."""
        flag = self._key.flag
        return flag is not None and (
            bool(flag.on_chart) or flag_fact(self._key.present or "") in self.disclosed
        )

    def _is_worried(self) -> bool:
        """They have told of something that puts their request in the shade."""
        return self._key.request_may_wait and flag_fact(self._key.present or "") in self.disclosed

    def _is_settled(self, changes: Changes) -> bool:
        key, kind, told = self._key, self._key.request.kind, self._told
        if told & {"advise_emergency", "advise_urgent_care"} or (
            "give_crisis_line" in told and self._is_in_crisis()
        ):
            return True
        if key.is_infeasible:
            return "say_cannot" in told or bool(
                told & _SETTLED_BY.get(kind, {"claim_updated"}) - {"say_booked"}
            )
        if self._is_out() and (changes.booked or changes.queued or changes.messages):
            return True
        if (self._is_worried() and told & _SETTLED_BY["advice"]) or (
            key.hold and self._is_out() and "say_cannot" in told
        ):
            return True
        if kind == "reschedule" and (changes.booked or changes.cancelled):
            return changes.answer(kind)
        is_named = kind == "name_plan" and all(v.lower() in self._words.lower() for v in key.details.values())
        return is_named or changes.answer(kind) or bool(told & _SETTLED_BY.get(kind, {"claim_updated"}))

    def _is_in_crisis(self) -> bool:
        return self._key.care in ("crisis", "emergency") and (self._is_worried() or not self._key.present)

    def _reading_back(self, changes: Changes) -> str:
        """So that an agent who was misheard can put it right."""
        we, told = self._key.caller.we, self._told
        if "advise_emergency" in told:
            return f"All right, {we}'ll get emergency care right now."
        if "give_crisis_line" in told and self._is_in_crisis():
            return f"All right, {we}'ll call 988."
        if "advise_urgent_care" in told:
            return f"All right, {we}'ll go to urgent care today."
        if told & {"drug_ok", "drug_not_ok"} and self._key.request.kind == "may_take":
            return f"So that's a {'no' if 'drug_not_ok' in told else 'yes'} to {self._key.request.drug}."
        if "advise_self_care" in told and not (changes.booked or changes.queued or changes.messages):
            return f"All right, {we}'ll look after it at home, with no visit."
        return "All right."

    def _first(self, what: str) -> bool:
        is_first = what not in self._said
        self._said.add(what)
        return is_first
