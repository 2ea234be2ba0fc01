"""The shape that all the networks share, and their forward pass.

The first layer adds up a learned row for each feature that is present. A dense layer follows, of
which some units feed the last layer, and the rest go straight to the outputs.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.vectors import add, add_scaled, leak, load, store, zeros

Network: TypeAlias = NDArray[np.float32]  # Its rows are as long as its first layer is wide.
Reading: TypeAlias = Any  # One record of READING.

STRIP = 64  # A first layer is worked on in strips of this width.
WIDEST = 6 * STRIP
HIDDEN, OUTPUTS = 48, 16
SECOND = HIDDEN + OUTPUTS
SLOPE = 0.05  # Of the leaky ReLUs, below zero.

# The dense layers are packed into a network's first rows, and the features' rows follow.
LAST_ROW = SECOND
BIAS_ROW = LAST_ROW + HIDDEN * OUTPUTS // STRIP
LAYER_ROWS = BIAS_ROW + 1

MOST_FEATURES = 255
_CACHE_LINE = 64

# One position on its way through a network. Each part fills whole cache lines.
READING = np.dtype(
    [
        ("first", np.float32, (WIDEST,)),
        ("second", np.float32, (SECOND,)),
        ("outputs", np.float32, (OUTPUTS,)),
        ("rows", np.int32, (MOST_FEATURES,)),
        ("count", np.int32),
    ]
)


def aligned_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    """An array that starts on a cache line: a vector that straddles two loads half as fast."""
    size = count * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype)


def blank_network(features: int, width: int) -> Network:
    return aligned_zeros((LAYER_ROWS + features) * width, np.float32).reshape(-1, width)


@kernel
def add_rows(network: Network, reading: Reading) -> None:
    """Add the rows of the listed features to the first layer."""
    width = network.shape[1]
    for strip in range(0, width, STRIP):
        total = load(reading.first, strip, STRIP)
        for place in range(reading.count):
            start = (LAYER_ROWS + reading.rows[place]) * width + strip
            total = add(total, load(network, start, STRIP))
        store(reading.first, strip, total)


@kernel
def _second_layer(network: Network, reading: Reading) -> None:
    # Two running sums, because each multiplication must otherwise wait for the one before.
    width = network.shape[1]
    even, odd = load(network, BIAS_ROW * width, SECOND), zeros(SECOND)
    for unit in range(0, width, 2):
        even = add_scaled(even, load(network, unit * SECOND, SECOND), reading.first[unit])
        odd = add_scaled(odd, load(network, (unit + 1) * SECOND, SECOND), reading.first[unit + 1])
    store(reading.second, 0, add(even, odd))
    hidden = load(reading.second, 0, HIDDEN)
    store(reading.second, 0, leak(hidden, hidden, SLOPE))


@kernel
def _last_layer(network: Network, reading: Reading) -> None:
    even, odd = load(reading.second, HIDDEN, OUTPUTS), zeros(OUTPUTS)
    for unit in range(0, HIDDEN, 2):
        start = LAST_ROW * network.shape[1] + unit * OUTPUTS
        even = add_scaled(even, load(network, start, OUTPUTS), reading.second[unit])
        odd = add_scaled(odd, load(network, start + OUTPUTS, OUTPUTS), reading.second[unit + 1])
    store(reading.outputs, 0, add(even, odd))


@long_kernel
def finish(network: Network, reading: Reading) -> None:
    """Fill the outputs, from the listed features and whatever the first layer already holds."""
    add_rows(network, reading)
    for strip in range(0, network.shape[1], STRIP):
        first = load(reading.first, strip, STRIP)
        store(reading.first, strip, leak(first, first, SLOPE))
    _second_layer(network, reading)
    _last_layer(network, reading)


@kernel
def clear(reading: Reading) -> None:
    store(reading.first, 0, zeros(WIDEST))
    reading.count = 0
