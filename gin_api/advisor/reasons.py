"""Why each option is good or bad, in one sentence made from computed facts."""

from collections.abc import Sequence
from dataclasses import replace

from gin_api.advisor.choices import live_outs
from gin_api.advisor.position import NEXT, Position
from gin_api.advisor.results import Option
from gin_api.game.cards.bits import (
    NAMES,
    Card,
    Cards,
    card_names,
    each,
    neighbours,
    rank_of,
    same_rank,
    value,
)
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.solver import completions, least_deadwood, least_loose
from gin_api.game.cards.vocabulary import RANK_WORDS
from gin_api.game.scoring.explanation import listed

_RISKY = 0.25  # A chance of feeding the next player that is worth a word.
_MOST_NAMED = 4


def with_reasons(options: Sequence[Option], close: bool, position: Position) -> tuple[Option, ...]:
    explained = []
    for place, option in enumerate(options):
        if position.drawing:
            reason = _draw_reason(option, position)
        elif option.action == "discard":
            reason = _discard_reason(option, options, position)
        else:
            reason = _knock_reason(option, options, position)
        if close and place < 2:
            reason = f"it is close; {reason}"
        explained.append(replace(option, reason=f"{reason[0].upper()}{reason[1:]}."))
    return tuple(explained)


def _percent(chance: float | None) -> str:
    return f"{chance or 0:.0%}"


def _names(cards: Cards) -> str:
    return listed(card_names(cards))


def _outs(cards: Cards) -> str:
    count = cards.bit_count()
    named = f" ({' '.join(card_names(cards))})" if 0 < count <= _MOST_NAMED else ""
    return f"{count or 'no'} live out{'' if count == 1 else 's'}{named}"


def _draw_reason(option: Option, position: Position) -> str:
    hand, upcard = position.hand, position.upcard
    if not upcard:
        return "the upcard has been passed, so the draw must be from the stock"
    name, melds = NAMES[upcard], upcard & completions(hand)
    if option.action == "take":
        change = f"takes your deadwood from {least_deadwood(hand)} to {option.deadwood}"
        if option.deadwood == least_deadwood(hand):
            change = f"leaves your deadwood at {option.deadwood}"
        if option.deadwood == 0:
            return f"{name} gives you gin"
        if position.must_knock:
            return f"{name} is the fiftieth card, and lets you knock with {option.deadwood}"
        return f"{name} {'fits a meld' if melds else 'melds nothing'}, and {change}"
    if position.must_knock:
        return "passing the last card ends the hand with no score"
    if option.action == "pass":
        return f"passes up {name}, which fits a meld" if melds else f"{name} melds nothing for you"
    if melds:
        return f"leaves {name}, which fits a meld, for a draw with {_outs(option.outs)}"
    return f"{name} melds nothing, and a blind draw has {_outs(option.outs)}"


def _knock_reason(option: Option, options: Sequence[Option], position: Position) -> str:
    if option.action == "big_gin":
        return "all eleven cards are melded, which is big gin"
    if option.action == "gin":
        return "gin earns its bonus, allows no layoffs and cannot be undercut"
    if options[0].action in ("gin", "big_gin"):
        return f"knocks with {option.deadwood} when you have gin"
    risk = f"the risk of an undercut is {_percent(option.undercut_risk)}"
    if option is not options[0]:
        return f"knocks with {option.deadwood}, and {risk}"
    assert option.layout is not None
    shown = option.layout
    held_back = layable(shown.deadwood_cards, shown.runs, shown.sets)
    how = f"knock with {option.deadwood}"
    if held_back:
        how += f", holding back {_names(held_back)} to block layoffs"
    if option.win_probability is not None:
        return f"{how}, for a {_percent(option.win_probability)} chance of winning the game"
    return f"{how}, as {risk}"


def _discard_reason(option: Option, options: Sequence[Option], position: Position) -> str:
    best, card, name = options[0], option.card, NAMES[option.card]
    if best.action in ("gin", "big_gin"):
        return f"throws {name} and plays on when you have gin"
    knock = next((other for other in options if other.action == "knock"), None)
    if option is best and knock:
        return (
            f"play on with {_outs(option.outs)}, as a knock with {knock.deadwood} "
            f"{_knock_drawback(knock, option)}"
        )
    if option.deadwood > least_deadwood(position.hand):
        safe = f", for a {_percent(option.danger)} risk of feeding them" if option is best else ""
        return f"{name} breaks a meld and leaves {option.deadwood} deadwood{safe}"
    if option is not best and (fit := _fit(option, position)):
        return f"{name} {fit}, and they can meld it {_percent(option.danger)} of the time"
    lost = live_outs(position.hand, position) & ~option.outs
    if not lost and (pair := _dead_pair(card, position)):
        return pair
    if option is best:
        return _why_best(option, options, position, lost)
    if lost:
        return f"{name} gives up {_outs(lost)}"
    if (
        best.action == "discard"
        and value(card) < value(best.card)
        and option.deadwood > best.deadwood
    ):
        higher = f"the higher {NAMES[best.card]} leaves {best.deadwood}"
        return f"{name} leaves {option.deadwood} deadwood, where {higher}"
    return _plain_facts(option)


def _knock_drawback(knock: Option, instead: Option) -> str:
    if (knock.undercut_risk or 0) >= _RISKY:
        return f"is undercut {_percent(knock.undercut_risk)} of the time"
    if knock.win_probability is not None:
        return "does less to win the game"
    gap = (instead.expected_points or 0) - (knock.expected_points or 0)
    return f"is worth {gap:.1f} points less"


def _why_best(option: Option, options: Sequence[Option], position: Position, lost: Cards) -> str:
    card, name = option.card, NAMES[option.card]
    loose = least_loose(position.hand) & ~position.taken
    for other in options[1:]:
        rival = (
            other.action == "discard" and other.card & loose and value(other.card) >= value(card)
        )
        if rival and (other.danger or 0) > (option.danger or 0) and (fit := _fit(other, position)):
            return f"throw {name} and hold back {NAMES[other.card]}, which {fit}"
    if card & loose and all(value(card) >= value(other) for other in each(loose)):
        cost = f"though it gives up {_outs(lost)}" if lost else "and it costs no live out"
        return f"{name} is as high as any card you have loose, {cost}"
    if not lost:
        return f"throwing {name} costs no draw, and leaves {_outs(option.outs)}"
    return _plain_facts(option)


def _plain_facts(option: Option) -> str:
    return (
        f"{NAMES[option.card]} leaves {option.deadwood} deadwood and {_outs(option.outs)}, "
        f"with a {_percent(option.danger)} risk of feeding them"
    )


def _fit(option: Option, position: Position) -> str | None:
    """How a risky discard goes with a card that the next player took."""
    took = position.known[NEXT] & sum({move.upcard for move in position.moves[NEXT] if move.took})
    if (option.danger or 0) < _RISKY:
        return None
    if alike := took & same_rank(option.card):
        return f"matches the {_names(alike)} that they took"
    if near := took & neighbours(option.card | neighbours(option.card)):
        return f"runs with the {_names(near)} that they took"
    return None


def _dead_pair(card: Card, position: Position) -> str | None:
    pair = least_loose(position.hand) & same_rank(card)
    others = same_rank(card) & ~pair
    gone = position.seen & ~position.hand
    if pair.bit_count() != 2 or not pair & card or others & ~gone:
        return None
    word = RANK_WORDS[rank_of(card)]
    return f"the pair of {word}{'es' if word == 'six' else 's'} is dead: {_names(others)} are gone"
