import re
import unicodedata

import pytest

from gin_api import InvalidInputError, card_names, parse_card, parse_cards
from tests import naive
from tests.live import ROOT

RANGES = ("3S-7S", "7S–3S", "3S - 7S", "3-7♠", "♠A-K", "AH 3S-5S KD", "3S:7S", "AS-3S - 7H-8H")


@pytest.mark.parametrize(
    "text",
    [
        *("TH", "th", "10h", "0H", "T♥", "10♡", "♥️10", "HT", "h10", "🂺", " TH ", "10 ♥", "♥ 10"),
        *("10 of hearts", "Ten of Hearts", "ten hearts", "10\u00a0♥", "ＴＨ", "\u200bTH", "10❤️"),
        *("10-hearts", "T:hearts", "hearts-10", "ten_of_hearts", "Ten-of-Hearts", "10_H", "[TH]"),
        *("ten_of_hearts.png", "10_of_hearts2.svg", "0H.png", "cardHearts10.png", "tenHearts"),
        *("card_hearts_10", "TenOfHearts", "10:hearts:", "10 :heart:", "🔟♥️", "10&hearts;"),
        *("'Th'", "“TH”", "`TH`", "**TH**", "Card('Th')", "('10', 'hearts')", "the ten of hearts"),
        *("Card(rank='10', suit='hearts')", '{"rank": "T", "suit": "H"}', "\\u266510", "TH."),
        *("(Ten, Hearts)", "[10,h]", "(hearts , 10)", "Card(rank=10, suit=hearts)", "<T, ♥>"),
        *("Card(Rank.TEN, Suit.HEARTS)", "\x1b[31mT♥\x1b[0m"),
    ],
)
def test_every_spelling_is_read_alone_and_among_others(text):
    assert card_names(parse_card(text)) == ["TH"]
    assert card_names(parse_cards(f"AC {text} 2 of spades")) == ["AC", "2S", "TH"]


def test_each_playing_card_code_point_is_the_card_that_unicode_names():
    found = set()
    for glyph in map(chr, range(0x1F0A0, 0x1F100)):
        name = unicodedata.name(glyph, "").removeprefix("PLAYING CARD ")
        if " OF " in name and "KNIGHT" not in name:
            assert parse_card(glyph) == parse_card(name)
            found.update(card_names(parse_card(glyph)))
        else:
            with pytest.raises(InvalidInputError):
                parse_card(glyph)
    assert found == set(naive.DECK)


