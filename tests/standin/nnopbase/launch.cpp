// Runs an accepted call: finds its memory, picks the chip's arithmetic, and advances the device's clock.
#include <cstring>

#include "nnopbase/kernels.h"

namespace standin {

using Views = std::map<Role, Rows>;

static Arithmetic arithmetic_of(const Call& call, const Bugs& bugs, bool saturate) {
    aclDataType dtype = call[Role::x].dtype;
    bool classic_apply = call.apply() && machine().classic();
    bool other_way = bugs.count("nondeterministic") && counters().kernels % 2;
    bool away = (classic_apply && dtype == ACL_BF16) != other_way;
    Arithmetic how{};
    how.rounding = bugs.count("truncate") ? Rounding::truncate : away ? Rounding::ties_away : Rounding::ties_even;
    how.narrow_products = classic_apply && dtype == ACL_FLOAT16;
    how.wide = other_way;
    how.sums_backwards = machine().classic() == other_way;
    how.saturate = saturate;
    how.wrong_sign = bugs.count("sign");
    how.narrow_sums = bugs.count("narrow-sum");
    how.loses_a_term = bugs.count("lost-term");
    return how;
}

static Rows rows_of(const Tensor& tensor, char* host) {
    Rows rows{host, tensor.dtype, {1, 1, 1, 1}, {}};
    for (int axis = 0; axis < tensor.rank(); axis++) {
        rows.shape[4 - tensor.rank() + axis] = tensor.shape[axis];
        rows.strides[4 - tensor.rank() + axis] = tensor.shape[axis] == 1 ? 0 : tensor.strides[axis];
    }
    return rows;
}

// Which row of positions gives the angle of a token's pair.
static int64_t section_of(const Call& call, int64_t pair) {
    if (!sectioned(call)) return 0;
    if (call.cache_mode == 1) return pair < 3 * call.array[pair % 3] ? pair % 3 : 0;
    int64_t section = 0;
    for (int64_t end = call.array[0]; end <= pair; end += call.array[section]) section++;
    return section;
}

// Copies each token's angles from the cache into dense tables, with one column for each element that rotates.
static bool gather_tables(const Call& call, const Bugs& bugs, const Views& views, char* cos, char* sin) {
    const Rows &positions = views.at(Role::positions), &cache = views.at(Role::cos);
    const int64_t T = call.tokens(), L = cache.shape[3], h = L / 2, item = call[Role::cos].item_size();
    for (int64_t pair = 0; pair < h; pair++) {
        int64_t section = bugs.count("one-section") ? 0 : section_of(call, pair);
        int64_t low = call.mode == Mode::half ? pair : 2 * pair, high = call.mode == Mode::half ? pair + h : low + 1;
        for (int64_t token = 0; token < T; token++) {
            int64_t asked = bugs.count("wrong-position") ? (token + 1) % T : token;
            int64_t at = section * positions.strides[2] + asked * positions.strides[3];
            int64_t position = reinterpret_cast<const int64_t*>(positions.host)[at];
            if (position < 0 || position >= cache.shape[2]) return false;
            const char* row = cache.host + position * cache.strides[2] * item;
            for (int64_t column : {low, high}) {
                memcpy(cos + (token * L + column) * item, row + pair * cache.strides[3] * item, item);
                memcpy(sin + (token * L + column) * item, row + (h + pair) * cache.strides[3] * item, item);
            }
        }
    }
    return true;
}

// (T, N·H) as (1, T, N, H).
static Rows split_into_heads(const Rows& rows, int64_t H) {
    const int64_t T = rows.shape[2], N = rows.shape[3] / H, step = rows.strides[3];
    return {rows.host, rows.dtype, {1, T, N, H}, {0, rows.strides[2], H * step, step}};
}

static void copy_tails(const Rows& from, const Rows& to, int64_t L, int64_t item) {
    auto element = [item](const Rows& rows, int64_t token, int64_t head, int64_t column) {
        return rows.host + (token * rows.strides[1] + head * rows.strides[2] + column * rows.strides[3]) * item;
    };
    for (int64_t token = 0; token < from.shape[1]; token++)
        for (int64_t head = 0; head < from.shape[2]; head++)
            for (int64_t column = L; column < from.shape[3]; column++)
                memcpy(element(to, token, head, column), element(from, token, head, column), item);
}

static int rotate_from_cache(const Call& call, const Bugs& bugs, const Views& views, const Arithmetic& how) {
    const Tensor table = call[Role::cos].densely({call.tokens(), 1, call[Role::cos].width()});
    vector<char> cos(table.span()), sin(table.span());
    if (!gather_tables(call, bugs, views, cos.data(), sin.data()))
        return misuse("undefined-call", "a position lies outside the cache", kernel_fault);
    for (auto [input, output] : {std::pair{Role::x, Role::out}, {Role::key, Role::key_out}}) {
        Rows x = split_into_heads(views.at(input), call.head_size);
        Rows out = split_into_heads(views.at(output), call.head_size);
        rotate({x, rows_of(table, cos.data()), rows_of(table, sin.data()), out, call.mode, false, {}}, how);
        if (!bugs.count("lost-tail")) copy_tails(x, out, table.width(), table.item_size());
    }
    return 0;
}

static void rotate_by_tables(const Call& call, const Bugs& bugs, const Views& views, const Arithmetic& how) {
    Rotation job{{}, views.at(Role::cos), views.at(Role::sin), {}, call.mode, call.backward(), {}};
    if (call.has(Role::matrix)) job.matrix = views.at(Role::matrix);
    if (bugs.count("transposed-matrix")) std::swap(job.matrix.strides[2], job.matrix.strides[3]);
    for (auto [input, output] : {std::pair{Role::x, Role::out}, {Role::key, Role::key_out}}) {
        if (!call.has(input) || call[input].empty()) continue;
        job.x = views.at(input);
        if (call.partial() && !bugs.count("slice-at-zero"))
            job.x.host += call.array[0] * job.x.strides[3] * call[input].item_size();
        job.out = call.has(output) ? views.at(output) : job.x;
        rotate(job, how);
    }
    if (!call.has(Role::saved_x)) return;
    TableGradients sums{{}, views.at(Role::dcos), views.at(Role::dsin), call.mode};
    for (auto [gradient, input] : {std::pair{Role::x, Role::saved_x}, {Role::key, Role::saved_key}})
        if (call.has(input)) sums.terms.emplace_back(views.at(gradient), views.at(input));
    sum_table_gradients(sums, how);
}

static int compute(const Call& call, const Bugs& bugs, const Arithmetic& how) {
    if (call[Role::cos].empty()) return 0;
    Views views;
    vector<vector<char>> copies;
    for (const auto& [role, tensor] : call.tensors) {
        if ((role == Role::dcos || role == Role::dsin) && !call.has(Role::saved_x)) continue;
        char* host = host_view(tensor.begin(), tensor.span(), true);
        if (!host && !tensor.empty()) return call.broken ? 0 : kernel_fault;
        // RPE's out may lie anywhere over an input, which is then read from a copy.
        if (call.rpe() && role != Role::out && tensor.touches(call[Role::out].begin(), call[Role::out].span()))
            host = copies.emplace_back(host, host + tensor.span()).data();
        views[role] = rows_of(tensor, host);
    }
    if (call.cache()) return rotate_from_cache(call, bugs, views, how);
    rotate_by_tables(call, bugs, views, how);
    return 0;
}

// It spoils the first element of each output, and no byte around it.
static void write_junk(const Call& call) {
    for (Role role : call.outputs()) {
        const Tensor& output = call[role];
        char* host = host_view(output.begin(), output.item_size());
        if (host && !output.empty()) memset(host, 0x7b, output.item_size());
    }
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
    for (const auto& [role, tensor] : call.tensors) bytes += tensor.count() * tensor.item_size();
    double jitter = 1 + counters().kernels * 7 % 11 / 1000.0;
    device().clock_ms += (0.002 + bytes / 1e9) * jitter * (bugs.count("slow") ? bugs.at("slow") : 1);
}

static bool reads_unmapped(const Bugs& bugs, const char* kind, const Tensor& tensor) {
    return bugs.count(kind) && !tensor.empty() && !host_view(tensor.begin(), tensor.span() + bugs.at(kind), true);
}

int run_kernel(Call call, const Bugs& bugs, const char* workspace, uint64_t size, bool saturate) {
    counters().kernels++;
    advance_clock(call, bugs);
    if (int status = break_down(bugs)) return status;
    if (int status = use_workspace(workspace, size)) return status;
    if (int status = overrun(bugs, "past-workspace", workspace + size)) return status;
    if (call.effect == Effect::never_ends) return hang(true);
    if (call.effect == Effect::writes_junk) write_junk(call);
    if (call.effect != Effect::computes) return 0;
    if (reads_unmapped(bugs, "past-input", call[Role::x]) || reads_unmapped(bugs, "past-table", call[Role::cos]))
        return kernel_fault;
    const Bugs past_cache{{"past-table", 8 * call[Role::cos].item_size()}};
    bool stock_reads_on = call.stock() && call.cache_mode == 1 && sectioned(call);
    if (stock_reads_on && reads_unmapped(past_cache, "past-table", call[Role::cos])) return kernel_fault;
    recall_stale_state(bugs, call);
    if (int status = compute(call, bugs, arithmetic_of(call, bugs, saturate))) return status;
    const Tensor& last = call[call.outputs().back()];
    return overrun(bugs, "past-output", last.begin() + last.span());
}

}  // namespace standin
