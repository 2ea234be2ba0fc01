"""The solver against brute force and OpenSpiel."""

import random

import pyspiel
import pytest

from gin_api import PRESETS, InvalidInputError, analyze, card_names, parse_cards
from gin_api.game.cards.bits import names_of
from gin_api.game.cards.layouts import knock_layouts
from gin_api.game.cards.solver import completions
from tests import naive

LIMITS = {"classic": (10, 10), "nine_card": (10, 1), "straight": (0, 10)}


def hands(seed, count, size):
    luck = random.Random(seed)
    return [naive.crowded_deck(luck, luck.randint(3, 7))[:size] for _ in range(count)]


def melds_of(layout):
    return [card_names(meld.cards) for meld in layout.melds]


@pytest.mark.parametrize("preset", LIMITS)
@pytest.mark.parametrize("size", [7, 10, 11])
def test_the_layout_and_its_tie_break_match_brute_force(preset, size):
    for hand in hands(f"{preset}{size}", 400, size):
        found = analyze(parse_cards(hand), PRESETS[preset])
        assert melds_of(found.layout) == naive.chosen_layout(hand, *LIMITS[preset]), hand
        assert found.layout.deadwood == naive.points(naive.loose(hand, melds_of(found.layout)))


def test_every_least_deadwood_layout_is_found():
    with_several = 0
    for hand in hands(1, 600, 10):
        found = analyze(parse_cards(hand))
        ours = [melds_of(found.layout), *(melds_of(x.layout) for x in found.alternatives)]
        every = naive.whole_layouts(hand)
        least = [x for x in every if naive.points(naive.loose(hand, x)) == naive.deadwood(hand)]
        assert sorted(ours) == sorted(least), hand
        with_several += len(least) > 1
    assert with_several > 20


@pytest.mark.parametrize("preset", LIMITS)
def test_eleven_cards_are_judged_on_each_legal_discard(preset):
    for hand in hands(preset, 120, 11):
        found = analyze(parse_cards(hand), PRESETS[preset], taken=hand[0])
        expected = {}
        for card in hand[1:]:
            kept = [other for other in hand if other != card]
            melds = naive.chosen_layout(kept, *LIMITS[preset])
            expected[card] = melds, naive.may_knock(kept, melds, *LIMITS[preset])
        ours = {card_names(d.card)[0]: (melds_of(d.layout), d.can_knock) for d in found.discards}
        assert ours == expected
        counts = [discard.layout.deadwood for discard in found.discards]
        assert counts == sorted(counts)
        assert found.can_knock == any(knock for _, knock in expected.values())
        assert found.gin == (counts[0] == 0)


@pytest.mark.parametrize("preset", ["classic", "nine_card"])
def test_every_layout_that_may_knock_is_offered(preset):
    for hand in hands(2, 300, 10):
        ours = map(melds_of, knock_layouts(parse_cards(hand).bits, PRESETS[preset].for_hand()))
        legal = [x for x in naive.whole_layouts(hand) if naive.may_knock(hand, x, *LIMITS[preset])]
        assert sorted(ours) == sorted(legal), hand


def test_completions_are_the_cards_that_would_meld():
    for hand in hands(3, 40, 7):
        pairs = [(a, b) for a in hand for b in hand if a < b]
        fits = [
            c for c in naive.DECK if c not in hand and any(naive.is_meld([*p, c]) for p in pairs)
        ]
        assert names_of(completions(parse_cards(hand).bits)) == fits


def test_deadwood_agrees_with_open_spiel():
    utils = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    for hand in hands(4, 3000, 10):
        numbers = utils.card_strings_to_card_ints([card.capitalize() for card in hand])
        assert analyze(parse_cards(hand)).layout.deadwood == utils.min_deadwood(numbers), hand


@pytest.mark.parametrize("preset", ["classic", "nine_card"])
def test_a_batch_gives_what_single_requests_do(ask, preset):
    many = [hand for size in (1, 6, 10, 11) for hand in hands(size, 120, size)]
    results = ask("analyze/batch", hands=many, rules=preset)["results"]
    for hand, result in zip(many, results, strict=True):
        single = ask("analyze", hand=hand, rules=preset)
        assert result == {
            k: single[k] for k in ("melds", "deadwood_cards", "deadwood", "can_knock", "gin")
        }


@pytest.mark.parametrize("bits", [-1, 7, 1 << 70, 0])
def test_the_library_refuses_an_integer_for_a_hand(bits):
    with pytest.raises(InvalidInputError):
        analyze(bits)
