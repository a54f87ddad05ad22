// Makes one call: buffers, guard bands, both phases, results.
#pragma once
#include "fence.h"
#include "witness.h"

struct Outcome {
    int status = 0;
    std::string report;  // its lines, but for those about the machine
};

class Caller {
public:
    Caller(Device& device, Witness& witness)
        : device_(device), witness_(witness), memory_(device), workspace_(device), fenced_(device) {}

    // Throws Failure when the runtime fails, and std::exception when the files or the libraries do.
    Outcome call(const Call& call, int timed_repeats, bool keep_results, bool with_fence);
    bool fences() const { return fences_; }
    void trim();
    void close();

private:
    class Arguments;
    Outcome run(const Phases& phases, const Arguments& arguments, bool timed);
    char* poisoned_workspace(uint64_t size);
    std::string times(const Phases& phases, const Arguments& arguments, int repeats);

    Device& device_;
    Witness& witness_;
    Block memory_, workspace_;
    FencedBlock fenced_;
    const bool fences_ = fenced_.works();
    aclrtEvent start_ = nullptr, end_ = nullptr;
};
