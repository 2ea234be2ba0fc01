"""Players' names."""

import unicodedata
from collections.abc import Iterable

from gin_api.game.faults import Faults, Path, quote


def name_key(name: str) -> str:
    """What two spellings of a name share, whatever their letter case and outer spaces."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


def check_distinct(names: Iterable[tuple[Path, str]]) -> None:
    faults = Faults()
    seen = set()
    for path, name in names:
        if name_key(name) in seen:
            faults.add(path, "duplicate_name", f"{quote(name)} is named twice.")
        seen.add(name_key(name))
    faults.raise_any()
