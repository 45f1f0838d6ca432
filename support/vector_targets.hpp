#pragma once

// The families of vector instructions that Highway leaves out. On x86 three remain: AVX-512 as of
// Ice Lake and Zen 4, AVX2, and what every such processor has. Vectors of unknown length are out.
#define HWY_DISABLED_TARGETS                                                                    \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE | \
   HWY_RVV)
// Zen 4 is slow at compressing a vector straight into memory.
#define HWY_X86_SLOW_COMPRESS_STORE 1
