// The shape, mode and pattern rules of aclnnRotaryPositionEmbedding, its V2, its gradient, and aclnnInterleaveRope.
#include "nnopbase/call.h"

namespace standin {

// `rows_by_batch`: cos has a row for each batch and position, and not for each head.
static bool within_limits(const string& layout, int64_t B, int64_t S, int64_t N, bool rows_by_batch, const Call& call) {
    if (!machine().classic()) return true;
    if (call.mode == Mode::interleave) return B * N < 1000;
    if (B >= 1000 || N >= 1000) return false;
    if (call.entry == Entry::rpe_grad) {
        if (call.has(Role::saved_x) && B * N > 1024) return false;
        return !rows_by_batch || layout == "SBN" || B < S;
    }
    int64_t D = call[Role::x].width(), s = call[Role::x].item_size();
    if (layout == "BNS") {
        if (!machine().atlas_a() || D / 2 % (32 / s) == 0) return B * N <= 8 * S;
        return D >= 80 || 2 * B * N <= (S + 47) / 48;
    }
    if (machine().atlas_a() || layout == "SN") return true;
    return ((layout == "SBN" ? B * N : N) - 1) * D * s / 32 < 65535;
}

// `layout` names x's axes but the last. TND is "SN".
static bool fits_layout(const string& layout, const Call& call) {
    const Shape &x = call[Role::x].shape, &cos = call[Role::cos].shape;
    auto size = [&](char axis) { return layout.find(axis) == string::npos ? 1 : x[layout.find(axis)]; };
    auto cos_has_only = [&](const string& axes) {
        for (size_t i = 0; i < layout.size(); i++)
            if (cos[i] != (axes.find(layout[i]) == string::npos ? 1 : x[i])) return false;
        return true;
    };
    bool only_by_position = machine().classic() && call.mode == Mode::interleave;
    bool listed = cos_has_only("S") || (!only_by_position && (cos_has_only("BS") || cos_has_only("BSN")));
    bool rows_by_batch = !cos_has_only("S") && !cos_has_only("BSN");
    return listed && within_limits(layout, size('B'), size('S'), size('N'), rows_by_batch, call);
}

static bool documented_pattern(const Call& call) {
    int rank = call[Role::x].rank();
    if (call[Role::cos].rank() != rank) return false;
    if (rank == 3) return fits_layout("SN", call);
    return !machine().classic() || fits_layout("BNS", call) || fits_layout("BSN", call) || fits_layout("SBN", call);
}

static bool takes_mode(Call& call) {
    int64_t highest = !machine().classic() ? 3 : machine().atlas_a() ? 1 : 0;
    if (call.mode_number >= 0 && call.mode_number <= highest) return true;
    call.mode = Mode::half;
    return call.tolerates(machine().classic() && (call.mode_number == 2 || call.mode_number == 3));
}

static const char* table_refusal(const Call& call) {
    const Tensor &x = call[Role::x], &cos = call[Role::cos];
    if (cos.shape != call[Role::sin].shape) return "table-shape";
    if (!cos.rank() || cos.width() != x.width()) return "table-dim";
    return broadcasts(cos, x) ? nullptr : "broadcast";
}

static const char* head_refusal(const Call& call) {
    int64_t D = call[Role::x].width();
    bool atlas_a = machine().atlas_a(), p310 = machine().classic() && !atlas_a;
    if (D % (p310 ? 32 : call.mode == Mode::quarter ? 4 : 2)) return "divisible";
    if (D <= (p310 ? 128 : atlas_a ? 895 : 1024)) return nullptr;
    return atlas_a && (D == 896 || call.mode == Mode::interleave) && !declines(call) ? nullptr : "head-dim";
}

static const char* matrix_refusal(Call& call) {
    int64_t D = call[Role::x].width();
    if (call[Role::matrix].shape != Shape{D, D}) return "matrix-shape";
    if (call[Role::x].rank() != 4 && (call.stock() || declines(call))) return "matrix-rank";
    return view_refusal(call, {Role::matrix});
}

static bool out_shares_memory(const Call& call) {
    const Tensor& out = call[Role::out];
    for (const auto& [role, tensor] : call.tensors)
        if (role != Role::out && tensor.touches(out.begin(), out.span())) return true;
    return false;
}

// Stock's tiling finds no rows here, and so asks for no cores.
static bool tiled_for_no_cores(const Call& call) {
    const Shape& x = call[Role::x].shape;
    return machine().classic() && call.mode == Mode::half && !call.has(Role::matrix) && x.size() == 4 && x[0] > 1 &&
           x[1] > 1 && x[2] > 1 && call[Role::cos].shape == Shape{1, 1, 1, x[3]};
}

const char* rpe_refusal(Call& call) {
    const Tensor& x = call[Role::x];
    bool gradient = call.entry == Entry::rpe_grad;
    if (call.has(Role::matrix) && !machine().atlas_a()) return "matrix-chip";
    if (call.stock() && (!gradient || machine().atlas_a()) && every_output_is_empty(call))
        return call.ends_as(Effect::writes_nothing);
    if (call.stock() && machine().atlas_a() && !call.has(Role::matrix)) return atlas_stock_refusal(call);

    if (!takes_mode(call)) return "mode";
    if (x.rank() != 3 && x.rank() != 4) return "rank";
    if (call.has(Role::saved_x) && call[Role::saved_x].shape != x.shape) return "x-shape";
    if (const char* rule = output_shape_refusal(call)) return rule;
    if (const char* rule = head_refusal(call)) return rule;
    if (const char* rule = call.has(Role::matrix) ? matrix_refusal(call) : nullptr) return rule;
    if (const char* rule = table_refusal(call)) {
        bool unchecked = machine().classic() && call.mode == Mode::half && string(rule) == "broadcast";
        if (!call.tolerates(unchecked && call[Role::cos].rank() == x.rank())) return rule;
        return call.ends_as(Effect::writes_junk);
    }
    if (call.stock() && tiled_for_no_cores(call)) return call.ends_as(Effect::refused_at_launch);
    if (!documented_pattern(call) && declines(call)) return "pattern";
    if ((machine().classic() || gradient) && x.empty() && declines(call)) return "empty";
    if (!call.stock() && out_shares_memory(call) && declines(call)) return "out-view";
    return view_refusal(call, call.outputs());
}

const char* interleave_refusal(Call& call) {
    const Tensor &x = call[Role::x], &cos = call[Role::cos];
    bool classic = machine().classic(), classic_stock = classic && call.stock();
    if (classic_stock && every_output_is_empty(call)) return call.ends_as(Effect::writes_nothing);
    if (x.rank() != 4 || cos.rank() != 4) return "rank";
    if (const char* rule = table_refusal(call)) return rule;
    if (const char* rule = output_shape_refusal(call)) {
        if (!call.tolerates(classic)) return rule;
        call[Role::out] = call[Role::out].densely(x.shape);
    }
    if (x.width() % 2 || (x.width() != 64 && (classic || declines(call)))) return "head-dim";
    if (cos.shape[1] != 1 && (classic || declines(call))) return "table-heads";
    if (classic && cos.shape[0] != x.shape[0] && (classic_stock || declines(call))) return "pattern";
    if (x.empty() && (classic_stock || declines(call))) return "empty";
    return classic ? view_refusal(call, {Role::x, Role::cos, Role::sin, Role::out}) : view_refusal(call, {Role::out});
}

}  // namespace standin
