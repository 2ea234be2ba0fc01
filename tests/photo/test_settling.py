"""From corners to cards and hands, with the networks left out."""

import math
from itertools import combinations

import numpy as np
import pytest

import gin_api as gin
from gin_api.game.cards.bits import NAMES
from gin_api.photo import corners
from gin_api.photo.letters import LETTERS
from gin_api.photo.outputs import Corners
from tests.pictures import TINY_PICTURE
from training.photo.scenes import layouts
from training.photo.scenes.chance import Chance
from training.photo.scenes.deck import Deck
from training.photo.scenes.drawing import pose
from training.photo.scenes.fonts import Fonts
from training.photo.scenes.showdowns import KINDS, laid_out

DECK = list(NAMES.values())
# T is the ten here, so the Russian ace is in Cyrillic.
FACES = [
    {"10": "T", "T": "\N{CYRILLIC CAPITAL LETTER TE}"}.get(x, x) + suit
    for x in LETTERS
    for suit in "CDHS"
]
FAR_CORNER = pose(5.5, 8, math.pi)  # Of the same card, in rank heights.


@pytest.fixture
def read(monkeypatch):
    """Read a photo that has these corners, each a frame and the chances of some faces."""

    def read(*seen, **hints):
        chances = np.array([[given.get(face, 0) for face in FACES] for _, given in seen])
        found = Corners(np.array([frame for frame, _ in seen]), chances)
        monkeypatch.setattr(corners, "read_corners", lambda _: found)
        return gin.read_photo(TINY_PICTURE, **hints)

    return read


def sorts(photo):
    return tuple(" ".join(str(x.card) for x in group) for group in (photo.cards, photo.doubtful))


def test_a_card_is_named_once_and_its_clear_corner_explains_its_smudged_one(read):
    assert sorts(read((pose(), {"8H": 0.99}), (FAR_CORNER, {"3H": 0.8, "8H": 0.19}))) == ("8H", "")


def test_two_opposite_corners_explain_the_smudged_one_between_them(read):
    seen = (pose(), {"QS": 0.99}), (FAR_CORNER, {"QS": 0.99}), (pose(5.5), {"QC": 0.7, "QS": 0.29})
    assert sorts(read(*seen)) == ("QS", "")


def row_of(faces):
    return [(pose(2 * k), {face: 0.999}) for k, face in enumerate(faces.split())]


@pytest.mark.parametrize(
    ("faces", "deck", "cards"),
    [
        ("5C 6C", "english", "5C 6C"),
        ("AC KS", "english", "AC KS"),
        ("1C VD DH RS", "french", "AC JD QH KS"),
        ("AC VD RS", "french", "AC JD KS"),
        ("VD DH", "french", "JD QH"),
        ("AC BD DH KS", "german", "AC JD QH KS"),
        ("AC BD VH HS", "dutch", "AC JD QH KS"),
        ("1C BD VH", "dutch", "AC JD QH"),
        ("\N{CYRILLIC CAPITAL LETTER TE}C TC BD ДH KS", "russian", "AC TC JD QH KS"),
        ("1C JD QH", "english", "AC JD QH"),
    ],
)
def test_the_letters_say_which_deck_it_is(read, faces, deck, cards):
    photo = read(*row_of(faces))
    assert (photo.deck, *sorts(photo)) == (deck, cards, "")


def test_a_v_that_could_be_either_card_is_one_doubtful_card_however_many_corners_show(read):
    seen = [(x, {"VH": 0.999}) for x in (pose(), pose(5.5), FAR_CORNER, pose(0, 8, math.pi))]
    photo = read(*seen)
    assert (sorts(photo), photo.doubtful[0].alternatives) == (("", "JH"), (gin.Card("QH"),))
    assert sorts(read(*seen, exclude="JH")) == sorts(read(*seen, deck="dutch")) == ("QH", "")


def test_an_ace_alone_does_not_make_a_v_sure(read):
    _, v = read(*row_of("1C VH")).cards
    assert (str(v.card), v.alternatives, v.confidence < 0.9) == ("JH", (gin.Card("QH"),), True)


def test_the_deck_settles_a_smudged_letter(read):
    torn = pose(40), {"1S": 0.55, "JS": 0.44}
    assert sorts(read(*row_of("QH KD"), torn)) == ("JS QH KD", "")
    assert sorts(read(*row_of("DH RD"), torn)) == ("AS QH KD", "")


def test_a_neighbour_in_a_row_is_not_taken_for_the_same_card(read):
    assert sorts(read((pose(), {"8H": 0.99}), (pose(3), {"QH": 0.8, "8H": 0.19}))) == ("8H QH", "")


def test_a_card_that_lies_elsewhere_or_is_excluded_gives_way_to_the_next_reading(read):
    torn = pose(40, 40), {"7C": 0.6, "7S": 0.39}
    assert sorts(read((pose(), {"7C": 0.99}), torn)) == ("7C 7S", "")
    assert sorts(read(torn, exclude="7C")) == ("7S", "")
    assert read(torn).cards[0].alternatives == (gin.Card("7S"),)


