"""What results share in being printed for people."""

from collections.abc import Sequence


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
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    formats = [f"{align}{width}" for align, width in zip(aligns, widths, strict=False)]
    return "\n".join("  ".join(map(format, row, formats)).rstrip() for row in cells)
