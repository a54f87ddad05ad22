// The kernel files that CANN's log names. `ropecheck` tells from them whose kernel ran.
#pragma once
#include <set>

#include "bundle.h"
#include "cann.h"

class KernelLog {
public:
    KernelLog();  // takes over standard output, where CANN will log

    // Around a call and its synchronize. CANN names a kernel when it first uses it; only such calls are logged in full.
    void listen(const Cann& cann, const Call& call);
    void collect(const Cann& cann, const Call& call);

    std::string named(const Call& call);  // lines of a report

private:
    std::map<Strings, std::set<std::string>> named_;  // by the tensors' dtypes and the operator
};
