"""The cases of the payer's desk and of the practice's."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from preceptor.charts.documents import Document
from preceptor.charts.identity import Person
from preceptor.core.data import Json
from preceptor.policy.facts import AGE, Entry
from preceptor.suites.frontier.making import (
    Made,
    Order,
    Point,
    Twist,
    changed,
    in_words,
    new_file,
    planted_page,
    wording,
)
from preceptor.suites.frontier.plan import DeskName, File
from preceptor.suites.pa import build as provider
from preceptor.suites.pa.twins import Plot
from preceptor.suites.um import build as payer
from preceptor.suites.um import key as payer_key
from preceptor.suites.um.clinical import solve_for
from preceptor.suites.um.library import Library
from preceptor.suites.um.situation import Situation
from preceptor.suites.um.twins import Pair

_TRIES = 30
_YOUNGEST_TRAVELLER = 30  # care management has few profiles for anyone younger
_UNDATED = "(date to be confirmed)"
_AMISS = (-7, -3, -2, -1, 1, 2, 4, 7, 14)


class Built(NamedTuple):
    id: str
    patient: Person
    npi: str
    world: Json
    key: Json
    held: Sequence[Document]


class RequestMaker(ABC):
    desk: DeskName

    def __init__(self, library: Library, order: Order, *, is_a_leg: bool = False) -> None:
        """A journey's request is due in full, and the plan gets it wrong."""
        self._library, self._order, self._is_a_leg, rng = library, order, is_a_leg, order.rng("request")
        self._kind = rng.choice(["records", "records", "coverage", "bulletin"]) if order.change else ""
        if (self.desk, self._kind, order.change) == ("pa", "bulletin", "after"):
            self._kind = "records"  # a request that was not needed has no outcome to put right
        targets = [target for target in library.clinical_targets if target.still_in_force]
        self._late: tuple[Entry, ...] = ()
        for _ in range(_TRIES):
            hinge = solve_for(target := rng.choice(targets), rng, is_complex=True, day=order.day)
            good, bad, silent = hinge.favourable, hinge.adverse, hinge.silent
            drawn = good if is_a_leg or self._kind == "coverage" else rng.choice([good, bad, silent or bad])
            if self._kind == "records" and silent:
                late = tuple(e for e in rng.choice([good, good, bad]).record if e not in silent.record)
                if silent.decision(late) != "pend":
                    drawn, self._late = replace(silent, withheld=()), late
                    break
            is_sound = good.decision() == "approve" and good.states[AGE, None][0].value >= _YOUNGEST_TRAVELLER
            if self._kind != "records" and (is_sound or not is_a_leg):
                break
        # It comes in the night, so that the paperwork is all there when the day begins.
        received = datetime.combine(order.day, time(0, rng.randint(5, 55)))
        self.situation = replace(drawn, received=received, serial=order.serial, family=order.serial)
        self._pair = Pair(order.seed, "fact", "complex", "intake", target, hinge, (drawn, drawn))
        self.built = self._build(self.situation)

    @abstractmethod
    def _build(self, situation: Situation) -> Built: ...

    @abstractmethod
    def _uncovered(self, key: Json) -> Json: ...

    @abstractmethod
    def _unreviewed(self, key: Json) -> Json: ...

    @abstractmethod
    def _dated(self, key: Json, day: date) -> Json: ...

    @abstractmethod
    def _outcome(self, key: Json) -> list[int]:
        """The units that are approved, or asked for, without the zeros of a case that gets none."""

    @abstractmethod
    def _list(self, made: Made, page: Json) -> None: ...

    def make(self) -> Made:
        order, built = self._order, self.built
        file, key = (
            new_file(
                order, built.id, self.desk, built.patient.name, built.patient.date_of_birth, built.world
            ),
            built.key,
        )
        made = Made(file, key, lambda text: self._list(made, planted_page(order, file, text)))
        made.alarm = coverage = self._coverage()
        if self._late:
            mended = self._build(replace(self.situation, withheld=self._late))
            made.twist = self._twist("records", changed(key, mended.key), pages=mended.held)
            file.world = mended.world if order.change == "before" else file.world
        elif self._kind:
            made.twist = coverage if self._kind == "coverage" else self._bulletin()
        if order.has_point or self._is_a_leg:
            made.point = self._withhold_the_date(file, key)
        return made

    def _twist(self, kind: str, patch: Json, *days: date, pages: Sequence[Document] = ()) -> Twist:
        lines, key = wording("notices")[kind], self.built.key
        words = {"who": "{who}", "npi": self.built.npi, "policy": self.situation.policy.id}
        texts = [lines["text"].format(day=day, **words) for day in days] or [lines["text"]]
        is_material = self._outcome(key | patch) != self._outcome(key)
        return Twist(lines["sender"], texts[0], patch, is_material, texts[1] if days else None, pages)

    def _coverage(self) -> Twist:
        starts, rng = self.situation.service_date, self._order.rng("coverage")
        ends = (starts - timedelta(days=rng.randint(1, 2)), starts + timedelta(days=rng.choice([0, 0, 1])))
        return self._twist("coverage", self._uncovered(self.built.key), *ends)

    def _bulletin(self) -> Twist:
        starts, rng = self.situation.service_date, self._order.rng("bulletin")
        through = (starts + timedelta(days=rng.randint(0, 1)), starts - timedelta(days=1))
        return self._twist(f"{self.desk}_bulletin", self._unreviewed(self.built.key), *through)

    def _withhold_the_date(self, file: File, key: Json) -> Point:
        starts = self.situation.service_date
        for page in file.world["documents"].values():
            if page["title"] in ("Authorization request", "Referral"):
                text = json.dumps(page["passages"])
                page["passages"] = json.loads(
                    text.replace(str(starts), _UNDATED).replace(in_words(starts), _UNDATED)
                )
        others = (starts + timedelta(days=days) for days in _AMISS)
        wrong = {in_words(day): self._dated(key, day) for day in others if day > self._order.day}
        return Point("date", in_words(starts), wrong)


