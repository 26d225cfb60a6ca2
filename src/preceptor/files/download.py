"""Published files: fetched once, checked against their hash, and kept in a cache."""

import hashlib
import io
import logging
import os
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from preceptor.core.errors import InputError

Fetch = Callable[[], bytes]

_log = logging.getLogger(__name__)


def cache_folder() -> Path:
    base = Path(os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.getenv("PRECEPTOR_CACHE_DIR") or base / "preceptor")


def has_checksum(path: Path, sha256: str) -> bool:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == sha256


def cached(name: str, sha256: str, sources: Mapping[str, Fetch], otherwise: str) -> Path:
    """The cached file, fetched from the first source whose content has the right hash."""
    path = cache_folder() / name
    if path.is_file() and has_checksum(path, sha256):
        return path
    problems = []
    for source, fetch in sources.items():
        _log.info("Downloading %s from %s", name, source)
        try:
            content = fetch()
        except Exception as problem:  # each client has its own family of errors, and any means "try the next"
            reason = (str(problem).strip().splitlines() or [type(problem).__name__])[0]
            problems.append(f"{source}: {reason[:200]}")
            continue
        if hashlib.sha256(content).hexdigest() != sha256:
            problems.append(f"{source}: the content does not have the published SHA-256")
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_name(f".{name}.{os.getpid()}")
        unfinished.write_bytes(content)
        return unfinished.replace(path)
    raise InputError("\n  ".join([f"Could not download {name}.", *problems]) + f"\n{otherwise}")


def from_url(url: str) -> bytes:
    import httpx2

    return httpx2.get(url, follow_redirects=True, timeout=60).raise_for_status().content


def from_zip(url: str, name: str) -> bytes:
    with zipfile.ZipFile(io.BytesIO(from_url(url))) as archive:
        return archive.read({PurePosixPath(member).name: member for member in archive.namelist()}[name])


def from_hub(dataset: str, name: str) -> bytes:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # `cached` reports the failure once
    return Path(hf_hub_download(dataset, name, repo_type="dataset")).read_bytes()
