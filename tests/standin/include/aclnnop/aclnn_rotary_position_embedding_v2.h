// The two phases of aclnnRotaryPositionEmbeddingV2.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnRotaryPositionEmbeddingV2GetWorkspaceSize(
    const aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, const aclTensor* rotate,
    aclTensor* out, uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnRotaryPositionEmbeddingV2(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
