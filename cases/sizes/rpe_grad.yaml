# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill rpe_grad` wrote them.
op: rpe_grad
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode variant B S N D table
      float16 BSND half with-x 255 64 1 2 BSN
      float16 BSND half with-x 256 cores-1 1 2 N
      float16 BSND half with-x 1025 16 2 2 SN
      float16 BSND half with-x 64 255 2 2 BS
      float16 BSND half with-x 65 65 17 2 BN
      float16 BSND half with-x 128 cores-1 1 12 BS
      float16 BSND half with-x 129 33 1 32 BS
      float16 BSND half with-x 2*cores+1 2 1 512 N
      float16 BSND half with-x cores-1 256 2 4 SN
      float16 BSND half with-x cores 128 1 12 BN
      float16 BSND half with-x cores-1 cores-1 2 2 BN
      float16 BSND half with-x cores-1 16 1 132 none
      float16 BSND half with-x cores-1 2 cores-1 12 BSN
      float16 BSND half with-x 16 1024 1 2 BS
      float16 BSND half with-x 17 129 1 32 SN
      float16 BSND half with-x 16 cores-1 1 130 BN
      float16 BSND half with-x 3 2*cores 1 160 BS
      float16 BSND half with-x 255 3 64 2 BSN
      float16 BSND half with-x 1024 1 cores 2 BSN
      float16 BSND half with-x 255 1 16 36 none
      float16 BSND half with-x 64 3 255 2 BSN
      float16 BSND half with-x 129 1 2*cores 4 SN
      float16 BSND half with-x 64 1 cores+1 32 S
      float16 BSND half with-x cores+1 1 2*cores+1 12 BN
      float16 BSND half with-x cores 1 16 130 N
      float16 BSND half with-x 16 16 255 2 BN
      float16 BSND half with-x 16 64 cores-1 2 SN
      float16 BSND half with-x 9 64 64 2 B
      float16 BSND half with-x 8 1 cores-1 256 SN
      float16 BSND half with-x 1 cores-1 cores-1 4 SN
      float16 BSND half with-x 256 1 1 512 BN
      float16 BSND half with-x 256 2 2 132 BN
      float16 BSND half with-x 255 1 2 160 SN
      float16 BSND half with-x 255 16 1 32 BN
      float16 BSND half with-x 65 9 1 200 BS
      float16 BSND half with-x 65 1 8 192 BSN
      float16 BSND half with-x cores 3 2 256 BS
      float16 BSND half with-x cores-1 8 1 160 B
      float16 BSND half with-x cores-1 16 1 96 BS
      float16 BSND half with-x cores 17 1 32 SN
      float16 BSND half with-x 17 2 16 256 BSN
      float16 BSND half with-x 33 17 1 192 N
      float16 BSND half with-x 2 1 255 254 none
      float16 BSND half with-x 1 2*cores+1 1 768 BS
      float16 BSND half with-x 2*cores 2 9 48 S
      float16 BSND half with-x 2*cores+1 17 16 2 SN
      float16 BSND half with-x 1 255 2*cores 4 BSN
      float16 BSND half with-x 1 1025 cores-1 2 BS
      float16 BSND half with-x 8 255 32 2 BN
      float16 BSND half with-x 1 64 1025 2 N
      float16 BSND half with-x 3 cores 256 2 BSN
      float16 BSND half with-x 8 cores-1 128 2 BS
      float16 BSND half with-x 1 cores-1 16 96 SN
      float16 BSND half with-x 33 16 65 2 BSN
      float16 BSND half with-x 64 16 cores-1 2 B
      float16 BSND half with-x 1 256 1 256 B
      float16 BSND half with-x 1 255 1 254 BSN
      float16 BSND half with-x 1 255 3 160 N
      float16 BSND half with-x 17 255 1 32 BN
      float16 BSND half with-x 3 65 2 260 SN
      float16 BSND half with-x 8 64 2 96 BSN
      float16 BSND half with-x 1 cores-1 8 256 BN
      float16 BSND half with-x 1 cores 9 160 BSN
      float16 BSND half with-x 32 16 1 256 BS
      float16 BSND half with-x 9 4097 2 2 BSN
      float16 BSND half with-x 1 1 256 512 S
      float16 BSND half with-x 1 2 255 192 SN
      float16 BSND half with-x 2 1 257 96 B
      float16 BSND half with-x 1 16 257 32 SN
      float16 BSND half with-x 3 1 65 768 BN
      float16 BSND half with-x 1 9 64 260 none
      float16 BSND half with-x 2 1 128 160 none
      float16 BSND half with-x 9 1 129 96 BSN
      float16 BSND half with-x 32 1 64 32 SN
      float16 BSND half with-x 1 1 cores-1 1022 S
      float16 BSND half with-x 9 1 cores 192 B
      float16 BSND half with-x 1 17 cores 96 B
      float16 BSND half with-x 1 16 17 160 N
      float16 BSND half with-x cores+1 2 255 2 BS
      float16 BSND half with-x 2 2 cores 200 BS
      float16 BSND half with-x 256 2 17 12 BS
      float16 BSND half with-x 1 8 64 256 BSN
      float16 BSND half with-x 2 2 8 130 BSN
      float16 BSND half with-x 16 8 2 160 BSN
      float16 BSND half no-x 256 129 1 4 none
      float16 BSND half no-x 1024 cores 1 2 BN
      float16 BSND half no-x 257 32 9 2 BN
      float16 BSND half no-x 128 256 2 2 BSN
      float16 BSND half no-x 64 64 16 2 SN
      float16 BSND half no-x 2*cores cores 1 12 BSN
      float16 BSND half no-x 65 33 32 2 none
      float16 BSND half no-x 64 2 1 892 S
      float16 BSND half no-x 65 1 64 32 BN
      float16 BSND half no-x cores-1 1024 1 2 SN
      float16 BSND half no-x cores-1 65 1 32 BSN
      float16 BSND half no-x cores cores 1 16 N
      float16 BSND half no-x cores-1 16 65 2 N
      float16 BSND half no-x cores+1 8 cores+1 2 SN
      float16 BSND half no-x 16 257 1 32 N
      float16 BSND half no-x 33 2*cores 3 4 BN
      float16 BSND half no-x 16 cores 65 2 SN
      float16 BSND half no-x 17 17 1 512 BSN
      float16 BSND half no-x 17 1 9 200 N
      float16 BSND half no-x 8 4095 1 2 BS
      float16 BSND half no-x 9 cores+1 cores 2 BSN
      float16 BSND half no-x 2 1 257 160 none
      float16 BSND half no-x 1 257 cores+1 2 BN
      float16 BSND half no-x 1 65 2*cores+1 12 none
      float16 BSND half no-x 1 32 1024 2 SN
      float16 BSND half no-x 1 1 65537 2 BN
      float16 BSND half no-x 256 2 2*cores 2 BSN
      float16 BSND half no-x 255 2 cores-1 2 none
      float16 BSND half no-x 257 1 16 32 SN
      float16 BSND half no-x 2*cores+1 1 255 4 B
      float16 BSND half no-x 128 1 cores 16 BSN
      float16 BSND half no-x cores 2 256 2 BN
      float16 BSND half no-x 33 1 256 12 N
      float16 BSND half no-x 33 32 cores-1 2 B
      float16 BSND half no-x 2 1 65 1024 BS
      float16 BSND half no-x 1 4096 16 2 SN
      float16 BSND half no-x 1 128 1 520 BN
      float16 BSND half no-x 257 1 2 256 S
      float16 BSND half no-x 257 1 1 258 BS
      float16 BSND half no-x 257 2 1 192 BS
      float16 BSND half no-x 64 1 9 256 N
      float16 BSND half no-x 64 8 1 160 S
      float16 BSND half no-x 129 2 1 96 N
      float16 BSND half no-x cores+1 1 1 768 none
      float16 BSND half no-x cores+1 1 1 892 B
      float16 BSND half no-x cores 1 2 192 N
      float16 BSND half no-x 16 1 33 160 BN
      float16 BSND half no-x 9 1 32 132 BN
      float16 BSND half no-x 1 9 16 768 SN
      float16 BSND half no-x 1 128 2 192 BSN
      float16 BSND half no-x 255 2 2 96 SN
      float16 BSND half no-x cores-1 16 32 4 BSN
      float16 BSND half no-x 32 2 cores 32 BSN
      float16 BSND half no-x 2 32 17 130 SN
      float16 BSND half no-x 2 255 128 2 B
      float16 BSND half no-x 1 2*cores+1 255 2 BN
      float16 BSND half no-x 1 64 cores 32 S
      float16 BSND half no-x 1 cores+1 257 2 N
      float16 BSND half no-x 1 cores-1 16 132 none
      float16 BSND half no-x 1 257 1 512 S
      float16 BSND half no-x 3 256 1 130 BS
      float16 BSND half no-x 1 255 1 160 none
      float16 BSND half no-x 2 255 1 96 BSN
      float16 BSND half no-x 2 129 1 512 BN
      float16 BSND half no-x 8 cores+1 1 256 N
      float16 BSND half no-x 9 cores-1 1 192 BN
      float16 BSND half no-x 16 cores-1 1 96 BS
      float16 BSND half no-x 1 33 16 192 BSN
      float16 BSND half no-x 1 32 65 64 BS
      float16 BSND half no-x 2 1024 16 2 BN
      float16 BSND half no-x 2 65 257 2 BSN
      float16 BSND half no-x 2 cores-1 257 2 BN
      float16 BSND half no-x 1 2 255 256 N
      float16 BSND half no-x 1 1 257 260 N
      float16 BSND half no-x 1 1 1025 96 none
      float16 BSND half no-x 2 2 256 64 BS
      float16 BSND half no-x 8 1 129 130 none
      float16 BSND half no-x 1 9 64 192 BN
      float16 BSND half no-x 1 16 64 128 SN
      float16 BSND half no-x 1 2 cores-1 768 BS
      float16 BSND half no-x 1 8 cores+1 254 BSN
      float16 BSND half no-x 2 2 cores-1 160 none
      float16 BSND half no-x 17 1 cores-1 96 BSN
      float16 BSND half no-x 32 8 2*cores+1 2 BS
      float16 BSND half no-x 2*cores+1 2 cores-1 2 BS
      float16 BSND half no-x 2*cores 16 16 2 BS
      float16 BSND half no-x 32 1 2 512 BN
      float16 BSND half no-x 2 8 33 256 BSN
      float16 BSND half no-x 2 2*cores+1 2 258 BSN
      float16 BSND half no-x cores+1 2 2 160 BSN
      float16 BSND half no-x 65 2 9 96 BSN
      float16 BSND half no-x 2 2*cores+1 8 32 B
      float16 BSND half no-x 33 2 32 64 SN
      float16 BSND interleave with-x 257 2*cores 1 2 B
      float16 BSND interleave with-x 255 cores+1 2 2 SN
      float16 BSND interleave with-x 4096 16 1 2 BS
      float16 BSND interleave with-x 1025 2 1 64 N
      float16 BSND interleave with-x 255 1 2 200 BSN
      float16 BSND interleave with-x 65 1025 1 2 BN
      float16 BSND interleave with-x 64 128 1 16 BS
      float16 BSND interleave with-x 64 cores+1 1 32 none
      float16 BSND interleave with-x 64 17 1 130 B
      float16 BSND interleave with-x 129 2 1 512 S
      float16 BSND interleave with-x 2*cores 1 257 2 BN
      float16 BSND interleave with-x cores 257 1 2 BS
      float16 BSND interleave with-x cores+1 64 1 32 none
      float16 BSND interleave with-x cores-1 cores-1 2 12 BSN
      float16 BSND interleave with-x cores-1 32 2 32 BN
      float16 BSND interleave with-x cores-1 1 2 768 SN
      float16 BSND interleave with-x 16 256 17 2 BN
      float16 BSND interleave with-x 16 65 cores 2 BSN
      float16 BSND interleave with-x 16 cores-1 1 132 BS
      float16 BSND interleave with-x 32 33 16 2 SN
      float16 BSND interleave with-x 8 1 33 200 S
      float16 BSND interleave with-x 256 1 cores+1 2 BS
      float16 BSND interleave with-x 4095 1 16 2 B
      float16 BSND interleave with-x 64 16 64 2 BSN
      float16 BSND interleave with-x 65 2 cores-1 2 SN
      float16 BSND interleave with-x 2*cores+1 1 16 48 N
      float16 BSND interleave with-x 128 1 2 192 none
      float16 BSND interleave with-x cores-1 1 1024 2 S
      float16 BSND interleave with-x cores 3 2*cores 2 SN
      float16 BSND interleave with-x cores 8 cores+1 2 BN
      float16 BSND interleave with-x 16 1 4095 2 SN
      float16 BSND interleave with-x 2 1 255 256 BS
      float16 BSND interleave with-x 2 129 129 2 BN
      float16 BSND interleave with-x 1 1024 cores 2 SN
      float16 BSND interleave with-x 255 2 1 256 S
      float16 BSND interleave with-x 255 1 1 160 BN
      float16 BSND interleave with-x 1024 1 1 96 S
      float16 BSND interleave with-x 64 3 2 128 BS
      float16 BSND interleave with-x cores-1 2 2 254 N
      float16 BSND interleave with-x cores-1 1 1 160 none
      float16 BSND interleave with-x 33 1 17 256 S
      float16 BSND interleave with-x 17 1 32 160 N
      float16 BSND interleave with-x 32 32 3 32 none
      float16 BSND interleave with-x 9 32 2 160 BS
      float16 BSND interleave with-x 1 2*cores 2 256 BSN
      float16 BSND interleave with-x 4097 9 2 2 BSN
      float16 BSND interleave with-x cores-1 16 3 36 S
      float16 BSND interleave with-x 1 256 2*cores+1 2 BN
      float16 BSND interleave with-x 2 129 256 2 SN
      float16 BSND interleave with-x 1 cores-1 1025 2 BN
      float16 BSND interleave with-x 1 cores+1 2*cores 2 S
      float16 BSND interleave with-x 9 cores-1 cores+1 2 S
      float16 BSND interleave with-x 1 17 4096 2 BN
      float16 BSND interleave with-x 1 255 2 256 S
      float16 BSND interleave with-x 1 257 1 200 S
      float16 BSND interleave with-x 1 257 2 192 BSN
      float16 BSND interleave with-x 1 1024 1 96 none
      float16 BSND interleave with-x 1 64 16 130 N
      float16 BSND interleave with-x 2 2*cores+1 1 160 none
      float16 BSND interleave with-x 1 cores 1 1024 SN
      float16 BSND interleave with-x 8 cores+1 1 160 B
      float16 BSND interleave with-x 2 32 2 768 BSN
      float16 BSND interleave with-x 9 1 cores 64 none
      float16 BSND interleave with-x 17 cores 32 2 BN
      float16 BSND interleave with-x 1 1 256 520 BN
      float16 BSND interleave with-x 2 1 256 160 BN
      float16 BSND interleave with-x 2 1 2*cores 512 BSN
      float16 BSND interleave with-x 16 1 65 132 BS
      float16 BSND interleave with-x 1 1 65 160 S
      float16 BSND interleave with-x 8 2 64 96 SN
      float16 BSND interleave with-x cores+1 1 64 32 B
      float16 BSND interleave with-x 1 1 cores+1 1024 none
      float16 BSND interleave with-x 2 1 cores-1 892 SN
      float16 BSND interleave with-x 1 1 cores+1 160 BN
      float16 BSND interleave with-x 2 cores+1 255 2 BS
      float16 BSND interleave with-x 32 2 1024 2 BSN
      float16 BSND interleave with-x 2 2 2*cores+1 256 BS
      float16 BSND interleave with-x 17 9 cores-1 2 BS
      float16 BSND interleave with-x 33 2 16 132 BS
      float16 BSND interleave with-x 2 128 32 12 BSN
      float16 BSND interleave with-x 1 2 128 132 SN
      float16 BSND interleave with-x 2 2 17 520 BSN
      float16 BSND interleave with-x 2 64 2 192 BSN
      float16 BSND interleave with-x 129 2 2 96 BN
      float16 BSND interleave with-x 2 129 2 96 BSN
      float16 BSND interleave no-x 1024 65 1 2 BN
      float16 BSND interleave no-x 257 cores-1 2 2 BS
      float16 BSND interleave no-x 256 17 2 2 N
      float16 BSND interleave no-x 257 2 128 2 BN
      float16 BSND interleave no-x 255 1 17 32 BSN
      float16 BSND interleave no-x 2*cores 257 1 2 N
      float16 BSND interleave no-x 128 129 2 2 SN
      float16 BSND interleave no-x 2*cores+1 cores-1 2 2 BSN
      float16 BSND interleave no-x 128 16 33 2 BS
      float16 BSND interleave no-x 65 1 256 2 N
      float16 BSND interleave no-x cores+1 255 3 2 BN
      float16 BSND interleave no-x cores-1 129 1 2 BS
      float16 BSND interleave no-x cores+1 cores+1 1 2 BN
      float16 BSND interleave no-x cores-1 16 65 2 SN
      float16 BSND interleave no-x cores 2 2 260 BSN
      float16 BSND interleave no-x cores-1 1 1 512 none
      float16 BSND interleave no-x 16 257 16 2 BSN
      float16 BSND interleave no-x 16 64 1 64 none
      float16 BSND interleave no-x 32 cores-1 16 2 SN
      float16 BSND interleave no-x 16 33 cores 2 BN
      float16 BSND interleave no-x 32 1 17 254 B
      float16 BSND interleave no-x 2 4097 1 12 BS
      float16 BSND interleave no-x 2 cores-1 1 160 none
      float16 BSND interleave no-x 2 1 129 132 SN
      float16 BSND interleave no-x 1 255 1 260 none
      float16 BSND interleave no-x 1 65 2 160 N
      float16 BSND interleave no-x 255 3 cores-1 2 SN
      float16 BSND interleave no-x 128 2 65 2 BS
      float16 BSND interleave no-x 2*cores 1 cores-1 2 SN
      float16 BSND interleave no-x cores-1 3 257 2 S
      float16 BSND interleave no-x cores-1 1 cores-1 2 B
      float16 BSND interleave no-x cores-1 1 16 128 S
      float16 BSND interleave no-x 17 1 4096 2 B
      float16 BSND interleave no-x 16 1 64 96 B
      float16 BSND interleave no-x 8 1 255 32 BN
      float16 BSND interleave no-x 2 2*cores cores+1 2 BSN
      float16 BSND interleave no-x 1 256 255 2 BSN
      float16 BSND interleave no-x 1 1025 64 2 BS
      float16 BSND interleave no-x 1 cores cores-1 2 N
      float16 BSND interleave no-x 1 1 32 512 N
      float16 BSND interleave no-x 256 2 1 256 SN
      float16 BSND interleave no-x 1025 1 1 130 N
      float16 BSND interleave no-x 256 1 3 160 BS
      float16 BSND interleave no-x 256 1 1 96 N
      float16 BSND interleave no-x 128 1 1 768 BS
      float16 BSND interleave no-x 2*cores+1 1 3 258 BSN
      float16 BSND interleave no-x 2*cores+1 2 1 160 SN
      float16 BSND interleave no-x 64 1 64 32 S
      float16 BSND interleave no-x cores-1 2 1 160 BS
      float16 BSND interleave no-x cores-1 2 16 64 N
      float16 BSND interleave no-x 16 1 8 1024 N
      float16 BSND interleave no-x 16 32 1 160 BSN
      float16 BSND interleave no-x 1024 33 2 2 BSN
      float16 BSND interleave no-x 2 33 2 1024 SN
      float16 BSND interleave no-x 2 255 cores+1 2 BS
      float16 BSND interleave no-x 1 128 255 2 B
      float16 BSND interleave no-x 1 128 64 12 BS
      float16 BSND interleave no-x cores+1 64 16 2 BN
      float16 BSND interleave no-x 1 cores-1 1025 2 SN
      float16 BSND interleave no-x 2 cores-1 64 16 BSN
      float16 BSND interleave no-x 1 16 256 36 B
      float16 BSND interleave no-x 2 255 1 256 BS
      float16 BSND interleave no-x 2 256 1 160 B
      float16 BSND interleave no-x 2 255 2 96 BSN
      float16 BSND interleave no-x 1 4096 1 32 S
      float16 BSND interleave no-x 9 64 1 256 BSN
      float16 BSND interleave no-x 1 64 8 132 BSN
      float16 BSND interleave no-x 1 cores-1 1 512 BN
      float16 BSND interleave no-x 1 cores 2 1022 BN
      float16 BSND interleave no-x 1 cores-1 1 96 B
      float16 BSND interleave no-x 1 16 cores-1 32 BSN
      float16 BSND interleave no-x 1 255 256 2 BN
      float16 BSND interleave no-x 33 cores+1 2 2 BN
      float16 BSND interleave no-x 8 33 129 2 B
      float16 BSND interleave no-x 2 1 257 256 BSN
      float16 BSND interleave no-x 1 1 1024 130 BN
      float16 BSND interleave no-x 2 1 255 160 BN
      float16 BSND interleave no-x 1 2 255 96 BSN
      float16 BSND interleave no-x 1 1 128 256 N
      float16 BSND interleave no-x 1 1 2*cores 160 none
      float16 BSND interleave no-x 1 1 cores 256 B
      float16 BSND interleave no-x 1 1 cores-1 258 S
      float16 BSND interleave no-x 1 1 cores-1 160 S
      float16 BSND interleave no-x 1 3 cores-1 96 BS
      float16 BSND interleave no-x 2 16 16 160 BSN
      float16 BSND interleave no-x 16 9 255 2 BS
      float16 BSND interleave no-x 9 2 4097 2 BSN
      float16 BSND interleave no-x 2 2 2*cores+1 256 BSN
      float16 BSND interleave no-x 128 2 2 254 BS
      float16 BSND interleave no-x 32 2 2 160 SN
      float16 BSND interleave no-x 2*cores+1 2 1 96 BS
      float16 BSND interleave no-x 2 17 16 96 BN
      float16 BSND interleave no-x 2 16 64 32 BS
      float16 BSND interleave no-x 17 2 129 32 BSN
      float16 BSND quarter with-x 255 64 2 4 N
      float16 BSND quarter with-x 256 cores-1 1 4 BSN
      float16 BSND quarter with-x 257 16 1 12 N
      float16 BSND quarter with-x 256 8 1 32 S
      float16 BSND quarter with-x 129 255 1 4 BSN
      float16 BSND quarter with-x 64 65 1 32 SN
      float16 BSND quarter with-x 65 cores-1 1 32 N
      float16 BSND quarter with-x 64 16 16 4 BN
      float16 BSND quarter with-x 2*cores 1 1 160 BS
      float16 BSND quarter with-x cores-1 256 1 4 B
      float16 BSND quarter with-x cores 2*cores+1 2 4 SN
      float16 BSND quarter with-x cores-1 cores-1 2 4 BSN
      float16 BSND quarter with-x cores-1 32 16 4 BS
      float16 BSND quarter with-x cores-1 2 255 4 none
      float16 BSND quarter with-x cores-1 1 1 1024 BSN
      float16 BSND quarter with-x 33 256 1 4 SN
      float16 BSND quarter with-x 16 128 16 4 BSN
      float16 BSND quarter with-x 16 cores-1 32 4 SN
      float16 BSND quarter with-x 16 33 1 260 BS
      float16 BSND quarter with-x 2 cores-1 cores-1 4 BN
      float16 BSND quarter with-x 1 cores-1 2 512 SN
      float16 BSND quarter with-x 1 16 2*cores 32 BN
      float16 BSND quarter with-x 255 1 2*cores+1 4 BSN
      float16 BSND quarter with-x 257 1 cores 4 S
      float16 BSND quarter with-x 1024 1 32 4 B
      float16 BSND quarter with-x 128 1 256 4 SN
      float16 BSND quarter with-x 2*cores 2 128 4 SN
      float16 BSND quarter with-x 129 2 cores-1 4 BSN
      float16 BSND quarter with-x cores-1 1 129 4 N
      float16 BSND quarter with-x cores-1 3 cores-1 4 S
      float16 BSND quarter with-x 16 1 257 32 BSN
      float16 BSND quarter with-x 32 1 cores-1 32 SN
      float16 BSND quarter with-x 8 2 1024 4 S
      float16 BSND quarter with-x 2 cores 64 4 B
      float16 BSND quarter with-x 1 cores-1 255 4 S
      float16 BSND quarter with-x 255 2 1 256 BSN
      float16 BSND quarter with-x 255 1 1 160 N
      float16 BSND quarter with-x 65 1 1 768 N
      float16 BSND quarter with-x 129 2 1 200 B
      float16 BSND quarter with-x cores-1 1 2 892 none
      float16 BSND quarter with-x cores-1 1 1 160 none
      float16 BSND quarter with-x cores-1 1 17 96 S
      float16 BSND quarter with-x cores-1 1 16 32 BN
      float16 BSND quarter with-x 16 33 1 256 S
      float16 BSND quarter with-x 16 16 2 160 B
      float16 BSND quarter with-x 2 1 255 256 N
      float16 BSND quarter with-x 2 1 256 132 BS
      float16 BSND quarter with-x 2 2 cores-1 160 SN
      float16 BSND quarter with-x 256 2 2 132 SN
      float16 BSND quarter with-x 257 2 2 132 BSN
      float16 BSND quarter with-x 1 257 65 4 N
      float16 BSND quarter with-x 2 256 cores-1 4 SN
      float16 BSND quarter with-x 1 2*cores 255 4 BSN
      float16 BSND quarter with-x 1 64 65 36 S
      float16 BSND quarter with-x 1 129 cores-1 4 N
      float16 BSND quarter with-x 2 16 1025 4 BSN
      float16 BSND quarter with-x 1 16 cores-1 12 SN
      float16 BSND quarter with-x 2 255 1 256 B
      float16 BSND quarter with-x 1 1024 1 132 BS
      float16 BSND quarter with-x 2 255 1 160 SN
      float16 BSND quarter with-x 1 256 16 32 B
      float16 BSND quarter with-x 1 65 1 1024 S
      float16 BSND quarter with-x 17 64 1 132 BN
      float16 BSND quarter with-x 2 2*cores+1 1 160 BSN
      float16 BSND quarter with-x 2 cores+1 1 260 S
      float16 BSND quarter with-x 1 cores-1 1 160 S
      float16 BSND quarter with-x 9 cores-1 1 96 BS
      float16 BSND quarter with-x 2 257 2 96 BN
      float16 BSND quarter with-x 2 255 65 4 BSN
      float16 BSND quarter with-x 2 64 2 260 BN
      float16 BSND quarter with-x 1 cores-1 2 160 BN
      float16 BSND quarter with-x 1 2 256 96 BSN
      float16 BSND quarter with-x 1 1 129 256 S
      float16 BSND quarter with-x 1 2 2*cores 200 BS
      float16 BSND quarter with-x 8 1 64 160 BSN
      float16 BSND quarter with-x 1 16 65 96 B
      float16 BSND quarter with-x 1 3 cores-1 512 S
      float16 BSND quarter with-x 16 1 cores-1 132 B
      float16 BSND quarter with-x 17 2 16 256 BN
      float16 BSND quarter with-x 1 8 16 160 B
      float16 BSND quarter with-x 64 2 257 4 BS
      float16 BSND quarter with-x 2 2 129 80 BS
      float16 BSND quarter with-x 2 2 cores-1 36 BS
      float16 BSND quarter with-x 2 2 16 1024 BSN
      float16 BSND quarter with-x 2 cores+1 2 160 BSN
      float16 BSND quarter no-x 255 64 1 4 BSN
      float16 BSND quarter no-x 255 cores-1 2 4 BSN
      float16 BSND quarter no-x 257 16 8 4 SN
      float16 BSND quarter no-x 4096 1 3 4 BN
      float16 BSND quarter no-x 64 255 2 4 none
      float16 BSND quarter no-x 2*cores+1 64 1 4 BN
      float16 BSND quarter no-x 64 cores-1 1 32 BS
      float16 BSND quarter no-x 128 32 1 32 N
      float16 BSND quarter no-x 64 2 1 132 none
      float16 BSND quarter no-x 64 1 cores-1 32 BN
      float16 BSND quarter no-x cores-1 255 1 4 BS
      float16 BSND quarter no-x cores-1 64 1 32 N
      float16 BSND quarter no-x cores-1 cores-1 1 4 S
      float16 BSND quarter no-x cores-1 16 1 132 BSN
      float16 BSND quarter no-x cores-1 1 128 4 BSN
      float16 BSND quarter no-x 16 1025 2 4 N
      float16 BSND quarter no-x 32 64 16 4 SN
      float16 BSND quarter no-x 16 cores-1 1 132 S
      float16 BSND quarter no-x 16 16 cores+1 4 BSN
      float16 BSND quarter no-x 2 255 64 4 BSN
      float16 BSND quarter no-x 2 cores-1 1 768 N
      float16 BSND quarter no-x 1 255 1 192 S
      float16 BSND quarter no-x 1 16 64 132 BN
      float16 BSND quarter no-x 255 2 64 4 S
      float16 BSND quarter no-x 255 2 cores-1 4 N
      float16 BSND quarter no-x 1025 1 33 4 S
      float16 BSND quarter no-x 64 2 255 4 SN
      float16 BSND quarter no-x 64 2 16 32 BSN
      float16 BSND quarter no-x cores-1 2 255 4 BS
      float16 BSND quarter no-x cores-1 1 cores 4 S
      float16 BSND quarter no-x cores-1 1 16 132 BN
      float16 BSND quarter no-x 16 3 255 4 BN
      float16 BSND quarter no-x 16 16 128 4 B
      float16 BSND quarter no-x 2 1 255 160 none
      float16 BSND quarter no-x 2 2 cores-1 256 SN
      float16 BSND quarter no-x 1 64 cores-1 32 SN
      float16 BSND quarter no-x 255 1 2 256 BN
      float16 BSND quarter no-x 255 1 1 260 BN
      float16 BSND quarter no-x 255 1 2 160 BN
      float16 BSND quarter no-x 257 2 2 96 BS
      float16 BSND quarter no-x 1024 1 1 32 BN
      float16 BSND quarter no-x 2*cores 3 1 256 SN
      float16 BSND quarter no-x 129 2 1 160 BS
      float16 BSND quarter no-x 64 1 2 96 N
      float16 BSND quarter no-x cores-1 1 1 256 BN
      float16 BSND quarter no-x cores-1 1 1 160 BS
      float16 BSND quarter no-x 16 1 16 256 BS
      float16 BSND quarter no-x 16 16 1 160 BSN
      float16 BSND quarter no-x 16 1 257 32 BS
      float16 BSND quarter no-x 2 2*cores 2 132 BSN
      float16 BSND quarter no-x 1 32 1 256 none
      float16 BSND quarter no-x cores-1 2 2*cores+1 4 SN
      float16 BSND quarter no-x cores-1 2 256 4 BSN
      float16 BSND quarter no-x 2 65 1 768 BS
      float16 BSND quarter no-x 2 32 16 96 BN
      float16 BSND quarter no-x 1 255 cores-1 4 SN
      float16 BSND quarter no-x 1 255 16 32 N
      float16 BSND quarter no-x 1 2*cores 255 4 BS
      float16 BSND quarter no-x 2 2*cores 128 4 N
      float16 BSND quarter no-x 1 cores-1 255 4 N
      float16 BSND quarter no-x 1 cores-1 64 32 SN
      float16 BSND quarter no-x 1 cores-1 cores-1 4 S
      float16 BSND quarter no-x 1 16 255 32 S
      float16 BSND quarter no-x 1 255 1 256 S
      float16 BSND quarter no-x 1 255 2 132 BSN
      float16 BSND quarter no-x 1 1025 1 96 none
      float16 BSND quarter no-x 2 65 3 160 N
      float16 BSND quarter no-x 1 cores-1 1 160 BN
      float16 BSND quarter no-x 2 255 cores 4 B
      float16 BSND quarter no-x 2 1025 8 4 BN
      float16 BSND quarter no-x 2 128 2 256 BN
      float16 BSND quarter no-x 16 cores-1 1 80 BN
      float16 BSND quarter no-x 2 cores-1 65 4 BN
      float16 BSND quarter no-x 1 1 255 256 BSN
      float16 BSND quarter no-x 1 2 255 200 S
      float16 BSND quarter no-x 1 1 64 256 BS
      float16 BSND quarter no-x 1 3 129 160 BSN
      float16 BSND quarter no-x 3 2 2*cores+1 96 BSN
      float16 BSND quarter no-x 1 16 cores-1 132 none
      float16 BSND quarter no-x 1 1 cores-1 160 BS
      float16 BSND quarter no-x 16 1 cores-1 96 BS
      float16 BSND quarter no-x 3 3 16 160 BS
      float16 BSND quarter no-x 2 2*cores+1 64 4 BS
      float16 BSND quarter no-x 33 2 cores-1 32 BS
      float16 BSND quarter no-x 2 2 cores-1 512 BSN
      float16 BSND quarter no-x 2 2 64 160 BSN
      float16 BSND quarter no-x 9 2 32 96 SN
      float16 BSND interleave-half with-x 255 128 1 2 BSN
      float16 BSND interleave-half with-x 256 cores-1 2 2 N
      float16 BSND interleave-half with-x 4097 16 1 2 S
      float16 BSND interleave-half with-x 4096 2 1 12 none
      float16 BSND interleave-half with-x 2*cores+1 255 2 2 BN
      float16 BSND interleave-half with-x 129 2*cores 1 2 BN
      float16 BSND interleave-half with-x 64 cores-1 16 2 SN
      float16 BSND interleave-half with-x 2*cores 16 1 64 N
      float16 BSND interleave-half with-x 65 2 255 2 BSN
      float16 BSND interleave-half with-x 64 1 16 132 N
      float16 BSND interleave-half with-x cores-1 1025 1 2 BS
      float16 BSND interleave-half with-x cores-1 64 1 32 S
      float16 BSND interleave-half with-x cores-1 cores-1 1 2 none
      float16 BSND interleave-half with-x cores-1 16 64 2 BSN
      float16 BSND interleave-half with-x cores-1 9 cores-1 2 BN
      float16 BSND interleave-half with-x 16 256 16 2 S
      float16 BSND interleave-half with-x 16 64 1 130 BS
      float16 BSND interleave-half with-x 16 cores-1 64 2 BN
      float16 BSND interleave-half with-x 17 32 cores+1 2 SN
      float16 BSND interleave-half with-x 8 cores-1 1 160 BSN
      float16 BSND interleave-half with-x 2 1 cores+1 1024 BSN
      float16 BSND interleave-half with-x 1 16 16 512 BN
      float16 BSND interleave-half with-x 1025 1 65 2 BS
      float16 BSND interleave-half with-x 257 2 cores-1 2 BSN
      float16 BSND interleave-half with-x 4095 1 16 2 BN
      float16 BSND interleave-half with-x 64 1 64 32 SN
      float16 BSND interleave-half with-x 64 1 cores-1 32 BS
      float16 BSND interleave-half with-x cores-1 1 1025 2 SN
      float16 BSND interleave-half with-x cores-1 1 16 130 BSN
      float16 BSND interleave-half with-x 16 1 256 36 BN
      float16 BSND interleave-half with-x 2 1 257 200 BS
      float16 BSND interleave-half with-x 2 129 2*cores 2 SN
      float16 BSND interleave-half with-x 1 33 1024 2 BSN
      float16 BSND interleave-half with-x 1 2 129 256 S
      float16 BSND interleave-half with-x 255 1 2 256 BS
      float16 BSND interleave-half with-x 1024 1 1 130 SN
      float16 BSND interleave-half with-x 255 1 1 160 SN
      float16 BSND interleave-half with-x 4097 1 1 32 N
      float16 BSND interleave-half with-x 128 1 1 1024 none
      float16 BSND interleave-half with-x 64 1 1 160 BSN
      float16 BSND interleave-half with-x 128 2 1 96 BS
      float16 BSND interleave-half with-x cores-1 1 1 768 S
      float16 BSND interleave-half with-x cores-1 1 1 160 BS
      float16 BSND interleave-half with-x 16 1 32 256 SN
      float16 BSND interleave-half with-x 16 1 17 160 SN
      float16 BSND interleave-half with-x 32 cores+1 1 32 BN
      float16 BSND interleave-half with-x 1 1 4095 32 BS
      float16 BSND interleave-half with-x 255 129 2 2 SN
      float16 BSND interleave-half with-x 65 16 1 130 S
      float16 BSND interleave-half with-x cores-1 257 2 2 SN
      float16 BSND interleave-half with-x 16 2 17 260 BSN
      float16 BSND interleave-half with-x 1 255 128 2 N
      float16 BSND interleave-half with-x 1 255 cores-1 2 B
      float16 BSND interleave-half with-x 1 65 1024 2 S
      float16 BSND interleave-half with-x 16 64 cores-1 2 S
      float16 BSND interleave-half with-x 1 2*cores+1 33 2 N
      float16 BSND interleave-half with-x 1 cores-1 1024 2 none
      float16 BSND interleave-half with-x 1 cores-1 cores-1 2 none
      float16 BSND interleave-half with-x 1 255 2 256 SN
      float16 BSND interleave-half with-x 1 255 2 258 BSN
      float16 BSND interleave-half with-x 1 255 1 160 S
      float16 BSND interleave-half with-x 2 256 3 96 BSN
      float16 BSND interleave-half with-x 1 4096 1 32 BN
      float16 BSND interleave-half with-x 1 2*cores 1 256 N
      float16 BSND interleave-half with-x 1 64 1 160 S
      float16 BSND interleave-half with-x 1 cores-1 1 892 SN
      float16 BSND interleave-half with-x 8 cores-1 2 96 BSN
      float16 BSND interleave-half with-x 2 16 16 160 BS
      float16 BSND interleave-half with-x 255 255 1 2 BN
      float16 BSND interleave-half with-x 33 64 2 32 BN
      float16 BSND interleave-half with-x 2 128 128 2 BSN
      float16 BSND interleave-half with-x 8 16 1 48 B
      float16 BSND interleave-half with-x 16 16 65 2 BN
      float16 BSND interleave-half with-x 1 2 255 256 BSN
      float16 BSND interleave-half with-x 1 1 255 160 N
      float16 BSND interleave-half with-x 1 1 1024 96 SN
      float16 BSND interleave-half with-x 1 1 2*cores+1 254 none
      float16 BSND interleave-half with-x 2 1 2*cores+1 160 BSN
      float16 BSND interleave-half with-x 2 1 128 96 BSN
      float16 BSND interleave-half with-x 16 1 cores-1 130 none
      float16 BSND interleave-half with-x 2 2 cores-1 160 BSN
      float16 BSND interleave-half with-x 1 128 16 32 none
      float16 BSND interleave-half with-x 2 16 1024 2 BS
      float16 BSND interleave-half with-x cores+1 2 64 2 BS
      float16 BSND interleave-half with-x cores-1 2 cores-1 2 BS
      float16 BSND interleave-half with-x 2 cores+1 1 1024 BS
      float16 BSND interleave-half with-x 2*cores 2 2 256 BSN
      float16 BSND interleave-half with-x 1 8 9 160 BSN
      float16 BSND interleave-half with-x 33 16 2 96 SN
      float16 BSND interleave-half no-x 255 2*cores+1 1 2 B
      float16 BSND interleave-half no-x 1025 cores-1 1 2 SN
      float16 BSND interleave-half no-x 255 16 1 32 BSN
      float16 BSND interleave-half no-x 1024 2 1 2 none
      float16 BSND interleave-half no-x 255 1 2 254 BN
      float16 BSND interleave-half no-x 64 255 2 2 SN
      float16 BSND interleave-half no-x 64 64 17 2 BS
      float16 BSND interleave-half no-x 129 cores-1 2 2 BSN
      float16 BSND interleave-half no-x 64 16 1 130 N
      float16 BSND interleave-half no-x 2*cores+1 1 2*cores+1 2 N
      float16 BSND interleave-half no-x cores-1 255 1 2 none
      float16 BSND interleave-half no-x cores-1 2*cores 2 2 BN
      float16 BSND interleave-half no-x cores-1 cores-1 8 2 BS
      float16 BSND interleave-half no-x cores-1 2 256 2 SN
      float16 BSND interleave-half no-x cores-1 1 cores-1 2 BS
      float16 BSND interleave-half no-x 16 255 16 2 BN
      float16 BSND interleave-half no-x 16 2*cores 1 32 N
      float16 BSND interleave-half no-x 16 cores-1 64 2 SN
      float16 BSND interleave-half no-x 16 16 3 160 BSN
      float16 BSND interleave-half no-x 16 1 255 32 SN
      float16 BSND interleave-half no-x 2 4095 2 2 none
      float16 BSND interleave-half no-x 2 64 1 160 BSN
      float16 BSND interleave-half no-x 2 cores-1 cores 2 BN
      float16 BSND interleave-half no-x 2 1 1 512 SN
      float16 BSND interleave-half no-x 1 255 1 520 BSN
      float16 BSND interleave-half no-x 1 cores-1 16 32 B
      float16 BSND interleave-half no-x 1 16 4095 2 SN
      float16 BSND interleave-half no-x 1 1 65535 2 B
      float16 BSND interleave-half no-x 255 2 129 2 BSN
      float16 BSND interleave-half no-x 1025 1 cores-1 2 S
      float16 BSND interleave-half no-x 4095 1 16 2 SN
      float16 BSND interleave-half no-x 64 1 1025 2 BSN
      float16 BSND interleave-half no-x 64 16 cores-1 2 S
      float16 BSND interleave-half no-x cores-1 16 64 2 S
      float16 BSND interleave-half no-x cores-1 1 16 96 BN
      float16 BSND interleave-half no-x 16 64 cores-1 2 BS
      float16 BSND interleave-half no-x 2 1 255 160 B
      float16 BSND interleave-half no-x 2 255 129 2 BS
      float16 BSND interleave-half no-x 1 64 64 32 BSN
      float16 BSND interleave-half no-x 255 2 1 256 BSN
      float16 BSND interleave-half no-x 255 2 1 160 S
      float16 BSND interleave-half no-x 1025 1 1 96 N
      float16 BSND interleave-half no-x 64 1 2 256 BSN
      float16 BSND interleave-half no-x 65 1 1 160 none
      float16 BSND interleave-half no-x 64 1 64 32 BS
      float16 BSND interleave-half no-x cores-1 1 1 256 BN
      float16 BSND interleave-half no-x cores-1 1 16 130 N
      float16 BSND interleave-half no-x cores-1 1 1 160 none
      float16 BSND interleave-half no-x cores-1 1 64 32 BSN
      float16 BSND interleave-half no-x 16 2 16 256 SN
      float16 BSND interleave-half no-x 16 1 64 130 S
      float16 BSND interleave-half no-x 2 cores-1 1 200 B
      float16 BSND interleave-half no-x 1 2 256 256 BS
      float16 BSND interleave-half no-x 1 16 16 160 BS
      float16 BSND interleave-half no-x 255 2 2 130 SN
      float16 BSND interleave-half no-x cores-1 3 16 32 BSN
      float16 BSND interleave-half no-x 16 2 1 126 S
      float16 BSND interleave-half no-x 2 255 cores-1 2 SN
      float16 BSND interleave-half no-x 2 64 255 2 BSN
      float16 BSND interleave-half no-x 3 cores-1 255 2 N
      float16 BSND interleave-half no-x 1 255 1 256 S
      float16 BSND interleave-half no-x 1 255 2 96 BSN
      float16 BSND interleave-half no-x 1 4097 1 32 BN
      float16 BSND interleave-half no-x 1 64 1 256 SN
      float16 BSND interleave-half no-x 1 129 1 1022 BSN
      float16 BSND interleave-half no-x 2 cores-1 1 256 BS
      float16 BSND interleave-half no-x 2 cores-1 2 160 BN
      float16 BSND interleave-half no-x 9 cores-1 1 96 BSN
      float16 BSND interleave-half no-x 2 16 1 256 B
      float16 BSND interleave-half no-x 256 255 1 2 BN
      float16 BSND interleave-half no-x 65 255 2 2 N
      float16 BSND interleave-half no-x 32 255 3 2 BSN
      float16 BSND interleave-half no-x 1 64 2 512 BN
      float16 BSND interleave-half no-x 64 16 2 72 BN
      float16 BSND interleave-half no-x 4095 2 2 2 BN
      float16 BSND interleave-half no-x 1 1 255 130 B
      float16 BSND interleave-half no-x 1 1 255 96 none
      float16 BSND interleave-half no-x 1 1 64 256 BSN
      float16 BSND interleave-half no-x 1 1 64 160 BSN
      float16 BSND interleave-half no-x 1 1 2*cores 96 S
      float16 BSND interleave-half no-x 1 1 cores-1 256 BN
      float16 BSND interleave-half no-x 1 8 cores-1 130 S
      float16 BSND interleave-half no-x 1 2 cores-1 160 SN
      float16 BSND interleave-half no-x 1 2 cores-1 32 BN
      float16 BSND interleave-half no-x 2 2 255 130 BS
      float16 BSND interleave-half no-x 2 2 cores-1 200 BSN
      float16 BSND interleave-half no-x 2 cores-1 2 256 BSN
      float16 BSND interleave-half no-x 2 8 17 96 BSN
      float16 TND half with-x - 1024 64 2 SN
      float16 TND half with-x - 255 cores-1 4 BS
      float16 TND half with-x - 4097 16 2 S
      float16 TND half with-x - 256 2 130 BS
      float16 TND half with-x - 1025 1 64 BS
      float16 TND half with-x - 64 255 2 SN
      float16 TND half with-x - 65 65 12 BS
      float16 TND half with-x - 128 cores 16 SN
      float16 TND half with-x - 129 33 32 SN
      float16 TND half with-x - 64 1 192 S
      float16 TND half with-x - cores-1 1025 2 S
      float16 TND half with-x - cores-1 64 32 SN
      float16 TND half with-x - cores-1 cores-1 2 BS
      float16 TND half with-x - cores-1 16 132 SN
      float16 TND half with-x - cores-1 2 512 BS
      float16 TND half with-x - cores-1 1 72 BSN
      float16 TND half with-x - 16 4095 2 SN
      float16 TND half with-x - 16 64 130 S
      float16 TND half with-x - 17 cores+1 32 BS
      float16 TND half with-x - 32 16 192 SN
      float16 TND half with-x - 2 256 256 BSN
      float16 TND half with-x - 2 64 160 SN
      float16 TND half with-x - 9 cores-1 200 SN
      float16 TND half with-x - 2 32 128 SN
      float16 TND half with-x - 2 1 254 BSN
      float16 TND half with-x - 1 257 520 SN
      float16 TND half with-x - 1 2*cores+1 768 S
      float16 TND half with-x - 1 cores-1 160 BN
      float16 TND half with-x - 1 16 80 B
      float16 TND half with-x - 1 1 32 SN
      float16 TND half with-x - 257 1 256 SN
      float16 TND half with-x - 255 2 160 BSN
      float16 TND half with-x - 255 1 96 BS
      float16 TND half with-x - 2*cores 1 1024 BS
      float16 TND half with-x - 2*cores+1 1 892 S
      float16 TND half with-x - cores-1 1 160 BSN
      float16 TND half with-x - cores-1 1 96 BSN
      float16 TND half with-x - 33 16 256 S
      float16 TND half with-x - 1 255 160 S
      float16 TND half with-x - 1 1024 96 BN
      float16 TND half with-x - 1 4097 32 BSN
      float16 TND half with-x - 1 2*cores 96 N
      float16 TND half with-x - 1 cores-1 256 SN
      float16 TND half with-x - 1 cores-1 96 B
      float16 TND half with-x - 1 16 36 BN
      float16 TND half with-x - 1 2 62 BSN
      float16 TND half with-x - 1 32 258 none
      float16 TND half no-x - 255 129 2 BS
      float16 TND half no-x - 255 cores-1 2 BSN
      float16 TND half no-x - 4096 16 2 SN
      float16 TND half no-x - 1024 2 32 SN
      float16 TND half no-x - 255 1 260 SN
      float16 TND half no-x - 64 255 2 BSN
      float16 TND half no-x - 64 64 32 BSN
      float16 TND half no-x - 64 cores-1 32 BS
      float16 TND half no-x - 64 16 130 S
      float16 TND half no-x - 64 1 512 SN
      float16 TND half no-x - cores-1 255 2 S
      float16 TND half no-x - cores-1 128 2 SN
      float16 TND half no-x - cores-1 cores-1 2 S
      float16 TND half no-x - cores-1 16 128 BSN
      float16 TND half no-x - cores-1 2 160 S
      float16 TND half no-x - cores-1 1 32 S
      float16 TND half no-x - 16 4096 2 SN
      float16 TND half no-x - 16 2*cores+1 32 BS
      float16 TND half no-x - 16 cores-1 130 BSN
      float16 TND half no-x - 16 16 160 BSN
      float16 TND half no-x - 16 2 256 SN
      float16 TND half no-x - 16 1 128 S
      float16 TND half no-x - 2 4096 2 BSN
      float16 TND half no-x - 2 64 892 BSN
      float16 TND half no-x - 2 cores-1 160 BS
      float16 TND half no-x - 2 16 256 SN
      float16 TND half no-x - 2 1 66 BS
      float16 TND half no-x - 1 1024 32 SN
      float16 TND half no-x - 1 64 160 BSN
      float16 TND half no-x - 1 cores-1 256 N
      float16 TND half no-x - 1 16 126 none
      float16 TND half no-x - 1 1 132 none
      float16 TND half no-x - 255 1 256 BSN
      float16 TND half no-x - 255 1 160 BSN
      float16 TND half no-x - 255 1 96 BS
      float16 TND half no-x - 64 1 160 BS
      float16 TND half no-x - cores-1 1 256 BSN
      float16 TND half no-x - cores-1 2 258 BSN
      float16 TND half no-x - 1 255 256 S
      float16 TND half no-x - 1 1025 130 BN
      float16 TND half no-x - 1 255 160 B
      float16 TND half no-x - 1 255 96 BSN
      float16 TND half no-x - 1 64 256 BS
      float16 TND half no-x - 1 64 96 SN
      float16 TND half no-x - 1 cores-1 96 B
      float16 TND half no-x - 1 16 32 BN
      float16 TND half no-x - 1 2 80 BSN
      float16 TND half no-x - 1 3 32 B
      float16 TND interleave with-x - 255 64 2 SN
      float16 TND interleave with-x - 255 cores-1 2 BS
      float16 TND interleave with-x - 255 16 32 BSN
      float16 TND interleave with-x - 255 2 192 BS
      float16 TND interleave with-x - 4095 1 32 BSN
      float16 TND interleave with-x - 64 255 2 SN
      float16 TND interleave with-x - 64 64 32 S
      float16 TND interleave with-x - 2*cores+1 cores-1 2 BSN
      float16 TND interleave with-x - 64 16 130 SN
      float16 TND interleave with-x - 64 1 256 BSN
      float16 TND interleave with-x - cores-1 255 2 BS
      float16 TND interleave with-x - cores-1 64 32 SN
      float16 TND interleave with-x - cores-1 cores-1 2 SN
      float16 TND interleave with-x - cores-1 16 96 S
      float16 TND interleave with-x - cores-1 2 520 BS
      float16 TND interleave with-x - cores-1 1 160 SN
      float16 TND interleave with-x - 16 255 36 BSN
      float16 TND interleave with-x - 16 64 96 SN
      float16 TND interleave with-x - 16 cores-1 32 BSN
      float16 TND interleave with-x - 16 16 160 BSN
      float16 TND interleave with-x - 16 2 256 SN
      float16 TND interleave with-x - 2 255 160 S
      float16 TND interleave with-x - 2 64 1022 BSN
      float16 TND interleave with-x - 2 cores-1 256 S
      float16 TND interleave with-x - 2 16 126 SN
      float16 TND interleave with-x - 2 1 36 S
      float16 TND interleave with-x - 1 255 254 BSN
      float16 TND interleave with-x - 1 64 192 BN
      float16 TND interleave with-x - 1 cores-1 520 none
      float16 TND interleave with-x - 1 16 256 S
      float16 TND interleave with-x - 1 1 32 BN
      float16 TND interleave with-x - 255 1 256 BS
      float16 TND interleave with-x - 255 1 130 BSN
      float16 TND interleave with-x - 129 1 160 BSN
      float16 TND interleave with-x - cores-1 1 256 BSN
      float16 TND interleave with-x - 1 255 256 B
      float16 TND interleave with-x - 1 255 96 BSN
      float16 TND interleave with-x - 1 4096 32 SN
      float16 TND interleave with-x - 1 128 256 BS
      float16 TND interleave with-x - 1 cores-1 160 B
      float16 TND interleave with-x - 1 cores-1 96 BN
      float16 TND interleave with-x - 1 16 256 N
      float16 TND interleave with-x - 1 65537 2 B
      float16 TND interleave no-x - 255 cores-1 2 SN
      float16 TND interleave no-x - 4097 16 2 SN
      float16 TND interleave no-x - 255 2 130 SN
      float16 TND interleave no-x - 255 1 160 S
      float16 TND interleave no-x - 65 255 2 BSN
      float16 TND interleave no-x - 64 64 32 SN
      float16 TND interleave no-x - 64 cores-1 32 S
      float16 TND interleave no-x - 64 16 130 S
      float16 TND interleave no-x - 64 1 256 BS
      float16 TND interleave no-x - cores-1 255 2 S
      float16 TND interleave no-x - cores-1 129 2 SN
      float16 TND interleave no-x - cores-1 cores-1 2 S
      float16 TND interleave no-x - cores-1 16 32 BS
      float16 TND interleave no-x - cores-1 2 192 SN
      float16 TND interleave no-x - cores-1 1 254 S
      float16 TND interleave no-x - 16 4097 2 BS
      float16 TND interleave no-x - 16 64 96 BSN
      float16 TND interleave no-x - 16 cores-1 132 SN
      float16 TND interleave no-x - 16 16 160 SN
      float16 TND interleave no-x - 16 2 256 BSN
      float16 TND interleave no-x - 16 1 32 SN
      float16 TND interleave no-x - 2 255 258 SN
      float16 TND interleave no-x - 2 64 160 BS
      float16 TND interleave no-x - 2 cores-1 256 BSN
      float16 TND interleave no-x - 2 16 80 S
      float16 TND interleave no-x - 2 1 48 BSN
      float16 TND interleave no-x - 1 1025 32 BN
      float16 TND interleave no-x - 1 64 258 none
      float16 TND interleave no-x - 1 cores-1 96 SN
      float16 TND interleave no-x - 1 16 256 S
      float16 TND interleave no-x - 1 2 72 S
      float16 TND interleave no-x - 1 1 96 SN
      float16 TND interleave no-x - 255 1 256 SN
      float16 TND interleave no-x - 255 1 96 BS
      float16 TND interleave no-x - 255 1 32 BSN
      float16 TND interleave no-x - 64 1 160 SN
      float16 TND interleave no-x - cores-1 1 256 SN
      float16 TND interleave no-x - cores-1 16 96 BS
      float16 TND interleave no-x - 1 cores 160 B
      float16 TND interleave no-x - 1 255 256 N
      float16 TND interleave no-x - 1 255 160 N
      float16 TND interleave no-x - 1 64 256 SN
      float16 TND interleave no-x - 1 16 1022 BSN
      float16 TND interleave no-x - 1 2 66 N
      float16 TND interleave no-x - 1 4097 32 S
      float16 TND quarter with-x - 255 64 4 S
      float16 TND quarter with-x - 255 cores-1 4 SN
      float16 TND quarter with-x - 255 16 32 BSN
      float16 TND quarter with-x - 4095 2 4 BSN
      float16 TND quarter with-x - 255 1 160 BS
      float16 TND quarter with-x - 64 255 4 SN
      float16 TND quarter with-x - 64 64 32 BSN
      float16 TND quarter with-x - 64 cores-1 32 BS
      float16 TND quarter with-x - 2*cores 16 4 S
      float16 TND quarter with-x - cores-1 255 4 BS
      float16 TND quarter with-x - cores-1 64 32 SN
      float16 TND quarter with-x - cores-1 cores-1 4 BS
      float16 TND quarter with-x - cores-1 16 132 SN
      float16 TND quarter with-x - cores-1 2 192 SN
      float16 TND quarter with-x - cores-1 1 256 BSN
      float16 TND quarter with-x - 16 255 32 BSN
      float16 TND quarter with-x - 16 64 96 SN
      float16 TND quarter with-x - 16 cores-1 72 SN
      float16 TND quarter with-x - 16 16 160 BS
      float16 TND quarter with-x - 16 2 520 SN
      float16 TND quarter with-x - 2 255 160 BSN
      float16 TND quarter with-x - 2 64 260 S
      float16 TND quarter with-x - 2 cores-1 260 BSN
      float16 TND quarter with-x - 2 1 12 S
      float16 TND quarter with-x - 1 255 200 BN
      float16 TND quarter with-x - 1 64 160 SN
      float16 TND quarter with-x - 1 cores-1 768 S
      float16 TND quarter with-x - 1 16 48 BS
      float16 TND quarter with-x - 1 2 32 BN
      float16 TND quarter with-x - 255 1 256 S
      float16 TND quarter with-x - 1025 1 132 SN
      float16 TND quarter with-x - 255 1 96 SN
      float16 TND quarter with-x - 64 2 256 SN
      float16 TND quarter with-x - 64 1 200 SN
      float16 TND quarter with-x - 64 1 160 BSN
      float16 TND quarter with-x - cores-1 1 96 BS
      float16 TND quarter with-x - 16 16 256 S
      float16 TND quarter with-x - 1 255 96 BN
      float16 TND quarter with-x - 1 64 256 none
      float16 TND quarter with-x - 1 cores-1 160 BSN
      float16 TND quarter with-x - 1 cores-1 96 SN
      float16 TND quarter with-x - 1 1 32 none
      float16 TND quarter with-x - 1 16 12 BN
      float16 TND quarter with-x - 1 2 132 none
      float16 TND quarter with-x - 1 9 256 BSN
      float16 TND quarter with-x - 1 1 160 S
      float16 TND quarter no-x - 255 64 4 SN
      float16 TND quarter no-x - 255 cores-1 4 S
      float16 TND quarter no-x - 255 16 32 SN
      float16 TND quarter no-x - 255 2 160 BSN
      float16 TND quarter no-x - 4096 1 4 BS
      float16 TND quarter no-x - 64 255 4 BSN
      float16 TND quarter no-x - 64 64 32 S
      float16 TND quarter no-x - 64 cores-1 32 SN
      float16 TND quarter no-x - 64 16 132 BS
      float16 TND quarter no-x - 64 1 160 BSN
      float16 TND quarter no-x - cores-1 255 4 S
      float16 TND quarter no-x - cores-1 2*cores+1 4 BSN
      float16 TND quarter no-x - cores-1 cores-1 4 BS
      float16 TND quarter no-x - cores-1 16 96 SN
      float16 TND quarter no-x - cores-1 2 512 S
      float16 TND quarter no-x - cores-1 1 32 BS
      float16 TND quarter no-x - 16 255 32 SN
      float16 TND quarter no-x - 16 64 96 S
      float16 TND quarter no-x - 16 cores-1 132 SN
      float16 TND quarter no-x - 16 16 256 BSN
      float16 TND quarter no-x - 16 2 12 BSN
      float16 TND quarter no-x - 16 1 200 BS
      float16 TND quarter no-x - 2 255 192 BSN
      float16 TND quarter no-x - 2 64 200 S
      float16 TND quarter no-x - 2 cores-1 256 SN
      float16 TND quarter no-x - 2 16 12 BSN
      float16 TND quarter no-x - 2 1 96 SN
      float16 TND quarter no-x - 1 4096 4 none
      float16 TND quarter no-x - 1 64 192 N
      float16 TND quarter no-x - 1 cores-1 96 BSN
      float16 TND quarter no-x - 1 16 64 SN
      float16 TND quarter no-x - 1 2 260 none
      float16 TND quarter no-x - 1 1 256 BN
      float16 TND quarter no-x - 255 1 256 SN
      float16 TND quarter no-x - 255 1 132 BS
      float16 TND quarter no-x - 255 1 96 BS
      float16 TND quarter no-x - 64 1 256 SN
      float16 TND quarter no-x - cores-1 1 132 BSN
      float16 TND quarter no-x - cores-1 1 160 BS
      float16 TND quarter no-x - 16 16 160 BSN
      float16 TND quarter no-x - 1 255 256 BN
      float16 TND quarter no-x - 1 255 132 N
      float16 TND quarter no-x - 1 255 96 BS
      float16 TND quarter no-x - 1 64 256 BS
      float16 TND quarter no-x - 1 cores-1 160 BS
      float16 TND quarter no-x - 1 16 32 BS
      float16 TND quarter no-x - 1 2 4 SN
      float16 TND interleave-half with-x - 255 64 2 BSN
      float16 TND interleave-half with-x - 1024 cores-1 2 BS
      float16 TND interleave-half with-x - 4095 16 2 SN
      float16 TND interleave-half with-x - 255 2 130 BSN
      float16 TND interleave-half with-x - 255 1 160 BS
      float16 TND interleave-half with-x - 64 255 2 BSN
      float16 TND interleave-half with-x - 64 64 32 BSN
      float16 TND interleave-half with-x - 64 cores-1 32 SN
      float16 TND interleave-half with-x - 64 16 132 S
      float16 TND interleave-half with-x - cores-1 255 2 S
      float16 TND interleave-half with-x - cores-1 64 32 BS
      float16 TND interleave-half with-x - cores-1 cores-1 2 SN
      float16 TND interleave-half with-x - cores-1 16 64 S
      float16 TND interleave-half with-x - cores-1 2 192 BSN
      float16 TND interleave-half with-x - cores-1 1 512 S
      float16 TND interleave-half with-x - 16 4095 2 BS
      float16 TND interleave-half with-x - 16 64 96 SN
      float16 TND interleave-half with-x - 16 cores-1 130 BSN
      float16 TND interleave-half with-x - 16 16 160 S
      float16 TND interleave-half with-x - 16 2 256 SN
      float16 TND interleave-half with-x - 16 1 32 BS
      float16 TND interleave-half with-x - 2 1025 32 BSN
      float16 TND interleave-half with-x - 2 64 520 BS
      float16 TND interleave-half with-x - 2 cores-1 512 SN
      float16 TND interleave-half with-x - 2 1 16 BS
      float16 TND interleave-half with-x - 1 4096 12 SN
      float16 TND interleave-half with-x - 1 64 160 BSN
      float16 TND interleave-half with-x - 1 cores-1 32 S
      float16 TND interleave-half with-x - 1 16 256 B
      float16 TND interleave-half with-x - 1 1 130 B
      float16 TND interleave-half with-x - 255 1 256 SN
      float16 TND interleave-half with-x - 255 1 96 BS
      float16 TND interleave-half with-x - 256 1 32 BS
      float16 TND interleave-half with-x - 64 1 256 BSN
      float16 TND interleave-half with-x - 64 1 160 BS
      float16 TND interleave-half with-x - cores-1 1 200 SN
      float16 TND interleave-half with-x - cores-1 1 96 BSN
      float16 TND interleave-half with-x - 2 cores-1 160 S
      float16 TND interleave-half with-x - 1 255 256 BSN
      float16 TND interleave-half with-x - 1 255 130 S
      float16 TND interleave-half with-x - 1 255 160 BS
      float16 TND interleave-half with-x - 1 255 96 SN
      float16 TND interleave-half with-x - 1 64 256 S
      float16 TND interleave-half with-x - 1 cores-1 96 SN
      float16 TND interleave-half with-x - 1 2 62 BS
      float16 TND interleave-half with-x - 1 16 892 BN
      float16 TND interleave-half with-x - 1 2 64 SN
      float16 TND interleave-half no-x - 255 64 2 BSN
      float16 TND interleave-half no-x - 255 cores-1 2 S
      float16 TND interleave-half no-x - 256 16 32 BSN
      float16 TND interleave-half no-x - 4096 2 2 SN
      float16 TND interleave-half no-x - 255 1 130 BSN
      float16 TND interleave-half no-x - 64 255 2 SN
      float16 TND interleave-half no-x - 64 64 2 BS
      float16 TND interleave-half no-x - 64 cores-1 32 SN
      float16 TND interleave-half no-x - 64 16 130 S
      float16 TND interleave-half no-x - 64 1 512 S
      float16 TND interleave-half no-x - cores-1 255 2 S
      float16 TND interleave-half no-x - cores-1 64 32 SN
      float16 TND interleave-half no-x - cores-1 cores-1 2 BS
      float16 TND interleave-half no-x - cores-1 16 96 BSN
      float16 TND interleave-half no-x - cores-1 2 200 BSN
      float16 TND interleave-half no-x - cores-1 1 160 SN
      float16 TND interleave-half no-x - 16 255 32 SN
      float16 TND interleave-half no-x - 16 64 130 S
      float16 TND interleave-half no-x - 16 cores-1 2 S
      float16 TND interleave-half no-x - 16 16 160 SN
      float16 TND interleave-half no-x - 16 1 48 SN
      float16 TND interleave-half no-x - 2 255 256 SN
      float16 TND interleave-half no-x - 2 64 160 SN
      float16 TND interleave-half no-x - 2 cores-1 132 SN
      float16 TND interleave-half no-x - 2 16 72 SN
      float16 TND interleave-half no-x - 2 1 32 SN
      float16 TND interleave-half no-x - 1 255 96 BS
      float16 TND interleave-half no-x - 1 64 256 BSN
      float16 TND interleave-half no-x - 1 cores-1 160 B
      float16 TND interleave-half no-x - 1 16 66 BS
      float16 TND interleave-half no-x - 1 2 32 none
      float16 TND interleave-half no-x - 1 1 132 BS
      float16 TND interleave-half no-x - 255 2 256 BS
      float16 TND interleave-half no-x - 255 2 160 S
      float16 TND interleave-half no-x - 255 1 96 BS
      float16 TND interleave-half no-x - 64 2 160 S
      float16 TND interleave-half no-x - cores-1 1 256 S
      float16 TND interleave-half no-x - 16 16 256 BSN
      float16 TND interleave-half no-x - 1 255 258 BSN
      float16 TND interleave-half no-x - 1 255 160 BSN
      float16 TND interleave-half no-x - 1 64 96 B
      float16 TND interleave-half no-x - 1 cores-1 256 none
      float16 TND interleave-half no-x - 1 cores-1 96 BN
      float16 TND interleave-half no-x - 1 16 80 N
      float16 TND interleave-half no-x - 1 2 32 BN
      bfloat16 BSND half with-x 1024 64 1 2 BSN
      bfloat16 BSND half with-x 255 cores-1 2 2 BN
      bfloat16 BSND half with-x 4096 16 1 2 none
      bfloat16 BSND half with-x 64 1024 1 2 BS
      bfloat16 BSND half with-x 128 65 2 2 N
      bfloat16 BSND half with-x 65 cores-1 1 12 B
      bfloat16 BSND half with-x 129 16 17 2 SN
      bfloat16 BSND half with-x 64 2 1 260 none
      bfloat16 BSND half with-x cores-1 255 2 2 BSN
      bfloat16 BSND half with-x cores-1 64 16 2 BN
      bfloat16 BSND half with-x cores cores-1 1 2 BSN
      bfloat16 BSND half with-x cores-1 16 1 132 BN
      bfloat16 BSND half with-x cores-1 2 cores-1 2 N
      bfloat16 BSND half with-x cores-1 1 1024 2 S
      bfloat16 BSND half with-x 16 4095 1 2 BSN
      bfloat16 BSND half with-x 32 128 1 32 B
      bfloat16 BSND half with-x 33 cores-1 1 62 none
      bfloat16 BSND half with-x 2 129 1 160 BN
      bfloat16 BSND half with-x 1025 1 64 2 BSN
      bfloat16 BSND half with-x 255 1 cores-1 2 BS
      bfloat16 BSND half with-x 4097 1 16 2 SN
      bfloat16 BSND half with-x 64 1 1024 2 BSN
      bfloat16 BSND half with-x 2*cores 1 2*cores 2 B
      bfloat16 BSND half with-x 2*cores+1 1 cores-1 2 BN
      bfloat16 BSND half with-x cores-1 16 64 2 SN
      bfloat16 BSND half with-x 16 1 4097 2 BS
      bfloat16 BSND half with-x 16 16 cores-1 2 BSN
      bfloat16 BSND half with-x 8 64 2*cores+1 2 BSN
      bfloat16 BSND half with-x 2 1 cores-1 892 BSN
      bfloat16 BSND half with-x 1 64 cores-1 2 B
      bfloat16 BSND half with-x 256 1 1 512 BSN
      bfloat16 BSND half with-x 255 1 1 520 B
      bfloat16 BSND half with-x 255 1 1 160 SN
      bfloat16 BSND half with-x 255 1 3 32 S
      bfloat16 BSND half with-x 64 1 1 768 N
      bfloat16 BSND half with-x 64 2 1 160 S
      bfloat16 BSND half with-x 64 16 1 96 BS
      bfloat16 BSND half with-x cores-1 2 1 256 SN
      bfloat16 BSND half with-x cores-1 1 1 160 S
      bfloat16 BSND half with-x cores-1 1 1 96 S
      bfloat16 BSND half with-x cores-1 16 3 32 BSN
      bfloat16 BSND half with-x 16 16 1 256 BS
      bfloat16 BSND half with-x 16 64 1 130 BSN
      bfloat16 BSND half with-x 16 2 16 160 BN
      bfloat16 BSND half with-x 255 2 cores-1 2 SN
      bfloat16 BSND half with-x 1025 2 16 2 BSN
      bfloat16 BSND half with-x 129 2 255 2 BSN
      bfloat16 BSND half with-x 16 2 1025 2 SN
      bfloat16 BSND half with-x 1 1024 64 2 N
      bfloat16 BSND half with-x 1 1025 cores-1 2 BSN
      bfloat16 BSND half with-x 1 255 16 36 B
      bfloat16 BSND half with-x 1 2*cores+1 255 2 N
      bfloat16 BSND half with-x 1 cores-1 255 2 BSN
      bfloat16 BSND half with-x 16 cores-1 64 2 N
      bfloat16 BSND half with-x 8 cores-1 cores-1 2 BS
      bfloat16 BSND half with-x 1 cores-1 16 130 N
      bfloat16 BSND half with-x 8 16 255 2 BN
      bfloat16 BSND half with-x 1 256 1 256 B
      bfloat16 BSND half with-x 1 255 1 130 BSN
      bfloat16 BSND half with-x 2 255 1 160 BS
      bfloat16 BSND half with-x 1 255 1 96 BS
      bfloat16 BSND half with-x 1 64 2 256 BSN
      bfloat16 BSND half with-x 1 2*cores 2 96 SN
      bfloat16 BSND half with-x 1 cores-1 1 256 BS
      bfloat16 BSND half with-x 1 cores-1 2 160 BSN
      bfloat16 BSND half with-x 16 cores-1 1 96 SN
      bfloat16 BSND half with-x 2 16 2 160 N
      bfloat16 BSND half with-x 2 255 64 2 BN
      bfloat16 BSND half with-x 2 cores-1 2 260 BSN
      bfloat16 BSND half with-x 1 1 255 256 BSN
      bfloat16 BSND half with-x 1 1 255 200 N
      bfloat16 BSND half with-x 1 1 255 96 BS
      bfloat16 BSND half with-x 17 1 255 32 none
      bfloat16 BSND half with-x 1 1 64 256 S
      bfloat16 BSND half with-x 1 1 64 254 BS
      bfloat16 BSND half with-x 1 1 64 160 BN
      bfloat16 BSND half with-x 2 1 64 96 BSN
      bfloat16 BSND half with-x cores 1 64 32 none
      bfloat16 BSND half with-x 1 2 cores-1 256 S
      bfloat16 BSND half with-x 3 1 cores-1 160 BN
      bfloat16 BSND half with-x 17 1 cores-1 96 N
      bfloat16 BSND half with-x 1 1 cores-1 32 S
      bfloat16 BSND half with-x 2 1 16 256 BSN
      bfloat16 BSND half with-x 2 2 255 62 BS
      bfloat16 BSND half with-x 16 65 64 2 BS
      bfloat16 BSND half with-x 2 32 16 32 BS
      bfloat16 BSND half with-x cores+1 2 2 256 BSN
      bfloat16 BSND half with-x 2*cores 2 2 130 SN
      bfloat16 BSND half with-x 2 2 8 160 BSN
      bfloat16 BSND half with-x 2 2 cores 96 BSN
      bfloat16 BSND half no-x 255 cores-1 2 2 BN
      bfloat16 BSND half no-x 4095 16 1 2 N
      bfloat16 BSND half no-x 255 2 1 160 B
      bfloat16 BSND half no-x 64 255 2 2 BSN
      bfloat16 BSND half no-x 64 64 16 2 SN
      bfloat16 BSND half no-x 64 cores-1 1 2 SN
      bfloat16 BSND half no-x 64 16 cores 2 N
      bfloat16 BSND half no-x cores-1 1024 1 2 B
      bfloat16 BSND half no-x cores-1 64 2 2 BS
      bfloat16 BSND half no-x cores-1 cores-1 1 2 none
      bfloat16 BSND half no-x cores-1 16 1 32 B
      bfloat16 BSND half no-x cores-1 2 256 2 BSN
      bfloat16 BSND half no-x cores-1 1 1 512 BN
      bfloat16 BSND half no-x 16 4096 1 2 BSN
      bfloat16 BSND half no-x 16 64 1 130 N
      bfloat16 BSND half no-x 16 cores-1 2 64 SN
      bfloat16 BSND half no-x 16 16 64 2 BSN
      bfloat16 BSND half no-x 16 1 16 2 BSN
      bfloat16 BSND half no-x 2 4096 1 2 BSN
      bfloat16 BSND half no-x 2 cores-1 65 2 BS
      bfloat16 BSND half no-x 1 64 cores-1 32 BN
      bfloat16 BSND half no-x 255 2 65 2 SN
      bfloat16 BSND half no-x 1025 1 cores-1 2 SN
      bfloat16 BSND half no-x 255 1 16 32 BN
      bfloat16 BSND half no-x 64 1 255 2 none
      bfloat16 BSND half no-x 64 1 64 32 BSN
      bfloat16 BSND half no-x cores-1 1 64 2 none
      bfloat16 BSND half no-x cores-1 2 cores-1 2 BN
      bfloat16 BSND half no-x cores-1 1 16 130 SN
      bfloat16 BSND half no-x 16 17 255 2 S
      bfloat16 BSND half no-x 16 64 cores-1 2 B
      bfloat16 BSND half no-x 2 64 255 2 BN
      bfloat16 BSND half no-x 2 2 cores-1 256 none
      bfloat16 BSND half no-x 1 1 255 160 SN
      bfloat16 BSND half no-x 1 16 16 256 SN
      bfloat16 BSND half no-x 255 1 1 256 B
      bfloat16 BSND half no-x 255 2 1 130 BS
      bfloat16 BSND half no-x 255 2 1 96 BS
      bfloat16 BSND half no-x 65 1 2 256 BN
      bfloat16 BSND half no-x 64 1 3 130 BS
      bfloat16 BSND half no-x 64 1 3 160 BN
      bfloat16 BSND half no-x cores-1 1 1 160 N
      bfloat16 BSND half no-x cores-1 1 3 96 BN
      bfloat16 BSND half no-x 16 1 2 768 SN
      bfloat16 BSND half no-x 16 16 1 160 BSN
      bfloat16 BSND half no-x 2 1 128 520 BSN
      bfloat16 BSND half no-x 2 255 1 160 none
      bfloat16 BSND half no-x 1 65535 1 2 SN
      bfloat16 BSND half no-x 255 2 cores-1 2 S
      bfloat16 BSND half no-x 255 129 2 2 BSN
      bfloat16 BSND half no-x 64 2 32 32 BS
      bfloat16 BSND half no-x cores-1 2 16 66 S
      bfloat16 BSND half no-x cores-1 2 2 200 SN
      bfloat16 BSND half no-x 2 256 cores 2 SN
      bfloat16 BSND half no-x 2 2 257 32 BSN
      bfloat16 BSND half no-x 1 255 65 2 N
      bfloat16 BSND half no-x 1 255 16 32 none
      bfloat16 BSND half no-x 1 64 64 2 BS
      bfloat16 BSND half no-x 1 cores-1 255 2 N
      bfloat16 BSND half no-x 3 cores-1 cores-1 2 BSN
      bfloat16 BSND half no-x 1 cores-1 16 96 SN
      bfloat16 BSND half no-x 1 255 1 256 BS
      bfloat16 BSND half no-x 1 255 1 130 SN
      bfloat16 BSND half no-x 1 64 1 256 N
      bfloat16 BSND half no-x 1 64 1 160 S
      bfloat16 BSND half no-x 2 cores-1 1 256 B
      bfloat16 BSND half no-x 1 cores-1 1 130 BN
      bfloat16 BSND half no-x 1 cores-1 1 160 BS
      bfloat16 BSND half no-x 2 4095 2 2 BN
      bfloat16 BSND half no-x 2 16 17 62 BN
      bfloat16 BSND half no-x 1 1 255 256 BS
      bfloat16 BSND half no-x 1 1 255 130 none
      bfloat16 BSND half no-x 3 1 255 96 BN
      bfloat16 BSND half no-x 2 1 64 256 BS
      bfloat16 BSND half no-x 1 2 64 160 BSN
      bfloat16 BSND half no-x 1 1 cores-1 132 none
      bfloat16 BSND half no-x 1 1 cores-1 160 BSN
      bfloat16 BSND half no-x 2 2 cores-1 96 BS
      bfloat16 BSND half no-x 3 1 16 160 B
      bfloat16 BSND half no-x 2 2 255 66 BS
      bfloat16 BSND half no-x 2 1 255 80 B
      bfloat16 BSND half no-x 1 257 255 2 BSN
      bfloat16 BSND half no-x 64 64 16 2 BSN
      bfloat16 BSND half no-x 64 2 1 256 BSN
      bfloat16 BSND half no-x 2 129 2 256 BSN
      bfloat16 BSND half no-x 2 2 65 200 BSN
      bfloat16 BSND half no-x 64 2 2 160 BSN
      bfloat16 BSND half no-x 17 2 2 96 BSN
      bfloat16 BSND interleave with-x 1025 64 1 2 BN
      bfloat16 BSND interleave with-x 255 cores-1 1 2 BSN
      bfloat16 BSND interleave with-x 255 16 16 2 SN
      bfloat16 BSND interleave with-x 255 2 cores-1 2 S
      bfloat16 BSND interleave with-x 255 1 255 2 BSN
      bfloat16 BSND interleave with-x 64 255 1 2 SN
      bfloat16 BSND interleave with-x 64 64 1 32 BS
      bfloat16 BSND interleave with-x 64 cores-1 2 2 B
      bfloat16 BSND interleave with-x 64 16 1 130 N
      bfloat16 BSND interleave with-x 64 2 16 48 BSN
      bfloat16 BSND interleave with-x 65 1 2 192 N
      bfloat16 BSND interleave with-x cores-1 255 1 2 BSN
      bfloat16 BSND interleave with-x cores-1 64 3 2 N
      bfloat16 BSND interleave with-x cores-1 cores-1 1 2 none
      bfloat16 BSND interleave with-x cores-1 16 2 32 BN
      bfloat16 BSND interleave with-x cores-1 1 cores-1 2 BS
      bfloat16 BSND interleave with-x 16 255 16 2 BN
      bfloat16 BSND interleave with-x 16 64 cores-1 2 SN
      bfloat16 BSND interleave with-x 16 cores-1 1 130 BS
      bfloat16 BSND interleave with-x 16 16 1 192 B
      bfloat16 BSND interleave with-x 255 1 64 2 none
      bfloat16 BSND interleave with-x 255 1 2 256 SN
      bfloat16 BSND interleave with-x 64 2 255 2 N
      bfloat16 BSND interleave with-x 64 16 64 2 BN
      bfloat16 BSND interleave with-x 64 1 cores-1 32 none
      bfloat16 BSND interleave with-x cores-1 1 1024 2 BS
      bfloat16 BSND interleave with-x cores-1 16 64 2 BSN
      bfloat16 BSND interleave with-x 16 17 255 2 BSN
      bfloat16 BSND interleave with-x 2 1 255 160 none
      bfloat16 BSND interleave with-x 2 256 2*cores+1 2 B
      bfloat16 BSND interleave with-x 1 1 cores-1 256 BS
      bfloat16 BSND interleave with-x 255 1 1 130 B
      bfloat16 BSND interleave with-x 255 1 1 160 SN
      bfloat16 BSND interleave with-x 255 1 17 32 none
      bfloat16 BSND interleave with-x 128 1 1 256 BSN
      bfloat16 BSND interleave with-x 2*cores 1 1 96 none
      bfloat16 BSND interleave with-x cores-1 2 1 256 BS
      bfloat16 BSND interleave with-x cores-1 1 16 130 SN
      bfloat16 BSND interleave with-x cores-1 2 2 160 SN
      bfloat16 BSND interleave with-x 16 1 17 256 N
      bfloat16 BSND interleave with-x 16 1 128 32 BN
      bfloat16 BSND interleave with-x 2 1 64 256 BN
      bfloat16 BSND interleave with-x 2 1 cores-1 130 BN
      bfloat16 BSND interleave with-x 255 2 2 128 BSN
      bfloat16 BSND interleave with-x 64 2 129 2 SN
      bfloat16 BSND interleave with-x cores-1 3 3 62 S
      bfloat16 BSND interleave with-x 16 64 64 2 S
      bfloat16 BSND interleave with-x 1 4097 2 2 BSN
      bfloat16 BSND interleave with-x 1 255 cores-1 2 N
      bfloat16 BSND interleave with-x 1 64 255 2 BSN
      bfloat16 BSND interleave with-x 17 2*cores+1 16 2 BN
      bfloat16 BSND interleave with-x 1 cores-1 255 2 BN
      bfloat16 BSND interleave with-x 2 cores-1 64 2 SN
      bfloat16 BSND interleave with-x 1 cores-1 cores-1 2 S
      bfloat16 BSND interleave with-x 1 255 1 256 BS
      bfloat16 BSND interleave with-x 1 255 2 130 SN
      bfloat16 BSND interleave with-x 1 255 1 160 B
      bfloat16 BSND interleave with-x 1 255 1 96 none
      bfloat16 BSND interleave with-x 1 255 1 32 S
      bfloat16 BSND interleave with-x 1 64 1 256 N
      bfloat16 BSND interleave with-x 1 64 1 130 BN
      bfloat16 BSND interleave with-x 1 cores-1 2 256 BSN
      bfloat16 BSND interleave with-x 1 cores-1 1 160 BN
      bfloat16 BSND interleave with-x 3 16 9 256 BS
      bfloat16 BSND interleave with-x 2 255 2 130 BSN
      bfloat16 BSND interleave with-x 2 64 2 192 BSN
      bfloat16 BSND interleave with-x 2 cores-1 2 96 BN
      bfloat16 BSND interleave with-x 32 cores-1 16 2 BSN
      bfloat16 BSND interleave with-x 1 1 255 256 none
      bfloat16 BSND interleave with-x 1 1 255 130 SN
      bfloat16 BSND interleave with-x 1 1 255 96 BN
      bfloat16 BSND interleave with-x 1 1 4095 32 S
      bfloat16 BSND interleave with-x 1 1 64 130 SN
      bfloat16 BSND interleave with-x 2 1 cores-1 160 BSN
      bfloat16 BSND interleave with-x 1 1 16 160 S
      bfloat16 BSND interleave with-x 2 2 255 96 BS
      bfloat16 BSND interleave with-x 2 2 64 160 BS
      bfloat16 BSND interleave with-x 3 16 cores-1 2 BS
      bfloat16 BSND interleave with-x 2 255 cores-1 2 BSN
      bfloat16 BSND interleave with-x 128 2 16 2 BS
      bfloat16 BSND interleave with-x 2 2 2 256 BSN
      bfloat16 BSND interleave with-x 65 2 2 96 SN
      bfloat16 BSND interleave no-x 1025 64 1 2 BS
      bfloat16 BSND interleave no-x 255 cores-1 2 2 BSN
      bfloat16 BSND interleave no-x 255 16 1 32 none
      bfloat16 BSND interleave no-x 255 2 1 130 SN
      bfloat16 BSND interleave no-x 255 1 1 160 B
      bfloat16 BSND interleave no-x 64 255 2 2 none
      bfloat16 BSND interleave no-x 64 64 1 32 BN
      bfloat16 BSND interleave no-x 64 cores-1 16 2 BS
      bfloat16 BSND interleave no-x 65 16 1 62 B
      bfloat16 BSND interleave no-x 64 2 64 2 SN
      bfloat16 BSND interleave no-x 64 1 cores-1 2 BSN
      bfloat16 BSND interleave no-x cores-1 255 1 2 S
      bfloat16 BSND interleave no-x cores-1 64 16 2 none
      bfloat16 BSND interleave no-x cores-1 cores-1 2 2 SN
      bfloat16 BSND interleave no-x cores-1 16 1 130 BS
      bfloat16 BSND interleave no-x cores-1 2 255 2 BSN
      bfloat16 BSND interleave no-x 16 255 1 2 BSN
      bfloat16 BSND interleave no-x 16 64 64 2 N
      bfloat16 BSND interleave no-x 16 cores-1 1 96 N
      bfloat16 BSND interleave no-x 16 16 17 2 SN
      bfloat16 BSND interleave no-x 16 1 33 64 BN
      bfloat16 BSND interleave no-x 2 255 64 2 BN
      bfloat16 BSND interleave no-x 2 cores-1 cores-1 2 B
      bfloat16 BSND interleave no-x 2 1 64 1022 S
      bfloat16 BSND interleave no-x 1 255 1 256 BN
      bfloat16 BSND interleave no-x 1 64 2 160 BSN
      bfloat16 BSND interleave no-x 1 16 cores-1 132 BN
      bfloat16 BSND interleave no-x 255 1 64 2 N
      bfloat16 BSND interleave no-x 255 3 cores-1 2 BN
      bfloat16 BSND interleave no-x 4096 1 16 2 BS
      bfloat16 BSND interleave no-x 64 2 255 2 S
      bfloat16 BSND interleave no-x cores-1 2 64 2 BS
      bfloat16 BSND interleave no-x cores-1 2 cores-1 2 none
      bfloat16 BSND interleave no-x 16 17 255 2 BN
      bfloat16 BSND interleave no-x 16 3 cores-1 32 S
      bfloat16 BSND interleave no-x 2 1 255 160 S
      bfloat16 BSND interleave no-x 2 16 1 160 BS
      bfloat16 BSND interleave no-x 1 1 64 256 BSN
      bfloat16 BSND interleave no-x 255 1 2 256 BSN
      bfloat16 BSND interleave no-x 255 1 3 96 BSN
      bfloat16 BSND interleave no-x 64 1 1 256 BS
      bfloat16 BSND interleave no-x 64 3 3 130 BSN
      bfloat16 BSND interleave no-x 128 2 1 160 SN
      bfloat16 BSND interleave no-x 64 2 1 96 BSN
      bfloat16 BSND interleave no-x cores-1 1 3 256 BSN
      bfloat16 BSND interleave no-x cores-1 2 1 160 SN
      bfloat16 BSND interleave no-x cores-1 1 64 32 N
      bfloat16 BSND interleave no-x 16 16 1 256 BSN
      bfloat16 BSND interleave no-x 16 1 17 258 BN
      bfloat16 BSND interleave no-x 16 1 17 160 SN
      bfloat16 BSND interleave no-x 1 1 65536 2 S
      bfloat16 BSND interleave no-x 1024 2 2 32 SN
      bfloat16 BSND interleave no-x 64 1 64 36 SN
      bfloat16 BSND interleave no-x 16 16 16 32 BSN
      bfloat16 BSND interleave no-x 2 2 cores-1 96 SN
      bfloat16 BSND interleave no-x 2 2 65 160 BSN
      bfloat16 BSND interleave no-x 1 255 cores-1 2 N
      bfloat16 BSND interleave no-x 1 255 16 32 BSN
      bfloat16 BSND interleave no-x 1 64 255 2 BSN
      bfloat16 BSND interleave no-x 2 64 cores-1 2 BSN
      bfloat16 BSND interleave no-x 1 cores-1 255 2 BN
      bfloat16 BSND interleave no-x 2 cores-1 64 2 S
      bfloat16 BSND interleave no-x 1 16 64 96 B
      bfloat16 BSND interleave no-x 1 255 1 130 BSN
      bfloat16 BSND interleave no-x 3 255 1 160 BN
      bfloat16 BSND interleave no-x 1 255 1 96 BS
      bfloat16 BSND interleave no-x 1 64 1 256 BN
      bfloat16 BSND interleave no-x 1 64 2 254 BSN
      bfloat16 BSND interleave no-x 1 cores-1 1 256 BS
      bfloat16 BSND interleave no-x 1 cores-1 1 130 BS
      bfloat16 BSND interleave no-x 1 cores-1 1 160 SN
      bfloat16 BSND interleave no-x 2 255 2 96 BSN
      bfloat16 BSND interleave no-x 2 64 2 160 BN
      bfloat16 BSND interleave no-x 2 cores-1 2 258 BN
      bfloat16 BSND interleave no-x 1 1 255 256 BS
      bfloat16 BSND interleave no-x 3 1 255 130 B
      bfloat16 BSND interleave no-x 1 1 4096 32 S
      bfloat16 BSND interleave no-x 3 2 cores-1 256 BS
      bfloat16 BSND interleave no-x 1 1 cores-1 160 BS
      bfloat16 BSND interleave no-x 1 3 16 256 BSN
      bfloat16 BSND interleave no-x 2 2 1025 32 BS
      bfloat16 BSND interleave no-x 17 2 64 66 B
      bfloat16 BSND interleave no-x 16 2 2 520 BS
      bfloat16 BSND interleave no-x 17 2 2 256 BSN
      bfloat16 BSND quarter with-x 255 64 1 4 BS
      bfloat16 BSND quarter with-x 255 cores-1 2 4 BSN
      bfloat16 BSND quarter with-x 255 16 1 32 N
      bfloat16 BSND quarter with-x 255 2 cores-1 4 B
      bfloat16 BSND quarter with-x 255 1 16 4 BSN
      bfloat16 BSND quarter with-x 64 255 2 4 N
      bfloat16 BSND quarter with-x 64 64 1 32 S
      bfloat16 BSND quarter with-x 64 cores-1 1 32 BS
      bfloat16 BSND quarter with-x 64 16 32 4 SN
      bfloat16 BSND quarter with-x 64 2 257 4 BN
      bfloat16 BSND quarter with-x cores-1 255 1 4 S
      bfloat16 BSND quarter with-x cores-1 64 1 32 BN
      bfloat16 BSND quarter with-x cores-1 cores-1 2 4 N
      bfloat16 BSND quarter with-x cores-1 16 1 132 BSN
      bfloat16 BSND quarter with-x cores-1 2 16 32 none
      bfloat16 BSND quarter with-x cores-1 1 cores-1 4 BSN
      bfloat16 BSND quarter with-x 16 255 1 32 BSN
      bfloat16 BSND quarter with-x 16 64 1 132 none
      bfloat16 BSND quarter with-x 16 cores-1 16 4 S
      bfloat16 BSND quarter with-x 16 16 2 256 BN
      bfloat16 BSND quarter with-x 2 cores-1 1 160 BN
      bfloat16 BSND quarter with-x 1 cores-1 1 256 none
      bfloat16 BSND quarter with-x 1 16 65 32 BSN
      bfloat16 BSND quarter with-x 1 1 4095 32 BN
      bfloat16 BSND quarter with-x 255 1 64 4 SN
      bfloat16 BSND quarter with-x 64 2 64 4 BSN
      bfloat16 BSND quarter with-x 64 1 cores-1 4 S
      bfloat16 BSND quarter with-x cores-1 1 255 4 none
      bfloat16 BSND quarter with-x cores-1 1 64 4 B
      bfloat16 BSND quarter with-x 16 1 1025 4 BS
      bfloat16 BSND quarter with-x 16 16 cores-1 4 N
      bfloat16 BSND quarter with-x 2 1 255 132 BN
      bfloat16 BSND quarter with-x 2 cores 64 4 BN
      bfloat16 BSND quarter with-x 2 1 cores-1 192 BN
      bfloat16 BSND quarter with-x 1 64 cores-1 4 BSN
      bfloat16 BSND quarter with-x 1 1 16 256 BSN
      bfloat16 BSND quarter with-x 255 2 1 256 BSN
      bfloat16 BSND quarter with-x 255 1 1 132 BN
      bfloat16 BSND quarter with-x 255 1 1 160 N
      bfloat16 BSND quarter with-x 255 2 2 96 SN
      bfloat16 BSND quarter with-x 64 1 1 256 BN
      bfloat16 BSND quarter with-x 64 1 1 520 BN
      bfloat16 BSND quarter with-x 64 2 2 160 SN
      bfloat16 BSND quarter with-x cores-1 2 1 256 S
      bfloat16 BSND quarter with-x cores-1 1 1 160 BS
      bfloat16 BSND quarter with-x cores-1 17 1 96 BS
      bfloat16 BSND quarter with-x 16 16 3 160 BSN
      bfloat16 BSND quarter with-x 2 1 64 256 BN
      bfloat16 BSND quarter with-x 1024 2 2 4 S
      bfloat16 BSND quarter with-x cores-1 2 255 4 SN
      bfloat16 BSND quarter with-x cores-1 2 16 4 BSN
      bfloat16 BSND quarter with-x 16 2 2 200 SN
      bfloat16 BSND quarter with-x 1 255 64 4 SN
      bfloat16 BSND quarter with-x 1 255 cores-1 4 S
      bfloat16 BSND quarter with-x 2 255 16 4 BS
      bfloat16 BSND quarter with-x 1 64 255 4 BN
      bfloat16 BSND quarter with-x 1 64 64 4 BS
      bfloat16 BSND quarter with-x 1 64 16 72 BN
      bfloat16 BSND quarter with-x 1 cores-1 255 4 BSN
      bfloat16 BSND quarter with-x 1 cores-1 cores-1 4 none
      bfloat16 BSND quarter with-x 2 16 255 4 B
      bfloat16 BSND quarter with-x 1 255 1 256 B
      bfloat16 BSND quarter with-x 1 255 2 132 BN
      bfloat16 BSND quarter with-x 1 255 2 160 BN
      bfloat16 BSND quarter with-x 1 255 1 96 BSN
      bfloat16 BSND quarter with-x 1 64 1 256 none
      bfloat16 BSND quarter with-x 1 64 1 160 S
      bfloat16 BSND quarter with-x 1 cores-1 16 132 BN
      bfloat16 BSND quarter with-x 1 cores-1 3 96 N
      bfloat16 BSND quarter with-x 2 255 16 4 B
      bfloat16 BSND quarter with-x 2 255 2 96 BN
      bfloat16 BSND quarter with-x 2 255 cores-1 4 BSN
      bfloat16 BSND quarter with-x 2 64 2 72 BN
      bfloat16 BSND quarter with-x 2 64 255 4 BSN
      bfloat16 BSND quarter with-x 1 2 255 256 SN
      bfloat16 BSND quarter with-x 1 1 255 160 none
      bfloat16 BSND quarter with-x 1 1 255 96 B
      bfloat16 BSND quarter with-x 1 1 64 132 none
      bfloat16 BSND quarter with-x 8 1 64 160 B
      bfloat16 BSND quarter with-x 1 1 64 96 none
      bfloat16 BSND quarter with-x 1 1 cores-1 256 none
      bfloat16 BSND quarter with-x 1 1 cores-1 132 N
      bfloat16 BSND quarter with-x 1 1 cores-1 96 BS
      bfloat16 BSND quarter with-x 1 1 cores-1 32 BSN
      bfloat16 BSND quarter with-x 8 1 16 160 none
      bfloat16 BSND quarter with-x 1 2 255 80 S
      bfloat16 BSND quarter with-x 2 2 255 48 BS
      bfloat16 BSND quarter with-x 2 2 64 160 BS
      bfloat16 BSND quarter with-x 2 2 cores-1 72 BS
      bfloat16 BSND quarter with-x 3 2 9 256 BSN
      bfloat16 BSND quarter with-x 2 17 2 892 BSN
      bfloat16 BSND quarter with-x cores 2 2 96 BSN
      bfloat16 BSND quarter no-x 255 64 1 4 BS
      bfloat16 BSND quarter no-x 255 cores-1 1 4 BN
      bfloat16 BSND quarter no-x 255 2 1 132 S
      bfloat16 BSND quarter no-x 4097 1 2 4 BSN
      bfloat16 BSND quarter no-x 65 255 1 4 S
      bfloat16 BSND quarter no-x 64 64 1 32 none
      bfloat16 BSND quarter no-x 64 cores-1 2 4 BSN
      bfloat16 BSND quarter no-x 64 16 16 4 SN
      bfloat16 BSND quarter no-x 64 1 64 32 SN
      bfloat16 BSND quarter no-x cores-1 255 2 4 none
      bfloat16 BSND quarter no-x cores-1 64 3 4 BSN
      bfloat16 BSND quarter no-x cores-1 cores-1 1 4 BSN
      bfloat16 BSND quarter no-x cores-1 2 cores 4 SN
      bfloat16 BSND quarter no-x 16 255 1 32 BS
      bfloat16 BSND quarter no-x 16 64 16 4 BN
      bfloat16 BSND quarter no-x 16 cores-1 16 4 none
      bfloat16 BSND quarter no-x 16 16 2 192 S
      bfloat16 BSND quarter no-x 16 1 255 4 SN
      bfloat16 BSND quarter no-x 2 4097 1 4 BS
      bfloat16 BSND quarter no-x 2 cores-1 65 4 SN
      bfloat16 BSND quarter no-x 2 1 cores-1 192 none
      bfloat16 BSND quarter no-x 1 255 cores+1 4 BN
      bfloat16 BSND quarter no-x 1 64 255 4 SN
      bfloat16 BSND quarter no-x 1 16 1 512 N
      bfloat16 BSND quarter no-x 1 2 64 132 none
      bfloat16 BSND quarter no-x 255 1 64 4 B
      bfloat16 BSND quarter no-x 255 1 cores-1 4 B
      bfloat16 BSND quarter no-x 255 1 16 4 SN
      bfloat16 BSND quarter no-x 64 1 255 4 BN
      bfloat16 BSND quarter no-x 65 2 cores-1 4 BS
      bfloat16 BSND quarter no-x cores-1 2 255 4 BSN
      bfloat16 BSND quarter no-x cores-1 1 64 32 BSN
      bfloat16 BSND quarter no-x 16 1 64 132 BSN
      bfloat16 BSND quarter no-x 16 1 cores-1 128 BN
      bfloat16 BSND quarter no-x 2 33 255 4 BN
      bfloat16 BSND quarter no-x 1 3 16 192 N
      bfloat16 BSND quarter no-x 255 1 1 160 BN
      bfloat16 BSND quarter no-x 255 1 1 96 none
      bfloat16 BSND quarter no-x 255 16 1 32 BN
      bfloat16 BSND quarter no-x 65 2 2 256 SN
      bfloat16 BSND quarter no-x 64 16 1 132 BS
      bfloat16 BSND quarter no-x 64 3 1 160 BS
      bfloat16 BSND quarter no-x cores-1 1 3 520 B
      bfloat16 BSND quarter no-x cores-1 1 2 160 BN
      bfloat16 BSND quarter no-x 16 2 16 256 BSN
      bfloat16 BSND quarter no-x 2 1 65 256 BN
      bfloat16 BSND quarter no-x 2 1 255 132 none
      bfloat16 BSND quarter no-x 1 1 17 32 BSN
      bfloat16 BSND quarter no-x 255 2 2 32 SN
      bfloat16 BSND quarter no-x 255 2 2 32 BSN
      bfloat16 BSND quarter no-x cores-1 2 1 256 S
      bfloat16 BSND quarter no-x 16 255 2 4 SN
      bfloat16 BSND quarter no-x 2 255 2 128 BSN
      bfloat16 BSND quarter no-x 1 255 64 4 S
      bfloat16 BSND quarter no-x 1 1025 16 4 BS
      bfloat16 BSND quarter no-x 1 128 64 4 N
      bfloat16 BSND quarter no-x 1 64 cores-1 32 BS
      bfloat16 BSND quarter no-x 1 cores-1 255 4 N
      bfloat16 BSND quarter no-x 1 cores-1 cores-1 4 SN
      bfloat16 BSND quarter no-x 1 16 64 96 SN
      bfloat16 BSND quarter no-x 2 16 cores-1 4 BSN
      bfloat16 BSND quarter no-x 1 255 2 256 N
      bfloat16 BSND quarter no-x 1 255 1 132 none
      bfloat16 BSND quarter no-x 1 255 1 160 S
      bfloat16 BSND quarter no-x 1 64 1 256 N
      bfloat16 BSND quarter no-x 1 64 16 132 SN
      bfloat16 BSND quarter no-x 1 64 1 160 S
      bfloat16 BSND quarter no-x 1 cores-1 1 256 none
      bfloat16 BSND quarter no-x 1 cores-1 9 132 N
      bfloat16 BSND quarter no-x 1 cores-1 1 160 N
      bfloat16 BSND quarter no-x 2 255 1 128 B
      bfloat16 BSND quarter no-x 2 255 2 48 BN
      bfloat16 BSND quarter no-x 2 64 16 36 B
      bfloat16 BSND quarter no-x 2 cores-1 2 80 BN
      bfloat16 BSND quarter no-x 2 2 16 4 BN
      bfloat16 BSND quarter no-x 1 1 255 160 BS
      bfloat16 BSND quarter no-x 1 8 255 32 BS
      bfloat16 BSND quarter no-x 1 1 64 160 BSN
      bfloat16 BSND quarter no-x 8 1 cores-1 256 BS
      bfloat16 BSND quarter no-x 1 1 cores-1 132 SN
      bfloat16 BSND quarter no-x 2 3 255 96 BS
      bfloat16 BSND quarter no-x 9 3 255 4 B
      bfloat16 BSND quarter no-x 2 3 64 72 BS
      bfloat16 BSND quarter no-x 2 2 64 132 BSN
      bfloat16 BSND quarter no-x 2 2 16 256 BS
      bfloat16 BSND quarter no-x 2 2 2 4 BS
      bfloat16 BSND quarter no-x 1 33 2 160 BSN
      bfloat16 BSND quarter no-x 2 16 2 160 BSN
      bfloat16 BSND interleave-half with-x 255 64 1 2 BS
      bfloat16 BSND interleave-half with-x 255 cores-1 1 2 B
      bfloat16 BSND interleave-half with-x 255 16 16 2 SN
      bfloat16 BSND interleave-half with-x 255 2 cores-1 2 N
      bfloat16 BSND interleave-half with-x 256 1 256 2 BSN
      bfloat16 BSND interleave-half with-x 64 255 1 2 SN
      bfloat16 BSND interleave-half with-x 64 64 16 2 BSN
      bfloat16 BSND interleave-half with-x 64 cores-1 2 2 N
      bfloat16 BSND interleave-half with-x 64 16 1 130 BS
      bfloat16 BSND interleave-half with-x 64 2 255 2 SN
      bfloat16 BSND interleave-half with-x 64 1 1 160 B
      bfloat16 BSND interleave-half with-x cores-1 255 1 2 BSN
      bfloat16 BSND interleave-half with-x cores-1 64 1 32 SN
      bfloat16 BSND interleave-half with-x cores-1 cores-1 1 2 N
      bfloat16 BSND interleave-half with-x cores-1 2 1 256 B
      bfloat16 BSND interleave-half with-x 16 255 16 2 BN
      bfloat16 BSND interleave-half with-x 16 65 1 130 B
      bfloat16 BSND interleave-half with-x 16 cores-1 1 32 S
      bfloat16 BSND interleave-half with-x 16 16 1 256 BS
      bfloat16 BSND interleave-half with-x 2 64 1 160 none
      bfloat16 BSND interleave-half with-x 2 cores-1 1 132 BS
      bfloat16 BSND interleave-half with-x 1 cores-1 1 768 BSN
      bfloat16 BSND interleave-half with-x 1 16 cores-1 64 BSN
      bfloat16 BSND interleave-half with-x 255 1 64 2 SN
      bfloat16 BSND interleave-half with-x 255 16 2 2 none
      bfloat16 BSND interleave-half with-x 64 16 65 2 BSN
      bfloat16 BSND interleave-half with-x 64 1 cores-1 2 BN
      bfloat16 BSND interleave-half with-x cores-1 1 255 2 BN
      bfloat16 BSND interleave-half with-x cores-1 1 64 32 B
      bfloat16 BSND interleave-half with-x cores-1 1 cores-1 2 BS
      bfloat16 BSND interleave-half with-x cores-1 2 16 32 B
      bfloat16 BSND interleave-half with-x 16 16 255 2 BSN
      bfloat16 BSND interleave-half with-x 16 1 cores-1 130 SN
      bfloat16 BSND interleave-half with-x 2 1 255 256 none
      bfloat16 BSND interleave-half with-x 2 cores-1 cores-1 2 BSN
      bfloat16 BSND interleave-half with-x 1 64 255 2 BN
      bfloat16 BSND interleave-half with-x 1 cores 64 2 SN
      bfloat16 BSND interleave-half with-x 255 1 2 256 BSN
      bfloat16 BSND interleave-half with-x 255 1 1 130 none
      bfloat16 BSND interleave-half with-x 255 1 1 160 S
      bfloat16 BSND interleave-half with-x 255 1 3 96 BN
      bfloat16 BSND interleave-half with-x 255 2 1 32 SN
      bfloat16 BSND interleave-half with-x 64 1 1 256 N
      bfloat16 BSND interleave-half with-x 64 1 2 96 BN
      bfloat16 BSND interleave-half with-x 2*cores+1 1 8 32 BSN
      bfloat16 BSND interleave-half with-x cores-1 1 2 1022 BN
      bfloat16 BSND interleave-half with-x cores-1 1 1 160 BS
      bfloat16 BSND interleave-half with-x 16 16 3 160 BN
      bfloat16 BSND interleave-half with-x cores-1 2 2 96 SN
      bfloat16 BSND interleave-half with-x cores-1 2 2 96 BSN
      bfloat16 BSND interleave-half with-x 16 64 64 2 SN
      bfloat16 BSND interleave-half with-x 1 255 64 2 BS
      bfloat16 BSND interleave-half with-x 1 255 cores-1 2 BN
      bfloat16 BSND interleave-half with-x 1 64 cores-1 2 B
      bfloat16 BSND interleave-half with-x 1 cores-1 255 2 BS
      bfloat16 BSND interleave-half with-x 1 cores-1 16 130 SN
      bfloat16 BSND interleave-half with-x 1 255 1 256 S
      bfloat16 BSND interleave-half with-x 2 255 2 130 B
      bfloat16 BSND interleave-half with-x 1 255 1 160 none
      bfloat16 BSND interleave-half with-x 1 255 1 96 none
      bfloat16 BSND interleave-half with-x 1 255 1 32 BSN
      bfloat16 BSND interleave-half with-x 1 64 2 256 BSN
      bfloat16 BSND interleave-half with-x 1 65 1 96 none
      bfloat16 BSND interleave-half with-x 2 cores-1 1 160 BSN
      bfloat16 BSND interleave-half with-x 1 cores-1 1 96 BN
      bfloat16 BSND interleave-half with-x 1 255 255 2 SN
      bfloat16 BSND interleave-half with-x 2 1024 2 36 BSN
      bfloat16 BSND interleave-half with-x 255 64 2 2 BN
      bfloat16 BSND interleave-half with-x 2 cores-1 64 2 BN
      bfloat16 BSND interleave-half with-x 2 16 256 2 B
      bfloat16 BSND interleave-half with-x 1 1 255 130 N
      bfloat16 BSND interleave-half with-x 1 1 255 160 BN
      bfloat16 BSND interleave-half with-x 1 1 255 96 B
      bfloat16 BSND interleave-half with-x 1 1 4097 32 N
      bfloat16 BSND interleave-half with-x 1 1 64 256 N
      bfloat16 BSND interleave-half with-x 1 1 64 130 S
      bfloat16 BSND interleave-half with-x 1 1 64 160 BS
      bfloat16 BSND interleave-half with-x 1 2 cores-1 256 S
      bfloat16 BSND interleave-half with-x 1 3 cores-1 160 BSN
      bfloat16 BSND interleave-half with-x 1 1 cores-1 96 BN
      bfloat16 BSND interleave-half with-x 1 1 16 256 none
      bfloat16 BSND interleave-half with-x 1 1 16 160 N
      bfloat16 BSND interleave-half with-x 2 2 255 96 BS
      bfloat16 BSND interleave-half with-x 2 2 2*cores 62 BS
      bfloat16 BSND interleave-half with-x 3 2 cores-1 2 BS
      bfloat16 BSND interleave-half with-x 1 65 16 4 BS
      bfloat16 BSND interleave-half with-x 16 2 16 72 BS
      bfloat16 BSND interleave-half with-x 2 2 8 256 BSN
      bfloat16 BSND interleave-half with-x 2 16 2 254 BSN
      bfloat16 BSND interleave-half with-x 2 2 9 160 BSN
      bfloat16 BSND interleave-half no-x 255 64 1 2 SN
      bfloat16 BSND interleave-half no-x 255 cores-1 1 2 BSN
      bfloat16 BSND interleave-half no-x 255 16 16 2 none
      bfloat16 BSND interleave-half no-x 255 2 1 130 B
      bfloat16 BSND interleave-half no-x 257 1 257 2 BN
      bfloat16 BSND interleave-half no-x 64 255 1 2 none
      bfloat16 BSND interleave-half no-x 2*cores 2*cores+1 2 2 SN
      bfloat16 BSND interleave-half no-x 64 cores-1 1 32 BN
      bfloat16 BSND interleave-half no-x 64 16 64 2 BSN
      bfloat16 BSND interleave-half no-x 64 2 3 160 BS
      bfloat16 BSND interleave-half no-x 64 1 1 256 BS
      bfloat16 BSND interleave-half no-x cores-1 255 1 2 BSN
      bfloat16 BSND interleave-half no-x cores-1 64 16 2 BSN
      bfloat16 BSND interleave-half no-x cores-1 cores-1 3 2 N
      bfloat16 BSND interleave-half no-x cores-1 16 1 96 B
      bfloat16 BSND interleave-half no-x cores-1 2 2 256 BN
      bfloat16 BSND interleave-half no-x cores-1 1 1 160 none
      bfloat16 BSND interleave-half no-x 16 255 16 2 SN
      bfloat16 BSND interleave-half no-x 16 64 cores-1 2 BN
      bfloat16 BSND interleave-half no-x 16 cores-1 1 130 N
      bfloat16 BSND interleave-half no-x 16 16 1 32 BSN
      bfloat16 BSND interleave-half no-x 16 1 2*cores 64 N
      bfloat16 BSND interleave-half no-x 2 255 1 256 none
      bfloat16 BSND interleave-half no-x 2 64 16 32 BN
      bfloat16 BSND interleave-half no-x 1 64 64 32 none
      bfloat16 BSND interleave-half no-x 1 cores-1 1 160 S
      bfloat16 BSND interleave-half no-x 1 16 32 256 SN
      bfloat16 BSND interleave-half no-x 255 2 64 2 SN
      bfloat16 BSND interleave-half no-x 255 1 cores-1 2 S
      bfloat16 BSND interleave-half no-x 255 2 2 32 BSN
      bfloat16 BSND interleave-half no-x 64 2 255 2 none
      bfloat16 BSND interleave-half no-x 64 16 cores-1 2 N
      bfloat16 BSND interleave-half no-x 64 1 16 96 BN
      bfloat16 BSND interleave-half no-x cores-1 1 255 2 B
      bfloat16 BSND interleave-half no-x cores-1 1 64 32 BSN
      bfloat16 BSND interleave-half no-x cores-1 1 cores-1 2 B
      bfloat16 BSND interleave-half no-x 16 1 255 32 N
      bfloat16 BSND interleave-half no-x 2 2 255 130 BSN
      bfloat16 BSND interleave-half no-x 2 1 64 160 B
      bfloat16 BSND interleave-half no-x 2 8 cores-1 32 SN
      bfloat16 BSND interleave-half no-x 1 255 257 2 BS
      bfloat16 BSND interleave-half no-x 255 1 1 256 none
      bfloat16 BSND interleave-half no-x 255 1 1 160 S
      bfloat16 BSND interleave-half no-x 255 2 1 96 BS
      bfloat16 BSND interleave-half no-x 64 2 2 130 S
      bfloat16 BSND interleave-half no-x cores-1 1 1 1022 B
      bfloat16 BSND interleave-half no-x 16 1 16 256 N
      bfloat16 BSND interleave-half no-x 16 3 16 160 BSN
      bfloat16 BSND interleave-half no-x 255 1 255 2 N
      bfloat16 BSND interleave-half no-x cores-1 2 16 48 S
      bfloat16 BSND interleave-half no-x cores-1 2 256 2 SN
      bfloat16 BSND interleave-half no-x 16 2 1 256 S
      bfloat16 BSND interleave-half no-x 2 64 1 892 BS
      bfloat16 BSND interleave-half no-x 1 255 64 2 BN
      bfloat16 BSND interleave-half no-x 1 255 cores-1 2 BS
      bfloat16 BSND interleave-half no-x 1 64 255 2 N
      bfloat16 BSND interleave-half no-x 1 cores-1 255 2 BSN
      bfloat16 BSND interleave-half no-x 1 cores-1 64 2 S
      bfloat16 BSND interleave-half no-x 3 cores-1 cores-1 2 BSN
      bfloat16 BSND interleave-half no-x 1 cores-1 16 66 BSN
      bfloat16 BSND interleave-half no-x 2 16 255 2 BS
      bfloat16 BSND interleave-half no-x 1 255 1 130 none
      bfloat16 BSND interleave-half no-x 1 255 1 160 none
      bfloat16 BSND interleave-half no-x 3 255 1 32 B
      bfloat16 BSND interleave-half no-x 8 64 1 256 BS
      bfloat16 BSND interleave-half no-x 1 64 1 160 BS
      bfloat16 BSND interleave-half no-x 1 128 2 96 SN
      bfloat16 BSND interleave-half no-x 1 cores-1 1 256 BSN
      bfloat16 BSND interleave-half no-x 1 16 64 130 BSN
      bfloat16 BSND interleave-half no-x 3 16 2 160 BN
      bfloat16 BSND interleave-half no-x 3 4097 2 2 BN
      bfloat16 BSND interleave-half no-x 2 4096 2 2 BSN
      bfloat16 BSND interleave-half no-x 17 64 1 48 BN
      bfloat16 BSND interleave-half no-x 65 cores-1 2 2 BN
      bfloat16 BSND interleave-half no-x 1 1 255 256 SN
      bfloat16 BSND interleave-half no-x 1 1 255 160 BN
      bfloat16 BSND interleave-half no-x 1 2 255 96 S
      bfloat16 BSND interleave-half no-x 1 2 64 256 BS
      bfloat16 BSND interleave-half no-x 1 1 64 96 BSN
      bfloat16 BSND interleave-half no-x 1 1 cores-1 256 S
      bfloat16 BSND interleave-half no-x 1 1 cores-1 130 S
      bfloat16 BSND interleave-half no-x 1 1 cores-1 160 BS
      bfloat16 BSND interleave-half no-x 2 2 64 126 BS
      bfloat16 BSND interleave-half no-x 2 2 cores-1 66 BS
      bfloat16 BSND interleave-half no-x 8 9 16 12 BS
      bfloat16 BSND interleave-half no-x 4097 1 16 2 B
      bfloat16 BSND interleave-half no-x 2 2 16 256 BSN
      bfloat16 BSND interleave-half no-x 16 1 3 892 BSN
      bfloat16 BSND interleave-half no-x 3 2 2 160 SN
      bfloat16 BSND interleave-half no-x 3 3 2 96 BSN
      bfloat16 TND half with-x - 255 64 2 S
      bfloat16 TND half with-x - 255 cores-1 2 SN
      bfloat16 TND half with-x - 255 16 32 SN
      bfloat16 TND half with-x - 255 2 130 SN
      bfloat16 TND half with-x - 255 1 192 S
      bfloat16 TND half with-x - 64 255 2 SN
      bfloat16 TND half with-x - 64 64 32 SN
      bfloat16 TND half with-x - 64 cores-1 32 BS
      bfloat16 TND half with-x - 64 16 130 S
      bfloat16 TND half with-x - 64 1 256 S
      bfloat16 TND half with-x - cores-1 256 2 BS
      bfloat16 TND half with-x - cores-1 64 32 BSN
      bfloat16 TND half with-x - cores-1 cores-1 2 BSN
      bfloat16 TND half with-x - cores-1 16 96 SN
      bfloat16 TND half with-x - cores-1 2 192 BSN
      bfloat16 TND half with-x - cores-1 1 130 SN
      bfloat16 TND half with-x - 16 255 32 SN
      bfloat16 TND half with-x - 16 64 130 SN
      bfloat16 TND half with-x - 16 cores-1 80 SN
      bfloat16 TND half with-x - 16 16 160 SN
      bfloat16 TND half with-x - 16 2 256 SN
      bfloat16 TND half with-x - 2 255 130 SN
      bfloat16 TND half with-x - 2 64 192 BS
      bfloat16 TND half with-x - 2 cores-1 256 SN
      bfloat16 TND half with-x - 2 16 48 SN
      bfloat16 TND half with-x - 2 1 2 SN
      bfloat16 TND half with-x - 1 255 192 BSN
      bfloat16 TND half with-x - 1 64 256 SN
      bfloat16 TND half with-x - 1 cores-1 200 BN
      bfloat16 TND half with-x - 1 16 12 none
      bfloat16 TND half with-x - 1 2 32 B
      bfloat16 TND half with-x - 255 1 256 S
      bfloat16 TND half with-x - 255 1 96 SN
      bfloat16 TND half with-x - 64 1 160 BSN
      bfloat16 TND half with-x - cores-1 1 256 BSN
      bfloat16 TND half with-x - 1 255 256 BS
      bfloat16 TND half with-x - 1 255 96 N
      bfloat16 TND half with-x - 1 64 96 B
      bfloat16 TND half with-x - 1 cores-1 160 B
      bfloat16 TND half with-x - 1 cores-1 96 none
      bfloat16 TND half with-x - 1 16 256 BSN
      bfloat16 TND half with-x - 64 1 32 BSN
      bfloat16 TND half with-x - 1 2 2 SN
      bfloat16 TND half with-x - 1 1 132 N
      bfloat16 TND half with-x - 1 2 32 SN
      bfloat16 TND half no-x - 255 cores-1 2 BSN
      bfloat16 TND half no-x - 255 16 32 BSN
      bfloat16 TND half no-x - 255 2 132 SN
      bfloat16 TND half no-x - 255 1 160 SN
      bfloat16 TND half no-x - 64 255 2 SN
      bfloat16 TND half no-x - 64 64 32 BSN
      bfloat16 TND half no-x - 64 cores-1 32 BS
      bfloat16 TND half no-x - 64 16 130 BS
      bfloat16 TND half no-x - 64 1 768 BSN
      bfloat16 TND half no-x - cores-1 255 2 BS
      bfloat16 TND half no-x - cores-1 64 32 BSN
      bfloat16 TND half no-x - cores-1 cores-1 2 SN
      bfloat16 TND half no-x - cores-1 16 36 S
      bfloat16 TND half no-x - cores-1 1 132 BSN
      bfloat16 TND half no-x - 16 255 2 BSN
      bfloat16 TND half no-x - 16 64 130 S
      bfloat16 TND half no-x - 16 cores-1 96 SN
      bfloat16 TND half no-x - 16 16 160 BSN
      bfloat16 TND half no-x - 16 1 32 S
      bfloat16 TND half no-x - 2 255 132 SN
      bfloat16 TND half no-x - 2 64 512 SN
      bfloat16 TND half no-x - 2 cores-1 160 S
      bfloat16 TND half no-x - 2 16 2 SN
      bfloat16 TND half no-x - 2 1 2 BS
      bfloat16 TND half no-x - 1 255 64 BS
      bfloat16 TND half no-x - 1 64 96 BN
      bfloat16 TND half no-x - 1 cores-1 132 BS
      bfloat16 TND half no-x - 1 16 256 BSN
      bfloat16 TND half no-x - 1 2 12 BSN
      bfloat16 TND half no-x - 1 1 128 N
      bfloat16 TND half no-x - 255 2 256 SN
      bfloat16 TND half no-x - 255 1 96 S
      bfloat16 TND half no-x - 64 2 160 BSN
      bfloat16 TND half no-x - cores-1 1 256 S
      bfloat16 TND half no-x - cores-1 1 160 BSN
      bfloat16 TND half no-x - 16 1 256 BSN
      bfloat16 TND half no-x - 1 64 160 none
      bfloat16 TND half no-x - 1 255 256 S
      bfloat16 TND half no-x - 1 255 160 SN
      bfloat16 TND half no-x - 1 255 96 BS
      bfloat16 TND half no-x - 1 cores-1 256 BSN
      bfloat16 TND half no-x - 1 16 96 B
      bfloat16 TND half no-x - 1 2 4 B
      bfloat16 TND half no-x - 1 16 130 BSN
      bfloat16 TND half no-x - 1 9 32 SN
      bfloat16 TND interleave with-x - 255 64 2 SN
      bfloat16 TND interleave with-x - 255 cores-1 2 S
      bfloat16 TND interleave with-x - 255 16 2 BS
      bfloat16 TND interleave with-x - 255 2 160 SN
      bfloat16 TND interleave with-x - 64 255 2 SN
      bfloat16 TND interleave with-x - 64 64 32 BS
      bfloat16 TND interleave with-x - 64 cores-1 32 BSN
      bfloat16 TND interleave with-x - 64 16 130 BSN
      bfloat16 TND interleave with-x - 64 1 160 S
      bfloat16 TND interleave with-x - cores-1 255 2 BSN
      bfloat16 TND interleave with-x - cores-1 64 32 SN
      bfloat16 TND interleave with-x - cores-1 cores-1 2 BS
      bfloat16 TND interleave with-x - cores-1 16 130 BS
      bfloat16 TND interleave with-x - cores-1 1 512 BS
      bfloat16 TND interleave with-x - 16 255 32 BS
      bfloat16 TND interleave with-x - 16 64 96 SN
      bfloat16 TND interleave with-x - 16 cores-1 130 S
      bfloat16 TND interleave with-x - 16 16 256 BSN
      bfloat16 TND interleave with-x - 16 2 80 SN
      bfloat16 TND interleave with-x - 16 1 66 SN
      bfloat16 TND interleave with-x - 2 255 160 BSN
      bfloat16 TND interleave with-x - 2 64 254 S
      bfloat16 TND interleave with-x - 2 cores-1 256 BS
      bfloat16 TND interleave with-x - 2 16 32 S
      bfloat16 TND interleave with-x - 2 1 64 BS
      bfloat16 TND interleave with-x - 1 255 96 BS
      bfloat16 TND interleave with-x - 1 65 160 SN
      bfloat16 TND interleave with-x - 1 cores-1 62 BSN
      bfloat16 TND interleave with-x - 1 16 96 N
      bfloat16 TND interleave with-x - 1 2 130 BN
      bfloat16 TND interleave with-x - 1 1 32 none
      bfloat16 TND interleave with-x - 255 2 256 SN
      bfloat16 TND interleave with-x - 255 1 130 S
      bfloat16 TND interleave with-x - 255 1 32 BSN
      bfloat16 TND interleave with-x - 64 1 256 BSN
      bfloat16 TND interleave with-x - cores-1 1 160 BS
      bfloat16 TND interleave with-x - 16 16 160 S
      bfloat16 TND interleave with-x - 1 256 256 BN
      bfloat16 TND interleave with-x - 1 255 130 none
      bfloat16 TND interleave with-x - 1 64 256 S
      bfloat16 TND interleave with-x - 1 cores-1 160 none
      bfloat16 TND interleave with-x - 1 cores-1 96 S
      bfloat16 TND interleave with-x - 1 16 4 S
      bfloat16 TND interleave with-x - 1 2 12 S
      bfloat16 TND interleave with-x - 1 16 32 N
      bfloat16 TND interleave no-x - 255 64 2 BSN
      bfloat16 TND interleave no-x - 255 cores-1 2 SN
      bfloat16 TND interleave no-x - 255 2 130 SN
      bfloat16 TND interleave no-x - 255 1 160 S
      bfloat16 TND interleave no-x - 64 255 2 SN
      bfloat16 TND interleave no-x - 64 64 32 BSN
      bfloat16 TND interleave no-x - 64 cores-1 32 BS
      bfloat16 TND interleave no-x - 64 16 130 BS
      bfloat16 TND interleave no-x - 64 1 512 BSN
      bfloat16 TND interleave no-x - cores-1 255 2 BSN
      bfloat16 TND interleave no-x - cores-1 64 32 S
      bfloat16 TND interleave no-x - cores-1 cores-1 2 SN
      bfloat16 TND interleave no-x - cores-1 16 62 BSN
      bfloat16 TND interleave no-x - cores-1 2 192 SN
      bfloat16 TND interleave no-x - 16 255 32 BS
      bfloat16 TND interleave no-x - 16 64 96 BSN
      bfloat16 TND interleave no-x - 16 cores-1 130 S
      bfloat16 TND interleave no-x - 16 16 512 SN
      bfloat16 TND interleave no-x - 16 2 36 BS
      bfloat16 TND interleave no-x - 16 1 16 BSN
      bfloat16 TND interleave no-x - 2 255 160 SN
      bfloat16 TND interleave no-x - 2 64 132 BSN
      bfloat16 TND interleave no-x - 2 cores-1 256 S
      bfloat16 TND interleave no-x - 2 16 32 S
      bfloat16 TND interleave no-x - 2 1 32 BS
      bfloat16 TND interleave no-x - 1 255 128 none
      bfloat16 TND interleave no-x - 1 64 192 N
      bfloat16 TND interleave no-x - 1 cores-1 48 none
      bfloat16 TND interleave no-x - 1 16 130 none
      bfloat16 TND interleave no-x - 1 2 256 N
      bfloat16 TND interleave no-x - 1 1 64 none
      bfloat16 TND interleave no-x - 255 1 256 S
      bfloat16 TND interleave no-x - 255 1 32 BS
      bfloat16 TND interleave no-x - 64 1 160 BS
      bfloat16 TND interleave no-x - cores-1 1 256 BS
      bfloat16 TND interleave no-x - cores-1 1 200 BS
      bfloat16 TND interleave no-x - 16 17 160 S
      bfloat16 TND interleave no-x - 1 255 256 BN
      bfloat16 TND interleave no-x - 1 255 130 SN
      bfloat16 TND interleave no-x - 1 64 256 S
      bfloat16 TND interleave no-x - 1 cores-1 160 S
      bfloat16 TND interleave no-x - 1 cores-1 96 BSN
      bfloat16 TND interleave no-x - 1 16 2 N
      bfloat16 TND interleave no-x - 1 2 12 BS
      bfloat16 TND interleave no-x - 1 16 32 BN
      bfloat16 TND quarter with-x - 255 64 4 BSN
      bfloat16 TND quarter with-x - 255 cores-1 4 BS
      bfloat16 TND quarter with-x - 255 16 32 BSN
      bfloat16 TND quarter with-x - 255 1 160 BSN
      bfloat16 TND quarter with-x - 64 255 4 SN
      bfloat16 TND quarter with-x - 64 64 32 S
      bfloat16 TND quarter with-x - 64 cores-1 32 BSN
      bfloat16 TND quarter with-x - 64 16 80 S
      bfloat16 TND quarter with-x - 64 1 256 BS
      bfloat16 TND quarter with-x - cores-1 255 4 S
      bfloat16 TND quarter with-x - cores-1 64 32 SN
      bfloat16 TND quarter with-x - cores-1 cores-1 4 BS
      bfloat16 TND quarter with-x - cores-1 16 96 SN
      bfloat16 TND quarter with-x - cores-1 2 132 SN
      bfloat16 TND quarter with-x - cores-1 1 132 BS
      bfloat16 TND quarter with-x - 16 255 32 BSN
      bfloat16 TND quarter with-x - 16 64 96 BS
      bfloat16 TND quarter with-x - 16 cores-1 132 S
      bfloat16 TND quarter with-x - 16 16 160 BSN
      bfloat16 TND quarter with-x - 16 2 4 BS
      bfloat16 TND quarter with-x - 16 1 32 S
      bfloat16 TND quarter with-x - 2 255 200 SN
      bfloat16 TND quarter with-x - 2 64 192 BS
      bfloat16 TND quarter with-x - 2 cores-1 768 SN
      bfloat16 TND quarter with-x - 2 16 12 S
      bfloat16 TND quarter with-x - 2 1 96 BSN
      bfloat16 TND quarter with-x - 1 255 96 SN
      bfloat16 TND quarter with-x - 1 64 200 SN
      bfloat16 TND quarter with-x - 1 cores-1 160 N
      bfloat16 TND quarter with-x - 1 16 512 BN
      bfloat16 TND quarter with-x - 1 2 32 B
      bfloat16 TND quarter with-x - 255 1 256 S
      bfloat16 TND quarter with-x - 255 1 132 BSN
      bfloat16 TND quarter with-x - 64 16 132 BS
      bfloat16 TND quarter with-x - 64 2 160 S
      bfloat16 TND quarter with-x - cores-1 2 256 SN
      bfloat16 TND quarter with-x - cores-1 1 160 BSN
      bfloat16 TND quarter with-x - 16 1 256 S
      bfloat16 TND quarter with-x - 1 255 256 B
      bfloat16 TND quarter with-x - 1 255 160 BS
      bfloat16 TND quarter with-x - 1 64 256 none
      bfloat16 TND quarter with-x - 1 cores-1 96 BS
      bfloat16 TND quarter with-x - 1 16 132 none
      bfloat16 TND quarter with-x - 1 2 12 BN
      bfloat16 TND quarter with-x - 1 cores-1 32 BSN
      bfloat16 TND quarter no-x - 255 64 4 SN
      bfloat16 TND quarter no-x - 255 cores-1 4 BS
      bfloat16 TND quarter no-x - 255 16 32 BSN
      bfloat16 TND quarter no-x - 255 2 160 SN
      bfloat16 TND quarter no-x - 256 1 200 S
      bfloat16 TND quarter no-x - 64 255 4 SN
      bfloat16 TND quarter no-x - 64 64 4 S
      bfloat16 TND quarter no-x - 64 cores-1 32 SN
      bfloat16 TND quarter no-x - 64 16 132 SN
      bfloat16 TND quarter no-x - 64 1 192 BS
      bfloat16 TND quarter no-x - cores-1 255 4 S
      bfloat16 TND quarter no-x - cores-1 64 4 SN
      bfloat16 TND quarter no-x - cores-1 cores-1 4 SN
      bfloat16 TND quarter no-x - cores-1 16 96 SN
      bfloat16 TND quarter no-x - cores-1 2 256 S
      bfloat16 TND quarter no-x - cores-1 1 32 BS
      bfloat16 TND quarter no-x - 16 255 32 SN
      bfloat16 TND quarter no-x - 16 64 132 S
      bfloat16 TND quarter no-x - 16 cores-1 4 BSN
      bfloat16 TND quarter no-x - 16 16 160 BS
      bfloat16 TND quarter no-x - 16 1 256 BSN
      bfloat16 TND quarter no-x - 2 255 256 SN
      bfloat16 TND quarter no-x - 2 64 160 SN
      bfloat16 TND quarter no-x - 2 cores-1 260 BS
      bfloat16 TND quarter no-x - 2 16 4 BS
      bfloat16 TND quarter no-x - 2 1 4 BS
      bfloat16 TND quarter no-x - 1 255 160 N
      bfloat16 TND quarter no-x - 1 64 32 BSN
      bfloat16 TND quarter no-x - 1 cores-1 256 S
      bfloat16 TND quarter no-x - 1 16 80 SN
      bfloat16 TND quarter no-x - 1 1 132 BN
      bfloat16 TND quarter no-x - 255 1 256 BS
      bfloat16 TND quarter no-x - 255 1 96 BSN
      bfloat16 TND quarter no-x - 64 1 256 BSN
      bfloat16 TND quarter no-x - cores-1 2 132 BSN
      bfloat16 TND quarter no-x - cores-1 1 160 S
      bfloat16 TND quarter no-x - 1 255 132 B
      bfloat16 TND quarter no-x - 1 255 96 SN
      bfloat16 TND quarter no-x - 1 64 256 BN
      bfloat16 TND quarter no-x - 1 64 96 B
      bfloat16 TND quarter no-x - 1 cores-1 160 BN
      bfloat16 TND quarter no-x - 2 cores-1 96 SN
      bfloat16 TND quarter no-x - 1 16 256 none
      bfloat16 TND quarter no-x - 1 2 12 B
      bfloat16 TND quarter no-x - 1 2 200 BN
      bfloat16 TND quarter no-x - 1 3 160 S
      bfloat16 TND quarter no-x - 1 9 32 BS
      bfloat16 TND interleave-half with-x - 255 64 2 BSN
      bfloat16 TND interleave-half with-x - 255 cores-1 2 BS
      bfloat16 TND interleave-half with-x - 255 16 32 BSN
      bfloat16 TND interleave-half with-x - 255 2 132 BSN
      bfloat16 TND interleave-half with-x - 255 1 256 BS
      bfloat16 TND interleave-half with-x - 64 255 2 SN
      bfloat16 TND interleave-half with-x - 64 64 32 S
      bfloat16 TND interleave-half with-x - 64 cores-1 32 BSN
      bfloat16 TND interleave-half with-x - 64 16 132 BS
      bfloat16 TND interleave-half with-x - 64 1 160 S
      bfloat16 TND interleave-half with-x - cores-1 255 2 S
      bfloat16 TND interleave-half with-x - cores-1 64 2 BSN
      bfloat16 TND interleave-half with-x - cores-1 cores-1 2 BSN
      bfloat16 TND interleave-half with-x - cores-1 16 96 BSN
      bfloat16 TND interleave-half with-x - cores-1 2 160 BSN
      bfloat16 TND interleave-half with-x - cores-1 1 32 BSN
      bfloat16 TND interleave-half with-x - 16 255 32 SN
      bfloat16 TND interleave-half with-x - 16 64 48 BSN
      bfloat16 TND interleave-half with-x - 16 cores-1 128 S
      bfloat16 TND interleave-half with-x - 16 16 160 S
      bfloat16 TND interleave-half with-x - 16 2 256 BSN
      bfloat16 TND interleave-half with-x - 2 255 130 SN
      bfloat16 TND interleave-half with-x - 2 64 192 BSN
      bfloat16 TND interleave-half with-x - 2 cores-1 256 S
      bfloat16 TND interleave-half with-x - 2 16 4 BSN
      bfloat16 TND interleave-half with-x - 2 1 16 SN
      bfloat16 TND interleave-half with-x - 1 255 160 B
      bfloat16 TND interleave-half with-x - 1 64 200 none
      bfloat16 TND interleave-half with-x - 1 cores-1 2 B
      bfloat16 TND interleave-half with-x - 1 16 256 BS
      bfloat16 TND interleave-half with-x - 1 1 32 B
      bfloat16 TND interleave-half with-x - 255 1 160 S
      bfloat16 TND interleave-half with-x - 255 1 96 SN
      bfloat16 TND interleave-half with-x - 64 1 256 BSN
      bfloat16 TND interleave-half with-x - cores-1 1 256 SN
      bfloat16 TND interleave-half with-x - cores-1 1 130 S
      bfloat16 TND interleave-half with-x - 1 255 256 SN
      bfloat16 TND interleave-half with-x - 1 255 96 BN
      bfloat16 TND interleave-half with-x - 1 64 256 BSN
      bfloat16 TND interleave-half with-x - 2 64 96 BSN
      bfloat16 TND interleave-half with-x - 1 cores-1 130 SN
      bfloat16 TND interleave-half with-x - 1 cores-1 160 BSN
      bfloat16 TND interleave-half with-x - 1 2 2 N
      bfloat16 TND interleave-half with-x - 1 16 2 N
      bfloat16 TND interleave-half no-x - 255 64 2 S
      bfloat16 TND interleave-half no-x - 255 cores-1 2 BSN
      bfloat16 TND interleave-half no-x - 255 16 2 BSN
      bfloat16 TND interleave-half no-x - 255 2 130 SN
      bfloat16 TND interleave-half no-x - 257 1 160 BS
      bfloat16 TND interleave-half no-x - 64 255 2 BSN
      bfloat16 TND interleave-half no-x - 64 64 32 SN
      bfloat16 TND interleave-half no-x - 64 cores-1 2 BS
      bfloat16 TND interleave-half no-x - 64 16 132 S
      bfloat16 TND interleave-half no-x - 64 1 256 S
      bfloat16 TND interleave-half no-x - cores-1 255 2 S
      bfloat16 TND interleave-half no-x - cores-1 64 32 SN
      bfloat16 TND interleave-half no-x - cores-1 cores-1 2 S
      bfloat16 TND interleave-half no-x - cores-1 16 96 SN
      bfloat16 TND interleave-half no-x - cores-1 2 192 BSN
      bfloat16 TND interleave-half no-x - cores-1 1 130 SN
      bfloat16 TND interleave-half no-x - 16 4096 2 S
      bfloat16 TND interleave-half no-x - 16 64 96 SN
      bfloat16 TND interleave-half no-x - 16 cores-1 32 BS
      bfloat16 TND interleave-half no-x - 16 16 160 BSN
      bfloat16 TND interleave-half no-x - 16 2 512 BSN
      bfloat16 TND interleave-half no-x - 16 1 2 BSN
      bfloat16 TND interleave-half no-x - 2 4095 2 SN
      bfloat16 TND interleave-half no-x - 2 64 192 S
      bfloat16 TND interleave-half no-x - 2 cores-1 130 BS
      bfloat16 TND interleave-half no-x - 2 16 256 BS
      bfloat16 TND interleave-half no-x - 2 1 32 SN
      bfloat16 TND interleave-half no-x - 1 255 64 B
      bfloat16 TND interleave-half no-x - 1 64 200 BSN
      bfloat16 TND interleave-half no-x - 1 cores-1 128 BS
      bfloat16 TND interleave-half no-x - 1 16 2 BS
      bfloat16 TND interleave-half no-x - 1 2 192 none
      bfloat16 TND interleave-half no-x - 1 1 256 BS
      bfloat16 TND interleave-half no-x - 255 1 256 S
      bfloat16 TND interleave-half no-x - 255 1 96 S
      bfloat16 TND interleave-half no-x - 256 16 32 S
      bfloat16 TND interleave-half no-x - 64 1 160 BS
      bfloat16 TND interleave-half no-x - cores-1 1 256 S
      bfloat16 TND interleave-half no-x - 16 1 258 BSN
      bfloat16 TND interleave-half no-x - 1 255 256 SN
      bfloat16 TND interleave-half no-x - 1 255 130 B
      bfloat16 TND interleave-half no-x - 1 255 160 BN
      bfloat16 TND interleave-half no-x - 1 255 96 BN
      bfloat16 TND interleave-half no-x - 1 64 256 BS
      bfloat16 TND interleave-half no-x - 1 cores-1 256 BSN
      bfloat16 TND interleave-half no-x - 1 cores-1 160 BS
      bfloat16 TND interleave-half no-x - 1 2 12 SN
      bfloat16 TND interleave-half no-x - 1 16 32 BSN
      float32 BSND half with-x 255 64 1 2 BSN
      float32 BSND half with-x 256 cores-1 1 2 B
      float32 BSND half with-x 4095 16 1 2 N
      float32 BSND half with-x 64 255 1 2 BSN
      float32 BSND half with-x 65 65 16 2 SN
      float32 BSND half with-x 64 cores-1 16 2 BN
      float32 BSND half with-x 128 16 2 12 BSN
      float32 BSND half with-x 129 2 cores-1 2 B
      float32 BSND half with-x 2*cores 1 255 2 S
      float32 BSND half with-x cores-1 256 1 2 BS
      float32 BSND half with-x cores 129 2 2 BN
      float32 BSND half with-x cores-1 cores-1 1 2 BS
      float32 BSND half with-x cores-1 16 1 132 none
      float32 BSND half with-x cores-1 1 1 160 BS
      float32 BSND half with-x 16 4097 1 2 BS
      float32 BSND half with-x 33 128 1 32 B
      float32 BSND half with-x 16 cores-1 1 132 BS
      float32 BSND half with-x 2 2*cores 1 512 S
      float32 BSND half with-x 1 16 cores 32 BSN
      float32 BSND half with-x 1024 1 64 2 BN
      float32 BSND half with-x 1025 1 cores-1 2 BSN
      float32 BSND half with-x 4096 1 16 2 S
      float32 BSND half with-x 64 16 64 2 N
      float32 BSND half with-x cores-1 1 1024 2 SN
      float32 BSND half with-x cores-1 1 2*cores 2 B
      float32 BSND half with-x cores-1 1 cores-1 2 N
      float32 BSND half with-x 16 1 4096 2 BN
      float32 BSND half with-x 16 1 cores-1 132 none
      float32 BSND half with-x 2 cores-1 2*cores+1 2 SN
      float32 BSND half with-x 2 1 cores-1 768 B
      float32 BSND half with-x 255 1 1 256 SN
      float32 BSND half with-x 255 1 1 200 B
      float32 BSND half with-x 255 1 1 160 SN
      float32 BSND half with-x 255 3 2 96 BSN
      float32 BSND half with-x 4096 1 1 32 S
      float32 BSND half with-x 64 1 8 256 BN
      float32 BSND half with-x 64 1 16 130 SN
      float32 BSND half with-x 2*cores+1 2 1 160 S
      float32 BSND half with-x 64 3 1 96 BS
      float32 BSND half with-x 64 33 1 32 BS
      float32 BSND half with-x cores-1 1 1 256 BSN
      float32 BSND half with-x cores-1 2 1 32 BN
      float32 BSND half with-x 32 16 1 256 BSN
      float32 BSND half with-x 16 16 1 160 BS
      float32 BSND half with-x 8 1 64 254 BSN
      float32 BSND half with-x 2 2*cores+1 2 160 N
      float32 BSND half with-x 4097 2 2 2 SN
      float32 BSND half with-x cores-1 255 2 2 SN
      float32 BSND half with-x cores-1 64 2 2 BSN
      float32 BSND half with-x 16 1024 2 2 SN
      float32 BSND half with-x 16 2 2 260 BSN
      float32 BSND half with-x 1 1025 64 2 N
      float32 BSND half with-x 1 255 cores-1 2 BS
      float32 BSND half with-x 1 255 16 32 B
      float32 BSND half with-x 1 64 1025 2 BSN
      float32 BSND half with-x 1 64 64 32 none
      float32 BSND half with-x 3 64 cores-1 2 BSN
      float32 BSND half with-x 1 cores-1 255 2 BN
      float32 BSND half with-x 1 cores-1 cores-1 2 BN
      float32 BSND half with-x 1 16 255 32 B
      float32 BSND half with-x 1 255 1 256 BSN
      float32 BSND half with-x 1 255 1 132 BS
      float32 BSND half with-x 1 255 2 160 SN
      float32 BSND half with-x 1 64 1 892 none
      float32 BSND half with-x 17 64 1 96 B
      float32 BSND half with-x 1 cores-1 2 256 SN
      float32 BSND half with-x 1 cores-1 1 160 B
      float32 BSND half with-x 2 255 2 96 BN
      float32 BSND half with-x 2 255 2 62 BSN
      float32 BSND half with-x 3 cores-1 2 192 BSN
      float32 BSND half with-x 2 16 2 66 BN
      float32 BSND half with-x 1 1 255 256 N
      float32 BSND half with-x 1 1 255 130 BN
      float32 BSND half with-x 2 1 255 160 B
      float32 BSND half with-x 1 1 255 96 N
      float32 BSND half with-x 1 1 64 256 BN
      float32 BSND half with-x 1 1 64 160 BN
      float32 BSND half with-x 1 2 64 96 SN
      float32 BSND half with-x 1 1 cores-1 160 N
      float32 BSND half with-x 1 1 cores-1 96 B
      float32 BSND half with-x 2 2 16 256 BSN
      float32 BSND half with-x 2 3 16 160 BS
      float32 BSND half with-x 2 65 255 4 BS
      float32 BSND half with-x 2 2 255 80 BSN
      float32 BSND half with-x 2 2 64 128 BS
      float32 BSND half with-x 2 2 64 126 BSN
      float32 BSND half with-x 8 2 cores-1 2 BS
      float32 BSND half with-x cores-1 2 2 258 SN
      float32 BSND half with-x 2 1 8 160 BN
      float32 BSND half no-x 255 64 1 2 BSN
      float32 BSND half no-x 255 cores-1 3 2 SN
      float32 BSND half no-x 255 16 16 2 BN
      float32 BSND half no-x 255 2 64 2 BSN
      float32 BSND half no-x 255 1 cores 2 N
      float32 BSND half no-x 64 255 1 2 SN
      float32 BSND half no-x 64 64 17 2 none
      float32 BSND half no-x 64 cores-1 1 32 BS
      float32 BSND half no-x 64 16 1 130 none
      float32 BSND half no-x 64 2 255 2 SN
      float32 BSND half no-x cores-1 255 2 2 BS
      float32 BSND half no-x cores-1 64 1 32 BN
      float32 BSND half no-x cores-1 cores-1 2 2 BN
      float32 BSND half no-x cores-1 16 64 2 N
      float32 BSND half no-x cores-1 2 1 160 none
      float32 BSND half no-x cores-1 1 255 2 BSN
      float32 BSND half no-x 16 255 16 2 BSN
      float32 BSND half no-x 16 64 2 32 BSN
      float32 BSND half no-x 16 cores-1 65 2 none
      float32 BSND half no-x 16 16 1 256 BS
      float32 BSND half no-x 16 1 64 130 BN
      float32 BSND half no-x 2 4095 1 2 B
      float32 BSND half no-x 2 65 2 132 SN
      float32 BSND half no-x 2 cores-1 cores-1 2 BSN
      float32 BSND half no-x 2 1 17 160 BN
      float32 BSND half no-x 1 255 1 256 none
      float32 BSND half no-x 1 64 257 2 BN
      float32 BSND half no-x 1 16 cores-1 32 BSN
      float32 BSND half no-x 64 1 64 32 N
      float32 BSND half no-x 64 1 cores-1 32 BN
      float32 BSND half no-x 64 3 2 256 BSN
      float32 BSND half no-x cores-1 2 cores-1 2 S
      float32 BSND half no-x cores-1 1 16 32 none
      float32 BSND half no-x 16 2 255 2 BS
      float32 BSND half no-x 16 64 cores-1 2 S
      float32 BSND half no-x 2 1 255 130 B
      float32 BSND half no-x 2 64 64 2 BS
      float32 BSND half no-x 1 256 64 2 BSN
      float32 BSND half no-x 255 1 1 256 B
      float32 BSND half no-x 255 1 2 130 SN
      float32 BSND half no-x 255 1 3 160 B
      float32 BSND half no-x 255 3 1 96 S
      float32 BSND half no-x 4095 1 1 32 none
      float32 BSND half no-x 64 1 1 160 BS
      float32 BSND half no-x cores-1 1 2 256 BN
      float32 BSND half no-x cores-1 1 1 130 B
      float32 BSND half no-x cores-1 1 1 96 none
      float32 BSND half no-x 16 17 1 160 S
      float32 BSND half no-x 2 1 cores-1 256 none
      float32 BSND half no-x 1 1 65 160 BSN
      float32 BSND half no-x cores-1 2 2 256 SN
      float32 BSND half no-x cores-1 2 255 2 BSN
      float32 BSND half no-x 16 2 16 256 N
      float32 BSND half no-x 16 2 16 96 SN
      float32 BSND half no-x 1 255 cores-1 2 BN
      float32 BSND half no-x 1 cores-1 255 2 none
      float32 BSND half no-x 3 cores-1 16 4 B
      float32 BSND half no-x 2 16 255 2 BSN
      float32 BSND half no-x 1 255 1 130 B
      float32 BSND half no-x 1 255 2 160 BSN
      float32 BSND half no-x 3 255 1 96 BSN
      float32 BSND half no-x 1 255 1 32 BN
      float32 BSND half no-x 1 64 1 256 S
      float32 BSND half no-x 3 64 1 160 BS
      float32 BSND half no-x 3 2*cores+1 3 96 BN
      float32 BSND half no-x 1 cores-1 1 256 B
      float32 BSND half no-x 1 cores-1 1 132 SN
      float32 BSND half no-x 1 cores-1 8 160 N
      float32 BSND half no-x 3 cores-1 2 96 BSN
      float32 BSND half no-x 2 255 2 48 BN
      float32 BSND half no-x 2 16 65 16 B
      float32 BSND half no-x 8 2 3 36 BN
      float32 BSND half no-x 1 1 255 256 B
      float32 BSND half no-x 1 2 255 160 BS
      float32 BSND half no-x 1 1 255 96 S
      float32 BSND half no-x 1 1 4095 32 SN
      float32 BSND half no-x 1 1 64 256 SN
      float32 BSND half no-x 1 1 128 96 none
      float32 BSND half no-x 2 1 cores-1 130 B
      float32 BSND half no-x 1 1 cores-1 160 SN
      float32 BSND half no-x 1 1 cores-1 96 B
      float32 BSND half no-x 1 16 64 48 BS
      float32 BSND half no-x 2 2 cores-1 258 BS
      float32 BSND half no-x 2 2 16 1022 BS
      float32 BSND half no-x 16 2 2 130 BSN
      float32 BSND half no-x 2 3 9 160 BSN
      float32 BSND interleave with-x 255 64 1 2 BSN
      float32 BSND interleave with-x 255 cores-1 1 2 none
      float32 BSND interleave with-x 255 16 1 32 S
      float32 BSND interleave with-x 255 2 17 2 SN
      float32 BSND interleave with-x 64 255 1 2 BSN
      float32 BSND interleave with-x 64 64 16 2 BN
      float32 BSND interleave with-x 64 cores-1 1 32 B
      float32 BSND interleave with-x 64 16 1 130 none
      float32 BSND interleave with-x 64 2 cores-1 2 SN
      float32 BSND interleave with-x 64 1 255 2 SN
      float32 BSND interleave with-x cores-1 255 1 2 S
      float32 BSND interleave with-x cores-1 64 2 2 SN
      float32 BSND interleave with-x cores-1 cores-1 1 2 BSN
      float32 BSND interleave with-x cores-1 16 65 2 BN
      float32 BSND interleave with-x 16 255 1 32 B
      float32 BSND interleave with-x 16 64 cores-1 2 BSN
      float32 BSND interleave with-x 16 cores-1 1 132 BS
      float32 BSND interleave with-x 16 16 1 256 BS
      float32 BSND interleave with-x 2 64 255 2 B
      float32 BSND interleave with-x 2 1 cores-1 200 BSN
      float32 BSND interleave with-x 1 16 cores-1 64 BSN
      float32 BSND interleave with-x 255 1 64 2 N
      float32 BSND interleave with-x 255 1 cores-1 2 BSN
      float32 BSND interleave with-x 255 2 2 96 BSN
      float32 BSND interleave with-x 64 17 64 2 BSN
      float32 BSND interleave with-x 64 1 2 512 S
      float32 BSND interleave with-x cores-1 1 255 2 BN
      float32 BSND interleave with-x cores-1 1 cores-1 2 S
      float32 BSND interleave with-x 16 1 255 32 none
      float32 BSND interleave with-x 16 1 16 160 BN
      float32 BSND interleave with-x 2 cores-1 64 2 SN
      float32 BSND interleave with-x 255 1 1 256 B
      float32 BSND interleave with-x 64 3 1 160 SN
      float32 BSND interleave with-x 64 1 16 96 S
      float32 BSND interleave with-x cores-1 1 1 256 S
      float32 BSND interleave with-x cores-1 1 3 130 SN
      float32 BSND interleave with-x cores-1 16 1 32 BN
      float32 BSND interleave with-x 2 1 65 160 B
      float32 BSND interleave with-x cores-1 cores-1 2 2 BSN
      float32 BSND interleave with-x 16 64 1 32 S
      float32 BSND interleave with-x 16 64 3 2 N
      float32 BSND interleave with-x 16 16 255 2 SN
      float32 BSND interleave with-x 1 1 65536 2 BN
      float32 BSND interleave with-x 1 255 64 2 N
      float32 BSND interleave with-x 1 255 cores-1 2 BS
      float32 BSND interleave with-x 1 4095 16 2 BSN
      float32 BSND interleave with-x 1 64 64 32 none
      float32 BSND interleave with-x 1 cores-1 255 2 N
      float32 BSND interleave with-x 2 cores-1 cores-1 2 BS
      float32 BSND interleave with-x 1 16 16 132 SN
      float32 BSND interleave with-x 1 255 1 256 B
      float32 BSND interleave with-x 3 255 1 160 BS
      float32 BSND interleave with-x 1 255 1 96 none
      float32 BSND interleave with-x 1 64 2 256 BSN
      float32 BSND interleave with-x 1 64 1 132 BN
      float32 BSND interleave with-x 1 64 1 160 N
      float32 BSND interleave with-x 1 64 3 96 BSN
      float32 BSND interleave with-x 1 cores-1 1 256 B
      float32 BSND interleave with-x 2 cores-1 1 160 B
      float32 BSND interleave with-x 3 16 2 160 N
      float32 BSND interleave with-x 2 255 3 96 BN
      float32 BSND interleave with-x 2 255 2 130 BSN
      float32 BSND interleave with-x 2 cores-1 2 256 BN
      float32 BSND interleave with-x 1 1 255 256 SN
      float32 BSND interleave with-x 1 2 255 160 BSN
      float32 BSND interleave with-x 1 1 255 96 N
      float32 BSND interleave with-x 1 1 64 256 N
      float32 BSND interleave with-x 1 1 64 130 BSN
      float32 BSND interleave with-x 2 1 64 96 BN
      float32 BSND interleave with-x 1 1 cores-1 256 BSN
      float32 BSND interleave with-x 1 1 cores-1 160 BN
      float32 BSND interleave with-x 1 9 16 256 BSN
      float32 BSND interleave with-x 2 2 4095 2 BS
      float32 BSND interleave with-x 2 2 255 128 BSN
      float32 BSND interleave with-x 8 2 64 128 BS
      float32 BSND interleave with-x 2 cores-1 cores-1 2 B
      float32 BSND interleave with-x 64 2 16 66 BS
      float32 BSND interleave with-x 8 2 16 256 BSN
      float32 BSND interleave with-x 3 2 16 160 BSN
      float32 BSND interleave no-x 255 64 1 2 BN
      float32 BSND interleave no-x 255 cores-1 1 2 N
      float32 BSND interleave no-x 255 16 1 32 BSN
      float32 BSND interleave no-x 255 2 1 130 BS
      float32 BSND interleave no-x 255 1 16 2 BSN
      float32 BSND interleave no-x 64 255 2 2 BSN
      float32 BSND interleave no-x 64 64 16 2 BS
      float32 BSND interleave no-x 64 cores-1 1 32 B
      float32 BSND interleave no-x 64 16 1 130 none
      float32 BSND interleave no-x 64 2 3 160 SN
      float32 BSND interleave no-x 64 1 64 32 BN
      float32 BSND interleave no-x cores-1 255 1 2 S
      float32 BSND interleave no-x cores-1 64 16 2 SN
      float32 BSND interleave no-x cores-1 cores-1 1 2 BSN
      float32 BSND interleave no-x cores-1 16 1 130 BN
      float32 BSND interleave no-x cores-1 1 1 160 BS
      float32 BSND interleave no-x 16 255 1 32 N
      float32 BSND interleave no-x 16 64 64 2 N
      float32 BSND interleave no-x 16 cores-1 16 2 BSN
      float32 BSND interleave no-x 16 16 1 512 SN
      float32 BSND interleave no-x 16 1 cores-1 130 BSN
      float32 BSND interleave no-x 2 255 1 160 BS
      float32 BSND interleave no-x 2 cores-1 cores-1 2 SN
      float32 BSND interleave no-x 2 1 255 256 S
      float32 BSND interleave no-x 1 255 1 132 BSN
      float32 BSND interleave no-x 1 16 16 160 SN
      float32 BSND interleave no-x 255 3 65 2 N
      float32 BSND interleave no-x 255 2 cores-1 2 BSN
      float32 BSND interleave no-x 255 16 2 2 BN
      float32 BSND interleave no-x 64 1 255 2 BSN
      float32 BSND interleave no-x 64 1 cores-1 32 SN
      float32 BSND interleave no-x cores-1 1 255 2 S
      float32 BSND interleave no-x cores-1 1 64 32 S
      float32 BSND interleave no-x cores-1 1 cores-1 2 BS
      float32 BSND interleave no-x 16 1 255 32 BS
      float32 BSND interleave no-x 1 8 64 256 BN
      float32 BSND interleave no-x 1 1 cores-1 160 none
      float32 BSND interleave no-x 255 1 2 256 BS
      float32 BSND interleave no-x 255 1 1 160 BS
      float32 BSND interleave no-x 255 1 1 96 B
      float32 BSND interleave no-x 64 1 1 256 N
      float32 BSND interleave no-x 64 1 16 96 BS
      float32 BSND interleave no-x cores-1 2 2 256 BN
      float32 BSND interleave no-x 16 2 16 160 S
      float32 BSND interleave no-x 2 17 2 130 BSN
      float32 BSND interleave no-x 1 65536 1 2 B
      float32 BSND interleave no-x 257 256 1 2 S
      float32 BSND interleave no-x 4095 2 2 2 SN
      float32 BSND interleave no-x 64 3 1 72 SN
      float32 BSND interleave no-x cores-1 2 16 64 BSN
      float32 BSND interleave no-x 16 cores-1 1 96 BS
      float32 BSND interleave no-x 16 2 2 96 SN
      float32 BSND interleave no-x 2 cores-1 64 2 BN
      float32 BSND interleave no-x 1 255 64 2 BSN
      float32 BSND interleave no-x 2 255 cores-1 2 BN
      float32 BSND interleave no-x 1 255 16 4 BN
      float32 BSND interleave no-x 1 64 255 2 none
      float32 BSND interleave no-x 1 64 cores-1 32 SN
      float32 BSND interleave no-x 1 cores-1 255 2 BS
      float32 BSND interleave no-x 1 16 4097 2 BSN
      float32 BSND interleave no-x 8 16 64 2 S
      float32 BSND interleave no-x 1 16 cores-1 2 S
      float32 BSND interleave no-x 1 255 1 256 N
      float32 BSND interleave no-x 1 255 1 96 none
      float32 BSND interleave no-x 1 64 1 256 N
      float32 BSND interleave no-x 1 64 16 130 BN
      float32 BSND interleave no-x 1 64 1 160 none
      float32 BSND interleave no-x 1 cores-1 3 256 BN
      float32 BSND interleave no-x 1 cores-1 2 130 SN
      float32 BSND interleave no-x 1 cores-1 1 160 BN
      float32 BSND interleave no-x 2 4096 1 2 BN
      float32 BSND interleave no-x 2 64 2 62 BN
      float32 BSND interleave no-x 2 64 64 2 BSN
      float32 BSND interleave no-x 1 16 2 160 N
      float32 BSND interleave no-x 1 1 255 130 B
      float32 BSND interleave no-x 1 1 255 160 S
      float32 BSND interleave no-x 1 1 128 130 S
      float32 BSND interleave no-x 2 1 64 160 BSN
      float32 BSND interleave no-x 1 1 cores-1 96 none
      float32 BSND interleave no-x 1 1 16 256 S
      float32 BSND interleave no-x 2 16 256 2 BS
      float32 BSND interleave no-x 2 2 255 96 BSN
      float32 BSND interleave no-x 2 2 64 256 BS
      float32 BSND interleave no-x 2 1 64 72 BS
      float32 BSND interleave no-x 2 2 cores-1 32 BS
      float32 BSND interleave no-x 2 8 2 2 BS
      float32 BSND interleave no-x 2 2 2 256 SN
      float32 BSND interleave no-x 9 3 2 256 BSN
      float32 BSND interleave no-x 3 2 8 160 BSN
      float32 BSND interleave no-x 32 1 2 96 BN
      float32 BSND quarter with-x 255 cores-1 2 4 BSN
      float32 BSND quarter with-x 255 16 1 32 B
      float32 BSND quarter with-x 255 2 cores 4 BN
      float32 BSND quarter with-x 255 1 1 256 N
      float32 BSND quarter with-x 64 255 1 4 S
      float32 BSND quarter with-x 64 64 1 32 N
      float32 BSND quarter with-x 64 cores-1 1 32 BSN
      float32 BSND quarter with-x 64 16 16 4 SN
      float32 BSND quarter with-x 64 1 64 32 BN
      float32 BSND quarter with-x cores-1 255 1 4 BSN
      float32 BSND quarter with-x cores-1 64 1 32 B
      float32 BSND quarter with-x cores-1 cores-1 1 4 N
      float32 BSND quarter with-x cores-1 16 17 4 BSN
      float32 BSND quarter with-x cores-1 1 1 160 none
      float32 BSND quarter with-x 16 255 3 4 N
      float32 BSND quarter with-x 16 64 1 32 SN
      float32 BSND quarter with-x 16 cores-1 16 4 BN
      float32 BSND quarter with-x 16 16 1 200 BS
      float32 BSND quarter with-x 2 64 1 160 BSN
      float32 BSND quarter with-x 2 cores-1 2 256 S
      float32 BSND quarter with-x 1 cores-1 255 4 BSN
      float32 BSND quarter with-x 255 2 64 4 SN
      float32 BSND quarter with-x 256 1 16 4 B
      float32 BSND quarter with-x 64 1 255 4 N
      float32 BSND quarter with-x 64 1 cores-1 32 BS
      float32 BSND quarter with-x cores-1 1 255 4 BN
      float32 BSND quarter with-x cores-1 1 64 4 BS
      float32 BSND quarter with-x cores-1 1 cores-1 4 S
      float32 BSND quarter with-x 16 2 255 4 BSN
      float32 BSND quarter with-x 16 16 cores-1 4 SN
      float32 BSND quarter with-x 2 17 255 4 none
      float32 BSND quarter with-x 2 1 cores-1 132 SN
      float32 BSND quarter with-x 1 cores cores-1 4 BN
      float32 BSND quarter with-x 255 1 1 200 S
      float32 BSND quarter with-x 255 1 1 160 BS
      float32 BSND quarter with-x 255 2 1 96 BSN
      float32 BSND quarter with-x 64 2 1 256 BN
      float32 BSND quarter with-x 64 1 1 132 BS
      float32 BSND quarter with-x 64 1 1 160 B
      float32 BSND quarter with-x cores-1 1 2 256 BN
      float32 BSND quarter with-x cores-1 1 1 132 BS
      float32 BSND quarter with-x 16 17 1 256 BSN
      float32 BSND quarter with-x 16 2 16 160 BS
      float32 BSND quarter with-x 1 65 1 256 none
      float32 BSND quarter with-x 1 255 16 32 S
      float32 BSND quarter with-x 255 2 cores-1 4 S
      float32 BSND quarter with-x 255 64 2 4 N
      float32 BSND quarter with-x 64 2 64 4 BSN
      float32 BSND quarter with-x cores-1 2 1 72 SN
      float32 BSND quarter with-x cores-1 2 2 96 SN
      float32 BSND quarter with-x 1 255 64 4 SN
      float32 BSND quarter with-x 1 255 cores-1 4 BN
      float32 BSND quarter with-x 1 64 255 4 SN
      float32 BSND quarter with-x 1 64 64 4 N
      float32 BSND quarter with-x 1 64 cores-1 4 SN
      float32 BSND quarter with-x 1 64 16 128 BSN
      float32 BSND quarter with-x 1 cores-1 64 4 SN
      float32 BSND quarter with-x 1 255 1 256 S
      float32 BSND quarter with-x 2 255 1 132 BN
      float32 BSND quarter with-x 1 255 2 160 SN
      float32 BSND quarter with-x 1 255 1 96 none
      float32 BSND quarter with-x 1 64 1 132 BSN
      float32 BSND quarter with-x 1 cores-1 2 132 SN
      float32 BSND quarter with-x 1 cores-1 1 160 BSN
      float32 BSND quarter with-x 1 cores-1 1 96 N
      float32 BSND quarter with-x 1 16 1 160 SN
      float32 BSND quarter with-x 2 255 2 132 BN
      float32 BSND quarter with-x 2 255 cores+1 4 BSN
      float32 BSND quarter with-x 2 64 2 128 BN
      float32 BSND quarter with-x 2 64 2 96 BSN
      float32 BSND quarter with-x 2 cores-1 1 64 B
      float32 BSND quarter with-x 2 16 3 160 BN
      float32 BSND quarter with-x 1 1 255 256 N
      float32 BSND quarter with-x 1 1 255 132 BN
      float32 BSND quarter with-x 1 1 255 160 SN
      float32 BSND quarter with-x 1 1 255 96 SN
      float32 BSND quarter with-x 1 1 255 32 SN
      float32 BSND quarter with-x 1 2 64 256 SN
      float32 BSND quarter with-x 1 1 64 160 none
      float32 BSND quarter with-x 1 1 cores-1 256 N
      float32 BSND quarter with-x 1 1 cores-1 160 none
      float32 BSND quarter with-x 1 1 cores-1 96 N
      float32 BSND quarter with-x 1 1 16 256 BS
      float32 BSND quarter with-x 3 2 4096 4 S
      float32 BSND quarter with-x 2 2 4096 4 BS
      float32 BSND quarter with-x 2 1 255 16 B
      float32 BSND quarter with-x 2 2 64 132 BS
      float32 BSND quarter with-x 2 8 cores-1 4 BS
      float32 BSND quarter with-x 2 2 9 256 BSN
      float32 BSND quarter with-x 3 17 2 132 BSN
      float32 BSND quarter with-x 2 2 3 160 BSN
      float32 BSND quarter no-x 255 64 1 4 B
      float32 BSND quarter no-x 255 cores-1 1 4 BSN
      float32 BSND quarter no-x 255 16 3 4 BN
      float32 BSND quarter no-x 255 2 17 4 BSN
      float32 BSND quarter no-x 256 1 2 160 SN
      float32 BSND quarter no-x 64 255 1 4 none
      float32 BSND quarter no-x 64 64 3 4 SN
      float32 BSND quarter no-x 64 cores-1 3 4 BS
      float32 BSND quarter no-x 64 16 1 32 B
      float32 BSND quarter no-x 64 2 255 4 N
      float32 BSND quarter no-x 64 1 64 12 BSN
      float32 BSND quarter no-x cores-1 255 1 4 BS
      float32 BSND quarter no-x cores-1 64 1 32 N
      float32 BSND quarter no-x cores-1 16 1 132 none
      float32 BSND quarter no-x cores-1 2 1 160 BN
      float32 BSND quarter no-x cores-1 1 2 200 BN
      float32 BSND quarter no-x 16 255 1 4 SN
      float32 BSND quarter no-x 16 64 1 132 BSN
      float32 BSND quarter no-x 16 cores-1 2 64 BSN
      float32 BSND quarter no-x 16 16 cores-1 4 SN
      float32 BSND quarter no-x 16 1 16 256 BSN
      float32 BSND quarter no-x 2 1 4095 4 BSN
      float32 BSND quarter no-x 1 255 1 512 N
      float32 BSND quarter no-x 1 64 255 4 SN
      float32 BSND quarter no-x 255 2 64 4 SN
      float32 BSND quarter no-x 255 1 cores-1 4 BS
      float32 BSND quarter no-x 64 1 cores-1 32 BSN
      float32 BSND quarter no-x 64 2 16 32 BS
      float32 BSND quarter no-x cores-1 1 255 4 SN
      float32 BSND quarter no-x cores-1 1 64 32 none
      float32 BSND quarter no-x cores-1 1 cores-1 4 S
      float32 BSND quarter no-x cores-1 1 16 96 none
      float32 BSND quarter no-x 16 2 255 4 none
      float32 BSND quarter no-x 16 17 64 4 BS
      float32 BSND quarter no-x 2 cores cores-1 4 BS
      float32 BSND quarter no-x 2 cores-1 1 192 none
      float32 BSND quarter no-x 255 1 2 256 none
      float32 BSND quarter no-x 255 2 1 132 SN
      float32 BSND quarter no-x 255 1 2 96 BSN
      float32 BSND quarter no-x 255 1 1 32 BSN
      float32 BSND quarter no-x 64 1 1 256 BS
      float32 BSND quarter no-x 64 1 1 132 B
      float32 BSND quarter no-x 64 2 1 160 S
      float32 BSND quarter no-x 64 2 1 96 N
      float32 BSND quarter no-x cores-1 2 1 256 BSN
      float32 BSND quarter no-x 16 1 16 160 N
      float32 BSND quarter no-x 2 1 33 132 N
      float32 BSND quarter no-x 1 1 65 160 BN
      float32 BSND quarter no-x 1 1 4097 32 BSN
      float32 BSND quarter no-x 64 2 2 160 BSN
      float32 BSND quarter no-x cores-1 cores-1 2 4 SN
      float32 BSND quarter no-x cores-1 32 16 4 BSN
      float32 BSND quarter no-x 2 256 2 96 SN
      float32 BSND quarter no-x 2 2 64 520 BSN
      float32 BSND quarter no-x 1 255 64 4 BS
      float32 BSND quarter no-x 1 255 cores-1 4 BN
      float32 BSND quarter no-x 1 255 16 32 BSN
      float32 BSND quarter no-x 1 64 64 4 N
      float32 BSND quarter no-x 1 64 cores-1 4 BS
      float32 BSND quarter no-x 1 64 16 4 SN
      float32 BSND quarter no-x 1 cores-1 255 4 N
      float32 BSND quarter no-x 1 cores-1 64 12 BN
      float32 BSND quarter no-x 1 16 255 4 S
      float32 BSND quarter no-x 1 255 1 132 S
      float32 BSND quarter no-x 1 255 2 160 BSN
      float32 BSND quarter no-x 1 64 1 256 none
      float32 BSND quarter no-x 1 64 1 160 SN
      float32 BSND quarter no-x 1 cores-1 2 256 SN
      float32 BSND quarter no-x 1 cores-1 1 132 BS
      float32 BSND quarter no-x 3 16 1 256 none
      float32 BSND quarter no-x 8 16 1 160 BSN
      float32 BSND quarter no-x 2 255 1 16 B
      float32 BSND quarter no-x 2 255 2 80 BN
      float32 BSND quarter no-x 2 1025 2 4 BSN
      float32 BSND quarter no-x 2 64 2 160 BN
      float32 BSND quarter no-x 2 64 cores-1 4 BSN
      float32 BSND quarter no-x 2 cores-1 2 12 BN
      float32 BSND quarter no-x 1 16 2 256 N
      float32 BSND quarter no-x 255 2 2 80 BN
      float32 BSND quarter no-x 1 1 255 256 BSN
      float32 BSND quarter no-x 1 1 255 132 N
      float32 BSND quarter no-x 3 1 255 160 B
      float32 BSND quarter no-x 1 1 255 96 S
      float32 BSND quarter no-x 1 1 64 256 N
      float32 BSND quarter no-x 1 1 cores-1 256 BN
      float32 BSND quarter no-x 1 1 cores-1 132 N
      float32 BSND quarter no-x 1 1 cores-1 160 SN
      float32 BSND quarter no-x 2 2 255 96 BS
      float32 BSND quarter no-x 2 2 255 96 BSN
      float32 BSND quarter no-x 2 3 64 4 B
      float32 BSND quarter no-x 2 9 2 256 BSN
      float32 BSND quarter no-x 1 2 33 200 BSN
      float32 BSND interleave-half with-x 255 cores-1 2 2 N
      float32 BSND interleave-half with-x 255 16 16 2 BN
      float32 BSND interleave-half with-x 255 2 1 256 none
      float32 BSND interleave-half with-x 64 255 2 2 BSN
      float32 BSND interleave-half with-x 64 64 16 2 SN
      float32 BSND interleave-half with-x 64 cores-1 1 32 S
      float32 BSND interleave-half with-x 64 16 1 132 BS
      float32 BSND interleave-half with-x 64 2 1 160 N
      float32 BSND interleave-half with-x cores-1 255 1 2 SN
      float32 BSND interleave-half with-x cores-1 64 2 2 BN
      float32 BSND interleave-half with-x cores-1 cores-1 1 2 BSN
      float32 BSND interleave-half with-x cores-1 16 1 32 none
      float32 BSND interleave-half with-x cores-1 2 1 132 BN
      float32 BSND interleave-half with-x cores-1 1 1 160 B
      float32 BSND interleave-half with-x 16 255 1 32 BS
      float32 BSND interleave-half with-x 16 64 cores+1 2 BSN
      float32 BSND interleave-half with-x 16 cores-1 16 2 S
      float32 BSND interleave-half with-x 16 16 2 256 N
      float32 BSND interleave-half with-x 2 64 255 2 S
      float32 BSND interleave-half with-x 2 cores-1 1 132 none
      float32 BSND interleave-half with-x 1 cores-1 65 32 BSN
      float32 BSND interleave-half with-x 255 3 64 2 BSN
      float32 BSND interleave-half with-x 255 1 cores-1 2 BN
      float32 BSND interleave-half with-x 64 2 255 2 BN
      float32 BSND interleave-half with-x 64 1 64 32 BS
      float32 BSND interleave-half with-x 64 1 cores-1 32 N
      float32 BSND interleave-half with-x cores-1 1 255 2 SN
      float32 BSND interleave-half with-x cores-1 16 64 2 BN
      float32 BSND interleave-half with-x cores-1 3 cores-1 2 SN
      float32 BSND interleave-half with-x cores-1 1 16 32 B
      float32 BSND interleave-half with-x 16 16 255 2 SN
      float32 BSND interleave-half with-x 2 16 cores-1 2 B
      float32 BSND interleave-half with-x 1 255 255 2 none
      float32 BSND interleave-half with-x 1 cores-1 cores-1 2 none
      float32 BSND interleave-half with-x 255 1 1 130 B
      float32 BSND interleave-half with-x 255 1 1 160 B
      float32 BSND interleave-half with-x 255 1 2 96 N
      float32 BSND interleave-half with-x 255 3 1 32 S
      float32 BSND interleave-half with-x 64 1 1 256 BSN
      float32 BSND interleave-half with-x cores-1 3 1 256 SN
      float32 BSND interleave-half with-x cores-1 1 1 96 SN
      float32 BSND interleave-half with-x 16 65 1 130 B
      float32 BSND interleave-half with-x 16 1 16 160 BN
      float32 BSND interleave-half with-x 2 1 17 256 BSN
      float32 BSND interleave-half with-x 2 17 16 160 BSN
      float32 BSND interleave-half with-x 1 1 64 256 B
      float32 BSND interleave-half with-x 255 2 2 96 SN
      float32 BSND interleave-half with-x cores-1 2 255 2 BSN
      float32 BSND interleave-half with-x 1 255 64 2 BSN
      float32 BSND interleave-half with-x 1 255 cores-1 2 BS
      float32 BSND interleave-half with-x 1 255 16 2 S
      float32 BSND interleave-half with-x 1 64 64 32 N
      float32 BSND interleave-half with-x 2 cores-1 255 2 B
      float32 BSND interleave-half with-x 1 255 1 256 B
      float32 BSND interleave-half with-x 1 255 2 130 SN
      float32 BSND interleave-half with-x 1 255 2 96 N
      float32 BSND interleave-half with-x 1 64 1 256 BSN
      float32 BSND interleave-half with-x 2 65 1 160 BSN
      float32 BSND interleave-half with-x 2 64 1 96 BSN
      float32 BSND interleave-half with-x 2 cores-1 1 256 BS
      float32 BSND interleave-half with-x 1 cores-1 1 160 none
      float32 BSND interleave-half with-x 1 cores-1 1 96 BS
      float32 BSND interleave-half with-x 255 257 1 2 B
      float32 BSND interleave-half with-x 2 4096 2 2 BN
      float32 BSND interleave-half with-x 2 cores-1 2 132 BN
      float32 BSND interleave-half with-x 2 cores-1 2 132 BSN
      float32 BSND interleave-half with-x 1 1 255 256 B
      float32 BSND interleave-half with-x 1 1 255 132 SN
      float32 BSND interleave-half with-x 1 1 255 160 BN
      float32 BSND interleave-half with-x 1 1 255 96 BS
      float32 BSND interleave-half with-x 1 8 64 130 BS
      float32 BSND interleave-half with-x 1 1 64 160 S
      float32 BSND interleave-half with-x 1 3 cores-1 256 SN
      float32 BSND interleave-half with-x 1 1 cores-1 258 BSN
      float32 BSND interleave-half with-x 1 1 cores-1 160 B
      float32 BSND interleave-half with-x 1 2 cores-1 96 B
      float32 BSND interleave-half with-x 2 2 255 72 BS
      float32 BSND interleave-half with-x 2 2 64 16 BS
      float32 BSND interleave-half with-x 2 2 cores-1 192 BS
      float32 BSND interleave-half with-x 3 2 16 36 BS
      float32 BSND interleave-half with-x 3 2 3 256 BSN
      float32 BSND interleave-half with-x 3 2 9 160 SN
      float32 BSND interleave-half with-x 9 8 3 96 BSN
      float32 BSND interleave-half no-x 255 64 2 2 none
      float32 BSND interleave-half no-x 255 cores-1 1 2 BN
      float32 BSND interleave-half no-x 255 16 16 2 BSN
      float32 BSND interleave-half no-x 255 2 1 130 BS
      float32 BSND interleave-half no-x 255 1 cores-1 2 BN
      float32 BSND interleave-half no-x 64 255 1 2 SN
      float32 BSND interleave-half no-x 64 64 16 2 BS
      float32 BSND interleave-half no-x 64 cores-1 2 2 SN
      float32 BSND interleave-half no-x 64 16 64 2 BN
      float32 BSND interleave-half no-x 64 2 255 2 BSN
      float32 BSND interleave-half no-x 64 1 cores 2 none
      float32 BSND interleave-half no-x cores-1 255 1 2 B
      float32 BSND interleave-half no-x cores-1 64 1 32 BSN
      float32 BSND interleave-half no-x cores-1 cores-1 2 2 BSN
      float32 BSND interleave-half no-x cores-1 16 16 2 SN
      float32 BSND interleave-half no-x cores-1 2 64 2 none
      float32 BSND interleave-half no-x cores-1 1 1 160 BSN
      float32 BSND interleave-half no-x 16 255 16 2 N
      float32 BSND interleave-half no-x 16 64 1 132 SN
      float32 BSND interleave-half no-x 16 cores-1 17 2 BN
      float32 BSND interleave-half no-x 16 16 2 256 BS
      float32 BSND interleave-half no-x 16 1 255 32 S
      float32 BSND interleave-half no-x 2 255 64 2 BSN
      float32 BSND interleave-half no-x 2 64 1 256 BN
      float32 BSND interleave-half no-x 2 cores-1 2 132 none
      float32 BSND interleave-half no-x 2 1 16 192 none
      float32 BSND interleave-half no-x 1 64 cores-1 32 BSN
      float32 BSND interleave-half no-x 255 3 64 2 BS
      float32 BSND interleave-half no-x cores-1 1 255 2 N
      float32 BSND interleave-half no-x cores-1 2 cores-1 2 S
      float32 BSND interleave-half no-x 16 2 64 32 SN
      float32 BSND interleave-half no-x 16 32 cores-1 2 B
      float32 BSND interleave-half no-x 2 1 255 130 BN
      float32 BSND interleave-half no-x 2 1 cores-1 256 SN
      float32 BSND interleave-half no-x 1 255 255 2 SN
      float32 BSND interleave-half no-x 1 16 16 132 S
      float32 BSND interleave-half no-x 255 1 2 256 BSN
      float32 BSND interleave-half no-x 255 3 1 160 S
      float32 BSND interleave-half no-x 255 1 1 96 N
      float32 BSND interleave-half no-x 255 1 16 32 N
      float32 BSND interleave-half no-x 65 2 1 256 B
      float32 BSND interleave-half no-x 64 1 1 1022 BS
      float32 BSND interleave-half no-x 64 1 2 160 SN
      float32 BSND interleave-half no-x 64 3 8 96 BN
      float32 BSND interleave-half no-x 64 1 3 32 BS
      float32 BSND interleave-half no-x cores-1 1 1 256 N
      float32 BSND interleave-half no-x cores-1 1 2 130 BN
      float32 BSND interleave-half no-x cores-1 2 1 96 BSN
      float32 BSND interleave-half no-x 16 16 2 160 BSN
      float32 BSND interleave-half no-x 1 2 32 256 SN
      float32 BSND interleave-half no-x 1 1 64 160 BN
      float32 BSND interleave-half no-x 255 2 2 130 SN
      float32 BSND interleave-half no-x 2 cores-1 1 160 BSN
      float32 BSND interleave-half no-x 2 2 64 130 SN
      float32 BSND interleave-half no-x 1 255 cores-1 2 B
      float32 BSND interleave-half no-x 1 64 255 2 BN
      float32 BSND interleave-half no-x 1 64 65 2 BS
      float32 BSND interleave-half no-x 1 cores-1 255 2 BN
      float32 BSND interleave-half no-x 1 cores-1 64 32 BN
      float32 BSND interleave-half no-x 1 cores-1 cores-1 2 N
      float32 BSND interleave-half no-x 1 16 255 32 BS
      float32 BSND interleave-half no-x 1 255 1 256 SN
      float32 BSND interleave-half no-x 1 255 1 130 none
      float32 BSND interleave-half no-x 1 255 1 160 none
      float32 BSND interleave-half no-x 3 255 2 32 BN
      float32 BSND interleave-half no-x 1 64 1 160 S
      float32 BSND interleave-half no-x 1 64 8 96 SN
      float32 BSND interleave-half no-x 1 cores-1 1 256 BN
      float32 BSND interleave-half no-x 2 255 cores-1 2 BS
      float32 BSND interleave-half no-x 2 64 2 192 BN
      float32 BSND interleave-half no-x 2 65 2 96 BSN
      float32 BSND interleave-half no-x 1 1 255 256 BN
      float32 BSND interleave-half no-x 1 1 255 160 SN
      float32 BSND interleave-half no-x 1 1 255 96 N
      float32 BSND interleave-half no-x 1 1 64 256 BSN
      float32 BSND interleave-half no-x 1 1 cores-1 130 BSN
      float32 BSND interleave-half no-x 1 9 cores-1 160 BSN
      float32 BSND interleave-half no-x 1 1 cores-1 96 S
      float32 BSND interleave-half no-x 65 2 255 2 BS
      float32 BSND interleave-half no-x 255 1 255 2 B
      float32 BSND interleave-half no-x 2 3 64 2 B
      float32 BSND interleave-half no-x 2 2 cores-1 32 BSN
      float32 BSND interleave-half no-x 8 8 16 48 B
      float32 BSND interleave-half no-x 8 2 2 256 BSN
      float32 BSND interleave-half no-x 16 3 2 1022 BSN
      float32 TND half with-x - 255 64 2 BS
      float32 TND half with-x - 255 cores-1 2 BSN
      float32 TND half with-x - 255 16 2 BSN
      float32 TND half with-x - 255 2 130 BS
      float32 TND half with-x - 255 1 160 SN
      float32 TND half with-x - 64 255 2 SN
      float32 TND half with-x - 64 64 32 BSN
      float32 TND half with-x - 64 cores-1 32 S
      float32 TND half with-x - 64 16 132 BSN
      float32 TND half with-x - 64 1 256 S
      float32 TND half with-x - cores-1 255 2 BS
      float32 TND half with-x - cores-1 64 2 BSN
      float32 TND half with-x - cores-1 cores-1 2 S
      float32 TND half with-x - cores-1 16 32 S
      float32 TND half with-x - cores-1 2 160 BSN
      float32 TND half with-x - cores-1 1 128 SN
      float32 TND half with-x - 16 255 32 SN
      float32 TND half with-x - 16 64 96 S
      float32 TND half with-x - 16 cores-1 96 SN
      float32 TND half with-x - 16 16 256 BSN
      float32 TND half with-x - 16 2 36 BS
      float32 TND half with-x - 16 1 1022 BS
      float32 TND half with-x - 2 255 130 BS
      float32 TND half with-x - 2 64 160 BSN
      float32 TND half with-x - 2 cores-1 256 BSN
      float32 TND half with-x - 2 16 128 BS
      float32 TND half with-x - 2 1 36 S
      float32 TND half with-x - 1 255 128 BSN
      float32 TND half with-x - 1 64 200 BS
      float32 TND half with-x - 1 cores-1 192 BS
      float32 TND half with-x - 1 16 12 S
      float32 TND half with-x - 1 2 256 B
      float32 TND half with-x - 1 1 32 S
      float32 TND half with-x - 255 1 96 SN
      float32 TND half with-x - 255 1 32 BS
      float32 TND half with-x - 64 1 160 BS
      float32 TND half with-x - cores-1 1 256 S
      float32 TND half with-x - cores-1 1 130 S
      float32 TND half with-x - 16 17 160 BSN
      float32 TND half with-x - 1 255 256 none
      float32 TND half with-x - 1 255 160 N
      float32 TND half with-x - 1 64 256 BSN
      float32 TND half with-x - 1 cores-1 130 BSN
      float32 TND half with-x - 1 16 4 BSN
      float32 TND half with-x - 1 2 32 SN
      float32 TND half with-x - 1 16 96 none
      float32 TND half no-x - 255 64 2 SN
      float32 TND half no-x - 255 cores-1 2 S
      float32 TND half no-x - 255 16 32 S
      float32 TND half no-x - 255 2 130 SN
      float32 TND half no-x - 255 1 192 SN
      float32 TND half no-x - 64 255 2 BSN
      float32 TND half no-x - 64 64 32 S
      float32 TND half no-x - 64 cores-1 32 BSN
      float32 TND half no-x - 64 16 130 BS
      float32 TND half no-x - 64 1 256 BSN
      float32 TND half no-x - cores-1 255 2 S
      float32 TND half no-x - cores-1 64 32 SN
      float32 TND half no-x - cores-1 cores-1 2 BSN
      float32 TND half no-x - cores-1 16 96 SN
      float32 TND half no-x - cores-1 2 160 SN
      float32 TND half no-x - cores-1 1 132 S
      float32 TND half no-x - 16 255 32 S
      float32 TND half no-x - 16 64 96 BSN
      float32 TND half no-x - 16 cores-1 130 BSN
      float32 TND half no-x - 16 16 256 SN
      float32 TND half no-x - 16 2 2 S
      float32 TND half no-x - 16 1 16 BSN
      float32 TND half no-x - 2 255 192 SN
      float32 TND half no-x - 2 64 254 BSN
      float32 TND half no-x - 2 cores-1 256 BS
      float32 TND half no-x - 2 16 4 SN
      float32 TND half no-x - 2 1 32 SN
      float32 TND half no-x - 1 256 96 B
      float32 TND half no-x - 1 64 192 BSN
      float32 TND half no-x - 1 cores-1 48 BN
      float32 TND half no-x - 1 16 32 S
      float32 TND half no-x - 1 2 256 N
      float32 TND half no-x - 1 1 132 B
      float32 TND half no-x - 255 1 256 BS
      float32 TND half no-x - 255 1 96 S
      float32 TND half no-x - 64 1 160 SN
      float32 TND half no-x - cores-1 1 256 BS
      float32 TND half no-x - 16 16 160 BS
      float32 TND half no-x - 1 255 256 BN
      float32 TND half no-x - 1 255 130 N
      float32 TND half no-x - 1 64 256 none
      float32 TND half no-x - 1 cores-1 160 BS
      float32 TND half no-x - 1 cores-1 96 BN
      float32 TND half no-x - 1 16 16 BN
      float32 TND half no-x - 1 2 2 B
      float32 TND half no-x - 1 17 32 SN
      float32 TND interleave with-x - 255 128 2 SN
      float32 TND interleave with-x - 255 cores-1 2 S
      float32 TND interleave with-x - 255 16 32 SN
      float32 TND interleave with-x - 255 2 130 SN
      float32 TND interleave with-x - 64 255 2 SN
      float32 TND interleave with-x - 64 64 32 S
      float32 TND interleave with-x - 64 cores-1 32 SN
      float32 TND interleave with-x - 64 16 16 S
      float32 TND interleave with-x - 64 1 160 BSN
      float32 TND interleave with-x - cores-1 255 2 S
      float32 TND interleave with-x - cores-1 64 32 SN
      float32 TND interleave with-x - cores-1 cores-1 2 SN
      float32 TND interleave with-x - cores-1 16 132 BS
      float32 TND interleave with-x - cores-1 2 256 BS
      float32 TND interleave with-x - cores-1 1 80 S
      float32 TND interleave with-x - 16 255 32 SN
      float32 TND interleave with-x - 16 64 128 SN
      float32 TND interleave with-x - 16 cores-1 130 S
      float32 TND interleave with-x - 16 16 160 BSN
      float32 TND interleave with-x - 16 2 12 S
      float32 TND interleave with-x - 16 1 256 S
      float32 TND interleave with-x - 2 255 256 SN
      float32 TND interleave with-x - 2 64 130 S
      float32 TND interleave with-x - 2 cores-1 160 S
      float32 TND interleave with-x - 2 1 32 BS
      float32 TND interleave with-x - 1 255 132 BS
      float32 TND interleave with-x - 1 64 160 SN
      float32 TND interleave with-x - 1 cores-1 96 none
      float32 TND interleave with-x - 1 16 256 none
      float32 TND interleave with-x - 1 2 2 S
      float32 TND interleave with-x - 1 1 32 none
      float32 TND interleave with-x - 255 1 256 BS
      float32 TND interleave with-x - 255 2 160 SN
      float32 TND interleave with-x - 64 1 256 SN
      float32 TND interleave with-x - 64 1 130 S
      float32 TND interleave with-x - cores-1 1 160 S
      float32 TND interleave with-x - cores-1 1 96 BSN
      float32 TND interleave with-x - 1 255 160 B
      float32 TND interleave with-x - 1 255 96 SN
      float32 TND interleave with-x - 1 64 256 B
      float32 TND interleave with-x - 1 cores-1 256 BN
      float32 TND interleave with-x - 1 16 66 N
      float32 TND interleave with-x - 1 2 32 N
      float32 TND interleave with-x - 1 2 130 SN
      float32 TND interleave no-x - 255 64 2 BSN
      float32 TND interleave no-x - 255 cores-1 2 S
      float32 TND interleave no-x - 255 16 32 BSN
      float32 TND interleave no-x - 255 2 130 SN
      float32 TND interleave no-x - 255 1 160 S
      float32 TND interleave no-x - 64 255 2 BSN
      float32 TND interleave no-x - 64 64 32 S
      float32 TND interleave no-x - 64 cores-1 32 BSN
      float32 TND interleave no-x - 64 16 130 BS
      float32 TND interleave no-x - 64 1 256 BS
      float32 TND interleave no-x - cores-1 255 2 S
      float32 TND interleave no-x - cores-1 64 32 SN
      float32 TND interleave no-x - cores-1 cores-1 2 BS
      float32 TND interleave no-x - cores-1 16 96 BSN
      float32 TND interleave no-x - cores-1 2 160 BSN
      float32 TND interleave no-x - cores-1 1 132 S
      float32 TND interleave no-x - 16 255 32 SN
      float32 TND interleave no-x - 16 64 132 S
      float32 TND interleave no-x - 16 cores-1 2 BSN
      float32 TND interleave no-x - 16 16 512 BSN
      float32 TND interleave no-x - 16 1 64 S
      float32 TND interleave no-x - 2 255 200 BSN
      float32 TND interleave no-x - 2 64 160 BSN
      float32 TND interleave no-x - 2 cores-1 256 BS
      float32 TND interleave no-x - 2 16 2 BSN
      float32 TND interleave no-x - 2 1 2 SN
      float32 TND interleave no-x - 1 257 96 BN
      float32 TND interleave no-x - 1 64 256 S
      float32 TND interleave no-x - 1 cores-1 132 BN
      float32 TND interleave no-x - 1 16 160 N
      float32 TND interleave no-x - 1 2 2 BS
      float32 TND interleave no-x - 1 1 32 BS
      float32 TND interleave no-x - 255 1 256 S
      float32 TND interleave no-x - 255 1 96 SN
      float32 TND interleave no-x - 64 1 160 BSN
      float32 TND interleave no-x - cores-1 3 256 BS
      float32 TND interleave no-x - 16 1 160 S
      float32 TND interleave no-x - 1 255 256 SN
      float32 TND interleave no-x - 1 255 160 S
      float32 TND interleave no-x - 1 64 96 B
      float32 TND interleave no-x - 1 cores-1 160 S
      float32 TND interleave no-x - 1 cores-1 96 SN
      float32 TND interleave no-x - 1 64 2 BSN
      float32 TND interleave no-x - 1 16 132 BS
      float32 TND interleave no-x - 1 2 64 BN
      float32 TND quarter with-x - 255 cores-1 4 S
      float32 TND quarter with-x - 255 16 32 BSN
      float32 TND quarter with-x - 255 2 256 SN
      float32 TND quarter with-x - 64 255 4 SN
      float32 TND quarter with-x - 64 64 32 BS
      float32 TND quarter with-x - 64 cores-1 4 SN
      float32 TND quarter with-x - 64 1 200 BS
      float32 TND quarter with-x - cores-1 255 4 S
      float32 TND quarter with-x - cores-1 65 4 SN
      float32 TND quarter with-x - cores-1 cores-1 4 BSN
      float32 TND quarter with-x - cores-1 16 132 BSN
      float32 TND quarter with-x - cores-1 2 160 SN
      float32 TND quarter with-x - cores-1 1 256 SN
      float32 TND quarter with-x - 16 255 32 SN
      float32 TND quarter with-x - 16 65 132 S
      float32 TND quarter with-x - 16 cores-1 4 S
      float32 TND quarter with-x - 16 16 160 S
      float32 TND quarter with-x - 16 2 16 SN
      float32 TND quarter with-x - 2 255 160 SN
      float32 TND quarter with-x - 2 64 256 S
      float32 TND quarter with-x - 2 cores-1 96 SN
      float32 TND quarter with-x - 2 16 4 BS
      float32 TND quarter with-x - 2 1 4 SN
      float32 TND quarter with-x - 1 255 96 BN
      float32 TND quarter with-x - 1 64 160 B
      float32 TND quarter with-x - 1 cores-1 32 none
      float32 TND quarter with-x - 1 16 256 BS
      float32 TND quarter with-x - 1 2 132 B
      float32 TND quarter with-x - 1 1 12 N
      float32 TND quarter with-x - 255 1 132 BS
      float32 TND quarter with-x - 255 1 160 SN
      float32 TND quarter with-x - 64 1 256 SN
      float32 TND quarter with-x - 64 1 160 BS
      float32 TND quarter with-x - cores-1 1 96 S
      float32 TND quarter with-x - cores-1 1 32 SN
      float32 TND quarter with-x - 16 1 256 SN
      float32 TND quarter with-x - 2 cores-1 132 SN
      float32 TND quarter with-x - 1 255 256 BSN
      float32 TND quarter with-x - 1 255 132 BSN
      float32 TND quarter with-x - 1 64 96 S
      float32 TND quarter with-x - 1 cores-1 256 BSN
      float32 TND quarter with-x - 1 cores-1 160 SN
      float32 TND quarter with-x - 1 255 72 BS
      float32 TND quarter with-x - 1 64 4 N
      float32 TND quarter with-x - 1 16 32 SN
      float32 TND quarter with-x - 1 2 192 BN
      float32 TND quarter no-x - 255 64 4 BS
      float32 TND quarter no-x - 255 cores-1 4 SN
      float32 TND quarter no-x - 255 16 32 SN
      float32 TND quarter no-x - 255 2 132 SN
      float32 TND quarter no-x - 255 1 160 BSN
      float32 TND quarter no-x - 64 255 4 SN
      float32 TND quarter no-x - 64 64 32 BSN
      float32 TND quarter no-x - 64 cores-1 32 BS
      float32 TND quarter no-x - 64 16 12 BS
      float32 TND quarter no-x - 64 1 132 S
      float32 TND quarter no-x - cores-1 255 4 S
      float32 TND quarter no-x - cores-1 64 32 BSN
      float32 TND quarter no-x - cores-1 cores-1 4 BSN
      float32 TND quarter no-x - cores-1 16 96 SN
      float32 TND quarter no-x - cores-1 2 256 BSN
      float32 TND quarter no-x - cores-1 1 256 SN
      float32 TND quarter no-x - 16 255 4 S
      float32 TND quarter no-x - 16 64 96 SN
      float32 TND quarter no-x - 16 cores-1 132 BSN
      float32 TND quarter no-x - 16 16 160 SN
      float32 TND quarter no-x - 16 2 4 BSN
      float32 TND quarter no-x - 16 1 32 BS
      float32 TND quarter no-x - 2 257 132 SN
      float32 TND quarter no-x - 2 64 160 BS
      float32 TND quarter no-x - 2 cores-1 256 SN
      float32 TND quarter no-x - 2 16 200 S
      float32 TND quarter no-x - 2 1 36 BS
      float32 TND quarter no-x - 1 255 64 none
      float32 TND quarter no-x - 1 64 132 N
      float32 TND quarter no-x - 1 cores-1 96 BN
      float32 TND quarter no-x - 1 16 256 BS
      float32 TND quarter no-x - 1 2 160 SN
      float32 TND quarter no-x - 1 1 4 N
      float32 TND quarter no-x - 255 1 96 SN
      float32 TND quarter no-x - 64 1 256 S
      float32 TND quarter no-x - 64 1 160 S
      float32 TND quarter no-x - cores-1 1 260 S
      float32 TND quarter no-x - cores-1 1 160 SN
      float32 TND quarter no-x - 16 1 256 S
      float32 TND quarter no-x - 1 255 256 SN
      float32 TND quarter no-x - 1 255 160 B
      float32 TND quarter no-x - 1 255 96 S
      float32 TND quarter no-x - 1 64 256 S
      float32 TND quarter no-x - 1 cores-1 160 BS
      float32 TND quarter no-x - 1 16 4 SN
      float32 TND quarter no-x - 1 2 200 BS
      float32 TND quarter no-x - 1 3 32 SN
      float32 TND interleave-half with-x - 255 64 2 BS
      float32 TND interleave-half with-x - 255 cores-1 2 BSN
      float32 TND interleave-half with-x - 1025 16 2 SN
      float32 TND interleave-half with-x - 255 2 130 BSN
      float32 TND interleave-half with-x - 255 1 160 BSN
      float32 TND interleave-half with-x - 64 255 2 SN
      float32 TND interleave-half with-x - 64 64 2 BSN
      float32 TND interleave-half with-x - 64 cores-1 32 SN
      float32 TND interleave-half with-x - 64 16 132 BS
      float32 TND interleave-half with-x - 64 1 512 BSN
      float32 TND interleave-half with-x - cores-1 255 2 S
      float32 TND interleave-half with-x - cores-1 64 32 SN
      float32 TND interleave-half with-x - cores-1 cores-1 2 BS
      float32 TND interleave-half with-x - cores-1 16 32 BSN
      float32 TND interleave-half with-x - cores-1 2 160 SN
      float32 TND interleave-half with-x - cores-1 1 132 BS
      float32 TND interleave-half with-x - 16 255 32 S
      float32 TND interleave-half with-x - 16 64 96 SN
      float32 TND interleave-half with-x - 16 cores-1 130 S
      float32 TND interleave-half with-x - 16 16 256 SN
      float32 TND interleave-half with-x - 16 2 4 S
      float32 TND interleave-half with-x - 16 1 2 S
      float32 TND interleave-half with-x - 2 255 130 SN
      float32 TND interleave-half with-x - 2 64 192 BSN
      float32 TND interleave-half with-x - 2 cores-1 256 BSN
      float32 TND interleave-half with-x - 2 16 2 SN
      float32 TND interleave-half with-x - 1 255 160 BSN
      float32 TND interleave-half with-x - 1 64 200 BSN
      float32 TND interleave-half with-x - 1 cores-1 32 SN
      float32 TND interleave-half with-x - 1 16 160 BS
      float32 TND interleave-half with-x - 1 1 64 B
      float32 TND interleave-half with-x - 255 1 256 SN
      float32 TND interleave-half with-x - 255 1 96 S
      float32 TND interleave-half with-x - 255 1 32 SN
      float32 TND interleave-half with-x - 64 1 160 S
      float32 TND interleave-half with-x - cores-1 2 256 BSN
      float32 TND interleave-half with-x - cores-1 16 96 S
      float32 TND interleave-half with-x - 16 1 160 S
      float32 TND interleave-half with-x - 1 64 256 BS
      float32 TND interleave-half with-x - 1 255 256 BN
      float32 TND interleave-half with-x - 1 255 96 BS
      float32 TND interleave-half with-x - 1 cores-1 160 none
      float32 TND interleave-half with-x - 1 cores-1 96 BSN
      float32 TND interleave-half with-x - 1 16 2 BN
      float32 TND interleave-half with-x - 1 2 2 BN
      float32 TND interleave-half with-x - 1 1 130 BSN
      float32 TND interleave-half no-x - 255 64 2 S
      float32 TND interleave-half no-x - 255 cores-1 2 SN
      float32 TND interleave-half no-x - 255 16 32 SN
      float32 TND interleave-half no-x - 255 2 132 SN
      float32 TND interleave-half no-x - 255 1 256 BS
      float32 TND interleave-half no-x - 64 255 2 SN
      float32 TND interleave-half no-x - 64 64 32 BSN
      float32 TND interleave-half no-x - 64 cores-1 32 S
      float32 TND interleave-half no-x - 64 16 130 S
      float32 TND interleave-half no-x - 64 1 160 BSN
      float32 TND interleave-half no-x - cores-1 255 2 S
      float32 TND interleave-half no-x - cores-1 64 2 BSN
      float32 TND interleave-half no-x - cores-1 cores-1 2 BSN
      float32 TND interleave-half no-x - cores-1 16 48 SN
      float32 TND interleave-half no-x - cores-1 2 192 SN
      float32 TND interleave-half no-x - cores-1 1 32 S
      float32 TND interleave-half no-x - 16 255 32 SN
      float32 TND interleave-half no-x - 16 64 96 BSN
      float32 TND interleave-half no-x - 16 cores-1 132 S
      float32 TND interleave-half no-x - 16 1 2 BS
      float32 TND interleave-half no-x - 2 255 256 BSN
      float32 TND interleave-half no-x - 2 64 130 BS
      float32 TND interleave-half no-x - 2 cores-1 160 S
      float32 TND interleave-half no-x - 2 16 2 BS
      float32 TND interleave-half no-x - 2 1 128 BSN
      float32 TND interleave-half no-x - 1 255 96 BSN
      float32 TND interleave-half no-x - 1 64 192 B
      float32 TND interleave-half no-x - 1 cores-1 256 BS
      float32 TND interleave-half no-x - 1 16 2 none
      float32 TND interleave-half no-x - 1 2 130 none
      float32 TND interleave-half no-x - 1 1 32 none
      float32 TND interleave-half no-x - 255 1 160 BSN
      float32 TND interleave-half no-x - 255 1 96 SN
      float32 TND interleave-half no-x - 64 2 256 S
      float32 TND interleave-half no-x - cores-1 1 256 SN
      float32 TND interleave-half no-x - cores-1 1 130 BSN
      float32 TND interleave-half no-x - cores-1 1 96 BS
      float32 TND interleave-half no-x - 16 16 256 BSN
      float32 TND interleave-half no-x - 16 16 160 BS
      float32 TND interleave-half no-x - 1 255 130 B
      float32 TND interleave-half no-x - 1 255 160 N
      float32 TND interleave-half no-x - 1 64 256 BSN
      float32 TND interleave-half no-x - 1 cores-1 96 BS
      float32 TND interleave-half no-x - 1 2 4 N
      float32 TND interleave-half no-x - 1 cores-1 32 BSN
      float32 TND interleave-half no-x - 1 16 200 SN
      bfloat16 BSND quarter no-x 524289 2 1 4 B
      float16 BSND half with-x 524289 1 1 2 S
      bfloat16 BSND quarter no-x 65535 16 1 4 S
      float32 BSND half no-x 65537 2 1 2 BN
      float16 BSND interleave no-x 65536 1 1 2 N
      float32 BSND half no-x 16 65535 1 2 BSN
      bfloat16 BSND interleave no-x 2 524289 1 2 BSN
      float16 BSND interleave-half no-x 2 65535 1 2 B
      bfloat16 BSND half no-x 524289 1 2 2 N
      bfloat16 BSND quarter with-x 65537 1 16 4 N
      float32 BSND quarter with-x 65535 1 2 4 BN
      float16 BSND interleave-half with-x 16 1 65536 2 BSN
      float16 BSND interleave no-x 2 1 524289 2 B
      bfloat16 BSND quarter no-x 2 1 65535 4 BS
      bfloat16 BSND half with-x 1 1 524289 2 BSN
      float16 BSND quarter with-x 65536 1 1 32 B
      float16 BSND quarter no-x 524289 2 1 4 SN
      float32 BSND quarter with-x 524289 2 1 4 BS
      bfloat16 BSND interleave-half with-x 524289 2 2 2 SN
      float32 BSND interleave with-x 524289 1 2 2 BSN
      float32 BSND interleave-half with-x 524289 2 2 2 BSN
      bfloat16 BSND half no-x 65536 2 1 2 BS
      float32 BSND interleave with-x 65535 2 2 2 SN
      float16 BSND quarter with-x 65537 2 2 4 BSN
      float32 TND interleave with-x - 65535 16 2 BSN
      float16 BSND quarter with-x 1 65535 2 4 BN
      float32 BSND quarter no-x 1 16 65537 4 S
      bfloat16 BSND quarter with-x 1 2 524289 4 none
      float16 TND interleave no-x - 2 65535 2 BSN
      float16 TND quarter no-x - 65536 1 32 BS
      float16 BSND half no-x 1 524289 1 2 B
      float16 BSND interleave no-x 2 524289 1 2 BN
      bfloat16 BSND half no-x 1 524289 2 2 N
      bfloat16 BSND interleave no-x 1 524289 2 2 SN
      bfloat16 BSND half no-x 2 524289 2 2 BN
      bfloat16 BSND interleave-half with-x 2 524289 2 2 BSN
      float32 BSND quarter no-x 2 65537 2 4 BN
      bfloat16 BSND interleave-half with-x 2 65536 2 2 BSN
      float16 BSND half no-x 1 1 65535 32 S
      float32 TND half no-x - 2 524289 2 BS
      float16 BSND interleave-half no-x 2 2 524289 2 BS
      float32 BSND quarter with-x 1 2 524289 4 BSN
      float16 BSND quarter with-x 2 1 524289 4 BN
      float16 BSND half with-x 2 2 524289 2 BSN
      bfloat16 BSND interleave no-x 2 2 65536 2 BS
      float32 BSND half no-x 2 2 65537 2 BSN
      bfloat16 BSND interleave-half no-x 255 255 2 2 BS
      float32 BSND interleave-half with-x 255 64 16 2 S
      float16 BSND interleave no-x 255 16 64 2 none
      float32 BSND interleave no-x 255 2 255 2 none
      float16 BSND interleave-half with-x 64 255 16 2 S
      float16 BSND interleave-half no-x 64 64 64 2 S
      bfloat16 BSND half with-x 64 16 255 2 BN
      bfloat16 BSND interleave no-x cores-1 cores-1 16 2 BS
      float32 BSND interleave-half no-x cores-1 16 cores-1 2 BS
      float32 BSND interleave-half with-x 16 255 64 2 none
      float16 BSND interleave-half with-x 16 64 255 2 BSN
      float32 BSND interleave with-x 16 cores-1 cores-1 2 SN
      bfloat16 BSND interleave-half with-x 2 255 255 2 BSN
      float32 BSND interleave no-x 1 2 65535 2 BN
      bfloat16 BSND half no-x 255 64 1 32 BSN
      float32 BSND quarter with-x 255 16 1 96 N
      float16 BSND quarter with-x 64 255 1 32 none
      float16 BSND interleave with-x 64 64 1 96 SN
      bfloat16 BSND half with-x 64 cores-1 1 96 BN
      float32 BSND half with-x 64 16 1 256 N
      float32 BSND half with-x 64 16 1 160 S
      float32 BSND half with-x cores-1 64 1 96 S
      float32 BSND half with-x cores-1 cores-1 1 96 none
      bfloat16 BSND quarter no-x cores-1 cores-1 1 32 S
      float32 BSND quarter no-x cores-1 16 1 256 SN
      float32 BSND interleave with-x cores-1 16 1 160 B
      bfloat16 BSND quarter no-x 16 255 1 96 SN
      float32 BSND quarter no-x 16 64 1 256 BS
      float32 BSND half no-x 16 64 1 160 BSN
      float16 BSND interleave-half no-x 16 cores-1 1 256 N
      float32 BSND half with-x 16 cores-1 1 160 S
      bfloat16 BSND half with-x 65535 2 1 2 none
      bfloat16 BSND quarter no-x 65537 2 1 4 S
      float16 BSND interleave no-x 65535 2 2 2 N
      bfloat16 BSND half no-x 65536 2 2 2 BN
      float32 BSND interleave-half no-x 255 255 1 2 N
      bfloat16 BSND interleave-half no-x 255 255 2 2 N
      float16 BSND quarter with-x 255 255 2 4 SN
      bfloat16 BSND interleave with-x 255 255 2 2 BN
      bfloat16 BSND half with-x 255 255 2 2 BSN
      bfloat16 BSND interleave-half no-x cores-1 255 2 2 N
      float16 BSND half no-x 2 65535 1 2 none
      bfloat16 BSND half with-x 2 65536 1 2 S
      bfloat16 BSND interleave-half no-x 2 65536 1 2 BS
      float16 BSND half with-x 2 65536 2 2 N
      float16 BSND interleave with-x 2 65537 2 2 SN
      bfloat16 BSND half with-x 1 65536 2 2 SN
      float16 BSND interleave-half no-x 255 1 64 32 BN
      float16 BSND interleave-half no-x 255 1 16 96 none
      float16 BSND interleave with-x 64 1 255 32 SN
      float16 BSND quarter no-x 64 1 64 96 none
      float32 BSND interleave-half with-x 64 1 cores-1 96 BN
      float16 BSND half no-x 64 1 16 256 BN
      float16 BSND interleave-half with-x 64 1 16 160 none
      bfloat16 BSND interleave with-x cores-1 1 64 96 S
      float16 BSND quarter with-x cores-1 1 cores-1 96 BN
      float32 BSND interleave-half with-x cores-1 1 cores-1 32 BS
      float32 BSND interleave with-x cores-1 1 16 256 BS
      float16 BSND interleave-half with-x cores-1 1 16 160 BN
      float16 BSND interleave-half with-x 16 1 255 96 S
      float16 BSND interleave-half with-x 16 1 64 256 none
      float16 BSND quarter with-x 16 1 64 160 BS
      float32 BSND interleave no-x 16 1 cores-1 256 SN
      bfloat16 BSND interleave with-x 16 1 cores-1 160 S
      bfloat16 BSND interleave-half no-x 65537 1 2 2 S
      float32 BSND interleave-half no-x 65535 2 2 2 S
      float32 BSND half with-x 65535 2 2 2 BS
      bfloat16 BSND half no-x 65535 1 2 2 BS
      float16 BSND quarter with-x 255 2 255 4 S
      float32 BSND interleave-half with-x 255 2 255 2 BS
      float32 BSND half with-x 255 2 255 2 SN
      float32 BSND interleave no-x 255 2 255 2 BSN
      float32 BSND quarter no-x 255 2 cores-1 4 BS
      float32 BSND interleave with-x 2 1 65535 2 none
      float16 BSND interleave with-x 2 2 65535 2 S
      float16 BSND interleave with-x 2 1 65535 2 SN
      bfloat16 BSND interleave-half no-x 2 2 65536 2 SN
      bfloat16 BSND quarter no-x 2 1 65537 4 BN
      float32 BSND quarter with-x 1 2 65536 4 BSN
      float16 BSND interleave no-x 255 2 2 256 SN
      bfloat16 BSND quarter no-x 255 2 2 256 BSN
      float32 BSND interleave no-x 255 2 2 160 SN
      float32 BSND interleave with-x 255 2 2 160 BSN
      float16 BSND interleave with-x 64 2 2 32 SN
      bfloat16 BSND interleave-half no-x cores-1 2 1 200 S
      bfloat16 BSND quarter no-x cores-1 2 3 32 SN
      float32 TND quarter with-x - 255 64 32 SN
      float32 BSND interleave-half with-x 1 64 255 32 N
      bfloat16 BSND half with-x 1 64 64 96 BN
      float16 TND quarter with-x - 64 cores-1 96 S
      float16 TND half with-x - 64 16 256 BS
      float32 TND quarter with-x - 64 16 160 SN
      bfloat16 TND half with-x - cores-1 64 96 S
      float32 BSND interleave with-x 1 cores-1 cores-1 96 BSN
      float32 BSND interleave with-x 1 cores-1 cores-1 32 B
      bfloat16 TND half with-x - cores-1 16 256 S
      float32 BSND half no-x 1 cores-1 16 160 BS
      bfloat16 TND interleave no-x - 16 255 96 SN
      bfloat16 BSND interleave with-x 1 16 64 256 N
      float16 BSND half no-x 1 16 64 160 BS
      float32 BSND half no-x 1 16 cores-1 256 BN
      bfloat16 TND interleave no-x - 16 cores-1 160 BS
      float32 BSND quarter no-x 1 65535 2 4 B
      float32 BSND interleave with-x 1 65537 2 2 S
      bfloat16 BSND interleave-half no-x 2 65535 2 2 BS
      float16 BSND interleave-half no-x 2 65536 2 2 B
      float32 BSND quarter no-x 2 255 255 4 BS
      bfloat16 BSND half with-x 2 255 255 2 B
      float16 BSND quarter with-x 2 255 255 4 BN
      float16 BSND interleave-half with-x 1 2 65537 2 none
      float32 BSND interleave-half with-x 2 2 65536 2 B
      float16 BSND interleave-half with-x 2 2 65535 2 BN
      bfloat16 BSND quarter no-x 2 255 2 256 BN
      float32 BSND quarter with-x 2 255 2 256 BSN
      float16 BSND quarter with-x 2 255 2 160 BN
      float16 BSND quarter with-x 2 255 2 160 BSN
      float32 BSND interleave-half no-x 3 cores-1 2 32 BN
      bfloat16 BSND half with-x 2 16 2 200 BN
      float32 BSND interleave-half with-x 2 2 255 256 BS
      float32 BSND interleave no-x 2 2 255 256 BSN
      float16 BSND half no-x 2 2 255 160 BS
      float16 BSND interleave with-x 2 2 255 160 BSN
      float32 BSND interleave-half with-x 9 2 16 96 BS
      bfloat16 BSND interleave-half with-x 4096 64 1 2 SN
      float16 BSND interleave-half no-x 4095 64 1 2 SN
      float32 BSND half with-x 1025 255 1 2 BSN
      float16 BSND interleave no-x 1024 255 1 2 SN
      float32 BSND interleave with-x 3 65537 1 2 B
      float16 BSND interleave-half no-x 4096 1 64 2 N
      float16 BSND interleave with-x 4095 1 64 2 BS
      float32 BSND interleave-half with-x 1025 1 255 2 none
      float16 BSND interleave with-x 1024 1 255 2 SN
      bfloat16 BSND half with-x 3 1 65536 2 BN
      float32 BSND quarter no-x 4097 1 1 96 BSN
      bfloat16 BSND interleave no-x 4096 1 1 96 BS
      float32 BSND quarter no-x 4095 1 1 96 BS
      bfloat16 BSND half no-x 1025 1 1 256 N
      float32 BSND interleave with-x 1025 1 1 160 SN
      float16 BSND quarter with-x 1024 1 1 256 BN
      float32 BSND interleave with-x 1024 1 1 160 B
      float32 BSND interleave-half no-x 65537 2 1 2 BSN
      float32 BSND half no-x 65537 1 2 2 BSN
      float32 BSND interleave with-x 65536 2 1 2 SN
      float16 BSND interleave with-x 65536 1 2 2 N
      float32 BSND interleave with-x 65536 2 2 2 SN
      float32 BSND interleave no-x 65536 2 2 2 BSN
      float16 BSND interleave-half no-x 65535 2 2 2 BSN
      bfloat16 BSND half with-x 4097 2 1 2 BSN
      bfloat16 BSND half with-x 4096 2 2 2 SN
      float32 BSND half no-x 4096 2 2 2 BSN
      float16 BSND interleave-half with-x 4095 2 1 2 BS
      bfloat16 BSND interleave-half with-x 4095 2 2 2 BSN
      float16 BSND interleave no-x 64 4096 1 2 BS
      float16 BSND interleave-half no-x 64 4095 1 2 BSN
      float32 BSND interleave no-x 255 1025 1 2 SN
      bfloat16 BSND half with-x 255 1024 1 2 BS
      float16 BSND interleave-half no-x 65536 3 1 2 none
      float16 TND interleave no-x - 4096 64 2 BSN
      bfloat16 TND half no-x - 4095 64 2 S
      float16 TND interleave with-x - 1025 255 2 SN
      bfloat16 BSND half no-x 1 1024 255 2 BN
      float32 BSND half no-x 1 3 65536 2 BS
      bfloat16 BSND interleave-half no-x 1 4097 1 96 BN
      float16 TND interleave with-x - 4096 1 96 SN
      float32 TND quarter with-x - 4095 1 96 BSN
      float32 TND quarter no-x - 1025 1 256 S
      float32 BSND interleave-half with-x 1 1025 1 160 none
      float32 BSND interleave-half with-x 1 1024 1 256 SN
      float16 BSND interleave-half no-x 1 1024 1 160 S
      float32 BSND interleave with-x 2 65537 1 2 BS
      float16 BSND interleave no-x 1 65537 2 2 N
      bfloat16 BSND interleave-half no-x 2 65536 2 2 BN
      float16 BSND interleave with-x 2 65535 2 2 BN
      float16 BSND interleave-half with-x 2 65535 2 2 BSN
      float32 BSND interleave-half with-x 2 4097 1 2 B
      bfloat16 BSND half with-x 1 4097 2 2 N
      float16 BSND quarter with-x 1 4096 2 4 N
      float16 BSND interleave with-x 1 4095 2 2 N
      float16 BSND half with-x 2 4095 2 2 BSN
      float32 BSND interleave with-x 64 1 4096 2 BN
      bfloat16 BSND interleave with-x 64 1 4095 2 B
      bfloat16 BSND half no-x 255 1 1025 2 BN
      float32 BSND interleave-half with-x 255 1 1024 2 SN
      float16 BSND interleave-half no-x 65535 1 3 2 N
      float32 BSND interleave-half no-x 1 64 4096 2 BS
      float16 BSND interleave-half with-x 1 64 4095 2 S
      bfloat16 BSND interleave-half with-x 1 255 1025 2 N
      float32 TND half with-x - 255 1024 2 S
      bfloat16 TND interleave no-x - 65537 3 2 BSN
      float16 TND half with-x - 1 4097 96 none
      float16 TND interleave no-x - 1 4096 96 S
      float32 BSND half no-x 1 1 4095 96 SN
      bfloat16 BSND quarter no-x 1 1 1025 256 none
      float16 BSND quarter with-x 1 1 1025 160 BSN
      bfloat16 BSND quarter no-x 1 1 1024 256 S
      bfloat16 BSND half with-x 1 1 1024 160 S
      float32 BSND interleave-half no-x 2 1 65537 2 BS
      bfloat16 TND interleave-half no-x - 2 65537 2 SN
      float16 BSND interleave no-x 2 2 65536 2 BSN
      float16 BSND interleave-half with-x 2 2 65535 2 BS
      bfloat16 BSND interleave-half with-x 2 2 65535 2 BSN
      float32 BSND interleave-half no-x 2 2 4097 2 BS
      float32 BSND interleave no-x 2 1 4097 2 BN
      float32 BSND interleave no-x 2 2 4096 2 BSN
      float32 BSND interleave with-x 2 2 4095 2 BSN
      bfloat16 BSND interleave with-x 255 1 1 1024 BN
      float32 BSND interleave no-x 255 1 1 1022 N
      float32 BSND interleave with-x 255 1 1 892 BN
      float32 BSND interleave-half no-x 255 1 1 768 BS
      float16 BSND interleave-half with-x 255 1 1 126 SN
      float16 BSND half with-x 64 1 2 126 BN
      bfloat16 BSND quarter no-x 64 1 1 80 SN
      float16 BSND half no-x cores-1 1 1 80 BS
      float32 BSND quarter with-x 255 1 1 72 SN
      float32 BSND half no-x 255 1 1 66 B
      float16 BSND interleave-half no-x 255 1 1 62 B
      float32 BSND half no-x 255 1 1 48 N
      float32 TND quarter with-x - 255 1 1024 BS
      float16 TND interleave no-x - 255 1 1022 S
      float16 TND interleave no-x - 255 1 892 BS
      float32 TND half with-x - 255 1 768 SN
      float16 BSND half with-x 1 255 1 126 SN
      float32 BSND interleave no-x 1 64 1 126 S
      float32 TND interleave no-x - 255 1 72 S
      float32 BSND interleave-half with-x 1 255 1 66 BSN
      float16 TND interleave no-x - 64 1 66 SN
      float16 TND interleave with-x - 1 255 1024 N
      float32 BSND interleave with-x 1 1 255 1022 none
      float16 TND interleave-half no-x - 1 255 892 none
      float16 TND quarter with-x - 1 255 768 B
      float32 BSND interleave-half with-x 1 1 255 126 none
      bfloat16 BSND interleave-half with-x 9 2 3 72 BSN
      float32 BSND half no-x 2 2 cores 66 BSN
      bfloat16 BSND interleave no-x 65537 1 1 2 BN
      float16 TND half no-x - 1 65536 2 SN
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-half-with-x: {dtype: float16, layout: BSND, mode: half, variant: with-x}
        float16-BSND-half-no-x: {dtype: float16, layout: BSND, mode: half, variant: no-x}
        float16-BSND-interleave-with-x: {dtype: float16, layout: BSND, mode: interleave, variant: with-x}
        float16-BSND-interleave-no-x: {dtype: float16, layout: BSND, mode: interleave, variant: no-x}
        float16-BSND-interleave-half-with-x: {dtype: float16, layout: BSND, mode: interleave-half, variant: with-x}
        float16-BSND-interleave-half-no-x: {dtype: float16, layout: BSND, mode: interleave-half, variant: no-x}
        bfloat16-BSND-half-with-x: {dtype: bfloat16, layout: BSND, mode: half, variant: with-x}
        bfloat16-BSND-half-no-x: {dtype: bfloat16, layout: BSND, mode: half, variant: no-x}
        bfloat16-BSND-interleave-with-x: {dtype: bfloat16, layout: BSND, mode: interleave, variant: with-x}
        bfloat16-BSND-interleave-no-x: {dtype: bfloat16, layout: BSND, mode: interleave, variant: no-x}
        bfloat16-BSND-interleave-half-with-x: {dtype: bfloat16, layout: BSND, mode: interleave-half, variant: with-x}
        bfloat16-BSND-interleave-half-no-x: {dtype: bfloat16, layout: BSND, mode: interleave-half, variant: no-x}
        float32-BSND-half-with-x: {dtype: float32, layout: BSND, mode: half, variant: with-x}
        float32-BSND-half-no-x: {dtype: float32, layout: BSND, mode: half, variant: no-x}
        float32-BSND-interleave-with-x: {dtype: float32, layout: BSND, mode: interleave, variant: with-x}
        float32-BSND-interleave-no-x: {dtype: float32, layout: BSND, mode: interleave, variant: no-x}
        float32-BSND-interleave-half-with-x: {dtype: float32, layout: BSND, mode: interleave-half, variant: with-x}
        float32-BSND-interleave-half-no-x: {dtype: float32, layout: BSND, mode: interleave-half, variant: no-x}
    rows: |
      B S N D table
      255 64 2 2 N
      255 64 1 2 B
      255 cores-1 2 2 BN
      255 cores-1 1 2 BSN
      255 16 2 2 none
      255 16 1 32 S
      255 2 64 2 BSN
      255 2 cores-1 2 SN
      255 2 16 2 S
      255 2 2 32 BS
      255 2 1 96 N
      255 1 64 2 S
      255 1 cores-1 2 B
      255 1 16 32 N
      255 1 2 96 BSN
      255 1 1 132 S
      64 255 2 2 S
      64 255 1 2 none
      64 64 2 2 BSN
      64 64 1 32 BS
      64 cores-1 2 2 SN
      64 cores-1 1 32 B
      64 16 16 2 BN
      64 16 2 16 B
      64 16 1 96 BS
      64 2 255 2 BS
      64 2 64 2 N
      64 2 cores-1 2 none
      64 2 16 32 SN
      64 2 2 130 BN
      64 2 1 160 S
      64 1 255 2 SN
      64 1 64 32 BSN
      64 1 cores-1 32 S
      64 1 16 96 B
      64 1 2 160 none
      64 1 1 256 BN
      cores-1 255 2 2 BS
      cores-1 255 1 2 S
      cores-1 64 2 2 SN
      cores-1 64 1 32 none
      cores-1 cores-1 2 2 B
      cores-1 cores-1 1 2 N
      cores-1 16 16 2 N
      cores-1 16 2 32 BSN
      cores-1 16 1 130 BN
      cores-1 2 255 2 BN
      cores-1 2 64 2 B
      cores-1 2 cores-1 2 BSN
      cores-1 2 16 32 B
      cores-1 2 2 256 none
      cores-1 2 1 192 BS
      cores-1 1 255 2 S
      cores-1 1 64 32 SN
      cores-1 1 cores-1 2 BSN
      cores-1 1 16 96 S
      cores-1 1 2 132 N
      cores-1 1 1 160 BN
      16 255 2 2 BSN
      16 255 1 32 BSN
      16 64 16 2 none
      16 64 2 32 S
      16 64 1 96 SN
      16 cores-1 16 2 BS
      16 cores-1 2 32 none
      16 cores-1 1 130 SN
      16 16 64 2 S
      16 16 cores-1 2 SN
      16 16 16 32 B
      16 16 2 130 BS
      16 16 1 192 N
      16 2 255 2 B
      16 2 64 64 none
      16 2 cores-1 64 N
      16 2 16 96 BSN
      16 2 2 160 SN
      16 2 1 256 S
      16 1 255 32 BSN
      16 1 64 130 BS
      16 1 cores-1 96 SN
      16 1 16 160 BSN
      16 1 2 256 BS
      16 1 1 12 BSN
      2 255 64 2 BN
      2 255 cores-1 2 N
      2 255 16 2 SN
      2 255 2 32 B
      2 255 1 96 B
      2 64 255 2 S
      2 64 64 2 BS
      2 64 cores-1 2 B
      2 64 16 32 BSN
      2 64 2 96 none
      2 64 1 512 N
      2 cores-1 255 2 BSN
      2 cores-1 64 2 S
      2 cores-1 cores-1 2 BS
      2 cores-1 16 32 BN
      2 cores-1 2 192 N
      2 cores-1 1 130 BSN
      2 16 255 2 BS
      2 16 64 64 SN
      2 16 cores-1 32 S
      2 16 16 130 none
      2 16 2 256 BN
      2 16 1 64 none
      2 2 255 128 N
      2 2 64 130 S
      2 2 cores-1 160 BN
      2 2 16 256 BS
      2 2 2 130 BSN
      2 2 1 2 N
      2 1 255 130 B
      2 1 64 256 SN
      2 1 cores-1 160 none
      2 1 16 4 B
      2 1 2 32 BN
      2 1 1 96 BN
      1 255 64 2 SN
      1 255 cores-1 2 BS
      1 255 16 32 none
      1 255 2 96 BN
      1 255 1 130 SN
      1 64 256 2 BSN
      1 64 64 32 BS
      1 64 cores-1 32 none
      1 64 16 130 BN
      1 64 2 130 none
      1 64 1 192 B
      1 cores-1 255 2 N
      1 cores-1 64 32 BSN
      1 cores-1 cores-1 2 none
      1 cores-1 16 96 S
      1 cores-1 2 256 BS
      1 cores-1 1 96 none
      1 16 255 32 N
      1 16 64 96 none
      1 16 cores-1 130 BSN
      1 16 16 160 BSN
      1 16 2 128 SN
      1 16 1 256 BSN
      1 2 255 192 none
      1 2 64 256 BSN
      1 2 cores-1 96 S
      1 2 16 160 N
      1 2 2 2 N
      1 2 1 32 SN
      1 1 255 512 BS
      1 1 65 160 BSN
      1 1 cores-1 512 BSN
      1 1 16 256 B
      1 1 2 12 N
      1 1 1 32 none
      255 2 2 130 B
      255 2 1 160 BN
      255 1 1 256 N
      255 1 2 160 N
      64 16 3 32 N
      64 2 1 256 BN
      64 2 2 96 S
      64 1 17 130 BSN
      cores-1 2 1 130 N
      cores-1 2 2 96 BS
      cores-1 1 1 256 B
      16 16 1 256 BSN
      16 16 2 96 BN
      16 2 16 130 SN
      2 255 2 130 N
      2 255 1 160 SN
      2 64 1 130 BSN
      2 64 3 160 BS
      2 cores-1 1 256 BN
      2 cores-1 2 96 SN
      2 16 1 160 BN
      2 16 16 96 S
      2 2 255 32 SN
      1 255 2 256 SN
      1 255 2 160 none
      1 64 2 256 N
      1 64 16 96 SN
      1 cores-1 16 130 none
      1 cores-1 1 160 SN
      1 16 1 2 BSN
      1 2 255 130 S
      1 1 64 130 BN
      1 1 256 96 S
      255 64 1 2 none
      255 64 2 2 S
      255 64 1 2 BS
      255 64 2 2 SN
      255 64 2 2 BN
      255 64 2 2 BSN
      255 cores-1 1 2 N
      255 cores-1 1 2 S
      255 cores-1 1 2 B
      255 cores-1 2 2 N
      255 cores-1 2 2 SN
      255 cores-1 2 2 BSN
      255 16 16 2 BS
      256 16 1 32 B
      255 16 2 2 N
      255 16 17 2 SN
      255 16 16 2 BN
      255 16 16 2 BSN
      255 2 2 130 N
      255 2 64 2 BN
      64 255 1 2 BSN
      65 255 1 2 BN
      64 255 2 2 N
      64 255 2 2 SN
      64 255 2 2 BN
      64 255 2 2 BSN
      64 64 16 2 none
      64 64 16 2 S
      64 64 2 2 B
      64 64 16 2 N
      64 64 2 2 SN
      64 64 16 2 BN
      65 cores-1 1 2 none
      64 cores-1 1 32 SN
      64 cores-1 3 2 BS
      64 cores-1 16 2 N
      128 cores-1 2 2 BN
      64 cores-1 16 2 BSN
      64 16 1 130 none
      64 16 1 130 S
      64 16 2 64 SN
      64 16 64 2 BSN
      64 2 2 256 BSN
      cores-1 255 1 2 none
      cores-1 255 1 2 B
      cores-1 255 2 2 N
      cores-1 255 2 2 SN
      cores-1 255 2 2 BN
      cores-1 255 2 2 BSN
      cores-1 64 1 32 SN
      cores-1 64 1 32 BSN
      cores-1 64 1 32 B
      cores-1 64 16 2 N
      cores-1 64 16 2 BN
      cores-1 64 16 2 BSN
      cores-1 cores-1 1 2 S
      cores-1 cores-1 1 2 BS
      cores-1 cores-1 2 2 N
      cores-1 cores-1 2 2 SN
      cores-1 cores-1 2 2 BN
      cores-1 cores-1 2 2 BSN
      cores-1 16 64 2 none
      cores-1 16 1 96 SN
      cores-1 16 64 2 BS
      cores-1 16 2 32 SN
      cores-1 16 64 2 BN
      cores-1 2 2 160 S
      cores-1 2 2 256 N
      cores-1 2 2 130 SN
      16 255 1 2 N
      16 255 1 32 S
      16 255 16 2 B
      16 255 16 2 N
      16 255 2 2 SN
      16 255 16 2 BN
      16 64 1 96 BS
      16 64 1 96 B
      16 64 64 2 N
      16 64 64 2 SN
      16 64 cores-1 2 BN
      16 64 64 2 BSN
      16 cores-1 1 96 B
      16 cores-1 64 2 N
      16 cores-1 16 2 SN
      16 cores-1 65 2 BN
      16 cores-1 2 32 BSN
      16 16 2 192 N
      16 16 255 2 BSN
      16 2 16 130 BS
      16 2 2 512 BN
      16 1 1 200 SN
      2 255 1 256 none
      2 255 1 96 BSN
      2 255 65 2 BSN
      2 64 16 32 N
      2 64 2 130 SN
      2 64 2 128 BN
      2 cores-1 1 160 none
      2 16 2 36 N
      2 16 cores-1 64 BSN
      2 2 cores-1 130 B
      16 1 64 96 BS
      16 1 16 256 BN
      2 1 255 160 BN
      2 2 64 160 BSN
      2 2 64 96 BN
      2 2 cores-1 256 SN
      2 1 cores-1 96 B
      2 3 16 160 none
      1 1 cores-1 160 SN
      1 17 16 16 none
      1 cores 2 32 BN
      255 2 64 2 S
      255 2 64 2 BS
      255 1 64 2 B
      255 1 64 2 SN
      255 2 64 2 SN
      255 1 cores-1 2 S
      255 2 cores-1 2 S
      255 2 cores-1 2 BS
      255 1 cores-1 2 SN
      255 1 cores-1 2 BSN
      255 2 cores-1 2 BSN
      255 1 16 32 S
      255 1 16 32 BS
      64 1 255 2 none
      64 2 255 2 S
      64 1 255 2 BS
      64 2 255 2 SN
      64 1 255 2 BN
      64 2 255 2 BSN
      64 1 64 2 S
      64 2 64 2 S
      64 3 64 2 BS
      64 16 64 2 B
      64 2 64 2 SN
      64 16 cores-1 2 S
      64 16 cores-1 2 BS
      64 1 cores-1 32 B
      64 1 cores-1 2 SN
      64 2 cores-1 2 SN
      64 1 cores-1 32 BSN
      64 2 cores-1 2 BSN
      64 64 16 2 BS
      cores-1 2 255 2 S
      cores-1 2 255 2 BS
      cores-1 1 255 2 B
      cores-1 1 255 2 SN
      cores-1 2 255 2 SN
      cores-1 2 255 2 BSN
      cores-1 2 64 2 S
      cores-1 2 64 2 SN
      cores-1 2 64 2 BSN
      cores-1 1 cores-1 2 S
      cores-1 2 cores-1 2 S
      cores-1 2 cores-1 2 BS
      cores-1 1 cores-1 2 B
      cores-1 1 cores-1 2 SN
      cores-1 2 cores-1 2 SN
      cores-1 2 16 32 S
      cores-1 2 16 32 BS
      cores-1 2 16 2 SN
      16 16 255 2 none
      16 16 255 2 S
      16 2 255 2 BS
      16 1 1024 2 SN
      16 16 255 2 SN
      16 2 64 32 BS
      16 17 cores-1 2 none
      16 65 cores-1 2 S
      16 64 cores-1 2 BS
      16 1 cores-1 130 B
      16 2 cores-1 32 BSN
      16 2 16 160 S
      2 64 255 2 none
      2 65 64 2 none
      2 1 64 32 BS
      2 17 2 130 S
      255 1 1 256 BN
      255 2 1 130 S
      255 2 1 130 BS
      255 1 2 130 BN
      255 1 1 160 none
      255 2 1 160 SN
      255 2 1 160 BSN
      255 1 2 160 BN
      255 2 1 96 SN
      255 2 1 96 BS
      255 2 2 96 B
      255 1 2 96 N
      255 2 2 96 SN
      255 2 2 96 BSN
      255 2 2 32 SN
      255 2 2 32 BN
      255 2 2 32 BSN
      64 1 1 256 SN
      64 2 1 256 SN
      64 2 2 256 BS
      64 1 2 256 N
      64 2 2 256 SN
      64 1 2 256 BN
      64 2 1 130 BSN
      64 1 1 200 BN
      64 1 2 130 N
      64 2 2 130 SN
      64 2 2 130 BSN
      64 2 1 160 BS
      64 1 1 160 BSN
      64 1 2 160 N
      64 2 2 160 SN
      64 1 2 160 BN
      64 2 2 160 BSN
      64 1 1 96 N
      64 1 16 96 N
      64 2 2 96 SN
      64 1 16 96 BN
      64 2 2 96 BSN
      64 2 2 32 BSN
      cores-1 2 1 256 S
      cores-1 2 1 256 BS
      cores-1 2 2 256 SN
      cores-1 1 2 256 BN
      cores-1 2 2 256 BSN
      cores-1 2 1 130 SN
      cores-1 2 1 200 BSN
      cores-1 1 2 130 BSN
      cores-1 2 2 130 BSN
      cores-1 1 1 160 N
      cores-1 1 2 160 SN
      cores-1 2 2 160 SN
      cores-1 1 2 160 BN
      cores-1 2 2 160 BSN
      cores-1 1 1 96 B
      cores-1 1 2 96 N
      cores-1 2 2 96 SN
      cores-1 1 2 96 BN
      cores-1 2 2 96 BSN
      cores-1 1 2 32 BSN
      16 16 1 256 N
      16 16 2 256 N
      16 16 2 256 SN
      16 2 16 256 BSN
      16 32 2 130 N
      16 16 2 130 BN
      16 2 16 130 BSN
      16 16 1 160 BSN
      16 1 2 160 BS
      16 2 17 160 BSN
      16 1 cores-1 96 none
      16 2 2 96 SN
      16 2 cores-1 32 SN
      2 17 17 256 S
      2 2 65 256 BSN
      2 1 65 130 BN
      2 65 2 160 SN
      2 2 64 96 BSN
      2 16 cores-1 32 BS
      1 cores-1 2 132 BN
      1 255 64 2 B
      1 255 64 2 BS
      2 255 64 2 BS
      2 255 64 2 B
      1 255 64 2 N
      1 255 cores-1 2 none
      2 255 cores-1 2 BS
      2 255 cores-1 2 B
      1 255 cores-1 2 SN
      2 255 cores-1 2 BN
      2 255 cores-1 2 BSN
      1 255 16 2 BS
      2 255 16 2 BS
      2 255 16 2 BSN
      2 64 255 2 BS
      2 64 255 2 B
      1 64 255 2 BN
      2 64 255 2 BN
      2 64 255 2 BSN
      3 64 64 2 B
      2 65 64 2 BN
      1 64 cores-1 2 N
      1 64 cores-1 32 BSN
      2 64 cores-1 2 BSN
      2 64 16 16 B
      1 cores-1 255 2 B
      1 cores-1 255 2 S
      2 cores-1 255 2 BS
      2 cores-1 255 2 B
      1 cores-1 255 2 SN
      2 cores-1 255 2 BN
      1 cores-1 64 2 none
      2 cores-1 64 2 BS
      2 cores-1 64 2 B
      2 cores-1 64 2 BSN
      1 cores-1 cores-1 2 BS
      2 cores-1 cores-1 2 B
      1 cores-1 cores-1 2 N
      1 cores-1 cores-1 2 BSN
      2 cores-1 cores-1 2 BN
      2 cores-1 cores-1 2 BSN
      16 cores-1 16 2 B
      2 16 255 2 B
      2 16 255 2 BN
      1 16 64 128 BN
      2 16 cores-1 2 B
      1 16 cores-1 96 BN
      2 16 cores-1 32 BN
      2 2 16 126 BN
      1 255 1 256 SN
      1 255 1 130 none
      2 255 1 130 BS
      2 255 1 130 B
      1 255 2 130 SN
      2 255 1 160 BSN
      2 255 1 160 B
      1 255 2 160 N
      1 255 2 160 BSN
      1 255 1 96 N
      1 255 1 96 BS
      1 255 2 96 SN
      2 255 2 96 BN
      2 255 2 96 BSN
      1 255 2 32 N
      1 255 2 32 BSN
      2 255 2 32 BN
      2 255 2 32 BSN
      1 64 1 256 BS
      2 64 1 256 BS
      2 64 1 256 BN
      1 64 2 256 BSN
      2 64 2 256 BN
      2 128 2 256 BSN
      16 64 1 130 S
      2 64 1 130 BN
      2 64 2 132 BN
      2 65 2 130 BSN
      1 64 1 160 SN
      2 64 1 160 B
      1 64 2 160 N
      2 64 2 160 BN
      2 64 2 160 BSN
      1 65 2 96 N
      2 64 2 96 BSN
      2 64 2 32 BN
      1 cores-1 1 256 BN
      2 cores-1 1 256 BS
      1 cores-1 2 256 N
      1 cores-1 2 256 SN
      2 cores-1 2 256 BN
      2 cores-1 2 256 BSN
      2 cores-1 1 254 B
      1 cores-1 2 130 SN
      2 cores-1 2 130 BN
      2 cores-1 2 130 BSN
      2 cores-1 1 160 BSN
      2 cores-1 1 160 B
      1 cores-1 2 160 BSN
      2 cores-1 2 160 BN
      2 cores-1 2 160 BSN
      2 cores-1 1 96 BS
      1 cores-1 2 96 BN
      2 cores-1 2 96 BN
      2 cores-1 2 96 BSN
      2 cores-1 1 32 BS
      2 16 16 256 B
      2 16 2 256 BSN
      2 16 2 254 BSN
      1 16 1 160 BSN
      2 16 2 160 BN
      2 16 2 160 BSN
      2 16 1 96 BN
      2 16 2 96 BSN
      2 1 255 256 SN
      1 1 255 130 BS
      1 1 255 130 BSN
      1 2 255 130 SN
      2 1 255 130 BN
      1 2 255 160 BS
      2 1 255 160 B
      1 1 255 160 BN
      1 2 255 160 BSN
      1 2 255 96 S
      2 2 255 96 BS
      2 1 255 96 BS
      1 2 255 96 BSN
      2 1 255 96 BSN
      2 2 255 96 BSN
      1 1 255 32 B
      1 2 255 32 S
      2 2 255 32 BS
      2 1 255 32 BS
      2 2 255 32 BSN
      1 1 64 256 S
      1 2 64 256 BS
      2 2 65 256 BS
      2 1 64 256 B
      2 1 64 256 BN
      1 1 64 132 BS
      2 2 64 130 BS
      1 16 64 130 BSN
      2 2 64 130 BSN
      1 1 65 160 S
      1 2 64 160 S
      2 2 64 160 BS
      2 1 64 160 B
      1 2 64 160 SN
      2 1 64 160 BSN
      1 2 64 96 S
      2 2 64 96 BS
      1 2 64 96 BSN
      2 2 64 32 BSN
      1 1 cores-1 256 S
      1 2 cores-1 256 BS
      2 2 cores-1 256 BS
      2 1 cores-1 256 B
      2 1 cores-1 256 BN
      2 2 cores-1 256 BSN
      1 1 cores-1 130 none
      1 2 cores-1 130 S
      2 2 cores-1 132 BS
      1 1 cores-1 254 N
      2 1 cores-1 130 BN
      2 2 cores-1 130 BSN
      1 2 cores-1 160 BS
      2 2 cores-1 160 BS
      2 1 cores-1 160 B
      1 2 cores-1 160 BSN
      2 2 cores-1 160 BSN
      2 2 cores-1 96 BS
      1 2 cores-1 96 SN
      2 1 cores-1 96 BSN
      2 2 cores-1 96 BSN
      1 1 16 256 BN
      1 2 16 256 BSN
      1 2 16 130 S
      cores 1 16 130 BS
      2 2 16 160 BS
      2 2 16 160 B
      3 2 16 96 BS
  - name: size-triples-950-2
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-quarter-with-x: {dtype: float16, layout: BSND, mode: quarter, variant: with-x}
        float16-BSND-quarter-no-x: {dtype: float16, layout: BSND, mode: quarter, variant: no-x}
        bfloat16-BSND-quarter-with-x: {dtype: bfloat16, layout: BSND, mode: quarter, variant: with-x}
        bfloat16-BSND-quarter-no-x: {dtype: bfloat16, layout: BSND, mode: quarter, variant: no-x}
        float32-BSND-quarter-with-x: {dtype: float32, layout: BSND, mode: quarter, variant: with-x}
        float32-BSND-quarter-no-x: {dtype: float32, layout: BSND, mode: quarter, variant: no-x}
    rows: |
      B S N D table
      255 64 1 4 N
      255 cores-1 1 4 B
      255 16 2 4 SN
      255 16 1 32 S
      255 2 16 4 N
      255 2 2 64 BN
      255 2 1 96 BS
      255 1 64 4 BSN
      255 1 cores-1 4 none
      255 1 16 32 BS
      255 1 2 96 N
      255 1 1 132 BS
      64 255 1 4 BSN
      64 64 2 4 S
      64 64 1 32 BN
      64 cores-1 2 4 N
      64 cores-1 1 32 S
      64 16 16 4 B
      64 16 2 32 none
      64 16 1 96 none
      64 2 64 4 none
      64 2 cores-1 4 BSN
      64 2 16 64 SN
      64 2 2 132 B
      64 2 1 160 S
      64 1 255 4 BN
      64 1 64 32 SN
      64 1 cores-1 32 BN
      64 1 16 96 BSN
      64 1 2 192 BS
      64 1 1 256 S
      cores-1 255 1 4 S
      cores-1 64 2 4 BN
      cores-1 64 1 4 BSN
      cores-1 cores-1 2 4 BSN
      cores-1 cores-1 1 4 N
      cores-1 16 16 4 N
      cores-1 16 2 32 B
      cores-1 16 1 96 B
      cores-1 2 64 4 B
      cores-1 2 cores-1 4 SN
      cores-1 2 16 64 S
      cores-1 2 2 96 none
      cores-1 2 1 132 BS
      cores-1 1 255 4 N
      cores-1 1 64 32 none
      cores-1 1 cores-1 4 B
      cores-1 1 16 132 none
      cores-1 1 2 1024 BSN
      cores-1 1 1 160 S
      16 255 2 4 B
      16 255 1 4 none
      16 64 16 4 BSN
      16 64 2 64 N
      16 64 1 96 S
      16 cores-1 16 4 BS
      16 cores-1 2 32 SN
      16 cores-1 1 132 B
      16 16 128 4 S
      16 16 cores-1 4 BN
      16 16 16 4 SN
      16 16 2 96 BSN
      16 16 1 160 BS
      16 2 255 4 BS
      16 2 64 32 BSN
      16 2 cores-1 32 N
      16 2 16 160 none
      16 2 2 768 S
      16 2 1 32 none
      16 1 255 4 B
      16 1 64 132 BSN
      16 1 cores-1 128 S
      16 1 16 512 N
      16 1 2 132 none
      16 1 1 256 BSN
      2 255 16 4 BN
      2 255 2 32 BSN
      2 255 1 96 BN
      2 64 64 4 SN
      2 64 cores-1 4 N
      2 64 16 64 none
      2 64 2 96 BS
      2 64 1 200 S
      2 cores-1 64 4 BSN
      2 cores-1 cores-1 4 S
      2 cores-1 16 64 N
      2 cores-1 2 160 BN
      2 cores-1 1 256 BSN
      2 16 255 4 none
      2 16 64 32 BS
      2 16 cores-1 32 SN
      2 16 16 96 S
      2 16 2 200 N
      2 16 1 160 B
      2 2 255 96 BSN
      2 2 64 192 N
      2 2 cores-1 200 BN
      2 2 16 256 B
      2 2 2 4 BS
      2 2 1 200 N
      2 1 255 32 BN
      2 1 64 96 B
      2 1 cores-1 256 SN
      2 1 16 192 N
      2 1 2 16 none
      2 1 1 4 BSN
      1 255 64 4 N
      1 255 cores-1 4 SN
      1 255 16 32 S
      1 255 2 160 none
      1 255 1 132 BSN
      1 64 255 4 S
      1 64 64 32 none
      1 64 cores-1 4 none
      1 64 16 128 BN
      1 64 2 512 SN
      1 64 1 160 BS
      1 cores-1 255 4 SN
      1 cores-1 64 32 S
      1 cores-1 cores-1 4 N
      1 cores-1 16 96 B
      1 cores-1 2 96 BS
      1 cores-1 1 256 SN
      1 16 255 32 N
      1 16 64 96 BSN
      1 16 cores-1 132 BS
      1 16 16 256 none
      1 16 2 160 N
      1 16 1 4 N
      1 2 255 200 BN
      1 2 64 96 BS
      1 2 cores-1 256 none
      1 2 16 192 BSN
      1 2 2 200 BSN
      1 2 1 4 BSN
      1 1 255 96 none
      1 1 64 512 BN
      1 1 cores-1 132 B
      1 1 16 4 S
      1 1 2 32 none
      1 1 1 32 BS
      255 2 1 132 SN
      255 2 1 160 B
      255 1 2 256 BS
      255 1 2 160 none
      64 2 2 256 N
      64 2 3 96 SN
      64 1 16 132 N
      cores-1 2 2 256 BSN
      cores-1 2 2 160 BS
      cores-1 1 16 96 BS
      16 16 1 256 none
      16 16 1 132 BN
      16 16 16 32 BN
      16 2 16 200 BSN
      16 2 16 96 BN
      16 1 16 160 BN
      16 1 64 32 BS
      2 255 2 132 SN
      2 255 1 160 BS
      2 64 2 256 B
      2 64 2 160 BSN
      2 cores-1 1 520 N
      2 cores-1 1 96 B
      2 16 2 256 BN
      2 2 255 32 B
      2 1 255 132 B
      1 255 2 256 B
      1 255 2 96 BN
      1 64 2 132 none
      1 cores-1 16 132 BS
      1 cores-1 1 160 BS
      1 2 64 32 BSN
      1 1 65 160 none
      255 64 1 4 S
      255 64 2 4 BS
      255 64 1 4 BN
      255 cores-1 2 4 none
      255 cores-1 1 4 SN
      255 cores-1 2 4 BS
      255 16 1 32 none
      255 16 2 4 BS
      255 16 1 4 B
      255 16 2 4 N
      255 16 2 4 BN
      255 16 2 4 BSN
      255 2 1 96 N
      255 2 2 132 SN
      255 2 2 132 BSN
      64 255 1 4 N
      64 255 2 4 S
      64 255 1 4 B
      64 64 1 16 none
      64 64 2 4 BS
      64 64 2 4 N
      64 64 2 4 SN
      64 64 2 4 BN
      64 64 2 4 BSN
      64 cores-1 1 32 none
      64 cores-1 1 4 BS
      65 cores-1 2 4 B
      64 cores-1 2 4 SN
      64 cores-1 2 4 BN
      64 cores-1 2 4 BSN
      65 16 1 96 SN
      64 16 17 4 BS
      64 16 2 4 N
      64 16 2 32 SN
      64 16 2 12 BN
      64 16 17 4 BSN
      64 2 1 32 BSN
      64 2 2 256 BN
      cores-1 255 2 4 none
      cores-1 255 1 4 BSN
      cores-1 255 1 4 B
      cores-1 64 1 32 N
      cores-1 64 2 4 S
      cores-1 64 1 4 B
      cores-1 65 2 4 N
      cores-1 64 2 4 SN
      cores-1 64 2 4 BSN
      cores-1 cores-1 1 4 S
      cores-1 cores-1 1 4 BSN
      cores-1 cores-1 1 4 B
      cores-1 cores-1 2 4 N
      cores-1 cores-1 2 4 SN
      cores-1 cores-1 2 4 BN
      cores-1 16 1 132 N
      cores-1 16 2 32 S
      cores-1 16 1 96 BS
      cores-1 16 16 4 SN
      cores-1 16 16 4 BN
      cores-1 16 2 32 BSN
      cores-1 2 64 4 N
      cores-1 2 2 132 BN
      16 255 1 4 SN
      16 255 1 32 BSN
      16 255 2 4 N
      16 255 2 4 SN
      16 255 2 4 BN
      16 255 2 4 BSN
      16 64 1 96 none
      16 64 2 4 BS
      16 64 16 4 B
      16 64 17 4 SN
      16 64 2 32 BN
      16 cores-1 1 96 none
      16 cores-1 1 32 SN
      16 cores-1 2 4 N
      16 cores-1 16 4 BN
      16 cores-1 17 4 BSN
      16 16 64 4 N
      16 2 cores-1 32 B
      16 2 256 4 SN
      2 255 1 256 none
      2 255 1 32 S
      2 255 2 32 N
      2 64 64 4 BN
      2 cores-1 17 4 SN
      2 16 16 132 BSN
      2 2 64 256 S
      2 2 16 256 SN
      255 1 1 256 none
      64 16 1 132 BS
      cores-1 2 1 256 BSN
      16 1 64 96 N
      16 17 2 160 S
      2 1 255 160 SN
      2 2 64 132 BS
      2 1 cores-1 160 S
      2 2 cores-1 96 BS
      1 2 255 256 none
      1 3 255 160 S
      1 16 64 132 SN
      1 2 cores-1 160 S
      1 16 cores-1 96 BN
      1 65 cores-1 32 S
      1 1 2 4 S
      1 1 1 96 SN
      255 1 64 4 none
      255 2 64 4 B
      255 1 64 4 N
      255 2 cores-1 4 B
      255 1 cores-1 4 SN
      255 1 cores-1 4 BSN
      255 1 16 4 S
      255 2 16 4 S
      255 2 16 4 BS
      255 2 16 4 SN
      255 2 16 4 BN
      255 2 16 4 BSN
      255 2 2 96 S
      64 2 255 4 none
      64 1 255 4 BS
      64 1 255 4 N
      64 2 64 4 S
      64 2 64 4 BS
      64 1 64 4 BS
      64 2 64 4 SN
      64 1 64 32 BN
      64 2 64 4 BSN
      65 1 cores-1 32 none
      64 2 cores-1 4 S
      64 2 cores-1 4 BS
      64 1 cores-1 4 BS
      64 1 cores-1 4 SN
      64 2 cores-1 4 SN
      64 1 16 132 none
      64 2 16 32 S
      cores-1 1 255 4 S
      cores-1 1 255 4 BS
      cores-1 1 255 4 BSN
      cores-1 2 64 4 S
      cores-1 2 64 4 BS
      cores-1 2 64 4 SN
      cores-1 1 64 32 BN
      cores-1 2 64 4 BSN
      cores-1 1 cores-1 4 none
      cores-1 2 cores-1 4 S
      cores-1 2 cores-1 4 BS
      cores-1 1 cores-1 4 N
      cores-1 1 cores-1 4 BSN
      cores-1 2 cores-1 4 BSN
      cores-1 2 16 32 BS
      cores-1 2 16 32 BSN
      16 1 255 32 none
      16 2 255 4 S
      16 1 255 4 N
      16 2 255 4 BN
      16 2 255 4 BSN
      16 17 64 4 none
      16 2 64 4 BS
      16 2 65 12 SN
      16 2 cores-1 4 S
      16 2 cores-1 32 BS
      16 2 cores-1 36 SN
      16 17 cores-1 4 BSN
      16 64 16 4 S
      2 2 255 64 S
      2 cores-1 255 4 BS
      2 2 255 128 SN
      2 1 64 96 none
      2 255 cores-1 4 B
      2 cores cores-1 4 BSN
      2 64 16 32 BS
      2 cores 2 132 S
      255 1 1 132 none
      255 2 1 132 BSN
      255 1 2 132 SN
      255 1 2 132 BN
      255 2 1 160 S
      255 2 1 160 BSN
      255 1 2 160 N
      255 1 2 160 BSN
      255 1 2 96 BS
      255 2 2 96 SN
      255 1 2 96 BN
      255 2 2 96 BSN
      255 2 2 32 BS
      255 1 2 32 SN
      255 2 2 32 SN
      255 2 2 32 BSN
      64 2 1 256 S
      64 2 3 256 BS
      64 1 1 256 B
      64 2 2 256 SN
      64 2 2 256 BSN
      64 2 1 132 SN
      64 2 2 132 SN
      64 1 2 200 BSN
      64 2 2 132 BSN
      64 1 1 160 N
      64 2 1 160 BSN
      64 1 2 160 N
      64 2 2 160 SN
      64 1 2 160 BSN
      64 2 2 160 BSN
      65 2 1 96 BSN
      64 3 1 96 BN
      64 3 2 96 N
      64 2 2 96 BSN
      64 2 2 32 BSN
      cores-1 1 1 256 N
      cores-1 2 1 256 SN
      cores-1 1 1 256 B
      cores-1 1 2 256 SN
      cores-1 2 2 256 SN
      cores-1 2 1 892 SN
      cores-1 1 16 132 BS
      cores-1 1 2 132 N
      cores-1 2 2 132 SN
      cores-1 2 2 132 BSN
      cores-1 2 1 160 S
      cores-1 1 1 160 BN
      cores-1 1 2 160 N
      cores-1 2 2 160 SN
      cores-1 2 2 160 BN
      cores-1 2 2 160 BSN
      cores-1 2 1 96 S
      cores-1 1 2 96 SN
      cores-1 2 2 96 SN
      cores-1 1 2 96 BN
      cores-1 2 2 96 BSN
      cores-1 1 2 32 N
      cores-1 2 3 32 SN
      16 17 1 256 BS
      16 16 2 256 SN
      16 1 16 256 BSN
      16 2 16 256 BSN
      16 2 1 260 SN
      16 65 1 132 BSN
      16 1 cores-1 132 SN
      16 2 16 132 SN
      16 1 16 160 BS
      16 1 2 160 N
      16 16 3 160 SN
      16 2 16 160 BSN
      16 2 16 96 BS
      16 1 1 96 BSN
      16 2 16 96 SN
      2 2 64 256 BSN
      2 256 1 160 S
      2 2 65 160 SN
      2 1 255 96 N
      2 3 64 96 BN
      1 64 1 256 S
      1 cores-1 2 256 B
      1 16 16 160 S
      2 1 255 256 BSN
      2 255 64 4 none
      1 255 64 4 S
      1 255 64 4 SN
      1 255 cores-1 4 B
      1 255 cores-1 4 S
      1 255 cores-1 4 BN
      1 255 16 32 none
      2 255 16 4 BS
      2 255 16 4 B
      1 255 16 4 N
      1 255 16 4 SN
      2 255 16 4 BSN
      2 255 2 96 BS
      2 64 255 4 none
      1 64 255 4 N
      1 64 255 4 SN
      1 64 64 4 S
      2 64 64 4 BS
      2 64 65 4 B
      1 64 64 4 N
      2 64 64 4 BSN
      2 64 cores-1 4 BS
      2 64 cores-1 4 B
      1 64 cores-1 32 SN
      2 64 cores-1 4 BN
      2 64 cores-1 4 BSN
      2 64 16 4 BN
      1 cores-1 255 4 B
      1 cores-1 255 4 S
      1 cores-1 255 4 N
      1 cores-1 64 4 B
      2 cores-1 64 4 BS
      2 cores-1 64 4 B
      1 cores-1 64 4 N
      1 cores-1 64 4 SN
      2 cores-1 64 4 BN
      1 cores-1 cores-1 4 B
      2 cores-1 cores-1 4 BS
      2 cores-1 cores-1 4 B
      1 cores-1 cores-1 4 BSN
      2 cores-1 cores-1 4 BN
      2 cores-1 16 32 B
      1 16 255 4 S
      2 16 255 4 BS
      2 16 255 4 B
      1 16 255 32 SN
      2 16 255 4 BN
      2 16 255 4 BSN
      2 16 65 4 B
      2 16 64 4 BN
      2 16 64 16 BSN
      1 16 cores-1 16 B
      2 16 cores-1 4 BS
      2 16 cores-1 4 B
      1 255 1 256 S
      1 255 1 132 BN
      2 255 2 132 BS
      2 255 1 132 B
      1 255 2 132 BN
      2 255 1 160 BN
      1 255 2 160 BN
      1 255 2 160 SN
      1 255 1 96 N
      1 255 1 96 BSN
      1 255 2 96 SN
      2 255 2 96 BN
      2 255 2 96 BSN
      2 255 1 32 B
      1 255 2 32 SN
      2 255 2 32 BN
      1 64 1 256 none
      2 64 1 256 BS
      1 64 2 256 BN
      2 64 2 256 BN
      2 64 2 256 BSN
      8 64 1 132 BN
      1 64 16 132 N
      1 64 2 132 SN
      2 64 2 132 BN
      2 64 2 132 BSN
      1 65 1 160 BN
      2 64 1 160 BSN
      2 64 1 160 B
      1 64 2 160 N
      1 64 2 160 SN
      2 64 2 160 BN
      2 64 1 96 BN
      1 64 2 96 BSN
      2 64 2 96 BN
      2 64 2 96 BSN
      2 64 8 32 BSN
      2 cores-1 1 256 B
      1 cores-1 2 256 N
      1 cores-1 2 256 BSN
      2 cores-1 2 256 BN
      2 cores-1 2 256 BSN
      2 cores-1 1 132 BS
      1 cores-1 2 132 N
      1 cores-1 2 132 BSN
      2 cores-1 2 132 BN
      2 cores-1 2 132 BSN
      1 cores-1 1 160 N
      2 cores-1 1 160 BSN
      2 cores-1 1 160 BN
      1 cores-1 2 160 N
      1 cores-1 2 160 BSN
      2 cores-1 2 160 BSN
      2 cores-1 1 96 BSN
      1 cores-1 2 96 BN
      1 cores-1 2 96 SN
      2 cores-1 2 96 BN
      2 cores-1 2 96 BSN
      2 cores-1 9 32 BS
      2 cores-1 2 32 BN
      8 cores-1 2 32 BSN
      1 16 16 256 BS
      2 16 1 256 B
      1 16 2 256 N
      2 16 2 256 BSN
      2 16 16 132 BN
      1 16 1 160 none
      2 16 2 160 BN
      2 16 2 160 BSN
      2 16 2 96 BN
      1 1 255 256 BN
      1 1 255 132 B
      1 2 255 132 S
      1 2 255 132 BSN
      2 1 255 132 BN
      1 1 255 160 S
      2 1 255 160 B
      1 2 255 160 SN
      2 1 255 160 BN
      1 2 255 96 S
      2 2 255 96 BS
      2 1 255 96 B
      2 1 255 96 BSN
      2 2 255 32 BS
      2 2 255 32 BSN
      1 1 64 256 B
      2 2 64 256 BS
      2 1 64 256 B
      1 2 64 256 SN
      2 1 64 256 BN
      1 1 64 132 B
      1 2 64 260 BS
      2 1 64 132 BS
      1 1 64 132 N
      2 2 64 132 BSN
      1 2 64 160 S
      2 2 64 160 BS
      2 1 64 160 B
      2 1 64 160 BSN
      2 2 64 160 BSN
      2 2 64 96 BS
      2 2 65 96 BSN
      1 2 cores-1 256 S
      2 2 cores-1 256 BS
      2 1 cores-1 256 B
      1 2 cores-1 256 SN
      2 1 cores-1 256 BSN
      2 2 cores-1 256 BSN
      2 2 cores-1 132 BS
      2 1 cores-1 132 B
      1 2 cores-1 132 BSN
      2 2 cores-1 132 BSN
      2 2 cores-1 160 BS
      2 1 cores-1 160 B
      1 2 cores-1 160 BN
      1 2 cores-1 160 SN
      2 1 cores-1 160 BSN
      2 2 cores-1 160 BSN
      1 2 cores-1 96 BS
      2 1 cores-1 96 BS
      1 2 cores-1 96 BSN
      2 1 cores-1 96 BSN
      2 2 cores-1 96 BSN
      2 8 cores-1 32 BSN
      2 2 16 256 BS
      2 2 16 260 BS
      2 2 16 160 BS
      2 2 16 96 BSN
  - name: size-triples-950-3
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half-with-x: {dtype: float16, layout: TND, mode: half, variant: with-x}
        float16-TND-half-no-x: {dtype: float16, layout: TND, mode: half, variant: no-x}
        float16-TND-interleave-with-x: {dtype: float16, layout: TND, mode: interleave, variant: with-x}
        float16-TND-interleave-no-x: {dtype: float16, layout: TND, mode: interleave, variant: no-x}
        float16-TND-interleave-half-with-x: {dtype: float16, layout: TND, mode: interleave-half, variant: with-x}
        float16-TND-interleave-half-no-x: {dtype: float16, layout: TND, mode: interleave-half, variant: no-x}
        bfloat16-TND-half-with-x: {dtype: bfloat16, layout: TND, mode: half, variant: with-x}
        bfloat16-TND-half-no-x: {dtype: bfloat16, layout: TND, mode: half, variant: no-x}
        bfloat16-TND-interleave-with-x: {dtype: bfloat16, layout: TND, mode: interleave, variant: with-x}
        bfloat16-TND-interleave-no-x: {dtype: bfloat16, layout: TND, mode: interleave, variant: no-x}
        bfloat16-TND-interleave-half-with-x: {dtype: bfloat16, layout: TND, mode: interleave-half, variant: with-x}
        bfloat16-TND-interleave-half-no-x: {dtype: bfloat16, layout: TND, mode: interleave-half, variant: no-x}
        float32-TND-half-with-x: {dtype: float32, layout: TND, mode: half, variant: with-x}
        float32-TND-half-no-x: {dtype: float32, layout: TND, mode: half, variant: no-x}
        float32-TND-interleave-with-x: {dtype: float32, layout: TND, mode: interleave, variant: with-x}
        float32-TND-interleave-no-x: {dtype: float32, layout: TND, mode: interleave, variant: no-x}
        float32-TND-interleave-half-with-x: {dtype: float32, layout: TND, mode: interleave-half, variant: with-x}
        float32-TND-interleave-half-no-x: {dtype: float32, layout: TND, mode: interleave-half, variant: no-x}
    rows: |
      S N D table
      255 64 2 S
      255 cores-1 2 BSN
      255 16 2 BS
      255 2 130 BSN
      255 2 160 S
      255 2 96 BSN
      257 2 2 S
      255 2 32 SN
      255 1 256 SN
      255 1 130 BS
      255 1 160 BS
      255 1 96 BS
      255 1 2 BS
      1024 1 32 S
      64 255 2 BSN
      64 64 2 S
      64 cores-1 2 S
      64 16 96 S
      64 16 2 BSN
      64 16 32 SN
      64 2 256 SN
      64 2 130 BS
      64 2 160 BSN
      64 2 96 S
      64 2 4 SN
      64 2 32 S
      64 1 256 BS
      64 1 130 S
      64 1 160 S
      64 1 96 S
      64 1 2 S
      64 1 32 BSN
      cores-1 255 2 BS
      cores-1 64 2 BSN
      cores-1 cores-1 2 S
      cores-1 16 4 S
      cores-1 16 32 SN
      cores-1 2 256 S
      cores-1 2 130 SN
      cores-1 2 160 BS
      cores-1 2 96 S
      cores-1 2 2 BS
      cores-1 2 32 S
      cores-1 1 256 BSN
      cores-1 1 130 SN
      cores-1 1 160 SN
      cores-1 1 96 BS
      cores-1 1 2 S
      cores-1 1 32 SN
      16 255 2 BSN
      16 64 96 BS
      16 64 4 S
      16 64 32 SN
      16 cores-1 2 BS
      16 cores-1 32 SN
      16 16 256 S
      16 16 130 SN
      16 16 160 BSN
      16 16 96 BSN
      16 16 2 S
      16 16 32 S
      16 2 256 BSN
      16 2 130 BS
      16 2 160 BS
      16 2 96 BS
      16 2 12 SN
      16 2 32 SN
      16 1 256 BS
      16 1 130 S
      16 1 160 S
      16 1 96 BS
      16 1 2 S
      16 1 32 S
      2 255 130 SN
      2 255 160 BS
      2 255 96 S
      2 256 2 BS
      2 255 32 S
      2 64 256 BS
      2 65 132 BSN
      2 64 160 BSN
      2 64 96 BSN
      2 64 4 SN
      2 64 32 S
      2 cores-1 256 BSN
      2 cores-1 130 S
      2 cores-1 160 S
      2 cores-1 96 S
      2 cores-1 16 S
      2 cores-1 32 SN
      2 16 256 BSN
      2 16 130 BS
      2 16 160 S
      2 16 96 BS
      2 16 2 BSN
      2 16 32 BSN
      2 2 256 SN
      2 2 130 S
      2 2 160 SN
      2 2 96 BS
      2 2 2 BSN
      2 2 32 S
      2 1 256 S
      2 1 130 S
      2 1 160 SN
      2 1 96 BSN
      2 1 2 BS
      2 1 32 BSN
      1 255 256 BS
      1 255 130 BSN
      1 255 160 N
      1 255 96 none
      1 255 2 SN
      1 255 32 B
      1 65 256 BN
      1 128 200 B
      1 64 160 BS
      1 64 96 N
      1 64 12 BS
      1 64 32 BSN
      1 cores-1 256 BSN
      1 cores-1 130 none
      1 cores-1 160 B
      1 cores-1 96 none
      1 cores-1 12 BSN
      1 cores-1 32 N
      1 16 256 SN
      1 16 130 none
      1 16 160 BSN
      1 16 96 none
      1 16 2 N
      1 16 32 none
      1 2 256 S
      1 2 130 BN
      1 2 160 S
      1 2 96 BS
      1 2 16 SN
      1 2 32 BN
      1 1 256 SN
      1 1 130 BSN
      1 1 160 BN
      1 1 96 none
      1 1 36 BSN
      1 1 32 B
      255 64 2 SN
      255 cores-1 2 S
      255 16 32 BSN
      64 255 2 BS
      64 64 32 SN
      64 cores-1 32 SN
      cores-1 255 2 SN
      cores-1 64 32 BS
      cores-1 cores-1 2 SN
      16 255 32 S
      255 2 160 BSN
      64 16 130 BSN
      64 2 96 SN
      cores-1 2 256 BSN
      cores-1 2 160 SN
      cores-1 16 96 BSN
      1 255 256 SN
      1 255 130 B
      2 255 130 BS
      1 255 160 BS
      2 255 160 SN
      1 255 96 SN
      2 255 96 BSN
      1 255 2 S
      1 256 32 SN
      2 255 32 SN
      1 64 256 B
      2 64 256 BSN
      16 64 130 S
      1 64 200 SN
      2 64 160 BS
      1 64 160 BN
      1 64 96 B
      1 64 4 BN
      1 64 32 B
      1 cores-1 256 B
      2 cores-1 256 BS
      1 cores-1 130 SN
      16 cores-1 130 BSN
      1 cores-1 160 BN
      2 cores-1 160 BSN
      1 cores-1 96 BN
      16 cores-1 96 BSN
      1 cores-1 12 none
      1 cores-1 32 B
      3 cores-1 32 BS
      1 16 256 BS
      1 16 130 N
      1 16 160 none
      1 16 96 BN
      1 16 2 S
      1 16 32 N
      1 2 256 BSN
      1 2 130 BS
      1 2 160 BN
      1 2 96 BSN
      1 2 16 BS
      1 2 32 S
  - name: size-triples-950-4
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-quarter-with-x: {dtype: float16, layout: TND, mode: quarter, variant: with-x}
        float16-TND-quarter-no-x: {dtype: float16, layout: TND, mode: quarter, variant: no-x}
        bfloat16-TND-quarter-with-x: {dtype: bfloat16, layout: TND, mode: quarter, variant: with-x}
        bfloat16-TND-quarter-no-x: {dtype: bfloat16, layout: TND, mode: quarter, variant: no-x}
        float32-TND-quarter-with-x: {dtype: float32, layout: TND, mode: quarter, variant: with-x}
        float32-TND-quarter-no-x: {dtype: float32, layout: TND, mode: quarter, variant: no-x}
    rows: |
      S N D table
      255 64 4 S
      255 cores-1 4 BSN
      255 16 4 BS
      255 2 132 BSN
      255 2 160 S
      255 2 96 BSN
      257 2 4 S
      255 2 32 SN
      255 1 256 SN
      255 1 132 BS
      255 1 160 BS
      255 1 96 BS
      255 1 4 BS
      1024 1 32 S
      64 255 4 BSN
      64 64 4 S
      64 cores-1 4 S
      64 16 96 S
      64 16 4 BSN
      64 16 32 SN
      64 2 256 SN
      64 2 200 BS
      64 2 160 BSN
      64 2 96 S
      64 2 4 SN
      64 2 32 S
      64 1 256 BS
      64 1 132 S
      64 1 160 S
      64 1 96 S
      64 1 4 S
      64 1 32 BSN
      cores-1 255 4 BS
      cores-1 64 4 SN
      cores-1 cores-1 4 BS
      cores-1 16 4 SN
      cores-1 16 32 BS
      cores-1 2 256 BS
      cores-1 2 132 BSN
      cores-1 2 160 S
      cores-1 2 96 S
      cores-1 2 4 BS
      cores-1 2 32 SN
      cores-1 1 256 BSN
      cores-1 1 132 S
      cores-1 1 160 SN
      cores-1 1 96 BS
      cores-1 1 4 BS
      cores-1 1 32 S
      16 255 4 BS
      16 64 96 BSN
      16 64 4 S
      16 64 32 BSN
      16 cores-1 48 SN
      16 cores-1 32 S
      16 16 256 BSN
      16 16 132 BS
      16 16 160 S
      16 16 96 BS
      16 16 4 S
      16 16 32 SN
      16 2 256 S
      16 2 132 BSN
      16 2 160 BSN
      16 2 96 SN
      16 2 4 SN
      16 2 32 S
      16 1 256 BS
      16 1 132 BS
      16 1 160 S
      16 1 96 S
      16 1 4 S
      16 1 32 BSN
      2 255 132 BSN
      2 255 160 BS
      2 255 96 BSN
      2 255 48 SN
      2 255 32 SN
      2 64 256 SN
      2 64 132 S
      2 64 160 BSN
      2 64 96 BS
      2 65 4 BS
      2 64 32 S
      2 cores-1 256 BS
      2 cores-1 132 BSN
      2 cores-1 160 BS
      2 cores-1 96 S
      2 cores-1 12 S
      2 cores-1 32 BSN
      2 16 256 S
      2 16 132 SN
      2 16 160 BSN
      2 16 96 BSN
      2 16 4 S
      2 16 32 S
      2 2 256 BS
      2 2 200 BSN
      2 2 160 S
      2 2 96 S
      2 2 72 S
      2 2 32 BSN
      2 1 256 S
      2 1 200 SN
      2 1 160 BSN
      2 1 96 BSN
      2 1 16 S
      2 1 32 SN
      1 255 256 BS
      1 255 132 BN
      1 255 160 BN
      1 255 96 BSN
      1 255 4 none
      1 255 32 S
      1 64 256 N
      1 64 132 none
      1 64 160 S
      1 64 96 B
      1 64 4 SN
      1 64 32 N
      1 cores-1 256 BN
      1 cores-1 132 S
      1 cores-1 160 none
      1 cores-1 96 SN
      1 cores-1 16 S
      1 cores-1 32 BS
      1 16 256 S
      1 16 132 N
      1 16 160 N
      1 16 96 N
      1 16 4 none
      1 16 32 S
      1 2 256 none
      1 2 132 BSN
      1 2 160 BN
      1 2 96 BS
      1 2 12 B
      1 2 32 BSN
      1 1 256 none
      1 1 200 S
      1 1 160 N
      1 1 96 B
      1 1 16 none
      1 1 32 N
      255 65 4 BSN
      255 cores-1 4 BS
      255 16 32 BSN
      64 255 4 BS
      64 64 32 BSN
      64 cores-1 32 SN
      cores-1 255 4 SN
      cores-1 64 4 BS
      cores-1 cores-1 4 BSN
      16 255 32 SN
      255 2 160 SN
      64 16 132 BSN
      64 2 96 SN
      cores-1 2 256 SN
      cores-1 2 160 BSN
      cores-1 17 96 BSN
      1 255 256 N
      1 255 132 none
      2 255 132 S
      1 255 160 BS
      2 255 160 SN
      1 255 96 BS
      2 255 96 BS
      1 255 4 BSN
      2 255 32 BS
      1 1024 32 BN
      1 64 256 none
      2 64 256 BS
      1 64 132 SN
      16 64 132 BSN
      2 64 160 S
      1 64 160 BSN
      1 64 96 N
      1 64 4 BS
      1 65 32 BS
      1 cores-1 256 none
      2 cores-1 256 BSN
      2 cores-1 132 S
      1 cores-1 132 BSN
      1 cores-1 160 N
      2 cores-1 160 SN
      1 cores-1 96 B
      16 cores-1 96 SN
      1 cores-1 36 BN
      1 cores-1 32 BSN
      1 16 256 BSN
      1 16 200 none
      1 16 160 none
      1 16 96 BS
      1 16 16 SN
      1 16 32 BN
      1 2 256 SN
      1 2 132 none
      1 2 160 BS
      1 2 96 N
      1 2 4 BSN
      1 2 32 BS
  - name: sizes-a2-1
    suite: standard
    chips: [a2, a3]
    rows: |
      dtype layout mode variant B S N D table
      float16 BSND half with-x 255 64 1 2 BS
      float16 BSND half with-x 1024 16 2 2 BSN
      float16 BSND half with-x 64 255 2 2 BS
      float16 BSND half with-x 65 65 1 32 B
      float16 BSND half with-x 2*cores cores-1 16 2 BSN
      float16 BSND half with-x 64 16 1 132 BS
      float16 BSND half with-x 128 8 cores-1 2 N
      float16 BSND half with-x 2*cores+1 1 1 512 S
      float16 BSND half with-x cores-1 1025 1 2 BSN
      float16 BSND half with-x cores-1 65 17 2 BSN
      float16 BSND half with-x cores 17 1 160 none
      float16 BSND half with-x cores-1 8 1 260 N
      float16 BSND half with-x 16 256 16 2 BS
      float16 BSND half with-x 16 64 1 32 none
      float16 BSND half with-x 17 cores+1 1 160 BSN
      float16 BSND half with-x 1 65 2 768 SN
      float16 BSND half with-x 1025 1 64 2 BN
      float16 BSND half with-x 255 1 cores 4 B
      float16 BSND half with-x 65 1 1025 2 BSN
      float16 BSND half with-x 64 1 2*cores+1 12 BS
      float16 BSND half with-x cores-1 1 255 2 BS
      float16 BSND half with-x cores-1 16 2*cores 2 BN
      float16 BSND half with-x cores+1 1 cores-1 4 BSN
      float16 BSND half with-x 16 1 256 36 BN
      float16 BSND half with-x 16 1 64 32 none
      float16 BSND half with-x 16 1 cores+1 160 S
      float16 BSND half with-x 2 1 257 254 BN
      float16 BSND half with-x 8 1 cores-1 200 SN
      float16 BSND half with-x 1 64 cores-1 32 BSN
      float16 BSND half with-x 256 2 1 256 BSN
      float16 BSND half with-x 255 1 1 520 none
      float16 BSND half with-x 256 1 2 160 BSN
      float16 BSND half with-x 255 2 1 32 none
      float16 BSND half with-x 2*cores 9 1 160 S
      float16 BSND half with-x 2*cores 1 8 96 BN
      float16 BSND half with-x cores+1 1 1 768 BS
      float16 BSND half with-x 16 33 1 256 SN
      float16 BSND half with-x cores cores 1 36 SN
      float16 BSND half with-x cores 1 65 32 SN
      float16 BSND half with-x 33 1025 2 2 BSN
      float16 BSND half with-x 3 255 64 2 N
      float16 BSND half with-x 1 255 cores 12 SN
      float16 BSND half with-x 2 128 255 2 N
      float16 BSND half with-x 1 cores-1 1024 2 BSN
      float16 BSND half with-x 8 cores-1 2*cores+1 4 BS
      float16 BSND half with-x 1 cores-1 cores-1 48 N
      float16 BSND half with-x 3 16 255 12 BS
      float16 BSND half with-x 2 16 cores 64 S
      float16 BSND half with-x 1 256 1 256 N
      float16 BSND half with-x 2 255 1 130 BS
      float16 BSND half with-x 1 257 2 160 SN
      float16 BSND half with-x 8 256 2 32 S
      float16 BSND half with-x 1 2*cores 9 132 SN
      float16 BSND half with-x 2 129 3 160 BN
      float16 BSND half with-x 1 129 1 96 BN
      float16 BSND half with-x 1 cores-1 1 512 N
      float16 BSND half with-x 16 cores-1 1 130 BN
      float16 BSND half with-x 1 cores-1 32 96 SN
      float16 BSND half with-x 1 32 16 160 SN
      float16 BSND half with-x 1 9 65 254 BSN
      float16 BSND half with-x 2 1 256 256 S
      float16 BSND half with-x 1 2 255 160 BSN
      float16 BSND half with-x 2 1 255 32 none
      float16 BSND half with-x 2 3 65 256 BSN
      float16 BSND half with-x 9 1 2*cores 160 B
      float16 BSND half with-x 9 1 cores 256 BN
      float16 BSND half with-x 17 1 cores-1 96 N
      float16 BSND half with-x 1 16 16 512 BN
      float16 BSND half with-x 1 33 16 200 none
      float16 BSND half with-x 8 9 1024 2 BSN
      float16 BSND half with-x 2 cores-1 cores 16 BS
      float16 BSND half with-x 17 2 cores 32 BSN
      float16 BSND half with-x 4095 1 16 2 BSN
      float16 BSND half with-x 2 2 33 132 BSN
      float16 BSND half with-x 65 2 3 192 BSN
      float16 BSND half with-x 2 64 8 96 BS
      float16 BSND half with-x 2 3 65 96 BSN
      float16 BSND half with-x cores+1 1 1 80 N
      float16 BSND half no-x 257 2*cores+1 1 2 none
      float16 BSND half no-x 255 cores 1 12 BSN
      float16 BSND half no-x 1025 32 1 4 BN
      float16 BSND half no-x 129 257 1 4 N
      float16 BSND half no-x 2*cores+1 2*cores 1 16 SN
      float16 BSND half no-x 64 cores+1 1 32 N
      float16 BSND half no-x 64 17 64 2 BSN
      float16 BSND half no-x 2*cores+1 2 3 200 BSN
      float16 BSND half no-x cores 2*cores 1 32 BSN
      float16 BSND half no-x cores+1 cores-1 1 48 none
      float16 BSND half no-x cores+1 16 1 132 BSN
      float16 BSND half no-x cores 2 2 512 BSN
      float16 BSND half no-x 17 255 1 32 B
      float16 BSND half no-x 33 128 2 12 B
      float16 BSND half no-x 16 cores 1 160 none
      float16 BSND half no-x 32 17 1 256 BSN
      float16 BSND half no-x 32 1 128 32 BN
      float16 BSND half no-x 2 255 1 258 N
      float16 BSND half no-x 9 65 2 128 BSN
      float16 BSND half no-x 1 256 2*cores+1 4 SN
      float16 BSND half no-x 256 2 65 2 N
      float16 BSND half no-x 257 1 cores-1 2 BN
      float16 BSND half no-x 256 1 32 12 S
      float16 BSND half no-x 255 1 2 260 N
      float16 BSND half no-x 128 1 255 2 BN
      float16 BSND half no-x 65 1 cores 32 SN
      float16 BSND half no-x 2*cores+1 1 16 64 BN
      float16 BSND half no-x cores 1 257 2 none
      float16 BSND half no-x cores+1 1 129 16 S
      float16 BSND half no-x cores-1 1 cores 62 none
      float16 BSND half no-x 16 1 256 32 N
      float16 BSND half no-x 16 1 cores+1 132 BS
      float16 BSND half no-x 2 65 256 2 BS
      float16 BSND half no-x 8 1 128 130 BN
      float16 BSND half no-x 8 1 cores-1 256 none
      float16 BSND half no-x 1 17 17 256 SN
      float16 BSND half no-x 255 1 2 256 BSN
      float16 BSND half no-x 255 1 1 192 B
      float16 BSND half no-x 256 17 1 32 none
      float16 BSND half no-x 128 3 1 256 BN
      float16 BSND half no-x 64 8 1 192 BSN
      float16 BSND half no-x cores-1 1 16 192 BSN
      float16 BSND half no-x 1 8 cores 160 SN
      float16 BSND half no-x 4096 8 2 2 BSN
      float16 BSND half no-x cores-1 256 2 4 N
      float16 BSND half no-x 16 cores cores+1 2 BSN
      float16 BSND half no-x 2 256 cores-1 2 BS
      float16 BSND half no-x 3 255 17 2 BSN
      float16 BSND half no-x 1 65 65 32 BSN
      float16 BSND half no-x 1 128 cores+1 4 S
      float16 BSND half no-x 1 64 16 132 BN
      float16 BSND half no-x 1 cores 1025 2 SN
      float16 BSND half no-x 1 cores 2*cores 32 N
      float16 BSND half no-x 1 cores+1 17 130 SN
      float16 BSND half no-x 1 32 256 2 none
      float16 BSND half no-x 2 257 1 256 SN
      float16 BSND half no-x 2 255 1 160 N
      float16 BSND half no-x 1 255 2 96 BSN
      float16 BSND half no-x 3 64 1 256 BS
      float16 BSND half no-x 1 65 8 160 BN
      float16 BSND half no-x 2 cores 2 768 N
      float16 BSND half no-x 1 16 9 192 B
      float16 BSND half no-x 1 1 255 512 SN
      float16 BSND half no-x 1 3 255 130 BN
      float16 BSND half no-x 1 1 256 192 BN
      float16 BSND half no-x 1 2 2*cores 768 BS
      float16 BSND half no-x 8 1 64 192 B
      float16 BSND half no-x 1 17 65 96 none
      float16 BSND half no-x 2 33 257 2 B
      float16 BSND half no-x 9 2 4097 2 BSN
      float16 BSND half no-x 8 64 2*cores 2 BS
      float16 BSND half no-x 2 32 16 128 BS
      float16 BSND half no-x 17 16 2 160 BSN
      float16 BSND half no-x 32 1 9 96 BSN
      float16 BSND half no-x 2*cores 2 9 32 BSN
      float16 BSND interleave with-x 256 129 1 2 BN
      float16 BSND interleave with-x 255 cores+1 2 2 S
      float16 BSND interleave with-x 257 16 1 32 BN
      float16 BSND interleave with-x 255 2 1 254 none
      float16 BSND interleave with-x 257 1 1 512 BS
      float16 BSND interleave with-x 65 1024 1 2 SN
      float16 BSND interleave with-x 128 2*cores+1 2 2 S
      float16 BSND interleave with-x 2*cores+1 cores-1 1 12 B
      float16 BSND interleave with-x 64 17 3 36 B
      float16 BSND interleave with-x 2*cores 2 1 768 none
      float16 BSND interleave with-x cores-1 256 1 2 BN
      float16 BSND interleave with-x cores+1 64 1 32 S
      float16 BSND interleave with-x cores-1 cores 2 32 B
      float16 BSND interleave with-x cores-1 16 1 160 N
      float16 BSND interleave with-x 17 257 1 32 SN
      float16 BSND interleave with-x 17 65 1 130 BN
      float16 BSND interleave with-x 16 cores-1 1 192 none
      float16 BSND interleave with-x 17 32 2*cores 2 N
      float16 BSND interleave with-x 33 1 1024 2 N
      float16 BSND interleave with-x 2 255 1 130 none
      float16 BSND interleave with-x 8 2*cores 1 192 B
      float16 BSND interleave with-x 255 1 128 2 B
      float16 BSND interleave with-x 256 2 cores-1 2 B
      float16 BSND interleave with-x 255 1 17 32 SN
      float16 BSND interleave with-x 2*cores 2 256 2 B
      float16 BSND interleave with-x 2*cores 8 2*cores+1 2 N
      float16 BSND interleave with-x 64 1 cores-1 48 BS
      float16 BSND interleave with-x 65 1 16 132 B
      float16 BSND interleave with-x cores-1 1 1025 2 SN
      float16 BSND interleave with-x cores-1 1 64 32 B
      float16 BSND interleave with-x cores 17 cores-1 2 B
      float16 BSND interleave with-x 17 1 cores-1 32 none
      float16 BSND interleave with-x 2 1 255 160 S
      float16 BSND interleave with-x 2 1 128 512 none
      float16 BSND interleave with-x 1 2 cores-1 512 BS
      float16 BSND interleave with-x 257 2 1 160 none
      float16 BSND interleave with-x 255 1 3 96 none
      float16 BSND interleave with-x 2*cores+1 1 3 160 N
      float16 BSND interleave with-x 65 1 8 32 none
      float16 BSND interleave with-x cores-1 1 8 256 SN
      float16 BSND interleave with-x cores-1 1 8 200 B
      float16 BSND interleave with-x 17 1 33 256 S
      float16 BSND interleave with-x 1 1025 64 2 S
      float16 BSND interleave with-x 1 255 cores+1 12 N
      float16 BSND interleave with-x 1 255 16 32 BN
      float16 BSND interleave with-x 1 2*cores 257 2 N
      float16 BSND interleave with-x 1 65 64 32 S
      float16 BSND interleave with-x 1 65 cores 36 N
      float16 BSND interleave with-x 8 2*cores+1 33 2 N
      float16 BSND interleave with-x 1 cores+1 255 2 BN
      float16 BSND interleave with-x 1 cores+1 64 2 S
      float16 BSND interleave with-x 1 cores-1 cores-1 66 BN
      float16 BSND interleave with-x 1 16 257 32 S
      float16 BSND interleave with-x 1 255 2 256 B
      float16 BSND interleave with-x 1 256 1 192 SN
      float16 BSND interleave with-x 3 128 1 256 none
      float16 BSND interleave with-x 1 cores+1 9 256 S
      float16 BSND interleave with-x 1 cores 2 260 B
      float16 BSND interleave with-x 8 33 2 256 B
      float16 BSND interleave with-x 1 17 cores 130 none
      float16 BSND interleave with-x 1 2 257 256 BS
      float16 BSND interleave with-x 1 1 256 132 none
      float16 BSND interleave with-x 3 2 255 96 S
      float16 BSND interleave with-x 9 1 2*cores 132 S
      float16 BSND interleave with-x 1 3 2*cores+1 160 none
      float16 BSND interleave with-x 1 1 128 96 N
      float16 BSND interleave with-x 1 1 cores-1 160 SN
      float16 BSND interleave with-x 1 2 17 160 B
      float16 BSND interleave with-x 1 2*cores+1 2 36 B
      float16 BSND interleave no-x 1024 64 1 2 B
      float16 BSND interleave no-x 257 cores-1 2 2 S
      float16 BSND interleave no-x 255 16 1 32 B
      float16 BSND interleave no-x 255 2 1 160 none
      float16 BSND interleave no-x 255 1 1 256 N
      float16 BSND interleave no-x 129 256 1 2 S
      float16 BSND interleave no-x 64 129 1 2 S
      float16 BSND interleave no-x 65 cores-1 1 36 B
      float16 BSND interleave no-x 65 32 1 62 S
      float16 BSND interleave no-x 64 2 1 892 none
      float16 BSND interleave no-x cores 1024 1 2 S
      float16 BSND interleave no-x cores-1 2*cores 16 2 S
      float16 BSND interleave no-x cores-1 cores+1 1 64 S
      float16 BSND interleave no-x cores-1 16 1 160 N
      float16 BSND interleave no-x cores-1 9 1 16 none
      float16 BSND interleave no-x 16 4096 1 2 SN
      float16 BSND interleave no-x 16 2*cores 2 32 S
      float16 BSND interleave no-x 16 cores-1 1 132 none
      float16 BSND interleave no-x 16 16 1 512 B
      float16 BSND interleave no-x 16 1 cores-1 160 N
      float16 BSND interleave no-x 2 255 1 64 none
      float16 BSND interleave no-x 2 128 2 258 B
      float16 BSND interleave no-x 9 cores-1 1 160 S
      float16 BSND interleave no-x 1 257 2 160 BN
      float16 BSND interleave no-x 257 1 129 2 N
      float16 BSND interleave no-x 1024 1 cores+1 2 B
      float16 BSND interleave no-x 257 16 16 2 B
      float16 BSND interleave no-x 129 1 257 2 N
      float16 BSND interleave no-x 65 1 64 32 BS
      float16 BSND interleave no-x 2*cores 1 cores-1 32 B
      float16 BSND interleave no-x 128 1 17 32 SN
      float16 BSND interleave no-x cores+1 2 256 2 B
      float16 BSND interleave no-x cores-1 1 128 2 SN
      float16 BSND interleave no-x cores-1 1 cores+1 32 N
      float16 BSND interleave no-x 16 3 255 12 B
      float16 BSND interleave no-x 16 1 64 130 SN
      float16 BSND interleave no-x 2 2 129 96 S
      float16 BSND interleave no-x 3 1 cores-1 254 none
      float16 BSND interleave no-x 1 2 255 256 S
      float16 BSND interleave no-x 1 1 64 48 B
      float16 BSND interleave no-x 1 16 cores-1 96 S
      float16 BSND interleave no-x 256 1 1 200 BN
      float16 BSND interleave no-x 256 2 1 96 S
      float16 BSND interleave no-x 64 9 1 256 SN
      float16 BSND interleave no-x 129 1 2 160 BS
      float16 BSND interleave no-x cores-1 1 2 256 S
      float16 BSND interleave no-x cores 1 1 892 B
      float16 BSND interleave no-x 1 257 2*cores 2 N
      float16 BSND interleave no-x 1 1024 cores-1 2 S
      float16 BSND interleave no-x 1 257 16 36 BS
      float16 BSND interleave no-x 1 64 255 2 N
      float16 BSND interleave no-x 1 2*cores 2*cores+1 2 BN
      float16 BSND interleave no-x 16 2*cores+1 cores-1 2 S
      float16 BSND interleave no-x 2 cores-1 256 2 N
      float16 BSND interleave no-x 1 cores-1 2*cores+1 32 BS
      float16 BSND interleave no-x 1 cores+1 cores-1 32 S
      float16 BSND interleave no-x 1 cores-1 16 192 none
      float16 BSND interleave no-x 1 16 255 32 N
      float16 BSND interleave no-x 1 33 64 66 BS
      float16 BSND interleave no-x 2 2 cores+1 256 B
      float16 BSND interleave no-x 1 255 1 512 S
      float16 BSND interleave no-x 1 257 2 132 BS
      float16 BSND interleave no-x 2 257 2 96 B
      float16 BSND interleave no-x 1 2*cores 1 256 N
      float16 BSND interleave no-x 1 64 1 160 B
      float16 BSND interleave no-x 1 cores-1 1 256 N
      float16 BSND interleave no-x 32 cores-1 1 96 B
      float16 BSND interleave no-x 1 2 255 200 BS
      float16 BSND interleave no-x 1 2 257 160 S
      float16 BSND interleave no-x 1 1 256 96 BS
      float16 BSND interleave no-x 1 1 2*cores+1 256 BN
      float16 BSND interleave no-x 1 1 65 160 SN
      float16 BSND interleave no-x 33 1 16 256 SN
      float16 BSND interleave no-x 1 32 16 258 BN
      float16 TND half with-x - 255 128 2 BSN
      float16 TND half with-x - 257 cores+1 4 SN
      float16 TND half with-x - 256 16 32 SN
      float16 TND half with-x - 255 8 48 BSN
      float16 TND half with-x - 2*cores+1 256 2 BSN
      float16 TND half with-x - 64 64 32 S
      float16 TND half with-x - 2*cores cores-1 32 BS
      float16 TND half with-x - 64 16 130 BSN
      float16 TND half with-x - cores-1 255 12 S
      float16 TND half with-x - cores-1 2*cores 32 BSN
      float16 TND half with-x - cores-1 cores 16 BSN
      float16 TND half with-x - cores-1 16 192 BSN
      float16 TND half with-x - cores-1 2 254 S
      float16 TND half with-x - cores-1 1 160 S
      float16 TND half with-x - 16 257 32 BSN
      float16 TND half with-x - 33 65 62 SN
      float16 TND half with-x - 16 cores-1 192 BS
      float16 TND half with-x - 17 16 512 BSN
      float16 TND half with-x - 32 2 96 SN
      float16 TND half with-x - 3 255 132 BSN
      float16 TND half with-x - 2 129 200 SN
      float16 TND half with-x - 9 cores-1 258 BSN
      float16 TND half with-x - 2 1 72 BSN
      float16 TND half with-x - 1 255 160 SN
      float16 TND half with-x - 1 64 256 S
      float16 TND half with-x - 1 cores-1 80 none
      float16 TND half with-x - 1 32 260 BN
      float16 TND half with-x - 1 2 32 N
      float16 TND half with-x - 255 1 256 SN
      float16 TND half with-x - 1024 1 130 BSN
      float16 TND half with-x - 255 2 160 BSN
      float16 TND half with-x - 129 1 512 S
      float16 TND half with-x - 128 1 160 S
      float16 TND half with-x - cores-1 1 768 S
      float16 TND half with-x - cores-1 1 96 BS
      float16 TND half with-x - 2 2*cores+1 160 BSN
      float16 TND half with-x - 1 255 256 SN
      float16 TND half with-x - 1 257 96 SN
      float16 TND half with-x - 1 64 96 BSN
      float16 TND half with-x - 1 cores-1 768 BSN
      float16 TND half with-x - 1 cores-1 96 B
      float16 TND half with-x - 1 16 66 none
      float16 TND half with-x - 1 1 32 BS
      float16 TND half with-x - 1 255 520 none
      float16 TND half with-x - 1 2 160 BS
      float16 TND half with-x - 1 2*cores+1 126 SN
      float16 TND half no-x - 255 129 2 BS
      float16 TND half no-x - 255 cores-1 2 SN
      float16 TND half no-x - 4095 16 2 SN
      float16 TND half no-x - 256 2 200 SN
      float16 TND half no-x - 4097 1 32 SN
      float16 TND half no-x - 129 255 2 BSN
      float16 TND half no-x - 128 128 2 SN
      float16 TND half no-x - 129 cores-1 2 S
      float16 TND half no-x - 64 16 130 S
      float16 TND half no-x - 65 1 160 BS
      float16 TND half no-x - cores-1 257 2 S
      float16 TND half no-x - cores-1 129 2 BSN
      float16 TND half no-x - cores-1 cores-1 32 S
      float16 TND half no-x - cores-1 16 128 SN
      float16 TND half no-x - cores-1 2 160 SN
      float16 TND half no-x - cores-1 1 256 SN
      float16 TND half no-x - 16 255 32 BSN
      float16 TND half no-x - 17 2*cores+1 64 SN
      float16 TND half no-x - 32 cores-1 66 SN
      float16 TND half no-x - 17 32 160 S
      float16 TND half no-x - 16 1 260 S
      float16 TND half no-x - 2 255 256 SN
      float16 TND half no-x - 2 64 520 SN
      float16 TND half no-x - 2 cores-1 192 S
      float16 TND half no-x - 8 32 32 BSN
      float16 TND half no-x - 2 1 126 BS
      float16 TND half no-x - 1 255 96 BS
      float16 TND half no-x - 1 128 160 BN
      float16 TND half no-x - 1 cores-1 892 BN
      float16 TND half no-x - 1 32 768 none
      float16 TND half no-x - 1 2 72 N
      float16 TND half no-x - 1 1 32 B
      float16 TND half no-x - 255 2 256 SN
      float16 TND half no-x - 255 1 160 S
      float16 TND half no-x - 1025 1 96 SN
      float16 TND half no-x - 64 1 256 S
      float16 TND half no-x - 2*cores+1 3 64 BSN
      float16 TND half no-x - cores-1 2 892 SN
      float16 TND half no-x - 32 16 256 BS
      float16 TND half no-x - 1 255 258 BSN
      float16 TND half no-x - 1 255 160 none
      float16 TND half no-x - 1 129 256 N
      float16 TND half no-x - 1 2*cores 96 SN
      float16 TND half no-x - 1 cores-1 256 none
      float16 TND half no-x - 1 cores-1 96 B
      float16 TND half no-x - 1 64 126 S
      float16 TND half no-x - 1 16 32 SN
      float16 TND half no-x - 1 2 130 BS
      float16 TND interleave with-x - 255 65 2 S
      float16 TND interleave with-x - 1025 cores-1 2 S
      float16 TND interleave with-x - 4095 16 2 S
      float16 TND interleave with-x - 4097 2 2 BS
      float16 TND interleave with-x - 64 255 2 S
      float16 TND interleave with-x - 2*cores+1 129 2 BS
      float16 TND interleave with-x - 64 cores-1 32 S
      float16 TND interleave with-x - 128 32 32 S
      float16 TND interleave with-x - cores-1 255 2 S
      float16 TND interleave with-x - cores-1 65 36 S
      float16 TND interleave with-x - cores-1 cores-1 64 S
      float16 TND interleave with-x - cores-1 16 132 BS
      float16 TND interleave with-x - cores-1 1 192 SN
      float16 TND interleave with-x - 16 255 32 BS
      float16 TND interleave with-x - 16 64 130 S
      float16 TND interleave with-x - 16 cores-1 96 S
      float16 TND interleave with-x - 16 16 512 S
      float16 TND interleave with-x - 16 2 192 S
      float16 TND interleave with-x - 16 1 80 S
      float16 TND interleave with-x - 8 255 32 BS
      float16 TND interleave with-x - 2 64 160 BS
      float16 TND interleave with-x - 2 cores-1 260 BS
      float16 TND interleave with-x - 2 1 256 BS
      float16 TND interleave with-x - 1 255 260 BS
      float16 TND interleave with-x - 1 cores-1 160 B
      float16 TND interleave with-x - 1 16 48 BS
      float16 TND interleave with-x - 1 2 256 S
      float16 TND interleave with-x - 1 1 32 N
      float16 TND interleave with-x - 255 1 256 BSN
      float16 TND interleave with-x - 255 1 254 SN
      float16 TND interleave with-x - 255 1 160 BS
      float16 TND interleave with-x - 4096 1 32 BS
      float16 TND interleave with-x - 64 1 256 BSN
      float16 TND interleave with-x - 129 2 200 S
      float16 TND interleave with-x - 64 1 160 S
      float16 TND interleave with-x - cores-1 1 256 S
      float16 TND interleave with-x - 1 255 256 B
      float16 TND interleave with-x - 1 255 160 none
      float16 TND interleave with-x - 1 255 96 S
      float16 TND interleave with-x - 1 64 256 B
      float16 TND interleave with-x - 1 129 32 none
      float16 TND interleave with-x - 1 cores-1 256 BS
      float16 TND interleave with-x - 1 33 160 BS
      float16 TND interleave no-x - 1024 64 2 S
      float16 TND interleave no-x - 255 cores-1 2 S
      float16 TND interleave no-x - 255 16 32 S
      float16 TND interleave no-x - 4095 2 2 BS
      float16 TND interleave no-x - 64 255 2 BS
      float16 TND interleave no-x - 64 64 32 BS
      float16 TND interleave no-x - 64 cores-1 2 S
      float16 TND interleave no-x - 64 1 160 SN
      float16 TND interleave no-x - cores-1 255 2 S
      float16 TND interleave no-x - cores-1 64 32 S
      float16 TND interleave no-x - cores-1 cores-1 64 BS
      float16 TND interleave no-x - cores-1 16 130 BS
      float16 TND interleave no-x - cores-1 2 256 S
      float16 TND interleave no-x - cores-1 1 96 S
      float16 TND interleave no-x - 16 255 32 BS
      float16 TND interleave no-x - 16 128 72 BS
      float16 TND interleave no-x - 16 cores-1 130 S
      float16 TND interleave no-x - 33 16 160 S
      float16 TND interleave no-x - 16 1 768 BSN
      float16 TND interleave no-x - 2 255 130 BS
      float16 TND interleave no-x - 2 64 160 S
      float16 TND interleave no-x - 2 cores-1 256 S
      float16 TND interleave no-x - 2 16 62 S
      float16 TND interleave no-x - 2 1 32 SN
      float16 TND interleave no-x - 1 255 96 none
      float16 TND interleave no-x - 1 2*cores+1 258 B
      float16 TND interleave no-x - 1 cores-1 160 BS
      float16 TND interleave no-x - 1 16 256 none
      float16 TND interleave no-x - 1 2 4 BS
      float16 TND interleave no-x - 1 1 32 BSN
      float16 TND interleave no-x - 255 1 256 S
      float16 TND interleave no-x - 255 1 520 S
      float16 TND interleave no-x - 255 1 160 SN
      float16 TND interleave no-x - 256 1 96 BS
      float16 TND interleave no-x - 64 1 256 SN
      float16 TND interleave no-x - 2*cores+1 2 260 BS
      float16 TND interleave no-x - cores-1 8 160 S
      float16 TND interleave no-x - 1 255 256 none
      float16 TND interleave no-x - 1 255 160 none
      float16 TND interleave no-x - 1 64 256 S
      float16 TND interleave no-x - 1 2*cores+1 96 S
      float16 TND interleave no-x - 1 cores-1 96 BS
      bfloat16 BSND half with-x 255 128 1 2 BSN
      bfloat16 BSND half with-x 256 cores-1 1 12 BN
      bfloat16 BSND half with-x 257 16 1 32 BS
      bfloat16 BSND half with-x 128 256 2 2 BSN
      bfloat16 BSND half with-x 64 64 1 32 SN
      bfloat16 BSND half with-x 65 cores-1 17 2 BS
      bfloat16 BSND half with-x 64 16 1 130 B
      bfloat16 BSND half with-x 129 2 1 160 none
      bfloat16 BSND half with-x 129 1 3 256 BSN
      bfloat16 BSND half with-x cores-1 1024 1 2 BSN
      bfloat16 BSND half with-x cores-1 129 2 4 BSN
      bfloat16 BSND half with-x cores-1 cores-1 1 32 B
      bfloat16 BSND half with-x cores-1 16 1 130 none
      bfloat16 BSND half with-x cores+1 1 3 160 BSN
      bfloat16 BSND half with-x 16 4095 1 2 BSN
      bfloat16 BSND half with-x 17 64 1 130 BSN
      bfloat16 BSND half with-x 16 cores-1 1 160 none
      bfloat16 BSND half with-x 2 65 1 512 none
      bfloat16 BSND half with-x 8 cores-1 1 254 BS
      bfloat16 BSND half with-x 1 64 3 768 N
      bfloat16 BSND half with-x 1024 1 65 2 BN
      bfloat16 BSND half with-x 1025 1 cores-1 2 BN
      bfloat16 BSND half with-x 4097 1 17 2 BSN
      bfloat16 BSND half with-x 64 1 255 2 N
      bfloat16 BSND half with-x 2*cores+1 2 65 2 BS
      bfloat16 BSND half with-x 64 17 cores-1 2 BSN
      bfloat16 BSND half with-x cores 1 1024 2 BSN
      bfloat16 BSND half with-x cores-1 16 2*cores 2 BSN
      bfloat16 BSND half with-x cores-1 1 cores-1 32 B
      bfloat16 BSND half with-x cores-1 1 16 132 BSN
      bfloat16 BSND half with-x 17 1 257 32 BS
      bfloat16 BSND half with-x 16 1 64 32 none
      bfloat16 BSND half with-x 16 1 cores-1 36 S
      bfloat16 BSND half with-x 2 1 255 260 none
      bfloat16 BSND half with-x 9 2 cores-1 160 BS
      bfloat16 BSND half with-x 1 cores-1 cores-1 2 N
      bfloat16 BSND half with-x 255 1 1 256 B
      bfloat16 BSND half with-x 257 1 2 130 S
      bfloat16 BSND half with-x 64 2 1 96 BSN
      bfloat16 BSND half with-x cores-1 9 1 256 BS
      bfloat16 BSND half with-x 17 1 16 256 BSN
      bfloat16 BSND half with-x 255 2 2 130 BSN
      bfloat16 BSND half with-x cores-1 128 1 2 S
      bfloat16 BSND half with-x 16 2 32 96 BSN
      bfloat16 BSND half with-x 1 255 2*cores+1 2 SN
      bfloat16 BSND half with-x 1 1025 33 2 SN
      bfloat16 BSND half with-x 1 64 1025 2 SN
      bfloat16 BSND half with-x 16 64 64 2 BN
      bfloat16 BSND half with-x 1 2*cores cores-1 32 SN
      bfloat16 BSND half with-x 1 64 16 96 SN
      bfloat16 BSND half with-x 3 cores-1 255 2 BSN
      bfloat16 BSND half with-x 1 cores-1 128 2 SN
      bfloat16 BSND half with-x 3 33 255 2 BN
      bfloat16 BSND half with-x 2 255 1 200 SN
      bfloat16 BSND half with-x 1 255 1 160 N
      bfloat16 BSND half with-x 1 4096 1 32 SN
      bfloat16 BSND half with-x 1 129 2 160 BSN
      bfloat16 BSND half with-x 2 cores-1 2 256 BSN
      bfloat16 BSND half with-x 33 cores-1 1 96 S
      bfloat16 BSND half with-x 32 16 1 256 N
      bfloat16 BSND half with-x 3 16 16 160 BSN
      bfloat16 BSND half with-x 1 255 255 2 N
      bfloat16 BSND half with-x 2 2*cores+1 1 520 B
      bfloat16 BSND half with-x 1 2 cores-1 132 SN
      bfloat16 BSND half with-x 1 1 255 256 N
      bfloat16 BSND half with-x 1 2 255 160 B
      bfloat16 BSND half with-x 1 2 64 256 BSN
      bfloat16 BSND half with-x 1 1 65 892 BN
      bfloat16 BSND half with-x 3 1 64 160 BS
      bfloat16 BSND half with-x 8 1 64 96 none
      bfloat16 BSND half with-x 1 2 cores-1 256 B
      bfloat16 BSND half with-x 1 2 cores-1 96 none
      bfloat16 BSND half with-x 2 2 257 126 BS
      bfloat16 BSND half with-x cores 1 32 96 BN
      bfloat16 BSND half no-x 255 2*cores 1 2 B
      bfloat16 BSND half no-x 255 cores-1 1 2 N
      bfloat16 BSND half no-x 256 33 8 2 BSN
      bfloat16 BSND half no-x 255 9 32 2 BS
      bfloat16 BSND half no-x 255 1 255 2 BSN
      bfloat16 BSND half no-x 2*cores 257 1 2 BS
      bfloat16 BSND half no-x 2*cores 128 1 2 none
      bfloat16 BSND half no-x 64 cores 1 32 BSN
      bfloat16 BSND half no-x 2*cores 16 1 64 BN
      bfloat16 BSND half no-x 64 2 1 256 SN
      bfloat16 BSND half no-x 128 1 1 160 none
      bfloat16 BSND half no-x cores-1 257 1 2 none
      bfloat16 BSND half no-x cores+1 64 16 2 BSN
      bfloat16 BSND half no-x cores-1 cores-1 33 2 BSN
      bfloat16 BSND half no-x cores-1 33 2 32 N
      bfloat16 BSND half no-x cores-1 2 3 520 BSN
      bfloat16 BSND half no-x 32 255 8 2 N
      bfloat16 BSND half no-x 16 64 1 130 BS
      bfloat16 BSND half no-x 16 cores-1 65 2 BN
      bfloat16 BSND half no-x 33 17 1 256 none
      bfloat16 BSND half no-x 33 1 16 64 BN
      bfloat16 BSND half no-x 2 255 cores-1 2 BSN
      bfloat16 BSND half no-x 2 2*cores 3 256 BN
      bfloat16 BSND half no-x 255 3 2*cores 2 S
      bfloat16 BSND half no-x 129 2 255 2 BSN
      bfloat16 BSND half no-x 128 1 2*cores 2 none
      bfloat16 BSND half no-x 64 1 cores+1 12 BN
      bfloat16 BSND half no-x 64 1 16 132 N
      bfloat16 BSND half no-x 65 1 2 128 BN
      bfloat16 BSND half no-x cores-1 2 255 2 S
      bfloat16 BSND half no-x cores-1 2 2*cores+1 2 BS
      bfloat16 BSND half no-x cores-1 1 cores-1 66 BN
      bfloat16 BSND half no-x 16 1 255 32 S
      bfloat16 BSND half no-x 32 1 cores-1 32 BS
      bfloat16 BSND half no-x 2 1 255 260 BS
      bfloat16 BSND half no-x 2 1 65 256 BS
      bfloat16 BSND half no-x 2 cores-1 1 200 N
      bfloat16 BSND half no-x 1 3 255 192 BSN
      bfloat16 BSND half no-x 1 2 16 256 SN
      bfloat16 BSND half no-x 255 1 1 256 BSN
      bfloat16 BSND half no-x 255 2 1 132 none
      bfloat16 BSND half no-x 255 3 1 160 BSN
      bfloat16 BSND half no-x 1024 1 1 96 BSN
      bfloat16 BSND half no-x 1025 2 2 32 BSN
      bfloat16 BSND half no-x cores-1 8 1 256 BS
      bfloat16 BSND half no-x cores-1 16 1 160 BS
      bfloat16 BSND half no-x 16 3 16 160 S
      bfloat16 BSND half no-x 1 1 65535 2 BSN
      bfloat16 BSND half no-x 32 8 2 256 BSN
      bfloat16 BSND half no-x 1 1024 64 2 BSN
      bfloat16 BSND half no-x 1 255 16 32 none
      bfloat16 BSND half no-x 1 64 1024 2 N
      bfloat16 BSND half no-x 1 129 64 2 BSN
      bfloat16 BSND half no-x 1 64 cores-1 32 SN
      bfloat16 BSND half no-x 1 cores-1 255 2 SN
      bfloat16 BSND half no-x 1 cores-1 cores-1 62 B
      bfloat16 BSND half no-x 1 16 1024 2 SN
      bfloat16 BSND half no-x 1 32 64 32 N
      bfloat16 BSND half no-x 1 16 cores-1 130 BSN
      bfloat16 BSND half no-x 9 16 16 32 BN
      bfloat16 BSND half no-x 1 255 1 256 N
      bfloat16 BSND half no-x 1 255 1 130 BS
      bfloat16 BSND half no-x 1 cores-1 2 256 BN
      bfloat16 BSND half no-x 2 cores-1 3 160 BSN
      bfloat16 BSND half no-x 2 1 255 256 B
      bfloat16 BSND half no-x 1 1 1024 96 SN
      bfloat16 BSND half no-x 9 1 64 260 BS
      bfloat16 BSND half no-x 1 1 129 160 S
      bfloat16 BSND half no-x 1 1 cores-1 256 BN
      bfloat16 BSND half no-x 1 17 cores-1 160 BS
      bfloat16 BSND half no-x 2 cores 255 2 BS
      bfloat16 BSND half no-x 32 2 2*cores+1 12 BSN
      bfloat16 BSND half no-x 33 33 cores+1 2 BS
      bfloat16 BSND half no-x 1 2 2 96 BSN
      bfloat16 BSND half no-x 32 1 2 258 BN
      bfloat16 BSND half no-x 2 2 cores 160 BN
      bfloat16 BSND half no-x 2 2 cores-1 96 BS
      bfloat16 BSND half no-x 2 2 cores 96 BSN
      bfloat16 BSND interleave with-x 255 65 1 2 B
      bfloat16 BSND interleave with-x 1025 cores-1 1 2 B
      bfloat16 BSND interleave with-x 255 16 3 2 S
      bfloat16 BSND interleave with-x 255 2 1 256 none
      bfloat16 BSND interleave with-x 4096 1 1 32 B
      bfloat16 BSND interleave with-x 2*cores+1 255 1 2 B
      bfloat16 BSND interleave with-x 64 64 3 2 S
      bfloat16 BSND interleave with-x 129 33 1 32 B
      bfloat16 BSND interleave with-x 2*cores 2 1 258 N
      bfloat16 BSND interleave with-x cores+1 255 2 2 S
      bfloat16 BSND interleave with-x cores-1 2*cores+1 1 32 BN
      bfloat16 BSND interleave with-x cores-1 cores-1 1 62 B
      bfloat16 BSND interleave with-x cores-1 16 1 192 N
      bfloat16 BSND interleave with-x cores-1 1 16 2 none
      bfloat16 BSND interleave with-x 16 1024 1 2 SN
      bfloat16 BSND interleave with-x 32 129 16 2 S
      bfloat16 BSND interleave with-x 16 cores-1 3 32 N
      bfloat16 BSND interleave with-x 16 16 1 520 B
      bfloat16 BSND interleave with-x 2 255 1 260 N
      bfloat16 BSND interleave with-x 2 1 65 256 SN
      bfloat16 BSND interleave with-x 1 255 16 32 BN
      bfloat16 BSND interleave with-x 255 1 2*cores+1 2 N
      bfloat16 BSND interleave with-x 255 1 cores-1 2 B
      bfloat16 BSND interleave with-x 4095 1 16 2 BS
      bfloat16 BSND interleave with-x 64 1 64 32 B
      bfloat16 BSND interleave with-x 129 8 cores-1 2 B
      bfloat16 BSND interleave with-x cores-1 1 255 2 SN
      bfloat16 BSND interleave with-x cores-1 2 cores-1 32 B
      bfloat16 BSND interleave with-x 16 1 64 96 BS
      bfloat16 BSND interleave with-x 16 1 cores-1 160 SN
      bfloat16 BSND interleave with-x 2 1 255 160 none
      bfloat16 BSND interleave with-x 1025 1 1 130 BN
      bfloat16 BSND interleave with-x 255 1 2 160 N
      bfloat16 BSND interleave with-x 65 1 2 256 B
      bfloat16 BSND interleave with-x cores-1 1 1 256 N
      bfloat16 BSND interleave with-x cores-1 1 1 254 BS
      bfloat16 BSND interleave with-x 16 1 16 256 BS
      bfloat16 BSND interleave with-x 1 16 1 256 BSN
      bfloat16 BSND interleave with-x 1 255 64 2 BS
      bfloat16 BSND interleave with-x 1 129 255 2 BN
      bfloat16 BSND interleave with-x 1 64 64 2 S
      bfloat16 BSND interleave with-x 2 64 cores-1 2 S
      bfloat16 BSND interleave with-x 1 cores-1 255 2 BS
      bfloat16 BSND interleave with-x 1 cores-1 64 2 S
      bfloat16 BSND interleave with-x 1 16 255 2 BS
      bfloat16 BSND interleave with-x 1 16 64 130 N
      bfloat16 BSND interleave with-x 1 16 16 160 BN
      bfloat16 BSND interleave with-x 1 255 1 256 BS
      bfloat16 BSND interleave with-x 1 255 1 160 BS
      bfloat16 BSND interleave with-x 1 255 1 96 B
      bfloat16 BSND interleave with-x 3 65 1 256 BN
      bfloat16 BSND interleave with-x 1 64 1 130 B
      bfloat16 BSND interleave with-x 1 cores-1 1 256 none
      bfloat16 BSND interleave with-x 1 cores-1 2 520 N
      bfloat16 BSND interleave with-x 9 cores-1 1 160 BN
      bfloat16 BSND interleave with-x 1 1 255 256 B
      bfloat16 BSND interleave with-x 1 1 1024 130 SN
      bfloat16 BSND interleave with-x 1 1 64 160 S
      bfloat16 BSND interleave with-x 1 1 cores-1 256 none
      bfloat16 BSND interleave with-x 1 1 cores-1 130 B
      bfloat16 BSND interleave with-x 17 2 1 32 none
      bfloat16 BSND interleave no-x 256 65 1 2 S
      bfloat16 BSND interleave no-x 1024 cores-1 1 2 BN
      bfloat16 BSND interleave no-x 4097 16 1 2 BN
      bfloat16 BSND interleave no-x 255 2 1 160 none
      bfloat16 BSND interleave no-x 64 255 1 2 BN
      bfloat16 BSND interleave no-x 64 64 1 32 BN
      bfloat16 BSND interleave no-x 128 cores-1 3 2 S
      bfloat16 BSND interleave no-x 2*cores+1 16 1 32 BN
      bfloat16 BSND interleave no-x 129 2 1 260 none
      bfloat16 BSND interleave no-x 64 1 2 160 N
      bfloat16 BSND interleave no-x cores-1 64 16 2 S
      bfloat16 BSND interleave no-x cores-1 cores-1 1 32 SN
      bfloat16 BSND interleave no-x cores-1 16 1 130 N
      bfloat16 BSND interleave no-x 16 64 cores-1 2 S
      bfloat16 BSND interleave no-x 16 cores-1 1 32 N
      bfloat16 BSND interleave no-x 2 255 1 72 none
      bfloat16 BSND interleave no-x 2 64 1 892 N
      bfloat16 BSND interleave no-x 2 cores-1 1 160 B
      bfloat16 BSND interleave no-x 1 64 3 256 BN
      bfloat16 BSND interleave no-x 255 1 129 2 BS
      bfloat16 BSND interleave no-x 255 1 cores-1 2 N
      bfloat16 BSND interleave no-x 1025 1 16 2 BS
      bfloat16 BSND interleave no-x 64 1 255 2 B
      bfloat16 BSND interleave no-x 64 1 64 32 SN
      bfloat16 BSND interleave no-x 2*cores+1 1 cores-1 32 B
      bfloat16 BSND interleave no-x 129 1 16 64 BS
      bfloat16 BSND interleave no-x cores-1 2 255 2 N
      bfloat16 BSND interleave no-x cores-1 3 64 2 B
      bfloat16 BSND interleave no-x cores-1 1 cores-1 62 N
      bfloat16 BSND interleave no-x 16 1 255 32 SN
      bfloat16 BSND interleave no-x 16 16 129 2 N
      bfloat16 BSND interleave no-x 2 1 255 256 none
      bfloat16 BSND interleave no-x 2 1 64 254 N
      bfloat16 BSND interleave no-x 2 1 cores-1 520 none
      bfloat16 BSND interleave no-x 255 1 1 256 SN
      bfloat16 BSND interleave no-x 255 1 2 258 none
      bfloat16 BSND interleave no-x 255 1 1 64 N
      bfloat16 BSND interleave no-x 65 1 1 256 BN
      bfloat16 BSND interleave no-x 2*cores+1 16 1 96 B
      bfloat16 BSND interleave no-x cores-1 2 1 256 SN
      bfloat16 BSND interleave no-x cores-1 16 1 160 SN
      bfloat16 BSND interleave no-x 32 1 16 160 none
      bfloat16 BSND interleave no-x 1 cores-1 1 130 SN
      bfloat16 BSND interleave no-x 1 2*cores+1 1 160 B
      bfloat16 BSND interleave no-x 1 255 64 2 N
      bfloat16 BSND interleave no-x 1 255 2 64 B
      bfloat16 BSND interleave no-x 1 64 255 2 S
      bfloat16 BSND interleave no-x 1 64 64 2 BS
      bfloat16 BSND interleave no-x 1 cores-1 64 2 N
      bfloat16 BSND interleave no-x 1 cores-1 16 96 BN
      bfloat16 BSND interleave no-x 1 16 cores-1 192 none
      bfloat16 BSND interleave no-x 1 16 16 254 B
      bfloat16 BSND interleave no-x 1 255 1 256 BSN
      bfloat16 BSND interleave no-x 1 1025 1 130 SN
      bfloat16 BSND interleave no-x 1 255 1 160 SN
      bfloat16 BSND interleave no-x 2 2*cores 1 96 B
      bfloat16 BSND interleave no-x 2 cores-1 1 256 BN
      bfloat16 BSND interleave no-x 1 1 255 130 N
      bfloat16 BSND interleave no-x 1 1 255 160 BSN
      bfloat16 BSND interleave no-x 1 1 64 256 BS
      bfloat16 BSND interleave no-x 1 1 64 160 SN
      bfloat16 BSND interleave no-x 1 1 cores-1 256 BS
      bfloat16 BSND interleave no-x 3 2 16 256 S
      bfloat16 TND half with-x - 255 64 2 BSN
      bfloat16 TND half with-x - 255 cores-1 2 SN
      bfloat16 TND half with-x - 255 16 32 BSN
      bfloat16 TND half with-x - 255 1 130 BS
      bfloat16 TND half with-x - 64 255 2 SN
      bfloat16 TND half with-x - 64 64 32 S
      bfloat16 TND half with-x - 64 cores-1 32 BS
      bfloat16 TND half with-x - 64 16 130 BSN
      bfloat16 TND half with-x - cores-1 255 2 S
      bfloat16 TND half with-x - cores-1 64 32 SN
      bfloat16 TND half with-x - cores-1 cores-1 2 BSN
      bfloat16 TND half with-x - cores-1 16 160 BS
      bfloat16 TND half with-x - cores-1 2 256 SN
      bfloat16 TND half with-x - cores-1 1 768 S
      bfloat16 TND half with-x - 16 256 32 BS
      bfloat16 TND half with-x - 16 64 96 SN
      bfloat16 TND half with-x - 16 cores-1 160 SN
      bfloat16 TND half with-x - 16 16 126 SN
      bfloat16 TND half with-x - 16 2 132 S
      bfloat16 TND half with-x - 16 1 4 BS
      bfloat16 TND half with-x - 2 255 260 BSN
      bfloat16 TND half with-x - 2 64 160 S
      bfloat16 TND half with-x - 2 cores-1 512 BSN
      bfloat16 TND half with-x - 2 16 128 SN
      bfloat16 TND half with-x - 2 1 32 BSN
      bfloat16 TND half with-x - 1 255 96 BSN
      bfloat16 TND half with-x - 1 64 130 none
      bfloat16 TND half with-x - 1 cores-1 72 B
      bfloat16 TND half with-x - 1 16 256 SN
      bfloat16 TND half with-x - 1 2 160 SN
      bfloat16 TND half with-x - 1 1 32 S
      bfloat16 TND half with-x - 255 1 256 BS
      bfloat16 TND half with-x - 255 1 160 BSN
      bfloat16 TND half with-x - 64 1 256 BS
      bfloat16 TND half with-x - 64 1 160 BSN
      bfloat16 TND half with-x - cores-1 1 258 SN
      bfloat16 TND half with-x - cores-1 1 96 BSN
      bfloat16 TND half with-x - 16 1 256 SN
      bfloat16 TND half with-x - 1 255 256 BS
      bfloat16 TND half with-x - 1 255 160 S
      bfloat16 TND half with-x - 1 64 256 N
      bfloat16 TND half with-x - 1 cores-1 130 SN
      bfloat16 TND half with-x - 1 cores-1 96 S
      bfloat16 TND half with-x - 1 16 62 B
      bfloat16 TND half with-x - 1 2 48 S
      bfloat16 TND half with-x - 1 2 2 N
      bfloat16 TND half with-x - 1 9 32 N
      bfloat16 TND half no-x - 255 64 2 S
      bfloat16 TND half no-x - 255 16 32 SN
      bfloat16 TND half no-x - 255 2 130 BSN
      bfloat16 TND half no-x - 255 1 160 S
      bfloat16 TND half no-x - 64 255 2 BSN
      bfloat16 TND half no-x - 64 64 32 SN
      bfloat16 TND half no-x - 64 cores-1 48 S
      bfloat16 TND half no-x - 64 16 130 SN
      bfloat16 TND half no-x - 64 1 768 BSN
      bfloat16 TND half no-x - cores-1 255 2 BSN
      bfloat16 TND half no-x - cores-1 64 32 SN
      bfloat16 TND half no-x - cores-1 cores-1 32 S
      bfloat16 TND half no-x - cores-1 2 160 SN
      bfloat16 TND half no-x - cores-1 1 130 SN
      bfloat16 TND half no-x - 16 255 32 BS
      bfloat16 TND half no-x - 16 64 96 SN
      bfloat16 TND half no-x - 16 cores-1 130 BSN
      bfloat16 TND half no-x - 16 16 72 SN
      bfloat16 TND half no-x - 16 2 512 BSN
      bfloat16 TND half no-x - 16 1 2 S
      bfloat16 TND half no-x - 2 255 160 BSN
      bfloat16 TND half no-x - 2 64 132 BSN
      bfloat16 TND half no-x - 2 cores-1 256 SN
      bfloat16 TND half no-x - 2 16 12 S
      bfloat16 TND half no-x - 2 1 32 S
      bfloat16 TND half no-x - 1 255 130 BSN
      bfloat16 TND half no-x - 1 64 160 BSN
      bfloat16 TND half no-x - 1 cores-1 36 B
      bfloat16 TND half no-x - 1 16 256 BN
      bfloat16 TND half no-x - 1 1 32 BSN
      bfloat16 TND half no-x - 255 1 256 BS
      bfloat16 TND half no-x - 1024 1 96 BS
      bfloat16 TND half no-x - 64 1 160 BS
      bfloat16 TND half no-x - cores-1 1 256 BS
      bfloat16 TND half no-x - 16 16 160 BSN
      bfloat16 TND half no-x - 1 255 256 S
      bfloat16 TND half no-x - 1 255 96 BN
      bfloat16 TND half no-x - 1 64 256 S
      bfloat16 TND half no-x - 1 cores-1 160 BSN
      bfloat16 TND half no-x - 1 cores-1 96 BN
      bfloat16 TND half no-x - 1 2 2 BSN
      bfloat16 TND half no-x - 1 16 892 BS
      bfloat16 TND half no-x - 1 1 160 N
      bfloat16 TND half no-x - 1 2 32 SN
      bfloat16 TND interleave with-x - 255 64 2 BS
      bfloat16 TND interleave with-x - 1024 32 2 S
      bfloat16 TND interleave with-x - 4096 2 2 BS
      bfloat16 TND interleave with-x - 4097 1 2 BSN
      bfloat16 TND interleave with-x - 64 255 2 BS
      bfloat16 TND interleave with-x - 64 64 2 BS
      bfloat16 TND interleave with-x - 64 cores-1 32 S
      bfloat16 TND interleave with-x - 64 16 130 BS
      bfloat16 TND interleave with-x - 64 1 192 BS
      bfloat16 TND interleave with-x - cores-1 255 2 S
      bfloat16 TND interleave with-x - cores-1 64 2 BS
      bfloat16 TND interleave with-x - cores-1 cores-1 32 S
      bfloat16 TND interleave with-x - cores-1 16 160 S
      bfloat16 TND interleave with-x - cores-1 1 512 S
      bfloat16 TND interleave with-x - 16 255 2 S
      bfloat16 TND interleave with-x - 16 64 32 S
      bfloat16 TND interleave with-x - 16 cores-1 160 BS
      bfloat16 TND interleave with-x - 16 16 256 BS
      bfloat16 TND interleave with-x - 16 2 892 S
      bfloat16 TND interleave with-x - 2 255 130 S
      bfloat16 TND interleave with-x - 2 64 160 S
      bfloat16 TND interleave with-x - 2 cores-1 512 S
      bfloat16 TND interleave with-x - 2 16 64 S
      bfloat16 TND interleave with-x - 1 255 64 none
      bfloat16 TND interleave with-x - 1 64 132 BS
      bfloat16 TND interleave with-x - 1 cores-1 4 B
      bfloat16 TND interleave with-x - 1 1 192 S
      bfloat16 TND interleave with-x - 255 1 256 S
      bfloat16 TND interleave with-x - 255 1 130 SN
      bfloat16 TND interleave with-x - 255 1 160 BS
      bfloat16 TND interleave with-x - 255 1 96 BS
      bfloat16 TND interleave with-x - 1025 1 32 S
      bfloat16 TND interleave with-x - 64 2 256 S
      bfloat16 TND interleave with-x - cores-1 1 130 BSN
      bfloat16 TND interleave with-x - 1 2*cores 256 S
      bfloat16 TND interleave with-x - 1 255 256 B
      bfloat16 TND interleave with-x - 1 255 160 none
      bfloat16 TND interleave with-x - 1 255 96 S
      bfloat16 TND interleave with-x - 1 64 96 S
      bfloat16 TND interleave with-x - 1 cores-1 130 S
      bfloat16 TND interleave with-x - 1 cores-1 96 BS
      bfloat16 TND interleave with-x - 1 2 160 S
      bfloat16 TND interleave no-x - 255 64 2 BS
      bfloat16 TND interleave no-x - 255 cores-1 2 S
      bfloat16 TND interleave no-x - 4096 16 2 S
      bfloat16 TND interleave no-x - 1024 2 64 BS
      bfloat16 TND interleave no-x - 255 1 132 SN
      bfloat16 TND interleave no-x - 64 255 2 S
      bfloat16 TND interleave no-x - 64 64 32 S
      bfloat16 TND interleave no-x - 64 cores-1 32 S
      bfloat16 TND interleave no-x - 65 16 130 S
      bfloat16 TND interleave no-x - cores-1 255 2 S
      bfloat16 TND interleave no-x - cores-1 64 32 BS
      bfloat16 TND interleave no-x - cores-1 cores-1 2 S
      bfloat16 TND interleave no-x - cores-1 16 96 S
      bfloat16 TND interleave no-x - cores-1 2 256 S
      bfloat16 TND interleave no-x - cores-1 1 80 S
      bfloat16 TND interleave no-x - 16 255 32 BS
      bfloat16 TND interleave no-x - 16 64 96 S
      bfloat16 TND interleave no-x - 16 cores-1 130 S
      bfloat16 TND interleave no-x - 16 16 160 BS
      bfloat16 TND interleave no-x - 16 2 256 S
      bfloat16 TND interleave no-x - 16 1 2 SN
      bfloat16 TND interleave no-x - 2 255 130 S
      bfloat16 TND interleave no-x - 2 64 160 BS
      bfloat16 TND interleave no-x - 2 cores-1 256 S
      bfloat16 TND interleave no-x - 2 16 32 S
      bfloat16 TND interleave no-x - 2 1 32 BS
      bfloat16 TND interleave no-x - 1 255 96 S
      bfloat16 TND interleave no-x - 1 64 130 none
      bfloat16 TND interleave no-x - 1 16 256 B
      bfloat16 TND interleave no-x - 1 2 36 BS
      bfloat16 TND interleave no-x - 1 1 32 BS
      bfloat16 TND interleave no-x - 255 2 160 S
      bfloat16 TND interleave no-x - 255 1 96 BSN
      bfloat16 TND interleave no-x - 64 1 256 S
      bfloat16 TND interleave no-x - cores-1 1 130 BSN
      bfloat16 TND interleave no-x - cores-1 1 160 S
      bfloat16 TND interleave no-x - 1 255 256 none
      bfloat16 TND interleave no-x - 1 255 160 BS
      bfloat16 TND interleave no-x - 1 64 256 none
      bfloat16 TND interleave no-x - 1 cores-1 96 B
      bfloat16 TND interleave no-x - 3 2 130 S
      float32 BSND half with-x 1025 64 1 2 BSN
      float32 BSND half with-x 255 cores-1 1 12 B
      float32 BSND half with-x 256 16 1 32 BSN
      float32 BSND half with-x 128 255 2 2 BS
      float32 BSND half with-x 129 65 1 2 SN
      float32 BSND half with-x 64 cores-1 1 32 BN
      float32 BSND half with-x 64 16 1 132 none
      float32 BSND half with-x 65 2 1 512 BS
      float32 BSND half with-x 2*cores 1 1 160 SN
      float32 BSND half with-x cores-1 256 1 2 BN
      float32 BSND half with-x cores-1 2*cores 8 2 BSN
      float32 BSND half with-x cores-1 cores-1 1 64 BSN
      float32 BSND half with-x cores-1 16 1 160 BS
      float32 BSND half with-x cores-1 1 16 32 S
      float32 BSND half with-x 16 255 1 32 BS
      float32 BSND half with-x 16 64 1 62 N
      float32 BSND half with-x 16 cores-1 1 160 N
      float32 BSND half with-x 2 2*cores+1 1 768 B
      float32 BSND half with-x 1 128 2 256 SN
      float32 BSND half with-x 255 1 2*cores 2 BSN
      float32 BSND half with-x 1024 1 cores-1 2 BN
      float32 BSND half with-x 255 1 16 36 BSN
      float32 BSND half with-x 64 1 1025 2 BN
      float32 BSND half with-x 2*cores+1 1 2*cores+1 2 N
      float32 BSND half with-x 64 2 cores 16 BSN
      float32 BSND half with-x 64 1 16 96 BN
      float32 BSND half with-x cores-1 1 1024 2 N
      float32 BSND half with-x cores-1 1 2*cores+1 32 BSN
      float32 BSND half with-x cores-1 1 cores-1 32 N
      float32 BSND half with-x 33 2 1025 2 BSN
      float32 BSND half with-x 17 1 64 130 BN
      float32 BSND half with-x 16 1 cores-1 128 B
      float32 BSND half with-x 2 1 255 256 S
      float32 BSND half with-x 8 1 cores-1 254 S
      float32 BSND half with-x 1 17 cores-1 160 BSN
      float32 BSND half with-x 1024 1 1 130 B
      float32 BSND half with-x 255 1 1 160 S
      float32 BSND half with-x 255 1 1 96 none
      float32 BSND half with-x cores-1 2 1 256 S
      float32 BSND half with-x cores-1 2 1 258 BS
      float32 BSND half with-x 32 1 16 256 SN
      float32 BSND half with-x 257 2 2 128 BSN
      float32 BSND half with-x 1 1024 64 2 BSN
      float32 BSND half with-x 1 255 cores-1 2 BS
      float32 BSND half with-x 1 4097 16 2 BSN
      float32 BSND half with-x 1 129 255 2 BSN
      float32 BSND half with-x 1 64 64 32 BN
      float32 BSND half with-x 1 64 cores-1 2 N
      float32 BSND half with-x 1 64 16 130 SN
      float32 BSND half with-x 1 cores-1 255 2 BN
      float32 BSND half with-x 1 cores-1 64 32 BSN
      float32 BSND half with-x 1 cores-1 cores-1 16 BSN
      float32 BSND half with-x 2 cores-1 16 96 BSN
      float32 BSND half with-x 1 16 255 32 BSN
      float32 BSND half with-x 1 16 64 96 SN
      float32 BSND half with-x 1 255 1 256 none
      float32 BSND half with-x 2 255 1 200 BN
      float32 BSND half with-x 1 255 2 160 BN
      float32 BSND half with-x 1 64 1 160 none
      float32 BSND half with-x 16 64 1 96 BS
      float32 BSND half with-x 1 cores-1 1 256 none
      float32 BSND half with-x 1 cores-1 2 892 BN
      float32 BSND half with-x 1 33 1 256 none
      float32 BSND half with-x 9 4095 2 2 BSN
      float32 BSND half with-x 2 32 128 2 BSN
      float32 BSND half with-x 1 2 2*cores+1 256 SN
      float32 BSND half with-x 1 1 255 260 BSN
      float32 BSND half with-x 2 1 255 160 B
      float32 BSND half with-x 1 1 1025 96 BSN
      float32 BSND half with-x 1 1 64 160 BS
      float32 BSND half with-x 2 2 cores-1 768 BN
      float32 BSND half with-x 33 1 16 160 BSN
      float32 BSND half with-x 2 2 255 80 BS
      float32 BSND half with-x 16 2 64 72 BS
      float32 BSND half with-x 2*cores 1 64 2 BS
      float32 BSND half with-x 2 2 cores-1 62 BS
      float32 BSND half with-x 2*cores+1 2 33 2 BS
      float32 BSND half with-x 128 2 2 256 BSN
      float32 BSND half with-x 2 2 cores-1 254 BSN
      float32 BSND half with-x 8 2 cores 160 BSN
      float32 BSND half no-x 255 64 1 2 none
      float32 BSND half no-x 1024 cores-1 1 2 BS
      float32 BSND half no-x 4095 16 1 2 BN
      float32 BSND half no-x 255 2 1 130 SN
      float32 BSND half no-x 64 255 2 2 BSN
      float32 BSND half no-x 64 64 1 32 BS
      float32 BSND half no-x 129 cores-1 1 2 N
      float32 BSND half no-x 64 16 1 130 none
      float32 BSND half no-x 64 2 1 256 SN
      float32 BSND half no-x cores-1 255 2 2 BS
      float32 BSND half no-x cores-1 64 1 32 SN
      float32 BSND half no-x cores-1 cores-1 1 66 BN
      float32 BSND half no-x cores-1 32 1 96 BSN
      float32 BSND half no-x cores-1 2 1 192 N
      float32 BSND half no-x 16 255 1 32 none
      float32 BSND half no-x 16 64 1 80 BN
      float32 BSND half no-x 16 cores-1 1 160 BSN
      float32 BSND half no-x 16 16 2 256 BS
      float32 BSND half no-x 2 255 129 2 BN
      float32 BSND half no-x 2 2*cores+1 2 254 BSN
      float32 BSND half no-x 2 cores-1 1 256 none
      float32 BSND half no-x 1 64 2 256 BSN
      float32 BSND half no-x 1 16 17 160 SN
      float32 BSND half no-x 255 3 64 2 BSN
      float32 BSND half no-x 255 1 16 2 S
      float32 BSND half no-x 255 1 9 64 N
      float32 BSND half no-x 2*cores+1 1 255 2 N
      float32 BSND half no-x 64 1 64 32 BN
      float32 BSND half no-x 64 1 cores-1 32 S
      float32 BSND half no-x 64 1 16 132 BN
      float32 BSND half no-x cores-1 2 255 2 BN
      float32 BSND half no-x cores-1 16 64 2 N
      float32 BSND half no-x cores-1 2 cores-1 32 BSN
      float32 BSND half no-x 32 1 255 2 S
      float32 BSND half no-x 16 64 64 2 N
      float32 BSND half no-x 16 1 cores-1 160 BSN
      float32 BSND half no-x 16 1 16 256 SN
      float32 BSND half no-x 2 2 256 96 BSN
      float32 BSND half no-x 2 cores-1 cores-1 2 N
      float32 BSND half no-x 1 2 255 130 BSN
      float32 BSND half no-x 1 16 cores-1 128 BSN
      float32 BSND half no-x 255 2 1 256 SN
      float32 BSND half no-x 255 1 1 160 B
      float32 BSND half no-x 255 2 2 96 BS
      float32 BSND half no-x 64 2 1 160 BSN
      float32 BSND half no-x cores-1 1 2 512 BSN
      float32 BSND half no-x cores-1 3 1 130 BSN
      float32 BSND half no-x 1 17 4095 2 SN
      float32 BSND half no-x 16 16 16 32 S
      float32 BSND half no-x 16 2 16 160 BSN
      float32 BSND half no-x 1 1025 cores-1 2 S
      float32 BSND half no-x 1 255 16 32 BSN
      float32 BSND half no-x 1 64 255 2 BS
      float32 BSND half no-x 1 64 cores-1 2 none
      float32 BSND half no-x 1 2*cores+1 16 96 none
      float32 BSND half no-x 1 cores-1 255 2 BSN
      float32 BSND half no-x 1 cores-1 64 2 none
      float32 BSND half no-x 1 cores-1 16 96 B
      float32 BSND half no-x 1 255 1 256 SN
      float32 BSND half no-x 2 255 1 160 BN
      float32 BSND half no-x 1 64 1 160 S
      float32 BSND half no-x 1 cores-1 3 130 N
      float32 BSND half no-x 65 255 2 2 N
      float32 BSND half no-x 2 cores+1 2 2 BSN
      float32 BSND half no-x 2 16 2 768 BSN
      float32 BSND half no-x 8 2 255 32 BS
      float32 BSND half no-x 1 3 64 256 SN
      float32 BSND half no-x 1 1 64 130 none
      float32 BSND half no-x 2 1 64 160 B
      float32 BSND half no-x 1 1 cores-1 256 N
      float32 BSND half no-x 2 1 cores-1 130 BS
      float32 BSND half no-x 2 1 255 66 B
      float32 BSND half no-x 33 2 64 2 S
      float32 BSND half no-x 2 17 128 2 BS
      float32 BSND half no-x 2 2 cores-1 200 BS
      float32 BSND half no-x 17 2 16 200 BS
      float32 BSND half no-x 2 1 cores 96 BN
      float32 BSND interleave with-x 255 16 3 2 S
      float32 BSND interleave with-x 255 2 1 160 N
      float32 BSND interleave with-x 255 1 1 256 none
      float32 BSND interleave with-x 64 1025 1 2 S
      float32 BSND interleave with-x 64 64 2 2 B
      float32 BSND interleave with-x 64 cores-1 1 2 B
      float32 BSND interleave with-x 128 16 1 64 B
      float32 BSND interleave with-x 128 2 1 130 none
      float32 BSND interleave with-x 64 1 1 192 S
      float32 BSND interleave with-x cores-1 255 2 2 B
      float32 BSND interleave with-x cores-1 64 1 2 SN
      float32 BSND interleave with-x cores-1 cores-1 1 32 SN
      float32 BSND interleave with-x cores-1 16 1 130 N
      float32 BSND interleave with-x cores-1 1 2 72 N
      float32 BSND interleave with-x 16 255 16 2 S
      float32 BSND interleave with-x 16 64 cores-1 2 S
      float32 BSND interleave with-x 16 cores-1 1 160 none
      float32 BSND interleave with-x 16 16 1 256 S
      float32 BSND interleave with-x 2 255 2 132 N
      float32 BSND interleave with-x 2 64 1 160 none
      float32 BSND interleave with-x 1 255 1 256 N
      float32 BSND interleave with-x 255 1 cores-1 2 SN
      float32 BSND interleave with-x 255 16 16 2 B
      float32 BSND interleave with-x 64 1 255 2 B
      float32 BSND interleave with-x 64 1 128 2 N
      float32 BSND interleave with-x 64 2 cores-1 2 B
      float32 BSND interleave with-x 64 1 16 96 B
      float32 BSND interleave with-x cores-1 1 64 32 B
      float32 BSND interleave with-x cores-1 1 cores-1 32 BS
      float32 BSND interleave with-x 16 1 255 32 SN
      float32 BSND interleave with-x 16 1 64 132 BS
      float32 BSND interleave with-x 2 1 255 72 S
      float32 BSND interleave with-x 2 1 64 160 none
      float32 BSND interleave with-x 1 1 cores-1 130 B
      float32 BSND interleave with-x 255 1 1 132 N
      float32 BSND interleave with-x 255 9 1 32 S
      float32 BSND interleave with-x 64 1 1 256 BN
      float32 BSND interleave with-x cores-1 1 1 256 none
      float32 BSND interleave with-x cores-1 16 1 160 BN
      float32 BSND interleave with-x 1 255 64 2 BN
      float32 BSND interleave with-x 1 255 cores-1 2 N
      float32 BSND interleave with-x 1 64 255 2 N
      float32 BSND interleave with-x 1 64 64 32 BS
      float32 BSND interleave with-x 1 64 16 2 S
      float32 BSND interleave with-x 1 cores-1 64 12 S
      float32 BSND interleave with-x 1 cores-1 cores-1 2 S
      float32 BSND interleave with-x 1 16 64 80 BS
      float32 BSND interleave with-x 1 255 2 160 N
      float32 BSND interleave with-x 1 255 1 96 none
      float32 BSND interleave with-x 1 4096 1 32 SN
      float32 BSND interleave with-x 1 64 1 256 BS
      float32 BSND interleave with-x 1 64 1 130 BSN
      float32 BSND interleave with-x 1 cores-1 1 256 BSN
      float32 BSND interleave with-x 1 cores-1 16 132 B
      float32 BSND interleave with-x 1 1 255 256 BSN
      float32 BSND interleave with-x 1 1 255 130 none
      float32 BSND interleave with-x 1 1 255 160 S
      float32 BSND interleave with-x 1 1 64 256 S
      float32 BSND interleave with-x 1 1 cores-1 256 N
      float32 BSND interleave with-x 2 1 cores-1 160 B
      float32 BSND interleave with-x 2 1 16 256 SN
      float32 BSND interleave with-x 1 cores-1 16 160 N
      float32 BSND interleave no-x 255 64 1 2 SN
      float32 BSND interleave no-x 255 cores-1 1 2 BN
      float32 BSND interleave no-x 4096 16 1 2 B
      float32 BSND interleave no-x 255 2 1 130 none
      float32 BSND interleave no-x 64 255 2 2 S
      float32 BSND interleave no-x 64 64 1 32 BN
      float32 BSND interleave no-x 64 cores-1 1 2 SN
      float32 BSND interleave no-x 64 16 1 130 S
      float32 BSND interleave no-x 64 2 1 160 none
      float32 BSND interleave no-x cores-1 255 1 2 BN
      float32 BSND interleave no-x cores-1 64 16 2 S
      float32 BSND interleave no-x cores-1 cores-1 1 64 SN
      float32 BSND interleave no-x cores-1 16 1 32 none
      float32 BSND interleave no-x 16 255 1 32 SN
      float32 BSND interleave no-x 16 64 cores-1 2 S
      float32 BSND interleave no-x 16 cores-1 1 130 none
      float32 BSND interleave no-x 16 16 1 256 BN
      float32 BSND interleave no-x 16 1 16 192 N
      float32 BSND interleave no-x 2 255 1 4 none
      float32 BSND interleave no-x 2 64 1 256 N
      float32 BSND interleave no-x 2 cores-1 2 192 B
      float32 BSND interleave no-x 255 1 64 2 SN
      float32 BSND interleave no-x 255 2 16 2 B
      float32 BSND interleave no-x 64 1 255 2 N
      float32 BSND interleave no-x 129 2 129 2 B
      float32 BSND interleave no-x 64 1 cores-1 32 SN
      float32 BSND interleave no-x 64 1 32 32 BS
      float32 BSND interleave no-x cores-1 2 255 2 N
      float32 BSND interleave no-x cores-1 1 64 32 SN
      float32 BSND interleave no-x cores-1 1 cores-1 2 SN
      float32 BSND interleave no-x 16 1 255 2 B
      float32 BSND interleave no-x 16 1 64 132 BS
      float32 BSND interleave no-x 2 1 255 130 N
      float32 BSND interleave no-x 2 1 64 256 none
      float32 BSND interleave no-x 1 1 255 160 none
      float32 BSND interleave no-x 1 16 cores-1 132 none
      float32 BSND interleave no-x 255 1 2 256 N
      float32 BSND interleave no-x 255 1 1 160 N
      float32 BSND interleave no-x 255 1 1 32 SN
      float32 BSND interleave no-x 64 2 1 256 SN
      float32 BSND interleave no-x cores-1 1 1 256 N
      float32 BSND interleave no-x cores-1 2 2 130 B
      float32 BSND interleave no-x cores-1 16 1 160 S
      float32 BSND interleave no-x 1 cores-1 1 256 none
      float32 BSND interleave no-x 1 255 64 2 N
      float32 BSND interleave no-x 1 255 cores-1 2 BN
      float32 BSND interleave no-x 1 4095 16 2 BS
      float32 BSND interleave no-x 1 64 255 2 S
      float32 BSND interleave no-x 1 64 64 2 S
      float32 BSND interleave no-x 1 cores-1 255 2 N
      float32 BSND interleave no-x 1 cores-1 64 2 BS
      float32 BSND interleave no-x 1 cores-1 cores-1 2 BN
      float32 BSND interleave no-x 1 cores-1 16 96 none
      float32 BSND interleave no-x 1 16 64 96 BN
      float32 BSND interleave no-x 1 16 16 520 N
      float32 BSND interleave no-x 1 255 2 256 N
      float32 BSND interleave no-x 1 255 1 130 SN
      float32 BSND interleave no-x 1 255 1 160 BN
      float32 BSND interleave no-x 1 64 2 130 N
      float32 BSND interleave no-x 1 64 1 160 BSN
      float32 BSND interleave no-x 1 1 255 256 BSN
      float32 BSND interleave no-x 3 1 255 96 BS
      float32 BSND interleave no-x 1 2 255 32 BS
      float32 BSND interleave no-x 1 1 64 160 SN
      float32 BSND interleave no-x 1 1 cores-1 256 BS
      float32 BSND interleave no-x 16 1 cores-1 160 B
      float32 BSND interleave no-x 16 2 16 256 N
      float32 TND half with-x - 255 64 2 SN
      float32 TND half with-x - 255 cores-1 2 S
      float32 TND half with-x - 255 16 32 SN
      float32 TND half with-x - 255 2 130 SN
      float32 TND half with-x - 2*cores 255 2 BSN
      float32 TND half with-x - 64 64 32 S
      float32 TND half with-x - 64 cores-1 32 SN
      float32 TND half with-x - 64 1 192 BSN
      float32 TND half with-x - cores-1 255 2 S
      float32 TND half with-x - cores-1 64 32 SN
      float32 TND half with-x - cores-1 cores-1 2 SN
      float32 TND half with-x - cores-1 16 160 BSN
      float32 TND half with-x - cores-1 2 256 S
      float32 TND half with-x - cores-1 1 200 BS
      float32 TND half with-x - 16 255 32 BSN
      float32 TND half with-x - 16 64 96 BSN
      float32 TND half with-x - 16 cores-1 160 S
      float32 TND half with-x - 16 16 48 SN
      float32 TND half with-x - 16 2 254 BSN
      float32 TND half with-x - 2 255 256 SN
      float32 TND half with-x - 2 64 130 BS
      float32 TND half with-x - 2 cores-1 96 SN
      float32 TND half with-x - 2 16 130 SN
      float32 TND half with-x - 2 1 62 S
      float32 TND half with-x - 1 255 132 BS
      float32 TND half with-x - 1 64 160 SN
      float32 TND half with-x - 1 cores-1 256 BN
      float32 TND half with-x - 1 16 80 N
      float32 TND half with-x - 1 2 64 BN
      float32 TND half with-x - 1 1 128 BSN
      float32 TND half with-x - 255 1 256 BSN
      float32 TND half with-x - 255 2 160 BSN
      float32 TND half with-x - 64 1 256 BS
      float32 TND half with-x - 64 1 130 SN
      float32 TND half with-x - cores-1 1 96 S
      float32 TND half with-x - 16 16 256 S
      float32 TND half with-x - 2 256 160 SN
      float32 TND half with-x - 1 255 96 N
      float32 TND half with-x - 1 64 256 B
      float32 TND half with-x - 1 cores-1 130 S
      float32 TND half with-x - 1 1 32 BSN
      float32 TND half with-x - 1 16 2 B
      float32 TND half with-x - 1 2 160 B
      float32 TND half with-x - 1 17 130 BSN
      float32 TND half no-x - 255 cores-1 2 SN
      float32 TND half no-x - 255 16 32 SN
      float32 TND half no-x - 255 2 130 SN
      float32 TND half no-x - 255 1 160 SN
      float32 TND half no-x - 64 255 2 SN
      float32 TND half no-x - 64 64 32 SN
      float32 TND half no-x - 64 cores-1 32 S
      float32 TND half no-x - 64 1 254 BS
      float32 TND half no-x - cores-1 255 2 S
      float32 TND half no-x - cores-1 64 32 SN
      float32 TND half no-x - cores-1 cores-1 12 S
      float32 TND half no-x - cores-1 16 192 BSN
      float32 TND half no-x - cores-1 2 256 BSN
      float32 TND half no-x - cores-1 1 256 S
      float32 TND half no-x - 16 255 2 SN
      float32 TND half no-x - 16 64 130 SN
      float32 TND half no-x - 16 cores-1 96 BSN
      float32 TND half no-x - 16 16 256 SN
      float32 TND half no-x - 16 1 64 SN
      float32 TND half no-x - 2 255 130 BSN
      float32 TND half no-x - 2 64 160 BSN
      float32 TND half no-x - 2 cores-1 256 BSN
      float32 TND half no-x - 2 16 36 SN
      float32 TND half no-x - 2 1 2 S
      float32 TND half no-x - 1 255 32 BSN
      float32 TND half no-x - 1 64 512 none
      float32 TND half no-x - 1 cores-1 160 BSN
      float32 TND half no-x - 1 16 130 N
      float32 TND half no-x - 1 2 4 B
      float32 TND half no-x - 255 1 256 BS
      float32 TND half no-x - 255 1 96 SN
      float32 TND half no-x - 64 1 256 S
      float32 TND half no-x - 64 2 160 S
      float32 TND half no-x - cores-1 1 130 S
      float32 TND half no-x - cores-1 1 96 S
      float32 TND half no-x - 16 1 160 BS
      float32 TND half no-x - 1 255 256 N
      float32 TND half no-x - 1 255 160 S
      float32 TND half no-x - 1 255 96 BSN
      float32 TND half no-x - 1 64 96 SN
      float32 TND half no-x - 1 cores-1 130 B
      float32 TND half no-x - 1 16 32 S
      float32 TND half no-x - 1 2 2 BSN
      float32 TND interleave with-x - 255 64 2 BS
      float32 TND interleave with-x - 255 cores-1 2 S
      float32 TND interleave with-x - 255 16 32 S
      float32 TND interleave with-x - 255 2 192 S
      float32 TND interleave with-x - 255 1 130 S
      float32 TND interleave with-x - 64 255 2 BS
      float32 TND interleave with-x - 64 64 32 BS
      float32 TND interleave with-x - 64 cores-1 32 S
      float32 TND interleave with-x - 64 16 130 S
      float32 TND interleave with-x - cores-1 255 2 BS
      float32 TND interleave with-x - cores-1 64 32 BS
      float32 TND interleave with-x - cores-1 cores-1 2 BS
      float32 TND interleave with-x - cores-1 16 160 S
      float32 TND interleave with-x - cores-1 2 512 S
      float32 TND interleave with-x - cores-1 1 2 S
      float32 TND interleave with-x - 16 255 32 S
      float32 TND interleave with-x - 16 64 128 BS
      float32 TND interleave with-x - 16 cores-1 130 S
      float32 TND interleave with-x - 16 16 4 S
      float32 TND interleave with-x - 16 2 132 BS
      float32 TND interleave with-x - 16 1 192 S
      float32 TND interleave with-x - 2 255 130 BS
      float32 TND interleave with-x - 2 64 160 BS
      float32 TND interleave with-x - 2 cores-1 256 S
      float32 TND interleave with-x - 1 255 192 B
      float32 TND interleave with-x - 1 64 200 none
      float32 TND interleave with-x - 1 cores-1 12 B
      float32 TND interleave with-x - 1 16 256 B
      float32 TND interleave with-x - 1 1 32 N
      float32 TND interleave with-x - 255 1 256 SN
      float32 TND interleave with-x - 255 1 96 BS
      float32 TND interleave with-x - 64 1 256 S
      float32 TND interleave with-x - 64 1 160 S
      float32 TND interleave with-x - cores-1 1 130 S
      float32 TND interleave with-x - cores-1 1 96 BS
      float32 TND interleave with-x - 16 2 256 S
      float32 TND interleave with-x - 1 255 256 BS
      float32 TND interleave with-x - 1 255 96 B
      float32 TND interleave with-x - 1 64 256 B
      float32 TND interleave with-x - 1 cores-1 160 BS
      float32 TND interleave with-x - 1 cores-1 96 S
      float32 TND interleave no-x - 255 64 2 S
      float32 TND interleave no-x - 255 cores-1 2 BS
      float32 TND interleave no-x - 255 16 32 S
      float32 TND interleave no-x - 255 2 130 BS
      float32 TND interleave no-x - 255 1 192 SN
      float32 TND interleave no-x - 64 255 2 BS
      float32 TND interleave no-x - 64 64 2 S
      float32 TND interleave no-x - 64 cores-1 32 S
      float32 TND interleave no-x - 64 16 130 BS
      float32 TND interleave no-x - 64 1 256 BSN
      float32 TND interleave no-x - cores-1 255 2 S
      float32 TND interleave no-x - cores-1 64 32 S
      float32 TND interleave no-x - cores-1 cores-1 2 BS
      float32 TND interleave no-x - cores-1 16 160 BS
      float32 TND interleave no-x - cores-1 2 512 S
      float32 TND interleave no-x - cores-1 1 130 S
      float32 TND interleave no-x - 16 255 2 S
      float32 TND interleave no-x - 16 64 130 BS
      float32 TND interleave no-x - 16 cores-1 160 S
      float32 TND interleave no-x - 2 255 132 S
      float32 TND interleave no-x - 2 64 192 BS
      float32 TND interleave no-x - 2 cores-1 256 BS
      float32 TND interleave no-x - 2 16 12 BS
      float32 TND interleave no-x - 2 1 12 BSN
      float32 TND interleave no-x - 1 255 32 BS
      float32 TND interleave no-x - 1 64 512 BS
      float32 TND interleave no-x - 1 cores-1 258 S
      float32 TND interleave no-x - 1 16 2 S
      float32 TND interleave no-x - 1 1 160 BSN
      float32 TND interleave no-x - 255 1 256 BSN
      float32 TND interleave no-x - 255 1 96 S
      float32 TND interleave no-x - 64 3 160 BS
      float32 TND interleave no-x - cores-1 1 96 BSN
      float32 TND interleave no-x - 16 1 256 SN
      float32 TND interleave no-x - 16 1 32 SN
      float32 TND interleave no-x - 1 255 256 none
      float32 TND interleave no-x - 1 255 160 none
      float32 TND interleave no-x - 1 255 96 BS
      float32 TND interleave no-x - 1 64 96 B
      float32 TND interleave no-x - 1 cores-1 96 B
      float32 TND interleave no-x - 1 16 256 BS
      float32 TND interleave no-x - 1 2 4 none
      float16 BSND half no-x 524289 2 1 2 B
      float32 BSND interleave with-x 524289 1 1 2 B
      float32 BSND interleave no-x 65535 16 1 2 BN
      float16 BSND interleave no-x 65536 2 1 2 B
      float32 BSND interleave no-x 65537 1 1 2 BSN
      float32 BSND interleave with-x 255 255 1 2 B
      float32 BSND interleave no-x 16 65535 1 2 SN
      bfloat16 BSND interleave no-x 2 524289 1 2 S
      float16 BSND half with-x 2 65536 1 2 BS
      float32 BSND half no-x 1 65536 1 2 BSN
      float32 BSND interleave no-x 524289 1 2 2 B
      float32 BSND half no-x 65536 1 16 2 BSN
      bfloat16 BSND half no-x 65535 1 2 2 BSN
      float32 BSND half with-x 16 1 65537 2 BSN
      bfloat16 BSND half no-x 2 1 524289 2 N
      bfloat16 BSND interleave with-x 2 1 65536 2 N
      float16 BSND interleave with-x 1 1 524289 2 SN
      bfloat16 BSND interleave with-x 65536 1 1 32 B
      float16 BSND half no-x 524289 2 1 2 BSN
      float16 BSND half with-x 524289 1 2 2 BSN
      float16 BSND half no-x 524289 2 2 2 BSN
      bfloat16 BSND half no-x 65537 2 1 2 BSN
      float16 BSND half no-x 65535 2 2 2 BSN
      bfloat16 BSND interleave no-x 1 65537 16 2 S
      float16 TND half with-x - 65535 2 2 BSN
      float16 BSND half no-x 1 16 65536 2 SN
      float16 BSND half with-x 1 2 524289 2 BSN
      float16 BSND interleave no-x 1 2 65537 2 BN
      float32 BSND interleave no-x 1 65537 1 32 BS
      float32 BSND half with-x 2 524289 1 2 BS
      float16 BSND half with-x 1 524289 2 2 SN
      float16 BSND half no-x 2 524289 2 2 BSN
      bfloat16 BSND half with-x 2 65535 2 2 BSN
      float32 BSND half no-x 1 1 65535 32 N
      float32 BSND half with-x 2 1 524289 2 BN
      float32 BSND half no-x 2 2 524289 2 BSN
      bfloat16 BSND half with-x 2 2 65535 2 BSN
      float16 BSND half with-x 256 257 2 2 BSN
      bfloat16 BSND half with-x 255 64 16 2 BSN
      bfloat16 BSND half with-x 255 128 2 2 BSN
      float16 BSND half with-x 255 cores-1 16 2 BSN
      bfloat16 BSND half with-x 255 16 64 2 BS
      float16 BSND half with-x 255 16 cores-1 2 BSN
      float32 BSND interleave with-x 255 2 256 2 N
      bfloat16 BSND half with-x 64 255 16 2 S
      float32 BSND half no-x 64 64 16 2 N
      float16 BSND half with-x 64 16 255 2 N
      bfloat16 BSND half with-x 64 16 16 2 S
      bfloat16 BSND interleave no-x cores-1 255 16 2 S
      float32 BSND interleave with-x cores-1 16 255 2 N
      float16 BSND half no-x cores-1 16 16 2 N
      bfloat16 BSND half no-x 16 256 64 2 BN
      bfloat16 BSND interleave no-x 16 255 cores-1 2 S
      float16 BSND half with-x 16 64 257 2 BSN
      bfloat16 BSND interleave no-x 16 cores-1 255 2 N
      float32 BSND half no-x 16 cores-1 16 2 BS
      bfloat16 BSND half no-x 16 16 255 2 S
      float16 BSND half no-x 2 257 256 2 BN
      float16 BSND interleave no-x 2 1 1 2 BSN
      bfloat16 BSND interleave with-x 1 65536 2 2 S
      float32 BSND interleave with-x 255 64 1 32 B
      float16 BSND half no-x 255 cores-1 1 32 BN
      bfloat16 BSND half with-x 255 16 1 96 B
      float16 BSND half no-x 64 255 1 32 none
      float16 BSND half with-x 64 64 1 96 S
      float16 BSND half with-x 64 cores-1 1 130 BSN
      float16 BSND half no-x 64 cores-1 1 160 SN
      bfloat16 BSND interleave with-x 64 cores-1 1 96 SN
      bfloat16 BSND interleave no-x 64 16 1 256 B
      float32 BSND interleave no-x 64 16 1 160 S
      float32 BSND half no-x cores-1 255 1 32 none
      float16 BSND half no-x cores-1 64 1 130 SN
      bfloat16 BSND interleave with-x cores-1 64 1 160 SN
      bfloat16 BSND interleave no-x cores-1 64 1 96 BN
      float16 BSND interleave no-x cores-1 cores-1 1 130 BN
      bfloat16 BSND interleave no-x cores-1 cores-1 1 160 S
      float16 BSND half no-x cores-1 cores-1 1 96 BS
      float16 BSND interleave no-x cores-1 16 1 256 none
      float16 BSND interleave no-x 16 255 1 96 SN
      bfloat16 BSND half with-x 16 64 1 256 none
      bfloat16 BSND half with-x 16 64 1 160 BSN
      bfloat16 BSND half with-x 16 cores-1 1 256 BS
      float32 BSND interleave with-x 16 16 1 96 none
      bfloat16 BSND interleave no-x 2 64 1 32 B
      bfloat16 BSND half with-x 2 16 1 130 N
      float32 BSND half no-x 257 255 1 2 S
      float16 BSND half with-x 255 256 1 2 BS
      float32 BSND half with-x 64 64 2 2 BSN
      bfloat16 BSND half with-x cores-1 255 2 2 BSN
      float16 BSND interleave with-x 2 65537 1 2 SN
      float32 BSND half with-x 1 65535 2 2 BSN
      float32 BSND interleave with-x 255 1 64 32 BS
      float32 BSND interleave no-x 255 1 cores-1 32 N
      bfloat16 BSND half no-x 64 1 255 32 BSN
      bfloat16 BSND interleave with-x 64 1 64 96 N
      bfloat16 BSND interleave no-x 64 1 cores-1 130 SN
      float32 BSND interleave with-x 64 1 cores-1 160 B
      float32 BSND interleave no-x 64 1 cores-1 96 B
      float32 BSND half with-x 64 1 16 256 S
      bfloat16 BSND interleave with-x 64 1 16 160 B
      float16 BSND interleave no-x cores-1 1 255 32 BS
      bfloat16 BSND interleave with-x cores-1 1 64 130 N
      bfloat16 BSND half with-x cores-1 1 64 160 N
      float32 BSND interleave with-x cores-1 1 64 96 N
      bfloat16 BSND interleave with-x cores-1 1 cores-1 130 BS
      bfloat16 BSND half no-x cores-1 1 cores-1 160 SN
      float16 BSND half with-x cores-1 1 cores-1 96 B
      float16 BSND half with-x cores-1 1 16 256 none
      bfloat16 BSND interleave with-x 16 1 255 96 B
      bfloat16 BSND half with-x 16 1 64 256 BN
      float16 BSND interleave no-x 16 1 64 160 B
      bfloat16 BSND half with-x 16 1 cores-1 256 B
      float32 BSND interleave with-x 2 2 2*cores 32 S
      float16 BSND half with-x 65537 2 2 2 BS
      bfloat16 BSND half no-x 65535 1 2 2 BS
      float32 BSND half with-x 256 2 257 2 BS
      float32 BSND interleave no-x 257 1 255 2 B
      float16 BSND half no-x 255 2 255 2 BSN
      float16 BSND half no-x 255 2 cores-1 2 BS
      float16 BSND half no-x 64 2 255 2 BS
      bfloat16 BSND half with-x 64 2 cores-1 2 BS
      bfloat16 BSND half no-x cores-1 2 255 2 BS
      float32 BSND half with-x cores-1 2 255 2 BSN
      float32 BSND half no-x cores-1 2 cores-1 32 BS
      float32 BSND half with-x cores-1 2 16 32 BS
      float16 BSND half no-x 16 9 255 2 BS
      bfloat16 BSND interleave with-x 33 1 2 254 none
      bfloat16 BSND half no-x 2 1 65535 2 BSN
      float32 BSND half with-x 255 2 2 256 BSN
      bfloat16 BSND half no-x 255 2 1 260 BS
      bfloat16 BSND half with-x 255 1 2 260 BSN
      float16 BSND half no-x 255 2 1 160 S
      float16 BSND half with-x 255 2 2 160 BSN
      float32 BSND interleave no-x 255 1 2 96 SN
      float32 BSND half no-x 255 1 2 96 BN
      float16 BSND half with-x 1024 1 2 32 BN
      float32 BSND half with-x 64 1 2 256 SN
      float16 BSND half with-x 64 1 2 160 BN
      float32 BSND interleave no-x 129 1 1 96 SN
      float32 BSND half with-x 64 2 2 96 BSN
      float32 BSND half no-x cores-1 2 2 160 BSN
      float16 BSND half no-x cores-1 1 1 96 S
      bfloat16 BSND half with-x cores-1 16 2 96 BSN
      float32 BSND half no-x 16 2 1 132 SN
      bfloat16 BSND half with-x 16 17 2 260 BSN
      float32 BSND half with-x 1 255 64 32 SN
      bfloat16 BSND interleave with-x 1 255 cores-1 32 S
      float16 BSND interleave no-x 1 255 16 96 BN
      bfloat16 BSND interleave no-x 1 64 255 32 N
      bfloat16 BSND interleave no-x 1 64 64 96 N
      bfloat16 BSND half with-x 1 64 cores-1 130 BS
      bfloat16 TND interleave no-x - 64 cores-1 160 BS
      float16 BSND half no-x 1 64 cores-1 96 SN
      float16 BSND half no-x 1 64 16 256 BS
      float32 TND interleave with-x - 64 16 160 BS
      bfloat16 BSND half with-x 1 cores-1 255 32 SN
      float32 BSND interleave with-x 1 cores-1 64 130 N
      float16 TND half no-x - cores-1 64 160 SN
      float16 TND interleave with-x - cores-1 64 96 S
      bfloat16 BSND interleave with-x 1 cores-1 cores-1 130 BN
      bfloat16 BSND interleave no-x 1 cores-1 cores-1 160 S
      float32 BSND interleave with-x 1 cores-1 cores-1 96 BN
      float16 TND half no-x - cores-1 16 256 BS
      float32 TND half with-x - cores-1 16 32 S
      float16 TND interleave no-x - 16 64 256 BS
      float32 TND half no-x - 16 64 160 BS
      float32 BSND half with-x 1 16 cores-1 256 S
      float32 BSND half no-x 2 65535 2 2 BS
      float16 TND interleave no-x - 256 257 2 S
      float16 BSND half no-x 2 255 255 2 BS
      bfloat16 BSND half with-x 1 255 255 2 SN
      float16 BSND half with-x 2 255 255 2 BSN
      float16 BSND half no-x 2 255 129 2 BS
      float16 BSND half with-x 2 255 129 2 BSN
      float32 BSND half no-x 2 255 cores-1 2 BN
      float16 BSND half no-x 2 255 16 16 BN
      float32 BSND half with-x 2 128 255 2 BN
      float16 BSND half with-x 2 64 64 2 BSN
      bfloat16 BSND half no-x 2 129 cores-1 2 BS
      bfloat16 BSND half no-x 2 65 cores-1 2 BN
      float32 BSND half no-x 2 64 cores-1 2 BSN
      float16 BSND half with-x 2 64 16 36 BS
      float32 BSND half no-x 3 64 16 2 B
      float32 BSND half no-x 2 2*cores+1 33 2 BN
      float16 BSND half no-x 2 cores-1 255 2 BN
      bfloat16 BSND half no-x 2 cores-1 64 2 BSN
      float16 BSND half with-x 2 cores cores-1 2 BN
      bfloat16 BSND half no-x 2 cores+1 16 32 BN
      bfloat16 BSND half no-x 17 cores-1 2 48 BS
      float16 BSND half with-x 2 16 1025 2 BSN
      float32 BSND half no-x 9 16 64 2 B
      float32 BSND half no-x 2 32 cores-1 32 BN
      float32 BSND half with-x 1 2 65536 2 SN
      float32 BSND half no-x 2 2 65536 2 BN
      float32 BSND half no-x 16 2 64 72 BN
      float32 BSND half no-x 3 8 16 200 BN
      bfloat16 BSND half with-x 2 255 1 256 BSN
      bfloat16 BSND interleave with-x 2 255 1 256 B
      float16 BSND half with-x 2 255 2 256 BSN
      bfloat16 BSND half with-x 2 255 2 130 BSN
      bfloat16 BSND half no-x 2 255 1 160 BSN
      float32 BSND half no-x 2 255 2 160 BSN
      float16 BSND half with-x 2 255 1 96 BS
      float32 BSND half no-x 2 255 2 96 BSN
      float32 BSND half with-x 2 1024 2 32 BSN
      float32 BSND half with-x 2 64 2 256 BSN
      bfloat16 BSND half no-x 2 64 2 160 BSN
      float32 BSND half no-x 2 129 2 32 BSN
      float16 BSND half no-x 2 cores-1 2 258 BSN
      float16 BSND half with-x 2 cores-1 2 32 BSN
      float16 BSND half no-x 2 16 64 32 BSN
      bfloat16 BSND half with-x 2 2 255 256 BS
      float32 BSND half with-x 2 1 255 256 BN
      float32 BSND half no-x 2 2 255 256 BSN
      float32 BSND half no-x 2 2 255 130 BS
      bfloat16 BSND half no-x 2 2 255 130 BSN
      float16 BSND half with-x 2 2 255 160 BS
      float32 BSND half with-x 2 1 255 160 BN
      bfloat16 BSND half with-x 2 2 255 160 BSN
      bfloat16 BSND half with-x 2 2 255 96 BS
      bfloat16 BSND half with-x 1 2 255 96 SN
      float32 BSND half no-x 2 2 255 96 BN
      bfloat16 BSND half no-x 2 2 1025 32 BSN
      float32 BSND half with-x 2 2 64 256 BS
      bfloat16 BSND half no-x 2 2 64 520 BS
      bfloat16 BSND half with-x 2 2 64 130 BSN
      float16 BSND half with-x 2 2 64 160 BS
      float32 BSND half with-x 2 1 64 160 BSN
      float16 BSND half with-x 2 2 64 160 BSN
      bfloat16 BSND half with-x 2 2 64 96 BS
      float32 BSND half with-x 2 1 64 96 BN
      float32 BSND half with-x 2 3 64 32 BS
      bfloat16 BSND half no-x 2 2 cores-1 768 BS
      float16 BSND half no-x 2 2 cores-1 256 BSN
      float32 BSND half with-x 2 1 cores-1 520 BSN
      float32 BSND half no-x 2 2 16 256 BS
      float16 BSND half with-x 2 2 16 256 BSN
      float32 BSND half no-x 2 2 16 160 BS
      float32 BSND half with-x 129 2 2 254 BS
      bfloat16 BSND half with-x 16 2 2 160 BS
      bfloat16 BSND half no-x 64 64 64 2 S
      float16 BSND half no-x 64 64 cores-1 2 S
      float16 BSND half no-x 64 cores-1 64 2 N
      float16 BSND half no-x 64 cores-1 cores-1 2 B
      float16 BSND half no-x cores-1 64 64 2 BN
      bfloat16 BSND half no-x cores-1 64 cores-1 2 S
      bfloat16 BSND half no-x cores-1 cores-1 64 2 BN
      float32 BSND half no-x cores-1 cores-1 cores-1 2 N
      float16 BSND half no-x 255 255 1 2 none
      bfloat16 BSND half no-x 255 255 2 2 N
      bfloat16 BSND half no-x 255 64 2 2 N
      float32 BSND half no-x 255 cores-1 2 2 N
      float16 BSND half no-x 255 16 2 2 N
      bfloat16 BSND half no-x cores-1 64 1 12 N
      float32 BSND half no-x cores-1 64 2 2 N
      bfloat16 BSND half no-x 255 1 255 2 S
      bfloat16 BSND half no-x 255 2 255 2 S
      float32 BSND half no-x 255 1 64 2 S
      float32 BSND half no-x 255 1 cores-1 2 S
      float32 BSND half no-x 255 2 cores-1 2 S
      float16 BSND half no-x 255 2 16 2 S
      float32 BSND half no-x 64 1 255 2 none
      bfloat16 BSND half no-x 64 2 255 2 S
      float32 BSND half no-x cores-1 2 64 2 S
      bfloat16 BSND half no-x 1 255 255 2 none
      float16 BSND half no-x 2 255 255 2 B
      float16 BSND half no-x 1 255 64 2 none
      bfloat16 BSND half no-x 2 255 64 2 B
      float32 BSND half no-x 1 255 cores-1 2 none
      float32 BSND half no-x 2 255 cores-1 2 B
      float32 BSND half no-x 2 255 16 2 B
      float16 BSND half no-x 1 64 255 2 B
      bfloat16 BSND half no-x 2 65 255 2 B
      float16 BSND half no-x 1 64 64 2 none
      float32 BSND half no-x 2 64 64 2 B
      float32 BSND half no-x 2 64 cores-1 2 B
      bfloat16 BSND half no-x 1 cores-1 255 2 none
      float32 BSND half no-x 2 cores-1 255 2 B
      float16 BSND half no-x 2 cores-1 64 2 B
      float16 BSND half no-x 4097 cores-1 1 2 BS
      float16 BSND interleave no-x 4097 2 8 2 B
      float32 BSND interleave no-x 4096 64 1 2 BN
      float32 BSND interleave with-x 4096 cores-1 1 2 BN
      float16 BSND half no-x 4095 64 1 2 BSN
      bfloat16 BSND half with-x 4095 cores-1 1 2 BSN
      float32 BSND half no-x 4095 2 3 2 BSN
      float16 BSND interleave with-x 1025 255 1 2 B
      bfloat16 BSND interleave no-x 1024 255 1 2 B
      bfloat16 BSND half with-x 1024 2 16 2 B
      float32 BSND half with-x 3 65537 1 2 BS
      bfloat16 BSND half with-x 65536 1 2 2 BN
      bfloat16 BSND half with-x 4097 1 cores-1 2 BS
      float32 BSND interleave with-x 4096 1 64 2 BS
      bfloat16 BSND half no-x 4096 1 cores-1 2 BN
      float16 BSND interleave with-x 4096 1 16 2 B
      float16 BSND half no-x 4095 1 64 2 BSN
      float32 BSND half with-x 4095 1 cores-1 2 B
      float16 BSND interleave no-x 1025 1 255 2 BS
      bfloat16 BSND interleave with-x 1024 1 255 2 BS
      float16 BSND half with-x 3 1 65535 2 SN
      bfloat16 BSND interleave with-x 4097 1 1 96 BN
      float16 BSND interleave with-x 4097 1 1 32 BS
      float16 BSND interleave with-x 4096 1 1 96 B
      float32 BSND interleave with-x 4095 1 1 96 BS
      bfloat16 BSND half no-x 4095 1 1 32 BSN
      float16 BSND interleave with-x 1025 1 1 256 BS
      bfloat16 BSND half with-x 1025 1 1 160 BN
      float16 BSND half no-x 1025 1 1 96 BSN
      bfloat16 BSND interleave with-x 1024 1 1 256 BS
      bfloat16 BSND half no-x 1024 1 1 160 BS
      float32 BSND interleave with-x 128 1 1 96 S
      float16 BSND half no-x 65537 1 2 2 BN
      float32 BSND half with-x 65536 2 1 2 BSN
      float16 BSND half with-x 65536 2 2 2 BSN
      bfloat16 BSND half with-x 65535 2 1 2 BS
      float16 BSND half no-x 4097 2 2 2 BSN
      float32 BSND half no-x 4096 2 1 2 BS
      float16 BSND half with-x cores-1 4097 1 2 BSN
      float32 BSND half no-x 16 4097 1 2 BS
      bfloat16 BSND interleave with-x 2 4097 1 2 S
      bfloat16 BSND half with-x 64 4096 1 2 BSN
      float32 BSND half with-x cores-1 4096 1 2 S
      float16 BSND half no-x 2 4096 1 2 SN
      float32 BSND interleave no-x 64 4095 1 2 S
      bfloat16 BSND half with-x cores-1 4095 1 2 S
      float32 BSND interleave with-x 255 1025 1 2 SN
      bfloat16 BSND half with-x 2 1025 1 66 BSN
      bfloat16 BSND interleave no-x 255 1024 1 2 S
      bfloat16 BSND interleave with-x 65535 3 1 2 BN
      float16 BSND half with-x 1 65537 2 2 SN
      bfloat16 TND half no-x - 4097 cores-1 2 BS
      float16 BSND interleave no-x 1 4096 64 2 S
      bfloat16 BSND half with-x 1 4096 cores-1 2 SN
      float32 TND half no-x - 4095 64 2 BSN
      bfloat16 TND interleave with-x - 4095 cores-1 2 S
      float16 TND half no-x - 1025 255 2 BSN
      float16 BSND half with-x 1 1024 255 2 SN
      float16 BSND half with-x 1 3 65535 2 BSN
      float32 BSND half with-x 1 4097 1 96 S
      float16 TND half no-x - 4096 1 96 BS
      float16 TND interleave no-x - 4095 1 96 BSN
      float16 BSND interleave with-x 1 4095 1 32 SN
      bfloat16 TND interleave no-x - 1025 1 256 BS
      float32 BSND interleave with-x 1 1025 1 160 BS
      float16 BSND interleave with-x 1 1024 1 256 BS
      bfloat16 TND interleave no-x - 1024 1 160 BSN
      float16 TND half with-x - 128 1 96 SN
      float32 TND half with-x - 65536 2 2 SN
      float16 BSND half with-x 2 65536 2 2 BSN
      float16 BSND half with-x 2 4097 2 2 BSN
      bfloat16 BSND half no-x 2 4096 2 2 BSN
      float16 BSND half with-x 2 2*cores+1 9 4 BS
      float16 BSND half no-x 2 1 65537 2 SN
      float16 BSND half no-x cores-1 1 4097 2 SN
      float16 BSND half no-x 16 1 4097 2 BSN
      float32 BSND interleave no-x 1 16 4097 2 BN
      bfloat16 BSND interleave with-x 64 1 4096 2 N
      float32 BSND interleave no-x cores-1 1 4096 2 SN
      float32 BSND half with-x 16 1 4096 2 BN
      float16 BSND half with-x 2 2 4096 2 BSN
      float32 BSND interleave with-x 1 16 4096 2 N
      float16 BSND interleave with-x 64 1 4095 2 SN
      float32 BSND interleave with-x cores-1 1 4095 2 SN
      float32 BSND interleave with-x 16 1 4095 2 SN
      bfloat16 BSND half no-x 2 2 4095 2 BSN
      float32 BSND interleave no-x 255 1 1025 2 SN
      float16 BSND interleave no-x 255 1 1024 2 SN
      float32 BSND half with-x 64 1 1024 2 N
      float16 BSND half with-x 65535 1 3 2 BN
      float16 BSND interleave with-x 1 cores-1 4097 2 BN
      bfloat16 BSND half with-x 1 64 4096 2 SN
      float32 BSND interleave with-x 1 cores-1 4096 2 BN
      bfloat16 BSND half no-x 1 64 4095 2 N
      bfloat16 BSND interleave no-x 1 cores-1 4095 2 N
      float16 BSND half with-x 1 255 1025 2 SN
      bfloat16 BSND interleave with-x 1 255 1024 2 N
      bfloat16 BSND half with-x 1 65535 3 2 SN
      bfloat16 BSND half with-x 1 1 4097 96 BN
      float16 BSND half with-x 1 1 4097 32 SN
      float32 BSND half no-x 1 1 4096 96 N
      bfloat16 BSND half no-x 1 1 4096 32 SN
      float32 BSND interleave with-x 1 1 4095 96 BN
      float16 BSND half no-x 1 1 4095 32 N
      float16 BSND half no-x 1 1 1025 256 N
      float32 BSND half no-x 1 1 1025 130 N
      float32 BSND half no-x 1 1 1025 160 SN
      float16 BSND half no-x 1 1 1024 256 BSN
      float16 BSND interleave no-x 1 1 1024 160 BN
      bfloat16 BSND interleave with-x 1 1 1024 32 BSN
      float32 BSND half with-x 1 2 65537 2 SN
      float16 BSND half no-x 2 2 65536 2 BSN
      float32 BSND half no-x 1 2 4097 2 BSN
      float32 BSND half no-x 2 1 4095 2 BN
      float32 BSND interleave no-x 255 1 1 892 BN
      float16 BSND half with-x 16 1 1 892 S
      float32 BSND half no-x 255 1 1 768 B
      bfloat16 BSND interleave no-x 16 1 1 768 BSN
      float16 BSND interleave no-x 64 1 1 520 none
      bfloat16 BSND half with-x 255 1 1 126 B
      float16 BSND half no-x 64 1 2 126 BN
      bfloat16 BSND half no-x 16 64 1 126 S
      float16 BSND half no-x 255 1 1 80 none
      bfloat16 BSND interleave no-x 64 1 1 80 SN
      float16 BSND half no-x 255 1 1 72 BS
      bfloat16 BSND interleave with-x 64 1 1 72 S
      float32 BSND interleave no-x 1 cores-1 1 72 none
      bfloat16 BSND interleave no-x 255 1 1 66 none
      float16 BSND interleave with-x 64 1 8 66 B
      float16 BSND half with-x 16 64 1 66 B
      float32 BSND half with-x 255 1 2 62 BSN
      float32 BSND half no-x 255 1 1 48 B
      float32 BSND interleave no-x 65535 1 1 4 BSN
      float32 BSND half no-x 1 255 1 892 SN
      float16 BSND interleave no-x 1 255 1 768 S
      float32 BSND half with-x 1 255 1 126 N
      float32 TND half no-x - 255 2 80 SN
      bfloat16 TND half no-x - 64 1 72 S
      bfloat16 BSND half with-x 1 255 1 62 none
      float16 BSND half with-x 1 65535 1 4 BS
      float16 BSND interleave with-x 1 1 255 892 SN
      float32 TND half with-x - 1 255 768 BS
      float16 TND half no-x - 1 255 62 B
      bfloat16 BSND interleave with-x 2 1 255 48 none
      float16 BSND half no-x 1 1 65535 4 BSN
      float32 BSND half no-x 2 9 1 892 BSN
      bfloat16 BSND half no-x 9 1 2 892 BN
      bfloat16 BSND half no-x 2 2 2 892 BSN
      bfloat16 BSND half no-x 3 2 2 126 BSN
      float32 BSND half no-x 8 2 9 80 BSN
      float16 BSND half no-x 8 16 2 72 BSN
      float32 BSND half no-x 2 3 2 66 BSN
      float32 BSND half no-x 8 2 9 62 BSN
      float16 BSND half no-x 16 2 3 48 BSN
      bfloat16 BSND half with-x 3 3 9 36 BSN
      float32 BSND interleave with-x 1 1 65535 2 SN
      float16 TND interleave no-x - 65537 1 2 SN
      bfloat16 BSND interleave no-x 1 1 65537 2 BSN
      float32 BSND interleave with-x 4097 1 1 2 B
  - name: size-triples-a2-1
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-half-with-x: {dtype: float16, layout: BSND, mode: half, variant: with-x}
        float16-BSND-half-no-x: {dtype: float16, layout: BSND, mode: half, variant: no-x}
        bfloat16-BSND-half-with-x: {dtype: bfloat16, layout: BSND, mode: half, variant: with-x}
        bfloat16-BSND-half-no-x: {dtype: bfloat16, layout: BSND, mode: half, variant: no-x}
        float32-BSND-half-with-x: {dtype: float32, layout: BSND, mode: half, variant: with-x}
        float32-BSND-half-no-x: {dtype: float32, layout: BSND, mode: half, variant: no-x}
    rows: |
      B S N D table
      255 64 2 2 S
      255 64 1 2 BN
      255 cores-1 2 2 BS
      255 cores-1 1 2 S
      255 16 2 2 BSN
      255 16 1 32 BS
      255 2 64 2 N
      255 2 cores-1 2 BS
      255 2 16 2 BSN
      255 2 2 32 B
      255 2 1 96 N
      255 1 64 2 BSN
      255 1 cores-1 2 B
      255 1 16 32 SN
      255 1 2 132 none
      255 1 1 256 BS
      64 255 2 2 B
      64 255 1 2 BSN
      64 65 2 2 BSN
      64 64 1 32 S
      64 cores-1 16 2 S
      65 cores-1 2 2 BSN
      64 cores-1 1 32 B
      64 16 cores-1 2 N
      64 16 16 2 BS
      64 16 2 32 S
      64 16 1 130 none
      64 2 255 2 BN
      64 2 64 2 B
      64 2 cores-1 2 BSN
      64 2 16 64 BS
      64 2 2 130 N
      64 2 1 160 S
      64 1 255 2 SN
      64 1 64 32 BSN
      64 1 cores-1 32 B
      64 1 16 12 S
      64 1 2 96 BN
      64 1 1 160 none
      cores-1 255 2 2 S
      cores-1 255 1 2 BN
      cores-1 64 16 2 BS
      cores-1 65 2 2 BSN
      cores-1 64 1 32 BS
      cores-1 cores-1 16 2 B
      cores-1 cores-1 2 2 B
      cores-1 cores-1 1 32 S
      cores-1 16 64 2 BN
      cores-1 16 cores-1 2 B
      cores-1 16 16 2 N
      cores-1 16 2 32 N
      cores-1 16 1 96 S
      cores-1 2 255 2 BSN
      cores-1 2 64 2 BS
      cores-1 2 cores-1 32 N
      cores-1 2 16 32 S
      cores-1 2 2 256 BS
      cores-1 2 1 130 B
      cores-1 1 255 2 BS
      cores-1 1 64 32 BS
      cores-1 1 cores-1 32 BN
      cores-1 1 16 130 BN
      cores-1 1 2 160 SN
      cores-1 1 1 256 none
      16 255 2 2 BSN
      16 255 1 2 S
      16 64 cores-1 2 BN
      16 64 16 2 N
      16 64 2 32 B
      16 64 1 96 none
      16 cores-1 64 2 BN
      16 cores-1 cores-1 2 BS
      16 cores-1 16 2 N
      16 cores-1 2 64 N
      16 cores-1 1 132 BSN
      16 16 64 2 S
      16 16 cores-1 2 B
      16 16 16 32 BSN
      16 16 2 96 BS
      16 16 1 160 B
      16 2 255 2 BS
      16 2 64 32 BSN
      16 2 cores-1 96 S
      16 2 16 256 B
      16 2 2 200 S
      16 2 1 32 N
      16 1 256 32 BN
      16 1 64 128 SN
      16 1 cores-1 132 none
      16 1 16 160 B
      16 1 2 256 BSN
      16 1 1 12 S
      2 255 64 2 N
      2 255 cores-1 2 BN
      2 255 16 2 BS
      2 255 2 96 S
      2 255 1 32 none
      2 65 255 2 S
      2 64 64 2 BSN
      2 64 cores-1 2 N
      2 64 16 32 BN
      2 64 2 132 BS
      2 64 1 192 BS
      2 cores-1 255 2 N
      2 cores-1 64 2 S
      2 cores-1 cores-1 32 BSN
      2 cores-1 16 96 B
      2 cores-1 2 192 B
      2 cores-1 1 256 BSN
      2 16 255 2 BSN
      2 16 64 32 B
      2 16 cores-1 96 BN
      2 16 16 160 S
      2 16 2 256 N
      2 16 1 4 N
      2 2 255 64 S
      2 2 64 130 BN
      2 2 cores-1 160 B
      2 2 16 256 BSN
      2 2 2 128 BSN
      2 2 1 256 SN
      2 1 255 96 S
      2 1 64 160 S
      2 1 cores-1 256 N
      2 1 16 200 N
      2 1 2 2 BSN
      2 1 1 96 BSN
      1 255 64 2 SN
      1 255 cores-1 2 S
      1 255 16 32 BSN
      1 255 2 160 none
      1 255 1 132 S
      1 64 255 2 BSN
      1 64 64 32 BN
      1 64 cores-1 2 BSN
      1 64 16 130 none
      1 64 2 768 S
      1 64 1 512 B
      1 cores-1 255 2 BS
      1 cores-1 64 32 BSN
      1 cores-1 cores-1 4 BN
      1 cores-1 16 160 N
      1 cores-1 2 96 none
      1 cores-1 1 2 N
      1 16 255 32 N
      1 16 64 96 BSN
      1 16 cores-1 32 B
      1 16 16 256 BSN
      1 16 2 254 SN
      1 16 1 160 BS
      1 2 255 192 B
      1 2 64 256 SN
      1 2 cores-1 130 BSN
      1 2 16 96 N
      1 2 2 2 none
      1 2 1 64 BSN
      1 1 255 200 BN
      1 1 64 32 B
      1 1 cores-1 96 BSN
      1 1 16 256 N
      1 1 2 4 BN
      1 1 1 200 BS
      255 2 1 130 BS
      255 2 1 160 BSN
      255 1 3 160 BN
      255 1 3 96 BS
      64 16 1 96 B
      64 2 1 256 none
      64 2 1 96 BS
      64 1 3 256 BS
      64 1 2 130 BS
      cores-1 16 1 130 BSN
      cores-1 2 1 160 N
      cores-1 2 1 96 B
      cores-1 1 16 96 S
      16 cores-1 1 96 S
      16 16 1 256 N
      16 16 2 130 B
      16 2 2 160 N
      2 255 1 130 B
      2 255 1 160 BN
      2 64 1 256 BN
      2 64 2 96 N
      2 cores-1 1 130 none
      2 16 1 130 SN
      2 2 1 36 N
      2 1 2 32 none
      1 255 1 256 N
      1 255 1 96 S
      1 64 2 160 BSN
      1 64 16 96 S
      1 cores-1 3 256 SN
      1 cores-1 2 130 BS
      1 16 16 16 none
      1 1 cores-1 160 none
      255 64 1 2 BSN
      255 64 2 2 BSN
      255 cores-1 1 2 BN
      255 cores-1 2 2 BSN
      255 16 1 32 S
      255 16 17 2 B
      255 2 1 4 SN
      64 255 1 2 SN
      64 255 2 2 BSN
      64 64 3 2 BS
      64 64 16 2 B
      64 cores-1 1 32 BS
      64 16 2 64 BSN
      cores-1 255 2 2 BS
      cores-1 255 2 2 BSN
      cores-1 64 1 2 S
      cores-1 64 1 2 B
      cores-1 cores-1 16 2 BS
      cores-1 cores-1 16 2 BSN
      cores-1 16 1 160 none
      cores-1 16 cores-1 2 BSN
      16 255 1 32 BSN
      16 255 1 32 B
      16 64 1 130 SN
      16 64 17 2 BS
      16 64 2 32 BSN
      16 cores-1 1 160 N
      16 cores-1 1 128 BN
      16 cores-1 2 96 BSN
      16 16 2 132 N
      2 255 2 130 BSN
      2 64 1 16 N
      2 16 1 32 BSN
      2 2 1 62 BSN
      2 2 255 32 N
      1 255 2 32 BN
      64 1 16 96 BSN
      64 1 2 160 SN
      cores-1 1 2 130 BN
      cores-1 1 2 96 N
      16 1 cores-1 32 N
      16 2 16 130 BSN
      16 1 16 96 BSN
      2 1 255 132 B
      2 1 255 160 BSN
      2 1 64 256 none
      2 3 64 96 BS
      2 1 cores-1 130 B
      1 1 255 256 N
      1 3 255 96 BSN
      1 16 64 130 BS
      1 2 64 160 BSN
      1 2 cores-1 256 B
      255 2 64 2 BS
      255 1 64 2 B
      255 2 64 2 BSN
      255 1 cores-1 2 N
      255 1 cores-1 2 BN
      255 2 cores-1 2 BSN
      255 2 16 2 BS
      255 1 16 2 BSN
      255 1 2 96 N
      65 2 255 2 BS
      64 2 255 2 B
      64 2 255 2 BSN
      64 16 64 2 BS
      64 1 64 32 SN
      64 2 64 2 BSN
      64 16 cores-1 2 BS
      64 1 cores-1 12 BN
      64 1 16 96 N
      64 64 16 2 BSN
      64 1 2 32 S
      cores-1 2 255 2 BS
      cores-1 1 255 2 SN
      cores-1 2 255 2 BN
      cores-1 16 64 2 N
      cores-1 16 64 2 BSN
      cores-1 2 cores-1 32 BS
      cores-1 1 2 62 none
      16 1 255 32 B
      16 1 255 2 SN
      16 16 255 2 BSN
      16 1 64 130 none
      16 64 64 2 BS
      16 1 64 96 BS
      16 64 cores-1 2 BSN
      16 1 16 64 S
      16 256 16 2 S
      16 1 2 768 S
      2 2 255 130 BS
      2 1 cores-1 16 S
      2 cores+1 cores-1 32 S
      2 64 cores-1 2 BS
      2 1 16 160 S
      255 2 1 256 N
      255 2 1 130 S
      255 1 1 130 B
      255 1 2 130 SN
      255 1 2 130 BN
      255 1 1 160 N
      255 2 1 160 S
      255 1 1 160 BS
      255 1 2 160 N
      255 2 1 96 S
      255 2 1 96 BS
      255 1 2 96 BN
      255 2 2 96 BSN
      255 1 1 2 none
      255 1 1 32 none
      255 1 2 32 BN
      255 2 2 32 BSN
      64 2 1 256 SN
      64 2 1 256 BSN
      64 3 2 256 N
      64 1 2 256 BN
      64 2 2 256 BSN
      64 2 1 130 SN
      64 2 1 130 BS
      64 1 16 130 BN
      64 2 2 130 BSN
      64 2 2 160 BS
      64 1 1 160 BSN
      64 1 2 160 BN
      65 2 2 160 BSN
      64 16 1 96 none
      64 2 1 96 SN
      64 2 2 96 BSN
      cores-1 2 1 256 S
      cores-1 1 1 256 BS
      cores-1 1 2 256 SN
      cores-1 1 2 256 BSN
      cores-1 2 2 256 BSN
      cores-1 2 1 132 none
      cores-1 2 1 130 SN
      cores-1 1 2 130 SN
      cores-1 2 2 130 BSN
      cores-1 2 2 160 S
      cores-1 16 1 160 BSN
      cores-1 1 1 160 BSN
      cores-1 1 16 160 BN
      cores-1 2 2 160 BSN
      cores-1 2 16 96 BS
      cores-1 1 2 96 BSN
      cores-1 2 16 96 BSN
      cores-1 1 1 32 N
      cores-1 3 2 32 BSN
      16 2 16 256 S
      16 16 1 256 BS
      16 1 2 256 SN
      16 16 2 256 BSN
      16 1 cores-1 130 BN
      16 2 17 160 S
      16 2 16 160 BS
      16 1 cores-1 160 BN
      16 2 16 160 BSN
      16 255 1 32 S
      2 1 256 256 BN
      2 17 2 160 N
      2 17 2 160 BSN
      2 1 1 12 BS
      1 64 cores-1 32 BSN
      1 cores-1 16 130 BSN
      1 cores-1 16 32 none
      1 16 cores-1 130 S
      1 16 16 130 S
      1 16 16 96 SN
      1 255 64 2 BS
      2 255 64 2 BS
      2 255 64 2 BN
      2 255 64 2 BSN
      2 255 cores-1 2 BS
      1 255 cores-1 2 N
      1 255 cores-1 2 BSN
      2 255 cores-1 2 BSN
      1 255 16 2 BN
      2 255 16 2 BN
      2 255 16 2 BSN
      1 255 2 96 SN
      2 64 255 2 BS
      1 64 255 2 BN
      2 64 255 2 BN
      2 64 255 2 BSN
      1 64 64 32 BS
      1 64 64 2 BSN
      2 64 64 2 BN
      1 64 cores-1 2 BS
      1 2*cores 16 4 SN
      1 64 2 32 B
      2 cores-1 255 2 BS
      1 cores-1 255 2 SN
      2 cores-1 255 2 BN
      2 cores-1 255 2 BSN
      2 cores-1 64 2 BS
      1 cores-1 64 2 N
      2 cores-1 65 2 BSN
      1 cores-1 cores-1 2 SN
      2 cores-1 cores-1 32 BN
      2 cores-1 16 96 BN
      1 16 255 2 BS
      2 16 255 2 BS
      1 16 255 32 SN
      16 16 255 2 BN
      1 16 64 2 none
      1 16 cores-1 160 SN
      2 16 16 256 BN
      1 16 2 2 none
      1 2 64 96 none
      1 2 64 160 S
      2 2 cores-1 256 BN
      1 2 16 256 none
      1 2 16 2 BSN
      2 2 16 64 BN
      1 2 2 32 BSN
      2 255 1 256 SN
      1 255 1 130 B
      2 255 1 130 BS
      1 255 2 130 N
      1 255 2 130 BSN
      1 255 1 160 S
      2 255 1 160 BS
      1 255 2 160 BN
      1 255 2 160 BSN
      1 255 1 96 none
      2 255 1 96 BS
      2 255 1 96 B
      1 255 2 96 BN
      2 255 2 96 BSN
      1 255 1 2 B
      2 255 2 32 BSN
      2 64 1 256 BSN
      1 64 2 256 BN
      1 64 2 256 SN
      2 64 2 256 BSN
      2 64 1 132 BN
      1 64 2 130 BN
      1 64 2 132 BSN
      2 64 2 132 BSN
      1 64 1 160 BN
      1 64 1 160 S
      2 64 1 160 B
      1 64 2 160 BN
      2 64 2 160 BSN
      2 64 1 96 BSN
      2 64 1 96 B
      1 64 2 96 BSN
      2 64 2 96 BSN
      1 cores-1 1 256 none
      1 cores-1 1 256 BS
      2 cores-1 1 256 B
      1 cores-1 2 256 BN
      2 cores-1 2 256 BSN
      2 cores-1 1 130 BN
      1 cores-1 2 130 BN
      2 cores-1 2 130 BSN
      1 cores-1 1 160 S
      2 cores-1 1 160 BSN
      1 cores-1 16 160 SN
      2 cores-1 2 160 BSN
      2 cores-1 1 96 BS
      1 cores-1 2 96 BN
      1 cores-1 2 96 SN
      1 16 2 256 S
      3 16 1 256 B
      2 16 2 130 BSN
      1 16 2 96 BN
      2 16 cores-1 96 BSN
      1 16 2 2 SN
      1 2 255 256 none
      1 1 255 130 BS
      1 2 255 130 BS
      1 2 255 130 SN
      2 1 255 130 BN
      1 2 255 160 S
      2 1 255 160 B
      1 1 255 160 N
      1 2 255 160 BSN
      1 2 255 96 BS
      2 2 255 96 BS
      2 1 255 96 B
      1 1 255 96 N
      2 2 255 96 BN
      2 2 255 96 BSN
      1 1 255 2 none
      1 1 256 32 S
      2 2 255 32 BS
      2 2 255 32 BSN
      1 2 64 256 S
      2 2 64 256 BS
      2 1 64 256 B
      1 1 64 256 N
      2 1 64 256 BSN
      2 2 64 256 BSN
      2 2 64 130 BS
      2 1 64 130 BS
      1 1 64 130 SN
      1 2 65 130 BSN
      2 2 64 130 BSN
      2 2 64 160 BS
      2 1 64 160 B
      1 1 64 160 BN
      2 3 64 160 BN
      2 2 64 160 BSN
      1 2 64 96 S
      2 1 64 96 BSN
      2 2 64 96 BSN
      2 2 64 32 BS
      1 2 cores-1 256 BS
      2 2 cores-1 256 BS
      2 1 cores-1 256 B
      1 2 cores-1 256 SN
      2 2 cores-1 256 BSN
      2 2 cores-1 130 BS
      1 1 cores-1 130 BSN
      2 2 cores-1 130 BSN
      1 2 cores-1 160 BS
      2 2 cores-1 160 BS
      1 1 cores-1 160 BN
      2 2 cores-1 160 BSN
      1 1 cores-1 96 B
      2 2 cores-1 96 BS
      2 1 cores-1 96 B
      1 9 cores-1 96 SN
      2 2 16 256 BS
      2 3 16 200 BS
      8 1 16 130 B
      3 1 16 32 BS
      3 9 2 32 BS
  - name: size-triples-a2-2
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-interleave-with-x: {dtype: float16, layout: BSND, mode: interleave, variant: with-x}
        float16-BSND-interleave-no-x: {dtype: float16, layout: BSND, mode: interleave, variant: no-x}
        bfloat16-BSND-interleave-with-x: {dtype: bfloat16, layout: BSND, mode: interleave, variant: with-x}
        bfloat16-BSND-interleave-no-x: {dtype: bfloat16, layout: BSND, mode: interleave, variant: no-x}
        float32-BSND-interleave-with-x: {dtype: float32, layout: BSND, mode: interleave, variant: with-x}
        float32-BSND-interleave-no-x: {dtype: float32, layout: BSND, mode: interleave, variant: no-x}
    rows: |
      B S N D table
      255 64 2 2 S
      255 64 1 2 BN
      255 cores-1 2 2 B
      255 cores-1 1 2 S
      255 16 2 2 S
      255 16 1 32 B
      255 2 64 2 N
      255 2 cores-1 2 B
      255 2 16 2 B
      255 2 2 32 S
      255 2 1 192 N
      255 1 64 2 B
      255 1 cores-1 2 N
      255 1 16 32 N
      255 1 2 96 S
      255 1 1 200 BSN
      64 255 2 2 S
      65 255 1 2 BN
      64 64 2 2 B
      64 64 1 32 SN
      64 cores-1 16 2 B
      64 cores-1 2 2 S
      64 cores-1 1 32 B
      64 16 cores-1 2 B
      2*cores 16 16 2 B
      64 16 2 32 B
      64 16 1 96 S
      64 2 255 2 N
      64 2 64 2 B
      64 2 cores-1 2 N
      64 2 16 64 N
      64 2 2 128 N
      64 2 1 130 none
      64 1 255 2 B
      64 1 64 32 N
      64 1 cores-1 32 BS
      64 1 16 96 B
      64 1 2 160 none
      64 1 1 256 N
      cores-1 255 2 2 B
      cores-1 255 1 2 S
      cores-1 64 16 2 S
      cores-1 64 2 2 B
      cores-1 64 1 32 BN
      cores-1 cores-1 16 2 S
      cores-1 cores-1 2 2 B
      cores-1 cores-1 1 64 SN
      cores-1 16 64 2 N
      cores-1 16 cores-1 2 B
      cores-1 16 16 2 N
      cores-1 16 2 32 N
      cores-1 16 1 96 none
      cores-1 2 255 2 B
      cores-1 2 64 2 N
      cores-1 2 cores-1 32 N
      cores-1 2 16 32 S
      cores-1 2 2 130 B
      cores-1 2 1 256 B
      cores-1 1 255 2 N
      cores-1 1 64 32 BS
      cores-1 1 cores-1 2 SN
      cores-1 1 16 130 S
      cores-1 1 2 256 N
      cores-1 1 1 12 none
      16 255 2 2 B
      16 255 1 2 SN
      16 64 cores-1 2 S
      16 64 16 2 S
      16 64 2 32 S
      16 64 1 128 BN
      16 cores-1 64 2 N
      16 cores-1 cores-1 2 N
      16 cores-1 16 2 B
      16 cores-1 2 96 N
      16 cores-1 1 32 none
      16 16 64 2 N
      16 16 cores-1 2 S
      16 16 16 32 B
      16 16 2 132 S
      16 16 1 160 none
      16 2 255 2 N
      16 2 64 32 B
      16 2 cores-1 96 S
      16 2 16 130 N
      16 2 2 160 B
      16 2 1 512 S
      16 1 255 32 N
      16 1 64 130 B
      16 1 cores-1 96 none
      16 1 16 256 B
      16 1 2 36 S
      16 1 1 130 N
      2 255 64 2 N
      2 255 cores-1 2 S
      2 255 16 2 S
      2 255 2 96 B
      2 255 1 32 none
      2 65 255 2 N
      2 64 64 2 S
      2 64 cores-1 2 N
      2 65 16 32 N
      2 64 2 130 N
      2 64 1 160 B
      2 cores-1 255 2 S
      2 cores-1 64 2 S
      2 cores-1 cores-1 32 S
      2 cores-1 16 32 B
      2 cores-1 2 160 N
      2 cores-1 1 130 S
      2 16 255 2 S
      2 16 65 32 S
      2 16 cores-1 96 N
      2 16 16 130 B
      2 16 2 256 S
      2 16 1 2 N
      2 2 255 96 S
      2 2 64 256 N
      2 2 cores-1 192 S
      2 2 16 96 B
      2 2 2 2 N
      2 2 1 128 N
      2 1 255 130 S
      2 1 64 160 B
      2 1 cores-1 256 B
      2 1 16 160 S
      2 1 2 64 S
      2 1 1 96 B
      1 255 64 2 S
      1 255 cores-1 2 N
      1 255 16 32 BN
      1 255 2 132 none
      1 255 1 160 BS
      1 64 255 2 BS
      1 64 64 32 BN
      1 64 cores-1 32 S
      1 64 16 96 S
      1 64 2 768 none
      1 64 1 200 none
      1 cores-1 255 2 BN
      1 cores-1 64 2 S
      1 cores-1 cores-1 32 N
      1 cores-1 16 96 B
      1 cores-1 2 160 none
      1 cores-1 1 256 BS
      1 16 255 32 N
      1 16 64 130 S
      1 16 cores-1 32 none
      1 16 16 4 none
      1 16 2 96 BN
      1 16 1 768 B
      1 2 255 256 B
      1 2 64 128 B
      1 2 cores-1 130 BN
      1 2 16 192 N
      1 2 2 36 BS
      1 2 1 32 BN
      1 1 255 128 BSN
      1 1 64 512 B
      1 1 cores-1 160 BSN
      1 1 16 66 BS
      1 1 2 32 B
      1 1 1 36 B
      255 2 1 130 SN
      255 2 1 96 SN
      255 1 1 256 BN
      255 1 3 160 BS
      64 2 2 256 S
      64 2 1 160 BN
      64 1 2 132 SN
      cores-1 16 1 130 S
      cores-1 2 1 160 none
      cores-1 2 16 96 B
      cores-1 1 1 160 B
      cores-1 1 2 96 none
      16 cores-1 1 130 S
      16 16 1 256 none
      16 16 1 96 B
      16 1 cores-1 160 B
      2 255 1 130 S
      2 255 1 160 N
      2 64 1 256 N
      2 64 1 96 none
      2 cores-1 1 256 N
      2 cores-1 1 96 B
      2 16 16 160 S
      2 2 256 132 B
      2 2 1 32 SN
      2 1 3 2 N
      1 255 1 256 S
      1 255 1 96 N
      1 64 3 160 BS
      1 cores-1 17 130 N
      1 16 1 160 B
      1 1 256 130 SN
      16 2 1 4 none
      255 1 2 130 N
      cores-1 1 2 160 SN
      16 1 64 96 N
      16 1 cores-1 130 BS
      16 1 cores-1 32 SN
      16 1 16 160 SN
      16 1 16 96 N
      16 1 2 256 N
      2 1 255 160 N
      2 1 255 32 none
      2 1 64 130 none
      2 1 64 96 B
      2 1 cores-1 130 none
      2 1 16 256 SN
      1 3 255 160 S
      1 2 64 160 BS
      1 1 cores-1 256 SN
      1 1 cores-1 96 BS
      1 2 16 256 none
      cores-1 2 2 96 S
      16 1 255 32 B
      16 1 16 32 none
      255 2 1 256 N
      255 1 1 130 S
      255 2 1 160 S
      255 1 2 160 SN
      255 1 1 96 B
      255 1 2 96 N
      255 1 1 2 S
      255 1 1 32 SN
      64 1 1 256 BSN
      64 1 2 256 SN
      64 16 1 130 S
      64 1 16 130 B
      64 2 1 160 S
      64 1 2 160 SN
      64 1 1 96 none
      64 1 1 2 none
      64 1 1 32 none
      cores-1 1 1 256 N
      cores-1 2 1 256 SN
      cores-1 1 2 130 N
      cores-1 16 1 160 SN
      cores-1 1 8 96 N
      cores-1 1 1 32 N
      16 cores-1 1 160 SN
      2 cores 1 2 BN
      1 255 2 160 N
      1 255 2 32 BS
      1 64 2 96 N
      1 cores-1 64 32 S
      1 cores-1 2 256 N
      1 cores-1 2 130 B
      3 cores-1 2 32 S
      1 16 64 96 S
      1 16 cores-1 130 BN
      1 16 16 256 N
      1 16 16 96 BS
      1 16 2 160 N
      1 2 255 32 S
      1 2 64 130 BN
      1 2 cores-1 256 none
      1 1 255 256 BN
      1 16 2 130 none
      1 2 2 16 none
      1 255 2 256 none
      2 255 1 130 B
      1 255 2 130 N
      2 255 1 160 B
      1 255 1 96 BSN
      1 255 2 96 N
      1 255 1 2 N
      16 255 1 32 BN
      1 64 1 256 SN
      2 64 2 256 B
      1 64 2 256 N
      16 64 1 130 SN
      2 64 1 130 B
      1 64 1 160 B
      1 64 2 160 BN
      1 64 1 12 B
      1 64 1 32 BN
      2 cores-1 1 256 BN
      2 cores-1 1 130 B
      2 cores-1 1 160 BN
      1 cores-1 1 96 S
      1 cores-1 2 2 B
      2 16 1 256 B
      2 16 16 160 B
      1 2 255 130 S
      1 1 255 160 B
      2 1 255 160 B
      1 1 255 96 S
      2 1 255 96 BS
      1 1 255 2 S
      1 2 64 256 S
      2 1 64 256 B
      1 1 64 160 none
      1 1 64 160 N
      1 1 64 4 none
      1 1 64 32 S
      1 2 cores-1 256 S
      1 2 cores-1 130 BS
      1 16 cores-1 160 B
      3 1 cores-1 96 B
      1 1 cores-1 2 B
      1 2 16 256 S
      1 64 16 130 BS
  - name: size-triples-a2-3
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-half-with-x: {dtype: float16, layout: TND, mode: half, variant: with-x}
        float16-TND-half-no-x: {dtype: float16, layout: TND, mode: half, variant: no-x}
        bfloat16-TND-half-with-x: {dtype: bfloat16, layout: TND, mode: half, variant: with-x}
        bfloat16-TND-half-no-x: {dtype: bfloat16, layout: TND, mode: half, variant: no-x}
        float32-TND-half-with-x: {dtype: float32, layout: TND, mode: half, variant: with-x}
        float32-TND-half-no-x: {dtype: float32, layout: TND, mode: half, variant: no-x}
    rows: |
      S N D table
      255 64 2 S
      255 cores-1 2 BSN
      255 16 2 BSN
      255 2 130 BS
      255 2 160 SN
      255 2 96 SN
      255 2 12 SN
      255 2 32 BSN
      255 1 256 S
      255 1 130 S
      255 1 160 S
      255 1 96 BS
      255 1 12 BS
      256 1 32 S
      65 255 2 BS
      64 65 2 SN
      64 cores-1 2 S
      64 cores-1 32 BSN
      64 16 96 S
      64 16 2 S
      64 16 32 S
      64 2 256 S
      64 2 130 BSN
      64 2 160 S
      64 2 96 BS
      64 2 2 BS
      64 2 32 S
      64 1 256 BS
      64 1 130 BSN
      64 1 160 S
      64 1 96 SN
      64 1 2 BS
      64 1 32 S
      cores-1 255 2 SN
      cores-1 64 2 BS
      cores-1 64 32 BSN
      cores-1 cores-1 12 BSN
      cores-1 cores-1 32 BS
      cores-1 16 130 BSN
      cores-1 16 96 S
      cores-1 16 2 S
      cores-1 16 32 BSN
      cores-1 2 256 SN
      cores-1 2 130 S
      cores-1 2 160 SN
      cores-1 2 96 BSN
      cores-1 2 36 S
      cores-1 2 32 S
      cores-1 1 256 BSN
      cores-1 1 130 BS
      cores-1 1 160 BSN
      cores-1 1 96 S
      cores-1 1 2 BSN
      cores-1 1 32 BSN
      16 255 2 BSN
      16 64 96 BS
      16 64 4 SN
      16 64 32 S
      16 cores-1 130 BSN
      16 cores-1 96 BSN
      16 cores-1 12 BS
      16 cores-1 32 BSN
      16 16 256 BSN
      16 16 130 S
      16 16 160 S
      16 16 96 BSN
      16 16 2 S
      16 16 32 BSN
      16 2 256 S
      16 2 130 SN
      16 2 160 BSN
      16 2 96 BS
      16 2 16 S
      16 2 32 BS
      16 1 256 S
      16 1 130 S
      16 1 160 BSN
      16 1 96 BSN
      16 1 2 BS
      16 1 32 S
      2 255 130 BS
      2 255 160 BSN
      2 255 96 S
      2 255 4 S
      2 255 32 S
      2 64 256 SN
      2 64 130 S
      2 64 160 S
      2 64 96 BSN
      2 64 2 BSN
      2 64 32 SN
      2 cores-1 256 S
      2 cores-1 132 BSN
      2 cores-1 160 S
      2 cores-1 96 S
      2 cores-1 62 S
      2 cores-1 32 BSN
      2 16 256 BS
      2 16 130 SN
      2 16 160 BSN
      2 16 96 BS
      2 16 2 BS
      2 16 32 BS
      2 2 256 S
      2 2 130 BSN
      2 2 160 SN
      2 2 96 BSN
      2 2 2 S
      2 2 32 BSN
      2 1 256 BSN
      2 1 132 S
      2 1 160 SN
      2 1 96 SN
      2 1 2 SN
      2 1 32 SN
      1 255 256 BN
      1 255 132 S
      1 255 160 B
      1 255 96 B
      1 255 2 B
      1 255 32 SN
      1 64 256 BS
      1 64 132 BSN
      1 64 160 BN
      1 65 96 N
      1 64 4 N
      1 64 32 S
      1 cores-1 256 BN
      1 cores-1 132 none
      1 cores-1 160 B
      1 cores-1 96 BSN
      1 cores-1 4 BN
      1 cores-1 32 B
      1 16 256 none
      1 16 130 BN
      1 16 160 BN
      1 16 96 none
      1 16 2 BN
      1 16 32 SN
      1 2 256 S
      1 2 130 N
      1 2 160 N
      1 2 96 N
      1 2 2 BSN
      1 2 32 S
      1 1 256 BN
      1 1 200 BSN
      1 1 160 B
      1 1 96 SN
      1 1 12 BS
      1 1 32 BS
      255 64 2 BSN
      255 cores-1 2 S
      255 16 32 S
      64 255 2 BSN
      64 64 2 S
      64 16 96 BSN
      cores-1 255 2 S
      16 255 32 BS
      255 2 130 SN
      64 2 256 SN
      64 2 160 BSN
      1 255 256 BS
      1 255 130 BSN
      2 255 130 SN
      2 255 160 BS
      1 255 160 BSN
      1 255 96 N
      2 255 96 BSN
      1 255 4 BN
      1 255 32 BS
      2 255 32 BSN
      2 64 256 BS
      1 64 256 BSN
      1 64 130 none
      16 64 130 SN
      1 64 160 none
      2 64 160 SN
      1 64 96 none
      1 64 12 BS
      1 64 32 SN
      1 cores-1 256 none
      2 cores-1 256 SN
      2 cores-1 130 S
      1 cores-1 130 BSN
      1 cores-1 160 BSN
      16 cores-1 160 BSN
      1 cores-1 96 S
      1 cores-1 2 S
      1 cores-1 32 SN
      1 16 256 BN
      1 16 130 S
      1 16 160 B
      1 16 96 N
      1 16 4 BS
      1 16 32 BS
      1 2 256 BSN
      1 2 130 BS
      1 2 160 none
      1 2 96 none
      1 2 2 S
      1 2 32 BSN
  - name: size-triples-a2-4
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-interleave-with-x: {dtype: float16, layout: TND, mode: interleave, variant: with-x}
        float16-TND-interleave-no-x: {dtype: float16, layout: TND, mode: interleave, variant: no-x}
        bfloat16-TND-interleave-with-x: {dtype: bfloat16, layout: TND, mode: interleave, variant: with-x}
        bfloat16-TND-interleave-no-x: {dtype: bfloat16, layout: TND, mode: interleave, variant: no-x}
        float32-TND-interleave-with-x: {dtype: float32, layout: TND, mode: interleave, variant: with-x}
        float32-TND-interleave-no-x: {dtype: float32, layout: TND, mode: interleave, variant: no-x}
    rows: |
      S N D table
      255 64 2 S
      255 cores-1 2 S
      255 16 2 S
      255 2 130 BS
      255 2 160 BS
      255 2 96 BS
      255 2 16 S
      255 2 32 BS
      255 1 256 SN
      255 1 130 S
      255 1 160 S
      255 1 96 BS
      255 1 12 BS
      256 1 32 S
      65 255 2 BS
      64 65 2 BS
      64 cores-1 2 S
      64 cores-1 32 BS
      64 16 96 BS
      64 16 2 S
      64 16 32 S
      64 2 256 BS
      64 2 130 S
      64 2 160 BS
      64 2 96 S
      64 2 12 S
      64 2 32 S
      64 1 256 S
      64 1 130 BS
      64 1 160 S
      64 1 96 SN
      64 1 4 BSN
      64 1 32 SN
      cores-1 256 2 BS
      cores-1 64 2 S
      cores-1 64 32 BS
      cores-1 cores-1 2 S
      cores-1 cores-1 32 S
      cores-1 16 130 S
      cores-1 16 96 S
      cores-1 16 2 S
      cores-1 16 32 BS
      cores-1 2 256 S
      cores-1 2 254 S
      cores-1 2 160 S
      cores-1 2 96 S
      cores-1 2 2 S
      cores-1 2 32 BS
      cores-1 1 256 BSN
      cores-1 1 130 BS
      cores-1 1 160 SN
      cores-1 1 96 BS
      cores-1 1 36 BSN
      cores-1 1 32 SN
      16 255 2 BS
      16 64 96 S
      16 64 2 S
      16 64 32 S
      16 cores-1 130 S
      16 cores-1 96 BS
      16 cores-1 2 S
      16 cores-1 32 S
      16 16 256 BS
      16 16 130 S
      16 16 160 BS
      16 16 96 BS
      16 16 2 BS
      16 16 32 S
      16 2 256 BS
      16 2 130 BS
      16 2 160 BS
      16 2 96 S
      16 2 4 S
      16 2 32 S
      16 1 256 SN
      16 1 130 SN
      16 1 160 BS
      16 1 96 BSN
      16 1 2 BS
      16 1 32 S
      2 255 130 BS
      2 255 160 S
      2 255 96 BS
      2 255 2 S
      2 255 32 BS
      2 64 256 S
      2 64 132 BS
      2 64 160 S
      2 64 96 BS
      2 65 2 S
      2 64 32 S
      2 cores-1 256 S
      2 cores-1 130 BS
      2 cores-1 160 BS
      2 cores-1 96 BS
      2 cores-1 2 BS
      2 cores-1 32 S
      2 16 256 BS
      2 16 130 BS
      2 16 160 BS
      2 16 96 S
      2 16 2 S
      2 16 32 BS
      2 2 256 BS
      2 2 132 S
      2 2 160 S
      2 2 96 BS
      2 2 2 BS
      2 2 32 S
      2 1 256 SN
      2 1 200 SN
      2 1 160 BS
      2 1 96 S
      2 1 2 SN
      2 1 32 BSN
      1 255 256 B
      1 255 130 B
      1 255 160 none
      1 255 96 S
      1 255 2 BS
      1 255 32 B
      1 64 256 none
      1 64 130 S
      1 64 160 S
      1 64 96 none
      1 64 2 BS
      1 65 32 S
      1 cores-1 256 none
      1 cores-1 130 none
      1 cores-1 160 BS
      1 cores-1 96 BS
      1 cores-1 4 B
      1 cores-1 32 none
      1 16 256 B
      1 16 132 none
      1 16 160 none
      1 16 96 none
      1 16 2 none
      1 16 32 BS
      1 2 256 B
      1 2 200 S
      1 2 160 none
      1 2 96 S
      1 2 2 BS
      1 2 32 BS
      1 1 256 N
      1 1 130 BN
      1 1 160 none
      1 1 96 SN
      1 1 12 BSN
      1 1 32 none
  - name: size-triples-a2-5
    suite: full
    chips: [a2, a3]
    rows: |
      dtype layout mode variant B S N D table
      float16 BSND half no-x 255 64 2 2 N
      float16 BSND half no-x 255 cores-1 1 2 none
      float16 BSND half no-x 255 cores-1 2 2 N
      float16 BSND half no-x 65 255 2 2 N
      float16 BSND half no-x 64 64 1 2 none
      float16 BSND half no-x 64 64 2 2 N
      float16 BSND half no-x cores-1 255 1 2 N
      float16 BSND half no-x cores-1 64 1 2 none
      float16 BSND half no-x cores-1 64 2 2 N
      float16 BSND half no-x cores-1 cores-1 2 2 N
      float16 BSND half no-x 16 255 1 2 N
      float16 BSND half no-x 16 255 2 2 N
      float16 BSND half no-x 255 1 64 2 none
      float16 BSND half no-x 255 2 64 2 S
      float16 BSND half no-x 255 1 cores-1 2 S
      float16 BSND half no-x 255 2 cores-1 2 S
      float16 BSND half no-x 64 1 255 2 none
      float16 BSND half no-x 64 2 255 2 S
      float16 BSND half no-x 64 1 64 2 S
      float16 BSND half no-x 64 2 64 2 S
      float16 BSND half no-x 64 1 cores-1 2 none
      float16 BSND half no-x cores-1 2 255 2 S
      float16 BSND half no-x cores-1 2 64 2 S
      float16 BSND half no-x cores-1 2 cores-1 2 S
      float16 BSND half no-x 16 1 255 2 none
      float16 BSND half no-x 16 2 255 2 S
      float16 BSND half no-x 2 255 64 2 B
      float16 BSND half no-x 1 255 cores-1 2 B
      float16 BSND half no-x 2 255 cores-1 2 B
      float16 BSND half no-x 1 256 16 2 B
      float16 BSND half no-x 2 255 16 2 B
      float16 BSND half no-x 2 64 255 2 B
      float16 BSND half no-x 2 64 64 2 B
      float16 BSND half no-x 1 64 cores-1 2 B
      float16 BSND half no-x 2 64 cores-1 2 B
      float16 BSND half no-x 1 cores-1 255 2 B
      float16 BSND half no-x 2 cores-1 255 2 B
      float16 BSND half no-x 1 cores-1 65 2 none
      float16 BSND half no-x 1 cores-1 cores-1 2 B
      bfloat16 BSND half no-x 255 64 1 2 none
      bfloat16 BSND half no-x 255 cores-1 2 2 N
      bfloat16 BSND half no-x 255 16 1 2 none
      bfloat16 BSND half no-x 255 16 2 2 N
      bfloat16 BSND half no-x 64 255 1 2 none
      bfloat16 BSND half no-x 64 255 2 2 N
      bfloat16 BSND half no-x 64 64 2 2 N
      bfloat16 BSND half no-x 64 cores-1 1 2 none
      bfloat16 BSND half no-x 64 cores-1 2 2 N
      bfloat16 BSND half no-x cores-1 255 2 2 N
      bfloat16 BSND half no-x cores-1 64 2 2 N
      bfloat16 BSND half no-x cores-1 cores-1 1 2 none
      bfloat16 BSND half no-x cores-1 cores-1 2 2 N
      bfloat16 BSND half no-x 16 255 1 2 none
      bfloat16 BSND half no-x 255 1 64 2 none
      bfloat16 BSND half no-x 255 1 cores-1 2 none
      bfloat16 BSND half no-x 255 2 cores-1 2 S
      bfloat16 BSND half no-x 255 1 16 2 none
      bfloat16 BSND half no-x 255 3 16 2 S
      bfloat16 BSND half no-x 64 1 255 2 S
      bfloat16 BSND half no-x 64 1 cores-1 2 S
      bfloat16 BSND half no-x 64 2 cores-1 2 S
      bfloat16 BSND half no-x cores-1 1 255 2 none
      bfloat16 BSND half no-x cores-1 1 64 2 S
      bfloat16 BSND half no-x cores-1 2 64 2 S
      bfloat16 BSND half no-x cores-1 1 cores-1 4 none
      bfloat16 BSND half no-x 1 255 64 2 B
      bfloat16 BSND half no-x 1 255 cores-1 2 none
      bfloat16 BSND half no-x 2 255 cores-1 2 B
      bfloat16 BSND half no-x 2 255 16 2 B
      bfloat16 BSND half no-x 1 65 255 2 B
      bfloat16 BSND half no-x 1 64 64 2 none
      bfloat16 BSND half no-x 2 64 64 2 B
      bfloat16 BSND half no-x 1 64 cores-1 2 none
      bfloat16 BSND half no-x 2 64 cores-1 2 B
      bfloat16 BSND half no-x 2 cores-1 255 2 B
      bfloat16 BSND half no-x 1 cores-1 64 2 B
      bfloat16 BSND half no-x 2 cores-1 64 2 B
      bfloat16 BSND half no-x 2 cores-1 cores-1 2 B
      bfloat16 BSND half no-x 1 16 255 2 B
      float32 BSND half no-x 255 64 2 2 N
      float32 BSND half no-x 255 cores-1 1 2 none
      float32 BSND half no-x 255 16 1 2 none
      float32 BSND half no-x 255 16 2 2 N
      float32 BSND half no-x 64 255 1 2 none
      float32 BSND half no-x 65 64 1 2 none
      float32 BSND half no-x 64 cores-1 2 2 N
      float32 BSND half no-x cores-1 255 2 2 N
      float32 BSND half no-x cores-1 64 1 2 N
      float32 BSND half no-x cores-1 cores-1 1 32 none
      float32 BSND half no-x 16 255 2 2 N
      float32 BSND half no-x 255 2 64 2 S
      float32 BSND half no-x 255 2 16 2 S
      float32 BSND half no-x 64 2 255 2 S
      float32 BSND half no-x 64 1 64 2 S
      float32 BSND half no-x 64 2 64 2 S
      float32 BSND half no-x 64 2 cores-1 2 S
      float32 BSND half no-x cores-1 1 255 2 none
      float32 BSND half no-x cores-1 2 255 2 S
      float32 BSND half no-x cores-1 1 64 2 none
      float32 BSND half no-x cores-1 1 cores-1 2 none
      float32 BSND half no-x cores-1 2 cores-1 2 S
      float32 BSND half no-x 16 2 255 2 S
      float32 BSND half no-x 1 255 64 2 B
      float32 BSND half no-x 2 255 64 2 B
      float32 BSND half no-x 1 255 16 2 B
      float32 BSND half no-x 1 64 255 2 none
      float32 BSND half no-x 2 64 255 2 B
      float32 BSND half no-x 1 64 64 2 none
      float32 BSND half no-x 1 cores-1 255 2 none
      float32 BSND half no-x 2 cores-1 64 2 B
      float32 BSND half no-x 1 cores-1 cores-1 2 B
      float32 BSND half no-x 2 cores-1 cores-1 2 B
      float32 BSND half no-x 1 16 257 2 B
