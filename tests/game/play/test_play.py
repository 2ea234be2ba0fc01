"""`/v1/play`: the record of a hand, and where it stands."""

import pytest

from gin_api import InvalidInputError, Record, Turn, parse_card, parse_cards, play_hand
from gin_api.game.records.history import read_history
from gin_api.game.records.replay import replay
from gin_api.game.scoring.rules import CLASSIC
from tests import naive
from tests.game.records.test_history import turns

MINE = "4H 5H 6H 9C 9D 9S JS QS 3C KD"
THEIRS = "7H 8H 3H AC AD AS KC QC 2D 5S"
DEALT = [*MINE.split(), *THEIRS.split(), "KS"]
DECK = [*DEALT, *(card for card in naive.DECK if card not in DEALT)]
STOCK = DECK[21:]
ELEVEN = {"opening": "eleven_cards"}
KNOCK = {"knock": True}


def record(text="", last=(), **more):
    """My deal, with KS turned up. `last` adds fields to the last turn."""
    history = turns(text)
    for turn in history[-1:]:
        turn.update(last)
    return {"deal": MINE, "first_upcard": "KS", "history": history, **more}


def from_deck(text="", last=(), **more):
    return record(text, last, **{"deal": None, "first_upcard": None, "deck": DECK, **more})


def drawn_out(draws):
    """So many turns that throw what they drew, the first of them mine."""
    return ";".join(f"{('me', 'opponent')[i % 2]} stock {STOCK[i]}" for i in range(draws))


def legal(reply):
    return [" ".join(filter(None, move.values())) for move in reply["legal"]]


@pytest.mark.parametrize(
    ("body", "to_play", "moves"),
    [
        (record(), "me", ["take KS", "pass"]),
        (record(first_player="opponent"), "opponent", ["take KS", "pass"]),
        (record(dealer="me"), "opponent", ["take KS", "pass"]),
        (record(dealer="opponent2", player_count=3), "me", ["take KS", "pass"]),
        (record("me pass"), "opponent", ["take KS", "pass"]),
        (record("opponent pass"), "me", ["take KS", "pass"]),
        (record("opponent pass", first_player="me"), "me", ["draw_stock"]),
        (record("me pass; opponent pass"), "me", ["draw_stock"]),
        (record("me pass; opponent pass", player_count=3), "opponent2", ["take KS", "pass"]),
        (record("opponent pile 2C", first_player="me"), "me", ["take 2C", "draw_stock"]),
        (record("me pass; opponent stock 2C"), "me", ["take 2C", "draw_stock"]),
        (record("opponent - 2C", rules=ELEVEN), "me", ["take 2C", "draw_stock"]),
        (record("me pile KS", rules={"throw_back": True}), "opponent", ["take KS", "draw_stock"]),
        (from_deck(drawn_out(29), rules={"fiftieth_card": True}), "opponent", ["pass"]),
    ],
)
def test_the_draws_on_offer(ask, body, to_play, moves):
    reply = ask("play", **body)
    assert (reply["phase"], reply["to_play"], legal(reply)) == ("draw", to_play, moves)


def test_the_discards_and_knocks_on_offer(ask):
    discards = [f"discard {card}" for card in naive.DECK if card in MINE]
    assert sorted(legal(ask("play", **record("me pile")))) == sorted(
        [*discards, "knock KD", "knock 3C"]
    )
    assert "discard KS" in legal(ask("play", **record("me pile", rules={"throw_back": True})))


def test_a_discard_from_an_unknown_hand_has_no_list(ask):
    reply = ask("play", **record("opponent pile"))
    assert (reply["phase"], reply["legal"], reply["advice_request"]) == ("discard", None, None)
    assert (reply["known"]["opponent"], reply["hands"]["opponent"]) == (["KS"], None)


def test_a_deck_is_dealt_from_the_first_player(ask):
    reply = ask("play", deck=DECK, first_player="opponent2", player_count=3)
    dealt = {seat: set(hand) for seat, hand in reply["hands"].items()}
    assert dealt == {"opponent2": {*DECK[:10]}, "me": {*DECK[10:20]}, "opponent": {*DECK[20:30]}}
    assert (reply["pile"], reply["first_upcard"], reply["stock"]) == ([DECK[30]], DECK[30], 21)


