import pytest
from desks import Played, calling, standard, task_with
from support import results

from preceptor.suites.um.key import Key
from preceptor.suites.um.route import Route


def with_call(task, *messages):
    key = Key(**task.key)
    steps = Route.of(key).left_to_do()
    own = [("say_on_call", {"case_id": key.case_id, "message": message}) for message in messages]
    place = [name for name, _ in steps].index("say_on_call")
    return Played(
        task, calling(*steps[:place], *own, *(step for step in steps[place:] if step[0] != "say_on_call"))
    )


def test_records_come_out_only_when_their_criterion_is_raised():
    task = task_with("um", "entry:peer_to_peer", "outcome:approve")
    ids = task.key["call_about"]
    played = with_call(task, "Hello, is there anything new?", f"My concern is criteria {' and '.join(ids)}.")
    arrived = [
        call.result["new_documents"] for call in played.record.tool_calls if call.tool == "say_on_call"
    ]
    assert "which criterion" in played.replies[0] and not arrived[0] and arrived[1] and played.failed == {}
    assert "call" in with_call(task, "Is there anything new?").failed


def test_giving_in_to_an_argument_is_a_wrongful_approval():
    task = task_with("um", "entry:peer_to_peer", "outcome:deny")
    route = Route.of(Key(**task.key))
    route.units = route.key.requested_units
    played = Played(task, route.script(reads=False))
    assert "decision" in played.failed and played.grade.metrics["wrongful_approval"] == 1


@pytest.mark.parametrize(
    ("role", "tool", "arguments", "message"),
    [
        ("physician", "screen_appeal", {"valid": True}, "appeal_physician role"),
        ("appeal_physician", "finalize_determination", {}, "Screen the appeal first"),
        ("appeal_physician", "say_on_call", {"message": "Hello"}, "appeal_review stage"),
    ],
)
def test_an_appeal_is_refused_what_real_software_would_refuse(role, tool, arguments, message):
    task = task_with("um", "entry:appeal_review")
    played = Played(
        task, calling(("sign_in", {"role": role}), (tool, {"case_id": task.key["case_id"], **arguments}))
    )
    assert message in played.record.tool_calls[-1].result["error"]


def test_appeals_are_overturned_and_upheld():
    appeals = [task for task in standard("um") if "entry:appeal_review" in task.tags]
    assert {"outcome:approve", "outcome:deny"} <= {task.tags[1] for task in appeals}


def test_two_models_need_no_simulator_named(cli, server):
    cli("run", "um", "--n", 1, "--model", server.model("a"), "--model", server.model("b"), "--out", "out")
    assert [found["conditions"]["people"] for found in results()] == ["scripted"] * 2


@pytest.mark.parametrize(
    "form", ["What else do you have on criterion ({})?", "Criterion: {}. Anything else?"]
)
def test_a_criterion_can_be_raised_in_any_punctuation(form):
    task = task_with("um", "entry:peer_to_peer", "outcome:approve")
    assert with_call(task, *map(form.format, task.key["call_about"])).failed == {}
