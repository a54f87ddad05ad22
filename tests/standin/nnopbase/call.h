// One call of an operator, on its way from the arguments to the kernel.
#pragma once
#include "nnopbase/phases.h"
#include "runtime/runtime.h"

namespace standin {

using Shape = vector<int64_t>;

// ---- tensors.cpp

struct Tensor {
    Shape shape, strides;
    int64_t offset;
    aclDataType dtype;
    aclFormat format;
    const char* data;  // a device address

    int rank() const { return shape.size(); }
    int64_t width() const { return shape.back(); }
    int64_t item_size() const;
    int64_t count() const;
    bool empty() const { return count() == 0; }
    const char* begin() const { return data + offset * item_size(); }
    int64_t span() const;  // bytes from the first element to the end of the last
    bool dense() const;
    bool overlaps_itself() const;
    bool touches(const char* from, int64_t bytes) const;
    Tensor densely(const Shape& as) const;
};

const Tensor* live_tensor(const aclTensor* handle);
string dtype_name(aclDataType dtype);

// ---- packages.cpp

enum class Behaviour { contract, stock, stock_2025 };

struct Kernel {
    string path, dtype;
    Behaviour behaviour;
    bool has_tiling;
    vector<string> bugs;
};

// The operator's kernels on this SoC, from the package that comes first to the built-in one.
const vector<Kernel>& kernels_of(Entry entry);
void load_kernel(const Kernel& kernel);  // reads its file, once

// ---- arrays.cpp

const Shape* live_array(const aclIntArray* handle);

// ---- rules.cpp

enum class Mode { half, interleave, quarter, interleave_half, unknown };

// What becomes of a call that phase one accepts. Only stock does anything but compute.
enum class Effect { computes, writes_nothing, writes_junk, never_ends, refused_at_launch };

struct Call {
    Entry entry;
    Behaviour behaviour;
    std::map<Role, Tensor> tensors;  // without the null ones
    int64_t layout, mode_number;
    Mode mode;
    bool has_array;
    Shape array;
    int64_t head_size, cache_mode;
    bool broken = false;  // stock let a broken rule pass, so the views may not fit their buffers
    Effect effect = Effect::computes;

    Tensor& operator[](Role role) { return tensors.at(role); }
    const Tensor& operator[](Role role) const { return tensors.at(role); }
    bool has(Role role) const { return tensors.count(role); }
    bool apply() const { return entry == Entry::apply_v1 || entry == Entry::apply_v2; }
    bool rpe() const { return entry == Entry::rpe || entry == Entry::rpe_v2; }
    bool cache() const { return entry == Entry::cache_v1 || entry == Entry::cache_v2; }
    bool partial() const { return entry == Entry::partial || entry == Entry::partial_grad; }
    bool backward() const {
        return entry == Entry::rpe_grad || entry == Entry::apply_grad || entry == Entry::partial_grad;
    }
    bool stock() const { return behaviour != Behaviour::contract; }
    bool old_stock() const { return behaviour == Behaviour::stock_2025; }
    bool tolerates(bool deviation);  // stock lets a broken rule pass if `deviation` holds
    const char* ends_as(Effect end);  // accepts the call, with another effect than to compute
    int head_axis() const { return layout == 3 || tensors.at(Role::x).rank() == 3 ? 1 : 2; }
    int64_t head_dim() const;
    int64_t tokens() const;
    int64_t heads() const;
    vector<Role> outputs() const;                   // those that a right kernel writes
    uint64_t hash(bool with_offsets = true) const;  // of all but the addresses
};

bool declines(const Call& call);  // where the contract allows either answer
bool broadcasts(const Tensor& cos, const Tensor& x);
bool every_output_is_empty(const Call& call);
bool sectioned(const Call& call);

// A refusal is the name of the rule for which the call is refused, or null. Stock's deviations rewrite the call.
const char* type_refusal(Call& call);
const char* output_shape_refusal(const Call& call);
const char* view_refusal(Call& call, const vector<Role>& roles);  // those that the kernel may take to be dense
const char* undefined_because(const Call& call);                  // of a call that no test may send

// ---- apply_rules.cpp, rpe_rules.cpp, cache_rules.cpp, partial_rules.cpp

const char* apply_refusal(Call& call);
const char* apply_grad_refusal(Call& call);
const char* rpe_refusal(Call& call);  // also of its gradient
const char* interleave_refusal(Call& call);
const char* cache_refusal(Call& call);
const char* partial_refusal(Call& call);

// ---- atlas_stock.cpp

const char* atlas_stock_refusal(Call& call);  // of RPE and its gradient

// ---- operators.cpp

struct Operator {
    const char *id, *entry_point;
    const char *type, *folder;  // of its kernel
    const char* (*refusal)(Call& call);
    int documented_status, stock_status;  // of a refusal that is not about a null or a type
};

const vector<Operator>& operators();
const Operator& operator_of(Entry entry);
const Operator& kernel_owner(Entry entry);  // the operator whose kernel runs

// ---- bugs.cpp

using Bugs = std::map<string, int64_t>;  // the kinds that strike a call, each with its `by=`

Bugs bugs_striking(const Kernel& kernel, const Call& call);
void recall_stale_state(const Bugs& bugs, Call& call);
void crash(int signal);
int break_down(const Bugs& bugs);
int overrun(const Bugs& bugs, const char* kind, const char* end);

// ---- launch.cpp

int run_kernel(Call call, const Bugs& bugs, const char* workspace, uint64_t size, bool saturate);

}  // namespace standin
