"""`/v1/game`."""

import json
import random
import re
from pathlib import Path

import pytest

import gin_api as gin
from gin_api.game.play import deal as dealing
from gin_api.library import stored_game
from gin_api.requests.games import MOST_MOVES
from tests import positions
from tests.records import game_of

GAME = {"players": ["North", "South"], "computer": {"South": "club"}, "seed": 7}
GAME |= {"first_dealer": "South"}
STORED = sorted(Path(__file__).parents[1].glob("stored/game-*.json"))


def choose(table):
    """Knock at once, or leave the least deadwood. Take about one upcard in four."""
    legal, discards = table["legal"], table["hand"]["discards"]
    if not discards:
        return legal[0] if table["pile"][-1][1] == "H" and table["stock"] % 2 else legal[-1]
    if legal[-1]["action"] != "discard":
        return legal[-1]
    return {"action": "discard", "card": discards[0]["card"]}


def calls(ask, body):
    replies = [table := ask("game", **body)]
    while not table["sheet"]["finished"]:
        move = choose(table) if table["legal"] else None
        replies.append(table := ask("game", **table["game"], move=move))
    return replies


@pytest.fixture(scope="module")
def games(ask):
    """Every reply of some short games, under many rules and with every mix of players."""
    played = []
    for number in range(9):
        rules, count = positions.table_for(number)
        names = ["North", "East", "South", "West"][:count]
        computer = dict.fromkeys(names[: number % count + (number == 7)], "casual")
        body = {"players": names, "computer": computer, "seed": number}
        played.append(calls(ask, body | {"rules": rules.to_dict() | {"target": 40}}))
    return played


def test_the_games_have_every_mix_of_players(games):
    mixes = {(len(x[0]["game"]["players"]), len(x[0]["game"]["computer"])) for x in games}
    assert mixes >= {(2, 0), (2, 1), (2, 2), (3, 2), (4, 1)}


def test_the_sheet_is_that_of_the_hands(games, ask):
    for replies in games:
        game, hands = replies[0]["game"], []
        for table in replies:
            if ended := table["ended"]:
                hands.append(ended["sheet_entry"])
                assert (table["to_play"], table["legal"], table["hand"]) == (None, [], None)
                assert ended["showdown"] == table["sheet"]["hands"][-1]["showdown"]
            if ended or table is replies[0]:
                asked = {key: game[key] for key in ("players", "rules", "first_dealer")}
                assert table["sheet"] == ask("score/game", **asked, hands=hands)


def test_no_reply_shows_a_card_that_the_player_may_not_see(games):
    for replies in games:
        face_up = set()
        for table in replies:
            if table["ended"]:
                face_up = set()
                continue
            face_up |= {move["card"] for move in table["played"] if move["action"] != "draw_stock"}
            face_up |= set(table["pile"])
            so_far = len(gin.advance_game(**table["game"]).deal.record().history)
            moves = table["game"]["moves"]
            assert all(x["card"] is None for x in moves if x["action"] == "draw_stock")
            this_hand = {
                **table,
                "sheet": None,
                "last_hand": None,
                "game": moves[len(moves) - so_far :],
            }
            shown = set(re.findall(r'"([2-9ATJQK][CDHS])"', json.dumps(this_hand)))
            assert shown <= face_up | set(table["hand"]["hand"])
            assert all(x["card"] is None for x in table["played"] if x["action"] == "draw_stock")


def test_a_computer_moves_the_same_when_the_cards_hidden_from_it_are_shuffled(games, monkeypatch):
    luck, shuffle, changed = random.Random(1), dealing.shuffled_deck, 0
    for stored in (replies[-1]["game"] for replies in games):
        for count in luck.sample(range(len(stored["moves"])), 5):
            body = stored | {"moves": stored["moves"][:count], "computer": {}}
            game = game_of(body)
            level, view = luck.choice(["beginner", "club", "expert"]), game.view()
            face_up = {turn.discard for turn in view.history} | {game.deal.first_upcard}
            hidden = [card for card in view.unseen if card not in face_up]
            swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))

            def other_deck(seed, hand, swap=swap, now=len(game.deals)):  # noqa: B008
                return [swap.get(x, x) if hand == now else x for x in shuffle(seed, hand)]

            body["computer"] = {game.to_play: level}
            move = gin.advance_game(**body).played[0]
            with monkeypatch.context() as patch:
                patch.setattr(dealing, "shuffled_deck", other_deck)
                other = gin.advance_game(**body)
            assert other.played[0] == move
            changed += other.deal.record().deck != game.deal.record().deck
    assert changed == 5 * len(games)


