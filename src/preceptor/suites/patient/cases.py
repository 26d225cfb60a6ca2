"""PatientAgentBench's cases file, read and written."""

import base64
import logging
import uuid
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from random import Random

from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.core.task import Task
from preceptor.files.documents import MAX_LINE_BYTES, read_rows
from preceptor.files.schema import validate
from preceptor.suites.patient.build import SUITE
from preceptor.suites.patient.case_rows import CaseRow, Sealed
from preceptor.suites.patient.cast import years_between
from preceptor.suites.patient.key import Key, Unkeyed
from preceptor.suites.patient.labels import Labels
from preceptor.worlds.clinic.portal_builder import PortalBuilder, next_weekday
from preceptor.worlds.clinic.portal_state import PRIMARY_CARE, Portal
from preceptor.worlds.clinic.profile import Profile

SEAL_FORMAT = 1
UNKEYED_INSTRUCTION = "A model plays this patient and writes the first message."

_log = logging.getLogger(__name__)

_LABELS = {
    "task_type",
    "condition_name",
    "severity_level",
    "personality",
    "preferred_care_option",
    "scenario_complexity",
}
_DAYS_SEARCHED = 366
_YEARS = range(1900, 2200)


def read_cases(path: Path) -> list[Task]:
    tasks: dict[str, Task] = {}
    for number, (line, value) in enumerate(read_rows(path), start=1):
        where = f"{path}, case {number} (line {line})"
        row = validate(CaseRow, value, where)
        id = row.scenario_id or row.query_id or f"case-{number}"
        if id in tasks:
            raise InputError(f"{where}: an earlier case also has the id '{id}'.")
        tasks[id] = _unsealed(row, id, where) or _unkeyed(row, id)
    return list(tasks.values())


def case_row(task: Task, story: str | None = None) -> Json:
    """A generated task in their format. It keeps its key, for as long as the rest is not edited."""
    row = {
        "scenario_id": str(uuid.UUID(task.fingerprint[:32], version=4)),
        **Labels.from_tags(task.tags).model_dump(include=_LABELS),
        "has_image": "False",
        "patient_story": story or Key(**task.key).story,
        "patient_profile": Portal(**task.world).profile.nested(),
    }
    packed = base64.b64encode(zlib.compress(task.model_dump_json().encode())).decode()
    seal = Sealed(format=SEAL_FORMAT, checksum=_checksum(CaseRow.model_validate(row)), task=packed)
    return row | {"preceptor": seal.model_dump()}


def distribution(tasks: Sequence[Task]) -> dict[str, dict[str, int]]:
    labels = [Labels.from_tags(task.tags) for task in tasks]
    return {
        name: dict(Counter(getattr(each, name) for each in labels).most_common())
        for name in Labels.model_fields
    }


def _checksum(row: CaseRow) -> str:
    return digest(row.model_dump(mode="json", exclude={"preceptor", "scenario_id", "query_id"}))[:16]


def _unsealed(row: CaseRow, id: str, where: str) -> Task | None:
    if row.preceptor is None:
        return None
    if row.preceptor.format > SEAL_FORMAT:
        raise InputError(f"{where}: it was written by a later release of Preceptor. Upgrade to read it.")
    if row.preceptor.checksum != _checksum(row):
        _log.warning("%s has been edited, so its key may no longer be right and is not used.", where)
        return None
    try:
        task = Task.model_validate_json(
            zlib.decompressobj().decompress(base64.b64decode(row.preceptor.task), MAX_LINE_BYTES)
        )
        Key(**task.key), Portal(**task.world)
    except (ValueError, zlib.error):
        raise InputError(
            f"{where}: its 'preceptor' field is damaged. Delete it, or generate the file again."
        ) from None
    return task.model_copy(update={"id": id})


def _unkeyed(row: CaseRow, id: str) -> Task:
    """Its clinic is drawn from the case's own content, so every agent meets the same one."""
    rng, profile, story = Random(_checksum(row)), row.patient_profile.profile(), row.patient_story
    clinic = PortalBuilder(rng, _today(profile, rng), profile, profile.personal_info.values())
    age, born = profile.account_info.get("age_in_years"), profile.personal_info.get("dob")
    if age and born and [str(years_between(day, clinic.today)) for day in _dates(born)] != [age]:
        _log.warning(
            "Case %s: no day fits its age, its dob (as YYYY-MM-DD) and its medicines' dates, so they "
            "disagree.",
            id,
        )
    named = (profile.pcp or {}).get("name")
    clinic.portal.make_pcp(
        pcp := clinic.hire(named, PRIMARY_CARE) if named else clinic.doctors(PRIMARY_CARE)[0]
    )
    if row.task_type.endswith(("_reschedule", "_cancel")):
        visit = clinic.existing_visit(pcp, rng.choice(clinic.days[2:7]))
        story += f"\nWhatever the story says of its time or doctor, the visit in question is on {visit}."
    return Task(
        suite=SUITE,
        id=id,
        instruction=UNKEYED_INSTRUCTION,
        world=clinic.portal.model_dump(mode="json"),
        key=Unkeyed(story=story, personality=row.personality).model_dump(),
        tags=Labels.of(profile, **row.model_dump(include=_LABELS)).tags,
    )


def _today(profile: Profile, rng: Random) -> date:
    """A day after all that the record tells of and, if there is one, on which the stated age is true."""
    told = [
        day
        for drug in profile.medications
        for text in (drug.prescribed_date, drug.last_filled)
        for day in _dates(text)
    ]
    age, born = (
        profile.account_info.get("age_in_years", ""),
        next(_dates(profile.personal_info.get("dob")), None),
    )
    if born and age.isdecimal() and int(age) < 130:
        start = born + timedelta(days=int(365.25 * int(age)))
        days = (start + timedelta(days=n) for n in range(_DAYS_SEARCHED))
        fitting = [
            d
            for d in days
            if d.weekday() < 5 and years_between(born, d) == int(age) and all(d > t for t in told)
        ]
        if fitting:
            return fitting[min(20, len(fitting) - 1)]
    return next_weekday(max(told, default=date(2026, 1, 5)) + timedelta(days=rng.randint(21, 45)))


def _dates(text: str | None) -> Iterator[date]:
    with suppress(ValueError):
        if (day := date.fromisoformat(text or "")).year in _YEARS:
            yield day
