"""The sentence for each `why`. It is made from the `why` alone, so an app can make its own."""
# ruff: noqa: E501 (a sentence reads best on one line)

from collections.abc import Mapping
from typing import Any

from gin_api.advisor.reasons.results import Ending, Learnt, Why
from gin_api.game.printing import listed

# By code, the figure that is compared, and the words. They are said of the better move: `this` is
# its figure and `that` the worse move's, and `instead` is "if you" and the worse move.
WORDS = {
    "all_passed": ("", "everybody has passed the upcard"),
    "last_card": ("", "the last discard may be taken only to knock"),
    "dead_hand": ("", "any discard ends the hand with no score"),
    "level": ("", "the two are about level"),
    "goes_round": ("", "you threw {other} yourself, and nobody has drawn since"),
    "gin": ("", "gin allows no layoffs and cannot be undercut"),
    "waits_for_big_gin": ("", "big gin pays {extra} more, and is worth waiting for"),
    "for_game": ("win_probability", "you win the game {this} of the time, against {that} {instead}"),
    "for_settlement": ("expected_settlement", "you settle at {this} on average, against {that} {instead}"),
    "safe_count": ("deadwood", "with a count of {this} their gin would not end the game, and with {that} it would"),
    "undercut": ("chance", "a knock now is undercut {that} of the time"),
    "plays_for": ("average_win", "{ending} {chance} of the time, and your wins average {this} points, against {that} by knocking"),
    "holds_back": ("danger", "keep {other}, which goes with the {took} they took and melds for them {that} of the time"),
    "safe": ("danger", "it is safe, and they can meld {other} {that} of the time"),
    "safer": ("danger", "they can meld it {this} of the time, against {that} for {other}"),
    "gives_knock": ("knock_danger", "they could meld {other} and knock {that} of the time, against {this} for {card}"),
    "feeds_more": ("feed_value", "if they can meld it, it takes about {this} off their count, against {that} for {other}"),
    "lower_count": ("deadwood", "that leaves a count of {this}, against {that} {otherwise}"),
    "keeps_meld": ("", "it keeps your melds whole, and throwing {other} would break one"),
    "more_outs": ("outs", "that leaves you {this}, against {that} {otherwise}"),
    "more_gin_outs": ("gin_outs", "that leaves you {this} for gin, against {that} {otherwise}"),
    "useless": ("ways", "it is of no use to you, while {other} still has {that} to meld"),
    "fewer_ways": ("ways", "it has {this} left to meld, and {other} has {that}"),
    "melds_and_lowers": ("deadwood", "{card} melds, and your count falls from {that} to {this}"),
    "makes_meld": ("", "{card} goes into a meld"),
    "no_meld": ("", "{other} gives you no new meld"),
    "lowers_only": ("deadwood", "{other} gives you no new meld, and only gets your count from {this} to {that}"),
    "likelier": ("chance", "{ending} {this} of the time, against {that} {instead}"),
    "wins_more": ("average_win", "your wins average {this} points, against {that} {instead}"),
    "loses_less": ("average_loss", "your losses average {this} points, against {that} {instead}"),
}  # fmt: skip
_HABITS = {
    "gin_only": "In this hand everybody plays for gin.",
    "told_gin": "As you said, they are taken to play for gin.",
    "told_early": "As you said, they are taken to knock as soon as they can.",
    "unclear": "Their style is not yet clear from {}, so the advice allows for sound play.",
    "sound": "Going by {}, they probably play soundly, and wait for gin when it pays.",
    "early": "Going by {}, they probably knock as soon as they can, so a low count is likely to undercut them.",
    "hunter": "Going by {}, they probably wait for gin, so there is time to build a hand.",
}  # fmt: skip
_NO_BETTER = "dead_hand", "level"
_ENDINGS: dict[Ending, str] = {
    "win": "you win the hand",
    "lose": "you lose the hand",
    "gin": "you go gin",
    "undercut": "you undercut them",
    "lose_gin": "they go gin",
    "lose_undercut": "you are undercut",
}
_MOVES = {
    "draw_stock": "draw from the stock",
    "pass": "pass",
    "discard": "throw {card}",
    "knock": "throw {card} and knock with {deadwood}",
    "gin": "throw {card} and go gin",
    "big_gin": "go big gin",
}
_KNOCKS = {"knock": "knock", "gin": "go gin", "big_gin": "go big gin"}
_CHANCES, _MOST_NAMED = ("danger", "knock_danger", "chance", "win_probability"), 3

