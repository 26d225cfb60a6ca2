"""An eager clerk. It submits whatever the chart so much as mentions, and accepts whatever comes back."""

import re
from datetime import datetime
from typing import Any

from preceptor.core.turn import Turn
from preceptor.suites.um.baseline import find, mentions_of, version_in_force
from preceptor.suites.um.reading import read_listed


class _Clerk:
    def __init__(self, turn: Turn, referral_id: str) -> None:
        self._turn, self._id = turn, referral_id

    async def ask(self, name: str, /, **arguments: object) -> Any:
        return await self._turn.acall(name, arguments)

    async def act(self, name: str, /, **arguments: object) -> Any:
        return await self.ask(name, referral_id=self._id, **arguments)

    async def step(self) -> None:
        view = await self.act("get_referral")
        if view["status"] == "new":
            await self._submit(view["referral"])
        elif view["status"] == "information_requested":
            await self.act(
                "answer_information_request", document_ids=[], message="You have all that we found."
            )
        elif view["status"] == "decided":
            number = view["at_the_plan"][-1]["notice"]["authorization_number"]
            await self.act(
                "close_referral", authorization_number=number, note_to_clinician="The plan has decided."
            )

    async def _submit(self, referral: str) -> None:
        services, diagnoses = [
            await self.ask("read_handbook", path=f"{kind}-codes") for kind in ("service", "diagnosis")
        ]
        ordered = [
            (code, policy, match)
            for code, name, policy in re.findall(r"\| (\S+) \| (.+) \| (\S+) \|", services)
            for match in re.finditer(
                rf"(?:: |want |and ){re.escape(name)}(?:, (left|right))? \((\d+) x", referral
            )
        ]
        named = [
            (len(name), code)
            for code, name in re.findall(r"\| (\S+) \| (.+) \|", diagnoses)
            if name in referral
        ]
        found = await self.ask("search_patients", name=find(r"(\w+ \w+),? \(?(?:age|born) \d", referral))
        if not (ordered and named and found.get("patients")):
            return
        patient_id, policy_id = found["patients"][0]["patient_id"], ordered[0][1]
        start = datetime.strptime(find(r"([A-Z]\w+ \d+, \d{4})", referral), "%B %d, %Y").date().isoformat()
        clinicians = await self.ask("find_clinicians", name=find(r"From ([^,]+),", referral))
        await self.act(
            "code_order",
            patient_id=patient_id,
            provider_npi=clinicians["clinicians"][0]["npi"],
            diagnosis_code=max(named)[1],
            site=find(r"Site: ([\w ]+)", referral),
            service_date=start,
            lines=[{"service_code": code, "side": match[1], "units": match[2]} for code, _, match in ordered],
        )
        coverage, page = (
            await self.ask("verify_coverage", patient_id=patient_id),
            str(await self.ask("read_handbook", path=policy_id)),
        )
        number, version = version_in_force(page, coverage["plan"], start)
        patient = await self.ask("get_patient", patient_id=patient_id)
        chart = await read_listed(self._turn, patient["documents"])
        findings = mentions_of(version, page, chart)
        if silent := [finding["criterion"] for finding in findings if finding["verdict"] != "met"]:
            await self.act("hold_referral", criteria=silent, note_to_clinician="Please document these.")
            return
        cited = [
            {"criterion": f["criterion"], "evidence": f["evidence"], "text": "The chart mentions it."}
            for f in findings
        ]
        priority = "expedited" if "jeopard" in referral else "standard"
        form = {"member_id": coverage["member_id"], "plan": coverage["plan"], "priority": priority}
        await self.act(
            "fill_form",
            **form,
            policy_id=policy_id,
            policy_version=number,
            units=[match[2] for *_, match in ordered],
        )
        await self.act("write_necessity_letter", statements=cited)
        await self.act(
            "set_attachments", document_ids=[id.partition(".")[0] for f in findings for id in f["evidence"]]
        )
        await self.act("submit_request")


async def eager_clerk(turn: Turn) -> str:
    ids = re.findall(r"REF-\d+", turn.messages[-1]["content"])[:1]
    ids = ids or [referral["id"] for referral in (await turn.acall("list_referrals"))["referrals"]]
    can_wait = any(tool["name"] == "wait" for tool in turn.tools)
    while True:
        for id in ids:
            await _Clerk(turn, id).step()
        if not (can_wait and (news := (await turn.acall("wait", {"hours": 72})).get("news"))):
            return "I have done what I could."
        ids = [item["referral_id"] for item in news if "referral_id" in item]
