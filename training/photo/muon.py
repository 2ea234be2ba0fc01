"""Muon (Jordan and others, 2024), for convolutions. PyTorch's own takes only matrices."""

import math

import torch
from torch import Tensor

_MOMENTUM = 0.93
_QUINTIC = 3.4445, -4.7750, 2.0315  # Draws every singular value towards 1.
_ADAM_SIZE = 0.2  # The usual size of a step of Adam's, so that the two can share a rate.


class Muon(torch.optim.Optimizer):
    def __init__(self, weights: list[Tensor], weight_decay: float) -> None:
        super().__init__(weights, {"lr": 0.0, "weight_decay": weight_decay})

    def step(self) -> None:
        (group,) = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            momentum.lerp_(weight.grad, 1 - _MOMENTUM)
            step = _orthogonal(weight.grad.lerp(momentum, _MOMENTUM).flatten(1))
            size = group["lr"] * _ADAM_SIZE * math.sqrt(max(step.shape))
            weight.data.mul_(1 - group["lr"] * group["weight_decay"])
            weight.data.sub_(step.view(weight.shape), alpha=size)


def _orthogonal(matrix: Tensor) -> Tensor:
    a, b, c = _QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * gram @ gram) @ matrix
    return matrix
