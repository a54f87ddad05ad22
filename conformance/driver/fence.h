// A call's buffers on the device: all in one block, or each in its own with one of them before unmapped memory.
#pragma once
#include <memory>

#include "bundle.h"
#include "device.h"

// Device memory that is mapped onto the start of a larger range of addresses.
class FencedBlock {
public:
    explicit FencedBlock(const Device& device) : device_(device) {}
    bool works();                      // some chips and releases lack the calls for it
    char* ending_with(uint64_t size);  // the address of this many bytes, after which nothing is mapped
    void release();

private:
    void map(uint64_t least);

    const Device& device_;
    void *start_ = nullptr, *physical_ = nullptr;
    uint64_t size_ = 0;  // what is mapped
};

// Where the parts of one call's arena lie.
class OnDevice {
public:
    OnDevice(const Device& device, const Call& call, Block& block);
    OnDevice(const Device& device, const Call& call, FencedBlock& fenced);

    void write(const std::vector<char>& arena) const;
    void read(std::vector<char>& arena) const;

    std::vector<char*> addresses;  // of each buffer's start

private:
    struct Piece {
        uint64_t begin, end;
        char* address;
    };

    const Device& device_;
    std::vector<Piece> pieces_;
    std::vector<std::shared_ptr<void>> allocations_;
};
