// Device memory. A block's address is mapped with no access, and its bytes live elsewhere.
#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <ctime>

#include "acl/acl.h"
#include "runtime/runtime.h"

using namespace standin;

constexpr size_t block_alignment = 64;

static void fill_with_junk(const Block& block) {
    static uint64_t junk = clock();
    auto* words = reinterpret_cast<uint64_t*>(block.host);
    for (size_t i = 0; i < block.padded / 8; i++) words[i] = junk += 0x9e3779b97f4a7c15;
}

// The host's view of one end of a copy, or null if that end is not where the caller says.
static char* copy_end(const void* address, size_t count, bool on_device) {
    auto* bytes = static_cast<char*>(const_cast<void*>(address));
    if (on_device) return host_view(bytes, count);
    return host_view(bytes, 1) ? nullptr : bytes;
}

static int require_count(const char* function, size_t count, size_t room) {
    if (int status = require_idle(function)) return status;
    if (!count) return misuse("zero-bytes", string(function) + " of 0 bytes");
    return count > room ? misuse("bad-range", string(function) + " of more bytes than its stated room") : 0;
}

aclError aclrtMalloc(void** address, size_t size, aclrtMemMallocPolicy) {
    if (int status = require_device("aclrtMalloc")) return status;
    if (!size) return misuse("zero-bytes", "aclrtMalloc of 0 bytes");
    size_t padded = (size + 31) / 32 * 32 + (machine().classic() ? 32 : 0);
    bool fits = size <= machine().memory - counters().bytes;
    Block block{size, padded, fits ? static_cast<char*>(malloc(padded)) : nullptr};
    if (!block.host) return fail(out_of_memory, "no device memory for " + to_string(size) + " bytes");
    void* pages = mmap(nullptr, block_alignment + padded, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) abort();
    fill_with_junk(block);
    *address = static_cast<char*>(pages) + block_alignment;  // aligned as promised, and no better
    device().blocks[static_cast<char*>(*address)] = block;
    counters().blocks++;
    counters().allocations++;
    counters().bytes += size;
    return 0;
}

aclError aclrtFree(void* address) {
    if (int status = require_idle("aclrtFree")) return status;
    auto found = device().blocks.find(static_cast<char*>(address));
    if (found == device().blocks.end()) return misuse("bad-pointer", "aclrtFree of what is not a live block");
    munmap(static_cast<char*>(address) - block_alignment, block_alignment + found->second.padded);
    free(found->second.host);
    counters().blocks--;
    counters().bytes -= found->second.size;
    device().blocks.erase(found);
    return 0;
}

aclError aclrtMemcpy(void* to, size_t room, const void* from, size_t count, aclrtMemcpyKind kind) {
    if (int status = require_count("aclrtMemcpy", count, room)) return status;
    char* target = copy_end(to, count, kind == ACL_MEMCPY_HOST_TO_DEVICE || kind == ACL_MEMCPY_DEVICE_TO_DEVICE);
    char* source = copy_end(from, count, kind == ACL_MEMCPY_DEVICE_TO_HOST || kind == ACL_MEMCPY_DEVICE_TO_DEVICE);
    if (!target || !source) return misuse("bad-range", "aclrtMemcpy outside a block, or in the wrong direction");
    memmove(target, source, count);
    return 0;
}

aclError aclrtMemset(void* to, size_t room, int32_t value, size_t count) {
    if (int status = require_count("aclrtMemset", count, room)) return status;
    char* target = copy_end(to, count, true);
    if (!target) return misuse("bad-range", "aclrtMemset outside a block");
    memset(target, value, count);
    return 0;
}

aclError aclrtGetMemInfo(aclrtMemAttr, size_t* available, size_t* total) {
    if (int status = require_device("aclrtGetMemInfo")) return status;
    *total = machine().memory;
    *available = *total - counters().bytes;
    return 0;
}
