// The two phases of aclnnInplacePartialRotaryMulGrad.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnInplacePartialRotaryMulGradGetWorkspaceSize(
    aclTensor* dy, const aclTensor* cos, const aclTensor* sin, int64_t mode, const aclIntArray* slice,
    uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnInplacePartialRotaryMulGrad(
    void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
