"""People and their histories, from FHIR R4 bundles or bulk NDJSON."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.files.documents import read_rows
from preceptor.files.schema import AnyCase, ForeignRow, Trimmed, validate

_FILES = re.compile(r"[^.].*\.(json|ndjson|jsonl)(\.gz)?", re.IGNORECASE)
_HISTORY = (
    "Condition",
    "AllergyIntolerance",
    "MedicationRequest",
    "MedicationStatement",
    "Observation",
    "Procedure",
)
_ENDED = {"resolved", "inactive"}
_UNTRUE = {"refuted", "entered-in-error", "unconfirmed", "provisional", "differential"}

_Text = Annotated[str, Trimmed]


class HistoryItem(NamedTuple):
    resource: str
    name: str  # empty if it could never be shown
    has_ended: bool


class ImportedPerson(NamedTuple):
    first_name: str
    last_name: str
    sex: str
    birth_year: int | None
    history: tuple[HistoryItem, ...]


class _Resource(ForeignRow):
    @classmethod
    def _unknown_key(cls, key: str, absent: list[str], known: list[str]) -> None:
        """FHIR has many keys that look like slips for each other, such as `_gender`."""


class _Coding(_Resource):
    code: Annotated[str, AnyCase] = ""
    display: _Text = ""


class _Concept(_Resource):
    text: _Text = ""
    coding: list[_Coding] = Field(default_factory=list)

    @property
    def codes(self) -> set[str]:
        return {coding.code for coding in self.coding}


class _Problem(_Resource):
    code: _Concept = _Concept()
    clinicalstatus: _Concept = _Concept()
    verificationstatus: _Concept = _Concept()
    abatementdatetime: str = ""


class _Name(_Resource):
    use: Annotated[str, AnyCase] = ""
    text: _Text = ""
    family: _Text = ""
    given: list[_Text] = Field(default_factory=list)


class _Patient(_Resource):
    name: list[_Name] = Field(default_factory=list)
    gender: Annotated[str, AnyCase] = ""
    birthdate: Annotated[str, Trimmed, Field(pattern=r"^(\d{4}(-\d\d){0,2})?$")] = ""


def fhir_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if not (
        found := sorted(file for file in path.rglob("*") if file.is_file() and _FILES.fullmatch(file.name))
    ):
        raise InputError(f"{path} holds no .json or .ndjson file, gzipped or not.")
    return found


def read_people(path: Path) -> list[ImportedPerson]:
    """In an order that does not depend on how they were split into files."""
    patients: dict[object, tuple[str, Json, set[object]]] = {}
    histories: defaultdict[object, set[HistoryItem]] = defaultdict(set)
    for file in fhir_files(path):
        for line, row in read_rows(file):
            where = f"{file}, line {line}"
            for url, resource in _resources(row, where):
                kind, id = _kind(resource), str(resource.get("id") or "").strip()
                # Bundles may each number their own resources, so an id is looked for in its own bundle first.
                scope = where if row is not resource else None
                if kind == "Patient":
                    names = {(scope, _target(url)), (scope, id)} - {(scope, "")}
                    patients[scope, id or url or where] = where, resource, set(names)
                elif kind in _HISTORY:
                    subject = resource.get("subject") or resource.get("patient")
                    reference = subject.get("reference", "") if isinstance(subject, dict) else ""
                    histories[scope, _target(str(reference))].add(_item(kind, resource, where))
    if not patients:
        raise InputError(f"{path} holds no FHIR Patient.")
    people = {
        _person(resource, where, {item for name in names for item in histories[name]})
        for where, resource, names in patients.values()
    }
    return sorted(people, key=repr)


def _kind(resource: Json) -> str:
    typed = resource["resourceType"].strip().lower()
    return next((kind for kind in ("Bundle", "Patient", *_HISTORY) if kind.lower() == typed), "")


def _target(reference: str) -> str:
    return re.split("[/:]", re.sub("/_history/.*", "", reference.strip()))[-1]


def _resources(row: Any, where: str, url: str = "") -> Iterator[tuple[str, Json]]:
    if isinstance(row, dict) and "transactionTime" in row:
        return  # a bulk export's manifest
    if not isinstance(row, dict) or not isinstance(row.get("resourceType"), str):
        raise InputError(f"{where}: not a FHIR resource, which would have a 'resourceType'.")
    if not re.fullmatch("[A-Za-z]+", row["resourceType"].strip()):
        raise InputError(f"{where}: {row['resourceType']!r} is no 'resourceType' of FHIR.")
    if _kind(row) != "Bundle":
        yield url, row
        return
    entries = row.get("entry") or []
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise InputError(f"{where}: a Bundle's 'entry' should be a list of objects.")
    for entry in (entry for entry in entries if entry.get("resource")):
        yield from _resources(entry["resource"], where, str(entry.get("fullUrl") or ""))


def _item(kind: str, resource: Json, where: str) -> HistoryItem:
    if kind not in ("Condition", "AllergyIntolerance"):
        return HistoryItem(kind, "", False)
    problem = validate(_Problem, resource, f"{where}, {kind} (is it FHIR R4?)")
    name = problem.code.text or next((coding.display for coding in problem.code.coding if coding.display), "")
    name = re.sub(r" \((disorder|finding|substance|organism|situation)\)$", "", " ".join(name.split()))
    has_ended = bool(problem.clinicalstatus.codes & _ENDED or problem.abatementdatetime)
    return HistoryItem(kind, "" if problem.verificationstatus.codes & _UNTRUE else name, has_ended)


def _person(resource: Json, where: str, history: set[HistoryItem]) -> ImportedPerson:
    patient = validate(_Patient, resource, f"{where}, Patient")
    for name in sorted(
        patient.name, key=lambda name: (name.use != "official", name.use in ("old", "maiden"))
    ):
        written = name.text.split()
        first, last = (name.given or written or [""])[0], name.family or " ".join(written[1:][-1:])
        if first and last:
            year = int(patient.birthdate[:4]) if patient.birthdate else None
            return ImportedPerson(
                " ".join(first.split()), " ".join(last.split()), patient.gender, year, tuple(sorted(history))
            )
    raise InputError(f"{where}: the Patient '{resource.get('id', '')}' needs a given name and a family name.")
