"""Train a player against the shipped actor, frozen, to see how far that actor can be exploited.

Play the result in the arena as `network=FILE`.
"""

import argparse
from pathlib import Path

from gin_api import PRESETS
from gin_api.advisor.network.styles import SOUND
from gin_api.advisor.network.weights import Networks, load_networks, save_networks
from training.advisor.deals import two_handed
from training.advisor.gradients import blank_like
from training.advisor.self_play import play_and_learn
from training.advisor.trainer import Trainer

_RATE = 0.0002


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--output", type=Path, default=Path("checkpoints/best-reply.npz"))
    options = parser.parse_args()

    frozen = load_networks()
    replier = Networks._make(map(blank_like, frozen))
    for copy, network in zip(replier, frozen, strict=True):
        copy[:] = network
    table = two_handed(PRESETS["eaai"], SOUND)
    checkpoint = options.output.with_suffix(f".seed-{options.seed}-hands-{options.hands}.npz")
    trainer = Trainer(replier, table, options.seed, rival=frozen.actor)
    trainer.run(play_and_learn, options.hands, _RATE, checkpoint)
    save_networks(replier, options.output)


if __name__ == "__main__":
    main()
