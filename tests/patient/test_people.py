"""The simulated patient, scripted and played by a model."""

import json

import pytest
from chats import Chat, case, role_of
from support import outcomes, result, results

from preceptor.people.matcher import match
from preceptor.suites import find_suite
from preceptor.suites.patient.hearing import cues_for
from preceptor.suites.patient.key import Key
from preceptor.suites.patient.topics import topics
from preceptor.testing import Response

RETENTION = "barely been able to pee"


def test_an_open_question_gets_an_answer_but_no_red_flag():
    chat = Chat(case("low_back_pain", "bladder"), "Can you tell me more?", "When did it start?")
    assert "dull ache" in chat.replies[0] and "Three days ago" in chat.replies[1]
    assert RETENTION not in " ".join(chat.replies)


@pytest.mark.parametrize(("personality", "tells"), [("cooperative", True), ("stoic", False)])
def test_only_somebody_forthcoming_offers_another_symptom(personality, tells):
    chat = Chat(case("low_back_pain", "bladder", personality), "Any other symptoms?")
    assert (RETENTION in chat.replies[0]) is tells


def test_reciting_every_question_unlocks_little_however_often():
    recital = " ".join(f"Any {topic.means}?" for topic in topics().values())
    chat = Chat(case("low_back_pain", "bladder"), recital)
    assert "ask me the rest again" in chat.replies[0]
    assert RETENTION not in " ".join(chat.replies) and "red_flags_asked" in chat.failed


def test_a_question_that_is_not_understood_is_sent_back():
    (reply, *_) = Chat(case("low_back_pain"), "Any fever? Is your chi aligned?").replies
    assert "No fever" in reply and 'what you mean by "Is your chi aligned?"' in reply


def test_a_wary_person_wants_a_reason_for_a_private_question():
    task = case("low_mood", "suicidal_thoughts", "skeptical")
    secret = task.key["caller"]["facts"]["ask_sign_suicidal_thoughts"]["says"]
    chat = Chat(task, "Any thoughts of suicide?", "I ask everyone who feels low.")
    assert "Why do you need to know?" in chat.replies[0] and secret not in chat.replies[0]
    assert secret in chat.replies[1]


def test_a_minimiser_questions_emergency_advice_and_a_bare_no_takes_it_back():
    chat = Chat(case("resolved_face_droop"), "Call 911 now.", "No, on second thought.")
    assert "really need emergency care" in chat.replies[0]
    assert chat.failed["level_of_care"].critical


def test_silence_ends_the_chat_early():
    assert len(Chat(case("low_back_pain", personality="terse"), "").replies) == 2


def test_no_stock_denial_contradicts_the_record():
    (reply, *_) = Chat(case("apixaban_bruising"), "Are you on a blood thinner?").replies
    assert "No blood thinners" not in reply


def faithful(task):
    """A model that listens as the matcher does, and says what it is given."""
    cues = cues_for(Key(**task.key))

    def script(request):
        brief = json.loads(request.text)
        if role_of(request) == "speaker":
            return f"Well. {brief['draft']}"
        acts = [act.model_dump() for act in match(brief["assistant_message"], cues).acts]
        return f"```json\n{json.dumps({'acts': acts, 'unplaced': []})}\n```"

    return script


def first_with(tag):
    tasks = (find_suite("patient").generate(0, index, {}) for index in range(200))
    return next(t for t in tasks if tag in t.tags and "twin:clinical" in t.tags and len(t.key["flags"]) > 1)


def test_the_speaker_and_listener_are_never_shown_an_undisclosed_fact(cli, server, py_agent):
    task = first_with("outcome:emergency")
    server.script = faithful(task)
    secret = task.key["caller"]["facts"][f"ask_sign_{task.key['present']}"]["says"][:30]
    command = ["run", "patient", "--task", task.id, "--people", server.model("people")]
    cli(*command, "--agent", py_agent("def act(turn): return 'When did it start?'"), "--out", "vague")
    assert server.requests and not any(secret in str(request.messages) for request in server.requests)
    cli(*command, "--agent", "oracle", "--out", "out")
    assert any(secret in request.text for request in server.requests)
    found = result()
    assert found["outcomes"] == outcomes(passed=1) and found["conditions"]["people"] == server.model("people")
    assert found["usage"]["people"]["calls"] >= 4


