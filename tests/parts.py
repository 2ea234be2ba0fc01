"""Choosing a benchmark's parts on the command line."""

import argparse
from collections.abc import Callable, Sequence
from typing import TypeVar

Part = TypeVar("Part", bound=Callable[..., None])


def chosen(parts: Sequence[Part], description: str) -> list[Part]:
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(by_name)}; all by default")
    names = parser.parse_args().parts or list(by_name)
    if unknown := [name for name in names if name not in by_name]:
        parser.error(f"there is no part {unknown[0]!r}. Choose from {', '.join(by_name)}.")
    return [by_name[name] for name in names]
