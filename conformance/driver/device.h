// One open device: its stream and its memory.
#pragma once
#include "cann.h"

// A status other than 0, and where it came from.
struct Failure {
    int status;
    std::string phase, text;
};

class Device {
public:
    Device(Cann& cann, int number);  // throws std::runtime_error
    void close();

    // These throw Failure.
    void require(int status, const char* phase = "the runtime") const;
    void synchronize() const;
    void write(char* address, const char* content, size_t size) const;
    void read(const char* address, char* into, size_t size) const;

    void limit(double seconds);  // after which the device gives up a hung kernel
    std::string description() const;  // lines of a report

    Cann& cann;
    const int number;
    aclrtStream stream = nullptr;

private:
    uint32_t limit_ = 0;
};

// Device memory that is kept between calls, so that their addresses repeat.
class Block {
public:
    explicit Block(const Device& device) : device_(device) {}
    char* holding(uint64_t size);
    void trim();  // gives back a huge block
    void release();

private:
    const Device& device_;
    void* pointer_ = nullptr;
    uint64_t size_ = 0;
};
