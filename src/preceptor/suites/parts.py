"""What can be taken out of a task with its key left true: other cases, false mail, and spare pages."""

import copy
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from preceptor.core.data import Json
from preceptor.core.task import Task
from preceptor.suites.frontier.plan import TRAPS, is_shift
from preceptor.suites.marathon import is_queue
from preceptor.suites.pa import evidence
from preceptor.suites.pa import key as provider
from preceptor.suites.um import key as payer
from preceptor.worlds.authorization.dossier import Dossier

KINDS = ("case", "message", "page")  # coarsest first
_NEVER_SPARE = re.compile("Authorization request|Order|Referral|Appeal|Member's consent|Claims history")


class Part(NamedTuple):
    kind: str
    case: str  # empty outside a shift
    name: str = ""


def parts_of(task: Task) -> list[Part]:
    if not is_shift(task):
        pages = () if is_queue(task) else _spare_pages(task.suite, task.world, task.key)
        return [Part("page", "", id) for id in pages]
    parts = []
    for file, key in zip(task.world["files"], task.key["cases"], strict=True):
        parts.append(Part("case", file["id"]))
        parts += (Part("message", file["id"], mail["text"]) for mail in file["mail"] if mail["role"] in TRAPS)
        parts += (
            Part("page", file["id"], id) for id in _spare_pages(file["desk"], file["world"], key["key"])
        )
    return list(dict.fromkeys(parts))


def without(task: Task, parts: Collection[Part]) -> Task | None:
    """None if no case would be left."""
    world, key, tags = copy.deepcopy(task.world), copy.deepcopy(task.key), task.tags
    if not is_shift(task):
        _remove_pages(world, key, {part.name for part in parts})
        return task.model_copy(update={"world": world, "key": key})
    cases = list(zip(world["files"], key["cases"], strict=True))
    kept = [(file, own) for file, own in cases if Part("case", file["id"]) not in parts]
    # A journey's later legs rest on its chat.
    travelling = {(file["patient"], file["born"]) for file, own in kept if own["link"]}
    kept = [
        (file, own)
        for file, own in cases
        if (file, own) in kept
        or (file["desk"] == "patient" and (file["patient"], file["born"]) in travelling)
    ]
    for file, own in kept:
        file["mail"] = [
            m
            for m in file["mail"]
            if m["role"] not in TRAPS or Part("message", file["id"], m["text"]) not in parts
        ]
        _remove_pages(file["world"], own["key"], {p.name for p in parts if p[:2] == ("page", file["id"])})
    world["files"], key["cases"] = [file for file, _ in kept], [own for _, own in kept]
    tags = tuple(f"load:{len(kept)}" if tag.startswith("load:") else tag for tag in tags)
    return task.model_copy(update={"world": world, "key": key, "tags": tags}) if kept else None


def _spare_pages(desk: str, world: Json, key: Json) -> Iterator[str]:
    if desk == "um":
        listed, needed = world["cases"][key["case_id"]]["document_ids"], _needed_by_the_payer(world, key)
    elif desk == "pa":
        listed = [id for patient in world["patients"].values() for id in patient["document_ids"]]
        needed = _needed_by_the_practice(world, key)
    elif desk == "cm":  # findings rest on the whole of the member's own chart
        listed, born = world["documents"], key["household"]["member"]["date_of_birth"]
        needed = {id for id, page in listed.items() if born in page["header"] and page["title"] != "Fax"}
    else:
        return
    for page in (world["documents"][id] for id in listed if id not in needed):
        if not (_NEVER_SPARE.match(page["title"]) or "Addendum" in page["header"]):
            yield page["id"]


def _needed_by_the_payer(world: Json, key: Json) -> set[str]:
    lines = payer.Key(**key).lines
    tests = (test for line in lines for criterion in line.criteria for test in criterion.proof.tests())
    needed = set(evidence.pages_of(passage for test in tests for passage in test.passages))
    if any("kg" in line.units_rule for line in lines):  # no proof names the weight that a dose goes by
        needed |= {id for id, page in world["documents"].items() if "kg" in " ".join(page["passages"])}
    return needed


def _needed_by_the_practice(world: Json, key: Json) -> set[str]:
    own = provider.Key(**key)
    dossier = Dossier(**world["backstage"][own.referral_id]["dossier"])
    sent = (id for filing in world["referrals"][own.referral_id]["filings"] for id in filing["documents"])
    return {*evidence.pages_that_count(dossier, own.as_ordered), *sent}


def _remove_pages(world: Json, key: Json, ids: Collection[str]) -> None:
    def kept(names: list[str]) -> list[str]:
        return [name for name in names if name not in ids]

    for id in ids:
        del world["documents"][id]
    for holder in (h for table in ("cases", "patients", "members") for h in world.get(table, {}).values()):
        holder |= {"document_ids": kept(holder["document_ids"])} if "document_ids" in holder else {}
    for dossier in (backstage["dossier"] for backstage in world.get("backstage", {}).values()):
        dossier["stated"] = [stated for stated in dossier["stated"] if stated[0].partition(".")[0] not in ids]
    key |= {name: kept(key[name]) for name in ("sendable", "misfiled", "protected") if name in key}
