"""The sentence for each `why`. It is made from the `why` alone, so an app can make its own."""

from collections.abc import Callable
from string import Formatter
from typing import Any

from gin_api.advisor.reasons.results import Why
from gin_api.game.printing import listed

WORDS = {
    # The draw, as the best move.
    "forced_draw": "Everybody has passed the upcard, so draw from the stock.",
    "take_for_gin": "Take {card}: it gives you gin.",
    "take_to_knock": "Take {card}, and knock with {deadwood}.",
    "take_to_meld": "Take {card}: it melds, and your count falls from {before} to {deadwood}.",
    "take_for_outs": "Take {card} for {discard}: you then have {outs}, against {other_outs} now.",
    "take_to_lower": "Take {card} for {discard}: your count falls from {before} to {deadwood}.",
    "take_to_throw": "Take {card} for {discard}: that does {gap} better than a blind draw.",
    "take_to_wait": (
        "Take {card} and throw it back: any card from the stock could be hard to throw."
    ),
    "upcard_useless": "{action}: {upcard} melds nothing and does not lower your count.",
    "upcard_too_slight": "{action}: {upcard} melds nothing, and you have {outs} to draw for.",
    "upcard_costs_draw": "{action}: {upcard} helps, but an unseen card is likely to help more.",
    "upcard_feeds": (
        "{action}: for {upcard} you would throw {discard}, which they can meld {danger} of the "
        "time."
    ),
    "upcard_knock_poor": "{action}: the knock that {upcard} allows is undercut {risk} of the time.",
    "last_card_useless": "The last discard gives you no knock, so pass, and the hand is dead.",
    # The draw, as the worse move.
    "wastes_draw": "{card} melds nothing and does not lower your count, and it costs a draw.",
    "gains_too_little": "{card} takes {saving} off your count, but a draw is worth {gap} more.",
    "gains_nothing": "{card} fits a meld but leaves your count no lower, and it costs a draw.",
    "goes_round": "You threw {card} yourself and nobody has drawn since, so this leads nowhere.",
    "leaves_gin": "This passes up {upcard}, which gives you gin.",
    "leaves_knock": "This passes up {upcard}, which lets you knock with {other_deadwood}.",
    "leaves_help": "This passes up {upcard}, which takes your count to {other_deadwood}.",
    "leaves_better": "Taking {upcard} and throwing {discard} does {gap} better.",
    # Ending the hand, or not.
    "gin": "Go gin: it allows no layoffs and cannot be undercut.",
    "big_gin": "Go big gin: all eleven cards are melded.",
    "misses_gin": "This gives up the gin that you hold.",
    "waits_for_big_gin": "{action} and wait for big gin, which pays {extra} more: you have {outs}.",
    "knock_now": (
        "Knock with {deadwood}: the chance of an undercut is {risk}, and playing on is worth {gap}"
        " less."
    ),
    "knock_or_dead": "Knock with {deadwood}: it is your last chance, and worth {gap} on average.",
    "knock_only": "Knock with {deadwood}: the fiftieth card is taken only to knock.",
    "knock_better": "Knock with {deadwood} by throwing {card}, which is worth {gap} more.",
    "dead_beats_knock": (
        "Throw {card} and let the hand die: a knock with {other_deadwood} is undercut {risk} of "
        "the time."
    ),
    "misses_knock": "This passes up a knock with {other_deadwood}, which does better.",
    "play_on_undercut": (
        "Throw {card} and play on: a knock with {other_deadwood} is undercut {risk} of the time."
    ),
    "play_on_for_gin": (
        "Throw {card} and play on: you have {gin_outs} for gin, and go gin {gin_chance} of the "
        "time."
    ),
    "play_on_for_more": (
        "Throw {card} and play on: there is time to do better than a knock with {other_deadwood}."
    ),
    "knock_risky": "A knock with {deadwood} is undercut {risk} of the time.",
    "knock_too_soon": (
        "Ending the hand now, with a count of {deadwood}, does less well than playing on."
    ),
    "knock_lesser": "This ends the hand too, with a count of {deadwood}, but is worth {gap} less.",
    "dead_hand": "Throwing {card} ends the hand with no score.",
    # One discard against another: each fact has a code for the better move and one for the worse.
    "holds_back": (
        "Throw {card} and hold back {other}, which goes with the {took} that they took: they can "
        "meld it {other_danger} of the time."
    ),
    "feeds": "{card} goes with the {took} that they took: they can meld it {danger} of the time.",
    "safe_card": "Throw {card}: it is safe, and they can meld {other} {other_danger} of the time.",
    "safer": "Throw {card}: they can meld it {danger} of the time, and {other} {other_danger}.",
    "riskier": (
        "{card} is wilder than {other}: they can meld it {danger} of the time, against "
        "{other_danger}."
    ),
    "sheds_more": (
        "Throw {card}: it gets your count down to {deadwood}, where {other} leaves "
        "{other_deadwood}."
    ),
    "sheds_less": "{card} leaves a count of {deadwood}, where {other} leaves {other_deadwood}.",
    "keeps_melds": "Throw {card}: it keeps your melds whole, where {other} breaks one.",
    "breaks_meld": "{card} comes out of a meld, and leaves a count of {deadwood}.",
    "keeps_outs": "Throw {card}: you keep {outs}, against {other_outs} if you throw {other}.",
    "loses_outs": "{card} leaves you {outs}, against {other_outs} if you throw {other}.",
    "keeps_gin_outs": (
        "Throw {card}: you keep {gin_outs} for gin, against {other_gin_outs} if you throw {other}."
    ),
    "loses_gin_outs": (
        "{card} leaves you {gin_outs} for gin, against {other_gin_outs} if you throw {other}."
    ),
    "dead_card": "Throw {card}: it is dead, while {other} has {other_ways} left to meld.",
    "fewer_ways": "Throw {card}: it has {ways} left to meld, and {other} has {other_ways}.",
    "more_ways": "{card} has {ways} left to meld, and {other} has {other_ways}.",
    "edges_ahead": "Throw {card}: no one thing decides it, but it does {gap} better than {other}.",
    "edges_behind": "No one thing is against {card}, but it does {gap} worse than {other}.",
    "twin": "This is much the same as throwing {other}.",
    # Where the worse move would score more in this hand.
    "for_game": (
        "{action}: the score decides. It wins the game {chance} of the time, against "
        "{other_chance} for a move that gains more in this hand."
    ),
    "under_safe_count": (
        "{action}: the score decides. A count of {deadwood} is within the safe count of "
        "{safe_count}, so their gin would not end the game."
    ),
    "for_settlement": (
        "{action}: the score decides. It settles at {settlement} on average, against "
        "{other_settlement} for a move that gains more in this hand."
    ),
    "needs_no_more": (
        "{action}: the score decides. It gains less in this hand, but points past the target do "
        "not count."
    ),
    "against_score": "This gains more in this hand, but at this score it costs {gap}.",
}

