"""Advice, as it comes back."""

from typing import get_args

from gin_api.advisor.results import Action, Decision
from gin_api.web.schemas import described as a
from gin_api.web.schemas.described import Reply
from gin_api.web.schemas.replies import Meld


class Option(Reply):
    action = a.one_of("What to do.", get_args(Action))
    card = a.card("The card to throw or to take. Null where there is none.", null=True)
    deadwood = a.whole("My deadwood afterwards; for `take`, after the discard that would follow.")
    expected_points = a.number(
        "My points from this hand, less the others' average. Null if it was not simulated.",
        null=True,
    )
    margin = a.number("The 95% sampling error of `expected_points`.", null=True)
    win_probability = a.chance("With `score`, my chance of winning the game.", null=True)
    simulations = a.whole("The deals that this option was played out on.")
    danger = a.chance("For a discard, the chance that the next player can meld it.", null=True)
    outs = a.cards("The unseen cards that would then make or extend a meld.")
    melds = a.many(Meld, "For a knock or gin, the melds to show.", null=True)
    deadwood_cards = a.cards("For a knock or gin, the cards left over.", null=True)
    undercut_risk = a.chance("For a knock or gin, the chance of an undercut.", null=True)
    reason = a.string("Why, or why not, in one sentence.")


class Opponent(Reply):
    known = a.cards("The cards that they are known to hold.")
    cards = a.by_key(a.chance("A chance."), "Each unseen card's chance of being in their hand.")
    expected_deadwood = a.number("Their likely deadwood now.")
    knocks_early = a.chance("The chance that they knock as soon as they may.")


class Advice(Reply):
    decision = a.one_of("What is being decided.", get_args(Decision))
    best = a.nested(Option, "The first of `options`.")
    options = a.many(Option, "Every legal action, best first.")
    close = a.flag("Whether the first two options are within the sampling error of each other.")
    opponent = a.nested(Opponent, "What the play so far says of the next player's hand.")
    stock = a.whole("The cards left in the stock.")
    pile = a.cards("The pile as it was understood, with its top last.")
    warnings = a.many(a.string("A sentence."), "Anything odd in the request, and how it was read.")
    rules = a.resolved_rules()
