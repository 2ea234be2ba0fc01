"""The shipped networks, on scenes whose cards are known because they were drawn."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageOps

import gin_api as gin
from tests.live import ROOT
from tests.pictures import DEFENDER, KNOCKER, KNOCKER_ALONE, SHOWDOWN, opened, saved
from training.photo.scenes.conditions import Condition
from training.photo.scenes.fonts import Fonts
from training.photo.scenes.settings import showdown

SIZE = 1120, 840
TOGETHER = [
    {Condition.FINGERS, Condition.TIGHT_FAN},
    {Condition.JUMBO, Condition.LAMPLIGHT, Condition.BACKS},
    {Condition.FOUR_COLOURS, Condition.GLARE},
    {Condition.JOKERS, Condition.SCORE_PAD},
    {Condition.STEEP, Condition.SHADOW},
    {Condition.BLUR},
]


def names(seen):
    return {str(each.card) for each in seen}


def test_drawn_showdowns_are_read_and_divided():
    missed = 0
    for number, conditions in enumerate(TOGETHER):
        scene, hands = showdown(f"test {number}", Fonts(), frozenset(conditions), size=SIZE)
        photo = gin.read_photo(scene.jpeg, hands=2)
        missed += len(scene.readable() - names(photo.cards))
        for seen in (seen for seen in photo.cards if seen.confidence >= 0.9):
            assert str(seen.card) in hands[1 - seen.hand], (conditions, seen)
            corners = [x.frame[:2, 2] for x in scene.corners if x.card == str(seen.card)]
            assert np.linalg.norm(corners - np.multiply(seen.at, SIZE), axis=1).min() < 5
    assert missed <= 3  # Of 121.


@pytest.mark.parametrize("country", ["english", "french", "german", "dutch", "russian"])
def test_each_countrys_letters_are_read_and_its_deck_is_named(country):
    hands = [x.split() for x in ("AS AH JC JD QH QS KC KD TS 8H", "AC AD JH JS QC QD KH KS 7D 4C")]
    scene, _ = showdown("test", Fonts(), hands=hands, country=country)
    photo = gin.read_photo(scene.jpeg, hands=2)
    assert (photo.deck, set(photo.hands)) == (country, {gin.Cards(hand) for hand in hands})


def test_a_lone_v_is_doubtful_until_the_deck_is_given():
    hands = ["JH", "7S", "9D"], ["4C", "5C", "6C"]
    scene, _ = showdown("test V", Fonts(), hands=hands, size=SIZE, country="french")
    (v,) = gin.read_photo(scene.jpeg).doubtful
    assert {str(card) for card in (v.card, *v.alternatives)} == {"JH", "QH"}
    for deck, card in (("french", "JH"), ("Dutch", "QH")):
        photo = gin.read_photo(scene.jpeg, deck=deck)
        assert (photo.deck, photo.doubtful) == (deck.lower(), ())
        assert names(photo.cards) == {card, "7S", "9D", *hands[1]}


def test_a_mirror_image_has_the_same_cards_on_its_other_side():
    plain = gin.read_photo(SHOWDOWN, hands=2)
    mirrored = gin.read_photo(saved(ImageOps.mirror(opened(SHOWDOWN)), quality=92), hands=2)
    assert mirrored.hands == plain.hands
    under_others = [
        x for x in zip(plain.cards, mirrored.cards, strict=True) if x[0].card.rank == "9"
    ]
    assert len(under_others) == 3
    for one, other in under_others:
        assert other.at == pytest.approx((1 - one.at[0], one.at[1]), abs=0.005)


@pytest.mark.parametrize("width", [150, 200, 250, 300])
def test_ranks_of_four_to_seven_pixels_leave_room_for_doubt(width):
    small = opened(SHOWDOWN).resize((width, width * 3 // 4), Image.Resampling.LANCZOS)
    seen = gin.read_photo(saved(small)).cards
    assert min(x.confidence for x in seen) < 0.9
    assert names(x for x in seen if x.confidence > 0.95) <= {*KNOCKER.split(), *DEFENDER.split()}


def test_the_result_is_ready_to_score():
    photo = gin.read_photo(ROOT / "docs/showdown.jpg", hands=2)
    assert (photo.hands, photo.doubtful) == ((gin.Cards(DEFENDER), gin.Cards(KNOCKER)), ())
    assert str(photo) == f"{gin.Cards(DEFENDER)}\n{gin.Cards(KNOCKER)}"
    assert (photo.width, photo.height) == (1200, 900)


def test_hints_never_invent_a_card():
    hand = set(KNOCKER.split())
    assert names(gin.read_photo(KNOCKER_ALONE, count=13).cards) == hand
    assert names(gin.read_photo(KNOCKER_ALONE, count=10, exclude="KS,AC").cards) == hand - {
        "KS",
        "AC",
    }
    fewer = gin.read_photo(KNOCKER_ALONE, count=8)
    assert (len(fewer.cards), names(fewer.cards + fewer.doubtful)) == (8, hand)


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (2, 3000), (200, 150)])
def test_noise_of_any_shape_has_no_cards(size):
    pixels = np.random.default_rng(1).integers(256, size=(*size[::-1], 3), dtype=np.uint8)
    photo = gin.read_photo(saved(Image.fromarray(pixels), "PNG"), count=10, hands=2)
    assert photo.to_dict() == {
        "cards": [],
        "doubtful": [],
        "hands_doubtful": False,
        "deck": "english",
        "width": size[0],
        "height": size[1],
    }


def test_a_bare_table_has_no_cards():
    photo = gin.read_photo(saved(opened(SHOWDOWN).crop((0, 0, 280, 900))))
    assert (photo.cards, photo.doubtful, str(photo)) == ((), (), "No cards were found.")


def test_the_networks_are_loaded_at_the_first_photo_and_leave_nothing_behind(tmp_path):
    script = f"""
import sys, gin_api.web.app
assert not {{"PIL", "onnxruntime"}} & sys.modules.keys()
assert len(gin_api.read_photo({str(ROOT / "docs/showdown.jpg")!r}).cards) == 20
"""
    subprocess.run([sys.executable, "-c", script], env={"HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.iterdir()) == []


def test_the_weights_are_under_5_mb():
    assert 0 < sum(file.stat().st_size for file in (ROOT / "gin_api/photo").glob("*.onnx")) < 5e6
