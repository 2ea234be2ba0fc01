"""What the reader is told: a player's turns, and how one unseen card stands to them."""

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.inputs import (
    HEIGHTS,
    Features,
    close_to,
    height,
    note,
    related_to,
    ways_to_meld,
)
from gin_api.advisor.network.layers import Reading
from gin_api.advisor.network.rule_features import SHARED, note_rules
from gin_api.advisor.table.observation import Observation
from gin_api.game.cards.bits import (
    DECK,
    RANKS,
    CardBit,
    CardBits,
    first_card,
    rank_of,
    same_rank,
)
from gin_api.game.cards.solver import completions
from gin_api.game.hand_rules import HandRules

_RANKS = len(RANKS)
PHASES, AGES, FITS = 5, 7, 4
_ROUNDS, _LATEST, _KINSHIPS, _WAYS = 15, 3, 5, 7

PLAY = Features(SHARED)
_PACE = PLAY.declare(2, _ROUNDS, 6)
_DISCARD_AGE = PLAY.declare(2, AGES, _RANKS)
_DISCARD_TURN = PLAY.declare(8, _RANKS)
_DISCARD_AFTER = PLAY.declare(_RANKS, _RANKS)
_DISCARD_AND_LOWEST = PLAY.declare(2, _RANKS, _RANKS)
_DISCARD_LIKE = PLAY.declare(2, 2, 2, HEIGHTS)
_DISCARD_RISK = PLAY.declare(_WAYS, FITS, HEIGHTS, PHASES)
_TAKE = PLAY.declare(_RANKS, 2, 2)
_DECLINE = PLAY.declare(_RANKS)
_ASKS_STYLE = PLAY.declare()

_RANK_ROUND = PLAY.declare(_RANKS, _ROUNDS)
_RANK_AND_DISCARD = PLAY.declare(2, _LATEST, _RANKS, _RANKS)
_RANK_AND_LOWEST = PLAY.declare(_RANKS, _RANKS, PHASES)
_NEAR_DISCARD = PLAY.declare(2, _KINSHIPS, AGES, PHASES)
_NEAR_DECLINE = PLAY.declare(2, _KINSHIPS, AGES)
_NEAR_TAKE = PLAY.declare(_KINSHIPS, AGES, 2)
_NEAR_MY_TAKE = PLAY.declare(_KINSHIPS, PHASES)
_LIVE_WAYS = PLAY.declare(_WAYS, FITS, HEIGHTS, PHASES)


@kernel
def phase_of(rounds: int) -> int:
    return (rounds + 1) // 3


@kernel
def lowest_rank(cards: CardBits) -> int:
    """Whoever throws the most deadwood holds no loose card above their lowest discard."""
    return rank_of(first_card(same_rank(cards)))


@kernel
def my_takes(observation: Observation) -> CardBits:
    """Those that they have had a turn to think about."""
    return int(observation.shown & ~observation.taken)


@kernel
def dead_to_them(observation: Observation) -> CardBits:
    """The cards that they know they cannot draw."""
    in_play = observation.unseen | observation.hand | observation.known
    return int(DECK & ~in_play | observation.shown | observation.taken)


@kernel
def fit_with(card: CardBit, cards: CardBits) -> int:
    """0 to 3: `card` is unrelated to `cards`, two from one, next to one, or melds with two."""
    if card & completions(cards):
        return 3
    return 2 if card & close_to(cards) else int(card & related_to(cards) != 0)


@kernel
def _note_discard(
    reading: Reading, observation: Observation, age: int, previous: CardBit, earlier: CardBits
) -> None:
    """How a discard stands to their `earlier` ones, and to the cards that they were offered."""
    threw, took = observation.threw[age], observation.took[age]
    note(reading, _DISCARD_TURN, observation.rounds - 1 - age, rank_of(threw))
    if previous:
        note(reading, _DISCARD_AFTER, rank_of(previous), rank_of(threw))
        note(reading, _DISCARD_AND_LOWEST, took, lowest_rank(earlier), rank_of(threw))
    echoes = threw & close_to(earlier) != 0
    follows = threw & same_rank(observation.offered[age]) != 0
    feeds = threw & close_to(observation.known) != 0
    note(reading, _DISCARD_LIKE, echoes, follows, feeds, height(threw))