@pytest.mark.parametrize(
    "text", ["As10sQs", "AS,TS;QS,", "♠A♠10♠Q", "A ♠ 10 ♠ Q ♠", "🂡🂪🂭", "AS\r\nTS\tQS", "Qs0sAs"]
)
def test_a_string_is_split_or_run_together(text):
    assert card_names(parse_cards(text)) == ["AS", "TS", "QS"]


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ([12], "number the deck differently"),
        ("12", "number the deck differently"),
        ("Joker", "without jokers"),
        ("🃏", "without jokers"),
        ("🂬", "knights"),
        ("1H", "an ace or a ten"),
        ("7 H8 S", '"H8"|"7"'),
        ("7,H", '"7"'),
        ("11H", '"11H"'),
        ("eights", '"eights"'),
        (["AS KS"], "not one card"),
        ([None], "not null"),
        ([["AS"]], "not a list"),
        ("TH 10h", "TH is listed twice"),
        ("AC AC", "AC is listed twice"),
        *((text, "two cards or a range") for text in RANGES),
        *((text, "write out every card") for text in ("3S..7S", "3S to 7S", "3S~7S", "AS 2S …")),
        *(
            (text, "no suit")
            for text in ("7 8 9♥", "4H, 5, 6S", "7, 8H, 9S", "['7', '8H']", "4-clubs, 5, 6-spades")
        ),
        *((text, "not a card") for text in ("(Four, Five)", "(1, Hearts)", "Four, Hearts")),
        *((text, "not a card") for text in ("x=ten:hearts: 3♣", "7♠ x♠: 9S", "7-8 :hearts:9")),
        ("♠AKQ", "not a card"),
        ("♠A2 ♥ ♦3", "not a card"),
        ("3S-4-5H", "not a card"),
        ("AS of 2S", "not a card"),
        ("AS ? KS", "not a card"),
        ("stand", '"stand"'),
        ("hand: AS KS discard: 7H", '"discard"'),
        ("AS KS and not: 7H", '"not"'),
        ("1H:2H:3H", "not a card"),
        ("11H:QH", "not a card"),
        ("Dealt: KH ZZ", '^"ZZ" is not a card'),
        *((word, f'"{word}" is not a card') for word in ("stacks", "cats", "7HS8", "♠78♥")),
        ("spades-11", "not a card"),
        ("1_of_spades.png", "an ace or a ten"),
        ("red_joker.png", "without jokers"),
        (["4-5-6♥"], "not one card"),
        ([True], "not true"),
        ([{"code": "9H", "value": "10", "suit": "HEARTS"}], 'disagree: code "9H", value "10"'),
        ([{"rank": "K", "value": 7, "suit": "S"}], "disagree"),
        ([{"rank": "9", "value": 10, "suit": "S"}], "disagree"),
        ([["8", "9"]], '"9" is not a card.s suit'),
        ([[True, "clubs"]], "true is not a card's rank"),
        ([["8", "clubs", "red"]], "not a list"),
        ([{"code": "9H", "suit": "S"}], "disagree"),
        ([{"rank": "K"}], 'needs "code"'),
        ([{"image": "KS.png"}], 'needs "code"'),
        ([{"rank": 0, "suit": "S"}], "0 is not a card's rank"),
        ([{"rank": True, "suit": "S"}], "true is not a card's rank"),
        ([{"rank": 5, "suit": 2}], "number the suits differently"),
        ([{"code": "X1", "value": "JOKER"}], "without jokers"),
    ],
)
def test_what_is_no_card_or_is_ambiguous_is_refused_with_the_reason(given, why):
    with pytest.raises(InvalidInputError, match=why):
        parse_cards(given)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("3S-4S-5S", "3S 4S 5S"),
        ("3S-7S-9S", "3S 7S 9S"),
        ("3S-4S 7H-9D 8-9♣", "3S 4S 7H 9D 8C 9C"),
        ("4-5-6-7♥", "4H 5H 6H 7H"),
        ("♠9-10-J ♥2-3-4", "9S TS JS 2H 3H 4H"),
        ("J-Q-K of spades", "JS QS KS"),
        ("2,3,4 of diamonds; 9,10,J of spades", "2D 3D 4D 9S TS JS"),
        ("ace of clubs, 2, 3 and 7 of hearts, jack, queen of spades", "AC 2H 3H 7H JS QS"),
        ("2,3,4♦, 9,10,J♠", "2D 3D 4D 9S TS JS"),
        ("hearts: A, 2, 5; spades: 4, K", "AH 2H 5H 4S KS"),
        ("♠4, 5H", "4S 5H"),
        ("4-5-6♥-9♣", "4H 5H 6H 9C"),
        ("[(Four, Hearts); (Five, Hearts); (King, Clubs)]", "4H 5H KC"),
        ("A ♠️2♠️ 3♠️4♠️", "AS 2S 3S 4S"),
        ("3:spades: 7:spades:9:spades:", "3S 7S 9S"),
        ("3-spades 7-spades", "3S 7S"),
        ("- 3S\n- 7S\n", "3S 7S"),
        ("AS 2S 3S | 7H 7D 7C.", "AS 2S 3S 7H 7D 7C"),
        ("hand=[[As, 2s, 3s], [Kd]]", "AS 2S 3S KD"),
        ("My hand: the ace of spades, 2♦ and 3♣!", "AS 2D 3C"),
        ('[\\"AS\\", \\"KS\\"]', "AS KS"),
        ("[('7', 'H'), ('8', 'S')]", "7H 8S"),
        ("Dealt: K♥, J♥", "KH JH"),
        *(
            (f"{label} 7H 8S", "7H 8S")
            for label in ("discard:", "Dad:", "Jack:", "P1:", "Hand 2 =")
        ),
        *((f"{who}'s hand: 7H", "7H") for who in ("Jack", "Player 2", "North")),
        ("12:03:55 INFO dealt: ['7h', '8s']", "7H 8S"),
        ("Dealt:4-5-6♥", "4H 5H 6H"),
        ("Dealt:\nT:hearts 2:spades", "TH 2S"),
        ("Jack: spades", "JS"),
        ("spades-02 hearts-01 03D C09 04 of clubs", "2S AH 3D 9C 4C"),
        ("0H02S", "TH 2S"),
        ("STCASK 7H ♠8", "TS AC KS 7H 8S"),
        ("card_clubs_02.png/aceDiamonds.png", "2C AD"),
    ],
)
def test_pasted_text_is_read(text, cards):
    assert set(card_names(parse_cards(text))) == set(cards.split())


