// The kernel: y[i] = own[i]·cos[i] + partner[i]·sin[i], a row at a time, in loops that the compiler vectorises.
#include <cfloat>
#include <cmath>

#include "nnopbase/call.h"

namespace standin {
namespace {

uint32_t bits_of(float value) { return __builtin_bit_cast(uint32_t, value); }
float float_of(uint32_t bits) { return __builtin_bit_cast(float, bits); }

// Drops the lowest `count` bits of a magnitude.
uint32_t shorten(uint32_t bits, int count, Rounding rounding) {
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

float clamp(float value, float limit) { return value > limit ? limit : value < -limit ? -limit : value; }

// Lays a row out so that each result needs only its own index.
void pair_up(Mode mode, const float* x, int64_t L, float* own, float* partner) {
    auto pair = [=](int64_t low, int64_t high, int64_t first, int64_t second) {
        own[low] = x[first], partner[low] = -x[second];
        own[high] = x[second], partner[high] = x[first];
    };
    auto halves = [=](int64_t start, int64_t h) {
        for (int64_t i = start; i < start + h; i++) own[i] = x[i], partner[i] = -x[i + h];
        for (int64_t i = start + h; i < start + 2 * h; i++) own[i] = x[i], partner[i] = x[i - h];
    };
    int64_t h = L / 2;
    if (mode == Mode::half) halves(0, h);
    if (mode == Mode::quarter) halves(0, h / 2), halves(h, h / 2);
    if (mode == Mode::interleave)
        for (int64_t i = 0; i < h; i++) pair(2 * i, 2 * i + 1, 2 * i, 2 * i + 1);
    if (mode == Mode::interleave_half)
        for (int64_t i = 0; i < h; i++) pair(i, i + h, 2 * i, 2 * i + 1);
}

template <class Format>
void combine(const Arithmetic how, int64_t L, const float* own, const float* partner, const float* cos,
             const float* sin, float* __restrict y) {
    const float sign = how.wrong_sign ? -1 : 1;
    const float limit = !how.saturate ? INFINITY : how.narrow_products ? Format::largest : FLT_MAX;
    auto narrowed = [=](float product) {
        return Format::widen(Format::narrow(clamp(product, limit), Rounding::ties_even));
    };
    if (how.wide)
        for (int64_t i = 0; i < L; i++) y[i] = double(own[i]) * cos[i] + sign * double(partner[i]) * sin[i];
    else if (how.narrow_products)
        for (int64_t i = 0; i < L; i++) y[i] = narrowed(own[i] * cos[i]) + sign * narrowed(partner[i] * sin[i]);
    else
        for (int64_t i = 0; i < L; i++) y[i] = clamp(own[i] * cos[i], limit) + sign * clamp(partner[i] * sin[i], limit);
}

template <class Format>
void rotate_as(const Rotation& job) {
    using Stored = typename Format::Stored;
    const int64_t L = job.shape[3];
    const Arithmetic how = job.arithmetic;
    const float limit = how.saturate ? Format::largest : INFINITY;
    vector<float> scratch(6 * L);
    float *x = scratch.data(), *own = x + L, *partner = own + L, *cos = partner + L, *sin = cos + L, *y = sin + L;
    auto load = [L](const Stored* row, int64_t step, float* to) {
        for (int64_t i = 0; i < L; i++) to[i] = Format::widen(row[i * step]);
    };
    const Stored *cos_row = nullptr, *sin_row = nullptr;
    for (int64_t a = 0; a < job.shape[0]; a++)
        for (int64_t b = 0; b < job.shape[1]; b++)
            for (int64_t c = 0; c < job.shape[2]; c++) {
                auto row = [=](const Rows& of) {
                    int64_t start = a * of.strides[0] + b * of.strides[1] + c * of.strides[2];
                    return reinterpret_cast<Stored*>(of.host) + start;
                };
                if (row(job.cos) != cos_row) load(cos_row = row(job.cos), job.cos.strides[3], cos);
                if (row(job.sin) != sin_row) load(sin_row = row(job.sin), job.sin.strides[3], sin);
                load(row(job.x), job.x.strides[3], x);
                pair_up(job.mode, x, L, own, partner);
                combine<Format>(how, L, own, partner, cos, sin, y);
                Stored* out = row(job.out);
                const int64_t step = job.out.strides[3];
                for (int64_t i = 0; i < L; i++) out[i * step] = Format::narrow(clamp(y[i], limit), how.rounding);
            }
}

}  // namespace

void rotate(const Rotation& job) {
    if (job.dtype == ACL_FLOAT) rotate_as<Float32>(job);
    if (job.dtype == ACL_FLOAT16) rotate_as<Float16>(job);
    if (job.dtype == ACL_BF16) rotate_as<BFloat16>(job);
}

}  // namespace standin
