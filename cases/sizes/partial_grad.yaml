# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill partial_grad` wrote them.
op: partial_grad
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode variant B S N D L table
      float16 BSND interleave whole 256 cores-1 1 2 2 BS
      float16 BSND interleave middle 257 16 16 2 D BSN
      float16 BSND interleave whole 64 255 3 2 D BN
      float16 BSND interleave middle 128 65 8 2 D BSN
      float16 BSND interleave whole 65 cores 1 32 2 none
      float16 BSND interleave middle 64 17 1 130 32 none
      float16 BSND interleave whole cores 64 2 12 4 BN
      float16 BSND interleave whole cores cores-1 1 16 4 BN
      float16 BSND interleave whole cores-1 16 2 32 4 SN
      float16 BSND interleave whole cores-1 1 cores-1 12 4 BN
      float16 BSND interleave middle 16 257 1 32 D//4 S
      float16 BSND interleave whole 17 65 65 2 2 SN
      float16 BSND interleave whole 32 cores+1 1 62 D-4 none
      float16 BSND interleave middle 16 32 cores 4 2 B
      float16 BSND interleave whole 1025 1 cores+1 2 D SN
      float16 BSND interleave middle 65 1 1024 2 2 S
      float16 BSND interleave middle 129 3 128 2 2 B
      float16 BSND interleave middle 64 1 cores-1 32 D//2 SN
      float16 BSND interleave middle 2*cores 8 32 4 2 S
      float16 BSND interleave whole cores-1 3 255 2 2 BSN
      float16 BSND interleave middle cores 1 64 32 4 none
      float16 BSND interleave whole cores-1 32 33 2 2 N
      float16 BSND interleave middle 33 1 1025 2 2 BSN
      float16 BSND interleave middle 17 1 16 512 64 SN
      float16 BSND interleave whole 8 1 cores-1 192 D S
      float16 BSND interleave middle 257 2 1 256 4 B
      float16 BSND interleave whole 255 2 1 200 D BS
      float16 BSND interleave whole 256 2 1 192 4 S
      float16 BSND interleave middle 255 1 17 32 2 BN
      float16 BSND interleave whole 2*cores+1 2 1 512 D-2 none
      float16 BSND interleave whole 64 9 1 160 64 BN
      float16 BSND interleave whole cores-1 8 1 256 D SN
      float16 BSND interleave whole cores 9 1 132 D-32 N
      float16 BSND interleave middle cores+1 8 1 160 2 N
      float16 BSND interleave middle 17 16 2 160 32 BSN
      float16 BSND interleave whole 8 1 64 254 D-2 BN
      float16 BSND interleave whole 1 129 3 160 D BS
      float16 BSND interleave whole 1 cores-1 16 64 2 SN
      float16 BSND interleave middle 2*cores+1 257 2 2 D SN
      float16 BSND interleave middle 1 1024 64 2 2 N
      float16 BSND interleave whole 1 1025 cores+1 2 D SN
      float16 BSND interleave middle 8 256 17 2 D BSN
      float16 BSND interleave whole 1 128 256 4 D S
      float16 BSND interleave middle 1 2*cores cores-1 12 2 BS
      float16 BSND interleave whole 2 cores-1 257 4 D-2 N
      float16 BSND interleave whole 3 cores 129 4 D BSN
      float16 BSND interleave middle 9 cores-1 cores+1 2 2 BN
      float16 BSND interleave whole 8 17 257 2 2 SN
      float16 BSND interleave middle 1 256 2 256 4 BSN
      float16 BSND interleave middle 3 255 1 130 32 B
      float16 BSND interleave middle 1 255 1 192 D//2 N
      float16 BSND interleave middle 8 65 1 256 64 BN
      float16 BSND interleave whole 3 2*cores+1 1 258 D N
      float16 BSND interleave whole 17 2*cores 1 32 D-4 B
      float16 BSND interleave middle 1 cores-1 2 1024 64 none
      float16 BSND interleave middle 1 cores+1 8 200 2 BSN
      float16 BSND interleave whole 3 cores-1 1 160 4 SN
      float16 BSND interleave middle 33 16 1 256 4 BSN
      float16 BSND interleave middle 1 1 256 520 64 BN
      float16 BSND interleave whole 3 1 255 160 64 BN
      float16 BSND interleave whole 16 1 257 32 32 none
      float16 BSND interleave whole 2 1 2*cores 512 D SN
      float16 BSND interleave middle 1 8 65 160 32 SN
      float16 BSND interleave whole 1 2 cores-1 512 128 SN
      float16 BSND interleave whole 1 16 cores 130 4 N
      float16 BSND interleave whole 1 16 32 192 D-2 BN
      float16 BSND interleave middle 32 2 255 4 D-2 BS
      float16 BSND interleave middle 16 9 2*cores 2 D BS
      float16 BSND interleave whole 2 8 cores+1 72 4 BS
      float16 BSND interleave whole 16 33 cores 2 D BSN
      float16 BSND interleave whole 1 2 33 126 D-2 none
      float16 BSND interleave whole 3 2 16 520 D-32 BS
      float16 BSND interleave whole 2 2 32 768 64 BSN
      float16 BSND interleave middle 32 8 2 260 2 BSN
      float16 BSND interleave whole 2 129 16 32 D//4 BSN
      bfloat16 BSND interleave middle 1024 65 1 2 2 N
      bfloat16 BSND interleave middle 255 17 16 2 D BSN
      bfloat16 BSND interleave middle 257 3 cores-1 2 D BN
      bfloat16 BSND interleave middle 4095 1 16 2 2 N
      bfloat16 BSND interleave middle 2*cores 256 1 2 D N
      bfloat16 BSND interleave whole 129 64 1 16 4 S
      bfloat16 BSND interleave middle 64 cores-1 2 16 2 SN
      bfloat16 BSND interleave middle 128 32 1 32 D//4 B
      bfloat16 BSND interleave middle cores 1024 1 2 2 B
      bfloat16 BSND interleave middle cores-1 128 1 12 2 BN
      bfloat16 BSND interleave whole cores+1 cores 9 2 2 N
      bfloat16 BSND interleave whole cores-1 16 1 130 D-4 none
      bfloat16 BSND interleave whole cores 1 256 2 2 BN
      bfloat16 BSND interleave middle 32 255 9 2 D N
      bfloat16 BSND interleave middle 16 64 1 132 32 BS
      bfloat16 BSND interleave whole 16 cores-1 2 64 D-2 BSN
      bfloat16 BSND interleave whole 17 17 1 192 D-4 none
      bfloat16 BSND interleave whole 256 1 65 4 D-2 none
      bfloat16 BSND interleave whole 257 1 2 160 64 SN
      bfloat16 BSND interleave whole 65 2 255 2 2 BSN
      bfloat16 BSND interleave middle 65 1 2*cores+1 12 2 BSN
      bfloat16 BSND interleave middle 129 1 cores 16 2 none
      bfloat16 BSND interleave whole 2*cores+1 1 16 64 4 SN
      bfloat16 BSND interleave whole cores-1 2 129 2 D SN
      bfloat16 BSND interleave whole cores 9 cores+1 2 D S
      bfloat16 BSND interleave whole cores 65 16 2 D BSN
      bfloat16 BSND interleave whole 17 2 256 12 4 SN
      bfloat16 BSND interleave middle 33 1 64 64 D-32 BSN
      bfloat16 BSND interleave middle 16 64 cores 2 D SN
      bfloat16 BSND interleave middle 16 cores 32 2 2 none
      bfloat16 BSND interleave whole 2 129 128 2 D S
      bfloat16 BSND interleave whole 3 17 cores 32 D-4 SN
      bfloat16 BSND interleave middle 256 1 1 512 64 BSN
      bfloat16 BSND interleave whole 256 1 3 130 D-4 BN
      bfloat16 BSND interleave middle 255 2 1 96 4 BSN
      bfloat16 BSND interleave whole 257 9 2 32 D-4 S
      bfloat16 BSND interleave middle 64 9 1 256 32 N
      bfloat16 BSND interleave whole 128 2 2 254 D N
      bfloat16 BSND interleave whole 2*cores 2 2 192 D SN
      bfloat16 BSND interleave middle cores 1 2 512 D//2 SN
      bfloat16 BSND interleave whole cores-1 1 8 192 D-2 BSN
      bfloat16 BSND interleave whole cores+1 32 1 64 D N
      bfloat16 BSND interleave whole 16 1 33 256 D-4 BN
      bfloat16 BSND interleave whole 2 cores 2 132 D-32 SN
      bfloat16 BSND interleave whole 2 64 2 160 D-32 B
      bfloat16 BSND interleave whole 1 2 257 192 D//2 S
      bfloat16 BSND interleave whole 1 1025 3 32 2 B
      bfloat16 BSND interleave middle 4096 9 2 2 D SN
      bfloat16 BSND interleave middle 33 2 2 1022 128 S
      bfloat16 BSND interleave middle 1 4095 17 2 D BSN
      bfloat16 BSND interleave middle 2 257 2*cores+1 2 2 BSN
      bfloat16 BSND interleave whole 1 255 cores 2 D BS
      bfloat16 BSND interleave middle 1 64 1025 2 D N
      bfloat16 BSND interleave middle 2 cores 256 2 D none
      bfloat16 BSND interleave whole 8 cores-1 64 2 D B
      bfloat16 BSND interleave whole 1 cores+1 cores-1 12 D-2 N
      bfloat16 BSND interleave whole 2 16 255 16 4 BN
      bfloat16 BSND interleave whole 1 16 2*cores 64 D-4 BS
      bfloat16 BSND interleave whole 2 255 1 256 D BS
      bfloat16 BSND interleave whole 1 255 2 258 D-4 BSN
      bfloat16 BSND interleave middle 1 255 2 160 32 BN
      bfloat16 BSND interleave middle 1 2*cores+1 1 768 D//2 BS
      bfloat16 BSND interleave whole 1 65 64 32 32 N
      bfloat16 BSND interleave whole 2 cores+1 1 768 D-4 B
      bfloat16 BSND interleave whole 1 cores 9 192 D-4 none
      bfloat16 BSND interleave whole 3 32 2 512 D-4 BSN
      bfloat16 BSND interleave middle 2 256 2 66 D-32 BN
      bfloat16 BSND interleave whole 2 64 2 200 D-2 BN
      bfloat16 BSND interleave whole 2 cores 65 12 4 BN
      bfloat16 BSND interleave whole 1 2 255 256 D SN
      bfloat16 BSND interleave whole 1 3 255 130 128 none
      bfloat16 BSND interleave middle 2 1 1024 64 D//4 B
      bfloat16 BSND interleave whole 1 8 64 256 D B
      bfloat16 BSND interleave whole 1 17 65 132 D BN
      bfloat16 BSND interleave whole 9 1 64 192 D//4 B
      bfloat16 BSND interleave whole 1 1 cores+1 1024 D BN
      bfloat16 BSND interleave whole 9 1 cores+1 132 128 S
      bfloat16 BSND interleave middle 1 1 cores 160 4 BN
      bfloat16 BSND interleave whole 65 1 17 132 128 BS
      bfloat16 BSND interleave middle 2 17 16 160 D//4 BS
      bfloat16 BSND interleave middle 8 2 4095 2 2 BS
      bfloat16 BSND interleave middle 2 16 64 62 D-32 BS
      bfloat16 BSND interleave whole 2 128 cores-1 4 2 BS
      bfloat16 BSND interleave whole 65 16 cores-1 2 D B
      bfloat16 BSND interleave whole 33 9 cores-1 2 2 BSN
      bfloat16 BSND interleave whole 2 32 2 892 D BSN
      bfloat16 BSND interleave whole 9 9 9 192 D-2 BSN
      float32 BSND interleave whole 255 128 2 2 2 BSN
      float32 BSND interleave whole 257 cores 1 4 2 none
      float32 BSND interleave middle 256 16 1 36 4 none
      float32 BSND interleave whole 255 2 1 160 D-2 BS
      float32 BSND interleave middle 65 257 2 2 D N
      float32 BSND interleave middle 64 64 17 2 2 BN
      float32 BSND interleave middle 128 cores+1 8 2 D SN
      float32 BSND interleave middle 64 16 cores+1 2 2 BSN
      float32 BSND interleave whole cores-1 255 1 2 2 N
      float32 BSND interleave middle cores+1 64 1 32 4 SN
      float32 BSND interleave middle cores-1 cores 3 4 2 BN
      float32 BSND interleave middle cores 16 64 2 D SN
      float32 BSND interleave middle 17 4096 1 2 D S
      float32 BSND interleave middle 33 128 16 2 D none
      float32 BSND interleave whole 16 cores-1 1 130 4 BS
      float32 BSND interleave whole 16 33 1 192 D B
      float32 BSND interleave middle 2 64 1 1024 128 BN
      float32 BSND interleave middle 255 2 64 2 2 S
      float32 BSND interleave middle 1024 1 cores-1 2 D BSN
      float32 BSND interleave middle 255 9 32 2 2 N
      float32 BSND interleave middle 2*cores 1 256 2 D none
      float32 BSND interleave middle 64 17 64 2 2 BS
      float32 BSND interleave whole cores+1 1 1025 2 2 N
      float32 BSND interleave whole cores+1 2 cores 12 4 BSN
      float32 BSND interleave whole 16 1 255 32 D//4 SN
      float32 BSND interleave whole 16 cores 65 2 D BSN
      float32 BSND interleave whole 17 2 cores+1 16 D-2 SN
      float32 BSND interleave middle 8 1 cores+1 160 2 SN
      float32 BSND interleave whole 1 129 cores-1 16 D//4 B
      float32 BSND interleave whole 255 1 2 256 D-4 SN
      float32 BSND interleave whole 257 1 2 132 2 S
      float32 BSND interleave whole 255 17 1 32 D B
      float32 BSND interleave whole 65 1 9 256 D//4 none
      float32 BSND interleave whole 128 1 1 200 D-2 N
      float32 BSND interleave whole 129 1 2 160 128 BSN
      float32 BSND interleave whole 2*cores+1 8 3 32 D S
      float32 BSND interleave whole cores-1 1 1 768 4 SN
      float32 BSND interleave whole cores-1 8 2 132 4 BN
      float32 BSND interleave whole cores 1 8 160 128 none
      float32 BSND interleave middle 32 17 1 256 D//4 S
      float32 BSND interleave middle 9 16 1 520 4 SN
      float32 BSND interleave whole 1 1 128 160 32 B
      float32 BSND interleave middle 1 4095 1 32 4 B
      float32 BSND interleave middle 1025 32 2 2 D SN
      float32 BSND interleave middle 17 1 4096 2 D BN
      float32 BSND interleave whole 1 256 129 4 2 BSN
      float32 BSND interleave whole 2 256 cores-1 2 D B
      float32 BSND interleave whole 1 257 33 12 4 BS
      float32 BSND interleave middle 1 65 1024 2 2 BS
      float32 BSND interleave middle 1 64 65 32 2 SN
      float32 BSND interleave middle 1 cores+1 1024 2 2 BSN
      float32 BSND interleave middle 1 cores cores-1 12 2 N
      float32 BSND interleave whole 2 16 256 12 D-4 BSN
      float32 BSND interleave whole 1 16 16 512 D BSN
      float32 BSND interleave whole 2 257 1 256 D-2 none
      float32 BSND interleave middle 1 1024 1 130 D-32 BSN
      float32 BSND interleave whole 1 256 1 160 D S
      float32 BSND interleave whole 1 65 9 130 D SN
      float32 BSND interleave middle 1 2*cores+1 1 192 32 none
      float32 BSND interleave whole 2 cores 1 256 D//2 BN
      float32 BSND interleave whole 3 cores-1 1 160 D//2 BSN
      float32 BSND interleave middle 9 cores+1 1 32 2 BS
      float32 BSND interleave middle 2 257 2 126 4 BN
      float32 BSND interleave whole 2 255 16 16 D-2 BSN
      float32 BSND interleave middle 2*cores 2*cores 1 2 2 BS
      float32 BSND interleave middle 1 128 129 2 2 BN
      float32 BSND interleave middle 2*cores 16 2 32 D//2 BN
      float32 BSND interleave middle 1 1 257 512 64 SN
      float32 BSND interleave whole 1 1 1024 132 D-2 SN
      float32 BSND interleave whole 2 1 256 160 D B
      float32 BSND interleave whole 2 1 64 768 D-32 B
      float32 BSND interleave whole 17 1 65 130 64 BS
      float32 BSND interleave whole 2 2 cores 256 D-4 BSN
      float32 BSND interleave whole 1 2 cores-1 260 D S
      float32 BSND interleave whole 16 1 cores+1 96 4 BN
      float32 BSND interleave whole 2 33 cores-1 32 D//4 BS
      float32 BSND interleave whole 2 8 33 160 D//4 SN
      float32 BSND interleave whole 1 2 33 32 D-4 SN
      float32 BSND interleave middle 2 33 1024 2 D BS
      float32 BSND interleave middle 2*cores 2 2 258 32 BSN
      float32 BSND interleave whole 2 2*cores 2 160 D-4 BSN
      float32 BSND interleave middle 1024 2 2 32 D//4 BSN
      bfloat16 BSND interleave middle 524289 2 1 2 D B
      float16 BSND interleave middle 524289 1 1 2 2 SN
      float16 BSND interleave middle 65535 16 1 2 2 SN
      float16 BSND interleave whole 65536 2 1 2 D N
      float16 BSND interleave middle 65537 1 1 2 2 BSN
      bfloat16 BSND interleave whole 255 255 1 2 D none
      bfloat16 BSND interleave middle 16 65535 1 2 2 BN
      float32 BSND interleave middle 2 524289 1 2 D BSN
      bfloat16 BSND interleave whole 2 65536 1 2 D none
      bfloat16 BSND interleave middle 1 65537 1 2 D S
      bfloat16 BSND interleave middle 524289 1 2 2 D SN
      bfloat16 BSND interleave middle 65535 1 16 2 D BSN
      float16 BSND interleave whole 65536 1 2 2 D N
      float32 BSND interleave whole 255 1 255 2 2 B
      float32 BSND interleave middle 16 1 65535 2 D B
      float16 BSND interleave middle 2 1 524289 2 D none
      float16 BSND interleave middle 1 1 524289 2 D BN
      bfloat16 BSND interleave middle 1 1 65536 2 D B
      bfloat16 BSND interleave middle 65535 1 1 32 D//2 S
      float16 BSND interleave middle 524289 1 1 4 D-2 BN
      float16 BSND interleave whole 65535 1 1 12 4 BSN
      float32 BSND interleave middle 524289 2 1 2 2 S
      float16 BSND interleave middle 524289 2 1 2 2 BS
      bfloat16 BSND interleave whole 524289 2 2 2 D SN
      bfloat16 BSND interleave middle 524289 1 2 2 D BSN
      float32 BSND interleave whole 524289 2 2 2 D BSN
      bfloat16 BSND interleave whole 65537 2 1 2 D BS
      float32 BSND interleave middle 65535 2 2 2 D SN
      float16 BSND interleave middle 65535 2 2 2 2 BSN
      float16 BSND interleave middle 1 524289 2 2 D SN
      float16 BSND interleave middle 1 65535 16 2 D N
      float16 BSND interleave whole 1 65535 2 2 2 BSN
      float32 BSND interleave whole 1 255 255 2 D BS
      bfloat16 BSND interleave middle 1 16 65537 2 D S
      float16 BSND interleave middle 1 2 524289 2 2 S
      float32 BSND interleave whole 1 2 65535 2 2 BN
      float16 BSND interleave middle 1 65536 1 32 4 none
      float32 BSND interleave middle 1 524289 1 4 D-2 N
      bfloat16 BSND interleave whole 1 65535 1 4 2 none
      float32 BSND interleave middle 2 524289 1 2 D B
      float32 BSND interleave middle 1 524289 2 2 2 N
      float16 BSND interleave whole 2 524289 2 2 D BN
      float16 BSND interleave whole 2 524289 2 2 D BSN
      float16 BSND interleave whole 2 65537 1 2 D BSN
      float32 BSND interleave middle 2 65535 2 2 D BN
      float16 BSND interleave middle 2 65536 2 2 D BSN
      bfloat16 BSND interleave whole 1 1 65536 32 D-2 BN
      float32 BSND interleave middle 1 1 524289 4 2 S
      bfloat16 BSND interleave whole 1 1 65537 12 4 S
      float16 BSND interleave whole 2 2 524289 2 D BS
      float16 BSND interleave middle 2 1 524289 2 D BS
      bfloat16 BSND interleave middle 1 2 524289 2 D SN
      float32 BSND interleave middle 2 1 524289 2 D BN
      float32 BSND interleave whole 2 2 524289 2 D BSN
      float16 BSND interleave middle 2 2 65536 2 2 BS
      float16 BSND interleave whole 1 2 65535 2 D SN
      float16 BSND interleave middle 2 2 65537 2 D BSN
      float16 BSND interleave middle 256 257 2 2 D B
      bfloat16 BSND interleave middle 256 64 16 2 2 B
      bfloat16 BSND interleave middle 255 cores-1 2 4 2 SN
      float32 BSND interleave middle 256 16 64 2 2 BSN
      float32 BSND interleave middle 256 2 257 2 D BN
      float16 BSND interleave whole 65 257 16 2 2 BS
      float16 BSND interleave whole 65 64 65 2 D none
      float16 BSND interleave middle 64 cores-1 16 2 D S
      float32 BSND interleave middle 64 16 257 2 2 N
      float32 BSND interleave middle 128 16 33 2 D S
      float32 BSND interleave whole 64 9 cores-1 2 2 BN
      float16 BSND interleave whole cores-1 257 2 4 2 BSN
      bfloat16 BSND interleave whole cores-1 cores+1 16 2 D BS
      float16 BSND interleave whole cores 17 cores 2 D BS
      float16 BSND interleave whole cores-1 2 32 32 D-4 B
      float32 BSND interleave middle 16 255 65 2 D none
      bfloat16 BSND interleave middle 16 256 16 2 D B
      bfloat16 BSND interleave middle 16 64 257 2 2 BSN
      float16 BSND interleave whole 32 65 2 32 D-4 N
      float32 BSND interleave whole 17 cores-1 cores 2 2 S
      float32 BSND interleave whole 16 16 255 2 D B
      bfloat16 BSND interleave whole 32 16 2*cores+1 2 2 N
      float16 BSND interleave whole 16 16 16 32 D SN
      float16 BSND interleave whole 16 2 17 256 D B
      float32 BSND interleave whole 16 2 1 1022 2 none
      float16 BSND interleave whole 16 1 8 768 128 S
      float32 BSND interleave middle 2 256 257 2 D N
      bfloat16 BSND interleave middle 2 2*cores 255 2 2 SN
      float16 BSND interleave whole 2 1 1 32 2 none
      float16 BSND interleave whole 1 cores+1 64 32 32 N
      bfloat16 BSND interleave whole 1 cores-1 1 520 D BN
      float16 BSND interleave middle 1 16 4097 2 D none
      float16 BSND interleave whole 257 64 1 32 D-2 BSN
      bfloat16 BSND interleave whole 256 16 1 96 D-32 SN
      bfloat16 BSND interleave whole 64 255 1 32 D-4 B
      bfloat16 BSND interleave whole 64 64 1 96 32 B
      float32 BSND interleave middle 64 65 1 32 4 BS
      float16 BSND interleave whole 65 cores-1 1 96 D-4 none
      float32 BSND interleave whole 64 16 1 256 D B
      bfloat16 BSND interleave whole 65 16 1 160 D-32 SN
      float16 BSND interleave whole 64 17 1 96 32 B
      float32 BSND interleave middle cores-1 64 1 96 D//2 BS
      float32 BSND interleave middle cores cores 1 96 4 none
      float32 BSND interleave middle cores-1 cores-1 1 32 D//2 S
      bfloat16 BSND interleave middle cores+1 16 1 256 D//2 B
      bfloat16 BSND interleave whole cores-1 16 1 160 D BSN
      float32 BSND interleave middle cores-1 16 1 96 D//4 SN
      float16 BSND interleave whole cores+1 1 1 892 D BN
      float16 BSND interleave middle 17 255 1 96 D//4 BS
      bfloat16 BSND interleave whole 16 64 1 256 D SN
      float32 BSND interleave whole 16 65 1 160 D-4 BS
      bfloat16 BSND interleave whole 16 65 1 96 D-4 S
      bfloat16 BSND interleave whole 16 cores 1 256 D BS
      bfloat16 BSND interleave whole 16 cores+1 1 160 D BN
      bfloat16 BSND interleave middle 16 cores-1 1 96 D//4 N
      float16 BSND interleave whole 16 33 1 254 2 B
      float16 BSND interleave whole 32 17 2 96 D-4 SN
      float16 BSND interleave whole 16 2 17 160 D BN
      float16 BSND interleave whole 32 2 cores+1 32 32 none
      float16 BSND interleave whole 33 1 16 160 64 BS
      bfloat16 BSND interleave whole 2 257 1 160 D-32 B
      float32 BSND interleave whole 2 256 2 96 32 BSN
      bfloat16 BSND interleave whole 8 256 1 64 D S
      float16 BSND interleave middle 65536 2 1 4 D-2 SN
      bfloat16 BSND interleave middle 257 256 1 4 D-2 S
      float16 BSND interleave whole 255 64 1 12 4 S
      bfloat16 BSND interleave middle 255 cores-1 1 12 4 S
      bfloat16 BSND interleave whole 64 255 1 12 4 S
      float16 BSND interleave whole 2*cores+1 129 2 4 D//2 BSN
      bfloat16 BSND interleave whole cores+1 256 1 12 2 BSN
      float32 BSND interleave middle 33 1025 1 4 2 B
      float16 BSND interleave middle 2 65536 1 4 2 SN
      float16 BSND interleave whole 65535 2 1 2 D B
      float32 BSND interleave middle 65537 2 2 2 D N
      float16 BSND interleave middle 65536 2 2 2 D BN
      float32 BSND interleave middle 256 255 2 2 2 N
      float32 BSND interleave middle 256 255 2 2 2 SN
      bfloat16 BSND interleave whole 255 255 2 2 D BN
      bfloat16 BSND interleave whole 255 255 2 2 2 BSN
      float16 BSND interleave middle 255 129 2 2 2 N
      bfloat16 BSND interleave whole 255 128 2 2 D SN
      float32 BSND interleave whole 255 2*cores+1 2 2 D BN
      float32 BSND interleave whole 255 cores-1 2 2 2 N
      float32 BSND interleave whole 255 cores-1 2 2 D BN
      float32 BSND interleave middle 255 cores+1 2 4 D//2 BSN
      float32 BSND interleave middle 255 32 9 2 D BS
      float16 BSND interleave middle 255 16 8 2 D N
      bfloat16 BSND interleave middle 1025 33 2 2 D BN
      float16 BSND interleave whole 4095 2 1 12 D none
      float16 BSND interleave middle 129 255 2 2 2 BSN
      float32 BSND interleave whole 129 128 2 2 D N
      bfloat16 BSND interleave middle 65 64 16 2 D SN
      bfloat16 BSND interleave whole 129 cores-1 1 16 D-4 BS
      bfloat16 BSND interleave whole 64 cores-1 9 2 2 B
      bfloat16 BSND interleave whole 64 cores-1 2 16 D N
      bfloat16 BSND interleave middle 64 cores-1 16 2 D BN
      bfloat16 BSND interleave middle 64 cores-1 16 2 2 BSN
      float32 BSND interleave middle 64 16 64 2 D SN
      float16 BSND interleave middle cores-1 1025 1 2 D S
      float16 BSND interleave middle cores-1 255 2 4 2 N
      bfloat16 BSND interleave whole cores+1 255 2 2 2 SN
      float32 BSND interleave whole cores-1 255 2 2 D BN
      float16 BSND interleave whole cores-1 64 1 32 32 none
      float16 BSND interleave middle cores-1 2*cores 2 2 D N
      bfloat16 BSND interleave whole cores-1 2*cores+1 2 4 D-2 SN
      float16 BSND interleave whole cores-1 cores-1 2 2 2 SN
      float16 BSND interleave whole cores-1 cores-1 2 2 D BSN
      float32 BSND interleave middle cores-1 33 17 2 D BN
      bfloat16 BSND interleave whole cores-1 16 2 32 32 BSN
      bfloat16 BSND interleave whole cores-1 2 128 2 D N
      bfloat16 BSND interleave middle 16 1024 2 2 D SN
      float32 BSND interleave middle 16 1024 2 2 2 BN
      float16 BSND interleave whole 16 255 16 2 D BSN
      bfloat16 BSND interleave whole 16 129 2 32 4 BN
      bfloat16 BSND interleave middle 33 cores-1 17 2 2 N
      float32 BSND interleave whole 16 cores-1 2 66 2 SN
      float32 BSND interleave whole 16 cores+1 2 64 D-4 BN
      float32 BSND interleave whole 16 17 2 258 D BN
      float32 BSND interleave whole 16 2 2 160 D N
      bfloat16 BSND interleave whole 2 65536 1 2 D BN
      float16 BSND interleave middle 2 65536 2 2 D N
      float32 BSND interleave middle 2 65536 2 2 D SN
      float16 BSND interleave whole 2 255 128 2 2 SN
      bfloat16 BSND interleave middle 2 64 32 32 4 N
      float16 BSND interleave middle 8 33 2 256 4 none
      float32 BSND interleave middle 2 16 1 48 D//4 BN
      bfloat16 BSND interleave middle 2 32 1025 2 D N
      bfloat16 BSND interleave middle 256 1 64 32 2 N
      float16 BSND interleave middle 257 1 16 96 32 S
      float32 BSND interleave whole 255 1 2 96 D-2 BSN
      float32 BSND interleave whole 64 1 256 32 D-4 BN
      bfloat16 BSND interleave whole 64 1 64 96 4 SN
      bfloat16 BSND interleave middle 64 1 64 32 D//2 B
      float16 BSND interleave middle 64 1 cores-1 96 32 B
      float32 BSND interleave whole 64 1 16 256 4 none
      float32 BSND interleave whole 64 1 16 160 D//2 none
      bfloat16 BSND interleave whole 64 1 16 96 D//4 BN
      float32 BSND interleave whole cores+1 1 65 96 D-2 BSN
      float16 BSND interleave middle cores-1 1 cores-1 96 64 none
      bfloat16 BSND interleave whole cores-1 1 cores 32 D-2 BSN
      float32 BSND interleave middle cores-1 1 16 256 4 BSN
      float16 BSND interleave whole cores-1 1 16 130 64 none
      bfloat16 BSND interleave whole cores-1 1 16 160 4 N
      float32 BSND interleave whole 16 1 255 96 4 BSN
      float16 BSND interleave middle 16 1 65 256 2 BSN
      bfloat16 BSND interleave whole 16 1 64 160 D-2 SN
      float32 BSND interleave whole 16 1 64 96 32 BS
      bfloat16 BSND interleave middle 16 1 cores-1 256 4 BS
      float32 BSND interleave whole 16 1 cores-1 130 4 SN
      float16 BSND interleave whole 16 1 cores-1 160 D-2 BS
      float16 BSND interleave middle 32 1 16 260 D//2 BSN
      bfloat16 BSND interleave middle 16 1 32 96 D-32 N
      float16 BSND interleave whole 2 1 255 256 D-32 B
      float32 BSND interleave whole 2 1 257 254 D BN
      float16 BSND interleave whole 2 3 128 32 D//2 BSN
      float32 BSND interleave middle 2 1 cores-1 96 32 none
      bfloat16 BSND interleave middle 1 2 1025 32 4 BS
      float32 BSND interleave whole 1 32 cores-1 64 D-2 BS
      bfloat16 BSND interleave middle 65536 1 2 4 2 B
      bfloat16 BSND interleave middle 257 1 256 4 2 S
      float32 BSND interleave whole 255 1 cores 12 4 S
      float16 BSND interleave middle 256 2 cores+1 4 2 B
      bfloat16 BSND interleave whole 255 1 16 32 D-2 S
      float32 BSND interleave whole 64 1 255 12 4 B
      bfloat16 BSND interleave middle cores-1 1 257 12 2 S
      float16 BSND interleave whole cores-1 1 255 4 D//2 BS
      float32 BSND interleave middle 2 1 65535 4 2 S
      bfloat16 BSND interleave whole 65537 1 2 2 D S
      bfloat16 BSND interleave middle 65535 2 2 2 2 S
      float16 BSND interleave middle 65535 2 2 2 D BS
      float32 BSND interleave whole 255 2 255 2 D S
      float32 BSND interleave whole 255 2 257 2 D BS
      float32 BSND interleave whole 257 2 255 2 2 SN
      float16 BSND interleave whole 255 2 255 2 2 BSN
      bfloat16 BSND interleave whole 255 2 128 2 D BS
      float16 BSND interleave whole 257 1 2*cores+1 2 2 BS
      float16 BSND interleave middle 255 2 2*cores 2 D SN
      float32 BSND interleave middle 1025 1 64 2 D BSN
      bfloat16 BSND interleave whole 255 2 cores-1 2 2 S
      bfloat16 BSND interleave whole 255 2 cores-1 2 D BS
      float16 BSND interleave whole 255 2 cores-1 2 D SN
      float16 BSND interleave whole 255 2 cores-1 2 2 BSN
      float16 BSND interleave middle 255 8 17 2 D S
      float32 BSND interleave middle 1025 2 32 2 2 BS
      float16 BSND interleave middle 1024 2 32 2 D SN
      bfloat16 BSND interleave middle 129 2 255 2 D S
      float32 BSND interleave middle 128 2 256 2 D BS
      bfloat16 BSND interleave middle 129 2 255 2 2 SN
      bfloat16 BSND interleave whole 128 2 129 2 D S
      bfloat16 BSND interleave middle 2*cores 2 2*cores+1 2 D BSN
      float16 BSND interleave whole 128 2 cores-1 2 D S
      bfloat16 BSND interleave middle 2*cores 2 cores-1 2 D BS
      bfloat16 BSND interleave middle 2*cores+1 2 cores-1 2 D SN
      float16 BSND interleave whole cores-1 2 255 2 D S
      float32 BSND interleave whole cores-1 2 255 2 D BS
      float32 BSND interleave whole cores-1 2 255 2 D SN
      bfloat16 BSND interleave whole cores-1 2 65 16 D//4 S
      float32 BSND interleave middle cores-1 2 2*cores+1 2 2 BS
      float32 BSND interleave middle cores-1 16 64 2 D B
      bfloat16 BSND interleave middle cores-1 2 2*cores 2 2 BSN
      float32 BSND interleave whole cores-1 1 cores-1 2 D B
      float16 BSND interleave whole cores-1 1 cores-1 2 2 SN
      bfloat16 BSND interleave whole cores-1 2 cores-1 2 D SN
      float16 BSND interleave middle cores-1 64 16 2 2 S
      float32 BSND interleave whole cores-1 2 16 36 D-4 SN
      float32 BSND interleave whole cores-1 2 2 258 D S
      bfloat16 BSND interleave middle 16 2 1024 2 D S
      float32 BSND interleave whole 16 2 129 32 D-2 S
      float32 BSND interleave whole 16 2 cores-1 32 D-4 BS
      float16 BSND interleave whole 16 2 16 160 D-32 S
      float32 BSND interleave whole 16 2*cores+1 16 2 D BS
      float32 BSND interleave whole 16 8 2 520 D-2 B
      float32 BSND interleave middle 2 2 65536 2 D S
      float16 BSND interleave whole 2 1 65536 2 2 B
      float32 BSND interleave whole 2 1 65537 2 D N
      float16 BSND interleave middle 2 2 65536 2 D SN
      float32 BSND interleave middle 2 2 255 132 4 S
      float32 BSND interleave whole 2 1 64 892 D-4 none
      float32 BSND interleave middle 2 2 cores-1 512 128 S
      bfloat16 BSND interleave middle 2 1024 16 2 D none
      bfloat16 BSND interleave middle 2 33 16 130 32 S
      float16 BSND interleave whole 255 1 1 160 D none
      bfloat16 BSND interleave middle 1 2 2*cores 96 D//4 BSN
      bfloat16 BSND interleave whole 255 2 1 256 32 S
      bfloat16 BSND interleave whole 255 2 1 256 64 BSN
      float16 BSND interleave middle 255 2 2 256 2 SN
      float32 BSND interleave whole 255 1 2 256 D-32 BN
      bfloat16 BSND interleave whole 255 2 2 256 D BSN
      bfloat16 BSND interleave whole 255 2 1 260 4 SN
      bfloat16 BSND interleave middle 1025 1 1 130 32 BS
      bfloat16 BSND interleave middle 255 1 2 258 4 N
      float16 BSND interleave whole 255 2 2 130 D-32 SN
      float32 BSND interleave whole 255 2 2 130 D-4 BSN
      float32 BSND interleave whole 255 1 1 160 128 B
      bfloat16 BSND interleave whole 255 2 2 160 D-32 SN
      float16 BSND interleave whole 255 1 2 160 D-4 BN
      float16 BSND interleave whole 255 2 2 160 D BSN
      float32 BSND interleave middle 255 1 2 96 D//2 N
      float16 BSND interleave whole 255 2 2 96 D-32 SN
      float16 BSND interleave whole 255 2 2 96 D BSN
      float32 BSND interleave whole 255 2 8 32 D//4 SN
      float16 BSND interleave whole 128 2 1 256 D SN
      float16 BSND interleave whole 129 2 1 256 2 BSN
      float32 BSND interleave whole 64 1 2 768 D-32 N
      float16 BSND interleave whole 2*cores 2 2 256 D-32 SN
      float16 BSND interleave middle 64 1 9 256 D//2 BN
      bfloat16 BSND interleave middle 64 2 2 256 D//4 BSN
      float32 BSND interleave whole 64 2 1 892 32 S
      float32 BSND interleave whole 64 16 1 130 D-2 BSN
      float16 BSND interleave whole 129 2 2 260 D-2 SN
      float16 BSND interleave whole 64 1 2 520 D-2 BN
      float16 BSND interleave whole 128 2 1 192 D BSN
      float32 BSND interleave whole 64 1 2 160 D//4 N
      float32 BSND interleave middle 2*cores+1 2 2 160 4 BSN
      bfloat16 BSND interleave whole 128 2 1 96 D-4 SN
      bfloat16 BSND interleave middle 129 2 2 96 32 SN
      bfloat16 BSND interleave whole 2*cores+1 2 2 96 D-2 BSN
      bfloat16 BSND interleave whole 64 3 2 32 2 SN
      bfloat16 BSND interleave whole 129 2 9 32 D//4 BSN
      float32 BSND interleave middle cores-1 2 1 1024 2 BSN
      bfloat16 BSND interleave whole cores-1 2 2 256 2 SN
      float16 BSND interleave whole cores-1 2 2 256 D-2 BSN
      bfloat16 BSND interleave whole cores-1 2 2 260 D//2 BS
      float32 BSND interleave middle cores-1 1 2 1022 64 N
      float32 BSND interleave whole cores-1 2 2 254 D-2 SN
      float16 BSND interleave whole cores-1 2 2 200 D-32 BSN
      float32 BSND interleave whole cores-1 2 1 160 D-4 S
      bfloat16 BSND interleave middle cores-1 1 1 160 64 BSN
      float16 BSND interleave middle cores-1 2 2 160 4 SN
      float16 BSND interleave whole cores-1 2 2 160 D-4 BSN
      bfloat16 BSND interleave whole cores-1 1 2 96 D-2 N
      float32 BSND interleave middle cores-1 2 2 96 32 SN
      float16 BSND interleave middle cores-1 2 2 96 64 BSN
      bfloat16 BSND interleave whole cores-1 2 1 32 D//2 BSN
      bfloat16 BSND interleave whole cores-1 1 2 32 D-2 SN
      float32 BSND interleave middle 16 2 2 768 D//4 SN
      float32 BSND interleave whole 16 2 2 1024 D-4 BSN
      float32 BSND interleave whole 33 2 16 130 D-2 SN
      float16 BSND interleave middle 16 17 2 160 2 SN
      bfloat16 BSND interleave whole 33 2 16 96 D BSN
      float32 BSND interleave whole 2 17 2 768 32 SN
      bfloat16 BSND interleave middle 2 1 33 258 32 SN
      float16 BSND interleave middle 65536 2 1 4 2 BSN
      float32 BSND interleave middle 65535 1 2 4 D-2 SN
      float32 BSND interleave middle 65537 1 2 4 D//2 BSN
      float16 BSND interleave middle 1 255 64 32 2 SN
      float16 BSND interleave middle 1 257 16 96 32 BN
      float32 BSND interleave whole 1 255 16 32 2 N
      float32 BSND interleave middle 1 64 255 32 D//2 B
      float32 BSND interleave whole 1 64 64 96 64 B
      float32 BSND interleave whole 1 65 cores-1 96 D-4 SN
      float32 BSND interleave middle 1 64 cores+1 32 2 N
      float32 BSND interleave whole 1 64 16 256 D//4 S
      float16 BSND interleave whole 1 64 16 130 D-2 BS
      float16 BSND interleave whole 1 64 16 160 D//2 SN
      bfloat16 BSND interleave whole 1 128 2 512 D-4 N
      float32 BSND interleave whole 1 cores-1 64 96 D-2 S
      float16 BSND interleave whole 1 cores-1 cores-1 96 D-4 BSN
      float16 BSND interleave whole 1 cores-1 cores-1 32 D-4 B
      float16 BSND interleave whole 1 cores-1 16 256 D-4 BN
      bfloat16 BSND interleave whole 1 cores-1 16 130 D-32 BS
      float32 BSND interleave whole 1 cores-1 16 160 D-2 BSN
      float32 BSND interleave whole 1 16 255 96 D BS
      float32 BSND interleave whole 1 16 255 32 D-4 SN
      float32 BSND interleave whole 1 16 64 256 2 BN
      float16 BSND interleave whole 1 16 64 160 D BS
      bfloat16 BSND interleave middle 1 16 cores-1 256 D//4 B
      bfloat16 BSND interleave whole 1 16 cores-1 160 2 BSN
      float16 BSND interleave middle 1 16 cores-1 96 2 BS
      bfloat16 BSND interleave middle 1 32 16 96 4 B
      float32 BSND interleave whole 1 2 64 1022 D SN
      float32 BSND interleave whole 1 2 cores-1 160 128 S
      bfloat16 BSND interleave middle 1 65537 2 4 2 N
      bfloat16 BSND interleave middle 1 257 256 4 2 none
      bfloat16 BSND interleave middle 1 257 cores-1 12 2 N
      bfloat16 BSND interleave whole 1 255 cores-1 4 D//2 none
      bfloat16 BSND interleave whole 1 64 255 12 4 BSN
      float16 BSND interleave middle 1 cores-1 255 12 4 BS
      float32 BSND interleave middle 1 2 65535 4 D//2 BS
      bfloat16 BSND interleave whole 1 65537 2 2 D none
      bfloat16 BSND interleave whole 1 65535 2 2 2 S
      bfloat16 BSND interleave middle 2 65535 2 2 2 BS
      float16 BSND interleave middle 2 65537 2 2 2 B
      float16 BSND interleave whole 2 255 255 2 2 BS
      float32 BSND interleave whole 2 255 255 2 D B
      float16 BSND interleave whole 2 255 255 2 D BN
      float16 BSND interleave whole 2 255 255 2 2 BSN
      float32 BSND interleave middle 1 255 2*cores 2 D S
      bfloat16 BSND interleave whole 2 255 65 2 D BS
      float16 BSND interleave middle 2 255 2*cores 2 2 B
      float16 BSND interleave whole 2 255 128 2 D BN
      float32 BSND interleave whole 2 255 cores-1 2 2 BS
      float16 BSND interleave whole 2 255 cores-1 2 D BN
      float16 BSND interleave whole 2 255 cores-1 2 D BSN
      bfloat16 BSND interleave middle 2 1025 32 2 2 BN
      float32 BSND interleave middle 2 129 255 2 2 BS
      bfloat16 BSND interleave whole 2 2*cores+1 255 2 D B
      bfloat16 BSND interleave whole 2 128 255 2 D BN
      bfloat16 BSND interleave whole 2 64 2*cores 2 D BS
      float32 BSND interleave whole 2 129 129 2 D B
      float32 BSND interleave middle 2 2*cores+1 129 2 D BN
      float32 BSND interleave whole 2 2*cores+1 2*cores+1 2 2 BSN
      bfloat16 BSND interleave whole 9 64 cores-1 2 D B
      float16 BSND interleave whole 2 65 cores-1 2 D BN
      float32 BSND interleave middle 2 2*cores+1 cores-1 2 2 BSN
      float16 BSND interleave whole 2 cores-1 255 2 D BS
      bfloat16 BSND interleave whole 2 cores-1 255 2 2 B
      float32 BSND interleave whole 2 cores-1 255 2 2 BN
      float32 BSND interleave whole 2 cores-1 255 2 D BSN
      float32 BSND interleave whole 1 cores-1 128 2 2 B
      float32 BSND interleave whole 2 cores-1 129 2 2 BS
      float16 BSND interleave whole 1 cores-1 2*cores+1 2 D SN
      bfloat16 BSND interleave whole 2 cores-1 cores-1 2 D BS
      float32 BSND interleave whole 2 cores-1 cores-1 2 D B
      float16 BSND interleave whole 2 cores-1 cores-1 2 D BSN
      float16 BSND interleave whole 32 cores-1 16 2 D B
      float16 BSND interleave whole 1 16 129 66 D//4 none
      float32 BSND interleave whole 2 16 cores-1 36 D BN
      float16 BSND interleave whole 8 16 33 2 2 B
      float16 BSND interleave whole cores-1 16 2 66 2 S
      bfloat16 BSND interleave middle 2 16 2 1024 128 B
      bfloat16 BSND interleave whole 1 2 65535 2 2 none
      float32 BSND interleave middle 2 2 65537 2 D B
      bfloat16 BSND interleave middle 2 2 65536 2 2 BN
      float16 BSND interleave middle 2 8 4096 2 D B
      float32 BSND interleave whole 2 256 1 260 D N
      bfloat16 BSND interleave whole 1 255 1 512 D SN
      float32 BSND interleave whole 2 255 1 256 2 B
      float16 BSND interleave whole 1 255 2 256 128 BN
      float32 BSND interleave middle 2 255 2 256 D//4 BN
      float32 BSND interleave middle 2 255 2 256 32 BSN
      bfloat16 BSND interleave whole 2 257 1 254 128 BS
      float16 BSND interleave whole 1 255 2 200 D-32 BN
      float16 BSND interleave whole 2 255 2 132 D BN
      bfloat16 BSND interleave whole 2 255 2 132 D-4 BSN
      float32 BSND interleave whole 2 255 1 160 D-32 BS
      float16 BSND interleave whole 1 255 2 160 D BSN
      float32 BSND interleave middle 2 255 2 160 4 BN
      bfloat16 BSND interleave whole 2 255 2 160 D-4 BSN
      float16 BSND interleave whole 1 1024 1 96 32 N
      float32 BSND interleave middle 2 255 1 96 D-32 B
      float16 BSND interleave middle 1 255 2 96 32 BSN
      float32 BSND interleave whole 2 255 2 96 D-2 BN
      bfloat16 BSND interleave whole 9 255 1 32 32 BSN
      bfloat16 BSND interleave whole 2 1024 2 32 D-4 BN
      bfloat16 BSND interleave whole 2 255 8 32 4 BSN
      bfloat16 BSND interleave middle 1 129 1 256 D//2 B
      float16 BSND interleave middle 2 64 1 512 128 BS
      bfloat16 BSND interleave middle 1 64 2 1024 D//4 SN
      bfloat16 BSND interleave whole 2 64 2 512 D BN
      float16 BSND interleave middle 2 2*cores 2 256 32 BSN
      float16 BSND interleave whole 2 64 1 1022 D-32 BN
      float32 BSND interleave whole 1 64 2 892 2 BN
      bfloat16 BSND interleave whole 2 128 2 254 D BSN
      bfloat16 BSND interleave middle 1 128 2 160 64 N
      float16 BSND interleave whole 2 2*cores 2 160 D BN
      float16 BSND interleave middle 2 129 2 96 32 BN
      float16 BSND interleave whole 8 64 2 96 D-4 BSN
      float16 BSND interleave whole 1 cores-1 1 768 D//2 S
      float32 BSND interleave whole 1 cores-1 2 512 D//4 SN
      bfloat16 BSND interleave whole 2 cores-1 2 256 D-4 BN
      bfloat16 BSND interleave whole 2 cores-1 2 256 64 BSN
      float16 BSND interleave whole 2 cores-1 1 258 D-32 BN
      float32 BSND interleave middle 1 cores-1 2 260 32 N
      bfloat16 BSND interleave whole 2 cores-1 2 254 64 BN
      bfloat16 BSND interleave middle 2 cores-1 2 130 D-32 BSN
      float32 BSND interleave whole 1 cores-1 2 160 D-2 BN
      float32 BSND interleave middle 2 cores-1 2 160 D//2 BN
      float16 BSND interleave whole 2 cores-1 2 160 D-32 BSN
      bfloat16 BSND interleave middle 2 cores-1 1 96 D//2 BN
      float32 BSND interleave middle 1 cores-1 2 96 D//4 BN
      float16 BSND interleave middle 2 cores-1 2 96 D-32 BN
      bfloat16 BSND interleave middle 2 cores-1 2 96 4 BSN
      float16 BSND interleave middle 2 cores-1 2 32 2 B
      bfloat16 BSND interleave middle 9 32 2 256 D//2 BN
      bfloat16 BSND interleave whole 1 16 cores-1 130 128 BSN
      float16 BSND interleave whole 2 16 2 160 128 BN
      bfloat16 BSND interleave middle 2 16 33 96 32 BSN
      float16 BSND interleave whole 1 33 128 32 D BN
      bfloat16 BSND interleave whole 1 2 cores+1 768 D BN
      float32 BSND interleave whole 2*cores 2 2 32 D N
      float16 BSND interleave middle 2 65536 1 4 D//2 BS
      float16 BSND interleave middle 2 65535 1 4 D//2 BN
      float32 BSND interleave middle 1 65537 2 4 2 SN
      float16 BSND interleave whole 1 2 256 256 D S
      float16 BSND interleave middle 2 2 255 256 4 BS
      float16 BSND interleave whole 2 1 255 256 4 BN
      float32 BSND interleave middle 2 2 255 256 D//4 BSN
      bfloat16 BSND interleave whole 2 2 255 130 D-4 BS
      bfloat16 BSND interleave whole 2 1 255 200 32 B
      bfloat16 BSND interleave whole 1 2 255 258 D BSN
      float16 BSND interleave whole 2 2 255 130 D-32 BSN
      bfloat16 BSND interleave whole 1 1 255 160 D-32 none
      float16 BSND interleave middle 2 2 255 160 64 BS
      float16 BSND interleave whole 1 2 255 160 D SN
      bfloat16 BSND interleave middle 2 2 255 160 2 BSN
      float16 BSND interleave whole 1 1 1024 96 D S
      bfloat16 BSND interleave whole 2 2 255 96 D BS
      float32 BSND interleave middle 1 2 255 96 4 SN
      float16 BSND interleave whole 2 2 255 96 2 BSN
      float32 BSND interleave middle 9 2 255 32 D//2 BS
      float32 BSND interleave middle 2 2 1024 32 D//4 BSN
      bfloat16 BSND interleave whole 1 2 64 1024 D-32 BS
      bfloat16 BSND interleave whole 2 2 128 256 D-4 BS
      float32 BSND interleave whole 1 2 2*cores+1 256 D-2 SN
      bfloat16 BSND interleave whole 2 2 129 256 64 BSN
      float32 BSND interleave whole 1 2 128 200 D-32 S
      float16 BSND interleave middle 2 2 2*cores 258 D//4 BS
      float32 BSND interleave middle 2 2 2*cores+1 130 D//4 BSN
      float32 BSND interleave whole 2 2 2*cores 160 2 BS
      float32 BSND interleave whole 2 1 2*cores 160 4 BN
      bfloat16 BSND interleave whole 2 2 129 160 2 BSN
      float32 BSND interleave middle 2 2 129 96 2 BS
      float32 BSND interleave whole 2 2 64 96 D BSN
      bfloat16 BSND interleave whole 2 32 64 32 D-2 BS
      bfloat16 BSND interleave whole 2 2 cores-1 256 2 BS
      float16 BSND interleave whole 2 1 cores-1 768 D BN
      float32 BSND interleave whole 2 2 cores-1 200 D BS
      bfloat16 BSND interleave whole 2 1 cores-1 254 128 BS
      float32 BSND interleave middle 2 1 cores-1 892 64 BSN
      float32 BSND interleave whole 2 2 cores-1 258 D BSN
      float16 BSND interleave middle 2 2 cores-1 160 4 BS
      bfloat16 BSND interleave whole 2 1 cores-1 160 32 BSN
      float16 BSND interleave middle 2 2 cores-1 160 64 BSN
      float32 BSND interleave middle 2 2 cores-1 96 D-32 BS
      float16 BSND interleave middle 2 2 cores-1 96 32 BSN
      float16 BSND interleave whole 2 1 cores-1 32 32 B
      float16 BSND interleave whole 2 2 cores-1 32 D BSN
      float16 BSND interleave middle 2 2 16 1024 2 BS
      float16 BSND interleave middle 17 2 16 200 4 BSN
      float32 BSND interleave whole 2 2 16 160 D BSN
      float32 BSND interleave whole 8 2 16 32 D-4 S
      float32 BSND interleave middle 2 2*cores 16 32 4 BS
      bfloat16 BSND interleave middle 2 1 65537 4 D//2 BS
      bfloat16 BSND interleave middle 1 2 65537 4 2 SN
      float32 BSND interleave middle 2 1 65537 4 D//2 BSN
      float16 BSND interleave middle 4097 16 1 2 D BSN
      float16 BSND interleave whole 4097 2 2 2 D none
      float16 BSND interleave middle 4097 1 16 2 D BS
      float16 BSND interleave middle 4096 64 1 2 2 BN
      bfloat16 BSND interleave middle 4096 16 1 2 D none
      float32 BSND interleave whole 4096 1 1 32 D-2 SN
      bfloat16 BSND interleave middle 4095 64 1 2 2 BS
      float32 BSND interleave middle 4095 16 1 2 D B
      float32 BSND interleave whole 1025 255 1 2 2 SN
      bfloat16 BSND interleave middle 1025 64 1 2 D none
      bfloat16 BSND interleave middle 1025 cores-1 1 2 2 S
      float16 BSND interleave middle 1024 255 1 2 D SN
      float16 BSND interleave middle 1024 cores-1 1 2 D B
      bfloat16 BSND interleave middle 1024 16 1 4 2 BSN
      float16 BSND interleave whole 2*cores+1 cores-1 1 2 D BN
      float32 BSND interleave whole 2*cores+1 16 1 48 D BS
      float16 BSND interleave whole 2*cores cores-1 1 2 2 B
      bfloat16 BSND interleave whole 129 33 16 2 2 SN
      float16 BSND interleave middle 128 255 1 2 2 BSN
      float32 BSND interleave whole 3 65535 1 2 2 SN
      float16 BSND interleave middle 4096 1 64 2 D SN
      float32 BSND interleave middle 4096 1 16 2 2 BN
      bfloat16 BSND interleave middle 4095 1 64 2 2 BN
      bfloat16 BSND interleave whole 4095 2 2 2 D SN
      float32 BSND interleave whole 1025 1 255 2 2 SN
      bfloat16 BSND interleave middle 1024 1 255 2 2 N
      float32 BSND interleave middle 1024 1 64 2 D BS
      float32 BSND interleave whole 2*cores+1 1 255 2 2 BN
      float16 BSND interleave middle 2*cores+1 1 129 2 D SN
      bfloat16 BSND interleave whole 3 1 65535 2 2 BN
      float32 BSND interleave whole 4097 1 1 96 D//4 BS
      bfloat16 BSND interleave whole 4097 1 1 32 D-2 S
      float16 BSND interleave whole 4096 1 1 96 32 SN
      float32 BSND interleave whole 4095 1 1 96 32 none
      bfloat16 BSND interleave whole 4095 1 1 32 D-2 BSN
      float16 BSND interleave whole 1025 1 1 256 D-4 none
      bfloat16 BSND interleave whole 1025 1 1 160 32 BN
      bfloat16 BSND interleave whole 1025 1 1 96 4 B
      float16 BSND interleave whole 1025 1 1 32 D B
      bfloat16 BSND interleave whole 1024 1 1 256 2 none
      bfloat16 BSND interleave middle 1024 1 1 130 D-32 B
      bfloat16 BSND interleave whole 1024 1 1 160 D//2 S
      float16 BSND interleave whole 1024 1 1 96 D//2 BS
      float16 BSND interleave whole 2*cores+1 1 1 254 D S
      float16 BSND interleave whole 2*cores 1 1 96 D SN
      float16 BSND interleave whole 32 1 2 160 D-2 BS
      float32 BSND interleave whole 65537 2 1 2 D S
      float32 BSND interleave middle 65536 2 2 2 D SN
      float16 BSND interleave middle 65536 2 2 2 D BSN
      float16 BSND interleave middle 4097 2 8 2 2 S
      float16 BSND interleave middle 4097 1 2 16 D//4 N
      float32 BSND interleave whole 4097 2 2 2 2 SN
      bfloat16 BSND interleave whole 4097 1 2 2 D BSN
      bfloat16 BSND interleave whole 4097 2 2 2 D BSN
      float32 BSND interleave whole 4096 2 1 2 D S
      float16 BSND interleave whole 4096 2 1 2 2 BSN
      float32 BSND interleave whole 4096 2 2 2 D BSN
      float16 BSND interleave whole 4095 2 1 2 D SN
      float16 BSND interleave whole 4095 2 2 2 D BSN
      float16 BSND interleave middle 1025 2 33 2 D BSN
      float16 BSND interleave whole 128 2 2 62 D BN
      float16 BSND interleave middle 16 4097 1 2 2 BSN
      float32 BSND interleave middle 2 4097 3 2 D B
      bfloat16 BSND interleave middle 1 4097 16 2 D none
      bfloat16 BSND interleave middle 64 4096 1 2 D B
      bfloat16 BSND interleave middle 2 4096 2 4 2 SN
      float32 BSND interleave middle 1 4096 1 36 D-32 N
      float16 BSND interleave middle 64 4095 1 2 2 SN
      bfloat16 BSND interleave middle 16 4095 1 2 D BS
      bfloat16 BSND interleave whole 2 4095 2 2 D B
      float16 BSND interleave whole 255 1025 1 2 D BSN
      float16 BSND interleave middle 64 1025 1 2 D BSN
      float32 BSND interleave middle 255 1024 1 2 2 BSN
      float32 BSND interleave middle 64 1024 1 2 D B
      float32 BSND interleave whole 64 2*cores+1 1 2 D BS
      bfloat16 BSND interleave middle 255 2*cores 1 2 2 N
      float16 BSND interleave whole cores-1 129 1 2 D BS
      float16 BSND interleave whole 65535 3 1 2 D none
      float16 BSND interleave middle 1 4096 64 2 D BN
      float16 BSND interleave middle 1 4096 16 2 2 N
      float16 BSND interleave middle 1 4095 64 2 2 N
      bfloat16 BSND interleave whole 1 1025 255 2 2 N
      float16 BSND interleave middle 1 1025 64 2 D SN
      float32 BSND interleave middle 1 1024 255 2 D B
      float32 BSND interleave middle 1 1024 cores-1 2 2 BSN
      float16 BSND interleave middle 1 2*cores 2*cores 2 D B
      bfloat16 BSND interleave middle 1 9 4096 4 D//2 N
      float16 BSND interleave whole 1 3 65535 2 2 S
      bfloat16 BSND interleave whole 1 4097 1 96 D//2 BSN
      float32 BSND interleave middle 1 4097 1 32 D//4 BN
      float32 BSND interleave whole 1 4096 1 96 64 B
      float16 BSND interleave middle 1 4096 1 32 D//4 BN
      float16 BSND interleave whole 1 4095 1 96 D-4 SN
      float16 BSND interleave whole 1 1025 1 256 D-2 none
      float32 BSND interleave whole 1 1025 1 130 D B
      float16 BSND interleave whole 1 1025 1 160 D none
      float16 BSND interleave whole 1 1025 1 96 D-4 SN
      float16 BSND interleave whole 1 1024 1 256 D-2 B
      bfloat16 BSND interleave whole 1 1024 1 160 D-2 none
      float32 BSND interleave middle 1 2*cores+1 1 96 D//2 SN
      float16 BSND interleave whole 1 2*cores+1 2 64 4 BN
      float16 BSND interleave whole 1 2*cores 1 254 2 SN
      float32 BSND interleave middle 1 2*cores 1 96 32 S
      float32 BSND interleave whole 1 129 1 260 D-2 BN
      bfloat16 BSND interleave whole 1 128 1 96 D-4 BN
      bfloat16 BSND interleave middle 1 128 33 32 2 BSN
      float16 BSND interleave middle 1 32 1 160 64 S
      bfloat16 BSND interleave middle 2 65536 2 2 2 BN
      bfloat16 BSND interleave middle 2 65535 2 2 D BSN
      float32 BSND interleave whole 1 4097 2 2 D N
      bfloat16 BSND interleave whole 1 4097 2 2 D BSN
      bfloat16 BSND interleave whole 2 4097 2 2 2 BN
      float32 BSND interleave whole 2 4097 2 2 D BSN
      float16 BSND interleave whole 2 4096 1 2 2 BS
      bfloat16 BSND interleave whole 2 4096 2 2 D BN
      float32 BSND interleave whole 2 4096 2 2 D BSN
      bfloat16 BSND interleave whole 2 4095 2 2 D BN
      bfloat16 BSND interleave whole 2 4095 2 2 D BSN
      bfloat16 BSND interleave whole 2 1025 2 36 2 BSN
      float32 BSND interleave whole 2 1024 2 4 D-2 BSN
      bfloat16 BSND interleave whole 1 129 2 72 D-32 BSN
      float16 BSND interleave middle 16 1 4097 2 D BSN
      float16 BSND interleave middle 2 2 4097 4 2 B
      float16 BSND interleave middle 64 1 4096 2 2 none
      bfloat16 BSND interleave middle 64 1 4095 2 2 BSN
      float16 BSND interleave middle 16 1 4095 2 2 BS
      float32 BSND interleave middle 1 16 4095 2 D BN
      float32 BSND interleave whole 255 1 1025 2 2 none
      bfloat16 BSND interleave middle 64 1 1025 2 2 BS
      bfloat16 BSND interleave middle 255 1 1024 2 D BN
      float16 BSND interleave middle cores-1 1 1024 2 2 SN
      float32 BSND interleave whole 64 1 2*cores 2 D N
      float32 BSND interleave middle 255 1 129 2 2 N
      float16 BSND interleave whole 16 1 128 72 D BSN
      bfloat16 BSND interleave whole 65535 1 3 2 D SN
      float16 BSND interleave middle 1 64 4096 2 D S
      bfloat16 BSND interleave middle 1 16 4096 2 2 BSN
      float16 BSND interleave middle 1 64 4095 2 D SN
      float16 BSND interleave whole 1 255 1025 2 2 SN
      float32 BSND interleave middle 1 cores-1 1025 2 2 none
      bfloat16 BSND interleave middle 1 255 1024 2 2 BSN
      float32 BSND interleave whole 1 cores-1 2*cores 2 D SN
      float16 BSND interleave whole 1 65535 3 2 2 none
      bfloat16 BSND interleave whole 1 1 4097 96 D//4 BN
      bfloat16 BSND interleave whole 1 1 4097 32 D-2 BN
      float16 BSND interleave whole 1 1 4096 96 D//4 BN
      float32 BSND interleave whole 1 1 4096 32 D-4 B
      bfloat16 BSND interleave whole 1 1 4095 96 D-2 BS
      float16 BSND interleave middle 1 1 4095 32 4 BN
      float32 BSND interleave middle 1 1 1025 256 D//2 S
      float16 BSND interleave middle 1 1 1025 130 D-32 none
      bfloat16 BSND interleave whole 1 1 1025 160 4 BSN
      float16 BSND interleave whole 1 1 1025 96 D-2 B
      float16 BSND interleave whole 1 1 1024 256 32 B
      float32 BSND interleave whole 1 1 1024 160 D-4 BN
      float16 BSND interleave middle 1 1 2*cores+1 160 32 S
      float32 BSND interleave middle 1 1 2*cores+1 96 4 N
      bfloat16 BSND interleave middle 2 1 2*cores+1 32 4 BS
      float16 BSND interleave middle 1 1 129 260 2 BSN
      float16 BSND interleave whole 1 1 128 96 D//2 none
      bfloat16 BSND interleave whole 1 1 32 892 D S
      bfloat16 BSND interleave middle 2 2 65536 2 D BSN
      bfloat16 BSND interleave middle 2 2 65535 2 D BS
      bfloat16 BSND interleave middle 2 2 65535 2 2 BSN
      float32 BSND interleave whole 1 2 4097 2 D S
      float32 BSND interleave whole 2 2 4097 2 2 BS
      float32 BSND interleave whole 1 2 4097 2 2 SN
      float16 BSND interleave whole 2 2 4097 2 2 BSN
      float16 BSND interleave whole 2 2 4096 2 2 BS
      bfloat16 BSND interleave whole 2 2 4096 2 2 BSN
      bfloat16 BSND interleave whole 1 2 4095 2 2 S
      float16 BSND interleave whole 2 2 4095 2 D BSN
      float16 BSND interleave whole 2 2 1025 36 32 BS
      float16 BSND interleave whole 8 2 1025 2 D BSN
      float32 BSND interleave middle 1 2 2*cores+1 80 32 S
      float16 BSND interleave whole 255 1 1 1024 D-32 S
      float16 BSND interleave whole 64 1 1 1024 D-2 S
      float32 BSND interleave whole 255 1 1 1022 D-2 SN
      bfloat16 BSND interleave middle 64 1 1 1022 64 BS
      bfloat16 BSND interleave whole 255 1 1 892 128 none
      bfloat16 BSND interleave whole 16 1 1 892 D-32 none
      float16 BSND interleave whole 255 1 1 768 D-32 S
      float32 BSND interleave whole 255 1 1 520 2 N
      bfloat16 BSND interleave middle cores-1 1 1 520 D//4 BSN
      float32 BSND interleave whole 255 1 1 254 D-4 BS
      bfloat16 BSND interleave whole 255 1 1 126 D BSN
      float16 BSND interleave whole 64 16 1 126 D-2 BS
      float16 BSND interleave whole cores-1 1 1 126 64 none
      float16 BSND interleave middle 16 64 1 126 64 S
      float16 BSND interleave whole 255 1 1 80 D SN
      float16 BSND interleave whole 64 1 16 80 D SN
      bfloat16 BSND interleave whole cores-1 17 1 80 2 BN
      float32 BSND interleave middle 16 1 cores-1 80 D-32 BSN
      float32 BSND interleave whole 255 1 1 72 4 BN
      float16 BSND interleave middle 64 1 16 72 D//4 none
      bfloat16 BSND interleave whole cores-1 16 1 72 4 SN
      bfloat16 BSND interleave whole 255 1 1 66 D B
      float32 BSND interleave whole 64 3 1 66 64 BSN
      bfloat16 BSND interleave whole 255 2 1 64 64 BS
      bfloat16 BSND interleave middle 255 1 1 62 D-32 BSN
      float32 BSND interleave whole cores-1 1 16 62 D-2 SN
      float16 BSND interleave whole 1 2 cores-1 62 D S
      float32 BSND interleave whole 255 1 1 48 D-4 SN
      bfloat16 BSND interleave whole cores-1 1 16 48 D-2 BN
      float16 BSND interleave whole 16 2 64 48 D//2 BSN
      float16 BSND interleave whole 64 1 1 36 2 B
      bfloat16 BSND interleave middle 16 1 65 36 2 N
      float32 BSND interleave whole 1 255 1 1024 D B
      float16 BSND interleave whole 1 255 1 1022 D BN
      float16 BSND interleave whole 1 cores-1 1 1022 D none
      bfloat16 BSND interleave whole 2 16 1 1022 D-4 BSN
      float16 BSND interleave whole 1 255 1 892 D S
      bfloat16 BSND interleave middle 1 cores-1 1 892 2 BSN
      bfloat16 BSND interleave whole 1 255 1 768 D-4 S
      float32 BSND interleave whole 1 255 1 520 D-32 BS
      float16 BSND interleave whole 1 64 1 520 D N
      float16 BSND interleave whole 1 16 3 260 D-2 SN
      bfloat16 BSND interleave whole 2 16 1 200 D BN
      bfloat16 BSND interleave whole 1 cores-1 1 126 D none
      float32 BSND interleave whole 1 64 2 80 4 SN
      bfloat16 BSND interleave middle 1 cores-1 8 80 D-32 SN
      float32 BSND interleave whole 1 255 1 72 4 none
      float32 BSND interleave whole 1 cores-1 1 72 D-4 B
      float32 BSND interleave middle 1 64 16 66 32 N
      bfloat16 BSND interleave whole 1 256 1 62 D-4 S
      float32 BSND interleave middle 1 64 1 62 4 N
      float32 BSND interleave whole 1 255 1 48 4 SN
      bfloat16 BSND interleave middle 1 64 3 48 4 N
      bfloat16 BSND interleave whole 1 64 1 36 2 S
      bfloat16 BSND interleave whole 1 cores-1 1 36 2 BSN
      bfloat16 BSND interleave middle 1 1 255 1024 128 B
      bfloat16 BSND interleave middle 1 1 255 1022 32 SN
      bfloat16 BSND interleave whole 1 1 cores-1 1022 64 S
      float32 BSND interleave whole 9 1 16 1022 D-4 BSN
      bfloat16 BSND interleave whole 1 1 255 892 32 S
      bfloat16 BSND interleave whole 1 1 255 768 D//4 B
      bfloat16 BSND interleave middle 1 1 64 520 128 none
      float16 BSND interleave whole 1 1 cores-1 520 D-32 BN
      float16 BSND interleave whole 1 1 255 260 D-4 S
      bfloat16 BSND interleave whole 2 1 16 254 D-2 BSN
      float32 BSND interleave whole 1 1 255 126 D-4 BN
      bfloat16 BSND interleave whole 1 1 64 126 D B
      float32 BSND interleave whole 1 1 cores-1 126 2 BS
      float16 BSND interleave whole 1 1 255 80 D-32 BSN
      float16 BSND interleave whole 1 1 255 72 32 N
      bfloat16 BSND interleave whole 1 1 255 66 D-4 BS
      float16 BSND interleave whole 1 1 cores-1 66 D-2 N
      float16 BSND interleave middle 1 1 255 62 32 N
      float32 BSND interleave whole 1 1 255 48 4 N
      bfloat16 BSND interleave whole 1 2 cores-1 48 D BSN
      bfloat16 BSND interleave whole 2 1 3 1024 32 BN
      float32 BSND interleave whole 2 2 3 1022 D BSN
      bfloat16 BSND interleave middle 2 2 1 892 2 BSN
      bfloat16 BSND interleave middle 1 2 3 892 D//2 SN
      float16 BSND interleave whole 3 2 1 768 2 BSN
      bfloat16 BSND interleave whole 33 2 2 520 D-32 SN
      float16 BSND interleave middle 3 2 3 520 64 BSN
      float16 BSND interleave middle 2 3 1 260 32 BN
      float32 BSND interleave whole 17 2 3 126 32 SN
      float16 BSND interleave whole 9 3 2 126 2 BSN
      float16 BSND interleave middle 3 9 8 80 D//2 BSN
      bfloat16 BSND interleave whole 2 3 65 72 32 BSN
      float32 BSND interleave middle 3 3 2 66 D//4 BSN
      float32 BSND interleave whole 3 8 2 62 32 SN
      float32 BSND interleave whole 8 2 2 62 D-2 BSN
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-interleave-whole: {dtype: float16, layout: BSND, mode: interleave, variant: whole}
        bfloat16-BSND-interleave-whole: {dtype: bfloat16, layout: BSND, mode: interleave, variant: whole}
        float32-BSND-interleave-whole: {dtype: float32, layout: BSND, mode: interleave, variant: whole}
    rows: |
      B S N D L table
      255 64 2 2 D BN
      255 64 1 2 2 N
      255 cores-1 2 2 D S
      255 cores-1 1 2 D B
      255 16 2 2 D BSN
      255 16 1 32 D//2 SN
      255 2 64 2 2 SN
      255 2 cores-1 2 D N
      255 2 16 2 2 BS
      255 2 2 64 D//4 none
      255 2 1 96 D//4 BN
      255 1 64 2 2 BSN
      255 1 cores-1 4 D//2 B
      255 1 16 16 2 S
      255 1 2 130 D-2 N
      255 1 1 160 D-4 N
      64 255 2 4 2 none
      64 255 1 2 2 SN
      64 64 2 2 D BS
      64 64 1 32 D-2 BN
      64 cores-1 2 12 2 SN
      64 cores-1 1 2 2 BS
      64 16 16 4 D//2 BN
      64 16 2 32 D N
      64 16 1 96 D//4 none
      64 2 255 2 2 B
      64 2 64 2 2 BSN
      64 2 cores-1 2 D none
      64 2 16 32 4 S
      64 2 2 96 64 BS
      64 2 1 130 D-32 SN
      64 1 255 2 D N
      64 1 64 32 D//2 S
      65 1 cores-1 32 D//4 BN
      64 1 16 130 D BS
      64 1 2 160 2 BS
      64 1 1 256 64 B
      cores-1 255 2 2 D B
      cores-1 255 1 2 D BS
      cores-1 64 2 12 2 N
      cores-1 64 1 32 2 BSN
      cores-1 cores-1 2 2 D none
      cores-1 cores-1 1 2 2 SN
      cores-1 16 16 2 D SN
      cores-1 16 2 64 D-2 BSN
      cores-1 16 1 130 2 B
      cores-1 2 255 2 D BN
      cores-1 2 64 2 2 S
      cores-1 2 cores-1 2 D BSN
      cores-1 2 16 32 D-2 N
      cores-1 2 2 256 128 SN
      cores-1 2 1 160 64 N
      cores-1 1 255 4 D//2 S
      cores-1 1 64 32 2 BS
      cores-1 1 cores-1 2 D BSN
      cores-1 1 16 96 4 BN
      cores-1 1 2 96 D S
      cores-1 1 1 256 D//2 S
      16 255 2 2 D SN
      16 255 1 32 4 none
      16 64 16 2 D BSN
      16 64 2 32 D S
      16 64 1 128 64 BN
      16 cores-1 16 2 2 N
      16 cores-1 2 32 D-4 BN
      16 cores-1 1 130 32 BSN
      16 16 64 2 D none
      16 16 cores-1 4 2 BS
      16 16 16 32 2 B
      16 16 2 160 64 SN
      16 16 1 256 D BSN
      16 2 255 12 2 S
      16 2 64 32 D BS
      16 2 cores-1 32 32 B
      16 2 16 160 D-2 BN
      16 2 2 130 64 BSN
      16 2 1 130 D N
      16 1 255 32 D BN
      16 1 64 96 D//4 N
      16 1 cores-1 132 D//2 none
      16 1 16 192 D S
      16 1 2 256 32 BSN
      16 1 1 96 D BS
      2 255 64 2 2 N
      2 255 cores-1 2 D BN
      2 255 16 12 2 BSN
      2 255 2 130 4 S
      2 255 1 160 D-4 B
      2 64 255 2 D SN
      2 64 128 2 D B
      2 64 cores-1 2 D S
      2 64 16 64 2 BS
      2 64 2 256 D-32 BSN
      2 64 1 130 64 none
      2 cores-1 255 2 2 BSN
      2 cores-1 64 2 D BS
      2 cores-1 cores-1 12 2 SN
      2 cores-1 16 4 D//2 S
      2 cores-1 2 160 D BN
      2 cores-1 1 32 32 N
      2 16 255 12 D-4 N
      2 16 65 64 2 S
      2 16 cores-1 64 D-4 SN
      2 16 16 130 D BN
      2 16 2 128 D//4 BS
      2 16 1 256 32 SN
      2 2 255 96 D S
      2 2 64 132 128 BSN
      2 2 cores-1 192 4 BS
      2 2 16 128 D-2 none
      2 2 2 256 D B
      2 2 1 36 D-2 BS
      2 1 255 256 32 N
      2 1 64 512 D none
      2 1 cores-1 96 D-32 BSN
      2 1 16 512 D-4 B
      2 1 2 2 D none
      2 1 1 160 D N
      1 255 64 2 D none
      1 255 cores-1 2 D BSN
      1 255 16 32 D-2 SN
      1 255 2 160 64 N
      1 255 1 96 D-32 BS
      1 64 255 2 2 N
      1 64 64 2 D BS
      1 64 cores-1 32 D none
      1 64 16 130 D-2 BN
      1 64 2 96 32 BSN
      1 64 1 512 32 none
      1 cores-1 255 4 2 none
      1 cores-1 64 4 2 SN
      1 cores-1 cores-1 2 D S
      1 cores-1 16 130 2 SN
      1 cores-1 2 256 D//2 BN
      1 cores-1 1 160 D//4 BSN
      1 16 255 2 D BS
      1 16 64 96 D-32 N
      1 16 cores-1 132 4 S
      1 16 16 160 D S
      1 16 2 132 D none
      1 16 1 16 4 BN
      1 2 255 32 2 SN
      1 2 64 192 D-4 N
      1 2 cores-1 96 D BN
      1 2 16 256 4 BN
      1 2 2 256 D-2 S
      1 2 1 512 D none
      1 1 255 132 32 none
      1 1 64 32 4 BSN
      1 1 cores-1 160 128 SN
      1 1 16 128 128 B
      1 1 2 62 4 N
      1 1 1 130 64 B
      255 2 1 130 128 BS
      255 2 1 160 D S
      255 1 1 256 2 SN
      255 1 2 96 D//2 BN
      255 1 16 32 32 BSN
      64 2 3 256 D BN
      64 2 2 160 D-4 BSN
      64 1 16 96 D//4 N
      cores-1 2 2 130 D-4 B
      cores-1 2 1 96 D//2 BS
      cores-1 1 16 130 D SN
      cores-1 1 2 160 D-4 BSN
      16 16 2 130 4 N
      16 16 3 96 D//2 BSN
      16 2 17 256 128 SN
      16 2 16 96 D-32 S
      16 1 1 2 D BN
      2 255 1 96 2 BN
      2 255 2 32 D BSN
      2 64 1 160 D-2 S
      2 64 3 96 D N
      2 cores-1 1 256 D-32 BSN
      2 cores-1 3 130 D-2 B
      2 cores-1 2 96 D//4 SN
      2 16 1 160 D-2 BN
      2 2 255 32 2 BN
      2 1 257 130 D-32 BS
      2 1 3 32 D-2 BS
      1 255 1 256 D SN
      1 255 1 130 D-32 B
      1 64 2 160 4 B
      1 cores-1 16 96 D//2 none
      1 cores-1 64 32 2 S
      1 16 16 256 128 none
      1 16 255 32 D none
      1 2 64 130 64 none
      1 2 32 2 2 none
      1 1 cores-1 256 D//4 none
      255 64 2 4 D-2 SN
      255 cores-1 2 4 D//2 BSN
      255 16 2 12 4 B
      128 64 1 12 2 S
      64 cores-1 1 32 D//2 BS
      cores-1 255 1 4 D-2 SN
      cores-1 64 1 32 D-4 N
      cores-1 64 1 32 D SN
      cores-1 cores-1 2 12 4 BS
      cores-1 cores-1 1 4 2 BN
      16 255 2 4 D//2 BS
      16 64 2 12 2 BN
      255 64 1 2 2 SN
      255 64 2 2 D BS
      255 64 2 2 D B
      255 64 2 2 D N
      255 128 2 2 D BSN
      255 cores-1 1 2 D N
      255 cores-1 1 2 D BSN
      255 cores-1 2 2 2 N
      255 cores-1 2 2 2 SN
      255 cores-1 2 2 2 BN
      255 16 1 2 D none
      255 16 1 2 2 BS
      255 16 16 2 D N
      255 16 2 12 2 SN
      255 16 2 2 D BN
      255 2 2 130 2 BN
      255 2 2 128 2 BSN
      64 255 1 2 2 BS
      64 255 1 2 2 BN
      64 255 2 2 2 N
      64 255 2 2 D SN
      64 255 2 2 D BN
      64 255 2 2 2 BSN
      64 64 16 2 2 none
      64 64 2 2 2 N
      64 64 16 2 D SN
      64 64 17 2 2 BN
      64 64 16 2 2 BSN
      64 cores-1 1 2 D N
      64 cores-1 2 2 2 S
      64 cores-1 16 2 2 B
      64 cores-1 2 2 D N
      65 cores-1 2 2 D BN
      64 cores-1 2 2 2 BSN
      64 16 cores 2 2 S
      64 16 64 2 2 BS
      64 16 1 96 D BN
      64 16 64 2 2 SN
      64 16 cores-1 2 2 BSN
      64 2 2 132 128 N
      64 2 cores-1 2 D SN
      cores-1 255 1 2 2 none
      cores-1 255 2 4 2 N
      cores-1 255 2 2 2 SN
      cores-1 255 2 2 2 BN
      cores-1 255 2 4 2 BSN
      cores-1 64 1 2 2 BN
      cores-1 64 2 2 D SN
      cores-1 64 16 2 D BN
      cores-1 64 16 2 D BSN
      cores-1 cores-1 2 12 2 N
      cores-1 cores-1 2 2 D SN
      cores-1 cores-1 2 12 2 BN
      cores-1 cores-1 2 2 2 BSN
      cores-1 16 1 132 D//2 none
      cores-1 16 1 96 4 SN
      cores-1 16 17 2 D BS
      cores-1 16 64 2 D N
      cores-1 16 2 32 2 BN
      16 255 16 2 2 S
      16 255 2 2 2 B
      16 255 16 2 2 N
      16 255 17 2 2 BN
      16 255 2 2 2 BSN
      16 64 1 96 D none
      16 64 cores-1 2 2 BS
      16 64 64 2 2 N
      16 64 64 2 2 SN
      16 cores-1 64 2 2 none
      16 cores-1 1 96 D S
      16 cores-1 1 128 32 B
      16 cores-1 2 32 32 SN
      16 cores-1 2 32 D//4 BSN
      16 16 1 130 D S
      16 16 2 96 D BN
      16 2 255 2 D N
      2 255 cores-1 2 D none
      2 256 1 130 D BSN
      2 255 2 128 D SN
      2 64 64 4 2 BN
      2 cores-1 2 130 D N
      2 16 cores-1 4 D//2 none
      2 16 2 512 4 BSN
      2 2 17 160 D N
      2 2 cores+1 130 D SN
      1 16 256 4 2 BSN
      255 1 2 160 32 N
      64 1 1 160 D BSN
      16 2 16 130 128 BSN
      16 16 1 160 D-32 BSN
      2 1 255 160 D-4 S
      2 1 64 160 2 BN
      2 2 64 96 D BN
      2 2 cores-1 256 D BSN
      1 1 255 256 D//2 BS
      1 3 255 160 D SN
      1 1 255 96 32 N
      1 2 64 256 D//4 BSN
      1 65 2 32 D BSN
      1 1 1 32 2 BN
      255 1 64 4 D//2 BS
      255 1 16 32 D//2 BS
      64 1 255 4 D//2 BSN
      64 2 64 12 4 BS
      64 2 cores-1 4 2 S
      cores-1 1 64 32 D-2 BN
      cores-1 1 cores-1 12 2 BS
      cores-1 1 cores-1 4 D//2 none
      16 3 255 4 2 BS
      16 1 64 130 128 BN
      16 1 cores-1 32 2 N
      255 1 64 2 D none
      255 2 64 4 2 S
      255 2 64 4 2 BS
      255 1 65 2 D SN
      255 2 64 2 2 BSN
      255 1 cores-1 2 D S
      255 2 cores-1 2 D S
      255 2 cores-1 2 D BS
      255 2 cores-1 2 D SN
      255 3 cores-1 2 2 BN
      255 2 cores-1 2 D BSN
      255 2 16 2 D S
      255 2 16 2 D SN
      255 17 16 2 D BSN
      64 2 255 2 2 none
      64 2 255 2 D S
      64 2 255 2 D BS
      64 2 255 2 D SN
      64 2 255 2 D BSN
      64 2 64 2 D S
      64 3 64 2 D B
      64 1 64 2 D N
      64 16 64 2 2 BN
      64 2 cores-1 2 2 BS
      64 1 cores-1 2 D BS
      64 1 cores-1 2 D N
      64 cores-1 16 2 D BS
      cores-1 2 255 4 2 S
      cores-1 2 255 2 D BS
      cores-1 1 255 2 2 BS
      cores-1 1 256 2 D N
      cores-1 2 255 2 D SN
      cores-1 2 255 2 D BSN
      cores-1 1 64 2 2 none
      cores-1 2 64 2 2 BS
      cores-1 2 64 2 D SN
      cores-1 16 64 2 D BSN
      cores-1 2 cores-1 2 D S
      cores-1 2 cores-1 2 2 BS
      cores-1 1 cores-1 2 2 N
      cores-1 2 cores-1 2 2 SN
      cores-1 1 16 32 2 none
      cores-1 65 16 2 2 S
      cores-1 2 16 4 D B
      cores-1 2 2 160 D S
      16 16 255 2 D none
      16 16 255 2 2 B
      16 2 255 2 D SN
      16 16 255 2 2 BSN
      16 2 64 2 D S
      16 32 64 2 2 B
      16 2 64 32 2 BSN
      16 2 cores-1 32 D-4 S
      16 65 cores-1 2 D SN
      16 1 cores-1 96 32 BSN
      16 64 cores-1 2 2 BSN
      16 2 16 96 D-32 BS
      16 1 2 512 D-4 S
      2 16 255 16 2 BS
      2 2 64 96 D-32 SN
      2 17 cores-1 2 D B
      2 1 cores-1 512 D-4 N
      2 2 16 192 D-2 SN
      255 2 1 256 D//2 BSN
      255 1 2 256 D BSN
      255 1 1 130 D BSN
      255 1 1 96 D S
      64 1 1 256 D-4 S
      64 16 1 130 D//4 BS
      cores-1 2 1 256 64 BSN
      cores-1 1 1 256 D BS
      255 1 1 256 D BS
      255 1 1 130 D none
      255 2 1 130 64 SN
      255 2 1 160 D BSN
      255 1 1 160 64 BS
      255 1 2 160 128 BN
      255 2 1 96 D//2 S
      255 2 1 96 32 BS
      255 1 2 96 32 N
      255 2 2 96 64 SN
      255 2 1 32 D-4 BSN
      255 1 2 32 D-4 SN
      255 2 2 32 D-4 SN
      255 2 2 32 D//4 BSN
      64 2 1 256 D S
      64 2 2 256 128 BS
      64 1 2 256 D N
      64 2 2 256 D SN
      64 2 2 256 4 BSN
      64 1 16 130 D-4 S
      64 2 2 130 D-4 SN
      64 1 2 130 D-32 BN
      64 2 2 130 D BSN
      64 1 1 160 128 none
      64 2 1 160 128 S
      64 2 1 160 D//4 BSN
      64 1 2 160 2 N
      64 2 2 160 4 SN
      64 1 2 160 4 BN
      64 2 1 96 D//4 S
      128 2 2 96 32 SN
      64 1 2 96 2 BN
      64 2 2 96 D BSN
      64 2 8 32 D SN
      64 2 16 32 32 BSN
      cores-1 2 1 256 D//4 SN
      cores-1 1 2 256 D//4 SN
      cores-1 1 2 256 D-2 BSN
      cores-1 2 2 256 2 BSN
      cores-1 2 1 130 D-2 S
      cores-1 2 1 132 D//2 BSN
      cores-1 2 2 130 64 SN
      cores-1 1 2 130 32 BSN
      cores-1 2 2 130 D BSN
      cores-1 2 1 160 D-32 BSN
      cores-1 3 1 160 D-4 B
      cores-1 1 2 160 64 SN
      cores-1 2 2 160 D//2 SN
      cores-1 2 2 160 D//4 BSN
      cores-1 1 2 96 D//4 BS
      cores-1 1 2 96 4 N
      cores-1 2 2 96 2 SN
      cores-1 2 2 96 32 BSN
      cores-1 2 2 32 4 SN
      16 2 16 256 D S
      16 16 1 256 D-4 B
      16 1 2 256 D//2 SN
      16 2 17 256 64 BSN
      16 1 64 130 D B
      16 16 2 132 D//2 SN
      16 2 16 160 2 S
      16 1 17 160 D-2 B
      16 17 2 160 D-4 N
      16 16 2 160 D BSN
      16 2 16 96 D-4 SN
      2 2 cores-1 256 4 SN
      2 64 2 256 D BN
      2 2 cores-1 160 D BSN
      2 65 2 96 2 BSN
      2 1 255 32 D//2 SN
      1 64 16 96 D-32 BS
      3 64 2 130 128 BS
      1 cores-1 16 32 D-2 N
      1 16 16 96 D-4 SN
      1 2 255 130 D S
      2 2 2 2 2 BN
      1 255 64 4 D//2 BS
      1 255 cores-1 4 D-2 S
      1 64 255 4 D//2 B
      1 64 64 12 4 none
      1 64 cores-1 32 4 N
      3 64 cores-1 4 2 BN
      1 cores-1 cores-1 4 D-2 none
      2 255 64 2 2 BS
      2 255 64 2 2 B
      1 255 64 2 2 BSN
      2 255 64 2 D BN
      2 255 64 2 D BSN
      2 255 cores-1 2 2 BS
      2 255 cores-1 2 2 B
      1 255 cores-1 2 D BN
      2 255 cores-1 2 2 BSN
      1 255 16 2 D B
      2 255 16 16 D//4 BS
      2 255 16 2 2 B
      1 64 255 2 2 S
      2 64 255 2 2 BS
      2 64 255 2 2 B
      2 64 255 2 D BN
      2 64 255 2 D BSN
      2 64 64 2 2 BS
      2 64 64 2 2 BSN
      2 64 cores-1 2 D B
      3 64 16 2 D B
      1 cores-1 255 2 D S
      2 cores-1 255 2 2 BS
      2 cores-1 255 2 D B
      1 cores-1 255 2 2 N
      1 cores-1 255 2 D SN
      2 cores-1 255 2 2 BN
      2 cores-1 64 2 D B
      1 cores-1 64 2 2 BN
      2 cores-1 64 2 2 BN
      2 cores-1 64 2 D BSN
      2 cores-1 cores-1 2 2 BS
      2 cores-1 cores-1 2 D B
      1 cores-1 cores-1 2 D BN
      2 cores-1 cores-1 2 D BN
      2 cores-1 cores-1 2 D BSN
      3 cores-1 16 2 D BN
      2 cores-1 16 2 D BSN
      2 16 255 2 2 BN
      1 16 cores-1 96 D//4 BN
      17 16 cores-1 2 D BN
      64 16 2 16 2 S
      1 255 2 256 D//4 SN
      2 255 1 256 D-2 B
      1 255 1 160 D BN
      17 64 1 130 D BN
      1 64 1 160 D none
      1 cores-1 1 256 D//4 BN
      1 cores-1 1 256 D BSN
      1 cores-1 1 160 D-32 BN
      1 255 1 256 128 BN
      2 255 1 130 4 BN
      1 255 2 130 4 N
      1 255 2 130 D//4 BSN
      1 255 1 160 D//2 BS
      2 255 1 160 D-32 BSN
      1 255 2 160 64 BSN
      1 255 1 96 D-2 none
      2 255 1 96 D BSN
      1 255 2 96 D//2 BN
      2 255 2 96 D//2 BN
      2 255 2 96 2 BSN
      1 255 1 32 D-2 S
      2 255 1 32 D//2 BSN
      2 255 1 32 D//4 B
      1 255 2 32 4 N
      2 255 2 32 D//4 BN
      1 65 1 256 4 SN
      2 64 1 256 D//2 BS
      2 64 1 256 2 B
      1 64 2 256 2 BN
      1 64 2 256 64 BSN
      1 64 16 130 128 BS
      1 64 2 130 32 SN
      2 64 2 130 D BN
      2 64 2 130 4 BSN
      2 64 1 160 4 BSN
      2 64 1 160 D-2 BN
      1 64 2 160 D-32 N
      1 64 2 160 D-32 SN
      2 64 2 160 4 BN
      2 64 2 160 32 BSN
      2 64 1 96 4 BS
      2 64 2 96 D//4 BN
      2 64 2 32 D BN
      2 64 2 32 D-2 BSN
      2 cores-1 1 256 D//2 BN
      1 cores-1 2 256 D-2 BSN
      2 cores-1 2 256 D//4 BN
      2 cores-1 2 256 D-32 BSN
      1 cores-1 1 130 32 BN
      1 cores-1 1 130 128 SN
      2 cores-1 2 130 32 BN
      2 cores-1 2 130 4 BSN
      2 cores-1 2 160 D//4 BS
      2 cores-1 1 160 D//4 BN
      1 cores-1 2 160 D-2 N
      1 cores-1 2 160 D-2 BSN
      2 cores-1 2 160 2 BSN
      2 cores-1 1 96 D-2 BS
      1 cores-1 2 96 D N
      2 cores-1 2 96 D-2 BN
      2 cores-1 2 96 64 BSN
      2 cores-1 2 32 D-4 B
      1 16 2 256 32 N
      1 16 2 256 64 SN
      2 16 16 256 D//2 BN
      2 16 3 130 D-4 BSN
      1 16 1 160 D B
      2 16 2 160 D//4 BN
      16 16 2 32 32 BS
      1 1 255 256 D none
      1 1 255 160 2 BSN
      1 1 255 96 D-32 none
      1 1 65 256 D//2 SN
      1 1 64 160 D S
      1 1 255 132 D//2 SN
      1 2 255 130 D-2 SN
      2 1 255 130 D-4 BN
      1 2 255 160 D//2 S
      2 1 255 160 4 B
      2 1 255 160 64 BN
      2 2 255 96 D-32 BS
      2 1 255 96 64 B
      1 2 255 96 D SN
      2 1 255 96 64 BN
      2 2 255 96 2 BSN
      1 2 255 32 D//2 S
      2 2 255 32 4 BS
      2 1 255 32 D-4 B
      2 2 255 32 D//2 BSN
      1 2 64 256 D-4 S
      2 2 64 256 2 BS
      2 1 64 256 D-4 B
      2 1 64 256 D-32 BN
      2 2 64 256 D-32 BSN
      1 16 64 130 D BS
      2 2 64 130 32 BS
      1 1 64 130 128 N
      1 2 64 130 D BSN
      1 2 64 160 2 BS
      2 2 64 160 D//2 BS
      2 1 64 160 D-2 BS
      1 2 64 160 32 SN
      2 2 64 160 D-2 BSN
      1 1 64 96 64 S
      1 2 64 96 64 S
      2 2 64 96 4 BS
      2 1 64 96 D//2 B
      2 2 64 96 D BSN
      1 64 64 32 32 BSN
      1 2 cores-1 256 2 S
      2 2 cores-1 256 64 BS
      2 1 cores-1 256 32 B
      2 1 cores-1 256 D-2 BSN
      2 2 cores-1 130 D//4 BS
      2 1 cores-1 200 2 B
      1 1 cores-1 130 32 BSN
      2 1 cores-1 132 D-2 BSN
      2 2 cores-1 130 D-4 BSN
      1 1 cores-1 160 D//4 B
      1 2 cores-1 160 128 BS
      2 1 cores-1 160 64 BS
      1 2 cores-1 160 4 BSN
      2 1 cores-1 160 2 BSN
      1 1 cores-1 96 64 BS
      1 2 cores-1 96 D//2 S
      2 2 cores-1 96 D-32 BS
      2 1 cores-1 96 2 B
      1 2 cores-1 96 D-32 BSN
      2 2 cores-1 96 D//4 BSN
      2 2 cores-1 32 D//4 BS
      2 2 cores-1 32 D-4 BSN
      2 2 16 256 D-4 BS
      2 2 16 200 32 BS
      2 2 16 160 128 BS
      2 3 16 160 128 BSN
      2 2 16 96 D//4 B
      2 2 16 96 D//2 BSN
      2 33 2 96 D//2 S
