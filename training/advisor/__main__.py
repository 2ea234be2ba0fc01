"""Make the advisor's weights from nothing. A run that is stopped goes on from its checkpoint."""

import argparse
from pathlib import Path

import numpy as np

from gin_api.advisor.network import tallies, weights
from gin_api.advisor.network.layers import STRIP, WIDEST
from training.advisor.counting import (
    HANDS_A_COUNT,
    SHIPPED_HANDS,
    SHIPPED_SEED,
    count_play,
    save_tallies,
)
from training.advisor.deals import setups
from training.advisor.reading import play_and_read
from training.advisor.self_play import play_and_learn
from training.advisor.trainer import Trainer, first_networks

_SETUPS = 100_000
_READING_RATE = 0.005
_HANDS_A_READING = 5  # For so many hands of self-play, the reader gets one more.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=SHIPPED_HANDS)
    parser.add_argument("--width", type=int, default=256, choices=range(STRIP, WIDEST + 1, STRIP))
    parser.add_argument("--rate", type=float, default=0.0007, help="self-play's, at the start")
    parser.add_argument("--seed", type=int, default=SHIPPED_SEED)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    parser.add_argument("--output", type=Path, default=weights.SHIPPED.parent, help="a folder")
    options = parser.parse_args()
    hands, seed, width = options.hands, options.seed, options.width
    run = f"{weights.feature_hash()}-seed-{seed}-hands-{hands}-width-{width}-rate-{options.rate}"

    random = np.random.default_rng(seed)
    tables, networks = setups(random, min(_SETUPS, hands)), first_networks(random, width)
    trainer = Trainer(networks, tables, seed)
    trainer.run(play_and_learn, hands, options.rate, options.checkpoints / f"{run}.npz")
    networks = trainer.trained()
    checkpoint = options.checkpoints / f"{run}-reading.npz"
    reading = Trainer(networks, tables, -seed)
    reading.run(play_and_read, hands // _HANDS_A_READING, _READING_RATE, checkpoint)

    file = options.output / weights.SHIPPED.name
    weights.save_networks(networks, file)
    counted = count_play(weights.load_networks(file), hands // HANDS_A_COUNT, seed)
    save_tallies(counted, options.output / tallies.SHIPPED.name)


if __name__ == "__main__":
    main()
