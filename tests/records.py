"""Seeded records of hands, played through the library under all manner of rules."""

import random
from dataclasses import replace

from gin_api import PRESETS, Game, Record, Turn
from gin_api.game.cards.card import CARDS
from gin_api.game.cards.solver import least_deadwood
from gin_api.game.play.deal import play_hand
from gin_api.game.referee.seats import SEATS

DRAWS = {"take": "pile", "draw_stock": "stock", "pass": "pass"}


def with_move(record, seat, move):
    """The record with this move written into it."""
    history = list(record.history)
    if move.action in DRAWS:
        return replace(record, history=[*history, Turn(seat, DRAWS[move.action])])
    turn = history.pop() if history and history[-1].unfinished else Turn(seat)
    ending = {"knock": move.action in ("knock", "gin"), "big_gin": move.action == "big_gin"}
    return replace(record, history=[*history, replace(turn, discard=move.card, **ending)])


def any_deal(chance):
    rules = replace(
        chance.choice(list(PRESETS.values())),
        fiftieth_card=chance.random() < 0.5,
        throw_back=chance.random() < 0.3,
        opening="eleven_cards" if chance.random() < 0.3 else "upcard",
    )
    deck, players = chance.sample(list(CARDS.values()), 52), chance.choice([2, 2, 3, 4])
    return Record(
        deck=deck,
        first_upcard=chance.choice(deck) if rules.opening == "eleven_cards" else None,
        first_player=chance.choice(SEATS[:players]),
        player_count=players,
        rules=rules,
    )


def steps(seed):
    """Each record of one hand as it grows, with where it stands."""
    chance = random.Random(seed)
    record, patience = any_deal(chance), chance.choice([0, 0.9])
    while True:
        standing = play_hand(record)
        yield record, standing
        if standing.phase == "over":
            return
        legal, hand = standing.legal, standing.hands[standing.to_play]
        discards = [move for move in legal if move.action == "discard"]
        if standing.phase == "draw":
            move = legal[0] if chance.random() < 0.3 else legal[-1]
        elif not discards or (legal != discards and chance.random() > patience):
            move = legal[-1]
        else:
            move = min(discards, key=lambda move: least_deadwood((hand - move.card).bits))
        record = with_move(record, standing.to_play, move)


def game_of(stored):
    """The `Game` that a reply's `game` stands for."""
    game = Game(**{key: stored[key] for key in ("players", "rules", "seed", "first_dealer")})
    for move in stored["moves"]:
        game.push(move)
    return game
