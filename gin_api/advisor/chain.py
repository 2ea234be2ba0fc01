"""A Metropolis chain over one player's hidden cards, their times of arrival, and their kind."""

from typing import NamedTuple

from gin_api.advisor.dice import any_card, below, fraction, roll
from gin_api.advisor.evidence import Memo, final_hand, likelihood
from gin_api.advisor.features import Floats
from gin_api.game.cards.bits import Cards, Ints, first_card
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel, long_kernel

# The share of steps that try each kind of change, as running totals.
_NEW_CARD, _NEW_TIMING, _NEW_MELD, _NEW_PARTNERS = 0.50, 0.78, 0.85, 0.92


class Player(NamedTuple):
    """What is fixed about one player, and in `arrivals` the chain's current guess."""

    moves: Ints
    arrivals: Ints  # The ten dealt cards, then the card that came with each move.
    hidden: Ints  # The places in `arrivals` that were not seen.
    melds: Ints  # Every three-card meld among the unseen cards.
    partners: Ints  # Every unseen pair that melds with a card that they took.
    memo: Memo


@kernel
def _pick(groups: Ints, within: Cards, luck: int, field: int) -> tuple[Cards, int]:
    """One of the groups that lie wholly `within`, and how many do."""
    count = 0
    for i in range(len(groups)):
        count += groups[i] & ~within == 0
    skip = below(luck, field, count)
    for i in range(len(groups)):
        skip -= groups[i] & ~within == 0
        if skip < 0:
            return groups[i], count
    return 0, 0


@kernel
def _exchange(player: Player, leaving: Cards, coming: Cards) -> None:
    """Put the `coming` cards in the places of the `leaving` ones. The reverse call undoes it."""
    while leaving:
        old, new = first_card(leaving), first_card(coming)
        leaving, coming = leaving ^ old, coming ^ new
        for i in range(len(player.hidden)):
            if player.arrivals[player.hidden[i]] == old:
                player.arrivals[player.hidden[i]] = new


@kernel
def _propose_group(groups: Ints, held: Cards, pool: Cards, luck: int) -> tuple[Cards, Cards, float]:
    """A group to give up, one to get, and how much likelier the way back is than the way there.

    One card at a time, the chain could hardly get from one high meld to another.
    """
    leaving, ways_out = _pick(groups, held, luck, 0)
    coming, ways_in = _pick(groups, pool, luck, 1)
    if not (leaving and coming):
        return 0, 0, 1.0
    swap = leaving | coming
    back = _pick(groups, held ^ swap, 0, 0)[1] * _pick(groups, pool ^ swap, 0, 0)[1]
    return leaving, coming, ways_out * ways_in / back


@kernel
def _swap_places(arrivals: Ints, one: int, other: int) -> None:
    arrivals[one], arrivals[other] = arrivals[other], arrivals[one]


@long_kernel
def walk(
    player: Player,
    kind: int,
    unseen: Cards,
    pools: Ints,
    prior: Floats,
    plan: Floats,
    hand_rules: HandRules,
    seed: int,
    steps: int,
    hands: Ints,
    kinds: Ints,
) -> None:
    """Fill `hands` and `kinds` with samples, `steps` apart.

    `pools` gives, for each sample, the unseen cards that the other players leave free.
    """
    moves, arrivals, hidden = player.moves, player.arrivals, player.hidden
    held = final_hand(moves, arrivals) & unseen
    current = likelihood(kind, plan, moves, arrivals, 0.0, hand_rules, player.memo)
    for sample in range(len(hands)):
        if held & ~pools[sample]:
            held = _make_room(player, held, pools[sample], roll(seed, -1 - sample))
            current = likelihood(kind, plan, moves, arrivals, 0.0, hand_rules, player.memo)
        for step in range(sample * steps, (sample + 1) * steps):
            dice, luck = roll(seed, 2 * step), roll(seed, 2 * step + 1)
            change, floor = fraction(dice, 0), current * fraction(dice, 1)
            pool = pools[sample] ^ held
            leaving = coming = one = other = 0
            new_kind, bias = kind, 1.0
            if change < _NEW_CARD and held:
                leaving, coming = any_card(luck, 0, held), any_card(luck, 1, pool)
            elif change < _NEW_TIMING and len(hidden):
                one, other = (
                    hidden[below(luck, 0, len(hidden))],
                    hidden[below(luck, 1, len(hidden))],
                )
            elif change < _NEW_PARTNERS:
                groups = player.melds if change < _NEW_MELD else player.partners
                leaving, coming, bias = _propose_group(groups, held, pool, luck)
            else:
                new_kind = below(luck, 0, len(prior))
                bias = prior[new_kind] / prior[kind]
            if not bias or not (leaving or one != other or new_kind != kind):
                continue

            _exchange(player, leaving, coming)
            _swap_places(arrivals, one, other)
            chance = likelihood(
                new_kind, plan, moves, arrivals, floor / bias, hand_rules, player.memo
            )
            if chance > floor / bias:
                current, kind, held = chance, new_kind, held ^ leaving ^ coming
            else:
                _swap_places(arrivals, one, other)
                _exchange(player, coming, leaving)
        hands[sample], kinds[sample] = final_hand(moves, arrivals), kind


@kernel
def _make_room(player: Player, held: Cards, free: Cards, luck: int) -> Cards:
    """Give up the cards that another player has taken in this sample, for any free ones."""
    while held & ~free:
        luck = roll(luck, 0)
        leaving, coming = first_card(held & ~free), any_card(luck, 0, free & ~held)
        _exchange(player, leaving, coming)
        held ^= leaving | coming
    return held
