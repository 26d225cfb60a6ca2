from datetime import date

from preceptor.core.data import Frozen


class Document(Frozen):
    id: str
    title: str
    date: date
    header: str  # whose it is, who wrote it, and whether it is signed
    passages: tuple[str, ...]

    def numbered(self) -> dict[str, str]:
        """Each passage by the id under which it is cited."""
        return {f"{self.id}.{number}": text for number, text in enumerate(self.passages, start=1)}

    @property
    def text(self) -> str:
        lines = (f"[{id}] {text}" for id, text in self.numbered().items())
        return "\n".join([f"{self.id} {self.title}, {self.date}", self.header, *lines])
