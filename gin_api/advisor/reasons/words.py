"""The sentence for each `why`. It is made from the `why` alone, so an app can make its own."""

from collections.abc import Callable
from typing import Any

from gin_api.advisor.results import Why
from gin_api.game.printing import listed

WORDS = {
    # The draw, as the best move.
    "forced_draw": "Everybody has passed the upcard, so draw from the stock.",
    "take_for_gin": "Take {card}: it gives you gin.",
    "take_to_knock": "Take {card}, and knock with {deadwood}.",
    "take_to_meld": "Take {card}: it melds, and your deadwood falls from {before} to {deadwood}.",
    "take_for_outs": "Take {card} for {discard}: it gives you {outs}, against {other_outs} now.",
    "take_to_lower": "Take {card} for {discard}: your deadwood falls from {before} to {deadwood}.",
    "take_to_throw": (
        "Take {card} so as to throw {discard} now, which does {gap} better than a blind draw."
    ),
    "upcard_useless": "Leave {upcard}: it melds nothing and does not lower your deadwood.",
    "upcard_too_slight": (
        "Leave {upcard}: it saves only {saving} in deadwood, and you have {outs} to draw for."
    ),
    "upcard_costs_draw": "Leave {upcard}: an unseen card is likely to do more than save {saving}.",
    "upcard_clashes": "Leave {upcard}: it fits a meld, but your deadwood would be no lower.",
    "upcard_feeds": (
        "Leave {upcard}: you would then throw {discard}, which they can meld {danger} of the time."
    ),
    "upcard_knock_poor": "Leave {upcard}: the knock that it allows is undercut {risk} of the time.",
    "last_card_useless": "The last discard gives you no knock, so pass, and the hand is dead.",
    # The draw, as the worse move.
    "wastes_draw": "{card} melds nothing and does not lower your deadwood, and it costs a draw.",
    "gains_too_little": "{card} saves only {saving} in deadwood, and a draw is worth {gap} more.",
    "gains_nothing": "{card} fits a meld but leaves your deadwood no lower, and it costs a draw.",
    "leaves_gin": "This passes up {upcard}, which gives you gin.",
    "leaves_knock": "This passes up {upcard}, which lets you knock with {other_deadwood}.",
    "leaves_help": "This passes up {upcard}, which takes your deadwood to {other_deadwood}.",
    "leaves_better": "This passes up {upcard}, which is worth {gap} more with {discard} thrown.",
    # Ending the hand, or not.
    "gin": "Go gin: it earns the bonus, allows no layoffs and cannot be undercut.",
    "big_gin": "Go big gin: all eleven cards are melded.",
    "misses_gin": "This gives up the gin that you hold.",
    "misses_big_gin": "This is plain gin, where all eleven cards would meld for big gin.",
    "knock_now": (
        "Knock with {deadwood}: it is undercut {risk} of the time, and playing on is worth "
        "{gap} less."
    ),
    "knock_for_game": (
        "Knock with {deadwood}: you then win the game {chance} of the time, against "
        "{other_chance} if you play on."
    ),
    "knock_or_dead": "Knock with {deadwood}: it is your last chance, and worth {gap} on average.",
    "knock_only": "Knock with {deadwood}: the fiftieth card is taken only to knock.",
    "knock_better": "Knock with {deadwood} by throwing {card}, which scores {gap} more.",
    "dead_beats_knock": (
        "Throw {card} and let the hand die: a knock with {other_deadwood} is undercut {risk} of "
        "the time."
    ),
    "misses_knock": "Throwing {card} plays on, where a knock with {other_deadwood} does better.",
    "play_on_undercut": (
        "Throw {card} and play on: a knock with {other_deadwood} is undercut {risk} of the time."
    ),
    "play_on_for_gin": (
        "Throw {card} and play on: you have {gin_outs} for gin, and go gin {gin_chance} of the "
        "time."
    ),
    "play_on_for_more": (
        "Throw {card} and play on: with {outs}, a later ending does better than a knock with "
        "{other_deadwood}."
    ),
    "knock_risky": "A knock with {deadwood} is undercut {risk} of the time.",
    "knock_too_soon": "A knock with {deadwood} now does less well than playing on.",
    "knock_higher": "This knocks with {deadwood}, where throwing {other} leaves {other_deadwood}.",
    "knock_lesser": "This ends the hand too, but scores {gap} less than throwing {other}.",
    "big_gin_pays_less": "Under these rules big gin is not the ending that pays most.",
    "dead_hand": "Throwing {card} ends the hand with no score.",
    # One discard against another: each fact has a code for the better move and one for the worse.
    "holds_back": (
        "Throw {card} and hold back {other}, which goes with the {took} that they took: they can "
        "meld it {other_danger} of the time."
    ),
    "feeds": "{card} goes with the {took} that they took: they can meld it {danger} of the time.",
    "safer": (
        "Throw {card}, which is safer than {other}: they can meld it {danger} of the time, against "
        "{other_danger} for {other}."
    ),
    "riskier": (
        "{card} is riskier than {other}: they can meld it {danger} of the time, against "
        "{other_danger} for {other}."
    ),
    "sheds_more": (
        "Throw {card}: it leaves {deadwood} deadwood, where {other} leaves {other_deadwood}."
    ),
    "sheds_less": "{card} leaves {deadwood} deadwood, where {other} leaves {other_deadwood}.",
    "keeps_melds": "Throw {card}: it keeps your melds whole, where {other} breaks one.",
    "breaks_meld": "{card} breaks a meld, and leaves {deadwood} deadwood.",
    "keeps_outs": "Throw {card}: it keeps {outs}, where {other} keeps {other_outs}.",
    "loses_outs": "{card} keeps {outs}, where {other} keeps {other_outs}.",
    "keeps_gin_outs": (
        "Throw {card}: it keeps {gin_outs} for gin, where {other} keeps {other_gin_outs}."
    ),
    "loses_gin_outs": "{card} keeps {gin_outs} for gin, where {other} keeps {other_gin_outs}.",
    "keeps_partners": "Throw {card} and keep {other}, which more unseen cards go with.",
    "loses_partners": "More unseen cards go with {card} than with {other}.",
    "edges_ahead": "Throw {card}: no one thing decides it, but it does {gap} better than {other}.",
    "edges_behind": "No one thing is against {card}, but it does {gap} worse than {other}.",
    "twin": "This is much the same as throwing {other}.",
}

