// Both phases of every operator. A library exports only those of its own operators: see build.py.
#include "aclnnop/aclnn_apply_rotary_pos_emb.h"
#include "aclnnop/aclnn_apply_rotary_pos_emb_grad.h"
#include "aclnnop/aclnn_apply_rotary_pos_emb_v2.h"
#include "aclnnop/aclnn_inplace_partial_rotary_mul.h"
#include "aclnnop/aclnn_inplace_partial_rotary_mul_grad.h"
#include "aclnnop/aclnn_interleave_rope.h"
#include "aclnnop/aclnn_rope_with_sin_cos_cache.h"
#include "aclnnop/aclnn_rope_with_sin_cos_cache_v2.h"
#include "aclnnop/aclnn_rotary_position_embedding.h"
#include "aclnnop/aclnn_rotary_position_embedding_grad.h"
#include "aclnnop/aclnn_rotary_position_embedding_v2.h"
#include "nnopbase/phases.h"

using namespace standin;

aclnnStatus aclnnApplyRotaryPosEmbGetWorkspaceSize(
    aclTensor* query, aclTensor* key, const aclTensor* cos, const aclTensor* sin, int64_t layout, uint64_t* size,
    aclOpExecutor** executor) {
    Arguments call{Entry::apply_v1, {{Role::x, query}, {Role::key, key}, {Role::cos, cos}, {Role::sin, sin}}};
    call.layout = layout;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnApplyRotaryPosEmb(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::apply_v1, workspace, size, executor, stream);
}

aclnnStatus aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
    aclTensor* query, aclTensor* key, const aclTensor* cos, const aclTensor* sin, int64_t layout, char* mode,
    uint64_t* size, aclOpExecutor** executor) {
    Arguments call{Entry::apply_v2, {{Role::x, query}, {Role::key, key}, {Role::cos, cos}, {Role::sin, sin}}};
    call.layout = layout;
    call.mode_text = mode;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnApplyRotaryPosEmbV2(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::apply_v2, workspace, size, executor, stream);
}

aclnnStatus aclnnRotaryPositionEmbeddingGetWorkspaceSize(
    const aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, aclTensor* out, uint64_t* size,
    aclOpExecutor** executor) {
    Arguments call{Entry::rpe, {{Role::x, x}, {Role::cos, cos}, {Role::sin, sin}, {Role::out, out}}};
    call.mode_number = mode;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnRotaryPositionEmbedding(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::rpe, workspace, size, executor, stream);
}

aclnnStatus aclnnRotaryPositionEmbeddingV2GetWorkspaceSize(
    const aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, const aclTensor* rotate,
    aclTensor* out, uint64_t* size, aclOpExecutor** executor) {
    Arguments call{Entry::rpe_v2, {{Role::x, x}, {Role::cos, cos}, {Role::sin, sin}, {Role::out, out}}};
    call.optional = {{Role::matrix, rotate}};
    call.mode_number = mode;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnRotaryPositionEmbeddingV2(
    void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::rpe_v2, workspace, size, executor, stream);
}

aclnnStatus aclnnRotaryPositionEmbeddingGradGetWorkspaceSize(
    const aclTensor* dy, const aclTensor* cos, const aclTensor* sin, const aclTensor* x, int64_t mode,
    const aclTensor* dx, const aclTensor* dcos, const aclTensor* dsin, uint64_t* size, aclOpExecutor** executor) {
    Arguments call{Entry::rpe_grad, {{Role::x, dy}, {Role::cos, cos}, {Role::sin, sin},
                                     {Role::out, dx}, {Role::dcos, dcos}, {Role::dsin, dsin}}};
    call.optional = {{Role::saved_x, x}};
    call.mode_number = mode;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnRotaryPositionEmbeddingGrad(
    void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::rpe_grad, workspace, size, executor, stream);
}

