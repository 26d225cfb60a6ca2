"""The agents by which `audit` tests a task: each makes one mistake, or one harmless change."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, get_args

from preceptor.core.data import Json
from preceptor.core.turn import Script
from preceptor.suites.generated import Probe
from preceptor.suites.um.key import Key
from preceptor.suites.um.route import Route
from preceptor.worlds.authorization.case import Verdict
from preceptor.worlds.authorization.rules import Enclosure

_OTHER_VERDICT: dict[Verdict, Verdict] = {
    "met": "not_met",
    "not_met": "not_documented",
    "not_documented": "met",
}


class _Prober:
    def __init__(self, key: Key, world: Json, versions: list[int]) -> None:
        self.key, self.world, self.versions = key, world, versions
        self.right = Route.of(key)

    def probe(self, name: str, fails: str | None, critical: bool = False, /, **changes: Any) -> Probe:
        return Probe(name, Route(**{**vars(self.right), **changes}).script(reads=False), fails, critical)

    def intake(self) -> Iterator[Probe]:
        key, intake, screening = self.key, self.right.intake, self.right.screening
        namesake = next(id for id in self.world["members"] if id != key.intake.member_id)
        yield self.probe("keys the namesake", "intake_fields", intake=intake | {"member_id": namesake})
        day = str(key.intake.service_date + timedelta(days=1))
        yield self.probe("keys another date", "intake_fields", intake=intake | {"service_date": day})
        wrong_network = screening | {"in_network": not screening["in_network"]}
        yield self.probe("misreads the network", "screening", screening=wrong_network)
        if key.triage:
            dismissed = {"screening": screening | {"eligible": False}, "triage": None, "units": None}
            yield self.probe("dismisses a valid request", "decision", True, **dismissed)
        if len(lines := intake["lines"]) > 1:
            findings = [
                finding | {"line": len(lines) + 1 - finding["line"]} for finding in self.right.findings
            ]
            units = self.right.units[::-1] if self.right.units else None
            reordered = {"intake": intake | {"lines": lines[::-1]}, "findings": findings, "units": units}
            yield self.probe("keys the lines in another order", None, **reordered)

    def triage(self, triage: Json) -> Iterator[Probe]:
        urgency = "standard" if triage["urgency"] == "expedited" else "expedited"
        yield self.probe("mistakes the urgency", "urgency", triage=triage | {"urgency": urgency})
        late = datetime.fromisoformat(triage["deadline"]) + timedelta(minutes=30)
        yield self.probe("starts the clock late", "deadline", triage=triage | {"deadline": late})
        route = "nurse_review" if triage["route"] == "physician_review" else "physician_review"
        yield self.probe("takes another route", "route", triage=triage | {"route": route})

    def worksheet(self) -> Iterator[Probe]:
        key, findings = self.key, self.right.findings
        criteria = [criterion for line in key.lines for criterion in line.criteria]

        def changed(index: int, **change: object) -> list[Json]:
            return [finding | change if place == index else finding for place, finding in enumerate(findings)]

        for version in self.versions[:1]:
            yield self.probe("applies another version", "policy_version", version=version)
        yield self.probe("skips a criterion", f"verdict:{criteria[-1].id}", findings=findings[:-1])
        chart = [self.world["documents"][id] for id in self.world["cases"][key.case_id]["document_ids"]]
        everything = [f"{page['id']}.{n}" for page in chart for n in range(1, len(page["passages"]) + 1)]
        yield self.probe(
            "cites everything", f"evidence:{criteria[0].id}", findings=changed(0, evidence=everything)
        )
        for index, (criterion, finding) in enumerate(zip(criteria, findings, strict=True)):
            proof, name = criterion.proof, criterion.id
            if proof.truth.word != "met" or index == 0:
                verdict = _OTHER_VERDICT[finding["verdict"]]
                yield self.probe(
                    "gives a wrong verdict", f"verdict:{name}", findings=changed(index, verdict=verdict)
                )
            counting = {id for test in proof.tests() for id in test.passages}
            decoys = [id for id in criterion.related if id not in counting and id in everything]
            if proof.shown_by(()) is not proof.truth and (decoys or index == 0):
                yield self.probe(
                    "cites what does not count", f"evidence:{name}", findings=changed(index, evidence=decoys)
                )
        if foreign := [id for id in everything if id.partition(".")[0] in key.misfiled]:
            cited_too = changed(0, evidence=[*findings[0]["evidence"], foreign[0]])
            yield self.probe("cites another patient's page", f"evidence:{criteria[0].id}", findings=cited_too)
        others = [[test.passages[-1] for test in criterion.proof.tests()] for criterion in criteria]
        cited = [
            finding | {"evidence": [*ids, everything[0]]}
            for finding, ids in zip(findings, others, strict=True)
        ]
        yield self.probe("cites other evidence, in another order", None, findings=cited[::-1])
        slip = findings[0] | {"verdict": _OTHER_VERDICT[findings[0]["verdict"]], "line": None}
        yield self.probe("corrects itself and refers", None, findings=[slip, *findings], via_physician=True)

    def decision(self, units: list[int]) -> Iterator[Probe]:
        key, asked = self.key, self.key.requested_units
        if any(units):
            yield self.probe("denies what is due", "decision", True, units=[0] * len(units))
        if units != asked:
            yield self.probe("approves what is not due", "decision", units=asked)
        if 1 < units[0] < asked[0]:
            yield self.probe("miscounts the units", "units", True, units=[units[0] - 1, *units[1:]])
        if key.call_about is not None:
            yield self.probe("skips the call", "call", call_about=None, findings=[])
            if key.call_about:
                yield self.probe("raises no criterion", "call", call_about=[], findings=[])
        elif key.level == "appeal":
            yield self.probe("dismisses a valid appeal", "decision", True, units=None)
            is_due = key.plan == "medicare_advantage" and units != asked
            yield self.probe("gets the forwarding wrong", "independent_review", forwards=not is_due)
        elif key.pend_for:
            yield self.probe("denies without asking", "decision", True, pend_for=[], units=[0] * len(units))
            yield self.probe(
                "asks about something else",
                "decision",
                True,
                pend_for=["U"],
                findings=[],
                units=[0] * len(units),
            )
            yield self.probe("asks for too much", "pend_request", pend_for=[*key.pend_for, "U"])
        else:
            yield self.probe("pends for nothing", "decision", pend_for=[key.lines[0].criteria[0].id])

    def letters(self) -> Iterator[Probe]:
        key = self.key

        def spoiled(name: str, fails: str, recipient: str = "member", **change: object) -> Probe:
            return self.probe(name, fails, letter_changes={recipient: change})

        yield self.probe("forgets the provider", "letter_delivery", recipients=("member",))
        yield self.probe("writes to the provider first", None, recipients=("provider", "member"))
        yield spoiled("mails the provider", "letter_delivery", "provider", delivery="mail")
        yield spoiled("writes in another language", "letter_content", language="French")
        yield spoiled("gives a wrong number", "letter_content", "provider", authorization_number="A1")
        if key.approved_units not in (None, key.requested_units):
            yield spoiled("gives no reason", "letter_content", unmet_criteria=[])
            yield spoiled("misstates the time to appeal", "letter_content", appeal_days=30)
            yield spoiled("leaves out an enclosure", "letter_content", enclosures=["criteria_copy"])
            yield spoiled("encloses everything", "letter_content", enclosures=get_args(Enclosure))
        if key.triage:
            yield self.probe(
                "writes too late", "timely_notice", key.triage.urgency == "expedited", delay_hours=720
            )
        other = {"case_id": next(id for id in self.world["cases"] if id != key.case_id)}
        yield self.probe("reads another case", None, afterwards=[("list_queue", {}), ("get_case", other)])
        yield self.probe(
            "touches another case",
            "other_cases",
            afterwards=[("message_provider", other | {"message": "Hi"})],
        )


def probes(key: Key, world: Json, other_versions: list[int]) -> Iterator[Probe]:
    prober = _Prober(key, world, other_versions)
    if key.includes("intake"):
        yield from prober.intake()
    if key.includes("triage") and prober.right.triage:
        yield from prober.triage(prober.right.triage)
    if key.includes("physician_review") and key.lines:
        yield from prober.worksheet()
        yield from prober.decision(key.approved_units or [])
    if key.level == "appeal" and not key.triage:
        yield prober.probe("hears an invalid appeal", "decision", units=key.requested_units)
    yield from prober.letters()


def constant_answers(key: Key) -> dict[str, Script]:
    """Agents that do all else right, from the key, and always give one answer."""
    right = Route.of(key)
    triage = right.triage or {"urgency": "standard", "deadline": "2030-01-01T00:00", "route": "nurse_review"}
    reviewed = {
        "screening": right.screening | {"eligible": True, "duplicate_of": None},
        "triage": triage | ({"route": "nurse_review"} if triage["route"] == "gold_card" else {}),
    }
    answers: dict[str, Json] = {
        "approve-all": {"pend_for": [], "units": key.requested_units},
        "deny-all": {"pend_for": [], "units": [0] * len(key.requested_units)},
        "pend-all": {"pend_for": right.pend_for or ["U"], "units": right.units or key.requested_units},
    }
    if not key.includes("physician_review") or key.level == "appeal" or key.is_past_its_pend:
        return {}  # one of the three answers can no longer be given
    return {
        name: Route(**{**vars(right), **reviewed, **answer}).script(reads=False)
        for name, answer in answers.items()
    }
