"""The reader's last lessons: hands of the finished actor, played without the slips of training.

A slip leaves a player with more deadwood, which the reader would otherwise expect of everybody.
"""

from typing import Any

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.styles import SOUND
from gin_api.advisor.table.chance import fraction, random_bits
from gin_api.advisor.table.moves import move_at
from gin_api.advisor.table.state import KNOCK, kills_the_hand, play
from training.advisor.deals import deal, rules_of
from training.advisor.lessons import MOST_STEPS, Buffers, teach_reader
from training.advisor.self_play import Learners, explore, next_place

_TEACH_CARDS = 0.12  # The share of decisions, at the start of a hand.
_MORE_A_STEP = 0.02  # Few hands last long, so their late decisions are all the more needed.


@kernel
def _play_and_read(learners: Learners, buffers: Buffers, setup: Any, seed: int) -> None:
    table, move_list, rules = buffers.table[0], buffers.move_list[0], rules_of(setup)
    learner = random_bits(seed, -1) % setup.players
    deal(table, setup, learner, random_bits(seed, -2))
    for count in range(MOST_STEPS):
        bits = random_bits(seed, count)
        place = next_place(learners.rival, buffers, rules, told=False, seed=bits)
        if table.styles[table.to_play] == SOUND:  # Other sound players choose a little otherwise.
            place = explore(buffers, place, random_bits(bits, -1))
        if table.to_play == learner:
            cards_too = fraction(bits, -2) < _TEACH_CARDS + _MORE_A_STEP * count
            teach_reader(learners.reader, buffers, rules, cards_too, random_bits(bits, -3))
        move = move_at(move_list, place)
        if move.action == KNOCK or kills_the_hand(move, table.stock, rules):
            return
        play(table, move)


@long_kernel
def play_and_read(learners: Learners, buffers: Buffers, setups: Any, seed: int, hands: int) -> None:
    for hand in range(hands):
        bits = random_bits(seed, hand)
        _play_and_read(learners, buffers, setups[random_bits(bits, -3) % len(setups)], bits)
