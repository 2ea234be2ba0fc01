"""Make `gin_api/advisor/weights.json` again, from fixed seeds and a crude start.

The hand-builder's discards are a multinomial logit fit to the gin hunter's. My own policy comes
from policy iteration: play hands, play every alternative out on the same cards, and regress the
differences in points on the differences in features.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from benchmarks.dealer import Ending, play_hand
from benchmarks.opponents import Baseline, GinHunter, compiled
from gin_api.advisor import features as f
from gin_api.advisor import kinds, rollout
from gin_api.advisor import table as t
from gin_api.advisor.dice import any_card, fraction, roll
from gin_api.advisor.features import Floats
from gin_api.advisor.policy import WEIGHTS_FILE, Policy, discard_worth, is_tempting, stakes_of
from gin_api.advisor.position import ME
from gin_api.game import PRESETS, Rules
from gin_api.game.cards import DECK, HAND_SIZE, first_card
from gin_api.game.kernel import count_bits
from gin_api.game.scoring import DEAD_STOCK, may_knock
from gin_api.game.solver import least_loose, legal_discards

_IMITATED_HANDS = 4_000
_ROUNDS = (40_000, 40_000, 80_000, 80_000, 160_000, 400_000)  # Hands, for each round of iteration.
_TABLES = 40  # Sets of rules in a round; every other one is `eaai` for two.
_MEMORY = 0.4  # How much of the earlier rounds' evidence each round keeps.
_NEAR = 2.0  # Points. Alternatives much worse than this say little about the choices that matter.
_CONTEXTS = f.PHASES * f.SHAPES


class Evidence(NamedTuple):
    """Normal equations, by context: the last column of each matrix is the points."""

    discard: Floats
    take: Floats
    knock: Floats


class _Watched(GinHunter):
    def __init__(self) -> None:
        self.choices: list[tuple[int, Floats, int]] = []

    def ends(self) -> Ending:
        ending, deal = super().ends(), self.deal
        held, other = f.holding(self.hand, HAND_SIZE), deal.after(self.seat)
        cards = [c for c in self.counts() if c & held.loose]
        if not ending.knock and ending.card in cards:
            spurned = sum({event.discard for event in deal.events if event.seat == other})
            view = f.View(self.hand, deal.seen(), deal.known(other), spurned, deal.turn(self.seat))
            free = held.loose | f.spare_cards(held)
            rows = np.array(
                [f.discard_features(c, held.loose, free, view, self.terms) for c in cards]
            )
            context = f.discard_context(view.turn, held.loose)
            self.choices.append((context, rows, cards.index(ending.card)))
        return ending


def _logit(choices: list[tuple[int, Floats, int]], start: Floats, pull: float) -> Floats:
    """Newton's method, with the weights pulled toward `start`."""
    rows = np.zeros((len(choices), HAND_SIZE + 1, f.DISCARD_FEATURES))
    offered = np.zeros(rows.shape[:2])
    for i, (_, features, chosen) in enumerate(choices):
        rows[i, : len(features)], offered[i, : len(features)] = features - features[chosen], 1
    weights = start.copy()
    for _ in range(25):
        odds = np.exp(np.minimum(rows @ weights, 30)) * offered
        chances = odds / odds.sum(axis=1, keepdims=True)
        means = np.einsum("nc,ncf->nf", chances, rows)
        curvature = (
            np.tensordot(rows * chances[..., None], rows, ((0, 1), (0, 1))) - means.T @ means
        )
        slope = means.sum(axis=0) + pull * (weights - start)
        weights -= 0.5 * np.linalg.solve(curvature + pull * np.eye(len(start)), slope)
    return weights


def fit_builder() -> Floats:
    watched = _Watched()
    for hand in tqdm(range(_IMITATED_HANDS), leave=False, disable=None):
        other = GinHunter() if hand % 2 else Baseline()
        play_hand([watched, other][:: 1 if hand % 4 < 2 else -1], PRESETS["eaai"], f"fit/{hand}")
    overall = _logit(watched.choices, np.zeros(f.DISCARD_FEATURES), 1)
    by_context = ([c for c in watched.choices if c[0] == context] for context in range(_CONTEXTS))
    return np.array([_logit(choices, overall, 2) for choices in by_context])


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
    features, phase = f.take_features(table.upcard, loose, view, game.terms), f.phase(view.turn)
    _add_either_or(evidence.take[phase], game.policy.take[phase], features, gain)


