// What the process can see of the code that serves its calls. `ropecheck` tells from that whose code ran.
#pragma once
#include <set>

#include "bundle.h"
#include "cann.h"

void capture_log();   // takes over standard output, where CANN will log. Call it before CANN is loaded
bool on_simulator();
bool under_sanitizer();

// CANN reads a kernel's file, and names it in the log, only when a call first needs that kernel.
class Witness {
public:
    Witness(const Cann& cann, const std::string& vendor);

    // Around a call and its synchronize.
    void watch(const Call& call);
    void collect(const Call& call, bool accepted);

    std::string evidence(const Call& call);  // lines of a report

private:
    void watch_folder(const std::string& folder, int depth);
    std::set<std::string> take_reads();
    std::string tiling();
    std::string hash_line(const std::string& file);

    const Cann& cann_;
    std::string vendor_, tiling_, tiling_file_;
    int events_ = -1;
    std::map<int, std::string> watched_;
    std::map<std::string, std::string> hashes_;       // of the build's files, as they were when first used
    std::map<Strings, std::set<std::string>> files_;  // by the kind of call
    std::set<Strings> served_;                        // kinds that need no more of the log, which is slow
};
