// Tensors. The real aclCreateTensor checks nothing, so a bad one is counted and still made.
#include <algorithm>

#include "nnopbase/call.h"

namespace standin {

static auto& live_tensors = *new std::map<const aclTensor*, Tensor>;

static int64_t product(const Shape& shape) {
    int64_t result = 1;
    for (int64_t size : shape) result *= size;
    return result;
}

int64_t Tensor::item_size() const {
    switch (dtype) {
        case ACL_INT64: case ACL_DOUBLE: return 8;
        case ACL_FLOAT: case ACL_INT32: return 4;
        case ACL_FLOAT16: case ACL_BF16: case ACL_INT16: return 2;
        default: return 1;
    }
}

int64_t Tensor::count() const { return product(shape); }

int64_t Tensor::span() const {
    int64_t last = 0;
    for (int axis = 0; axis < rank(); axis++) last += (shape[axis] - 1) * strides[axis];
    return empty() ? 0 : (last + 1) * item_size();
}

Tensor Tensor::densely(const Shape& as) const {
    Tensor result{as, Shape(as.size(), 1), offset, dtype, format, data};
    for (int axis = result.rank() - 1; axis > 0; axis--) result.strides[axis - 1] = result.strides[axis] * as[axis];
    return result;
}

bool Tensor::dense() const {
    Shape expected = densely(shape).strides;
    for (int axis = 0; axis < rank(); axis++)
        if (shape[axis] > 1 && strides[axis] != expected[axis]) return empty();
    return true;
}

// It may say yes of a view whose axes interleave without meeting.
bool Tensor::overlaps_itself() const {
    for (int axis = 0; axis < rank(); axis++) {
        int64_t reach = 0;
        for (int inner = 0; inner < rank(); inner++)
            if (inner != axis && strides[inner] <= strides[axis]) reach += (shape[inner] - 1) * strides[inner];
        if (shape[axis] > 1 && strides[axis] <= reach) return !empty();
    }
    return false;
}

bool Tensor::touches(const char* from, int64_t bytes) const {
    if (empty() || !bytes || begin() >= from + bytes || begin() + span() <= from) return false;
    if (!rank()) return true;
    Tensor slice{{shape.begin() + 1, shape.end()}, {strides.begin() + 1, strides.end()}, offset, dtype, format, data};
    for (int64_t i = 0; i < shape[0]; i++, slice.offset += strides[0])
        if (slice.touches(from, bytes)) return true;
    return false;
}

const Tensor* live_tensor(const aclTensor* handle) {
    auto found = live_tensors.find(handle);
    return found == live_tensors.end() ? nullptr : &found->second;
}

string dtype_name(aclDataType dtype) {
    return dtype == ACL_FLOAT ? "float32" : dtype == ACL_FLOAT16 ? "float16" : dtype == ACL_BF16 ? "bfloat16" : "other";
}

static void count_misuses(const Tensor& tensor, int64_t storage_bytes) {
    auto any_negative = [](const Shape& values) {
        return std::any_of(values.begin(), values.end(), [](int64_t value) { return value < 0; });
    };
    if (tensor.offset < 0 || any_negative(tensor.shape) || any_negative(tensor.strides))
        misuse("negative-view", "a size, a stride or the offset is negative", 0);
    else if (!tensor.empty() && tensor.offset * tensor.item_size() + tensor.span() > storage_bytes)
        misuse("outside-storage", "a view reaches past storageDims", 0);
    if (reinterpret_cast<uintptr_t>(tensor.data) % 32) misuse("unaligned", "a tensor's data is not on 32 bytes", 0);
    if (storage_bytes && !host_view(tensor.data, storage_bytes))
        misuse("bad-pointer", "a tensor's storage is not inside a block", 0);
}

}  // namespace standin

aclTensor* aclCreateTensor(const int64_t* dims, uint64_t rank, aclDataType dtype, const int64_t* strides,
                           int64_t offset, aclFormat format, const int64_t* storageDims, uint64_t storageRank,
                           void* data) {
    using namespace standin;
    Tensor tensor = Tensor{{}, {}, offset, dtype, format, static_cast<char*>(data)}.densely({dims, dims + rank});
    if (strides) tensor.strides.assign(strides, strides + rank);
    count_misuses(tensor, product({storageDims, storageDims + storageRank}) * tensor.item_size());
    auto* handle = static_cast<aclTensor*>(new_handle());
    live_tensors[handle] = tensor;
    counters().tensors++;
    return handle;
}

aclnnStatus aclDestroyTensor(const aclTensor* handle) {
    using namespace standin;
    if (!handle) return 0;
    if (!live_tensors.erase(handle)) return misuse("bad-handle", "aclDestroyTensor of a tensor that is not live");
    counters().tensors--;
    return 0;
}
