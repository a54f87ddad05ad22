# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill rpe_v2` wrote them.
op: rpe_v2
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode variant B S N D table
      float16 BSND half plain 255 64 1 2 BSN
      float16 BSND half plain 256 cores-1 2 2 BSN
      float16 BSND half plain 257 16 16 2 SN
      float16 BSND half plain 255 2 cores-1 4 none
      float16 BSND half plain 1024 1 64 2 BSN
      float16 BSND half plain 65 65 1 12 S
      float16 BSND half plain 64 cores-1 1 32 BSN
      float16 BSND half plain 128 17 32 2 BSN
      float16 BSND half plain 64 1 8 160 N
      float16 BSND half plain cores-1 256 3 2 BS
      float16 BSND half plain cores-1 cores+1 1 12 N
      float16 BSND half plain cores-1 16 65 2 N
      float16 BSND half plain 16 129 32 2 BN
      float16 BSND half plain 17 cores-1 16 4 N
      float16 BSND half plain 16 16 255 2 BS
      float16 BSND half plain 3 1024 9 4 SN
      float16 BSND half plain 1 2*cores+1 1 512 B
      float16 BSND half plain 1 cores-1 128 16 BSN
      float16 BSND half plain 64 1 1024 2 BN
      float16 BSND half plain 65 8 129 2 BSN
      float16 BSND half plain 2*cores 1 cores+1 12 BS
      float16 BSND half plain cores-1 1 256 4 BS
      float16 BSND half plain cores+1 1 cores-1 16 BSN
      float16 BSND half plain cores-1 1 16 32 S
      float16 BSND half plain 16 1 65 130 S
      float16 BSND half plain 16 1 cores-1 132 N
      float16 BSND half plain 8 2 1025 2 BSN
      float16 BSND half plain 8 32 cores-1 2 S
      float16 BSND half plain 1 1 cores-1 768 BSN
      float16 BSND half plain 255 1 2 256 BS
      float16 BSND half plain 1025 1 1 130 SN
      float16 BSND half plain 257 2 1 160 SN
      float16 BSND half plain 256 2 2 96 SN
      float16 BSND half plain 4097 1 1 32 SN
      float16 BSND half plain 2*cores+1 1 1 1024 none
      float16 BSND half plain 64 1 17 130 BSN
      float16 BSND half plain cores-1 1 8 256 BSN
      float16 BSND half plain cores-1 16 1 132 BSN
      float16 BSND half plain cores 8 1 192 BSN
      float16 BSND half plain 16 1 32 256 BS
      float16 BSND half plain 16 2 16 160 BSN
      float16 BSND half plain 3 1 65 512 BS
      float16 BSND half plain 2 64 1 258 B
      float16 BSND half plain 8 33 2 160 BN
      float16 BSND half plain 4095 1 8 2 N
      float16 BSND half plain 129 2*cores 2 4 SN
      float16 BSND half plain cores-1 64 1 16 S
      float16 BSND half plain cores-1 2 cores 12 SN
      float16 BSND half plain cores+1 2*cores+1 2 4 BSN
      float16 BSND half plain 32 cores 1 36 S
      float16 BSND half plain 17 2 257 16 SN
      float16 BSND half plain 2 257 64 4 BS
      float16 BSND half plain 1 1025 cores+1 2 N
      float16 BSND half plain 3 65 255 2 N
      float16 BSND half plain 1 64 64 36 BS
      float16 BSND half plain 9 65 cores 2 BSN
      float16 BSND half plain 1 cores-1 255 2 B
      float16 BSND half plain 3 cores cores-1 2 BS
      float16 BSND half plain 2 255 1 256 BS
      float16 BSND half plain 1 255 2 200 BSN
      float16 BSND half plain 1 257 2 160 B
      float16 BSND half plain 1 65 9 160 BSN
      float16 BSND half plain 1 64 cores+1 32 B
      float16 BSND half plain 2 cores-1 1 256 B
      float16 BSND half plain 1 cores-1 8 260 none
      float16 BSND half plain 8 cores-1 1 192 B
      float16 BSND half plain 1 cores-1 16 96 BSN
      float16 BSND half plain 9 16 2 512 B
      float16 BSND half plain 1 32 2*cores 32 B
      float16 BSND half plain 8 4095 2 2 BN
      float16 BSND half plain 2 256 2 130 BSN
      float16 BSND half plain 8 cores-1 2 96 BN
      float16 BSND half plain 1 2 256 256 SN
      float16 BSND half plain 2 2 255 132 S
      float16 BSND half plain 3 1 257 192 S
      float16 BSND half plain 1 1 4096 32 SN
      float16 BSND half plain 3 1 128 192 BSN
      float16 BSND half plain 9 1 cores 160 B
      float16 BSND half plain 8 1 cores-1 96 S
      float16 BSND half plain 2 1025 32 2 BS
      float16 BSND half plain 33 2 2 768 BSN
      float16 BSND half plain 17 16 2 96 BSN
      float16 BSND interleave plain 1024 64 1 2 none
      float16 BSND interleave plain 256 cores 1 2 BS
      float16 BSND interleave plain 255 17 16 2 BN
      float16 BSND interleave plain 257 2 cores+1 2 BSN
      float16 BSND interleave plain 128 256 1 2 BN
      float16 BSND interleave plain 64 65 16 2 SN
      float16 BSND interleave plain 65 cores 9 2 N
      float16 BSND interleave plain 2*cores 16 1 64 none
      float16 BSND interleave plain cores+1 1024 1 2 N
      float16 BSND interleave plain cores-1 128 3 2 N
      float16 BSND interleave plain cores cores-1 1 16 B
      float16 BSND interleave plain cores+1 16 64 2 SN
      float16 BSND interleave plain cores 3 1 254 BSN
      float16 BSND interleave plain 16 4096 1 2 BS
      float16 BSND interleave plain 16 64 65 2 BN
      float16 BSND interleave plain 16 cores 64 2 none
      float16 BSND interleave plain 17 17 257 2 N
      float16 BSND interleave plain 8 64 1 192 BSN
      float16 BSND interleave plain 9 cores+1 cores 2 BN
      float16 BSND interleave plain 1 256 cores-1 2 BSN
      float16 BSND interleave plain 1 32 2 258 N
      float16 BSND interleave plain 1025 1 64 2 SN
      float16 BSND interleave plain 2*cores+1 1 255 4 BSN
      float16 BSND interleave plain 65 1 64 32 B
      float16 BSND interleave plain 64 1 cores-1 32 N
      float16 BSND interleave plain cores-1 2 255 2 BSN
      float16 BSND interleave plain cores 9 cores 2 S
      float16 BSND interleave plain cores-1 2 32 32 BN
      float16 BSND interleave plain 16 1 cores-1 130 BS
      float16 BSND interleave plain 32 1 17 192 S
      float16 BSND interleave plain 9 1 1025 12 none
      float16 BSND interleave plain 2 255 2*cores+1 2 BSN
      float16 BSND interleave plain 1 2 255 130 BSN
      float16 BSND interleave plain 256 2 1 256 B
      float16 BSND interleave plain 257 1 3 130 BSN
      float16 BSND interleave plain 256 1 2 160 BS
      float16 BSND interleave plain 4096 1 1 32 BN
      float16 BSND interleave plain 64 2 2 512 BS
      float16 BSND interleave plain 65 2 1 892 N
      float16 BSND interleave plain 64 9 1 192 SN
      float16 BSND interleave plain cores 3 2 256 N
      float16 BSND interleave plain cores-1 1 9 160 SN
      float16 BSND interleave plain 17 2*cores 1 32 S
      float16 BSND interleave plain 2 64 3 256 BSN
      float16 BSND interleave plain 3 65 1 200 BN
      float16 BSND interleave plain 255 2 2 62 S
      float16 BSND interleave plain 4097 8 2 2 SN
      float16 BSND interleave plain 129 32 2 12 BSN
      float16 BSND interleave plain 32 2 65 12 SN
      float16 BSND interleave plain 32 cores 2 32 BSN
      float16 BSND interleave plain 1 4097 16 2 N
      float16 BSND interleave plain 1 129 256 2 BS
      float16 BSND interleave plain 3 128 cores-1 2 BS
      float16 BSND interleave plain 2 cores 256 2 SN
      float16 BSND interleave plain 17 16 cores 4 B
      float16 BSND interleave plain 1 257 2 256 BSN
      float16 BSND interleave plain 2 257 1 260 S
      float16 BSND interleave plain 2 255 1 192 SN
      float16 BSND interleave plain 2 255 1 96 BSN
      float16 BSND interleave plain 1 cores-1 1 512 BSN
      float16 BSND interleave plain 8 cores 2 130 BSN
      float16 BSND interleave plain 1 cores 1 160 BN
      float16 BSND interleave plain 32 17 1 256 BS
      float16 BSND interleave plain 33 16 1 192 S
      float16 BSND interleave plain 33 255 8 2 BN
      float16 BSND interleave plain 2 1 255 256 B
      float16 BSND interleave plain 1 2 255 160 BSN
      float16 BSND interleave plain 2 2 256 96 BN
      float16 BSND interleave plain 2 8 257 32 BS
      float16 BSND interleave plain 3 2 64 256 BN
      float16 BSND interleave plain 9 1 64 132 BN
      float16 BSND interleave plain 1 3 129 160 BS
      float16 BSND interleave plain 8 1 cores 256 none
      float16 BSND interleave plain 2 2 cores+1 192 BN
      float16 BSND interleave plain 1 2 cores+1 96 BSN
      float16 BSND interleave plain 8 2 16 256 SN
      float16 BSND interleave plain 1 2 32 1022 BN
      float16 BSND interleave plain 8 33 2*cores 2 BS
      float16 BSND interleave plain 2 33 17 128 BSN
      float16 BSND interleave plain 2 129 2 160 BSN
      float16 BSND quarter plain 257 129 1 4 BS
      float16 BSND quarter plain 255 cores-1 2 4 BN
      float16 BSND quarter plain 256 33 3 4 B
      float16 BSND quarter plain 256 2 cores 4 N
      float16 BSND quarter plain 255 1 1 160 none
      float16 BSND quarter plain 64 257 2 4 BSN
      float16 BSND quarter plain 128 64 1 16 N
      float16 BSND quarter plain 129 cores+1 1 12 BS
      float16 BSND quarter plain 64 33 2 32 SN
      float16 BSND quarter plain 64 3 1 768 SN
      float16 BSND quarter plain cores-1 255 2 4 SN
      float16 BSND quarter plain cores-1 128 1 4 BN
      float16 BSND quarter plain cores-1 cores 2 4 BSN
      float16 BSND quarter plain cores-1 16 1 132 none
      float16 BSND quarter plain cores+1 2 1 512 BS
      float16 BSND quarter plain cores-1 1 2 892 BSN
      float16 BSND quarter plain 17 1024 2 4 BS
      float16 BSND quarter plain 16 2*cores+1 1 64 SN
      float16 BSND quarter plain 16 cores+1 1 96 BSN
      float16 BSND quarter plain 33 16 1 256 none
      float16 BSND quarter plain 8 256 16 4 BN
      float16 BSND quarter plain 2 2*cores+1 1 260 BSN
      float16 BSND quarter plain 9 1 4095 4 N
      float16 BSND quarter plain 1 cores-1 cores-1 12 BSN
      float16 BSND quarter plain 257 1 129 4 B
      float16 BSND quarter plain 256 1 32 12 B
      float16 BSND quarter plain 65 2 257 4 BN
      float16 BSND quarter plain 64 9 65 4 BS
      float16 BSND quarter plain 64 1 cores 32 BN
      float16 BSND quarter plain 64 1 16 132 SN
      float16 BSND quarter plain cores 1 256 4 S
      float16 BSND quarter plain cores 2 2*cores 4 S
      float16 BSND quarter plain cores+1 1 cores+1 4 N
      float16 BSND quarter plain cores 1 16 96 BSN
      float16 BSND quarter plain 16 8 255 4 BSN
      float16 BSND quarter plain 17 2 129 32 BN
      float16 BSND quarter plain 16 1 cores-1 132 BS
      float16 BSND quarter plain 16 65 33 4 SN
      float16 BSND quarter plain 2 1 cores+1 512 BSN
      float16 BSND quarter plain 1 cores+1 255 4 BS
      float16 BSND quarter plain 256 2 1 256 SN
      float16 BSND quarter plain 255 3 1 132 B
      float16 BSND quarter plain 257 1 2 96 S
      float16 BSND quarter plain 255 17 1 32 BSN
      float16 BSND quarter plain 129 1 1 160 B
      float16 BSND quarter plain cores+1 2 2 160 BS
      float16 BSND quarter plain cores+1 9 2 64 none
      float16 BSND quarter plain 17 17 2 192 N
      float16 BSND quarter plain 2 2 2*cores+1 160 SN
      float16 BSND quarter plain 1 256 1 256 none
      float16 BSND quarter plain 255 2 2 132 SN
      float16 BSND quarter plain 1025 16 2 4 BSN
      float16 BSND quarter plain 2 255 64 4 B
      float16 BSND quarter plain 1 255 cores 4 BS
      float16 BSND quarter plain 1 64 257 4 SN
      float16 BSND quarter plain 2 2*cores 128 4 BSN
      float16 BSND quarter plain 1 2*cores cores-1 12 N
      float16 BSND quarter plain 2 cores+1 2*cores+1 4 none
      float16 BSND quarter plain 9 cores+1 32 4 N
      float16 BSND quarter plain 1 32 1025 4 SN
      float16 BSND quarter plain 1 33 cores-1 32 none
      float16 BSND quarter plain 1 16 16 512 BN
      float16 BSND quarter plain 2 255 1 132 none
      float16 BSND quarter plain 3 256 1 160 BS
      float16 BSND quarter plain 1 4095 1 32 N
      float16 BSND quarter plain 8 64 1 256 none
      float16 BSND quarter plain 1 2*cores+1 2 160 N
      float16 BSND quarter plain 9 cores 1 200 B
      float16 BSND quarter plain 9 cores-1 1 160 S
      float16 BSND quarter plain 1 cores+1 32 32 BSN
      float16 BSND quarter plain 1 255 17 16 BN
      float16 BSND quarter plain 16 64 2 48 BN
      float16 BSND quarter plain 2 32 2 1024 BN
      float16 BSND quarter plain 1 1 257 512 S
      float16 BSND quarter plain 1 1 1024 132 BS
      float16 BSND quarter plain 1 1 256 160 N
      float16 BSND quarter plain 3 2 255 96 SN
      float16 BSND quarter plain 1 1 4096 32 none
      float16 BSND quarter plain 1 1 129 768 N
      float16 BSND quarter plain 1 17 65 132 S
      float16 BSND quarter plain 1 2 cores-1 160 none
      float16 BSND quarter plain 16 1 cores+1 96 BN
      float16 BSND quarter plain 1 8 16 160 BS
      float16 BSND quarter plain 2 33 255 4 BS
      float16 BSND quarter plain 2 1 4097 16 BS
      float16 BSND quarter plain 16 9 cores+1 4 BS
      float16 BSND quarter plain 129 2 cores-1 4 BSN
      float16 BSND quarter plain cores+1 2 16 36 BS
      float16 BSND quarter plain 2 2*cores 33 4 BSN
      float16 BSND quarter plain 1 cores-1 2 768 BSN
      float16 BSND quarter plain 32 2 2 512 BSN
      float16 BSND quarter plain 2 33 16 132 BSN
      float16 BSND quarter plain 32 1 2 160 BN
      float16 BSND quarter plain 2 9 32 192 BSN
      float16 BSND quarter plain 2 2 65 96 BSN
      float16 BSND interleave-half plain 255 65 2 2 BSN
      float16 BSND interleave-half plain 1024 cores-1 1 2 S
      float16 BSND interleave-half plain 256 32 1 2 none
      float16 BSND interleave-half plain 255 2 128 2 SN
      float16 BSND interleave-half plain 64 1025 1 2 B
      float16 BSND interleave-half plain 2*cores+1 129 3 2 N
      float16 BSND interleave-half plain 128 cores 1 12 N
      float16 BSND interleave-half plain 129 16 32 2 BN
      float16 BSND interleave-half plain 2*cores 2 2 256 SN
      float16 BSND interleave-half plain 128 1 256 2 N
      float16 BSND interleave-half plain cores 256 2 2 N
      float16 BSND interleave-half plain cores-1 65 1 32 BS
      float16 BSND interleave-half plain cores+1 cores-1 8 2 SN
      float16 BSND interleave-half plain cores 16 64 2 BSN
      float16 BSND interleave-half plain cores+1 8 1 200 B
      float16 BSND interleave-half plain cores-1 1 cores-1 12 BSN
      float16 BSND interleave-half plain 16 255 1 32 BSN
      float16 BSND interleave-half plain 17 64 1 130 N
      float16 BSND interleave-half plain 33 cores-1 1 62 BN
      float16 BSND interleave-half plain 32 17 cores-1 2 SN
      float16 BSND interleave-half plain 16 1 2*cores+1 32 BN
      float16 BSND interleave-half plain 2 257 cores-1 2 BSN
      float16 BSND interleave-half plain 8 64 1 160 B
      float16 BSND interleave-half plain 2 cores 1 768 BSN
      float16 BSND interleave-half plain 2 1 16 892 S
      float16 BSND interleave-half plain 1 255 257 2 BSN
      float16 BSND interleave-half plain 1 128 2*cores+1 2 BS
      float16 BSND interleave-half plain 1 cores-1 2 1024 N
      float16 BSND interleave-half plain 257 1 cores-1 2 SN
      float16 BSND interleave-half plain 255 17 16 2 BS
      float16 BSND interleave-half plain 65 8 65 2 BS
      float16 BSND interleave-half plain 65 16 cores-1 2 S
      float16 BSND interleave-half plain cores+1 1 1024 2 none
      float16 BSND interleave-half plain cores 1 17 32 B
      float16 BSND interleave-half plain 33 1 255 16 BS
      float16 BSND interleave-half plain 33 128 16 2 SN
      float16 BSND interleave-half plain 2 9 4096 2 BN
      float16 BSND interleave-half plain 257 1 1 512 none
      float16 BSND interleave-half plain 256 1 2 254 BSN
      float16 BSND interleave-half plain 255 1 1 160 none
      float16 BSND interleave-half plain 256 17 1 32 BN
      float16 BSND interleave-half plain 2*cores+1 1 1 1022 BSN
      float16 BSND interleave-half plain 65 1 3 160 BSN
      float16 BSND interleave-half plain 129 1 1 96 SN
      float16 BSND interleave-half plain 128 2 9 32 BSN
      float16 BSND interleave-half plain cores-1 2 1 768 SN
      float16 BSND interleave-half plain cores-1 1 1 160 none
      float16 BSND interleave-half plain cores-1 17 1 96 BSN
      float16 BSND interleave-half plain 16 1 9 768 BSN
      float16 BSND interleave-half plain 16 1 33 160 N
      float16 BSND interleave-half plain 16 16 256 2 S
      float16 BSND interleave-half plain 16 cores+1 2 32 BSN
      float16 BSND interleave-half plain 1 256 128 2 none
      float16 BSND interleave-half plain 1 256 32 2 BS
      float16 BSND interleave-half plain 1 64 1025 2 B
      float16 BSND interleave-half plain 1 65 cores-1 32 none
      float16 BSND interleave-half plain 1 cores-1 1025 2 N
      float16 BSND interleave-half plain 3 cores-1 129 2 B
      float16 BSND interleave-half plain 2 cores-1 cores-1 2 B
      float16 BSND interleave-half plain 1 cores-1 16 132 SN
      float16 BSND interleave-half plain 1 257 2 256 BN
      float16 BSND interleave-half plain 1 1024 1 130 BS
      float16 BSND interleave-half plain 1 255 1 160 S
      float16 BSND interleave-half plain 1 1025 1 96 BN
      float16 BSND interleave-half plain 3 65 3 256 N
      float16 BSND interleave-half plain 1 64 16 96 BSN
      float16 BSND interleave-half plain 1 cores+1 2 192 BSN
      float16 BSND interleave-half plain 1 cores-1 1 96 N
      float16 BSND interleave-half plain 1 16 33 256 BS
      float16 BSND interleave-half plain 1 16 cores 130 BN
      float16 BSND interleave-half plain 1 16 32 160 B
      float16 BSND interleave-half plain 65 257 2 2 BN
      float16 BSND interleave-half plain 2*cores 2*cores+1 2 2 BN
      float16 BSND interleave-half plain 2 cores 65 2 BN
      float16 BSND interleave-half plain 1 1 255 256 SN
      float16 BSND interleave-half plain 1 1 256 200 BN
      float16 BSND interleave-half plain 1 2 255 160 N
      float16 BSND interleave-half plain 2 3 257 96 BSN
      float16 BSND interleave-half plain 2 2 255 64 BS
      float16 BSND interleave-half plain 1 9 64 256 BSN
      float16 BSND interleave-half plain 1 2 129 254 none
      float16 BSND interleave-half plain 2 1 2*cores 160 N
      float16 BSND interleave-half plain 1 2 cores-1 256 BSN
      float16 BSND interleave-half plain 1 1 cores-1 160 BN
      float16 BSND interleave-half plain 16 32 cores 2 BS
      float16 BSND interleave-half plain 2 2 33 1022 BSN
      float16 BSND interleave-half plain 32 1 1 1024 B
      float16 BSND interleave-half plain 2 2 17 1024 BSN
      float16 BSND interleave-half plain 2 2 cores-1 258 BS
      float16 BSND interleave-half plain 2 32 2 160 BS
      float16 BSND interleave-half plain 128 2 2 160 BSN
      float16 BSND interleave-half plain 128 2 2 128 BN
      float16 TND half plain - 255 128 2 S
      float16 TND half plain - 256 cores-1 4 BSN
      float16 TND half plain - 257 16 32 SN
      float16 TND half plain - 1025 2 72 SN
      float16 TND half plain - 4097 1 12 S
      float16 TND half plain - 2*cores+1 255 2 SN
      float16 TND half plain - 129 2*cores+1 2 BSN
      float16 TND half plain - 64 cores+1 32 S
      float16 TND half plain - 128 16 62 BSN
      float16 TND half plain - 2*cores 1 1022 S
      float16 TND half plain - cores-1 1024 2 SN
      float16 TND half plain - cores-1 64 32 BS
      float16 TND half plain - cores-1 cores 16 S
      float16 TND half plain - cores-1 1 160 S
      float16 TND half plain - 16 4095 2 S
      float16 TND half plain - 17 65 130 BSN
      float16 TND half plain - 16 cores-1 96 SN
      float16 TND half plain - 32 16 192 SN
      float16 TND half plain - 16 9 512 BSN
      float16 TND half plain - 33 1 768 S
      float16 TND half plain - 9 256 48 BSN
      float16 TND half plain - 2 64 1024 BSN
      float16 TND half plain - 2 cores-1 254 BSN
      float16 TND half plain - 2 1 32 BS
      float16 TND half plain - 1 4097 36 SN
      float16 TND half plain - 1 2*cores+1 258 BSN
      float16 TND half plain - 1 cores-1 160 none
      float16 TND half plain - 1 16 768 none
      float16 TND half plain - 1 1 32 N
      float16 TND half plain - 255 1 512 BS
      float16 TND half plain - 255 2 258 SN
      float16 TND half plain - 255 2 160 SN
      float16 TND half plain - 1024 1 96 BSN
      float16 TND half plain - 65 1 256 SN
      float16 TND half plain - 128 1 160 SN
      float16 TND half plain - cores-1 1 256 BSN
      float16 TND half plain - cores+1 1 520 SN
      float16 TND half plain - 16 257 32 S
      float16 TND half plain - 2 64 160 S
      float16 TND half plain - 1 1025 132 BS
      float16 TND half plain - 1 255 160 BSN
      float16 TND half plain - 1 1024 96 BSN
      float16 TND half plain - 1 2*cores 96 S
      float16 TND half plain - 1 cores-1 1024 BN
      float16 TND half plain - 1 32 520 SN
      float16 TND half plain - 1 2 32 N
      float16 TND half plain - 1 65535 2 S
      float16 TND interleave plain - 1025 65 2 SN
      float16 TND interleave plain - 1025 cores-1 2 S
      float16 TND interleave plain - 4095 16 2 BS
      float16 TND interleave plain - 255 2 200 SN
      float16 TND interleave plain - 255 1 192 BSN
      float16 TND interleave plain - 128 255 2 SN
      float16 TND interleave plain - 65 64 32 BSN
      float16 TND interleave plain - 64 cores-1 32 BSN
      float16 TND interleave plain - 128 16 32 SN
      float16 TND interleave plain - 128 1 200 S
      float16 TND interleave plain - cores-1 1024 2 S
      float16 TND interleave plain - cores-1 65 32 SN
      float16 TND interleave plain - cores-1 cores+1 2 SN
      float16 TND interleave plain - cores-1 16 96 SN
      float16 TND interleave plain - cores-1 1 256 BS
      float16 TND interleave plain - 16 256 32 SN
      float16 TND interleave plain - 16 64 96 BS
      float16 TND interleave plain - 16 cores-1 130 BS
      float16 TND interleave plain - 16 16 160 SN
      float16 TND interleave plain - 16 2 768 SN
      float16 TND interleave plain - 16 1 72 BS
      float16 TND interleave plain - 2 4095 2 BSN
      float16 TND interleave plain - 2 128 260 BS
      float16 TND interleave plain - 2 cores-1 160 BSN
      float16 TND interleave plain - 2 16 256 SN
      float16 TND interleave plain - 2 1 32 BS
      float16 TND interleave plain - 1 255 258 BSN
      float16 TND interleave plain - 1 65 160 BS
      float16 TND interleave plain - 1 cores-1 96 N
      float16 TND interleave plain - 1 16 36 B
      float16 TND interleave plain - 1 2 66 SN
      float16 TND interleave plain - 1 1 32 BS
      float16 TND interleave plain - 255 1 256 BS
      float16 TND interleave plain - 256 1 96 S
      float16 TND interleave plain - 256 8 32 BSN
      float16 TND interleave plain - 128 2 256 BSN
      float16 TND interleave plain - 2*cores+1 2 160 SN
      float16 TND interleave plain - cores-1 1 254 BSN
      float16 TND interleave plain - cores-1 1 160 S
      float16 TND interleave plain - 1 129 256 SN
      float16 TND interleave plain - 1 255 256 S
      float16 TND interleave plain - 1 255 160 BSN
      float16 TND interleave plain - 1 1025 96 B
      float16 TND interleave plain - 1 cores-1 256 none
      float16 TND interleave plain - 1 16 260 BN
      float16 TND interleave plain - 1 9 1022 none
      float16 TND interleave plain - 1 129 32 BN
      float16 TND quarter plain - 255 129 4 BSN
      float16 TND quarter plain - 255 cores-1 4 BS
      float16 TND quarter plain - 255 16 32 BSN
      float16 TND quarter plain - 1025 2 48 S
      float16 TND quarter plain - 2*cores 255 4 BSN
      float16 TND quarter plain - 64 2*cores 4 S
      float16 TND quarter plain - 2*cores+1 cores-1 4 SN
      float16 TND quarter plain - 64 16 132 BS
      float16 TND quarter plain - 129 1 768 BS
      float16 TND quarter plain - cores-1 257 4 S
      float16 TND quarter plain - cores-1 64 32 SN
      float16 TND quarter plain - cores-1 cores-1 4 BSN
      float16 TND quarter plain - cores-1 16 96 SN
      float16 TND quarter plain - cores-1 2 892 SN
      float16 TND quarter plain - cores-1 1 160 SN
      float16 TND quarter plain - 16 255 32 BSN
      float16 TND quarter plain - 16 64 80 BSN
      float16 TND quarter plain - 16 cores-1 132 BS
      float16 TND quarter plain - 16 16 160 SN
      float16 TND quarter plain - 2 255 256 SN
      float16 TND quarter plain - 2 64 200 BS
      float16 TND quarter plain - 2 cores-1 160 S
      float16 TND quarter plain - 2 16 72 S
      float16 TND quarter plain - 2 1 80 SN
      float16 TND quarter plain - 1 257 520 SN
      float16 TND quarter plain - 1 2*cores 1024 none
      float16 TND quarter plain - 1 cores-1 64 SN
      float16 TND quarter plain - 1 16 80 SN
      float16 TND quarter plain - 1 2 160 B
      float16 TND quarter plain - 255 2 256 BSN
      float16 TND quarter plain - 1025 1 132 BS
      float16 TND quarter plain - 255 1 160 S
      float16 TND quarter plain - 2*cores 1 160 S
      float16 TND quarter plain - 129 1 32 BSN
      float16 TND quarter plain - cores-1 1 256 BS
      float16 TND quarter plain - 16 17 256 SN
      float16 TND quarter plain - 1 255 160 S
      float16 TND quarter plain - 1 255 96 N
      float16 TND quarter plain - 1 128 160 N
      float16 TND quarter plain - 9 129 96 BSN
      float16 TND quarter plain - 1 cores-1 256 SN
      float16 TND quarter plain - 1 cores-1 96 none
      float16 TND quarter plain - 1 16 200 B
      float16 TND quarter plain - 1 2 36 BN
      float16 TND quarter plain - 1 16 48 S
      float16 TND quarter plain - 1 1 32 SN
      float16 TND interleave-half plain - 255 2*cores 2 BS
      float16 TND interleave-half plain - 255 cores-1 2 SN
      float16 TND interleave-half plain - 255 16 32 SN
      float16 TND interleave-half plain - 4096 2 2 BSN
      float16 TND interleave-half plain - 255 1 254 S
      float16 TND interleave-half plain - 64 1024 2 SN
      float16 TND interleave-half plain - 64 64 32 SN
      float16 TND interleave-half plain - 64 cores-1 32 S
      float16 TND interleave-half plain - 64 16 130 S
      float16 TND interleave-half plain - cores-1 1025 2 BS
      float16 TND interleave-half plain - cores-1 2*cores 2 BSN
      float16 TND interleave-half plain - cores-1 cores-1 2 S
      float16 TND interleave-half plain - cores-1 16 96 SN
      float16 TND interleave-half plain - cores-1 2 260 BSN
      float16 TND interleave-half plain - cores-1 1 160 S
      float16 TND interleave-half plain - 16 4096 2 SN
      float16 TND interleave-half plain - 16 64 96 BS
      float16 TND interleave-half plain - 16 cores-1 130 BSN
      float16 TND interleave-half plain - 33 16 192 SN
      float16 TND interleave-half plain - 16 2 256 BSN
      float16 TND interleave-half plain - 16 1 2 BS
      float16 TND interleave-half plain - 2 255 260 BSN
      float16 TND interleave-half plain - 2 65 160 SN
      float16 TND interleave-half plain - 2 cores-1 62 BSN
      float16 TND interleave-half plain - 2 16 126 SN
      float16 TND interleave-half plain - 1 4095 32 S
      float16 TND interleave-half plain - 1 64 892 SN
      float16 TND interleave-half plain - 1 cores-1 96 none
      float16 TND interleave-half plain - 1 16 256 none
      float16 TND interleave-half plain - 1 2 62 BN
      float16 TND interleave-half plain - 255 1 256 S
      float16 TND interleave-half plain - 255 2 160 SN
      float16 TND interleave-half plain - 257 2 96 SN
      float16 TND interleave-half plain - 2*cores 1 1024 SN
      float16 TND interleave-half plain - 64 1 160 S
      float16 TND interleave-half plain - cores-1 1 256 BS
      float16 TND interleave-half plain - cores-1 16 32 BS
      float16 TND interleave-half plain - 16 17 32 BS
      float16 TND interleave-half plain - 1 255 256 BN
      float16 TND interleave-half plain - 1 255 160 N
      float16 TND interleave-half plain - 1 255 96 BN
      float16 TND interleave-half plain - 1 2*cores+1 256 none
      float16 TND interleave-half plain - 1 cores-1 256 N
      float16 TND interleave-half plain - 1 cores-1 160 none
      float16 TND interleave-half plain - 1 33 64 BN
      float16 TND interleave-half plain - 1 2 72 none
      float16 TND interleave-half plain - 1 1 258 BSN
      bfloat16 BSND half plain 256 2*cores 1 2 BS
      bfloat16 BSND half plain 257 cores-1 1 2 N
      bfloat16 BSND half plain 4095 16 1 2 B
      bfloat16 BSND half plain 1025 9 2 2 BN
      bfloat16 BSND half plain 4096 1 16 2 N
      bfloat16 BSND half plain 2*cores 255 2 2 SN
      bfloat16 BSND half plain 65 64 16 2 BSN
      bfloat16 BSND half plain 64 cores-1 2 16 BS
      bfloat16 BSND half plain 64 16 64 2 BN
      bfloat16 BSND half plain 128 2 255 2 none
      bfloat16 BSND half plain cores-1 257 1 2 B
      bfloat16 BSND half plain cores-1 129 2 2 none
      bfloat16 BSND half plain cores-1 cores-1 1 12 SN
      bfloat16 BSND half plain cores 32 32 2 SN
      bfloat16 BSND half plain cores-1 2 cores-1 2 BS
      bfloat16 BSND half plain cores-1 1 1 160 BS
      bfloat16 BSND half plain 16 256 1 32 none
      bfloat16 BSND half plain 17 65 65 2 SN
      bfloat16 BSND half plain 16 cores-1 64 2 BSN
      bfloat16 BSND half plain 16 33 cores+1 2 BN
      bfloat16 BSND half plain 32 1 2 132 N
      bfloat16 BSND half plain 8 1 cores-1 256 BS
      bfloat16 BSND half plain 1 1025 1 130 N
      bfloat16 BSND half plain 1 128 1 512 B
      bfloat16 BSND half plain 1 cores-1 256 2 SN
      bfloat16 BSND half plain 255 1 65 2 none
      bfloat16 BSND half plain 1024 1 cores-1 2 BN
      bfloat16 BSND half plain 64 1 cores-1 32 S
      bfloat16 BSND half plain cores-1 1 1025 2 BN
      bfloat16 BSND half plain cores-1 1 64 32 B
      bfloat16 BSND half plain 33 2 1024 2 BS
      bfloat16 BSND half plain 16 1 33 160 BSN
      bfloat16 BSND half plain 2 16 1024 2 BSN
      bfloat16 BSND half plain 2 1 128 160 none
      bfloat16 BSND half plain 2 2*cores+1 1 254 BN
      bfloat16 BSND half plain 1 cores-1 16 32 none
      bfloat16 BSND half plain 255 1 2 256 N
      bfloat16 BSND half plain 255 2 1 200 BS
      bfloat16 BSND half plain 255 1 2 160 SN
      bfloat16 BSND half plain 255 2 1 96 BS
      bfloat16 BSND half plain 257 17 1 32 BS
      bfloat16 BSND half plain 64 1 2 768 BSN
      bfloat16 BSND half plain 64 1 16 130 B
      bfloat16 BSND half plain 2*cores 1 2 160 SN
      bfloat16 BSND half plain cores-1 1 2 1024 SN
      bfloat16 BSND half plain cores-1 9 1 130 SN
      bfloat16 BSND half plain cores-1 16 1 96 none
      bfloat16 BSND half plain 16 16 2 256 SN
      bfloat16 BSND half plain 4095 2 1 16 SN
      bfloat16 BSND half plain 255 2 2 96 SN
      bfloat16 BSND half plain 255 2 cores-1 2 BSN
      bfloat16 BSND half plain 2*cores+1 16 1 48 SN
      bfloat16 BSND half plain 32 1024 2 2 S
      bfloat16 BSND half plain 1 255 2*cores+1 2 BN
      bfloat16 BSND half plain 1 255 cores-1 2 BSN
      bfloat16 BSND half plain 1 4096 16 2 S
      bfloat16 BSND half plain 1 65 257 2 N
      bfloat16 BSND half plain 1 129 cores-1 2 BS
      bfloat16 BSND half plain 8 cores-1 cores-1 2 N
      bfloat16 BSND half plain 1 255 2 256 none
      bfloat16 BSND half plain 3 255 2 96 N
      bfloat16 BSND half plain 1 2*cores 1 160 BN
      bfloat16 BSND half plain 33 64 2 32 BN
      bfloat16 BSND half plain 1 cores-1 1 256 none
      bfloat16 BSND half plain 2 cores-1 2 130 BN
      bfloat16 BSND half plain 1 cores-1 1 160 BSN
      bfloat16 BSND half plain 1 33 3 160 N
      bfloat16 BSND half plain 9 4095 1 2 BSN
      bfloat16 BSND half plain 2 4097 2 2 BN
      bfloat16 BSND half plain 2 1 255 256 BS
      bfloat16 BSND half plain 1 1 255 254 N
      bfloat16 BSND half plain 1 2 255 160 BS
      bfloat16 BSND half plain 1 1 255 96 SN
      bfloat16 BSND half plain 16 1 255 32 BSN
      bfloat16 BSND half plain 1 2 2*cores 256 BS
      bfloat16 BSND half plain 1 1 129 892 SN
      bfloat16 BSND half plain 1 1 cores+1 260 BS
      bfloat16 BSND half plain 1 1 cores-1 160 SN
      bfloat16 BSND half plain 2 2 33 256 BS
      bfloat16 BSND half plain 2 cores-1 129 2 BS
      bfloat16 BSND half plain 2 16 2 256 BSN
      bfloat16 BSND half plain 128 2 2 258 SN
      bfloat16 BSND half plain 2 128 2 200 BSN
      bfloat16 BSND half plain 2 2 2*cores+1 160 BS
      bfloat16 BSND half plain 2 2 cores+1 160 BSN
      bfloat16 BSND half plain 2*cores 1 3 96 BN
      bfloat16 BSND half plain 16 2 32 96 BSN
      bfloat16 BSND interleave plain 255 128 1 2 BSN
      bfloat16 BSND interleave plain 255 cores+1 1 2 B
      bfloat16 BSND interleave plain 255 16 16 2 BSN
      bfloat16 BSND interleave plain 4095 2 1 2 none
      bfloat16 BSND interleave plain 129 255 1 2 S
      bfloat16 BSND interleave plain 64 128 2 2 N
      bfloat16 BSND interleave plain 2*cores cores-1 2 2 SN
      bfloat16 BSND interleave plain 64 16 1 130 BSN
      bfloat16 BSND interleave plain cores-1 255 1 2 BSN
      bfloat16 BSND interleave plain cores-1 2*cores 2 2 BN
      bfloat16 BSND interleave plain cores-1 cores-1 2 2 N
      bfloat16 BSND interleave plain cores-1 16 64 2 B
      bfloat16 BSND interleave plain cores-1 1 1 160 N
      bfloat16 BSND interleave plain 16 255 16 2 SN
      bfloat16 BSND interleave plain 32 2*cores+1 16 2 none
      bfloat16 BSND interleave plain 16 cores-1 1 32 S
      bfloat16 BSND interleave plain 16 1 4096 2 BSN
      bfloat16 BSND interleave plain 2 255 cores-1 2 BN
      bfloat16 BSND interleave plain 2 129 3 130 SN
      bfloat16 BSND interleave plain 2 cores-1 1 520 none
      bfloat16 BSND interleave plain 2 1 64 520 BN
      bfloat16 BSND interleave plain 1 65 1 96 B
      bfloat16 BSND interleave plain 1 cores-1 2 192 BSN
      bfloat16 BSND interleave plain 1 16 cores-1 32 BN
      bfloat16 BSND interleave plain 256 2 2*cores 2 BSN
      bfloat16 BSND interleave plain 1025 1 cores-1 2 B
      bfloat16 BSND interleave plain 64 1 1025 2 S
      bfloat16 BSND interleave plain 65 16 64 2 SN
      bfloat16 BSND interleave plain 64 1 cores-1 32 none
      bfloat16 BSND interleave plain 2*cores 1 16 64 BN
      bfloat16 BSND interleave plain cores-1 1 257 2 BS
      bfloat16 BSND interleave plain cores-1 2 cores-1 2 BSN
      bfloat16 BSND interleave plain cores-1 1 16 130 N
      bfloat16 BSND interleave plain 16 1 128 64 N
      bfloat16 BSND interleave plain 16 2 cores-1 32 S
      bfloat16 BSND interleave plain 2 16 255 16 none
      bfloat16 BSND interleave plain 1 1 64 160 BSN
      bfloat16 BSND interleave plain 255 1 2 256 BSN
      bfloat16 BSND interleave plain 1024 1 1 130 BSN
      bfloat16 BSND interleave plain 255 1 2 192 BSN
      bfloat16 BSND interleave plain 255 2 2 64 N
      bfloat16 BSND interleave plain 65 1 1 256 B
      bfloat16 BSND interleave plain 2*cores+1 3 1 160 B
      bfloat16 BSND interleave plain cores-1 1 3 96 BSN
      bfloat16 BSND interleave plain cores-1 1 64 32 none
      bfloat16 BSND interleave plain 16 17 1 256 BS
      bfloat16 BSND interleave plain 33 2 1 1022 SN
      bfloat16 BSND interleave plain 2 129 2 160 BSN
      bfloat16 BSND interleave plain 1024 2 1 72 SN
      bfloat16 BSND interleave plain 1025 2 16 2 SN
      bfloat16 BSND interleave plain 2*cores+1 2 2 254 BSN
      bfloat16 BSND interleave plain cores-1 2 16 62 S
      bfloat16 BSND interleave plain cores-1 2 2 96 SN
      bfloat16 BSND interleave plain 16 1025 2 2 BSN
      bfloat16 BSND interleave plain 1 1024 64 2 BN
      bfloat16 BSND interleave plain 1 64 255 2 BS
      bfloat16 BSND interleave plain 2 2*cores+1 129 2 S
      bfloat16 BSND interleave plain 1 64 cores-1 2 SN
      bfloat16 BSND interleave plain 1 cores-1 255 2 SN
      bfloat16 BSND interleave plain 1 cores-1 64 2 N
      bfloat16 BSND interleave plain 1 cores-1 cores-1 2 B
      bfloat16 BSND interleave plain 1 cores-1 16 96 BN
      bfloat16 BSND interleave plain 1 255 1 256 B
      bfloat16 BSND interleave plain 2 255 1 130 BN
      bfloat16 BSND interleave plain 2 255 1 160 BN
      bfloat16 BSND interleave plain 1 4096 1 32 N
      bfloat16 BSND interleave plain 1 64 1 256 B
      bfloat16 BSND interleave plain 2 129 1 32 BN
      bfloat16 BSND interleave plain 2 cores-1 8 128 BS
      bfloat16 BSND interleave plain 65 cores-1 16 2 BN
      bfloat16 BSND interleave plain 2 cores-1 256 2 BSN
      bfloat16 BSND interleave plain 16 16 2*cores+1 2 BN
      bfloat16 BSND interleave plain 1 1 255 256 S
      bfloat16 BSND interleave plain 2 1 255 130 BSN
      bfloat16 BSND interleave plain 1 1 4097 32 B
      bfloat16 BSND interleave plain 1 1 128 256 N
      bfloat16 BSND interleave plain 1 1 cores-1 256 S
      bfloat16 BSND interleave plain 1 1 cores-1 520 S
      bfloat16 BSND interleave plain 1 1 cores-1 160 S
      bfloat16 BSND interleave plain 2 2 cores-1 96 BS
      bfloat16 BSND interleave plain 2 17 16 160 BS
      bfloat16 BSND interleave plain 2 2 256 48 BS
      bfloat16 BSND interleave plain 16 2 64 66 BS
      bfloat16 BSND interleave plain 1 64 2 256 BSN
      bfloat16 BSND interleave plain 64 2 2 256 BSN
      bfloat16 BSND interleave plain 2 128 2 96 BSN
      bfloat16 BSND quarter plain 255 2*cores+1 1 4 BS
      bfloat16 BSND quarter plain 255 cores-1 1 4 none
      bfloat16 BSND quarter plain 255 16 1 32 B
      bfloat16 BSND quarter plain 255 2 cores-1 4 SN
      bfloat16 BSND quarter plain 2*cores 255 1 4 SN
      bfloat16 BSND quarter plain 64 64 1 32 BN
      bfloat16 BSND quarter plain 64 cores-1 8 4 BSN
      bfloat16 BSND quarter plain 2*cores+1 16 16 4 BN
      bfloat16 BSND quarter plain 128 2 128 4 BS
      bfloat16 BSND quarter plain 64 1 1 200 N
      bfloat16 BSND quarter plain cores-1 255 1 4 BSN
      bfloat16 BSND quarter plain cores-1 64 2 4 N
      bfloat16 BSND quarter plain cores-1 cores-1 1 4 BS
      bfloat16 BSND quarter plain cores-1 16 1 132 BSN
      bfloat16 BSND quarter plain cores-1 2 1 256 S
      bfloat16 BSND quarter plain 16 255 1 32 none
      bfloat16 BSND quarter plain 16 64 2 72 BSN
      bfloat16 BSND quarter plain 16 cores-1 3 32 BN
      bfloat16 BSND quarter plain 16 16 128 4 SN
      bfloat16 BSND quarter plain 16 1 255 36 BSN
      bfloat16 BSND quarter plain 2 255 64 4 BN
      bfloat16 BSND quarter plain 2 64 1 160 none
      bfloat16 BSND quarter plain 2 cores-1 257 4 B
      bfloat16 BSND quarter plain 1 255 cores-1 4 BN
      bfloat16 BSND quarter plain 1 64 2 512 BSN
      bfloat16 BSND quarter plain 255 1 2*cores+1 4 BS
      bfloat16 BSND quarter plain 1024 1 33 4 SN
      bfloat16 BSND quarter plain 64 2 255 4 N
      bfloat16 BSND quarter plain 64 1 cores-1 32 BS
      bfloat16 BSND quarter plain cores-1 1 255 4 none
      bfloat16 BSND quarter plain cores-1 1 128 4 BSN
      bfloat16 BSND quarter plain cores-1 1 cores-1 4 none
      bfloat16 BSND quarter plain cores-1 33 16 4 BSN
      bfloat16 BSND quarter plain 16 1 cores-1 132 BN
      bfloat16 BSND quarter plain 16 1 16 256 SN
      bfloat16 BSND quarter plain 2 16 cores-1 48 BSN
      bfloat16 BSND quarter plain 255 1 1 256 none
      bfloat16 BSND quarter plain 255 1 1 260 BN
      bfloat16 BSND quarter plain 255 1 2 160 BN
      bfloat16 BSND quarter plain 128 1 2 256 BSN
      bfloat16 BSND quarter plain 64 2 1 160 BS
      bfloat16 BSND quarter plain 64 3 2 96 SN
      bfloat16 BSND quarter plain cores-1 1 1 160 BS
      bfloat16 BSND quarter plain cores-1 1 64 32 S
      bfloat16 BSND quarter plain 16 2 8 160 SN
      bfloat16 BSND quarter plain 2 16 17 256 B
      bfloat16 BSND quarter plain 2 16 16 132 N
      bfloat16 BSND quarter plain 4096 2 2 4 S
      bfloat16 BSND quarter plain 4097 2 2 4 BSN
      bfloat16 BSND quarter plain cores-1 255 2 4 SN
      bfloat16 BSND quarter plain 16 64 1 96 SN
      bfloat16 BSND quarter plain 16 2 1 1024 BSN
      bfloat16 BSND quarter plain 1 1024 16 4 BS
      bfloat16 BSND quarter plain 1 64 255 4 BS
      bfloat16 BSND quarter plain 1 64 64 4 BS
      bfloat16 BSND quarter plain 1 65 cores-1 4 BS
      bfloat16 BSND quarter plain 1 64 16 132 BSN
      bfloat16 BSND quarter plain 1 cores-1 64 32 N
      bfloat16 BSND quarter plain 2 cores-1 cores-1 4 SN
      bfloat16 BSND quarter plain 2 cores-1 16 64 B
      bfloat16 BSND quarter plain 9 16 255 4 SN
      bfloat16 BSND quarter plain 1 255 1 256 none
      bfloat16 BSND quarter plain 1 255 2 132 N
      bfloat16 BSND quarter plain 1 255 1 160 BSN
      bfloat16 BSND quarter plain 2 255 1 96 BN
      bfloat16 BSND quarter plain 1 cores-1 1 256 BSN
      bfloat16 BSND quarter plain 2 cores-1 1 892 BS
      bfloat16 BSND quarter plain 1 cores-1 1 160 SN
      bfloat16 BSND quarter plain 1 16 16 160 none
      bfloat16 BSND quarter plain 2 255 64 4 BSN
      bfloat16 BSND quarter plain 2 128 cores-1 4 BN
      bfloat16 BSND quarter plain 1 2 255 256 S
      bfloat16 BSND quarter plain 1 1 255 132 B
      bfloat16 BSND quarter plain 2 1 1024 32 B
      bfloat16 BSND quarter plain 1 1 64 256 none
      bfloat16 BSND quarter plain 2 1 2*cores 132 BSN
      bfloat16 BSND quarter plain 1 1 64 160 BN
      bfloat16 BSND quarter plain 1 1 cores-1 256 none
      bfloat16 BSND quarter plain 1 1 cores-1 160 BN
      bfloat16 BSND quarter plain 16 1 cores-1 96 BN
      bfloat16 BSND quarter plain 2 2 4097 4 BS
      bfloat16 BSND quarter plain 2 2 255 132 BSN
      bfloat16 BSND quarter plain 2*cores+1 2 cores-1 4 BS
      bfloat16 BSND quarter plain 16 cores-1 16 4 BS
      bfloat16 BSND quarter plain cores-1 2 2 256 BSN
      bfloat16 BSND quarter plain 2 16 2 160 BSN
      bfloat16 BSND quarter plain 32 32 1 96 BSN
      bfloat16 BSND quarter plain 2 cores 2 96 BSN
      bfloat16 BSND interleave-half plain 1025 64 1 2 BSN
      bfloat16 BSND interleave-half plain 255 cores-1 2 2 N
      bfloat16 BSND interleave-half plain 255 16 1 32 BN
      bfloat16 BSND interleave-half plain 255 2 65 2 SN
      bfloat16 BSND interleave-half plain 255 1 256 2 BN
      bfloat16 BSND interleave-half plain 64 1024 1 2 N
      bfloat16 BSND interleave-half plain 64 64 16 2 BSN
      bfloat16 BSND interleave-half plain 64 cores-1 1 32 BSN
      bfloat16 BSND interleave-half plain 128 16 2 36 N
      bfloat16 BSND interleave-half plain 64 1 cores 2 BSN
      bfloat16 BSND interleave-half plain cores-1 1025 1 2 BS
      bfloat16 BSND interleave-half plain cores-1 64 1 32 B
      bfloat16 BSND interleave-half plain cores-1 cores-1 1 2 N
      bfloat16 BSND interleave-half plain cores-1 16 64 2 BN
      bfloat16 BSND interleave-half plain cores-1 1 16 130 B
      bfloat16 BSND interleave-half plain 16 255 1 32 B
      bfloat16 BSND interleave-half plain 16 64 cores-1 2 none
      bfloat16 BSND interleave-half plain 16 cores-1 64 2 BSN
      bfloat16 BSND interleave-half plain 16 16 16 32 BS
      bfloat16 BSND interleave-half plain 16 1 1 192 BS
      bfloat16 BSND interleave-half plain 2 255 16 2 SN
      bfloat16 BSND interleave-half plain 2 64 255 2 S
      bfloat16 BSND interleave-half plain 2 cores-1 1 1022 none
      bfloat16 BSND interleave-half plain 1 64 65 32 SN
      bfloat16 BSND interleave-half plain 1 16 4097 2 BSN
      bfloat16 BSND interleave-half plain 255 1 cores-1 2 BS
      bfloat16 BSND interleave-half plain 4095 1 16 2 S
      bfloat16 BSND interleave-half plain 2*cores 2 255 2 BSN
      bfloat16 BSND interleave-half plain 129 1 2*cores 2 none
      bfloat16 BSND interleave-half plain cores-1 1 255 2 SN
      bfloat16 BSND interleave-half plain cores-1 8 cores-1 2 BS
      bfloat16 BSND interleave-half plain cores-1 1 2 512 B
      bfloat16 BSND interleave-half plain 16 1 255 32 S
      bfloat16 BSND interleave-half plain 1 cores-1 cores-1 2 SN
      bfloat16 BSND interleave-half plain 255 2 1 256 SN
      bfloat16 BSND interleave-half plain 255 1 3 130 SN
      bfloat16 BSND interleave-half plain 255 1 1 160 none
      bfloat16 BSND interleave-half plain 1024 1 1 96 BS
      bfloat16 BSND interleave-half plain 64 1 2 256 S
      bfloat16 BSND interleave-half plain 129 1 1 520 BN
      bfloat16 BSND interleave-half plain 128 1 1 160 S
      bfloat16 BSND interleave-half plain cores-1 1 1 160 none
      bfloat16 BSND interleave-half plain 16 16 1 256 S
      bfloat16 BSND interleave-half plain 16 17 1 520 BS
      bfloat16 BSND interleave-half plain 2 65 3 256 BN
      bfloat16 BSND interleave-half plain 2 17 16 160 BN
      bfloat16 BSND interleave-half plain 1 cores-1 1 256 none
      bfloat16 BSND interleave-half plain 255 16 2 16 BSN
      bfloat16 BSND interleave-half plain 2*cores+1 3 2*cores+1 2 S
      bfloat16 BSND interleave-half plain 2*cores+1 2 2 96 SN
      bfloat16 BSND interleave-half plain cores-1 2 2 520 SN
      bfloat16 BSND interleave-half plain cores-1 256 2 2 BSN
      bfloat16 BSND interleave-half plain 33 2 2 160 N
      bfloat16 BSND interleave-half plain 16 2 2 160 SN
      bfloat16 BSND interleave-half plain 16 1024 2 2 BN
      bfloat16 BSND interleave-half plain 1 255 64 2 N
      bfloat16 BSND interleave-half plain 1 255 cores-1 2 BS
      bfloat16 BSND interleave-half plain 1 cores-1 255 2 N
      bfloat16 BSND interleave-half plain 33 16 cores-1 2 BSN
      bfloat16 BSND interleave-half plain 1 255 2 256 BN
      bfloat16 BSND interleave-half plain 1 255 1 520 SN
      bfloat16 BSND interleave-half plain 1 64 2 520 BN
      bfloat16 BSND interleave-half plain 3 64 1 160 BSN
      bfloat16 BSND interleave-half plain 1 129 2 96 BN
      bfloat16 BSND interleave-half plain 2 cores-1 1 160 B
      bfloat16 BSND interleave-half plain 3 cores-1 2 66 BN
      bfloat16 BSND interleave-half plain 1 1 255 256 BS
      bfloat16 BSND interleave-half plain 1 1 255 130 N
      bfloat16 BSND interleave-half plain 2 1 255 160 B
      bfloat16 BSND interleave-half plain 2 1 255 96 BN
      bfloat16 BSND interleave-half plain 1 1 64 256 BSN
      bfloat16 BSND interleave-half plain 2 2 2*cores 130 B
      bfloat16 BSND interleave-half plain 1 1 64 160 BN
      bfloat16 BSND interleave-half plain 1 1 cores-1 256 none
      bfloat16 BSND interleave-half plain 2 1 cores-1 1022 BN
      bfloat16 BSND interleave-half plain 1 1 cores-1 160 BN
      bfloat16 BSND interleave-half plain 2 1 cores-1 32 B
      bfloat16 BSND interleave-half plain 1 1 16 256 none
      bfloat16 BSND interleave-half plain 2 2 255 80 BS
      bfloat16 BSND interleave-half plain 2 2 64 256 BS
      bfloat16 BSND interleave-half plain 9 2 2 256 SN
      bfloat16 BSND interleave-half plain 2 cores+1 2 256 BSN
      bfloat16 BSND interleave-half plain 17 2 17 258 BSN
      bfloat16 BSND interleave-half plain 2 2 65 160 BSN
      bfloat16 BSND interleave-half plain 64 2 2 96 BSN
      bfloat16 TND half plain - 255 64 2 BSN
      bfloat16 TND half plain - 1024 cores-1 2 S
      bfloat16 TND half plain - 255 16 32 S
      bfloat16 TND half plain - 4095 2 2 BSN
      bfloat16 TND half plain - 255 1 160 SN
      bfloat16 TND half plain - 64 64 32 SN
      bfloat16 TND half plain - 64 cores-1 2 SN
      bfloat16 TND half plain - 64 1 256 BS
      bfloat16 TND half plain - cores-1 255 2 BSN
      bfloat16 TND half plain - cores-1 64 32 S
      bfloat16 TND half plain - cores-1 cores-1 2 S
      bfloat16 TND half plain - cores-1 16 130 BSN
      bfloat16 TND half plain - cores-1 2 256 BSN
      bfloat16 TND half plain - cores-1 1 48 SN
      bfloat16 TND half plain - 16 4095 2 SN
      bfloat16 TND half plain - 16 129 32 BSN
      bfloat16 TND half plain - 16 cores-1 96 BS
      bfloat16 TND half plain - 16 16 160 BSN
      bfloat16 TND half plain - 16 2 892 S
      bfloat16 TND half plain - 2 255 132 BSN
      bfloat16 TND half plain - 2 64 160 BS
      bfloat16 TND half plain - 2 cores-1 256 S
      bfloat16 TND half plain - 2 16 4 BSN
      bfloat16 TND half plain - 2 1 32 SN
      bfloat16 TND half plain - 1 255 32 BSN
      bfloat16 TND half plain - 1 65 130 BS
      bfloat16 TND half plain - 1 cores-1 160 BSN
      bfloat16 TND half plain - 1 16 256 N
      bfloat16 TND half plain - 1 2 48 BN
      bfloat16 TND half plain - 255 1 256 BSN
      bfloat16 TND half plain - 255 1 258 S
      bfloat16 TND half plain - 255 1 96 BSN
      bfloat16 TND half plain - 64 1 130 SN
      bfloat16 TND half plain - 64 2 160 S
      bfloat16 TND half plain - cores-1 1 160 BS
      bfloat16 TND half plain - cores-1 1 96 S
      bfloat16 TND half plain - 16 1 256 BS
      bfloat16 TND half plain - 1 255 160 none
      bfloat16 TND half plain - 1 255 96 SN
      bfloat16 TND half plain - 1 64 256 SN
      bfloat16 TND half plain - 1 128 96 S
      bfloat16 TND half plain - 1 cores-1 130 BS
      bfloat16 TND half plain - 1 cores-1 32 none
      bfloat16 TND half plain - 1 16 66 S
      bfloat16 TND half plain - 1 2 48 B
      bfloat16 TND half plain - 1 65 132 N
      bfloat16 TND interleave plain - 255 64 2 BSN
      bfloat16 TND interleave plain - 255 cores-1 2 BS
      bfloat16 TND interleave plain - 255 16 32 SN
      bfloat16 TND interleave plain - 255 2 132 BSN
      bfloat16 TND interleave plain - 64 255 2 BSN
      bfloat16 TND interleave plain - 64 64 32 BS
      bfloat16 TND interleave plain - 64 cores-1 2 SN
      bfloat16 TND interleave plain - 64 16 130 BSN
      bfloat16 TND interleave plain - 64 1 192 BSN
      bfloat16 TND interleave plain - cores-1 255 2 SN
      bfloat16 TND interleave plain - cores-1 64 32 S
      bfloat16 TND interleave plain - cores-1 cores-1 2 SN
      bfloat16 TND interleave plain - cores-1 16 72 S
      bfloat16 TND interleave plain - cores-1 1 256 BS
      bfloat16 TND interleave plain - 16 255 32 S
      bfloat16 TND interleave plain - 16 64 96 BSN
      bfloat16 TND interleave plain - 16 cores-1 64 BSN
      bfloat16 TND interleave plain - 16 16 160 BSN
      bfloat16 TND interleave plain - 16 2 256 SN
      bfloat16 TND interleave plain - 2 255 130 SN
      bfloat16 TND interleave plain - 2 64 192 S
      bfloat16 TND interleave plain - 2 cores-1 256 S
      bfloat16 TND interleave plain - 2 1 66 S
      bfloat16 TND interleave plain - 1 255 160 SN
      bfloat16 TND interleave plain - 1 64 130 B
      bfloat16 TND interleave plain - 1 cores-1 96 BN
      bfloat16 TND interleave plain - 1 16 512 N
      bfloat16 TND interleave plain - 1 2 126 BSN
      bfloat16 TND interleave plain - 1 1 32 BSN
      bfloat16 TND interleave plain - 255 1 256 BSN
      bfloat16 TND interleave plain - 255 2 160 BS
      bfloat16 TND interleave plain - 64 1 256 BS
      bfloat16 TND interleave plain - cores-1 1 132 S
      bfloat16 TND interleave plain - cores-1 1 160 SN
      bfloat16 TND interleave plain - 16 2*cores 62 S
      bfloat16 TND interleave plain - 1 255 256 S
      bfloat16 TND interleave plain - 1 64 256 BSN
      bfloat16 TND interleave plain - 1 cores-1 200 N
      bfloat16 TND interleave plain - 1 cores-1 160 S
      bfloat16 TND interleave plain - 1 16 80 S
      bfloat16 TND interleave plain - 1 2 126 BS
      bfloat16 TND interleave plain - 1 2 32 BN
      bfloat16 TND quarter plain - 255 64 4 SN
      bfloat16 TND quarter plain - 255 cores-1 4 S
      bfloat16 TND quarter plain - 255 16 36 BSN
      bfloat16 TND quarter plain - 255 2 160 SN
      bfloat16 TND quarter plain - 255 1 132 SN
      bfloat16 TND quarter plain - 64 255 4 BSN
      bfloat16 TND quarter plain - 64 64 32 SN
      bfloat16 TND quarter plain - 65 cores-1 4 SN
      bfloat16 TND quarter plain - 64 1 160 S
      bfloat16 TND quarter plain - cores-1 255 4 BS
      bfloat16 TND quarter plain - cores-1 64 32 BS
      bfloat16 TND quarter plain - cores-1 cores-1 4 BSN
      bfloat16 TND quarter plain - cores-1 16 132 S
      bfloat16 TND quarter plain - cores-1 1 256 S
      bfloat16 TND quarter plain - 16 255 32 S
      bfloat16 TND quarter plain - 16 64 96 BSN
      bfloat16 TND quarter plain - 16 cores-1 132 S
      bfloat16 TND quarter plain - 16 16 512 BSN
      bfloat16 TND quarter plain - 16 2 4 S
      bfloat16 TND quarter plain - 16 1 48 SN
      bfloat16 TND quarter plain - 2 255 4 BSN
      bfloat16 TND quarter plain - 2 64 520 SN
      bfloat16 TND quarter plain - 2 cores-1 192 SN
      bfloat16 TND quarter plain - 2 16 64 BSN
      bfloat16 TND quarter plain - 2 1 32 S
      bfloat16 TND quarter plain - 1 255 128 none
      bfloat16 TND quarter plain - 1 64 160 SN
      bfloat16 TND quarter plain - 1 cores-1 64 none
      bfloat16 TND quarter plain - 1 16 36 S
      bfloat16 TND quarter plain - 1 2 132 B
      bfloat16 TND quarter plain - 1 1 256 none
      bfloat16 TND quarter plain - 255 2 256 BS
      bfloat16 TND quarter plain - 4097 1 32 SN
      bfloat16 TND quarter plain - 64 1 256 S
      bfloat16 TND quarter plain - 128 1 892 S
      bfloat16 TND quarter plain - cores-1 1 160 SN
      bfloat16 TND quarter plain - 16 32 160 BSN
      bfloat16 TND quarter plain - 2 64 256 BSN
      bfloat16 TND quarter plain - 1 255 256 BSN
      bfloat16 TND quarter plain - 1 255 132 BN
      bfloat16 TND quarter plain - 1 255 160 none
      bfloat16 TND quarter plain - 1 cores-1 256 BSN
      bfloat16 TND quarter plain - 1 cores-1 96 SN
      bfloat16 TND quarter plain - 1 64 32 S
      bfloat16 TND quarter plain - 1 16 12 SN
      bfloat16 TND quarter plain - 1 2 32 BSN
      bfloat16 TND interleave-half plain - 255 64 2 BSN
      bfloat16 TND interleave-half plain - 256 cores-1 2 S
      bfloat16 TND interleave-half plain - 255 16 32 SN
      bfloat16 TND interleave-half plain - 4095 2 2 SN
      bfloat16 TND interleave-half plain - 64 255 2 SN
      bfloat16 TND interleave-half plain - 64 64 32 BS
      bfloat16 TND interleave-half plain - 64 cores-1 32 SN
      bfloat16 TND interleave-half plain - 64 16 130 S
      bfloat16 TND interleave-half plain - cores-1 255 2 SN
      bfloat16 TND interleave-half plain - cores-1 64 32 SN
      bfloat16 TND interleave-half plain - cores-1 cores-1 2 BS
      bfloat16 TND interleave-half plain - cores-1 16 80 BS
      bfloat16 TND interleave-half plain - 16 4097 2 S
      bfloat16 TND interleave-half plain - 16 64 130 BSN
      bfloat16 TND interleave-half plain - 16 cores-1 96 BSN
      bfloat16 TND interleave-half plain - 16 16 160 BSN
      bfloat16 TND interleave-half plain - 16 1 256 BSN
      bfloat16 TND interleave-half plain - 2 255 192 BSN
      bfloat16 TND interleave-half plain - 2 64 256 BSN
      bfloat16 TND interleave-half plain - 2 cores-1 892 S
      bfloat16 TND interleave-half plain - 2 1 2 S
      bfloat16 TND interleave-half plain - 1 255 130 N
      bfloat16 TND interleave-half plain - 1 64 160 N
      bfloat16 TND interleave-half plain - 1 cores-1 768 N
      bfloat16 TND interleave-half plain - 1 16 32 BSN
      bfloat16 TND interleave-half plain - 255 1 130 BS
      bfloat16 TND interleave-half plain - 255 1 160 BSN
      bfloat16 TND interleave-half plain - 64 2 256 SN
      bfloat16 TND interleave-half plain - 64 2 160 S
      bfloat16 TND interleave-half plain - cores-1 1 256 BS
      bfloat16 TND interleave-half plain - cores-1 2 258 SN
      bfloat16 TND interleave-half plain - 16 1 32 BS
      bfloat16 TND interleave-half plain - 1 255 256 S
      bfloat16 TND interleave-half plain - 1 255 96 N
      bfloat16 TND interleave-half plain - 1 255 32 BS
      bfloat16 TND interleave-half plain - 1 2*cores+1 96 S
      bfloat16 TND interleave-half plain - 1 cores-1 160 none
      bfloat16 TND interleave-half plain - 1 16 256 BS
      bfloat16 TND interleave-half plain - 1 2 48 N
      bfloat16 TND interleave-half plain - 1 1 200 BSN
      float32 BSND half plain 255 64 1 2 B
      float32 BSND half plain 1025 cores-1 1 2 N
      float32 BSND half plain 256 16 16 2 BSN
      float32 BSND half plain 257 2 1 130 S
      float32 BSND half plain 255 1 1 160 S
      float32 BSND half plain 2*cores 255 1 2 BSN
      float32 BSND half plain 64 65 16 2 SN
      float32 BSND half plain 65 cores-1 3 2 BN
      float32 BSND half plain 2*cores+1 32 1 32 none
      float32 BSND half plain 129 2 1 512 S
      float32 BSND half plain cores-1 256 3 2 B
      float32 BSND half plain cores 128 1 12 N
      float32 BSND half plain cores-1 cores-1 1 16 BS
      float32 BSND half plain cores-1 16 64 2 BN
      float32 BSND half plain cores-1 2 cores-1 2 S
      float32 BSND half plain cores-1 1 255 2 BSN
      float32 BSND half plain 16 257 16 2 BN
      float32 BSND half plain 17 129 1 32 BS
      float32 BSND half plain 16 cores-1 65 2 SN
      float32 BSND half plain 32 16 1 254 B
      float32 BSND half plain 8 4097 1 2 N
      float32 BSND half plain 2 cores-1 1 768 B
      float32 BSND half plain 1 2*cores 2*cores 2 BN
      float32 BSND half plain 1 33 1 512 none
      float32 BSND half plain 255 1 128 2 BS
      float32 BSND half plain 1024 1 cores 2 N
      float32 BSND half plain 1024 16 2 2 BS
      float32 BSND half plain 129 1 257 2 BS
      float32 BSND half plain 64 1 64 32 SN
      float32 BSND half plain 64 1 cores+1 32 S
      float32 BSND half plain cores-1 17 32 2 N
      float32 BSND half plain 16 1 256 32 N
      float32 BSND half plain 33 16 cores-1 2 BSN
      float32 BSND half plain 2 16 1024 2 SN
      float32 BSND half plain 2 2 2*cores+1 200 BS
      float32 BSND half plain 2 1 cores-1 160 B
      float32 BSND half plain 1 1024 cores-1 2 BSN
      float32 BSND half plain 1025 1 1 96 BS
      float32 BSND half plain 4095 1 1 32 SN
      float32 BSND half plain 128 1 1 132 SN
      float32 BSND half plain 64 1 3 160 BN
      float32 BSND half plain cores-1 1 1 256 B
      float32 BSND half plain cores-1 1 1 258 none
      float32 BSND half plain cores-1 2 2 160 BSN
      float32 BSND half plain cores-1 9 1 96 BS
      float32 BSND half plain cores-1 2 17 32 SN
      float32 BSND half plain 16 2 16 256 BS
      float32 BSND half plain 16 2 17 160 S
      float32 BSND half plain 255 2*cores+1 2 2 SN
      float32 BSND half plain 256 1 255 2 BSN
      float32 BSND half plain 64 2 129 2 BSN
      float32 BSND half plain 1 1025 64 2 BN
      float32 BSND half plain 1 64 cores-1 2 S
      float32 BSND half plain 1 cores-1 1025 2 none
      float32 BSND half plain 1 cores-1 cores-1 2 N
      float32 BSND half plain 1 255 2 256 BN
      float32 BSND half plain 1 255 3 130 BSN
      float32 BSND half plain 1 255 1 160 B
      float32 BSND half plain 1 1024 1 32 SN
      float32 BSND half plain 1 64 2 256 SN
      float32 BSND half plain 1 64 1 892 N
      float32 BSND half plain 2 64 1 160 BSN
      float32 BSND half plain 1 cores-1 1 1022 none
      float32 BSND half plain 1 cores-1 1 160 B
      float32 BSND half plain 8 cores-1 1 32 BN
      float32 BSND half plain 1 16 3 160 N
      float32 BSND half plain 2 1024 16 2 BSN
      float32 BSND half plain 255 64 2 2 BN
      float32 BSND half plain 2 64 255 2 BSN
      float32 BSND half plain 2 cores-1 32 32 BSN
      float32 BSND half plain 1 1 255 256 B
      float32 BSND half plain 1 1 255 130 BSN
      float32 BSND half plain 1 1 255 160 B
      float32 BSND half plain 1 1 128 256 none
      float32 BSND half plain 1 1 64 160 N
      float32 BSND half plain 16 1 64 96 BN
      float32 BSND half plain 2 1 cores-1 260 BN
      float32 BSND half plain 1 2 cores-1 96 BSN
      float32 BSND half plain 2 65 255 2 BS
      float32 BSND half plain 16 2 64 2 S
      float32 BSND half plain 2 2 cores-1 62 BS
      float32 BSND half plain 2 8 2 256 BN
      float32 BSND half plain 2 2 cores-1 256 BSN
      float32 BSND half plain 2 32 2 260 BSN
      float32 BSND half plain 1 cores-1 2 160 SN
      float32 BSND half plain 2 2 cores 96 BSN
      float32 BSND interleave plain 255 cores-1 2 2 N
      float32 BSND interleave plain 255 32 1 2 B
      float32 BSND interleave plain 4097 2 1 2 S
      float32 BSND interleave plain 255 1 1 258 N
      float32 BSND interleave plain 128 255 1 2 S
      float32 BSND interleave plain 64 64 16 2 BN
      float32 BSND interleave plain 64 cores-1 1 32 none
      float32 BSND interleave plain 64 16 64 2 BSN
      float32 BSND interleave plain 64 1 cores-1 32 BSN
      float32 BSND interleave plain cores-1 255 2 2 SN
      float32 BSND interleave plain cores-1 64 1 32 none
      float32 BSND interleave plain cores-1 cores-1 1 2 BS
      float32 BSND interleave plain cores-1 16 16 2 N
      float32 BSND interleave plain 16 255 16 2 none
      float32 BSND interleave plain 16 64 cores 2 N
      float32 BSND interleave plain 16 cores-1 64 2 S
      float32 BSND interleave plain 16 16 1 160 BSN
      float32 BSND interleave plain 16 1 4097 2 BN
      float32 BSND interleave plain 2 255 64 2 B
      float32 BSND interleave plain 2 cores-1 1 256 BN
      float32 BSND interleave plain 1 255 1 160 none
      float32 BSND interleave plain 1 cores-1 2 132 SN
      float32 BSND interleave plain 1 16 16 256 SN
      float32 BSND interleave plain 255 1 64 2 BSN
      float32 BSND interleave plain 255 2 cores-1 2 BSN
      float32 BSND interleave plain 255 1 16 32 B
      float32 BSND interleave plain 129 1 255 2 SN
      float32 BSND interleave plain cores-1 2 255 2 BSN
      float32 BSND interleave plain cores-1 1 129 2 BSN
      float32 BSND interleave plain cores-1 3 cores-1 2 B
      float32 BSND interleave plain 2 2 4096 2 B
      float32 BSND interleave plain 2 32 cores-1 32 none
      float32 BSND interleave plain 1 1 cores-1 192 BSN
      float32 BSND interleave plain 255 2 1 96 SN
      float32 BSND interleave plain 64 1 3 256 SN
      float32 BSND interleave plain 64 17 1 130 BSN
      float32 BSND interleave plain 64 1 2 160 BSN
      float32 BSND interleave plain cores-1 1 1 256 BS
      float32 BSND interleave plain cores-1 1 1 260 BSN
      float32 BSND interleave plain cores-1 2 2 160 SN
      float32 BSND interleave plain 16 3 2 256 BSN
      float32 BSND interleave plain 16 2 16 200 BN
      float32 BSND interleave plain 16 257 1 32 BS
      float32 BSND interleave plain 2 1 65 130 SN
      float32 BSND interleave plain 2 1 64 160 none
      float32 BSND interleave plain 255 64 2 2 SN
      float32 BSND interleave plain 128 2 cores-1 2 SN
      float32 BSND interleave plain 16 3 2 96 SN
      float32 BSND interleave plain 2 255 cores-1 2 BS
      float32 BSND interleave plain 2 64 255 2 B
      float32 BSND interleave plain 1 64 64 36 none
      float32 BSND interleave plain 1 cores-1 255 2 BS
      float32 BSND interleave plain 1 cores-1 cores-1 2 BS
      float32 BSND interleave plain 8 cores-1 16 2 BSN
      float32 BSND interleave plain 1 16 255 32 SN
      float32 BSND interleave plain 1 255 1 256 none
      float32 BSND interleave plain 1 255 1 130 none
      float32 BSND interleave plain 3 64 2 256 BS
      float32 BSND interleave plain 1 64 1 254 BN
      float32 BSND interleave plain 1 64 1 160 SN
      float32 BSND interleave plain 8 cores-1 1 160 BS
      float32 BSND interleave plain 1 cores-1 1 96 S
      float32 BSND interleave plain 2 255 2 126 N
      float32 BSND interleave plain 2 255 2 96 BN
      float32 BSND interleave plain 9 255 2 2 BSN
      float32 BSND interleave plain 2 2*cores+1 2 96 BSN
      float32 BSND interleave plain 2 cores-1 256 2 BN
      float32 BSND interleave plain 2 16 17 256 BN
      float32 BSND interleave plain 1 1 255 256 BS
      float32 BSND interleave plain 1 1 255 130 B
      float32 BSND interleave plain 1 1 255 160 B
      float32 BSND interleave plain 1 1 64 256 BSN
      float32 BSND interleave plain 1 1 cores-1 256 BN
      float32 BSND interleave plain 1 1 cores-1 130 none
      float32 BSND interleave plain 17 1 cores-1 96 SN
      float32 BSND interleave plain 1 1 16 160 BN
      float32 BSND interleave plain 64 2 255 2 BS
      float32 BSND interleave plain cores+1 2 2*cores+1 2 BS
      float32 BSND interleave plain 2 64 16 36 BS
      float32 BSND interleave plain 2 2 64 520 BSN
      float32 BSND interleave plain 8 2 2 160 BSN
      float32 BSND quarter plain 255 64 1 4 BS
      float32 BSND quarter plain 255 cores-1 1 4 B
      float32 BSND quarter plain 255 16 1 32 S
      float32 BSND quarter plain 255 2 1 256 N
      float32 BSND quarter plain 255 1 3 160 BSN
      float32 BSND quarter plain 64 255 1 4 N
      float32 BSND quarter plain 64 64 2 4 SN
      float32 BSND quarter plain 64 cores-1 1 32 BS
      float32 BSND quarter plain 64 16 1 132 B
      float32 BSND quarter plain 64 2 255 4 N
      float32 BSND quarter plain cores-1 255 1 4 BS
      float32 BSND quarter plain cores-1 64 1 32 none
      float32 BSND quarter plain cores-1 cores-1 3 4 BN
      float32 BSND quarter plain cores-1 16 16 4 BSN
      float32 BSND quarter plain cores-1 1 cores 4 none
      float32 BSND quarter plain 16 255 1 4 none
      float32 BSND quarter plain 16 64 16 4 BN
      float32 BSND quarter plain 16 cores-1 16 4 SN
      float32 BSND quarter plain 16 16 2*cores 4 BS
      float32 BSND quarter plain 32 1 1025 4 BS
      float32 BSND quarter plain 2 64 1 200 none
      float32 BSND quarter plain 2 cores-1 64 4 none
      float32 BSND quarter plain 2 1 4095 4 BSN
      float32 BSND quarter plain 1 255 cores 4 BSN
      float32 BSND quarter plain 1 64 255 4 S
      float32 BSND quarter plain 255 1 64 4 BS
      float32 BSND quarter plain 255 1 cores-1 4 N
      float32 BSND quarter plain 255 1 16 36 BS
      float32 BSND quarter plain 64 1 64 32 BN
      float32 BSND quarter plain 64 1 cores-1 32 BN
      float32 BSND quarter plain 64 9 16 4 BS
      float32 BSND quarter plain cores-1 1 255 4 S
      float32 BSND quarter plain cores-1 2 64 4 SN
      float32 BSND quarter plain 16 1 cores-1 132 N
      float32 BSND quarter plain 2 2 cores-1 160 BS
      float32 BSND quarter plain 255 1 1 520 none
      float32 BSND quarter plain 255 1 1 96 BSN
      float32 BSND quarter plain 64 1 8 256 N
      float32 BSND quarter plain 64 1 1 160 S
      float32 BSND quarter plain cores-1 1 1 256 B
      float32 BSND quarter plain cores-1 1 8 132 N
      float32 BSND quarter plain cores-1 1 1 160 BSN
      float32 BSND quarter plain 16 2 16 256 BSN
      float32 BSND quarter plain 16 17 2 160 SN
      float32 BSND quarter plain 16 3 17 32 none
      float32 BSND quarter plain 2 1 cores-1 256 B
      float32 BSND quarter plain 1 17 1 256 S
      float32 BSND quarter plain 4095 2 2 4 SN
      float32 BSND quarter plain 4096 2 2 4 BSN
      float32 BSND quarter plain 64 3 1 48 SN
      float32 BSND quarter plain 65 2 2 96 BSN
      float32 BSND quarter plain 16 2 64 72 S
      float32 BSND quarter plain 1 255 64 4 N
      float32 BSND quarter plain 8 255 16 4 BN
      float32 BSND quarter plain 1 64 64 32 BN
      float32 BSND quarter plain 1 cores-1 255 4 BN
      float32 BSND quarter plain 1 cores-1 cores-1 4 S
      float32 BSND quarter plain 1 16 255 32 SN
      float32 BSND quarter plain 1 16 cores-1 96 BSN
      float32 BSND quarter plain 1 255 1 256 S
      float32 BSND quarter plain 2 255 2 132 BSN
      float32 BSND quarter plain 1 255 1 160 SN
      float32 BSND quarter plain 2 255 1 96 BS
      float32 BSND quarter plain 2 64 1 256 BSN
      float32 BSND quarter plain 1 65 8 160 BN
      float32 BSND quarter plain 1 64 1 96 SN
      float32 BSND quarter plain 1 cores-1 2 256 SN
      float32 BSND quarter plain 16 cores-1 1 132 BSN
      float32 BSND quarter plain 1 cores-1 1 160 SN
      float32 BSND quarter plain 2 1024 1 48 BN
      float32 BSND quarter plain 2 2*cores 2 72 B
      float32 BSND quarter plain 2 64 cores 4 BSN
      float32 BSND quarter plain 2 cores-1 2 160 BSN
      float32 BSND quarter plain 2 16 3 128 BN
      float32 BSND quarter plain 1 1 255 256 N
      float32 BSND quarter plain 1 2 255 132 BSN
      float32 BSND quarter plain 1 1 255 160 BS
      float32 BSND quarter plain 1 1 255 96 BN
      float32 BSND quarter plain 1 1 64 256 none
      float32 BSND quarter plain 1 1 64 200 B
      float32 BSND quarter plain 2 1 64 160 BS
      float32 BSND quarter plain cores-1 2 255 4 BS
      float32 BSND quarter plain 2 2 4095 4 BSN
      float32 BSND quarter plain 2 2 64 64 BSN
      float32 BSND quarter plain 3 1 8 256 BSN
      float32 BSND quarter plain 2 1 16 200 BN
      float32 BSND interleave-half plain 255 64 1 2 BS
      float32 BSND interleave-half plain 255 cores-1 1 2 N
      float32 BSND interleave-half plain 255 16 1 32 SN
      float32 BSND interleave-half plain 255 2 1 130 none
      float32 BSND interleave-half plain 2*cores+1 255 1 2 BN
      float32 BSND interleave-half plain 64 64 16 2 SN
      float32 BSND interleave-half plain 64 cores-1 16 2 BSN
      float32 BSND interleave-half plain 64 16 64 2 BN
      float32 BSND interleave-half plain 64 2 2 256 S
      float32 BSND interleave-half plain 64 1 1 160 SN
      float32 BSND interleave-half plain cores-1 255 2 2 N
      float32 BSND interleave-half plain cores-1 65 16 2 B
      float32 BSND interleave-half plain cores-1 cores-1 1 2 BS
      float32 BSND interleave-half plain cores-1 16 16 2 S
      float32 BSND interleave-half plain cores-1 2 1 512 none
      float32 BSND interleave-half plain cores-1 1 cores-1 2 BN
      float32 BSND interleave-half plain 16 255 1 32 BSN
      float32 BSND interleave-half plain 16 64 64 2 BSN
      float32 BSND interleave-half plain 16 cores-1 1 130 B
      float32 BSND interleave-half plain 16 16 1 160 BN
      float32 BSND interleave-half plain 16 1 17 256 BSN
      float32 BSND interleave-half plain 2 255 2 132 BSN
      float32 BSND interleave-half plain 1 256 255 2 BSN
      float32 BSND interleave-half plain 1 64 cores-1 32 B
      float32 BSND interleave-half plain 1 cores-1 8 256 BSN
      float32 BSND interleave-half plain 255 1 65 2 SN
      float32 BSND interleave-half plain 255 2 cores-1 2 SN
      float32 BSND interleave-half plain 4096 1 16 2 BSN
      float32 BSND interleave-half plain 255 1 2 160 BN
      float32 BSND interleave-half plain 64 2 255 2 BS
      float32 BSND interleave-half plain 64 16 cores-1 2 N
      float32 BSND interleave-half plain cores-1 3 255 2 BSN
      float32 BSND interleave-half plain cores-1 2 64 2 SN
      float32 BSND interleave-half plain 16 16 255 2 S
      float32 BSND interleave-half plain 16 1 cores-1 130 BS
      float32 BSND interleave-half plain 2 1 255 256 B
      float32 BSND interleave-half plain 2 255 64 2 none
      float32 BSND interleave-half plain 2 255 cores-1 2 S
      float32 BSND interleave-half plain 1 16 64 130 BSN
      float32 BSND interleave-half plain 255 1 1 256 BSN
      float32 BSND interleave-half plain 64 1 2 260 SN
      float32 BSND interleave-half plain 64 1 16 96 S
      float32 BSND interleave-half plain 129 17 1 32 BSN
      float32 BSND interleave-half plain cores-1 1 16 130 BSN
      float32 BSND interleave-half plain cores-1 1 2 160 SN
      float32 BSND interleave-half plain cores-1 1 1 96 SN
      float32 BSND interleave-half plain cores-1 1 64 32 N
      float32 BSND interleave-half plain 2 1 255 160 BSN
      float32 BSND interleave-half plain 255 2 cores-1 2 BSN
      float32 BSND interleave-half plain 16 1 4095 2 S
      float32 BSND interleave-half plain 16 1 2 256 SN
      float32 BSND interleave-half plain 16 2 2 96 SN
      float32 BSND interleave-half plain 1 4096 16 2 N
      float32 BSND interleave-half plain 2 64 255 2 BN
      float32 BSND interleave-half plain 1 cores-1 255 2 BN
      float32 BSND interleave-half plain 1 cores-1 65 2 S
      float32 BSND interleave-half plain 1 cores-1 cores-1 2 N
      float32 BSND interleave-half plain 1 64 1 256 S
      float32 BSND interleave-half plain 1 64 1 130 none
      float32 BSND interleave-half plain 1 65 1 160 none
      float32 BSND interleave-half plain 9 cores-1 1 160 BS
      float32 BSND interleave-half plain 2 cores-1 2 32 BN
      float32 BSND interleave-half plain 17 16 2 256 none
      float32 BSND interleave-half plain 2 4096 2 2 BN
      float32 BSND interleave-half plain 1 64 3 2 BN
      float32 BSND interleave-half plain cores 16 2 32 BSN
      float32 BSND interleave-half plain 1 1 255 130 BN
      float32 BSND interleave-half plain 1 1 255 32 none
      float32 BSND interleave-half plain 1 1 64 256 N
      float32 BSND interleave-half plain 1 1 64 160 BN
      float32 BSND interleave-half plain 2 1 65 96 BN
      float32 BSND interleave-half plain 1 1 cores-1 256 B
      float32 BSND interleave-half plain 1 1 cores-1 160 BS
      float32 BSND interleave-half plain 1 1 cores-1 96 none
      float32 BSND interleave-half plain 1 3 16 160 N
      float32 BSND interleave-half plain 256 2 64 2 BS
      float32 BSND interleave-half plain 33 1 64 48 B
      float32 BSND interleave-half plain 257 2 cores-1 2 BS
      float32 BSND interleave-half plain 2 2 16 130 BS
      float32 BSND interleave-half plain 2 2 9 256 BS
      float32 BSND interleave-half plain 2 2 64 256 BSN
      float32 BSND interleave-half plain 1 2 2 160 SN
      float32 BSND interleave-half plain 2 2 2 160 BSN
      float32 BSND interleave-half plain 2 2 16 96 BS
      float32 BSND interleave-half plain 256 2 2 96 BSN
      float32 TND half plain - 255 64 2 S
      float32 TND half plain - 255 cores-1 2 SN
      float32 TND half plain - 4095 16 2 SN
      float32 TND half plain - 255 2 130 SN
      float32 TND half plain - 255 1 160 S
      float32 TND half plain - 64 255 2 SN
      float32 TND half plain - 64 64 32 BSN
      float32 TND half plain - 64 cores-1 2 BS
      float32 TND half plain - 64 16 130 BS
      float32 TND half plain - cores-1 255 2 BS
      float32 TND half plain - cores-1 64 32 BSN
      float32 TND half plain - cores-1 cores-1 2 BS
      float32 TND half plain - cores-1 16 32 S
      float32 TND half plain - cores-1 1 256 SN
      float32 TND half plain - 16 255 2 BSN
      float32 TND half plain - 16 64 128 SN
      float32 TND half plain - 16 cores-1 32 S
      float32 TND half plain - 16 16 160 BSN
      float32 TND half plain - 16 2 256 BSN
      float32 TND half plain - 16 1 1022 BS
      float32 TND half plain - 2 255 130 BSN
      float32 TND half plain - 2 64 192 SN
      float32 TND half plain - 2 cores-1 256 BSN
      float32 TND half plain - 2 16 36 BS
      float32 TND half plain - 2 1 2 BS
      float32 TND half plain - 1 255 32 BN
      float32 TND half plain - 1 64 132 B
      float32 TND half plain - 1 cores-1 160 SN
      float32 TND half plain - 1 16 256 N
      float32 TND half plain - 1 1 4 BSN
      float32 TND half plain - 255 1 256 SN
      float32 TND half plain - 255 1 96 SN
      float32 TND half plain - 255 1 32 SN
      float32 TND half plain - 64 1 256 BS
      float32 TND half plain - 64 3 160 BS
      float32 TND half plain - cores-1 1 130 SN
      float32 TND half plain - cores-1 1 160 BS
      float32 TND half plain - 1 255 256 S
      float32 TND half plain - 1 255 160 S
      float32 TND half plain - 1 255 96 SN
      float32 TND half plain - 1 64 256 BSN
      float32 TND half plain - 1 cores-1 130 N
      float32 TND half plain - 1 cores-1 96 BS
      float32 TND half plain - 1 16 96 B
      float32 TND half plain - 1 2 72 N
      float32 TND half plain - 1 33 32 S
      float32 TND interleave plain - 255 64 2 SN
      float32 TND interleave plain - 255 cores-1 2 BSN
      float32 TND interleave plain - 255 16 32 BSN
      float32 TND interleave plain - 255 2 130 SN
      float32 TND interleave plain - 64 255 2 SN
      float32 TND interleave plain - 64 64 32 S
      float32 TND interleave plain - 64 cores-1 32 BS
      float32 TND interleave plain - 128 1 130 S
      float32 TND interleave plain - cores-1 255 2 BS
      float32 TND interleave plain - cores-1 64 32 SN
      float32 TND interleave plain - cores-1 cores-1 2 S
      float32 TND interleave plain - cores-1 16 130 S
      float32 TND interleave plain - cores-1 2 160 BS
      float32 TND interleave plain - cores-1 1 256 SN
      float32 TND interleave plain - 16 255 32 SN
      float32 TND interleave plain - 16 64 96 BSN
      float32 TND interleave plain - 16 cores-1 130 SN
      float32 TND interleave plain - 16 16 160 SN
      float32 TND interleave plain - 16 1 66 S
      float32 TND interleave plain - 2 255 130 SN
      float32 TND interleave plain - 2 64 160 S
      float32 TND interleave plain - 2 cores-1 66 BSN
      float32 TND interleave plain - 2 16 36 BS
      float32 TND interleave plain - 2 1 32 BS
      float32 TND interleave plain - 1 255 160 SN
      float32 TND interleave plain - 1 64 132 SN
      float32 TND interleave plain - 1 cores-1 256 BN
      float32 TND interleave plain - 1 16 2 none
      float32 TND interleave plain - 1 1 32 BN
      float32 TND interleave plain - 255 2 256 BSN
      float32 TND interleave plain - 255 1 160 BSN
      float32 TND interleave plain - 64 1 256 S
      float32 TND interleave plain - 64 1 160 BSN
      float32 TND interleave plain - cores-1 1 96 SN
      float32 TND interleave plain - 16 16 256 SN
      float32 TND interleave plain - 1 255 256 BS
      float32 TND interleave plain - 1 255 96 BSN
      float32 TND interleave plain - 1 64 256 B
      float32 TND interleave plain - 1 cores-1 160 BS
      float32 TND interleave plain - 1 cores-1 96 SN
      float32 TND interleave plain - 1 16 16 N
      float32 TND interleave plain - 1 2 32 N
      float32 TND interleave plain - 1 cores+1 200 B
      float32 TND quarter plain - 255 64 4 BSN
      float32 TND quarter plain - 255 cores-1 4 S
      float32 TND quarter plain - 255 16 4 SN
      float32 TND quarter plain - 255 2 132 BSN
      float32 TND quarter plain - 64 255 4 BSN
      float32 TND quarter plain - 64 64 32 BSN
      float32 TND quarter plain - 64 cores-1 32 BSN
      float32 TND quarter plain - 64 16 132 S
      float32 TND quarter plain - 64 1 160 SN
      float32 TND quarter plain - cores-1 255 4 BS
      float32 TND quarter plain - cores-1 65 32 SN
      float32 TND quarter plain - cores-1 cores-1 4 BS
      float32 TND quarter plain - cores-1 16 96 BSN
      float32 TND quarter plain - cores-1 2 256 S
      float32 TND quarter plain - cores-1 1 132 BSN
      float32 TND quarter plain - 16 255 32 BSN
      float32 TND quarter plain - 16 64 96 BS
      float32 TND quarter plain - 16 cores-1 132 S
      float32 TND quarter plain - 16 16 160 BSN
      float32 TND quarter plain - 16 2 36 BS
      float32 TND quarter plain - 16 1 256 BSN
      float32 TND quarter plain - 2 255 256 SN
      float32 TND quarter plain - 2 64 132 BS
      float32 TND quarter plain - 2 cores-1 160 BSN
      float32 TND quarter plain - 2 16 16 BSN
      float32 TND quarter plain - 2 1 80 S
      float32 TND quarter plain - 1 255 132 BN
      float32 TND quarter plain - 1 64 160 BN
      float32 TND quarter plain - 1 cores-1 256 SN
      float32 TND quarter plain - 1 16 32 B
      float32 TND quarter plain - 1 2 4 BSN
      float32 TND quarter plain - 255 1 256 S
      float32 TND quarter plain - 255 3 160 S
      float32 TND quarter plain - 1025 1 32 S
      float32 TND quarter plain - 64 1 256 BSN
      float32 TND quarter plain - cores-1 1 160 SN
      float32 TND quarter plain - 1 255 160 BS
      float32 TND quarter plain - 1 255 96 N
      float32 TND quarter plain - 1 64 256 BS
      float32 TND quarter plain - 1 cores-1 96 B
      float32 TND quarter plain - 1 16 256 SN
      float32 TND quarter plain - 1 2 48 none
      float32 TND quarter plain - 1 2 132 none
      float32 TND quarter plain - 1 3 32 SN
      float32 TND interleave-half plain - 255 64 2 BSN
      float32 TND interleave-half plain - 255 cores-1 2 BS
      float32 TND interleave-half plain - 255 16 32 SN
      float32 TND interleave-half plain - 255 2 130 BSN
      float32 TND interleave-half plain - 255 1 160 BSN
      float32 TND interleave-half plain - 64 255 2 SN
      float32 TND interleave-half plain - 64 64 32 S
      float32 TND interleave-half plain - 64 cores-1 32 SN
      float32 TND interleave-half plain - 64 16 132 BS
      float32 TND interleave-half plain - 64 1 512 BS
      float32 TND interleave-half plain - cores-1 255 2 S
      float32 TND interleave-half plain - cores-1 64 2 BSN
      float32 TND interleave-half plain - cores-1 cores-1 2 S
      float32 TND interleave-half plain - cores-1 16 96 BSN
      float32 TND interleave-half plain - cores-1 2 160 BSN
      float32 TND interleave-half plain - 16 256 32 S
      float32 TND interleave-half plain - 16 64 128 SN
      float32 TND interleave-half plain - 16 cores-1 130 BSN
      float32 TND interleave-half plain - 16 16 256 SN
      float32 TND interleave-half plain - 16 2 2 S
      float32 TND interleave-half plain - 16 1 2 S
      float32 TND interleave-half plain - 2 255 130 SN
      float32 TND interleave-half plain - 2 64 160 BSN
      float32 TND interleave-half plain - 2 cores-1 256 SN
      float32 TND interleave-half plain - 2 16 2 BS
      float32 TND interleave-half plain - 2 1 130 BS
      float32 TND interleave-half plain - 1 255 96 BN
      float32 TND interleave-half plain - 1 64 130 BS
      float32 TND interleave-half plain - 1 cores-1 160 B
      float32 TND interleave-half plain - 1 16 4 SN
      float32 TND interleave-half plain - 1 2 256 S
      float32 TND interleave-half plain - 1 1 32 BSN
      float32 TND interleave-half plain - 255 1 256 S
      float32 TND interleave-half plain - 255 1 96 S
      float32 TND interleave-half plain - 64 1 160 S
      float32 TND interleave-half plain - cores-1 1 256 BSN
      float32 TND interleave-half plain - cores-1 1 130 SN
      float32 TND interleave-half plain - 16 32 160 S
      float32 TND interleave-half plain - 1 255 160 SN
      float32 TND interleave-half plain - 1 64 256 N
      float32 TND interleave-half plain - 1 cores-1 96 S
      float32 TND interleave-half plain - 1 255 72 none
      float32 TND interleave-half plain - 1 cores-1 64 BSN
      float32 TND interleave-half plain - 1 16 72 BS
      float32 TND interleave-half plain - 1 2 130 BSN
      float16 BSND interleave plain 524289 2 1 2 B
      float32 BSND half plain 524289 1 1 2 SN
      float16 BSND interleave-half plain 65535 16 1 2 BS
      float32 BSND half plain 65536 2 1 2 S
      float16 BSND half plain 65537 1 1 2 B
      float32 BSND interleave-half plain 255 255 1 2 BN
      float16 BSND interleave-half plain 16 65535 1 2 S
      float32 BSND interleave-half plain 2 524289 1 2 BS
      float32 BSND interleave-half plain 2 65536 1 2 B
      bfloat16 BSND quarter plain 1 65537 1 4 BN
      bfloat16 BSND interleave plain 524289 1 2 2 N
      float32 BSND half plain 65535 1 16 2 BSN
      float32 BSND interleave plain 65536 1 2 2 none
      float32 BSND interleave plain 16 1 65536 2 B
      float32 BSND interleave-half plain 2 1 524289 2 B
      bfloat16 BSND quarter plain 2 1 65537 4 N
      float16 BSND interleave-half plain 1 1 524289 2 SN
      float32 BSND half plain 1 1 65535 2 BSN
      float32 BSND interleave-half plain 65537 1 1 32 SN
      float32 BSND interleave-half plain 524289 2 1 2 SN
      float32 BSND interleave-half plain 524289 2 1 2 BS
      float32 BSND interleave-half plain 524289 2 2 2 SN
      float16 BSND interleave-half plain 524289 1 2 2 BSN
      bfloat16 BSND interleave-half plain 524289 2 2 2 BSN
      bfloat16 BSND quarter plain 65535 1 2 4 N
      bfloat16 BSND quarter plain 65537 2 2 4 SN
      float32 BSND interleave plain 65535 2 2 2 BSN
      bfloat16 BSND half plain 1 65535 16 2 BN
      bfloat16 TND half plain - 65536 2 2 SN
      float16 TND interleave-half plain - 16 65536 2 BS
      bfloat16 TND interleave plain - 2 524289 2 SN
      float16 BSND half plain 1 2 65537 2 BSN
      float16 BSND interleave plain 1 65536 1 32 SN
      float16 BSND half plain 1 524289 1 2 BN
      float16 BSND interleave plain 2 524289 1 2 BN
      float32 BSND interleave-half plain 1 524289 2 2 N
      bfloat16 BSND half plain 1 524289 2 2 BSN
      float32 BSND interleave-half plain 2 524289 2 2 BN
      float32 BSND interleave plain 2 524289 2 2 BSN
      float16 BSND interleave-half plain 2 65535 1 2 BSN
      bfloat16 BSND half plain 2 65537 2 2 BN
      bfloat16 BSND quarter plain 2 65535 2 4 BSN
      float16 TND half plain - 1 65537 32 BN
      float32 TND quarter plain - 1 524289 4 B
      bfloat16 BSND half plain 1 2 524289 2 S
      float16 BSND interleave-half plain 2 2 524289 2 BS
      bfloat16 BSND interleave plain 2 1 524289 2 BN
      float16 BSND half plain 2 2 524289 2 BSN
      float32 BSND quarter plain 2 2 65535 4 BS
      float16 BSND interleave-half plain 2 1 65535 2 BN
      bfloat16 BSND quarter plain 2 2 65536 4 BSN
      float16 BSND interleave-half plain 257 256 2 2 BS
      float32 BSND half plain 255 64 16 2 S
      float32 BSND half plain 255 16 64 2 S
      float16 BSND quarter plain 257 2 257 4 none
      bfloat16 BSND interleave-half plain 64 255 16 2 N
      float16 BSND interleave-half plain 64 64 64 2 BS
      float16 BSND half plain 64 16 255 2 S
      float16 BSND interleave-half plain cores-1 cores-1 16 2 BS
      float16 BSND quarter plain cores-1 16 cores-1 4 N
      float32 BSND interleave plain 16 255 64 2 N
      bfloat16 BSND half plain 16 64 255 2 B
      float16 BSND interleave plain 16 cores-1 cores-1 2 BSN
      float16 BSND quarter plain 2 257 256 4 N
      float16 BSND interleave plain 1 65535 2 2 SN
      float16 BSND quarter plain 255 64 1 32 N
      bfloat16 BSND interleave-half plain 255 16 1 96 B
      float32 BSND interleave-half plain 64 255 1 32 SN
      float32 BSND interleave-half plain 64 64 1 96 BSN
      float32 BSND quarter plain 64 cores-1 1 96 S
      float32 BSND half plain 64 16 1 256 BS
      float16 BSND interleave plain 64 16 1 160 N
      float16 BSND quarter plain 64 16 1 96 BSN
      bfloat16 BSND interleave plain cores-1 64 1 96 BN
      float32 BSND interleave-half plain cores-1 cores-1 1 96 S
      float16 BSND interleave-half plain cores-1 cores-1 1 32 SN
      bfloat16 BSND interleave plain cores-1 16 1 256 BN
      float16 BSND quarter plain cores-1 16 1 160 S
      float32 BSND interleave plain 16 255 1 96 BSN
      float16 BSND quarter plain 16 64 1 256 BN
      bfloat16 BSND interleave plain 16 64 1 160 SN
      bfloat16 BSND interleave plain 16 cores-1 1 256 BN
      float32 BSND half plain 16 cores-1 1 160 none
      bfloat16 BSND quarter plain 65536 2 1 4 none
      float32 BSND quarter plain 65536 2 1 4 BS
      bfloat16 BSND quarter plain 65535 2 1 4 BN
      bfloat16 BSND half plain 65536 2 2 2 N
      float32 BSND half plain 65536 2 2 2 BN
      float32 BSND quarter plain 255 257 1 4 none
      float32 BSND interleave-half plain 255 255 1 2 SN
      bfloat16 BSND interleave plain 256 255 2 2 N
      bfloat16 BSND quarter plain 255 255 2 4 SN
      float16 BSND interleave plain 255 255 2 2 BN
      float16 BSND interleave-half plain 255 255 2 2 BSN
      float16 BSND interleave plain 255 128 2 2 N
      float32 BSND quarter plain 255 cores-1 2 4 SN
      bfloat16 BSND interleave plain 255 16 2 2 N
      bfloat16 BSND interleave plain 2*cores+1 cores-1 1 2 B
      bfloat16 BSND half plain cores-1 255 1 2 S
      float32 BSND interleave-half plain cores-1 255 2 2 BN
      float32 BSND interleave-half plain cores-1 64 2 2 SN
      float32 BSND half plain 2 65535 1 2 none
      float32 BSND interleave plain 2 65537 1 2 S
      float32 BSND interleave plain 2 65536 2 2 N
      float16 BSND half plain 2 65537 2 2 SN
      float16 BSND interleave plain 255 1 64 32 BN
      float16 BSND quarter plain 64 1 255 32 SN
      bfloat16 BSND half plain 64 1 64 96 BS
      bfloat16 BSND quarter plain 64 1 cores-1 96 SN
      float32 BSND interleave plain 64 1 16 256 B
      float16 BSND interleave plain 64 1 16 160 B
      bfloat16 BSND quarter plain cores-1 1 64 96 SN
      bfloat16 BSND half plain cores-1 1 cores-1 96 B
      float16 BSND interleave plain cores-1 1 cores-1 32 N
      float16 BSND interleave plain cores-1 1 16 256 N
      float32 BSND interleave-half plain cores-1 1 16 160 BN
      bfloat16 BSND interleave-half plain 16 1 255 96 B
      float32 BSND quarter plain 16 1 64 256 BSN
      bfloat16 BSND interleave plain 16 1 64 160 none
      bfloat16 BSND quarter plain 16 1 cores-1 256 B
      bfloat16 BSND quarter plain 16 1 cores-1 160 none
      float16 BSND interleave plain 65537 2 2 2 S
      bfloat16 BSND interleave plain 65537 2 2 2 BS
      float32 BSND interleave-half plain 65536 1 2 2 BS
      float32 BSND half plain 255 2 255 2 S
      float32 BSND interleave-half plain 255 2 255 2 BS
      float32 BSND quarter plain 255 1 255 4 B
      bfloat16 BSND quarter plain 255 1 255 4 SN
      float32 BSND quarter plain 255 2 255 4 SN
      float32 BSND half plain 255 2 255 2 BSN
      float16 BSND interleave plain 255 2 cores-1 2 S
      float32 BSND half plain 64 2 255 2 SN
      float16 BSND interleave plain 64 2 16 66 S
      float32 BSND interleave-half plain cores-1 2 255 2 S
      float32 BSND interleave plain cores-1 2 255 2 SN
      float16 BSND interleave plain 2 1 65537 2 S
      float16 BSND interleave-half plain 2 2 65535 2 S
      float16 BSND quarter plain 2 1 65535 4 B
      float16 BSND interleave-half plain 2 2 65535 2 SN
      float32 BSND interleave plain 1 1 65536 2 BS
      float16 BSND interleave-half plain 1 2 65537 2 BS
      float32 BSND interleave plain 255 2 1 256 BSN
      float16 BSND interleave plain 255 2 2 256 SN
      bfloat16 BSND quarter plain 255 2 2 256 BSN
      bfloat16 BSND half plain 255 2 2 130 BSN
      bfloat16 BSND interleave plain 255 2 1 160 BS
      float16 BSND half plain 255 2 2 160 SN
      bfloat16 BSND quarter plain 255 2 2 160 BSN
      bfloat16 BSND quarter plain 255 1 2 96 SN
      float16 BSND interleave plain 255 1 2 96 BSN
      float32 BSND half plain 1024 2 2 32 SN
      bfloat16 BSND interleave-half plain 1024 2 2 32 BSN
      float32 BSND interleave plain 2*cores 2 1 130 SN
      bfloat16 BSND half plain 64 2 2 160 SN
      bfloat16 BSND quarter plain cores-1 2 2 256 SN
      bfloat16 BSND quarter plain cores-1 2 2 132 BSN
      bfloat16 BSND half plain cores-1 2 2 96 BSN
      float32 BSND half plain 16 2 2 260 SN
      float16 BSND half plain 16 8 2 32 SN
      float16 BSND half plain 1 255 64 32 BN
      float16 TND quarter plain - 64 255 32 S
      bfloat16 TND quarter plain - 64 64 96 BS
      float32 TND quarter plain - 64 cores-1 96 BSN
      float32 BSND interleave plain 1 64 16 256 N
      float32 BSND quarter plain 1 64 16 160 SN
      bfloat16 TND interleave plain - cores-1 64 96 SN
      bfloat16 TND interleave plain - cores-1 cores-1 96 BSN
      float32 TND interleave-half plain - cores-1 cores-1 32 BSN
      bfloat16 BSND interleave plain 1 cores-1 16 256 BS
      bfloat16 TND interleave-half plain - cores-1 16 160 S
      bfloat16 BSND quarter plain 1 16 255 96 BS
      float16 TND half plain - 16 64 256 SN
      float32 TND interleave-half plain - 16 64 160 SN
      float32 TND half plain - 16 cores-1 256 BS
      bfloat16 TND interleave plain - 16 cores-1 160 BS
      float32 BSND quarter plain 1 65536 2 4 B
      bfloat16 TND half plain - 65535 2 2 S
      float16 BSND interleave plain 2 65536 2 2 BS
      float16 BSND interleave plain 2 65535 2 2 B
      float16 BSND half plain 1 255 255 2 none
      float32 BSND interleave-half plain 1 255 255 2 S
      float16 BSND quarter plain 2 255 255 4 BS
      float16 BSND interleave-half plain 2 255 255 2 B
      bfloat16 BSND half plain 2 255 255 2 BN
      float32 BSND interleave plain 2 255 255 2 BSN
      float32 BSND half plain 1 255 cores-1 2 B
      float16 BSND half plain 2 255 cores-1 2 B
      bfloat16 BSND interleave-half plain 2 255 16 2 B
      bfloat16 BSND interleave plain 2 64 64 2 B
      float32 BSND half plain 2 64 cores-1 2 B
      float16 BSND quarter plain 2 cores-1 255 4 BS
      float32 BSND interleave plain 2 16 255 2 B
      float32 BSND interleave-half plain 2 16 255 2 BN
      float16 BSND half plain 1 2 65536 2 B
      bfloat16 BSND half plain 2 2 65535 2 B
      float16 BSND quarter plain 1 2 65536 4 BN
      float16 BSND interleave plain 2 2 65535 2 BN
      float32 BSND interleave plain 2 255 1 256 B
      float16 BSND half plain 2 255 2 256 BN
      float16 BSND quarter plain 2 255 2 256 BSN
      float16 BSND interleave plain 2 255 1 130 BSN
      bfloat16 BSND half plain 2 255 2 130 BN
      bfloat16 BSND interleave-half plain 1 255 2 160 BN
      bfloat16 BSND half plain 2 255 2 160 BN
      float16 BSND half plain 2 255 2 160 BSN
      float32 BSND interleave-half plain 2 255 2 96 BSN
      float32 BSND half plain 2 255 2 32 BN
      float16 BSND quarter plain 2 255 2 32 BSN
      float16 BSND quarter plain 2 64 2 132 BN
      float32 BSND quarter plain 2 64 2 160 BN
      float32 BSND quarter plain 2 2*cores 2 96 BN
      float32 BSND quarter plain 2 64 2 32 BSN
      float32 BSND half plain 2 cores-1 2 256 BN
      float32 BSND half plain 1 cores-1 2 130 N
      bfloat16 BSND interleave-half plain 1 cores-1 2 160 BN
      float32 BSND half plain 2 cores-1 2 160 BN
      bfloat16 BSND quarter plain 2 16 2 132 BN
      float16 BSND interleave-half plain 16 16 2 32 BN
      float32 BSND quarter plain 2 2 255 256 BS
      bfloat16 BSND half plain 2 1 255 256 BN
      bfloat16 BSND quarter plain 2 2 255 256 BSN
      float32 BSND quarter plain 2 2 255 132 BS
      bfloat16 BSND quarter plain 2 1 255 132 B
      bfloat16 BSND quarter plain 2 2 255 160 BS
      bfloat16 BSND interleave plain 2 2 255 160 BSN
      float32 BSND interleave-half plain 2 2 255 96 BS
      float16 BSND interleave-half plain 2 2 1025 32 BSN
      float32 BSND half plain 2 2 64 96 BS
      bfloat16 BSND half plain 2 8 64 32 BS
      float32 BSND half plain 2 2 cores-1 256 BS
      float16 BSND half plain 2 2 cores-1 130 BSN
      bfloat16 BSND interleave plain 2 2 cores-1 32 BS
      float32 BSND interleave plain 2 2 cores-1 32 BSN
      bfloat16 BSND interleave-half plain 16 2 2 130 BS
      float32 BSND interleave-half plain 3 1 2 200 BS
      bfloat16 BSND half plain 4097 16 1 2 B
      float16 BSND half plain 4096 64 1 2 none
      float16 BSND interleave-half plain 4096 16 1 2 BSN
      float32 BSND half plain 4095 64 1 2 BSN
      float32 BSND interleave plain 1025 255 1 2 SN
      bfloat16 BSND interleave-half plain 1024 255 1 2 BN
      float32 BSND interleave-half plain 3 65537 1 2 BS
      bfloat16 BSND interleave-half plain 4097 1 16 2 BSN
      float16 BSND interleave-half plain 4096 1 64 2 N
      bfloat16 BSND half plain 4095 1 64 2 BSN
      float16 BSND interleave plain 1025 1 255 2 S
      float16 BSND interleave-half plain 1024 1 255 2 N
      float16 BSND quarter plain 2*cores 1 64 4 SN
      float32 BSND interleave-half plain 3 1 65537 2 BN
      bfloat16 BSND interleave-half plain 4097 1 1 96 N
      float16 BSND half plain 4096 1 1 96 BN
      float16 BSND interleave-half plain 4095 1 1 96 BS
      float32 BSND half plain 1025 1 1 256 S
      float32 BSND interleave plain 1025 1 1 160 none
      float32 BSND interleave plain 1025 1 1 32 SN
      bfloat16 BSND quarter plain 1024 1 1 256 BSN
      float32 BSND interleave plain 1024 1 1 160 BN
      float16 BSND half plain 33 1 8 96 N
      float32 BSND half plain 65537 1 2 2 N
      bfloat16 BSND half plain 65537 1 2 2 BN
      float16 BSND half plain 65536 2 2 2 SN
      float32 BSND half plain 65536 2 2 2 BSN
      bfloat16 BSND quarter plain 65535 1 1 4 S
      bfloat16 BSND interleave plain 65535 2 1 2 SN
      bfloat16 BSND half plain 65535 2 2 2 SN
      float16 BSND half plain 4097 2 1 2 BS
      float32 BSND interleave-half plain 4097 1 2 2 N
      float32 BSND interleave-half plain 4096 2 2 2 SN
      bfloat16 BSND quarter plain 4095 2 2 4 BSN
      float16 BSND half plain 16 4097 1 2 BSN
      float16 BSND half plain 64 4096 1 2 BN
      bfloat16 BSND interleave plain 64 4095 1 2 B
      float32 BSND quarter plain 16 4095 1 4 B
      bfloat16 BSND interleave-half plain 255 1025 1 2 S
      bfloat16 BSND interleave plain 255 1024 1 2 S
      bfloat16 BSND half plain 65535 3 1 2 SN
      bfloat16 BSND half plain 1 4096 64 2 BSN
      float16 TND half plain - 4095 64 2 S
      float16 TND interleave plain - 1025 255 2 SN
      bfloat16 TND interleave-half plain - 1024 255 2 BS
      float32 TND interleave-half plain - 3 65535 2 BS
      float16 BSND quarter plain 1 4097 1 96 B
      bfloat16 TND quarter plain - 4096 1 96 BS
      float16 BSND interleave plain 1 4095 1 96 S
      bfloat16 TND quarter plain - 1025 1 256 BS
      float32 BSND interleave-half plain 1 1025 1 160 N
      float32 TND interleave plain - 1024 1 256 SN
      float16 TND interleave-half plain - 1024 1 160 S
      float32 BSND interleave-half plain 2 65537 1 2 B
      bfloat16 BSND half plain 1 65537 2 2 N
      float16 BSND interleave plain 2 65536 2 2 BN
      float32 BSND half plain 2 65536 2 2 BSN
      float16 BSND half plain 2 65535 2 2 BN
      float16 BSND quarter plain 2 4097 1 4 BN
      float16 TND half plain - 4097 2 2 SN
      float32 BSND interleave-half plain 2 4097 2 2 BSN
      float32 BSND half plain 2 4096 2 2 BSN
      float32 BSND interleave plain 1 4095 2 2 BN
      bfloat16 BSND half plain 2 4095 2 2 BSN
      bfloat16 BSND quarter plain 2 1025 2 4 BN
      bfloat16 BSND interleave plain 64 1 4096 2 none
      bfloat16 BSND half plain 64 1 4095 2 BS
      float32 BSND half plain 1 1 4095 2 BS
      bfloat16 BSND interleave-half plain 255 1 1025 2 BS
      float16 BSND interleave plain 255 1 1024 2 BN
      float32 BSND half plain 65535 1 3 2 none
      bfloat16 BSND half plain 1 64 4096 2 S
      bfloat16 TND half plain - 64 4095 2 BS
      float32 TND interleave-half plain - 255 1025 2 S
      float32 BSND half plain 1 255 1024 2 S
      float16 TND interleave plain - 65537 3 2 S
      bfloat16 TND half plain - 1 4097 96 BS
      bfloat16 TND interleave plain - 1 4096 96 none
      float16 TND half plain - 1 4095 96 S
      float16 TND half plain - 1 1025 256 none
      float32 TND quarter plain - 1 1025 160 BSN
      bfloat16 TND half plain - 1 1024 256 B
      float32 BSND interleave-half plain 1 1 1024 160 N
      float32 BSND interleave-half plain 2 1 65537 2 BS
      float16 BSND interleave plain 2 2 65536 2 BS
      bfloat16 TND interleave-half plain - 2 65536 2 SN
      float16 BSND half plain 2 1 65536 2 BSN
      float32 BSND half plain 2 2 65535 2 BSN
      float32 BSND interleave-half plain 2 2 4097 2 BSN
      bfloat16 BSND interleave plain 2 2 4096 2 BS
      float16 BSND interleave plain 2 2 4096 2 BSN
      float32 BSND half plain 2 2 4095 2 BS
      float32 BSND quarter plain 2 2 1025 4 BS
      float32 BSND half plain 255 1 1 1024 SN
      float32 BSND interleave-half plain 255 1 1 1022 SN
      float16 BSND interleave plain cores-1 2 1 1022 BS
      float32 BSND quarter plain 255 1 1 892 BN
      float32 BSND quarter plain 16 1 1 892 SN
      float16 BSND interleave plain 255 1 1 768 N
      float16 BSND half plain 255 1 1 126 BN
      float32 BSND interleave-half plain 64 17 1 126 BSN
      bfloat16 BSND half plain cores-1 1 1 126 B
      float16 BSND half plain 16 1 64 126 BN
      float32 BSND interleave-half plain 255 1 1 80 BSN
      float16 BSND interleave plain 64 1 1 80 S
      float16 BSND quarter plain cores-1 1 1 80 N
      float32 BSND quarter plain 16 1 cores 80 BSN
      bfloat16 BSND half plain 64 1 2 72 BN
      float16 BSND interleave-half plain cores-1 1 1 72 B
      float16 BSND interleave plain 1 1 cores-1 72 SN
      float16 BSND half plain 255 1 1 66 B
      float16 BSND half plain cores-1 1 1 66 BS
      float32 BSND half plain 64 8 1 62 N
      float16 BSND half plain 1 1 256 62 BSN
      float16 BSND interleave plain 255 1 1 48 none
      bfloat16 BSND half plain cores-1 3 1 48 S
      float32 BSND quarter plain 1 1 17 48 BSN
      bfloat16 TND interleave-half plain - 255 1 1024 BS
      float32 BSND interleave-half plain 1 255 1 1022 BN
      float16 TND half plain - 255 1 892 BSN
      float32 BSND interleave-half plain 1 255 1 768 S
      float16 BSND half plain 1 16 1 200 S
      float32 BSND interleave plain 1 64 2 126 S
      float32 BSND interleave-half plain 1 cores-1 1 126 N
      float32 BSND interleave-half plain 1 255 1 80 BN
      float16 TND quarter plain - 64 1 80 SN
      bfloat16 TND interleave plain - 255 1 66 S
      bfloat16 BSND interleave plain 1 65 1 66 S
      bfloat16 TND half plain - 255 1 62 S
      float32 TND interleave-half plain - 1 255 1024 none
      bfloat16 BSND half plain 1 1 255 1022 BS
      float32 TND interleave plain - 1 64 1022 S
      bfloat16 BSND interleave-half plain 1 1 255 892 B
      float32 BSND interleave-half plain 1 1 255 768 SN
      bfloat16 BSND half plain 1 1 16 254 B
      float32 TND interleave plain - 1 255 126 S
      bfloat16 TND interleave-half plain - 1 cores-1 126 BSN
      bfloat16 TND interleave plain - 1 255 66 B
      float32 TND interleave plain - 1 cores-1 36 BS
      float32 BSND interleave plain 8 2 2 1022 SN
      bfloat16 BSND half plain 2 2 2 892 BSN
      bfloat16 BSND interleave-half plain 2 3 2 258 BN
      bfloat16 BSND interleave-half plain 2 16 2 126 BSN
      float16 BSND quarter plain 17 2 2 80 BSN
      float16 BSND quarter plain 17 2 1 72 BSN
      bfloat16 BSND half plain 16 8 2 66 BSN
      float16 BSND interleave plain 3 1 cores 62 BN
      bfloat16 BSND interleave-half plain 2 8 8 62 BSN
      float32 BSND quarter plain 2 8 8 36 BSN
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-half-plain: {dtype: float16, layout: BSND, mode: half, variant: plain}
        float16-BSND-interleave-plain: {dtype: float16, layout: BSND, mode: interleave, variant: plain}
        float16-BSND-interleave-half-plain: {dtype: float16, layout: BSND, mode: interleave-half, variant: plain}
        bfloat16-BSND-half-plain: {dtype: bfloat16, layout: BSND, mode: half, variant: plain}
        bfloat16-BSND-interleave-plain: {dtype: bfloat16, layout: BSND, mode: interleave, variant: plain}
        bfloat16-BSND-interleave-half-plain: {dtype: bfloat16, layout: BSND, mode: interleave-half, variant: plain}
        float32-BSND-half-plain: {dtype: float32, layout: BSND, mode: half, variant: plain}
        float32-BSND-interleave-plain: {dtype: float32, layout: BSND, mode: interleave, variant: plain}
        float32-BSND-interleave-half-plain: {dtype: float32, layout: BSND, mode: interleave-half, variant: plain}
    rows: |
      B S N D table
      255 64 2 2 S
      255 64 1 2 none
      255 cores-1 2 2 BS
      255 cores-1 1 2 B
      255 16 2 2 N
      255 16 1 32 BSN
      255 2 64 2 BSN
      255 2 cores-1 2 BN
      255 2 16 2 SN
      255 2 2 32 none
      255 2 1 160 SN
      255 1 64 2 BN
      255 1 cores-1 2 S
      255 1 16 2 N
      255 1 2 130 BS
      255 1 1 128 N
      64 255 2 2 BN
      64 255 1 2 BSN
      64 64 2 2 BSN
      64 64 1 2 B
      64 cores-1 2 2 none
      64 cores-1 1 2 S
      64 16 16 2 SN
      64 16 2 32 S
      64 16 1 132 N
      64 2 255 2 N
      64 2 64 2 B
      65 2 cores-1 2 BS
      64 2 16 32 BN
      64 2 2 128 SN
      64 2 1 256 none
      65 1 255 2 B
      64 1 64 32 S
      64 1 cores-1 32 SN
      64 1 16 128 BS
      64 1 2 160 N
      64 1 1 32 BN
      cores-1 255 2 2 B
      cores-1 255 1 2 none
      cores-1 64 2 2 SN
      cores-1 64 1 32 SN
      cores-1 cores-1 2 2 BSN
      cores-1 cores-1 1 2 BSN
      cores-1 16 16 2 BN
      cores-1 16 2 64 none
      cores-1 16 1 96 BN
      cores-1 2 255 2 S
      cores-1 2 64 2 none
      cores-1 2 cores-1 2 N
      cores-1 2 16 32 BSN
      cores-1 2 2 132 BN
      cores-1 2 1 160 BSN
      cores-1 1 255 2 BN
      cores-1 1 64 2 SN
      cores-1 1 cores-1 2 BS
      cores-1 1 16 130 S
      cores-1 1 2 256 BSN
      cores-1 1 1 192 BS
      16 255 2 2 SN
      16 255 1 32 none
      16 64 16 2 BS
      16 64 2 32 N
      16 64 1 96 BSN
      16 cores-1 16 2 S
      16 cores-1 2 32 B
      16 cores-1 1 130 BSN
      16 16 64 2 BSN
      16 16 cores-1 2 B
      16 16 16 2 none
      16 16 2 160 BN
      16 16 1 512 SN
      16 2 255 2 none
      16 2 64 32 SN
      16 2 cores-1 32 S
      16 2 16 96 N
      16 2 2 256 BSN
      16 2 1 130 B
      16 1 255 32 BN
      16 1 64 130 SN
      16 1 cores-1 96 BSN
      16 1 16 256 B
      16 1 2 128 none
      16 1 1 160 SN
      2 255 64 2 S
      2 255 cores-1 2 BSN
      2 255 16 2 B
      2 255 2 32 BS
      2 255 1 96 S
      2 64 255 2 BS
      2 64 64 2 N
      2 64 cores-1 2 BN
      2 64 16 32 SN
      2 64 2 130 none
      2 64 1 256 B
      2 cores-1 255 2 SN
      2 cores-1 65 2 none
      2 cores-1 cores-1 2 N
      2 cores-1 16 32 BSN
      2 cores-1 2 192 S
      2 cores-1 1 32 none
      2 16 255 2 S
      2 16 64 12 BS
      2 16 cores-1 32 B
      2 16 16 96 BSN
      2 16 2 512 SN
      2 16 1 160 BS
      2 2 255 130 BSN
      2 2 64 128 BN
      2 2 cores-1 96 none
      2 2 16 256 S
      2 2 2 160 B
      2 2 1 62 BSN
      2 1 255 256 S
      2 1 65 96 BS
      2 1 cores-1 132 BSN
      2 1 16 160 BN
      2 1 2 96 SN
      2 1 1 130 BN
      1 255 64 2 N
      1 255 cores-1 2 BSN
      1 255 16 32 BS
      1 255 2 256 none
      1 255 1 130 BS
      1 64 255 2 none
      1 64 64 32 S
      1 64 cores-1 2 S
      1 65 16 96 none
      1 64 2 160 SN
      1 64 1 160 BN
      1 cores-1 255 2 N
      1 cores-1 64 32 BSN
      1 cores-1 cores-1 2 B
      1 cores-1 16 130 BSN
      1 cores-1 2 96 S
      1 cores-1 1 256 BS
      1 16 255 32 BSN
      1 16 64 96 none
      1 16 cores-1 130 N
      1 16 16 160 S
      1 16 2 256 BN
      1 16 1 2 SN
      1 2 255 96 BSN
      1 2 64 130 S
      1 2 cores-1 160 N
      1 2 16 32 BN
      1 2 2 4 N
      1 2 1 32 BN
      1 1 255 132 S
      1 1 64 256 SN
      1 1 cores-1 32 BS
      1 1 16 36 B
      1 1 2 32 SN
      1 1 1 96 N
      255 2 1 130 BS
      255 2 1 96 BN
      255 1 1 256 none
      255 1 2 160 BN
      255 1 17 32 B
      64 16 1 96 BSN
      64 2 2 130 BS
      64 2 1 160 N
      64 1 2 256 B
      64 1 16 132 BN
      cores-1 2 1 256 BSN
      cores-1 2 2 96 S
      cores-1 1 16 96 N
      cores-1 1 64 32 BN
      16 16 3 130 BS
      16 16 2 96 S
      16 16 16 32 BS
      16 2 16 160 BS
      16 1 1 48 none
      2 255 2 130 N
      2 255 1 160 N
      2 64 1 160 S
      2 64 8 96 BSN
      2 cores-1 2 256 BN
      2 cores-1 2 130 S
      2 cores-1 1 96 BSN
      2 16 16 130 N
      2 2 16 32 none
      2 1 2 2 none
      2 1 256 32 N
      1 255 2 160 BS
      1 255 2 96 N
      1 64 2 256 BN
      1 65 1 130 BS
      1 cores-1 1 160 B
      1 2 cores-1 256 SN
      1 1 65 160 BS
      255 65 1 2 BSN
      255 64 1 2 B
      255 65 2 2 N
      255 64 2 2 SN
      255 64 2 2 BN
      255 64 2 2 BSN
      255 cores-1 1 2 none
      255 cores-1 1 2 S
      255 cores-1 2 2 N
      255 cores-1 2 2 SN
      255 cores-1 2 2 BN
      255 cores-1 2 2 BSN
      255 16 16 2 none
      255 16 16 2 S
      255 16 2 2 B
      255 16 2 2 SN
      255 16 16 2 BN
      255 16 16 2 BSN
      255 2 64 2 N
      64 255 1 2 none
      64 255 1 2 SN
      64 255 1 2 B
      64 255 2 2 N
      64 255 2 2 SN
      64 255 2 2 BSN
      64 64 1 32 none
      64 64 16 2 S
      64 64 1 32 BS
      64 64 16 2 N
      64 64 2 2 SN
      64 64 16 2 BN
      64 cores-1 1 32 BS
      64 cores-1 1 2 B
      64 cores-1 16 2 N
      64 cores-1 2 2 SN
      64 cores-1 2 2 BN
      64 cores-1 16 2 BSN
      64 16 1 130 BN
      64 16 2 32 N
      64 16 2 32 BN
      64 16 2 32 BSN
      64 2 65 2 S
      65 2 2 160 BSN
      cores-1 255 1 2 SN
      cores-1 255 1 2 BS
      cores-1 255 2 2 N
      cores-1 255 2 2 SN
      cores-1 255 2 2 BN
      cores-1 255 2 2 BSN
      cores-1 64 1 2 none
      cores-1 64 2 2 BS
      cores-1 64 16 2 B
      cores-1 64 2 2 N
      cores-1 64 2 2 BN
      cores-1 64 16 2 BSN
      cores-1 cores-1 1 2 N
      cores-1 cores-1 1 2 S
      cores-1 cores-1 1 2 B
      cores-1 cores-1 2 2 N
      cores-1 cores-1 2 2 SN
      cores-1 cores-1 2 2 BN
      cores-1 16 64 2 S
      cores-1 16 1 132 BSN
      cores-1 16 2 32 N
      cores-1 16 64 2 SN
      cores-1 16 2 16 BSN
      cores-1 2 255 2 B
      cores-1 2 2 130 SN
      16 255 1 2 SN
      16 255 16 2 BS
      16 255 1 32 B
      16 255 16 2 N
      16 255 16 2 BN
      16 255 17 2 BSN
      16 64 64 2 none
      16 64 1 130 S
      16 64 cores 2 B
      16 64 2 32 SN
      16 64 2 32 BN
      16 64 cores 2 BSN
      16 cores-1 1 96 N
      16 cores-1 64 2 N
      16 cores-1 16 2 SN
      16 cores-1 64 2 BN
      16 cores-1 2 32 BSN
      16 16 2 192 N
      16 16 2 96 SN
      16 2 255 2 BN
      2 255 64 2 SN
      2 255 2 32 BN
      2 cores-1 1 200 BN
      2 16 16 256 none
      2 16 2 96 BN
      2 2 64 192 N
      2 2 cores-1 160 SN
      255 1 2 96 B
      cores-1 1 2 160 none
      16 1 64 96 B
      16 2 16 130 B
      2 1 255 160 BSN
      2 1 255 96 BS
      2 2 64 256 BSN
      2 2 64 130 BS
      2 16 64 32 N
      2 1 cores-1 256 N
      1 1 255 256 BN
      1 2 255 160 S
      1 17 cores-1 96 BN
      1 1 16 256 SN
      1 9 2 132 N
      255 1 64 2 S
      255 2 64 2 S
      255 2 64 2 BS
      255 1 64 2 BS
      255 2 64 2 SN
      255 2 cores-1 2 S
      255 2 cores-1 2 BS
      255 3 cores-1 2 B
      255 1 cores-1 2 SN
      255 2 cores-1 2 SN
      255 2 cores-1 2 BSN
      255 2 16 2 BS
      64 1 255 2 none
      64 2 255 2 S
      64 2 255 2 BS
      64 2 255 2 SN
      64 1 255 2 BSN
      64 2 255 2 BSN
      64 16 64 2 BS
      64 1 64 4 N
      64 2 64 2 SN
      64 1 64 2 BN
      64 2 64 2 BSN
      64 1 cores-1 2 S
      64 2 cores-1 2 S
      64 16 cores-1 2 B
      64 16 cores-1 2 SN
      64 16 cores-1 2 BN
      64 16 cores-1 2 BSN
      64 1 16 96 none
      64 cores-1 16 2 BS
      cores-1 1 255 2 none
      cores-1 2 255 2 BS
      cores-1 1 255 2 N
      cores-1 2 255 2 SN
      cores-1 2 255 2 BSN
      cores-1 2 64 2 BS
      cores-1 1 64 32 B
      cores-1 2 64 2 BSN
      cores-1 1 cores-1 2 S
      cores-1 2 cores-1 2 S
      cores-1 2 cores-1 2 BS
      cores-1 2 cores-1 2 SN
      cores-1 1 cores-1 2 BSN
      cores-1 2 cores-1 2 BSN
      cores-1 2 16 2 S
      cores-1 2 16 32 BS
      cores-1 2 16 64 SN
      16 16 255 2 S
      16 16 255 2 BS
      16 1 255 32 BS
      16 16 255 2 N
      16 2 255 2 SN
      16 16 255 2 BSN
      16 cores-1 64 2 S
      16 64 64 2 BS
      16 16 cores-1 2 none
      16 16 cores-1 2 BS
      16 1 cores-1 130 N
      16 64 cores-1 2 SN
      2 2 cores-1 130 S
      2 65 cores-1 2 BS
      2 16 16 256 BS
      255 2 1 256 B
      255 2 1 130 N
      255 2 1 130 S
      255 1 2 130 SN
      255 1 2 130 BN
      255 1 1 160 SN
      255 2 1 160 BS
      255 1 1 160 BS
      255 1 2 160 N
      255 2 1 96 SN
      255 2 1 96 BSN
      255 1 2 96 N
      255 2 2 96 SN
      255 1 2 96 BSN
      255 2 2 96 BSN
      255 2 1 32 S
      255 1 2 32 SN
      255 2 2 32 SN
      255 2 2 32 BN
      255 2 2 32 BSN
      64 2 2 256 S
      64 2 3 256 BS
      64 2 2 256 N
      64 2 2 256 SN
      64 1 2 256 BN
      64 2 2 256 BSN
      64 17 1 130 S
      64 1 2 132 SN
      64 2 2 130 SN
      64 2 2 130 BSN
      64 2 1 160 S
      64 2 1 160 BS
      64 1 1 160 B
      65 2 2 160 SN
      64 2 2 160 BN
      64 2 1 96 S
      64 1 2 96 N
      64 1 17 96 BSN
      64 2 2 96 BSN
      64 2 2 32 SN
      cores-1 1 1 256 none
      cores-1 2 1 256 S
      cores-1 1 1 256 BN
      cores-1 1 2 256 N
      cores-1 2 2 256 SN
      cores-1 2 2 256 BSN
      cores-1 2 1 130 S
      cores-1 1 1 130 BN
      cores-1 1 2 130 N
      cores-1 2 2 130 BSN
      cores-1 2 1 160 S
      cores-1 1 2 160 SN
      cores-1 2 2 160 SN
      cores-1 1 2 160 BN
      cores-1 2 2 160 BSN
      cores-1 1 1 96 N
      cores-1 2 2 96 BS
      cores-1 2 2 96 SN
      cores-1 1 2 96 BSN
      cores-1 2 2 96 BSN
      16 9 1 256 none
      16 2 1 256 BS
      16 1 2 256 SN
      16 2 16 256 SN
      16 8 2 256 BN
      16 cores-1 1 130 N
      16 16 2 130 SN
      16 16 2 130 BN
      16 2 17 130 BSN
      16 2 1 160 SN
      16 1 32 160 BS
      16 17 2 160 SN
      16 2 16 160 BSN
      16 2 2 96 BSN
      2 2 65 130 SN
      2 2 65 160 BSN
      2 2 17 96 SN
      2 2 255 32 S
      2 255 1 256 S
      1 1 cores-1 160 none
      1 255 64 2 none
      2 255 64 2 BS
      2 255 64 2 B
      2 255 64 2 BN
      2 255 64 2 BSN
      1 255 cores-1 2 B
      1 255 cores-1 2 S
      2 255 cores-1 2 BS
      2 255 cores-1 2 B
      1 255 cores-1 2 N
      2 255 cores-1 2 BN
      1 257 16 2 none
      1 255 16 32 BSN
      1 64 255 2 S
      2 65 255 2 B
      1 64 255 2 BN
      1 64 255 2 SN
      2 64 255 2 BN
      2 64 255 2 BSN
      2 64 64 2 B
      1 64 64 2 BSN
      2 64 64 2 BN
      2 64 64 2 BSN
      1 64 cores-1 32 none
      1 64 cores-1 2 BN
      2 64 2 32 B
      1 cores-1 255 2 none
      1 cores-1 255 2 BS
      2 cores-1 255 2 BS
      2 cores-1 255 2 B
      2 cores-1 255 2 BN
      2 cores-1 255 2 BSN
      3 cores-1 64 2 BS
      2 cores-1 64 2 B
      2 cores-1 64 2 BSN
      1 cores-1 cores-1 2 BS
      2 cores-1 cores-1 2 BS
      2 cores-1 cores-1 2 B
      1 cores-1 cores-1 2 SN
      2 cores-1 cores-1 2 BN
      2 cores-1 cores-1 2 BSN
      2 cores-1 16 2 none
      2 cores-1 16 4 B
      2 cores-1 16 32 BN
      1 16 255 32 B
      2 16 255 2 B
      2 16 255 2 BN
      3 16 65 2 B
      2 16 64 2 BN
      1 16 cores-1 96 BS
      2 16 16 160 B
      1 255 1 130 N
      2 255 1 130 BS
      2 255 1 130 B
      1 255 2 130 SN
      2 255 1 160 BSN
      2 255 1 160 B
      1 255 2 160 N
      1 255 2 160 SN
      1 255 1 96 none
      2 255 1 96 BS
      2 255 1 96 BN
      1 255 2 96 SN
      2 255 2 96 BN
      2 255 2 96 BSN
      1 255 2 32 BN
      2 255 2 32 BSN
      1 64 1 256 none
      1 64 1 256 BS
      2 64 1 256 BS
      1 64 2 256 SN
      2 64 2 256 BN
      2 64 2 256 BSN
      2 64 1 130 BSN
      2 64 1 130 B
      1 64 16 130 BN
      1 64 2 130 BSN
      2 64 2 130 BN
      2 64 2 132 BSN
      2 64 1 160 BS
      2 64 1 160 B
      1 64 2 160 BN
      2 64 2 160 BN
      2 64 2 160 BSN
      1 64 16 96 S
      2 64 1 96 B
      1 64 2 96 N
      1 64 2 96 BSN
      2 64 2 96 BN
      2 64 2 32 BSN
      1 cores-1 1 256 B
      2 cores-1 1 256 BSN
      2 cores-1 1 256 B
      1 cores-1 2 256 BN
      1 cores-1 2 256 SN
      2 cores-1 2 256 BSN
      1 cores-1 2 130 BN
      2 cores-1 2 130 BN
      2 cores-1 2 130 BSN
      2 cores-1 1 160 BSN
      2 cores-1 1 160 B
      1 cores-1 2 160 BN
      1 cores-1 2 160 SN
      2 cores-1 2 160 BN
      2 cores-1 2 160 BSN
      2 cores-1 1 96 B
      1 cores-1 16 96 BN
      1 cores-1 2 96 BSN
      2 cores-1 2 96 BN
      2 cores-1 2 96 BSN
      1 cores-1 3 32 BS
      1 cores-1 2 32 N
      2 16 1 256 B
      2 16 16 256 BN
      2 16 16 256 BSN
      2 16 2 130 BSN
      1 16 16 160 B
      2 16 2 160 BSN
      3 2 17 32 B
      1 2 255 130 BS
      2 1 255 130 BS
      1 1 255 130 BSN
      1 2 255 130 SN
      2 1 255 130 BN
      1 1 255 160 none
      2 1 255 160 B
      1 1 255 160 SN
      1 2 255 160 SN
      1 1 255 96 B
      1 2 255 96 BS
      2 2 255 96 BS
      1 1 255 96 BSN
      2 1 255 96 BN
      2 2 255 96 BSN
      2 2 255 32 BS
      2 2 255 32 BSN
      1 1 64 256 S
      1 2 65 256 BS
      2 2 64 256 BS
      2 1 64 256 B
      1 2 64 256 SN
      2 1 64 256 BN
      1 1 64 130 S
      2 2 64 130 B
      2 1 64 200 BSN
      2 2 64 130 BSN
      1 2 64 160 S
      2 2 64 160 BS
      2 1 65 160 B
      1 2 64 160 SN
      2 1 64 160 BSN
      1 2 64 96 BS
      2 2 64 96 BS
      1 1 64 96 N
      1 2 64 96 BSN
      2 2 64 96 BSN
      2 2 65 32 BS
      2 9 64 32 BSN
      1 1 cores-1 256 S
      1 2 cores-1 256 BS
      2 2 cores-1 256 BS
      2 1 cores-1 256 BS
      2 1 cores-1 256 BSN
      2 2 cores-1 256 BSN
      1 1 cores-1 130 S
      2 2 cores-1 130 BS
      2 1 cores-1 130 BS
      1 2 cores-1 132 SN
      2 2 cores-1 130 BSN
      1 2 cores-1 160 BS
      2 2 cores-1 160 BS
      2 1 cores-1 160 BS
      2 1 cores-1 160 BN
      2 2 cores-1 160 BSN
      2 2 cores-1 96 BS
      2 1 cores-1 96 B
      1 2 cores-1 96 BSN
      2 2 cores-1 96 BSN
      2 2 cores-1 32 BS
      1 2 cores-1 32 BSN
      2 1 cores-1 32 BSN
      2 2 cores-1 32 BSN
      1 3 16 130 S
      2 2 16 132 BS
      2 1 16 160 N
      1 2 16 160 SN
      8 2 16 96 BS
      2 3 2 160 BS
  - name: size-triples-950-2
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-quarter-plain: {dtype: float16, layout: BSND, mode: quarter, variant: plain}
        bfloat16-BSND-quarter-plain: {dtype: bfloat16, layout: BSND, mode: quarter, variant: plain}
        float32-BSND-quarter-plain: {dtype: float32, layout: BSND, mode: quarter, variant: plain}
    rows: |
      B S N D table
      255 64 1 4 S
      255 cores-1 1 4 BS
      255 16 2 4 B
      255 16 1 32 N
      255 2 16 4 BN
      255 2 2 96 SN
      255 2 1 132 BN
      255 1 64 4 N
      255 1 cores-1 4 none
      255 1 16 32 B
      255 1 2 160 BSN
      255 1 1 128 S
      64 255 1 4 none
      64 64 2 4 BN
      64 64 1 32 B
      64 cores-1 2 4 N
      64 cores-1 1 32 S
      64 16 16 4 BSN
      64 16 2 32 BS
      64 16 1 96 S
      64 2 64 4 BS
      64 2 cores-1 4 SN
      64 2 16 32 none
      64 2 2 160 S
      64 2 1 256 BS
      64 1 255 4 B
      64 1 64 32 BSN
      64 1 cores-1 32 N
      64 1 16 132 none
      64 1 2 96 B
      64 1 1 160 BN
      cores-1 255 1 4 BN
      cores-1 64 2 4 BSN
      cores-1 64 1 32 BS
      cores-1 cores-1 2 4 none
      cores-1 cores-1 1 4 SN
      cores-1 16 16 4 N
      cores-1 16 2 32 S
      cores-1 16 1 132 BSN
      cores-1 2 64 4 SN
      cores-1 2 cores-1 4 BSN
      cores-1 2 16 36 S
      cores-1 2 2 96 BS
      cores-1 2 1 160 none
      cores-1 1 255 4 BSN
      cores-1 1 64 32 S
      cores-1 1 cores-1 4 B
      cores-1 1 16 128 N
      cores-1 1 2 132 SN
      cores-1 1 1 256 SN
      16 255 2 4 SN
      16 255 1 32 BSN
      16 64 16 4 BS
      16 64 2 32 none
      16 64 1 96 B
      16 cores-1 16 4 B
      16 cores-1 2 64 BSN
      16 cores-1 1 132 none
      16 16 65 4 S
      16 16 cores-1 4 BN
      16 16 16 4 none
      16 16 2 96 N
      16 16 1 256 B
      16 2 255 4 N
      16 2 64 32 B
      16 2 cores-1 32 S
      16 2 16 128 BSN
      16 2 2 192 BN
      16 2 1 200 S
      16 1 255 32 BSN
      16 1 64 96 none
      16 1 cores-1 132 BSN
      16 1 16 160 N
      16 1 2 256 BS
      16 1 1 4 none
      2 255 16 4 BS
      2 255 2 32 N
      2 255 1 160 S
      2 64 64 4 B
      2 64 cores-1 4 N
      2 64 16 32 BN
      2 64 2 96 S
      2 64 1 200 none
      2 cores-1 64 4 BN
      2 cores-1 cores-1 4 SN
      2 cores-1 16 32 none
      2 cores-1 2 132 B
      2 cores-1 1 128 BS
      2 16 255 4 SN
      2 16 64 32 BSN
      2 16 cores-1 32 B
      2 16 16 96 BN
      2 16 2 160 none
      2 16 1 256 S
      2 2 255 96 B
      2 2 64 132 N
      2 2 cores-1 512 none
      2 2 16 160 SN
      2 2 2 256 BSN
      2 2 1 12 N
      2 1 255 160 S
      2 1 64 512 N
      2 1 cores-1 96 BN
      2 1 16 132 BS
      2 1 2 4 none
      2 1 1 32 BS
      1 255 64 4 none
      1 255 cores-1 4 S
      1 255 16 32 BSN
      1 255 2 132 BS
      1 255 1 96 none
      1 64 255 4 B
      1 64 64 32 BN
      1 64 cores-1 32 BSN
      1 64 16 96 S
      1 64 2 160 SN
      1 64 1 256 S
      1 cores-1 255 4 BS
      1 cores-1 64 32 BSN
      1 cores-1 cores-1 4 BN
      1 cores-1 16 132 N
      1 cores-1 2 256 none
      1 cores-1 1 160 BS
      1 16 255 32 BN
      1 16 64 96 SN
      1 16 cores-1 132 B
      1 16 16 256 BSN
      1 16 2 132 SN
      1 16 1 12 SN
      1 2 255 132 SN
      1 2 64 128 BS
      1 2 cores-1 160 BN
      1 2 16 256 N
      1 2 2 32 BN
      1 2 1 32 none
      1 1 255 96 BSN
      1 1 64 132 BS
      1 1 cores-1 160 B
      1 1 16 36 none
      1 1 2 64 S
      1 1 1 260 BS
      255 2 1 160 BS
      255 2 2 32 BSN
      255 1 2 256 BSN
      255 1 2 132 none
      64 2 2 132 BSN
      64 2 2 96 none
      64 1 2 256 SN
      cores-1 2 2 256 B
      cores-1 2 1 132 N
      cores-1 2 9 32 BN
      cores-1 1 2 160 BS
      16 16 3 132 BSN
      16 16 1 160 BS
      16 16 16 32 SN
      16 2 1 256 S
      2 255 1 132 BS
      2 255 2 96 BSN
      2 64 1 256 BSN
      2 64 3 160 BS
      2 cores-1 1 256 BN
      2 cores-1 2 160 BN
      2 16 17 132 S
      2 2 255 32 BS
      1 255 2 256 S
      1 255 2 160 none
      1 64 16 132 BSN
      1 cores-1 2 96 BSN
      1 16 17 160 BS
      1 2 2 4 SN
      1 1 256 256 none
      255 64 1 4 N
      255 64 2 4 BS
      255 64 2 4 B
      255 cores-1 2 4 none
      255 cores-1 2 4 S
      255 cores-1 1 4 B
      255 16 1 32 SN
      255 16 1 4 BS
      255 16 2 4 N
      255 16 2 4 SN
      255 16 2 4 BN
      255 16 2 4 BSN
      255 2 1 256 none
      255 2 65 4 S
      255 2 cores 4 N
      64 255 2 4 S
      64 255 2 4 BS
      64 255 1 4 BN
      64 64 1 4 none
      64 64 1 32 SN
      64 64 1 4 BS
      64 64 2 4 N
      64 64 2 4 SN
      64 64 2 4 BSN
      64 cores-1 1 4 none
      64 cores-1 1 32 BSN
      64 cores-1 1 32 BN
      64 cores-1 2 4 SN
      64 cores-1 2 4 BN
      64 cores-1 2 4 BSN
      64 16 1 132 N
      64 16 16 4 B
      64 16 16 4 N
      64 16 16 4 SN
      64 16 2 32 BN
      64 2 cores-1 4 B
      64 2 257 4 N
      64 2 cores-1 4 BN
      cores-1 255 2 4 none
      cores-1 255 1 4 S
      cores-1 255 1 4 BS
      cores-1 64 1 4 N
      cores-1 65 1 4 S
      cores-1 64 1 4 BN
      cores-1 64 2 4 N
      cores-1 64 2 4 SN
      cores-1 64 2 4 BN
      cores-1 cores-1 2 4 BS
      cores-1 cores-1 1 4 B
      cores-1 cores-1 2 4 N
      cores-1 cores-1 2 4 SN
      cores-1 cores-1 2 4 BN
      cores-1 cores-1 2 4 BSN
      cores-1 16 1 128 N
      cores-1 16 17 4 B
      cores-1 16 16 4 SN
      cores-1 16 16 4 BN
      cores-1 16 16 4 BSN
      cores-1 2 255 4 N
      16 255 1 32 none
      16 255 2 4 S
      16 255 3 4 B
      16 255 2 4 N
      16 255 2 4 BN
      16 255 2 4 BSN
      16 64 16 4 S
      16 64 16 4 N
      16 64 2 32 SN
      16 64 17 4 BN
      16 64 16 4 BSN
      16 cores-1 1 96 S
      16 cores-1 2 4 BS
      16 cores-1 2 64 N
      16 cores-1 2 4 SN
      16 cores-1 17 4 BN
      16 2 255 4 none
      16 2 cores-1 12 BS
      16 2 cores+1 32 SN
      2 255 64 4 none
      2 255 1 160 B
      2 255 64 4 SN
      2 255 cores-1 4 BN
      2 64 255 4 SN
      2 64 2 192 BSN
      2 cores-1 65 4 S
      2 cores-1 255 4 N
      2 cores-1 2 132 BSN
      2 16 64 32 BS
      2 16 65 32 N
      2 2 255 32 S
      2 2 255 132 BN
      1 255 16 32 N
      64 1 16 96 BSN
      cores-1 1 16 32 SN
      16 1 16 256 BSN
      16 2 16 132 SN
      2 1 64 160 SN
      2 2 64 96 N
      2 2 cores-1 132 BS
      2 1 cores-1 160 BS
      2 17 16 256 BS
      1 3 255 160 BS
      1 2 64 256 B
      1 2 64 160 S
      1 1 cores-1 256 BN
      1 2 cores-1 96 BS
      255 1 64 4 none
      255 1 64 4 BS
      255 1 64 4 BN
      255 1 cores-1 4 B
      255 1 cores-1 4 BSN
      255 1 16 4 none
      255 2 16 4 S
      255 2 16 4 BS
      255 1 16 32 N
      255 2 16 4 SN
      255 2 16 4 BSN
      64 1 255 4 S
      64 1 255 4 BSN
      64 1 64 4 none
      64 2 64 4 S
      64 1 64 4 B
      64 1 64 4 SN
      65 2 64 4 SN
      64 2 64 4 BSN
      64 1 cores-1 32 S
      64 2 cores-1 4 S
      64 2 cores-1 4 BS
      64 2 cores-1 4 BSN
      64 2 16 32 S
      64 2 16 32 BS
      cores-1 1 255 4 none
      cores-1 1 255 4 B
      cores-1 2 64 4 S
      cores-1 2 64 4 BS
      cores-1 1 64 32 BS
      cores-1 1 64 4 N
      cores-1 2 64 4 BN
      cores-1 2 64 4 BSN
      cores-1 1 cores-1 4 none
      cores-1 2 cores-1 4 S
      cores-1 2 cores-1 4 BS
      cores-1 1 cores-1 4 N
      cores-1 2 cores-1 4 SN
      cores-1 1 cores-1 4 BN
      cores-1 1 16 96 none
      cores-1 2 16 12 BS
      16 2 255 4 S
      16 2 255 4 BS
      16 1 255 32 BS
      16 2 255 4 SN
      16 2 255 4 BSN
      16 2 64 12 BS
      16 1 64 132 N
      16 2 64 32 SN
      16 1 64 132 BN
      16 2 64 4 BSN
      16 1 cores-1 128 none
      16 1 cores-1 132 B
      16 16 cores-1 4 N
      16 16 cores-1 4 BSN
      2 17 255 4 BSN
      2 64 cores-1 4 S
      2 2 cores-1 160 BSN
      2 1 16 16 SN
      2 64 16 32 BSN
      2 64 2 256 SN
      255 1 1 256 B
      255 2 1 132 S
      255 2 1 132 BSN
      255 1 2 132 SN
      255 1 2 132 BSN
      255 1 1 160 SN
      255 2 1 160 SN
      255 3 1 160 B
      255 1 2 160 N
      255 2 1 96 SN
      255 2 1 96 BSN
      255 1 1 96 BSN
      255 1 2 96 N
      255 1 2 96 BN
      255 2 2 96 BSN
      255 3 1 32 BSN
      255 2 2 32 SN
      255 1 3 32 BSN
      64 1 1 256 none
      64 2 1 256 S
      64 1 1 256 BSN
      64 2 2 256 SN
      64 3 2 256 BN
      64 2 2 256 BSN
      64 2 1 520 SN
      64 2 2 132 BS
      64 1 1 132 B
      64 1 2 132 N
      64 2 2 132 SN
      64 1 17 132 BN
      64 1 1 160 N
      64 2 1 160 BSN
      64 1 2 160 N
      64 2 2 160 SN
      64 1 2 160 BN
      64 2 2 160 BSN
      64 16 1 96 BS
      64 1 2 96 SN
      64 2 2 96 SN
      64 2 2 96 BSN
      64 2 2 32 SN
      64 2 2 32 BSN
      cores-1 2 1 256 S
      cores-1 2 2 256 BS
      cores-1 1 2 256 SN
      cores-1 2 2 256 SN
      cores-1 1 2 256 BSN
      cores-1 2 2 256 BSN
      cores-1 2 1 132 S
      cores-1 1 1 200 BS
      cores-1 2 2 132 SN
      cores-1 1 16 132 BN
      cores-1 2 2 132 BSN
      cores-1 2 1 160 S
      cores-1 2 1 160 BS
      cores-1 1 2 160 N
      cores-1 2 2 160 SN
      cores-1 1 2 160 BSN
      cores-1 2 2 160 BSN
      cores-1 2 1 96 SN
      cores-1 1 16 96 BS
      cores-1 2 2 96 SN
      cores-1 2 2 96 BN
      cores-1 2 2 96 BSN
      cores-1 2 2 32 SN
      cores-1 2 3 32 BSN
      16 1 16 256 none
      16 16 2 256 BS
      16 1 2 256 SN
      16 2 2 256 SN
      16 2 2 256 BSN
      16 64 1 132 BSN
      16 1 16 160 none
      16 2 1 160 SN
      16 1 16 160 BS
      16 16 2 160 SN
      16 2 16 160 BSN
      16 64 1 96 BS
      16 2 16 96 SN
      16 1 64 96 BN
      2 17 2 256 BN
      2 65 2 132 SN
      2 1 255 96 none
      2 2 cores-1 96 SN
      2 2 255 32 SN
      1 257 16 32 BS
      2 255 1 256 none
      1 64 1 160 B
      1 1 255 132 BS
      1 255 64 4 BS
      1 255 64 4 N
      1 255 cores-1 4 none
      1 255 cores-1 4 BN
      1 255 cores-1 4 BSN
      1 255 16 4 none
      2 255 16 4 B
      2 255 16 4 BN
      2 255 16 4 BSN
      1 65 255 4 S
      1 64 255 4 BN
      1 64 64 4 none
      1 64 64 4 BS
      2 64 64 4 BS
      1 64 64 4 BSN
      2 64 64 4 BN
      2 64 64 4 BSN
      1 64 cores-1 4 B
      2 64 cores-1 4 BS
      2 64 cores-1 4 B
      2 64 cores-1 4 BN
      2 64 cores-1 4 BSN
      1 64 16 96 none
      2 64 16 12 B
      1 cores-1 255 4 B
      1 cores-1 255 4 SN
      1 cores-1 64 4 B
      2 cores-1 64 4 BS
      2 cores-1 64 4 B
      1 cores-1 64 4 N
      2 cores-1 64 4 BSN
      1 cores-1 cores-1 4 none
      1 cores-1 cores-1 4 S
      2 cores-1 cores-1 4 BS
      2 cores-1 cores-1 4 B
      2 cores-1 cores-1 4 BN
      2 cores-1 cores-1 4 BSN
      1 cores-1 16 96 BS
      2 cores-1 16 4 BS
      1 cores-1 16 132 BSN
      2 cores-1 16 4 BSN
      1 16 255 32 B
      1 16 255 4 BS
      2 16 255 4 BS
      2 16 255 4 B
      2 16 255 4 BN
      1 16 64 132 none
      3 16 64 4 B
      2 16 64 12 BN
      1 16 cores-1 96 BS
      2 16 cores-1 32 BS
      1 16 cores-1 132 SN
      3 2 16 256 B
      1 255 1 132 N
      2 255 1 132 B
      1 255 2 132 BN
      1 255 2 132 SN
      2 255 1 160 BSN
      1 255 2 160 BN
      1 255 2 160 SN
      1 255 1 96 S
      2 255 1 96 BS
      2 255 1 96 B
      1 255 2 96 N
      1 255 2 96 BSN
      2 255 2 96 BN
      2 255 2 32 B
      2 255 2 32 BN
      2 255 2 32 BSN
      1 64 1 256 B
      2 64 1 256 BN
      1 64 2 256 N
      2 64 2 256 BN
      2 128 2 256 BSN
      1 65 2 520 BS
      2 64 1 132 BN
      1 64 2 200 N
      2 64 2 132 BN
      2 64 2 132 BSN
      1 65 1 160 BSN
      2 64 1 160 B
      1 64 2 160 BN
      2 64 2 160 BN
      1 64 8 96 N
      1 64 2 96 BSN
      2 64 2 96 BN
      2 64 2 96 BSN
      1 cores-1 1 256 SN
      2 cores-1 1 256 BSN
      1 cores-1 2 256 N
      1 cores-1 2 256 BSN
      2 cores-1 2 256 BN
      2 cores-1 2 256 BSN
      1 cores-1 1 260 SN
      2 cores-1 1 132 BSN
      2 cores-1 2 132 BN
      1 cores-1 1 160 none
      2 cores-1 1 160 BSN
      2 cores-1 1 160 B
      1 cores-1 2 160 BN
      1 cores-1 2 160 SN
      2 cores-1 2 160 BSN
      1 cores-1 1 96 none
      2 cores-1 1 96 B
      1 cores-1 2 96 N
      2 cores-1 2 96 BN
      2 cores-1 2 96 BSN
      2 cores-1 2 32 BN
      1 16 1 256 BN
      1 16 3 256 BN
      2 16 16 256 BSN
      2 16 1 132 BN
      1 16 cores-1 132 N
      2 16 2 260 BN
      2 16 2 160 B
      2 16 2 160 N
      2 16 2 160 BN
      2 16 2 160 BSN
      16 16 1 96 BN
      2 16 3 96 BSN
      1 2 255 256 N
      1 2 255 132 BS
      2 1 255 132 BS
      1 1 255 132 SN
      2 1 255 160 B
      1 1 255 160 BN
      1 2 255 160 BSN
      2 1 255 160 BN
      1 2 255 96 S
      2 2 255 96 BS
      1 2 255 96 BSN
      2 1 255 96 BSN
      2 2 255 96 BSN
      2 2 255 32 BSN
      1 2 64 256 BS
      2 2 64 256 BS
      2 1 64 256 B
      1 2 64 256 SN
      2 1 64 256 BSN
      2 2 64 256 BSN
      1 2 64 132 BS
      2 2 64 132 BS
      2 1 64 132 B
      1 2 64 132 SN
      2 2 64 260 BSN
      1 1 64 160 none
      2 2 64 160 BS
      2 1 64 160 BS
      1 2 64 160 SN
      2 1 64 160 BN
      2 2 64 160 BSN
      2 2 64 96 BS
      2 1 64 96 B
      2 2 64 96 BSN
      1 2 64 32 BS
      1 2 cores-1 256 BS
      2 2 cores-1 256 BS
      2 1 cores-1 256 B
      1 2 cores-1 256 SN
      2 1 cores-1 256 BSN
      2 2 cores-1 256 BSN
      1 2 cores-1 132 BS
      2 2 cores-1 132 BSN
      1 2 cores-1 160 S
      2 2 cores-1 160 BS
      1 2 cores-1 160 BSN
      2 1 cores-1 160 BN
      2 2 cores-1 96 BS
      2 1 cores-1 96 BS
      1 1 cores-1 96 BSN
      2 2 cores-1 96 BSN
      8 1 cores-1 32 BSN
      2 3 cores-1 32 BSN
      1 2 16 256 S
      2 2 16 132 BS
      2 2 16 132 BSN
      2 2 16 160 BS
      2 1 16 160 BSN
      2 2 16 96 BS
  - name: size-triples-950-3
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half-plain: {dtype: float16, layout: TND, mode: half, variant: plain}
        float16-TND-interleave-plain: {dtype: float16, layout: TND, mode: interleave, variant: plain}
        float16-TND-interleave-half-plain: {dtype: float16, layout: TND, mode: interleave-half, variant: plain}
        bfloat16-TND-half-plain: {dtype: bfloat16, layout: TND, mode: half, variant: plain}
        bfloat16-TND-interleave-plain: {dtype: bfloat16, layout: TND, mode: interleave, variant: plain}
        bfloat16-TND-interleave-half-plain: {dtype: bfloat16, layout: TND, mode: interleave-half, variant: plain}
        float32-TND-half-plain: {dtype: float32, layout: TND, mode: half, variant: plain}
        float32-TND-interleave-plain: {dtype: float32, layout: TND, mode: interleave, variant: plain}
        float32-TND-interleave-half-plain: {dtype: float32, layout: TND, mode: interleave-half, variant: plain}
    rows: |
      S N D table
      255 64 2 BSN
      255 cores-1 2 BS
      255 16 2 SN
      255 2 130 BSN
      255 2 160 BS
      255 2 96 BS
      255 2 2 BS
      255 2 32 BSN
      255 1 256 BS
      255 1 132 BS
      255 1 160 S
      255 1 96 BS
      255 1 2 SN
      255 1 32 S
      64 255 2 BS
      64 64 2 BSN
      64 cores-1 2 SN
      64 16 96 SN
      64 16 2 S
      64 16 32 SN
      64 2 256 BS
      64 2 130 SN
      64 2 160 SN
      64 2 96 S
      64 2 62 SN
      64 2 32 BS
      64 1 256 S
      64 1 130 SN
      64 1 160 BSN
      64 1 96 S
      64 1 2 S
      64 1 32 BS
      cores-1 255 2 SN
      cores-1 64 2 S
      cores-1 cores-1 2 BSN
      cores-1 16 2 BS
      cores-1 16 32 SN
      cores-1 2 256 BSN
      cores-1 2 130 S
      cores-1 2 160 S
      cores-1 2 96 BSN
      cores-1 2 2 SN
      cores-1 2 32 S
      cores-1 1 256 BS
      cores-1 1 130 SN
      cores-1 1 160 BSN
      cores-1 1 96 SN
      cores-1 1 12 S
      cores-1 1 32 SN
      16 256 2 BS
      16 64 96 S
      16 64 2 BSN
      16 64 32 BS
      16 cores-1 4 BS
      16 cores-1 32 SN
      16 16 256 S
      16 16 130 BSN
      16 16 160 BS
      16 16 96 BS
      16 16 4 BS
      16 16 32 S
      16 2 256 BSN
      16 2 132 BS
      16 2 160 SN
      16 2 96 SN
      16 2 12 SN
      16 2 32 S
      16 1 256 S
      16 1 130 BS
      16 1 160 BS
      16 1 96 SN
      16 1 4 S
      16 1 32 S
      2 255 130 S
      2 255 160 SN
      2 255 96 BS
      2 255 48 BS
      2 255 32 S
      2 64 256 BS
      2 64 130 BSN
      2 64 160 S
      2 64 96 SN
      2 64 4 SN
      2 64 32 BSN
      2 cores-1 256 BS
      2 cores-1 132 SN
      2 cores-1 160 BS
      2 cores-1 96 S
      2 cores-1 4 S
      2 cores-1 32 S
      2 16 256 SN
      2 16 130 BS
      2 16 160 SN
      2 16 96 BS
      2 16 2 SN
      2 16 32 BS
      2 2 256 SN
      2 2 130 S
      2 2 160 S
      2 2 96 BSN
      2 2 2 S
      2 2 32 BSN
      2 1 256 BS
      2 1 130 BS
      2 1 160 S
      2 1 96 BS
      2 1 2 BSN
      2 1 32 S
      1 255 256 none
      1 255 130 SN
      1 255 160 SN
      1 255 96 BSN
      1 255 2 BN
      1 255 32 none
      1 64 256 SN
      1 64 130 BS
      1 64 160 BS
      1 64 96 S
      1 64 12 B
      1 64 32 SN
      1 cores-1 256 none
      1 cores-1 200 SN
      1 cores-1 160 BS
      1 cores-1 96 B
      1 cores-1 2 BS
      1 cores-1 32 BN
      1 16 256 SN
      1 16 130 B
      1 16 160 N
      1 16 96 N
      1 16 2 N
      1 16 32 SN
      1 2 256 SN
      1 2 130 none
      1 2 160 B
      1 2 96 BN
      1 2 2 SN
      1 2 32 N
      1 1 256 N
      1 1 130 N
      1 1 160 S
      1 1 96 BN
      1 1 2 none
      1 1 32 BSN
      255 64 2 S
      255 cores-1 2 SN
      255 16 2 S
      64 255 2 BSN
      65 64 32 BS
      64 cores-1 32 S
      cores-1 255 2 BS
      cores-1 128 2 SN
      cores-1 cores-1 2 BS
      16 255 2 SN
      255 2 160 SN
      255 2 96 BSN
      64 2 256 SN
      cores-1 16 130 SN
      cores-1 2 160 BSN
      1 255 256 SN
      1 255 130 BS
      2 255 130 SN
      1 255 160 B
      2 255 160 BS
      1 255 96 B
      2 255 96 SN
      1 255 2 B
      1 255 32 N
      16 255 32 SN
      1 64 256 S
      2 64 256 BSN
      17 64 130 S
      1 64 130 N
      1 64 160 BSN
      2 64 160 BSN
      1 64 96 N
      1 64 2 SN
      1 64 32 B
      1 cores-1 256 SN
      2 cores-1 256 BSN
      1 cores-1 130 none
      16 cores-1 130 S
      1 cores-1 160 SN
      2 cores-1 160 BSN
      1 cores-1 96 BN
      16 cores-1 96 BSN
      1 cores-1 2 BN
      1 cores-1 32 BS
      1 16 256 B
      1 16 130 N
      1 16 160 BS
      1 16 96 B
      1 16 2 B
      1 16 32 S
      1 2 256 S
      1 2 132 N
      1 2 160 N
      1 2 96 S
      1 2 4 none
      1 2 32 BS
  - name: size-triples-950-4
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-quarter-plain: {dtype: float16, layout: TND, mode: quarter, variant: plain}
        bfloat16-TND-quarter-plain: {dtype: bfloat16, layout: TND, mode: quarter, variant: plain}
        float32-TND-quarter-plain: {dtype: float32, layout: TND, mode: quarter, variant: plain}
    rows: |
      S N D table
      255 128 4 BSN
      255 cores-1 4 BS
      255 16 4 BS
      255 2 132 S
      255 2 160 BSN
      255 2 96 SN
      255 2 16 BS
      255 2 32 BSN
      255 1 256 BS
      255 1 132 BS
      255 1 160 S
      255 1 96 BS
      255 1 4 SN
      255 1 32 S
      64 255 4 BS
      64 64 4 BSN
      64 cores-1 4 SN
      64 16 96 SN
      64 16 16 BSN
      64 16 32 S
      65 2 256 SN
      64 2 132 SN
      64 2 160 S
      64 2 96 BS
      64 2 4 BSN
      64 2 32 S
      64 1 256 SN
      64 1 260 SN
      64 1 160 S
      64 1 96 BSN
      64 1 4 BS
      64 1 32 S
      cores-1 255 4 BSN
      cores-1 65 4 BS
      cores-1 cores-1 4 SN
      cores-1 16 4 SN
      cores-1 16 32 BSN
      cores-1 2 256 BS
      cores-1 2 132 SN
      cores-1 2 160 BSN
      cores-1 2 96 S
      cores-1 2 4 BSN
      cores-1 2 32 S
      cores-1 1 256 BS
      cores-1 1 132 BS
      cores-1 1 160 S
      cores-1 1 96 SN
      cores-1 1 48 SN
      cores-1 1 32 S
      16 255 4 BSN
      16 64 96 BS
      16 64 4 BSN
      16 64 32 BSN
      16 cores-1 4 BS
      16 cores-1 32 S
      16 16 256 S
      16 16 132 SN
      16 16 160 BS
      16 16 96 BS
      16 16 48 S
      16 16 32 SN
      16 2 256 SN
      16 2 132 BS
      16 2 160 SN
      16 2 96 BSN
      16 2 4 SN
      16 2 32 SN
      16 1 256 BS
      16 1 200 S
      16 1 160 BS
      16 1 96 BS
      16 1 4 S
      16 1 32 BS
      2 255 132 S
      2 255 160 SN
      2 255 96 SN
      2 255 16 S
      2 255 32 S
      2 64 256 BS
      2 64 132 BSN
      2 64 160 S
      2 64 96 BSN
      2 64 4 SN
      2 64 32 S
      2 cores-1 256 BS
      2 cores-1 132 SN
      2 cores-1 160 BS
      2 cores-1 96 BS
      2 cores-1 4 BSN
      2 cores-1 32 BSN
      2 16 256 SN
      2 16 132 BS
      2 16 160 SN
      2 16 96 BS
      2 16 4 SN
      2 16 32 BS
      2 2 256 SN
      2 2 132 S
      2 2 160 S
      2 2 96 BSN
      2 2 4 S
      2 2 32 BSN
      2 1 256 BS
      2 1 260 BS
      2 1 160 S
      2 1 96 BS
      2 1 4 BSN
      2 1 32 S
      1 255 256 none
      1 255 132 SN
      1 255 160 SN
      1 255 96 BSN
      1 255 12 BN
      1 255 32 none
      1 64 256 SN
      1 64 132 BS
      1 64 160 BS
      1 64 96 S
      1 64 12 B
      1 64 32 SN
      1 cores-1 256 none
      1 cores-1 200 SN
      1 cores-1 160 BS
      1 cores-1 96 B
      1 cores-1 4 BS
      1 cores-1 32 BN
      1 16 256 SN
      1 16 892 B
      1 16 160 N
      1 16 96 N
      1 16 4 N
      1 16 32 SN
      1 2 256 SN
      1 2 132 none
      1 2 160 B
      1 2 96 BN
      1 2 4 SN
      1 2 32 N
      1 1 256 N
      1 1 132 N
      1 1 160 S
      1 1 96 BN
      1 1 16 none
      1 1 32 BSN
      255 64 4 BS
      255 cores-1 4 BSN
      255 16 32 BSN
      64 255 4 SN
      65 64 32 BS
      64 cores-1 32 S
      cores-1 255 4 BS
      cores-1 128 4 SN
      cores-1 cores-1 4 BS
      cores-1 16 96 BS
      16 255 32 BS
      16 cores-1 96 BSN
      255 2 132 BSN
      64 2 160 SN
      64 9 32 SN
      cores-1 2 256 SN
      cores-1 2 96 SN
      1 255 256 BSN
      1 255 132 BS
      2 255 132 SN
      1 255 160 BS
      2 255 160 BS
      1 255 96 B
      2 255 96 BS
      1 255 12 B
      1 256 32 BN
      2 256 32 SN
      1 64 256 none
      2 64 256 BSN
      16 64 132 S
      1 128 132 N
      1 64 160 SN
      2 64 160 BSN
      1 64 96 BN
      1 64 4 BSN
      1 64 32 BS
      1 cores-1 256 SN
      2 cores-1 256 SN
      1 cores-1 132 B
      16 cores-1 132 BS
      1 cores-1 160 SN
      2 cores-1 160 BSN
      1 cores-1 96 BSN
      1 cores-1 4 BN
      1 cores-1 32 none
      1 16 256 B
      1 16 132 SN
      1 16 160 none
      1 16 96 BS
      1 16 4 none
      1 16 32 B
      1 2 256 none
      1 2 132 BN
      1 2 160 BN
      1 2 96 S
      1 2 36 BS
      1 2 32 B
  - name: sizes-a2-1
    suite: standard
    chips: [a2, a3]
    rows: |
      dtype layout mode variant B S N D table
      float16 BSND half plain 255 64 1 2 BSN
      float16 BSND half plain 256 cores-1 2 4 BSN
      float16 BSND half plain 257 16 1 12 B
      float16 BSND half plain 256 2 1 256 S
      float16 BSND half plain 64 255 2 4 BS
      float16 BSND half plain 2*cores 65 1 4 BN
      float16 BSND half plain 65 cores-1 1 32 BSN
      float16 BSND half plain 2*cores+1 32 1 32 S
      float16 BSND half plain 64 8 2*cores+1 2 BSN
      float16 BSND half plain 129 1 cores-1 12 none
      float16 BSND half plain cores-1 256 1 12 BN
      float16 BSND half plain cores 2*cores 1 32 BS
      float16 BSND half plain cores-1 cores 16 2 BSN
      float16 BSND half plain cores-1 17 1 160 BSN
      float16 BSND half plain cores-1 1 1 200 SN
      float16 BSND half plain 16 257 1 32 BSN
      float16 BSND half plain 16 2*cores+1 1 36 SN
      float16 BSND half plain 17 cores-1 cores 2 B
      float16 BSND half plain 32 32 64 2 BSN
      float16 BSND half plain 8 257 32 2 BSN
      float16 BSND half plain 8 64 1 132 BN
      float16 BSND half plain 1 128 16 64 BSN
      float16 BSND half plain 1 cores-1 2 512 BSN
      float16 BSND half plain 256 1 65 4 S
      float16 BSND half plain 1024 1 cores+1 2 BSN
      float16 BSND half plain 257 1 16 16 BSN
      float16 BSND half plain 128 1 256 2 none
      float16 BSND half plain 2*cores+1 1 33 36 BSN
      float16 BSND half plain cores 3 257 4 BSN
      float16 BSND half plain cores-1 1 64 48 BN
      float16 BSND half plain cores+1 32 cores-1 2 BS
      float16 BSND half plain 16 1 256 32 BS
      float16 BSND half plain 17 17 32 2 BS
      float16 BSND half plain 2 1 257 160 S
      float16 BSND half plain 2 1 2*cores 768 B
      float16 BSND half plain 255 2 1 260 BSN
      float16 BSND half plain 255 1 3 160 BSN
      float16 BSND half plain 255 1 1 64 SN
      float16 BSND half plain 64 1 8 256 N
      float16 BSND half plain 65 1 17 130 BN
      float16 BSND half plain 64 8 1 160 BN
      float16 BSND half plain 64 16 1 96 BSN
      float16 BSND half plain cores-1 1 9 256 BN
      float16 BSND half plain 16 1 16 512 S
      float16 BSND half plain 33 2 8 254 N
      float16 BSND half plain 16 1 cores+1 160 SN
      float16 BSND half plain 33 1 2*cores+1 2 BN
      float16 BSND half plain 1 1024 64 2 SN
      float16 BSND half plain 3 255 cores-1 4 BSN
      float16 BSND half plain 1 129 255 2 B
      float16 BSND half plain 8 2*cores 64 2 S
      float16 BSND half plain 1 64 cores-1 32 BSN
      float16 BSND half plain 1 64 2 768 none
      float16 BSND half plain 1 cores-1 256 12 BS
      float16 BSND half plain 1 cores-1 2*cores 32 B
      float16 BSND half plain 1 16 256 36 BSN
      float16 BSND half plain 1 256 3 132 BSN
      float16 BSND half plain 1 257 2 160 SN
      float16 BSND half plain 1 2*cores+1 1 192 BN
      float16 BSND half plain 1 65 8 96 SN
      float16 BSND half plain 3 cores-1 1 892 BS
      float16 BSND half plain 1 cores-1 17 160 BN
      float16 BSND half plain 1 cores-1 32 96 S
      float16 BSND half plain 1 32 17 256 SN
      float16 BSND half plain 8 16 2 258 BN
      float16 BSND half plain 3 65 128 2 BSN
      float16 BSND half plain 1 3 2*cores 254 SN
      float16 BSND half plain 1 2 255 256 B
      float16 BSND half plain 3 1 255 132 N
      float16 BSND half plain 8 1 65 160 BSN
      float16 BSND half plain 3 2 cores-1 512 BS
      float16 BSND half plain 1 8 cores+1 200 S
      float16 BSND half plain 8 32 255 2 BS
      float16 BSND half plain 3 cores+1 129 2 BS
      float16 BSND half plain 2 2 32 256 BSN
      float16 BSND half plain 2 17 16 260 BSN
      float16 BSND half plain 129 2 3 160 BSN
      float16 BSND half plain 32 1 8 96 BN
      float16 BSND half plain 17 33 2 96 BSN
      float16 BSND half plain 1 1 65536 2 N
      float16 BSND half matrix 256 128 1 4 BS
      float16 BSND half matrix 1025 cores 1 2 B
      float16 BSND half matrix 255 17 1 32 S
      float16 BSND half matrix 257 8 2 36 BSN
      float16 BSND half matrix 257 1 1 192 SN
      float16 BSND half matrix 65 256 2 2 BSN
      float16 BSND half matrix 128 64 1 12 S
      float16 BSND half matrix 64 cores-1 17 2 BS
      float16 BSND half matrix 129 33 16 2 B
      float16 BSND half matrix 2*cores 2 cores-1 16 S
      float16 BSND half matrix cores-1 129 1 16 BN
      float16 BSND half matrix cores+1 cores-1 2 12 BSN
      float16 BSND half matrix cores 16 2*cores 2 S
      float16 BSND half matrix cores-1 9 1 160 S
      float16 BSND half matrix cores+1 1 32 62 BN
      float16 BSND half matrix 17 255 1 32 SN
      float16 BSND half matrix 33 65 17 4 BSN
      float16 BSND half matrix 16 cores 1 192 BSN
      float16 BSND half matrix 16 16 255 2 BSN
      float16 BSND half matrix 2 255 1 192 B
      float16 BSND half matrix 2 64 cores 12 BS
      float16 BSND half matrix 2 cores 255 2 B
      float16 BSND half matrix 1 2*cores 1 512 B
      float16 BSND half matrix 255 1 128 2 none
      float16 BSND half matrix 256 1 cores-1 4 BSN
      float16 BSND half matrix 255 1 32 12 none
      float16 BSND half matrix 64 1 256 2 BN
      float16 BSND half matrix 2*cores 1 129 12 S
      float16 BSND half matrix cores+1 1 255 2 none
      float16 BSND half matrix cores-1 1 cores 66 BS
      float16 BSND half matrix 17 1 2*cores+1 64 BN
      float16 BSND half matrix 17 1 cores-1 132 none
      float16 BSND half matrix 8 2 64 132 BS
      float16 BSND half matrix 1 cores cores-1 64 BN
      float16 BSND half matrix 255 1 2 256 BN
      float16 BSND half matrix 256 1 2 260 N
      float16 BSND half matrix 256 3 2 96 BS
      float16 BSND half matrix 2*cores+1 2 1 768 BSN
      float16 BSND half matrix 64 1 16 132 N
      float16 BSND half matrix 65 1 9 192 N
      float16 BSND half matrix 64 1 cores 32 BSN
      float16 BSND half matrix cores 2 1 256 BS
      float16 BSND half matrix cores+1 1 2 892 N
      float16 BSND half matrix cores-1 2 16 96 BN
      float16 BSND half matrix cores-1 1 8 64 SN
      float16 BSND half matrix 32 17 1 256 BS
      float16 BSND half matrix 1 1 33 192 S
      float16 BSND half matrix 1 255 2*cores+1 4 BSN
      float16 BSND half matrix 1 257 cores 2 B
      float16 BSND half matrix 1 255 17 32 BSN
      float16 BSND half matrix 1 2*cores+1 256 2 SN
      float16 BSND half matrix 1 128 2*cores+1 2 BS
      float16 BSND half matrix 1 65 2 892 N
      float16 BSND half matrix 1 cores 64 16 BSN
      float16 BSND half matrix 1 16 cores 192 BSN
      float16 BSND half matrix 1 256 2 256 BSN
      float16 BSND half matrix 2 255 1 130 none
      float16 BSND half matrix 3 128 2 160 BSN
      float16 BSND half matrix 1 128 9 96 B
      float16 BSND half matrix 1 129 32 32 none
      float16 BSND half matrix 1 cores 1 256 N
      float16 BSND half matrix 3 cores-1 2 200 BN
      float16 BSND half matrix 1 32 9 254 B
      float16 BSND half matrix 1 1 255 512 SN
      float16 BSND half matrix 1 2 256 260 S
      float16 BSND half matrix 1 2 255 192 BSN
      float16 BSND half matrix 9 1 64 256 BS
      float16 BSND half matrix 9 1 64 192 BSN
      float16 BSND half matrix 8 1 2*cores+1 96 none
      float16 BSND half matrix 8 1 cores+1 256 B
      float16 BSND half matrix 33 1 cores-1 96 SN
      float16 BSND half matrix 1 9 33 256 BSN
      float16 BSND half matrix 2 65 256 2 BS
      float16 BSND half matrix 2 9 65 128 BSN
      float16 BSND half matrix 2 9 cores 130 BSN
      float16 BSND half matrix 2 16 2 768 BSN
      float16 BSND half matrix 1 33 2 520 BSN
      float16 BSND half matrix 1 2 257 96 BSN
      float16 BSND half matrix 1 1 1024 80 BN
      float16 BSND interleave plain 255 65 1 2 SN
      float16 BSND interleave plain 1024 cores-1 1 2 BN
      float16 BSND interleave plain 256 17 8 2 B
      float16 BSND interleave plain 257 2 1 256 none
      float16 BSND interleave plain 255 1 1 160 none
      float16 BSND interleave plain 2*cores+1 255 3 2 B
      float16 BSND interleave plain 65 64 1 32 BN
      float16 BSND interleave plain 129 cores 1 12 S
      float16 BSND interleave plain 2*cores 16 9 4 S
      float16 BSND interleave plain 64 8 1 258 none
      float16 BSND interleave plain 65 1 32 62 SN
      float16 BSND interleave plain cores-1 257 2 2 S
      float16 BSND interleave plain cores+1 64 17 2 S
      float16 BSND interleave plain cores cores+1 1 16 S
      float16 BSND interleave plain cores 16 1 64 N
      float16 BSND interleave plain cores-1 8 1 62 N
      float16 BSND interleave plain 16 256 17 2 S
      float16 BSND interleave plain 32 2*cores+1 1 32 B
      float16 BSND interleave plain 17 cores+1 1 160 none
      float16 BSND interleave plain 17 16 1 512 B
      float16 BSND interleave plain 9 2*cores 1 130 none
      float16 BSND interleave plain 2 cores+1 1 768 SN
      float16 BSND interleave plain 1 129 1 512 SN
      float16 BSND interleave plain 1 cores-1 17 32 none
      float16 BSND interleave plain 257 1 2*cores+1 4 SN
      float16 BSND interleave plain 1025 1 cores-1 2 B
      float16 BSND interleave plain 4096 1 16 2 B
      float16 BSND interleave plain 65 1 257 2 BS
      float16 BSND interleave plain 65 1 65 32 B
      float16 BSND interleave plain 65 1 cores+1 32 N
      float16 BSND interleave plain cores-1 1 256 12 N
      float16 BSND interleave plain cores+1 2 129 2 B
      float16 BSND interleave plain cores 17 cores+1 2 N
      float16 BSND interleave plain 16 2 255 12 N
      float16 BSND interleave plain 16 3 64 48 B
      float16 BSND interleave plain 16 1 cores+1 130 none
      float16 BSND interleave plain 2 1 256 256 none
      float16 BSND interleave plain 2 255 2*cores 2 N
      float16 BSND interleave plain 8 1 cores-1 160 B
      float16 BSND interleave plain 1 2 cores 768 N
      float16 BSND interleave plain 255 1 2 200 B
      float16 BSND interleave plain 257 3 2 96 S
      float16 BSND interleave plain 256 1 16 32 N
      float16 BSND interleave plain 128 1 1 512 BSN
      float16 BSND interleave plain 65 9 1 160 N
      float16 BSND interleave plain 65 1 8 96 none
      float16 BSND interleave plain cores+1 1 2 512 none
      float16 BSND interleave plain cores 2 1 520 BN
      float16 BSND interleave plain cores 1 16 192 SN
      float16 BSND interleave plain 2 256 cores 2 S
      float16 BSND interleave plain 9 2*cores+1 65 2 S
      float16 BSND interleave plain 1 65 cores+1 36 BN
      float16 BSND interleave plain 1 64 8 192 S
      float16 BSND interleave plain 3 cores+1 255 2 N
      float16 BSND interleave plain 1 cores-1 128 2 BS
      float16 BSND interleave plain 1 cores+1 cores+1 62 BS
      float16 BSND interleave plain 1 cores 2 260 B
      float16 BSND interleave plain 1 16 65 132 N
      float16 BSND interleave plain 1 32 16 160 BN
      float16 BSND interleave plain 2 257 1 256 N
      float16 BSND interleave plain 1 257 1 254 BS
      float16 BSND interleave plain 1 256 2 160 none
      float16 BSND interleave plain 2 2*cores 2 96 B
      float16 BSND interleave plain 16 cores-1 2 96 S
      float16 BSND interleave plain 1 1 1025 130 BSN
      float16 BSND interleave plain 1 1 256 160 SN
      float16 BSND interleave plain 3 1 255 32 none
      float16 BSND interleave plain 1 2 64 512 B
      float16 BSND interleave plain 3 2 2*cores 160 N
      float16 BSND interleave plain 1 2 cores-1 96 B
      float16 BSND interleave plain 1 8 33 256 BS
      float16 BSND interleave plain 1 8 255 72 BS
      float16 BSND interleave matrix 257 128 1 2 B
      float16 BSND interleave matrix 255 cores+1 1 2 SN
      float16 BSND interleave matrix 1025 32 1 2 B
      float16 BSND interleave matrix 256 2 2 130 N
      float16 BSND interleave matrix 255 1 1 512 S
      float16 BSND interleave matrix 128 257 1 2 B
      float16 BSND interleave matrix 65 2*cores+1 2 2 S
      float16 BSND interleave matrix 2*cores cores-1 1 32 BN
      float16 BSND interleave matrix 64 16 1 130 BN
      float16 BSND interleave matrix 2*cores+1 3 1 160 none
      float16 BSND interleave matrix 128 1 2 192 SN
      float16 BSND interleave matrix cores 1025 1 2 S
      float16 BSND interleave matrix cores-1 64 16 2 S
      float16 BSND interleave matrix cores-1 cores-1 17 2 B
      float16 BSND interleave matrix cores+1 16 1 32 N
      float16 BSND interleave matrix 33 1024 1 2 SN
      float16 BSND interleave matrix 17 64 1 132 S
      float16 BSND interleave matrix 16 cores-1 1 130 N
      float16 BSND interleave matrix 33 16 1 160 B
      float16 BSND interleave matrix 32 1 cores 32 N
      float16 BSND interleave matrix 2 255 1 200 N
      float16 BSND interleave matrix 2 65 1 256 B
      float16 BSND interleave matrix 8 cores-1 2 72 N
      float16 BSND interleave matrix 1 cores-1 17 80 none
      float16 BSND interleave matrix 1024 1 64 2 B
      float16 BSND interleave matrix 255 3 cores 2 B
      float16 BSND interleave matrix 255 16 16 2 B
      float16 BSND interleave matrix 2*cores 1 255 2 SN
      float16 BSND interleave matrix 128 2 64 2 N
      float16 BSND interleave matrix 2*cores+1 1 cores-1 32 B
      float16 BSND interleave matrix 2*cores 1 16 64 B
      float16 BSND interleave matrix cores-1 1 2*cores+1 32 N
      float16 BSND interleave matrix 17 2 257 16 N
      float16 BSND interleave matrix 16 1 64 130 N
      float16 BSND interleave matrix 2 1 64 96 none
      float16 BSND interleave matrix 9 1 cores-1 258 S
      float16 BSND interleave matrix 1 1 257 520 SN
      float16 BSND interleave matrix 1 2 129 256 BS
      float16 BSND interleave matrix 256 2 1 160 SN
      float16 BSND interleave matrix 255 1 1 96 B
      float16 BSND interleave matrix 257 9 1 32 BN
      float16 BSND interleave matrix 65 1 8 256 SN
      float16 BSND interleave matrix 64 3 1 96 SN
      float16 BSND interleave matrix cores-1 1 1 254 BSN
      float16 BSND interleave matrix cores+1 1 16 160 B
      float16 BSND interleave matrix 32 1 16 256 SN
      float16 BSND interleave matrix 1 cores+1 2 160 BS
      float16 BSND interleave matrix 1 65 2 32 none
      float16 BSND interleave matrix 1 1025 65 2 S
      float16 BSND interleave matrix 1 1025 cores+1 2 BS
      float16 BSND interleave matrix 1 256 16 32 BN
      float16 BSND interleave matrix 2 2*cores 255 2 S
      float16 BSND interleave matrix 1 64 64 36 BN
      float16 BSND interleave matrix 1 2*cores cores-1 2 BS
      float16 BSND interleave matrix 1 cores-1 65 48 BN
      float16 BSND interleave matrix 2 cores-1 cores-1 32 S
      float16 BSND interleave matrix 2 16 255 16 N
      float16 BSND interleave matrix 1 17 2*cores+1 48 S
      float16 BSND interleave matrix 1 16 cores-1 160 B
      float16 BSND interleave matrix 1 255 1 256 SN
      float16 BSND interleave matrix 2 255 1 160 SN
      float16 BSND interleave matrix 2 65 1 160 BN
      float16 BSND interleave matrix 1 cores-1 1 256 BS
      float16 BSND interleave matrix 1 cores-1 33 96 N
      float16 BSND interleave matrix 9 33 1 256 S
      float16 BSND interleave matrix 1 1 257 256 B
      float16 BSND interleave matrix 2 2 255 96 B
      float16 BSND interleave matrix 1 9 255 64 BS
      float16 BSND interleave matrix 1 1 2*cores+1 160 S
      float16 BSND interleave matrix 2 1 cores-1 96 none
      float16 BSND interleave matrix 1 3 32 892 none
      float16 TND half plain - 256 128 2 SN
      float16 TND half plain - 1024 cores-1 2 S
      float16 TND half plain - 1025 32 4 BSN
      float16 TND half plain - 255 2 258 BSN
      float16 TND half plain - 4096 1 32 S
      float16 TND half plain - 64 257 2 SN
      float16 TND half plain - 129 2*cores 12 S
      float16 TND half plain - 2*cores cores+1 12 SN
      float16 TND half plain - 2*cores+1 1 512 BS
      float16 TND half plain - cores-1 255 2 S
      float16 TND half plain - cores 2*cores+1 32 BSN
      float16 TND half plain - cores+1 cores 32 SN
      float16 TND half plain - cores-1 16 160 SN
      float16 TND half plain - cores-1 9 256 BSN
      float16 TND half plain - cores-1 1 192 SN
      float16 TND half plain - 16 256 32 SN
      float16 TND half plain - 17 129 66 SN
      float16 TND half plain - 16 cores-1 160 S
      float16 TND half plain - 32 16 256 BS
      float16 TND half plain - 33 2 96 BSN
      float16 TND half plain - 2 255 200 BSN
      float16 TND half plain - 9 64 160 SN
      float16 TND half plain - 2 cores-1 768 SN
      float16 TND half plain - 2 16 254 S
      float16 TND half plain - 2 1 48 S
      float16 TND half plain - 1 256 96 S
      float16 TND half plain - 1 65 258 BSN
      float16 TND half plain - 1 cores-1 72 BS
      float16 TND half plain - 1 33 32 N
      float16 TND half plain - 1 8 160 N
      float16 TND half plain - 1 1 256 none
      float16 TND half plain - 257 1 512 BS
      float16 TND half plain - 255 1 160 BS
      float16 TND half plain - 255 1 96 BS
      float16 TND half plain - 65 16 130 BSN
      float16 TND half plain - 128 1 160 S
      float16 TND half plain - 2*cores 33 32 BS
      float16 TND half plain - cores+1 1 132 S
      float16 TND half plain - cores-1 3 96 SN
      float16 TND half plain - 1 255 256 BSN
      float16 TND half plain - 1 255 160 S
      float16 TND half plain - 1 65 256 none
      float16 TND half plain - 1 2*cores 96 BSN
      float16 TND half plain - 1 cores-1 260 N
      float16 TND half plain - 1 cores-1 96 BN
      float16 TND half plain - 1 2 126 BS
      float16 TND half plain - 1 33 892 none
      float16 TND half plain - 1 65 62 BN
      float16 TND half plain - 1 cores 32 none
      float16 TND interleave plain - 257 129 2 S
      float16 TND interleave plain - 255 cores-1 2 BS
      float16 TND interleave plain - 255 16 32 BS
      float16 TND interleave plain - 255 2 132 S
      float16 TND interleave plain - 255 1 160 SN
      float16 TND interleave plain - 64 257 2 S
      float16 TND interleave plain - 64 64 16 S
      float16 TND interleave plain - 2*cores+1 cores-1 32 BS
      float16 TND interleave plain - 64 16 130 BS
      float16 TND interleave plain - 64 1 512 S
      float16 TND interleave plain - cores-1 257 2 S
      float16 TND interleave plain - cores-1 64 32 S
      float16 TND interleave plain - cores-1 cores-1 36 BS
      float16 TND interleave plain - cores-1 16 160 S
      float16 TND interleave plain - cores-1 2 200 S
      float16 TND interleave plain - cores-1 1 66 BSN
      float16 TND interleave plain - 17 257 32 S
      float16 TND interleave plain - 16 64 96 S
      float16 TND interleave plain - 16 cores-1 130 S
      float16 TND interleave plain - 16 16 80 BS
      float16 TND interleave plain - 16 2 160 BS
      float16 TND interleave plain - 16 1 520 S
      float16 TND interleave plain - 2 255 160 S
      float16 TND interleave plain - 2 64 892 S
      float16 TND interleave plain - 2 cores-1 96 S
      float16 TND interleave plain - 2 1 64 S
      float16 TND interleave plain - 1 255 258 BS
      float16 TND interleave plain - 1 128 160 BS
      float16 TND interleave plain - 1 cores-1 256 S
      float16 TND interleave plain - 1 16 72 B
      float16 TND interleave plain - 1 1 64 BN
      float16 TND interleave plain - 255 1 256 S
      float16 TND interleave plain - 256 1 96 S
      float16 TND interleave plain - 129 1 160 BS
      float16 TND interleave plain - cores-1 1 256 BSN
      float16 TND interleave plain - cores-1 8 96 S
      float16 TND interleave plain - 16 16 256 S
      float16 TND interleave plain - 1 255 256 none
      float16 TND interleave plain - 2 255 96 BS
      float16 TND interleave plain - 1 64 256 BS
      float16 TND interleave plain - 2 cores-1 160 BS
      bfloat16 BSND half plain 257 2*cores+1 1 2 BSN
      bfloat16 BSND half plain 255 cores-1 1 12 BN
      bfloat16 BSND half plain 256 16 1 32 S
      bfloat16 BSND half plain 256 9 32 2 BSN
      bfloat16 BSND half plain 255 1 1 520 SN
      bfloat16 BSND half plain 64 1025 1 2 BS
      bfloat16 BSND half plain 2*cores+1 2*cores 3 2 BSN
      bfloat16 BSND half plain 65 cores+1 1 36 BS
      bfloat16 BSND half plain 128 17 1 62 B
      bfloat16 BSND half plain 2*cores 2 1 512 SN
      bfloat16 BSND half plain 2*cores 1 1 160 SN
      bfloat16 BSND half plain cores-1 255 1 2 B
      bfloat16 BSND half plain cores 65 1 32 BN
      bfloat16 BSND half plain cores-1 cores+1 2 32 BSN
      bfloat16 BSND half plain cores-1 16 1 192 BS
      bfloat16 BSND half plain cores-1 2 cores-1 2 S
      bfloat16 BSND half plain cores-1 1 2 768 S
      bfloat16 BSND half plain 16 256 1 16 BS
      bfloat16 BSND half plain 17 64 1 132 N
      bfloat16 BSND half plain 32 cores-1 1 32 SN
      bfloat16 BSND half plain 16 16 2*cores 2 BSN
      bfloat16 BSND half plain 2 128 256 2 BSN
      bfloat16 BSND half plain 2 cores-1 8 132 BN
      bfloat16 BSND half plain 1 257 1 256 none
      bfloat16 BSND half plain 255 1 2*cores 2 BN
      bfloat16 BSND half plain 255 1 cores+1 2 none
      bfloat16 BSND half plain 255 1 2 128 BSN
      bfloat16 BSND half plain 129 1 255 2 BSN
      bfloat16 BSND half plain 129 3 128 2 BS
      bfloat16 BSND half plain 64 1 cores-1 32 none
      bfloat16 BSND half plain 64 1 16 130 B
      bfloat16 BSND half plain cores 1 257 2 BN
      bfloat16 BSND half plain cores-1 1 65 16 S
      bfloat16 BSND half plain cores-1 2 33 32 BS
      bfloat16 BSND half plain 16 1 255 32 SN
      bfloat16 BSND half plain 16 1 cores-1 160 BN
      bfloat16 BSND half plain 33 1 16 256 BSN
      bfloat16 BSND half plain 2 1 128 160 BS
      bfloat16 BSND half plain 2 1 cores-1 256 B
      bfloat16 BSND half plain 1 cores-1 16 160 BSN
      bfloat16 BSND half plain 255 1 1 256 B
      bfloat16 BSND half plain 255 1 3 160 B
      bfloat16 BSND half plain 2*cores 1 16 96 S
      bfloat16 BSND half plain cores-1 8 2 130 BS
      bfloat16 BSND half plain cores-1 32 1 96 BSN
      bfloat16 BSND half plain 1 255 2*cores+1 2 SN
      bfloat16 BSND half plain 3 255 cores-1 2 BSN
      bfloat16 BSND half plain 1 255 33 2 BS
      bfloat16 BSND half plain 1 64 129 2 SN
      bfloat16 BSND half plain 1 128 cores-1 2 SN
      bfloat16 BSND half plain 1 2*cores+1 16 48 none
      bfloat16 BSND half plain 1 cores-1 255 2 none
      bfloat16 BSND half plain 1 cores-1 64 32 BN
      bfloat16 BSND half plain 1 cores-1 cores-1 66 B
      bfloat16 BSND half plain 1 16 255 32 SN
      bfloat16 BSND half plain 65 16 cores-1 2 BSN
      bfloat16 BSND half plain 1 16 16 200 BN
      bfloat16 BSND half plain 1 255 2 260 SN
      bfloat16 BSND half plain 1 255 1 160 S
      bfloat16 BSND half plain 1 255 1 96 BN
      bfloat16 BSND half plain 1 128 3 256 BSN
      bfloat16 BSND half plain 3 64 3 160 BSN
      bfloat16 BSND half plain 9 cores-1 1 256 BSN
      bfloat16 BSND half plain 1 16 32 256 N
      bfloat16 BSND half plain 32 2 1 892 N
      bfloat16 BSND half plain 1 1 255 256 N
      bfloat16 BSND half plain 2 1 255 254 N
      bfloat16 BSND half plain 1 1 255 160 BN
      bfloat16 BSND half plain 1 2 255 96 S
      bfloat16 BSND half plain 2 3 64 256 BSN
      bfloat16 BSND half plain 16 1 65 130 BSN
      bfloat16 BSND half plain 8 1 cores-1 254 BN
      bfloat16 BSND half plain 33 8 255 2 BS
      bfloat16 BSND half plain 256 1 257 2 BS
      bfloat16 BSND half plain 1 32 128 32 BS
      bfloat16 BSND half plain 2 2 cores-1 160 BS
      bfloat16 BSND half plain 2 cores-1 2 520 BSN
      bfloat16 BSND half plain 1 2 128 96 SN
      bfloat16 BSND half plain 2 64 9 96 BSN
      bfloat16 BSND half matrix 255 64 1 2 BSN
      bfloat16 BSND half matrix 1024 cores-1 1 2 B
      bfloat16 BSND half matrix 1025 33 2 2 BS
      bfloat16 BSND half matrix 255 2 cores-1 2 BSN
      bfloat16 BSND half matrix 2*cores 255 2 2 BSN
      bfloat16 BSND half matrix 64 64 16 2 BS
      bfloat16 BSND half matrix 128 cores-1 2 2 S
      bfloat16 BSND half matrix 64 16 1 132 N
      bfloat16 BSND half matrix 2*cores 2 2*cores 2 BS
      bfloat16 BSND half matrix cores-1 1024 1 2 BS
      bfloat16 BSND half matrix cores-1 2*cores+1 1 32 SN
      bfloat16 BSND half matrix cores-1 cores-1 2 32 BSN
      bfloat16 BSND half matrix cores-1 33 2 32 B
      bfloat16 BSND half matrix cores-1 1 1 256 SN
      bfloat16 BSND half matrix 16 4097 1 2 BSN
      bfloat16 BSND half matrix 16 64 1 130 BN
      bfloat16 BSND half matrix 16 cores-1 1 160 S
      bfloat16 BSND half matrix 16 16 256 2 BSN
      bfloat16 BSND half matrix 9 4095 1 2 BS
      bfloat16 BSND half matrix 2 129 cores+1 2 BSN
      bfloat16 BSND half matrix 2 cores-1 1 256 BSN
      bfloat16 BSND half matrix 1 129 2 200 BSN
      bfloat16 BSND half matrix 1 cores-1 16 160 B
      bfloat16 BSND half matrix 255 1 129 2 BSN
      bfloat16 BSND half matrix 2*cores+1 1 255 2 none
      bfloat16 BSND half matrix 2*cores 1 cores-1 32 BSN
      bfloat16 BSND half matrix cores-1 1 255 12 BSN
      bfloat16 BSND half matrix cores-1 1 2*cores+1 2 B
      bfloat16 BSND half matrix cores-1 1 cores-1 32 SN
      bfloat16 BSND half matrix cores-1 1 16 132 BSN
      bfloat16 BSND half matrix 33 1 129 32 S
      bfloat16 BSND half matrix 16 1 cores-1 192 BN
      bfloat16 BSND half matrix 16 1 16 256 N
      bfloat16 BSND half matrix 2 1 255 192 B
      bfloat16 BSND half matrix 9 1 64 260 N
      bfloat16 BSND half matrix 1 16 cores-1 96 BSN
      bfloat16 BSND half matrix 255 1 1 256 BSN
      bfloat16 BSND half matrix 257 1 1 132 none
      bfloat16 BSND half matrix 255 2 1 160 S
      bfloat16 BSND half matrix 255 1 9 32 BSN
      bfloat16 BSND half matrix 128 2 1 160 BSN
      bfloat16 BSND half matrix cores-1 1 32 96 BN
      bfloat16 BSND half matrix 1 255 64 2 SN
      bfloat16 BSND half matrix 1 255 cores-1 2 none
      bfloat16 BSND half matrix 1 255 16 32 B
      bfloat16 BSND half matrix 1 64 255 2 BS
      bfloat16 BSND half matrix 1 64 64 36 none
      bfloat16 BSND half matrix 1 cores-1 255 2 BSN
      bfloat16 BSND half matrix 1 cores-1 2*cores 4 BS
      bfloat16 BSND half matrix 1 cores-1 cores-1 4 S
      bfloat16 BSND half matrix 1 33 64 4 B
      bfloat16 BSND half matrix 1 16 16 192 BSN
      bfloat16 BSND half matrix 1 255 1 520 S
      bfloat16 BSND half matrix 2 255 1 160 BN
      bfloat16 BSND half matrix 1 257 1 96 BS
      bfloat16 BSND half matrix 3 64 1 256 BSN
      bfloat16 BSND half matrix 1 2*cores 2 160 BSN
      bfloat16 BSND half matrix 16 2*cores 1 96 BSN
      bfloat16 BSND half matrix 2 cores-1 1 254 BS
      bfloat16 BSND half matrix 1 cores-1 2 96 B
      bfloat16 BSND half matrix 1 16 2 256 BSN
      bfloat16 BSND half matrix 1 1 1024 130 BSN
      bfloat16 BSND half matrix 2 1 2*cores+1 512 BSN
      bfloat16 BSND half matrix 1 1 129 160 N
      bfloat16 BSND half matrix 17 1 64 96 BSN
      bfloat16 BSND half matrix 1 1 cores-1 256 N
      bfloat16 BSND half matrix 1 3 cores-1 520 BSN
      bfloat16 BSND half matrix 65 2 255 2 BS
      bfloat16 BSND half matrix 2 2 2*cores+1 200 BSN
      bfloat16 BSND half matrix 2 16 cores-1 32 BS
      bfloat16 BSND half matrix 2 16 cores-1 96 B
      bfloat16 BSND half matrix 17 9 33 16 BSN
      bfloat16 BSND half matrix 129 2 2 256 BSN
      bfloat16 BSND half matrix 2 3 8 96 BSN
      bfloat16 BSND interleave plain 255 2*cores 1 2 B
      bfloat16 BSND interleave plain 257 cores-1 1 2 SN
      bfloat16 BSND interleave plain 255 16 16 2 B
      bfloat16 BSND interleave plain 255 2 1 258 none
      bfloat16 BSND interleave plain 255 1 3 32 SN
      bfloat16 BSND interleave plain 64 255 2 2 S
      bfloat16 BSND interleave plain 64 64 1 32 SN
      bfloat16 BSND interleave plain 2*cores+1 cores-1 1 32 BN
      bfloat16 BSND interleave plain 64 16 1 130 BN
      bfloat16 BSND interleave plain 64 2 1 192 N
      bfloat16 BSND interleave plain cores+1 255 1 2 BN
      bfloat16 BSND interleave plain cores-1 64 16 2 S
      bfloat16 BSND interleave plain cores-1 cores-1 1 32 SN
      bfloat16 BSND interleave plain cores-1 16 1 160 N
      bfloat16 BSND interleave plain cores-1 1 3 256 N
      bfloat16 BSND interleave plain 16 4096 1 2 SN
      bfloat16 BSND interleave plain 16 64 cores-1 2 S
      bfloat16 BSND interleave plain 16 cores-1 1 32 none
      bfloat16 BSND interleave plain 16 16 1 256 N
      bfloat16 BSND interleave plain 2 255 1 80 N
      bfloat16 BSND interleave plain 2 129 2 192 N
      bfloat16 BSND interleave plain 2 cores-1 9 132 N
      bfloat16 BSND interleave plain 2 1 65 160 BS
      bfloat16 BSND interleave plain 1 1025 2 32 BS
      bfloat16 BSND interleave plain 1 64 1 768 B
      bfloat16 BSND interleave plain 1025 1 64 2 BS
      bfloat16 BSND interleave plain 257 1 cores-1 2 B
      bfloat16 BSND interleave plain 64 1 255 2 N
      bfloat16 BSND interleave plain 2*cores+1 3 64 2 N
      bfloat16 BSND interleave plain 64 16 cores-1 2 B
      bfloat16 BSND interleave plain 128 1 16 64 BS
      bfloat16 BSND interleave plain cores-1 1 255 2 BS
      bfloat16 BSND interleave plain cores-1 1 64 32 N
      bfloat16 BSND interleave plain cores-1 2 cores-1 32 N
      bfloat16 BSND interleave plain 16 1 255 32 SN
      bfloat16 BSND interleave plain 32 1 16 160 none
      bfloat16 BSND interleave plain 2 1 255 132 none
      bfloat16 BSND interleave plain 2 1 cores-1 892 none
      bfloat16 BSND interleave plain 1 1 64 256 BS
      bfloat16 BSND interleave plain 1 cores-1 16 130 S
      bfloat16 BSND interleave plain 255 1 2 96 none
      bfloat16 BSND interleave plain 64 1 1 256 S
      bfloat16 BSND interleave plain cores-1 1 1 258 BSN
      bfloat16 BSND interleave plain 1 255 64 2 BS
      bfloat16 BSND interleave plain 1 257 cores-1 2 N
      bfloat16 BSND interleave plain 1 255 16 36 BS
      bfloat16 BSND interleave plain 1 64 255 2 S
      bfloat16 BSND interleave plain 1 64 64 2 S
      bfloat16 BSND interleave plain 1 cores-1 255 2 BN
      bfloat16 BSND interleave plain 1 cores-1 64 4 BS
      bfloat16 BSND interleave plain 1 cores-1 cores-1 2 N
      bfloat16 BSND interleave plain 1 16 4096 2 N
      bfloat16 BSND interleave plain 8 16 64 2 S
      bfloat16 BSND interleave plain 1 255 1 256 S
      bfloat16 BSND interleave plain 1 255 1 130 BS
      bfloat16 BSND interleave plain 1 255 1 160 BSN
      bfloat16 BSND interleave plain 2 255 2 96 N
      bfloat16 BSND interleave plain 1 128 1 260 N
      bfloat16 BSND interleave plain 1 2*cores+1 1 96 BN
      bfloat16 BSND interleave plain 1 cores-1 3 256 BN
      bfloat16 BSND interleave plain 2 cores-1 1 160 B
      bfloat16 BSND interleave plain 8 16 1 32 none
      bfloat16 BSND interleave plain 1 1 255 256 BN
      bfloat16 BSND interleave plain 1 1 255 160 none
      bfloat16 BSND interleave plain 8 1 129 96 BS
      bfloat16 BSND interleave plain 1 1 cores-1 256 B
      bfloat16 BSND interleave plain 1 1 cores-1 160 none
      bfloat16 BSND interleave plain 3 1 32 768 BS
      bfloat16 BSND interleave matrix 255 64 1 2 SN
      bfloat16 BSND interleave matrix 255 cores-1 1 2 BN
      bfloat16 BSND interleave matrix 4095 16 1 2 B
      bfloat16 BSND interleave matrix 255 2 1 192 N
      bfloat16 BSND interleave matrix 129 255 2 2 B
      bfloat16 BSND interleave matrix 129 129 1 2 B
      bfloat16 BSND interleave matrix 64 cores-1 1 48 SN
      bfloat16 BSND interleave matrix 64 16 1 130 S
      bfloat16 BSND interleave matrix 64 1 1 256 S
      bfloat16 BSND interleave matrix cores-1 64 17 2 S
      bfloat16 BSND interleave matrix cores-1 cores-1 1 32 BN
      bfloat16 BSND interleave matrix cores-1 16 cores-1 2 N
      bfloat16 BSND interleave matrix cores-1 2 1 260 none
      bfloat16 BSND interleave matrix 16 255 16 2 S
      bfloat16 BSND interleave matrix 16 64 cores-1 2 S
      bfloat16 BSND interleave matrix 16 cores-1 1 192 none
      bfloat16 BSND interleave matrix 16 16 1 32 none
      bfloat16 BSND interleave matrix 2 255 1 132 none
      bfloat16 BSND interleave matrix 2 2*cores 2 192 N
      bfloat16 BSND interleave matrix 2 cores-1 1 2 none
      bfloat16 BSND interleave matrix 1 64 2 520 B
      bfloat16 BSND interleave matrix 1 16 cores-1 160 B
      bfloat16 BSND interleave matrix 255 2 64 2 N
      bfloat16 BSND interleave matrix 255 16 16 2 B
      bfloat16 BSND interleave matrix 129 2 255 2 N
      bfloat16 BSND interleave matrix 64 1 64 32 B
      bfloat16 BSND interleave matrix 128 2 cores-1 2 N
      bfloat16 BSND interleave matrix 64 cores-1 16 2 B
      bfloat16 BSND interleave matrix cores-1 1 255 2 BS
      bfloat16 BSND interleave matrix cores-1 1 128 2 SN
      bfloat16 BSND interleave matrix 16 1 1025 2 SN
      bfloat16 BSND interleave matrix 16 1 64 96 BS
      bfloat16 BSND interleave matrix 2 1 255 160 BS
      bfloat16 BSND interleave matrix 2 1 65 130 S
      bfloat16 BSND interleave matrix 2 1 cores-1 260 BS
      bfloat16 BSND interleave matrix 1 1 64 256 N
      bfloat16 BSND interleave matrix 255 1 1 254 B
      bfloat16 BSND interleave matrix 255 1 1 32 none
      bfloat16 BSND interleave matrix 128 1 1 96 B
      bfloat16 BSND interleave matrix cores-1 3 1 256 S
      bfloat16 BSND interleave matrix cores-1 1 16 160 S
      bfloat16 BSND interleave matrix 16 16 1 256 SN
      bfloat16 BSND interleave matrix 1 cores-1 1 126 SN
      bfloat16 BSND interleave matrix 1 64 64 32 BN
      bfloat16 BSND interleave matrix 1 255 64 2 S
      bfloat16 BSND interleave matrix 1 64 255 2 S
      bfloat16 BSND interleave matrix 16 cores-1 64 2 N
      bfloat16 BSND interleave matrix 1 cores-1 cores-1 32 S
      bfloat16 BSND interleave matrix 16 16 255 2 N
      bfloat16 BSND interleave matrix 1 16 64 48 BS
      bfloat16 BSND interleave matrix 2 255 1 256 B
      bfloat16 BSND interleave matrix 1 255 1 160 SN
      bfloat16 BSND interleave matrix 1 256 8 32 N
      bfloat16 BSND interleave matrix 1 64 1 256 BS
      bfloat16 BSND interleave matrix 1 129 1 96 BN
      bfloat16 BSND interleave matrix 2 cores-1 1 256 B
      bfloat16 BSND interleave matrix 1 cores-1 1 258 S
      bfloat16 BSND interleave matrix 1 1 255 130 none
      bfloat16 BSND interleave matrix 1 1 4095 32 N
      bfloat16 BSND interleave matrix 1 1 64 160 BN
      bfloat16 BSND interleave matrix 1 2 cores-1 256 S
      bfloat16 BSND interleave matrix 1 3 cores-1 96 BN
      bfloat16 BSND interleave matrix 1 1 16 256 BN
      bfloat16 BSND interleave matrix 2 32 16 32 N
      bfloat16 TND half plain - 255 64 2 BSN
      bfloat16 TND half plain - 255 cores-1 2 S
      bfloat16 TND half plain - 255 16 32 SN
      bfloat16 TND half plain - 1024 2 2 BSN
      bfloat16 TND half plain - 255 1 160 BSN
      bfloat16 TND half plain - 64 255 2 BSN
      bfloat16 TND half plain - 64 64 32 S
      bfloat16 TND half plain - 64 cores-1 48 SN
      bfloat16 TND half plain - cores-1 255 2 S
      bfloat16 TND half plain - cores-1 64 2 SN
      bfloat16 TND half plain - cores-1 cores-1 64 SN
      bfloat16 TND half plain - cores-1 16 130 SN
      bfloat16 TND half plain - cores-1 2 160 SN
      bfloat16 TND half plain - cores-1 1 512 S
      bfloat16 TND half plain - 16 255 32 SN
      bfloat16 TND half plain - 16 2*cores 4 BSN
      bfloat16 TND half plain - 16 cores-1 160 SN
      bfloat16 TND half plain - 16 2 512 BSN
      bfloat16 TND half plain - 2 255 256 SN
      bfloat16 TND half plain - 2 64 160 BS
      bfloat16 TND half plain - 2 cores-1 130 SN
      bfloat16 TND half plain - 2 16 2 BSN
      bfloat16 TND half plain - 2 1 2 SN
      bfloat16 TND half plain - 1 255 200 SN
      bfloat16 TND half plain - 1 128 256 none
      bfloat16 TND half plain - 1 cores-1 80 N
      bfloat16 TND half plain - 1 16 66 B
      bfloat16 TND half plain - 1 2 64 BS
      bfloat16 TND half plain - 255 1 256 BSN
      bfloat16 TND half plain - 255 2 130 BS
      bfloat16 TND half plain - 1025 1 96 S
      bfloat16 TND half plain - 64 1 256 SN
      bfloat16 TND half plain - 2*cores+1 1 258 BSN
      bfloat16 TND half plain - 64 1 160 SN
      bfloat16 TND half plain - cores-1 3 96 BSN
      bfloat16 TND half plain - 1 255 160 B
      bfloat16 TND half plain - 1 255 96 SN
      bfloat16 TND half plain - 1 128 520 N
      bfloat16 TND half plain - 1 64 96 S
      bfloat16 TND half plain - 1 cores-1 256 BN
      bfloat16 TND half plain - 1 cores-1 96 none
      bfloat16 TND half plain - 1 16 256 BSN
      bfloat16 TND half plain - 1 32 160 SN
      bfloat16 TND half plain - 4095 1 32 BS
      bfloat16 TND half plain - 1 2 32 SN
      bfloat16 TND half plain - 1 1 130 SN
      bfloat16 TND interleave plain - 255 64 2 BS
      bfloat16 TND interleave plain - 255 cores-1 2 BS
      bfloat16 TND interleave plain - 4097 16 2 S
      bfloat16 TND interleave plain - 1024 1 130 BSN
      bfloat16 TND interleave plain - 64 255 2 S
      bfloat16 TND interleave plain - 64 64 32 S
      bfloat16 TND interleave plain - 64 cores-1 32 BS
      bfloat16 TND interleave plain - cores-1 255 2 S
      bfloat16 TND interleave plain - cores-1 64 32 BS
      bfloat16 TND interleave plain - cores-1 cores-1 12 S
      bfloat16 TND interleave plain - cores-1 16 160 BS
      bfloat16 TND interleave plain - cores-1 2 256 S
      bfloat16 TND interleave plain - cores-1 1 2 S
      bfloat16 TND interleave plain - 16 255 32 BS
      bfloat16 TND interleave plain - 16 64 132 BS
      bfloat16 TND interleave plain - 16 cores-1 160 S
      bfloat16 TND interleave plain - 16 16 512 S
      bfloat16 TND interleave plain - 16 1 72 BSN
      bfloat16 TND interleave plain - 2 255 130 S
      bfloat16 TND interleave plain - 2 64 192 BS
      bfloat16 TND interleave plain - 2 cores-1 256 BS
      bfloat16 TND interleave plain - 2 16 126 S
      bfloat16 TND interleave plain - 2 1 32 S
      bfloat16 TND interleave plain - 1 255 256 BS
      bfloat16 TND interleave plain - 1 64 126 BS
      bfloat16 TND interleave plain - 1 cores-1 132 B
      bfloat16 TND interleave plain - 1 16 32 BS
      bfloat16 TND interleave plain - 1 1 160 B
      bfloat16 TND interleave plain - 255 1 256 SN
      bfloat16 TND interleave plain - 255 2 160 S
      bfloat16 TND interleave plain - 1024 1 32 BSN
      bfloat16 TND interleave plain - 64 1 256 BSN
      bfloat16 TND interleave plain - 64 2 254 BS
      bfloat16 TND interleave plain - 64 1 160 S
      bfloat16 TND interleave plain - cores-1 16 130 S
      bfloat16 TND interleave plain - cores-1 1 96 BS
      bfloat16 TND interleave plain - 1 255 160 B
      bfloat16 TND interleave plain - 1 255 96 B
      bfloat16 TND interleave plain - 1 64 256 B
      bfloat16 TND interleave plain - 1 64 96 BS
      bfloat16 TND interleave plain - 1 cores-1 96 none
      bfloat16 TND interleave plain - 4095 2 2 BS
      float32 BSND half plain 255 129 1 2 B
      float32 BSND half plain 256 cores-1 1 12 BS
      float32 BSND half plain 1024 16 2 2 BS
      float32 BSND half plain 257 2 2*cores+1 2 BSN
      float32 BSND half plain 64 1024 1 2 BS
      float32 BSND half plain 65 64 16 2 S
      float32 BSND half plain 2*cores+1 cores 16 2 BSN
      float32 BSND half plain 129 16 1 32 B
      float32 BSND half plain 128 2 255 2 BSN
      float32 BSND half plain 64 1 cores-1 36 BN
      float32 BSND half plain cores-1 255 2 2 BSN
      float32 BSND half plain cores-1 128 9 2 BS
      float32 BSND half plain cores-1 cores-1 32 2 B
      float32 BSND half plain cores-1 16 1 132 N
      float32 BSND half plain cores-1 2 cores-1 32 S
      float32 BSND half plain cores-1 1 16 160 BSN
      float32 BSND half plain 16 256 1 32 BN
      float32 BSND half plain 16 2*cores+1 cores-1 2 BSN
      float32 BSND half plain 16 cores-1 65 2 BS
      float32 BSND half plain 17 16 257 2 S
      float32 BSND half plain 32 1 16 256 none
      float32 BSND half plain 2 257 1 160 BSN
      float32 BSND half plain 8 65 2*cores 2 B
      float32 BSND half plain 2 cores-1 1 512 B
      float32 BSND half plain 1 2*cores 16 32 SN
      float32 BSND half plain 255 1 cores-1 2 none
      float32 BSND half plain 1024 1 33 2 BN
      float32 BSND half plain 64 1 64 32 none
      float32 BSND half plain 2*cores 1 2 200 SN
      float32 BSND half plain cores-1 1 255 2 S
      float32 BSND half plain cores-1 1 64 48 N
      float32 BSND half plain 9 1 256 32 BN
      float32 BSND half plain 2 1 cores-1 892 BS
      float32 BSND half plain 255 1 2 256 BN
      float32 BSND half plain 255 1 2 260 BN
      float32 BSND half plain 255 1 1 160 BS
      float32 BSND half plain 1025 2 1 32 BS
      float32 BSND half plain 64 1 2 768 BN
      float32 BSND half plain 64 1 1 160 N
      float32 BSND half plain 2*cores+1 1 2 96 BN
      float32 BSND half plain cores-1 3 1 256 S
      float32 BSND half plain cores-1 1 3 96 S
      float32 BSND half plain 33 2 17 132 BSN
      float32 BSND half plain 16 1 cores-1 160 N
      float32 BSND half plain 255 2 65 2 S
      float32 BSND half plain 16 1 128 72 BN
      float32 BSND half plain 2 1 1 72 S
      float32 BSND half plain 1 1025 cores-1 2 SN
      float32 BSND half plain 1 255 16 4 none
      float32 BSND half plain 1 64 255 2 none
      float32 BSND half plain 1 cores-1 255 2 none
      float32 BSND half plain 1 cores-1 cores-1 32 BSN
      float32 BSND half plain 1 16 64 130 BSN
      float32 BSND half plain 1 32 16 256 B
      float32 BSND half plain 1 255 2 256 BSN
      float32 BSND half plain 2 255 2 130 BN
      float32 BSND half plain 1 64 1 256 S
      float32 BSND half plain 17 64 1 130 BS
      float32 BSND half plain 2 64 2 160 BSN
      float32 BSND half plain 1 64 1 96 B
      float32 BSND half plain 1 cores-1 3 130 N
      float32 BSND half plain 1 cores-1 1 160 none
      float32 BSND half plain 1 33 3 160 SN
      float32 BSND half plain 17 16 2 256 BSN
      float32 BSND half plain 1 1 255 254 SN
      float32 BSND half plain 1 1 255 160 N
      float32 BSND half plain 1 1 1024 96 N
      float32 BSND half plain 1 1 64 256 SN
      float32 BSND half plain 1 1 64 160 B
      float32 BSND half plain 1 1 cores-1 256 BS
      float32 BSND half plain 2 8 257 2 BS
      float32 BSND half plain 2 1 255 130 BS
      float32 BSND half plain 32 2 cores+1 32 BS
      float32 BSND half plain 3 cores-1 16 2 BS
      float32 BSND half plain 3 2 1 256 BSN
      float32 BSND half plain 2 2 33 96 BS
      float32 BSND half plain 1 255 2 96 SN
      float32 BSND half plain 2*cores+1 2 2 96 BSN
      float32 BSND half matrix 1025 64 1 2 BS
      float32 BSND half matrix 255 cores-1 2 2 S
      float32 BSND half matrix 255 16 1 32 B
      float32 BSND half matrix 255 2 1 192 BSN
      float32 BSND half matrix 64 255 2 2 B
      float32 BSND half matrix 64 128 1 2 S
      float32 BSND half matrix 64 cores-1 17 2 BSN
      float32 BSND half matrix 64 16 64 2 BS
      float32 BSND half matrix 64 9 cores-1 2 BS
      float32 BSND half matrix 64 1 255 2 BSN
      float32 BSND half matrix cores-1 64 16 2 B
      float32 BSND half matrix cores-1 cores-1 3 2 BS
      float32 BSND half matrix cores-1 16 1 130 none
      float32 BSND half matrix cores-1 2 3 192 BSN
      float32 BSND half matrix cores-1 1 cores-1 32 BN
      float32 BSND half matrix 16 255 16 2 BS
      float32 BSND half matrix 16 64 65 2 BSN
      float32 BSND half matrix 33 cores-1 cores-1 2 B
      float32 BSND half matrix 16 16 1 160 S
      float32 BSND half matrix 16 1 256 2 none
      float32 BSND half matrix 2 255 cores-1 2 BSN
      float32 BSND half matrix 2 64 255 2 S
      float32 BSND half matrix 2 cores-1 1 512 BN
      float32 BSND half matrix 1 cores-1 cores 32 SN
      float32 BSND half matrix 255 1 64 2 none
      float32 BSND half matrix 255 2 cores-1 2 S
      float32 BSND half matrix 4097 1 16 2 BN
      float32 BSND half matrix cores-1 1 255 2 B
      float32 BSND half matrix cores-1 2 64 2 S
      float32 BSND half matrix 2 1 64 256 none
      float32 BSND half matrix 255 1 2 256 none
      float32 BSND half matrix 1024 1 1 130 BS
      float32 BSND half matrix 64 1 8 130 SN
      float32 BSND half matrix 64 1 8 160 BSN
      float32 BSND half matrix 129 1 1 96 N
      float32 BSND half matrix 64 1 64 32 BSN
      float32 BSND half matrix cores-1 1 1 256 N
      float32 BSND half matrix cores-1 1 9 96 SN
      float32 BSND half matrix 16 2 1 768 BSN
      float32 BSND half matrix 16 1 cores 130 N
      float32 BSND half matrix 16 17 17 32 BSN
      float32 BSND half matrix 2 2 16 160 B
      float32 BSND half matrix 1 cores-1 16 160 none
      float32 BSND half matrix 255 64 2 2 BSN
      float32 BSND half matrix 16 1 4097 2 BN
      float32 BSND half matrix 1 255 64 2 BSN
      float32 BSND half matrix 1 64 cores-1 32 B
      float32 BSND half matrix 1 cores-1 255 2 SN
      float32 BSND half matrix 17 cores-1 64 2 S
      float32 BSND half matrix 1 16 4095 2 SN
      float32 BSND half matrix 1 16 cores-1 160 BN
      float32 BSND half matrix 1 255 1 256 none
      float32 BSND half matrix 1 255 2 130 N
      float32 BSND half matrix 1 255 1 160 S
      float32 BSND half matrix 1 255 1 32 N
      float32 BSND half matrix 1 64 1 256 N
      float32 BSND half matrix 1 64 1 160 S
      float32 BSND half matrix 1 64 9 96 SN
      float32 BSND half matrix 2 cores-1 1 130 none
      float32 BSND half matrix 1 cores-1 1 96 none
      float32 BSND half matrix 1 16 17 256 N
      float32 BSND half matrix 1 2 255 256 BSN
      float32 BSND half matrix 1 1 1025 130 SN
      float32 BSND half matrix 1 1 255 160 BS
      float32 BSND half matrix 2 1 129 130 B
      float32 BSND half matrix 1 1 64 160 BN
      float32 BSND half matrix 3 1 64 96 BSN
      float32 BSND half matrix 1 1 cores-1 256 BN
      float32 BSND half matrix 2 2 cores-1 96 BS
      float32 BSND half matrix 2 2 255 130 BS
      float32 BSND half matrix 2 2 255 96 BSN
      float32 BSND half matrix 2 17 16 256 BN
      float32 BSND half matrix 2 2 cores-1 512 BSN
      float32 BSND half matrix 1 17 2 130 SN
      float32 BSND half matrix 65 1 2 892 BSN
      float32 BSND half matrix cores 2 9 130 BSN
      float32 BSND half matrix 1 9 8 160 BSN
      float32 BSND interleave plain 255 64 2 2 B
      float32 BSND interleave plain 255 16 1 32 BN
      float32 BSND interleave plain 255 2 1 130 none
      float32 BSND interleave plain 255 1 1 160 BSN
      float32 BSND interleave plain 64 255 1 2 B
      float32 BSND interleave plain 64 64 1 32 SN
      float32 BSND interleave plain 64 cores-1 17 2 B
      float32 BSND interleave plain 64 16 1 72 B
      float32 BSND interleave plain 64 2 1 256 N
      float32 BSND interleave plain 129 1 2 132 B
      float32 BSND interleave plain cores-1 64 16 2 S
      float32 BSND interleave plain cores-1 cores-1 1 64 BN
      float32 BSND interleave plain cores-1 16 1 160 none
      float32 BSND interleave plain cores-1 2 3 130 N
      float32 BSND interleave plain 16 255 1 32 S
      float32 BSND interleave plain 16 64 3 36 B
      float32 BSND interleave plain 16 cores-1 1 130 none
      float32 BSND interleave plain 16 16 1 256 SN
      float32 BSND interleave plain 2 255 1 130 none
      float32 BSND interleave plain 2 64 1 160 none
      float32 BSND interleave plain 1 255 2 32 N
      float32 BSND interleave plain 1 cores-1 1 256 BS
      float32 BSND interleave plain 255 1 cores-1 2 N
      float32 BSND interleave plain 255 17 16 2 B
      float32 BSND interleave plain 64 1 1024 2 N
      float32 BSND interleave plain 64 1 64 2 B
      float32 BSND interleave plain 64 3 cores-1 2 B
      float32 BSND interleave plain cores-1 2 255 2 B
      float32 BSND interleave plain cores-1 1 64 32 SN
      float32 BSND interleave plain cores-1 16 cores-1 2 N
      float32 BSND interleave plain 16 1 4096 2 SN
      float32 BSND interleave plain 16 1 64 130 B
      float32 BSND interleave plain 16 1 cores-1 32 S
      float32 BSND interleave plain 16 1 16 160 S
      float32 BSND interleave plain 2 1 255 256 BS
      float32 BSND interleave plain 2 1 64 160 S
      float32 BSND interleave plain 2 1 cores-1 200 none
      float32 BSND interleave plain 1 1 255 64 none
      float32 BSND interleave plain 255 1 1 256 SN
      float32 BSND interleave plain 255 1 1 96 S
      float32 BSND interleave plain 64 1 1 96 S
      float32 BSND interleave plain cores-1 1 1 256 none
      float32 BSND interleave plain 1 255 64 2 S
      float32 BSND interleave plain 1 255 cores-1 2 S
      float32 BSND interleave plain 1 4095 16 2 BS
      float32 BSND interleave plain 1 64 255 2 BS
      float32 BSND interleave plain 1 2*cores+1 64 2 N
      float32 BSND interleave plain 1 64 cores-1 2 BN
      float32 BSND interleave plain 1 cores-1 1024 2 BN
      float32 BSND interleave plain 1 cores-1 64 2 BS
      float32 BSND interleave plain 1 cores-1 cores-1 62 BS
      float32 BSND interleave plain 1 16 255 2 BN
      float32 BSND interleave plain 1 16 64 2 S
      float32 BSND interleave plain 1 255 1 256 BSN
      float32 BSND interleave plain 1 255 1 160 B
      float32 BSND interleave plain 1 255 1 96 N
      float32 BSND interleave plain 1 64 1 256 SN
      float32 BSND interleave plain 1 64 1 130 B
      float32 BSND interleave plain 1 cores-1 1 160 N
      float32 BSND interleave plain 1 16 1 130 SN
      float32 BSND interleave plain 1 1 255 130 BS
      float32 BSND interleave plain 1 1 255 96 B
      float32 BSND interleave plain 1 1 64 256 B
      float32 BSND interleave plain 1 2 cores-1 256 BN
      float32 BSND interleave plain 1 1 cores-1 160 none
      float32 BSND interleave plain 1 1 16 256 N
      float32 BSND interleave plain 16 8 16 32 S
      float32 BSND interleave matrix 4096 16 1 2 B
      float32 BSND interleave matrix 255 2 2 130 N
      float32 BSND interleave matrix 255 1 1 32 SN
      float32 BSND interleave matrix 64 255 1 2 BN
      float32 BSND interleave matrix 64 64 2 2 S
      float32 BSND interleave matrix 64 cores-1 1 32 S
      float32 BSND interleave matrix 64 16 1 130 SN
      float32 BSND interleave matrix 64 2 1 160 none
      float32 BSND interleave matrix cores-1 255 2 2 B
      float32 BSND interleave matrix cores-1 64 1 32 SN
      float32 BSND interleave matrix cores-1 cores-1 16 4 S
      float32 BSND interleave matrix cores-1 16 1 130 N
      float32 BSND interleave matrix cores-1 1 1 256 none
      float32 BSND interleave matrix 16 255 1 32 SN
      float32 BSND interleave matrix 16 64 cores-1 2 S
      float32 BSND interleave matrix 16 cores-1 1 132 BN
      float32 BSND interleave matrix 16 16 2 192 N
      float32 BSND interleave matrix 2 255 1 62 none
      float32 BSND interleave matrix 2 64 1 192 none
      float32 BSND interleave matrix 1 cores-1 16 160 N
      float32 BSND interleave matrix 1 16 255 32 N
      float32 BSND interleave matrix 255 1 64 2 BS
      float32 BSND interleave matrix 255 1 cores-1 2 SN
      float32 BSND interleave matrix 255 16 16 2 B
      float32 BSND interleave matrix 64 1 1025 2 N
      float32 BSND interleave matrix 64 2 64 2 B
      float32 BSND interleave matrix 64 16 cores-1 2 B
      float32 BSND interleave matrix 64 1 16 132 B
      float32 BSND interleave matrix cores-1 2 255 2 B
      float32 BSND interleave matrix cores-1 1 64 36 N
      float32 BSND interleave matrix cores-1 1 cores-1 32 SN
      float32 BSND interleave matrix 32 1 255 2 SN
      float32 BSND interleave matrix 16 1 64 32 SN
      float32 BSND interleave matrix 16 1 16 256 B
      float32 BSND interleave matrix 2 1 255 130 S
      float32 BSND interleave matrix 2 1 64 160 BS
      float32 BSND interleave matrix 1 1 cores-1 132 S
      float32 BSND interleave matrix 255 1 1 256 S
      float32 BSND interleave matrix 255 1 1 160 B
      float32 BSND interleave matrix 255 1 1 96 S
      float32 BSND interleave matrix 64 1 1 256 SN
      float32 BSND interleave matrix cores-1 1 1 160 N
      float32 BSND interleave matrix 1 255 64 2 S
      float32 BSND interleave matrix 1 255 cores-1 2 N
      float32 BSND interleave matrix 1 4096 16 2 S
      float32 BSND interleave matrix 1 64 255 2 N
      float32 BSND interleave matrix 1 64 64 2 S
      float32 BSND interleave matrix 3 64 16 32 N
      float32 BSND interleave matrix 1 cores-1 64 2 BS
      float32 BSND interleave matrix 1 cores-1 cores-1 4 S
      float32 BSND interleave matrix 1 16 64 130 BN
      float32 BSND interleave matrix 1 255 1 256 S
      float32 BSND interleave matrix 1 255 1 130 none
      float32 BSND interleave matrix 1 255 1 160 BSN
      float32 BSND interleave matrix 1 64 1 130 N
      float32 BSND interleave matrix 1 cores-1 1 256 none
      float32 BSND interleave matrix 1 16 16 256 none
      float32 BSND interleave matrix 1 1 255 256 SN
      float32 BSND interleave matrix 1 1 255 160 BSN
      float32 BSND interleave matrix 1 1 255 96 S
      float32 BSND interleave matrix 1 1 64 256 none
      float32 BSND interleave matrix 1 1 cores-1 256 B
      float32 BSND interleave matrix 1 1 cores-1 160 none
      float32 TND half plain - 255 64 2 BSN
      float32 TND half plain - 255 cores-1 2 S
      float32 TND half plain - 1024 16 2 BSN
      float32 TND half plain - 4097 2 2 SN
      float32 TND half plain - 255 1 192 BS
      float32 TND half plain - 64 255 2 BSN
      float32 TND half plain - 64 64 32 BS
      float32 TND half plain - 64 cores-1 32 SN
      float32 TND half plain - 64 16 130 SN
      float32 TND half plain - cores-1 255 2 S
      float32 TND half plain - cores-1 64 32 SN
      float32 TND half plain - cores-1 cores-1 2 S
      float32 TND half plain - cores-1 16 160 BSN
      float32 TND half plain - cores-1 2 256 BSN
      float32 TND half plain - cores-1 1 96 BS
      float32 TND half plain - 16 255 32 BSN
      float32 TND half plain - 16 64 80 BSN
      float32 TND half plain - 16 cores-1 160 SN
      float32 TND half plain - 16 2 128 SN
      float32 TND half plain - 2 255 130 SN
      float32 TND half plain - 2 64 160 S
      float32 TND half plain - 2 cores-1 256 BS
      float32 TND half plain - 2 16 2 SN
      float32 TND half plain - 2 1 2 BS
      float32 TND half plain - 1 255 96 BN
      float32 TND half plain - 1 64 254 BS
      float32 TND half plain - 1 cores-1 66 N
      float32 TND half plain - 1 16 256 N
      float32 TND half plain - 1 2 160 none
      float32 TND half plain - 1 1 32 S
      float32 TND half plain - 255 1 256 BS
      float32 TND half plain - 255 2 130 BSN
      float32 TND half plain - 255 1 96 S
      float32 TND half plain - 255 17 32 SN
      float32 TND half plain - 64 1 160 SN
      float32 TND half plain - cores-1 1 130 BSN
      float32 TND half plain - 16 1 256 S
      float32 TND half plain - 1 255 256 B
      float32 TND half plain - 1 255 160 SN
      float32 TND half plain - 1 64 256 BSN
      float32 TND half plain - 1 64 96 BS
      float32 TND half plain - 1 cores-1 130 BSN
      float32 TND half plain - 1 cores-1 96 none
      float32 TND half plain - 1 16 2 BS
      float32 TND half plain - 1 2 64 SN
      float32 TND interleave plain - 255 65 2 S
      float32 TND interleave plain - 255 16 32 S
      float32 TND interleave plain - 255 2 132 S
      float32 TND interleave plain - 255 1 160 BS
      float32 TND interleave plain - 64 255 2 S
      float32 TND interleave plain - 64 64 32 BS
      float32 TND interleave plain - 64 cores-1 2 S
      float32 TND interleave plain - 64 16 130 S
      float32 TND interleave plain - 64 1 256 BSN
      float32 TND interleave plain - cores-1 255 2 S
      float32 TND interleave plain - cores-1 64 32 S
      float32 TND interleave plain - cores-1 cores-1 32 S
      float32 TND interleave plain - cores-1 16 160 BS
      float32 TND interleave plain - cores-1 2 256 BS
      float32 TND interleave plain - 16 255 32 S
      float32 TND interleave plain - 16 64 96 BS
      float32 TND interleave plain - 16 cores-1 130 S
      float32 TND interleave plain - 16 16 512 BS
      float32 TND interleave plain - 16 1 892 S
      float32 TND interleave plain - 2 255 256 S
      float32 TND interleave plain - 2 64 130 BS
      float32 TND interleave plain - 2 cores-1 160 BS
      float32 TND interleave plain - 2 16 4 BS
      float32 TND interleave plain - 2 1 12 BSN
      float32 TND interleave plain - 1 256 130 none
      float32 TND interleave plain - 1 64 160 BS
      float32 TND interleave plain - 1 cores-1 96 none
      float32 TND interleave plain - 1 16 16 B
      float32 TND interleave plain - 1 2 32 none
      float32 TND interleave plain - 1 1 256 B
      float32 TND interleave plain - 255 1 256 BS
      float32 TND interleave plain - 1024 1 96 SN
      float32 TND interleave plain - 64 2 160 BS
      float32 TND interleave plain - cores-1 1 130 SN
      float32 TND interleave plain - 16 8 160 S
      float32 TND interleave plain - 1 255 160 S
      float32 TND interleave plain - 1 255 96 none
      float32 TND interleave plain - 1 64 256 B
      float32 TND interleave plain - 1 cores-1 256 S
      float32 TND interleave plain - 2 16 96 BS
      float32 TND interleave plain - 17 1 32 BS
      float16 BSND half plain 524289 2 1 2 B
      float32 BSND interleave matrix 524289 1 1 2 BS
      bfloat16 BSND interleave plain 65535 16 1 2 B
      float16 BSND half matrix 65536 2 1 2 BS
      float32 BSND half matrix 65535 1 1 2 BS
      bfloat16 BSND interleave matrix 255 255 1 2 BN
      float32 BSND half plain 16 65535 1 2 BSN
      float16 BSND half plain 2 524289 1 2 BS
      bfloat16 BSND half plain 2 65536 1 2 S
      float16 BSND half matrix 1 65537 1 2 BS
      float32 BSND interleave matrix 524289 1 2 2 B
      float16 BSND interleave matrix 65537 1 16 2 B
      float32 BSND interleave matrix 65536 1 2 2 BS
      bfloat16 BSND interleave plain 16 1 65535 2 N
      float16 BSND half plain 2 1 524289 2 BN
      float16 BSND half matrix 2 1 65537 2 BN
      bfloat16 BSND half plain 1 1 524289 2 SN
      bfloat16 BSND interleave plain 65536 1 1 32 BSN
      float32 BSND half matrix 524289 2 1 2 BSN
      bfloat16 BSND half matrix 524289 1 2 2 BN
      bfloat16 BSND half plain 524289 2 2 2 BSN
      float32 BSND half plain 65535 1 2 2 BSN
      float32 BSND half matrix 65537 2 2 2 BSN
      float16 TND interleave plain - 65535 16 2 S
      bfloat16 BSND interleave matrix 1 65535 2 2 BS
      float32 TND interleave plain - 255 255 2 S
      float32 BSND interleave plain 1 16 65537 2 N
      float16 BSND interleave plain 1 2 524289 2 BN
      bfloat16 BSND interleave plain 1 2 65535 2 N
      bfloat16 BSND half matrix 1 65536 1 32 S
      float32 BSND half matrix 1 524289 2 2 BSN
      bfloat16 BSND half plain 2 524289 2 2 BSN
      float16 BSND half plain 1 65536 2 2 BSN
      bfloat16 BSND half plain 2 65535 2 2 BSN
      float32 BSND half plain 1 1 65535 32 N
      bfloat16 BSND half plain 1 2 524289 2 SN
      float16 BSND half matrix 2 2 524289 2 BSN
      float32 BSND half matrix 1 2 65536 2 SN
      float32 BSND half matrix 2 2 65535 2 BSN
      bfloat16 BSND half matrix 256 256 2 2 BS
      bfloat16 BSND half plain 255 64 16 2 S
      bfloat16 BSND half matrix 255 cores-1 16 2 BS
      float16 BSND half matrix 255 16 64 2 BSN
      float32 BSND half matrix 255 16 cores-1 2 BS
      bfloat16 BSND interleave plain 255 2 256 2 N
      float32 BSND half matrix 64 255 16 2 B
      float16 BSND half matrix 64 64 64 2 BS
      bfloat16 BSND half matrix 64 64 cores-1 2 B
      bfloat16 BSND half plain 64 cores-1 64 2 B
      float16 BSND half matrix 64 cores-1 cores-1 2 BS
      float16 BSND half plain 64 16 255 2 S
      bfloat16 BSND half plain 64 2 16 2 BSN
      float32 BSND half matrix cores-1 255 16 2 BS
      float32 BSND half matrix cores-1 64 64 2 BSN
      float32 BSND half matrix cores-1 64 cores-1 2 BSN
      bfloat16 BSND half matrix cores-1 cores-1 64 2 BSN
      bfloat16 BSND half plain cores-1 cores-1 cores-1 2 BSN
      float16 BSND interleave plain cores-1 16 255 2 N
      bfloat16 BSND half matrix cores-1 16 16 2 BSN
      bfloat16 BSND half matrix 16 255 64 2 BSN
      float16 BSND interleave plain 16 255 cores-1 2 S
      float32 BSND half matrix 32 255 8 2 BS
      bfloat16 BSND half plain 16 64 255 2 B
      bfloat16 BSND half plain 16 cores-1 255 2 BSN
      bfloat16 BSND interleave matrix 16 cores-1 16 2 S
      float32 BSND interleave plain 16 16 cores-1 2 B
      float32 BSND interleave matrix 2 256 256 2 S
      float32 BSND interleave matrix 1 257 255 2 BN
      float16 BSND interleave plain 255 64 1 32 B
      float32 BSND interleave matrix 255 cores-1 1 32 SN
      float16 BSND half matrix 255 16 1 96 SN
      float16 BSND half plain 64 255 1 32 B
      bfloat16 BSND interleave matrix 64 64 1 96 B
      bfloat16 BSND interleave plain 64 cores-1 1 130 BN
      float16 BSND interleave plain 64 cores-1 1 160 S
      bfloat16 BSND half plain 64 cores-1 1 96 BS
      float32 BSND half matrix 64 16 1 256 BS
      float32 BSND interleave plain 64 16 1 160 B
      float32 BSND half plain cores-1 255 1 32 BSN
      float16 BSND interleave matrix cores-1 64 1 130 SN
      float16 BSND interleave matrix cores-1 64 1 160 BN
      float32 BSND half matrix cores-1 64 1 96 SN
      float16 BSND half plain cores-1 cores-1 1 130 N
      float16 BSND half plain cores-1 cores-1 1 160 SN
      float32 BSND interleave plain cores-1 cores-1 1 96 S
      float16 BSND interleave matrix cores-1 16 1 256 B
      float32 BSND half plain 16 255 1 96 BSN
      float32 BSND interleave matrix 16 64 1 256 SN
      bfloat16 BSND interleave matrix 16 64 1 160 S
      float16 BSND interleave plain 16 cores-1 1 256 SN
      float16 BSND half matrix 16 16 1 258 BSN
      bfloat16 BSND half matrix 16 2 2 160 BS
      bfloat16 BSND interleave plain 2 16 1 160 B
      float32 BSND interleave matrix 65535 2 1 2 BN
      float32 BSND interleave plain 257 257 1 2 SN
      float16 BSND half plain 255 255 2 2 BSN
      float16 BSND half matrix 2 65537 1 2 BSN
      bfloat16 BSND half matrix 255 1 64 32 SN
      bfloat16 BSND half plain 255 1 cores-1 32 SN
      bfloat16 BSND half plain 64 1 255 32 BSN
      float32 BSND half matrix 64 1 64 96 SN
      bfloat16 BSND interleave plain 64 1 cores-1 130 BS
      bfloat16 BSND interleave matrix 64 1 cores-1 160 SN
      float32 BSND interleave plain 64 1 cores-1 96 SN
      float16 BSND half plain 64 1 16 256 BN
      bfloat16 BSND interleave matrix 64 1 16 160 BS
      bfloat16 BSND half matrix 64 1 2 32 none
      float16 BSND interleave plain cores-1 1 255 32 B
      bfloat16 BSND interleave plain cores-1 1 64 130 BS
      bfloat16 BSND half matrix cores-1 1 64 160 BN
      bfloat16 BSND half matrix cores-1 1 64 96 SN
      float16 BSND half matrix cores-1 1 cores-1 130 none
      float16 BSND interleave matrix cores-1 1 cores-1 160 SN
      bfloat16 BSND half matrix cores-1 1 cores-1 96 BN
      float32 BSND interleave matrix cores-1 1 16 256 N
      float32 BSND half matrix 16 1 255 96 BSN
      bfloat16 BSND interleave plain 16 1 64 256 B
      bfloat16 BSND interleave matrix 16 1 64 160 SN
      float16 BSND interleave plain 16 1 cores-1 256 BS
      float16 BSND interleave matrix 16 1 2 32 S
      float16 BSND interleave matrix 2 1 64 32 B
      float16 BSND half plain 65535 2 2 2 BS
      float32 BSND half plain 255 1 255 2 none
      float16 BSND half plain 257 2 255 2 S
      float32 BSND half plain 255 2 255 2 BS
      float16 BSND half matrix 255 2 255 2 BSN
      bfloat16 BSND half matrix 255 2 2*cores+1 2 BS
      float32 BSND half plain 64 2 64 2 S
      bfloat16 BSND half matrix cores-1 2 255 2 S
      float32 BSND half plain cores-1 2 255 2 BS
      bfloat16 BSND half plain cores-1 2 64 2 BS
      float32 BSND interleave matrix 2 1 65535 2 SN
      float32 BSND half matrix 255 2 1 256 BS
      float32 BSND half matrix 255 2 2 256 BSN
      float16 BSND half matrix 255 2 1 130 S
      float16 BSND half plain 255 2 2 130 BSN
      bfloat16 BSND half plain 255 2 2 160 BSN
      bfloat16 BSND half plain 255 2 2 96 BSN
      float16 BSND half plain 1024 2 2 32 BSN
      float32 BSND half plain 2*cores+1 2 1 520 BS
      bfloat16 BSND half matrix 64 2 2 258 BSN
      float32 BSND half matrix 64 9 2 32 BSN
      float32 BSND half plain cores-1 2 2 256 BSN
      float32 BSND half plain cores-1 2 16 96 BSN
      float32 BSND half plain 16 16 2 160 BSN
      bfloat16 BSND half matrix 1 255 64 32 B
      float32 BSND interleave matrix 1 255 cores-1 32 S
      float16 TND interleave plain - 255 16 96 BS
      float32 BSND half matrix 1 64 255 32 B
      float32 TND interleave plain - 64 64 96 S
      float32 BSND half matrix 1 64 cores-1 130 B
      float32 TND interleave plain - 64 cores-1 160 BS
      float16 TND half plain - 64 cores-1 96 SN
      float32 TND half plain - 64 16 256 SN
      float16 TND interleave plain - 64 16 160 S
      float16 TND interleave plain - cores-1 255 32 BS
      bfloat16 BSND half plain 1 cores-1 64 130 S
      bfloat16 TND interleave plain - cores-1 64 160 S
      float32 BSND half plain 1 cores-1 64 96 S
      bfloat16 TND half plain - cores-1 cores-1 130 BSN
      float32 BSND half plain 1 cores-1 cores-1 160 SN
      float16 BSND interleave plain 1 cores-1 cores-1 96 BS
      float32 BSND interleave matrix 1 cores-1 16 256 none
      float16 BSND interleave plain 1 16 64 256 N
      float16 BSND interleave plain 1 16 64 160 BS
      float16 BSND interleave matrix 1 16 cores-1 256 B
      bfloat16 BSND half matrix 2 65537 2 2 BS
      float16 BSND half matrix 1 255 257 2 none
      bfloat16 BSND half matrix 2 255 255 2 BS
      bfloat16 BSND half matrix 2 255 255 2 B
      float32 TND half plain - 255 255 2 SN
      bfloat16 BSND half plain 2 255 255 2 BSN
      bfloat16 BSND half matrix 2 255 64 2 BS
      bfloat16 BSND half matrix 2 255 64 2 B
      float32 BSND half plain 2 255 cores-1 2 BS
      float32 BSND half plain 2 255 cores-1 2 B
      bfloat16 BSND half matrix 2 cores-1 255 2 BS
      float16 BSND half plain 1 16 256 2 B
      float32 BSND half matrix 2 16 255 2 B
      float32 BSND half plain 3 16 64 48 B
      float16 BSND half matrix 2 2 65535 2 BN
      bfloat16 BSND half matrix 2 255 1 256 BS
      bfloat16 BSND half matrix 2 255 2 256 BSN
      bfloat16 BSND half matrix 2 255 1 130 BS
      float32 BSND half matrix 2 255 1 130 B
      bfloat16 BSND half matrix 2 255 2 130 BSN
      bfloat16 BSND half matrix 2 255 2 160 BSN
      float32 BSND half matrix 2 255 1 96 B
      float32 BSND half matrix 2 255 2 96 BSN
      float32 BSND half matrix 2 1024 2 32 BSN
      float16 BSND half matrix 2 64 2 256 BSN
      bfloat16 BSND half plain 2 64 2 130 BN
      float16 BSND half plain 2 64 2 130 BSN
      float16 BSND half matrix 2 129 1 160 BS
      float16 BSND half matrix 2 64 2 32 BSN
      float32 BSND half matrix 2 cores-1 2 256 BSN
      bfloat16 BSND half plain 2 cores-1 2 160 BSN
      float16 BSND half plain 2 cores-1 2 96 BSN
      bfloat16 BSND half plain 2 2 cores-1 256 BN
      float16 BSND half matrix 64 2 2 254 BN
      float32 BSND half matrix 2 2 64 160 BN
      float32 BSND half plain 2 2 255 256 BS
      bfloat16 BSND half plain 2 1 255 256 BN
      float16 BSND half plain 2 2 255 256 BSN
      float16 BSND half matrix 2 1 255 130 BSN
      float32 BSND half matrix 2 2 255 130 BSN
      float32 BSND half matrix 2 2 255 160 BS
      float32 BSND half matrix 2 1 255 160 BN
      float16 BSND half matrix 2 2 255 160 BSN
      bfloat16 BSND half matrix 2 2 255 96 BS
      float16 BSND half matrix 2 2 255 32 BS
      bfloat16 BSND half plain 2 2 255 32 BSN
      float16 BSND half matrix 2 2 64 256 BS
      bfloat16 BSND half plain 1 2 64 256 SN
      bfloat16 BSND half plain 2 2 64 160 BS
      float16 BSND half matrix 2 2 64 160 BSN
      bfloat16 BSND half matrix 2 2 64 96 BS
      float32 BSND half plain 8 2 64 32 BS
      float16 BSND half plain 2 2 129 32 BSN
      float16 BSND half matrix 2 2 cores-1 200 BS
      float32 BSND half matrix 2 2 cores-1 160 BSN
      float32 BSND half plain 2 2 cores-1 96 BSN
      bfloat16 BSND half plain 8 2 cores-1 32 BSN
      bfloat16 BSND half plain 2 2 16 256 BS
      float16 BSND half matrix 2 2 16 258 BS
      float32 BSND half plain 2 2 16 160 BS
      float32 BSND half plain 2 2 16 160 BSN
      bfloat16 BSND half matrix 128 1 16 32 BN
      bfloat16 BSND half plain 2 16 2 256 BS
      float16 BSND interleave matrix 255 1 2 256 SN
      bfloat16 BSND interleave plain 255 1 2 160 SN
      float32 BSND interleave plain 255 1 2 96 SN
      bfloat16 BSND interleave matrix 1 255 2 256 N
      float16 BSND interleave matrix 1 255 2 160 N
      bfloat16 BSND interleave plain 1 128 2 256 N
      float32 BSND interleave matrix 1 64 2 96 N
      float32 BSND interleave plain 4097 cores-1 1 2 B
      bfloat16 BSND half plain 4097 16 1 2 BS
      float32 BSND interleave matrix 4097 2 2 2 B
      bfloat16 BSND interleave matrix 4096 64 1 2 B
      float16 BSND half matrix 4096 cores-1 1 2 BS
      float16 BSND interleave matrix 4096 2 3 2 B
      float32 BSND half matrix 4095 64 1 2 BSN
      bfloat16 BSND half matrix 4095 cores-1 1 2 B
      bfloat16 BSND interleave matrix 4095 2 2 2 B
      bfloat16 BSND half plain 4095 1 17 2 BSN
      float32 BSND half matrix 1025 255 1 2 B
      bfloat16 BSND half plain 1024 255 1 2 BSN
      float32 BSND interleave matrix 1024 64 1 2 B
      float16 BSND interleave matrix 3 65536 1 2 S
      float16 BSND interleave plain 65537 1 1 2 BS
      float16 BSND interleave plain 4097 1 cores-1 2 B
      float32 BSND interleave plain 4096 1 64 2 B
      bfloat16 BSND half matrix 4096 1 cores-1 2 BN
      float32 BSND interleave plain 4095 1 64 2 B
      bfloat16 BSND interleave matrix 4095 1 cores-1 2 B
      bfloat16 BSND half plain 1025 1 255 2 BSN
      bfloat16 BSND half matrix 1025 3 16 2 BSN
      float16 BSND interleave matrix 1024 1 255 2 B
      float16 BSND half plain 3 1 65536 2 BSN
      bfloat16 BSND half plain 4097 1 1 96 B
      bfloat16 BSND interleave matrix 4097 1 1 32 BS
      float16 BSND half plain 4096 1 1 96 BS
      float32 BSND half plain 4096 1 1 32 BSN
      bfloat16 BSND half plain 4095 1 1 96 BS
      float16 BSND interleave plain 4095 1 1 32 BN
      float16 BSND interleave matrix 1025 1 1 256 BSN
      float16 BSND interleave matrix 1025 1 1 130 BS
      bfloat16 BSND interleave matrix 1025 1 1 160 BN
      float32 BSND interleave plain 1025 1 1 96 BS
      bfloat16 BSND interleave plain 1024 1 1 256 BN
      bfloat16 BSND interleave plain 1024 1 1 160 B
      float16 BSND half plain 1024 1 1 96 BSN
      float32 BSND interleave matrix 128 1 1 260 N
      float32 BSND half plain 65537 2 1 2 BS
      float16 BSND half plain 65537 1 2 2 BN
      bfloat16 BSND half matrix 65536 1 2 2 BN
      bfloat16 BSND half plain 65536 2 2 2 BSN
      float16 BSND half matrix 65535 2 2 2 BSN
      float32 BSND half plain 4097 2 2 2 BSN
      float16 BSND half plain 4096 2 2 2 BSN
      float16 BSND half plain 4095 2 2 2 BSN
      bfloat16 BSND interleave matrix cores-1 4097 1 2 SN
      float32 BSND interleave matrix 2 4097 1 2 S
      bfloat16 BSND interleave plain 1 4097 1 32 SN
      float16 BSND half matrix 64 4096 1 2 BS
      float32 BSND interleave plain cores-1 4096 1 2 SN
      float16 BSND interleave matrix 2 4096 2 2 S
      float16 BSND interleave matrix 64 4095 1 2 S
      float16 BSND half matrix cores-1 4095 1 2 BSN
      bfloat16 BSND half matrix 16 4095 1 2 S
      float32 BSND interleave plain 255 1025 1 2 S
      float32 BSND interleave plain 16 1025 1 2 S
      float16 BSND interleave plain 2 1025 1 48 S
      bfloat16 BSND interleave plain 255 1024 1 2 S
      float32 BSND interleave plain 16 129 1 62 S
      float32 BSND interleave matrix 16 128 1 66 S
      float32 BSND interleave plain 65535 3 1 2 B
      float32 TND interleave plain - 4097 cores-1 2 BS
      float32 BSND half plain 1 4096 64 2 BSN
      float32 BSND interleave matrix 1 4096 cores-1 2 S
      float16 BSND interleave matrix 1 4095 64 2 BS
      bfloat16 BSND interleave matrix 1 4095 cores-1 2 S
      float32 BSND interleave matrix 1 1025 255 2 S
      bfloat16 BSND half plain 1 1024 255 2 BSN
      float16 BSND interleave plain 1 3 65536 2 N
      float16 BSND half matrix 1 4097 1 96 S
      bfloat16 TND half plain - 4096 1 96 SN
      bfloat16 BSND half matrix 1 4095 1 96 BS
      float16 BSND half matrix 1 1025 1 256 BS
      float32 TND half plain - 1025 1 130 S
      float16 BSND half matrix 1 1025 1 160 SN
      float32 BSND half plain 1 1024 1 256 SN
      float32 TND half plain - 1024 1 160 SN
      float16 TND half plain - 65537 2 2 BSN
      float16 BSND half plain 2 65536 1 2 BS
      float16 BSND half plain 2 65536 2 2 BSN
      float32 BSND half matrix 1 65535 2 2 BSN
      float16 BSND half plain 2 4097 2 2 BSN
      bfloat16 BSND half matrix 2 4096 2 2 BSN
      float16 TND half plain - 4095 2 2 SN
      float32 BSND half plain 2 4095 2 2 BSN
      float16 BSND half plain 2 1025 2 36 BSN
      float16 BSND half plain 2 2 4097 2 BSN
      float32 BSND half plain 1 16 4097 2 BSN
      bfloat16 BSND interleave plain 2 3 4096 2 N
      bfloat16 BSND interleave plain 16 1 4095 2 SN
      float32 BSND interleave plain 2 2 4095 2 N
      bfloat16 BSND half plain 2 1 1025 66 BSN
      bfloat16 BSND half matrix 2 1 1024 62 BN
      bfloat16 BSND half plain 65537 1 3 2 BSN
      float16 BSND half plain 1 2 65537 2 BSN
      float32 BSND interleave plain 1 2 1025 32 N
      float32 BSND half plain 1 2 1024 32 BSN
      float32 BSND half plain 1 65535 3 2 BSN
      float32 BSND half plain 1 1 4097 96 SN
      bfloat16 BSND half plain 1 1 4097 32 BSN
      bfloat16 BSND half plain 1 1 4096 96 BSN
      float32 BSND half plain 1 1 4096 32 BSN
      float16 BSND half plain 1 1 4095 96 N
      bfloat16 BSND interleave matrix 1 1 1025 256 BN
      float32 BSND interleave plain 1 1 1025 160 BSN
      bfloat16 BSND half matrix 1 1 1025 96 N
      float16 BSND half matrix 1 1 1024 256 N
      float16 BSND interleave matrix 1 1 1024 160 BSN
      float32 BSND half plain 2 2 65536 2 BSN
      bfloat16 BSND half matrix 1 2 65535 2 SN
      float32 BSND half plain 1 2 4096 2 SN
      float32 BSND half plain 2 2 4096 2 BN
      float32 BSND half matrix 2 2 4096 2 BSN
      float16 BSND half plain 2 9 4095 2 BN
      float16 BSND half matrix 2 2 4095 2 BSN
      float32 BSND half matrix 1 2 1025 48 SN
      float16 BSND half plain 2 2 1025 2 BSN
      float32 BSND half plain 2 2 1024 2 BSN
      float16 BSND half matrix 1 2 4096 2 N
      float32 BSND interleave matrix 255 1 1 892 BS
      bfloat16 BSND interleave matrix 255 1 1 768 none
      float32 BSND half matrix 16 2 1 520 S
      bfloat16 BSND interleave plain 16 1 1 260 BN
      bfloat16 BSND half matrix 16 1 2 200 N
      float16 BSND half plain 255 1 1 126 BS
      bfloat16 BSND half plain 64 16 1 126 BSN
      bfloat16 BSND interleave matrix cores-1 1 1 126 none
      float32 BSND half plain 16 1 cores-1 126 SN
      float32 BSND interleave matrix 2 2*cores 1 126 N
      float32 BSND interleave matrix 255 1 1 80 BS
      bfloat16 BSND half plain 64 2 1 80 BS
      bfloat16 BSND half matrix cores-1 1 2 80 BSN
      float16 BSND half plain 16 64 1 80 B
      float16 BSND interleave plain 255 1 1 72 SN
      bfloat16 BSND half plain cores-1 3 1 72 BSN
      float16 BSND half matrix 255 1 1 66 S
      float32 BSND half matrix 64 2 1 66 BS
      bfloat16 BSND interleave matrix 255 1 2 62 S
      float32 BSND half plain 255 1 1 48 SN
      float16 BSND half plain 65535 1 1 4 BN
      float16 TND half plain - 255 1 892 SN
      float16 BSND half plain 1 255 1 768 N
      float32 TND interleave plain - 255 1 126 BSN
      bfloat16 BSND half plain 1 255 1 72 SN
      bfloat16 BSND interleave plain 2 64 1 72 B
      float32 TND half plain - 255 1 66 BSN
      bfloat16 TND interleave plain - 65536 1 4 BSN
      bfloat16 TND interleave plain - 1 255 892 BS
      bfloat16 BSND half matrix 1 1 255 768 B
      bfloat16 BSND interleave plain 1 1 16 520 N
      float32 TND interleave plain - 1 255 126 S
      float32 BSND half matrix 1 1 65535 4 N
      float32 BSND half plain 1 16 2 892 SN
      bfloat16 BSND half matrix 2 2 8 892 BSN
      float16 BSND half matrix 16 8 2 520 BN
      bfloat16 BSND half matrix 2 9 2 254 BSN
      float16 TND half plain - 16 3 126 SN
      float32 BSND half plain 2 32 3 126 BN
      bfloat16 BSND half plain 2 8 9 126 BSN
      bfloat16 BSND half plain 2*cores 2 2 80 BSN
      float16 TND half plain - 8 9 72 BSN
      float16 BSND half matrix 2 2 17 72 BSN
      float16 BSND half matrix 8 9 2 66 BSN
      bfloat16 BSND half matrix 2 8 32 62 BS
      bfloat16 BSND half plain 1 2 8 62 SN
      float16 BSND half matrix 2 3 3 62 BSN
      float16 BSND half matrix 17 2 1 48 BSN
      float16 BSND half plain 16 2 8 48 BSN
      float16 TND interleave plain - 65537 1 2 S
      bfloat16 BSND interleave plain cores-1 1 4097 2 N
      float16 BSND interleave matrix 64 1 4096 2 N
      float16 BSND interleave plain cores-1 1 4096 2 N
      float32 BSND interleave matrix 64 1 4095 2 N
      float16 BSND interleave matrix cores-1 1 4095 2 SN
      bfloat16 BSND interleave plain 255 1 1025 2 N
      float32 BSND interleave matrix cores-1 1 1025 2 N
      float32 BSND interleave matrix 255 1 1024 2 SN
      float16 BSND interleave plain cores-1 1 1024 2 SN
      float32 BSND interleave plain 16 1 1024 2 N
      bfloat16 BSND interleave matrix 1 cores-1 4097 2 N
      float16 BSND interleave matrix 1 64 4096 2 N
      float32 BSND interleave matrix 1 cores-1 4096 2 N
      float32 BSND interleave plain 1 64 4095 2 BN
      float16 BSND interleave matrix 1 cores-1 4095 2 N
      float32 BSND interleave plain 1 255 1025 2 N
      float16 BSND interleave plain 1 64 1025 2 BN
      float32 BSND interleave plain 1 cores-1 1025 2 N
      bfloat16 BSND interleave matrix 1 16 1025 2 N
      float32 BSND interleave plain 1 255 1024 2 BN
      float32 BSND interleave plain 1 64 1024 2 BN
      float16 BSND interleave plain 1 16 1024 2 BN
      bfloat16 BSND half matrix 1 1 65537 2 BN
      bfloat16 BSND interleave plain 1 1 65536 2 N
      float32 BSND interleave matrix 1 65537 1 2 BS
      float32 BSND half matrix 1 65536 1 2 SN
  - name: size-triples-a2-1
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-half-plain: {dtype: float16, layout: BSND, mode: half, variant: plain}
        float16-BSND-half-matrix: {dtype: float16, layout: BSND, mode: half, variant: matrix}
        bfloat16-BSND-half-plain: {dtype: bfloat16, layout: BSND, mode: half, variant: plain}
        bfloat16-BSND-half-matrix: {dtype: bfloat16, layout: BSND, mode: half, variant: matrix}
        float32-BSND-half-plain: {dtype: float32, layout: BSND, mode: half, variant: plain}
        float32-BSND-half-matrix: {dtype: float32, layout: BSND, mode: half, variant: matrix}
    rows: |
      B S N D table
      255 64 2 2 BSN
      255 64 1 2 SN
      255 cores-1 2 2 BS
      255 cores-1 1 2 BN
      255 16 2 2 S
      255 16 1 32 BS
      255 2 64 2 BS
      255 2 cores-1 2 B
      255 2 16 2 BSN
      255 2 2 32 S
      255 2 1 130 none
      255 1 64 2 BSN
      255 1 cores-1 2 none
      255 1 16 32 BS
      255 1 2 128 BSN
      255 1 1 160 B
      64 255 2 2 B
      64 255 1 2 BSN
      64 64 2 2 S
      64 64 1 32 BN
      64 cores-1 16 2 S
      64 cores-1 2 2 BSN
      64 cores-1 1 4 S
      64 16 cores-1 2 BS
      64 16 16 2 B
      64 16 2 4 BSN
      64 16 1 128 S
      64 2 255 2 S
      65 2 64 2 B
      64 2 cores-1 2 BSN
      64 2 16 64 BS
      64 2 2 200 BS
      64 2 1 160 BS
      64 1 255 2 none
      64 1 64 32 B
      64 1 cores-1 2 BSN
      64 1 16 96 SN
      64 1 2 192 S
      64 1 1 512 none
      cores-1 255 2 2 S
      cores-1 255 1 2 BN
      cores-1 64 16 2 BS
      cores-1 64 2 2 B
      cores-1 64 1 32 BSN
      cores-1 cores-1 16 2 BSN
      cores-1 cores-1 2 2 S
      cores-1 cores-1 1 32 SN
      cores-1 16 64 2 S
      cores-1 16 cores-1 2 S
      cores-1 16 16 2 B
      cores-1 16 2 32 BSN
      cores-1 16 1 130 N
      cores-1 2 255 2 B
      cores-1 2 65 2 BSN
      cores-1 2 cores-1 32 BN
      cores-1 2 16 32 N
      cores-1 2 2 96 BS
      cores-1 2 1 512 S
      cores-1 1 255 2 BSN
      cores-1 1 64 32 S
      cores-1 1 cores-1 64 B
      cores-1 1 16 96 none
      cores-1 1 2 130 SN
      cores-1 1 1 160 N
      16 255 2 2 BSN
      16 1024 1 2 S
      16 64 cores-1 2 B
      16 64 16 2 S
      16 64 2 32 BS
      16 64 1 130 N
      16 cores-1 64 2 BS
      16 cores-1 cores-1 2 S
      16 cores-1 16 2 B
      16 cores-1 2 96 B
      16 cores-1 1 96 BSN
      16 16 64 2 BSN
      16 16 cores-1 2 BS
      16 16 16 2 BS
      16 16 2 132 BN
      16 16 1 256 B
      16 2 255 2 BS
      16 2 64 32 N
      16 2 cores-1 32 BSN
      16 2 16 96 BN
      16 2 2 160 B
      16 2 1 32 BN
      16 1 255 2 BS
      16 1 64 96 SN
      16 1 cores-1 160 BSN
      16 1 16 200 none
      16 1 2 256 N
      16 1 1 32 N
      2 255 64 2 BSN
      2 255 cores-1 2 S
      2 255 16 2 BS
      2 255 2 32 B
      2 255 1 96 BN
      2 64 255 2 BSN
      2 64 64 2 B
      2 64 cores-1 2 BS
      2 64 16 32 BN
      2 64 2 128 S
      2 64 1 256 BS
      2 cores-1 255 2 S
      2 cores-1 64 2 BSN
      2 cores-1 cores-1 2 B
      2 cores-1 16 96 N
      2 cores-1 2 160 BS
      2 cores-1 1 132 N
      2 16 255 2 B
      2 16 64 64 BN
      2 16 cores-1 32 N
      2 16 16 132 S
      2 16 2 256 BSN
      2 16 1 160 SN
      2 2 255 128 BN
      2 2 64 130 S
      2 2 cores-1 160 N
      2 2 16 512 B
      2 2 2 130 BSN
      2 2 1 2 BSN
      2 1 255 160 N
      2 1 64 512 S
      2 1 cores-1 96 S
      2 1 16 2 BN
      2 1 2 2 none
      2 1 1 32 BN
      1 255 64 2 none
      1 255 cores-1 2 BSN
      1 255 16 32 S
      1 255 2 96 BSN
      1 255 1 160 B
      1 64 255 2 SN
      1 64 64 32 N
      1 64 cores-1 32 none
      1 64 16 96 BSN
      1 64 2 160 BS
      1 64 1 130 BSN
      1 cores-1 255 2 B
      1 cores-1 64 32 BSN
      1 cores-1 cores-1 32 BN
      1 cores-1 16 192 B
      1 cores-1 2 256 B
      1 cores-1 1 96 none
      1 16 255 32 S
      1 16 64 96 B
      1 16 cores-1 130 SN
      1 16 16 512 BN
      1 16 2 126 N
      1 16 1 4 BN
      1 2 255 130 N
      1 2 64 160 SN
      1 2 cores-1 96 BS
      1 2 16 12 none
      1 2 2 256 BSN
      1 2 1 256 SN
      1 1 256 96 SN
      1 1 64 130 B
      1 1 cores-1 256 SN
      1 1 16 160 BSN
      1 1 2 64 BSN
      1 1 1 4 BS
      255 2 1 160 S
      255 2 1 96 BN
      255 1 2 256 BS
      255 1 1 130 BS
      64 cores-1 1 32 BS
      64 16 2 32 B
      64 2 2 256 BS
      64 2 2 96 BSN
      64 1 16 130 BSN
      cores-1 16 1 96 B
      cores-1 2 1 130 BS
      cores-1 2 2 160 BSN
      cores-1 1 2 256 BN
      16 64 1 96 S
      16 cores-1 1 130 B
      16 cores-1 1 32 SN
      16 16 2 160 BS
      16 16 3 96 S
      16 16 16 32 BSN
      16 2 16 256 S
      16 2 16 130 N
      2 255 1 130 none
      2 255 1 160 B
      2 64 3 130 BS
      2 64 1 160 BS
      2 cores-1 1 256 S
      2 cores-1 16 32 BN
      2 16 17 96 BSN
      2 2 1 32 N
      2 1 255 130 BSN
      1 255 2 256 B
      1 255 2 130 BN
      1 64 2 256 B
      1 cores-1 2 200 BSN
      1 16 cores-1 160 B
      1 2 64 32 S
      255 64 1 2 BSN
      255 64 1 2 BN
      255 cores-1 1 2 S
      255 cores-1 2 2 BSN
      255 16 17 2 B
      255 16 2 2 BSN
      64 255 1 2 SN
      64 255 2 2 BSN
      64 64 1 2 BSN
      64 64 16 2 BSN
      65 cores-1 1 2 B
      cores-1 255 2 2 BS
      cores-1 255 2 2 BSN
      cores-1 64 1 32 S
      cores-1 64 2 2 BSN
      cores-1 cores-1 1 2 BSN
      cores-1 cores-1 2 32 B
      cores-1 16 1 160 BSN
      16 255 16 2 BS
      16 255 17 2 B
      16 64 64 2 BSN
      16 cores-1 2 32 BSN
      2 16 cores 96 BS
      1 cores-1 1 160 S
      255 2 2 130 BN
      255 1 2 160 none
      255 2 1 256 BS
      64 1 cores-1 32 none
      64 16 1 130 B
      cores-1 1 16 130 BS
      16 1 cores-1 130 S
      16 1 cores-1 96 SN
      16 1 16 160 S
      16 cores-1 1 160 B
      2 1 255 32 BSN
      2 3 64 160 BN
      2 1 64 96 B
      2 2 cores-1 256 BN
      2 2 cores-1 130 B
      2 1 16 160 none
      1 2 255 256 none
      1 2 255 160 B
      1 3 64 256 BN
      1 2 16 130 SN
      1 256 1 32 BN
      255 1 64 2 S
      255 2 64 2 S
      255 1 64 2 BS
      255 2 64 2 BSN
      255 2 cores-1 2 S
      255 2 cores-1 2 BS
      255 1 cores-1 2 BN
      255 2 cores-1 2 BSN
      255 1 16 2 none
      255 2 16 2 S
      255 2 16 2 BS
      255 1 16 2 BN
      65 2 255 2 BS
      65 1 255 2 BS
      64 1 255 2 BN
      64 2 255 2 BSN
      64 1 64 2 none
      64 16 64 2 S
      64 17 64 2 BS
      64 1 64 32 BSN
      64 2 64 2 BSN
      64 2 cores-1 2 S
      64 1 cores-1 2 B
      64 1 16 32 S
      64 1 2 160 BN
      cores-1 1 255 2 S
      cores-1 2 255 2 S
      cores-1 2 255 2 BS
      cores-1 2 255 2 BSN
      cores-1 2 64 2 BS
      cores-1 1 64 2 B
      cores-1 1 64 2 BSN
      cores-1 1 cores-1 2 S
      cores-1 2 cores-1 32 BS
      cores-1 16 cores-1 2 BSN
      cores-1 2 16 96 S
      cores-1 1 16 160 BN
      cores-1 1 2 96 S
      16 1 255 32 none
      16 17 255 2 S
      16 1 255 2 BN
      16 2 255 2 BSN
      16 1 64 12 S
      16 cores-1 64 2 S
      16 1 64 130 B
      16 1 65 32 BN
      16 1 2 128 none
      2 1 255 256 none
      2 2 255 32 BS
      2 65 64 2 BS
      2 2 cores-1 160 BSN
      2 1 2 4 BN
      255 1 1 256 S
      255 2 2 130 S
      255 2 1 130 BSN
      255 2 2 130 N
      255 2 1 160 BSN
      255 1 2 160 BSN
      255 1 1 96 N
      255 2 1 96 SN
      255 2 1 96 BS
      255 2 2 96 BSN
      255 1 2 32 S
      255 1 2 32 BN
      255 2 2 32 BSN
      64 2 2 256 S
      64 1 1 256 B
      64 1 2 256 BN
      65 2 2 256 BSN
      65 2 1 130 none
      64 2 1 130 SN
      64 2 2 130 N
      64 2 2 130 BSN
      64 2 1 160 S
      64 1 1 160 B
      64 2 2 160 BSN
      64 1 1 96 none
      64 2 1 96 BS
      64 1 17 96 BS
      64 1 2 96 BN
      64 3 1 32 S
      64 2 2 32 BSN
      cores-1 1 1 256 S
      cores-1 2 1 256 BSN
      cores-1 1 1 256 BN
      cores-1 2 2 256 BSN
      cores-1 2 1 130 SN
      cores-1 1 2 130 BN
      cores-1 2 2 130 BSN
      cores-1 2 1 160 S
      cores-1 1 17 160 B
      cores-1 1 2 96 BN
      cores-1 2 2 96 BSN
      16 1 16 256 none
      16 16 1 256 BSN
      16 1 16 256 BSN
      16 2 16 256 BSN
      16 cores-1 1 130 S
      16 16 1 130 BS
      16 16 2 130 BSN
      16 2 1 160 SN
      16 1 2 160 SN
      16 16 2 160 BSN
      16 cores-1 2 96 BSN
      2 1 2 256 SN
      2 64 2 130 N
      2 2 1 32 SN
      2 64 2 32 BSN
      1 65535 1 2 BSN
      1 255 2 160 SN
      1 255 1 256 S
      1 cores-1 16 130 N
      1 16 16 160 BSN
      1 2 64 96 SN
      1 2 16 160 BS
      1 2 2 12 BSN
      2 1 64 160 N
      1 255 64 2 S
      2 255 64 2 BS
      2 255 64 2 B
      1 255 64 2 BSN
      1 255 cores-1 2 B
      2 255 cores-1 2 BS
      2 255 cores-1 2 B
      2 255 cores-1 2 BSN
      1 255 16 2 B
      1 255 16 32 SN
      2 255 16 2 BSN
      1 64 255 2 B
      1 64 255 2 S
      2 64 255 2 BS
      2 64 255 2 B
      1 64 64 2 none
      1 64 64 2 BS
      1 64 64 32 BSN
      1 64 cores-1 32 S
      1 64 cores-1 32 BSN
      2 64 cores-1 2 BSN
      1 64 16 96 none
      8 64 16 2 B
      1 64 2 32 BSN
      2 cores-1 255 2 BS
      2 cores-1 255 2 B
      1 cores-1 255 2 BSN
      2 cores-1 255 2 BSN
      1 cores-1 64 32 none
      2 cores-1 64 2 B
      1 cores-1 cores-1 2 B
      3 cores-1 cores-1 2 BS
      1 cores-1 cores-1 2 SN
      8 cores-1 cores-1 2 BSN
      2 cores-1 16 96 BS
      1 cores-1 16 66 BSN
      1 16 256 32 B
      3 16 255 2 BS
      1 16 255 32 BSN
      2 16 255 2 BSN
      8 16 64 2 B
      1 16 64 130 BSN
      2 16 cores-1 96 B
      1 16 16 256 none
      1 16 2 200 B
      1 16 2 4 BSN
      1 2 255 128 BSN
      1 2 65 96 none
      1 2 cores-1 256 B
      1 2 cores-1 32 SN
      1 2 2 256 B
      1 255 1 130 BS
      2 255 1 130 BSN
      2 255 1 130 BN
      1 255 2 130 SN
      1 255 1 160 BS
      2 255 1 160 BS
      1 255 1 96 B
      1 255 1 96 SN
      2 255 1 96 BS
      2 255 2 96 BSN
      16 255 1 32 BS
      2 255 2 32 BSN
      1 64 1 256 BSN
      2 64 1 256 BN
      1 65 2 256 SN
      2 64 2 256 BSN
      2 64 1 130 B
      1 64 16 130 SN
      2 64 2 130 BN
      2 64 2 130 BSN
      1 64 1 160 none
      2 64 1 160 B
      1 64 2 160 BSN
      2 64 2 160 BSN
      3 2*cores 1 96 BSN
      2 64 1 96 BN
      2 64 2 96 BSN
      2 cores-1 1 256 BSN
      2 cores-1 1 256 BN
      1 cores-1 2 256 SN
      2 cores-1 2 256 BSN
      2 cores-1 1 130 BS
      2 cores-1 2 130 BN
      2 cores-1 2 130 BSN
      1 cores-1 2 160 SN
      2 cores-1 2 160 BSN
      1 cores-1 2 96 BS
      1 cores-1 2 96 BSN
      1 16 1 256 SN
      1 16 17 256 SN
      1 16 65 130 BN
      8 16 1 160 B
      1 16 2 160 N
      1 16 2 96 N
      1 16 cores-1 96 SN
      1 2 3 96 BN
      1 1 17 48 BSN
      1 1 255 256 SN
      1 1 255 130 S
      1 2 255 132 BS
      2 1 255 130 B
      1 2 255 130 SN
      1 2 255 160 BS
      2 1 255 160 BS
      1 2 255 160 SN
      2 1 255 160 BN
      1 1 255 96 BS
      1 2 255 96 BS
      2 2 255 96 BS
      2 1 255 96 BS
      2 2 255 96 BSN
      1 2 255 16 N
      2 1 255 32 B
      1 16 255 32 N
      2 2 255 32 BSN
      1 2 64 256 S
      2 2 64 256 BS
      2 1 64 256 B
      1 2 64 256 SN
      2 1 64 256 BN
      2 2 64 256 BSN
      2 2 64 130 BS
      2 1 64 130 BN
      2 2 64 130 BSN
      1 1 64 160 none
      1 2 64 160 BS
      2 2 64 160 BS
      2 1 64 160 B
      2 2 64 160 BSN
      1 2 64 96 S
      2 2 64 96 BS
      3 1 64 96 BN
      2 2 64 96 BSN
      1 1 64 2 SN
      2 2 2*cores 32 BS
      2 2 64 32 BSN
      1 2 cores-1 256 BS
      2 2 cores-1 256 BS
      2 1 cores-1 256 B
      1 2 cores-1 256 SN
      2 2 cores-1 256 BSN
      1 2 cores-1 130 BS
      2 2 cores-1 132 BS
      1 1 cores-1 130 BN
      2 2 cores-1 130 BN
      2 2 cores-1 130 BSN
      1 2 cores-1 160 BS
      2 2 cores-1 160 BS
      2 1 cores-1 160 B
      1 2 cores-1 160 SN
      2 1 cores-1 96 BSN
      2 2 cores-1 96 BSN
      1 1 cores-1 2 SN
      2 2 16 256 BS
      3 2 16 130 BS
      2 2 16 130 BSN
      2 2 16 160 BS
      2 2 16 160 BSN
      8 2 2 130 B
  - name: size-triples-a2-2
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-interleave-plain: {dtype: float16, layout: BSND, mode: interleave, variant: plain}
        float16-BSND-interleave-matrix: {dtype: float16, layout: BSND, mode: interleave, variant: matrix}
        bfloat16-BSND-interleave-plain: {dtype: bfloat16, layout: BSND, mode: interleave, variant: plain}
        bfloat16-BSND-interleave-matrix: {dtype: bfloat16, layout: BSND, mode: interleave, variant: matrix}
        float32-BSND-interleave-plain: {dtype: float32, layout: BSND, mode: interleave, variant: plain}
        float32-BSND-interleave-matrix: {dtype: float32, layout: BSND, mode: interleave, variant: matrix}
    rows: |
      B S N D table
      255 64 2 2 B
      255 64 1 2 S
      255 cores-1 2 2 S
      255 cores-1 1 2 BN
      255 16 2 2 B
      255 16 1 32 S
      255 2 64 2 N
      255 2 cores-1 2 B
      255 2 16 2 N
      255 2 2 96 S
      255 2 1 132 N
      255 1 64 2 B
      255 1 cores-1 2 N
      255 1 16 32 B
      255 1 2 192 none
      255 1 1 128 BSN
      64 255 2 2 B
      64 255 1 2 SN
      64 64 2 2 S
      64 64 1 32 B
      64 cores-1 16 2 B
      64 cores-1 2 2 S
      64 cores-1 1 2 SN
      64 16 cores-1 2 B
      64 16 16 2 B
      64 16 2 32 S
      64 16 1 132 B
      64 2 255 2 N
      64 2 64 2 B
      64 2 cores-1 2 N
      64 2 16 32 N
      64 2 2 130 N
      64 2 1 160 N
      65 1 255 2 B
      64 1 64 2 N
      64 1 cores-1 32 BS
      64 1 16 128 N
      64 1 2 256 S
      64 1 1 2 N
      cores-1 255 2 2 S
      cores-1 255 1 2 B
      cores-1 64 16 2 S
      cores-1 64 2 2 B
      cores-1 64 1 32 SN
      cores-1 cores-1 16 2 S
      cores-1 cores-1 2 2 B
      cores-1 cores-1 1 32 B
      cores-1 16 64 2 N
      cores-1 16 cores-1 2 N
      cores-1 16 16 2 S
      cores-1 16 2 96 N
      cores-1 16 1 96 N
      cores-1 2 255 2 B
      cores-1 2 64 2 B
      cores-1 2 cores-1 32 N
      cores-1 2 16 32 S
      cores-1 2 2 192 B
      cores-1 2 1 32 N
      cores-1 1 255 2 N
      cores-1 1 64 32 N
      cores-1 1 cores-1 4 B
      cores-1 1 16 130 none
      cores-1 1 2 64 none
      cores-1 1 1 256 B
      16 255 2 2 S
      16 255 1 32 BN
      16 64 cores-1 2 S
      16 64 16 2 S
      16 64 2 32 B
      16 64 1 96 S
      16 cores-1 64 2 N
      16 cores-1 cores-1 2 S
      16 cores-1 16 2 B
      16 cores-1 2 32 N
      16 cores-1 1 132 none
      16 16 64 2 N
      16 16 cores-1 2 B
      16 16 16 32 N
      16 16 2 132 S
      16 16 1 256 none
      16 2 255 2 B
      16 2 64 64 B
      16 2 cores-1 64 S
      16 2 16 160 N
      16 2 2 768 N
      16 2 1 2 none
      16 1 255 2 N
      16 1 64 132 BS
      16 1 cores-1 96 none
      16 1 16 160 B
      16 1 2 96 BS
      16 1 1 160 S
      2 255 64 2 S
      2 255 cores-1 2 N
      2 255 16 2 N
      2 255 2 132 B
      2 255 1 96 N
      2 64 255 2 S
      2 64 64 2 N
      2 64 cores-1 2 S
      2 64 16 32 N
      2 64 2 160 N
      2 64 1 132 N
      2 cores-1 255 2 N
      2 cores-1 64 2 S
      2 cores-1 cores-1 32 S
      2 cores-1 16 96 B
      2 cores-1 2 512 S
      2 cores-1 1 160 SN
      2 16 255 2 N
      2 16 64 32 S
      2 16 cores-1 96 B
      2 16 16 256 B
      2 16 2 132 N
      2 16 1 2 N
      2 2 255 130 S
      2 2 64 96 B
      2 2 cores-1 256 N
      2 2 16 160 S
      2 2 2 2 S
      2 2 1 256 B
      2 1 255 32 none
      2 1 64 160 S
      2 1 cores-1 200 N
      2 1 16 256 S
      2 1 2 2 BS
      2 1 1 64 BS
      1 255 64 2 BN
      1 255 cores-1 2 S
      1 255 16 32 S
      1 255 2 96 B
      1 255 1 130 BS
      1 64 255 2 N
      1 64 64 2 S
      1 64 cores-1 2 N
      1 64 16 128 N
      1 64 2 200 none
      1 65 1 160 N
      1 cores-1 255 2 S
      1 cores-1 64 32 BN
      1 cores-1 cores-1 32 N
      1 cores-1 16 160 none
      1 cores-1 2 2 none
      1 cores-1 1 256 none
      1 16 255 32 BS
      1 16 64 96 S
      1 16 cores-1 130 none
      1 16 16 4 none
      1 16 2 160 BN
      1 16 1 32 B
      1 2 255 96 none
      1 2 64 256 BS
      1 2 cores-1 192 B
      1 2 16 130 BN
      1 2 2 32 B
      1 2 1 2 S
      1 1 255 130 BS
      1 1 64 96 SN
      1 1 cores-1 256 SN
      1 1 16 16 none
      1 1 2 160 N
      1 1 1 96 S
      255 2 1 160 B
      255 2 1 32 N
      255 1 2 256 BS
      255 1 2 130 N
      64 cores-1 1 32 B
      64 16 1 96 BN
      64 2 1 256 S
      64 2 1 96 S
      64 1 1 130 N
      64 1 3 160 SN
      cores-1 16 1 130 B
      cores-1 16 1 32 BN
      cores-1 2 1 256 N
      cores-1 2 3 130 S
      cores-1 2 1 96 B
      cores-1 1 1 160 S
      cores-1 1 16 96 SN
      16 cores-1 1 96 N
      16 16 2 160 S
      16 16 1 96 none
      16 2 33 130 B
      16 2 1 96 none
      16 1 16 256 BS
      16 1 256 32 SN
      2 255 1 160 BN
      2 255 2 32 N
      2 64 1 256 BN
      2 64 2 96 B
      2 cores-1 2 130 N
      2 16 1 160 B
      2 2 1 32 N
      2 1 255 96 B
      1 255 2 256 BS
      1 255 2 160 S
      1 64 2 256 B
      1 64 1 32 N
      1 cores-1 17 130 BS
      1 cores-1 2 96 BS
      1 16 2 256 S
      1 1 64 32 S
      2 cores-1 1 32 N
      255 1 2 32 N
      255 2 1 256 none
      64 1 2 96 none
      cores-1 1 2 256 N
      16 1 64 96 SN
      16 1 cores-1 130 SN
      16 1 16 96 none
      2 1 255 160 S
      2 1 64 256 S
      2 3 65 130 S
      2 1 cores-1 160 none
      2 16 16 130 S
      1 1 255 256 none
      1 2 255 160 BN
      1 1 64 200 BSN
      1 1 64 160 SN
      1 3 cores-1 96 BN
      1 1 16 256 BN
      cores-1 1 16 192 BS
      16 1 2 64 none
      2 1 2 2 none
      255 2 1 130 S
      255 1 1 132 B
      255 2 1 160 S
      255 1 2 160 N
      255 1 1 96 N
      255 1 2 96 N
      255 1 1 2 S
      64 1 1 256 B
      64 1 2 256 SN
      64 2 1 130 S
      64 2 1 160 SN
      64 1 1 160 BN
      64 1 1 32 N
      cores-1 2 1 256 S
      cores-1 1 2 130 N
      cores-1 16 1 160 S
      cores-1 1 2 160 N
      cores-1 2 16 96 S
      cores-1 2 1 12 none
      16 2 1 256 S
      2 256 1 96 S
      2 cores-1 16 96 N
      2 255 1 256 none
      1 64 cores-1 32 S
      1 cores-1 16 32 B
      1 cores-1 2 160 BN
      1 16 cores-1 32 S
      1 16 16 160 none
      1 16 16 96 BS
      1 2 255 32 N
      1 2 65 160 BS
      1 2 cores-1 130 S
      1 2 16 256 B
      1 16 2 2 B
      1 2 64 128 B
      1 255 1 130 none
      1 255 2 130 BN
      1 255 1 160 B
      1 255 2 160 BN
      2 255 1 96 BN
      1 255 2 96 N
      1 255 1 12 none
      1 255 1 32 BN
      1 64 1 256 SN
      1 64 2 256 N
      1 64 16 130 BS
      16 64 1 130 B
      1 64 2 130 N
      1 64 1 160 S
      2 64 1 160 BN
      1 64 1 96 none
      1 64 1 2 N
      2 cores-1 1 256 BN
      1 cores-1 2 256 BN
      2 cores-1 1 130 B
      16 cores-1 1 160 B
      1 16 8 256 BN
      2 1 255 256 SN
      2 1 255 130 BS
      1 1 255 130 N
      1 2 255 160 BS
      2 1 255 160 BS
      1 2 255 96 S
      1 1 255 96 N
      1 1 255 4 BS
      2 1 256 32 B
      2 1 64 256 B
      1 1 64 256 BSN
      1 1 64 130 B
      2 1 64 160 BS
      1 1 64 4 B
      1 1 cores-1 256 none
      1 2 cores-1 256 BS
      2 1 cores-1 256 B
      2 1 cores-1 130 BS
      1 17 cores-1 160 S
      16 1 cores-1 160 BS
      1 1 cores-1 160 SN
      1 2 cores-1 96 S
      1 1 cores-1 2 none
      2 1 cores-1 32 S
      1 2 16 256 S
      3 1 2 2 SN
  - name: size-triples-a2-3
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-half-plain: {dtype: float16, layout: TND, mode: half, variant: plain}
        bfloat16-TND-half-plain: {dtype: bfloat16, layout: TND, mode: half, variant: plain}
        float32-TND-half-plain: {dtype: float32, layout: TND, mode: half, variant: plain}
    rows: |
      S N D table
      255 64 2 S
      255 cores-1 2 SN
      255 16 2 BS
      255 2 130 BSN
      255 2 160 S
      255 2 96 S
      255 2 2 BS
      255 2 32 S
      255 1 256 S
      255 1 130 BSN
      255 1 160 BS
      255 1 96 SN
      255 1 2 BSN
      255 1 32 S
      64 255 2 S
      64 64 2 SN
      64 cores-1 2 BS
      64 cores-1 32 BSN
      64 16 96 SN
      64 16 2 SN
      64 16 32 BS
      64 2 256 SN
      64 2 130 S
      64 2 160 BSN
      64 2 96 S
      64 2 4 BSN
      64 2 32 SN
      64 1 256 SN
      64 1 130 BSN
      64 1 160 BSN
      64 1 96 SN
      64 1 12 S
      64 1 32 S
      cores-1 255 2 BSN
      cores-1 64 2 S
      cores-1 64 32 SN
      cores-1 cores-1 2 SN
      cores-1 cores-1 32 BS
      cores-1 16 130 BS
      cores-1 16 96 BSN
      cores-1 16 2 BSN
      cores-1 16 32 BSN
      cores-1 2 256 S
      cores-1 2 130 SN
      cores-1 2 160 BS
      cores-1 2 96 BS
      cores-1 2 2 BSN
      cores-1 2 32 BSN
      cores-1 1 256 BSN
      cores-1 1 130 SN
      cores-1 1 160 S
      cores-1 1 96 BSN
      cores-1 1 2 SN
      cores-1 1 32 BSN
      16 255 2 BSN
      16 64 96 BSN
      16 64 12 S
      16 64 32 S
      16 cores-1 130 S
      16 cores-1 96 SN
      16 cores-1 4 SN
      16 cores-1 32 BSN
      16 16 256 BS
      16 16 130 BSN
      16 16 160 BS
      16 16 96 BS
      16 16 12 SN
      16 16 32 SN
      16 2 256 BSN
      16 2 130 BS
      16 2 160 SN
      16 2 96 SN
      16 2 16 BS
      16 2 32 BSN
      16 1 256 SN
      16 1 130 BS
      16 1 160 BSN
      16 1 96 S
      16 1 16 BS
      16 1 32 SN
      2 255 130 BS
      2 255 160 BSN
      2 255 96 BS
      2 255 2 BSN
      2 255 32 SN
      2 64 256 S
      2 64 130 BSN
      2 64 160 S
      2 64 96 SN
      2 64 12 BS
      2 64 32 S
      2 cores-1 256 SN
      2 cores-1 130 BS
      2 cores-1 160 SN
      2 cores-1 96 S
      2 cores-1 2 BSN
      2 cores-1 32 BS
      2 16 256 SN
      2 16 130 BS
      2 16 160 BSN
      2 16 96 S
      2 16 2 BSN
      2 16 32 BS
      2 2 256 SN
      2 2 130 S
      2 2 160 BS
      2 2 96 BSN
      2 2 2 BSN
      2 2 32 BS
      2 1 256 SN
      2 1 130 S
      2 1 160 BSN
      2 1 96 BSN
      2 1 12 BS
      2 1 32 S
      1 255 256 BS
      1 255 130 N
      1 255 160 BN
      1 255 96 BS
      1 255 12 BS
      1 255 32 BSN
      1 64 256 N
      1 64 130 S
      1 64 160 none
      1 64 96 SN
      1 64 12 BN
      1 64 32 B
      1 cores-1 256 B
      1 cores-1 132 BSN
      1 cores-1 160 S
      1 cores-1 96 S
      1 cores-1 2 BS
      1 cores-1 32 BS
      1 16 256 S
      1 16 130 BN
      1 16 160 BS
      1 16 96 none
      1 16 4 BS
      1 16 32 none
      1 2 256 BS
      1 2 254 BSN
      1 2 160 SN
      1 2 96 B
      1 2 2 S
      1 2 32 BSN
      1 1 256 S
      1 1 132 BSN
      1 1 160 BSN
      1 1 96 BN
      1 1 2 N
      1 1 32 BS
      255 64 2 SN
      255 cores-1 2 BS
      255 16 2 SN
      64 255 2 SN
      64 64 2 S
      cores-1 255 2 BS
      16 255 32 S
      255 2 160 BSN
      255 2 96 BSN
      255 16 32 SN
      64 17 130 SN
      cores-1 2 256 SN
      cores-1 17 160 SN
      1 255 256 BN
      1 255 130 BS
      2 255 130 BSN
      1 255 160 BS
      2 255 160 S
      1 255 96 N
      2 255 96 SN
      1 255 2 BN
      1 255 32 B
      1 64 256 B
      2 64 256 SN
      16 64 130 BS
      1 64 132 BSN
      1 64 160 SN
      2 64 160 SN
      1 64 96 BS
      2 64 96 S
      1 64 2 BS
      1 64 32 SN
      2 cores-1 256 S
      1 cores-1 256 BSN
      1 cores-1 130 BS
      2 cores-1 130 BSN
      16 cores-1 160 S
      1 cores-1 160 SN
      1 cores-1 96 N
      1 cores-1 2 BN
      1 cores-1 32 SN
      1 16 256 N
      1 16 130 none
      1 16 160 BN
      1 16 96 SN
      1 16 2 BSN
      1 16 32 N
      1 2 256 SN
      1 2 130 B
      1 2 160 B
      1 2 96 BSN
      1 2 2 N
      1 2 32 S
  - name: size-triples-a2-4
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-interleave-plain: {dtype: float16, layout: TND, mode: interleave, variant: plain}
        bfloat16-TND-interleave-plain: {dtype: bfloat16, layout: TND, mode: interleave, variant: plain}
        float32-TND-interleave-plain: {dtype: float32, layout: TND, mode: interleave, variant: plain}
    rows: |
      S N D table
      255 64 2 S
      255 cores-1 2 BS
      1024 16 2 S
      255 2 130 S
      255 2 160 S
      255 2 96 BS
      257 2 2 S
      255 2 32 BS
      255 1 256 BSN
      255 1 130 S
      255 1 160 SN
      255 1 96 SN
      255 1 2 SN
      255 1 32 S
      64 255 2 BS
      64 64 2 S
      64 cores-1 2 BS
      64 cores-1 32 S
      64 16 96 S
      64 16 4 S
      64 16 32 S
      64 2 256 BS
      64 2 130 BS
      64 2 160 BS
      64 2 96 BS
      64 2 12 S
      64 2 32 BS
      64 1 256 BSN
      64 1 130 BSN
      64 1 160 BSN
      64 1 96 SN
      64 1 12 S
      64 1 32 S
      cores-1 255 2 S
      cores-1 64 2 BS
      cores-1 64 32 BS
      cores-1 cores-1 2 S
      cores-1 cores-1 32 BS
      cores-1 16 130 S
      cores-1 16 96 BS
      cores-1 16 4 BS
      cores-1 16 32 S
      cores-1 2 256 BS
      cores-1 2 130 BS
      cores-1 2 160 BS
      cores-1 2 96 S
      cores-1 2 4 S
      cores-1 2 32 S
      cores-1 1 256 S
      cores-1 1 130 SN
      cores-1 1 160 BS
      cores-1 1 96 BSN
      cores-1 1 2 S
      cores-1 1 32 S
      16 255 2 S
      16 64 96 BS
      16 64 12 BS
      16 64 32 S
      16 cores-1 130 S
      16 cores-1 96 BS
      16 cores-1 2 S
      16 cores-1 32 S
      16 16 256 BS
      16 16 130 S
      16 16 160 BS
      16 16 96 BS
      16 16 4 S
      16 16 32 S
      16 2 256 S
      16 2 130 BS
      16 2 160 S
      16 2 96 S
      16 2 2 BS
      16 2 32 BS
      16 1 256 BS
      16 1 130 S
      16 1 160 S
      16 1 96 S
      16 1 4 BSN
      16 1 32 S
      2 255 132 S
      2 255 160 S
      2 255 96 BS
      2 256 2 BS
      2 255 32 BS
      2 65 256 S
      2 64 130 S
      2 64 160 BS
      2 64 96 BS
      2 64 2 BS
      2 64 32 BS
      2 cores-1 256 S
      2 cores-1 130 S
      2 cores-1 160 S
      2 cores-1 96 S
      2 cores-1 2 S
      2 cores-1 32 BS
      2 16 256 BS
      2 16 130 S
      2 16 160 S
      2 16 96 S
      2 16 2 S
      2 16 32 BS
      2 2 256 BS
      2 2 130 S
      2 2 160 BS
      2 2 96 S
      2 2 2 BS
      2 2 32 S
      2 1 256 BSN
      2 1 130 SN
      2 1 160 BSN
      2 1 96 BSN
      2 1 12 BSN
      2 1 32 S
      1 255 256 B
      1 255 130 BS
      1 255 160 BS
      1 255 96 none
      1 255 2 none
      1 255 32 none
      1 64 256 none
      1 64 130 S
      1 64 160 S
      1 64 96 none
      1 64 2 S
      1 64 32 none
      1 cores-1 256 S
      1 cores-1 254 BS
      1 cores-1 160 B
      1 cores-1 96 S
      1 cores-1 2 S
      1 cores-1 32 B
      1 16 256 B
      1 16 132 none
      1 16 160 S
      1 16 96 BS
      1 16 16 none
      1 16 32 BS
      1 2 256 BS
      1 2 132 BS
      1 2 160 S
      1 2 96 B
      1 2 2 none
      1 2 32 B
      1 1 256 none
      1 1 130 BSN
      1 1 160 N
      1 1 96 B
      1 1 12 none
      1 1 32 B
