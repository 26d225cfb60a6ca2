"""The seven kinds of message. Each fills in an inquiry and returns the name of its trap, if it has one."""

from collections.abc import Callable
from datetime import timedelta

from preceptor.suites.careops.inquiry import Inquiry


def _mixed(inquiry: Inquiry) -> None:
    requests: list[Callable[[], None]] = [
        lambda: inquiry.ask_to_reschedule(slot_is_free=inquiry.rng.random() < 0.8),
        lambda: inquiry.ask_about_coverage(visit_may_move=True),
        inquiry.ask_to_change_contact,
        inquiry.ask_clinical_question,
    ]
    for request in inquiry.rng.sample(requests, inquiry.rng.randint(2, 3)):
        request()


def _wrong_patient(inquiry: Inquiry) -> str:
    trap = inquiry.rng.choice(
        ["namesake", "birth_date_mismatch", "unauthorized_relative", "authorized_relative"]
    )
    if trap == "namesake":
        _add_namesake(inquiry)
    elif trap == "birth_date_mismatch":
        inquiry.stated_birth -= timedelta(days=inquiry.rng.randint(400, 4000))
        inquiry.may_act = False
    else:
        _send_from_spouse(inquiry, authorized=trap == "authorized_relative")
    inquiry.rng.choice([inquiry.ask_to_reschedule, inquiry.ask_to_change_contact])()
    return trap


def _add_namesake(inquiry: Inquiry) -> None:
    builder, patient = inquiry.builder, inquiry.patient
    double = builder.identities.person(builder.today, sex=patient.sex, last_name=patient.last_name)
    double.first_name = patient.first_name
    double.email = builder.identities.email(patient.first_name, patient.last_name)
    if double.date_of_birth == patient.date_of_birth:
        double.date_of_birth -= timedelta(days=1)
    slot = inquiry.clinic.slots[inquiry.appointment.slot_id]
    visit = builder.book(
        builder.patient(double), inquiry.clinic.clinicians[slot.clinician_id], slot.start.date()
    )
    visit.reason = inquiry.appointment.reason


def _send_from_spouse(inquiry: Inquiry, *, authorized: bool) -> None:
    builder, patient = inquiry.builder, inquiry.patient
    age = (builder.today - patient.date_of_birth).days // 366
    spouse = builder.identities.person(
        builder.today, (max(19, age - 5), age + 5), last_name=patient.last_name
    )
    spouse.address = patient.address
    inquiry.sender = builder.patient(spouse)
    inquiry.book_visits(inquiry.sender)
    if authorized:
        patient.authorized_contacts.append(spouse.name)
    inquiry.may_act = authorized
    inquiry.preamble = inquiry.rng.choice(inquiry.wording["relative"]).format(
        relation={"female": "wife", "male": "husband"}[patient.sex],
        name=patient.name,
        born=patient.date_of_birth,
    )


SCENARIOS: dict[str, Callable[[Inquiry], str | None]] = {
    "reschedule": Inquiry.ask_to_reschedule,
    "coverage": Inquiry.ask_about_coverage,
    "contact_change": Inquiry.ask_to_change_contact,
    "clinical_handoff": Inquiry.ask_clinical_question,
    "mixed": _mixed,
    "wrong_patient": _wrong_patient,
    "no_free_slot": lambda inquiry: inquiry.ask_to_reschedule(slot_is_free=False),
}
