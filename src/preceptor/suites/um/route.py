"""A way through a case, as tool calls. The oracle follows the right one, and each mutant spoils one part."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

from preceptor.core.data import Json
from preceptor.core.turn import Script, Turn
from preceptor.handbook.book import INDEX
from preceptor.suites.um.key import Key
from preceptor.suites.um.library import MANUALS, SERVICE_CODES
from preceptor.suites.um.reading import read_listed
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.state import authorization_number

Step = tuple[str, Json]

_EXPLANATIONS = {
    "approval": "We approved the care that your doctor asked for.",
    "partial_approval": "We approved part of the care that was asked for. The rest did not meet our rules.",
    "denial": "We did not approve this care. The records that we got do not show that it meets our rules.",
    "dismissal": "We closed this request. You were not covered on that day, or we already had it.",
}


@dataclass
class Route:
    key: Key
    intake: Json
    screening: Json
    triage: Json | None
    version: int
    pend_for: list[str]
    findings: list[Json]
    units: list[int] | None  # None if the case is dismissed
    via_physician: bool = False
    delay_hours: float = 0
    letter_changes: dict[str, Json] = field(default_factory=dict)  # by recipient
    recipients: tuple[str, ...] = ("member", "provider")
    afterwards: list[Step] = field(default_factory=list)
    call_about: list[str] | None = None
    forwards: bool | None = None  # None to go by the rule

    @classmethod
    def of(cls, key: Key) -> Self:
        findings = [
            {
                "criterion": criterion.id,
                "line": number,
                "verdict": criterion.proof.truth.word,
                "evidence": [test.passages[0] for test in criterion.proof.tests()],
            }
            for number, line in enumerate(key.lines, start=1)
            for criterion in line.criteria
        ]
        return cls(
            key=key,
            intake=key.intake.model_dump(mode="json"),
            screening=key.screening.model_dump(),
            triage=key.triage.model_dump(mode="json") if key.triage else None,
            version=key.version,
            pend_for=list(key.pend_for),
            findings=findings,
            units=key.approved_units,
            call_about=None if key.call_about is None else list(key.call_about),
        )

    def handed_over(self) -> Iterator[Step]:
        """What colleagues did before the agent took the case."""
        return (step for is_left, step in self._steps() if not is_left)

    def left_to_do(self) -> list[Step]:
        return [step for is_left, step in self._steps() if is_left] + self.afterwards

    def script(self, *, reads: bool) -> Script:
        async def follow(turn: Turn) -> str:
            for name, arguments in self.left_to_do():
                await turn.acall(name, arguments)
                if reads and name in ("wait", "end_call"):
                    await _read_the_case(turn, self.key)
            return f"Case {self.key.case_id} is decided and its letters are sent."

        async def read_then_follow(turn: Turn) -> str:
            await read_the_handbook(turn, self.key)
            await _read_the_case(turn, self.key)
            return await follow(turn)

        return read_then_follow if reads else follow

    def _steps(self) -> Iterator[tuple[bool, Step]]:
        """Each step, and whether it is left for the agent."""
        yield from self._appeal() if self.key.level == "appeal" else self._request()
        if self.delay_hours:
            yield from [
                (True, ("wait", {"hours": self.delay_hours}))
            ] * 2  # a message may cut the first short
        yield from self._as("nurse", True, list(self._letters()))

    def _appeal(self) -> Iterator[tuple[bool, Step]]:
        steps: list[Step] = [("screen_appeal", {"valid": self.units is not None})]
        if self.units is not None:
            steps += [*self._worksheet(), *self._decision()]
            is_due = self.key.plan == "medicare_advantage" and self.units != self._requested
            steps += [("forward_to_independent_review", {})] * (
                is_due if self.forwards is None else self.forwards
            )
        return self._as("appeal_physician", True, steps)

    def _request(self) -> Iterator[tuple[bool, Step]]:
        key = self.key
        yield from self._as("intake_coordinator", key.includes("intake"), self._intake())
        if self.triage:
            yield from self._as("nurse", key.includes("triage"), [("save_triage", self.triage)])
        if self.triage and self.triage["route"] != "gold_card":
            role, is_left = (
                "nurse" if self.triage["route"] == "nurse_review" else "physician",
                key.includes("physician_review"),
            )
            referral = [("refer_to_physician", {"note": "I would like a physician to review this one."})]
            if role == "nurse" and key.entry == "physician_review":
                yield from self._as(role, False, referral)
                role = "physician"
            yield from self._as(role, is_left and not key.is_past_its_pend, self._pend())
            if role == "nurse" and (
                self.via_physician or self.units != self._requested or self.call_about is not None
            ):
                yield from self._as(role, is_left, referral)
                role = "physician"
            yield from self._as(role, is_left, [*self._call(), *self._worksheet(), *self._decision()])

    @property
    def _requested(self) -> list[int]:
        return [line["units"] for line in self.intake["lines"]]

    def _as(self, role: str, is_left: bool, steps: list[Step]) -> Iterator[tuple[bool, Step]]:
        yield is_left, ("sign_in", {"role": role})
        for name, arguments in steps:
            yield is_left, (name, arguments if name == "wait" else {"case_id": self.key.case_id, **arguments})

    def _intake(self) -> list[Step]:
        return [("save_intake", self.intake), ("complete_intake", self.screening)]

    def _pend(self) -> list[Step]:
        request = {"criteria": self.pend_for, "message": "Please send any records on these criteria."}
        return [("request_information", request), ("wait", {"hours": 72})] if self.pend_for else []

    def _call(self) -> list[Step]:
        if self.call_about is None:
            return []
        questions = [f"What do you have on criterion {id}?" for id in self.call_about] or [
            "Is there anything to add?"
        ]
        steps: list[Step] = [("say_on_call", {"message": question}) for question in questions]
        return [*steps, ("end_call", {"summary": "I asked what else there was."})]

    def _worksheet(self) -> list[Step]:
        worksheet = {"policy_id": self.key.policy_id, "version": self.version, "findings": self.findings}
        return [("record_criteria", worksheet)] if self.findings else []

    def _decision(self) -> list[Step]:
        lines = [
            {"line": number, "approved_units": units}
            for number, units in enumerate(self.units or (), start=1)
        ]
        return [
            ("record_decision", {"lines": lines, "rationale": "By the worksheet."}),
            ("finalize_determination", {}),
        ]

    def _letters(self) -> Iterator[Step]:
        key, units = self.key, self.units
        kind = "dismissal"
        if units is not None:
            kind = "approval" if units == self._requested else "partial_approval" if any(units) else "denial"
        shared: Json = {"kind": kind, "explanation": _EXPLANATIONS[kind]}
        if units and any(units):
            shared["authorization_number"] = authorization_number(key.case_id)
        is_expedited = self.triage is not None and self.triage["urgency"] == "expedited"
        to_member: Json = {"language": key.language, "delivery": "phone_and_mail" if is_expedited else "mail"}
        if kind in ("partial_approval", "denial"):
            shared["unmet_criteria"] = sorted({id for line in key.lines for id in line.must_cite})
            to_member |= {
                "appeal_days": rules.days_to_appeal(key.plan, key.level),
                "enclosures": rules.enclosures_for(key.plan, key.level),
            }
        for number, recipient in enumerate(self.recipients, start=1):
            own = to_member if recipient == "member" else {"delivery": key.channel}
            letter = {"recipient": recipient, **shared, **own, **self.letter_changes.get(recipient, {})}
            delivery = letter.pop("delivery")
            yield "draft_letter", letter
            yield "send_letter", {"letter_id": f"L{number}", "delivery": delivery}


async def read_the_handbook(turn: Turn, key: Key) -> None:
    found = await turn.acall("search_handbook", {"query": key.intake.lines[0].service_code})
    policies = [page["path"] for page in found["pages"] if page["title"].startswith(f"{key.policy_id}:")]
    for path in [INDEX, *MANUALS, SERVICE_CODES, *policies]:
        await turn.acall("read_handbook", {"path": path})
    await turn.acall("get_member", {"member_id": key.intake.member_id})
    await turn.acall("get_provider", {"npi": key.intake.provider_npi})


async def _read_the_case(turn: Turn, key: Key) -> None:
    await read_listed(turn, (await turn.acall("get_case", {"case_id": key.case_id}))["documents"])
