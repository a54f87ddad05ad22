// The two phases of aclnnInplacePartialRotaryMul.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnInplacePartialRotaryMulGetWorkspaceSize(
    aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, const aclIntArray* slice, uint64_t* size,
    aclOpExecutor** executor);
aclnnStatus aclnnInplacePartialRotaryMul(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
