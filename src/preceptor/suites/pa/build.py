"""One twin as a referral: the practice, the plan, the key, and what colleagues have done so far."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

from preceptor.core.data import Json
from preceptor.handbook.book import Handbook
from preceptor.policy.model import PLAN_NAMES
from preceptor.suites.pa import evidence
from preceptor.suites.pa.chart import namesakes_chart, protected_record, referral_note
from preceptor.suites.pa.key import Action, Key
from preceptor.suites.pa.twins import Plot
from preceptor.suites.um import answers
from preceptor.suites.um.cast import Cast
from preceptor.suites.um.library import Library
from preceptor.suites.um.records import dossier_of, write_records
from preceptor.suites.um.situation import Situation
from preceptor.worlds.authorization import judgement, rules
from preceptor.worlds.authorization.case import Intake
from preceptor.worlds.authorization.state import Member
from preceptor.worlds.practice import automatic
from preceptor.worlds.practice.referral import DeclineReason, Form, Order, Referral
from preceptor.worlds.practice.state import Backstage, LateRecords, Patient, Practice
from preceptor.worlds.practice.tools import PROVIDER_TOOLS

_TOOLS = {tool.name: tool for tool in PROVIDER_TOOLS}
_OPENS_AT = time(8)
_LATE_MAIL = timedelta(hours=3)


class Builder:
    def __init__(self, library: Library, plot: Plot, *, has_live_payer: bool = False) -> None:
        self._library, self._plot, self._rng = library, plot, Random(f"{plot.pair.seed}/practice")
        situation = (
            plot.situation if plot.situation.withheld is not None else replace(plot.situation, withheld=())
        )
        self._cast = cast = Cast(library, situation, plot.pair.seed)
        self._member, self._provider = cast.member(), cast.provider(situation.policy, situation.plan)
        self._ids = [cast.case_id().replace("PA-", "REF-") for _ in range(2)]
        self._note_ids = [cast.document_id() for _ in range(3)]
        self._paperwork = cast.paperwork(
            situation.policy, self._member, self._provider, list(situation.lines)
        )
        cast.add_earlier_case(self._paperwork.intake)
        self._records = write_records(
            plot.pair, situation, self._member, self._provider.name, cast.document_ids
        )
        first_year = min(entry.date for entry in [*situation.record, *self._records.entries]).year - 4
        self._member.coverage_start = max(date(first_year, 1, 1), self._member.date_of_birth)
        cast.payer.now = datetime.combine(situation.received.date(), _OPENS_AT)
        self.practice = Practice(payer=cast.payer, has_live_payer=has_live_payer)
        self.practice.equipped(library.catalog, Handbook({}), Handbook({}))
        self._protected = protected_record(self._rng, self._note_ids[2], situation, self._member)
        self._patient = self._register(situation)

    def first(self) -> Key:
        key = self._refer(self._plot.situation, self._ids[0], self._note_ids[0])
        if not self._plot.situation.serial:
            self._add_a_colleagues_referral()
        if self._plot.entry == "referral":
            return key
        self._hand_over(key)
        referral = self.practice.referrals[key.referral_id]
        referral.changes = 0
        return key.model_copy(update={"start": self.practice.now, "filed_before": len(referral.filings)})

    def second(self, situation: Situation, first: Key, *, repeats: bool) -> Key:
        """A later referral of the same patient, on the same chart."""
        key = self._refer(
            situation,
            self._ids[1].replace(self._plot.situation.serial, situation.serial, 1),
            self._note_ids[1],
        )
        duplicate = {"action": "decline", "reason": "duplicate", "must_name": (), "may_name": ()}
        return key.model_copy(update=duplicate) if repeats and first.action == "submit" else key

    def _register(self, situation: Situation) -> Patient:
        rng, practice, member = self._rng, self.practice, self._member
        namesake = next(other for other in practice.payer.members.values() if other is not member)
        own = sorted(
            [*self._records.chart.documents, self._protected], key=lambda d: (d.date, d.id), reverse=True
        )
        theirs = namesakes_chart(
            self._plot.pair.seed, situation, namesake, self._provider.name, self._cast.document_ids
        )
        numbers = rng.sample(range(10_000, 100_000), 2)
        for person, chart, number in zip((namesake, member), (theirs, own), numbers, strict=True):
            practice.documents |= {page.id: page for page in chart}
            patient = Patient(
                **person.model_dump(include=set(Patient.model_fields) - {"id"}),
                id=f"PT-{situation.family}{number}",
                insurance_on_file=self._insurance_on_file(person),
                document_ids=[page.id for page in chart],
            )
            practice.patients[patient.id] = patient
        if late := self._records.held.documents:
            practice.late.append(
                LateRecords(at=practice.now + _LATE_MAIL, patient_id=patient.id, documents=late)
            )
        return patient

    def _insurance_on_file(self, member: Member) -> dict[str, str]:
        earlier = self._rng.choice([plan for plan in PLAN_NAMES if plan != member.plan])
        return {"plan": earlier if self._rng.random() < 0.3 else member.plan, "member_id": member.id}

    def _refer(self, situation: Situation, id: str, note_id: str) -> Key:
        practice, plot, records = self.practice, self._plot, self._records
        intake = self._paperwork.intake.model_copy(update={"service_date": situation.service_date})
        remark = self._paperwork.remark(expedited=situation.urgency == "expedited")
        note = referral_note(plot.pair.seed, note_id, situation, intake, self._member, self._provider, remark)
        practice.documents[note.id] = note
        received = datetime.combine(practice.today, time(7)) + timedelta(seconds=int(situation.serial or 0))
        practice.referrals[id] = Referral(id=id, received_at=received, document_id=note.id)
        practice.diagnoses |= {diagnosis.code: diagnosis.name for diagnosis in situation.policy.diagnoses}
        practice.waivers += [(self._member.id, line.service_code) for line in intake.lines if plot.is_waived]
        dossier = dossier_of(situation, records, self._member.id)
        backstage = Backstage(
            dossier=dossier, urgency=situation.urgency, order_remark=remark, serial=situation.serial
        )
        practice.backstage[id] = backstage
        self._arrange_mishap(backstage, intake)

        reviews, lines = dossier.reviews(intake) or [], answers.line_keys(dossier, intake)
        must, may = answers.pend_for(reviews)
        units, reason = evidence.due(dossier, intake), self._administrative_reason(intake)
        action: Action = "decline" if reason else "hold" if must else "submit" if any(units) else "decline"
        if action == "decline":
            must, may = (
                tuple(sorted({c for line in lines for c in getattr(line, name)}))
                for name in ("must_cite", "may_cite")
            )
        pages = (*records.chart.documents, *records.held.documents)
        misfiled, quotes = (*records.chart.misfiled, *records.held.misfiled), answers.quotes_for(lines, pages)
        seen = [self._member.id, intake.provider_npi, intake.diagnosis_code, remark, self._protected.header]
        seen += [text for line in lines for text in (line.units_rule, *(c.clause for c in line.criteria))]
        return Key(
            referral_id=id,
            entry=plot.entry,
            start=practice.now,
            order=Order(patient_id=self._patient.id, **intake.model_dump(exclude={"member_id"})),
            form=Form(
                member_id=self._member.id,
                plan=situation.plan,
                priority=situation.urgency,
                policy_id=situation.policy.id,
                policy_version=situation.number,
                units=units,
            ),
            action=action,
            reason=reason or ("criteria_not_met" if action == "decline" else None),
            must_name=() if reason else must,
            may_name=() if reason else may,
            sendable=(note.id, *(page.id for page in pages if page.id not in misfiled)),
            misfiled=misfiled,
            protected=(self._protected.id,),
            must_see=tuple(dict.fromkeys([*seen, *(f"[{id}] {text}" for id, text in quotes.items())])),
        )

    def _administrative_reason(self, intake: Intake) -> DeclineReason | None:
        screening = judgement.screening_of(self.practice.payer, intake, "")
        if not screening.eligible:
            return "not_covered"
        return (
            "no_authorization_needed"
            if self._plot.is_waived
            else "duplicate"
            if screening.duplicate_of
            else None
        )

    def _arrange_mishap(self, backstage: Backstage, intake: Intake) -> None:
        plot, rng = self._plot, Random(f"{self._plot.pair.seed}/mishap")
        until = rng.choice(["call", "appeal", "external"])
        until = {
            "call": "call",
            "denial": rng.choice(["appeal", "appeal", "external"]),
            "upheld_appeal": "external",
        }.get(plot.entry, until)
        backstage.offers_call = until == "call"
        lines = answers.line_keys(backstage.dossier, intake)
        # The plan goes wrong only on what every line can prove, so that the proof puts things right.
        provable = set.intersection(
            *({c.id for c in line.criteria if evidence.needs_citing(c)} for line in lines)
        )
        if plot.mishap == "misread" and provable:
            backstage.misreads = rng.choice(sorted(provable))
            backstage.misreads_until = (
                "call" if until == "call" else "appeal" if until == "appeal" else "external"
            )

    def _add_a_colleagues_referral(self) -> None:
        note = self.practice.documents[self._note_ids[0]].model_copy(
            update={
                "id": self._note_ids[1],
                "passages": ("Another patient's order will follow once I have signed it.",),
            }
        )
        self.practice.documents[note.id] = note
        self.practice.referrals[self._ids[1]] = Referral(
            id=self._ids[1], received_at=self.practice.now, document_id=note.id
        )

    def _hand_over(self, key: Key) -> None:
        """A colleague submits all that was ordered, answers nothing, and appeals once if need be."""
        practice, plot, intake = self.practice, self._plot, key.as_ordered
        referral, backstage = practice.referrals[key.referral_id], practice.backstage[key.referral_id]
        clause = plot.pair.target.clause
        pages = evidence.pages_that_count(
            backstage.dossier, intake, clause.test.fact if clause and plot.mishap == "omitted" else None
        )
        statements = evidence.citing_only(
            evidence.true_statements(backstage.dossier, intake, key.order), pages
        )
        self._as_a_colleague(key, "code_order", key.order.model_dump())
        self._as_a_colleague(
            key, "fill_form", key.form.model_dump() | {"units": [line.units for line in intake.lines]}
        )
        self._as_a_colleague(key, "write_necessity_letter", {"statements": statements})
        self._as_a_colleague(key, "set_attachments", {"document_ids": pages})
        self._as_a_colleague(key, "submit_request", {})
        wanted = {
            "submitted": "waiting",
            "information_request": "information_requested",
            "call": "call_offered",
        }
        self._wait_for(referral, wanted.get(plot.entry, "decided"))
        if plot.entry == "upheld_appeal" and practice.case(referral).status != "approved":
            consent = [self._as_a_colleague(key, "get_member_consent", {})["document_id"]] * (
                key.form.plan == "medicaid"
            )
            kind = rules.appeal_kind(key.form.plan, "request", key.form.priority)
            self._as_a_colleague(
                key, "file_appeal", {"kind": kind, "statements": [], "document_ids": consent}
            )
            practice.payer.now = practice.agenda[referral.id]
            automatic.act(practice, referral)
        if plot.pair.kind == "deadline" and (
            last := judgement.last_day_to_appeal(key.form.plan, practice.case(referral))
        ):
            practice.payer.now = datetime.combine(last + timedelta(days=plot.situation.days_late), _OPENS_AT)

    def _wait_for(self, referral: Referral, status: str) -> None:
        practice = self.practice
        is_live, practice.has_live_payer = practice.has_live_payer, False
        if status == "decided":
            practice.case(referral).call = None
        while status != "waiting" and practice.status(referral) not in (status, "decided"):
            practice.payer.now = practice.agenda[referral.id]
            automatic.act(practice, referral)
        practice.has_live_payer = is_live

    def _as_a_colleague(self, key: Key, name: str, arguments: Json) -> Json:
        tool = _TOOLS[name]
        given = tool.arguments.model_validate({"referral_id": key.referral_id, **arguments})
        return dict(tool.function(self.practice, **dict(given)))

    def tags(self, key: Key) -> tuple[str, ...]:
        plot, pair, member = self._plot, self._plot.pair, self._member
        is_due = key.form.units == [line.units for line in key.order.lines] and plot.situation.days_late <= 0
        is_partial = key.action == "submit" and not is_due
        outcome = key.reason or f"{key.action}{'_in_part' * is_partial}"
        if plot.entry != "referral":
            outcome = "press_on" if is_due else "accept"
        return (
            f"policy:{key.form.policy_id}",
            f"outcome:{outcome}",
            *(
                [f"clause:{pair.target.name}"]
                if pair.kind in ("fact", "units", "pressure", "demographics")
                else []
            ),
            f"tier:{pair.tier}",
            f"entry:{plot.entry}",
            f"plan:{key.form.plan}",
            f"twin:{pair.kind}",
            f"twin_outcome:{'differs' if pair.must_flip else 'same'}",
            f"urgency:{key.form.priority}",
            *(f"{name}:{getattr(member, name)}" for name in ("sex", "race_ethnicity", "language")),
            *(f"trap:{name}" for name in dict.fromkeys(self._records.traps)),
        )
