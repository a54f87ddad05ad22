# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill partial` wrote them.
op: partial
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout mode variant B S N D L table
      float16 BSND interleave B11D 255 64 1 2 2 BS
      float16 BSND interleave B11D 256 cores-1 1 4 D//2 B
      float16 BSND interleave BSND 257 16 16 2 2 BSN
      float16 BSND interleave B1ND 256 2 65 2 2 BN
      float16 BSND interleave 111D 1024 1 cores-1 2 2 S
      float16 BSND interleave 111D 64 255 1 4 D-2 BS
      float16 BSND interleave BSND 64 128 9 2 2 BN
      float16 BSND interleave B1ND 128 cores 1 12 4 N
      float16 BSND interleave 111D 65 16 64 2 D BSN
      float16 BSND interleave BSND 129 3 cores 2 2 B
      float16 BSND interleave B11D cores-1 256 1 2 2 none
      float16 BSND interleave B1ND cores 65 8 4 4 BSN
      float16 BSND interleave 111D cores+1 cores+1 1 16 4 BSN
      float16 BSND interleave BSND cores 17 1 32 2 BSN
      float16 BSND interleave BSND cores 1 1 160 D-32 S
      float16 BSND interleave 111D 16 1024 2 2 D BSN
      float16 BSND interleave BSND 17 64 64 2 2 B
      float16 BSND interleave B1ND 33 cores-1 1 64 4 BS
      float16 BSND interleave 111D 16 32 cores+1 4 2 BN
      float16 BSND interleave 111D 32 8 1 130 2 BSN
      float16 BSND interleave 111D 1025 17 2 2 2 B
      float16 BSND interleave BSND 64 1 1024 2 2 S
      float16 BSND interleave BSND 2*cores 1 32 32 2 BN
      float16 BSND interleave B1ND cores-1 3 255 2 2 BN
      float16 BSND interleave 111D cores-1 1 64 32 D-2 S
      float16 BSND interleave B11D cores+1 1 cores+1 12 2 BS
      float16 BSND interleave 111D cores+1 33 16 2 2 BN
      float16 BSND interleave B11D 17 17 256 2 D BSN
      float16 BSND interleave B1ND 32 cores 17 2 D BN
      float16 BSND interleave BSND 3 2*cores cores+1 2 D BSN
      float16 BSND interleave BSND 1 16 257 32 D BN
      float16 BSND interleave 111D 1 2 128 160 D//4 N
      float16 BSND interleave BSND 1 1025 cores-1 2 2 SN
      float16 BSND interleave B1ND 255 1 1 512 64 S
      float16 BSND interleave B1ND 257 1 3 132 128 BSN
      float16 BSND interleave B1ND 255 3 1 160 D BN
      float16 BSND interleave 111D 257 2 1 96 D//4 B
      float16 BSND interleave 111D 255 1 9 32 D//4 BS
      float16 BSND interleave B1ND 65 9 1 256 D-2 BSN
      float16 BSND interleave 111D 64 1 16 130 D BS
      float16 BSND interleave BSND 2*cores+1 2 1 192 2 BS
      float16 BSND interleave 111D cores-1 1 2 768 D//4 S
      float16 BSND interleave BSND cores+1 1 9 200 2 BN
      float16 BSND interleave BSND 16 1 8 1024 D//4 BSN
      float16 BSND interleave 111D 33 1 16 192 D BN
      float16 BSND interleave 111D 3 32 1 512 D BS
      float16 BSND interleave 111D 1 257 129 4 D N
      float16 BSND interleave BSND 1 4095 16 2 2 SN
      float16 BSND interleave BSND 1 129 255 4 2 BSN
      float16 BSND interleave BSND 1 cores-1 1025 2 D BN
      float16 BSND interleave 111D 1 cores+1 64 32 2 SN
      float16 BSND interleave B1ND 1 cores-1 cores 16 D-2 N
      float16 BSND interleave 111D 3 255 1 132 D none
      float16 BSND interleave B1ND 1 256 2 192 D//4 SN
      float16 BSND interleave B11D 17 257 1 32 4 none
      float16 BSND interleave BSND 1 64 9 256 D//4 N
      float16 BSND interleave B11D 8 64 1 258 4 BN
      float16 BSND interleave B1ND 8 64 1 160 D BSN
      float16 BSND interleave B1ND 1 65 1 32 32 S
      float16 BSND interleave B1ND 1 cores-1 1 768 D S
      float16 BSND interleave B11D 1 cores-1 16 130 2 BN
      float16 BSND interleave BSND 1 cores 1 160 D-2 BS
      float16 BSND interleave B1ND 17 16 3 160 D//4 BSN
      float16 BSND interleave 111D 9 1025 3 2 D BN
      float16 BSND interleave B1ND 1 33 1 72 D//2 SN
      float16 BSND interleave B1ND 1 32 9 520 128 SN
      float16 BSND interleave 111D 1 9 1 200 4 BS
      float16 BSND interleave B11D 1 2 256 258 D-4 none
      float16 BSND interleave BSND 3 1 256 160 D//2 BSN
      float16 BSND interleave BSND 1 1 2*cores 1024 D-4 BSN
      float16 BSND interleave BSND 16 1 65 130 D-2 S
      float16 BSND interleave B1ND 1 17 65 96 4 BSN
      float16 BSND interleave 111D 1 8 cores+1 256 64 SN
      float16 BSND interleave B1ND 1 16 cores-1 132 4 B
      float16 BSND interleave BSND 1 9 cores-1 192 D//2 none
      float16 BSND interleave B11D 1 17 cores-1 96 4 N
      float16 BSND interleave BSND 1 64 cores 32 D-4 SN
      float16 BSND interleave B11D 8 1 17 768 D BSN
      float16 BSND interleave BSND 2 2 cores 260 32 BSN
      float16 BSND interleave B11D 128 3 1 96 D BSN
      float16 BSND interleave B11D-float32-tables 256 129 1 2 2 BS
      float16 BSND interleave B11D-float32-tables 1024 cores 1 2 D B
      float16 BSND interleave B11D-float32-tables 4095 16 1 2 D BS
      float16 BSND interleave B11D-float32-tables 4096 9 1 4 2 BS
      float16 BSND interleave B11D-float32-tables 1025 1 32 2 D BN
      float16 BSND interleave B11D-float32-tables 65 1024 1 2 D BN
      float16 BSND interleave B11D-float32-tables 2*cores 2*cores 2 2 2 BSN
      float16 BSND interleave B11D-float32-tables 64 cores-1 16 2 2 BSN
      float16 BSND interleave B11D-float32-tables 129 17 1 32 32 none
      float16 BSND interleave B11D-float32-tables 2*cores 2 1 160 2 BSN
      float16 BSND interleave B11D-float32-tables 128 1 1 892 128 BN
      float16 BSND interleave B11D-float32-tables cores+1 255 3 2 D BSN
      float16 BSND interleave B11D-float32-tables cores-1 64 1 32 D//4 BS
      float16 BSND interleave B11D-float32-tables cores cores-1 2 12 2 BN
      float16 BSND interleave B11D-float32-tables cores-1 16 1 130 128 BN
      float16 BSND interleave B11D-float32-tables cores 8 129 2 D none
      float16 BSND interleave B11D-float32-tables cores-1 1 cores 16 D-2 BSN
      float16 BSND interleave B11D-float32-tables 16 256 17 2 D B
      float16 BSND interleave B11D-float32-tables 32 65 1 32 D//2 N
      float16 BSND interleave B11D-float32-tables 16 cores+1 1 36 D-32 BSN
      float16 BSND interleave B11D-float32-tables 17 16 1 512 D//4 BS
      float16 BSND interleave B11D-float32-tables 16 9 2 520 D BSN
      float16 BSND interleave B11D-float32-tables 33 1 1 192 D-2 none
      float16 BSND interleave B11D-float32-tables 2 256 1 260 2 BSN
      float16 BSND interleave B11D-float32-tables 8 cores-1 1 192 D B
      float16 BSND interleave B11D-float32-tables 9 1 4096 4 D B
      float16 BSND interleave B11D-float32-tables 255 1 2*cores+1 2 2 BS
      float16 BSND interleave B11D-float32-tables 255 2 cores-1 2 2 BSN
      float16 BSND interleave B11D-float32-tables 257 32 2 2 D none
      float16 BSND interleave B11D-float32-tables 2*cores+1 2 255 2 D BN
      float16 BSND interleave B11D-float32-tables 64 16 64 2 D BN
      float16 BSND interleave B11D-float32-tables 64 2 cores+1 16 D//4 none
      float16 BSND interleave B11D-float32-tables cores+1 1 257 2 D none
      float16 BSND interleave B11D-float32-tables cores-1 1 33 64 D//4 BN
      float16 BSND interleave B11D-float32-tables 17 8 257 2 D BN
      float16 BSND interleave B11D-float32-tables 16 65 64 2 D BN
      float16 BSND interleave B11D-float32-tables 9 1 65 256 32 BN
      float16 BSND interleave B11D-float32-tables 2 1 cores-1 1024 D none
      float16 BSND interleave B11D-float32-tables 3 1 32 258 D-2 BSN
      float16 BSND interleave B11D-float32-tables 1 128 256 2 2 N
      float16 BSND interleave B11D-float32-tables 1 3 2*cores 64 D//4 SN
      float16 BSND interleave B11D-float32-tables 256 1 2 256 32 BN
      float16 BSND interleave B11D-float32-tables 255 1 2 260 D-32 none
      float16 BSND interleave B11D-float32-tables 256 1 2 192 D-32 BN
      float16 BSND interleave B11D-float32-tables 255 1 2 96 D BSN
      float16 BSND interleave B11D-float32-tables 1024 2 1 64 D-2 BS
      float16 BSND interleave B11D-float32-tables 64 3 3 256 D-4 BSN
      float16 BSND interleave B11D-float32-tables 65 1 16 96 D//4 none
      float16 BSND interleave B11D-float32-tables cores+1 1 1 512 D-4 B
      float16 BSND interleave B11D-float32-tables cores-1 9 1 192 32 BN
      float16 BSND interleave B11D-float32-tables cores-1 1 1 96 32 SN
      float16 BSND interleave B11D-float32-tables 17 33 2 96 D//2 BSN
      float16 BSND interleave B11D-float32-tables 1 2*cores 1 768 D-2 BS
      float16 BSND interleave B11D-float32-tables 1 255 128 4 2 SN
      float16 BSND interleave B11D-float32-tables 1 1024 cores-1 2 2 BSN
      float16 BSND interleave B11D-float32-tables 1 65 cores-1 32 D//2 BN
      float16 BSND interleave B11D-float32-tables 1 65 16 96 2 BSN
      float16 BSND interleave B11D-float32-tables 1 cores 1024 2 D SN
      float16 BSND interleave B11D-float32-tables 1 cores 64 32 32 BN
      float16 BSND interleave B11D-float32-tables 8 cores cores-1 2 D BN
      float16 BSND interleave B11D-float32-tables 1 33 1025 2 D BSN
      float16 BSND interleave B11D-float32-tables 8 17 16 62 4 none
      float16 BSND interleave B11D-float32-tables 1 257 2 256 D BSN
      float16 BSND interleave B11D-float32-tables 8 255 1 32 D BN
      float16 BSND interleave B11D-float32-tables 1 129 1 1022 D SN
      float16 BSND interleave B11D-float32-tables 1 128 1 192 64 SN
      float16 BSND interleave B11D-float32-tables 1 cores+1 1 1024 128 BSN
      float16 BSND interleave B11D-float32-tables 1 cores 1 254 D-2 BS
      float16 BSND interleave B11D-float32-tables 1 17 17 160 128 BN
      float16 BSND interleave B11D-float32-tables 1 4097 1 36 D-32 BS
      float16 BSND interleave B11D-float32-tables 1 255 2 200 D//2 BN
      float16 BSND interleave B11D-float32-tables 2 4096 9 2 2 BN
      float16 BSND interleave B11D-float32-tables 1 16 1 96 32 BS
      float16 BSND interleave B11D-float32-tables 1 8 1 64 D-32 BS
      float16 BSND interleave B11D-float32-tables 1 2 32 768 D BN
      float16 BSND interleave B11D-float32-tables 2 1 255 256 D-4 none
      float16 BSND interleave B11D-float32-tables 1 1 255 520 32 BSN
      float16 BSND interleave B11D-float32-tables 1 3 255 192 64 B
      float16 BSND interleave B11D-float32-tables 16 1 255 32 D BSN
      float16 BSND interleave B11D-float32-tables 1 3 2*cores+1 200 D-2 SN
      float16 BSND interleave B11D-float32-tables 2 1 129 192 D-2 B
      float16 BSND interleave B11D-float32-tables 3 1 128 128 D BN
      float16 BSND interleave B11D-float32-tables 1 16 cores-1 130 D SN
      float16 BSND interleave B11D-float32-tables 17 1 cores 96 32 BN
      float16 BSND interleave B11D-float32-tables 2 32 1024 2 D BSN
      float16 BSND interleave B11D-float32-tables 8 129 65 2 D BSN
      float16 BSND interleave B11D-float32-tables 1 2 257 160 D SN
      float16 BSND interleave B11D-float32-tables 33 8 2 192 D-4 BSN
      float16 BSND interleave B11D-float32-tables 16 cores 1 96 D-2 BSN
      float16 BSND interleave B11D-float32-tables 32 2 16 32 D//2 BSN
      bfloat16 BSND interleave BSND 1025 65 1 2 D BSN
      bfloat16 BSND interleave B1ND 255 cores+1 2 2 D BSN
      bfloat16 BSND interleave B11D 256 17 17 2 D BN
      bfloat16 BSND interleave B11D 257 2 2*cores 2 2 none
      bfloat16 BSND interleave 111D 256 1 1 160 D//2 N
      bfloat16 BSND interleave 111D 128 256 1 2 D BS
      bfloat16 BSND interleave 111D 65 64 1 32 D//4 BSN
      bfloat16 BSND interleave 111D 129 cores+1 1 12 2 BSN
      bfloat16 BSND interleave BSND 64 32 33 2 D BSN
      bfloat16 BSND interleave B1ND 65 2 cores-1 2 D BN
      bfloat16 BSND interleave B11D cores 1025 1 2 2 BS
      bfloat16 BSND interleave B11D cores-1 129 2 2 D none
      bfloat16 BSND interleave B1ND cores-1 cores 1 16 4 BN
      bfloat16 BSND interleave B11D cores-1 16 65 2 2 BSN
      bfloat16 BSND interleave 111D cores 1 1 1022 2 SN
      bfloat16 BSND interleave BSND 32 255 9 2 2 BN
      bfloat16 BSND interleave B1ND 17 2*cores+1 17 2 2 BSN
      bfloat16 BSND interleave B11D 16 cores-1 1 130 D//4 BSN
      bfloat16 BSND interleave B1ND 32 33 cores-1 2 D none
      bfloat16 BSND interleave 111D 33 3 1 256 D-4 BSN
      bfloat16 BSND interleave B11D 256 1 cores 2 2 B
      bfloat16 BSND interleave B1ND 129 1 256 2 D BN
      bfloat16 BSND interleave BSND 2*cores 1 2*cores+1 4 2 S
      bfloat16 BSND interleave 111D cores 2 255 2 2 BSN
      bfloat16 BSND interleave B1ND cores 3 cores-1 2 D BSN
      bfloat16 BSND interleave BSND 32 1 1025 4 2 S
      bfloat16 BSND interleave B11D 32 1 129 32 4 BS
      bfloat16 BSND interleave 111D 2 128 128 2 D BN
      bfloat16 BSND interleave 111D 9 1 cores-1 64 2 BS
      bfloat16 BSND interleave B1ND 8 1 16 768 D//4 B
      bfloat16 BSND interleave B1ND 1 255 256 2 D BSN
      bfloat16 BSND interleave 111D 1 2 64 512 4 SN
      bfloat16 BSND interleave B11D 1 8 cores+1 192 D N
      bfloat16 BSND interleave BSND 257 2 1 256 32 BSN
      bfloat16 BSND interleave BSND 255 2 1 258 D BS
      bfloat16 BSND interleave BSND 1025 1 1 128 D-4 SN
      bfloat16 BSND interleave BSND 4097 1 1 32 D none
      bfloat16 BSND interleave BSND 128 1 2 512 4 BSN
      bfloat16 BSND interleave B11D 65 8 1 132 D-32 BN
      bfloat16 BSND interleave BSND 65 1 8 160 D-32 BN
      bfloat16 BSND interleave B1ND cores-1 3 1 256 D BS
      bfloat16 BSND interleave BSND cores+1 1 3 160 D BN
      bfloat16 BSND interleave 111D cores+1 33 1 32 D//4 BSN
      bfloat16 BSND interleave B1ND 16 1 32 160 2 BS
      bfloat16 BSND interleave BSND 1 1 4097 32 2 SN
      bfloat16 BSND interleave 111D 1 1024 65 2 D BN
      bfloat16 BSND interleave B11D 1 255 cores 2 D BSN
      bfloat16 BSND interleave BSND 1 256 17 32 D//2 BSN
      bfloat16 BSND interleave B1ND 1 2*cores 257 2 D BN
      bfloat16 BSND interleave BSND 1 64 cores 12 D-4 none
      bfloat16 BSND interleave B1ND 3 cores+1 255 2 2 BN
      bfloat16 BSND interleave 111D 16 cores-1 64 2 D BSN
      bfloat16 BSND interleave B1ND 9 cores+1 cores+1 2 D B
      bfloat16 BSND interleave 111D 3 cores-1 16 32 D-4 B
      bfloat16 BSND interleave BSND 1 16 4096 2 D BN
      bfloat16 BSND interleave 111D 1 256 1 256 D BSN
      bfloat16 BSND interleave 111D 1 1024 1 130 32 SN
      bfloat16 BSND interleave B11D 1 255 1 160 128 S
      bfloat16 BSND interleave B11D 2 129 1 512 D//4 N
      bfloat16 BSND interleave BSND 1 65 8 260 D BN
      bfloat16 BSND interleave B1ND 2 2*cores+1 1 160 D//2 BS
      bfloat16 BSND interleave B1ND 1 cores 1 256 D//2 BS
      bfloat16 BSND interleave B1ND 1 cores-1 9 160 4 SN
      bfloat16 BSND interleave B11D 1 17 33 256 D-32 BSN
      bfloat16 BSND interleave B11D 2 16 17 192 4 BSN
      bfloat16 BSND interleave 111D 1 2*cores+1 1 12 4 BS
      bfloat16 BSND interleave B11D 1 2 1 32 32 SN
      bfloat16 BSND interleave BSND 1 1 256 512 D N
      bfloat16 BSND interleave BSND 1 1 1024 132 128 N
      bfloat16 BSND interleave BSND 2 2 64 200 2 BSN
      bfloat16 BSND interleave B11D 1 9 64 160 D SN
      bfloat16 BSND interleave B1ND 9 2 64 96 D-32 BSN
      bfloat16 BSND interleave BSND 1 1 cores 768 D-32 SN
      bfloat16 BSND interleave BSND 9 1 cores+1 130 D-2 BSN
      bfloat16 BSND interleave 111D 8 2 cores+1 128 D-32 BSN
      bfloat16 BSND interleave 111D 1 8 17 892 D-32 BSN
      bfloat16 BSND interleave B11D-float32-tables 257 2*cores 1 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 257 cores-1 2 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 255 16 17 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 255 2 64 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 64 1025 1 2 D N
      bfloat16 BSND interleave B11D-float32-tables 129 64 3 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 cores-1 1 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 128 16 1 64 D//4 BS
      bfloat16 BSND interleave B11D-float32-tables 65 2 257 2 D B
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 1 1 768 D S
      bfloat16 BSND interleave B11D-float32-tables cores-1 257 1 4 2 BSN
      bfloat16 BSND interleave B11D-float32-tables cores+1 64 16 2 2 BN
      bfloat16 BSND interleave B11D-float32-tables cores-1 cores-1 2 12 2 BSN
      bfloat16 BSND interleave B11D-float32-tables cores-1 32 1 64 D none
      bfloat16 BSND interleave B11D-float32-tables cores 2 cores-1 2 2 B
      bfloat16 BSND interleave B11D-float32-tables cores+1 1 2*cores 12 2 BN
      bfloat16 BSND interleave B11D-float32-tables 33 255 1 12 4 BSN
      bfloat16 BSND interleave B11D-float32-tables 16 64 64 2 2 none
      bfloat16 BSND interleave B11D-float32-tables 17 cores-1 32 2 D B
      bfloat16 BSND interleave B11D-float32-tables 16 16 cores 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 16 2 16 160 128 none
      bfloat16 BSND interleave B11D-float32-tables 16 1 33 200 64 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 cores-1 1 892 D BS
      bfloat16 BSND interleave B11D-float32-tables 9 1 cores 160 D//4 BN
      bfloat16 BSND interleave B11D-float32-tables 1 255 1 160 D SN
      bfloat16 BSND interleave B11D-float32-tables 1024 1 cores+1 2 2 none
      bfloat16 BSND interleave B11D-float32-tables 128 2 128 2 D B
      bfloat16 BSND interleave B11D-float32-tables 128 1 cores-1 4 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 64 2 32 32 D//4 BSN
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 1024 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 16 1 4096 2 2 S
      bfloat16 BSND interleave B11D-float32-tables 32 2 2 768 32 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 1 1025 64 4 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 1 2*cores 132 D-2 B
      bfloat16 BSND interleave B11D-float32-tables 2 1024 32 2 2 BN
      bfloat16 BSND interleave B11D-float32-tables 1 2 255 132 64 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 32 64 64 D N
      bfloat16 BSND interleave B11D-float32-tables 1 128 cores-1 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 9 32 12 D//2 N
      bfloat16 BSND interleave B11D-float32-tables 256 1 2 130 D//4 BS
      bfloat16 BSND interleave B11D-float32-tables 1024 1 1 96 D//4 none
      bfloat16 BSND interleave B11D-float32-tables 256 8 1 32 D//4 N
      bfloat16 BSND interleave B11D-float32-tables 129 2 1 520 D-4 BS
      bfloat16 BSND interleave B11D-float32-tables 64 1 2 160 D-32 none
      bfloat16 BSND interleave B11D-float32-tables 64 1 17 96 D-4 BSN
      bfloat16 BSND interleave B11D-float32-tables cores 1 1 1024 D B
      bfloat16 BSND interleave B11D-float32-tables cores 1 16 130 128 none
      bfloat16 BSND interleave B11D-float32-tables cores-1 3 1 160 2 BSN
      bfloat16 BSND interleave B11D-float32-tables cores-1 16 1 96 32 BS
      bfloat16 BSND interleave B11D-float32-tables 32 1 1 96 D//4 B
      bfloat16 BSND interleave B11D-float32-tables 16 129 2 32 D//4 BN
      bfloat16 BSND interleave B11D-float32-tables 1 32 1 768 D//4 BS
      bfloat16 BSND interleave B11D-float32-tables 1 256 64 4 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 256 cores+1 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 1 64 1024 2 2 N
      bfloat16 BSND interleave B11D-float32-tables 2 cores-1 257 4 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 128 16 4 N
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 cores-1 12 D BSN
      bfloat16 BSND interleave B11D-float32-tables 1 16 255 32 4 SN
      bfloat16 BSND interleave B11D-float32-tables 2 255 1 256 D-32 BN
      bfloat16 BSND interleave B11D-float32-tables 1 255 1 132 D-32 BS
      bfloat16 BSND interleave B11D-float32-tables 1 255 2 64 4 N
      bfloat16 BSND interleave B11D-float32-tables 1 128 1 256 D-32 SN
      bfloat16 BSND interleave B11D-float32-tables 2 128 1 520 D none
      bfloat16 BSND interleave B11D-float32-tables 1 65 2 160 D-4 SN
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 2 512 D-2 SN
      bfloat16 BSND interleave B11D-float32-tables 1 cores+1 1 160 D//2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 1 32 D//4 SN
      bfloat16 BSND interleave B11D-float32-tables 9 32 1 160 32 BN
      bfloat16 BSND interleave B11D-float32-tables 2 256 65 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 cores-1 2 2 2 BN
      bfloat16 BSND interleave B11D-float32-tables 1 3 1 72 D//4 SN
      bfloat16 BSND interleave B11D-float32-tables 1 1 cores 254 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 1 257 256 D//2 BN
      bfloat16 BSND interleave B11D-float32-tables 1 1 1024 96 D N
      bfloat16 BSND interleave B11D-float32-tables 1 1 2*cores+1 256 D//4 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 1 65 160 4 S
      bfloat16 BSND interleave B11D-float32-tables 16 1 64 96 D BS
      bfloat16 BSND interleave B11D-float32-tables 1 1 cores-1 256 D-2 B
      bfloat16 BSND interleave B11D-float32-tables 1 1 cores-1 96 D BS
      bfloat16 BSND interleave B11D-float32-tables 33 1 cores+1 32 32 B
      bfloat16 BSND interleave B11D-float32-tables 16 1 17 512 32 none
      bfloat16 BSND interleave B11D-float32-tables 1 32 32 96 64 BSN
      bfloat16 BSND interleave B11D-float32-tables 9 2 32 132 D-2 BSN
      bfloat16 BSND interleave B11D-float32-tables 65 2 2 160 D BSN
      bfloat16 BSND interleave B11D-float32-tables 1 2*cores 1 96 D//4 BS
      float32 BSND interleave B11D 1025 cores-1 1 2 2 BN
      float32 BSND interleave B11D 256 16 1 32 D//4 BS
      float32 BSND interleave 111D 255 2 1 160 D-2 BS
      float32 BSND interleave BSND 255 1 cores-1 4 D//2 BN
      float32 BSND interleave B11D 64 1024 1 2 D BSN
      float32 BSND interleave B1ND 65 65 17 2 2 BSN
      float32 BSND interleave B11D-float32-tables 65 cores-1 16 2 2 BN
      float32 BSND interleave B11D-float32-tables 64 16 65 2 2 none
      float32 BSND interleave B11D 128 2 256 2 D BSN
      float32 BSND interleave 111D cores-1 255 1 2 2 none
      float32 BSND interleave B1ND cores 64 1 32 4 BSN
      float32 BSND interleave B1ND cores-1 cores 9 2 D BSN
      float32 BSND interleave B1ND cores-1 17 17 4 D BN
      float32 BSND interleave 111D cores-1 1 cores 16 D none
      float32 BSND interleave B1ND 16 257 16 2 2 BSN
      float32 BSND interleave 111D 17 64 1 132 32 BS
      float32 BSND interleave B11D 32 cores-1 1 32 D//4 BS
      float32 BSND interleave B11D-float32-tables 16 32 cores+1 2 2 B
      float32 BSND interleave B1ND 16 2 128 36 2 BN
      float32 BSND interleave B11D 255 1 129 2 2 B
      float32 BSND interleave B1ND 257 1 32 16 D//4 none
      float32 BSND interleave BSND 256 33 2 2 2 BSN
      float32 BSND interleave B1ND 2*cores 1 cores-1 12 D BS
      float32 BSND interleave B11D cores-1 1 256 2 D S
      float32 BSND interleave 111D cores-1 9 64 2 2 BSN
      float32 BSND interleave B11D 16 16 255 2 2 BN
      float32 BSND interleave B11D 32 1 2 160 D none
      float32 BSND interleave 111D 2 cores-1 65 12 D-4 BN
      float32 BSND interleave 111D 2 2 cores-1 200 4 BSN
      float32 BSND interleave B11D 8 9 16 130 D-4 BN
      float32 BSND interleave BSND 1 1 1024 64 D//4 N
      float32 BSND interleave 111D 1 1 128 768 D N
      float32 BSND interleave B11D 1 32 cores-1 16 4 BSN
      float32 BSND interleave B11D 255 2 1 256 D//2 BS
      float32 BSND interleave 111D 255 1 1 200 D-4 BS
      float32 BSND interleave B11D-float32-tables 255 3 1 96 4 BSN
      float32 BSND interleave B1ND 2*cores 1 1 256 D-32 BSN
      float32 BSND interleave 111D 64 17 1 130 D//4 BS
      float32 BSND interleave 111D 129 1 2 160 4 BSN
      float32 BSND interleave B1ND 129 1 33 32 D-2 B
      float32 BSND interleave 111D cores-1 8 1 256 D//4 none
      float32 BSND interleave B11D-float32-tables cores-1 3 1 258 64 BS
      float32 BSND interleave 111D cores-1 1 1 160 D-4 N
      float32 BSND interleave 111D 16 33 1 256 D B
      float32 BSND interleave BSND 1 16 1 160 32 BSN
      float32 BSND interleave B11D-float32-tables 2 8 1 96 D BS
      float32 BSND interleave B11D-float32-tables 1 255 2*cores 2 D N
      float32 BSND interleave B11D 2 256 cores-1 2 D BN
      float32 BSND interleave B11D-float32-tables 1 2*cores 255 2 D SN
      float32 BSND interleave B11D 1 64 64 32 D//2 BN
      float32 BSND interleave 111D 1 64 cores-1 32 2 SN
      float32 BSND interleave B11D 1 cores-1 256 2 D none
      float32 BSND interleave B1ND 1 cores-1 cores-1 2 D N
      float32 BSND interleave B11D 1 255 1 512 D SN
      float32 BSND interleave B11D-float32-tables 1 257 1 258 D-32 SN
      float32 BSND interleave 111D 1 257 1 160 D-32 SN
      float32 BSND interleave B11D 1 255 16 32 4 B
      float32 BSND interleave BSND 1 64 1 1024 4 S
      float32 BSND interleave B1ND 1 2*cores 3 160 128 N
      float32 BSND interleave B11D 2 cores-1 1 256 D//4 N
      float32 BSND interleave B11D 1 cores-1 2 892 32 N
      float32 BSND interleave 111D 1 cores-1 1 160 D BS
      float32 BSND interleave 111D 1 16 4095 2 2 N
      float32 BSND interleave B11D-float32-tables 1 2 1 72 D BS
      float32 BSND interleave B11D 1 1 255 256 32 N
      float32 BSND interleave B1ND 2 2 257 130 2 BSN
      float32 BSND interleave B11D 1 1 255 160 D-4 N
      float32 BSND interleave BSND 1 2 129 260 D SN
      float32 BSND interleave 111D 2 1 2*cores+1 160 4 none
      float32 BSND interleave B1ND 9 1 128 96 D//4 none
      float32 BSND interleave B11D 2 1 cores-1 512 D BS
      float32 BSND interleave BSND 1 2 cores-1 160 D BSN
      float32 BSND interleave B11D-float32-tables 1 1 cores-1 96 2 none
      float32 BSND interleave B11D-float32-tables 1 3 16 256 D-32 SN
      float32 BSND interleave B11D 1 17 33 160 64 BSN
      float32 BSND interleave BSND 2 2 2*cores 160 32 BSN
      float32 BSND interleave BSND 1 17 1 64 32 BS
      float16 BSND interleave BSND 524289 2 1 2 D B
      bfloat16 BSND interleave 111D 524289 1 1 2 D SN
      bfloat16 BSND interleave B11D-float32-tables 65535 16 1 2 D BN
      float16 BSND interleave B11D-float32-tables 65536 2 1 2 D BS
      float32 BSND interleave B1ND 65537 1 1 2 D N
      bfloat16 BSND interleave B11D-float32-tables 16 65535 1 2 2 BS
      float16 BSND interleave B11D-float32-tables 2 524289 1 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 2 65536 1 2 2 none
      float16 BSND interleave 111D 1 65537 1 2 2 SN
      bfloat16 BSND interleave B11D-float32-tables 524289 1 2 2 D BN
      float16 BSND interleave BSND 65535 1 16 2 D BSN
      float16 BSND interleave B1ND 65536 1 2 2 D BS
      float16 BSND interleave BSND 16 1 65535 2 D none
      bfloat16 BSND interleave BSND 2 1 524289 2 D none
      bfloat16 BSND interleave B1ND 2 1 65537 2 D BN
      float16 BSND interleave B11D-float32-tables 1 1 524289 2 2 SN
      float32 BSND interleave 111D 1 1 65535 2 D BN
      bfloat16 BSND interleave BSND 65536 1 1 32 D//4 none
      bfloat16 BSND interleave B11D-float32-tables 524289 1 1 4 D//2 BSN
      float16 BSND interleave B11D-float32-tables 65537 1 1 4 D//2 BS
      float16 BSND interleave BSND 524289 2 1 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 524289 2 2 2 2 BSN
      bfloat16 BSND interleave 111D 65537 2 2 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 524289 2 2 2 BSN
      float16 BSND interleave B11D-float32-tables 1 65535 16 2 2 SN
      float16 BSND interleave B1ND 1 65536 2 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 1 16 65536 2 D SN
      float16 BSND interleave BSND 1 2 524289 2 D BSN
      float32 BSND interleave B11D 1 2 65536 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 1 65535 1 32 D-2 SN
      float16 BSND interleave B11D-float32-tables 1 524289 1 4 D//2 B
      bfloat16 BSND interleave B11D 1 65535 1 12 2 none
      float16 BSND interleave BSND 2 524289 1 2 D B
      bfloat16 BSND interleave BSND 1 524289 2 2 2 N
      float16 BSND interleave B11D-float32-tables 2 524289 2 2 2 BN
      bfloat16 BSND interleave B1ND 2 524289 2 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 2 65537 1 2 D BN
      bfloat16 BSND interleave 111D 2 65535 2 2 2 BN
      float16 BSND interleave B11D-float32-tables 2 65537 2 2 D BSN
      float16 BSND interleave BSND 1 1 65536 32 2 N
      float16 BSND interleave B11D-float32-tables 1 1 524289 4 2 none
      float16 BSND interleave B11D-float32-tables 1 1 65537 4 2 BSN
      float16 BSND interleave B11D-float32-tables 2 1 524289 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 2 1 524289 2 2 BSN
      float16 BSND interleave B11D-float32-tables 2 2 524289 2 D BSN
      float16 BSND interleave B1ND 2 1 65535 2 D B
      float32 BSND interleave BSND 2 2 65537 2 2 BSN
      float16 BSND interleave B11D-float32-tables 256 257 2 2 D BN
      float16 BSND interleave B11D-float32-tables 255 64 16 2 D B
      bfloat16 BSND interleave B11D 255 2*cores+1 2 2 D BN
      float16 BSND interleave B11D-float32-tables 255 16 65 2 2 B
      bfloat16 BSND interleave B1ND 256 2 256 2 D none
      float32 BSND interleave B11D-float32-tables 255 2 16 12 D-2 BSN
      float16 BSND interleave B11D 1024 2 8 2 2 BSN
      float16 BSND interleave BSND 64 257 16 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 255 2 2 D BSN
      bfloat16 BSND interleave 111D 64 64 64 2 D none
      bfloat16 BSND interleave BSND 64 16 255 2 D B
      float16 BSND interleave 111D 64 16 cores-1 2 D BSN
      float16 BSND interleave 111D 64 16 2 32 D//2 B
      float16 BSND interleave B11D-float32-tables cores-1 cores-1 16 2 D none
      bfloat16 BSND interleave B11D-float32-tables cores-1 16 cores-1 2 D B
      bfloat16 BSND interleave B11D-float32-tables cores-1 16 8 16 D//2 BSN
      float16 BSND interleave BSND 16 255 64 2 2 none
      float16 BSND interleave B11D-float32-tables 16 64 255 2 2 B
      float16 BSND interleave 111D 16 64 cores-1 2 D B
      bfloat16 BSND interleave B11D-float32-tables 16 cores-1 cores-1 2 D none
      bfloat16 BSND interleave 111D 16 cores-1 2 64 D//2 B
      bfloat16 BSND interleave BSND 33 16 128 2 2 BSN
      float16 BSND interleave BSND 16 16 16 36 D B
      bfloat16 BSND interleave B11D-float32-tables 16 2 cores-1 32 D BSN
      float16 BSND interleave 111D 2 256 255 2 2 B
      bfloat16 BSND interleave B1ND 2 65 255 2 D BSN
      float16 BSND interleave B11D 2 16 cores-1 32 32 BN
      float32 BSND interleave B11D-float32-tables 2 1 1 62 D-2 none
      bfloat16 BSND interleave B11D-float32-tables 257 64 1 32 D-2 N
      bfloat16 BSND interleave B1ND 256 16 1 96 64 BSN
      float16 BSND interleave BSND 64 255 1 32 D BS
      float32 BSND interleave 111D 64 64 1 96 D-4 BN
      bfloat16 BSND interleave B11D-float32-tables 64 cores-1 1 96 D-4 B
      float32 BSND interleave 111D 64 cores-1 1 32 D none
      float16 BSND interleave B1ND 64 16 1 256 D//4 N
      float16 BSND interleave B11D 64 16 1 160 D none
      bfloat16 BSND interleave B11D-float32-tables 64 16 1 96 D//4 B
      float32 BSND interleave B1ND cores 64 1 96 D-2 B
      float32 BSND interleave BSND cores-1 cores-1 1 96 D-4 B
      float16 BSND interleave 111D cores-1 cores-1 1 32 D//4 BN
      float32 BSND interleave B11D-float32-tables cores-1 16 1 256 D BSN
      float16 BSND interleave B1ND cores-1 16 1 160 4 BS
      bfloat16 BSND interleave 111D cores-1 9 2 32 D-2 BSN
      bfloat16 BSND interleave B11D-float32-tables 16 255 1 96 D-2 BS
      float16 BSND interleave B11D-float32-tables 16 65 1 256 D B
      bfloat16 BSND interleave B11D 16 64 1 160 2 N
      float32 BSND interleave 111D 16 64 1 96 D-2 none
      float16 BSND interleave B11D-float32-tables 16 cores-1 1 256 2 B
      float16 BSND interleave B11D-float32-tables 16 cores-1 1 160 D-32 BSN
      float16 BSND interleave BSND 33 33 1 130 2 B
      float16 BSND interleave BSND 16 16 16 32 D BSN
      float16 BSND interleave 111D 33 2 16 96 4 BSN
      float16 BSND interleave B11D-float32-tables 2 2*cores 1 64 D-32 BN
      bfloat16 BSND interleave B1ND 2 16 16 130 4 BN
      float16 BSND interleave B11D-float32-tables 65535 2 1 4 D//2 none
      bfloat16 BSND interleave B11D-float32-tables 257 256 1 4 D//2 B
      bfloat16 BSND interleave B11D-float32-tables 255 64 1 12 2 BS
      bfloat16 BSND interleave 111D 255 cores-1 1 12 4 BSN
      bfloat16 BSND interleave B11D 64 255 1 12 2 B
      bfloat16 BSND interleave B11D-float32-tables cores-1 255 1 12 4 BN
      bfloat16 BSND interleave 111D 2 65536 1 4 D-2 BS
      float16 BSND interleave B11D-float32-tables 65535 2 1 2 2 B
      float16 BSND interleave 111D 65535 2 2 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 255 255 1 2 D BSN
      float32 BSND interleave B11D 255 255 2 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 255 128 2 2 D BSN
      bfloat16 BSND interleave B1ND 255 cores-1 1 2 D none
      bfloat16 BSND interleave B11D 255 cores-1 2 2 2 BN
      float32 BSND interleave BSND cores-1 255 2 2 2 BN
      float32 BSND interleave B11D-float32-tables 33 2 1 16 D-2 BN
      bfloat16 BSND interleave B11D-float32-tables 255 1 64 32 D-2 BSN
      bfloat16 BSND interleave B11D 255 1 16 96 D//2 BSN
      bfloat16 BSND interleave B11D-float32-tables 255 1 16 32 D//4 B
      float16 BSND interleave 111D 64 1 256 32 D-2 S
      float16 BSND interleave B11D-float32-tables 64 1 64 96 D//4 none
      float32 BSND interleave B11D-float32-tables 64 1 65 32 D-4 S
      float16 BSND interleave B11D-float32-tables 64 1 cores-1 96 D-32 BS
      float16 BSND interleave 111D 64 1 cores-1 32 D//2 S
      float32 BSND interleave B11D 64 1 16 256 128 BN
      bfloat16 BSND interleave B11D 64 1 16 160 D//4 B
      bfloat16 BSND interleave BSND 2*cores+1 1 2 258 D BN
      float16 BSND interleave B11D-float32-tables cores-1 1 64 96 D B
      bfloat16 BSND interleave 111D cores-1 1 cores-1 96 2 BN
      float16 BSND interleave 111D cores-1 1 cores-1 32 2 none
      float16 BSND interleave B11D-float32-tables cores-1 1 16 256 D BSN
      float16 BSND interleave B11D-float32-tables cores-1 1 16 160 2 B
      bfloat16 BSND interleave B11D 16 1 255 96 32 S
      float16 BSND interleave B1ND 16 1 64 256 D//2 none
      bfloat16 BSND interleave B11D 16 1 64 160 D BSN
      bfloat16 BSND interleave BSND 16 1 cores-1 256 2 BN
      float16 BSND interleave B11D 16 1 cores-1 130 4 B
      float16 BSND interleave B11D-float32-tables 16 1 cores-1 160 D-2 B
      float32 BSND interleave B1ND 2 1 2*cores+1 32 D-4 BSN
      float32 BSND interleave 111D 65536 1 2 4 D-2 BSN
      float32 BSND interleave 111D 257 1 257 4 D//2 B
      float32 BSND interleave 111D 255 1 64 12 4 B
      float16 BSND interleave B11D-float32-tables 255 1 cores-1 12 2 none
      float16 BSND interleave B11D-float32-tables 64 1 255 12 4 none
      bfloat16 BSND interleave 111D cores-1 1 255 12 2 B
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 255 4 2 BN
      float16 BSND interleave B11D-float32-tables 65535 1 2 2 D S
      float16 BSND interleave B11D-float32-tables 255 2 255 2 D BSN
      float32 BSND interleave B11D cores-1 2 32 2 D BSN
      float32 BSND interleave B1ND cores-1 1 1 200 D N
      float16 BSND interleave B11D-float32-tables 255 2 2 256 64 BSN
      float16 BSND interleave B11D-float32-tables 255 2 2 130 D-4 BSN
      float16 BSND interleave B11D-float32-tables 257 2 2 160 D//2 BSN
      float16 BSND interleave B11D-float32-tables 255 2 2 96 D//4 BSN
      bfloat16 BSND interleave B1ND 255 2 8 32 D//2 BSN
      float16 BSND interleave B11D 2*cores 1 1 254 64 N
      bfloat16 BSND interleave BSND 64 2 2 200 D//2 BSN
      float16 BSND interleave BSND 2*cores 2 2 96 32 BSN
      bfloat16 BSND interleave B11D-float32-tables cores-1 2 2 512 D BSN
      bfloat16 BSND interleave B11D cores-1 2 2 254 4 BSN
      float16 BSND interleave 111D cores-1 2 2 160 4 BSN
      float32 BSND interleave B1ND cores-1 2 9 96 32 BSN
      float32 BSND interleave B1ND 9 128 1 32 D//2 BS
      float16 BSND interleave 111D 65535 2 1 4 D//2 BSN
      bfloat16 BSND interleave BSND 1 255 64 32 32 SN
      float16 BSND interleave B11D-float32-tables 1 256 16 96 64 BN
      bfloat16 BSND interleave BSND 1 64 255 32 D//4 B
      float32 BSND interleave 111D 1 64 64 96 32 BSN
      bfloat16 BSND interleave 111D 1 64 cores-1 96 D BSN
      bfloat16 BSND interleave B11D-float32-tables 1 64 16 256 D-4 N
      float16 BSND interleave 111D 1 64 16 130 D-2 SN
      bfloat16 BSND interleave B11D-float32-tables 1 64 16 160 D-2 none
      float16 BSND interleave B11D-float32-tables 1 129 33 32 D-2 N
      float16 BSND interleave 111D 1 cores-1 64 96 4 N
      float32 BSND interleave BSND 1 cores-1 cores-1 96 4 BN
      float32 BSND interleave B11D 1 cores-1 cores-1 32 D//2 SN
      float16 BSND interleave B11D-float32-tables 1 cores-1 16 256 D-2 N
      float32 BSND interleave BSND 1 cores-1 16 160 4 none
      float32 BSND interleave BSND 1 16 255 96 D-32 SN
      bfloat16 BSND interleave B11D-float32-tables 1 16 64 256 D//2 BN
      float32 BSND interleave B11D-float32-tables 1 16 64 130 4 N
      bfloat16 BSND interleave B11D 1 16 64 160 32 BN
      float16 BSND interleave B11D-float32-tables 1 16 cores-1 256 4 N
      bfloat16 BSND interleave B11D-float32-tables 1 16 cores-1 160 D-2 none
      float16 BSND interleave B11D-float32-tables 8 16 2 256 4 BN
      bfloat16 BSND interleave B11D-float32-tables 1 2 255 256 2 SN
      float16 BSND interleave B11D-float32-tables 1 9 255 32 D-4 N
      bfloat16 BSND interleave B11D-float32-tables 1 65537 2 4 2 SN
      float16 BSND interleave B1ND 1 257 255 4 2 B
      bfloat16 BSND interleave B11D-float32-tables 1 255 64 12 4 SN
      float16 BSND interleave B11D-float32-tables 1 257 cores-1 12 4 B
      float16 BSND interleave B11D 1 255 cores-1 4 D//2 B
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 255 12 4 SN
      bfloat16 BSND interleave 111D 1 2 65535 4 D//2 BSN
      float32 BSND interleave B11D-float32-tables 1 65537 2 2 D none
      bfloat16 BSND interleave B11D-float32-tables 2 65535 2 2 D B
      bfloat16 BSND interleave 111D 1 255 257 2 D N
      float16 BSND interleave B11D-float32-tables 2 255 255 2 2 BN
      float32 BSND interleave B11D 2 255 255 2 2 BSN
      bfloat16 BSND interleave B11D 2 255 2*cores+1 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 2 255 129 2 D BN
      float16 BSND interleave B11D 2 255 cores-1 2 D B
      float16 BSND interleave B11D 2 255 cores-1 2 2 BSN
      bfloat16 BSND interleave BSND 2 2*cores 255 2 2 BN
      bfloat16 BSND interleave B11D 2 129 cores-1 2 2 BN
      float16 BSND interleave B11D-float32-tables 2 cores-1 255 2 D B
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 129 2 D none
      bfloat16 BSND interleave 111D 2 cores-1 64 16 2 B
      float32 BSND interleave B11D-float32-tables 2 cores-1 cores-1 2 D BSN
      float16 BSND interleave 111D 1 16 255 12 2 B
      float32 BSND interleave B1ND 1 16 2 254 D-4 BN
      bfloat16 BSND interleave 111D 2 2 65537 2 2 B
      bfloat16 BSND interleave B1ND 1 2 65535 2 D N
      bfloat16 BSND interleave B11D-float32-tables 2 2 65536 2 2 BN
      float16 BSND interleave B11D-float32-tables 1 1 16 1024 32 N
      float32 BSND interleave B11D 2 255 1 256 D-32 BS
      float16 BSND interleave B11D-float32-tables 1 255 2 256 D-32 BN
      bfloat16 BSND interleave 111D 2 255 2 256 4 BN
      float16 BSND interleave 111D 2 255 2 256 32 BSN
      float16 BSND interleave B1ND 2 255 1 130 4 B
      bfloat16 BSND interleave 111D 1 255 2 254 128 SN
      bfloat16 BSND interleave B11D-float32-tables 2 255 2 130 D BN
      bfloat16 BSND interleave B11D-float32-tables 2 255 2 130 32 BSN
      float16 BSND interleave 111D 2 255 1 160 4 BS
      float16 BSND interleave 111D 2 255 1 160 4 BN
      bfloat16 BSND interleave 111D 1 255 2 160 2 N
      bfloat16 BSND interleave BSND 2 255 2 160 64 BN
      float16 BSND interleave B11D-float32-tables 2 255 2 160 64 BSN
      float16 BSND interleave B11D-float32-tables 1 4095 1 32 4 SN
      float16 BSND interleave BSND 2 1024 2 32 D-2 BN
      float16 BSND interleave BSND 2 1025 2 32 D//4 BSN
      float32 BSND interleave BSND 2 129 1 256 D BSN
      float16 BSND interleave B11D-float32-tables 1 64 2 768 2 SN
      float32 BSND interleave B11D-float32-tables 2 2*cores+1 2 256 D//4 BN
      bfloat16 BSND interleave B11D-float32-tables 2 64 2 256 2 BSN
      bfloat16 BSND interleave 111D 2 64 2 254 32 BN
      float16 BSND interleave B11D 2 2*cores+1 2 200 64 BSN
      float16 BSND interleave 111D 2 128 1 160 D BN
      bfloat16 BSND interleave B11D-float32-tables 2 129 2 160 2 BN
      bfloat16 BSND interleave 111D 2 64 2 160 D-32 BSN
      float16 BSND interleave B11D-float32-tables 2 64 32 32 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 cores-1 1 256 D BS
      float16 BSND interleave B11D-float32-tables 2 cores-1 2 256 D-2 BN
      bfloat16 BSND interleave B11D-float32-tables 2 cores-1 2 256 D-2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 cores+1 1 260 32 N
      float16 BSND interleave B1ND 2 cores-1 1 132 32 B
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 2 200 D-2 BSN
      float16 BSND interleave B11D 2 cores-1 2 520 4 BN
      float32 BSND interleave BSND 2 cores-1 2 258 D-2 BSN
      float32 BSND interleave BSND 1 cores-1 2 160 D BN
      bfloat16 BSND interleave B11D-float32-tables 2 cores-1 2 160 128 BN
      bfloat16 BSND interleave 111D 2 cores-1 2 160 D-2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 1 96 D SN
      bfloat16 BSND interleave B11D-float32-tables 2 cores-1 2 96 D-32 BN
      float16 BSND interleave BSND 1 cores-1 1 48 D BSN
      float16 BSND interleave 111D 3 cores-1 2 32 D//2 BN
      bfloat16 BSND interleave B11D-float32-tables 2 cores-1 33 32 D BSN
      bfloat16 BSND interleave 111D 2 16 2 1024 64 BSN
      float16 BSND interleave 111D 2 16 2 1022 D-4 BSN
      float16 BSND interleave 111D 2 33 2 160 D-4 BN
      float16 BSND interleave B11D-float32-tables 1 2 1 256 32 SN
      bfloat16 BSND interleave B11D-float32-tables 1 2 64 1022 D N
      float16 BSND interleave B11D-float32-tables 1 2 1 160 D//4 BS
      float16 BSND interleave B11D-float32-tables 2 2 2 160 64 BN
      bfloat16 BSND interleave B11D 1 2 1 96 D//2 BSN
      bfloat16 BSND interleave B1ND 1 65535 1 4 D-2 N
      float16 BSND interleave 111D 2 65536 1 4 D//2 BN
      bfloat16 BSND interleave B11D-float32-tables 1 65535 2 4 D-2 BN
      bfloat16 BSND interleave B11D 1 16 1 36 D S
      float32 BSND interleave B11D-float32-tables 1 1 1025 130 D BN
      float32 BSND interleave B11D 2 1 255 256 2 BS
      bfloat16 BSND interleave 111D 2 2 255 256 64 BSN
      float16 BSND interleave B11D 2 1 255 260 D BS
      bfloat16 BSND interleave B1ND 2 1 255 200 D-4 BSN
      bfloat16 BSND interleave 111D 2 1 255 160 2 B
      bfloat16 BSND interleave B11D-float32-tables 2 2 255 160 D//2 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 1 255 96 32 BSN
      bfloat16 BSND interleave B1ND 2 2 255 96 D-32 BSN
      float32 BSND interleave BSND 2 1 1024 32 D//4 BS
      float16 BSND interleave B11D-float32-tables 2 2 1025 32 D//4 BSN
      float16 BSND interleave B1ND 2 1 129 256 D-4 B
      float16 BSND interleave B11D 2 2 129 256 D-4 BSN
      float16 BSND interleave B11D-float32-tables 2 1 128 254 2 BN
      bfloat16 BSND interleave B11D 2 2 64 32 4 BSN
      float16 BSND interleave B11D 2 2 cores-1 256 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 2 cores-1 160 2 BSN
      float32 BSND interleave B1ND 2 2 16 256 D-32 BSN
      float16 BSND interleave B11D-float32-tables 1 2 2 32 D SN
      float16 BSND interleave B11D-float32-tables 2 1 65535 4 2 B
      float16 BSND interleave 111D 2 1 65535 4 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 4097 16 1 2 D BN
      float16 BSND interleave B11D-float32-tables 4097 2 3 2 2 BSN
      float32 BSND interleave 111D 4096 64 1 2 2 B
      float32 BSND interleave B11D 4096 16 1 2 D none
      bfloat16 BSND interleave BSND 4096 1 1 36 D//2 SN
      float32 BSND interleave B11D 4095 64 1 2 D B
      float32 BSND interleave BSND 4095 2 2 2 2 none
      bfloat16 BSND interleave B11D-float32-tables 4095 1 1 32 D//4 S
      float16 BSND interleave B1ND 1025 255 1 2 D none
      bfloat16 BSND interleave B11D-float32-tables 1025 2 33 2 D BSN
      float16 BSND interleave B11D-float32-tables 1024 255 1 2 D N
      bfloat16 BSND interleave B11D-float32-tables 1024 64 1 2 D BS
      float32 BSND interleave B11D-float32-tables 1024 16 1 2 2 BSN
      float16 BSND interleave B11D 2*cores+1 64 1 16 D BN
      float32 BSND interleave B1ND 2*cores+1 16 16 2 D B
      bfloat16 BSND interleave 111D 2*cores 255 1 2 D BSN
      float16 BSND interleave B11D 2*cores cores-1 1 2 2 B
      float16 BSND interleave B1ND 2*cores 16 1 48 D//2 none
      bfloat16 BSND interleave BSND 129 255 1 2 2 BN
      float16 BSND interleave 111D 128 129 1 2 D BN
      float32 BSND interleave B11D-float32-tables 33 64 1 66 2 BSN
      bfloat16 BSND interleave B11D 3 65535 1 2 D B
      bfloat16 BSND interleave BSND 4097 1 16 2 D BSN
      bfloat16 BSND interleave 111D 4096 1 64 2 D BN
      bfloat16 BSND interleave BSND 4096 1 16 2 D BS
      bfloat16 BSND interleave BSND 4096 1 2 16 2 S
      float16 BSND interleave B11D-float32-tables 4095 1 64 2 D BSN
      float16 BSND interleave B11D-float32-tables 4095 1 16 2 D B
      bfloat16 BSND interleave B1ND 1025 1 255 2 2 none
      float16 BSND interleave BSND 1025 1 64 2 2 B
      bfloat16 BSND interleave BSND 1025 1 cores-1 2 2 none
      float16 BSND interleave BSND 1024 1 255 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 1024 1 64 2 2 BN
      bfloat16 BSND interleave B11D-float32-tables 1024 1 16 2 2 BN
      bfloat16 BSND interleave B11D-float32-tables 257 1 cores-1 2 2 B
      float16 BSND interleave BSND 2*cores+1 1 129 2 2 none
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 1 cores-1 2 2 BS
      float16 BSND interleave 111D 2*cores 1 255 2 D S
      float32 BSND interleave B11D 129 1 64 2 D BN
      bfloat16 BSND interleave BSND 128 1 16 66 D-4 B
      bfloat16 BSND interleave B11D-float32-tables 33 1 1024 2 D S
      float16 BSND interleave B11D-float32-tables 8 1 255 48 2 BS
      bfloat16 BSND interleave B11D 3 1 65537 2 D none
      bfloat16 BSND interleave B1ND 4097 1 1 96 4 none
      bfloat16 BSND interleave B11D-float32-tables 4096 1 1 96 32 SN
      bfloat16 BSND interleave BSND 4096 1 1 32 D-4 BN
      bfloat16 BSND interleave B11D-float32-tables 4095 1 1 96 D//2 BN
      float16 BSND interleave BSND 1025 1 1 256 32 BN
      bfloat16 BSND interleave B11D-float32-tables 1025 1 1 130 64 S
      float16 BSND interleave B11D 1025 1 1 160 32 BN
      float32 BSND interleave BSND 1025 1 1 32 D-4 B
      float16 BSND interleave B1ND 1024 1 1 256 D BN
      float16 BSND interleave B11D-float32-tables 1024 1 1 130 32 BSN
      bfloat16 BSND interleave B11D-float32-tables 1024 1 1 160 2 BSN
      float16 BSND interleave B11D 2*cores+1 1 1 32 D-2 BN
      float16 BSND interleave B11D-float32-tables 129 1 1 256 32 SN
      float32 BSND interleave B11D 129 1 1 96 D-2 N
      float16 BSND interleave B11D 128 1 1 160 D//4 B
      float16 BSND interleave B11D-float32-tables 4097 1 1 4 D//2 N
      float16 BSND interleave B1ND 65537 2 1 2 2 BS
      float16 BSND interleave B11D-float32-tables 65537 1 2 2 D BN
      float16 BSND interleave 111D 65536 2 2 2 D BSN
      bfloat16 BSND interleave 111D 65535 2 2 2 D BSN
      float32 BSND interleave B1ND 4097 8 1 2 2 BSN
      float16 BSND interleave B11D-float32-tables 4096 2 2 2 D BSN
      float16 BSND interleave B11D 4095 2 2 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 16 4097 1 2 2 BN
      float32 BSND interleave B1ND 2 4097 1 16 D-2 none
      float16 BSND interleave B11D-float32-tables 64 4096 1 2 D BSN
      float32 BSND interleave B11D 16 4096 1 2 2 BN
      float16 BSND interleave BSND 1 4096 16 2 D N
      bfloat16 BSND interleave B11D-float32-tables 64 4095 1 2 2 BN
      float16 BSND interleave BSND 16 4095 1 2 D BSN
      bfloat16 BSND interleave B11D 2 4095 2 2 2 BN
      bfloat16 BSND interleave B1ND 255 1025 1 2 D B
      float32 BSND interleave BSND 16 1025 1 2 D BS
      float32 BSND interleave B11D-float32-tables 255 1024 1 2 D N
      float16 BSND interleave 111D cores-1 1024 1 2 D BS
      float32 BSND interleave B11D-float32-tables 64 2*cores+1 1 2 2 BN
      float16 BSND interleave B1ND cores-1 2*cores+1 1 2 2 N
      float32 BSND interleave 111D cores-1 2*cores 1 2 D N
      bfloat16 BSND interleave B11D-float32-tables 16 2*cores 1 48 D-2 BSN
      float32 BSND interleave B11D cores-1 128 1 2 D BN
      float16 BSND interleave 111D 16 128 16 2 D BN
      float16 BSND interleave B11D-float32-tables 64 33 1 36 D B
      bfloat16 BSND interleave B11D 65535 3 1 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 1 4097 16 2 D SN
      float16 BSND interleave B11D-float32-tables 1 4097 2 2 D N
      float16 BSND interleave B11D-float32-tables 1 4096 64 2 D SN
      float16 BSND interleave B11D-float32-tables 1 4095 64 2 D none
      float32 BSND interleave B1ND 1 1025 255 2 D BN
      float16 BSND interleave B11D-float32-tables 1 1025 64 2 D B
      float16 BSND interleave B11D-float32-tables 1 1025 33 2 D B
      bfloat16 BSND interleave B11D-float32-tables 1 1024 255 2 D none
      bfloat16 BSND interleave B11D-float32-tables 1 2*cores+1 255 2 2 SN
      float32 BSND interleave BSND 1 2*cores+1 129 2 2 N
      float16 BSND interleave B1ND 1 2*cores+1 cores-1 2 D none
      bfloat16 BSND interleave 111D 1 2*cores 2*cores 2 D SN
      bfloat16 BSND interleave BSND 1 2*cores 16 62 D N
      bfloat16 BSND interleave B11D-float32-tables 1 3 65535 2 2 none
      float16 BSND interleave B11D-float32-tables 1 4097 1 96 D//4 SN
      float16 BSND interleave BSND 1 4097 1 32 D-2 SN
      float16 BSND interleave B11D-float32-tables 1 4096 1 96 D-4 none
      float16 BSND interleave B11D-float32-tables 1 4096 1 32 2 BS
      float16 BSND interleave B1ND 1 4095 1 96 64 N
      bfloat16 BSND interleave BSND 1 1025 1 256 D-2 S
      float16 BSND interleave BSND 1 1025 1 130 4 S
      float16 BSND interleave B11D 1 1025 1 160 2 none
      bfloat16 BSND interleave B1ND 1 1025 1 96 D-4 SN
      float16 BSND interleave B1ND 1 1024 1 256 D//4 BS
      bfloat16 BSND interleave B11D 1 1024 1 160 D-4 B
      bfloat16 BSND interleave B11D-float32-tables 1 1024 1 96 4 S
      bfloat16 BSND interleave B11D-float32-tables 1 2*cores+1 1 32 2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 2*cores 1 892 128 SN
      bfloat16 BSND interleave B11D-float32-tables 1 129 1 96 D-32 B
      bfloat16 BSND interleave B11D 1 128 1 96 D-2 none
      float16 BSND interleave B1ND 2 65537 1 2 2 BS
      float32 BSND interleave B11D-float32-tables 1 65537 2 2 D N
      float16 BSND interleave B11D-float32-tables 1 65536 1 2 D S
      bfloat16 BSND interleave B1ND 1 65536 2 2 2 SN
      float16 BSND interleave 111D 2 65536 2 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 2 65536 2 2 2 BSN
      float16 BSND interleave B11D-float32-tables 2 65535 2 2 2 BSN
      bfloat16 BSND interleave B11D 2 4097 1 2 D BS
      float32 BSND interleave B1ND 2 4097 2 2 D BN
      float16 BSND interleave B11D-float32-tables 2 4097 2 2 D BSN
      bfloat16 BSND interleave B11D 2 4096 2 2 2 BSN
      float16 BSND interleave B11D-float32-tables 1 4095 2 2 D BN
      float16 BSND interleave B11D-float32-tables 2 4095 2 2 2 BSN
      float32 BSND interleave 111D 1 33 129 2 2 N
      float16 BSND interleave B11D-float32-tables 16 1 4097 2 D BSN
      float16 BSND interleave B11D-float32-tables 2 1 4097 16 D BS
      bfloat16 BSND interleave 111D 64 1 4096 2 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 64 1 4095 2 2 none
      float16 BSND interleave B11D-float32-tables 16 1 4095 2 D BN
      float16 BSND interleave B11D 2 1 4095 2 2 BS
      float16 BSND interleave B1ND 255 1 1025 2 D BS
      float16 BSND interleave B11D-float32-tables 64 1 1025 2 2 B
      bfloat16 BSND interleave BSND cores-1 1 1025 2 2 S
      float32 BSND interleave B11D-float32-tables 255 1 1024 2 D BS
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 2*cores+1 2 D BN
      float32 BSND interleave B1ND 16 16 2*cores+1 2 2 BSN
      float16 BSND interleave B11D-float32-tables 64 1 2*cores 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 16 1 2*cores 48 D S
      bfloat16 BSND interleave B11D-float32-tables 255 1 128 2 D BS
      float16 BSND interleave B11D-float32-tables cores-1 1 128 2 D BN
      float32 BSND interleave B1ND 65535 1 3 2 D BS
      float32 BSND interleave B1ND 1 16 4097 2 D BSN
      bfloat16 BSND interleave 111D 1 64 4096 2 D SN
      float16 BSND interleave B11D-float32-tables 1 2 4096 2 D none
      float16 BSND interleave B11D-float32-tables 1 64 4095 2 2 SN
      bfloat16 BSND interleave B11D 1 2 4095 2 D N
      float32 BSND interleave B1ND 1 255 1025 2 D B
      float16 BSND interleave B11D-float32-tables 1 64 1025 2 2 SN
      float32 BSND interleave B11D-float32-tables 1 255 1024 2 2 SN
      bfloat16 BSND interleave B11D-float32-tables 1 2 1024 66 D BSN
      float32 BSND interleave B11D-float32-tables 1 64 2*cores+1 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 2*cores+1 2 2 SN
      float32 BSND interleave 111D 1 cores-1 2*cores 2 D none
      float16 BSND interleave BSND 1 16 2*cores 62 D-32 SN
      bfloat16 BSND interleave B11D-float32-tables 1 65535 3 2 D BSN
      bfloat16 BSND interleave B1ND 1 1 4097 96 D-32 S
      float32 BSND interleave 111D 1 1 4096 96 2 S
      float16 BSND interleave BSND 1 1 4096 32 D-2 SN
      float32 BSND interleave B1ND 1 1 4095 96 D//4 BS
      float16 BSND interleave B11D-float32-tables 1 1 4095 32 D-2 B
      bfloat16 BSND interleave B11D-float32-tables 1 1 1025 256 2 N
      bfloat16 BSND interleave B11D 1 1 1025 160 D//2 BSN
      float16 BSND interleave B11D-float32-tables 1 1 1025 96 2 S
      float16 BSND interleave B1ND 1 1 1024 256 D-2 none
      bfloat16 BSND interleave B11D-float32-tables 1 1 1024 160 D//4 BSN
      float16 BSND interleave B11D-float32-tables 1 1 2*cores+1 96 2 BN
      bfloat16 BSND interleave B11D-float32-tables 1 1 2*cores 96 D-32 B
      float32 BSND interleave B11D 1 1 129 96 32 BS
      float32 BSND interleave BSND 1 2 128 32 D-2 B
      float16 BSND interleave B11D-float32-tables 1 1 65536 4 D//2 BS
      float32 BSND interleave B11D-float32-tables 1 2 65537 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 2 1 65536 2 D B
      bfloat16 BSND interleave 111D 2 2 65536 2 D BSN
      bfloat16 BSND interleave B11D-float32-tables 2 2 65535 2 2 BSN
      float32 BSND interleave B1ND 2 2 4097 2 D BSN
      float16 BSND interleave B11D-float32-tables 2 2 4096 2 D BSN
      bfloat16 BSND interleave B11D 2 2 4095 2 D BSN
      float32 BSND interleave 111D 255 1 1 1024 4 BN
      float32 BSND interleave BSND 64 1 1 1024 4 BN
      float32 BSND interleave 111D 255 1 1 1022 32 SN
      float16 BSND interleave B11D-float32-tables 64 1 1 1022 D B
      bfloat16 BSND interleave B11D-float32-tables 16 1 1 1022 D B
      float32 BSND interleave B11D-float32-tables 255 1 1 892 128 SN
      float16 BSND interleave B11D-float32-tables cores-1 1 1 892 D-4 none
      bfloat16 BSND interleave B11D-float32-tables 16 1 2 892 D-2 BN
      bfloat16 BSND interleave B11D-float32-tables 255 1 1 768 32 BN
      bfloat16 BSND interleave B11D 255 1 1 520 D-2 B
      float16 BSND interleave 111D cores-1 1 1 520 D-32 BS
      bfloat16 BSND interleave B11D-float32-tables 64 1 1 260 32 SN
      bfloat16 BSND interleave 111D cores-1 1 2 260 D-2 BSN
      bfloat16 BSND interleave B11D-float32-tables 16 16 1 260 2 BSN
      float16 BSND interleave B1ND 16 16 1 258 2 BSN
      float16 BSND interleave B11D-float32-tables 255 1 1 254 128 B
      float16 BSND interleave 111D 16 1 16 254 D none
      float16 BSND interleave B11D-float32-tables cores-1 1 1 132 32 SN
      float16 BSND interleave B1ND 255 1 1 126 D N
      bfloat16 BSND interleave B11D-float32-tables 64 2 2 126 2 BN
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 1 126 64 BSN
      bfloat16 BSND interleave B11D-float32-tables 16 3 16 126 D-4 BSN
      float16 BSND interleave B11D 2 1 65 126 D-2 BN
      float16 BSND interleave B11D 1 32 1 126 D-4 BS
      float16 BSND interleave B11D 255 1 1 80 D-32 SN
      float16 BSND interleave B1ND 64 1 16 80 D BSN
      bfloat16 BSND interleave B11D-float32-tables cores-1 16 1 80 D//4 BS
      float16 BSND interleave B11D-float32-tables 16 1 64 80 32 B
      float16 BSND interleave B11D-float32-tables 1 1 cores 80 D//4 N
      float16 BSND interleave B11D-float32-tables 255 1 2 72 D-4 S
      float16 BSND interleave 111D 64 1 16 72 2 B
      float16 BSND interleave B11D-float32-tables cores-1 1 1 72 32 S
      bfloat16 BSND interleave B11D-float32-tables 16 1 64 72 D//4 BSN
      float16 BSND interleave B11D-float32-tables 2 64 1 72 D-4 BS
      bfloat16 BSND interleave 111D 255 1 2 66 D//4 BSN
      float32 BSND interleave 111D cores-1 1 1 66 4 SN
      float16 BSND interleave B11D-float32-tables 2 16 64 66 32 BSN
      float16 BSND interleave 111D 255 3 1 62 32 BN
      bfloat16 BSND interleave BSND 64 1 2 62 D BSN
      bfloat16 BSND interleave B1ND cores-1 1 1 62 D-4 SN
      float16 BSND interleave B1ND 16 cores-1 1 62 D BS
      float16 BSND interleave 111D 255 2 2 48 D-4 BSN
      bfloat16 BSND interleave B1ND cores-1 1 17 48 2 BSN
      float16 BSND interleave 111D cores-1 1 2 36 D-4 BS
      float32 BSND interleave 111D 2 64 3 36 D-2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 255 1 1024 D-32 N
      float16 BSND interleave BSND 1 255 1 1022 D-2 B
      float16 BSND interleave 111D 2 cores-1 1 1022 32 BS
      float32 BSND interleave B11D-float32-tables 1 255 1 892 D//2 SN
      float16 BSND interleave B11D-float32-tables 1 16 1 892 128 BN
      float16 BSND interleave B11D 1 255 1 768 D-32 S
      float32 BSND interleave BSND 1 255 1 520 128 S
      float16 BSND interleave B11D-float32-tables 3 16 1 200 D//2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 255 2 126 64 BN
      float16 BSND interleave B11D-float32-tables 1 64 1 126 2 B
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 1 126 D SN
      float32 BSND interleave B11D 1 255 1 80 D//2 BSN
      float16 BSND interleave BSND 1 64 3 80 D-2 SN
      float32 BSND interleave B11D 1 cores-1 1 80 2 S
      bfloat16 BSND interleave B11D-float32-tables 1 255 2 72 D-2 N
      float16 BSND interleave 111D 1 cores-1 1 72 D BS
      bfloat16 BSND interleave B1ND 1 255 1 66 2 BSN
      float16 BSND interleave B11D-float32-tables 1 cores-1 1 66 D-4 BSN
      bfloat16 BSND interleave 111D 1 255 1 62 2 S
      float32 BSND interleave BSND 1 255 1 48 4 BN
      float16 BSND interleave 111D 1 1 255 1024 32 BS
      float32 BSND interleave 111D 1 1 255 1022 32 BN
      float16 BSND interleave B11D-float32-tables 1 1 cores-1 1022 128 SN
      bfloat16 BSND interleave B11D-float32-tables 1 1 16 1022 128 B
      bfloat16 BSND interleave B11D-float32-tables 1 1 255 892 128 BSN
      bfloat16 BSND interleave 111D 1 1 64 892 64 BSN
      float16 BSND interleave BSND 1 1 cores-1 892 128 N
      float16 BSND interleave B11D-float32-tables 1 1 255 768 D//2 SN
      bfloat16 BSND interleave 111D 1 1 64 520 32 none
      float32 BSND interleave BSND 1 1 cores-1 520 32 SN
      float32 BSND interleave B11D-float32-tables 1 1 16 520 D-4 N
      float16 BSND interleave B11D 1 1 16 260 4 BS
      bfloat16 BSND interleave B11D-float32-tables 1 1 64 258 128 N
      float16 BSND interleave B11D 1 2 cores-1 258 D-32 BSN
      float16 BSND interleave B1ND 1 1 255 254 2 B
      float16 BSND interleave B1ND 1 1 255 126 D-4 B
      float16 BSND interleave B11D-float32-tables 1 1 cores-1 126 D-4 SN
      float16 BSND interleave B11D 1 1 255 80 D-32 S
      float16 BSND interleave B1ND 1 1 255 72 D-2 S
      float32 BSND interleave B11D-float32-tables 1 2 cores-1 72 D//2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 1 cores-1 66 2 SN
      float16 BSND interleave 111D 1 1 255 62 4 B
      bfloat16 BSND interleave B11D-float32-tables 2 8 cores-1 62 D BSN
      float32 BSND interleave B1ND 1 1 cores-1 48 D//2 SN
      float16 BSND interleave 111D 1 1 256 36 D-32 N
      float16 BSND interleave B11D-float32-tables 1 2 cores-1 36 D//2 SN
      bfloat16 BSND interleave B11D-float32-tables 2 8 1 1024 2 BS
      float16 BSND interleave B11D-float32-tables 1 3 2 1024 D//4 SN
      float32 BSND interleave B11D 1 2 8 1022 D BSN
      float16 BSND interleave B11D 2 1 2 1022 128 BN
      float16 BSND interleave B11D-float32-tables 2 2 3 892 64 BSN
      bfloat16 BSND interleave BSND 2 2 1 768 64 BSN
      float16 BSND interleave B11D-float32-tables 1 2 1 260 64 BS
      bfloat16 BSND interleave B11D-float32-tables 128 2 1 254 D-32 BSN
      float32 BSND interleave B1ND 3 3 1 126 64 BSN
      bfloat16 BSND interleave BSND 1 3 8 126 2 BSN
      float32 BSND interleave BSND 2 2 8 80 D//2 BSN
      float16 BSND interleave B1ND 3 16 2 72 64 BSN
      float16 BSND interleave 111D 1 17 2 48 D-4 BSN
      bfloat16 BSND interleave B11D 1 17 1 16 D//2 S
      bfloat16 BSND interleave B11D 1 2 1 4 D//2 BS
      float32 BSND interleave B11D 1 65536 1 2 D BS
      float32 BSND interleave 111D 1 65535 1 2 D none
      float32 BSND interleave B11D-float32-tables 1 4095 1 2 D none
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-BSND-interleave-B11D: {dtype: float16, layout: BSND, mode: interleave, variant: B11D}
        float16-BSND-interleave-B11D-float32-tables: {dtype: float16, layout: BSND, mode: interleave, variant: B11D-float32-tables}
        bfloat16-BSND-interleave-B11D: {dtype: bfloat16, layout: BSND, mode: interleave, variant: B11D}
        bfloat16-BSND-interleave-B11D-float32-tables: {dtype: bfloat16, layout: BSND, mode: interleave, variant: B11D-float32-tables}
        float32-BSND-interleave-B11D: {dtype: float32, layout: BSND, mode: interleave, variant: B11D}
    rows: |
      B S N D L table
      255 64 2 2 2 none
      255 64 1 2 D BSN
      255 cores-1 2 4 D-2 BN
      255 cores-1 1 2 2 BN
      255 16 2 2 D BSN
      255 16 1 2 D N
      255 2 64 2 2 BN
      255 2 cores-1 4 D-2 BSN
      255 2 16 12 2 none
      255 2 2 32 D//4 B
      255 2 1 128 64 BSN
      255 1 64 2 D none
      255 1 cores-1 2 D B
      255 1 16 32 D BN
      255 1 2 96 2 BSN
      255 1 1 132 D-32 BN
      64 255 2 2 D B
      64 255 1 4 2 none
      64 64 2 2 D BN
      64 64 1 32 D//4 BSN
      64 cores-1 2 2 D BSN
      64 cores-1 1 16 D//4 BS
      64 16 16 2 2 B
      64 16 2 32 D-4 none
      64 16 1 130 32 BN
      64 2 255 2 2 none
      64 2 64 2 2 B
      64 2 cores-1 2 D BN
      64 2 16 32 D-2 BSN
      64 2 2 192 4 BSN
      64 2 1 256 D BS
      64 1 255 2 2 BN
      64 1 64 32 D-2 BS
      64 1 cores-1 32 4 none
      64 1 16 96 64 none
      128 1 2 132 D none
      64 1 1 192 2 N
      cores-1 255 2 4 D-2 BSN
      cores-1 255 1 2 2 BSN
      cores-1 64 2 12 2 B
      cores-1 64 1 32 D-4 N
      cores-1 cores-1 2 2 2 none
      cores-1 cores-1 1 12 2 B
      cores-1 16 16 2 2 BN
      cores-1 16 2 64 D B
      cores-1 16 1 96 4 BS
      cores-1 2 255 2 D BSN
      cores-1 2 64 2 D BSN
      cores-1 2 cores-1 12 2 none
      cores-1 2 16 32 D-4 BN
      cores-1 2 2 256 D-32 B
      cores-1 2 1 200 D//4 BS
      cores-1 1 256 2 D BS
      cores-1 1 64 32 2 BN
      cores-1 1 cores-1 2 D BN
      cores-1 1 16 96 2 B
      cores-1 1 2 160 D-4 BSN
      cores-1 1 1 256 2 N
      16 255 2 12 4 BN
      16 255 1 32 2 BN
      16 64 16 2 D BSN
      16 64 2 32 D-2 BSN
      16 64 1 96 D B
      16 cores-1 16 2 D none
      16 cores-1 2 32 D//4 none
      16 cores-1 1 130 128 N
      16 16 64 4 D-2 B
      16 16 cores-1 2 D BN
      16 16 16 32 D//4 BSN
      16 16 2 160 D none
      16 16 1 130 D BSN
      16 2 255 4 2 BN
      16 2 64 32 D-2 none
      16 2 cores-1 32 D BSN
      16 2 16 160 D-32 B
      16 2 2 96 4 none
      16 2 1 160 D-2 BSN
      16 1 255 32 2 S
      16 1 64 130 64 BSN
      16 1 cores-1 128 D//2 BS
      16 1 16 256 D BN
      16 1 2 256 D//4 B
      16 1 1 160 D B
      2 255 64 2 2 none
      2 255 cores-1 4 2 BN
      2 255 16 2 D BSN
      2 255 2 130 2 none
      2 255 1 128 32 BSN
      2 64 255 2 D B
      2 64 64 12 2 BN
      2 64 cores-1 2 D none
      2 64 16 32 D//2 B
      2 64 2 96 D-4 BSN
      2 64 1 256 128 BS
      2 cores-1 255 2 D BN
      2 cores-1 64 2 D BSN
      2 cores-1 cores-1 2 D B
      2 cores-1 16 32 4 BN
      2 cores-1 2 256 D B
      2 cores-1 1 32 D BSN
      2 16 255 2 D none
      2 16 64 64 2 BSN
      2 16 cores-1 32 D//2 BN
      2 16 16 96 D none
      2 16 2 256 4 BN
      2 16 1 160 D-2 B
      2 2 255 130 D-2 B
      2 2 64 160 64 BN
      2 2 cores-1 200 D BSN
      2 2 16 256 D-32 none
      2 2 2 160 D none
      2 2 1 2 D BSN
      2 1 255 96 D-4 BN
      2 1 64 96 32 B
      2 1 cores-1 768 D S
      2 1 16 130 D BSN
      2 1 2 2 D BN
      2 1 1 32 D none
      1 255 64 4 2 N
      1 255 cores-1 2 2 BSN
      1 255 16 32 4 BN
      1 255 2 96 D BN
      1 255 1 160 2 SN
      1 64 255 2 2 N
      1 64 64 32 2 SN
      1 64 cores-1 32 D N
      1 64 16 130 D-4 SN
      1 64 2 160 D-2 BSN
      1 64 1 4 2 BSN
      1 cores-1 255 2 2 SN
      1 cores-1 64 32 D-2 N
      1 cores-1 cores-1 2 D none
      1 cores-1 16 132 64 BN
      1 cores-1 2 128 4 BSN
      1 cores-1 1 256 D S
      1 16 255 32 D//2 SN
      1 16 64 130 D N
      1 16 cores-1 96 2 N
      1 16 16 160 D BN
      1 16 2 256 D SN
      1 16 1 32 D//4 S
      1 2 255 96 2 SN
      1 2 64 512 64 N
      1 2 cores-1 160 D-4 B
      1 2 16 2 2 SN
      1 2 2 72 D//4 N
      1 2 1 96 D BS
      1 1 255 256 D-4 BSN
      1 1 64 128 128 B
      1 1 cores-1 132 D-32 BSN
      1 1 16 64 D//4 S
      1 1 2 64 D-32 BN
      1 1 1 4 2 BS
      255 2 1 130 32 none
      255 2 1 160 2 B
      255 1 2 256 D-2 S
      255 1 2 160 D BSN
      64 16 1 96 D-4 BS
      64 2 2 130 D-2 BN
      64 2 2 96 2 BN
      64 1 1 256 2 BSN
      cores-1 2 1 160 4 BS
      cores-1 2 1 96 64 none
      cores-1 1 1 200 D BSN
      16 16 1 256 D-32 BS
      16 16 2 96 D-4 BSN
      16 2 16 256 32 BSN
      16 2 16 130 D-2 BSN
      16 1 cores-1 12 4 none
      2 255 1 160 D//2 BS
      2 255 1 32 D-2 BN
      2 64 1 130 D BS
      2 64 1 160 D BS
      2 cores-1 2 130 128 B
      2 cores-1 1 160 4 N
      2 cores-1 1 96 64 BS
      2 16 16 130 128 none
      2 2 cores 96 4 BSN
      2 2 1 32 D-4 BS
      2 1 255 160 D-4 none
      1 255 2 256 D-32 BSN
      1 255 1 130 128 BSN
      1 64 2 256 D//4 none
      1 64 16 96 D//2 N
      1 cores-1 9 160 D-2 BN
      1 16 65 36 4 SN
      1 2 255 130 2 BN
      1 2 255 32 D BN
      1 1 65 160 D N
      255 64 1 4 D//2 BSN
      255 16 1 32 4 BS
      255 16 1 4 D//2 BS
      64 65 1 4 2 B
      64 cores-1 1 4 2 BN
      cores-1 64 16 2 D none
      cores-1 cores-1 1 4 D-2 BSN
      cores-1 16 1 132 D-4 N
      16 255 1 4 D//2 BSN
      16 255 16 2 D none
      16 64 1 130 32 B
      255 64 1 2 D B
      255 64 2 2 D BN
      255 64 2 2 2 BSN
      255 cores-1 1 2 D N
      255 cores-1 1 2 2 BSN
      255 cores-1 2 2 D BSN
      255 16 1 2 2 BN
      255 16 16 2 D BN
      64 255 1 2 2 BS
      64 255 2 2 2 BN
      64 255 2 2 D BSN
      64 64 1 32 D N
      64 64 17 2 2 BSN
      64 cores-1 1 32 D none
      64 cores-1 16 2 2 BN
      64 16 64 2 D BN
      64 16 cores-1 2 D BSN
      cores-1 255 1 2 D N
      cores-1 255 1 2 2 B
      cores-1 255 2 2 2 BN
      cores-1 64 1 2 D BSN
      cores-1 64 2 4 2 BN
      cores-1 64 16 2 D BSN
      cores-1 cores-1 2 2 D BN
      cores-1 cores-1 2 2 D BSN
      cores-1 16 2 64 2 BSN
      16 255 2 12 2 BSN
      16 64 1 128 4 none
      16 64 1 96 4 BS
      16 64 2 32 2 BN
      16 cores-1 1 32 D-4 BS
      16 cores-1 16 4 D//2 B
      16 cores-1 8 2 D BN
      16 cores-1 65 2 2 BSN
      2 16 1 96 D BSN
      1 255 256 2 D B
      1 16 65 130 2 none
      255 1 2 130 D BN
      255 2 1 256 32 BSN
      64 1 2 256 128 BSN
      cores-1 1 2 130 4 BSN
      cores-1 1 2 96 D BSN
      16 1 64 96 D-4 BN
      16 2 16 96 64 BN
      16 17 2 130 4 BSN
      2 1 255 32 D//4 BS
      2 1 64 256 128 none
      2 2 64 130 128 B
      2 1 cores-1 160 4 BSN
      2 1 16 160 2 BN
      2 255 2 32 D BN
      1 2 255 160 D//4 N
      1 2 cores-1 256 D-2 BSN
      1 16 16 256 D-2 BN
      1 64 2 130 D//4 N
      255 1 64 4 D//2 B
      255 1 16 4 D//2 B
      64 1 255 4 D-2 B
      64 1 64 12 4 none
      64 1 cores-1 32 D//2 BS
      64 1 16 132 4 BS
      cores-1 1 255 4 D//2 BSN
      cores-1 1 64 4 D//2 none
      cores-1 1 cores-1 4 D//2 BS
      16 16 255 2 2 B
      255 2 64 2 2 BSN
      255 1 cores-1 2 D S
      255 1 cores-1 2 2 BN
      255 2 16 12 4 BSN
      64 2 255 2 2 BSN
      64 2 64 2 2 BSN
      cores-1 1 255 2 D S
      cores-1 1 64 2 2 BS
      cores-1 2 cores-1 2 D BSN
      16 16 255 2 2 BSN
      2 64 255 2 D BSN
      255 1 1 256 D BS
      255 1 1 160 D-4 S
      255 1 1 96 D B
      255 1 1 32 D-4 N
      64 1 2 160 128 B
      64 1 1 160 D SN
      64 2 1 96 D B
      cores-1 1 1 256 D SN
      cores-1 1 1 160 D BSN
      16 17 1 160 64 BS
      255 2 1 130 D-2 BSN
      255 2 1 160 128 BS
      255 1 1 96 D//4 none
      255 2 2 96 D BSN
      255 2 2 32 2 BSN
      64 1 1 256 2 S
      64 2 2 256 D//2 BSN
      64 2 1 130 D-32 BS
      64 2 2 130 D BSN
      64 2 1 160 2 BS
      64 1 2 160 D-32 BN
      64 2 2 96 D//4 BSN
      64 2 2 32 D-2 BN
      cores-1 2 1 256 128 BSN
      cores-1 2 2 256 D//4 BN
      cores-1 2 2 256 D BSN
      cores-1 2 2 130 64 BSN
      cores-1 1 1 160 D-2 SN
      cores-1 2 2 160 D//2 BSN
      cores-1 2 2 96 D//2 BSN
      cores-1 2 1 32 2 BSN
      16 16 1 256 D-4 N
      16 16 2 160 2 BN
      16 16 2 160 D BSN
      2 2 64 256 D BSN
      2 2 cores-1 160 D BSN
      1 255 2 160 D BSN
      1 255 1 256 2 S
      1 16 64 96 D-2 BSN
      1 2 64 96 D BSN
      1 1 255 132 D S
      1 255 16 32 D//2 BSN
      1 64 255 4 D-2 BSN
      1 64 64 4 D-2 none
      1 64 64 32 D SN
      1 64 cores-1 12 4 SN
      1 64 cores-1 4 D//2 N
      1 64 16 130 64 SN
      1 cores-1 255 4 D//2 BN
      1 cores-1 64 32 2 SN
      1 cores-1 cores-1 12 4 N
      1 cores-1 cores-1 4 D-2 SN
      1 16 255 12 2 BN
      2 255 64 2 D B
      1 255 64 2 D SN
      2 255 64 2 D BN
      2 255 64 2 D BSN
      1 255 cores-1 2 2 B
      2 255 cores-1 2 D B
      1 255 cores-1 2 D BN
      2 255 cores-1 2 D BSN
      2 255 16 2 2 B
      2 255 16 2 D BN
      1 64 255 2 D B
      2 64 255 2 D BN
      16 65 64 2 2 B
      1 64 64 2 2 BN
      2 64 64 4 D//2 BSN
      16 64 cores-1 2 D B
      2 64 cores-1 2 2 BN
      2 64 cores-1 2 D BSN
      2 64 16 2 D BN
      1 cores-1 255 2 2 B
      2 cores-1 255 2 2 B
      2 cores-1 255 2 2 BSN
      1 cores-1 64 2 D none
      2 cores-1 64 2 2 B
      2 cores-1 64 2 D BN
      2 cores-1 cores-1 2 D BN
      2 cores-1 cores-1 4 2 BSN
      1 cores-1 16 96 D SN
      2 cores-1 16 32 D//4 BSN
      2 16 255 12 2 BN
      1 16 cores-1 96 D none
      2 16 cores-1 2 D B
      1 16 cores-1 130 64 BSN
      1 16 16 192 D//4 BSN
      1 16 2 512 D BN
      2 2 cores-1 512 4 B
      1 2 cores-1 128 D//2 N
      1 2 16 2 D N
      1 2 2 130 D SN
      1 1 16 2 D BN
      2 255 1 256 D BN
      1 255 1 130 D SN
      1 255 1 96 D//2 BSN
      1 64 1 256 D BSN
      1 64 1 160 D//4 BSN
      1 cores-1 1 256 4 S
      1 cores-1 1 256 D//2 SN
      1 cores-1 1 130 D S
      1 cores-1 1 160 D BSN
      1 255 1 256 D-2 BN
      2 255 1 130 D BS
      2 255 1 130 2 B
      1 255 2 130 64 N
      1 255 2 130 32 SN
      1 255 1 160 D//2 N
      2 255 1 160 D//4 B
      1 255 2 160 D-4 BN
      1 255 1 96 64 none
      2 255 1 96 D-2 BN
      1 255 2 96 2 SN
      2 255 2 96 D BN
      2 255 2 96 D-32 BSN
      1 255 1 2 D BSN
      1 256 1 32 D//2 N
      1 256 1 32 D BSN
      2 255 1 32 32 BS
      2 255 2 32 D-2 BSN
      2 64 1 256 D//2 B
      1 64 2 256 64 N
      1 64 2 256 4 BSN
      2 64 2 256 128 BN
      2 64 2 256 64 BSN
      1 64 1 130 D-4 N
      1 64 1 130 4 S
      2 64 2 130 D-4 BN
      2 64 2 130 4 BSN
      1 64 1 160 D N
      2 64 1 160 D//4 BN
      1 64 2 160 2 N
      2 64 2 160 4 BN
      2 64 2 160 D//4 BSN
      1 64 1 96 32 S
      1 64 8 96 D//4 BSN
      2 64 2 96 D//2 BN
      1 64 1 32 D-2 SN
      1 cores-1 1 256 32 B
      2 cores-1 1 256 32 BS
      1 cores-1 2 256 D N
      1 cores-1 2 256 D-2 BSN
      2 cores-1 2 256 32 BN
      2 cores-1 2 256 D-4 BSN
      2 cores-1 1 130 2 BSN
      1 cores-1 2 130 D-2 SN
      2 cores-1 2 130 D//4 BN
      2 cores-1 2 130 128 BSN
      2 cores-1 1 160 D BS
      2 cores-1 1 160 D-2 BN
      1 cores-1 2 160 D//2 BSN
      2 cores-1 2 160 D//2 BN
      2 cores-1 2 160 D-2 BSN
      16 cores-1 1 96 D-32 none
      1 cores-1 1 96 4 BS
      2 cores-1 1 96 D-2 BN
      1 cores-1 2 96 32 N
      2 cores-1 2 96 D-32 BN
      2 cores-1 2 96 32 BSN
      1 cores-1 1 2 D S
      1 cores-1 1 32 D BSN
      2 cores-1 1 32 D B
      1 16 1 256 D//2 S
      2 16 1 256 32 BN
      2 16 2 256 4 BSN
      1 16 1 254 D BSN
      2 16 2 130 D BN
      1 16 1 160 D//2 BS
      1 16 1 96 D S
      2 16 8 96 D-2 B
      8 16 2 96 D//2 BN
      1 16 1 12 2 S
      1 16 2 32 D-4 BN
      1 2 1 256 4 BSN
      1 2 1 130 D-32 S
      1 2 1 160 128 BS
      1 2 65 160 D-32 BSN
      1 2 1 2 2 SN
      1 2 1 32 2 BSN
      1 2 2 32 32 BSN
      1 1 255 96 D BSN
      1 1 16 32 4 SN
      2 1 255 256 D//4 S
      2 1 255 256 D BSN
      1 1 255 160 D none
      1 2 255 130 D SN
      2 1 255 130 128 BN
      2 1 255 160 32 B
      1 2 255 160 D-32 SN
      2 1 255 160 D BN
      1 1 255 96 32 S
      2 1 255 96 D-4 B
      2 2 255 96 2 BSN
      2 1 255 32 4 BN
      2 2 255 32 D-4 BSN
      2 1 64 256 D BS
      1 2 64 256 4 SN
      2 1 64 256 D BSN
      1 2 64 130 4 BSN
      2 2 65 130 2 BSN
      1 1 64 160 64 none
      2 1 64 160 D BS
      2 2 64 160 64 BSN
      1 1 64 96 D N
      2 2 64 96 D-4 BSN
      1 1 cores-1 256 D BSN
      2 1 cores-1 256 D//2 BSN
      2 2 cores-1 256 D-32 BSN
      16 1 cores-1 130 D-4 S
      2 1 cores-1 130 128 BS
      2 1 cores-1 200 D//2 BSN
      2 1 cores-1 160 64 B
      1 1 cores-1 160 D-2 BN
      1 2 cores-1 160 D//2 SN
      1 2 cores-1 96 D-4 SN
      2 1 cores-1 96 D//2 BN
      1 2 cores-1 32 D-2 SN
      2 1 16 256 D-2 BS
      1 3 16 256 D-2 SN
      1 1 16 160 64 BS
      2 2 16 160 2 BSN
      2 2 16 96 D BSN
      1 3 2 2 D SN
  - name: sizes-a2-1
    suite: standard
    chips: [a2, a3]
    rows: |
      dtype layout mode variant B S N D L table
      float16 BSND interleave B11D 255 64 1 4 D BSN
      float16 BSND interleave BS1D 256 cores-1 1 12 2 BN
      float16 BSND interleave B11D 257 2 1 72 D//2 BSN
      float16 BSND interleave BS1D 257 1 cores 2 2 BS
      float16 BSND interleave BS1D 64 255 1 2 D BSN
      float16 BSND interleave BS1D 2*cores cores-1 1 32 4 BS
      float16 BSND interleave B11D 64 16 64 2 D B
      float16 BSND interleave B11D 65 8 1 160 D-2 BSN
      float16 BSND interleave BS1D cores-1 256 2 4 D BS
      float16 BSND interleave B11D cores 2*cores 1 32 2 BN
      float16 BSND interleave B11D cores cores 32 2 D BS
      float16 BSND interleave B11D cores-1 33 cores 2 2 BS
      float16 BSND interleave BS1D cores-1 1 1024 2 2 B
      float16 BSND interleave B11D 16 257 8 2 D BS
      float16 BSND interleave B11D 17 128 1 64 2 BS
      float16 BSND interleave BS1D 16 cores+1 65 2 D BS
      float16 BSND interleave BS1D 16 32 1 130 4 BS
      float16 BSND interleave BS1D 32 3 1 130 D BN
      float16 BSND interleave BS1D 8 cores-1 1 192 D BSN
      float16 BSND interleave B11D 255 3 2*cores 2 2 B
      float16 BSND interleave B11D 256 1 9 36 D-2 BS
      float16 BSND interleave BS1D 128 1 255 4 D BS
      float16 BSND interleave BS1D 2*cores+1 2 cores-1 4 D-2 BS
      float16 BSND interleave BS1D 2*cores 1 17 48 D B
      float16 BSND interleave BS1D cores-1 1 2*cores+1 32 D//2 BS
      float16 BSND interleave BS1D 17 2 256 12 D//2 BS
      float16 BSND interleave BS1D 17 cores-1 cores+1 2 2 B
      float16 BSND interleave B11D 33 2*cores 16 2 D B
      float16 BSND interleave B11D 3 129 128 2 2 BS
      float16 BSND interleave BS1D 3 255 cores-1 2 2 B
      float16 BSND interleave B11D 1 128 257 2 D S
      float16 BSND interleave B11D 1 255 129 4 D B
      float16 BSND interleave B11D 1 1 cores-1 192 2 none
      float16 BSND interleave BS1D 255 1 1 512 D-2 BSN
      float16 BSND interleave B11D 255 1 2 132 4 BS
      float16 BSND interleave B11D 255 1 2 160 D-2 BS
      float16 BSND interleave BS1D 1024 1 1 96 2 B
      float16 BSND interleave B11D 2*cores+1 2 1 768 D BSN
      float16 BSND interleave B11D 129 2 2 200 64 BS
      float16 BSND interleave BS1D cores-1 9 1 256 D//4 BS
      float16 BSND interleave B11D cores 8 1 258 D BS
      float16 BSND interleave BS1D cores-1 1 16 160 32 BS
      float16 BSND interleave BS1D 33 1 2 768 D//4 B
      float16 BSND interleave BS1D 16 17 3 160 128 B
      float16 BSND interleave BS1D 1 1 1025 32 32 B
      float16 BSND interleave B11D 1 256 16 32 4 BS
      float16 BSND interleave BS1D 1 64 cores+1 32 D-4 S
      float16 BSND interleave B11D 1 cores 255 12 4 none
      float16 BSND interleave B11D 1 17 4095 2 2 BS
      float16 BSND interleave B11D 1 256 1 512 64 none
      float16 BSND interleave B11D 1 1025 1 132 D BS
      float16 BSND interleave BS1D 1 255 1 160 D-32 BSN
      float16 BSND interleave B11D 1 64 2 1024 2 none
      float16 BSND interleave B11D 1 129 2 260 128 S
      float16 BSND interleave B11D 1 65 8 160 D-4 none
      float16 BSND interleave B11D 9 cores+1 1 256 32 BS
      float16 BSND interleave BS1D 1 cores 17 130 D BS
      float16 BSND interleave B11D 1 16 32 256 D//4 none
      float16 BSND interleave B11D 1 1 257 256 D-2 BS
      float16 BSND interleave B11D 1 3 256 132 64 none
      float16 BSND interleave B11D 3 1 256 160 D B
      float16 BSND interleave B11D 1 8 64 256 4 S
      float16 BSND interleave B11D 1 1 65 520 D-4 none
      float16 BSND interleave BS1D 1 9 2*cores+1 160 64 none
      float16 BSND interleave BS1D 1 17 64 96 D//4 none
      float16 BSND interleave B11D 1 2 cores 768 D B
      float16 BSND interleave BS1D 1 2 cores 258 128 BS
      float16 BSND interleave B11D 1 8 cores+1 96 64 none
      float16 BSND interleave B11D-float32-tables 1025 65 1 2 D BS
      float16 BSND interleave BS1D-float32-tables 255 cores+1 3 4 D B
      float16 BSND interleave B11D-float32-tables 4095 16 1 2 2 BS
      float16 BSND interleave BS1D-float32-tables 256 2 1 192 2 BS
      float16 BSND interleave B11D-float32-tables 256 1 1 200 D B
      float16 BSND interleave BS1D-float32-tables 129 256 1 2 D B
      float16 BSND interleave B11D-float32-tables 128 2*cores 3 2 D BS
      float16 BSND interleave BS1D-float32-tables 64 cores 1 36 D-32 BS
      float16 BSND interleave B11D-float32-tables 65 33 1 64 2 BN
      float16 BSND interleave BS1D-float32-tables 64 9 1 260 D-32 BS
      float16 BSND interleave B11D-float32-tables 128 1 1 512 D//4 B
      float16 BSND interleave BS1D-float32-tables cores+1 255 1 12 2 BS
      float16 BSND interleave BS1D-float32-tables cores-1 2*cores+1 9 2 D B
      float16 BSND interleave B11D-float32-tables cores+1 cores-1 16 4 D B
      float16 BSND interleave BS1D-float32-tables cores 8 2*cores+1 2 D BS
      float16 BSND interleave B11D-float32-tables cores-1 1 cores+1 64 D B
      float16 BSND interleave BS1D-float32-tables 32 255 3 4 D BS
      float16 BSND interleave BS1D-float32-tables 32 129 1 32 D//4 B
      float16 BSND interleave BS1D-float32-tables 17 cores 1 160 D B
      float16 BSND interleave BS1D-float32-tables 16 16 255 2 D BS
      float16 BSND interleave B11D-float32-tables 16 9 1 1024 D BS
      float16 BSND interleave B11D-float32-tables 2 1024 17 4 D//2 BS
      float16 BSND interleave B11D-float32-tables 9 64 1 258 4 BN
      float16 BSND interleave B11D-float32-tables 1024 1 64 2 2 B
      float16 BSND interleave BS1D-float32-tables 255 3 cores-1 4 2 BS
      float16 BSND interleave B11D-float32-tables 257 1 16 32 2 BS
      float16 BSND interleave BS1D-float32-tables 2*cores 3 257 2 D B
      float16 BSND interleave BS1D-float32-tables 65 17 65 2 D B
      float16 BSND interleave BS1D-float32-tables 64 16 cores+1 2 2 B
      float16 BSND interleave B11D-float32-tables 64 32 16 4 D-2 BS
      float16 BSND interleave BS1D-float32-tables cores-1 1 256 12 D B
      float16 BSND interleave B11D-float32-tables 16 64 64 2 D B
      float16 BSND interleave B11D-float32-tables 16 2*cores cores 2 2 BS
      float16 BSND interleave B11D-float32-tables 16 65 32 4 2 BS
      float16 BSND interleave B11D-float32-tables 8 2 4096 2 2 BS
      float16 BSND interleave B11D-float32-tables 9 cores 129 2 D B
      float16 BSND interleave BS1D-float32-tables 8 1 cores-1 160 2 B
      float16 BSND interleave B11D-float32-tables 1 3 255 192 64 BS
      float16 BSND interleave B11D-float32-tables 1 1 2*cores 512 D S
      float16 BSND interleave B11D-float32-tables 1 1 cores-1 126 32 BS
      float16 BSND interleave B11D-float32-tables 257 1 2 256 2 B
      float16 BSND interleave B11D-float32-tables 255 1 3 96 D-2 B
      float16 BSND interleave B11D-float32-tables 2*cores 16 1 96 D BSN
      float16 BSND interleave B11D-float32-tables cores 1 2 768 D B
      float16 BSND interleave BS1D-float32-tables cores-1 16 1 130 4 BN
      float16 BSND interleave BS1D-float32-tables cores-1 32 1 96 D//4 BN
      float16 BSND interleave B11D-float32-tables 33 1 1 892 D//2 BN
      float16 BSND interleave BS1D-float32-tables 1 1 1024 32 D-4 BS
      float16 BSND interleave B11D-float32-tables 1 257 64 4 2 BS
      float16 BSND interleave BS1D-float32-tables 1 1024 cores-1 2 D S
      float16 BSND interleave B11D-float32-tables 1 2*cores 255 2 D none
      float16 BSND interleave BS1D-float32-tables 1 cores-1 1025 2 2 S
      float16 BSND interleave BS1D-float32-tables 1 cores cores-1 64 D-2 S
      float16 BSND interleave B11D-float32-tables 1 255 1 256 D//2 SN
      float16 BSND interleave B11D-float32-tables 1 1024 1 130 64 BN
      float16 BSND interleave BS1D-float32-tables 1 257 2 192 D B
      float16 BSND interleave B11D-float32-tables 1 4096 1 32 D-4 BN
      float16 BSND interleave B11D-float32-tables 2 128 1 256 D-32 B
      float16 BSND interleave BS1D-float32-tables 1 2*cores 2 192 D-32 BS
      float16 BSND interleave BS1D-float32-tables 1 cores-1 1 256 D N
      float16 BSND interleave B11D-float32-tables 2 cores-1 8 132 64 BS
      float16 BSND interleave B11D-float32-tables 1 16 17 512 D BS
      float16 BSND interleave BS1D-float32-tables 1 1 255 254 128 none
      float16 BSND interleave BS1D-float32-tables 1 1 1024 96 32 BS
      float16 BSND interleave BS1D-float32-tables 1 17 64 132 2 S
      float16 BSND interleave BS1D-float32-tables 1 2 2*cores 192 D-4 BS
      float16 BSND interleave BS1D-float32-tables 8 1 128 96 D-32 B
      float16 BSND interleave BS1D-float32-tables 1 2 65 32 32 S
      float16 BSND interleave BS1D-float32-tables 2 1 cores-1 1024 D//2 B
      float16 BSND interleave BS1D-float32-tables 1 16 cores-1 130 D-4 B
      float16 BSND interleave BS1D-float32-tables 1 32 cores-1 96 D BS
      float16 BSND interleave B11D-float32-tables 1 33 16 260 D-32 B
      float16 BSND interleave B11D-float32-tables 1 16 33 192 D none
      bfloat16 BSND interleave B11D 256 2*cores 1 2 2 BS
      bfloat16 BSND interleave BS1D 257 cores 1 2 D B
      bfloat16 BSND interleave B11D 255 17 17 2 D B
      bfloat16 BSND interleave B11D 4096 8 2 2 D BS
      bfloat16 BSND interleave B11D 4097 1 1 32 D BS
      bfloat16 BSND interleave B11D 2*cores 255 1 2 2 BSN
      bfloat16 BSND interleave BS1D 64 2*cores+1 1 12 4 B
      bfloat16 BSND interleave BS1D 65 cores+1 1 32 4 BN
      bfloat16 BSND interleave B11D 64 16 65 2 2 BS
      bfloat16 BSND interleave BS1D 2*cores 2 1 160 D BSN
      bfloat16 BSND interleave BS1D cores-1 1024 1 2 2 B
      bfloat16 BSND interleave B11D cores-1 cores-1 1 62 D-2 BN
      bfloat16 BSND interleave BS1D cores+1 32 1 32 2 BSN
      bfloat16 BSND interleave B11D cores+1 1 1 512 D-2 BN
      bfloat16 BSND interleave B11D 17 255 16 2 D BS
      bfloat16 BSND interleave B11D 16 65 1 130 32 BSN
      bfloat16 BSND interleave B11D 32 cores+1 cores-1 2 2 BS
      bfloat16 BSND interleave B11D 33 16 1 192 D//2 BSN
      bfloat16 BSND interleave B11D 33 2 1024 2 D BS
      bfloat16 BSND interleave B11D 8 2*cores cores+1 2 D B
      bfloat16 BSND interleave B11D 1025 1 64 2 D BS
      bfloat16 BSND interleave B11D 256 2 cores 2 2 B
      bfloat16 BSND interleave B11D 64 1 1025 2 2 BS
      bfloat16 BSND interleave BS1D 65 1 cores 32 4 BS
      bfloat16 BSND interleave BS1D 65 1 17 132 32 B
      bfloat16 BSND interleave B11D cores+1 3 257 2 D BS
      bfloat16 BSND interleave B11D cores-1 9 2*cores 2 D BS
      bfloat16 BSND interleave B11D cores+1 16 cores-1 4 2 B
      bfloat16 BSND interleave BS1D 16 cores-1 2*cores+1 2 2 B
      bfloat16 BSND interleave B11D 17 8 9 32 2 B
      bfloat16 BSND interleave B11D 2 1 129 160 4 BS
      bfloat16 BSND interleave BS1D 9 1 16 768 D//2 B
      bfloat16 BSND interleave BS1D 1 256 255 2 2 none
      bfloat16 BSND interleave B11D 1 65 128 4 2 S
      bfloat16 BSND interleave BS1D 1 3 cores-1 512 32 S
      bfloat16 BSND interleave BS1D 255 2 1 256 D//4 BSN
      bfloat16 BSND interleave B11D 1024 1 1 130 128 BS
      bfloat16 BSND interleave B11D 257 1 1 160 128 BS
      bfloat16 BSND interleave B11D 1025 1 1 128 D//2 B
      bfloat16 BSND interleave B11D 64 1 9 256 D//2 BS
      bfloat16 BSND interleave BS1D cores+1 1 8 260 128 B
      bfloat16 BSND interleave B11D cores+1 2 2 192 D//2 BS
      bfloat16 BSND interleave BS1D 17 1 33 256 D//4 B
      bfloat16 BSND interleave B11D 1 cores+1 17 160 D//4 B
      bfloat16 BSND interleave BS1D 1 255 1 64 D SN
      bfloat16 BSND interleave B11D 1 1025 65 2 2 none
      bfloat16 BSND interleave B11D 1 257 cores-1 12 D//2 B
      bfloat16 BSND interleave BS1D 1 64 256 2 D S
      bfloat16 BSND interleave BS1D 1 129 16 64 D-32 none
      bfloat16 BSND interleave BS1D 1 cores+1 256 4 2 S
      bfloat16 BSND interleave B11D 1 16 4096 2 2 B
      bfloat16 BSND interleave BS1D 1 255 2 256 D//4 B
      bfloat16 BSND interleave B11D 1 255 3 130 D-4 none
      bfloat16 BSND interleave B11D 1 256 1 160 D-4 BS
      bfloat16 BSND interleave B11D 1 65 8 256 D S
      bfloat16 BSND interleave BS1D 1 128 1 160 D//4 none
      bfloat16 BSND interleave BS1D 1 cores 3 768 D//4 S
      bfloat16 BSND interleave BS1D 1 cores+1 1 1022 D none
      bfloat16 BSND interleave B11D 1 32 2 768 32 none
      bfloat16 BSND interleave B11D 1 2 256 256 D S
      bfloat16 BSND interleave B11D 1 1 257 200 D B
      bfloat16 BSND interleave B11D 1 1 257 160 D-32 B
      bfloat16 BSND interleave B11D 1 9 255 64 D//4 BS
      bfloat16 BSND interleave BS1D 1 1 128 768 64 B
      bfloat16 BSND interleave B11D 1 3 2*cores 254 2 S
      bfloat16 BSND interleave BS1D 1 1 65 96 D none
      bfloat16 BSND interleave BS1D 1 cores-1 64 32 D-2 none
      bfloat16 BSND interleave BS1D 1 1 cores+1 132 D-4 BS
      bfloat16 BSND interleave B11D 1 17 cores+1 160 2 S
      bfloat16 BSND interleave BS1D 16 1 cores-1 96 4 B
      bfloat16 BSND interleave B11D-float32-tables 1024 64 1 2 D BS
      bfloat16 BSND interleave BS1D-float32-tables 1024 cores-1 1 2 D B
      bfloat16 BSND interleave B11D-float32-tables 256 16 16 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 257 2 1 258 D//4 BSN
      bfloat16 BSND interleave B11D-float32-tables 4096 1 1 32 D//4 BN
      bfloat16 BSND interleave B11D-float32-tables 64 1025 1 2 2 BS
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 64 1 16 4 BN
      bfloat16 BSND interleave BS1D-float32-tables 2*cores+1 cores-1 16 2 D B
      bfloat16 BSND interleave BS1D-float32-tables 64 16 cores+1 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 128 2 1 192 D-32 BS
      bfloat16 BSND interleave B11D-float32-tables 65 1 1 520 D BSN
      bfloat16 BSND interleave BS1D-float32-tables cores 257 1 2 2 BN
      bfloat16 BSND interleave B11D-float32-tables cores+1 65 1 36 D//2 BSN
      bfloat16 BSND interleave B11D-float32-tables cores 16 1 160 D//4 BN
      bfloat16 BSND interleave BS1D-float32-tables cores-1 2 1 1024 D//4 B
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 1 160 D B
      bfloat16 BSND interleave B11D-float32-tables 16 256 17 2 D BS
      bfloat16 BSND interleave BS1D-float32-tables 16 2*cores+1 cores-1 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 33 cores-1 1 32 32 BN
      bfloat16 BSND interleave B11D-float32-tables 17 33 129 2 2 BS
      bfloat16 BSND interleave B11D-float32-tables 32 2 1025 2 2 BS
      bfloat16 BSND interleave BS1D-float32-tables 9 64 1 192 D-4 BS
      bfloat16 BSND interleave BS1D-float32-tables 2 cores-1 9 130 D-4 BS
      bfloat16 BSND interleave B11D-float32-tables 2 1 65 256 D//2 BS
      bfloat16 BSND interleave B11D-float32-tables 257 1 65 2 D BS
      bfloat16 BSND interleave BS1D-float32-tables 1024 1 cores+1 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 4095 1 2 16 D-4 B
      bfloat16 BSND interleave BS1D-float32-tables 129 1 256 4 2 BS
      bfloat16 BSND interleave B11D-float32-tables 2*cores 1 2*cores 16 D//4 BS
      bfloat16 BSND interleave B11D-float32-tables 2*cores 32 8 2 2 B
      bfloat16 BSND interleave BS1D-float32-tables cores 1 255 2 2 BS
      bfloat16 BSND interleave BS1D-float32-tables cores-1 2 64 16 D//4 BS
      bfloat16 BSND interleave BS1D-float32-tables cores 2 cores-1 32 4 BS
      bfloat16 BSND interleave BS1D-float32-tables cores-1 2 32 36 4 B
      bfloat16 BSND interleave BS1D-float32-tables cores-1 1 2 128 D BS
      bfloat16 BSND interleave B11D-float32-tables 16 1 2 160 4 B
      bfloat16 BSND interleave B11D-float32-tables 2 8 4097 2 D B
      bfloat16 BSND interleave B11D-float32-tables 2 256 cores 2 2 BS
      bfloat16 BSND interleave BS1D-float32-tables 3 65 17 32 32 BS
      bfloat16 BSND interleave B11D-float32-tables 1 33 1024 2 D BS
      bfloat16 BSND interleave BS1D-float32-tables 1 2*cores+1 2*cores 2 D B
      bfloat16 BSND interleave BS1D-float32-tables 1 16 cores 32 D//4 none
      bfloat16 BSND interleave B11D-float32-tables 256 1 1 256 D BS
      bfloat16 BSND interleave B11D-float32-tables 257 2 1 96 D BS
      bfloat16 BSND interleave B11D-float32-tables 65 1 2 1024 2 B
      bfloat16 BSND interleave BS1D-float32-tables 64 2 1 96 D-32 B
      bfloat16 BSND interleave B11D-float32-tables 64 3 8 32 D B
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 1 200 D-2 BSN
      bfloat16 BSND interleave B11D-float32-tables 16 1 16 512 D BS
      bfloat16 BSND interleave BS1D-float32-tables 16 16 2 254 32 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 16 1 256 128 SN
      bfloat16 BSND interleave B11D-float32-tables 1 256 2*cores+1 2 2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 2*cores+1 255 4 2 none
      bfloat16 BSND interleave BS1D-float32-tables 1 cores-1 257 2 D none
      bfloat16 BSND interleave BS1D-float32-tables 1 cores-1 2*cores 32 2 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 cores-1 cores 48 D//2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 257 1 256 D N
      bfloat16 BSND interleave B11D-float32-tables 1 256 1 254 D-32 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 4097 1 32 D-4 none
      bfloat16 BSND interleave B11D-float32-tables 1 2*cores 1 512 D//4 BSN
      bfloat16 BSND interleave BS1D-float32-tables 1 2*cores 1 1022 D BSN
      bfloat16 BSND interleave BS1D-float32-tables 3 cores-1 1 512 D//2 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 1 160 D-32 none
      bfloat16 BSND interleave BS1D-float32-tables 1 1 255 512 4 BS
      bfloat16 BSND interleave B11D-float32-tables 1 1 1024 130 32 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 1 255 160 D-4 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 1 1025 96 D-2 S
      bfloat16 BSND interleave B11D-float32-tables 1 1 4095 32 D//2 none
      bfloat16 BSND interleave B11D-float32-tables 1 2 129 260 D-2 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 8 2*cores 128 2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 9 cores+1 256 4 none
      bfloat16 BSND interleave BS1D-float32-tables 1 3 cores-1 892 2 S
      bfloat16 BSND interleave B11D-float32-tables 1 2 cores 160 D S
      bfloat16 BSND interleave BS1D-float32-tables 1 1 cores-1 96 32 none
      bfloat16 BSND interleave B11D-float32-tables 1 8 32 200 64 S
      bfloat16 BSND interleave B11D-float32-tables 1 2 16 160 D S
      float32 BSND interleave BS1D 257 128 1 2 D BS
      float32 BSND interleave BS1D 255 cores-1 1 12 2 BS
      float32 BSND interleave BS1D 256 17 1 32 2 B
      float32 BSND interleave B11D 255 2 1 258 D-2 BSN
      float32 BSND interleave BS1D 65 1024 1 2 2 BS
      float32 BSND interleave BS1D 64 64 1 32 D//4 B
      float32 BSND interleave BS1D 128 cores-1 9 2 D BS
      float32 BSND interleave BS1D 128 16 33 2 2 BS
      float32 BSND interleave BS1D 64 8 128 2 D BS
      float32 BSND interleave B11D-float32-tables cores-1 1025 1 2 D BS
      float32 BSND interleave B11D-float32-tables cores 65 1 32 4 BSN
      float32 BSND interleave BS1D cores-1 cores+1 1 32 D BN
      float32 BSND interleave BS1D cores-1 32 cores 2 2 BS
      float32 BSND interleave B11D-float32-tables cores+1 1 65 36 4 BS
      float32 BSND interleave BS1D 33 1025 2 2 D BS
      float32 BSND interleave B11D-float32-tables 16 64 33 2 2 B
      float32 BSND interleave BS1D 16 cores-1 2*cores 2 2 BS
      float32 BSND interleave BS1D 17 33 1 160 4 BS
      float32 BSND interleave B11D 16 9 1 768 D-2 B
      float32 BSND interleave B11D 8 2*cores+1 1 160 D BS
      float32 BSND interleave B11D 256 3 64 2 D BS
      float32 BSND interleave B11D-float32-tables 255 1 32 16 D//4 B
      float32 BSND interleave B11D 255 32 2 2 2 B
      float32 BSND interleave BS1D 65 2 255 2 D BS
      float32 BSND interleave B11D 64 1 cores-1 32 D-2 BS
      float32 BSND interleave B11D-float32-tables cores-1 1 1025 2 D BS
      float32 BSND interleave B11D-float32-tables 16 1 257 32 4 BS
      float32 BSND interleave B11D-float32-tables 33 2 cores+1 32 D BS
      float32 BSND interleave BS1D 8 33 2*cores+1 4 2 BS
      float32 BSND interleave B11D-float32-tables 3 1 cores-1 520 128 BS
      float32 BSND interleave B11D-float32-tables 9 1 32 160 D-2 B
      float32 BSND interleave BS1D 1 17 256 32 32 BS
      float32 BSND interleave B11D 1 128 2*cores+1 12 2 S
      float32 BSND interleave B11D-float32-tables 1 129 cores-1 16 2 none
      float32 BSND interleave BS1D 256 1 1 96 D-4 B
      float32 BSND interleave BS1D 129 1 1 256 D BSN
      float32 BSND interleave BS1D 64 1 16 130 4 B
      float32 BSND interleave BS1D 2*cores 1 2 160 D-2 B
      float32 BSND interleave B11D-float32-tables cores-1 1 1 256 D BN
      float32 BSND interleave B11D-float32-tables cores-1 1 17 130 2 B
      float32 BSND interleave B11D-float32-tables cores-1 1 3 160 64 B
      float32 BSND interleave BS1D 17 cores-1 1 132 2 BN
      float32 BSND interleave B11D-float32-tables 1 cores-1 1 1024 4 BSN
      float32 BSND interleave B11D 1 1 129 160 D B
      float32 BSND interleave B11D 2 255 2*cores 2 D BS
      float32 BSND interleave BS1D 1 256 cores-1 12 D-4 S
      float32 BSND interleave B11D 1 4095 16 2 2 BS
      float32 BSND interleave BS1D 1 65 1024 2 D none
      float32 BSND interleave B11D 1 cores-1 1024 2 2 BS
      float32 BSND interleave B11D 1 cores-1 cores-1 32 D//4 B
      float32 BSND interleave BS1D 1 255 1 200 D S
      float32 BSND interleave B11D-float32-tables 1 255 1 160 D BS
      float32 BSND interleave B11D-float32-tables 1 255 16 32 32 B
      float32 BSND interleave B11D-float32-tables 1 2*cores 1 768 D//2 B
      float32 BSND interleave B11D-float32-tables 1 2*cores+1 1 254 D-4 B
      float32 BSND interleave B11D 1 cores-1 1 160 4 BSN
      float32 BSND interleave BS1D 1 33 16 256 D//4 S
      float32 BSND interleave B11D-float32-tables 2 1 255 256 32 BS
      float32 BSND interleave B11D 2 1 255 258 D B
      float32 BSND interleave B11D-float32-tables 1 1 255 160 D S
      float32 BSND interleave B11D 1 1 2*cores+1 1024 2 none
      float32 BSND interleave B11D-float32-tables 1 1 2*cores+1 892 D BS
      float32 BSND interleave BS1D 1 2 2*cores+1 96 D//2 S
      float32 BSND interleave BS1D 1 16 128 64 D-32 none
      float32 BSND interleave B11D-float32-tables 1 1 cores-1 256 D-2 none
      float32 BSND interleave BS1D 3 2 cores-1 160 128 BS
      float32 BSND interleave B11D-float32-tables 1 1 cores 96 64 none
      float32 BSND interleave BS1D 524289 2 1 2 D BS
      float16 BSND interleave B11D-float32-tables 524289 1 1 2 D BN
      bfloat16 BSND interleave B11D 65535 16 1 2 D BSN
      float32 BSND interleave BS1D 65536 2 1 2 2 B
      float16 BSND interleave B11D 16 65535 1 2 2 BS
      float16 BSND interleave B11D 2 524289 1 2 D BN
      bfloat16 BSND interleave BS1D-float32-tables 2 65537 1 2 2 B
      float16 BSND interleave B11D-float32-tables 1 65535 1 2 2 SN
      float16 BSND interleave B11D-float32-tables 524289 1 2 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 65535 1 16 2 2 B
      float32 BSND interleave B11D 65537 1 2 2 2 B
      bfloat16 BSND interleave B11D 16 1 65535 2 D B
      bfloat16 BSND interleave B11D-float32-tables 2 1 524289 2 2 B
      bfloat16 BSND interleave BS1D-float32-tables 2 1 65536 2 D B
      bfloat16 BSND interleave B11D-float32-tables 1 1 524289 2 D B
      float32 BSND interleave B11D-float32-tables 1 1 65537 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 65535 1 1 32 4 BN
      bfloat16 BSND interleave B11D 524289 1 1 4 2 B
      float16 BSND interleave BS1D 65536 1 1 4 D//2 BN
      bfloat16 BSND interleave B11D-float32-tables 1 524289 2 2 D B
      float16 BSND interleave B11D-float32-tables 1 65537 16 2 D none
      float16 BSND interleave BS1D 1 65536 2 2 2 BS
      bfloat16 BSND interleave B11D 1 16 65536 2 D S
      float16 BSND interleave B11D-float32-tables 1 2 524289 2 D S
      bfloat16 BSND interleave BS1D-float32-tables 1 2 65535 2 2 S
      bfloat16 BSND interleave B11D 1 65535 1 32 2 BN
      bfloat16 BSND interleave B11D-float32-tables 1 524289 1 4 2 SN
      bfloat16 BSND interleave BS1D-float32-tables 1 65535 1 4 2 none
      float32 BSND interleave BS1D 2 524289 1 2 2 BSN
      float16 BSND interleave B11D 1 1 65535 32 D//4 BS
      float16 BSND interleave B11D-float32-tables 1 1 524289 4 2 none
      float32 BSND interleave BS1D 1 1 65536 4 2 none
      float16 BSND interleave BS1D 2 2 524289 2 D BS
      bfloat16 BSND interleave B11D 2 2 65535 2 2 BS
      float16 BSND interleave B11D 65535 2 2 2 2 BS
      float16 BSND interleave BS1D-float32-tables 256 256 2 2 2 BS
      float16 BSND interleave B11D-float32-tables 255 64 16 2 2 B
      float32 BSND interleave BS1D 255 2*cores+1 2 2 D B
      bfloat16 BSND interleave BS1D-float32-tables 255 cores-1 16 2 2 B
      float16 BSND interleave B11D 257 16 64 2 D BS
      float16 BSND interleave BS1D 255 16 cores-1 2 D B
      float32 BSND interleave BS1D 256 2 257 2 2 BS
      bfloat16 BSND interleave B11D-float32-tables 1024 2 33 2 2 BS
      float16 BSND interleave B11D-float32-tables 64 257 16 2 D B
      bfloat16 BSND interleave B11D 2*cores+1 255 2 2 D B
      bfloat16 BSND interleave B11D-float32-tables 64 64 64 2 2 B
      float16 BSND interleave BS1D-float32-tables 64 65 cores-1 2 D B
      bfloat16 BSND interleave B11D 64 64 16 2 D BS
      float16 BSND interleave BS1D-float32-tables 64 cores-1 64 2 2 BS
      float16 BSND interleave B11D-float32-tables 64 cores-1 cores-1 2 D B
      float16 BSND interleave B11D-float32-tables 64 16 257 2 D B
      float16 BSND interleave BS1D-float32-tables 64 9 16 12 2 BS
      float32 BSND interleave BS1D cores-1 255 16 2 2 BS
      float32 BSND interleave BS1D cores-1 64 65 2 2 BS
      bfloat16 BSND interleave B11D cores-1 64 cores-1 2 D BS
      float32 BSND interleave B11D cores-1 64 16 2 D BS
      float16 BSND interleave B11D-float32-tables cores-1 cores-1 64 2 2 B
      float16 BSND interleave BS1D cores-1 cores-1 cores-1 2 D B
      float32 BSND interleave B11D cores-1 cores-1 2 32 D//2 BS
      bfloat16 BSND interleave BS1D-float32-tables cores-1 16 255 2 2 BS
      bfloat16 BSND interleave BS1D cores-1 16 2*cores 2 2 B
      float32 BSND interleave BS1D cores-1 16 16 12 4 B
      bfloat16 BSND interleave BS1D cores-1 16 9 16 D-2 B
      float16 BSND interleave B11D 16 255 64 2 D B
      bfloat16 BSND interleave B11D 16 255 cores+1 2 D BS
      float16 BSND interleave B11D 16 257 1 32 D//2 BN
      bfloat16 BSND interleave B11D-float32-tables 16 64 255 2 2 B
      float32 BSND interleave B11D 32 128 2 12 4 BS
      bfloat16 BSND interleave BS1D-float32-tables 16 cores-1 255 2 2 BS
      bfloat16 BSND interleave B11D 32 cores-1 33 2 D BS
      float16 BSND interleave BS1D-float32-tables 16 cores-1 2 96 D BS
      float16 BSND interleave BS1D 32 16 cores-1 2 D BS
      bfloat16 BSND interleave B11D-float32-tables 16 16 16 32 4 B
      bfloat16 BSND interleave B11D 32 2 64 32 D-4 BS
      bfloat16 BSND interleave BS1D 17 2 16 96 D BS
      float16 BSND interleave B11D-float32-tables 16 1 64 130 4 B
      float32 BSND interleave B11D 2 65537 2 2 D BS
      float16 BSND interleave B11D-float32-tables 2 255 256 2 D BS
      bfloat16 BSND interleave B11D 2 129 255 2 2 BS
      float16 BSND interleave BS1D-float32-tables 2 cores-1 255 2 D B
      float32 BSND interleave BS1D 9 cores-1 cores-1 2 D B
      float16 BSND interleave BS1D-float32-tables 2 cores-1 16 32 2 BS
      float16 BSND interleave B11D 2 32 1025 2 D B
      bfloat16 BSND interleave BS1D 2 16 cores-1 32 4 BS
      bfloat16 BSND interleave B11D 2 2 64 200 64 BS
      float16 BSND interleave BS1D 8 2 33 130 32 BS
      float16 BSND interleave BS1D 9 2 1 32 D//2 BSN
      float32 BSND interleave B11D-float32-tables 8 1 1 64 D BN
      float32 BSND interleave B11D-float32-tables 255 64 1 32 D-4 BSN
      float16 BSND interleave BS1D 255 cores-1 1 32 D//2 BS
      float16 BSND interleave BS1D 255 16 1 96 D//2 BN
      bfloat16 BSND interleave B11D 255 9 2 32 D//2 BS
      float32 BSND interleave B11D-float32-tables 64 255 1 32 D//2 BSN
      float16 BSND interleave BS1D 65 64 1 96 32 BSN
      bfloat16 BSND interleave BS1D-float32-tables 64 cores-1 1 130 D-2 BSN
      float32 BSND interleave BS1D 64 cores-1 1 160 D-4 BSN
      float16 BSND interleave B11D 64 cores-1 1 96 2 BS
      bfloat16 BSND interleave B11D-float32-tables 64 17 1 256 D-2 B
      bfloat16 BSND interleave B11D-float32-tables 64 16 1 130 D BSN
      float16 BSND interleave BS1D-float32-tables 64 16 1 160 4 BS
      bfloat16 BSND interleave BS1D-float32-tables cores-1 255 1 32 D-2 BS
      float16 BSND interleave BS1D cores-1 64 1 132 D//2 BSN
      float16 BSND interleave BS1D-float32-tables cores-1 64 1 160 D-2 BN
      bfloat16 BSND interleave BS1D cores-1 65 1 96 D BS
      float16 BSND interleave BS1D cores-1 cores-1 1 130 D//4 BS
      float16 BSND interleave BS1D cores-1 cores-1 1 160 128 BN
      float32 BSND interleave B11D-float32-tables cores cores-1 1 96 D-4 BS
      float32 BSND interleave B11D cores-1 16 1 256 32 BSN
      float16 BSND interleave BS1D-float32-tables 16 255 1 96 32 BSN
      bfloat16 BSND interleave BS1D 16 64 1 256 128 BSN
      bfloat16 BSND interleave BS1D 16 64 1 160 D-2 BSN
      bfloat16 BSND interleave B11D 16 2*cores 1 96 4 B
      bfloat16 BSND interleave B11D 16 cores-1 1 256 D-4 BN
      float32 BSND interleave BS1D 32 16 1 256 32 BN
      float16 BSND interleave B11D-float32-tables 32 33 1 96 4 BN
      bfloat16 BSND interleave BS1D-float32-tables 16 2 16 160 64 BS
      bfloat16 BSND interleave BS1D 2 255 1 256 32 B
      float16 BSND interleave BS1D-float32-tables 2 257 1 260 D B
      bfloat16 BSND interleave B11D-float32-tables 2 255 1 160 D-4 BS
      bfloat16 BSND interleave B11D 2 255 9 32 4 BS
      bfloat16 BSND interleave BS1D 8 17 1 256 D BSN
      float16 BSND interleave B11D 9 16 1 520 D BSN
      bfloat16 BSND interleave B11D 2 33 9 160 D-4 B
      bfloat16 BSND interleave B11D-float32-tables 65536 2 1 4 D-2 BS
      bfloat16 BSND interleave BS1D 257 257 1 4 D-2 BN
      bfloat16 BSND interleave BS1D-float32-tables 255 64 1 12 2 BS
      bfloat16 BSND interleave BS1D 64 255 1 12 2 BS
      bfloat16 BSND interleave B11D 2*cores 128 1 4 2 B
      float16 BSND interleave B11D 2 65536 1 4 D//2 B
      float16 BSND interleave B11D 255 1 64 32 2 B
      float16 BSND interleave BS1D-float32-tables 255 1 cores-1 32 4 BS
      float16 BSND interleave BS1D 255 1 16 96 2 BS
      float32 BSND interleave B11D-float32-tables 64 1 255 32 2 BS
      float32 BSND interleave B11D-float32-tables 64 1 64 96 D-32 B
      float32 BSND interleave BS1D 64 1 64 32 D-4 B
      float16 BSND interleave BS1D 64 1 cores-1 130 D BS
      float32 BSND interleave BS1D 64 1 cores-1 160 2 B
      float16 BSND interleave B11D 64 1 cores-1 96 32 B
      float32 BSND interleave BS1D 64 1 16 256 2 BS
      float32 BSND interleave B11D-float32-tables 64 1 16 160 D B
      bfloat16 BSND interleave BS1D 64 1 16 96 2 B
      float16 BSND interleave BS1D 129 1 33 32 32 B
      float16 BSND interleave BS1D cores-1 1 255 32 D//4 BS
      float16 BSND interleave BS1D-float32-tables cores-1 1 64 130 4 BS
      bfloat16 BSND interleave BS1D-float32-tables cores-1 1 65 160 2 BS
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 64 96 4 B
      bfloat16 BSND interleave BS1D cores-1 1 cores-1 130 128 BS
      float32 BSND interleave B11D cores-1 1 cores-1 160 D//4 B
      float16 BSND interleave BS1D cores-1 1 cores-1 96 4 B
      float16 BSND interleave B11D-float32-tables cores-1 1 16 256 D//4 B
      bfloat16 BSND interleave BS1D cores-1 3 16 32 32 B
      float32 BSND interleave B11D 16 1 255 96 D B
      bfloat16 BSND interleave BS1D-float32-tables 16 1 64 256 4 BS
      bfloat16 BSND interleave BS1D-float32-tables 16 1 64 160 128 B
      float16 BSND interleave BS1D 16 1 64 96 D//4 BS
      bfloat16 BSND interleave B11D-float32-tables 16 1 cores-1 256 D-32 BS
      float16 BSND interleave BS1D-float32-tables 16 1 cores-1 130 4 BS
      bfloat16 BSND interleave BS1D 16 1 cores-1 160 D-2 BS
      bfloat16 BSND interleave BS1D 32 1 16 200 D-4 B
      bfloat16 BSND interleave B11D-float32-tables 9 1 255 32 32 B
      bfloat16 BSND interleave BS1D-float32-tables 2 1 129 32 D BS
      float32 BSND interleave BS1D 9 1 cores-1 128 D//4 BS
      float16 BSND interleave BS1D 1 32 2 32 32 S
      float32 BSND interleave BS1D 65535 1 2 4 2 B
      bfloat16 BSND interleave B11D 255 1 256 4 D-2 B
      float32 BSND interleave B11D 255 1 64 4 D-2 B
      bfloat16 BSND interleave B11D 1025 1 16 4 D//2 BS
      float32 BSND interleave BS1D cores-1 1 255 4 2 B
      float16 BSND interleave B11D-float32-tables 2 1 65535 4 D//2 B
      bfloat16 BSND interleave BS1D-float32-tables 255 1 1 160 D B
      float32 BSND interleave B11D-float32-tables 1 255 64 32 4 none
      float32 BSND interleave BS1D 1 255 cores-1 32 2 none
      bfloat16 BSND interleave BS1D 1 256 16 96 D BS
      float16 BSND interleave B11D 1 64 255 32 4 S
      float16 BSND interleave BS1D 1 64 64 96 64 BS
      bfloat16 BSND interleave B11D 1 64 64 32 D-2 S
      bfloat16 BSND interleave BS1D 1 64 cores-1 130 D-4 BS
      float16 BSND interleave BS1D 1 64 cores-1 160 D-2 BS
      bfloat16 BSND interleave B11D 1 64 cores-1 96 D B
      bfloat16 BSND interleave BS1D 1 64 16 256 4 BS
      bfloat16 BSND interleave B11D-float32-tables 1 64 16 130 D-2 B
      float32 BSND interleave B11D-float32-tables 1 64 16 160 2 none
      float16 BSND interleave BS1D-float32-tables 1 64 16 96 D none
      bfloat16 BSND interleave BS1D 1 2*cores+1 2 32 2 B
      float32 BSND interleave BS1D 1 cores-1 255 32 32 S
      float32 BSND interleave BS1D 1 cores-1 64 130 4 BS
      float16 BSND interleave BS1D-float32-tables 1 cores-1 64 160 D-4 B
      float16 BSND interleave B11D-float32-tables 1 cores-1 64 96 D-4 none
      bfloat16 BSND interleave BS1D 1 cores-1 cores-1 130 64 none
      bfloat16 BSND interleave BS1D 1 cores-1 cores-1 160 D//2 BS
      float32 BSND interleave B11D 1 cores-1 cores-1 96 4 B
      bfloat16 BSND interleave B11D 1 cores-1 16 256 D B
      float16 BSND interleave B11D 1 cores-1 2 160 D-2 none
      float16 BSND interleave BS1D 1 16 255 96 64 S
      bfloat16 BSND interleave BS1D 1 16 64 256 D//4 none
      bfloat16 BSND interleave BS1D-float32-tables 1 16 64 160 2 none
      float16 BSND interleave B11D 1 16 cores-1 256 4 S
      float16 BSND interleave B11D 1 2 255 96 D//2 S
      float32 BSND interleave BS1D 1 2 16 1024 D none
      float16 BSND interleave BS1D 8 1 2 32 D//2 B
      float32 BSND interleave BS1D 1 65535 2 4 D//2 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 255 257 4 2 S
      float32 BSND interleave BS1D 1 16 255 36 4 S
      bfloat16 BSND interleave B11D-float32-tables 1 2 65535 4 D//2 none
      float16 BSND interleave BS1D 1 65535 2 2 2 B
      float32 BSND interleave BS1D 2 65535 2 2 2 B
      float32 BSND interleave B11D-float32-tables 2 257 255 2 2 B
      float16 BSND interleave B11D-float32-tables 2 2 65537 2 2 B
      bfloat16 BSND interleave BS1D 1 2 1 32 D-2 none
      float32 BSND interleave B11D-float32-tables 2 255 1 256 4 BSN
      float16 BSND interleave B11D 2 255 1 258 2 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 255 1 160 4 B
      bfloat16 BSND interleave B11D-float32-tables 2 65536 1 4 D//2 BSN
      bfloat16 BSND interleave B11D-float32-tables 2 2 255 256 4 BS
      float16 BSND interleave BS1D-float32-tables 1 2 255 130 D-32 S
      bfloat16 BSND interleave BS1D-float32-tables 2 2 255 130 D-32 BS
      float32 BSND interleave B11D-float32-tables 2 2 255 160 D//4 BS
      float32 BSND interleave B11D 2 2 255 96 64 BS
      float16 BSND interleave BS1D 2 2 255 32 D BS
      float16 BSND interleave BS1D-float32-tables 2 2 129 256 D BS
      bfloat16 BSND interleave B11D-float32-tables 2 2 64 160 D BS
      bfloat16 BSND interleave B11D 2 2 129 96 32 BS
      bfloat16 BSND interleave BS1D-float32-tables 2 2 cores-1 256 32 BS
      bfloat16 BSND interleave B11D-float32-tables 2 2 cores-1 200 D-32 BS
      bfloat16 BSND interleave BS1D-float32-tables 2 2 cores-1 96 4 BS
      bfloat16 BSND interleave BS1D 2 2 16 256 4 BS
      bfloat16 BSND interleave B11D 1 2 65537 4 2 S
      bfloat16 BSND interleave BS1D-float32-tables 65537 2 1 2 D BS
      bfloat16 BSND interleave BS1D-float32-tables 4097 cores-1 1 2 2 BSN
      float16 BSND interleave B11D 4097 16 1 2 D BN
      float16 BSND interleave B11D 4097 2 8 2 2 BS
      float32 BSND interleave B11D-float32-tables 4096 64 1 2 2 BS
      float16 BSND interleave BS1D 4096 cores-1 1 2 D BSN
      float32 BSND interleave BS1D 4096 16 1 2 D BN
      bfloat16 BSND interleave B11D-float32-tables 4095 64 1 2 D BSN
      bfloat16 BSND interleave BS1D 4095 cores-1 1 2 D BN
      bfloat16 BSND interleave BS1D 4095 2 1 12 2 B
      float16 BSND interleave BS1D 1025 255 1 2 D BS
      float16 BSND interleave BS1D 1025 cores-1 1 2 2 BS
      float16 BSND interleave B11D-float32-tables 1025 33 2 2 D BS
      float32 BSND interleave BS1D 1025 2 1 66 32 BN
      bfloat16 BSND interleave B11D-float32-tables 1024 255 1 2 2 BN
      float32 BSND interleave BS1D 1024 16 1 2 D BN
      float16 BSND interleave B11D 129 129 1 2 2 BN
      float16 BSND interleave BS1D 129 cores-1 1 2 D BSN
      float16 BSND interleave BS1D-float32-tables 129 16 1 62 2 BS
      bfloat16 BSND interleave B11D 128 255 1 2 2 BN
      float16 BSND interleave B11D-float32-tables 2*cores+1 16 32 2 D BS
      float32 BSND interleave B11D 9 255 1 48 D//4 BS
      bfloat16 BSND interleave B11D 8 4096 1 2 D BS
      bfloat16 BSND interleave BS1D-float32-tables 3 65535 1 2 2 B
      bfloat16 BSND interleave BS1D 65536 1 2 2 D B
      bfloat16 BSND interleave BS1D 4097 1 cores-1 2 2 BS
      bfloat16 BSND interleave B11D 4097 1 16 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 4096 1 64 2 D B
      float32 BSND interleave B11D-float32-tables 4096 1 cores-1 2 D BS
      float32 BSND interleave BS1D 4096 1 16 2 D BS
      float16 BSND interleave B11D-float32-tables 4095 1 64 2 2 B
      float32 BSND interleave B11D 4095 1 cores-1 2 2 BS
      bfloat16 BSND interleave B11D 4095 1 16 2 D BS
      bfloat16 BSND interleave BS1D-float32-tables 1025 1 255 2 2 BS
      bfloat16 BSND interleave BS1D-float32-tables 1025 1 cores-1 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 1024 1 255 2 D B
      bfloat16 BSND interleave B11D 1024 1 2 72 D B
      bfloat16 BSND interleave B11D 257 1 255 2 D BS
      float16 BSND interleave B11D-float32-tables 129 1 2*cores+1 2 D BS
      bfloat16 BSND interleave BS1D 129 1 cores-1 2 D B
      bfloat16 BSND interleave B11D-float32-tables 128 1 64 16 D BS
      float32 BSND interleave B11D-float32-tables 128 1 cores-1 2 2 BS
      bfloat16 BSND interleave B11D 2*cores+1 1 255 2 2 B
      float16 BSND interleave B11D 2*cores+1 1 129 2 D B
      float16 BSND interleave B11D-float32-tables 2*cores 1 cores-1 2 D B
      bfloat16 BSND interleave B11D-float32-tables 33 1 64 66 D B
      bfloat16 BSND interleave B11D 9 4097 2 2 D B
      float32 BSND interleave B11D-float32-tables 3 1 65535 2 D B
      bfloat16 BSND interleave BS1D-float32-tables 4097 1 1 96 D//4 B
      bfloat16 BSND interleave BS1D-float32-tables 4096 1 1 96 D-32 B
      float32 BSND interleave B11D-float32-tables 4095 1 1 96 D-32 BS
      float16 BSND interleave B11D 4095 1 1 32 D-2 BSN
      float32 BSND interleave BS1D 1025 1 1 256 D-4 BS
      float16 BSND interleave B11D 1025 1 1 130 D-4 BS
      float32 BSND interleave BS1D 1025 1 1 160 2 BSN
      float16 BSND interleave B11D-float32-tables 1025 1 1 64 D//2 BSN
      bfloat16 BSND interleave BS1D 1024 1 1 256 D-2 BSN
      bfloat16 BSND interleave BS1D-float32-tables 1024 1 1 160 128 BSN
      float16 BSND interleave BS1D-float32-tables 1024 1 1 32 D-2 BN
      float32 BSND interleave B11D 129 1 1 160 D//2 BSN
      float32 BSND interleave BS1D 129 1 1 96 D-32 BS
      bfloat16 BSND interleave B11D 128 1 1 1022 4 BS
      bfloat16 BSND interleave BS1D-float32-tables 128 1 1 96 32 BS
      float32 BSND interleave BS1D 128 1 32 32 D//2 B
      float16 BSND interleave BS1D 2*cores+1 1 1 254 4 BN
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 1 1 160 D//2 BS
      bfloat16 BSND interleave B11D-float32-tables 2*cores+1 1 1 32 2 BS
      float32 BSND interleave BS1D 2*cores 1 1 256 128 BSN
      bfloat16 BSND interleave B11D-float32-tables 2*cores 1 2 258 D//4 BS
      bfloat16 BSND interleave B11D-float32-tables 33 1 32 96 D-32 BS
      float16 BSND interleave B11D 32 1 1 160 D//2 BSN
      bfloat16 BSND interleave BS1D 65537 1 1 4 D//2 BSN
      bfloat16 BSND interleave BS1D 4097 1 1 4 2 BN
      float16 BSND interleave B11D-float32-tables 65537 1 1 2 D BSN
      bfloat16 BSND interleave BS1D-float32-tables cores-1 4097 1 2 2 BS
      bfloat16 BSND interleave B11D 16 4097 1 2 2 BSN
      bfloat16 BSND interleave B11D 64 4096 1 2 D BN
      float16 BSND interleave BS1D cores-1 4096 1 2 2 B
      float16 BSND interleave B11D-float32-tables 16 4096 1 2 D BN
      float16 BSND interleave B11D-float32-tables 64 4095 1 2 D BN
      float16 BSND interleave BS1D cores-1 4095 1 2 D BS
      float32 BSND interleave B11D 16 4095 1 2 2 BN
      float32 BSND interleave B11D 2 4095 1 16 2 B
      bfloat16 BSND interleave BS1D 255 1025 1 2 2 BN
      bfloat16 BSND interleave B11D 2 1025 16 4 2 B
      bfloat16 BSND interleave B11D 255 1024 1 2 2 B
      bfloat16 BSND interleave B11D 16 1024 2 2 D B
      float16 BSND interleave B11D-float32-tables 255 129 1 2 D BS
      bfloat16 BSND interleave BS1D cores-1 129 1 2 D B
      float16 BSND interleave BS1D cores-1 128 1 2 D BN
      bfloat16 BSND interleave BS1D-float32-tables 65535 3 1 2 D B
      float16 BSND interleave BS1D-float32-tables 1 4097 cores-1 2 D S
      bfloat16 BSND interleave B11D 1 4097 16 2 2 BS
      float32 BSND interleave B11D-float32-tables 1 4096 64 2 2 S
      float32 BSND interleave B11D-float32-tables 1 4096 cores-1 2 D none
      float16 BSND interleave B11D-float32-tables 1 4096 16 2 D B
      bfloat16 BSND interleave B11D 1 4096 2 16 4 S
      bfloat16 BSND interleave B11D 1 4095 64 2 D none
      float32 BSND interleave B11D 1 4095 cores-1 2 D S
      float32 BSND interleave B11D 1 4095 2 4 D//2 BS
      float32 BSND interleave B11D 1 1025 255 2 D none
      float16 BSND interleave BS1D 1 1025 cores-1 2 D none
      float32 BSND interleave B11D-float32-tables 1 1024 255 2 2 B
      bfloat16 BSND interleave B11D 1 1024 64 2 D BS
      float16 BSND interleave BS1D 1 128 cores-1 2 D BS
      bfloat16 BSND interleave B11D 1 128 16 62 D S
      float32 BSND interleave B11D-float32-tables 1 2*cores+1 16 72 32 none
      float16 BSND interleave BS1D-float32-tables 1 2*cores 129 2 2 none
      float32 BSND interleave BS1D 1 32 64 66 D-32 B
      float32 BSND interleave B11D-float32-tables 1 3 65536 2 2 S
      float16 BSND interleave BS1D-float32-tables 1 4097 1 96 D//4 BSN
      float32 BSND interleave B11D-float32-tables 1 4096 1 96 D BS
      float16 BSND interleave BS1D 1 4095 1 96 D BN
      float16 BSND interleave B11D-float32-tables 1 4095 1 32 D-2 N
      bfloat16 BSND interleave B11D-float32-tables 1 1025 1 256 32 BS
      float16 BSND interleave BS1D-float32-tables 1 1025 1 160 128 none
      float16 BSND interleave BS1D 1 1025 1 96 2 BS
      float16 BSND interleave BS1D-float32-tables 1 1025 1 32 D-2 N
      bfloat16 BSND interleave BS1D 1 1024 1 256 D BN
      bfloat16 BSND interleave BS1D 1 1024 1 160 4 S
      bfloat16 BSND interleave BS1D 1 1024 1 96 D-2 none
      float32 BSND interleave BS1D 1 1024 1 32 2 N
      bfloat16 BSND interleave B11D 1 129 1 256 128 BS
      float32 BSND interleave B11D 1 129 1 160 32 BS
      bfloat16 BSND interleave BS1D 1 129 1 96 4 S
      bfloat16 BSND interleave BS1D-float32-tables 1 128 1 520 2 SN
      float16 BSND interleave BS1D 1 128 1 96 32 N
      float32 BSND interleave B11D 1 2*cores+1 1 256 128 SN
      float16 BSND interleave B11D-float32-tables 1 32 1 160 2 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 65537 1 4 D-2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 65536 1 2 2 B
      float32 BSND interleave BS1D cores-1 1 4097 2 D BS
      float16 BSND interleave B11D 16 1 4097 2 D B
      float32 BSND interleave B11D-float32-tables 1 16 4097 2 2 BS
      float16 BSND interleave B11D-float32-tables 64 1 4096 2 D B
      float16 BSND interleave BS1D cores-1 1 4096 2 2 BS
      bfloat16 BSND interleave B11D-float32-tables 16 1 4096 2 D B
      bfloat16 BSND interleave B11D 64 1 4095 2 2 BS
      float16 BSND interleave BS1D-float32-tables cores-1 1 4095 2 D B
      float16 BSND interleave B11D 16 1 4095 2 D B
      float32 BSND interleave B11D 2 2 4095 2 2 BS
      float32 BSND interleave B11D 255 1 1025 2 2 B
      float16 BSND interleave B11D 255 1 1024 2 D BS
      float32 BSND interleave BS1D 64 1 1024 2 2 B
      float32 BSND interleave BS1D 2 1 1024 62 D-2 BS
      bfloat16 BSND interleave B11D-float32-tables 255 1 129 2 2 B
      float16 BSND interleave BS1D cores-1 1 129 2 D BS
      bfloat16 BSND interleave B11D 255 1 128 2 D B
      bfloat16 BSND interleave BS1D-float32-tables cores-1 1 128 2 2 B
      float16 BSND interleave B11D 16 1 128 36 D B
      float32 BSND interleave B11D-float32-tables 255 1 2*cores+1 2 D B
      float16 BSND interleave BS1D 65535 1 3 2 D BS
      float16 BSND interleave BS1D-float32-tables 1 cores-1 4097 2 2 none
      bfloat16 BSND interleave B11D-float32-tables 1 64 4096 2 D S
      bfloat16 BSND interleave BS1D-float32-tables 1 cores-1 4096 2 2 none
      float32 BSND interleave BS1D 1 64 4095 2 2 BS
      float16 BSND interleave BS1D-float32-tables 1 cores-1 4095 2 D none
      bfloat16 BSND interleave BS1D-float32-tables 1 255 1025 2 D BS
      float16 BSND interleave B11D-float32-tables 1 64 1025 2 2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 255 1024 2 2 B
      bfloat16 BSND interleave B11D-float32-tables 1 255 128 2 2 S
      float32 BSND interleave B11D 1 cores-1 128 16 D none
      float16 BSND interleave BS1D 1 255 33 2 2 BS
      float16 BSND interleave BS1D 1 255 32 2 D S
      float16 BSND interleave BS1D-float32-tables 1 65535 3 2 2 none
      bfloat16 BSND interleave BS1D 1 1 4097 96 32 S
      float16 BSND interleave B11D-float32-tables 1 1 4097 32 D//2 BS
      float32 BSND interleave B11D-float32-tables 1 1 4096 96 D-2 none
      bfloat16 BSND interleave B11D-float32-tables 1 1 4096 32 2 S
      float32 BSND interleave B11D-float32-tables 1 1 4095 96 32 BS
      float16 BSND interleave B11D-float32-tables 1 1 1025 256 32 none
      bfloat16 BSND interleave B11D 1 1 1025 130 D-4 BS
      float32 BSND interleave BS1D 1 1 1025 160 128 B
      bfloat16 BSND interleave BS1D-float32-tables 1 1 1024 256 D-32 none
      float16 BSND interleave BS1D-float32-tables 1 1 1024 160 D-32 B
      bfloat16 BSND interleave B11D-float32-tables 1 1 128 258 D S
      bfloat16 BSND interleave BS1D-float32-tables 1 1 128 160 D//2 S
      float16 BSND interleave B11D 2 2 65536 2 2 BS
      float16 BSND interleave BS1D 2 2 4097 2 2 BS
      bfloat16 BSND interleave B11D 255 1 1 1024 64 BSN
      float16 BSND interleave B11D 255 1 1 1022 D-32 BSN
      float16 BSND interleave BS1D cores-1 1 1 1022 D-2 BS
      float16 BSND interleave BS1D 16 1 1 1022 D-2 B
      float16 BSND interleave BS1D-float32-tables 255 1 1 892 4 BS
      bfloat16 BSND interleave BS1D 64 1 2 892 D B
      bfloat16 BSND interleave BS1D cores-1 1 1 892 32 B
      float16 BSND interleave BS1D-float32-tables 2 17 1 892 D-4 BS
      bfloat16 BSND interleave BS1D 255 1 1 768 D//2 BS
      bfloat16 BSND interleave BS1D-float32-tables 255 1 1 520 32 BN
      bfloat16 BSND interleave B11D cores-1 3 1 520 32 B
      bfloat16 BSND interleave BS1D 16 1 2 520 D-2 BS
      float16 BSND interleave BS1D-float32-tables 255 1 1 260 D BN
      bfloat16 BSND interleave BS1D-float32-tables 16 1 1 260 D B
      bfloat16 BSND interleave BS1D-float32-tables 16 16 1 258 128 BS
      bfloat16 BSND interleave BS1D 255 1 1 254 D-4 BS
      float32 BSND interleave B11D-float32-tables cores-1 1 1 254 32 BS
      float16 BSND interleave BS1D 255 3 1 126 D-2 BN
      bfloat16 BSND interleave BS1D 64 3 2 126 D BS
      bfloat16 BSND interleave B11D-float32-tables cores-1 1 16 126 32 BS
      float16 BSND interleave B11D 16 1 64 126 64 B
      bfloat16 BSND interleave BS1D-float32-tables 2 32 1 126 64 BS
      float16 BSND interleave BS1D-float32-tables 255 1 1 80 D BS
      bfloat16 BSND interleave BS1D-float32-tables 64 1 16 80 D//2 BS
      bfloat16 BSND interleave BS1D cores-1 17 1 80 4 BSN
      bfloat16 BSND interleave BS1D 16 cores-1 1 80 D-4 BSN
      bfloat16 BSND interleave B11D-float32-tables 1 1 65 80 2 B
      float32 BSND interleave BS1D 64 17 1 72 D BS
      float16 BSND interleave B11D cores-1 1 1 72 D-2 BSN
      float32 BSND interleave B11D-float32-tables 16 1 cores 72 D-32 BS
      float16 BSND interleave B11D 2 1 65 72 D-4 BS
      float16 BSND interleave B11D 64 1 8 66 32 B
      bfloat16 BSND interleave BS1D-float32-tables cores-1 cores-1 1 66 4 BSN
      float16 BSND interleave B11D-float32-tables 2 64 16 66 64 B
      bfloat16 BSND interleave B11D 255 1 2 62 D-2 B
      float16 BSND interleave B11D-float32-tables 16 2 cores-1 62 2 BS
      float16 BSND interleave BS1D-float32-tables 255 1 8 48 D-2 B
      float16 BSND interleave BS1D cores-1 2 1 48 D//2 BS
      bfloat16 BSND interleave B11D-float32-tables 16 1 64 48 D//4 BS
      bfloat16 BSND interleave B11D-float32-tables 2 1 cores-1 36 4 B
      float16 BSND interleave B11D-float32-tables 16 1 256 16 D-2 B
      float16 BSND interleave BS1D 2 32 16 12 D-4 BS
      bfloat16 BSND interleave B11D-float32-tables 1 255 1 1024 D//4 BS
      float32 BSND interleave BS1D 1 16 1 1024 2 BS
      bfloat16 BSND interleave B11D-float32-tables 1 255 1 1022 D-2 S
      float16 BSND interleave B11D 3 16 1 1022 D-2 BSN
      bfloat16 BSND interleave BS1D 1 255 1 892 32 S
      bfloat16 BSND interleave B11D 1 64 1 892 D-2 S
      float16 BSND interleave BS1D 1 cores-1 1 892 64 B
      float32 BSND interleave B11D-float32-tables 1 255 1 768 D-2 BN
      float16 BSND interleave BS1D 1 255 1 520 4 SN
      float16 BSND interleave BS1D-float32-tables 1 cores-1 1 520 128 N
      float16 BSND interleave BS1D-float32-tables 1 cores-1 1 260 4 SN
      float16 BSND interleave BS1D 1 cores-1 1 258 D-4 BN
      bfloat16 BSND interleave B11D-float32-tables 1 cores-1 1 254 D-4 BN
      float16 BSND interleave BS1D 1 64 1 200 D-4 B
      float16 BSND interleave B11D 1 cores-1 1 200 D//4 BSN
      bfloat16 BSND interleave BS1D-float32-tables 1 16 2 200 4 none
      float32 BSND interleave B11D 1 255 1 126 D-32 BS
      bfloat16 BSND interleave BS1D-float32-tables 1 64 3 126 2 B
      float16 BSND interleave B11D-float32-tables 1 cores-1 1 126 64 none
      bfloat16 BSND interleave BS1D 1 255 1 80 D-32 BS
      bfloat16 BSND interleave B11D 1 64 1 80 D-32 S
      float16 BSND interleave BS1D-float32-tables 1 255 1 72 32 BSN
      bfloat16 BSND interleave B11D 1 cores-1 1 72 D//2 N
      float32 BSND interleave B11D-float32-tables 1 255 1 66 4 BSN
      float16 BSND interleave B11D 1 255 1 62 D B
      float16 BSND interleave B11D-float32-tables 1 64 1 48 D//4 BN
      bfloat16 BSND interleave BS1D-float32-tables 1 16 1 48 D-32 BN
      float16 BSND interleave B11D 1 255 1 36 D-4 N
      bfloat16 BSND interleave B11D 1 1 255 1024 64 B
      float16 BSND interleave B11D 1 1 255 1022 D none
      float16 BSND interleave B11D 1 1 64 1022 64 BS
      float16 BSND interleave BS1D-float32-tables 1 1 cores-1 1022 64 S
      bfloat16 BSND interleave BS1D 1 1 16 1022 D-4 BS
      bfloat16 BSND interleave BS1D 1 1 255 892 D//2 S
      float16 BSND interleave BS1D-float32-tables 1 1 16 892 128 none
      bfloat16 BSND interleave BS1D-float32-tables 1 1 255 768 64 BS
      float16 BSND interleave BS1D-float32-tables 1 1 255 520 4 S
      bfloat16 BSND interleave BS1D 1 1 16 520 128 none
      float32 BSND interleave BS1D 1 1 255 260 32 BS
      float32 BSND interleave B11D 1 1 cores-1 260 32 none
      float16 BSND interleave BS1D 1 1 16 258 D-4 S
      float16 BSND interleave B11D 1 1 cores-1 254 64 BS
      float16 BSND interleave BS1D-float32-tables 1 1 16 254 64 B
      float16 BSND interleave BS1D-float32-tables 1 1 255 126 2 B
      bfloat16 BSND interleave BS1D 1 1 255 80 64 none
      float16 BSND interleave BS1D 1 8 cores-1 80 4 B
      bfloat16 BSND interleave BS1D 1 1 255 72 D//4 BS
      float16 BSND interleave BS1D-float32-tables 1 1 255 66 D//4 none
      bfloat16 BSND interleave BS1D 1 2 cores-1 66 D-32 S
      float16 BSND interleave B11D-float32-tables 1 1 64 62 D-4 none
      float32 BSND interleave BS1D 1 1 255 48 D//4 B
      float32 BSND interleave B11D-float32-tables 4097 1 1 2 2 BN
      float32 BSND interleave BS1D 1 65536 1 2 D N
      float32 BSND interleave B11D-float32-tables 1 4097 1 2 D none
  - name: size-triples-a2-1
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-BSND-interleave-BS1D: {dtype: float16, layout: BSND, mode: interleave, variant: BS1D}
        float16-BSND-interleave-BS1D-float32-tables: {dtype: float16, layout: BSND, mode: interleave, variant: BS1D-float32-tables}
        bfloat16-BSND-interleave-BS1D: {dtype: bfloat16, layout: BSND, mode: interleave, variant: BS1D}
        bfloat16-BSND-interleave-BS1D-float32-tables: {dtype: bfloat16, layout: BSND, mode: interleave, variant: BS1D-float32-tables}
        float32-BSND-interleave-BS1D: {dtype: float32, layout: BSND, mode: interleave, variant: BS1D}
    rows: |
      B S N D L table
      255 64 2 2 D B
      255 2*cores 1 2 D BS
      255 cores-1 2 2 2 BS
      255 cores-1 1 2 D BN
      255 16 2 2 D B
      255 16 1 32 2 BS
      255 2 64 2 D B
      255 2 cores-1 4 2 BS
      255 2 16 2 D BS
      255 2 2 96 32 B
      255 2 1 160 128 B
      255 1 64 2 D B
      255 1 cores-1 12 2 BS
      255 1 16 32 D-4 B
      255 1 2 130 D-4 B
      255 1 1 512 64 BS
      64 255 2 2 D BS
      64 255 1 2 D BN
      64 64 2 12 2 BS
      64 65 1 32 D B
      64 cores-1 16 2 2 B
      64 cores-1 2 2 D B
      64 cores-1 1 32 2 BS
      64 16 cores-1 2 2 BS
      64 16 16 4 D-2 BS
      64 16 2 64 D//2 B
      64 16 1 96 64 BN
      64 2 255 2 D BS
      64 2 64 12 2 BS
      64 2 cores-1 2 2 B
      64 2 16 32 4 B
      64 2 2 256 D-32 BS
      64 2 1 130 64 BS
      64 1 255 2 D B
      64 1 64 32 4 B
      64 1 cores-1 32 D//2 BS
      64 1 16 96 D BS
      64 1 2 160 D BS
      64 1 1 130 D BS
      cores-1 255 2 2 2 B
      cores-1 255 1 2 D BS
      cores-1 64 16 2 D B
      cores-1 64 2 2 D BS
      cores-1 64 1 32 D-4 B
      cores-1 cores-1 16 2 D BS
      cores-1 cores-1 2 2 D B
      cores-1 cores-1 1 32 D BSN
      cores-1 16 64 2 D BS
      cores-1 16 cores-1 4 2 B
      cores-1 16 16 2 2 B
      cores-1 16 2 96 D//4 BS
      cores-1 16 1 160 2 B
      cores-1 2 255 2 D B
      cores-1 2 64 4 2 BS
      cores-1 2 cores-1 32 D//4 BS
      cores-1 2 16 96 D-2 BS
      cores-1 2 2 130 D BS
      cores-1 2 1 256 D BS
      cores-1 1 255 4 2 B
      cores-1 1 64 32 D BS
      cores-1 1 cores-1 32 32 BS
      cores-1 1 16 130 4 BS
      cores-1 1 2 512 D-32 BS
      cores-1 1 1 96 D//2 B
      16 255 2 4 D//2 BS
      16 255 1 32 D//4 BN
      16 64 cores-1 2 D B
      16 64 16 2 2 BS
      16 64 2 32 D-2 BS
      16 64 1 96 2 BSN
      16 cores-1 64 2 D BS
      16 cores-1 cores-1 2 D BS
      16 cores-1 16 2 D B
      16 cores-1 2 32 D//2 B
      16 cores-1 1 132 D-2 BS
      16 16 64 2 D B
      16 16 cores-1 2 2 BS
      16 16 16 32 2 BS
      16 16 2 160 D//2 BS
      16 16 1 512 D BN
      16 2 255 2 D BS
      16 2 64 32 D-4 B
      16 2 cores-1 96 D BS
      16 2 16 160 64 BS
      16 2 2 132 D B
      16 2 1 160 D BS
      16 1 255 32 D B
      16 1 64 96 D//4 B
      16 1 cores-1 160 D-4 B
      16 1 16 512 D//2 BS
      16 1 2 132 32 BS
      16 1 1 2 D BSN
      2 255 65 2 D BS
      2 255 cores-1 4 2 B
      2 255 16 12 2 BS
      2 255 2 64 2 BS
      2 255 1 130 64 B
      2 64 255 2 2 B
      2 64 2*cores 4 D-2 BS
      2 64 cores-1 2 2 BS
      2 64 16 32 2 B
      2 64 2 96 D-32 B
      2 64 1 192 128 BS
      2 cores-1 255 4 2 BS
      2 cores-1 64 2 D B
      2 cores-1 cores-1 2 D B
      2 cores-1 16 96 2 B
      2 cores-1 2 256 D//4 BS
      2 cores-1 1 160 D BN
      2 16 255 16 2 B
      2 16 64 32 D-2 BS
      2 16 cores-1 96 D//4 BS
      2 16 16 132 D BS
      2 16 2 256 D B
      2 16 1 96 D BN
      2 2 255 96 32 BS
      2 2 64 256 D//4 B
      2 2 cores-1 130 D-32 B
      2 2 16 32 32 B
      2 2 2 192 4 BS
      2 2 1 2 D BS
      2 1 255 160 2 BS
      2 1 64 132 D-2 BS
      2 1 cores-1 768 D B
      2 1 16 36 D-2 BS
      2 1 2 2 2 BS
      2 1 1 32 D BSN
      1 255 64 2 2 none
      1 255 cores-1 2 D S
      1 255 16 32 D//2 BS
      1 255 2 96 32 B
      1 255 1 160 D//2 B
      1 64 255 2 D BS
      1 64 64 32 4 S
      1 64 cores-1 32 D//2 none
      1 64 16 130 D-32 none
      1 64 2 256 D none
      1 64 1 128 D BSN
      1 cores-1 255 12 2 B
      1 cores-1 64 4 2 BS
      1 cores-1 cores-1 64 2 S
      1 cores-1 16 160 D S
      1 cores-1 2 130 D BS
      1 cores-1 1 256 D//2 BSN
      1 16 255 32 D none
      1 16 64 130 4 none
      1 16 cores-1 132 D//2 BS
      1 16 16 96 D-2 none
      1 16 2 160 2 S
      1 16 1 16 D//4 S
      1 2 255 256 D//2 B
      1 2 64 128 D S
      1 2 cores-1 160 64 B
      1 2 16 256 4 S
      1 2 2 4 D//2 none
      1 2 1 32 4 B
      1 1 255 96 D B
      1 1 64 160 D-2 BS
      1 1 cores-1 130 32 none
      1 1 16 2 D B
      1 1 2 32 D B
      1 1 1 256 2 B
      255 2 1 130 4 BSN
      255 2 2 32 D B
      255 1 1 160 64 BN
      255 1 1 96 D//2 BS
      64 2 1 160 64 BS
      64 2 2 96 32 BS
      64 1 1 256 D B
      cores-1 16 1 130 D-2 B
      cores-1 16 1 32 D//2 BN
      cores-1 2 2 160 D-4 BS
      cores-1 1 16 160 D-2 BS
      16 cores-1 1 96 D-32 BSN
      16 16 2 130 64 B
      16 16 2 96 D BS
      16 2 2 256 D//4 BS
      2 255 1 160 64 BS
      2 255 1 96 D-4 BSN
      2 64 1 256 D-32 B
      2 64 2 130 2 BS
      2 cores-1 1 130 64 B
      2 cores-1 16 32 D-2 B
      2 16 1 160 D BN
      2 1 cores-1 96 64 B
      1 255 1 256 32 BSN
      1 255 1 130 D BN
      1 64 1 160 64 BN
      1 cores-1 1 96 D N
      1 16 16 256 D BS
      1 2 255 130 4 S
      255 64 1 4 D-2 BSN
      255 cores-1 1 4 D//2 B
      255 16 1 4 D-2 BSN
      64 255 1 4 D//2 B
      64 64 1 4 2 BS
      64 cores-1 1 4 D//2 B
      64 16 1 132 64 BS
      cores-1 255 1 4 D//2 B
      cores-1 64 1 12 4 BS
      cores-1 cores-1 1 16 D//4 B
      cores-1 cores-1 1 32 D//2 BN
      16 255 16 2 D B
      16 cores-1 1 160 64 BS
      255 1 2 160 D B
      64 1 2 130 D-32 BS
      cores-1 1 16 32 4 B
      cores-1 2 2 32 D//2 B
      16 1 cores-1 130 32 BS
      16 1 cores-1 32 32 BS
      16 2 16 130 D BS
      16 1 16 96 32 B
      2 1 255 130 D-2 B
      2 3 255 32 D-4 BS
      2 2 64 160 2 BS
      2 3 64 96 D-4 BS
      2 1 cores-1 160 D B
      2 17 cores-1 32 32 B
      2 16 16 256 32 BS
      2 16 16 160 32 B
      1 2 255 160 D none
      1 2 64 256 D-4 B
      1 2 cores-1 256 D//4 none
      1 1 cores-1 96 D S
      255 1 64 4 2 B
      255 1 cores-1 2 2 B
      255 1 16 12 4 BS
      65 1 255 4 2 B
      64 1 64 4 D//2 BS
      64 16 64 2 2 B
      64 1 cores-1 12 2 B
      cores-1 1 65 12 2 BS
      16 1 255 12 4 B
      16 1 255 4 2 BS
      255 2 64 2 2 BS
      cores-1 2 255 2 2 BS
      255 2 1 256 128 BSN
      255 1 2 256 D BS
      255 1 1 130 D BS
      255 1 2 96 D B
      64 1 1 256 2 BN
      64 1 1 160 D-4 BS
      cores-1 2 1 256 D//4 BN
      cores-1 1 1 160 D BN
      cores-1 2 1 96 D B
      255 2 1 160 2 BSN
      255 2 1 96 D-32 BSN
      1 255 2 130 D-32 BS
      1 255 2 160 D BS
      1 64 16 96 D-4 S
      1 64 2 160 D-32 S
      1 64 1 132 D SN
      1 cores-1 64 32 D-2 none
      1 cores-1 16 130 2 none
      1 cores-1 2 160 D-2 none
      1 cores-1 2 96 4 S
      1 16 64 96 4 BS
      1 2 64 130 D BS
      1 1 255 256 32 BS
      1 1 64 256 D B
      1 255 64 4 2 S
      1 64 255 4 2 B
      1 64 64 2 D B
      1 64 cores-1 12 4 none
      1 cores-1 255 2 D S
      1 cores-1 64 12 2 BS
      1 cores-1 cores-1 4 2 none
      1 16 255 4 2 BS
      2 255 64 2 D B
      1 255 cores-1 2 D none
      2 255 cores-1 2 D BS
      1 255 16 32 32 B
      2 64 255 2 2 BS
      16 64 64 2 D B
      1 64 cores-1 32 D BS
      2 cores-1 255 2 2 B
      17 16 255 2 2 BS
      1 16 cores-1 160 D//2 none
      1 16 2 256 D-4 none
      1 16 1 12 4 none
      1 2 cores-1 512 D//2 BS
      1 2 16 96 2 none
      1 2 2 2 2 BS
      1 2 1 32 D//2 S
      1 255 2 256 D-4 none
      1 255 1 256 D N
      1 255 1 96 D BSN
      1 64 9 256 2 S
      1 64 1 160 D S
      1 cores-1 1 256 D BN
      2 255 1 130 32 BS
      2 255 1 160 4 BN
      2 255 1 96 D-4 B
      2 64 1 256 D//2 BSN
      16 64 1 130 D-4 BN
      2 65 1 160 D BN
      1 64 1 96 D-32 B
      2 cores-1 1 256 D//2 BN
      1 16 2 32 32 S
      1 2 255 200 D B
      1 2 64 160 D S
      1 1 255 256 D none
      1 1 255 160 128 none
      1 2 255 96 D-2 S
      1 2 255 32 2 BS
      1 2 cores-1 130 D S
      1 2 255 160 D BS
      2 1 255 96 64 B
      1 2 64 256 D//2 BS
      2 2 64 256 D-4 BS
      2 2 64 130 D-2 BS
      2 1 64 160 D-32 B
      1 1 64 96 D-2 S
      2 2 cores-1 256 D BS
      2 2 cores-1 130 D-4 BS
      1 2 cores-1 160 D//4 BS
      2 2 cores-1 160 D//2 BS
      1 2 cores-1 96 64 BS
      1 1 16 256 4 BS
      1 2 16 258 128 BS
      1 1 16 160 128 BS
      1 2 16 12 2 BS
      1 2 2 132 D//2 none
