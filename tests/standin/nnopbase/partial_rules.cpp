// The rules of aclnnInplacePartialRotaryMul and its gradient.
#include "nnopbase/call.h"

namespace standin {

static bool documented_partial_pattern(const Shape& x, const Shape& cos) {
    auto cos_is = [&cos](int64_t B, int64_t S, int64_t N) { return cos[0] == B && cos[1] == S && cos[2] == N; };
    int64_t B = x[0], S = x[1], N = x[2];
    if (machine().classic()) return cos_is(B, S, 1) || cos_is(B, 1, 1);
    return cos_is(B, S, N) || cos_is(B, 1, N) || cos_is(B, 1, 1) || cos_is(1, 1, 1);
}

const char* partial_refusal(Call& call) {
    const Tensor &x = call[Role::x], &cos = call[Role::cos];
    bool forward = call.entry == Entry::partial;
    if (call.mode != Mode::interleave) return "mode";
    if (x.rank() != 4 || cos.rank() != 4) return "rank";
    if (cos.shape != call[Role::sin].shape) return "table-shape";
    if (call.array.size() != 2) return "slice";
    int64_t start = call.array[0], end = call.array[1], D = x.width();
    if (start < 0 || start > end || end > D) return "slice";
    if (cos.width() != end - start) return "table-dim";
    if (!broadcasts(cos, x)) return "broadcast";
    if (D > 1024) return "head-dim";
    if (cos.width() % 2 || (forward && D % 2)) return "divisible";
    if (forward && x.empty() && declines(call)) return "empty";
    if (forward && !documented_partial_pattern(x.shape, cos.shape) && declines(call)) return "pattern";
    return view_refusal(call, {Role::x, Role::cos, Role::sin});
}

}  // namespace standin
