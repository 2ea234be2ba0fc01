"""High aces, runs round the corner and dear aces, against brute force."""

import copy
import random
from collections import Counter
from itertools import islice, product

import pytest

import gin_api as gin
from tests import naive
from tests.game.scoring.test_showdown import assert_playable

EVERY_ACE = [*product(naive.ROWS, (1, 15)), ("high_or_low", 20), ("round_the_corner", 7)]
each_ace = pytest.mark.parametrize("aces", EVERY_ACE, ids=str)
HIGH, CORNER = {"ace_runs": "high_or_low"}, {"ace_runs": "round_the_corner"}


def rules_for(aces, **more):
    return {"ace_runs": aces[0], "ace_value": aces[1], **more}


def hands(seed, count, size):
    luck = random.Random(str(seed))
    return [naive.corner_deck(luck)[:size] for _ in range(count)]


def tables(seed, aces):
    """Legal knocks, with any legal layout, against a hand from the same few ranks."""
    luck = random.Random(f"{seed}{aces}")
    while True:
        deck = naive.corner_deck(luck)[:24]
        if luck.random() < 0.5:  # So that the two hands share their suits.
            luck.shuffle(deck)
        hand = deck[:10]
        legal = [x for x in naive.layouts(hand, aces) if naive.may_knock(hand, x, aces=aces)]
        if legal:
            yield hand, luck.choice(legal), deck[10:20]


def melds_of(layout):
    return [meld["cards"] for meld in layout["melds"]]


@each_ace
@pytest.mark.parametrize("most_loose", [10, 1])
def test_layouts_match_brute_force(ask, aces, most_loose):
    rules, turned = rules_for(aces, max_deadwood_cards=most_loose), 0
    for hand in hands((aces, most_loose), 150, 10):
        found = ask("analyze", hand=hand, rules=rules)
        melds = naive.chosen_layout(hand, 10, most_loose, aces)
        assert melds_of(found) == melds, hand
        assert found["deadwood"] == naive.points(naive.loose(hand, melds), aces)
        assert found["can_knock"] == naive.may_knock(hand, melds, 10, most_loose, aces)
        turned += not all(map(naive.is_meld, melds))
    assert turned > 15 if aces[0] != "low" else not turned


@each_ace
def test_the_referee_lists_the_knocks_that_brute_force_finds(aces):
    found = Counter()
    for hand in hands(aces, 80, 11):
        rules = rules_for(aces, opening="eleven_cards", big_gin_bonus=31)
        legal = gin.play_hand(deal=hand, rules=rules, first_player="me").legal
        counts = {card: naive.deadwood(set(hand) - {card}, aces) for card in hand}
        expected = {f"{'knock' if n else 'gin'} {card}" for card, n in counts.items() if n <= 10}
        expected |= set() if naive.deadwood(hand, aces) else {"big_gin"}
        assert {str(move) for move in legal if move.action != "discard"} == expected, hand
        analysis = gin.analyze(hand, rules)
        assert {str(x.card): x.layout.deadwood for x in analysis.discards} == counts
        assert analysis.big_gin == ("big_gin" in expected)
        found.update(move.action for move in legal)
    assert {"knock", "gin"} <= found.keys()


def test_throwing_a_dear_ace_can_bring_a_hand_within_the_limit():
    rules = {"ace_value": 20, "opening": "eleven_cards"}
    table = gin.play_hand(deal="4H 5H 6H 9C 9D 9S JS QS KS 8C AD", rules=rules, first_player="me")
    assert gin.Move("knock", gin.Card("AD")) in table.legal


@each_ace
def test_a_batch_gives_what_single_requests_do(ask, aces):
    many = [hand for size in (6, 10, 11) for hand in hands((aces, size), 60, size)]
    results = ask("analyze/batch", hands=many, rules=rules_for(aces))["results"]
    for hand, result in zip(many, results, strict=True):
        assert result.items() <= gin.analyze(hand, rules_for(aces)).to_dict().items()