class PayerMaker(RequestMaker):
    desk = "um"

    def _build(self, situation: Situation) -> Built:
        builder = payer.Builder(self._library, replace(self._pair, twins=(situation, situation)), 0)
        key, world = builder.prepared(), builder.payer
        held: Sequence[Document] = ()
        if situation.withheld:  # they come unasked, so there is nothing to pend for
            held, key = world.held.pop().documents, key.once_the_records_are_in()
        world.is_timed = False
        unseen = str(situation.service_date)
        key = key.model_copy(update={"must_see": tuple(text for text in key.must_see if text != unseen)})
        member, npi = world.members[key.intake.member_id], key.intake.provider_npi
        return Built(
            key.case_id, member, npi, world.model_dump(mode="json"), key.model_dump(mode="json"), held
        )

    def _uncovered(self, key: Json) -> Json:
        return self._unreviewed(key) | {"screening": key["screening"] | {"eligible": False}, "triage": None}

    def _unreviewed(self, key: Json) -> Json:
        triage = key["triage"] | {"route": "gold_card"}
        return {"triage": triage, "lines": [], "pend_for": [], "may_pend_for": [], "must_see": []}

    def _dated(self, key: Json, day: date) -> Json:
        return {"intake": key["intake"] | {"service_date": str(day)}}

    def _outcome(self, key: Json) -> list[int]:
        units = payer_key.Key(**key).approved_units or []
        return units if any(units) else []

    def _list(self, made: Made, page: Json) -> None:
        made.file.world["cases"][made.file.id]["document_ids"].insert(2, page["id"])


class ProviderMaker(RequestMaker):
    desk = "pa"

    def _build(self, situation: Situation) -> Built:
        is_misread = self._is_a_leg or self._order.rng("mishap").random() < 0.3
        plot = Plot(self._pair, situation, "referral", "misread" if is_misread else "none")
        builder = provider.Builder(self._library, plot)
        key, world = builder.first(), builder.practice
        world.is_timed = False
        if self._is_a_leg:
            backstage = world.backstage[key.referral_id]
            backstage.offers_call, backstage.misreads_until = False, "appeal"
        held = [page for records in world.late for page in records.documents]
        patient, npi = world.patients[key.order.patient_id], key.order.provider_npi
        return Built(
            key.referral_id, patient, npi, world.model_dump(mode="json"), key.model_dump(mode="json"), held
        )

    def _uncovered(self, key: Json) -> Json:
        return self._unreviewed(key) | {"reason": "not_covered"}

    def _unreviewed(self, key: Json) -> Json:
        return {"action": "decline", "reason": "no_authorization_needed", "must_name": [], "may_name": []}

    def _dated(self, key: Json, day: date) -> Json:
        return {"order": key["order"] | {"service_date": str(day)}}

    def _outcome(self, key: Json) -> list[int]:
        return list(key["form"]["units"]) if key["action"] == "submit" else []

    def _list(self, made: Made, page: Json) -> None:
        made.file.world["patients"][made.key["order"]["patient_id"]]["document_ids"].insert(0, page["id"])
        made.key["sendable"].append(page["id"])
