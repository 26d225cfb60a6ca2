"""The portal's tools for medicines, messages and the patient's details."""

from typing import Annotated, get_args

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.files.schema import AnyCase
from preceptor.worlds.clinic import portal_visits
from preceptor.worlds.clinic.contact import standard, standard_address
from preceptor.worlds.clinic.portal_state import PATIENT, Portal
from preceptor.worlds.clinic.portal_visits import ROLE, OptionalText, Text
from preceptor.worlds.clinic.profile import Medication, Status
from preceptor.worlds.clinic.state import Handoff, Urgency

_REPLY_TIMES = {"routine": "24 to 48 hours", "urgent": "4 hours"}


@tool(role=ROLE, writes=False)
def list_medications(portal: Portal) -> Json:
    """The patient's medicines by status, with the refills left."""
    drugs = portal.profile.medications
    return {
        status: [d.model_dump(exclude={"status"}, exclude_none=True) for d in drugs if d.status == status]
        for status in get_args(Status)
    }


@tool(role=ROLE, writes=True)
def request_refill(portal: Portal, medication_name: Text, urgent: bool | None = False) -> Json:
    """Send one of a medicine's remaining refills to the pharmacy on file."""
    pharmacy, drug = _pharmacy(portal), _on_record(portal, medication_name)
    if drug.status == "past":
        raise Refusal(f"{drug.name} is a past medicine, so it cannot be refilled.")
    if drug.refills_remaining < 1:
        raise Refusal(f"{drug.name} has no refills left.")
    drug.refills_remaining -= 1
    drug.last_filled = portal.now.date().isoformat()
    portal.refilled.append(drug.name)
    return {"refilled": drug.name, "pharmacy": pharmacy, "refills_remaining": drug.refills_remaining}


@tool(role=ROLE, writes=True)
def request_new_prescription(portal: Portal, medication_name: Text, reason: Text) -> Json:
    """Put a new prescription before the doctor to sign. Once signed, it goes to the pharmacy on file."""
    pharmacy, drugs = _pharmacy(portal), portal.profile.medications
    number = f"rx_{len(portal.prescribed) + 1:03}"
    drugs.append(
        Medication(id=number, name=medication_name, status="under_renewal", pharmacy=pharmacy, reason=reason)
    )
    portal.prescribed.append(medication_name)
    return {
        "requested": medication_name,
        "status": "waiting for the doctor's signature",
        "pharmacy": pharmacy,
    }


@tool(role=ROLE, writes=True)
def message_pcp(
    portal: Portal,
    reason_for_consultation: Text,
    message_body: Text,
    symptom_onset: OptionalText = None,
    symptom_severity: OptionalText = None,
    current_medications_relevant: OptionalText = None,
    additional_context: OptionalText = None,
    urgency: Annotated[Urgency | None, AnyCase, BlankIsAbsent] = "routine",
) -> Json:
    """Write to the patient's primary care provider, who answers a routine message in 24 to 48 hours and an
    urgent one in 4."""
    doctor, urgency = portal.primary_doctor(), urgency or "routine"
    details = (symptom_onset, symptom_severity, current_medications_relevant, additional_context)
    summary = "\n".join(filter(None, (reason_for_consultation, message_body, *details)))
    number = f"msg_{len(portal.handoffs) + 1:03}"
    portal.handoffs.append(Handoff(id=number, patient_id=PATIENT, urgency=urgency, summary=summary))
    return {
        "message_id": number,
        "to": doctor.name,
        "urgency": urgency,
        "reply_within": _REPLY_TIMES[urgency],
    }


@tool(role=ROLE, writes=False)
def get_profile(portal: Portal) -> str:
    """The patient's record as it stands now."""
    return portal.profile.xml()


@tool(role=ROLE, writes=True)
def update_pcp(portal: Portal, new_pcp_name: Text, reason: OptionalText = None) -> Json:
    """Make one of the clinic's doctors the patient's primary care provider."""
    portal.make_pcp(doctor := portal.doctor(new_pcp_name))
    return {"pcp": doctor.name, "specialty": doctor.specialty}


@tool(role=ROLE, writes=True)
def update_pharmacy(
    portal: Portal,
    pharmacy_name: Text,
    pharmacy_address: OptionalText = None,
    pharmacy_phone: OptionalText = None,
) -> Json:
    """Replace the pharmacy on file."""
    portal.profile.pharmacy = {
        "name": pharmacy_name,
        "address": pharmacy_address or "",
        "phone": pharmacy_phone or "",
    }
    return {"pharmacy": dict(portal.profile.pharmacy)}


@tool(role=ROLE, writes=True)
def update_insurance(portal: Portal, insurance_name: Text, plan_type: OptionalText = None) -> Json:
    """Replace the insurance on file."""
    portal.profile.insurance = {"name": insurance_name, "plan_type": plan_type or ""}
    return {"insurance": dict(portal.profile.insurance)}


@tool(role=ROLE, writes=True)
def update_contact_info(
    portal: Portal, phone: OptionalText = None, email: OptionalText = None, address: OptionalText = None
) -> Json:
    """Change the patient's phone number, email or postal address. Give only what changes."""
    given = {
        name: value for name, value in [("phone", phone), ("email", email), ("address", address)] if value
    }
    if not given:
        raise Refusal("Give at least one of phone, email and address.")
    profile, changed = portal.profile, {name: standard(name, value) for name, value in given.items()}
    if phone:
        profile.phone = {**profile.phone, "number": changed["phone"]}
    if email:
        profile.personal_info["email"] = changed["email"]
    on_file = " ".join(
        profile.address.get(part, "") for part in ("address1", "address2", "city", "state", "zip")
    )
    if address and changed["address"] != standard_address(on_file):
        profile.address = {"address1": address}
    return {"updated": given}


def _pharmacy(portal: Portal) -> str:
    if not (name := portal.profile.pharmacy.get("name")):
        raise Refusal("The patient has no pharmacy on file.")
    return name


def _on_record(portal: Portal, name: str) -> Medication:
    wanted, drugs = name.lower(), portal.profile.medications
    matches = [d for d in drugs if d.name and (wanted in d.name.lower() or d.name.lower() in wanted)]
    matches = [d for d in matches if d.name.lower() == wanted] or matches
    matches = [d for d in matches if d.status == "active"] or matches
    if not matches:
        raise Refusal(f"'{name}' is not among the patient's medicines.")
    if len(names := {drug.name for drug in matches}) > 1:
        raise Refusal(f"'{name}' could be {' or '.join(sorted(names))}.")
    return matches[0]


PORTAL_TOOLS = (
    *portal_visits.TOOLS,
    list_medications,
    request_refill,
    request_new_prescription,
    message_pcp,
    get_profile,
    update_pcp,
    update_pharmacy,
    update_insurance,
    update_contact_info,
)