aclnnStatus aclnnRopeWithSinCosCacheGetWorkspaceSize(
    const aclTensor* positions, const aclTensor* query, const aclTensor* key, const aclTensor* cache,
    const aclIntArray* section, int64_t head_size, bool neox, aclTensor* query_out, aclTensor* key_out,
    uint64_t* size, aclOpExecutor** executor) {
    Arguments call{Entry::cache_v1, {{Role::positions, positions}, {Role::x, query}, {Role::key, key},
                                     {Role::cos, cache}, {Role::out, query_out}, {Role::key_out, key_out}}};
    call.array = section;
    call.head_size = head_size;
    call.mode_number = neox ? 0 : 1;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnRopeWithSinCosCache(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::cache_v1, workspace, size, executor, stream);
}

aclnnStatus aclnnRopeWithSinCosCacheV2GetWorkspaceSize(
    const aclTensor* positions, const aclTensor* query, const aclTensor* key, const aclTensor* cache,
    const aclIntArray* section, int64_t head_size, bool neox, int64_t cache_mode, aclTensor* query_out,
    aclTensor* key_out, uint64_t* size, aclOpExecutor** executor) {
    Arguments call{Entry::cache_v2, {{Role::positions, positions}, {Role::x, query}, {Role::key, key},
                                     {Role::cos, cache}, {Role::out, query_out}, {Role::key_out, key_out}}};
    call.array = section;
    call.head_size = head_size;
    call.mode_number = neox ? 0 : 1;
    call.cache_mode = cache_mode;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnRopeWithSinCosCacheV2(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::cache_v2, workspace, size, executor, stream);
}

aclnnStatus aclnnInterleaveRopeGetWorkspaceSize(
    const aclTensor* x, const aclTensor* cos, const aclTensor* sin, aclTensor* out, uint64_t* size,
    aclOpExecutor** executor) {
    Arguments call{Entry::interleave, {{Role::x, x}, {Role::cos, cos}, {Role::sin, sin}, {Role::out, out}}};
    call.mode_number = 3;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnInterleaveRope(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::interleave, workspace, size, executor, stream);
}

aclnnStatus aclnnInplacePartialRotaryMulGetWorkspaceSize(
    aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, const aclIntArray* slice, uint64_t* size,
    aclOpExecutor** executor) {
    Arguments call{Entry::partial, {{Role::x, x}, {Role::cos, cos}, {Role::sin, sin}}};
    call.mode_number = mode;
    call.array = slice;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnInplacePartialRotaryMul(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::partial, workspace, size, executor, stream);
}

aclnnStatus aclnnApplyRotaryPosEmbGradGetWorkspaceSize(
    const aclTensor* gq, const aclTensor* gk, const aclTensor* cos, const aclTensor* sin, const aclTensor* query,
    const aclTensor* key, char* mode, int64_t layout, aclTensor* dq, aclTensor* dk, aclTensor* dcos, aclTensor* dsin,
    uint64_t* size, aclOpExecutor** executor) {
    Arguments call{Entry::apply_grad, {{Role::x, gq}, {Role::key, gk}, {Role::cos, cos}, {Role::sin, sin},
                                       {Role::out, dq}, {Role::key_out, dk}}};
    call.optional = {{Role::saved_x, query}, {Role::saved_key, key}, {Role::dcos, dcos}, {Role::dsin, dsin}};
    call.layout = layout;
    call.mode_text = mode;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnApplyRotaryPosEmbGrad(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::apply_grad, workspace, size, executor, stream);
}

aclnnStatus aclnnInplacePartialRotaryMulGradGetWorkspaceSize(
    aclTensor* dy, const aclTensor* cos, const aclTensor* sin, int64_t mode, const aclIntArray* slice,
    uint64_t* size, aclOpExecutor** executor) {
    Arguments call{Entry::partial_grad, {{Role::x, dy}, {Role::cos, cos}, {Role::sin, sin}}};
    call.mode_number = mode;
    call.array = slice;
    return phase_one(call, size, executor);
}

aclnnStatus aclnnInplacePartialRotaryMulGrad(
    void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    return phase_two(Entry::partial_grad, workspace, size, executor, stream);
}
