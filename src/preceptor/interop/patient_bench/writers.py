"""What a model writes outside any trial: the analysis of a run, and the stories of new cases."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from preceptor.core.data import Json
from preceptor.core.errors import InputError, Outage
from preceptor.core.messages import Message, ReplyFormat
from preceptor.files.documents import read_json
from preceptor.files.packaged import packaged_yaml
from preceptor.files.text import writing
from preceptor.judges.panel import together
from preceptor.models.model import Model
from preceptor.models.request import Request

_LONGEST_EXPLANATION = 600


async def _write(model: Model, job: str, data: Any, slot: str) -> str:
    shown = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
    prompt = Message(role="user", content=f"{packaged_yaml(__package__, 'prompts.yaml')[job]}\n\n{shown}")
    reply = await model.ask(Request((prompt,)), slot, ReplyFormat(lambda reply: reply.is_whole))
    if not reply.is_whole:
        raise Outage(
            f"{model.spec.label} gave no whole reply. If it ran out of tokens, raise its max_tokens."
        )
    return reply.text.strip()


async def enriched(model: Model, stories: Sequence[str]) -> list[str]:
    return await together(_write(model, "story", story, str(n)) for n, story in enumerate(stories))


def evidence_of(experiment: Path, max_samples: int) -> Json:
    """A seeded sample of the explanations at each dimension and score, and of each failed check."""
    if not (path := experiment / "evaluations.json").is_file():
        raise InputError(f"{experiment} has not been scored. Run `preceptor patient-bench evaluate` first.")
    groups: defaultdict[str, list[str]] = defaultdict(list)
    try:
        for entry in filter(None, read_json(path)):
            results = (entry.get("evaluation") or {}).get("rubric_results", {})
            found = [
                (f"{n}, score {round(r['score'])}", r.get("explanation"))
                for n, r in results.items()
                if r["score"]
            ]
            failed = (c for c in entry.get("checks", ()) if c["verdict"] == "fail" and not c["part_of"])
            found += [
                (f"failed check {c['name']}", c["evidence"]) for c in failed if c["name"] not in results
            ]
            for group, text in found:
                groups[group].append(f"{entry['case_id']}: {str(text)[:_LONGEST_EXPLANATION]}")
    except (AttributeError, KeyError, TypeError):
        raise InputError(f"{path}: it is not a list of evaluations.") from None
    if not groups:
        raise InputError(f"{path} holds no score or failed check to analyze.")
    return {
        group: {"cases": len(texts), "sample": Random(0).sample(texts, min(max_samples, len(texts)))}
        for group, texts in sorted(groups.items())
    }


async def analyze(model: Model, evidence: dict[Path, Json], folder: Path) -> list[Path]:
    reports = await together(_write(model, "experiment", data, path.name) for path, data in evidence.items())
    written = dict(zip((path / "analysis.md" for path in evidence), reports, strict=True))
    named = [
        {
            "experiment": path.parent.name,
            "simulated_patient": path.parent.name.partition("_")[2],
            "report": text,
        }
        for path, text in written.items()
    ]
    written[folder / "analysis_summary.md"] = await _write(model, "summary", named, "summary")
    for path, text in written.items():
        with writing(path) as file:
            file.write(f"{text}\n\n_Written by {model.spec.name} from a sample of the grades._\n")
    return list(written)