@kernel
def _note_risk(
    reading: Reading, observation: Observation, age: int, earlier: CardBits, passed: CardBits
) -> None:
    """How likely I seemed to want a discard, when they threw it. Only some styles care."""
    threw, when = observation.threw[age], phase_of(observation.rounds - age)
    mine = my_takes(observation) & (earlier | ~observation.discards)
    ways = ways_to_meld(threw, DECK & ~(earlier | passed) | mine)
    note(reading, _DISCARD_RISK, ways, fit_with(threw, mine), height(threw), when)


@long_kernel
def note_play(reading: Reading, observation: Observation, hand_rules: HandRules) -> None:
    """What holds whichever card is asked about. Taking the upcard changes none of it."""
    note_rules(reading, observation, hand_rules)
    note(reading, _PACE, observation.from_memory, observation.rounds, observation.takes)
    earlier = previous = passed = 0
    for age in range(observation.recalled - 1, -1, -1):
        offered, threw = observation.offered[age], observation.threw[age]
        if offered and observation.took[age]:
            note(reading, _TAKE, rank_of(offered), offered & observation.known != 0, age < _LATEST)
        elif offered and age < _LATEST:
            note(reading, _DECLINE, rank_of(offered))
        passed |= 0 if observation.took[age] else offered
        if not threw:
            continue
        note(reading, _DISCARD_AGE, observation.from_memory, age, rank_of(threw))
        if not observation.from_memory:
            _note_discard(reading, observation, age, previous, earlier)
            _note_risk(reading, observation, age, earlier, passed)
        earlier, previous = earlier | threw, threw


@kernel
def ask_style(reading: Reading) -> None:
    note(reading, _ASKS_STYLE)


@kernel
def _kinship(card: CardBit, other: CardBit) -> int:
    """0 to 4: from two ranks below in the suit, through the same rank, to two above."""
    return rank_of(other) - rank_of(card) + 2


@kernel
def _note_uses(reading: Reading, observation: Observation, card: CardBit) -> None:
    """What `card` could still do for them, or for me. Either is a reason to keep it."""
    mine, phase = my_takes(observation), phase_of(observation.rounds)
    ways = ways_to_meld(card, DECK & ~dead_to_them(observation))
    note(reading, _LIVE_WAYS, ways, fit_with(card, mine), height(card), phase)
    mine &= related_to(card)
    while mine:
        note(reading, _NEAR_MY_TAKE, _kinship(card, first_card(mine)), phase)
        mine ^= first_card(mine)


@long_kernel
def note_card(reading: Reading, observation: Observation, card: CardBit) -> None:
    """How `card` stands to what they have thrown, left and taken."""
    note(reading, _RANK_ROUND, rank_of(card), observation.rounds)
    related, memory = related_to(card), observation.from_memory
    for age in range(observation.recalled):
        offered, threw = observation.offered[age], observation.threw[age]
        if threw and age < _LATEST:
            note(reading, _RANK_AND_DISCARD, memory, age, rank_of(card), rank_of(threw))
        if threw & related:
            when = phase_of(observation.rounds - age)
            note(reading, _NEAR_DISCARD, memory, _kinship(card, threw), age, when)
        if offered & related and observation.took[age]:
            note(
                reading, _NEAR_TAKE, _kinship(card, offered), age, offered & observation.known != 0
            )
        elif offered & related:
            note(reading, _NEAR_DECLINE, memory, _kinship(card, offered), age)
    if observation.discards:
        lowest = lowest_rank(observation.discards)
        note(reading, _RANK_AND_LOWEST, rank_of(card), lowest, phase_of(observation.rounds))
    _note_uses(reading, observation, card)