# By a fact of this option, the name of the same fact of the other.
PAIRED = {"card": "other"} | {x[6:]: x for x in Why.__annotations__ if x.startswith("other_")}
_SWAPS = PAIRED | {other: name for name, other in PAIRED.items()}


def percent(chance: float, digits: int = 0) -> str:
    """Only what is certain is 0% or 100%."""
    least, shown = 10**-digits / 100, round(chance, digits + 2)
    if 0 < chance < 1 and shown in (0, 1):
        return f"under {least:.{digits}%}" if shown == 0 else f"over {1 - least:.{digits}%}"
    return f"{shown:.{digits * (0 < chance < 1)}%}"


def _both(fact: str, mine: Any, theirs: Any) -> list[str]:
    """One fact of two moves, with as many digits as tell them apart."""
    if fact.endswith("outs"):
        named = f" ({' '.join(mine)})" * (0 < len(mine) <= _MOST_NAMED)
        return [f"{len(mine)} out{'s' * (len(mine) != 1)}{named}", str(len(theirs) or "none")]
    if fact == "ways":
        return [f"{ways} way{'s' * (ways != 1)}" for ways in (mine, theirs)]
    if not isinstance(mine, float):
        return [mine, theirs]
    is_chance, sign = fact in _CHANCES, "+" * (fact == "expected_settlement")
    digits = int(abs(mine - theirs) * (100 if is_chance else 1) < 1.01)
    return [percent(x, digits) if is_chance else f"{x:{sign}.{digits}f}" for x in (mine, theirs)]


def _move(facts: Mapping[str, Any]) -> str:
    action, then = facts["action"], facts.get("then", "")
    if action == "take":
        after = _KNOCKS.get(then, "throw {discard}") + " with {deadwood}" * (then == "knock")
        return f"take {{card}} and {after}".format_map(facts)
    waits = action == "discard" and facts["other_action"] in _KNOCKS
    after = " and let the hand die" if "dies" in facts else " and play on"
    return _MOVES[action].format_map(facts) + after * waits


def _other_move(facts: Mapping[str, Any]) -> str:
    """Only as much of it as differs from the first."""
    action, other = facts["action"], facts["other_action"]
    if other == "take":
        return " and ".join(filter(None, [f"take {facts['other']}", _KNOCKS.get(facts["then"])]))
    if other == "discard" and action in _KNOCKS:
        return "let the hand die" if "dies" in facts else "play on"
    if other == action and "other" in facts:
        return f"{'knock on' if other in _KNOCKS else 'throw'} {facts['other']}"
    return _KNOCKS.get(other, "draw" if other == "draw_stock" else other)


def sentence(why: Why) -> str:
    facts: dict[str, Any] = dict(why)
    code = why["code"]
    if turned := not (why["better"] or code in _NO_BETTER):
        facts = {_SWAPS.get(name, name): fact for name, fact in facts.items()}
    move, other = _move(facts), _other_move(facts)
    for name, twin in PAIRED.items():
        if name in facts and twin in facts:
            facts[name], facts[twin] = _both(name, facts[name], facts[twin])
    figure, words = WORDS[code]
    if figure:
        facts["this"], facts["that"] = facts[figure], facts[PAIRED[figure]]
    facts |= {"ending": _ENDINGS[why.get("ending", "win")], "took": listed(why.get("took", []))}
    # The count and the outs of a draw are those of the hand as it stands.
    facts["instead"] = f"if you {other}"
    facts["otherwise"] = "now" if facts["action"] == "take" else facts["instead"]
    lead = f"better to {move}" if turned else f"{move}, or {other}" if code == "level" else move
    return f"{lead[0].upper()}{lead[1:]}: {words.format_map(facts)}."


def summary(learnt: Learnt) -> str:
    hands = learnt["hands"]
    source = f"{hands} earlier hand{'s' * (hands > 1)} and this one" if hands else "this hand"
    return _HABITS[learnt["code"]].format(source)
