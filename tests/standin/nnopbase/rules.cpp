// What the rules of both operators share.
#include "nnopbase/call.h"

namespace standin {

int64_t Call::tokens() const {
    int64_t result = 1;
    for (int axis = 0; axis < tensors[0].rank() - 1; axis++)
        if (axis != head_axis()) result *= tensors[0].shape[axis];
    return result;
}

int64_t Call::heads() const { return tensors[0].shape[head_axis()] + (apply() ? tensors[1].shape[head_axis()] : 0); }

uint64_t Call::hash(bool with_offsets) const {
    uint64_t state = apply();
    auto mix = [&state](int64_t value) {
        state = (state + value + 1) * 0x9e3779b97f4a7c15;
        state ^= state >> 32;
    };
    for (const Tensor& tensor : tensors) {
        for (int64_t size : tensor.shape) mix(size);
        for (int64_t stride : tensor.strides) mix(stride);
        mix(tensor.dtype);
        mix(tensor.format);
        mix(with_offsets ? tensor.offset : 0);
    }
    mix(layout);
    mix(int(mode));
    return state;
}

static const string& either_policy() {
    static const string policy = setting("STANDIN_EITHER");
    return policy;
}

bool declines(const Call& call) {
    return either_policy() == "mixed" ? call.hash() >> 20 & 1 : either_policy() == "refuse";
}

const char* type_refusal(const Call& call) {
    bool has_bf16 = machine().atlas_a() || machine().chip == Chip::a950;
    for (const Tensor& tensor : call.tensors) {
        if (tensor.dtype != ACL_FLOAT && tensor.dtype != ACL_FLOAT16 && !(has_bf16 && tensor.dtype == ACL_BF16))
            return "dtype";
        if (tensor.dtype != call.tensors[0].dtype) return "same-dtype";
        if (tensor.format == ACL_FORMAT_ND) continue;
        bool from_torch = tensor.format == (tensor.rank() == 3 ? ACL_FORMAT_NCL : ACL_FORMAT_NCHW);
        if (from_torch && either_policy() == "mixed") continue;
        if (tensor.format == ACL_FORMAT_FRACTAL_NZ || declines(call)) return "format";
    }
    return nullptr;
}

}  // namespace standin
