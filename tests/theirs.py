"""Invented files in other systems' formats."""

import json
import os
from pathlib import Path

import pytest
from support import ROOT


def sample(name):
    folder = Path(os.getenv("PRECEPTOR_TEST_DATA") or ROOT.parent / "shared/data", name)
    if not folder.is_dir():
        pytest.skip(f"the {name} sample is absent")
    return folder


def save(path, value):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps(value))


def harbor_trial(folder, task, reward, *, agent="codex", checks=None, raised=None, attempt=1, **more):
    trial = Path(folder, f"{task[:32]}__{agent[:3]}{attempt:04}")
    result = {
        "id": str(trial),
        "task_name": task,
        "agent_info": {"name": agent, "version": "1", "model_info": {"name": "m", "provider": "lab"}},
        "verifier_result": None if reward is None else {"rewards": {"reward": reward}},
        "exception_info": raised and {"exception_type": raised, "exception_message": "It broke."},
    }
    save(trial / "result.json", result | more)
    if checks:
        save(trial / "verifier/scorecard.json", {"binary_reward": reward, "checks": checks})
    return trial


def official(number, domain="um"):
    ending = {"um": "triage_payer", "pa": "new_referral_provider"}.get(domain)
    return f"pa_t{number:03}_t{number:03}_o001_p01_{ending}" if ending else f"cm_invented_{number:03}"


def fhir_person(id, given, family, gender, born="1970-02-03", conditions=(), allergies=()):
    def problem(kind, link, name, status):
        state = {"clinicalStatus": {"coding": [{"code": status}]}}
        return {"resourceType": kind, link: {"reference": f"Patient/{id}"}, "code": {"text": name}, **state}

    name = [{"use": "official", "given": [given], "family": family}]
    return [
        {"resourceType": "Patient", "id": id, "name": name, "gender": gender, "birthDate": born},
        *(problem("Condition", "subject", name, status) for name, status in conditions),
        *(problem("AllergyIntolerance", "patient", name, "active") for name in allergies),
    ]


def bundle(resources):
    return {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": r} for r in resources]}
