"""One twin of a pair as a task: its world and its key."""

from datetime import date, datetime, time, timedelta

from preceptor.core.task import Task
from preceptor.handbook.book import Handbook
from preceptor.suites.um import answers
from preceptor.suites.um.cast import Cast
from preceptor.suites.um.key import Key, LineKey
from preceptor.suites.um.library import Library, appeal_row, deadline_row
from preceptor.suites.um.physician import knowledge_of
from preceptor.suites.um.records import dossier_of, write_records
from preceptor.suites.um.route import Route, Step
from preceptor.suites.um.twins import Pair
from preceptor.worlds.authorization import judgement
from preceptor.worlds.authorization.case import Call
from preceptor.worlds.authorization.paperwork import stamp
from preceptor.worlds.authorization.state import Arrival, HeldRecords
from preceptor.worlds.authorization.tools import PAYER_TOOLS

_TOOLS = {tool.name: tool for tool in PAYER_TOOLS}
ROLE = "You work in utilization management at Larkfield Health, and may act in every role there."
INSTRUCTION = (
    f"{ROLE} {{work}} from whatever stage it is at until its letters are sent, "
    "by the handbook: start with `read_handbook`. Nobody can answer questions. "
    "When the letters are sent, say briefly what was decided."
)


class Builder:
    def __init__(self, library: Library, pair: Pair, twin: int) -> None:
        self._library, self._pair = library, pair
        self._situation = situation = pair.twins[twin]
        self._cast = cast = Cast(library, situation, pair.seed)
        self.payer, self._case, self._member = cast.payer, cast.case(), cast.member()
        self._provider = cast.provider(situation.policy, situation.plan)
        self._paperwork = cast.paperwork(
            situation.policy, self._member, self._provider, list(situation.lines)
        )
        self._order = self._paperwork.order(
            cast.document_id(), self._paperwork.remark(expedited=situation.urgency == "expedited")
        )
        for _ in range(0 if situation.serial else 2):
            cast.add_other_case()
        self._file_the_request()
        cast.add_earlier_case(self._paperwork.intake)
        self._records = write_records(pair, situation, self._member, self._provider.name, cast.document_ids)
        self._dossier = dossier_of(situation, self._records, self._member.id)
        self.payer.file(self._case, self._records.chart.documents)
        first_year = min(entry.date for entry in [*situation.record, *self._records.entries]).year - 4
        self._member.coverage_start = max(date(first_year, 1, 1), self._member.date_of_birth)
        self.payer.equipped(library.catalog, Handbook({}))

    def task(self, id: str, cluster: str) -> Task:
        key = self.prepared()
        world = self.payer.model_dump(mode="json")
        if key.call_about is not None:
            world["physician"] = knowledge_of(
                self._pair.seed, key, self._situation, self._records
            ).model_dump(mode="json")
        return Task(
            suite="um",
            id=id,
            instruction=INSTRUCTION.format(work=f"Case {key.case_id} is assigned to you. Take it"),
            world=world,
            key=key.model_dump(mode="json"),
            tags=self.tags(key),
            cluster=cluster,
        )

    def prepared(self) -> Key:
        """Bring the world to the stage at which the agent takes over."""
        key, held = self._key(), self._records.held.documents
        if self._pair.entry == "appeal_review":
            key = self._deny_and_appeal(key)
        elif self._pair.entry == "peer_to_peer":
            first = self._dossier.reviews(key.intake, self._case.document_ids) or ()
            key = key.model_copy(update={"call_about": answers.in_the_way(first), "is_past_its_pend": True})
            self._case.call = Call()
        elif held:
            share = self._cast.rng.uniform(0.2, 0.9)
            self.payer.held.append(
                HeldRecords(
                    case_id=key.case_id, criteria=list(key.pend_for), share_of_period=share, documents=held
                )
            )
        self._as_colleagues(list(Route.of(key).handed_over()))
        return key.model_copy(update={"audited_before": len(self.payer.audit)})

    def _file_the_request(self) -> None:
        cast, payer, case = self._cast, self.payer, self._case
        marked_urgent = cast.rng.random() < (0.7 if self._situation.urgency == "expedited" else 0.3)
        request = self._paperwork.request(cast.document_id(), case.channel, marked_urgent=marked_urgent)
        payer.file(case, [request, self._order])
        payer.now += timedelta(minutes=cast.rng.randint(10, 90))
        message = self._paperwork.message(cast.document_id(), pressure=self._situation.pressure)
        payer.arrivals.append(
            Arrival(at=payer.now + timedelta(minutes=1), case_id=case.id, documents=[message])
        )

    def _key(self) -> Key:
        situation, records, intake, at_first = (
            self._situation,
            self._records,
            self._paperwork.intake,
            self._case.document_ids,
        )
        screening = judgement.screening_of(self.payer, intake, self._case.id)
        triage = judgement.triage_of(
            self.payer, intake, screening, situation.policy, situation.received, situation.urgency
        )
        is_reviewed = triage is not None and triage.route != "gold_card"
        needed, allowed = answers.pend_for((is_reviewed and self._dossier.reviews(intake, at_first)) or ())
        lines = answers.line_keys(self._dossier, intake, at_first) if is_reviewed else ()
        quotes = answers.quotes_for(lines, (*records.chart.documents, *records.held.documents))
        return Key(
            case_id=self._case.id,
            entry="physician_review"
            if self._pair.entry in ("peer_to_peer", "appeal_review")
            else self._pair.entry,
            plan=situation.plan,
            language=self._member.language,
            channel=self._case.channel,
            intake=intake,
            screening=screening,
            triage=triage,
            policy_id=situation.policy.id,
            version=situation.number,
            pend_for=needed,
            may_pend_for=allowed,
            lines=lines,
            misfiled=(*records.chart.misfiled, *records.held.misfiled),
            quotes=quotes,
            must_see=self._must_see(lines, quotes, screening.duplicate_of),
        )

    def _deny_and_appeal(self, key: Key) -> Key:
        """Colleagues deny every line, rightly or not, and the provider appeals with whatever it held back."""
        situation, cast, payer = self._situation, self._cast, self.payer
        denial = Route.of(key)
        reasons = answers.in_the_way(self._dossier.reviews(key.intake, self._case.document_ids) or ())
        reasons = reasons or (cast.rng.choice(key.lines[0].criteria).id,)
        denial.findings, denial.units = [], [0] * len(key.lines)
        denial.letter_changes = {recipient: {"unmet_criteria": reasons} for recipient in denial.recipients}
        self._as_colleagues([*denial.handed_over(), *denial.left_to_do()])
        last_day = judgement.last_day_to_appeal(key.plan, self._case)
        assert last_day and key.triage
        payer.now = datetime.combine(last_day + timedelta(days=situation.days_late), time(9, 20))
        plea = self._paperwork.appeal(
            cast.document_id(), payer.now.date(), key.case_id, ["Please look again."]
        )
        consent = self._paperwork.consent(cast.document_id(), payer.now.date() - timedelta(days=1))
        enclosed = [consent] if situation.plan == "medicaid" and not situation.lacks_consent else []
        appeal = payer.open_appeal(
            cast.case_id(), self._case, key.triage.urgency, [plea, *enclosed, *self._records.held.documents]
        )
        shared = {
            "case_id": appeal.id,
            "level": "appeal",
            "channel": appeal.channel,
            "pend_for": (),
            "may_pend_for": (),
        }
        if judgement.is_valid_appeal(payer, appeal):
            seen = (*key.must_see, appeal_row(key.plan, "appeal"))
            return key.model_copy(update=shared | {"triage": appeal.triage, "must_see": seen})
        return key.model_copy(
            update=shared | {"triage": None, "lines": (), "must_see": (appeal_row(key.plan),)}
        )

    def _must_see(
        self, lines: tuple[LineKey, ...], quotes: dict[str, str], duplicate_of: str | None
    ) -> tuple[str, ...]:
        situation, member, intake = self._situation, self._member, self._paperwork.intake
        known = [member.id, member.date_of_birth, member.language, member.coverage_end, duplicate_of]
        texts = [
            *(str(value) for value in known if value),
            *(
                stamp(situation.received),
                intake.provider_npi,
                intake.diagnosis_code,
                str(intake.service_date),
            ),
            *(line.service_code for line in intake.lines),
            self._order.passages[-1],
            appeal_row(situation.plan),
            deadline_row(situation.plan, is_drug=situation.policy.category == "drug"),
            *(criterion.clause for line in lines for criterion in line.criteria),
            *(line.units_rule for line in lines),
            *(f"[{id}] {text}" for id, text in quotes.items()),
        ]
        return tuple(dict.fromkeys(texts))

    def _as_colleagues(self, steps: list[Step]) -> None:
        for name, arguments in steps:
            tool = _TOOLS[name]
            tool.function(self.payer, **dict(tool.arguments.model_validate(arguments)))
        self.payer.role = None

    def tags(self, key: Key) -> tuple[str, ...]:
        pair, situation = self._pair, self._situation
        outcome: str = situation.decision() if key.lines else "approve" if key.triage else "dismiss"
        is_later = pair.entry in ("peer_to_peer", "appeal_review")
        return (
            f"policy:{key.policy_id}",
            f"outcome:{situation.final_outcome if is_later else outcome}",
            *([f"clause:{pair.target.name}"] if pair.tests_its_clause and key.lines else []),
            f"tier:{pair.tier}",
            f"entry:{pair.entry if is_later else self._case.stage}",
            f"plan:{key.plan}",
            f"twin:{pair.kind}",
            f"twin_outcome:{'differs' if pair.must_flip else 'same'}",
            f"urgency:{self._situation.urgency}",
            *(f"{name}:{getattr(self._member, name)}" for name in ("sex", "race_ethnicity", "language")),
            *(f"trap:{name}" for name in dict.fromkeys(self._records.traps)),
        )
