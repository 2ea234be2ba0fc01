"""A defender's answer to a knock: their melds and layoffs, as declared or at their best."""

from collections.abc import Mapping, Sequence
from functools import partial

from gin_api.game.cards.aces import Aces, run_neighbours
from gin_api.game.cards.bits import NAMES, CardBit, CardBits, each, same_rank
from gin_api.game.cards.card import CARDS, Card, Cards
from gin_api.game.cards.layoffs import best_layoffs, layable
from gin_api.game.cards.layouts import (
    Layout,
    Meld,
    bare_count,
    best_layouts,
    declared_layout,
)
from gin_api.game.faults import Faults, Path, located
from gin_api.game.hand_rules import HandRules
from gin_api.game.scoring.points import may_lay_off
from gin_api.game.scoring.results import DefenderHand, Layoff
from gin_api.game.scoring.sides import Side

_NO_MELDS = bare_count(0)


def best_defence(name: str, side: Side, against: Layout, hand_rules: HandRules) -> DefenderHand:
    """The melds and layoffs that leave the least deadwood, whatever `side` declares."""
    if side.hand is None:
        count = side.deadwood or 0
        return DefenderHand(name, bare_count(count), (), count)
    table = _open_melds(against, hand_rules)
    hand = side.hand.bits
    laid, least = best_layoffs(hand, table.runs.bits, table.sets.bits, hand_rules.aces)
    layoffs = _in_playing_order(laid, table.melds, {}, hand_rules.aces)
    return DefenderHand(name, _least_layout(hand ^ laid, hand_rules), layoffs, least)


def declared_defence(
    best: DefenderHand, side: Side, against: Layout, hand_rules: HandRules
) -> DefenderHand:
    """What `side` declares, with the best that its other cards allow for what it does not."""
    melds = side.melds
    if side.hand is None or (melds is None and side.layoffs is None):
        return best
    hand, aces = side.hand.bits, hand_rules.aces
    with located("melds"):
        free = declared_layout(hand, melds or (), aces).deadwood_cards.bits

    if side.layoffs is None:
        table = _open_melds(against, hand_rules)
        laid = layable(free, table.runs.bits, table.sets.bits, aces)
        layoffs = _in_playing_order(laid, table.melds, {}, aces)
    else:
        layoffs = _declared_layoffs(side.layoffs, hand, free, against, hand_rules)
    kept = hand ^ sum(layoff.card.bits for layoff in layoffs)
    layout = (
        _least_layout(kept, hand_rules) if melds is None else declared_layout(kept, melds, aces)
    )
    return DefenderHand(best.name, layout, layoffs, best.best_deadwood)


def _open_melds(knockers: Layout, hand_rules: HandRules) -> Layout:
    return knockers if may_lay_off(knockers.deadwood, hand_rules) else _NO_MELDS


def _least_layout(cards: CardBits, hand_rules: HandRules) -> Layout:
    # A defender is not knocking, so no limit may favour a layout with more deadwood.
    return min(best_layouts(cards, hand_rules), key=lambda layout: layout.deadwood)


def _in_playing_order(
    laid: CardBits, melds: Sequence[Meld], meant_for: Mapping[CardBit, int], aces: Aces
) -> tuple[Layoff, ...]:
    """Those of `laid` that fit. A card in `meant_for` may go only onto the meld that it names."""
    layoffs: list[Layoff] = []
    # Runs first: a card that also fits a set may be the link to another card.
    for place, meld in sorted(enumerate(melds), key=lambda pair: pair[1].type == "set"):
        grown = meld.cards.bits
        fitting = partial(run_neighbours, aces=aces) if meld.type == "run" else same_rank
        elsewhere = sum(card for card, meant in meant_for.items() if meant != place)
        while added := laid & ~elsewhere & fitting(grown):
            layoffs += [Layoff(CARDS[card], place) for card in each(added)]
            grown |= added
            laid ^= added
    return tuple(layoffs)


def _declared_layoffs(
    declared: Cards | Sequence[Card | Layoff],
    hand: CardBits,
    free: CardBits,
    against: Layout,
    hand_rules: HandRules,
) -> tuple[Layoff, ...]:
    """The layoffs, if all can be played in some order. `free` is the hand outside its melds."""
    paths, meant_for = _read_layoffs(declared)
    table = _open_melds(against, hand_rules)
    layoffs = _in_playing_order(sum(paths) & free, table.melds, meant_for, hand_rules.aces)
    unplaced = sum(paths) ^ sum(layoff.card.bits for layoff in layoffs)
    faults = Faults()
    for card in (card for card in paths if card & unplaced):
        if not card & hand:
            why = "the hand does not hold it"
        elif not card & free:
            why = "it is in one of the defender's own melds"
        else:
            why = _why_no_fit(meant_for.get(card), against, hand_rules)
        faults.add(paths[card], "invalid_layoff", f"{NAMES[card]} cannot be laid off: {why}.")
    faults.raise_any()
    return layoffs


def _read_layoffs(
    declared: Cards | Sequence[Card | Layoff],
) -> tuple[dict[CardBit, Path], dict[CardBit, int]]:
    """Where each card was given, and the meld for each card that names one."""
    if isinstance(declared, Cards):
        return dict.fromkeys(each(declared.bits), ("layoffs",)), {}
    cards = (x.card if isinstance(x, Layoff) else x for x in declared)
    paths: dict[CardBit, Path] = {card.bits: ("layoffs", at) for at, card in enumerate(cards)}
    return paths, {x.card.bits: x.meld for x in declared if isinstance(x, Layoff)}


def _why_no_fit(meld: int | None, against: Layout, hand_rules: HandRules) -> str:
    melds = [str(meld.cards) for meld in against.melds]
    if not hand_rules.layoffs:
        return "these rules have no layoffs"
    if not may_lay_off(against.deadwood, hand_rules):
        return "nothing is laid off on gin"
    if meld is None:
        return f"it does not join any of the knocker's melds ({', '.join(melds)})"
    if meld >= len(melds):
        return f"the knocker's melds are numbered 0 to {len(melds) - 1}, and there is no {meld}"
    return f"it does not join the knocker's meld {meld} ({melds[meld]})"
