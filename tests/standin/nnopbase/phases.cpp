// The two phases of a call, and the single-use executor between them.
#include <dlfcn.h>

#include <cstring>
#include <set>

#include "nnopbase/call.h"

namespace standin {

struct Executor {
    Arguments arguments;
    string mode_text;
    Call call;
    const Kernel* kernel;
    Bugs bugs;
    uint64_t workspace_size;
};

static auto& live_executors = *new std::map<const aclOpExecutor*, Executor>;

static bool operators_are_global() {
    static void* program = dlopen(nullptr, RTLD_LAZY);
    bool found = dlsym(program, "aclnnApplyRotaryPosEmb") || dlsym(program, "aclnnApplyRotaryPosEmbV2") ||
                 dlsym(program, "aclnnRotaryPositionEmbedding");
    dlerror();
    return found;
}

// A library becomes global only after its constructors have run, unless the program was linked against it.
static const bool operators_are_linked = operators_are_global();

static int refuse(const Call& call, int documented, const string& rule) {
    int status = documented;
    if (call.apply() && documented == tiling_error && !call.stock()) status = invalid;
    if (!call.apply() && call.behaviour == Behaviour::stock) status = inner_null;
    return fail(status, "the call breaks the rule '" + rule + "'");
}

static Mode mode_named(const string& text) {
    return text == "half" ? Mode::half : text == "interleave" ? Mode::interleave
         : text == "quarter" ? Mode::quarter : Mode::unknown;
}

static const Kernel* kernel_for(const Arguments& arguments) {
    const Tensor* first = live_tensor(arguments.tensors[0]);
    for (const Kernel& kernel : kernels_of(arguments.entry))
        if (first && kernel.dtype == dtype_name(first->dtype)) return &kernel;
    return nullptr;
}

static int check(const Arguments& arguments, Call& call) {
    for (size_t i = 0; i < call.tensors.size(); i++) {
        if (!arguments.tensors[i]) return refuse(call, null_pointer, "null");
        const Tensor* tensor = live_tensor(arguments.tensors[i]);
        if (!tensor) return misuse("bad-handle", "phase one with a tensor that is not live");
        call.tensors[i] = *tensor;
    }
    if (const char* rule = type_refusal(call)) return refuse(call, invalid, rule);
    const char* rule = call.apply() ? apply_refusal(call) : rpe_refusal(call, arguments.number);
    return rule ? refuse(call, tiling_error, rule) : 0;
}

static uint64_t workspace_for(const Call& call, const Bugs& bugs) {
    uint64_t lot = call.hash() % 16;
    if (lot == 0 || (call.entry == Entry::apply_v2 && call.tokens() == 1)) return 16 << 20;
    return lot % 2 && !bugs.count("past-workspace") ? 0 : 1024 + 32 * lot;
}

// The line that names the kernel is written only when its tiling, or the kernel itself, is new to the process.
static void log_origin(const Executor& plan, bool launching) {
    static const string wording = setting("STANDIN_WORDING");
    static std::set<uint64_t> tilings;
    static std::set<const Kernel*> registered;
    bool by_registration = wording == "new" && !plan.call.apply();
    if (wording == "none" || launching != by_registration) return;
    if (by_registration && registered.insert(plan.kernel).second)
        log(debug, "op_kernel.cpp", "Register Kernel succ on dev[" + to_string(bound_device()) +
                                        "], binHandle: 0x1000, bin path: " + plan.kernel->path);
    string type = plan.call.apply() ? "ApplyRotaryPosEmb" : "RotaryPositionEmbedding";
    if (!by_registration && tilings.insert(plan.call.hash()).second)
        log(info, "indv_executor.cpp",
            "Op[" + type + "] workspace num is 1, workspaceLen is " +
                to_string(plan.workspace_size) + " bytes, bin path is " + plan.kernel->path + ".");
}

aclnnStatus phase_one(const Arguments& arguments, uint64_t* size, aclOpExecutor** executor) {
    if (int status = require_device("phase one")) return status;
    if (!size || !executor || !arguments.text) return misuse("bad-pointer", "phase one with a null", null_pointer);
    if (device().poisoned) misuse("after-fault", "a call in a process whose device has faulted", 0);
    if (!counters().calls++ && !operators_are_linked && operators_are_global())
        misuse("global-library", "an operator library was loaded with RTLD_GLOBAL", 0);
    if (counters().calls % 64 == 1) noise("[WARNING] OP: more noise, at call " + to_string(counters().calls));

    const vector<Kernel>& kernels = kernels_of(arguments.entry);
    if (kernels.empty()) return fail(null_pointer, "the operator has no kernel for " + machine().soc);
    const Kernel* kernel = kernel_for(arguments);
    const Kernel& checker = kernel ? *kernel : kernels.front();
    if (!checker.has_tiling) return fail(tiling_error, "the operator has no tiling function");
    Call call{arguments.entry, checker.behaviour, {}, arguments.entry == Entry::rpe ? 1 : arguments.number,
              mode_named(arguments.text)};
    if (int status = check(arguments, call)) return status;
    if (!kernel) return fail(no_kernel, "the operator has no kernel for this dtype");
    Bugs bugs = bugs_striking(*kernel, call);
    if (bugs.count("refuse")) return refuse(call, tiling_error, "planted");

    *size = workspace_for(call, bugs);
    *executor = static_cast<aclOpExecutor*>(new_handle());
    log_origin(live_executors[*executor] = {arguments, arguments.text, call, kernel, bugs, *size}, false);
    counters().executors++;
    return 0;
}

static int check_workspace(const Executor& plan, const char* workspace, uint64_t size) {
    if (size < plan.workspace_size) return misuse("small-workspace", "the workspace is smaller than asked", invalid);
    if (!size) return workspace ? misuse("needless-workspace", "a workspace of 0 bytes is not null", 0) : 0;
    if (!host_view(workspace, size)) return misuse("bad-pointer", "the workspace is not inside a block", invalid);
    if (reinterpret_cast<uintptr_t>(workspace) % 32) misuse("unaligned", "the workspace is not on 32 bytes", 0);
    for (const aclTensor* handle : plan.arguments.tensors)
        if (const Tensor* tensor = live_tensor(handle); tensor && tensor->touches(workspace, size))
            return misuse("shared-workspace", "the workspace overlaps a tensor", 0);
    return 0;
}

static void check_still_alive(const Executor& plan) {
    for (const aclTensor* tensor : plan.arguments.tensors)
        if (!live_tensor(tensor)) misuse("short-lived", "a tensor was destroyed before its kernel ran", 0);
    if (strcmp(plan.mode_text.c_str(), plan.arguments.text))
        misuse("short-lived", "the mode string changed before its kernel ran", 0);
}

aclnnStatus phase_two(Entry entry, void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) {
    if (int status = require_device("phase two")) return status;
    auto taken = live_executors.extract(executor);
    if (!taken) return misuse("spent-executor", "phase two with an executor that is not live", null_pointer);
    counters().executors--;
    const Executor& plan = taken.mapped();
    if (plan.call.entry != entry) return misuse("bad-handle", "phase two with another operator's executor", invalid);
    if (!device().streams.count(stream)) return misuse("bad-handle", "phase two on no live stream", runtime_error);
    auto* scratch = static_cast<const char*>(workspace);
    if (int status = check_workspace(plan, scratch, size)) return status;
    log_origin(plan, true);
    Stream& target = device().streams[stream];
    auto run = [plan, scratch, saturate = target.saturate] {
        check_still_alive(plan);
        return run_kernel(plan.call, plan.bugs, scratch, plan.workspace_size, saturate);
    };
    target.queue.push_back({run, true});
    return plan.bugs.count("launch-error") ? fail(runtime_error, "the launch failed, with work left queued") : 0;
}

}  // namespace standin

aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor* executor) {
    using namespace standin;
    if (!live_executors.erase(executor)) return misuse("spent-executor", "an executor that is not live was destroyed");
    counters().executors--;
    return 0;
}
