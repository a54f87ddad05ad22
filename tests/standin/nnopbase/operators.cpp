// What sets each entry point apart.
#include "nnopbase/call.h"

namespace standin {

const vector<Operator>& operators() {
    static const vector<Operator> table{
        {"apply_v1", "aclnnApplyRotaryPosEmb", "ApplyRotaryPosEmb", "apply_rotary_pos_emb",
         apply_refusal, invalid, tiling_error},
        {"apply_v2", "aclnnApplyRotaryPosEmbV2", "ApplyRotaryPosEmb", "apply_rotary_pos_emb",
         apply_refusal, invalid, tiling_error},
        {"rpe", "aclnnRotaryPositionEmbedding", "RotaryPositionEmbedding", "rotary_position_embedding",
         rpe_refusal, tiling_error, tiling_error},
        {"rpe_v2", "aclnnRotaryPositionEmbeddingV2", "RotaryPositionEmbedding", "rotary_position_embedding",
         rpe_refusal, tiling_error, tiling_error},
        {"rpe_grad", "aclnnRotaryPositionEmbeddingGrad", "RotaryPositionEmbeddingGrad",
         "rotary_position_embedding_grad", rpe_refusal, tiling_error, tiling_error},
        {"cache_v1", "aclnnRopeWithSinCosCache", "RopeWithSinCosCache", "rope_with_sin_cos_cache",
         cache_refusal, invalid, invalid},
        {"cache_v2", "aclnnRopeWithSinCosCacheV2", "RopeWithSinCosCache", "rope_with_sin_cos_cache",
         cache_refusal, tiling_error, invalid},
        {"interleave", "aclnnInterleaveRope", "InterleaveRope", "interleave_rope",
         interleave_refusal, tiling_error, tiling_error},
        {"partial", "aclnnInplacePartialRotaryMul", "InplacePartialRotaryMul", "inplace_partial_rotary_mul",
         partial_refusal, invalid, tiling_error},
        {"apply_grad", "aclnnApplyRotaryPosEmbGrad", "ApplyRotaryPosEmbGrad", "apply_rotary_pos_emb_grad",
         apply_grad_refusal, invalid, tiling_error},
        {"partial_grad", "aclnnInplacePartialRotaryMulGrad", "InplacePartialRotaryMulGrad",
         "inplace_partial_rotary_mul_grad", partial_refusal, tiling_error, tiling_error},
    };
    return table;
}

const Operator& operator_of(Entry entry) { return operators()[int(entry)]; }

// On 950, aclnnInterleaveRope has no kernel of its own: it calls RPE in mode 3.
const Operator& kernel_owner(Entry entry) {
    return operator_of(entry == Entry::interleave && !machine().classic() ? Entry::rpe : entry);
}

}  // namespace standin
