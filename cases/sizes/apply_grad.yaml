# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill apply_grad` wrote them.
op: apply_grad
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode variant B S N Nk D table
      float16 BSND half with-x 256 cores-1 1 3 2 BS
      float16 BSND half with-x 1024 1 cores-1 cores-1 2 BS
      float16 BSND half with-x 64 255 1 1 2 BS
      float16 BSND half with-x 65 65 2 17 2 S
      float16 BSND half with-x 64 cores-1 16 16 2 S
      float16 BSND half with-x 128 17 1 9 4 BS
      float16 BSND half with-x 64 8 65 cores 2 BS
      float16 BSND half with-x cores-1 256 1 2 4 BS
      float16 BSND half with-x cores 64 2 1 12 S
      float16 BSND half with-x cores-1 cores 3 1 4 BS
      float16 BSND half with-x cores-1 32 32 32 2 S
      float16 BSND half with-x cores-1 1 128 255 4 none
      float16 BSND half with-x 16 257 16 16 2 BS
      float16 BSND half with-x 16 64 cores 65 2 BS
      float16 BSND half with-x 16 cores-1 65 65 2 S
      float16 BSND half with-x 32 16 cores+1 cores-1 4 S
      float16 BSND half with-x 33 1 32 2*cores 12 none
      float16 BSND half with-x 2 257 1 1 160 BSN
      float16 BSND half with-x 1025 1 64 33 2 B
      float16 BSND half with-x 2*cores 1 256 128 2 B
      float16 BSND half with-x 129 1 cores 16 12 none
      float16 BSND half with-x cores 1 255 cores+1 2 none
      float16 BSND half with-x cores-1 3 cores-1 64 4 BS
      float16 BSND half with-x 16 1 4095 4095 2 B
      float16 BSND half with-x 32 1 1 1 768 BN
      float16 BSND half with-x 3 1 2*cores 256 132 BS
      float16 BSND half with-x 3 1 cores-1 cores 192 S
      float16 BSND half with-x 1 1 cores+1 1024 32 B
      float16 BSND half with-x 255 1 1 64 4 N
      float16 BSND half with-x 65 1 1 1024 2 B
      float16 BSND half with-x 8 1 1 2*cores+1 32 BSN
      float16 BSND half with-x 1 1 65535 cores-1 2 S
      float16 BSND half with-x 257 1 1 2 256 SN
      float16 BSND half with-x 1024 1 1 1 130 none
      float16 BSND half with-x 255 1 3 3 160 B
      float16 BSND half with-x 1025 1 1 1 96 BSN
      float16 BSND half with-x 256 1 16 16 32 BS
      float16 BSND half with-x 65 9 1 1 200 BS
      float16 BSND half with-x 128 1 1 1 192 N
      float16 BSND half with-x 65 1 16 3 96 none
      float16 BSND half with-x 64 1 65 9 32 B
      float16 BSND half with-x cores+1 1 1 3 512 BSN
      float16 BSND half with-x cores 1 2 8 254 S
      float16 BSND half with-x cores 1 1 9 160 SN
      float16 BSND half with-x cores 1 8 16 96 B
      float16 BSND half with-x cores+1 1 1 17 64 SN
      float16 BSND half with-x 16 1 33 cores 130 BS
      float16 BSND half with-x 17 1 17 17 160 B
      float16 BSND half with-x 17 1 64 cores+1 96 none
      float16 BSND half with-x 33 2 8 cores-1 32 BS
      float16 BSND half with-x 2 1 cores+1 129 512 BS
      float16 BSND half with-x 2 255 128 cores+1 2 S
      float16 BSND half with-x 1 1024 cores-1 64 2 BS
      float16 BSND half with-x 1 4095 9 16 2 BS
      float16 BSND half with-x 3 64 256 256 2 BS
      float16 BSND half with-x 1 64 64 cores 32 BS
      float16 BSND half with-x 1 cores+1 256 cores 4 S
      float16 BSND half with-x 3 cores-1 cores 256 2 S
      float16 BSND half with-x 2 33 1024 2*cores 2 S
      float16 BSND half with-x 1 16 2*cores 4096 2 BS
      float16 BSND half with-x 1 257 1 2 256 BS
      float16 BSND half with-x 1 1025 1 1 132 BS
      float16 BSND half with-x 1 256 17 17 32 BS
      float16 BSND half with-x 8 65 1 1 256 BSN
      float16 BSND half with-x 1 64 16 16 132 S
      float16 BSND half with-x 1 129 1 1 160 SN
      float16 BSND half with-x 3 cores 1 1 512 S
      float16 BSND half with-x 2 cores-1 1 1 892 SN
      float16 BSND half with-x 2 cores-1 2 1 160 S
      float16 BSND half with-x 1 17 32 16 256 BS
      float16 BSND half with-x 16 32 1 1 160 BSN
      float16 BSND half with-x 1 32 1 cores-1 32 BS
      float16 BSND half with-x 1 1 4096 33 32 B
      float16 BSND half with-x 8 1 cores-1 3 260 none
      float16 BSND half with-x 1 1 cores 1 48 S
      float16 BSND half with-x 2 1 32 257 192 B
      float16 BSND half with-x 1 1 2 256 512 BS
      float16 BSND half with-x 9 16 2 128 2 BS
      float16 BSND half with-x 2 1 256 cores-1 256 B
      float16 BSND half with-x 1 1 257 65 200 S
      float16 BSND half with-x 1 1 255 2*cores+1 160 none
      float16 BSND half with-x 1 1 1025 1024 96 S
      float16 BSND half with-x 1 1 128 128 768 none
      float16 BSND half with-x 1 2 2*cores+1 16 192 S
      float16 BSND half with-x 16 1 cores-1 64 96 B
      float16 BSND half no-x 256 65 1 1 2 SN
      float16 BSND half no-x 255 cores 1 2 4 BS
      float16 BSND half no-x 255 16 17 17 2 BS
      float16 BSND half no-x 257 3 1 1 192 BS
      float16 BSND half no-x 255 1 2*cores+1 257 2 S
      float16 BSND half no-x 2*cores 256 2 1 2 BS
      float16 BSND half no-x 64 64 1 16 2 S
      float16 BSND half no-x 65 cores 1 1 32 S
      float16 BSND half no-x 129 33 2 2 16 BS
      float16 BSND half no-x 64 2 1 1 768 S
      float16 BSND half no-x 128 1 2 3 258 B
      float16 BSND half no-x cores 255 2 3 2 S
      float16 BSND half no-x cores-1 128 1 2 4 SN
      float16 BSND half no-x cores+1 cores-1 1 2 12 S
      float16 BSND half no-x cores 16 1 1 130 BSN
      float16 BSND half no-x cores-1 1 cores cores-1 16 B
      float16 BSND half no-x 17 255 1 8 2 BS
      float16 BSND half no-x 16 2*cores 16 2 4 S
      float16 BSND half no-x 32 cores-1 3 32 2 BS
      float16 BSND half no-x 17 33 1 1 192 S
      float16 BSND half no-x 32 9 255 2*cores 2 BS
      float16 BSND half no-x 3 256 1 cores 2 SN
      float16 BSND half no-x 8 cores 1 128 2 SN
      float16 BSND half no-x 2 1 cores-1 17 1024 none
      float16 BSND half no-x 257 1 cores+1 65 2 BS
      float16 BSND half no-x 1025 1 2 2 64 S
      float16 BSND half no-x 64 1 1024 cores-1 2 none
      float16 BSND half no-x 2*cores+1 1 64 32 12 BS
      float16 BSND half no-x 64 1 cores-1 64 32 none
      float16 BSND half no-x 129 1 17 255 4 B
      float16 BSND half no-x cores-1 1 1025 1025 2 BS
      float16 BSND half no-x cores-1 1 129 2*cores+1 2 none
      float16 BSND half no-x cores-1 1 16 1 132 none
      float16 BSND half no-x 16 1 128 cores-1 64 BS
      float16 BSND half no-x 16 1 cores-1 4096 2 S
      float16 BSND half no-x 9 1 4097 1 2 BS
      float16 BSND half no-x 8 1 65 3 160 S
      float16 BSND half no-x 2 1 32 cores+1 892 none
      float16 BSND half no-x 1 1 4095 65535 2 B
      float16 BSND half no-x 1 1 65 256 256 S
      float16 BSND half no-x 1 1 cores cores+1 160 B
      float16 BSND half no-x 255 2 1 cores+1 2 BSN
      float16 BSND half no-x cores-1 1 257 32 4 B
      float16 BSND half no-x 2 1 1 255 258 S
      float16 BSND half no-x 1 257 257 2*cores+1 2 S
      float16 BSND half no-x 255 1 1 2 256 BN
      float16 BSND half no-x 256 1 2 1 260 BS
      float16 BSND half no-x 256 2 2 2 96 BS
      float16 BSND half no-x 64 1 8 8 160 B
      float16 BSND half no-x 64 1 2 16 128 none
      float16 BSND half no-x cores-1 1 8 1 256 none
      float16 BSND half no-x cores-1 1 9 1 192 B
      float16 BSND half no-x cores 1 65 1 32 BS
      float16 BSND half no-x 33 1 2 8 512 B
      float16 BSND half no-x 17 1 65 32 130 none
      float16 BSND half no-x 1 255 2*cores 255 2 BS
      float16 BSND half no-x 2 255 cores+1 8 4 BS
      float16 BSND half no-x 3 128 2*cores 2*cores 2 BS
      float16 BSND half no-x 9 65 cores-1 cores-1 2 S
      float16 BSND half no-x 2 cores-1 257 257 2 BS
      float16 BSND half no-x 9 cores 64 cores-1 2 BS
      float16 BSND half no-x 1 cores cores-1 1 12 BS
      float16 BSND half no-x 1 cores 16 9 130 S
      float16 BSND half no-x 1 16 256 256 32 BS
      float16 BSND half no-x 2 16 129 cores 32 BS
      float16 BSND half no-x 1 16 cores 129 36 BS
      float16 BSND half no-x 2 2 2*cores 1024 12 BS
      float16 BSND half no-x 1 9 cores+1 65 132 S
      float16 BSND half no-x 1 128 3 255 2 BS
      float16 BSND half no-x 1 255 2 1 256 S
      float16 BSND half no-x 1 255 1 2 254 S
      float16 BSND half no-x 1 255 2 2 192 S
      float16 BSND half no-x 1 255 16 16 32 BS
      float16 BSND half no-x 1 2*cores 1 1 1024 SN
      float16 BSND half no-x 2 129 2 2 200 BS
      float16 BSND half no-x 9 64 1 1 192 BSN
      float16 BSND half no-x 32 2*cores+1 1 1 32 BS
      float16 BSND half no-x 2 cores-1 2 2 256 BS
      float16 BSND half no-x 1 cores 1 2 192 S
      float16 BSND half no-x 33 17 1 1 256 BSN
      float16 BSND half no-x 65 16 33 65 2 BS
      float16 BSND half no-x 2*cores+1 3 8 2*cores+1 2 S
      float16 BSND half no-x 8 1 9 cores 128 BS
      float16 BSND half no-x 1 1 255 2*cores 256 BS
      float16 BSND half no-x 1 1 256 17 520 none
      float16 BSND half no-x 2 1 255 33 160 B
      float16 BSND half no-x 2 3 255 65 96 S
      float16 BSND half no-x 1 1 2*cores 1025 128 B
      float16 BSND half no-x 2 8 cores+1 cores-1 128 BS
      float16 BSND half no-x 1 1 16 cores-1 512 B
      float16 BSND half no-x 33 1 16 3 160 none
      float16 BSND half no-x 1 1 1 256 160 B
      float16 BSND half no-x 9 1 33 64 192 none
      float16 SBND half with-x 1024 64 1 1 2 BSN
      float16 SBND half with-x 1025 cores+1 1 1 2 BS
      float16 SBND half with-x 255 33 1 8 2 S
      float16 SBND half with-x 4095 1 16 16 2 none
      float16 SBND half with-x 129 257 1 1 4 BSN
      float16 SBND half with-x 2*cores 2*cores 2 3 2 S
      float16 SBND half with-x 64 cores+1 1 1 32 BSN
      float16 SBND half with-x 2*cores+1 16 1 2 32 BS
      float16 SBND half with-x 128 2 cores 257 2 BS
      float16 SBND half with-x 128 1 2*cores+1 64 2 B
      float16 SBND half with-x cores-1 1024 1 1 2 BS
      float16 SBND half with-x cores+1 129 1 1 12 BS
      float16 SBND half with-x cores cores-1 1 1 2 S
      float16 SBND half with-x cores 16 17 65 2 S
      float16 SBND half with-x cores+1 1 1024 cores-1 2 BS
      float16 SBND half with-x 32 255 1 1 12 BS
      float16 SBND half with-x 16 65 1 1 132 BS
      float16 SBND half with-x 16 cores 32 64 2 BS
      float16 SBND half with-x 17 16 257 255 2 S
      float16 SBND half with-x 2 128 1 1 512 BSN
      float16 SBND half with-x 8 cores+1 128 32 2 BS
      float16 SBND half with-x 256 1 129 256 2 BS
      float16 SBND half with-x 1025 1 cores cores 2 S
      float16 SBND half with-x 65 1 255 2*cores 2 none
      float16 SBND half with-x 2*cores 1 33 256 2 S
      float16 SBND half with-x cores-1 1 64 17 32 none
      float16 SBND half with-x cores 1 cores+1 33 2 BS
      float16 SBND half with-x 16 1 64 cores-1 130 none
      float16 SBND half with-x 17 1 cores 129 64 BS
      float16 SBND half with-x 2 1 1025 4095 12 none
      float16 SBND half with-x 2 3 cores 9 160 BS
      float16 SBND half with-x 2 1 17 cores+1 1024 BS
      float16 SBND half with-x 1 1 4097 cores+1 32 BS
      float16 SBND half with-x 1 8 64 1 160 S
      float16 SBND half with-x 1 1 cores-1 2*cores+1 768 BS
      float16 SBND half with-x 257 1 1 128 2 N
      float16 SBND half with-x 65 1 3 cores+1 16 B
      float16 SBND half with-x 64 1 1025 33 2 S
      float16 SBND half with-x cores 3 256 257 2 BS
      float16 SBND half with-x 32 1 9 16 160 none
      float16 SBND half with-x 1 2 16 1025 64 S
      float16 SBND half with-x 256 1 1 1 512 none
      float16 SBND half with-x 255 1 1 1 520 BN
      float16 SBND half with-x 256 1 1 1 192 BS
      float16 SBND half with-x 255 1 1 2 128 SN
      float16 SBND half with-x 4096 1 1 1 32 B
      float16 SBND half with-x 2*cores+1 1 1 1 512 N
      float16 SBND half with-x 64 1 1 16 130 BS
      float16 SBND half with-x 2*cores 1 1 1 160 N
      float16 SBND half with-x 129 8 1 1 96 SN
      float16 SBND half with-x cores 1 2 3 256 none
      float16 SBND half with-x cores+1 1 1 2 200 BS
      float16 SBND half with-x cores+1 1 1 1 160 B
      float16 SBND half with-x cores-1 1 1 16 96 S
      float16 SBND half with-x 16 1 1 32 256 none
      float16 SBND half with-x 2 256 2*cores+1 cores-1 2 BS
      float16 SBND half with-x 1 1025 cores-1 32 2 S
      float16 SBND half with-x 1 4096 16 8 2 S
      float16 SBND half with-x 1 65 257 cores+1 2 BS
      float16 SBND half with-x 17 65 65 8 2 BS
      float16 SBND half with-x 1 64 cores+1 1024 2 BS
      float16 SBND half with-x 1 65 16 129 2 BS
      float16 SBND half with-x 1 cores 255 255 2 BS
      float16 SBND half with-x 3 cores-1 cores+1 cores+1 2 BS
      float16 SBND half with-x 33 17 129 33 2 S
      float16 SBND half with-x 1 17 cores-1 1 96 S
      float16 SBND half with-x 2 255 1 129 2 BSN
      float16 SBND half with-x 1 64 1024 16 2 BS
      float16 SBND half with-x 64 16 1 cores+1 2 SN
      float16 SBND half with-x 1 2 2*cores 65 512 BS
      float16 SBND half with-x 16 2 17 cores-1 48 S
      float16 SBND half with-x 2 256 1 1 256 BS
      float16 SBND half with-x 1 257 2 1 258 S
      float16 SBND half with-x 1 255 1 1 160 SN
      float16 SBND half with-x 2 2*cores+1 2 2 160 BS
      float16 SBND half with-x 16 64 1 1 96 S
      float16 SBND half with-x 1 65 3 65 32 BS
      float16 SBND half with-x 1 cores+1 1 1 1024 BSN
      float16 SBND half with-x 9 cores+1 1 1 130 BS
      float16 SBND half with-x 1 cores-1 1 1 160 S
      float16 SBND half with-x 8 32 1 1 512 BS
      float16 SBND half with-x 2 17 17 1 160 BS
      float16 SBND half with-x 1 2 256 256 260 S
      float16 SBND half with-x 2 1 256 9 128 BS
      float16 SBND half with-x 255 1 255 1 2 none
      float16 SBND half with-x 2 1 8 257 128 B
      float16 SBND half with-x 1 1 1 255 160 BN
      float16 SBND half with-x 1 1 257 257 256 B
      float16 SBND half with-x 1 2 256 cores+1 160 S
      float16 SBND half with-x 2 1 65 128 128 none
      float16 SBND half with-x 3 1 cores 2*cores 254 BS
      float16 SBND half with-x 33 1 17 9 258 BS
      float16 SBND half with-x 1 1 cores+1 128 160 B
      float16 SBND half with-x 1 1 257 cores+1 96 none
      float16 SBND half no-x 257 2*cores 1 1 2 BS
      float16 SBND half no-x 257 cores-1 1 2 2 S
      float16 SBND half no-x 256 32 1 1 12 S
      float16 SBND half no-x 255 8 32 32 2 S
      float16 SBND half no-x 257 1 2 2 132 BS
      float16 SBND half no-x 65 255 2 2 2 BS
      float16 SBND half no-x 64 128 1 1 16 S
      float16 SBND half no-x 129 cores-1 2 3 2 BS
      float16 SBND half no-x 64 17 1 1 132 SN
      float16 SBND half no-x 128 2 cores+1 cores-1 2 S
      float16 SBND half no-x 64 1 128 1025 2 S
      float16 SBND half no-x cores+1 1025 1 1 2 SN
      float16 SBND half no-x cores-1 64 16 8 2 BS
      float16 SBND half no-x cores-1 cores-1 2 2 2 BS
      float16 SBND half no-x cores+1 16 1 2 64 BS
      float16 SBND half no-x cores+1 2 255 129 2 S
      float16 SBND half no-x cores+1 1 cores-1 32 2 BS
      float16 SBND half no-x 16 256 1 1 32 S
      float16 SBND half no-x 16 64 1 1 130 BS
      float16 SBND half no-x 33 cores-1 1 16 2 BSN
      float16 SBND half no-x 16 16 cores+1 255 2 BS
      float16 SBND half no-x 32 3 128 8 2 S
      float16 SBND half no-x 16 1 17 128 64 none
      float16 SBND half no-x 8 4097 1 1 2 SN
      float16 SBND half no-x 2 cores-1 255 255 2 S
      float16 SBND half no-x 2 1 255 cores 192 S
      float16 SBND half no-x 1 129 128 128 2 S
      float16 SBND half no-x 1 17 4095 cores-1 2 S
      float16 SBND half no-x 257 1 128 cores+1 2 B
      float16 SBND half no-x 256 1 cores 129 2 none
      float16 SBND half no-x 128 1 256 129 2 B
      float16 SBND half no-x 128 1 32 1 32 B
      float16 SBND half no-x cores-1 1 2*cores 17 2 none
      float16 SBND half no-x 16 1 255 256 32 BS
      float16 SBND half no-x 16 1 2 16 512 B
      float16 SBND half no-x 2 1 64 1 768 S
      float16 SBND half no-x 2 2 cores-1 64 520 S
      float16 SBND half no-x 1 9 cores-1 1 160 BS
      float16 SBND half no-x 128 2 257 17 2 BS
      float16 SBND half no-x cores+1 1 1 256 2 B
      float16 SBND half no-x cores-1 3 1 cores-1 2 BSN
      float16 SBND half no-x 16 1 32 cores-1 132 none
      float16 SBND half no-x 1 1 1 255 256 N
      float16 SBND half no-x 255 1 1 2 256 S
      float16 SBND half no-x 257 1 1 1 96 BN
      float16 SBND half no-x 255 1 9 16 32 B
      float16 SBND half no-x 128 1 1 1 1024 N
      float16 SBND half no-x 65 1 8 2 160 B
      float16 SBND half no-x 64 17 1 1 96 BSN
      float16 SBND half no-x cores-1 1 1 1 768 SN
      float16 SBND half no-x cores-1 1 8 2 258 B
      float16 SBND half no-x cores-1 8 1 1 160 S
      float16 SBND half no-x cores-1 1 17 1 96 B
      float16 SBND half no-x 32 1 16 16 160 none
      float16 SBND half no-x 32 1 1 32 96 BSN
      float16 SBND half no-x 1 1 129 17 892 none
      float16 SBND half no-x 2 1 128 129 160 BS
      float16 SBND half no-x 2 257 64 65 2 BS
      float16 SBND half no-x 1 1024 cores 8 2 BS
      float16 SBND half no-x 1 255 16 16 36 BS
      float16 SBND half no-x 2 128 255 cores-1 2 BS
      float16 SBND half no-x 3 128 cores-1 32 2 S
      float16 SBND half no-x 1 cores-1 2*cores 129 2 BS
      float16 SBND half no-x 1 cores-1 cores-1 cores+1 12 BS
      float16 SBND half no-x 1 cores-1 16 1 130 S
      float16 SBND half no-x 16 32 64 64 2 S
      float16 SBND half no-x 2 16 16 16 256 BS
      float16 SBND half no-x 1 1024 2 cores-1 2 BS
      float16 SBND half no-x 2 129 32 255 2 BS
      float16 SBND half no-x 1 255 1 1 512 SN
      float16 SBND half no-x 2 256 1 1 254 BS
      float16 SBND half no-x 2 256 1 1 160 BSN
      float16 SBND half no-x 9 64 1 1 256 S
      float16 SBND half no-x 2 2*cores 1 1 160 BSN
      float16 SBND half no-x 2 129 16 17 32 BS
      float16 SBND half no-x 1 cores-1 1 1 256 BS
      float16 SBND half no-x 1 cores+1 1 1 160 SN
      float16 SBND half no-x 1 32 2 2 160 S
      float16 SBND half no-x 1 8 1 64 256 S
      float16 SBND half no-x 256 1 257 9 2 B
      float16 SBND half no-x 2 1 255 1 130 BS
      float16 SBND half no-x 17 1 9 64 96 none
      float16 SBND half no-x 1 1 256 cores 512 S
      float16 SBND half no-x 1 1 1024 255 96 B
      float16 SBND half no-x 1 9 128 cores+1 96 BS
      float16 SBND half no-x 1 9 2*cores cores 32 S
      float16 SBND half no-x 1 2 cores 257 256 BS
      float16 SBND half no-x 9 1 cores 33 96 S
      float16 SBND half no-x 33 2 cores-1 32 32 BS
      float16 SBND half no-x 1 2 128 257 130 S
      float16 SBND half no-x 3 1 cores+1 255 160 B
      float16 TND half with-x - 1025 65 65 2 BS
      float16 TND half with-x - 257 cores 257 2 BS
      float16 TND half with-x - 1024 32 cores-1 2 S
      float16 TND half with-x - 255 9 16 32 BS
      float16 TND half with-x - 2*cores 255 32 4 S
      float16 TND half with-x - 64 64 1025 2 S
      float16 TND half with-x - 129 cores-1 64 16 S
      float16 TND half with-x - 128 16 1 32 BS
      float16 TND half with-x - cores+1 1025 2*cores 2 BS
      float16 TND half with-x - cores-1 129 2 12 S
      float16 TND half with-x - cores-1 cores+1 cores+1 2 S
      float16 TND half with-x - cores-1 1 2 160 BS
      float16 TND half with-x - 16 255 1 36 BS
      float16 TND half with-x - 17 2*cores+1 cores 32 S
      float16 TND half with-x - 16 cores-1 16 130 S
      float16 TND half with-x - 16 33 3 200 S
      float16 TND half with-x - 8 4096 4096 2 S
      float16 TND half with-x - 9 64 32 192 S
      float16 TND half with-x - 2 cores+1 cores 260 S
      float16 TND half with-x - 1 257 cores 160 none
      float16 TND half with-x - 1 2*cores 65536 2 B
      float16 TND half with-x - 1 cores+1 9 768 BS
      float16 TND half with-x - 1 33 128 1022 none
      float16 TND half with-x - 1 9 4097 32 BS
      float16 TND half with-x - 256 256 8 2 S
      float16 TND half with-x - 65 1 cores-1 2 SN
      float16 TND half with-x - cores-1 17 1024 2 BS
      float16 TND half with-x - 33 1 255 2 SN
      float16 TND half with-x - 16 1 65 96 SN
      float16 TND half with-x - 2 32 64 1024 S
      float16 TND half with-x - 1 65536 16 2 BS
      float16 TND half with-x - 255 1 1 260 S
      float16 TND half with-x - 64 2 3 512 S
      float16 TND half with-x - 64 8 16 132 BS
      float16 TND half with-x - 2*cores+1 2 2 160 BS
      float16 TND half with-x - cores-1 1 1 256 BS
      float16 TND half with-x - cores-1 1 16 132 BSN
      float16 TND half with-x - 33 3 16 256 BS
      float16 TND half with-x - 16 1 16 160 BSN
      float16 TND half with-x - 1 128 1 254 B
      float16 TND half with-x - 1 cores+1 1 32 B
      float16 TND half with-x - 1 3 129 160 none
      float16 TND half with-x - 1 8 cores-1 256 B
      float16 TND half with-x - 2 255 255 256 BS
      float16 TND half with-x - 1 1024 256 132 B
      float16 TND half with-x - 1 256 255 96 B
      float16 TND half with-x - 1 257 2*cores+1 64 S
      float16 TND half with-x - 1 64 33 1024 none
      float16 TND half with-x - 1 129 cores+1 96 none
      float16 TND half with-x - 1 cores+1 255 160 none
      float16 TND half with-x - 1 cores-1 256 96 none
      float16 TND half with-x - 1 16 1 160 none
      float16 TND half no-x - 256 128 128 2 S
      float16 TND half no-x - 256 cores 256 2 S
      float16 TND half no-x - 1025 33 cores-1 2 BS
      float16 TND half no-x - 255 2 2 258 S
      float16 TND half no-x - 257 1 17 32 BSN
      float16 TND half no-x - 64 256 1 2 BS
      float16 TND half no-x - 2*cores+1 129 16 2 BS
      float16 TND half no-x - 2*cores cores-1 2*cores+1 2 S
      float16 TND half no-x - 2*cores 16 1 32 S
      float16 TND half no-x - 64 1 257 2 SN
      float16 TND half no-x - cores-1 1024 9 2 S
      float16 TND half no-x - cores-1 64 cores-1 16 S
      float16 TND half no-x - cores+1 cores-1 2 2 BS
      float16 TND half no-x - cores-1 1 1 160 SN
      float16 TND half no-x - 17 255 2*cores 32 S
      float16 TND half no-x - 16 65 1 130 S
      float16 TND half no-x - 33 cores+1 cores 32 S
      float16 TND half no-x - 32 1 3 768 BS
      float16 TND half no-x - 2 4097 4097 2 BS
      float16 TND half no-x - 2 2*cores 255 160 S
      float16 TND half no-x - 2 cores-1 16 200 S
      float16 TND half no-x - 2 1 129 258 S
      float16 TND half no-x - 1 4096 cores 36 none
      float16 TND half no-x - 1 129 65535 2 BS
      float16 TND half no-x - 1 cores-1 1 256 S
      float16 TND half no-x - 1 32 255 520 BS
      float16 TND half no-x - 1 1 128 192 BN
      float16 TND half no-x - 255 1 1 128 BS
      float16 TND half no-x - 129 2 cores-1 2 BS
      float16 TND half no-x - cores+1 3 1025 2 S
      float16 TND half no-x - cores-1 1 2*cores+1 2 SN
      float16 TND half no-x - 16 8 257 36 S
      float16 TND half no-x - 8 1 cores-1 200 BSN
      float16 TND half no-x - 2 1 1 126 BSN
      float16 TND half no-x - 1 1 16 32 BSN
      float16 TND half no-x - 255 1 1 256 BSN
      float16 TND half no-x - 255 1 2 160 S
      float16 TND half no-x - 129 1 1 768 BSN
      float16 TND half no-x - 128 1 1 892 S
      float16 TND half no-x - 65 2 1 160 S
      float16 TND half no-x - cores-1 1 1 768 BS
      float16 TND half no-x - cores-1 2 1 200 BS
      float16 TND half no-x - 33 16 3 160 BS
      float16 TND half no-x - 1 4095 32 32 B
      float16 TND half no-x - 16 64 3 96 S
      float16 TND half no-x - 1 16 2*cores+1 768 B
      float16 TND half no-x - 1 2 2*cores 96 BS
      float16 TND half no-x - 2 3 33 512 BS
      float16 TND half no-x - 1 255 cores-1 256 S
      float16 TND half no-x - 1 255 cores+1 254 S
      float16 TND half no-x - 1 255 cores-1 160 S
      float16 TND half no-x - 1 255 255 96 none
      float16 TND half no-x - 1 129 255 256 S
      float16 TND half no-x - cores 64 64 32 BS
      float16 TND half no-x - 1 cores-1 16 160 none
      float16 TND half no-x - 17 cores-1 9 96 S
      float16 TND half no-x - 1 2*cores+1 4095 32 S
      float16 TND half no-x - 1 1 cores-1 96 SN
      bfloat16 BSND half with-x 1025 64 1 1 2 BS
      bfloat16 BSND half with-x 1024 cores-1 1 1 2 BS
      bfloat16 BSND half with-x 255 17 16 16 2 BS
      bfloat16 BSND half with-x 257 1 1 1 160 S
      bfloat16 BSND half with-x 64 1024 1 1 2 S
      bfloat16 BSND half with-x 64 65 16 16 2 BS
      bfloat16 BSND half with-x 65 cores-1 1 1 32 BSN
      bfloat16 BSND half with-x 2*cores 32 2 16 2 S
      bfloat16 BSND half with-x 2*cores+1 2 cores-1 cores 2 BS
      bfloat16 BSND half with-x cores-1 257 1 1 2 BS
      bfloat16 BSND half with-x cores 65 1 1 32 S
      bfloat16 BSND half with-x cores-1 cores+1 1 1 12 BS
      bfloat16 BSND half with-x cores-1 16 65 65 2 BS
      bfloat16 BSND half with-x 16 255 16 16 2 BS
      bfloat16 BSND half with-x 16 64 cores+1 cores+1 2 S
      bfloat16 BSND half with-x 17 cores+1 16 16 2 BS
      bfloat16 BSND half with-x 32 16 1 2*cores 2 BSN
      bfloat16 BSND half with-x 2 cores-1 1 1 768 BS
      bfloat16 BSND half with-x 256 1 65 255 2 BS
      bfloat16 BSND half with-x 255 1 cores 2*cores+1 2 BS
      bfloat16 BSND half with-x 129 1 256 64 2 B
      bfloat16 BSND half with-x 65 1 2*cores 256 2 S
      bfloat16 BSND half with-x cores-1 1 1025 cores 2 none
      bfloat16 BSND half with-x cores-1 1 cores-1 1024 2 S
      bfloat16 BSND half with-x cores-1 1 16 16 132 BS
      bfloat16 BSND half with-x 16 1 1024 4097 2 none
      bfloat16 BSND half with-x 16 1 64 65 130 S
      bfloat16 BSND half with-x 2 1 65 cores-1 768 BS
      bfloat16 BSND half with-x 8 1 cores-1 33 160 B
      bfloat16 BSND half with-x 1 1 cores+1 128 512 BS
      bfloat16 BSND half with-x 256 2 1 cores-1 2 SN
      bfloat16 BSND half with-x 2 1 9 255 200 B
      bfloat16 BSND half with-x 2 1 1 64 32 BN
      bfloat16 BSND half with-x 1 1 1 cores-1 258 N
      bfloat16 BSND half with-x 255 1 1 2 256 BS
      bfloat16 BSND half with-x 255 3 1 1 130 BSN
      bfloat16 BSND half with-x 1024 1 1 1 96 none
      bfloat16 BSND half with-x 257 1 1 16 32 N
      bfloat16 BSND half with-x 129 1 3 3 256 B
      bfloat16 BSND half with-x 128 1 1 1 254 S
      bfloat16 BSND half with-x 129 2 1 2 160 BS
      bfloat16 BSND half with-x 128 1 1 1 96 BSN
      bfloat16 BSND half with-x cores-1 8 1 1 256 SN
      bfloat16 BSND half with-x cores-1 1 1 1 160 SN
      bfloat16 BSND half with-x cores-1 1 1 1 96 none
      bfloat16 BSND half with-x 17 2 17 17 256 S
      bfloat16 BSND half with-x 33 1 16 1 160 none
      bfloat16 BSND half with-x 16 1 2*cores+1 257 32 BS
      bfloat16 BSND half with-x 2 256 128 17 2 BS
      bfloat16 BSND half with-x 2 255 cores-1 1 2 BS
      bfloat16 BSND half with-x 1 129 255 2*cores 2 S
      bfloat16 BSND half with-x 1 64 64 3 36 BS
      bfloat16 BSND half with-x 1 cores-1 255 33 2 S
      bfloat16 BSND half with-x 2 cores-1 64 64 2 S
      bfloat16 BSND half with-x 1 cores-1 cores-1 1025 2 BS
      bfloat16 BSND half with-x 2 32 256 1024 2 BS
      bfloat16 BSND half with-x 1 16 cores-1 cores-1 32 S
      bfloat16 BSND half with-x 1 255 3 64 2 BS
      bfloat16 BSND half with-x 1 1025 9 cores-1 2 BS
      bfloat16 BSND half with-x 1 2*cores 16 255 2 S
      bfloat16 BSND half with-x 8 cores-1 33 cores-1 2 BS
      bfloat16 BSND half with-x 1 255 1 1 256 S
      bfloat16 BSND half with-x 1 1024 1 1 130 SN
      bfloat16 BSND half with-x 1 2*cores+1 1 1 256 SN
      bfloat16 BSND half with-x 1 128 1 1 260 BSN
      bfloat16 BSND half with-x 1 64 1 1 160 S
      bfloat16 BSND half with-x 1 cores-1 1 1 1022 SN
      bfloat16 BSND half with-x 1 cores-1 1 1 160 SN
      bfloat16 BSND half with-x 1 16 33 2 256 S
      bfloat16 BSND half with-x 1 33 1 3 160 BS
      bfloat16 BSND half with-x 1 1 cores-1 3 892 BS
      bfloat16 BSND half with-x 1 9 32 128 96 S
      bfloat16 BSND half with-x 1 1 255 256 256 none
      bfloat16 BSND half with-x 1 1 1025 33 130 S
      bfloat16 BSND half with-x 1 1 255 65 160 BS
      bfloat16 BSND half with-x 1 1 255 cores-1 96 none
      bfloat16 BSND half with-x 2 2 1024 1 32 BS
      bfloat16 BSND half with-x 1 1 129 cores-1 160 BS
      bfloat16 BSND half with-x 1 2 2*cores+1 256 96 S
      bfloat16 BSND half with-x 1 1 cores-1 2*cores+1 96 B
      bfloat16 BSND half with-x 1 1 1 255 160 BN
      bfloat16 BSND half no-x 255 129 1 2 2 BSN
      bfloat16 BSND half no-x 1024 cores-1 1 1 2 S
      bfloat16 BSND half no-x 4095 16 1 1 2 BSN
      bfloat16 BSND half no-x 255 2 2*cores 64 2 BS
      bfloat16 BSND half no-x 4096 1 1 1 32 SN
      bfloat16 BSND half no-x 2*cores+1 255 2 2 2 BS
      bfloat16 BSND half no-x 64 64 16 16 2 S
      bfloat16 BSND half no-x 128 cores-1 1 1 2 S
      bfloat16 BSND half no-x 64 16 cores-1 cores-1 2 BS
      bfloat16 BSND half no-x 2*cores 2 1 1 160 S
      bfloat16 BSND half no-x cores-1 255 1 1 2 S
      bfloat16 BSND half no-x cores-1 64 1 1 32 S
      bfloat16 BSND half no-x cores-1 17 16 16 2 BS
      bfloat16 BSND half no-x cores-1 1 1 2 1024 N
      bfloat16 BSND half no-x 16 255 1 1 32 S
      bfloat16 BSND half no-x 16 64 1 1 132 BSN
      bfloat16 BSND half no-x 16 cores-1 32 64 2 S
      bfloat16 BSND half no-x 16 17 128 255 2 S
      bfloat16 BSND half no-x 16 2 1025 32 2 BS
      bfloat16 BSND half no-x 2 257 16 cores-1 2 S
      bfloat16 BSND half no-x 2 64 cores 64 2 S
      bfloat16 BSND half no-x 2 1 2*cores+1 16 258 S
      bfloat16 BSND half no-x 255 1 cores-1 32 2 B
      bfloat16 BSND half no-x 1024 1 33 cores-1 2 none
      bfloat16 BSND half no-x 129 1 129 128 2 BS
      bfloat16 BSND half no-x cores-1 1 255 2*cores+1 2 S
      bfloat16 BSND half no-x cores-1 1 64 cores-1 2 BS
      bfloat16 BSND half no-x cores-1 2 cores+1 255 2 BS
      bfloat16 BSND half no-x 16 1 cores-1 2 132 none
      bfloat16 BSND half no-x 16 1 3 17 160 none
      bfloat16 BSND half no-x 2 1 255 1 256 B
      bfloat16 BSND half no-x 8 1 1 4096 2 SN
      bfloat16 BSND half no-x 1 1 255 cores-1 160 S
      bfloat16 BSND half no-x 1 1 2*cores+1 65537 2 B
      bfloat16 BSND half no-x 1 cores-1 cores-1 16 2 S
      bfloat16 BSND half no-x 1 2 16 255 256 BS
      bfloat16 BSND half no-x 16 1 16 cores-1 32 BS
      bfloat16 BSND half no-x 1 1 2 2*cores+1 260 BS
      bfloat16 BSND half no-x 255 1 2 2 256 BS
      bfloat16 BSND half no-x 255 1 1 1 200 BN
      bfloat16 BSND half no-x 255 1 1 2 160 BN
      bfloat16 BSND half no-x 255 1 1 1 96 S
      bfloat16 BSND half no-x 64 1 1 1 256 none
      bfloat16 BSND half no-x 64 1 16 8 130 none
      bfloat16 BSND half no-x 2*cores+1 1 1 1 96 B
      bfloat16 BSND half no-x 129 1 1 17 64 BN
      bfloat16 BSND half no-x cores-1 1 1 1 1022 N
      bfloat16 BSND half no-x cores-1 9 1 1 160 BSN
      bfloat16 BSND half no-x 16 1 2 1 768 none
      bfloat16 BSND half no-x 2 1 cores+1 1 160 B
      bfloat16 BSND half no-x 1 255 129 8 2 S
      bfloat16 BSND half no-x 1 255 cores-1 17 2 S
      bfloat16 BSND half no-x 1 64 255 cores 2 BS
      bfloat16 BSND half no-x 1 2*cores 2*cores+1 1 2 S
      bfloat16 BSND half no-x 1 65 2 1024 2 S
      bfloat16 BSND half no-x 1 cores-1 255 cores 2 BS
      bfloat16 BSND half no-x 1 cores-1 2*cores+1 255 2 S
      bfloat16 BSND half no-x 1 16 4096 8 2 S
      bfloat16 BSND half no-x 1 255 1 2*cores 2 BSN
      bfloat16 BSND half no-x 65 16 64 64 2 BS
      bfloat16 BSND half no-x 17 8 1 cores-1 2 SN
      bfloat16 BSND half no-x 2 255 1 1 256 BS
      bfloat16 BSND half no-x 1 255 1 1 200 S
      bfloat16 BSND half no-x 1 255 1 1 160 S
      bfloat16 BSND half no-x 1 64 1 1 256 BS
      bfloat16 BSND half no-x 1 64 1 1 160 SN
      bfloat16 BSND half no-x 1 cores-1 1 1 256 S
      bfloat16 BSND half no-x 1 cores-1 1 1 254 BS
      bfloat16 BSND half no-x 2 cores-1 1 1 160 BS
      bfloat16 BSND half no-x 1 16 33 1 256 BS
      bfloat16 BSND half no-x 1 16 16 9 160 S
      bfloat16 BSND half no-x 1 16 cores-1 2*cores+1 32 BS
      bfloat16 BSND half no-x 1 2 9 cores-1 892 S
      bfloat16 BSND half no-x 1 1 255 255 258 S
      bfloat16 BSND half no-x 1 1 255 129 96 BS
      bfloat16 BSND half no-x 8 1 255 255 32 S
      bfloat16 BSND half no-x 1 1 2*cores+1 32 768 BS
      bfloat16 BSND half no-x 1 1 64 2*cores 160 S
      bfloat16 BSND half no-x 2 1 64 33 96 B
      bfloat16 BSND half no-x cores 1 64 3 32 BS
      bfloat16 BSND half no-x 1 2 cores-1 cores-1 256 S
      bfloat16 BSND half no-x 2 1 cores+1 cores 96 S
      bfloat16 BSND half no-x 1 1 16 256 96 S
      bfloat16 BSND half no-x 1 9 32 64 256 S
      bfloat16 SBND half with-x 255 2*cores+1 1 1 2 BS
      bfloat16 SBND half with-x 255 cores-1 1 2 2 BSN
      bfloat16 SBND half with-x 255 17 2 16 2 BS
      bfloat16 SBND half with-x 257 1 256 cores+1 2 BS
      bfloat16 SBND half with-x 64 255 2 3 2 BS
      bfloat16 SBND half with-x 64 64 1 1 32 S
      bfloat16 SBND half with-x 2*cores cores-1 1 1 2 BS
      bfloat16 SBND half with-x 64 16 1 1 32 BS
      bfloat16 SBND half with-x 64 2 128 65 2 S
      bfloat16 SBND half with-x 64 1 cores 255 2 B
      bfloat16 SBND half with-x cores-1 255 1 1 2 S
      bfloat16 SBND half with-x cores-1 2*cores 1 1 2 SN
      bfloat16 SBND half with-x cores-1 cores-1 1 1 2 SN
      bfloat16 SBND half with-x cores-1 16 1 1 130 BS
      bfloat16 SBND half with-x cores-1 1 1 1 160 BS
      bfloat16 SBND half with-x 16 4095 1 1 2 BS
      bfloat16 SBND half with-x 16 64 17 cores-1 2 S
      bfloat16 SBND half with-x 16 cores-1 65 16 2 BS
      bfloat16 SBND half with-x 16 16 256 256 2 S
      bfloat16 SBND half with-x 16 1 cores+1 2*cores+1 32 S
      bfloat16 SBND half with-x 2 255 1 1 256 S
      bfloat16 SBND half with-x 2 cores-1 1 1 192 BSN
      bfloat16 SBND half with-x 257 1 2*cores 255 2 none
      bfloat16 SBND half with-x 255 1 cores-1 16 2 S
      bfloat16 SBND half with-x 255 1 32 2*cores 2 B
      bfloat16 SBND half with-x 2*cores+1 1 255 16 2 S
      bfloat16 SBND half with-x 64 16 16 cores-1 2 BS
      bfloat16 SBND half with-x cores-1 1 255 2*cores 2 none
      bfloat16 SBND half with-x cores+1 2 2*cores+1 cores-1 2 BS
      bfloat16 SBND half with-x cores-1 1 cores-1 2 2 B
      bfloat16 SBND half with-x 2 1 4096 cores 2 none
      bfloat16 SBND half with-x 2 1 2*cores 8 200 B
      bfloat16 SBND half with-x 2 1 cores+1 256 256 BS
      bfloat16 SBND half with-x 1 1 255 9 256 S
      bfloat16 SBND half with-x 1 1 2*cores 65535 2 B
      bfloat16 SBND half with-x 1 2 cores-1 cores-1 1022 BS
      bfloat16 SBND half with-x cores-1 1 33 255 2 none
      bfloat16 SBND half with-x 2 1 3 64 132 none
      bfloat16 SBND half with-x 1 2 3 255 160 BS
      bfloat16 SBND half with-x 1 1 65537 128 2 none
      bfloat16 SBND half with-x 255 1 1 1 130 BSN
      bfloat16 SBND half with-x 255 1 1 3 160 none
      bfloat16 SBND half with-x 255 3 1 1 96 S
      bfloat16 SBND half with-x 255 1 17 2 32 BS
      bfloat16 SBND half with-x 64 1 1 1 256 S
      bfloat16 SBND half with-x 64 1 16 16 130 BS
      bfloat16 SBND half with-x 2*cores+1 1 1 1 160 BN
      bfloat16 SBND half with-x 64 1 1 16 96 N
      bfloat16 SBND half with-x cores-1 3 1 1 256 BSN
      bfloat16 SBND half with-x cores-1 1 64 32 32 S
      bfloat16 SBND half with-x 16 1 2 1 1024 B
      bfloat16 SBND half with-x 32 1 16 1 254 none
      bfloat16 SBND half with-x 16 1 17 33 160 S
      bfloat16 SBND half with-x 33 2 1 3 96 BS
      bfloat16 SBND half with-x 1 255 64 65 2 S
      bfloat16 SBND half with-x 1 255 cores-1 cores+1 2 BS
      bfloat16 SBND half with-x 1 64 1025 32 2 S
      bfloat16 SBND half with-x 1 64 2*cores 1 2 S
      bfloat16 SBND half with-x 16 64 cores-1 65 2 BS
      bfloat16 SBND half with-x 1 cores-1 255 1 2 S
      bfloat16 SBND half with-x 1 cores-1 cores-1 64 2 BS
      bfloat16 SBND half with-x 17 cores-1 16 1 2 BS
      bfloat16 SBND half with-x 1 16 64 64 96 S
      bfloat16 SBND half with-x 2 16 cores-1 1 66 BS
      bfloat16 SBND half with-x 8 2 4095 1025 2 BS
      bfloat16 SBND half with-x 1 2*cores+1 1 255 2 BSN
      bfloat16 SBND half with-x 1 cores-1 65 255 2 BS
      bfloat16 SBND half with-x 1 cores-1 8 cores-1 2 BS
      bfloat16 SBND half with-x 1 255 1 1 130 BS
      bfloat16 SBND half with-x 1 255 1 1 160 SN
      bfloat16 SBND half with-x 1 4096 1 1 32 S
      bfloat16 SBND half with-x 1 64 1 1 256 BS
      bfloat16 SBND half with-x 1 2*cores 1 1 258 BS
      bfloat16 SBND half with-x 1 128 1 1 160 BSN
      bfloat16 SBND half with-x 1 cores-1 1 1 256 S
      bfloat16 SBND half with-x 1 cores-1 1 1 260 BS
      bfloat16 SBND half with-x 1 16 17 16 256 BS
      bfloat16 SBND half with-x 1 16 1 1 160 BSN
      bfloat16 SBND half with-x 1 1 1 64 160 BN
      bfloat16 SBND half with-x 1 1 257 1024 130 S
      bfloat16 SBND half with-x 2 1 255 cores-1 160 BS
      bfloat16 SBND half with-x 1 1 255 cores 96 B
      bfloat16 SBND half with-x 17 1 255 cores+1 32 BS
      bfloat16 SBND half with-x 1 1 64 64 256 BS
      bfloat16 SBND half with-x 1 1 64 3 160 S
      bfloat16 SBND half with-x 1 1 cores-1 1 160 none
      bfloat16 SBND half with-x 1 1 cores-1 255 96 B
      bfloat16 SBND half with-x 1 1 cores-1 4095 32 S
      bfloat16 SBND half with-x 1 1 16 cores-1 256 BS
      bfloat16 SBND half no-x 255 64 1 1 2 BSN
      bfloat16 SBND half no-x 255 cores-1 1 2 2 S
      bfloat16 SBND half no-x 4097 16 1 1 2 SN
      bfloat16 SBND half no-x 255 2 cores-1 65 2 S
      bfloat16 SBND half no-x 255 1 16 255 2 S
      bfloat16 SBND half no-x 64 1025 1 1 2 BS
      bfloat16 SBND half no-x 64 64 17 16 2 BS
      bfloat16 SBND half no-x 2*cores+1 cores-1 2 2 2 BS
      bfloat16 SBND half no-x 64 16 65 cores-1 2 S
      bfloat16 SBND half no-x 2*cores 2 255 255 2 BS
      bfloat16 SBND half no-x 65 1 cores cores 32 BS
      bfloat16 SBND half no-x cores-1 255 2 2 2 S
      bfloat16 SBND half no-x cores-1 64 1 1 32 BS
      bfloat16 SBND half no-x cores-1 cores-1 1 1 2 BSN
      bfloat16 SBND half no-x cores-1 16 1 1 96 S
      bfloat16 SBND half no-x cores-1 2 1 1 160 BSN
      bfloat16 SBND half no-x cores-1 1 64 128 2 B
      bfloat16 SBND half no-x 16 4096 1 1 2 BSN
      bfloat16 SBND half no-x 16 64 1 1 130 S
      bfloat16 SBND half no-x 16 cores-1 64 64 2 BS
      bfloat16 SBND half no-x 16 16 17 16 32 S
      bfloat16 SBND half no-x 33 2 256 cores+1 2 BS
      bfloat16 SBND half no-x 2 255 16 16 16 S
      bfloat16 SBND half no-x 2 cores-1 cores-1 255 2 BS
      bfloat16 SBND half no-x 2 1 4097 128 2 none
      bfloat16 SBND half no-x 1 255 1 1 256 BSN
      bfloat16 SBND half no-x 255 1 64 32 2 B
      bfloat16 SBND half no-x 4097 1 2 1 16 none
      bfloat16 SBND half no-x cores-1 1 255 16 2 S
      bfloat16 SBND half no-x cores-1 1 cores-1 cores-1 2 S
      bfloat16 SBND half no-x cores-1 1 32 2 36 B
      bfloat16 SBND half no-x 16 1 cores-1 3 132 none
      bfloat16 SBND half no-x 32 1 2 1024 2 BS
      bfloat16 SBND half no-x 2 1 64 9 160 none
      bfloat16 SBND half no-x 1 1 255 2*cores+1 256 BS
      bfloat16 SBND half no-x 1 1 65 65536 2 none
      bfloat16 SBND half no-x 1 1 cores-1 17 160 none
      bfloat16 SBND half no-x 64 1 2 64 32 S
      bfloat16 SBND half no-x cores-1 1 64 255 2 none
      bfloat16 SBND half no-x 2 1 8 cores-1 130 B
      bfloat16 SBND half no-x 1 1 1 1025 32 S
      bfloat16 SBND half no-x 1 1 65536 cores 2 BS
      bfloat16 SBND half no-x 255 1 1 1 256 BSN
      bfloat16 SBND half no-x 1025 1 1 1 130 BN
      bfloat16 SBND half no-x 255 1 2 1 160 B
      bfloat16 SBND half no-x 255 1 1 1 96 BN
      bfloat16 SBND half no-x 255 1 8 16 32 S
      bfloat16 SBND half no-x 64 2 1 1 1024 BS
      bfloat16 SBND half no-x 2*cores+1 1 1 1 892 B
      bfloat16 SBND half no-x 64 1 1 1 160 BS
      bfloat16 SBND half no-x 2*cores 1 1 1 96 BS
      bfloat16 SBND half no-x cores-1 1 1 16 130 BS
      bfloat16 SBND half no-x 16 1 16 1 256 B
      bfloat16 SBND half no-x 16 1 1 1 160 N
      bfloat16 SBND half no-x 1 255 64 255 2 S
      bfloat16 SBND half no-x 1 255 cores-1 1 2 BS
      bfloat16 SBND half no-x 1 64 255 255 2 S
      bfloat16 SBND half no-x 16 64 64 1 2 BS
      bfloat16 SBND half no-x 1 64 cores-1 64 32 S
      bfloat16 SBND half no-x 1 cores-1 1025 3 2 S
      bfloat16 SBND half no-x 3 16 255 128 2 BS
      bfloat16 SBND half no-x 1 16 cores-1 cores-1 96 S
      bfloat16 SBND half no-x 33 2 128 1 2 BS
      bfloat16 SBND half no-x 1 255 16 64 2 BS
      bfloat16 SBND half no-x 1 255 1 cores-1 2 SN
      bfloat16 SBND half no-x 1 2*cores 16 cores-1 2 BS
      bfloat16 SBND half no-x 1 cores-1 1 cores-1 2 BS
      bfloat16 SBND half no-x 1 16 16 4097 2 BS
      bfloat16 SBND half no-x 1 255 1 1 520 SN
      bfloat16 SBND half no-x 1 255 1 1 160 BS
      bfloat16 SBND half no-x 2 256 1 1 96 BSN
      bfloat16 SBND half no-x 1 4095 1 1 32 SN
      bfloat16 SBND half no-x 1 64 1 1 256 SN
      bfloat16 SBND half no-x 1 64 1 1 160 SN
      bfloat16 SBND half no-x 1 cores-1 1 1 256 BS
      bfloat16 SBND half no-x 16 cores-1 1 1 130 BSN
      bfloat16 SBND half no-x 1 cores-1 1 1 160 SN
      bfloat16 SBND half no-x 2 16 2 16 256 S
      bfloat16 SBND half no-x 32 2 2 1 260 BS
      bfloat16 SBND half no-x 1 1 255 1 96 none
      bfloat16 SBND half no-x 1 1 1 64 892 BN
      bfloat16 SBND half no-x 1 1 255 255 254 BS
      bfloat16 SBND half no-x 1 1 255 129 160 S
      bfloat16 SBND half no-x 1 3 1025 129 32 BS
      bfloat16 SBND half no-x 1 1 65 cores-1 256 none
      bfloat16 SBND half no-x 1 1 64 3 1022 S
      bfloat16 SBND half no-x 1 1 64 64 96 B
      bfloat16 SBND half no-x 1 33 129 32 32 S
      bfloat16 SBND half no-x 1 1 16 16 260 BS
      bfloat16 SBND half no-x 1 1 33 cores-1 160 B
      bfloat16 SBND half no-x 16 1 4096 64 2 BS
      bfloat16 SBND half no-x 1 1 1 255 160 none
      bfloat16 SBND half no-x 1 1 255 255 96 BS
      bfloat16 TND half with-x - 1024 64 64 2 BS
      bfloat16 TND half with-x - 255 cores cores 2 BS
      bfloat16 TND half with-x - 4096 16 1 2 BS
      bfloat16 TND half with-x - 255 3 255 2 BS
      bfloat16 TND half with-x - 4095 1 17 2 BSN
      bfloat16 TND half with-x - 2*cores+1 255 2*cores 2 BS
      bfloat16 TND half with-x - 2*cores+1 64 cores 2 BS
      bfloat16 TND half with-x - 64 cores 255 2 BS
      bfloat16 TND half with-x - 64 1 65 2 S
      bfloat16 TND half with-x - cores-1 255 16 2 BS
      bfloat16 TND half with-x - cores-1 129 256 2 BS
      bfloat16 TND half with-x - cores-1 cores-1 65 2 BS
      bfloat16 TND half with-x - cores-1 33 64 32 BS
      bfloat16 TND half with-x - 16 1025 4095 2 BS
      bfloat16 TND half with-x - 16 64 32 132 BS
      bfloat16 TND half with-x - 16 cores-1 2 32 S
      bfloat16 TND half with-x - 16 16 9 160 BS
      bfloat16 TND half with-x - 16 8 cores-1 130 S
      bfloat16 TND half with-x - 2 255 cores+1 256 BS
      bfloat16 TND half with-x - 2 129 8 2 S
      bfloat16 TND half with-x - 2 cores-1 257 260 BS
      bfloat16 TND half with-x - 1 4096 65537 2 S
      bfloat16 TND half with-x - 1 64 32 160 none
      bfloat16 TND half with-x - 1 cores 128 256 BS
      bfloat16 TND half with-x - 1 33 1025 132 none
      bfloat16 TND half with-x - 255 1 2 132 BS
      bfloat16 TND half with-x - cores-1 16 cores-1 2 BS
      bfloat16 TND half with-x - 16 2 64 130 S
      bfloat16 TND half with-x - 2 9 64 160 S
      bfloat16 TND half with-x - 1 1 cores-1 32 BSN
      bfloat16 TND half with-x - 255 1 1 160 BS
      bfloat16 TND half with-x - 257 1 1 96 BSN
      bfloat16 TND half with-x - 255 8 16 32 BS
      bfloat16 TND half with-x - 64 9 3 256 BS
      bfloat16 TND half with-x - 2*cores+1 1 1 254 BS
      bfloat16 TND half with-x - 64 1 1 160 S
      bfloat16 TND half with-x - cores-1 1 1 256 BS
      bfloat16 TND half with-x - cores-1 1 1 258 SN
      bfloat16 TND half with-x - cores-1 1 1 160 S
      bfloat16 TND half with-x - 16 1 1 1024 S
      bfloat16 TND half with-x - 1 4095 8 32 S
      bfloat16 TND half with-x - 1 255 1 160 BS
      bfloat16 TND half with-x - 1 64 1 96 B
      bfloat16 TND half with-x - 1 cores-1 33 128 S
      bfloat16 TND half with-x - 65 cores-1 1 2 BS
      bfloat16 TND half with-x - 1 1 255 96 BN
      bfloat16 TND half with-x - 1 255 33 254 S
      bfloat16 TND half with-x - 1 255 65 96 none
      bfloat16 TND half with-x - 1 64 32 256 none
      bfloat16 TND half with-x - 1 64 4097 32 S
      bfloat16 TND half with-x - 1 cores-1 cores-1 160 BS
      bfloat16 TND half with-x - 1 33 255 256 none
      bfloat16 TND half with-x - 1 9 255 160 BS
      bfloat16 TND half with-x - 1 17 cores-1 96 none
      bfloat16 TND half no-x - 255 64 64 2 BS
      bfloat16 TND half no-x - 255 cores cores 2 S
      bfloat16 TND half no-x - 255 16 256 2 BS
      bfloat16 TND half no-x - 4097 2 16 2 BS
      bfloat16 TND half no-x - 64 255 33 2 BS
      bfloat16 TND half no-x - 64 64 cores-1 32 S
      bfloat16 TND half no-x - 2*cores+1 cores 65 2 S
      bfloat16 TND half no-x - 64 16 1 132 S
      bfloat16 TND half no-x - cores-1 255 cores 2 S
      bfloat16 TND half no-x - cores-1 64 1 2 S
      bfloat16 TND half no-x - cores-1 cores-1 33 2 S
      bfloat16 TND half no-x - cores-1 16 16 32 BS
      bfloat16 TND half no-x - cores-1 1 2 160 BS
      bfloat16 TND half no-x - 16 255 65 32 S
      bfloat16 TND half no-x - 16 64 33 130 S
      bfloat16 TND half no-x - 16 cores-1 1 16 S
      bfloat16 TND half no-x - 16 17 cores-1 96 BS
      bfloat16 TND half no-x - 16 1 1025 2 BS
      bfloat16 TND half no-x - 2 255 255 256 S
      bfloat16 TND half no-x - 2 64 9 260 S
      bfloat16 TND half no-x - 9 cores-1 255 2 BS
      bfloat16 TND half no-x - 1 255 129 132 none
      bfloat16 TND half no-x - 1 64 255 160 B
      bfloat16 TND half no-x - 1 cores-1 16 256 S
      bfloat16 TND half no-x - 1 16 65535 2 S
      bfloat16 TND half no-x - 4097 16 3 2 BS
      bfloat16 TND half no-x - 64 2 255 2 S
      bfloat16 TND half no-x - cores-1 1 255 2 BSN
      bfloat16 TND half no-x - cores-1 1 64 32 SN
      bfloat16 TND half no-x - 2 33 64 160 S
      bfloat16 TND half no-x - 2 1 cores-1 254 SN
      bfloat16 TND half no-x - 1 3 cores-1 160 S
      bfloat16 TND half no-x - 255 1 1 256 BSN
      bfloat16 TND half no-x - 255 2 1 130 S
      bfloat16 TND half no-x - 255 1 1 160 S
      bfloat16 TND half no-x - 255 1 16 32 SN
      bfloat16 TND half no-x - 64 2 2 256 S
      bfloat16 TND half no-x - 64 1 1 160 SN
      bfloat16 TND half no-x - cores-1 1 1 256 S
      bfloat16 TND half no-x - cores-1 2 2 520 S
      bfloat16 TND half no-x - 16 16 1 256 S
      bfloat16 TND half no-x - 16 1 16 160 SN
      bfloat16 TND half no-x - 1 cores 4096 32 BS
      bfloat16 TND half no-x - 2 255 8 192 BS
      bfloat16 TND half no-x - 1 255 1 128 BS
      bfloat16 TND half no-x - 1 cores-1 2 128 none
      bfloat16 TND half no-x - 1 9 64 512 S
      bfloat16 TND half no-x - 1 64 cores-1 256 BS
      bfloat16 TND half no-x - 1 65 65 96 BS
      bfloat16 TND half no-x - 1 cores-1 255 130 BS
      bfloat16 TND half no-x - 1 cores-1 1 160 none
      bfloat16 TND half no-x - 1 129 255 96 BS
      float32 BSND half with-x 255 128 1 1 2 BSN
      float32 BSND half with-x 256 cores-1 1 2 2 BS
      float32 BSND half with-x 1025 16 1 1 2 S
      float32 BSND half with-x 257 1 1 cores-1 2 BSN
      float32 BSND half with-x 128 255 1 1 2 BSN
      float32 BSND half with-x 129 64 1 1 12 SN
      float32 BSND half with-x 64 cores-1 1 1 32 S
      float32 BSND half with-x 64 17 16 65 2 BS
      float32 BSND half with-x 65 2 1 1 892 BS
      float32 BSND half with-x cores-1 256 1 1 2 BSN
      float32 BSND half with-x cores-1 65 1 1 32 BSN
      float32 BSND half with-x cores cores-1 1 1 2 BS
      float32 BSND half with-x cores-1 16 65 16 2 BS
      float32 BSND half with-x cores-1 1 cores-1 128 2 B
      float32 BSND half with-x 16 257 1 1 32 BS
      float32 BSND half with-x 16 64 cores cores 2 BS
      float32 BSND half with-x 16 cores-1 64 64 2 BS
      float32 BSND half with-x 16 16 cores+1 256 2 S
      float32 BSND half with-x 2 255 1 1 160 BS
      float32 BSND half with-x 2 cores-1 1 1 512 BSN
      float32 BSND half with-x 1 32 cores cores-1 64 BS
      float32 BSND half with-x 1024 1 64 32 2 none
      float32 BSND half with-x 255 1 cores-1 255 2 S
      float32 BSND half with-x 255 1 16 16 32 B
      float32 BSND half with-x 2*cores 1 256 cores+1 2 BS
      float32 BSND half with-x 64 1 128 1024 2 B
      float32 BSND half with-x 64 1 cores-1 2 2 BS
      float32 BSND half with-x cores-1 1 1024 2*cores+1 2 none
      float32 BSND half with-x cores-1 1 16 16 132 none
      float32 BSND half with-x 16 1 255 32 32 none
      float32 BSND half with-x 32 1 33 cores-1 62 none
      float32 BSND half with-x 8 1 2*cores+1 cores-1 96 B
      float32 BSND half with-x 2 2 cores-1 16 254 BS
      float32 BSND half with-x 255 1 2 2*cores 2 B
      float32 BSND half with-x 64 1 1 16 96 B
      float32 BSND half with-x cores-1 1 3 255 2 BS
      float32 BSND half with-x cores-1 3 2 cores-1 2 S
      float32 BSND half with-x 2 1 16 255 160 S
      float32 BSND half with-x 2 129 1 64 2 BSN
      float32 BSND half with-x 255 1 1 1 256 S
      float32 BSND half with-x 255 1 1 1 254 BSN
      float32 BSND half with-x 255 1 1 1 96 BSN
      float32 BSND half with-x 65 1 1 1 768 BN
      float32 BSND half with-x cores-1 1 1 1 256 SN
      float32 BSND half with-x cores-1 1 1 1 160 BSN
      float32 BSND half with-x cores-1 1 1 2 96 N
      float32 BSND half with-x 33 1 8 16 256 B
      float32 BSND half with-x 16 1 1 64 130 N
      float32 BSND half with-x 16 1 16 16 160 BS
      float32 BSND half with-x 1 255 2*cores 2 2 S
      float32 BSND half with-x 1 1024 cores-1 32 2 S
      float32 BSND half with-x 1 1025 16 64 2 BS
      float32 BSND half with-x 1 255 2 1 260 S
      float32 BSND half with-x 1 2*cores 255 16 2 S
      float32 BSND half with-x 1 64 129 255 2 S
      float32 BSND half with-x 33 129 16 16 2 S
      float32 BSND half with-x 2 cores-1 255 cores 2 BS
      float32 BSND half with-x 1 cores-1 cores-1 1 2 S
      float32 BSND half with-x 1 33 255 16 2 S
      float32 BSND half with-x 1 255 255 cores-1 2 S
      float32 BSND half with-x 2 cores-1 8 255 2 BS
      float32 BSND half with-x 1 255 1 1 256 BSN
      float32 BSND half with-x 1 2*cores+1 1 1 256 BSN
      float32 BSND half with-x 1 64 1 1 520 BSN
      float32 BSND half with-x 1 64 1 1 160 BS
      float32 BSND half with-x 1 cores-1 1 1 130 BSN
      float32 BSND half with-x 1 cores-1 1 1 160 BS
      float32 BSND half with-x 3 16 1 1 256 BS
      float32 BSND half with-x 1 16 64 cores 130 S
      float32 BSND half with-x 1 1 255 2*cores 256 S
      float32 BSND half with-x 1 1 255 255 200 none
      float32 BSND half with-x 1 1 255 129 160 S
      float32 BSND half with-x 1 1 255 129 96 B
      float32 BSND half with-x 1 1 64 cores+1 256 B
      float32 BSND half with-x 1 1 128 cores 160 B
      float32 BSND half with-x 1 1 64 4095 32 none
      float32 BSND half with-x 1 1 cores-1 256 256 BS
      float32 BSND half with-x 1 1 cores-1 8 160 none
      float32 BSND half with-x 1 1 cores+1 256 96 BS
      float32 BSND half with-x 1 1 16 16 256 B
      float32 BSND half with-x cores-1 1 1 64 32 N
      float32 BSND half no-x 255 64 1 1 2 BS
      float32 BSND half no-x 255 cores-1 1 2 2 S
      float32 BSND half no-x 255 16 16 17 2 S
      float32 BSND half no-x 4096 9 1 1 2 BSN
      float32 BSND half no-x 255 1 256 65 2 BS
      float32 BSND half no-x 64 255 1 1 2 BS
      float32 BSND half no-x 128 64 9 9 2 S
      float32 BSND half no-x 64 cores-1 1 1 32 BS
      float32 BSND half no-x 64 16 64 cores 2 BS
      float32 BSND half no-x 129 2 1 1 260 BS
      float32 BSND half no-x 64 1 cores 255 2 none
      float32 BSND half no-x cores-1 255 1 1 2 BSN
      float32 BSND half no-x cores-1 64 16 16 2 BS
      float32 BSND half no-x cores-1 cores-1 2 2 2 S
      float32 BSND half no-x cores-1 33 1 1 64 BSN
      float32 BSND half no-x cores-1 2 1 1 160 SN
      float32 BSND half no-x cores-1 1 32 cores-1 2 BS
      float32 BSND half no-x 33 255 1 1 16 BS
      float32 BSND half no-x 16 128 1 2 32 SN
      float32 BSND half no-x 16 cores-1 64 64 2 S
      float32 BSND half no-x 16 16 1 1 512 S
      float32 BSND half no-x 16 2 1 17 130 SN
      float32 BSND half no-x 16 1 1 cores 32 S
      float32 BSND half no-x 2 255 1 1 130 SN
      float32 BSND half no-x 2 cores-1 cores cores-1 2 S
      float32 BSND half no-x 2 1 64 16 160 none
      float32 BSND half no-x 1 32 16 2 258 BS
      float32 BSND half no-x 255 1 129 255 2 BS
      float32 BSND half no-x 255 1 cores+1 128 2 none
      float32 BSND half no-x 255 1 2 2 258 BS
      float32 BSND half no-x 64 1 255 17 2 BS
      float32 BSND half no-x 2*cores 1 16 1 64 BS
      float32 BSND half no-x cores-1 1 255 256 2 none
      float32 BSND half no-x cores-1 1 64 64 32 S
      float32 BSND half no-x cores-1 1 cores-1 17 2 BS
      float32 BSND half no-x 16 1 4096 1 2 B
      float32 BSND half no-x 16 1 cores-1 1 132 none
      float32 BSND half no-x 16 1 16 9 160 B
      float32 BSND half no-x 16 1 2 4096 2 BS
      float32 BSND half no-x 2 1 255 64 256 B
      float32 BSND half no-x 2 1 32 255 256 S
      float32 BSND half no-x 1 3 255 cores-1 160 S
      float32 BSND half no-x 1 2 cores-1 255 256 BS
      float32 BSND half no-x 255 1 1 cores-1 2 BSN
      float32 BSND half no-x 64 3 1 2*cores+1 2 BSN
      float32 BSND half no-x 1 1 65535 65 2 S
      float32 BSND half no-x 255 1 1 1 256 N
      float32 BSND half no-x 255 1 2 2 160 S
      float32 BSND half no-x 255 1 9 16 32 none
      float32 BSND half no-x 2*cores 1 1 1 256 S
      float32 BSND half no-x 64 1 1 1 160 BS
      float32 BSND half no-x 64 1 1 1 96 N
      float32 BSND half no-x cores-1 1 1 1 256 none
      float32 BSND half no-x cores-1 1 1 1 260 SN
      float32 BSND half no-x cores-1 1 1 1 96 B
      float32 BSND half no-x 16 1 32 65 96 B
      float32 BSND half no-x 1 255 64 1 2 BS
      float32 BSND half no-x 1 255 cores-1 17 2 S
      float32 BSND half no-x 1 255 17 cores+1 2 S
      float32 BSND half no-x 1 64 255 129 2 S
      float32 BSND half no-x 1 64 64 2 36 S
      float32 BSND half no-x 1 64 cores-1 2 32 BS
      float32 BSND half no-x 1 cores-1 255 9 2 BS
      float32 BSND half no-x 1 cores-1 16 16 130 S
      float32 BSND half no-x 1 16 4097 255 2 S
      float32 BSND half no-x 1 16 cores-1 cores-1 96 BS
      float32 BSND half no-x 2 2 64 17 256 BS
      float32 BSND half no-x 1 255 8 64 2 BS
      float32 BSND half no-x 1 64 1 255 2 S
      float32 BSND half no-x 1 64 8 cores-1 2 S
      float32 BSND half no-x 1 cores-1 1 255 2 BSN
      float32 BSND half no-x 1 16 1 64 130 SN
      float32 BSND half no-x 2 255 1 1 160 BS
      float32 BSND half no-x 1 4097 1 1 32 BSN
      float32 BSND half no-x 1 64 1 1 256 BSN
      float32 BSND half no-x 2 64 1 1 1022 BSN
      float32 BSND half no-x 1 64 1 1 160 SN
      float32 BSND half no-x 1 cores-1 1 1 256 BSN
      float32 BSND half no-x 1 cores-1 1 1 160 S
      float32 BSND half no-x 17 16 1 3 160 SN
      float32 BSND half no-x 1 1 255 255 130 BS
      float32 BSND half no-x 1 1 256 256 96 BS
      float32 BSND half no-x 1 1 4095 4097 32 S
      float32 BSND half no-x 1 1 64 cores-1 520 none
      float32 BSND half no-x 1 1 2*cores+1 cores 96 B
      float32 BSND half no-x 1 1 cores-1 64 160 S
      float32 BSND half no-x 33 2 255 255 2 BS
      float32 BSND half no-x 2 16 cores-1 17 62 BS
      float32 BSND half no-x 1 1 255 255 160 BS
      float32 BSND half no-x 1 1 1 cores-1 256 BS
      float32 SBND half with-x 255 cores-1 1 2 2 BS
      float32 SBND half with-x 4096 16 1 1 2 SN
      float32 SBND half with-x 4097 1 16 16 2 BS
      float32 SBND half with-x 64 255 1 2 2 BSN
      float32 SBND half with-x 2*cores+1 129 2 1 2 S
      float32 SBND half with-x 64 cores-1 16 16 2 BS
      float32 SBND half with-x 64 16 1 1 132 BSN
      float32 SBND half with-x 64 2 1 1 160 BS
      float32 SBND half with-x 64 1 1 1 256 BS
      float32 SBND half with-x cores-1 255 1 1 2 BS
      float32 SBND half with-x cores-1 64 16 16 2 BS
      float32 SBND half with-x cores-1 cores-1 1 1 2 BSN
      float32 SBND half with-x cores-1 16 1 1 130 S
      float32 SBND half with-x cores-1 1 3 3 160 BS
      float32 SBND half with-x 16 255 3 16 2 BS
      float32 SBND half with-x 16 64 64 64 2 BS
      float32 SBND half with-x 16 cores-1 64 64 2 S
      float32 SBND half with-x 16 16 cores-1 cores 2 S
      float32 SBND half with-x 16 1 16 8 200 none
      float32 SBND half with-x 2 255 16 cores 2 BS
      float32 SBND half with-x 2 cores-1 1 1 160 SN
      float32 SBND half with-x 1 16 256 256 2 S
      float32 SBND half with-x 255 1 64 cores 2 none
      float32 SBND half with-x 1024 1 cores-1 65 2 BS
      float32 SBND half with-x 128 1 255 2*cores+1 2 none
      float32 SBND half with-x 64 1 64 16 32 BS
      float32 SBND half with-x 2*cores 1 cores 256 2 none
      float32 SBND half with-x cores-1 1 255 cores-1 2 none
      float32 SBND half with-x cores-1 1 64 64 32 S
      float32 SBND half with-x cores-1 2 cores-1 255 2 BS
      float32 SBND half with-x 16 1 4097 255 2 B
      float32 SBND half with-x 16 1 1 32 160 none
      float32 SBND half with-x 2 2 255 33 130 BS
      float32 SBND half with-x 2 1 129 255 256 S
      float32 SBND half with-x 2 1 cores-1 65 130 B
      float32 SBND half with-x 1 1 128 65537 2 B
      float32 SBND half with-x 1 3 cores-1 32 256 S
      float32 SBND half with-x 64 1 1 cores-1 32 BSN
      float32 SBND half with-x 16 1 16 1 64 B
      float32 SBND half with-x 1 2 64 64 160 BS
      float32 SBND half with-x 255 2 1 1 256 S
      float32 SBND half with-x 255 1 1 1 130 BN
      float32 SBND half with-x 255 1 1 1 160 SN
      float32 SBND half with-x 255 1 1 1 96 SN
      float32 SBND half with-x 4095 1 1 1 32 BSN
      float32 SBND half with-x 64 1 1 1 96 BS
      float32 SBND half with-x cores-1 1 1 1 256 B
      float32 SBND half with-x cores-1 2 1 1 96 BS
      float32 SBND half with-x 16 1 16 9 256 none
      float32 SBND half with-x 16 1 cores+1 65 96 BS
      float32 SBND half with-x 1 1 3 256 130 B
      float32 SBND half with-x 1 255 2*cores+1 2 2 BS
      float32 SBND half with-x 1 255 cores-1 64 2 S
      float32 SBND half with-x 1 64 255 cores-1 2 BS
      float32 SBND half with-x 1 64 cores-1 9 32 S
      float32 SBND half with-x 1 cores-1 255 cores-1 2 S
      float32 SBND half with-x 1 cores-1 cores-1 1 2 S
      float32 SBND half with-x 1 16 64 17 32 BS
      float32 SBND half with-x 257 16 16 1 2 S
      float32 SBND half with-x 1 64 1 255 2 BSN
      float32 SBND half with-x 1 cores-1 33 255 2 BS
      float32 SBND half with-x 32 16 1 64 2 BS
      float32 SBND half with-x 3 2 2 cores-1 160 BS
      float32 SBND half with-x 1 255 1 1 256 SN
      float32 SBND half with-x 1 255 1 1 130 BSN
      float32 SBND half with-x 1 255 1 1 160 S
      float32 SBND half with-x 3 1024 1 1 32 S
      float32 SBND half with-x 1 64 1 1 256 S
      float32 SBND half with-x 1 64 1 1 132 BSN
      float32 SBND half with-x 1 64 1 1 160 S
      float32 SBND half with-x 1 cores-1 1 1 256 S
      float32 SBND half with-x 1 cores-1 1 1 130 BSN
      float32 SBND half with-x 1 16 1 1 256 SN
      float32 SBND half with-x 1 16 16 2 160 BS
      float32 SBND half with-x 255 1 255 9 2 S
      float32 SBND half with-x 2 1 4095 1 2 B
      float32 SBND half with-x 1 1 65 1 128 B
      float32 SBND half with-x 2 1 16 64 2 none
      float32 SBND half with-x 1025 1 2 64 2 none
      float32 SBND half with-x 1 1 255 129 256 S
      float32 SBND half with-x 1 1 255 255 160 B
      float32 SBND half with-x 1 1 255 cores-1 96 S
      float32 SBND half with-x 1 1 4095 4096 32 none
      float32 SBND half with-x 1 1 64 cores 130 B
      float32 SBND half with-x 1 1 cores-1 33 160 B
      float32 SBND half with-x 1 1 3 255 96 none
      float32 SBND half with-x 1 1 2 cores-1 256 BS
      float32 SBND half no-x 255 64 1 1 2 BS
      float32 SBND half no-x 255 cores-1 3 2 2 S
      float32 SBND half no-x 255 16 16 16 2 BS
      float32 SBND half no-x 255 2 64 64 2 S
      float32 SBND half no-x 255 1 256 256 2 S
      float32 SBND half no-x 64 255 1 2 2 BSN
      float32 SBND half no-x 64 64 1 1 32 S
      float32 SBND half no-x 64 cores-1 16 16 2 S
      float32 SBND half no-x 64 16 cores-1 cores-1 2 BS
      float32 SBND half no-x 64 2 1 1 160 BSN
      float32 SBND half no-x 64 1 16 64 32 B
      float32 SBND half no-x cores-1 255 1 1 2 BS
      float32 SBND half no-x cores-1 64 2 16 2 S
      float32 SBND half no-x cores-1 cores-1 1 2 2 BSN
      float32 SBND half no-x cores-1 16 64 64 2 BS
      float32 SBND half no-x cores-1 2 1 1 256 SN
      float32 SBND half no-x cores-1 1 1 cores-1 2 SN
      float32 SBND half no-x 16 1025 1 2 2 BSN
      float32 SBND half no-x 16 64 32 cores-1 2 S
      float32 SBND half no-x 16 cores-1 64 32 2 BS
      float32 SBND half no-x 16 16 255 255 2 S
      float32 SBND half no-x 16 2 cores-1 16 32 S
      float32 SBND half no-x 9 255 16 1 2 S
      float32 SBND half no-x 2 cores-1 cores-1 256 2 BS
      float32 SBND half no-x 255 1 cores-1 cores-1 2 BS
      float32 SBND half no-x 64 1 255 16 2 B
      float32 SBND half no-x 64 1 64 1 32 S
      float32 SBND half no-x 2*cores 1 2 3 130 BS
      float32 SBND half no-x cores-1 1 255 255 2 B
      float32 SBND half no-x cores-1 1 cores-1 65 2 S
      float32 SBND half no-x cores-1 1 16 16 96 none
      float32 SBND half no-x 16 1 3 64 62 S
      float32 SBND half no-x 2 1 255 cores+1 192 S
      float32 SBND half no-x 2 1 64 8 256 BS
      float32 SBND half no-x 2 1 1 32 130 SN
      float32 SBND half no-x 1 1 4097 65535 2 BS
      float32 SBND half no-x 1 1 64 cores-1 256 B
      float32 SBND half no-x 1 1 cores-1 65537 2 BS
      float32 SBND half no-x 1 3 16 9 2 S
      float32 SBND half no-x 2*cores+1 2 33 255 2 S
      float32 SBND half no-x 2 1 256 129 128 B
      float32 SBND half no-x 1 2 1 64 132 BSN
      float32 SBND half no-x 1 1 32 16 160 none
      float32 SBND half no-x 255 1 1 1 256 SN
      float32 SBND half no-x 255 2 1 1 130 BS
      float32 SBND half no-x 255 1 2 2 160 B
      float32 SBND half no-x 255 1 1 1 96 BN
      float32 SBND half no-x 4097 1 1 1 32 B
      float32 SBND half no-x 64 1 3 2 256 S
      float32 SBND half no-x 64 1 1 1 96 S
      float32 SBND half no-x cores-1 2 1 1 520 BS
      float32 SBND half no-x cores-1 3 1 1 160 SN
      float32 SBND half no-x cores-1 2 3 3 32 BS
      float32 SBND half no-x 16 1 17 16 256 none
      float32 SBND half no-x 16 1 cores 3 130 none
      float32 SBND half no-x 16 1 1 2 160 none
      float32 SBND half no-x 1 255 64 255 2 BS
      float32 SBND half no-x 1 255 cores-1 64 2 BS
      float32 SBND half no-x 2 64 255 2 2 BS
      float32 SBND half no-x 1 65 64 2*cores 2 S
      float32 SBND half no-x 1 64 cores-1 1 2 BS
      float32 SBND half no-x 1 cores-1 255 64 2 BS
      float32 SBND half no-x 2*cores+1 2 255 1 2 S
      float32 SBND half no-x 1 255 2 cores-1 2 S
      float32 SBND half no-x 1 255 255 17 2 BS
      float32 SBND half no-x 1 64 1 255 2 SN
      float32 SBND half no-x 1 cores-1 1 cores-1 2 BSN
      float32 SBND half no-x 2 2 32 cores-1 130 BS
      float32 SBND half no-x 2 255 1 1 256 BSN
      float32 SBND half no-x 1 255 1 1 130 SN
      float32 SBND half no-x 1 255 1 1 160 SN
      float32 SBND half no-x 2 1025 1 1 32 S
      float32 SBND half no-x 1 64 1 1 256 SN
      float32 SBND half no-x 1 64 1 1 130 S
      float32 SBND half no-x 1 64 1 1 160 S
      float32 SBND half no-x 1 cores-1 1 1 256 BS
      float32 SBND half no-x 1 cores-1 1 1 130 BS
      float32 SBND half no-x 16 cores-1 1 1 96 SN
      float32 SBND half no-x 2 16 1 1 256 BSN
      float32 SBND half no-x 1 16 1 1 160 SN
      float32 SBND half no-x 1 16 255 cores-1 32 BS
      float32 SBND half no-x 1 1 9 255 32 BS
      float32 SBND half no-x 1 1 255 2*cores 256 BS
      float32 SBND half no-x 1 1 255 255 130 none
      float32 SBND half no-x 1 1 64 32 1022 B
      float32 SBND half no-x 1 1 64 64 160 S
      float32 SBND half no-x 1 1 64 cores 96 none
      float32 SBND half no-x 1 1 cores 255 256 BS
      float32 SBND half no-x 1 1 cores-1 255 160 S
      float32 SBND half no-x 1 1 cores-1 255 96 S
      float32 TND half with-x - 255 64 65 2 BS
      float32 TND half with-x - 255 cores-1 cores 2 S
      float32 TND half with-x - 255 33 255 2 BS
      float32 TND half with-x - 4096 8 16 2 S
      float32 TND half with-x - 64 255 129 2 BS
      float32 TND half with-x - 64 64 cores-1 32 BS
      float32 TND half with-x - 64 cores-1 255 2 S
      float32 TND half with-x - cores-1 255 32 2 BS
      float32 TND half with-x - cores-1 64 255 2 S
      float32 TND half with-x - cores-1 cores-1 65 2 BS
      float32 TND half with-x - cores-1 16 8 130 S
      float32 TND half with-x - cores-1 1 cores-1 2 BSN
      float32 TND half with-x - 16 256 256 32 S
      float32 TND half with-x - 16 64 32 130 BS
      float32 TND half with-x - 16 cores-1 cores-1 128 BS
      float32 TND half with-x - 16 17 64 32 BS
      float32 TND half with-x - 2 255 cores 192 S
      float32 TND half with-x - 2 64 1 256 BS
      float32 TND half with-x - 2 cores-1 64 260 S
      float32 TND half with-x - 1 255 cores+1 132 B
      float32 TND half with-x - 1 64 65535 2 S
      float32 TND half with-x - 1 cores-1 16 64 S
      float32 TND half with-x - 1 32 64 160 S
      float32 TND half with-x - 255 1 2 160 SN
      float32 TND half with-x - 2 2*cores 255 96 BS
      float32 TND half with-x - 1 1 255 256 BN
      float32 TND half with-x - 255 1 2 256 BSN
      float32 TND half with-x - 255 2 2 130 BS
      float32 TND half with-x - 255 16 1 32 S
      float32 TND half with-x - 64 1 1 256 S
      float32 TND half with-x - 64 1 16 130 SN
      float32 TND half with-x - 64 2 1 160 S
      float32 TND half with-x - cores-1 3 2 256 S
      float32 TND half with-x - cores-1 1 1 160 S
      float32 TND half with-x - 16 17 16 256 S
      float32 TND half with-x - 16 2 16 160 BS
      float32 TND half with-x - 1 255 9 96 none
      float32 TND half with-x - 255 255 1 2 S
      float32 TND half with-x - 1 64 2 192 B
      float32 TND half with-x - 1 cores-1 8 160 B
      float32 TND half with-x - 1 cores-1 1 256 B
      float32 TND half with-x - 1 16 cores-1 512 S
      float32 TND half with-x - 1 3 256 130 BS
      float32 TND half with-x - 1 8 64 96 S
      float32 TND half with-x - 1 2 cores-1 72 none
      float32 TND half with-x - 1 1 64 512 BS
      float32 TND half with-x - 1 255 1 256 none
      float32 TND half with-x - 1 2*cores+1 255 160 S
      float32 TND half no-x - 255 64 64 2 S
      float32 TND half no-x - 255 cores-1 cores 2 S
      float32 TND half no-x - 255 32 255 2 BS
      float32 TND half no-x - 255 1 16 2 BSN
      float32 TND half no-x - 64 255 64 2 BS
      float32 TND half no-x - 64 65 cores 32 BS
      float32 TND half no-x - 64 cores-1 1 2 S
      float32 TND half no-x - cores-1 255 32 2 S
      float32 TND half no-x - cores-1 64 9 2 BS
      float32 TND half no-x - cores-1 cores-1 65 2 BS
      float32 TND half no-x - cores-1 16 9 130 S
      float32 TND half no-x - 16 256 cores-1 2 S
      float32 TND half no-x - 16 65 255 32 BS
      float32 TND half no-x - 16 cores-1 65 32 BS
      float32 TND half no-x - 2 256 256 160 S
      float32 TND half no-x - 2 64 16 256 BS
      float32 TND half no-x - 2 cores-1 32 258 BS
      float32 TND half no-x - 1 256 65536 2 none
      float32 TND half no-x - 1 64 cores+1 132 none
      float32 TND half no-x - 1 cores+1 255 256 none
      float32 TND half no-x - 255 1 1 160 SN
      float32 TND half no-x - 64 2 255 2 S
      float32 TND half no-x - cores-1 1 255 2 S
      float32 TND half no-x - cores-1 16 cores-1 2 S
      float32 TND half no-x - 2 33 64 256 S
      float32 TND half no-x - 2 8 cores-1 512 S
      float32 TND half no-x - 1 1 64 64 BSN
      float32 TND half no-x - 255 2 1 130 S
      float32 TND half no-x - 1024 1 1 96 BSN
      float32 TND half no-x - 64 1 2 256 SN
      float32 TND half no-x - 64 16 1 130 BS
      float32 TND half no-x - 64 2 2 160 BS
      float32 TND half no-x - cores-1 1 1 256 SN
      float32 TND half no-x - cores-1 1 1 160 BS
      float32 TND half no-x - 16 1 1 256 BS
      float32 TND half no-x - 16 8 17 160 BS
      float32 TND half no-x - 1 1 cores-1 160 N
      float32 TND half no-x - 1 255 2 200 none
      float32 TND half no-x - 1 255 1 32 none
      float32 TND half no-x - 2 64 1 96 BS
      float32 TND half no-x - 1 cores-1 9 96 BS
      float32 TND half no-x - cores 8 64 2 BS
      float32 TND half no-x - 1 255 cores 256 none
      float32 TND half no-x - 1 255 2*cores 96 none
      float32 TND half no-x - 1 64 64 160 BS
      float32 TND half no-x - 1 cores-1 64 160 B
      float32 TND half no-x - 1 16 1 160 none
      float32 TND half no-x - 1 16 16 32 B
      float32 TND half no-x - 1 2*cores+1 255 130 none
      float32 TND half no-x - 1 8 255 96 BS
      float32 TND half no-x - 1 17 64 130 S
      float32 TND half no-x - 1 1 cores-1 96 BSN
      float32 SBND half with-x 524289 2 1 1 2 S
      float16 SBND half with-x 524289 1 1 1 2 SN
      float32 BSND half with-x 65535 16 1 1 2 BSN
      float32 SBND half no-x 65536 2 1 1 2 S
      float16 BSND half with-x 65537 1 1 1 2 SN
      float32 BSND half with-x 16 65535 1 1 2 S
      bfloat16 SBND half no-x 2 524289 1 1 2 BS
      float32 SBND half with-x 2 65536 1 1 2 BSN
      bfloat16 SBND half no-x 1 65537 1 1 2 BSN
      float32 BSND half with-x 524289 1 2 1 2 BS
      float16 BSND half no-x 65535 1 16 9 2 B
      bfloat16 SBND half no-x 65535 1 2 1 2 none
      float16 BSND half with-x 16 1 65536 65535 2 B
      float32 SBND half with-x 2 1 524289 524289 2 S
      bfloat16 SBND half with-x 2 1 65535 65537 2 BS
      bfloat16 SBND half no-x 1 1 524289 257 2 none
      float16 BSND half with-x 524289 1 2 2 2 S
      bfloat16 BSND half no-x 65536 1 3 16 2 B
      float32 BSND half no-x 1 1 65536 524289 2 B
      float32 BSND half with-x 65535 1 1 1 32 BS
      float16 SBND half no-x 524289 2 1 1 2 BS
      float16 TND half with-x - 65536 16 8 2 S
      bfloat16 SBND half with-x 1 65535 2 2 2 S
      bfloat16 BSND half no-x 1 16 65535 65535 2 BS
      bfloat16 SBND half with-x 1 2 524289 524289 2 S
      float16 BSND half with-x 1 2 65537 3 2 S
      float16 SBND half no-x 1 524289 2 2 2 S
      float16 TND half no-x - 65535 16 16 2 BS
      bfloat16 TND half no-x - 2 9 65537 2 S
      bfloat16 TND half with-x - 65537 1 1 32 BSN
      float32 BSND half no-x 1 1 524289 65535 2 B
      float32 SBND half no-x 1 1 524289 65 2 none
      float16 BSND half no-x 1 1 524289 cores 2 BS
      float32 TND half with-x - 1 524289 33 2 S
      float32 BSND half with-x 1 1 524289 9 2 B
      bfloat16 TND half with-x - 1 524289 1 2 BS
      float16 BSND half with-x 1 1 65535 257 2 none
      float16 BSND half with-x 1 1 65535 1 2 B
      float32 TND half no-x - 1 256 524289 2 none
      float32 SBND half with-x 1 1 64 524289 2 BS
      float16 TND half no-x - 1 cores-1 524289 2 none
      float16 TND half no-x - 1 16 524289 2 BS
      float32 SBND half no-x 1 1 3 524289 2 BS
      float32 BSND half no-x 1 1 1 524289 2 B
      bfloat16 TND half no-x - 1 1 65535 2 BS
      float32 BSND half with-x 1 1 65537 65536 32 none
      bfloat16 SBND half no-x 2 2 524289 65536 2 BS
      bfloat16 SBND half with-x 2 1 524289 524289 2 BS
      float32 BSND half with-x 2 2 65536 64 2 BS
      float16 SBND half no-x 2 2 65536 524289 2 BS
      bfloat16 BSND half no-x 65537 2 2 2 2 BS
      bfloat16 BSND half with-x 256 256 2 2 2 BS
      float16 BSND half with-x 255 64 16 16 2 S
      bfloat16 BSND half with-x 255 64 2 2 2 BS
      float16 BSND half no-x 255 16 64 3 2 S
      float16 SBND half with-x 255 2 256 256 2 S
      bfloat16 BSND half with-x 64 255 16 16 2 S
      float32 BSND half with-x 64 64 64 64 2 S
      float32 BSND half no-x 64 16 255 2 2 BS
      bfloat16 BSND half no-x cores-1 cores-1 16 16 2 BS
      float32 SBND half no-x cores-1 16 cores-1 1 2 S
      float16 BSND half no-x cores-1 16 3 64 2 BS
      float32 BSND half with-x 16 255 64 64 2 BS
      float16 BSND half no-x 16 64 255 2 2 S
      bfloat16 BSND half no-x 16 64 2 3 48 BS
      float16 BSND half no-x 16 cores-1 cores-1 cores-1 2 BS
      float16 BSND half with-x 16 16 2 1 258 BS
      float32 SBND half with-x 2 65535 2 2 2 BS
      bfloat16 SBND half no-x 2 255 255 255 2 BS
      bfloat16 BSND half no-x 255 16 cores-1 64 2 BS
      float32 SBND half no-x 64 16 2 255 2 BS
      float16 BSND half no-x cores-1 16 65 cores-1 2 S
      bfloat16 SBND half no-x 16 64 1 255 2 BSN
      bfloat16 BSND half no-x 16 cores-1 1 2 32 S
      bfloat16 BSND half no-x 1 2 33 65536 2 BS
      bfloat16 BSND half no-x 255 64 1 1 32 BS
      float16 BSND half no-x 255 16 1 1 96 BS
      float16 BSND half no-x 255 16 1 1 32 SN
      float16 BSND half no-x 1024 2 1 1 32 S
      bfloat16 BSND half with-x 64 255 1 1 32 S
      float32 SBND half with-x 64 65 1 1 96 BSN
      float16 BSND half no-x 64 cores-1 1 1 96 BSN
      float16 SBND half with-x 64 16 1 1 256 SN
      float32 BSND half with-x 64 16 1 1 160 SN
      float16 SBND half with-x 64 2 2 2 32 S
      float16 BSND half with-x cores-1 64 1 1 96 SN
      float32 BSND half with-x cores-1 cores-1 1 1 96 BSN
      float32 SBND half with-x cores-1 cores-1 1 1 32 SN
      bfloat16 SBND half no-x cores-1 16 1 1 256 SN
      bfloat16 SBND half no-x cores-1 16 1 1 160 S
      bfloat16 SBND half no-x 16 255 1 1 96 SN
      float16 BSND half no-x 16 64 1 1 256 BSN
      float16 BSND half with-x 16 64 1 1 160 BS
      float32 SBND half no-x 16 cores-1 1 1 256 BS
      float32 SBND half no-x 16 cores-1 1 1 160 BS
      float16 BSND half with-x 16 32 1 1 96 SN
      bfloat16 BSND half with-x 16 2 1 1 160 BSN
      float32 BSND half no-x 2 33 1 1 254 SN
      float32 BSND half with-x 2 65537 1 1 2 SN
      float32 SBND half no-x 65536 1 1 2 2 N
      bfloat16 SBND half with-x 255 1 255 33 2 none
      float16 BSND half no-x 255 1 64 1 2 BS
      float16 SBND half with-x 1024 1 cores-1 3 2 none
      float32 SBND half no-x 255 1 cores-1 1 2 S
      float32 BSND half no-x 255 1 9 255 2 B
      bfloat16 SBND half no-x 255 1 2 cores-1 2 none
      float32 BSND half no-x 255 1 1 255 2 S
      float16 BSND half with-x 65 1 cores-1 1 2 B
      bfloat16 SBND half no-x cores-1 1 255 3 2 S
      float32 SBND half no-x cores-1 1 255 1 2 BS
      bfloat16 SBND half no-x 16 1 33 1025 2 B
      bfloat16 SBND half no-x 2 1 65535 4097 2 BS
      bfloat16 BSND half no-x 2 1 65535 cores 2 none
      float16 SBND half with-x 2 1 65537 33 2 BS
      bfloat16 SBND half no-x 2 1 65535 2 2 S
      float32 SBND half no-x 2 1 65536 1 2 BS
      float16 SBND half with-x 2 1 257 65535 2 B
      bfloat16 SBND half no-x 2 1 65 65536 2 B
      float16 BSND half with-x 2 1 cores+1 65535 2 none
      float16 SBND half with-x 2 1 17 65537 2 BS
      float32 SBND half with-x 2 1 2 65535 2 B
      float16 BSND half with-x 2 1 1 65536 2 BN
      float32 SBND half with-x 1 1 65535 32 2 B
      float16 BSND half no-x 1 1 3 65535 2 B
      float32 BSND half with-x 1 1 1 65535 2 SN
      float32 SBND half with-x 255 1 65 65 32 BS
      bfloat16 SBND half with-x 255 1 17 17 96 none
      bfloat16 BSND half no-x 64 1 255 255 32 B
      float16 BSND half with-x 64 1 64 64 96 none
      float16 SBND half no-x 64 1 cores-1 cores-1 96 none
      float16 BSND half with-x 64 1 16 16 256 none
      float32 BSND half no-x 64 1 16 16 160 S
      float32 SBND half no-x cores-1 1 64 65 96 B
      float32 SBND half with-x cores-1 1 cores-1 cores-1 96 none
      float16 SBND half no-x cores-1 1 cores-1 cores-1 32 S
      bfloat16 BSND half no-x cores-1 1 16 16 256 BS
      float32 SBND half no-x cores-1 1 16 16 160 B
      bfloat16 SBND half no-x cores-1 1 16 1 32 BS
      float32 SBND half with-x 16 1 255 16 96 B
      float32 BSND half no-x 16 1 65 65 256 none
      float16 BSND half with-x 16 1 64 64 160 B
      float32 BSND half with-x 16 1 cores-1 cores-1 256 B
      float16 SBND half with-x 16 1 cores-1 cores-1 160 B
      float16 BSND half with-x 2 1 cores-1 64 32 none
      float16 SBND half with-x 65535 2 2 2 2 S
      bfloat16 BSND half with-x 255 2 255 255 2 BS
      float32 BSND half no-x 2 2 65535 65535 2 S
      float32 SBND half no-x 16 1 32 255 96 S
      bfloat16 BSND half no-x cores-1 2 16 255 2 S
      float32 BSND half with-x 255 2 1 1 256 BSN
      float32 BSND half with-x 255 2 1 1 130 S
      float32 BSND half with-x 255 2 1 1 160 SN
      float16 TND half no-x - 65537 2 1 2 S
      float32 BSND half with-x 1 65536 1 2 2 S
      float32 BSND half with-x 1 255 1 255 2 BS
      float32 BSND half no-x 1 2 65536 1025 2 S
      float16 SBND half no-x 1 2 65537 cores+1 2 S
      float16 TND half no-x - 2 65535 17 2 S
      float16 SBND half with-x 1 2 65537 1 2 BS
      bfloat16 SBND half with-x 1 2 255 65535 2 BS
      float32 SBND half with-x 1 2 64 65535 2 S
      float16 TND half no-x - 2 cores+1 65536 2 BS
      float16 BSND half with-x 1 2 1 65537 2 S
      float16 SBND half no-x 1 255 64 65 32 BS
      float16 BSND half no-x 1 64 255 255 32 S
      float32 SBND half with-x 1 64 64 64 96 S
      bfloat16 BSND half no-x 1 64 cores-1 cores-1 96 S
      float16 SBND half with-x 1 64 16 16 256 S
      float16 SBND half no-x 1 64 16 16 160 S
      float32 SBND half no-x 1 cores-1 64 64 96 BS
      float16 SBND half with-x 1 cores-1 cores-1 cores-1 96 S
      float16 TND half no-x - cores-1 cores-1 3 32 S
      float16 BSND half no-x 1 cores-1 16 16 256 BS
      float32 BSND half no-x 1 cores-1 16 16 160 BS
      float32 TND half no-x - 16 255 255 96 S
      bfloat16 TND half no-x - 16 64 64 256 S
      float16 BSND half no-x 1 16 64 64 160 S
      bfloat16 SBND half with-x 1 16 cores-1 cores 256 BS
      bfloat16 SBND half no-x 1 16 cores-1 cores 160 S
      float16 BSND half with-x 1 cores-1 32 cores-1 32 BS
      bfloat16 SBND half with-x 1 1 255 16 256 none
      float32 BSND half with-x 2 2 65535 65535 2 BS
      bfloat16 SBND half no-x 2 2 65537 4096 2 BS
      float32 BSND half with-x 1 2 65535 2*cores 2 S
      float16 BSND half no-x 2 1 65535 2*cores+1 2 B
      bfloat16 SBND half no-x 2 2 65535 cores-1 2 BS
      float32 SBND half with-x 2 1 65535 cores-1 2 B
      bfloat16 BSND half with-x 2 2 65535 16 2 BS
      float32 SBND half no-x 2 2 65536 9 2 BS
      bfloat16 SBND half no-x 2 1 65535 8 2 B
      float16 BSND half no-x 2 2 65535 1 2 BS
      bfloat16 BSND half with-x 2 2 1024 65537 2 BS
      float32 BSND half no-x 2 2 2*cores+1 65535 2 BS
      float32 SBND half with-x 2 2 cores 65535 2 BS
      bfloat16 BSND half with-x 2 1 cores-1 65535 2 BS
      float32 BSND half with-x 2 2 32 65535 2 BS
      float32 SBND half no-x 2 2 8 65536 2 BS
      float16 SBND half with-x 2 2 1 65535 2 BSN
      float16 SBND half with-x 2 2 255 65 256 BS
      float16 BSND half with-x 2 2 255 32 160 BS
      bfloat16 SBND half with-x 2 2 255 2*cores 96 BS
      float16 BSND half with-x 2 2 64 65 130 BS
      bfloat16 BSND half no-x 2 2 65 64 160 BS
      bfloat16 BSND half no-x 2 2 65 255 96 BS
      float32 SBND half with-x 2 2 cores-1 cores-1 256 BS
      bfloat16 BSND half with-x 2 2 129 255 256 BS
      bfloat16 SBND half with-x 2 2 2*cores+1 255 130 BS
      float32 BSND half with-x 2 2 2*cores+1 255 160 BS
      float32 BSND half with-x 9 2 2 255 32 BS
      bfloat16 SBND half with-x 2 2 1 64 32 BSN
      float16 SBND half no-x 4097 2 1 2 2 BSN
      float16 BSND half with-x 4096 64 1 1 2 BS
      float32 SBND half with-x 4095 64 1 1 2 S
      float32 BSND half no-x 4095 2 3 3 2 BS
      float16 BSND half no-x 1025 257 1 1 2 S
      float16 SBND half with-x 1025 2 1 1 72 SN
      float32 BSND half no-x 1024 255 1 1 2 SN
      float16 BSND half with-x 1024 16 2 2 2 S
      float32 BSND half no-x 257 255 1 1 2 BS
      float16 BSND half with-x 3 65537 1 1 2 BSN
      bfloat16 BSND half with-x 4096 1 64 9 2 none
      float16 SBND half no-x 4096 1 16 16 2 B
      float16 BSND half no-x 4096 1 2 2 2 S
      float16 BSND half no-x 4095 1 64 64 2 none
      float16 SBND half no-x 1025 1 255 255 2 none
      float32 SBND half no-x 1025 1 16 2 2 S
      bfloat16 BSND half no-x 1024 1 255 255 2 none
      float16 SBND half with-x 2*cores 1 64 3 2 S
      float16 BSND half no-x 3 1 65535 65536 2 none
      bfloat16 BSND half with-x 4096 1 1 64 2 N
      float16 BSND half no-x 129 1 17 cores-1 2 BS
      float32 BSND half no-x 4097 1 1 1 96 B
      bfloat16 SBND half no-x 4096 1 1 1 96 N
      float16 BSND half no-x 4095 1 1 1 96 N
      bfloat16 SBND half with-x 1025 1 1 1 256 BN
      float16 SBND half no-x 1025 1 1 1 160 BN
      bfloat16 BSND half no-x 1024 1 1 1 256 BSN
      float32 SBND half no-x 1024 1 1 1 160 B
      float16 BSND half no-x 65537 2 1 1 2 SN
      float32 BSND half with-x 65537 1 1 1 2 BS
      bfloat16 SBND half with-x 65536 2 1 1 2 BSN
      float16 BSND half with-x 65536 1 1 1 2 BSN
      bfloat16 BSND half no-x 16 4097 1 1 2 BSN
      float32 BSND half with-x 64 4096 1 1 2 BSN
      float16 SBND half with-x 2 4096 1 1 2 SN
      float32 SBND half with-x 64 4095 1 1 2 S
      float32 BSND half no-x 2 4095 2 2 2 BS
      float16 BSND half no-x 255 1025 1 1 2 S
      float32 BSND half with-x 255 1024 1 1 2 SN
      float32 SBND half no-x 16 1024 1 1 2 BSN
      float32 SBND half with-x 64 2*cores+1 1 1 2 BSN
      float16 BSND half with-x cores-1 2*cores+1 1 1 2 SN
      bfloat16 BSND half no-x 65535 3 1 1 2 S
      float16 BSND half no-x 1 65536 2 2 2 S
      float16 BSND half with-x 1 4096 64 65 2 BS
      float32 SBND half no-x 1 4095 64 64 2 BS
      float16 BSND half no-x 1 4095 16 1 2 S
      float32 TND half with-x - 1025 256 256 2 BS
      bfloat16 SBND half with-x 1 1024 255 255 2 S
      float32 TND half with-x - 2*cores+1 16 1 62 S
      bfloat16 TND half with-x - 3 65537 65537 2 S
      float32 TND half with-x - 65537 2 2 2 S
      bfloat16 BSND half no-x 1 4097 1 1 96 BSN
      float16 TND half with-x - 4096 1 1 96 SN
      bfloat16 TND half no-x - 4095 1 1 96 BS
      float32 TND half no-x - 1025 1 1 256 BS
      bfloat16 BSND half with-x 1 1025 1 1 160 BSN
      float32 BSND half with-x 1 1025 1 1 96 BS
      float16 TND half with-x - 1024 1 1 256 BSN
      float16 TND half with-x - 1024 1 1 160 S
      float16 BSND half no-x 1 2*cores+1 1 1 96 SN
      bfloat16 TND half no-x - 2*cores 1 1 96 S
      float16 SBND half with-x 1 129 1 1 96 BSN
      float32 SBND half no-x 1 128 1 1 96 BSN
      float32 BSND half with-x 1 33 1 1 96 S
      float32 SBND half with-x 1 4097 2 2 2 S
      float16 BSND half with-x 64 1 4096 4096 2 B
      bfloat16 BSND half no-x 64 1 4095 128 2 none
      float16 BSND half with-x 255 1 1025 1024 2 B
      float16 SBND half no-x 255 1 1024 1025 2 S
      float32 BSND half no-x 16 1 2*cores 33 48 BS
      bfloat16 TND half no-x - 64 4096 4095 2 S
      bfloat16 BSND half with-x 1 64 4095 4096 2 S
      float16 BSND half no-x 1 255 1025 1025 2 S
      float32 BSND half no-x 1 255 1024 1024 2 BS
      bfloat16 SBND half with-x 1 65536 3 3 2 S
      bfloat16 BSND half no-x 1 1 4097 16 2 S
      float32 TND half with-x - 1 4097 2 2 none
      bfloat16 BSND half no-x 1 1 1025 65535 2 none
      float32 SBND half no-x 1 1 4097 4095 96 none
      float32 TND half with-x - 1 4096 4096 96 B
      bfloat16 SBND half with-x 1 1 4095 255 96 S
      bfloat16 SBND half with-x 1 1 1025 1025 256 BS
      bfloat16 BSND half no-x 1 1 1025 1025 160 B
      bfloat16 TND half with-x - 1 1024 16 256 B
      float32 SBND half no-x 1 1 1024 1024 160 BS
      float16 BSND half with-x 2 2 4097 4095 2 BS
      float16 BSND half no-x 2 2 4096 4097 2 BS
      bfloat16 SBND half with-x 64 1 1 4095 2 BS
      float16 SBND half with-x 65537 1 1 3 2 N
      bfloat16 SBND half no-x 1 1 cores-1 4097 4 none
      float32 SBND half no-x 1 1 1 4097 36 S
      bfloat16 BSND half no-x 1 1 33 4096 2 S
      float16 SBND half no-x 1 1 65535 4095 2 B
      bfloat16 BSND half no-x 1 1 17 4095 2 BS
      float16 SBND half no-x 1 1 3 4095 2 none
      bfloat16 SBND half no-x 1 1 65535 1024 2 S
      bfloat16 BSND half no-x 1 1 65535 256 2 none
      float16 TND half with-x - 1 65535 255 2 BS
      float16 SBND half no-x 1 1 65535 129 2 S
      float32 SBND half no-x 1 1 65 4097 96 BS
      bfloat16 SBND half no-x 1 1 cores-1 1024 256 none
      bfloat16 BSND half no-x 255 1 1 1 1024 none
      float16 SBND half no-x 255 1 1 1 1022 BN
      float32 SBND half with-x 64 1 1 1 1022 BN
      bfloat16 BSND half no-x 16 1 1 1 1022 none
      float32 BSND half no-x 255 1 1 1 892 none
      float32 BSND half no-x cores-1 1 1 1 892 SN
      float16 BSND half no-x 16 1 1 1 892 N
      float16 BSND half with-x 255 1 1 1 768 N
      bfloat16 BSND half no-x 64 1 1 1 520 N
      bfloat16 SBND half with-x 16 1 1 1 520 BN
      bfloat16 BSND half no-x 255 1 1 1 126 BSN
      bfloat16 SBND half no-x 64 1 16 16 126 S
      float32 SBND half no-x cores-1 1 1 1 126 none
      float16 SBND half no-x 16 1 64 64 126 none
      bfloat16 SBND half no-x 2 1 cores+1 cores 126 S
      float32 BSND half with-x 255 1 1 1 80 BN
      float32 SBND half no-x 64 1 2 8 80 none
      float16 SBND half with-x cores-1 1 17 16 80 none
      float16 BSND half no-x 16 1 65 65 80 none
      bfloat16 SBND half with-x 2 2 1 cores-1 80 SN
      float16 SBND half with-x 1 1 cores 255 80 S
      float16 BSND half no-x 64 1 1 16 72 BN
      bfloat16 SBND half with-x cores-1 1 16 1 72 BS
      bfloat16 BSND half no-x 16 1 cores-1 65 72 BS
      float16 BSND half no-x 2 3 64 255 72 BS
      bfloat16 BSND half with-x 1 1 255 17 72 S
      bfloat16 SBND half no-x 255 1 1 1 66 S
      float32 BSND half with-x 64 1 16 16 66 BS
      float16 SBND half no-x cores-1 1 1 1 66 SN
      bfloat16 BSND half no-x 16 1 1 64 66 B
      float16 BSND half with-x 255 1 1 1 62 BSN
      bfloat16 SBND half no-x 64 1 1 1 62 B
      float16 SBND half with-x cores-1 1 1 1 62 SN
      float32 SBND half with-x 255 1 1 1 48 BN
      float32 BSND half no-x 64 16 1 1 48 S
      bfloat16 BSND half with-x cores-1 1 1 1 48 B
      float32 BSND half no-x 2 1 255 65 48 none
      float32 BSND half no-x 256 1 1 1 36 none
      float16 SBND half with-x 64 3 1 1 36 BSN
      float32 BSND half no-x 16 1 64 9 36 BS
      bfloat16 BSND half no-x 2 1 128 8 36 none
      float32 SBND half with-x 65535 1 1 1 4 SN
      bfloat16 TND half with-x - 255 1 1 1024 SN
      float32 TND half no-x - 255 1 1 1022 BSN
      float32 TND half no-x - 16 2 2 1022 S
      float16 BSND half no-x 1 255 1 1 892 SN
      float16 SBND half with-x 1 16 1 1 892 SN
      float32 BSND half no-x 1 255 1 1 768 BS
      bfloat16 BSND half with-x 1 16 2 1 520 S
      float32 BSND half no-x 1 16 1 1 260 S
      float32 TND half with-x - 255 1 1 126 SN
      bfloat16 SBND half no-x 1 64 2 1 126 S
      bfloat16 TND half with-x - cores-1 1 1 126 S
      float16 BSND half with-x 1 16 1 1 126 SN
      float32 BSND half with-x 2 255 1 1 80 BS
      float32 SBND half with-x 1 64 1 1 80 S
      float16 BSND half no-x 1 cores-1 1 1 80 S
      bfloat16 TND half no-x - 16 1 1 80 S
      float32 TND half with-x - 255 1 1 72 BSN
      float32 SBND half no-x 1 64 1 1 72 S
      float32 TND half with-x - cores-1 1 1 72 S
      bfloat16 BSND half with-x 1 16 3 2 72 S
      bfloat16 SBND half with-x 1 255 1 1 66 SN
      float16 SBND half no-x 1 64 1 1 66 S
      float32 SBND half no-x 1 cores-1 1 2 66 SN
      float16 SBND half no-x 1 255 1 1 62 S
      float32 SBND half with-x 1 cores-1 1 1 62 S
      float32 TND half with-x - 255 1 1 48 BSN
      float32 BSND half with-x 1 cores-1 1 1 48 BS
      float32 SBND half no-x 1 cores-1 3 1 36 BS
      float32 BSND half with-x 1 65535 1 1 4 SN
      float16 TND half no-x - 1 255 255 1024 S
      bfloat16 BSND half with-x 1 1 256 255 1022 S
      bfloat16 SBND half with-x 1 1 255 255 892 none
      float32 TND half no-x - 1 255 256 768 none
      float16 BSND half no-x 1 1 255 256 126 BS
      bfloat16 SBND half with-x 1 1 256 2*cores+1 80 none
      bfloat16 BSND half no-x 1 1 255 cores-1 66 B
      bfloat16 BSND half with-x 2 1 64 256 66 B
      bfloat16 TND half no-x - 1 255 256 62 none
      float16 TND half no-x - 1 64 9 62 none
      float32 BSND half with-x 1 1 65535 65535 4 BS
      bfloat16 SBND half no-x 1 1 1 255 48 none
      bfloat16 BSND half with-x 2 2 64 3 126 BS
      float32 TND half with-x - 1 1 16 66 B
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-half-with-x: {dtype: float16, layout: BSND, mode: half, variant: with-x}
        float16-BSND-half-no-x: {dtype: float16, layout: BSND, mode: half, variant: no-x}
        float16-SBND-half-with-x: {dtype: float16, layout: SBND, mode: half, variant: with-x}
        float16-SBND-half-no-x: {dtype: float16, layout: SBND, mode: half, variant: no-x}
        bfloat16-BSND-half-with-x: {dtype: bfloat16, layout: BSND, mode: half, variant: with-x}
        bfloat16-BSND-half-no-x: {dtype: bfloat16, layout: BSND, mode: half, variant: no-x}
        bfloat16-SBND-half-with-x: {dtype: bfloat16, layout: SBND, mode: half, variant: with-x}
        bfloat16-SBND-half-no-x: {dtype: bfloat16, layout: SBND, mode: half, variant: no-x}
        float32-BSND-half-with-x: {dtype: float32, layout: BSND, mode: half, variant: with-x}
        float32-BSND-half-no-x: {dtype: float32, layout: BSND, mode: half, variant: no-x}
        float32-SBND-half-with-x: {dtype: float32, layout: SBND, mode: half, variant: with-x}
        float32-SBND-half-no-x: {dtype: float32, layout: SBND, mode: half, variant: no-x}
    rows: |
      B S N Nk D table
      255 64 2 1 2 S
      255 64 1 2 2 BS
      255 cores-1 2 1 2 BS
      255 cores-1 1 1 2 S
      255 16 9 16 2 S
      255 16 1 2 2 SN
      255 2 64 65 2 BS
      255 2 cores-1 cores-1 2 S
      255 2 16 1 2 S
      255 2 8 3 32 S
      255 2 1 1 128 BS
      255 1 2*cores+1 255 2 none
      255 1 cores-1 65 2 B
      255 1 16 16 32 S
      255 1 2 2 130 S
      255 1 1 1 160 SN
      64 255 2 2 2 BS
      64 255 1 1 2 S
      64 64 9 16 2 BS
      64 64 1 16 2 SN
      64 cores-1 3 3 2 S
      64 cores-1 1 16 2 BSN
      64 16 32 cores+1 2 BS
      64 16 2 1 32 BS
      64 16 1 1 130 S
      64 2 255 256 2 S
      64 2 64 32 2 S
      64 2 cores-1 3 2 BS
      64 2 33 64 2 S
      64 2 2 1 160 BS
      64 2 1 3 256 S
      64 1 255 9 2 B
      64 1 64 cores-1 32 BS
      64 1 cores-1 64 32 S
      64 1 16 1 96 B
      64 1 2 1 256 BS
      64 1 1 3 192 BN
      cores-1 255 2 1 2 BS
      cores-1 255 1 2 2 S
      cores-1 64 2 2 2 S
      cores-1 64 1 1 32 BS
      cores-1 cores-1 2 1 2 S
      cores-1 cores-1 1 3 2 BS
      cores-1 16 16 16 2 S
      cores-1 16 2 2 32 BS
      cores-1 16 1 1 96 SN
      cores-1 2 255 17 2 BS
      cores-1 2 65 cores-1 2 S
      cores-1 2 cores+1 255 2 BS
      cores-1 2 16 8 32 BS
      cores-1 2 2 1 132 BS
      cores-1 2 1 1 256 BSN
      cores-1 1 255 cores 2 S
      cores-1 1 64 33 32 BS
      cores-1 1 cores-1 1 2 B
      cores-1 1 16 64 2 S
      cores-1 1 9 16 96 S
      cores-1 1 1 255 2 B
      16 255 2 16 2 S
      16 255 1 1 32 BSN
      16 64 17 cores-1 2 S
      16 64 3 64 2 BS
      16 64 1 64 2 SN
      16 cores-1 16 2 2 BS
      16 cores-1 8 64 2 S
      16 cores-1 1 2 32 SN
      16 16 64 1 2 S
      16 16 cores-1 255 2 S
      16 16 16 16 32 BS
      16 16 8 cores-1 2 S
      16 16 1 1 192 S
      16 2 256 cores-1 2 BS
      16 2 65 65 32 S
      16 2 cores-1 33 64 BS
      16 2 16 2 96 S
      16 2 9 16 256 S
      16 2 1 cores-1 32 SN
      16 1 255 1 32 S
      16 1 64 9 130 B
      16 1 cores cores 128 B
      16 1 16 8 256 S
      16 1 2 16 160 B
      16 1 1 16 130 SN
      2 255 64 cores-1 2 BS
      2 255 cores-1 64 2 S
      2 255 16 1 2 BS
      2 255 2 2 96 BS
      2 255 1 2 132 BSN
      2 64 255 255 2 BS
      2 64 64 9 2 S
      2 64 cores-1 16 2 S
      2 64 16 1 32 S
      2 64 2 255 2 S
      2 64 1 1 256 S
      2 cores-1 255 cores 2 S
      2 cores-1 64 255 2 BS
      2 cores-1 cores-1 65 2 BS
      2 cores-1 17 17 32 S
      2 cores-1 2 1 96 S
      2 cores-1 1 255 2 S
      2 16 255 65 2 BS
      2 16 64 33 64 BS
      2 16 cores-1 cores-1 32 S
      2 16 32 255 2 BS
      2 16 2 17 130 S
      2 16 1 16 160 BSN
      2 2 255 2*cores 130 S
      2 2 64 2 192 BS
      2 2 cores-1 cores 512 BS
      2 2 16 255 130 S
      2 2 2 64 160 S
      2 2 1 64 96 BSN
      2 1 255 33 256 BS
      2 1 64 1 130 none
      2 1 cores-1 257 96 none
      2 1 33 cores 160 S
      2 1 9 64 32 B
      2 1 1 cores 258 B
      1 255 64 256 2 S
      1 255 cores-1 1 2 BS
      1 255 33 cores-1 2 BS
      1 255 9 65 2 BS
      1 256 1 17 2 S
      1 64 255 2 2 BS
      1 64 64 64 32 S
      1 64 cores-1 2 32 S
      1 64 16 16 128 S
      1 65 2 1 130 S
      1 64 1 2 192 SN
      1 cores-1 255 1 2 BS
      1 cores-1 64 1 32 S
      1 cores-1 cores-1 32 2 S
      1 cores-1 16 64 2 S
      1 cores-1 2 cores 2 S
      1 cores-1 1 cores-1 2 BS
      1 16 255 256 32 S
      1 16 64 64 96 BS
      1 16 cores-1 9 130 S
      1 16 16 1 512 S
      1 16 2 16 160 BS
      1 16 1 64 32 SN
      1 2 255 cores+1 128 BS
      1 2 64 255 256 S
      1 2 cores-1 65 160 BS
      1 2 16 255 160 S
      1 2 2 255 128 BS
      1 2 1 16 132 SN
      1 1 255 2*cores 132 BS
      1 1 2*cores 65535 2 none
      1 1 cores-1 32 256 BS
      1 1 16 9 96 B
      1 1 8 cores-1 32 B
      1 1 1 1 96 S
      255 cores-1 1 2 2 BSN
      255 16 1 1 2 BSN
      255 2 1 16 2 BSN
      255 1 9 cores-1 2 BS
      64 64 16 2 2 BS
      64 64 1 1 2 S
      64 cores-1 1 1 32 SN
      64 16 cores 16 2 S
      64 16 1 2 32 BS
      64 2 8 cores-1 2 BS
      64 1 8 255 2 S
      64 1 255 33 2 S
      cores-1 2 cores-1 65 2 S
      cores-1 1 64 2 32 none
      16 255 16 2 2 S
      16 64 1 16 2 SN
      16 64 65 8 2 BS
      16 64 1 1 96 BS
      16 cores-1 65 16 2 S
      16 cores-1 1 1 130 BSN
      16 16 16 64 2 BS
      16 16 2 2 256 BS
      16 2 1 255 2 BSN
      16 2 cores-1 1 64 BS
      16 1 32 256 2 B
      16 1 1 64 96 BS
      2 255 1 16 2 BSN
      2 64 32 65 2 S
      2 64 2 cores-1 2 BS
      2 cores-1 1 2 512 BS
      2 16 16 2 96 BS
      2 16 1 1 256 SN
      2 2 32 16 256 BS
      2 2 2*cores+1 1 96 BS
      2 1 cores-1 3 160 BS
      1 255 255 9 2 S
      1 64 cores 255 2 S
      1 65 65 cores-1 32 S
      1 cores-1 2 255 2 BS
      1 cores-1 65 3 2 BS
      1 16 1 cores-1 130 S
      1 2 255 2 256 BS
      1 2 256 1 160 S
      1 1 1 255 512 SN
      255 2 1 1 130 SN
      255 2 1 1 160 S
      255 1 1 1 256 BS
      255 1 1 2 96 BSN
      64 16 1 1 96 S
      64 2 2 2 132 BS
      64 2 1 3 96 BSN
      64 2 17 16 32 BS
      64 1 16 1 130 none
      cores-1 2 1 1 160 BS
      cores-1 2 1 2 96 BS
      cores-1 1 8 1 256 S
      cores-1 1 1 16 130 BN
      cores-1 1 2 2 160 B
      16 64 2 1 32 BS
      16 16 1 1 130 SN
      16 16 2 2 96 BS
      16 2 17 17 130 BS
      16 2 1 2 160 BSN
      2 255 1 1 160 BS
      2 255 1 2 32 S
      2 64 1 2 130 BSN
      2 64 2 1 160 BS
      2 64 2 2 96 S
      2 cores-1 3 8 130 S
      2 cores-1 1 1 160 BS
      2 2 1 2 4 SN
      2 2 255 3 32 BS
      2 1 cores-1 1 36 none
      1 255 2 1 256 BS
      1 255 2 1 130 BS
      1 255 2 2 160 S
      1 255 1 1 96 S
      1 255 17 16 32 S
      1 64 2 2 256 S
      1 cores-1 2 1 256 S
      1 cores-1 16 3 130 BS
      1 cores-1 2 2 160 S
      1 cores-1 1 16 96 S
      1 16 64 9 2 S
      1 2 2 16 2 S
      1 2 33 255 32 S
      1 1 1 64 160 S
      255 1 64 cores-1 2 none
      255 1 64 17 2 BS
      255 1 64 3 2 none
      255 1 64 1 2 B
      255 1 cores-1 33 2 none
      255 1 cores-1 8 2 none
      255 1 cores-1 1 2 S
      255 1 33 64 2 B
      255 1 16 cores-1 2 B
      255 17 16 2 2 BS
      255 1 3 64 2 none
      255 1 1 64 2 none
      255 1 1 cores-1 2 S
      64 1 255 128 2 B
      64 1 255 cores-1 2 none
      64 1 255 1 2 B
      64 1 129 255 2 BS
      64 1 64 64 12 S
      64 1 64 9 2 none
      64 16 64 1 2 BS
      64 1 cores-1 255 2 BS
      64 1 cores-1 cores-1 2 none
      64 1 cores-1 1 32 BS
      64 1 16 255 2 none
      64 16 2 64 2 BS
      64 1 1 255 2 none
      64 1 1 64 32 none
      64 1 1 cores-1 2 N
      cores-1 1 255 255 2 none
      cores-1 1 255 129 2 B
      cores-1 1 255 9 2 none
      cores-1 1 255 1 2 none
      cores-1 1 129 255 2 B
      cores-1 16 64 64 2 BS
      cores-1 1 64 1 2 BS
      cores-1 1 cores-1 cores-1 2 S
      cores-1 1 cores-1 16 2 B
      cores-1 1 cores-1 2 2 BS
      cores-1 1 16 255 2 BS
      cores-1 3 32 cores-1 2 BS
      cores-1 65 16 1 2 BS
      cores-1 1 2 255 2 B
      cores-1 1 9 64 2 none
      cores-1 1 9 cores-1 2 BS
      cores-1 1 1 64 32 SN
      cores-1 2 1 cores-1 2 BSN
      16 1 255 255 32 BS
      16 1 255 2*cores+1 2 S
      16 1 257 32 32 B
      16 1 256 2 2 none
      16 1 129 255 32 none
      16 1 64 cores-1 96 none
      16 1 cores-1 64 130 none
      16 64 cores-1 9 2 BS
      16 1 16 1 160 B
      16 1 3 255 2 none
      2 1 255 1 96 B
      2 1 65 64 256 S
      1 1 255 16 160 none
      1 1 64 32 192 B
      1 1 cores-1 cores-1 160 B
      255 1 2 2 160 none
      255 1 2 1 96 BS
      255 1 1 1 32 BS
      64 1 9 16 96 B
      16 1 2 1 200 BS
      16 1 1 1 256 B
      2 1 255 255 160 BS
      2 1 cores-1 256 130 BS
      2 1 3 cores-1 256 S
      1 1 2*cores+1 255 130 none
      1 2 cores-1 65 96 S
      255 2 64 64 2 S
      255 2 cores-1 cores-1 2 BS
      64 2 255 1 2 BS
      cores-1 2 255 17 2 S
      16 17 255 16 2 S
      2 1 255 32 96 none
      2 1 64 65 160 B
      2 1 16 8 64 B
      2 1 1 2 32 S
      cores-1 1 1 2 256 BSN
      cores-1 1 1 2 130 S
      16 1 64 17 96 BS
      2 1 cores+1 255 32 B
      2 3 1 cores-1 96 BSN
      1 2 1 64 256 BS
      1 1 255 cores 256 B
      64 2 8 255 2 BS
      64 2 64 cores-1 2 S
      cores-1 2 cores+1 255 2 S
      255 1 2 2 256 none
      255 2 1 1 130 BS
      255 1 1 1 130 BN
      255 2 1 1 160 BS
      255 1 1 1 160 B
      255 1 1 1 96 SN
      255 2 1 1 96 SN
      255 2 1 1 32 BSN
      64 1 1 1 256 S
      64 2 1 1 256 BS
      64 1 16 16 130 BS
      64 1 1 1 160 N
      64 2 1 1 160 S
      64 1 1 1 96 S
      cores-1 2 1 1 256 S
      cores-1 16 1 1 130 SN
      cores-1 1 1 1 160 N
      cores-1 2 1 1 160 S
      cores-1 1 16 9 96 B
      cores-1 2 2 16 32 S
      16 1 1 8 160 S
      2 1 8 1 4 B
      1 255 64 64 2 S
      1 255 64 16 2 S
      1 255 64 9 2 S
      1 255 64 1 2 S
      2 255 cores-1 cores-1 2 BS
      1 255 cores-1 16 2 S
      1 256 cores-1 3 2 BS
      3 255 32 64 2 BS
      1 255 2 cores-1 2 BS
      1 255 1 64 2 BSN
      1 255 1 cores-1 2 S
      1 64 255 129 2 S
      1 64 255 cores-1 2 S
      1 64 255 16 2 BS
      1 64 255 1 2 S
      1 128 64 255 2 S
      1 64 64 17 32 BS
      1 64 64 1 2 S
      1 64 cores-1 65 2 S
      1 64 cores-1 cores-1 2 BS
      1 64 cores-1 1 2 BS
      1 64 16 255 2 BS
      1 64 1 255 2 BSN
      1 64 1 cores-1 2 S
      1 cores-1 255 255 2 S
      2 cores-1 255 64 2 BS
      1 cores-1 255 33 2 S
      1 cores-1 255 3 2 BS
      1 cores-1 64 64 32 S
      3 cores-1 64 cores-1 2 BS
      1 cores-1 cores 255 2 S
      1 cores-1 cores-1 cores-1 2 S
      1 cores-1 cores-1 8 2 S
      1 cores-1 cores-1 1 2 S
      1 cores-1 33 255 2 S
      1 cores-1 16 cores-1 2 S
      1 cores-1 16 1 96 BS
      1 cores-1 2 16 32 S
      1 cores-1 1 64 2 BSN
      1 16 256 cores-1 32 S
      1 16 256 3 2 BS
      2 16 255 1 2 S
      1 16 65 255 2 S
      1 16 64 cores-1 130 BS
      1 16 cores-1 64 96 S
      1 16 cores-1 1 96 S
      1 16 9 255 32 BS
      1 16 1 255 32 BSN
      1 255 2 1 32 S
      2 255 1 1 256 BS
      1 16 17 64 130 BS
      1 16 16 3 160 BS
      2 2 64 64 130 BS
      1 2 cores-1 cores 130 BS
      3 16 cores-1 3 2 BS
      1 cores-1 1 2 96 S
      1 16 1 16 256 BSN
      1 16 cores 17 96 S
      1 2 1 cores-1 160 BSN
      1 2 17 16 160 BS
      3 2 2 16 96 BS
      2 64 1 1 256 BS
      17 cores-1 1 1 96 BSN
      2 cores-1 1 16 32 BSN
      2 16 1 1 130 BSN
      2 1 255 255 256 BS
      1 1 255 255 132 S
      2 1 255 255 96 B
      2 1 255 65 256 BS
      1 1 255 129 160 B
      1 1 255 64 96 B
      1 1 255 129 32 none
      1 1 255 cores-1 130 none
      1 1 255 cores-1 160 none
      1 1 255 33 130 none
      2 1 255 9 130 BS
      1 1 255 3 160 BS
      1 1 255 8 96 none
      1 1 255 1 256 S
      1 1 255 1 132 BS
      1 1 2*cores 255 160 B
      1 1 65 255 96 S
      1 1 64 cores-1 256 none
      1 1 64 cores-1 160 none
      3 1 64 32 256 B
      1 1 64 32 130 S
      1 1 64 2 256 S
      1 2 64 8 96 BS
      1 1 65 1 256 BS
      1 2 64 1 160 BS
      2 1 cores+1 255 256 B
      1 1 cores-1 255 160 B
      1 1 cores-1 64 256 none
      1 1 cores-1 32 130 B
      1 1 cores-1 33 160 B
      1 2 cores-1 9 256 S
      2 1 cores-1 2 96 none
      1 1 cores-1 1 256 S
      1 1 cores-1 1 130 B
      1 1 cores-1 1 160 BS
      2 1 16 255 256 B
      1 1 17 255 96 none
      1 1 17 64 256 S
      1 1 33 64 160 B
      1 1 16 64 96 none
      1 1 16 64 32 none
      1 1 33 cores-1 256 BS
      16 1 16 cores-1 130 BS
      1 17 32 cores-1 96 BS
      1 1 32 cores-1 32 S
      1 1 2 255 256 none
      1 1 8 255 130 BS
      1 1 3 255 160 none
      1 1 2 64 256 S
      1 1 3 64 132 none
      1 1 3 64 96 B
      1 1 2 cores-1 200 S
      2 1 9 cores-1 160 BS
      1 1 9 cores-1 96 none
      1 1 1 255 130 BS
      1 1 1 255 160 BSN
      1 1 1 255 96 N
      3 1 1 64 130 S
      1 1 1 cores-1 256 N
      2 1 255 cores 256 B
      2 2 255 256 96 BS
      2 2 64 64 256 BS
      2 2 cores cores 130 BS
      2 2 cores cores 160 BS
      2 2 cores-1 64 96 BS
      2 2 32 65 160 BS
      2 2 3 255 32 BS
      2 1 1 64 254 BSN
      2 2 1 64 32 BSN
      1 2 1 cores-1 256 BSN
      2 2 1 cores-1 32 BSN
  - name: size-triples-950-2
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half-with-x: {dtype: float16, layout: TND, mode: half, variant: with-x}
        float16-TND-half-no-x: {dtype: float16, layout: TND, mode: half, variant: no-x}
        bfloat16-TND-half-with-x: {dtype: bfloat16, layout: TND, mode: half, variant: with-x}
        bfloat16-TND-half-no-x: {dtype: bfloat16, layout: TND, mode: half, variant: no-x}
        float32-TND-half-with-x: {dtype: float32, layout: TND, mode: half, variant: with-x}
        float32-TND-half-no-x: {dtype: float32, layout: TND, mode: half, variant: no-x}
    rows: |
      S N Nk D table
      255 64 64 2 BS
      255 64 cores-1 2 BS
      255 64 32 2 BS
      255 64 2 2 S
      255 64 1 2 BS
      255 cores-1 64 2 S
      255 cores-1 cores-1 2 BS
      255 cores-1 33 2 BS
      255 cores-1 2 2 BS
      255 cores-1 1 2 BS
      255 16 64 2 S
      255 32 cores-1 2 S
      255 16 16 32 S
      255 16 9 2 S
      255 16 1 2 S
      255 8 65 2 S
      255 8 cores-1 2 S
      255 3 16 2 S
      255 2 2 96 S
      255 2 1 130 S
      255 1 64 2 S
      255 1 cores-1 2 BSN
      255 1 16 32 S
      255 1 2 160 S
      255 1 1 512 SN
      64 255 255 2 S
      64 255 64 2 BS
      64 255 cores+1 2 S
      64 255 17 2 BS
      64 255 9 2 S
      64 255 1 2 S
      64 129 255 2 BS
      64 64 64 2 BS
      64 64 cores-1 32 BS
      64 64 16 32 S
      64 64 9 32 S
      64 64 1 32 S
      64 cores-1 255 2 S
      64 cores-1 65 2 BS
      64 cores-1 cores-1 32 S
      64 cores-1 16 2 S
      64 cores-1 2 32 BS
      64 cores-1 1 32 S
      64 32 255 2 BS
      64 17 64 32 S
      64 32 cores-1 2 S
      64 16 16 128 BS
      64 16 3 130 S
      64 16 1 128 S
      64 2 255 2 BS
      64 9 64 32 BS
      64 2 cores-1 32 S
      64 9 16 130 S
      64 2 2 256 S
      64 2 1 96 S
      64 1 255 2 BS
      64 1 64 32 S
      64 1 cores-1 32 BSN
      64 1 16 128 SN
      64 1 2 132 BSN
      64 1 1 160 S
      cores-1 255 255 2 S
      cores-1 255 64 2 S
      cores-1 255 cores+1 2 BS
      cores-1 255 17 2 BS
      cores-1 255 8 2 S
      cores-1 255 1 2 BS
      cores-1 129 255 2 S
      cores-1 64 64 32 S
      cores-1 65 cores-1 2 BS
      cores-1 64 33 32 BS
      cores-1 64 9 32 S
      cores-1 64 1 2 S
      cores-1 cores-1 255 2 S
      cores-1 cores-1 64 2 S
      cores-1 cores-1 cores-1 2 BS
      cores-1 cores-1 16 2 BS
      cores-1 cores-1 8 2 BS
      cores-1 cores-1 1 2 S
      cores-1 17 255 2 BS
      cores-1 32 64 32 S
      cores-1 16 cores-1 2 S
      cores-1 16 16 130 BS
      cores-1 16 8 96 S
      cores-1 16 1 32 S
      cores-1 9 255 2 S
      cores-1 2 64 2 S
      cores-1 2 cores-1 2 S
      cores-1 9 16 96 S
      cores-1 2 2 160 BS
      cores-1 2 1 256 BS
      cores-1 1 255 2 BS
      cores-1 1 64 32 S
      cores-1 1 cores-1 2 S
      cores-1 1 16 130 S
      cores-1 1 2 256 S
      cores-1 1 1 96 BS
      16 255 255 32 S
      16 255 128 2 S
      16 255 cores 2 S
      16 255 33 32 BS
      16 255 3 32 BS
      16 255 1 32 BS
      16 65 255 4 S
      16 64 64 96 BS
      16 65 cores-1 130 BS
      16 64 32 96 S
      16 64 3 96 S
      16 64 1 96 S
      16 cores 255 32 BS
      16 cores-1 64 130 S
      16 cores-1 cores-1 96 S
      16 cores-1 17 2 BS
      16 cores-1 3 130 S
      16 cores-1 1 130 BS
      16 32 255 32 S
      16 17 64 128 S
      16 17 cores-1 32 S
      16 16 16 160 S
      16 16 2 256 BS
      16 16 1 62 BS
      16 2 255 2 S
      16 3 64 32 BS
      16 2 cores-1 128 S
      16 2 16 256 S
      16 2 2 62 S
      16 2 1 160 S
      16 1 255 32 BS
      16 1 64 96 BSN
      16 1 cores-1 130 BSN
      16 1 16 2 S
      16 1 2 160 S
      16 1 1 256 SN
      2 255 255 96 BS
      2 255 129 160 S
      2 255 cores 256 S
      2 255 16 130 S
      2 257 8 2 BS
      2 255 1 32 S
      2 2*cores 255 192 S
      2 64 64 768 S
      2 64 cores-1 96 BS
      2 64 33 48 S
      2 64 8 130 S
      2 64 1 130 S
      2 cores-1 255 256 S
      2 cores-1 64 64 S
      2 cores-1 cores-1 192 S
      2 cores-1 32 96 BS
      2 cores-1 8 96 S
      2 cores-1 1 2 S
      2 17 255 130 S
      2 16 65 16 BS
      2 16 cores-1 130 S
      2 16 16 256 BS
      2 16 9 32 BS
      2 16 1 160 BS
      2 9 255 32 S
      2 9 64 128 BS
      2 8 cores-1 62 S
      2 8 16 160 S
      2 2 2 130 BS
      2 2 1 256 BS
      2 1 255 66 BS
      2 1 64 132 BS
      2 1 cores-1 64 BS
      2 1 16 160 BS
      2 1 2 256 SN
      2 1 1 128 BS
      1 255 255 160 B
      1 255 2*cores+1 32 B
      1 255 cores+1 130 B
      1 255 16 128 S
      1 255 3 512 none
      1 255 1 12 BS
      1 128 255 64 B
      1 64 64 130 S
      1 64 cores-1 160 BS
      1 64 32 256 S
      1 64 9 4 S
      1 64 1 96 none
      1 cores-1 255 128 BS
      1 cores-1 64 160 none
      1 cores-1 cores-1 768 BS
      1 cores-1 16 64 B
      1 cores-1 9 132 S
      1 cores-1 1 192 S
      1 16 255 256 BS
      1 16 128 2 BS
      1 16 cores-1 96 S
      1 16 16 132 B
      1 16 2 160 BS
      1 16 1 32 BS
      1 2 255 132 none
      1 9 64 256 S
      1 2 cores-1 2 none
      1 9 16 192 S
      1 2 2 32 BS
      1 2 1 128 BS
      1 1 255 2 S
      1 1 64 96 BN
      1 1 cores-1 32 SN
      1 1 16 256 none
      1 1 2 96 N
      1 1 1 130 none
      255 2 1 160 BS
      255 2 1 32 S
      255 1 2 130 BSN
      255 1 1 96 SN
      64 2 2 160 S
      64 1 1 256 SN
      cores-1 2 2 132 S
      cores-1 2 16 32 S
      cores-1 1 1 160 BSN
      16 64 9 32 S
      16 16 1 130 BS
      16 8 16 130 BS
      2 64 33 32 S
      2 cores-1 33 130 S
      2 33 255 96 S
      1 cores+1 65535 2 none
      1 1 cores+1 160 SN
      255 1 2 32 S
      64 1 2 96 S
      64 1 1 130 BS
      cores-1 1 1 132 BS
      2 cores-1 2 160 BS
      1 65535 16 2 none
      1 16 1 256 BS
      1 255 255 256 S
      1 255 255 130 S
      1 255 129 256 B
      1 255 64 200 BS
      1 255 65 96 B
      1 255 cores-1 160 S
      1 255 cores+1 96 none
      1 255 cores-1 32 none
      1 255 17 256 BS
      1 255 16 160 BS
      1 255 9 130 BS
      1 255 8 160 S
      1 255 9 96 none
      1 255 1 256 B
      1 255 1 130 BS
      1 255 1 160 none
      1 255 1 96 B
      1 2*cores 255 256 S
      1 2*cores+1 255 130 B
      1 129 255 96 none
      1 64 64 160 none
      1 64 cores-1 256 BS
      1 64 16 130 S
      1 64 32 160 B
      1 64 2 256 BS
      1 64 2 160 none
      1 64 1 256 S
      1 64 1 160 S
      1 cores-1 255 130 S
      1 cores 255 160 BS
      1 cores-1 64 256 B
      1 cores-1 64 96 none
      1 cores-1 cores-1 130 BS
      1 cores-1 33 256 none
      1 cores-1 16 160 BS
      1 cores-1 2 256 BS
      1 cores-1 1 256 B
      1 cores-1 1 96 B
      1 32 255 160 B
      1 33 64 256 none
      1 33 64 254 S
      1 33 64 160 BS
      1 33 cores-1 256 B
      1 16 cores-1 160 BS
      2 16 16 2 BS
      1 8 255 256 BS
      1 8 255 160 none
      1 9 255 96 BS
      1 3 64 130 none
      1 9 64 160 B
      1 8 cores-1 256 B
      1 8 cores-1 130 none
      1 9 cores-1 160 BS
      1 2 1 36 B
      1 1 255 256 BSN
      1 1 255 130 SN
      1 1 255 160 BN
      1 1 255 96 SN
      1 1 64 256 BS
      1 1 64 160 BSN
      1 1 cores-1 256 B
      1 1 cores-1 96 BSN
      1 1 2 2 N
      65535 1 1 2 SN
      1 1 1 32 N
