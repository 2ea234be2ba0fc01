"""What the reader is told: a player's turns, one unseen card, and the cards placed so far."""

from gin_api.advisor.belief.styles import STYLE_COUNT
from gin_api.advisor.network.inputs import (
    BANDS,
    HEIGHTS,
    SURROUNDINGS,
    Features,
    band,
    close_to,
    height,
    note,
    related_to,
    surroundings,
)
from gin_api.advisor.network.layers import Reading
from gin_api.advisor.network.rule_features import SHARED, STYLE, note_rules
from gin_api.advisor.table.observation import Observation
from gin_api.game.cards.bits import ACES, HAND_SIZE, RANKS, CardBit, CardBits, rank_of, same_rank
from gin_api.game.cards.solver import completions, least_loose, may_knock, run_cards, set_cards
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import count_bits, kernel, long_kernel

_RANKS = len(RANKS)
_ROUNDS, _PHASES, _AGES, _LATEST, _KINSHIPS = 15, 4, 7, 3, 5

READER = Features(SHARED)
_PACE = READER.declare(2, _ROUNDS, 6)
_DISCARD_AGE = READER.declare(2, _AGES, _RANKS)
_DISCARD_TURN = READER.declare(8, _RANKS)
_DISCARD_AFTER = READER.declare(_RANKS, _RANKS)
_DISCARD_LIKE = READER.declare(2, 2, 2, HEIGHTS)
_TAKE = READER.declare(_RANKS, 2, 2)
_DECLINE = READER.declare(_RANKS)
_ASKS_STYLE = READER.declare()

_RANK_ROUND = READER.declare(_RANKS, _ROUNDS)
_RANK_AND_DISCARD = READER.declare(2, _LATEST, _RANKS, _RANKS)
_NEAR_DISCARD = READER.declare(2, _KINSHIPS, _AGES, _PHASES)
_NEAR_DECLINE = READER.declare(2, _KINSHIPS, _AGES)
_NEAR_TAKE = READER.declare(_KINSHIPS, _AGES, 2)
_PAIR_DECLINED = READER.declare(2, _AGES)

_STYLE_RANK = READER.declare(STYLE_COUNT, _RANKS)
_RUN = READER.declare(2, SURROUNDINGS)
_SET = READER.declare(4, 3, 3, 3)
_ROOM = READER.declare(HAND_SIZE + 1, 7, _PHASES)
_ROOM_LEFT = READER.declare(HAND_SIZE + 1, _RANKS)
_STRANDED = READER.declare(BANDS, _PHASES)
_UNEXPLAINED = READER.declare(4, HAND_SIZE + 1)
_LAST_CHANCE = READER.declare(2, 3, 3, _RANKS)
_COUNT_SO_FAR = READER.declare(BANDS, HAND_SIZE, _PHASES)
_KNOCK_IN_REACH = READER.declare(STYLE_COUNT, 4, 6, _PHASES)
_WHOLE_HAND = READER.declare(STYLE_COUNT, BANDS, 2, _PHASES)
_WAYS_LEFT = READER.declare(4, 6, 5, 3)
_ABOVE_DISCARD = READER.declare(STYLE_COUNT, 3, 3, 7)


@kernel
def _phase(rounds: int) -> int:
    return (rounds + 1) // 3


@long_kernel
def note_play(reading: Reading, observation: Observation, hand_rules: HandRules) -> None:
    """What holds whichever card is asked about. Taking the upcard changes none of it."""
    note_rules(reading, observation, hand_rules)
    note(reading, _PACE, observation.from_memory, observation.rounds, observation.takes)
    earlier = previous = 0
    for age in range(observation.recalled - 1, -1, -1):
        offered, threw = observation.offered[age], observation.threw[age]
        if offered and observation.took[age]:
            note(reading, _TAKE, rank_of(offered), offered & observation.known != 0, age < _LATEST)
        elif offered and age < _LATEST:
            note(reading, _DECLINE, rank_of(offered))
        if not threw:
            continue
        note(reading, _DISCARD_AGE, observation.from_memory, age, rank_of(threw))
        if not observation.from_memory:
            note(reading, _DISCARD_TURN, observation.rounds - 1 - age, rank_of(threw))
            if previous:
                note(reading, _DISCARD_AFTER, rank_of(previous), rank_of(threw))
            follows, feeds = (
                threw & same_rank(offered) != 0,
                threw & close_to(observation.known) != 0,
            )
            note(
                reading,
                _DISCARD_LIKE,
                threw & close_to(earlier) != 0,
                follows,
                feeds,
                height(threw),
            )
        earlier, previous = earlier | threw, threw


@kernel
def ask_style(reading: Reading) -> None:
    note(reading, _ASKS_STYLE)


@kernel
def _kinship(card: CardBit, other: CardBit) -> int:
    """0 to 4: from two ranks below in the suit, through the same rank, to two above."""
    return rank_of(other) - rank_of(card) + 2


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
            when = _phase(observation.rounds - age)
            note(reading, _NEAR_DISCARD, memory, _kinship(card, threw), age, when)
        if offered & related and observation.took[age]:
            note(
                reading, _NEAR_TAKE, _kinship(card, offered), age, offered & observation.known != 0
            )
        elif offered & related:
            note(reading, _NEAR_DECLINE, memory, _kinship(card, offered), age)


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
    room, phase = HAND_SIZE - count_bits(held), _phase(observation.rounds)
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
    room, phase = HAND_SIZE - count_bits(held), _phase(observation.rounds)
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
    if observation.recalled and observation.threw[0]:
        last = rank_of(observation.threw[0])
        # A mask of the ranks above their last discard, in every suit.
        needy_above = count_bits(loose & needs_it & ~(((2 << last) - 1) * ACES))
        note(reading, _ABOVE_DISCARD, observation.style, fit, needy_above, rank_of(card) - last + 3)
    _note_count(reading, observation, card, held, undecided, hand_rules)
    _note_declined_melds(reading, observation, card, held)