def test_an_eleven_card_deal_turns_nothing_up_and_its_knock_card_is_from_another_deck(ask):
    rules = {**ELEVEN, "preset": "oklahoma"}
    reply = ask("play", deck=DECK, first_upcard="5S", rules=rules)
    assert (reply["phase"], reply["pile"], reply["stock"]) == ("discard", [], 31)
    assert (len(reply["hands"]["me"]), reply["knock_limit"], reply["multiplier"]) == (11, 5, 2)
    assert ask("advice", **reply["advice_request"], effort="quick")["pile"] == []


def test_a_knock_is_scored_as_the_scoring_route_scores_it(ask):
    melds = [{"type": "run", "cards": "JS QS KS"}, "9C 9D 9S", ["4H", "5H", "6H"]]
    more = {"rules": "oklahoma", "multiplier": 3}
    reply = ask("play", **from_deck("me pile KD", KNOCK | {"melds": melds}, **more))
    knocker = {"name": "me", "hand": reply["hands"]["me"], "melds": melds}
    defender = {"name": "opponent", "hand": THEIRS}
    scored = ask("score/hand", knocker=knocker, defenders=[defender], first_upcard="KS", **more)
    assert reply["showdown"] | {"rules": reply["rules"]} == scored
    assert (scored["points"], reply["multiplier"], reply["knocker"]) == (24 * 6, 6, "me")
    assert (reply["to_play"], reply["legal"], reply["advice_request"]) == (None, [], None)


def test_an_unknown_knocker_is_scored_once_shown(ask):
    body = record("opponent stock", KNOCK)
    reply = ask("play", **body)
    assert (reply["ending"], reply["knocker"], reply["showdown"]) == ("knock", "opponent", None)
    reply = ask("play", **body, shown={"opponent": "AC AD AS 2C 2D 2S 7C 7D 7H 7S"})
    assert (reply["ending"], reply["showdown"]["points"]) == ("gin", 20 + 33)


def test_melds_that_cover_an_unknown_hand_show_it(ask):
    reply = ask(
        "play",
        **record("opponent stock", KNOCK | {"melds": ["AC AD AS", "2C 2D 2S", "7C 7D 7H 7S"]}),
    )
    assert (reply["ending"], reply["showdown"]["points"]) == ("gin", 53)


def test_big_gin(ask):
    body = record("me pile", deal="4H 5H 6H 7H 9C 9D 9S 9H JS QS", rules="modern")
    assert legal(ask("play", **body))[-1] == "big_gin"
    body["history"][-1]["big_gin"] = True
    reply = ask("play", **body, shown={"opponent": THEIRS.replace("7H", "7C")})
    assert (reply["ending"], reply["showdown"]["points"]) == ("big_gin", 31 + 45)


def test_a_hand_dies_with_two_cards_in_the_stock(ask):
    assert ask("play", **from_deck(drawn_out(28)))["ending"] is None
    declined = from_deck(drawn_out(29) + "; opponent pass", rules={"fiftieth_card": True})
    for reply in (ask("play", **from_deck(drawn_out(29))), ask("play", **declined)):
        assert (reply["phase"], reply["ending"], reply["stock"]) == ("over", "dead", 2)


def test_the_fiftieth_card_is_taken_only_to_knock(ask, refused):
    deck = [*DECK[10:20], *DECK[:10], STOCK[28], *STOCK[:28], "KS", *STOCK[29:]]
    text = drawn_out(28) + "; me stock KS; opponent pile"
    more = {"deck": deck, "rules": {"fiftieth_card": True}}
    assert legal(ask("play", **from_deck(text, **more))) == ["knock 3C", "knock KD"]
    assert ask("play", **from_deck(text + " KD", KNOCK, **more))["showdown"]["points"] == 24
    assert "only to knock" in refused("play", **from_deck(text + " KD", **more))[0][2]


def test_an_unseen_discard_is_left_out_of_the_pile_and_passed_on_to_advice(ask):
    reply = ask("play", **record("opponent stock unseen; me stock KD 2C; opponent stock 8C"))
    assert (reply["pile"], reply["unseen_discards"], reply["stock"]) == (["KS", "KD", "8C"], 1, 28)
    assert reply["advice_request"]["history"][2]["discard"] == "unseen"
    assert ask("advice", **reply["advice_request"], effort="quick")["pile"] == reply["pile"]


