"""Backpropagation through the networks' shared shape, and the step that follows it."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.layers import (
    BIAS_ROW,
    HIDDEN,
    LAST_ROW,
    LAYER_ROWS,
    OUTPUTS,
    SECOND,
    SLOPE,
    STRIP,
    Network,
    Reading,
    aligned_zeros,
)
from gin_api.advisor.network.vectors import add, add_scaled, leak, load, store, zeros

_LAYER_RATE = 0.3  # A dense weight is in every position, so it takes smaller steps.
_MEMORY = 200  # How many of a row's steps its gradients' size is averaged over.
_TINY = np.float32(1e-8)


class Backprop(NamedTuple):
    """A network, and one worker's gradient for it."""

    network: Network
    turned: Network  # The dense layers transposed, for going backwards.
    gradient: Network
    touched: NDArray[np.bool_]
    errors: NDArray[np.float32]  # For the second layer. The outputs' errors go at `HIDDEN`.


def blank_like(network: Network) -> Network:
    return aligned_zeros(network.size, np.float32).reshape(network.shape)


def new_backprop(network: Network, turned: Network) -> Backprop:
    touched, errors = np.zeros(len(network), np.bool_), aligned_zeros(SECOND, np.float32)
    return Backprop(network, turned, blank_like(network), touched, errors)


def dense_layers(network: Network) -> tuple[Network, Network]:
    """The second and last layers' weights, as views with a row for each input."""
    last = network[LAST_ROW:BIAS_ROW].ravel()[: HIDDEN * OUTPUTS]
    return network[:LAST_ROW].reshape(-1, SECOND), last.reshape(HIDDEN, OUTPUTS)


def turn_layers(network: Network, turned: Network) -> None:
    for layer, copy in zip(dense_layers(network), dense_layers(turned), strict=True):
        copy.ravel()[:] = layer.T.ravel()


@kernel
def _through_last_layer(backprop: Backprop, reading: Reading) -> None:
    errors, hidden = load(backprop.errors, HIDDEN, OUTPUTS), zeros(HIDDEN)
    layer = LAST_ROW * backprop.network.shape[1]
    for unit in range(HIDDEN):
        start = layer + unit * OUTPUTS
        so_far = load(backprop.gradient, start, OUTPUTS)
        store(backprop.gradient, start, add_scaled(so_far, errors, reading.second[unit]))
    for output in range(OUTPUTS):
        weights = load(backprop.turned, layer + output * HIDDEN, HIDDEN)
        hidden = add_scaled(hidden, weights, backprop.errors[HIDDEN + output])
    store(backprop.errors, 0, leak(hidden, load(reading.second, 0, HIDDEN), SLOPE))


@kernel
def _through_second_layer(backprop: Backprop, reading: Reading) -> None:
    gradient, errors, width = (
        backprop.gradient,
        load(backprop.errors, 0, SECOND),
        backprop.network.shape[1],
    )
    store(gradient, BIAS_ROW * width, add(load(gradient, BIAS_ROW * width, SECOND), errors))
    for unit in range(width):
        so_far = load(gradient, unit * SECOND, SECOND)
        store(gradient, unit * SECOND, add_scaled(so_far, errors, reading.first[unit]))


@kernel
def _into_rows(backprop: Backprop, reading: Reading, strip: int) -> None:
    gradient, errors, width = backprop.gradient, zeros(STRIP), backprop.network.shape[1]
    for unit in range(SECOND):
        weights = load(backprop.turned, unit * width + strip, STRIP)
        errors = add_scaled(errors, weights, backprop.errors[unit])
    errors = leak(errors, load(reading.first, strip, STRIP), SLOPE)
    for place in range(reading.count):
        row = LAYER_ROWS + reading.rows[place]
        start = row * width + strip
        store(gradient, start, add(load(gradient, start, STRIP), errors))
        backprop.touched[row] = True


@long_kernel
def learn(backprop: Backprop, reading: Reading) -> None:
    """Add the gradient of a finished reading, whose outputs' errors are in `backprop.errors`."""
    _through_last_layer(backprop, reading)
    _through_second_layer(backprop, reading)
    for strip in range(0, backprop.network.shape[1], STRIP):
        _into_rows(backprop, reading, strip)


@kernel
def _step_row(network: Any, gradient: Any, other: Any, squares: Any, rate: Any, fresh: Any) -> None:
    for unit in range(len(network)):
        slope = gradient[unit] + other[unit]
        squares[unit] += fresh * (slope * slope - squares[unit])
        network[unit] -= rate * slope / (math.sqrt(squares[unit]) + _TINY)
        gradient[unit] = other[unit] = 0


@long_kernel
def step(
    one: Backprop, other: Backprop, squares: Network, steps: Any, rate: float, half: int
) -> None:
    """RMSProp on two workers' gradients, for every other row that either of them touched."""
    for row in range(half, len(steps), 2):
        if row < LAYER_ROWS or one.touched[row] or other.touched[row]:
            one.touched[row] = other.touched[row] = False
            steps[row] += 1
            _step_row(
                one.network[row],
                one.gradient[row],
                other.gradient[row],
                squares[row],
                np.float32(rate * (_LAYER_RATE if row < LAYER_ROWS else 1)),
                np.float32(1 / min(steps[row], _MEMORY)),
            )
