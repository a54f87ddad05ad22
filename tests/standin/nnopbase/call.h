// One call of an operator, on its way from the arguments to the kernel.
#pragma once
#include <array>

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

// ---- rules.cpp, apply_rules.cpp, rpe_rules.cpp

enum class Mode { half, interleave, quarter, interleave_half, unknown };

struct Call {
    Entry entry;
    Behaviour behaviour;
    std::array<Tensor, 4> tensors;  // as in Arguments
    int64_t layout;
    Mode mode;
    bool broken = false;  // stock let a broken rule pass, so the views may not fit their buffers
    bool idle = false;    // the kernel writes nothing

    bool apply() const { return entry != Entry::rpe; }
    bool stock() const { return behaviour != Behaviour::contract; }
    bool tolerates(bool deviation) { return deviation && stock() && (broken = true); }
    int head_axis() const { return layout == 3 || tensors[0].rank() == 3 ? 1 : 2; }
    int64_t tokens() const;
    int64_t heads() const;
    uint64_t hash(bool with_offsets = true) const;  // of all but the addresses
};

// Each gives the name of the rule for which the call is refused, or null. Stock's deviations rewrite the call.
const char* type_refusal(const Call& call);
const char* apply_refusal(Call& call);
const char* rpe_refusal(Call& call, int64_t mode_number);
bool declines(const Call& call);  // where the contract allows either answer

// ---- bugs.cpp

using Bugs = std::map<string, int64_t>;  // the kinds that strike a call, each with its `by=`

Bugs bugs_striking(const Kernel& kernel, const Call& call);
void recall_stale_state(const Bugs& bugs, Call& call);
int break_down(const Bugs& bugs);
int overrun(const Bugs& bugs, const char* kind, const char* end);

// ---- launch.cpp

int run_kernel(Call call, const Bugs& bugs, const char* workspace, uint64_t size, bool saturate);

// ---- rotate.cpp

enum class Rounding { ties_even, ties_away, truncate };

struct Arithmetic {
    Rounding rounding;
    bool narrow_products;  // the products are rounded to the tensor's dtype
    bool wide;             // the products and their sum are in double
    bool saturate, wrong_sign;
};

struct Rows {
    char* host;
    int64_t strides[4];  // in elements
};

struct Rotation {
    int64_t shape[4];  // the last is L
    Rows x, cos, sin, out;
    aclDataType dtype;
    Mode mode;
    Arithmetic arithmetic;
};

void rotate(const Rotation& job);

}  // namespace standin
