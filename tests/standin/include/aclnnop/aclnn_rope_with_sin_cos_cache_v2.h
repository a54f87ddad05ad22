// The two phases of aclnnRopeWithSinCosCacheV2.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnRopeWithSinCosCacheV2GetWorkspaceSize(
    const aclTensor* positions, const aclTensor* query, const aclTensor* key, const aclTensor* cache,
    const aclIntArray* section, int64_t head_size, bool neox, int64_t cache_mode, aclTensor* query_out,
    aclTensor* key_out, uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnRopeWithSinCosCacheV2(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
