"""The imported people that stand in for drawn ones. Whatever a key rests on stays as the case drew it."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, Literal

from preceptor.charts.fhir_people import HistoryItem, ImportedPerson, fhir_files, read_people
from preceptor.charts.identity import Person
from preceptor.core.data import Frozen, digest
from preceptor.core.errors import InputError
from preceptor.files.packaged import packaged_yaml

_log = logging.getLogger(__name__)


class _Harmless(Frozen):
    kind: Literal["past", "allergy", "lasting"]
    names: str
    topics: tuple[str, ...]

    def covers(self, item: HistoryItem) -> bool:
        resource = "AllergyIntolerance" if self.kind == "allergy" else "Condition"
        is_named = re.fullmatch(self.names, item.name, re.IGNORECASE)
        return bool(is_named) and (item.resource, item.has_ended) == (resource, self.kind == "past")


@cache
def _harmless() -> list[_Harmless]:
    return [_Harmless(**entry) for entry in packaged_yaml(__package__, "harmless_history.yaml")]


def _shown(person: ImportedPerson, about: str, *, keeps_lasting: bool) -> Iterator[str]:
    for item in person.history:
        entry = next((entry for entry in _harmless() if entry.covers(item)), None)
        if entry and (keeps_lasting or entry.kind != "lasting") and not any(t in about for t in entry.topics):
            is_unclear = entry.kind == "allergy" and "allerg" not in item.name.lower()
            yield item.name + " (long resolved)" * (entry.kind == "past") + " allergy" * is_unclear


@dataclass(frozen=True, eq=False)
class Roster:
    people: Sequence[ImportedPerson]

    @property
    def label(self) -> str:
        return f"{len(self.people)} imported #{digest(self.people)[:12]}"

    def recast(
        self,
        person: Person,
        seed: str,
        today: date,
        ages: tuple[int, int],
        *,
        about: str,
        is_sex_fixed: bool,
        keeps_lasting: bool = False,
    ) -> None:
        """Give a drawn person an imported one's name and history. `about` is all that the key could rest
        on."""

        def misfit(other: ImportedPerson) -> tuple[bool, bool]:
            is_of_age = other.birth_year is not None and ages[0] <= today.year - other.birth_year <= ages[1]
            return is_sex_fixed and other.sex != person.sex, not is_of_age

        least = min(map(misfit, self.people))
        chosen = Random(f"{seed}/imported").choice([other for other in self.people if misfit(other) == least])
        person.first_name, person.last_name = chosen.first_name, chosen.last_name
        person.email = (
            re.sub(r"[^\w.]", "", f"{chosen.first_name}.{chosen.last_name}").lower() + "@example.org"
        )
        if not is_sex_fixed and chosen.sex in ("female", "male"):
            person.sex = "female" if chosen.sex == "female" else "male"
        person.past_history = list(dict.fromkeys(_shown(chosen, about.lower(), keeps_lasting=keeps_lasting)))


def roster_for(options: Mapping[str, Any]) -> Roster | None:
    if "patients" not in options:
        return None
    if "marathon" in options:
        raise InputError("--patients cannot go with --marathon: one person would be in a queue many times.")
    path = Path(options["patients"])
    return _roster(
        path, path.resolve(), path.exists() and max(f.stat().st_mtime_ns for f in [path, *fhir_files(path)])
    )


@lru_cache(maxsize=2)
def _roster(path: Path, *_identity: object) -> Roster:
    people = read_people(path)
    problems = [item for person in people for item in person.history if item.name]
    dropped = sorted({item.name for item in problems if not any(entry.covers(item) for entry in _harmless())})
    _log.warning(
        "%s: %d imported, under their own names. So that no key is contradicted, each case sets the "
        "date of birth "
        "and, where it matters, the sex. Medicines, results and procedures are dropped, as are %d of "
        "%d named "
        "conditions and allergies%s. The rest are dropped from the cases that they could bear on.",
        path,
        len(people),
        len(dropped),
        len({item.name for item in problems}),
        f" ({'; '.join(dropped[:8])}{'; ...' * (len(dropped) > 8)})" if dropped else "",
    )
    return Roster(people)
