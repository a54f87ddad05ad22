// The two phases of aclnnRotaryPositionEmbedding.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnRotaryPositionEmbeddingGetWorkspaceSize(
    const aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, aclTensor* out,
    uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnRotaryPositionEmbedding(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
