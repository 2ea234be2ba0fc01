"""What the reader is told besides a player's turns: how a card goes with those placed so far."""

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.inputs import (
    BANDS,
    HEIGHTS,
    SURROUNDINGS,
    Features,
    band,
    height,
    note,
    surroundings,
)
from gin_api.advisor.network.layers import Reading
from gin_api.advisor.network.rule_features import STYLE
from gin_api.advisor.network.styles import STYLE_COUNT
from gin_api.advisor.network.turn_features import (
    AGES,
    FITS,
    PHASES,
    PLAY,
    dead_to_them,
    fit_with,
    lowest_rank,
    my_takes,
    phase_of,
)
from gin_api.advisor.table.observation import Observation
from gin_api.game.cards.bits import (
    ACES,
    HAND_SIZE,
    RANKS,
    CardBit,
    CardBits,
    count_bits,
    rank_of,
)
from gin_api.game.cards.solver import completions, least_loose, may_knock, run_cards, set_cards
from gin_api.game.hand_rules import HandRules

_RANKS = len(RANKS)

READER = Features(PLAY)
_PAIR_DECLINED = READER.declare(2, AGES)
_STYLE_RANK = READER.declare(STYLE_COUNT, _RANKS)
_RUN = READER.declare(2, SURROUNDINGS)
_SET = READER.declare(4, 3, 3, 3)
_ROOM = READER.declare(HAND_SIZE + 1, 7, PHASES)
_ROOM_LEFT = READER.declare(HAND_SIZE + 1, _RANKS)
_STRANDED = READER.declare(BANDS, PHASES)
_UNEXPLAINED = READER.declare(4, HAND_SIZE + 1)
_LAST_CHANCE = READER.declare(2, 3, 3, _RANKS)
_COUNT_SO_FAR = READER.declare(BANDS, HAND_SIZE, PHASES)
_KNOCK_IN_REACH = READER.declare(STYLE_COUNT, 4, 6, PHASES)
_WHOLE_HAND = READER.declare(STYLE_COUNT, BANDS, 2, PHASES)
_WAYS_LEFT = READER.declare(4, 6, 5, 3)
_ABOVE_LAST = READER.declare(STYLE_COUNT, 3, 3, 7)
_ABOVE_LOWEST = READER.declare(STYLE_COUNT, 3, 3, 7)
_HELD_UP = READER.declare(STYLE_COUNT, FITS, 3, PHASES)
_LIVE_OUTS = READER.declare(STYLE_COUNT, 5, 3, HEIGHTS)


@kernel
def _meldable(cards: CardBits) -> CardBits:
    return run_cards(cards) | set_cards(cards)


@kernel
def _note_declined_melds(
    reading: Reading, observation: Observation, card: CardBit, held: CardBits
) -> None:
    """Whether holding `card` would mean that they threw or left a card that melds."""
    made = (
        completions(held | card)
        & ~completions(held)
        & (observation.discards | observation.declined)
    )
    if made:
        for age in range(observation.recalled):
            if made & observation.threw[age]:
                note(reading, _PAIR_DECLINED, 0, age)
            if made & observation.offered[age] & observation.declined:
                note(reading, _PAIR_DECLINED, 1, age)


@kernel
def _note_count(
    reading: Reading,
    observation: Observation,
    card: CardBit,
    held: CardBits,
    undecided: CardBits,
    hand_rules: HandRules,
) -> None:
    """Where their count is heading, with `card` and without. Styles differ most in that."""
    room, phase = HAND_SIZE - count_bits(held), phase_of(observation.rounds)
    with_it = (held | card) & ~_meldable(held | undecided | card)
    without = held & ~_meldable(held | undecided)
    reach = 2 * may_knock(with_it, hand_rules) + may_knock(without, hand_rules)
    note(reading, _KNOCK_IN_REACH, observation.style, reach, room - 1, phase)
    loose = least_loose(held | card)
    if room == 1:
        note(
            reading,
            _WHOLE_HAND,
            observation.style,
            band(loose),
            may_knock(loose, hand_rules),
            phase,
        )
    else:
        note(reading, _COUNT_SO_FAR, band(loose), room - 1, phase)


@kernel
def _note_outs(
    reading: Reading, observation: Observation, card: CardBit, held: CardBits, unmelded: CardBits
) -> None:
    """The outs that `card` would add, live and dead. A good player breaks up a dead pair."""
    outs = completions(unmelded | card) & ~(completions(held) | held)
    if outs:
        dead = count_bits(outs & dead_to_them(observation))
        note(reading, _LIVE_OUTS, observation.style, count_bits(outs) - dead, dead, height(card))


@kernel
def _note_above_discards(
    reading: Reading, observation: Observation, card: CardBit, fit: int, needy: CardBits
) -> None:
    """Whether `card`, or the `needy` ones that cannot meld without it, outrank what they threw."""
    last, lowest = rank_of(observation.threw[0]), lowest_rank(observation.discards)
    for feature, rank in ((_ABOVE_LAST, last), (_ABOVE_LOWEST, lowest)):
        above = ~(((2 << rank) - 1) * ACES)  # The higher ranks, in every suit.
        needy_above = count_bits(needy & above)
        note(reading, feature, observation.style, fit, needy_above, rank_of(card) - rank + 3)


@long_kernel
def note_placed(
    reading: Reading,
    observation: Observation,
    card: CardBit,
    held: CardBits,
    undecided: CardBits,
    hand_rules: HandRules,
) -> None:
    """How `card` goes with those `held` so far, while the `undecided` may still join them."""
    in_melds = _meldable(held)
    picked_up, loose = observation.known & ~in_melds, held & ~(in_melds | observation.known)
    room, phase = HAND_SIZE - count_bits(held), phase_of(observation.rounds)
    note(reading, STYLE, observation.style)
    note(reading, _STYLE_RANK, observation.style, rank_of(card))
    note(reading, _RUN, phase > 1, surroundings(card, undecided, loose, picked_up, in_melds))
    mates = ACES << rank_of(card) ^ card
    open_mates, loose_mates = count_bits(mates & undecided), count_bits(mates & loose)
    taken_mates, melded_mates = count_bits(mates & picked_up), count_bits(mates & in_melds)
    note(reading, _SET, open_mates, loose_mates, taken_mates, melded_mates)
    note(reading, _ROOM, room, count_bits(loose), phase)
    note(reading, _ROOM_LEFT, room, rank_of(card))

    with_it, without = _meldable(held | undecided | card), _meldable(held | undecided)
    note(reading, _STRANDED, band(held & ~with_it), phase)
    note(reading, _UNEXPLAINED, count_bits(picked_up & with_it), room)
    needs_it = with_it & ~without
    fit = 2 if card & completions(held) else card & with_it != 0
    needy_takes, needy = count_bits(picked_up & needs_it), count_bits(loose & needs_it)
    note(reading, _LAST_CHANCE, needy_takes, needy, fit, rank_of(card))
    note(
        reading,
        _WAYS_LEFT,
        count_bits(completions(held) & undecided),
        room - 1,
        count_bits(loose),
        fit,
    )
    note(reading, _HELD_UP, observation.style, fit_with(card, my_takes(observation)), fit, phase)
    _note_outs(reading, observation, card, held, loose | picked_up)
    if observation.recalled and observation.threw[0]:
        _note_above_discards(reading, observation, card, fit, loose & needs_it)
    _note_count(reading, observation, card, held, undecided, hand_rules)
    _note_declined_melds(reading, observation, card, held)
