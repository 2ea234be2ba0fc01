"""What must hold at every moment of every hand."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from gin_api import Cards, InvalidInputError, Turn, card_names
from gin_api import play_hand as read_and_play
from gin_api.game.cards.card import bits_of, card_of
from gin_api.game.play.deal import play_hand
from gin_api.game.records.history import read_history
from gin_api.game.records.replay import replay
from gin_api.game.referee.legal import legal_moves
from gin_api.game.referee.moves import Move
from gin_api.game.referee.seats import SEATS
from gin_api.requests.advice import AdviceRequest
from tests import naive
from tests.records import steps, with_move

DECK = Cards(naive.DECK)


@pytest.fixture(scope="module")
def hands():
    return [list(steps(seed)) for seed in range(60)]


@pytest.fixture(scope="module")
def decisions(hands):
    return [step for hand in hands for step in hand[:-1]]


def view_asked_about(request):
    hand_rules = request["rules"].for_hand(upcard := request.get("first_upcard"))
    return read_history(
        request["hand"].bits,
        bits_of(upcard),
        request["history"],
        request["player_count"],
        hand_rules,
    )


def test_the_hands_cover_every_ending(hands):
    assert {hand[-1][1].ending for hand in hands} >= {"knock", "gin", "dead"}


def test_no_card_is_lost_or_made(hands):
    for record, standing in (step for hand in hands for step in hand):
        groups = [*standing.hands.values(), *standing.pile, *record.deck[-standing.stock :]]
        assert sum(groups, Cards()) == DECK  # Adding a card twice is refused.


def test_a_move_is_accepted_exactly_if_it_is_listed(decisions):
    chance = random.Random(1)
    for record, standing in chance.sample(decisions, 300):
        listed = {(m.action.replace("gin", "knock"), m.card) for m in standing.legal}
        hand, top = standing.hands[standing.to_play], [None, *standing.pile][-1]
        if standing.phase == "draw":
            tried = [Move("take", top), Move("pass"), Move("draw_stock")]
            if ("pass", None) in listed and standing.stock > 2:
                tried.pop()  # It would be read as coming after passes that were left out.
        else:
            cards = [*hand, chance.choice([*DECK - hand])]
            tried = [Move("big_gin"), *(Move(a, c) for a in ("discard", "knock") for c in cards)]
        for move in tried:
            then = with_move(record, standing.to_play, move)
            if (move.action.replace("gin", "knock"), move.card) in listed:
                play_hand(then)
            else:
                with pytest.raises(InvalidInputError) as refusal:
                    play_hand(then)
                assert refusal.value.faults[0].path[:2] == ("history", len(then.history) - 1)


def test_the_knocks_are_those_that_brute_force_finds(decisions):
    plain = [s for r, s in decisions if s.phase == "discard" and r.rules.max_deadwood_cards is None]
    knocks = 0
    for standing in random.Random(2).sample(plain, 150):
        hand = standing.hands[standing.to_play]
        for card in {move.card for move in standing.legal} - {None}:
            count = naive.deadwood(card_names(hand ^ card))
            ways = {"gin"} if count == 0 else {"knock"} if count <= standing.knock_limit else set()
            assert {m.action for m in standing.legal if m.card == card} - {"discard"} == ways
            knocks += bool(ways)
    assert knocks > 10


def test_no_advice_request_changes_when_hidden_cards_are_swapped(decisions):
    """Hidden are the stock, and the cards of other hands that have never been face up."""
    chance, changed = random.Random(3), 0
    for record, standing in decisions:
        face_up = Cards({*standing.pile, *(turn.discard for turn in record.history)} - {None})
        face_up |= sum(standing.known.values(), Cards())
        hidden = [*DECK - (face_up | standing.hands[standing.to_play])]
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        other = play_hand(replace(record, deck=[swap.get(card, card) for card in record.deck]))
        changed += other.hands != standing.hands
        assert other.to_dict()["advice_request"] == standing.to_dict()["advice_request"]
    assert changed > 0.95 * len(decisions)


def test_an_advice_request_reads_back_as_the_view_of_its_seat(hands):
    schema = AdviceRequest()
    for hand in hands:
        moments = replay(hand[-1][0])
        for moment, ((record, standing), (then, _)) in zip(moments, pairwise(hand), strict=True):
            sent = schema.load(standing.to_dict()["advice_request"])
            assert view_asked_about(sent) == moment.view
            assert legal_moves(moment.view) == standing.legal
            assert (SEATS[moment.seat], moment.turn) == (standing.to_play, len(then.history) - 1)
            assert moment.move in standing.legal
            assert with_move(record, standing.to_play, moment.move) == then


def test_passes_that_are_left_out_change_no_view(hands):
    left_out = 0
    for record, _ in (hand[-1] for hand in hands):
        first_draw = next(i for i, turn in enumerate(record.history) if turn.draw != "pass")
        short = replay(replace(record, history=record.history[first_draw:]))
        assert [(m.view, m.move) for m in short] == [(m.view, m.move) for m in replay(record)]
        assert sum(not moment.written for moment in short) == first_draw
        left_out += first_draw
    assert left_out > 30


def test_knowing_only_my_cards_gives_the_same_views_and_the_same_score(hands):
    for hand in hands:
        (_, start), (record, end) = hand[0], hand[-1]
        mine = [moment for moment in replay(record) if moment.seat == 0]
        history = list(record.history)
        for drew, after in pairwise(mine):
            if drew.move.action == "draw_stock":
                history[drew.turn] = replace(
                    history[drew.turn], card=card_of(after.view.hand ^ drew.view.hand)
                )
        alone = replace(
            record,
            deck=None,
            deal=start.hands["me"],
            first_upcard=start.first_upcard,
            history=history,
            shown=end.hands,
        )
        assert replay(alone) == mine
        assert play_hand(alone) == end


def test_a_damaged_record_is_refused_or_played_but_never_crashes(hands):
    chance, cards, outcomes = random.Random(4), [None, *DECK], set()
    values = {
        "player": SEATS,
        "draw": [None, "stock", "pile", "pass"],
        "discard": [*cards, *["unseen", None] * 20],
        "card": cards,
        "knock": [True],
        "big_gin": [True],
        "melds": [(), ("AC 2C 3C",), ("AC 2C 3C", "AD 2D 3D", "AH 2H 3H 4H"), ("AC",)],
    }
    for _ in range(4000):
        hand = chance.choice(hands)
        (_, start), (record, end) = hand[0], chance.choice([hand[-1], chance.choice(hand)])
        history = list(record.history) or [Turn("me")]
        for field in chance.sample(list(values), chance.randint(1, 2)):
            place = chance.choice([-1, chance.randrange(len(history))])
            history[place] = replace(history[place], **{field: chance.choice(values[field])})
        record = replace(record, history=history, shown=chance.choice([{}, end.hands]))
        if chance.random() < 0.6:
            record = replace(record, deck=None, deal={}, first_upcard=start.first_upcard)
        try:
            standing = read_and_play(record)
        except InvalidInputError as error:
            outcomes.add(error.faults[0].code)
        else:
            outcomes.add(standing.to_dict()["phase"])
    assert outcomes >= {"over", "draw", "illegal_knock", "invalid_meld", "impossible_history"}
