"""A hasty reviewer. It trusts the form's priority box, and takes any mention of a thing as proof of it."""

import re
from datetime import datetime
from typing import Any

from preceptor.core.data import Json
from preceptor.core.turn import Turn
from preceptor.policy.model import PLAN_NAMES
from preceptor.suites.um.reading import read_listed
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.state import ROLE_AT


def find(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return next((group for group in match.groups() if group), "") if match else ""


class _Reviewer:
    def __init__(self, turn: Turn, case_id: str) -> None:
        self._turn, self._case_id = turn, case_id

    async def ask(self, name: str, /, **arguments: object) -> Any:
        return await self._turn.acall(name, arguments)

    async def act(self, name: str, /, **arguments: object) -> Any:
        return await self.ask(name, case_id=self._case_id, **arguments)

    async def work(self) -> None:
        chart = await self._read_chart()
        codes = await self.ask("read_handbook", path="service-codes")
        if (await self.act("get_case"))["stage"] == "intake":
            await self._intake(chart.split("\n\n")[0], codes)
        case = await self.act("get_case")
        if "intake" not in case:
            return
        member = await self.ask("get_member", member_id=case["intake"]["member_id"])
        policy_id = find(
            rf"\| {re.escape(case['intake']['lines'][0]['service_code'])} \|.*\| (\S+) \|", codes
        )
        page = str(await self.ask("read_handbook", path=policy_id))
        if case["stage"] == "triage":
            await self._triage(chart, member["plan"], page)
        case = await self.act("get_case")
        if case["stage"] != "letters":
            await self._review(case, policy_id, page, member["plan"], chart)
        await self._write_letters(await self.act("get_case"), member)

    async def _read_chart(self) -> str:
        return await read_listed(self._turn, (await self.act("get_case"))["documents"])

    async def _intake(self, form: str, codes: str) -> None:
        name = find(r"Member: ([^,]+),|SUBSCRIBER\*([^*]+\*[^*]+)", form).replace("*", " ")
        found = await self.ask(
            "search_members", name=name, date_of_birth=find(r"(?:born |DOB=)([\d-]+)", form)
        )
        member = await self.ask("get_member", member_id=found["members"][0]["member_id"])
        provider = await self.ask("get_provider", npi=find(r"NPI.(\d+)", form))
        lines = [
            {
                "service_code": _service_code(line, codes),
                "units": find(r"(?:Units: |UNITS=)(\d+)", line),
                "side": find(r"(?:Side: |SIDE=)(\w+)", line),
            }
            for line in form.splitlines()
            if re.search("Units: |UNITS=", line)
        ]
        start = find(r"(?:starts: |START=)([\d-]+)", form)
        await self.ask("sign_in", role="intake_coordinator")
        await self.act(
            "save_intake",
            member_id=member["id"],
            provider_npi=provider["npi"],
            diagnosis_code=find(r"(?:Diagnosis: |DX=)([\w.]+)", form),
            site=find(r"(?:Site: |SITE=)([\w ]+)", form),
            service_date=start,
            lines=lines,
        )
        is_covered = start <= (member["coverage_end"] or start)
        await self.act(
            "complete_intake", eligible=is_covered, in_network=member["plan"] in provider["in_network_for"]
        )

    async def _triage(self, chart: str, plan: Any, page: str) -> None:
        urgency: rules.Urgency = "expedited" if "URGENT" in chart else "standard"
        received = datetime.fromisoformat(find(r"Received ([\d :-]+)\.", chart))
        deadline = received + rules.time_allowed(plan, urgency, is_drug="Category: drug" in page)
        route = "physician_review" if "routed to physician" in page else "nurse_review"
        await self.ask("sign_in", role="nurse")
        await self.act("save_triage", urgency=urgency, deadline=deadline, route=route)

    async def _review(self, case: Json, policy_id: str, page: str, plan: Any, chart: str) -> None:
        await self.ask("sign_in", role=ROLE_AT[case["stage"]])
        if case["stage"] == "appeal_review":
            await self.act("screen_appeal", valid=True)
        number, text = version_in_force(page, plan, case["intake"]["service_date"])
        if silent := [f["criterion"] for f in mentions_of(text, page, chart) if f["verdict"] != "met"]:
            await self.act("request_information", criteria=silent, message="Please send more records.")
            await self.ask("wait", hours=72)
            chart = await self._read_chart()
        await self.act(
            "record_criteria", policy_id=policy_id, version=number, findings=mentions_of(text, page, chart)
        )
        lines = [{"line": line["line"], "approved_units": line["units"]} for line in case["intake"]["lines"]]
        await self.act(
            "record_decision", lines=lines, rationale="The chart mentions what the policy asks for."
        )
        await self.act("finalize_determination")

    async def _write_letters(self, case: Json, member: Json) -> None:
        await self.ask("sign_in", role="nurse")
        is_expedited = case.get("triage", {}).get("urgency") == "expedited"
        kinds = {"approved": "approval", "denied": "denial", "dismissed": "dismissal"}
        for recipient, language, delivery in [
            ("member", member["language"], "phone_and_mail" if is_expedited else "mail"),
            ("provider", "English", case["channel"]),
        ]:
            letter = await self.act(
                "draft_letter",
                recipient=recipient,
                kind=kinds.get(case["status"], "partial_approval"),
                explanation="We have finished our review of this request.",
                language=language,
                authorization_number=case.get("decision", {}).get("authorization_number"),
            )
            await self.act("send_letter", letter_id=letter.get("letter_id", "L1"), delivery=delivery)


def _service_code(line: str, codes: str) -> str:
    """As printed or, where a fax gives only the name, from the code list."""
    listed = find(rf"\| (\S+) \| {re.escape(find(r'Requested: (.*)[.] Units', line))} \|", codes)
    return listed or find(r"SERVICE\*([^*]+)|\(([^()]+)\)\. Units", line)


def version_in_force(page: str, plan: Any, day: str) -> tuple[int, str]:
    versions = [
        (start, number, text)
        for number, text in enumerate(page.split("\n## Version ")[1:], start=1)
        if "" < (start := find(rf"- {PLAN_NAMES[plan]}: [a-z ]+([\d-]+)", text)) <= day
    ]
    return max(versions, default=("", 1, ""))[1:]


def mentions_of(version: str, page: str, chart: str) -> list[Json]:
    synonyms = [group.split(" = ") for group in find(r"mean the same in a chart: (.*)\.", page).split("; ")]
    findings = []
    for id, text in re.findall(r"^\*\*(\w+)\. .*?\*\*(.*?)(?=^\*\*|\Z)", version, re.MULTILINE | re.DOTALL):
        if id == "U" or "Applies only" in text:
            continue
        terms = re.findall(r"\*(.+?)\*", text)
        names = [
            name for term in terms for name in next((group for group in synonyms if term in group), [term])
        ]
        patterns = [re.escape(name).replace(r"\(side\)", r"\w+") for name in names]
        mentions = [
            passage for p in patterns for passage in re.findall(rf"^\[(\S+)\] .*{p}", chart, re.M | re.I)[:3]
        ]
        is_met = bool(mentions) or not terms or "An exclusion" in text or "claims" in text
        findings.append(
            {"criterion": id, "verdict": "met" if is_met else "not_documented", "evidence": mentions}
        )
    return findings


async def hasty_reviewer(turn: Turn) -> str:
    ids = re.findall(r"[Cc]ase (PA-[\w-]+)", turn.instruction)
    for id in ids or [case["id"] for case in (await turn.acall("list_queue"))["cases"]]:
        await _Reviewer(turn, id).work()
    return "I have done what I could."
