"""chi-Bench's submission file."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from preceptor.core.errors import InputError, choices_hint
from preceptor.files.schema import AnyCase, ForeignRow, OwnRow, Trimmed
from preceptor.files.yaml_file import YamlFile
from preceptor.interop.harbor.trials import DOMAINS
from preceptor.runs.experiment import Defaults, Names, Row, our_suite
from preceptor.runs.plan import People
from preceptor.runs.request import RunRequest

THEIR_SCHEMA, OUR_SCHEMA = "chi-bench/submission/v1", "preceptor/submission/v1"
THEIR_VERSIONS = r"chi-bench-v\d+\.\d+\.\d+"
OUR_DATASET = "preceptor"
TASKS_A_DOMAIN = 25  # as many as theirs, so that a submission costs what its author expects

_Text = Annotated[str, Trimmed, Field(min_length=1)]


class Entry(ForeignRow):
    id: Annotated[str, Trimmed, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,63}$")]
    team: Annotated[_Text, Field(max_length=200)]
    contact: Annotated[_Text, Field(min_length=3)]
    agent: _Text
    model: _Text
    notes: str = ""


class _Dataset(OwnRow):
    version: Annotated[str, AnyCase, Field(pattern=rf"^({THEIR_VERSIONS}|{OUR_DATASET})$")] = OUR_DATASET
    domains: Names = Field(default_factory=lambda: list(DOMAINS.values()), min_length=1)
    n: PositiveInt = TASKS_A_DOMAIN


class _Paths(OwnRow):
    data_root: Path | None = None  # theirs: our tasks are generated
    output_root: Path | None = None


class Submission(OwnRow):
    schema_name: Annotated[Literal["chi-bench/submission/v1", "preceptor/submission/v1"], AnyCase] = Field(
        alias="schema"
    )
    submission: Entry
    run: Defaults = Defaults()
    dataset: _Dataset = _Dataset()
    paths: _Paths = _Paths()

    @classmethod
    def read(cls, path: Path) -> "Submission":
        read = YamlFile(path).validate(cls)
        changes = {"n", "judge", "people", "tier", "policies", "scenarios", "patients", "data", "trials_root"}
        if given := sorted(changes & read.run.model_fields_set):
            raise InputError(
                f"{path}: a submission cannot set run.{given[0]}. Anyone must be able to replay it, "
                "so it has our "
                "own tasks, scripted people and no judge. Use `preceptor run -f` for anything else."
            )
        return read

    @property
    def root(self) -> Path:
        return self.paths.output_root or Path("logs/submissions", self.submission.id)

    def suites(self, only: list[str] | None = None) -> list[str]:
        named = list(dict.fromkeys(map(_suite_of, self.dataset.domains)))
        chosen = list(dict.fromkeys(map(_suite_of, only or ())))
        if others := [name for name in chosen if name not in named]:
            raise InputError(f"--domain {others[0]} is not among the file's dataset.domains.")
        return [name for name in named if name in chosen or not chosen]

    def folder(self, suite: str) -> Path:
        return self.root / DOMAINS[suite]

    def request(self, shared: RunRequest, suite: str) -> RunRequest:
        entry = self.submission
        row = Row(agent=entry.agent, model=None if entry.model.lower() == "none" else entry.model)
        selection = replace(shared.selection, n=self.dataset.n)
        return replace(
            shared, suites=[suite], selection=selection, entrants=[row.entrant(People())], judges=[]
        )


def _suite_of(domain: str) -> str:
    names = [*DOMAINS, *DOMAINS.values()]
    if domain.lower() not in names:
        raise InputError(f"There is no domain named '{domain}'. {choices_hint(domain, DOMAINS.values())}")
    return our_suite(domain)
