"""What the advisor makes of the hidden cards, and of the opponent's style."""

import math
from itertools import combinations

import numpy as np
import pytest

from arena.advised import NetworkAlone
from arena.opponents import Baseline
from gin_api import (
    PRESETS,
    EarlierHand,
    InvalidInputError,
    advise,
    parse_card,
    parse_cards,
)
from gin_api.advisor.belief.balance import balanced_picks, kind_of
from gin_api.advisor.belief.samples import read_styles, sample_belief
from gin_api.advisor.network import reader
from gin_api.advisor.network.inputs import related_to
from gin_api.advisor.network.layers import aligned_zeros
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.styles import SIMPLE, SOUND
from gin_api.advisor.network.tallies import load_tallies
from gin_api.advisor.network.weights import load_networks
from gin_api.game.cards.bits import each, highest_card, names_of
from gin_api.game.records.memory import Memory, read_memory
from gin_api.library.matches import play_deal
from tests import naive
from training.advisor.balancing import fit_weights

HAND = "AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D"
PILE = "KH KS QH QS JH JS TH TS TC JC KC QD JD TD 9C 9D 8C 8H 8S AH AS AD 2H 2S 3H 3S"
TOOK = "7C 7D 7H 4H 5H 6H"


def small_position():
    """Nine cards are unseen, and the opponent holds four of them."""
    cards = [[parse_card(name).bits for name in text.split()] for text in (PILE, TOOK)]
    return Position(
        read_memory(
            parse_cards(HAND).bits, 0, Memory(*cards, 0, None), 2, PRESETS["eaai"].for_hand()
        )
    )


def chance_of(hand, position, sums):
    """The reader's chance of one whole hand, card by card."""
    held, pool, chance = position.view.known[1], position.view.unseen, 1.0
    while held != hand:
        card = highest_card(pool)
        pool ^= card
        step = reader.next_chance(
            load_networks().reader,
            position.observation,
            sums,
            card,
            held,
            pool,
            position.trained_rules,
            position.readings[0],
        )
        chance *= step if card & hand else 1 - step
        held |= card & hand
    return chance


def test_the_samples_agree_with_exact_enumeration():
    position, network = small_position(), load_networks().reader
    view, sums = position.view, aligned_zeros(reader.PLACES * reader.WIDTH, np.float32)
    reader.prepare(
        network, position.observation, position.trained_rules, position.readings[0], sums
    )
    hands = [view.known[1] | sum(four) for four in combinations(each(view.unseen), 4)]
    exact = {hand: chance_of(hand, position, sums) for hand in hands}
    assert (len(exact), sum(exact.values())) == (math.comb(9, 4), pytest.approx(1))

    belief = sample_belief(network, position, np.eye(5)[0], 4096, 1)
    for card, chance in belief.holds(view.unseen).items():
        assert chance == pytest.approx(
            sum(p for hand, p in exact.items() if hand & card), abs=0.015
        )
    turns, rules = position.observation["rounds"], position.trained_rules
    weights = [
        p * load_tallies().balance[kind_of(hand, SOUND, turns, 2, rules)]
        for hand, p in exact.items()
    ]
    deadwood = np.average([naive.deadwood(names_of(hand)) for hand in hands], weights=weights)
    assert belief.deadwood == pytest.approx(deadwood, abs=0.3)
    assert deadwood < np.mean(
        [naive.deadwood(names_of(hand)) for hand in hands]
    )  # Hands get better.


@pytest.mark.parametrize("players", [2, 3, 4])
def test_samples_are_whole_hands_of_cards_that_could_be_there(players):
    memory = Memory(
        [parse_card("KH").bits, parse_card("JS").bits], [parse_card("7D").bits], 0, None
    )
    view = read_memory(parse_cards(HAND).bits, 0, memory, players, PRESETS["eaai"].for_hand())
    for _, *hands in sample_belief(
        load_networks().reader, Position(view), np.ones(5), 64, 1
    ).deals.hands.tolist():
        assert [hand.bit_count() for hand in hands] == [10] * (players - 1)
        assert sum(hands).bit_count() == 10 * (players - 1)
        assert sum(hands) & ~view.unseen == hands[0] & view.known[1] == parse_card("7D").bits


def last_views(opponent, hands):
    """What the first seat saw at its last decision of each hand."""
    views = {}
    for hand in range(hands):

        def look_on(deal, _move, hand=hand):
            if deal.to_play == "me":
                views[hand] = deal.view()._seen

        play_deal([NetworkAlone(), opponent], PRESETS["eaai"], f"test/{hand}", onlooker=look_on)
    return views.values()


