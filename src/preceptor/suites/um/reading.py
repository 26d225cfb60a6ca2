"""How the built-in agents read a whole chart, at either desk."""

from collections.abc import Iterable

from preceptor.core.turn import Turn

_AT_ONCE = 20


async def read_listed(turn: Turn, listed: Iterable[str]) -> str:
    """Each line of the list starts with a document's id."""
    ids = [line.split()[0] for line in listed]
    batches = (ids[start : start + _AT_ONCE] for start in range(0, len(ids), _AT_ONCE))
    return "\n\n".join([await turn.acall("read_documents", {"document_ids": batch}) for batch in batches])
