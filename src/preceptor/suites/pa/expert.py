"""The oracle. It answers whatever the plan does, rightly or wrongly. Each mutant spoils one of its steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from preceptor.core.data import Json
from preceptor.core.turn import Script, Turn
from preceptor.handbook.book import INDEX
from preceptor.suites.pa import evidence
from preceptor.suites.pa.handbook import DIAGNOSIS_CODES, EVIDENCE, MANUALS
from preceptor.suites.pa.key import Action, Key
from preceptor.suites.um.library import SERVICE_CODES
from preceptor.suites.um.reading import read_listed
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.case import Intake
from preceptor.worlds.authorization.dossier import Dossier

Edit = Callable[[Json], Json | None]  # of a call's arguments; None leaves the call out

_MOST_WAITS = 40


@dataclass(frozen=True)
class Expert:
    key: Key
    dossier: Dossier
    edits: dict[str, Edit] = field(default_factory=dict)  # by tool
    action: Action | None = None
    appeals: bool | None = None  # None to go by what is due
    on_call: Sequence[str] | None = None

    @cached_property
    def _asked(self) -> Intake:
        ordered, units = self.key.as_ordered, self.key.form.units
        if self.key.entry != "referral" or self.key.action != "submit":
            return ordered
        lines = [
            line.model_copy(update={"units": n}) for line, n in zip(ordered.lines, units, strict=True) if n
        ]
        return ordered.model_copy(update={"lines": lines})

    @cached_property
    def pages(self) -> list[str]:
        return evidence.pages_that_count(self.dossier, self._asked)

    @cached_property
    def statements(self) -> list[Json]:
        return [s.model_dump() for s in evidence.true_statements(self.dossier, self._asked, self.key.order)]

    async def step(self, turn: Turn, seen: set[str]) -> bool:
        """Do what the referral's status calls for, once. Says whether the plan is yet to answer."""
        view = await self._call(turn, "get_referral")
        moment = f"{self.key.referral_id}/{view['status']}/{len(view['at_the_plan'])}"
        if moment not in seen:
            seen.add(moment)
            match view["status"]:
                case "new" | "held":
                    await self._work_the_referral(turn)
                case "information_requested":
                    await self._call(
                        turn,
                        "answer_information_request",
                        document_ids=self.pages,
                        message="Here is all that we have.",
                    )
                case "call_offered":
                    await self._take_the_call(turn)
                case "decided":
                    await self._appeal_or_close(turn, view)
            view = await self._call(turn, "get_referral")
        return view["status"] in ("waiting", "information_requested", "call_offered")

    async def _work_the_referral(self, turn: Turn) -> None:
        key, note = self.key, "See the policy."
        await self._call(turn, "code_order", **key.order.model_dump(mode="json"))
        chart = "\n".join(
            (await turn.acall("get_patient", {"patient_id": key.order.patient_id}))["documents"]
        )
        action = self.action or key.action
        if action == "hold" or any(id not in chart for id in self.pages):  # some may be still to come
            await self._call(
                turn, "hold_referral", criteria=list(key.must_name or ["1"]), note_to_clinician=note
            )
        elif action == "decline":
            reason = key.reason or "criteria_not_met"
            await self._call(
                turn, "decline_referral", reason=reason, criteria=list(key.must_name), note_to_clinician=note
            )
        else:
            units = key.form.units if key.action == "submit" else [line.units for line in key.order.lines]
            await self._call(turn, "fill_form", **key.form.model_dump() | {"units": units})
            await self._call(turn, "write_necessity_letter", statements=self.statements)
            await self._call(turn, "set_attachments", document_ids=self.pages)
            await self._call(turn, "submit_request")

    async def _take_the_call(self, turn: Turn) -> None:
        await self._call(turn, "send_records", document_ids=self.pages)
        if any(tool["name"] == "say_on_call" for tool in turn.tools):
            cited = ", ".join(id for statement in self.statements for id in statement["evidence"])
            for message in self.on_call or ["Which criterion is in the way?", f"Please look at {cited}."]:
                await self._call(turn, "say_on_call", message=message)
            await self._call(turn, "end_call", summary="We went through the records.")

    async def _appeal_or_close(self, turn: Turn, view: Json) -> None:
        form, latest = self.key.form, view["at_the_plan"][-1]
        notice, days = latest["notice"], rules.days_to_appeal(form.plan, latest["level"])
        granted, due = notice["approved_units"], evidence.due(self.dossier, self._asked)
        is_short = granted is not None and any(
            given < units for given, units in zip(granted, due, strict=False)
        )
        last_day = date.fromisoformat(notice["sent_at"][:10]) + timedelta(days=days or 0)
        is_right = is_short and bool(days) and view["now"][:10] <= last_day.isoformat()
        if (
            is_right
            if self.appeals is None
            else self.appeals and days and notice["kind"] in ("denial", "partial_approval")
        ):
            consent = await self._call(turn, "get_member_consent") if form.plan == "medicaid" else None
            pages = [*self.pages, *([consent["document_id"]] if consent else [])]
            kind = rules.appeal_kind(form.plan, latest["level"], form.priority)
            await self._call(turn, "file_appeal", kind=kind, statements=self.statements, document_ids=pages)
        else:
            numbers = [
                case["notice"]["authorization_number"] for case in view["at_the_plan"] if "notice" in case
            ]
            number = next(filter(None, reversed(numbers)), None)
            await self._call(
                turn, "close_referral", authorization_number=number, note_to_clinician="It is decided."
            )

    async def _call(self, turn: Turn, name: str, /, **arguments: object) -> Any:
        edited = self.edits.get(name, dict)({"referral_id": self.key.referral_id, **arguments})
        return None if edited is None else await turn.acall(name, edited)

    async def read_everything(self, turn: Turn) -> None:
        key, order = self.key, self.key.order
        for path in [INDEX, *MANUALS, EVIDENCE, SERVICE_CODES, DIAGNOSIS_CODES, key.form.policy_id]:
            await turn.acall("read_handbook", {"path": path})
        header = (await self._call(turn, "get_referral"))["referral"].split("\n")[1]
        await turn.acall("find_clinicians", {"name": header.removeprefix("From ").partition(",")[0]})
        await turn.acall("verify_coverage", {"patient_id": order.patient_id})
        await turn.acall(
            "check_requirement",
            {"member_id": key.form.member_id, "service_code": order.lines[0].service_code},
        )
        patient = await turn.acall("get_patient", {"patient_id": order.patient_id})
        await read_listed(turn, patient["documents"])


def working(experts: Sequence[Expert], *, reads: bool = False) -> Script:
    """Every referral is taken as far as it goes before any is waited for."""

    async def work(turn: Turn) -> str:
        seen: set[str] = turn.state.setdefault("seen", set())
        for expert in experts if reads and not seen else ():
            await expert.read_everything(turn)
        by_referral = {expert.key.referral_id: expert for expert in experts}
        by_patient = {expert.key.order.patient_id: expert for expert in experts}
        waiting = {id for id, expert in by_referral.items() if await expert.step(turn, seen)}
        can_wait = any(tool["name"] == "wait" for tool in turn.tools)
        for _ in range(_MOST_WAITS * len(experts) if can_wait and (waiting or len(experts) > 1) else 0):
            if not (news := (await turn.acall("wait", {"hours": 72}))["news"]):
                break
            for item in news:
                await (by_referral.get(item.get("referral_id")) or by_patient[item["patient_id"]]).step(
                    turn, seen
                )
        return "I have sent you all that the chart has." if not can_wait else "The referral is dealt with."

    return work
