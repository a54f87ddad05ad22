// The made-up operator of weigh.py for the stand-in CANN, in float32 and on dense tensors.
#include <optional>

#include "nnopbase/call.h"

using namespace standin;

struct Weigh {
    Tensor ids, x, weights, out, total;
    std::optional<Tensor> bias;
    Shape columns;
};

template <class T>
static vector<T> from_device(const Tensor& tensor) {
    vector<T> values(tensor.count());
    aclrtMemcpy(values.data(), tensor.span(), tensor.begin(), tensor.span(), ACL_MEMCPY_DEVICE_TO_HOST);
    return values;
}

static void to_device(const vector<float>& values, const Tensor& tensor) {
    aclrtMemcpy(const_cast<char*>(tensor.begin()), tensor.span(), values.data(), tensor.span(),
                ACL_MEMCPY_HOST_TO_DEVICE);
}

extern "C" int aclnnWeighGetWorkspaceSize(aclTensor* ids, aclTensor* x, aclTensor* weights, aclTensor* bias,
                                          aclIntArray* columns, aclTensor* out, aclTensor* total, uint64_t* size,
                                          Weigh** executor) {
    const Shape& ends = *live_array(columns);
    if (live_tensor(x)->dtype != ACL_FLOAT || ends[0] >= ends[1]) return 161002;
    *size = 0;
    *executor = new Weigh{*live_tensor(ids), *live_tensor(x), *live_tensor(weights), *live_tensor(out),
                          *live_tensor(total), std::nullopt, ends};
    if (bias) (*executor)->bias = *live_tensor(bias);
    return 0;
}

extern "C" int aclnnWeigh(void*, uint64_t, Weigh* call, void*) {
    int64_t heads = call->x.shape[1], width = call->x.width(), start = call->columns[0], end = call->columns[1];
    auto ids = from_device<int64_t>(call->ids);
    auto x = from_device<float>(call->x), weights = from_device<float>(call->weights);
    auto bias = call->bias ? from_device<float>(*call->bias) : vector<float>(width);
    vector<float> out(x.size()), total(end - start);
    for (int64_t at = 0; at < call->x.count(); at++) {
        int64_t column = at % width, token = at / width / heads;
        out[at] = x[at] * weights[ids[token] * width + column] + bias[column];
        if (start <= column && column < end) total[column - start] += x[at] * x[at];
    }
    to_device(out, call->out);
    to_device(total, call->total);
    delete call;
    return 0;
}
