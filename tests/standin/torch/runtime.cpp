// The runtime's functions that only torch_npu needs. Those that it links but never relies on are in pytorch.py.
#include <cstring>

#include "acl/acl.h"
#include "runtime/runtime.h"

using namespace standin;

extern "C" {

aclError aclrtGetDevice(int32_t* id) {
    *id = bound_device();
    return *id < 0 ? no_context : 0;
}

// A context is its device's number, plus one.
aclError aclrtGetCurrentContext(void** context) {
    *context = reinterpret_cast<void*>(intptr_t{bound_device() + 1});
    return *context ? 0 : no_context;
}

aclError aclrtSetCurrentContext(void* context) {
    bound_device() = reinterpret_cast<intptr_t>(context) - 1;
    return 0;
}

aclError aclrtCreateStreamWithConfig(aclrtStream* stream, uint32_t, uint32_t) { return aclrtCreateStream(stream); }

aclError aclrtDestroyStreamForce(aclrtStream stream) { return aclrtDestroyStream(stream); }

aclError aclrtSynchronizeDevice() {
    for (const auto& stream : device().streams)
        if (int status = aclrtSynchronizeStream(const_cast<void*>(stream.first))) return status;
    return 0;
}

aclError aclrtMallocAlign32(void** block, size_t size, aclrtMemMallocPolicy policy) {
    return aclrtMalloc(block, size, policy);
}

aclError aclrtMemcpyAsync(void* to, size_t room, const void* from, size_t count, aclrtMemcpyKind kind,
                          aclrtStream stream) {
    if (int status = aclrtSynchronizeStream(stream)) return status;
    return aclrtMemcpy(to, room, from, count, kind);
}

aclError aclrtGetSysParamOpt(aclSysParamOpt, int64_t* value) {
    *value = device().deterministic;
    return 0;
}

size_t aclGetCompileoptSize(int) { return sizeof "disable"; }

aclError aclGetCompileopt(int, char* value, size_t) {
    strcpy(value, "disable");
    return 0;
}

}