def test_one_hand_of_simple_play_is_evidence_of_it():
    network, even = load_networks().reader, np.eye(5)[SIMPLE] + np.eye(5)[SOUND]
    simple, sound = (
        np.mean([read_styles(network, Position(x), even)[SIMPLE] for x in last_views(player, 60)])
        for player in (Baseline(), NetworkAlone())
    )
    assert simple > 0.75
    assert sound < 0.25


def test_a_sound_player_is_read_as_holding_up_what_fits_my_takes():
    held = np.zeros(2)
    for view in last_views(NetworkAlone(), 40):
        position = Position(view)
        fits = related_to(view.known[0] & ~view.taken) & view.unseen
        for place, shown in enumerate((0, view.known[0])):
            position.table["known"][0] = shown
            belief = sample_belief(load_networks().reader, position, np.eye(5)[SOUND], 32, 1)
            held[place] += sum(belief.holds(fits).values())
    assert held[1] > 1.1 * held[0] > 0


def test_balancing_drops_hands_that_an_early_knocker_would_have_knocked_with():
    low, high = (parse_cards(f"4H 5H 6H 9C 9D 9S JS QS KS {card}").bits for card in ("3C", "KD"))
    high ^= parse_cards("JS 8C").bits
    hands = np.random.default_rng(1).choice([low, high], (2000, 2))
    styles = np.repeat([SIMPLE, SOUND], 1000)
    picks = balanced_picks(hands, styles, 8, PRESETS["eaai"].for_hand())
    assert styles[picks].tolist() == styles.tolist()
    lows = hands[picks, 1] == low
    assert lows[:1000].mean() < 0.1
    assert lows[1000:].mean() > 0.55


def test_the_fit_finds_the_weights_that_made_the_real_hands():
    random = np.random.default_rng(1)
    sampled, true = random.integers(3, size=(6000, 16)), np.array([1, 2, 0.5])
    real = np.array([random.choice(row, p=true[row] / true[row].sum()) for row in sampled])
    fitted = fit_weights(real, sampled)
    assert fitted[:3] / fitted[0] == pytest.approx(true, rel=0.1)


KNOCKS = [
    EarlierHand("opponent", count, turns)
    for count, turns in [(9, 7), (7, 9), (10, 6), (8, 8), (6, 10), (9, 9)]
]
GINS = [EarlierHand("opponent", 0, 10), EarlierHand("me", 3, 9), EarlierHand("opponent", 0, 12)] * 2


def read(earlier, rules="eaai"):
    return advise(HAND, PRESETS[rules], earlier_hands=earlier, effort="quick").opponent


def test_the_lean_grows_with_the_evidence():
    leans = [read(KNOCKS[:hands]).knocks_early for hands in (0, 1, 3, 6)]
    assert leans == sorted(leans)
    assert leans[0] < 0.4 < 0.9 < leans[-1]
    assert "6 earlier hands" in read(KNOCKS).summary
    assert "knock as soon as they can" in read(KNOCKS).summary
    assert read(GINS).knocks_early < 0.05


def test_a_change_of_style_is_followed():
    assert read(KNOCKS * 15 + GINS).knocks_early < 0.1
    assert read(GINS * 15 + KNOCKS).knocks_early > 0.8


def test_gins_say_little_where_only_gin_ends_a_hand():
    assert read(GINS[:1], "straight").knocks_early > 2 * read(GINS[:1]).knocks_early


def test_earlier_hands_come_from_a_score_sheet(ask, refused):
    sheet = [
        {"knocker": None},
        {"knocker": "me"},
        {"knocker": "opponent", "deadwood": 9},
        {"knocker": "opponent", "turns": 4},
    ]
    assert "4 earlier hands" in ask("advice", hand=HAND, earlier_hands=sheet)["opponent"]["summary"]
    for hand, pointer in [
        ({"knocker": "opponent2"}, "knocker"),
        ({"deadwood": 3}, "knocker"),
        ({"knocker": "opponent", "deadwood": 11}, "deadwood"),
    ]:
        assert (
            refused("advice", hand=HAND, earlier_hands=[hand])[0][0]
            == f"#/earlier_hands/0/{pointer}"
        )
    with pytest.raises(InvalidInputError, match="0 to 100 items"):
        read(KNOCKS * 17)