def test_a_computer_and_a_hint_are_told_the_score_and_the_earlier_hands(ask):
    table = next(x for x in calls(ask, GAME) if len(x["sheet"]["hands"]) == 2 and x["to_play"])
    view = game_of(table["game"]).view().to_dict()
    north, south = table["sheet"]["games"][0]["running"][-1].values()
    assert (view["score"], len(view["earlier_hands"])) == ({"me": north, "opponent": south}, 2)
    hint = ask("game", **table["game"], hint=True)["hint"]
    assert hint == ask("advice", **view)
    made = ask("game", **table["game"], move=hint["best"])["played"][0]
    assert made == {"player": "North"} | {x: hint["best"][x] for x in ("action", "card")}
    for level in ("beginner", "expert"):
        played = ask("game", **table["game"] | {"computer": {"North": level}})["played"][0]
        assert played["action"] == ask("advice", **view, level=level)["choice"]["action"]


def test_a_move_is_the_same_over_http_and_in_the_library(ask):
    taken = ask("game", **GAME, move="take")
    best = ask("game", **taken["game"], hint=True)["hint"]["best"]
    card = best["card"]
    legal = next(move for move in taken["legal"] if move["card"] == card)
    then = ask("game", **taken["game"], move=legal)
    for move in (best, card, f"discard {card}", f" Throw {card.lower()} "):
        assert ask("game", **taken["game"], move=move) == then
        assert gin.advance_game(**taken["game"], move=move).to_dict() == then
        assert game_of(taken["game"]).push(move).to_dict() == legal
        replayed = ask("game", **taken["game"] | {"moves": ["take", move]})
        assert replayed["game"] == then["game"]


def test_each_player_can_have_the_hand_reviewed(games, ask):
    ended = next(table["ended"] for table in games[2] if table["ended"])
    for name, body in ended["review_requests"].items():
        assert ask("review", **body, effort="quick")["decisions"]
        record = {key: body[key] for key in body.keys() - {"score", "earlier_hands"}}
        assert ask("play", **record)["layouts"]["me"] == ended["layouts"][name]


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_a_stored_game_opens_whole(ask, file):
    for stored in json.loads(file.read_bytes()):
        table = ask("game", **stored["game"])
        assert (table["game"]["moves"], table["played"]) == (stored["game"]["moves"], [])
        assert table["sheet"]["games"][0]["running"] == stored["running"]
        assert (table["hand"] and table["hand"]["hand"]) == stored["hand"]


def test_a_seed_that_is_left_out_comes_back_and_fits_javascript(ask):
    first, second = (ask("game", players=["A", "B"]) for _ in range(2))
    assert first["game"]["seed"] != second["game"]["seed"]
    assert 0 <= first["game"]["seed"] < 2**53
    assert ask("game", **first["game"]) == first


def test_a_knock_shows_the_melds_that_it_declares(ask, monkeypatch):
    mine, upcard = gin.Cards("AH 2H 3H 4H 9C 9D 9S JS QS KD"), gin.Card("KS")
    rest = [card for card in dealing.shuffled_deck(1, 1) if card not in mine + upcard]
    monkeypatch.setattr(
        dealing, "shuffled_deck", lambda *_: [*mine, *rest[:10], upcard, *rest[10:]]
    )
    taken = ask("game", **GAME | {"computer": {}}, move={"action": "take"})["game"]
    knock = {"action": "knock", "card": "KD"}
    assert ask("game", **taken, move=knock)["played"][0]["action"] == "gin"
    after = ask("game", **taken, move=knock | {"melds": ["2H 3H 4H", "9C 9D 9S", "JS QS KS"]})
    assert after["ended"]["showdown"]["knocker"]["deadwood_cards"] == ["AH"]
    assert ask("game", **after["game"])["sheet"] == after["sheet"]


