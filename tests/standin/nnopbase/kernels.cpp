// The kernels. They work a row at a time, in float32 and in loops that the compiler vectorises.
#include "nnopbase/kernels.h"

#include <algorithm>

namespace standin {
namespace {

float clamp(float value, float limit) { return value > limit ? limit : value < -limit ? -limit : value; }

struct RowIndex {
    int64_t first, second, third;
};

int64_t row_count(const Rows& rows) { return rows.shape[0] * rows.shape[1] * rows.shape[2]; }

RowIndex row_index(const Rows& rows, int64_t number) {
    int64_t outer = number / rows.shape[2];
    return {outer / rows.shape[1], outer % rows.shape[1], number % rows.shape[2]};
}

int64_t start_of(const Rows& rows, RowIndex at) {
    return at.first * rows.strides[0] + at.second * rows.strides[1] + at.third * rows.strides[2];
}

template <class Work>
void with_format(aclDataType dtype, Work work) {
    if (dtype == ACL_FLOAT) work(Float32());
    if (dtype == ACL_FLOAT16) work(Float16());
    if (dtype == ACL_BF16) work(BFloat16());
}

void load(const Rows& rows, RowIndex at, int64_t count, float* __restrict to) {
    with_format(rows.dtype, [&](auto format) {
        const auto* row = reinterpret_cast<typename decltype(format)::Stored*>(rows.host) + start_of(rows, at);
        const int64_t step = rows.strides[3];
        for (int64_t i = 0; i < count; i++) to[i] = format.widen(row[i * step]);
    });
}

void store(const Rows& rows, RowIndex at, int64_t count, const float* __restrict from, const Arithmetic how) {
    with_format(rows.dtype, [&](auto format) {
        auto* row = reinterpret_cast<typename decltype(format)::Stored*>(rows.host) + start_of(rows, at);
        const int64_t step = rows.strides[3];
        const float limit = how.saturate ? format.largest : INFINITY;
        for (int64_t i = 0; i < count; i++) row[i * step] = format.narrow(clamp(from[i], limit), how.rounding);
    });
}

// Gives each pair as (p, q, j, k): y[j] = x[p]·c[j] − x[q]·s[j] and y[k] = x[q]·c[k] + x[p]·s[k].
template <class Visit>
void for_each_pair(Mode mode, int64_t L, Visit visit) {
    const int64_t h = L / 2, quarter = L / 4;
    if (mode == Mode::half)
        for (int64_t i = 0; i < h; i++) visit(i, i + h, i, i + h);
    if (mode == Mode::interleave)
        for (int64_t i = 0; i < h; i++) visit(2 * i, 2 * i + 1, 2 * i, 2 * i + 1);
    if (mode == Mode::interleave_half)
        for (int64_t i = 0; i < h; i++) visit(2 * i, 2 * i + 1, i, i + h);
    if (mode == Mode::quarter)
        for (int64_t start : {int64_t(0), h})
            for (int64_t i = start; i < start + quarter; i++) visit(i, i + quarter, i, i + quarter);
}

// Lays a row out so that y[i] = own[i]·c[i] + partner[i]·s[i].
void pair_up(Mode mode, int64_t L, const float* __restrict x, float* __restrict own, float* __restrict partner) {
    for_each_pair(mode, L, [=](int64_t p, int64_t q, int64_t j, int64_t k) {
        own[j] = x[p], partner[j] = -x[q];
        own[k] = x[q], partner[k] = x[p];
    });
}

// The same for dx. The tables are laid out too, since each result takes its sine from its partner's column.
void pair_up_backward(Mode mode, int64_t L, const float* dy, float* own, float* partner) {
    for_each_pair(mode, L, [=](int64_t p, int64_t q, int64_t j, int64_t k) {
        own[p] = dy[j], partner[p] = dy[k];
        own[q] = dy[k], partner[q] = -dy[j];
    });
}

void reorder_tables_for_backward(Mode mode, vector<float>& cos, vector<float>& sin) {
    const vector<float> c = cos, s = sin;
    for_each_pair(mode, c.size(), [&](int64_t p, int64_t q, int64_t j, int64_t k) {
        cos[p] = c[j], sin[p] = s[k];
        cos[q] = c[k], sin[q] = s[j];
    });
}

void multiply_by_matrix(int64_t L, const float* x, const float* matrix, float* __restrict product) {
    std::fill(product, product + L, 0.0f);
    for (int64_t k = 0; k < L; k++)
        for (int64_t j = 0; j < L; j++) product[j] += x[k] * matrix[k * L + j];
}

void combine(const Arithmetic how, int64_t L, const float* own, const float* partner, const float* cos,
             const float* sin, float* __restrict y) {
    const float sign = how.wrong_sign ? -1 : 1;
    const float limit = !how.saturate ? INFINITY : how.narrow_products ? Float16::largest : FLT_MAX;
    auto narrowed = [=](float product) {
        return Float16::widen(Float16::narrow(clamp(product, limit), Rounding::ties_even));
    };
    if (how.wide)
        for (int64_t i = 0; i < L; i++) y[i] = double(own[i]) * cos[i] + sign * double(partner[i]) * sin[i];
    else if (how.narrow_products)
        for (int64_t i = 0; i < L; i++) y[i] = narrowed(own[i] * cos[i]) + sign * narrowed(partner[i] * sin[i]);
    else
        for (int64_t i = 0; i < L; i++) y[i] = clamp(own[i] * cos[i], limit) + sign * clamp(partner[i] * sin[i], limit);
}

void add_products(const Arithmetic how, aclDataType dtype, int64_t L, const float* a, const float* b,
                  float* __restrict sums) {
    const float limit = how.saturate ? FLT_MAX : INFINITY;
    for (int64_t i = 0; i < L; i++) sums[i] = clamp(sums[i] + clamp(a[i] * b[i], limit), limit);
    if (!how.narrow_sums) return;
    with_format(dtype, [&](auto format) {
        for (int64_t i = 0; i < L; i++) sums[i] = format.widen(format.narrow(sums[i], Rounding::ties_even));
    });
}

}  // namespace

void rotate(const Rotation& job, const Arithmetic& how) {
    const int64_t L = job.cos.shape[3];
    vector<float> x(L), own(L), partner(L), cos(L), sin(L), y(L), matrix(job.matrix.host ? L * L : 0);
    for (int64_t k = 0; job.matrix.host && k < L; k++) load(job.matrix, {0, 0, k}, L, &matrix[k * L]);
    std::pair<int64_t, int64_t> loaded{-1, -1};
    for (int64_t row = 0; row < row_count(job.x); row++) {
        const RowIndex at = row_index(job.x, row);
        const std::pair<int64_t, int64_t> tables{start_of(job.cos, at), start_of(job.sin, at)};
        if (tables != loaded) {
            load(job.cos, at, L, cos.data());
            load(job.sin, at, L, sin.data());
            if (job.backward) reorder_tables_for_backward(job.mode, cos, sin);
            loaded = tables;
        }
        load(job.x, at, L, x.data());
        if (job.matrix.host) {
            own = x;
            multiply_by_matrix(L, x.data(), matrix.data(), partner.data());
        } else if (job.backward) {
            pair_up_backward(job.mode, L, x.data(), own.data(), partner.data());
        } else {
            pair_up(job.mode, L, x.data(), own.data(), partner.data());
        }
        combine(how, L, own.data(), partner.data(), cos.data(), sin.data(), y.data());
        store(job.out, at, L, y.data(), how);
    }
}

// dcos = Σ dy·own and dsin = Σ dy·partner, over the rows that share a row of the table.
void sum_table_gradients(const TableGradients& job, const Arithmetic& how) {
    const int64_t *table = job.dcos.shape, L = table[3];
    vector<float> dy(L), x(L), own(L), partner(L), dcos(L), dsin(L);
    for (int64_t table_row = 0; table_row < row_count(job.dcos); table_row++) {
        const RowIndex base = row_index(job.dcos, table_row);
        std::fill(dcos.begin(), dcos.end(), 0.0f);
        std::fill(dsin.begin(), dsin.end(), 0.0f);
        for (const auto& [gradient, input] : job.terms) {
            Rows summed = gradient;  // only its shape is used
            for (int axis = 0; axis < 3; axis++)
                if (table[axis] != 1) summed.shape[axis] = 1;
            const int64_t count = row_count(summed);
            for (int64_t term = how.loses_a_term ? 1 : 0; term < count; term++) {
                const RowIndex step = row_index(summed, how.sums_backwards ? count - 1 - term : term);
                const RowIndex at{base.first + step.first, base.second + step.second, base.third + step.third};
                load(gradient, at, L, dy.data());
                load(input, at, L, x.data());
                pair_up(job.mode, L, x.data(), own.data(), partner.data());
                add_products(how, job.dcos.dtype, L, dy.data(), own.data(), dcos.data());
                add_products(how, job.dcos.dtype, L, dy.data(), partner.data(), dsin.data());
            }
        }
        store(job.dcos, base, L, dcos.data(), how);
        store(job.dsin, base, L, dsin.data(), how);
    }
}

}  // namespace standin
