// What an operator library asks of libnnopbase. The library only passes its arguments on: it chooses no kernel.
#pragma once
#include <map>

#include "aclnn/acl_meta.h"

namespace standin {

// The order is that of the table in operators.cpp.
enum class Entry {
    apply_v1, apply_v2, rpe, rpe_v2, rpe_grad, cache_v1, cache_v2, interleave, partial, apply_grad, partial_grad
};

enum class Role {
    x,          // what is rotated: also query, dy and gq
    key,        // a second such tensor: also gk
    out,        // x's result. An operator that works in place has none
    key_out,
    cos,        // also the cache
    sin,
    saved_x,    // what the forward call rotated
    saved_key,
    dcos,
    dsin,
    matrix,
    positions,
};

struct Arguments {
    Entry entry;
    std::map<Role, const aclTensor*> required, optional = {};
    int64_t layout = 1;
    int64_t mode_number = 0;
    const char* mode_text = nullptr;     // if it is given, it takes the place of the number
    const aclIntArray* array = nullptr;  // the section or the slice
    int64_t head_size = 0, cache_mode = 0;
};

aclnnStatus phase_one(const Arguments& arguments, uint64_t* size, aclOpExecutor** executor);
aclnnStatus phase_two(Entry entry, void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);

}  // namespace standin
