from collections.abc import Iterable, Sequence

from preceptor.core.tools import Tool
from preceptor.policy import prose


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(
        [prose.table_row(columns), prose.table_row(["---"] * len(columns)), *map(prose.table_row, rows)]
    )


def tool_table(tools: Iterable[Tool]) -> str:
    return table(
        ["Tool", "Role", "What it does"], [(f"`{t.name}`", t.role, t.spec["description"]) for t in tools]
    )
