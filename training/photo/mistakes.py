"""What the networks, as they are so far, take for a corner in a scene and should not."""

import numpy as np
import torch
from torch import nn

from gin_api.photo import frames
from gin_api.photo.frames import Array
from gin_api.photo.outputs import CORNER, CORRECTION, peaks

from .examples import finders_view, not_corners
from .scenes.table import Scene

_LEAST_CHANCE = 0.025
_TRIED, _FOLLOWED = 24, 5


def mistakes_in(scene: Scene, finder: nn.Module, reader: nn.Module) -> Array:
    """Frames, the worst first. The worst few are also given as the reader would correct them."""
    view, enlarged = finders_view(scene)
    found, _ = peaks(_answers(finder, np.array(view)[None])[0], _LEAST_CHANCE, most=150)
    wrong = not_corners(scene, np.linalg.inv(enlarged) @ found)[:_TRIED]
    if not len(wrong):
        return wrong
    read = _answers(reader, scene.pyramid.crops(wrong))
    worst = np.argsort(-read[:, CORNER])
    followed = frames.corrected(wrong, read[:, CORRECTION])[worst[:_FOLLOWED]]
    return np.concatenate([not_corners(scene, followed), wrong[worst]])


def _answers(network: nn.Module, pixels: Array) -> Array:
    with torch.inference_mode():
        return np.asarray(network(torch.from_numpy(pixels)).float().numpy())
