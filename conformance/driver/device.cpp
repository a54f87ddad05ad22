// Opens a device, and moves bytes to and from it.
#include "device.h"

#include <algorithm>
#include <cmath>

#include "witness.h"

namespace {

constexpr int already_initialized = 100002;
constexpr int deterministic = 0, saturation = 0, inf_nan = 1;
constexpr double longest_limit = 1091;  // seconds that a device lets a kernel run
constexpr uint64_t alignment = 512, grain = 2 << 20, kept = 256 << 20;

}  // namespace

Device::Device(Cann& libraries, int id) : cann(libraries), number(id) {
    auto opening = [&](const std::string& function, int status) {
        if (status)
            throw std::runtime_error("device " + std::to_string(number) + " cannot be opened: " + function + " gave " +
                                     std::to_string(status) + ". Check it with `npu-smi info`\n" + cann.error_text());
    };
    const int status = cann.aclInit(nullptr);
    opening("aclInit", status == already_initialized ? 0 : status);
    opening("aclrtSetDevice", cann.aclrtSetDevice(number));
    for (const char* name : {"aclrtCtxSetSysParamOpt", "aclrtSetSysParamOpt"})  // versions differ in which they read
        cann.optional(name, deterministic, int64_t{1});
    cann.optional("aclrtSetDeviceSatMode", inf_nan);  // most chips have no such switch
    opening("aclrtCreateStream", cann.aclrtCreateStream(&stream));
    if (!cann.aclrtGetSocName()) throw std::runtime_error("CANN cannot name the device's SoC");
}

void Device::close() {
    cann.aclrtDestroyStream(stream);
    cann.aclrtResetDevice(number);
    cann.aclFinalize();
}

void Device::require(int status, const char* phase) const {
    if (status) throw Failure{status, phase, cann.error_text()};
}

void Device::synchronize() const { require(cann.aclrtSynchronizeStream(stream), "synchronize"); }

void Device::write(char* address, const char* content, size_t size) const {
    if (size) require(cann.aclrtMemcpy(address, size, content, size, ACL_MEMCPY_HOST_TO_DEVICE));
}

void Device::read(const char* address, char* into, size_t size) const {
    if (size) require(cann.aclrtMemcpy(into, size, address, size, ACL_MEMCPY_DEVICE_TO_HOST));
}

void Device::limit(double seconds) {
    const uint32_t limit = std::min(std::ceil(seconds) + 1, longest_limit);
    if (limit != limit_) cann.optional("aclrtSetOpExecuteTimeOut", limit);
    limit_ = limit;
}

std::string Device::description() const {
    int mode = -1;
    const bool saturates = !cann.optional("aclrtGetDeviceSatMode", &mode) && mode == saturation;
    std::string lines = keyed("soc", cann.aclrtGetSocName()) + keyed("cann", cann.version());
    if (saturates) lines += "saturates 1\n";
    if (on_simulator()) lines += "simulator 1\n";
    return lines;
}

char* Block::holding(uint64_t size) {
    if (size > size_ || !size_) {
        release();
        const uint64_t rounded = std::min(size, uint64_t{1} << 62) / grain * grain + grain;
        device_.require(device_.cann.aclrtMalloc(&pointer_, rounded + alignment, ACL_MEM_MALLOC_HUGE_FIRST));
        size_ = rounded;
    }
    return static_cast<char*>(pointer_) + -reinterpret_cast<uintptr_t>(pointer_) % alignment;
}

void Block::trim() {
    if (size_ > kept) release();
}

void Block::release() {
    if (!size_) return;
    size_ = 0;
    device_.require(device_.cann.aclrtFree(pointer_));
}
