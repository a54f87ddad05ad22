// The two phases of a call, and the single-use executor between them.
#include <dlfcn.h>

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
    bool found = false;
    for (const Operator& each : operators()) found = found || dlsym(program, each.entry_point);
    dlerror();
    return found;
}

// A library becomes global only after its constructors have run, unless the program was linked against it.
static const bool operators_are_linked = operators_are_global();

static int refuse(const Call& call, int status, const string& rule) {
    bool runs_rpe = kernel_owner(call.entry).type == string("RotaryPositionEmbedding");
    if (runs_rpe && call.behaviour == Behaviour::stock) status = rule == "matrix-chip" ? invalid : inner_null;
    return fail(status, "the call breaks the rule '" + rule + "'");
}

static int refuse_shapes(const Call& call, const string& rule) {
    const Operator& called = operator_of(call.entry);
    if (call.stock()) return refuse(call, called.stock_status, rule);
    bool has_own_status = call.entry == Entry::cache_v2 && (rule == "aligned" || rule == "rotary-dim");
    return refuse(call, has_own_status ? runtime_error : called.documented_status, rule);
}

static Mode mode_of(const Arguments& arguments) {
    if (!arguments.mode_text)
        return arguments.mode_number >= 0 && arguments.mode_number <= 3 ? Mode(arguments.mode_number) : Mode::unknown;
    const string text = arguments.mode_text;
    if (text == "half") return Mode::half;
    if (text == "interleave") return Mode::interleave;
    return text == "quarter" ? Mode::quarter : Mode::unknown;
}

static const Kernel* kernel_for(const Arguments& arguments) {
    const Tensor* x = live_tensor(arguments.required.at(Role::x));
    for (const Kernel& kernel : kernels_of(arguments.entry))
        if (x && kernel.dtype == dtype_name(x->dtype)) return &kernel;
    return nullptr;
}

static std::map<Role, const aclTensor*> given_tensors(const Arguments& arguments) {
    std::map<Role, const aclTensor*> given = arguments.required;
    for (const auto& [role, handle] : arguments.optional)
        if (handle) given[role] = handle;
    return given;
}

static int take_arguments(const Arguments& arguments, Call& call) {
    for (const auto& [role, handle] : given_tensors(arguments)) {
        if (!handle) return refuse(call, null_pointer, "null");
        const Tensor* tensor = live_tensor(handle);
        if (!tensor) return misuse("bad-handle", "phase one with a tensor that is not live");
        call.tensors.emplace(role, *tensor);
    }
    if (arguments.array) {
        const Shape* array = live_array(arguments.array);
        if (!array) return misuse("bad-handle", "phase one with an array that is not live");
        call.has_array = true;
        call.array = *array;
    }
    return 0;
}

static int check(const Arguments& arguments, Call& call) {
    if (int status = take_arguments(arguments, call)) return status;
    bool null_gradients = call.entry == Entry::apply_grad && (!call.has(Role::dcos) || !call.has(Role::dsin));
    if (null_gradients && (call.has(Role::saved_x) || declines(call))) return refuse(call, null_pointer, "null-grads");
    if (const char* reason = undefined_because(call)) misuse("undefined-call", reason, 0);
    if (const char* rule = type_refusal(call)) return refuse(call, invalid, rule);
    const char* rule = operator_of(call.entry).refusal(call);
    return rule ? refuse_shapes(call, rule) : 0;
}

static uint64_t workspace_for(const Call& call, const Bugs& bugs) {
    uint64_t lot = call.hash() % 16;
    if (lot == 0 || (call.entry == Entry::apply_v2 && !call.broken && call.tokens() == 1)) return 16 << 20;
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
    string type = kernel_owner(plan.call.entry).type;
    if (!by_registration && tilings.insert(plan.call.hash()).second)
        log(info, "indv_executor.cpp",
            "Op[" + type + "] workspace num is 1, workspaceLen is " +
                to_string(plan.workspace_size) + " bytes, bin path is " + plan.kernel->path + ".");
}

aclnnStatus phase_one(const Arguments& arguments, uint64_t* size, aclOpExecutor** executor) {
    if (int status = require_device("phase one")) return status;
    bool null_mode = arguments.entry == Entry::apply_v2 && !arguments.mode_text;
    if (!size || !executor || null_mode) return misuse("bad-pointer", "phase one with a null", null_pointer);
    if (device().poisoned) misuse("after-fault", "a call in a process whose device has faulted", 0);
    if (!counters().calls++ && !operators_are_linked && operators_are_global())
        misuse("global-library", "an operator library was loaded with RTLD_GLOBAL", 0);
    if (counters().calls % 64 == 1) noise("[WARNING] OP: more noise, at call " + to_string(counters().calls));

    const vector<Kernel>& kernels = kernels_of(arguments.entry);
    if (kernels.empty()) return fail(null_pointer, "the operator has no kernel for " + machine().soc);
    const Kernel* kernel = kernel_for(arguments);
    const Kernel& checker = kernel ? *kernel : kernels.front();
    if (kernel) load_kernel(*kernel);
    if (!checker.has_tiling)
        return fail(tiling_error, "Do not find tiling func of " + string(kernel_owner(arguments.entry).type) + "!");
    Call call{arguments.entry, checker.behaviour, {}, arguments.layout, arguments.mode_number, mode_of(arguments),
              false, {}, arguments.head_size, arguments.cache_mode};
    if (int status = check(arguments, call)) return status;
    if (!kernel && call.effect == Effect::writes_nothing) kernel = &checker;
    if (!kernel) return fail(no_kernel, "the operator has no kernel for this dtype");
    Bugs bugs = bugs_striking(*kernel, call);
    if (bugs.count("refuse")) return refuse_shapes(call, "planted");

    *size = workspace_for(call, bugs);
    *executor = static_cast<aclOpExecutor*>(new_handle());
    const string mode_text = arguments.mode_text ? arguments.mode_text : "";
    log_origin(live_executors[*executor] = {arguments, mode_text, call, kernel, bugs, *size}, false);
    counters().executors++;
    return 0;
}

static int check_workspace(const Executor& plan, const char* workspace, uint64_t size) {
    if (size < plan.workspace_size) return misuse("small-workspace", "the workspace is smaller than asked", invalid);
    if (!size) return workspace ? misuse("needless-workspace", "a workspace of 0 bytes is not null", 0) : 0;
    if (!host_view(workspace, size)) return misuse("bad-pointer", "the workspace is not inside a block", invalid);
    if (reinterpret_cast<uintptr_t>(workspace) % 32) misuse("unaligned", "the workspace is not on 32 bytes", 0);
    for (const auto& [role, handle] : given_tensors(plan.arguments))
        if (const Tensor* tensor = live_tensor(handle); tensor && tensor->touches(workspace, size))
            return misuse("shared-workspace", "the workspace overlaps a tensor", 0);
    return 0;
}

// Tensors and arrays were copied in phase one. The mode string must last until the launch, as it does in torch_npu.
static void check_still_alive(const Executor& plan) {
    if (plan.arguments.mode_text && plan.mode_text != plan.arguments.mode_text)
        misuse("short-lived", "the mode string changed before its launch", 0);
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
    if (plan.call.effect == Effect::refused_at_launch) return fail(runtime_error, "the runtime refuses the launch");
    check_still_alive(plan);
    log_origin(plan, true);
    Stream& target = device().streams[stream];
    auto run = [plan, scratch, saturate = target.saturate] {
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
