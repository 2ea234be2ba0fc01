"""What results share in being printed for people."""

from collections.abc import Sequence

from rich.cells import cell_len


class Printable:
    """Shows at the prompt as it prints. A dataclass that wants this needs `repr=False`."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def table(rows: Sequence[Sequence[object]], aligns: str) -> str:
    """Rows in columns. `aligns` has `<` or `>` for each column."""
    cells = [[*map(str, row)] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]

    def padded(cell: str, align: str, width: int) -> str:  # Some letters take two columns, or none.
        return format(cell, f"{align}{width - cell_len(cell) + len(cell)}")

    return "\n".join("  ".join(map(padded, row, aligns, widths)).rstrip() for row in cells)
