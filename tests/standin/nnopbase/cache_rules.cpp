// The rules of aclnnRopeWithSinCosCache and its V2.
#include <algorithm>
#include <csignal>
#include <numeric>

#include "nnopbase/call.h"

namespace standin {

static int64_t most_heads(const Call& call) {
    return std::max(call[Role::x].width(), call[Role::key].width()) / call.head_size;
}

static const char* cache_shape_refusal(const Call& call) {
    const Tensor &query = call[Role::x], &key = call[Role::key];
    if (query.rank() != 2 || key.rank() != 2 || call[Role::cos].rank() != 2) return "rank";
    if (key.shape[0] != query.shape[0]) return "key-tokens";
    return call.head_size ? output_shape_refusal(call) : "heads";
}

static bool listed_section(const Call& call) {
    const Shape& section = call.array;
    if (section == Shape{16, 24, 24} || section == Shape{24, 20, 20}) return true;
    if (!machine().atlas_a()) return false;
    if (section == Shape{11, 11, 10}) return call.entry == Entry::cache_v2;
    return section == Shape{8, 12, 12} || section == Shape{16, 16, 16, 16};
}

static const char* token_refusal(const Call& call) {
    for (const auto& [role, tensor] : call.tensors)
        if (tensor.empty()) return "empty";
    if (call.cache_mode != 0 && call.cache_mode != 1) return "cache-mode";
    const Shape &positions = call[Role::positions].shape, &section = call.array;
    if (!sectioned(call)) return positions == Shape{call.tokens()} ? nullptr : "positions";
    int64_t entries = section.size();
    if (entries != 3 && entries != 4) return "section";
    if (*std::min_element(section.begin(), section.end()) < 0) return "section";
    if (std::accumulate(section.begin(), section.end(), int64_t(0)) != call[Role::cos].width() / 2) return "section";
    if (entries == 4 && call.cache_mode == 1) return "cache-mode";
    return positions == Shape{entries, call.tokens()} ? nullptr : "positions";
}

static const char* cache_width_refusal(const Call& call) {
    int64_t H = call.head_size, L = call[Role::cos].width(), step = 64 / call[Role::x].item_size();
    if (H % step || L % step) return "aligned";
    return L > H ? "rotary-dim" : nullptr;
}

static bool whole_heads(const Call& call) {
    return call[Role::x].width() % call.head_size == 0 && call[Role::key].width() % call.head_size == 0;
}

static bool one_head_fits(const Call& call) {
    int64_t ub = machine().classic() ? 196608 : 253952, L = call[Role::cos].width();
    int64_t copies = call.mode == Mode::half ? 5 : 6;
    return ub - 40 * L >= 4 * (copies * L + 2 * call.head_size);
}

// Stock reads query and key where they lie, and describes them to its copies by a 16-bit gap between rows.
static bool stock_misreads(const Call& call, const Tensor& tensor) {
    if (tensor.strides[1] != 1) return true;
    int64_t gap = (tensor.strides[0] - tensor.width()) * tensor.item_size();
    if (call.old_stock() && tensor.dtype == ACL_FLOAT) return gap != 0 && call.tokens() > 1;
    return call.tokens() > machine().vector_cores && (gap < 0 || gap % 32 || gap / 32 > 65535);
}

// For a null section stock reads memory that may still hold the last one.
static bool stock_sees_a_stale_section(const Call& call) {
    static bool last_was_sectioned = false;
    if (!call.has_array) return last_was_sectioned;
    last_was_sectioned = sectioned(call);
    return false;
}

static bool stock_computes_wrongly(const Call& call) {
    if (stock_sees_a_stale_section(call) || !whole_heads(call)) return true;
    return stock_misreads(call, call[Role::x]) || stock_misreads(call, call[Role::key]);
}

static bool old_stock_computes_section(const Call& call) {
    const Shape& section = call.array;
    if (!sectioned(call) || section == Shape{16, 24, 24}) return true;
    bool whole_blocks = section.size() == 3 && section[0] % 8 == 0 && section[1] % 8 == 0 && section[2] % 8 == 0;
    return call[Role::x].dtype == ACL_FLOAT && whole_blocks;
}

// Its float32 kernel takes more of the UB for a token than its tiling allows for.
static bool old_stock_overruns_ub(const Call& call, int64_t fit) {
    int64_t L = call[Role::cos].width(), cores = machine().vector_cores;
    int64_t tokens = std::min(fit, (call.tokens() + cores - 1) / cores), copies = call.mode == Mode::half ? 4 : 5;
    int64_t need = 4 * tokens * (most_heads(call) * (2 * call.head_size + copies * L) + L);
    return call[Role::x].dtype == ACL_FLOAT && need > 196352;
}

static const char* old_stock_cache_refusal(Call& call) {
    if (call.effect != Effect::computes) return nullptr;
    int64_t copies = call.mode == Mode::half ? 8 : 10;
    int64_t token_bytes = 4 * most_heads(call) * (copies * call[Role::cos].width() + call.head_size);
    if (call.head_size < 0 || token_bytes == 0 || token_bytes > 196352) crash(SIGFPE);  // it divides by zero
    if (call.tokens() == 0) return call.ends_as(Effect::never_ends);
    bool wrong = stock_computes_wrongly(call) || token_refusal(call) || cache_width_refusal(call);
    wrong = wrong || !old_stock_computes_section(call) || !call[Role::positions].dense();
    if (wrong || old_stock_overruns_ub(call, 196352 / token_bytes)) return call.ends_as(Effect::writes_junk);
    return view_refusal(call, {});
}

const char* cache_refusal(Call& call) {
    if (const char* rule = cache_shape_refusal(call)) return rule;
    if (call.old_stock()) return old_stock_cache_refusal(call);
    if (call.head_size < 0 || (!whole_heads(call) && !call.stock())) return "heads";
    if (const char* rule = token_refusal(call)) return rule;
    if (const char* rule = cache_width_refusal(call)) {
        if (call.stock()) return call.ends_as(Effect::refused_at_launch);  // it drops the result of this check
        return rule;
    }
    if (sectioned(call) && !listed_section(call) && declines(call)) return "section-list";
    if (call.stock()) {
        if (stock_computes_wrongly(call)) return call.ends_as(Effect::writes_junk);
        return one_head_fits(call) ? view_refusal(call, {}) : call.ends_as(Effect::writes_nothing);
    }
    if (call.entry == Entry::cache_v2 && !machine().classic() && declines(call)) return "chip";
    if (!one_head_fits(call) && declines(call)) return "ub";
    return view_refusal(call, call.outputs());
}

}  // namespace standin
