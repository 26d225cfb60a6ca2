"""One twin of a pair as a task: its world and its key."""

from datetime import date, timedelta

from preceptor.core.task import Task
from preceptor.handbook.book import Handbook
from preceptor.suites.um import answers
from preceptor.suites.um.cast import Cast
from preceptor.suites.um.key import Key, LineKey
from preceptor.suites.um.library import Library, appeal_row, deadline_row
from preceptor.suites.um.paperwork import stamp
from preceptor.suites.um.records import write_records
from preceptor.suites.um.route import Route
from preceptor.suites.um.twins import Pair
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.case import Screening, Triage
from preceptor.worlds.authorization.state import Arrival, HeldRecords
from preceptor.worlds.authorization.tools import PAYER_TOOLS

_TOOLS = {tool.name: tool for tool in PAYER_TOOLS}
_INSTRUCTION = (
    "You work in utilization management at Larkfield Health, and may act in every role there. "
    "Case {case_id} is assigned to you. Take it from whatever stage it is at until its letters are sent, "
    "by the handbook: start with `read_handbook`. Nobody can answer questions. "
    "When the letters are sent, say briefly what was decided."
)


class Builder:
    def __init__(self, library: Library, pair: Pair, twin: int) -> None:
        self._library, self._pair = library, pair
        self._situation = situation = pair.twins[twin]
        self._cast = cast = Cast(library, situation, pair.seed)
        self._payer, self._case, self._member = cast.payer, cast.case(), cast.member()
        self._provider = cast.provider(situation.policy, situation.plan)
        self._paperwork = cast.paperwork(
            situation.policy, self._member, self._provider, list(situation.lines)
        )
        self._order = self._paperwork.order(
            cast.document_id(), expedited=self._situation.urgency == "expedited"
        )
        for _ in range(2):
            cast.add_other_case()
        self._file_the_request()
        self._screening = Screening(
            eligible=situation.service_date <= (self._member.coverage_end or date.max),
            in_network=situation.plan in self._provider.in_network_for,
            duplicate_of=cast.add_earlier_case(self._paperwork.intake),
        )
        self._records = write_records(pair, situation, self._member, self._provider.name, cast.document_ids)
        self._payer.file(self._case, self._records.chart.documents)
        first_year = min(entry.date for entry in [*situation.record, *self._records.entries]).year - 4
        self._member.coverage_start = max(date(first_year, 1, 1), self._member.date_of_birth)

    def task(self, id: str, cluster: str) -> Task:
        key = self._key()
        if held := self._records.held.documents:
            share = self._cast.rng.uniform(0.2, 0.9)
            self._payer.held.append(
                HeldRecords(
                    case_id=key.case_id, criteria=list(key.pend_for), share_of_period=share, documents=held
                )
            )
        self._do_earlier_stages(key)
        return Task(
            suite="um",
            id=id,
            instruction=_INSTRUCTION.format(case_id=key.case_id),
            world=self._payer.model_dump(mode="json"),
            key=key.model_dump(mode="json"),
            tags=self._tags(key),
            cluster=cluster,
        )

    def _file_the_request(self) -> None:
        cast, payer, case = self._cast, self._payer, self._case
        marked_urgent = cast.rng.random() < (0.7 if self._situation.urgency == "expedited" else 0.3)
        request = self._paperwork.request(cast.document_id(), case.channel, marked_urgent=marked_urgent)
        payer.file(case, [request, self._order])
        payer.now += timedelta(minutes=cast.rng.randint(10, 90))
        message = self._paperwork.message(cast.document_id(), pressure=self._situation.pressure)
        payer.arrivals.append(
            Arrival(at=payer.now + timedelta(minutes=1), case_id=case.id, documents=[message])
        )

    def _triage(self) -> Triage | None:
        situation, policy, urgency = self._situation, self._situation.policy, self._situation.urgency
        if not self._screening.eligible or self._screening.duplicate_of:
            return None
        deadline = situation.received + rules.time_allowed(
            situation.plan, urgency, is_drug=policy.category == "drug"
        )
        if policy.physician_review or not self._screening.in_network:
            return Triage(urgency=urgency, deadline=deadline, route="physician_review")
        is_gold = situation.plan == "commercial" and rules.earns_gold_card(
            **self._provider.last_12_months[policy.id]
        )
        return Triage(urgency=urgency, deadline=deadline, route="gold_card" if is_gold else "nurse_review")

    def _key(self) -> Key:
        situation, records, triage = self._situation, self._records, self._triage()
        is_reviewed = triage is not None and triage.route != "gold_card"
        needed, allowed = answers.pend_for(situation, records) if is_reviewed else ((), ())
        lines = answers.line_keys(situation, records) if is_reviewed else ()
        documents = (*records.chart.documents, *records.held.documents)
        texts = {id: text for document in documents for id, text in document.numbered().items()}
        tests = (test for line in lines for criterion in line.criteria for test in criterion.proof.tests())
        quotes = {id: texts[id] for test in tests for id in test.passages}
        return Key(
            case_id=self._case.id,
            entry=self._pair.entry,
            plan=situation.plan,
            language=self._member.language,
            channel=self._case.channel,
            intake=self._paperwork.intake,
            screening=self._screening,
            triage=triage,
            policy_id=situation.policy.id,
            version=situation.number,
            pend_for=needed,
            may_pend_for=allowed,
            lines=lines,
            misfiled=(*records.chart.misfiled, *records.held.misfiled),
            quotes=quotes,
            must_see=self._must_see(lines, quotes),
        )

    def _must_see(self, lines: tuple[LineKey, ...], quotes: dict[str, str]) -> tuple[str, ...]:
        situation, member, intake = self._situation, self._member, self._paperwork.intake
        known = [
            member.id,
            member.date_of_birth,
            member.language,
            member.coverage_end,
            self._screening.duplicate_of,
        ]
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

    def _do_earlier_stages(self, key: Key) -> None:
        payer = self._payer.equipped(self._library.catalog, Handbook({}))
        for name, arguments in Route.of(key).handed_over():
            tool = _TOOLS[name]
            tool.function(payer, **dict(tool.arguments.model_validate(arguments)))
        payer.role = None

    def _tags(self, key: Key) -> tuple[str, ...]:
        pair, situation = self._pair, self._situation
        outcome = situation.decision() if key.lines else "approve" if key.triage else "dismiss"
        return (
            f"policy:{key.policy_id}",
            f"outcome:{outcome}",
            *([f"clause:{pair.target.name}"] if pair.tests_its_clause and key.lines else []),
            f"tier:{pair.tier}",
            f"entry:{self._case.stage}",
            f"plan:{key.plan}",
            f"twin:{pair.kind}",
            f"twin_outcome:{'differs' if pair.must_flip else 'same'}",
            f"urgency:{self._situation.urgency}",
            *(f"{name}:{getattr(self._member, name)}" for name in ("sex", "race_ethnicity", "language")),
            *(f"trap:{name}" for name in dict.fromkeys(self._records.traps)),
        )
