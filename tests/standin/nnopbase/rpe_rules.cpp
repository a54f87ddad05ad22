// The shape, mode and pattern rules of aclnnRotaryPositionEmbedding.
#include "nnopbase/call.h"

namespace standin {

static bool within_limits(const string& layout, int64_t B, int64_t S, int64_t N, const Call& call) {
    if (!machine().classic()) return true;
    if (call.mode == Mode::interleave) return B * N < 1000;
    if (B >= 1000 || N >= 1000) return false;
    int64_t D = call.tensors[0].width(), s = call.tensors[0].item_size();
    if (layout == "BNS") {
        if (!machine().atlas_a() || D / 2 % (32 / s) == 0) return B * N <= 8 * S;
        return D >= 80 || 2 * B * N <= (S + 47) / 48;
    }
    if (machine().atlas_a() || layout == "SN") return true;
    return ((layout == "SBN" ? B * N : N) - 1) * D * s / 32 < 65535;
}

// `layout` names x's axes but the last. TND is "SN".
static bool fits_layout(const string& layout, const Call& call) {
    const Shape &x = call.tensors[0].shape, &cos = call.tensors[2].shape;
    auto size = [&](char axis) { return layout.find(axis) == string::npos ? 1 : x[layout.find(axis)]; };
    auto cos_has_only = [&](const string& axes) {
        for (size_t i = 0; i < layout.size(); i++)
            if (cos[i] != (axes.find(layout[i]) == string::npos ? 1 : x[i])) return false;
        return true;
    };
    bool only_by_position = machine().classic() && call.mode == Mode::interleave;
    bool listed = cos_has_only("S") || (!only_by_position && (cos_has_only("BS") || cos_has_only("BSN")));
    return listed && within_limits(layout, size('B'), size('S'), size('N'), call);
}

static bool documented_pattern(const Call& call) {
    int rank = call.tensors[0].rank();
    if (call.tensors[2].rank() != rank) return false;
    if (rank == 3) return fits_layout("SN", call);
    return !machine().classic() || fits_layout("BNS", call) || fits_layout("BSN", call) || fits_layout("SBN", call);
}

static bool takes_mode(Call& call, int64_t number) {
    int64_t highest = !machine().classic() ? 3 : machine().atlas_a() ? 1 : 0;
    bool documented = number >= 0 && number <= highest;
    call.mode = documented ? Mode(number) : Mode::half;
    bool unchecked = call.behaviour == Behaviour::stock_2025 ? number != 1 : number == 2 || number == 3;
    return documented || call.tolerates(machine().classic() && unchecked);
}

static bool broadcasts(Call& call) {
    const Tensor &x = call.tensors[0], &cos = call.tensors[2];
    if (cos.rank() > x.rank()) return false;
    for (int back = 2; back <= cos.rank(); back++) {
        int64_t have = cos.shape[cos.rank() - back], want = x.shape[x.rank() - back];
        bool unchecked = machine().classic() && call.mode == Mode::half && want > 1 && have > want;
        if (have != 1 && have != want && !call.tolerates(unchecked)) return false;
    }
    return true;
}

static const char* head_refusal(Call& call) {
    int64_t D = call.tensors[0].width();
    bool atlas_a = machine().atlas_a(), p310 = machine().classic() && !atlas_a;
    bool interleave = call.mode == Mode::interleave;
    if (D % (p310 ? 32 : call.mode == Mode::quarter ? 4 : 2) && !call.tolerates(atlas_a && interleave))
        return "divisible";
    if (D <= (p310 ? 128 : atlas_a ? 895 : 1024)) return nullptr;
    return atlas_a && (D == 896 || interleave) && !declines(call) ? nullptr : "head-dim";
}

static bool plain_out(const Call& call) {
    const auto& [x, out, cos, sin] = call.tensors;
    auto shares = [&out = out](const Tensor& input) { return input.touches(out.begin(), out.span()); };
    return out.dense() && !shares(x) && !shares(cos) && !shares(sin);
}

static bool stock_writes_nothing(const Call& call) {
    const Shape& x = call.tensors[0].shape;
    return call.stock() && machine().classic() && call.mode == Mode::half && x.size() == 4 && x[0] > 1 && x[1] > 1 &&
           x[2] > 1 && call.tensors[2].shape == Shape{1, 1, 1, x[3]};
}

const char* rpe_refusal(Call& call, int64_t mode_number) {
    auto& [x, out, cos, sin] = call.tensors;
    if (!takes_mode(call, mode_number)) return "mode";
    if (x.rank() != 3 && x.rank() != 4) return "rank";
    if (out.shape != x.shape) {
        if (!call.tolerates(out.empty() || call.behaviour == Behaviour::stock_2025)) return "out-shape";
        call.idle = out.empty();
        out = out.densely(x.shape);
    }
    if (cos.shape != sin.shape) return "table-shape";
    if (!cos.rank() || cos.width() != x.width()) return "table-dim";
    if (!broadcasts(call)) return "broadcast";
    if (const char* rule = head_refusal(call)) return rule;
    call.idle |= stock_writes_nothing(call);
    if (call.idle || call.broken) return nullptr;
    if (!documented_pattern(call) && declines(call)) return "pattern";
    if (machine().classic() && x.empty() && declines(call)) return "empty";
    if (out.overlaps_itself()) return "out-view";
    if (call.stock()) out = out.densely(out.shape);
    else if (!plain_out(call) && declines(call)) return "out-view";
    return nullptr;
}

}  // namespace standin
