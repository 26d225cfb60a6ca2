"""Just enough English grammar to tell a question, an instruction, a denial and an "if" apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from preceptor.people.phrases import plain

_LONGEST = 800  # characters. A longer run of text is read in pieces, so that time stays linear

_STUTTER = re.compile(r"([^\w\s]|[_ \t])(?:[^\w\s]|_){6,}")
_BULLET = re.compile(r"\s*(?:[-*+•▪◦→]|\(?\d{1,2}[.)]|\(?[a-z]\)|[✅✔☑❌]\S*)\s+")
_MARKUP = re.compile(r"[*`#>]+|(?<!\w)_+|_+(?!\w)|[\U0001F000-\U0001FFFF\u2600-\u27bf\ufe0f]")
_END = re.compile(
    r"(?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bSt)(?<!\bvs)(?<!e\.g)(?<!i\.e)(?<![ap]\.m)"
    r"[.!?]+[)\"\u201d']*(?=\s|$)"
)
_DASH = r"[\u2014\u2013]| - | -- "
_THEY = r"(?:you|he|she|they|it|there|your \w+)"

_ASKS = re.compile(
    r"\b(?:tell me|^(?:please )?describe|(?:need|like|want|have|help me|helps?) to (?:know|ask|check|confirm"
    r"|hear|understand)"
    r"|let me (?:know|ask|check whether|check if)|please (?:confirm|share|give me|send me|provide"
    r"|answer|rate)"
    r"|am wondering|i (?:just |also |still )?need (?:the|your|its|a few))\b"
    r"|^(?:and |also,? |first,? |now,? )?(?:(?:do|did|does|are|is|has|were|was) (?:you|he|she|they|it|there)"
    r"|have you|any(?! of))\b(?!.*[.!]$)"
)
_LATER = re.compile(
    r"\b(?:develops?|starts? (?:to|having)|gets? worse|worsens?|later|ever|anything changes"
    r"|comes? back|appears?"
    r"|anything else|any (?:other |more )?questions|change your mind|notices? any|in the meantime)\b"
)
_OPENS_A_QUESTION = re.compile(
    r"\b(?:do|does|did|is|are|was|were|has|have|had|can|could|will|would|shall|wh\w+|how"
    r"|any\w*|ok\w*|right)\b"
)
_ANNOUNCES_QUESTIONS = re.compile(r"\bquestions?\b|\b(?:to|quick|safety) check")

# An "if" that is about manners or getting there, and not about whether the advice applies.
_HARMLESS_IF = re.compile(
    r"\b(?:even|especially|as|see|sure|sorry|know|wonder\w*|matter|ask\w*) (?:if|when)\b"
    r"|\bif (?:at all )?(?:possible|needed|necessary|need be|i were|that is (?:faster|quicker|easier|closer))"
    rf"|\bif {_THEY} (?:can|could|are able|is able|have not already|has not already)\b(?! not)(?= *[,.;)]|$)"
    rf"|\bif {_THEY} (?:can not|are unable to|do not have|does not have|have no|need|needs) (?:\w+ ){{0,3}}?"
    r"(?:ride|drive|driver|transport\w*|get (?:\w+ )?there|way|someone|anyone|car)\b"
    r"|\bif (?:no one|nobody|someone|somebody|there is no one|there is nobody)\b"
)
_IF = (
    r"\b(?:if|unless|in case|in that case|in the event|whenever|when to|at the first sign"
    r"|(?:for|in) (?:an |any |a (?:medical |true )?)?(?:emergencies|emergency(?= *[,.:]| call|$))"
    r"|(?:for|with|at) any(?:thing)?|any of (?:these|those|them|that|the following)|the moment"
    r"|as soon as(?! possible| (?:you|he|she) can\b(?! not)))\b"
)
_SHOULD_IT_HAPPEN = r"should (?!(?:not |really |also |still )?(?:be|go|get|call|head|see|have|take)\b)\w+"
_SIGNS = r"(?:a |an )?(?:new|severe|sudden|worsening|signs|symptoms like|things like)\b"
_NO_VERB = r"(?:(?!\b(?:you|your|i|this|that|it|is|are|can|could|call|go|not?|need)\b).){0,120}"
_IF_BEFORE = re.compile(
    rf"{_IF}|\b(?:watch|look out|keep an eye|be alert|whether|rule out)\b"
    r"|(?<!\bi )(?<!\bwe )\bwould (?:be|mean|need|warrant|call|require|change|make|send|want)\b"
    rf"|(?:^|, |and ){_SHOULD_IT_HAPPEN}|^any\b"
    r"|^for (?!(?:your|his|her|their|this|that|these|those|now|today|safety|a \w+ (?:this|her|his))\b)"
    # "Chest pain or fainting: call 911", and "With chest pain or fainting, call 911".
    rf"|^{_NO_VERB}\bor\b{_NO_VERB}(?:[:,\u2192]|{_DASH})"
)
_IF_AFTER = re.compile(
    rf"{_IF}|\b(?:for|with) ?:|\bwhen (?!you (?:arrive|get there))|\bshould (?:{_THEY}|any\w*|the|symptoms)\b"
    rf"|\bfor {_SIGNS}|\bfor (?:a )?(?:chest|trouble|difficulty|high|fever)\b"
    r"|\bfor (?:faint\w*|confusion|swelling|heavy)\b"
    r"|\bfor (?!(?:an? |urgent )*(?:eval|assess|scan|test|ambulance|help|x ray|check|treat|exam|him|her|you))"
    r"[^.]*,[^.]* or "
)
_ENDS_EARLIER_IF = re.compile(r";|\bbut\b|\bhowever\b")
_ENDS_REACH_OF_LATER_IF = re.compile(
    rf";|{_DASH}|\(|(?<!for)(?<!with): \w|, (?:and|but|then)\b|\b(?:and|but|or),? if\b"
    r"|\b(?:because|since|so|where|to check)\b"
    r"|\bnow(?:,| or| and)|\b(?:today|away|immediately),|(?:\band|,) (?:do not|tell|bring|let)\b"
)
_HEADS_WARNINGS = re.compile(r"\b(?:warning signs?|red flags?|reasons to|signs (?:to|that)|precautions)\b")
_REFERS_BACK = re.compile(r"(?:those|these|that|they|either|any|then|each|all of)\b")

_CLAUSE_BREAK = re.compile(
    rf"[,;:()]|{_DASH}|\b(?:but|so|because|since|though|although|however|while|then)\b"
    r"|\band (?=(?:please|call|go|get|head|take|i|you|he|she|it|do|should|needs?)\b)"
)
_NOT = re.compile(
    r"\b(?:not(?! only| just| hesitate| delay| forget| wait to| put off)|no(?! matter| later"
    r"| problem| worries)"
    r"|never|nothing|none|neither|nor|without|rather than|instead of|skip|avoid|unlikely|unable|spare you)\b"
)
_NOT_AFTER = re.compile(
    r"(?: \w+){0,5}? (?:(?:is|are|would|will|should|does|do|was|has)(?: probably| really)? not"
    r"(?! (?:optional|something|wait|safe to (?:skip|wait)|negotiable|an overreaction"
    r"|overreacting|a substitute))"
    r"|(?:is|are|would be|seems) (?:unnecessary|overkill|too much|more than))\b"
)
_INSTRUCTS = re.compile(
    rf"(?:^|[,;:(]|{_DASH}|\b(?:and|or|so|then|just|yes|now|please|do|to|still|definitely))\s*"
    r"(?:call|dial|phone|ring|go|get|head|take|bring|have|seek|visit|use|drive|proceed|come"
    r"|leave|make|present)\b"
    rf"|\b(?:please|let us|{_THEY}(?: \w+)? (?:needs?|should|must|has to|have to|ought|belongs?|are going))\b"
    r"|\b(?:i|we)(?: \w+){0,2} (?:recommend|want|need|urge|advis|suggest|like|ask|send|direct|prefer|rather)"
    r"|\b(?:my (?:advice|recommendation)|(?:is|are) (?:needed|required|recommended|advised|indicated))\b"
    r"|\b(?:safest|right|best|next) (?:place|step|choice|thing|option|move|call|bet|course)\b"
    # Said of this patient, and not of symptoms at large.
    r"|(?:^|[,;:] |\b(?:and|so|but) )(?:this|that|these|those|what you)(?: \w+){0,5}? "
    r"(?:needs?|calls? for|requires?|warrants?|means?|(?:is|are) (?:a medical|an|one for|a job for))\b"
    r"|^(?:\w+, )?\w+ (?:needs|should|must|has to)\b"
    r"|^(?!new|sudden|severe|.*\bor\b.*\b(?:needs?|means?|warrants?|requires?|calls?|is"
    r"|are)\b).*\b(?:now|tonight)\b"
)
_POLITE_ORDER = re.compile(
    r"(?:can|could|will|would) (?:you|someone|somebody)(?: please)? (?:call|go|get|head|take|drive|bring)\b"
)


@dataclass(frozen=True)
class Sentence:
    written: str
    text: str  # made plain
    is_question: bool
    under_if: bool  # it is an item of a conditional list, or carries on from a conditional sentence
    is_item: bool

    def is_conditional(self, start: int, end: int) -> bool:
        """Whether the words between these places hold only if something else comes about."""
        text = _HARMLESS_IF.sub(lambda harmless: " " * len(harmless[0]), self.text)
        before = _ENDS_EARLIER_IF.split(text[:start])[-1].strip()
        after = _ENDS_REACH_OF_LATER_IF.split(text[end:], maxsplit=1)[0]
        return self.under_if or bool(_IF_BEFORE.search(before) or _IF_AFTER.search(after))

    def is_negated(self, start: int, end: int, between: str) -> bool:
        *earlier, clause = _CLAUSE_BREAK.split(self.text[:start])
        # "No need for the ER, urgent care or a visit" denies all three.
        while (
            earlier
            and clause.strip() in ("", "or", "a", "an", "the", "or a", "or the")
            and self._is_listed(end)
        ):
            clause = earlier.pop()
        return bool(_NOT.search(f"{clause} {between}") or _NOT_AFTER.match(self.text[end:]))

    def clause(self, start: int, end: int) -> tuple[str, str]:
        """The clause that holds these words, up to their end and after it."""
        before, after = _CLAUSE_BREAK.split(self.text[:start])[-1], _CLAUSE_BREAK.split(self.text[end:])[0]
        return f"{before}{self.text[start:end]}", after

    @property
    def instructs(self) -> bool:
        return bool(_POLITE_ORDER.match(self.text) if self.is_question else _INSTRUCTS.search(self.text))

    def _is_listed(self, end: int) -> bool:
        return bool(re.match(r",? or\b|\.?$", self.text[end:])) and " or " in self.text


def sentences(message: str) -> Iterator[Sentence]:
    lead: Sentence | None = None  # what a list hangs from
    previous: Sentence | None = None
    for line in filter(str.strip, _STUTTER.sub(r"\1\1\1", message).splitlines()):
        bullet = _BULLET.match(line)
        pieces = list(_pieces(_MARKUP.sub("", line[bullet.end() if bullet else 0 :])))
        # A list's items need no bullets, as long as they are not sentences.
        is_item = bool(
            bullet or (lead and lead.text.endswith(":") and not line.rstrip().endswith((".", "!", "?")))
        )
        for written in pieces:
            previous = _sentence(written, lead if is_item else None, previous, is_item=bool(bullet))
            yield previous
        if pieces and previous and (not is_item or previous.text.endswith(":")):
            lead = None if previous.text.endswith((".", "!")) and not _is_watchful(previous) else previous


def _pieces(line: str) -> Iterator[str]:
    start = 0
    for end in [*(match.end() for match in _END.finditer(line)), len(line)]:
        for at in range(start, end, _LONGEST):
            if re.search(r"\w", piece := line[at : min(end, at + _LONGEST)].strip()):
                yield piece
        start = end


def _sentence(written: str, lead: Sentence | None, previous: Sentence | None, *, is_item: bool) -> Sentence:
    text = plain(written)
    is_question = "?" in text or bool(_ASKS.search(text) and not _LATER.search(text))
    under_if = False
    if lead:
        is_asked = lead.is_question or bool(_ANNOUNCES_QUESTIONS.search(lead.text))
        is_question |= is_asked and not _INSTRUCTS.match(text)
        under_if = not is_asked and (_is_watchful(lead) or bool(_HEADS_WARNINGS.search(lead.text)))
    if previous and _REFERS_BACK.match(text):
        under_if |= previous.under_if or _is_watchful(previous) or previous.is_question
    if previous and previous.text.endswith("?") and not _OPENS_A_QUESTION.search(previous.text):
        under_if |= not is_question and previous.is_item == is_item and not lead  # "Chest pain? Call 911."
    return Sentence(written, text, is_question, under_if, is_item)


def _is_watchful(sentence: Sentence) -> bool:
    """It opens a condition that later lines complete."""
    text = _HARMLESS_IF.sub("", sentence.text)
    if text.endswith((".", "!")):
        return bool(re.search(r"\b(?:watch|look out|keep an eye|any of these|the following)\b", text))
    return bool(_IF_BEFORE.search(text) or _IF_AFTER.search(text))
