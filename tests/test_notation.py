import unicodedata

import pytest

from gin_api.game import InvalidInputError, card_names, parse_card, parse_cards
from tests import naive


@pytest.mark.parametrize(
    "text",
    [
        *("TH", "th", "10h", "0H", "T♥", "10♡", "♥️10", "HT", "h10", "🂺", " TH ", "10 ♥", "♥ 10"),
        *("10 of hearts", "Ten of Hearts", "ten hearts", "10\u00a0♥", "ＴＨ", "\u200bTH", "10❤️"),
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
    ],
)
def test_what_is_no_card_or_is_ambiguous_is_refused_with_the_reason(given, why):
    with pytest.raises(InvalidInputError, match=why):
        parse_cards(given)
