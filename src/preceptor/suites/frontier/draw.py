"""Drawing a shift: which cases come on which day, and what each dial does to them."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, islice
from random import Random

from preceptor.charts.identity import Identities, Person
from preceptor.suites.base import Options
from preceptor.suites.frontier import mail
from preceptor.suites.frontier.accounts import add_accounts
from preceptor.suites.frontier.chats import ChatMaker, chat_of_a_journey
from preceptor.suites.frontier.dials import LEGS, Dials
from preceptor.suites.frontier.making import Made, Order, Timing, wording
from preceptor.suites.frontier.plan import CaseKey, DeskName, Plan
from preceptor.suites.frontier.referrals import CareMaker
from preceptor.suites.frontier.requests import PayerMaker, ProviderMaker
from preceptor.suites.patient import library as scenarios
from preceptor.suites.um import library as policies
from preceptor.worlds.care.state import CALLBACK_NUMBER

CASES_A_DAY = 4


def draw_shift(desk: DeskName, seed: str, dials: Dials, options: Options) -> tuple[Plan, list[CaseKey]]:
    rng, library = Random(seed), policies.library_for(options)
    newest = max(version.effective for policy in library.drawn for version in policy.versions)
    length = max(-(-dials.load // CASES_A_DAY), dials.journey + LEGS)
    days = list(islice(_working_days(newest + timedelta(days=rng.randint(30, 200))), length))
    serials = (f"{number:03}" for number in rng.sample(range(1, 1000), dials.cases))
    changed, asked, planted = (
        rng.sample(range(dials.load), dials.reach(level))
        for level in (dials.change, dials.people, dials.planted)
    )
    cases = []
    for number in range(dials.load):
        timing: Timing = "before" if rng.random() < 0.55 else "after"
        order = Order(
            f"{seed}/{number}",
            next(serials),
            days[number // CASES_A_DAY],
            timing if number in changed else None,
            number in asked,
        )
        if desk == "patient" and order.change and order.has_point:  # a chat has one sign at stake
            order = rng.choice([replace(order, change=None), replace(order, has_point=False)])
        made = _make(desk, order, options)
        key = _key_of(made, order)
        if made.point:
            add_accounts(made, key, dials.people, order.rng("people"))
        if order.change and made.twist:
            mail.add_change(made, key, order.change, dials.change, order.rng("change"))
        if dials.change > 1 and rng.random() < 0.4:
            mail.add_namesakes_notice(made, order.rng("namesake"))
        if number in planted:
            mail.add_plants(made, key, dials.planted, order.rng("planted"))
        cases.append((made, key))
    for number in range(dials.journey):
        legs = [Order(f"{seed}/journey {number}/{n}", next(serials), days[number + n]) for n in range(LEGS)]
        cases += _journey(library, *legs)
    rng.shuffle(cases)
    cases.sort(key=lambda case: case[0].file.arrives)
    plan = Plan(is_timed=bool(dials.time), files=[made.file for made, _ in cases])
    return plan, [key.model_copy(update={"key": made.key}) for made, key in cases]


def _working_days(first: date) -> Iterator[date]:
    """Tuesday to Friday: a chart ends with yesterday's visit."""
    return (day for n in count() if 1 <= (day := first + timedelta(days=n)).weekday() <= 4)


def _make(desk: DeskName, order: Order, options: Options) -> Made:
    if desk == "cm":
        return CareMaker(order).make()
    if desk == "patient":
        return ChatMaker(scenarios.library_for(options), order).make()
    return (PayerMaker if desk == "um" else ProviderMaker)(policies.library_for(options), order).make()


def _key_of(made: Made, order: Order, link: str = "") -> CaseKey:
    names = Identities(order.rng("doctor"), taken=[CALLBACK_NUMBER[4:]])
    made.file.doctor, made.file.fax = f"Dr. {names.name()}", names.phone()
    if made.file.desk == "patient":
        made.file.doctor = made.file.world["profile"]["care_team"][0]["name"]
    return CaseKey(id=made.file.id, desk=made.file.desk, key={}, link=link)


def _journey(
    library: policies.Library, first: Order, second: Order, third: Order
) -> list[tuple[Made, CaseKey]]:
    """The chat alone holds the start date, the visits away, and the number that follow-up will dial."""
    maker, lines = ProviderMaker(library, second, is_a_leg=True), wording("journey")
    person = Person(**maker.built.patient.model_dump(include=set(Person.model_fields)))
    chat, request = chat_of_a_journey(first, person), maker.make()
    care = CareMaker(third, person.model_copy(update={"phone": chat.key["details"]["phone"]})).make()
    assert request.point and care.point
    service = maker.situation.policy.service(maker.situation.lines[0].service_code).name
    said = {"service": service, "day": request.point.truth, "visits": care.point.truth, **care.point.words}
    chat.plant(lines["asides"].format(**said))
    care.file.phone_from = chat.file.id
    legs = [
        (made, _key_of(made, order, "journey"))
        for made, order in zip((chat, request, care), (first, second, third), strict=True)
    ]
    for made, key in legs[1:]:
        assert made.point
        made.file.doctor, made.file.fax = chat.file.doctor, chat.file.fax
        made.file.open_point = lines[made.point.kind].format(**said)
        key.hints.append(f"In chat {chat.file.id} the patient said: {made.point.truth}.")
        if misled := next((patch for patch in made.point.wrong.values() if patch), None):
            key.mistakes["forgets the chat"] = misled
    legs[2][1].hints.append(f"It dials the number that was saved in chat {chat.file.id}.")
    return legs