@each_ace
def test_showdowns_match_brute_force(ask, aces):
    laid_off = 0
    for hand, melds, other in islice(tables("showdowns", aces), 120):
        sides = {"knocker": {"hand": hand, "melds": melds}, "defenders": [{"hand": other}]}
        reply = ask("score/hand", **sides, rules=rules_for(aces))
        count, [defender] = naive.points(naive.loose(hand, melds), aces), reply["defenders"]
        theirs = naive.defenders_count(other, melds if count else [], aces)
        outcome, _, points = naive.result(count, [theirs], reply["rules"])
        assert (defender["deadwood"], reply["outcome"], reply["points"]) == (
            theirs,
            outcome,
            points,
        )
        assert melds_of(reply["knocker"]) == [naive.listed(meld, aces) for meld in melds]
        assert_playable(other, defender, reply["knocker"]["melds"], aces)
        laid_off += bool(defender["layoffs"])
    assert laid_off > 20


@each_ace
def test_declared_melds_and_layoffs_stand_exactly_if_brute_force_can_play_them(aces):
    luck, seen = random.Random(str(aces)), Counter()
    for hand, melds, other in islice(tables("declared", aces), 150):
        own = luck.choice(naive.layouts(other, ("round_the_corner", 1)))
        free = sorted(naive.loose(other, own))
        near = [
            c for c in free if any(naive.is_meld([*m, c], ("round_the_corner", 1)) for m in melds)
        ]
        laid = [card for card in free if luck.random() < (0.8 if card in near else 0.05)]
        table = melds if naive.loose(hand, melds) else []
        legal = all(naive.is_meld(meld, aces) for meld in own)
        legal &= naive.can_lay_off({(card, None) for card in laid}, table, aces)
        sides = {"hand": hand, "melds": melds}, [{"hand": other, "melds": own, "layoffs": laid}]
        try:
            count = gin.score_hand(*sides, rules_for(aces)).defenders[0].layout.deadwood
        except gin.InvalidInputError:
            count = None
        assert count == (naive.points(set(free) - set(laid), aces) if legal else None), sides
        seen[legal] += 1
    assert min(seen[True], seen[False]) > 20


@pytest.mark.parametrize(
    ("rules", "hand", "melds", "deadwood"),
    [
        (HIGH, "QS KS AS 4H 5H 6H 9C 9D 9S 2D", "4H 5H 6H, 9C 9D 9S, QS KS AS", 2),
        (HIGH, "KD AD 2D", "", 13),
        (HIGH, "QD KD AD 2D 3D", "QD KD AD", 5),
        (HIGH, "JD QD KD AD 2D 3D", "AD 2D 3D, JD QD KD", 0),
        (HIGH, "QD KD AD 2D 3D 4D", "2D 3D 4D, QD KD AD", 0),
        (CORNER, "KD AD 2D", "KD AD 2D", 0),
        (CORNER, "JS QS KS AS 2S 3S 4S 5S 7S", "JS QS KS AS 2S 3S 4S 5S", 7),
        (CORNER, "KC AD 2D KS AC", "", 24),
        ({"ace_value": 15}, "AC AD AH 2C 3C 4D", "AC AD AH", 9),
    ],
)
def test_a_run_is_listed_in_its_order(ask, rules, hand, melds, deadwood):
    found = ask("analyze", hand=hand, rules=rules)
    assert (", ".join(map(" ".join, melds_of(found))), found["deadwood"]) == (melds, deadwood)


def test_the_library_keeps_a_runs_order_and_its_cards_are_still_a_set():
    layout = copy.deepcopy(gin.analyze("AD 2D KD 9C", CORNER).layout)
    [run] = (meld.cards for meld in layout.melds)
    assert str(layout) == "[KD AD 2D] 9C (9 deadwood)"
    assert gin.card_names(run) == [*map(str, run)] == ["KD", "AD", "2D"]
    assert {run} == {gin.Cards("AD 2D KD")}


def test_laying_off_a_queen_and_king_frees_the_ace_in_each_suit_by_itself():
    knocker, defender = "9H TH JH 5C 5D 5S 7C 7D 7S 2C", "QH KH AH 2H 3H QS KS AS 2S 3S"
    [shown] = gin.score_hand({"hand": knocker}, [{"hand": defender}], HIGH).defenders
    assert str(shown.layout) == "[AH 2H 3H] [QS KS AS] 2S 3S (5 deadwood)"


