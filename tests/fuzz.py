"""Fuzz the card parser and the history reader, with the kernels checking their bounds.

pip install atheris
NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=$(mktemp -d) python -m tests.fuzz -max_total_time=120
"""

import contextlib
import inspect
import sys
from itertools import pairwise

import atheris

from gin_api import PRESETS, InvalidInputError, Rules, Turn, advise, analyze
from gin_api.game.cards import spellings
from gin_api.game.cards import text as text_reader
from gin_api.game.cards.bits import NAMES
from gin_api.game.records import history, memory, turns
from gin_api.game.referee import holdings, state
from gin_api.game.referee.seats import SEATS
from gin_api.requests import items as item_reader
from gin_api.requests.batch import BatchRequest

CARDS = list(NAMES.values())
RULES = [*PRESETS.values(), Rules(fiftieth_card=True, big_gin_bonus=0, max_deadwood_cards=0)]
PIECES = [*"A27T10KSHdc ,;-:_.|['♥♠🂺🃏Ⅷ㌖\ufe0f\ud800", "ten", " of ", "hearts", "ace", ".png"]


def read_text(data):
    if data.ConsumeBool():
        text = data.ConsumeUnicode(200)
    else:
        text = "".join(PIECES[byte % len(PIECES)] for byte in data.ConsumeBytes(40))
    items = [int(x) if x.isascii() and x.isdigit() else x for x in text.split(",")]
    keys = [data.PickValueInList(["code", "rank", "value", "suit"]) for _ in range(2)]
    hands = [text, items, [dict(zip(keys, pair, strict=True)) for pair in pairwise(items)]]
    in_bulk, faults = BatchRequest().load({"hands": hands, "numbering": "eaai"})["hands"]
    for place, hand in enumerate(hands):
        try:
            alone = analyze(hand, numbering="eaai").hand.bits, None
        except InvalidInputError as error:
            alone = 0, error.faults[0]
        assert (in_bulk[place], faults[place].under("hand") if place in faults else None) == alone


def read_position(data):
    deck, players = CARDS.copy(), data.ConsumeIntInRange(2, 4)

    def card():
        """Mostly a fresh card, so that long histories are often possible."""
        byte = data.ConsumeIntInRange(0, 255)
        return deck.pop(byte % len(deck)) if deck and byte < 230 else CARDS[byte * 2 % 52]

    size = 10 + data.ConsumeBool()
    hand = [deck.pop(data.ConsumeIntInRange(0, len(deck) - 1)) for _ in range(size)]
    rules, upcard, seat = data.PickValueInList(RULES), card(), data.ConsumeIntInRange(0, 3)
    if data.ConsumeBool():
        seen = {"discards": [card() for _ in range(data.ConsumeIntInRange(0, 33))]}
        seen["opponent_took"] = [card() for _ in range(data.ConsumeIntInRange(0, 11))]
        seen["stock"] = data.PickValueInList([None, None, 2, 3, 9])
    else:
        seen = {"history": []}
        while data.remaining_bytes() and len(seen["history"]) < 200:
            draw = data.PickValueInList(["stock"] * 4 + ["pile"] * 3 + ["pass"])
            drawn = card() if data.ConsumeIntInRange(0, 15) == 1 else None
            thrown = None if draw == "pass" or not data.remaining_bytes() else card()
            seen["history"].append(Turn(SEATS[(seat := seat + 1) % players], draw, thrown, drawn))
    advise(hand, rules, first_upcard=upcard, player_count=players, effort="quick", **seen)


def one_input(raw):
    data = atheris.FuzzedDataProvider(raw)
    with contextlib.suppress(InvalidInputError):
        (read_text if data.ConsumeBool() else read_position)(data)


if __name__ == "__main__":
    advise(CARDS[:11])  # Compile first, so that the time limit catches only hangs.
    # Function by function, because numba cannot compile an instrumented kernel.
    for reader in (
        text_reader,
        item_reader,
        spellings,
        history,
        turns.TurnReader,
        state.HandState,
        holdings.Holdings,
        memory,
    ):
        for _, function in inspect.getmembers(reader, inspect.isfunction):
            if function.__module__ == inspect.getmodule(reader).__name__:
                atheris.instrument_func(function)
    atheris.Setup([*sys.argv, "-timeout=20", "-len_control=0", "-max_len=200"], one_input)
    atheris.Fuzz()
