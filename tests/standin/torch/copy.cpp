// The one other operator that torch_npu needs: it moves tensors with it. This one copies only dense tensors.
#include <cstring>

#include "nnopbase/call.h"

using namespace standin;

struct Copy {
    const char *to, *from;
    int64_t bytes;
};

extern "C" aclnnStatus aclnnInplaceCopyGetWorkspaceSize(aclTensor* target, const aclTensor* source, uint64_t* size,
                                                        Copy** executor) {
    const Tensor &to = *live_tensor(target), &from = *live_tensor(source);
    if (!to.dense() || !from.dense() || to.dtype != from.dtype || to.count() != from.count())
        return fail(invalid, "the stand-in copies only between dense tensors of one size and dtype");
    *size = 0;
    *executor = new Copy{to.begin(), from.begin(), to.span()};
    return 0;
}

extern "C" aclnnStatus aclnnInplaceCopy(void*, uint64_t, Copy* executor, aclrtStream stream) {
    auto run = [copy = *executor] {
        char *to = host_view(copy.to, copy.bytes), *from = host_view(copy.from, copy.bytes);
        if (!to || !from) return int(kernel_fault);
        memmove(to, from, copy.bytes);
        return 0;
    };
    delete executor;
    device().streams.at(stream).queue.push_back({run, true});
    return 0;
}
