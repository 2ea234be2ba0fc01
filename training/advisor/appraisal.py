"""What a move is worth when every hand is known: exactly if it ends the hand, or by the critic."""

from gin_api.advisor.kernel import long_kernel
from gin_api.advisor.network.critic import assess
from gin_api.advisor.network.forecast import write_ending
from gin_api.advisor.network.layers import Network, Reading
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import KNOCK, NO_SCORE, Table, TableMove, kills_the_hand, knock
from gin_api.game.hand_rules import HandRules


@long_kernel
def appraise(
    critic: Network,
    table: Table,
    observation: Observation,
    move: TableMove,
    hand_rules: HandRules,
    reading: Reading,
) -> bool:
    """Leave the forecast in `reading.outputs`, and say whether the move ends the hand."""
    if move.action == KNOCK:
        ending = knock(table, move, hand_rules)
    elif kills_the_hand(move, table.stock, hand_rules):
        ending = NO_SCORE
    else:
        assess(critic, table, observation, move, hand_rules, reading)
        return False
    write_ending(ending, table.to_play, table.players, reading.outputs)
    return True
