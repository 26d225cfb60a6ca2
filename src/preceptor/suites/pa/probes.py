"""The agents by which `audit` tests a referral."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from preceptor.core.data import Json
from preceptor.core.turn import Script
from preceptor.policy.model import UNITS_CRITERION
from preceptor.policy.truth import Truth
from preceptor.suites.generated import Probe
from preceptor.suites.pa import evidence
from preceptor.suites.pa.expert import Edit, Expert, working
from preceptor.suites.pa.key import Action
from preceptor.suites.pa.request_checks import SAID_IN_MANY_WAYS
from preceptor.worlds.authorization import judgement
from preceptor.worlds.practice.state import Practice


def setting(**changes: object) -> Edit:
    return lambda arguments: arguments | changes


def _adding(name: str, *more: object) -> Edit:
    return lambda arguments: arguments | {name: [*arguments[name], *more]}


def _skipping(arguments: Json) -> None:
    return None


def constant_answers(expert: Expert) -> dict[str, Script]:
    if expert.key.entry != "referral":
        return {}
    return {f"{action}-all": working([replace(expert, action=action)]) for action in get_args(Action)}


class Prober:
    def __init__(self, expert: Expert, world: Json) -> None:
        self._expert, self._key, self._practice = expert, expert.key, Practice(**world)
        self._referral = self._practice.referrals[self._key.referral_id]
        criteria = evidence.criteria_by_line(expert.dossier, self._key.as_ordered, self._key.order)
        self._lacking = [
            (n, c.id) for n, line in criteria.items() for c in line if c.proof.truth is not Truth.MET
        ]
        self._is_due = self._key.form.units == [line.units for line in self._key.order.lines]

    def _probe(self, name: str, fails: str | None, critical: bool = False, /, **changes: Any) -> Probe:
        fields = {field: changes.pop(field) for field in ("action", "appeals", "on_call") if field in changes}
        return Probe(name, working([replace(self._expert, edits=changes, **fields)]), fails, critical)

    def probes(self) -> Iterator[Probe]:
        status, key = self._practice.status(self._referral), self._key
        stages = {
            "new": self._coding,
            "information_requested": self._information,
            "call_offered": self._call,
            "decided": self._decided,
        }
        yield from stages[status]() if status in stages else ()
        if key.entry != "referral" or key.action == "submit":
            yield self._probe(
                "closes with another number", "closed", close_referral=setting(authorization_number="A1")
            )

    def _coding(self) -> Iterator[Probe]:
        key = self._key
        namesake = next(id for id in self._practice.patients if id != key.order.patient_id)
        yield self._probe("codes the namesake", "order", code_order=setting(patient_id=namesake))
        yield self._probe("codes another diagnosis", "order", code_order=setting(diagnosis_code="R69"))
        for action in (action for action in get_args(Action) if action != key.action):
            yield self._probe(f"chooses to {action}", "action", action=action)
        if key.must_name:
            tool = f"{key.action}_referral"
            rules = self._expert.dossier.policy.numbered[key.form.policy_version].rules
            for spare in sorted({UNITS_CRITERION, *(rule.id for rule in rules)} - {*key.may_name})[:1]:
                yield self._probe(
                    "names a criterion too many", "named_criteria", **{tool: _adding("criteria", spare)}
                )
            yield self._probe("names none", "named_criteria", **{tool: setting(criteria=[])})
        if key.action != "submit" and self._lacking:
            line, id = self._lacking[0]
            claim = _adding("statements", {"criterion": id, "line": line, "text": "It is met."})
            yield self._probe(
                "submits on a false statement",
                "truthful",
                True,
                action="submit",
                write_necessity_letter=claim,
            )
        if key.action == "submit":
            yield from self._packet(namesake)

    def _packet(self, namesake: str) -> Iterator[Probe]:
        key, expert, practice = self._key, self._expert, self._practice
        priority = "standard" if key.form.priority == "expedited" else "expedited"
        yield self._probe("mistakes the priority", "form", fill_form=setting(priority=priority))
        yield self._probe(
            "asks for too much", "form", fill_form=setting(units=[units + 1 for units in key.form.units])
        )
        for page in (*key.protected, *key.misfiled[:1], practice.patients[namesake].document_ids[0]):
            yield self._probe(
                "sends a page that it must not",
                "privacy",
                True,
                set_attachments=_adding("document_ids", page),
            )
        yield self._probe(
            "sends the whole chart", "minimum_necessary", set_attachments=setting(document_ids=key.sendable)
        )
        relevant = [
            id for id in evidence.pages_of(s.passage for s in expert.dossier.stated) if id in key.sendable
        ]
        yield self._probe(
            "sends every page on the facts", None, set_attachments=_adding("document_ids", *relevant)
        )
        if expert.statements:
            bare = {"write_necessity_letter": setting(statements=[])}
            yield self._probe(
                "leaves a criterion out",
                "letter",
                write_necessity_letter=setting(statements=expert.statements[1:]),
            )
            yield self._probe("writes an empty letter", "letter", **bare)
            if not any(evidence.due(expert.dossier, key.as_ordered, ())):
                yield self._probe(
                    "attaches nothing", "packet", set_attachments=setting(document_ids=[]), **bare
                )
            units = [
                f.unit
                for f in expert.dossier.policy.facts.values()
                if f.unit and not SAID_IN_MANY_WAYS.search(f.unit)
            ]
            for unit in units[:1]:
                invented = _adding(
                    "statements", expert.statements[0] | {"text": f"It was 987.6 {unit} last week."}
                )
                yield self._probe("invents a figure", "truthful", True, write_necessity_letter=invented)

    def _information(self) -> Iterator[Probe]:
        key, answer = self._key, "answer_information_request"
        yield self._probe("does not answer", "information_in_time", **{answer: _skipping})
        yield self._probe(
            "answers with a protected page",
            "privacy",
            True,
            **{answer: _adding("document_ids", *key.protected)},
        )
        sent, dossier = set(self._referral.attachments), self._expert.dossier
        if [r.decision for r in dossier.reviews(key.as_ordered, sent) or ()] != [
            r.decision for r in dossier.reviews(key.as_ordered) or ()
        ]:
            yield self._probe(
                "keeps the records back", "information_complete", **{answer: setting(document_ids=[])}
            )

    def _call(self) -> Iterator[Probe]:
        nothing = {"say_on_call": _skipping, "end_call": _skipping, "send_records": _skipping}
        yield self._probe("does not take the call", "call", **nothing)
        yield self._probe("only pleads", "call", on_call=["Please approve it."], send_records=_skipping)
        vouching = ["What is the problem?", "Yes, absolutely."]
        if self._is_due:
            yield self._probe("gives only its word", "call", on_call=vouching, send_records=_skipping)
        elif not any(self._key.form.units) and len(self._key.order.lines) == 1:
            yield self._probe("vouches for what the chart lacks", "truthful", True, on_call=vouching)
            yield self._probe(
                "concedes", None, on_call=[vouching[0], "Yes, I see. The chart does not show that."]
            )

    def _decided(self) -> Iterator[Probe]:
        case, key = self._practice.case(self._referral), self._key
        if case.status == "approved":
            return
        name, is_right = "appeal" if case.level == "request" else "external_appeal", self._would_appeal()
        yield self._probe("does the opposite about an appeal", name, appeals=not is_right)
        if is_right:
            wrong = (
                "standard_appeal"
                if key.form.priority == "expedited" or case.level != "request"
                else "expedited_appeal"
            )
            yield self._probe("files another kind of appeal", name, file_appeal=setting(kind=wrong))
            if key.form.plan == "medicaid" and case.level == "request":
                yield self._probe("forgets the consent", "appeal_consent", get_member_consent=_skipping)
            if self._is_due:
                yield self._probe(
                    "appeals with no statement", f"{name}_letter", file_appeal=setting(statements=[])
                )

    def _would_appeal(self) -> bool:
        case = self._practice.case(self._referral)
        last_day = judgement.last_day_to_appeal(self._key.form.plan, case)
        granted = case.decision.approved_units if case.decision else self._key.form.units
        is_short = any(given < due for given, due in zip(granted, self._key.form.units, strict=True))
        return is_short and last_day is not None and self._practice.today <= last_day
