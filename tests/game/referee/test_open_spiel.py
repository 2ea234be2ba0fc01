"""Play against OpenSpiel's `gin_rummy`, which was written by others from the same rules.

Two rules of theirs are left out, since they only bound the length of a game: it is drawn when
both players in a row take a card and throw it back, and after 50 takes from the pile.

They also miss a rare knock, because they meld eleven cards first and then drop the highest left.
2C 3H 3S 4D 4H 5D 5H 5S 6D 6H 6S may knock with 10, by throwing 6S, and they count it as 12.
"""

import random
from collections import Counter
from dataclasses import replace

import pyspiel
import pytest

from arena.opponents import OpenSpielBot
from gin_api import PRESETS, Deal, PlayerView, Record, parse_card, parse_cards
from gin_api.game.cards.card import Cards, cards_of
from gin_api.game.play.ending import end_of
from gin_api.game.referee.legal import legal_moves
from gin_api.game.referee.moves import DRAW_STOCK, PASS, Move
from gin_api.game.referee.seats import SEATS
from gin_api.game.referee.state import HandState

RUMMY = pyspiel.gin_rummy
UTILS = RUMMY.GinRummyUtils(13, 4, 10)
CARD = [parse_card(UTILS.card_string(number)) for number in range(52)]
NUMBER = {card: number for number, card in enumerate(CARD)}
MELDS = UTILS.int_to_meld
RULES = replace(PRESETS["eaai"], throw_back=True, fiftieth_card=True, tie="no_score")


def their_count(hand):
    return UTILS.min_deadwood([NUMBER[card] for card in cards_of(hand)])


class Tables:
    """One hand at two tables, theirs and ours."""

    def __init__(self, undealt, rules, chance):
        self.theirs, self.rules, self.chance = undealt.clone(), rules, chance
        cards = [self.turn_card() for _ in range(21)]
        self.upcard = cards[20]
        hands = [Cards(cards[:10]).bits, Cards(cards[10:20]).bits]
        self.ours = HandState(rules.for_hand(self.upcard), hands, self.upcard.bits)

    def turn_card(self):
        number = self.chance.choice(self.theirs.legal_actions())
        self.theirs.apply_action(number)
        return CARD[number]

    def their_moves(self):
        """Their legal actions as our moves. Their knock comes before its discard."""
        theirs, moves = self.theirs, set()
        for action in theirs.legal_actions():
            if action == RUMMY.KNOCK_ACTION and theirs.current_phase() != RUMMY.WALL:
                moves |= {Move("knock", CARD[n]) for n in theirs.child(action).legal_actions()}
            elif action in (RUMMY.DRAW_UPCARD_ACTION, RUMMY.KNOCK_ACTION):
                moves.add(Move("take", CARD[theirs.upcard()]))
            else:
                draws = {RUMMY.PASS_ACTION: PASS, RUMMY.DRAW_STOCK_ACTION: DRAW_STOCK}
                moves.add(draws.get(action) or Move("discard", CARD[action]))
        if theirs.current_phase() == RUMMY.KNOCK:  # They have taken the fiftieth card.
            return {replace(move, action="knock") for move in moves}
        return moves

    def knocks_they_miss(self, legal):
        """Those that their count of eleven cards forbids, and their count of ten allows."""
        hand, limit = self.ours.hand, self.theirs.knock_card()
        knocks = [move for move in legal if move.action == "knock"]
        if not knocks or their_count(hand) <= limit:
            return []
        return [move for move in knocks if their_count(hand ^ move.card.bits) <= limit]

    def play(self, move):
        theirs = self.theirs
        if move.action == "take":
            at_wall = theirs.current_phase() == RUMMY.WALL
            theirs.apply_action(RUMMY.KNOCK_ACTION if at_wall else RUMMY.DRAW_UPCARD_ACTION)
        elif move == PASS:
            theirs.apply_action(RUMMY.PASS_ACTION)
        elif move == DRAW_STOCK:
            theirs.apply_action(RUMMY.DRAW_STOCK_ACTION)
            move = replace(move, card=self.turn_card())
        elif move.action == "discard":
            theirs.apply_action(NUMBER[move.card])
        else:
            if theirs.current_phase() != RUMMY.KNOCK:
                theirs.apply_action(RUMMY.KNOCK_ACTION)
            theirs.apply_action(NUMBER[move.card])
            move = Move("knock", move.card, tuple(self.lay_any_melds()))
        self.ours.play(move)

    def lay_any_melds(self):
        while (action := self.chance.choice(self.theirs.legal_actions())) != RUMMY.PASS_ACTION:
            self.theirs.apply_action(action)
            yield Cards(CARD[n] for n in MELDS[action - RUMMY.MELD_ACTION_BASE])
        self.theirs.apply_action(action)

    def defend(self, defender):
        """Make our defender's layoffs and melds at their table, which checks each."""
        act = self.theirs.apply_action_with_legality_check
        for layoff in defender.layoffs:
            act(NUMBER[layoff.card])
        if not self.theirs.finished_layoffs():
            act(RUMMY.PASS_ACTION)
        for meld in defender.layout.melds:
            cards = [NUMBER[card] for card in meld.cards]
            while cards:  # Their longest meld has five cards.
                size = 3 if len(cards) > 5 else 5
                act(RUMMY.MELD_ACTION_BASE + UTILS.meld_to_int(cards[:size]))
                cards = cards[size:]
        act(RUMMY.PASS_ACTION)

    def cut_short(self):
        """Whether one of the two rules that are left out has ended their game."""
        turns = self.ours.turns
        thrown_back = all(t.draw == "pile" and t.card == t.discard for t in turns[-2:])
        takes = sum(t.draw == "pile" for t in turns) + bool(self.ours.taken)
        return thrown_back or takes >= RUMMY.MAX_NUM_DRAW_UPCARD_ACTIONS


