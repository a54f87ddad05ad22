// The shape, layout, mode and capacity rules of aclnnApplyRotaryPosEmb, its V2 and its gradient.
#include "nnopbase/call.h"

namespace standin {

static bool inputs_have_rank(const Call& call, int rank) {
    for (Role role : {Role::x, Role::key, Role::cos, Role::sin})
        if (call[role].rank() != rank) return false;
    return true;
}

static const char* attribute_refusal(Call& call) {
    bool classic = machine().classic();
    if (classic ? call.layout != 1 && call.layout != 4 : call.layout < 1 || call.layout > 4) return "layout";
    if (classic ? call.mode != Mode::half : call.mode == Mode::unknown) {
        if (!call.tolerates(classic)) return "mode";
        call.mode = Mode::half;
    }
    int rank = call[Role::x].rank();
    if (!inputs_have_rank(call, rank)) return "rank";
    if (rank == (call.layout == 4 ? 3 : 4)) return nullptr;
    if (!call.tolerates(!classic && (rank == 3 || rank == 4))) return "rank";
    call.layout = rank == 3 ? 4 : 1;
    return nullptr;
}

static const char* axis_refusal(const Call& call) {
    const Tensor &query = call[Role::x], &key = call[Role::key], &cos = call[Role::cos];
    if (cos.shape != call[Role::sin].shape) return "table-shape";
    if (cos.shape[call.head_axis()] != 1) return "table-heads";
    int batch_axis = call.layout == 4 ? -1 : call.layout == 2 ? 1 : 0;
    for (int axis = 0; axis < query.rank() - 1; axis++) {
        if (axis == call.head_axis()) continue;
        if (key.shape[axis] != query.shape[axis]) return "key-tokens";
        bool shared_by_batch = !machine().classic() && axis == batch_axis && cos.shape[axis] == 1;
        if (cos.shape[axis] != query.shape[axis] && !shared_by_batch) return "table-tokens";
    }
    return nullptr;
}

static const char* width_refusal(Call& call) {
    Tensor& key = call[Role::key];
    int64_t D = call[Role::x].width(), L = call[Role::cos].width();
    bool classic = machine().classic();
    if (key.width() != D) {
        if (!call.tolerates(classic ? !call.old_stock() : key.width() < D)) return "key-dim";
        Shape assumed = key.shape;
        assumed.back() = D;
        if (!key.empty()) key = key.densely(assumed);
    }
    if (classic ? (D != 64 && D != 128) || (L != 64 && L != 128) : D > 1024) return "head-dim";
    if (L > D) return "rotary-dim";
    int parts = call.mode == Mode::quarter ? 4 : 2;
    if (D % parts || (L % parts && !call.tolerates(true))) return "divisible";
    return nullptr;
}

static const char* emptiness_refusal(const Call& call) {
    if (!call[Role::x].empty() && !call[Role::key].empty() && !call[Role::cos].empty()) return nullptr;
    if (machine().classic()) return "empty";
    return !every_output_is_empty(call) && (call.stock() || declines(call)) ? "half-empty" : nullptr;
}

static const char* capacity_refusal(const Call& call) {
    if (!machine().classic()) return nullptr;
    Chip chip = machine().chip;
    int64_t ub = chip == Chip::p310 ? 262144 : chip == Chip::kirin ? 131072 : 196608;
    int64_t most_cores = chip == Chip::p310 ? 10 : chip == Chip::kirin ? 1 : 48;
    int64_t own_cores = chip == Chip::p310 ? machine().ai_cores : machine().vector_cores;
    const Tensor& cos = call[Role::cos];
    int64_t n = call.heads(), L = cos.width(), s = cos.item_size(), b = cos.dtype == ACL_BF16, c = b ? 4 : s;
    if (5 * n * L * c + 4 * L * s + 8 * L * b > ub) {
        if (4 * n * L * c + 2 * L * s + 8 * L * b > ub) return "ub";
        if (call.stock() ? call.tokens() > own_cores : call.tokens() > most_cores || declines(call)) return "ub";
    }
    if (n > 255 && (call.stock() ? !call.old_stock() : declines(call))) return "head-count";
    if (call.old_stock() && (L != 128 || call.layout != 1)) return "D = L = 128 in layout 1";
    return nullptr;
}

const char* apply_refusal(Call& call) {
    if (call.stock() && every_output_is_empty(call)) return call.ends_as(Effect::writes_nothing);
    if (const char* rule = attribute_refusal(call)) return rule;
    if (const char* rule = axis_refusal(call)) return rule;
    if (const char* rule = width_refusal(call)) return rule;
    if (const char* rule = emptiness_refusal(call)) return rule;
    return capacity_refusal(call);
}

static bool saved_inputs_fit(const Call& call) {
    if (!call.has(Role::saved_x) || !call.has(Role::saved_key))
        return call.has(Role::saved_x) == call.has(Role::saved_key);
    return call[Role::saved_x].shape == call[Role::x].shape && call[Role::saved_key].shape == call[Role::key].shape;
}

const char* apply_grad_refusal(Call& call) {
    const Tensor &gq = call[Role::x], &gk = call[Role::key], &cos = call[Role::cos];
    if (call.layout != 1 && call.layout != 2 && call.layout != 4) return "layout";
    if (call.mode != Mode::half) return "mode";
    if (!inputs_have_rank(call, call.layout == 4 ? 3 : 4)) return "rank";
    if (const char* rule = axis_refusal(call)) {
        bool one_shape = gq.shape == gk.shape && cos.shape == gq.shape && call[Role::sin].shape == gq.shape;
        if (!call.tolerates(call.layout == 2 && one_shape)) return rule;
    }
    if (gk.width() != gq.width()) return "key-dim";
    if (cos.width() != gq.width()) return "table-dim";
    if (gq.width() > 1024) return "head-dim";
    if (gq.width() % 2) return "divisible";
    if (gq.empty() || gk.empty() || cos.empty()) return "empty";
    if (!saved_inputs_fit(call)) return "x-shape";
    if (const char* rule = output_shape_refusal(call)) return rule;
    return view_refusal(call, call.outputs());
}

}  // namespace standin
