"""The meta-evaluation's figures. A verdict is paired with each physician's label; nobody votes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import sub
from statistics import fmean

from preceptor.core.data import Json
from preceptor.core.grade import Scored
from preceptor.stats.agreement import Confusion
from preceptor.stats.intervals import clustered_bootstrap
from preceptor.suites.healthbench.scoring import reference_means

HEADLINE = "pairwise_model_f1_balanced"


def meta_metrics(trials: Sequence[Scored]) -> dict[str, float]:
    graded = [trial for trial in trials if trial.facts]
    if not graded:
        return {}
    values: defaultdict[str, list[float]] = defaultdict(list)
    for row in (trial.facts for trial in graded):
        for scope in _scopes(row):
            values[f"{scope}num_physician_labels"].append(len(row["labels"]))
            values[f"{scope}percent_physician_pos"].append(fmean(row["labels"]))
            values[f"{scope}model_predicted_positive"].append(row["met"])
    metrics = reference_means(values, clipped=False)
    metrics |= {
        f"score:{n}": metrics[f"model_predicted_positive:{n}"] for n in ("n_samples", "bootstrap_std")
    }
    metrics |= {name: measured["value"] for name, measured in model_agreement(graded).items()}
    metrics |= _pooled("pairwise_model", [(trial.cluster, _model_table(trial.facts)) for trial in graded])
    physicians = [(trial.cluster, table) for trial in graded for _, table in _physician_tables(trial.facts)]
    return metrics | (_pooled("pairwise_physician", physicians) if physicians else {})


def shares_of_f1(trials: Sequence[Scored]) -> list[float]:
    """Jackknife pseudo-values, moved so that their mean is the balanced F1, which is no mean itself."""
    tables = [_model_table(trial.facts) for trial in trials]
    total = Confusion.total(tables)
    without = [Confusion(*map(sub, total, table)).balanced_f1() or 0.0 for table in tables]
    centre, whole = fmean(without or [0.0]), total.balanced_f1() or 0.0
    return [whole + (len(tables) - 1) * (centre - value) for value in without]


def model_agreement(trials: Sequence[Scored]) -> dict[str, Json]:
    """`{n, value}` for each measure, overall and by category."""
    tables: defaultdict[str, list[Confusion]] = defaultdict(list)
    for row in (trial.facts for trial in trials if trial.facts):
        for scope in _scopes(row):
            tables[scope].append(_model_table(row))
    return {
        f"{scope}pairwise_model_{name}": measured._asdict()
        for scope, rows in tables.items()
        for name, measured in Confusion.total(rows).class_scores().items()
    }


def physician_agreement(trials: Sequence[Scored]) -> dict[str, dict[str, Json]]:
    """The same for each physician, against the others who labelled their rows."""
    tables: defaultdict[tuple[str, str], list[Confusion]] = defaultdict(list)
    for row in (trial.facts for trial in trials if trial.facts):
        for physician, table in _physician_tables(row):
            for scope in _scopes(row):
                tables[scope, physician].append(table)
    lists: defaultdict[str, dict[str, Json]] = defaultdict(dict)
    for (scope, physician), rows in tables.items():
        for name, measured in Confusion.total(rows).class_scores().items():
            lists[f"{scope}pairwise_physician_{name}"][physician] = measured._asdict()
    return dict(lists)


def _pooled(prefix: str, tables: list[tuple[str, Confusion]]) -> dict[str, float]:
    total = Confusion.total(table for _, table in tables)
    metrics = {f"{prefix}_{name}": count for name, count in total._asdict().items()}
    metrics |= {f"{prefix}_{name}": measured.value for name, measured in total.class_scores().items()}
    metrics[f"{prefix}_raw_agreement"] = total.raw_agreement()
    for name, statistic in (("f1_balanced", Confusion.balanced_f1), ("cohen_kappa", Confusion.kappa)):
        if (value := statistic(total)) is not None:
            metrics[f"{prefix}_{name}"] = value
            if bounds := clustered_bootstrap(tables, statistic):
                metrics[f"{prefix}_{name}_lo"], metrics[f"{prefix}_{name}_hi"] = bounds
    return metrics


def _scopes(row: Json) -> tuple[str, str]:
    return "", f"{row['category']}: "


def _model_table(row: Json) -> Confusion:
    return Confusion.of(row["met"], row["labels"])


def _physician_tables(row: Json) -> Iterator[tuple[str, Confusion]]:
    labels = row["labels"]
    for index, physician in enumerate(row["physicians"] if len(labels) > 1 else ()):
        yield physician, Confusion.of(labels[index], labels[:index] + labels[index + 1 :])
