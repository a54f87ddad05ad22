// The two phases of aclnnApplyRotaryPosEmbGrad.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnApplyRotaryPosEmbGradGetWorkspaceSize(
    const aclTensor* gq, const aclTensor* gk, const aclTensor* cos, const aclTensor* sin, const aclTensor* query,
    const aclTensor* key, char* mode, int64_t layout, aclTensor* dq, aclTensor* dk, aclTensor* dcos, aclTensor* dsin,
    uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnApplyRotaryPosEmbGrad(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
