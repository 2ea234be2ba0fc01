"""Playing hands, and at each of my choices playing every alternative out on the same cards."""

from typing import NamedTuple

import numpy as np

from arena.opponents import compiled
from gin_api.advisor import features as f
from gin_api.advisor import rollout
from gin_api.advisor import table as t
from gin_api.advisor.dice import any_card, fraction, roll
from gin_api.advisor.features import Floats
from gin_api.advisor.policy import discard_worth, is_tempting
from gin_api.advisor.position import ME
from gin_api.game.cards.bits import DECK, HAND_SIZE, first_card
from gin_api.game.cards.solver import least_loose, legal_discards, may_knock
from gin_api.game.hand_rules import DEAD_STOCK
from gin_api.game.kernel import count_bits

_NEAR = 2.0  # Points. Alternatives much worse than this say little about the choices that matter.


class Evidence(NamedTuple):
    """Normal equations, by context: the last column of each matrix is the points."""

    discard: Floats
    take: Floats
    knock: Floats


@compiled
def _net(result: tuple[int, int], players: int) -> float:
    return result[1] * 1.0 if result[0] == ME else result[1] / (1 - players)


@compiled
def _add(equations: Floats, row: Floats, weight: float) -> None:
    for i in range(len(row)):
        for j in range(len(row)):
            equations[i, j] += weight * row[i] * row[j]


@compiled
def _add_either_or(equations: Floats, weights: Floats, features: f.Features, gain: float) -> None:
    row = np.append(np.array(features), gain)
    _add(equations, row, 0.02 + np.exp(-abs((weights * row[:-1]).sum()) / (2 * _NEAR)))


@compiled
def _study_draw(tables: t.Tables, game: rollout.Game, evidence: Evidence) -> None:
    table, view = tables[0], t.view_from(tables[0], ME)
    loose = least_loose(view.hand)
    if not is_tempting(table.upcard, view.hand, loose):
        return
    tables[1] = table
    t.take_upcard(tables[1], ME)
    gain = _net(rollout.finish_turn_and_play_on(tables[1], game), table.players)
    tables[1] = table
    t.draw_stock(tables[1], ME, game.shuffle)
    gain -= _net(rollout.finish_turn_and_play_on(tables[1], game), table.players)
    features, phase = (
        f.take_features(table.upcard, loose, view, game.hand_rules),
        f.phase(view.turn),
    )
    _add_either_or(evidence.take[phase], game.policy.take[phase], features, gain)


@compiled
def _study_knock(tables: t.Tables, game: rollout.Game, evidence: Evidence) -> None:
    table, view = tables[0], t.view_from(tables[0], ME)
    held = f.holding(view.hand, game.hand_rules.most_loose)
    kept = rollout.best_ten(table, ME, held, game.hand_rules)
    if not kept.loose or not may_knock(kept.loose, game.hand_rules):
        return
    gain = _net(t.show_down(table, ME, kept, False, game.hand_rules), table.players)
    tables[1] = table
    rollout.discard(tables[1], ME, held, game)
    gain -= _net(rollout.play_on(tables[1], ME, game), table.players)
    features, phase = (
        f.knock_features(kept, view, table.stock, game.policy.stakes),
        f.phase(view.turn),
    )
    _add_either_or(evidence.knock[phase], game.policy.knock[phase], features, gain)


@compiled
def _study_discard(tables: t.Tables, game: rollout.Game, evidence: Evidence) -> None:
    table, view = tables[0], t.view_from(tables[0], ME)
    held = f.holding(view.hand, game.hand_rules.most_loose)
    cards = legal_discards(held.loose, table.taken, game.hand_rules)
    if count_bits(cards) < 2:
        return
    rows, worth = np.empty((count_bits(cards), f.DISCARD_FEATURES + 1)), np.empty(count_bits(cards))
    free = held.loose | f.spare_cards(held)
    for i in range(len(rows)):
        card = first_card(cards)
        cards ^= card
        rows[i, :-1] = np.array(f.discard_features(card, held.loose, free, view, game.hand_rules))
        worth[i] = discard_worth(game.policy.discard, card, held, view, game.hand_rules)
        tables[1] = table
        t.throw(tables[1], ME, card)
        rows[i, -1] = _net(rollout.play_on(tables[1], ME, game), table.players)
    weights = 0.02 + np.exp((worth - worth.max()) / _NEAR)
    rows -= (rows * weights[:, None]).sum(axis=0) / weights.sum()
    for i in range(len(rows)):
        _add(evidence.discard[f.discard_context(view.turn, held.loose)], rows[i], weights[i])


@compiled
def _deal(table: t.Table, game: rollout.Game, prior: Floats, luck: int) -> None:
    deck = DECK
    for seat in range(table.players):
        table.hands[seat] = table.known[seat] = table.spurned[seat] = 0
        table.kinds[seat] = np.searchsorted(prior.cumsum(), fraction(roll(luck, -5 - seat), 0))
        for _ in range(HAND_SIZE):
            card = any_card(roll(luck, count_bits(deck)), 0, deck)
            table.hands[seat] |= card
            deck ^= card
    table.upcard = table.seen = any_card(luck, 0, deck)
    table.stock, table.turns = count_bits(deck) - 1, 0
    t.shuffle_stock(table, deck ^ table.upcard, game.shuffle, roll(luck, -1))


@compiled
def study(
    tables: t.Tables, game: rollout.Game, prior: Floats, seed: int, hands: int, evidence: Evidence
) -> float:
    """Play `hands` hands, adding to `evidence` at each of my choices. Returns my points."""
    table, points = tables[0], 0.0
    for hand in range(hands):
        _deal(table, game, prior, roll(seed, hand))
        seat, result = hand % table.players, (rollout.GOES_ON, 0)
        while result[0] == rollout.GOES_ON and table.stock > DEAD_STOCK and table.turns < 60:
            if seat == ME:
                _study_draw(tables, game, evidence)
            rollout.begin_turn(table, seat, game)
            if seat == ME:
                _study_knock(tables, game, evidence)
                _study_discard(tables, game, evidence)
            result = rollout.end_turn(table, seat, game)
            seat = t.seat_after(table, seat)
        points += _net(result, table.players)
    return points
