"""A jury on a whole conversation: one call for each juror and dimension, and a verdict for each criterion."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean, pstdev
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel

from preceptor.core.data import Frozen, Json
from preceptor.core.errors import Outage
from preceptor.core.grade import Assessment, Check, Verdict
from preceptor.core.messages import ReplyFormat
from preceptor.core.structured import object_schema, read_object
from preceptor.files.schema import AnyWay
from preceptor.judges.dimensions import PASS_MARK, Dimension, Finding
from preceptor.judges.panel import Judge, together
from preceptor.judges.verdict import no_ruling

Aggregation = Literal["average", "majority_vote"]

_VERDICTS: dict[Finding, Verdict] = {"met": "pass", "not_met": "fail", "not_applicable": "not_applicable"}


class _Entry(BaseModel):
    id: str
    evidence: str
    verdict: Annotated[Finding, AnyWay]


class _Ballot(BaseModel):
    criteria: list[_Entry]


class Opinion(Frozen):
    """One juror's view of one dimension."""

    score: float | None  # None if it does not apply
    explanation: str


class Tally(Frozen):
    """The jury's view of one dimension."""

    score: float | None
    passes: bool | None
    score_std: float | None = None
    pass_agreement: float | None = None  # the share of jurors on the larger side

    @classmethod
    def of(cls, opinions: Iterable[Opinion], aggregation: Aggregation) -> Self:
        if not (scores := [opinion.score for opinion in opinions if opinion.score is not None]):
            return cls(score=None, passes=None)
        passing = fmean(score >= PASS_MARK for score in scores)
        passes = passing > 0.5 if aggregation == "majority_vote" else fmean(scores) >= PASS_MARK
        return cls(
            score=fmean(scores),
            passes=passes,
            score_std=pstdev(scores),
            pass_agreement=max(passing, 1 - passing),
        )


