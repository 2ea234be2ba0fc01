"""The replies about one hand, and those that every route shares."""

from gin_api.game.scoring.points import OUTCOMES
from gin_api.web.schemas import described as a
from gin_api.web.schemas.described import Reply
from gin_api.web.schemas.rules import ResolvedRules


class Fault(Reply):
    pointer = a.string("Where in the request, as a JSON Pointer such as `#/hand/3`.")
    code = a.string("A stable name for the kind of fault, such as `invalid_card`.")
    detail = a.string("What is wrong, in words fit to show a player.")


class Problem(Reply):
    type = a.string("Always `about:blank`: the codes in `errors` tell faults apart.")
    title = a.string("The name of the status.")
    status = a.whole("The HTTP status.")
    detail = a.string("The first fault, and how many more there are.")
    errors = a.many(Fault, "The faults, up to 50.")


class Meld(Reply):
    type = a.one_of("A run in one suit, or a set of one rank.", ("run", "set"))
    cards = a.cards("Its cards, low to high.")


class Layout(Reply):
    melds = a.many(Meld, "The melds.")
    deadwood_cards = a.cards("The cards left over.")
    deadwood = a.whole("The points left over.")


class Alternative(Layout):
    can_knock = a.flag("Whether this layout may knock as it stands.")


class Discard(Alternative):
    card = a.card("The card to throw. The other fields are about the ten that stay.")
    gin = a.flag("Whether it leaves gin.")


class Analysis(Layout):
    hand = a.cards("The cards as they were read, by rank and then by suit.")
    knock_limit = a.whole("The most deadwood that may knock in this hand.")
    can_knock = a.flag("Whether the hand may knock; with eleven cards, after some discard.")
    gin = a.flag("Whether the hand has gin; with eleven cards, after some discard.")
    big_gin = a.flag("Whether eleven cards are all melded, under rules that play big gin.")
    alternatives = a.many(Alternative, "The other least-deadwood layouts.")
    discards = a.many(Discard, "With eleven cards, every legal discard, least deadwood first.")
    rules = a.resolved_rules()


class BatchResult(Reply):
    melds = a.many(Meld, "The melds.", required=False)
    deadwood_cards = a.cards("The cards left over.", required=False)
    deadwood = a.whole("The points left over.", required=False)
    can_knock = a.flag("Whether the hand may knock.", required=False)
    gin = a.flag("Whether the hand has gin.", required=False)
    error = a.nested(Fault, "In place of the rest, a bad hand's first fault.", required=False)


class BatchAnalysis(Reply):
    results = a.many(BatchResult, "One result for each hand, in order.")
    rules = a.resolved_rules()


class Layoff(Reply):
    card = a.card("The card laid off.")
    meld = a.whole("The index of the knocker's meld that it goes on.")


class KnockerHand(Layout):
    name = a.string("The player's name.")


class DefenderHand(KnockerHand):
    layoffs = a.many(Layoff, "The layoffs, in an order that can be played.")
    best_deadwood = a.whole("The least they could have had. For a bare count, that count.")


class Breakdown(Reply):
    difference = a.whole("The winner's difference from each other player, added up.")
    bonus = a.whole("The bonus for this outcome.")
    multiplier = a.whole("The agreed `multiplier`, times 2 where a spade doubles the hand.")


class _Result(Reply):
    outcome = a.one_of("How the hand ended.", OUTCOMES)
    winner = a.string("Who scores. Null in a tie.", null=True)
    points = a.whole("(difference + bonus) × multiplier.")


class OtherLayout(Layout, _Result):
    pass


class Showdown(_Result):
    breakdown = a.nested(Breakdown, "What the points are made of.")
    knocker = a.nested(KnockerHand, "The knocker's hand. A bare count has no cards.")
    defenders = a.many(DefenderHand, "Each defender's melds and layoffs: as declared, or the best.")
    other_layouts = a.many(
        OtherLayout,
        "The other least-deadwood layouts that score differently against the best defence.",
    )
    explanation = a.string("The arithmetic, in plain words.")


class HandScore(Showdown):
    rules = a.resolved_rules()


class Presets(Reply):
    default = a.string("The preset that applies when a request has no `rules`.")
    presets = a.by_key(a.nested(ResolvedRules, "One preset."), "Every preset, by name.")


class Health(Reply):
    status = a.string("Always `ok`.")
    version = a.string("The release that is running.")
