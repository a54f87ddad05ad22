// The device's state, and the checks that every call on it makes.
#include <dlfcn.h>
#include <unistd.h>

#include "runtime/runtime.h"

namespace standin {

Device& device() {
    static Device* state = new Device;  // never destroyed: exit handlers may still call in
    return *state;
}

int& bound_device() {
    static thread_local int id = -1;
    return id;
}

int require_device(const char* function) {
    if (!device().owner) return misuse("uninitialized", string(function) + " outside aclInit", uninitialized);
    if (device().owner != getpid()) return misuse("fork", string(function) + " in a forked child", driver_failed);
    if (bound_device() < 0) return misuse("thread", string(function) + " on a thread with no device", no_context);
    return 0;
}

int require_idle(const char* function) {
    if (int status = require_device(function)) return status;
    for (const auto& stream : device().streams)
        for (const Work& work : stream.second.queue)
            if (work.kernel) return misuse("unsynchronized", string(function) + " while a kernel is queued", 0);
    return 0;
}

// Handles are never reused and point at nothing, so a stale one is always recognised.
void* new_handle() {
    static uintptr_t last = 0x7a0000000000000;
    return reinterpret_cast<void*>(last += 16);
}

char* host_view(const char* address, size_t count, bool with_padding) {
    auto found = device().blocks.upper_bound(address);
    if (found == device().blocks.begin()) return nullptr;
    const Block& block = (--found)->second;
    size_t start = address - found->first, size = with_padding ? block.padded : block.size;
    return start <= size && count <= size - start ? block.host + start : nullptr;
}

// Nothing can be freed after a fault, and torch_npu frees little.
bool leaks_are_excused() { return device().poisoned || dlopen("libtorch_npu.so", RTLD_LAZY | RTLD_NOLOAD); }

int hang(bool heed_limits) {
    while (!heed_limits) pause();
    double kernel = device().kernel_limit_s, wait = device().wait_limit_s;
    bool gives_up = wait >= 0 && wait < kernel;
    for (double left = gives_up ? wait : kernel; left > 0; left -= 0.01) usleep(10000);
    return gives_up ? stream_timeout : kernel_timeout;
}

}  // namespace standin
