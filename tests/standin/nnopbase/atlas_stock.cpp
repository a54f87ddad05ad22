// What stock does with RPE and its gradient on A2 and A3. Its checks have little in common with the documents, so
// they are stated apart. For old stock they give the verdicts of the vendor's own code, which a test holds them to.
#include "nnopbase/call.h"

namespace standin {
namespace {

constexpr int64_t usable_ub = 196352;

// The three leading sizes and D, as the tiling reads them. A size past the rank reads as 0.
struct Sizes {
    int64_t first, second, third, D;
    int64_t rows() const { return first * second * third; }
    bool leads_with(int64_t a, int64_t b, int64_t c) const { return first == a && second == b && third == c; }
};

Sizes sizes_of(const Call& call, Role role) {
    Shape shape = call[role].shape;
    if (!call.old_stock() && shape.size() == 3) shape.insert(shape.begin(), 1);
    shape.resize(4);
    return {shape[0], shape[1], shape[2], shape[3]};
}

// New stock checks these before it chooses a tiling. Old stock checks none of them.
const char* new_refusal(const Call& call) {
    const Tensor &x = call[Role::x], &cos = call[Role::cos];
    bool gradient = call.entry == Entry::rpe_grad;
    if (call.mode_number < 0 || call.mode_number > (gradient ? 1 : 3)) return "mode";
    if ((x.rank() != 3 && x.rank() != 4) || cos.rank() != x.rank()) return "rank";
    if (cos.shape != call[Role::sin].shape) return "table-shape";
    if (call.has(Role::saved_x) && call[Role::saved_x].shape != x.shape) return "x-shape";
    return gradient ? nullptr : output_shape_refusal(call);
}

const char* half_shape_refusal(const Call& call) {
    const Tensor &x = call[Role::x], &cos = call[Role::cos];
    if (call.old_stock() && (x.rank() != 4 || cos.rank() != 4)) return "rank";
    if (cos.shape != call[Role::sin].shape) return "table-shape";
    if (cos.width() != x.width()) return "table-dim";
    if (x.width() % 2) return "divisible";
    return x.width() > 896 || x.width() == 0 ? "head-dim" : nullptr;
}

// The tiling looks at which sizes differ, and hardly at whether cos's is 1.
const char* half_refusal(Call& call) {
    Sizes x = sizes_of(call, Role::x), cos = sizes_of(call, Role::cos);
    bool first = x.first != cos.first, second = x.second != cos.second, third = x.third != cos.third;
    int64_t rows = 0;  // those that the cores share out
    if (!first && !second && !third) {
        rows = x.rows();
    } else if (cos.leads_with(1, 1, 1)) {
        if (x.first == 1 || x.second == 1 || x.third == 1) rows = x.rows();
    } else if (first && second) {
        rows = x.third;
        int64_t repeats = x.first * x.second, cores = machine().vector_cores;
        bool aligned = x.D / 2 * call[Role::x].item_size() % 32 == 0;
        if (aligned ? repeats > 8 * rows : x.D < 80 && 2 * repeats > (rows + cores - 1) / cores) return "pattern";
    } else if (first) {
        if (!third && cos.second != 1 && cos.third != 1) return "pattern";
        rows = third ? x.second : x.second * x.third;
    } else if (second) {
        rows = third || cos.third == 1 ? x.first : x.third;
    } else {
        rows = x.first * x.second;
    }
    return rows ? nullptr : call.ends_as(Effect::refused_at_launch);
}

const char* half_gradient_refusal(Call& call) {
    Sizes dy = sizes_of(call, Role::x), cos = sizes_of(call, Role::cos);
    int64_t adjacent = 1;  // how many rows in a run share one row of cos
    if (cos.leads_with(dy.first, dy.second, dy.third)) adjacent = 1;
    else if (dy.first != 1 && cos.leads_with(1, dy.second, 1)) adjacent = dy.third;
    else if (dy.first < dy.second && cos.leads_with(dy.first, dy.second, 1)) adjacent = dy.third;
    else if (dy.first != 1 && cos.leads_with(1, 1, dy.third)) adjacent = 1;
    else if (dy.first < dy.third && cos.leads_with(dy.first, 1, dy.third)) adjacent = 1;
    else if (cos.leads_with(dy.first, 1, 1)) adjacent = dy.second * dy.third;
    else if (cos.leads_with(dy.first, dy.second, 1)) adjacent = dy.third;
    else return "pattern";
    if (!cos.rows()) return "empty";
    bool stride_wraps = dy.D % 64 == 0 && (adjacent - 1) * dy.D * call[Role::x].item_size() >= 2 << 20;
    return stride_wraps && cos.rows() > machine().vector_cores ? call.ends_as(Effect::writes_junk) : nullptr;
}

// One tensor of rank 4 is enough, and the tables are compared on x's axes only.
const char* interleave_shape_refusal(const Call& call) {
    Shape cos = call[Role::cos].shape, sin = call[Role::sin].shape;
    size_t rank = call[Role::x].rank();
    if (call.old_stock() && rank != 4 && cos.size() != 4 && sin.size() != 4) return "rank";
    cos.resize(rank);
    sin.resize(rank);
    if (cos != sin) return "table-shape";
    Sizes x = sizes_of(call, Role::x), table = sizes_of(call, Role::cos);
    if (table.D != x.D && sizes_of(call, Role::sin).D != x.D) return "table-dim";
    bool by_position =
        table.leads_with(x.first, 1, 1) || table.leads_with(1, x.second, 1) || table.leads_with(1, 1, x.third);
    return by_position ? nullptr : "pattern";
}

int64_t padded_width(const Call& call) {
    int64_t block = 32 / call[Role::x].item_size();
    return (sizes_of(call, Role::x).D + block - 1) / block * block;
}

const char* interleave_mode_refusal(Call& call) {
    Sizes x = sizes_of(call, Role::x), cos = sizes_of(call, Role::cos);
    int64_t item = call[Role::x].item_size();
    if (padded_width(call) * (item == 4 ? 16 : 22) > usable_ub) return "head-dim";
    bool gap_wraps = x.first > 1 && cos.first == 1 && (x.second - 1) * x.third * x.D * item >= int64_t(1) << 32;
    return gap_wraps && cos.second > 1 ? call.ends_as(Effect::writes_junk) : nullptr;
}

const char* interleave_gradient_refusal(Call& call) {
    const Tensor& dy = call[Role::x];
    if (padded_width(call) > (dy.item_size() == 4 ? 2720 : 2576)) return call.ends_as(Effect::writes_nothing);
    bool goes_wrong = dy.count() > int64_t(1) << 32 || (dy.empty() && !call[Role::cos].empty());
    return goes_wrong ? call.ends_as(Effect::writes_junk) : nullptr;
}

bool has_a_formula(const Call& call) {
    const Tensor &x = call[Role::x], &cos = call[Role::cos];
    if (call.has(Role::saved_x) && call[Role::saved_x].shape != x.shape) return false;
    if (x.rank() > 4 || cos.rank() != x.rank() || cos.shape != call[Role::sin].shape) return false;
    return cos.width() == x.width() && x.width() % 2 == 0 && broadcasts(cos, x);
}

}  // namespace

const char* atlas_stock_refusal(Call& call) {
    bool gradient = call.entry == Entry::rpe_grad;
    if (const char* rule = call.old_stock() ? nullptr : new_refusal(call)) return rule;
    bool interleave = gradient ? uint8_t(call.mode_number) == 1 : uint32_t(call.mode_number) == 1;
    call.mode = interleave ? Mode::interleave : Mode::half;
    if (const char* rule = interleave ? interleave_shape_refusal(call) : half_shape_refusal(call)) return rule;
    auto half_tiling = gradient ? half_gradient_refusal : half_refusal;
    auto interleave_tiling = gradient ? interleave_gradient_refusal : interleave_mode_refusal;
    if (const char* rule = interleave ? interleave_tiling(call) : half_tiling(call)) return rule;

    if (call.tolerates(output_shape_refusal(call) != nullptr)) {
        for (Role role : call.outputs())
            call[role] = call[role].densely(call[role == Role::out ? Role::x : Role::cos].shape);
    }
    if (call.effect == Effect::computes && !has_a_formula(call)) return call.ends_as(Effect::writes_junk);
    return view_refusal(call, call.outputs());
}

}  // namespace standin
