import base64
import gzip
import json
from pathlib import Path

import pytest
from fhir.resources.R4B.bundle import Bundle
from theirs import bundle, fhir_person, sample, save

from preceptor.charts.roster import roster_for
from preceptor.suites import find_suite
from preceptor.suites.base import Selection

SUITES = ["um", "pa", "cm", "patient"]
RISKY = [
    ("Metastatic breast cancer", "active"),
    ("Type 2 diabetes", "active"),
    ("Acute bronchitis", "active"),
]
ONE = fhir_person(
    "a",
    "Zoë",
    "O'Quill-Brandt",
    "female",
    conditions=[*RISKY, ("Chickenpox", "resolved"), ("Atopic dermatitis", "active")],
    allergies=["Penicillin", "Allergy to tree pollen"],
)
OTHER = fhir_person("b", "Will12", "de la May7", "male", born="1951")


def tasks(suite, path, n=12):
    return list(find_suite(suite).tasks(Selection(n, options={"patients": Path(path)})))


def audit(cli, suite, path, n):
    found = json.loads(cli("audit", suite, "--patients", path, "--n", n, "--json").out)
    return found["problems"], found["agents"]["oracle"]


@pytest.mark.parametrize("suite", SUITES)
def test_every_task_has_the_imported_person_and_none_of_their_risky_history(suite):
    save("one.json", bundle(ONE))
    worlds = [json.dumps(task.world, ensure_ascii=False) for task in tasks(suite, "one.json")]
    assert all("O'Quill-Brandt" in world for world in worlds)
    assert any("Chickenpox (long resolved)" in world for world in worlds)
    assert not any(
        name in world for world in worlds for name in ("Metastatic breast cancer", "Acute bronchitis")
    )
    assert any('"Atopic dermatitis"' in world for world in worlds) == (suite in ("um", "pa"))


def test_history_is_dropped_where_the_policy_could_turn_on_it():
    from datetime import date
    from random import Random

    from preceptor.charts.identity import Identities

    save("one.json", bundle(ONE))
    person, today = Identities(Random(0)).person(date(2026, 1, 1), sex="male"), date(2026, 1, 1)
    born = person.date_of_birth
    roster_for({"patients": "one.json"}).recast(
        person,
        "",
        today,
        (18, 90),
        about="A biologic for Psoriasis, with no ALLERGY",
        is_sex_fixed=True,
        keeps_lasting=True,
    )
    assert (person.first_name, person.sex, person.date_of_birth) == ("Zoë", "male", born)
    assert person.past_history == ["Chickenpox (long resolved)"]


def test_no_relative_gets_the_imported_persons_name():
    drawn = find_suite("cm").generate(0, 0, {}).key["household"]["relative"].split()[0]
    save("one.json", bundle(fhir_person("a", drawn, "Quill", "female")))
    assert tasks("cm", "one.json", 1)[0].key["household"]["relative"] != f"{drawn} Quill"


def test_bundles_a_folder_and_bulk_files_give_the_same_tasks():
    save("both.json", bundle(ONE + OTHER))
    save("folder/z.json", bundle(ONE))
    save("folder/a.JSON", bundle([OTHER[0] | {"resourceType": " patient "}]))
    Path("bulk").mkdir()
    for kind in ("Patient", "Condition", "AllergyIntolerance"):
        lines = "".join(json.dumps(r) + "\r\n" for r in ONE + OTHER if r["resourceType"] == kind)
        Path(f"bulk/{kind}.ndjson.gz").write_bytes(gzip.compress(lines.encode()))
    save("bulk/manifest.json", {"transactionTime": "2026-01-01T00:00:00Z", "output": []})
    prints = [[task.fingerprint for task in tasks("cm", path)] for path in ("both.json", "folder", "bulk")]
    assert prints[0] == prints[1] == prints[2]
    assert {
        task.key["household"]["member"]["sex"]
        for task in tasks("cm", "bulk")
        if "Zo" in task.key["household"]["member"]["first_name"]
    } == {"female"}


def test_a_run_says_what_was_dropped_and_is_not_resumed_with_other_people(cli):
    save("people.json", bundle(ONE))
    command = ["run", "cm", "--agent", "oracle", "--n", 1, "--patients", "people.json", "--out", "out"]
    assert "Metastatic breast cancer" in cli(*command).err
    save("people.json", bundle(OTHER))
    assert "patients" in cli(*command, expect=2).err


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (bundle([]), "no FHIR Patient"),
        ({"name": "x"}, "resourceType"),
        (bundle([{"resourceType": "Patient", "id": "p9"}]), "'p9' needs a given name"),
        (bundle(fhir_person("a", "A", "B", "male", born="03/02/1970")), "birthdate"),
    ],
)
def test_bad_files_are_refused(cli, content, named):
    save("people.json", content)
    assert named in cli("audit", "cm", "--patients", "people.json", expect=2).err


@pytest.mark.slow
@pytest.mark.parametrize("suite", SUITES)
def test_awkward_names_pass_the_audit(cli, suite):
    save("both.json", bundle(ONE + OTHER))
    assert audit(cli, suite, "both.json", 24) == ([], 1)


@pytest.mark.slow
@pytest.mark.parametrize("suite", SUITES)
def test_the_synthea_sample_passes_the_audit(cli, suite):
    assert audit(cli, suite, sample("fhir"), 12) == ([], 1)


@pytest.mark.parametrize("agent", ["oracle", pytest.param("idle", marks=pytest.mark.slow)])
def test_exports_are_valid_r4b_and_hold_the_decision(cli, exported, agent):
    cli("run", "um,pa,arena,cm,patient", "--agent", agent, "--n", 6, "--out", "out")
    cli("export", "fhir", "out", "--out", "fhir")
    actions = set()
    for trial in exported():
        text = next(Path("fhir").glob(f"{trial['task_id']}__*")).read_text()
        Bundle.model_validate_json(text)
        entries = json.loads(text)["entry"]
        urls, kinds = (
            {e["fullUrl"] for e in entries},
            {e["resource"]["resourceType"]: e["resource"] for e in entries},
        )
        assert {part.split('"')[0] for part in text.split('"reference": "')[1:]} <= urls
        assert "Patient" in kinds
        if trial["suite"] == "um":
            assert kinds["Claim"]["use"] == kinds["ClaimResponse"]["use"] == "preauthorization"
            assert base64.b64decode(kinds["DocumentReference"]["content"][0]["attachment"]["data"]).decode()
            codes = {
                item["adjudication"][0]["extension"][0]["extension"][0]["valueCodeableConcept"]["coding"][0][
                    "code"
                ]
                for item in kinds["ClaimResponse"]["item"]
            }
            due = {"outcome:approve": {"A1"}, "outcome:deny": {"A3"}, "outcome:dismiss": {"C"}}
            assert all(
                codes == (due[tag] if agent == "oracle" else {"A4"}) for tag in trial["tags"] if tag in due
            )
            actions |= codes
        elif trial["suite"] == "pa" and any(e.get("tool", "").startswith("submit") for e in trial["events"]):
            assert "Claim" in kinds
    assert actions >= ({"A1", "A3"} if agent == "oracle" else {"A4"})
