// The shape, layout, mode and capacity rules of aclnnApplyRotaryPosEmb and its V2.
#include "nnopbase/call.h"

namespace standin {

static const char* attribute_refusal(Call& call) {
    bool classic = machine().classic();
    if (classic ? call.layout != 1 && call.layout != 4 : call.layout < 1 || call.layout > 4) return "layout";
    if (classic ? call.mode != Mode::half : call.mode == Mode::unknown) {
        if (!call.tolerates(classic)) return "mode";
        call.mode = Mode::half;
    }
    int rank = call.tensors[0].rank();
    for (const Tensor& tensor : call.tensors)
        if (tensor.rank() != rank) return "rank";
    if (rank == (call.layout == 4 ? 3 : 4)) return nullptr;
    if (!call.tolerates(!classic && (rank == 3 || rank == 4))) return "rank";
    call.layout = rank == 3 ? 4 : 1;
    return nullptr;
}

static const char* axis_refusal(const Call& call) {
    const auto& [query, key, cos, sin] = call.tensors;
    if (cos.shape != sin.shape) return "table-shape";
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
    Tensor& key = call.tensors[1];
    int64_t D = call.tensors[0].width(), L = call.tensors[2].width();
    bool classic = machine().classic();
    if (key.width() != D) {
        if (!call.tolerates(classic || key.width() < D)) return "key-dim";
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

static const char* emptiness_refusal(Call& call) {
    const auto& [query, key, cos, sin] = call.tensors;
    if (!query.empty() && !key.empty() && !cos.empty()) return nullptr;
    bool both = query.empty() && key.empty();
    if (machine().classic()) return call.tolerates(both) ? nullptr : "empty";
    return !both && (call.stock() || declines(call)) ? "half-empty" : nullptr;
}

static const char* capacity_refusal(const Call& call) {
    if (!machine().classic()) return nullptr;
    Chip chip = machine().chip;
    int64_t ub = chip == Chip::p310 ? 262144 : chip == Chip::kirin ? 131072 : 196608;
    int64_t most_cores = chip == Chip::p310 ? 10 : chip == Chip::kirin ? 1 : 48;
    const Tensor& cos = call.tensors[2];
    int64_t n = call.heads(), L = cos.width(), s = cos.item_size(), b = cos.dtype == ACL_BF16, c = b ? 4 : s;
    if (5 * n * L * c + 4 * L * s + 8 * L * b > ub) {
        bool one_token_each = call.tokens() <= most_cores && 4 * n * L * c + 2 * L * s + 8 * L * b <= ub;
        if (!one_token_each || declines(call)) return "ub";
    }
    if (n > 255 && (call.behaviour == Behaviour::stock || declines(call))) return "head-count";
    if (call.behaviour == Behaviour::stock_2025 && (L != 128 || call.layout != 1)) return "D = L = 128 in layout 1";
    return nullptr;
}

const char* apply_refusal(Call& call) {
    if (const char* rule = attribute_refusal(call)) return rule;
    if (const char* rule = axis_refusal(call)) return rule;
    if (const char* rule = width_refusal(call)) return rule;
    if (const char* rule = emptiness_refusal(call)) return rule;
    return capacity_refusal(call);
}

}  // namespace standin
