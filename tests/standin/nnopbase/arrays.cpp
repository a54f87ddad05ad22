// Arrays of integers. Like the real one, aclCreateIntArray copies its values.
#include "nnopbase/call.h"

namespace standin {

static auto& live_arrays = *new std::map<const aclIntArray*, Shape>;

const Shape* live_array(const aclIntArray* handle) {
    auto found = live_arrays.find(handle);
    return found == live_arrays.end() ? nullptr : &found->second;
}

}  // namespace standin

aclIntArray* aclCreateIntArray(const int64_t* values, uint64_t count) {
    using namespace standin;
    auto* handle = static_cast<aclIntArray*>(new_handle());
    live_arrays[handle].assign(values, values + count);
    counters().arrays++;
    return handle;
}

aclnnStatus aclDestroyIntArray(const aclIntArray* handle) {
    using namespace standin;
    if (!handle) return 0;
    if (!live_arrays.erase(handle)) return misuse("bad-handle", "an array that is not live was destroyed");
    counters().arrays--;
    return 0;
}
