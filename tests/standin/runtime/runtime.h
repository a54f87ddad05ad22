// The state of the one device that a process uses. It lives in libruntime.so, which every other library needs.
#pragma once
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace standin {

using std::string;
using std::to_string;
using std::vector;

enum Status {
    bad_argument = 100000, uninitialized = 100001, bad_device = 107001, no_context = 107002,
    null_pointer = 161001, invalid = 161002, unsupported = 207000, out_of_memory = 207001, no_device = 207004,
    runtime_error = 361001, kernel_timeout = 507014, kernel_fault = 507015, setup_failed = 507033,
    stream_timeout = 507046, driver_failed = 507899, tiling_error = 561002, no_kernel = 561003, inner_null = 561103
};

// ---- machine.cpp: what the environment describes

enum class Chip { none, p310, a2, a3, a950, kirin };

struct Machine {
    string soc, kernel_folder;
    Chip chip;
    int ai_cores, vector_cores;
    vector<int> devices;  // the physical ids of the visible devices
    size_t memory;
    bool classic() const { return chip != Chip::a950; }
    bool atlas_a() const { return chip == Chip::a2 || chip == Chip::a3; }
};

const Machine& machine();
string setting(const char* name, const string& otherwise = "");
vector<string> split(const string& text, char separator);
vector<string> lines_of(const string& path);
bool exists(const string& path);
void append(const string& path, const string& text);
string state_file(const string& name);
string death_marker(int physical_device);

// ---- ledger.cpp: what tests read

// The order is that of Counters in __init__.py.
struct Counters {
    int64_t pid, device, blocks, bytes, tensors, executors, streams, events, allocations, calls, kernels, finalized;
    int64_t kernel_limit_s, log_lines, arrays;
};

Counters& counters();
int misuse(const string& kind, const string& detail, int status = bad_argument);

// ---- log.cpp: what CANN tells its user

enum Level { debug, info, warning, error };

void log(Level level, const string& place, const string& text);
void noise(const string& text);
int fail(int status, const string& text);
const char* take_error_text();

// ---- device.cpp

struct Block {
    size_t size, padded;
    char* host;
};

struct Work {
    std::function<int()> run;
    bool kernel;
};

struct Stream {
    bool saturate;
    vector<Work> queue;
};

struct Device {
    int owner = 0;  // the process that called aclInit
    bool saturate = false, poisoned = false;
    int64_t deterministic = 0;
    double clock_ms = 0;                                     // simulated, so that kernel times are steady
    double kernel_limit_s = 1091, wait_limit_s = -1;         // a negative limit is none
    std::map<const char*, Block> blocks;                     // by device address
    std::map<const void*, Stream> streams;
    std::map<const void*, double> events;                    // negative until the stream gets there
};

Device& device();
int& bound_device();  // this thread's, or -1
int require_device(const char* function);
void* new_handle();
char* host_view(const char* address, size_t count, bool with_padding = false);  // null unless one block holds it
int require_idle(const char* function);
bool leaks_are_excused();
int hang(bool heed_limits);

}  // namespace standin
