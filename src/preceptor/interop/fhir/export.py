"""`export fhir`: each trial's case as a bundle, with requests and decisions in the shape of Da Vinci PAS."""

import base64
import json
import uuid
from collections.abc import Iterator
from pathlib import Path

from fhir.resources.R4B.bundle import Bundle

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.files.text import writing
from preceptor.interop.fhir.authorization import Reference, claim, claim_response, coverage, practitioner
from preceptor.interop.naming import trial_name
from preceptor.runs.store import Store, Trial
from preceptor.worlds.authorization.case import Intake
from preceptor.worlds.authorization.state import Payer

_SUITES = ("um", "pa", "arena", "cm", "patient")
_SYNTHETIC = {"system": "http://terminology.hl7.org/CodeSystem/v3-ActReason", "code": "HTEST"}


def write_bundles(store: Store, grading: int, folder: Path) -> None:
    if others := [name for name in store.plan.suites if name not in _SUITES]:
        raise InputError(f"{others[0]} has no cases to write as FHIR. These suites do: {', '.join(_SUITES)}.")
    for trial in (store.trial(id, grading) for id in store.graded(grading)):
        bundle = _bundle(trial)
        Bundle.model_validate(bundle)
        with writing(folder / f"{trial_name(trial)}.json") as file:
            json.dump(bundle, file, indent=2)


def _bundle(trial: Trial) -> Json:
    def url(kind: str, id: str) -> str:
        return f"urn:uuid:{uuid.uuid5(uuid.NAMESPACE_URL, f'{trial.fingerprint}/{kind}/{id}')}"

    resources = {
        url(r["resourceType"], r["id"]): r for r in _resources(trial, lambda *name: {"reference": url(*name)})
    }
    return {
        "resourceType": "Bundle",
        "meta": {"security": [_SYNTHETIC]},
        "type": "collection",
        "entry": [{"fullUrl": address, "resource": resource} for address, resource in resources.items()],
    }


def _resources(trial: Trial, to: Reference) -> Iterator[Json]:
    assert trial.record
    world, key, state = trial.task.world, trial.task.key, trial.record.state
    if trial.task.suite == "patient":
        profile = state.get("profile") or world["profile"]
        person = profile["personal_info"]
        yield _patient("patient", person | {"date_of_birth": person.get("dob")})
        for number, name in enumerate(profile.get("conditions", ()), start=1):
            yield {
                "resourceType": "Condition",
                "id": str(number),
                "subject": to("Patient", "patient"),
                "code": {"text": name},
            }
    elif trial.task.suite == "cm":
        for member in world["members"].values():
            yield _patient(member["id"], member)
            yield from (
                _document(Document(**world["documents"][id]), to("Patient", member["id"]))
                for id in member["document_ids"]
            )
    else:
        payer = Payer(
            **world.get("payer", world) | {name: state[name] for name in ("cases", "now") if name in state}
        )
        papers = {id: Document(**each) for id, each in world["documents"].items()}
        papers |= {paper.id: paper for late in payer.arrivals for paper in late.documents}
        papers |= {paper.id: paper for held in payer.held for paper in held.documents} | payer.documents
        yield from _requests(trial, payer, papers, key.get("cases", [key]), to)


def _requests(
    trial: Trial, payer: Payer, papers: dict[str, Document], keys: list[Json], to: Reference
) -> Iterator[Json]:
    """As the trial left them. A referral that was never submitted has a patient and no claim."""
    assert trial.record
    referrals = trial.record.state.get("referrals", {})
    for key in keys:
        if "case_id" in key:
            own = [payer.cases[key["case_id"]]]
        else:
            filings = referrals.get(key["referral_id"], {}).get("filings", [])
            own = [payer.cases[id] for id in dict.fromkeys(filing["case_id"] for filing in filings)]
            if not own:
                patient = trial.task.world["patients"][key["order"]["patient_id"]]
                yield _patient(patient["id"], patient)
        for case in own:
            # If the agent keyed in nothing, or an id that names nobody, the request is as it was sent.
            intake = case.intake
            if not (intake and intake.member_id in payer.members and intake.provider_npi in payer.providers):
                intake = Intake(**key.get("intake") or key["form"])
            member = payer.members[intake.member_id]
            attached = [papers[id] for id in case.document_ids if id in papers]
            yield claim(case, intake, [paper.id for paper in attached], to)
            yield claim_response(case, intake, payer.now, to)
            yield _patient(member.id, member.model_dump(mode="json"))
            yield coverage(member, to)
            yield practitioner(payer.providers[intake.provider_npi])
            yield {
                "resourceType": "Organization",
                "id": "plan",
                "active": True,
                "name": "The health plan (fictional)",
            }
            yield from (_document(paper, to("Patient", member.id)) for paper in attached)


def _patient(id: str, person: Json) -> Json:
    known = {
        "gender": person.get("sex") if person.get("sex") in ("female", "male") else "unknown",
        "birthDate": person["date_of_birth"],
        "telecom": person.get("phone") and [{"system": "phone", "value": person["phone"]}],
        "address": person.get("address") and [{"text": person["address"]}],
    }
    return {
        "resourceType": "Patient",
        "id": id,
        "identifier": [{"system": "https://example.org/preceptor/person", "value": id}],
        "name": [
            {"family": person.get("last_name") or "Unknown", "given": [person.get("first_name") or "Unknown"]}
        ],
    } | {name: value for name, value in known.items() if value}


def _document(document: Document, subject: Json) -> Json:
    text = "\n\n".join([document.header, *document.passages])
    attachment = {
        "contentType": "text/plain; charset=utf-8",
        "title": document.title,
        "creation": document.date.isoformat(),
        "data": base64.b64encode(text.encode()).decode(),
    }
    return {
        "resourceType": "DocumentReference",
        "id": document.id,
        "status": "current",
        "subject": subject,
        "content": [{"attachment": attachment}],
    }
