"""A gate's verdict as JUnit XML and as Markdown."""

import re
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree

from preceptor.decisions.gate import Gated, decisive, points

_LISTED = 10


def _title(gated: Gated) -> str:
    return f"{gated.comparison.suite}: {gated.comparison.new_agent} against {gated.comparison.base_agent}"


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def is_ours(text: str) -> bool:
    return "preceptor gate" in text[:100].lower()


def junit(results: Sequence[Gated]) -> str:
    """An inconclusive rule is an error, so that no dashboard shows it as green."""
    root = ElementTree.Element("testsuites", name="preceptor gate")
    for gated in results:
        verdicts, title = [finding.verdict for finding in gated.findings], _printable(_title(gated))
        counts = {
            "tests": len(verdicts),
            "failures": verdicts.count("fail"),
            "errors": verdicts.count("inconclusive"),
        }
        suite = ElementTree.SubElement(
            root, "testsuite", {name: str(n) for name, n in counts.items()}, name=title
        )
        for finding in gated.findings:
            case = ElementTree.SubElement(suite, "testcase", classname=title, name=finding.rule)
            if kind := {"fail": "failure", "inconclusive": "error"}.get(finding.verdict):
                ElementTree.SubElement(case, kind, message=finding.reason, type=finding.verdict)
            ElementTree.SubElement(case, "system-out").text = finding.reason
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def _text(text: str) -> str:
    return re.sub(
        r"[\\`*_\[\]<>|#&~@:]",
        lambda mark: f"&#{ord(mark[0])};" if mark[0] in "<>&|" else f"\\{mark[0]}",
        _printable(text),
    )


def markdown(results: Sequence[Gated]) -> str:
    sections = (line for gated in results for line in _section(gated))
    return "\n".join([f"## Preceptor gate: {decisive(results).verdict}", *sections, ""])


def _section(gated: Gated) -> Iterator[str]:
    comparison = gated.comparison
    yield from (
        "",
        f"### {comparison.suite}: {_text(comparison.new_agent)} against {_text(comparison.base_agent)}",
        "",
    )
    yield from ("| Rule | Verdict | Why |", "|---|---|---|")
    yield from (
        f"| {finding.rule} | **{finding.verdict}** | {finding.reason} |" for finding in gated.findings
    )
    yield from (f"\nThe runs differ in {_text(setting)}." for setting in comparison.other_settings)
    if worse := [flip.task_id for flip in comparison.flipped if flip.new < flip.base]:
        yield (
            f"\n{len(worse)} tasks got worse, and {len(comparison.flipped) - len(worse)} better. Worse: "
            f"{_text(', '.join(worse[:_LISTED]))}{', ...' * (len(worse) > _LISTED)}"
        )
    if comparison.checks:
        yield from ("", "| Check | Failed before | Failed now | Tasks |", "|---|--:|--:|--:|")
        yield from (
            f"| {_text(c.name)} | {points(c.base)}% | {points(c.new)}% | {c.n_pairs} |"
            for c in comparison.checks[:_LISTED]
        )
