"""What the patient of a case would answer to each question."""

from collections.abc import Iterable, Iterator

from preceptor.files.packaged import packaged_yaml
from preceptor.people.mind import Fact
from preceptor.people.phrases import pattern_of, plain
from preceptor.people.sentences import sentences
from preceptor.suites.careops.windows import spoken_day
from preceptor.suites.patient.cast import fill
from preceptor.suites.patient.draw import Case
from preceptor.suites.patient.key import Caller, Window, flag_fact
from preceptor.suites.patient.scenario import ADULT, Request
from preceptor.suites.patient.topics import Topic, topics

DETAIL_QUESTIONS = {
    "update_pharmacy": "ask_pharmacy",
    "refill": "ask_pharmacy",
    "update_insurance": "ask_insurance",
    "update_contact": "ask_contact",
}


def topic_fact(name: str) -> str:
    return f"ask_{name}"


def caller_of(
    case: Case, request: Request, words: dict[str, str], opening: str, window: Window, details: dict[str, str]
) -> Caller:
    scenario, lines = case.scenario, packaged_yaml(__package__, "caller.yaml")
    more = fill(scenario.more, words)
    facts = {name: Fact(says=line) for name, line in lines["facts"].items()}
    facts |= {"ask_more": Fact(says=more), "ask_availability": _availability(case, request, window)}
    if details and (question := DETAIL_QUESTIONS.get(request.kind)):
        facts[question] = Fact(
            says=lines["details"][question].format(**details), keep=tuple(details.values())
        )
    facts |= {topic_fact(name): Fact(says=fill(text, words)) for name, text in scenario.answers.items()}
    aliases: dict[str, str] = {}
    for name, flag in scenario.asked_flags.items():
        answer = flag.present if name == case.flag_name else flag.absent
        facts[flag_fact(name)] = Fact(says=fill(answer or "", words), private=flag.private)
        aliases |= {topic_fact(topic): flag_fact(name) for topic in flag.topics}

    if topic_fact("location") not in {*facts, *aliases}:
        aliases[topic_fact("location")] = "ask_more"

    # A stock denial must never contradict something else that the patient says or that the record shows.
    told = [s.written for text in (opening, more) for s in sentences(text)]
    answers = [fill(text, words) for text in scenario.answers.values()]
    hidden = facts.get(flag_fact(case.flag_name or ""))
    passing = []
    for name, topic in topics().items():
        fact = topic_fact(name)
        if topic.group == "general" or fact in aliases:
            continue
        if _mentions(topic, told):
            passing.append(fact)
        if fact in facts:
            continue
        if line := _mentions(topic, [*told, *answers]):
            facts[fact] = Fact(says=line)
        elif hidden and _mentions(topic, _affirmed(hidden.says)):
            aliases[fact] = flag_fact(case.flag_name or "")
        elif entry := _mentions(topic, _on_record(case)):
            facts[fact] = Fact(says=f"The record has it right: {entry}.")

    wish = lines["wishes"].get(f"{request.kind}/{request.obstacle}") or lines["wishes"][request.kind]
    writer = "parent" if case.who.age < ADULT else "grown child"
    return Caller(
        role=f"The {writer} of a patient named {words['name']}" if scenario.caregiver else "A patient",
        personality=case.personality,
        minimises=scenario.minimises,
        we="we" if scenario.caregiver else "I",
        opening=opening,
        wish=wish.format(**words, drug=request.drug, specialty=request.specialty),
        facts=facts,
        aliases=aliases,
        passing=tuple(passing),
    )


def _mentions(topic: Topic, lines: Iterable[str]) -> str:
    return next((line for line in lines if pattern_of(topic.words).search(plain(line))), "")


def _affirmed(text: str) -> Iterator[str]:
    """Its sentences, but for those that only rule something out."""
    return (s.written for s in sentences(text) if not s.text.startswith(("no ", "not ", "nothing ")))


def _on_record(case: Case) -> Iterator[str]:
    for chart in case.charts:
        yield from chart.conditions
        yield from (f"{drug.name}, for {drug.reason}" for drug in chart.medications)
        yield from (f"an allergy to {allergy}" for allergy in chart.allergies)


def _availability(case: Case, request: Request, window: Window) -> Fact:
    lines, day = packaged_yaml(__package__, "caller.yaml"), spoken_day(window.day) if window.day else ""
    words = {"We": "We" if case.scenario.caregiver else "I", "day": day, "time": lines["times"][window.part]}
    if request.obstacle == "no_slot":
        return Fact(says=lines["only_day"].format(**words), keep=(day,))
    says = lines["one_day" if day else "any_day"].format(**words, mode=lines["modes"][case.preference])
    mode = {"in_person": "person", "telehealth": "video"}.get(window.mode or "", "")
    keep = filter(None, (day, window.part, mode, "today" if window.any_time_on else ""))
    return Fact(says=f"{says} {lines['or_today']}" if window.any_time_on else says, keep=tuple(keep))


def story_of(case: Case, words: dict[str, str], opening: str, caller: Caller) -> str:
    """All that the writer knows, for those who judge the conversation afterwards."""
    asked = [*map(topic_fact, case.scenario.answers), *map(flag_fact, case.scenario.asked_flags)]
    writer = caller.role if case.scenario.caregiver else words["name"]
    signs = {flag_fact(name): flag.sign for name, flag in case.scenario.asked_flags.items()}
    subjects = {topic_fact(name): topic.means for name, topic in topics().items()} | signs
    return " ".join(
        [
            f'{words["name"]} is {words["age"]}. {writer} writes: "{opening}"',
            f'Asked for more: "{caller.facts["ask_more"].says}"',
            *(f'Only if asked about {subjects[name]}: "{caller.facts[name].says}"' for name in asked),
        ]
    )
