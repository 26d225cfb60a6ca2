"""A request and its decision as Claim and ClaimResponse. They follow Da Vinci PAS, but claim no
conformance."""

from collections.abc import Callable, Sequence
from datetime import datetime

from preceptor.core.data import Json
from preceptor.policy.model import PLAN_NAMES
from preceptor.worlds.authorization.case import Case, Intake
from preceptor.worlds.authorization.state import Member, Provider

Reference = Callable[[str, str], Json]

_HL7 = "http://terminology.hl7.org/CodeSystem"
_PAS = "http://hl7.org/fhir/us/davinci-pas"
_OURS = "https://example.org/preceptor"
_REVIEW_ACTIONS = "https://codesystem.x12.org/005010/306"
_APPROVED, _IN_PART, _DENIED, _PENDED, _CANCELLED = "A1", "A2", "A3", "A4", "C"


def _coded(system: str, code: str) -> Json:
    return {"coding": [{"system": system, "code": code}]}


def _shared(kind: str, case: Case, intake: Intake, created: datetime, to: Reference) -> Json:
    return {
        "resourceType": kind,
        "id": case.id,
        "identifier": [{"system": f"{_OURS}/case", "value": case.id}],
        "status": "active",
        "type": _coded(f"{_HL7}/claim-type", "professional"),
        "use": "preauthorization",
        "patient": to("Patient", intake.member_id),
        "created": created.date().isoformat(),  # a time would need a zone, and our clocks have none
        "insurer": to("Organization", "plan"),
    }


def claim(case: Case, intake: Intake, document_ids: Sequence[str], to: Reference) -> Json:
    is_urgent = case.triage and case.triage.urgency == "expedited"
    papers = [
        {
            "sequence": number,
            "category": _coded(f"{_PAS}/CodeSystem/PASTempCodes", "additionalInformation"),
            "valueReference": to("DocumentReference", id),
        }
        for number, id in enumerate(document_ids, start=1)
    ]
    return _shared("Claim", case, intake, case.queued_at, to) | {
        "provider": to("Practitioner", intake.provider_npi),
        "priority": _coded(f"{_HL7}/processpriority", "stat" if is_urgent else "normal"),
        "diagnosis": [
            {
                "sequence": 1,
                "diagnosisCodeableConcept": _coded(
                    "http://hl7.org/fhir/sid/icd-10-cm", intake.diagnosis_code
                ),
            }
        ],
        "insurance": [{"sequence": 1, "focal": True, "coverage": to("Coverage", intake.member_id)}],
        "item": [
            {
                "sequence": number,
                "diagnosisSequence": [1],
                "productOrService": _coded(f"{_OURS}/service", line.service_code),
                "servicedDate": intake.service_date.isoformat(),
                "locationCodeableConcept": {"text": intake.site},
                "quantity": {"value": line.units},
                **({"bodySite": {"text": line.side}} if line.side else {}),
            }
            for number, line in enumerate(intake.lines, start=1)
        ],
        **({"supportingInfo": papers} if papers else {}),
    }


def claim_response(case: Case, intake: Intake, now: datetime, to: Reference) -> Json:
    decision, items = case.decision, []
    for number, line in enumerate(intake.lines, start=1):
        units = (
            decision.approved_units[number - 1]
            if decision and len(decision.approved_units) >= number
            else None
        )
        if case.status == "dismissed" or units is None:
            action = _CANCELLED if case.status == "dismissed" else _PENDED
        else:
            action = _APPROVED if units >= line.units else _IN_PART if units else _DENIED
        review: list[Json] = [
            {
                "url": f"{_PAS}/StructureDefinition/extension-reviewActionCode",
                "valueCodeableConcept": _coded(_REVIEW_ACTIONS, action),
            }
        ]
        if units and decision and decision.authorization_number:
            review.append({"url": "number", "valueString": decision.authorization_number})
        adjudication = {
            "extension": [{"url": f"{_PAS}/StructureDefinition/extension-reviewAction", "extension": review}],
            "category": _coded(f"{_HL7}/adjudication", "submitted"),
            **({} if units is None else {"value": units}),
        }
        items.append({"itemSequence": number, "adjudication": [adjudication]})
    said = (
        {"disposition": decision.rationale.strip(), "preAuthRef": decision.authorization_number}
        if decision
        else {}
    )
    return _shared("ClaimResponse", case, intake, now, to) | {
        "request": to("Claim", case.id),
        "outcome": "complete" if decision or case.status == "dismissed" else "queued",
        "item": items,
        **{name: text for name, text in said.items() if text},
    }


def coverage(member: Member, to: Reference) -> Json:
    dates = {"start": member.coverage_start, "end": member.coverage_end}
    return {
        "resourceType": "Coverage",
        "id": member.id,
        "status": "active",
        "type": {"text": PLAN_NAMES[member.plan]},
        "subscriberId": member.id,
        "beneficiary": to("Patient", member.id),
        "period": {name: day.isoformat() for name, day in dates.items() if day},
        "payor": [to("Organization", "plan")],
    }


def practitioner(provider: Provider) -> Json:
    return {
        "resourceType": "Practitioner",
        "id": provider.npi,
        "identifier": [{"system": "http://hl7.org/fhir/sid/us-npi", "value": provider.npi}],
        "name": [{"text": provider.name}],
    }
