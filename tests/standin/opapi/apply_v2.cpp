// The entry points of aclnnApplyRotaryPosEmbV2.
#include "aclnnop/aclnn_apply_rotary_pos_emb_v2.h"
#include "nnopbase/phases.h"

aclnnStatus aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
    aclTensor* query, aclTensor* key, const aclTensor* cos, const aclTensor* sin, int64_t layout, char* mode,
    uint64_t* size, aclOpExecutor** executor) {
    return standin::phase_one({standin::Entry::apply_v2, {query, key, cos, sin}, layout, mode}, size, executor);
}

aclnnStatus aclnnApplyRotaryPosEmbV2(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return standin::phase_two(standin::Entry::apply_v2, workspace, size, executor, stream);
}
