// Planted bugs: which of them strike a call, and those that are not a matter of arithmetic.
#include <sys/resource.h>

#include <csignal>

#include "nnopbase/call.h"

namespace standin {

static bool holds(const string& condition, const Call& call) {
    const char* modes[] = {"half", "interleave", "quarter", "interleave-half", "unknown"};
    size_t at = condition.find_first_of("=<>");
    string name = condition.substr(0, at), value = condition.substr(at + 1);
    if (name == "op") return value == operator_of(call.entry).id;
    if (name == "mode") return value == modes[int(call.mode)];
    if (name == "dtype") return value == dtype_name(call[Role::x].dtype);
    const std::map<string, int64_t> facts{{"D", call.head_dim()},    {"L", call[Role::cos].width()},
                                          {"tokens", call.tokens()}, {"heads", call.heads()},
                                          {"layout", call.layout},   {"call", counters().calls},
                                          {"device", counters().device}};
    int64_t fact = facts.at(name), bound = std::stoll(value);
    return condition[at] == '=' ? fact == bound : condition[at] == '>' ? fact > bound : fact < bound;
}

Bugs bugs_striking(const Kernel& kernel, const Call& call) {
    Bugs bugs;
    if (call.effect != Effect::computes) return bugs;
    for (const string& line : kernel.bugs) {
        vector<string> words = split(line, ' ');
        int64_t by = 4;
        bool strikes = true;
        for (size_t i = 1; i < words.size(); i++) {
            if (words[i].rfind("by=", 0) == 0) by = std::stoll(words[i].substr(3));
            else strikes = strikes && holds(words[i], call);
        }
        if (strikes) bugs[words[0]] = by;
    }
    return bugs;
}

void recall_stale_state(const Bugs& bugs, Call& call) {
    static std::map<uint64_t, Call> first_calls;
    bool addresses = bugs.count("stale-address"), offsets = bugs.count("stale-offset");
    if (!addresses && !offsets) return;
    const Call& first = first_calls.emplace(call.hash(!offsets), call).first->second;
    for (auto& [role, tensor] : call.tensors) {
        if (addresses) tensor.data = first[role].data;
        if (offsets) tensor.offset = first[role].offset;
    }
}

void crash(int signal) {
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    raise(signal);
}

int break_down(const Bugs& bugs) {
    if (bugs.count("segfault")) crash(SIGSEGV);
    if (bugs.count("hang") || bugs.count("freeze")) return hang(!bugs.count("freeze"));
    if (bugs.count("die")) append(death_marker(counters().device), "");
    return bugs.count("die") || bugs.count("fault") ? kernel_fault : 0;
}

int overrun(const Bugs& bugs, const char* kind, const char* end) {
    if (!bugs.count(kind)) return 0;
    char* bytes = host_view(end, bugs.at(kind), true);
    if (!bytes) return kernel_fault;
    for (int64_t i = 0; i < bugs.at(kind); i++) bytes[i] += 0x55;
    return 0;
}

}  // namespace standin
