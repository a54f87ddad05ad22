// Places a call's buffers. The calls for virtual memory are optional, and older headers do not declare them.
#include "fence.h"

#include "witness.h"

namespace {

constexpr uint64_t unmapped_granules = 32;
constexpr uint64_t room_after_open_fence = 1 << 20;

// aclrtPhysicalMemProp, for huge pages on a device.
struct PhysicalMemory {
    int handle_type = 0, allocation_type = 0, kind = 4;
    uint32_t device = 0;
    int location_type = 1;
    uint64_t reserved = 0;
};

}  // namespace

bool FencedBlock::works() {
    try {
        return !on_simulator() && ending_with(1);
    } catch (const Failure&) {
        release();
        return false;
    }
}

char* FencedBlock::ending_with(uint64_t size) {
    if (size > size_) {
        release();
        map(size);
    }
    return static_cast<char*>(start_) + size_ - size;
}

void FencedBlock::map(uint64_t least) {
    const Cann& cann = device_.cann;
    PhysicalMemory properties;
    properties.device = device_.number;
    size_t granule = 0;
    const uint64_t none = 0;
    device_.require(cann.optional("aclrtMemGetAllocationGranularity", &properties, 0, &granule));
    const size_t size = (least + granule - 1) / granule * granule, reserved = size + unmapped_granules * granule;
    void* const anywhere = nullptr;
    device_.require(cann.optional("aclrtReserveMemAddress", &start_, reserved, none, anywhere, none));
    device_.require(cann.optional("aclrtMallocPhysical", &physical_, size, &properties, none));
    device_.require(cann.optional("aclrtMapMem", start_, size, none, physical_, none));
    size_ = size;
}

void FencedBlock::release() {
    if (size_) device_.cann.optional("aclrtUnmapMem", start_);
    if (physical_) device_.cann.optional("aclrtFreePhysical", physical_);
    if (start_) device_.cann.optional("aclrtReleaseMemAddress", start_);
    start_ = physical_ = nullptr;
    size_ = 0;
}

OnDevice::OnDevice(const Device& device, const Call& call, Block& block) : device_(device) {
    char* base = block.holding(call.fenced.empty() ? call.arena : call.arena + room_after_open_fence);
    pieces_.push_back({0, call.arena, base});
    for (const Buffer& buffer : call.buffers) addresses.push_back(base + buffer.start);
}

// The other buffers keep their guard bands, so that only the fence can fault. But those would blind the sanitizer.
OnDevice::OnDevice(const Device& device, const Call& call, FencedBlock& fenced) : device_(device) {
    static const bool sanitized = under_sanitizer();
    for (const Buffer& buffer : call.buffers) {
        Piece piece{buffer.begin, buffer.end, nullptr};
        if (buffer.file == call.fenced) {
            piece.address = fenced.ending_with(piece.end - piece.begin);
        } else {
            if (sanitized) piece = {buffer.start, buffer.start + buffer.room, nullptr};
            void* pointer = nullptr;
            device.require(device.cann.aclrtMalloc(&pointer, piece.end - piece.begin, ACL_MEM_MALLOC_HUGE_FIRST));
            allocations_.emplace_back(pointer, device.cann.aclrtFree);
            piece.address = static_cast<char*>(pointer);
        }
        pieces_.push_back(piece);
        addresses.push_back(piece.address + buffer.start - piece.begin);
    }
}

void OnDevice::write(const std::vector<char>& arena) const {
    for (const Piece& piece : pieces_)
        device_.write(piece.address, arena.data() + piece.begin, piece.end - piece.begin);
}

void OnDevice::read(std::vector<char>& arena) const {
    for (const Piece& piece : pieces_)
        device_.read(piece.address, arena.data() + piece.begin, piece.end - piece.begin);
}
