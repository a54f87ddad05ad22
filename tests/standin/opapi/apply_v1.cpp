// The entry points of aclnnApplyRotaryPosEmb.
#include "aclnnop/aclnn_apply_rotary_pos_emb.h"
#include "nnopbase/phases.h"

aclnnStatus aclnnApplyRotaryPosEmbGetWorkspaceSize(
    aclTensor* query, aclTensor* key, const aclTensor* cos, const aclTensor* sin, int64_t layout,
    uint64_t* size, aclOpExecutor** executor) {
    return standin::phase_one({standin::Entry::apply_v1, {query, key, cos, sin}, layout, "half"}, size, executor);
}

aclnnStatus aclnnApplyRotaryPosEmb(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return standin::phase_two(standin::Entry::apply_v1, workspace, size, executor, stream);
}