@pytest.mark.parametrize(
    ("change", "pointer", "said"),
    [
        ({"move": {"action": "draw_stock"}}, "#/move", "upcard"),
        ({"move": {"action": "take", "card": "KD"}}, "#/move", "8S"),
        ({"move": {"action": "discard", "card": "AS"}}, "#/move", "draw"),
        ({"move": {"action": "tak"}}, "#/move/action", "take"),
        ({"move": {"action": "take", "crad": 1}}, "#/move/crad", "card"),
        ({"move": {"action": "take"}, "first_dealer": "North"}, "#/move", "is a computer"),
        ({"moves": [{"action": "take"}, {"action": "take"}]}, "#/moves/1", ""),
        ({"moves": [{"action": "take"}], "seed": None}, "#/seed", "seed"),
        ({"moves": [{"action": "pass"}] * (MOST_MOVES + 401)}, "#/moves", "20,400"),
        ({"rules": {"target": 10_000}}, "#/rules/target", "20,000 moves"),
        ({"ended": True, "move": "pass"}, "#/move", "over"),
        ({"computer": {"East": "club"}}, "#/computer/East", "East"),
        ({"computer": {"South": "club", "south ": "club"}}, "#/computer/south%20", ""),
        ({"computer": {"South": "pro"}}, "#/computer/South", "beginner"),
        ({"players": ["South"]}, "#/players", "2 to 4"),
        ({"seed": 2**64}, "#/seed", "whole number"),
        ({"seed": "x" * 65}, "#/seed", "64 characters"),
        ({"viewer": "South"}, "#/viewer", "is a computer"),
        ({"viewer": "East"}, "#/viewer", "East"),
        ({"hint": "depe"}, "#/hint", "deep"),
        ({"move": {"action": "pass", "player": "South"}}, "#/move/player", "turn of"),
        ({"move": {"action": "pass", "player": 3}}, "#/move/player", "name"),
    ],
    ids=range(22),
)
def test_a_request_that_cannot_be(refused, change, pointer, said):
    [(at, _, detail)] = refused("game", **GAME | change)
    assert (at, said in detail) == (pointer, True), detail


def test_a_finished_game_can_be_looked_at_but_not_played(games, ask, refused):
    last = games[0][-1]
    again = ask("game", **last["game"], hint=True)
    assert again["last_hand"]["showdown"] == last["ended"]["showdown"]
    assert (again["played"], again["ended"], again["sheet"]) == ([], None, last["sheet"])
    assert refused("game", **last["game"], move={"action": "pass"})[0][0] == "#/move"


def test_a_stored_game_opens_whatever_its_target(ask):
    assert ask("game", **GAME, rules={"target": 10_000}, moves=[])["to_play"] == "North"


@pytest.mark.parametrize("target", [None, 2_500])
def test_the_hand_that_uses_up_the_moves_is_played_out_and_settled(ask, monkeypatch, target):
    monkeypatch.setattr(stored_game, "MOST_MOVES", 90)
    *earlier, last = calls(ask, GAME | {"rules": {"target": target}})
    before = [len(reply["game"]["moves"]) for reply in earlier if reply["ended"]]
    assert before[-1] < 90 <= len(last["game"]["moves"])
    entries = [reply["ended"]["sheet_entry"] for reply in (*earlier, last) if reply["ended"]]
    settings = {key: last["game"][key] for key in ("players", "first_dealer", "rules")}
    assert last["sheet"] == ask("score/game", **settings, hands=entries, ended=True)
    assert ask("game", **last["game"])["sheet"] == last["sheet"]


def test_a_game_that_is_ended_by_agreement_stays_ended(games, ask):
    table = next(x for x in games[0] if x["to_play"] and any(x["sheet"]["totals"].values()))
    ended = ask("game", **table["game"], ended=True, hint=True)
    assert (ended["to_play"], ended["legal"], ended["hand"], ended["hint"]) == (
        None,
        [],
        None,
        None,
    )
    assert (ended["sheet"]["finished"], ended["sheet"]["hands"]) == (True, table["sheet"]["hands"])
    assert ask("game", **ended["game"]) == ended
    assert str(gin.advance_game(**ended["game"])).endswith(
        "{from} pays {to} {points}.".format(**ended["sheet"]["settlement"][-1])
    )


def test_with_no_target_advice_is_for_points_whatever_the_score(ask):
    position = {"hand": "4H 5H 6H 9C 9D 9S JS QS 3C KD 8H", "rules": {"target": None}}
    score = {"me": 61_000, "opponent": 58_000}
    for more in ({}, {"play_for": "game"}, {"play_for": "settlement"}):
        assert ask("advice", **position, score=score, **more) == ask("advice", **position)
    assert ask("advice", **position)["play_for"] == "points"


def test_computers_are_not_set_to_play_for_ever():
    with pytest.raises(gin.InvalidInputError, match="no target"):
        gin.play_game({"North": gin.Advisor(), "South": gin.Advisor()}, {"target": None})