@pytest.mark.parametrize(
    "card",
    [
        {"code": "0H", "value": "10", "suit": "HEARTS", "images": {"png": "0H.png"}},
        {"code": "th", "rank": None},
        {"rank": 10, "suit": "♥️"},
        {"value": " Ten ", "suit": "h"},
        {"rank": "T", "value": 10, "suit": "Heart"},
        {"value": 10, "suit": "H"},
        ["10", "hearts"],
        (10, "♥"),
        ["hearts", "ten"],
    ],
)
def test_a_card_object_is_read(card):
    assert card_names(parse_card(card)) == ["TH"]


def test_an_objects_value_may_be_its_points_once_the_card_is_named():
    for name in naive.DECK:
        points = min(naive.RANKS.index(name[0]) + 1, 10)
        for named in ({"code": name}, {"rank": name[0], "suit": name[1]}):
            for value in (points, str(points)):
                assert card_names(parse_card(named | {"value": value})) == [name]


def test_an_objects_rank_counts_from_the_ace_at_one():
    names = [card_names(parse_card({"rank": rank, "suit": "C"}))[0][0] for rank in range(1, 15)]
    assert "".join(names) == "A23456789TJQKA"


def test_openspiels_numbers_are_its_own():
    utils = pytest.importorskip("pyspiel").gin_rummy.GinRummyUtils(13, 4, 10)
    for number in range(52):
        card = parse_card(number, numbering="openspiel")
        assert card_names(card) == [utils.card_string(number).upper()]


@pytest.mark.parametrize(
    ("numbering", "cards"),
    [
        ("rlcard", "AS 2H 3D KC"),
        ("eaai", "AC 2H 3S KD"),
        ("CDHS", "AC 2D 3H KS"),
        ("HSDC", "AH 2S 3D KC"),
    ],
)
def test_a_numbering_gives_the_order_of_the_suits(numbering, cards):
    assert card_names(parse_cards([0, 14, 28, 51], numbering=numbering)) == cards.split()
    for number in (-1, 52):
        with pytest.raises(InvalidInputError, match="from 0 to 51"):
            parse_card(number, numbering=numbering)


def test_the_manuals_examples_are_read_as_it_says():
    text = (ROOT / "docs/api.md").read_text("utf-8").split("### Text")[1].split("###")[0]
    tens, runs, refused = (re.findall("`(.+?)`", x) for x in text.split("\n\n") if x[:1] == "|")
    assert {parse_card(example) for example in tens} == {parse_card("TH")}
    assert {parse_cards(example) for example in runs} == {parse_cards("4S 5S 6S")}
    assert refused
    for example in refused:
        with pytest.raises(InvalidInputError):
            parse_cards(example)
