"""What a good player who looked over my shoulder would point out, the most telling first."""

from collections.abc import Iterator
from typing import Any, cast

from gin_api.advisor.network.inputs import ways_to_meld
from gin_api.advisor.reasons.figures import Figures
from gin_api.advisor.reasons.results import Note, Why
from gin_api.advisor.reasons.why import my_ways, safe_count, written
from gin_api.advisor.reasons.words import percent, sentence
from gin_api.advisor.search.candidates import Candidate
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.stakes.spread import only_gin
from gin_api.game.cards.bits import ACES, NAMES, RANKS, CardBits, each, names_of
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.layouts import best_layouts
from gin_api.game.cards.solver import least_deadwood, legal_discards
from gin_api.game.printing import listed
from gin_api.game.referee.seats import NEXT
from gin_api.game.referee.view import View

_DANGEROUS = 0.4


def _note(code: str, text: str, **facts: Any) -> Note:
    return cast(Note, {"code": code, "text": text, **facts})


def on_the_table(view: View, stakes: Stakes) -> Iterator[Note]:
    if only_gin(view.hand_rules):
        yield _note("gin_only", "Nobody may knock in this hand without gin.")
    if (count := safe_count(view, stakes)) is None:
        return
    discards = [0] if view.drawing else each(legal_discards(view.hand, view.taken, view.hand_rules))
    deadwood = min(least_deadwood(view.hand ^ card) for card in discards)
    if deadwood > count:
        held = f"you have {deadwood}" if view.drawing else f"you can get down to only {deadwood}"
        text = f"The safe count is {count}, and {held}: their gin would end the game."
        yield _note("safe_count", text, count=count, deadwood=deadwood)


def on_knocking(best: Candidate, knocks: list[Candidate]) -> Iterator[Note]:
    """`knocks` are all that this turn allows."""
    if shown := best.line.layout:
        cards = names_of(layable(shown.deadwood_cards.bits, shown.runs.bits, shown.sets.bits))
        if cards and not best.then:
            text = f"Leave {listed(cards)} out of your melds, to block layoffs."
            yield _note("blocks_layoffs", text, cards=cards)
    elif knocks:
        knock = min(knocks, key=lambda candidate: candidate.deadwood)
        if not best.card and knock.deadwood > best.deadwood:  # The stock gives as good a knock.
            return
        upcard = None if best.action == "discard" else NAMES[knock.line.move.taken]
        ending = f"knock with {knock.deadwood}" if knock.deadwood else "go gin"
        text = f"You could {f'take {upcard} and ' * bool(upcard)}{ending}."
        facts = {"card": NAMES.get(knock.card), "upcard": upcard, "deadwood": knock.deadwood}
        yield _note("knock_declined", text, **facts)


def on_the_discard(best: Figures, why: Why, obvious: Why | None) -> Iterator[Note]:
    """`obvious` is the reason of the discard that leaves the lowest count."""
    if best.action != "discard" or best.outcomes["no_score"] == 1:
        return
    if obvious and obvious["code"] != "level" and obvious["card"] != why.get("other"):
        text = f"Throwing {obvious['card']} leaves the lowest count. {sentence(obvious)}"
        yield _note("obvious_move", text, card=obvious["card"], why=obvious)
    if (danger := written(best, "danger")) >= _DANGEROUS and "danger" not in why:
        text = f"Even so, they can meld {best.card} {percent(danger)} of the time."
        yield _note("risky_discard", text, card=str(best.card), danger=danger)


def on_the_hand(view: View, why: Why) -> Iterator[Note]:
    loose = best_layouts(view.hand, view.hand_rules)[0].deadwood_cards.bits
    for rank in (ACES << place for place in reversed(range(len(RANKS)))):
        pair = (view.hand | view.unseen | view.upcard) & rank
        if pair.bit_count() == 2 and pair & loose == pair:
            text = f"{listed(names_of(pair))} cannot become a set: the other two are gone."
            yield _note("dead_pair", text, cards=names_of(pair))
    theirs = view.unseen | sum(view.known[NEXT:])
    useless = [card for card in each(loose) if not my_ways(card, view)]
    dead = sum(card for card in useless if not ways_to_meld(card, theirs))
    said = sum(card for card in useless if why["code"] == "useless" and NAMES[card] == why["card"])
    yield from _of_cards("dead_cards", "dead: nobody can meld {}", dead)
    yield from _of_cards(
        "useless_cards", "useless to you, but not safe to throw", sum(useless) & ~(dead | said)
    )


def _of_cards(code: str, words: str, cards: CardBits) -> Iterator[Note]:
    if names := names_of(cards):
        are, them = ("is", "it") if len(names) == 1 else ("are", "them")
        yield _note(code, f"{listed(names)} {are} {words.format(them)}.", cards=names)
