"""The weights file: plain arrays, with a byte for each weight of a feature's row."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gin_api.advisor.network import forecast, inputs, layers, reader
from gin_api.advisor.network.actor import ACTOR
from gin_api.advisor.network.critic import CRITIC
from gin_api.advisor.network.layers import LAYER_ROWS, Network, blank_network
from gin_api.advisor.network.reader_features import READER
from gin_api.advisor.network.styles import STYLE_NAMES

SHIPPED = Path(__file__).with_name("weights.npz")

_BYTE = 127


class Networks(NamedTuple):
    actor: Network
    critic: Network
    reader: Network


def feature_hash() -> str:
    """Of all that says what a weight means. A change to how a fact is worked out escapes it."""
    features = ACTOR.declared, CRITIC.declared, READER.declared, inputs.SCALES, STYLE_NAMES
    shape = layers.HIDDEN, layers.OUTPUTS, layers.SLOPE, reader.WIDTH
    return hashlib.sha256(
        repr((features, shape, forecast.RESULTS, forecast.UNIT)).encode()
    ).hexdigest()[:16]


def blank_networks(width: int) -> Networks:
    """The width is the actor's and the critic's."""
    actor, critic = blank_network(ACTOR.rows, width), blank_network(CRITIC.rows, width)
    return Networks(actor, critic, blank_network(READER.rows, reader.WIDTH))


def save_networks(networks: Networks, file: Path) -> None:
    arrays: dict[str, Any] = {"features": feature_hash()}
    for name, network in networks._asdict().items():
        rows = network[LAYER_ROWS:]
        scales = np.abs(rows).max(axis=1, keepdims=True) / _BYTE
        arrays[f"{name}_layers"], arrays[f"{name}_scales"] = network[:LAYER_ROWS], scales
        arrays[f"{name}_rows"] = np.rint(rows / np.where(scales, scales, 1)).astype(np.int8)
    np.savez_compressed(file, allow_pickle=False, **arrays)


@cache
def load_networks(file: Path = SHIPPED) -> Networks:
    with np.load(file, allow_pickle=False) as arrays:
        if arrays["features"] != feature_hash():
            raise ValueError(
                f"{file} was trained on features {arrays['features']}, and these are "
                f"{feature_hash()}. Train again: python -m training.advisor"
            )
        networks = blank_networks(arrays["actor_layers"].shape[1])
        for name, network in networks._asdict().items():
            network[:LAYER_ROWS] = arrays[f"{name}_layers"]
            np.multiply(arrays[f"{name}_rows"], arrays[f"{name}_scales"], out=network[LAYER_ROWS:])
    return networks
