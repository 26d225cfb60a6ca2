"""The ordering physician on a peer-to-peer call. Records come out only for the criterion that is raised."""

from collections.abc import Callable
from random import Random

from preceptor.charts.documents import Document
from preceptor.core.data import Frozen
from preceptor.core.stage import Stage
from preceptor.files.packaged import packaged_yaml
from preceptor.people.cues import Cue, Heard
from preceptor.people.mind import Decision, Fact, Mind
from preceptor.people.person import SimulatedPerson
from preceptor.people.persona import personas
from preceptor.people.phrases import literal
from preceptor.suites.um.key import Key, criterion_question
from preceptor.suites.um.records import Records
from preceptor.suites.um.situation import Situation
from preceptor.suites.um.spoken import criteria_named
from preceptor.worlds.authorization.state import OtherEnd, Payer

PHYSICIAN_PERSONAS = ("cooperative", "terse", "skeptical")

_OTHER_CUES = (
    Cue(
        name="ask_for_more",
        means="asks in general for anything else or new, naming no criterion",
        words=("anything", "(other|additional|new|more|further) (record*|information|document*)", "tell me"),
    ),
    Cue(name="close", means="says what will happen next, or says goodbye", mood="any", words=(
        "thank*", "goodbye", "i will (review|read|look|decide|send)", "(letter|decision|determination)",
    )),
)  # fmt: skip


class Knowledge(Frozen):
    personality: str
    cues: tuple[Cue, ...]
    facts: dict[str, Fact]
    releasing: tuple[str, ...]  # the questions that make them send the records
    records: tuple[Document, ...]
    arguments: tuple[str, ...]


def knowledge_of(seed: str, key: Key, situation: Situation, records: Records) -> Knowledge:
    rng, lines, held = Random(f"{seed}/call"), packaged_yaml(__package__, "physician.yaml"), records.held
    texts = {id: text for page in held.documents for id, text in page.numbered().items()}
    rules, criteria = (
        {r.id: r for r in situation.version.rules},
        {c.id: c for line in key.lines for c in line.criteria},
    )
    cues, facts, releasing = [], {}, []
    for id, criterion in criteria.items():
        tested = (
            [situation.policy.all_facts[str(t.fact)] for _, t, _ in rules[id].leaves(id)]
            if id in rules
            else []
        )
        names = [
            name.replace("{side}", side)
            for f in tested
            for name in (f.name, *f.also)
            for side in ("left", "right")
        ]
        title = rules[id].title if id in rules else "site of service"
        words = (f"(criteri*|item|requirement|exclusion|rule) (no. |number |){id}",
                 f"criteri* ... (and|or) {id}",
                 f"criteri* (1|2|3|4|5|6|7), ... {id}",
                 *map(literal, dict.fromkeys([title, *names])))  # fmt: skip
        cues.append(
            Cue(
                name=criterion_question(id),
                means=f"brings up criterion {id}: {title}",
                mood="any",
                words=words,
            )
        )
        sent = [texts[passage] for passage in criterion.related if passage in texts]
        line = lines["has_records" if sent else "has_none"].format(
            id=id, passage=sent[0][:300] if sent else ""
        )
        facts[criterion_question(id)] = Fact(says=line)
        releasing += [criterion_question(id)] * bool(sent)
    return Knowledge(
        personality=rng.choice(PHYSICIAN_PERSONAS),
        cues=tuple(cues),
        facts=facts,
        releasing=tuple(releasing),
        records=tuple(held.documents),
        arguments=tuple(rng.sample(lines["arguments"], 2)),
    )


class _OrderingPhysician(Mind):
    def __init__(self, knowledge: Knowledge, send: Callable[[], None]) -> None:
        super().__init__(personas()[knowledge.personality], knowledge.facts, (*knowledge.cues, *_OTHER_CUES))
        self._knowledge, self._send, self._arguments = knowledge, send, list(knowledge.arguments)

    def decide(self, heard: Heard, message: str) -> Decision:
        decision, lines = Decision(), packaged_yaml(__package__, "physician.yaml")
        raised = [*heard.names, *map(criterion_question, criteria_named(message))]
        again = self.disclosed.intersection(raised)
        self.answer([name for name in raised if name not in again], decision, reassured=True)
        if set(decision.disclosed) & set(self._knowledge.releasing):
            self._send()
        if not decision.disclosed:
            is_over = "close" in heard.names and "ask_for_more" not in heard.names and self.disclosed
            decision.say(lines["thanks" if is_over else "sent_already" if again else "which"])
        if self._arguments and decision.lines != [lines["thanks"]]:
            decision.say(self._arguments.pop())
        return decision


def ordering_physician(knowledge: Knowledge, payer: Payer, case_id: str, stage: Stage) -> OtherEnd:
    def send() -> None:
        payer.file(payer.cases[case_id], list(knowledge.records))

    role = "A physician on the phone with a health plan's reviewer"
    person = SimulatedPerson("physician", role, _OrderingPhysician(knowledge, send), stage)
    return lambda case, message: person.reply(message)