def some_move(ours, legal, chance, patience):
    """Random, but leaning to good moves, so that every kind of ending comes up."""
    knocks = [move for move in legal if move.action in ("knock", "gin")]
    if knocks and (chance.random() > patience or len(knocks) == len(legal)):
        return chance.choice(knocks)
    plain = [move for move in legal if move not in knocks]
    if ours.drawing:
        return legal[0] if chance.random() < 0.3 else legal[-1]
    if chance.random() < 0.1:
        return chance.choice(plain)
    plain = [move for move in plain if move.card.bits != ours.taken]
    return min(plain, key=lambda move: their_count(ours.hand ^ move.card.bits))


@pytest.mark.parametrize("oklahoma", [False, True])
def test_random_play_agrees_on_every_legal_move_and_on_the_points(oklahoma):
    chance, endings = random.Random(7), Counter()
    undealt = pyspiel.load_game("gin_rummy", {"oklahoma": oklahoma}).new_initial_state()
    for _ in range(400):
        tables = Tables(undealt, replace(RULES, oklahoma=oklahoma), chance)
        ours, theirs, patience = tables.ours, tables.theirs, chance.choice([0, 0.8, 0.97])
        while not (ours.over or theirs.is_terminal()):
            legal = legal_moves(ours.view())
            if missed := tables.knocks_they_miss(legal):
                legal = [move for move in legal if move not in missed]
                endings["missed"] += 1
            listed = {replace(m, action="knock") if m.action == "gin" else m for m in legal}
            assert (ours.to_play, listed) == (theirs.current_player(), tables.their_moves())
            endings["fiftieth"] += ours.stock == 2 and bool(ours.taken)
            tables.play(some_move(ours, legal, chance, patience))
        points = [0, 0]
        if shown := end_of(ours, Record(rules=tables.rules), tables.upcard, SEATS).showdown:
            tables.defend(shown.defenders[0])
            points = [shown.points * (1 if shown.winner == s else -1) for s in ("me", "opponent")]
        assert ours.over or tables.cut_short()
        assert (theirs.is_terminal(), theirs.returns()) == (True, points)
        endings[shown.outcome if shown else ours.ending] += 1
    assert all(endings[kind] for kind in ("knock", "gin", "undercut", "tie", "dead", "fiftieth"))
    assert endings[None] + endings["missed"] < 5


def test_the_arena_gets_the_moves_that_the_bot_makes_at_its_own_table():
    chance, game = random.Random(3), pyspiel.load_game("gin_rummy")
    undealt = game.new_initial_state()
    bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
    for _ in range(100):
        tables, player = Tables(undealt, RULES, chance), OpenSpielBot()
        ours, theirs = tables.ours, tables.theirs
        while not (ours.over or theirs.is_terminal()) and ours.stock > 2:
            bot, move = bots[ours.to_play], player(PlayerView(ours.view(), RULES, tables.upcard))
            bot.restart()
            action = bot.step(theirs)
            if ours.drawing:
                assert (action == RUMMY.DRAW_UPCARD_ACTION) == (move.action == "take")
            elif move.action == "discard":
                assert action == NUMBER[move.card]
            else:
                assert action == RUMMY.KNOCK_ACTION
                assert bot.step(theirs.child(action)) == NUMBER[move.card]
            tables.play(move)


def test_the_bot_may_knock_with_the_card_that_it_took():
    hand, upcard = parse_cards("AD AH AS 2C 2H 3H 5H 6C 6H 6S"), parse_card("7C")
    deal, player = Deal(Record(deal=hand, first_upcard=upcard, rules=RULES)), OpenSpielBot()
    assert deal.push(player(deal.view())) == Move("take", upcard)
    assert player(deal.view()) == Move("knock", upcard)
