# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill cache_v1` wrote them.
op: cache_v1
defaults: {rules_decide: true, valid_only: true}
cases:
  - name: sizes-950-1
    suite: standard
    chips: [950]
    rows: |
      dtype layout variant S N Nk D L
      float16 TND half-plain cores-1 16 64 32 D
      float16 TND half-plain cores-1 1 1 1024 D//4
      float16 TND half-plain 17 cores-1 32 64 D//2
      float16 TND half-plain 32 17 cores 64 D-32
      float16 TND half-plain 2 255 256 256 D//2
      float16 TND half-plain 2 cores cores+1 160 D
      float16 TND half-plain 1 256 2*cores 192 32
      float16 TND half-plain 1 64 cores-1 512 D//4
      float16 TND half-plain 1 cores 65 768 D//2
      float16 TND half-plain 64 cores+1 1 32 32
      float16 TND half-plain cores-1 1 16 64 D//2
      float16 TND half-plain 33 1 128 32 D
      float16 TND half-plain 1 cores+1 1024 96 32
      float16 TND half-plain 1 4095 16 32 32
      float16 TND half-plain 256 1 3 160 D-32
      float16 TND half-plain 257 16 1 32 32
      float16 TND half-plain 64 1 3 768 128
      float16 TND half-plain 65 1 1 160 128
      float16 TND half-plain cores-1 8 9 160 D-32
      float16 TND half-plain 16 8 17 512 D//4
      float16 TND half-plain 33 16 16 160 128
      float16 TND half-plain 1 257 cores 96 64
      float16 TND half-plain 1 255 8 192 D
      float16 TND half-plain 17 256 1 32 32
      float16 TND half-plain 64 64 32 32 D
      float16 TND half-plain 16 cores 9 128 D//4
      float16 TND half-plain 3 17 257 192 32
      float16 TND half-plain 1 9 256 192 D
      float16 TND half-plain 3 9 cores 256 D//4
      float16 TND half-plain 3 128 128 160 128
      float16 TND interleave-plain 2*cores 16 16 64 32
      float16 TND interleave-plain 129 1 2 256 32
      float16 TND interleave-plain cores 1 1 192 64
      float16 TND interleave-plain 16 64 129 64 D-32
      float16 TND interleave-plain 32 cores-1 cores-1 32 32
      float16 TND interleave-plain 9 257 255 64 64
      float16 TND interleave-plain 9 65 1 256 128
      float16 TND interleave-plain 2 cores-1 64 1024 D//4
      float16 TND interleave-plain 2 1 2*cores+1 160 D
      float16 TND interleave-plain 1 1024 1 96 32
      float16 TND interleave-plain 1 129 32 160 64
      float16 TND interleave-plain 1 cores 1025 64 32
      float16 TND interleave-plain 1 1 cores+1 768 D-32
      float16 TND interleave-plain 9 17 cores-1 192 64
      float16 TND interleave-plain 1 2*cores+1 2*cores 96 D
      float16 TND interleave-plain 256 1 1 256 64
      float16 TND interleave-plain 255 1 1 192 D-32
      float16 TND interleave-plain 255 1 17 32 D
      float16 TND interleave-plain cores+1 1 8 256 128
      float16 TND interleave-plain cores+1 8 64 32 32
      float16 TND interleave-plain 17 9 1 768 D//4
      float16 TND interleave-plain 16 33 1 192 D-32
      float16 TND interleave-plain 1 255 128 512 D//2
      float16 TND interleave-plain 1 256 32 256 D-32
      float16 TND interleave-plain 3 257 9 160 32
      float16 TND interleave-plain 1 2*cores 4097 32 32
      float16 TND interleave-plain 65 65 cores 32 D
      float16 TND interleave-plain cores-1 65 9 32 D
      float16 TND interleave-plain 65 cores 33 32 D
      float16 TND interleave-plain 8 cores+1 2 192 D//2
      float16 TND interleave-plain 1 cores-1 1 96 D-32
      float16 TND interleave-plain 17 32 255 32 D
      float16 TND interleave-plain 3 33 65 768 D
      float16 TND interleave-plain 3 9 256 64 32
      float16 TND interleave-plain 16 3 cores-1 128 D//4
      float16 TND interleave-plain 1 9 16 768 D//4
      float16 TND interleave-plain 1 1 255 512 64
      float16 TND interleave-plain 1 64 257 160 D-32
      float16 TND interleave-plain 3 129 256 96 32
      float16 TND interleave-plain 2*cores+1 1 1 32 D
      float16 TND half-sections cores-1 1 16 128 D
      float16 TND half-sections 32 16 1 128 128
      float16 TND half-sections 2 256 129 128 D
      float16 TND half-sections 3 cores-1 257 128 128
      float16 TND half-sections 8 1 cores-1 128 D
      float16 TND half-sections 1 cores+1 17 1024 128
      float16 TND half-sections 1 32 cores+1 128 128
      float16 TND half-sections 17 65 33 128 128
      float16 TND half-sections 2 2*cores 1 128 D
      float16 TND half-sections 257 1 2 256 128
      float16 TND half-sections 255 1 2 160 128
      float16 TND half-sections 65 2 1 512 128
      float16 TND half-sections cores 2 1 256 D//2
      float16 TND half-sections cores-1 1 1 160 128
      float16 TND half-sections 16 32 33 256 128
      float16 TND half-sections 16 32 17 160 D-32
      float16 TND half-sections 2 2*cores cores 256 D//2
      float16 TND half-sections 2 255 cores-1 160 128
      float16 TND half-sections cores-1 1 3 512 D//4
      float16 TND half-sections 16 17 3 512 D//4
      float16 TND half-sections 2 1 2*cores 512 128
      float16 TND half-sections 2 255 33 128 128
      float16 TND half-sections 3 255 1 128 D
      float16 TND half-sections 1 129 1024 128 128
      float16 TND half-sections 16 cores cores 128 D
      float16 TND half-sections 1 cores-1 3 128 D
      float16 TND half-sections 3 cores-1 1 128 D
      float16 TND half-sections 1 16 255 160 128
      float16 TND half-sections 17 32 65 128 D
      float16 TND half-sections 1 2 255 128 D
      float16 TND half-sections 16 2 64 128 128
      float16 TND half-sections 1 2 cores+1 1024 128
      float16 TND half-sections 1 1 257 512 128
      float16 TND half-sections 1 256 3 256 D//2
      float16 TND half-sections 1 2*cores+1 8 160 D-32
      float16 TND half-sections 1 65 65 512 D//4
      float16 TND interleave-sections 257 2 1 192 128
      float16 TND interleave-sections 256 1 3 128 D
      float16 TND interleave-sections cores-1 1 16 128 D
      float16 TND interleave-sections 16 16 cores 128 128
      float16 TND interleave-sections 32 1 33 128 D
      float16 TND interleave-sections 2 257 128 128 128
      float16 TND interleave-sections 2 2*cores+1 255 256 128
      float16 TND interleave-sections 2 cores+1 255 128 D
      float16 TND interleave-sections 9 1 cores-1 128 D
      float16 TND interleave-sections 1 256 257 128 D
      float16 TND interleave-sections 1 129 129 1024 128
      float16 TND interleave-sections 1 cores+1 cores+1 160 128
      float16 TND interleave-sections 1 32 256 128 D
      float16 TND interleave-sections cores-1 9 2 192 128
      float16 TND interleave-sections 17 64 1 128 D
      float16 TND interleave-sections 8 17 1 128 128
      float16 TND interleave-sections 1 257 33 512 128
      float16 TND interleave-sections 255 1 1 256 D//2
      float16 TND interleave-sections cores-1 2 1 768 128
      float16 TND interleave-sections 33 16 2 256 D//2
      float16 TND interleave-sections 17 3 33 160 D-32
      float16 TND interleave-sections 2 33 65 160 D-32
      float16 TND interleave-sections 128 1 2 512 D//4
      float16 TND interleave-sections 32 1 9 512 D//4
      float16 TND interleave-sections 2 cores cores 512 128
      float16 TND interleave-sections 1 1025 cores 128 128
      float16 TND interleave-sections 1 255 2 160 128
      float16 TND interleave-sections 1 257 1 128 128
      float16 TND interleave-sections 8 128 cores+1 128 D
      float16 TND interleave-sections 8 2*cores 16 128 D
      float16 TND interleave-sections 2 64 3 160 D-32
      float16 TND interleave-sections 8 cores+1 2*cores 128 D
      float16 TND interleave-sections 16 cores-1 16 128 D
      float16 TND interleave-sections 9 cores-1 8 128 D
      float16 TND interleave-sections 16 cores 1 128 128
      float16 TND interleave-sections 1 8 1024 128 D
      float16 TND interleave-sections 16 3 64 128 128
      float16 TND interleave-sections 1 8 cores 192 128
      float16 TND interleave-sections 3 1 255 160 128
      float16 TND interleave-sections 1 1 64 160 128
      float16 TND interleave-sections 1 33 255 512 D//4
      bfloat16 TND half-plain 64 33 cores+1 32 D
      bfloat16 TND half-plain cores-1 1 1 768 128
      bfloat16 TND half-plain 16 2*cores 257 32 D
      bfloat16 TND half-plain 33 cores+1 129 32 32
      bfloat16 TND half-plain 32 16 16 256 D
      bfloat16 TND half-plain 33 2 16 192 32
      bfloat16 TND half-plain 2 1024 1024 32 32
      bfloat16 TND half-plain 2 cores cores+1 256 D//2
      bfloat16 TND half-plain 1 4096 1 32 32
      bfloat16 TND half-plain 1 129 cores-1 160 32
      bfloat16 TND half-plain 1 cores-1 256 160 32
      bfloat16 TND half-plain 1 17 2*cores+1 256 128
      bfloat16 TND half-plain 1 1 16 160 D-32
      bfloat16 TND half-plain 65 65 17 32 D
      bfloat16 TND half-plain 17 1 cores 96 64
      bfloat16 TND half-plain 16 257 8 32 32
      bfloat16 TND half-plain 255 1 1 512 D-32
      bfloat16 TND half-plain 256 1 1 160 D
      bfloat16 TND half-plain 1024 1 2 32 32
      bfloat16 TND half-plain 129 1 1 1024 D//2
      bfloat16 TND half-plain 128 1 1 160 32
      bfloat16 TND half-plain cores+1 1 1 160 32
      bfloat16 TND half-plain cores+1 64 1 32 32
      bfloat16 TND half-plain 9 255 65 32 32
      bfloat16 TND half-plain 1 1025 cores-1 96 D
      bfloat16 TND half-plain 9 256 17 32 D
      bfloat16 TND half-plain 64 cores-1 33 32 32
      bfloat16 TND half-plain 1 cores-1 1 256 D
      bfloat16 TND half-plain 1 32 1025 128 D//2
      bfloat16 TND half-plain 1 2 4097 32 D
      bfloat16 TND half-plain 1 2 cores-1 32 32
      bfloat16 TND half-plain 1 1 4096 32 D
      bfloat16 TND half-plain 64 1 64 32 32
      bfloat16 TND half-plain 1 255 255 256 32
      bfloat16 TND half-plain 1 255 2*cores+1 160 64
      bfloat16 TND half-plain 1 128 2 768 D//4
      bfloat16 TND half-plain 3 32 33 160 128
      bfloat16 TND half-plain 1 1025 64 64 D-32
      bfloat16 TND interleave-plain 1025 1 1 32 D
      bfloat16 TND interleave-plain cores 17 65 32 D
      bfloat16 TND interleave-plain cores-1 1 1 256 32
      bfloat16 TND interleave-plain 33 128 cores+1 32 32
      bfloat16 TND interleave-plain 16 cores-1 256 32 32
      bfloat16 TND interleave-plain 16 16 17 160 32
      bfloat16 TND interleave-plain 16 1 2*cores+1 32 D
      bfloat16 TND interleave-plain 2 255 128 160 D
      bfloat16 TND interleave-plain 2 2*cores 255 192 32
      bfloat16 TND interleave-plain 2 cores-1 cores-1 768 D-32
      bfloat16 TND interleave-plain 1 4097 32 32 D
      bfloat16 TND interleave-plain 1 129 128 256 D//2
      bfloat16 TND interleave-plain 1 cores-1 cores+1 160 64
      bfloat16 TND interleave-plain 1 33 255 256 D-32
      bfloat16 TND interleave-plain cores-1 8 16 64 32
      bfloat16 TND interleave-plain 16 255 1 32 32
      bfloat16 TND interleave-plain 257 1 1 256 D-32
      bfloat16 TND interleave-plain 255 1 1 160 64
      bfloat16 TND interleave-plain 2*cores 1 2 256 D//4
      bfloat16 TND interleave-plain 129 2 2 160 128
      bfloat16 TND interleave-plain cores-1 1 1 160 D
      bfloat16 TND interleave-plain 16 1 16 256 D//2
      bfloat16 TND interleave-plain 1 4096 cores 32 32
      bfloat16 TND interleave-plain 17 255 3 32 32
      bfloat16 TND interleave-plain cores-1 64 32 32 32
      bfloat16 TND interleave-plain 65 64 3 32 D
      bfloat16 TND interleave-plain 2 2*cores+1 1 96 64
      bfloat16 TND interleave-plain 2 cores-1 128 128 32
      bfloat16 TND interleave-plain 2 cores-1 32 96 64
      bfloat16 TND interleave-plain 1 cores-1 2 1024 32
      bfloat16 TND interleave-plain 64 cores-1 1 32 32
      bfloat16 TND interleave-plain 1 33 cores-1 128 64
      bfloat16 TND interleave-plain 255 16 1 32 32
      bfloat16 TND interleave-plain 1 3 4096 32 D
      bfloat16 TND interleave-plain 1 9 2*cores 160 128
      bfloat16 TND interleave-plain 1 3 cores-1 256 D
      bfloat16 TND interleave-plain 1 1 1024 128 D
      bfloat16 TND interleave-plain 1 1 cores-1 160 64
      bfloat16 TND interleave-plain 1 255 cores+1 256 D//4
      bfloat16 TND interleave-plain 1 1024 2*cores 96 D-32
      bfloat16 TND half-sections 2 257 128 128 D
      bfloat16 TND half-sections 2 cores-1 cores 128 128
      bfloat16 TND half-sections 2 1 32 768 128
      bfloat16 TND half-sections 1 64 33 128 D
      bfloat16 TND half-sections 1 cores-1 65 128 D
      bfloat16 TND half-sections 1 32 cores+1 768 128
      bfloat16 TND half-sections cores-1 16 2 128 D
      bfloat16 TND half-sections 16 cores-1 32 128 128
      bfloat16 TND half-sections 2 32 255 128 D
      bfloat16 TND half-sections 2 128 1 128 D
      bfloat16 TND half-sections 256 1 2 256 128
      bfloat16 TND half-sections cores-1 1 1 160 128
      bfloat16 TND half-sections 32 3 17 256 D//2
      bfloat16 TND half-sections 32 16 16 160 D-32
      bfloat16 TND half-sections 2 2*cores+1 cores-1 160 D-32
      bfloat16 TND half-sections 1 cores+1 257 160 D-32
      bfloat16 TND half-sections 128 2 2 512 128
      bfloat16 TND half-sections cores-1 1 1 512 D//4
      bfloat16 TND half-sections 16 16 1 512 128
      bfloat16 TND half-sections 1 1024 cores-1 128 D
      bfloat16 TND half-sections 1 1024 16 128 D
      bfloat16 TND half-sections 1 255 3 160 128
      bfloat16 TND half-sections 1 1025 1 128 D
      bfloat16 TND half-sections 1 64 1025 128 128
      bfloat16 TND half-sections 16 64 64 128 128
      bfloat16 TND half-sections 1 cores-1 9 768 128
      bfloat16 TND half-sections 1 cores-1 1 128 D
      bfloat16 TND half-sections 1 33 128 128 128
      bfloat16 TND half-sections 1 2 257 512 D//4
      bfloat16 TND half-sections 1 3 65 128 D
      bfloat16 TND half-sections 16 3 cores-1 128 D
      bfloat16 TND half-sections 1 1 256 128 128
      bfloat16 TND half-sections 1 1 65 192 128
      bfloat16 TND half-sections 1 1 cores-1 128 D
      bfloat16 TND half-sections 1 255 128 256 D//2
      bfloat16 TND half-sections 1 129 3 256 D//2
      bfloat16 TND half-sections 1 65 64 512 D//4
      bfloat16 TND interleave-sections 1025 1 1 128 128
      bfloat16 TND interleave-sections 16 33 64 128 D
      bfloat16 TND interleave-sections 2 255 2*cores+1 160 128
      bfloat16 TND interleave-sections 2 64 cores-1 128 128
      bfloat16 TND interleave-sections 2 cores 255 128 D
      bfloat16 TND interleave-sections 1 256 cores-1 128 D
      bfloat16 TND interleave-sections 1 129 1 1024 128
      bfloat16 TND interleave-sections 1 cores-1 17 160 128
      bfloat16 TND interleave-sections 1 1 129 128 D
      bfloat16 TND interleave-sections 16 65 16 128 D
      bfloat16 TND interleave-sections 255 2 1 256 D//2
      bfloat16 TND interleave-sections 255 1 3 160 D-32
      bfloat16 TND interleave-sections 64 1 1 512 128
      bfloat16 TND interleave-sections cores-1 1 1 160 128
      bfloat16 TND interleave-sections 16 17 9 256 128
      bfloat16 TND interleave-sections 16 16 1 160 D-32
      bfloat16 TND interleave-sections 2 cores+1 cores 256 D//2
      bfloat16 TND interleave-sections cores-1 2 2 512 128
      bfloat16 TND interleave-sections 16 16 16 512 128
      bfloat16 TND interleave-sections 2 cores 65 512 128
      bfloat16 TND interleave-sections 1 1024 255 128 128
      bfloat16 TND interleave-sections 1 1025 33 128 D
      bfloat16 TND interleave-sections 1 1025 3 128 128
      bfloat16 TND interleave-sections 1 255 1 128 D
      bfloat16 TND interleave-sections 1 128 255 128 D
      bfloat16 TND interleave-sections 1 2*cores 64 160 128
      bfloat16 TND interleave-sections 16 64 2 128 128
      bfloat16 TND interleave-sections 1 cores-1 2 128 D
      bfloat16 TND interleave-sections 16 cores-1 1 128 128
      bfloat16 TND interleave-sections 1 17 cores-1 1024 128
      bfloat16 TND interleave-sections 1 2 1025 128 128
      bfloat16 TND interleave-sections 1 2 128 128 D
      bfloat16 TND interleave-sections 16 3 cores-1 128 D
      bfloat16 TND interleave-sections cores-1 3 16 128 D
      bfloat16 TND interleave-sections 1 1 1025 128 D
      bfloat16 TND interleave-sections 2 1 cores-1 128 128
      bfloat16 TND interleave-sections 1 255 255 256 D//2
      bfloat16 TND interleave-sections 1 32 255 160 D-32
      bfloat16 TND interleave-sections 1 65 cores-1 160 D-32
      float32 TND half-plain 65 cores-1 65 16 D
      float32 TND half-plain 128 1 16 64 32
      float32 TND half-plain cores-1 64 65 32 32
      float32 TND half-plain cores-1 cores cores 16 D
      float32 TND half-plain cores-1 1 1 768 D-32
      float32 TND half-plain 32 255 256 16 D
      float32 TND half-plain 16 2*cores+1 32 32 D
      float32 TND half-plain 17 cores+1 cores-1 64 D//4
      float32 TND half-plain 2 4097 1 16 D
      float32 TND half-plain 2 cores-1 4097 16 D
      float32 TND half-plain 9 1 cores-1 160 64
      float32 TND half-plain 1 256 129 192 32
      float32 TND half-plain 1 cores-1 32 1024 D//4
      float32 TND half-plain 1 16 4096 32 D//2
      float32 TND half-plain 16 1 64 80 D-32
      float32 TND half-plain 2 1025 33 64 32
      float32 TND half-plain 1 257 cores-1 96 D//2
      float32 TND half-plain 257 1 2 256 128
      float32 TND half-plain 256 1 1 160 D
      float32 TND half-plain 256 8 16 32 D
      float32 TND half-plain 129 1 1 256 32
      float32 TND half-plain 128 1 1 160 D
      float32 TND half-plain cores-1 1 1 160 32
      float32 TND half-plain 16 16 16 160 64
      float32 TND half-plain 1 1024 8 48 D-32
      float32 TND half-plain 1 2*cores 255 160 32
      float32 TND half-plain 129 cores-1 2 16 D
      float32 TND half-plain 1 cores-1 1 160 128
      float32 TND half-plain 1 33 2*cores 256 32
      float32 TND half-plain 1 32 cores-1 1024 D
      float32 TND half-plain 8 8 257 48 D-32
      float32 TND half-plain 3 2 cores-1 48 D
      float32 TND half-plain 2 1 1025 64 32
      float32 TND half-plain 1 255 256 256 128
      float32 TND half-plain 1 65 16 256 128
      float32 TND half-plain 8 cores-1 1 96 32
      float32 TND half-plain 1 17 1024 96 64
      float32 TND half-plain cores-1 32 1 32 D//2
      float32 TND interleave-plain 256 32 1 16 D
      float32 TND interleave-plain 257 1 16 32 D//2
      float32 TND interleave-plain 128 64 64 16 D
      float32 TND interleave-plain 64 cores+1 cores-1 16 D
      float32 TND interleave-plain 129 17 17 16 D
      float32 TND interleave-plain cores-1 64 64 32 D//2
      float32 TND interleave-plain cores cores-1 16 16 D
      float32 TND interleave-plain cores-1 16 1 64 D//4
      float32 TND interleave-plain 33 257 256 16 D
      float32 TND interleave-plain 32 129 32 32 D
      float32 TND interleave-plain 32 cores-1 65 64 D//4
      float32 TND interleave-plain 2 255 2*cores+1 160 D
      float32 TND interleave-plain 2 65 cores-1 1024 32
      float32 TND interleave-plain 2 cores-1 257 256 D-32
      float32 TND interleave-plain 1 4096 cores-1 32 D//2
      float32 TND interleave-plain 1 2*cores+1 4095 16 D
      float32 TND interleave-plain 1 cores-1 16 128 32
      float32 TND interleave-plain 1 17 128 512 D
      float32 TND interleave-plain cores+1 1 cores-1 16 D
      float32 TND interleave-plain 17 33 cores-1 96 D
      float32 TND interleave-plain 255 1 1 256 64
      float32 TND interleave-plain 64 1 8 256 D//2
      float32 TND interleave-plain 2*cores 1 1 160 32
      float32 TND interleave-plain cores-1 1 1 256 D
      float32 TND interleave-plain cores-1 1 1 160 D//2
      float32 TND interleave-plain 32 17 17 256 64
      float32 TND interleave-plain 16 17 16 160 32
      float32 TND interleave-plain 1 32 255 160 64
      float32 TND interleave-plain 2 4095 16 16 D
      float32 TND interleave-plain 1 255 8 512 32
      float32 TND interleave-plain 33 256 1 16 D
      float32 TND interleave-plain 1 2*cores 3 96 D
      float32 TND interleave-plain 3 64 1 160 D
      float32 TND interleave-plain 1 cores-1 3 80 32
      float32 TND interleave-plain 32 cores-1 1 48 D
      float32 TND interleave-plain 17 9 255 16 D
      float32 TND interleave-plain cores 8 129 16 D
      float32 TND interleave-plain cores 3 cores-1 16 D
      float32 TND interleave-plain 1 1 255 128 64
      float32 TND interleave-plain 1 1 2*cores+1 96 64
      float32 TND interleave-plain 1 255 cores+1 96 D-32
      float32 TND interleave-plain 1 cores-1 cores-1 160 D
      float32 TND half-sections cores-1 1 16 128 D
      float32 TND half-sections 2 255 64 256 128
      float32 TND half-sections 2 cores-1 cores-1 768 128
      float32 TND half-sections 1 256 cores 128 D
      float32 TND half-sections 1 cores-1 255 128 D
      float32 TND half-sections 1 1 cores-1 192 128
      float32 TND half-sections cores-1 1 2 128 D
      float32 TND half-sections 2 129 255 160 128
      float32 TND half-sections 257 1 1 512 D//4
      float32 TND half-sections 255 2 2 160 128
      float32 TND half-sections 64 8 9 256 128
      float32 TND half-sections cores-1 1 1 160 128
      float32 TND half-sections 16 16 17 256 D//2
      float32 TND half-sections 16 16 16 160 D-32
      float32 TND half-sections 1 cores 2 512 128
      float32 TND half-sections 64 2 1 512 128
      float32 TND half-sections cores-1 1 1 512 128
      float32 TND half-sections 16 16 1 512 128
      float32 TND half-sections 1 255 255 512 D//4
      float32 TND half-sections 1 255 32 160 D-32
      float32 TND half-sections 1 255 9 128 128
      float32 TND half-sections 1 255 1 128 D
      float32 TND half-sections 16 65 cores-1 128 D
      float32 TND half-sections 1 128 17 128 128
      float32 TND half-sections 1 64 1 768 128
      float32 TND half-sections 1 cores-1 2*cores+1 128 D
      float32 TND half-sections 16 cores-1 16 128 D
      float32 TND half-sections 1 cores-1 1 160 128
      float32 TND half-sections 1 33 255 128 D
      float32 TND half-sections 16 16 64 128 128
      float32 TND half-sections 1 33 cores-1 160 D-32
      float32 TND half-sections 1 2 255 128 128
      float32 TND half-sections 1 2 2*cores+1 128 D
      float32 TND half-sections 1 8 cores-1 128 D
      float32 TND half-sections 33 9 16 128 128
      float32 TND half-sections 1 1 65 128 D
      float32 TND half-sections 1 64 64 160 128
      float32 TND half-sections 1 3 64 512 D//4
      float32 TND half-sections 1 2*cores+1 32 512 D//4
      float32 TND interleave-sections cores-1 1 3 128 D
      float32 TND interleave-sections 16 16 64 128 128
      float32 TND interleave-sections 2 255 cores+1 128 128
      float32 TND interleave-sections 2 65 255 128 D
      float32 TND interleave-sections 2 cores-1 65 160 128
      float32 TND interleave-sections 2 1 32 768 128
      float32 TND interleave-sections 1 255 65 128 D
      float32 TND interleave-sections 1 64 17 128 D
      float32 TND interleave-sections 1 cores-1 cores-1 128 D
      float32 TND interleave-sections 1 16 1 512 128
      float32 TND interleave-sections 1 1 255 192 128
      float32 TND interleave-sections 16 cores-1 17 128 128
      float32 TND interleave-sections 2 64 1 128 D
      float32 TND interleave-sections 255 1 2 256 128
      float32 TND interleave-sections 255 1 2 160 128
      float32 TND interleave-sections 65 2 1 768 128
      float32 TND interleave-sections cores-1 1 1 256 D//2
      float32 TND interleave-sections cores-1 1 1 160 D-32
      float32 TND interleave-sections 16 16 8 256 D//2
      float32 TND interleave-sections 16 9 17 160 D-32
      float32 TND interleave-sections cores-1 2 2 512 128
      float32 TND interleave-sections 16 1 1 512 D//4
      float32 TND interleave-sections 1 255 255 512 128
      float32 TND interleave-sections 1 255 16 160 128
      float32 TND interleave-sections 1 255 9 128 D
      float32 TND interleave-sections 1 255 1 128 D
      float32 TND interleave-sections 16 64 64 128 D
      float32 TND interleave-sections 1 64 3 128 128
      float32 TND interleave-sections 1 cores+1 255 512 128
      float32 TND interleave-sections 2 cores-1 3 128 128
      float32 TND interleave-sections 1 cores-1 1 128 128
      float32 TND interleave-sections 1 16 255 128 D
      float32 TND interleave-sections 16 16 cores-1 128 D
      float32 TND interleave-sections 1 8 255 128 D
      float32 TND interleave-sections 1 8 64 512 128
      float32 TND interleave-sections 1 3 cores-1 160 D-32
      float32 TND interleave-sections 1 1 64 192 128
      float32 TND interleave-sections 1 1 cores-1 128 128
      float32 TND interleave-sections 1 64 cores-1 256 128
      float32 TND interleave-sections 1 64 17 160 D-32
      float32 TND interleave-sections 1 33 9 160 D-32
      float32 TND interleave-sections 1 128 cores 512 128
      float16 TND half-plain 65535 2 1 32 D
      float16 TND interleave-plain 65535 1 1 32 D
      float16 TND interleave-plain 255 255 2*cores 32 D
      bfloat16 TND interleave-sections 255 64 cores-1 128 128
      float32 TND interleave-plain 257 cores-1 64 16 D
      float32 TND interleave-sections 64 255 256 128 D
      float16 TND interleave-plain cores-1 255 256 32 D
      float32 TND half-plain 2 65535 65536 16 D
      float16 TND half-plain 1 65536 65535 32 D
      bfloat16 TND interleave-plain 65536 1 2 32 32
      bfloat16 TND interleave-plain 255 128 255 32 D
      float16 TND interleave-plain 65537 1 1 64 D-32
      float16 TND interleave-plain 1 65535 256 32 D
      bfloat16 TND interleave-plain 1 65537 2*cores+1 32 D
      float32 TND interleave-plain 1 65536 cores-1 16 D
      float16 TND half-plain 1 65535 16 32 32
      float16 TND half-plain 1 65537 3 32 32
      float16 TND half-plain 1 65535 1 32 32
      float16 TND interleave-plain 1 1025 65535 32 D
      bfloat16 TND half-plain 1 129 65537 32 32
      float16 TND interleave-plain 1 cores-1 65536 32 32
      float32 TND interleave-plain 1 33 65535 16 D
      float32 TND interleave-plain 1 2 65535 16 D
      float16 TND half-plain 1 1 65537 32 32
      float16 TND interleave-plain 1 65537 65536 64 32
      float32 TND half-plain 65536 1 1 16 D
      float32 TND interleave-plain 65535 1 1 48 D-32
      float32 TND interleave-plain 1 65537 65537 48 D-32
      bfloat16 TND interleave-plain 255 65 65 32 D
      float32 TND half-plain 256 65 32 16 D
      float16 TND half-plain 257 64 9 32 D
      float16 TND half-plain 255 64 1 32 D
      float32 TND interleave-plain 256 33 64 16 D
      bfloat16 TND interleave-plain 255 16 2 32 D
      float32 TND half-plain 255 2 64 16 D
      float32 TND interleave-plain 255 1 64 16 D
      bfloat16 TND interleave-plain 65 256 128 32 32
      float16 TND interleave-plain 64 257 cores-1 32 32
      float32 TND half-plain 64 255 32 16 D
      float16 TND interleave-plain 64 255 8 32 32
      bfloat16 TND half-plain 64 255 1 32 D
      float32 TND interleave-plain 65 2*cores 255 16 D
      bfloat16 TND interleave-sections 65 64 1 128 128
      float32 TND interleave-plain 64 cores-1 257 16 D
      bfloat16 TND interleave-plain 65 33 255 32 D
      bfloat16 TND half-plain 64 33 64 32 32
      float32 TND half-sections 64 16 8 128 D
      bfloat16 TND interleave-plain 64 2 255 32 32
      float16 TND half-plain 64 2 64 32 32
      bfloat16 TND interleave-plain 64 2 cores-1 32 D
      float32 TND interleave-plain 2*cores 8 16 48 D-32
      bfloat16 TND half-plain 64 1 255 32 32
      bfloat16 TND half-plain cores-1 65 cores+1 32 D
      bfloat16 TND interleave-plain cores+1 cores+1 64 32 32
      bfloat16 TND half-plain cores-1 cores-1 9 32 32
      float16 TND interleave-plain cores-1 cores-1 1 32 32
      float16 TND interleave-plain cores-1 16 cores-1 32 D
      float32 TND interleave-plain cores-1 1 128 16 D
      float16 TND interleave-plain 16 255 2*cores+1 32 32
      float32 TND half-sections 16 255 32 128 D
      float32 TND half-sections 16 1 255 128 D
      bfloat16 TND interleave-plain 1 1 2 32 32
      float32 TND interleave-plain 64 cores-1 64 96 D//2
      float32 TND interleave-sections 64 16 16 256 D//2
      float16 TND interleave-plain 64 16 16 160 D
      float32 TND interleave-plain cores-1 64 64 96 32
      bfloat16 TND half-plain cores-1 cores-1 cores-1 96 64
      float32 TND interleave-plain cores-1 16 17 256 64
      float16 TND interleave-plain cores-1 16 16 160 128
      float16 TND interleave-plain 16 64 64 256 32
      float16 TND half-plain 16 64 8 160 D
      float32 TND half-plain 16 cores-1 cores-1 256 128
      float16 TND half-sections 16 cores-1 64 160 D-32
      bfloat16 TND half-sections 16 1 2 160 128
      bfloat16 TND half-plain 2 64 1 32 D
      float32 TND half-plain 2 cores-1 cores-1 32 D//2
      float32 TND half-plain 2 16 3 32 D
      float16 TND interleave-plain 257 16 16 96 32
      bfloat16 TND half-plain 255 16 16 64 D-32
      float16 TND interleave-plain 64 64 cores-1 96 32
      float32 TND half-plain 64 64 cores-1 32 D//2
      bfloat16 TND interleave-plain 64 cores-1 65 96 32
      float16 TND interleave-plain cores-1 cores-1 cores-1 96 32
      float32 TND half-plain 16 255 cores-1 48 D-32
      float16 TND interleave-plain 16 255 1 64 D//2
      float16 TND interleave-sections 16 9 cores-1 160 D-32
      float16 TND half-plain 16 1 255 96 32
      bfloat16 TND half-plain 16 8 255 64 D//2
      float16 TND half-plain 255 1 1 256 D
      bfloat16 TND interleave-plain 2*cores+1 1 1 256 D
      float16 TND interleave-plain 1 255 255 160 D
      float16 TND half-plain 1 255 1 256 D
      bfloat16 TND half-plain 1 255 1 160 64
      float16 TND half-plain 1 2*cores+1 255 256 D
      float32 TND interleave-plain 256 cores cores+1 16 D
      float32 TND half-plain 255 cores+1 16 16 D
      float32 TND half-plain 255 cores-1 9 16 D
      float32 TND interleave-plain 255 cores-1 1 16 D
      float32 TND interleave-plain 257 32 cores 16 D
      float32 TND half-plain 255 8 cores-1 16 D
      float32 TND half-plain 255 1 cores-1 16 D
      float32 TND half-plain cores 256 2*cores+1 16 D
      float32 TND interleave-plain cores+1 255 cores-1 16 D
      float32 TND half-plain cores-1 257 33 16 D
      float32 TND interleave-plain cores-1 255 8 16 D
      float32 TND half-plain cores-1 255 1 16 D
      float32 TND half-plain cores 2*cores+1 255 16 D
      float32 TND half-plain cores+1 cores 257 16 D
      float32 TND half-plain cores-1 33 255 16 D
      float32 TND interleave-plain cores-1 2 255 16 D
      float32 TND half-plain cores-1 1 255 16 D
      float32 TND interleave-plain 2*cores+1 1 17 48 D
      float32 TND half-plain 16 64 9 48 D
      float32 TND half-plain 16 16 17 80 64
      float32 TND interleave-plain 9 129 128 16 D
      float32 TND interleave-plain 2 16 9 16 D
      float32 TND half-plain 2 1 2 16 D
      float32 TND interleave-plain 1 1 2*cores 48 D
      float32 TND interleave-plain 255 64 cores-1 32 D//2
      float32 TND half-plain 64 256 256 32 D//2
      float32 TND interleave-plain 64 129 1 16 D
      float32 TND half-plain 1 17 16 16 D
      float32 TND half-plain 1 128 1 80 64
      float32 TND interleave-plain 255 cores 64 32 D//2
      float32 TND interleave-plain 1025 3 3 48 D-32
      float32 TND half-plain 1024 2 1 48 32
      float32 TND half-plain 1024 1 2 64 D//4
      float32 TND interleave-plain 2*cores+1 16 16 48 32
      float32 TND half-plain 129 2 16 64 D//4
      float32 TND interleave-plain cores-1 32 3 48 D-32
      float32 TND half-plain cores-1 1 1 48 32
      float32 TND interleave-plain 2 65 1025 64 D//4
      float32 TND interleave-plain 1 255 33 64 D//4
      float32 TND half-plain 8 255 255 48 32
      float32 TND interleave-plain 1 64 65 48 D-32
      float32 TND interleave-plain 1 cores-1 cores 48 32
      float16 TND half-plain 4097 2 1 32 D
      float32 TND interleave-plain 4097 1 2 16 D
      float32 TND half-plain 4096 2 2 16 D
      float16 TND half-sections 4096 1 1 128 D
      bfloat16 TND half-plain 4095 2 1 32 32
      float16 TND half-plain 1024 16 17 32 D
      float16 TND interleave-plain 2*cores+1 64 64 32 32
      bfloat16 TND interleave-plain 2*cores+1 cores-1 cores-1 32 32
      float16 TND interleave-plain 2*cores 64 64 32 D
      float16 TND half-plain 2*cores cores-1 cores-1 32 D
      float16 TND interleave-plain 129 64 64 32 32
      float32 TND interleave-plain 128 cores cores+1 16 D
      float16 TND half-plain 128 16 3 32 D
      float16 TND half-plain 4095 1 2 32 D
      float16 TND half-plain 129 1 cores-1 32 D
      float32 TND interleave-plain 4097 1 1 96 D-32
      bfloat16 TND interleave-plain 4096 1 1 32 32
      float16 TND half-plain 4095 1 1 96 32
      float16 TND half-plain 1025 1 1 256 D//2
      float32 TND interleave-plain 1025 1 1 160 32
      float16 TND interleave-plain 1024 1 1 256 D//2
      bfloat16 TND half-sections 1024 1 1 160 D-32
      float16 TND interleave-sections 129 1 1 128 D
      float16 TND interleave-sections 128 1 1 128 128
      float16 TND interleave-plain 4097 1 1 96 32
      float32 TND interleave-plain 4096 1 1 48 D-32
      float16 TND interleave-plain 4096 1 1 64 32
      float32 TND interleave-plain 4095 1 1 32 D//2
      float32 TND interleave-sections 2*cores+1 1 1 512 D//4
      bfloat16 TND interleave-plain 2 4096 4095 32 D
      float16 TND interleave-plain 16 1024 1024 32 D
      float16 TND interleave-plain 64 2*cores+1 2*cores 32 32
      float16 TND half-plain cores-1 2*cores 2*cores 32 D
      bfloat16 TND interleave-plain cores-1 129 cores+1 32 D
      float32 TND interleave-plain cores-1 128 cores 16 D
      float16 TND half-plain 1 4097 65 32 D
      float32 TND half-plain 1 4097 cores+1 16 D
      float16 TND interleave-plain 1 4097 8 32 32
      float32 TND interleave-sections 1 4096 2*cores+1 128 D
      bfloat16 TND half-plain 1 4096 17 32 D
      float32 TND half-plain 1 4096 9 16 D
      bfloat16 TND interleave-sections 1 4095 64 128 D
      float16 TND interleave-plain 1 4095 cores+1 32 32
      float16 TND interleave-sections 1 4095 9 128 D
      float16 TND half-plain 1 4095 1 32 D
      float16 TND interleave-plain 1 4097 4097 96 D-32
      float16 TND half-sections 1 1025 1024 256 128
      bfloat16 TND interleave-sections 1 1025 1024 160 128
      float16 TND interleave-sections 1 1024 1025 256 D//2
      float16 TND half-plain 1 1024 1025 160 D
      float32 TND interleave-plain 1 4097 4096 48 D-32
      float16 TND half-plain 1 4096 4095 96 32
      float32 TND interleave-plain 1 4095 1025 48 D-32
      bfloat16 TND interleave-plain 1 4095 4095 64 D-32
      float16 TND interleave-plain 1 1025 cores-1 96 32
      float32 TND half-plain 2 1025 4096 16 D
      bfloat16 TND half-plain 64 128 2*cores+1 32 32
      float32 TND interleave-sections 16 2 2*cores 128 D
      float32 TND interleave-plain 64 16 129 16 D
      bfloat16 TND half-plain 1 33 4097 32 32
      float32 TND interleave-plain 1 1 4097 16 D
      float16 TND half-plain 1 64 4096 32 32
      float16 TND interleave-plain 1 cores-1 4096 32 32
      bfloat16 TND interleave-plain 1 cores-1 4095 32 32
      float16 TND half-plain 1 16 4095 32 D
      bfloat16 TND half-plain 1 8 4095 32 32
      float16 TND interleave-plain 1 2*cores+1 4096 96 64
      float32 TND interleave-plain 1 1 4097 48 D-32
      bfloat16 TND interleave-plain 255 1 1 1024 32
      float32 TND interleave-sections 16 1 1 1024 128
      bfloat16 TND interleave-plain 255 1 1 768 128
      float32 TND interleave-plain 1 255 255 1024 D-32
      float16 TND interleave-plain 1 255 255 768 D-32
      float16 TND half-sections 4095 1 1 128 D
      float16 TND half-sections 1025 1 1 128 D
      float16 TND half-sections 129 1 1 128 D
      float32 TND half-sections 1 4096 4096 128 D
      bfloat16 TND half-sections 1 4095 4097 128 D
      float16 TND half-sections 1 4097 4095 128 128
      float32 TND interleave-sections 4096 1 1 128 D
      float16 TND interleave-sections 4095 1 1 128 128
      bfloat16 TND interleave-sections 1024 1 1 128 D
      bfloat16 TND interleave-sections 1 4097 4096 128 D
      float16 TND interleave-sections 1 1 4095 128 128
      bfloat16 TND half-plain 4097 1 1 32 32
      float32 TND half-plain 1025 17 17 16 D
      float32 TND interleave-plain 128 255 255 16 D
      float32 TND half-plain 4095 1 1 16 D
      float32 TND half-plain 16 1025 1024 16 D
      float32 TND interleave-plain 16 1 1025 16 D
      float32 TND interleave-plain 255 2*cores 128 16 D
      float32 TND interleave-plain 255 1 1 80 D
      float32 TND half-plain 64 1 1 80 32
      float32 TND half-plain cores-1 2 1 80 D
      float32 TND interleave-plain 1 255 cores 80 D
      float32 TND half-plain 1 3 255 80 64
  - name: size-triples-950-1
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half-plain: {dtype: float16, layout: TND, variant: half-plain}
        float16-TND-interleave-plain: {dtype: float16, layout: TND, variant: interleave-plain}
        bfloat16-TND-half-plain: {dtype: bfloat16, layout: TND, variant: half-plain}
        bfloat16-TND-interleave-plain: {dtype: bfloat16, layout: TND, variant: interleave-plain}
        float32-TND-half-plain: {dtype: float32, layout: TND, variant: half-plain}
        float32-TND-interleave-plain: {dtype: float32, layout: TND, variant: interleave-plain}
    rows: |
      S N Nk D L
      255 2 2 64 64
      255 2 1 192 64
      255 1 2 160 32
      255 1 1 96 D
      64 16 16 32 D
      64 16 9 96 D
      64 16 1 64 32
      64 2 16 96 D-32
      64 2 2 512 64
      64 2 1 192 D
      64 1 16 96 32
      64 1 2 192 D//2
      64 1 1 256 D-32
      cores-1 16 16 128 D//2
      cores-1 16 8 32 D
      cores-1 16 1 96 32
      cores-1 9 16 128 D
      cores-1 2 2 192 128
      cores-1 2 1 512 D
      cores-1 1 16 32 32
      cores-1 1 2 256 32
      cores-1 1 1 160 128
      16 64 64 64 32
      16 64 cores-1 128 D
      16 64 32 128 32
      16 64 8 32 D
      16 64 1 32 D
      16 cores-1 64 128 128
      16 cores-1 cores-1 32 32
      16 cores-1 32 32 D
      16 cores-1 2 96 D-32
      16 cores-1 1 96 32
      16 33 64 32 D
      16 16 cores-1 128 D-32
      16 16 16 160 32
      16 16 3 256 D-32
      16 16 1 512 32
      16 8 64 96 32
      16 3 cores-1 64 D//2
      16 3 16 256 D
      16 2 2 96 32
      16 2 1 160 D-32
      16 1 64 32 D
      16 1 cores-1 96 32
      16 1 16 160 D-32
      16 1 2 160 D
      16 1 1 96 64
      2 255 255 32 32
      2 255 128 192 128
      2 255 cores 96 32
      2 255 16 256 D//4
      2 255 3 256 D
      2 255 1 64 D//2
      2 64 255 160 32
      2 64 64 512 D
      2 64 cores-1 256 128
      2 64 33 192 D
      2 64 3 96 D-32
      2 64 1 512 32
      2 cores-1 255 96 D
      2 cores-1 64 192 64
      2 cores-1 cores-1 64 32
      2 cores-1 17 256 D//2
      2 cores-1 8 160 D
      2 cores-1 1 256 D
      2 16 255 256 D-32
      2 33 64 160 D
      2 17 cores-1 512 D
      2 16 16 32 D
      2 16 9 128 32
      2 16 1 160 D-32
      2 2 255 160 128
      2 2 65 32 D
      2 8 cores-1 160 32
      2 8 16 128 32
      2 2 2 64 D-32
      2 2 1 128 64
      2 1 255 160 D
      2 1 64 96 64
      2 1 cores-1 64 32
      2 1 16 512 D
      2 1 2 32 D
      2 1 1 128 32
      1 255 255 96 64
      1 255 2*cores 32 32
      1 255 cores 160 32
      1 255 33 128 128
      1 255 3 160 128
      1 255 1 160 D
      1 128 255 256 D
      1 64 64 128 32
      1 64 cores-1 64 32
      1 64 16 512 32
      1 64 9 160 64
      1 64 1 128 D//2
      1 cores-1 255 512 32
      1 cores-1 65 32 D
      1 cores-1 cores-1 96 D
      1 cores-1 16 192 D-32
      1 cores-1 9 32 D
      1 cores-1 1 32 32
      1 33 255 32 D
      1 32 64 512 D-32
      1 17 cores-1 192 32
      1 16 16 32 D
      1 16 3 96 D
      1 16 1 256 D
      1 8 255 32 32
      1 9 64 192 D//2
      1 3 cores-1 256 32
      1 8 16 32 32
      1 2 2 768 D-32
      1 2 1 128 32
      1 1 255 32 D
      1 1 64 1024 64
      1 1 cores-1 160 128
      1 1 16 128 D//4
      1 1 2 96 D
      1 1 1 32 32
      255 2 2 96 64
      255 1 1 256 128
      255 1 17 32 32
      64 2 cores-1 32 D
      64 1 64 32 D
      cores-1 2 65 32 32
      cores-1 1 2 96 D-32
      16 1 1 256 D//2
      2 64 32 32 32
      2 2 64 256 D-32
      1 255 2*cores+1 256 32
      64 16 1 96 32
      cores-1 2 2 160 32
      255 16 1 32 D
      64 65 8 32 32
      cores-1 64 1 32 D
      1 64 255 160 D-32
      255 2 1 256 D//4
      255 1 2 256 D
      255 1 1 160 D-32
      255 1 1 160 D
      255 1 1 96 32
      255 2 1 64 D-32
      64 1 1 256 D
      64 1 1 160 64
      cores-1 1 1 256 D-32
      cores-1 1 1 160 D
      cores-1 9 17 64 32
      1 255 255 256 D-32
      1 255 255 160 64
      1 255 65 96 32
      1 255 cores+1 256 D-32
      1 256 cores-1 32 D
      1 255 17 160 D-32
      16 255 33 32 32
      1 255 2 96 32
      16 255 8 32 D
      1 255 1 256 32
      1 255 1 96 32
      1 129 255 96 32
      16 64 255 32 D
      1 64 64 160 64
      1 64 cores-1 160 D
      1 65 3 256 64
      1 64 1 160 D
      1 cores-1 255 160 D-32
      16 cores+1 255 32 32
      1 cores-1 64 256 D//2
      1 cores-1 cores-1 256 D//4
      1 cores-1 cores-1 160 32
      2 cores-1 16 96 32
      1 cores-1 9 256 32
      1 cores-1 1 160 D-32
      1 33 255 160 32
      1 16 255 96 32
      1 16 64 96 32
      64 32 cores-1 32 32
      1 16 16 256 128
      1 16 9 160 D-32
      1 3 255 256 32
      1 3 255 96 32
      1 3 cores-1 96 32
      1 2 16 160 32
      1 1 255 256 D//2
      1 1 255 96 32
      1 1 64 160 D-32
      1 1 cores-1 256 D
      1 65 cores-1 96 32
      1 64 32 64 D//2
      1 1 255 64 D-32
  - name: size-triples-950-2
    suite: full
    chips: [950]
    matrix:
      paths:
        float16-TND-half-sections: {dtype: float16, layout: TND, variant: half-sections}
        float16-TND-interleave-sections: {dtype: float16, layout: TND, variant: interleave-sections}
        bfloat16-TND-half-sections: {dtype: bfloat16, layout: TND, variant: half-sections}
        bfloat16-TND-interleave-sections: {dtype: bfloat16, layout: TND, variant: interleave-sections}
        float32-TND-half-sections: {dtype: float32, layout: TND, variant: half-sections}
        float32-TND-interleave-sections: {dtype: float32, layout: TND, variant: interleave-sections}
    rows: |
      S N Nk D L
      255 2 2 128 D
      255 2 1 192 128
      255 1 2 128 D
      255 1 1 128 128
      128 2 2 192 128
      64 2 1 128 D
      64 1 2 128 D
      64 1 1 192 128
      cores-1 2 2 128 D
      cores-1 2 1 128 128
      cores-1 1 2 128 D
      cores-1 1 1 128 D
      16 16 16 128 D
      16 16 3 128 128
      16 16 1 512 128
      16 3 16 128 D
      16 2 2 128 D
      16 2 1 128 D
      16 1 16 128 D
      16 1 2 512 128
      16 1 1 128 128
      2 255 255 128 D
      2 255 64 128 D
      2 255 cores-1 128 128
      2 255 32 128 D
      2 255 9 128 D
      2 255 1 128 128
      2 128 255 128 D
      2 64 64 128 128
      2 64 cores 128 D
      2 64 16 128 D
      2 64 2 512 128
      2 64 1 128 D
      2 cores+1 255 160 D-32
      2 cores-1 65 128 D
      2 cores-1 cores-1 128 128
      2 cores-1 17 128 128
      2 cores-1 9 256 128
      2 cores-1 1 1024 128
      2 17 255 128 D
      2 16 64 128 D
      2 17 cores-1 192 128
      2 16 16 1024 128
      2 16 2 256 D//2
      2 16 1 192 128
      2 3 255 128 128
      2 9 64 128 D
      2 3 cores-1 128 128
      2 8 16 128 D
      2 2 2 512 128
      2 2 1 128 D
      2 1 255 128 128
      2 1 64 256 D//2
      2 1 cores-1 128 D
      2 1 16 256 128
      2 1 2 128 128
      2 1 1 128 D
      1 255 255 128 D
      1 255 2*cores 128 D
      1 255 cores+1 160 128
      1 255 32 512 128
      1 255 9 128 D
      1 255 1 192 128
      1 64 255 128 D
      1 64 64 128 D
      1 65 cores-1 512 128
      1 64 32 128 D
      1 64 3 128 128
      1 64 1 128 D
      1 cores+1 255 128 D
      1 cores-1 65 160 128
      1 cores-1 cores-1 256 128
      1 cores-1 17 128 D
      1 cores-1 2 512 128
      1 cores-1 1 128 D
      1 32 255 128 D
      1 16 64 128 D
      1 17 cores-1 128 128
      1 16 16 128 D
      1 16 9 256 128
      1 16 1 128 D
      1 2 255 512 128
      1 2 64 512 D//4
      1 2 cores-1 160 128
      1 8 16 160 128
      1 2 2 128 D
      1 2 1 512 128
      1 1 255 128 D
      1 1 64 160 D-32
      1 1 cores-1 512 128
      1 1 16 128 D
      1 1 2 128 D
      1 1 1 128 D
      255 1 1 256 D//2
      255 1 2 160 128
      64 2 1 256 D//2
      128 1 2 256 D//2
      cores-1 2 1 256 128
      cores-1 2 2 160 D-32
      cores-1 1 2 256 128
      cores-1 1 1 160 D-32
      16 16 16 160 D-32
      16 2 16 256 D//2
      16 2 2 160 128
      16 1 1 160 D-32
      2 255 32 160 D-32
      2 64 2 160 D-32
      2 2 64 160 D-32
      2 1 cores-1 160 128
      1 2*cores+1 255 160 128
      1 16 8 160 128
      64 2 1 512 D//4
      65 1 1 512 128
      cores-1 2 2 512 D//4
      cores-1 1 1 512 128
      16 3 16 512 D//4
      2 1 64 512 128
      1 33 64 512 D//4
      2 256 cores-1 256 D//2
      64 1 2 512 D//4
      2 33 cores-1 512 D//4
      2 255 255 256 128
      1 255 255 160 128
      1 255 2*cores+1 256 128
      1 255 65 160 D-32
      1 255 8 256 D//2
      1 255 3 160 D-32
      1 255 1 256 D//2
      1 2*cores+1 255 256 128
      1 64 64 256 D//2
      1 64 64 160 128
      1 64 cores-1 160 128
      1 64 32 256 128
      1 64 32 160 128
      1 64 1 256 128
      1 64 1 160 128
      1 cores-1 255 512 128
      1 cores-1 64 256 D//2
      1 cores-1 cores-1 160 128
      1 cores-1 33 256 128
      1 cores-1 33 160 D-32
      1 cores-1 3 160 128
      16 cores-1 3 128 D
      1 cores-1 1 160 D-32
      1 16 255 256 D//2
      1 16 255 160 D-32
      1 33 64 160 128
      1 3 255 160 128
      1 3 cores-1 256 128
      1 1 255 256 128
      1 1 255 160 D-32
      16 1 64 128 D
      1 1 16 160 D-32
      1 64 64 512 128
      1 64 33 512 128
      1 64 1 512 128
      1 cores-1 64 512 128
      1 cores-1 cores-1 512 128
      1 cores-1 16 512 D//4
      1 16 2 512 D//4
      1 9 cores-1 512 128
      1 1 16 512 128
  - name: size-triples-950-3
    suite: full
    chips: [950]
    rows: |
      dtype layout variant S N Nk D L
      float32 TND half-plain 64 64 64 16 D
      float32 TND half-plain 64 64 33 16 D
      float32 TND half-plain 64 64 1 16 D
      float32 TND half-plain 64 cores-1 cores-1 16 D
      float32 TND half-plain 64 cores-1 16 32 D
      float32 TND half-plain 64 cores-1 1 16 D
      float32 TND half-plain 64 33 64 16 D
      float32 TND half-plain 64 3 64 16 D
      float32 TND half-plain 64 1 cores-1 16 D
      float32 TND half-plain cores-1 65 cores-1 16 D
      float32 TND half-plain cores-1 64 17 16 D
      float32 TND half-plain cores-1 64 9 16 D
      float32 TND half-plain cores-1 cores-1 64 16 D
      float32 TND half-plain cores-1 cores-1 32 16 D
      float32 TND half-plain cores-1 cores-1 3 16 D
      float32 TND half-plain cores-1 cores-1 1 16 D
      float32 TND half-plain cores-1 32 64 16 D
      float32 TND half-plain cores-1 16 cores-1 16 D
      float32 TND half-plain cores-1 8 cores-1 16 D
      float32 TND half-plain cores-1 1 64 16 D
      float32 TND half-plain cores-1 1 cores-1 16 D
      float32 TND half-plain 16 255 64 16 D
      float32 TND half-plain 16 255 1 16 D
      float32 TND half-plain 16 16 255 16 D
      float32 TND half-plain 16 9 255 16 D
      float32 TND half-plain 16 1 255 16 D
      float32 TND half-plain 16 cores-1 cores-1 16 D
      float32 TND half-plain 2 64 33 16 D
      float32 TND half-plain 2 16 3 16 D
      float32 TND half-plain 1 cores 64 16 D
      float32 TND half-plain 1 1 16 16 D
      float32 TND half-plain 2 9 64 16 D
      float32 TND half-plain cores-1 9 16 48 D-32
      float32 TND half-plain 255 1 1 48 D-32
      float32 TND half-plain 64 17 1 48 32
      float32 TND half-plain cores-1 16 1 64 D//4
      float32 TND half-plain 1 64 65 64 D//4
      float32 TND half-plain 1 257 256 64 D//4
      float32 TND half-plain 1 64 64 48 D-32
      float32 TND half-plain 1 cores-1 64 48 D-32
      float32 TND half-plain 1 cores-1 cores-1 48 32
      float32 TND half-plain 1 16 8 48 D-32
      float32 TND interleave-plain 255 16 16 16 D
      float32 TND interleave-plain 255 2 16 16 D
      float32 TND interleave-plain 64 65 cores-1 16 D
      float32 TND interleave-plain 64 64 16 16 D
      float32 TND interleave-plain 64 cores-1 32 16 D
      float32 TND interleave-plain 64 cores-1 3 16 D
      float32 TND interleave-plain 64 cores-1 1 32 D//2
      float32 TND interleave-plain 64 3 64 16 D
      float32 TND interleave-plain 64 1 cores-1 16 D
      float32 TND interleave-plain cores-1 64 16 16 D
      float32 TND interleave-plain cores-1 64 2 16 D
      float32 TND interleave-plain cores-1 cores-1 64 16 D
      float32 TND interleave-plain cores-1 cores-1 cores-1 16 D
      float32 TND interleave-plain cores-1 cores-1 2 16 D
      float32 TND interleave-plain cores-1 cores-1 1 16 D
      float32 TND interleave-plain cores-1 33 64 16 D
      float32 TND interleave-plain cores-1 32 cores-1 16 D
      float32 TND interleave-plain 16 255 2*cores 16 D
      float32 TND interleave-plain 16 255 cores-1 16 D
      float32 TND interleave-plain 16 32 255 16 D
      float32 TND interleave-plain 16 64 32 16 D
      float32 TND interleave-plain 2 cores-1 cores 16 D
      float32 TND interleave-plain 2 1 1 16 D
      float32 TND interleave-plain 16 33 8 48 D
      float32 TND interleave-plain 2 2*cores+1 255 80 64
      float32 TND interleave-plain 1 1 16 16 D
      float32 TND interleave-plain 1 2 1 16 D
      float32 TND interleave-plain 255 1 1 48 32
      float32 TND interleave-plain 255 1 1 64 D//4
      float32 TND interleave-plain 64 1 1 64 D//4
      float32 TND interleave-plain cores-1 1 3 48 32
      float32 TND interleave-plain 16 9 cores-1 48 D-32
      float32 TND interleave-plain 16 65 128 48 32
      float32 TND interleave-plain 1 255 16 48 32
      float32 TND interleave-plain 1 9 cores-1 64 D//4
  - name: sizes-a2-1
    suite: standard
    chips: [a2, a3]
    rows: |
      dtype layout variant S N Nk D L
      float16 TND half-plain 64 cores cores 32 32
      float16 TND half-plain 65 1 64 32 D
      float16 TND half-plain cores-1 64 cores-1 32 D
      float16 TND half-plain cores-1 cores+1 16 64 D-32
      float16 TND half-plain cores-1 16 65 32 D
      float16 TND half-plain cores-1 1 cores+1 64 D//2
      float16 TND half-plain 16 65 2*cores 96 32
      float16 TND half-plain 17 cores-1 cores-1 160 32
      float16 TND half-plain 16 17 255 32 D
      float16 TND half-plain 2 255 128 160 D-32
      float16 TND half-plain 3 cores+1 256 192 64
      float16 TND half-plain 1 256 257 512 D//2
      float16 TND half-plain 1 cores-1 2*cores+1 768 D
      float16 TND half-plain 32 1 16 256 32
      float16 TND half-plain 8 33 cores+1 192 D
      float16 TND half-plain 1 1024 16 96 D
      float16 TND half-plain 255 1 1 512 D//2
      float16 TND half-plain 256 1 1 160 64
      float16 TND half-plain 255 16 1 32 D
      float16 TND half-plain 65 2 1 256 64
      float16 TND half-plain 128 1 2 160 128
      float16 TND half-plain cores-1 1 3 768 128
      float16 TND half-plain cores 16 17 160 D-32
      float16 TND half-plain 1 2*cores 1 160 D-32
      float16 TND half-plain 17 8 129 64 32
      float16 TND half-plain 17 255 8 32 32
      float16 TND half-plain 1 255 1 512 128
      float16 TND half-plain 17 cores+1 3 128 D-32
      float16 TND half-plain 9 cores+1 1 256 D
      float16 TND half-plain 9 2 257 64 D
      float16 TND half-plain 3 8 cores-1 1024 D//2
      float16 TND half-plain 1 1 255 192 64
      float16 TND half-plain 2 129 129 256 D//4
      float16 TND half-plain 1 1025 cores 96 64
      float16 TND interleave-plain 64 cores+1 65 32 32
      float16 TND interleave-plain 65 16 cores-1 32 32
      float16 TND interleave-plain 129 1 2 256 128
      float16 TND interleave-plain cores 2*cores+1 2*cores 32 D
      float16 TND interleave-plain cores+1 cores-1 17 32 D
      float16 TND interleave-plain cores 1 1 1024 128
      float16 TND interleave-plain 16 128 255 32 D
      float16 TND interleave-plain 16 cores cores+1 160 32
      float16 TND interleave-plain 2 256 1 32 32
      float16 TND interleave-plain 2 64 cores 768 D-32
      float16 TND interleave-plain 2 1 1025 32 32
      float16 TND interleave-plain 1 129 16 1024 D//4
      float16 TND interleave-plain 1 cores 1 160 128
      float16 TND interleave-plain 1 1 65 192 64
      float16 TND interleave-plain 2*cores 9 16 64 32
      float16 TND interleave-plain cores 9 cores 32 32
      float16 TND interleave-plain 33 3 128 32 32
      float16 TND interleave-plain 3 257 64 128 D-32
      float16 TND interleave-plain 1 256 cores-1 160 64
      float16 TND interleave-plain 257 2 2 256 D//2
      float16 TND interleave-plain 255 2 3 160 D
      float16 TND interleave-plain 1024 1 2 64 32
      float16 TND interleave-plain 64 9 9 160 64
      float16 TND interleave-plain cores+1 17 16 160 64
      float16 TND interleave-plain 17 17 1 512 D//2
      float16 TND interleave-plain 1025 1 1 96 32
      float16 TND interleave-plain 2 255 32 256 D//4
      float16 TND interleave-plain 16 256 9 32 D
      float16 TND interleave-plain 64 64 9 32 D
      float16 TND interleave-plain 8 65 1 192 64
      float16 TND interleave-plain 8 cores 256 32 D
      float16 TND interleave-plain 1 32 4096 32 D
      float16 TND interleave-plain 1 33 2*cores 1024 D//2
      float16 TND interleave-plain 16 8 256 32 32
      float16 TND interleave-plain 33 1 cores-1 32 D
      float16 TND interleave-plain 128 1 32 32 32
      float16 TND interleave-plain 16 2*cores cores 96 32
      float16 TND interleave-plain 2 cores 255 256 128
      float16 TND interleave-plain 3 2*cores+1 257 160 32
      float16 TND interleave-plain 2 129 257 96 64
      float16 TND half-sections cores-1 16 17 160 128
      float16 TND half-sections cores-1 1 16 128 D
      float16 TND half-sections 16 cores-1 64 128 128
      float16 TND half-sections 32 16 1 128 D
      float16 TND half-sections 2 255 cores+1 128 D
      float16 TND half-sections 2 65 256 256 128
      float16 TND half-sections 2 cores 255 128 D
      float16 TND half-sections 8 1 2*cores+1 128 D
      float16 TND half-sections 1 256 129 128 D
      float16 TND half-sections 1 128 cores-1 512 128
      float16 TND half-sections 1 cores+1 33 512 128
      float16 TND half-sections 1 32 1025 128 128
      float16 TND half-sections 17 64 cores 128 D
      float16 TND half-sections 33 3 17 128 128
      float16 TND half-sections 2 cores-1 1 160 128
      float16 TND half-sections 256 1 2 256 D//2
      float16 TND half-sections 255 1 2 160 D-32
      float16 TND half-sections 64 3 1 256 128
      float16 TND half-sections cores+1 9 8 256 128
      float16 TND half-sections 16 32 32 256 D//2
      float16 TND half-sections 16 1 cores 160 128
      float16 TND half-sections 1 257 255 160 D-32
      float16 TND half-sections cores-1 1 3 1024 128
      float16 TND half-sections 33 2 1 512 D//4
      float16 TND half-sections 2 16 65 512 D//4
      float16 TND half-sections 1 1025 32 128 128
      float16 TND half-sections 1 257 3 128 D
      float16 TND half-sections 1 257 1 160 128
      float16 TND half-sections 9 2*cores 128 128 D
      float16 TND half-sections 1 64 32 192 128
      float16 TND half-sections 1 129 3 128 128
      float16 TND half-sections 1 2*cores+1 1 128 D
      float16 TND half-sections 1 cores+1 cores-1 128 D
      float16 TND half-sections 1 cores 9 128 D
      float16 TND half-sections 1 17 cores 128 D
      float16 TND half-sections 1 3 1024 128 D
      float16 TND half-sections 1 9 64 128 D
      float16 TND half-sections 1 3 cores+1 128 128
      float16 TND half-sections 1 1 256 128 D
      float16 TND half-sections 1 257 2*cores 256 D//2
      float16 TND half-sections 1 128 65 160 D-32
      float16 TND interleave-sections 256 2 1 128 D
      float16 TND interleave-sections 257 1 2 128 D
      float16 TND interleave-sections cores-1 1 8 128 D
      float16 TND interleave-sections 16 cores 65 128 128
      float16 TND interleave-sections 17 32 cores 160 128
      float16 TND interleave-sections 17 1 cores-1 128 D
      float16 TND interleave-sections 2 255 256 128 D
      float16 TND interleave-sections 2 128 2*cores 128 D
      float16 TND interleave-sections 2 cores+1 cores+1 1024 128
      float16 TND interleave-sections 9 1 33 160 128
      float16 TND interleave-sections 1 65 1025 128 D
      float16 TND interleave-sections 1 cores-1 255 256 D//2
      float16 TND interleave-sections 1 16 64 512 128
      float16 TND interleave-sections 17 64 17 128 D
      float16 TND interleave-sections 16 cores+1 1 128 D
      float16 TND interleave-sections 2 129 1 256 D//2
      float16 TND interleave-sections 1 2*cores+1 cores 128 D
      float16 TND interleave-sections 1 9 16 128 D
      float16 TND interleave-sections 255 1 1 512 128
      float16 TND interleave-sections 257 1 3 160 128
      float16 TND interleave-sections 65 9 9 256 D//2
      float16 TND interleave-sections cores-1 1 1 768 128
      float16 TND interleave-sections cores-1 16 8 160 D-32
      float16 TND interleave-sections 33 16 16 256 D//2
      float16 TND interleave-sections 1 257 2*cores+1 160 D-32
      float16 TND interleave-sections 2*cores 2 2 512 128
      float16 TND interleave-sections 32 2 8 512 D//4
      float16 TND interleave-sections 1 1024 cores-1 128 D
      float16 TND interleave-sections 3 256 16 192 128
      float16 TND interleave-sections 2 255 2 128 D
      float16 TND interleave-sections 1 1025 1 128 128
      float16 TND interleave-sections 1 2*cores 8 128 D
      float16 TND interleave-sections 8 cores 32 128 D
      float16 TND interleave-sections 1 cores-1 8 128 D
      float16 TND interleave-sections 2 16 257 128 128
      float16 TND interleave-sections 9 16 1 512 128
      float16 TND interleave-sections 1 9 255 128 D
      float16 TND interleave-sections 1 2 128 128 D
      float16 TND interleave-sections 9 2 cores-1 128 128
      float16 TND interleave-sections 1 1 257 128 D
      float16 TND interleave-sections 17 1 64 128 128
      float16 TND interleave-sections 1 255 17 512 128
      float16 TND interleave-sections 1 64 255 160 D-32
      float16 TND interleave-sections 16 cores-1 16 160 D-32
      float16 TND interleave-sections 1 2*cores 255 512 D//4
      bfloat16 TND half-plain 65 cores-1 cores+1 32 32
      bfloat16 TND half-plain cores+1 64 64 32 D
      bfloat16 TND half-plain cores-1 cores 1 32 32
      bfloat16 TND half-plain cores-1 1 17 32 D
      bfloat16 TND half-plain 32 129 cores-1 32 32
      bfloat16 TND half-plain 17 cores+1 257 32 D
      bfloat16 TND half-plain 33 17 16 160 128
      bfloat16 TND half-plain 2 257 2*cores 160 D-32
      bfloat16 TND half-plain 9 cores 128 96 32
      bfloat16 TND half-plain 1 128 1 768 32
      bfloat16 TND half-plain 1 cores-1 17 768 D-32
      bfloat16 TND half-plain 1 33 cores-1 160 32
      bfloat16 TND half-plain 1 1 65 160 D
      bfloat16 TND half-plain 129 16 33 32 D
      bfloat16 TND half-plain cores+1 1 cores-1 32 D
      bfloat16 TND half-plain 16 2 2*cores+1 96 32
      bfloat16 TND half-plain 2 16 1024 64 D//2
      bfloat16 TND half-plain 3 1024 cores 32 D
      bfloat16 TND half-plain 257 1 1 256 128
      bfloat16 TND half-plain 255 1 1 192 64
      bfloat16 TND half-plain 128 1 1 1024 128
      bfloat16 TND half-plain 2*cores 1 2 160 128
      bfloat16 TND half-plain cores-1 8 16 192 D
      bfloat16 TND half-plain 16 1 2 1024 D
      bfloat16 TND half-plain 1 4096 33 32 32
      bfloat16 TND half-plain 1 255 1 256 D
      bfloat16 TND half-plain 1 2*cores 255 160 32
      bfloat16 TND half-plain 16 cores-1 3 160 32
      bfloat16 TND half-plain 1 8 256 256 32
      bfloat16 TND half-plain 1 8 cores-1 768 D//2
      bfloat16 TND half-plain 1 1 1025 96 D-32
      bfloat16 TND half-plain 1 32 128 256 D
      bfloat16 TND half-plain 1 33 cores-1 96 64
      bfloat16 TND half-plain cores-1 8 32 96 32
      bfloat16 TND interleave-plain 256 1 16 32 32
      bfloat16 TND interleave-plain 2*cores+1 cores-1 cores-1 32 D
      bfloat16 TND interleave-plain cores-1 2*cores 2*cores+1 32 32
      bfloat16 TND interleave-plain cores cores-1 33 64 32
      bfloat16 TND interleave-plain cores-1 16 1 160 64
      bfloat16 TND interleave-plain cores-1 1 1 256 128
      bfloat16 TND interleave-plain 16 65 255 32 32
      bfloat16 TND interleave-plain 16 cores-1 1 192 D
      bfloat16 TND interleave-plain 16 17 2*cores+1 96 32
      bfloat16 TND interleave-plain 32 1 cores-1 96 32
      bfloat16 TND interleave-plain 8 256 65 32 D
      bfloat16 TND interleave-plain 1 1024 1024 64 32
      bfloat16 TND interleave-plain 1 128 33 256 D//4
      bfloat16 TND interleave-plain 1 cores-1 129 192 D-32
      bfloat16 TND interleave-plain 1 33 cores-1 768 D-32
      bfloat16 TND interleave-plain 255 1 1 192 64
      bfloat16 TND interleave-plain cores-1 16 cores-1 32 D
      bfloat16 TND interleave-plain 16 257 16 32 32
      bfloat16 TND interleave-plain 2 33 256 32 D
      bfloat16 TND interleave-plain 2 65 cores+1 192 64
      bfloat16 TND interleave-plain 255 1 1 256 128
      bfloat16 TND interleave-plain 2*cores+1 1 1 256 64
      bfloat16 TND interleave-plain 129 2 1 160 D-32
      bfloat16 TND interleave-plain 32 2 16 256 D-32
      bfloat16 TND interleave-plain 1 4095 cores-1 32 32
      bfloat16 TND interleave-plain 1 1025 9 128 32
      bfloat16 TND interleave-plain 1 4096 1 32 D
      bfloat16 TND interleave-plain 1 2*cores+1 8 96 D-32
      bfloat16 TND interleave-plain 1 cores 255 256 32
      bfloat16 TND interleave-plain 1 2 255 160 128
      bfloat16 TND interleave-plain 2 9 65 512 D//2
      bfloat16 TND interleave-plain 16 2 cores-1 160 64
      bfloat16 TND interleave-plain 1 1 4097 32 32
      bfloat16 TND interleave-plain 1 1 2*cores 512 D-32
      bfloat16 TND interleave-plain 1 255 cores-1 256 D
      bfloat16 TND interleave-plain 1 255 16 160 D
      bfloat16 TND interleave-plain 1 9 1024 96 32
      bfloat16 TND half-sections cores-1 16 1 128 D
      bfloat16 TND half-sections 16 cores cores 128 128
      bfloat16 TND half-sections 2 256 255 128 128
      bfloat16 TND half-sections 2 64 64 128 D
      bfloat16 TND half-sections 2 cores-1 1 768 128
      bfloat16 TND half-sections 2 1 cores-1 160 128
      bfloat16 TND half-sections 1 1024 2*cores+1 128 D
      bfloat16 TND half-sections 1 65 17 128 D
      bfloat16 TND half-sections 1 cores 1024 128 128
      bfloat16 TND half-sections 1 17 cores-1 128 D
      bfloat16 TND half-sections cores-1 8 16 128 D
      bfloat16 TND half-sections cores-1 1 2 128 D
      bfloat16 TND half-sections 16 1 16 512 128
      bfloat16 TND half-sections 257 1 2 256 D//2
      bfloat16 TND half-sections 255 1 2 160 D-32
      bfloat16 TND half-sections 65 9 1 256 128
      bfloat16 TND half-sections cores-1 16 16 160 D-32
      bfloat16 TND half-sections 16 cores-1 3 160 128
      bfloat16 TND half-sections 1 2*cores+1 257 256 D//2
      bfloat16 TND half-sections 1 255 2*cores+1 160 D-32
      bfloat16 TND half-sections 128 2 2 512 D//4
      bfloat16 TND half-sections cores-1 1 1 512 128
      bfloat16 TND half-sections 1 257 cores 512 D//4
      bfloat16 TND half-sections 1 255 16 128 D
      bfloat16 TND half-sections 1 1024 1 128 D
      bfloat16 TND half-sections 16 65 8 128 D
      bfloat16 TND half-sections 17 64 1 128 D
      bfloat16 TND half-sections 16 cores-1 64 128 D
      bfloat16 TND half-sections 1 cores-1 16 128 D
      bfloat16 TND half-sections 1 17 129 128 D
      bfloat16 TND half-sections 1 2 1025 128 D
      bfloat16 TND half-sections 1 8 64 512 128
      bfloat16 TND half-sections 1 9 cores-1 128 D
      bfloat16 TND half-sections 1 1 1024 128 128
      bfloat16 TND half-sections 1 1 64 192 128
      bfloat16 TND half-sections 1 128 255 160 128
      bfloat16 TND half-sections 33 17 9 256 D//2
      bfloat16 TND half-sections 1 64 255 512 D//4
      bfloat16 TND half-sections 1 17 256 512 128
      bfloat16 TND interleave-sections 255 1 2 160 D-32
      bfloat16 TND interleave-sections cores-1 16 16 160 128
      bfloat16 TND interleave-sections 16 cores-1 cores 128 128
      bfloat16 TND interleave-sections 16 16 64 128 D
      bfloat16 TND interleave-sections 2 255 255 128 D
      bfloat16 TND interleave-sections 2 64 cores-1 768 128
      bfloat16 TND interleave-sections 2 cores-1 2*cores 192 128
      bfloat16 TND interleave-sections 1 255 129 128 D
      bfloat16 TND interleave-sections 1 128 1024 128 128
      bfloat16 TND interleave-sections 1 cores-1 1 768 128
      bfloat16 TND interleave-sections 1 1 cores 128 128
      bfloat16 TND interleave-sections 16 64 16 128 D
      bfloat16 TND interleave-sections 64 2 3 256 128
      bfloat16 TND interleave-sections cores-1 1 1 256 D//2
      bfloat16 TND interleave-sections 16 8 cores-1 160 128
      bfloat16 TND interleave-sections 1 129 255 160 D-32
      bfloat16 TND interleave-sections cores-1 1 2 512 D//4
      bfloat16 TND interleave-sections 16 16 16 512 D//4
      bfloat16 TND interleave-sections 1 255 16 160 128
      bfloat16 TND interleave-sections 1 255 8 128 D
      bfloat16 TND interleave-sections 1 255 1 128 D
      bfloat16 TND interleave-sections 1 64 64 128 128
      bfloat16 TND interleave-sections 1 128 8 160 128
      bfloat16 TND interleave-sections 3 64 1 128 128
      bfloat16 TND interleave-sections 1 cores+1 255 128 128
      bfloat16 TND interleave-sections 1 cores-1 32 128 128
      bfloat16 TND interleave-sections 1 cores-1 9 256 128
      bfloat16 TND interleave-sections 1 16 cores-1 128 D
      bfloat16 TND interleave-sections 1 16 1 128 128
      bfloat16 TND interleave-sections 1 9 255 128 D
      bfloat16 TND interleave-sections 1 3 64 128 D
      bfloat16 TND interleave-sections 1 2 33 128 128
      bfloat16 TND interleave-sections 1 1 256 128 D
      bfloat16 TND interleave-sections 1 1 128 128 D
      bfloat16 TND interleave-sections 1 255 128 512 D//4
      bfloat16 TND interleave-sections 1 255 255 512 D//4
      float32 TND half-plain 255 32 16 16 D
      float32 TND half-plain 65 129 128 16 D
      float32 TND half-plain 128 cores cores 16 D
      float32 TND half-plain 64 1 17 64 D//4
      float32 TND half-plain cores-1 64 cores+1 32 D//2
      float32 TND half-plain cores-1 cores+1 64 32 D//2
      float32 TND half-plain cores-1 1 1 192 D-32
      float32 TND half-plain 32 255 255 16 D
      float32 TND half-plain 16 2*cores+1 cores-1 80 32
      float32 TND half-plain 16 cores-1 32 160 D-32
      float32 TND half-plain 2 4095 1 16 D
      float32 TND half-plain 2 cores-1 4096 16 D
      float32 TND half-plain 2 1 129 256 64
      float32 TND half-plain 1 1025 4097 32 D//2
      float32 TND half-plain 1 cores-1 17 768 64
      float32 TND half-plain 1 16 65 160 D
      float32 TND half-plain 17 1 2*cores 80 D
      float32 TND half-plain 2 17 cores+1 1024 D//2
      float32 TND half-plain 1 257 cores-1 48 D-32
      float32 TND half-plain 257 1 1 256 128
      float32 TND half-plain 255 1 2 160 D
      float32 TND half-plain 255 16 1 32 32
      float32 TND half-plain 129 1 1 768 D-32
      float32 TND half-plain 64 1 1 160 128
      float32 TND half-plain cores-1 1 1 256 32
      float32 TND half-plain cores-1 2 64 48 32
      float32 TND half-plain 1 4096 2*cores+1 16 D
      float32 TND half-plain 1 256 33 160 D-32
      float32 TND half-plain 9 1024 9 16 D
      float32 TND half-plain 1 2*cores 256 160 64
      float32 TND half-plain cores-1 cores+1 3 48 D
      float32 TND half-plain 2*cores cores-1 1 16 D
      float32 TND half-plain 1 17 257 96 32
      float32 TND half-plain 1 9 1025 16 D
      float32 TND half-plain 1 1 255 256 D
      float32 TND half-plain 1 1 cores-1 160 D
      float32 TND half-plain 1 255 9 256 D//2
      float32 TND half-plain 1 1025 65 96 D//2
      float32 TND half-plain 1 65 9 256 D
      float32 TND half-plain 32 cores-1 cores-1 96 D-32
      float32 TND interleave-plain 256 16 1 16 D
      float32 TND interleave-plain 257 1 32 16 D
      float32 TND interleave-plain 64 128 129 16 D
      float32 TND interleave-plain 64 cores-1 cores-1 48 D-32
      float32 TND interleave-plain 2*cores 17 cores-1 32 D//2
      float32 TND interleave-plain cores-1 65 33 32 D//2
      float32 TND interleave-plain cores+1 cores-1 cores+1 16 D
      float32 TND interleave-plain cores-1 16 16 160 32
      float32 TND interleave-plain 33 255 256 16 D
      float32 TND interleave-plain 33 64 1 64 D//4
      float32 TND interleave-plain 16 cores-1 1 160 D-32
      float32 TND interleave-plain 2 255 129 256 D-32
      float32 TND interleave-plain 2 2*cores 4097 16 D
      float32 TND interleave-plain 1 4097 2*cores+1 32 D//2
      float32 TND interleave-plain 1 64 cores+1 256 64
      float32 TND interleave-plain 1 cores-1 255 160 64
      float32 TND interleave-plain 1 16 16 256 D
      float32 TND interleave-plain 2*cores+1 cores-1 33 32 D
      float32 TND interleave-plain cores-1 1 64 32 D//2
      float32 TND interleave-plain 16 2 64 96 32
      float32 TND interleave-plain 16 1 cores-1 160 D
      float32 TND interleave-plain 16 257 17 16 D
      float32 TND interleave-plain 2 1 cores-1 256 D//4
      float32 TND interleave-plain 255 1 2 160 64
      float32 TND interleave-plain 4096 1 1 32 D//2
      float32 TND interleave-plain 64 1 1 256 D//2
      float32 TND interleave-plain 64 1 1 160 D
      float32 TND interleave-plain cores-1 1 1 256 D
      float32 TND interleave-plain 16 1 2 768 D
      float32 TND interleave-plain 1 65 8 16 D
      float32 TND interleave-plain 1 1024 cores+1 96 32
      float32 TND interleave-plain 2 4097 9 16 D
      float32 TND interleave-plain 8 1025 1 16 D
      float32 TND interleave-plain 1 cores-1 64 160 D
      float32 TND interleave-plain 2 17 4095 16 D
      float32 TND interleave-plain 2*cores+1 33 65 16 D
      float32 TND interleave-plain 17 2 255 32 D//2
      float32 TND interleave-plain 2 2 cores-1 160 D
      float32 TND interleave-plain 1 1 4096 16 D
      float32 TND interleave-plain 1 255 33 160 64
      float32 TND interleave-plain 1 64 9 160 128
      float32 TND interleave-plain 1 2*cores+1 1024 96 D
      float32 TND interleave-plain 1 cores+1 255 256 D//2
      float32 TND half-sections cores-1 16 1 128 D
      float32 TND half-sections cores-1 1 17 128 D
      float32 TND half-sections 16 cores-1 cores-1 128 D
      float32 TND half-sections 2 255 cores 160 D-32
      float32 TND half-sections 2 65 2*cores+1 128 128
      float32 TND half-sections 2 cores-1 255 160 D-32
      float32 TND half-sections 1 1024 1025 128 D
      float32 TND half-sections 1 64 cores 512 128
      float32 TND half-sections 1 cores 65 768 128
      float32 TND half-sections 1 1 cores-1 128 D
      float32 TND half-sections 255 1 1 256 D//2
      float32 TND half-sections 255 1 2 160 D-32
      float32 TND half-sections 129 2 2 256 128
      float32 TND half-sections cores-1 1 2 512 128
      float32 TND half-sections cores-1 17 17 160 D-32
      float32 TND half-sections 16 3 16 256 D//2
      float32 TND half-sections 32 1 1 160 D-32
      float32 TND half-sections 2 17 64 512 128
      float32 TND half-sections 1 64 65 160 128
      float32 TND half-sections 16 8 17 512 D//4
      float32 TND half-sections 1 255 65 128 128
      float32 TND half-sections 1 255 16 128 D
      float32 TND half-sections 1 255 1 128 D
      float32 TND half-sections 1 2*cores+1 255 512 D//4
      float32 TND half-sections 1 2*cores 16 128 128
      float32 TND half-sections 16 64 9 128 D
      float32 TND half-sections 2 64 1 128 D
      float32 TND half-sections 1 cores-1 16 128 128
      float32 TND half-sections 1 cores-1 9 128 128
      float32 TND half-sections 1 cores-1 1 160 128
      float32 TND half-sections 1 33 255 128 D
      float32 TND half-sections 1 16 cores-1 192 128
      float32 TND half-sections 1 2 2*cores 128 D
      float32 TND half-sections 1 8 cores-1 128 128
      float32 TND half-sections 1 1 255 128 128
      float32 TND half-sections 17 1 64 128 D
      float32 TND half-sections 1 255 cores 256 D//2
      float32 TND interleave-sections 1024 1 1 128 D
      float32 TND interleave-sections cores-1 16 2 192 128
      float32 TND interleave-sections cores-1 1 16 160 128
      float32 TND interleave-sections 16 cores-1 cores-1 128 128
      float32 TND interleave-sections 16 33 64 128 128
      float32 TND interleave-sections 2 255 255 256 D//2
      float32 TND interleave-sections 2 64 255 128 128
      float32 TND interleave-sections 2 cores-1 1 128 128
      float32 TND interleave-sections 2 1 cores 128 D
      float32 TND interleave-sections 1 255 65 512 128
      float32 TND interleave-sections 1 64 32 128 128
      float32 TND interleave-sections 1 cores+1 1025 128 128
      float32 TND interleave-sections 1 16 1 128 D
      float32 TND interleave-sections 1 1 3 128 D
      float32 TND interleave-sections 16 9 16 128 D
      float32 TND interleave-sections 2 255 128 192 128
      float32 TND interleave-sections 1 255 cores-1 256 128
      float32 TND interleave-sections 255 1 1 256 128
      float32 TND interleave-sections 255 1 1 160 D-32
      float32 TND interleave-sections 128 2 2 256 D//2
      float32 TND interleave-sections cores-1 1 1 256 128
      float32 TND interleave-sections 16 17 17 512 128
      float32 TND interleave-sections 16 cores cores-1 160 128
      float32 TND interleave-sections 1 64 cores-1 160 D-32
      float32 TND interleave-sections 64 1 1 512 D//4
      float32 TND interleave-sections cores-1 3 3 512 D//4
      float32 TND interleave-sections 2 cores-1 32 512 128
      float32 TND interleave-sections 1 255 3 128 D
      float32 TND interleave-sections 1 255 1 128 D
      float32 TND interleave-sections 16 64 64 128 D
      float32 TND interleave-sections 1 64 3 128 D
      float32 TND interleave-sections 1 64 1 512 128
      float32 TND interleave-sections 1 cores 64 128 D
      float32 TND interleave-sections 1 cores-1 2 128 D
      float32 TND interleave-sections 1 16 255 128 128
      float32 TND interleave-sections 3 33 cores-1 128 D
      float32 TND interleave-sections 1 8 255 192 128
      float32 TND interleave-sections 1 9 64 128 D
      float32 TND interleave-sections 1 3 cores-1 512 128
      float32 TND interleave-sections 1 1 255 128 D
      float32 TND interleave-sections 1 1 64 128 128
      bfloat16 TND half-plain 65535 2 2 32 32
      bfloat16 TND interleave-plain 65536 1 1 32 32
      float32 TND half-plain 255 256 2*cores 16 D
      bfloat16 TND interleave-plain 255 64 cores 32 D
      float32 TND interleave-sections 255 cores-1 cores-1 128 D
      float32 TND interleave-plain 64 256 255 16 D
      bfloat16 TND half-plain cores-1 255 256 32 D
      float16 TND interleave-plain 2 65535 65535 32 D
      float16 TND half-plain 1 65535 cores+1 32 32
      float32 TND interleave-plain 257 cores+1 255 16 D
      float16 TND half-plain 1 65 65536 32 32
      float32 TND interleave-plain 65535 1 1 32 D//2
      float16 TND half-plain 1 65536 4095 32 D
      float32 TND interleave-plain 1 65537 64 16 D
      float16 TND interleave-plain 1 65535 17 32 D
      float32 TND interleave-plain 1 65535 9 16 D
      bfloat16 TND half-plain 1 65537 1 32 D
      float32 TND interleave-plain 1 256 65537 16 D
      float16 TND half-plain 1 cores+1 65535 32 D
      float32 TND half-plain 1 17 65535 16 D
      float32 TND half-plain 1 8 65536 16 D
      bfloat16 TND interleave-plain 1 1 65536 32 32
      bfloat16 TND interleave-plain 1 65535 65537 64 D//2
      float32 TND interleave-plain 65537 1 1 16 D
      float32 TND interleave-plain 65536 1 1 48 D-32
      float32 TND interleave-plain 1 65536 65535 48 D-32
      bfloat16 TND half-plain 256 65 65 32 D
      bfloat16 TND half-plain 257 64 16 32 D
      bfloat16 TND half-plain 255 64 3 32 32
      float32 TND interleave-plain 255 64 1 16 D
      float32 TND interleave-plain 256 cores 64 16 D
      bfloat16 TND interleave-plain 255 cores-1 33 32 32
      float16 TND interleave-plain 255 cores-1 9 32 D
      float32 TND half-plain 255 cores-1 1 16 D
      bfloat16 TND interleave-plain 257 17 64 32 32
      float32 TND interleave-plain 256 17 cores-1 16 D
      bfloat16 TND interleave-sections 255 16 3 128 D
      float16 TND half-plain 255 2 64 32 D
      float16 TND interleave-plain 257 2 cores+1 32 32
      bfloat16 TND interleave-plain 255 2 16 32 D
      float16 TND half-plain 255 1 64 32 D
      float16 TND interleave-plain 255 1 cores-1 32 32
      bfloat16 TND interleave-plain 65 255 2*cores 32 32
      float32 TND half-plain 64 257 cores+1 16 D
      float16 TND half-plain 64 255 16 32 D
      float32 TND half-plain 64 255 9 16 D
      bfloat16 TND interleave-plain 64 255 1 32 32
      float16 TND interleave-plain 65 2*cores+1 256 32 D
      float32 TND interleave-sections 64 64 cores-1 128 D
      float32 TND half-plain 65 2*cores+1 33 16 D
      float32 TND interleave-plain 64 cores-1 257 16 D
      bfloat16 TND interleave-plain 64 cores-1 3 32 D
      bfloat16 TND interleave-plain 64 32 255 32 D
      float32 TND half-sections 64 16 9 128 D
      float16 TND half-plain 64 2 255 32 32
      bfloat16 TND half-plain 64 2 64 32 32
      float32 TND half-plain 129 8 cores-1 16 D
      float16 TND interleave-plain 64 1 255 32 D
      float16 TND half-sections 65 1 cores-1 128 D
      float16 TND half-plain cores 256 128 32 D
      float32 TND interleave-plain cores+1 255 cores 16 D
      bfloat16 TND interleave-plain cores-1 257 33 32 D
      bfloat16 TND half-plain cores-1 255 9 32 32
      float16 TND half-plain cores-1 255 1 32 D
      float32 TND half-plain cores 129 255 16 D
      float32 TND interleave-plain cores-1 64 9 48 D-32
      bfloat16 TND interleave-plain cores-1 64 1 32 D
      float16 TND half-plain cores-1 cores+1 257 32 32
      float16 TND half-plain cores+1 17 255 32 D
      bfloat16 TND half-plain cores-1 8 255 32 D
      bfloat16 TND interleave-plain cores-1 1 255 32 D
      bfloat16 TND half-plain 16 255 2*cores+1 32 32
      float32 TND interleave-plain 16 255 cores-1 16 D
      float16 TND half-sections 16 255 1 128 128
      bfloat16 TND interleave-plain 16 1 255 32 D
      float32 TND interleave-sections 1 1 16 128 D
      float16 TND interleave-sections 65 cores-1 cores+1 160 128
      float32 TND half-plain 64 cores-1 16 96 D-32
      float32 TND interleave-sections 64 16 16 256 D//2
      bfloat16 TND interleave-plain 64 16 16 160 D-32
      float32 TND half-sections cores-1 64 64 160 128
      float16 TND interleave-sections cores-1 64 cores+1 128 D
      float16 TND interleave-plain cores-1 cores-1 cores-1 160 64
      float32 TND interleave-sections cores-1 cores+1 cores+1 128 D
      bfloat16 TND half-plain cores-1 16 17 256 32
      bfloat16 TND half-sections 16 64 cores-1 256 128
      float32 TND interleave-sections 16 64 64 160 D-32
      float32 TND interleave-plain 16 cores-1 9 256 D-32
      float32 TND interleave-plain 2 64 17 32 D//2
      float32 TND half-plain 257 16 17 48 D-32
      bfloat16 TND half-plain 255 16 2 64 D-32
      float32 TND half-plain 64 64 64 48 D-32
      float32 TND interleave-plain 64 64 64 32 D//2
      float32 TND half-plain 16 255 255 48 D-32
      float32 TND interleave-plain 16 255 3 32 D//2
      bfloat16 TND interleave-plain 64 65 64 96 32
      float32 TND interleave-plain cores-1 32 64 96 32
      float32 TND half-sections 16 256 255 128 128
      bfloat16 TND interleave-sections 16 9 64 256 D//2
      float32 TND half-plain 255 16 16 32 D//2
      float32 TND interleave-plain 255 1 1 256 D
      float16 TND interleave-plain 1025 1 1 96 64
      float32 TND interleave-plain 64 1 1 256 D
      float32 TND half-sections 1 255 3 160 D-32
      bfloat16 TND interleave-sections 1 33 255 160 D-32
      float32 TND half-sections 1 9 64 160 128
      float32 TND half-plain 1 129 255 160 D
      float32 TND interleave-plain 4097 2 2 16 D
      float32 TND interleave-plain 64 1 2 16 D
      float32 TND half-plain cores-1 16 1 80 64
      float32 TND interleave-plain cores-1 1 17 80 D-32
      float32 TND half-plain 33 cores-1 33 16 D
      float32 TND interleave-plain 16 16 9 16 D
      float32 TND half-plain 16 2 1 48 32
      float32 TND half-plain 3 1 cores-1 16 D
      float32 TND interleave-plain 1 cores-1 1024 80 64
      float32 TND half-plain 255 64 cores-1 32 D//2
      float32 TND half-plain 255 cores-1 17 32 D//2
      float32 TND half-plain 64 255 255 32 D//2
      float32 TND interleave-plain cores-1 255 255 32 D//2
      float32 TND interleave-plain 2 4095 64 16 D
      float32 TND half-plain 2 2 16 48 D-32
      float32 TND interleave-plain 1 256 16 80 D
      float32 TND interleave-plain 1 1 1 16 D
      float32 TND half-plain 255 8 64 32 D//2
      float32 TND interleave-plain 1025 3 1 48 32
      float32 TND interleave-plain 255 8 8 64 D//4
      float32 TND half-plain 64 8 cores 48 32
      float32 TND half-plain cores-1 16 cores 64 D//4
      float32 TND interleave-plain 2 cores+1 64 64 D//4
      float32 TND interleave-plain 1 255 1025 64 D//4
      float32 TND half-plain 1 256 2*cores+1 48 32
      float32 TND half-plain 1 64 32 48 32
      bfloat16 TND half-plain 4096 2 2 32 D
      float32 TND half-plain 4095 2 1 16 D
      float16 TND interleave-sections 4095 1 1 128 128
      float16 TND half-plain 1024 16 17 32 D
      bfloat16 TND half-plain 1024 2 2 32 D
      bfloat16 TND interleave-plain 129 64 64 32 32
      bfloat16 TND interleave-plain 129 cores-1 17 32 D
      float32 TND half-plain 128 64 64 16 D
      float32 TND half-plain 128 16 16 16 D
      float16 TND interleave-plain 2*cores+1 64 1 32 32
      float16 TND half-plain 2*cores 64 64 32 32
      float16 TND half-plain 4095 1 2 32 D
      float16 TND half-plain 1025 1 2 32 32
      float32 TND interleave-plain 32 2 64 16 D
      float32 TND interleave-plain 4097 1 1 96 32
      float16 TND half-plain 4096 1 1 96 32
      bfloat16 TND interleave-sections 1025 1 1 256 D//2
      float32 TND half-plain 1025 1 1 160 D-32
      float32 TND half-plain 1024 1 1 256 32
      float32 TND half-sections 1024 1 1 160 D-32
      bfloat16 TND half-sections 129 1 1 128 D
      float32 TND half-plain 128 1 1 96 32
      bfloat16 TND interleave-plain 4097 1 1 64 D-32
      float16 TND interleave-plain 4095 1 1 96 32
      float32 TND interleave-plain 4095 1 1 32 D//2
      float16 TND half-plain 129 1 1 96 32
      float16 TND interleave-plain 4097 1 1 32 D
      float32 TND half-plain 4097 1 1 16 D
      bfloat16 TND interleave-plain 2 4096 4095 32 D
      float16 TND half-plain 16 1024 1024 32 32
      float32 TND half-plain cores-1 128 129 16 D
      bfloat16 TND interleave-plain 64 2*cores 2*cores+1 32 D
      bfloat16 TND interleave-plain 1 4097 cores-1 32 D
      bfloat16 TND interleave-plain 1 4097 33 32 D
      bfloat16 TND half-plain 1 4097 1 32 32
      bfloat16 TND interleave-sections 1 4096 cores+1 128 128
      float16 TND interleave-plain 1 4096 2 32 D
      float32 TND interleave-sections 1 4095 17 128 D
      bfloat16 TND half-sections 1 4095 9 128 128
      float16 TND half-plain 1 4097 4097 96 32
      float16 TND interleave-plain 1 1025 1024 256 D//2
      float32 TND half-plain 1 1025 2 160 D
      float16 TND interleave-plain 1 1024 1025 256 D//4
      float16 TND half-sections 1 1024 1024 160 D-32
      bfloat16 TND interleave-plain 1 4096 17 96 32
      float16 TND interleave-plain 1 4096 4096 64 D-32
      bfloat16 TND half-plain 1 4095 4095 96 32
      float16 TND half-plain 1 4095 4095 64 D//2
      bfloat16 TND half-plain 1 cores 4097 32 D
      float32 TND half-plain 1 16 4097 16 D
      bfloat16 TND interleave-plain 1 2 4097 32 D
      float32 TND half-sections 1 64 4096 128 D
      float32 TND interleave-sections 1 3 4096 128 128
      float16 TND half-plain 1 64 4095 32 D
      bfloat16 TND half-plain 1 cores 4095 32 D
      float32 TND half-sections 1 3 4095 128 D
      float16 TND interleave-plain 1 1 4095 32 32
      float32 TND half-plain 1 2*cores 1025 160 64
      bfloat16 TND half-plain 1 9 4096 96 32
      float32 TND half-plain 255 1 1 1024 D//2
      float16 TND half-sections 255 1 1 768 128
      float32 TND half-sections 1 255 255 1024 128
      float32 TND half-plain 1 255 255 768 D
      float32 TND half-sections 4096 1 1 128 128
      bfloat16 TND half-sections 4095 1 1 128 128
      bfloat16 TND half-sections 1025 1 1 128 D
      float32 TND half-sections 1 4096 4097 128 D
      float32 TND interleave-sections 4096 1 1 128 D
      float16 TND interleave-sections 129 1 1 128 D
      bfloat16 TND interleave-sections 1 4097 4095 128 D
      float32 TND half-plain 1025 16 16 16 D
      float32 TND half-plain 128 255 255 16 D
      float32 TND half-plain 2*cores+1 255 255 16 D
      float32 TND interleave-plain 2*cores 255 255 16 D
      float32 TND interleave-plain 4096 1 1 16 D
      float32 TND half-plain 1024 1 1 80 32
      float32 TND half-plain 16 1025 1025 16 D
      float32 TND interleave-plain 255 128 128 16 D
      float32 TND half-plain 255 2*cores+1 2*cores+1 16 D
      float32 TND interleave-plain 255 2*cores 9 16 D
      float32 TND interleave-plain 64 1 1 80 D
  - name: size-triples-a2-1
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-half-plain: {dtype: float16, layout: TND, variant: half-plain}
        float16-TND-interleave-plain: {dtype: float16, layout: TND, variant: interleave-plain}
        bfloat16-TND-half-plain: {dtype: bfloat16, layout: TND, variant: half-plain}
        bfloat16-TND-interleave-plain: {dtype: bfloat16, layout: TND, variant: interleave-plain}
        float32-TND-half-plain: {dtype: float32, layout: TND, variant: half-plain}
        float32-TND-interleave-plain: {dtype: float32, layout: TND, variant: interleave-plain}
    rows: |
      S N Nk D L
      255 2 2 96 D
      255 2 1 32 D
      255 1 2 64 D-32
      255 1 1 256 32
      64 cores-1 cores-1 32 D
      64 cores-1 32 32 32
      64 cores-1 9 32 D
      64 cores-1 1 32 32
      64 16 cores-1 32 D
      64 16 16 96 64
      64 16 2 96 32
      64 16 1 64 32
      64 9 cores-1 32 D
      64 2 16 96 32
      64 2 2 512 D//2
      64 2 1 192 32
      64 1 cores-1 32 32
      64 1 16 96 D
      64 1 2 192 32
      65 1 1 96 D-32
      cores-1 64 64 32 32
      cores-1 64 cores-1 32 32
      cores-1 64 17 32 32
      cores-1 64 8 32 D
      cores-1 64 1 32 D
      cores-1 cores-1 64 32 D
      cores-1 cores-1 cores-1 64 32
      cores-1 cores-1 16 32 D
      cores-1 cores-1 3 64 32
      cores-1 cores-1 1 32 D
      cores-1 16 64 32 D
      cores-1 32 cores-1 64 32
      cores-1 16 16 192 64
      cores-1 16 8 160 D
      cores-1 16 1 96 D
      cores-1 9 64 32 D
      cores-1 2 cores-1 32 32
      cores-1 2 16 160 128
      cores-1 2 2 256 32
      cores-1 2 1 64 D-32
      cores-1 1 64 32 D
      cores-1 1 cores-1 32 D
      cores-1 1 16 160 128
      cores-1 1 2 256 D
      cores-1 1 1 160 D
      16 64 64 128 32
      16 64 cores-1 64 32
      16 64 16 96 64
      16 64 2 96 D
      16 64 1 32 D
      16 cores 64 96 D-32
      16 cores-1 cores-1 128 D//4
      16 cores-1 17 192 D
      16 cores-1 8 160 32
      16 cores-1 1 96 32
      16 32 64 128 D
      16 17 cores-1 160 D-32
      16 16 16 256 32
      16 16 9 64 32
      16 16 1 256 D//2
      16 2 64 96 32
      16 9 cores-1 160 D
      16 9 16 64 32
      16 2 2 256 D
      16 2 1 512 D
      16 1 64 32 D
      16 1 cores-1 96 32
      16 1 16 256 D-32
      16 1 2 96 D-32
      16 1 1 160 D-32
      2 255 255 64 D
      2 255 2*cores+1 192 D-32
      2 255 cores+1 128 D
      2 255 16 256 D//4
      2 255 2 160 D
      2 255 1 64 32
      2 2*cores 255 256 D//2
      2 64 64 768 D
      2 64 cores+1 192 32
      2 64 17 160 D
      2 64 3 96 32
      2 64 1 256 64
      2 cores-1 255 128 128
      2 cores-1 64 160 64
      2 cores-1 cores-1 512 D//2
      2 cores-1 17 128 64
      2 cores-1 3 192 D-32
      2 cores-1 1 160 D-32
      2 16 255 160 32
      2 33 64 256 D//2
      2 32 cores-1 256 D
      2 16 16 32 D
      2 16 3 256 D//4
      2 16 1 96 32
      2 2 255 64 D//2
      2 2 64 160 D
      2 8 cores-1 96 D-32
      2 9 16 256 D
      2 2 2 32 D
      2 2 1 96 D
      2 1 255 192 D-32
      2 1 64 96 32
      2 1 cores-1 32 D
      2 1 16 32 D
      2 1 2 32 D
      2 1 1 32 32
      1 255 255 512 32
      1 255 64 32 D
      1 255 cores+1 192 64
      1 255 16 96 64
      1 255 2 96 32
      1 255 1 256 D
      1 64 255 160 D
      1 64 64 96 64
      1 64 cores+1 256 32
      1 64 16 32 D
      1 64 3 192 D-32
      1 64 1 64 D//2
      1 cores-1 255 64 D-32
      1 cores+1 64 256 32
      1 cores-1 cores-1 96 D
      1 cores-1 16 160 64
      1 cores-1 3 256 D
      1 cores-1 1 96 32
      1 33 256 96 64
      1 16 64 160 64
      1 33 cores-1 32 32
      1 16 16 256 128
      1 16 2 32 32
      1 16 1 160 32
      1 3 255 256 D
      1 2 64 32 D
      1 3 cores-1 160 128
      1 8 16 128 32
      1 2 2 160 D-32
      1 2 1 32 D
      1 1 255 96 32
      1 1 64 160 128
      1 1 cores-1 256 D-32
      1 1 16 32 32
      1 1 2 32 32
      1 1 1 32 D
      255 2 1 160 D-32
      255 1 3 160 32
      255 1 1 96 32
      64 1 1 256 D//4
      cores-1 2 1 96 32
      cores-1 1 8 96 D-32
      16 cores-1 256 32 32
      2 64 64 32 D
      2 cores-1 1 32 32
      2 1 17 256 D//4
      255 2 1 256 64
      255 1 1 160 D
      cores-1 1 1 512 32
      2 2 255 160 64
      cores-1 2 16 96 64
      255 1 2 256 D-32
      255 1 1 256 D
      255 1 1 96 64
      64 1 1 256 D
      64 1 1 160 D-32
      64 1 1 160 D
      cores-1 1 1 256 128
      1 255 255 160 D-32
      1 255 255 96 D-32
      1 255 129 256 D-32
      1 255 64 96 32
      1 255 cores+1 256 128
      16 255 cores-1 32 32
      1 255 16 160 D
      16 255 16 32 32
      1 255 2 256 128
      16 255 2 32 D
      1 255 1 160 64
      1 255 1 96 32
      1 128 255 96 32
      16 129 255 32 D
      2 64 64 160 D
      1 64 cores 96 D
      1 64 16 256 32
      1 2*cores 8 256 D
      1 64 1 160 32
      1 64 1 96 32
      1 cores+1 255 256 64
      1 cores-1 255 160 64
      1 cores-1 cores-1 160 32
      1 cores-1 16 256 128
      1 cores-1 3 96 64
      1 cores-1 1 256 D//4
      1 17 255 256 D
      1 33 255 32 D
      9 16 cores-1 96 32
      1 2 255 96 D
      1 3 64 256 D//2
      1 8 cores-1 256 D//4
      1 1 255 256 D
      16 1 255 32 32
      1 1 64 256 32
      1 1 cores-1 160 D
      1 33 64 64 32
  - name: size-triples-a2-2
    suite: full
    chips: [a2, a3]
    matrix:
      paths:
        float16-TND-half-sections: {dtype: float16, layout: TND, variant: half-sections}
        float16-TND-interleave-sections: {dtype: float16, layout: TND, variant: interleave-sections}
        bfloat16-TND-half-sections: {dtype: bfloat16, layout: TND, variant: half-sections}
        bfloat16-TND-interleave-sections: {dtype: bfloat16, layout: TND, variant: interleave-sections}
        float32-TND-half-sections: {dtype: float32, layout: TND, variant: half-sections}
        float32-TND-interleave-sections: {dtype: float32, layout: TND, variant: interleave-sections}
    rows: |
      S N Nk D L
      255 2 2 256 128
      255 2 1 128 128
      255 1 2 128 128
      255 1 1 256 D//2
      64 2 2 128 D
      64 2 1 128 128
      64 1 2 192 128
      64 1 1 512 D//4
      cores-1 16 16 128 D
      cores-1 16 9 160 128
      cores-1 16 1 128 128
      cores-1 3 16 160 128
      cores-1 2 2 512 128
      cores-1 2 1 128 128
      cores-1 1 16 128 D
      cores-1 1 2 128 128
      cores-1 1 1 160 128
      16 cores-1 cores-1 128 128
      16 cores-1 17 128 D
      16 cores-1 3 128 128
      16 cores-1 1 128 D
      16 32 cores-1 128 D
      16 16 16 512 128
      16 16 8 512 D//4
      16 16 1 128 D
      16 9 cores-1 128 128
      16 9 16 256 D//2
      16 2 2 128 D
      16 2 1 160 128
      16 1 cores-1 128 D
      16 1 16 192 128
      16 1 2 128 128
      16 1 1 128 D
      2 255 255 128 D
      2 255 65 160 128
      2 255 cores 128 D
      2 255 17 128 D
      2 255 2 128 D
      2 255 1 128 D
      2 128 255 128 D
      2 64 64 128 D
      2 64 cores-1 192 128
      2 64 32 128 128
      2 64 2 128 128
      2 64 1 128 D
      2 cores+1 255 128 D
      2 cores-1 64 512 128
      2 cores-1 cores-1 128 D
      2 cores-1 32 128 D
      2 cores-1 9 192 128
      2 cores-1 1 128 128
      2 16 255 160 128
      2 17 64 256 128
      2 32 cores-1 128 D
      2 16 16 128 D
      2 16 2 512 128
      2 16 1 128 D
      2 8 255 128 D
      2 9 64 160 128
      2 2 cores-1 128 D
      2 2 16 512 128
      2 2 2 128 128
      2 2 1 128 D
      2 1 255 128 D
      2 1 64 160 128
      2 1 cores-1 128 D
      2 1 16 128 D
      2 1 2 128 D
      2 1 1 512 128
      1 255 255 128 D
      1 255 64 512 128
      1 255 cores-1 256 D//2
      1 255 16 128 D
      1 255 3 128 D
      1 255 1 128 D
      1 128 255 128 D
      1 64 64 128 D
      1 64 cores-1 128 D
      1 64 32 128 D
      1 64 2 128 D
      1 64 1 128 D
      1 cores+1 255 128 128
      1 cores 64 192 128
      1 cores-1 cores-1 128 D
      1 cores-1 33 256 128
      1 cores-1 2 128 D
      1 cores-1 1 128 D
      1 17 255 256 128
      1 16 64 128 128
      1 33 cores-1 512 128
      1 16 16 128 D
      1 16 2 128 128
      1 16 1 160 128
      1 8 255 128 D
      1 8 64 512 128
      1 3 cores-1 128 D
      1 2 16 128 128
      1 2 2 160 128
      1 2 1 128 D
      1 1 255 512 128
      1 1 64 128 D
      1 1 cores-1 128 D
      1 1 16 192 128
      1 1 2 512 128
      1 1 1 128 D
      255 2 1 160 128
      255 1 3 160 D-32
      64 2 1 256 D//2
      64 2 1 160 D-32
      64 1 16 128 128
      cores-1 1 1 512 128
      16 17 cores 160 D-32
      16 1 1 512 128
      2 64 1 256 D//2
      1 255 255 160 D-32
      1 64 33 256 D//2
      1 64 3 160 D-32
      64 2 3 512 D//4
      16 2 1 512 D//4
      2 65 cores+1 512 128
      1 64 1 512 128
      1 cores-1 8 512 D//4
      16 cores-1 2 160 D-32
      2 16 16 160 128
      2 cores-1 1 160 128
      1 1 cores-1 160 128
      1 1 16 512 128
      cores-1 1 1 256 D//2
      1 255 255 256 D//2
      1 255 2*cores 128 D
      1 255 cores-1 160 128
      2 255 16 256 128
      1 255 16 160 128
      1 255 8 256 128
      1 255 9 160 D-32
      1 255 1 256 D//2
      1 255 1 160 128
      2 129 255 256 128
      1 129 255 160 D-32
      1 64 64 256 D//2
      1 64 64 160 128
      1 64 16 160 128
      1 64 3 768 128
      1 64 1 160 D-32
      1 cores-1 255 256 D//2
      1 cores 255 160 D-32
      16 cores+1 64 128 D
      1 cores-1 cores-1 256 D//2
      1 cores-1 cores-1 160 128
      2 cores-1 16 160 D-32
      1 cores-1 1 256 D//2
      1 16 255 128 D
      1 33 64 160 128
      1 16 1 256 D//2
      1 9 255 256 D//2
      1 2 255 160 D-32
      16 9 64 128 D
      2 8 cores-1 256 D//2
      1 9 cores-1 160 128
      1 1 255 160 D-32
      1 1 64 768 128
      1 1 cores-1 768 128
      1 64 64 512 D//4
      1 64 32 512 128
      1 cores-1 cores-1 512 D//4
      1 cores-1 17 512 128
      1 cores-1 1 512 D//4
      1 16 64 512 128
      1 16 1 512 D//4
      1 3 cores-1 512 D//4
  - name: size-triples-a2-3
    suite: full
    chips: [a2, a3]
    rows: |
      dtype layout variant S N Nk D L
      float32 TND half-plain 255 9 16 16 D
      float32 TND half-plain 255 1 16 16 D
      float32 TND half-plain 64 64 cores-1 32 D
      float32 TND half-plain 64 64 3 16 D
      float32 TND half-plain 64 64 1 16 D
      float32 TND half-plain 64 cores+1 64 16 D
      float32 TND half-plain 64 16 64 32 D//2
      float32 TND half-plain 64 2 64 16 D
      float32 TND half-plain 64 1 64 16 D
      float32 TND half-plain 16 255 128 16 D
      float32 TND half-plain 16 255 1 16 D
      float32 TND half-plain 16 33 255 16 D
      float32 TND half-plain 16 9 255 16 D
      float32 TND half-plain cores-1 1 2 80 D
      float32 TND half-plain 2 64 64 16 D
      float32 TND half-plain 2 16 cores+1 16 D
      float32 TND half-plain 1 cores-1 255 48 32
      float32 TND half-plain 1 1 9 16 D
      float32 TND half-plain 255 16 9 16 D
      float32 TND half-plain cores-1 cores+1 cores+1 48 D-32
      float32 TND half-plain cores-1 9 16 48 D
      float32 TND half-plain 16 8 2 16 D
      float32 TND half-plain 1 8 1 16 D
      float32 TND half-plain 255 1 1 48 32
      float32 TND half-plain 255 1 1 64 D//4
      float32 TND half-plain 16 cores 64 64 D//4
      float32 TND half-plain 1 129 255 64 D//4
      float32 TND half-plain 1 255 32 48 32
      float32 TND half-plain 3 32 64 16 D
      float32 TND half-plain 1 1 255 16 D
      float32 TND half-plain 1 255 16 64 D//4
      float32 TND interleave-plain 255 16 16 32 D//2
      float32 TND interleave-plain 255 2 16 16 D
      float32 TND interleave-plain 64 64 cores+1 16 D
      float32 TND interleave-plain 64 64 16 16 D
      float32 TND interleave-plain 64 64 3 16 D
      float32 TND interleave-plain 64 64 1 16 D
      float32 TND interleave-plain 64 cores+1 64 16 D
      float32 TND interleave-plain 64 3 64 16 D
      float32 TND interleave-plain 64 1 64 16 D
      float32 TND interleave-plain 16 255 129 16 D
      float32 TND interleave-plain 16 255 1 16 D
      float32 TND interleave-plain 16 16 255 16 D
      float32 TND interleave-plain cores-1 16 1 16 D
      float32 TND interleave-plain cores-1 2 cores-1 16 D
      float32 TND interleave-plain 16 64 3 16 D
      float32 TND interleave-plain 16 cores-1 3 16 D
      float32 TND interleave-plain 16 1 cores-1 16 D
      float32 TND interleave-plain 2 cores-1 32 48 D-32
      float32 TND interleave-plain 2 1 cores-1 16 D
      float32 TND interleave-plain 1 17 cores+1 80 D-32
      float32 TND interleave-plain 1 2 256 16 D
      float32 TND interleave-plain 64 cores-1 9 32 D//2
      float32 TND interleave-plain cores-1 33 64 16 D
      float32 TND interleave-plain 255 1 1 48 D-32
      float32 TND interleave-plain 64 cores-1 1 48 32
      float32 TND interleave-plain 64 1 16 64 D//4
      float32 TND interleave-plain cores-1 33 cores-1 64 D//4
      float32 TND interleave-plain 16 33 33 48 D-32
      float32 TND interleave-plain 16 2*cores+1 65 48 32
      float32 TND interleave-plain 1 255 2*cores+1 48 D-32
      float32 TND interleave-plain 1 255 32 48 32
      float32 TND interleave-plain 1 2*cores 255 48 D-32
