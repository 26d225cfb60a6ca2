"""The two tools by which an agent with no file system reaches the handbook."""

from typing import Annotated, Protocol, runtime_checkable

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.tools import tool
from preceptor.handbook.book import INDEX, Handbook

_Text = Annotated[str, Field(min_length=1, max_length=300)]


@runtime_checkable
class HasHandbook(Protocol):
    @property
    def handbook(self) -> Handbook: ...


@tool(role="any", writes=False)
def search_handbook(world: HasHandbook, query: _Text) -> Json:
    """Find handbook pages by words, a service code or a policy id."""
    return {"pages": world.handbook.search(query)}


@tool(role="any", writes=False)
def read_handbook(world: HasHandbook, path: _Text = INDEX) -> str:
    """Read a handbook page. With no path, the index."""
    return world.handbook.read(path)


TOOLS = (search_handbook, read_handbook)
