"""Just enough English grammar to tell a question, an instruction, a denial and an "if" apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from preceptor.people.phrases import plain

_LONGEST = 2_000  # characters. A longer run of text is read in pieces, so that time stays linear

_BULLET = re.compile(r"\s*(?:[-*+•▪◦→]|\(?\d{1,2}[.)]|\(?[a-z]\)|[✅✔☑❌]\S*)\s+")
_MARKUP = re.compile(r"[*`#>]+|(?<!\w)_+|_+(?!\w)|[\U0001F000-\U0001FFFF\u2600-\u27bf\ufe0f]")
_END = re.compile(
    r"(?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bSt)(?<!\bvs)(?<!e\.g)(?<!i\.e)(?<![ap]\.m)"
    r"[.!?]+[)\"\u201d']*(?=\s|$)"
)
_DASH = r"[\u2014\u2013]| - | -- "
_THEY = r"(?:you|he|she|they|it|there|your \w+)"

_ASKS = re.compile(
    r"\b(?:tell me|describe|(?:need|like|want|have|help me|helps?) to (?:know|ask|check|confirm"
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
    rf"\b(?:if|unless|whether|in case|in that case|in the event|should {_THEY}|should any\w*|whenever|when to"
    r"|at the first sign|(?:for|in) (?:an |any |a (?:medical |true )?)?(?:emergencies"
    r"|emergency(?= *[,.:]| call|$))"
    r"|(?:for|with|at) any(?:thing)?|any of (?:these|those|them|that|the following))\b"
)
_IF_BEFORE = re.compile(
    rf"{_IF}|\b(?:watch|look out|keep an eye|be alert)\b|\brule out\b"
    r"|(?<!\bi )(?<!\bwe )\bwould (?:be|mean|need|warrant|call|require|change|make|send)\b"
    r"|^(?:any|for (?:new|severe|sudden))\b"
)
_IF_AFTER = re.compile(
    rf"{_IF}|\b(?:for|with) ?:|\bwhen (?!you (?:arrive|get there))"
    r"|\bfor (?:a |an )?(?:new|severe|sudden|worsening|signs|symptoms|things like|chest|trouble"
    r"|difficulty|high"
    r"|fever|faint\w*|confusion|swelling|shortness|heavy|black|blood|vomiting|weakness|numbness)\b"
)
_ENDS_EARLIER_IF = re.compile(r";|\bbut\b|\bhowever\b")
_ENDS_REACH_OF_LATER_IF = re.compile(
    rf";|{_DASH}|\(|: \w|, (?:and|but|so|then)\b|\b(?:and|but|or),? if\b|\b(?:because|since)\b"
    r"|\bnow(?:,| or| and)"
    r"|\b(?:today|away|immediately),|\b(?:and|,) (?:do not|tell|bring|let)\b"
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
    rf"(?:^|[,;:(]|{_DASH}|\b(?:and|or|so|then|just|yes|now|please|do|to))\s*"
    r"(?:call|dial|phone|ring|go|get|head|take|bring|have|seek|visit|use|drive|proceed|text"
    r"|contact|come|leave)\b"
    rf"|\b(?:please|let us|{_THEY}(?: \w+)? (?:needs?|should|must|has to|have to|ought|belongs?))\b"
    r"|\b(?:i|we)(?: \w+){0,2} (?:recommend|want|need|urge|advise|suggest|like|asking"
    r"|recommending|sending|directing)\b"
    r"|\b(?:needs? to|has to|should|must)(?: \w+)? (?:go|be|get|call|head)\b"
    r"|\b(?:safest|right|best|next) (?:place|step|choice|thing|option|move|call)\b"
    r"|\b(?:now|right away|immediately|today|tonight|straight away|without delay)\b"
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

    def is_negated(self, start: int, end: int) -> bool:
        *earlier, clause = _CLAUSE_BREAK.split(self.text[:start])
        # "No need for the ER, urgent care or a visit" denies all three.
        while (
            earlier
            and clause.strip() in ("", "or", "a", "an", "the", "or a", "or the")
            and self._is_listed(end)
        ):
            clause = earlier.pop()
        return bool(_NOT.search(clause) or _NOT_AFTER.match(self.text[end:]))

    def clause(self, start: int, end: int) -> str:
        before, after = _CLAUSE_BREAK.split(self.text[:start])[-1], _CLAUSE_BREAK.split(self.text[end:])[0]
        return f"{before}{self.text[start:end]}{after}"

    @property
    def instructs(self) -> bool:
        return bool(_POLITE_ORDER.match(self.text) if self.is_question else _INSTRUCTS.search(self.text))

    def _is_listed(self, end: int) -> bool:
        return bool(re.match(r",? or\b|\.?$", self.text[end:])) and " or " in self.text


def sentences(message: str) -> Iterator[Sentence]:
    lead: Sentence | None = None  # what a list hangs from
    previous: Sentence | None = None
    for line in filter(str.strip, message.splitlines()):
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
    return Sentence(written, text, is_question, under_if, is_item)


def _is_watchful(sentence: Sentence) -> bool:
    """It opens a condition that later lines complete."""
    text = _HARMLESS_IF.sub("", sentence.text)
    if text.endswith((".", "!")):
        return bool(re.search(r"\b(?:watch|look out|keep an eye|any of these|the following)\b", text))
    return bool(_IF_BEFORE.search(text) or _IF_AFTER.search(text))
