"""The scripted listener."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from preceptor.core.events import Act
from preceptor.people.cues import Cue, Heard, YesNo
from preceptor.people.phrases import pattern_of
from preceptor.people.sentences import Sentence, sentences

_GAP, _WIDE_GAP = 4, 7
_HITS = 3  # of one cue in one sentence
_YES = re.compile(r"(?:yes|yeah|yep|correct|that is right|absolutely|definitely)\b(?! not)")
_NO = re.compile(r"(?:no|nope|(?:absolutely|definitely) not)(?= *[,.!;:\u2014\u2013-]|$)")


def match(message: str, cues: Sequence[Cue], yes_no: YesNo | None = None) -> Heard:
    acts: list[Act] = []
    unplaced: list[Sentence] = []
    for place, sentence in enumerate(read := list(sentences(message))):
        found = list(_acts_in(sentence, cues))
        if sentence.is_question and not found:
            found = [cue.name for cue in cues if cue.hints and pattern_of(cue.hints).search(sentence.text)]
        if yes_no and place == 0:
            found += [act for act, word in zip(yes_no, (_YES, _NO), strict=True) if word.match(sentence.text)]
        acts += [Act(name=name, quote=sentence.written) for name in dict.fromkeys(found)]
        leads_a_list = place + 1 < len(read) and read[place + 1].is_item and not sentence.is_item
        is_asked = sentence.is_question and ("?" in sentence.text or sentence.is_item)
        if is_asked and not (found or leads_a_list or sentence.text.endswith(":")):
            unplaced.append(sentence)
    return Heard(tuple(acts), tuple(sentence.written for sentence in unplaced))


def _acts_in(sentence: Sentence, cues: Sequence[Cue]) -> Iterator[str]:
    """In the order in which they were said."""
    hits = [
        (hit.span(), cue, name)
        for cue in cues
        if cue.mood != "question" or sentence.is_question
        for hit in islice(
            pattern_of(cue.words, _WIDE_GAP if cue.wins else _GAP).finditer(sentence.text), _HITS
        )
        if (name := _meaning(cue, sentence, hit))
    ]
    won = [span for span, cue, _ in hits if cue.wins]
    for (start, end), cue, name in sorted(hits, key=lambda hit: hit[0]):
        if cue.wins or not any(start < until and since < end for since, until in won):
            yield name


def _meaning(cue: Cue, sentence: Sentence, hit: re.Match[str]) -> str:
    start, end = hit.span()
    so_far, rest = sentence.clause(start, end)
    if pattern_of(cue.unless).search(so_far + rest) or pattern_of(cue.not_after).search(so_far):
        return ""
    if cue.mood in ("question", "any"):
        return cue.name
    if (sentence.is_question and "?" in sentence.text and not sentence.instructs) or sentence.is_conditional(
        start, end
    ):
        return ""
    if sentence.is_negated(start, end, "".join(filter(None, hit.groups()))):
        return cue.denied
    return cue.name if cue.mood == "statement" or sentence.instructs else cue.vague
