# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill rpe` wrote them.
op: rpe
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-310p-1
    suite: standard
    chips: [310p]
    rows: |
      dtype layout mode B S N D table
      float16 BSND half 255 9 2 32 BSN
      float16 BSND half 64 16 1 32 SN
      float16 BSND half 128 9 1 96 B
      float16 BSND half 129 1 cores+1 32 BSN
      float16 BSND half 32 64 1 32 S
      float16 BSND half 16 cores 9 32 S
      float16 BSND half 9 255 2 32 B
      float16 BSND half 9 64 2 96 BSN
      float16 BSND half 65 1 2*cores+1 96 none
      float16 BSND half 16 1 64 96 SN
      float16 BSND half cores+1 1 255 32 none
      float16 BSND half 65 2*cores+1 2 32 BSN
      float16 BSND half 1 255 1 128 BN
      float16 BSND half 1 64 9 32 none
      float16 BSND half 8 2 255 32 BS
      float16 TND half - 128 9 128 SN
      float16 TND half - cores+1 255 32 BSN
      float16 TND half - 1 256 96 B
      float16 TND half - 1 255 128 BN
      float16 TND half - 1 128 32 BN
      float16 TND half - 1 9 32 BN
      float32 BSND half 256 cores 1 32 SN
      float32 BSND half 128 32 1 32 BSN
      float32 BSND half 64 9 2 96 S
      float32 BSND half 64 1 16 32 none
      float32 BSND half 16 65 1 96 BS
      float32 BSND half 16 16 17 32 BSN
      float32 BSND half cores+1 256 1 32 BS
      float32 BSND half 257 1 cores+1 32 none
      float32 BSND half 64 1 9 96 SN
      float32 BSND half 16 2 129 32 N
      float32 BSND half 9 1 257 32 S
      float32 BSND half 129 1 2 128 BN
      float32 BSND half 1 256 9 32 B
      float32 BSND half 1 65 17 96 B
      float32 BSND half 2 2 256 96 BS
      float32 TND half - 129 9 96 BSN
      float32 TND half - 64 1 32 SN
      float32 TND half - cores 256 32 SN
      float32 TND half - 1 257 96 BS
      float32 TND half - 1 256 32 BN
      float16 BSND half 65535 2 1 32 BS
      float16 BSND half 255 255 1 32 S
      float16 BSND half 255 64 1 32 B
      float16 BSND half 65 255 1 32 BSN
      float16 BSND half 17 257 1 32 BN
      float32 BSND half 2 65535 1 32 BSN
      float16 BSND half 65536 1 2 32 BSN
      float16 BSND half 256 1 257 32 N
      float16 BSND half 64 1 255 32 B
      float32 BSND half 16 1 255 32 none
      float16 BSND half 2 1 65535 32 SN
      float16 BSND half 1 1 65536 32 BN
      float32 BSND half 1 65536 2 32 BSN
      float16 BSND half 1 255 255 32 BN
      float32 BSND half 1 255 64 32 BSN
      float32 BSND half 1 64 255 32 BN
      float32 BSND half 1 2 65537 32 BSN
      float16 BSND half 2 1 65537 32 BSN
      float32 BSND half 257 17 2 32 BSN
      float32 BSND half 255 2 16 32 BS
      float32 BSND half 256 2 cores 32 B
      float32 BSND half 65 64 2 32 B
      float32 BSND half 64 17 16 32 BS
      float16 BSND half 64 16 cores 32 B
      float16 BSND half 65 9 17 32 B
      float32 BSND half 64 cores 9 32 BSN
      float32 BSND half 65 2 65 32 BN
      float16 BSND half 64 2 2*cores 32 N
      float16 BSND half 128 2 9 32 S
      float16 BSND half 129 8 1 32 BN
      float32 BSND half 16 256 2 32 BSN
      float32 BSND half 17 64 16 32 BSN
      float16 BSND half 16 65 9 32 B
      float16 BSND half 16 129 2 32 BS
      float16 BSND half 17 16 65 32 BN
      float16 BSND half 2*cores+1 2*cores+1 9 32 BS
      float16 BSND half 16 cores 64 32 BN
      float16 BSND half 32 9 16 32 BS
      float16 BSND half 2*cores cores+1 2 32 BSN
      float32 BSND half 17 2 cores 32 N
      float16 BSND half 9 65 16 32 B
      float32 BSND half 9 64 cores 32 S
      float16 BSND half 9 17 64 32 N
      float16 BSND half 9 2*cores+1 2*cores 32 BS
      float16 BSND half cores 2 256 32 BN
      float16 BSND half 2 255 cores 32 BSN
      float16 BSND half 2 64 2*cores+1 32 BN
      float32 BSND half 2 16 255 32 BN
      float16 BSND half 2 16 129 32 BS
      float32 BSND half 2 9 257 32 BN
      float16 BSND half 2 cores+1 128 32 BSN
      float32 BSND half 1 65 65 32 N
      float32 BSND half 256 16 1 96 S
      float16 BSND half 257 9 1 96 BSN
      float32 BSND half 64 65 1 96 SN
      float16 BSND half 64 2*cores 1 96 B
      float16 BSND half 16 255 1 96 S
      float16 BSND half cores 257 1 96 S
      float16 BSND half 257 65 1 32 S
      float32 BSND half 256 64 1 32 BS
      float16 BSND half 255 cores+1 1 32 B
      float32 BSND half 64 256 1 32 S
      float32 BSND half 64 256 1 32 BN
      float32 BSND half 64 64 2 32 BSN
      float32 BSND half 129 cores+1 1 32 BS
      float32 BSND half 16 257 1 32 BS
      float16 BSND half 33 33 1 32 B
      float32 BSND half 9 257 2 32 BSN
      float32 BSND half 9 33 1 32 SN
      float16 BSND half 255 1 64 32 BSN
      float16 BSND half 255 1 9 96 none
      float16 BSND half 64 1 64 96 B
      float16 BSND half 17 1 255 96 BN
      float32 BSND half 9 1 255 96 B
      float32 BSND half 256 1 64 32 S
      float32 BSND half 257 1 65 32 N
      float32 BSND half 257 2 17 32 S
      float32 BSND half 256 1 16 32 BSN
      float16 BSND half 256 2 16 32 BSN
      float32 BSND half 255 2 9 32 S
      float16 BSND half 255 2 9 32 BS
      float16 BSND half 257 1 9 32 BN
      float32 BSND half 255 2 9 32 BSN
      float32 BSND half 256 1 2 32 none
      float16 BSND half 255 1 1 32 N
      float32 BSND half 65 1 256 32 S
      float32 BSND half 65 1 257 32 SN
      float16 BSND half 64 1 255 32 BN
      float32 BSND half 64 1 64 32 none
      float16 BSND half 65 2 64 32 S
      float16 BSND half 64 2 64 32 BS
      float16 BSND half 64 2 64 32 BSN
      float32 BSND half 129 2 16 32 S
      float16 BSND half 128 1 32 32 BN
      float16 BSND half 64 2 33 32 BSN
      float16 BSND half 65 1 9 32 none
      float32 BSND half 64 2 9 32 BS
      float32 BSND half 128 1 2 32 S
      float16 BSND half 16 2 256 32 S
      float32 BSND half 16 2 257 32 BS
      float32 BSND half 16 1 256 32 B
      float32 BSND half 16 2 255 32 BSN
      float32 BSND half 33 1 128 32 S
      float16 BSND half 16 2 128 32 S
      float16 BSND half 16 2 128 32 BS
      float16 BSND half 2*cores 2 64 32 B
      float16 BSND half 2*cores+1 2 64 32 BSN
      float32 BSND half 32 1 cores+1 128 none
      float16 BSND half 33 2 cores+1 96 BSN
      float32 BSND half 33 1 8 32 N
      float16 BSND half 9 2 255 32 S
      float32 BSND half 9 2 255 32 BS
      float16 BSND half 9 1 255 32 N
      float32 BSND half 9 2 256 32 BSN
      float32 BSND half 9 1 129 32 S
      float32 BSND half 9 2 65 32 S
      float32 BSND half 9 1 128 32 BN
      float16 BSND half cores+1 cores 33 32 N
      float16 BSND half 9 9 2*cores+1 32 BN
      float32 BSND half cores+1 1 cores+1 32 none
      float32 BSND half 2 1 255 32 S
      float16 BSND half 1 17 256 32 B
      float32 BSND half 9 1 2 96 SN
      float32 BSND half 1 255 64 32 B
      float32 BSND half 1 256 65 32 S
      float16 BSND half 1 257 64 32 BN
      float16 BSND half 1 257 17 32 none
      float16 BSND half 2 255 16 32 BS
      float16 BSND half 2 256 16 32 B
      float16 BSND half 2 257 16 32 BSN
      float16 BSND half 2 257 9 32 BS
      float32 BSND half 2 255 9 32 B
      float16 BSND half 1 255 2 32 none
      float32 BSND half 1 64 256 32 none
      float32 BSND half 1 65 257 32 S
      float16 BSND half 1 64 257 32 SN
      float32 BSND half 1 64 64 32 B
      float16 TND half - 65 64 32 S
      float32 BSND half 2 64 64 32 BS
      float16 BSND half 2 64 64 32 BN
      float32 BSND half 2 64 64 32 BSN
      float32 BSND half 2 128 16 32 BS
      float32 BSND half 2 129 cores+1 32 BS
      float32 BSND half 1 128 2 32 B
      float32 BSND half 1 129 1 32 BN
      float32 BSND half 1 16 257 32 BS
      float16 BSND half 2 16 255 32 BS
      float32 BSND half 2 16 255 32 B
      float32 BSND half 2 16 257 32 BSN
      float16 BSND half 2 32 64 32 B
      float16 BSND half 2 2*cores+1 64 32 BSN
      float16 BSND half 8 16 33 32 BN
      float32 BSND half 2 17 9 32 BN
      float32 BSND half 1 16 2 32 B
      float32 BSND half 1 cores+1 255 32 B
      float32 BSND half 1 9 255 32 S
      float32 BSND half 2 9 255 32 BS
      float16 BSND half 2 9 255 32 B
      float16 BSND half 2 9 255 32 BSN
      float32 BSND half 2 9 129 32 BS
      float32 BSND half 1 9 128 32 N
      float32 BSND half 2 cores+1 9 96 BN
      float16 BSND half 1 8 255 32 none
      float16 BSND half 1 2 129 96 B
      float32 BSND half 1 2 16 32 B
      float16 BSND half 1 2 9 32 none
      float16 BSND half 2 255 1 96 BN
      float16 BSND half 2 256 2 96 BSN
      float16 TND half - 2 255 96 BS
      float16 BSND half 4097 2 1 32 BS
      float16 BSND half 1025 9 1 32 BS
      float32 BSND half 1025 3 1 32 B
      float16 BSND half 1024 16 1 32 BN
      float16 BSND half 1024 9 1 32 BSN
      float16 BSND half 1024 2 2 32 BS
      float32 BSND half 1024 1 1 96 BS
      float16 BSND half 129 64 1 32 S
      float16 BSND half 129 2*cores+1 1 32 BN
      float16 BSND half 128 64 1 32 B
      float16 BSND half 33 255 1 32 BSN
      float16 BSND half 33 64 1 32 SN
      float32 BSND half 33 9 1 32 BN
      float16 BSND half 32 255 1 32 BN
      float16 BSND half 32 17 2 32 BSN
      float32 BSND half 32 2 2*cores+1 32 N
      float32 BSND half 2*cores+1 255 1 32 SN
      float32 BSND half 2*cores+1 128 1 32 SN
      float16 BSND half 2*cores+1 9 2*cores 32 B
      float32 BSND half 2*cores 255 1 32 BS
      float16 BSND half 2*cores 64 1 32 SN
      float32 BSND half 2*cores 16 1 32 BN
      float32 BSND half 17 9 2*cores+1 32 BSN
      float16 BSND half cores+1 128 1 32 B
      float16 BSND half 8 255 1 32 SN
      float16 BSND half 8 129 1 96 BN
      float32 BSND half 8 9 9 32 BSN
      float32 BSND half 8 1 2 32 none
      float16 BSND half 4097 1 2 32 BSN
      float16 BSND half 4096 1 2 32 BSN
      float16 BSND half 4095 1 2 32 BSN
      float16 BSND half 1025 1 9 32 BN
      float16 BSND half 1024 1 16 32 BN
      float32 BSND half 1024 1 9 32 BSN
      float16 BSND half 129 1 64 32 N
      float16 BSND half 128 1 64 32 N
      float16 BSND half 33 1 255 32 BN
      float32 BSND half 33 1 2*cores+1 32 B
      float32 BSND half 32 1 255 32 BSN
      float16 BSND half 32 1 64 32 none
      float32 BSND half 2*cores+1 1 255 32 none
      float16 BSND half 2*cores 1 255 32 SN
      float16 BSND half 8 1 64 32 N
      float16 BSND half 4097 1 1 96 BN
      float16 BSND half 4096 1 1 96 B
      float16 BSND half 4095 1 1 96 B
      float32 BSND half 1025 1 1 96 BS
      float32 BSND half 4096 2 1 32 BS
      float32 BSND half 4096 2 2 32 BSN
      float32 BSND half 4095 2 1 32 BS
      float16 BSND half 4095 2 2 32 BSN
      float32 BSND half 1025 2 2 32 BSN
      float16 BSND half 1024 2 2 32 BSN
      float32 BSND half 129 1 1 32 none
      float32 BSND half 129 2 2 32 BSN
      float32 BSND half 128 2 3 32 BSN
      float32 BSND half 2*cores+1 1 33 32 BN
      float16 BSND half 2*cores 1 1 32 SN
      float16 BSND half 17 1 3 32 S
      float16 BSND half 2 4097 1 32 BSN
      float32 BSND half 1 4096 1 32 S
      float32 BSND half 2 4095 1 32 BSN
      float16 BSND half 9 1025 1 32 BS
      float16 BSND half 2 1025 2 32 BSN
      float32 BSND half 16 1024 1 32 BSN
      float32 BSND half 9 1024 1 32 SN
      float16 BSND half 2 1024 2 32 BSN
      float16 BSND half 64 129 1 32 BN
      float16 BSND half 9 129 1 32 SN
      float16 BSND half 64 128 1 32 BS
      float16 BSND half 255 33 1 32 BS
      float16 BSND half 64 33 1 32 BS
      float32 BSND half 255 32 1 32 BN
      float32 BSND half 16 32 1 96 BS
      float16 BSND half 255 2*cores+1 1 32 BS
      float32 BSND half 255 2*cores 1 32 BS
      float16 BSND half 16 2*cores 1 32 SN
      float32 BSND half 9 2*cores 2*cores+1 32 BS
      float16 BSND half 9 cores+1 2*cores+1 32 S
      float16 BSND half 255 8 1 32 B
      float32 BSND half 1 4097 2 32 SN
      float16 TND half - 4096 2 32 SN
      float32 BSND half 1 4095 2 32 BSN
      float32 BSND half 1 1025 9 32 SN
      float32 TND half - 1024 16 32 BSN
      float32 TND half - 1024 9 32 S
      float16 TND half - 129 64 32 S
      float32 BSND half 1 129 2*cores 32 N
      float16 TND half - 128 64 32 SN
      float16 BSND half 1 33 128 32 B
      float16 BSND half 1 32 255 32 none
      float16 TND half - 2*cores+1 255 32 SN
      float16 TND half - 2*cores 255 32 BSN
      float16 TND half - 4097 1 96 BS
      float16 BSND half 1 4096 1 96 BSN
      float32 BSND half 1 4095 1 96 S
      float16 TND half - 1025 1 96 BS
      float16 TND half - 1024 1 96 SN
      float16 BSND half 2 4096 1 32 BSN
      float16 BSND half 2 4096 2 32 BSN
      float16 BSND half 2 4095 2 32 BSN
      float32 BSND half 1 257 3 32 SN
      float32 TND half - 256 cores+1 32 BSN
      float16 BSND half 3 129 2 32 BSN
      float16 BSND half 2 128 2 32 BSN
      float32 BSND half 1 2*cores+1 1 32 N
      float32 BSND half 1 2*cores 1 32 N
      float32 BSND half 2 1 4097 32 BN
      float32 BSND half 2 1 4096 32 BSN
      float32 BSND half 2 1 4095 32 BN
      float16 BSND half 9 1 1025 32 SN
      float16 BSND half 2 2 1025 32 BN
      float32 BSND half 1 1 1025 96 BN
      float32 BSND half 16 1 1024 32 N
      float32 BSND half 9 1 1024 32 BN
      float32 BSND half 1 1 1024 96 SN
      float32 BSND half 64 1 129 32 BS
      float32 BSND half 64 1 128 32 B
      float16 BSND half 255 1 33 32 SN
      float16 BSND half 255 1 2*cores+1 32 S
      float16 BSND half 255 1 2*cores 32 B
      float32 BSND half 1 2 4097 32 SN
      float32 BSND half 1 2 4096 32 SN
      float32 BSND half 1 2 4095 32 BSN
      float16 BSND half 1 9 1025 32 SN
      float16 BSND half 1 16 1024 32 BSN
      float16 BSND half 1 9 1024 32 N
      float16 BSND half 1 2 1024 32 N
      float32 BSND half 1 64 129 32 BSN
      float16 BSND half 1 255 33 32 BSN
      float32 BSND half 1 255 2*cores+1 32 BS
      float16 TND half - 255 2*cores 32 BS
      float16 BSND half 1 16 cores+1 32 S
      float32 BSND half 1 1 4097 96 SN
      float32 BSND half 1 1 4096 96 N
      float16 BSND half 1 1 4095 96 BSN
      float16 BSND half 2 2 4096 32 BSN
      float16 BSND half 2 2 4095 32 BSN
      float16 BSND half 2 2 1025 32 BSN
      float32 BSND half 2 2 1024 32 BSN
      float16 TND half - 16 129 32 BS
      float32 BSND half 3 1 129 32 BN
      float32 BSND half 2 2 129 32 BSN
      float16 TND half - 32 128 32 SN
      float16 BSND half 1 1 4097 32 BN
      float16 TND half - 4095 1 32 SN
      float32 TND half - 17 2*cores+1 32 SN
      float32 BSND half 4097 1 1 32 BSN
  - name: size-triples-310p-1
    suite: full
    chips: [310p]
    matrix:
      paths:
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
    rows: |
      B S N D table
      255 9 1 32 BN
      256 2 2 64 BSN
      255 2 1 128 S
      255 1 9 32 BN
      255 1 2 96 B
      255 1 1 32 SN
      64 16 2 32 BS
      64 16 1 32 S
      64 9 2 96 BSN
      64 9 1 96 BSN
      64 2 16 32 B
      64 2 9 96 BSN
      64 2 2 96 S
      64 2 1 32 BSN
      64 1 16 32 SN
      64 1 9 96 none
      64 1 2 32 BN
      64 1 1 32 B
      16 64 2 32 S
      16 64 1 96 BN
      16 16 9 32 B
      16 16 2 96 BSN
      16 16 1 96 BSN
      16 9 16 32 BS
      16 9 9 32 BSN
      16 9 2 32 B
      16 9 1 96 SN
      16 2 64 32 BN
      17 2 16 96 S
      16 2 9 32 N
      17 2 2 96 BS
      17 2 1 32 B
      16 1 64 96 SN
      16 1 16 32 S
      16 1 9 96 BS
      16 1 2 96 BSN
      16 1 1 96 SN
      9 255 1 32 B
      9 64 2 96 BSN
      9 64 1 32 BS
      9 16 16 32 BSN
      9 16 9 32 S
      9 16 2 96 B
      9 16 1 128 SN
      9 9 16 32 BN
      9 9 9 96 BS
      9 9 2 32 S
      9 9 1 96 B
      9 2 64 32 S
      9 2 16 32 N
      9 2 9 96 BN
      9 2 2 32 BS
      9 2 1 32 BN
      9 1 255 32 none
      9 1 64 96 BS
      9 1 16 96 BN
      9 1 9 96 SN
      9 1 2 96 S
      9 1 1 32 none
      2 255 2 32 BS
      2 255 1 96 SN
      2 64 16 32 S
      2 64 9 96 BS
      2 64 2 32 B
      2 64 1 32 BN
      2 16 64 32 N
      2 16 16 128 B
      2 16 9 32 BN
      2 17 2 96 BSN
      2 16 1 32 BSN
      2 9 64 32 BSN
      2 9 17 96 N
      2 9 9 32 N
      2 9 2 32 BS
      2 9 1 32 B
      2 2 255 128 B
      2 2 64 96 BN
      2 2 16 32 BSN
      2 2 9 96 S
      2 2 2 96 N
      2 2 1 32 N
      2 1 255 32 BSN
      2 1 64 96 S
      2 1 16 32 B
      2 1 9 32 S
      2 1 2 32 N
      2 1 1 32 N
      1 255 9 32 SN
      1 255 2 32 B
      1 255 1 32 BSN
      1 64 16 128 none
      1 64 9 32 N
      1 64 2 96 BSN
      1 64 1 32 BN
      1 16 64 32 BSN
      1 16 16 32 S
      1 16 9 96 B
      1 16 2 96 N
      1 16 1 32 BN
      1 9 255 32 SN
      1 9 64 96 BS
      1 9 16 96 BSN
      1 9 9 32 none
      1 9 2 32 BN
      1 9 1 96 BN
      1 2 255 96 none
      1 2 64 32 B
      1 2 16 32 BSN
      1 2 9 32 BS
      1 2 2 32 BSN
      1 2 1 32 none
      1 1 255 96 N
      1 1 64 32 SN
      1 1 16 32 S
      1 1 9 32 SN
      1 1 2 32 BSN
      1 1 1 32 N
      64 16 1 96 B
      64 9 2 32 B
      1 255 1 96 B
      255 9 2 32 S
      255 9 1 32 BSN
      255 2 1 96 BS
      255 2 9 32 B
      64 16 2 32 BSN
      64 9 1 32 S
      17 64 1 32 BS
      16 64 2 32 BSN
      16 17 2 32 S
      16 2 64 32 BSN
      9 255 2 32 S
      9 255 1 32 BS
      9 64 1 96 SN
      9 64 1 32 B
      9 16 cores 32 BS
      9 9 9 32 BSN
      9 2 255 32 BSN
      2 255 2 96 B
      2 255 9 32 BSN
      2 64 9 32 BSN
      2 16 64 32 S
      2 9 1 32 SN
      2 2 64 32 BS
      1 64 1 32 SN
      1 2 255 32 N
      64 1 16 96 BN
      64 1 9 32 none
      255 1 9 32 none
      255 1 2 96 S
      255 2 2 32 BS
      255 1 2 96 BSN
      64 1 16 32 none
      64 2 16 32 S
      64 2 16 32 BS
      64 2 16 32 BSN
      64 2 9 32 S
      64 2 9 32 BS
      64 1 9 32 BS
      64 1 9 96 N
      64 1 9 32 BN
      64 1 2 32 none
      64 1 1 32 SN
      16 1 64 32 none
      16 2 64 32 S
      16 2 64 32 BS
      16 2 64 32 B
      16 9 16 32 B
      16 1 16 32 N
      16 1 16 32 BSN
      16 9 16 32 BSN
      16 1 9 32 none
      16 9 9 32 S
      16 2 9 32 BS
      16 1 9 32 BN
      16 1 2 32 S
      16 1 2 32 SN
      9 1 255 32 BS
      9 1 255 32 SN
      9 1 255 32 BN
      9 1 64 32 none
      9 2 64 96 BS
      9 2 64 32 N
      9 1 64 32 BSN
      9 2 64 96 BSN
      9 1 16 32 S
      9 9 16 32 S
      9 16 16 32 BS
      9 1 16 32 BS
      9 1 9 32 S
      9 9 9 32 B
      9 1 2 32 N
      9 1 2 32 BN
      2 1 255 32 S
      2 2 255 32 S
      2 9 255 32 BS
      2 9 255 32 N
      2 2 255 96 BSN
      2 9 64 32 B
      2 1 16 32 S
      2 2 16 96 BS
      2 cores 16 96 BN
      2 64 9 32 B
      2 1 2 32 S
      2 8 2 32 S
      2 2 2 32 BN
      1 2 255 128 S
      1 1 17 32 SN
      1 16 2 32 S
      255 2 2 96 BSN
      1 16 64 96 SN
      1 255 9 32 none
      1 255 9 32 S
      1 255 2 96 BSN
      2 255 2 96 BSN
      2 64 16 32 BS
      2 64 16 32 B
      1 64 16 96 BN
      1 64 16 32 SN
      2 64 16 32 BN
      2 64 16 32 BSN
      1 64 9 32 none
      1 64 9 32 BS
      1 64 9 96 SN
      1 64 2 32 none
      cores+1 64 2 32 BS
      1 16 64 32 none
      2 16 64 32 BS
      2 16 64 32 B
      2 16 64 32 BN
      2 16 64 32 BSN
      1 16 16 32 B
      1 16 16 32 N
      1 16 16 32 SN
      2 16 16 128 BN
      1 16 9 32 BN
      1 16 9 32 SN
      16 16 9 32 BSN
      1 16 2 32 none
      1 16 2 32 BSN
      1 9 255 32 B
      1 9 255 32 S
      1 9 64 32 none
      2 9 64 32 BS
      1 9 64 32 BN
      1 9 64 32 BSN
      2 9 64 32 BN
      1 9 16 32 none
      1 9 9 32 SN
      2 9 9 32 BN
      1 9 2 32 B
      1 9 2 32 SN
      2 2 255 96 BS
      1 2 255 96 SN
      2 2 255 96 BN
      1 2 64 32 SN
      1 2 16 32 B
      3 2 16 32 BN
      1 2 9 32 none
      1 2 9 32 SN
      1 2 2 32 B
      16 2 2 32 B
      2 255 1 96 BSN
      8 2 16 96 BSN
  - name: size-triples-310p-2
    suite: full
    chips: [310p]
    rows: |
      dtype layout mode B S N D table
      float16 BSND half 64 9 2 32 S
      float16 BSND half 64 1 1 32 S
      float16 BSND half 16 9 1 96 SN
      float16 BSND half 16 2 16 32 BN
      float16 BSND half 9 16 1 32 BN
      float16 BSND half 9 9 9 32 BSN
      float16 BSND half 9 1 64 32 S
      float16 BSND half 9 1 16 32 none
      float16 BSND half 16 64 1 96 BSN
      float16 BSND half 255 9 1 32 S
      float16 BSND half 64 9 1 32 BS
      float16 BSND half 64 9 2 128 BSN
      float16 BSND half 16 64 2 32 BSN
      float16 BSND half 9 64 1 32 BSN
      float16 BSND half 9 16 9 32 S
      float16 BSND half 64 1 9 96 SN
      float16 BSND half 255 1 9 32 B
      float16 BSND half 255 1 2 32 none
      float16 BSND half 64 2 16 32 S
      float16 BSND half 64 2 17 32 BS
      float16 BSND half 64 2 9 32 BS
      float16 BSND half 64 2 9 32 BSN
      float16 BSND half 64 1 2 32 S
      float16 BSND half 64 1 2 96 BN
      float16 BSND half 16 16 16 32 BSN
      float16 BSND half 16 1 9 32 none
      float16 BSND half 16 2 9 32 N
      float16 BSND half 16 1 2 32 N
      float16 BSND half 9 1 255 32 BS
      float16 BSND half 9 2 64 32 S
      float16 BSND half 9 2 64 128 BS
      float16 BSND half 9 1 64 32 BN
      float16 BSND half 9 2 64 32 BSN
      float16 BSND half 9 1 9 32 none
      float16 BSND half 9 1 9 96 N
      float16 BSND half 9 1 1 32 SN
      float16 BSND half 2 1 255 96 S
      float16 BSND half 255 2 1 96 S
      float16 BSND half 255 1 2 96 BSN
      float16 BSND half 1 255 9 32 B
      float16 BSND half 1 255 9 32 BSN
      float16 BSND half 1 64 16 128 none
      float16 BSND half 2 64 16 32 BS
      float16 BSND half 1 64 16 96 SN
      float16 BSND half 2 64 16 32 BSN
      float16 BSND half 2 64 9 32 BS
      float16 BSND half 1 64 9 32 SN
      float16 BSND half 2 64 9 32 BSN
      float16 BSND half 1 64 2 32 B
      float16 BSND half 1 64 2 32 BSN
      float16 BSND half 1 64 1 32 BN
      float16 BSND half 1 16 64 32 SN
      float16 BSND half 2 16 16 32 B
      float16 BSND half 2 16 9 32 BN
      float16 BSND half 1 16 2 32 none
      float16 BSND half 1 9 255 32 B
      float16 BSND half 1 9 255 32 BS
      float16 BSND half 2 9 64 32 BS
      float16 BSND half 1 9 64 32 BN
      float16 BSND half 1 9 64 32 SN
      float16 BSND half 3 9 9 32 B
      float16 BSND half 1 9 9 32 BSN
      float16 BSND half 2 9 9 96 BN
      float16 BSND half 1 2 16 32 B
      float16 BSND half 1 2 255 96 S
      float16 BSND half 2 2 255 96 BS
      float16 BSND half 2 1 255 96 BS
      float16 BSND half 1 2 255 96 SN
      float16 TND half - 255 9 32 S
      float16 TND half - 64 9 32 S
      float16 TND half - 64 1 32 BS
      float16 TND half - 9 1 96 S
      float16 TND half - 2 1 96 BS
      float16 TND half - 1 255 32 B
      float16 TND half - 9 255 32 S
      float16 TND half - 9 9 32 SN
      float16 TND half - 2 255 96 BSN
      float16 TND half - 2 64 32 BSN
      float16 TND half - 2 9 32 SN
      float16 TND half - 1 255 32 N
      float16 TND half - 1 64 96 N
      float16 TND half - 1 9 96 BN
      float32 TND half - 64 16 96 BSN
      float32 TND half - 64 9 32 BSN
      float32 TND half - 64 2 32 SN
      float32 TND half - 64 1 96 BSN
      float32 TND half - 2 255 96 BSN
      float32 TND half - 64 9 32 S
      float32 TND half - 16 64 96 SN
      float32 TND half - 9 255 32 S
      float32 TND half - 2 255 96 BS
      float32 TND half - 1 255 96 BN
      float32 TND half - 1 256 32 B
      float32 TND half - 1 64 96 BN
      float32 TND half - 1 64 32 B
      float32 TND half - 1 2 96 BSN
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode B S N D table
      float16 BSND half 255 128 1 2 N
      float16 BSND half 257 cores-1 3 2 SN
      float16 BSND half 256 16 17 2 BSN
      float16 BSND half 64 255 2 2 SN
      float16 BSND half 65 129 2 4 SN
      float16 BSND half 64 cores-1 16 2 BS
      float16 BSND half 128 16 1 62 none
      float16 BSND half cores-1 256 1 4 BS
      float16 BSND half cores-1 65 1 16 BN
      float16 BSND half cores-1 cores-1 1 2 N
      float16 BSND half cores-1 16 1 96 S
      float16 BSND half 16 257 17 2 SN
      float16 BSND half 16 64 cores+1 2 BS
      float16 BSND half 16 cores-1 1 130 N
      float16 BSND half 32 16 1 160 BSN
      float16 BSND half 1024 1 64 2 BN
      float16 BSND half 1025 1 cores+1 2 B
      float16 BSND half 64 1 1024 2 BSN
      float16 BSND half 64 3 2*cores+1 4 BSN
      float16 BSND half 129 1 cores-1 16 BSN
      float16 BSND half cores-1 1 255 2 none
      float16 BSND half cores-1 16 65 2 BN
      float16 BSND half cores-1 2 cores+1 4 SN
      float16 BSND half 16 1 4095 2 BS
      float16 BSND half 32 1 129 36 BS
      float16 BSND half 255 1 1 512 BN
      float16 BSND half 256 1 1 200 BN
      float16 BSND half 256 1 2 160 BN
      float16 BSND half 65 2 1 768 BSN
      float16 BSND half 64 1 1 160 BS
      float16 BSND half 32 2 2 768 BSN
      float16 BSND half 2 255 129 2 none
      float16 BSND half 1 1024 cores+1 2 none
      float16 BSND half 1 65 1025 2 BSN
      float16 BSND half 2 cores-1 256 2 BN
      float16 BSND half 1 cores-1 cores-1 16 BN
      float16 BSND half 1 256 1 512 BN
      float16 BSND half 1 257 1 160 N
      float16 BSND half 8 65 1 256 N
      float16 BSND half 1 129 1 160 B
      float16 BSND half 2 cores-1 1 1024 BSN
      float16 BSND half 8 cores 1 160 BSN
      float16 BSND half 129 cores-1 2 4 BSN
      float16 BSND half 1 2 256 256 BSN
      float16 BSND half 1 1 256 254 none
      float16 BSND half 1 1 257 160 SN
      float16 BSND half 1 2 129 256 BN
      float16 BSND half 1 1 2*cores+1 132 BS
      float16 BSND half 8 1 64 160 N
      float16 BSND half 3 1 cores-1 512 BSN
      float16 BSND half 1 3 cores 160 S
      float16 BSND half 17 1 33 160 SN
      float16 BSND half 2 2 1024 32 BS
      float16 BSND half 2 2 255 132 BSN
      float16 BSND half 2 2 cores+1 160 BSN
      float16 BSND half 1 16 16 130 BSN
      float16 BSND interleave 1024 64 1 2 BS
      float16 BSND interleave 255 17 1 32 none
      float16 BSND interleave 2*cores 255 1 2 BS
      float16 BSND interleave 64 64 1 36 SN
      float16 BSND interleave 65 cores 1 32 N
      float16 BSND interleave 64 17 1 132 none
      float16 BSND interleave cores+1 1025 1 2 none
      float16 BSND interleave cores-1 64 16 2 BSN
      float16 BSND interleave cores cores 8 2 BN
      float16 BSND interleave 17 4095 1 2 none
      float16 BSND interleave 33 64 1 48 BS
      float16 BSND interleave 16 cores-1 65 2 BSN
      float16 BSND interleave 16 33 1 192 none
      float16 BSND interleave 257 2 128 2 BN
      float16 BSND interleave 256 1 cores-1 2 none
      float16 BSND interleave 128 2 255 2 SN
      float16 BSND interleave 65 17 64 2 BN
      float16 BSND interleave 64 1 cores 32 SN
      float16 BSND interleave 64 33 17 2 BS
      float16 BSND interleave cores 1 257 4 BSN
      float16 BSND interleave cores-1 2 64 16 BS
      float16 BSND interleave cores 1 cores-1 2 B
      float16 BSND interleave 32 1 1025 4 none
      float16 BSND interleave 16 2 cores-1 36 SN
      float16 BSND interleave 257 1 1 256 N
      float16 BSND interleave 1025 1 1 130 S
      float16 BSND interleave 255 2 1 192 BSN
      float16 BSND interleave 129 1 1 1024 N
      float16 BSND interleave 129 2 3 160 SN
      float16 BSND interleave cores-1 1 1 768 S
      float16 BSND interleave cores-1 1 1 892 none
      float16 BSND interleave cores 3 1 192 BS
      float16 BSND interleave 33 1 3 256 BN
      float16 BSND interleave 255 2 65 2 SN
      float16 BSND interleave 255 2 2 132 BSN
      float16 BSND interleave 1 1024 64 2 BSN
      float16 BSND interleave 2 256 cores-1 2 BSN
      float16 BSND interleave 1 64 1024 2 N
      float16 BSND interleave 2 128 129 2 BN
      float16 BSND interleave 1 64 cores-1 32 BS
      float16 BSND interleave 1 cores 255 2 N
      float16 BSND interleave 8 cores cores 2 BS
      float16 BSND interleave 1 255 1 256 SN
      float16 BSND interleave 1 256 2 132 BSN
      float16 BSND interleave 1 255 2 192 BS
      float16 BSND interleave 3 255 1 96 BN
      float16 BSND interleave 1 129 1 768 BSN
      float16 BSND interleave 1 65 2 160 S
      float16 BSND interleave 8 cores+1 1 160 BN
      float16 BSND interleave 16 32 1 256 BS
      float16 BSND interleave cores+1 255 2 2 BN
      float16 BSND interleave 8 16 2 512 SN
      float16 BSND interleave 1 1 256 512 BSN
      float16 BSND interleave 1 1 1025 130 BSN
      float16 BSND interleave 2 1 255 160 BN
      float16 BSND interleave 8 1 2*cores 130 BSN
      float16 BSND interleave 9 1 64 160 BSN
      float16 BSND interleave 1 1 cores+1 768 SN
      float16 BSND interleave 3 2 cores+1 160 BSN
      float16 BSND interleave 2*cores+1 2 256 2 BS
      float16 BSND interleave 2*cores 2 257 2 BSN
      float16 BSND interleave 2 2 128 256 BSN
      float16 BSND quarter 256 129 1 4 BSN
      float16 BSND quarter 255 33 1 16 BS
      float16 BSND quarter 128 256 1 4 S
      float16 BSND quarter 129 128 1 4 BSN
      float16 BSND quarter 64 cores-1 2 16 SN
      float16 BSND quarter 65 16 33 4 BSN
      float16 BSND quarter cores-1 255 1 4 BS
      float16 BSND quarter cores+1 cores+1 1 4 BSN
      float16 BSND quarter 33 255 1 16 none
      float16 BSND quarter 32 65 16 4 BS
      float16 BSND quarter 16 cores-1 16 4 BN
      float16 BSND quarter 17 17 cores 4 SN
      float16 BSND quarter 32 1 17 192 BN
      float16 BSND quarter 255 1 2*cores+1 4 BN
      float16 BSND quarter 257 1 cores 4 BS
      float16 BSND quarter 65 1 255 4 BSN
      float16 BSND quarter 65 9 64 4 N
      float16 BSND quarter 2*cores 1 cores+1 4 S
      float16 BSND quarter cores+1 2 256 4 BSN
      float16 BSND quarter cores-1 1 129 4 B
      float16 BSND quarter cores+1 1 cores 4 S
      float16 BSND quarter cores-1 33 16 4 none
      float16 BSND quarter 16 2 1024 4 SN
      float16 BSND quarter 16 1 64 132 N
      float16 BSND quarter 256 1 2 256 S
      float16 BSND quarter 257 1 1 132 BSN
      float16 BSND quarter 257 1 1 160 SN
      float16 BSND quarter 2*cores 2 1 512 BSN
      float16 BSND quarter 2*cores+1 1 1 192 N
      float16 BSND quarter cores-1 1 1 768 BSN
      float16 BSND quarter cores-1 3 2 160 BSN
      float16 BSND quarter 17 17 1 256 S
      float16 BSND quarter 255 2 cores-1 4 SN
      float16 BSND quarter 255 2 cores-1 4 BSN
      float16 BSND quarter 33 2 cores-1 16 BSN
      float16 BSND quarter 1 256 129 4 SN
      float16 BSND quarter 1 255 cores-1 4 N
      float16 BSND quarter 2 64 255 4 BS
      float16 BSND quarter 8 64 65 4 BS
      float16 BSND quarter 3 2*cores cores 4 BS
      float16 BSND quarter 1 cores+1 255 4 B
      float16 BSND quarter 1 cores-1 128 4 BN
      float16 BSND quarter 1 cores-1 cores+1 4 SN
      float16 BSND quarter 1 1024 1 132 none
      float16 BSND quarter 2 255 1 160 BS
      float16 BSND quarter 1 cores-1 1 768 N
      float16 BSND quarter 1 cores-1 16 132 none
      float16 BSND quarter 1 cores-1 1 160 S
      float16 BSND quarter 33 32 1 132 BSN
      float16 BSND quarter 32 16 1 160 SN
      float16 BSND quarter 2 1025 17 4 BSN
      float16 BSND quarter 2 cores-1 2 256 BSN
      float16 BSND quarter 1 1 255 256 BS
      float16 BSND quarter 1 1 257 260 none
      float16 BSND quarter 2 1 256 192 BS
      float16 BSND quarter 2 1 2*cores+1 256 BN
      float16 BSND quarter 1 2 128 160 BSN
      float16 BSND quarter 1 2 cores-1 256 SN
      float16 BSND quarter 2 1 cores-1 160 BN
      float16 BSND quarter 1 1 16 512 BN
      float16 BSND interleave-half 257 65 1 2 N
      float16 BSND interleave-half 256 cores 1 2 BS
      float16 BSND interleave-half 1024 33 1 2 none
      float16 BSND interleave-half 65 255 2 2 SN
      float16 BSND interleave-half 128 64 1 2 S
      float16 BSND interleave-half 64 cores+1 16 2 BN
      float16 BSND interleave-half 129 33 16 2 BSN
      float16 BSND interleave-half cores 1025 1 2 BSN
      float16 BSND interleave-half cores 128 2 2 SN
      float16 BSND interleave-half cores-1 cores-1 1 2 none
      float16 BSND interleave-half cores-1 16 64 2 SN
      float16 BSND interleave-half 16 256 16 2 BSN
      float16 BSND interleave-half 17 65 1 130 N
      float16 BSND interleave-half 16 cores 64 2 SN
      float16 BSND interleave-half 16 33 cores+1 2 BN
      float16 BSND interleave-half 32 1 1 512 none
      float16 BSND interleave-half 1025 1 64 2 BSN
      float16 BSND interleave-half 1024 1 cores-1 2 B
      float16 BSND interleave-half 64 1 1024 2 none
      float16 BSND interleave-half 64 16 65 2 SN
      float16 BSND interleave-half 128 8 cores-1 2 BN
      float16 BSND interleave-half cores-1 1 1025 2 BSN
      float16 BSND interleave-half cores-1 1 cores-1 2 BN
      float16 BSND interleave-half 16 1 255 32 BSN
      float16 BSND interleave-half 255 1 1 256 BN
      float16 BSND interleave-half 255 2 1 200 SN
      float16 BSND interleave-half 255 1 1 160 B
      float16 BSND interleave-half 64 1 2 768 BN
      float16 BSND interleave-half 128 1 1 254 BS
      float16 BSND interleave-half 65 1 1 160 BS
      float16 BSND interleave-half cores-1 1 1 160 B
      float16 BSND interleave-half 16 16 1 160 BS
      float16 BSND interleave-half 4095 8 2 2 BSN
      float16 BSND interleave-half 1 256 128 2 N
      float16 BSND interleave-half 1 255 cores 2 BS
      float16 BSND interleave-half 2 129 256 2 BSN
      float16 BSND interleave-half 16 64 cores-1 2 S
      float16 BSND interleave-half 3 cores-1 257 2 SN
      float16 BSND interleave-half 1 cores+1 cores-1 2 BN
      float16 BSND interleave-half 1 257 1 256 S
      float16 BSND interleave-half 2 257 1 258 BN
      float16 BSND interleave-half 2 256 1 160 BN
      float16 BSND interleave-half 1 128 2 512 SN
      float16 BSND interleave-half 2 2*cores+1 2 160 BSN
      float16 BSND interleave-half 8 cores-1 1 256 BSN
      float16 BSND interleave-half 1 cores-1 2 1022 BSN
      float16 BSND interleave-half 1 cores-1 1 160 N
      float16 BSND interleave-half 16 cores-1 1 96 BSN
      float16 BSND interleave-half 1 32 2 768 SN
      float16 BSND interleave-half 1 16 cores-1 130 none
      float16 BSND interleave-half 257 cores-1 2 2 BSN
      float16 BSND interleave-half 1 1 257 256 BN
      float16 BSND interleave-half 1 1 255 200 B
      float16 BSND interleave-half 1 2 255 160 B
      float16 BSND interleave-half 17 17 257 2 BS
      float16 BSND interleave-half 33 2 2 1024 BSN
      float16 BSND interleave-half 2 1 255 258 BN
      float16 TND half - 1025 65 2 SN
      float16 TND half - 257 cores 2 BSN
      float16 TND half - 128 255 2 BSN
      float16 TND half - 64 129 16 BS
      float16 TND half - 129 cores+1 2 SN
      float16 TND half - 65 1 254 S
      float16 TND half - cores-1 1024 2 S
      float16 TND half - cores-1 2*cores+1 2 S
      float16 TND half - cores-1 cores-1 2 S
      float16 TND half - cores-1 16 96 BSN
      float16 TND half - cores-1 1 512 BSN
      float16 TND half - 33 1025 2 BS
      float16 TND half - 17 64 132 SN
      float16 TND half - 32 cores-1 48 SN
      float16 TND half - 32 16 192 BSN
      float16 TND half - 1 256 200 N
      float16 TND half - 1 2*cores 1024 S
      float16 TND half - 1 cores+1 200 none
      float16 TND half - 1 16 66 N
      float16 TND half - 255 1 260 S
      float16 TND half - 255 1 160 BS
      float16 TND half - 257 1 96 BS
      float16 TND half - 2*cores 1 768 BS
      float16 TND half - 128 1 160 BS
      float16 TND half - cores-1 1 892 SN
      float16 TND half - cores-1 1 160 BS
      float16 TND half - 16 1 1024 S
      float16 TND half - 1 255 256 S
      float16 TND half - 1 255 160 none
      float16 TND half - 1 255 96 SN
      float16 TND half - 1 2*cores 160 N
      float16 TND half - 1 cores-1 1024 BN
      float16 TND half - 3 cores-1 160 SN
      float16 TND half - 1 cores-1 96 none
      float16 TND half - 1 16 1022 S
      float16 TND interleave - 257 2*cores 2 SN
      float16 TND interleave - 1024 cores-1 2 S
      float16 TND interleave - 2*cores 257 2 SN
      float16 TND interleave - 129 2*cores 2 BS
      float16 TND interleave - 2*cores+1 cores-1 2 BSN
      float16 TND interleave - 64 16 132 BSN
      float16 TND interleave - cores-1 255 2 BSN
      float16 TND interleave - cores-1 2*cores 2 BSN
      float16 TND interleave - cores-1 cores-1 2 BS
      float16 TND interleave - cores-1 1 1022 S
      float16 TND interleave - 16 4096 2 SN
      float16 TND interleave - 16 64 130 SN
      float16 TND interleave - 16 cores-1 32 BSN
      float16 TND interleave - 16 16 160 BSN
      float16 TND interleave - 16 2 256 SN
      float16 TND interleave - 2 cores-1 132 SN
      float16 TND interleave - 1 4097 2 BN
      float16 TND interleave - 1 65 768 N
      float16 TND interleave - 1 cores-1 192 SN
      float16 TND interleave - 255 1 256 BSN
      float16 TND interleave - 1025 1 130 BS
      float16 TND interleave - 255 1 160 BS
      float16 TND interleave - 64 2 1024 SN
      float16 TND interleave - 64 1 160 S
      float16 TND interleave - cores-1 1 256 SN
      float16 TND interleave - cores-1 2 160 BSN
      float16 TND interleave - cores-1 1 96 BS
      float16 TND interleave - 1 256 258 B
      float16 TND interleave - 1 255 256 B
      float16 TND interleave - 1 255 160 B
      float16 TND interleave - 1 256 96 BN
      float16 TND interleave - 1 2*cores+1 160 none
      float16 TND interleave - 1 64 96 SN
      float16 TND interleave - 1 cores-1 256 BS
      float16 TND interleave - 1 cores-1 96 none
      float16 TND interleave - 1 16 768 N
      float16 TND interleave - 1 33 200 SN
      float16 TND quarter - 255 2*cores+1 4 SN
      float16 TND quarter - 255 cores-1 4 S
      float16 TND quarter - 64 255 4 SN
      float16 TND quarter - 64 2*cores+1 4 BSN
      float16 TND quarter - 64 cores-1 32 BSN
      float16 TND quarter - 128 16 36 BSN
      float16 TND quarter - 2*cores 1 160 S
      float16 TND quarter - cores-1 255 4 SN
      float16 TND quarter - cores-1 129 4 BS
      float16 TND quarter - cores-1 cores-1 4 BS
      float16 TND quarter - cores-1 16 132 SN
      float16 TND quarter - cores-1 1 256 BS
      float16 TND quarter - 16 255 16 BSN
      float16 TND quarter - 16 64 96 BSN
      float16 TND quarter - 16 cores-1 32 S
      float16 TND quarter - 16 16 256 SN
      float16 TND quarter - 16 2 160 SN
      float16 TND quarter - 2 cores-1 260 BSN
      float16 TND quarter - 1 4095 32 none
      float16 TND quarter - 1 cores-1 160 BSN
      float16 TND quarter - 1 16 892 SN
      float16 TND quarter - 255 1 256 BS
      float16 TND quarter - 255 1 160 BS
      float16 TND quarter - 65 1 256 SN
      float16 TND quarter - 128 1 200 BSN
      float16 TND quarter - cores-1 1 160 S
      float16 TND quarter - 1 cores 256 B
      float16 TND quarter - 1 255 256 BSN
      float16 TND quarter - 1 255 520 none
      float16 TND quarter - 1 255 160 B
      float16 TND quarter - 1 1025 96 SN
      float16 TND quarter - 1 129 160 BN
      float16 TND quarter - 1 cores-1 96 BS
      float16 TND quarter - 1 16 160 B
      float16 TND quarter - 1 4097 4 BN
      float16 TND interleave-half - 1024 cores-1 2 SN
      float16 TND interleave-half - 2*cores+1 255 2 BSN
      float16 TND interleave-half - 2*cores+1 129 2 BSN
      float16 TND interleave-half - 65 cores-1 2 S
      float16 TND interleave-half - cores-1 255 2 BS
      float16 TND interleave-half - cores-1 64 2 SN
      float16 TND interleave-half - cores-1 cores-1 2 SN
      float16 TND interleave-half - cores-1 16 130 SN
      float16 TND interleave-half - cores-1 1 160 S
      float16 TND interleave-half - 16 4097 2 BSN
      float16 TND interleave-half - 33 129 32 BSN
      float16 TND interleave-half - 16 cores-1 130 BSN
      float16 TND interleave-half - 16 16 192 BSN
      float16 TND interleave-half - 16 1 256 S
      float16 TND interleave-half - 2 cores-1 768 BS
      float16 TND interleave-half - 1 255 160 none
      float16 TND interleave-half - 1 128 512 BS
      float16 TND interleave-half - 1 cores-1 96 N
      float16 TND interleave-half - 1 16 1024 BN
      float16 TND interleave-half - 255 1 520 BS
      float16 TND interleave-half - 255 2 160 SN
      float16 TND interleave-half - 1024 1 96 BS
      float16 TND interleave-half - 64 1 256 BS
      float16 TND interleave-half - 129 1 258 SN
      float16 TND interleave-half - 64 1 160 BSN
      float16 TND interleave-half - cores-1 2 96 SN
      float16 TND interleave-half - 1 255 256 BN
      float16 TND interleave-half - 1 255 258 SN
      float16 TND interleave-half - 1 257 96 none
      float16 TND interleave-half - 1 128 254 BN
      float16 TND interleave-half - 1 64 160 SN
      float16 TND interleave-half - 1 129 96 BSN
      float16 TND interleave-half - 1 cores-1 160 none
      float16 TND interleave-half - 1 cores-1 32 S
      float16 TND interleave-half - 1 16 258 B
      float16 TND interleave-half - 1 65 62 BN
      bfloat16 BSND half 256 2*cores 2 2 BN
      bfloat16 BSND half 1024 cores-1 1 2 BS
      bfloat16 BSND half 1025 32 2 2 SN
      bfloat16 BSND half 64 1024 1 2 none
      bfloat16 BSND half 65 65 16 2 BN
      bfloat16 BSND half 129 cores-1 1 2 SN
      bfloat16 BSND half 65 16 cores-1 2 B
      bfloat16 BSND half cores-1 257 1 2 BSN
      bfloat16 BSND half cores-1 129 1 2 SN
      bfloat16 BSND half cores-1 16 17 2 SN
      bfloat16 BSND half 32 255 3 2 SN
      bfloat16 BSND half 16 64 cores-1 2 BN
      bfloat16 BSND half 33 cores+1 16 2 BS
      bfloat16 BSND half 16 16 1 160 BS
      bfloat16 BSND half 256 1 64 2 BS
      bfloat16 BSND half 255 1 cores-1 2 N
      bfloat16 BSND half 128 1 129 2 S
      bfloat16 BSND half cores-1 1 1024 2 BS
      bfloat16 BSND half cores-1 1 128 2 S
      bfloat16 BSND half cores-1 1 cores-1 2 SN
      bfloat16 BSND half 33 3 255 2 BSN
      bfloat16 BSND half 33 1 128 32 none
      bfloat16 BSND half 256 1 2 258 BN
      bfloat16 BSND half 255 1 1 160 SN
      bfloat16 BSND half 2*cores+1 2 2 200 S
      bfloat16 BSND half 128 2 2 160 BN
      bfloat16 BSND half cores-1 1 1 512 BN
      bfloat16 BSND half cores-1 1 16 130 B
      bfloat16 BSND half cores+1 2 1 160 SN
      bfloat16 BSND half 16 3 1 256 BS
      bfloat16 BSND half 16 16 2 254 SN
      bfloat16 BSND half 255 2 2 66 BSN
      bfloat16 BSND half 2*cores 2 255 2 SN
      bfloat16 BSND half 1 1025 64 2 BN
      bfloat16 BSND half 1 1025 cores-1 2 N
      bfloat16 BSND half 1 64 1025 2 S
      bfloat16 BSND half 2 cores-1 255 2 BSN
      bfloat16 BSND half 1 cores-1 65 2 none
      bfloat16 BSND half 1 cores-1 cores-1 2 B
      bfloat16 BSND half 2 255 1 256 BN
      bfloat16 BSND half 1 255 1 160 none
      bfloat16 BSND half 1 64 1 256 BN
      bfloat16 BSND half 1 64 2 160 BSN
      bfloat16 BSND half 8 4095 2 2 BN
      bfloat16 BSND half 2 cores-1 2 260 BN
      bfloat16 BSND half 2 1 255 256 B
      bfloat16 BSND half 1 1 1024 130 S
      bfloat16 BSND half 1 1 255 160 S
      bfloat16 BSND half 1 1 64 256 B
      bfloat16 BSND half 1 2 64 160 BS
      bfloat16 BSND half 2 1 cores-1 256 BS
      bfloat16 BSND half 1 1 cores-1 1022 N
      bfloat16 BSND half 1 1 cores-1 160 N
      bfloat16 BSND half 33 1 16 160 BS
      bfloat16 BSND half 8 2 255 36 BS
      bfloat16 BSND half 2 2 cores-1 200 BS
      bfloat16 BSND interleave 255 64 1 2 N
      bfloat16 BSND interleave 4096 16 1 2 BS
      bfloat16 BSND interleave 64 257 1 2 BS
      bfloat16 BSND interleave 65 64 1 32 S
      bfloat16 BSND interleave 128 cores-1 2 2 N
      bfloat16 BSND interleave 65 16 1 130 BSN
      bfloat16 BSND interleave cores-1 1024 1 2 N
      bfloat16 BSND interleave cores-1 2*cores 1 2 N
      bfloat16 BSND interleave cores-1 16 32 2 none
      bfloat16 BSND interleave 16 4097 1 2 BS
      bfloat16 BSND interleave 16 128 1 66 BN
      bfloat16 BSND interleave 16 cores-1 64 2 BN
      bfloat16 BSND interleave 16 16 1 256 BSN
      bfloat16 BSND interleave 255 2 2*cores 2 BSN
      bfloat16 BSND interleave 64 1 1025 2 none
      bfloat16 BSND interleave 129 1 128 2 N
      bfloat16 BSND interleave 2*cores+1 1 cores-1 2 B
      bfloat16 BSND interleave 64 3 16 48 SN
      bfloat16 BSND interleave cores-1 1 255 2 BSN
      bfloat16 BSND interleave cores-1 1 cores-1 2 none
      bfloat16 BSND interleave 16 1 4095 2 N
      bfloat16 BSND interleave 16 1 cores-1 132 BSN
      bfloat16 BSND interleave 255 1 1 256 N
      bfloat16 BSND interleave 1024 1 1 130 B
      bfloat16 BSND interleave 255 1 1 160 SN
      bfloat16 BSND interleave 128 2 1 256 SN
      bfloat16 BSND interleave 64 2 1 160 BSN
      bfloat16 BSND interleave cores-1 1 1 1024 B
      bfloat16 BSND interleave cores-1 1 1 1022 B
      bfloat16 BSND interleave 16 16 2 160 SN
      bfloat16 BSND interleave 1 65 1 160 BS
      bfloat16 BSND interleave 256 2 cores-1 2 SN
      bfloat16 BSND interleave 16 16 256 2 BSN
      bfloat16 BSND interleave 1 255 64 2 SN
      bfloat16 BSND interleave 1 1024 cores-1 2 N
      bfloat16 BSND interleave 1 64 255 2 none
      bfloat16 BSND interleave 17 64 64 2 BS
      bfloat16 BSND interleave 1 128 cores-1 2 N
      bfloat16 BSND interleave 1 cores-1 1025 2 BN
      bfloat16 BSND interleave 1 cores-1 cores-1 2 none
      bfloat16 BSND interleave 1 255 2 256 BN
      bfloat16 BSND interleave 1 255 1 258 BN
      bfloat16 BSND interleave 1 255 1 160 SN
      bfloat16 BSND interleave 2 64 2 256 BSN
      bfloat16 BSND interleave 1 cores-1 1 256 BS
      bfloat16 BSND interleave 1 cores-1 1 200 none
      bfloat16 BSND interleave 2 256 cores 2 BN
      bfloat16 BSND interleave 2 1024 2 36 BSN
      bfloat16 BSND interleave 8 cores-1 2 130 BSN
      bfloat16 BSND interleave 2 16 17 160 BN
      bfloat16 BSND interleave 1 2 255 130 BSN
      bfloat16 BSND interleave 1 8 64 256 SN
      bfloat16 BSND interleave 1 1 129 200 S
      bfloat16 BSND interleave 1 1 64 160 none
      bfloat16 BSND interleave 2 1 cores-1 160 BS
      bfloat16 BSND interleave 9 2 4096 2 BS
      bfloat16 BSND interleave 2 2 cores-1 62 BS
      bfloat16 BSND interleave 2 2 cores-1 96 BSN
      bfloat16 BSND interleave 16 129 33 2 BS
      bfloat16 BSND interleave 2 1 9 1024 BN
      bfloat16 BSND quarter 255 cores-1 1 4 BSN
      bfloat16 BSND quarter 257 16 1 36 S
      bfloat16 BSND quarter 129 255 1 4 BS
      bfloat16 BSND quarter 2*cores+1 2*cores 1 4 SN
      bfloat16 BSND quarter 2*cores cores-1 1 4 none
      bfloat16 BSND quarter 2*cores+1 16 16 4 BN
      bfloat16 BSND quarter cores-1 255 1 4 none
      bfloat16 BSND quarter cores-1 2*cores+1 1 4 BS
      bfloat16 BSND quarter cores-1 cores-1 1 4 BN
      bfloat16 BSND quarter 16 1024 1 4 BS
      bfloat16 BSND quarter 33 2*cores 2 4 SN
      bfloat16 BSND quarter 16 cores-1 2 32 BN
      bfloat16 BSND quarter 32 16 1 260 N
      bfloat16 BSND quarter 16 1 16 256 S
      bfloat16 BSND quarter 255 1 129 4 BSN
      bfloat16 BSND quarter 255 1 cores-1 4 BSN
      bfloat16 BSND quarter 64 1 255 4 none
      bfloat16 BSND quarter 129 1 cores-1 4 BS
      bfloat16 BSND quarter cores-1 1 255 4 BN
      bfloat16 BSND quarter cores-1 1 2*cores 4 BS
      bfloat16 BSND quarter cores-1 1 cores-1 4 SN
      bfloat16 BSND quarter cores-1 1 16 132 BN
      bfloat16 BSND quarter 16 3 255 4 BS
      bfloat16 BSND quarter 16 1 64 96 BN
      bfloat16 BSND quarter 32 1 cores-1 48 SN
      bfloat16 BSND quarter 255 1 2 256 SN
      bfloat16 BSND quarter 255 1 1 260 S
      bfloat16 BSND quarter 255 1 2 160 BN
      bfloat16 BSND quarter 129 1 1 520 SN
      bfloat16 BSND quarter 64 1 1 160 N
      bfloat16 BSND quarter cores-1 1 2 256 BSN
      bfloat16 BSND quarter cores-1 1 2 160 BSN
      bfloat16 BSND quarter 16 2 17 160 BSN
      bfloat16 BSND quarter 255 64 2 4 SN
      bfloat16 BSND quarter 1 255 64 4 S
      bfloat16 BSND quarter 2 255 cores-1 4 BN
      bfloat16 BSND quarter 1 64 255 4 none
      bfloat16 BSND quarter 1 64 cores-1 4 B
      bfloat16 BSND quarter 1 129 16 12 BN
      bfloat16 BSND quarter 2 cores-1 255 4 BSN
      bfloat16 BSND quarter 1 cores-1 65 4 S
      bfloat16 BSND quarter 1 cores-1 cores-1 4 BS
      bfloat16 BSND quarter 1 16 cores-1 36 none
      bfloat16 BSND quarter 1 255 1 256 BN
      bfloat16 BSND quarter 1 255 1 160 none
      bfloat16 BSND quarter 1 64 2 160 BN
      bfloat16 BSND quarter 1 cores-1 1 160 N
      bfloat16 BSND quarter 65 255 2 4 BSN
      bfloat16 BSND quarter 2 33 2 892 BSN
      bfloat16 BSND quarter 1 1 255 256 N
      bfloat16 BSND quarter 1 2 255 132 BN
      bfloat16 BSND quarter 1 2 255 160 BSN
      bfloat16 BSND quarter 1 1 64 256 none
      bfloat16 BSND quarter 1 1 64 160 BN
      bfloat16 BSND quarter 1 1 cores-1 160 SN
      bfloat16 BSND quarter 2 128 cores-1 4 BSN
      bfloat16 BSND quarter 2 16 2 512 BSN
      bfloat16 BSND interleave-half 1025 64 1 2 BS
      bfloat16 BSND interleave-half 1025 cores-1 1 2 N
      bfloat16 BSND interleave-half 255 16 16 2 BN
      bfloat16 BSND interleave-half 2*cores+1 255 2 2 SN
      bfloat16 BSND interleave-half 64 64 16 2 S
      bfloat16 BSND interleave-half 2*cores+1 cores-1 1 2 B
      bfloat16 BSND interleave-half 64 16 2 66 SN
      bfloat16 BSND interleave-half cores-1 255 2 2 BS
      bfloat16 BSND interleave-half cores-1 64 1 32 BS
      bfloat16 BSND interleave-half cores-1 cores-1 2 2 BN
      bfloat16 BSND interleave-half cores-1 16 64 2 BSN
      bfloat16 BSND interleave-half 16 1025 3 2 BN
      bfloat16 BSND interleave-half 16 2*cores+1 1 62 BSN
      bfloat16 BSND interleave-half 16 cores-1 1 130 B
      bfloat16 BSND interleave-half 255 1 cores-1 2 B
      bfloat16 BSND interleave-half 129 1 255 2 SN
      bfloat16 BSND interleave-half 64 16 64 2 none
      bfloat16 BSND interleave-half 64 16 cores-1 2 BSN
      bfloat16 BSND interleave-half cores-1 1 cores-1 2 BSN
      bfloat16 BSND interleave-half 16 2 255 2 SN
      bfloat16 BSND interleave-half 16 1 2*cores 48 none
      bfloat16 BSND interleave-half 16 65 cores-1 2 S
      bfloat16 BSND interleave-half 33 17 16 16 S
      bfloat16 BSND interleave-half 1 16 4097 2 none
      bfloat16 BSND interleave-half 255 2 1 256 BSN
      bfloat16 BSND interleave-half 255 1 1 254 BS
      bfloat16 BSND interleave-half 255 2 1 160 BSN
      bfloat16 BSND interleave-half 64 1 1 256 none
      bfloat16 BSND interleave-half 64 1 1 258 S
      bfloat16 BSND interleave-half 64 2 2 160 SN
      bfloat16 BSND interleave-half cores-1 2 1 256 SN
      bfloat16 BSND interleave-half cores-1 1 2 160 N
      bfloat16 BSND interleave-half 16 16 1 256 BN
      bfloat16 BSND interleave-half 16 16 1 160 S
      bfloat16 BSND interleave-half 4096 2 2 2 BSN
      bfloat16 BSND interleave-half 1 255 cores-1 2 BSN
      bfloat16 BSND interleave-half 1 64 255 2 BSN
      bfloat16 BSND interleave-half 16 65 65 2 N
      bfloat16 BSND interleave-half 1 cores-1 255 2 BSN
      bfloat16 BSND interleave-half 16 cores-1 64 2 BSN
      bfloat16 BSND interleave-half 3 cores-1 cores-1 2 BS
      bfloat16 BSND interleave-half 1 255 1 256 none
      bfloat16 BSND interleave-half 3 255 1 130 BS
      bfloat16 BSND interleave-half 1 255 1 160 none
      bfloat16 BSND interleave-half 1 256 1 96 none
      bfloat16 BSND interleave-half 1 64 1 1022 S
      bfloat16 BSND interleave-half 2 cores-1 1 256 BN
      bfloat16 BSND interleave-half 1 cores-1 1 160 S
      bfloat16 BSND interleave-half 2 257 64 2 BSN
      bfloat16 BSND interleave-half 1 1 255 256 N
      bfloat16 BSND interleave-half 2 1 255 130 B
      bfloat16 BSND interleave-half 1 3 255 160 S
      bfloat16 BSND interleave-half 1 1 64 256 S
      bfloat16 BSND interleave-half 1 1 64 892 B
      bfloat16 BSND interleave-half 1 1 64 160 BSN
      bfloat16 BSND interleave-half 2 1 cores-1 258 BS
      bfloat16 BSND interleave-half 1 1 cores-1 160 S
      bfloat16 BSND interleave-half 16 1 cores-1 96 BS
      bfloat16 BSND interleave-half cores-1 2 255 2 BS
      bfloat16 BSND interleave-half 2 2 4095 2 BSN
      bfloat16 TND half - 255 64 2 BSN
      bfloat16 TND half - 255 cores-1 2 SN
      bfloat16 TND half - 64 64 2 BSN
      bfloat16 TND half - 64 cores-1 2 SN
      bfloat16 TND half - 64 16 130 SN
      bfloat16 TND half - cores-1 255 2 SN
      bfloat16 TND half - cores-1 64 2 BSN
      bfloat16 TND half - cores-1 cores-1 2 BS
      bfloat16 TND half - cores-1 16 96 BS
      bfloat16 TND half - cores-1 1 254 BS
      bfloat16 TND half - 16 4095 2 S
      bfloat16 TND half - 16 64 130 SN
      bfloat16 TND half - 16 cores-1 96 BS
      bfloat16 TND half - 16 16 160 SN
      bfloat16 TND half - 16 2 64 BSN
      bfloat16 TND half - 16 1 256 SN
      bfloat16 TND half - 1 255 254 S
      bfloat16 TND half - 1 64 256 none
      bfloat16 TND half - 1 cores-1 160 B
      bfloat16 TND half - 255 2 256 SN
      bfloat16 TND half - 255 1 254 SN
      bfloat16 TND half - 255 1 160 BS
      bfloat16 TND half - 255 2 96 SN
      bfloat16 TND half - 64 1 256 S
      bfloat16 TND half - 64 1 160 SN
      bfloat16 TND half - cores-1 1 256 BSN
      bfloat16 TND half - cores-1 1 160 S
      bfloat16 TND half - 1 255 256 BSN
      bfloat16 TND half - 1 255 160 BN
      bfloat16 TND half - 1 1024 96 BS
      bfloat16 TND half - 1 64 160 SN
      bfloat16 TND half - 1 cores-1 256 SN
      bfloat16 TND half - 1 cores-1 892 BN
      bfloat16 TND half - 1 16 96 B
      bfloat16 TND half - 1 4097 2 BSN
      bfloat16 TND interleave - 255 64 2 SN
      bfloat16 TND interleave - 255 cores-1 2 SN
      bfloat16 TND interleave - 64 255 2 BSN
      bfloat16 TND interleave - 64 64 2 BS
      bfloat16 TND interleave - 64 cores-1 32 S
      bfloat16 TND interleave - 64 16 130 SN
      bfloat16 TND interleave - cores-1 255 2 BSN
      bfloat16 TND interleave - cores-1 cores-1 2 BSN
      bfloat16 TND interleave - cores-1 16 96 BS
      bfloat16 TND interleave - cores-1 1 258 BS
      bfloat16 TND interleave - 16 4096 2 S
      bfloat16 TND interleave - 16 2*cores+1 64 BSN
      bfloat16 TND interleave - 16 cores-1 96 S
      bfloat16 TND interleave - 16 16 256 SN
      bfloat16 TND interleave - 16 2 130 SN
      bfloat16 TND interleave - 16 1 192 SN
      bfloat16 TND interleave - 2 cores-1 160 SN
      bfloat16 TND interleave - 1 255 130 B
      bfloat16 TND interleave - 1 64 160 B
      bfloat16 TND interleave - 1 cores-1 256 S
      bfloat16 TND interleave - 1 16 4 SN
      bfloat16 TND interleave - 255 1 256 BS
      bfloat16 TND interleave - 255 1 132 BSN
      bfloat16 TND interleave - 255 1 160 SN
      bfloat16 TND interleave - 64 1 256 S
      bfloat16 TND interleave - 64 2 160 BS
      bfloat16 TND interleave - cores-1 1 256 BSN
      bfloat16 TND interleave - cores-1 1 160 SN
      bfloat16 TND interleave - 1 255 256 BSN
      bfloat16 TND interleave - 1 255 160 N
      bfloat16 TND interleave - 1 255 96 BSN
      bfloat16 TND interleave - 1 64 256 BN
      bfloat16 TND interleave - 1 64 130 SN
      bfloat16 TND interleave - 1 64 96 SN
      bfloat16 TND interleave - 1 cores-1 132 BSN
      bfloat16 TND interleave - 1 16 160 none
      bfloat16 TND quarter - 255 64 4 BSN
      bfloat16 TND quarter - 255 cores-1 4 BSN
      bfloat16 TND quarter - 255 2 132 SN
      bfloat16 TND quarter - 64 255 4 SN
      bfloat16 TND quarter - 64 64 4 SN
      bfloat16 TND quarter - 64 cores-1 32 S
      bfloat16 TND quarter - 64 16 36 BSN
      bfloat16 TND quarter - 64 1 192 SN
      bfloat16 TND quarter - cores-1 255 4 S
      bfloat16 TND quarter - cores-1 cores-1 4 BS
      bfloat16 TND quarter - cores-1 1 256 SN
      bfloat16 TND quarter - 16 255 4 SN
      bfloat16 TND quarter - 16 64 4 BS
      bfloat16 TND quarter - 16 cores-1 128 BS
      bfloat16 TND quarter - 16 16 192 SN
      bfloat16 TND quarter - 2 cores-1 512 BSN
      bfloat16 TND quarter - 1 4096 32 BN
      bfloat16 TND quarter - 1 64 160 SN
      bfloat16 TND quarter - 1 cores-1 192 B
      bfloat16 TND quarter - 255 1 256 S
      bfloat16 TND quarter - 255 1 160 BS
      bfloat16 TND quarter - 1025 1 96 BS
      bfloat16 TND quarter - 64 1 256 BSN
      bfloat16 TND quarter - 64 1 132 S
      bfloat16 TND quarter - cores-1 1 892 S
      bfloat16 TND quarter - cores-1 1 160 BS
      bfloat16 TND quarter - 16 1 256 BSN
      bfloat16 TND quarter - 1 255 256 none
      bfloat16 TND quarter - 1 255 132 S
      bfloat16 TND quarter - 1 255 160 BN
      bfloat16 TND quarter - 1 255 96 BSN
      bfloat16 TND quarter - 1 64 256 S
      bfloat16 TND quarter - 1 64 260 BN
      bfloat16 TND quarter - 1 cores-1 132 BSN
      bfloat16 TND quarter - 1 16 36 S
      bfloat16 TND interleave-half - 255 64 2 SN
      bfloat16 TND interleave-half - 255 cores-1 2 S
      bfloat16 TND interleave-half - 255 2 200 BSN
      bfloat16 TND interleave-half - 64 255 2 SN
      bfloat16 TND interleave-half - 64 64 2 BSN
      bfloat16 TND interleave-half - 64 cores-1 32 SN
      bfloat16 TND interleave-half - 64 1 130 BS
      bfloat16 TND interleave-half - cores-1 255 2 BSN
      bfloat16 TND interleave-half - cores-1 64 2 BS
      bfloat16 TND interleave-half - cores-1 cores-1 2 S
      bfloat16 TND interleave-half - cores-1 16 130 S
      bfloat16 TND interleave-half - cores-1 1 160 BSN
      bfloat16 TND interleave-half - 16 4095 2 BSN
      bfloat16 TND interleave-half - 16 64 130 S
      bfloat16 TND interleave-half - 16 cores-1 32 S
      bfloat16 TND interleave-half - 16 16 160 BSN
      bfloat16 TND interleave-half - 16 1 256 SN
      bfloat16 TND interleave-half - 2 cores-1 256 SN
      bfloat16 TND interleave-half - 1 255 130 BSN
      bfloat16 TND interleave-half - 1 64 160 SN
      bfloat16 TND interleave-half - 1 cores-1 200 S
      bfloat16 TND interleave-half - 1 16 256 BN
      bfloat16 TND interleave-half - 255 1 160 S
      bfloat16 TND interleave-half - 255 1 96 BS
      bfloat16 TND interleave-half - 64 1 256 S
      bfloat16 TND interleave-half - 64 1 160 SN
      bfloat16 TND interleave-half - cores-1 1 256 BSN
      bfloat16 TND interleave-half - 1 255 256 BS
      bfloat16 TND interleave-half - 1 255 160 B
      bfloat16 TND interleave-half - 1 64 256 none
      bfloat16 TND interleave-half - 1 64 96 BS
      bfloat16 TND interleave-half - 1 cores-1 160 BN
      bfloat16 TND interleave-half - 1 cores-1 96 SN
      bfloat16 TND interleave-half - 1 16 96 none
      float32 BSND half 256 2*cores+1 1 2 SN
      float32 BSND half 1024 cores-1 1 2 N
      float32 BSND half 1025 16 2 2 SN
      float32 BSND half 64 1025 1 2 SN
      float32 BSND half 64 64 1 32 B
      float32 BSND half cores-1 255 1 2 N
      float32 BSND half cores-1 64 16 2 SN
      float32 BSND half cores-1 cores-1 1 2 S
      float32 BSND half 16 255 1 32 BS
      float32 BSND half 16 64 1 130 N
      float32 BSND half 32 cores-1 17 2 BN
      float32 BSND half 16 32 cores 2 SN
      float32 BSND half 16 1 16 160 none
      float32 BSND half 255 1 129 2 BN
      float32 BSND half 255 2 cores-1 2 BS
      float32 BSND half 64 1 1024 2 BN
      float32 BSND half 64 16 64 2 SN
      float32 BSND half 128 1 cores-1 2 BN
      float32 BSND half cores-1 1 1025 2 S
      float32 BSND half 33 1 255 2 N
      float32 BSND half 16 1 64 130 none
      float32 BSND half 255 1 1 520 BS
      float32 BSND half 255 1 1 160 none
      float32 BSND half 128 2 2 256 BSN
      float32 BSND half 128 2 1 160 BS
      float32 BSND half cores-1 1 1 256 B
      float32 BSND half cores-1 1 1 258 BN
      float32 BSND half cores-1 1 1 160 BN
      float32 BSND half 16 8 1 256 BS
      float32 BSND half 1024 9 2 2 BSN
      float32 BSND half 1 255 64 2 BSN
      float32 BSND half 2 255 cores-1 2 BN
      float32 BSND half 1 cores-1 255 2 N
      float32 BSND half 8 cores-1 cores-1 2 BSN
      float32 BSND half 2 255 1 256 BSN
      float32 BSND half 1 255 1 160 BS
      float32 BSND half 3 64 1 256 BSN
      float32 BSND half 1 64 1 160 none
      float32 BSND half 2 cores-1 1 258 BS
      float32 BSND half 1 cores-1 1 160 BSN
      float32 BSND half 1 1 255 256 none
      float32 BSND half 1 2 255 200 SN
      float32 BSND half 1 1 255 160 none
      float32 BSND half 1 1 128 160 SN
      float32 BSND half 3 1 cores-1 256 BSN
      float32 BSND half 1 1 cores-1 130 BS
      float32 BSND half 1 1 cores-1 160 none
      float32 BSND half 2 2 4097 2 BS
      float32 BSND half 2 17 1024 2 BSN
      float32 BSND half 2 2 64 160 BSN
      float32 BSND interleave 255 65 2 2 BSN
      float32 BSND interleave 4097 16 1 2 N
      float32 BSND interleave 64 255 1 2 BS
      float32 BSND interleave 64 2*cores+1 1 2 S
      float32 BSND interleave 129 cores-1 1 2 BS
      float32 BSND interleave 2*cores 16 1 64 SN
      float32 BSND interleave cores-1 1024 1 2 BN
      float32 BSND interleave cores-1 64 16 2 SN
      float32 BSND interleave cores-1 cores-1 2 2 BN
      float32 BSND interleave cores-1 16 1 132 SN
      float32 BSND interleave 16 cores-1 65 2 BSN
      float32 BSND interleave 16 1 3 192 BN
      float32 BSND interleave 256 1 cores-1 2 BN
      float32 BSND interleave 2*cores 1 2*cores 2 BN
      float32 BSND interleave 65 1 cores-1 2 BS
      float32 BSND interleave cores-1 1 255 2 none
      float32 BSND interleave cores-1 1 2*cores+1 2 B
      float32 BSND interleave cores-1 2 cores-1 2 BSN
      float32 BSND interleave 16 1 4096 2 S
      float32 BSND interleave 16 1 cores-1 130 S
      float32 BSND interleave 1 2 255 256 BSN
      float32 BSND interleave 255 1 2 256 BSN
      float32 BSND interleave 255 1 1 130 S
      float32 BSND interleave 255 1 1 160 BN
      float32 BSND interleave 64 1 1 256 BN
      float32 BSND interleave 2*cores 2 2 160 SN
      float32 BSND interleave cores-1 1 1 256 none
      float32 BSND interleave cores-1 1 1 160 SN
      float32 BSND interleave 16 17 1 256 BS
      float32 BSND interleave 4097 2 2 2 SN
      float32 BSND interleave 2 255 64 2 BN
      float32 BSND interleave 1 255 cores-1 2 BSN
      float32 BSND interleave 1 64 255 2 N
      float32 BSND interleave 17 64 64 2 BSN
      float32 BSND interleave 2 2*cores+1 cores-1 2 B
      float32 BSND interleave 1 cores-1 255 2 BSN
      float32 BSND interleave 1 cores-1 cores-1 2 none
      float32 BSND interleave 1 255 1 256 S
      float32 BSND interleave 1 64 1 256 N
      float32 BSND interleave 1 64 1 160 BN
      float32 BSND interleave 1 cores-1 1 256 B
      float32 BSND interleave 1 cores-1 2 130 BSN
      float32 BSND interleave 1 16 1 160 SN
      float32 BSND interleave 9 4096 2 2 BSN
      float32 BSND interleave 3 16 2 258 BSN
      float32 BSND interleave 1 1 255 160 N
      float32 BSND interleave 1 1 cores-1 160 B
      float32 BSND interleave 2 3 1025 2 BS
      float32 BSND interleave 2*cores+1 2 255 2 BSN
      float32 BSND quarter 255 64 1 4 none
      float32 BSND quarter 255 cores-1 1 4 N
      float32 BSND quarter 1025 16 1 4 S
      float32 BSND quarter 65 255 1 4 BS
      float32 BSND quarter 64 64 1 4 S
      float32 BSND quarter 64 cores-1 1 4 BS
      float32 BSND quarter 128 16 17 4 SN
      float32 BSND quarter cores-1 255 1 4 none
      float32 BSND quarter cores-1 65 1 4 BS
      float32 BSND quarter cores-1 cores-1 1 4 none
      float32 BSND quarter cores-1 16 1 132 BSN
      float32 BSND quarter 16 255 1 4 BS
      float32 BSND quarter 16 64 1 132 N
      float32 BSND quarter 17 cores-1 16 4 SN
      float32 BSND quarter 16 1 2 160 BN
      float32 BSND quarter 255 1 64 4 BSN
      float32 BSND quarter 255 1 cores-1 4 BN
      float32 BSND quarter 64 1 255 4 BN
      float32 BSND quarter 2*cores+1 1 64 4 N
      float32 BSND quarter 64 1 cores-1 4 none
      float32 BSND quarter cores-1 1 255 4 N
      float32 BSND quarter cores-1 1 64 32 SN
      float32 BSND quarter cores-1 1 16 96 BSN
      float32 BSND quarter 16 1 255 4 N
      float32 BSND quarter 16 8 2*cores+1 4 BS
      float32 BSND quarter 32 1 cores-1 32 BN
      float32 BSND quarter 255 2 1 256 S
      float32 BSND quarter 1024 1 1 132 BN
      float32 BSND quarter 64 2 1 256 BSN
      float32 BSND quarter 64 1 16 132 BS
      float32 BSND quarter 64 2 2 160 BSN
      float32 BSND quarter cores-1 1 1 160 SN
      float32 BSND quarter 16 2 2 256 SN
      float32 BSND quarter 1025 2 2 32 SN
      float32 BSND quarter 1025 16 2 4 BSN
      float32 BSND quarter 1 255 64 4 S
      float32 BSND quarter 2 255 cores-1 4 BSN
      float32 BSND quarter 1 64 255 4 SN
      float32 BSND quarter 1 64 64 4 S
      float32 BSND quarter 1 64 cores-1 4 BSN
      float32 BSND quarter 1 cores-1 255 4 BN
      float32 BSND quarter 2 cores-1 64 4 BSN
      float32 BSND quarter 1 cores-1 cores-1 4 BSN
      float32 BSND quarter 32 16 64 4 S
      float32 BSND quarter 1 255 1 256 BN
      float32 BSND quarter 1 255 2 132 SN
      float32 BSND quarter 1 64 1 256 BSN
      float32 BSND quarter 1 64 1 160 none
      float32 BSND quarter 1 cores-1 1 132 BS
      float32 BSND quarter 8 cores-1 1 96 BSN
      float32 BSND quarter 2 4097 2 4 BN
      float32 BSND quarter 2 cores-1 3 256 BN
      float32 BSND quarter 1 2 255 256 BS
      float32 BSND quarter 1 1 255 132 BS
      float32 BSND quarter 1 1 255 160 B
      float32 BSND quarter 1 1 64 256 B
      float32 BSND quarter 1 1 64 160 B
      float32 BSND quarter 1 1 cores-1 132 B
      float32 BSND quarter 1 1 16 256 BSN
      float32 BSND quarter 1 17 16 160 N
      float32 BSND quarter 3 2 255 48 BS
      float32 BSND quarter 2 2 4095 4 BSN
      float32 BSND quarter 2 2 cores-1 160 BS
      float32 BSND quarter 255 2 33 4 BS
      float32 BSND quarter 17 2 16 200 BSN
      float32 BSND quarter 2 2 cores-1 256 BSN
      float32 BSND interleave-half 255 64 1 2 BSN
      float32 BSND interleave-half 255 cores-1 1 2 N
      float32 BSND interleave-half 4096 16 1 2 none
      float32 BSND interleave-half 64 255 1 2 SN
      float32 BSND interleave-half 2*cores 64 8 2 N
      float32 BSND interleave-half 64 cores-1 16 2 BN
      float32 BSND interleave-half 64 16 1 130 BS
      float32 BSND interleave-half cores-1 255 1 2 N
      float32 BSND interleave-half cores-1 129 1 2 B
      float32 BSND interleave-half cores-1 cores-1 2 2 SN
      float32 BSND interleave-half cores-1 16 16 2 SN
      float32 BSND interleave-half 16 4097 1 2 BSN
      float32 BSND interleave-half 16 64 1 132 N
      float32 BSND interleave-half 16 cores-1 64 2 BN
      float32 BSND interleave-half 16 1 cores 12 none
      float32 BSND interleave-half 255 2 64 2 SN
      float32 BSND interleave-half 255 2 cores-1 2 BSN
      float32 BSND interleave-half 64 1 255 2 S
      float32 BSND interleave-half 64 2 65 2 S
      float32 BSND interleave-half 64 8 cores-1 2 SN
      float32 BSND interleave-half cores-1 1 255 2 BN
      float32 BSND interleave-half cores-1 1 cores-1 2 BN
      float32 BSND interleave-half 16 1 4096 2 B
      float32 BSND interleave-half 1 256 255 2 BSN
      float32 BSND interleave-half 255 1 1 256 SN
      float32 BSND interleave-half 255 1 1 130 N
      float32 BSND interleave-half 255 1 1 160 S
      float32 BSND interleave-half 64 1 8 160 BSN
      float32 BSND interleave-half cores-1 1 3 256 N
      float32 BSND interleave-half cores-1 1 2 200 BSN
      float32 BSND interleave-half cores-1 1 1 160 SN
      float32 BSND interleave-half 16 16 1 256 BSN
      float32 BSND interleave-half 16 3 2 160 none
      float32 BSND interleave-half 16 cores-1 2 48 SN
      float32 BSND interleave-half 1 255 64 2 N
      float32 BSND interleave-half 2 255 cores-1 2 BS
      float32 BSND interleave-half 1 64 255 2 B
      float32 BSND interleave-half 1 64 64 2 BSN
      float32 BSND interleave-half 1 64 cores-1 2 S
      float32 BSND interleave-half cores 64 16 2 B
      float32 BSND interleave-half 1 cores-1 255 2 B
      float32 BSND interleave-half 2 cores-1 cores-1 2 B
      float32 BSND interleave-half 1 255 1 256 S
      float32 BSND interleave-half 1 255 1 130 BN
      float32 BSND interleave-half 1 255 2 160 SN
      float32 BSND interleave-half 1 64 1 256 none
      float32 BSND interleave-half 8 64 1 160 BSN
      float32 BSND interleave-half 1 cores-1 1 256 N
      float32 BSND interleave-half 1 cores-1 1 160 B
      float32 BSND interleave-half 2 1024 17 2 BN
      float32 BSND interleave-half 3 255 2 2 BSN
      float32 BSND interleave-half 1 1 255 130 none
      float32 BSND interleave-half 1 1 64 256 BS
      float32 BSND interleave-half 1 1 64 1022 BS
      float32 BSND interleave-half 1 1 cores-1 256 B
      float32 BSND interleave-half 1 1 cores-1 254 SN
      float32 BSND interleave-half 1 1 cores-1 160 N
      float32 BSND interleave-half 2 2 255 66 BS
      float32 BSND interleave-half cores+1 2 2 256 BSN
      float32 TND half - 255 64 2 BSN
      float32 TND half - 255 cores-1 2 BSN
      float32 TND half - 64 64 2 BSN
      float32 TND half - 64 cores-1 2 SN
      float32 TND half - cores-1 255 2 BSN
      float32 TND half - cores-1 64 2 S
      float32 TND half - cores-1 cores-1 2 SN
      float32 TND half - cores-1 16 130 SN
      float32 TND half - cores-1 1 160 BSN
      float32 TND half - 16 255 2 BSN
      float32 TND half - 16 64 130 S
      float32 TND half - 16 cores-1 32 S
      float32 TND half - 16 16 160 SN
      float32 TND half - 1 255 130 BS
      float32 TND half - 1 64 160 none
      float32 TND half - 1 cores-1 256 S
      float32 TND half - 255 1 256 BS
      float32 TND half - 255 1 130 S
      float32 TND half - 255 1 160 SN
      float32 TND half - 64 2 256 SN
      float32 TND half - 65 1 160 BSN
      float32 TND half - cores-1 1 256 S
      float32 TND half - 16 2 256 S
      float32 TND half - 1 255 160 BN
      float32 TND half - 1 255 96 none
      float32 TND half - 1 64 256 N
      float32 TND half - 1 cores-1 132 SN
      float32 TND half - 1 cores-1 160 SN
      float32 TND half - 1 cores-1 96 BSN
      float32 TND half - 1 16 12 none
      float32 TND interleave - 255 cores-1 2 BS
      float32 TND interleave - 64 255 2 SN
      float32 TND interleave - 64 64 2 S
      float32 TND interleave - 64 cores-1 32 SN
      float32 TND interleave - 64 16 130 SN
      float32 TND interleave - 64 1 192 BSN
      float32 TND interleave - cores-1 255 2 BSN
      float32 TND interleave - cores-1 64 2 BSN
      float32 TND interleave - cores-1 cores-1 2 S
      float32 TND interleave - cores-1 16 132 BS
      float32 TND interleave - cores-1 1 256 S
      float32 TND interleave - 16 4097 2 S
      float32 TND interleave - 16 64 96 SN
      float32 TND interleave - 16 cores-1 132 S
      float32 TND interleave - 16 16 256 SN
      float32 TND interleave - 16 2 64 BS
      float32 TND interleave - 16 1 96 BS
      float32 TND interleave - 2 cores-1 96 BS
      float32 TND interleave - 1 255 200 BSN
      float32 TND interleave - 1 64 192 N
      float32 TND interleave - 1 cores-1 256 B
      float32 TND interleave - 1 16 2 BSN
      float32 TND interleave - 255 1 256 BSN
      float32 TND interleave - 255 1 130 BSN
      float32 TND interleave - 255 2 160 SN
      float32 TND interleave - 255 1 96 BSN
      float32 TND interleave - 64 1 256 BSN
      float32 TND interleave - cores-1 1 160 SN
      float32 TND interleave - 16 16 160 BS
      float32 TND interleave - 1 255 256 B
      float32 TND interleave - 1 255 160 BS
      float32 TND interleave - 1 255 96 SN
      float32 TND interleave - 1 64 256 SN
      float32 TND interleave - 1 64 130 B
      float32 TND interleave - 1 cores-1 160 N
      float32 TND interleave - 1 16 66 B
      float32 TND quarter - 255 64 4 SN
      float32 TND quarter - 255 cores-1 4 BSN
      float32 TND quarter - 65 255 4 BSN
      float32 TND quarter - 64 cores-1 4 BS
      float32 TND quarter - 64 1 256 BSN
      float32 TND quarter - cores-1 255 4 BSN
      float32 TND quarter - cores-1 64 4 BS
      float32 TND quarter - cores-1 cores-1 4 S
      float32 TND quarter - cores-1 16 96 S
      float32 TND quarter - 16 255 4 SN
      float32 TND quarter - 16 64 132 BS
      float32 TND quarter - 16 cores-1 32 S
      float32 TND quarter - 16 2 256 SN
      float32 TND quarter - 16 1 160 BS
      float32 TND quarter - 2 cores-1 128 BSN
      float32 TND quarter - 1 255 132 N
      float32 TND quarter - 1 64 36 BN
      float32 TND quarter - 1 cores-1 512 none
      float32 TND quarter - 255 1 256 BS
      float32 TND quarter - 255 1 132 SN
      float32 TND quarter - 255 1 160 SN
      float32 TND quarter - 64 1 160 S
      float32 TND quarter - cores-1 1 256 BSN
      float32 TND quarter - cores-1 1 160 BS
      float32 TND quarter - 1 255 256 BS
      float32 TND quarter - 1 255 160 BS
      float32 TND quarter - 1 255 96 N
      float32 TND quarter - 1 64 256 BS
      float32 TND quarter - 1 64 160 S
      float32 TND quarter - 1 128 96 BN
      float32 TND quarter - 1 cores-1 520 BS
      float32 TND quarter - 1 cores-1 160 BN
      float32 TND quarter - 1 16 80 none
      float32 TND interleave-half - 255 64 2 SN
      float32 TND interleave-half - 255 cores-1 2 S
      float32 TND interleave-half - 64 255 2 BSN
      float32 TND interleave-half - 64 64 2 SN
      float32 TND interleave-half - 64 cores-1 32 SN
      float32 TND interleave-half - 64 16 130 SN
      float32 TND interleave-half - 64 1 160 BSN
      float32 TND interleave-half - cores-1 255 2 BSN
      float32 TND interleave-half - cores-1 65 2 BS
      float32 TND interleave-half - cores-1 cores-1 2 S
      float32 TND interleave-half - cores-1 16 96 BSN
      float32 TND interleave-half - cores-1 1 130 S
      float32 TND interleave-half - 16 255 2 SN
      float32 TND interleave-half - 16 64 130 SN
      float32 TND interleave-half - 16 cores-1 64 S
      float32 TND interleave-half - 16 16 256 BSN
      float32 TND interleave-half - 16 1 96 BS
      float32 TND interleave-half - 2 cores-1 128 S
      float32 TND interleave-half - 1 255 130 N
      float32 TND interleave-half - 1 64 160 SN
      float32 TND interleave-half - 1 cores-1 256 N
      float32 TND interleave-half - 1 16 254 B
      float32 TND interleave-half - 255 1 130 S
      float32 TND interleave-half - 255 1 160 S
      float32 TND interleave-half - 64 1 256 SN
      float32 TND interleave-half - cores-1 1 256 SN
      float32 TND interleave-half - cores-1 1 160 BSN
      float32 TND interleave-half - 16 8 160 SN
      float32 TND interleave-half - 1 255 256 B
      float32 TND interleave-half - 1 255 160 S
      float32 TND interleave-half - 1 255 96 BN
      float32 TND interleave-half - 1 64 256 none
      float32 TND interleave-half - 1 64 96 BN
      float32 TND interleave-half - 1 cores-1 130 S
      float32 TND interleave-half - 1 cores-1 160 BS
      float32 TND interleave-half - 1 16 126 BSN
      float16 BSND interleave 524289 2 1 2 SN
      bfloat16 BSND interleave-half 524289 1 1 2 none
      bfloat16 BSND half 65535 16 1 2 B
      float32 BSND quarter 65535 2 1 4 SN
      float32 BSND interleave-half 16 65535 1 2 N
      bfloat16 BSND interleave 2 524289 1 2 B
      float16 BSND quarter 2 65535 1 4 BSN
      float16 BSND quarter 524289 1 2 4 N
      float32 BSND half 65535 1 16 2 SN
      bfloat16 BSND quarter 65536 1 2 4 BN
      bfloat16 BSND half 255 1 255 2 S
      bfloat16 BSND quarter 16 1 65535 4 BS
      float32 BSND interleave-half 2 1 524289 2 BSN
      float32 BSND interleave 2 1 65535 2 SN
      bfloat16 BSND quarter 1 1 524289 4 BSN
      bfloat16 BSND half 65537 1 1 32 BN
      bfloat16 BSND interleave-half 524289 2 1 2 BSN
      bfloat16 BSND interleave 524289 1 1 2 BN
      float32 BSND half 524289 2 2 2 SN
      float32 BSND quarter 524289 1 2 4 BN
      bfloat16 BSND interleave-half 524289 2 2 2 BSN
      float16 BSND half 65536 2 1 2 BSN
      float32 BSND interleave-half 65535 2 2 2 SN
      float16 BSND interleave 65535 2 2 2 BSN
      float16 TND quarter - 65536 16 4 BSN
      float32 TND quarter - 65535 2 4 BSN
      float32 TND interleave - 16 65536 2 SN
      bfloat16 TND interleave-half - 2 524289 2 S
      float16 BSND interleave-half 1 2 65535 2 BS
      float32 BSND quarter 1 65536 1 32 B
      bfloat16 BSND half 1 524289 1 2 BN
      bfloat16 BSND half 2 524289 1 2 BSN
      float32 BSND half 1 524289 2 2 BN
      float16 TND interleave-half - 524289 2 2 SN
      float16 BSND interleave-half 2 524289 2 2 BN
      float32 BSND interleave-half 2 524289 2 2 BSN
      float16 BSND half 2 65536 1 2 BN
      float16 BSND interleave 1 65536 2 2 N
      float32 BSND interleave 2 65537 2 2 BN
      float32 BSND interleave-half 2 65536 2 2 BSN
      bfloat16 TND half - 1 65536 32 N
      bfloat16 BSND interleave-half 1 1 524289 2 B
      float32 BSND half 2 2 524289 2 BS
      float16 BSND interleave 2 1 524289 2 B
      float32 BSND quarter 1 2 524289 4 BSN
      float32 BSND half 2 2 524289 2 BSN
      float32 BSND interleave-half 2 2 65536 2 BS
      bfloat16 BSND quarter 2 1 65536 4 BN
      float32 BSND quarter 2 2 65537 4 BSN
      float32 BSND interleave-half 256 257 2 2 BN
      bfloat16 BSND interleave-half 257 64 16 2 N
      float32 BSND interleave 256 16 64 2 N
      float16 BSND interleave 256 2 256 2 BS
      float16 BSND interleave 64 255 16 2 B
      bfloat16 BSND interleave-half 64 64 64 2 BSN
      float32 BSND half 64 16 255 2 B
      bfloat16 BSND interleave cores-1 cores-1 16 2 BSN
      float32 BSND quarter cores-1 16 cores-1 4 S
      float16 BSND interleave-half 16 255 64 2 B
      float16 BSND interleave-half 16 64 255 2 B
      float16 BSND interleave-half 16 cores-1 cores-1 2 S
      float16 BSND interleave 2 255 256 2 BSN
      float32 BSND half 255 64 1 32 BN
      float16 BSND quarter 255 16 1 96 BN
      bfloat16 BSND interleave 64 255 1 32 SN
      float32 BSND interleave 64 64 1 96 SN
      float32 BSND half 65 cores-1 1 96 N
      float16 BSND half 64 16 1 256 BS
      float16 BSND quarter 64 16 1 160 S
      float32 BSND quarter cores-1 64 1 96 BS
      bfloat16 BSND half cores-1 cores-1 1 96 BSN
      bfloat16 BSND quarter cores-1 cores-1 1 32 SN
      float32 BSND quarter cores-1 16 1 256 BS
      bfloat16 BSND quarter cores-1 16 1 160 SN
      float32 BSND interleave 16 255 1 96 SN
      bfloat16 BSND quarter 16 64 1 256 S
      float32 BSND interleave-half 16 64 1 160 BN
      bfloat16 BSND interleave-half 16 64 1 96 S
      float32 BSND interleave 16 2*cores 1 32 BN
      float16 BSND interleave 16 cores-1 1 256 SN
      float32 BSND quarter 16 cores-1 1 160 B
      float16 BSND interleave 33 32 1 96 BN
      float32 BSND quarter 65536 2 1 4 N
      float16 BSND interleave-half 65536 2 1 2 B
      bfloat16 BSND interleave 65537 2 2 2 N
      bfloat16 BSND interleave-half 65535 2 2 2 BN
      bfloat16 BSND interleave 255 256 1 2 N
      bfloat16 BSND half 257 255 1 2 S
      float16 BSND quarter 255 255 1 4 BSN
      bfloat16 BSND quarter 255 255 2 4 N
      bfloat16 BSND quarter 255 255 2 4 SN
      bfloat16 BSND half 255 255 2 2 BSN
      float32 BSND half 255 cores-1 1 2 BN
      float16 BSND quarter 255 cores-1 2 4 N
      bfloat16 BSND interleave 255 cores-1 2 2 BN
      float32 BSND half 64 255 2 2 N
      float16 BSND quarter 64 255 2 4 BN
      bfloat16 BSND half 64 64 1 2 none
      float32 BSND interleave 64 16 9 2 N
      bfloat16 BSND interleave-half cores-1 255 1 2 SN
      float32 BSND interleave-half cores-1 255 2 2 N
      bfloat16 BSND interleave-half cores-1 255 2 2 SN
      float16 BSND half cores-1 255 2 2 BSN
      bfloat16 BSND half cores-1 cores-1 2 2 N
      float16 BSND interleave 16 255 2 2 N
      float16 BSND interleave-half 16 cores-1 2 36 N
      float32 BSND interleave 2 65535 1 2 none
      bfloat16 BSND half 2 65535 1 2 S
      float16 BSND interleave-half 2 65535 2 2 N
      bfloat16 BSND half 2 65536 2 2 SN
      float16 BSND interleave 1 65535 2 2 SN
      float32 BSND interleave-half 255 1 64 32 none
      float16 BSND quarter 255 1 16 32 S
      float32 BSND interleave 64 1 255 32 BS
      bfloat16 BSND interleave-half 64 1 64 96 BN
      float16 BSND half 64 1 cores-1 96 BN
      float32 BSND interleave-half 64 1 16 256 N
      float32 BSND interleave-half 64 1 16 160 SN
      float32 BSND half cores-1 1 cores-1 96 BS
      float16 BSND half cores-1 1 cores-1 32 SN
      bfloat16 BSND interleave cores-1 1 16 256 none
      float16 BSND half cores-1 1 16 160 N
      float32 BSND half 16 1 255 96 BS
      float16 BSND quarter 16 1 64 256 SN
      float32 BSND interleave-half 16 1 64 160 BN
      bfloat16 BSND half 16 1 cores-1 256 BN
      float32 BSND quarter 16 1 cores-1 160 S
      float16 BSND interleave 32 1 16 96 BSN
      bfloat16 BSND interleave-half 65535 1 2 2 S
      float32 BSND half 65536 2 2 2 S
      float32 BSND half 65535 2 2 2 BS
      bfloat16 BSND interleave-half 65535 1 2 2 B
      float32 BSND half 257 2 257 2 S
      bfloat16 BSND interleave-half 255 2 255 2 SN
      float16 BSND quarter 255 1 255 4 BN
      bfloat16 BSND quarter 255 2 255 4 BSN
      bfloat16 BSND half 255 2 64 2 S
      bfloat16 BSND interleave-half 255 2 128 2 BS
      float16 BSND interleave 255 2 cores-1 2 S
      bfloat16 BSND half 1024 2 16 2 S
      float16 BSND interleave 1024 2 16 2 SN
      bfloat16 BSND interleave-half 64 2 255 2 S
      float32 BSND half 64 2 129 2 BS
      float16 BSND quarter 64 2 cores-1 4 S
      float32 BSND half 64 2 cores-1 2 BS
      float32 BSND interleave-half cores-1 2 255 2 S
      bfloat16 BSND interleave cores-1 2 255 2 SN
      bfloat16 BSND interleave cores-1 2 cores-1 2 BS
      float16 BSND interleave-half cores-1 2 16 62 BS
      float32 BSND interleave-half 16 2 255 2 S
      float16 BSND quarter 2 1 65535 4 none
      float32 BSND interleave 2 2 65536 2 S
      float16 BSND interleave 2 1 65536 2 BS
      bfloat16 BSND half 2 2 65535 2 SN
      bfloat16 BSND quarter 2 16 cores-1 4 SN
      float16 BSND half 1 1 65537 2 BSN
      bfloat16 BSND interleave 1 2 65535 2 SN
      bfloat16 BSND quarter 255 2 2 256 BSN
      bfloat16 BSND half 255 2 1 260 BS
      float32 BSND quarter 255 1 2 132 SN
      float16 BSND interleave 255 2 2 130 SN
      bfloat16 BSND quarter 255 2 1 160 SN
      bfloat16 BSND interleave-half 255 1 2 160 SN
      float32 BSND quarter 255 2 2 160 SN
      float16 BSND quarter 255 2 2 160 BSN
      float16 BSND interleave 256 2 1 96 S
      bfloat16 BSND quarter 257 2 1 96 BSN
      float32 BSND half 255 1 2 96 SN
      bfloat16 BSND half 255 2 2 96 SN
      bfloat16 BSND interleave 255 1 2 96 BN
      float32 BSND quarter 255 2 2 96 BSN
      bfloat16 BSND interleave 1024 2 2 32 BSN
      bfloat16 BSND quarter 64 2 2 256 SN
      bfloat16 BSND interleave 64 2 2 260 SN
      bfloat16 BSND interleave-half 64 2 2 260 BSN
      float32 BSND quarter 128 2 2 96 SN
      float32 BSND interleave-half 128 2 2 32 SN
      bfloat16 BSND half 129 2 3 32 BSN
      float16 BSND quarter cores-1 2 2 256 SN
      float32 BSND quarter cores-1 2 2 132 SN
      bfloat16 BSND interleave cores-1 2 2 160 SN
      float32 BSND interleave-half cores-1 2 2 96 SN
      bfloat16 BSND half 16 2 3 96 SN
      float16 TND interleave-half - 255 64 32 BSN
      float32 TND half - 64 255 32 SN
      float32 BSND half 1 64 cores-1 96 N
      float32 TND half - 64 16 256 BS
      bfloat16 BSND interleave-half 1 64 16 160 BN
      bfloat16 TND interleave-half - cores-1 cores-1 96 BS
      float32 BSND quarter 1 cores-1 cores-1 32 B
      float16 BSND quarter 1 cores-1 16 256 B
      bfloat16 TND quarter - cores-1 16 160 BSN
      float16 BSND interleave 1 16 255 96 none
      float32 BSND half 1 16 64 256 BN
      float16 BSND interleave-half 1 16 64 160 none
      bfloat16 BSND interleave 1 16 cores-1 256 none
      float32 BSND quarter 1 16 cores-1 160 none
      float16 BSND quarter 1 65537 2 4 none
      float16 TND quarter - 65535 2 4 BS
      float32 BSND interleave 2 65536 2 2 BS
      float32 BSND interleave 2 65535 2 2 B
      bfloat16 BSND half 1 257 257 2 B
      float16 BSND interleave 2 255 255 2 BS
      bfloat16 BSND interleave 2 255 255 2 B
      bfloat16 BSND interleave 1 255 255 2 N
      float32 BSND interleave-half 2 255 255 2 BN
      float16 BSND half 2 255 2*cores 2 BS
      float32 BSND quarter 2 255 cores-1 4 B
      bfloat16 BSND quarter 1 255 16 4 none
      float16 BSND interleave 2 255 16 2 BS
      bfloat16 BSND half 2 129 255 2 BN
      float32 BSND half 2 cores-1 255 2 BS
      bfloat16 BSND quarter 2 cores-1 255 4 B
      float32 BSND quarter 2 cores-1 64 4 BS
      float32 BSND half 2 cores-1 64 2 B
      float16 BSND interleave-half 2 cores-1 cores-1 2 BN
      float32 BSND interleave 1 2 65535 2 none
      float16 BSND half 2 2 65535 2 B
      float16 BSND quarter 1 2 65535 4 BN
      bfloat16 BSND interleave-half 2 2 65535 2 BN
      float16 BSND quarter 2 255 2 256 BN
      float32 BSND half 2 255 2 256 BSN
      bfloat16 BSND half 1 255 2 130 N
      float16 BSND interleave 2 255 2 130 BN
      bfloat16 BSND quarter 2 255 2 132 BSN
      float32 BSND quarter 1 255 2 160 N
      float16 BSND half 2 255 2 160 BN
      float16 BSND half 2 255 2 160 BSN
      bfloat16 BSND half 2 255 1 96 BSN
      float16 BSND interleave 2 255 2 96 BN
      bfloat16 BSND quarter 2 255 2 96 BSN
      float16 BSND half 2 2*cores+1 2 256 BN
      bfloat16 BSND quarter 2 64 2 132 BN
      float16 BSND half 2 2*cores 2 254 BSN
      bfloat16 BSND interleave-half 2 64 2 160 BN
      float32 BSND quarter 2 64 2 32 BSN
      bfloat16 BSND interleave 2 cores-1 2 160 BN
      float32 BSND interleave 2 cores-1 2 160 BSN
      float16 BSND quarter 2 cores-1 2 96 BN
      float16 BSND quarter 2 16 2 256 BN
      bfloat16 BSND interleave 2 2 255 256 BS
      float16 BSND interleave 2 1 255 256 BN
      bfloat16 BSND interleave 2 2 255 256 BSN
      float32 BSND interleave 1 2 255 130 BS
      float16 BSND quarter 2 2 255 132 BS
      float16 BSND quarter 2 2 255 160 BS
      float32 BSND interleave-half 2 2 255 160 BSN
      float16 BSND interleave 2 2 255 96 BS
      bfloat16 BSND quarter 2 1 255 96 BSN
      float16 BSND half 2 2 255 96 BSN
      float16 BSND interleave 2 2 64 256 BS
      float32 BSND quarter 2 1 64 200 B
      float32 BSND half 2 2 129 258 BSN
      float32 BSND half 2 2 64 160 BS
      bfloat16 BSND quarter 2 2 cores-1 256 BS
      float16 BSND interleave-half 2 2 cores-1 96 BS
      float16 BSND interleave-half 2 2 16 256 BS
      bfloat16 BSND quarter 4097 1 1 32 BSN
      float32 BSND interleave-half 4096 64 1 2 S
      bfloat16 BSND half 4095 64 1 2 BS
      float32 BSND interleave 4095 16 1 2 none
      float16 BSND half 4095 1 1 32 B
      float16 BSND half 1025 255 1 2 B
      float32 BSND half 1024 255 1 2 S
      bfloat16 BSND half 3 65535 1 2 none
      float32 BSND interleave 4097 1 16 2 BSN
      float16 BSND interleave 4096 1 64 2 N
      bfloat16 BSND quarter 4096 1 16 4 BSN
      float16 BSND interleave-half 4095 1 64 2 N
      float32 BSND half 4095 1 16 2 BN
      float16 BSND half 1025 1 255 2 SN
      float32 BSND quarter 1025 1 16 4 N
      float16 BSND interleave-half 1024 1 255 2 SN
      bfloat16 BSND interleave 3 1 65535 2 BN
      float32 BSND quarter 4097 1 1 96 SN
      float32 BSND interleave-half 4096 1 1 96 BS
      float16 BSND interleave 4096 1 1 32 SN
      bfloat16 BSND half 4095 1 1 96 SN
      bfloat16 BSND half 1025 1 1 256 B
      bfloat16 BSND interleave-half 1025 1 1 160 SN
      float32 BSND half 1025 1 1 96 S
      float32 BSND half 1024 1 1 256 SN
      bfloat16 BSND quarter 1024 1 1 160 SN
      float32 BSND interleave 1024 1 1 96 SN
      float32 BSND half 129 1 1 96 S
      float32 BSND interleave 65537 2 1 2 SN
      bfloat16 BSND interleave 65537 2 1 2 BSN
      float16 BSND interleave 65537 1 2 2 BSN
      bfloat16 BSND interleave 65536 1 2 2 SN
      float32 BSND half 65536 2 2 2 SN
      bfloat16 BSND interleave-half 65536 2 2 2 BSN
      bfloat16 BSND quarter 4097 2 1 4 BS
      float32 BSND quarter 4097 1 2 4 N
      float32 BSND half 4097 2 2 2 BSN
      float16 BSND half 4096 2 2 2 SN
      float32 BSND half 4095 2 1 2 SN
      float32 BSND half 4095 2 2 2 SN
      float16 BSND interleave 4097 1 1 2 S
      float16 BSND interleave-half 64 4096 1 2 BN
      float16 BSND quarter 16 4096 1 4 N
      bfloat16 BSND half 64 4095 1 2 B
      bfloat16 BSND half 255 1025 1 2 B
      float32 BSND interleave-half 255 1024 1 2 B
      float32 BSND interleave-half 65535 3 1 2 BN
      float16 TND quarter - 4097 16 4 SN
      float32 TND interleave-half - 4096 64 2 BS
      bfloat16 TND interleave - 4096 16 2 BSN
      float32 TND interleave - 4095 64 2 BSN
      float16 BSND interleave 1 4095 16 2 N
      float16 TND interleave - 1025 255 2 S
      float16 TND interleave - 1024 255 2 BSN
      bfloat16 BSND half 1 3 65535 2 BS
      float32 TND quarter - 4097 1 96 S
      float32 BSND interleave 1 4097 1 32 N
      bfloat16 TND quarter - 4096 1 96 SN
      float16 TND half - 4096 1 32 S
      float32 TND half - 4095 1 96 SN
      float16 TND interleave-half - 4095 1 32 S
      float32 BSND quarter 1 1025 1 256 BSN
      float16 TND interleave-half - 1025 1 160 BS
      float16 TND half - 1024 1 256 SN
      float32 BSND interleave 1 1024 1 160 BN
      float32 TND interleave - 129 1 96 S
      bfloat16 TND half - 128 1 96 S
      float16 BSND interleave 2 65537 1 2 BSN
      bfloat16 BSND interleave-half 2 65537 1 2 BN
      float16 BSND interleave-half 1 65537 2 2 N
      float16 TND half - 65537 2 2 SN
      float16 BSND half 2 65536 2 2 BN
      float32 BSND interleave 2 65535 2 2 BN
      float32 BSND half 2 65535 2 2 BSN
      bfloat16 BSND interleave-half 2 4097 1 2 BN
      bfloat16 BSND interleave-half 1 4097 2 2 N
      float16 BSND interleave 2 4097 2 2 BSN
      bfloat16 BSND quarter 2 4096 1 4 BS
      float32 BSND interleave 1 4096 2 2 N
      float16 BSND quarter 2 4096 2 4 BN
      float16 BSND interleave-half 2 4095 1 2 BSN
      bfloat16 BSND interleave 2 4095 2 2 BSN
      bfloat16 BSND interleave-half 16 1 4097 2 BN
      float16 BSND interleave 64 1 4096 2 BSN
      bfloat16 BSND interleave-half 1 1 4096 2 BN
      float16 BSND interleave 64 1 4095 2 BN
      bfloat16 BSND quarter 1 1 4095 4 BSN
      float32 BSND interleave 255 1 1025 2 BS
      float32 BSND interleave 255 1 1024 2 BN
      float32 BSND interleave 65535 1 3 2 SN
      float32 BSND half 1 64 4096 2 B
      bfloat16 TND half - 64 4095 2 S
      bfloat16 BSND interleave-half 1 255 1025 2 none
      float16 BSND interleave-half 1 255 1024 2 N
      float16 TND interleave - 65535 3 2 BS
      float32 BSND interleave-half 1 1 4097 96 none
      bfloat16 TND interleave-half - 1 4097 32 BS
      float32 BSND interleave 1 1 4096 96 none
      bfloat16 TND interleave-half - 1 4095 96 N
      float32 BSND interleave-half 1 1 1025 256 B
      bfloat16 BSND interleave 1 1 1025 160 B
      float16 TND half - 1 1025 32 BS
      float32 BSND interleave-half 1 1 1024 256 none
      bfloat16 BSND quarter 1 1 1024 160 BN
      float16 BSND half 1 2 65537 2 BS
      float16 BSND interleave-half 2 1 65537 2 B
      float16 BSND interleave-half 1 2 65537 2 BSN
      float16 BSND half 2 1 65537 2 BN
      bfloat16 BSND half 2 2 65536 2 BSN
      float16 BSND half 2 2 65535 2 BS
      bfloat16 BSND interleave 2 2 65535 2 BSN
      bfloat16 BSND half 2 1 4097 2 B
      float32 BSND half 2 2 4097 2 BSN
      bfloat16 BSND interleave 2 2 4096 2 BSN
      float32 BSND half 2 2 4095 2 BS
      float32 BSND half 2 2 1025 2 BSN
      float16 BSND interleave 255 1 1 1024 N
      float16 BSND interleave-half 255 1 1 1022 BSN
      bfloat16 BSND interleave 65 1 1 1022 SN
      float32 BSND interleave 16 1 1 1022 SN
      float16 BSND interleave 255 1 1 892 BN
      float32 BSND interleave 64 1 1 892 S
      float32 BSND half 16 1 1 892 SN
      float16 BSND half 255 1 1 768 BN
      float32 BSND half cores-1 1 1 520 B
      bfloat16 BSND half 16 1 2 520 N
      float32 BSND half cores-1 1 1 260 N
      float32 BSND interleave 16 2 1 258 BN
      float32 BSND interleave-half cores-1 2 1 254 BS
      float16 BSND half 255 1 1 126 SN
      float16 BSND interleave 64 1 1 126 N
      float32 BSND interleave-half 16 1 2 126 BSN
      float32 BSND interleave 255 1 1 80 BS
      float32 BSND interleave-half 64 1 1 80 none
      float32 BSND quarter cores-1 1 1 80 N
      bfloat16 BSND interleave 16 1 33 80 B
      bfloat16 BSND half cores-1 1 2 66 BSN
      float32 BSND interleave-half 1 1 65 66 B
      float32 BSND interleave 1 2 255 62 BSN
      bfloat16 BSND interleave 256 1 1 48 BN
      float32 BSND interleave-half cores-1 1 1 48 none
      float32 BSND half 1 256 1 48 BN
      bfloat16 BSND interleave cores-1 1 1 36 SN
      float32 TND interleave-half - 255 1 1024 BSN
      float16 BSND interleave-half 1 255 1 1022 S
      float16 TND half - 16 1 1022 BSN
      float16 TND quarter - 255 1 892 S
      bfloat16 TND interleave-half - 255 1 768 SN
      float32 BSND half 1 16 1 200 BS
      float32 TND interleave - 255 1 126 S
      bfloat16 BSND interleave 1 255 1 80 BN
      float32 TND interleave - 255 1 66 BSN
      bfloat16 BSND interleave-half 1 cores-1 8 66 S
      float32 TND interleave-half - 255 1 62 SN
      float32 TND half - 1 255 1024 none
      float32 BSND half 1 1 255 1022 BS
      float16 TND interleave - 1 255 892 B
      float32 BSND interleave-half 1 1 255 768 N
      bfloat16 BSND half 1 1 16 260 BS
      bfloat16 BSND half 1 1 255 126 BS
      bfloat16 BSND half 1 1 255 80 B
      float32 BSND interleave-half 1 1 255 72 S
      float16 TND interleave-half - 1 cores-1 66 N
      float32 BSND interleave 3 3 1 1022 BS
      bfloat16 BSND half 2 1 3 1022 BSN
      float16 BSND interleave 2 3 3 1022 BSN
      bfloat16 BSND interleave 3 2 1 892 BS
      float16 BSND interleave 1 2 9 892 SN
      float16 BSND half 2 1 2 892 BN
      float16 TND half - 2 9 258 SN
      float32 BSND half 2 1 2 254 BSN
      float32 BSND interleave 2 65 8 126 BS
      float32 BSND interleave-half 8 16 2 126 SN
      bfloat16 BSND half 2 9 3 126 BSN
      float16 BSND interleave-half 17 3 1 62 BN
      float32 BSND interleave-half 2 1 16 62 BSN
      float16 BSND interleave-half 8 2 2 62 BSN
      float32 BSND interleave-half 64 2 2 36 BN
      float32 BSND quarter 4095 1 1 4 S
      float16 BSND quarter 1 4095 1 4 S
      float32 BSND interleave-half 4097 2 1 2 SN
      float32 TND interleave-half - 1 65537 2 BSN
      float16 TND quarter - 1 65535 4 SN
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        float16-BSND-interleave: {dtype: float16, layout: BSND, mode: interleave}
        float16-BSND-interleave-half: {dtype: float16, layout: BSND, mode: interleave-half}
        bfloat16-BSND-half: {dtype: bfloat16, layout: BSND, mode: half}
        bfloat16-BSND-interleave: {dtype: bfloat16, layout: BSND, mode: interleave}
        bfloat16-BSND-interleave-half: {dtype: bfloat16, layout: BSND, mode: interleave-half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
        float32-BSND-interleave: {dtype: float32, layout: BSND, mode: interleave}
        float32-BSND-interleave-half: {dtype: float32, layout: BSND, mode: interleave-half}
    rows: |
      B S N D table
      255 64 2 2 BS
      255 64 1 2 none
      255 cores-1 2 2 BN
      255 cores-1 1 2 SN
      255 16 2 2 B
      256 16 1 32 BS
      255 2 64 2 N
      255 2 cores-1 2 BSN
      255 2 16 2 SN
      255 2 2 64 S
      255 2 1 128 BN
      255 1 64 2 BN
      255 1 cores-1 2 BS
      255 1 16 32 N
      255 1 2 128 none
      255 1 1 200 S
      64 255 2 2 BSN
      64 255 1 2 BSN
      64 64 2 2 N
      64 64 1 2 B
      64 cores-1 2 2 none
      64 cores-1 1 32 SN
      64 16 16 2 BN
      64 16 2 32 SN
      64 16 1 130 BN
      64 2 255 2 S
      64 2 64 2 BS
      64 2 cores-1 2 SN
      64 2 16 32 B
      64 2 2 130 BN
      65 2 1 256 none
      64 1 255 2 N
      64 1 64 32 S
      64 1 cores-1 32 BN
      64 1 16 96 BS
      64 1 2 160 B
      64 1 1 256 BN
      cores-1 255 2 2 S
      cores-1 255 1 2 none
      cores-1 64 2 2 SN
      cores-1 64 1 32 BSN
      cores-1 cores-1 2 2 N
      cores-1 cores-1 1 2 BN
      cores-1 16 16 2 BS
      cores-1 16 2 32 none
      cores-1 16 1 96 SN
      cores-1 2 255 2 BN
      cores-1 2 64 2 BSN
      cores-1 2 cores-1 2 none
      cores-1 2 16 32 S
      cores-1 2 2 256 B
      cores-1 2 1 160 BS
      cores-1 1 255 2 S
      cores-1 1 64 2 B
      cores-1 1 cores-1 2 N
      cores-1 1 16 130 BSN
      cores-1 1 2 96 BSN
      cores-1 1 1 160 N
      16 256 2 2 B
      16 255 1 32 S
      16 64 16 2 S
      16 64 2 32 BN
      16 64 1 96 BS
      16 cores-1 16 2 BSN
      16 cores-1 2 32 SN
      16 cores-1 1 96 none
      16 16 64 2 none
      16 16 cores-1 2 SN
      16 16 16 32 N
      16 16 2 128 BSN
      16 16 1 160 B
      16 2 255 2 BS
      16 2 64 64 BN
      16 2 cores-1 32 N
      16 2 16 160 none
      16 2 2 200 BSN
      16 2 1 130 S
      16 1 255 32 BS
      16 1 64 96 N
      16 1 cores-1 130 none
      16 1 16 256 BN
      16 1 2 192 SN
      16 1 1 2 BSN
      2 255 64 2 SN
      2 255 cores-1 2 BN
      2 255 16 2 N
      2 255 2 130 none
      2 255 1 32 BN
      2 64 255 2 BSN
      2 64 64 2 S
      2 64 cores-1 2 BS
      2 64 16 32 SN
      2 64 2 160 S
      2 64 1 256 SN
      2 cores-1 255 2 B
      2 cores-1 64 2 none
      2 cores-1 cores-1 2 SN
      2 cores-1 16 2 BS
      2 cores-1 2 512 BSN
      2 cores-1 1 130 BS
      2 16 255 2 N
      2 16 64 32 BSN
      2 16 cores-1 32 S
      2 16 16 256 B
      2 16 2 160 BN
      2 16 1 96 N
      2 2 255 64 none
      2 2 64 128 BN
      2 2 cores-1 130 B
      2 2 16 128 BSN
      2 2 2 96 SN
      2 2 1 256 BSN
      2 1 255 160 BN
      2 1 64 130 N
      2 1 cores-1 256 none
      2 1 16 2 none
      2 1 2 32 B
      2 1 1 32 none
      1 255 64 2 BN
      1 255 cores-1 2 S
      1 255 16 32 none
      1 255 2 160 SN
      1 255 1 96 BSN
      1 64 255 2 SN
      1 64 64 32 BS
      1 64 cores-1 32 B
      1 64 16 96 BN
      1 64 2 256 B
      1 64 1 130 BN
      1 cores-1 255 2 none
      1 cores-1 64 32 N
      1 cores-1 cores-1 2 BSN
      1 cores-1 16 132 BS
      1 cores-1 2 192 BS
      1 cores-1 1 160 none
      1 16 255 32 BS
      1 16 64 128 BSN
      1 16 cores-1 96 N
      1 16 16 132 BSN
      1 16 2 254 N
      1 16 1 256 BS
      1 2 255 160 BN
      1 2 64 130 B
      1 2 cores-1 256 S
      1 2 16 256 SN
      1 2 2 96 B
      1 2 1 2 none
      1 1 255 130 BS
      1 1 64 256 SN
      1 1 cores-1 160 N
      1 1 16 160 BSN
      1 1 2 2 BS
      1 1 1 32 S
      255 2 1 130 BSN
      255 2 1 160 SN
      255 1 2 256 SN
      255 1 2 160 S
      64 16 1 96 BS
      64 2 2 160 BS
      64 2 1 96 SN
      64 1 16 130 SN
      cores-1 2 2 130 SN
      cores-1 2 2 96 N
      cores-1 1 1 256 N
      cores-1 1 64 32 BSN
      16 16 2 256 BS
      16 16 2 130 S
      16 2 1 256 B
      16 2 16 96 BS
      2 255 1 160 BSN
      2 255 2 96 BS
      2 64 2 130 B
      2 64 2 96 N
      2 cores-1 2 160 B
      2 cores-1 1 96 SN
      2 cores-1 16 32 BN
      2 16 16 130 BSN
      2 2 64 160 SN
      2 2 3 2 N
      2 1 cores-1 96 B
      1 255 1 256 BSN
      1 255 1 132 BSN
      1 64 1 160 B
      1 cores-1 1 256 B
      1 cores-1 2 96 S
      1 16 1 160 B
      1 16 17 2 S
      1 2 1 32 S
      1 1 255 96 BS
      255 64 1 2 SN
      255 64 1 2 BN
      255 64 2 2 N
      255 64 2 2 SN
      255 64 2 2 BN
      255 64 2 2 BSN
      255 cores-1 1 2 none
      255 cores-1 1 2 BSN
      255 cores-1 1 2 B
      255 cores-1 2 2 N
      255 cores-1 2 2 SN
      255 cores-1 2 2 BSN
      255 16 1 2 N
      255 16 16 2 S
      255 16 2 2 N
      255 16 2 2 SN
      255 16 16 2 BN
      255 16 16 2 BSN
      255 2 33 2 none
      256 2 2 130 BN
      64 255 1 2 N
      64 255 2 2 S
      64 255 1 2 BN
      64 255 2 2 N
      64 255 2 2 SN
      64 255 2 2 BN
      64 64 16 2 none
      64 64 1 32 S
      64 64 1 32 BS
      64 65 2 2 SN
      64 64 16 2 BN
      64 64 16 2 BSN
      64 cores-1 1 2 BSN
      64 cores-1 16 2 B
      64 cores-1 2 2 N
      64 cores-1 16 2 SN
      64 cores-1 2 2 BN
      64 cores-1 2 2 BSN
      64 16 cores-1 2 none
      65 16 64 2 S
      64 16 65 2 N
      64 16 2 32 BSN
      64 2 17 32 N
      64 2 255 2 BSN
      cores-1 255 2 2 BS
      cores-1 255 1 2 BN
      cores-1 255 2 2 N
      cores-1 255 2 2 SN
      cores-1 255 2 2 BN
      cores-1 255 2 2 BSN
      cores-1 64 1 2 none
      cores-1 64 16 2 S
      cores-1 64 1 32 B
      cores-1 64 16 2 N
      cores-1 64 2 2 BN
      cores-1 64 16 2 BSN
      cores-1 cores-1 1 2 N
      cores-1 cores-1 1 2 S
      cores-1 cores-1 2 2 BS
      cores-1 cores-1 2 2 SN
      cores-1 cores-1 2 2 BN
      cores-1 cores-1 2 2 BSN
      cores-1 16 1 130 BN
      cores-1 16 64 2 N
      cores-1 16 2 32 SN
      cores-1 16 64 2 BN
      cores-1 16 2 32 BSN
      16 255 2 2 none
      16 255 1 32 BS
      16 255 16 2 N
      16 255 16 2 SN
      16 255 17 2 BN
      16 255 16 2 BSN
      16 64 1 32 N
      16 64 65 2 B
      16 64 cores-1 2 N
      16 64 65 2 SN
      16 64 64 2 BSN
      16 cores-1 64 2 S
      16 cores-1 2 32 BS
      16 cores-1 1 130 BN
      16 cores-1 16 2 N
      16 cores-1 64 2 BN
      16 16 2 96 BN
      16 2 255 2 SN
      2 255 17 2 S
      2 255 cores-1 2 BSN
      2 64 1 2 none
      2 64 64 2 BN
      2 cores-1 2 32 N
      2 16 2 132 BS
      2 16 2 256 SN
      2 2 255 132 S
      255 1 1 256 BS
      64 2 2 256 BN
      64 1 2 96 none
      64 1 1 160 N
      cores-1 3 2 160 BN
      16 2 16 130 B
      2 2 255 96 SN
      2 2 64 256 B
      2 1 cores-1 160 SN
      2 16 16 160 BSN
      1 1 255 256 N
      1 1 64 160 BS
      1 16 cores-1 130 BSN
      1 cores 2 32 B
      255 1 64 2 none
      255 2 64 2 S
      255 2 64 2 BS
      255 2 64 2 B
      255 2 64 2 SN
      255 2 64 2 BSN
      255 1 cores-1 2 none
      255 2 cores-1 2 S
      255 2 cores-1 2 BS
      255 1 cores-1 2 SN
      255 2 cores-1 2 SN
      255 2 cores-1 2 BN
      255 2 16 2 BS
      255 1 16 2 B
      64 1 255 2 none
      64 2 255 2 BS
      64 1 255 2 BS
      64 2 255 2 SN
      64 1 255 2 BN
      64 16 64 2 B
      64 2 64 2 SN
      64 1 64 2 BSN
      64 2 64 2 BSN
      64 2 cores-1 2 S
      64 16 cores-1 2 BS
      64 1 cores-1 32 B
      64 1 cores-1 2 N
      64 16 cores-1 2 BSN
      64 2 16 2 S
      64 2 16 64 BS
      cores-1 2 255 2 S
      cores-1 2 255 2 BS
      cores-1 2 255 2 B
      cores-1 1 255 2 SN
      cores-1 2 255 2 SN
      cores-1 2 255 2 BSN
      cores-1 1 64 2 none
      cores-1 2 65 2 S
      cores-1 16 64 2 BS
      cores-1 2 64 2 SN
      cores-1 2 cores-1 2 S
      cores-1 2 cores-1 2 BS
      cores-1 1 cores-1 2 B
      cores-1 2 cores-1 2 SN
      cores-1 1 cores-1 2 BSN
      cores-1 2 cores-1 2 BSN
      cores-1 16 16 2 none
      cores-1 1 16 128 B
      cores-1 2 16 32 SN
      16 16 255 2 none
      16 2 255 2 S
      16 1 255 2 N
      16 17 255 2 BN
      16 17 255 2 BSN
      16 65 64 2 BS
      16 2 cores-1 4 S
      16 2 cores-1 32 BS
      16 16 cores-1 2 B
      16 1 cores-1 96 BN
      16 65 cores-1 2 BSN
      2 128 255 2 BS
      2 cores 64 2 BS
      255 1 1 256 SN
      255 2 1 130 SN
      255 1 2 130 B
      255 1 2 130 N
      255 2 1 160 BS
      255 2 1 160 B
      255 1 2 160 SN
      255 1 2 160 BN
      255 2 1 96 S
      255 2 1 96 BSN
      255 1 2 96 N
      255 2 2 96 SN
      255 1 2 96 BN
      255 2 2 96 BSN
      255 1 1 32 N
      255 16 1 32 B
      255 2 2 32 SN
      255 1 2 32 BN
      255 2 2 32 BSN
      64 2 3 256 S
      64 2 1 256 BSN
      64 1 2 256 SN
      64 2 2 256 SN
      64 2 2 256 BSN
      64 1 16 130 S
      64 2 1 130 SN
      64 2 1 130 BS
      64 2 2 130 SN
      64 2 2 130 BSN
      65 2 1 160 SN
      64 1 2 160 N
      64 2 2 160 SN
      64 1 2 160 BN
      64 2 2 160 BSN
      64 1 2 96 N
      64 2 2 96 SN
      64 1 16 96 BN
      64 2 2 96 BSN
      cores-1 2 1 256 SN
      cores-1 2 1 256 BS
      cores-1 2 2 256 N
      cores-1 2 2 256 SN
      cores-1 1 2 256 BSN
      cores-1 2 2 256 BSN
      cores-1 1 1 132 none
      cores-1 2 1 200 S
      cores-1 2 1 130 BS
      cores-1 2 2 130 N
      cores-1 2 2 130 BSN
      cores-1 2 1 160 S
      cores-1 1 1 160 B
      cores-1 1 2 160 N
      cores-1 2 2 160 SN
      cores-1 2 2 160 BSN
      cores-1 1 1 96 none
      cores-1 2 2 96 BS
      cores-1 2 2 96 SN
      cores-1 2 2 96 BSN
      cores-1 1 3 32 SN
      16 17 1 256 none
      16 2 16 256 S
      16 1 16 256 N
      16 2 2 256 SN
      16 2 16 256 BSN
      16 64 1 130 BSN
      16 1 65 130 N
      16 2 2 132 SN
      16 16 2 130 BN
      16 16 1 160 S
      16 17 1 160 BSN
      16 2 16 160 SN
      16 1 32 160 BSN
      16 2 2 160 BSN
      16 2 16 96 S
      16 1 2 96 B
      16 2 16 96 SN
      16 64 2 32 BSN
      2 1 cores-1 256 SN
      2 16 2 256 BN
      2 cores-1 2 130 SN
      2 1 65 130 BN
      2 3 cores 160 none
      2 3 64 32 BS
      1 64 cores-1 32 BSN
      1 255 2 32 BN
      1 16 16 96 B
      1 2 cores-1 96 none
      1 255 64 2 B
      1 255 64 2 S
      2 255 64 2 BS
      2 255 64 2 B
      2 255 64 2 BN
      2 255 64 2 BSN
      1 255 cores-1 2 none
      2 255 cores-1 2 BS
      2 255 cores-1 2 B
      1 255 cores-1 2 BN
      1 255 cores-1 2 SN
      2 255 16 2 BS
      2 255 16 2 B
      1 64 256 2 B
      1 64 255 2 S
      2 64 255 2 B
      1 64 255 2 N
      2 64 255 2 BN
      1 64 64 2 none
      1 64 64 32 BN
      1 64 cores-1 2 S
      2 64 cores-1 2 B
      2 64 cores-1 2 BN
      8 64 16 2 BS
      2 64 16 2 B
      1 cores-1 255 2 S
      2 cores-1 255 2 BS
      1 cores-1 255 2 BN
      1 cores-1 255 2 SN
      2 cores-1 255 2 BN
      2 cores-1 255 2 BSN
      2 cores-1 64 2 B
      1 cores-1 64 32 SN
      2 cores-1 64 2 BSN
      1 cores-1 cores-1 2 B
      1 cores-1 cores-1 2 S
      2 cores-1 cores-1 2 BS
      2 cores-1 cores-1 2 B
      1 cores-1 cores-1 2 N
      2 cores-1 cores-1 2 BN
      2 cores-1 cores-1 2 BSN
      1 cores-1 16 96 none
      2 16 255 2 BS
      2 16 255 2 B
      1 16 255 32 SN
      2 16 cores-1 32 BN
      2 2 16 2 BN
      1 255 2 256 none
      2 255 1 130 BS
      2 255 1 130 BN
      1 255 2 130 N
      1 255 2 130 BSN
      1 255 1 160 none
      1 255 1 160 BSN
      2 255 1 160 BN
      1 255 2 160 N
      1 255 1 96 N
      2 255 1 96 BN
      1 255 2 96 BN
      1 255 2 96 SN
      2 255 2 96 BN
      2 255 2 96 BSN
      1 255 2 32 BSN
      2 255 2 32 BN
      2 255 2 32 BSN
      2 64 1 256 BS
      2 64 1 256 BN
      1 64 2 256 BN
      1 64 2 256 SN
      2 64 2 256 BN
      2 64 2 256 BSN
      1 64 16 130 BS
      1 64 2 130 N
      1 64 2 132 BSN
      2 65 2 130 BN
      2 64 2 130 BSN
      2 64 1 160 BS
      2 64 1 160 BN
      1 64 2 160 N
      1 64 2 160 BSN
      2 64 2 160 BN
      2 64 2 160 BSN
      1 64 1 96 BN
      1 64 1 96 SN
      2 64 1 96 B
      1 65 2 96 SN
      2 64 2 96 BN
      2 64 2 96 BSN
      1 cores-1 1 256 BSN
      2 cores-1 1 256 BS
      2 cores-1 1 256 B
      1 cores-1 2 256 N
      1 cores-1 2 256 SN
      2 cores-1 2 256 BN
      1 cores-1 1 254 B
      1 cores-1 2 130 BN
      2 cores-1 2 130 BN
      2 cores-1 2 130 BSN
      2 cores-1 1 160 BS
      1 cores-1 2 160 BN
      1 cores-1 2 160 BSN
      2 cores-1 2 160 BN
      2 cores-1 2 160 BSN
      2 cores-1 1 96 BSN
      2 cores-1 1 96 BN
      1 cores-1 2 96 BN
      1 cores-1 2 96 BSN
      2 cores-1 2 96 BN
      2 cores-1 2 96 BSN
      16 cores-1 1 32 BN
      2 cores-1 16 32 BSN
      1 16 2 256 BN
      2 16 3 256 BSN
      1 16 64 130 none
      1 16 2 160 BN
      1 16 8 160 BSN
      8 16 1 96 BN
      1 2 255 256 none
      2 1 255 130 BS
      1 1 255 130 BSN
      1 2 255 130 BSN
      2 1 255 130 BN
      1 1 255 160 none
      1 2 255 160 BS
      2 1 255 160 BS
      1 2 255 160 SN
      1 2 255 96 BS
      2 2 255 96 BS
      2 1 255 96 BS
      1 1 255 96 N
      2 1 255 96 BN
      2 2 255 96 BSN
      2 2 255 32 BS
      1 1 255 32 N
      2 1 255 32 BSN
      2 2 255 32 BSN
      1 1 64 256 none
      1 2 64 256 S
      2 2 64 256 BS
      1 2 64 256 BSN
      2 1 64 256 BSN
      2 2 64 256 BSN
      1 2 64 130 BS
      2 2 64 130 BS
      2 1 64 130 B
      1 2 64 130 SN
      2 2 64 130 BSN
      1 2 64 160 S
      2 2 64 160 BS
      2 1 64 160 B
      1 1 64 160 N
      2 1 64 160 BN
      2 2 64 160 BSN
      1 1 64 96 BS
      1 2 64 96 BS
      2 2 64 96 BS
      2 1 64 96 B
      2 2 64 96 BSN
      2 1 64 32 B
      2 2 cores-1 256 BS
      2 1 cores-1 256 B
      1 2 cores-1 256 BSN
      2 1 cores-1 256 BN
      2 2 cores-1 256 BSN
      1 2 cores-1 130 BS
      2 2 cores-1 130 BS
      1 1 cores-1 130 BSN
      2 1 cores-1 200 BSN
      2 2 cores-1 130 BSN
      1 2 cores-1 160 BS
      2 2 cores-1 160 BS
      2 1 cores-1 160 B
      1 2 cores-1 160 BSN
      2 1 cores-1 160 BN
      2 2 cores-1 160 BSN
      1 2 cores-1 96 BS
      2 2 cores-1 96 BS
      2 2 cores-1 96 SN
      2 2 cores-1 96 BSN
      2 2 cores-1 32 BSN
      1 1 16 256 S
      3 2 16 256 BS
      2 2 16 132 BS
      2 3 16 160 S
      2 2 16 160 BS
      2 1 16 160 B
  - name: size-triples-950-2
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-quarter: {dtype: float16, layout: BSND, mode: quarter}
        bfloat16-BSND-quarter: {dtype: bfloat16, layout: BSND, mode: quarter}
        float32-BSND-quarter: {dtype: float32, layout: BSND, mode: quarter}
    rows: |
      B S N D table
      255 64 1 4 BS
      255 cores-1 1 4 N
      255 16 2 4 N
      255 16 1 32 B
      255 2 16 4 S
      255 2 2 64 BSN
      255 2 1 192 B
      255 1 64 4 B
      255 1 cores-1 4 BSN
      255 1 16 4 S
      255 1 2 128 BN
      255 1 1 132 B
      64 255 1 4 S
      64 64 2 4 SN
      64 64 1 4 B
      64 cores-1 2 4 BN
      64 cores-1 1 4 BSN
      64 16 16 4 BSN
      64 16 2 32 S
      64 16 1 96 none
      64 2 64 4 none
      64 2 cores-1 4 N
      64 2 16 32 BS
      64 2 2 132 B
      64 2 1 256 SN
      64 1 255 4 N
      64 1 64 4 BSN
      64 1 cores-1 32 B
      64 1 16 96 BS
      65 1 2 192 none
      64 1 1 32 N
      cores-1 255 1 4 N
      cores-1 64 2 4 S
      cores-1 64 1 32 BSN
      cores-1 cores-1 2 4 BSN
      cores-1 cores-1 1 4 B
      cores-1 16 16 4 BS
      cores-1 16 2 32 none
      cores-1 16 1 96 SN
      cores-1 2 64 4 SN
      cores-1 2 cores-1 4 BSN
      cores-1 2 16 32 N
      cores-1 2 2 96 BS
      cores-1 2 1 132 N
      cores-1 1 255 4 BN
      cores-1 1 64 32 N
      cores-1 1 cores-1 4 none
      cores-1 1 16 96 SN
      cores-1 1 2 512 B
      cores-1 1 1 160 S
      16 255 2 4 B
      16 255 1 32 SN
      16 64 16 4 N
      16 64 2 32 BN
      16 64 1 96 BSN
      16 cores-1 16 4 SN
      16 cores-1 2 64 none
      16 cores-1 1 128 B
      16 16 65 4 S
      16 16 cores-1 4 BS
      16 16 16 32 BN
      16 16 2 96 SN
      16 16 1 256 N
      16 2 255 4 none
      16 2 64 32 B
      16 2 cores-1 64 SN
      16 2 16 132 BSN
      16 2 2 192 S
      16 2 1 132 BSN
      16 1 255 32 B
      16 1 64 96 none
      16 1 cores-1 132 SN
      16 1 16 160 BN
      16 1 2 132 N
      16 1 1 4 S
      2 255 16 4 BN
      2 255 2 32 BS
      2 255 1 256 B
      2 64 64 4 BSN
      2 64 cores-1 4 B
      2 64 16 32 SN
      2 64 2 260 none
      2 64 1 160 SN
      2 cores-1 64 4 N
      2 cores-1 cores-1 4 S
      2 cores-1 16 32 B
      2 cores-1 2 160 SN
      2 cores-1 1 200 BSN
      2 16 256 4 SN
      2 16 64 32 BS
      2 16 cores-1 32 N
      2 16 16 192 none
      2 16 2 256 BN
      2 16 1 16 none
      2 2 255 96 B
      2 2 65 160 BN
      2 2 cores-1 256 BS
      2 2 16 96 SN
      2 2 2 96 N
      2 2 1 12 BS
      2 1 255 256 S
      2 1 64 132 BSN
      2 1 cores-1 96 none
      2 1 16 32 none
      2 1 2 160 BS
      2 1 1 96 S
      1 255 64 4 BN
      1 255 cores-1 4 SN
      1 255 16 32 none
      1 255 2 128 BS
      1 255 1 260 S
      1 64 255 4 none
      1 64 64 32 S
      1 64 cores-1 32 N
      1 64 16 132 BSN
      1 64 2 192 BN
      1 64 1 256 N
      1 cores-1 255 4 S
      1 cores-1 64 32 BSN
      1 cores-1 cores-1 4 B
      1 cores-1 16 128 N
      1 cores-1 2 768 B
      1 cores-1 1 160 S
      1 16 255 32 BSN
      1 16 64 132 none
      1 16 cores-1 96 BS
      1 16 16 132 BN
      1 16 2 16 B
      1 16 1 160 N
      1 2 255 256 BS
      1 2 64 256 N
      1 2 cores-1 160 none
      1 2 16 96 none
      1 2 2 256 SN
      1 2 1 64 SN
      1 1 255 160 BN
      1 1 64 160 none
      1 1 cores-1 200 S
      1 1 16 256 BSN
      1 1 2 32 N
      1 1 1 4 BN
      255 2 2 132 BN
      255 2 1 96 SN
      255 1 1 256 none
      255 1 2 160 BN
      255 1 16 32 BN
      64 2 1 160 BS
      64 2 3 96 BSN
      64 1 3 256 N
      64 1 16 132 BN
      cores-1 2 1 256 SN
      cores-1 2 2 160 B
      cores-1 1 3 200 BSN
      16 16 1 520 BN
      16 16 2 160 BSN
      16 2 16 256 B
      16 2 16 96 BN
      16 1 2 256 BN
      2 255 2 132 BSN
      2 255 1 160 BSN
      2 255 2 96 none
      2 64 2 256 BS
      2 64 1 96 SN
      2 cores-1 1 256 BS
      2 cores-1 2 96 BN
      2 16 16 132 S
      2 16 16 96 BSN
      2 2 64 200 S
      2 2 255 32 BSN
      2 1 2 4 SN
      1 255 2 256 S
      1 255 2 160 BSN
      1 64 17 96 S
      1 cores-1 2 132 BS
      1 16 16 256 SN
      1 2 255 132 BSN
      1 2 3 4 B
      1 1 255 96 N
      255 65 1 4 N
      255 64 2 4 S
      255 64 2 4 B
      255 cores-1 1 4 S
      255 cores-1 2 4 BS
      255 cores-1 2 4 B
      255 16 1 32 N
      255 16 1 32 S
      255 16 1 32 BSN
      255 16 2 4 SN
      255 16 2 4 BN
      255 16 2 4 BSN
      255 2 1 256 N
      255 2 64 4 BS
      255 2 cores-1 4 N
      255 2 2 64 SN
      255 1 64 4 SN
      64 255 2 4 none
      64 255 2 4 BS
      64 255 1 4 B
      64 64 1 32 none
      64 64 1 4 SN
      64 64 1 4 BS
      64 64 2 4 N
      64 64 2 4 BN
      64 64 2 4 BSN
      64 cores-1 1 32 N
      64 cores-1 1 32 SN
      64 cores-1 1 4 BN
      64 cores-1 2 4 N
      64 cores-1 2 4 SN
      64 cores-1 2 4 BSN
      64 16 1 132 BSN
      64 16 16 4 B
      64 16 2 32 N
      64 16 2 32 SN
      64 16 2 32 BN
      64 2 2 192 SN
      64 2 255 4 BN
      cores-1 255 2 4 S
      cores-1 255 1 4 BSN
      cores-1 255 1 4 BN
      cores-1 64 1 4 none
      cores-1 64 1 32 B
      cores-1 64 2 4 N
      cores-1 64 2 4 SN
      cores-1 64 2 4 BN
      cores-1 64 2 4 BSN
      cores-1 cores-1 1 4 none
      cores-1 cores-1 1 4 SN
      cores-1 cores-1 1 4 BS
      cores-1 cores-1 2 4 N
      cores-1 cores-1 2 4 SN
      cores-1 cores-1 2 4 BN
      cores-1 16 3 4 B
      cores-1 16 2 4 N
      cores-1 16 2 32 SN
      cores-1 16 2 32 BN
      cores-1 16 2 32 BSN
      cores-1 2 16 32 BN
      16 255 1 4 none
      16 255 2 4 BS
      16 255 2 4 N
      16 255 2 4 SN
      16 255 2 4 BN
      16 255 2 4 BSN
      16 64 16 4 none
      16 64 16 4 S
      16 64 1 132 B
      16 64 2 4 SN
      16 64 2 32 BSN
      16 cores-1 1 96 S
      16 cores-1 1 32 BS
      16 cores-1 2 32 N
      16 cores-1 32 4 BN
      16 cores-1 16 4 BSN
      16 16 64 4 N
      16 2 17 160 N
      2 255 1 32 SN
      2 255 2 132 N
      2 255 2 132 SN
      2 64 255 4 N
      2 64 cores 4 BN
      2 cores-1 64 4 none
      2 cores-1 2 256 BSN
      2 16 1 256 BN
      2 2 cores 64 none
      16 16 1 160 B
      2 1 255 132 BSN
      2 1 255 160 BS
      2 1 64 256 B
      2 2 64 96 SN
      2 3 cores-1 132 B
      2 1 cores-1 160 SN
      2 1 16 256 N
      1 1 64 96 BSN
      1 1 cores-1 256 SN
      1 16 16 160 SN
      1 cores-1 16 4 none
      1 256 1 96 SN
      255 1 64 4 S
      255 1 64 4 BN
      255 1 cores-1 4 S
      255 2 cores-1 4 B
      255 2 16 4 BS
      255 1 16 4 BS
      255 1 16 32 N
      255 2 16 4 SN
      255 2 16 4 BSN
      255 1 2 96 none
      64 1 255 4 S
      65 1 255 4 B
      64 2 64 4 S
      64 2 64 4 BS
      64 1 64 32 B
      64 1 64 4 SN
      64 2 64 4 SN
      64 2 64 4 BSN
      64 1 cores-1 4 S
      64 2 cores-1 4 S
      64 2 cores-1 4 BS
      64 2 cores-1 4 SN
      64 2 cores-1 4 BN
      64 2 cores-1 4 BSN
      65 1 16 132 none
      64 2 16 32 S
      64 1 16 96 N
      64 2 16 4 SN
      cores-1 2 255 4 none
      cores-1 1 255 4 BS
      cores-1 1 255 4 N
      cores-1 1 64 4 none
      cores-1 2 64 4 S
      cores-1 2 64 4 BS
      cores-1 1 64 4 B
      cores-1 1 64 32 BN
      cores-1 2 64 4 BSN
      cores-1 2 cores-1 4 S
      cores-1 2 cores-1 4 BS
      cores-1 1 cores-1 4 BS
      cores-1 1 cores-1 4 SN
      cores-1 2 cores-1 4 SN
      cores-1 1 cores-1 4 BN
      cores-1 1 16 128 none
      cores-1 2 16 32 S
      cores-1 1 16 132 BS
      cores-1 2 16 32 SN
      cores-1 2 16 32 BSN
      16 2 255 4 S
      16 2 255 4 BS
      16 2 255 4 N
      16 2 255 4 SN
      16 1 255 32 BN
      16 2 255 4 BSN
      16 2 64 4 BS
      16 16 64 4 SN
      16 16 64 4 BN
      16 16 64 4 BSN
      16 1 cores-1 96 S
      16 3 cores-1 4 S
      16 16 cores-1 4 B
      16 16 cores-1 4 BN
      16 16 cores-1 4 BSN
      16 cores 16 4 BS
      2 17 255 4 S
      2 2 255 96 BS
      2 2 cores-1 96 SN
      2 2 cores-1 192 BSN
      2 17 16 128 BS
      2 16 2 256 S
      255 1 1 256 BN
      255 1 1 132 none
      255 2 1 132 SN
      255 2 1 132 BSN
      255 1 2 132 N
      255 1 1 160 SN
      255 2 1 160 S
      255 2 1 160 BSN
      255 1 2 160 SN
      255 2 1 96 BSN
      255 1 2 96 B
      255 1 2 96 N
      255 2 2 96 SN
      255 2 2 96 BSN
      64 1 1 256 S
      64 2 1 256 BS
      64 1 1 256 BN
      64 2 2 256 SN
      64 1 2 256 BSN
      64 2 2 256 BSN
      64 2 1 132 S
      64 2 2 132 N
      64 2 2 132 SN
      64 2 2 132 BSN
      64 2 1 160 S
      64 1 1 160 B
      64 1 2 160 N
      64 1 2 160 BSN
      64 2 2 160 BSN
      65 2 1 96 SN
      64 2 1 96 BS
      64 2 2 96 SN
      64 1 2 96 BN
      64 2 2 32 BSN
      cores-1 1 1 256 N
      cores-1 2 1 256 BS
      cores-1 1 2 256 N
      cores-1 2 2 256 SN
      cores-1 1 2 256 BSN
      cores-1 2 2 256 BSN
      cores-1 16 1 132 SN
      cores-1 2 3 200 BS
      cores-1 1 2 132 N
      cores-1 2 2 132 SN
      cores-1 2 2 132 BSN
      cores-1 2 1 160 S
      cores-1 2 2 160 BS
      cores-1 1 2 160 N
      cores-1 2 2 160 SN
      cores-1 1 2 160 BN
      cores-1 2 2 160 BSN
      cores-1 1 1 96 BSN
      cores-1 2 2 96 SN
      cores-1 1 2 96 BN
      cores-1 2 2 96 BSN
      16 2 16 256 S
      16 16 2 256 BS
      16 16 2 256 N
      16 2 2 256 SN
      16 2 16 256 BSN
      16 cores-1 1 132 none
      16 64 1 132 S
      16 2 3 200 SN
      16 1 64 132 BN
      16 1 3 160 none
      16 2 16 160 BS
      16 2 2 160 SN
      16 1 cores-1 96 N
      16 2 2 96 BSN
      2 cores 2 256 SN
      2 cores-1 3 32 BN
      1 64 2 96 SN
      1 16 64 96 N
      1 16 2 132 SN
      1 2 255 160 BS
      2 255 64 4 none
      1 255 64 4 BS
      1 255 64 4 SN
      1 255 cores-1 4 none
      2 255 cores-1 4 S
      1 255 cores-1 4 N
      1 255 16 4 S
      2 255 16 4 BS
      2 255 16 4 B
      1 255 16 32 BN
      1 255 16 4 BSN
      2 255 16 4 BSN
      1 64 255 4 BS
      1 64 255 4 SN
      1 64 64 32 B
      2 64 64 4 BS
      2 65 64 4 B
      1 64 64 4 N
      1 64 64 4 BSN
      2 64 64 4 BN
      1 64 cores-1 4 none
      1 64 cores-1 32 S
      2 64 cores-1 4 BS
      1 64 cores-1 4 SN
      2 128 cores-1 4 BSN
      2 64 16 32 BS
      2 64 16 4 B
      2 64 16 4 BN
      2 64 16 4 BSN
      1 cores-1 255 4 B
      1 cores-1 255 4 N
      2 cores-1 255 4 SN
      1 cores-1 64 4 S
      2 cores-1 64 4 BS
      2 cores-1 64 4 B
      2 cores-1 64 4 BN
      2 cores-1 64 4 BSN
      2 cores-1 cores-1 4 BS
      2 cores-1 cores-1 4 B
      1 cores-1 cores-1 4 N
      1 cores-1 cores-1 4 BSN
      2 cores-1 cores-1 4 BN
      2 cores-1 cores-1 4 BSN
      1 cores-1 16 132 BS
      1 16 255 32 B
      2 16 255 4 BS
      2 16 255 4 B
      1 16 255 4 N
      2 16 255 4 BN
      2 16 255 4 BSN
      3 16 64 4 B
      1 16 cores-1 132 none
      2 16 cores-1 4 SN
      1 255 1 256 N
      1 255 1 132 BN
      2 255 1 132 BSN
      2 255 1 132 B
      1 255 1 160 BN
      1 255 1 160 BSN
      2 255 1 160 B
      1 255 2 160 BN
      2 255 1 96 BS
      2 255 1 96 B
      1 255 2 96 N
      1 255 2 96 BSN
      2 255 2 96 BN
      2 255 2 96 BSN
      2 255 2 32 B
      1 255 2 32 SN
      2 255 2 32 BN
      2 255 2 32 BSN
      1 64 1 256 SN
      2 64 1 256 B
      1 64 2 256 N
      1 64 2 256 SN
      2 64 2 256 BN
      2 64 2 256 BSN
      2 64 1 132 BSN
      1 64 2 132 N
      2 64 2 132 BN
      2 64 2 132 BSN
      1 64 1 160 none
      2 64 1 160 BSN
      2 64 1 160 BN
      1 64 2 160 SN
      2 64 2 160 BN
      2 64 2 160 BSN
      1 64 1 96 none
      2 64 1 96 BN
      1 64 2 96 BN
      2 64 2 96 BN
      2 64 2 96 BSN
      1 cores-1 1 256 BSN
      2 cores-1 1 256 B
      1 cores-1 2 256 BN
      2 cores-1 2 256 BN
      2 cores-1 1 132 B
      1 cores-1 2 132 N
      1 cores-1 2 260 SN
      2 cores-1 2 132 BN
      2 cores-1 2 132 BSN
      1 cores-1 1 160 BN
      2 cores-1 1 160 BSN
      2 cores-1 1 160 BN
      1 cores-1 2 160 N
      2 cores-1 2 160 BN
      2 cores-1 2 160 BSN
      1 cores-1 1 96 N
      2 cores-1 1 96 BS
      1 cores-1 2 96 SN
      2 cores-1 2 96 BSN
      2 cores-1 2 32 BSN
      2 16 3 256 BSN
      2 16 3 132 BN
      2 16 2 260 BSN
      1 16 17 160 S
      2 16 1 160 BS
      1 16 2 160 BN
      2 16 2 160 BN
      3 16 1 96 BN
      2 16 2 96 BN
      3 2 16 256 BN
      1 1 255 256 N
      1 1 255 132 B
      1 2 255 132 BS
      2 1 255 132 B
      1 1 255 132 N
      1 1 255 160 none
      1 2 255 160 SN
      2 1 255 160 BN
      1 1 255 96 BS
      1 2 255 96 S
      1 2 255 96 BSN
      2 1 255 96 BSN
      2 2 255 96 BSN
      1 2 255 32 BS
      2 2 255 32 BS
      1 1 255 32 BN
      1 1 64 256 none
      1 2 64 256 S
      2 2 64 256 BS
      1 2 64 256 SN
      2 1 64 256 BSN
      2 2 64 256 BSN
      2 2 64 132 BS
      3 1 64 132 B
      1 2 64 132 N
      1 2 64 520 SN
      2 2 64 200 BSN
      1 2 64 160 BS
      2 2 64 160 BS
      2 1 64 160 BS
      1 1 64 160 SN
      1 2 64 160 SN
      2 2 64 160 BSN
      1 2 64 96 S
      2 2 64 96 BS
      2 1 64 96 B
      2 1 64 96 BN
      2 2 64 96 BSN
      2 2 64 32 BSN
      1 1 cores-1 256 S
      1 2 cores-1 256 S
      2 1 cores-1 256 BS
      1 2 cores-1 256 SN
      2 1 cores-1 256 BN
      2 2 cores-1 256 BSN
      1 2 cores-1 132 BS
      2 2 cores-1 132 BS
      1 2 cores-1 132 BSN
      2 1 cores-1 132 BSN
      2 2 cores-1 132 BSN
      1 2 cores-1 160 S
      2 2 cores-1 160 BS
      2 1 cores-1 160 B
      1 2 cores-1 160 SN
      2 1 cores-1 160 BSN
      2 2 cores-1 96 BS
      2 1 cores-1 96 BS
      2 1 cores-1 96 BN
      2 2 cores-1 96 BSN
      2 2 cores-1 32 BS
      3 1 cores-1 32 BSN
      2 2 cores-1 32 BSN
      1 1 16 256 none
      2 2 16 256 BS
      2 2 16 132 BS
      2 1 16 160 BS
      2 2 16 160 BSN
  - name: size-triples-950-3
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half: {dtype: float16, layout: TND, mode: half}
        float16-TND-interleave: {dtype: float16, layout: TND, mode: interleave}
        float16-TND-interleave-half: {dtype: float16, layout: TND, mode: interleave-half}
        bfloat16-TND-half: {dtype: bfloat16, layout: TND, mode: half}
        bfloat16-TND-interleave: {dtype: bfloat16, layout: TND, mode: interleave}
        bfloat16-TND-interleave-half: {dtype: bfloat16, layout: TND, mode: interleave-half}
        float32-TND-half: {dtype: float32, layout: TND, mode: half}
        float32-TND-interleave: {dtype: float32, layout: TND, mode: interleave}
        float32-TND-interleave-half: {dtype: float32, layout: TND, mode: interleave-half}
    rows: |
      S N D table
      255 64 2 BS
      255 cores-1 2 BSN
      255 16 2 BS
      255 2 130 S
      255 2 160 BSN
      255 2 96 SN
      255 2 2 S
      255 2 32 BS
      255 1 256 SN
      255 1 130 BS
      255 1 160 BSN
      255 1 96 BSN
      255 1 2 SN
      255 1 32 BSN
      64 255 2 S
      64 64 2 SN
      64 cores-1 2 S
      64 16 96 S
      64 16 2 BSN
      64 16 32 SN
      64 2 256 SN
      64 2 132 S
      64 2 160 S
      64 2 96 BS
      65 2 2 BSN
      64 2 32 S
      64 1 256 BSN
      64 1 130 BSN
      64 1 160 S
      64 1 96 BSN
      64 1 36 BSN
      64 1 32 S
      cores-1 255 2 SN
      cores-1 128 2 S
      cores-1 cores-1 2 SN
      cores-1 16 4 BS
      cores-1 16 32 BSN
      cores-1 2 256 BS
      cores-1 2 132 SN
      cores-1 2 160 BSN
      cores-1 2 96 BSN
      cores-1 2 2 BSN
      cores-1 2 32 BS
      cores-1 1 256 BS
      cores-1 1 130 SN
      cores-1 1 160 BS
      cores-1 1 96 BS
      cores-1 1 4 SN
      cores-1 1 32 BS
      16 255 2 BSN
      16 64 96 S
      16 64 2 S
      16 64 32 SN
      16 cores-1 48 SN
      16 cores-1 32 S
      16 16 256 BS
      16 16 130 SN
      16 16 160 S
      16 16 96 SN
      16 16 12 S
      16 16 32 S
      16 2 256 SN
      16 2 130 BS
      16 2 160 BSN
      16 2 96 SN
      16 2 2 BS
      16 2 32 BSN
      16 1 256 SN
      16 1 200 S
      16 1 160 S
      16 1 96 S
      16 1 2 SN
      16 1 32 BS
      2 255 130 S
      2 255 160 BSN
      2 255 96 BS
      2 255 4 BS
      2 255 32 BS
      2 64 256 SN
      2 64 130 S
      2 64 160 S
      2 64 96 BSN
      2 64 2 BSN
      2 64 32 BS
      2 cores-1 256 S
      2 cores-1 130 BSN
      2 cores-1 160 BS
      2 cores-1 96 BS
      2 cores-1 2 S
      2 cores-1 32 SN
      2 16 256 BSN
      2 16 130 S
      2 16 160 SN
      2 16 96 BSN
      2 16 36 SN
      2 16 32 S
      2 2 256 SN
      2 2 130 BS
      2 2 160 BS
      2 2 96 BSN
      2 2 2 BS
      2 2 32 BS
      2 1 256 BSN
      2 1 132 BSN
      2 1 160 S
      2 1 96 BSN
      2 1 2 BSN
      2 1 32 SN
      1 255 256 S
      1 255 130 BN
      1 255 160 B
      1 255 96 N
      1 255 4 BS
      1 256 32 BSN
      1 64 256 SN
      1 64 130 B
      1 64 160 BSN
      1 64 96 S
      1 64 2 BN
      1 64 32 B
      1 cores-1 256 BS
      1 cores-1 130 N
      1 cores-1 160 none
      1 cores-1 96 BSN
      1 cores-1 4 S
      1 cores-1 32 BSN
      1 16 256 BS
      1 16 130 BSN
      1 16 160 BS
      1 16 96 none
      1 16 4 BN
      1 16 32 BSN
      1 2 256 B
      1 2 130 N
      1 2 160 SN
      1 2 96 none
      1 2 2 none
      1 2 32 SN
      1 1 256 N
      1 1 130 none
      1 1 160 N
      1 1 96 BS
      1 1 2 SN
      1 1 32 B
      255 64 2 BSN
      255 cores-1 2 BS
      255 16 32 SN
      64 255 2 SN
      64 64 32 BS
      64 cores-1 32 SN
      cores-1 255 2 S
      cores-1 64 32 SN
      cores-1 cores-1 2 S
      16 255 32 S
      255 2 130 SN
      64 17 130 SN
      64 2 160 SN
      64 2 96 BSN
      cores-1 2 256 SN
      1 255 256 N
      1 255 130 S
      2 255 130 SN
      2 255 160 BS
      1 255 160 N
      1 255 96 none
      2 255 96 SN
      1 255 36 N
      1 255 32 S
      2 255 32 BSN
      1 64 256 S
      2 64 256 S
      1 64 130 BN
      16 64 130 SN
      1 64 160 BS
      2 64 160 SN
      1 64 96 BSN
      1 64 4 S
      1 64 32 BSN
      1 cores-1 256 N
      2 cores-1 256 SN
      1 cores-1 258 BS
      2 cores-1 132 BS
      1 cores-1 160 BSN
      2 cores-1 160 BSN
      1 cores-1 96 S
      16 cores-1 96 SN
      1 cores-1 16 SN
      1 cores-1 32 S
      1 16 256 SN
      1 16 130 BS
      1 16 160 SN
      1 16 96 N
      1 16 12 S
      1 16 32 BS
      1 2 256 BSN
      1 2 200 S
      1 2 160 BS
      1 2 96 SN
      1 2 2 SN
      1 2 32 none
  - name: size-triples-950-4
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-quarter: {dtype: float16, layout: TND, mode: quarter}
        bfloat16-TND-quarter: {dtype: bfloat16, layout: TND, mode: quarter}
        float32-TND-quarter: {dtype: float32, layout: TND, mode: quarter}
    rows: |
      S N D table
      255 64 4 BS
      255 cores-1 4 SN
      255 16 4 BS
      255 2 132 S
      255 2 160 BSN
      255 2 96 SN
      255 2 72 S
      255 2 32 BS
      255 1 256 SN
      255 1 132 BS
      255 1 160 BSN
      255 1 96 BSN
      255 1 4 SN
      255 1 32 BSN
      64 255 4 S
      64 64 4 SN
      64 cores-1 4 S
      64 16 96 BSN
      64 16 12 S
      64 16 32 SN
      65 2 256 BSN
      64 2 132 BSN
      64 2 160 S
      64 2 96 S
      64 2 4 SN
      64 2 32 BS
      64 1 256 BS
      64 1 200 SN
      64 1 160 S
      64 1 96 SN
      64 1 36 S
      64 1 32 BS
      cores-1 255 4 SN
      cores-1 64 4 S
      cores-1 cores-1 4 BS
      cores-1 16 4 SN
      cores-1 16 32 S
      cores-1 2 256 BS
      cores-1 2 200 BSN
      cores-1 2 160 BSN
      cores-1 2 96 BS
      cores-1 2 4 BSN
      cores-1 2 32 BSN
      cores-1 1 256 BS
      cores-1 1 132 BSN
      cores-1 1 160 S
      cores-1 1 96 BSN
      cores-1 1 4 SN
      cores-1 1 32 BSN
      16 255 4 BS
      16 64 96 BSN
      16 64 4 S
      16 64 32 BSN
      16 cores-1 4 BSN
      16 cores-1 32 BS
      16 16 256 S
      16 16 132 BSN
      16 16 160 S
      16 16 96 BS
      16 16 4 BS
      16 16 32 S
      16 2 256 SN
      16 2 200 BS
      16 2 160 SN
      16 2 96 S
      16 2 4 S
      16 2 32 S
      16 1 256 S
      16 1 200 S
      16 1 160 BS
      16 1 96 BS
      16 1 4 BS
      16 1 32 S
      2 255 132 BS
      2 255 160 SN
      2 255 96 BS
      2 255 4 BS
      2 255 32 BS
      2 64 256 SN
      2 64 132 S
      2 64 160 S
      2 64 96 S
      2 64 12 BSN
      2 64 32 SN
      2 cores-1 256 S
      2 cores-1 132 SN
      2 cores-1 160 SN
      2 cores-1 96 BSN
      2 cores-1 4 SN
      2 cores-1 32 BSN
      2 16 256 BSN
      2 16 260 BS
      2 16 160 SN
      2 16 96 BSN
      2 16 4 S
      2 16 32 S
      2 2 256 BS
      2 2 260 SN
      2 2 160 BSN
      2 2 96 S
      2 2 16 BS
      2 2 32 S
      2 1 256 S
      2 1 132 S
      2 1 160 SN
      2 1 96 S
      2 1 4 BS
      2 1 32 BS
      1 255 256 none
      1 255 132 SN
      1 255 160 BN
      1 255 96 N
      1 255 16 N
      1 255 32 SN
      1 64 256 SN
      1 64 260 S
      1 64 160 BS
      1 64 96 none
      1 64 4 S
      1 64 32 BS
      1 cores-1 256 SN
      1 cores-1 132 S
      1 cores-1 160 B
      1 cores-1 96 N
      1 cores-1 4 BSN
      1 cores-1 32 B
      1 16 256 none
      1 16 132 SN
      1 16 160 BN
      1 16 96 SN
      1 16 4 BN
      1 16 32 SN
      1 2 256 B
      1 2 132 SN
      1 2 160 N
      1 2 96 B
      1 2 12 SN
      1 2 32 B
      1 1 256 SN
      1 1 132 BS
      1 1 160 BN
      1 1 96 SN
      1 1 4 N
      1 1 32 B
      255 64 4 BSN
      255 cores-1 4 S
      255 16 32 SN
      64 255 4 SN
      64 64 32 S
      64 cores-1 4 BSN
      cores-1 255 4 BS
      cores-1 64 32 BSN
      cores-1 cores-1 4 BSN
      16 255 32 SN
      255 2 132 SN
      64 2 160 SN
      cores-1 2 256 SN
      cores-1 16 96 SN
      1 255 256 N
      1 255 200 S
      2 255 132 SN
      1 255 160 BS
      2 255 160 S
      1 255 96 S
      2 255 96 SN
      1 255 4 B
      1 255 32 S
      1 64 256 S
      2 64 256 S
      1 64 260 BSN
      16 64 132 SN
      1 64 160 BSN
      2 64 160 BSN
      1 64 96 N
      1 64 16 SN
      1 64 32 SN
      1 cores-1 256 BS
      2 cores-1 256 SN
      16 cores-1 132 S
      1 cores-1 132 BSN
      2 cores-1 160 BS
      1 cores-1 160 SN
      1 cores-1 96 B
      17 cores-1 96 S
      1 cores-1 80 B
      1 cores-1 32 BN
      1 16 256 N
      1 16 132 BS
      1 16 160 B
      1 16 96 none
      1 16 4 none
      1 16 32 S
      1 2 256 N
      1 2 132 S
      1 2 160 none
      1 2 96 N
      1 2 4 BS
      1 2 32 BSN
  - name: sizes-a2-1
    suite: standard
    chips: [a2, a3]
    rows: |
      dtype layout mode B S N D table
      float16 BSND half 255 2*cores 2 2 B
      float16 BSND half 1024 cores-1 1 2 B
      float16 BSND half 257 16 16 2 B
      float16 BSND half 64 255 2 2 BSN
      float16 BSND half 64 64 16 2 S
      float16 BSND half 128 cores-1 1 4 BSN
      float16 BSND half 64 16 1 36 BS
      float16 BSND half cores-1 256 1 2 BS
      float16 BSND half 16 1024 2 2 BS
      float16 BSND half 32 128 16 2 B
      float16 BSND half 16 cores-1 cores-1 4 BSN
      float16 BSND half 33 16 1 192 BSN
      float16 BSND half 255 1 2*cores+1 2 S
      float16 BSND half 1025 1 cores-1 2 BN
      float16 BSND half 129 1 255 4 none
      float16 BSND half 64 1 128 4 BSN
      float16 BSND half 65 17 cores-1 2 BS
      float16 BSND half cores+1 1 64 36 BSN
      float16 BSND half cores-1 1 cores+1 48 none
      float16 BSND half 33 1 255 16 B
      float16 BSND half 16 1 64 130 SN
      float16 BSND half 256 1 1 512 BS
      float16 BSND half 256 1 2 160 S
      float16 BSND half 128 1 1 768 S
      float16 BSND half cores+1 1 1 768 none
      float16 BSND half cores-1 1 2 200 SN
      float16 BSND half cores-1 1 16 160 N
      float16 BSND half 16 1 16 512 BN
      float16 BSND half 1 257 cores-1 2 SN
      float16 BSND half 1 64 255 4 none
      float16 BSND half 1 cores-1 255 2 none
      float16 BSND half 1 cores-1 129 16 none
      float16 BSND half 1 256 1 512 N
      float16 BSND half 1 256 2 258 BN
      float16 BSND half 1 257 1 160 N
      float16 BSND half 1 2*cores 1 160 B
      float16 BSND half 1 cores+1 1 160 B
      float16 BSND half 1 2 255 256 SN
      float16 BSND half 1 2 257 160 SN
      float16 BSND half 8 1 cores-1 256 BS
      float16 BSND half 17 1 cores+1 160 BN
      float16 BSND half 32 1 cores 96 BN
      float16 BSND half 2 64 256 2 BS
      float16 BSND interleave 1025 64 1 2 BN
      float16 BSND interleave 256 33 1 16 SN
      float16 BSND interleave 129 256 1 2 S
      float16 BSND interleave 128 129 2 2 B
      float16 BSND interleave 64 cores 2 16 S
      float16 BSND interleave 64 16 1 130 S
      float16 BSND interleave 65 8 1 256 SN
      float16 BSND interleave cores 255 1 4 B
      float16 BSND interleave cores-1 64 1 48 SN
      float16 BSND interleave cores cores-1 1 66 S
      float16 BSND interleave cores-1 16 1 160 N
      float16 BSND interleave 16 4096 1 2 SN
      float16 BSND interleave 16 64 1 132 BN
      float16 BSND interleave 16 cores 1 192 none
      float16 BSND interleave 257 2 64 2 N
      float16 BSND interleave 2*cores 2 129 2 N
      float16 BSND interleave 64 1 cores 32 N
      float16 BSND interleave cores-1 1 1025 2 N
      float16 BSND interleave cores-1 1 cores-1 66 N
      float16 BSND interleave 32 3 256 2 N
      float16 BSND interleave 33 2 65 32 N
      float16 BSND interleave 17 1 cores-1 62 S
      float16 BSND interleave 257 1 1 256 SN
      float16 BSND interleave 255 2 1 192 SN
      float16 BSND interleave 2*cores 1 2 192 none
      float16 BSND interleave 128 3 2 96 S
      float16 BSND interleave cores 1 1 768 BS
      float16 BSND interleave cores-1 1 16 132 N
      float16 BSND interleave 16 33 1 256 N
      float16 BSND interleave 3 255 64 2 N
      float16 BSND interleave 1 1025 cores 2 S
      float16 BSND interleave 3 65 255 2 N
      float16 BSND interleave 1 128 2*cores 2 BN
      float16 BSND interleave 1 64 cores+1 36 N
      float16 BSND interleave 2 cores-1 257 2 N
      float16 BSND interleave 3 cores cores 16 S
      float16 BSND interleave 1 255 2 256 none
      float16 BSND interleave 3 255 1 130 N
      float16 BSND interleave 1 255 3 192 S
      float16 BSND interleave 1 255 1 96 none
      float16 BSND interleave 8 2*cores+1 1 160 BN
      float16 BSND interleave 1 cores-1 16 130 BN
      float16 BSND interleave 1 1 256 512 N
      float16 BSND interleave 2 1 255 200 none
      float16 BSND interleave 2 1 255 192 B
      float16 BSND interleave 1 1 129 768 SN
      float16 BSND interleave 1 1 128 160 SN
      float16 TND half - 256 129 4 BSN
      float16 TND half - 1024 cores+1 2 S
      float16 TND half - 129 256 2 SN
      float16 TND half - 64 cores-1 16 BSN
      float16 TND half - cores 255 2 S
      float16 TND half - cores 64 36 BSN
      float16 TND half - cores+1 cores+1 48 SN
      float16 TND half - cores-1 1 512 SN
      float16 TND half - 33 255 2 S
      float16 TND half - 17 2*cores+1 62 S
      float16 TND half - 17 cores-1 160 SN
      float16 TND half - 1 257 256 BS
      float16 TND half - 1 2*cores 512 N
      float16 TND half - 1 cores-1 200 none
      float16 TND half - 257 2 256 BSN
      float16 TND half - 257 2 132 BSN
      float16 TND half - 256 1 160 S
      float16 TND half - 128 2 512 SN
      float16 TND half - 65 2 160 BS
      float16 TND half - cores-1 2 160 BS
      float16 TND half - 32 1 768 BSN
      float16 TND half - 1 256 258 SN
      float16 TND half - 1 256 160 SN
      float16 TND half - 1 255 96 BSN
      float16 TND half - 1 cores+1 512 SN
      float16 TND half - 32 cores-1 96 SN
      float16 TND half - 1 64 254 none
      float16 TND interleave - 1024 65 2 S
      float16 TND interleave - 255 cores-1 2 BS
      float16 TND interleave - 128 255 2 BS
      float16 TND interleave - 2*cores+1 129 2 S
      float16 TND interleave - 128 cores-1 2 BS
      float16 TND interleave - cores+1 256 2 BS
      float16 TND interleave - cores-1 2*cores+1 32 S
      float16 TND interleave - cores-1 cores-1 32 S
      float16 TND interleave - cores-1 1 892 BSN
      float16 TND interleave - 16 257 2 S
      float16 TND interleave - 33 129 32 BS
      float16 TND interleave - 16 cores+1 132 S
      float16 TND interleave - 32 1 160 BSN
      float16 TND interleave - 2 cores-1 512 BS
      float16 TND interleave - 1 257 132 B
      float16 TND interleave - 1 2*cores 160 none
      float16 TND interleave - 1 cores-1 768 BS
      float16 TND interleave - 1 16 258 B
      float16 TND interleave - 255 1 256 BSN
      float16 TND interleave - 255 1 200 BSN
      float16 TND interleave - 255 1 160 BS
      float16 TND interleave - 256 1 96 S
      float16 TND interleave - 65 1 768 S
      float16 TND interleave - 129 1 254 S
      float16 TND interleave - 129 1 160 S
      float16 TND interleave - cores-1 16 160 S
      float16 TND interleave - 33 17 256 S
      float16 TND interleave - 1 255 256 B
      float16 TND interleave - 1 255 160 S
      float16 TND interleave - 1 257 96 BS
      float16 TND interleave - 1 128 256 none
      float16 TND interleave - 1 2*cores+1 258 BS
      float16 TND interleave - 1 129 96 BS
      float16 TND interleave - 1 cores-1 160 BS
      float16 TND interleave - 33 cores-1 96 BS
      bfloat16 BSND half 255 65 3 2 BSN
      bfloat16 BSND half 257 cores-1 2 2 BSN
      bfloat16 BSND half 255 32 1 16 BSN
      bfloat16 BSND half 2*cores+1 257 1 2 S
      bfloat16 BSND half 129 65 1 2 BSN
      bfloat16 BSND half 64 cores+1 17 2 BSN
      bfloat16 BSND half 2*cores 16 cores 2 BS
      bfloat16 BSND half cores+1 1024 1 2 S
      bfloat16 BSND half cores-1 2*cores+1 2 2 BSN
      bfloat16 BSND half cores+1 cores 17 2 BSN
      bfloat16 BSND half cores 16 1 192 BN
      bfloat16 BSND half 32 255 1 2 BS
      bfloat16 BSND half 16 cores+1 1 126 none
      bfloat16 BSND half 256 1 129 2 BSN
      bfloat16 BSND half 256 1 cores-1 2 none
      bfloat16 BSND half 2*cores+1 1 257 2 none
      bfloat16 BSND half 64 1 64 32 SN
      bfloat16 BSND half cores+1 1 256 2 BN
      bfloat16 BSND half cores-1 17 65 2 BSN
      bfloat16 BSND half cores+1 1 cores-1 36 BSN
      bfloat16 BSND half 16 1 257 32 SN
      bfloat16 BSND half 33 cores-1 cores-1 2 BS
      bfloat16 BSND half 255 1 1 256 BS
      bfloat16 BSND half 255 2 1 200 BSN
      bfloat16 BSND half 257 1 2 160 BN
      bfloat16 BSND half 64 1 1 160 none
      bfloat16 BSND half cores-1 9 1 256 S
      bfloat16 BSND half 33 2 1 768 SN
      bfloat16 BSND half 16 1 cores-1 160 N
      bfloat16 BSND half 1 257 64 2 none
      bfloat16 BSND half 1 2*cores+1 257 2 none
      bfloat16 BSND half 2 cores-1 255 2 BSN
      bfloat16 BSND half 16 cores-1 65 2 B
      bfloat16 BSND half 1 255 2 256 SN
      bfloat16 BSND half 1 255 1 254 S
      bfloat16 BSND half 1 129 2 256 B
      bfloat16 BSND half 1 128 1 160 N
      bfloat16 BSND half 1 cores-1 1 256 none
      bfloat16 BSND half 2 cores-1 1 160 BS
      bfloat16 BSND half 1 2 255 256 none
      bfloat16 BSND half 1 1 1024 130 BN
      bfloat16 BSND half 3 1 257 160 BN
      bfloat16 BSND half 8 1 cores-1 256 BN
      bfloat16 BSND half 2 2 255 62 BS
      bfloat16 BSND half 1 16 33 200 SN
      bfloat16 BSND interleave 256 2*cores+1 1 2 BN
      bfloat16 BSND interleave 257 17 3 2 S
      bfloat16 BSND interleave 64 1024 1 2 S
      bfloat16 BSND interleave 2*cores 2*cores 1 2 S
      bfloat16 BSND interleave 65 cores-1 1 32 S
      bfloat16 BSND interleave 2*cores+1 32 17 2 B
      bfloat16 BSND interleave 2*cores+1 2 1 258 BN
      bfloat16 BSND interleave cores-1 257 3 2 B
      bfloat16 BSND interleave cores-1 65 1 2 BN
      bfloat16 BSND interleave cores-1 cores-1 3 2 S
      bfloat16 BSND interleave cores+1 16 1 130 S
      bfloat16 BSND interleave 17 256 1 32 BN
      bfloat16 BSND interleave 16 65 cores-1 2 S
      bfloat16 BSND interleave 17 cores-1 1 160 B
      bfloat16 BSND interleave 32 17 1 192 SN
      bfloat16 BSND interleave 255 1 2*cores 2 B
      bfloat16 BSND interleave 257 1 cores 2 B
      bfloat16 BSND interleave 128 2 256 2 N
      bfloat16 BSND interleave 129 1 2*cores+1 2 BS
      bfloat16 BSND interleave 129 9 cores+1 2 B
      bfloat16 BSND interleave cores-1 2 256 2 B
      bfloat16 BSND interleave cores-1 1 2*cores 2 SN
      bfloat16 BSND interleave cores-1 1 cores-1 62 B
      bfloat16 BSND interleave 17 2 64 66 B
      bfloat16 BSND interleave 255 1 1 256 SN
      bfloat16 BSND interleave 256 2 1 130 N
      bfloat16 BSND interleave 255 1 1 160 BN
      bfloat16 BSND interleave 129 1 3 160 BS
      bfloat16 BSND interleave cores-1 1 2 512 SN
      bfloat16 BSND interleave cores+1 2 2 160 S
      bfloat16 BSND interleave 17 1 1 256 BSN
      bfloat16 BSND interleave 1 255 2*cores+1 2 BS
      bfloat16 BSND interleave 2 256 cores-1 2 N
      bfloat16 BSND interleave 1 2*cores 255 2 BN
      bfloat16 BSND interleave 1 cores+1 1025 2 N
      bfloat16 BSND interleave 1 cores-1 cores-1 48 N
      bfloat16 BSND interleave 1 255 1 256 none
      bfloat16 BSND interleave 1 2*cores 1 256 B
      bfloat16 BSND interleave 8 64 1 160 none
      bfloat16 BSND interleave 3 cores-1 1 768 none
      bfloat16 BSND interleave 1 17 17 256 B
      bfloat16 BSND interleave 2 1 255 256 none
      bfloat16 BSND interleave 1 1 255 260 BSN
      bfloat16 BSND interleave 1 1 255 160 none
      bfloat16 BSND interleave 1 8 64 256 B
      bfloat16 BSND interleave 1 1 128 892 BN
      bfloat16 BSND interleave 3 1 129 160 N
      bfloat16 BSND interleave 1 1 cores-1 256 S
      bfloat16 BSND interleave 1 1 cores-1 254 N
      bfloat16 BSND interleave 1 16 cores-1 160 BN
      bfloat16 TND half - 1025 64 2 BSN
      bfloat16 TND half - 64 255 2 SN
      bfloat16 TND half - 129 cores-1 2 BSN
      bfloat16 TND half - cores-1 255 2 BSN
      bfloat16 TND half - cores-1 2*cores 2 SN
      bfloat16 TND half - 16 256 2 BS
      bfloat16 TND half - 16 64 132 BSN
      bfloat16 TND half - 16 cores-1 160 BSN
      bfloat16 TND half - 1 255 254 SN
      bfloat16 TND half - 1 64 192 N
      bfloat16 TND half - 1024 1 130 S
      bfloat16 TND half - 255 1 160 BS
      bfloat16 TND half - 257 1 96 S
      bfloat16 TND half - 65 1 256 BS
      bfloat16 TND half - 64 1 160 S
      bfloat16 TND half - cores-1 1 260 SN
      bfloat16 TND half - 32 2 512 BSN
      bfloat16 TND half - 1 255 256 none
      bfloat16 TND half - 2 255 160 BS
      bfloat16 TND half - 2 255 96 S
      bfloat16 TND half - 1 64 256 S
      bfloat16 TND half - 1 cores-1 66 SN
      bfloat16 TND half - 1 16 260 BS
      bfloat16 TND interleave - 65 255 2 S
      bfloat16 TND interleave - 129 65 2 BS
      bfloat16 TND interleave - 2*cores cores-1 32 S
      bfloat16 TND interleave - 64 1 160 SN
      bfloat16 TND interleave - cores-1 255 2 BS
      bfloat16 TND interleave - cores-1 128 2 S
      bfloat16 TND interleave - cores-1 cores-1 2 S
      bfloat16 TND interleave - cores-1 16 132 BS
      bfloat16 TND interleave - cores-1 1 256 SN
      bfloat16 TND interleave - 17 255 32 BS
      bfloat16 TND interleave - 16 64 130 BS
      bfloat16 TND interleave - 16 cores-1 160 S
      bfloat16 TND interleave - 16 1 256 BS
      bfloat16 TND interleave - 2 cores-1 128 BS
      bfloat16 TND interleave - 1 255 520 BS
      bfloat16 TND interleave - 1 64 160 BS
      bfloat16 TND interleave - 1 cores-1 260 S
      bfloat16 TND interleave - 1 16 160 none
      bfloat16 TND interleave - 1025 1 130 BS
      bfloat16 TND interleave - 255 1 160 BS
      bfloat16 TND interleave - 64 1 256 BSN
      bfloat16 TND interleave - 128 8 130 S
      bfloat16 TND interleave - cores-1 1 160 S
      bfloat16 TND interleave - 1 255 160 B
      bfloat16 TND interleave - 1 256 96 B
      bfloat16 TND interleave - 1 2*cores+1 256 S
      bfloat16 TND interleave - 1 64 96 B
      bfloat16 TND interleave - 1 cores-1 256 B
      bfloat16 TND interleave - 1 16 768 B
      float32 BSND half 257 128 1 2 BS
      float32 BSND half 1025 cores 1 2 BSN
      float32 BSND half 255 16 17 2 BSN
      float32 BSND half 64 1025 1 2 BS
      float32 BSND half 65 64 17 2 BSN
      float32 BSND half 2*cores cores-1 1 2 S
      float32 BSND half 64 16 1 132 none
      float32 BSND half 2*cores+1 2 1 160 BSN
      float32 BSND half cores-1 1025 1 2 S
      float32 BSND half cores-1 2*cores 1 32 BS
      float32 BSND half cores-1 cores+1 1 64 BSN
      float32 BSND half cores-1 32 cores-1 2 BS
      float32 BSND half 33 64 1 66 BS
      float32 BSND half 32 cores-1 cores-1 2 B
      float32 BSND half 255 1 128 2 S
      float32 BSND half 128 1 255 2 BSN
      float32 BSND half 65 1 64 36 none
      float32 BSND half 129 1 cores-1 2 BN
      float32 BSND half 17 1 255 2 BN
      float32 BSND half 32 1 129 32 BSN
      float32 BSND half 257 1 3 132 N
      float32 BSND half 255 1 1 160 S
      float32 BSND half 64 1 1 512 BSN
      float32 BSND half cores-1 1 1 892 S
      float32 BSND half 16 32 1 256 BN
      float32 BSND half 33 1 16 160 S
      float32 BSND half 1 255 128 2 BSN
      float32 BSND half 1 255 cores-1 2 B
      float32 BSND half 1 2*cores+1 255 2 BSN
      float32 BSND half 1 64 cores-1 2 B
      float32 BSND half 1 cores-1 255 2 S
      float32 BSND half 1 cores-1 64 48 BN
      float32 BSND half 1 16 255 32 B
      float32 BSND half 1 255 1 160 none
      float32 BSND half 8 cores-1 1 200 BSN
      float32 BSND half 1 1 255 256 SN
      float32 BSND half 8 1 64 256 SN
      float32 BSND half 8 1 2*cores+1 160 BSN
      float32 BSND half 1 16 cores-1 130 BSN
      float32 BSND half 17 2 257 2 BS
      float32 BSND half 65 2 65 2 BS
      float32 BSND interleave 255 129 1 2 B
      float32 BSND interleave 255 16 1 32 SN
      float32 BSND interleave 65 255 1 2 S
      float32 BSND interleave 2*cores+1 2*cores+1 1 2 BN
      float32 BSND interleave 64 cores-1 1 48 BN
      float32 BSND interleave 128 33 1 32 B
      float32 BSND interleave 65 2 1 160 SN
      float32 BSND interleave cores-1 255 1 2 B
      float32 BSND interleave cores+1 64 17 2 S
      float32 BSND interleave cores-1 16 1 160 BN
      float32 BSND interleave 16 4095 1 2 SN
      float32 BSND interleave 16 2*cores 1 96 BN
      float32 BSND interleave 16 cores-1 1 160 S
      float32 BSND interleave 1024 1 cores-1 2 B
      float32 BSND interleave 65 1 1024 2 SN
      float32 BSND interleave 2*cores+1 1 2*cores 2 SN
      float32 BSND interleave 128 1 cores-1 2 B
      float32 BSND interleave 129 1 16 62 N
      float32 BSND interleave cores-1 1 255 2 BS
      float32 BSND interleave cores-1 1 129 2 BS
      float32 BSND interleave cores-1 2 cores-1 32 B
      float32 BSND interleave 16 17 255 2 N
      float32 BSND interleave 16 1 cores-1 130 none
      float32 BSND interleave 255 1 2 260 N
      float32 BSND interleave 255 1 1 160 S
      float32 BSND interleave 129 1 2 256 N
      float32 BSND interleave 32 1 2 256 N
      float32 BSND interleave 1 255 64 2 BN
      float32 BSND interleave 9 64 2*cores+1 2 N
      float32 BSND interleave 1 cores-1 1025 2 BN
      float32 BSND interleave 1 cores-1 cores-1 62 N
      float32 BSND interleave 2 255 1 256 N
      float32 BSND interleave 3 255 1 130 B
      float32 BSND interleave 1 255 2 160 BN
      float32 BSND interleave 1 64 1 256 B
      float32 BSND interleave 1 64 1 160 BN
      float32 BSND interleave 8 16 3 256 N
      float32 BSND interleave 1 33 17 254 BN
      float32 BSND interleave 1 1 255 256 none
      float32 BSND interleave 1 1 255 132 BN
      float32 BSND interleave 1 1 255 160 B
      float32 BSND interleave 1 16 cores-1 160 none
      float32 TND half - 255 64 2 BSN
      float32 TND half - 255 cores-1 2 BSN
      float32 TND half - 64 255 2 SN
      float32 TND half - 64 cores-1 2 S
      float32 TND half - cores-1 255 2 S
      float32 TND half - cores-1 64 2 SN
      float32 TND half - cores-1 cores-1 32 BS
      float32 TND half - 16 255 2 S
      float32 TND half - 16 64 130 SN
      float32 TND half - 16 cores-1 160 BSN
      float32 TND half - 2 cores-1 258 SN
      float32 TND half - 1 255 130 S
      float32 TND half - 1 64 130 BN
      float32 TND half - 1 cores-1 96 BSN
      float32 TND half - 255 1 160 BSN
      float32 TND half - 1024 1 96 BSN
      float32 TND half - 64 1 256 BS
      float32 TND half - 65 2 160 SN
      float32 TND half - cores-1 1 160 S
      float32 TND half - cores-1 1 96 SN
      float32 TND half - 1 255 256 N
      float32 TND half - 1 255 160 none
      float32 TND half - 2 255 96 SN
      float32 TND half - 1 64 256 BS
      float32 TND half - 1 cores-1 256 B
      float32 TND half - 1 32 72 N
      float32 TND interleave - 255 64 2 S
      float32 TND interleave - 255 cores-1 2 S
      float32 TND interleave - 64 255 2 BS
      float32 TND interleave - 64 64 2 S
      float32 TND interleave - 64 cores-1 2 S
      float32 TND interleave - 129 33 16 S
      float32 TND interleave - 64 1 160 BSN
      float32 TND interleave - cores-1 64 2 S
      float32 TND interleave - cores-1 cores-1 64 S
      float32 TND interleave - cores-1 16 130 S
      float32 TND interleave - cores-1 1 192 BSN
      float32 TND interleave - 16 257 2 BS
      float32 TND interleave - 16 64 130 BS
      float32 TND interleave - 16 cores-1 32 S
      float32 TND interleave - 16 1 256 S
      float32 TND interleave - 2 cores-1 130 BS
      float32 TND interleave - 1 255 160 S
      float32 TND interleave - 1 129 260 none
      float32 TND interleave - 1 cores-1 128 BS
      float32 TND interleave - 1 16 160 none
      float32 TND interleave - 255 1 256 SN
      float32 TND interleave - 255 1 260 S
      float32 TND interleave - 255 1 160 BSN
      float32 TND interleave - 64 1 256 S
      float32 TND interleave - cores-1 1 96 SN
      float32 TND interleave - 16 1 160 SN
      float32 TND interleave - 1 255 256 BS
      float32 TND interleave - 1 255 130 BS
      float32 TND interleave - 1 255 96 S
      float32 TND interleave - 1 64 256 BS
      float32 TND interleave - 1 64 160 S
      float32 TND interleave - 1 65 96 none
      float32 TND interleave - 1 cores-1 256 BS
      float32 TND interleave - 1 cores-1 160 S
      float32 BSND interleave 524289 2 1 2 BN
      float16 BSND half 524289 1 1 2 BN
      float32 BSND interleave 65535 16 1 2 B
      float32 BSND half 65536 2 1 2 BS
      float16 BSND half 16 65535 1 2 BSN
      float16 BSND half 2 524289 1 2 BS
      bfloat16 BSND interleave 2 65535 1 2 SN
      float16 BSND half 524289 1 2 2 BN
      float32 BSND half 65535 1 16 2 BN
      bfloat16 BSND half 65537 1 2 2 BSN
      bfloat16 BSND half 16 1 65535 2 N
      float16 BSND interleave 2 1 524289 2 SN
      bfloat16 BSND interleave 2 1 65537 2 SN
      bfloat16 BSND interleave 1 1 524289 2 BSN
      float16 BSND interleave 1 1 65536 2 BSN
      float32 BSND half 524289 2 1 2 BSN
      float32 BSND half 524289 2 2 2 BSN
      bfloat16 BSND half 65535 2 2 2 BSN
      float16 BSND half 1 65535 16 2 SN
      float32 TND half - 65535 2 2 SN
      float16 TND interleave - 255 255 2 BS
      float16 BSND half 1 16 65535 2 BSN
      bfloat16 BSND half 1 2 524289 2 SN
      float32 BSND interleave 1 2 65535 2 BN
      float32 TND half - 524289 2 2 BSN
      float16 BSND half 2 524289 2 2 BSN
      float16 BSND half 2 65536 2 2 BSN
      bfloat16 BSND interleave 1 1 65536 32 BN
      float16 BSND half 2 1 524289 2 BN
      float32 BSND half 2 2 524289 2 BSN
      bfloat16 BSND half 2 1 65536 2 BN
      float16 BSND half 2 2 65535 2 BSN
      bfloat16 BSND interleave 256 256 2 2 B
      bfloat16 BSND half 256 64 16 2 S
      bfloat16 BSND half 255 cores-1 16 2 BS
      bfloat16 BSND half 255 16 65 2 BS
      float16 BSND half 256 16 cores+1 2 BSN
      bfloat16 BSND interleave 256 2 257 2 B
      float32 BSND half 64 255 16 2 B
      float16 BSND half 64 64 64 2 BSN
      bfloat16 BSND half 64 64 cores+1 2 BS
      float16 BSND half 64 cores-1 64 2 BSN
      float32 BSND half 64 cores-1 cores-1 2 S
      float16 BSND half 64 16 257 2 BSN
      float32 BSND half 64 16 64 2 S
      float16 BSND half 129 16 2 2 BS
      float16 BSND half 128 2 16 32 BSN
      bfloat16 BSND interleave cores-1 256 16 2 S
      float32 BSND half cores-1 64 64 2 BS
      bfloat16 BSND half cores-1 64 cores-1 2 BSN
      float32 BSND half cores-1 cores-1 64 2 S
      bfloat16 BSND half cores-1 cores-1 cores-1 2 S
      float32 BSND half cores-1 16 255 2 BS
      float32 BSND interleave cores-1 16 16 2 N
      float32 BSND half 16 256 64 2 BSN
      bfloat16 BSND half 16 255 cores-1 2 BSN
      bfloat16 BSND interleave 16 257 16 2 S
      float32 BSND half 16 64 256 2 BSN
      bfloat16 BSND half 16 64 64 2 S
      bfloat16 BSND half 16 cores-1 255 2 S
      bfloat16 BSND half 16 cores-1 16 2 S
      float32 BSND half 32 cores-1 2 32 BSN
      float32 BSND interleave 16 16 2*cores 2 N
      float32 BSND interleave 16 16 cores-1 2 B
      bfloat16 BSND half 16 16 16 2 B
      float32 BSND interleave 16 2 cores-1 32 B
      bfloat16 BSND half 2 256 256 2 B
      float16 BSND interleave 2 16 64 48 N
      float32 BSND interleave 1 257 257 2 N
      float16 BSND interleave 255 64 1 32 B
      float16 BSND interleave 255 16 1 96 S
      float16 BSND interleave 64 255 1 32 S
      float16 BSND half 64 64 1 96 BS
      float16 BSND interleave 64 64 1 32 B
      bfloat16 BSND interleave 64 cores-1 1 130 SN
      float32 BSND half 64 cores-1 1 160 B
      float32 BSND interleave 64 cores-1 1 96 SN
      float16 BSND interleave 64 16 1 256 B
      bfloat16 BSND half 64 16 1 160 BN
      bfloat16 BSND interleave 64 16 1 96 SN
      float16 BSND interleave cores-1 255 1 32 SN
      bfloat16 BSND interleave cores-1 64 1 130 S
      bfloat16 BSND half cores-1 64 1 160 BS
      float32 BSND half cores-1 cores-1 1 130 BS
      float32 BSND interleave cores-1 cores-1 1 160 B
      float16 BSND half cores-1 cores-1 1 96 BN
      float32 BSND half cores-1 16 1 256 BSN
      float32 BSND interleave cores-1 16 1 32 S
      float16 BSND half 16 255 1 96 B
      bfloat16 BSND interleave 16 64 1 256 B
      bfloat16 BSND half 16 64 1 160 SN
      float16 BSND interleave 16 2*cores+1 1 32 BN
      float32 BSND half 16 cores-1 1 256 BS
      bfloat16 BSND interleave 16 cores-1 1 130 S
      bfloat16 BSND interleave 16 cores-1 1 96 N
      float16 BSND interleave 32 16 1 258 SN
      bfloat16 BSND half 33 2 2 160 BSN
      float32 BSND interleave 65536 2 1 2 B
      float16 BSND half 257 257 1 2 BS
      float16 BSND half 255 255 2 2 BSN
      float32 BSND half cores-1 257 2 2 BSN
      float32 BSND half 2 65537 1 2 BSN
      float16 BSND interleave 255 1 cores-1 32 N
      float16 BSND half 256 1 16 96 none
      float32 BSND interleave 64 1 255 32 B
      bfloat16 BSND half 64 1 64 96 N
      float16 BSND half 64 1 cores-1 130 BSN
      float16 BSND interleave 64 1 cores-1 160 SN
      bfloat16 BSND half 64 1 cores-1 96 S
      bfloat16 BSND half 64 1 16 256 none
      float32 BSND half 64 1 16 130 SN
      bfloat16 BSND interleave 64 1 16 160 SN
      float16 BSND interleave cores-1 1 255 32 SN
      float32 BSND interleave cores-1 1 64 130 N
      float32 BSND half cores-1 1 64 160 BN
      float16 BSND interleave cores-1 1 64 96 N
      bfloat16 BSND half cores-1 1 cores-1 132 BSN
      float16 BSND half cores-1 1 cores-1 160 none
      float32 BSND half cores-1 1 17 256 BSN
      bfloat16 BSND interleave 16 1 255 96 B
      float32 BSND interleave 16 1 64 256 BS
      float32 BSND half 16 1 64 160 none
      float16 BSND interleave 16 1 cores-1 256 S
      bfloat16 BSND interleave 33 1 16 200 BS
      bfloat16 BSND half 65537 2 2 2 BS
      bfloat16 BSND half 65536 1 2 2 BS
      float16 BSND half 255 1 256 2 S
      bfloat16 BSND half 257 2 255 2 S
      float16 BSND half 255 2 255 2 BS
      float16 BSND half 255 2 255 2 BSN
      bfloat16 BSND half 255 2 64 2 S
      bfloat16 BSND half 255 2 2*cores 2 BSN
      float32 BSND half 255 2 cores-1 2 S
      float16 BSND half 255 2 cores-1 2 BS
      bfloat16 BSND half 2*cores 2 255 2 S
      bfloat16 BSND half 64 2 255 2 BS
      bfloat16 BSND half 2*cores+1 2 cores-1 2 BSN
      float32 BSND half 64 2 33 2 BS
      float16 BSND half cores-1 2 255 2 S
      bfloat16 BSND half cores-1 2 255 2 BSN
      float32 BSND half cores-1 1 2*cores+1 2 none
      float32 BSND half 16 1 255 36 S
      float16 BSND half 2 255 cores-1 2 BS
      float16 BSND interleave 255 2 1 256 S
      float32 BSND half 255 1 2 256 BSN
      float16 BSND half 255 2 2 256 BSN
      float16 BSND half 255 2 1 254 SN
      float32 BSND half 255 2 2 130 BSN
      bfloat16 BSND half 255 2 1 160 BS
      float32 BSND half 255 2 2 160 BSN
      float16 BSND half 257 2 1 96 BSN
      float16 BSND half 255 1 2 96 BN
      float16 BSND half 255 2 2 96 BSN
      float16 BSND half 255 1 1 32 SN
      bfloat16 BSND half 2*cores 2 1 512 BS
      float32 BSND half 2*cores 2 2 256 BSN
      float16 BSND half 129 2 2 200 BSN
      float16 BSND half 128 1 2 160 BSN
      bfloat16 BSND half 64 2 2 160 BSN
      float32 BSND half 64 2 2 96 BSN
      float16 BSND half 64 3 1 32 BSN
      bfloat16 BSND half cores-1 2 2 512 BSN
      float32 BSND half cores-1 2 2 160 BSN
      float32 BSND half cores-1 2 cores-1 32 BN
      float32 BSND half 16 16 2 256 BSN
      bfloat16 BSND half 16 2 2 132 BS
      bfloat16 TND interleave - 255 64 32 S
      bfloat16 TND interleave - 255 cores-1 32 BS
      float32 BSND half 1 64 255 32 S
      bfloat16 TND interleave - 64 cores-1 130 BS
      float32 BSND half 1 64 cores-1 160 BN
      float16 TND interleave - 64 16 256 BS
      float32 TND half - 64 16 160 BS
      float32 TND interleave - cores-1 255 32 BS
      float32 TND interleave - cores-1 64 130 BS
      float16 BSND half 1 cores-1 64 160 N
      float16 TND interleave - cores-1 cores-1 130 S
      bfloat16 TND half - cores-1 cores-1 160 BSN
      float32 BSND interleave 1 cores-1 cores-1 96 BN
      float16 TND half - cores-1 16 256 SN
      bfloat16 BSND half 1 16 255 96 S
      float32 TND half - 16 64 256 SN
      float16 TND interleave - 16 64 160 S
      bfloat16 TND half - 16 cores-1 256 BSN
      float16 BSND interleave 1 16 16 160 none
      float32 BSND half 2 65536 2 2 BS
      bfloat16 BSND half 1 255 255 2 B
      float16 BSND half 2 255 255 2 BS
      float32 BSND half 2 255 255 2 BSN
      float16 BSND half 2 255 2*cores 2 BS
      float16 BSND half 2 255 64 2 B
      float16 BSND half 2 255 cores-1 2 B
      float32 BSND half 1 255 16 32 B
      float16 BSND half 8 255 16 2 BS
      float16 BSND half 1 1024 16 2 BSN
      bfloat16 BSND half 2 255 16 16 BSN
      float16 BSND half 2 129 255 2 B
      float16 BSND half 1 64 64 2 none
      bfloat16 BSND half 2 128 cores-1 2 B
      float16 BSND half 1 64 16 96 none
      bfloat16 BSND half 2 cores-1 255 2 BS
      bfloat16 BSND half 2 cores-1 255 2 B
      bfloat16 BSND half 2 cores-1 2*cores+1 2 BS
      float16 BSND half 1 cores-1 cores-1 2 none
      float32 BSND half 8 16 255 2 B
      bfloat16 BSND half 1 16 64 2 none
      bfloat16 BSND half 2 16 64 66 B
      float32 BSND half 1 2 65537 2 SN
      bfloat16 BSND half 2 2 65535 2 BN
      bfloat16 BSND half 2 255 1 256 BSN
      float32 BSND half 2 255 1 256 BN
      float32 BSND half 2 255 2 256 BSN
      float32 BSND half 2 255 1 254 BS
      float32 BSND half 2 255 2 130 BN
      float32 BSND half 2 255 2 132 BSN
      float32 BSND half 2 255 1 160 BS
      float16 BSND interleave 2 255 1 160 BN
      float32 BSND half 1 255 2 160 SN
      bfloat16 BSND half 2 255 2 160 BSN
      bfloat16 BSND half 2 255 1 96 BSN
      float16 BSND half 2 255 2 96 BSN
      float16 BSND half 2 2*cores+1 1 256 BS
      float32 BSND half 1 64 16 130 BN
      float16 BSND half 2 64 2 200 BN
      bfloat16 BSND half 2 128 2 258 BSN
      float32 BSND half 2 cores-1 1 256 B
      float32 BSND half 2 cores-1 2 768 BSN
      float16 BSND half 2 cores-1 2 254 BN
      float32 BSND half 2 cores-1 2 254 BSN
      float32 BSND half 8 cores-1 2 160 BSN
      float16 BSND half 8 cores-1 2 96 BSN
      float16 BSND half 33 16 2 130 BN
      bfloat16 BSND half 2 8 33 160 BN
      bfloat16 TND interleave - 2 255 256 BS
      float16 BSND half 2 2 255 256 BS
      float16 BSND interleave 2 1 255 256 BS
      float16 BSND half 2 1 255 256 BN
      bfloat16 BSND half 2 2 255 256 BSN
      float32 BSND interleave 1 2 255 130 BS
      float16 BSND half 2 2 255 130 BS
      float32 BSND half 2 1 255 254 B
      bfloat16 BSND half 2 1 255 258 BN
      float16 BSND half 2 2 255 130 BSN
      float32 BSND half 2 2 255 160 BS
      bfloat16 BSND half 2 2 255 160 BSN
      float16 BSND half 2 2 255 96 BS
      bfloat16 BSND half 2 2 255 96 BSN
      float16 BSND half 9 2 255 32 BS
      float32 BSND half 2 3 65 256 BN
      bfloat16 BSND half 2 2 2*cores+1 256 BSN
      bfloat16 BSND half 2 1 2*cores 200 BSN
      float16 BSND half 2 2 128 130 BSN
      bfloat16 BSND half 2 2 128 160 BS
      bfloat16 BSND half 2 2 129 160 BSN
      bfloat16 BSND half 2 9 64 96 BN
      float16 BSND half 2 32 64 32 BSN
      float32 BSND half 2 2 cores-1 768 BS
      float16 BSND half 2 2 cores-1 256 BSN
      float32 BSND half 2 2 cores-1 258 BS
      float16 BSND interleave 2 1 cores-1 130 BS
      bfloat16 BSND half 2 2 cores-1 160 BS
      bfloat16 BSND half 2 2 cores-1 160 BSN
      bfloat16 BSND half 2 2 cores-1 96 BS
      bfloat16 BSND half 8 2 cores-1 32 BS
      float32 BSND half 2 2 33 256 BSN
      bfloat16 BSND half 2 1 16 892 BN
      bfloat16 BSND interleave 16 cores-1 2 32 N
      float32 BSND interleave 256 1 255 2 SN
      bfloat16 BSND interleave 255 1 33 2 SN
      float32 BSND interleave 255 1 2 256 N
      float32 BSND interleave 255 1 2 160 N
      float32 BSND interleave 255 1 2 96 N
      bfloat16 BSND interleave 1 256 16 2 N
      float32 BSND interleave 1 255 2 256 N
      float32 BSND interleave 1 255 2 96 N
      float16 BSND interleave 1 64 2 256 N
      bfloat16 BSND interleave 1 cores-1 2 256 N
      float32 BSND half 4097 cores-1 1 2 BSN
      bfloat16 BSND interleave 4097 16 1 2 B
      float32 BSND half 4097 8 2 2 B
      float16 BSND interleave 4097 1 1 32 BSN
      float16 BSND interleave 4096 64 1 2 B
      float16 BSND half 4096 cores-1 1 2 BS
      float16 BSND interleave 4096 16 1 2 B
      bfloat16 BSND half 4096 2 3 2 BSN
      float16 BSND interleave 4096 1 17 2 BS
      float32 BSND interleave 4095 64 1 2 BN
      float16 BSND interleave 4095 cores-1 1 2 BN
      float16 BSND interleave 4095 16 1 2 BN
      float32 BSND half 4095 2 3 2 BSN
      bfloat16 BSND half 4095 1 16 2 BN
      float16 BSND half 1025 255 1 2 BS
      float32 BSND interleave 1025 16 2 2 B
      bfloat16 BSND half 1025 2 16 2 BSN
      float32 BSND interleave 1024 255 1 2 B
      bfloat16 BSND half 1024 64 1 2 BS
      bfloat16 BSND interleave 1024 16 1 2 BN
      float32 BSND interleave 1024 2 2 32 B
      float32 BSND half 256 cores-1 1 2 BS
      float32 BSND interleave 129 cores-1 1 2 B
      bfloat16 BSND half 128 255 1 2 BS
      bfloat16 BSND interleave 2*cores+1 cores-1 1 2 S
      bfloat16 BSND interleave 2*cores 255 1 2 B
      bfloat16 BSND half 33 1025 2 2 S
      float16 BSND half 9 255 1 36 S
      float16 BSND interleave 3 65536 1 2 S
      float16 BSND interleave 4097 1 cores-1 2 BS
      bfloat16 BSND interleave 4097 1 16 2 B
      bfloat16 BSND half 4096 1 64 2 BN
      float16 BSND half 4096 1 cores-1 2 BSN
      float16 BSND interleave 4095 1 64 2 B
      float32 BSND interleave 4095 1 cores-1 2 BS
      float32 BSND half 1025 1 255 2 BN
      float32 BSND interleave 1025 1 64 2 BS
      float16 BSND half 1024 1 255 2 BN
      float16 BSND interleave 1024 1 64 2 BS
      float32 BSND half 1024 1 16 2 B
      float16 BSND half 128 1 64 2 none
      float16 BSND interleave 3 1 65537 2 SN
      bfloat16 BSND half 4097 1 1 96 BS
      bfloat16 BSND interleave 4096 1 1 96 BN
      float32 BSND half 4096 1 1 32 BS
      float32 BSND interleave 4095 1 1 96 BN
      float16 BSND interleave 4095 1 1 32 BSN
      float16 BSND interleave 1025 1 1 256 BSN
      float16 BSND half 1025 1 1 130 BS
      float32 BSND half 1025 1 1 160 B
      float32 BSND half 1025 1 1 96 B
      float32 BSND half 1025 1 1 32 B
      float32 BSND half 1024 1 1 256 BS
      float16 BSND interleave 1024 1 1 130 B
      float16 BSND interleave 1024 1 1 160 B
      float16 BSND half 1024 1 1 96 BS
      bfloat16 BSND interleave 129 1 1 96 S
      bfloat16 BSND interleave 129 1 1 32 BSN
      bfloat16 BSND interleave 128 1 1 260 none
      float32 BSND interleave 2*cores 1 1 520 S
      float32 BSND interleave 33 1 2 96 SN
      float16 BSND half 65536 1 2 2 BSN
      float16 BSND half 65536 2 2 2 BSN
      float16 BSND half 65535 2 1 2 BS
      float32 BSND half 4097 1 2 2 BN
      float16 BSND half 4097 2 2 2 BSN
      float16 BSND half 4095 2 1 2 BS
      float32 BSND half 1024 2 2 36 BSN
      float16 BSND interleave 32 1 1 66 SN
      float32 BSND interleave cores-1 4097 1 2 SN
      float32 BSND half 16 4097 1 2 BSN
      bfloat16 BSND half 64 4096 1 2 BSN
      float32 BSND interleave cores-1 4096 1 2 S
      float16 BSND half 64 4095 1 2 BSN
      bfloat16 BSND half cores-1 4095 1 2 BSN
      float16 BSND half 255 1025 1 2 BSN
      float32 BSND interleave 2 1025 1 48 S
      float32 BSND interleave 255 1024 1 2 SN
      float16 BSND half 2 1024 1 62 SN
      float32 BSND interleave cores-1 129 1 2 B
      float16 BSND half 16 129 1 48 BS
      float16 BSND half 64 128 1 2 BS
      float32 BSND interleave cores-1 128 1 2 B
      float16 BSND interleave cores-1 33 3 2 B
      float16 BSND interleave 255 9 1 2 BN
      bfloat16 BSND half 65535 3 1 2 BSN
      float16 TND interleave - 65537 2 2 BS
      float16 BSND interleave 1 4097 cores-1 2 BS
      float32 BSND half 1 4097 16 2 BSN
      bfloat16 BSND half 1 4096 64 2 BSN
      float32 BSND interleave 1 4096 cores-1 2 S
      float16 TND interleave - 4096 16 2 S
      bfloat16 TND interleave - 4095 64 2 BS
      bfloat16 TND half - 4095 cores-1 2 BSN
      float16 TND half - 4095 16 2 BSN
      bfloat16 BSND half 1 1025 255 2 SN
      bfloat16 TND half - 1025 16 2 SN
      float32 TND half - 1024 255 2 S
      float16 BSND half 1 3 65536 2 SN
      float16 BSND interleave 1 4097 1 96 BS
      float32 TND half - 4097 1 32 BSN
      float16 TND half - 4096 1 96 S
      bfloat16 TND half - 4096 1 32 SN
      bfloat16 TND half - 4095 1 96 BSN
      float32 BSND half 1 4095 1 32 SN
      bfloat16 BSND half 1 1025 1 256 BS
      bfloat16 BSND interleave 1 1025 1 160 SN
      float32 BSND half 1 1025 1 96 SN
      bfloat16 TND interleave - 1024 1 256 SN
      float16 BSND half 1 1024 1 160 S
      float32 BSND half 1 129 1 96 BS
      bfloat16 BSND interleave 1 128 1 96 BSN
      bfloat16 BSND half 1 65537 2 2 SN
      bfloat16 TND half - 65536 2 2 BSN
      float32 BSND half 2 65535 2 2 BSN
      bfloat16 BSND half 2 4097 2 2 BSN
      float32 BSND half 2 4096 2 2 BSN
      float16 BSND half 2 4095 2 2 BSN
      bfloat16 BSND half 3 1025 2 2 BSN
      float32 BSND half 2 1024 2 2 BSN
      float32 BSND half 2 129 2 62 BSN
      float32 BSND half 2 2*cores 2 126 BSN
      bfloat16 BSND interleave 16 1 4097 2 SN
      float16 BSND interleave 1 16 4097 2 BN
      bfloat16 BSND half 16 1 4096 2 N
      bfloat16 BSND interleave 1 1 4096 32 BN
      float16 BSND interleave 16 1 4095 2 SN
      float32 BSND half 1 1 4095 32 BSN
      bfloat16 BSND half 2 1 1025 66 BSN
      float32 BSND interleave 2 2 1024 32 N
      bfloat16 BSND half cores-1 1 128 2 none
      bfloat16 BSND interleave 16 1 128 4 BS
      float16 BSND interleave 16 3 2*cores+1 2 B
      float16 BSND interleave 65537 1 3 2 BS
      float16 BSND interleave 1 16 4096 2 BN
      float16 BSND interleave 1 16 4095 2 BN
      bfloat16 BSND interleave 1 2 1025 32 BN
      float16 TND half - 65535 3 2 BSN
      float32 BSND interleave 1 1 4097 96 BN
      float32 BSND half 1 1 4097 32 BSN
      bfloat16 BSND interleave 1 1 4096 96 BSN
      bfloat16 BSND interleave 1 1 4095 96 N
      bfloat16 BSND interleave 1 1 1025 256 BSN
      bfloat16 BSND interleave 1 1 1025 130 N
      float32 BSND interleave 1 1 1025 160 BN
      bfloat16 BSND half 1 1 1025 96 N
      float16 BSND half 1 1 1024 256 SN
      float16 BSND half 1 1 1024 160 BN
      float32 BSND half 1 1 1024 96 BN
      float32 BSND half 2 1 65537 2 BN
      float32 BSND half 2 2 65536 2 BSN
      float32 BSND half 1 2 4097 2 SN
      bfloat16 BSND half 2 1 4097 2 BN
      bfloat16 BSND half 2 2 4097 2 BSN
      float16 BSND half 1 2 4096 2 BSN
      float16 BSND half 2 1 4096 2 BSN
      float16 BSND half 2 2 4096 2 BSN
      float32 BSND half 1 2 4095 2 BSN
      float32 BSND half 2 1 4095 2 BSN
      float32 BSND half 2 2 4095 2 BSN
      float32 BSND half 1 2 1025 66 BSN
      float32 BSND half 2 2 1025 2 BSN
      bfloat16 BSND half 1 2 1024 62 SN
      bfloat16 BSND half 2 1 1024 48 BN
      float16 BSND half 2 2 1024 2 BSN
      float32 BSND half 2 16 129 2 BS
      float32 BSND half 255 1 1 892 BS
      bfloat16 BSND interleave 64 1 1 892 BS
      float16 BSND half 16 2 1 892 BS
      float16 BSND interleave 255 1 1 768 SN
      bfloat16 BSND half 255 1 1 520 N
      float32 BSND interleave cores-1 1 1 520 BSN
      float32 BSND interleave 16 1 3 520 BS
      float32 BSND interleave cores-1 1 1 260 B
      float32 BSND half 16 17 1 260 BSN
      float32 BSND half 255 1 1 258 BN
      bfloat16 BSND half cores-1 1 1 258 BSN
      float32 BSND interleave 64 1 1 254 BS
      bfloat16 BSND half cores-1 1 1 254 SN
      bfloat16 BSND half 16 1 1 254 S
      float16 BSND half 64 1 2 126 SN
      float16 BSND interleave 255 1 1 80 BSN
      bfloat16 BSND half 64 1 2 80 BSN
      bfloat16 BSND half cores-1 2 1 80 none
      float32 BSND interleave 16 1 1 80 BSN
      bfloat16 BSND half 255 1 1 66 N
      bfloat16 BSND half 64 1 16 66 S
      float16 BSND half 255 1 1 48 SN
      bfloat16 BSND interleave 65535 1 1 4 BS
      float32 TND interleave - 255 1 892 S
      float16 TND half - 16 1 892 S
      float32 TND half - 255 1 768 BS
      float32 TND interleave - 255 1 520 BS
      bfloat16 BSND half 1 cores-1 1 258 S
      float16 TND interleave - 255 1 80 BSN
      bfloat16 BSND half 1 255 1 66 S
      float32 BSND interleave 1 1 255 892 SN
      float16 BSND half 1 1 cores-1 892 BN
      float16 TND half - 1 255 768 SN
      bfloat16 TND interleave - 1 255 80 none
      float32 TND half - 1 16 48 N
      float32 BSND half 1 8 16 36 S
      bfloat16 BSND interleave 1 1 65535 4 BSN
      float16 BSND half 1 2 9 892 SN
      float16 BSND half 2 2 2 892 BSN
      bfloat16 BSND half 1 cores-1 2 768 BSN
      float16 BSND half 3 1 2 768 BSN
      float16 TND half - cores-1 2 260 SN
      float32 BSND half 2 17 16 260 BN
      float32 BSND half 8 2 3 260 BSN
      float16 TND half - 8 9 254 SN
      float16 BSND half 8 3 3 126 BS
      bfloat16 BSND half 3 2 17 66 BSN
      float32 BSND half 2 1 3 62 BN
      float32 BSND interleave 1 129 8 2 N
      float16 BSND interleave cores-1 1 4097 2 N
      float32 BSND interleave 64 1 4096 2 N
      float32 BSND interleave cores-1 1 4096 2 SN
      float32 BSND interleave 64 1 4095 2 SN
      float16 BSND interleave cores-1 1 4095 2 SN
      float32 BSND interleave 255 1 1025 2 N
      float16 BSND interleave 64 1 1025 2 SN
      float16 BSND interleave 16 1 1025 2 SN
      bfloat16 BSND interleave 255 1 1024 2 N
      float32 BSND interleave cores-1 1 1024 2 SN
      float32 BSND interleave 16 1 1024 2 SN
      float16 BSND interleave 1 cores-1 4097 2 N
      float32 BSND interleave 1 64 4096 2 N
      float32 BSND interleave 1 cores-1 4096 2 BN
      bfloat16 BSND interleave 1 64 4095 2 BN
      float16 BSND interleave 1 cores-1 4095 2 N
      float32 BSND interleave 1 255 1025 2 N
      float32 BSND interleave 1 64 1025 2 N
      float16 BSND interleave 1 16 1025 2 N
      float16 BSND interleave 1 255 1024 2 BN
      bfloat16 BSND interleave 1 64 1024 2 BN
      bfloat16 BSND interleave 1 cores-1 1024 2 N
      float32 BSND interleave 1 16 1024 2 BN
      bfloat16 TND interleave - 1 17 126 B
  - name: size-triples-a2-1
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-half: {dtype: float16, layout: BSND, mode: half}
        bfloat16-BSND-half: {dtype: bfloat16, layout: BSND, mode: half}
        float32-BSND-half: {dtype: float32, layout: BSND, mode: half}
    rows: |
      B S N D table
      255 64 2 2 B
      255 64 1 2 SN
      255 cores-1 2 2 BS
      255 cores-1 1 2 B
      255 16 2 2 BSN
      256 16 1 2 BS
      255 2 64 2 S
      255 2 cores-1 2 B
      255 2 16 2 BS
      255 2 2 64 S
      255 2 1 132 N
      255 1 64 2 BSN
      255 1 cores-1 2 S
      255 1 16 2 BS
      255 1 2 128 none
      255 1 1 32 none
      64 255 2 2 S
      64 255 1 2 BS
      64 64 2 2 BSN
      64 64 1 2 BN
      64 cores-1 16 2 BSN
      64 cores-1 2 2 S
      64 cores-1 1 2 SN
      64 16 cores-1 2 S
      64 16 16 2 B
      64 16 2 32 BS
      64 16 1 96 BN
      64 2 255 2 BSN
      64 2 64 2 B
      64 2 cores-1 2 BS
      64 2 16 32 BN
      64 2 2 130 N
      64 2 1 160 SN
      64 1 255 2 BN
      64 1 64 32 S
      64 1 cores-1 32 BS
      64 1 16 130 S
      64 1 2 160 B
      64 1 1 256 SN
      cores-1 255 2 2 B
      cores-1 255 1 2 SN
      cores-1 64 16 2 BS
      cores-1 64 2 2 S
      cores-1 65 1 2 B
      cores-1 cores-1 16 2 S
      cores-1 cores-1 2 32 BSN
      cores-1 cores-1 1 32 BSN
      cores-1 16 64 2 BSN
      cores-1 16 cores-1 2 BS
      cores-1 16 16 2 B
      cores-1 16 2 96 S
      cores-1 16 1 130 N
      cores-1 2 255 2 S
      cores-1 2 64 2 BS
      cores-1 2 cores-1 32 N
      cores-1 2 16 32 B
      cores-1 2 2 192 BSN
      cores-1 2 1 96 BS
      cores-1 1 255 2 none
      cores-1 1 64 12 BS
      cores-1 1 cores-1 32 BSN
      cores-1 1 16 96 N
      cores-1 1 2 130 BN
      cores-1 1 1 160 none
      16 255 2 2 BSN
      16 255 1 32 BN
      16 64 cores-1 2 BS
      16 64 16 2 B
      16 64 2 64 S
      16 64 1 96 SN
      16 cores-1 64 2 S
      16 cores-1 cores-1 2 BSN
      16 cores-1 16 2 BS
      16 cores-1 2 32 B
      16 cores-1 1 130 none
      16 16 64 2 B
      16 16 cores-1 2 BSN
      16 16 16 32 BSN
      16 16 2 130 BN
      16 16 1 160 BSN
      16 2 255 2 BS
      16 2 64 32 BSN
      16 2 cores-1 96 BN
      16 2 16 132 S
      16 2 2 256 BS
      16 2 1 256 BN
      16 1 255 32 SN
      16 1 64 96 SN
      16 1 cores-1 130 N
      16 1 16 160 BSN
      16 1 2 4 S
      16 1 1 130 B
      2 255 64 2 BS
      2 255 cores-1 2 B
      2 255 16 2 BSN
      2 255 2 130 S
      2 255 1 32 SN
      2 64 255 2 S
      2 64 64 2 B
      2 64 cores-1 2 BSN
      2 64 16 32 N
      2 64 2 96 BS
      2 64 1 130 none
      2 cores-1 255 2 B
      2 cores-1 64 2 BSN
      2 cores-1 cores-1 32 BS
      2 cores-1 16 96 BN
      2 cores-1 2 256 BSN
      2 cores-1 1 192 BN
      2 16 255 2 BS
      2 16 64 64 BN
      2 16 cores-1 96 B
      2 16 16 192 S
      2 16 2 256 B
      2 16 1 256 BS
      2 2 255 32 BSN
      2 2 64 96 S
      2 2 cores-1 160 BN
      2 2 16 130 B
      2 2 2 36 BS
      2 2 1 512 none
      2 1 255 160 SN
      2 1 64 256 BSN
      2 1 cores-1 96 none
      2 1 16 32 none
      2 1 2 126 SN
      2 1 1 2 none
      1 255 64 2 none
      1 255 cores-1 2 BSN
      1 255 16 2 BS
      1 255 2 32 none
      1 255 1 96 none
      1 64 255 2 BSN
      1 64 64 32 BS
      1 64 cores-1 32 B
      1 64 16 96 BSN
      1 64 2 512 BSN
      1 64 1 130 BS
      1 cores-1 255 2 none
      1 cores-1 64 32 SN
      1 cores-1 cores-1 32 S
      1 cores-1 16 130 BN
      1 cores-1 2 96 BSN
      1 cores-1 1 256 BSN
      1 16 255 32 S
      1 16 64 96 N
      1 16 cores-1 130 SN
      1 16 16 256 none
      1 16 2 160 BN
      1 16 1 2 B
      1 2 255 256 N
      1 2 64 160 B
      1 2 cores-1 128 BSN
      1 2 16 160 BSN
      1 2 2 130 none
      1 2 1 32 none
      1 1 255 130 BS
      1 1 64 256 N
      1 1 cores-1 160 BN
      1 1 16 12 BN
      1 1 2 32 SN
      1 1 1 96 BS
      255 2 1 160 BN
      255 2 3 96 B
      255 1 2 256 B
      255 1 3 130 N
      255 1 3 160 BSN
      64 cores-1 1 32 SN
      64 2 1 256 SN
      64 2 2 96 BSN
      64 1 2 96 BSN
      cores-1 64 1 32 BS
      cores-1 16 1 32 SN
      cores-1 2 1 256 B
      cores-1 2 1 130 BS
      cores-1 1 8 256 S
      16 cores-1 1 96 BN
      16 16 2 256 S
      16 16 2 96 BSN
      16 2 2 160 BS
      16 1 17 256 SN
      2 255 1 160 BS
      2 255 1 96 B
      2 64 1 256 S
      2 2*cores 2 160 S
      2 cores-1 8 130 BN
      2 16 16 130 BS
      2 1 2*cores 130 SN
      1 255 1 256 N
      1 255 1 130 none
      1 255 2 160 SN
      1 64 1 160 BS
      1 cores-1 16 160 B
      1 2 9 12 SN
      255 65 1 2 BS
      255 64 2 2 BSN
      255 cores-1 1 2 SN
      255 cores-1 2 2 BSN
      255 16 1 32 S
      255 16 1 32 BN
      255 2 2 130 BSN
      64 255 1 2 BN
      64 255 2 2 BSN
      64 64 16 2 S
      64 64 1 32 BSN
      64 cores-1 16 2 BS
      64 cores-1 16 2 B
      64 16 65 2 BSN
      cores-1 255 2 2 BS
      cores-1 255 2 2 BSN
      cores-1 64 16 2 BSN
      cores-1 cores-1 1 2 BN
      16 255 1 2 S
      16 255 1 2 BS
      16 64 2 4 BSN
      2 cores-1 cores-1 2 S
      2 16 16 200 BSN
      2 1 255 96 BS
      1 2 1 12 S
      255 2 1 256 S
      255 2 1 96 BSN
      64 1 16 96 N
      64 1 2 256 BN
      64 17 1 130 BN
      cores-1 1 64 32 none
      cores-1 1 16 130 BSN
      16 1 cores-1 32 none
      16 1 16 96 S
      2 2 255 130 BN
      2 1 64 160 S
      2 1 cores-1 256 N
      2 2 cores-1 130 BSN
      2 2 16 256 BSN
      2 65 2 32 B
      1 3 255 160 SN
      1 1 255 96 BS
      1 16 64 130 BS
      1 3 cores-1 256 B
      1 255 16 32 BSN
      255 1 64 2 S
      255 2 64 2 BS
      255 1 64 2 B
      255 2 64 2 BSN
      255 2 cores-1 2 S
      255 2 cores-1 2 BS
      255 1 cores-1 2 BN
      255 2 cores-1 2 BSN
      255 1 16 2 none
      255 17 16 2 S
      255 1 16 32 BSN
      255 2 16 2 BSN
      64 1 255 2 S
      64 2 255 2 S
      64 2 255 2 BS
      64 1 255 2 BS
      64 2 64 2 S
      64 16 64 2 BS
      64 1 64 2 BSN
      64 1 cores-1 2 none
      64 1 cores-1 2 BSN
      64 2 cores-1 2 BSN
      65 1 2 160 S
      cores-1 2 255 2 BS
      cores-1 2 255 2 B
      cores-1 1 255 2 BSN
      cores-1 2 255 2 BSN
      cores-1 2 64 2 S
      cores-1 1 64 2 BN
      cores-1 1 cores-1 2 none
      cores-1 2 cores-1 2 S
      cores-1 1 cores-1 2 BS
      cores-1 2 cores-1 32 BSN
      cores-1 1 16 96 none
      16 1 255 2 S
      16 16 255 2 S
      16 16 255 2 B
      16 1 255 32 BN
      16 16 255 2 BSN
      16 1 64 130 none
      16 65 64 2 BS
      16 1 64 12 BN
      16 64 cores-1 2 S
      16 cores-1 cores-1 2 B
      2 1 255 256 none
      2 1 2 80 S
      1 256 2 96 S
      255 1 1 256 SN
      255 2 1 130 SN
      255 2 2 130 BS
      255 1 3 130 B
      255 2 2 130 BN
      255 1 1 160 none
      255 2 1 160 S
      255 2 1 160 BSN
      255 2 1 96 SN
      255 1 2 96 BN
      255 2 2 96 BSN
      255 2 1 32 BS
      255 2 2 32 BSN
      64 2 1 256 BSN
      64 1 1 256 BSN
      64 2 2 256 BSN
      64 2 1 130 S
      2*cores 2 1 200 BSN
      64 1 2 130 BN
      64 2 2 130 BSN
      64 2 1 160 BS
      64 1 2 160 BN
      64 2 2 160 BSN
      64 1 1 96 N
      64 2 1 96 SN
      64 16 1 96 BS
      64 2 2 32 BSN
      cores-1 2 1 256 SN
      cores-1 2 1 256 BS
      cores-1 1 2 256 BN
      cores-1 2 2 256 BSN
      cores-1 2 1 130 SN
      cores-1 1 1 132 BSN
      cores-1 1 2 130 SN
      cores-1 2 2 132 BSN
      cores-1 16 1 160 SN
      cores-1 2 1 160 BSN
      cores-1 16 1 160 B
      cores-1 1 16 160 BN
      cores-1 1 17 96 B
      cores-1 1 2 96 BSN
      cores-1 2 16 96 BSN
      16 1 1 256 N
      16 2 16 256 BN
      16 16 2 256 BSN
      16 64 1 130 BS
      16 3 2 132 BSN
      16 1 1 160 SN
      16 cores-1 1 160 SN
      16 1 cores 160 B
      16 3 8 160 N
      16 16 2 160 BSN
      16 2 16 96 BS
      16 3 16 32 BS
      2 2 16 160 BSN
      2 2 255 96 N
      2 cores-1 2 96 BSN
      2 1 2 2 BN
      1 64 2 130 N
      1 cores-1 16 32 BSN
      1 cores-1 2 160 B
      1 16 cores-1 32 SN
      1 16 16 96 SN
      1 2 64 256 BSN
      1 2 64 130 BSN
      1 255 64 2 S
      2 255 64 2 B
      1 255 64 2 SN
      2 255 64 2 BSN
      1 255 cores-1 2 B
      1 255 cores-1 2 BS
      2 255 cores-1 2 BS
      2 255 cores-1 2 BSN
      1 255 16 2 B
      17 255 16 2 BS
      2 255 16 2 B
      1 64 255 2 none
      2 64 255 2 BS
      2 64 255 2 B
      2 64 255 2 BSN
      1 64 64 2 none
      1 64 64 32 SN
      2 64 64 2 BSN
      3 64 cores-1 2 B
      1 64 cores-1 2 SN
      1 64 16 130 B
      1 64 2 128 none
      1 cores-1 255 2 BS
      2 cores-1 255 2 BS
      1 cores-1 255 2 SN
      2 cores-1 255 2 BSN
      1 cores-1 64 2 none
      2 cores-1 64 2 BS
      2 cores-1 64 2 B
      1 cores-1 cores-1 32 none
      1 cores-1 cores-1 16 BSN
      1 16 255 32 B
      1 16 255 2 SN
      1 16 64 96 none
      1 16 64 96 SN
      1 16 cores-1 160 none
      1 16 2 48 B
      1 16 2 512 SN
      1 2 255 2 none
      1 2 16 96 none
      2 255 1 256 S
      2 255 1 130 BSN
      2 255 1 130 BN
      1 255 2 200 BN
      1 255 2 130 BSN
      1 255 1 160 BN
      1 255 1 160 BSN
      2 255 1 160 BN
      2 255 1 96 BS
      1 255 2 96 BSN
      2 255 2 96 BSN
      2 255 1 32 BS
      2 255 2 32 BSN
      1 64 1 256 none
      2 64 1 256 BS
      2 64 1 256 B
      2 64 2 256 BSN
      2 64 1 130 B
      1 64 17 132 BSN
      2 64 2 130 BN
      2 64 2 200 BSN
      1 64 1 160 none
      2 64 1 160 BSN
      2 64 1 160 B
      1 64 2 160 SN
      2 64 2 160 BSN
      2 64 1 96 B
      2 64 2 96 BSN
      2 64 3 32 BSN
      1 cores-1 1 256 BN
      2 cores-1 1 256 BS
      2 cores-1 1 256 BN
      1 cores-1 2 256 SN
      1 cores-1 1 130 S
      2 cores-1 1 130 BSN
      2 cores-1 1 130 BN
      1 cores-1 2 130 BSN
      2 cores-1 2 130 BSN
      2 cores-1 1 160 BSN
      1 cores-1 2 160 BSN
      2 cores-1 2 160 BSN
      1 cores-1 1 96 N
      1 cores-1 16 96 S
      2 cores-1 2 96 BS
      1 16 2 256 BN
      2 16 33 130 N
      1 16 cores 160 BSN
      1 16 cores-1 32 BN
      1 2 2 32 BSN
      1 2 255 130 BS
      2 1 255 130 B
      1 1 255 130 N
      1 2 255 130 BSN
      1 1 255 160 S
      1 2 255 160 S
      2 1 255 160 B
      2 1 255 160 BSN
      1 2 255 96 S
      2 2 255 96 BS
      1 2 255 96 BSN
      2 1 255 96 BN
      2 2 255 96 BSN
      1 2 255 2 N
      2 2 255 32 BS
      3 1 255 32 BS
      1 2 255 32 BSN
      1 1 65 256 BS
      1 2 64 256 BS
      2 2 64 256 BS
      2 1 64 256 BS
      2 2 64 256 BSN
      2 2 64 130 BS
      2 1 64 130 B
      2 2 64 200 BN
      2 2 64 130 BSN
      1 2 64 160 BS
      2 2 64 160 BS
      2 1 64 160 BS
      1 2 64 160 N
      1 2 64 160 SN
      2 1 64 160 BSN
      2 2 64 160 BSN
      2 2 64 96 BS
      2 1 64 96 BS
      2 1 64 96 BN
      2 2 64 96 BSN
      1 1 64 62 BN
      2 2 64 32 BS
      2 1 64 32 B
      1 cores-1 64 32 N
      1 2 cores-1 256 S
      2 2 cores-1 256 BS
      2 1 cores-1 256 B
      1 2 cores-1 256 SN
      2 1 cores-1 256 BN
      2 2 cores-1 256 BSN
      1 1 cores-1 258 B
      1 2 cores-1 130 S
      2 2 cores-1 130 BS
      2 1 cores-1 130 BS
      2 1 cores-1 130 BN
      1 2 cores-1 160 S
      2 2 cores-1 160 BS
      2 2 cores-1 160 BSN
      1 2 cores-1 96 BS
      2 2 cores-1 96 BS
      1 1 cores-1 96 BN
      2 2 cores-1 96 BSN
      1 1 cores-1 48 BN
      1 2 16 256 S
      2 2 16 256 BS
      2 1 16 256 B
      1 2 16 256 SN
      2 2 16 160 BS
      9 1 16 160 BS
      cores-1 1 16 160 SN
      1 3 16 48 BSN
      32 1 16 2 BSN
      1 16 16 32 BS
      2 1 2 96 N
      2 3 2 32 BN
  - name: size-triples-a2-2
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-interleave: {dtype: float16, layout: BSND, mode: interleave}
        bfloat16-BSND-interleave: {dtype: bfloat16, layout: BSND, mode: interleave}
        float32-BSND-interleave: {dtype: float32, layout: BSND, mode: interleave}
    rows: |
      B S N D table
      255 64 2 2 B
      255 64 1 2 SN
      255 cores-1 2 2 S
      255 cores-1 1 2 BN
      255 16 2 2 S
      255 16 1 32 B
      255 2 64 2 N
      255 2 cores-1 2 B
      255 2 16 2 N
      255 2 2 32 N
      255 2 1 128 N
      255 1 64 2 B
      255 1 cores-1 2 N
      256 1 16 2 B
      255 1 2 132 none
      255 1 1 160 N
      64 255 2 2 S
      64 255 1 2 B
      64 64 2 2 B
      64 64 1 32 SN
      64 cores-1 16 2 B
      64 cores-1 2 2 S
      64 cores-1 1 2 SN
      64 16 cores-1 2 B
      64 16 16 2 B
      64 16 2 32 S
      64 16 1 96 S
      64 2 255 2 N
      64 2 64 2 B
      64 2 cores-1 2 N
      64 2 16 32 B
      64 2 2 130 S
      64 2 1 256 N
      64 1 255 2 BS
      64 1 64 32 SN
      64 1 cores-1 4 BS
      64 1 16 128 SN
      64 1 2 160 SN
      64 1 1 130 BN
      cores-1 255 2 2 B
      cores-1 255 1 2 S
      cores-1 64 16 2 S
      cores-1 64 2 2 S
      cores-1 64 1 2 B
      cores-1 cores-1 16 2 B
      cores-1 cores-1 2 32 B
      cores-1 cores-1 1 32 SN
      cores-1 16 64 2 N
      cores-1 16 cores-1 2 B
      cores-1 16 16 2 S
      cores-1 16 2 96 N
      cores-1 16 1 132 none
      cores-1 2 255 2 B
      cores-1 2 64 2 B
      cores-1 2 cores-1 32 N
      cores-1 2 16 96 S
      cores-1 2 2 256 B
      cores-1 2 1 160 BN
      cores-1 1 255 2 SN
      cores-1 1 64 32 B
      cores-1 1 cores-1 32 BS
      cores-1 1 16 32 S
      cores-1 1 2 128 S
      cores-1 1 1 128 B
      16 255 2 2 S
      16 255 1 32 B
      16 64 cores-1 2 S
      16 64 16 2 S
      16 64 2 32 B
      16 64 1 130 S
      16 cores-1 64 2 N
      16 cores-1 cores-1 2 N
      16 cores-1 16 2 B
      16 cores-1 2 96 N
      16 cores-1 1 160 N
      16 16 64 2 N
      16 16 cores-1 2 B
      16 16 16 32 N
      16 16 2 130 B
      16 16 1 2 none
      16 2 255 2 B
      16 2 64 32 N
      16 2 cores-1 96 S
      16 2 16 160 S
      16 2 2 256 S
      16 2 1 64 N
      16 1 255 32 N
      16 1 64 96 BS
      16 1 cores-1 130 none
      16 1 16 256 none
      16 1 2 2 S
      16 1 1 96 SN
      2 255 64 2 S
      2 255 cores-1 2 N
      2 255 16 2 S
      2 255 2 96 B
      2 255 1 160 N
      2 64 255 2 S
      2 64 64 2 N
      2 64 cores-1 2 S
      2 64 16 64 N
      2 64 2 130 N
      2 64 1 96 N
      2 cores-1 255 2 N
      2 cores-1 65 2 S
      2 cores-1 cores-1 32 S
      2 cores-1 16 32 B
      2 cores-1 2 160 S
      2 cores-1 1 768 SN
      2 16 255 2 N
      2 16 64 32 S
      2 16 cores-1 96 B
      2 16 16 130 S
      2 16 2 192 B
      2 16 1 256 BN
      2 2 255 32 S
      2 2 64 130 B
      2 2 cores-1 160 N
      2 2 16 256 N
      2 2 2 2 B
      2 2 1 2 none
      2 1 255 130 none
      2 1 64 160 B
      2 1 cores-1 512 N
      2 1 16 96 S
      2 1 2 64 S
      2 1 1 4 none
      1 255 64 2 N
      1 255 cores-1 2 BS
      1 255 16 32 N
      1 255 2 256 B
      1 255 1 96 N
      1 64 255 2 BN
      1 64 64 32 BS
      1 64 cores-1 32 N
      1 64 16 128 S
      1 64 2 160 none
      1 64 1 130 B
      1 cores-1 255 2 S
      1 cores-1 64 32 N
      1 cores-1 cores-1 2 S
      1 cores-1 16 130 none
      1 cores-1 2 66 B
      1 cores-1 1 160 SN
      1 16 255 32 S
      1 16 64 132 BN
      1 16 cores-1 160 none
      1 16 16 512 none
      1 16 2 256 BN
      1 16 1 48 N
      1 2 255 160 none
      1 2 64 128 BN
      1 2 cores-1 200 BS
      1 2 16 2 B
      1 2 2 96 S
      1 2 1 256 S
      1 1 255 96 N
      1 1 64 256 BS
      1 1 cores-1 32 S
      1 1 16 160 BN
      1 1 2 130 N
      1 1 1 32 BS
      255 2 1 130 S
      255 2 1 160 S
      255 1 1 256 BS
      255 1 3 96 B
      255 1 1 32 SN
      64 cores-1 1 32 SN
      64 2 1 160 none
      64 2 1 96 BN
      64 1 2 256 S
      cores-1 64 1 32 S
      cores-1 16 1 32 none
      cores-1 2 1 130 none
      cores-1 1 1 256 SN
      cores-1 1 16 130 N
      cores-1 1 16 160 S
      16 64 1 96 BN
      16 cores-1 1 130 SN
      16 cores-1 1 32 SN
      16 16 1 256 S
      16 16 1 160 S
      16 16 1 96 N
      16 2 1 130 N
      16 1 cores-1 160 BS
      2 255 1 130 N
      2 255 1 32 none
      2 64 1 256 BN
      2 64 1 160 BN
      2 cores-1 2 130 B
      2 cores-1 1 96 none
      2 2 1 96 SN
      1 255 2 132 BN
      1 255 2 160 N
      1 64 3 256 BN
      1 cores-1 3 256 B
      1 cores-1 16 96 S
      1 16 cores 96 none
      1 2 3 32 B
      1 1 cores 48 none
      2 16 1 256 N
      255 1 2 160 SN
      64 1 cores-1 32 BS
      64 1 2 96 none
      cores-1 1 2 130 BS
      cores-1 1 2 160 SN
      16 1 cores-1 32 N
      16 2 16 130 N
      16 1 16 96 BS
      16 2 2 160 N
      2 1 255 160 B
      2 1 255 96 none
      2 1 64 256 SN
      2 1 64 96 none
      2 1 cores-1 130 N
      2 1 16 160 BS
      2 65 2 256 S
      1 1 255 256 none
      1 3 255 130 N
      1 3 64 160 S
      1 2 cores-1 256 B
      2 1 cores-1 96 S
      255 1 1 256 none
      255 1 1 130 BSN
      255 1 2 130 N
      255 1 1 160 BN
      255 2 1 96 S
      255 1 2 96 N
      255 1 1 2 N
      255 2 1 32 S
      64 2 1 256 SN
      64 1 1 256 BS
      64 1 2 256 SN
      64 1 1 258 none
      64 1 16 130 SN
      64 2 1 160 SN
      64 1 1 160 BN
      64 1 1 2 none
      65 1 1 32 S
      cores-1 2 1 256 SN
      cores-1 1 2 256 SN
      cores-1 2 1 130 S
      cores-1 17 1 160 S
      cores-1 1 1 62 S
      16 1 1 256 B
      16 1 2 256 N
      2 16 cores-1 96 N
      1 255 2 32 BS
      1 255 1 256 BS
      1 64 2 96 BN
      1 16 64 96 BS
      1 16 cores-1 130 S
      1 16 cores-1 32 N
      1 16 16 160 BN
      1 16 16 96 B
      1 2 255 96 S
      1 2 64 256 BS
      1 1 65 130 B
      1 cores-1 16 160 N
      1 16 2 16 none
      1 2 64 16 none
      1 255 1 130 S
      2 255 1 130 BN
      1 255 1 160 BSN
      2 255 1 160 B
      1 255 1 96 S
      1 255 2 96 N
      1 255 1 2 B
      1 64 1 256 B
      2 64 1 130 BN
      1 64 1 160 S
      1 64 2 160 N
      1 64 1 2 B
      1 64 1 32 B
      2 cores-1 1 256 B
      1 cores-1 2 256 N
      1 cores-1 2 130 N
      2 cores-1 1 160 B
      9 cores-1 1 96 BN
      3 cores-1 1 32 N
      1 2 3 2 BS
      1 1 255 256 BSN
      1 2 255 130 BS
      2 1 255 130 B
      1 2 255 160 S
      1 1 255 160 BSN
      2 1 255 96 BS
      1 1 255 2 BS
      1 1 255 32 B
      2 1 255 32 BS
      2 1 64 256 BS
      1 2 64 130 S
      1 1 64 160 BS
      1 1 64 160 N
      1 1 64 32 S
      1 2 cores-1 256 S
      2 1 cores-1 256 B
      2 1 cores-1 258 B
      1 3 cores-1 160 S
      1 2 16 256 S
      2 1 16 256 BS
      2 1 16 130 B
      1 2 16 32 S
      1 1 2 2 N
  - name: size-triples-a2-3
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-half: {dtype: float16, layout: TND, mode: half}
        bfloat16-TND-half: {dtype: bfloat16, layout: TND, mode: half}
        float32-TND-half: {dtype: float32, layout: TND, mode: half}
    rows: |
      S N D table
      255 64 2 BSN
      255 cores-1 2 BS
      255 16 2 S
      255 2 130 BSN
      255 2 160 BS
      255 2 96 S
      255 2 2 S
      255 2 32 BS
      255 1 256 BS
      255 1 132 SN
      255 1 160 BSN
      255 1 96 BSN
      255 1 2 BS
      255 1 32 BSN
      64 255 2 S
      64 64 2 S
      64 cores-1 4 BSN
      64 cores-1 32 S
      64 16 96 SN
      64 16 2 SN
      64 16 32 BS
      64 2 256 S
      65 2 130 BS
      64 2 160 BSN
      64 2 96 BS
      64 2 2 BSN
      64 2 32 BSN
      64 1 256 BS
      64 1 130 BS
      64 1 160 BS
      64 1 96 BSN
      64 1 2 SN
      64 1 32 BSN
      cores-1 255 2 SN
      cores-1 64 2 S
      cores-1 64 32 BSN
      cores-1 cores-1 2 BS
      cores-1 cores-1 32 BSN
      cores-1 16 130 BSN
      cores-1 16 96 BS
      cores-1 16 2 SN
      cores-1 16 32 BS
      cores-1 2 256 BSN
      cores-1 2 130 BS
      cores-1 2 160 SN
      cores-1 2 96 BSN
      cores-1 2 12 SN
      cores-1 2 32 S
      cores-1 1 256 BS
      cores-1 1 130 S
      cores-1 1 160 S
      cores-1 1 96 S
      cores-1 1 2 BSN
      cores-1 1 32 BS
      16 257 2 S
      16 64 96 SN
      16 64 2 S
      16 64 32 BS
      16 cores-1 130 SN
      16 cores-1 96 S
      16 cores-1 2 SN
      16 cores-1 32 BSN
      16 16 256 SN
      16 16 130 S
      16 16 160 BSN
      16 16 96 BSN
      16 16 2 S
      16 16 32 BSN
      16 2 256 S
      16 2 130 BSN
      16 2 160 S
      16 2 96 SN
      16 2 2 SN
      16 2 32 BS
      16 1 256 S
      16 1 130 BSN
      16 1 160 SN
      16 1 96 BS
      16 1 2 BS
      16 1 32 S
      2 255 130 BS
      2 255 160 BSN
      2 255 96 S
      2 255 2 BSN
      2 255 32 S
      2 64 256 BS
      2 64 130 BSN
      2 2*cores 160 S
      2 64 96 BSN
      2 64 2 BS
      2 64 32 BSN
      2 cores-1 256 BSN
      2 cores-1 200 S
      2 cores-1 160 BS
      2 cores-1 96 BSN
      2 cores-1 12 BS
      2 cores-1 32 S
      2 16 256 S
      2 16 132 BSN
      2 16 160 S
      2 16 96 S
      2 16 2 BSN
      2 16 32 SN
      2 2 256 S
      2 2 130 BSN
      2 2 160 SN
      2 2 96 SN
      2 2 16 BS
      2 2 32 BSN
      2 1 256 BS
      2 1 130 SN
      2 1 160 SN
      2 1 96 SN
      2 1 2 S
      2 1 32 BSN
      1 255 256 SN
      1 255 130 B
      1 255 160 BN
      1 255 96 SN
      1 255 2 BSN
      1 255 32 BS
      1 64 256 BS
      1 64 130 N
      1 64 160 B
      1 64 96 B
      1 64 48 BS
      1 64 32 BSN
      1 cores-1 256 BS
      1 cores-1 130 SN
      1 cores-1 160 none
      1 cores-1 96 B
      1 cores-1 2 none
      1 cores-1 32 BN
      1 16 256 N
      1 16 130 BS
      1 16 160 N
      1 16 96 BN
      1 16 2 N
      1 16 32 B
      1 2 256 N
      1 2 130 none
      1 2 160 BS
      1 2 96 BSN
      1 2 48 S
      1 2 32 S
      1 1 256 none
      1 1 130 N
      1 1 160 BSN
      1 1 96 B
      1 1 16 BSN
      1 1 32 BS
      255 64 2 S
      255 cores-1 2 BSN
      255 16 32 SN
      64 255 2 SN
      64 64 32 SN
      cores-1 255 2 S
      16 255 2 SN
      255 2 160 BSN
      255 2 96 BSN
      64 2 256 SN
      64 16 130 SN
      1 255 256 none
      1 255 130 N
      2 255 130 SN
      1 255 160 none
      2 255 160 BS
      1 255 96 B
      2 255 96 BSN
      1 256 2 BS
      1 255 32 BN
      16 255 32 SN
      1 64 256 BN
      2 64 256 BSN
      1 64 130 B
      16 64 130 S
      1 64 160 BN
      2 64 160 SN
      2 64 96 BS
      1 64 96 BSN
      1 64 36 BSN
      1 64 32 B
      2 cores-1 256 S
      1 cores-1 256 BN
      1 cores-1 254 B
      1 cores-1 160 BN
      16 cores-1 160 SN
      1 cores-1 96 BSN
      1 cores-1 2 BSN
      1 cores-1 32 none
      1 16 256 BS
      1 16 130 N
      1 16 160 B
      1 16 96 B
      1 16 4 BS
      1 16 32 BSN
      1 2 256 none
      1 2 258 BSN
      1 2 160 BN
      1 2 96 B
      1 2 2 BN
      1 2 32 SN
  - name: size-triples-a2-4
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-interleave: {dtype: float16, layout: TND, mode: interleave}
        bfloat16-TND-interleave: {dtype: bfloat16, layout: TND, mode: interleave}
        float32-TND-interleave: {dtype: float32, layout: TND, mode: interleave}
    rows: |
      S N D table
      255 64 2 S
      255 cores-1 2 S
      256 16 2 S
      255 2 130 S
      255 2 160 S
      255 2 96 S
      255 2 2 S
      255 2 32 BS
      255 1 256 S
      255 1 130 SN
      255 1 160 S
      255 1 96 BSN
      255 1 2 BS
      255 1 32 BSN
      64 255 2 S
      64 64 2 BS
      64 cores-1 4 S
      64 cores-1 32 S
      64 16 96 S
      64 16 2 BS
      64 16 32 BS
      64 2 256 S
      64 2 130 BS
      64 2 160 S
      64 2 96 S
      64 2 2 S
      64 2 32 BS
      64 1 256 S
      64 1 200 BS
      64 1 160 S
      64 1 96 BSN
      64 1 2 BSN
      64 1 32 S
      cores-1 255 2 BS
      cores-1 64 2 S
      cores-1 64 32 BS
      cores-1 cores-1 2 S
      cores-1 cores-1 32 S
      cores-1 16 130 S
      cores-1 16 96 BS
      cores-1 16 62 S
      cores-1 16 32 S
      cores-1 2 256 BS
      cores-1 2 130 S
      cores-1 2 160 S
      cores-1 2 96 BS
      cores-1 2 12 BS
      cores-1 2 32 S
      cores-1 1 256 BSN
      cores-1 1 130 S
      cores-1 1 160 BS
      cores-1 1 96 BSN
      cores-1 1 4 BS
      cores-1 1 32 BSN
      16 255 2 S
      16 64 96 S
      16 64 2 S
      16 64 32 S
      16 cores-1 130 BS
      16 cores-1 96 S
      16 cores-1 2 S
      16 cores-1 32 S
      16 16 256 BS
      16 16 130 BS
      16 16 160 S
      16 16 96 S
      16 16 4 S
      16 16 32 BS
      16 2 256 S
      16 2 130 BS
      16 2 160 BS
      16 2 96 BS
      16 2 2 S
      16 2 32 S
      16 1 256 BS
      16 1 130 BS
      16 1 160 SN
      16 1 96 BS
      16 1 2 SN
      16 1 32 BSN
      2 255 130 BS
      2 255 160 BS
      2 255 96 BS
      2 255 2 S
      2 255 32 S
      2 64 256 S
      2 64 130 S
      2 64 160 BS
      2 64 96 S
      2 64 2 BS
      2 64 32 BS
      2 cores-1 256 S
      2 cores-1 130 BS
      2 cores-1 160 S
      2 cores-1 96 BS
      2 cores-1 2 S
      2 cores-1 32 BS
      2 16 256 S
      2 16 132 S
      2 16 160 S
      2 16 96 S
      2 16 2 BS
      2 16 32 S
      2 2 256 S
      2 2 130 S
      2 2 160 BS
      2 2 96 S
      2 2 2 S
      2 2 32 S
      2 1 256 BS
      2 1 130 BS
      2 1 160 SN
      2 1 96 BSN
      2 1 2 BSN
      2 1 32 SN
      1 255 256 none
      1 255 130 S
      1 255 160 BS
      1 255 96 none
      1 257 2 S
      1 255 32 none
      1 64 256 S
      1 64 130 BS
      1 64 160 none
      1 64 96 BS
      1 64 12 none
      1 64 32 none
      1 cores-1 256 B
      1 cores-1 130 S
      1 cores-1 160 S
      1 cores-1 96 none
      1 cores-1 4 BS
      1 cores-1 32 none
      1 16 256 S
      1 16 130 B
      1 16 160 S
      1 16 96 none
      1 16 16 S
      1 16 32 none
      1 2 256 S
      1 2 130 B
      1 2 160 S
      1 2 96 BS
      1 2 2 S
      1 2 32 none
      1 1 256 SN
      1 1 130 BN
      1 1 160 S
      1 1 96 SN
      1 1 2 BN
      1 1 32 SN
