"""What a diagnosis should say of the audit's faults. The causes are model-labelled."""

from dataclasses import replace

_FAULTS_BY_CAUSE = {
    "strides": """
        first-read-densely key-read-densely cos-read-densely sin-read-densely sin-read-densely-bf16-tnd
        key-read-densely-fp32-quarter key-written-densely out-written-densely last-stride-taken-for-1
        cos-last-stride-taken-for-1 transposed-taken-for-dense batch-stride-derived expanded-table-read-densely
        unaligned-stride-rounded stride-in-16-bits stride-in-31-bits partial-and-strided partial-and-strided-sin
        strided-and-one-token strided-and-many-tokens strided-and-thousands-of-tokens strided-and-batched-table
        unaligned-and-strided old-strides tail-copied-densely sums-read-the-first-densely sums-read-the-second-densely
        gradient-of-stride-0-read-densely
    """,
    "offset": """
        first-offset-ignored key-offset-ignored sin-offset-ignored-fp32 fused-and-many-tokens old-offsets
        sums-ignore-the-seconds-offset matrix-offset-ignored
    """,
    "rotated-part": """
        split-at-a-power-of-two split-at-a-block-bf16 pairs-half-of-D-apart pairs-quarter-of-D-apart rotates-the-end
        rotates-the-end-interleave partial-and-one-token partial-and-many-tokens slice-at-column-0
        slice-at-column-0-bf16-one-token odd-start-rounded-down start-rounded-to-a-block start-in-8-bits
    """,
    "unwritten": """
        register-remainder-dropped columns-past-512-dropped rows-past-65535 batch-in-8-bits-bf16 batch-in-16-bits
        heads-in-8-bits copy-of-4096-blocks index-in-float32 index-in-31-bits third-tile-unwritten-interleave
        one-element-in-thousands-of-tokens more-key-heads-than-query-heads batches-split-evenly
        positions-split-evenly-fp16 nothing-written partial-and-shared-table last-row-dropped odd-head-dropped
        head-block-remainder-dropped core-remainder-dropped one-token-for-each-core last-core-idle
        most-heads-overflow-the-buffer one-token-limit-overflows empty-key-skips-query old-addresses old-tiling
        sixteenth-call-skipped D-192-with-64-heads wide-and-many-heads-bf16 wide-and-many-tokens
        many-batches-and-many-heads many-batches-and-positions-fp32 three-large-axes launch-of-65536-blocks-of-2-bf16
        wrong-past-100-MB wrong-past-256-MiB batch-gap-in-32-bits 255-rows-for-each-core-fp32 256-heads-and-many-tokens
        256-heads-and-batched-table 256-positions-and-padded-D 256-batches-and-several-heads-bf16
        4096-tokens-and-several-heads one-token-past-the-cores-and-padded-D padded-D-split-over-batches
        padded-D-split-over-heads nothing-to-sum-so-unwritten empty-sum-unwritten tail-not-copied
        tail-of-the-second-not-copied-fp32 tail-not-copied-in-the-last-row slice-fast-path-stops-at-255-heads
        last-row-dropped-without-x second-sum-unwritten
    """,
    "sign": """
        quarter-segment-of-65 sine-negated sine-negated-bf16-interleave-bnsd halves-wrong-from-512-positions
        forward-sign-without-x second-sum-negated second-sum-negated-quarter
    """,
    "swapped": """
        one-pair-swapped-fp16 tables-swapped tables-swapped-fp32-tnd cache-holds-sines-first sums-swapped
    """,
    "table-row": """
        position-in-8-bits position-in-16-bits tnd-position-in-16-bits second-tile-has-old-angles
        second-tile-has-old-angles-bf16-tnd table-batch-0 table-batch-0-sbnd-bf16 table-batch-0-one-position
        table-head-0 table-head-0-without-positions shared-table-steps-by-batch layout-guessed-when-S-equals-N
        all-axes-equal old-layout
    """,
    "truncation": """
        bf16-truncated fp16-truncated bf16-truncated-key-tnd sum-truncated-bf16
    """,
    "narrow": """
        bf16-products-rounded fp16-products-rounded bf16-products-rounded-interleave-half fp32-products-in-fp16
        fp32-tables-of-19-bits bf16-tables-through-fp16 terms-rounded-to-fp16 float32-tables-narrowed
        float32-tables-narrowed-bf16
    """,
    "nan-spread": """
        nan-spreads-along-the-row nan-spreads-to-a-neighbour-quarter
    """,
    "nan-leak": """
        gap-masked-by-zero
    """,
    "mode": """
        always-half half-for-one-token half-for-quarter-fp32-sbnd half-on-the-fast-path half-for-key
        interleave-for-interleave-half interleave-at-D-64-bf16 old-mode sums-always-half
        sums-interleave-for-interleave-half
    """,
    "one-output": """
        key-scaled query-scaled-bf16 head-block-runs-into-next-token
    """,
    "table-column": """
        first-half-of-tables-reused first-half-reused-bf16-sbnd even-columns-reused first-quarters-reused
        own-sine-in-the-gradient own-sine-in-the-gradient-bf16-interleave own-sine-without-x
    """,
    "lost-term": """
        last-term-lost last-term-lost-bf16-interleave last-term-lost-fp32-tnd first-term-lost-in-the-second-sum
        odd-term-lost one-term-of-hundreds-lost-bf16 one-term-of-thousands-lost-fp16 one-term-of-thousands-lost-fp32
        terms-past-65535-lost terms-past-the-last-block-lost last-cores-terms-lost last-head-of-each-batch-lost
        last-batch-lost-with-many-tokens last-term-lost-with-padded-D second-tensor-left-out-of-the-sums
        extra-key-heads-left-out-of-the-sums
    """,
    "extra-term": """
        first-term-added-twice tiles-of-terms-overlap
    """,
    "accumulator": """
        bf16-accumulator fp16-accumulator fp16-accumulator-for-fp32 bf16-accumulator-in-long-sums
        fp16-accumulator-in-long-sums bf16-tree-in-long-sums fp16-tree-in-long-sums bf16-accumulator-interleave-sbnd
    """,
    "axis": """
        batches-not-summed batches-not-summed-sbnd-fp32 heads-not-summed heads-not-summed-batched-table
        positions-not-summed positions-not-summed-table-of-heads bnsd-summed-as-bsnd bsnd-summed-as-sbnd
    """,
    "position": """
        token-number-as-position token-number-as-position-fp32-interleave positions-taken-to-be-consecutive
        position-0-for-one-token positions-counted-from-1 previous-tokens-position positions-read-as-int32
        cache-row-in-8-bits cache-row-in-16-bits position-through-float16 last-row-of-the-cache-not-reached
        position-0-taken-for-padding positions-read-densely positions-offset-ignored positions-of-the-call-before
        height-and-width-dropped height-and-width-dropped-fp32-interleave height-and-width-dropped-for-one-token
        height-and-width-swapped fourth-section-dropped positions-read-token-by-token sections-in-reverse-order
        sections-always-16-24-24 woven-sections-taken-as-blocks woven-sections-taken-as-blocks-partial
        blocks-taken-as-woven sections-and-many-tokens
    """,
    "table-stride": """
        table-rows-a-head-apart table-rows-a-head-apart-bf16-many-tokens
    """,
    "matrix": """
        matrix-ignored matrix-ignored-bf16-interleave matrix-transposed matrix-transposed-fp32-bnsd
    """,
}
CAUSE_OF = {name: cause for cause, names in _FAULTS_BY_CAUSE.items() for name in names.split()}

# In some calls two causes are one and the same: with two batches, losing the last is not summing over them.
# A table row past the last one is also a NaN from outside the view.
ALSO_TRUE = {
    "lost-term": ["axis"],
    "axis": ["lost-term"],
    "table-row": ["position", "nan-leak"],
    "table-stride": ["nan-leak"],
}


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