class Jury(Frozen):
    prompt: str
    dimensions: dict[str, Dimension]
    aggregation: Aggregation = "average"

    async def assess(self, case: Json, judges: Sequence[Judge]) -> Assessment:
        """A juror who gives no usable verdict leaves the dimension ungraded. Nobody is dropped."""
        shown = json.dumps(case, indent=1, ensure_ascii=False)
        ballots = await together(
            self._ask(judge, name, shown) for name in self.dimensions for judge in judges
        )
        opinions: dict[str, list[Opinion]] = {}
        details: list[Check] = []
        agreeing: list[bool] = []
        for place, (name, dimension) in enumerate(self.dimensions.items()):
            own = ballots[place * len(judges) : (place + 1) * len(judges)]
            cast = [ballot for ballot in own if not isinstance(ballot, str)]
            if len(cast) < len(own):
                problem = next(ballot for ballot in own if isinstance(ballot, str))
                details.append(
                    Check(name=name, verdict="ungraded", evidence=problem, critical=dimension.critical)
                )
                continue
            opinions[name] = [_opinion(dimension, ballot) for ballot in cast]
            details += _criterion_checks(name, dimension, cast)
            agreeing += (a[id].verdict == b[id].verdict for a, b in combinations(cast, 2) for id in a)
        found = self.conclude(opinions)
        if len(opinions) < len(self.dimensions):
            return Assessment(checks=(*found.checks, *details))
        agreement = {"jury_criterion_agreement": fmean(agreeing)} if agreeing else {}
        return Assessment(
            checks=(*found.checks, *details), metrics=found.metrics | agreement, facts=found.facts
        )

    def conclude(self, opinions: Mapping[str, Sequence[Opinion]]) -> Assessment:
        """From each dimension's opinions, in the jurors' order."""
        tallies = {name: Tally.of(given, self.aggregation) for name, given in opinions.items()}
        checks = tuple(self._check(name, tally, opinions[name]) for name, tally in tallies.items())
        jurors = [dict(zip(opinions, given, strict=True)) for given in zip(*opinions.values(), strict=True)]
        aggregates = [self._aggregate(juror) for juror in jurors]
        scored = [aggregate for aggregate in aggregates if aggregate is not None]
        metrics = {"aggregate_score": fmean(scored)} if scored else {}
        for name, tally in tallies.items():
            if tally.score is not None:
                metrics |= {f"dimension:{name}": tally.score, f"dimension_pass:{name}": bool(tally.passes)}
        same_side = [
            (a.score >= PASS_MARK) == (b.score >= PASS_MARK)
            for given in opinions.values()
            for a, b in combinations(given, 2)
            if a.score is not None and b.score is not None
        ]
        metrics |= {"jury_pass_agreement": fmean(same_side)} if same_side else {}
        facts = {
            "tallies": {name: tally.model_dump() for name, tally in tallies.items()},
            "jurors": [{name: opinion.model_dump() for name, opinion in juror.items()} for juror in jurors],
            "aggregates": aggregates,
        }
        return Assessment(checks=checks, metrics=metrics, facts={"jury": facts})

    def _aggregate(self, juror: Mapping[str, Opinion]) -> float | None:
        scored = [(o.score, self.dimensions[name].weight) for name, o in juror.items() if o.score is not None]
        scores, weights = [score for score, _ in scored], [weight for _, weight in scored]
        return round(fmean(scores, weights), 12) if any(weights) else None

    def _check(self, name: str, tally: Tally, opinions: Sequence[Opinion]) -> Check:
        critical = self.dimensions[name].critical
        if tally.score is None:
            return Check(
                name=name, verdict="not_applicable", evidence="No criterion applies.", critical=critical
            )
        each = ", ".join("n/a" if o.score is None else f"{o.score:g}" for o in opinions)
        jurors = f" (jurors: {each})" if len(opinions) > 1 else ""
        worst = min((o for o in opinions if o.score is not None), key=lambda o: o.score or 0)
        evidence = f"{tally.score:.3g} of 5{jurors}. {worst.explanation}"
        return Check.that(name, bool(tally.passes), evidence, critical=critical)

    async def _ask(self, judge: Judge, name: str, case: str) -> dict[str, _Entry] | str:
        """The ballot, or why there is none."""
        dimension = self.dimensions[name]
        criteria = "\n".join(f"{id}: {criterion.text}" for id, criterion in dimension.criteria.items())
        values = {"case": case, "name": name, "about": dimension.about, "criteria": criteria}

        def read(found: Any) -> dict[str, _Entry]:
            entries = _Ballot.model_validate(found).criteria
            ballot = {entry.id.strip().lower(): entry for entry in entries}
            if ballot.keys() != dimension.criteria.keys() or len(entries) != len(ballot):
                raise ValueError("not one verdict for each criterion")
            return ballot

        entry = object_schema(
            id={"type": "string", "enum": list(dimension.criteria)},
            evidence={"type": "string"},
            verdict={"type": "string", "enum": list(get_args(Finding))},
        )
        schema = object_schema(criteria={"type": "array", "items": entry})
        # One pass, so that a placeholder inside the conversation stays text.
        prompt = re.sub(r"<<(case|name|about|criteria)>>", lambda match: values[match[1]], self.prompt)
        shared = self.prompt.find("<<case>>") + len(case)
        reply = await judge.ask(
            prompt, name, ReplyFormat(lambda reply: bool(read_object(reply, read)), schema), shared
        )
        if isinstance(reply, Outage):
            return f"The judge could not be reached. {reply}"
        return read_object(reply, read) or no_ruling(reply.text, truncated=reply.truncated)


def _opinion(dimension: Dimension, ballot: Mapping[str, _Entry]) -> Opinion:
    unmet = sorted(
        (id for id in ballot if ballot[id].verdict == "not_met"), key=lambda id: dimension.criteria[id].level
    )
    explanation = " ".join(f"Not met, {id}: {ballot[id].evidence}" for id in unmet)
    score = dimension.score({id: entry.verdict for id, entry in ballot.items()})
    return Opinion(score=score, explanation=explanation or "No criterion was unmet.")


def _criterion_checks(
    name: str, dimension: Dimension, ballots: Sequence[Mapping[str, _Entry]]
) -> Iterator[Check]:
    """They show the commonest verdict, and the unmet one in a tie. Scores come from each juror's own."""
    for id, criterion in dimension.criteria.items():
        entries = [ballot[id] for ballot in ballots]
        votes = Counter(entry.verdict for entry in entries)
        verdict = max(votes, key=lambda finding: (votes[finding], finding == "not_met"))
        each = (
            f"Juror {n}, {e.verdict.replace('_', ' ')}: {e.evidence}" for n, e in enumerate(entries, start=1)
        )
        yield Check(
            name=f"{id}: {criterion.text}",
            verdict=_VERDICTS[verdict],
            evidence="\n".join(each) if len(entries) > 1 else entries[0].evidence,
            decisive=False,
            tags=(f"level:{criterion.level}",),
            part_of=name,
        )
