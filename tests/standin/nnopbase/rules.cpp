// What the rules of all operators share.
#include <algorithm>

#include "nnopbase/call.h"

namespace standin {

bool Call::tolerates(bool deviation) {
    if (deviation && stock()) broken = true;
    return deviation && stock();
}

const char* Call::ends_as(Effect end) {
    broken = true;
    effect = end;
    return nullptr;
}

int64_t Call::head_dim() const { return cache() ? head_size : tensors.at(Role::x).width(); }

int64_t Call::tokens() const {
    const Tensor& x = tensors.at(Role::x);
    int64_t result = 1;
    for (int axis = 0; axis < x.rank() - 1; axis++)
        if (axis != head_axis()) result *= x.shape[axis];
    return result;
}

int64_t Call::heads() const {
    int64_t result = 0;
    for (Role role : {Role::x, Role::key})
        if (has(role)) result += cache() ? tensors.at(role).width() / head_size : tensors.at(role).shape[head_axis()];
    return result;
}

vector<Role> Call::outputs() const {
    vector<Role> roles{has(Role::out) ? Role::out : Role::x};
    if (has(Role::key)) roles.push_back(has(Role::key_out) ? Role::key_out : Role::key);
    if (has(Role::saved_x)) roles.insert(roles.end(), {Role::dcos, Role::dsin});
    return roles;
}

uint64_t Call::hash(bool with_offsets) const {
    uint64_t state = apply();
    auto mix = [&state](int64_t value) {
        state = (state + value + 1) * 0x9e3779b97f4a7c15;
        state ^= state >> 32;
    };
    for (const auto& [role, tensor] : tensors) {
        for (int64_t size : tensor.shape) mix(size);
        for (int64_t stride : tensor.strides) mix(stride);
        mix(tensor.dtype);
        mix(tensor.format);
        mix(with_offsets ? tensor.offset : 0);
    }
    mix(layout);
    mix(int(mode));
    for (int64_t value : array) mix(value);
    if (cache()) mix(2 * head_size + cache_mode);
    return state;
}

static const string& either_policy() {
    static const string policy = setting("STANDIN_EITHER");
    return policy;
}

bool declines(const Call& call) {
    return either_policy() == "mixed" ? call.hash() >> 20 & 1 : either_policy() == "refuse";
}

bool broadcasts(const Tensor& cos, const Tensor& x) {
    if (cos.rank() > x.rank()) return false;
    for (int back = 2; back <= cos.rank(); back++) {
        int64_t have = cos.shape[cos.rank() - back];
        if (have != 1 && have != x.shape[x.rank() - back]) return false;
    }
    return true;
}

bool every_output_is_empty(const Call& call) {
    for (Role role : call.outputs())
        if (!call[role].empty()) return false;
    return !call.has(Role::dcos) || (call[Role::dcos].empty() && call[Role::dsin].empty());
}

bool sectioned(const Call& call) { return call.has_array && call.array != Shape{0, 0, 0}; }

static bool takes_dtype(const Call& call, Role role) {
    aclDataType dtype = call[role].dtype;
    if (role == Role::positions) return dtype == ACL_INT64;
    if (dtype == ACL_FLOAT) return call.entry != Entry::interleave || !machine().classic();
    if (dtype == ACL_BF16) return machine().atlas_a() || machine().chip == Chip::a950;
    return dtype == ACL_FLOAT16;
}

static bool dtypes_agree(const Call& call) {
    aclDataType dtype = call[Role::x].dtype, table_dtype = call[Role::cos].dtype;
    if (call.partial()) {
        if (call[Role::sin].dtype != table_dtype) return false;
        return call.entry == Entry::partial_grad || table_dtype == dtype || table_dtype == ACL_FLOAT;
    }
    for (const auto& [role, tensor] : call.tensors)
        if (role != Role::positions && tensor.dtype != dtype) return false;
    return true;
}

// Old Cache holds positions and query against one list of dtypes, and does not notice that it finds no kernel.
static bool old_cache_takes_dtypes(const Call& call) {
    const aclDataType listed[] = {ACL_FLOAT16, ACL_BF16, ACL_FLOAT, ACL_INT32, ACL_INT64, ACL_BOOL};
    auto is_listed = [&](Role role) { return std::count(std::begin(listed), std::end(listed), call[role].dtype); };
    return call.cache() && call.old_stock() && is_listed(Role::positions) && is_listed(Role::x);
}

static bool takes_format(const Call& call, const Tensor& tensor) {
    if (tensor.format == ACL_FORMAT_ND) return true;
    if (tensor.format == ACL_FORMAT_FRACTAL_NZ) return false;
    bool from_torch = tensor.format == (tensor.rank() == 3 ? ACL_FORMAT_NCL : ACL_FORMAT_NCHW);
    return call.stock() || (from_torch && either_policy() == "mixed") || !declines(call);
}

const char* type_refusal(Call& call) {
    for (const auto& [role, tensor] : call.tensors) {
        if (!takes_format(call, tensor)) return "format";
        if (takes_dtype(call, role)) continue;
        if (!old_cache_takes_dtypes(call)) return "dtype";
        call.ends_as(Effect::writes_nothing);
    }
    return dtypes_agree(call) ? nullptr : "same-dtype";
}

const char* output_shape_refusal(const Call& call) {
    const std::map<Role, Role> inputs{
        {Role::out, Role::x}, {Role::key_out, Role::key}, {Role::dcos, Role::cos}, {Role::dsin, Role::sin}};
    for (Role output : call.outputs())
        if (call[output].shape != call[inputs.at(output)].shape) return "out-shape";
    return nullptr;
}

const char* view_refusal(Call& call, const vector<Role>& roles) {
    for (Role role : call.outputs())
        if (call[role].overlaps_itself()) return "out-view";
    for (Role role : roles) {
        Tensor& tensor = call[role];
        if (tensor.dense()) continue;
        if (call.tolerates(true)) tensor = tensor.densely(tensor.shape);
        else if (declines(call)) return "out-view";
    }
    return nullptr;
}

// It sees an overlap only with a dense output, since a strided one may have other tensors in its gaps.
static bool an_output_overlaps(const Call& call) {
    for (Role output : call.outputs()) {
        if (!call.has(output) || !call[output].dense()) continue;
        for (const auto& [role, tensor] : call.tensors)
            if (role != output && tensor.touches(call[output].begin(), call[output].span())) return true;
    }
    return false;
}

const char* undefined_because(const Call& call) {
    if (!call.rpe() && an_output_overlaps(call)) return "an output overlaps another tensor";
    if (call.partial() && call.array.empty()) return "the slice has no entries";
    if (call.cache() && sectioned(call) && !call.array.empty() && call.array[0] == 0) return "a section starts with 0";
    return nullptr;
}

}  // namespace standin
