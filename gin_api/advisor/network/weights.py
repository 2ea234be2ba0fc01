"""The weights file: plain arrays, with a byte for each weight of a feature's row."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gin_api.advisor.belief import reader
from gin_api.advisor.belief.features import READER
from gin_api.advisor.network.actor import ACTOR
from gin_api.advisor.network.critic import CRITIC
from gin_api.advisor.network.layers import LAYER_ROWS, WIDEST, Network, blank_network

VERSION = 1  # Of the features and layers that the weights belong to.
SHIPPED = Path(__file__).with_name(f"weights-v{VERSION}.npz")

_BYTE = 127


class Networks(NamedTuple):
    actor: Network
    critic: Network
    reader: Network


def blank_networks() -> Networks:
    actor, critic = blank_network(ACTOR.rows, WIDEST), blank_network(CRITIC.rows, WIDEST)
    return Networks(actor, critic, blank_network(READER.rows, reader.WIDTH))


def save_networks(networks: Networks, file: Path) -> None:
    arrays: dict[str, Any] = {"version": VERSION}
    for name, network in networks._asdict().items():
        rows = network[LAYER_ROWS:]
        scales = np.abs(rows).max(axis=1, keepdims=True) / _BYTE
        arrays[f"{name}_layers"], arrays[f"{name}_scales"] = network[:LAYER_ROWS], scales
        arrays[f"{name}_rows"] = np.rint(rows / np.where(scales, scales, 1)).astype(np.int8)
    np.savez_compressed(file, allow_pickle=False, **arrays)


@cache
def load_networks(file: Path = SHIPPED) -> Networks:
    networks = blank_networks()
    with np.load(file, allow_pickle=False) as arrays:
        if arrays["version"] != VERSION:
            raise ValueError(f"{file} has weights of version {arrays['version']}, not {VERSION}.")
        for name, network in networks._asdict().items():
            network[:LAYER_ROWS] = arrays[f"{name}_layers"]
            np.multiply(arrays[f"{name}_rows"], arrays[f"{name}_scales"], out=network[LAYER_ROWS:])
    return networks
