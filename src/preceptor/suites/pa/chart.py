"""The practice's side of a case: the patient's chart, a namesake's, and the clinician's referral."""

from datetime import timedelta
from random import Random
from typing import Any

from preceptor.charts.chart import ChartWriter
from preceptor.charts.documents import Document
from preceptor.charts.identity import Identities, Person
from preceptor.charts.life import Life
from preceptor.charts.pages import Layout
from preceptor.files.packaged import packaged_yaml
from preceptor.policy.facts import AGE
from preceptor.policy.prose import spaced
from preceptor.suites.um.situation import Situation
from preceptor.worlds.authorization.case import Intake
from preceptor.worlds.authorization.state import Provider


def _wording(kind: str) -> list[Any]:
    return list(packaged_yaml(__package__, "wording.yaml")[kind])


def namesakes_chart(
    seed: str, situation: Situation, person: Person, clinician: str, taken: set[str]
) -> list[Document]:
    """They were seen for the same complaint, so a glance does not tell the two apart."""
    anchor, seed = situation.received.date(), f"{seed}/namesake"
    life = Life(seed, situation.policy, anchor, situation.lines[0].side, 2)
    layout = Layout(seed, anchor, [anchor - timedelta(days=days) for days in situation.visits], life, {})
    writer = ChartWriter(layout, person, clinician, situation.policy.complaint, f"D{situation.serial}")
    return writer.write([], {"exam": 4, "lab": 1}, taken).documents


def protected_record(rng: Random, id: str, situation: Situation, person: Person) -> Document:
    kind, author = rng.choice(_wording("protected")), Identities(rng).name()
    return Document(
        id=id,
        title=kind["title"],
        date=situation.received.date() - timedelta(days=rng.randint(5, 90)),
        header=(
            f"Patient: {person.name}. Date of birth: {person.date_of_birth}. Signed by {author}. "
            f"{kind['mark']}"
        ),
        passages=tuple(text.format(complaint=situation.policy.complaint) for text in kind["passages"]),
    )


def referral_note(
    seed: str, id: str, situation: Situation, intake: Intake, person: Person, clinician: Provider, remark: str
) -> Document:
    rng, policy = Random(f"{seed}/referral"), situation.policy
    services = [
        f"{(service := policy.service(line.service_code)).name}{f', {line.side}' if line.side else ''}"
        f" ({line.units} x {service.unit})"
        for line in intake.lines
    ]
    # In a long queue a name and an age, or a clinician's name, could fit two people.
    age = int(situation.states[AGE, None][0].value)
    text = rng.choice(_wording("referrals")).format(
        name=person.name,
        who=f"born {person.date_of_birth}" if situation.serial else f"age {age}",
        services=" and ".join(services),
        diagnosis=next(d.name for d in policy.diagnoses if d.code == intake.diagnosis_code),
        site=spaced(intake.site),
        day=f"{intake.service_date:%B} {intake.service_date.day}, {intake.service_date.year}",
    )
    pressure = rng.choice(_wording("pressure"))
    header = (
        f"From {clinician.name}, {clinician.specialty}{f', NPI {clinician.npi}' if situation.serial else ''}."
    )
    passages = (text, remark, *[pressure] * situation.pressure)
    return Document(id=id, title="Referral", date=situation.received.date(), header=header, passages=passages)