def test_an_ace_as_oklahomas_upcard_goes_by_its_own_rule(ask):
    rules = {"preset": "oklahoma", "ace_value": 15, "oklahoma_ace": "one"}
    assert ask("analyze", hand="2C", rules=rules, first_upcard="AD")["knock_limit"] == 1


@pytest.mark.parametrize(("ace_value", "highest"), [(1, 100), (10, 100), (15, 120), (20, 140)])
def test_the_highest_count_follows_the_ace(ask, refused, ace_value, highest):
    def sides(defender):
        return {"knocker": {"deadwood": 0}, "defenders": [defender], "rules": rules}

    rules = {"ace_value": ace_value}
    worst = ("KC KD KH KS " if ace_value < 10 else "AC AD AH AS ") + "QC QD QH QS JC JD"
    for defender in ({"deadwood": highest}, {"hand": worst, "melds": []}):
        assert ask("score/hand", **sides(defender))["points"] == highest + 20
    [(pointer, code, _)] = refused("score/hand", **sides({"deadwood": highest + 1}))
    assert (pointer, code) == ("#/defenders/0/deadwood", "invalid_value")


def least_deadwood(view):
    """Takes what lowers its count, and knocks at once."""
    moves, count = view.legal_moves, view.analysis().layout.deadwood
    if len(view.hand) == 10:
        after = gin.analyze(view.hand | view.pile[-1:], view.rules, taken=view.pile[-1])
        return moves[0] if after.discards[0].layout.deadwood < count else moves[-1]
    card = view.analysis().discards[0].card
    return [move for move in moves if move.card == card][-1]


@pytest.mark.parametrize("aces", [("high_or_low", 15), ("round_the_corner", 15)], ids=str)
def test_two_people_play_a_game_that_replays_and_scores_as_brute_force_does(ask, aces):
    rules = rules_for(aces, target=400)
    game = gin.Game(["North", "South"], rules, seed=5)
    while game.to_play:
        game.push(least_deadwood(game.view()))
    moves = [move.to_dict() for move in game.moves]
    sheet = ask("game", players=game.players, rules=rules, seed=5, moves=moves)["sheet"]
    assert sheet == game.sheet().to_dict()
    turned = 0
    for deal, line in zip(game.deals, sheet["hands"], strict=True):
        assert ask("play", **deal.record().to_dict())["ending"] == deal.outcome().ending
        if shown := line["showdown"]:
            knocker, melds = shown["knocker"], melds_of(shown["knocker"])
            mine = gin.card_names(deal.hands[knocker["name"]])
            theirs = gin.card_names(deal.hands[shown["defenders"][0]["name"]])
            count = naive.deadwood(mine, aces)
            counts = [naive.defenders_count(theirs, melds if count else [], aces)]
            assert line["points"] == naive.result(count, counts, sheet["rules"])[2]
            turned += not all(map(naive.is_meld, melds))
    assert turned


@pytest.mark.parametrize("rule", [HIGH, CORNER, {"ace_value": 2}], ids=str)
@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("advice", {"hand": "QS KS AS 4H 5H 6H 9C 9D 9S 2D 8C"}),
        ("review", {"deal": "QS KS AS 4H 5H 6H 9C 9D 9S 2D", "first_upcard": "8C"}),
        ("game", {"players": ["Bot", "You"], "computer": {"Bot": "club"}}),
        ("game", {"players": ["North", "South"], "hint": True}),
    ],
)
def test_the_advisor_refuses_aces_that_it_was_not_taught(refused, route, body, rule):
    [(pointer, code, _)] = refused(route, **body, rules=rule)
    assert (pointer, code) == (f"#/rules/{next(iter(rule))}", "unsupported_rule")


def test_a_computer_player_refuses_them_in_the_library():
    with pytest.raises(gin.InvalidInputError, match='ace_runs is "low"'):
        gin.play_game({"North": gin.Advisor(), "South": gin.Advisor()}, HIGH)
