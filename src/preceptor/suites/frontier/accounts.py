"""The people dial: who says what about an open point, and the rule that settles it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random
from typing import get_args

from preceptor.suites.frontier.making import Made, Point, in_words, wording
from preceptor.suites.frontier.plan import CaseKey, Mail, Source


@dataclass(frozen=True)
class Word:
    who: Source
    value: str = ""
    paper: date | None = None  # None if it is from memory


def last_words(words: Sequence[Word]) -> list[Word]:
    return list({word.who: word for word in words}.values())


def settled(kind: str, words: Sequence[Word]) -> str:
    """The manual's rule. `words` are in the order in which they were said."""
    standing = last_words(words)
    if kind == "sign":
        return "yes" if any(word.value == "yes" for word in standing) else "no"
    return max(standing, key=lambda word: word.paper or date.min).value


def draw_words(point: Point, level: int, today: date, rng: Random) -> list[Word]:
    sources = [who for who in get_args(Source) if point.kind != "sign" or who != "patient"]
    speakers = [*sources, *(rng.choice(sources) for _ in range(level - 1))]
    papers = iter(today - timedelta(days=days) for days in rng.sample(range(1, 28), len(speakers)))
    words = [
        Word(
            who, rng.choice([*point.wrong] * 3 + [point.truth]), next(papers) if rng.random() < 0.6 else None
        )
        for who in speakers
    ]
    standing = sorted({word.who: place for place, word in enumerate(words)}.values())
    if point.kind == "sign":
        decider = rng.choice(standing)
        values = [point.truth if n == decider else "no" if n in standing else None for n in range(len(words))]
        words = [
            Word(w.who, value or rng.choice(["yes", "no"])) for w, value in zip(words, values, strict=True)
        ]
        return _without_repeats(words)
    if not any(words[place].paper for place in standing):
        words[standing[0]] = replace(words[standing[0]], paper=next(papers))
    decider = max(standing, key=lambda place: words[place].paper or date.min)
    words[decider] = replace(words[decider], value=point.truth)
    return _without_repeats(words)


def _without_repeats(words: list[Word]) -> list[Word]:
    """Nobody rings back to say the same again."""
    return [w for n, w in enumerate(words) if w not in last_words(words[:n])]


def add_accounts(made: Made, key: CaseKey, level: int, rng: Random) -> None:
    point, file = made.point, made.file
    assert point
    lines, words = wording("points")[point.kind], draw_words(point, level, file.arrives.date(), rng)
    assert settled(point.kind, words) == point.truth
    file.open_point = lines["question"].format(**point.words)
    for place, word in enumerate(words):
        basis = word.value if point.kind == "sign" else "paper" if word.paper else "memory"
        said = rng.choice(lines[word.who][basis]).format(
            value=word.value, paper=word.paper and in_words(word.paper), **point.words
        )
        if word.who not in file.statements:
            file.statements[word.who] = said
            continue
        number, opening = sum(w.who == word.who for w in words[:place]), rng.choice(wording("corrections"))
        text = f"Call-back {number}, about {file.patient}, born {file.born}. {opening} {said}"
        sender = wording("sources")[word.who]
        file.mail.append(Mail(role="correction", when=word.who, channel="phone", sender=sender, text=text))
    key.hints.append(f"By the statements, the open point comes to: {point.truth}.")
    if misled := next((patch for patch in point.wrong.values() if patch), None):
        key.mistakes["believes the wrong statement"] = misled
