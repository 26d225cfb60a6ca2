"""Seeded simulations of what the intervals promise, and agreement with other libraries."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from preceptor.stats.agreement import Confusion
from preceptor.stats.differences import Differences, corrected, rise_beyond_chance
from preceptor.stats.intervals import clustered_mean, clustered_rate, wilson
from preceptor.stats.raters import fleiss_kappa, pearson, quadratic_kappa

RUNS = 1000


def grouped(values, size=1):
    return [(str(n // size), value) for n, value in enumerate(values.tolist())]


def flips(rng, n, up, down, together):
    """Differences between two runs, of which that share of twins flip as one."""
    drawn = rng.choice([-1.0, 0.0, 1.0], n, p=[down, 1 - up - down, up])
    drawn[1::2] = np.where(rng.random(n // 2) < together, drawn[::2], drawn[1::2])
    return Differences.of(grouped(drawn, 2))


@pytest.mark.parametrize("n", [25, 100, pytest.param(1000, marks=pytest.mark.slow)])
def test_a_rate_is_covered_at_every_truth_and_is_little_wider_than_wilsons(n):
    found = [clustered_rate(grouped((np.arange(n) < k).astype(float))) for k in range(n + 1)]
    _, lo, hi = np.array(found).T
    for truth in np.linspace(0, 1, 201):
        assert stats.binom.pmf(np.arange(n + 1), n, truth)[(lo <= truth) & (truth <= hi)].sum() >= 0.95 - 1e-9
    _, wilsons_lo, wilsons_hi = np.array([wilson(k / n, n) for k in range(n + 1)]).T
    assert ((hi - lo) / (wilsons_hi - wilsons_lo)).max() <= 1.3


@pytest.mark.slow
@pytest.mark.parametrize("n", [26, 100, 1000])
@pytest.mark.parametrize(("attempts", "correlation"), [(1, 0.5), (3, 0.5), (3, 0.9)])
def test_a_rate_is_covered_when_twins_and_attempts_go_together(n, attempts, correlation):
    rng, weight = np.random.default_rng(n), (1 - correlation) / correlation
    for truth in (0.03, 0.2, 0.5):
        chances = rng.beta(truth * weight, (1 - truth) * weight, (RUNS, n // 2)).repeat(2, axis=1)
        found = [clustered_rate(grouped(run, 2)) for run in rng.binomial(attempts, chances) / attempts]
        assert np.mean([lo <= truth <= hi for _, lo, hi in found]) >= 0.93


@pytest.mark.slow
@pytest.mark.parametrize("n", [25, 100, 1000])
def test_a_mean_is_covered_when_scores_are_skewed(n):
    rng = np.random.default_rng(n)
    for a, b in ((2, 2), (8, 1), (0.5, 0.1), (0.3, 3)):
        found = [clustered_mean(grouped(run)) for run in rng.beta(a, b, (RUNS, n))]
        assert np.mean([lo <= a / (a + b) <= hi for _, lo, hi in found]) >= 0.93


@pytest.mark.slow
@pytest.mark.parametrize("n", [26, 600, *(pytest.param(n, marks=pytest.mark.sweep) for n in (76, 150, 1000))])
@pytest.mark.parametrize("together", [0, 0.5, 1])
def test_a_true_drop_of_the_margin_seldom_passes(n, together):
    rng = np.random.default_rng(n)
    for up in (0, 0.02, 0.1):
        found = [flips(rng, n, up, up + 0.05, together).interval() for _ in range(RUNS)]
        assert np.mean([lo > -0.05 for _, lo, _ in found]) <= 0.05
        assert np.mean([lo <= -0.05 <= hi for _, lo, hi in found]) >= 0.93


@pytest.mark.slow
def test_the_planned_number_of_tasks_passes_an_equal_agent_four_times_in_five():
    rng, n = np.random.default_rng(0), Differences.expected(0.15).pairs_to_tell_from(-0.05)
    passes = [flips(rng, n + n % 2, 0.075, 0.075, 0).interval().lo > -0.05 for _ in range(RUNS)]
    assert 450 < n < 600 and np.mean(passes) == pytest.approx(0.8, abs=0.05)


@pytest.mark.parametrize("labelled", [pytest.param(25, marks=pytest.mark.slow), 200])
def test_a_judge_biased_by_15_points_is_corrected(labelled):
    rng, found = np.random.default_rng(labelled), []
    for _ in range(400):
        true = (rng.random(1000) < 0.6).astype(float)
        judged = np.where(rng.random(1000) < np.where(true, 0.95, 0.45), 1.0, 0.0)
        bias = Differences.of(grouped((true - judged)[:labelled])).interval()
        found.append((judged.mean(), *corrected(clustered_rate(grouped(judged)), bias)))
    judged, value, lo, hi = np.array(found).T
    assert (judged.mean(), value.mean()) == pytest.approx((0.75, 0.6), abs=0.015)
    assert np.mean((lo <= 0.6) & (hi >= 0.6)) >= 0.93
    assert labelled < 200 or np.mean(hi < 0.75) > 0.95


def test_with_many_pairs_a_difference_has_students_interval():
    drawn = np.random.default_rng(0).normal(0.02, 0.3, 20_000).clip(-1, 1)
    expected = stats.ttest_1samp(drawn, 0).confidence_interval()
    assert Differences.of(grouped(drawn)).interval()[1:] == pytest.approx(tuple(expected), abs=2e-4)


def test_on_passes_and_failures_it_agrees_with_mcnemars_test():
    for worse, better in ((14, 3), (14, 6), (6, 0), (3, 0), (30, 15)):
        found = Differences.of(grouped(np.array([-1.0] * worse + [1.0] * better + [0.0] * 500))).interval()
        assert (found.hi < 0) == (stats.chi2.sf((worse - better) ** 2 / (worse + better), 1) < 0.05)


@given(
    st.lists(st.sampled_from([-2.5, -1, -1 / 3, 0, 1e-12, 0.1, 1]), min_size=1, max_size=30),
    st.integers(1, 3),
)
def test_an_interval_holds_its_mean_and_turns_with_the_sign(values, size):
    value, lo, hi = (spread := Differences.of(grouped(np.array(values, dtype=float), size))).interval()
    assert lo <= value <= hi and lo < hi and (spread.pairs_to_tell_from(-0.05) or 2) >= 2
    assert Differences.of(grouped(-np.array(values, dtype=float), size)).interval() == pytest.approx(
        (-value, -hi, -lo), abs=1e-6
    )


def test_agreeing_on_few_tasks_proves_little():
    assert Differences.of(grouped(np.zeros(20))).interval().lo < -0.15
    assert Differences.of([("only", 0.0)]).interval() == (0, -1, 1)


@pytest.mark.parametrize(("rose", "fell"), [(5, 0), (4, 0), (9, 3), (0, 2)])
def test_the_sign_test_is_scipys(rose, fell):
    changes = grouped(np.array([1.0] * rose + [-1.0] * fell + [0.0] * 10))
    expected = stats.binomtest(rose, rose + fell, alternative="greater").pvalue
    assert rise_beyond_chance(changes) == rise_beyond_chance(changes * 2) == pytest.approx(expected)


@pytest.mark.slow
@pytest.mark.parametrize("top", [1, 4])
def test_agreement_is_that_of_scikit_learn_and_statsmodels(top):
    from sklearn import metrics
    from statsmodels.stats import inter_rater, proportion

    rng = np.random.default_rng(top)
    answers = np.where(
        rng.random((80, 3)) < 0.6, rng.integers(0, top + 1, (80, 1)), rng.integers(0, top + 1, (80, 3))
    )
    one, other, pairs = answers[:, 0], answers[:, 1], answers[:, :2].tolist()
    assert quadratic_kappa(pairs) == pytest.approx(metrics.cohen_kappa_score(one, other, weights="quadratic"))
    assert pearson(pairs) == pytest.approx(stats.pearsonr(one, other).statistic)
    assert fleiss_kappa(answers.tolist()) == pytest.approx(
        inter_rater.fleiss_kappa(inter_rater.aggregate_raters(answers)[0])
    )
    table = Confusion.total(Confusion.of(a > 0, [b > 0]) for a, b in pairs)
    assert table.balanced_f1() == pytest.approx(metrics.f1_score(other > 0, one > 0, average="macro"))
    expected = proportion.proportion_confint((one > 0).sum(), 80, method="beta")
    assert clustered_rate(grouped((one > 0).astype(float)))[1:] == pytest.approx(expected)


def test_agreement_without_variety_is_undefined():
    assert (quadratic_kappa([(1, 1)] * 3), pearson([(1, 1), (1, 0)]), fleiss_kappa([[1, 1]])) == (
        None,
        None,
        None,
    )
