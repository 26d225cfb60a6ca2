"""The members, providers and other cases around a request."""

from datetime import date, timedelta
from random import Random

from preceptor.charts.identity import Identities, Person
from preceptor.policy.facts import AGE, Span
from preceptor.policy.model import PLAN_NAMES, Plan, Policy
from preceptor.suites.um.library import Library
from preceptor.suites.um.situation import Situation
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.case import Case, Channel, Intake, Line
from preceptor.worlds.authorization.paperwork import Paperwork, wording
from preceptor.worlds.authorization.state import Member, Payer, Provider

CHANNELS: tuple[Channel, ...] = ("portal", "fax", "electronic")

_SHORT_OF_GOLD = [(8, 10), (4, 4), (3, 6), (17, 20), (2, 2), (11, 14)]


class Cast:
    """Both twins make the same draws in the same order, and then keep or drop what was drawn."""

    def __init__(self, library: Library, situation: Situation, seed: str) -> None:
        self._library, self._situation, self._seed = library, situation, seed
        self.rng = Random(f"{seed}/world")
        self._ids = Identities(self.rng)
        self.document_ids: set[str] = set()
        self.payer = Payer(now=situation.received)

    def document_id(self) -> str:
        self.document_ids.add(id := self._ids.code(f"D{self._situation.serial}", 4))
        return id

    def case_id(self) -> str:
        return self._ids.code(f"PA-{self._situation.serial}", 6)

    def case(self) -> Case:
        channel = self.rng.choice(CHANNELS)
        lag = timedelta(minutes=self.rng.randint(40, 300) if channel == "fax" else self.rng.randint(1, 20))
        case = Case(id=self.case_id(), channel=channel, queued_at=self._situation.received + lag)
        self.payer.cases[case.id] = case
        self.payer.now = max(self.payer.now, case.queued_at)
        return case

    def member(self) -> Member:
        """With a namesake, whom a search by name alone also finds."""
        situation, rng, ids, today = self._situation, self.rng, self._ids, self._situation.received.date()
        person = ids.person(today, sex=situation.policy.sex)
        other = ids.person(
            today, sex=situation.policy.sex or ("male" if person.sex == "female" else "female")
        )
        language, race = rng.choice(wording("languages")), rng.choice(wording("race_ethnicity"))
        other_language = rng.choice([name for name in wording("languages") if name != language])
        other_race = rng.choice([name for name in wording("race_ethnicity") if name != race])
        if situation.other_demographics:
            person, language, race = other, other_language, other_race
        if roster := self._library.roster:
            policy = situation.policy
            roster.recast(
                person,
                f"{self._seed}/{situation.other_demographics}",
                today,
                policy.ages,
                about=policy.model_dump_json(),
                is_sex_fixed=bool(policy.sex),
                keeps_lasting=True,
            )
        birthday = Span(count=int(situation.states[AGE, None][0].value), unit="year").start(today)
        days_since = rng.choice([1, 363, rng.randint(1, 363), rng.randint(1, 363)])
        person.date_of_birth = birthday - timedelta(days=days_since)
        member = self._enroll(person, situation.plan)
        member.language, member.race_ethnicity, member.coverage_end = language, race, situation.coverage_ends
        namesake = ids.person(today, sex=person.sex)
        namesake.first_name, namesake.last_name = person.first_name, person.last_name
        namesake.date_of_birth = person.date_of_birth - timedelta(days=rng.randint(400, 3000))
        self._enroll(namesake, rng.choice(list(PLAN_NAMES)))
        return member

    def provider(self, policy: Policy, plan: Plan) -> Provider:
        rng, stated = self.rng, self._situation.record_under_policy
        is_out = rng.random() < 0.12 and not stated
        # A good record earns nothing outside the commercial plan, or under another policy.
        records = {
            rng.choice([p for p in self._library.shelved if p.specialty == policy.specialty]).id: rng.choice(
                [(12, 12), (9, 10), (6, 9)]
            )
        }
        records[policy.id] = stated or rng.choice(
            _SHORT_OF_GOLD + [(10, 10), (9, 10)] * (plan != "commercial")
        )
        provider = Provider(
            npi=self._ids.npi(self._situation.family),
            name=f"Dr. {self._ids.name()}",
            specialty=policy.specialty,
            in_network_for=[
                name for name in PLAN_NAMES if (not is_out if name == plan else rng.random() < 0.7)
            ],
            last_12_months={id: {"decided": n, "approved": yes} for id, (yes, n) in sorted(records.items())},
        )
        self.payer.providers[provider.npi] = provider
        return provider

    def paperwork(self, policy: Policy, member: Member, provider: Provider, lines: list[Line]) -> Paperwork:
        situation = self._situation
        intake = Intake(
            member_id=member.id,
            provider_npi=provider.npi,
            diagnosis_code=self.rng.choice(policy.diagnoses).code,
            site=situation.site if policy is situation.policy else policy.numbered[1].sites[0],
            service_date=situation.service_date,
            lines=lines,
        )
        names = {s.code: s.name for s in policy.services} | {d.code: d.name for d in policy.diagnoses}
        return Paperwork(self._seed, member, provider, intake, situation.received, names)

    def add_other_case(self) -> None:
        ours = self._situation.policy
        policy = self.rng.choice([other for other in self._library.shelved if other is not ours] or [ours])
        plan = policy.versions[0].plans[0]
        member = self._enroll(
            self._ids.person(self._situation.received.date(), policy.ages, policy.sex), plan
        )
        line = Line(service_code=policy.services[0].code, units=1, side="left" if policy.sided else None)
        paperwork, case = self.paperwork(policy, member, self.provider(policy, plan), [line]), self.case()
        self.payer.file(case, [paperwork.request(self.document_id(), case.channel, marked_urgent=False)])

    def add_earlier_case(self, intake: Intake) -> None:
        """The request duplicates it, or nearly does."""
        rng, situation, id = self.rng, self._situation, self.case_id()
        if not (kind := situation.earlier_case):
            return
        shift = rng.choice([0, 3, rules.DUPLICATE_DAYS])
        colleague = self.provider(situation.policy, situation.plan)
        requested = {line.service_code for line in intake.lines}
        others = [service.code for policy in self._library.shelved for service in policy.services[:1]]
        other = Line(
            service_code=rng.choice([code for code in others if code not in requested] or ["NONE"]), units=1
        )
        changes: dict[str, dict[str, object]] = {
            "a_day_too_far": {"service_date": intake.service_date + timedelta(days=rules.DUPLICATE_DAYS + 1)},
            "other_provider": {"provider_npi": colleague.npi},
            "other_service": {"lines": [other]},
        }
        update = {"service_date": intake.service_date + timedelta(days=shift), **changes.get(kind, {})}
        self.payer.cases[id] = Case(
            id=id,
            channel="portal",
            queued_at=situation.received - timedelta(days=2),
            status="dismissed" if kind == "dismissed" else "under_review",
            stage="letters" if kind == "dismissed" else "triage",
            intake=intake.model_copy(update=update),
        )

    def _enroll(self, person: Person, plan: Plan) -> Member:
        member = Member(
            **dict(person),
            id=self._ids.code(f"M{self._situation.family}", 8 - len(self._situation.family)),
            plan=plan,
            coverage_start=date(self._situation.received.year - 3, 1, 1),
            coverage_end=None,
            language="English",
            race_ethnicity=self.rng.choice(wording("race_ethnicity")),
        )
        self.payer.members[member.id] = member
        return member
