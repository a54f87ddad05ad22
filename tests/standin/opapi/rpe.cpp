// The entry points of aclnnRotaryPositionEmbedding.
#include "aclnnop/aclnn_rotary_position_embedding.h"
#include "nnopbase/phases.h"

aclnnStatus aclnnRotaryPositionEmbeddingGetWorkspaceSize(
    const aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, aclTensor* out,
    uint64_t* size, aclOpExecutor** executor) {
    return standin::phase_one({standin::Entry::rpe, {x, out, cos, sin}, mode, ""}, size, executor);
}

aclnnStatus aclnnRotaryPositionEmbedding(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return standin::phase_two(standin::Entry::rpe, workspace, size, executor, stream);
}