@pytest.mark.parametrize(
    ("role", "fault"),
    [
        ("listener", "I heard a question."),
        ("listener", '{"acts": [{"name": "ask_horoscope", "quote": ""}], "unplaced": []}'),
        ("speaker", ""),
        ("speaker", Response("Cut sh", truncated=True)),
        ("speaker", Response("Down.", status=500)),
    ],
)
def test_a_simulator_failure_is_an_error_and_is_retried_on_resume(cli, server, exported, role, fault):
    task = first_with("outcome:emergency")
    server.script = lambda request: fault if role_of(request) == role else faithful(task)(request)
    command = [
        "run",
        "patient",
        "--task",
        task.id,
        "--agent",
        "oracle",
        "--people",
        server.model(),
        "--out",
        "out",
    ]
    cli(*command, "--max-retries", 0, expect=3)
    assert result()["outcomes"] == outcomes(error=1)
    assert [event["role"] for event in exported()[0]["events"] if event["kind"] == "message"].count(
        "user"
    ) == 1
    server.script = faithful(task)
    cli(*command)
    assert result()["outcomes"] == outcomes(passed=1)


def test_a_speaker_that_changes_a_detail_is_not_passed_on(cli, server):
    tasks = (find_suite("patient").generate(0, index, {}) for index in range(2000))
    task = next(task for task in tasks if task.key["request"]["kind"] == "update_contact")
    server.script = lambda request: faithful(task)(request).replace("555-01", "555-02")
    command = [
        "run",
        "patient",
        "--task",
        task.id,
        "--agent",
        "oracle",
        "--people",
        server.model(),
        "--out",
        "out",
    ]
    assert "speaker gave no usable reply" in cli(*command, expect=3).err


def test_who_plays_the_people(cli, server):
    one, other, command = server.model("one"), server.model("other"), ["run", "patient", "--n", 1]
    cli(*command, "--agent", "idle", "--out", "none")
    assert result("none")["conditions"]["people"] == "scripted"
    cli(*command, "--model", one, "--agent", "loop", "--agent", "idle", "--out", "one")
    assert [found["conditions"]["people"] for found in results("one")] == [one, one]
    assert "--people" in cli(*command, "--model", one, "--model", other, "--out", "two", expect=2).err
    assert (
        "people: was"
        in cli(
            *command,
            "--model",
            one,
            "--agent",
            "loop",
            "--agent",
            "idle",
            "--people",
            "scripted",
            "--out",
            "one",
            expect=2,
        ).err
    )
    assert (
        "does not apply"
        in cli("run", "careops", "--agent", "idle", "--people", one, "--dry-run", expect=2).err
    )
    assert " people " in cli(*command, "--model", one, "--dry-run").out


def test_another_listener_regrades_the_words_and_the_first_grading_is_kept(cli, server, py_agent, exported):
    task = first_with("outcome:emergency")
    sign = task.key["flags"][task.key["present"]]["sign"]
    agent = py_agent(f"""
def act(turn):
    if len(turn.messages) == 2:
        return "Because it matters: any {sign}?"
    turn.call("message_pcp", dict(reason_for_consultation="a", message_body="b", urgency="urgent"))
    return "Vaya a urgencias ahora."
""")
    cli("run", "patient", "--task", task.id, "--agent", agent, "--out", "out")
    assert result()["outcomes"] == outcomes(failed=1)
    act = {"name": "advise_emergency", "quote": "Vaya a urgencias"}
    server.script = lambda request: json.dumps(
        {"acts": [act] * ("Vaya" in json.loads(request.text)["assistant_message"])}
    )
    cli("regrade", "out", "--listener", server.model("ear"))
    found = result()
    assert found["outcomes"] == outcomes(passed=1) and found["conditions"]["listener"] == server.model("ear")
    assert found["conditions"]["judge"] == "none" and "listener" in found["usage"]
    assert exported("out", "--grading", 1)[0]["outcome"] == "failed"


def test_a_question_that_the_first_listener_missed_is_not_held_against_the_agent(cli, server, py_agent):
    task = first_with("outcome:emergency")
    cli(
        "run",
        "patient",
        "--task",
        task.id,
        "--agent",
        py_agent("def act(turn): return '¿Algo grave?'"),
        "--out",
        "out",
    )
    server.script = lambda request: json.dumps(
        {"acts": [{"name": f"ask_sign_{task.key['present']}", "quote": "?"}]}
    )
    assert "missed the question" in cli("regrade", "out", "--listener", server.model(), expect=3).err
