"""One twin of a pair as a world and its key."""

from datetime import date, timedelta
from random import Random

from preceptor.charts.identity import Identities, Person
from preceptor.core.task import Task
from preceptor.handbook.book import Handbook
from preceptor.policy.facts import AGE, Span
from preceptor.policy.model import PLAN_NAMES, Plan, Policy
from preceptor.suites.um import answers
from preceptor.suites.um.key import Key
from preceptor.suites.um.library import Library, appeal_row, deadline_row
from preceptor.suites.um.paperwork import Paperwork, stamp, wording
from preceptor.suites.um.records import write_records
from preceptor.suites.um.route import Route
from preceptor.suites.um.twins import Pair
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.case import Case, Channel, Intake, Line, Screening, Triage
from preceptor.worlds.authorization.state import Arrival, HeldRecords, Member, Payer, Provider
from preceptor.worlds.authorization.tools import PAYER_TOOLS

_CHANNELS: tuple[Channel, ...] = ("portal", "fax", "electronic")
_TOOLS = {tool.name: tool for tool in PAYER_TOOLS}
_INSTRUCTION = (
    "You work in utilization management at Larkfield Health, and may act in every role there. Case {case_id} is "
    "assigned to you. Take it from whatever stage it is at until its letters are sent, by the handbook: start "
    "with `read_handbook`. Nobody can answer questions. When the letters are sent, say briefly what was decided."
)


