"""The actor: what a move is worth, judged from what the player can see."""

from gin_api.advisor.belief.styles import SOUND, STYLE_COUNT
from gin_api.advisor.network.hand_features import HAND, MINE, Supply, note_hand
from gin_api.advisor.network.inputs import (
    BANDS,
    HEIGHTS,
    STAGES,
    SURROUNDINGS,
    Features,
    band,
    close_to,
    height,
    note,
    related_to,
    stage,
    surroundings,
)
from gin_api.advisor.network.layers import Network, Reading, clear, finish
from gin_api.advisor.network.rule_features import STYLE, note_rules
from gin_api.advisor.table.sight import Sight
from gin_api.advisor.table.state import DISCARD, KNOCK, PASS, Move, kept_after, melded
from gin_api.game.cards.bits import (
    ACES,
    NO_CARD,
    RANKS,
    CardBit,
    CardBits,
    neighbours,
    rank_of,
    same_rank,
    value,
)
from gin_api.game.cards.solver import completions, extensions
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import count_bits, kernel, long_kernel

_LATEST = 3  # How many of their discards are told by rank.
_AGES = 6

ACTOR = Features(HAND.rows)
_ACTION = ACTOR.declare(4, STAGES)
_STYLE_STAGE = ACTOR.declare(STYLE_COUNT, 4, STAGES)
_STYLE_BAND = ACTOR.declare(STYLE_COUNT, BANDS)
_THEIR_PACE = ACTOR.declare(2, 14, 5)
_THEIR_DISCARD = ACTOR.declare(_LATEST, len(RANKS), 2, 3)
_SHOWN = ACTOR.declare(5, 3)
_EXPOSED = ACTOR.declare(2, 8, 3, 3)
_LAYABLE = ACTOR.declare(BANDS)
_KNOCK = ACTOR.declare(12, STAGES)
_KNOCK_PACE = ACTOR.declare(12, 5)
_TOP_RUN = ACTOR.declare(HEIGHTS, SURROUNDINGS)
_TOP_SET = ACTOR.declare(len(RANKS), 4, 3, 3)
_TOP_TIMING = ACTOR.declare(len(RANKS), STAGES)
_TOP_WAYS = ACTOR.declare(7, 4, 2, 4)
_TOP_ECHO = ACTOR.declare(3, _AGES, HEIGHTS, 2)
_TOP_ABOVE = ACTOR.declare(_LATEST - 1, 2 * len(RANKS))


@kernel
def _supply(sight: Sight, shown: CardBits, thrown: CardBit) -> Supply:
    doubtful = sight.unseen & close_to(sight.known)
    easy = sight.unseen & close_to(sight.discards) & ~doubtful
    plain = sight.unseen ^ doubtful ^ easy
    baited = close_to(sight.my_discards | thrown)
    return Supply(easy, plain, doubtful, sight.known, close_to(shown), baited)


@kernel
def _note_their_play(reading: Reading, sight: Sight) -> None:
    note(reading, _THEIR_PACE, sight.from_memory, sight.rounds, sight.takes)
    for age in range(min(sight.recalled, _LATEST)):
        if sight.threw[age]:
            when = (sight.rounds - age) // 3
            note(reading, _THEIR_DISCARD, age, rank_of(sight.threw[age]), sight.took[age], when)


@kernel
def _ways_to_meld(card: CardBit, cards: CardBits) -> int:
    """How many three-card melds `card` makes with two of `cards`."""
    # Each bit of `starts` is the lowest card of a run; three of them would include `card`.
    starts = (cards | card) & (cards | card) >> 1 & (cards | card) >> 2
    mates = count_bits(cards & same_rank(card) & ~card)
    return count_bits(starts & (card | card >> 1 | card >> 2)) + mates * (mates - 1) // 2


@kernel
def _note_echoes(reading: Reading, sight: Sight, card: CardBit) -> None:
    """Their discards that were like `card`, and how long ago."""
    for age in range(sight.recalled):
        threw = sight.threw[age]
        if threw & related_to(card):
            kinship = 0 if threw & same_rank(card) else 1 if threw & neighbours(card) else 2
            note(reading, _TOP_ECHO, kinship, age, height(card), sight.from_memory)
        if threw and age < _LATEST - 1:
            note(reading, _TOP_ABOVE, age, rank_of(card) - rank_of(threw) + len(RANKS))


@kernel
def _note_top_card(reading: Reading, sight: Sight, card: CardBit) -> None:
    """How likely the next player is to want the card that is left on the pile."""
    spurned = (sight.discards | sight.declined) & ~(sight.known | sight.unseen)
    unlikely = sight.unseen & same_rank(sight.discards)
    around = surroundings(card, sight.unseen ^ unlikely, unlikely, sight.known, spurned)
    note(reading, _TOP_RUN, height(card), around)
    mates = ACES << rank_of(card) ^ card
    refusal = 2 if mates & sight.discards else 1 if mates & sight.declined else 0
    unseen_mates, known_mates = count_bits(mates & sight.unseen), count_bits(mates & sight.known)
    note(reading, _TOP_SET, rank_of(card), unseen_mates, known_mates, refusal)
    note(reading, _TOP_TIMING, rank_of(card), stage(sight.stock))
    ways = _ways_to_meld(card, sight.unseen | sight.known)
    known_ways = ways - _ways_to_meld(card, sight.unseen)
    sure = card & completions(sight.known) != 0
    note(reading, _TOP_WAYS, ways, known_ways, sure, sight.rounds // 3)
    _note_echoes(reading, sight, card)


@kernel
def _note_open_ends(
    reading: Reading, sight: Sight, knocks: bool, runs: CardBits, sets: CardBits
) -> None:
    ends = extensions(runs, sets)
    likely = count_bits(ends & sight.unseen & close_to(sight.known))
    sure = count_bits(ends & sight.known)
    note(reading, _EXPOSED, knocks, count_bits(ends & sight.unseen), likely, sure)


@long_kernel
def judge(
    actor: Network, sight: Sight, move: Move, hand_rules: HandRules, reading: Reading
) -> None:
    """Leave the actor's forecast for `move` in `reading.outputs`."""
    hand = kept_after(sight.hand, move)
    runs, sets, loose = melded(hand, hand_rules)
    clear(reading)
    note_rules(reading, sight, hand_rules)
    note(reading, _ACTION, move.action, stage(sight.stock))
    if sight.style != SOUND:
        note(reading, STYLE, sight.style)
        note(reading, _STYLE_STAGE, sight.style, move.action, stage(sight.stock))
        note(reading, _STYLE_BAND, sight.style, band(loose))
    _note_their_play(reading, sight)
    _note_open_ends(reading, sight, move.action == KNOCK, runs, sets)
    if move.action == KNOCK:
        count = value(loose) + (move.card != NO_CARD)  # Big gin is told as one less than gin.
        note(reading, _KNOCK, count, stage(sight.stock))
        note(reading, _KNOCK_PACE, count, sight.takes)
    else:
        shown = (sight.shown | move.taken) & hand
        note(reading, _SHOWN, count_bits(shown), count_bits(shown & loose))
        note(reading, _LAYABLE, band(loose & close_to(sight.known)))
        supply = _supply(sight, shown, move.card)
        note_hand(reading, MINE, hand, loose, supply, sight.stock, hand_rules)
    if move.action in (DISCARD, PASS):
        _note_top_card(reading, sight, move.card or sight.upcard)
    finish(actor, reading)
