"""How wrong each network is on a batch, in parts that are added up."""

from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from gin_api.photo.outputs import (
    CORNER,
    CORRECTION,
    DIRECTION,
    HEAT,
    LETTER,
    LOG_SIZE,
    MIRRORED,
    OFFSET,
    SUIT,
)

from .scenes.conditions import Condition

Batch = dict[str, Tensor]


def finder_losses(found: Tensor, batch: Batch, _done: float) -> dict[str, Tensor]:
    """CenterNet's focal loss on the heat, and the frame's error in the cells near a corner."""
    maps = batch["maps"]
    heat, logits = maps[:, HEAT], found[:, HEAT]
    chance, is_peak = torch.sigmoid(logits), heat == 1
    missed = -functional.logsigmoid(logits) * (1 - chance) ** 2 * is_peak
    invented = -functional.logsigmoid(-logits) * chance**2 * (1 - heat) ** 4 * ~batch["free"]
    near = heat.square() * (heat > 0.25)
    errors = (found - maps).abs() * (near / (near.sum() + 1))[:, None]
    return {
        "heat": (missed + invented).sum() / (is_peak.sum() + len(heat)),
        "offset": 0.5 * errors[:, OFFSET].sum(),
        "direction": errors[:, DIRECTION].sum(),
        "size": errors[:, LOG_SIZE].sum(),
    }


def reader_losses(read: Tensor, batch: Batch, done: float) -> dict[str, Tensor]:
    """A mirrored letter is only to be known as that. Its picture is turned over and read again."""
    is_corner, is_mirrored = batch["is_corner"], batch["is_mirrored"]
    yes_or_no = partial(functional.binary_cross_entropy_with_logits, reduction="none")
    which = partial(functional.cross_entropy, reduction="none")
    evened = 1 + is_mirrored * (1 / Condition.MIRRORED.share - 2)  # So that the logits add up.
    suits = functional.one_hot(batch["suit"], 4).float()
    suits = suits.lerp(suits.flip(1), batch["doubt"][:, None] * (done > 1))
    misplaced = (read[:, CORRECTION] - batch["correction"]).abs().sum(dim=1)
    return {
        "corner": yes_or_no(read[:, CORNER], is_corner).mean(),
        "mirrored": 0.15 * _mean(yes_or_no(read[:, MIRRORED], is_mirrored), is_corner * evened),
        "letter": _mean(which(read[:, LETTER], batch["letter"]), is_corner * (1 - is_mirrored)),
        "suit": _mean(which(read[:, SUIT], suits), is_corner),
        "frame": _mean(misplaced, batch["is_near"]),
    }


def _mean(losses: Tensor, counted: Tensor) -> Tensor:
    return losses @ counted / (counted.sum() + 1)
