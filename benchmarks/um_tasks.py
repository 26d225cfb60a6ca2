"""Time um's tasks, and test whether their outcome can be guessed without reading the chart.

Usage: uv run --with scikit-learn python benchmarks/um_tasks.py [TASKS]
"""

import asyncio
import statistics
import sys
import time
from collections import Counter

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from preceptor.agents.python import PythonSeat
from preceptor.charts.documents import Document
from preceptor.core.grade import Grade
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite

TARGET_MILLISECONDS = 100
OUTCOMES = ("approve", "deny", "pend")
SUITE = find_suite("um")


async def timed_task(index, settings):
    started = time.perf_counter()
    task = SUITE.generate(1, index, {})
    stage = TrialStage(task, settings, lambda brief: PythonSeat(brief, SUITE.oracle(task), ours=True))
    await SUITE.play(task, stage)
    grade = Grade.of(await SUITE.assess(task, stage.record(None), {}, ()), None)
    assert grade.outcome == "passed"
    return task, 1000 * (time.perf_counter() - started)


def documents(task):
    """Those that came with the request. None for a case that is decided already, or that more came to."""
    ids = task.world["cases"][task.key["case_id"]]["document_ids"]
    chart = [Document(**task.world["documents"][id]) for id in ids]
    return [] if {"entry:letters", "entry:appeal_review"} & set(task.tags) else chart


def surface(task):
    """The instruction, the ids, and the titles and lengths of the documents."""
    features = Counter(f"word {word}" for word in task.instruction.split() if not word.startswith("PA-"))
    features |= Counter(
        {f"id {place} {digit}": 1 for place, digit in enumerate(task.key["case_id"] + task.id[-1])}
    )
    for page in documents(task):
        for title in (page.title, "all"):
            features[f"count {title}"] += 1
            features[f"length {title}"] += len(page.text)
            features[f"longest {title}"] = max(features[f"longest {title}"], len(page.text))
            features[f"shortest {title}"] = min(features[f"shortest {title}"] or 1e9, len(page.text))
            features[f"ids {title}"] += int(page.id[1:]) - 5500
    return features


def outcome(task):
    return next(tag for tag in task.tags if tag.startswith("outcome:")).removeprefix("outcome:")


async def main(count=2000):
    settings = SUITE.play_settings({})
    tasks, times = zip(*[await timed_task(index, settings) for index in range(count)], strict=True)
    sizes = [sum(len(page.text) for page in chart) / 1000 for task in tasks if (chart := documents(task))]
    print(f"generate, solve and grade: mean {statistics.mean(times):.0f} ms (target {TARGET_MILLISECONDS})")
    print(f"charts: {min(sizes):.1f} to {max(sizes):.1f} KB, median {statistics.median(sizes):.1f}")
    print("outcomes:", {name: f"{n / count:.1%}" for name, n in Counter(map(outcome, tasks)).most_common()})

    tasks = [task for task in tasks if outcome(task) in OUTCOMES and documents(task)]
    table, truth = (
        DictVectorizer(sparse=False).fit_transform(map(surface, tasks)),
        np.array([*map(outcome, tasks)]),
    )
    folds = list(GroupKFold(5).split(table, groups=[task.cluster for task in tasks]))  # twins stay together
    leaks = False
    for name, model in {
        "logistic regression": make_pipeline(
            StandardScaler(), LogisticRegression(C=0.1, class_weight="balanced")
        ),
        "boosted trees": HistGradientBoostingClassifier(class_weight="balanced", max_iter=60, random_state=0),
    }.items():
        guesses, rng = cross_val_predict(model, table, truth, cv=folds), np.random.default_rng(0)
        score = balanced_accuracy_score(truth, guesses)
        by_chance = np.percentile(
            [balanced_accuracy_score(truth, rng.permutation(guesses)) for _ in range(500)], 97.5
        )
        print(f"{name}: balanced accuracy {score:.3f} (chance 0.333, and up to {by_chance:.3f} by luck)")
        leaks |= score > by_chance
    return leaks or statistics.mean(times) > TARGET_MILLISECONDS


if __name__ == "__main__":
    sys.exit(int(asyncio.run(main(*map(int, sys.argv[1:])))))
