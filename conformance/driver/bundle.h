// A bundle's call.txt, and the result files beside it. docs/targets.md has the format.
#pragma once
#include <cstdint>

#include "files.h"

// From `begin` to `end` of the arena, everything but its own `size` bytes at `start` is guard band.
struct Buffer {
    std::string file;
    uint64_t size, room, begin, start, end;
    bool output;
    uint16_t junk;
};

struct Argument {
    std::string kind;  // tensor, null, int, bool, double, string or array
    int64_t integer;
    double real;
    std::string text;
    std::vector<int64_t> values;  // of an array
    size_t buffer;
    int dtype, item_size, format;
    int64_t offset;
    std::vector<int64_t> shape, strides;
};

struct Call {
    std::string folder, op;
    std::string fenced;  // the file of the buffer that should end at unmapped memory, if any
    bool control = false;
    uint64_t arena = 0;
    std::vector<Buffer> buffers;
    std::vector<Argument> arguments;  // in the order of the C signature
};

bool is_bundle(const std::string& folder);
Strings call_folders(const std::string& bundle);  // several for a sequence
Call read_call(const std::string& folder);        // throws std::runtime_error
void delete_results(const std::string& folder);
void write_report(const std::string& folder, const std::string& report);
