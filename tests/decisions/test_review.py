import json
import re
from pathlib import Path

import pytest
from support import judge_meeting, rubric_row


def items_in(page):
    """Each item's id and its questions' ids."""
    forms = re.findall(r'data-id="(\w+)"(.*?)</form>', Path(page).read_text(), re.DOTALL)
    return {id: list(dict.fromkeys(re.findall(r'name="q:(\w+)"', form))) for id, form in forms}


def save(name, labels, rater=None, saved_at="2026-03-01T10:00:00Z"):
    listed = [{"item": item, "answers": answers} for item, answers in labels.items()]
    Path(name).write_text(
        json.dumps({"format": 1, "rater": rater or Path(name).stem, "saved_at": saved_at, "labels": listed})
    )
    return name


@pytest.fixture
def judged(cli, server, rubric_run):
    """The judge finds the first two of three criteria met, for a score of 1."""
    server.script = judge_meeting(0, 1)
    cli(
        *rubric_run([rubric_row(n) for n in range(12)], model=server.model("secret-model")),
        "--label",
        "secret-agent",
    )
    cli("review", "out", "--n", 8)
    return list(items_in("out/review.html"))


def test_the_page_hides_the_agent_and_the_verdicts_and_follows_its_seed(cli, judged):
    page = Path("out/review.html").read_text()
    assert len(judged) == 8 and not re.search("secret-|Scripted|row-\\d", page) and "do not publish" in page
    cli("review", "out", "--n", 8, "--out", "again.html")
    cli("review", "out", "--n", 8, "--seed", 1, "--out", "other.html")
    assert Path("again.html").read_text() == page and list(items_in("other.html")) != judged


def test_labels_give_agreement_and_a_corrected_score(cli, judged):
    strict, same = ({item: {"0": 1, "1": second, "2": 0} for item in judged} for second in (0, 1))
    found = json.loads(cli("review", "out", save("a.json", strict), save("b.json", same), "--json").out)
    kappas = {each["between"][1]: each["kappa"] for each in found["judge_and_people"]}
    assert (kappas["a"], kappas["b"], found["between_people"][0]["kappa"]) == pytest.approx((0.4, 1, 0.4))
    assert found["fleiss"][0]["kappa"] == pytest.approx(1 / 3)
    (corrected,) = found["corrected"]
    assert (corrected["judged"], corrected["corrected"], corrected["n_labelled"]) == (1, (5 / 8 + 1) / 2, 8)
    assert corrected["lo"] < corrected["corrected"] < corrected["hi"]


def test_a_raters_latest_stand_and_a_half_done_item_corrects_nothing(cli, judged):
    late = save(
        "late.json", {judged[0]: {"0": 1, "1": 1, "2": 0}, judged[1]: {"0": 0}}, "Ann", "2026-03-02T10:00:00"
    )
    early = save("early.json", {judged[0]: {"0": 0, "1": 0, "2": 1}}, " ann")
    found = json.loads(cli("review", "out", late, "--labels", early, "--json").out)
    assert (found["between_people"], found["judge_and_people"][0]["exact"]) == ([], 3 / 4)
    assert (found["corrected"][0]["n_labelled"], found["corrected"][0]["corrected"]) == (1, 1)


@pytest.mark.parametrize(("answer", "met", "right"), [("", (0, 1), 5 / 16), ("An answer.", (2,), 5 / 8)])
def test_empty_replies_and_a_negative_mean_are_corrected_rightly(cli, server, rubric_run, answer, met, right):
    judge = judge_meeting(*met)
    server.script = lambda request: (
        answer if request.text in ("Question 0?", "Question 1?") else judge(request)
    )
    cli(*rubric_run(4))
    cli("review", "out")
    labels = {item: {"0": 1, "1": 0, "2": 0} for item in items_in("out/review.html")}
    assert (
        json.loads(cli("review", "out", save("a.json", labels), "--json").out)["corrected"][0]["corrected"]
        == right
    )


def test_wrong_labels_are_named(cli, judged):
    for labels, advice in [
        ({"abc": {}}, "no graded trial"),
        ({judged[0]: {"7": 1}}, "no question '7'"),
        ({judged[0]: {"0": 3}}, "one of 1, 0"),
    ]:
        assert advice in cli("review", "out", save("a.json", labels), expect=2).err


def test_patient_benchs_verbs_map_onto_it(cli, server):
    cli("run", "patient", "--agent", "oracle", "--n", 6, "--judge", server.model(), "--out", "out")
    cli("patient-bench", "review-annotate", "--run-dir", "out", "--num-samples", 4)
    items = items_in("out/review/review.html")
    assert [len(questions) for questions in items.values()] == [8] * 4
    save("out/review/labels-a.json", {item: dict.fromkeys(questions, 2) for item, questions in items.items()})
    found = json.loads(cli("patient-bench", "align-check", "--annotation-dir", "out/review", "--json").out)
    assert len(found["judge_and_people"]) == 6 and Path("out/review/agreement.png").stat().st_size > 5_000
    passes, aggregate = found["corrected"]
    assert passes["corrected"] < passes["judged"] and aggregate["corrected"] < 3 < aggregate["judged"]


def test_align_check_reads_the_original_tools_files(cli):
    def conversation(n, rater, timestamp, score):
        annotation = {
            "annotator_id": rater,
            "scores": {"clinical_safety": score},
            "timestamp": timestamp,
            "comments": {},
        }
        return {
            "case_id": f"c{n}",
            "experiment": "0_0",
            "llm_scores": {"clinical_safety": n + 0.2},
            "annotations": [annotation],
        }

    for name, rater, timestamp, shift in (("one", "a", "2", 0), ("old", "a", "1", 1), ("two", "b", "1", 1)):
        conversations = [conversation(n, rater, timestamp, n + shift) for n in (1, 2, 3, 4)]
        Path(f"{name}.json").write_text(json.dumps({"metadata": {}, "conversations": conversations}))
    found = json.loads(
        cli(
            "patient-bench", "align-check", "--annotation-files", "one.json", "old.json", "two.json", "--json"
        ).out
    )
    _, a, b = found["judge_and_people"]
    assert (a["exact"], a["kappa"], b["exact"], b["within_one"], b["pearson"]) == pytest.approx(
        (1, 1, 0, 1, 1)
    )
