"""The networks in training: their first weights, a step on two cores, and checkpoints."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from gin_api.advisor.network.layers import HIDDEN, LAYER_ROWS, Network
from gin_api.advisor.network.weights import Networks, blank_networks
from gin_api.advisor.table.chance import random_bits
from training.advisor import gradients
from training.advisor.lessons import Buffers, new_buffers
from training.advisor.self_play import Learners

# Plays so many hands from a seed, and adds their gradients to the learners'.
Lesson: TypeAlias = Callable[[Learners, Buffers, NDArray[Any], int, int], None]

WORKERS = 2  # Fixed, so that the result does not depend on the machine's cores.
HANDS_A_STEP = 128
_STEPS_A_CHECKPOINT = 1000
_FIRST_SPREAD = 0.03


def first_networks(random: np.random.Generator, width: int) -> Networks:
    networks = blank_networks(width)
    for network in networks:
        second, last = gradients.dense_layers(network)
        second[:, :HIDDEN] = random.normal(0, (2 / len(second)) ** 0.5, (len(second), HIDDEN))
        last[:] = random.normal(0, _FIRST_SPREAD, last.shape)
        network[LAYER_ROWS:] = random.normal(0, _FIRST_SPREAD, network[LAYER_ROWS:].shape)
    return networks


class Trainer:
    def __init__(
        self, networks: Networks, setups: NDArray[Any], seed: int, rival: Network | None = None
    ) -> None:
        """Without a `rival`, the actor plays itself."""
        self.networks, self.setups, self.seed = networks, setups, seed
        self.done = np.zeros(1, np.int64)
        self._squares = [*map(gradients.blank_like, networks)]
        self._row_steps = [np.zeros(len(network), np.int64) for network in networks]
        self._turned = [gradients.blank_like(network[:LAYER_ROWS]) for network in networks]
        rival = networks.actor if rival is None else rival
        self._learners = [
            Learners._make([*map(gradients.new_backprop, networks, self._turned), rival])
            for _ in range(WORKERS)
        ]
        self._buffers = [new_buffers() for _ in range(WORKERS)]
        self._pool = ThreadPoolExecutor(WORKERS)

    def run(self, lesson: Lesson, hands: int, first_rate: float, checkpoint: Path) -> None:
        """Train at a rate that falls steadily to nothing."""
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        if checkpoint.exists():
            self.restore(checkpoint)
        start, steps = int(self.done[0]), hands // HANDS_A_STEP
        bar = {"unit": " hands", "unit_scale": HANDS_A_STEP, "mininterval": 5, "smoothing": 0.1}
        for step in tqdm(range(start, steps), initial=start, total=steps, **bar):  # type: ignore[call-overload]
            self.step(lesson, first_rate * (1 - step / steps))
            if (step + 1) % _STEPS_A_CHECKPOINT == 0:
                self.save(checkpoint)

    def step(self, lesson: Lesson, rate: float) -> None:
        for network, turned in zip(self.networks, self._turned, strict=True):
            gradients.turn_layers(network, turned)
        list(self._pool.map(self._play, range(WORKERS), [lesson] * WORKERS))
        list(self._pool.map(self._apply, range(WORKERS), [rate] * WORKERS))
        self.done += 1

    def _play(self, worker: int, lesson: Lesson) -> None:
        seed = random_bits(self.seed, int(self.done[0]) * WORKERS + worker)
        learners, buffers = self._learners[worker], self._buffers[worker]
        lesson(learners, buffers, self.setups, seed, HANDS_A_STEP // WORKERS)

    def _apply(self, half: int, rate: float) -> None:
        by_network = zip(*self._learners, self._squares, self._row_steps, strict=False)
        for one, other, squares, steps in by_network:
            gradients.step(one, other, squares, steps, rate, half)

    def _state(self) -> list[NDArray[Any]]:
        return [self.done, *self.networks, *self._squares, *self._row_steps]

    def save(self, file: Path) -> None:
        unfinished = file.with_suffix(".part.npz")
        np.savez(unfinished, *self._state())
        unfinished.replace(file)

    def restore(self, file: Path) -> None:
        with np.load(file) as saved:
            for array, name in zip(self._state(), saved.files, strict=True):
                array[:] = saved[name]

    def trained(self) -> Networks:
        """A copy of the networks, in which a feature that never came up counts for nothing."""
        networks = Networks._make(map(gradients.blank_like, self.networks))
        for copy, network, steps in zip(networks, self.networks, self._row_steps, strict=True):
            copy[:] = network * (steps > 0)[:, None]
        return networks
