"""The actor: what a move is worth, judged from what the player can see."""

from gin_api.advisor.kernel import kernel, long_kernel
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
    ways_to_meld,
)
from gin_api.advisor.network.layers import Network, Reading, clear, finish
from gin_api.advisor.network.rule_features import STYLE, note_rules
from gin_api.advisor.network.styles import SOUND, STYLE_COUNT
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import DISCARD, KNOCK, PASS, TableMove, kept_after, melded
from gin_api.game.cards.bits import (
    ACES,
    NO_CARD,
    RANKS,
    CardBit,
    CardBits,
    count_bits,
    first_card,
    neighbours,
    rank_of,
    same_rank,
    value,
)
from gin_api.game.cards.solver import completions, extensions
from gin_api.game.hand_rules import HandRules

_LATEST = 3  # How many of their discards are told by rank.
_AGES = 6

ACTOR = Features(HAND)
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
_LOOSE_RISK = ACTOR.declare(7, 3, 2 * HEIGHTS, 3)
_SAFE_CARDS = ACTOR.declare(4, 4, STAGES)
_THROWS_BACK = ACTOR.declare(STAGES)


@kernel
def _supply(observation: Observation, shown: CardBits, thrown: CardBit) -> Supply:
    doubtful = observation.unseen & close_to(observation.known)
    easy = observation.unseen & close_to(observation.discards) & ~doubtful
    plain = observation.unseen ^ doubtful ^ easy
    baited = close_to(observation.my_discards | thrown)
    return Supply(easy, plain, doubtful, observation.known, close_to(shown), baited)


@kernel
def _note_their_play(reading: Reading, observation: Observation) -> None:
    note(reading, _THEIR_PACE, observation.from_memory, observation.rounds, observation.takes)
    for age in range(min(observation.recalled, _LATEST)):
        if observation.threw[age]:
            when = (observation.rounds - age) // 3
            note(
                reading,
                _THEIR_DISCARD,
                age,
                rank_of(observation.threw[age]),
                observation.took[age],
                when,
            )


@kernel
def _note_echoes(reading: Reading, observation: Observation, card: CardBit) -> None:
    """Their discards that were like `card`, and how long ago."""
    for age in range(observation.recalled):
        threw = observation.threw[age]
        if threw & related_to(card):
            kinship = 0 if threw & same_rank(card) else 1 if threw & neighbours(card) else 2
            note(reading, _TOP_ECHO, kinship, age, height(card), observation.from_memory)
        if threw and age < _LATEST - 1:
            note(reading, _TOP_ABOVE, age, rank_of(card) - rank_of(threw) + len(RANKS))


@kernel
def _note_top_card(reading: Reading, observation: Observation, card: CardBit) -> None:
    """How likely the next player is to want the card that is left on the pile."""
    spurned = (observation.discards | observation.declined) & ~(
        observation.known | observation.unseen
    )
    unlikely = observation.unseen & same_rank(observation.discards)
    around = surroundings(card, observation.unseen ^ unlikely, unlikely, observation.known, spurned)
    note(reading, _TOP_RUN, height(card), around)
    mates = ACES << rank_of(card) ^ card
    refusal = 2 if mates & observation.discards else 1 if mates & observation.declined else 0
    unseen_mates, known_mates = (
        count_bits(mates & observation.unseen),
        count_bits(mates & observation.known),
    )
    note(reading, _TOP_SET, rank_of(card), unseen_mates, known_mates, refusal)
    note(reading, _TOP_TIMING, rank_of(card), stage(observation.stock))
    ways = ways_to_meld(card, observation.unseen | observation.known)
    known_ways = ways - ways_to_meld(card, observation.unseen)
    sure = card & completions(observation.known) != 0
    note(reading, _TOP_WAYS, ways, known_ways, sure, observation.rounds // 3)
    _note_echoes(reading, observation, card)


@kernel
def _note_later_discards(reading: Reading, observation: Observation, loose: CardBits) -> None:
    """How risky each card that is kept will be to throw when its time comes."""
    cards, safe, wanted = loose, 0, 0
    while cards:
        card = first_card(cards)
        cards ^= card
        ways = ways_to_meld(card, observation.unseen | observation.known)
        known_ways = ways - ways_to_meld(card, observation.unseen)
        spurned = card & same_rank(observation.discards) != 0
        kind = 2 * height(card) + spurned
        note(reading, _LOOSE_RISK, ways, known_ways, kind, observation.rounds // 4)
        safe += ways <= spurned
        wanted += known_ways > 0
    note(reading, _SAFE_CARDS, safe, wanted, stage(observation.stock))


@kernel
def _note_open_ends(
    reading: Reading, observation: Observation, knocks: bool, runs: CardBits, sets: CardBits
) -> None:
    ends = extensions(runs, sets)
    likely = count_bits(ends & observation.unseen & close_to(observation.known))
    sure = count_bits(ends & observation.known)
    note(reading, _EXPOSED, knocks, count_bits(ends & observation.unseen), likely, sure)


@long_kernel
def judge(
    actor: Network,
    observation: Observation,
    move: TableMove,
    hand_rules: HandRules,
    reading: Reading,
) -> None:
    """Leave the actor's forecast for `move` in `reading.outputs`."""
    hand = kept_after(observation.hand, move)
    runs, sets, loose = melded(hand, hand_rules)
    clear(reading)
    note_rules(reading, observation, hand_rules)
    note(reading, _ACTION, move.action, stage(observation.stock))
    if observation.style != SOUND:
        note(reading, STYLE, observation.style)
        note(reading, _STYLE_STAGE, observation.style, move.action, stage(observation.stock))
        note(reading, _STYLE_BAND, observation.style, band(loose))
    _note_their_play(reading, observation)
    _note_open_ends(reading, observation, move.action == KNOCK, runs, sets)
    if move.action == KNOCK:
        count = value(loose) + (move.card != NO_CARD)  # Big gin is told as one less than gin.
        note(reading, _KNOCK, count, stage(observation.stock))
        note(reading, _KNOCK_PACE, count, observation.takes)
    else:
        shown = (observation.shown | move.taken) & hand
        note(reading, _SHOWN, count_bits(shown), count_bits(shown & loose))
        note(reading, _LAYABLE, band(loose & close_to(observation.known)))
        _note_later_discards(reading, observation, loose)
        if move.taken & move.card:
            note(reading, _THROWS_BACK, stage(observation.stock))
        supply = _supply(observation, shown, move.card)
        note_hand(reading, MINE, hand, loose, supply, observation.stock, hand_rules)
    if move.action in (DISCARD, PASS):
        _note_top_card(reading, observation, move.card or observation.upcard)
    finish(actor, reading)