# How a sentence says {action}.
_ACTIONS = {
    "take": "Take {card}",
    "draw_stock": "Draw from the stock",
    "pass": "Pass",
    "discard": "Throw {card}",
    "knock": "Knock with {deadwood}",
    "gin": "Go gin",
    "big_gin": "Go big gin",
}
_HELD_BACK = " Leave {held_back} out of your melds, to block layoffs."
_WARNING = " Beware that {card} melds for them {warning} of the time."
_MOST_NAMED = 3


def _facts(code: str) -> list[str]:
    said = [name for _, name, _, _ in Formatter().parse(WORDS[code]) if name]
    return [*dict.fromkeys([*said, *["card", "deadwood"] * ("action" in said)])]


FACTS_OF = {code: _facts(code) for code in WORDS}


def _outs(cards: list[str]) -> str:
    named = f" ({' '.join(cards)})" if 0 < len(cards) <= _MOST_NAMED else ""
    return f"{len(cards) or 'no'} live out{'' if len(cards) == 1 else 's'}{named}"


def _ways(ways: int) -> str:
    return f"{ways} way{'s' * (ways > 1)}" if ways else "none"


def percent(chance: float, digits: int = 0) -> str:
    """Never 0% or 100%, which samples cannot show."""
    least, shown = 10**-digits / 100, round(chance, digits + 2)
    if shown in (0, 1):
        return f"under {least:.{digits}%}" if shown == 0 else f"over {1 - least:.{digits}%}"
    return f"{chance:.{digits}%}"


def points(gap: float) -> str:
    return "a shade" if gap < 0.05 else "1 point" if round(gap, 1) == 1 else f"{gap:.1f} points"


_CHANCES = "danger", "other_danger", "risk", "gin_chance", "warning"
_SPELLINGS: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("outs", "gin_outs"), _outs),
    **dict.fromkeys(("other_outs", "other_gin_outs"), lambda cards: str(len(cards) or "none")),
    **dict.fromkeys(("ways", "other_ways"), _ways),
    **dict.fromkeys(("took", "held_back"), listed),
    **dict.fromkeys(_CHANCES, percent),
    **dict.fromkeys(("settlement", "other_settlement"), "{:+.1f}".format),
    "gap": points,
}


def sentence(why: Why) -> str:
    words = WORDS[why["code"]] + _HELD_BACK * ("held_back" in why) + _WARNING * ("warning" in why)
    spelt = {name: _SPELLINGS.get(name, str)(fact) for name, fact in why.items()}
    if "chance" in why:  # With as many digits as tell the two apart.
        both = why["chance"], why["other_chance"]
        digits = next((x for x in (0, 1) if abs(both[0] - both[1]) >= 10**-x / 100), 2)
        spelt["chance"], spelt["other_chance"] = (percent(chance, digits) for chance in both)
    if "action" in why:
        spelt["action"] = _ACTIONS[why["action"]].format_map(spelt)
    return words.format_map(spelt)
