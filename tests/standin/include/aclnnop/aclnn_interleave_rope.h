// The two phases of aclnnInterleaveRope.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnInterleaveRopeGetWorkspaceSize(
    const aclTensor* x, const aclTensor* cos, const aclTensor* sin, aclTensor* out, uint64_t* size,
    aclOpExecutor** executor);
aclnnStatus aclnnInterleaveRope(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
