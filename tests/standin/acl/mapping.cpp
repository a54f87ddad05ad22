// Virtual memory: addresses are reserved first, and physical memory is mapped onto a part of them.
#include <sys/mman.h>

#include <cstdlib>
#include <cstring>

#include "acl/acl.h"
#include "runtime/runtime.h"

using namespace standin;

constexpr size_t granule = 2 << 20;

static auto& reservations = *new std::map<const char*, size_t>;
static auto& physical_memory = *new std::map<aclrtDrvMemHandle, Block>;

static int require_mapping(const char* function, size_t size) {
    if (int status = require_device(function)) return status;
    if (setting("STANDIN_MAPPING") != "1") return fail(unsupported, "this device has no virtual memory");
    return size && size % granule == 0 ? 0 : misuse("bad-range", string(function) + " of no whole granules");
}

static int require_properties(const aclrtPhysicalMemProp& properties) {
    const aclrtMemLocation& location = properties.location;
    bool here = location.type == ACL_MEM_LOCATION_TYPE_DEVICE && int(location.id) == bound_device();
    bool plain = !properties.handleType && !properties.allocationType && !properties.reserve;
    if (here && plain && properties.memAttr == ACL_HBM_MEM_HUGE) return 0;
    return misuse("bad-pointer", "the properties of physical memory are not those of this device");
}

aclError aclrtMemGetAllocationGranularity(aclrtPhysicalMemProp* properties, aclrtMemGranularityOptions, size_t* size) {
    if (int status = require_mapping("aclrtMemGetAllocationGranularity", granule)) return status;
    *size = granule;
    return require_properties(*properties);
}

aclError aclrtReserveMemAddress(void** address, size_t size, size_t, void*, uint64_t) {
    if (int status = require_mapping("aclrtReserveMemAddress", size)) return status;
    *address = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (*address == MAP_FAILED) abort();
    reservations[static_cast<char*>(*address)] = size;
    counters().blocks++;
    return 0;
}

aclError aclrtReleaseMemAddress(void* address) {
    auto taken = reservations.extract(static_cast<char*>(address));
    if (!taken) return misuse("bad-pointer", "aclrtReleaseMemAddress of what is not reserved");
    if (host_view(taken.key(), 1)) return misuse("bad-pointer", "aclrtReleaseMemAddress of what is still mapped");
    munmap(address, taken.mapped());
    counters().blocks--;
    return 0;
}

aclError aclrtMallocPhysical(aclrtDrvMemHandle* handle, size_t size, const aclrtPhysicalMemProp* properties, uint64_t) {
    if (int status = require_mapping("aclrtMallocPhysical", size)) return status;
    if (int status = require_properties(*properties)) return status;
    if (size > machine().memory - counters().bytes) return fail(out_of_memory, "no physical memory is left");
    physical_memory[*handle = new_handle()] = {size, size, static_cast<char*>(memset(malloc(size), 0x6B, size))};
    counters().blocks++;
    counters().allocations++;
    counters().bytes += size;
    return 0;
}

aclError aclrtFreePhysical(aclrtDrvMemHandle handle) {
    auto taken = physical_memory.extract(handle);
    if (!taken) return misuse("bad-handle", "aclrtFreePhysical of what is not live");
    for (const auto& [address, block] : device().blocks)
        if (block.host == taken.mapped().host) return misuse("bad-handle", "aclrtFreePhysical of what is still mapped");
    free(taken.mapped().host);
    counters().blocks--;
    counters().bytes -= taken.mapped().size;
    return 0;
}

aclError aclrtMapMem(void* address, size_t size, size_t, aclrtDrvMemHandle handle, uint64_t) {
    if (int status = require_mapping("aclrtMapMem", size)) return status;
    auto reserved = reservations.find(static_cast<char*>(address));
    auto memory = physical_memory.find(handle);
    if (memory == physical_memory.end()) return misuse("bad-handle", "aclrtMapMem of memory that is not live");
    if (reserved == reservations.end() || size > reserved->second || size != memory->second.size)
        return misuse("bad-range", "aclrtMapMem outside a reservation, or of a part of the memory");
    device().blocks[reserved->first] = memory->second;
    return 0;
}

aclError aclrtUnmapMem(void* address) {
    if (int status = require_idle("aclrtUnmapMem")) return status;
    bool mapped = device().blocks.erase(static_cast<char*>(address));
    return mapped ? 0 : misuse("bad-pointer", "aclrtUnmapMem of no mapping");
}
