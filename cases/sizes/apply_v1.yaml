# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill apply_v1` wrote them.
op: apply_v1
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-310p-1
    suite: standard
    chips: [310p]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half 64 17 1 2 64 D BSN
      float16 BSND half 65 9 2 1 64 D BS
      float16 BSND half 65 2 1 cores 64 D BSN
      float16 BSND half 64 1 2*cores+1 33 64 D B
      float16 BSND half 2*cores 9 9 cores+1 64 D BS
      float16 BSND half 9 128 1 1 128 128 BS
      float16 BSND half 9 16 cores 16 64 D BS
      float16 BSND half 129 1 9 9 128 64 BS
      float16 BSND half 2*cores+1 1 2*cores 65 64 D B
      float16 BSND half 16 1 129 2*cores+1 64 64 B
      float16 BSND half cores+1 1 1 64 128 D//2 BSN
      float16 BSND half 8 1 cores 129 64 D B
      float16 BSND half 255 1 2 3 128 D//2 B
      float16 BSND half 1 64 cores+1 2*cores+1 64 D S
      float16 BSND half 1 17 8 64 64 D S
      float16 BSND half 1 1 129 cores 64 D none
      float16 BSND half 2 9 2*cores+1 65 128 64 BS
      float16 TND half - 65 1 cores 64 64 S
      float16 TND half - 16 cores 65 128 64 BS
      float16 TND half - 1 128 cores 64 D B
      float16 TND half - 1 1 129 128 64 BSN
      float16 TND half - 1 1 2*cores 64 D BS
      float16 TND half - 17 65 2*cores+1 128 D//2 S
      float32 BSND half 64 2*cores 1 1 64 D BSN
      float32 BSND half 64 cores 2 3 64 D BS
      float32 BSND half 65 2 cores 17 64 D BS
      float32 BSND half 128 1 17 cores 64 D BS
      float32 BSND half 16 65 2 1 64 D BS
      float32 BSND half 16 9 1 16 64 D BSN
      float32 BSND half 9 129 2 2 64 D BS
      float32 BSND half cores 17 1 cores 64 D BSN
      float32 BSND half 17 1 64 128 64 D B
      float32 BSND half 33 1 cores cores 128 128 B
      float32 BSND half 9 3 2 65 64 64 BS
      float32 BSND half 8 1 1 64 64 D BS
      float32 BSND half 1 1 2*cores+1 129 128 64 B
      float32 BSND half 65 1 1 2 128 64 BSN
      float32 BSND half 1 65 cores 17 128 64 S
      float32 BSND half 1 32 cores+1 64 64 64 BS
      float32 BSND half 1 cores 129 64 64 D S
      float32 TND half - 128 9 cores+1 64 64 S
      float32 TND half - 64 1 16 128 D//2 BS
      float32 TND half - 16 32 129 64 64 BS
      float32 TND half - 8 1 128 64 D BSN
      float32 TND half - 1 128 64 64 D none
      float32 TND half - 1 9 128 64 D S
      float32 TND half - 33 1 cores+1 64 D S
      float32 TND half - 3 33 64 128 D//2 S
      float16 BSND half 255 255 1 1 64 64 BSN
      float16 BSND half 255 64 1 1 64 64 BS
      float16 BSND half 64 256 1 1 64 64 BSN
      float16 BSND half 16 257 1 1 64 D BS
      float32 BSND half 256 1 64 2*cores 64 D B
      float32 BSND half 256 1 9 8 64 D B
      float32 BSND half 256 1 17 64 64 D B
      float16 BSND half 1 64 64 64 64 D S
      float32 TND half - 255 cores 64 64 64 BS
      float16 BSND half 257 17 2 2 64 D BS
      float16 BSND half 256 9 2 2 64 D BS
      float32 BSND half 257 2 16 16 64 D BS
      float16 BSND half 255 2 cores 9 64 64 BS
      float16 BSND half 65 65 2 2 64 64 BS
      float32 BSND half 65 16 2 1 64 D BS
      float16 BSND half 64 9 cores cores 64 64 BS
      float32 BSND half 129 9 1 1 128 D BSN
      float32 BSND half 65 2 64 65 64 D BS
      float16 BSND half 64 2 16 8 64 64 BS
      float16 BSND half 64 2 3 cores+1 64 D BS
      float16 BSND half 128 1 8 1 128 D//2 B
      float16 BSND half 17 255 2 1 64 D BS
      float32 BSND half 16 16 16 cores 64 64 BS
      float16 BSND half 16 17 9 8 64 D BS
      float32 BSND half 32 2*cores 1 1 128 D//2 BSN
      float16 BSND half 16 cores 16 1 64 D BS
      float16 BSND half 17 9 8 9 64 64 BS
      float32 BSND half 2*cores 3 17 2*cores+1 64 64 BS
      float32 BSND half 2*cores+1 2 cores+1 32 64 64 BS
      float32 BSND half cores 256 2 2 64 64 BS
      float32 BSND half cores 64 9 9 64 64 BS
      float32 BSND half 9 17 16 3 64 64 BS
      float32 BSND half cores+1 32 2 1 128 D//2 BS
      float32 BSND half 2 256 9 cores 64 D BS
      float32 BSND half 2 65 64 2*cores 64 D BS
      float16 BSND half 2 64 16 cores+1 64 D BS
      float16 BSND half 2 129 9 1 64 64 BS
      float16 BSND half 2 129 1 9 64 64 BS
      float16 BSND half 2 16 64 64 64 D BS
      float16 BSND half 2 32 16 cores 128 64 BS
      float16 BSND half 2 33 9 2*cores 64 64 BS
      float32 BSND half 8 17 1 1 128 64 BSN
      float16 BSND half 2 9 65 32 128 64 BS
      float16 BSND half 64 8 1 1 128 64 BS
      float32 BSND half 16 255 1 2 64 D BSN
      float16 BSND half 16 64 1 2 64 64 BSN
      float32 BSND half 16 16 1 17 64 64 BS
      float16 BSND half 16 cores+1 cores+1 8 64 D BS
      float16 BSND half 16 2 1 64 64 D BSN
      float16 BSND half 33 2 1 9 128 64 BSN
      float16 BSND half 9 cores cores 64 64 D BS
      float32 BSND half cores cores+1 1 2*cores+1 64 64 BS
      float16 BSND half 2 255 1 16 64 D BS
      float16 BSND half 2 64 3 65 64 64 BS
      float16 BSND half 2 8 cores+1 128 64 D BS
      float16 BSND half 1 255 cores+1 17 64 64 S
      float32 BSND half 1 64 1 9 64 64 S
      float32 BSND half 257 16 1 1 128 64 BS
      float16 BSND half 256 cores 1 1 128 64 BS
      float16 BSND half 64 64 1 1 128 D//2 BS
      float32 BSND half 64 16 1 1 128 64 BSN
      float16 BSND half 16 255 1 1 128 64 BS
      float16 BSND half 16 64 1 1 128 D//2 BS
      float32 BSND half 2*cores+1 9 1 1 128 64 BSN
      float32 BSND half 9 257 1 1 128 D//2 BS
      float32 BSND half 64 cores+1 1 1 128 D//2 BSN
      float16 BSND half 9 129 1 1 128 D//2 BS
      float32 BSND half 255 1 16 1 64 64 BS
      float16 BSND half 255 1 9 16 64 64 BS
      float32 BSND half 255 1 9 1 64 D B
      float32 BSND half 255 1 8 17 64 D B
      float32 BSND half 256 1 3 cores 64 D BS
      float32 BSND half 255 1 1 16 64 64 BS
      float32 BSND half 257 1 1 9 64 64 B
      float32 BSND half 64 1 65 32 64 D B
      float32 BSND half 64 1 64 cores+1 64 D BS
      float32 BSND half 64 1 64 3 64 64 BS
      float16 BSND half 64 1 64 1 64 D BS
      float32 BSND half 65 1 32 64 64 D B
      float32 BSND half 64 1 2*cores 1 64 D B
      float32 BSND half 64 1 cores+1 64 64 D B
      float16 BSND half 128 1 9 2 64 64 B
      float32 BSND half 129 1 9 1 64 D B
      float32 BSND half 64 1 3 16 128 64 BS
      float32 BSND half 64 1 1 65 64 D B
      float32 BSND half 64 1 1 2*cores 64 D BN
      float16 BSND half 32 1 65 9 64 64 B
      float16 BSND half 16 1 128 1 64 D B
      float32 BSND half 32 1 9 64 64 D BS
      float16 BSND half 2*cores 1 9 1 128 64 BS
      float32 BSND half 2*cores+1 1 3 64 64 64 B
      float16 BSND half 33 1 2 2*cores+1 128 D//2 BS
      float32 BSND half 9 1 64 129 64 64 BS
      float32 BSND half cores 1 2*cores 128 64 D B
      float16 BSND half 9 cores+1 8 cores+1 64 D BS
      float32 BSND half 2 8 129 9 64 D BS
      float32 BSND half 1 9 1 64 64 D S
      float32 BSND half 255 1 16 cores+1 128 D//2 BS
      float32 BSND half 257 1 9 8 128 64 BS
      float16 BSND half 64 1 64 64 128 D//2 B
      float32 BSND half 64 1 16 8 128 D//2 BS
      float32 BSND half 17 1 64 64 128 64 B
      float32 BSND half 32 1 32 2*cores 128 64 BS
      float16 BSND half 255 1 2 16 128 64 B
      float16 BSND half 1 257 9 3 64 64 S
      float16 BSND half 1 257 2 9 64 64 S
      float16 BSND half 1 255 1 9 64 D BS
      float32 TND half - 64 65 cores 64 D S
      float32 TND half - 64 64 2 64 D BS
      float16 TND half - 64 64 1 64 D S
      float16 BSND half 1 65 2*cores 64 64 64 S
      float16 TND half - 64 2*cores+1 32 64 64 S
      float32 TND half - 129 17 1 64 D S
      float32 TND half - 64 cores+1 64 64 D S
      float16 BSND half 1 64 1 64 64 D BSN
      float16 TND half - 2*cores+1 1 64 64 D BS
      float16 BSND half 1 9 1 9 64 D BS
      float32 BSND half 1 64 64 64 128 64 BS
      float16 BSND half 1 257 16 16 128 D//2 S
      float16 TND half - 1 2 128 128 D//2 B
      float16 BSND half 1 1 2*cores 9 128 64 B
      float16 BSND half 1 1 3 9 64 D S
      float32 TND half - 1 1 9 64 D N
      float32 BSND half 4097 1 1 1 64 D B
      float32 BSND half 4096 2 1 1 64 64 BS
      float16 BSND half 4095 2 1 1 64 D BSN
      float32 BSND half 1025 2 1 1 64 D BS
      float16 BSND half 1025 1 2 2 64 64 B
      float32 BSND half 1024 2 1 1 64 D BS
      float32 BSND half 1024 1 2 2 64 D BS
      float32 BSND half 257 9 1 1 64 64 BSN
      float32 BSND half 256 16 1 1 64 D BSN
      float16 BSND half 129 16 1 1 64 D BS
      float16 BSND half 129 2 1 2 64 64 BS
      float16 BSND half 128 64 1 1 64 64 BS
      float16 BSND half 128 16 1 1 64 D BS
      float32 BSND half 128 9 1 1 64 64 BS
      float16 BSND half 128 3 1 1 64 D BSN
      float32 BSND half 33 64 1 1 64 64 BS
      float16 BSND half 33 32 1 1 64 64 BSN
      float16 BSND half 33 9 1 2 64 64 BSN
      float16 BSND half 32 256 1 1 64 D BS
      float16 BSND half 32 64 1 1 64 64 BS
      float16 BSND half 32 9 1 2 64 D BSN
      float32 BSND half 32 2 2*cores+1 2 64 64 BS
      float32 BSND half 2*cores+1 255 1 1 64 D BS
      float32 BSND half 2*cores+1 64 1 1 64 D BSN
      float32 BSND half 2*cores+1 32 1 2 64 64 BSN
      float32 BSND half 2*cores 255 1 1 64 64 BS
      float32 BSND half 2*cores 64 1 1 64 D BS
      float16 BSND half 2*cores 2*cores+1 2 2 64 D BS
      float32 BSND half 17 129 1 1 64 D BS
      float32 BSND half 17 33 1 1 64 64 BS
      float16 BSND half cores+1 255 1 1 64 D BS
      float32 BSND half cores+1 65 1 1 64 64 BSN
      float32 BSND half cores+1 9 1 2*cores 64 D BSN
      float16 BSND half 8 255 1 1 64 D BS
      float16 BSND half 8 64 2 2 64 64 BS
      float32 BSND half 8 9 2*cores+1 2*cores+1 64 D BS
      float32 BSND half 8 2 129 8 64 D BS
      float16 BSND half 4095 1 2 2 64 D BS
      float16 BSND half 129 1 16 16 64 64 BS
      float32 BSND half 129 1 2 1 64 64 BS
      float16 BSND half 128 1 64 2*cores+1 64 D B
      float16 BSND half 33 1 64 33 64 D B
      float16 BSND half 33 1 16 64 64 64 BS
      float16 BSND half 32 1 2 2*cores 64 D B
      float32 BSND half 2*cores+1 1 64 cores+1 64 64 B
      float32 BSND half 2*cores 1 64 64 64 D B
      float16 BSND half 17 1 2*cores+1 cores 64 64 BS
      float16 BSND half 17 1 9 33 64 64 BS
      float32 BSND half 4096 1 2 2 64 D BS
      float32 BSND half 128 1 1 64 64 D BSN
      float16 BSND half 8 1 33 9 64 64 B
      float16 BSND half 3 1 128 64 64 64 B
      float32 BSND half 4096 1 1 1 128 64 BS
      float32 BSND half 4095 1 1 1 128 D//2 B
      float16 BSND half 1025 1 1 1 128 D//2 BN
      float16 BSND half 1024 1 1 1 128 64 B
      float16 BSND half 4097 1 1 1 64 64 BSN
      float16 BSND half 4096 1 1 1 64 64 BSN
      float16 BSND half 1 4097 1 1 64 D S
      float16 BSND half 2 4096 1 1 64 D BS
      float16 BSND half 2 4095 1 1 64 64 BS
      float16 BSND half 2 1025 1 1 64 D BS
      float32 BSND half 2 1024 1 1 64 D BSN
      float16 BSND half 2 257 1 1 64 D BSN
      float16 BSND half 64 128 1 1 64 64 BS
      float16 BSND half 16 128 1 1 64 64 BSN
      float32 BSND half 2 128 2 2 64 D BS
      float16 BSND half 64 33 1 1 64 64 BS
      float16 BSND half 9 33 1 1 64 D BS
      float16 BSND half 255 32 1 1 64 64 BS
      float32 BSND half 64 32 1 1 64 64 BSN
      float16 BSND half 255 2*cores+1 1 1 64 D BSN
      float32 BSND half 64 2*cores+1 1 1 64 64 BS
      float32 BSND half 9 2*cores+1 3 9 64 D BS
      float16 BSND half 255 2*cores 1 1 64 D BS
      float16 BSND half 9 2*cores 1 2 64 64 BS
      float16 BSND half 2 2*cores 2*cores+1 1 64 64 BS
      float16 BSND half 255 cores+1 1 1 64 D BS
      float32 BSND half 255 8 1 1 64 D BS
      float32 BSND half 16 8 1 8 64 64 BS
      float32 BSND half 9 8 1 32 64 D BS
      float32 BSND half 255 3 1 1 64 64 BSN
      float32 TND half - 4096 2 2 64 D S
      float32 BSND half 1 4095 2 2 64 D S
      float32 BSND half 1 1025 2 2 64 64 BS
      float16 TND half - 1024 2 1 64 D S
      float32 BSND half 1 256 17 17 64 64 S
      float16 TND half - 255 16 cores 64 D S
      float32 TND half - 128 64 33 64 64 S
      float32 TND half - 128 16 2 64 D S
      float32 BSND half 1 33 64 2*cores 64 64 S
      float16 BSND half 1 32 64 2*cores 64 D S
      float32 BSND half 1 2*cores+1 64 2*cores 64 D S
      float32 BSND half 1 2*cores+1 2*cores 8 64 64 S
      float16 TND half - 1024 1 2 64 D SN
      float16 BSND half 1 129 1 16 64 64 S
      float16 BSND half 1 128 33 64 64 64 S
      float32 TND half - 33 2*cores+1 64 64 64 BS
      float32 BSND half 1 2*cores 1 64 64 D SN
      float32 BSND half 1 4096 1 1 128 64 SN
      float16 TND half - 4095 1 1 128 D//2 SN
      float16 BSND half 1 1025 1 1 128 64 BS
      float32 TND half - 1024 1 1 128 D//2 BS
      float16 BSND half 1 256 1 1 128 D//2 BS
      float32 TND half - 128 1 1 128 64 S
      float16 BSND half 9 1 129 33 128 64 BS
      float32 BSND half 64 1 128 17 64 D B
      float16 BSND half 9 2 128 2 64 D BS
      float32 BSND half 64 1 33 cores 64 D BS
      float16 BSND half 16 1 33 129 64 64 B
      float16 BSND half 255 1 32 32 64 64 BS
      float32 BSND half 255 1 2*cores+1 2*cores+1 64 D BS
      float32 BSND half 9 1 2*cores+1 1 64 64 BS
      float32 BSND half 255 1 2*cores 8 64 D B
      float32 BSND half 255 1 cores+1 cores 64 64 B
      float32 BSND half 1 16 129 1 64 64 BS
      float32 BSND half 1 64 128 33 64 64 BS
      float32 TND half - 9 128 9 64 D S
      float16 BSND half 1 255 2*cores+1 cores+1 64 D BS
      float16 BSND half 1 255 2*cores 2*cores 64 D BS
      float16 BSND half 1 1 128 2*cores+1 128 D//2 S
      float16 BSND half 64 1 8 128 64 D BS
      float32 BSND half 1 9 3 129 64 64 BS
      float16 TND half - 2 8 129 64 64 BS
      float32 TND half - 64 2 128 64 64 S
      float16 TND half - 16 2*cores+1 128 64 64 S
      float16 TND half - 255 17 32 64 D BS
      float16 BSND half 1 255 17 2*cores+1 64 D S
      float32 TND half - 1 1 33 64 D B
      float32 BSND half 2 2 1 129 64 64 BS
      float32 TND half - 4097 1 1 64 D BS
      float16 TND half - 1025 1 1 64 64 S
      float32 TND half - 32 1 1 64 64 BSN
      float32 TND half - 1 129 9 64 D none
  - name: size-triples-310p-1
    suite: full
    chips: [310p]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
    rows: |
      B S N Nk D L table
      255 2 2 1 64 64 BS
      255 2 1 2 128 D//2 BS
      255 1 2 2 64 D BS
      255 1 1 1 128 D//2 BSN
      64 16 1 2 64 64 BSN
      64 9 2 1 128 64 BS
      64 9 1 1 64 64 BS
      64 2 9 9 128 128 BS
      64 2 2 17 64 64 BS
      64 2 1 9 128 64 BS
      64 1 16 cores+1 64 D BS
      64 1 9 17 64 64 B
      64 1 2 2 128 D BS
      64 1 1 1 64 D BSN
      16 64 1 1 128 D BS
      16 16 2 9 64 D BS
      16 16 1 1 64 64 BSN
      16 9 9 2 64 64 BS
      16 9 2 9 64 D BS
      16 9 1 2 128 D//2 BS
      16 2 16 64 64 64 BS
      16 2 9 16 64 64 BS
      16 2 2 3 128 64 BS
      16 2 1 cores+1 64 64 BSN
      17 1 64 64 64 D B
      16 1 16 16 128 64 B
      16 1 9 9 128 D//2 B
      16 1 2 1 64 D BS
      16 1 1 64 128 D BN
      9 64 2 2 64 64 BS
      9 64 1 1 128 64 BSN
      9 16 9 16 64 D BS
      9 16 2 2 128 64 BS
      9 16 1 9 64 D BS
      9 9 16 16 64 64 BS
      9 9 9 cores 128 64 BS
      9 9 2 1 64 64 BS
      9 9 1 2*cores 64 D BSN
      9 2 64 64 128 D//2 BS
      9 2 17 1 128 D//2 BS
      9 2 9 64 64 64 BS
      9 2 8 64 64 D BS
      9 2 1 2 64 D BSN
      9 1 64 32 128 D BS
      9 1 16 2 64 64 B
      9 1 9 1 64 D BS
      9 1 3 9 128 64 B
      9 1 1 65 64 D BSN
      2 255 2 1 64 64 BS
      2 255 1 1 128 D//2 BS
      2 64 9 2 128 D//2 BS
      2 64 2 cores 64 64 BS
      2 64 1 16 64 D BS
      2 16 16 cores 128 D BS
      2 16 cores+1 65 64 64 BS
      2 16 2 17 128 64 BS
      2 16 1 2 64 64 BS
      2 9 64 1 64 D BS
      2 9 17 64 128 D//2 BS
      2 9 9 17 128 64 BS
      2 9 2 64 128 128 BS
      2 9 1 64 64 D BSN
      2 2 64 33 128 D//2 BS
      2 2 16 1 64 64 BS
      2 2 9 1 64 D BS
      2 2 2 2 64 D BS
      2 2 1 9 64 64 BSN
      2 1 64 8 128 D//2 B
      2 1 16 1 64 D B
      2 1 9 9 64 64 BS
      2 1 2 16 64 64 B
      2 1 1 2 64 64 BS
      1 255 2 2 64 D S
      1 255 1 9 64 64 S
      1 64 16 1 64 64 BS
      1 64 cores+1 17 64 64 S
      1 64 2 9 64 D BS
      1 64 1 16 128 D//2 SN
      1 16 64 64 64 D S
      1 16 16 3 128 64 BS
      1 17 9 1 64 64 S
      1 16 2 65 128 D//2 BS
      1 16 1 16 64 64 BSN
      1 9 64 cores+1 128 64 S
      1 9 16 16 64 64 S
      1 9 cores 65 64 64 BS
      1 9 2 1 128 128 BS
      1 9 1 2 64 64 S
      1 2 64 8 64 D BS
      1 2 16 cores+1 128 D//2 S
      1 2 9 2 128 D//2 BS
      1 2 2 16 64 64 BS
      1 2 1 1 64 D BSN
      1 1 64 cores+1 64 D none
      1 1 2*cores+1 64 128 64 S
      1 1 9 8 128 D none
      1 1 2 1 64 D B
      1 1 1 16 64 D B
      64 16 1 1 128 D//2 BSN
      64 9 3 2 64 64 BS
      64 2 17 8 64 D BS
      64 2 9 1 128 64 BS
      16 16 1 2 128 64 BS
      16 9 1 1 64 D BS
      16 2 64 1 64 D BS
      16 1 cores+1 3 64 64 B
      9 16 16 1 64 D BS
      9 9 cores 3 64 D BS
      9 2 64 2*cores+1 64 D BS
      9 2 64 cores+1 64 D BS
      2 255 1 2 128 D BS
      2 64 16 1 64 D BS
      2 16 64 1 64 64 BS
      2 9 1 9 128 64 BS
      2 9 17 3 64 D BS
      2 2 1 64 64 D BSN
      2 1 8 64 64 D BS
      1 255 9 1 64 64 S
      1 64 1 2 64 D BSN
      1 16 cores 9 128 64 BS
      1 2 1 64 64 D S
      16 64 1 2 64 D BS
      1 255 2 1 128 D//2 S
      64 1 16 16 128 D//2 B
      64 1 16 1 64 D B
      64 1 9 2 64 D B
      64 1 3 9 64 64 B
      64 1 1 16 64 64 B
      16 1 64 16 64 D B
      16 1 64 9 128 64 B
      17 1 64 8 64 64 B
      16 9 16 cores+1 64 64 BS
      16 1 16 2 64 64 B
      16 1 16 1 128 D//2 BS
      16 1 cores+1 64 64 D BS
      16 9 9 1 64 64 BS
      16 1 2 64 64 D B
      16 1 8 16 64 64 B
      16 9 1 16 64 D BSN
      9 1 64 2 64 64 B
      9 1 64 1 128 D B
      9 1 16 64 64 D BS
      9 1 16 cores+1 64 D B
      9 1 2 16 128 D//2 B
      2 9 64 64 64 D BS
      2 1 64 9 64 D B
      2 2 16 16 64 D BS
      1 1 64 2*cores+1 128 D//2 none
      1 1 64 1 128 D//2 BS
      255 1 2 1 128 D//2 B
      255 1 1 9 64 64 B
      64 1 1 2 128 D//2 BSN
      255 1 1 1 128 128 BSN
      1 64 16 16 128 64 BS
      1 64 16 9 128 64 BS
      1 64 16 2 64 D S
      1 64 9 9 64 64 S
      1 64 9 1 64 64 BS
      1 64 2 16 128 64 BS
      1 64 2 1 64 D BS
      1 64 1 9 64 64 S
      1 16 64 16 128 64 S
      1 16 64 cores 64 64 BS
      1 16 64 2 64 D S
      1 17 2*cores 64 64 D S
      1 16 16 16 64 64 S
      1 16 9 3 64 64 S
      1 16 2 1 64 D S
      1 16 1 64 64 D BSN
      1 9 64 16 64 D S
      1 9 64 3 64 64 S
      8 9 16 1 64 64 BS
      1 9 3 16 64 64 BS
      8 2 3 9 64 64 BS
      1 2 1 16 64 D SN
      1 255 2 2 128 D//2 S
      1 1 cores 64 128 64 B
      1 1 1 64 128 64 SN
      1 1 64 64 64 D BS
      1 1 64 3 64 D B
      2 2 64 3 64 D BS
      1 2 64 1 64 D S
      1 1 16 16 64 D S
      1 1 16 cores 64 D none
      1 1 16 2 64 D none
      1 1 17 1 64 D B
      1 1 9 16 64 D none
      1 1 9 9 128 64 BS
      1 1 9 1 64 D BS
      1 1 2 64 128 D//2 B
      1 1 3 16 64 64 BS
      1 1 8 9 64 64 S
      1 1 2 2 64 D S
      1 1 1 9 64 D BS
      1 1 1 2 64 D SN
      1 1 1 1 64 64 S
      17 1 64 64 128 D//2 BS
      1 1 2 3 128 64 none
  - name: size-triples-310p-2
    suite: full
    chips: [310p]
    matrix:
      paths:
        float16-TND-half: {dtype: float16, layout: TND, mode: half}
    rows: |
      S N Nk D L table
      255 2 2 128 64 BS
      255 2 1 64 64 S
      255 1 2 64 64 BSN
      255 1 1 128 D//2 BS
      64 16 16 64 64 BS
      64 16 9 128 D//2 S
      64 16 3 128 128 BS
      64 16 1 64 64 S
      64 9 16 128 64 BS
      64 9 9 64 64 BS
      64 9 3 64 64 BS
      64 9 1 64 D S
      64 2 16 128 D BS
      64 3 9 64 64 S
      64 2 2 64 D S
      64 2 1 128 D//2 S
      64 1 16 128 D BS
      64 1 9 64 D BS
      64 1 2 128 D//2 S
      64 1 1 64 D SN
      16 64 64 64 64 BS
      16 64 2*cores 128 64 BS
      16 64 9 128 128 BS
      17 64 2 64 D S
      16 64 1 128 128 S
      16 16 64 64 64 S
      16 17 16 128 D//2 S
      16 16 9 64 D BS
      16 16 8 64 D S
      16 16 1 128 64 S
      16 cores+1 64 64 D S
      16 cores+1 16 64 D BS
      16 9 9 128 64 S
      16 9 2 64 D BS
      16 9 1 64 D BS
      16 8 64 128 64 BS
      16 8 16 64 D S
      16 8 9 64 64 S
      17 2 2 64 D BS
      16 2 1 64 D S
      16 1 64 64 64 SN
      16 1 16 64 D BS
      16 1 9 128 D//2 BSN
      16 1 2 128 64 S
      16 1 1 64 64 BSN
      9 64 64 128 D//2 BS
      9 64 33 64 64 BS
      9 64 9 64 D BS
      9 64 2 128 128 S
      9 64 1 64 D S
      9 16 64 128 D BS
      9 16 16 128 64 S
      9 16 cores+1 64 D S
      9 16 2 128 64 S
      9 16 1 128 D S
      9 cores 64 128 128 BS
      9 9 16 64 64 S
      9 9 9 128 64 BS
      9 9 2 64 D S
      9 9 1 128 64 S
      9 3 64 64 D BS
      9 8 16 128 64 BS
      9 8 9 128 64 S
      9 2 2 64 64 BS
      9 2 1 64 64 BS
      9 1 64 64 64 BSN
      9 1 16 128 64 BS
      9 1 9 64 64 S
      9 1 2 64 D BSN
      9 1 1 64 D BS
      2 64 64 64 64 BS
      2 64 32 128 D//2 S
      2 64 cores 128 128 BS
      2 64 2 64 64 BS
      2 64 1 64 64 BS
      2 33 64 128 D S
      2 16 2*cores 64 64 S
      2 16 cores+1 64 D S
      2 16 2 128 D//2 S
      2 16 1 128 64 BS
      2 9 64 128 64 S
      2 cores 16 64 64 S
      2 9 9 64 64 BS
      2 9 8 128 D//2 S
      2 9 1 64 64 BS
      2 3 64 64 D BS
      2 2 16 128 D//2 S
      2 8 9 64 D BS
      2 2 2 64 D BS
      2 2 1 64 D BS
      2 1 64 128 64 BS
      2 1 16 64 64 BS
      2 1 9 128 64 BSN
      2 1 2 64 64 S
      2 1 1 64 D S
      1 64 64 64 64 none
      1 64 16 64 64 B
      1 64 cores 64 64 B
      1 64 3 128 64 none
      1 64 1 64 64 BS
      1 16 64 128 D//2 BS
      1 17 17 128 D B
      1 16 cores+1 64 D none
      1 16 3 64 D S
      1 16 1 128 D//2 none
      1 9 64 64 64 none
      1 cores 16 128 64 B
      1 9 9 128 64 none
      1 9 2 64 64 B
      1 9 1 64 D S
      1 2 64 64 D BS
      1 2 16 128 D none
      1 3 9 64 64 S
      1 2 2 64 D B
      1 2 1 64 64 S
      1 1 64 64 D B
      1 1 17 128 64 N
      1 1 9 64 D SN
      1 1 2 64 D B
      1 1 1 64 D N
      1 2 1 128 64 B
      255 1 1 128 128 BS
      3 64 cores+1 128 D//2 S
      1 64 1 128 64 S
  - name: size-triples-310p-3
    suite: full
    chips: [310p]
    rows: |
      dtype layout mode S N Nk D L table
      float32 TND half 255 1 2 64 64 SN
      float32 TND half 64 16 16 64 D BS
      float32 TND half 64 16 9 128 64 S
      float32 TND half 64 cores 16 128 64 BS
      float32 TND half 64 9 2 64 D S
      float32 TND half 64 9 1 64 64 S
      float32 TND half 64 8 16 64 D S
      float32 TND half 64 3 9 64 64 S
      float32 TND half 64 1 9 128 D//2 S
      float32 TND half 16 64 64 64 64 BS
      float32 TND half 16 64 17 64 D S
      float32 TND half 16 64 2 64 D S
      float32 TND half 16 9 64 128 D BS
      float32 TND half 16 9 16 64 D S
      float32 TND half 16 8 64 64 D BS
      float32 TND half 16 2 9 128 64 BS
      float32 TND half 16 1 64 128 64 BS
      float32 TND half 16 1 16 64 64 BSN
      float32 TND half 9 64 64 64 D BS
      float32 TND half 9 64 16 64 D BS
      float32 TND half 9 64 1 64 D S
      float32 TND half 9 33 64 64 D BS
      float32 TND half 9 17 cores 64 D S
      float32 TND half 9 2*cores 1 64 64 BS
      float32 TND half 9 cores 64 64 D S
      float32 TND half 9 9 1 64 64 BS
      float32 TND half 9 2 16 64 64 S
      float32 TND half 9 8 9 64 64 BS
      float32 TND half 9 1 64 64 D BS
      float32 TND half 9 1 16 64 D S
      float32 TND half 9 1 9 64 D S
      float32 TND half 2 64 64 64 D S
      float32 TND half 2 64 9 64 D S
      float32 TND half 2 cores 64 64 D S
      float32 TND half 2 3 64 64 64 S
      float32 TND half 2 1 9 64 D S
      float32 TND half 1 64 16 64 D S
      float32 TND half 1 17 64 64 D none
      float32 TND half 1 16 9 64 64 none
      float32 TND half 1 9 16 64 64 none
      float32 TND half 1 9 8 64 D S
      float32 TND half 1 8 16 64 D B
      float32 TND half 1 8 9 64 64 S
      float32 TND half 1 1 64 64 D BSN
      float32 TND half 1 1 2 64 D N
      float32 TND half 9 64 64 128 64 S
      float32 TND half 1 64 cores+1 128 64 BS
      float32 TND half 1 1 64 128 64 BS
      float32 TND half 3 64 33 128 64 S
      float32 TND half 1 9 64 128 D//2 BS
      float32 TND half 1 2 64 128 64 S
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half 255 64 2 1 4 2 S
      float16 BSND half 1024 cores-1 1 1 2 D BS
      float16 BSND half 1025 16 2 3 2 D BS
      float16 BSND half 64 255 1 1 2 2 BSN
      float16 BSND half 65 65 1 16 2 D S
      float16 BSND half 128 cores-1 2 8 2 D BS
      float16 BSND half 129 17 17 17 2 D BS
      float16 BSND half 64 2 255 cores 4 D-2 S
      float16 BSND half cores-1 257 2 2 2 2 BS
      float16 BSND half cores-1 64 1 1 32 4 BSN
      float16 BSND half cores-1 16 33 65 2 D BS
      float16 BSND half 16 256 1 17 2 2 BSN
      float16 BSND half 16 128 1 1 66 2 BS
      float16 BSND half 16 cores-1 9 64 2 2 S
      float16 BSND half 256 1 129 cores+1 2 D none
      float16 BSND half 255 1 cores+1 255 2 2 B
      float16 BSND half 1024 1 17 64 2 2 B
      float16 BSND half 64 1 2*cores+1 1024 2 2 BS
      float16 BSND half 2*cores+1 3 cores 129 2 D BS
      float16 BSND half cores-1 1 1024 cores-1 2 D B
      float16 BSND half cores-1 1 128 64 16 D-4 none
      float16 BSND half cores 2 cores+1 256 4 D-2 S
      float16 BSND half 32 1 256 255 16 2 none
      float16 BSND half 33 1 65 cores 62 4 BS
      float16 BSND half 16 1 cores cores 130 64 S
      float16 BSND half 16 1 17 9 160 32 BS
      float16 BSND half 8 1 cores+1 cores 160 2 BS
      float16 BSND half 4095 1 8 16 2 D BS
      float16 BSND half 256 1 1 1 512 128 BSN
      float16 BSND half 1025 1 1 1 132 4 none
      float16 BSND half 255 1 1 3 160 64 S
      float16 BSND half 257 1 1 2 96 D//4 S
      float16 BSND half 2*cores 1 1 1 768 128 BSN
      float16 BSND half 65 1 3 2 160 32 B
      float16 BSND half 128 1 1 1 96 D//4 SN
      float16 BSND half cores+1 1 1 2 1024 2 BN
      float16 BSND half cores-1 1 1 1 160 D-32 BN
      float16 BSND half 16 1 1 33 256 32 B
      float16 BSND half 1 255 2*cores 2*cores 4 D//2 BS
      float16 BSND half 1 1025 cores cores 2 D BS
      float16 BSND half 1 129 256 2*cores+1 4 D-2 S
      float16 BSND half 1 65 129 cores+1 16 2 S
      float16 BSND half 1 64 cores-1 1025 2 2 BS
      float16 BSND half 3 cores-1 256 cores+1 2 2 BS
      float16 BSND half 1 cores-1 cores 1024 2 D BS
      float16 BSND half 2 33 1025 257 2 2 S
      float16 BSND half 32 33 33 cores-1 2 D BS
      float16 BSND half 1 255 1 1 512 32 BSN
      float16 BSND half 1 256 1 2 200 2 BSN
      float16 BSND half 1 255 1 3 160 32 BS
      float16 BSND half 8 64 1 1 192 128 BSN
      float16 BSND half 2 cores-1 1 2 512 128 BS
      float16 BSND half 8 cores-1 1 1 160 D//2 S
      float16 BSND half 8 16 1 1 192 32 BS
      float16 BSND half 2 1 255 32 200 4 B
      float16 BSND half 256 1 257 9 2 D B
      float16 BSND half 8 2 cores 16 96 32 BS
      float16 BSND half 1 1 16 4095 36 D-4 S
      float16 BSND half 8 1 8 4096 2 D S
      float16 BSND half 32 1 2 cores-1 64 32 BS
      float16 BSND half 17 1 1 65 130 D-2 B
      float16 BSND half 2 1 256 256 256 D-2 B
      float16 BSND half 2 1 257 128 160 64 BS
      float16 BSND half 1 1 1025 1025 96 D//4 BS
      float16 BSND half 1 1 128 255 132 D-32 B
      float16 BSND half 1 3 1 255 160 D-4 SN
      float16 BSND half 1 17 cores-1 cores-1 96 2 BS
      float16 SBND half 257 65 1 2 2 2 BS
      float16 SBND half 256 cores+1 1 3 2 2 SN
      float16 SBND half 255 32 1 1 16 D//4 BS
      float16 SBND half 2*cores+1 256 1 2 2 D SN
      float16 SBND half 64 64 16 16 2 D BS
      float16 SBND half 2*cores cores 2 1 4 D S
      float16 SBND half 129 16 1 2 32 2 S
      float16 SBND half 65 9 1 1 192 D//4 BSN
      float16 SBND half cores-1 1024 1 1 2 D SN
      float16 SBND half cores 129 2 2 2 2 S
      float16 SBND half cores cores 1 1 16 D//4 BSN
      float16 SBND half cores-1 33 1 16 2 D S
      float16 SBND half 33 257 1 1 4 D-2 SN
      float16 SBND half 16 129 32 32 2 2 S
      float16 SBND half 16 cores-1 64 64 2 2 BS
      float16 SBND half 32 1 1 1 512 4 B
      float16 SBND half 1024 1 64 cores 2 2 none
      float16 SBND half 256 1 cores+1 256 2 2 S
      float16 SBND half 255 1 16 17 32 4 none
      float16 SBND half 65 1 1024 2*cores 2 D B
      float16 SBND half 65 1 2*cores 1025 2 2 BS
      float16 SBND half 128 1 cores cores-1 16 D-4 B
      float16 SBND half cores 2 255 128 4 2 S
      float16 SBND half cores+1 1 cores-1 129 2 D BS
      float16 SBND half 17 1 4096 16 2 D none
      float16 SBND half 17 1 cores-1 4095 2 D BS
      float16 SBND half 1 1 256 cores+1 260 64 S
      float16 SBND half 1025 1 2 64 2 D B
      float16 SBND half cores+1 1 1 1024 2 D SN
      float16 SBND half cores+1 2 1 cores+1 12 D//2 BS
      float16 SBND half 17 17 9 cores+1 4 D S
      float16 SBND half 8 1 33 129 132 4 S
      float16 SBND half 8 1 32 cores 32 D-4 S
      float16 SBND half 1 1 65535 4096 2 D BS
      float16 SBND half 257 1 1 2 256 D-32 SN
      float16 SBND half 256 1 1 3 132 128 BSN
      float16 SBND half 257 1 1 1 160 D-2 BSN
      float16 SBND half 255 1 1 1 128 D-32 BS
      float16 SBND half 129 1 2 2 256 D-4 none
      float16 SBND half cores-1 1 1 2 768 D-2 N
      float16 SBND half cores 1 2 3 192 32 S
      float16 SBND half 16 1 1 33 192 D-2 none
      float16 SBND half 1 256 2*cores+1 2*cores+1 2 2 S
      float16 SBND half 2 255 cores-1 cores+1 4 2 BS
      float16 SBND half 1 65 1024 1024 2 D S
      float16 SBND half 1 65 cores 65 32 4 BS
      float16 SBND half 1 cores 1025 3 2 2 BS
      float16 SBND half 2 cores cores+1 255 2 D BS
      float16 SBND half 1 16 4097 129 2 D S
      float16 SBND half 1 16 64 16 132 D-32 S
      float16 SBND half 32 16 cores 1 2 D BS
      float16 SBND half 33 32 16 17 4 2 BS
      float16 SBND half 2 128 1 cores 2 2 BS
      float16 SBND half 1 cores-1 16 cores-1 2 D BS
      float16 SBND half 1 16 3 4097 2 D S
      float16 SBND half 1 256 2 2 256 4 BS
      float16 SBND half 1 257 1 2 254 2 SN
      float16 SBND half 2 256 1 1 160 D BS
      float16 SBND half 1 64 1 2 768 D S
      float16 SBND half 1 128 1 2 160 128 BSN
      float16 SBND half 1 cores-1 16 16 130 4 S
      float16 SBND half 1 cores 2 2 160 64 BS
      float16 SBND half 8 17 1 1 512 D-32 BSN
      float16 SBND half 1 32 8 16 160 128 BS
      float16 SBND half 3 1 257 1 96 D-4 none
      float16 SBND half 2 1 17 256 200 32 B
      float16 SBND half 33 1 1 2*cores+1 2 2 none
      float16 SBND half 1 1 255 2*cores 512 32 BS
      float16 SBND half 1 3 256 cores+1 192 64 BS
      float16 SBND half 1 2 cores+1 cores 512 D-2 BS
      float16 SBND half 1 1 cores 257 160 D//2 S
      float16 SBND half 1 1 cores-1 257 128 4 S
      float16 SBND half 1 1 2*cores 257 512 128 B
      float16 SBND half 9 1 3 65 192 D-4 none
      float16 SBND half 2 3 2*cores cores+1 96 D-4 S
      float16 BNSD half 256 128 2 2 2 2 S
      float16 BNSD half 257 cores 2 1 4 2 S
      float16 BNSD half 256 17 16 16 2 D S
      float16 BNSD half 65 1024 1 1 2 D BS
      float16 BNSD half 128 2*cores+1 1 1 2 D S
      float16 BNSD half 64 cores+1 16 16 2 D S
      float16 BNSD half 2*cores+1 33 3 1 2 D S
      float16 BNSD half 2*cores 2 1 2 160 2 BS
      float16 BNSD half cores-1 255 2 1 2 D S
      float16 BNSD half cores+1 64 9 16 2 D BS
      float16 BNSD half cores-1 cores+1 3 3 4 D//2 S
      float16 BNSD half cores 32 8 9 2 D BS
      float16 BNSD half 16 255 16 3 2 D S
      float16 BNSD half 16 64 cores 65 2 2 BS
      float16 BNSD half 16 cores 65 65 2 D S
      float16 BNSD half 1 16 1 9 768 4 BSN
      float16 BNSD half 255 1 129 cores+1 4 D-2 BS
      float16 BNSD half 257 1 cores+1 255 2 2 none
      float16 BNSD half 64 1 1025 64 2 D none
      float16 BNSD half 65 1 cores-1 cores+1 12 2 S
      float16 BNSD half cores 1 256 cores+1 2 D B
      float16 BNSD half cores-1 1 cores 1024 2 D BS
      float16 BNSD half 33 1 255 257 12 D//2 none
      float16 BNSD half 2 2 cores+1 128 254 D-2 BS
      float16 BNSD half 1 1 4095 65537 2 2 none
      float16 BNSD half 1 1 cores+1 2*cores+1 512 128 B
      float16 BNSD half 255 1 255 2*cores+1 2 D BS
      float16 BNSD half 64 1 33 257 2 D B
      float16 BNSD half cores-1 1 32 2*cores 12 2 none
      float16 BNSD half 16 1 17 cores-1 132 D-2 BS
      float16 BNSD half 16 1 1025 33 2 D B
      float16 BNSD half 8 1 8 cores 256 2 BS
      float16 BNSD half 1 1 65536 1025 2 2 S
      float16 BNSD half 1 1 65535 cores+1 2 D none
      float16 BNSD half 255 1 2 2 256 D//4 none
      float16 BNSD half 255 1 2 1 200 D-4 none
      float16 BNSD half 256 1 1 1 192 D-4 B
      float16 BNSD half 1024 1 1 1 96 D-2 S
      float16 BNSD half 64 1 3 3 512 2 none
      float16 BNSD half 129 1 1 1 1022 32 BN
      float16 BNSD half cores-1 1 1 1 256 4 B
      float16 BNSD half cores-1 1 1 1 160 D none
      float16 BNSD half 32 1 1 2 768 D S
      float16 BNSD half 2 256 128 cores-1 2 2 BS
      float16 BNSD half 1 257 cores-1 255 2 2 S
      float16 BNSD half 1 64 257 cores-1 2 D S
      float16 BNSD half 1 cores+1 1024 256 2 D BS
      float16 BNSD half 1 cores+1 cores-1 9 16 2 S
      float16 BNSD half 1 32 255 256 12 4 BS
      float16 BNSD half 1 16 2*cores+1 cores 36 D-32 BS
      float16 BNSD half 1 32 cores 129 32 D-4 S
      float16 BNSD half 1 257 255 64 2 D BS
      float16 BNSD half 1 1025 cores-1 16 2 D BS
      float16 BNSD half 2 129 129 256 2 D S
      float16 BNSD half 1 cores 1 cores 2 D BS
      float16 BNSD half cores-1 9 3 cores 2 2 S
      float16 BNSD half 2 257 1 1 256 4 BSN
      float16 BNSD half 1 255 1 1 258 D-2 SN
      float16 BNSD half 1 257 1 1 160 D S
      float16 BNSD half 1 65 3 3 160 64 S
      float16 BNSD half 9 cores+1 1 1 192 D//4 BS
      float16 BNSD half 1 17 16 1 160 4 S
      float16 BNSD half 2 1 255 8 192 D//4 none
      float16 BNSD half 1 2 255 1 128 32 BS
      float16 BNSD half 16 1 cores-1 1 128 D-4 none
      float16 BNSD half 2*cores 1 9 255 4 2 none
      float16 BNSD half 2*cores+1 1 8 128 2 2 none
      float16 BNSD half 3 1 1 255 96 4 B
      float16 BNSD half 1 8 1 64 160 32 BS
      float16 BNSD half 1 1 257 255 256 D B
      float16 BNSD half 1 1 257 257 130 D none
      float16 BNSD half 2 1 128 128 256 2 B
      float16 BNSD half 8 1 2*cores 1 130 D-32 none
      float16 BNSD half 3 1 128 255 160 32 none
      float16 BNSD half 1 8 cores-1 cores-1 160 128 BS
      float16 BNSD half 1 1 3 129 96 32 none
      float16 BNSD half 17 1 1 cores-1 96 2 S
      float16 BNSD half 1 1 129 cores-1 32 2 none
      float16 TND half - 1024 65 cores-1 2 D S
      float16 TND half - 256 cores+1 128 2 D S
      float16 TND half - 2*cores+1 255 cores+1 4 D//2 BS
      float16 TND half - 129 cores-1 cores 16 4 S
      float16 TND half - cores-1 255 129 2 D S
      float16 TND half - cores-1 2*cores 1025 2 2 S
      float16 TND half - cores-1 cores 256 4 2 BS
      float16 TND half - 17 256 2*cores 32 4 S
      float16 TND half - 17 129 cores+1 32 2 S
      float16 TND half - 16 cores-1 64 130 D-2 S
      float16 TND half - 1 4097 4097 36 2 BS
      float16 TND half - 1 2*cores+1 cores+1 200 D BS
      float16 TND half - 1 cores 64 768 D-4 none
      float16 TND half - 2*cores+1 17 255 2 D S
      float16 TND half - 128 16 2*cores 2 D S
      float16 TND half - cores+1 2 cores-1 2 D BS
      float16 TND half - 17 2 255 32 2 S
      float16 TND half - 2 1 cores-1 160 4 S
      float16 TND half - 256 1 1 512 D-32 BS
      float16 TND half - 65 1 1 256 D-4 BS
      float16 TND half - 2*cores 1 1 160 D-2 SN
      float16 TND half - cores-1 1 1 160 D//2 BS
      float16 TND half - 33 1 1 1024 64 BS
      float16 TND half - 32 1 16 160 32 S
      float16 TND half - 1 4095 17 32 D-2 none
      float16 TND half - 1 1024 2 96 D-4 none
      float16 TND half - 64 1025 1 2 D BS
      float16 TND half - 1 129 1 768 D-4 none
      float16 TND half - 128 cores+1 33 12 2 S
      float16 TND half - 1 cores 9 96 D-2 BS
      float16 TND half - 2 33 cores+1 768 32 BS
      float16 TND half - 1 9 2*cores+1 160 D//4 none
      float16 TND half - 1 1 4095 32 D//2 none
      float16 TND half - 1 1 2*cores 892 D//2 SN
      float16 TND half - 2 255 255 256 D-32 BS
      float16 TND half - 1 255 257 254 D-32 B
      float16 TND half - 1 255 256 160 D-4 B
      float16 TND half - 1 129 129 160 D-32 none
      float16 TND half - 1 cores-1 16 160 D B
      float16 TND half - 1 3 1024 96 D-32 B
      float16 TND half - 1 8 cores 96 D-32 B
      bfloat16 BSND half 1024 64 1 1 2 D S
      bfloat16 BSND half 1025 cores-1 1 1 2 D SN
      bfloat16 BSND half 255 16 16 16 2 2 BS
      bfloat16 BSND half 128 257 2 1 2 2 BS
      bfloat16 BSND half 2*cores 128 2 2 2 2 S
      bfloat16 BSND half 65 cores-1 1 1 32 D//4 BS
      bfloat16 BSND half 64 16 cores+1 cores+1 2 2 BS
      bfloat16 BSND half 65 8 1 1 200 D-2 BS
      bfloat16 BSND half cores-1 1025 1 1 2 D BS
      bfloat16 BSND half cores-1 128 1 1 2 2 S
      bfloat16 BSND half cores-1 cores-1 1 1 2 2 BSN
      bfloat16 BSND half cores-1 16 9 64 2 D BS
      bfloat16 BSND half 16 255 1 16 2 D BS
      bfloat16 BSND half 17 64 1 64 2 D BSN
      bfloat16 BSND half 32 cores-1 17 32 2 D S
      bfloat16 BSND half 257 1 2*cores+1 cores 2 D none
      bfloat16 BSND half 256 1 cores 65 2 D B
      bfloat16 BSND half 128 1 256 32 2 2 BS
      bfloat16 BSND half 64 1 64 65 32 D-2 B
      bfloat16 BSND half 65 1 16 2 128 128 BS
      bfloat16 BSND half cores+1 1 1025 1025 2 D BS
      bfloat16 BSND half cores-1 8 cores-1 cores-1 2 D BS
      bfloat16 BSND half 16 1 257 cores 32 D-4 none
      bfloat16 BSND half 8 1 cores+1 cores+1 160 4 BS
      bfloat16 BSND half 129 1 65 256 2 D none
      bfloat16 BSND half 2 1 4095 2*cores 12 4 BS
      bfloat16 BSND half 1 1 65536 cores 2 D none
      bfloat16 BSND half 257 1 1 2 258 32 BN
      bfloat16 BSND half 255 3 1 1 160 D SN
      bfloat16 BSND half 256 1 2 1 96 D B
      bfloat16 BSND half 65 1 1 1 1024 D BSN
      bfloat16 BSND half 2*cores+1 1 1 1 160 128 N
      bfloat16 BSND half cores-1 1 1 1 512 D BN
      bfloat16 BSND half cores-1 1 1 1 130 32 B
      bfloat16 BSND half cores+1 1 1 1 160 2 BSN
      bfloat16 BSND half 33 1 16 16 256 D-2 none
      bfloat16 BSND half 16 1 cores 32 130 64 none
      bfloat16 BSND half 17 1 1 32 160 D SN
      bfloat16 BSND half 1 255 129 256 2 D BS
      bfloat16 BSND half 1 257 cores cores 2 D BS
      bfloat16 BSND half 1 64 1024 257 2 2 S
      bfloat16 BSND half 16 65 cores-1 3 2 2 S
      bfloat16 BSND half 1 cores-1 257 1024 2 D BS
      bfloat16 BSND half 2 cores-1 cores+1 2*cores+1 2 2 S
      bfloat16 BSND half 1 16 4096 2 2 D S
      bfloat16 BSND half 2 256 16 128 2 D BS
      bfloat16 BSND half 2 2*cores 8 cores-1 2 D BS
      bfloat16 BSND half 1 cores-1 32 cores-1 16 D S
      bfloat16 BSND half 1 16 8 4095 2 2 S
      bfloat16 BSND half 128 2 16 129 2 2 BS
      bfloat16 BSND half 1 255 1 1 256 D BSN
      bfloat16 BSND half 1 1024 1 1 130 64 SN
      bfloat16 BSND half 1 255 1 1 160 D SN
      bfloat16 BSND half 2 129 1 1 512 128 BSN
      bfloat16 BSND half 9 64 1 1 160 D//4 BSN
      bfloat16 BSND half 1 cores-1 1 1 768 D-32 S
      bfloat16 BSND half 1 cores-1 1 16 132 D-4 BS
      bfloat16 BSND half 1 cores-1 1 1 160 D//4 S
      bfloat16 BSND half 1 17 65 64 130 4 S
      bfloat16 BSND half 16 17 1 3 160 D SN
      bfloat16 BSND half 16 1 128 1 48 D//2 none
      bfloat16 BSND half 16 1 32 1025 4 D//2 BS
      bfloat16 BSND half cores-1 1 1 cores-1 12 2 BS
      bfloat16 BSND half 1 1 255 cores-1 256 D-2 S
      bfloat16 BSND half 1 1 1025 1024 132 2 B
      bfloat16 BSND half 1 1 255 2*cores 160 128 B
      bfloat16 BSND half 1 1 256 256 96 2 S
      bfloat16 BSND half 1 2 2*cores 255 192 32 S
      bfloat16 BSND half 2 1 cores-1 32 1024 D-32 B
      bfloat16 BSND half 1 1 cores+1 cores 96 D//2 BS
      bfloat16 BSND half 1 2 17 255 256 32 S
      bfloat16 BSND half 1 2 2 cores-1 254 D-32 S
      bfloat16 SBND half 1025 64 1 1 2 2 BS
      bfloat16 SBND half 255 cores-1 1 1 4 2 BSN
      bfloat16 SBND half 4097 16 1 1 2 D BSN
      bfloat16 SBND half 257 1 cores+1 2*cores 4 2 S
      bfloat16 SBND half 64 1025 1 1 2 2 S
      bfloat16 SBND half 129 2*cores 1 1 2 D BSN
      bfloat16 SBND half 129 cores-1 1 1 2 2 BS
      bfloat16 SBND half 64 16 cores cores 2 2 S
      bfloat16 SBND half 2*cores 2 257 2*cores 2 2 S
      bfloat16 SBND half cores+1 256 1 1 2 D SN
      bfloat16 SBND half cores-1 64 16 16 2 2 BS
      bfloat16 SBND half cores+1 cores-1 1 1 2 D BS
      bfloat16 SBND half cores-1 16 65 65 2 D BS
      bfloat16 SBND half 17 257 8 16 2 2 BS
      bfloat16 SBND half 32 2*cores+1 2 1 16 2 S
      bfloat16 SBND half 16 cores+1 32 64 2 D S
      bfloat16 SBND half 32 1 129 1024 2 D BS
      bfloat16 SBND half 1025 1 65 cores-1 2 2 BS
      bfloat16 SBND half 4097 1 16 16 2 D B
      bfloat16 SBND half 4096 9 2 2 2 D S
      bfloat16 SBND half 2*cores 1 128 255 2 D none
      bfloat16 SBND half cores-1 1 257 cores 2 D none
      bfloat16 SBND half cores-1 1 cores+1 255 2 2 B
      bfloat16 SBND half 16 1 255 129 36 2 B
      bfloat16 SBND half 16 3 cores+1 cores-1 32 4 BS
      bfloat16 SBND half 2 1 64 257 192 32 B
      bfloat16 SBND half 2 1 cores 2*cores+1 96 D BS
      bfloat16 SBND half 1 16 4097 3 2 D BS
      bfloat16 SBND half 1 2 cores 257 258 128 BS
      bfloat16 SBND half 129 1 cores-1 33 16 4 S
      bfloat16 SBND half 2 1 2*cores+1 cores-1 260 D//2 B
      bfloat16 SBND half 1 1 65536 65 2 2 B
      bfloat16 SBND half 255 1 1 1 256 D none
      bfloat16 SBND half 255 1 1 1 254 D BN
      bfloat16 SBND half 255 1 2 2 160 2 none
      bfloat16 SBND half 255 3 1 1 96 D BSN
      bfloat16 SBND half 64 2 3 1 256 D//2 BS
      bfloat16 SBND half 2*cores+1 1 1 1 254 2 BN
      bfloat16 SBND half 64 1 1 1 160 D N
      bfloat16 SBND half cores-1 1 1 1 160 2 none
      bfloat16 SBND half 17 1 1 32 256 D//4 S
      bfloat16 SBND half 32 8 1 1 200 128 S
      bfloat16 SBND half 33 1 2 3 160 D-4 S
      bfloat16 SBND half 1 256 64 257 2 D S
      bfloat16 SBND half 1 1025 cores-1 3 2 D S
      bfloat16 SBND half 3 65 255 2*cores+1 2 D BS
      bfloat16 SBND half 2 64 2*cores+1 256 4 2 BS
      bfloat16 SBND half 2 2*cores cores+1 1 2 D BS
      bfloat16 SBND half 1 cores-1 1024 32 2 D BS
      bfloat16 SBND half 1 cores-1 129 cores-1 12 D//2 S
      bfloat16 SBND half 1 cores-1 cores+1 257 2 D BS
      bfloat16 SBND half 1 1024 3 65 2 D BS
      bfloat16 SBND half 1 255 255 cores-1 2 2 S
      bfloat16 SBND half 2 64 9 cores-1 2 2 S
      bfloat16 SBND half 2 32 1 1024 2 2 BSN
      bfloat16 SBND half 1 1024 1 1 132 D-4 BSN
      bfloat16 SBND half 1 255 1 1 160 2 S
      bfloat16 SBND half 1 128 1 1 1024 4 S
      bfloat16 SBND half 1 129 1 1 160 D//2 BSN
      bfloat16 SBND half 1 cores-1 1 1 1024 D-4 BS
      bfloat16 SBND half 1 cores-1 1 1 160 D//4 S
      bfloat16 SBND half 16 16 2 1 256 D//2 S
      bfloat16 SBND half 9 16 1 1 160 D-32 BSN
      bfloat16 SBND half 2 8 4097 1 2 D BS
      bfloat16 SBND half 128 1 64 1 2 D BS
      bfloat16 SBND half 257 1 33 257 2 D B
      bfloat16 SBND half 1 1 2 256 96 D//2 S
      bfloat16 SBND half 1 1 1 128 258 128 SN
      bfloat16 SBND half 129 1 1 cores-1 2 D BSN
      bfloat16 SBND half 1 1 255 cores 256 D-32 none
      bfloat16 SBND half 1 1 255 128 520 64 S
      bfloat16 SBND half 1 1 255 65 160 D none
      bfloat16 SBND half 3 1 255 cores-1 96 D B
      bfloat16 SBND half 1 1 2*cores+1 64 256 D-4 B
      bfloat16 SBND half 1 2 2*cores+1 255 96 D//2 S
      bfloat16 SBND half 1 1 cores 255 256 64 none
      bfloat16 SBND half 1 1 cores-1 cores-1 160 2 BS
      bfloat16 SBND half 2 1 cores+1 2*cores+1 32 2 B
      bfloat16 BNSD half 255 2*cores 1 1 2 D SN
      bfloat16 BNSD half 1025 cores-1 1 1 2 D BSN
      bfloat16 BNSD half 257 16 16 16 2 2 S
      bfloat16 BNSD half 129 255 1 1 2 D BSN
      bfloat16 BNSD half 64 65 17 17 2 D S
      bfloat16 BNSD half 2*cores+1 cores-1 1 1 2 D BS
      bfloat16 BNSD half 64 16 65 65 2 2 BS
      bfloat16 BNSD half 129 2 255 255 2 D S
      bfloat16 BNSD half cores 255 1 1 4 D-2 BS
      bfloat16 BNSD half cores-1 65 1 1 2 D BS
      bfloat16 BNSD half cores-1 cores-1 1 1 4 2 S
      bfloat16 BNSD half cores+1 16 2 64 2 D S
      bfloat16 BNSD half 32 1024 1 1 2 D SN
      bfloat16 BNSD half 16 2*cores 1 16 4 2 BSN
      bfloat16 BNSD half 16 cores-1 64 64 2 D BS
      bfloat16 BNSD half 16 16 cores 256 2 2 BS
      bfloat16 BNSD half 16 1 128 4096 2 D B
      bfloat16 BNSD half 255 1 2*cores 65 2 D S
      bfloat16 BNSD half 1025 1 cores-1 cores-1 2 D B
      bfloat16 BNSD half 64 1 cores 2*cores+1 12 4 BS
      bfloat16 BNSD half cores-1 1 255 cores-1 4 D-2 B
      bfloat16 BNSD half cores-1 1 2*cores+1 cores-1 12 4 none
      bfloat16 BNSD half cores-1 1 cores-1 256 2 2 S
      bfloat16 BNSD half 16 1 1024 1 2 2 S
      bfloat16 BNSD half 16 1 33 64 96 D//2 none
      bfloat16 BNSD half 2 1 64 2*cores+1 254 128 B
      bfloat16 BNSD half 1 1 255 2*cores+1 160 D//4 BS
      bfloat16 BNSD half 64 1 32 cores-1 2 D B
      bfloat16 BNSD half cores-1 1 1 16 132 4 S
      bfloat16 BNSD half 16 1 1 cores-1 130 D-4 BS
      bfloat16 BNSD half 1 1 65537 4097 2 2 BS
      bfloat16 BNSD half 255 1 1 1 260 D-32 B
      bfloat16 BNSD half 255 2 1 1 160 D//2 BS
      bfloat16 BNSD half 1024 1 1 1 96 32 BN
      bfloat16 BNSD half 128 1 1 1 256 D-4 N
      bfloat16 BNSD half 64 1 3 17 130 4 BS
      bfloat16 BNSD half 128 1 1 1 160 64 B
      bfloat16 BNSD half 64 2 1 3 96 32 S
      bfloat16 BNSD half cores-1 2 1 1 256 D BSN
      bfloat16 BNSD half cores-1 1 1 1 160 D-32 B
      bfloat16 BNSD half 16 1 1 1 1024 D//4 N
      bfloat16 BNSD half 32 1 2 3 160 64 none
      bfloat16 BNSD half 3 255 cores 16 2 2 BS
      bfloat16 BNSD half 1 64 255 255 2 D S
      bfloat16 BNSD half 1 2*cores+1 cores 128 4 D//2 BS
      bfloat16 BNSD half 1 cores-1 255 cores-1 2 D S
      bfloat16 BNSD half 1 cores-1 cores+1 255 2 D S
      bfloat16 BNSD half 8 16 257 cores+1 4 2 BS
      bfloat16 BNSD half 2 255 1 64 2 D BSN
      bfloat16 BNSD half 1 255 8 cores-1 2 D BS
      bfloat16 BNSD half 1 64 1 cores-1 32 D BS
      bfloat16 BNSD half 32 2 256 128 2 D BS
      bfloat16 BNSD half 1 255 1 1 256 32 SN
      bfloat16 BNSD half 3 255 1 1 130 D-4 BS
      bfloat16 BNSD half 1 255 1 1 160 D//2 S
      bfloat16 BNSD half 1 2*cores+1 1 1 160 4 BSN
      bfloat16 BNSD half 1 cores-1 1 1 160 D SN
      bfloat16 BNSD half 1 32 1 16 256 D//4 SN
      bfloat16 BNSD half 8 33 1 2 160 D//2 S
      bfloat16 BNSD half 1 2 257 33 258 D-4 S
      bfloat16 BNSD half 257 1 256 8 2 2 S
      bfloat16 BNSD half 1 1 32 4095 32 D//4 S
      bfloat16 BNSD half 2 1 8 1025 48 D B
      bfloat16 BNSD half 255 1 1 255 2 D B
      bfloat16 BNSD half 1 1 255 cores 256 D//4 S
      bfloat16 BNSD half 1 1 255 255 96 64 S
      bfloat16 BNSD half 1 1 64 64 256 D none
      bfloat16 BNSD half 1 1 2*cores+1 255 160 128 BS
      bfloat16 BNSD half 1 1 1 255 256 D-2 S
      bfloat16 BNSD half 1 1 129 255 260 D S
      bfloat16 BNSD half cores-1 1 1 64 32 D//2 SN
      bfloat16 TND half - 257 65 cores+1 2 D S
      bfloat16 TND half - 1024 cores-1 65 2 D S
      bfloat16 TND half - 128 255 255 2 2 BS
      bfloat16 TND half - 128 64 129 2 D BS
      bfloat16 TND half - 64 cores-1 cores-1 32 4 BS
      bfloat16 TND half - cores-1 255 2*cores 4 2 BS
      bfloat16 TND half - cores-1 64 256 4 2 S
      bfloat16 TND half - cores-1 cores-1 cores-1 4 2 S
      bfloat16 TND half - cores-1 1 1 192 4 S
      bfloat16 TND half - 16 4095 cores+1 2 2 BS
      bfloat16 TND half - 33 2*cores 128 2 2 S
      bfloat16 TND half - 16 cores-1 33 130 D-2 S
      bfloat16 TND half - 1 4096 65535 2 2 none
      bfloat16 TND half - 1 64 cores-1 160 D//4 none
      bfloat16 TND half - 1025 64 32 2 2 BS
      bfloat16 TND half - 16 16 4096 2 2 S
      bfloat16 TND half - 2 65 cores-1 256 D S
      bfloat16 TND half - 1 65535 256 2 D BS
      bfloat16 TND half - 1 65537 2*cores 2 2 none
      bfloat16 TND half - 255 1 1 256 128 SN
      bfloat16 TND half - 1025 1 1 132 32 BS
      bfloat16 TND half - 64 1 2 256 D//4 BSN
      bfloat16 TND half - 64 2 1 160 D//4 S
      bfloat16 TND half - 16 1 8 256 4 S
      bfloat16 TND half - 16 1 1 160 D//2 BS
      bfloat16 TND half - 1 255 17 512 128 none
      bfloat16 TND half - 8 1025 3 2 2 BS
      bfloat16 TND half - 8 4096 1 2 D BS
      bfloat16 TND half - 1 2*cores+1 1 1022 64 BS
      bfloat16 TND half - 1 cores-1 255 160 D//4 BS
      bfloat16 TND half - 1025 33 64 2 2 BS
      bfloat16 TND half - 1 16 cores-1 258 D-32 B
      bfloat16 TND half - 1 3 257 520 D//2 none
      bfloat16 TND half - 2 9 2*cores 260 D S
      bfloat16 TND half - 1 2 cores-1 96 32 B
      bfloat16 TND half - 1 1 4096 36 2 BSN
      bfloat16 TND half - 17 1 129 64 2 SN
      bfloat16 TND half - 1 1 cores-1 1024 128 SN
      bfloat16 TND half - 1 1024 257 130 32 none
      bfloat16 TND half - 1 255 64 160 D S
      bfloat16 TND half - 1 255 255 96 D BS
      bfloat16 TND half - 1 1 255 256 4 N
      bfloat16 TND half - 1 2 129 256 2 B
      float32 BSND half 1024 64 1 1 2 D SN
      float32 BSND half 1025 cores-1 1 1 2 2 BS
      float32 BSND half 4096 16 1 1 2 D BSN
      float32 BSND half 2*cores 255 1 1 4 2 SN
      float32 BSND half 64 64 1 1 32 D//4 BS
      float32 BSND half 129 cores-1 1 1 2 2 BSN
      float32 BSND half 65 16 1 1 132 D-2 SN
      float32 BSND half 2*cores+1 2 1 cores-1 2 D S
      float32 BSND half cores-1 255 1 1 2 D BS
      float32 BSND half cores-1 64 1 16 2 2 SN
      float32 BSND half cores-1 cores-1 1 1 12 4 BSN
      float32 BSND half cores-1 16 1 1 130 128 BSN
      float32 BSND half 16 255 1 1 36 2 S
      float32 BSND half 16 64 cores 65 2 2 BS
      float32 BSND half 33 cores-1 16 16 2 D BS
      float32 BSND half 16 1 4095 cores 2 2 BS
      float32 BSND half 255 1 2*cores 256 2 D B
      float32 BSND half 1024 1 cores+1 32 2 2 B
      float32 BSND half 1025 1 32 cores+1 2 D S
      float32 BSND half 64 1 1024 129 2 D B
      float32 BSND half 2*cores 1 64 cores-1 2 D B
      float32 BSND half 128 2 cores-1 255 2 D S
      float32 BSND half cores-1 1 1025 32 2 D B
      float32 BSND half cores-1 1 129 2*cores+1 2 D S
      float32 BSND half cores-1 1 cores-1 cores 2 D BS
      float32 BSND half 32 1 64 cores-1 32 D-2 S
      float32 BSND half 2 1 64 2*cores 200 D-2 B
      float32 BSND half 8 1 cores+1 cores+1 200 2 B
      float32 BSND half 255 2 129 128 2 D BS
      float32 BSND half cores-1 2 9 257 2 D BS
      float32 BSND half 16 1 32 4097 2 D B
      float32 BSND half 1 1 2 cores-1 96 64 B
      float32 BSND half 255 1 1 1 256 D-2 B
      float32 BSND half 1024 1 1 1 130 2 N
      float32 BSND half 1025 1 1 1 96 D-32 SN
      float32 BSND half 64 1 1 1 256 D//2 N
      float32 BSND half 129 1 1 1 160 D-32 BSN
      float32 BSND half cores-1 1 1 1 256 32 B
      float32 BSND half cores-1 2 1 1 160 64 SN
      float32 BSND half 16 1 1 1 256 32 SN
      float32 BSND half 16 16 1 1 160 4 BS
      float32 BSND half 33 33 1 1 96 D S
      float32 BSND half 1 255 64 129 2 2 S
      float32 BSND half 1 1024 cores-1 9 2 2 BS
      float32 BSND half 1 2*cores 255 3 2 D S
      float32 BSND half 1 cores-1 1024 1025 2 D BS
      float32 BSND half 1 cores-1 cores-1 65 12 D-2 BS
      float32 BSND half 1 16 4096 4095 2 2 S
      float32 BSND half 1 256 255 cores-1 2 2 BS
      float32 BSND half 1 2*cores 8 255 2 2 BS
      float32 BSND half 3 64 2*cores cores-1 2 D BS
      float32 BSND half 1 cores-1 1 cores-1 16 2 BS
      float32 BSND half 1 32 1025 cores 4 2 BS
      float32 BSND half 1 255 1 1 256 64 BS
      float32 BSND half 1 255 1 1 160 128 SN
      float32 BSND half 1 64 1 1 256 2 S
      float32 BSND half 1 64 1 1 160 D-32 BS
      float32 BSND half 1 cores+1 2 2 1022 64 S
      float32 BSND half 1 cores-1 1 1 160 D//2 S
      float32 BSND half 64 1 16 64 32 D-2 BS
      float32 BSND half 1 9 8 64 192 32 BS
      float32 BSND half 65 1 1 64 36 32 BN
      float32 BSND half 1 1 255 255 130 D-32 B
      float32 BSND half 1 1 255 257 160 D S
      float32 BSND half 1 1 64 cores-1 160 D BS
      float32 BSND half 1 1 cores-1 cores-1 256 D-32 B
      float32 BSND half 2 1 cores-1 1 160 64 BS
      float32 BSND half 1 1 cores-1 128 96 D-4 none
      float32 SBND half 255 2*cores+1 1 1 2 2 SN
      float32 SBND half 255 cores-1 1 1 2 2 S
      float32 SBND half 255 16 1 1 32 2 BS
      float32 SBND half 2*cores+1 64 1 1 2 2 BS
      float32 SBND half 64 cores-1 1 1 2 2 BSN
      float32 SBND half 128 16 1 1 64 32 SN
      float32 SBND half 64 2 cores-1 cores-1 12 2 BS
      float32 SBND half cores-1 255 1 1 2 D BS
      float32 SBND half cores-1 2*cores 1 1 2 D BS
      float32 SBND half cores-1 cores-1 1 1 12 2 S
      float32 SBND half cores-1 16 64 64 2 D BS
      float32 SBND half 16 255 1 16 2 D SN
      float32 SBND half 16 64 cores-1 cores-1 2 D S
      float32 SBND half 17 cores-1 1 1 96 D//2 SN
      float32 SBND half 16 16 1 256 2 D SN
      float32 SBND half 16 1 cores-1 2*cores 64 D//4 B
      float32 SBND half 255 1 128 cores-1 2 D none
      float32 SBND half 255 1 cores-1 255 2 2 S
      float32 SBND half 255 1 16 16 12 2 none
      float32 SBND half 2*cores+1 1 255 255 2 D B
      float32 SBND half 129 1 129 65 2 D none
      float32 SBND half cores-1 1 255 cores+1 2 D BS
      float32 SBND half cores-1 1 cores-1 2 2 2 S
      float32 SBND half 16 1 255 64 32 D-2 none
      float32 SBND half 16 1 2*cores+1 1 62 D-32 S
      float32 SBND half 33 1 17 17 254 D-2 S
      float32 SBND half 2 1 cores-1 cores-1 892 D-2 BS
      float32 SBND half 1 1 256 1024 96 2 B
      float32 SBND half 1 2 cores-1 2*cores 96 D-4 S
      float32 SBND half 255 1 1 129 2 D B
      float32 SBND half cores-1 1 2*cores 1024 2 D B
      float32 SBND half 2 1 65 64 256 D-32 B
      float32 SBND half 1 1 1 cores-1 160 2 BSN
      float32 SBND half 255 1 1 1 256 D-2 BN
      float32 SBND half 255 1 1 1 130 D N
      float32 SBND half 255 1 1 1 160 4 BS
      float32 SBND half 2*cores+1 1 1 1 256 4 N
      float32 SBND half 128 1 1 1 520 64 S
      float32 SBND half 64 2 1 1 160 D-4 SN
      float32 SBND half cores-1 1 1 1 256 D-2 none
      float32 SBND half cores-1 1 1 1 892 128 S
      float32 SBND half cores-1 1 1 1 160 D//4 SN
      float32 SBND half 16 1 1 2 256 D-32 N
      float32 SBND half 1 255 64 cores 2 D S
      float32 SBND half 1 2*cores 255 128 2 D BS
      float32 SBND half 1 64 65 255 2 D S
      float32 SBND half 1 cores-1 255 255 4 2 S
      float32 SBND half 1 cores-1 2*cores+1 65 2 D S
      float32 SBND half 1 cores-1 cores-1 33 2 D BS
      float32 SBND half 17 16 255 17 2 2 S
      float32 SBND half 2 16 cores-1 cores 64 D S
      float32 SBND half 1 16 16 3 512 D//4 BS
      float32 SBND half 1 1024 16 64 2 D S
      float32 SBND half 1 cores-1 16 cores-1 2 D S
      float32 SBND half 1 255 1 1 160 4 S
      float32 SBND half 1 64 1 1 160 D S
      float32 SBND half 1 cores-1 1 1 256 64 S
      float32 SBND half 1 cores-1 1 1 200 D//2 BSN
      float32 SBND half 1 cores-1 1 1 160 D-32 BS
      float32 SBND half 1 16 1 1 160 D-2 SN
      float32 SBND half 255 1 255 9 2 D BS
      float32 SBND half 9 1 4095 1 2 D BS
      float32 SBND half cores 1 16 1024 2 D S
      float32 SBND half 1 8 9 4096 2 D S
      float32 SBND half 1 1 2 64 1022 D-4 none
      float32 SBND half 1 1 255 cores 256 4 S
      float32 SBND half 1 1 1025 1025 130 D-32 none
      float32 SBND half 1 1 255 255 160 D//2 none
      float32 SBND half 17 1 64 33 130 D//4 B
      float32 SBND half 16 1 64 32 96 D-32 B
      float32 SBND half 1 1 cores-1 255 256 D-4 B
      float32 SBND half 1 1 cores-1 2*cores+1 160 D//2 S
      float32 BNSD half 255 129 1 1 2 2 SN
      float32 BNSD half 255 cores-1 1 1 2 2 BS
      float32 BNSD half 1024 33 1 2 2 D BSN
      float32 BNSD half 64 64 1 1 36 4 BS
      float32 BNSD half 64 cores-1 1 16 2 2 S
      float32 BNSD half 64 16 1 cores-1 2 D BS
      float32 BNSD half 64 2 1 1 256 D-32 SN
      float32 BNSD half cores-1 255 1 1 2 2 SN
      float32 BNSD half cores-1 2*cores+1 1 1 2 D SN
      float32 BNSD half cores-1 cores-1 1 1 2 D BSN
      float32 BNSD half cores-1 16 65 65 2 D S
      float32 BNSD half 16 4095 1 1 2 D BSN
      float32 BNSD half 33 64 1 1 62 D-32 S
      float32 BNSD half 16 cores-1 65 64 2 D BS
      float32 BNSD half 1 16 1 33 200 2 S
      float32 BNSD half 255 1 64 255 2 D B
      float32 BNSD half 255 3 cores-1 cores-1 2 2 S
      float32 BNSD half 4097 1 16 16 2 D none
      float32 BNSD half 64 1 255 129 2 D B
      float32 BNSD half 64 1 64 cores-1 2 D S
      float32 BNSD half 64 1 cores+1 255 2 D none
      float32 BNSD half cores-1 1 255 cores 2 D none
      float32 BNSD half cores-1 1 cores-1 3 2 2 BS
      float32 BNSD half 16 1 4097 33 2 D none
      float32 BNSD half 16 1 cores-1 64 132 2 none
      float32 BNSD half 2 1 cores-1 cores-1 160 4 B
      float32 BNSD half 1 1 4096 65536 2 2 none
      float32 BNSD half 1 1 cores+1 65535 2 D none
      float32 BNSD half 255 1 3 64 2 2 S
      float32 BNSD half cores-1 3 1 255 2 2 S
      float32 BNSD half 16 1 1 255 32 D//4 BSN
      float32 BNSD half 16 1 2*cores+1 cores-1 64 D//2 BS
      float32 BNSD half 1 1 cores-1 256 96 D//2 BS
      float32 BNSD half 1 1 65535 2*cores+1 2 D BS
      float32 BNSD half 1 1 17 cores-1 892 D-2 B
      float32 BNSD half 255 1 1 1 256 32 SN
      float32 BNSD half 255 1 1 1 520 D-32 SN
      float32 BNSD half 255 1 1 1 160 D//4 BSN
      float32 BNSD half 255 1 1 1 96 D N
      float32 BNSD half 64 1 1 1 160 D N
      float32 BNSD half 2*cores 1 1 1 96 D SN
      float32 BNSD half cores-1 1 1 1 160 64 BSN
      float32 BNSD half 16 1 1 8 256 D-2 SN
      float32 BNSD half 16 1 1 1 160 128 B
      float32 BNSD half 1 255 129 33 2 D S
      float32 BNSD half 1 255 cores-1 1 2 D S
      float32 BNSD half 1 64 255 2*cores+1 4 2 S
      float32 BNSD half 1 2*cores+1 128 cores+1 2 2 S
      float32 BNSD half 1 64 cores-1 33 32 D//4 S
      float32 BNSD half 1 cores-1 255 cores+1 2 D S
      float32 BNSD half 3 cores-1 cores+1 255 2 2 BS
      float32 BNSD half 1 16 255 1 2 2 S
      float32 BNSD half 1 16 cores-1 255 36 2 BS
      float32 BNSD half 1 255 256 65 2 2 BS
      float32 BNSD half 1 1025 3 cores-1 2 D S
      float32 BNSD half 1 64 16 255 2 2 BS
      float32 BNSD half 1 255 1 1 160 64 BS
      float32 BNSD half 1 2*cores 1 1 256 64 BS
      float32 BNSD half 1 64 1 1 160 D//4 SN
      float32 BNSD half 1 cores-1 1 1 160 64 SN
      float32 BNSD half 256 1 255 9 2 D BS
      float32 BNSD half 1 2 32 2*cores+1 512 D-32 S
      float32 BNSD half 1 1 8 255 192 2 none
      float32 BNSD half 2 16 1 64 32 2 BSN
      float32 BNSD half 1 1 255 255 256 D//4 S
      float32 BNSD half 1 1 255 255 130 D//4 B
      float32 BNSD half 1 1 255 2*cores 160 128 B
      float32 BNSD half 1 1 255 cores+1 96 D-32 none
      float32 BNSD half 1 1 cores-1 cores-1 256 D-4 none
      float32 BNSD half 1 32 64 17 66 2 BS
      float32 TND half - 255 cores-1 cores-1 4 D//2 S
      float32 TND half - 64 255 cores 2 D S
      float32 TND half - 64 cores 255 2 2 BS
      float32 TND half - cores-1 255 33 4 2 S
      float32 TND half - cores-1 cores-1 64 2 2 S
      float32 TND half - cores-1 16 17 36 4 S
      float32 TND half - 16 255 64 2 D S
      float32 TND half - 16 65 cores-1 128 32 BS
      float32 TND half - 16 cores-1 cores-1 130 64 S
      float32 TND half - 1 256 65536 2 D BS
      float32 TND half - 1 cores cores-1 160 32 S
      float32 TND half - 257 17 64 4 2 S
      float32 TND half - 4095 2 16 2 2 S
      float32 TND half - 64 2 64 32 D-2 S
      float32 TND half - 2*cores+1 1 16 48 D//4 BSN
      float32 TND half - cores-1 1 1025 2 2 S
      float32 TND half - cores-1 16 cores-1 2 D S
      float32 TND half - 16 1 1025 2 2 BSN
      float32 TND half - 2 1 cores-1 512 4 SN
      float32 TND half - 1 255 255 130 32 B
      float32 TND half - 1 1 64 192 4 none
      float32 TND half - 255 1 1 260 D-32 BSN
      float32 TND half - 64 1 1 256 32 SN
      float32 TND half - 64 1 1 160 128 BSN
      float32 TND half - cores-1 1 1 254 D-2 BS
      float32 TND half - cores-1 1 1 160 128 S
      float32 TND half - 16 1 2 256 D-32 S
      float32 TND half - 16 9 8 160 D-32 BS
      float32 TND half - 1 4097 3 32 D-2 none
      float32 TND half - 255 257 1 2 D BS
      float32 TND half - 1 129 255 128 D-32 none
      float32 TND half - 1 cores-1 33 96 D-2 none
      float32 TND half - 1 33 255 160 4 B
      float32 TND half - 1 8 255 256 2 BS
      float32 TND half - 1 3 cores-1 32 D BS
      float32 TND half - 1 255 2*cores+1 256 64 none
      float32 TND half - 1 255 33 160 D//4 B
      float32 TND half - 1 255 33 96 32 BS
      float32 TND half - 1 cores-1 2 256 4 none
      float32 TND half - 1 16 64 130 128 BS
      float32 BSND half 524289 2 1 1 2 D S
      float32 SBND half 524289 1 1 1 2 2 S
      float16 BNSD half 65535 16 1 1 2 D S
      float16 SBND half 65535 2 1 1 2 D BS
      float32 BSND half 255 255 1 1 2 2 SN
      float16 BNSD half 16 65535 1 1 2 D BS
      bfloat16 BNSD half 2 524289 1 1 2 2 BSN
      bfloat16 SBND half 2 65535 1 1 2 2 SN
      float16 SBND half 524289 1 2 2 2 D B
      float16 SBND half 65536 1 16 9 2 D none
      float32 BNSD half 65535 1 2 2 2 2 S
      float32 SBND half 16 1 65536 65535 2 D B
      bfloat16 BNSD half 2 1 524289 65536 2 D BS
      float32 SBND half 2 1 65535 33 2 D BS
      float16 BSND half 1 1 524289 33 2 D S
      float16 SBND half 65535 1 8 16 2 D B
      float32 BNSD half 2 1 1025 524289 2 D none
      float16 BSND half 1 1 33 524289 2 D BS
      float32 SBND half 65536 1 1 1 32 D//2 S
      float16 SBND half 524289 1 1 1 4 D//2 BN
      float16 SBND half 65537 1 1 1 12 2 SN
      float16 BSND half 524289 2 1 1 2 2 BSN
      float16 BSND half 1 65537 16 9 2 D BS
      float32 BSND half 1 65535 2 2 2 2 BS
      float16 SBND half 1 16 65535 65536 2 D S
      float32 SBND half 1 2 524289 524289 2 D BS
      float16 BNSD half 1 2 65536 65537 2 2 BS
      bfloat16 BNSD half 1 524289 1 2 2 D BSN
      float32 TND half - 65536 8 16 2 2 BS
      bfloat16 BNSD half 1 65536 1 1 32 4 BS
      float16 BNSD half 1 524289 1 1 4 D-2 SN
      float16 SBND half 1 65536 1 1 4 D//2 BSN
      float16 TND half - 1 524289 1024 2 D B
      float32 SBND half 1 1 524289 2*cores 2 D B
      bfloat16 BNSD half 1 1 524289 cores-1 2 2 S
      float32 BNSD half 1 1 524289 3 2 D BS
      float16 BNSD half 1 1 524289 1 2 2 none
      float32 BNSD half 1 1 65535 524289 2 D none
      float32 SBND half 1 1 65535 1 2 2 S
      float32 TND half - 1 128 524289 2 D BS
      float16 TND half - 1 64 65537 2 2 none
      float32 TND half - 1 cores 524289 2 2 none
      bfloat16 TND half - 1 32 65535 2 2 S
      float32 BSND half 1 1 3 524289 2 2 BS
      float32 BNSD half 1 1 2 65535 2 2 B
      float32 BSND half 1 1 1 524289 2 2 BSN
      float32 BNSD half 1 1 65536 65536 32 D-4 B
      float16 BSND half 1 1 524289 524289 4 D-2 none
      float32 BSND half 1 1 65537 65537 12 4 S
      float32 BSND half 2 2 524289 65535 2 2 BS
      bfloat16 SBND half 2 2 65537 65537 2 D BS
      bfloat16 SBND half 2 2 4095 524289 2 D BS
      float16 BNSD half 2 1 8 524289 2 D B
      float16 SBND half 65537 2 2 2 2 D S
      float32 BNSD half 256 256 2 2 2 2 BS
      bfloat16 SBND half 255 64 16 9 2 D S
      float32 SBND half 255 16 64 1 2 D S
      bfloat16 BSND half 255 2 255 255 2 D S
      bfloat16 BSND half 1024 2 16 1 2 2 S
      bfloat16 BSND half 64 255 16 16 2 D S
      float16 BNSD half 64 64 64 8 2 2 S
      bfloat16 BSND half 64 16 255 255 2 2 BS
      float32 SBND half 2*cores 2 128 32 2 D S
      float16 SBND half cores-1 cores-1 16 17 2 D BS
      bfloat16 BSND half cores-1 16 cores-1 33 2 D S
      float32 BNSD half 16 255 64 8 2 D BS
      float16 BNSD half 16 64 255 8 2 2 BS
      bfloat16 BNSD half 16 64 64 33 2 D BS
      float32 SBND half 16 cores-1 cores+1 8 2 2 S
      float16 BNSD half 16 16 2*cores 2*cores+1 2 D S
      bfloat16 BSND half 2 65536 2 2 2 D BS
      bfloat16 BSND half 2 255 255 255 2 D BS
      float16 BSND half 255 64 1 16 2 2 BS
      bfloat16 BNSD half 255 16 cores-1 64 2 D S
      bfloat16 SBND half 1025 2 33 33 2 2 BS
      float16 BSND half 64 64 1 64 2 D SN
      float16 SBND half cores-1 17 16 cores-1 2 2 S
      float16 SBND half 16 255 1 64 2 2 BSN
      float32 BSND half 16 64 8 255 2 D S
      float32 BNSD half 16 cores-1 cores-1 cores-1 2 D S
      float16 SBND half 33 2 1 1025 2 D BSN
      bfloat16 BNSD half 255 64 1 1 32 D//4 SN
      bfloat16 BSND half 255 16 1 1 96 D-32 S
      bfloat16 SBND half 255 2 1 1 256 D-2 S
      bfloat16 BSND half 255 2 1 1 130 D-2 SN
      float32 SBND half 64 255 1 1 32 4 BS
      float32 SBND half 64 64 1 1 96 D-4 BS
      float32 SBND half 64 cores-1 1 1 96 64 SN
      float16 BNSD half 64 16 1 1 256 D-32 BSN
      float32 BNSD half 64 16 1 1 160 D//4 S
      float16 SBND half 64 16 1 1 96 32 BSN
      bfloat16 BSND half 2*cores+1 2 16 16 32 D-4 BS
      float16 BSND half cores-1 65 1 1 96 D-32 BSN
      float16 SBND half cores-1 cores-1 1 1 96 D//4 BS
      float16 BSND half cores-1 cores-1 1 1 32 4 BSN
      float32 BNSD half cores-1 16 1 1 256 64 SN
      float16 SBND half cores-1 16 1 1 160 64 BS
      float32 SBND half cores-1 16 1 1 96 4 BS
      bfloat16 SBND half cores-1 16 1 1 32 4 BSN
      float32 BSND half 16 255 1 1 96 64 S
      float16 SBND half 16 255 1 1 32 2 BSN
      bfloat16 BNSD half 16 64 1 1 256 D//2 BSN
      bfloat16 BSND half 16 64 1 1 130 4 BSN
      float16 BNSD half 16 64 1 1 160 64 S
      bfloat16 BNSD half 16 64 1 1 96 D SN
      float32 BNSD half 33 64 1 1 32 2 S
      float16 BNSD half 16 cores-1 1 1 256 D//4 S
      float16 SBND half 16 cores-1 1 1 130 128 S
      float16 BNSD half 16 cores-1 1 1 160 D SN
      float16 SBND half 16 cores-1 1 1 32 D BS
      float32 SBND half 16 16 1 1 258 D-4 BSN
      float16 BNSD half 16 9 1 1 256 D-2 SN
      float16 SBND half 16 2 1 2 160 4 SN
      float32 BSND half 2 65 1 1 132 D-2 SN
      float16 SBND half 65536 2 1 1 4 2 S
      float16 BNSD half 257 257 1 1 4 D//2 SN
      float16 SBND half 255 cores-1 1 1 12 4 BSN
      bfloat16 BSND half cores-1 255 1 1 12 4 BSN
      float16 BNSD half 2 65537 1 1 4 D//2 BSN
      float32 SBND half 65535 1 2 1 2 D BS
      float32 BSND half 65535 1 1 2 2 2 BS
      bfloat16 BSND half 255 1 255 cores+1 2 2 S
      bfloat16 SBND half 255 1 255 17 2 D none
      bfloat16 SBND half 255 1 255 1 2 D S
      bfloat16 SBND half 255 1 2*cores 17 4 2 B
      bfloat16 BSND half 255 1 129 9 2 D B
      float32 SBND half 255 1 cores-1 2 2 D S
      float16 SBND half 255 2 cores-1 1 2 2 BS
      bfloat16 BNSD half 255 1 9 255 2 D B
      float32 BNSD half 1024 1 3 cores-1 2 D B
      float16 BSND half 255 1 1 cores-1 2 2 none
      float32 SBND half 64 1 255 2 2 D none
      bfloat16 BNSD half 64 1 255 1 2 D BS
      bfloat16 SBND half 64 1 cores-1 2 32 D B
      float32 SBND half 2*cores 1 cores-1 1 2 2 none
      bfloat16 SBND half 64 1 9 cores-1 32 D//4 S
      float16 SBND half 64 1 1 255 2 D BSN
      bfloat16 BNSD half cores-1 1 255 9 2 D none
      float16 BNSD half cores-1 1 255 1 2 D none
      bfloat16 BNSD half cores-1 1 2*cores+1 33 2 D none
      float16 BNSD half cores-1 1 64 1 2 D none
      float16 SBND half cores-1 1 cores-1 1 2 2 B
      bfloat16 BSND half 2 1 65536 1024 2 2 BS
      float16 SBND half 2 1 65535 129 2 2 B
      bfloat16 SBND half 2 1 65535 cores-1 2 2 B
      float32 SBND half 2 1 65537 9 2 D B
      bfloat16 BNSD half 2 1 65536 1 2 D BS
      bfloat16 BNSD half 2 1 1024 65535 2 D none
      float32 BSND half 2 1 2*cores+1 65535 2 D BS
      bfloat16 BNSD half 2 1 cores-1 65537 2 2 B
      float32 BSND half 2 1 17 65536 2 D B
      bfloat16 BSND half 2 1 8 65536 2 2 B
      float32 BSND half 2 1 1 65537 2 2 BS
      float16 BSND half 1 1 65536 16 2 2 S
      bfloat16 BSND half 1 1 129 65536 2 2 B
      float16 SBND half 1 1 16 65537 2 D S
      float32 SBND half 255 1 64 64 32 2 none
      bfloat16 SBND half 255 1 16 16 96 64 none
      float32 BNSD half 64 1 255 255 32 2 BS
      float16 BNSD half 64 1 64 64 96 D-4 none
      float16 BSND half 64 1 cores-1 cores+1 96 D-4 B
      bfloat16 SBND half 64 1 16 17 256 D//2 BS
      float16 BNSD half 64 1 16 1 130 D//4 S
      float32 BSND half 64 1 16 17 160 D-2 B
      float32 BSND half cores-1 1 cores-1 65 96 D//4 B
      bfloat16 BSND half cores-1 1 cores-1 cores-1 32 D-4 S
      bfloat16 BNSD half cores-1 1 16 16 256 D-2 BS
      float32 SBND half cores-1 1 16 9 130 4 S
      bfloat16 BNSD half cores-1 1 16 16 160 D B
      float32 SBND half 16 1 255 128 96 D-32 S
      float32 BSND half 16 1 64 64 256 64 BS
      float32 SBND half 16 1 64 cores-1 160 D-2 S
      float16 BSND half 16 1 cores-1 cores-1 256 4 none
      bfloat16 SBND half 16 1 cores-1 64 160 128 BS
      float16 BSND half 65535 1 2 1 4 D//2 BS
      float16 BSND half 255 1 255 255 4 D-2 BS
      float32 SBND half 255 1 cores-1 cores-1 12 2 B
      bfloat16 BNSD half cores-1 1 255 255 12 4 S
      bfloat16 BSND half 2 1 65535 65537 4 2 BS
      bfloat16 BSND half 65536 2 2 2 2 D BS
      bfloat16 SBND half 255 2 255 16 2 2 BS
      float16 BNSD half cores-1 2 255 129 2 D BS
      float32 SBND half 2 1 65535 4095 2 2 none
      float32 SBND half 2 2 65537 2*cores+1 2 2 S
      float32 SBND half cores-1 1 2 cores-1 96 D//4 BS
      bfloat16 BSND half 16 1 32 255 96 D//4 BS
      float16 SBND half 16 1 8 16 32 32 B
      float16 SBND half 65537 1 1 2 4 D-2 none
      bfloat16 BSND half 255 2 32 255 2 2 BS
      float32 BSND half 255 2 1 cores-1 2 D BSN
      float16 BSND half 2 2 128 65535 2 D S
      bfloat16 BNSD half 255 2 1 1 256 64 BSN
      float32 BSND half 255 2 1 1 130 128 BSN
      bfloat16 SBND half 65535 2 1 1 4 2 BSN
      float16 TND half - 65535 2 1 2 D S
      float32 SBND half 1 255 255 32 2 D S
      bfloat16 BSND half 1 255 255 3 2 2 S
      bfloat16 SBND half 1 255 17 255 2 2 S
      float16 BNSD half 1 255 32 cores-1 2 D S
      bfloat16 BNSD half 1 255 3 255 2 2 S
      float32 BNSD half 1 255 1 255 2 D S
      float16 BNSD half 1 255 1 cores-1 2 D S
      float32 TND half - 64 255 16 2 D S
      bfloat16 SBND half 1 64 32 cores-1 2 D BS
      float32 SBND half 1 64 1 255 2 D S
      float32 BSND half 1 cores-1 255 1 2 2 BS
      float16 SBND half 1 cores-1 64 1 2 D S
      bfloat16 TND half - cores-1 cores-1 1 2 D S
      bfloat16 BSND half 1 cores-1 16 255 2 2 BS
      float32 BNSD half 1 cores-1 2 255 2 2 BS
      float32 BNSD half 1 cores-1 1 64 2 D BS
      bfloat16 BNSD half 1 16 129 4095 2 D BS
      float32 SBND half 1 16 cores-1 9 130 2 S
      float32 TND half - 2 65535 1024 2 D S
      float32 BNSD half 1 2 65537 cores 2 2 S
      float16 SBND half 1 2 65537 32 2 D BS
      float32 BSND half 1 2 65536 2 2 D BS
      bfloat16 BNSD half 1 2 65537 1 2 2 S
      float16 SBND half 1 2 4097 65536 2 D BS
      bfloat16 SBND half 1 2 cores 65535 2 D S
      float32 BSND half 1 2 33 65535 2 D S
      bfloat16 BNSD half 1 2 9 65535 2 D BS
      float32 TND half - 2 1 65536 2 2 S
      float16 BSND half 1 64 255 255 32 4 BS
      float32 SBND half 1 64 cores-1 64 96 D-32 BS
      float32 SBND half 1 64 16 16 256 128 S
      float32 TND half - 64 16 16 130 D-4 BS
      bfloat16 BNSD half 1 64 16 17 160 32 BS
      float32 BSND half 1 cores-1 cores-1 64 96 32 S
      float16 TND half - cores-1 cores-1 cores-1 32 D BS
      bfloat16 TND half - cores-1 16 16 256 D BS
      float16 BSND half 1 cores-1 16 16 160 D-2 BS
      float32 BSND half 1 16 256 255 96 D//2 S
      float16 BNSD half 1 16 64 64 256 D-32 BS
      float16 BSND half 1 16 64 65 160 D//4 BS
      float32 BNSD half 1 16 cores-1 cores-1 256 D-32 BS
      float32 TND half - 16 cores-1 cores-1 160 D-2 S
      float16 BSND half 1 16 16 16 254 D-32 S
      float32 SBND half 1 65537 2 1 4 2 S
      bfloat16 TND half - 255 255 255 4 2 BS
      float16 BSND half 1 255 64 16 12 4 S
      float16 SBND half 1 255 cores-1 64 12 4 S
      float32 BNSD half 1 255 16 9 12 2 S
      float32 SBND half 1 cores-1 255 255 12 4 BS
      bfloat16 SBND half 1 2 65537 65535 4 D//2 S
      float32 SBND half 1 255 cores-1 65 32 D-2 S
      float16 BNSD half 1 64 1 cores-1 96 64 S
      bfloat16 BNSD half 1 cores-1 32 cores-1 96 4 BS
      bfloat16 TND half - 16 16 16 32 D//2 BS
      float32 SBND half 1 65535 1 2 4 D//2 BS
      float32 BSND half 1 255 1 cores-1 12 2 BSN
      float32 SBND half 1 1 255 3 256 4 BS
      float16 BNSD half 1 1 255 2 130 2 BS
      float32 SBND half 1 1 255 1 256 64 none
      float16 SBND half 1 1 255 1 130 128 none
      float32 TND half - 1 255 1 160 64 BS
      float16 BNSD half 9 1 2*cores 255 32 4 BS
      float16 BSND half 1 1 cores 4097 32 D-4 none
      float32 BSND half 1 1 32 65 160 D B
      float32 SBND half 1 1 33 cores-1 160 D S
      float16 TND half - 1 9 cores-1 160 32 BS
      bfloat16 BNSD half 1 1 1 255 130 64 BSN
      bfloat16 BSND half 1 1 1 64 256 D S
      float16 BSND half 1 2 1 64 96 64 BS
      float32 SBND half 1 1 65535 4096 4 D//2 none
      float16 BNSD half 1 1 65535 128 4 D-2 none
      bfloat16 BNSD half 1 1 65535 cores-1 4 D//2 B
      float16 TND half - 1 65536 17 4 D//2 BS
      float16 TND half - 1 65535 8 4 D//2 BS
      bfloat16 BNSD half 1 1 65535 1 4 D//2 S
      float32 TND half - 1 1025 65535 4 D//2 S
      float32 BSND half 1 1 2*cores 65535 4 D-2 B
      bfloat16 BSND half 1 1 cores-1 65535 4 2 BS
      float32 SBND half 1 1 33 65535 4 D-2 none
      float16 BSND half 1 1 3 65537 4 2 BS
      float32 BSND half 1 1 1 65535 4 D-2 BS
      float16 BSND half 2 2 65535 4097 2 D BS
      float16 SBND half 2 2 65536 64 2 2 BS
      float32 BSND half 2 2 65535 cores-1 2 D BS
      float32 BSND half 2 2 65535 33 2 D BS
      float32 BSND half 2 2 65535 3 2 D BS
      bfloat16 SBND half 2 2 65535 1 2 D BS
      bfloat16 BNSD half 2 2 4096 65536 2 D BS
      float16 SBND half 2 1 255 65535 2 D BS
      bfloat16 SBND half 2 2 65 65535 2 D BS
      float32 SBND half 2 2 cores+1 65536 2 2 BS
      float16 SBND half 2 2 16 65535 2 2 BS
      bfloat16 SBND half 2 2 2 65535 2 2 BS
      bfloat16 SBND half 2 2 1 65535 2 D BSN
      float16 BNSD half 2 2 255 255 256 64 BS
      float16 BNSD half 2 2 255 cores-1 130 128 BS
      float32 SBND half 2 2 255 2*cores 160 32 BS
      bfloat16 BNSD half 2 2 255 cores-1 96 4 BS
      float32 SBND half 2 2 cores-1 cores 256 D//2 BS
      float32 SBND half 2 2 cores-1 cores-1 160 2 BS
      bfloat16 SBND half 2 2 2*cores 2 12 4 BS
      bfloat16 SBND half 2 2 129 255 130 D-32 BS
      float16 BSND half 2 2 64 255 160 D-32 BS
      float16 SBND half 2 2 2*cores 255 96 D-2 BS
      float16 BNSD half 4097 8 1 2 2 D SN
      bfloat16 SBND half 4096 64 1 1 2 D SN
      float32 SBND half 4096 1 1 1 32 D//4 BN
      float32 SBND half 4095 64 1 1 2 D S
      float32 SBND half 4095 16 1 1 2 2 BS
      float32 SBND half 4095 2 2 3 4 2 BS
      bfloat16 BNSD half 1025 255 1 1 2 2 S
      float16 BSND half 1024 255 1 1 2 2 S
      float16 BNSD half 2*cores 16 16 1 2 2 BS
      float32 SBND half 9 255 1 1 48 D//2 SN
      float16 BSND half 8 1025 2 2 2 D BS
      float32 BNSD half 3 65535 1 1 2 2 BS
      float32 BSND half 4097 1 2 1 4 D//2 B
      float32 BNSD half 4096 1 64 32 2 2 S
      float32 BSND half 4096 1 16 2 2 2 S
      float16 BNSD half 4095 1 64 64 2 D S
      bfloat16 BSND half 4095 1 16 2 2 2 BS
      float16 BSND half 1025 1 255 255 2 2 S
      bfloat16 BSND half 1024 1 255 255 2 D BS
      bfloat16 SBND half 2*cores+1 1 64 9 2 2 none
      bfloat16 SBND half 33 1 cores-1 65 48 D//2 none
      bfloat16 BNSD half 3 1 65535 65535 2 2 B
      bfloat16 SBND half 4096 1 9 64 2 D S
      float32 SBND half 4097 1 1 1 96 32 S
      float16 SBND half 4097 1 1 1 32 D BN
      bfloat16 BSND half 4096 1 1 1 96 D-4 N
      float16 SBND half 4095 1 1 1 96 D//4 BN
      bfloat16 BNSD half 4095 1 1 1 32 4 BSN
      float16 BSND half 1025 1 1 1 256 64 N
      bfloat16 SBND half 1025 1 1 1 160 D//4 N
      float16 BNSD half 1025 1 1 1 32 4 SN
      bfloat16 BSND half 1024 1 1 1 256 D-32 BSN
      float32 BSND half 1024 1 1 1 160 32 B
      bfloat16 BNSD half 1024 1 1 1 32 D//4 B
      float16 BNSD half 2*cores+1 1 1 1 96 D N
      float32 BNSD half 2*cores 1 1 1 258 D-32 N
      float16 SBND half 2*cores 32 1 1 32 D//4 SN
      float32 BSND half 129 1 1 1 96 D//2 B
      bfloat16 BSND half 32 1 3 3 96 32 none
      bfloat16 BSND half 65537 2 1 1 2 D BSN
      float16 SBND half 4096 1 1 1 36 D N
      float32 BSND half 16 4097 1 1 2 2 BS
      float32 BNSD half 2 4097 2 2 2 2 BS
      float32 BNSD half 64 4096 1 1 2 D BS
      float16 BSND half 16 4096 1 1 2 2 SN
      bfloat16 BSND half 2 4096 2 8 2 D BS
      float32 BNSD half 64 4095 1 1 2 2 BS
      float16 BSND half 2 4095 3 2 4 2 S
      bfloat16 BSND half 255 1025 1 1 2 2 SN
      bfloat16 BNSD half 16 1025 1 1 2 D S
      float32 SBND half 255 1024 1 1 2 D SN
      bfloat16 SBND half 2 1024 1 16 2 2 BSN
      bfloat16 SBND half 64 129 1 1 2 2 BS
      float32 BNSD half 65535 3 1 1 2 2 BS
      float32 BSND half 1 4097 17 17 2 D S
      float32 SBND half 1 4096 64 32 2 D S
      float16 SBND half 1 4096 16 1 2 2 S
      float32 SBND half 1 4095 64 64 2 2 BS
      float32 SBND half 1 4095 16 8 2 2 S
      float16 BNSD half 1 1025 255 255 2 D BS
      float32 BNSD half 1 1024 255 255 2 2 BS
      float16 SBND half 1 33 cores-1 cores 48 D-2 BS
      float16 TND half - 9 255 255 62 D-2 S
      float32 TND half - 3 65535 65535 2 D S
      bfloat16 BNSD half 1 4096 cores-1 65 2 D S
      bfloat16 SBND half 1 4097 1 1 96 D-2 BSN
      float16 BSND half 1 4097 1 1 32 4 BS
      bfloat16 BNSD half 1 4096 1 1 96 D-4 SN
      float16 SBND half 1 4096 1 1 32 2 S
      bfloat16 SBND half 1 4095 1 1 96 2 BS
      float16 SBND half 1 4095 1 1 32 D-2 BS
      bfloat16 BNSD half 1 1025 1 1 256 D-32 BSN
      float16 SBND half 1 1025 1 1 160 D-32 BS
      float32 SBND half 1 1025 1 1 96 32 BS
      float16 BNSD half 1 1024 1 1 256 D-4 SN
      bfloat16 TND half - 1024 1 1 160 32 BSN
      float16 SBND half 1 1024 1 1 96 D-2 SN
      float32 BNSD half 1 257 1 1 96 D-32 S
      bfloat16 TND half - 256 1 1 96 D S
      float32 SBND half 1 129 1 1 254 D-4 S
      float16 BSND half 1 129 1 1 96 4 BS
      bfloat16 TND half - 128 2 1 258 32 S
      bfloat16 SBND half 1 128 1 1 96 D-2 SN
      bfloat16 BNSD half 17 33 1 1 260 2 S
      bfloat16 SBND half 1 32 1 2 520 D BSN
      float32 TND half - 32 1 1 96 2 BSN
      float16 BNSD half 64 1 4096 4096 2 D BS
      float32 BNSD half 64 1 4095 4095 2 2 S
      float16 SBND half 255 1 1025 1024 2 D B
      bfloat16 SBND half 255 1 1024 1025 2 2 BS
      float16 BSND half 65535 1 3 3 2 2 none
      float16 SBND half 1 64 4096 128 2 2 BS
      float16 SBND half 1 64 4095 2 2 D BS
      float32 BNSD half 1 255 1025 1025 2 D S
      float16 TND half - 255 1024 1024 2 D BS
      float16 BNSD half 3 16 1024 8 2 D BS
      float32 SBND half 1 2 1024 1024 66 D-2 S
      float32 TND half - 65535 3 3 2 D S
      bfloat16 SBND half 3 1 4097 cores+1 2 2 BS
      float32 TND half - 1 4096 cores-1 32 2 none
      bfloat16 BNSD half 1 1 257 65535 2 D BS
      float16 BSND half 1 1 2*cores+1 9 126 D-2 B
      float32 TND half - 1 4097 4095 96 2 none
      bfloat16 TND half - 1 4096 4096 96 D-2 B
      float32 SBND half 1 1 4095 33 96 D none
      bfloat16 TND half - 1 1025 1025 256 D//4 BS
      float16 BNSD half 1 1 1025 1025 160 128 none
      float32 SBND half 1 1 1025 1025 32 D-4 none
      float32 BSND half 1 1 1024 1024 256 2 none
      float16 BNSD half 1 1 1024 1024 160 2 B
      bfloat16 BSND half 1 1 1024 1024 32 D-2 B
      bfloat16 BSND half 3 2 1025 4095 2 D BS
      bfloat16 BSND half 1 1 4097 65535 2 D none
      bfloat16 BSND half 1 64 cores-1 4096 2 2 BS
      float32 BSND half 1 64 4097 4095 2 2 S
      float32 BNSD half 2 1 129 4097 2 D none
      float16 BNSD half 1 1 1 4097 2 D B
      float16 BSND half 1 1 65535 257 2 2 none
      bfloat16 BNSD half 1 1 65535 255 2 2 B
      float32 BNSD half 1 1 4097 4097 96 D-2 none
      float16 TND half - 1 1 4096 32 32 BSN
      float32 BSND half 2 2 4095 4096 2 D BS
      float16 BSND half 255 1 1 1 1024 64 BSN
      bfloat16 BSND half 255 1 1 1 1022 2 none
      bfloat16 BNSD half cores-1 1 1 1 1022 D SN
      float16 SBND half 16 1 1 1 1022 32 N
      float16 SBND half 255 1 1 1 892 128 B
      bfloat16 BSND half 64 1 1 1 892 4 none
      bfloat16 BNSD half 16 1 1 1 892 4 none
      bfloat16 BNSD half 255 1 1 1 768 D-32 S
      float32 BNSD half cores-1 1 1 1 520 128 BSN
      bfloat16 SBND half 16 1 1 1 520 64 SN
      float16 BSND half 65 1 1 1 260 32 N
      bfloat16 BNSD half cores-1 1 1 1 260 32 N
      float16 SBND half cores-1 1 1 1 258 D//4 SN
      float16 BSND half cores-1 1 1 1 254 2 SN
      bfloat16 SBND half cores-1 1 1 1 200 D S
      float16 BNSD half 255 1 1 1 126 2 BN
      bfloat16 SBND half 64 1 17 17 126 D-4 B
      float16 BSND half cores-1 16 1 1 126 D-4 BSN
      float16 SBND half 16 1 1 65 126 2 BSN
      bfloat16 SBND half 255 1 1 1 80 D S
      bfloat16 BNSD half 64 1 1 1 80 D//2 none
      float32 BNSD half cores-1 1 1 1 80 64 BSN
      float32 SBND half 16 1 1 8 80 D none
      bfloat16 BNSD half 255 1 1 1 72 D//4 SN
      float16 SBND half 255 1 1 1 66 64 SN
      bfloat16 BSND half 64 1 16 2 66 2 B
      float32 BNSD half cores-1 1 1 2 66 D-4 none
      float16 BNSD half 255 1 1 1 62 D-4 SN
      bfloat16 SBND half 64 1 17 17 62 D-2 B
      float32 BNSD half cores-1 1 1 1 62 D-2 none
      float16 BNSD half 255 1 1 1 48 2 SN
      bfloat16 BNSD half 64 1 16 3 48 2 none
      bfloat16 BNSD half cores-1 1 2 1 48 D none
      float32 BNSD half cores-1 1 2 2 36 32 S
      bfloat16 SBND half 1 255 1 1 1024 4 BS
      float32 SBND half 1 255 1 1 1022 32 BSN
      bfloat16 BSND half 1 64 1 1 1022 D-2 SN
      float32 BSND half 1 16 1 1 1022 D-4 BSN
      float32 SBND half 1 255 1 1 892 128 SN
      float32 TND half - cores-1 1 1 892 D-2 BSN
      float16 BNSD half 1 16 1 1 892 D-2 BS
      float32 SBND half 1 255 1 1 768 D-4 S
      float16 BNSD half 1 255 1 1 520 128 S
      float16 TND half - 64 1 1 520 32 BS
      bfloat16 BSND half 1 cores-1 1 1 520 64 S
      float32 SBND half 1 cores-1 1 1 260 64 BSN
      float16 BSND half 1 cores-1 1 1 258 64 BSN
      float16 BNSD half 1 64 1 1 200 64 SN
      float16 BSND half 1 255 1 1 126 D-2 BS
      float32 SBND half 3 64 1 1 126 D-4 S
      float32 TND half - cores-1 1 1 126 D-4 BSN
      float16 SBND half 1 255 1 1 80 D BS
      float32 BNSD half 1 64 1 1 80 2 BS
      float16 SBND half 1 cores-1 2 1 80 D//2 BS
      float32 SBND half 1 255 1 1 66 2 BSN
      bfloat16 TND half - cores-1 1 3 66 64 BS
      float32 SBND half 1 255 1 1 62 D-32 S
      float16 BSND half 1 cores-1 1 1 62 4 BSN
      float16 SBND half 1 16 cores-1 65 62 D BS
      float32 SBND half 1 cores-1 8 8 48 32 BS
      bfloat16 BNSD half 1 1 255 255 1024 32 B
      float16 BNSD half 1 1 16 1 1024 D//2 S
      bfloat16 BNSD half 1 1 255 255 1022 2 B
      float16 BNSD half 1 1 cores-1 33 1022 D-32 B
      bfloat16 BSND half 1 1 33 cores-1 1022 D none
      bfloat16 SBND half 1 1 255 16 892 D-32 B
      bfloat16 BSND half 1 1 64 17 892 D-4 BS
      float16 SBND half 1 1 255 32 768 32 B
      float16 SBND half 1 1 cores-1 32 260 128 none
      float32 TND half - 2 16 9 260 32 S
      bfloat16 TND half - 1 64 17 258 32 BS
      bfloat16 TND half - 1 255 cores-1 126 4 BS
      float32 BSND half 1 2 cores 255 126 32 S
      float32 BSND half 1 1 255 256 80 D-4 S
      bfloat16 BNSD half 1 1 255 cores 72 D//4 none
      float32 SBND half 1 1 64 129 72 32 BS
      float32 BNSD half 1 1 cores-1 255 72 D-32 BS
      float32 BSND half 2 1 cores-1 cores-1 66 D//4 BS
      bfloat16 BNSD half 1 1 255 cores-1 48 32 none
      bfloat16 BSND half 1 1 cores-1 255 892 32 none
      float16 BNSD half 1 1 255 255 768 D-4 B
      float16 BNSD half 1 1 16 cores-1 520 D-4 none
      float16 BNSD half 1 1 9 64 66 64 B
      float32 BNSD half 65537 1 1 1 2 D B
      bfloat16 BNSD half 65536 1 1 1 2 2 BSN
      float16 TND half - 4097 1 1 2 2 SN
      float16 TND half - 4096 1 1 2 D BSN
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        float16-SBND-half: {dtype: float16, layout: SBND, mode: half}
        float16-BNSD-half: {dtype: float16, layout: BNSD, mode: half}
        bfloat16-BSND-half: {dtype: bfloat16, layout: BSND, mode: half}
        bfloat16-SBND-half: {dtype: bfloat16, layout: SBND, mode: half}
        bfloat16-BNSD-half: {dtype: bfloat16, layout: BNSD, mode: half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
        float32-SBND-half: {dtype: float32, layout: SBND, mode: half}
        float32-BNSD-half: {dtype: float32, layout: BNSD, mode: half}
    rows: |
      B S N Nk D L table
      255 64 2 1 2 2 BS
      255 64 1 2 2 2 SN
      255 cores-1 2 2 4 2 S
      255 cores-1 1 1 2 D BSN
      255 16 2 1 2 2 S
      255 16 1 16 2 2 BS
      255 2 64 64 4 2 BS
      255 2 cores-1 cores-1 2 2 S
      255 2 16 3 12 2 BS
      255 2 2 1 128 32 S
      255 2 1 1 64 D-2 S
      255 1 65 256 2 2 BS
      255 1 cores-1 65 2 2 none
      255 1 16 16 32 D//4 B
      255 1 9 cores 2 D B
      255 1 1 3 128 D-4 S
      64 255 2 2 2 D BS
      64 255 1 1 2 2 SN
      64 64 3 17 2 D S
      64 64 1 1 12 4 BS
      64 cores-1 2 1 2 D S
      64 cores-1 1 16 2 D BS
      64 16 16 16 4 2 S
      64 16 9 64 2 D BS
      64 16 1 cores-1 2 2 BS
      64 2 255 255 4 2 BS
      64 2 64 32 12 2 S
      64 2 cores-1 1 4 2 BS
      64 2 33 64 2 D S
      65 2 2 255 2 2 S
      64 2 1 255 2 2 BS
      65 1 255 17 2 D S
      64 1 64 3 32 D BS
      64 1 cores-1 1 32 D//4 BS
      64 1 16 1 132 D-32 S
      64 1 2 2 160 4 none
      64 1 1 65 32 D//2 B
      cores-1 255 2 1 2 D S
      cores-1 255 1 2 2 2 BS
      cores-1 64 2 16 2 D BS
      cores-1 64 1 1 32 D//2 BS
      cores-1 cores-1 2 2 2 2 BS
      cores-1 cores-1 1 2 2 D SN
      cores-1 16 16 1 2 D BS
      cores-1 16 3 64 2 D S
      cores-1 16 1 8 2 D SN
      cores-1 2 255 cores 2 D S
      cores-1 2 64 8 2 D S
      cores-1 2 cores-1 255 4 D-2 S
      cores-1 2 16 3 64 4 S
      cores-1 2 9 cores+1 4 D-2 BS
      cores-1 2 1 1 130 4 BSN
      cores-1 1 255 1 2 2 B
      cores-1 1 64 32 32 D-2 S
      cores-1 1 cores-1 9 2 2 S
      cores-1 1 32 64 32 2 none
      cores-1 1 2 1 768 D-4 B
      cores-1 1 1 1 160 D S
      16 255 2 16 2 2 S
      16 255 1 1 2 2 BSN
      16 64 16 8 4 2 BS
      16 64 2 2 32 2 S
      16 64 1 1 96 D-4 S
      16 cores-1 16 64 2 D S
      16 cores-1 9 64 2 2 BS
      16 cores-1 1 2 64 2 BS
      16 16 64 255 2 D BS
      16 16 cores-1 cores-1 2 D S
      16 16 33 256 2 2 S
      16 16 2 3 128 D//4 BS
      16 16 1 64 4 2 S
      16 2 255 9 12 2 BS
      16 2 65 1 12 D S
      16 2 cores-1 33 32 4 BS
      16 2 32 cores-1 32 D//2 BS
      16 2 2 16 160 D-2 S
      16 2 1 1 512 128 S
      16 1 257 1025 2 D S
      16 1 64 cores 130 D//4 B
      16 1 cores-1 16 96 64 B
      16 1 16 3 256 D BS
      16 1 8 cores-1 96 D none
      16 1 1 16 130 D B
      2 255 65 cores-1 2 D S
      2 255 cores-1 65 2 D BS
      2 255 16 1 2 D S
      2 255 2 16 2 D BS
      2 255 1 2 132 D-32 S
      2 64 255 2*cores 2 D BS
      2 65 64 255 4 D-2 S
      2 64 cores-1 32 2 D S
      2 64 16 1 32 D//4 BS
      2 64 2 cores 12 2 S
      2 64 1 65 2 2 S
      2 cores-1 255 255 4 2 S
      2 cores-1 64 2 2 D BS
      2 cores-1 cores cores+1 2 D BS
      2 cores-1 33 cores-1 4 2 S
      2 cores-1 3 255 2 2 BS
      2 cores-1 1 64 12 4 BS
      2 16 255 9 2 D S
      2 16 64 65 32 D//4 S
      2 16 cores-1 9 32 D-2 BS
      2 16 16 16 130 4 BS
      2 16 2 1 160 D-2 BS
      2 16 1 256 16 2 S
      2 2 255 16 96 D//2 BS
      2 2 64 64 132 D S
      2 2 cores-1 3 160 64 S
      2 2 16 16 256 D BS
      2 2 3 65 32 D BS
      2 2 1 cores-1 160 4 BSN
      2 1 255 cores+1 200 2 S
      2 1 2*cores+1 257 256 64 none
      2 1 cores+1 255 160 128 BS
      2 1 32 64 96 D BS
      2 1 2 16 64 64 none
      2 1 1 cores+1 512 D-4 none
      1 255 65 255 2 D BS
      1 255 cores-1 1 2 2 BS
      1 255 16 cores-1 2 D BS
      1 255 2 65 4 2 S
      1 255 1 3 96 D//4 S
      1 65 255 33 2 D BS
      1 64 64 cores-1 32 D//2 BS
      1 64 cores-1 9 2 D BS
      1 65 17 64 2 D BS
      1 64 2 16 130 2 BS
      1 64 1 16 32 D BSN
      1 cores-1 255 65 2 2 S
      1 cores-1 64 1 32 2 BS
      1 cores-1 cores-1 16 2 D BS
      1 cores-1 16 16 96 D//2 BS
      1 cores-1 2 2 256 4 BS
      1 cores-1 1 1 160 D-32 BS
      1 16 1024 1 2 D BS
      1 16 64 16 96 D S
      1 16 cores-1 cores-1 130 128 BS
      1 16 16 9 160 64 S
      1 16 2 17 256 D S
      1 16 1 1 130 D BSN
      1 2 255 255 160 4 S
      1 2 65 64 160 D S
      1 2 cores-1 64 96 32 S
      1 2 16 1 256 D//2 S
      1 2 2 257 130 D-4 BS
      1 2 1 64 256 D SN
      1 1 4095 65535 2 D S
      1 1 64 1 128 2 BS
      1 1 cores-1 cores-1 160 D-4 B
      1 1 32 1025 32 D BS
      1 1 9 65535 2 D none
      1 1 1 65535 2 D BSN
      255 16 1 2 2 D BSN
      255 2 64 17 2 D S
      255 1 1 1 256 32 B
      65 64 16 9 2 D S
      64 cores-1 16 2 2 2 BS
      64 16 2 2 32 D-2 BS
      64 16 1 1 130 4 BSN
      64 2 cores-1 cores-1 2 D S
      64 2 1 2 128 128 BSN
      64 1 32 255 2 2 B
      64 1 32 cores-1 32 D//4 S
      cores-1 64 16 9 2 D S
      cores-1 cores-1 1 1 2 D BSN
      cores-1 16 16 16 2 2 S
      cores-1 2 255 65 4 2 BS
      cores-1 2 cores 16 12 4 BS
      cores-1 1 1 255 2 2 BS
      cores-1 1 128 cores-1 12 4 S
      16 255 1 2 2 D BSN
      16 64 1 16 2 D BSN
      16 cores-1 64 16 2 D BS
      16 cores-1 1 1 130 128 BS
      16 16 255 16 2 2 S
      16 16 255 1 2 2 BS
      16 2 17 255 4 D//2 BS
      16 2 65 65 32 4 BS
      16 1 8 64 130 D-32 none
      16 1 16 1 160 4 B
      2 64 3 2 132 D BS
      2 cores-1 1 16 32 D-2 S
      2 cores-1 1 1 96 D//4 BS
      2 16 1 cores-1 32 32 S
      2 2 16 255 128 D//4 BS
      2 2 255 1 64 D S
      2 1 1 2 160 D BSN
      2 1 1 1 12 D-4 none
      1 255 255 16 2 D BS
      1 64 cores 255 2 2 S
      1 64 1 1 256 D S
      1 cores-1 1 255 2 2 SN
      1 cores-1 3 cores-1 2 D S
      1 16 2 255 32 2 S
      1 16 17 64 132 D S
      1 2 255 cores-1 256 D-32 S
      1 2 1 16 192 32 BS
      1 2 65 8 256 D//2 BS
      1 1 65535 2*cores+1 2 2 BS
      1 1 cores 16 512 4 BS
      1 1 255 9 130 D-32 BS
      255 2 2 2 130 2 BS
      255 2 1 1 160 D BSN
      255 1 2 1 130 D S
      255 1 1 2 160 32 none
      64 16 1 1 96 D-4 S
      64 2 1 2 256 4 BS
      64 2 2 3 130 D S
      64 2 1 3 160 D-2 BS
      64 2 1 17 32 D-4 SN
      64 1 1 1 256 D N
      64 1 16 16 96 32 S
      cores-1 16 2 1 32 D//4 BS
      cores-1 2 2 1 256 D-32 BS
      cores-1 2 2 2 160 D-2 BS
      cores-1 2 1 1 96 D S
      cores-1 1 1 2 130 D-4 BN
      cores-1 1 1 16 96 4 BN
      16 16 2 1 256 D-2 BS
      16 16 1 3 130 D-2 SN
      16 16 1 2 160 D BS
      16 16 17 1 32 D S
      16 2 1 16 130 D-4 BSN
      16 2 9 17 96 D//2 BS
      16 1 255 64 32 4 B
      2 255 1 1 160 32 BS
      2 255 3 1 96 64 BS
      2 255 1 1 32 D-2 SN
      2 64 2 2 256 D-2 S
      2 64 2 2 160 D S
      2 64 3 3 96 D//4 BS
      2 cores-1 1 1 256 D-32 BSN
      2 cores-1 2 2 132 2 S
      2 cores-1 2 3 160 4 BS
      2 16 1 3 256 2 SN
      2 16 1 1 96 4 SN
      2 2 64 1 36 D-4 BS
      1 255 2 1 256 64 BS
      1 255 2 1 130 64 S
      1 255 1 2 160 D-4 SN
      1 255 1 2 32 32 S
      1 64 1 1 160 4 BSN
      1 64 16 16 96 D-2 S
      1 cores-1 16 16 130 4 S
      1 2 1 cores-1 2 2 SN
      1 2 cores-1 128 32 D-4 BS
      255 64 1 1 4 D-2 SN
      255 16 1 1 32 4 BS
      255 16 1 1 4 D-2 BS
      64 255 1 1 4 D//2 S
      64 64 1 1 4 2 BS
      64 cores-1 1 1 32 4 BS
      64 cores-1 1 1 4 D//2 BS
      cores-1 255 1 1 4 D-2 BS
      cores-1 64 1 1 12 2 SN
      cores-1 cores-1 1 1 12 4 SN
      cores-1 cores-1 1 1 4 D-2 SN
      cores-1 16 16 1 4 2 S
      16 255 1 1 32 2 BS
      16 255 1 1 4 D//2 BSN
      255 1 64 cores-1 2 2 S
      255 1 64 2 2 D B
      255 1 64 1 4 2 BS
      255 1 cores-1 16 2 D BS
      255 1 cores-1 3 2 2 B
      255 1 cores-1 1 4 D//2 none
      255 1 33 64 2 2 B
      255 1 32 cores-1 2 D S
      255 16 16 1 2 D S
      255 1 9 64 2 D BS
      255 1 2 16 32 D B
      255 1 1 64 2 D N
      255 1 1 cores-1 4 2 BS
      64 1 255 128 2 D none
      64 1 255 cores-1 2 D B
      64 1 255 3 2 D B
      64 1 255 1 2 D none
      64 1 64 255 2 2 none
      64 1 64 64 2 D none
      64 1 64 cores-1 32 D-2 BS
      64 1 64 1 2 D none
      64 1 cores-1 255 2 2 none
      64 1 cores-1 65 2 D B
      64 1 cores-1 16 32 D S
      64 1 cores-1 2 2 D B
      64 1 2 cores-1 32 2 B
      cores-1 1 256 255 2 D none
      cores-1 1 255 33 2 2 BS
      cores-1 1 255 9 2 2 none
      cores-1 1 65 255 2 D B
      cores-1 1 64 64 32 D B
      cores-1 1 64 1 32 D//4 none
      cores-1 1 cores-1 64 2 D BS
      cores-1 1 cores-1 cores-1 2 2 BS
      cores-1 1 cores-1 1 2 D none
      cores-1 1 17 255 2 D B
      cores-1 1 16 cores-1 16 2 BS
      cores-1 1 3 255 2 D none
      cores-1 1 1 64 32 D-2 SN
      cores-1 1 1 cores-1 2 D BN
      16 16 255 cores 2 2 BS
      16 1 64 2 32 4 none
      16 1 cores-1 255 32 2 BS
      16 1 cores-1 64 132 2 B
      16 1 cores-1 8 130 D none
      16 1 cores-1 1 96 D none
      16 1 16 16 160 D S
      16 1 2 255 2 D BS
      16 1 1 256 2 2 none
      16 1 1 cores-1 96 32 BN
      2 1 64 17 160 D//4 B
      2 1 cores-1 1 254 D-2 BS
      2 1 16 8 512 64 none
      255 1 2 2 160 4 BS
      255 1 1 1 130 D-32 none
      64 1 2 2 256 128 S
      64 1 2 1 96 32 BS
      cores-1 1 2 16 130 D S
      cores-1 1 2 2 96 64 B
      cores-1 1 1 2 256 64 none
      16 1 64 64 96 D-32 S
      16 1 16 2 130 D-2 BS
      16 1 16 cores-1 96 D-32 BS
      2 1 255 2*cores 160 D//2 none
      2 1 2*cores+1 255 96 D-4 none
      2 1 cores-1 65 256 32 BS
      2 2 cores-1 cores-1 96 D//4 BS
      2 1 16 64 160 D-2 B
      1 1 255 cores-1 96 2 BS
      1 17 255 255 32 D//2 S
      1 1 129 255 130 D//4 S
      1 1 2 65 160 D//4 S
      1 1 3 255 96 D B
      255 1 16 16 32 D//2 S
      16 1 255 cores 32 D-4 S
      255 2 cores cores 2 D BS
      64 2 255 cores-1 2 D S
      64 16 65 cores-1 2 2 BS
      cores-1 2 2*cores 255 2 D BS
      2 1 255 cores+1 256 4 BS
      2 1 cores-1 256 160 D S
      2 1 2 16 36 D-2 BS
      255 1 1 2 32 4 SN
      64 1 1 1 160 D BSN
      16 1 1 16 256 D//2 SN
      2 1 1 255 130 128 BSN
      2 2 1 255 32 32 BS
      1 1 255 256 256 D none
      64 1 1 64 12 2 SN
      255 2 33 64 2 2 S
      64 1 1 16 130 64 BS
      255 2 1 1 256 D-2 BS
      255 1 1 2 256 D SN
      255 1 1 1 160 D-4 B
      255 1 1 1 96 D BN
      cores-1 2 1 1 256 D S
      cores-1 1 1 1 160 D//4 BS
      1 255 16 16 12 4 BS
      255 2 1 1 130 D-2 SN
      255 1 2 2 130 D//4 BS
      255 2 1 1 160 D-4 S
      255 2 1 1 96 64 BS
      64 2 1 1 256 D-4 S
      64 1 1 1 256 4 B
      64 2 1 1 160 D-4 SN
      cores-1 16 1 1 130 D//4 S
      cores-1 2 1 1 160 D-2 S
      cores-1 1 16 9 96 64 S
      cores-1 16 1 1 96 D BS
      2 1 256 8 32 D//2 B
      3 255 64 64 2 D BS
      1 255 64 33 2 D S
      1 255 64 8 2 2 S
      1 255 64 1 4 2 S
      1 255 cores-1 cores-1 2 D S
      1 255 cores-1 32 4 D-2 S
      1 255 cores-1 8 2 D S
      1 255 17 64 4 D-2 BS
      16 255 16 9 2 D BS
      2 255 3 cores-1 2 D BS
      1 255 1 64 2 2 BSN
      1 255 1 cores-1 4 2 BS
      1 1024 1 16 2 2 BS
      1 64 255 255 2 2 S
      2 64 255 cores 2 2 BS
      1 64 255 3 2 D BS
      1 64 255 1 2 2 BS
      1 64 64 64 32 2 S
      17 64 64 33 2 D BS
      1 64 64 3 2 2 BS
      1 64 64 1 2 D BS
      1 64 cores-1 65 32 D-4 BS
      16 64 cores-1 cores-1 2 2 BS
      1 64 cores-1 1 2 D S
      2 65 16 255 2 2 BS
      1 64 16 cores-1 2 D S
      1 64 8 255 2 D BS
      16 64 9 64 2 D BS
      1 64 1 255 2 D BSN
      1 64 1 cores-1 2 2 BS
      1 cores-1 255 cores 2 D S
      1 cores-1 255 33 2 D S
      1 cores-1 255 3 2 D S
      3 cores-1 255 1 2 D BS
      1 cores-1 128 255 4 D-2 BS
      1 cores-1 64 64 32 32 S
      1 cores-1 64 cores-1 2 D S
      1 cores-1 cores-1 255 2 D BS
      1 cores-1 cores-1 64 2 D BS
      1 cores-1 cores-1 3 2 D S
      1 cores-1 cores-1 1 2 D S
      1 cores-1 33 255 2 D BS
      1 cores-1 16 1 2 2 S
      1 cores-1 8 16 128 D BS
      1 cores-1 1 cores-1 2 D S
      1 16 256 65 2 D BS
      1 16 64 9 130 D-4 S
      1 16 64 1 132 D//2 BS
      1 16 cores 255 12 2 S
      1 16 cores-1 64 96 D BS
      64 16 cores-1 33 2 2 S
      1 16 cores-1 1 2 D S
      9 16 33 cores-1 2 D BS
      1 16 3 cores-1 130 64 BS
      1 2 65 cores-1 128 2 S
      1 255 2 1 160 D S
      1 255 2 16 32 4 BS
      1 255 1 2 256 D-32 S
      16 64 1 1 130 D-2 SN
      1 cores-1 16 65 32 D//2 BS
      1 cores-1 2 1 32 D S
      1 16 16 8 256 4 BS
      1 16 16 1 96 D//4 BS
      1 2 255 cores 130 D S
      1 2 cores-1 255 256 128 BS
      1 2 cores-1 32 130 64 S
      2 2 33 255 130 D BS
      1 2 16 cores-1 160 D BS
      1 64 255 1 4 D-2 S
      1 64 cores-1 16 12 4 BS
      1 cores-1 cores cores+1 12 4 S
      1 cores-1 cores-1 8 4 2 S
      1 16 255 1 12 2 S
      1 cores-1 1 2 96 D//4 BS
      2 16 16 16 160 32 BS
      1 16 255 16 32 2 S
      2 255 1 1 256 D BSN
      1 255 1 1 200 D BS
      1 255 1 1 96 D SN
      2 64 1 1 256 32 BS
      3 64 1 1 160 D-32 BSN
      1 64 1 2 96 D BSN
      1 cores-1 1 1 256 D SN
      1 cores-1 1 1 132 D SN
      1 cores-1 1 1 160 D BSN
      2 255 1 1 130 D-2 BS
      1 1 255 255 130 32 BS
      1 1 255 255 96 D S
      1 1 255 2*cores 256 128 B
      2 1 255 64 130 2 BS
      2 1 255 65 96 D//2 B
      2 1 255 cores-1 160 D B
      1 1 255 32 256 4 B
      1 1 255 16 130 D//4 S
      1 1 255 16 160 2 none
      1 1 255 3 256 D-4 S
      1 1 255 9 160 2 none
      1 1 255 3 96 D-32 B
      1 1 255 1 256 D//2 S
      1 1 255 1 130 D-2 B
      1 1 255 1 160 128 none
      1 1 255 1 96 64 none
      1 1 128 255 160 D-32 S
      1 1 129 255 32 2 S
      1 1 64 64 256 D S
      2 1 64 cores-1 256 D BS
      1 1 64 cores-1 160 2 S
      3 1 64 17 256 32 B
      1 1 64 17 130 D none
      1 1 64 9 160 D-4 none
      1 1 64 2 96 D-4 B
      1 1 64 1 256 64 none
      1 1 64 1 160 2 S
      1 1 cores+1 255 130 D-32 S
      1 1 cores-1 255 96 4 none
      1 1 cores-1 64 160 D-2 none
      1 1 cores-1 cores-1 256 D none
      1 1 cores-1 cores-1 32 D BS
      1 1 cores-1 33 160 D//2 none
      1 1 cores-1 8 256 2 none
      3 1 cores-1 2 96 D//4 none
      1 1 cores-1 1 256 32 B
      1 1 cores-1 1 160 D-32 S
      1 1 33 255 256 D-4 S
      1 1 16 255 160 4 B
      1 1 17 64 256 D-2 none
      1 1 16 cores-1 256 D//4 BS
      1 1 32 cores-1 130 D none
      1 1 3 255 256 D-2 B
      1 1 2 255 160 128 B
      1 1 3 64 256 D//4 S
      1 1 8 64 96 4 B
      1 1 8 cores-1 256 128 B
      1 1 3 cores-1 160 D-4 BS
      1 1 1 255 256 D-32 none
      1 1 1 255 160 2 B
      2 1 1 255 96 D//2 BS
      1 1 1 64 132 D BN
      1 1 1 64 160 128 S
      1 1 1 64 96 4 B
      1 1 1 cores-1 132 D//2 none
      255 1 255 255 2 D BS
      8 2 cores-1 255 2 2 BS
      2 2 33 65 132 D-2 BS
      1 2 255 255 96 D-4 S
      2 2 255 2 32 D-2 BS
      2 2 65 65 256 D-2 BS
      2 2 64 cores-1 130 D//4 BS
      2 2 64 65 160 D-2 BS
      2 2 64 64 96 32 BS
      2 1 64 64 96 D//2 B
      2 2 cores-1 cores-1 256 4 BS
      2 2 cores-1 33 132 D BS
      2 2 cores-1 9 160 D BS
  - name: size-triples-950-2
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half: {dtype: float16, layout: TND, mode: half}
        bfloat16-TND-half: {dtype: bfloat16, layout: TND, mode: half}
        float32-TND-half: {dtype: float32, layout: TND, mode: half}
    rows: |
      S N Nk D L table
      255 64 64 2 2 S
      255 64 cores-1 2 D S
      255 64 16 2 D S
      255 64 2 2 2 S
      255 64 1 2 2 S
      255 cores-1 65 2 D BS
      255 cores-1 cores-1 2 D BS
      255 cores-1 16 2 D BS
      255 cores-1 2 2 D BS
      255 cores-1 1 2 2 BS
      255 16 64 2 D S
      255 17 cores-1 4 2 S
      255 16 16 32 2 S
      255 16 2 32 D//2 S
      255 16 1 32 D S
      255 8 64 2 D BS
      255 3 cores-1 2 2 S
      255 3 16 2 D BS
      255 2 2 128 4 S
      255 2 1 130 128 S
      255 1 64 4 D//2 S
      255 1 cores-1 2 D BS
      255 1 16 32 D//2 BS
      255 1 2 160 32 BSN
      255 1 1 256 4 S
      64 255 255 2 D BS
      64 255 129 2 2 BS
      64 255 cores 2 D S
      64 255 16 2 D BS
      64 255 9 2 2 S
      64 255 1 2 2 S
      64 2*cores 255 2 D S
      64 64 64 36 2 S
      64 65 cores-1 32 D BS
      64 64 33 32 D-4 BS
      64 64 8 2 D BS
      64 65 1 32 D//4 BS
      64 cores 255 2 2 BS
      64 cores-1 64 32 D-2 S
      64 cores-1 cores-1 32 4 S
      64 cores-1 16 32 4 BS
      64 cores-1 8 4 2 S
      64 cores-1 1 4 D//2 S
      64 16 255 2 2 BS
      64 16 64 16 D//4 BS
      64 17 cores-1 2 D S
      64 16 16 96 64 BS
      64 16 8 130 2 S
      64 16 1 96 D S
      64 9 256 2 2 BS
      64 9 64 32 D BS
      64 2 cores-1 32 D S
      64 3 16 130 D-4 S
      64 2 2 256 D-32 S
      64 2 1 192 4 S
      64 1 255 4 2 S
      64 1 64 32 2 BSN
      64 1 cores-1 2 D BS
      64 1 16 130 D S
      64 1 2 96 D//2 SN
      64 1 1 160 D//2 SN
      cores-1 255 255 2 D S
      cores-1 255 128 4 D-2 S
      cores-1 255 cores-1 2 D BS
      cores-1 255 32 2 D S
      cores-1 255 3 2 D BS
      cores-1 255 1 2 2 S
      cores-1 64 255 2 2 S
      cores-1 64 64 32 D BS
      cores-1 64 cores-1 2 2 S
      cores-1 64 16 12 4 BS
      cores-1 64 3 32 D S
      cores-1 64 1 32 D//2 S
      cores-1 cores-1 255 4 2 S
      cores-1 cores-1 64 2 D BS
      cores-1 cores-1 cores-1 2 D S
      cores-1 cores-1 16 16 D//2 BS
      cores-1 cores-1 2 12 2 S
      cores-1 cores-1 1 12 2 BS
      cores-1 32 255 2 2 BS
      cores-1 17 128 2 D BS
      cores-1 33 cores-1 2 D BS
      cores-1 16 16 130 D-32 S
      cores-1 16 8 96 4 BS
      cores-1 16 1 132 64 BS
      cores-1 2 255 4 2 BS
      cores-1 9 64 32 D//4 BS
      cores-1 8 cores-1 2 2 BS
      cores-1 8 16 96 D S
      cores-1 2 2 160 D BS
      cores-1 2 1 512 D S
      cores-1 1 255 2 D S
      cores-1 1 64 32 D BS
      cores-1 1 cores-1 2 D S
      cores-1 1 16 96 4 S
      cores-1 1 2 200 D-4 BS
      cores-1 1 1 192 D BSN
      16 257 255 2 2 S
      16 255 2*cores+1 12 4 BS
      16 255 cores-1 32 D-2 BS
      16 256 16 32 D//4 BS
      16 255 8 32 D BS
      16 255 1 2 D S
      16 65 255 32 2 S
      16 64 64 96 D-2 BS
      16 65 cores-1 130 64 S
      16 64 33 132 D S
      16 64 2 130 D-2 BS
      16 64 1 130 D S
      16 cores+1 255 4 2 S
      16 cores-1 65 130 2 S
      16 cores-1 cores-1 96 D BS
      16 cores-1 16 32 D BS
      16 cores-1 2 130 D S
      16 cores-1 1 96 32 BS
      16 16 255 32 D-2 S
      16 33 64 130 D BS
      16 32 cores-1 4 D S
      16 16 16 160 D//4 BS
      16 16 2 256 32 S
      16 16 1 256 D-32 BS
      16 2 255 12 2 BS
      16 9 64 32 D-4 BS
      16 2 cores-1 132 D S
      16 9 16 256 D//4 BS
      16 2 2 192 D//2 BS
      16 2 1 64 D S
      16 1 255 32 D BS
      16 1 64 96 4 BS
      16 1 cores-1 128 64 SN
      16 1 16 256 D BSN
      16 1 2 12 D S
      16 1 1 132 32 SN
      2 255 255 96 D-4 S
      2 255 2*cores+1 160 D//4 S
      2 255 cores-1 130 D S
      2 255 32 160 D//2 S
      2 255 8 256 D//2 S
      2 255 1 32 D-2 BS
      2 2*cores 255 160 D BS
      2 64 64 256 D S
      2 65 cores-1 96 32 S
      2 64 16 4 D-2 S
      2 64 3 32 D//4 BS
      2 64 1 96 D BS
      2 cores 255 130 D//4 S
      2 cores-1 65 192 D-32 BS
      2 cores-1 cores-1 256 128 S
      2 cores-1 16 32 D BS
      2 cores-1 8 128 128 BS
      2 cores-1 1 2 D S
      2 16 255 256 2 S
      2 17 64 130 D-32 S
      2 17 cores-1 160 D S
      2 16 16 512 D BS
      2 16 3 4 D BS
      2 16 1 36 2 BS
      2 8 255 130 128 S
      2 8 64 96 D S
      2 8 cores-1 192 64 S
      2 2 16 130 2 BS
      2 2 2 2 D BS
      2 2 1 256 D-32 BS
      2 1 255 16 2 BSN
      2 1 64 192 D SN
      2 1 cores-1 64 32 S
      2 1 16 96 D BSN
      2 1 2 256 D-2 BSN
      2 1 1 96 64 S
      1 255 255 128 D//4 B
      1 255 64 200 D//2 S
      1 255 cores-1 256 D none
      1 255 33 160 D S
      1 255 9 2 2 S
      1 256 1 32 D//4 S
      1 65 255 130 D B
      1 64 64 160 D//4 B
      1 65 cores-1 192 D-4 B
      1 64 16 512 D-32 BS
      1 64 2 512 128 S
      1 64 1 128 D-2 S
      1 cores 255 32 D-2 B
      1 cores-1 65 96 D B
      1 cores-1 cores-1 80 2 S
      1 cores-1 33 130 4 none
      1 cores-1 2 160 D-4 S
      1 cores-1 1 256 D none
      1 33 255 160 128 none
      1 33 64 64 D S
      1 16 cores-1 128 4 S
      1 16 16 2 D none
      1 16 3 130 128 S
      1 16 1 4 D-2 B
      1 2 255 256 D-2 BS
      1 9 64 12 4 S
      1 2 cores-1 130 D-4 B
      1 3 16 32 32 B
      1 2 2 96 D-2 S
      1 2 1 160 4 BS
      1 1 255 2 D none
      1 1 64 512 4 S
      1 1 cores-1 32 D-2 BS
      1 1 16 96 D//4 BS
      1 1 2 32 D//4 BS
      1 1 1 132 32 B
      255 2 1 160 128 S
      255 2 2 32 32 S
      255 1 2 130 2 BSN
      255 1 1 96 D//2 SN
      64 16 cores+1 32 D-4 S
      64 2 1 96 D//4 S
      64 1 1 256 4 S
      cores-1 17 32 32 D-2 BS
      cores-1 2 2 130 D S
      cores-1 1 2 256 64 SN
      16 64 16 4 2 S
      16 16 3 96 D-2 BS
      16 3 16 96 32 BS
      16 1 1 160 D S
      2 255 64 4 D BS
      2 64 8 130 D-4 S
      2 16 255 96 D S
      2 33 64 32 D-4 S
      2 8 255 32 D//4 S
      2 1 cores-1 130 2 BS
      1 64 65535 2 D B
      1 64 2 32 D BS
      1 32 64 256 D-32 S
      1 1 16 160 D//2 SN
      255 64 8 4 D-2 S
      255 cores-1 17 4 2 S
      64 255 9 4 D-2 S
      64 1 2 160 D BS
      64 cores-1 3 32 D//2 S
      64 1 1 130 4 S
      cores-1 1 1 96 64 BSN
      2 3 cores-1 4 D-2 BS
      2 17 2 160 D//4 S
      2 cores-1 1 132 D//2 BS
      2 cores 1 160 D//4 BS
      cores-1 64 cores-1 12 2 S
      cores-1 3 cores-1 4 2 S
      255 2 1 256 D//2 S
      255 1 2 256 D SN
      255 1 1 130 D BSN
      255 1 1 160 D SN
      255 1 1 96 D BSN
      255 1 1 16 2 S
      64 1 1 256 D SN
      cores-1 1 1 256 D//2 SN
      cores-1 1 1 160 D//4 SN
      cores-1 1 1 160 D-2 S
      1 255 255 256 4 BS
      1 255 255 130 32 none
      1 255 255 160 2 BS
      1 255 255 32 2 BS
      1 255 2*cores 256 32 B
      1 255 2*cores+1 96 D B
      1 255 2*cores+1 32 4 B
      1 255 cores 160 4 B
      1 255 cores-1 96 64 S
      1 255 16 256 32 S
      1 255 33 130 128 B
      1 255 16 96 D B
      1 255 2 132 2 S
      1 255 8 160 32 none
      1 255 8 96 D//2 S
      1 255 1 256 D-32 BS
      1 255 1 130 4 none
      1 255 1 160 D//2 S
      1 255 1 96 D-4 none
      1 129 255 256 D S
      1 2*cores+1 255 96 D//2 BS
      1 64 64 132 64 none
      1 64 cores-1 256 64 none
      1 65 17 160 32 S
      2 64 16 96 D//2 S
      1 64 8 160 D-32 BS
      1 64 2 96 D S
      1 64 1 256 D BS
      1 64 1 160 2 none
      1 cores+1 255 256 32 S
      1 cores 255 160 D B
      1 cores 255 96 D-2 S
      1 cores-1 64 256 128 B
      1 cores-1 cores-1 130 D-2 B
      1 cores-1 cores-1 160 4 B
      1 cores-1 17 256 D-2 BS
      1 cores-1 17 160 2 S
      1 cores-1 16 96 D-4 none
      1 cores-1 9 256 D//4 BS
      9 cores-1 1 32 4 BS
      1 17 255 200 D-32 BS
      1 33 64 160 32 B
      1 16 64 96 32 none
      1 16 cores-1 256 128 S
      1 33 cores-1 130 32 B
      2 16 1 160 4 S
      1 2 255 160 2 none
      1 2 255 96 D-32 S
      1 9 64 256 128 none
      1 3 64 130 4 none
      1 8 64 160 2 B
      1 8 cores-1 256 D S
      1 2 cores-1 96 D-32 BS
      1 9 16 160 128 B
      1 2 1 2 2 B
      1 1 255 256 D-32 SN
      1 1 255 130 4 S
      1 1 255 160 2 B
      1 1 255 96 D BSN
      1 1 64 132 D none
      1 1 cores-1 256 4 none
      1 1 cores-1 160 32 BN
      2 1 16 48 D//4 BSN
      3 1 1 32 D-4 BSN
  - name: sizes-a2-1
    suite: standard
    chips: [a2, a3]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half cores-1 17 1 2 64 D BS
      float16 BSND half 16 cores-1 1 2 64 D BSN
      float16 BSND half 2 64 16 16 64 D BS
      float16 BSND half 64 1 16 33 64 64 B
      float16 BSND half 16 1 cores+1 2*cores 64 64 BS
      float16 BSND half 32 1 16 cores-1 64 64 BS
      float16 BSND half 17 1 1 16 64 D BSN
      float16 BSND half 8 1 cores-1 2*cores+1 128 64 B
      float16 BSND half 255 1 1 3 128 D//2 BSN
      float16 BSND half 16 1 1 cores+1 128 D//2 B
      float16 BSND half 1 17 cores-1 64 128 64 S
      float16 BSND half 1 16 2*cores cores-1 64 64 BS
      float16 BSND half 1 16 33 129 64 64 BS
      float16 BSND half 1 8 9 2*cores+1 64 D S
      float16 BSND half 1 1 3 cores-1 128 D//2 S
      float16 BSND half 2 8 cores+1 64 128 128 BS
      float16 TND half - 32 cores+1 cores+1 64 64 S
      float16 TND half - 17 1 2*cores+1 64 64 SN
      float16 TND half - 1 2*cores cores+1 128 D B
      float16 TND half - 1 cores+1 128 128 64 none
      float16 TND half - cores-1 cores-1 16 64 D BS
      float16 TND half - 1 cores-1 1 64 64 none
      float16 TND half - 8 17 2*cores 128 64 S
      float16 TND half - cores-1 33 cores 64 D BS
      float16 TND half - cores 1 cores-1 64 D SN
      float16 TND half - 16 1 32 64 64 BS
      float16 TND half - 16 64 cores 128 64 BS
      bfloat16 BSND half 2*cores 17 1 1 64 64 BS
      bfloat16 BSND half 65 2 1 16 64 64 BS
      bfloat16 BSND half cores-1 32 1 1 64 64 BS
      bfloat16 BSND half 16 64 1 1 128 D//2 BS
      bfloat16 BSND half 16 cores 2 1 64 D BS
      bfloat16 BSND half 64 1 32 1 64 64 B
      bfloat16 BSND half 16 1 129 17 64 D B
      bfloat16 BSND half 33 1 cores cores-1 64 D BS
      bfloat16 BSND half 17 1 17 128 64 D BS
      bfloat16 BSND half 8 1 2*cores+1 cores+1 128 64 BS
      bfloat16 BSND half 1 8 1 cores+1 64 D SN
      bfloat16 BSND half 1 cores+1 32 cores-1 64 D S
      bfloat16 BSND half 1 33 cores 65 64 D BS
      bfloat16 BSND half 1 cores-1 cores+1 32 64 64 S
      bfloat16 BSND half 3 16 8 cores-1 64 64 BS
      bfloat16 BSND half 1 1 8 129 64 D BS
      bfloat16 BSND half 1 1 1 cores 64 D BN
      bfloat16 TND half - cores-1 1 cores+1 64 D BSN
      bfloat16 TND half - 17 2*cores+1 cores+1 64 64 S
      bfloat16 TND half - 16 cores-1 2*cores+1 64 64 S
      bfloat16 TND half - 9 cores-1 cores-1 128 64 BS
      bfloat16 TND half - 1 cores-1 cores-1 64 64 BS
      bfloat16 TND half - 1 cores-1 33 64 D B
      bfloat16 TND half - 1 cores-1 3 64 64 none
      bfloat16 TND half - cores cores-1 1 64 D S
      bfloat16 TND half - 1 32 65 64 D none
      bfloat16 TND half - 33 17 cores+1 64 64 S
      bfloat16 TND half - 1 1 129 64 D none
      bfloat16 TND half - 1 9 2*cores 128 64 BS
      float32 BSND half 64 17 2 2 64 D BS
      float32 BSND half 2*cores+1 3 8 1 64 D BS
      float32 BSND half cores-1 16 2 2 64 D BS
      float32 BSND half 16 65 1 1 64 D BS
      float32 BSND half 33 cores+1 1 1 64 64 BS
      float32 BSND half 33 1 64 64 64 64 B
      float32 BSND half 17 1 cores-1 65 128 D//2 BS
      float32 BSND half 32 1 33 33 128 64 BS
      float32 BSND half 64 1 1 17 128 D//2 BN
      float32 BSND half 17 1 2*cores cores 64 D B
      float32 BSND half 8 2 2 128 64 D BS
      float32 BSND half 9 1 9 cores-1 64 64 B
      float32 BSND half 1 16 1 2*cores 64 D S
      float32 BSND half 1 16 cores-1 cores-1 64 D S
      float32 BSND half 1 1 16 2*cores+1 64 D B
      float32 BSND half 1 1 17 cores-1 128 D//2 none
      float32 BSND half 1 1 1 cores-1 64 64 BS
      float32 BSND half 16 2 17 cores+1 64 64 BS
      float32 TND half - 32 cores 64 64 64 S
      float32 TND half - 2 cores+1 cores-1 128 64 S
      float32 TND half - 16 1 cores-1 64 D S
      float32 TND half - 2 1 129 128 64 BS
      float32 TND half - 1 64 64 64 D none
      float32 TND half - 2 2*cores+1 cores+1 64 64 S
      float32 TND half - cores+1 cores-1 33 64 D S
      float32 TND half - 1 cores+1 9 64 D B
      float32 TND half - 1 cores-1 1 64 D B
      float32 TND half - 1 16 65 64 D B
      float32 TND half - 1 17 cores-1 64 D B
      float16 BSND half 255 255 1 1 64 D BSN
      float32 BSND half 255 64 1 1 64 64 BS
      bfloat16 BSND half 255 cores-1 1 1 64 64 BS
      float32 BSND half 64 256 1 1 64 64 BSN
      float16 BSND half cores-1 257 1 1 64 64 BS
      bfloat16 BSND half cores-1 cores-1 1 1 64 D BSN
      bfloat16 BSND half 255 1 65 cores+1 64 D B
      float16 BSND half 255 1 cores-1 33 64 64 B
      bfloat16 BSND half 65 1 cores-1 cores+1 64 64 B
      float32 BSND half 255 1 32 64 64 D B
      float16 BSND half 64 1 cores+1 64 64 D BS
      bfloat16 BSND half cores+1 1 8 64 64 64 BS
      float32 BSND half 1 255 cores-1 cores 64 D BS
      float16 TND half - 64 cores-1 cores-1 64 64 BS
      float32 TND half - 257 cores+1 64 64 D S
      float16 BSND half 1 64 cores+1 65 64 D BS
      bfloat16 BSND half 256 17 2 2 64 D BS
      bfloat16 BSND half 257 2 17 17 64 D BS
      float16 BSND half 64 65 2 2 64 D BS
      float32 BSND half 64 cores+1 2 2 64 D BS
      float32 BSND half 65 2 64 65 64 D BS
      float16 BSND half 64 2 cores-1 cores-1 64 64 BS
      bfloat16 BSND half 64 2 16 3 64 D BS
      float16 BSND half cores 65 2 1 64 64 BS
      float16 BSND half cores cores 2 2 64 64 BS
      float16 BSND half cores 2 cores cores+1 64 64 BS
      float16 BSND half 17 256 2 2 64 64 BS
      bfloat16 BSND half 17 64 2 2 64 64 BS
      bfloat16 BSND half 16 16 16 16 64 D BS
      float32 BSND half 32 33 1 2 64 D BSN
      float16 BSND half 16 3 cores-1 32 64 D BS
      bfloat16 BSND half 2 65 64 cores+1 64 64 BS
      bfloat16 BSND half 2 64 cores 32 64 D BS
      float16 BSND half 8 128 1 2 64 D BS
      float16 BSND half 2 cores-1 64 cores-1 64 64 BS
      float16 BSND half 2 cores-1 cores 16 64 D BS
      bfloat16 BSND half 2 17 cores 64 64 64 BS
      float32 BSND half cores+1 64 2 2 64 64 BS
      bfloat16 BSND half cores-1 2 1 65 64 64 BS
      float16 BSND half 16 2 9 64 64 D BS
      float32 BSND half 33 1 16 9 64 D BS
      bfloat16 BSND half 2 255 1 16 64 D BS
      float32 BSND half 2 65 1 64 64 64 BSN
      float32 BSND half 2 cores-1 32 64 64 D BS
      float16 BSND half 1 64 1 cores 64 64 BSN
      float16 BSND half 257 16 1 1 128 64 BS
      float16 BSND half 65 64 1 1 128 64 BS
      float32 BSND half 65 cores 1 1 128 64 BS
      float32 BSND half 65 16 1 1 128 D//2 BS
      float32 BSND half cores-1 64 1 1 128 64 BS
      float32 BSND half cores+1 cores+1 1 1 128 D//2 BS
      float16 BSND half cores 16 1 1 128 64 BS
      float32 BSND half 16 257 1 1 128 D//2 BSN
      float32 BSND half 17 cores-1 1 1 128 64 BS
      float16 BSND half 257 1 16 3 64 D B
      float32 BSND half 255 1 16 1 64 64 B
      bfloat16 BSND half 255 1 8 16 64 64 B
      float32 BSND half 255 1 1 16 64 D BN
      float32 BSND half 64 1 65 1 64 64 BS
      bfloat16 BSND half 64 1 cores 16 64 D BS
      float32 BSND half 64 1 cores-1 1 64 64 BS
      bfloat16 BSND half 64 1 17 64 64 D B
      float16 BSND half 64 1 16 cores-1 64 D B
      bfloat16 BSND half 64 1 2 65 64 D BS
      float16 BSND half 64 1 2 cores-1 64 D BS
      bfloat16 BSND half 128 1 9 16 64 64 B
      bfloat16 BSND half 64 1 1 64 64 D B
      float32 BSND half 64 1 1 cores-1 64 D BS
      bfloat16 BSND half cores-1 1 64 64 64 64 BS
      float16 BSND half cores-1 1 65 cores 64 64 B
      bfloat16 BSND half cores 1 cores+1 64 64 64 B
      bfloat16 BSND half cores-1 1 cores-1 32 64 64 B
      float32 BSND half cores+1 1 cores-1 2 64 64 BS
      bfloat16 BSND half cores-1 1 cores-1 1 64 64 B
      float16 BSND half cores-1 1 33 64 64 D BS
      bfloat16 BSND half cores-1 1 32 cores-1 64 D BS
      bfloat16 BSND half cores+1 1 2 cores-1 64 64 B
      float32 BSND half cores-1 1 9 33 64 D B
      float16 BSND half cores-1 1 1 cores-1 64 D BS
      bfloat16 BSND half cores-1 1 1 33 64 64 BSN
      float32 BSND half 16 1 128 1 64 64 BS
      bfloat16 BSND half 32 1 cores-1 8 64 64 B
      bfloat16 BSND half 32 1 cores-1 1 64 D B
      float32 BSND half 16 8 16 1 64 D BS
      float16 BSND half 33 1 8 cores-1 64 64 B
      bfloat16 BSND half 32 1 9 16 64 64 B
      float16 BSND half 32 1 1 64 64 D B
      bfloat16 BSND half 2 1 16 cores-1 64 D BS
      float16 BSND half 2 8 1 cores-1 64 D BS
      bfloat16 BSND half 256 1 16 16 128 64 B
      float32 BSND half 64 1 64 cores+1 128 D//2 B
      float32 BSND half 64 1 cores-1 32 128 D//2 BS
      float32 BSND half cores-1 1 cores-1 cores-1 128 64 BS
      bfloat16 BSND half 16 1 65 33 128 D//2 BS
      bfloat16 BSND half 64 1 16 9 128 D//2 B
      float16 BSND half 64 1 cores-1 64 128 D//2 BS
      float16 BSND half cores-1 1 9 64 128 D//2 B
      bfloat16 TND half - 64 64 64 64 D S
      bfloat16 TND half - 65 cores-1 3 64 D BS
      bfloat16 TND half - 64 cores-1 1 64 64 BS
      float16 BSND half 1 64 17 64 64 D BS
      float32 TND half - 64 16 cores-1 64 64 BS
      float16 BSND half 1 64 8 64 64 64 BS
      bfloat16 TND half - 64 8 cores-1 64 64 BS
      float32 BSND half 1 2*cores+1 1 16 64 64 S
      float32 TND half - cores-1 65 17 64 64 S
      float32 BSND half 1 cores cores+1 65 64 D S
      float32 BSND half 1 cores-1 cores-1 9 64 64 S
      float32 BSND half 1 cores-1 9 cores-1 64 D S
      float32 BSND half 1 cores-1 1 64 64 D BS
      float32 TND half - cores-1 1 16 64 64 BSN
      float16 TND half - 16 129 2*cores 64 D S
      float32 BSND half 1 17 cores-1 33 64 D S
      float32 TND half - 32 cores-1 9 64 64 S
      float32 BSND half 1 16 cores-1 1 64 64 S
      bfloat16 TND half - 32 3 64 64 D BS
      float32 BSND half 1 64 cores-1 cores-1 128 D//2 S
      bfloat16 BSND half 1 cores-1 cores-1 cores-1 128 D//2 S
      float16 BSND half 1 64 cores 64 128 D//2 S
      bfloat16 TND half - 256 16 16 128 D//2 S
      float16 BSND half 1 cores-1 3 64 128 64 S
      float32 BSND half 1 1 2*cores+1 17 64 64 B
      float16 BSND half 1 1 1 16 64 D BS
      bfloat16 BSND half 2 3 32 2*cores 128 64 BS
      float32 BSND half 2 2 1 cores-1 128 64 BS
      float16 BSND half 4097 1 1 1 64 D BS
      bfloat16 BSND half 4096 2 1 1 64 64 BSN
      float16 BSND half 4096 1 1 1 64 64 BS
      float32 BSND half 4095 2 1 1 64 D BS
      bfloat16 BSND half 4095 1 1 1 64 64 B
      float32 BSND half 1025 2 1 1 64 64 BSN
      bfloat16 BSND half 1025 1 1 1 128 D//2 BN
      bfloat16 BSND half 1024 2 1 1 64 64 BS
      bfloat16 BSND half 129 cores-1 1 1 64 64 BS
      float16 BSND half 129 16 1 1 64 D BS
      float16 BSND half 129 2 8 2 64 D BS
      bfloat16 BSND half 129 1 1 9 128 64 BSN
      float16 BSND half 128 64 1 1 64 64 BSN
      float32 BSND half 128 cores-1 1 1 64 64 BSN
      float16 BSND half 128 16 1 1 64 D BS
      bfloat16 BSND half 128 2 1 2 128 64 BSN
      bfloat16 BSND half 2*cores+1 64 1 1 64 D BS
      float16 BSND half 2*cores+1 cores-1 1 1 64 D BS
      bfloat16 BSND half 2*cores+1 16 1 1 64 D BSN
      float32 BSND half 2*cores+1 1 16 16 64 64 BS
      float32 BSND half 2*cores 64 1 1 64 64 BS
      float32 BSND half 2*cores cores-1 1 1 64 D BSN
      float32 BSND half 2*cores 2 3 3 128 D//2 BS
      bfloat16 BSND half 2*cores 1 2 16 64 D B
      bfloat16 BSND half cores+1 33 1 1 64 64 BSN
      float16 BSND half 33 64 1 1 64 64 BSN
      bfloat16 BSND half 33 33 1 1 128 64 BSN
      float16 BSND half 33 9 1 1 64 64 BSN
      float32 BSND half 32 255 1 1 64 64 BSN
      float16 BSND half 32 64 1 1 64 D BS
      float16 BSND half 32 cores-1 1 1 64 D BS
      float16 BSND half 32 2 32 2 64 64 BS
      bfloat16 BSND half 17 17 1 1 64 D BSN
      float16 BSND half 9 256 1 1 64 64 BSN
      bfloat16 BSND half 9 2*cores 1 1 64 D BS
      bfloat16 BSND half 9 cores-1 1 1 64 64 BS
      float32 BSND half 9 32 1 1 64 D BSN
      float32 BSND half 8 257 1 1 64 64 BSN
      float16 BSND half 8 cores-1 1 1 64 64 BSN
      bfloat16 BSND half 8 17 16 16 64 64 BS
      bfloat16 BSND half 3 129 3 3 128 D//2 BS
      float32 BSND half 4096 1 2 2 64 64 B
      float32 BSND half 4095 1 2 2 64 64 BS
      float32 BSND half 1025 1 2 2 64 D BS
      bfloat16 BSND half 1024 1 2 2 64 64 BS
      float32 BSND half 257 1 9 2 64 D B
      float32 BSND half 129 1 cores-1 cores-1 64 64 BS
      float16 BSND half 129 1 16 17 64 64 B
      bfloat16 BSND half 128 1 64 cores 64 D B
      float16 BSND half 128 1 cores-1 2 64 64 B
      float32 BSND half 128 1 16 8 64 D BS
      float16 BSND half 2*cores+1 1 64 2 64 64 B
      bfloat16 BSND half 2*cores+1 1 cores-1 cores-1 64 64 B
      bfloat16 BSND half 2*cores 1 64 cores+1 64 D B
      float32 BSND half 2*cores 1 cores-1 17 64 D BS
      float32 BSND half 2*cores 1 16 3 64 D BS
      float16 BSND half 32 1 64 9 64 64 B
      float32 BSND half 128 1 1 64 64 D BSN
      float32 BSND half 2*cores+1 1 3 64 64 D B
      bfloat16 BSND half 2*cores 1 33 64 64 64 B
      float16 BSND half 33 1 1 16 64 64 BSN
      float32 BSND half 3 1 3 129 64 D BS
      bfloat16 BSND half 4096 1 1 1 128 D//2 BN
      float32 BSND half 4095 1 1 1 128 64 B
      float16 BSND half 1024 1 1 1 128 D//2 BS
      float32 BSND half 2*cores+1 1 1 1 128 D//2 B
      float16 BSND half 4095 1 1 1 64 64 BN
      float16 BSND half 1025 1 1 1 64 64 BN
      float16 BSND half 2*cores 8 1 1 64 D BS
      bfloat16 BSND half 1 4097 1 1 64 D SN
      float16 BSND half 2 4096 1 1 64 64 BSN
      float32 BSND half 1 4096 1 1 64 D SN
      float16 BSND half 2 4095 1 1 64 64 BS
      bfloat16 BSND half 1 4095 1 1 64 64 S
      float16 BSND half 2 1025 1 1 64 D BS
      float16 BSND half 2 1024 1 1 64 D BS
      float32 BSND half cores-1 129 1 1 64 D BSN
      float16 BSND half 16 129 1 1 64 D BS
      bfloat16 BSND half 64 128 1 1 64 64 BS
      float32 BSND half cores-1 128 1 1 64 64 BSN
      bfloat16 BSND half 16 128 1 1 64 64 BS
      float16 BSND half 64 2*cores+1 1 1 64 D BS
      float16 BSND half cores-1 2*cores+1 1 1 64 D BS
      float16 BSND half 16 2*cores+1 1 1 64 D BS
      bfloat16 BSND half 64 2*cores 1 1 64 64 BS
      bfloat16 BSND half cores-1 2*cores 1 1 64 64 BSN
      float32 BSND half 16 2*cores 1 1 64 D BSN
      float16 BSND half 64 33 1 1 64 D BS
      bfloat16 BSND half 2 33 1 16 64 64 BSN
      float32 BSND half 255 32 1 1 64 D BS
      bfloat16 BSND half 64 32 1 1 64 64 BS
      float16 BSND half 16 32 1 1 128 64 BSN
      float16 BSND half 255 9 1 1 64 D BS
      float32 BSND half 64 9 1 1 64 64 BS
      float16 BSND half cores-1 9 1 1 64 64 BS
      bfloat16 BSND half 255 8 1 1 64 D BSN
      bfloat16 BSND half cores-1 8 1 1 64 64 BSN
      bfloat16 BSND half 255 3 1 1 64 D BS
      bfloat16 TND half - 4096 2 2 64 64 S
      float32 TND half - 4095 2 2 64 D S
      float32 TND half - 1025 2 2 64 D BS
      float32 TND half - 1024 2 2 64 D BS
      float16 BSND half 1 257 17 16 64 64 S
      float16 BSND half 1 257 2 3 64 D BS
      float16 BSND half 1 255 16 2 64 D BS
      float32 BSND half 1 255 2 2 128 64 S
      float32 TND half - 129 cores-1 cores-1 64 64 S
      float32 TND half - 129 16 17 64 64 BS
      float16 TND half - 128 65 64 64 D S
      float32 TND half - 128 cores-1 17 64 D S
      bfloat16 TND half - 128 16 9 64 64 S
      float32 TND half - 128 2 1 128 64 S
      float32 TND half - 2*cores+1 64 64 64 64 BS
      bfloat16 TND half - 2*cores+1 cores-1 cores-1 64 D BS
      float16 TND half - 2*cores+1 16 8 64 D S
      float32 TND half - 2*cores cores-1 cores 64 64 BS
      float32 TND half - 33 65 17 64 D S
      float16 TND half - 33 2 8 64 64 BS
      bfloat16 BSND half 1 32 64 33 64 D S
      float16 TND half - 32 33 33 64 D BS
      float32 TND half - 128 1 cores-1 64 D BSN
      float32 BSND half 1 2*cores 1 64 64 D SN
      float16 BSND half 1 4096 1 1 128 D//2 BS
      bfloat16 TND half - 4095 1 1 128 64 S
      float32 BSND half 1 1025 1 1 128 D//2 S
      float32 BSND half 1 1024 1 1 128 64 BS
      bfloat16 BSND half cores-1 1 129 9 64 64 BS
      float32 BSND half 2 3 129 1 64 D BS
      bfloat16 BSND half 64 1 128 17 64 64 BS
      float16 BSND half cores-1 1 128 2*cores+1 64 64 B
      bfloat16 BSND half 2 2 128 8 64 D BS
      float16 BSND half 64 1 2*cores+1 2*cores 64 D BS
      float32 BSND half cores-1 1 2*cores+1 3 64 64 BS
      float32 BSND half 16 1 2*cores+1 1 64 D B
      bfloat16 BSND half 64 1 2*cores 8 64 64 BS
      bfloat16 BSND half cores-1 1 2*cores 1 64 D B
      float32 BSND half 2 1 2*cores 32 64 64 B
      float32 TND half - cores-1 129 2 64 D S
      float32 TND half - 64 128 1 64 64 S
      float16 TND half - cores-1 128 cores+1 64 64 BS
      bfloat16 BSND half 1 64 2*cores+1 8 64 64 BS
      float16 BSND half 1 cores-1 2*cores+1 2*cores+1 64 D S
      bfloat16 TND half - 64 2*cores 2 64 64 BS
      float16 BSND half 1 cores-1 2*cores 2*cores 64 64 S
      float16 TND half - 2 2*cores 2 64 D S
      float16 BSND half 1 1 129 cores 128 64 B
      bfloat16 BSND half 1 1 128 1 128 D//2 B
      float16 BSND half 1 1 2*cores 129 128 D//2 S
      float32 BSND half 2 2 2*cores+1 2 64 D BS
      float16 BSND half 2 2 2*cores 2*cores+1 64 D BS
      bfloat16 BSND half cores-1 1 16 129 64 D B
      bfloat16 BSND half 16 1 3 129 64 D BS
      float16 BSND half 64 1 1 128 64 D BN
      float16 BSND half cores-1 1 1 128 64 D BS
      float32 BSND half 64 1 1 2*cores+1 64 D BSN
      float16 BSND half 16 1 1 2*cores+1 64 D BS
      float32 BSND half cores-1 1 3 2*cores 64 D BS
      float16 BSND half 255 1 33 32 64 D BS
      float16 BSND half 255 1 8 9 64 64 BS
      float32 BSND half 255 1 3 8 64 64 B
      float16 TND half - cores-1 cores+1 129 64 64 BS
      float16 BSND half 1 64 cores-1 128 64 D S
      bfloat16 TND half - 16 2 128 64 D BS
      float32 BSND half 1 64 17 2*cores+1 64 D S
      float32 TND half - 64 cores 2*cores 64 D S
      float32 BSND half 1 255 1 32 64 D SN
      float16 BSND half 2 2 cores 129 64 64 BS
      float16 TND half - 4097 1 1 64 D BSN
      bfloat16 BSND half 4097 1 1 1 64 D BN
      float32 BSND half 4097 1 1 1 64 64 BN
      float32 BSND half 1024 1 1 1 64 D B
      float32 BSND half 1 4097 1 1 64 64 BSN
  - name: size-triples-a2-1
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        bfloat16-BSND-half: {dtype: bfloat16, layout: BSND, mode: half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
    rows: |
      B S N Nk D L table
      255 2 2 2 64 64 BS
      255 2 1 1 64 64 BSN
      255 1 2 1 128 64 BS
      255 1 1 2 128 D BN
      64 16 1 2 64 D BSN
      64 2 2 17 64 D BS
      65 2 1 1 128 64 BSN
      64 1 16 1 64 64 B
      64 1 2 17 128 D BS
      64 1 1 16 64 D BS
      cores-1 16 2 1 64 D BS
      cores-1 16 1 2 64 64 BSN
      cores-1 2 16 16 64 64 BS
      cores-1 2 2 2 128 D//2 BS
      cores-1 2 1 16 64 D BS
      cores-1 1 16 16 128 64 B
      cores-1 1 3 cores-1 64 D BS
      cores-1 1 1 1 64 64 BS
      16 64 1 1 64 64 BSN
      16 cores-1 2 2 64 D BS
      16 cores-1 1 1 128 64 BSN
      16 16 2 2 128 64 BS
      16 16 1 1 128 D BS
      16 2 cores+1 64 64 D BS
      16 2 33 cores-1 64 D BS
      16 2 2 16 64 64 BS
      16 2 1 cores+1 64 64 BS
      16 1 64 64 128 D//2 BS
      16 1 cores-1 8 64 64 B
      16 1 16 cores-1 128 128 B
      16 1 9 64 64 64 BS
      16 1 1 2*cores 64 D BSN
      2 255 2 1 64 D BS
      2 255 1 2 128 64 BS
      2 64 2 16 64 64 BS
      2 64 1 2 128 D BSN
      2 cores-1 16 9 64 64 BS
      2 cores-1 2 1 128 64 BS
      2 cores-1 1 16 64 64 BS
      2 16 cores-1 cores-1 64 D BS
      2 16 33 64 64 D BS
      2 16 2 16 128 64 BS
      2 16 1 16 64 D BS
      2 2 64 16 64 D BS
      2 2 cores-1 1 64 D BS
      2 2 16 1 64 D BS
      2 2 2 cores-1 128 64 BS
      2 2 1 65 64 64 BS
      2 1 64 cores+1 64 D B
      2 1 cores+1 65 128 D//2 BS
      2 1 16 3 128 64 B
      2 1 2 2 64 D B
      2 1 1 1 64 64 BS
      1 255 2 2 128 D S
      1 255 1 1 64 D S
      1 64 16 16 128 64 BS
      1 64 3 2 64 64 S
      1 64 1 17 128 D//2 BSN
      1 cores-1 32 cores-1 64 64 BS
      1 cores-1 3 17 64 D S
      1 cores-1 1 2 128 64 BSN
      1 16 64 64 128 D S
      1 16 cores-1 1 128 64 S
      1 16 16 3 64 D S
      1 16 2 64 64 D BS
      1 16 1 cores-1 64 D BSN
      1 2 64 8 64 64 S
      1 2 cores-1 16 128 D BS
      1 2 16 64 128 D//2 S
      1 2 2 1 64 64 BS
      1 2 1 64 64 D BS
      1 1 64 cores+1 128 64 none
      1 1 cores-1 32 64 64 B
      1 1 16 1 128 D none
      1 1 2 3 128 64 BS
      1 1 1 64 128 D//2 BN
      64 16 2 1 64 D BS
      64 2 17 3 64 64 BS
      64 1 2 2 128 D BS
      cores-1 2 17 1 64 64 BS
      cores-1 1 cores-1 2 64 64 BS
      16 2 1 2 128 D//2 BSN
      16 2 64 1 64 D BS
      16 1 64 17 128 64 BS
      16 1 cores 1 128 64 BS
      2 64 2 1 128 D//2 BS
      2 16 64 2 64 D BS
      2 16 64 1 64 D BS
      2 2 cores-1 8 64 64 BS
      2 1 cores-1 17 64 64 B
      1 64 16 1 64 64 S
      1 cores-1 cores-1 1 64 D S
      1 16 65 17 64 64 BS
      1 2 1 cores-1 128 D//2 BS
      255 2 1 1 128 64 BSN
      255 1 1 1 64 64 BSN
      cores-1 16 1 1 128 64 BS
      16 16 2 1 64 D BS
      64 1 16 16 128 D//2 BS
      1 255 3 1 128 D//2 S
      cores-1 1 16 9 64 64 BS
      cores-1 1 9 16 64 D B
      16 1 64 cores+1 64 64 B
      16 1 64 8 64 D B
      16 1 cores-1 cores-1 128 D//2 B
      16 1 cores-1 33 64 64 B
      16 1 17 64 128 64 BS
      16 1 16 16 64 D B
      16 1 16 2 64 D BS
      16 1 16 1 64 D BS
      16 1 9 cores-1 64 D BS
      16 1 1 16 128 64 BS
      2 1 65 64 128 64 BS
      2 1 16 cores-1 64 D B
      2 64 16 16 64 64 BS
      2 1 3 64 128 D//2 BS
      2 1 1 cores-1 64 D B
      1 1 65 1 64 D S
      1 1 cores 64 64 D none
      1 1 cores-1 cores-1 64 64 S
      1 1 cores-1 2 128 64 none
      1 1 8 cores-1 64 D S
      64 1 3 3 128 D//2 B
      255 1 2 2 128 64 BS
      cores-1 1 1 1 128 D BS
      1 64 16 9 128 64 S
      1 cores-1 16 16 128 64 S
      1 cores-1 16 1 128 D//2 BS
      1 16 64 cores+1 64 D S
      1 16 cores-1 64 64 D S
      2 16 cores-1 16 64 D BS
      1 16 cores-1 2 64 D BS
      1 16 33 cores-1 128 64 S
      1 16 16 16 64 64 S
      1 16 16 1 64 D BS
      1 16 2 cores-1 64 64 BS
      1 16 1 64 64 D BS
      1 2 64 64 128 64 S
      2 2 64 cores 64 64 BS
      1 2 cores-1 cores-1 64 64 BS
      3 2 9 64 64 D BS
      2 2 cores-1 32 128 D//2 BS
      1 255 1 2 64 64 S
      1 cores-1 1 1 128 128 SN
      1 1 64 64 64 D none
      1 1 64 3 128 D S
      1 17 64 1 128 64 S
      1 1 64 9 128 D//2 BS
      2 2 64 64 128 64 BS
      1 1 64 16 128 D//2 none
      2 1 64 1 64 64 BS
      1 1 cores-1 1 64 64 B
      1 1 17 64 64 D BS
      1 1 16 cores-1 128 64 S
      1 1 16 16 64 64 none
      1 1 16 3 64 D B
      1 1 9 64 64 64 S
      1 1 9 16 64 D S
      1 1 2 1 64 64 S
      1 1 1 cores-1 64 D BN
      1 1 1 16 64 D B
      1 1 1 2 64 D BN
      1 1 1 1 64 64 BS
      2 2 16 8 128 64 BS
      1 1 1 1 128 D//2 BS
  - name: size-triples-a2-2
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-half: {dtype: float16, layout: TND, mode: half}
        bfloat16-TND-half: {dtype: bfloat16, layout: TND, mode: half}
        float32-TND-half: {dtype: float32, layout: TND, mode: half}
    rows: |
      S N Nk D L table
      255 2 2 64 D BS
      255 2 1 64 D S
      255 1 2 64 D BSN
      255 1 1 64 D SN
      64 16 16 128 D//2 S
      64 16 8 64 64 S
      64 16 1 128 D BS
      64 9 16 64 D BS
      64 2 2 128 D//2 BS
      64 2 1 128 D//2 S
      64 1 16 64 64 BSN
      64 1 2 128 D//2 BS
      64 1 1 128 64 BSN
      cores-1 16 16 64 D S
      cores-1 16 2 128 D//2 S
      cores-1 16 1 64 64 BS
      cores-1 2 16 128 128 BS
      cores-1 2 2 64 64 S
      cores-1 2 1 64 64 S
      cores-1 1 16 64 D BSN
      cores-1 1 2 128 D SN
      cores-1 1 1 128 D//2 BSN
      16 64 64 64 D BS
      16 64 cores+1 128 D//2 BS
      16 64 33 64 64 BS
      16 64 3 64 D S
      16 64 1 128 128 S
      16 cores 64 64 64 S
      16 cores-1 cores-1 128 D BS
      16 cores-1 17 64 64 S
      16 cores-1 2 64 D S
      16 cores-1 1 128 64 BS
      16 17 64 128 64 S
      16 16 cores-1 64 D BS
      16 16 16 64 64 S
      16 16 9 128 64 BS
      16 16 1 64 D S
      16 2 64 128 D S
      16 9 cores-1 64 64 BS
      16 2 16 128 D//2 S
      16 2 2 64 D S
      16 2 1 64 D BS
      16 1 64 64 D BSN
      16 1 cores-1 128 64 SN
      16 1 16 64 D S
      16 1 2 64 64 S
      16 1 1 64 64 BSN
      2 64 64 128 D//2 BS
      2 64 cores 64 64 BS
      2 64 16 64 D BS
      2 64 9 128 D S
      2 64 1 64 D S
      2 cores-1 64 64 D S
      2 cores-1 cores-1 128 D//2 BS
      2 cores-1 17 128 64 S
      2 cores-1 8 128 D//2 S
      2 cores-1 1 64 64 BS
      2 16 64 64 64 S
      2 16 cores-1 128 64 S
      2 16 16 64 D BS
      2 16 2 64 D BS
      2 16 1 128 64 S
      2 3 64 64 64 BS
      2 2 cores-1 128 64 BS
      2 2 16 64 D BS
      2 2 2 64 D S
      2 2 1 64 D BS
      2 1 64 128 64 BS
      2 1 cores-1 64 64 BSN
      2 1 16 128 64 SN
      2 1 2 64 D S
      2 1 1 64 64 SN
      1 64 64 64 D none
      1 64 cores-1 128 D//2 B
      1 64 16 128 64 S
      1 64 3 64 D S
      1 64 1 64 D none
      1 cores+1 64 64 64 none
      1 cores-1 cores-1 128 128 BS
      1 cores-1 33 64 64 BS
      1 cores-1 9 128 64 BS
      1 cores-1 1 128 64 none
      1 32 2*cores 128 D//2 S
      1 32 cores-1 64 64 S
      1 16 16 64 64 S
      1 16 9 64 D BS
      1 16 1 64 64 none
      1 3 64 64 64 none
      1 3 cores-1 128 64 B
      1 9 16 64 64 B
      1 2 2 64 64 B
      1 2 1 64 D none
      1 1 64 64 64 SN
      1 1 cores-1 64 64 BS
      1 1 16 64 64 none
      1 1 2 128 D//2 BS
      1 1 1 64 64 none
      255 2 2 128 64 BS
      255 1 1 128 64 S
      cores-1 8 16 128 D//2 BS
      64 1 1 64 D BS
      255 1 1 128 128 SN
      1 cores-1 65 128 D//2 none
      1 cores-1 cores-1 64 64 BS
      1 64 2 128 64 none
      1 64 1 128 64 none
      1 8 64 128 64 none
  - name: size-triples-a2-3
    suite: full
    chips: [a2, a3]
    rows: |
      dtype layout mode B S N Nk D L table
      bfloat16 BSND half 1 16 64 64 64 64 S
      bfloat16 TND half - 16 cores-1 cores-1 64 D S
      bfloat16 TND half - 1 cores-1 3 128 D B
      bfloat16 TND half - 1 2 cores-1 128 D none
      float32 BSND half 1 16 65 64 64 D S
      float32 TND half - 16 cores-1 cores-1 64 64 S
      float32 TND half - 1 cores-1 16 128 128 BS
      float32 TND half - 1 2 cores-1 128 D none
  - name: sizes-kirin-1
    suite: standard
    chips: [kirin]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half 64 16 2 2 64 64 BS
      float16 BSND half 65 3 1 9 64 D BSN
      float16 BSND half 129 2 1 1 128 D//2 BSN
      float16 BSND half 16 64 1 1 128 64 BS
      float16 BSND half 32 3 16 16 64 64 BS
      float16 BSND half 8 65 3 3 64 64 BS
      float16 BSND half 2 128 1 9 64 D BSN
      float16 BSND half 2 16 32 64 64 D BS
      float16 BSND half 255 1 2 3 128 64 B
      float16 BSND half 128 1 17 1 64 64 B
      float16 BSND half 33 1 1 64 64 64 B
      float16 BSND half 3 1 1 128 128 64 BN
      float16 BSND half 1 64 16 17 64 D BS
      float16 BSND half 1 3 2 129 64 D S
      float16 BSND half 1 1 9 64 128 D//2 none
      float16 TND half - 65 17 8 128 D//2 BS
      float16 TND half - 65 1 32 64 64 SN
      float16 TND half - 17 1 128 64 64 S
      float16 TND half - 9 33 65 128 64 S
      float16 TND half - 1 2 129 64 D S
      float16 TND half - 8 128 64 128 64 S
      float32 BSND half 128 17 1 1 64 D BS
      float32 BSND half 64 3 8 8 64 D BS
      float32 BSND half 65 2 16 16 64 64 BS
      float32 BSND half 129 1 1 16 64 64 BS
      float32 BSND half 32 65 1 1 64 64 BS
      float32 BSND half 16 8 2 2 64 64 BS
      float32 BSND half 3 128 3 3 128 D//2 BS
      float32 BSND half 2 64 16 16 64 D BS
      float32 BSND half 2 16 1 33 128 D//2 BSN
      float32 BSND half 256 1 2 8 64 D B
      float32 BSND half 65 1 2 2 128 D//2 BS
      float32 BSND half 32 1 9 65 64 64 B
      float32 BSND half 8 1 17 64 64 D BS
      float32 BSND half 2 8 1 65 64 64 BSN
      float32 BSND half 1 32 2 64 64 D S
      float32 BSND half 1 2 16 64 128 D//2 S
      float32 BSND half 1 1 1 64 64 D BS
      float32 TND half - 128 16 16 64 D S
      float32 TND half - 32 65 2 64 D S
      float32 TND half - 16 33 65 128 D//2 S
      float32 TND half - 3 8 64 64 64 S
      float32 TND half - 2 1 64 64 D S
      float32 TND half - 1 2 64 64 64 B
      float16 BSND half 255 255 1 1 64 64 BS
      float32 BSND half 255 64 1 1 64 64 BS
      float16 BSND half 64 256 1 1 64 64 BS
      float32 BSND half 16 257 1 1 64 64 BSN
      float32 BSND half 255 1 64 33 64 64 BS
      float32 BSND half 257 1 16 3 64 64 B
      float16 BSND half 64 1 64 64 64 D BS
      float32 BSND half 255 1 9 64 64 D BS
      float32 BSND half 1 64 64 3 64 D BS
      float16 BSND half 1 255 2 64 64 D S
      float32 BSND half 1 64 16 64 64 D BS
      float16 BSND half 257 17 2 2 64 D BS
      float16 BSND half 255 3 2 3 64 D BS
      float32 BSND half 255 2 16 16 64 64 BS
      float16 BSND half 256 2 3 3 64 D BS
      float16 BSND half 256 2 2 2 128 64 BS
      float32 BSND half 65 65 2 2 64 64 BS
      float16 BSND half 65 17 3 1 64 D BS
      float16 BSND half 64 3 16 2 64 D BS
      float32 BSND half 64 8 2 1 128 64 BS
      float32 BSND half 64 2 64 2 64 64 BS
      float16 BSND half 64 2 9 3 128 D//2 BS
      float32 BSND half 64 2 2 17 64 64 BS
      float16 BSND half 17 256 2 2 64 D BS
      float16 BSND half 16 64 3 3 64 D BS
      float32 BSND half 17 64 2 1 64 D BS
      float16 BSND half 16 16 17 8 64 64 BS
      float32 BSND half 33 16 2 2 128 64 BS
      float16 BSND half 17 32 1 2 128 64 BS
      float32 BSND half 17 3 65 1 64 D BS
      float16 BSND half 33 3 3 9 128 64 BS
      float16 BSND half 33 3 1 17 64 D BSN
      float16 BSND half 16 2 33 64 64 64 BS
      float32 BSND half 3 255 3 3 64 D BS
      float32 BSND half 3 257 2 2 64 64 BS
      float16 BSND half 8 256 1 1 64 64 BSN
      float32 BSND half 3 64 16 1 64 D BS
      float16 BSND half 8 128 2 2 64 64 BS
      float16 BSND half 9 129 1 2 64 D BS
      float16 BSND half 3 16 64 65 64 D BS
      float32 BSND half 8 16 16 2 64 D BS
      float32 BSND half 3 17 2 32 64 64 BS
      float16 BSND half 8 33 1 1 128 64 BS
      float16 BSND half 2 255 16 17 64 64 BS
      float32 BSND half 2 65 64 2 64 64 BS
      float32 BSND half 2 129 3 1 64 64 BS
      float32 BSND half 2 129 2 3 128 64 BS
      float16 BSND half 2 17 64 9 64 64 BS
      float16 BSND half 2 33 3 2 64 D BS
      float16 BSND half 2 32 2 1 64 D BS
      float16 BSND half 1 64 3 33 64 D BS
      float32 BSND half 64 16 2 3 64 D BS
      float32 BSND half 64 3 8 16 64 D BS
      float32 BSND half 64 2 2 65 64 64 BS
      float16 BSND half 128 1 1 3 128 128 B
      float32 BSND half 16 64 2 2 64 64 BS
      float32 BSND half 17 16 3 16 64 D BS
      float16 BSND half 17 3 9 64 64 64 BS
      float32 BSND half 32 2 2 33 64 D BS
      float16 BSND half 3 64 1 16 64 D BS
      float32 BSND half 8 3 8 64 64 64 BS
      float16 BSND half 9 2 2 129 64 D BS
      float16 BSND half 2 256 3 3 64 D BS
      float32 BSND half 2 65 2 65 64 64 BS
      float32 BSND half 2 2 3 64 64 D BS
      float32 BSND half 2 1 1 64 64 D BSN
      float16 BSND half 1 256 1 16 64 64 BSN
      float16 BSND half 257 16 1 1 128 D//2 BSN
      float16 BSND half 64 64 1 1 128 D//2 BS
      float16 BSND half 64 16 1 1 128 D//2 BSN
      float16 BSND half 16 255 1 1 128 D//2 BS
      float16 BSND half 3 256 1 1 128 64 BSN
      float16 BSND half 255 1 16 2 64 D BS
      float32 BSND half 256 1 17 1 64 D B
      float32 BSND half 257 1 8 17 64 64 BS
      float16 BSND half 256 1 2 16 64 64 BS
      float32 BSND half 1024 1 2 1 64 D BS
      float16 BSND half 255 1 1 16 64 D B
      float32 BSND half 255 1 1 9 64 D B
      float32 BSND half 65 1 64 32 64 D B
      float16 BSND half 64 1 65 3 64 D B
      float16 BSND half 64 1 64 1 64 64 BS
      float32 BSND half 65 1 33 64 64 D BS
      float32 BSND half 64 1 32 3 64 D BS
      float32 BSND half 64 1 9 64 64 D B
      float32 BSND half 128 2 3 2 64 D BS
      float32 BSND half 129 9 1 2 64 D BSN
      float16 BSND half 17 1 64 64 128 64 B
      float32 BSND half 32 1 64 2 64 64 B
      float32 BSND half 17 1 16 2 128 64 BS
      float32 BSND half 33 1 32 1 64 D BS
      float16 BSND half 16 1 2 128 64 D BS
      float16 BSND half 8 2 129 1 64 D BS
      float16 BSND half 2 1 128 65 64 D B
      float16 BSND half 1 1 2 32 128 64 B
      float16 BSND half 255 1 16 16 128 64 BS
      float16 BSND half 64 1 64 32 128 D//2 BS
      float16 BSND half 64 1 16 2 128 64 BS
      float16 BSND half 64 1 2 64 128 64 B
      float16 BSND half 32 1 1 16 128 D//2 B
      float16 BSND half 2 1 16 129 128 D//2 BS
      float16 BSND half 1 255 17 2 64 D BS
      float16 BSND half 1 257 2 16 64 64 S
      float32 TND half - 64 65 16 64 D BS
      float16 TND half - 64 64 1 64 64 S
      float16 BSND half 1 64 33 2 64 64 S
      float16 BSND half 1 64 9 64 64 D S
      float16 TND half - 129 2 16 64 64 BS
      float32 TND half - 33 3 64 64 64 BS
      float16 BSND half 1 64 64 64 128 64 S
      float32 BSND half 1 16 64 33 128 D//2 S
      float16 BSND half 1 257 8 16 128 D//2 S
      float16 TND half - 1 16 128 64 D BS
      float16 TND half - 1 1 33 64 D SN
      float16 BSND half 1 1 1 2 64 D BN
      float16 BSND half 2 2 129 64 128 D//2 BS
      float32 BSND half 4097 1 1 1 64 64 BN
      float16 BSND half 4096 2 1 1 64 D BS
      float16 BSND half 4096 1 1 1 64 64 BS
      float16 BSND half 4095 2 1 1 64 64 BSN
      float16 BSND half 1025 3 1 1 64 64 BS
      float32 BSND half 1025 2 1 1 64 D BS
      float16 BSND half 1025 1 1 1 128 64 BN
      float16 BSND half 1024 3 1 1 64 D BSN
      float32 BSND half 1024 2 1 1 64 D BSN
      float16 BSND half 257 9 1 1 64 D BSN
      float32 BSND half 256 16 1 1 64 64 BSN
      float16 BSND half 256 8 1 1 64 D BSN
      float16 BSND half 129 16 1 1 64 D BS
      float32 BSND half 128 64 1 1 64 64 BSN
      float32 BSND half 128 3 1 1 64 64 BS
      float16 BSND half 33 64 1 1 64 D BSN
      float32 BSND half 33 2 9 32 64 D BS
      float32 BSND half 32 255 1 1 64 D BS
      float32 BSND half 32 16 1 3 64 64 BS
      float32 BSND half 9 255 1 1 64 D BS
      float32 BSND half 9 32 8 3 64 D BS
      float32 BSND half 4096 1 2 2 64 D B
      float16 BSND half 4095 1 2 2 64 64 B
      float32 BSND half 1025 1 3 3 64 D BS
      float16 BSND half 1025 1 2 1 64 64 BS
      float16 BSND half 1024 1 3 3 64 D BS
      float16 BSND half 129 1 16 3 64 D B
      float16 BSND half 129 1 3 2 64 64 BS
      float16 BSND half 129 1 2 1 64 D BS
      float32 BSND half 128 1 64 33 64 D B
      float16 BSND half 128 1 2 1 64 64 B
      float32 BSND half 33 1 64 3 64 64 B
      float16 BSND half 1025 1 1 2 64 D BN
      float32 BSND half 1024 1 1 2 64 64 B
      float32 BSND half 128 1 1 64 64 D BN
      float32 BSND half 8 1 2 16 64 64 B
      float32 BSND half 4096 1 1 1 128 D//2 BS
      float32 BSND half 4095 1 1 1 128 D//2 BS
      float32 BSND half 1024 1 1 1 128 64 BSN
      float32 BSND half 128 1 1 1 128 D//2 B
      float16 BSND half 4097 1 1 1 64 D BN
      float16 BSND half 1 4097 1 1 64 D S
      float32 BSND half 2 4096 1 1 64 D BS
      float16 BSND half 2 4095 1 1 64 D BS
      float32 BSND half 3 1025 1 1 64 D BS
      float32 BSND half 2 1025 1 1 64 64 BS
      float32 BSND half 3 1024 1 1 64 64 BSN
      float32 BSND half 2 1024 1 1 64 D BSN
      float16 BSND half 2 257 1 1 64 D BSN
      float16 BSND half 16 129 1 1 64 D BSN
      float32 BSND half 64 128 1 1 64 64 BS
      float32 BSND half 16 128 1 1 64 64 BS
      float32 BSND half 64 33 1 1 64 D BS
      float16 BSND half 16 33 1 1 64 D BS
      float16 BSND half 255 32 1 1 64 D BSN
      float16 BSND half 64 32 1 1 64 D BSN
      float32 BSND half 16 17 1 1 64 D BS
      float32 BSND half 16 9 1 1 64 D BSN
      float16 TND half - 4096 2 2 64 D S
      float32 BSND half 1 4095 2 2 64 64 S
      float32 TND half - 1025 3 3 64 D S
      float32 TND half - 1025 2 1 64 D BS
      float16 BSND half 1 1024 3 2 64 64 S
      float16 BSND half 1 1024 2 1 64 64 S
      float16 BSND half 1 257 16 3 64 D BS
      float16 TND half - 256 16 2 64 64 S
      float16 BSND half 1 129 16 1 64 D BS
      float16 TND half - 128 64 64 64 D S
      float16 TND half - 33 64 3 64 64 BS
      float32 BSND half 1 33 16 16 64 D S
      float16 TND half - 33 2 1 64 64 BS
      float16 TND half - 32 16 32 64 64 S
      float16 BSND half 1 1025 2 2 64 D S
      float16 TND half - 1024 1 3 64 D BSN
      float32 BSND half 1 4096 1 1 128 64 S
      float16 BSND half 1 4095 1 1 128 64 BS
      float16 BSND half 1 1025 1 1 128 D//2 BSN
      float16 BSND half 1 1024 1 1 128 D//2 S
      float16 BSND half 16 1 129 17 64 D B
      float16 BSND half 1 3 129 9 64 64 BS
      float16 BSND half 64 1 128 2 64 64 BS
      float16 BSND half 16 1 128 32 64 64 BS
      float16 BSND half 3 3 128 1 64 64 BS
      float16 BSND half 1 1 128 3 64 D S
      float16 BSND half 255 1 32 32 64 D B
      float16 TND half - 16 129 2 64 D BS
      float16 BSND half 1 64 128 64 64 D BS
      float16 TND half - 16 128 2 64 64 BS
      float16 BSND half 1 2 128 64 64 64 S
      float16 TND half - 64 32 1 64 64 BS
      float16 BSND half 1 1 129 1 64 D none
      float16 BSND half 16 1 1 129 64 D BS
      float16 BSND half 64 1 9 128 64 D B
      float16 BSND half 2 1 65 128 64 64 B
      float16 BSND half 1 1 1 128 64 64 N
      float16 BSND half 1 16 1 129 64 64 SN
      float16 BSND half 1 64 1 128 64 D BSN
      float16 BSND half 1 3 1 128 64 64 S
      float16 TND half - 2 1 128 64 64 SN
      float16 BSND half 1 255 1 32 64 D BSN
      float16 BSND half 1 1 64 129 64 D none
      float16 TND half - 1 3 129 64 D S
      float16 BSND half 2 2 33 128 64 D BS
      float32 TND half - 4097 1 1 64 D S
      float16 TND half - 4095 1 1 64 D BSN
  - name: size-triples-kirin-1
    suite: full
    chips: [kirin]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
    rows: |
      B S N Nk D L table
      255 3 2 1 64 D BS
      255 3 1 2 64 D BS
      255 2 3 3 64 D BS
      255 2 2 2 64 D BS
      255 2 1 1 128 D//2 BSN
      255 1 3 2 64 D B
      255 1 2 3 64 D BS
      255 1 1 1 128 128 B
      64 16 1 1 64 D BS
      64 3 3 8 64 64 BS
      64 3 2 2 128 64 BS
      64 3 1 3 64 D BSN
      64 2 9 16 64 64 BS
      64 2 2 1 128 64 BS
      64 2 1 3 128 64 BSN
      64 1 16 16 128 64 BS
      64 1 3 1 64 64 B
      64 1 2 16 64 64 BS
      64 1 1 2 128 D BS
      16 64 1 1 128 D BS
      16 16 3 3 128 64 BS
      16 16 2 2 64 D BS
      16 16 1 8 64 64 BSN
      16 3 16 16 64 64 BS
      16 3 3 1 64 64 BS
      16 3 2 16 128 D//2 BS
      16 3 1 16 128 64 BSN
      16 2 16 2 128 64 BS
      16 2 3 64 64 D BS
      16 2 2 3 128 D BS
      16 2 1 64 64 64 BS
      16 1 64 64 128 64 BS
      16 1 32 64 64 D B
      16 1 9 9 128 64 BS
      16 1 2 1 128 64 BS
      16 1 1 16 64 D BSN
      3 255 2 2 64 D BS
      3 255 1 1 128 64 BSN
      3 64 3 3 64 64 BS
      3 64 2 3 128 64 BS
      3 64 1 2 64 D BS
      3 16 16 16 128 D BS
      3 16 3 2 128 64 BS
      3 16 2 1 64 D BS
      3 16 1 16 128 64 BS
      3 3 64 8 128 128 BS
      3 3 32 64 128 64 BS
      3 3 3 64 128 128 BS
      3 3 2 64 64 D BS
      3 3 1 1 128 D//2 BS
      3 2 64 1 64 D BS
      3 2 16 3 64 64 BS
      3 2 8 16 128 64 BS
      3 2 2 16 64 64 BS
      3 2 1 2 64 64 BS
      3 1 64 16 64 D BS
      3 1 16 1 128 D//2 B
      3 1 9 64 64 D B
      3 1 2 2 64 D BS
      3 1 1 3 128 64 B
      2 255 3 3 64 64 BS
      2 255 2 2 128 64 BS
      2 255 1 1 64 D BS
      2 64 9 16 64 D BS
      2 64 2 1 64 D BS
      2 64 1 2 128 D BS
      2 16 16 64 64 D BS
      2 16 3 1 64 D BS
      2 16 2 3 128 D//2 BS
      2 16 1 17 128 64 BSN
      2 3 64 2 64 D BS
      2 3 16 9 128 64 BS
      2 3 3 1 128 64 BS
      2 3 2 17 64 D BS
      2 3 1 64 64 64 BSN
      2 2 64 64 64 D BS
      2 2 16 1 64 D BS
      2 2 3 2 64 D BS
      2 2 2 64 128 D//2 BS
      2 2 1 3 64 D BS
      2 1 64 3 64 D B
      2 1 16 16 128 64 B
      2 1 3 128 128 64 B
      2 1 2 1 64 D BS
      2 1 1 2 64 D BSN
      1 255 3 3 128 64 BS
      1 255 2 1 64 D S
      1 255 1 2 128 D BSN
      1 64 16 16 128 64 BS
      1 64 3 2 64 D BS
      1 64 2 3 64 D S
      1 64 1 16 64 D S
      1 16 65 65 128 64 S
      1 16 16 64 64 64 S
      1 16 9 16 64 D BS
      1 16 2 2 128 64 S
      1 16 1 1 64 64 BSN
      1 3 64 1 64 D BS
      1 3 16 2 64 64 BS
      1 3 3 64 64 64 BS
      1 3 2 1 128 64 BS
      1 3 1 3 64 D BSN
      1 2 64 2 64 D S
      1 2 16 8 128 64 S
      1 2 3 1 64 D S
      1 2 2 16 64 D BS
      1 2 1 64 128 D BS
      1 1 64 2 64 64 BS
      1 1 16 1 128 64 BS
      1 1 9 16 64 64 none
      1 1 2 64 64 64 BS
      1 1 1 3 64 D B
      64 3 1 1 64 64 BSN
      64 2 1 2 64 64 BS
      64 1 16 9 64 D BS
      16 16 1 1 64 D BS
      16 3 1 3 64 64 BSN
      16 3 3 2 64 64 BS
      16 2 64 32 64 D BS
      16 2 16 1 64 D BS
      16 1 1 2 64 64 BN
      3 64 3 1 64 64 BS
      3 16 16 8 128 D//2 BS
      3 3 8 16 64 64 BS
      3 3 16 2 64 64 BS
      3 2 1 64 128 64 BSN
      2 64 1 3 64 D BSN
      2 16 64 2 64 D BS
      2 2 16 16 64 64 BS
      1 64 16 1 64 D BS
      1 16 1 3 64 64 BS
      1 3 64 17 64 D BS
      255 3 1 1 128 D//2 BS
      16 64 1 1 64 D BSN
      255 1 1 2 128 64 BN
      2 64 3 1 128 64 BS
      255 1 3 1 64 64 B
      255 1 1 3 128 D//2 BS
      64 1 16 2 64 64 B
      64 1 16 1 64 64 B
      64 1 3 2 128 D//2 BS
      64 1 2 3 64 64 BS
      64 2 1 16 64 64 BS
      16 1 64 3 64 D B
      16 1 64 2 128 64 BS
      16 1 64 1 128 64 B
      16 1 16 3 64 64 BS
      16 1 8 16 64 64 B
      16 1 2 64 64 D BS
      3 8 64 64 64 64 BS
      3 1 64 2 64 D BS
      2 2 64 33 128 64 BS
      2 16 64 1 64 D BS
      2 1 16 2 64 64 B
      1 1 64 8 128 D//2 none
      255 1 3 2 128 64 B
      255 1 2 1 128 64 BS
      3 1 64 64 128 64 B
      1 1 1 64 128 D//2 BSN
      1 255 3 2 64 D S
      3 255 3 1 64 64 BS
      3 255 2 3 64 64 BS
      1 255 1 3 64 64 SN
      1 64 16 3 64 D S
      1 64 16 2 128 64 S
      1 64 2 16 64 64 BS
      1 64 2 2 64 64 S
      1 16 64 32 64 64 BS
      1 16 64 3 64 D BS
      1 16 16 2 64 64 S
      1 16 16 1 128 64 BS
      1 16 3 64 64 64 S
      1 16 2 64 64 64 S
      1 16 2 16 64 64 S
      1 16 1 64 128 64 SN
      1 16 1 2 64 D SN
      1 3 16 1 64 64 BS
      255 3 2 3 64 D BS
      1 2 64 8 64 D BS
      1 2 32 64 64 D S
      1 64 1 1 128 D//2 SN
      1 3 64 2 128 D//2 S
      1 1 64 64 64 64 S
      1 1 64 33 128 D S
      1 1 64 1 64 D none
      1 1 16 64 64 D B
      1 1 16 16 128 64 none
      1 1 16 3 64 D B
      1 1 16 2 128 64 B
      1 1 8 64 128 64 B
      1 1 3 3 64 D BS
      1 1 3 2 64 D none
      1 1 3 1 64 D B
      1 1 2 16 64 64 BS
      1 1 2 3 128 D S
      1 1 2 2 128 D//2 B
      1 1 2 1 64 D BS
      2 1 1 64 64 D BN
      1 1 1 16 64 64 BN
      1 1 1 2 64 D BSN
      1 1 1 1 64 D none
  - name: size-triples-kirin-2
    suite: full
    chips: [kirin]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 TND half - 255 2 3 128 64 BS
      float16 TND half - 255 1 2 64 D BS
      float16 TND half - 64 16 16 128 64 BS
      float16 TND half - 64 16 2 64 64 S
      float16 TND half - 64 3 2 128 D//2 BS
      float16 TND half - 64 2 3 128 64 BS
      float16 TND half - 64 2 1 64 64 S
      float16 TND half - 64 1 3 128 64 SN
      float16 TND half - 64 1 2 64 D SN
      float16 TND half - 64 1 1 64 64 BS
      float16 TND half - 16 64 64 64 64 S
      float16 TND half - 16 64 1 64 64 BS
      float16 TND half - 16 16 64 128 D BS
      float16 TND half - 16 16 2 64 D S
      float16 TND half - 16 3 64 64 64 S
      float16 TND half - 16 3 16 128 D//2 BS
      float16 TND half - 16 2 64 128 64 S
      float16 TND half - 16 2 16 64 D BS
      float16 TND half - 16 2 3 64 D BS
      float16 TND half - 16 1 16 128 D//2 BS
      float16 TND half - 3 9 64 64 64 S
      float16 TND half - 3 2 64 64 D S
      float16 TND half - 3 1 64 128 64 BS
      float16 TND half - 3 1 16 64 D BSN
      float16 TND half - 2 64 1 64 D BS
      float16 TND half - 2 17 64 64 64 BS
      float16 TND half - 2 2 64 64 D BS
      float16 TND half - 2 2 16 128 D//2 BS
      float16 TND half - 2 1 16 64 64 BS
      float16 TND half - 2 1 2 64 D BS
      float16 TND half - 1 64 64 128 64 S
      float16 TND half - 1 64 16 128 64 B
      float16 TND half - 1 64 1 64 D B
      float16 TND half - 1 2 16 64 D none
      float16 TND half - 1 1 64 128 D//2 BSN
      float16 TND half - 1 1 2 64 D BS
      float16 TND half - 3 2 16 128 64 S
      float16 TND half - 2 64 1 128 64 S
      float16 TND half - 1 2 2 128 D//2 S
      float16 TND half - 64 1 1 128 64 BSN
      float16 TND half - 16 64 2 128 D//2 S
      float16 TND half - 16 1 1 128 64 SN
      float16 TND half - 2 3 64 128 D//2 S
      float16 TND half - 1 64 9 128 64 BS
      float16 TND half - 1 16 2 128 D//2 S
      float32 BSND half 3 3 64 9 64 64 BS
      float32 BSND half 1 1 64 16 64 D BS
      float32 BSND half 16 1 1 64 128 D//2 BS
      float32 TND half - 255 2 3 64 D S
      float32 TND half - 255 1 3 64 D BSN
      float32 TND half - 255 1 2 64 D S
      float32 TND half - 64 16 3 64 D BS
      float32 TND half - 64 16 2 128 64 S
      float32 TND half - 64 16 1 64 D BS
      float32 TND half - 64 3 16 64 64 BS
      float32 TND half - 64 3 1 64 D BS
      float32 TND half - 64 2 16 64 D BS
      float32 TND half - 64 2 3 64 64 BS
      float32 TND half - 64 1 16 128 D//2 SN
      float32 TND half - 64 1 3 64 64 SN
      float32 TND half - 16 64 33 128 64 S
      float32 TND half - 16 64 3 64 D BS
      float32 TND half - 16 64 1 64 64 S
      float32 TND half - 16 16 3 64 D BS
      float32 TND half - 16 16 2 64 D S
      float32 TND half - 16 2 64 64 D S
      float32 TND half - 16 2 16 128 D//2 BS
      float32 TND half - 16 1 64 128 64 S
      float32 TND half - 16 1 16 64 D SN
      float32 TND half - 16 1 3 64 D BSN
      float32 TND half - 16 1 2 64 D BSN
      float32 TND half - 3 64 33 128 64 S
      float32 TND half - 3 64 2 64 D BS
      float32 TND half - 3 33 64 64 64 S
      float32 TND half - 3 2 64 64 D S
      float32 TND half - 3 1 64 64 D BS
      float32 TND half - 3 1 16 64 64 SN
      float32 TND half - 2 64 2 64 D BS
      float32 TND half - 2 33 64 64 64 BS
      float32 TND half - 2 3 64 64 D BS
      float32 TND half - 2 2 64 64 D BS
      float32 TND half - 2 2 16 64 D S
      float32 TND half - 2 2 3 64 64 BS
      float32 TND half - 1 64 33 64 D none
      float32 TND half - 1 64 2 64 D none
      float32 TND half - 1 64 1 64 D B
      float32 TND half - 1 32 64 64 D S
      float32 TND half - 1 16 2 64 64 none
      float32 TND half - 1 8 64 64 64 S
      float32 TND half - 1 2 16 128 64 BS
      float32 TND half - 1 1 64 64 D S
      float32 TND half - 1 1 16 64 D N
      float32 TND half - 1 1 2 64 64 B
      float32 TND half - 1 64 2 128 64 B
      float32 TND half - 64 2 3 128 64 S
      float32 TND half - 3 8 64 128 64 S
      float32 TND half - 2 1 64 128 64 BSN
      float32 TND half - 1 2 64 128 64 S
