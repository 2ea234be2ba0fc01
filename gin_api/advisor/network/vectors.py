"""Vectors of floats that stay in the processor's registers, for use inside kernels.

Left to itself the compiler stores a running sum after every row, which is several times slower.
The order of every sum is fixed here, whatever the width of the processor's own vectors.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

Vector: TypeAlias = Any

# A vector is a row of parts of this size, because LLVM takes one of 192 floats to pieces.
_PART_WIDTH = 16
_PART = ir.VectorType(ir.FloatType(), _PART_WIDTH)
_FLOAT_BYTES = 4


class _VectorType(numba.types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.parts = width // _PART_WIDTH
        super().__init__(f"Vector({width})")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _VectorType) -> None:
        super().__init__(manager, vector, ir.ArrayType(_PART, vector.parts))


def _addresses(context: Any, builder: Any, array_type: Any, arguments: Any, parts: int) -> Any:
    array, start = arguments[:2]
    data = context.make_array(array_type)(context, builder, array).data
    first = builder.bitcast(builder.gep(data, [start]), _PART.as_pointer())
    return [builder.gep(first, [start.type(part)]) for part in range(parts)]


def _each_part(builder: Any, operation: Callable[..., Any], *operands: Iterable[Any]) -> Any:
    parts = [cgutils.unpack_tuple(builder, vector) for vector in operands]
    return cgutils.pack_array(builder, list(map(operation, *parts)))


def _spread(builder: Any, number: Any) -> Any:
    """A part with `number` in every place."""
    index = ir.IntType(32)
    first = builder.insert_element(_PART(None), number, index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, _PART_WIDTH)(None))


def _load(_typing: Any, array: Any, _start: Any, width: Any) -> Any:
    vector = _VectorType(width.literal_value)

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        addresses = _addresses(context, builder, array, arguments, vector.parts)
        parts = [builder.load(address, align=_FLOAT_BYTES) for address in addresses]
        return cgutils.pack_array(builder, parts)

    return vector(array, numba.int64, width), generate


def _zeros(_typing: Any, width: Any) -> Any:
    def generate(context: Any, _builder: Any, signature: Any, _arguments: Any) -> Any:
        return context.get_constant_null(signature.return_type)

    return _VectorType(width.literal_value)(width), generate


def _store(_typing: Any, array: Any, _start: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        addresses = _addresses(context, builder, array, arguments, vector.parts)
        for part, address in enumerate(addresses):
            builder.store(builder.extract_value(arguments[2], part), address, align=_FLOAT_BYTES)
        return context.get_dummy_value()

    return numba.void(array, numba.int64, vector), generate


def _add(_typing: Any, one: Any, other: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return _each_part(builder, builder.fadd, *arguments)

    return one(one, other), generate


def _add_scaled(_typing: Any, total: Any, vector: Any, _factor: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        name, kind = f"llvm.fmuladd.v{_PART_WIDTH}f32", ir.FunctionType(_PART, [_PART] * 3)
        multiply_add = cgutils.get_or_insert_function(builder.module, kind, name)
        factor = _spread(builder, arguments[2])

        def scaled(so_far: Any, part: Any) -> Any:
            return builder.call(multiply_add, [part, factor, so_far])

        return _each_part(builder, scaled, *arguments[:2])

    return total(total, vector, numba.float32), generate


def _leak(_typing: Any, vector: Any, gate: Any, _slope: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        slope = _spread(builder, arguments[2])

        def leaked(part: Any, gate: Any) -> Any:
            is_open = builder.fcmp_ordered(">", gate, _PART(None))
            return builder.select(is_open, part, builder.fmul(part, slope))

        return _each_part(builder, leaked, *arguments[:2])

    return vector(vector, gate, numba.float32), generate


_literal = intrinsic(prefer_literal=True)

# load(array, start, width): floats of an array, as if flat. The width is a constant multiple of 16.
load: Callable[[Any, int, int], Vector] = _literal(_load)
zeros: Callable[[int], Vector] = _literal(_zeros)
store: Callable[[Any, int, Vector], None] = intrinsic(_store)
add: Callable[[Vector, Vector], Vector] = intrinsic(_add)
# add_scaled(total, vector, factor): total + vector × factor.
add_scaled: Callable[[Vector, Vector, float], Vector] = intrinsic(_add_scaled)
# leak(vector, gate, slope): `vector`, times `slope` wherever `gate` is not positive.
leak: Callable[[Vector, Vector, float], Vector] = intrinsic(_leak)
