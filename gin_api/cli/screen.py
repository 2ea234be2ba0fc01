"""What the commands print. Cards are in colour, and nobody's text can drive the terminal."""

import io
import json
import re
import sys
from collections.abc import Collection, Iterable

from click import ClickException
from rich.console import Console
from rich.progress import track
from rich.text import Text

from gin_api.game.cards.bits import RANKS, SUITS
from gin_api.game.faults import Fault, InvalidInputError
from gin_api.game.replies import Reply

_CARD = re.compile(rf"\b([{RANKS}][{SUITS}])\b")
# A four-colour deck, whose spades take the terminal's own colour.
_COLOURS = {"C": "green", "D": "bright_blue", "H": "red", "S": "default"}
_PIPS = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")  # And direction marks.
_FAULTS_SHOWN = 3

if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(errors="backslashreplace")
console = Console(highlight=False, markup=False, emoji=False)


def _escaped(line: str) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], line)


def drawn(text: object, *, pips: bool = False, names: Collection[str] = ()) -> Text:
    """With `pips`, cards are written as on their faces. `names` may look like cards, and stay."""
    pips &= console.encoding.startswith("utf")
    written = Text()
    for part in _CARD.split("\n".join(map(_escaped, str(text).split("\n")))):
        if _CARD.fullmatch(part) and part not in names:
            written.append(part.translate(_PIPS) if pips else part, f"bold {_COLOURS[part[1]]}")
        else:
            written.append(part)
    return written


def answer(result: Reply, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result.to_dict()), flush=True)
    else:
        console.print(drawn(result), soft_wrap=True)


def _placed(fault: Fault) -> str:
    where = "/".join(map(str, fault.path))
    return f"{where}: {fault.detail}" if len(fault.path) > 1 else fault.detail


def complaint(error: Exception) -> str:
    """What is wrong, in one line."""
    if isinstance(error, InvalidInputError):
        return _escaped(" ".join(map(_placed, error.faults[:_FAULTS_SHOWN])))
    return _escaped(error.format_message() if isinstance(error, ClickException) else str(error))


def progress(hands: range) -> Iterable[int]:
    """With a bar, if standard error is a terminal."""
    errors = Console(stderr=True)
    return track(hands, "Hands", console=errors, transient=True, disable=not errors.is_terminal)
