// The two phases of aclnnRotaryPositionEmbeddingGrad.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnRotaryPositionEmbeddingGradGetWorkspaceSize(
    const aclTensor* dy, const aclTensor* cos, const aclTensor* sin, const aclTensor* x, int64_t mode,
    const aclTensor* dx, const aclTensor* dcos, const aclTensor* dsin, uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnRotaryPositionEmbeddingGrad(
    void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