def test_a_record_that_is_catching_up_may_have_an_unseen_discard_on_top(ask, refused):
    reply = ask("play", **record("opponent stock unseen"), catching_up=True)
    assert (reply["to_play"], reply["pile"], reply["advice_request"]) == ("me", ["KS"], None)
    assert reply["legal"] == [{"action": "draw_stock", "card": None}]
    covered = record("opponent stock unseen; me stock KD 2C; opponent stock 8C")
    assert ask("play", **covered, catching_up=True) == ask("play", **covered)
    taken = record("opponent stock unseen; me pile KD") | {"catching_up": True}
    assert refused("play", **taken)[0][0] == "#/history/0/discard"


def test_an_unseen_discard_may_have_been_a_known_card(ask, refused):
    text = "opponent pile 8C; me stock 2C 2C; opponent stock {}; me stock 2H 2H; opponent stock 8D"
    shown = {"opponent": "AC AD AS 7C 7D 7H TC TD TH 2D"}
    assert ask("play", **record(text.format("unseen"), KNOCK, shown=shown))["showdown"]
    [fault] = refused("play", **record(text.format("8S"), KNOCK, shown=shown))
    assert (fault[0], "leave KS" in fault[2]) == ("#/shown/opponent", True)


def test_another_seat_is_me_in_its_advice_request(ask):
    body = from_deck(f"me stock {STOCK[0]}; opponent stock", rules={"preset": "eaai", "target": 50})
    reply = ask("play", **body)
    asked = reply["advice_request"]
    assert asked["history"] == turns(f"opponent pass; me pass; opponent stock {STOCK[0]}; me stock")
    advice = ask("advice", **asked, effort="quick")
    assert advice["rules"] == reply["rules"]
    assert {(o["action"], o["card"]) for o in advice["options"]} == {
        tuple(m.values()) for m in reply["legal"]
    }


def test_the_longest_record_still_gives_a_request_that_advice_accepts(ask):
    """My pass is left out, and counts as a turn, so the next discard would end the hand."""
    text = ";".join(["opponent pile KS; me pile KS"] * 99 + ["opponent pile"])
    reply = ask("play", **from_deck(text, first_player="me", rules={"throw_back": True}))
    assert len(reply["advice_request"]["history"]) == 200
    assert ask("advice", **reply["advice_request"], effort="quick")["decision"] == "discard"


def test_numbered_cards_and_other_spellings_read_the_same(ask):
    def number(card):
        return 13 * "SCDH".index(card[1]) + "A23456789TJQK".index(card[0])

    plain = ask("play", **from_deck(f"me stock KD {STOCK[0]}"))
    turn = {"player": "me", "draw": "stock", "discard": number("KD"), "card": number(STOCK[0])}
    assert ask("play", deck=[*map(number, DECK)], history=[turn], numbering="openspiel") == plain
    turn = {"player": " Me", "draw": "STOCK", "discard": "K♦"}
    assert ask("play", deck=",".join(DECK).lower(), history=[turn]) == plain


IMPOSSIBLE = "impossible_history"


