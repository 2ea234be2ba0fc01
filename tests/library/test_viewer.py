"""What each player of `/v1/game` is shown, and the review of a stored game."""

import json
import random
import re
from hashlib import sha256

import pytest

import gin_api as gin
from arena.opponents import Baseline, Careless
from gin_api.game.play import deal as dealing
from gin_api.library import game_review
from gin_api.library.stored_game import stored
from tests import naive, positions
from tests.records import game_of

NAMES = ["North", "East", "South", "West"]


def played(number, hands=2):
    rules, count = positions.table_for(number)
    game = gin.Game(NAMES[:count], rules.to_dict() | {"target": 1000}, seed=number)
    player = (Careless if number % 3 == 0 else Baseline)()
    while game.hands_finished < hands:
        game.push(player(game.view()))
    return game, stored(game, {}, ended=False)


def seen_by(viewer, game, moves):
    """Every card of the hand in play that was dealt to the viewer, drawn by them, or face up."""
    game = game_of(game | {"moves": game["moves"][:moves]})
    deal = game.deal
    record = deal.record(viewer)
    seen = {*deal.hands[viewer], deal.first_upcard, *(x.discard for x in record.history)}
    return game.hand_number, seen


@pytest.mark.parametrize("number", range(10))
def test_a_reply_is_the_same_when_the_cards_hidden_from_its_viewer_are_shuffled(
    client, monkeypatch, number
):
    luck, shuffle, (game, body) = random.Random(number), dealing.shuffled_deck, played(number)
    moves, kinds = body["moves"], set()
    ends = [len(moves) - 1, *(x for x, move in enumerate(moves) if "melds" in move)]
    for count in [*luck.sample(range(len(moves)), 6), *ends]:
        before = body | {"moves": moves[:count]}
        table = game_of(before)
        mover, viewer = table.to_play, luck.choice(game.players)
        hand, seen = seen_by(viewer, body, count)
        _, movers = seen_by(mover, body, count)
        after = table.deal
        after.push(moves[count])
        shown = {x for cards in after.hands.values() for x in cards} if after.outcome() and after.outcome().showdown else set()  # fmt: skip
        wrong = luck.choice(["discard", "knock"]) + " " + luck.choice(naive.DECK)
        for asked, kept in (
            ({"viewer": viewer, "hint": "quick"}, seen),
            ({"viewer": viewer, "move": {"player": viewer, "action": "big_gin"}}, seen),
            ({"move": wrong}, movers | shown),
            ({"move": moves[count], "hint": "quick"}, movers | shown | {*after.hands[mover]}),
        ):
            hidden = [card for card in shuffle(number, hand) if card not in kept]
            swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))

            def other_deck(seed, at, swap=swap, hand=hand):
                return [swap.get(x, x) if at == hand else x for x in shuffle(seed, at)]

            replies = []
            for deck in (shuffle, other_deck):
                monkeypatch.setattr(dealing, "shuffled_deck", deck)
                reply = client.post("/v1/game", json=before | asked, headers={"X-Request-ID": "a"})
                replies.append(reply.json | {"game": None})
            monkeypatch.setattr(dealing, "shuffled_deck", shuffle)
            assert replies[0] == replies[1], asked
            kinds |= {key for key in ("errors", "ended", "hint") if replies[0].get(key)}
    assert kinds == {"errors", "ended", "hint"}


def test_the_reply_to_a_move_is_the_movers_and_the_other_asks_for_her_own(ask):
    game = {"players": ["North", "South"], "first_dealer": "South", "seed": 7, "moves": ["take"]}
    mine = ask(
        "game", **game, move={"player": "north", "action": "discard", "card": "QH"}, hint=True
    )
    assert (mine["viewer"], mine["to_play"], mine["legal"], mine["hint"]) == (
        "North",
        "South",
        [],
        None,
    )
    assert "8S" in mine["hand"]["hand"]
    hers = ask("game", **mine["game"], hint="quick")
    assert (hers["viewer"], len(hers["legal"]), hers["hint"]["decision"]) == ("South", 2, "draw")
    assert ask("game", **mine["game"], viewer="North")["hand"] == mine["hand"]
    view = game_of(mine["game"]).view("North")
    assert ([*map(str, view.hand)], view.legal_moves) == (mine["hand"]["hand"], [])
    with pytest.raises(gin.InvalidInputError, match="another player's turn"):
        gin.advise(view)


def test_why_a_move_is_illegal_is_told_only_to_its_maker(refused):
    game = {"players": ["North", "South"], "first_dealer": "South", "seed": 7, "moves": ["take"]}
    assert re.search(r"\d\d", refused("game", **game, move="knock QH")[0][2])
    assert refused("game", **game, move="knock QH", viewer="South")[0][2].endswith("that move.")


@pytest.mark.parametrize("number", range(4))
def test_each_sees_the_last_hand_and_can_have_it_reviewed(ask, number):
    game, body = played(number, hands=1)
    for name in game.players:
        last = ask("game", **body, viewer=name)["last_hand"]
        [(whose, asked)] = last["review_requests"].items()
        whole = gin.review(**game.review_request(name), effort="quick").to_dict()
        assert (whose, ask("review", **asked, effort="quick")) == (name, whole)


def test_text_as_a_seed_goes_into_the_same_formula(ask):
    table = ask("game", players=["North", "South"], seed="2027-01-02 ♠")
    deck = sorted(naive.DECK, key=lambda x: sha256(f"2027-01-02 ♠/1/{x}".encode()).digest())
    assert (set(table["hand"]["hand"]), table["game"]["seed"]) == (set(deck[:10]), "2027-01-02 ♠")


def test_a_games_review_has_each_hands_own_numbers(ask):
    game, body = played(3, hands=3)
    reply = ask("review/game", game=body, player="East", effort="quick", seed=4)
    assert gin.review_game(game, "East", effort="quick", seed=4).to_dict() == reply
    reviews = [
        gin.review(
            deal.record("East"), **game.before(hand, "East"), effort="quick", seed=4
        ).to_dict()
        for hand, deal in enumerate(game.deals[:3], 1)
    ]
    assert [x["summary"] for x in reply["hands"]] == [x["summary"] for x in reviews]
    assert [x["result"]["points"] for x in reply["hands"]] == [x.outcome().points for x in game.deals[:3]]  # fmt: skip
    losses = sorted((x["loss"], hand) for hand, y in enumerate(reviews, 1) for x in y["decisions"])
    assert [(x["loss"], x["hand"]) for x in reply["worst"]] == losses[:-11:-1]
    assert reply["summary"]["decisions"] == len(losses)
    assert reply["summary"]["loss"] == pytest.approx(sum(x for x, _ in losses), abs=0.2)
    for decision in reply["worst"]:
        assert ask("advice", **decision["advice_request"])["best"] == decision["best"]
        assert "deck" not in json.dumps(decision)


def test_a_review_of_a_game_that_cannot_be(refused, monkeypatch):
    _, body = played(1)
    assert refused("review/game", game=body)[0][:2] == ("#/player", "missing_field")
    assert refused("review/game", game=body | {"moves": ["KD"]}, player="East")[0][0] == "#/game/moves/0"  # fmt: skip
    monkeypatch.setitem(game_review.MOST_MOVES, "normal", 5)
    with pytest.raises(gin.InvalidInputError, match="more than the 5"):
        gin.review_game(body, "East", between_decisions=pytest.fail)
