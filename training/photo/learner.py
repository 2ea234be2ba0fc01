"""A network with its optimisers, and a round of its training."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from gin_api.photo.frames import Array

from .examples import Examples, Random
from .losses import Batch
from .muon import Muon
from .scenes.table import Scene

Lesson = tuple[Scene, Array]  # A scene, and the frames of what was mistaken for corners in it.

_PEAK_RATE = 4e-3
_WARM_UP = 0.01  # The share of the run in which the rate climbs. It then falls to nothing.
_WEIGHT_DECAY = 0.05
_SCENES_MIXED = 100


@dataclass(frozen=True)
class Course:
    network: Callable[[], nn.Module]
    examples: Callable[[Lesson, Random], Examples]
    losses: Callable[[Tensor, Batch], dict[str, Tensor]]
    batch_size: int


class Learner:
    def __init__(self, course: Course, saved: bytes | None = None) -> None:
        self.course = course
        self.network = course.network().to(memory_format=torch.channels_last)
        weights = list(self.network.parameters())
        inner = [w for w in weights if w.ndim == 4 and w is not weights[-2]]
        rest = [w for w in weights if not any(w is other for other in inner)]
        adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        self._optimisers = [Muon(inner, _WEIGHT_DECAY), adam]
        if saved:
            states = torch.load(io.BytesIO(saved))
            for part, state in zip([self.network, *self._optimisers], states, strict=True):
                part.load_state_dict(state)

    def saved(self) -> bytes:
        file = io.BytesIO()
        torch.save([part.state_dict() for part in (self.network, *self._optimisers)], file)
        return file.getvalue()

    def learn(
        self, lessons: Sequence[Lesson], span: tuple[float, float], random: Random, bfloat16: bool
    ) -> dict[str, float]:
        """One pass over the lessons, as that span of the whole run. Gives the mean losses."""
        history = defaultdict(list)
        for share, batch in self._batches(lessons, random):
            done = span[0] + share * (span[1] - span[0])
            with torch.autocast("cpu", enabled=bfloat16):
                answers = self.network(batch["pixels"])
            losses = self.course.losses(answers.float(), batch)
            self.network.zero_grad()
            torch.stack(list(losses.values())).sum().backward()
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = _PEAK_RATE * min(done / _WARM_UP, 1 - done)
                optimiser.step()
            for name, loss in losses.items():
                history[name].append(loss.item())
        return {name: float(np.mean(values)) for name, values in history.items()}

    def _batches(self, lessons: Sequence[Lesson], random: Random) -> Iterator[tuple[float, Batch]]:
        """Each with the share of the lessons that is used up."""
        groups = np.array_split(random.permutation(len(lessons)), -(-len(lessons) // _SCENES_MIXED))
        for number, group in enumerate(groups):
            each = [self.course.examples(lessons[k], random) for k in group]
            mixed = {name: np.concatenate([one[name] for one in each]) for name in each[0]}
            count, size = len(mixed["pixels"]), self.course.batch_size
            batches = random.permutation(count)[: count - count % size].reshape(-1, size)
            for step, rows in enumerate(batches):
                batch = {name: torch.from_numpy(array[rows]) for name, array in mixed.items()}
                yield (number + (step + 0.5) / len(batches)) / len(groups), batch

    def export(self, path: Path, shape: tuple[int, ...], free_axes: list[int]) -> None:
        torch.onnx.export(
            self.network.eval(),
            (torch.zeros(shape, dtype=torch.uint8),),
            path,
            input_names=["pixels"],
            dynamic_axes={"pixels": {axis: f"axis{axis}" for axis in free_axes}},
            dynamo=False,  # The newer exporter writes this machine's paths into the file.
        )
