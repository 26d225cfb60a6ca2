"""Flags that several commands share."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Folder = Annotated[Path, Argument(metavar="DIR", help="A run folder.", show_default=False)]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
GradingNumber = Annotated[
    int | None, Option("--grading", metavar="N", help="An earlier grading, as `status` numbers them.")
]
Count = Annotated[
    int | None,
    Option("--n", min=1, metavar="N", help="Tasks per suite. Default: 100 generated, or every row."),
]
Seed = Annotated[
    int, Option(min=0, max=2**63, metavar="S", help="Picks the generated tasks, or the sample of rows.")
]
Data = Annotated[
    Path | None,
    Option(
        metavar="FILE", help="Your own HealthBench rows, cases for patient, or tasks that `shrink` saved."
    ),
]

TaskIds = Annotated[list[str] | None, Option("--task", metavar="ID", help="Only this task. Repeatable.")]
Attempts = Annotated[int, Option(min=1, max=1000, metavar="K", help="Trials of each task.")]
Label = Annotated[str | None, Option(metavar="NAME", help="The agent's name in the results.")]
Tier = Annotated[
    str | None,
    Option(metavar="routine|complex|frontier", help="Only tasks of this tier. Default: routine and complex."),
]
Dials = Annotated[
    list[str] | None,
    Option(
        "--dial",
        metavar="NAME=LEVEL",
        help="Make each task a shift: load, time, people, change, planted or journey. Repeatable.",
    ),
]
Policies = Annotated[Path | None, Option(metavar="DIR", help="Draw um, pa and arena from your own policies.")]
Patients = Annotated[
    Path | None,
    Option(metavar="PATH", help="FHIR R4 bundles or NDJSON: the people of um, pa, cm and patient."),
]
ExperimentFile = Annotated[
    Path | None, Option("-f", "--file", "--config", metavar="FILE", help="An experiment: a matrix of runs.")
]
Ablation = Annotated[
    str | None,
    Option("--handbook", metavar="full|no_domain|no_medical|none", help="Take books out of the handbook."),
]

Marathon = Annotated[
    int | None,
    Option(min=2, max=999, metavar="[N]", help="Make each task one queue of N cases. N is 25 if left out."),
]
ProviderAgent = Annotated[
    str | None, Option(metavar="AGENT", help="The arena's provider. Default: as the other agents.")
]
PayerAgent = Annotated[str | None, Option(metavar="AGENT", help="The arena's payer.")]
ProviderModel = Annotated[str | None, Option(metavar="MODEL", help="The provider's model. Default: --model.")]
PayerModel = Annotated[str | None, Option(metavar="MODEL", help="The payer's model.")]
Scenarios = Annotated[
    Path | None, Option(metavar="DIR", help="Draw patient's tasks from your own scenarios.")
]
SeedDist = Annotated[Path | None, Option(metavar="FILE", help="The mix of patient's cases.")]
PeopleName = Annotated[
    str | None,
    Option(
        "--people",
        metavar="MODEL|scripted",
        help="Who plays simulated people. Default: the one --model, if any.",
    ),
]
MaxExchanges = Annotated[
    int | None,
    Option(min=1, max=200, metavar="N", help="Messages that a patient sends at most. Default: 15."),
]
Dimensions = Annotated[
    Path | None, Option(metavar="PATH", help="A file or folder of further jury dimensions.")
]
Weights = Annotated[str | None, Option(metavar="NAME=X,...", help="Weights of the jury's dimensions.")]
Aggregation = Annotated[
    str | None, Option(metavar="average|majority_vote", help="How jurors pass a dimension. Default: average.")
]

SandboxMode = Annotated[
    str, Option("--sandbox", metavar="auto|none", help="Whether agents with a shell run under bubblewrap.")
]
ToolMode = Annotated[
    str, Option("--tools", metavar="mcp|cli", help="How agents with a shell reach the tools.")
]
ToolMapFile = Annotated[
    Path | None,
    Option("--tool-map", metavar="FILE", help="Rename, describe again or hide tools and arguments."),
]
Timeout = Annotated[
    float | None,
    Option(
        metavar="MINUTES", help="An outside agent's time for each case. Default: 30, and no limit for py:."
    ),
]
Mounts = Annotated[
    list[Path] | None, Option("--mount", metavar="PATH", help="Let a cmd: agent read this too. Repeatable.")
]
PassedVariables = Annotated[
    list[str] | None,
    Option("--pass-env", metavar="NAME", help="Give a cmd: agent this variable. Repeatable."),
]

Judges = Annotated[
    list[str] | None, Option("--judge", metavar="MODEL|none", help="The judge. Repeat it for a panel.")
]
JudgeEffort = Annotated[str | None, Option(metavar="LEVEL", help="The judge's reasoning effort.")]
JudgeTemperature = Annotated[float | None, Option(metavar="T", help="The judge's temperature.")]
JudgeMaxTokens = Annotated[int | None, Option(metavar="N", help="The judge's token cap.")]
GraderTemplate = Annotated[
    str | None,
    Option(
        metavar="official|ours|grouped|FILE",
        help="HealthBench's grader prompt. Default: official, or ours for own data.",
    ),
]
LengthCenter = Annotated[
    float | None,
    Option(
        "--length-center",
        "--healthbench-length-adjustment-center",
        metavar="CHARS",
        help="The answer length at which HealthBench's length adjustment is zero.",
    ),
]
LengthPenalty = Annotated[
    float | None,
    Option(
        "--length-penalty",
        "--healthbench-length-adjustment-penalty-per-500-chars",
        metavar="X",
        help="What each further 500 characters cost.",
    ),
]

Concurrency = Annotated[
    int, Option(min=1, max=4096, metavar="C", help="Model calls in flight, across all roles.")
]
Budget = Annotated[
    float | None, Option(metavar="USD", help="Stop before the folder's total spending passes this.")
]
PriceFile = Annotated[
    Path | None, Option("--prices", metavar="FILE", help="Prices that add to the built-in ones.")
]
MaxRetries = Annotated[int, Option(min=0, metavar="N", help="Retries of a call that meets an outage.")]
Headers = Annotated[
    list[str] | None,
    Option("--header", metavar="'NAME: VALUE'", help="Sent to NAME@URL models. Never stored."),
]
Workers = Annotated[
    int | None, Option(min=1, max=512, metavar="N", help="Run trials on N local Dask workers.")
]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run trials on this Dask cluster.")]
Batch = Annotated[
    bool, Option("--batch", help="Judge by the provider's batch API: half the price, and slow.")
]
Resubmit = Annotated[bool, Option("--resubmit", help="Give up batches that cannot be collected.")]
DryRun = Annotated[bool, Option("--dry-run", help="Estimate calls and cost, and make no call.")]

CONCURRENCY = 8
MAX_RETRIES = 6
MARATHON = 25


def with_default_sizes(arguments: list[str]) -> list[str]:
    """Typer has no flag whose value may be left out."""
    following = [*arguments[1:], ""]
    return [
        f"--marathon={MARATHON}" if word == "--marathon" and not re.fullmatch(r"-?\d+", after) else word
        for word, after in zip(arguments, following, strict=False)
    ]


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def html_file(out: Path, name: str = "report.html") -> Path:
    """Anything but an HTML file's name is taken for a folder."""
    return out if out.suffix.lower() in (".html", ".htm") else out / name


def split_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()] or [text]
