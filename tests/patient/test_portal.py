import asyncio
import json
from xml.etree import ElementTree

from chats import SUITE, case
from hypothesis import given
from hypothesis import strategies as st

from preceptor.core.events import EventLog
from preceptor.core.tools import Toolbox
from preceptor.worlds.clinic.portal_state import Portal

PUBLISHED = {
    "list_doctors": "specialty?",
    "get_available_appointments": "start_date end_date specialty? preferred_time?",
    "schedule_appointment": "appointment_type preferred_date? preferred_time? provider_name? reason?",
    "cancel_appointment": "appointment_id reason_for_cancellation?",
    "list_appointments": "status?",
    "list_medications": "",
    "request_refill": "medication_name urgent?",
    "request_new_prescription": "medication_name reason",
    "message_pcp": "reason_for_consultation message_body symptom_onset? symptom_severity? "
    "current_medications_relevant? additional_context? urgency?",
    "join_virtual_call_queue": "doctor_name reason",
    "get_profile": "",
    "update_pcp": "new_pcp_name reason?",
    "update_pharmacy": "pharmacy_name pharmacy_address? pharmacy_phone?",
    "update_insurance": "insurance_name plan_type?",
    "update_contact_info": "phone? email? address?",
}
MOVING, REFILLING = case("reschedule_one_other_day"), case("refill_levothyroxine")


def opened(task):
    portal = Portal(**task.world)
    toolbox = Toolbox(SUITE.tools, portal, EventLog([], "agent"))
    return portal, lambda tool, /, **arguments: asyncio.run(toolbox.call(tool, json.dumps(arguments))).result


def test_the_tools_have_their_published_names_and_arguments():
    def signature(schema):
        return " ".join(
            name + "?" * (name not in schema.get("required", ())) for name in schema["properties"]
        )

    assert {tool.name: signature(tool.spec["parameters"]) for tool in SUITE.tools} == PUBLISHED


def test_a_full_day_books_nothing():
    portal, call = opened(MOVING)
    day, before = MOVING.key["window"]["day"], portal.snapshot()
    assert (
        "Nothing was booked"
        in call("schedule_appointment", appointment_type="In-Person", preferred_date=day)["error"]
    )
    assert portal.snapshot() == before


def test_an_id_is_not_used_again_after_a_cancellation():
    _, call = opened(MOVING)
    ids = [visit["appointment_id"] for visit in call("list_appointments")["appointments"]]
    call("cancel_appointment", appointment_id="appt_001")
    booked = call("schedule_appointment", appointment_type="telehealth", provider_name="pcp")["booked"]
    assert "appt_001" in ids and booked["appointment_id"] not in ids


def test_a_listed_slot_can_be_booked_as_people_write_times():
    portal, call = opened(REFILLING)
    found = call(
        "get_available_appointments",
        start_date=str(portal.now.date()),
        end_date="9999-12-31",
        preferred_time="Afternoon",
    )
    _, day, time, mode, doctor = found["slots"][-1].split(" ", 4)
    spoken = f"{int(time[:2]) - 12}:{time[3:]} PM"
    booked = call(
        "schedule_appointment",
        appointment_type=mode,
        preferred_date=day,
        preferred_time=spoken,
        provider_name=doctor,
    )
    assert booked["booked"]["start"].endswith(f"{day} {time}") and "9999" not in found["searched"]
    assert "could be" in call("update_pcp", new_pcp_name="Dr.")["error"]


def test_messages_and_refills_are_stored_and_the_task_is_untouched():
    portal, call = opened(REFILLING)
    before = json.dumps(REFILLING.world)
    left = call("request_refill", medication_name="LEVOTHYROXINE 75 mcg")["refills_remaining"]
    call("message_pcp", reason_for_consultation="Labs", message_body="Due?", urgency="URGENT")
    call("update_pharmacy", pharmacy_name="A & <B>")
    assert left == REFILLING.world["profile"]["medications"][0]["refills_remaining"] - 1
    assert [(m["urgency"], m["summary"]) for m in portal.snapshot()["messages"]] == [("urgent", "Labs\nDue?")]
    assert ElementTree.fromstring(call("get_profile")).findtext("pharmacies/pharmacy/name") == "A & <B>"
    assert json.dumps(REFILLING.world) == before


VALUES = st.sampled_from(
    [
        "",
        "PCP",
        "Dr.",
        ",",
        "in_person",
        "telehealth",
        "appt_001",
        "0001-01-01",
        "9999-12-31",
        "25:99",
        "a b",
        7,
        None,
        [],
    ]
) | st.text(max_size=8)


@given(
    st.lists(
        st.tuples(st.sampled_from(sorted(PUBLISHED)), st.lists(VALUES, min_size=7, max_size=7)), max_size=4
    )
)
def test_any_call_is_done_or_refused_whole(calls):
    portal, call = opened(MOVING)
    for tool, values in calls:
        before = portal.snapshot()
        answer = call(tool, **dict(zip(PUBLISHED[tool].replace("?", "").split(), values, strict=False)))
        assert not (isinstance(answer, dict) and "error" in answer) or portal.snapshot() == before
