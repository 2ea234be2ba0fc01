"""`Deal` and `Game`, and the shuffle that stored games rest on."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

import gin_api as gin
from gin_api.game.play.shuffle import cut_card, shuffled_deck
from tests import positions
from tests.records import any_deal, with_move

# From `for c in {A,2,…,K}{C,D,H,S}; do echo $(printf 7/1/$c | sha256sum) $c; done | sort`.
DECK_7_1 = "6H 6C 7C AS 8H QH 2D 2S JS 9S 4D 2H 3C 5C TC 7S 4C AC 5S AH 8S KS 5D QD 7H JH 8D 9C KC 3S 8C JC QC TS 6D 3D 5H 2C 9H 6S KH 3H KD AD 7D TD JD 4H 4S 9D QS TH"


def least_deadwood(view):
    """A player who knocks at once, and never takes from the pile."""
    moves = view.legal_moves
    if len(view.hand) == 10 or moves[-1].action != "discard":
        return moves[-1]
    return view.analysis().discards[0].card


def test_the_shuffle_is_as_documented():
    assert " ".join(map(str, shuffled_deck(7, 1))) == DECK_7_1
    assert str(cut_card(7, 1)) == "TH"
    deal, cards = gin.Deal.shuffled(seed=7), DECK_7_1.split()
    assert deal.hands == {"me": gin.Cards(cards[:10]), "opponent": gin.Cards(cards[10:20])}
    assert deal.view().pile == (gin.Card(cards[20]),)


def test_every_card_is_as_likely_in_every_place():
    decks = [shuffled_deck(seed, hand) for seed in range(260) for hand in range(1, 11)]
    for place in (0, 20, 51):
        counts = [sum(deck[place] == card for deck in decks) for card in decks[0]]
        assert sum((count - 50) ** 2 / 50 for count in counts) < 88  # χ², 51 degrees, p = 0.001.


@pytest.mark.parametrize("seed", range(25))
def test_push_agrees_with_a_written_record_and_pop_undoes_it(seed):
    luck = random.Random(seed)
    record = any_deal(luck)
    deal, seen, made = gin.Deal(record), [], []
    while deal.outcome() is None:
        seen.append(deal.to_dict())
        move = luck.choice(deal.legal_moves)
        if luck.random() < 0.9 and len(deal.view().hand) == 11:
            move = deal.copy().push(least_deadwood(deal.view()))
        assert deal.to_dict() == seen[-1]  # The copy is on its own.
        record = with_move(record, deal.to_play, move)
        made.append(deal.push(move))
        assert deal.standing() == gin.play_hand(record) == gin.play_hand(deal.record().to_dict())
    while made:
        assert str(deal.pop()) == str(made.pop())
        assert deal.to_dict() == seen.pop()
    with pytest.raises(gin.InvalidInputError, match="no move to take back"):
        deal.pop()


def test_a_move_may_be_text_a_card_a_dict_or_advice():
    deal = gin.Deal.shuffled(seed=7)
    assert str(deal.push(" Take ")) == "take 8S"
    best = gin.advise(deal.view()).best
    for move in ("q♥", "discard queen of hearts", gin.Card("QH"), best, best.to_dict()):
        assert deal.copy().push(move) == gin.Move("discard", gin.Card("QH"))


@pytest.mark.parametrize(
    "move", ["8S", "KD", "knock QH", "gin QH", "big gin", "draw", "discard", "x"]
)
def test_a_refused_move_changes_nothing(move):
    deal = gin.Deal.shuffled(seed=7)
    deal.push("take")
    before = deal.to_dict()
    with pytest.raises(gin.InvalidInputError):
        deal.push(move)
    assert deal.to_dict() == before


def test_a_guess_at_the_stock_is_told_nothing():
    deal, told = gin.Deal.shuffled(seed=7), set()
    deal.push("pass"), deal.push("pass")
    for card in DECK_7_1.split():
        with pytest.raises(gin.InvalidInputError) as refusal:
            deal.push(f"draw {card}")
        told.add(str(refusal.value))
    assert told == {"draw_stock names no card."}


def test_a_hand_in_which_everybody_only_takes_is_called_dead():
    deal = gin.Deal.shuffled(seed=1)
    while deal.outcome() is None:
        deal.push(deal.legal_moves[0])
    assert (deal.outcome().ending, len(deal.record().history)) == ("dead", 200)
    deal.pop()
    assert deal.outcome() is None


@pytest.mark.parametrize("passes", [0, 1])
def test_a_deal_made_from_its_record_stands_where_it_stood_to_the_last_turn(ask, passes):
    deal = gin.Deal.shuffled(seed=1)
    for _ in range(passes):
        deal.push("pass")
    while deal.outcome() is None:
        deal.push(deal.legal_moves[0])
        if len(deal.record().history) >= 198:
            assert gin.Deal(deal.record()).to_dict() == deal.to_dict()
    assert ask("play", **deal.record().to_dict())["ending"] == "dead"
    with pytest.raises(gin.InvalidInputError, match="The hand is over"):
        gin.Deal(deal.record()).push("take")


@pytest.mark.parametrize("number", range(6))
def test_a_record_from_another_seat_is_the_same_hand(number):
    deal = positions.play(number)
    for place, name in enumerate(deal.players):
        names = deal.players[place:] + deal.players[:place]
        assert gin.Deal(deal.record(name), names).outcome() == deal.outcome()


@pytest.mark.parametrize("next_dealer", ["winner", "loser", "alternate"])
@pytest.mark.parametrize("names", ["AB", "ABC"])
def test_a_game_deals_by_its_sheet_and_tells_each_player_from_their_own_seat(next_dealer, names):
    rules = gin.Rules(next_dealer=next_dealer, knock_limit=5, target=150, layoffs=False)
    game, told = gin.Game([*names], rules, seed=5, first_dealer="A"), {}
    while game.to_play:
        if game.to_play == "B":
            told[len(game.deals) - 1] = game.view()
        game.push(least_deadwood(game.view()))
    ends, order = [deal.outcome() for deal in game.deals], names[1:] + "A"
    sheet = gin.score_game([*names], [x.sheet_entry for x in ends], rules, first_dealer="A")
    assert sheet == game.sheet()
    assert [line.dealer for line in sheet.lines] == [
        next(x for x in names if deal.record(x).first_player == "opponent") for deal in game.deals
    ]
    after_dead = [(a.dealer, b.dealer) for a, b in pairwise(sheet.lines) if not a.result.winner]
    assert all(dealer == again for dealer, again in after_dead)
    for place, view in told.items():
        scored = [sum(x.points for x in ends[:place] if x.winner == name) for name in order]
        assert list(view.score.values()) == scored
        for heard, end, deal in zip(view.earlier_hands, ends[:place], game.deals, strict=False):
            assert heard.knocker == dict(zip(order, view.score, strict=True)).get(end.knocker)
            count = gin.analyze(deal.hands[order[1]]).layout.deadwood
            assert heard.deadwood == (count if end.knocker else None)
        assert len(view.earlier_hands) == place


def test_only_push_changes_a_game():
    game, twin = (gin.Game(["North", "South"], seed=7) for _ in range(2))
    game.push("take"), twin.push("take")
    assert str(game.deals[-1].pop()) == "take 8S"
    game.deal.push("QH"), game.moves.clear(), game.deals.clear()
    assert (game.moves, game.deal.to_dict()) == (twin.moves, twin.deal.to_dict())
    assert game.push("QH") == twin.push("QH")


def test_play_game_takes_any_callable():
    players = {"North": least_deadwood, "South": gin.Advisor("beginner", "quick")}
    sheet = gin.play_game(players, {"target": 40}, seed=7)
    assert sheet.finished
    assert sheet == gin.play_game(players, replace(gin.Rules(), target=40), seed=7)


def test_players_who_never_knock_do_not_play_for_ever(monkeypatch):
    monkeypatch.setattr("gin_api.library.games._MOST_SCORELESS", 5)

    def idle(view):
        return view.legal_moves[-1 if len(view.hand) == 10 else 0]

    with pytest.raises(gin.InvalidInputError, match="would not end"):
        gin.play_game({"A": idle, "B": idle}, seed=1)
