// The three floating-point formats: to float32 and back.
#pragma once
#include <cfloat>
#include <cmath>
#include <cstdint>

namespace standin {

enum class Rounding { ties_even, ties_away, truncate };

inline uint32_t bits_of(float value) { return __builtin_bit_cast(uint32_t, value); }
inline float float_of(uint32_t bits) { return __builtin_bit_cast(float, bits); }

// Drops the lowest `count` bits of a magnitude.
inline uint32_t shorten(uint32_t bits, int count, Rounding rounding) {
    uint32_t even = rounding == Rounding::ties_even, half = uint32_t(rounding != Rounding::truncate) << (count - 1);
    return (bits + half - even + (bits >> count & even)) >> count;
}

struct Float32 {
    using Stored = float;
    static constexpr float largest = FLT_MAX;
    static float widen(float value) { return value; }
    static float narrow(float value, Rounding) { return value; }
};

struct BFloat16 {
    using Stored = uint16_t;
    static constexpr float largest = 0x1.fep127f;
    static float widen(uint32_t stored) { return float_of(stored << 16); }
    static uint32_t narrow(float value, Rounding rounding) {
        return value != value ? 0x7fff : shorten(bits_of(value), 16, rounding);
    }
};

struct Float16 {
    using Stored = uint16_t;
    static constexpr float largest = 65504;
    static constexpr uint32_t rebias = (127 - 15) << 23;
    static float widen(uint32_t stored) {
        int32_t size = stored & 0x7fff;
        uint32_t normal = (size << 13) + (size >= 0x7c00 ? 2 * rebias : rebias);
        return float_of((stored & 0x8000) << 16 | (size < 0x400 ? bits_of(size * 0x1p-24f) : normal));
    }
    static uint32_t narrow(float value, Rounding rounding) {
        float size = std::fabs(value);
        uint32_t subnormal = bits_of(size + 0.5f) - bits_of(0.5f);  // a step of 0.5f is a subnormal's step
        uint32_t finite = size < 0x1p-14f ? subnormal : shorten(bits_of(size) - rebias, 13, rounding);
        return (bits_of(value) >> 16 & 0x8000) | (size < 0x1p16f ? finite : size != size ? 0x7fff : 0x7c00);
    }
};

}  // namespace standin
