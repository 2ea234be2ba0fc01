"""A network with its optimisers, and a round of its training."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from .examples import Random
from .losses import Batch
from .muon import Muon

_PEAK_RATE = 4e-3
_WARM_UP = 0.01  # The share of the run in which the rate climbs. It then falls to nothing.
_WEIGHT_DECAY = 0.05
WITH_DOUBT = 1.05  # The run then goes on gently to here, to teach doubt of small pips.


@dataclass(frozen=True)
class Course:
    network: Callable[[], nn.Module]
    losses: Callable[[Tensor, Batch, float], dict[str, Tensor]]  # Also given how much is done.
    batch_size: int


class Learner:
    def __init__(self, course: Course, saved: Path | None = None, device: str = "cpu") -> None:
        self.course, self.device = course, device
        self.network = course.network().to(device, memory_format=torch.channels_last)
        weights = list(self.network.parameters())
        inner = [w for w in weights if w.ndim == 4 and w is not weights[-2]]
        rest = [w for w in weights if not any(w is other for other in inner)]
        adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        self._optimisers = [Muon(inner, _WEIGHT_DECAY), adam]
        if saved:
            states = torch.load(saved, device)
            for part, state in zip([self.network, *self._optimisers], states, strict=True):
                part.load_state_dict(state)

    def save(self, file: Path) -> None:
        torch.save([part.state_dict() for part in (self.network, *self._optimisers)], file)

    def learn(
        self, files: Sequence[Path], span: tuple[float, float], random: Random, bfloat16: bool
    ) -> dict[str, float]:
        """One pass over the files' examples, as that span of the run. Gives the mean losses."""
        each = [torch.load(file, self.device, mmap=True) for file in files]
        examples = {name: torch.cat([one[name] for one in each]) for name in each[0]}
        count, size = len(examples["pixels"]), self.course.batch_size
        order = torch.from_numpy(random.permutation(count)).to(self.device)
        batches = order[: count - count % size].view(-1, size)
        history = defaultdict(list)
        for step, rows in enumerate(batches):
            batch = {name: column[rows] for name, column in examples.items()}
            done = span[0] + (step + 0.5) / len(batches) * (span[1] - span[0])
            with torch.autocast(self.device, torch.bfloat16, bfloat16):
                answers = self.network(batch["pixels"])
            losses = self.course.losses(answers.float(), batch, done)
            self.network.zero_grad()
            torch.stack(list(losses.values())).sum().backward()
            left = (1 if done < 1 else WITH_DOUBT) - done
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = _PEAK_RATE * min(done / _WARM_UP, left)
                optimiser.step()
            for name, loss in losses.items():
                history[name].append(loss.detach())
        return {name: torch.stack(values).mean().item() for name, values in history.items()}

    def export(self, path: Path, shape: tuple[int, ...], free_axes: list[int]) -> None:
        torch.onnx.export(
            self.network.eval(),
            (torch.zeros(shape, dtype=torch.uint8),),
            path,
            input_names=["pixels"],
            dynamic_axes={"pixels": {axis: f"axis{axis}" for axis in free_axes}},
            dynamo=False,  # The newer exporter writes this machine's paths into the file.
        )
