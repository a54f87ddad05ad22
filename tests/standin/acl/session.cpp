// Starting and ending, choosing a device, and its options.
#include <unistd.h>

#include "acl/acl.h"
#include "runtime/runtime.h"

using namespace standin;

static int require_visible(int64_t id) {
    if (machine().devices.empty()) return fail(no_device, "no device was found");
    if (id < 0 || id >= int64_t(machine().devices.size())) return fail(bad_device, "no device " + to_string(id));
    return 0;
}

aclError aclInit(const char*) {
    if (device().owner) return ACL_ERROR_REPEAT_INITIALIZE;
    device().owner = getpid();
    device().saturate = setting("STANDIN_SATURATE") == "1";
    counters().finalized = 0;
    noise("[EVENT] ASCENDCL: this is a stand-in, and it writes to stdout {\"status\": 0}");
    return 0;
}

aclError aclFinalize() {
    if (!device().owner) return misuse("uninitialized", "aclFinalize outside aclInit", uninitialized);
    Counters& live = counters();
    const std::pair<const char*, int64_t> kinds[] = {{"block", live.blocks},   {"tensor", live.tensors},
                                                     {"stream", live.streams}, {"executor", live.executors},
                                                     {"event", live.events},   {"array", live.arrays}};
    for (auto [kind, count] : kinds)
        if (count && !leaks_are_excused()) misuse(string("leaked-") + kind, to_string(count) + " at aclFinalize", 0);
    device().owner = 0;
    live.finalized = 1;
    return 0;
}

const char* aclGetRecentErrMsg() { return take_error_text(); }

aclError aclrtGetDeviceCount(uint32_t* count) {
    *count = machine().devices.size();
    return require_visible(0);
}

aclError aclrtSetDevice(int32_t id) {
    if (!device().owner) return misuse("uninitialized", "aclrtSetDevice outside aclInit", uninitialized);
    if (int status = require_visible(id)) return status;
    int physical = machine().devices[id];
    if (exists(death_marker(physical))) return fail(setup_failed, "device " + to_string(id) + " does not start");
    bound_device() = id;
    counters().device = physical;
    noise("[EVENT] RUNTIME: device " + to_string(id) + " is open");
    return 0;
}

aclError aclrtResetDevice(int32_t id) {
    if (int status = require_idle("aclrtResetDevice")) return status;
    if (id != bound_device()) return misuse("bad-handle", "aclrtResetDevice of a device that is not set", bad_device);
    bound_device() = -1;
    return 0;
}

const char* aclrtGetSocName() { return machine().devices.empty() ? nullptr : machine().soc.c_str(); }

aclError aclGetDeviceCapability(uint32_t id, aclDeviceInfo kind, int64_t* value) {
    if (int status = require_visible(id)) return status;
    *value = kind == ACL_DEVICE_INFO_AI_CORE_NUM ? machine().ai_cores : machine().vector_cores;
    return 0;
}

aclError aclrtSetSysParamOpt(aclSysParamOpt, int64_t value) {
    bool late = counters().calls && value != device().deterministic;
    device().deterministic = value;
    return late ? misuse("late-option", "determinism was changed after the first call", 0) : 0;
}

aclError aclrtCtxSetSysParamOpt(aclSysParamOpt option, int64_t value) {
    if (int status = require_device("aclrtCtxSetSysParamOpt")) return status;
    return aclrtSetSysParamOpt(option, value);
}

aclError aclrtSetDeviceSatMode(aclrtFloatOverflowMode mode) {
    if (int status = require_device("aclrtSetDeviceSatMode")) return status;
    if (!machine().atlas_a()) return fail(unsupported, "this chip's overflow mode is fixed");
    device().saturate = mode == ACL_RT_OVERFLOW_MODE_SATURATION;
    return 0;
}

aclError aclrtGetDeviceSatMode(aclrtFloatOverflowMode* mode) {
    if (int status = require_device("aclrtGetDeviceSatMode")) return status;
    *mode = device().saturate ? ACL_RT_OVERFLOW_MODE_SATURATION : ACL_RT_OVERFLOW_MODE_INFNAN;
    return 0;
}

aclError aclrtSetOpExecuteTimeOut(uint32_t seconds) {
    if (int status = require_device("aclrtSetOpExecuteTimeOut")) return status;
    if (seconds) counters().kernel_limit_s = device().kernel_limit_s = std::min(seconds, 1091u);
    return 0;
}
