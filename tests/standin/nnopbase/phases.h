// What an operator library asks of libnnopbase. The library only passes its arguments on: it chooses no kernel.
#pragma once
#include "aclnn/acl_meta.h"

namespace standin {

enum class Entry { apply_v1, apply_v2, rpe };

struct Arguments {
    Entry entry;
    const aclTensor* tensors[4];  // query, key, cos, sin; or x, out, cos, sin
    int64_t number;               // Apply's layout, or RPE's mode
    const char* text;             // Apply's mode
};

aclnnStatus phase_one(const Arguments& arguments, uint64_t* size, aclOpExecutor** executor);
aclnnStatus phase_two(Entry entry, void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);

}  // namespace standin
