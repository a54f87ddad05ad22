"""One change to a valid call, which most often breaks one rule."""

from __future__ import annotations

from random import Random

from ropecheck.tools.fuzz.valid import known_values
from ropegen.model.dtype import COMPUTED, DTYPES
from ropegen.model.operator import Call
from ropegen.model.parameter import LAYOUT, Attribute, Value
from ropegen.model.tensor import FORMATS, Shape, Tensor, dense_strides


def mutated(call: Call, random: Random) -> Call:
    """Of an attribute, of one tensor, or of several tensors alike."""
    attributes = [each for each in call.op.attributes if not each.fixed]
    if attributes and random.random() < 0.15:
        attribute = random.choice(attributes)
        value = _other_value(attribute, call.attrs[attribute.name], random)
        layout = LAYOUT.labels.get(value, "") if attribute.field == LAYOUT.field else call.layout
        return call._replace(attrs=call.attrs | {attribute.name: value}, layout=layout)
    operands = {name: call.op.operands[name] for name in call.present}
    one = random.choice(list(operands))
    kindred = [name for name, operand in operands.items() if operand.table == operands[one].table]
    names = random.choice(([one], [one], kindred, list(operands)))
    draws = random.getrandbits(64)
    changed = {name: _changed(call.tensor(name)._replace(buffer=name), Random(draws)) for name in names}
    return call._replace(tensors=call.tensors | changed)


def _other_value(attribute: Attribute, present: Value, random: Random) -> Value:
    if attribute.optional and random.random() < 0.15:
        return None
    known = known_values(attribute)
    value = random.choice([*known, present])
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return random.choice((value, value, value.upper(), value[:-1], f"{value} ", f"{value}2", ""))
    if isinstance(value, tuple):
        return _other_array(value, random)
    near = (value, value - 1, value + 1, 2 * value)
    return type(value)(random.choice((*near, -1, 0, len(known), len(known) + 1, value + (1 << 32))))


def _other_array(entries: tuple[int, ...], random: Random) -> tuple[int, ...]:
    if not entries or random.random() < 0.3:
        return random.choice((entries, entries[:-1], (*entries, 0), entries[::-1]))
    changed = list(entries)
    place = random.randrange(len(changed))
    changed[place] = random.choice((-1, 0, changed[place] - 2, changed[place] + 1, changed[place] + 2))
    return tuple(changed)


def _changed(tensor: Tensor, random: Random) -> Tensor | None:
    """A dense tensor with one thing different, or null."""
    kind, tensor = random.random(), tensor._replace(offset=0)
    if kind < 0.08:
        return None
    if kind < 0.22:
        tensor = tensor._replace(dtype=random.choice((*COMPUTED, *DTYPES.values())))
    elif kind < 0.3:
        tensor = tensor._replace(format=random.choice(list(FORMATS)))
    else:
        tensor = tensor._replace(shape=_other_shape(tensor.shape, random))
    return tensor._replace(strides=dense_strides(tensor.shape))


def _other_shape(shape: Shape, random: Random) -> Shape:
    if random.random() < 0.2:
        return random.choice((shape[1:], (1, *shape), (*shape, 1), shape[-1:], shape[-2:], ()))
    axis = random.randrange(len(shape))
    size = shape[axis]
    other = random.choice((0, 1, size - 1, size + 1, size + 2, size // 2, 2 * size))
    return (*shape[:axis], other, *shape[axis + 1 :])
