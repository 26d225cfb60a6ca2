from collections.abc import Collection
from datetime import date

from preceptor.core.data import Frozen
from preceptor.core.explanation import Excerpt, Line


class Document(Frozen):
    id: str
    title: str
    date: date
    header: str  # whose it is, who wrote it, and whether it is signed
    passages: tuple[str, ...]

    def numbered(self) -> dict[str, str]:
        """Each passage by the id under which it is cited."""
        return {f"{self.id}.{number}": text for number, text in enumerate(self.passages, start=1)}

    def excerpt(self, marked: Collection[str]) -> Excerpt:
        """Its passages of these ids, each between its neighbours."""
        numbered = list(self.numbered().items())
        places = {
            place + step for place, (id, _) in enumerate(numbered) if id in marked for step in (-1, 0, 1)
        }
        lines = tuple(
            Line(text, id in marked, id) for place, (id, text) in enumerate(numbered) if place in places
        )
        return Excerpt(f"{self.title}, {self.date}", self.header, lines)

    @property
    def text(self) -> str:
        lines = (f"[{id}] {text}" for id, text in self.numbered().items())
        return "\n".join([f"{self.id} {self.title}, {self.date}", self.header, *lines])
