"""How wrong each network is on a batch, in parts that are added up."""

import torch
from torch import Tensor
from torch.nn import functional

from gin_api.photo.outputs import CORNER, CORRECTION, DIRECTION, HEAT, LOG_SIZE, OFFSET, RANK, SUIT

Batch = dict[str, Tensor]


def finder_losses(found: Tensor, batch: Batch) -> dict[str, Tensor]:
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


def reader_losses(read: Tensor, batch: Batch) -> dict[str, Tensor]:
    is_corner, is_near = batch["is_corner"], batch["is_near"]
    share, near_share = (weights / (weights.sum() + 1) for weights in (is_corner, is_near))
    return {
        "corner": functional.binary_cross_entropy_with_logits(read[:, CORNER], is_corner),
        "rank": functional.cross_entropy(read[:, RANK], batch["rank"], reduction="none") @ share,
        "suit": functional.cross_entropy(read[:, SUIT], batch["suit"], reduction="none") @ share,
        "frame": (read[:, CORRECTION] - batch["correction"]).abs().sum(dim=1) @ near_share,
    }
