"""A batch's processor time in each notation, and for floods of junk, against a plain batch's.

With --against, each notation's time over HTTP is compared with another server's instead.
"""

import argparse
import gc
import json
import os
import random
import sys
import time
from collections.abc import Callable
from typing import Any

from flask.testing import FlaskClient

from arena.intervals import interval
from benchmarks.live import serve
from benchmarks.workload import time_request
from gin_api.game.cards.bits import HAND_SIZE, NAMES, RANKS, SUITS
from gin_api.game.cards.vocabulary import RANK_WORDS
from gin_api.web import limits
from gin_api.web.app import create_app

Hand = list[str]
Writer = Callable[[Hand], object]

_ROUNDS = 7
_MOST_FOR_A_NOTATION, _MOST_FOR_A_FLOOD = 3, 5
_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_SUIT_WORDS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_luck = random.Random(1)


def _words(card: str, joint: str = " of ") -> str:
    return RANK_WORDS[RANKS.index(card[0])] + joint + _SUIT_WORDS[card[1]]


def _emoji(card: str) -> str:
    return f"{card[0]}{_luck.choice(('', ' '))}{_SYMBOLS[card[1]]}\ufe0f{_luck.choice(('', ' '))}"


def _glyph(card: str) -> str:
    return chr(0x1F0A1 + 16 * "SHDC".index(card[1]) + "A23456789TJ-QK".index(card[0]))


def _suits_once(hand: Hand) -> str:
    groups = ([card[0] for card in hand if card[1] == suit] for suit in SUITS)
    written = zip(groups, _SYMBOLS.values(), strict=True)
    # Two ranks and a dash could be a range, so pairs are written out.
    return " ".join(("-" if len(x) != 2 else f"{s} ").join(x) + s for x, s in written if x)


def _junk(size: int) -> str:
    return "".join(_luck.choices("bfgilmpvwxyz", k=size))


def _odd_case(text: str) -> str:
    return "".join(_luck.choice((letter, letter.upper())) for letter in text)


NOTATIONS: dict[str, Writer] = {
    "spaces": " ".join,
    "commas": ", ".join,
    "run together": "".join,
    "dashes": "-".join,
    "a printed list": repr,
    "suits written once": _suits_once,
    "emoji, uneven spaces": lambda hand: "".join(map(_emoji, hand)),
    "playing-card glyphs": lambda hand: "".join(map(_glyph, hand)),
    "words": lambda hand: ", ".join(map(_words, hand)),
    "file names": lambda hand: " ".join(f"{_words(card, '_of_')}.png" for card in hand),
    "a list of emoji": lambda hand: list(map(_emoji, hand)),
    "a list of words": lambda hand: list(map(_words, hand)),
    "integers": lambda hand: [13 * "SCDH".index(s) + RANKS.index(r) for r, s in map(tuple, hand)],
    "objects with a code": lambda hand: [{"code": card} for card in hand],
    "objects with rank and suit": lambda hand: [{"rank": c[0], "suit": c[1]} for c in hand],
    "objects with code, value and suit": lambda hand: [
        {"code": c, "value": c[0], "suit": _SUIT_WORDS[c[1]].upper()} for c in hand
    ],
}
FLOODS: dict[str, Writer] = {
    "68 × ㌖": lambda _: "㌖" * 68,
    "68 × ﷺ": lambda _: "ﷺ" * 68,
    "68 × Ⅷ": lambda _: "Ⅷ" * 68,
    "200 junk letters": lambda _: _junk(200),
    "100 junk words": lambda _: " ".join(_junk(100)),
    "100 cards": lambda hand: "".join(hand * 10),
    "ten cards, then junk": lambda hand: f"{' '.join(hand)} {_junk(170)}",
    "200 dashes": lambda _: "-" * 200,
    "lone surrogates": lambda _: "\ud800a" * 29,
    "lists of junk": lambda hand: [_junk(17) for _ in hand],
    "lists of ㌖": lambda hand: ["㌖" * 4 + _junk(4) for _ in hand],
    "lists of words in odd case": lambda hand: [_odd_case(_words(card)) for card in hand],
    "lists of mixed types": lambda hand: [*hand[:5], 7, None, True, 1.5, {"code": _junk(9)}],
    "objects with junk": lambda hand: [{"rank": _junk(5)} for _ in hand],
}


def _body(hands: list[Any]) -> bytes:
    text = json.dumps(
        {"hands": hands, "numbering": "openspiel"}, ensure_ascii=False, separators=(",", ":")
    )
    return text.encode(errors="backslashreplace")


def _seconds(client: FlaskClient, body: bytes) -> float:
    gc.collect()
    started = time.process_time()
    reply = client.post("/v1/analyze/batch", data=body, buffered=True)
    taken = time.process_time() - started
    if reply.status_code != 200:
        raise RuntimeError(reply.text)
    return taken


def _as_many_as_fit(hands: list[Hand], write: Writer) -> list[object]:
    written = list(map(write, hands))
    while len(_body(written)) > limits.BODY_BYTES:
        del written[-100:]
    return written


def _ratios(client: FlaskClient, hands: list[Hand], write: Writer, valid: bool) -> list[float]:
    """Against the same hands as lists such as `["TH", "AS"]`."""
    written = _as_many_as_fit(hands, write)
    body, plain = _body(written), _body(hands[: len(written)])
    replies = [
        client.post("/v1/analyze/batch", data=each, buffered=True).data for each in (body, plain)
    ]
    if valid and replies[0] != replies[1]:
        raise RuntimeError("a notation was misread")
    return [_seconds(client, body) / _seconds(client, plain) for _ in range(_ROUNDS)]


def _silence_the_log() -> None:
    """The service logs to descriptor 1, so the results get a descriptor of their own."""
    sys.stdout = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _compare(other: str, hands: list[Hand]) -> None:
    with serve(WEB_CONCURRENCY="1") as server:
        ours, theirs = (f"{url}/v1/analyze/batch" for url in (server.url, other))
        for name, write in ({"plain lists": list} | NOTATIONS | FLOODS).items():
            body = _body(_as_many_as_fit(hands, write))
            ratios = [time_request(ours, body) / time_request(theirs, body) for _ in range(31)]
            print(f"{name}: {interval(ratios[1:], 2)} times the other's", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="URL", help="another server, timed in the same run")
    hands = [_luck.sample(list(NAMES.values()), HAND_SIZE) for _ in range(limits.BATCH_HANDS)]
    if other := parser.parse_args().against:
        _compare(other, hands)
        return
    _silence_the_log()
    client = create_app().test_client()
    gc.disable()  # The server, too, collects nothing during a batch.
    gc.freeze()
    over = []
    for writers, most in ((NOTATIONS, _MOST_FOR_A_NOTATION), (FLOODS, _MOST_FOR_A_FLOOD)):
        for name, write in writers.items():
            ratios = _ratios(client, hands, write, valid=writers is NOTATIONS)
            print(f"{name}: {interval(ratios)} times a plain batch", flush=True)
            if sum(ratios) > most * len(ratios):
                over.append(f"{name} is over {most} times")
    sys.exit("; ".join(over) or None)


if __name__ == "__main__":
    main()
