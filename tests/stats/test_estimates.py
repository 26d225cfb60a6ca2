from itertools import combinations
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from preceptor.stats.attempts import pass_at, pass_pow, worst_of
from preceptor.stats.intervals import bootstrap_std, clustered_mean, clustered_rate, wilson


def alone(values):
    return [(str(n), value) for n, value in enumerate(values)]


@pytest.mark.parametrize(("passes", "n"), [(0, 10), (3, 10), (52, 52), (1, 1)])
def test_independent_passes_get_the_exact_interval(passes, n):
    test = stats.binomtest(passes, n)
    assert wilson(passes / n, n)[1:] == pytest.approx(tuple(test.proportion_ci(method="wilson")))
    assert clustered_rate(alone([1] * passes + [0] * (n - passes)))[1:] == pytest.approx(
        tuple(test.proportion_ci())
    )


def test_independent_scores_get_students_interval_and_a_long_tail_widens_it():
    rng = Random(1)
    half = [rng.random() for _ in range(15)]
    even, skewed = [*half, *(1 - value for value in half)], [value**4 for value in half]
    assert clustered_mean(alone(even))[1:] == pytest.approx(
        tuple(stats.ttest_1samp(even, 0).confidence_interval())
    )
    (lo, hi), found = stats.ttest_1samp(skewed, 0).confidence_interval(), clustered_mean(alone(skewed))
    assert found.lo == pytest.approx(lo) and found.hi > hi


def test_repeats_of_the_same_answers_do_not_narrow_an_interval():
    values = alone([0.2, 0.5, 0.4, 0.7, 0.6])
    assert clustered_mean(values * 10) == pytest.approx(clustered_mean(values))
    passes = alone([1, 0, 1, 1, 0])
    assert clustered_rate(passes * 10) == pytest.approx(clustered_rate(passes))


def test_little_evidence_gives_a_wide_interval():
    assert clustered_mean(alone([0.4])) == (0.4, 0, 1)
    _, lo, hi = clustered_mean(alone([0.5, 0.5, 0.5]))
    assert hi - lo > 0.5


def test_the_bootstrap_is_seeded_and_clips_its_means():
    values = [0.1, 0.9, 0.4, 0.7]
    assert bootstrap_std(values) == bootstrap_std(values) == pytest.approx(0.1516, rel=0.1)
    assert bootstrap_std([-1, -2, -3]) == 0 < bootstrap_std([-1, -2, -3], clipped=False)


@given(st.lists(st.floats(-2, 1), min_size=1, max_size=7), st.data())
def test_attempt_estimators_equal_the_mean_over_all_subsets(scores, data):
    k = data.draw(st.integers(1, len(scores)))
    subsets, passes = list(combinations(scores, k)), sum(score > 0 for score in scores)
    assert worst_of(k, scores) == pytest.approx(fmean(map(min, subsets)), abs=1e-9)
    assert pass_at(k, passes, len(scores)) == pytest.approx(fmean(max(s) > 0 for s in subsets))
    assert pass_pow(k, passes, len(scores)) == pytest.approx(fmean(min(s) > 0 for s in subsets))
