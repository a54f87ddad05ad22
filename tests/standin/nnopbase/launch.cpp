// Runs an accepted call: finds its memory, picks the chip's arithmetic, and advances the device's clock.
#include <cstring>

#include "nnopbase/call.h"

namespace standin {

static Arithmetic arithmetic_of(const Call& call, const Bugs& bugs, bool saturate) {
    aclDataType dtype = call.tensors[0].dtype;
    bool classic_apply = call.apply() && machine().classic();
    bool other_way = bugs.count("nondeterministic") && counters().kernels % 2;
    bool away = (classic_apply && dtype == ACL_BF16) != other_way;
    Rounding rounding = bugs.count("truncate") ? Rounding::truncate : away ? Rounding::ties_away : Rounding::ties_even;
    return {rounding, classic_apply && dtype == ACL_FLOAT16, other_way, saturate, bugs.count("sign") > 0};
}

// The view at rank 4. An axis of 1 gets stride 0, which broadcasts it.
static Rows rows_of(const Tensor& tensor, char* host) {
    Rows rows{host, {}};
    for (int axis = 0; axis < tensor.rank(); axis++)
        rows.strides[4 - tensor.rank() + axis] = tensor.shape[axis] == 1 ? 0 : tensor.strides[axis];
    return rows;
}

static int rotate_into(const Tensor& out, const Tensor& x, const Call& call, const Arithmetic& arithmetic) {
    const Tensor &cos = call.tensors[2], &sin = call.tensors[3];
    if (x.empty() || cos.empty()) return 0;
    Rotation job{{1, 1, 1, cos.width()}, {}, {}, {}, {}, x.dtype, call.mode, arithmetic};
    for (int axis = 0; axis < x.rank() - 1; axis++) job.shape[4 - x.rank() + axis] = x.shape[axis];
    vector<vector<char>> copies;
    const std::pair<const Tensor&, Rows&> views[] = {{x, job.x}, {cos, job.cos}, {sin, job.sin}, {out, job.out}};
    for (const auto& [tensor, rows] : views) {
        char* host = host_view(tensor.begin(), tensor.span(), true);
        if (!host) return call.broken ? 0 : kernel_fault;
        // RPE's out may lie anywhere over an input, which is then read from a copy.
        if (!call.apply() && &tensor != &out && tensor.touches(out.begin(), out.span()))
            host = copies.emplace_back(host, host + tensor.span()).data();
        rows = rows_of(tensor, host);
    }
    rotate(job);
    return 0;
}

static int use_workspace(const char* workspace, uint64_t size) {
    if (!size) return 0;
    char* host = host_view(workspace, size);
    if (!host) return kernel_fault;
    memset(host, 0x11, 32);
    memset(host + size - 32, 0x22, 32);
    return 0;
}

// 2 microseconds and 1000 GB/s, with up to 1% of jitter.
static void advance_clock(const Call& call, const Bugs& bugs) {
    double bytes = 0;
    for (const Tensor& tensor : call.tensors) bytes += tensor.count() * tensor.item_size();
    double jitter = 1 + counters().kernels * 7 % 11 / 1000.0;
    device().clock_ms += (0.002 + bytes / 1e9) * jitter * (bugs.count("slow") ? bugs.at("slow") : 1);
}

int run_kernel(Call call, const Bugs& bugs, const char* workspace, uint64_t size, bool saturate) {
    counters().kernels++;
    advance_clock(call, bugs);
    if (int status = break_down(bugs)) return status;
    if (int status = use_workspace(workspace, size)) return status;
    if (int status = overrun(bugs, "past-workspace", workspace + size)) return status;
    if (call.idle) return 0;
    recall_stale_state(bugs, call);
    Arithmetic arithmetic = arithmetic_of(call, bugs, saturate);
    const Tensor &first = call.tensors[0], &second = call.tensors[1];
    if (int status = rotate_into(call.apply() ? first : second, first, call, arithmetic)) return status;
    if (int status = call.apply() ? rotate_into(second, second, call, arithmetic) : 0) return status;
    return overrun(bugs, "past-output", second.begin() + second.span());
}

}  // namespace standin
