"""A path is one dtype, layout, mode and variant of an operator. Kernels have separate code for them."""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import NamedTuple

from ropegen.casefiles.build import build
from ropegen.casefiles.spec import AttributeSpec, CallSpec, merged
from ropegen.model.case import Step
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.model.tensor import LAYOUTS


class KernelPath(NamedTuple):
    spec: CallSpec  # it sets the dtype, the layout, and the mode and variant if the operator has them
    plainest: Step  # its call at the smallest sizes that tell one pattern of table from another

    def suits(self, spec: CallSpec) -> bool:
        """Whether the spec names nothing that this path lacks."""
        own = self.spec
        for wanted, given in (
            (spec.dtype, own.dtype),
            (spec.layout, own.layout),
            (spec.variant, own.variant),
            (spec.attributes.get("mode"), own.attributes.get("mode")),
        ):
            if wanted is not None and wanted != given:
                return False
        named = list(spec.tensors)
        for view in spec.views or ():
            named += view.tensors
        if spec.fence:
            named.append(spec.fence)
        return all(self.plainest.call.tensors[name] for name in named)


def _modes(op: Operator) -> list[dict[str, AttributeSpec]]:
    for attribute in op.attributes:
        if attribute.field == "mode" and attribute.names:
            values = [attribute.default] if attribute.fixed else attribute.names.values()
            return [{"mode": value} for value in values]
    return [{}]


@cache
def supported_paths(op: Operator, chip: Chip) -> tuple[KernelPath, ...]:
    """Those that the chip must accept. If it may refuse the whole operator, those that it may accept."""
    sizes = dict(op.control)
    for axis in "BSN":
        sizes[axis] = max(2, sizes.get(axis, 1))
    paths: list[KernelPath] = []
    for dtype, layout, mode, variant in product(chip.dtypes, op.layouts, _modes(op), op.variants or [None]):
        spec = CallSpec(dtype=dtype, layout=LAYOUTS[layout], attributes=mode, variant=variant)
        (step,) = build(op, merged(CallSpec(sizes=sizes), spec), chip)
        if all(step.call != path.plainest.call for path in paths):
            paths.append(KernelPath(spec, step))
    accepted = [path for path in paths if path.plainest.expect.kind == "accept"]
    return tuple(accepted or [path for path in paths if path.plainest.expect.kind == "either"])


def on_supported_path(op: Operator, spec: CallSpec, chip: Chip, turn: int) -> CallSpec | None:
    """The spec on one of the chip's paths that suit it, picked by `turn`. D defaults to the control's."""
    paths = [path for path in supported_paths(op, chip) if path.suits(spec)]
    if not paths:
        return None
    return merged(CallSpec(sizes={"D": op.control["D"]}), paths[turn % len(paths)].spec, spec)