_HELD_BACK = " Leave {held_back} out of your melds, to block layoffs."
_WARNING = " Beware that {card} melds for them {warning} of the time."
_MOST_NAMED = 3


def _outs(cards: list[str]) -> str:
    named = f" ({' '.join(cards)})" if 0 < len(cards) <= _MOST_NAMED else ""
    return f"{len(cards) or 'no'} live out{'' if len(cards) == 1 else 's'}{named}"


def _percent(chance: float) -> str:
    """Never 0% or 100% by rounding."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"


def _points(gap: float) -> str:
    return "a shade" if gap < 0.05 else "1 point" if round(gap, 1) == 1 else f"{gap:.1f} points"


_SPELLINGS: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("outs", "other_outs", "gin_outs", "other_gin_outs"), _outs),
    **dict.fromkeys(("took", "held_back"), listed),
    **dict.fromkeys(
        ("danger", "other_danger", "risk", "chance", "other_chance", "gin_chance", "warning"),
        _percent,
    ),
    "gap": _points,
}


def sentence(why: Why) -> str:
    words = WORDS[why["code"]] + _HELD_BACK * ("held_back" in why) + _WARNING * ("warning" in why)
    return words.format_map({name: _SPELLINGS.get(name, str)(fact) for name, fact in why.items()})
