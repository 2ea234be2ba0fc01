"""What the other players probably hold: samples of their hands, weighted by how they played."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from gin_api.advisor import kinds
from gin_api.advisor.chain import Player, walk
from gin_api.advisor.dice import roll
from gin_api.advisor.evidence import new_memo
from gin_api.advisor.features import Floats
from gin_api.advisor.policy import WEIGHTS
from gin_api.advisor.position import NEXT, Move, Position
from gin_api.advisor.results import Opponent
from gin_api.game.cards.bits import ACES, HAND_SIZE, NAMES, RANKS, Card, Cards, Ints, each
from gin_api.game.cards.solver import SHORTEST_MELD, completions, least_deadwood
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import long_kernel

_THREE_CARD_MELDS = np.array(
    [
        *(card * 0b111 for card in NAMES if card << 2 in NAMES),
        *(
            sum(three)
            for rank in range(len(RANKS))
            for three in combinations(each(ACES << rank), SHORTEST_MELD)
        ),
    ]
)
_BURN_IN = 0.08  # The share of a chain's samples that is thrown away, as too near its start.


@dataclass(frozen=True, slots=True)
class Belief:
    """`hands` and `kinds` have a row for each seat, and a column for each sample."""

    hands: Ints
    kinds: Ints
    opponent: Opponent
    danger: dict[Card, float]


def sample_belief(
    position: Position,
    hand_rules: HandRules,
    style: kinds.Style,
    samples: int,
    steps: int,
    seed: int,
) -> Belief:
    """Sample the next player's hand, then each later player's from the cards that it leaves."""
    skipped = int(samples * _BURN_IN)
    hands = np.full((position.players, skipped + samples), position.hand)
    kind_rows = np.zeros_like(hands)
    pools = np.full(skipped + samples, position.unseen)
    prior = kinds.prior(style)
    for seat in range(NEXT, position.players):
        player = _first_guess(position.moves[seat], position.unseen)
        # The vaguest kind on offer, from which the chain finds the others most easily.
        start = int(np.flatnonzero(prior)[-1])
        plan, luck = WEIGHTS["builder"], roll(seed, seat)
        walk(
            player, start, position.unseen, pools, prior, plan, hand_rules, luck, steps,
            hands[seat], kind_rows[seat],
        )  # fmt: skip
        pools &= ~hands[seat]
    return _summarise(position, hands[:, skipped:].copy(), kind_rows[:, skipped:].copy())


def _first_guess(moves: tuple[Move, ...], unseen: Cards) -> Player:
    """Any arrival of cards that makes `moves` possible."""
    arrivals = [0] * HAND_SIZE
    free, hidden, known = list(range(HAND_SIZE)), list(range(HAND_SIZE)), 0
    for move in moves:
        known |= move.drew
        arrivals.append(move.drew if move.discard else 0)
        if move.drew and not move.discard:  # Held since the deal, as far as anyone knows.
            hidden.remove(place := free.pop(0))
            arrivals[place] = move.drew
        elif move.discard and not move.drew:
            free.append(len(arrivals) - 1)
            hidden.append(len(arrivals) - 1)
        if move.discard & ~known:
            arrivals[free.pop()] = move.discard
        known &= ~move.discard
    for place, card in zip(free, each(unseen), strict=False):
        arrivals[place] = card

    melds = _THREE_CARD_MELDS
    possible = melds[melds & ~(unseen | known) == 0] & unseen
    sizes = np.bitwise_count(possible)
    return Player(
        moves=np.array(moves, dtype=np.int64).reshape(len(moves), len(Move._fields)),
        arrivals=np.array(arrivals, dtype=np.int64),
        hidden=np.array(hidden, dtype=np.int64),
        melds=possible[sizes == SHORTEST_MELD],
        partners=np.unique(possible[sizes == SHORTEST_MELD - 1]),
        memo=new_memo(),
    )


@long_kernel
def _survey(hands: Ints, wanted: Ints) -> int:
    """Fill `wanted` with the cards that each hand could meld, and add up the deadwood."""
    deadwood = 0
    for i in range(len(hands)):
        wanted[i] = completions(hands[i])
        deadwood += least_deadwood(hands[i])
    return deadwood


def _shares(groups: Ints, cards: Cards) -> dict[Card, float]:
    """The share of `groups` that holds each of `cards`."""
    listed = each(cards)
    shares: Floats = np.count_nonzero(np.array(listed)[:, None] & groups, axis=1) / len(groups)
    return dict(zip(listed, shares.tolist(), strict=True))


def _summarise(position: Position, hands: Ints, kind_rows: Ints) -> Belief:
    wanted = np.empty_like(hands[NEXT])
    deadwood = _survey(hands[NEXT], wanted)
    opponent = Opponent(
        known=position.known[NEXT],
        cards=_shares(hands[NEXT], position.unseen),
        expected_deadwood=deadwood / len(wanted),
        knocks_early=float(kinds.KNOCKS_EARLY[kind_rows[NEXT]].mean()),
    )
    return Belief(hands, kind_rows, opponent, _shares(wanted, position.hand))
