"""The causes that a diagnosis can name. Findings group by these phrases, so they hold nothing of a single call."""

UNEXPLAINED = "unexplained"
NOT_DIAGNOSED = "not-diagnosed"  # the run had diagnosed enough failures like it
CAUSES = {
    "mode": "another mode was computed",
    "sign": "a sign is wrong",
    "swapped": "cos and sin are swapped",
    "unwritten": "the result was never written",
    "one-output": "only one output is wrong",
    "table-row": "the table came from another row or batch",
    "table-column": "the table came from other columns",
    "table-stride": "table rows were read D apart instead of L",
    "position": "the wrong position was used",
    "matrix": "the matrix was misread",
    "lost-term": "terms of a sum were lost",
    "extra-term": "terms of a sum were added twice",
    "axis": "the wrong axis was summed",
    "accumulator": "a sum's accumulator is too narrow",
    "strides": "strides were ignored",
    "offset": "the offset was ignored",
    "rotated-part": "the wrong part was rotated",
    "truncation": "a cast truncates",
    "narrow": "the arithmetic is too narrow",
    "nan-leak": "NaN leaked from outside the view",
    "nan-spread": "NaN spread from other elements",
}
# What a deeper fault also looks like in some calls: a table row past the last one is a NaN from outside the view.
SYMPTOMS = frozenset(CAUSES[name] for name in ("unwritten", "one-output", "nan-leak", "nan-spread"))
# These read and write the right addresses, so they explain no stray write, unwritten result or leak.
ARITHMETIC = frozenset(CAUSES[name] for name in ("mode", "sign", "swapped", "truncation", "narrow", "accumulator"))
