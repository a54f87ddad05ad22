"""Rules on null pointers and types, which any operator can use."""

from ropegen.model.rule import Codes, Rule

NULL_POINTER = 161001
INVALID_PARAMETER = 161002
TILING_ERROR = 561002
INNER_NULL_POINTER = 561103


def tensor_rules(stock: tuple[int, ...] = ()) -> tuple[Rule, ...]:
    """`null`, `dtype`, `same-dtype` and `format`, with the codes that stock gives beside the documented ones."""
    invalid = Codes((INVALID_PARAMETER,), stock)
    return (
        Rule(
            "null", "no tensor is null", lambda f: len(f.tensors) == len(f.call.tensors), Codes((NULL_POINTER,), stock)
        ),
        Rule(
            "dtype",
            "each dtype is one of the chip's",
            lambda f: all([t.dtype in f.chip.dtypes for t in f.tensors]),  # noqa: C419 (a list is quicker)
            invalid,
        ),
        Rule("same-dtype", "the dtypes are equal", lambda f: len({t.dtype for t in f.tensors}) <= 1, invalid),
        Rule(
            "format",
            "each format is ND; only FRACTAL_NZ must be refused",
            lambda f: {t.format for t in f.tensors} <= {"ND"},
            invalid,
            either=lambda f: all(t.format != "FRACTAL_NZ" for t in f.tensors),
        ),
    )