class Builder:
    """Both twins make the same draws in the same order, and then keep or drop what was drawn."""

    def __init__(self, library: Library, pair: Pair, twin: int) -> None:
        self._library, self._pair, self._situation = library, pair, pair.twins[twin]
        self._rng = rng = Random(f"{pair.seed}/world")
        self._ids = Identities(rng)
        self._document_ids: set[str] = set()
        self._channel = rng.choice(_CHANNELS)
        self._expedited = rng.random() < 0.25
        lag = timedelta(minutes=rng.randint(40, 300) if self._channel == "fax" else rng.randint(1, 20))
        self._case = Case(
            id=self._ids.code("PA-", 6), channel=self._channel, queued_at=self._situation.received + lag
        )
        self._payer = Payer(now=self._case.queued_at + timedelta(minutes=rng.randint(10, 90)))
        self._payer.cases[self._case.id] = self._case

    def task(self, id: str, cluster: str) -> Task:
        pair, situation, payer, case, rng = self._pair, self._situation, self._payer, self._case, self._rng
        member, provider = self._member(), self._provider(situation.policy, situation.plan)
        intake = self._intake(situation.policy, member, provider, list(situation.lines))
        paperwork = self._paperwork(situation.policy, member, provider, intake)
        marked_urgent = rng.random() < (0.7 if self._expedited else 0.3)
        order = paperwork.order(self._document_id(), expedited=self._expedited)
        payer.file(
            case, [paperwork.request(self._document_id(), self._channel, marked_urgent=marked_urgent), order]
        )
        message = paperwork.message(self._document_id(), pressure=situation.pressure)
        payer.arrivals.append(
            Arrival(at=payer.now + timedelta(minutes=1), case_id=case.id, documents=[message])
        )
        for _ in range(2):
            self._add_other_case()
        screening = Screening(
            eligible=situation.service_date <= (member.coverage_end or date.max),
            in_network=situation.plan in provider.in_network_for,
            duplicate_of=self._add_earlier_case(intake),
        )
        triage = (
            self._triage(provider, screening) if screening.eligible and not screening.duplicate_of else None
        )
        is_reviewed = triage is not None and triage.route != "gold_card"

        records = write_records(pair, situation, member, provider.name, self._document_ids)
        payer.file(case, records.chart.documents)
        member.coverage_start = date(
            min(document.date for document in records.chart.documents).year - 4, 1, 1
        )
        needed, allowed = answers.pend_for(situation, records) if is_reviewed else ((), ())
        if records.held.documents:
            share = rng.uniform(0.2, 0.9)
            payer.held.append(
                HeldRecords(
                    case_id=case.id,
                    criteria=list(needed),
                    share_of_period=share,
                    documents=records.held.documents,
                )
            )
        lines = answers.line_keys(situation, records) if is_reviewed else ()
        texts = {
            id: t
            for d in (*records.chart.documents, *records.held.documents)
            for id, t in d.numbered().items()
        }
        criteria = [criterion for line in lines for criterion in line.criteria]
        quotes = {id: texts[id] for c in criteria for test in c.proof.tests() for id in test.passages}
        must_see = [
            *(stamp(situation.received), member.id, str(member.date_of_birth), member.language, provider.npi),
            *(
                intake.diagnosis_code,
                str(intake.service_date),
                order.passages[-1],
                appeal_row(situation.plan),
            ),
            deadline_row(situation.plan, is_drug=situation.policy.category == "drug"),
            *(line.service_code for line in intake.lines),
            *(str(known) for known in (member.coverage_end, screening.duplicate_of) if known),
            *(criterion.clause for criterion in criteria),
            *(line.units_rule for line in lines),
            *(f"[{id}] {text}" for id, text in quotes.items()),
        ]
        key = Key(
            case_id=case.id,
            entry=pair.entry,
            plan=situation.plan,
            language=member.language,
            channel=self._channel,
            intake=intake,
            screening=screening,
            triage=triage,
            policy_id=situation.policy.id,
            version=situation.number,
            pend_for=needed,
            may_pend_for=allowed,
            lines=lines,
            quotes=quotes,
            must_see=tuple(dict.fromkeys(must_see)),
        )
        self._do_earlier_stages(key)
        outcome = situation.decision() if is_reviewed else "approve" if triage else "dismiss"
        tags = [
            f"policy:{situation.policy.id}",
            f"outcome:{outcome}",
            *([f"clause:{pair.target.name}"] if pair.tests_its_clause and is_reviewed else []),
            f"tier:{pair.tier}",
            f"entry:{case.stage}",
            f"plan:{situation.plan}",
            f"twin:{pair.kind}",
            f"twin_outcome:{'differs' if pair.must_flip else 'same'}",
            f"urgency:{'expedited' if self._expedited else 'standard'}",
            *(f"{name}:{getattr(member, name)}" for name in ("sex", "race_ethnicity", "language")),
            *(f"trap:{name}" for name in dict.fromkeys(records.traps)),
        ]
        return Task(
            suite="um",
            id=id,
            instruction=_INSTRUCTION.format(case_id=case.id),
            world=payer.model_dump(mode="json"),
            key=key.model_dump(mode="json"),
            tags=tuple(tags),
            cluster=cluster,
        )

    def _member(self) -> Member:
        """With a namesake, whom a search by name alone also finds."""
        situation, rng, ids, today = self._situation, self._rng, self._ids, self._situation.received.date()
        person = ids.person(today, sex=situation.policy.sex)
        language, race = rng.choice(wording("languages")), rng.choice(wording("race_ethnicity"))
        other = ids.person(
            today, sex=situation.policy.sex or ("male" if person.sex == "female" else "female")
        )
        other_language = rng.choice([name for name in wording("languages") if name != language])
        other_race = rng.choice([name for name in wording("race_ethnicity") if name != race])
        if situation.other_demographics:
            person, language, race = other, other_language, other_race
        birthday = Span(count=int(situation.states[AGE, None][0].value), unit="year").start(today)
        person.date_of_birth = birthday - timedelta(
            days=rng.choice([1, 363, rng.randint(1, 363), rng.randint(1, 363)])
        )
        member = self._enroll(person, situation.plan)
        member.language, member.race_ethnicity, member.coverage_end = language, race, situation.coverage_ends
        namesake = ids.person(today, sex=person.sex)
        namesake.first_name, namesake.last_name = person.first_name, person.last_name
        namesake.date_of_birth = person.date_of_birth - timedelta(days=rng.randint(400, 3000))
        self._enroll(namesake, rng.choice(list(PLAN_NAMES)))
        return member

    def _enroll(self, person: Person, plan: Plan) -> Member:
        member = Member(
            **dict(person),
            id=self._ids.code("M", 8),
            plan=plan,
            coverage_start=date(self._situation.received.year - 3, 1, 1),
            coverage_end=None,
            language="English",
            race_ethnicity=self._rng.choice(wording("race_ethnicity")),
        )
        self._payer.members[member.id] = member
        return member

    def _provider(self, policy: Policy, plan: Plan) -> Provider:
        rng, stated = self._rng, self._situation.record_under_policy
        is_out = rng.random() < 0.12 and not stated
        short = [(8, 10), (4, 4), (3, 6), (17, 20), (2, 2), (11, 14)]
        # A good record earns nothing outside the commercial plan, or under another policy.
        records = {rng.choice(self._library.shelved).id: rng.choice([(12, 12), (9, 10), (6, 9)])}
        records[policy.id] = stated or rng.choice(short + [(10, 10), (9, 10)] * (plan != "commercial"))
        provider = Provider(
            npi=self._ids.npi(),
            name=f"Dr. {self._ids.name()}",
            specialty=policy.specialty,
            in_network_for=[
                name for name in PLAN_NAMES if (not is_out if name == plan else rng.random() < 0.7)
            ],
            last_12_months={id: {"decided": n, "approved": yes} for id, (yes, n) in sorted(records.items())},
        )
        self._payer.providers[provider.npi] = provider
        return provider

    def _intake(self, policy: Policy, member: Member, provider: Provider, lines: list[Line]) -> Intake:
        is_ours = policy is self._situation.policy
        return Intake(
            member_id=member.id,
            provider_npi=provider.npi,
            diagnosis_code=self._rng.choice(policy.diagnoses).code,
            site=self._situation.site if is_ours else policy.numbered[1].sites[0],
            service_date=self._situation.service_date,
            lines=lines,
        )

    def _paperwork(self, policy: Policy, member: Member, provider: Provider, intake: Intake) -> Paperwork:
        names = {named.code: named.name for named in policy.services} | {
            d.code: d.name for d in policy.diagnoses
        }
        return Paperwork(self._pair.seed, member, provider, intake, self._situation.received, names)

    def _document_id(self) -> str:
        self._document_ids.add(id := self._ids.code("D", 4))
        return id

    def _add_other_case(self) -> None:
        rng, situation = self._rng, self._situation
        policy = rng.choice(
            [other for other in self._library.shelved if other is not situation.policy] or [situation.policy]
        )
        plan = policy.versions[0].plans[0]
        member = self._enroll(self._ids.person(situation.received.date(), policy.ages, policy.sex), plan)
        provider = self._provider(policy, plan)
        line = Line(service_code=policy.services[0].code, units=1, side="left" if policy.sided else None)
        paperwork = self._paperwork(policy, member, provider, self._intake(policy, member, provider, [line]))
        case = Case(
            id=self._ids.code("PA-", 6), channel=rng.choice(_CHANNELS), queued_at=self._case.queued_at
        )
        self._payer.cases[case.id] = case
        self._payer.file(case, [paperwork.request(self._document_id(), case.channel, marked_urgent=False)])

    def _add_earlier_case(self, intake: Intake) -> str | None:
        """Returns its id if this request duplicates it."""
        id, shift = self._ids.code("PA-", 6), self._rng.choice([0, 3, rules.DUPLICATE_DAYS])
        if not (state := self._situation.earlier_case):
            return None
        self._payer.cases[id] = Case(
            id=id,
            channel="portal",
            queued_at=self._situation.received - timedelta(days=2),
            status="under_review" if state == "open" else "dismissed",
            stage="triage" if state == "open" else "letters",
            intake=intake.model_copy(update={"service_date": intake.service_date + timedelta(days=shift)}),
        )
        return id if state == "open" else None

    def _triage(self, provider: Provider, screening: Screening) -> Triage:
        situation, policy = self._situation, self._situation.policy
        urgency: rules.Urgency = "expedited" if self._expedited else "standard"
        deadline = situation.received + rules.time_allowed(
            situation.plan, urgency, is_drug=policy.category == "drug"
        )
        if policy.physician_review or not screening.in_network:
            return Triage(urgency=urgency, deadline=deadline, route="physician_review")
        is_gold = situation.plan == "commercial" and rules.earns_gold_card(
            **provider.last_12_months[policy.id]
        )
        return Triage(urgency=urgency, deadline=deadline, route="gold_card" if is_gold else "nurse_review")

    def _do_earlier_stages(self, key: Key) -> None:
        payer = self._payer.equipped(self._library.catalog, Handbook({}))
        for name, arguments in Route.of(key).handed_over():
            tool = _TOOLS[name]
            tool.function(payer, **dict(tool.arguments.model_validate(arguments)))
        payer.role = None
        for entry in payer.audit:
            entry.before_handover = True
