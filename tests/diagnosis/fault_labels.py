"""What a diagnosis should say of the audit's faults. The causes are model-labelled."""

from dataclasses import replace

_FAULTS_BY_CAUSE = {
    "strides": """
        first-read-densely key-read-densely cos-read-densely sin-read-densely sin-read-densely-bf16-tnd
        key-read-densely-fp32-quarter key-written-densely out-written-densely last-stride-taken-for-1
        cos-last-stride-taken-for-1 transposed-taken-for-dense batch-stride-derived expanded-table-read-densely
        unaligned-stride-rounded stride-in-16-bits stride-in-31-bits partial-and-strided partial-and-strided-sin
        strided-and-one-token strided-and-many-tokens strided-and-thousands-of-tokens strided-and-batched-table
        unaligned-and-strided old-strides
    """,
    "offset": """
        first-offset-ignored key-offset-ignored sin-offset-ignored-fp32 fused-and-many-tokens old-offsets
    """,
    "rotated-part": """
        split-at-a-power-of-two split-at-a-block-bf16 pairs-half-of-D-apart pairs-quarter-of-D-apart rotates-the-end
        rotates-the-end-interleave partial-and-one-token partial-and-many-tokens
    """,
    "unwritten": """
        register-remainder-dropped columns-past-512-dropped rows-past-65535 batch-in-8-bits-bf16 batch-in-16-bits
        heads-in-8-bits copy-of-4096-blocks index-in-float32 index-in-31-bits third-tile-unwritten-interleave
        one-element-in-thousands-of-tokens more-key-heads-than-query-heads batches-split-evenly
        positions-split-evenly-fp16 nothing-written partial-and-shared-table last-row-dropped odd-head-dropped
        head-block-remainder-dropped core-remainder-dropped one-token-for-each-core last-core-idle
        most-heads-overflow-the-buffer one-token-limit-overflows empty-key-skips-query old-addresses old-tiling
        sixteenth-call-skipped
    """,
    "sign": """
        quarter-segment-of-65 sine-negated sine-negated-bf16-interleave-bnsd
    """,
    "swapped": """
        one-pair-swapped-fp16 tables-swapped tables-swapped-fp32-tnd
    """,
    "table-row": """
        position-in-8-bits position-in-16-bits tnd-position-in-16-bits second-tile-has-old-angles
        second-tile-has-old-angles-bf16-tnd table-batch-0 table-batch-0-sbnd-bf16 table-batch-0-one-position
        table-head-0 table-head-0-without-positions shared-table-steps-by-batch layout-guessed-when-S-equals-N
        all-axes-equal old-layout
    """,
    "truncation": """
        bf16-truncated fp16-truncated bf16-truncated-key-tnd
    """,
    "narrow": """
        bf16-products-rounded fp16-products-rounded bf16-products-rounded-interleave-half fp32-products-in-fp16
        fp32-tables-of-19-bits bf16-tables-through-fp16
    """,
    "nan-spread": """
        nan-spreads-along-the-row nan-spreads-to-a-neighbour-quarter
    """,
    "nan-leak": """
        gap-masked-by-zero
    """,
    "mode": """
        always-half half-for-one-token half-for-quarter-fp32-sbnd half-on-the-fast-path half-for-key
        interleave-for-interleave-half interleave-at-D-64-bf16 old-mode
    """,
    "one-output": """
        key-scaled query-scaled-bf16 head-block-runs-into-next-token
    """,
    "table-column": """
        first-half-of-tables-reused first-half-reused-bf16-sbnd even-columns-reused first-quarters-reused
    """,
}
CAUSE_OF = {name: cause for cause, names in _FAULTS_BY_CAUSE.items() for name in names.split()}


class _Watched(dict):
    """Traits that note which of them are looked at."""

    def __init__(self, traits):
        super().__init__(traits)
        self.read = set()

    def __getitem__(self, key):
        self.read.add(key)
        return super().__getitem__(key)

    def get(self, key, default=None):
        self.read.add(key)
        return super().get(key, default)


def traits_of(fault, launch):
    """The traits that its trigger tests, on a call that it strikes."""
    watched = replace(launch)
    watched.traits = _Watched(launch.traits)
    assert fault.strikes(watched)
    return watched.traits.read
