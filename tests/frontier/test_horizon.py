import json
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit

from preceptor.stats.horizon import horizon

LOADS = np.repeat([2, 4, 8, 16, 32], 8)
TIRING = """
from preceptor.suites import find_suite
from preceptor.suites.base import Selection

suite = find_suite("patient")
tasks = list(suite.tasks(Selection(6, options={"dial": ["load=1,2,3"]})))

async def act(turn):
    listed = {case["case_id"] for case in (await turn.acall("list_cases"))["cases"]}
    task = next(task for task in tasks if task.key["cases"][0]["id"] in listed)
    return await suite.oracle(task)(turn) if len(listed) < 3 else ""
"""


def simulated(seed, truth, slope):
    passes = np.random.default_rng(seed).random(len(LOADS)) < expit(slope * np.log(truth / LOADS))
    return passes.astype(float)


def test_the_estimate_is_that_of_statsmodels():
    passes = simulated(1, 9, 1.5)
    intercept, slope = sm.Logit(passes, sm.add_constant(np.log(LOADS))).fit(disp=0).params
    fitted = horizon(list(zip(LOADS, passes, strict=True))).fitted
    assert fitted == pytest.approx(np.exp(-intercept / slope), rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize(("truth", "slope"), [(8, 1.5), (20, 1), (3, 3)])
def test_the_interval_covers(truth, slope):
    fits = [horizon(list(zip(LOADS, simulated(seed, truth, slope), strict=True))) for seed in range(150)]
    assert np.mean([(fit.lo or 0) <= truth <= (fit.hi or np.inf) for fit in fits]) >= 0.92


def test_an_agent_that_never_fails_has_only_a_lower_bound():
    perfect, hopeless = (horizon([(load, share) for load in LOADS]) for share in (1.0, 0.0))
    assert (perfect.hi, hopeless.lo) == (None, None)
    assert (perfect.lo > 32, hopeless.hi < 2) == (True, True)


@pytest.mark.slow
def test_the_command(cli, py_agent):
    agent = py_agent(TIRING)
    cli("run", "patient", "--dial=load=1,2,3", "--n=6", "--agent", agent, "--agent=oracle", "--out=out")
    tiring, oracle = json.loads(cli("horizon", "out", "--json").out)["horizons"]
    assert tiring["lo"] < 2.1 < tiring["horizon"] < 2.9 < tiring["hi"]
    assert [row["value"] for row in tiring["loads"]] == [1, 1, 0]
    assert (oracle["horizon"], oracle["hi"]) == (None, None)
    assert Path("out/horizon.png").read_bytes().startswith(b"\x89PNG")
    cli("run", "cm", "--n=1", "--agent=idle", "--out=plain")
    assert "two loads or more" in cli("horizon", "plain", expect=2).err
