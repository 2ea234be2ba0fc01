"""Advice, as it comes back."""

from typing import get_args

from gin_api.advisor.results import DecisionKind
from gin_api.advisor.stakes.pricing import PlayFor
from gin_api.game.play.moves import Action
from gin_api.web.schemas import described as a
from gin_api.web.schemas.described import Reply
from gin_api.web.schemas.replies import Meld


class Outcomes(Reply):
    gin = a.chance("I go gin.")
    knock = a.chance("I knock and win.")
    undercut = a.chance("I undercut a knock.")
    lose_gin = a.chance("Another player goes gin.")
    lose_knock = a.chance("Another player knocks and wins.")
    lose_undercut = a.chance("Another player wins by an undercut.")
    no_score = a.chance("The hand is dead, or level.")


class Then(Reply):
    action = a.one_of("How to end the turn.", get_args(Action))
    card = a.card("The card to throw. Null for big gin.", null=True)


_SOME = {"required": False}


class Why(Reply):
    """Which of the facts are present depends on `code`."""

    code = a.any_of("Which sentence the reason is. Later releases may add codes.", "WhyCode")
    action = a.string("This option's action.", enum=list(get_args(Action)), **_SOME)
    card = a.card("This option's card.", **_SOME)
    other = a.card("The card of the option that it is compared with.", **_SOME)
    upcard = a.card("The card on offer.", **_SOME)
    discard = a.card("The card that would be thrown after taking it.", **_SOME)
    took = a.cards("The next player's pick-ups that go with the riskier card.", **_SOME)
    held_back = a.cards("The cards that a knock leaves out of its melds.", **_SOME)
    before = a.whole("My deadwood before the draw.", **_SOME)
    saving = a.whole("How far taking the upcard lowers it.", **_SOME)
    deadwood = a.whole("My deadwood after this option.", **_SOME)
    other_deadwood = a.whole("My deadwood after the other.", **_SOME)
    outs = a.cards("This option's outs.", **_SOME)
    other_outs = a.cards("The other's outs.", **_SOME)
    gin_outs = a.cards("The unseen cards that would give gin after this option.", **_SOME)
    other_gin_outs = a.cards("The same after the other.", **_SOME)
    ways = a.whole("How many melds of three the card could still make for me.", **_SOME)
    other_ways = a.whole("The same for the other option's card.", **_SOME)
    danger = a.chance("The chance that the next player can meld the card thrown.", **_SOME)
    other_danger = a.chance("The same for the other option.", **_SOME)
    warning = a.chance("This discard's danger, where it is high but not the cause.", **_SOME)
    risk = a.chance("The chance that the knock is undercut.", **_SOME)
    gin_chance = a.chance("The chance that I go gin after this option.", **_SOME)
    extra = a.whole("What big gin pays above gin.", **_SOME)
    safe_count = a.whole("The most deadwood against which a gin does not end the game.", **_SOME)
    settlement = a.number("This option's `expected_settlement`.", **_SOME)
    other_settlement = a.number("The other's.", **_SOME)
    chance = a.chance("This option's chance of winning the game.", **_SOME)
    other_chance = a.chance("The other's chance of winning the game.", **_SOME)
    gap = a.number("The difference between the two options' `cost`.", **_SOME)


class Note(Reply):
    """Which of the facts are present depends on `code`."""

    code = a.string(
        "`safe_count`, `knock_declined`, `obvious_move`, `dead_pair` or `dead_cards`. "
        "Later releases may add codes."
    )
    text = a.string("The note, in a sentence or two.")
    cards = a.cards("The dead cards, or the dead pair.", **_SOME)
    count = a.whole("The safe count.", **_SOME)
    deadwood = a.whole("The least that I can hold, or what the knock would be with.", **_SOME)
    action = a.string("The obvious move's action.", enum=list(get_args(Action)), **_SOME)
    card = a.card("The card of the knock, or of the obvious move.", null=True, **_SOME)
    cost = a.number("The obvious move's cost.", **_SOME)
    why = a.nested(Why, "What is against the obvious move.", **_SOME)


class Option(Reply):
    action = a.one_of("What to do.", get_args(Action))
    card = a.card("The card to throw or to take. Null where there is none.", null=True)
    deadwood = a.whole("My deadwood afterwards; for `take`, after the discard that would follow.")
    expected_points = a.number("My points from this hand, less the others' average.")
    loss = a.number("How far `expected_points` is below the highest.")
    cost = a.number("What it gives up against `best`, in what is played for, as points.")
    margin = a.number("The 95% sampling error of `expected_points`.")
    win_probability = a.chance("With `score`, my chance of winning the game.", null=True)
    expected_settlement = a.number(
        "When playing for the settlement, what I expect to be paid at the game's end. "
        "It leaves out the boxes already won.",
        null=True,
    )
    outcomes = a.nested(Outcomes, "The chances of how the hand ends. They add up to 1.")
    simulations = a.whole("The sampled deals that this option was valued on.")
    then = a.nested(Then, "For `take`, the move that the next request advises.", null=True)
    danger = a.chance("For a discard, the chance that the next player can meld it.", null=True)
    outs = a.cards("The unseen cards that would then make or extend a meld.")
    melds = a.many(Meld, "For a knock or gin, the melds to show.", null=True)
    deadwood_cards = a.cards("For a knock or gin, the cards left over.", null=True)
    undercut_risk = a.chance("For a knock or gin, the chance of an undercut.", null=True)
    reason = a.string("Why, or why not, in a sentence or two.")
    why = a.nested(Why, "The facts of `reason`, for saying it in other words.")


class Opponent(Reply):
    known = a.cards("The cards that they are known to hold.")
    cards = a.by_key(a.chance("A chance."), "Each unseen card's chance of being in their hand.")
    expected_deadwood = a.number("Their likely deadwood now.")
    knocks_early = a.chance("The chance that they knock as soon as they may.")
    styles = a.by_key(a.chance("A chance."), "The chance of each style of play.")
    summary = a.string("What has been learnt of their style, in a sentence.")


class Advice(Reply):
    decision = a.one_of("What is being decided.", get_args(DecisionKind))
    best = a.nested(Option, "The first of `options`.")
    choice = a.nested(Option, "The option that a player of the given `level` makes.")
    options = a.many(Option, "Every legal action, in order of `cost`.")
    play_for = a.one_of("What ranks the options.", get_args(PlayFor))
    notes = a.many(Note, "What a good player would point out, the most telling first.")
    close = a.flag("Whether a move of another kind has a `cost` under half a point.")
    opponent = a.nested(Opponent, "What the play so far says of the next player's hand.")
    stock = a.whole("The cards left in the stock.")
    pile = a.cards("The pile as it was understood, with its top last.")
    warnings = a.many(a.string("A sentence."), "Anything odd in the request, and how it was read.")
    rules = a.resolved_rules()
