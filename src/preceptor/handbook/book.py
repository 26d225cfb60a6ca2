import re
import sqlite3
import weakref
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, get_args

from preceptor.core.data import Json
from preceptor.core.errors import Refusal, choices_hint

Ablation = Literal["full", "no_domain", "no_medical", "none"]
ABLATIONS: tuple[Ablation, ...] = get_args(Ablation)

INDEX = "SKILL.md"
PLATFORM = "references/platform"
MEDICAL = "references/medical-library"

_HITS = 8


def ablated(pages: Mapping[str, str], ablation: str) -> dict[str, str]:
    """Without the role manuals, the medical library or both. A book that is taken out leaves one line."""
    kept = {}
    for path, text in pages.items():
        book = path.rpartition("/")[0]
        removed_by = (
            () if book in ("", PLATFORM) else ("none", "no_medical" if book == MEDICAL else "no_domain")
        )
        if ablation in removed_by:
            kept[f"{book}/index.md"] = "This book is not available.\n"
        else:
            kept[path] = text
    return kept


class Handbook:
    def __init__(self, pages: Mapping[str, str]) -> None:
        self.pages = pages

    def read(self, path: str) -> str:
        wanted = path.strip().lstrip("./").lower().removesuffix(".md")
        for known, text in self.pages.items():
            if f"/{known.lower()}".endswith(f"/{wanted}.md"):
                return text
        raise Refusal(f"There is no page '{path}'. {choices_hint(path, self.pages)}")

    def search(self, query: str) -> list[Json]:
        # Each word is quoted, so that nothing in a query is taken for search syntax.
        words = [f'"{word}"' for word in re.findall(r"\w+(?:[-.]\w+)*", query)[:30]]
        rows = self._index.execute(
            f"""SELECT path, title, snippet(pages, 2, '', '', ' ... ', 30) AS excerpt FROM pages
            WHERE pages MATCH ? ORDER BY bm25(pages, 2, 5, 1), path LIMIT {_HITS}""",
            (" OR ".join(words) or '""',),
        )
        return [dict(row) for row in rows]

    @cached_property
    def _index(self) -> sqlite3.Connection:
        index = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, index.close)
        index.row_factory = sqlite3.Row
        index.execute(
            "CREATE VIRTUAL TABLE pages USING fts5(path, title, body, tokenize = 'porter unicode61')"
        )
        titles = {path: re.findall("^# (.*)", text, re.MULTILINE) for path, text in self.pages.items()}
        rows = ((path, "".join(titles[path][:1]), text) for path, text in self.pages.items())
        index.executemany("INSERT INTO pages VALUES (?, ?, ?)", rows)
        return index