def test_a_plain_reading_is_dropped_and_not_bent(read):
    plain = pose(40, 40), {"7C": 0.998, "7S": 0.001}
    assert sorts(read(plain, exclude="7C")) == ("", "")
    assert sorts(read((pose(), {"7C": 0.999}), plain)) == ("7C", "")


def test_a_corner_of_another_size_is_doubted(read):
    row = [(pose(2 * k), {card: 0.99}) for k, card in enumerate(DECK[-12:])]
    assert "5D" not in sorts(read(*row, (pose(0, 30, scale=3), {"5D": 0.9})))[0]
    assert "5D" in sorts(read(*row, (pose(0, 30, scale=1.3), {"5D": 0.9})))[0]


def test_a_count_takes_in_a_doubtful_card_only_if_that_meets_it(read):
    seen = (pose(), {"AC": 0.99}), (pose(2), {"2C": 0.4}), (pose(4), {"3C": 0.15})
    assert sorts(read(*seen)) == sorts(read(*seen, count=3)) == ("AC", "2C 3C")
    assert sorts(read(*seen, count=2)) == ("AC 2C", "3C")


def test_a_count_leaves_out_the_card_that_lies_apart(read):
    seen = (pose(), {"AC": 0.99}), (pose(2), {"2C": 0.99}), (pose(0, 25), {"KD": 0.999})
    assert sorts(read(*seen, count=2)) == ("AC 2C", "KD")


PLACES = {
    "facing": [pose(0, -60, math.pi), pose(0, 60)],
    "one above the other": [pose(10, -58), pose(0, 58)],
    "across the picture": [pose(-60, 0, math.pi / 2), pose(60, 0, -math.pi / 2)],
    "three rows": [pose(0, 115 * k) for k in range(3)],
    "round the table": [pose(angle=k * math.pi / 2) @ pose(0, 290) for k in range(4)],
}


@pytest.mark.parametrize("name", PLACES)
def test_hands_laid_out_in_melds_are_told_apart(read, name):
    for seed in range(5):
        chance = Chance(f"test {seed}")
        deck, cards = Deck(chance, Fonts(), frozenset()), iter(chance.shuffled(DECK))
        seen, owners = [], {}
        for hand, place in enumerate(PLACES[name]):
            for card in layouts.melds(chance, deck, 10 + (hand == seed), sloppy=0.08):
                owners[name_of := next(cards)] = hand
                seen.append((place @ card @ pose(-25, -36, scale=9), {name_of: 0.99}))
        found = read(*seen, hands=len(PLACES[name])).cards
        assert len(found) == len(owners)
        for a, b in combinations(found, 2):
            assert (a.hand == b.hand) == (owners[str(a.card)] == owners[str(b.card)])


def test_fewer_cards_than_hands_each_have_their_own(read):
    photo = read((pose(), {"AC": 0.99}), (pose(0, 20), {"2C": 0.99}), hands=4)
    assert [seen.hand for seen in photo.cards] == [0, 1]


@pytest.mark.parametrize("kind", KINDS)
def test_showdowns_are_parted_as_they_lie_or_said_to_be_in_doubt(read, kind):
    right = 0
    for seed in range(12):
        laid = laid_out(deck := Deck(Chance(f"test {seed}"), Fonts(), frozenset()), kind)
        corner = pose(4 - deck.width / 2, -36, scale=9)
        photo = read(*((x.place @ corner, {x.card: 0.99}) for x in laid), hands=2)
        is_right = {str(x.card): x.hand for x in photo.cards} == {x.card: x.hand for x in laid}
        assert is_right or photo.hands_doubtful
        right += is_right
    assert right >= 11


def rows(*counts):
    """Whole cards side by side, with the rows all but touching."""
    cards = iter(DECK[::3] + DECK[1::3])
    return [
        (pose(7 * x, 10 * y), {next(cards): 0.99}) for y, n in enumerate(counts) for x in range(n)
    ]


@pytest.mark.parametrize("counts", [(10, 10), (5, 2), (11, 10)])
def test_each_close_row_is_a_hand(read, counts):
    photo = read(*rows(*counts), hands=2)
    assert ([*map(len, photo.hands)], photo.hands_doubtful) == ([*counts], 11 in counts)
    assert all(len({x.at[1] for x in photo.cards if x.hand == hand}) == 1 for hand in (0, 1))


def test_a_lone_card_is_in_no_hand_unless_no_division_is_asked_for(read):
    seen = *rows(10, 10), (pose(90, 5), {DECK[2]: 0.99})
    assert [str(x.card) for x in read(*seen, hands=2).cards if x.hand is None] == [DECK[2]]
    assert {x.hand for x in read(*seen).cards} == {0}


def test_three_like_rows_as_two_hands_are_in_doubt(read):
    assert read(*rows(4, 4, 4), hands=2).hands_doubtful
