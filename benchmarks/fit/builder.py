"""A hand-builder's discards: a multinomial logit fit to the gin hunter's."""

import numpy as np
from tqdm import tqdm

from arena.dealer import Ending
from arena.opponents import GinHunter
from arena.sparring import spar
from gin_api.advisor import features as f
from gin_api.advisor.features import Floats
from gin_api.game.cards.bits import HAND_SIZE

_IMITATED_HANDS = 4_000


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
                [f.discard_features(c, held.loose, free, view, self.hand_rules) for c in cards]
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
        spar(watched, "fit", hand)
    overall = _logit(watched.choices, np.zeros(f.DISCARD_FEATURES), 1)
    by_context = (
        [c for c in watched.choices if c[0] == context] for context in range(f.DISCARD_CONTEXTS)
    )
    return np.array([_logit(choices, overall, 2) for choices in by_context])
