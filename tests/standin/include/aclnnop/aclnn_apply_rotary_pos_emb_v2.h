// The two phases of aclnnApplyRotaryPosEmbV2.
#pragma once
#include "aclnn/acl_meta.h"

extern "C" {
aclnnStatus aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
    aclTensor* query, aclTensor* key, const aclTensor* cos, const aclTensor* sin, int64_t layout, char* mode,
    uint64_t* size, aclOpExecutor** executor);
aclnnStatus aclnnApplyRotaryPosEmbV2(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
}
