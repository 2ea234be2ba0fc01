"""What style the next player has, going by what I am told and by their earlier hands."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from gin_api.advisor.choices import Style
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.styles import CARELESS, EAGER, SIMPLE, SOUND, STYLE_NAMES
from gin_api.advisor.network.tallies import (
    ANOTHER_KNOCKED,
    COUNT_ENDS,
    NOBODY_KNOCKED,
    THEY_KNOCKED,
    TURN_ENDS,
    load_tallies,
    nearest_preset,
)
from gin_api.game.faults import Faults, refusal
from gin_api.game.hand_rules import HandRules
from gin_api.game.records.earlier import EarlierHand
from gin_api.game.referee.seats import NEXT, SEATS, no_such_seat
from gin_api.game.scoring.rules import HIGHEST_KNOCK, Rules

KNOCK_EARLY = [SIMPLE, EAGER, CARELESS]

# In the order of `STYLE_NAMES`. Until there is evidence, the opponent is most likely sound.
_PRIORS: dict[Style, Floats] = {
    "unknown": np.array([0.70, 0.13, 0.07, 0.08, 0.02]),
    "knocks_early": np.array([0, 0.55, 0.35, 0, 0.10]),
    "plays_for_gin": np.array([0.5, 0, 0, 0.5, 0]),
}
_CHANGE = 0.03  # The chance, after each hand, that they take up a style afresh.
_NEGLIGIBLE = 0.01
_CLEAR = 0.6  # A style so likely is named.


def _check(hand: EarlierHand, players: int) -> None:
    if hand.knocker is not None and hand.knocker not in SEATS[:players]:
        raise refusal(("knocker",), "invalid_value", no_such_seat(hand.knocker, players))
    # Not this game's limit: the hand may have been played under other rules.
    if hand.knocker == SEATS[NEXT] and (hand.deadwood or 0) > HIGHEST_KNOCK:
        detail = f"Nobody can knock with {hand.deadwood}: the limit is at most {HIGHEST_KNOCK}."
        raise refusal(("deadwood",), "illegal_knock", detail)


def _likelihood(hand: EarlierHand, endings: Floats, players: int) -> Floats:
    """The chance of this ending, for each style."""
    who = {SEATS[NEXT]: THEY_KNOCKED, None: NOBODY_KNOCKED}.get(hand.knocker, ANOTHER_KNOCKED)
    chances = endings[:, who]
    if hand.deadwood is not None and who != NOBODY_KNOCKED:
        chances = chances[:, [bisect_left(COUNT_ENDS, hand.deadwood)]]
    if players == 2 and hand.turns is not None:
        chances = chances[:, :, [bisect_left(TURN_ENDS, hand.turns)]]
    if players > 2 and who != THEY_KNOCKED:  # The tallies are of two players, with longer hands.
        return np.ones(len(STYLE_NAMES))
    return chances.sum(axis=(1, 2))


def style_prior(told: Style, earlier: Sequence[EarlierHand], players: int, rules: Rules) -> Floats:
    """The chance of each style as this hand begins."""
    faults = Faults()
    for place, hand in enumerate(earlier):
        with faults.under(place):
            _check(hand, players)
    faults.raise_any()
    styles, endings = _PRIORS[told], load_tallies().endings[nearest_preset(rules)]
    for hand in earlier:
        styles = styles * _likelihood(hand, endings, players)
        styles = (1 - _CHANGE) * styles / styles.sum() + _CHANGE * _PRIORS[told]
    return styles


def later_styles(prior: Floats) -> Floats:
    """Who the hands after this one are against: an equal, but for what points to another style."""
    others, unknown = 1 - prior[SOUND], 1 - _PRIORS["unknown"][SOUND]
    weaker = max(others - unknown, 0) / (1 - unknown)
    styles = prior * (weaker / max(others, unknown))
    styles[styles < _NEGLIGIBLE] = styles[SOUND] = 0
    styles[SOUND] = max(1 - styles.sum(), 0)
    return styles


def habit(styles: Floats, told: Style, hands: int, hand_rules: HandRules) -> str:
    """A code for what has been learnt."""
    sound, _, _, hunter, _ = styles.tolist()
    shares = {"sound": sound, "early": 1 - sound - hunter, "hunter": hunter}
    likeliest = max(shares, key=shares.__getitem__)
    if not hand_rules.knock_limit:
        return "gin_only"
    if told != "unknown":
        return "told_gin" if told == "plays_for_gin" else "told_early"
    clear = shares[likeliest] >= _CLEAR and (likeliest != "sound" or hands)
    return likeliest if clear else "unclear"
