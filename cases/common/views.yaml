# Every view on every tensor of every operator. A case picks, by its id, whatever part of its path it leaves open.
op: all
defaults: {rules_decide: true, valid_only: true, path: supported, B: 2, S: 6, N: 3}
anchors:
  - &kernels {mode: all, variant: all}
  - &usual [each.offset, each.padded, each.columns, each.window, each.transposed, each.expanded]
  - &others [each.ragged, each.unaligned, each.tail, each.heads, each.alternate, each.tokens, each.prefix,
             each.reversed, each.column-major, each.broadcast]

cases:
  - {name: common-view, matrix: {dtype: all, view: *usual}}
  - {name: common-other-view, matrix: {view: *others}}
  - {name: common-view-of-many-tokens, S: cores + 3, matrix: {view: [each.tail, each.tokens]}}
  - {name: common-view-of-one-token, B: 1, S: 1, matrix: {view: [each.tail, each.offset]}}
  - {name: common-loose-strides, B: 1, matrix: {view: [each.loose]}}
  - {name: common-far, B: 2, S: 1, N: 2, matrix: {view: [each.far]}}
  - name: common-views-together
    matrix: {<<: *kernels, view: [offset, ragged, columns, transposed, stacked, fused, [fused, packed]]}
  - {name: common-view-on-path, S: 4, view: window, matrix: {dtype: all, layout: all, <<: *kernels}}

  - {name: common-view-in-kernel, suite: full, S: 7, matrix: {dtype: all, <<: *kernels, view: *usual}}
  - {name: common-other-view-in-layout, suite: full, S: 7, matrix: {dtype: all, layout: all, view: *others}}
