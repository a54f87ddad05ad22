# The features that only some operators have (key heads, a partial width, sections, a slice), crossed with fences,
# views, data and large sizes, and those with each other. A kernel often has a separate path for each feature.
op: all
defaults: {rules_decide: true, valid_only: true, path: supported, B: 2, S: 5, N: 3}
anchors:
  - &with-key [apply_v2, apply_v1, apply_grad, cache_v1, cache_v2]
  - &with-part [apply_v2, apply_v1, cache_v1, cache_v2, partial, partial_grad]
  - &caches [cache_v1, cache_v2]
  - &slicers [partial, partial_grad]
  - &key-heads {fewer: {N: 7, Nk: 2}, more: {N: 2, Nk: 7}}
  - &parts {128-of-192: {D: 192, L: 128}, 64-of-128: {D: 128, L: 64}}
  - &sections
    16-24-24: {section: [16, 24, 24]}
    24-20-20: {section: [24, 20, 20]}
    8-12-12: {section: [8, 12, 12]}
    four: {section: [16, 16, 16, 16]}
  - &woven-sections
    24-20-20: {section: [24, 20, 20], cache_mode: 1}
    11-11-10: {section: [11, 11, 10], cache_mode: 1}
  - &serving
    dtype: all
    neox: [true, false]
    T: [1, 19, cores + 1, 9 * cores + 5]
    heads: {one: {N: 1, Nk: 1}, fewer-keys: {N: 7, Nk: 2}, more-keys: {N: 2, Nk: 5}}
    head: {whole: {D: L}, wider: {D: L + 32}, twice: {D: 2 * L}}
    P: [3, 300, 4099]
    view: [dense, fused, cache.padded, positions.padded, positions.columns]
    data: [uniform, cancel, nonfinite]

cases:
  - {name: common-fenced-key, op: *with-key, S: 7, matrix: {heads: *key-heads, D: [44, 128], fence: all}}
  - {name: common-key-in-view, op: *with-key, S: cores + 3, matrix: {heads: *key-heads, view: [each.padded]}}
  - {name: common-key-data, op: *with-key, matrix: {heads: *key-heads, variant: all, data: [cancel, nonfinite]}}
  - {name: common-key-and-part, op: *caches, D: 192, L: 128, matrix: {heads: *key-heads, view: [each.padded]}}

  - {name: common-fenced-part, op: *with-part, S: 7, matrix: {part: *parts, variant: all, fence: all}}
  - {name: common-part-in-view, op: *with-part, matrix: {part: *parts, variant: all, view: [fused, each.padded]}}
  - {name: common-part-data, op: *with-part, matrix: {part: *parts, variant: all, data: [cancel, subnormal, nonfinite]}}
  - name: common-change-with-part
    op: *caches
    D: 192
    L: 128
    sequence: [{section: [16, 24, 24]}, {section: [24, 20, 20]}, {section: [0, 0, 0]}]
    matrix: {dtype: all}

  - name: common-view-of-width
    op: [rpe_v2, rpe_grad, apply_grad, partial, partial_grad]
    matrix: {variant: all, D: [44, 320], view: [each.padded]}
  - {name: common-view-of-many-heads, B: 1, S: 3, N: 131, matrix: {variant: all, view: [fused, padded]}}
  - {name: common-view-and-shared-table, op: [apply_grad, rpe_grad], table: S, variant: with-x, matrix: {layout: all, view: [each.padded]}}
  - {name: common-data-of-long-sequence, B: 1, S: 1031, N: 1, matrix: {dtype: all, data: [cancel, ties]}}
  - name: common-wide-and-long
    op: [rpe_v2, rpe_grad, apply_grad, partial, partial_grad]
    B: 1
    S: 261
    N: 1
    D: 320
    matrix: {dtype: all, variant: all}
  - name: common-data-of-odd-width  # a padded lane must not reach the result, whatever it holds
    matrix: {variant: all, D: [20, 140], data: [cancel, overflow, nonfinite]}
  - name: common-change-table
    op: [apply_v2, apply_v1, rpe, rpe_v2, rpe_grad, apply_grad, interleave, partial, partial_grad]
    matrix:
      dtype: all
      what:
        batches: {sequence: [{table: S}, {table: BS}, {table: S}]}
        heads: {sequence: [{table: BS}, {table: BSN}, {table: BS}]}
        positions: {sequence: [{table: B}, {table: BS}, {table: B}]}

  - {name: common-section-mixture, op: *caches, B: 1, matrix: {sections: *sections}, pairwise: *serving}
  - {name: common-woven-mixture, op: cache_v2, B: 1, matrix: {sections: *woven-sections}, pairwise: *serving}
  - name: common-far-positions  # past 16 bits, on more than one core
    op: *caches
    B: 1
    S: cores + 2
    P: 65600
    positions: {data: {uniform: [65500, 65599]}}
    matrix: {variant: all}

  - name: common-slice-corner  # a slice that starts late or is wide, with each other axis large in turn
    op: *slicers
    table: B
    matrix:
      columns:
        late: {D: 320, start: 256, L: 64}
        late-odd: {D: 290, start: 257, L: 30}
        wide: {D: 640, start: 64, L: 576}
        wide-odd: {D: 530, start: 5, L: 518}
      rows:
        heads: {B: 1, S: 1, N: 257}
        positions: {B: 1, S: 4 * cores + 1, N: 1}
        batches: {B: cores + 1, S: 1, N: 2}
        all: {B: 3, S: 9, N: 7}
      tables: {own: {}, float32: {cos: {dtype: float32}, sin: {dtype: float32}}}
