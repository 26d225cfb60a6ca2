"""The published data sets and grader prompt. We ship no copy of either."""

from functools import partial
from pathlib import Path

from preceptor.core.data import sha256
from preceptor.core.errors import InputError
from preceptor.files.download import Fetch, cached, from_hub, from_url, from_zip
from preceptor.files.text import read_prompt
from preceptor.judges.template import GROUPED, Template, template_in_source
from preceptor.suites.base import Options

NOTICE = (
    "HealthBench is by OpenAI, with rubrics written by physicians. OpenAI asks that its examples "
    "not be shown online, so do not publish this report."
)

BLOB = "https://openaipublic.blob.core.windows.net/simple-evals"
TEMPLATE_URL = (
    "https://raw.githubusercontent.com/openai/simple-evals/"
    "ee3b0318d8d1d9d72755a4120879be65f7c07e9e/healthbench_eval.py"
)
TEMPLATE_SHA256 = "2adffd51fd259554ebcd036ad1072d4aa2b7ce3aec2bbffe36271f911632ed3c"
DATA_SETS = {
    "healthbench": (
        "2025-05-07-06-14-12_oss_eval.jsonl",
        "e99dd3c6372c10d6fcc5e385c5fae69d0dd40392dae56836ef9493ae324ecd2f",
    ),
    "healthbench_hard": (
        "hard_2025-05-08-21-00-10.jsonl",
        "b0320430e5cd974e746585594c1dd10b5a3fc2aff9c72b26106c2c4a069d74e9",
    ),
    "healthbench_consensus": (
        "consensus_2025-05-09-20-00-46.jsonl",
        "fabe37553327238928b05357d8b309737b5d426d6dee432a3376da618d0969d6",
    ),
    "healthbench_meta": (
        "2025-05-07-06-14-12_oss_meta_eval.jsonl",
        "6a343ed3fcb6f28353c2c6c157ae30ddf2db874c947b27ba474ad54da9c5dbac",
    ),
    "healthbench_professional": (
        "healthbench_professional_eval.jsonl",
        "d44b08e6e952e04c945e2c406f02533d9e7a989a84e35820ee7efdff20c9e4e2",
    ),
}


def data_file(suite: str, options: Options) -> Path:
    if "data" in options:
        return Path(options["data"])
    name, checksum = DATA_SETS[suite]
    sources: dict[str, Fetch] = {}
    if suite == "healthbench_professional":
        archive = f"{BLOB}/healthbench_professional/assets.zip"
        sources["the Hugging Face hub"] = partial(from_hub, "openai/healthbench-professional", name)
        sources[archive] = partial(from_zip, archive, name)
    else:
        if suite != "healthbench_meta":
            sources["the Hugging Face hub"] = partial(from_hub, "openai/healthbench", name)
        url = f"{BLOB}/healthbench/{name}"
        sources[url] = partial(from_url, url)
    advice = (
        "Get the file another way, and give it with --data FILE (--healthbench-input-path in `healthbench`)."
    )
    return cached(name, checksum, sources, advice)


def grader_template(options: Options) -> Template:
    """The official prompt for the published data and ours for a user's own, unless one is named."""
    choice = str(options.get("grader_template", "ours" if "data" in options else "official"))
    if choice.lower() == "ours":
        return Template.ours()
    if choice.lower() == GROUPED:
        return Template.grouped()
    text = read_prompt(_official_template() if choice.lower() == "official" else Path(choice))
    if choice.endswith(".py") and not (text := template_in_source(text) or ""):
        raise InputError(f"{choice}: no string is assigned to GRADER_TEMPLATE in this file.")
    checksum = sha256(text)
    return Template.of(
        "official" if checksum == TEMPLATE_SHA256 else f"{Path(choice).name}#{checksum[:12]}", text
    )


def _official_template() -> Path:
    def fetch() -> bytes:
        return (template_in_source(from_url(TEMPLATE_URL).decode()) or "").encode()

    advice = "Give a copy of that file with --grader-template FILE, or use --grader-template ours."
    return cached("healthbench_grader_template.txt", TEMPLATE_SHA256, {TEMPLATE_URL: fetch}, advice)
