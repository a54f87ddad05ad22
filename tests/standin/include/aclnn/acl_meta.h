// Tensors, arrays and executors. Like the real header, it is C++ only and takes the global name OK.
#pragma once
#include "acl/acl.h"

struct aclTensor;
struct aclIntArray;
struct aclOpExecutor;
using aclnnStatus = int32_t;
constexpr aclnnStatus OK = 0;

extern "C" {
aclTensor* aclCreateTensor(const int64_t* dims, uint64_t rank, aclDataType dtype, const int64_t* strides,
                           int64_t offset, aclFormat format, const int64_t* storageDims, uint64_t storageRank,
                           void* data);
aclnnStatus aclDestroyTensor(const aclTensor* tensor);
aclIntArray* aclCreateIntArray(const int64_t* values, uint64_t count);
aclnnStatus aclDestroyIntArray(const aclIntArray* array);
aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor* executor);
}
