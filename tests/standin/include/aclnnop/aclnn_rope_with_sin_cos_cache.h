// The two phases of aclnnRopeWithSinCosCache.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnRopeWithSinCosCacheGetWorkspaceSize(
    const aclTensor* positions, const aclTensor* query, const aclTensor* key, const aclTensor* cache,
    const aclIntArray* section, int64_t head_size, bool neox, aclTensor* query_out, aclTensor* key_out,
    uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnRopeWithSinCosCache(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