@compiled
def _study_knock(tables: t.Tables, game: rollout.Game, evidence: Evidence) -> None:
    table, view = tables[0], t.view_from(tables[0], ME)
    held = f.holding(view.hand, game.terms.most_loose)
    kept = rollout.best_ten(table, ME, held, game.terms)
    if not kept.loose or not may_knock(kept.loose, game.terms):
        return
    gain = _net(t.show_down(table, ME, kept, False, game.terms), table.players)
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
    held = f.holding(view.hand, game.terms.most_loose)
    cards = legal_discards(held.loose, table.taken)
    if count_bits(cards) < 2:
        return
    rows, worth = np.empty((count_bits(cards), f.DISCARD_FEATURES + 1)), np.empty(count_bits(cards))
    for i in range(len(rows)):
        card = first_card(cards)
        cards ^= card
        free = held.loose | f.spare_cards(held)
        rows[i, :-1] = np.array(f.discard_features(card, held.loose, free, view, game.terms))
        worth[i] = discard_worth(game.policy.discard, card, held, view, game.terms)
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
def _study(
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


def _some_table(number: int, luck: np.random.Generator) -> tuple[Rules, int]:
    if number % 2 == 0:
        return PRESETS["eaai"], 2
    rules = Rules(
        gin_bonus=int(luck.integers(0, 40)),
        undercut_bonus=int(luck.integers(0, 40)),
        knock_bonus=int(luck.choice([0, 0, 10, 20])),
        layoffs=bool(luck.random() < 0.7),
    )
    return rules, int(luck.choice([2, 2, 2, 2, 3, 4]))


def _solve(equations: Floats) -> Floats:
    """Least squares for each context, pulled toward the fit over all of them."""
    pull = 30 * np.eye(equations.shape[1] - 1)
    pooled = equations.sum(axis=0)
    overall = np.linalg.solve(pooled[:-1, :-1] + pull, pooled[:-1, -1])
    return np.array(
        [np.linalg.solve(e[:-1, :-1] + pull, e[:-1, -1] + pull @ overall) for e in equations]
    )


def fit_reply(style: kinds.Style, plan: Floats) -> list[Floats]:
    """The discard, take and knock weights that do best against players of this style."""
    weights = [
        np.zeros((_CONTEXTS, f.DISCARD_FEATURES)),
        np.zeros((f.PHASES, f.TAKE_FEATURES)),
        np.zeros((f.PHASES, f.KNOCK_FEATURES)),
    ]
    weights[0][:, :3] = 5, 0, -1  # Throw high cards, and keep outs.
    weights[1][:, :2] = -1, 3  # Take what melds.
    evidence = Evidence(*(np.zeros((len(w), w.shape[1] + 1, w.shape[1] + 1)) for w in weights))
    luck = np.random.default_rng(1)
    for hands in _ROUNDS:
        for equations in evidence:
            equations *= _MEMORY
        points = []
        for number in range(_TABLES):
            rules, players = _some_table(number, luck)
            terms, tables = rules.terms(), np.zeros(2, t.TABLE)
            tables["players"] = players
            stakes = stakes_of(rules.gin_bonus, rules.undercut_bonus, terms, players)
            policy = Policy(weights[0], weights[1], weights[2], stakes)
            game, seed = (
                rollout.Game(terms, policy, plan, t.new_shuffle()),
                int(luck.integers(2**62)),
            )
            points.append(
                _study(tables, game, kinds.prior(style), seed, hands // _TABLES, evidence)
            )
        print(f"{style}: {2 * sum(points[::2]) / hands:+.2f} points a hand", flush=True)
        weights = [_solve(equations) for equations in evidence]
    return weights


def main() -> None:
    fitted = {"builder": fit_builder()}
    styles: dict[str, kinds.Style] = {"in_a_race": "knocks_early", "at_leisure": "plays_for_gin"}
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda style: fit_reply(style, fitted["builder"]), styles.values())
        for pace, weights in zip(styles, replies, strict=True):
            for choice, rows in zip(Evidence._fields, weights, strict=True):
                fitted[f"{choice}_{pace}"] = rows
    tables = (
        f'"{name}": [\n' + ",\n".join(json.dumps(row) for row in rows.round(3).tolist()) + "\n]"
        for name, rows in fitted.items()
    )
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(tables) + "\n}\n")


if __name__ == "__main__":
    main()
