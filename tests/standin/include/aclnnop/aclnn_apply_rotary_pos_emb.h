// The two phases of aclnnApplyRotaryPosEmb.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnApplyRotaryPosEmbGetWorkspaceSize(
    aclTensor* query, aclTensor* key, const aclTensor* cos, const aclTensor* sin, int64_t layout,
    uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnApplyRotaryPosEmb(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