@pytest.mark.parametrize(
    ("body", "pointer", "code", "words"),
    [
        ({}, "deal", "missing_field", "as dealt"),
        (record(deck=DECK), "deck", "invalid_value", "not both"),
        (record(first_upcard=None), "first_upcard", "missing_field", "first_upcard"),
        (record(first_upcard="KD"), "first_upcard", "duplicate_card", "in your hand"),
        (record(deal=MINE + " 2C"), "deal", "hand_size", "must be 10"),
        (record(rules=ELEVEN), "deal", "hand_size", "Eleven go to"),
        (record(deal={"me": MINE, "opponent": THEIRS.replace("7H", "KD")}), "deal/opponent", "duplicate_card", "KD"),
        (record(deal={"opponent2": MINE}), "deal/opponent2", "invalid_value", "table of 2"),
        (record(first_player="opponent2"), "first_player", "invalid_value", "table of 2"),
        (record(first_player="me", dealer="me"), "dealer", "invalid_value", "not both"),
        (from_deck(deck=DECK[1:]), "deck", "hand_size", "51"),
        (from_deck(deck=[*DECK[:51], "4H"]), "deck/51", "duplicate_card", "4H"),
        (from_deck(first_upcard="2C"), "first_upcard", IMPOSSIBLE, "turns up KS"),
        (from_deck("me stock KD KH"), "history/0/card", IMPOSSIBLE, "top of the stock"),
        (from_deck("me pass; opponent stock 7H"), "history/1", IMPOSSIBLE, "next to play here is you"),
        (from_deck("me pile KD; opponent stock unseen; me stock 3C"), "history/1/discard", IMPOSSIBLE, "hand is known"),
        (from_deck(drawn_out(30)), "history/29", IMPOSSIBLE, "hand is dead"),
        (from_deck(drawn_out(29) + "; opponent pile", rules={"fiftieth_card": True}), "history/29/draw", IMPOSSIBLE, "cannot knock"),
        (from_deck("me stock KD", rules=ELEVEN), "history/0/draw", IMPOSSIBLE, "without drawing"),
        (from_deck("me - KD; opponent pass", rules=ELEVEN), "history/1/draw", IMPOSSIBLE, "too late to pass"),
        (record("me - KD"), "history/0/draw", "missing_field", "draw"),
        (record("me stock KD"), "history/0/card", "missing_field", "Name the card"),
        (record("me stock KD 3C"), "history/0/card", IMPOSSIBLE, "in your hand"),
        (record("me pile 2C"), "history/0/discard", IMPOSSIBLE, "not in your hand"),
        (record("me pile KS"), "history/0/discard", IMPOSSIBLE, "just taken"),
        (record("me pile ZZ"), "history/0/discard", "invalid_card", "ZZ"),
        (record("me pile KD; opponent pass"), "history/1/draw", IMPOSSIBLE, "too late to pass"),
        (record("me pass; opponent pass; me pass"), "history/2/draw", IMPOSSIBLE, "only on their first turn"),
        (record("me pile; opponent stock 2C"), "history/0", IMPOSSIBLE, "no discard"),
        (record("opponent stock KD"), "history/0/discard", IMPOSSIBLE, "in your hand"),
        (record("opponent stock unseen"), "history/0/discard", IMPOSSIBLE, "is covered"),
        (record("opponent stock unseen; me pile KD"), "history/0/discard", IMPOSSIBLE, "is covered"),
        (record("me pass", KNOCK), "history/0/knock", IMPOSSIBLE, "must draw"),
        (record("me pile", KNOCK), "history/0/discard", "missing_field", "Name the discard"),
        (record("me pile 9C", KNOCK), "history/0/knock", "illegal_knock", "31 deadwood is over"),
        (record("me pile KD", KNOCK, rules="straight"), "history/0/knock", "illegal_knock", "limit of 0"),
        (record("me pile KD", KNOCK | {"melds": ["4H 5H 6H"]}), "history/0/melds", "illegal_knock", "over"),
        (record("me pile KD", KNOCK | {"melds": ["4H 5H 9C"]}), "history/0/melds/0", "invalid_meld", "not a meld"),
        (record("me pile KD", {"melds": []}), "history/0/melds", "invalid_value", "only with a knock"),
        (record("me pile", {"big_gin": True}), "history/0/big_gin", "illegal_knock", "do not play"),
        (record("me pile", {"big_gin": True}, rules="modern"), "history/0/big_gin", "illegal_knock", "all 11"),
        (record("opponent stock", KNOCK | {"melds": ["2C 3C 4C"]}), "history/0/melds", IMPOSSIBLE, "in your hand"),
        (record("opponent stock", KNOCK, shown={"opponent": THEIRS}), "history/0/knock", "illegal_knock", "over"),
        (record(history=[*record("me pile KD", KNOCK)["history"], *turns("opponent stock 2C")]), "history/1", IMPOSSIBLE, "you knocked"),
        (record(shown={"opponent": THEIRS}), "shown/opponent", IMPOSSIBLE, "once the hand is over"),
        (record("me pile KD", KNOCK, shown={"opponent": THEIRS.replace("7H", "KD")}), "shown/opponent", IMPOSSIBLE, "in the pile"),
        (record("me pile KD", KNOCK, shown={"me": THEIRS}), "shown/me", IMPOSSIBLE, "in your hand"),
        (record("me pile KD", KNOCK, shown={"opponent": THEIRS + " 2C"}), "shown/opponent", "hand_size", "must be 10"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_a_record_that_cannot_be(refused, body, pointer, code, words):
    [fault] = refused("play", **body)
    assert fault[:2] == (f"#/{pointer}", code)
    assert words in fault[2]


def test_each_known_hand_has_its_layout_and_a_finished_one_its_sheet_entry(ask):
    early = ask("play", **record("me pile KD", KNOCK))
    assert (early["layouts"]["me"]["deadwood_cards"], early["layouts"]["opponent"]) == (
        ["3C"],
        None,
    )
    assert early["sheet_entry"] is None
    end = ask("play", **from_deck("me pile KD", KNOCK, multiplier=2))
    assert end["layouts"]["opponent"]["deadwood"] == naive.deadwood(THEIRS.split())
    sheet = ask("score/game", players=["me", "opponent"], hands=[end["sheet_entry"]])
    assert (sheet["hands"][0]["points"], sheet["hands"][0]["showdown"]) == (48, end["showdown"])


def test_a_shown_hand_may_declare_its_melds_and_layoffs(ask, refused):
    def shown(**declared):
        return record("me pile KD", KNOCK, shown={"opponent": {"hand": THEIRS, **declared}})

    assert ask("play", **shown())["showdown"]["points"] == 27 - 3
    end = ask("play", **shown(melds=[], layoffs=["3H"]))
    assert end["showdown"]["points"] == 27 + 3 + 15 - 3
    sheet = ask("score/game", players=["me", "opponent"], hands=[end["sheet_entry"]])
    assert sheet["hands"][0]["showdown"] == end["showdown"]
    for field, wrong, code in (
        ("layoffs", ["QC"], "invalid_layoff"),
        ("melds", ["7H 8H 3H"], "invalid_meld"),
    ):
        [(pointer, found, _)] = refused("play", **shown(**{field: wrong}))
        assert (pointer, found) == (f"#/shown/opponent/{field}/0", code)


def test_the_discard_that_ends_a_hand_may_be_unseen(ask):
    knock = record("me pass; opponent pile unseen", KNOCK)
    assert ask("play", **knock)["ending"] == "knock"
    theirs = "AC AD AS 2C 2D 2S TC JC QC 3H"
    knock["first_upcard"] = "3H"
    assert ask("play", **knock, shown={"opponent": theirs})["showdown"]["knocker"]["deadwood"] == 3
    dead = {
        "deal": {},
        "first_upcard": "KS",
        "history": turns("opponent stock unseen; " + drawn_out(27) + "; opponent stock unseen"),
    }
    assert ask("play", **dead)["ending"] == "dead"


@pytest.mark.parametrize(
    "fields",
    [{"deal": -1}, {"deck": [1] * 52}, {"deck": [3] * 52}, {"deal": {}, "player_count": 5}, {"deal": {}, "multiplier": 0}],
)  # fmt: skip
def test_the_library_checks_what_a_schema_would(fields):
    with pytest.raises(InvalidInputError):
        play_hand(Record(first_upcard=parse_card("KS"), **fields))


@pytest.mark.parametrize("passes", ["", "opponent", "me", "opponent me"])
def test_a_history_reads_the_same_however_its_passes_were_written(passes):
    hand, upcard, thrown = parse_cards(MINE), parse_card("KS"), parse_card("2C")
    history = [*(Turn(seat, "pass") for seat in passes.split()), Turn("opponent", "stock", thrown)]
    view = read_history(hand.bits, upcard.bits, history, 2, CLASSIC.for_hand())
    assert view.turns == (
        (1, upcard.bits, "pass", 0, 0),
        (0, upcard.bits, "pass", 0, 0),
        (1, 0, "stock", 0, thrown.bits),
    )
    moments = replay(Record(deal=hand, first_upcard=upcard, history=[*history, Turn("me", "pile")]))
    assert [moment.move.action for moment in moments] == ["pass", "take"]
    assert moments[-1].view == view
