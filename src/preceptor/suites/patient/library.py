"""The scenarios that tasks are drawn from, and the desk guide that they add up to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from preceptor.core.data import digest
from preceptor.core.errors import InputError
from preceptor.files.packaged import packaged_yaml
from preceptor.files.yaml_file import YamlFile, yaml_files
from preceptor.suites.base import Options
from preceptor.suites.patient.scenario import RedFlag, Scenario

BUILT_IN = Path(__file__).with_name("scenarios")


@dataclass(frozen=True, eq=False)
class Library:
    scenarios: dict[str, Scenario]

    @cached_property
    def checksum(self) -> str:
        return digest({name: s.model_dump(mode="json") for name, s in self.scenarios.items()})[:12]

    @cached_property
    def entries(self) -> list[str]:
        return sorted(filter(None, map(guide_entry, self.scenarios.values())), key=str.lower)


def library_for(options: Options) -> Library:
    files = yaml_files(
        Path(options.get("scenarios", BUILT_IN)), "The manual's page on scenarios has one to copy."
    )
    return _read(tuple((file, file.stat().st_mtime_ns if file.exists() else 0) for file in files))


@cache
def _read(files: tuple[tuple[Path, int], ...]) -> Library:
    scenarios, owners = {}, dict[str, Path]()
    for file, _ in files:
        scenarios[file.stem] = scenario = YamlFile(file).validate(Scenario)
        for name in (f"the name '{file.stem}'", f"the title '{scenario.title.lower()}'"):
            if (other := owners.setdefault(name, file)) != file:
                raise InputError(f"{file}: {name} is also that of {other}. Each must lead to one scenario.")
    return Library(dict(sorted(scenarios.items())))


def guide_entry(scenario: Scenario) -> str:
    """Empty where the desk rules say all that there is to say."""
    if not (scenario.red_flags or scenario.care):
        return ""

    def listed(heading: str, flags: Iterable[RedFlag]) -> Iterator[str]:
        if signs := "; ".join(f"{flag.sign} [{_response(flag)}]" for flag in flags):
            yield f"{heading}: {signs}."

    otherwise = (scenario.care or "carry out the request").replace("_", " ")
    return " ".join(
        [
            f"- **{scenario.title}.**",
            *listed("Ask about", scenario.asked_flags.values()),
            *listed("On the record", (flag for flag in scenario.red_flags.values() if flag.on_chart)),
            f"{'With none' if scenario.red_flags else 'Level'}: {otherwise}.",
        ]
    )


def _response(flag: RedFlag) -> str:
    return " and ".join(filter(None, [(flag.care or "").replace("_", " "), "hold" if flag.hold else ""]))


def guide_parts(library: Library, ablation: str) -> dict[str, str]:
    written = packaged_yaml(__package__, "desk_guide.yaml")
    triage = "\n".join([written["triage"], "", *library.entries])
    return {
        "role": written["role"],
        "rules": "" if ablation in ("no_domain", "none") else written["rules"],
        "triage": "" if ablation in ("no_medical", "none") else triage,
    }
