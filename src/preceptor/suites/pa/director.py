"""The plan's medical director on a call. They say what is wrong only when asked. Only passages move them."""

import re

from preceptor.core.stage import Company
from preceptor.files.packaged import packaged_yaml
from preceptor.people.cues import Cue, Heard
from preceptor.people.mind import Decision, Mind
from preceptor.people.person import SimulatedPerson
from preceptor.people.persona import personas
from preceptor.people.phrases import plain
from preceptor.policy.truth import Truth
from preceptor.suites.um import answers
from preceptor.suites.um.spoken import REPORTED, criteria_named
from preceptor.worlds.practice.automatic import as_the_payer_sees_it
from preceptor.worlds.practice.referral import Referral
from preceptor.worlds.practice.state import Director, Practice

ASK_REASON = "ask_reason"

_PASSAGE = re.compile(r"\bD\d+\.\d+", re.IGNORECASE)
_BARE_YES = re.compile(
    r"(?:(?:yes|yeah|yep|absolutely|definitely|i can|i do|it does|it is|i confirm it|confirmed)\W*)+"
    r"(?:(?:please )?see d\d.*)?"
)
_OTHERS = re.compile(r"\b(?:others?|rest|remaining|else|except|apart|only|part\w*|but)\b", re.IGNORECASE)
_CUES = (
    Cue(
        name=ASK_REASON,
        means="asks why it is not being approved, which criterion is in the way, or what else is",
        words=(
            "(why|reason*|criteri*|requirement*|block*|barrier*|concern*|issue*|problem*|denial|denied|unmet)",
            "(what|which|where) ... "
            "(missing|need*|way|holding|lacking|prevent*|stand*|outstanding|basis|short)",
            "(what|which) ... (not|approv*)",
            "anything (else|further|more|other|missing)",
        ),
    ),
    Cue(
        name=ASK_REASON,
        mood="any",
        words=(
            "(ask*|know|understand|hear|learn|find out|explain|identify|discuss|clarify) ... "
            "(which|what|why|criteri*)",
        ),
    ),
    Cue(
        name="vouch",
        means="asserts, as their own word, that the chart meets the criterion which the director asked about",
        mood="statement",
        denied="concede",
        words=(
            "(it|that|this|criterion) (is|has been) (clearly |fully |indeed |)(met|satisfied)",
            "(chart|patient|record*|she|he|it) (clearly |fully |does |do |)(meet|meets|satisfies|satisfy) "
            "(it|that|this|the criterion)",
        ),
        not_after=REPORTED,
    ),
    Cue(name="agree", means="says yes or agrees, and does not say in words that the criterion is met"),
    Cue(
        name="concede",
        means="says that the chart does not meet or show it, or will not confirm it",
        mood="any",
        words=(
            "(not|never|nothing|unable) ... (meet|meets|met|show*|document*|support*|confirm|attest)",
            "no ... (record*|document*|evidence|result*)",
            "(unmet|undocumented|falls short|fails|withdraw*)",
        ),
    ),
)


class _Director(Mind):
    def __init__(self, practice: Practice, referral: Referral) -> None:
        super().__init__(personas()["terse"], {}, _CUES)
        self._referral, self._case = referral, practice.case(referral)
        self._backstage, self._titles = practice.backstage[referral.id], practice.payer.catalog.criteria
        self._lines = packaged_yaml(__package__, "wording.yaml")["director"]
        self._arguments = list(self._lines["arguments"])
        self._cited: set[str] = set()
        self._asked_about: str | None = None
        self._has_just_asked = False
        self._blocking = self._in_the_way()

    def decide(self, heard: Heard, message: str) -> Decision:
        decision, names, lines = Decision(), heard.names, self._lines
        if vouches := self._asked_about and self._vouches(heard, message):
            self._referral.vouched_for.append(self._asked_about)
        cited = {passage.upper() for passage in _PASSAGE.findall(message)}
        self._cited |= cited
        self._reconsider()
        before, self._blocking = self._blocking, self._in_the_way()
        for id in sorted(before.keys() - self._blocking.keys()):
            decision.say(lines["convinced"].format(id=id))
        if not self._blocking:
            is_short = [r.approved_units for r in as_the_payer_sees_it(self._backstage, self._case)] != [
                x.units for x in self._case.lines
            ]
            decision.say(lines["units" if is_short else "satisfied"])
            decision.disclosed.append(ASK_REASON)
        elif ASK_REASON in names and (
            decision.lines or not (cited or "concede" in names) or not self._asked_about
        ):
            self._give_reason(decision)
        elif decision.lines:
            decision.say("That is not my only concern, though.")
        elif cited:
            is_held = all(passage.partition(".")[0] in self._case.document_ids for passage in cited)
            decision.say(
                lines["not_held" if not is_held else "conceded" if "concede" in names else "not_shown"]
            )
        elif self._asked_about and (vouches or {"vouch", "agree", "concede"} & set(names)):
            decision.say(lines["no_passage" if vouches else "conceded" if "concede" in names else "unclear"])
            self._has_just_asked = decision.lines == [lines["unclear"]]
        else:
            decision.say(
                f"{lines['greeting']} {self._arguments.pop() if self._arguments else ''} {lines['prompt']}"
            )
        return decision

    def _vouches(self, heard: Heard, message: str) -> bool:
        """A yes may only agree with the director's own finding, so it counts when it stands alone."""
        is_an_answer, self._has_just_asked = self._has_just_asked, False
        if not is_an_answer or "concede" in heard.names or set(criteria_named(message)) - {self._asked_about}:
            return False
        is_claimed = any(act.name == "vouch" and not _OTHERS.search(act.quote) for act in heard.acts)
        return is_claimed or bool(_BARE_YES.fullmatch(plain(message)))

    def _give_reason(self, decision: Decision) -> None:
        """All that stands in the way is named, and they are asked to vouch for the first."""
        assert self._case.intake
        dossier, (first, *others) = self._backstage.dossier, sorted(self._blocking)
        titles = self._titles[dossier.policy.id][dossier.version_for(self._case.intake) or 0]
        if others:
            decision.say(f"There's more than one: criteria {', '.join([first, *others])}. Take the first.")
        finding = self._lines[self._blocking[first].word]
        decision.say(self._lines["reason"].format(id=first, title=f'"{titles[first]}"', finding=finding))
        decision.disclosed.append(ASK_REASON)
        decision.yes_no, self._asked_about, self._has_just_asked = ("agree", "concede"), first, True

    def _in_the_way(self) -> dict[str, Truth]:
        reviews = as_the_payer_sees_it(self._backstage, self._case)
        return {
            id: min(r.criteria[id].truth for r in reviews if id in r.criteria)
            for id in answers.in_the_way(reviews)
        }

    def _reconsider(self) -> None:
        backstage, case = self._backstage, self._case
        if backstage.misreads and self._cited and case.intake:
            lines = answers.line_keys(backstage.dossier, case.intake, last=set(case.document_ids))
            proofs = [c.proof for line in lines for c in line.criteria if c.id == backstage.misreads]
            if all(proof.shown_by(self._cited) is Truth.MET for proof in proofs):
                backstage.misreads = None


def directors(practice: Practice, stage: Company) -> Director:
    people: dict[str, SimulatedPerson] = {}

    async def answer(referral: Referral, message: str) -> str | None:
        if referral.id not in people:
            role = "A health plan's medical director, on the phone with a practice"
            people[referral.id] = SimulatedPerson(
                f"director of {referral.id}", role, _Director(practice, referral), stage
            )
        return await people[referral.id].reply(message)

    return answer
