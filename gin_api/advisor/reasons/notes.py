"""What a good player who looked over my shoulder would point out, the most telling first."""

from collections.abc import Iterator, Sequence
from typing import cast

from gin_api.advisor.reasons.facts import my_ways, safe_count
from gin_api.advisor.reasons.results import Note
from gin_api.advisor.reasons.why import explain
from gin_api.advisor.reasons.words import percent, points, sentence
from gin_api.advisor.search.candidates import CLOSE, Candidate, obvious_move
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.stakes.spread import outcomes
from gin_api.game.cards.bits import ACES, NAMES, RANKS, each, names_of
from gin_api.game.cards.layouts import best_layouts
from gin_api.game.cards.solver import least_deadwood, legal_discards
from gin_api.game.printing import listed
from gin_api.game.referee.view import View

_OBVIOUS = {
    "take": "Taking {card}",
    "draw_stock": "Drawing from the stock",
    "pass": "Passing",
    "discard": "Throwing {card}",
    "knock": "Knocking on {card}",
    "gin": "Going gin",
    "big_gin": "Going big gin",
}
_LIKELY = 0.2  # A chance that is a cause by itself.


def notes(
    ranked: list[Candidate],
    knocks: Sequence[Candidate],
    view: View,
    stakes: Stakes,
) -> tuple[Note, ...]:
    """`knocks` are all that this turn allows."""
    return (
        *_safe_count(view, stakes),
        *_knock_declined(ranked[0], knocks),
        *_obvious_move(ranked, view, stakes),
        *_dead_pairs(view),
        *_dead_cards(view),
    )


def _note(code: str, text: str, **facts: object) -> Note:
    return cast(Note, {"code": code, "text": text, **facts})


def _safe_count(view: View, stakes: Stakes) -> Iterator[Note]:
    if (count := safe_count(view, stakes)) is None:
        return
    discards = [0] if view.drawing else each(legal_discards(view.hand, view.taken, view.hand_rules))
    deadwood = min(least_deadwood(view.hand ^ card) for card in discards)
    if deadwood > count:
        held = f"you have {deadwood}" if view.drawing else f"you can get down to only {deadwood}"
        text = f"The safe count is {count}, and {held}: their gin would end the game."
        yield _note("safe_count", text, count=count, deadwood=deadwood)


def _knock_declined(best: Candidate, knocks: Sequence[Candidate]) -> Iterator[Note]:
    if best.line.layout or not knocks:
        return
    knock = min(knocks, key=lambda candidate: candidate.deadwood)
    risk, later = outcomes(knock.line.spread)["lose_undercut"], outcomes(best.line.spread)
    if knock.price.points > best.price.points:
        why = "at this score playing on is worth more"
    elif not knock.deadwood:
        why = "big gin is worth waiting for"
    elif risk >= _LIKELY:
        why = f"it would be undercut {percent(risk)} of the time"
    elif later["gin"] >= _LIKELY:
        why = f"by playing on you go gin {percent(later['gin'])} of the time"
    elif later["undercut"] >= _LIKELY:
        why = f"by playing on you undercut them {percent(later['undercut'])} of the time"
    else:
        why = f"playing on is worth {points(best.price.worth - knock.price.worth)} more"
    ending = f"knock with {knock.deadwood}" if knock.deadwood else "go gin"
    taking = f"take {NAMES[knock.line.move.taken]} and " if best.action != "discard" else ""
    text = f"You could {taking}{ending}, but {why}."
    yield _note("knock_declined", text, card=NAMES.get(knock.card), deadwood=knock.deadwood)


def _obvious_move(ranked: list[Candidate], view: View, stakes: Stakes) -> Iterator[Note]:
    if not (obvious := obvious_move(ranked)):
        return
    card, cost = NAMES.get(obvious.card), round(ranked[0].price.worth - obvious.price.worth, 2)
    if cost >= CLOSE:
        why = explain(obvious, ranked, view, stakes, None)
        doing = _OBVIOUS[obvious.action].format(card=card)
        price = "is not best" if "gap" in why else f"costs {points(cost)}"
        text = f"{doing} leaves the lowest count, but {price}. {sentence(why)}"
        yield _note("obvious_move", text, action=obvious.action, card=card, cost=cost, why=why)


def _dead_pairs(view: View) -> Iterator[Note]:
    loose = best_layouts(view.hand, view.hand_rules)[0].deadwood_cards.bits
    for rank in (ACES << place for place in reversed(range(len(RANKS)))):
        pair = view.hand & rank
        if (pair & loose).bit_count() == 2 and (
            view.hand | view.unseen | view.upcard
        ) & rank == pair & loose:
            text = f"The pair {' '.join(names_of(pair))} is dead: the other two are gone."
            yield _note("dead_pair", text, cards=names_of(pair))


def _dead_cards(view: View) -> Iterator[Note]:
    if dead := names_of(sum(card for card in each(view.hand) if not my_ways(card, view))):
        are, them = ("is", "it") if len(dead) == 1 else ("are", "them")
        text = f"{listed(dead)} {are} dead: every meld with {them} needs a card that is gone."
        yield _note("dead_cards", text, cards=dead)
