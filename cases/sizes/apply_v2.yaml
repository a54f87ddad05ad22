# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill apply_v2` wrote them.
op: apply_v2
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-310p-1
    suite: standard
    chips: [310p]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half 65 9 2 2 64 D BS
      float16 BSND half 64 2 17 cores 64 64 BS
      float16 BSND half 64 1 9 2*cores 64 D B
      float16 BSND half 16 64 1 1 128 64 BSN
      float16 BSND half 2*cores cores+1 1 cores 64 D BSN
      float16 BSND half 9 128 1 1 64 64 BSN
      float16 BSND half 9 17 1 cores 64 64 BS
      float16 BSND half 16 1 2*cores+1 129 64 64 B
      float16 BSND half 2*cores+1 1 9 2*cores+1 128 D B
      float16 BSND half cores+1 1 1 64 128 D//2 BS
      float16 BSND half 8 1 9 128 128 D BS
      float16 BSND half 65 1 8 cores 128 64 BS
      float16 BSND half 255 1 2 2 128 64 BS
      float16 BSND half 1 128 9 9 128 D//2 S
      float16 BSND half 1 64 17 2*cores 64 D BS
      float16 BSND half 1 17 8 129 64 D BS
      float16 BSND half 1 1 129 cores 64 D BS
      float16 BSND half 2 17 1 65 64 D BSN
      float16 TND half - 65 1 cores+1 128 D BS
      float16 TND half - 17 1 65 128 64 S
      float16 TND half - 1 1 9 128 64 BSN
      float16 TND half - 17 65 cores+1 64 D S
      float16 TND half - 9 2*cores+1 64 64 64 BS
      float16 TND half - 3 cores 129 128 64 S
      float16 TND half - 17 1 2*cores+1 64 D BS
      float16 TND half - 9 129 65 128 D//2 S
      float32 BSND half 65 16 1 1 128 64 BS
      float32 BSND half 128 cores 1 1 64 64 BS
      float32 BSND half 129 3 3 2 128 D//2 BS
      float32 BSND half 129 1 cores+1 16 64 D B
      float32 BSND half 32 65 1 1 64 D BSN
      float32 BSND half 16 9 1 8 128 64 BSN
      float32 BSND half 9 64 1 2 128 64 BS
      float32 BSND half cores 32 2 1 128 64 BS
      float32 BSND half 65 1 2*cores+1 cores+1 64 64 B
      float32 BSND half 17 1 128 65 64 D B
      float32 BSND half 33 2 9 2*cores 64 D BS
      float32 BSND half 2*cores+1 1 1 9 128 64 BN
      float32 BSND half 9 1 2*cores 128 128 64 BS
      float32 BSND half 2 1 2 64 64 D B
      float32 BSND half 1 32 cores+1 64 64 D S
      float32 BSND half 1 65 cores 2*cores+1 64 D S
      float32 BSND half 1 cores 1 129 64 D BS
      float32 BSND half 1 8 17 65 128 64 S
      float32 BSND half 8 8 1 33 64 D BS
      float32 BSND half 1 1 1 128 128 64 SN
      float32 BSND half 9 2 64 128 64 D BS
      float32 TND half - 129 cores+1 cores 64 64 S
      float32 TND half - 128 16 17 64 64 S
      float32 TND half - 2 2*cores+1 128 64 64 S
      float32 TND half - 1 64 129 64 D B
      float32 TND half - 1 9 64 128 64 BS
      float32 TND half - 1 1 9 64 64 BN
      float32 BSND half 255 255 1 1 64 D BS
      float16 BSND half 255 64 1 1 64 64 BSN
      float32 BSND half 64 256 1 1 64 D BS
      float32 BSND half 16 257 1 1 64 D BSN
      float32 BSND half 255 1 64 33 64 D BS
      float16 BSND half 255 1 17 9 64 D B
      float16 BSND half 256 1 9 3 64 D B
      float32 BSND half 64 1 64 3 64 64 BS
      float32 BSND half 255 1 cores+1 64 64 D BS
      float32 BSND half 1 64 64 64 64 D BS
      float16 TND half - 255 1 64 64 64 BSN
      float16 BSND half 257 17 2 2 64 D BS
      float32 BSND half 256 cores 2 2 64 64 BS
      float32 BSND half 257 2 16 17 64 64 BS
      float16 BSND half 257 2 cores cores 64 64 BS
      float16 BSND half 64 65 2 2 64 D BS
      float32 BSND half 64 16 2 2 64 D BS
      float32 BSND half 64 9 9 9 64 64 BS
      float16 BSND half 65 2 65 64 64 D BS
      float16 BSND half 128 2 9 1 64 D BS
      float32 BSND half 128 2 1 8 64 64 BS
      float16 BSND half 16 255 2 2 64 D BS
      float16 BSND half 17 64 2 2 64 64 BS
      float32 BSND half 17 16 16 cores+1 64 64 BS
      float16 BSND half 16 17 9 9 64 64 BS
      float16 BSND half 2*cores+1 2*cores 1 1 64 D BS
      float32 BSND half 17 9 16 16 64 64 BS
      float32 BSND half 2*cores cores 9 1 64 D BS
      float16 BSND half 2*cores+1 9 2 9 64 64 BS
      float16 BSND half 33 3 17 1 64 64 BS
      float32 BSND half cores 256 2 2 64 D BS
      float16 BSND half cores 64 9 9 64 64 BS
      float16 BSND half 9 129 2 2 64 D BS
      float16 BSND half 9 16 16 16 64 D BS
      float32 BSND half cores+1 16 cores 8 64 D BS
      float32 BSND half 2 257 cores 2 64 64 BS
      float16 BSND half 2 65 64 2*cores 64 D BS
      float32 BSND half 2 64 9 1 64 D BS
      float32 BSND half 2 64 1 cores 64 D BSN
      float32 BSND half 2 16 64 9 64 D BS
      float16 BSND half 2 32 2*cores+1 2*cores+1 64 D BS
      float16 BSND half 2 16 cores 2*cores 128 64 BS
      float32 BSND half 3 cores 65 64 64 D BS
      float32 BSND half 65 2 16 17 64 D BS
      float32 BSND half 128 1 2 1 128 128 BS
      float16 BSND half 16 16 1 16 64 D BSN
      float32 BSND half 16 2 1 64 64 D BSN
      float16 BSND half 16 2 64 9 64 64 BS
      float32 BSND half cores 9 9 64 64 D BS
      float32 BSND half cores+1 cores 1 2*cores 64 64 BSN
      float32 BSND half 2 255 cores+1 17 64 64 BS
      float32 BSND half 2 255 1 cores 64 64 BSN
      float16 BSND half 2 65 33 65 64 D BS
      float32 BSND half 8 33 2 1 128 64 BS
      float16 BSND half 2 2 1 129 128 64 BSN
      float16 BSND half 257 16 1 1 128 64 BS
      float16 BSND half 256 9 1 1 128 64 BSN
      float16 BSND half 64 65 1 1 128 D//2 BS
      float32 BSND half 129 9 1 1 128 64 BS
      float32 BSND half 17 256 1 1 128 D//2 BS
      float32 BSND half 9 255 1 1 128 D//2 BSN
      float16 BSND half 32 16 1 2 128 D//2 BS
      float16 BSND half 256 1 16 3 64 D B
      float16 BSND half 256 1 cores 16 64 D BS
      float16 BSND half 255 1 9 1 64 64 B
      float16 BSND half 255 1 8 16 64 D BS
      float16 BSND half 256 1 8 9 64 D B
      float32 BSND half 255 1 1 9 64 D BN
      float32 BSND half 64 1 64 1 64 64 BS
      float16 BSND half 64 1 2*cores 65 64 D B
      float16 BSND half 64 1 33 2 64 64 B
      float32 BSND half 64 1 16 1 128 D//2 B
      float32 BSND half 65 1 cores 64 64 64 B
      float32 BSND half 128 1 9 2 128 64 BS
      float32 BSND half 64 1 2 64 64 D BS
      float32 BSND half 128 1 2 16 64 64 BS
      float16 BSND half 64 1 1 32 64 D BSN
      float16 BSND half 129 2 1 9 64 D BSN
      float32 BSND half 16 1 65 17 128 64 BS
      float32 BSND half 2*cores 1 64 1 64 D B
      float16 BSND half 17 1 cores 65 128 D//2 BS
      float32 BSND half 2*cores 8 cores+1 3 64 D BS
      float32 BSND half 33 1 2 64 64 64 B
      float32 BSND half 32 1 8 2*cores 64 D BS
      float32 BSND half 9 1 cores+1 32 128 64 B
      float32 BSND half 9 1 8 65 128 64 BS
      float16 BSND half 9 1 3 9 64 D B
      float32 BSND half 1 32 1 9 64 D BSN
      float32 BSND half 255 1 16 cores+1 128 D//2 BS
      float16 BSND half 255 1 9 1 128 64 B
      float16 BSND half 64 1 64 2*cores+1 128 D//2 BS
      float32 BSND half 2*cores 1 2*cores 16 128 D//2 BS
      float32 BSND half 255 1 1 16 128 64 B
      float32 BSND half 64 1 2*cores+1 64 128 D//2 BS
      float32 BSND half 1 257 8 9 64 D BS
      float32 TND half - 256 1 16 64 D S
      float16 TND half - 64 64 cores 64 64 S
      float32 BSND half 1 64 65 8 64 64 S
      float16 BSND half 1 64 64 1 64 D BS
      float16 BSND half 1 129 16 1 64 64 S
      float32 TND half - 64 9 64 64 D BS
      float16 TND half - 64 8 64 64 D BS
      float32 TND half - 64 1 64 64 64 SN
      float32 BSND half 1 129 1 16 64 64 S
      float16 TND half - 16 65 128 64 D S
      float32 TND half - 2*cores 16 64 64 D BS
      float16 TND half - 9 129 32 64 D S
      float16 BSND half 1 2 8 128 64 D S
      float32 TND half - 64 64 65 128 64 S
      float32 TND half - 255 17 17 128 64 BS
      float32 TND half - 1 128 2*cores 64 D B
      float16 BSND half 1 1 2*cores+1 64 64 64 BS
      float16 BSND half 2 2 2 64 64 64 BS
      float16 BSND half 1 1 2 9 64 D B
      float16 TND half - 1 1 16 64 64 SN
      float32 BSND half 4097 1 1 1 64 64 B
      float32 BSND half 4096 2 1 1 64 64 BS
      float32 BSND half 4095 2 1 1 64 D BS
      float16 BSND half 1025 2 1 1 64 D BS
      float32 BSND half 1025 1 2 1 64 64 BS
      float32 BSND half 1024 2 1 1 64 D BSN
      float16 BSND half 1024 1 1 1 128 D//2 B
      float16 BSND half 257 9 1 1 64 64 BS
      float16 BSND half 256 16 1 1 64 D BSN
      float16 BSND half 129 17 1 1 64 D BS
      float32 BSND half 128 64 1 1 64 D BSN
      float32 BSND half 128 16 1 1 64 D BS
      float32 BSND half 65 64 1 1 64 64 BS
      float32 BSND half 33 64 1 1 64 D BS
      float16 BSND half 33 2*cores+1 1 1 128 64 BS
      float32 BSND half 33 9 2 2 64 64 BS
      float32 BSND half 32 255 1 1 64 64 BSN
      float32 BSND half 32 9 1 1 64 64 BS
      float16 BSND half 32 2 1 cores 64 D BSN
      float16 BSND half 2*cores+1 255 1 1 64 D BS
      float32 BSND half 2*cores+1 64 1 1 64 D BS
      float16 BSND half 2*cores+1 2 32 2 64 64 BS
      float16 BSND half 2*cores 255 1 1 64 D BS
      float16 BSND half 2*cores 64 1 1 64 64 BSN
      float16 BSND half 2*cores 32 1 1 64 D BSN
      float16 BSND half cores+1 257 1 1 64 64 BSN
      float32 BSND half cores+1 65 1 1 64 D BS
      float16 BSND half 8 256 1 1 64 64 BS
      float16 BSND half 8 128 1 2 64 64 BSN
      float32 BSND half 8 9 17 cores+1 64 D BS
      float32 BSND half 4096 1 2 2 64 64 BS
      float32 BSND half 4095 1 2 2 64 D BS
      float32 BSND half 1024 1 2 2 64 64 B
      float32 BSND half 129 1 16 cores 64 D BS
      float16 BSND half 128 1 64 cores 64 D B
      float32 BSND half 128 1 16 cores 64 D BS
      float32 BSND half 33 1 64 32 64 64 B
      float32 BSND half 32 1 64 33 64 64 BS
      float16 BSND half 32 1 33 64 64 64 BS
      float16 BSND half 32 1 9 1 64 D B
      float16 BSND half 2*cores+1 1 64 64 64 D BS
      float32 BSND half 2*cores 1 3 2*cores+1 64 D BS
      float16 BSND half 8 1 129 1 64 64 BS
      float16 BSND half 1025 1 1 2 64 64 BSN
      float32 BSND half 128 1 1 64 64 D BSN
      float32 BSND half 33 1 8 9 64 D B
      float16 BSND half 2*cores 1 32 64 64 D B
      float16 BSND half 4096 1 1 1 128 64 B
      float16 BSND half 4095 1 1 1 128 64 BS
      float16 BSND half 1025 1 1 1 128 64 BS
      float16 BSND half 4097 1 1 1 64 D BN
      float16 BSND half 1 4097 1 1 64 D BS
      float32 BSND half 2 4096 1 1 64 D BSN
      float16 BSND half 1 4096 1 1 64 64 S
      float16 BSND half 2 4095 1 1 64 64 BS
      float16 BSND half 2 1025 1 1 64 D BSN
      float32 BSND half 2 1024 1 1 64 64 BSN
      float32 BSND half 16 129 1 1 64 64 BSN
      float16 BSND half 2 129 1 1 128 64 BS
      float16 BSND half 64 128 1 1 64 D BSN
      float16 BSND half 16 128 1 1 64 D BS
      float32 BSND half 64 33 1 1 64 64 BS
      float32 BSND half 16 33 1 1 64 D BS
      float32 BSND half 9 33 1 1 64 D BSN
      float16 BSND half 255 32 1 1 64 D BSN
      float32 BSND half 64 32 1 1 64 D BS
      float32 BSND half 255 2*cores+1 1 1 64 D BSN
      float16 BSND half 64 2*cores+1 1 1 64 D BS
      float16 BSND half 9 2*cores+1 1 cores+1 64 D BSN
      float16 BSND half 255 2*cores 1 1 64 D BSN
      float16 BSND half 64 2*cores 1 1 64 D BSN
      float16 BSND half 9 2*cores 1 1 64 64 BS
      float32 BSND half 2 2*cores 2 1 64 D BS
      float16 BSND half 255 cores+1 1 1 64 64 BSN
      float32 BSND half 64 cores+1 1 1 64 D BS
      float32 BSND half 9 cores+1 cores 2*cores+1 64 64 BS
      float16 BSND half 255 8 1 1 64 D BS
      float32 BSND half 64 8 1 1 64 D BSN
      float16 BSND half 9 8 2*cores+1 cores+1 64 64 BS
      float32 BSND half 255 3 1 1 64 D BS
      float32 BSND half 1 4096 2 2 64 D S
      float16 TND half - 4095 2 2 64 64 BS
      float32 BSND half 1 1024 2 1 64 D BS
      float32 BSND half 1 257 16 16 64 64 S
      float16 TND half - 256 16 cores+1 64 D S
      float32 BSND half 1 256 9 9 64 D S
      float16 TND half - 128 64 64 64 64 BS
      float32 TND half - 128 2 2 64 D S
      float32 BSND half 1 33 64 cores+1 64 64 BS
      float32 TND half - 32 64 8 64 D BS
      float16 BSND half 1 2*cores+1 64 33 64 D S
      float16 BSND half 1 2*cores+1 2*cores 64 64 64 BS
      float32 TND half - 17 16 cores 64 64 S
      float16 TND half - 1025 2 2 64 D S
      float32 BSND half 1 1024 1 2 64 64 S
      float32 BSND half 1 33 1 64 64 D SN
      float32 TND half - 4096 1 1 128 D//2 SN
      float16 BSND half 1 4095 1 1 128 64 SN
      float16 TND half - 1025 1 1 128 D//2 S
      float16 BSND half 1 1024 1 1 128 64 S
      float32 TND half - 257 1 1 128 D//2 SN
      float32 BSND half 16 1 129 3 64 D B
      float16 BSND half 9 1 129 33 64 D B
      float16 BSND half 64 1 128 cores+1 64 D BS
      float32 BSND half 9 1 128 1 64 D BS
      float16 BSND half 2 9 128 cores+1 64 D BS
      float16 BSND half 255 1 32 8 64 D B
      float16 BSND half 64 1 32 cores+1 64 64 B
      float16 BSND half 255 1 2*cores+1 1 64 D BS
      float32 BSND half 255 1 2*cores 2*cores 64 D BS
      float16 TND half - 16 129 cores+1 64 D BS
      float32 BSND half 2 2 129 65 64 D BS
      float32 BSND half 1 64 128 33 64 D S
      float32 BSND half 1 255 2*cores+1 2*cores 64 D BS
      float16 BSND half 1 64 2*cores+1 2 64 64 BS
      float32 TND half - 255 2*cores 2*cores+1 64 D S
      float16 TND half - 64 2*cores cores+1 64 D BS
      float32 TND half - 1 33 9 64 64 none
      float16 BSND half 1 1 128 33 128 D//2 B
      float16 BSND half 9 1 32 129 64 D B
      float32 BSND half 64 1 64 128 64 64 BS
      float16 BSND half 16 1 1 128 64 D BS
      float16 BSND half 64 1 1 33 64 D BN
      float16 BSND half 255 1 1 32 64 D B
      float32 BSND half 255 1 1 2*cores+1 64 D BN
      float32 TND half - 64 9 128 64 64 BS
      float32 TND half - 255 cores 32 64 D S
      float32 TND half - 64 1 32 64 64 BS
      float32 TND half - 2 2*cores 2*cores+1 64 D BS
      float32 BSND half 1 3 cores 33 64 D S
      float32 TND half - 1 2*cores 2*cores+1 64 64 none
      float32 TND half - 4097 1 1 64 64 BSN
      float32 TND half - 1024 1 1 64 D S
      float32 TND half - 4095 1 1 64 64 SN
  - name: size-triples-310p-1
    suite: full
    chips: [310p]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
    rows: |
      B S N Nk D L table
      255 2 2 1 64 D BS
      255 2 1 2 128 D BS
      255 1 2 2 128 64 B
      255 1 1 9 64 D BS
      64 16 1 1 64 64 BSN
      64 9 2 1 128 64 BS
      64 9 1 2 128 D//2 BS
      64 2 9 16 64 D BS
      64 2 3 9 64 D BS
      64 2 1 3 64 D BS
      64 1 16 1 64 D B
      64 1 9 8 128 D BS
      64 1 8 16 128 64 B
      64 1 1 16 128 D BN
      16 64 1 1 128 D BS
      16 16 2 2 128 D//2 BS
      16 16 1 9 64 D BSN
      16 9 9 3 64 64 BS
      16 9 2 16 64 D BS
      16 9 1 1 64 64 BS
      16 2 17 64 64 D BS
      16 2 9 9 128 64 BS
      16 2 2 64 64 D BS
      16 2 1 16 128 64 BS
      16 1 64 64 64 D BS
      16 1 16 cores+1 128 64 B
      16 1 9 1 64 64 B
      2*cores 1 2 2 64 D BS
      16 1 1 64 128 64 BSN
      9 64 2 2 64 D BS
      9 64 1 1 128 D//2 BS
      9 16 9 16 64 64 BS
      9 16 2 cores 64 D BS
      9 16 1 2 128 128 BS
      9 9 16 9 64 64 BS
      9 9 9 1 128 D//2 BS
      9 9 2 1 64 D BS
      9 9 1 16 64 D BS
      9 2 64 64 128 64 BS
      9 2 16 3 128 64 BS
      9 2 9 64 64 D BS
      9 2 2 cores+1 128 64 BS
      9 2 1 64 128 D BS
      9 1 64 1 128 64 B
      9 1 16 16 64 64 BS
      9 1 9 9 64 D B
      9 1 2 64 64 D BS
      9 1 1 2 64 D B
      2 255 2 2 64 D BS
      2 255 1 1 128 D//2 BS
      2 64 9 9 128 D BS
      2 64 3 16 64 64 BS
      2 64 1 1 64 64 BSN
      2 16 16 16 128 D//2 BS
      2 16 9 64 64 64 BS
      2 16 2 1 128 64 BS
      2 16 1 9 128 D//2 BS
      2 9 64 cores 64 64 BS
      2 9 33 64 64 64 BS
      2 9 cores 16 64 64 BS
      2 9 3 65 128 D//2 BS
      2 9 1 64 64 D BS
      2 2 64 1 128 D BS
      2 2 16 2 64 D BS
      2 2 9 8 128 D//2 BS
      2 2 2 cores 128 D BS
      2 2 1 16 64 D BS
      2 1 64 32 128 64 BS
      2 1 17 3 64 D B
      2 1 9 65 128 D//2 B
      2 1 2 1 64 D BS
      2 1 1 1 64 64 BN
      1 255 2 1 64 64 S
      1 255 1 2 128 64 S
      1 64 16 16 128 128 BS
      1 64 9 cores 64 64 S
      1 64 2 2 64 D BS
      1 64 1 16 64 D SN
      1 16 64 65 128 D S
      1 16 16 3 64 64 S
      1 16 9 1 64 64 S
      1 16 3 16 128 D//2 S
      1 16 1 64 128 64 BSN
      1 9 64 cores+1 128 D//2 BS
      1 9 32 64 64 D BS
      1 9 9 16 128 D//2 S
      1 9 2 2 64 64 S
      1 9 1 1 128 64 SN
      1 2 64 17 64 64 S
      1 2 16 1 128 D//2 S
      1 2 9 2 64 64 S
      1 2 2 9 64 D S
      1 2 1 9 64 64 SN
      1 1 64 3 64 64 S
      1 1 32 65 128 64 B
      1 1 cores 16 128 128 B
      1 1 2 9 64 D BS
      1 1 1 1 64 D BS
      255 1 1 1 128 64 BSN
      64 2 16 1 64 D BS
      64 1 1 9 128 D//2 BSN
      16 16 8 1 64 64 BS
      16 9 2 9 64 D BS
      16 2 2 2 64 64 BS
      16 2 64 1 64 64 BS
      16 1 9 16 64 64 BS
      9 16 16 1 64 64 BS
      9 9 1 2 128 D BSN
      9 2 64 33 64 64 BS
      9 2 1 1 64 64 BS
      2 64 16 2 64 D BS
      2 16 64 8 64 D BS
      2 9 1 2 64 D BSN
      2 9 16 1 128 64 BS
      2 2 64 64 64 D BS
      2 1 128 cores 64 64 B
      1 64 1 1 64 D BSN
      1 16 16 9 64 D S
      1 2 9 64 64 D BS
      64 9 1 1 64 64 BSN
      64 2 9 1 128 64 BS
      16 64 1 2 64 D BSN
      16 9 1 1 128 64 BSN
      255 2 1 1 128 64 BS
      9 16 1 1 128 D//2 BSN
      2 64 2 3 128 D//2 BS
      1 64 16 9 128 D//2 BS
      64 2 16 16 64 64 BS
      64 1 16 9 128 64 B
      64 1 16 3 64 64 B
      64 1 9 9 64 D BS
      64 1 2 2 64 64 B
      16 1 64 16 128 64 B
      16 1 64 cores+1 64 64 B
      16 1 64 2 128 D//2 BS
      16 1 16 16 64 D B
      16 1 16 3 64 D B
      16 1 16 1 64 D B
      16 1 9 64 64 64 B
      9 1 64 cores 64 D BS
      9 3 64 2 64 64 BS
      9 1 2*cores+1 64 64 64 B
      9 1 9 8 64 D B
      9 1 2 16 64 D B
      9 9 1 9 64 64 BS
      2 8 16 cores+1 64 D BS
      2 1 9 1 64 64 B
      1 1 64 1 128 64 B
      1 1 2 64 64 D S
      255 1 1 2 64 64 BSN
      9 1 1 16 128 D//2 BSN
      1 64 16 1 64 64 BS
      1 64 9 16 64 D S
      1 64 9 3 64 64 BS
      1 64 9 1 64 64 S
      1 64 8 9 64 64 S
      1 64 2 1 64 D S
      1 64 1 9 64 D BSN
      1 16 64 2*cores 64 D S
      1 16 64 9 64 D S
      1 16 64 1 128 64 S
      1 16 32 64 64 64 BS
      1 16 9 9 128 64 S
      1 17 9 8 64 D BS
      1 16 2 64 64 D BS
      1 16 1 16 64 D S
      1 9 64 64 64 D S
      1 9 64 2*cores+1 64 64 S
      1 9 64 8 64 64 BS
      1 9 64 1 64 D BS
      1 9 16 16 64 D S
      1 9 16 8 64 64 BS
      1 9 9 64 64 D BS
      1 9 9 9 64 64 S
      1 2 64 cores 64 D S
      1 2 2 16 64 64 BS
      1 255 2 1 128 64 S
      9 255 1 1 64 64 BSN
      1 64 cores 16 128 64 S
      1 256 1 1 128 128 SN
      1 1 64 64 64 D B
      1 1 64 16 64 D BS
      1 1 64 cores+1 128 64 S
      1 1 16 16 64 D S
      1 1 16 9 64 D S
      1 1 16 2 128 D//2 none
      1 1 16 1 64 64 S
      1 1 cores 64 64 64 B
      1 1 9 9 128 64 S
      1 1 9 8 64 64 B
      1 1 9 1 64 D none
      1 1 3 16 64 D B
      255 1 3 9 64 D B
      1 1 2 2 64 64 none
      1 1 2 1 128 D none
      1 1 1 64 128 D//2 B
      1 1 1 16 64 64 BS
      1 1 1 9 64 D none
      1 1 1 2 64 D BN
      1 1 3 16 128 D//2 S
  - name: size-triples-310p-2
    suite: full
    chips: [310p]
    matrix:
      paths:
        float16-TND-half: {dtype: float16, layout: TND, mode: half}
    rows: |
      S N Nk D L table
      255 2 2 64 64 S
      255 2 1 64 64 S
      255 1 2 64 D SN
      255 1 1 64 D BS
      64 16 16 64 64 BS
      64 16 cores+1 128 64 S
      64 16 2 128 D BS
      64 16 1 128 D BS
      64 cores+1 17 64 64 BS
      64 9 9 64 64 BS
      64 9 2 128 D S
      64 9 1 128 64 BS
      64 2 16 128 D//2 BS
      64 3 9 64 64 S
      64 2 2 128 D//2 S
      64 2 1 128 D S
      64 1 16 128 D//2 BS
      64 1 9 128 D BS
      64 1 2 64 64 BSN
      64 1 1 64 64 S
      16 64 64 64 64 BS
      16 64 16 128 64 BS
      16 64 cores 128 D S
      16 64 8 64 64 S
      16 64 1 64 64 S
      16 33 64 64 64 BS
      16 17 17 128 128 BS
      16 16 cores 64 D S
      16 16 2 64 D BS
      16 16 1 64 D BS
      16 9 64 64 D BS
      16 9 16 128 64 S
      16 9 9 128 64 S
      17 9 3 128 64 S
      16 9 1 64 64 S
      16 3 64 128 D//2 BS
      16 2 16 64 64 S
      16 8 9 64 D BS
      16 2 2 64 64 BS
      16 2 1 64 64 S
      16 1 64 128 128 BSN
      16 1 16 64 64 S
      16 1 9 64 D BS
      16 1 2 128 64 BS
      16 1 1 128 64 BS
      9 64 64 128 D//2 S
      9 64 17 64 64 S
      9 64 cores+1 64 64 S
      9 64 2 128 128 S
      9 64 1 128 64 S
      9 16 64 64 D BS
      9 16 16 128 D//2 BS
      9 16 cores 64 64 S
      9 16 3 128 64 BS
      9 16 1 64 64 BS
      9 9 64 128 64 S
      9 9 16 64 64 S
      9 9 9 128 D//2 S
      9 9 8 64 D S
      9 9 1 64 64 S
      9 3 64 64 64 S
      9 3 16 128 64 BS
      9 3 9 128 64 S
      9 2 2 64 D S
      9 2 1 128 64 BS
      9 1 64 64 64 S
      9 1 16 128 64 BS
      9 1 9 64 D BSN
      9 1 2 64 64 S
      9 1 1 64 64 S
      2 64 64 64 D S
      2 64 2*cores+1 64 D BS
      2 64 cores 128 64 BS
      2 64 3 64 64 S
      2 64 1 128 D BS
      2 17 64 128 64 BS
      2 16 16 64 D S
      2 16 9 64 64 BS
      2 16 8 128 64 S
      2 16 1 64 D S
      2 cores+1 64 64 D BS
      2 cores+1 17 128 D//2 BS
      2 9 9 64 64 BS
      2 9 3 64 D BS
      2 9 1 64 D BS
      2 2 64 64 D BS
      2 2 2*cores 128 64 BS
      2 2 9 64 D S
      2 2 2 64 D S
      2 2 1 64 64 BS
      2 1 64 128 64 S
      2 1 16 64 D S
      2 1 9 128 64 S
      2 1 2 64 D S
      2 1 1 64 D SN
      1 64 64 64 D BS
      1 64 16 128 64 S
      1 64 9 128 D S
      1 64 2 64 D BS
      1 64 1 64 64 BS
      1 32 64 128 D//2 S
      1 16 16 64 D none
      1 16 9 64 64 BS
      1 16 2 64 D S
      1 16 1 64 64 B
      1 9 64 64 D S
      1 9 16 128 64 S
      1 9 9 64 D B
      1 9 2 128 D//2 none
      1 9 1 64 D none
      1 2 64 64 64 none
      1 8 16 128 64 B
      1 2 9 64 D BS
      1 2 2 64 64 none
      1 2 1 128 64 B
      1 1 64 64 64 BN
      1 1 16 64 64 none
      1 1 9 128 D//2 BSN
      1 1 2 64 D N
      1 1 1 64 64 B
      255 2 1 128 D//2 BS
      255 1 2 128 D//2 SN
      16 16 1 128 D//2 BS
      2 1 1 128 64 S
      255 1 1 128 D S
      1 64 8 128 64 S
  - name: size-triples-310p-3
    suite: full
    chips: [310p]
    rows: |
      dtype layout mode B S N Nk D L table
      float32 BSND half 1 16 64 64 64 D BS
      float32 TND half - 255 1 2 64 64 SN
      float32 TND half - 64 16 9 128 64 BS
      float32 TND half - 64 16 1 64 64 BS
      float32 TND half - 64 9 16 128 D//2 S
      float32 TND half - 64 9 2 64 D S
      float32 TND half - 64 9 1 64 64 S
      float32 TND half - 64 3 16 64 D S
      float32 TND half - 64 2 9 128 64 S
      float32 TND half - 64 1 9 128 64 BSN
      float32 TND half - 16 64 64 64 D S
      float32 TND half - 16 64 32 64 64 S
      float32 TND half - 16 9 64 64 64 BS
      float32 TND half - 16 9 16 64 64 S
      float32 TND half - 17 2 64 128 64 BS
      float32 TND half - 16 3 9 64 D BS
      float32 TND half - 16 1 64 128 D SN
      float32 TND half - 16 1 16 64 D BSN
      float32 TND half - 16 1 9 64 64 BS
      float32 TND half - 9 64 64 64 D S
      float32 TND half - 9 64 17 64 64 BS
      float32 TND half - 9 64 9 64 64 BS
      float32 TND half - 9 64 1 128 64 S
      float32 TND half - 9 2*cores 64 64 D S
      float32 TND half - 9 17 cores+1 64 D S
      float32 TND half - 9 16 1 64 64 BS
      float32 TND half - 9 9 64 64 64 S
      float32 TND half - 9 9 1 64 64 BS
      float32 TND half - 9 3 16 64 64 S
      float32 TND half - 9 2 9 64 D S
      float32 TND half - 9 1 64 128 64 S
      float32 TND half - 9 1 16 128 D//2 BS
      float32 TND half - 9 1 9 64 D S
      float32 TND half - 2 64 64 128 64 BS
      float32 TND half - 2 64 9 64 64 S
      float32 TND half - 2 cores+1 64 64 64 BS
      float32 TND half - 2 8 64 64 D BS
      float32 TND half - 2 1 64 64 64 SN
      float32 TND half - 2 1 9 64 D BS
      float32 TND half - 1 64 9 64 D S
      float32 TND half - 1 17 64 64 64 BS
      float32 TND half - 1 cores 16 64 64 B
      float32 TND half - 1 9 3 64 64 S
      float32 TND half - 1 3 16 64 D B
      float32 TND half - 1 8 9 64 D BS
      float32 TND half - 1 1 64 128 64 N
      float32 TND half - 1 1 16 64 64 N
      float32 TND half - 1 1 2 64 64 N
      float32 TND half - 1 64 cores 128 D//2 BS
      float32 TND half - 1 17 64 128 D//2 B
      float32 TND half - 1 64 32 128 D//2 B
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half 255 65 2 3 2 D S
      float16 BSND half 256 cores-1 1 2 4 D-2 BS
      float16 BSND half 1024 16 1 2 4 2 BS
      float16 BSND half 64 255 1 2 2 2 BSN
      float16 BSND half 65 64 17 17 2 2 S
      float16 BSND half 128 cores-1 1 1 16 4 SN
      float16 BSND half 64 16 cores cores 2 D BS
      float16 BSND half 129 2 255 2*cores 2 2 S
      float16 BSND half cores-1 256 3 1 2 D S
      float16 BSND half cores-1 64 1 1 16 D//2 BS
      float16 BSND half cores-1 cores-1 1 8 2 2 BSN
      float16 BSND half cores-1 16 1 1 130 128 BS
      float16 BSND half 16 257 1 1 36 D-32 SN
      float16 BSND half 32 129 1 16 2 D BSN
      float16 BSND half 33 cores-1 1 1 62 D-4 S
      float16 BSND half 16 17 1 3 160 D//4 BS
      float16 BSND half 255 1 2*cores cores+1 4 D//2 S
      float16 BSND half 256 1 cores+1 256 2 2 B
      float16 BSND half 1025 1 33 65 2 2 BS
      float16 BSND half cores-1 1 2*cores+1 1025 2 D none
      float16 BSND half cores+1 1 cores+1 129 4 2 S
      float16 BSND half cores-1 1 16 16 130 32 BS
      float16 BSND half 32 1 2*cores+1 cores+1 16 4 BS
      float16 BSND half 16 1 cores 64 130 4 B
      float16 BSND half 33 1 17 1024 4 D-2 B
      float16 BSND half 8 1 cores cores 160 D-32 B
      float16 BSND half 1024 1 cores 33 2 2 none
      float16 BSND half 3 1 256 128 160 32 none
      float16 BSND half 1 3 256 cores 96 D//2 BS
      float16 BSND half 255 1 1 1 512 2 B
      float16 BSND half 1025 1 1 1 132 2 none
      float16 BSND half 256 1 1 1 160 D//4 B
      float16 BSND half 257 1 1 2 96 4 N
      float16 BSND half 65 1 1 9 256 4 N
      float16 BSND half 65 8 1 1 132 4 BS
      float16 BSND half 2*cores+1 1 3 2 160 64 B
      float16 BSND half 64 1 1 16 96 32 N
      float16 BSND half cores+1 1 1 2 512 D-4 BN
      float16 BSND half cores-1 9 1 1 160 D//4 SN
      float16 BSND half 17 1 1 32 256 D//2 SN
      float16 BSND half 2 255 129 cores 2 D S
      float16 BSND half 1 255 cores 255 2 D BS
      float16 BSND half 2 64 255 2*cores 4 D//2 BS
      float16 BSND half 16 65 65 cores-1 2 2 BS
      float16 BSND half 1 64 cores+1 1024 2 D S
      float16 BSND half 2 cores-1 257 32 4 D-2 BS
      float16 BSND half 8 cores-1 cores-1 cores+1 2 D S
      float16 BSND half 8 cores-1 16 cores+1 2 2 BS
      float16 BSND half 8 16 256 255 2 D S
      float16 BSND half 65 9 cores+1 9 2 2 S
      float16 BSND half 1 255 1 2*cores+1 2 D BSN
      float16 BSND half 1 255 255 16 2 2 BS
      float16 BSND half 3 cores-1 1 256 2 D BSN
      float16 BSND half 1 256 1 2 256 128 S
      float16 BSND half 1 255 1 1 200 4 S
      float16 BSND half 1 255 1 2 160 D//4 BSN
      float16 BSND half 8 65 1 1 160 D//4 BS
      float16 BSND half 1 cores-1 1 2 768 D-2 SN
      float16 BSND half 1 cores-1 1 2 258 32 SN
      float16 BSND half 9 cores-1 1 1 160 D-32 BS
      float16 BSND half 33 2 1025 3 2 D BS
      float16 BSND half 1 1 129 1 254 64 none
      float16 BSND half 1 33 9 256 16 4 BS
      float16 BSND half 16 1 9 2*cores 64 D//2 S
      float16 BSND half 1 1 3 cores+1 1022 64 B
      float16 BSND half cores 1 1 cores-1 12 D-2 N
      float16 BSND half 2 1 255 256 256 4 BS
      float16 BSND half 1 1 1025 1024 132 D-4 BS
      float16 BSND half 3 1 128 256 160 2 none
      float16 BSND half 2 1 cores cores 768 32 S
      float16 BSND half 17 1 cores+1 cores 96 64 S
      float16 BSND half 33 1 17 17 160 2 none
      float16 BSND half 1 1 2*cores 1025 96 D-4 B
      float16 BSND half 64 1 32 cores-1 32 D-2 B
      float16 BSND interleave 257 cores+1 1 1 2 D S
      float16 BSND interleave 255 17 1 16 2 D SN
      float16 BSND interleave 2*cores 256 1 1 2 D S
      float16 BSND interleave 2*cores+1 2*cores+1 1 1 4 D-2 BS
      float16 BSND interleave 129 cores 2 2 4 D//2 BS
      float16 BSND interleave 64 17 1 1 132 D-32 S
      float16 BSND interleave 128 2 cores cores+1 2 D S
      float16 BSND interleave cores-1 1025 1 1 2 D BSN
      float16 BSND interleave cores 128 3 3 2 D S
      float16 BSND interleave cores cores 2 1 12 2 S
      float16 BSND interleave cores 16 17 65 2 2 S
      float16 BSND interleave 16 255 16 17 2 2 BS
      float16 BSND interleave 16 64 cores-1 cores 2 D BS
      float16 BSND interleave 16 cores 1 1 130 D-4 BSN
      float16 BSND interleave 32 1 1 2 1024 2 BS
      float16 BSND interleave 256 1 129 255 2 D S
      float16 BSND interleave 1025 1 cores-1 cores-1 2 D BS
      float16 BSND interleave 255 1 16 3 36 4 none
      float16 BSND interleave 128 1 256 2*cores+1 4 2 B
      float16 BSND interleave 65 1 128 cores-1 12 2 S
      float16 BSND interleave 64 1 33 32 32 2 BS
      float16 BSND interleave cores+1 1 1024 17 2 D none
      float16 BSND interleave cores 1 64 256 4 2 B
      float16 BSND interleave cores-1 1 cores+1 128 12 2 none
      float16 BSND interleave 17 1 4095 cores 2 D S
      float16 BSND interleave 33 1 2*cores 65 16 D//2 S
      float16 BSND interleave 8 1 cores+1 4095 2 D none
      float16 BSND interleave 1 1 255 255 192 64 B
      float16 BSND interleave 1 2 cores+1 cores+1 512 D//2 S
      float16 BSND interleave 256 1 257 129 2 D B
      float16 BSND interleave 2*cores+1 2 8 257 2 2 S
      float16 BSND interleave cores-1 8 1 cores 2 D BSN
      float16 BSND interleave 32 2 16 1024 2 D S
      float16 BSND interleave 2 1 257 cores+1 128 D//4 BS
      float16 BSND interleave 257 1 2 2 256 128 S
      float16 BSND interleave 255 1 3 3 130 D-2 BS
      float16 BSND interleave 255 1 1 2 192 D-4 none
      float16 BSND interleave 255 2 1 1 128 2 BS
      float16 BSND interleave 129 1 1 1 768 D//2 BSN
      float16 BSND interleave 128 1 1 1 192 D-32 S
      float16 BSND interleave 129 1 1 1 96 D//4 SN
      float16 BSND interleave cores-1 1 1 1 512 D S
      float16 BSND interleave cores-1 1 1 2 200 D//2 B
      float16 BSND interleave cores 1 1 9 192 128 BS
      float16 BSND interleave cores-1 1 1 16 96 D-4 BN
      float16 BSND interleave 32 1 8 1 192 128 none
      float16 BSND interleave 16 1 1 64 96 64 S
      float16 BSND interleave 1 257 cores-1 2*cores+1 2 D BS
      float16 BSND interleave 1 65 1024 9 2 D BS
      float16 BSND interleave 8 64 2*cores 129 2 2 S
      float16 BSND interleave 1 cores 1025 65 2 2 S
      float16 BSND interleave 1 cores-1 2*cores+1 cores-1 2 D BS
      float16 BSND interleave 1 cores cores+1 16 16 2 S
      float16 BSND interleave 32 33 cores-1 cores-1 2 D S
      float16 BSND interleave 1 1024 9 cores+1 2 2 S
      float16 BSND interleave 2 65 1 255 4 2 BS
      float16 BSND interleave 1 cores 33 1025 2 D S
      float16 BSND interleave 1 255 2 1 256 D-4 BS
      float16 BSND interleave 1 256 1 1 130 4 SN
      float16 BSND interleave 2 256 1 1 160 D BSN
      float16 BSND interleave 2 64 1 2 512 64 BSN
      float16 BSND interleave 1 128 3 3 192 D//2 S
      float16 BSND interleave 2 cores-1 1 1 512 D BS
      float16 BSND interleave 1 cores 3 3 192 D S
      float16 BSND interleave 1 32 1 16 192 32 BSN
      float16 BSND interleave 32 1 255 1 16 4 B
      float16 BSND interleave 1 1 cores 3 132 128 none
      float16 BSND interleave 1 16 cores 1 128 2 S
      float16 BSND interleave 2*cores+1 1 33 cores-1 12 2 S
      float16 BSND interleave 1 2 2 128 254 D-2 BS
      float16 BSND interleave 1 1 257 257 512 D-4 none
      float16 BSND interleave 2 1 255 cores 258 D-2 B
      float16 BSND interleave 1 2 cores-1 cores+1 160 D//4 S
      float16 BSND interleave 33 1 cores 129 32 4 BS
      float16 BSND interleave 3 1 1 255 130 4 S
      float16 BSND interleave 1 1 1025 1024 128 2 B
      float16 BSND interleave 1 17 1 cores+1 64 4 SN
      float16 BSND quarter 256 129 1 1 4 D S
      float16 BSND quarter 255 cores 1 1 4 D S
      float16 BSND quarter 256 33 1 1 16 4 SN
      float16 BSND quarter 65 257 1 1 4 4 BS
      float16 BSND quarter 2*cores 65 3 3 4 D S
      float16 BSND quarter 64 cores+1 1 1 32 D-4 SN
      float16 BSND quarter 128 17 1 2 32 D//4 BSN
      float16 BSND quarter 64 2 1 1 192 D-32 SN
      float16 BSND quarter cores-1 255 1 1 4 D S
      float16 BSND quarter cores+1 128 2 2 4 D BS
      float16 BSND quarter cores-1 cores+1 1 1 4 D S
      float16 BSND quarter cores-1 16 16 17 4 4 S
      float16 BSND quarter cores-1 1 cores 64 4 4 B
      float16 BSND quarter 16 1024 1 2 4 4 SN
      float16 BSND quarter 17 64 1 1 96 4 S
      float16 BSND quarter 16 cores-1 1 1 132 4 BSN
      float16 BSND quarter 33 16 16 16 12 D-4 S
      float16 BSND quarter 32 1 256 cores+1 12 4 none
      float16 BSND quarter 1 32 cores 1025 4 D BS
      float16 BSND quarter 255 1 129 2*cores+1 4 D none
      float16 BSND quarter 255 1 cores+1 32 4 D none
      float16 BSND quarter 257 1 17 cores 4 4 B
      float16 BSND quarter 64 1 255 256 4 4 S
      float16 BSND quarter 129 1 2*cores 33 4 4 B
      float16 BSND quarter 2*cores+1 1 cores-1 cores-1 4 D none
      float16 BSND quarter 65 1 16 16 132 32 BS
      float16 BSND quarter cores 1 255 256 4 D BS
      float16 BSND quarter cores-1 1 128 cores-1 4 4 none
      float16 BSND quarter 16 3 129 255 4 D BS
      float16 BSND quarter 17 1 cores+1 128 32 D//2 BS
      float16 BSND quarter 2 1 2*cores+1 2*cores+1 512 4 BS
      float16 BSND quarter 2 1 cores-1 cores 192 64 B
      float16 BSND quarter 1 1 256 2*cores 260 D-32 none
      float16 BSND quarter 2*cores 1 16 129 4 D none
      float16 BSND quarter 1 1 1 cores-1 256 D-32 N
      float16 BSND quarter 256 1 1 2 256 D//2 BN
      float16 BSND quarter 256 1 1 1 200 D-32 SN
      float16 BSND quarter 256 1 3 2 160 128 none
      float16 BSND quarter 1024 1 1 1 96 D-4 BS
      float16 BSND quarter 64 1 2 1 512 32 none
      float16 BSND quarter 65 1 16 9 96 D S
      float16 BSND quarter cores-1 1 1 1 768 D//4 S
      float16 BSND quarter cores-1 1 1 1 260 D-32 BS
      float16 BSND quarter cores+1 1 3 3 160 D//4 S
      float16 BSND quarter cores-1 1 1 17 96 D-32 B
      float16 BSND quarter 16 1 33 33 256 D B
      float16 BSND quarter 17 1 32 32 160 4 B
      float16 BSND quarter 2 257 64 64 4 D BS
      float16 BSND quarter 2 256 cores+1 cores-1 4 4 BS
      float16 BSND quarter 1 128 256 cores-1 4 4 S
      float16 BSND quarter 1 128 64 65 12 D-4 S
      float16 BSND quarter 2 65 cores+1 32 4 D BS
      float16 BSND quarter 2 65 32 256 4 D BS
      float16 BSND quarter 1 cores+1 256 33 4 D BS
      float16 BSND quarter 8 cores-1 64 64 4 4 BS
      float16 BSND quarter 1 cores+1 cores 1 4 D BS
      float16 BSND quarter 1 cores-1 16 33 48 4 BS
      float16 BSND quarter 1 17 255 cores 32 4 S
      float16 BSND quarter 1 17 2*cores 2*cores 36 32 BS
      float16 BSND quarter 1 2 cores-1 65 768 4 BS
      float16 BSND quarter 8 256 9 16 4 4 BS
      float16 BSND quarter 2 cores+1 3 255 4 4 BS
      float16 BSND quarter 3 cores 2 cores 4 D BS
      float16 BSND quarter 2 2 128 cores+1 200 D-32 BS
      float16 BSND quarter 1 257 1 1 512 4 BSN
      float16 BSND quarter 2 257 1 2 132 128 BSN
      float16 BSND quarter 1 257 1 1 160 D-32 SN
      float16 BSND quarter 1 128 1 1 768 32 S
      float16 BSND quarter 9 64 1 1 160 D SN
      float16 BSND quarter 8 cores-1 1 1 256 64 BSN
      float16 BSND quarter 1 cores+1 1 1 160 64 BS
      float16 BSND quarter 17 32 1 1 256 128 BS
      float16 BSND quarter 1 33 17 16 260 64 S
      float16 BSND quarter 9 16 2 1 160 D S
      float16 BSND quarter 8 1 4096 2 4 D BS
      float16 BSND quarter 9 1 1024 1 4 D B
      float16 BSND quarter 1 3 2*cores 1 160 D//4 S
      float16 BSND quarter 1 1 cores+1 8 892 128 BS
      float16 BSND quarter 2 2 8 129 160 D//4 BS
      float16 BSND quarter 1 2 1 256 160 D-4 SN
      float16 BSND quarter 32 1 1 65 32 D BN
      float16 BSND quarter 1 1 256 255 256 64 none
      float16 BSND quarter 2 1 255 8 160 128 B
      float16 BSND quarter 1 1 1024 129 96 D-32 B
      float16 BSND quarter 8 1 2*cores+1 cores-1 96 64 S
      float16 BSND quarter 16 1 cores-1 33 96 64 BS
      float16 BSND quarter 1 1 9 1024 132 4 B
      float16 BSND quarter 2 1 2 257 96 32 BS
      float16 SBND half 1024 64 1 1 2 D SN
      float16 SBND half 1025 cores-1 1 1 2 D S
      float16 SBND half 257 1 cores+1 2*cores 2 2 none
      float16 SBND half 64 1024 1 1 2 D BSN
      float16 SBND half 64 128 1 1 16 2 S
      float16 SBND half 65 cores-1 1 16 2 D BS
      float16 SBND half 64 16 65 cores-1 2 D BS
      float16 SBND half 64 3 1 1 512 64 BS
      float16 SBND half cores-1 255 1 2 2 D S
      float16 SBND half cores-1 65 16 16 2 2 BS
      float16 SBND half cores+1 cores-1 1 1 2 D SN
      float16 SBND half cores-1 16 65 65 2 D BS
      float16 SBND half 16 257 1 2 12 4 S
      float16 SBND half 16 64 cores cores+1 2 2 S
      float16 SBND half 16 cores-1 32 64 2 D S
      float16 SBND half 17 17 1 256 2 D SN
      float16 SBND half 16 1 4097 cores 2 2 S
      float16 SBND half 1 32 cores+1 2*cores+1 32 D//2 BS
      float16 SBND half 255 1 128 257 2 D BS
      float16 SBND half 2*cores+1 1 255 64 2 D BS
      float16 SBND half 129 2 cores-1 255 2 2 BS
      float16 SBND half cores+1 1 1024 1024 2 D S
      float16 SBND half cores 1 cores-1 32 2 D B
      float16 SBND half 33 1 64 2 16 D-2 none
      float16 SBND half 8 1 64 cores+1 130 2 B
      float16 SBND half 2 1 cores+1 128 160 2 S
      float16 SBND half 1 1 1025 32 130 64 B
      float16 SBND half 256 1 255 cores-1 2 D S
      float16 SBND half cores-1 1 8 cores-1 16 2 B
      float16 SBND half 16 1 16 16 512 128 BS
      float16 SBND half 1 1 65535 4097 2 D none
      float16 SBND half 1 1 2*cores+1 cores-1 768 D-32 none
      float16 SBND half 255 1 2 1 256 32 S
      float16 SBND half 257 2 1 1 160 4 S
      float16 SBND half 1025 1 1 1 96 D-4 BSN
      float16 SBND half 2*cores 1 1 1 258 D//4 N
      float16 SBND half 65 1 9 2 160 D-4 B
      float16 SBND half 128 1 1 1 96 D N
      float16 SBND half cores-1 1 1 1 256 D//2 BS
      float16 SBND half cores-1 2 1 1 160 D-2 BS
      float16 SBND half 33 1 1 1 892 D//2 BN
      float16 SBND half 32 8 1 2 160 D S
      float16 SBND half 16 1 16 cores-1 96 D//4 none
      float16 SBND half 1 256 129 32 4 D-2 BS
      float16 SBND half 1 1025 cores-1 3 2 D S
      float16 SBND half 2 2*cores 256 2*cores+1 2 D S
      float16 SBND half 1 64 2*cores 1025 2 D BS
      float16 SBND half 1 cores-1 1024 1024 2 2 BS
      float16 SBND half 1 cores-1 65 1 2 D BS
      float16 SBND half 2 cores-1 cores+1 1 2 D BS
      float16 SBND half 1 33 1025 1 2 D BS
      float16 SBND half 256 16 16 16 2 2 BS
      float16 SBND half 1 1025 2 65 2 D S
      float16 SBND half 1 257 256 cores-1 2 D S
      float16 SBND half 9 cores-1 1 cores-1 2 D BS
      float16 SBND half 16 2 1 64 48 D-32 BS
      float16 SBND half 257 2 2*cores+1 cores-1 2 D S
      float16 SBND half 1 255 1 1 256 2 SN
      float16 SBND half 1 1024 1 1 132 D-2 S
      float16 SBND half 1 255 1 1 160 D//4 S
      float16 SBND half 1 65 1 1 1024 D-2 BSN
      float16 SBND half 1 64 1 1 160 D-2 BS
      float16 SBND half 1 cores+1 1 2 254 D-32 S
      float16 SBND half 1 cores-1 1 1 160 4 SN
      float16 SBND half 2 17 2 2 768 D-4 BS
      float16 SBND half 32 32 1 1 130 4 BSN
      float16 SBND half 1 16 8 33 160 D//2 S
      float16 SBND half 1 1 4097 8 32 D//2 S
      float16 SBND half 1 1 16 257 200 2 none
      float16 SBND half 1 1 3 255 96 D//2 S
      float16 SBND half 1 1 255 128 256 D-4 none
      float16 SBND half 1 2 257 cores 160 D S
      float16 SBND half 1 1 255 2*cores 96 D//4 B
      float16 SBND half 2 1 129 257 160 D-32 BS
      float16 SBND half 16 1 64 9 96 D//2 B
      float16 SBND half 1 1 cores-1 257 256 D-2 S
      float16 SBND half 1 1 cores-1 129 200 D-2 BS
      float16 SBND half 16 1 cores-1 8 96 D S
      float16 SBND half 16 3 1 cores-1 32 32 BS
      float16 SBND interleave 255 129 2 2 2 D S
      float16 SBND interleave 255 cores-1 2 1 2 D S
      float16 SBND interleave 1025 32 1 1 2 D SN
      float16 SBND interleave 128 255 1 2 2 D BS
      float16 SBND interleave 129 129 1 1 2 D S
      float16 SBND interleave 64 cores-1 1 16 2 D S
      float16 SBND interleave 64 16 cores-1 65 2 D BS
      float16 SBND interleave 2*cores 2 1 1 160 2 BSN
      float16 SBND interleave cores 257 1 1 4 2 BSN
      float16 SBND interleave cores-1 64 2 16 2 D S
      float16 SBND interleave cores-1 cores-1 1 1 2 D BS
      float16 SBND interleave cores-1 16 1 1 132 4 S
      float16 SBND interleave 17 256 1 1 12 2 BSN
      float16 SBND interleave 16 128 16 16 2 D BS
      float16 SBND interleave 16 cores-1 64 65 2 D S
      float16 SBND interleave 16 1 1025 cores-1 2 D BS
      float16 SBND interleave 1 16 1024 4095 2 D BS
      float16 SBND interleave 257 1 64 255 2 2 BS
      float16 SBND interleave 1024 1 cores-1 64 2 2 BS
      float16 SBND interleave 1024 1 32 cores 2 D none
      float16 SBND interleave 65 1 255 128 4 D//2 S
      float16 SBND interleave 128 1 129 255 2 D none
      float16 SBND interleave 65 1 16 255 4 2 BS
      float16 SBND interleave cores-1 2 256 cores+1 2 D BS
      float16 SBND interleave cores-1 1 2*cores 2*cores+1 2 D B
      float16 SBND interleave cores-1 1 cores+1 255 4 2 none
      float16 SBND interleave 16 1 cores-1 cores-1 130 2 none
      float16 SBND interleave 2 1 cores-1 cores-1 1024 D-32 none
      float16 SBND interleave 257 1 255 16 2 2 BS
      float16 SBND interleave 65 1 1 cores-1 32 2 B
      float16 SBND interleave 16 1 1 4096 2 2 N
      float16 SBND interleave 2 1 1 64 768 2 S
      float16 SBND interleave 1 1 1 128 1022 64 SN
      float16 SBND interleave 1 2*cores+1 cores-1 cores-1 2 D S
      float16 SBND interleave 255 1 1 1 256 2 none
      float16 SBND interleave 1024 1 1 1 130 64 BS
      float16 SBND interleave 255 1 1 1 160 D none
      float16 SBND interleave 256 1 3 3 96 D B
      float16 SBND interleave 128 1 1 1 1024 D B
      float16 SBND interleave 128 1 1 1 254 4 none
      float16 SBND interleave cores-1 1 1 1 1024 D//4 BN
      float16 SBND interleave cores-1 1 1 1 160 D-2 BSN
      float16 SBND interleave 33 1 3 17 256 4 B
      float16 SBND interleave 16 33 1 1 160 D-32 S
      float16 SBND interleave 16 1 65 cores-1 96 D//2 BS
      float16 SBND interleave 1 256 65 257 2 2 BS
      float16 SBND interleave 1 1024 cores-1 1 2 D S
      float16 SBND interleave 2 129 257 64 2 2 S
      float16 SBND interleave 1 64 129 1024 2 D BS
      float16 SBND interleave 1 cores-1 255 cores 4 D//2 S
      float16 SBND interleave 2 cores-1 cores+1 257 4 2 BS
      float16 SBND interleave 1 16 129 16 62 2 BS
      float16 SBND interleave 1 17 16 16 256 4 S
      float16 SBND interleave 2 9 cores-1 64 32 2 S
      float16 SBND interleave 1 256 16 2*cores 2 2 S
      float16 SBND interleave 1 1025 8 cores-1 2 D BS
      float16 SBND interleave 1 4097 8 16 2 D S
      float16 SBND interleave 3 16 1 cores-1 36 32 SN
      float16 SBND interleave 1 255 1 1 256 4 SN
      float16 SBND interleave 1 255 1 1 160 128 BS
      float16 SBND interleave 1 2*cores 1 1 256 D SN
      float16 SBND interleave 1 64 16 16 130 D//4 BS
      float16 SBND interleave 1 2*cores 1 1 160 128 SN
      float16 SBND interleave 1 cores-1 1 1 1024 64 BS
      float16 SBND interleave 1 cores-1 16 16 130 64 S
      float16 SBND interleave 1 cores-1 1 1 160 D-4 BSN
      float16 SBND interleave 1 9 4095 3 2 D S
      float16 SBND interleave 3 2 4097 1 2 2 BS
      float16 SBND interleave 256 1 cores-1 9 2 D none
      float16 SBND interleave 1 1 3 255 160 4 none
      float16 SBND interleave cores 1 3 2*cores 2 D BS
      float16 SBND interleave 1 2 255 255 256 4 BS
      float16 SBND interleave 1 1 255 256 200 D none
      float16 SBND interleave 2 1 255 2*cores 160 D//2 BS
      float16 SBND interleave 1 1 257 257 96 D BS
      float16 SBND interleave 1 1 cores-1 128 96 D-32 S
      float16 SBND interleave 1 1 2*cores+1 cores-1 160 D S
      float16 SBND quarter 257 2*cores 1 1 4 4 SN
      float16 SBND quarter 255 cores-1 1 2 4 4 BS
      float16 SBND quarter 255 16 9 1 4 D S
      float16 SBND quarter 255 1 cores-1 65 4 D none
      float16 SBND quarter 2*cores+1 255 1 1 4 D BSN
      float16 SBND quarter 64 64 1 2 16 D//4 S
      float16 SBND quarter 64 cores-1 1 1 12 D-4 BSN
      float16 SBND quarter 65 16 32 32 4 D BS
      float16 SBND quarter 129 2 1 2 192 32 SN
      float16 SBND quarter cores-1 255 1 2 4 D S
      float16 SBND quarter cores-1 129 1 1 12 D-4 BS
      float16 SBND quarter cores-1 32 1 2 32 D//4 BS
      float16 SBND quarter cores+1 1 257 cores-1 4 4 S
      float16 SBND quarter 33 257 2 2 4 4 S
      float16 SBND quarter 16 2*cores 1 2 32 D-4 BSN
      float16 SBND quarter 16 cores-1 1 33 4 D BSN
      float16 SBND quarter 16 16 2*cores+1 128 4 4 BS
      float16 SBND quarter 1 16 cores 1024 4 D BS
      float16 SBND quarter 255 1 128 33 4 D B
      float16 SBND quarter 255 1 16 16 32 4 none
      float16 SBND quarter 2*cores 1 257 256 4 D B
      float16 SBND quarter 129 1 64 cores-1 4 D none
      float16 SBND quarter 2*cores 1 cores-1 64 12 4 B
      float16 SBND quarter cores-1 1 2*cores+1 257 4 4 BS
      float16 SBND quarter cores-1 1 16 17 96 64 BS
      float16 SBND quarter 16 1 1025 1025 4 D S
      float16 SBND quarter 16 1 cores-1 cores 32 D//2 B
      float16 SBND quarter 16 1 17 16 520 128 none
      float16 SBND quarter 2 1 64 17 192 D//2 S
      float16 SBND quarter 2 1 cores-1 cores-1 512 D//4 BS
      float16 SBND quarter 1 1 255 2*cores 256 D-32 BS
      float16 SBND quarter 255 1 8 cores-1 4 D B
      float16 SBND quarter cores-1 1 1 64 32 D B
      float16 SBND quarter 2 1 1 129 192 D-4 B
      float16 SBND quarter 1 2 16 cores-1 160 D//2 S
      float16 SBND quarter 255 1 1 1 256 D-32 BN
      float16 SBND quarter 1025 1 1 1 132 4 BSN
      float16 SBND quarter 255 1 1 1 160 D//4 BS
      float16 SBND quarter 255 3 1 1 96 D-4 S
      float16 SBND quarter 2*cores 1 1 2 256 4 none
      float16 SBND quarter 64 1 17 1 132 D-32 BS
      float16 SBND quarter 2*cores 1 1 1 96 D-4 N
      float16 SBND quarter cores-1 1 1 1 892 128 SN
      float16 SBND quarter cores-1 1 1 1 160 D//2 BSN
      float16 SBND quarter 16 1 1 1 768 D//2 B
      float16 SBND quarter 16 1 2 3 160 D-32 none
      float16 SBND quarter 1 255 128 128 4 4 S
      float16 SBND quarter 1 257 cores-1 17 4 4 S
      float16 SBND quarter 1 64 255 17 4 D BS
      float16 SBND quarter 1 2*cores+1 128 128 4 4 S
      float16 SBND quarter 3 128 cores-1 8 4 D BS
      float16 SBND quarter 1 128 33 257 4 4 S
      float16 SBND quarter 1 cores-1 255 1 4 D BS
      float16 SBND quarter 1 cores-1 129 3 4 D S
      float16 SBND quarter 1 cores-1 cores-1 2*cores 4 D BS
      float16 SBND quarter 2 32 257 cores+1 4 D BS
      float16 SBND quarter cores-1 2 cores-1 1 4 4 S
      float16 SBND quarter 1 255 1 cores-1 4 D SN
      float16 SBND quarter 1 64 8 cores-1 32 D-4 S
      float16 SBND quarter 1 cores-1 1 255 4 4 BS
      float16 SBND quarter 1 cores+1 33 cores-1 16 D BS
      float16 SBND quarter 64 2 17 64 4 D S
      float16 SBND quarter 1 255 1 1 256 64 BS
      float16 SBND quarter 1 255 1 1 260 128 BSN
      float16 SBND quarter 1 255 1 1 160 D//4 S
      float16 SBND quarter 1 129 1 1 256 32 S
      float16 SBND quarter 2 65 1 1 132 128 BSN
      float16 SBND quarter 1 64 1 1 160 D BS
      float16 SBND quarter 1 cores-1 1 1 256 D-4 BS
      float16 SBND quarter 1 cores-1 1 1 520 D BS
      float16 SBND quarter 1 cores-1 1 1 160 D//4 S
      float16 SBND quarter 1 16 16 33 256 D//2 S
      float16 SBND quarter 1 16 1 1 892 D BSN
      float16 SBND quarter 1 16 1 1 160 D-4 BSN
      float16 SBND quarter 1 1 257 2 520 32 none
      float16 SBND quarter 1 1 65 1 512 32 B
      float16 SBND quarter 1 1 2 255 200 D-32 none
      float16 SBND quarter 1 1 2 64 128 D//4 S
      float16 SBND quarter 1 1 1024 256 96 4 B
      float16 SBND quarter 1 1 2*cores cores+1 132 4 B
      float16 SBND quarter 1 1 64 cores-1 96 32 none
      float16 SBND quarter 1 16 cores-1 64 132 D-32 BS
      float16 SBND quarter 1 1 cores-1 1 160 D B
      float16 SBND quarter 16 1 cores-1 1 96 64 BS
      float16 SBND quarter 1 1 128 255 256 D none
      float16 BNSD half 255 128 1 1 2 D SN
      float16 BNSD half 1024 cores-1 1 1 2 2 SN
      float16 BNSD half 256 16 1 16 2 2 BS
      float16 BNSD half 64 255 1 1 4 2 S
      float16 BNSD half 65 64 1 1 32 4 BS
      float16 BNSD half 128 cores-1 1 1 16 D//2 BS
      float16 BNSD half 2*cores 17 1 1 48 D-4 BSN
      float16 BNSD half 64 8 1 1 160 4 BSN
      float16 BNSD half cores-1 256 1 1 2 2 BSN
      float16 BNSD half cores-1 65 16 16 2 2 S
      float16 BNSD half cores-1 cores-1 1 1 2 D S
      float16 BNSD half cores+1 17 1 1 62 2 BSN
      float16 BNSD half 16 4095 1 1 2 D BSN
      float16 BNSD half 16 64 1 1 130 64 BS
      float16 BNSD half 16 cores-1 1 64 2 D BSN
      float16 BNSD half 33 1 cores cores 48 4 B
      float16 BNSD half 1 33 1 2 512 128 SN
      float16 BNSD half 1025 1 65 65 2 2 BS
      float16 BNSD half 257 1 cores+1 256 2 D none
      float16 BNSD half 255 1 16 cores-1 2 D S
      float16 BNSD half 64 1 1024 2*cores+1 2 D S
      float16 BNSD half 2*cores 1 2*cores+1 255 2 D BS
      float16 BNSD half 128 2 cores-1 cores+1 2 D BS
      float16 BNSD half cores-1 1 255 32 2 2 BS
      float16 BNSD half cores-1 1 128 cores-1 4 2 none
      float16 BNSD half cores-1 2 cores-1 128 2 2 S
      float16 BNSD half 16 1 4095 17 2 2 S
      float16 BNSD half 32 1 64 1 66 D//4 none
      float16 BNSD half 16 1 33 4095 2 2 B
      float16 BNSD half 2 1 2*cores 129 258 D-2 none
      float16 BNSD half 8 17 cores cores 2 D S
      float16 BNSD half 1 2 256 cores+1 254 D-32 S
      float16 BNSD half 1 cores-1 cores-1 1025 2 D S
      float16 BNSD half 2*cores+1 1 1 16 36 4 BN
      float16 BNSD half cores-1 1 1 1024 2 2 S
      float16 BNSD half 1 1 65535 65 2 D BS
      float16 BNSD half 255 1 1 1 256 32 BSN
      float16 BNSD half 257 1 1 1 200 D//4 BN
      float16 BNSD half 255 1 1 1 160 64 BS
      float16 BNSD half 256 1 1 1 96 32 none
      float16 BNSD half 129 1 1 1 768 D//4 S
      float16 BNSD half cores-1 1 1 1 256 D-2 BN
      float16 BNSD half cores-1 1 1 1 160 32 none
      float16 BNSD half 16 1 2 1 256 D-2 B
      float16 BNSD half 16 1 9 17 160 D//2 B
      float16 BNSD half 1 257 2*cores 129 4 D BS
      float16 BNSD half 1 1024 cores-1 33 2 D BS
      float16 BNSD half 1 64 1025 1025 2 2 S
      float16 BNSD half 1 65 64 64 36 4 S
      float16 BNSD half 1 64 cores-1 cores-1 32 D//2 S
      float16 BNSD half 1 cores-1 256 3 2 D S
      float16 BNSD half 2 cores-1 2*cores 8 2 D BS
      float16 BNSD half 1 cores-1 16 17 62 D-32 S
      float16 BNSD half 1 32 255 257 12 4 BS
      float16 BNSD half 16 16 64 64 2 2 S
      float16 BNSD half 1 1025 1 cores-1 2 2 SN
      float16 BNSD half 1 cores-1 8 cores-1 16 2 S
      float16 BNSD half 1 255 1 1 132 D-2 BS
      float16 BNSD half 1 255 1 1 160 D//2 BSN
      float16 BNSD half 1 129 1 1 160 32 BSN
      float16 BNSD half 1 cores-1 1 1 160 64 BS
      float16 BNSD half 1 16 cores-1 33 130 2 BS
      float16 BNSD half 1 32 16 1 160 D-32 BS
      float16 BNSD half 1 1 4096 1 32 D-2 none
      float16 BNSD half 1 1 cores-1 9 96 D-4 none
      float16 BNSD half 257 1 cores-1 1 4 2 none
      float16 BNSD half 1 1 32 128 768 2 B
      float16 BNSD half 1 1 9 255 256 D-32 BS
      float16 BNSD half 2 1 9 64 32 2 none
      float16 BNSD half 1 1 255 cores 256 2 S
      float16 BNSD half 1 1 255 2*cores 160 128 none
      float16 BNSD half 1 1 255 33 96 64 S
      float16 BNSD half 1 1 2*cores 16 768 D//4 S
      float16 BNSD half 1 1 2*cores 255 160 64 S
      float16 BNSD half 1 9 129 cores-1 96 32 BS
      float16 BNSD half 1 1 cores-1 1 256 128 none
      float16 BNSD half 1 1 cores-1 cores+1 160 128 S
      float16 BNSD half 1 1 cores 255 260 128 BS
      float16 BNSD half 1 1 16 1025 96 D//4 S
      float16 BNSD half 1 1 1 2*cores 96 D BN
      float16 BNSD interleave 255 2*cores+1 1 1 4 2 S
      float16 BNSD interleave 255 cores-1 1 2 2 D BSN
      float16 BNSD interleave 255 16 16 16 2 2 S
      float16 BNSD interleave 255 1 cores-1 128 2 2 S
      float16 BNSD interleave 64 255 1 3 2 2 BSN
      float16 BNSD interleave 64 64 16 16 2 D S
      float16 BNSD interleave 64 cores-1 16 1 2 2 BS
      float16 BNSD interleave 64 16 64 cores-1 2 2 S
      float16 BNSD interleave 64 2 255 2*cores+1 2 D S
      float16 BNSD interleave cores+1 255 1 1 2 D SN
      float16 BNSD interleave cores-1 64 16 3 2 2 BS
      float16 BNSD interleave cores-1 cores-1 1 1 2 D SN
      float16 BNSD interleave cores-1 33 3 3 4 D-2 BS
      float16 BNSD interleave 32 255 1 1 12 4 S
      float16 BNSD interleave 16 64 cores-1 cores-1 2 2 BS
      float16 BNSD interleave 17 cores-1 2 3 32 2 S
      float16 BNSD interleave 16 16 1 1 192 64 S
      float16 BNSD interleave 16 1 32 32 200 128 S
      float16 BNSD interleave 255 1 64 255 2 2 B
      float16 BNSD interleave 4096 1 8 8 2 2 B
      float16 BNSD interleave 64 1 cores 1024 2 2 none
      float16 BNSD interleave cores-1 1 255 cores-1 2 D B
      float16 BNSD interleave cores-1 1 64 64 32 4 none
      float16 BNSD interleave cores-1 2 cores-1 2 2 D S
      float16 BNSD interleave 16 1 257 cores 32 D-4 none
      float16 BNSD interleave 16 1 64 64 96 D-32 BS
      float16 BNSD interleave 2 1 cores 255 192 D-4 BS
      float16 BNSD interleave 1 1 4097 4097 36 2 S
      float16 BNSD interleave 1 1 cores-1 cores-1 160 32 none
      float16 BNSD interleave 255 1 17 cores-1 2 D BS
      float16 BNSD interleave cores-1 2 2 255 2 D S
      float16 BNSD interleave 16 1 1 1025 2 D B
      float16 BNSD interleave 2 1 16 129 256 2 none
      float16 BNSD interleave 2 1 1 cores-1 892 32 BN
      float16 BNSD interleave 1 1 32 2*cores+1 160 D-2 S
      float16 BNSD interleave 255 1 1 1 256 2 none
      float16 BNSD interleave 255 1 1 2 254 D B
      float16 BNSD interleave 255 1 2 2 160 4 B
      float16 BNSD interleave 255 1 1 1 96 2 BS
      float16 BNSD interleave 2*cores+1 1 1 1 256 128 N
      float16 BNSD interleave 129 1 1 1 1022 2 BSN
      float16 BNSD interleave 64 1 1 1 160 D N
      float16 BNSD interleave 2*cores+1 2 1 1 96 D BS
      float16 BNSD interleave cores-1 3 1 1 256 4 S
      float16 BNSD interleave cores-1 1 1 1 258 64 BN
      float16 BNSD interleave cores-1 1 1 1 160 128 BSN
      float16 BNSD interleave cores-1 1 1 16 96 D-2 none
      float16 BNSD interleave 16 1 2 16 256 D-2 none
      float16 BNSD interleave 1 257 2*cores+1 255 2 D S
      float16 BNSD interleave 1 2*cores+1 255 2 2 2 BS
      float16 BNSD interleave 1 64 2*cores+1 8 2 D BS
      float16 BNSD interleave 1 cores-1 255 cores+1 4 2 BS
      float16 BNSD interleave 1 cores-1 64 129 2 D S
      float16 BNSD interleave 1 cores-1 cores-1 256 2 D S
      float16 BNSD interleave 17 16 255 129 2 2 BS
      float16 BNSD interleave 1 16 cores+1 4097 2 D S
      float16 BNSD interleave 1 256 257 2*cores 2 D BS
      float16 BNSD interleave 1 255 2 cores-1 4 2 S
      float16 BNSD interleave 1 129 1 255 2 D BSN
      float16 BNSD interleave 16 64 9 64 2 2 BS
      float16 BNSD interleave 8 2 cores cores-1 96 2 BS
      float16 BNSD interleave 1 255 1 1 256 64 BSN
      float16 BNSD interleave 1 255 1 1 160 2 BS
      float16 BNSD interleave 1 256 1 1 96 64 SN
      float16 BNSD interleave 1 128 1 1 1022 D-32 S
      float16 BNSD interleave 1 64 1 1 160 D//2 BS
      float16 BNSD interleave 1 cores-1 1 1 256 4 BSN
      float16 BNSD interleave 1 cores-1 1 1 260 64 SN
      float16 BNSD interleave 1 cores-1 1 1 160 D SN
      float16 BNSD interleave 32 16 1 1 256 D-4 S
      float16 BNSD interleave 2 33 1 65 32 32 BS
      float16 BNSD interleave 1 2 255 32 192 D//2 BS
      float16 BNSD interleave 255 1 256 1 2 D none
      float16 BNSD interleave 2*cores+1 1 2*cores+1 1 2 2 B
      float16 BNSD interleave 1 1 cores-1 1 254 4 S
      float16 BNSD interleave 9 1 33 4096 4 D-2 B
      float16 BNSD interleave 1 1 255 cores+1 256 D B
      float16 BNSD interleave 1 1 1024 1025 130 D//4 S
      float16 BNSD interleave 1 1 255 255 96 4 S
      float16 BNSD interleave 1 1 129 129 1024 D//2 none
      float16 BNSD interleave 16 1 64 64 130 D//4 BS
      float16 BNSD interleave 1 1 2*cores+1 16 160 D BS
      float16 BNSD interleave 1 1 cores+1 256 256 D B
      float16 BNSD interleave 8 1 cores-1 33 32 D B
      float16 BNSD quarter 255 64 1 2 4 4 S
      float16 BNSD quarter 255 cores-1 1 1 4 D S
      float16 BNSD quarter 255 16 1 1 4 D S
      float16 BNSD quarter 255 1 2 3 160 4 S
      float16 BNSD quarter 64 255 1 2 4 4 S
      float16 BNSD quarter 128 2*cores 2 1 4 4 BS
      float16 BNSD quarter 2*cores+1 cores-1 1 1 4 D BSN
      float16 BNSD quarter 129 32 1 1 32 D//2 BS
      float16 BNSD quarter 64 2 cores 64 12 4 S
      float16 BNSD quarter cores-1 255 1 1 4 4 SN
      float16 BNSD quarter cores-1 2*cores 1 2 4 D BSN
      float16 BNSD quarter cores-1 cores-1 1 1 4 D BS
      float16 BNSD quarter cores-1 16 3 16 4 4 BS
      float16 BNSD quarter cores-1 1 1 1 192 D-4 B
      float16 BNSD quarter 16 255 1 1 4 D S
      float16 BNSD quarter 16 64 1 16 4 D S
      float16 BNSD quarter 32 cores+1 16 16 4 4 BS
      float16 BNSD quarter 1 255 cores-1 cores-1 4 D BS
      float16 BNSD quarter 255 1 64 128 4 4 B
      float16 BNSD quarter 255 1 17 cores-1 4 D BS
      float16 BNSD quarter 64 1 255 255 4 4 BS
      float16 BNSD quarter 2*cores 1 64 cores-1 4 D none
      float16 BNSD quarter 128 1 16 64 4 4 none
      float16 BNSD quarter cores-1 1 255 65 4 4 none
      float16 BNSD quarter cores-1 1 129 255 4 4 none
      float16 BNSD quarter cores-1 1 cores-1 cores-1 12 4 B
      float16 BNSD quarter 16 1 1024 cores-1 4 D none
      float16 BNSD quarter 16 1 2*cores 2*cores+1 32 D//2 none
      float16 BNSD quarter 16 1 cores+1 257 32 D-4 B
      float16 BNSD quarter 2 32 2*cores 255 4 4 S
      float16 BNSD quarter 2 1 cores-1 32 132 32 B
      float16 BNSD quarter 1 1 255 16 512 64 B
      float16 BNSD quarter 128 1 cores-1 17 4 4 S
      float16 BNSD quarter 2 1 1 64 892 64 N
      float16 BNSD quarter 2 1 1 cores-1 256 D//2 B
      float16 BNSD quarter 1 1 16 255 160 D none
      float16 BNSD quarter 1 1 257 64 96 D-4 BS
      float16 BNSD quarter 255 1 1 1 256 D//2 none
      float16 BNSD quarter 255 1 1 1 260 D-4 BS
      float16 BNSD quarter 64 2 1 1 256 64 S
      float16 BNSD quarter 2*cores+1 1 1 1 200 128 none
      float16 BNSD quarter 65 1 1 1 160 D-4 SN
      float16 BNSD quarter 64 1 1 16 96 64 BSN
      float16 BNSD quarter cores-1 1 1 1 256 64 N
      float16 BNSD quarter cores-1 1 1 1 520 32 none
      float16 BNSD quarter cores-1 1 1 1 96 D//4 N
      float16 BNSD quarter 16 17 1 1 256 32 S
      float16 BNSD quarter 1 255 64 8 4 4 S
      float16 BNSD quarter 1 64 255 cores 4 4 BS
      float16 BNSD quarter 1 129 cores-1 64 4 D BS
      float16 BNSD quarter 1 cores-1 255 2 4 4 BS
      float16 BNSD quarter 1 cores-1 64 257 4 D S
      float16 BNSD quarter 1 cores-1 cores-1 2 16 D-4 BS
      float16 BNSD quarter 1 16 255 cores+1 4 4 BS
      float16 BNSD quarter 1 16 cores cores 96 D S
      float16 BNSD quarter 1 16 16 1 200 128 S
      float16 BNSD quarter 2 255 9 64 4 D BS
      float16 BNSD quarter 1 255 33 16 4 4 BS
      float16 BNSD quarter 1 2*cores+1 8 255 4 4 BS
      float16 BNSD quarter 2 cores-1 1 2*cores+1 4 D BSN
      float16 BNSD quarter 3 cores-1 2 cores-1 4 D BS
      float16 BNSD quarter 2 33 64 64 12 4 BS
      float16 BNSD quarter 1 2 64 cores-1 260 D-32 S
      float16 BNSD quarter 1 255 1 1 256 D//4 BSN
      float16 BNSD quarter 1 1025 1 1 132 128 S
      float16 BNSD quarter 1 1024 1 1 96 32 BSN
      float16 BNSD quarter 1 64 1 1 256 D//4 BSN
      float16 BNSD quarter 1 2*cores+1 1 1 160 32 SN
      float16 BNSD quarter 1 cores-1 1 1 256 D//4 S
      float16 BNSD quarter 1 cores-1 1 1 520 32 S
      float16 BNSD quarter 1 cores-1 1 1 160 D BS
      float16 BNSD quarter 1 8 4095 1 4 4 S
      float16 BNSD quarter 1 1 cores-1 1 160 D-32 B
      float16 BNSD quarter 1 1 1 4095 32 4 BS
      float16 BNSD quarter 2 1 255 255 132 32 BS
      float16 BNSD quarter 1 1 255 2*cores 160 64 S
      float16 BNSD quarter 1 1 64 64 256 D-32 B
      float16 BNSD quarter 1 1 64 16 160 D S
      float16 BNSD quarter 1 1 cores-1 255 256 32 S
      float16 BNSD quarter 255 2 cores-1 16 4 D BS
      float16 BNSD quarter 1 1 16 255 96 D-4 S
      float16 BNSD quarter 1 1 2 cores-1 160 64 BS
      float16 BNSD quarter 2 1 2*cores+1 cores-1 32 4 none
      float16 TND half - 1024 cores 65 2 2 S
      float16 TND half - 128 255 2*cores+1 4 2 S
      float16 TND half - 65 2*cores+1 255 2 D BS
      float16 TND half - 129 cores+1 cores+1 12 2 S
      float16 TND half - cores-1 1024 cores-1 2 2 S
      float16 TND half - cores-1 2*cores 128 2 D BS
      float16 TND half - cores-1 cores-1 33 16 D-4 S
      float16 TND half - cores-1 16 32 66 D-4 BS
      float16 TND half - cores-1 1 256 2 2 S
      float16 TND half - 17 4097 33 2 2 BS
      float16 TND half - 16 129 129 32 2 S
      float16 TND half - 32 cores 1024 4 2 S
      float16 TND half - 16 33 cores+1 48 2 S
      float16 TND half - 1 256 256 512 32 BS
      float16 TND half - 1 2*cores+1 2*cores 260 D//2 S
      float16 TND half - 1 cores-1 cores-1 160 2 S
      float16 TND half - 1025 1 16 2 D SN
      float16 TND half - 64 9 16 80 D-4 S
      float16 TND half - 2 2 cores-1 96 D-2 BS
      float16 TND half - 1 1 16 258 2 S
      float16 TND half - 255 1 1 256 D//2 BSN
      float16 TND half - 255 1 1 258 D BS
      float16 TND half - 64 1 1 256 D SN
      float16 TND half - 64 1 1 160 D//2 BS
      float16 TND half - cores-1 1 1 160 D-32 BS
      float16 TND half - 33 1 1 768 4 S
      float16 TND half - 16 1 1 160 D-32 BS
      float16 TND half - 1 1025 3 96 32 B
      float16 TND half - 1 255 1 160 D//2 B
      float16 TND half - 1 64 1 160 128 S
      float16 TND half - 1 cores-1 3 1022 128 S
      float16 TND half - 1 16 255 254 64 none
      float16 TND half - 1 16 64 1024 D//4 BS
      float16 TND half - 9 2 4096 2 D S
      float16 TND half - 1 3 2*cores+1 160 64 none
      float16 TND half - 65 1 64 32 D-2 S
      float16 TND half - 1 1 cores-1 200 32 BSN
      float16 TND half - 1 255 1025 132 2 S
      float16 TND half - 1 65 cores-1 256 2 B
      float16 TND half - 1 cores-1 65 256 D//4 BS
      float16 TND half - 1 cores-1 255 96 D-4 B
      float16 TND half - 1 3 255 160 D none
      float16 TND half - 1 1 cores-1 32 D//2 none
      float16 TND interleave - 1024 64 64 2 D S
      float16 TND interleave - 255 cores-1 cores-1 2 D S
      float16 TND interleave - 64 255 32 2 D S
      float16 TND interleave - 129 64 255 2 D BS
      float16 TND interleave - 2*cores cores-1 65 12 2 S
      float16 TND interleave - 64 1 2 192 64 BS
      float16 TND interleave - cores-1 255 2*cores+1 2 D S
      float16 TND interleave - cores-1 64 cores-1 2 2 S
      float16 TND interleave - cores-1 cores-1 33 4 2 S
      float16 TND interleave - cores-1 1 255 2 2 BSN
      float16 TND interleave - 16 4095 cores 2 2 S
      float16 TND interleave - 16 64 64 130 D-4 BS
      float16 TND interleave - 16 cores-1 9 96 D-2 BS
      float16 TND interleave - 16 1 2 1024 D-4 S
      float16 TND interleave - 2 cores-1 255 132 4 BS
      float16 TND interleave - 1 4096 65535 2 2 B
      float16 TND interleave - 1 64 cores-1 160 D//4 S
      float16 TND interleave - 1 cores-1 2*cores+1 520 2 S
      float16 TND interleave - 1 16 cores+1 892 D-32 B
      float16 TND interleave - 64 1 cores-1 32 D-2 SN
      float16 TND interleave - 16 33 4097 2 D BS
      float16 TND interleave - 16 1 16 258 D-32 BSN
      float16 TND interleave - 2 255 64 256 D//2 BS
      float16 TND interleave - 2 3 cores-1 768 4 BS
      float16 TND interleave - 1 1 255 128 64 N
      float16 TND interleave - 255 1 2 254 D-4 SN
      float16 TND interleave - 64 1 1 256 4 BSN
      float16 TND interleave - cores-1 1 1 256 2 S
      float16 TND interleave - cores-1 1 1 200 D//4 BSN
      float16 TND interleave - cores-1 1 1 160 D-32 BS
      float16 TND interleave - 16 16 16 160 32 S
      float16 TND interleave - 1 255 2 96 D//4 BS
      float16 TND interleave - 1 255 1 130 2 S
      float16 TND interleave - 1 64 8 96 D BS
      float16 TND interleave - 1 cores-1 1 160 32 BS
      float16 TND interleave - 65 16 64 32 2 BS
      float16 TND interleave - 1 8 4095 2 D none
      float16 TND interleave - 1 9 2*cores+1 96 D-4 S
      float16 TND interleave - 1 1 64 160 D BN
      float16 TND interleave - 1 255 256 160 D//4 BS
      float16 TND interleave - 1 64 255 256 128 BS
      float16 TND interleave - 1 cores-1 32 256 4 S
      float16 TND interleave - 2 cores-1 1025 32 D//4 S
      float16 TND interleave - 1 1 cores-1 96 32 BSN
      float16 TND quarter - 255 64 64 4 4 S
      float16 TND quarter - 255 cores-1 cores-1 4 D S
      float16 TND quarter - 2*cores+1 255 17 4 4 BS
      float16 TND quarter - 2*cores 64 255 4 D S
      float16 TND quarter - 64 cores-1 64 32 D//4 S
      float16 TND quarter - 64 16 16 132 4 S
      float16 TND quarter - cores-1 255 cores-1 4 4 S
      float16 TND quarter - cores-1 65 128 12 D-4 S
      float16 TND quarter - cores-1 cores-1 17 4 D BS
      float16 TND quarter - cores-1 16 16 96 64 S
      float16 TND quarter - cores-1 1 1 892 128 SN
      float16 TND quarter - 16 255 128 12 4 BS
      float16 TND quarter - 16 cores-1 255 32 D-4 S
      float16 TND quarter - 16 16 cores-1 96 D-32 S
      float16 TND quarter - 16 1 16 160 4 SN
      float16 TND quarter - 2 cores-1 cores-1 256 D//4 S
      float16 TND quarter - 1 255 256 256 4 BS
      float16 TND quarter - 1 64 cores-1 160 D//4 B
      float16 TND quarter - 1 cores-1 65 260 128 BS
      float16 TND quarter - 255 9 16 12 4 S
      float16 TND quarter - 64 3 cores-1 32 D BS
      float16 TND quarter - cores-1 1 255 4 D BSN
      float16 TND quarter - 2 32 64 160 D-4 BS
      float16 TND quarter - 255 1 1 256 D-4 BSN
      float16 TND quarter - 255 1 1 520 4 SN
      float16 TND quarter - 64 1 1 256 D-32 BSN
      float16 TND quarter - 64 1 1 160 D-4 BS
      float16 TND quarter - cores-1 1 1 256 4 SN
      float16 TND quarter - cores-1 1 1 160 64 S
      float16 TND quarter - 16 17 17 256 64 S
      float16 TND quarter - 16 1 cores-1 132 D-4 BSN
      float16 TND quarter - 1 255 8 96 D//2 none
      float16 TND quarter - 1 4097 1 4 D BS
      float16 TND quarter - 1 65 3 256 64 none
      float16 TND quarter - 1 64 1 128 D B
      float16 TND quarter - 1 cores-1 8 96 32 S
      float16 TND quarter - 1 cores-1 1 160 D//4 B
      float16 TND quarter - 1 33 255 132 D S
      float16 TND quarter - 2 2 4095 4 D BS
      float16 TND quarter - 1 2 64 256 32 BS
      float16 TND quarter - 1 1 64 72 32 none
      float16 TND quarter - 1 255 32 132 4 none
      float16 TND quarter - 1 255 255 160 D-4 BS
      float16 TND quarter - 1 64 9 892 D-4 BS
      float16 TND quarter - 1 cores+1 255 96 D S
      float16 TND quarter - 1 1 64 96 D BS
      bfloat16 BSND half 1025 64 1 1 2 D S
      bfloat16 BSND half 1024 cores-1 1 1 2 D BSN
      bfloat16 BSND half 4097 16 1 1 2 2 SN
      bfloat16 BSND half 64 255 3 1 2 2 S
      bfloat16 BSND half 64 64 1 16 2 2 BS
      bfloat16 BSND half 2*cores cores-1 1 1 12 2 BS
      bfloat16 BSND half 65 16 64 cores 2 2 BS
      bfloat16 BSND half 128 2 cores 128 2 2 BS
      bfloat16 BSND half cores-1 1024 1 1 2 D S
      bfloat16 BSND half cores-1 2*cores+1 1 1 2 D S
      bfloat16 BSND half cores-1 cores-1 1 1 2 D BSN
      bfloat16 BSND half cores-1 16 32 64 2 2 BS
      bfloat16 BSND half 16 255 1 16 2 2 SN
      bfloat16 BSND half 16 64 cores cores-1 2 2 S
      bfloat16 BSND half 16 cores-1 32 64 2 D BS
      bfloat16 BSND half 32 1 1 cores+1 64 2 N
      bfloat16 BSND half 255 1 2*cores+1 255 2 2 BS
      bfloat16 BSND half 1025 1 cores-1 33 2 D B
      bfloat16 BSND half 4096 1 16 1 2 D none
      bfloat16 BSND half 129 1 255 cores+1 2 2 B
      bfloat16 BSND half 64 1 32 1025 2 D S
      bfloat16 BSND half cores-1 1 1025 16 2 2 S
      bfloat16 BSND half cores-1 1 2*cores 2*cores 2 2 BS
      bfloat16 BSND half cores-1 3 cores+1 255 2 D S
      bfloat16 BSND half 16 1 4097 1024 2 2 BS
      bfloat16 BSND half 16 1 64 33 130 D-32 none
      bfloat16 BSND half 8 1 64 64 192 32 B
      bfloat16 BSND half 2 1 cores-1 cores-1 200 D//4 B
      bfloat16 BSND half 255 1 255 2*cores+1 2 2 B
      bfloat16 BSND half 255 2 33 cores-1 2 2 BS
      bfloat16 BSND half cores-1 1 257 cores-1 4 2 B
      bfloat16 BSND half 1 1 65535 cores 2 2 none
      bfloat16 BSND half 255 1 1 1 520 128 BN
      bfloat16 BSND half 255 1 1 1 160 4 BS
      bfloat16 BSND half 255 1 1 1 96 D//4 S
      bfloat16 BSND half 2*cores+1 1 1 1 256 D-32 BSN
      bfloat16 BSND half 64 1 1 1 130 4 BN
      bfloat16 BSND half 64 1 1 1 160 D-32 BSN
      bfloat16 BSND half 64 1 1 1 96 2 B
      bfloat16 BSND half cores-1 2 1 1 256 2 BSN
      bfloat16 BSND half cores-1 1 1 1 254 64 BS
      bfloat16 BSND half cores-1 1 1 1 160 D N
      bfloat16 BSND half cores-1 1 1 1 96 D-2 B
      bfloat16 BSND half 33 1 1 1 256 4 BS
      bfloat16 BSND half 16 1 1 2 160 D-2 N
      bfloat16 BSND half 1 255 129 cores+1 2 D S
      bfloat16 BSND half 1 255 cores-1 256 2 2 BS
      bfloat16 BSND half 1 64 1024 3 2 D S
      bfloat16 BSND half 1 cores-1 255 cores-1 2 2 BS
      bfloat16 BSND half 1 cores-1 cores-1 257 4 D//2 BS
      bfloat16 BSND half 1 16 4095 4096 2 2 S
      bfloat16 BSND half 1 255 8 64 2 2 S
      bfloat16 BSND half 1 64 1 255 2 D SN
      bfloat16 BSND half 1 64 1 64 32 D-4 S
      bfloat16 BSND half 1 cores-1 1 16 80 32 BS
      bfloat16 BSND half 1 255 1 1 256 128 SN
      bfloat16 BSND half 1 255 1 1 130 D-4 BSN
      bfloat16 BSND half 1 255 1 1 160 32 BSN
      bfloat16 BSND half 1 64 1 1 256 D//4 BSN
      bfloat16 BSND half 1 64 1 1 160 D-2 BS
      bfloat16 BSND half 1 cores-1 1 1 256 2 S
      bfloat16 BSND half 1 cores-1 1 1 160 64 BS
      bfloat16 BSND half 16 16 1 1 254 64 SN
      bfloat16 BSND half 1 16 1 1 160 D-32 S
      bfloat16 BSND half 1 1 cores-1 2 96 D//2 none
      bfloat16 BSND half 1 1 9 255 258 64 S
      bfloat16 BSND half 1 1 8 cores-1 160 32 S
      bfloat16 BSND half 1 1 255 255 256 64 BS
      bfloat16 BSND half 1 1 255 2*cores+1 130 D-2 BS
      bfloat16 BSND half 1 1 255 255 160 2 S
      bfloat16 BSND half 1 1 255 cores+1 96 D none
      bfloat16 BSND half 1 1 cores-1 cores-1 256 D-2 none
      bfloat16 BSND half 1 1 cores-1 129 160 128 BS
      bfloat16 BSND half 1 1 1 255 96 D-4 none
      bfloat16 BSND interleave 255 64 3 3 2 2 S
      bfloat16 BSND interleave 255 cores-1 1 1 2 2 S
      bfloat16 BSND interleave 4095 16 1 1 2 2 BS
      bfloat16 BSND interleave 255 1 cores-1 64 4 2 B
      bfloat16 BSND interleave 129 255 1 1 2 D SN
      bfloat16 BSND interleave 64 64 8 16 2 2 BS
      bfloat16 BSND interleave 64 cores-1 1 2 2 D BSN
      bfloat16 BSND interleave 64 16 cores cores 2 2 S
      bfloat16 BSND interleave 64 2 1 1 192 64 S
      bfloat16 BSND interleave cores-1 255 1 1 4 2 SN
      bfloat16 BSND interleave cores-1 64 16 3 2 D BS
      bfloat16 BSND interleave cores-1 cores-1 1 1 12 4 BS
      bfloat16 BSND interleave cores-1 16 1 1 80 D-32 BSN
      bfloat16 BSND interleave cores-1 1 257 256 2 2 none
      bfloat16 BSND interleave 16 1025 1 3 2 2 S
      bfloat16 BSND interleave 16 65 1 1 128 D//4 BSN
      bfloat16 BSND interleave 16 cores-1 16 64 2 2 BS
      bfloat16 BSND interleave 16 16 255 2*cores 2 D S
      bfloat16 BSND interleave 16 1 65 17 130 D-4 BS
      bfloat16 BSND interleave 255 1 64 cores-1 4 2 S
      bfloat16 BSND interleave 4096 1 17 17 2 D BS
      bfloat16 BSND interleave 64 1 255 255 4 2 B
      bfloat16 BSND interleave 64 1 64 128 12 4 S
      bfloat16 BSND interleave 64 1 16 1 130 D-32 S
      bfloat16 BSND interleave cores-1 1 64 cores 12 2 B
      bfloat16 BSND interleave cores-1 1 cores-1 32 2 2 none
      bfloat16 BSND interleave 16 1 cores 4096 2 D none
      bfloat16 BSND interleave 2 2 64 cores 96 D-2 BS
      bfloat16 BSND interleave 2 1 cores-1 33 160 128 B
      bfloat16 BSND interleave 1 1 1025 65536 2 2 BS
      bfloat16 BSND interleave 1 1 cores-1 cores-1 32 4 none
      bfloat16 BSND interleave cores-1 1 1 64 32 32 BN
      bfloat16 BSND interleave 16 1 255 cores-1 2 D B
      bfloat16 BSND interleave 2 1 1 64 256 32 BS
      bfloat16 BSND interleave 1 1 65537 4095 2 2 none
      bfloat16 BSND interleave 1 2 1 64 192 D-4 SN
      bfloat16 BSND interleave 255 1 1 2 256 32 none
      bfloat16 BSND interleave 255 2 1 1 258 D-2 BS
      bfloat16 BSND interleave 255 2 1 1 160 D-32 BS
      bfloat16 BSND interleave 255 1 1 1 96 4 BS
      bfloat16 BSND interleave 64 1 1 1 256 4 B
      bfloat16 BSND interleave 64 1 1 16 96 64 N
      bfloat16 BSND interleave cores-1 1 1 1 256 64 SN
      bfloat16 BSND interleave cores-1 1 1 1 160 D-32 N
      bfloat16 BSND interleave 16 2 1 1 256 D//2 BSN
      bfloat16 BSND interleave 16 1 1 1 160 64 none
      bfloat16 BSND interleave 1 255 64 255 2 2 BS
      bfloat16 BSND interleave 3 255 cores-1 64 2 D BS
      bfloat16 BSND interleave 1 64 255 1 2 D S
      bfloat16 BSND interleave 1 64 64 128 2 D BS
      bfloat16 BSND interleave 1 64 cores-1 8 2 D BS
      bfloat16 BSND interleave 1 cores-1 255 cores-1 2 2 BS
      bfloat16 BSND interleave 1 cores-1 cores-1 1 2 2 S
      bfloat16 BSND interleave 1 2 cores-1 255 96 32 S
      bfloat16 BSND interleave 1 257 33 cores-1 2 D S
      bfloat16 BSND interleave 1 65 1 255 2 2 SN
      bfloat16 BSND interleave 2 2*cores 3 cores-1 2 D S
      bfloat16 BSND interleave 1 cores-1 16 255 2 D S
      bfloat16 BSND interleave 1 16 9 1025 2 2 S
      bfloat16 BSND interleave 1 255 1 1 256 D BSN
      bfloat16 BSND interleave 1 255 1 1 132 D-32 SN
      bfloat16 BSND interleave 1 64 1 1 256 D S
      bfloat16 BSND interleave 1 64 1 1 160 D-32 BSN
      bfloat16 BSND interleave 1 cores-1 1 1 256 4 BSN
      bfloat16 BSND interleave 1 cores-1 1 1 160 D-2 BSN
      bfloat16 BSND interleave 1 16 17 1 160 D//2 S
      bfloat16 BSND interleave 256 1 255 16 2 D S
      bfloat16 BSND interleave 1 1 255 9 256 D//4 BS
      bfloat16 BSND interleave 1 1 64 2 160 64 B
      bfloat16 BSND interleave 2*cores+1 1 9 64 2 D none
      bfloat16 BSND interleave 1 1 1 cores-1 160 D-32 none
      bfloat16 BSND interleave 1 1 255 128 130 D none
      bfloat16 BSND interleave 1 1 255 255 160 64 none
      bfloat16 BSND interleave 1 1 255 64 96 D//4 S
      bfloat16 BSND interleave 1 1 64 cores 256 D//2 S
      bfloat16 BSND interleave 1 1 cores-1 255 256 D-32 S
      bfloat16 BSND interleave 1 1 cores-1 cores-1 130 4 B
      bfloat16 BSND interleave 1 1 1 255 200 2 N
      bfloat16 BSND quarter 255 64 1 2 4 4 SN
      bfloat16 BSND quarter 255 cores-1 1 2 4 4 SN
      bfloat16 BSND quarter 255 16 1 1 4 D S
      bfloat16 BSND quarter 255 1 1 64 4 D N
      bfloat16 BSND quarter 64 255 1 2 4 4 BSN
      bfloat16 BSND quarter 64 64 1 1 4 D S
      bfloat16 BSND quarter 64 cores-1 1 1 4 D SN
      bfloat16 BSND quarter 64 16 16 16 4 4 S
      bfloat16 BSND quarter 64 2 1 2 192 D//2 SN
      bfloat16 BSND quarter cores-1 255 1 1 4 4 SN
      bfloat16 BSND quarter cores-1 64 1 1 32 4 BS
      bfloat16 BSND quarter cores-1 cores-1 1 1 4 D BS
      bfloat16 BSND quarter cores-1 16 1 1 132 4 BS
      bfloat16 BSND quarter 16 255 1 2 4 D SN
      bfloat16 BSND quarter 16 64 1 1 128 D-4 BSN
      bfloat16 BSND quarter 16 cores-1 1 1 132 64 BSN
      bfloat16 BSND quarter 16 16 cores cores-1 4 4 BS
      bfloat16 BSND quarter 16 1 1 16 256 128 SN
      bfloat16 BSND quarter 1 16 255 129 12 4 S
      bfloat16 BSND quarter 255 1 64 cores-1 4 D B
      bfloat16 BSND quarter 255 1 cores-1 64 4 D BS
      bfloat16 BSND quarter 255 1 16 cores-1 4 D none
      bfloat16 BSND quarter 1024 2 9 17 4 D S
      bfloat16 BSND quarter 64 1 255 255 4 4 none
      bfloat16 BSND quarter 64 1 64 64 32 D//2 none
      bfloat16 BSND quarter 64 1 cores-1 33 4 D none
      bfloat16 BSND quarter cores-1 1 255 cores 4 D B
      bfloat16 BSND quarter cores-1 1 128 255 4 4 B
      bfloat16 BSND quarter cores-1 2 cores-1 64 4 D BS
      bfloat16 BSND quarter 16 1 255 32 32 D BS
      bfloat16 BSND quarter 16 1 128 9 72 32 none
      bfloat16 BSND quarter 16 1 16 16 160 32 none
      bfloat16 BSND quarter 2 1 64 cores-1 160 D-32 BS
      bfloat16 BSND quarter 2 65 cores-1 65 16 D//2 S
      bfloat16 BSND quarter 1 1 cores 4096 32 D BS
      bfloat16 BSND quarter 64 1 9 cores-1 16 4 none
      bfloat16 BSND quarter 16 1 8 255 36 4 none
      bfloat16 BSND quarter 16 1 8 64 96 64 B
      bfloat16 BSND quarter 1 2 1 cores-1 256 D SN
      bfloat16 BSND quarter 255 1 1 2 256 128 BN
      bfloat16 BSND quarter 255 1 1 1 132 32 BSN
      bfloat16 BSND quarter 255 1 1 1 160 D-4 B
      bfloat16 BSND quarter 255 1 1 1 96 D//4 N
      bfloat16 BSND quarter 64 1 1 1 256 4 B
      bfloat16 BSND quarter 64 1 17 16 132 4 S
      bfloat16 BSND quarter 64 17 1 1 96 D-32 S
      bfloat16 BSND quarter cores-1 1 1 1 256 D//4 BN
      bfloat16 BSND quarter cores-1 1 1 1 160 D-4 N
      bfloat16 BSND quarter 1 2 1 255 160 128 BSN
      bfloat16 BSND quarter 1 255 64 64 4 D S
      bfloat16 BSND quarter 1 255 cores-1 1 4 4 S
      bfloat16 BSND quarter 1 64 255 9 4 D S
      bfloat16 BSND quarter 2 64 64 1 4 D BS
      bfloat16 BSND quarter 1 cores-1 255 cores+1 4 D S
      bfloat16 BSND quarter 1 cores-1 65 64 4 D BS
      bfloat16 BSND quarter 1 cores-1 cores-1 9 4 4 BS
      bfloat16 BSND quarter 1 16 2*cores+1 255 32 D//4 BS
      bfloat16 BSND quarter 1 255 32 cores-1 4 D BS
      bfloat16 BSND quarter 1 129 17 255 4 D BS
      bfloat16 BSND quarter 1 64 16 cores-1 4 4 BS
      bfloat16 BSND quarter 1 cores-1 129 255 4 4 S
      bfloat16 BSND quarter 1 255 1 1 256 64 S
      bfloat16 BSND quarter 1 255 1 1 160 4 BSN
      bfloat16 BSND quarter 1 64 1 1 256 D//4 BSN
      bfloat16 BSND quarter 1 64 1 1 160 D-4 S
      bfloat16 BSND quarter 1 cores-1 1 1 256 128 BS
      bfloat16 BSND quarter 1 cores-1 1 1 160 4 BSN
      bfloat16 BSND quarter 1 16 16 1 256 D//2 BS
      bfloat16 BSND quarter 9 16 1 1 160 64 BSN
      bfloat16 BSND quarter 1 1 255 1 96 D-32 BS
      bfloat16 BSND quarter 1 1 16 64 200 D-4 S
      bfloat16 BSND quarter 1 1 255 129 256 128 none
      bfloat16 BSND quarter 1 1 255 cores 132 32 none
      bfloat16 BSND quarter 1 1 255 65 160 4 S
      bfloat16 BSND quarter 1 1 64 255 256 D//4 none
      bfloat16 BSND quarter 1 1 2*cores 255 132 D B
      bfloat16 BSND quarter 1 1 64 cores-1 96 D-32 S
      bfloat16 BSND quarter 1 1 cores-1 32 256 D//4 S
      bfloat16 BSND quarter 1 1 cores-1 1 132 D-4 S
      bfloat16 BSND quarter 1 1 cores-1 1 160 D//2 none
      bfloat16 BSND quarter 1 1 cores-1 255 96 D//4 S
      bfloat16 BSND quarter 1 1 8 cores-1 32 D//2 S
      bfloat16 SBND half 255 64 1 1 2 D BSN
      bfloat16 SBND half 255 cores-1 1 1 2 D BSN
      bfloat16 SBND half 4096 16 1 1 2 2 SN
      bfloat16 SBND half 255 1 1 cores-1 2 D BN
      bfloat16 SBND half 64 1025 1 1 2 D SN
      bfloat16 SBND half 64 64 16 16 2 2 BS
      bfloat16 SBND half 64 cores-1 16 16 2 D S
      bfloat16 SBND half 64 16 1 1 96 4 S
      bfloat16 SBND half 64 2 1 1 160 2 SN
      bfloat16 SBND half cores-1 255 1 1 2 D S
      bfloat16 SBND half cores-1 64 16 16 2 D S
      bfloat16 SBND half cores-1 cores-1 1 1 4 D-2 SN
      bfloat16 SBND half cores-1 16 64 65 2 2 BS
      bfloat16 SBND half 16 4095 1 1 2 D S
      bfloat16 SBND half 33 64 16 16 2 D S
      bfloat16 SBND half 16 cores-1 1 1 16 4 SN
      bfloat16 SBND half 255 1 65 255 2 D S
      bfloat16 SBND half 255 2 cores-1 65 2 2 S
      bfloat16 SBND half 4095 1 16 16 2 D S
      bfloat16 SBND half 64 1 1025 128 2 D none
      bfloat16 SBND half 64 1 64 cores-1 32 4 none
      bfloat16 SBND half 64 1 cores-1 256 4 2 BS
      bfloat16 SBND half cores-1 3 255 cores-1 2 D S
      bfloat16 SBND half cores-1 1 cores-1 1 12 2 S
      bfloat16 SBND half 16 1 257 2*cores+1 2 2 B
      bfloat16 SBND half 16 1 64 cores 128 D//2 none
      bfloat16 SBND half 16 1 cores-1 128 32 2 none
      bfloat16 SBND half 2 1 cores-1 cores-1 160 D-2 S
      bfloat16 SBND half 1 1 4096 65535 2 D BS
      bfloat16 SBND half 1 16 cores-1 64 96 D-4 BS
      bfloat16 SBND half cores-1 1 32 255 2 D none
      bfloat16 SBND half 16 3 3 255 12 4 BS
      bfloat16 SBND half 2 1 9 64 200 64 S
      bfloat16 SBND half 1 1 1 255 256 2 SN
      bfloat16 SBND half 1 1 65537 cores-1 2 2 S
      bfloat16 SBND half 255 1 1 1 256 32 N
      bfloat16 SBND half 255 1 1 1 130 32 BSN
      bfloat16 SBND half 255 1 1 1 160 64 BS
      bfloat16 SBND half 255 1 1 1 96 D//2 none
      bfloat16 SBND half 64 1 1 1 256 D-4 none
      bfloat16 SBND half cores-1 1 1 1 256 D B
      bfloat16 SBND half cores-1 1 1 1 160 D-4 BS
      bfloat16 SBND half cores-1 17 1 1 96 D-32 S
      bfloat16 SBND half 16 1 2 2 256 D//2 none
      bfloat16 SBND half 16 17 1 1 160 D-4 S
      bfloat16 SBND half 1 255 128 255 2 D S
      bfloat16 SBND half 2 255 cores-1 33 2 D BS
      bfloat16 SBND half 1 64 255 16 2 D S
      bfloat16 SBND half 1 64 64 1 2 2 BS
      bfloat16 SBND half 1 64 cores-1 9 2 D S
      bfloat16 SBND half 1 cores-1 255 9 2 2 S
      bfloat16 SBND half 1 cores-1 65 65 2 2 S
      bfloat16 SBND half 1 cores-1 cores-1 255 2 2 S
      bfloat16 SBND half 2 16 255 32 2 D BS
      bfloat16 SBND half 1 16 16 8 256 D-32 S
      bfloat16 SBND half 1 255 16 65 2 D S
      bfloat16 SBND half 1 1024 16 cores-1 2 D S
      bfloat16 SBND half 1 64 255 255 4 D//2 S
      bfloat16 SBND half 1 64 1 64 4 D-2 BSN
      bfloat16 SBND half 16 65 8 cores-1 2 2 S
      bfloat16 SBND half 1 cores-1 1 cores-1 2 D SN
      bfloat16 SBND half 1 16 128 4097 2 D S
      bfloat16 SBND half 2 16 2 cores-1 66 D BS
      bfloat16 SBND half 1 255 1 1 256 4 BS
      bfloat16 SBND half 1 255 1 1 130 D//4 BS
      bfloat16 SBND half 1 255 1 1 160 D BSN
      bfloat16 SBND half 1 64 1 1 256 64 BS
      bfloat16 SBND half 1 129 1 1 200 D BSN
      bfloat16 SBND half 1 64 1 1 160 D-32 SN
      bfloat16 SBND half 1 cores-1 1 1 256 D S
      bfloat16 SBND half 1 cores-1 1 1 160 64 S
      bfloat16 SBND half 1 1 255 1 130 4 none
      bfloat16 SBND half 1 1 255 2*cores+1 256 64 B
      bfloat16 SBND half 1 1 255 2*cores+1 160 D B
      bfloat16 SBND half 1 1 255 255 96 D//4 none
      bfloat16 SBND half 1 1 64 cores-1 256 D S
      bfloat16 SBND half 1 1 64 cores-1 1022 128 S
      bfloat16 SBND half 1 1 128 255 160 D-4 none
      bfloat16 SBND half 1 1 cores-1 3 256 D-32 none
      bfloat16 SBND half 1 1 cores-1 255 258 D//4 B
      bfloat16 SBND interleave 255 64 2 2 4 2 S
      bfloat16 SBND interleave 255 cores-1 1 1 4 2 S
      bfloat16 SBND interleave 255 16 1 16 2 2 S
      bfloat16 SBND interleave 255 1 cores+1 64 2 2 S
      bfloat16 SBND interleave 64 64 8 16 2 D S
      bfloat16 SBND interleave 64 cores-1 16 1 2 D BS
      bfloat16 SBND interleave 64 16 65 cores-1 2 D BS
      bfloat16 SBND interleave 64 2 255 2*cores+1 2 D S
      bfloat16 SBND interleave cores-1 255 1 1 2 D S
      bfloat16 SBND interleave cores-1 64 16 1 2 D BS
      bfloat16 SBND interleave cores-1 cores-1 1 1 12 2 SN
      bfloat16 SBND interleave cores-1 16 65 65 2 D BS
      bfloat16 SBND interleave cores-1 1 255 256 4 2 B
      bfloat16 SBND interleave 16 4096 1 1 2 D S
      bfloat16 SBND interleave 16 64 1 1 128 D//2 BSN
      bfloat16 SBND interleave 16 cores-1 32 64 2 2 S
      bfloat16 SBND interleave 16 16 cores 255 2 2 S
      bfloat16 SBND interleave 16 1 65 cores-1 128 4 BS
      bfloat16 SBND interleave 1 16 cores+1 cores+1 32 2 S
      bfloat16 SBND interleave 255 1 64 32 2 D B
      bfloat16 SBND interleave 255 1 16 255 2 D none
      bfloat16 SBND interleave 64 1 cores-1 32 32 4 none
      bfloat16 SBND interleave cores-1 1 cores-1 65 2 D B
      bfloat16 SBND interleave 16 1 4096 17 2 D S
      bfloat16 SBND interleave 2 1 64 cores 160 D-4 none
      bfloat16 SBND interleave 2 256 cores-1 64 4 D//2 BS
      bfloat16 SBND interleave 1 1 4095 65537 2 D none
      bfloat16 SBND interleave 255 1 17 cores-1 4 D//2 BS
      bfloat16 SBND interleave 64 1 1 255 2 D N
      bfloat16 SBND interleave cores-1 1 1 cores-1 2 2 SN
      bfloat16 SBND interleave 16 1 64 2 130 D-4 none
      bfloat16 SBND interleave 2 1 1 16 1024 D-4 BS
      bfloat16 SBND interleave 1 2 cores+1 255 192 D//4 BS
      bfloat16 SBND interleave 1 16 1 64 130 D//4 SN
      bfloat16 SBND interleave 255 1 1 1 256 64 N
      bfloat16 SBND interleave 255 1 1 3 160 32 B
      bfloat16 SBND interleave 255 1 1 1 96 D//4 BN
      bfloat16 SBND interleave 64 3 1 2 256 64 S
      bfloat16 SBND interleave 64 1 16 17 130 32 none
      bfloat16 SBND interleave 64 1 1 1 160 4 S
      bfloat16 SBND interleave 64 1 1 2 96 D-32 BSN
      bfloat16 SBND interleave cores-1 1 1 1 256 32 SN
      bfloat16 SBND interleave cores-1 1 1 1 1022 64 BSN
      bfloat16 SBND interleave cores-1 1 1 1 160 D-32 N
      bfloat16 SBND interleave 16 1 16 1 256 32 S
      bfloat16 SBND interleave 16 16 1 1 160 32 BS
      bfloat16 SBND interleave 1 1 2*cores 256 256 D-32 B
      bfloat16 SBND interleave 1 1025 64 1 2 D S
      bfloat16 SBND interleave 1 64 255 cores+1 2 2 BS
      bfloat16 SBND interleave 1 64 64 64 2 D S
      bfloat16 SBND interleave 1 64 cores-1 3 2 D S
      bfloat16 SBND interleave 1 cores-1 255 cores-1 2 2 BS
      bfloat16 SBND interleave 1 cores-1 64 255 2 D S
      bfloat16 SBND interleave 1 cores-1 cores-1 1 2 D S
      bfloat16 SBND interleave 1 16 255 8 12 2 S
      bfloat16 SBND interleave 1 255 3 cores-1 2 D S
      bfloat16 SBND interleave 1 64 9 255 2 D S
      bfloat16 SBND interleave 1 2 cores-1 cores-1 200 D-2 S
      bfloat16 SBND interleave 1 255 1 1 256 4 SN
      bfloat16 SBND interleave 1 255 1 1 130 D-32 S
      bfloat16 SBND interleave 1 255 1 1 160 D-4 BS
      bfloat16 SBND interleave 1 64 1 1 256 4 S
      bfloat16 SBND interleave 1 64 1 1 254 128 BS
      bfloat16 SBND interleave 1 65 1 1 160 D//2 BSN
      bfloat16 SBND interleave 1 cores-1 1 1 256 D-4 S
      bfloat16 SBND interleave 1 cores-1 1 1 1022 D-2 SN
      bfloat16 SBND interleave 1 cores-1 1 1 160 2 BS
      bfloat16 SBND interleave 1 32 2 3 256 2 S
      bfloat16 SBND interleave 255 1 255 1 2 2 none
      bfloat16 SBND interleave 1 17 3 64 64 32 S
      bfloat16 SBND interleave 1 1 255 2*cores 256 2 none
      bfloat16 SBND interleave 1 1 255 255 520 2 none
      bfloat16 SBND interleave 1 1 255 17 160 D//4 BS
      bfloat16 SBND interleave 1 1 255 255 96 32 BS
      bfloat16 SBND interleave 1 1 cores-1 cores-1 256 D//2 none
      bfloat16 SBND interleave 1 1 cores-1 64 96 2 B
      bfloat16 SBND interleave 1 1 33 128 160 D-4 B
      bfloat16 SBND quarter 255 64 2 2 4 D S
      bfloat16 SBND quarter 255 cores-1 1 1 4 D BSN
      bfloat16 SBND quarter 255 16 1 1 4 D S
      bfloat16 SBND quarter 255 1 cores-1 65 4 4 none
      bfloat16 SBND quarter 64 255 1 1 4 4 BS
      bfloat16 SBND quarter 64 64 1 2 12 4 SN
      bfloat16 SBND quarter 64 cores-1 1 1 4 4 SN
      bfloat16 SBND quarter 2*cores 16 1 16 4 D BS
      bfloat16 SBND quarter 64 2 cores+1 cores+1 4 4 BS
      bfloat16 SBND quarter cores-1 255 1 2 4 4 SN
      bfloat16 SBND quarter cores-1 64 1 1 4 4 BSN
      bfloat16 SBND quarter cores-1 16 16 9 4 D BS
      bfloat16 SBND quarter 16 255 1 2 4 D SN
      bfloat16 SBND quarter 16 64 1 1 96 D//2 BS
      bfloat16 SBND quarter 16 cores-1 1 1 132 4 BS
      bfloat16 SBND quarter 16 16 65 65 4 D BS
      bfloat16 SBND quarter 16 1 1 256 4 D N
      bfloat16 SBND quarter 255 1 64 cores-1 4 D BS
      bfloat16 SBND quarter 255 1 16 16 12 D none
      bfloat16 SBND quarter 64 1 255 65 4 D S
      bfloat16 SBND quarter 64 2 64 255 4 4 S
      bfloat16 SBND quarter 129 1 32 64 4 D B
      bfloat16 SBND quarter cores-1 1 255 cores+1 4 D B
      bfloat16 SBND quarter cores-1 1 64 2 4 D S
      bfloat16 SBND quarter cores-1 1 cores 255 4 4 B
      bfloat16 SBND quarter 16 1 255 17 4 4 B
      bfloat16 SBND quarter 16 1 cores-1 cores-1 32 4 S
      bfloat16 SBND quarter 16 1 16 64 132 64 B
      bfloat16 SBND quarter 2 1 65 cores-1 96 32 BS
      bfloat16 SBND quarter 2 cores+1 cores-1 65 4 4 S
      bfloat16 SBND quarter 1 1 255 128 160 32 none
      bfloat16 SBND quarter cores-1 1 2 64 32 D-4 S
      bfloat16 SBND quarter 1 1 8 4097 12 4 B
      bfloat16 SBND quarter 255 1 1 2 256 D//2 BSN
      bfloat16 SBND quarter 255 1 1 1 132 4 BSN
      bfloat16 SBND quarter 255 1 1 1 160 128 SN
      bfloat16 SBND quarter 255 1 1 1 96 4 N
      bfloat16 SBND quarter 64 1 1 1 256 D-4 S
      bfloat16 SBND quarter 64 1 16 16 132 64 B
      bfloat16 SBND quarter 64 1 1 1 160 D//2 SN
      bfloat16 SBND quarter 64 16 1 1 96 D-4 SN
      bfloat16 SBND quarter cores-1 1 1 1 132 64 B
      bfloat16 SBND quarter cores-1 1 1 2 160 D//4 BN
      bfloat16 SBND quarter cores-1 1 1 1 96 D-4 BSN
      bfloat16 SBND quarter 16 1 16 17 256 D//2 none
      bfloat16 SBND quarter 16 1 1 1 160 4 N
      bfloat16 SBND quarter 1 255 65 cores-1 4 D S
      bfloat16 SBND quarter 1 255 cores-1 16 4 4 S
      bfloat16 SBND quarter 1 64 255 8 4 D S
      bfloat16 SBND quarter 1 64 cores-1 1 4 D BS
      bfloat16 SBND quarter 1 cores-1 255 1 4 D S
      bfloat16 SBND quarter 1 16 255 255 32 D//2 BS
      bfloat16 SBND quarter 1 16 cores-1 8 96 4 BS
      bfloat16 SBND quarter 1 255 1 64 4 4 BS
      bfloat16 SBND quarter 1 2*cores+1 17 255 4 D S
      bfloat16 SBND quarter 1 64 9 128 4 4 BS
      bfloat16 SBND quarter 1 64 8 cores-1 12 D-4 S
      bfloat16 SBND quarter 1 cores-1 2*cores+1 255 4 D S
      bfloat16 SBND quarter 1 cores-1 1 cores-1 4 D BSN
      bfloat16 SBND quarter 1 16 17 cores-1 132 D S
      bfloat16 SBND quarter 1 2 1024 64 32 D//2 BS
      bfloat16 SBND quarter 1 255 1 1 132 128 BSN
      bfloat16 SBND quarter 1 255 1 1 160 64 BS
      bfloat16 SBND quarter 1 64 1 1 256 D BSN
      bfloat16 SBND quarter 1 64 1 1 160 128 SN
      bfloat16 SBND quarter 1 cores-1 1 1 160 D-4 BSN
      bfloat16 SBND quarter 1 16 2 2 256 D-32 BS
      bfloat16 SBND quarter 2 16 1 1 160 D-32 BS
      bfloat16 SBND quarter 1 1 255 65 256 D//2 B
      bfloat16 SBND quarter 1 1 255 255 132 128 none
      bfloat16 SBND quarter 1 1 255 2*cores 96 D//4 none
      bfloat16 SBND quarter 1 1 128 255 256 D-32 none
      bfloat16 SBND quarter 1 1 64 1 132 4 BS
      bfloat16 SBND quarter 1 1 64 cores-1 160 D//4 none
      bfloat16 SBND quarter 1 1 cores-1 16 132 D-4 S
      bfloat16 SBND quarter 1 1 cores 255 160 D-32 none
      bfloat16 SBND quarter 1 1 8 255 96 D//2 none
      bfloat16 BNSD half 255 cores-1 1 2 2 2 BS
      bfloat16 BNSD half 257 16 1 17 2 D S
      bfloat16 BNSD half 255 1 cores-1 cores-1 2 D BS
      bfloat16 BNSD half 64 255 1 2 2 D S
      bfloat16 BNSD half 64 65 8 17 2 D BS
      bfloat16 BNSD half 64 cores-1 1 1 2 D BSN
      bfloat16 BNSD half 64 16 64 64 2 D BS
      bfloat16 BNSD half 64 2 255 cores 4 2 S
      bfloat16 BNSD half cores-1 255 1 2 2 D SN
      bfloat16 BNSD half cores-1 64 16 9 2 2 S
      bfloat16 BNSD half cores-1 cores-1 1 1 4 2 BS
      bfloat16 BNSD half cores-1 16 32 64 2 D S
      bfloat16 BNSD half cores-1 1 1 255 2 2 BS
      bfloat16 BNSD half 16 255 16 16 2 2 S
      bfloat16 BNSD half 16 64 cores-1 65 2 2 BS
      bfloat16 BNSD half 16 cores-1 1 1 130 128 SN
      bfloat16 BNSD half 16 16 1 1 160 2 SN
      bfloat16 BNSD half 1 16 cores+1 255 32 D-2 S
      bfloat16 BNSD half 255 1 64 65 2 2 none
      bfloat16 BNSD half 255 1 16 256 2 D B
      bfloat16 BNSD half 255 1 3 16 4 D-2 B
      bfloat16 BNSD half 64 1 cores-1 16 2 D S
      bfloat16 BNSD half cores-1 1 255 17 2 2 none
      bfloat16 BNSD half cores-1 1 64 cores-1 2 2 S
      bfloat16 BNSD half cores-1 1 cores-1 65 16 2 B
      bfloat16 BNSD half 16 1 255 9 12 2 BS
      bfloat16 BNSD half 16 1 65 cores-1 130 4 none
      bfloat16 BNSD half 2 1 64 16 160 D//2 BS
      bfloat16 BNSD half 2 1 cores-1 64 256 128 B
      bfloat16 BNSD half 1 1 255 129 160 D-4 B
      bfloat16 BNSD half 64 1 2*cores 255 2 D none
      bfloat16 BNSD half 16 8 1 255 2 2 BSN
      bfloat16 BNSD half 2 1 32 cores-1 512 4 none
      bfloat16 BNSD half 1 16 9 cores-1 96 32 S
      bfloat16 BNSD half 255 1 1 1 256 4 BSN
      bfloat16 BNSD half 255 1 1 2 130 64 BSN
      bfloat16 BNSD half 255 1 1 1 160 D-2 N
      bfloat16 BNSD half 255 1 1 1 96 D BN
      bfloat16 BNSD half 64 1 1 2 256 64 BSN
      bfloat16 BNSD half 64 1 1 16 130 2 BSN
      bfloat16 BNSD half 64 1 1 1 160 D BN
      bfloat16 BNSD half 64 1 16 16 96 2 none
      bfloat16 BNSD half cores-1 1 1 1 256 32 SN
      bfloat16 BNSD half cores-1 16 1 1 130 D-2 BS
      bfloat16 BNSD half cores-1 1 1 1 160 D-4 N
      bfloat16 BNSD half cores-1 1 1 1 96 D BSN
      bfloat16 BNSD half 16 1 1 16 256 4 N
      bfloat16 BNSD half 1 1 1 64 130 4 BN
      bfloat16 BNSD half 1 255 64 64 2 D BS
      bfloat16 BNSD half 2 255 cores cores-1 2 2 BS
      bfloat16 BNSD half 1 64 255 cores 2 2 BS
      bfloat16 BNSD half 1 64 64 3 2 2 BS
      bfloat16 BNSD half 1 cores-1 255 64 2 D S
      bfloat16 BNSD half 1 cores-1 64 1 2 D S
      bfloat16 BNSD half 1 cores-1 cores-1 1 2 D S
      bfloat16 BNSD half 1 16 255 1 2 D S
      bfloat16 BNSD half 32 9 cores-1 65 2 2 S
      bfloat16 BNSD half 1 64 2 255 2 D BS
      bfloat16 BNSD half 1 cores-1 cores 255 2 D BS
      bfloat16 BNSD half 1 cores-1 1 cores-1 2 D BS
      bfloat16 BNSD half 1 255 1 1 256 4 BSN
      bfloat16 BNSD half 1 255 1 1 130 D//4 S
      bfloat16 BNSD half 1 255 1 1 160 D//2 BS
      bfloat16 BNSD half 1 64 1 1 520 64 SN
      bfloat16 BNSD half 1 64 1 1 160 D//4 BS
      bfloat16 BNSD half 1 cores-1 1 1 160 32 BSN
      bfloat16 BNSD half 16 cores-1 1 1 96 2 SN
      bfloat16 BNSD half 1 16 3 1 256 32 BS
      bfloat16 BNSD half 8 1 cores-1 3 2 2 none
      bfloat16 BNSD half 1 1 2 64 64 D none
      bfloat16 BNSD half 1 1 256 257 256 64 none
      bfloat16 BNSD half 1 1 255 255 200 D-4 S
      bfloat16 BNSD half 1 1 255 64 96 D-4 BS
      bfloat16 BNSD half 1 1 64 17 256 D-4 BS
      bfloat16 BNSD half 1 1 65 255 96 4 B
      bfloat16 BNSD half 1 1 cores-1 17 892 128 BS
      bfloat16 BNSD half 1 1 cores-1 cores 160 D-2 B
      bfloat16 BNSD half 1 1 cores 2*cores 96 64 S
      bfloat16 BNSD half 1 1 16 16 1022 D-32 BS
      bfloat16 BNSD half 1 1 16 256 160 2 BS
      bfloat16 BNSD half 16 1 33 cores-1 32 D-2 none
      bfloat16 BNSD interleave 255 64 3 3 2 2 S
      bfloat16 BNSD interleave 255 cores-1 1 2 2 2 S
      bfloat16 BNSD interleave 255 16 16 16 2 2 BS
      bfloat16 BNSD interleave 64 255 1 2 4 2 BSN
      bfloat16 BNSD interleave 64 16 cores-1 64 2 D S
      bfloat16 BNSD interleave 64 2 65 cores-1 2 D BS
      bfloat16 BNSD interleave cores-1 255 1 2 2 D S
      bfloat16 BNSD interleave cores-1 64 8 16 2 2 BS
      bfloat16 BNSD interleave cores-1 cores-1 1 1 2 D SN
      bfloat16 BNSD interleave cores-1 16 1 1 130 D//4 S
      bfloat16 BNSD interleave cores-1 1 255 cores-1 2 D S
      bfloat16 BNSD interleave 16 4097 1 1 2 D S
      bfloat16 BNSD interleave 16 64 17 64 2 D BS
      bfloat16 BNSD interleave 16 cores-1 1 16 2 D BS
      bfloat16 BNSD interleave 16 16 255 255 2 D S
      bfloat16 BNSD interleave 1 16 cores-1 cores-1 32 D-4 S
      bfloat16 BNSD interleave 1024 1 64 64 2 D B
      bfloat16 BNSD interleave 255 1 cores+1 256 2 2 S
      bfloat16 BNSD interleave 64 1 255 32 2 D none
      bfloat16 BNSD interleave 64 1 32 255 2 D B
      bfloat16 BNSD interleave cores-1 1 65 65 32 D S
      bfloat16 BNSD interleave cores-1 1 cores-1 2 12 2 BS
      bfloat16 BNSD interleave cores-1 1 16 1 132 2 S
      bfloat16 BNSD interleave 16 1 64 2 130 D-32 none
      bfloat16 BNSD interleave 16 1 cores-1 17 96 2 B
      bfloat16 BNSD interleave 2 17 64 1024 2 D BS
      bfloat16 BNSD interleave 2 1 cores-1 cores-1 160 64 BS
      bfloat16 BNSD interleave 1 1 255 2*cores+1 256 D-2 BS
      bfloat16 BNSD interleave 255 1 1 cores-1 2 2 SN
      bfloat16 BNSD interleave 16 1 17 cores-1 96 D//2 B
      bfloat16 BNSD interleave 2 2 1 64 160 128 BSN
      bfloat16 BNSD interleave 1 1 2*cores 255 192 2 BS
      bfloat16 BNSD interleave 255 1 1 1 256 32 BN
      bfloat16 BNSD interleave 255 1 1 1 130 D BSN
      bfloat16 BNSD interleave 255 1 1 1 160 4 N
      bfloat16 BNSD interleave 255 1 1 1 96 D//4 B
      bfloat16 BNSD interleave 64 1 1 1 256 64 N
      bfloat16 BNSD interleave 64 1 2 1 260 64 none
      bfloat16 BNSD interleave 64 1 1 1 160 D//4 SN
      bfloat16 BNSD interleave cores-1 1 1 1 256 D-4 S
      bfloat16 BNSD interleave cores-1 1 1 1 160 128 none
      bfloat16 BNSD interleave cores-1 1 1 1 96 4 S
      bfloat16 BNSD interleave 16 1 1 17 256 D-2 SN
      bfloat16 BNSD interleave 16 16 1 1 160 D-32 SN
      bfloat16 BNSD interleave 1 1 1024 128 130 2 B
      bfloat16 BNSD interleave 1 255 65 32 2 2 S
      bfloat16 BNSD interleave 1 255 cores-1 65 2 2 S
      bfloat16 BNSD interleave 1 64 255 cores-1 2 D S
      bfloat16 BNSD interleave 1 64 65 1 2 2 S
      bfloat16 BNSD interleave 1 64 cores-1 1 2 D S
      bfloat16 BNSD interleave 1 cores-1 255 2*cores 2 D S
      bfloat16 BNSD interleave 1 cores-1 64 cores-1 2 D S
      bfloat16 BNSD interleave 1 cores-1 cores-1 255 2 D BS
      bfloat16 BNSD interleave 1 cores-1 16 16 130 4 S
      bfloat16 BNSD interleave cores 2 cores-1 255 2 D BS
      bfloat16 BNSD interleave 1 255 8 cores-1 2 D S
      bfloat16 BNSD interleave 1 64 3 255 2 2 S
      bfloat16 BNSD interleave 1 255 1 1 256 4 BSN
      bfloat16 BNSD interleave 1 255 1 1 132 D-4 S
      bfloat16 BNSD interleave 1 255 1 1 160 128 S
      bfloat16 BNSD interleave 1 64 1 1 256 2 SN
      bfloat16 BNSD interleave 1 64 1 1 258 D//4 S
      bfloat16 BNSD interleave 1 64 1 1 160 D//4 BS
      bfloat16 BNSD interleave 1 cores-1 1 1 256 D//2 SN
      bfloat16 BNSD interleave 1 cores-1 1 1 160 D BSN
      bfloat16 BNSD interleave 1 cores-1 1 1 96 D//4 SN
      bfloat16 BNSD interleave 1 16 1 2 256 D-4 BS
      bfloat16 BNSD interleave 2 1 255 2 96 D//2 BS
      bfloat16 BNSD interleave 1 1 255 1 192 2 S
      bfloat16 BNSD interleave 1 1 8 64 128 2 BS
      bfloat16 BNSD interleave 1 1 65 cores-1 256 128 none
      bfloat16 BNSD interleave 1 1 64 256 96 D-2 B
      bfloat16 BNSD interleave 1 1 cores 255 256 32 BS
      bfloat16 BNSD interleave 1 1 cores-1 cores-1 130 D//4 S
      bfloat16 BNSD interleave 1 1 16 16 160 64 B
      bfloat16 BNSD interleave 1 1 33 255 130 D-32 S
      bfloat16 BNSD quarter 255 64 1 1 4 4 BS
      bfloat16 BNSD quarter 255 cores-1 1 1 4 D BS
      bfloat16 BNSD quarter 255 16 1 1 32 D//4 BS
      bfloat16 BNSD quarter 255 1 1 cores-1 4 D BSN
      bfloat16 BNSD quarter 64 255 1 1 4 D BS
      bfloat16 BNSD quarter 64 65 1 1 16 4 SN
      bfloat16 BNSD quarter 64 cores-1 1 1 4 D BS
      bfloat16 BNSD quarter 64 33 17 17 4 D BS
      bfloat16 BNSD quarter 64 2 255 129 4 4 S
      bfloat16 BNSD quarter cores-1 255 1 1 4 4 S
      bfloat16 BNSD quarter cores-1 64 1 1 4 D S
      bfloat16 BNSD quarter cores-1 cores-1 1 1 4 D S
      bfloat16 BNSD quarter cores-1 16 1 16 4 D BS
      bfloat16 BNSD quarter 16 255 1 1 32 4 SN
      bfloat16 BNSD quarter 16 2*cores+1 3 16 4 D S
      bfloat16 BNSD quarter 16 cores-1 16 32 4 4 S
      bfloat16 BNSD quarter 16 16 1 65 4 4 BS
      bfloat16 BNSD quarter 16 1 1 1 160 64 none
      bfloat16 BNSD quarter 255 1 64 64 4 D none
      bfloat16 BNSD quarter 255 1 cores-1 17 4 4 BS
      bfloat16 BNSD quarter 255 1 16 cores-1 4 D none
      bfloat16 BNSD quarter 64 1 2*cores 255 4 4 none
      bfloat16 BNSD quarter 64 1 cores-1 cores-1 32 D-4 none
      bfloat16 BNSD quarter cores-1 1 255 cores-1 4 D none
      bfloat16 BNSD quarter cores-1 1 64 64 32 4 S
      bfloat16 BNSD quarter cores-1 1 cores 255 4 4 B
      bfloat16 BNSD quarter 16 1 255 9 16 4 BS
      bfloat16 BNSD quarter 16 1 64 cores-1 132 32 B
      bfloat16 BNSD quarter 16 1 cores-1 8 96 D//4 B
      bfloat16 BNSD quarter 2 1 cores-1 64 132 128 none
      bfloat16 BNSD quarter 1 16 255 255 4 D BS
      bfloat16 BNSD quarter 16 1 33 255 32 4 none
      bfloat16 BNSD quarter 2 1 1 cores-1 160 D-32 BN
      bfloat16 BNSD quarter 1 1 256 2*cores+1 96 64 none
      bfloat16 BNSD quarter 255 2 1 1 256 D BSN
      bfloat16 BNSD quarter 255 2 1 1 132 D-4 SN
      bfloat16 BNSD quarter 255 1 1 1 160 D-4 B
      bfloat16 BNSD quarter 255 1 1 1 96 64 BN
      bfloat16 BNSD quarter 64 1 1 1 256 128 N
      bfloat16 BNSD quarter 64 1 1 1 520 32 BN
      bfloat16 BNSD quarter 64 1 1 1 160 D-4 B
      bfloat16 BNSD quarter 64 1 1 1 96 D//4 none
      bfloat16 BNSD quarter cores-1 1 1 1 256 D//2 B
      bfloat16 BNSD quarter cores-1 1 1 1 132 D-4 N
      bfloat16 BNSD quarter cores-1 1 1 1 160 D//2 S
      bfloat16 BNSD quarter cores-1 1 1 1 96 4 S
      bfloat16 BNSD quarter 16 16 1 1 256 128 SN
      bfloat16 BNSD quarter 1 255 64 65 4 4 S
      bfloat16 BNSD quarter 1 255 cores-1 1 4 D BS
      bfloat16 BNSD quarter 1 64 255 32 4 4 BS
      bfloat16 BNSD quarter 1 64 64 cores 16 D//4 S
      bfloat16 BNSD quarter 3 64 cores-1 cores-1 4 4 BS
      bfloat16 BNSD quarter 1 cores-1 255 64 4 D BS
      bfloat16 BNSD quarter 1 cores-1 64 cores-1 4 D BS
      bfloat16 BNSD quarter 1 cores-1 cores-1 255 4 4 BS
      bfloat16 BNSD quarter 1 16 64 cores-1 96 4 S
      bfloat16 BNSD quarter 1 16 cores-1 17 4 4 BS
      bfloat16 BNSD quarter 1 255 2 cores-1 4 4 S
      bfloat16 BNSD quarter 1 255 32 17 12 4 BS
      bfloat16 BNSD quarter 1 64 2 255 4 D S
      bfloat16 BNSD quarter 1 64 16 64 4 4 BS
      bfloat16 BNSD quarter 1 255 1 1 256 32 SN
      bfloat16 BNSD quarter 1 255 1 1 160 D BS
      bfloat16 BNSD quarter 1 257 1 1 96 32 SN
      bfloat16 BNSD quarter 1 64 1 1 256 D BSN
      bfloat16 BNSD quarter 1 64 1 1 160 64 BS
      bfloat16 BNSD quarter 1 cores-1 1 1 256 64 BS
      bfloat16 BNSD quarter 1 cores-1 1 1 260 128 BS
      bfloat16 BNSD quarter 1 cores-1 1 1 160 D SN
      bfloat16 BNSD quarter 1 1 255 1 256 32 none
      bfloat16 BNSD quarter 256 2 2 64 4 4 BS
      bfloat16 BNSD quarter 1 1 1 255 128 D-32 S
      bfloat16 BNSD quarter 1 1 255 255 132 4 B
      bfloat16 BNSD quarter 1 1 255 cores 160 32 B
      bfloat16 BNSD quarter 1 1 cores-1 255 160 D//2 BS
      bfloat16 BNSD quarter 1 1 8 255 256 4 S
      bfloat16 TND half - 255 64 cores-1 2 D BS
      bfloat16 TND half - 255 cores-1 64 2 D S
      bfloat16 TND half - 65 255 2*cores+1 4 2 BS
      bfloat16 TND half - 64 cores+1 255 4 2 BS
      bfloat16 TND half - cores-1 255 cores+1 2 D BS
      bfloat16 TND half - cores-1 65 256 4 2 S
      bfloat16 TND half - cores-1 cores-1 32 2 D BS
      bfloat16 TND half - cores-1 33 64 32 4 BS
      bfloat16 TND half - cores-1 1 16 130 4 BSN
      bfloat16 TND half - 16 255 17 2 D S
      bfloat16 TND half - 16 65 cores-1 130 D-2 S
      bfloat16 TND half - 16 cores-1 64 130 2 S
      bfloat16 TND half - 16 16 cores-1 96 D//4 BS
      bfloat16 TND half - 16 1 257 2 2 SN
      bfloat16 TND half - 1 255 255 160 64 none
      bfloat16 TND half - 1 64 64 4 4 none
      bfloat16 TND half - 1 cores-1 cores-1 160 D-32 S
      bfloat16 TND half - 255 256 16 2 2 S
      bfloat16 TND half - 64 1 cores-1 32 D//4 BS
      bfloat16 TND half - 64 1 16 130 D BSN
      bfloat16 TND half - 2 3 cores-1 256 D//4 S
      bfloat16 TND half - 255 1 1 256 D//4 BSN
      bfloat16 TND half - 255 1 1 130 D//4 SN
      bfloat16 TND half - 64 1 1 256 D//4 BS
      bfloat16 TND half - 64 1 1 160 D-2 BS
      bfloat16 TND half - cores-1 1 1 160 D-4 BSN
      bfloat16 TND half - cores-1 1 2 96 D//4 BS
      bfloat16 TND half - 16 1 16 256 D-4 SN
      bfloat16 TND half - 16 1 17 160 4 SN
      bfloat16 TND half - 1 255 3 128 2 BS
      bfloat16 TND half - 1 255 1 132 32 B
      bfloat16 TND half - 1 cores-1 9 96 4 none
      bfloat16 TND half - 1 16 255 256 D BS
      bfloat16 TND half - 1 3 255 128 4 BS
      bfloat16 TND half - 1 9 64 160 D//4 BS
      bfloat16 TND half - 1 1 64 256 D N
      bfloat16 TND half - 1 255 2*cores 256 4 B
      bfloat16 TND half - 1 64 33 256 D//4 B
      bfloat16 TND half - 1 64 33 160 2 S
      bfloat16 TND half - 1 cores-1 64 256 D//2 BS
      bfloat16 TND half - 1 16 17 160 D-32 BS
      bfloat16 TND half - 1 17 255 258 32 BS
      bfloat16 TND interleave - 255 64 64 4 2 S
      bfloat16 TND interleave - 255 cores-1 cores 2 2 BS
      bfloat16 TND interleave - 64 255 64 2 2 BS
      bfloat16 TND interleave - 64 2*cores+1 255 2 D S
      bfloat16 TND interleave - 64 cores-1 33 2 2 BS
      bfloat16 TND interleave - cores-1 255 33 2 D BS
      bfloat16 TND interleave - cores-1 64 cores-1 2 D BS
      bfloat16 TND interleave - cores-1 cores-1 128 16 2 BS
      bfloat16 TND interleave - cores-1 16 255 4 D-2 BS
      bfloat16 TND interleave - cores-1 1 17 36 D//2 BSN
      bfloat16 TND interleave - 16 255 cores-1 4 2 S
      bfloat16 TND interleave - 16 64 17 130 4 BS
      bfloat16 TND interleave - 16 cores-1 255 32 D//2 BS
      bfloat16 TND interleave - 16 16 3 160 2 BS
      bfloat16 TND interleave - 2 cores-1 cores-1 128 4 S
      bfloat16 TND interleave - 1 255 255 130 4 none
      bfloat16 TND interleave - 1 64 65 160 2 BS
      bfloat16 TND interleave - 1 cores cores 256 D BS
      bfloat16 TND interleave - 255 1 16 12 4 SN
      bfloat16 TND interleave - 64 1 cores-1 32 2 SN
      bfloat16 TND interleave - 16 16 64 132 D S
      bfloat16 TND interleave - 2 1 64 256 4 BSN
      bfloat16 TND interleave - 255 1 2 256 D-2 S
      bfloat16 TND interleave - 255 1 1 130 D-2 S
      bfloat16 TND interleave - 255 1 1 96 2 SN
      bfloat16 TND interleave - 64 1 1 256 32 SN
      bfloat16 TND interleave - 64 1 1 160 4 S
      bfloat16 TND interleave - cores-1 1 1 130 32 BSN
      bfloat16 TND interleave - cores-1 1 1 160 128 BSN
      bfloat16 TND interleave - cores-1 1 1 96 4 BSN
      bfloat16 TND interleave - 16 1 1 256 4 BS
      bfloat16 TND interleave - 1 1 65536 2 D N
      bfloat16 TND interleave - 1 255 2 96 2 none
      bfloat16 TND interleave - 1 256 1 160 D BS
      bfloat16 TND interleave - 1 65 2 96 D//4 B
      bfloat16 TND interleave - 1 cores-1 9 132 D BS
      bfloat16 TND interleave - 2 cores-1 1 48 32 S
      bfloat16 TND interleave - 1 16 cores-1 130 4 BS
      bfloat16 TND interleave - 1 9 255 128 128 B
      bfloat16 TND interleave - 1 3 64 32 2 BS
      bfloat16 TND interleave - 1 9 cores-1 160 2 BS
      bfloat16 TND interleave - 1 8 16 160 D-4 S
      bfloat16 TND interleave - 1 1 4097 2 D BS
      bfloat16 TND interleave - 1 255 255 256 4 BS
      bfloat16 TND interleave - 1 64 64 256 D-32 B
      bfloat16 TND interleave - 1 cores+1 255 160 2 BS
      bfloat16 TND interleave - 1 33 64 96 32 none
      bfloat16 TND quarter - 255 64 64 4 D S
      bfloat16 TND quarter - 255 cores-1 cores-1 4 4 BS
      bfloat16 TND quarter - 64 255 65 4 4 S
      bfloat16 TND quarter - 64 cores+1 255 4 4 S
      bfloat16 TND quarter - 64 16 16 132 64 S
      bfloat16 TND quarter - cores-1 255 cores-1 4 4 BS
      bfloat16 TND quarter - cores-1 cores-1 33 12 4 S
      bfloat16 TND quarter - 16 255 cores-1 12 4 S
      bfloat16 TND quarter - 16 64 255 12 4 BS
      bfloat16 TND quarter - 16 cores-1 65 32 D//2 S
      bfloat16 TND quarter - 16 16 cores-1 132 D-32 BS
      bfloat16 TND quarter - 1 255 129 132 4 BS
      bfloat16 TND quarter - 1 65 cores-1 256 D//4 B
      bfloat16 TND quarter - 1 cores-1 255 96 D-4 B
      bfloat16 TND quarter - 255 1 16 12 4 BS
      bfloat16 TND quarter - 64 1 cores-1 32 D-4 SN
      bfloat16 TND quarter - cores-1 9 255 4 D S
      bfloat16 TND quarter - cores-1 3 64 4 D S
      bfloat16 TND quarter - 16 255 17 4 D BS
      bfloat16 TND quarter - 2 1 64 160 4 BS
      bfloat16 TND quarter - 2 9 cores-1 96 D S
      bfloat16 TND quarter - 255 1 1 256 32 S
      bfloat16 TND quarter - 255 1 1 132 D-32 S
      bfloat16 TND quarter - 1025 1 1 96 D//4 S
      bfloat16 TND quarter - 64 1 1 256 64 S
      bfloat16 TND quarter - 64 1 1 160 D SN
      bfloat16 TND quarter - cores-1 1 1 256 D-32 BS
      bfloat16 TND quarter - cores-1 1 1 160 128 BSN
      bfloat16 TND quarter - 16 1 1 256 D S
      bfloat16 TND quarter - 16 1 1 160 D BSN
      bfloat16 TND quarter - 1 255 2 96 D-4 BS
      bfloat16 TND quarter - 2 255 1 192 4 S
      bfloat16 TND quarter - 1 64 1 96 64 none
      bfloat16 TND quarter - 1 32 255 132 D none
      bfloat16 TND quarter - 1 32 64 96 64 BS
      bfloat16 TND quarter - 1 1 257 192 4 S
      bfloat16 TND quarter - 1 255 65 256 128 none
      bfloat16 TND quarter - 1 cores-1 255 256 D B
      bfloat16 TND quarter - 1 cores-1 cores-1 160 D-32 none
      float32 BSND half 255 64 2 2 4 2 S
      float32 BSND half 1025 cores-1 1 1 2 2 SN
      float32 BSND half 255 16 16 16 2 2 S
      float32 BSND half 255 1 1 1 160 4 BN
      float32 BSND half 64 255 1 2 2 D BSN
      float32 BSND half 64 64 16 16 2 2 S
      float32 BSND half 128 cores-1 1 1 12 2 SN
      float32 BSND half 65 16 cores-1 cores 2 D BS
      float32 BSND half 129 2 1 1 200 D//2 SN
      float32 BSND half cores-1 255 1 1 2 D SN
      float32 BSND half cores-1 64 16 2 2 D BS
      float32 BSND half cores-1 cores-1 1 1 2 D BSN
      float32 BSND half cores-1 16 64 65 2 D BS
      float32 BSND half cores-1 1 1 1 192 D-2 S
      float32 BSND half 16 255 1 16 2 D SN
      float32 BSND half 16 64 64 cores+1 2 D S
      float32 BSND half 32 cores-1 9 17 2 D S
      float32 BSND half 33 16 cores+1 128 2 D S
      float32 BSND half 16 1 1024 4097 2 2 B
      float32 BSND half 1024 1 64 cores-1 2 D B
      float32 BSND half 255 1 cores 255 2 2 B
      float32 BSND half 2*cores 1 255 129 2 D B
      float32 BSND half 64 1 129 1025 2 D S
      float32 BSND half cores-1 1 1025 33 2 D BS
      float32 BSND half cores-1 1 cores-1 cores-1 2 D none
      float32 BSND half 16 1 33 1024 2 D B
      float32 BSND half 2 2 65 2*cores 132 D//2 BS
      float32 BSND half 1025 1 8 64 2 D none
      float32 BSND half cores-1 1 2 255 2 D none
      float32 BSND half 16 1 4096 2 2 2 none
      float32 BSND half 8 1 1 cores-1 256 D-4 BSN
      float32 BSND half 1 1 65536 cores+1 2 D B
      float32 BSND half 255 1 1 1 130 D-2 B
      float32 BSND half 255 1 1 1 96 D//4 BS
      float32 BSND half 2*cores+1 1 1 1 256 D-2 B
      float32 BSND half 64 1 1 1 160 D//2 none
      float32 BSND half 64 1 16 16 96 64 BS
      float32 BSND half cores-1 1 1 1 256 4 BSN
      float32 BSND half cores-1 1 16 16 130 4 B
      float32 BSND half cores-1 1 1 1 96 2 BS
      float32 BSND half 16 1 1 17 256 D//2 BN
      float32 BSND half 16 16 1 1 260 128 S
      float32 BSND half 16 1 16 17 160 D-2 BS
      float32 BSND half 16 1 64 1 96 64 none
      float32 BSND half 1 255 2*cores 256 2 D BS
      float32 BSND half 1 255 cores-1 65 2 D BS
      float32 BSND half 1 64 255 64 2 2 S
      float32 BSND half 1 64 cores-1 255 2 D S
      float32 BSND half 1 cores-1 255 cores-1 2 2 BS
      float32 BSND half 1 cores-1 cores-1 2*cores+1 2 D BS
      float32 BSND half 1 16 4095 1025 2 D S
      float32 BSND half 2*cores+1 2 cores-1 17 2 D BS
      float32 BSND half 1 255 32 cores-1 2 2 S
      float32 BSND half 1 cores-1 2*cores+1 255 2 D BS
      float32 BSND half 1 2 255 cores-1 96 D//4 BS
      float32 BSND half 1 255 1 1 256 4 S
      float32 BSND half 1 256 1 1 130 64 BS
      float32 BSND half 1 255 1 1 160 D-32 S
      float32 BSND half 1 64 1 1 256 D//4 S
      float32 BSND half 1 cores-1 1 1 256 D-2 BSN
      float32 BSND half 1 cores-1 1 1 130 128 BS
      float32 BSND half 1 cores-1 1 1 160 D-4 BS
      float32 BSND half 9 16 1 1 160 D-4 BSN
      float32 BSND half 1 1 16 64 64 64 none
      float32 BSND half 1 1 3 cores-1 160 D//4 none
      float32 BSND half 65 1 1 64 2 D BN
      float32 BSND half 1 1 255 255 256 D-2 BS
      float32 BSND half 1 1 255 2*cores+1 160 128 S
      float32 BSND half 1 1 129 255 160 2 BS
      float32 BSND half 1 1 cores-1 33 256 64 B
      float32 BSND half 1 1 cores-1 cores-1 130 128 S
      float32 BSND half 1 1 cores-1 cores-1 160 4 none
      float32 BSND half 1 1 2 255 96 64 BS
      float32 BSND half 1 1 4095 cores-1 32 2 BS
      float32 BSND interleave 255 65 2 2 2 D S
      float32 BSND interleave 255 cores-1 1 1 4 D//2 BSN
      float32 BSND interleave 255 16 1 16 2 D BS
      float32 BSND interleave 255 1 1 2 160 32 B
      float32 BSND interleave 64 255 1 2 4 2 SN
      float32 BSND interleave 64 64 17 17 2 D BS
      float32 BSND interleave 64 cores-1 1 1 2 D BSN
      float32 BSND interleave 64 16 cores-1 64 2 D S
      float32 BSND interleave 64 2 255 cores 2 2 S
      float32 BSND interleave cores-1 255 1 1 2 2 BSN
      float32 BSND interleave cores-1 64 1 1 2 D BS
      float32 BSND interleave cores-1 cores-1 1 1 16 2 SN
      float32 BSND interleave cores-1 16 64 64 2 D BS
      float32 BSND interleave 16 255 1 3 2 D S
      float32 BSND interleave 16 64 1 1 132 128 S
      float32 BSND interleave 16 cores-1 1 64 2 D SN
      float32 BSND interleave 16 16 cores+1 cores-1 2 2 BS
      float32 BSND interleave 16 1 2*cores 4095 2 2 BS
      float32 BSND interleave 255 1 65 cores 2 D S
      float32 BSND interleave 255 1 cores-1 64 2 D B
      float32 BSND interleave 255 1 16 255 2 D none
      float32 BSND interleave 64 1 64 64 12 2 none
      float32 BSND interleave cores-1 1 255 cores+1 2 D BS
      float32 BSND interleave cores-1 1 cores+1 255 2 2 S
      float32 BSND interleave 16 1 4097 8 2 D S
      float32 BSND interleave 2 1 64 16 254 D-4 BS
      float32 BSND interleave 2 1 cores-1 cores-1 96 2 BS
      float32 BSND interleave 1 1 255 64 160 D-2 BS
      float32 BSND interleave 1 1 cores-1 cores 130 D-32 B
      float32 BSND interleave 64 1 2 255 4 2 S
      float32 BSND interleave 2 3 3 64 32 D//2 BS
      float32 BSND interleave 1 1 65535 4096 2 D BS
      float32 BSND interleave 255 1 1 1 256 64 BN
      float32 BSND interleave 255 1 1 1 130 D-4 none
      float32 BSND interleave 255 1 1 1 96 32 B
      float32 BSND interleave 64 1 2 2 256 2 B
      float32 BSND interleave 64 1 16 1 130 32 BS
      float32 BSND interleave 64 1 1 1 160 2 BSN
      float32 BSND interleave 64 1 1 1 96 4 B
      float32 BSND interleave cores-1 1 1 1 256 2 BN
      float32 BSND interleave cores-1 1 1 1 130 D//4 BSN
      float32 BSND interleave cores-1 1 1 1 160 D-2 B
      float32 BSND interleave cores-1 1 1 1 96 D-2 BS
      float32 BSND interleave 16 1 1 3 256 4 BSN
      float32 BSND interleave 16 1 16 3 160 4 BS
      float32 BSND interleave 32 32 1 1 96 4 S
      float32 BSND interleave 1 255 2*cores 255 2 D BS
      float32 BSND interleave 1 255 cores-1 17 2 2 S
      float32 BSND interleave 1 64 255 65 2 2 BS
      float32 BSND interleave 1 64 64 8 2 2 S
      float32 BSND interleave 1 64 cores-1 1 32 4 BS
      float32 BSND interleave 1 cores-1 255 32 2 D BS
      float32 BSND interleave 1 cores-1 65 cores 2 2 BS
      float32 BSND interleave 1 cores-1 cores-1 2 2 2 BS
      float32 BSND interleave 1 16 255 255 2 D S
      float32 BSND interleave 1 2 cores-1 3 2 D BS
      float32 BSND interleave 1 255 17 64 2 D S
      float32 BSND interleave 1 255 1 cores-1 2 D BSN
      float32 BSND interleave 1 65 1 255 2 D BS
      float32 BSND interleave 1 64 1 cores-1 32 D-4 S
      float32 BSND interleave 1 cores-1 9 255 2 2 BS
      float32 BSND interleave 1 255 1 1 256 2 SN
      float32 BSND interleave 1 255 1 1 160 4 S
      float32 BSND interleave 1 64 1 1 256 128 BS
      float32 BSND interleave 1 65 1 1 160 32 BSN
      float32 BSND interleave 1 cores-1 1 1 256 D S
      float32 BSND interleave 1 cores-1 1 1 132 D-4 BSN
      float32 BSND interleave 1 cores-1 1 1 160 D SN
      float32 BSND interleave 256 1 255 1 2 D none
      float32 BSND interleave 33 1 16 cores-1 2 D B
      float32 BSND interleave 1 1 2 cores-1 160 D-4 S
      float32 BSND interleave 1 1 255 65 256 32 none
      float32 BSND interleave 1 1 255 255 130 4 none
      float32 BSND interleave 1 1 255 129 96 D-4 S
      float32 BSND interleave 1 1 64 cores-1 256 4 none
      float32 BSND interleave 1 1 64 255 160 D-32 none
      float32 BSND interleave 2 3 128 255 96 D BS
      float32 BSND interleave 1 1 cores 255 256 128 none
      float32 BSND interleave 1 1 cores-1 8 160 D//2 none
      float32 BSND interleave 1 1 17 64 130 128 none
      float32 BSND quarter 255 64 1 2 4 D SN
      float32 BSND quarter 255 cores-1 1 1 4 4 BS
      float32 BSND quarter 255 16 2 1 4 4 BS
      float32 BSND quarter 255 1 65 64 4 4 S
      float32 BSND quarter 65 255 1 1 4 4 BSN
      float32 BSND quarter 64 64 1 1 4 4 SN
      float32 BSND quarter 64 cores-1 1 1 12 4 SN
      float32 BSND quarter 64 16 16 16 4 4 BS
      float32 BSND quarter 64 2 255 129 4 4 S
      float32 BSND quarter cores-1 255 1 1 4 4 S
      float32 BSND quarter cores-1 cores-1 1 1 4 D BSN
      float32 BSND quarter cores-1 16 1 1 132 4 SN
      float32 BSND quarter 16 255 1 1 4 D BS
      float32 BSND quarter 16 64 1 1 16 D//4 S
      float32 BSND quarter 16 cores-1 16 16 4 4 S
      float32 BSND quarter 16 1 1 17 160 D//4 BN
      float32 BSND quarter 1 16 1 16 512 D-4 SN
      float32 BSND quarter 255 1 cores-1 cores-1 4 D B
      float32 BSND quarter 255 1 33 cores-1 4 D none
      float32 BSND quarter 64 1 64 cores-1 32 D-4 BS
      float32 BSND quarter 64 1 cores 255 4 D B
      float32 BSND quarter cores-1 1 255 cores-1 4 D S
      float32 BSND quarter cores-1 1 cores-1 64 12 D-4 B
      float32 BSND quarter 16 1 255 255 4 4 S
      float32 BSND quarter 16 1 64 64 132 64 none
      float32 BSND quarter 16 1 cores-1 cores-1 96 32 S
      float32 BSND quarter 2 1 64 255 128 D-4 B
      float32 BSND quarter 1 1 255 65 96 D//4 B
      float32 BSND quarter 255 1 16 16 4 D B
      float32 BSND quarter cores-1 1 1 255 4 4 BS
      float32 BSND quarter cores-1 1 256 16 4 D BS
      float32 BSND quarter 2 1 257 64 160 128 S
      float32 BSND quarter 1 1 32 255 132 32 S
      float32 BSND quarter 1 1 1 cores-1 4 4 N
      float32 BSND quarter 255 1 1 1 256 128 BS
      float32 BSND quarter 255 1 1 1 260 64 BN
      float32 BSND quarter 255 1 1 1 160 D//4 BN
      float32 BSND quarter 255 1 1 1 96 4 BS
      float32 BSND quarter 64 1 1 1 160 D-32 B
      float32 BSND quarter cores-1 1 1 1 256 32 BS
      float32 BSND quarter cores-1 1 1 1 160 D-4 none
      float32 BSND quarter 16 1 2 1 256 D-32 B
      float32 BSND quarter 1 255 128 cores-1 4 4 S
      float32 BSND quarter 1 255 cores-1 65 4 D S
      float32 BSND quarter 1 65 255 255 4 D BS
      float32 BSND quarter 1 64 64 32 4 D S
      float32 BSND quarter 1 64 cores-1 cores-1 4 4 S
      float32 BSND quarter 1 cores-1 255 cores+1 4 4 S
      float32 BSND quarter 1 cores-1 64 1 4 4 S
      float32 BSND quarter 1 cores-1 cores-1 64 4 4 S
      float32 BSND quarter 1 16 255 65 32 32 S
      float32 BSND quarter 3 16 64 64 4 4 BS
      float32 BSND quarter 1 16 cores-1 cores 36 D-4 S
      float32 BSND quarter 1 64 16 64 4 D BS
      float32 BSND quarter 1 cores-1 8 255 4 D BS
      float32 BSND quarter 1 16 255 255 4 4 BS
      float32 BSND quarter 1 255 1 1 256 D//4 BS
      float32 BSND quarter 1 255 1 1 160 4 S
      float32 BSND quarter 1 64 1 1 256 D//4 S
      float32 BSND quarter 1 64 1 1 160 D-32 BS
      float32 BSND quarter 1 cores-1 1 1 160 D-4 S
      float32 BSND quarter 1 16 1 2 160 D-32 SN
      float32 BSND quarter 64 1 255 2 4 D B
      float32 BSND quarter 1 1 255 1 200 D S
      float32 BSND quarter 1 1 2 64 256 D S
      float32 BSND quarter 9 1 9 cores-1 72 D-4 B
      float32 BSND quarter 1 1 1 64 892 128 SN
      float32 BSND quarter 1 1 255 255 256 32 B
      float32 BSND quarter 1 1 64 32 256 64 none
      float32 BSND quarter 1 1 2*cores+1 255 160 64 B
      float32 SBND half 255 64 2 1 2 D S
      float32 SBND half 255 cores-1 1 1 4 2 BS
      float32 SBND half 255 16 1 16 2 D BSN
      float32 SBND half 64 255 1 2 2 2 BSN
      float32 SBND half 64 64 16 16 2 2 S
      float32 SBND half 64 cores-1 3 16 2 D BS
      float32 SBND half 64 16 1 1 130 D-4 S
      float32 SBND half 64 2 cores-1 64 2 2 S
      float32 SBND half cores-1 255 1 1 2 2 SN
      float32 SBND half cores-1 64 16 1 2 D BS
      float32 SBND half cores-1 cores-1 1 1 2 D BS
      float32 SBND half cores-1 16 1 1 64 4 BS
      float32 SBND half 16 255 16 16 2 D S
      float32 SBND half 16 64 cores-1 cores-1 2 D BS
      float32 SBND half 16 cores-1 1 1 130 D//4 S
      float32 SBND half 16 16 255 255 2 D S
      float32 SBND half 1 16 16 16 160 32 BS
      float32 SBND half 255 1 64 cores-1 2 D none
      float32 SBND half 255 1 cores-1 256 2 D BS
      float32 SBND half 255 1 16 64 2 2 none
      float32 SBND half 64 1 255 33 4 2 none
      float32 SBND half 64 1 64 257 2 2 none
      float32 SBND half cores-1 1 255 128 2 D B
      float32 SBND half cores-1 1 cores-1 32 2 D none
      float32 SBND half 16 1 64 64 130 64 S
      float32 SBND half 2 1 64 cores-1 256 D//4 BS
      float32 SBND half 2 1 cores-1 65 192 D//2 S
      float32 SBND half 1 1 256 65536 2 D B
      float32 SBND half 1 1 cores-1 256 256 64 BS
      float32 SBND half 64 1 17 cores-1 32 D//2 BS
      float32 SBND half cores-1 1 32 255 4 2 BS
      float32 SBND half cores-1 2 8 cores-1 2 D S
      float32 SBND half 16 1 cores+1 2 32 D-2 S
      float32 SBND half 2 1 32 16 130 D B
      float32 SBND half 1 1 256 2*cores+1 96 D//4 none
      float32 SBND half 1 1 1 cores-1 160 D-4 BSN
      float32 SBND half 255 1 1 1 256 D-2 none
      float32 SBND half 255 1 1 2 130 D-4 B
      float32 SBND half 255 1 1 3 160 128 B
      float32 SBND half 255 1 1 1 96 D-2 SN
      float32 SBND half 64 1 1 1 256 64 S
      float32 SBND half 64 1 1 1 160 2 S
      float32 SBND half 64 1 16 16 96 D S
      float32 SBND half cores-1 1 1 1 256 32 B
      float32 SBND half cores-1 1 1 1 132 128 N
      float32 SBND half cores-1 1 1 1 160 D//2 none
      float32 SBND half 16 1 16 16 256 D-32 BS
      float32 SBND half 16 1 1 1 160 D//4 N
      float32 SBND half 1 255 64 64 2 2 BS
      float32 SBND half 1 255 cores-1 1 2 D BS
      float32 SBND half 1 64 255 cores-1 2 D S
      float32 SBND half 1 cores-1 255 cores+1 2 D BS
      float32 SBND half 1 cores-1 128 64 2 D S
      float32 SBND half 1 cores-1 cores-1 255 2 2 S
      float32 SBND half 1 cores-1 16 3 128 D-32 BS
      float32 SBND half 2 16 64 1 2 2 BS
      float32 SBND half 17 16 cores-1 64 2 2 BS
      float32 SBND half 1 255 256 cores 2 2 BS
      float32 SBND half 1 64 1 255 2 D S
      float32 SBND half 1 64 2 64 32 D-2 S
      float32 SBND half 2 16 1 cores-1 66 D BSN
      float32 SBND half 1 255 1 1 256 D//4 BS
      float32 SBND half 1 255 1 1 130 D-4 BS
      float32 SBND half 1 255 1 1 160 2 BSN
      float32 SBND half 2 64 1 1 256 D//4 SN
      float32 SBND half 1 64 1 1 160 D BSN
      float32 SBND half 1 cores-1 1 1 256 D-4 SN
      float32 SBND half 1 cores-1 2 2 160 D//4 BS
      float32 SBND half 2 16 1 1 256 D//2 BS
      float32 SBND half 255 1 255 8 2 2 none
      float32 SBND half 1 1 255 1 132 64 none
      float32 SBND half 1 1 3 255 96 D//2 S
      float32 SBND half 1 1 1 64 256 128 BS
      float32 SBND half 1 1 255 64 256 D//4 none
      float32 SBND half 1 1 255 255 160 D-4 S
      float32 SBND half 1 1 64 3 160 D-2 B
      float32 SBND half 1 1 cores cores 132 32 BS
      float32 SBND half 1 1 cores-1 cores-1 96 D-4 none
      float32 SBND half 1 1 32 255 130 64 none
      float32 SBND interleave 255 64 2 2 2 D S
      float32 SBND interleave 255 cores-1 1 2 2 D SN
      float32 SBND interleave 4095 16 1 1 2 D S
      float32 SBND interleave 255 1 1 1 160 D//4 B
      float32 SBND interleave 64 255 1 2 2 D BS
      float32 SBND interleave 64 64 2 16 2 D S
      float32 SBND interleave 64 cores-1 16 16 2 D S
      float32 SBND interleave 64 16 cores-1 65 2 D S
      float32 SBND interleave 64 2 255 cores+1 2 D S
      float32 SBND interleave cores-1 255 1 1 2 D SN
      float32 SBND interleave cores-1 64 1 1 16 2 BS
      float32 SBND interleave cores-1 cores-1 1 1 4 D-2 BS
      float32 SBND interleave cores-1 16 65 64 2 D BS
      float32 SBND interleave cores-1 1 16 3 130 D-2 BS
      float32 SBND interleave 16 255 1 16 2 D SN
      float32 SBND interleave 16 64 1 cores 2 2 BSN
      float32 SBND interleave 16 cores-1 8 64 2 D BS
      float32 SBND interleave 16 16 1 1 520 D//2 S
      float32 SBND interleave 16 1 1 16 256 64 S
      float32 SBND interleave 1 16 cores 255 12 4 BS
      float32 SBND interleave 255 1 65 cores-1 4 2 S
      float32 SBND interleave 255 1 cores-1 33 4 2 B
      float32 SBND interleave 255 1 33 65 2 2 S
      float32 SBND interleave 64 1 128 255 2 2 S
      float32 SBND interleave cores-1 1 255 2 2 D S
      float32 SBND interleave cores-1 1 cores-1 cores-1 16 2 BS
      float32 SBND interleave 16 1 255 64 32 D//2 B
      float32 SBND interleave 16 1 cores-1 cores-1 96 D//2 none
      float32 SBND interleave 2 1 64 64 130 2 S
      float32 SBND interleave 2 1 cores-1 cores-1 160 128 S
      float32 SBND interleave 1 1 255 32 160 D//4 B
      float32 SBND interleave cores-1 1 16 255 2 2 B
      float32 SBND interleave 16 1 1 255 2 D B
      float32 SBND interleave 1 1 65536 128 2 D S
      float32 SBND interleave 1 1 33 cores-1 132 128 none
      float32 SBND interleave 255 1 1 1 256 64 B
      float32 SBND interleave 255 1 1 1 130 2 BN
      float32 SBND interleave 255 1 1 1 96 2 BN
      float32 SBND interleave 64 1 1 2 256 D-32 N
      float32 SBND interleave 64 1 1 16 130 2 N
      float32 SBND interleave 64 1 1 1 160 D//4 BSN
      float32 SBND interleave 64 1 1 1 96 D-32 none
      float32 SBND interleave cores-1 1 1 1 256 64 BN
      float32 SBND interleave cores-1 2 1 2 160 128 S
      float32 SBND interleave 16 1 3 1 160 D//2 B
      float32 SBND interleave 1 255 64 65 2 2 S
      float32 SBND interleave 3 255 cores-1 3 2 D BS
      float32 SBND interleave 1 64 255 128 2 D BS
      float32 SBND interleave 1 64 64 9 2 2 S
      float32 SBND interleave 1 64 cores-1 1 32 4 S
      float32 SBND interleave 1 cores-1 255 cores 2 D S
      float32 SBND interleave 1 cores-1 64 1 12 2 S
      float32 SBND interleave 1 cores-1 cores-1 255 2 D BS
      float32 SBND interleave 1 16 255 cores-1 32 4 S
      float32 SBND interleave 2*cores+1 16 16 16 2 2 BS
      float32 SBND interleave 1 2 cores+1 128 256 2 BS
      float32 SBND interleave 1 255 3 cores-1 2 D BS
      float32 SBND interleave 1 64 8 255 4 2 BS
      float32 SBND interleave 1 255 1 1 256 2 BS
      float32 SBND interleave 1 255 1 1 130 128 BSN
      float32 SBND interleave 1 255 1 1 160 D//2 SN
      float32 SBND interleave 1 255 1 1 96 D S
      float32 SBND interleave 1 64 1 1 256 4 BS
      float32 SBND interleave 1 64 2 2 130 D-4 BS
      float32 SBND interleave 1 64 1 1 160 D-32 S
      float32 SBND interleave 1 cores-1 1 1 256 D//4 SN
      float32 SBND interleave 1 cores-1 1 1 130 32 S
      float32 SBND interleave 1 cores-1 1 1 160 D-4 SN
      float32 SBND interleave 1 cores-1 1 1 96 D//2 SN
      float32 SBND interleave 1 16 16 1 256 2 BS
      float32 SBND interleave 1 16 1 1 160 D//4 BS
      float32 SBND interleave 255 1 255 1 2 2 BS
      float32 SBND interleave 1 1 1 64 160 D-2 none
      float32 SBND interleave 1 1 255 cores+1 256 64 B
      float32 SBND interleave 1 1 255 255 130 2 none
      float32 SBND interleave 1 1 255 2*cores 96 D BS
      float32 SBND interleave 2 1 64 255 256 D//4 B
      float32 SBND interleave 1 1 128 255 160 4 S
      float32 SBND interleave 1 1 64 255 96 D-32 B
      float32 SBND interleave 1 1 cores-1 8 132 32 none
      float32 SBND quarter 255 64 1 1 4 D BSN
      float32 SBND quarter 255 cores-1 1 1 4 4 BS
      float32 SBND quarter 1025 16 1 2 4 4 BSN
      float32 SBND quarter 64 255 1 1 4 4 BS
      float32 SBND quarter 64 64 1 1 4 D SN
      float32 SBND quarter 64 cores-1 1 1 4 4 S
      float32 SBND quarter 64 16 1 16 4 4 BSN
      float32 SBND quarter 64 2 1 1 160 64 BSN
      float32 SBND quarter cores-1 255 1 1 4 4 S
      float32 SBND quarter cores-1 65 1 1 4 4 S
      float32 SBND quarter cores-1 cores-1 1 1 4 D BS
      float32 SBND quarter cores-1 16 1 1 132 4 S
      float32 SBND quarter 16 255 1 1 4 D SN
      float32 SBND quarter 16 64 16 16 4 4 S
      float32 SBND quarter 16 cores-1 16 16 4 D S
      float32 SBND quarter 16 16 cores-1 64 4 D BS
      float32 SBND quarter 255 1 64 cores-1 4 D none
      float32 SBND quarter 255 1 cores-1 65 4 D none
      float32 SBND quarter 255 1 16 cores-1 4 D B
      float32 SBND quarter 64 1 255 255 4 4 S
      float32 SBND quarter 64 1 64 64 32 D//4 BS
      float32 SBND quarter 64 1 cores-1 cores 32 4 none
      float32 SBND quarter 64 1 16 1 96 64 BS
      float32 SBND quarter cores-1 1 255 2*cores 4 D none
      float32 SBND quarter cores-1 1 cores 255 4 D B
      float32 SBND quarter 16 1 255 cores-1 4 D none
      float32 SBND quarter 16 1 65 255 4 D B
      float32 SBND quarter 1 1 255 65 128 D-4 S
      float32 SBND quarter 255 1 cores-1 32 4 D BS
      float32 SBND quarter cores-1 2 1 cores-1 4 D SN
      float32 SBND quarter cores-1 1 8 32 12 D S
      float32 SBND quarter 2 1 cores-1 64 200 D-4 B
      float32 SBND quarter 2 1 255 cores-1 200 32 B
      float32 SBND quarter 1 2 1 255 256 D//2 BSN
      float32 SBND quarter 1 1 3 cores-1 192 D-32 S
      float32 SBND quarter 255 1 1 1 256 32 N
      float32 SBND quarter 255 1 1 1 132 D-4 BSN
      float32 SBND quarter 255 1 1 1 160 D-32 SN
      float32 SBND quarter 255 1 1 1 96 D//2 BN
      float32 SBND quarter 64 1 1 1 256 D-32 BSN
      float32 SBND quarter 64 1 1 1 892 64 SN
      float32 SBND quarter cores-1 1 1 1 256 64 N
      float32 SBND quarter cores-1 1 1 1 160 4 N
      float32 SBND quarter 16 1 2 2 256 128 B
      float32 SBND quarter 16 1 1 64 132 32 N
      float32 SBND quarter 16 1 1 1 160 D//2 BN
      float32 SBND quarter 1 255 64 65 4 D BS
      float32 SBND quarter 1 255 cores-1 16 4 D S
      float32 SBND quarter 1 64 255 32 4 4 S
      float32 SBND quarter 1 64 64 64 4 4 S
      float32 SBND quarter 1 64 cores-1 cores-1 4 4 BS
      float32 SBND quarter 1 cores-1 255 65 4 4 BS
      float32 SBND quarter 1 cores-1 64 1 12 4 BS
      float32 SBND quarter 1 cores-1 cores-1 cores-1 4 4 BS
      float32 SBND quarter 1 16 255 2 4 4 S
      float32 SBND quarter 2 255 1 cores-1 4 4 BSN
      float32 SBND quarter 1 64 8 255 4 D S
      float32 SBND quarter 1 cores-1 32 255 4 D BS
      float32 SBND quarter 1 16 2 255 32 4 S
      float32 SBND quarter 1 16 cores-1 cores-1 96 D S
      float32 SBND quarter 9 2 8 64 4 4 BS
      float32 SBND quarter 1 255 1 1 132 D-4 BS
      float32 SBND quarter 1 255 1 1 160 D-32 S
      float32 SBND quarter 1 255 1 1 96 64 BSN
      float32 SBND quarter 1 64 1 1 160 128 S
      float32 SBND quarter 1 cores-1 1 1 256 64 S
      float32 SBND quarter 1 cores-1 1 1 260 128 SN
      float32 SBND quarter 1 cores-1 1 1 160 32 SN
      float32 SBND quarter 1 16 1 1 256 128 BSN
      float32 SBND quarter 1 16 1 2 160 64 SN
      float32 SBND quarter 1 1 255 1 160 D//4 S
      float32 SBND quarter 65 1 cores-1 1 4 D S
      float32 SBND quarter 1 1 16 64 160 D BS
      float32 SBND quarter 1 1 255 64 256 D S
      float32 SBND quarter 1 1 64 cores 256 D//4 none
      float32 SBND quarter 1 1 129 257 132 4 B
      float32 SBND quarter 1 1 2*cores 256 160 64 BS
      float32 SBND quarter 1 1 cores-1 33 256 D//4 S
      float32 SBND quarter 1 1 cores-1 33 160 D//4 BS
      float32 SBND quarter 1 1 2*cores 255 96 D none
      float32 BNSD half 255 64 3 3 2 2 S
      float32 BNSD half 255 cores-1 1 1 4 2 BS
      float32 BNSD half 255 16 17 16 2 D BS
      float32 BNSD half 4097 1 1 16 2 2 BN
      float32 BNSD half 64 255 1 2 2 D BS
      float32 BNSD half 64 64 1 16 2 2 SN
      float32 BNSD half 64 cores-1 1 16 2 D SN
      float32 BNSD half 64 16 1 1 130 D-32 SN
      float32 BNSD half 64 2 cores+1 cores+1 16 2 S
      float32 BNSD half cores-1 255 1 2 4 2 SN
      float32 BNSD half cores-1 64 1 16 2 D BSN
      float32 BNSD half cores-1 cores-1 1 1 2 2 BSN
      float32 BNSD half cores-1 16 65 65 2 D BS
      float32 BNSD half cores-1 1 1 3 160 64 B
      float32 BNSD half 16 255 9 16 2 D S
      float32 BNSD half 16 64 cores-1 cores-1 2 2 BS
      float32 BNSD half 16 cores-1 1 64 2 2 SN
      float32 BNSD half 16 16 1 1 512 128 S
      float32 BNSD half 16 1 1 257 2 D BS
      float32 BNSD half 1 16 4096 cores+1 2 2 S
      float32 BNSD half 255 1 64 cores-1 2 D none
      float32 BNSD half 255 1 cores-1 64 4 2 B
      float32 BNSD half 64 1 255 2*cores 2 2 S
      float32 BNSD half 64 1 2*cores+1 255 4 2 BS
      float32 BNSD half 64 1 16 16 130 128 none
      float32 BNSD half cores-1 1 255 255 2 D none
      float32 BNSD half cores-1 1 cores-1 32 2 D none
      float32 BNSD half 16 1 4095 9 2 2 BS
      float32 BNSD half 16 1 64 64 96 D//4 S
      float32 BNSD half 16 1 17 cores-1 132 D-4 B
      float32 BNSD half 2 1 64 16 256 32 B
      float32 BNSD half 2 2 cores+1 4097 2 D S
      float32 BNSD half 1 2 cores-1 65 160 D-4 BS
      float32 BNSD half cores-1 1 9 cores-1 2 D none
      float32 BNSD half 2 1 16 64 256 D//4 S
      float32 BNSD half 2 1 1 cores-1 32 D BSN
      float32 BNSD half 1 1 1 255 130 2 N
      float32 BNSD half 255 1 2 2 256 32 S
      float32 BNSD half 255 1 1 1 130 128 B
      float32 BNSD half 255 1 1 1 160 32 none
      float32 BNSD half 255 1 1 1 96 32 B
      float32 BNSD half 64 1 1 1 256 4 BS
      float32 BNSD half 64 1 1 1 160 D-4 S
      float32 BNSD half 64 1 1 2 96 2 BN
      float32 BNSD half cores-1 1 1 1 256 64 B
      float32 BNSD half cores-1 1 1 1 130 D-4 SN
      float32 BNSD half cores-1 1 1 1 96 32 SN
      float32 BNSD half 16 1 17 16 160 D BS
      float32 BNSD half 1 1 255 cores 256 4 S
      float32 BNSD half 1 255 64 1 2 D S
      float32 BNSD half 1 255 cores-1 9 2 D BS
      float32 BNSD half 1 64 255 1 2 2 BS
      float32 BNSD half 1 64 64 2 2 D S
      float32 BNSD half 1 cores-1 255 255 4 D-2 BS
      float32 BNSD half 1 cores-1 64 cores-1 2 2 S
      float32 BNSD half 1 cores-1 cores-1 1 2 2 S
      float32 BNSD half 1 cores-1 16 3 130 64 BS
      float32 BNSD half 1 16 cores-1 65 32 D//4 BS
      float32 BNSD half 1 255 9 64 2 2 BS
      float32 BNSD half 1 255 255 cores-1 2 D S
      float32 BNSD half 1 64 33 255 2 D BS
      float32 BNSD half 1 64 1 64 2 2 S
      float32 BNSD half 1 16 2 255 4 2 S
      float32 BNSD half 1 255 1 1 256 D-32 BS
      float32 BNSD half 1 255 1 1 130 128 BSN
      float32 BNSD half 1 255 1 1 160 D//2 BS
      float32 BNSD half 1 64 1 1 256 D-32 BS
      float32 BNSD half 1 64 1 1 130 D BS
      float32 BNSD half 1 64 1 1 160 4 SN
      float32 BNSD half 1 cores-1 1 1 256 D//4 S
      float32 BNSD half 1 cores-1 1 1 160 4 BS
      float32 BNSD half 2 16 1 1 160 D BS
      float32 BNSD half 255 1 255 32 2 D B
      float32 BNSD half 1 1 255 129 130 D//4 S
      float32 BNSD half 1 1 255 cores+1 160 64 B
      float32 BNSD half 1 1 255 255 96 2 B
      float32 BNSD half 1 1 64 2 130 128 BS
      float32 BNSD half 1 1 2*cores+1 255 160 D S
      float32 BNSD half 1 1 cores+1 255 256 64 BS
      float32 BNSD half 1 1 cores-1 64 130 2 BS
      float32 BNSD half 1 1 cores-1 cores-1 96 2 B
      float32 BNSD interleave 255 64 1 1 2 2 SN
      float32 BNSD interleave 255 cores-1 1 1 2 D BSN
      float32 BNSD interleave 255 16 16 17 2 2 S
      float32 BNSD interleave 64 255 1 1 2 D SN
      float32 BNSD interleave 64 64 1 16 2 2 BS
      float32 BNSD interleave 64 cores-1 16 16 2 D S
      float32 BNSD interleave 64 16 1 1 96 32 BS
      float32 BNSD interleave 65 2 1 cores-1 2 2 S
      float32 BNSD interleave cores-1 255 1 1 2 D BSN
      float32 BNSD interleave cores-1 64 1 16 2 2 SN
      float32 BNSD interleave cores-1 cores-1 1 1 2 2 BSN
      float32 BNSD interleave cores-1 16 8 64 2 D BS
      float32 BNSD interleave 16 4096 1 1 2 2 BSN
      float32 BNSD interleave 16 64 cores-1 cores-1 2 2 BS
      float32 BNSD interleave 16 cores-1 1 1 96 D//4 S
      float32 BNSD interleave 16 1 65 65 96 4 none
      float32 BNSD interleave 1 16 256 257 12 2 BS
      float32 BNSD interleave 255 1 64 cores 2 D B
      float32 BNSD interleave 255 1 cores-1 255 2 2 S
      float32 BNSD interleave 64 1 255 129 4 2 BS
      float32 BNSD interleave 64 1 65 255 2 D BS
      float32 BNSD interleave 64 1 cores-1 64 32 2 BS
      float32 BNSD interleave cores-1 1 255 cores-1 2 2 S
      float32 BNSD interleave cores-1 1 cores-1 8 2 2 BS
      float32 BNSD interleave 16 1 255 16 2 D B
      float32 BNSD interleave 2 1 65 128 200 128 B
      float32 BNSD interleave 2 3 cores-1 cores-1 128 D-32 S
      float32 BNSD interleave 1 1 cores-1 cores-1 160 32 none
      float32 BNSD interleave 255 1 1 64 2 D BN
      float32 BNSD interleave cores-1 1 8 255 2 D BS
      float32 BNSD interleave 16 1 1 257 2 D BS
      float32 BNSD interleave 255 1 1 1 130 D B
      float32 BNSD interleave 255 1 1 1 160 128 none
      float32 BNSD interleave 255 1 1 1 96 D//4 BN
      float32 BNSD interleave 65 1 1 1 256 D//2 BS
      float32 BNSD interleave 64 1 1 1 130 D//4 BN
      float32 BNSD interleave 64 1 1 1 160 D//2 BS
      float32 BNSD interleave cores-1 1 1 1 256 32 none
      float32 BNSD interleave cores-1 1 1 1 160 2 SN
      float32 BNSD interleave 16 1 1 1 256 D//2 N
      float32 BNSD interleave 16 16 1 1 160 64 S
      float32 BNSD interleave 1 255 64 64 2 2 S
      float32 BNSD interleave 1 255 cores-1 32 2 2 BS
      float32 BNSD interleave 1 64 255 2 2 2 BS
      float32 BNSD interleave 1 64 64 64 2 D S
      float32 BNSD interleave 1 cores-1 255 2*cores+1 2 2 BS
      float32 BNSD interleave 1 cores-1 64 1 2 D S
      float32 BNSD interleave 1 cores-1 cores-1 1 2 D BS
      float32 BNSD interleave cores 16 64 1 2 D BS
      float32 BNSD interleave 1 16 cores-1 cores 2 D BS
      float32 BNSD interleave 1 255 16 cores-1 2 D S
      float32 BNSD interleave 1 64 32 255 4 2 S
      float32 BNSD interleave 1 cores-1 32 255 2 2 S
      float32 BNSD interleave 1 cores-1 9 cores-1 2 D S
      float32 BNSD interleave 1 2 33 64 160 2 BS
      float32 BNSD interleave 1 255 1 1 160 D-4 BS
      float32 BNSD interleave 1 64 1 1 256 D-32 S
      float32 BNSD interleave 1 64 1 3 130 4 BS
      float32 BNSD interleave 1 cores-1 1 1 256 D-4 BSN
      float32 BNSD interleave 1 cores-1 1 1 130 D//4 SN
      float32 BNSD interleave 1 cores-1 1 1 160 64 S
      float32 BNSD interleave 1 16 1 8 256 32 BS
      float32 BNSD interleave 256 1 255 1 2 D none
      float32 BNSD interleave 1 1 255 cores-1 256 32 none
      float32 BNSD interleave 1 1 255 cores+1 130 D-2 S
      float32 BNSD interleave 1 1 255 255 160 64 none
      float32 BNSD interleave 1 1 255 255 96 D-32 B
      float32 BNSD interleave 1 1 128 65 256 4 BS
      float32 BNSD interleave 1 1 64 2 160 64 S
      float32 BNSD interleave 1 1 cores-1 255 256 D//4 S
      float32 BNSD interleave 1 1 cores-1 255 130 64 S
      float32 BNSD interleave 1 1 1 cores-1 32 D//4 BSN
      float32 BNSD quarter 255 64 1 2 4 D S
      float32 BNSD quarter 255 cores-1 1 2 4 4 S
      float32 BNSD quarter 255 16 1 1 32 4 SN
      float32 BNSD quarter 255 1 1 2 132 4 B
      float32 BNSD quarter 64 255 1 1 4 D BSN
      float32 BNSD quarter 64 64 1 2 4 D S
      float32 BNSD quarter 64 cores-1 1 1 4 D S
      float32 BNSD quarter 64 16 1 1 132 64 SN
      float32 BNSD quarter 64 2 1 1 256 D-4 S
      float32 BNSD quarter cores-1 255 1 2 4 4 SN
      float32 BNSD quarter cores-1 64 1 1 4 D SN
      float32 BNSD quarter cores-1 16 1 1 96 D BS
      float32 BNSD quarter 16 255 1 1 4 D S
      float32 BNSD quarter 16 64 16 17 4 4 BS
      float32 BNSD quarter 16 cores-1 1 16 4 D BSN
      float32 BNSD quarter 1 16 16 16 192 64 BS
      float32 BNSD quarter 255 1 65 65 4 4 none
      float32 BNSD quarter 255 1 cores-1 cores-1 4 4 B
      float32 BNSD quarter 255 1 16 16 4 D S
      float32 BNSD quarter 4095 1 9 9 4 D S
      float32 BNSD quarter 64 1 255 255 4 D S
      float32 BNSD quarter 64 8 64 cores 4 D BS
      float32 BNSD quarter 65 8 cores-1 64 4 D S
      float32 BNSD quarter 64 1 16 16 128 64 B
      float32 BNSD quarter cores-1 1 255 2*cores+1 4 4 BS
      float32 BNSD quarter cores-1 1 65 16 4 D B
      float32 BNSD quarter cores-1 1 cores-1 cores-1 12 4 none
      float32 BNSD quarter cores-1 1 16 16 132 64 none
      float32 BNSD quarter 16 1 255 cores+1 32 D//2 none
      float32 BNSD quarter 16 16 64 64 4 D BS
      float32 BNSD quarter 16 1 cores-1 255 16 4 B
      float32 BNSD quarter 2 33 cores-1 cores-1 4 D BS
      float32 BNSD quarter 1 1 255 2*cores+1 200 4 B
      float32 BNSD quarter 1 8 cores-1 cores-1 128 D//2 S
      float32 BNSD quarter cores-1 1 64 255 4 4 S
      float32 BNSD quarter 2 1 3 64 64 D-32 none
      float32 BNSD quarter 1 1 1 255 96 D-4 BSN
      float32 BNSD quarter 255 1 1 1 256 D-32 B
      float32 BNSD quarter 255 1 1 1 160 D BSN
      float32 BNSD quarter 255 1 1 1 96 32 BS
      float32 BNSD quarter 64 1 1 1 160 64 N
      float32 BNSD quarter cores-1 1 1 1 160 D none
      float32 BNSD quarter 16 1 16 16 256 D S
      float32 BNSD quarter 16 1 cores-1 33 132 128 B
      float32 BNSD quarter 16 1 1 1 160 4 SN
      float32 BNSD quarter 1 255 64 3 4 D S
      float32 BNSD quarter 1 255 cores-1 64 4 D BS
      float32 BNSD quarter 1 64 255 255 4 D BS
      float32 BNSD quarter 1 64 65 65 4 D BS
      float32 BNSD quarter 1 64 cores-1 9 32 D//4 S
      float32 BNSD quarter 1 cores-1 255 2*cores+1 4 D BS
      float32 BNSD quarter 1 cores-1 cores-1 1 4 D S
      float32 BNSD quarter 1 16 255 33 4 4 S
      float32 BNSD quarter 1 255 1 cores-1 4 4 S
      float32 BNSD quarter 9 255 8 16 4 D S
      float32 BNSD quarter 1 64 32 cores-1 4 4 BS
      float32 BNSD quarter 1 cores-1 9 255 4 D BS
      float32 BNSD quarter 1 cores-1 3 cores-1 4 4 S
      float32 BNSD quarter 1 16 1 255 4 4 SN
      float32 BNSD quarter 1 255 1 1 256 32 BSN
      float32 BNSD quarter 1 255 1 1 132 4 BSN
      float32 BNSD quarter 1 255 1 1 160 128 S
      float32 BNSD quarter 1 255 1 1 96 D-4 BS
      float32 BNSD quarter 1 64 1 1 256 D-32 SN
      float32 BNSD quarter 1 64 1 1 132 D S
      float32 BNSD quarter 1 64 1 1 160 32 BS
      float32 BNSD quarter 1 cores-1 1 1 132 D-4 BSN
      float32 BNSD quarter 1 cores-1 1 2 160 128 SN
      float32 BNSD quarter 1 16 1 8 256 D//4 SN
      float32 BNSD quarter 1 1 255 3 96 D BS
      float32 BNSD quarter 2*cores+1 1 255 1 4 D none
      float32 BNSD quarter 1 1 16 255 160 D-4 S
      float32 BNSD quarter 1 1 16 64 128 4 B
      float32 BNSD quarter 1 1 1 64 192 64 BS
      float32 BNSD quarter 1 1 255 129 256 D-4 B
      float32 BNSD quarter 1 1 255 cores+1 160 32 none
      float32 BNSD quarter 1 1 64 cores-1 256 32 B
      float32 BNSD quarter 1 1 64 cores 132 D-4 BS
      float32 BNSD quarter 1 1 64 32 160 32 BS
      float32 BNSD quarter 1 1 cores-1 255 256 D-4 BS
      float32 BNSD quarter 1 1 cores-1 65 160 64 S
      float32 BNSD quarter 1 1 cores 255 132 D BS
      float32 TND half - 255 64 cores-1 2 D BS
      float32 TND half - 255 cores 65 2 D S
      float32 TND half - 64 255 64 4 2 S
      float32 TND half - 64 cores-1 1024 2 D S
      float32 TND half - cores-1 255 cores+1 2 D S
      float32 TND half - cores-1 129 255 4 2 BS
      float32 TND half - cores-1 cores-1 33 2 D S
      float32 TND half - cores-1 16 16 96 D//4 S
      float32 TND half - cores-1 1 1 160 32 BSN
      float32 TND half - 16 255 16 2 D S
      float32 TND half - 16 128 4096 2 D S
      float32 TND half - 16 cores-1 cores-1 130 D-32 S
      float32 TND half - 16 16 64 32 2 S
      float32 TND half - 16 1 16 256 32 S
      float32 TND half - 1 255 255 130 64 B
      float32 TND half - 1 129 65535 2 D BS
      float32 TND half - 1 cores-1 cores-1 160 64 S
      float32 TND half - 1 33 64 256 D B
      float32 TND half - 255 255 16 2 2 S
      float32 TND half - 64 16 cores-1 32 D//4 S
      float32 TND half - cores-1 1 64 2 D S
      float32 TND half - 2 1 cores-1 200 128 BSN
      float32 TND half - 1 64 32 130 D BS
      float32 TND half - 255 1 1 256 4 BS
      float32 TND half - 255 1 1 130 4 BS
      float32 TND half - 64 1 1 256 D-32 SN
      float32 TND half - 64 1 1 160 D-2 BSN
      float32 TND half - cores-1 1 1 256 D-32 S
      float32 TND half - cores-1 1 1 130 D BS
      float32 TND half - 16 16 16 160 D-32 BS
      float32 TND half - 1 255 3 128 4 none
      float32 TND half - 1 255 1 160 32 S
      float32 TND half - 1 64 1 160 D-32 B
      float32 TND half - 1 cores-1 2 96 2 B
      float32 TND half - 1 33 255 128 64 S
      float32 TND half - 1 8 255 160 D-2 BS
      float32 TND half - 1 3 64 132 D BS
      float32 TND half - 1 2 cores-1 96 D BS
      float32 TND half - 1 1 255 512 D-4 BS
      float32 TND half - 1 255 33 256 D//4 B
      float32 TND half - 1 65 cores-1 256 128 B
      float32 TND half - 1 cores-1 33 256 64 none
      float32 TND half - 1 1 64 160 D BN
      float32 TND interleave - 255 cores-1 cores 2 2 S
      float32 TND interleave - 64 255 129 4 2 BS
      float32 TND interleave - 64 cores-1 255 4 2 S
      float32 TND interleave - cores-1 255 2*cores+1 2 D S
      float32 TND interleave - cores-1 65 cores-1 2 D S
      float32 TND interleave - cores-1 cores-1 32 2 D BS
      float32 TND interleave - 16 255 cores-1 32 D//4 S
      float32 TND interleave - 16 64 64 96 4 S
      float32 TND interleave - 16 cores-1 64 32 2 BS
      float32 TND interleave - 2 cores-1 64 130 32 BS
      float32 TND interleave - 1 4097 65537 2 D BS
      float32 TND interleave - 1 2*cores+1 255 130 2 B
      float32 TND interleave - 1 cores-1 64 160 D//4 S
      float32 TND interleave - 1025 32 64 2 D BS
      float32 TND interleave - 255 256 17 2 2 BS
      float32 TND interleave - 64 33 cores-1 2 2 S
      float32 TND interleave - 64 1 16 126 4 S
      float32 TND interleave - cores-1 1 255 2 D SN
      float32 TND interleave - 16 1 255 2 2 SN
      float32 TND interleave - 2 65 cores-1 128 D-4 BS
      float32 TND interleave - 1 65535 cores-1 2 2 none
      float32 TND interleave - 255 1 1 130 D-32 BSN
      float32 TND interleave - 64 1 1 256 4 S
      float32 TND interleave - 64 1 1 160 D//4 BS
      float32 TND interleave - cores-1 1 1 130 D-32 S
      float32 TND interleave - cores-1 1 1 160 64 BSN
      float32 TND interleave - 16 2 9 256 128 BS
      float32 TND interleave - 16 2 3 160 32 BS
      float32 TND interleave - 1 255 9 192 D BS
      float32 TND interleave - 1 255 1 132 D//2 B
      float32 TND interleave - 1 cores-1 2 256 128 none
      float32 TND interleave - 1 cores-1 1 96 D-2 S
      float32 TND interleave - 1 33 255 128 64 none
      float32 TND interleave - 255 2 255 2 D BS
      float32 TND interleave - 1 8 64 256 4 S
      float32 TND interleave - 1 2 cores-1 258 D//4 S
      float32 TND interleave - 1 1 65 16 D-2 none
      float32 TND interleave - 1 1 cores-1 192 D-32 S
      float32 TND interleave - 1 255 cores-1 256 128 none
      float32 TND interleave - 1 255 65 96 64 BS
      float32 TND interleave - 1 2*cores+1 255 256 D-32 none
      float32 TND interleave - 1 2*cores 255 160 D-2 S
      float32 TND quarter - 255 64 64 4 4 BS
      float32 TND quarter - 255 cores-1 cores-1 4 D S
      float32 TND quarter - 64 255 255 4 D BS
      float32 TND quarter - 64 64 cores-1 32 D BS
      float32 TND quarter - 64 cores-1 65 32 D-4 BS
      float32 TND quarter - cores-1 255 16 4 4 S
      float32 TND quarter - cores-1 128 255 4 D S
      float32 TND quarter - cores-1 cores-1 9 4 D BS
      float32 TND quarter - cores-1 1 65 12 D-4 BSN
      float32 TND quarter - 16 255 cores-1 12 D S
      float32 TND quarter - 16 64 64 96 4 S
      float32 TND quarter - 16 cores-1 17 132 D BS
      float32 TND quarter - 16 16 3 192 D-32 S
      float32 TND quarter - 2 cores-1 cores-1 192 D//4 S
      float32 TND quarter - 1 255 2*cores 200 32 none
      float32 TND quarter - 1 64 cores-1 768 D-32 S
      float32 TND quarter - 1 cores-1 255 192 128 B
      float32 TND quarter - 255 1 16 4 4 S
      float32 TND quarter - cores-1 3 cores-1 4 D BS
      float32 TND quarter - 16 1 255 4 D SN
      float32 TND quarter - 2 3 64 160 128 S
      float32 TND quarter - 255 1 1 132 64 S
      float32 TND quarter - 64 1 2 256 D-4 SN
      float32 TND quarter - 64 1 1 160 4 BSN
      float32 TND quarter - cores-1 1 1 256 D//2 BSN
      float32 TND quarter - cores-1 1 1 132 128 S
      float32 TND quarter - cores-1 1 1 160 D-32 SN
      float32 TND quarter - 16 17 17 256 32 BS
      float32 TND quarter - 1 255 2 96 D-4 B
      float32 TND quarter - 1 255 1 160 4 S
      float32 TND quarter - 1 64 3 132 64 B
      float32 TND quarter - 1 64 1 160 D-4 none
      float32 TND quarter - 1 cores-1 1 96 D S
      float32 TND quarter - 1 17 255 128 D//4 none
      float32 TND quarter - 1 32 64 256 D none
      float32 TND quarter - 1 16 cores-1 96 64 S
      float32 TND quarter - 1 3 255 132 64 BS
      float32 TND quarter - 1 1 cores-1 132 64 B
      float32 TND quarter - 1 255 255 256 4 BS
      float32 TND quarter - 1 cores-1 cores-1 256 4 BS
      float32 TND quarter - 1 1 16 160 D-32 BSN
      float16 BSND quarter 524289 2 1 1 4 4 BSN
      float16 BNSD interleave 524289 1 1 1 2 2 B
      float32 BSND half 65535 16 1 1 2 D S
      float32 BNSD interleave 65536 2 1 1 2 2 BS
      float16 BSND half 16 65535 1 1 2 2 BS
      bfloat16 SBND interleave 2 524289 1 1 2 D BSN
      bfloat16 SBND interleave 2 65535 1 1 2 2 SN
      float32 BNSD half 524289 1 2 2 2 D none
      float32 BNSD interleave 65535 1 16 3 2 2 none
      bfloat16 BNSD half 65536 1 2 2 2 D B
      float16 BNSD interleave 16 1 65535 65535 2 D B
      float32 BSND interleave 2 1 524289 524289 2 2 none
      float16 BSND interleave 2 1 65535 65536 2 D BS
      float32 BNSD quarter 1 1 524289 128 4 D BS
      bfloat16 BSND half 65535 1 8 16 2 2 none
      bfloat16 BNSD interleave 1 1 255 524289 2 D BS
      float32 BSND interleave 65537 1 1 1 32 2 none
      bfloat16 BSND half 524289 1 1 1 4 D//2 N
      bfloat16 SBND half 65536 1 1 1 4 D-2 SN
      float32 BNSD interleave 524289 2 1 1 2 2 SN
      float16 BSND half 1 65535 16 9 2 D S
      float32 TND interleave - 65536 2 2 2 2 S
      float16 BSND half 1 16 65535 65537 2 D BS
      float32 BNSD quarter 1 2 524289 524289 4 4 S
      bfloat16 SBND quarter 1 2 65536 65536 4 4 S
      bfloat16 SBND quarter 1 524289 2 2 4 D S
      bfloat16 BNSD interleave 1 65536 1 16 2 D BSN
      bfloat16 TND interleave - 65535 1 1 32 D//4 BSN
      float16 BNSD half 1 524289 1 1 4 D//2 S
      float32 BSND interleave 1 65535 1 1 4 D-2 BSN
      float16 BSND interleave 1 1 524289 65535 2 2 S
      float16 SBND quarter 1 1 524289 1025 4 D B
      bfloat16 SBND half 1 1 524289 cores-1 2 D none
      float32 SBND interleave 1 1 524289 16 2 D none
      bfloat16 BSND quarter 1 1 524289 8 4 D B
      bfloat16 SBND quarter 1 1 524289 1 4 4 BS
      float32 TND interleave - 1 65537 524289 2 2 BS
      float16 TND interleave - 1 65536 17 2 D B
      float32 BSND quarter 1 1 65535 2 4 D none
      float16 BSND half 1 1 65535 1 2 2 none
      float32 BSND half 1 1 65 524289 2 2 S
      float16 SBND half 1 1 cores-1 524289 2 D BS
      float16 TND quarter - 1 cores+1 65535 4 D BS
      float32 SBND half 1 1 16 524289 2 2 B
      bfloat16 TND half - 1 33 65535 2 D S
      float16 SBND interleave 1 1 9 524289 2 D none
      float32 SBND interleave 1 1 2 65535 2 D S
      float32 BNSD half 1 1 1 524289 2 2 BSN
      float16 SBND interleave 1 1 65535 65535 32 D-2 none
      bfloat16 SBND interleave 1 1 524289 65535 4 D//2 S
      float32 BSND quarter 1 1 65537 65537 12 4 B
      bfloat16 BSND interleave 2 2 524289 65536 2 2 BS
      float16 BNSD quarter 2 1 524289 65537 4 D BS
      float16 BNSD interleave 2 2 65536 3 2 D BS
      float16 TND interleave - 1 32 524289 4 D-2 none
      bfloat16 BSND half 2 2 524289 524289 2 2 BS
      float32 BSND quarter 2 1 524289 524289 4 D BS
      bfloat16 SBND half 65537 2 2 2 2 D S
      float32 BNSD half 256 256 2 2 2 D S
      float32 BSND half 255 64 16 16 2 D S
      float16 BSND half 255 16 64 9 2 D BS
      float32 BSND interleave 255 2 255 255 2 2 BS
      bfloat16 SBND interleave 64 255 16 16 2 D S
      bfloat16 BSND half 64 64 64 3 2 D BS
      float16 BSND interleave 64 16 255 255 2 D BS
      float16 BNSD quarter 64 16 2 2 4 D BS
      float32 BNSD quarter cores-1 cores-1 16 16 4 D BS
      bfloat16 BSND interleave cores-1 16 cores-1 cores-1 2 D S
      float32 BNSD half 16 255 64 65 2 D S
      float32 BNSD interleave 16 64 255 255 2 D BS
      float16 BSND quarter 16 cores-1 cores-1 cores-1 4 D BS
      float16 BNSD interleave 2 65537 2 1 2 2 BS
      bfloat16 BSND half 2 255 255 255 2 2 BS
      float32 BNSD interleave 1 65535 2 2 2 2 BS
      bfloat16 BSND half 255 16 cores-1 64 2 2 BS
      bfloat16 BNSD interleave 64 64 cores-1 64 2 D S
      bfloat16 BSND interleave 2 65536 1 2 2 D BSN
      bfloat16 BNSD half 255 64 1 1 32 D//4 SN
      float16 BNSD quarter 255 16 1 1 96 32 BSN
      float16 SBND interleave 64 255 1 1 32 4 BS
      float16 BNSD quarter 64 64 1 1 96 64 BSN
      bfloat16 BNSD interleave 64 cores-1 1 1 96 D-4 BS
      float16 SBND half 64 16 1 1 256 64 BSN
      float16 BSND interleave 64 16 1 1 160 D BSN
      bfloat16 SBND quarter 2*cores+1 2 1 2 32 32 BSN
      float32 BSND quarter cores-1 64 1 1 96 D-4 S
      bfloat16 SBND quarter cores-1 cores-1 1 1 96 D//2 SN
      float16 SBND quarter cores-1 cores-1 1 1 32 D BS
      bfloat16 SBND quarter cores-1 16 1 1 256 4 S
      bfloat16 BNSD quarter cores-1 16 1 1 160 4 SN
      bfloat16 BNSD quarter 16 255 1 1 96 64 BS
      bfloat16 BNSD quarter 16 64 1 1 256 4 BS
      float32 BNSD interleave 16 64 1 1 160 D SN
      bfloat16 SBND quarter 16 cores-1 1 1 256 128 SN
      bfloat16 SBND interleave 16 cores-1 1 1 160 128 S
      float16 SBND interleave 65535 2 1 1 4 D-2 BSN
      float16 BNSD interleave 257 257 1 1 4 2 BS
      bfloat16 BNSD half 255 cores-1 1 1 12 2 SN
      float16 BNSD half cores-1 255 1 1 12 4 S
      float16 BNSD half 2 65536 1 1 4 D-2 BSN
      bfloat16 BNSD half 65537 1 2 1 2 2 S
      float16 SBND half 65535 1 1 2 2 2 N
      float32 BNSD quarter 255 1 64 1 4 D none
      bfloat16 SBND interleave 255 1 8 255 2 2 B
      float32 BSND half 255 1 1 255 2 D SN
      float16 BSND interleave cores-1 1 255 1 2 D none
      float32 BNSD half cores-1 1 33 cores-1 2 2 none
      bfloat16 SBND interleave 2 1 65537 1025 2 D BS
      float32 BNSD quarter 2 1 65536 2*cores 4 D B
      float32 BSND quarter 2 1 65535 cores 4 4 B
      bfloat16 SBND quarter 2 1 65535 16 4 D B
      float32 SBND quarter 2 1 65536 1 4 4 BS
      float32 BSND half 2 1 4095 65535 2 2 none
      float32 BSND half 2 1 2*cores 65536 2 D BS
      bfloat16 BNSD half 2 1 cores-1 65537 2 2 B
      float32 BNSD quarter 2 1 17 65536 4 D BS
      bfloat16 SBND interleave 2 1 8 65536 2 D B
      float16 BSND interleave 2 1 1 65535 2 2 BSN
      bfloat16 BSND half 1 1 65535 33 2 D BS
      float32 BNSD interleave 1 1 2*cores+1 65537 2 D B
      float16 BNSD half 1 1 cores 65536 2 2 B
      float32 BNSD quarter 1 1 16 65535 4 D B
      bfloat16 SBND quarter 1 1 1 65537 4 4 B
      bfloat16 BNSD interleave 255 1 64 64 32 4 none
      float32 SBND half 255 1 16 16 96 4 none
      float32 BSND half 64 1 255 255 32 4 none
      bfloat16 BSND half 64 1 64 65 96 D-4 B
      float16 BNSD half 64 1 cores-1 cores-1 96 64 S
      float32 BSND quarter 64 1 16 17 256 D//2 S
      float16 SBND half 64 1 16 16 160 2 none
      float16 BNSD interleave cores-1 1 cores-1 cores-1 96 D//2 B
      float16 BSND interleave cores-1 1 cores-1 cores-1 32 D-2 BS
      float16 SBND quarter cores-1 1 16 16 256 D//4 S
      float32 BSND half cores-1 1 17 17 160 D-32 B
      float16 BSND quarter 16 1 255 255 96 D B
      float32 SBND quarter 16 1 64 64 256 128 none
      float32 BNSD half 16 1 64 64 160 D none
      float32 BNSD half 16 1 cores-1 cores-1 256 128 B
      float16 BNSD quarter 16 1 cores-1 cores-1 160 64 B
      float16 SBND half 65535 1 2 1 4 2 B
      float32 SBND interleave 255 1 255 255 4 D-2 B
      float32 SBND quarter 255 1 cores-1 cores-1 12 4 none
      float16 BSND half cores-1 1 255 257 12 2 S
      bfloat16 SBND interleave 2 1 65537 65536 4 D-2 BS
      bfloat16 SBND interleave 65537 2 2 2 2 D BS
      float16 BSND interleave 255 2 256 256 2 2 S
      bfloat16 SBND quarter 2 1 65536 257 4 4 none
      bfloat16 BSND interleave 2 2 65535 32 2 2 S
      float16 BNSD half cores-1 1 1 64 96 D//4 BSN
      float16 BSND half 65537 1 1 2 4 D//2 N
      float32 BNSD half 2 2 4095 65535 2 2 S
      float32 BNSD interleave 255 2 1 1 256 D-2 S
      bfloat16 BNSD interleave 65536 2 1 1 4 D//2 SN
      float16 BNSD interleave 1 255 255 3 2 2 S
      bfloat16 TND half - 255 255 1 2 D S
      float32 TND interleave - 255 16 255 2 2 BS
      bfloat16 BNSD interleave 1 255 1 255 2 D BS
      float16 BSND quarter 1 2 65537 1024 4 D S
      float32 BNSD interleave 1 2 65537 129 2 D S
      float32 SBND quarter 1 2 65535 cores 4 4 S
      bfloat16 SBND half 1 2 65537 1 2 D S
      float16 SBND quarter 1 2 64 65537 4 4 S
      float16 BNSD interleave 1 2 cores-1 65535 2 D S
      bfloat16 BNSD half 1 2 32 65535 2 D BS
      bfloat16 SBND half 1 2 9 65537 2 D S
      float32 BNSD quarter 1 2 1 65535 4 D BS
      bfloat16 BNSD quarter 1 64 255 255 32 D//4 BS
      bfloat16 SBND quarter 1 64 cores-1 65 96 4 BS
      float16 BNSD half 1 64 16 16 256 D-2 S
      float32 BSND half 1 64 16 16 160 128 S
      float16 TND half - cores-1 cores-1 64 96 2 S
      float16 BSND interleave 1 cores-1 cores+1 cores+1 32 4 BS
      float16 BSND quarter 1 cores-1 16 16 256 32 BS
      float16 TND interleave - cores-1 16 16 160 D//4 S
      bfloat16 SBND interleave 1 16 255 255 96 D BS
      float16 BSND interleave 1 16 64 64 256 32 S
      float16 BNSD quarter 1 16 64 64 160 32 S
      bfloat16 SBND quarter 1 16 cores-1 cores-1 256 4 S
      float32 BSND interleave 1 16 cores-1 cores-1 160 D S
      float32 BSND half 1 65537 2 2 4 D-2 BS
      float16 SBND interleave 1 255 255 255 4 D//2 BS
      float16 SBND half 1 255 64 64 12 2 S
      float16 TND half - 255 cores-1 cores-1 12 2 BS
      bfloat16 SBND quarter 1 cores-1 255 255 12 4 BS
      float16 BNSD half 1 2 65536 65536 4 D-2 S
      float32 TND interleave - 255 cores-1 64 32 D//2 BS
      bfloat16 BSND interleave 1 64 cores-1 cores-1 96 D//2 BS
      float16 BSND quarter 1 cores-1 1 cores-1 96 4 BSN
      float32 TND half - 1 65535 256 4 D//2 BS
      float32 BNSD half 1 1 65535 64 4 D//2 BS
      float16 BSND half 1 1 65535 cores+1 4 D//2 B
      float16 BSND half 1 1 65537 17 4 2 none
      float32 BSND half 1 1 65537 3 4 D//2 S
      bfloat16 SBND half 1 1 65535 1 4 D-2 none
      bfloat16 BSND interleave 1 1 257 65537 4 2 B
      float16 SBND half 1 1 65 65535 4 D//2 S
      float32 BNSD interleave 1 1 cores 65535 4 D//2 none
      bfloat16 SBND half 1 1 16 65537 4 D//2 BS
      float16 TND half - 1 3 65535 4 D-2 BS
      bfloat16 BNSD half 1 1 1 65535 4 D-2 BS
      bfloat16 SBND interleave 2 2 65535 65535 2 2 BS
      float32 BNSD interleave 2 2 65537 4096 2 2 BS
      bfloat16 BSND half 2 2 65535 2*cores+1 2 2 BS
      float16 SBND interleave 2 2 65535 cores+1 2 D BS
      float32 BNSD interleave 2 2 65535 16 2 D BS
      float16 BSND quarter 1 2 65535 9 4 D BS
      float32 BNSD interleave 2 1 65535 8 2 D B
      bfloat16 BSND half 2 2 65535 1 2 D BS
      float16 SBND interleave 2 2 1024 65537 2 2 BS
      float32 BSND interleave 2 1 255 65535 2 D B
      float32 BNSD interleave 2 2 65 65535 2 D BS
      float32 BNSD interleave 2 2 cores-1 65535 2 D BS
      float32 BNSD half 2 2 16 65535 2 D BS
      float32 BNSD interleave 2 2 2 65535 2 D BS
      float32 BSND half 2 2 1 65535 2 2 BS
      float16 BSND half 2 2 255 2*cores 256 32 BS
      float32 BSND half 2 2 255 33 130 32 BS
      float16 SBND quarter 2 2 255 255 160 32 BS
      float32 BSND quarter 2 2 255 cores-1 96 D-4 BS
      bfloat16 BSND quarter 2 2 1 255 256 4 BSN
      float16 BNSD interleave 2 2 1 255 130 D-2 BSN
      float32 BSND quarter 4097 2 3 3 4 D BS
      float16 BSND interleave 4096 64 1 1 2 D BS
      bfloat16 BNSD quarter 4096 8 1 1 4 D BS
      float32 BSND interleave 4095 64 1 1 2 D SN
      float16 SBND interleave 4095 9 1 1 2 D S
      float32 BSND half 1025 255 1 1 2 D S
      float32 SBND quarter 1025 2 1 1 32 4 BSN
      float16 BSND interleave 1024 255 1 1 2 2 BSN
      bfloat16 BSND half 3 65535 1 1 2 2 BSN
      float16 BNSD quarter 4097 1 16 16 4 4 none
      float16 SBND interleave 4096 1 64 64 2 D S
      float16 BSND interleave 4095 1 64 64 2 D none
      bfloat16 BSND half 1025 1 255 255 2 D S
      float32 BNSD half 1024 1 255 255 2 D none
      bfloat16 BNSD interleave 3 1 65535 65535 2 2 BS
      bfloat16 BNSD interleave 4097 1 1 1 96 D-32 BS
      bfloat16 BSND interleave 4097 1 1 1 32 4 BN
      float32 BSND interleave 4096 1 1 1 96 D-2 BS
      float32 BNSD interleave 4096 1 1 1 32 D//4 none
      float32 BSND half 4095 1 1 1 96 2 S
      float16 SBND half 4095 1 1 1 32 D-4 B
      bfloat16 BSND half 1025 1 1 1 256 D none
      float16 BSND interleave 1025 1 1 1 160 D//4 S
      float32 BNSD interleave 1024 1 1 1 256 D-32 BS
      float16 SBND half 1024 1 1 1 160 2 S
      bfloat16 BSND quarter 1024 1 1 1 32 D//2 S
      float32 BSND half 2*cores 1 1 1 32 D//2 N
      bfloat16 SBND half 33 1 1 1 96 D//2 SN
      float16 BNSD quarter 2 4097 1 2 4 D BSN
      float32 BSND half 64 4096 1 1 2 2 S
      bfloat16 BNSD quarter 2 4096 2 2 4 4 S
      bfloat16 BSND interleave 64 4095 1 1 2 D BSN
      float16 BNSD half 2 4095 2 3 2 D BS
      float16 SBND interleave 255 1025 1 1 2 D SN
      float16 SBND interleave 2 1025 1 1 2 2 BS
      float32 SBND interleave 255 1024 1 1 2 2 BSN
      float16 BSND quarter 2 1024 1 1 32 D//2 S
      float16 BNSD interleave 65535 3 1 1 2 D BSN
      float16 BSND quarter 1 4097 16 9 4 D BS
      float16 BNSD half 1 4096 64 17 2 D S
      bfloat16 BSND half 1 4096 16 8 2 2 S
      float16 TND half - 4095 64 17 2 D BS
      bfloat16 BNSD half 1 4095 16 9 2 D BS
      bfloat16 TND interleave - 1025 255 255 2 D BS
      bfloat16 BSND half 1 1024 255 255 2 D BS
      float16 BSND half 1 3 65535 65535 2 D S
      float16 BNSD interleave 1 4096 cores-1 64 2 2 BS
      float32 SBND interleave 1 4095 cores 65 2 D BS
      bfloat16 SBND half 1 4097 1 1 96 D-4 BSN
      float32 TND quarter - 4097 1 1 32 D//4 S
      float32 BSND half 1 4096 1 1 96 D//4 S
      float32 BNSD half 1 4096 1 1 32 D-4 SN
      float16 SBND interleave 1 4095 1 1 96 64 SN
      bfloat16 BSND interleave 1 4095 1 1 32 4 BS
      float32 TND interleave - 1025 1 1 256 D-4 BS
      float16 BNSD quarter 1 1025 1 1 160 D-32 SN
      float16 TND interleave - 1024 1 1 256 D-4 S
      bfloat16 BSND interleave 1 1024 1 1 160 4 BSN
      float16 BSND interleave 1 129 1 1 96 32 BSN
      bfloat16 SBND interleave 1 128 1 1 96 4 BSN
      float32 SBND quarter 1 33 3 1 96 D//4 BS
      bfloat16 SBND interleave 64 1 4096 4095 2 D S
      float32 BSND interleave 64 1 4095 2*cores 2 D S
      bfloat16 BNSD interleave 255 1 1025 1025 2 2 none
      float32 BSND interleave 2 1 1025 2*cores+1 62 D-2 none
      float32 BSND interleave 255 1 1024 1024 2 2 B
      float16 SBND half 65535 1 3 1 2 D none
      float16 SBND half 1 64 4096 64 2 D S
      float32 SBND interleave 2 2 4096 4095 2 D BS
      float32 BNSD half 1 64 4095 4095 2 D S
      float16 BNSD half 1 255 1025 1025 2 D S
      float32 BNSD interleave 1 255 1024 1024 2 2 S
      bfloat16 TND half - 65535 3 3 2 D S
      bfloat16 SBND half 1 1 4097 128 2 D S
      float16 TND half - 1 128 65535 2 D S
      float32 SBND quarter 1 1 4097 4097 96 D//2 none
      float16 SBND quarter 1 1 4096 4095 96 D//4 none
      float32 BSND quarter 1 1 4095 4095 96 D//2 none
      bfloat16 TND interleave - 1 1025 1025 256 128 S
      float32 TND half - 1 1025 1024 160 D//4 S
      bfloat16 BSND quarter 1 1 1025 1024 32 D//2 BS
      bfloat16 BSND quarter 1 1 1024 1024 256 D-32 B
      float16 TND quarter - 1 1024 1025 160 64 B
      float32 BNSD half 2 2 4095 1025 2 D BS
      float16 BSND half 64 1 4097 4096 2 D S
      float32 TND interleave - 64 4097 4096 2 2 BS
      float16 BSND half 1 1 65535 255 2 D S
      float32 BSND interleave 1 1 3 4097 32 D-2 BS
      float16 SBND half 1 1 65 4096 96 2 S
      bfloat16 BSND quarter 2 2 129 4097 4 D BS
      float32 BNSD quarter 255 1 1 1 1024 64 BN
      bfloat16 SBND interleave 255 1 1 1 1022 4 BS
      float16 SBND interleave 16 1 1 1 1022 4 S
      float16 SBND half 255 1 1 1 892 2 SN
      float32 BSND half 255 1 1 1 768 64 N
      float32 SBND interleave 16 1 1 1 258 2 SN
      bfloat16 BNSD half 255 1 1 1 126 D-4 BS
      float32 BNSD half 64 1 16 1 126 2 S
      float32 SBND interleave cores-1 1 1 1 126 64 none
      float16 SBND half 16 1 65 64 126 64 BS
      bfloat16 BSND half 255 1 1 1 80 64 B
      float32 SBND quarter 64 1 1 1 80 32 BN
      float16 BNSD half 16 1 cores-1 cores-1 80 2 B
      float16 BSND quarter 255 1 1 1 72 4 none
      float32 SBND half 255 1 1 1 66 4 BS
      float16 BNSD half 64 1 1 1 66 32 BN
      bfloat16 BNSD interleave cores-1 1 1 1 66 D-4 BS
      bfloat16 SBND interleave 255 1 1 1 62 32 B
      bfloat16 BNSD half 64 1 1 1 62 4 none
      float32 BSND half 255 1 1 1 48 2 SN
      bfloat16 SBND interleave cores-1 1 1 8 48 D SN
      float32 BNSD half cores-1 1 1 8 36 D-4 BN
      float16 BNSD half 1 255 1 1 1024 D S
      float32 BSND interleave 1 255 1 1 1022 D-32 BSN
      bfloat16 TND interleave - 16 1 1 1022 64 BSN
      float16 BNSD interleave 1 255 1 1 892 D BS
      bfloat16 BNSD interleave 1 255 1 1 768 D-4 SN
      float16 BNSD half 1 255 1 1 126 64 S
      bfloat16 BSND half 1 cores-1 1 1 126 D SN
      bfloat16 BNSD half 1 16 1 cores-1 126 4 SN
      bfloat16 BNSD half 1 255 1 1 80 D-32 BS
      float16 TND interleave - 255 1 1 66 4 S
      float16 BNSD interleave 1 64 1 1 66 D BSN
      bfloat16 TND interleave - 255 1 1 62 2 SN
      float32 TND interleave - 64 9 3 62 D BS
      bfloat16 BNSD quarter 1 255 1 1 48 D//4 S
      bfloat16 BNSD quarter 1 1 255 255 1024 D//4 none
      float32 BSND half 1 1 255 255 1022 64 none
      bfloat16 BNSD interleave 1 1 255 255 892 D-32 B
      bfloat16 BNSD interleave 1 1 255 255 768 64 B
      float32 TND interleave - 1 1025 1025 126 64 S
      float16 SBND interleave 1 1 cores-1 1 126 2 none
      float16 BSND half 1 1 255 255 80 D-32 S
      float16 TND half - 1 255 255 72 D-32 S
      float16 SBND quarter 1 1 cores-1 cores-1 72 4 BS
      float32 BSND interleave 1 1 255 255 66 D-4 BS
      float32 SBND interleave 1 1 cores-1 64 66 D-4 none
      bfloat16 SBND interleave 1 1 cores-1 cores-1 62 2 B
      float16 SBND half 1 1 255 1024 48 D-2 B
      float32 BSND interleave 1 1 64 32 48 2 none
      float16 SBND interleave 1 1 1 255 62 2 N
      float16 SBND quarter 65536 1 1 1 4 D S
      float32 BNSD quarter 65535 1 1 1 4 D S
      float16 BSND quarter 1 65536 1 1 4 D S
      float16 BNSD quarter 1 65535 1 1 4 4 S
      float16 TND quarter - 4095 1 1 4 4 BSN
      float16 SBND half 4097 1 1 1 4 D N
      bfloat16 SBND quarter 1 65537 1 1 4 4 SN
      bfloat16 SBND interleave 1 65536 1 1 2 2 BS
      float16 TND quarter - 4096 1 1 4 4 BS
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        float16-BSND-interleave: {dtype: float16, layout: BSND, mode: interleave}
        float16-SBND-half: {dtype: float16, layout: SBND, mode: half}
        float16-SBND-interleave: {dtype: float16, layout: SBND, mode: interleave}
        float16-BNSD-half: {dtype: float16, layout: BNSD, mode: half}
        float16-BNSD-interleave: {dtype: float16, layout: BNSD, mode: interleave}
        bfloat16-BSND-half: {dtype: bfloat16, layout: BSND, mode: half}
        bfloat16-BSND-interleave: {dtype: bfloat16, layout: BSND, mode: interleave}
        bfloat16-SBND-half: {dtype: bfloat16, layout: SBND, mode: half}
        bfloat16-SBND-interleave: {dtype: bfloat16, layout: SBND, mode: interleave}
        bfloat16-BNSD-half: {dtype: bfloat16, layout: BNSD, mode: half}
        bfloat16-BNSD-interleave: {dtype: bfloat16, layout: BNSD, mode: interleave}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
        float32-BSND-interleave: {dtype: float32, layout: BSND, mode: interleave}
        float32-SBND-half: {dtype: float32, layout: SBND, mode: half}
        float32-SBND-interleave: {dtype: float32, layout: SBND, mode: interleave}
        float32-BNSD-half: {dtype: float32, layout: BNSD, mode: half}
        float32-BNSD-interleave: {dtype: float32, layout: BNSD, mode: interleave}
    rows: |
      B S N Nk D L table
      255 64 2 1 2 D BS
      255 64 1 2 2 D SN
      255 cores-1 2 2 2 D BS
      255 cores-1 1 1 4 2 S
      255 16 2 1 12 2 S
      255 16 1 16 2 2 BS
      255 2 65 cores-1 2 2 S
      255 2 cores+1 64 2 D BS
      255 2 16 16 2 D S
      255 2 2 2 64 D-32 BS
      255 2 1 64 2 D S
      255 1 2*cores+1 255 2 2 BS
      255 1 cores-1 1 2 D S
      255 1 16 8 32 2 B
      255 1 3 17 4 D-2 B
      255 1 1 cores 2 D none
      64 255 2 1 2 2 S
      64 255 1 2 2 D BS
      64 64 9 17 2 2 S
      64 64 1 1 32 4 BS
      64 cores-1 2 2 2 D S
      64 cores-1 1 1 2 2 BS
      64 16 16 cores-1 2 D BS
      64 16 2 64 2 2 S
      64 16 1 1 128 D-4 BSN
      64 2 255 256 4 D-2 S
      64 2 64 1 2 D BS
      64 2 cores-1 9 2 2 S
      64 2 16 17 32 D//4 S
      64 2 2 1 132 D-32 S
      64 2 1 3 160 D//4 BSN
      64 1 255 2*cores 2 D none
      64 1 64 2 2 D none
      64 1 cores-1 cores 32 2 B
      64 1 32 255 2 2 none
      64 1 2 1 256 32 none
      64 1 1 1 200 D-4 BSN
      cores-1 255 2 1 2 D BS
      cores-1 255 1 2 2 D S
      cores-1 64 2 2 4 2 S
      cores-1 64 1 16 2 D BS
      cores-1 cores-1 2 1 2 D S
      cores-1 cores-1 1 2 12 2 BSN
      cores-1 16 16 2 2 2 S
      cores-1 16 2 1 32 D-2 S
      cores-1 16 1 1 130 2 SN
      cores-1 2 255 cores 4 2 BS
      cores-1 2 64 64 12 2 S
      cores-1 2 cores-1 255 2 D BS
      cores-1 2 16 1 32 D BS
      cores-1 2 2 2 256 32 S
      cores-1 2 1 1 96 4 SN
      cores-1 1 255 32 4 2 S
      cores-1 1 64 33 32 D BS
      cores-1 1 cores-1 64 4 2 BS
      cores-1 1 16 3 128 D//2 none
      cores-1 1 2 1 160 2 BS
      cores-1 1 1 cores-1 12 2 BS
      16 255 2 16 2 D BS
      16 255 1 1 32 D-2 S
      16 64 16 64 2 D S
      16 64 2 cores-1 2 D BS
      16 64 1 1 132 4 BS
      16 cores-1 16 9 2 2 BS
      16 cores-1 2 16 2 D S
      16 cores-1 1 1 96 D BSN
      16 16 129 255 2 D S
      16 16 cores-1 cores-1 2 D S
      16 16 16 64 4 D//2 BS
      16 16 9 255 2 2 BS
      16 16 1 255 2 D SN
      16 2 255 9 2 2 S
      16 2 64 cores+1 64 2 BS
      16 2 cores-1 17 64 2 BS
      16 2 16 17 192 D-2 S
      16 2 2 1 256 D BS
      16 2 1 1 160 D BSN
      16 1 255 256 32 D//4 none
      16 1 64 64 96 32 BS
      16 1 cores-1 8 130 D-4 none
      16 1 16 1 256 D-32 B
      16 1 2 17 128 D S
      16 1 1 64 32 32 BSN
      2 255 128 128 2 D BS
      2 255 cores-1 16 2 D S
      2 255 16 cores-1 2 D S
      2 255 2 3 96 D//4 BS
      2 255 1 1 256 D//4 SN
      2 64 255 255 2 D BS
      2 64 64 1 4 2 S
      2 64 cores 8 2 D S
      2 64 16 16 32 D-4 BS
      2 64 2 1 192 2 S
      2 64 1 65 2 D BSN
      2 cores-1 255 64 2 D S
      2 cores-1 65 cores-1 12 2 BS
      2 cores-1 cores-1 255 2 D S
      2 cores-1 16 1 64 2 S
      2 cores-1 2 2 130 D-2 BS
      2 cores-1 1 2 256 128 BSN
      2 16 255 1 12 2 BS
      2 16 64 64 32 D-4 BS
      2 16 cores-1 3 32 32 BS
      2 16 16 17 96 D S
      2 16 2 cores-1 64 D//2 S
      2 16 1 16 160 2 S
      2 2 255 17 130 4 S
      2 2 64 3 132 D BS
      2 2 cores-1 cores-1 96 64 BS
      2 2 32 255 130 32 BS
      2 2 9 64 160 D//2 BS
      2 2 1 cores-1 256 D-32 S
      2 1 255 cores-1 256 D BS
      2 1 64 257 192 128 S
      2 1 cores-1 65 130 D//4 none
      2 1 16 16 130 D none
      2 1 2 2 160 D B
      2 1 1 1 96 D B
      1 255 64 256 2 D BS
      1 255 cores-1 65 4 D//2 S
      1 255 16 2 32 D//4 BS
      1 255 2 1 130 D S
      1 255 1 3 160 D-2 S
      1 64 255 cores 2 D S
      1 64 64 64 32 D//4 BS
      1 64 cores-1 1 32 D-4 BS
      1 64 16 17 130 D-2 S
      1 64 2 2 128 D-4 BS
      1 64 1 255 2 2 S
      1 cores-1 255 16 2 D BS
      1 cores-1 64 9 2 2 S
      1 cores-1 cores-1 cores-1 12 2 BS
      1 cores-1 16 1 96 32 S
      1 cores-1 2 16 32 4 S
      1 cores-1 1 64 32 D BS
      1 16 255 1 32 D BS
      1 16 64 33 128 4 BS
      1 16 cores-1 65 128 D BS
      1 16 17 255 32 2 S
      1 16 3 17 256 128 S
      1 16 1 2 256 D BS
      1 2 255 2*cores 256 2 S
      1 2 64 cores-1 160 D-32 S
      1 2 cores-1 255 160 D S
      1 2 16 17 256 D BS
      1 2 2 256 128 D-4 S
      1 2 1 2 130 2 S
      1 1 4097 65535 2 2 S
      1 1 65 cores-1 254 4 none
      1 1 cores-1 255 256 D-32 B
      1 1 16 cores-1 32 D-4 S
      1 1 2 64 160 32 B
      1 1 1 16 128 D//4 B
      255 16 3 3 2 2 S
      255 2 1 1 256 2 BSN
      255 1 255 65 2 2 B
      64 128 1 2 2 D S
      64 16 cores-1 16 2 2 BS
      64 16 1 2 32 D//2 S
      64 2 33 64 12 4 BS
      64 2 9 cores-1 2 D BS
      64 1 16 16 128 D-32 B
      cores-1 64 16 1 2 D BS
      cores-1 16 65 16 2 2 BS
      cores-1 2 1 16 32 2 SN
      cores-1 1 2 255 2 D S
      16 255 1 2 2 D BS
      16 64 64 16 2 2 BS
      16 64 2 2 32 4 BS
      16 16 255 32 2 2 BS
      16 16 64 2 2 2 BS
      16 16 1 1 132 D S
      16 2 128 255 2 2 BS
      16 2 cores-1 64 64 D S
      16 1 2 cores-1 132 32 B
      2 64 17 cores-1 2 D BS
      2 cores-1 9 16 64 D-32 BS
      2 16 9 255 2 D BS
      2 2 cores-1 1 256 2 BS
      1 255 255 cores-1 2 2 BS
      1 255 9 16 32 D S
      1 cores-1 9 255 2 D BS
      1 16 9 cores-1 128 32 S
      1 2 255 1 160 D//2 S
      1 1 65 2 256 4 none
      1 1 65535 1 2 2 BS
      255 2 1 1 130 4 S
      255 2 1 1 160 D//2 BS
      255 2 1 3 96 D BS
      255 1 1 2 256 D-4 BS
      255 1 2 3 130 D-4 S
      255 1 1 1 160 D-2 SN
      255 1 2 1 96 D//4 S
      64 2 1 2 256 D S
      64 2 2 3 96 32 S
      64 1 1 2 160 D//2 N
      cores-1 2 3 3 130 D BS
      cores-1 2 1 2 160 D-2 BSN
      cores-1 1 1 1 256 D S
      cores-1 1 16 1 130 64 S
      16 64 1 1 96 D-32 BS
      16 cores-1 1 2 32 D//4 SN
      16 16 1 2 256 64 SN
      16 16 3 3 160 D-32 BS
      16 16 1 2 96 D S
      16 16 1 16 32 D//2 BS
      16 2 17 17 130 32 BS
      16 2 33 33 96 4 BS
      16 1 16 17 160 2 BS
      16 1 1 256 36 2 S
      2 255 1 1 130 D-2 BSN
      2 255 1 1 160 32 BS
      2 255 1 1 32 32 BS
      2 64 2 1 256 D-32 S
      2 64 2 2 130 D BS
      2 64 1 1 96 32 S
      2 cores-1 1 1 160 D//2 BS
      2 cores-1 3 2 96 64 S
      2 16 1 16 256 64 BSN
      2 16 16 8 130 D-32 BS
      2 2 1 256 2 D BSN
      2 2 255 256 32 D//2 BS
      2 1 255 3 2 D S
      2 1 64 1 32 2 none
      1 255 2 1 256 D//2 S
      1 255 1 1 96 64 S
      1 64 1 2 256 D//4 S
      1 64 1 2 160 D-2 BS
      1 cores-1 2 1 256 4 S
      1 cores-1 1 16 130 128 BS
      1 cores-1 2 8 160 32 BS
      1 16 64 64 130 128 S
      1 16 16 1 160 D BS
      1 16 1 cores-1 36 D BSN
      1 2 1 129 12 2 SN
      1 2 2 255 32 2 BS
      255 64 1 1 4 2 SN
      255 16 1 1 32 D-4 S
      64 255 1 1 4 D//2 BS
      64 64 1 1 4 D//2 SN
      64 cores-1 1 1 32 2 SN
      64 cores-1 1 1 4 2 S
      64 16 1 1 132 2 BSN
      cores-1 255 1 1 4 D//2 BS
      cores-1 64 1 1 12 2 BS
      cores-1 cores-1 1 1 4 2 BS
      16 255 1 1 12 2 S
      16 cores-1 1 1 4 D//2 SN
      255 1 64 64 2 D S
      255 1 64 33 2 2 none
      255 1 64 8 4 D-2 B
      255 1 64 1 2 D BS
      255 1 cores-1 cores-1 2 D BS
      255 1 cores-1 16 4 2 none
      255 1 cores-1 9 2 2 BS
      255 1 33 64 2 D B
      255 1 32 cores-1 2 D B
      255 1 16 1 32 32 none
      255 1 8 64 4 D-2 B
      255 1 9 cores-1 4 2 none
      64 1 255 cores 2 2 BS
      64 1 255 17 2 2 none
      64 1 255 9 2 D B
      64 1 255 1 2 2 none
      64 1 65 255 2 D BS
      64 1 64 64 32 D B
      64 1 64 cores-1 32 D-4 BS
      64 1 64 33 2 D B
      64 1 cores-1 255 4 2 BS
      64 1 cores-1 65 32 D-4 none
      64 1 cores-1 1 32 D//4 BS
      64 1 16 9 130 D BS
      64 1 16 1 62 D-2 B
      64 1 8 255 2 D BS
      64 1 1 255 2 D BS
      64 1 1 64 32 D//2 none
      64 1 1 cores-1 2 2 S
      64 1 1 16 130 D BSN
      cores-1 1 255 255 2 D B
      cores-1 1 255 64 2 2 none
      cores-1 1 255 2 2 D BS
      cores-1 1 255 1 2 2 B
      cores-1 1 128 255 2 D none
      cores-1 1 64 cores-1 2 D none
      cores-1 1 64 3 32 D-4 S
      cores-1 1 64 1 2 D none
      cores-1 1 cores-1 cores-1 12 2 S
      cores-1 1 cores-1 16 2 D BS
      cores-1 1 cores-1 8 12 4 B
      cores-1 1 cores-1 1 2 D none
      cores-1 1 16 255 2 D B
      cores-1 1 17 64 32 32 none
      cores-1 1 16 cores-1 2 D B
      cores-1 1 16 16 130 D-32 S
      cores-1 1 2 64 2 D B
      cores-1 3 9 cores-1 2 D S
      cores-1 1 3 16 96 D BS
      cores-1 1 1 255 4 D-2 S
      cores-1 16 1 64 2 2 BS
      16 1 255 65 32 D//2 B
      16 1 255 cores-1 32 2 S
      16 1 255 1 2 D BS
      16 1 64 1 96 64 S
      16 1 cores+1 255 32 2 B
      16 1 cores-1 1 96 2 BS
      16 1 16 255 2 D none
      16 1 32 cores-1 96 D-32 S
      16 1 8 64 64 D-2 S
      16 1 1 cores-1 96 D B
      2 1 64 16 512 D-2 B
      2 1 32 64 256 2 B
      1 1 255 255 132 D//2 none
      1 1 255 2 96 D-2 B
      1 1 64 1 160 D none
      1 1 cores-1 16 160 D-4 B
      1 1 cores-1 9 130 D none
      1 1 16 64 160 D B
      255 1 2 2 160 128 B
      64 1 2 1 160 D BS
      64 1 8 cores-1 32 32 BS
      16 1 33 257 32 D//2 BS
      2 1 255 255 160 64 B
      2 1 255 255 96 4 B
      2 1 64 256 96 D S
      2 1 cores-1 cores-1 160 64 B
      2 1 16 cores-1 160 64 none
      1 1 16 16 36 4 none
      255 1 16 9 4 D//2 none
      64 1 64 3 12 4 BS
      255 2 64 33 2 D BS
      255 2 cores-1 16 2 2 S
      255 2 16 cores-1 2 D BS
      64 2 255 65 2 D BS
      64 16 64 cores-1 2 2 S
      cores-1 2 255 255 2 D S
      cores-1 2 cores-1 64 2 2 S
      2 1 9 64 256 128 none
      2 1 1 cores 132 128 N
      16 1 16 16 256 64 none
      2 3 255 128 96 D-2 BS
      1 1 cores-1 cores-1 256 D B
      255 1 1 16 32 4 SN
      64 2 17 255 2 D BS
      16 1 65 2 128 128 B
      255 1 1 1 256 D N
      255 1 1 1 130 D BSN
      255 1 1 1 160 64 B
      255 1 1 1 160 D BN
      255 1 1 1 96 64 BN
      65 1 1 1 256 D-4 BS
      64 1 1 1 96 D S
      cores-1 1 1 1 256 D-32 BSN
      cores-1 1 1 1 160 D none
      255 2 1 1 130 D BS
      255 2 1 1 160 4 SN
      255 2 1 1 96 32 SN
      64 2 1 1 256 4 BS
      64 1 1 1 130 D//4 none
      64 2 1 1 160 2 S
      cores-1 2 1 1 256 D BS
      cores-1 1 1 1 130 D-32 BS
      cores-1 2 1 1 160 D//4 SN
      cores-1 16 1 1 96 D BSN
      16 1 9 16 160 D S
      2 1 255 65 130 D B
      2 1 1 8 16 D-2 BS
      2 1 128 255 32 D BS
      2 255 64 cores-1 4 2 BS
      1 255 64 16 2 D BS
      1 255 64 8 2 D S
      1 255 64 1 2 D BS
      1 255 cores-1 cores-1 2 D S
      1 255 cores-1 8 2 D S
      1 255 cores-1 1 2 D S
      1 255 16 64 2 2 BS
      16 255 16 16 2 D BS
      1 255 16 1 2 2 S
      1 255 8 64 2 D S
      1 255 9 cores-1 2 D BS
      1 255 1 64 2 D S
      2 255 1 cores-1 2 D BS
      1 255 1 16 4 D//2 SN
      1 64 255 64 2 2 S
      1 64 255 33 4 2 BS
      1 64 255 2 2 D S
      1 64 255 1 2 D S
      1 64 64 255 4 2 S
      1 64 64 cores-1 32 D S
      1 64 64 3 2 2 S
      2 64 cores 255 2 2 BS
      1 64 cores-1 64 2 D BS
      1 64 cores-1 cores-1 2 2 S
      1 64 cores-1 33 2 D S
      1 64 33 255 2 2 BS
      1 64 16 3 128 D//4 BS
      1 64 2 255 2 2 BS
      1 64 9 64 2 D BS
      1 64 1 cores-1 32 D BSN
      1 cores-1 255 255 2 D BS
      1 cores-1 255 cores-1 2 2 S
      1 cores-1 255 3 2 D S
      2 cores-1 255 1 2 D BS
      2 cores-1 128 255 2 D BS
      16 cores-1 64 64 2 D BS
      1 cores-1 64 16 32 D-4 S
      1 cores-1 64 1 2 D BS
      3 cores-1 cores-1 64 2 D BS
      1 cores-1 cores-1 17 4 2 BS
      1 cores-1 cores-1 2 2 D BS
      1 cores-1 cores-1 1 2 D S
      1 cores-1 16 255 2 D S
      1 cores-1 32 64 12 2 S
      1 cores-1 16 cores-1 2 D BS
      64 cores-1 16 16 2 2 S
      1 cores-1 9 64 2 D S
      1 cores-1 3 cores-1 2 D S
      1 cores-1 1 256 2 D S
      1 cores-1 1 cores-1 2 D S
      1 16 256 255 2 D S
      1 16 257 2*cores+1 2 D BS
      1 16 255 cores-1 2 D BS
      1 16 255 2 32 D-4 BS
      1 16 64 1 130 64 BS
      1 16 cores-1 255 32 2 BS
      1 16 cores-1 1 130 128 S
      1 2 16 2 192 D-2 S
      1 2 8 16 130 64 BS
      1 255 2 2 160 D S
      2 16 16 1 256 4 BS
      1 16 9 16 130 2 BS
      1 2 128 255 256 D//4 S
      2 2 65 cores-1 96 4 BS
      1 2 cores-1 cores 200 D S
      1 255 16 2 4 D-2 S
      1 64 cores-1 16 12 2 BS
      1 cores-1 255 65 4 D-2 BS
      1 cores-1 16 1 130 D-32 BS
      2 255 cores-1 8 2 D BS
      1 255 1 2 130 32 BSN
      1 64 1 16 96 D BSN
      3 2 32 64 130 D BS
      1 255 1 16 12 2 SN
      1 64 64 64 4 D//2 S
      1 64 9 cores-1 12 2 S
      1 64 32 cores-1 4 D-2 S
      1 cores-1 3 255 4 D-2 BS
      1 cores-1 8 cores-1 4 D//2 S
      1 16 17 255 4 D//2 S
      1 16 1 64 96 D//4 SN
      1 255 2 2 256 D BS
      1 255 1 1 96 D S
      2 64 1 1 256 D BS
      1 64 1 1 160 D S
      1 cores-1 1 1 256 D S
      16 cores-1 1 1 130 D//4 BSN
      1 cores-1 1 1 130 D S
      1 cores-1 1 1 160 D SN
      2 64 1 1 160 D BSN
      2 1 255 255 256 D B
      1 1 255 2*cores+1 160 D BS
      1 1 255 cores+1 130 32 BS
      1 1 255 cores+1 160 D S
      1 1 255 cores+1 96 D none
      1 1 255 32 256 D-4 S
      1 1 255 16 160 D//4 B
      1 2 255 32 96 32 S
      1 3 255 16 32 32 S
      1 1 255 2 256 64 none
      1 1 255 3 130 D-32 BS
      1 1 255 3 160 D B
      1 1 255 1 256 128 BS
      1 1 255 1 130 32 B
      1 1 255 1 96 D//4 BS
      1 1 65 255 130 D S
      1 1 64 64 256 D S
      2 1 64 64 160 4 B
      1 1 64 cores-1 256 4 S
      16 1 64 32 130 D-4 B
      1 1 64 16 160 D-4 S
      1 1 64 3 160 4 S
      1 1 64 1 256 D none
      3 1 cores 255 130 D BS
      1 1 cores 255 96 D//2 none
      1 1 cores-1 65 256 D-32 BS
      1 2 cores-1 65 160 D-4 S
      3 1 cores-1 16 256 2 B
      1 1 cores-1 17 130 D-4 BS
      1 1 cores-1 16 96 D//4 B
      1 1 cores-1 9 256 D-4 B
      1 1 cores-1 2 160 128 BS
      1 1 cores-1 3 96 D-2 B
      1 1 cores-1 1 160 D-4 BS
      1 1 33 255 256 2 B
      1 1 32 255 160 2 none
      1 1 17 255 96 32 S
      2 1 33 64 96 2 S
      1 1 16 cores-1 256 D none
      1 1 32 cores-1 130 D-4 none
      1 3 16 9 256 D S
      1 1 9 255 256 128 S
      1 1 8 255 132 D-2 S
      1 1 9 255 160 32 S
      16 1 2 64 130 D-4 BS
      1 1 9 64 96 4 none
      2 1 9 cores-1 256 64 BS
      1 1 9 cores-1 160 D-2 none
      1 1 1 255 256 D SN
      1 2 1 255 130 D-4 BS
      1 1 1 255 160 32 N
      1 1 1 255 96 D//4 B
      1 1 1 255 32 D//2 BN
      1 1 1 64 256 4 BN
      1 1 1 64 130 128 none
      1 1 1 64 160 D//4 SN
      1 1 1 cores-1 160 32 BS
      2 1 255 16 32 4 B
      2 33 255 3 2 2 BS
      2 2 64 64 256 32 BS
      2 2 64 16 160 D//2 BS
      1 2 cores-1 9 256 D-4 S
      2 2 cores-1 cores-1 130 128 BS
      2 2 cores-1 cores-1 160 4 BS
      2 2 16 9 160 D-4 BS
      2 2 2 255 96 D-2 BS
      2 2 3 cores-1 256 D-32 BS
  - name: size-triples-950-2
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-quarter: {dtype: float16, layout: BSND, mode: quarter}
        float16-SBND-quarter: {dtype: float16, layout: SBND, mode: quarter}
        float16-BNSD-quarter: {dtype: float16, layout: BNSD, mode: quarter}
        bfloat16-BSND-quarter: {dtype: bfloat16, layout: BSND, mode: quarter}
        bfloat16-SBND-quarter: {dtype: bfloat16, layout: SBND, mode: quarter}
        bfloat16-BNSD-quarter: {dtype: bfloat16, layout: BNSD, mode: quarter}
        float32-BSND-quarter: {dtype: float32, layout: BSND, mode: quarter}
        float32-SBND-quarter: {dtype: float32, layout: SBND, mode: quarter}
        float32-BNSD-quarter: {dtype: float32, layout: BNSD, mode: quarter}
    rows: |
      B S N Nk D L table
      255 64 1 1 4 D BSN
      255 cores-1 1 2 4 D S
      255 16 2 1 12 4 S
      255 16 1 3 4 D BSN
      255 2 16 16 4 4 S
      255 2 2 2 32 D//2 BS
      255 2 1 1 96 64 S
      255 1 64 64 4 4 B
      255 1 cores-1 cores-1 4 D none
      255 1 16 3 4 4 B
      255 1 2 16 32 4 none
      255 1 1 1 160 D-32 B
      64 255 1 1 4 4 S
      64 64 2 2 12 4 BS
      64 65 1 2 4 D S
      64 cores-1 2 1 4 4 BS
      64 cores-1 1 1 4 D SN
      64 16 16 32 4 D BS
      64 16 2 3 12 D-4 S
      64 16 1 1 32 D//4 BSN
      64 2 64 cores-1 16 D//2 BS
      64 2 cores+1 255 4 4 BS
      64 2 16 64 4 D S
      64 2 2 2 160 D//4 S
      64 2 1 1 260 D-32 BS
      64 1 255 255 4 4 S
      64 1 64 1 16 4 S
      64 1 cores-1 32 4 4 BS
      64 1 16 3 96 D-32 none
      64 1 2 1 256 128 B
      64 1 1 2 256 4 SN
      cores-1 255 1 2 4 D BSN
      cores-1 64 2 1 4 4 S
      cores-1 64 1 2 4 D SN
      cores-1 cores-1 2 2 4 D BS
      cores-1 cores-1 1 1 12 4 SN
      cores-1 16 16 1 4 4 S
      cores-1 16 3 17 4 D BS
      cores-1 16 1 16 4 4 SN
      cores-1 2 64 255 4 D S
      cores-1 2 cores-1 cores-1 4 4 S
      cores-1 2 16 16 32 4 BS
      cores-1 2 3 64 12 4 BS
      cores-1 2 1 64 4 D SN
      cores-1 1 255 cores 4 D BS
      cores-1 1 64 3 16 4 B
      cores-1 1 cores-1 64 4 4 S
      cores-1 1 16 1 132 128 none
      cores-1 1 2 16 96 D-32 BS
      cores-1 1 1 255 4 D BSN
      16 255 2 1 4 D BS
      16 255 1 2 4 4 S
      16 64 16 16 4 4 S
      16 64 2 16 4 D BS
      16 64 1 1 32 D//2 SN
      16 cores-1 16 16 4 D BS
      16 cores-1 2 2 64 D//4 S
      16 cores-1 1 16 4 D BSN
      16 16 64 cores-1 4 D BS
      16 16 cores-1 64 4 4 BS
      16 16 16 9 32 D-4 S
      16 16 2 1 96 32 BS
      16 16 1 cores 4 4 SN
      16 2 255 8 12 D-4 BS
      16 2 128 65 32 4 S
      16 2 cores-1 1 32 32 S
      16 2 16 1 256 D//4 BS
      16 2 8 256 12 4 S
      16 2 1 16 160 128 BS
      16 1 255 1 32 32 BS
      16 1 64 16 132 D-4 none
      16 1 cores-1 cores-1 96 32 BS
      16 1 33 256 32 D//4 none
      16 1 3 2 160 D S
      16 1 1 16 96 D none
      2 255 17 cores-1 4 4 S
      2 255 2 2 96 D//4 S
      2 255 1 64 4 D BS
      2 64 64 32 4 D S
      2 64 cores 255 4 4 S
      2 64 17 64 4 D BS
      2 64 2 3 132 D-4 BS
      2 64 1 cores-1 4 D BS
      2 cores-1 64 cores-1 12 4 BS
      2 cores-1 cores-1 64 12 4 S
      2 cores-1 32 255 4 4 S
      2 cores-1 3 cores 4 D S
      2 cores-1 1 1 256 D//2 S
      2 16 255 1 4 D BS
      2 16 64 8 64 D-4 S
      2 16 cores-1 cores-1 64 D-4 BS
      2 16 16 16 132 32 S
      2 16 9 16 160 D//2 S
      2 16 1 2 160 64 BSN
      2 2 255 64 132 D S
      2 2 64 9 96 D BS
      2 2 cores-1 32 256 64 S
      2 2 32 64 160 128 S
      2 2 2 1 160 D BS
      2 2 1 cores 256 D BS
      2 1 255 255 160 32 BS
      2 1 64 64 256 D S
      2 1 cores-1 256 132 D-32 B
      2 1 32 cores 80 64 none
      2 1 8 64 32 D BS
      2 1 1 64 132 32 S
      1 255 64 32 4 4 S
      1 255 cores-1 2 4 D BS
      1 255 17 64 4 D BS
      1 255 2 1 132 128 S
      1 255 1 1 160 D//4 SN
      1 64 255 cores-1 4 D S
      1 64 64 1 32 D//4 BS
      1 64 cores-1 32 32 D//2 S
      1 64 16 256 4 D S
      1 64 2 65 36 4 S
      1 64 1 16 96 D//4 BSN
      1 cores-1 255 33 4 4 BS
      1 cores-1 64 64 32 D//2 BS
      1 cores-1 cores-1 1 4 4 BS
      1 cores-1 16 8 132 64 BS
      1 cores-1 2 257 4 4 BS
      1 cores-1 1 cores-1 4 D BSN
      1 16 255 255 32 D//2 BS
      1 16 64 cores-1 96 4 BS
      1 16 cores-1 255 16 4 BS
      1 16 33 64 96 D BS
      1 16 2 2 256 D BS
      1 16 1 3 260 D-4 BSN
      1 2 255 255 96 4 S
      1 2 64 cores-1 192 D-32 S
      1 2 cores-1 cores-1 200 D S
      1 2 17 255 256 D-32 S
      1 2 9 16 200 32 BS
      1 2 1 255 32 32 BS
      1 1 255 9 520 D B
      1 1 65 255 96 64 BS
      1 1 cores-1 1 160 4 B
      1 1 16 16 160 D none
      1 1 2 cores-1 32 D-4 B
      1 1 1 cores-1 256 4 BS
      255 cores-1 1 1 4 D BSN
      64 64 1 1 32 D BSN
      64 cores-1 1 2 4 4 BSN
      64 2 65 17 4 D S
      64 1 32 64 32 4 BS
      64 1 64 cores-1 32 32 B
      cores-1 255 2 1 4 4 BS
      cores-1 16 16 9 4 4 BS
      cores-1 2 256 9 4 4 S
      cores-1 2 1 1 160 128 SN
      16 64 1 2 32 D//4 BS
      16 cores-1 16 1 4 D S
      16 16 cores+1 16 4 D BS
      16 2 33 cores-1 32 4 BS
      16 1 1 64 96 D-4 BN
      2 255 64 16 4 4 BS
      2 257 cores 1 4 D BS
      2 64 255 1 4 4 S
      2 cores-1 1 16 32 32 BSN
      2 cores-1 1 2 96 64 BS
      2 16 1 255 4 D BSN
      2 16 255 64 4 D BS
      2 2 256 255 32 D//2 BS
      2 1 256 32 256 128 S
      2 1 cores-1 2 32 D//4 S
      2 1 256 1 96 D//4 S
      1 255 2 cores-1 4 4 BS
      1 64 1 2 160 D-4 SN
      1 16 64 33 132 D S
      1 16 16 1 160 D BS
      1 2 cores 64 256 128 BS
      1 2 128 2 512 D//4 BS
      1 2 255 1 256 D S
      1 1 255 64 160 D-4 none
      255 2 1 2 132 64 BS
      255 2 1 1 160 D BSN
      255 1 2 1 256 D S
      255 1 2 1 132 4 B
      255 1 2 1 96 D S
      64 16 1 1 96 64 S
      64 2 2 2 256 D-4 BS
      64 2 2 2 96 D BS
      64 2 2 16 32 D//2 S
      64 1 1 3 260 D BN
      64 1 1 1 160 128 S
      cores-1 16 1 2 32 D-4 SN
      cores-1 2 1 1 256 D-32 BS
      cores-1 2 2 3 132 D BS
      cores-1 2 1 1 96 D S
      cores-1 1 1 2 256 32 BSN
      cores-1 1 1 2 160 D BSN
      cores-1 1 1 64 32 D N
      16 64 1 1 96 D-32 S
      16 16 1 1 256 D//2 BSN
      16 16 2 1 132 D BS
      16 16 1 1 160 64 S
      16 2 1 17 132 4 SN
      16 2 16 16 96 32 BS
      16 1 1 16 256 D BN
      16 1 3 65 4 4 none
      2 255 1 2 132 D-32 BSN
      2 255 1 1 160 D BSN
      2 255 3 1 32 D//4 BS
      2 64 3 3 256 32 BS
      2 64 2 1 160 D//4 BS
      2 64 2 9 96 D BS
      2 64 16 3 32 D//2 BS
      2 cores-1 1 1 132 D-32 BS
      2 cores-1 1 1 160 D//4 BS
      2 16 16 16 256 D BS
      2 16 16 16 96 D//2 BS
      2 2 64 1 4 D BS
      1 255 1 1 256 4 S
      1 255 1 1 96 D SN
      1 255 16 8 32 D S
      1 64 1 1 256 D S
      1 64 1 1 200 D BSN
      1 cores-1 3 2 256 32 S
      1 cores-1 2 3 160 D-4 S
      1 cores-1 2 16 96 32 S
      1 2 1 64 48 D//2 BS
      1 1 255 33 12 4 S
      255 16 1 1 12 D-4 BS
      64 64 1 1 12 D-4 S
      64 cores-1 1 1 32 D//4 BSN
      64 cores-1 1 1 12 D-4 BSN
      cores-1 64 1 1 32 4 BSN
      cores-1 64 1 1 12 D-4 BSN
      cores-1 cores-1 1 1 12 D-4 SN
      cores-1 16 1 1 128 4 BS
      16 255 1 1 32 4 S
      16 255 1 1 12 D-4 BSN
      16 cores-1 1 1 128 D-4 S
      255 64 1 2 4 4 SN
      64 255 1 2 4 4 BS
      cores-1 255 1 1 4 4 S
      255 2 64 cores-1 4 D S
      255 1 64 32 4 4 BS
      255 1 64 8 4 D none
      255 1 65 1 4 4 BS
      255 1 cores-1 64 4 4 B
      255 2 cores-1 17 4 D BS
      255 1 cores-1 2 4 D BS
      255 1 cores-1 1 4 4 BS
      255 1 17 64 4 D none
      255 1 16 cores-1 4 D BS
      255 1 16 1 12 4 BS
      255 1 2 64 4 D B
      255 2 8 cores-1 4 4 BS
      255 1 1 64 4 4 S
      255 1 1 cores-1 4 D BS
      255 1 1 16 12 D-4 none
      64 1 255 2*cores+1 4 D B
      64 2 255 cores-1 4 4 S
      64 1 255 16 4 D B
      64 1 255 2 4 D B
      64 1 255 1 4 4 S
      64 1 2*cores+1 255 4 D B
      64 1 64 64 32 D//2 S
      64 1 64 8 4 D S
      64 1 cores-1 64 32 D-4 B
      64 1 cores-1 cores-1 4 4 S
      64 1 cores-1 2 32 D//2 B
      65 2 cores-1 1 4 D S
      64 1 17 255 4 4 B
      64 1 17 cores-1 12 4 none
      64 1 16 1 132 32 none
      64 1 3 255 4 4 S
      64 1 2 64 4 4 none
      64 1 9 cores-1 12 4 BS
      64 1 1 255 4 D S
      64 1 1 64 32 4 BN
      64 1 1 cores-1 32 D-4 none
      64 1 1 16 96 4 BSN
      cores-1 1 255 255 4 D none
      cores-1 1 255 2*cores 4 4 BS
      cores-1 1 255 32 4 D none
      cores-1 1 255 1 4 4 BS
      cores-1 1 64 64 32 D//2 BS
      cores-1 1 65 cores-1 16 4 S
      cores-1 1 64 32 32 D//4 B
      cores-1 1 64 1 32 D-4 S
      cores-1 1 cores+1 255 4 4 none
      cores-1 1 cores-1 32 4 D none
      cores-1 1 cores-1 3 4 D none
      cores-1 1 cores-1 1 16 D//2 B
      cores-1 1 33 255 4 D BS
      cores-1 1 16 64 4 D B
      cores-1 1 16 cores-1 4 4 none
      cores-1 1 3 255 4 4 none
      cores-1 1 3 cores-1 4 D none
      cores-1 1 1 cores-1 4 4 BS
      16 1 255 255 32 4 S
      16 1 255 128 12 4 B
      16 1 255 cores+1 4 D none
      16 1 255 32 32 4 B
      16 1 65 255 32 D-4 B
      16 1 64 8 96 D BS
      16 1 64 1 132 4 B
      16 1 cores-1 255 32 D S
      16 1 cores-1 2 132 128 S
      16 1 33 64 132 128 BS
      16 1 8 cores-1 132 D-32 BS
      16 1 1 255 12 D-4 B
      2 1 255 cores+1 192 64 S
      2 1 255 2 96 D-32 BS
      2 1 65 255 256 64 B
      2 1 16 1 96 32 BS
      2 1 2 255 132 128 none
      1 1 16 cores-1 200 4 S
      255 1 2 2 160 64 B
      255 1 1 2 256 D//2 BS
      255 17 1 1 32 32 BS
      64 1 8 16 132 32 B
      cores-1 1 2 1 256 D S
      cores-1 1 2 1 160 4 none
      cores-1 32 2 1 32 D BS
      cores-1 1 1 1 132 32 B
      16 1 16 16 160 D//4 B
      16 1 2 1 256 64 S
      2 1 65 cores-1 132 4 B
      2 1 128 65 160 D//4 BS
      2 1 cores-1 cores 160 128 B
      2 1 cores-1 65 96 D-4 none
      1 1 cores-1 9 96 D none
      255 2 16 3 12 D-4 BS
      64 1 cores-1 17 12 4 none
      cores-1 1 cores-1 cores-1 12 4 S
      cores-1 2 64 257 4 4 BS
      cores-1 2 cores-1 9 4 4 BS
      16 2 255 17 4 4 S
      2 1 1 2 4 4 BS
      255 1 1 2 96 4 BS
      cores-1 1 16 2 96 D S
      16 1 32 2 256 D-32 BS
      2 1 2 255 96 D B
      2 1 256 cores-1 96 D-32 none
      1 2 16 255 132 D S
      1 1 64 255 160 D B
      1 1 9 64 132 D-32 B
      1 1 cores-1 16 256 D S
      cores-1 1 8 cores-1 12 D-4 B
      64 2 64 64 4 D BS
      cores-1 2 1 cores-1 4 D BS
      16 2 9 255 12 4 BS
      2 1 16 16 12 D B
      255 2 1 1 256 D//4 BSN
      255 1 1 1 200 D-4 SN
      255 1 1 1 132 D none
      64 1 1 1 256 D none
      64 1 1 1 160 D BS
      255 2 1 1 132 D S
      255 1 1 1 160 D S
      255 2 1 1 160 D-4 SN
      255 2 1 1 96 D-32 BS
      255 2 1 1 32 D//4 S
      255 1 1 1 32 D-4 B
      64 2 1 1 256 D//4 S
      64 16 1 1 132 128 S
      64 2 1 1 160 4 BSN
      cores-1 2 1 1 256 4 SN
      cores-1 2 1 1 132 D S
      cores-1 2 1 1 160 D-4 BS
      16 16 1 1 256 D//4 S
      1 255 64 64 4 4 S
      2 255 65 cores-1 4 4 BS
      1 255 64 3 4 D S
      1 255 64 1 4 4 BS
      1 255 cores-1 64 4 4 S
      1 255 cores-1 cores-1 4 D S
      1 255 cores-1 33 4 D S
      1 255 16 16 16 4 BS
      1 255 16 1 32 D-4 S
      1 255 8 64 4 4 S
      1 255 2 16 32 D-4 BS
      1 255 1 cores-1 4 D BS
      1 255 1 16 4 D S
      1 64 255 255 4 4 S
      1 64 255 64 4 D S
      1 64 255 17 4 4 S
      2 64 255 3 4 D BS
      1 64 2*cores 255 4 4 S
      1 64 64 64 32 4 S
      1 64 64 cores-1 4 D BS
      1 64 64 3 4 D S
      8 64 cores-1 65 4 4 BS
      1 64 cores-1 cores-1 32 D//4 S
      1 64 cores-1 9 4 D BS
      1 64 cores-1 1 4 D S
      1 64 33 cores-1 4 D S
      1 64 16 1 96 32 S
      1 64 3 255 4 D S
      1 64 8 cores-1 32 D BS
      2 64 1 255 4 D BSN
      1 64 1 64 4 4 SN
      2 cores-1 255 255 4 D BS
      2 cores-1 255 129 4 D BS
      1 cores-1 255 cores-1 4 D S
      1 cores-1 255 3 4 D BS
      1 cores-1 255 1 4 D S
      1 cores-1 128 255 4 D S
      1 cores-1 64 17 4 D S
      1 cores-1 64 3 4 4 S
      1 cores-1 64 1 4 D S
      2 cores-1 cores-1 255 4 4 BS
      1 cores-1 cores-1 cores-1 4 D S
      1 cores-1 cores-1 32 4 4 S
      1 cores-1 cores-1 8 4 4 BS
      1 cores-1 17 64 32 D//2 BS
      1 cores-1 16 cores-1 4 4 S
      1 cores-1 2 64 4 4 S
      1 cores-1 1 255 4 D S
      1 cores-1 1 64 4 D BSN
      1 16 255 cores-1 4 D BS
      1 16 255 32 32 D//4 S
      1 16 255 8 32 4 BS
      1 16 2*cores 255 4 4 S
      1 16 65 65 96 4 S
      1 16 64 1 128 D-32 BS
      1 16 cores-1 3 96 D-4 S
      1 16 cores-1 1 132 32 BS
      2 16 32 255 4 D BS
      1 16 16 cores-1 128 128 S
      1 16 8 255 4 4 S
      3 16 2 64 32 D-4 BS
      1 16 8 cores-1 96 D//4 S
      1 16 1 64 132 D-4 S
      1 255 2 2 160 D-4 S
      1 cores-1 2 2 132 D BS
      1 2 256 255 160 D-4 S
      1 2 64 64 132 D S
      1 2 cores+1 128 160 D S
      2 2 cores-1 65 96 64 BS
      2 64 64 64 12 D-4 BS
      1 cores-1 cores-1 cores-1 12 D-4 S
      2 256 16 1 4 D BS
      1 2 1 cores-1 96 D//2 BS
      1 64 1 cores-1 12 D-4 BSN
      1 cores-1 1 16 16 D-4 BSN
      2 255 1 1 256 D-32 BSN
      1 255 2 2 256 D BS
      1 255 1 1 200 4 S
      1 255 1 1 132 D BSN
      1 255 1 1 96 D-4 SN
      1 64 1 1 256 128 S
      16 64 1 1 132 64 SN
      1 64 1 1 160 D BS
      3 cores-1 1 1 256 D BSN
      1 cores-1 1 1 160 D BS
      1 cores-1 17 1 96 D BS
      2 255 1 1 96 D-32 BSN
      1 1 255 255 256 D//4 B
      1 1 255 255 132 64 none
      1 1 255 64 256 64 S
      1 1 255 64 96 D BS
      1 1 255 65 32 32 S
      1 1 255 cores+1 256 D-32 none
      2 1 255 cores 132 128 B
      1 1 255 cores-1 32 D S
      1 1 255 16 132 D-4 BS
      1 1 255 32 160 D none
      1 1 255 32 96 D-32 BS
      1 1 255 8 256 D-4 B
      1 1 255 9 160 32 BS
      1 1 255 1 132 128 B
      1 1 255 1 160 D//4 none
      1 1 128 255 132 D-4 B
      3 1 64 cores-1 256 D-4 BS
      1 1 64 33 256 D BS
      2 1 64 33 160 4 S
      1 1 64 33 96 D-4 none
      1 1 64 3 132 128 S
      1 1 64 2 160 D-4 none
      1 1 65 1 256 32 none
      1 1 64 1 160 4 B
      1 1 cores-1 255 256 D none
      1 1 cores 255 160 128 B
      1 1 cores-1 255 96 D//2 none
      2 1 cores-1 64 132 D-4 B
      3 1 cores-1 cores-1 256 D-4 B
      1 1 cores-1 33 132 D-4 BS
      1 1 cores-1 16 160 64 S
      3 1 cores-1 16 96 4 none
      1 1 cores-1 2 256 128 S
      1 1 cores-1 2 160 64 B
      1 1 cores-1 1 256 D-4 none
      1 1 cores-1 1 96 D//4 none
      1 1 16 255 160 4 B
      1 1 17 255 96 D-4 none
      1 1 33 64 256 32 none
      1 1 17 cores-1 256 D-4 none
      1 1 16 cores-1 160 D S
      1 1 16 3 160 D//2 BS
      1 1 8 255 256 D S
      1 1 2 255 160 D//4 B
      1 1 3 255 32 4 S
      2 1 2 64 256 4 BS
      1 1 2 64 160 64 none
      1 1 2 64 96 D//4 S
      1 2 8 cores-1 256 D//2 BS
      1 1 2 cores-1 160 D-32 none
      1 8 2 16 256 D//4 S
      1 1 1 255 256 64 BN
      1 1 1 255 132 32 B
      1 1 1 255 160 128 S
      1 1 1 255 96 D//4 none
      1 1 1 64 256 D//2 B
      1 1 1 64 160 D//4 S
      1 1 1 cores-1 132 D none
      1 1 1 cores-1 160 4 N
      64 2 255 cores 4 D BS
      cores-1 2 255 16 4 4 BS
      2 2 255 cores-1 96 D//4 BS
      2 2 64 65 256 D-4 BS
      2 2 64 17 132 64 BS
      2 2 64 cores-1 160 D BS
      3 2 64 32 32 D//4 BS
      2 2 cores-1 1 256 D//4 BS
      2 2 cores-1 cores+1 132 64 BS
      2 2 cores-1 65 160 D-4 BS
      2 2 17 65 132 D-4 BS
      2 2 16 9 160 64 BS
      2 2 1 255 96 4 BSN
  - name: size-triples-950-3
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half: {dtype: float16, layout: TND, mode: half}
        float16-TND-interleave: {dtype: float16, layout: TND, mode: interleave}
        bfloat16-TND-half: {dtype: bfloat16, layout: TND, mode: half}
        bfloat16-TND-interleave: {dtype: bfloat16, layout: TND, mode: interleave}
        float32-TND-half: {dtype: float32, layout: TND, mode: half}
        float32-TND-interleave: {dtype: float32, layout: TND, mode: interleave}
    rows: |
      S N Nk D L table
      255 64 64 2 D BS
      255 64 cores-1 2 D BS
      255 64 33 4 D//2 S
      255 64 8 2 2 S
      255 64 1 2 2 S
      255 cores-1 65 2 D BS
      255 cores-1 cores-1 4 D-2 S
      255 cores-1 33 2 D S
      255 cores-1 2 2 D BS
      255 cores-1 1 4 2 S
      255 16 64 4 2 BS
      255 33 cores-1 2 2 S
      256 16 16 2 D S
      255 16 9 32 2 S
      255 16 1 32 D-2 BS
      255 2 64 2 D BS
      255 2 cores-1 4 2 S
      255 9 16 32 2 S
      255 2 2 132 D-32 S
      255 2 1 128 4 BS
      255 1 64 2 2 BS
      255 1 cores-1 2 D BSN
      255 1 16 32 D//2 BS
      255 1 2 160 32 BSN
      256 1 1 256 D-32 S
      64 255 255 2 D BS
      64 255 65 2 D S
      64 255 cores-1 4 2 BS
      64 255 32 2 D BS
      64 255 9 2 D S
      64 255 1 2 D BS
      64 2*cores+1 255 2 D S
      64 64 64 12 2 S
      64 65 cores-1 2 D S
      64 64 16 32 32 BS
      64 64 8 4 2 BS
      64 64 1 32 4 S
      64 cores+1 255 2 D BS
      64 cores-1 64 12 2 S
      64 cores-1 cores-1 32 4 S
      64 cores-1 17 32 D-4 S
      64 cores-1 2 12 4 BS
      64 cores-1 1 32 D S
      64 32 255 2 D BS
      64 33 64 2 D S
      64 16 cores-1 32 D-4 BS
      64 16 16 96 2 S
      64 16 8 130 D S
      64 16 1 132 64 S
      64 8 255 2 D BS
      64 8 64 32 D//2 S
      64 3 cores-1 32 D BS
      64 3 16 96 D-4 S
      64 2 2 256 64 BS
      64 2 1 160 D-4 S
      64 1 255 2 D BS
      64 1 128 2 D S
      64 1 cores-1 32 4 SN
      64 1 16 130 128 S
      65 1 2 128 128 S
      64 1 1 160 D BS
      cores-1 255 255 2 2 BS
      cores-1 255 2*cores 2 D S
      cores-1 255 cores-1 2 2 BS
      cores-1 255 33 2 2 S
      cores-1 255 9 4 2 S
      cores-1 255 1 4 2 BS
      cores-1 65 255 2 D S
      cores-1 64 64 2 D BS
      cores-1 64 cores-1 2 D S
      cores-1 64 16 32 2 S
      cores-1 64 8 32 D-4 S
      cores-1 64 1 32 32 S
      cores-1 cores 255 2 D BS
      cores-1 cores-1 64 2 D S
      cores-1 cores-1 cores-1 12 2 BS
      cores-1 cores-1 16 12 D-4 BS
      cores-1 cores-1 8 2 2 S
      cores-1 cores-1 1 12 2 S
      cores-1 32 255 4 2 S
      cores-1 33 64 32 2 BS
      cores-1 33 cores-1 2 D S
      cores-1 16 16 130 D-32 S
      cores-1 16 8 128 D//2 BS
      cores-1 16 1 96 D S
      cores-1 8 255 2 D S
      cores-1 2 64 12 4 BS
      cores-1 9 cores-1 2 D S
      cores-1 2 16 130 D BS
      cores-1 2 2 160 D S
      cores-1 2 1 256 D BS
      cores-1 1 255 2 D BSN
      cores-1 1 64 4 2 BSN
      cores-1 1 cores-1 2 D BS
      cores-1 1 16 96 4 S
      cores-1 1 2 130 32 BS
      cores-1 1 1 200 D S
      16 256 256 4 D//2 BS
      16 255 2*cores+1 32 2 BS
      16 255 cores-1 32 D BS
      16 255 32 2 D BS
      16 255 2 2 D BS
      16 255 1 16 4 S
      16 129 255 12 2 S
      16 64 64 96 D-4 S
      16 65 cores-1 130 4 S
      16 64 17 96 D BS
      16 64 2 132 D-32 S
      16 64 1 130 D BS
      16 cores-1 255 2 D S
      16 cores-1 64 130 128 BS
      16 cores-1 cores-1 128 D S
      16 cores-1 32 130 2 S
      16 cores-1 9 32 D-2 BS
      16 cores-1 1 96 D-2 BS
      16 16 255 32 2 S
      16 33 64 128 D BS
      16 32 cores-1 130 D-32 S
      16 16 16 160 D-4 BS
      16 16 3 256 64 S
      16 16 1 192 32 S
      16 9 255 2 D BS
      16 3 64 96 4 S
      16 3 cores-1 130 64 BS
      16 3 16 256 D//2 S
      16 2 2 96 2 S
      16 2 1 32 4 S
      16 1 255 32 D-4 S
      16 1 64 36 D-32 BS
      16 1 cores-1 130 D S
      16 1 16 256 D BSN
      16 1 2 160 D-32 SN
      16 1 1 32 D S
      2 255 255 160 32 S
      2 255 64 256 D-4 S
      2 255 cores 132 D BS
      2 255 17 96 D-4 S
      2 255 8 32 D-2 S
      2 255 1 2 2 BS
      2 64 255 256 D-4 S
      2 64 64 160 D BS
      2 64 cores-1 96 4 S
      2 64 32 256 D//4 BS
      2 64 3 12 2 BS
      2 64 1 64 D//4 S
      2 cores+1 255 130 D-4 S
      2 cores-1 65 256 2 S
      2 cores-1 cores-1 160 D-4 BS
      2 cores-1 17 160 D BS
      2 cores-1 2 256 D BS
      2 cores-1 1 130 4 BS
      2 16 255 96 D S
      2 17 64 64 D S
      2 17 cores-1 256 64 S
      2 16 16 16 2 BS
      2 16 2 4 2 S
      2 16 1 512 D-4 S
      2 2 255 32 4 BS
      2 2 64 130 D S
      2 3 cores-1 128 D-4 S
      2 2 16 160 64 BS
      2 2 2 48 D-32 BS
      2 2 1 128 128 BS
      2 1 255 256 32 S
      2 1 64 160 128 SN
      2 1 cores-1 66 D BSN
      2 1 16 32 D BS
      2 1 2 96 D SN
      2 1 1 12 2 SN
      1 255 255 256 D none
      1 255 128 130 32 BS
      1 255 cores-1 192 D-4 none
      1 255 16 32 D//4 none
      1 255 9 128 32 S
      1 255 1 2 D none
      1 64 255 128 D//2 none
      1 64 64 32 32 S
      1 64 cores-1 160 32 none
      1 64 33 130 D BS
      1 64 9 768 D-4 S
      1 64 1 96 D-32 none
      1 cores+1 255 192 4 B
      1 cores-1 64 72 64 B
      1 cores-1 cores-1 96 D none
      1 cores-1 32 1024 D-4 BS
      1 cores-1 9 130 D none
      1 cores-1 1 512 2 B
      1 32 255 130 D-4 B
      1 32 64 160 D S
      1 16 cores-1 16 2 none
      1 16 16 96 D-32 BS
      1 16 2 32 D-2 none
      1 16 1 64 D//4 S
      1 8 255 36 D-4 BS
      1 3 65 256 D B
      1 9 cores-1 200 2 BS
      1 2 16 192 D B
      1 2 2 32 32 none
      1 2 1 130 D-4 S
      1 1 255 32 D N
      1 1 64 128 D-2 BN
      1 1 cores-1 512 2 S
      1 1 16 4 4 BN
      1 1 2 160 4 BN
      1 1 1 132 32 BN
      255 2 1 160 D-2 BS
      255 1 1 130 64 BS
      255 1 1 96 D-2 S
      64 2 1 130 128 S
      64 1 1 256 D SN
      cores-1 2 1 96 D-4 BS
      cores-1 2 1 32 D-4 BS
      cores-1 1 3 256 D-32 S
      cores-1 1 1 160 D//4 SN
      cores-1 1 3 32 D-2 BSN
      16 64 cores-1 32 D-4 S
      16 16 1 2 2 S
      16 2 1 160 D BS
      16 1 cores-1 96 D-32 BSN
      2 2*cores 255 130 2 S
      2 cores-1 129 96 D//4 S
      2 cores-1 129 4 2 BS
      2 cores-1 cores-1 32 D-4 S
      2 16 16 130 D BS
      2 16 3 160 4 BS
      2 9 cores 256 D S
      2 1 256 130 D S
      1 128 65535 2 D BS
      1 cores-1 cores 32 32 none
      1 33 16 256 D none
      1 2 256 96 2 B
      255 1 2 96 D BS
      64 1 2 160 32 SN
      65 1 2 32 D-4 BSN
      64 1 1 96 4 BSN
      16 32 cores-1 12 D S
      16 1 16 32 D//2 BSN
      16 1 1 256 2 BS
      2 3 255 2 D BS
      2 255 9 130 D-4 BS
      2 65 1 160 D-2 S
      1 65535 2 2 D none
      1 cores 1 160 D//2 B
      64 cores+1 255 4 D-2 BS
      cores-1 64 cores-1 4 D-2 S
      255 2 2 256 D//4 BS
      255 1 1 256 D S
      255 1 1 130 D BS
      255 1 1 160 D SN
      255 3 1 12 2 BS
      256 1 1 32 D S
      64 1 1 256 D-4 SN
      cores-1 1 1 256 2 BSN
      cores-1 1 1 160 D-2 S
      1 255 255 130 128 none
      1 255 255 96 D B
      1 255 255 32 D//4 none
      1 255 64 160 32 BS
      1 255 64 96 D-32 none
      1 255 cores+1 256 D//4 none
      1 255 cores+1 96 2 B
      1 255 33 256 64 B
      1 255 33 130 D none
      1 255 33 160 D B
      1 255 9 256 D-32 none
      1 255 2 160 64 S
      1 255 1 256 D B
      1 255 1 130 64 BS
      1 255 1 160 64 none
      1 255 1 96 2 S
      1 256 1 32 D//4 B
      1 129 255 160 D-2 none
      1 65 255 32 D-4 B
      1 64 64 256 D none
      1 64 64 130 D none
      1 64 cores-1 256 D-32 B
      1 64 32 160 D-32 none
      1 64 8 160 D//4 S
      1 64 2 96 D-32 BS
      1 65 1 256 32 BS
      1 cores+1 255 256 32 BS
      1 cores-1 255 96 D none
      1 cores 255 32 D//4 B
      1 cores-1 65 160 2 B
      1 cores-1 64 32 32 B
      1 cores-1 cores-1 256 D-32 none
      1 cores-1 cores-1 130 D//4 none
      1 cores-1 33 96 D-2 S
      1 cores-1 2 160 4 none
      1 cores-1 9 96 D-32 none
      1 16 255 256 D-4 S
      1 33 255 160 D none
      1 33 64 256 D//2 BS
      1 32 64 130 32 none
      1 16 cores-1 160 D S
      1 16 cores-1 96 D BS
      1 16 16 32 D-2 S
      1 8 255 256 D-2 BS
      1 2 255 130 D BS
      1 9 255 160 D-4 S
      1 2 64 160 D-2 none
      1 2 cores-1 160 32 none
      1 9 16 12 D//2 B
      1 1 255 160 D//4 SN
      1 1 255 96 2 SN
      1 1 64 256 2 N
      1 1 64 130 D-4 BN
      1 1 64 32 D-2 none
      1 1 cores-1 160 2 B
      1 1 16 160 D//2 B
      1 1 2 2 D B
  - name: size-triples-950-4
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-quarter: {dtype: float16, layout: TND, mode: quarter}
        bfloat16-TND-quarter: {dtype: bfloat16, layout: TND, mode: quarter}
        float32-TND-quarter: {dtype: float32, layout: TND, mode: quarter}
    rows: |
      S N Nk D L table
      255 64 64 4 D BS
      255 64 cores-1 4 D BS
      255 65 33 4 D BS
      255 64 2 4 4 BS
      255 64 1 4 D S
      255 cores-1 65 4 D S
      255 cores-1 cores-1 4 D BS
      255 cores-1 17 4 4 BS
      255 cores-1 2 4 D BS
      255 cores-1 1 4 4 S
      255 33 64 4 D BS
      255 16 cores-1 4 D BS
      255 16 16 32 4 S
      255 16 2 32 D-4 BS
      255 16 1 32 D S
      255 3 64 4 D BS
      255 2 cores-1 4 4 BS
      255 8 16 16 4 S
      255 2 2 128 4 BS
      255 2 1 132 D-4 S
      255 1 64 4 D S
      255 1 cores-1 4 D S
      255 1 16 4 D BS
      255 1 2 160 4 BS
      255 1 1 256 D-4 S
      64 255 255 4 D BS
      64 255 65 4 D S
      64 255 cores+1 4 4 BS
      64 255 32 4 D BS
      64 255 3 4 4 S
      64 255 1 4 4 S
      64 129 255 4 D BS
      64 64 64 32 D//2 S
      64 64 cores-1 32 D//4 S
      64 64 17 12 D-4 S
      64 64 8 32 D S
      64 64 1 32 D S
      64 cores-1 255 4 D S
      64 cores-1 65 32 D//4 S
      64 cores-1 cores-1 32 D//2 BS
      64 cores-1 33 32 D//4 S
      64 cores-1 2 32 4 BS
      64 cores-1 1 16 D//4 S
      64 33 255 4 D BS
      64 16 64 16 4 S
      64 33 cores-1 32 D//2 S
      64 16 16 96 D-32 S
      64 16 9 132 4 BS
      64 16 1 96 32 BS
      64 8 255 4 4 S
      64 8 64 32 4 S
      64 2 cores-1 16 D-4 BS
      64 2 16 132 D BS
      64 2 2 512 D S
      128 2 1 160 D S
      64 1 255 4 D S
      64 1 64 32 D//4 BSN
      64 1 cores-1 12 4 S
      64 1 16 128 D BSN
      64 1 2 132 D-32 S
      64 1 1 512 64 SN
      cores-1 255 255 4 D BS
      cores-1 255 65 4 D BS
      cores-1 255 cores-1 4 4 S
      cores-1 255 33 4 D S
      cores-1 255 9 4 4 S
      cores-1 255 1 4 4 S
      cores-1 2*cores 255 4 4 S
      cores-1 64 64 16 4 S
      cores-1 65 cores-1 16 D//2 BS
      cores-1 64 16 32 4 BS
      cores-1 64 3 4 D BS
      cores-1 64 1 32 D//2 BS
      cores-1 cores-1 255 4 D S
      cores-1 cores-1 64 16 D-4 S
      cores-1 cores-1 cores-1 4 D S
      cores-1 cores-1 16 4 4 BS
      cores-1 cores-1 3 4 D S
      cores-1 cores-1 1 4 4 S
      cores-1 32 255 4 4 S
      cores-1 32 64 4 4 S
      cores-1 17 cores-1 4 D S
      cores-1 16 16 96 64 BS
      cores-1 16 2 132 D BS
      cores-1 16 1 96 D S
      cores-1 8 255 4 D S
      cores-1 2 64 32 32 BS
      cores-1 2 cores-1 4 D BS
      cores-1 8 16 32 D//2 BS
      cores-1 2 2 160 D-4 BS
      cores-1 2 1 768 128 S
      cores-1 1 255 4 D S
      cores-1 1 64 32 D//2 S
      cores-1 1 cores-1 4 4 BSN
      cores-1 1 16 132 64 S
      cores-1 1 2 256 D SN
      cores-1 1 1 160 D BS
      16 255 255 32 D-4 BS
      16 255 129 12 4 S
      16 255 cores-1 4 D BS
      16 255 32 32 D BS
      16 255 3 12 4 S
      16 255 1 12 D-4 S
      16 129 255 32 D//4 S
      16 64 64 96 64 S
      16 64 cores-1 132 4 BS
      16 64 16 96 4 BS
      16 64 8 132 128 S
      16 64 1 132 4 S
      16 cores-1 255 12 D-4 S
      16 cores-1 64 132 D S
      16 cores-1 cores-1 32 D//4 S
      16 cores-1 16 96 D//2 S
      16 cores-1 9 96 D BS
      16 cores-1 1 96 D-4 S
      16 33 255 4 D S
      16 32 64 32 D-4 S
      16 16 cores-1 96 4 BS
      16 16 16 160 D S
      16 16 8 256 4 S
      16 16 1 256 D S
      16 2 255 16 D//4 S
      16 8 64 128 D-32 S
      16 2 cores-1 32 D S
      16 2 16 256 D-4 S
      16 2 2 160 4 BS
      16 2 1 32 D//4 S
      16 1 255 32 32 S
      16 1 64 128 D-4 S
      16 1 cores-1 96 D//2 BSN
      16 1 16 160 D-4 SN
      16 1 2 32 4 S
      16 1 1 200 D BS
      2 255 255 128 D//4 S
      2 255 64 256 128 S
      2 255 cores-1 160 D S
      2 255 16 200 128 S
      2 255 2 32 D//2 S
      2 255 1 160 4 S
      2 129 255 192 D-4 S
      2 64 64 256 D//4 BS
      2 64 cores-1 4 4 BS
      2 64 33 512 D BS
      2 64 9 96 D BS
      2 64 1 260 D BS
      2 cores+1 255 256 D S
      2 cores-1 65 160 128 S
      2 cores-1 cores-1 132 4 S
      2 cores-1 16 160 32 S
      2 cores-1 2 16 D//2 BS
      2 cores-1 1 32 D S
      2 17 255 200 D//2 BS
      2 17 64 96 D BS
      2 33 cores-1 256 D-4 S
      2 16 16 4 D S
      2 16 3 160 4 S
      2 16 1 16 D//2 BS
      2 8 255 96 D//2 BS
      2 3 64 200 D S
      2 8 cores-1 96 D S
      2 3 16 32 D//4 S
      2 2 2 12 4 S
      2 2 1 96 D//4 S
      2 1 255 96 D//4 S
      2 1 64 160 D S
      2 1 cores-1 260 D-32 BS
      2 1 16 32 D//2 SN
      2 1 2 36 32 S
      2 1 1 256 128 BSN
      1 255 255 132 D S
      1 255 128 96 D//2 none
      1 255 cores-1 256 4 none
      1 255 16 4 4 S
      1 255 2 160 D//2 none
      1 255 1 64 D//4 none
      1 65 255 192 D//4 none
      1 65 64 256 D B
      1 64 cores-1 96 D//2 BS
      1 64 33 260 D-4 none
      1 64 2 32 D S
      1 64 1 160 D BS
      1 cores 255 96 D//4 BS
      1 cores-1 64 132 64 S
      1 cores-1 cores-1 160 D S
      1 cores-1 33 256 D//2 B
      1 cores-1 2 4 D B
      1 cores-1 1 32 D//2 none
      1 32 255 96 D none
      1 17 64 192 D-4 S
      1 16 cores-1 80 32 S
      1 16 16 32 D//4 B
      1 16 3 200 4 BS
      1 16 1 512 128 S
      1 9 255 256 D-32 BS
      1 3 64 16 4 S
      1 8 cores-1 200 D none
      1 9 16 96 4 B
      1 2 2 32 32 S
      1 2 1 4 D none
      1 1 255 4 D BN
      1 1 64 132 D-32 none
      1 1 cores-1 32 4 N
      1 1 16 160 32 BSN
      1 1 2 96 64 B
      1 1 1 132 D-32 N
      255 2 1 160 D-32 BS
      255 2 1 32 4 BS
      255 1 2 132 4 S
      255 1 1 96 D S
      255 1 1 32 D//4 BS
      64 2 1 96 D//2 S
      64 1 2 160 D-32 BSN
      cores-1 16 9 32 D//4 S
      cores-1 2 1 260 4 BS
      cores-1 2 2 96 4 BS
      cores-1 1 1 96 D//2 SN
      16 64 33 4 4 BS
      16 16 16 132 64 S
      16 2 3 892 D S
      16 1 3 256 D-4 S
      16 1 1 4 4 SN
      2 255 cores+1 36 32 BS
      2 64 65 32 4 BS
      2 cores-1 65 96 4 BS
      2 33 256 32 D//4 S
      2 2 cores-1 256 D//4 BS
      2 3 256 160 D BS
      1 64 16 4 4 none
      1 2 32 160 D B
      1 1 2 256 4 BSN
      cores-1 cores-1 cores-1 12 4 BS
      64 16 2 96 D//4 S
      64 1 1 200 128 BSN
      16 33 1 160 D//4 S
      2 cores+1 255 4 D S
      2 32 64 12 4 BS
      2 1 cores-1 32 4 SN
      2 255 16 96 4 BS
      2 255 8 256 D BS
      2 256 2 132 4 BS
      1 9 255 32 4 BS
      1 255 129 32 4 BS
      1 64 1 96 32 none
      255 16 16 12 D-4 S
      255 1 2 256 D//4 S
      255 1 1 256 D SN
      255 1 1 132 D BSN
      255 1 2 160 D BSN
      255 1 1 96 D//2 SN
      64 1 1 256 D-4 BSN
      65 1 1 160 64 SN
      cores-1 1 1 256 128 BS
      cores-1 16 1 132 D-4 S
      cores-1 1 1 160 32 SN
      1 1 257 72 D-32 none
      1 255 255 256 D//4 none
      1 255 255 160 D BS
      1 255 2*cores+1 132 D-32 B
      1 255 2*cores 160 32 none
      1 255 cores+1 132 4 BS
      1 255 cores-1 96 D S
      1 256 cores-1 32 D BS
      1 255 32 256 D//4 none
      1 255 17 160 D-4 S
      1 255 2 96 32 S
      1 255 1 256 64 S
      1 255 1 132 64 S
      1 255 1 96 D-4 BS
      1 128 255 256 D-32 BS
      1 128 255 132 4 S
      1 64 255 96 D//4 BS
      1 65 65 132 D-4 none
      1 64 64 160 D//4 none
      1 65 cores-1 256 D BS
      1 65 cores-1 160 D-4 S
      1 64 32 160 4 S
      1 64 2 256 32 BS
      1 64 3 160 D-4 none
      1 64 1 256 D//2 S
      1 cores-1 255 132 D-4 B
      1 cores+1 255 160 D//4 none
      1 cores-1 255 32 D BS
      1 cores-1 64 256 32 S
      1 cores-1 cores-1 256 64 BS
      2 cores-1 cores-1 96 D//2 S
      1 cores-1 32 132 D-32 BS
      1 cores-1 2 256 D//4 BS
      1 cores-1 3 132 128 B
      1 cores-1 8 160 D-4 BS
      1 cores-1 1 256 32 S
      1 cores-1 1 132 64 S
      1 cores-1 1 160 D//4 S
      1 16 255 256 D-32 BS
      1 33 255 160 D//4 B
      1 33 64 256 64 BS
      1 16 64 132 64 none
      1 16 cores-1 132 128 B
      1 33 cores-1 160 32 S
      1 16 16 256 D B
      1 16 3 4 D S
      1 8 255 132 128 B
      1 8 64 256 D-32 none
      1 3 65 160 D B
      1 3 cores-1 160 128 none
      1 1 255 256 4 BSN
      1 1 255 132 4 BSN
      1 1 255 160 D SN
      1 1 64 256 32 BS
      1 1 cores-1 256 D//2 SN
      1 1 cores-1 160 D N
      1 1 16 256 D-32 none
  - name: sizes-a2-1
    suite: standard
    chips: [a2, a3]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half 2*cores 8 2 2 64 D BS
      float16 BSND half cores-1 17 1 1 128 D BS
      float16 BSND half 16 cores-1 1 3 64 64 BS
      float16 BSND half 2 64 16 17 64 D BS
      float16 BSND half 2*cores+1 1 17 17 64 64 B
      float16 BSND half 32 1 16 cores-1 64 64 BS
      float16 BSND half 33 1 17 33 128 D B
      float16 BSND half 3 3 32 2*cores+1 128 64 BS
      float16 BSND half 1024 1 1 1 128 64 B
      float16 BSND half 64 1 16 17 128 64 BS
      float16 BSND half 16 1 1 cores+1 128 64 B
      float16 BSND half 1 16 cores+1 129 64 D S
      float16 BSND half 8 1 2 64 128 64 BS
      float16 BSND half 1 16 1 64 128 D//2 SN
      float16 BSND half 1 1 cores+1 cores-1 128 D//2 none
      float16 TND half - 17 cores-1 cores+1 128 64 S
      float16 TND half - 16 33 2*cores+1 64 D S
      float16 TND half - 1 128 cores+1 128 64 BS
      float16 TND half - 1 cores 129 128 D//2 B
      float16 TND half - cores-1 cores-1 32 64 D BS
      float16 TND half - 1 cores+1 1 64 64 none
      float16 TND half - cores-1 32 cores 64 D S
      float16 TND half - 1 1 cores-1 64 64 B
      float16 TND half - 1 1 16 64 D none
      bfloat16 BSND half 128 17 1 1 64 D BSN
      bfloat16 BSND half 129 2 1 1 64 D BS
      bfloat16 BSND half cores-1 33 1 1 64 D BS
      bfloat16 BSND half 33 64 1 1 64 64 BS
      bfloat16 BSND half 16 cores 2 1 64 64 BS
      bfloat16 BSND half 2*cores 1 16 16 64 D B
      bfloat16 BSND half 17 1 2*cores+1 cores 64 64 BS
      bfloat16 BSND half 17 1 cores 2*cores+1 64 D B
      bfloat16 BSND half 16 1 32 64 64 64 B
      bfloat16 BSND half 32 1 cores+1 16 64 D BS
      bfloat16 BSND half 1 1 8 2*cores 128 64 none
      bfloat16 BSND half 1 1 8 cores+1 128 D//2 S
      bfloat16 BSND half 1 32 cores cores 64 D S
      bfloat16 BSND half 1 17 1 65 64 D S
      bfloat16 BSND half 1 8 1 cores 64 64 BSN
      bfloat16 BSND half 1 129 1 16 64 D BSN
      bfloat16 BSND half 3 2 2*cores+1 cores+1 64 D BS
      bfloat16 TND half - 17 2*cores cores+1 64 D BS
      bfloat16 TND half - 33 cores-1 64 64 D BS
      bfloat16 TND half - 8 cores-1 9 64 64 S
      bfloat16 TND half - 1 cores cores 64 D B
      bfloat16 TND half - 1 cores-1 33 128 64 BS
      bfloat16 TND half - cores cores 1 64 64 BS
      bfloat16 TND half - 1 16 2*cores 64 D none
      bfloat16 TND half - 17 17 cores+1 128 64 S
      bfloat16 TND half - 1 1 2*cores+1 128 64 BS
      bfloat16 TND half - 1 1 cores-1 64 64 N
      float32 BSND half 65 32 1 1 64 D BS
      float32 BSND half 2*cores+1 3 3 8 64 D BS
      float32 BSND half cores-1 16 3 3 64 D BS
      float32 BSND half 16 64 2 2 64 D BS
      float32 BSND half 32 cores+1 1 1 64 64 BSN
      float32 BSND half 33 1 64 65 64 64 BS
      float32 BSND half 16 1 cores 64 128 D//2 BS
      float32 BSND half 17 1 16 cores-1 64 64 B
      float32 BSND half 128 1 1 16 64 D B
      float32 BSND half 16 1 2*cores 32 64 D BS
      float32 BSND half 8 1 1 128 64 64 B
      float32 BSND half 2 16 1 cores-1 64 D BSN
      float32 BSND half 1 8 9 129 64 D S
      float32 BSND half 1 16 cores-1 2*cores 64 D BS
      float32 BSND half 1 16 2*cores+1 cores-1 64 D BS
      float32 BSND half 1 1 17 2*cores+1 64 64 BS
      float32 BSND half 1 1 9 cores-1 64 64 none
      float32 BSND half 2 8 cores+1 2*cores 64 64 BS
      float32 TND half - 16 cores 64 64 D BS
      float32 TND half - 9 cores+1 2 64 D BS
      float32 TND half - 32 65 cores-1 64 D BS
      float32 TND half - 2 1 129 64 64 SN
      float32 TND half - 33 64 64 64 64 S
      float32 TND half - 1 cores-1 32 128 D//2 BS
      float32 TND half - 1 cores-1 1 64 D BS
      float32 TND half - 1 17 64 64 D S
      float32 TND half - 1 33 cores-1 128 64 B
      float32 TND half - 1 1 cores-1 64 D B
      float32 TND half - 1 1 128 128 D//2 BN
      float32 BSND half 255 255 1 1 64 D BS
      bfloat16 BSND half 255 64 1 1 64 D BS
      float16 BSND half 255 cores-1 1 1 64 64 BSN
      float32 BSND half 255 16 1 1 64 64 BS
      bfloat16 BSND half 64 257 1 1 64 64 BSN
      float32 BSND half 64 65 1 1 64 D BSN
      float32 BSND half cores-1 256 1 1 64 64 BS
      float32 BSND half cores-1 cores-1 1 1 64 D BS
      float32 BSND half 16 255 1 1 64 D BSN
      bfloat16 BSND half 255 1 64 33 64 D B
      bfloat16 BSND half 256 1 cores-1 cores-1 64 D B
      float32 BSND half 255 1 16 3 64 64 B
      float32 BSND half 64 1 64 cores 64 64 B
      bfloat16 BSND half 64 1 cores-1 3 64 D B
      float16 BSND half cores+1 1 cores-1 32 64 D B
      float16 BSND half 255 1 cores 64 64 D B
      float32 BSND half 65 1 cores+1 64 64 D B
      float32 BSND half 1 255 cores-1 cores-1 64 D S
      bfloat16 BSND half 1 64 cores-1 cores-1 64 D BS
      float16 BSND half 1 256 cores+1 65 64 64 S
      bfloat16 BSND half 256 17 2 2 64 64 BS
      bfloat16 BSND half 256 2 16 16 64 D BS
      float32 BSND half 64 64 2 2 64 D BS
      float16 BSND half 64 cores 2 1 64 64 BS
      float32 BSND half 64 16 2 1 64 D BS
      float32 BSND half 65 2 64 33 64 D BS
      bfloat16 BSND half 64 2 cores-1 cores-1 64 D BS
      float32 BSND half 64 2 16 1 64 64 BS
      bfloat16 BSND half cores 64 2 1 64 64 BS
      float16 BSND half cores cores 2 2 64 D BS
      float16 BSND half cores-1 2 cores cores-1 64 D BS
      float16 BSND half 17 256 2 2 64 D BS
      float16 BSND half 16 16 16 8 64 D BS
      float32 BSND half 17 17 1 1 64 D BSN
      float16 BSND half 16 3 cores-1 17 64 D BS
      bfloat16 BSND half 33 2 33 1 64 D BS
      bfloat16 BSND half 2 64 64 65 64 64 BS
      float32 BSND half 2 64 cores-1 cores 64 D BS
      bfloat16 BSND half 2 64 1 16 64 D BSN
      float32 BSND half 2 cores-1 64 cores 64 64 BS
      float16 BSND half 2 cores+1 cores+1 32 64 D BS
      float32 BSND half 2 17 cores-1 64 64 D BS
      float16 BSND half 1 cores+1 cores-1 cores-1 64 D BS
      bfloat16 BSND half 65 cores+1 1 2 64 D BSN
      bfloat16 BSND half 64 16 1 2 64 D BS
      float16 BSND half 64 2 1 65 64 D BSN
      bfloat16 BSND half cores+1 65 1 2 64 64 BSN
      float16 BSND half cores 2 3 64 64 64 BS
      bfloat16 BSND half 17 16 1 16 64 D BSN
      float16 BSND half 16 2 8 64 64 D BS
      float32 BSND half 16 2 3 cores-1 64 64 BS
      bfloat16 BSND half 32 1 16 2 128 64 B
      bfloat16 BSND half 2 255 1 16 64 64 BSN
      float32 BSND half 2 cores-1 1 64 64 D BSN
      bfloat16 BSND half 257 16 1 1 128 D//2 BSN
      float16 BSND half 65 64 1 1 128 64 BSN
      float16 BSND half 64 cores-1 1 1 128 64 BSN
      float16 BSND half 64 16 1 1 128 D//2 BS
      bfloat16 BSND half 2*cores+1 9 1 1 128 D//2 BSN
      bfloat16 BSND half cores-1 64 1 1 128 D//2 BS
      float16 BSND half cores+1 cores+1 1 1 128 64 BS
      bfloat16 BSND half 16 257 1 1 128 D//2 BSN
      float32 BSND half 17 65 1 1 128 D//2 BS
      float32 BSND half 17 cores-1 1 1 128 D//2 BSN
      float16 BSND half cores 16 1 1 128 D//2 BS
      float32 BSND half 255 1 17 1 64 D B
      float32 BSND half 257 1 9 16 64 D B
      float32 BSND half 255 1 1 17 64 64 B
      float16 BSND half 64 1 65 3 64 64 BS
      float16 BSND half 64 1 64 1 64 64 B
      bfloat16 BSND half 64 1 cores 32 64 D BS
      float16 BSND half 64 1 cores-1 1 64 D BS
      bfloat16 BSND half 64 1 33 65 64 64 B
      float32 BSND half 65 1 32 cores+1 64 D BS
      float16 BSND half 64 1 2 65 64 64 B
      float32 BSND half 64 1 9 cores-1 64 64 BS
      bfloat16 BSND half 129 1 2 16 64 D BS
      float16 BSND half 64 1 1 cores-1 64 D B
      bfloat16 BSND half cores 1 64 cores+1 64 D B
      float32 BSND half cores 1 cores+1 64 64 64 B
      float16 BSND half cores-1 1 cores-1 2 64 64 BS
      float16 BSND half cores-1 1 cores-1 1 64 D B
      bfloat16 BSND half cores-1 1 33 65 64 D BS
      float16 BSND half cores+1 1 33 cores-1 64 D B
      bfloat16 BSND half cores-1 1 8 16 64 64 B
      float16 BSND half cores+1 1 1 64 64 64 BN
      float32 BSND half cores-1 1 1 cores 64 64 BN
      float16 BSND half cores-1 1 1 32 64 D BN
      float32 BSND half 16 1 129 1 64 D B
      float16 BSND half 33 1 cores-1 cores-1 64 64 B
      float16 BSND half 33 1 cores-1 2 64 D B
      float16 BSND half 16 1 cores-1 1 64 D B
      bfloat16 BSND half 33 1 8 16 128 D//2 B
      float16 BSND half 16 1 1 2*cores 64 D BN
      float16 BSND half 2 17 8 cores-1 64 D BS
      float16 BSND half 1 9 16 cores-1 64 D S
      float32 BSND half 255 1 16 16 128 D//2 BS
      bfloat16 BSND half 64 1 64 64 128 D//2 B
      float32 BSND half 64 1 cores-1 cores-1 128 D//2 B
      float16 BSND half cores-1 1 cores-1 33 128 64 B
      bfloat16 BSND half 16 1 65 16 128 D//2 B
      float16 BSND half cores-1 1 64 64 128 64 BS
      float16 BSND half cores-1 1 9 cores-1 128 64 BS
      float16 BSND half 255 1 2 2 128 D//2 B
      float16 BSND half 8 1 129 cores-1 128 64 B
      bfloat16 TND half - 65 65 cores+1 64 D S
      bfloat16 TND half - 65 cores+1 32 64 64 S
      bfloat16 BSND half 1 64 cores-1 3 64 D S
      float32 TND half - 64 cores-1 1 64 D BS
      bfloat16 BSND half 1 65 16 64 64 D S
      float32 TND half - 64 16 cores-1 64 D BS
      bfloat16 TND half - 64 2 cores-1 64 D BS
      float16 TND half - 64 1 cores-1 64 64 S
      float32 TND half - cores-1 65 17 64 64 BS
      float32 TND half - cores cores-1 65 64 D BS
      bfloat16 BSND half 1 cores-1 cores-1 9 64 64 S
      float32 BSND half 1 cores-1 32 64 64 D BS
      bfloat16 BSND half 1 cores 8 cores+1 64 D BS
      float32 BSND half 1 cores-1 1 cores-1 64 64 S
      float32 BSND half 1 cores-1 1 33 64 64 SN
      bfloat16 BSND half 1 17 cores-1 33 64 D S
      float16 TND half - 32 cores-1 2 64 D BS
      float32 TND half - 16 cores-1 1 64 D BS
      float16 BSND half 1 33 9 64 64 D S
      float16 TND half - 64 cores-1 cores-1 128 D//2 BS
      float16 BSND half 1 cores-1 cores-1 cores-1 128 D//2 S
      bfloat16 BSND half 1 64 1 64 128 D//2 BSN
      float16 TND half - 256 1 16 128 D//2 BSN
      bfloat16 TND half - cores-1 33 64 128 D//2 S
      float16 TND half - 1 2*cores+1 16 128 64 S
      float16 BSND half 8 2 16 cores-1 128 64 BS
      bfloat16 BSND half 4097 1 1 1 64 D BS
      float32 BSND half 4096 2 1 1 64 64 BS
      float32 BSND half 4095 2 1 1 64 64 BS
      float16 BSND half 1025 2 1 1 64 D BSN
      float16 BSND half 1025 1 1 1 128 D//2 BS
      bfloat16 BSND half 1024 2 1 1 64 64 BS
      bfloat16 BSND half 129 cores-1 1 1 64 D BS
      bfloat16 BSND half 129 16 1 1 64 64 BSN
      bfloat16 BSND half 128 64 1 1 64 64 BSN
      float32 BSND half 128 cores-1 1 1 64 D BSN
      bfloat16 BSND half 128 2 3 2 64 D BS
      float32 BSND half 2*cores+1 64 1 1 64 64 BS
      float32 BSND half 2*cores+1 cores-1 1 1 64 D BS
      bfloat16 BSND half 2*cores+1 16 1 1 64 D BS
      float16 BSND half 2*cores 64 1 1 64 D BSN
      float16 BSND half 2*cores cores-1 1 1 64 D BS
      bfloat16 BSND half 2*cores 16 1 1 64 64 BS
      bfloat16 BSND half cores+1 32 1 1 64 D BSN
      bfloat16 BSND half 33 cores-1 1 1 64 64 BS
      float16 BSND half 33 32 1 1 64 64 BSN
      float16 BSND half 32 255 1 1 64 64 BSN
      bfloat16 BSND half 32 64 1 1 64 D BS
      float16 BSND half 32 33 1 1 64 D BSN
      float32 BSND half 32 8 2 1 64 64 BS
      float16 BSND half 9 256 1 1 64 D BSN
      float16 BSND half 9 128 1 1 128 D//2 BS
      float16 BSND half 9 cores-1 1 1 64 D BS
      bfloat16 BSND half 9 33 1 3 128 D BSN
      float16 BSND half 8 257 1 1 64 D BS
      bfloat16 BSND half 8 2*cores 1 2 64 64 BSN
      float16 BSND half 8 cores-1 1 1 64 D BS
      float16 BSND half 8 16 8 16 64 D BS
      float16 BSND half 3 64 1 9 64 64 BS
      float32 BSND half 4096 1 2 2 64 D BS
      bfloat16 BSND half 4095 1 2 2 64 D BS
      float32 BSND half 1025 1 2 2 64 D BS
      float16 BSND half 1024 1 2 2 64 64 B
      float16 BSND half 257 1 16 8 64 64 B
      bfloat16 BSND half 129 1 cores-1 cores-1 64 64 B
      bfloat16 BSND half 129 1 16 8 64 64 B
      float32 BSND half 128 1 64 cores-1 64 64 BS
      float32 BSND half 128 1 cores-1 16 64 D B
      float16 BSND half 128 1 16 8 64 64 B
      bfloat16 BSND half 2*cores+1 1 64 64 64 64 BS
      bfloat16 BSND half 2*cores+1 1 cores-1 cores-1 64 D B
      float32 BSND half 2*cores 1 64 64 64 D BS
      float32 BSND half 2*cores 1 cores-1 cores-1 64 64 B
      bfloat16 BSND half 32 1 64 64 64 D B
      float16 BSND half 8 1 cores+1 129 64 D B
      float32 BSND half 128 1 9 64 64 64 BS
      bfloat16 BSND half 9 1 33 cores-1 64 D BS
      float16 BSND half 4096 1 1 1 128 D//2 BSN
      float16 BSND half 4095 1 1 1 128 64 B
      float32 BSND half 256 3 1 1 128 D//2 BS
      float16 BSND half 129 1 1 1 128 D//2 BSN
      bfloat16 BSND half 128 1 1 1 128 64 BSN
      bfloat16 BSND half 2*cores 1 1 1 128 64 BS
      float16 BSND half 4097 1 1 1 64 D B
      float16 BSND half 1 4097 1 1 64 64 S
      bfloat16 BSND half 2 4096 1 1 64 D BSN
      float16 BSND half 1 4096 1 1 64 D BS
      float16 BSND half 2 4095 1 1 64 D BSN
      float32 BSND half 2 1025 1 1 64 64 BSN
      bfloat16 BSND half 2 1024 1 1 64 64 BS
      bfloat16 BSND half cores-1 129 1 1 64 64 BSN
      float32 BSND half 16 129 1 1 64 64 BS
      bfloat16 BSND half 2 129 2 2 64 D BS
      bfloat16 BSND half 64 128 1 1 64 D BSN
      float16 BSND half cores-1 128 1 1 64 64 BS
      bfloat16 BSND half 16 128 1 1 64 64 BSN
      float16 BSND half 64 2*cores+1 1 1 64 D BSN
      float16 BSND half cores-1 2*cores+1 1 1 64 D BS
      float32 BSND half 16 2*cores+1 1 1 64 D BSN
      float32 BSND half 64 2*cores 1 1 64 D BSN
      bfloat16 BSND half cores-1 2*cores 1 1 64 D BSN
      float16 BSND half 16 2*cores 1 1 64 D BS
      float32 BSND half 2 65 1 1 64 D BSN
      bfloat16 BSND half 64 33 1 1 64 D BSN
      float16 BSND half 255 32 1 1 64 64 BSN
      bfloat16 BSND half 2 32 3 16 64 D BS
      float32 BSND half 255 9 1 1 64 D BS
      float32 BSND half cores-1 9 1 1 64 D BSN
      bfloat16 BSND half 16 9 1 1 64 64 BSN
      float32 BSND half 255 8 1 1 64 64 BSN
      float16 BSND half cores-1 8 1 1 64 64 BSN
      float32 BSND half 1 4096 2 2 64 64 S
      bfloat16 BSND half 1 4095 2 2 64 64 BS
      bfloat16 TND half - 1025 2 2 64 D BS
      bfloat16 TND half - 257 16 8 64 D S
      float16 TND half - 257 2 1 64 64 BS
      float32 TND half - 256 16 3 64 64 S
      float32 BSND half 1 255 16 9 64 64 S
      bfloat16 BSND half 1 255 2 1 64 64 BS
      float32 TND half - 129 cores-1 cores-1 64 D S
      float16 TND half - 129 16 8 64 64 S
      float32 BSND half 1 128 64 65 64 64 S
      bfloat16 TND half - 128 cores-1 33 64 64 BS
      float16 TND half - 128 16 3 64 64 BS
      float32 TND half - 128 2 2 64 64 S
      bfloat16 TND half - 2*cores+1 64 16 64 D S
      float32 TND half - 2*cores+1 cores-1 cores-1 64 D BS
      float32 TND half - 2*cores+1 16 9 64 64 BS
      float32 TND half - 2*cores cores-1 cores-1 64 D BS
      float16 TND half - 33 16 16 64 D S
      bfloat16 TND half - 32 16 65 64 64 S
      float16 TND half - 1024 2 2 64 D S
      float16 BSND half 1 257 1 16 64 D BSN
      float16 TND half - 128 3 cores-1 64 64 BS
      float32 BSND half 1 2*cores+1 2 64 64 D BS
      bfloat16 TND half - 2*cores 3 64 64 D S
      float32 TND half - 33 17 cores-1 64 64 S
      bfloat16 TND half - 4096 1 1 128 D//2 S
      float32 BSND half 1 4095 1 1 128 D//2 SN
      float16 BSND half 1 1025 1 1 128 D//2 BSN
      bfloat16 TND half - 1024 1 1 128 64 BSN
      bfloat16 BSND half 1 255 1 1 128 64 BSN
      bfloat16 BSND half 1 129 1 1 128 D//2 BS
      float32 TND half - 32 16 9 128 D//2 S
      bfloat16 BSND half 1 33 2 3 128 64 S
      bfloat16 BSND half cores-1 1 129 8 64 D BS
      float16 BSND half 1 2 129 2*cores+1 64 D S
      bfloat16 BSND half 64 1 128 17 64 64 BS
      bfloat16 BSND half cores-1 1 128 1 64 64 B
      float16 BSND half 16 1 128 64 64 64 BS
      float16 BSND half 2 8 128 17 64 64 BS
      float16 BSND half 64 1 2*cores+1 2*cores 64 D BS
      float32 BSND half cores-1 1 2*cores+1 9 64 64 B
      float32 BSND half 64 1 2*cores 2 64 D B
      float32 BSND half cores-1 1 2*cores 1 64 D B
      bfloat16 BSND half 2 1 2*cores cores-1 64 D B
      float32 BSND half 1 1 2*cores cores+1 128 D//2 S
      bfloat16 BSND half cores-1 1 65 cores-1 64 D B
      bfloat16 BSND half 255 1 32 9 64 D B
      float32 BSND half 255 1 8 1 64 D BS
      float16 TND half - cores-1 129 33 64 64 S
      float32 TND half - 16 129 3 64 D BS
      bfloat16 BSND half 1 64 128 1 64 64 BS
      float32 TND half - cores-1 128 3 64 D BS
      float16 BSND half 1 64 2*cores+1 1 64 D BS
      float32 TND half - cores-1 2*cores+1 cores 64 D S
      float32 BSND half 1 64 2*cores 3 64 D BS
      float16 TND half - cores-1 2*cores 2*cores 64 64 S
      float16 BSND half 9 2 2*cores 128 64 D BS
      float16 BSND half 1 1 129 1 64 D B
      bfloat16 BSND half 2 2 129 3 64 D BS
      float32 BSND half cores-1 1 17 129 64 64 BS
      float16 BSND half 16 1 65 129 64 64 B
      bfloat16 BSND half 64 1 2 128 64 D B
      bfloat16 BSND half cores-1 1 2 128 64 D B
      float32 BSND half 16 1 16 128 64 D BS
      float16 BSND half 64 1 3 2*cores+1 64 64 BS
      float32 BSND half cores-1 1 17 2*cores+1 64 64 BS
      float32 BSND half cores-1 1 33 2*cores 64 64 BS
      float32 BSND half 255 1 1 32 64 D BS
      float16 TND half - cores-1 1 129 64 D BS
      float16 TND half - 64 cores+1 128 64 64 BS
      float32 TND half - 16 8 128 64 D S
      float16 BSND half 1 64 cores 2*cores+1 64 D BS
      float16 TND half - cores-1 1 2*cores+1 64 64 SN
      bfloat16 BSND half 1 64 1 2*cores 64 64 BS
      float16 BSND half 1 255 1 32 64 D SN
      float16 BSND half 2 2 33 129 64 D BS
      bfloat16 TND half - 4097 1 1 64 D BSN
      float32 TND half - 4095 1 1 64 D BSN
      bfloat16 BSND half 4096 1 1 1 64 D B
      bfloat16 BSND half 1025 1 1 1 64 64 BN
      bfloat16 TND half - 1 9 129 64 D B
      float32 BSND half 4097 1 1 1 64 D BSN
      float32 BSND half 1024 1 1 1 64 64 B
      float32 BSND half 129 1 1 1 64 64 B
      float32 BSND half 1 4097 1 1 64 D SN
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
      255 2 2 1 64 64 BS
      255 2 1 2 128 64 BSN
      255 1 2 2 128 D BS
      255 1 1 1 64 D BS
      64 16 1 2 64 D BS
      64 2 2 17 64 D BS
      64 2 1 1 64 D BS
      64 1 16 16 64 D B
      64 1 2 2 64 D B
      64 1 1 16 128 64 BSN
      cores-1 16 2 1 64 D BS
      cores-1 16 1 2 64 D BS
      cores-1 2 16 8 64 D BS
      cores-1 2 2 16 64 D BS
      cores-1 2 1 1 128 D//2 BSN
      cores-1 1 16 1 128 64 BS
      cores-1 1 8 cores-1 64 D BS
      cores-1 1 1 16 128 D BS
      16 64 1 1 128 D BS
      16 cores-1 2 3 64 D BS
      16 cores-1 1 1 128 64 BSN
      16 16 2 1 128 D//2 BS
      16 16 1 1 64 D BS
      16 2 cores 64 64 D BS
      16 2 32 cores-1 64 64 BS
      16 2 9 16 128 64 BS
      16 2 1 16 64 D BSN
      16 1 64 64 128 D//2 BS
      16 1 cores-1 32 64 64 B
      16 1 16 cores+1 128 D B
      16 1 2 2 128 64 B
      16 1 1 64 64 D BN
      2 255 2 2 64 D BS
      2 255 1 1 128 64 BSN
      2 64 2 16 64 64 BS
      2 64 1 8 128 64 BS
      2 cores-1 16 1 64 64 BS
      2 cores-1 2 16 64 D BS
      2 cores-1 1 2 128 D BS
      2 16 cores cores 64 64 BS
      2 16 16 16 128 D//2 BS
      2 16 2 65 64 64 BS
      2 16 1 cores-1 64 64 BS
      2 2 64 cores+1 128 D//2 BS
      2 2 cores-1 2 128 D BS
      2 2 16 64 64 D BS
      2 2 8 2*cores 128 64 BS
      2 2 1 64 128 64 BSN
      2 1 64 3 64 D BS
      2 1 cores-1 cores+1 128 D//2 B
      2 1 16 64 64 D B
      2 1 2 1 64 D B
      2 1 1 16 64 64 BN
      1 255 2 1 128 D BS
      1 255 1 2 64 D BSN
      1 64 16 16 64 64 S
      1 64 2 2 128 64 BS
      1 64 1 1 128 64 S
      1 cores-1 16 1 128 64 BS
      1 cores-1 9 cores-1 64 D S
      1 cores-1 1 16 128 64 SN
      1 16 64 64 128 128 S
      1 16 cores-1 1 64 64 S
      1 16 17 cores-1 128 64 BS
      1 16 9 17 64 D BS
      1 16 1 64 64 64 S
      1 2 64 1 64 D BS
      1 2 cores+1 65 128 64 S
      1 2 16 9 128 64 S
      1 2 2 cores-1 64 D BS
      1 2 1 cores-1 64 D S
      1 1 64 33 128 D//2 BS
      1 1 cores-1 9 64 64 B
      1 1 32 64 128 128 none
      1 1 2 1 64 D S
      1 1 1 cores-1 128 D//2 BS
      64 16 1 1 64 D BS
      64 2 16 8 64 64 BS
      64 1 1 1 128 128 BN
      cores-1 1 1 2 64 D BSN
      16 16 1 2 128 64 BS
      16 2 1 2 64 64 BSN
      16 2 65 1 64 64 BS
      16 1 cores 1 128 D B
      2 64 16 1 64 64 BS
      2 16 64 2 64 D BS
      2 16 16 1 64 D BS
      2 2 64 16 64 D BS
      2 2 cores-1 1 64 64 BS
      1 cores-1 1 2 64 D BS
      1 16 1 2 64 D BSN
      1 2 cores 32 128 64 S
      64 2 1 2 128 64 BSN
      cores-1 16 1 1 128 64 BS
      16 64 2 2 64 D BS
      255 1 2 1 128 64 B
      2 cores-1 3 1 128 64 BS
      1 255 3 3 128 64 BS
      64 1 16 1 128 D//2 BS
      64 16 2 1 64 D BS
      cores-1 1 16 16 64 D B
      cores-1 1 2 2 128 64 B
      16 1 64 cores-1 64 D B
      16 1 64 32 64 D BS
      16 1 64 9 128 D//2 B
      16 1 cores-1 cores-1 128 D//2 BS
      16 1 cores-1 2 64 D B
      16 1 32 64 128 64 B
      16 8 16 16 64 D BS
      16 1 16 8 64 D BS
      16 2 16 1 64 D BS
      16 1 3 64 64 64 B
      16 1 8 cores-1 64 D BS
      16 1 1 cores-1 64 D BN
      2 8 64 64 64 D BS
      2 1 64 1 64 D BS
      2 1 cores-1 64 64 64 BS
      2 1 cores-1 16 64 64 B
      2 1 16 cores-1 64 64 B
      2 1 16 2 64 64 B
      2 1 9 cores-1 128 64 B
      1 1 64 cores-1 64 64 B
      1 1 64 3 128 64 none
      1 cores-1 cores-1 cores-1 64 D BS
      1 1 3 64 64 D none
      64 1 2 2 128 D//2 B
      255 1 1 2 64 D BS
      cores-1 1 3 16 128 D//2 B
      1 64 16 3 128 D//2 BS
      1 64 2 1 64 64 S
      1 64 1 16 128 D//2 BSN
      1 cores-1 16 16 64 D BS
      1 cores-1 16 3 64 64 S
      1 16 64 cores-1 64 D S
      1 16 64 32 128 64 S
      1 16 64 1 128 D//2 S
      1 16 cores-1 64 64 64 BS
      1 16 cores-1 32 128 D S
      1 16 cores-1 2 64 D S
      1 16 16 64 64 D S
      1 16 16 2 64 D BS
      1 16 2 cores-1 64 D S
      1 16 2 2 64 64 S
      1 16 1 16 64 64 BS
      1 2 64 8 64 D S
      1 2 cores-1 cores-1 64 D S
      1 2 2 2 64 64 S
      1 64 1 1 64 D BSN
      1 16 cores-1 1 128 D//2 BS
      1 255 1 1 64 D BSN
      1 cores-1 1 2 128 64 BS
      1 1 cores-1 3 128 D//2 BS
      1 1 64 64 128 64 BS
      1 1 64 1 128 64 S
      1 1 cores-1 65 64 64 S
      1 1 cores-1 cores-1 64 64 S
      1 1 cores-1 16 64 D S
      2 2 cores-1 33 128 64 BS
      1 1 cores-1 1 64 D none
      1 1 17 cores-1 64 64 BS
      1 1 16 16 128 64 none
      1 1 16 8 64 64 none
      1 1 16 1 64 64 B
      1 8 2 64 64 64 BS
      1 1 3 cores-1 128 64 none
      3 2 3 cores-1 64 D BS
      1 1 9 16 64 64 none
      1 1 2 2 64 D BS
      1 1 1 64 64 64 BN
      1 1 1 16 64 D BSN
      1 1 1 2 64 D none
      1 1 1 1 64 64 BN
  - name: size-triples-a2-2
    suite: full
    chips: [a2, a3]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 TND half - 64 1 16 64 D BSN
      float16 TND half - cores-1 16 1 64 64 S
      float16 TND half - cores-1 2 16 64 D BS
      float16 TND half - cores-1 1 16 128 D//2 BS
      float16 TND half - 16 64 cores 64 D BS
      float16 TND half - 16 64 2 128 64 BS
      float16 TND half - 16 64 1 64 D S
      float16 TND half - 16 cores-1 64 128 D S
      float16 TND half - 16 cores-1 33 128 D//2 BS
      float16 TND half - 16 cores-1 1 128 D//2 S
      float16 TND half - 16 32 cores-1 128 D//2 S
      float16 TND half - 16 16 1 64 D BS
      float16 TND half - 16 3 64 64 D BS
      float16 TND half - 16 8 cores-1 128 D//2 S
      float16 TND half - 16 2 16 64 D BS
      float16 TND half - 16 1 64 128 64 SN
      float16 TND half - 16 1 cores-1 128 D BS
      float16 TND half - 16 1 16 64 64 BS
      float16 TND half - 2 64 cores+1 128 D//2 S
      float16 TND half - 2 cores-1 64 64 D S
      float16 TND half - 2 cores-1 cores-1 64 D S
      float16 TND half - 2 cores-1 17 64 64 BS
      float16 TND half - 2 cores-1 1 64 64 S
      float16 TND half - 2 16 65 128 D//2 BS
      float16 TND half - 2 32 cores-1 64 64 BS
      float16 TND half - 2 2 64 64 D BS
      float16 TND half - 2 1 64 64 D SN
      float16 TND half - 2 1 cores-1 64 64 BSN
      float16 TND half - 2 1 16 128 64 BSN
      float16 TND half - 1 64 64 64 64 B
      float16 TND half - 1 64 1 64 64 S
      float16 TND half - 1 cores-1 cores-1 64 64 S
      float16 TND half - 1 cores-1 32 64 D none
      float16 TND half - 1 cores-1 8 64 D BS
      float16 TND half - 1 16 64 64 D none
      float16 TND half - 1 17 cores-1 64 D BS
      float16 TND half - 1 8 cores-1 64 64 B
      float16 TND half - 1 1 64 128 D//2 BN
      float16 TND half - 1 16 16 128 D//2 BS
      float16 TND half - cores-1 1 1 128 D//2 SN
      float16 TND half - 1 64 64 128 D//2 S
      float16 TND half - 1 64 1 128 64 B
      float16 TND half - 1 9 64 128 64 BS
      float16 TND half - 1 1 cores-1 128 64 BS
      bfloat16 BSND half 1 16 64 64 128 64 BS
      bfloat16 BSND half 1 1 33 64 64 64 none
      bfloat16 TND half - 64 2 16 64 64 S
      bfloat16 TND half - 64 1 16 64 D S
      bfloat16 TND half - cores-1 16 1 64 D S
      bfloat16 TND half - cores-1 8 16 64 64 BS
      bfloat16 TND half - cores-1 1 16 128 64 BSN
      bfloat16 TND half - cores-1 1 2 64 D SN
      bfloat16 TND half - 16 64 64 128 64 S
      bfloat16 TND half - 16 64 32 64 64 S
      bfloat16 TND half - 16 64 9 64 D BS
      bfloat16 TND half - 16 64 1 64 D S
      bfloat16 TND half - 16 cores-1 cores-1 64 D S
      bfloat16 TND half - 16 cores-1 32 64 D S
      bfloat16 TND half - 16 cores-1 2 128 D//2 S
      bfloat16 TND half - 16 cores-1 1 128 128 BS
      bfloat16 TND half - 16 9 64 64 D S
      bfloat16 TND half - 16 8 cores-1 128 128 S
      bfloat16 TND half - 16 1 64 64 D S
      bfloat16 TND half - 16 1 cores-1 128 64 SN
      bfloat16 TND half - 16 1 16 128 D//2 SN
      bfloat16 TND half - 2 64 cores 64 64 BS
      bfloat16 TND half - 2 cores 64 64 D BS
      bfloat16 TND half - 2 cores-1 cores-1 64 D S
      bfloat16 TND half - 2 cores-1 17 64 D S
      bfloat16 TND half - 2 cores-1 1 128 D//2 S
      bfloat16 TND half - 2 16 64 64 64 S
      bfloat16 TND half - 2 33 cores-1 64 64 BS
      bfloat16 TND half - 2 2 64 128 64 BS
      bfloat16 TND half - 2 1 64 64 64 S
      bfloat16 TND half - 2 1 cores-1 128 D//2 S
      bfloat16 TND half - 1 64 64 64 D BS
      bfloat16 TND half - 1 64 cores-1 64 D S
      bfloat16 TND half - 1 65 17 64 64 B
      bfloat16 TND half - 1 cores-1 64 64 64 B
      bfloat16 TND half - 1 cores-1 9 64 D none
      bfloat16 TND half - 1 cores-1 1 64 D none
      bfloat16 TND half - 1 33 cores-1 128 D//2 S
      bfloat16 TND half - 1 16 1 64 64 none
      bfloat16 TND half - 1 8 cores-1 64 D S
      bfloat16 TND half - 1 1 16 64 64 BS
      bfloat16 TND half - 1 64 cores 128 64 B
      bfloat16 TND half - 1 64 17 128 D//2 B
      bfloat16 TND half - 1 cores+1 64 128 D//2 S
      bfloat16 TND half - 1 cores-1 cores-1 128 D//2 S
      bfloat16 TND half - 1 2 cores-1 128 D//2 BS
      float32 BSND half 1 16 64 64 128 D//2 S
      float32 BSND half 1 16 cores-1 32 64 D BS
      float32 TND half - 255 1 2 64 D S
      float32 TND half - 64 1 16 128 64 SN
      float32 TND half - cores-1 16 9 64 D S
      float32 TND half - cores-1 16 1 64 D BS
      float32 TND half - cores-1 3 16 128 64 BS
      float32 TND half - cores-1 1 16 64 64 S
      float32 TND half - 16 64 33 128 D//2 S
      float32 TND half - 16 cores-1 cores-1 64 D BS
      float32 TND half - 16 cores-1 16 128 64 S
      float32 TND half - 16 cores-1 2 64 D S
      float32 TND half - 16 32 64 64 D BS
      float32 TND half - 16 8 cores-1 128 D BS
      float32 TND half - 16 3 16 64 D S
      float32 TND half - 16 1 64 64 D S
      float32 TND half - 16 1 cores-1 64 64 S
      float32 TND half - 16 1 16 64 64 SN
      float32 TND half - 16 1 2 64 D BSN
      float32 TND half - 2 64 64 64 64 S
      float32 TND half - 2 64 cores+1 128 D//2 S
      float32 TND half - 2 cores-1 64 64 D BS
      float32 TND half - 2 cores-1 cores-1 64 D BS
      float32 TND half - 2 cores-1 17 128 D BS
      float32 TND half - 2 cores-1 1 128 D//2 S
      float32 TND half - 2 32 64 64 64 BS
      float32 TND half - 2 32 cores-1 64 D BS
      float32 TND half - 2 2 64 128 64 BS
      float32 TND half - 2 1 cores-1 128 64 S
      float32 TND half - 1 64 64 64 64 BS
      float32 TND half - 1 64 cores-1 64 D S
      float32 TND half - 1 64 17 64 64 none
      float32 TND half - 1 cores+1 64 128 64 B
      float32 TND half - 1 cores-1 cores-1 64 64 none
      float32 TND half - 1 cores-1 3 128 64 S
      float32 TND half - 1 3 cores-1 64 64 B
      float32 TND half - 1 9 16 64 64 B
      float32 TND half - 1 1 16 64 64 BSN
      float32 TND half - 1 1 2 64 D BSN
      float32 TND half - cores-1 16 1 128 D//2 BS
      float32 TND half - 16 1 64 128 D//2 SN
      float32 TND half - 1 64 64 128 D//2 S
      float32 TND half - 16 cores cores-1 128 D//2 BS
      float32 TND half - cores cores-1 33 64 64 BS
      float32 TND half - 1 16 64 128 D//2 BS
      float32 TND half - 1 9 cores-1 128 D//2 none
  - name: sizes-kirin-1
    suite: standard
    chips: [kirin]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 BSND half 64 16 2 2 64 64 BS
      float16 BSND half 65 3 1 9 64 D BS
      float16 BSND half 128 2 3 1 64 64 BS
      float16 BSND half 129 1 17 16 64 64 BS
      float16 BSND half 32 3 16 16 64 D BS
      float16 BSND half 3 65 3 9 64 D BS
      float16 BSND half 2 64 1 16 64 D BSN
      float16 BSND half 2 17 32 64 64 D BS
      float16 BSND half 1024 1 2 2 64 D BS
      float16 BSND half 255 1 8 3 64 D B
      float16 BSND half 16 1 1 128 64 D BSN
      float16 BSND half 8 3 2 65 64 D BS
      float16 BSND half 64 1 1 16 128 D//2 B
      float16 BSND half 256 1 2 3 128 D//2 B
      float16 BSND half 16 1 9 64 128 D//2 B
      float16 BSND half 1 64 16 3 128 64 BS
      float16 TND half - 65 17 32 64 D S
      float16 TND half - 64 1 33 64 D S
      float16 TND half - 16 33 65 128 64 BS
      float16 TND half - 8 1 129 128 64 S
      float16 TND half - 1 2 129 128 D//2 BS
      float16 TND half - 1 128 32 128 64 none
      float32 BSND half 65 32 1 1 64 D BSN
      float32 BSND half 129 8 1 2 64 D BSN
      float32 BSND half 64 2 16 8 64 64 BS
      float32 BSND half 64 1 9 33 64 64 B
      float32 BSND half 16 65 2 2 64 D BS
      float32 BSND half 33 3 1 17 64 64 BS
      float32 BSND half 8 128 1 2 64 64 BSN
      float32 BSND half 2 129 3 3 64 D BS
      float32 BSND half 2 16 64 33 64 64 BS
      float32 BSND half 255 2 2 2 128 64 BS
      float32 BSND half 128 1 2 1 64 64 BS
      float32 BSND half 32 1 64 16 64 64 B
      float32 BSND half 257 1 9 8 64 64 B
      float32 BSND half 8 1 9 64 64 D B
      float32 BSND half 2 8 1 64 64 64 BSN
      float32 BSND half 1 2 2 64 128 D//2 BS
      float32 BSND half 65 1 1 3 128 64 BN
      float32 BSND half 1 64 32 17 64 D BS
      float32 BSND half 1 32 9 64 64 64 S
      float32 BSND half 1 128 3 3 128 D//2 S
      float32 BSND half 1 1 17 64 64 D S
      float32 TND half - 129 16 16 64 64 BS
      float32 TND half - 17 65 32 128 64 BS
      float32 TND half - 33 2 64 64 64 S
      float32 TND half - 9 8 65 64 D S
      float32 TND half - 2 17 65 64 D S
      float32 TND half - 1 1 65 64 D N
      float32 TND half - 1 64 2 64 D BS
      float32 TND half - 1 1 64 128 D//2 BN
      float32 BSND half 255 255 1 1 64 64 BSN
      float32 BSND half 255 64 1 1 64 64 BS
      float32 BSND half 64 256 1 1 64 64 BSN
      float32 BSND half 16 257 1 1 64 D BS
      float32 BSND half 255 1 64 32 64 D BS
      float32 BSND half 255 1 16 9 64 D BS
      float32 BSND half 64 1 64 2 64 64 B
      float32 BSND half 256 1 17 64 64 64 B
      float32 BSND half 65 1 2 64 64 64 B
      float16 BSND half 1 64 64 64 64 64 S
      float16 BSND half 1 255 16 64 64 D S
      float32 BSND half 256 17 2 2 64 D BS
      float16 BSND half 257 3 2 3 64 D BS
      float32 BSND half 256 2 16 16 64 64 BS
      float16 BSND half 256 2 3 1 64 64 BS
      float32 BSND half 65 65 2 2 64 D BS
      float16 BSND half 65 17 3 3 64 64 BS
      float32 BSND half 64 3 16 17 64 D BS
      float16 BSND half 64 3 8 1 64 64 BS
      float32 BSND half 64 9 2 3 64 64 BS
      float16 BSND half 65 2 65 64 64 D BS
      float16 BSND half 129 2 2 2 64 D BS
      float16 BSND half 128 2 1 1 128 D//2 BS
      float32 BSND half 17 255 2 2 64 64 BS
      float32 BSND half 17 64 3 3 64 D BS
      float16 BSND half 16 16 17 2 64 D BS
      float32 BSND half 32 32 2 1 64 64 BS
      float16 BSND half 16 17 1 8 64 D BS
      float32 BSND half 16 3 65 2 64 64 BS
      float16 BSND half 33 3 8 9 128 64 BS
      float16 BSND half 33 8 2 1 64 D BS
      float32 BSND half 16 2 33 64 64 D BS
      float32 BSND half 3 255 3 3 64 64 BS
      float16 BSND half 3 256 2 2 64 D BS
      float32 BSND half 8 257 1 1 64 D BS
      float16 BSND half 3 64 16 1 64 D BS
      float16 BSND half 3 128 2 3 64 D BS
      float32 BSND half 3 16 64 2 64 D BS
      float16 BSND half 3 33 17 17 64 D BS
      float32 BSND half 3 17 2 32 64 D BS
      float16 BSND half 8 32 1 1 128 D//2 BS
      float32 BSND half 2 256 17 17 64 64 BS
      float32 BSND half 2 64 65 2 64 64 BS
      float32 BSND half 2 65 16 2 64 64 BS
      float32 BSND half 2 128 2 1 128 D BS
      float16 BSND half 2 33 3 3 128 D//2 BS
      float16 BSND half 2 16 2 65 64 64 BS
      float16 BSND half 2 32 1 32 64 64 BS
      float32 BSND half 255 2 1 3 64 64 BS
      float32 BSND half 65 2 2 16 64 64 BS
      float16 BSND half 16 16 3 16 64 D BS
      float16 BSND half 17 3 33 64 64 D BS
      float32 BSND half 32 2 9 32 64 D BS
      float32 BSND half 3 64 1 16 64 64 BS
      float16 BSND half 3 16 1 64 64 D BSN
      float16 BSND half 8 2 64 129 64 D BS
      float16 BSND half 2 257 1 3 64 D BSN
      float32 BSND half 2 65 8 65 64 64 BS
      float16 BSND half 2 32 16 2 64 D BS
      float32 BSND half 2 16 3 1 64 D BS
      float16 BSND half 2 2 64 128 128 64 BS
      float16 BSND half 2 1 64 129 64 D B
      float32 BSND half 1 3 1 64 64 D BSN
      float32 BSND half 257 16 1 1 128 64 BS
      float16 BSND half 64 65 1 1 128 D//2 BS
      float16 BSND half 64 16 1 1 128 D//2 BS
      float32 BSND half 129 3 3 2 128 64 BS
      float32 BSND half 16 256 1 1 128 D//2 BS
      float16 BSND half 16 64 1 1 128 D//2 BSN
      float32 BSND half 3 255 1 1 128 D//2 BSN
      float32 BSND half 3 129 2 2 128 64 BS
      float16 BSND half 32 16 1 2 128 64 BS
      float16 BSND half 2 64 1 1 128 D//2 BS
      float32 BSND half 257 1 16 2 64 64 BS
      float16 BSND half 255 1 16 1 64 64 B
      float32 BSND half 257 1 3 17 64 D B
      float32 BSND half 255 1 2 16 64 64 B
      float32 BSND half 1025 1 2 1 64 D B
      float16 BSND half 255 1 1 16 64 64 BS
      float16 BSND half 64 1 64 32 64 D BS
      float16 BSND half 64 1 64 1 64 D BS
      float16 BSND half 64 1 32 65 64 64 B
      float32 BSND half 65 1 16 2 128 D//2 BS
      float32 BSND half 128 1 16 1 64 D BS
      float16 BSND half 64 1 8 64 64 64 BS
      float16 BSND half 16 1 64 129 64 64 BS
      float16 BSND half 16 1 129 1 64 64 BS
      float16 BSND half 33 1 32 1 64 64 BS
      float32 BSND half 32 1 2 64 64 64 B
      float16 BSND half 17 1 2 33 64 64 BS
      float16 BSND half 9 2 128 1 64 D BS
      float32 BSND half 8 1 17 64 64 D B
      float32 BSND half 1 1 2 16 64 D S
      float32 BSND half 255 1 16 16 128 D//2 B
      float16 BSND half 64 1 64 64 128 D//2 B
      float16 BSND half 129 1 2 1 128 D BS
      float16 BSND half 16 1 64 16 128 64 BS
      float32 BSND half 64 1 2 16 128 64 B
      float32 BSND half 16 1 16 3 128 64 B
      float32 BSND half 16 1 2 17 128 D//2 B
      float16 BSND half 9 1 1 128 128 D//2 BN
      float16 BSND half 1 257 16 2 64 64 BS
      float32 BSND half 1 257 2 16 64 64 S
      float16 TND half - 255 1 16 64 D S
      float32 BSND half 1 65 64 17 64 64 S
      float32 BSND half 1 64 64 8 64 64 BS
      float32 TND half - 64 64 1 64 D BS
      float32 BSND half 1 64 33 64 64 D S
      float32 BSND half 1 64 2 64 64 64 BS
      float32 BSND half 1 64 2 16 64 64 BS
      float32 TND half - 64 1 64 64 D S
      float16 BSND half 8 64 1 3 64 D BS
      float16 BSND half 1 16 128 65 64 64 S
      float16 TND half - 3 64 128 64 64 S
      float16 BSND half 1 2 1 128 64 64 S
      float16 TND half - 64 64 64 128 D//2 S
      float16 BSND half 1 256 3 16 128 64 BS
      float16 BSND half 1 1 1 33 64 64 N
      float32 TND half - 1 1 2 64 64 N
      float16 BSND half 4097 1 1 1 64 D BSN
      float32 BSND half 4096 2 1 1 64 64 BS
      float32 BSND half 4096 1 1 1 64 D BS
      float16 BSND half 4095 2 1 1 64 D BS
      float32 BSND half 1025 3 1 1 64 D BS
      float16 BSND half 1025 2 1 1 64 64 BS
      float16 BSND half 1024 3 1 1 64 64 BSN
      float16 BSND half 1024 2 1 1 64 64 BSN
      float32 BSND half 256 8 1 1 64 64 BSN
      float32 BSND half 255 9 1 1 64 D BSN
      float16 BSND half 129 16 1 1 64 D BSN
      float16 BSND half 128 64 1 1 64 D BSN
      float16 BSND half 128 16 1 1 64 D BSN
      float32 BSND half 128 3 1 2 64 D BS
      float32 BSND half 33 64 1 1 64 64 BS
      float16 BSND half 33 33 2 2 64 D BS
      float32 BSND half 33 2 1 1 64 64 BSN
      float16 BSND half 32 255 1 1 64 64 BS
      float32 BSND half 32 64 1 1 64 D BS
      float32 BSND half 17 16 1 1 64 D BSN
      float16 BSND half 9 255 1 1 64 D BS
      float32 BSND half 9 64 1 1 64 64 BSN
      float32 BSND half 9 16 1 1 64 D BS
      float16 BSND half 4096 1 2 2 64 64 BS
      float16 BSND half 4095 1 2 2 64 D B
      float32 BSND half 1025 1 3 3 64 D BS
      float32 BSND half 1024 1 3 3 64 64 BS
      float32 BSND half 128 1 64 8 64 D B
      float16 BSND half 33 1 64 65 64 64 B
      float16 BSND half 1025 1 1 2 64 64 BS
      float32 BSND half 129 1 1 3 64 64 BS
      float16 BSND half 128 1 1 64 64 D BSN
      float32 BSND half 128 1 1 16 64 D BS
      float16 BSND half 32 1 1 3 64 64 BSN
      float32 BSND half 8 1 3 16 64 64 B
      float16 BSND half 4096 1 1 1 128 D//2 BSN
      float16 BSND half 4095 1 1 1 128 64 BSN
      float32 BSND half 1025 1 1 1 128 D//2 BSN
      float32 BSND half 1024 1 1 1 128 D//2 BSN
      float16 BSND half 1 4097 1 1 64 64 BS
      float32 BSND half 2 4096 1 1 64 64 BSN
      float32 BSND half 1 4096 1 1 64 64 BSN
      float16 BSND half 2 4095 1 1 64 D BS
      float32 BSND half 3 1025 1 1 64 D BSN
      float16 BSND half 2 1025 1 1 64 64 BSN
      float32 BSND half 3 1024 1 1 64 64 BS
      float32 BSND half 2 1024 1 1 64 D BS
      float32 BSND half 2 255 1 1 64 D BS
      float16 BSND half 16 129 1 1 64 D BS
      float32 BSND half 64 128 1 1 64 64 BS
      float32 BSND half 16 128 1 1 64 64 BSN
      float16 BSND half 64 33 1 1 64 64 BS
      float32 BSND half 255 32 1 1 64 64 BS
      float16 BSND half 16 9 1 3 64 D BSN
      float16 TND half - 4096 2 2 64 D S
      float32 TND half - 4095 2 2 64 64 S
      float16 TND half - 1025 3 3 64 D BS
      float32 TND half - 1025 2 2 64 D S
      float32 TND half - 1024 3 3 64 64 S
      float32 BSND half 1 1024 2 2 64 64 S
      float16 BSND half 1 257 3 3 128 64 S
      float16 TND half - 128 64 32 64 D BS
      float32 BSND half 1 128 16 16 64 D S
      float32 TND half - 33 64 33 64 64 S
      float32 BSND half 1 32 64 9 64 64 S
      float32 BSND half 1 256 1 3 64 D BS
      float32 BSND half 1 128 1 64 64 D SN
      float16 TND half - 4096 1 1 128 D//2 S
      float16 BSND half 1 4095 1 1 128 64 SN
      float16 BSND half 1 1025 1 1 128 D//2 BS
      float32 TND half - 1024 1 1 128 D//2 BSN
      float16 BSND half 3 1 129 9 64 D B
      float16 BSND half 2 1 129 65 64 64 B
      float16 BSND half 1 2 129 33 64 D BS
      float16 BSND half 64 1 128 3 64 64 B
      float16 BSND half 16 1 128 2 64 D B
      float16 BSND half 2 3 128 32 64 64 BS
      float32 BSND half 64 1 33 2 64 D B
      float32 BSND half 255 1 32 33 64 D B
      float16 BSND half 1 16 129 2 64 D S
      float16 BSND half 2 3 129 2 64 D BS
      float16 TND half - 64 128 33 64 64 S
      float16 BSND half 1 1 129 17 128 D//2 none
      float16 BSND half 1 1 9 129 64 D none
      float16 BSND half 64 1 1 128 64 D BN
      float16 TND half - 16 32 129 64 D S
      float16 TND half - 64 2 128 64 D S
      float16 BSND half 1 16 3 128 64 D S
      float32 TND half - 255 8 32 64 D BS
      float16 BSND half 1 1 17 128 64 D B
      float16 TND half - 4097 1 1 64 D S
      float16 TND half - 32 1 1 64 D SN
      float16 TND half - 1 129 33 64 D S
      float32 BSND half 4097 1 1 1 64 D BN
      float32 BSND half 4095 1 1 1 64 64 BS
      float32 TND half - 4097 1 1 64 64 SN
  - name: size-triples-kirin-1
    suite: full
    chips: [kirin]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
    rows: |
      B S N Nk D L table
      255 3 2 2 64 64 BS
      255 3 1 1 64 D BSN
      255 2 3 3 64 64 BS
      255 2 2 1 128 D//2 BS
      255 2 1 3 64 64 BSN
      255 1 3 1 64 D BS
      255 1 2 8 64 D BS
      255 1 1 2 128 64 BN
      64 16 1 2 64 64 BS
      64 3 3 3 128 D//2 BS
      64 3 2 1 64 64 BS
      64 3 1 3 64 D BSN
      64 2 3 2 128 D BS
      64 2 2 16 64 D BS
      64 2 1 1 128 64 BS
      64 1 16 16 64 D BS
      64 1 3 16 128 D//2 B
      64 1 2 3 128 64 BS
      64 1 1 2 64 D B
      16 64 1 1 64 D BSN
      16 16 3 3 128 D BS
      16 16 2 2 128 D//2 BS
      16 16 1 1 128 64 BSN
      16 3 16 16 128 128 BS
      16 3 8 16 64 D BS
      16 3 2 8 64 D BS
      16 3 1 16 128 64 BS
      16 2 32 64 64 D BS
      16 2 3 1 128 64 BS
      16 2 2 2 64 64 BS
      16 2 1 64 64 64 BSN
      16 1 64 64 64 D B
      16 1 16 1 128 D//2 B
      16 1 3 64 128 64 BS
      16 1 2 17 128 128 B
      16 1 1 3 64 64 BN
      3 255 2 1 64 64 BS
      3 255 1 2 64 D BS
      3 64 3 3 64 D BS
      3 64 2 2 64 D BS
      3 64 1 1 64 64 BSN
      3 16 16 16 128 64 BS
      3 16 9 16 64 D BS
      3 16 2 1 64 64 BS
      3 16 1 3 128 64 BSN
      3 3 64 64 128 64 BS
      3 3 16 3 64 64 BS
      3 3 9 65 64 64 BS
      3 3 2 2 128 D//2 BS
      3 3 1 16 64 64 BS
      3 2 64 1 128 D BS
      3 2 16 1 64 64 BS
      3 2 3 2 128 D//2 BS
      3 2 2 64 128 D BS
      3 2 1 16 128 128 BS
      3 1 64 9 128 D//2 B
      3 1 16 2 64 D BS
      3 1 3 2 64 D B
      3 1 2 64 64 64 B
      3 1 1 1 128 64 B
      2 255 3 2 64 64 BS
      2 255 2 1 128 64 BS
      2 255 1 1 128 D BS
      2 64 3 3 128 64 BS
      2 64 2 16 64 64 BS
      2 64 1 2 128 D//2 BSN
      2 16 17 64 64 64 BS
      2 16 3 1 64 64 BS
      2 16 2 3 64 D BS
      2 16 1 16 64 64 BSN
      2 3 64 2 64 64 BS
      2 3 16 64 128 64 BS
      2 3 3 1 128 D//2 BS
      2 3 2 16 128 64 BS
      2 3 1 3 64 64 BSN
      2 2 64 3 64 D BS
      2 2 16 2 64 64 BS
      2 2 8 16 128 D//2 BS
      2 2 2 64 64 64 BS
      2 2 1 1 64 64 BSN
      2 1 64 17 128 64 B
      2 1 16 9 64 64 B
      2 1 3 64 64 64 BS
      2 1 2 2 64 64 B
      2 1 1 64 128 64 BS
      1 255 3 3 64 64 S
      1 255 2 2 64 64 BS
      1 255 1 1 128 64 S
      1 64 16 16 64 64 BS
      1 64 3 2 128 64 BS
      1 64 2 1 128 D S
      1 64 1 3 64 D BS
      1 16 65 64 64 D BS
      1 16 16 1 128 64 S
      1 16 3 1 64 D S
      1 16 2 17 128 D S
      1 16 1 2 64 D BSN
      1 3 64 9 128 D//2 BS
      1 3 16 2 64 64 S
      1 3 8 16 128 D//2 S
      1 3 2 64 128 D BS
      1 3 1 64 64 D BSN
      1 2 64 32 64 D S
      1 2 16 9 128 D//2 S
      1 2 3 64 128 64 BS
      1 2 2 3 64 D S
      1 2 1 2 64 64 BS
      1 1 64 1 64 64 none
      1 1 33 64 128 64 BS
      1 1 3 8 128 128 none
      1 1 2 2 128 D//2 BS
      1 1 1 16 64 D BSN
      255 2 1 2 128 D BS
      64 16 2 1 64 D BS
      64 3 3 2 64 64 BS
      64 2 1 3 64 D BSN
      64 1 2 1 64 64 BS
      16 3 1 2 64 64 BSN
      16 3 17 1 64 64 BS
      16 2 65 17 64 D BS
      16 2 1 3 64 D BSN
      16 1 64 2 64 D B
      3 16 3 2 128 D//2 BS
      3 3 64 1 64 D BS
      3 2 1 3 64 D BS
      3 1 1 16 64 D BS
      2 255 1 3 64 D BSN
      2 64 16 1 64 D BS
      2 16 64 2 64 64 BS
      2 1 65 1 64 D BS
      1 16 1 3 64 64 SN
      1 3 64 1 64 D S
      1 2 2 1 64 D S
      255 3 1 1 128 64 BSN
      16 16 2 1 64 D BS
      3 255 1 1 128 D//2 BSN
      3 64 3 1 128 64 BS
      2 16 1 1 128 64 BS
      255 1 3 2 128 64 B
      64 1 16 3 128 D//2 BS
      64 2 16 2 64 D BS
      64 1 16 1 64 D B
      64 1 3 1 64 64 B
      64 2 2 2 64 D BS
      64 1 1 16 64 64 B
      16 1 64 9 128 D//2 B
      16 1 64 1 128 64 BS
      16 1 16 8 64 64 BS
      16 1 16 2 64 64 B
      16 1 3 2 64 64 B
      16 1 2 64 64 D BS
      3 1 64 16 64 D B
      3 2 64 2 128 D//2 BS
      3 1 32 64 64 64 B
      3 1 2 16 64 64 BS
      3 255 2 3 64 64 BS
      3 1 1 64 64 64 BS
      2 2 64 64 64 64 BS
      2 2 16 16 64 64 BS
      1 1 64 2 64 64 B
      255 1 1 3 128 D//2 BS
      64 1 16 2 128 D//2 B
      3 255 3 1 64 64 BS
      1 64 16 3 128 D//2 S
      1 64 16 2 64 D BS
      1 64 8 16 128 64 S
      1 64 2 3 128 D//2 S
      1 64 1 16 64 D SN
      1 16 64 16 128 D//2 S
      1 16 64 8 64 D BS
      1 16 64 1 64 64 BS
      1 16 16 9 64 D S
      1 16 16 2 64 D S
      1 16 9 64 128 D//2 BS
      1 16 2 64 128 64 S
      1 16 1 64 64 64 BS
      1 3 64 16 64 D BS
      1 255 3 2 128 64 S
      1 255 2 3 128 D//2 S
      1 1 64 64 64 64 B
      1 1 64 17 64 D none
      1 1 64 3 128 64 none
      1 2 64 2 64 D BS
      1 2 32 64 64 64 BS
      1 1 16 16 64 64 none
      1 1 16 9 64 64 S
      1 1 16 2 64 D none
      1 1 16 1 128 64 S
      1 1 9 64 64 D BS
      1 1 8 16 64 D B
      9 1 3 3 64 64 B
      1 1 3 2 64 64 S
      1 1 3 1 128 64 S
      1 1 2 64 64 64 S
      1 1 2 16 128 64 none
      1 1 2 3 64 D none
      1 1 2 1 64 D S
      1 1 1 64 128 64 S
      1 1 1 3 64 64 BS
      1 1 1 2 64 D BSN
      1 1 1 1 64 D N
  - name: size-triples-kirin-2
    suite: full
    chips: [kirin]
    rows: |
      dtype layout mode B S N Nk D L table
      float16 TND half - 255 2 3 128 64 BS
      float16 TND half - 255 1 3 64 D BS
      float16 TND half - 255 1 2 64 64 BS
      float16 TND half - 64 16 3 128 D//2 S
      float16 TND half - 64 16 2 64 D S
      float16 TND half - 64 16 1 64 D BS
      float16 TND half - 64 3 2 128 64 BS
      float16 TND half - 64 2 16 128 64 BS
      float16 TND half - 64 2 3 64 D BS
      float16 TND half - 64 2 1 128 64 BS
      float16 TND half - 64 1 3 128 64 S
      float16 TND half - 64 1 2 64 D BSN
      float16 TND half - 64 1 1 64 D BS
      float16 TND half - 16 64 64 64 D BS
      float16 TND half - 16 64 2 64 64 BS
      float16 TND half - 16 64 1 128 D//2 BS
      float16 TND half - 16 16 2 64 D S
      float16 TND half - 16 3 64 64 D BS
      float16 TND half - 16 9 16 128 64 S
      float16 TND half - 16 2 64 64 64 BS
      float16 TND half - 16 2 16 128 64 S
      float16 TND half - 16 2 3 64 64 S
      float16 TND half - 16 1 64 64 64 S
      float16 TND half - 16 1 16 128 D//2 BS
      float16 TND half - 3 33 64 64 D S
      float16 TND half - 3 3 64 64 D BS
      float16 TND half - 3 2 64 64 64 BS
      float16 TND half - 3 1 16 128 64 S
      float16 TND half - 2 64 1 64 D S
      float16 TND half - 2 32 64 64 D BS
      float16 TND half - 2 2 64 128 D//2 BS
      float16 TND half - 2 2 16 64 D BS
      float16 TND half - 2 1 64 64 D S
      float16 TND half - 2 1 16 64 D SN
      float16 TND half - 2 1 2 64 D BS
      float16 TND half - 1 64 64 64 D BS
      float16 TND half - 1 64 1 64 64 none
      float16 TND half - 1 33 64 64 64 S
      float16 TND half - 1 2 16 64 64 BS
      float16 TND half - 1 1 64 64 64 SN
      float16 TND half - 1 1 16 64 D BS
      float16 TND half - 1 1 2 64 D B
      float16 TND half - 3 64 2 128 D//2 S
      float16 TND half - 3 2 3 128 D//2 S
      float16 TND half - 2 64 9 128 D//2 S
      float16 TND half - 1 1 1 128 64 N
      float16 TND half - 16 16 2 128 D//2 S
      float16 TND half - 2 16 16 128 64 S
      float16 TND half - 1 3 64 128 D//2 B
      float32 BSND half 3 2 8 64 64 D BS
      float32 BSND half 3 1 16 64 128 64 B
      float32 BSND half 1 3 2 64 64 64 BS
      float32 BSND half 2 2 64 1 64 64 BS
      float32 TND half - 255 2 3 64 D S
      float32 TND half - 255 1 3 64 D S
      float32 TND half - 255 1 2 64 64 SN
      float32 TND half - 64 16 3 64 D S
      float32 TND half - 64 16 2 64 D S
      float32 TND half - 64 16 1 128 D S
      float32 TND half - 64 9 16 64 64 S
      float32 TND half - 64 3 1 64 64 S
      float32 TND half - 64 2 16 128 D S
      float32 TND half - 64 2 3 128 64 S
      float32 TND half - 64 1 16 64 D BS
      float32 TND half - 64 1 3 64 D BSN
      float32 TND half - 16 64 3 64 64 S
      float32 TND half - 16 64 2 128 64 BS
      float32 TND half - 16 64 1 64 D S
      float32 TND half - 16 32 64 64 D S
      float32 TND half - 16 16 3 64 D BS
      float32 TND half - 16 16 2 64 64 S
      float32 TND half - 16 3 64 128 64 BS
      float32 TND half - 16 2 16 128 64 S
      float32 TND half - 16 1 64 64 D BSN
      float32 TND half - 16 1 16 64 D SN
      float32 TND half - 16 1 3 64 64 S
      float32 TND half - 16 1 2 128 64 BSN
      float32 TND half - 3 64 32 64 64 S
      float32 TND half - 3 64 2 64 64 BS
      float32 TND half - 3 16 64 64 64 S
      float32 TND half - 3 2 64 64 D S
      float32 TND half - 3 1 64 64 64 BSN
      float32 TND half - 3 1 16 128 64 BSN
      float32 TND half - 2 64 2 64 D S
      float32 TND half - 2 9 64 64 64 BS
      float32 TND half - 2 2 64 64 D S
      float32 TND half - 2 2 16 64 64 S
      float32 TND half - 2 2 3 64 64 BS
      float32 TND half - 2 1 64 64 64 SN
      float32 TND half - 2 1 1 64 64 BS
      float32 TND half - 1 64 32 128 64 B
      float32 TND half - 1 64 1 64 64 none
      float32 TND half - 1 16 64 64 D B
      float32 TND half - 1 16 2 64 D none
      float32 TND half - 1 9 64 64 D BS
      float32 TND half - 1 2 64 64 64 B
      float32 TND half - 1 2 16 64 D B
      float32 TND half - 1 1 16 64 D SN
      float32 TND half - 3 64 1 128 64 S
      float32 TND half - 1 2 64 128 64 none
      float32 TND half - 3 17 64 128 D//2 S
      float32 TND half - 2 1 64 128 D//2 SN
