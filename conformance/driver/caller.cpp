// Makes one call. It knows no operator: call.txt lists the arguments in the order of the C signature.
#include "caller.h"

#include <algorithm>
#include <list>
#include <memory>
#include <utility>

namespace {

using std::to_string;

constexpr int poison = 0xFF;  // NaN in every float type
constexpr uint16_t guard_word = 0xA5A5;
constexpr uint64_t guard_bytes = 1 << 14;  // after the workspace
constexpr int warm_ups = 3;

char junk_at(uint16_t word, uint64_t position) { return static_cast<char>(word >> (position % 2 * 8)); }

// A report's line, if the bytes from `from` to `to` are no longer junk. `origin` is where their buffer starts.
std::string damage(const std::vector<char>& bytes, uint64_t from, uint64_t to, uint16_t junk, const std::string& name,
                   uint64_t size, int64_t origin) {
    int64_t first = 0, last = 0, changed = 0;
    for (uint64_t at = from; at < to; at++) {
        if (bytes[at] == junk_at(junk, at)) continue;
        last = static_cast<int64_t>(at) - origin;
        if (!changed++) first = last;
    }
    if (!changed) return "";
    return keyed("damage", name + " " + to_string(size) + " " + to_string(first) + " " + to_string(last) + " " +
                               to_string(changed));
}

std::vector<char> read_arena(const Call& call) {
    std::vector<char> arena(call.arena);
    for (const Buffer& buffer : call.buffers) {
        for (uint64_t at = buffer.begin; at < buffer.start; at++) arena[at] = junk_at(buffer.junk, at);
        read_exactly(call.folder + "/" + buffer.file, arena.data() + buffer.start, buffer.size);
        for (uint64_t at = buffer.start + buffer.size; at < buffer.end; at++) arena[at] = junk_at(buffer.junk, at);
    }
    return arena;
}

// Writes every buffer back, and returns the report's lines about their guard bands.
std::string write_arena(const Call& call, const std::vector<char>& arena) {
    std::string report = "guards checked\n";
    for (const Buffer& b : call.buffers) {
        write_file(call.folder + "/result_" + b.file, arena.data() + b.start, b.size);
        report += damage(arena, b.begin, b.start, b.junk, b.file, b.size, b.start);
        report += damage(arena, b.start + b.size, b.end, b.junk, b.file, b.size, b.start);
    }
    return report;
}

}  // namespace

// Those of phase one. They must live until the stream is synchronized.
class Caller::Arguments {
public:
    Arguments(const Cann& cann, const Call& call, const OnDevice& held) {
        for (const Argument& argument : call.arguments) {
            if (argument.kind == "double") reals_.push_back(argument.real);
            else if (argument.kind == "int" || argument.kind == "bool") words_.push_back(argument.integer);
            else if (argument.kind == "null") words_.push_back(0);
            else if (argument.kind == "string") add(&(*texts_.insert(texts_.end(), argument.text))[0]);
            else if (argument.kind == "array") add(array(cann, argument.values));
            else add(tensor(cann, argument, call.buffers[argument.buffer], held.addresses[argument.buffer]));
        }
        if (words_.size() + 2 > most_words || reals_.size() > most_reals)
            throw std::runtime_error(call.op + " has more arguments than the driver can pass; use --target aclnn");
    }

    // On x86-64 and aarch64, pointers and integers travel in one row of registers and stack slots, and doubles in
    // another row of registers. A function ignores those that it has no use for, so one signature serves them all.
    int plan(void* function, uint64_t* size, aclOpExecutor** executor) const {
        std::vector<uint64_t> words = words_;
        words.push_back(reinterpret_cast<uintptr_t>(size));
        words.push_back(reinterpret_cast<uintptr_t>(executor));
        words.resize(most_words);
        std::vector<double> reals = reals_;
        reals.resize(most_reals);
        return invoke(function, words, reals, std::make_index_sequence<most_words>(),
                      std::make_index_sequence<most_reals>());
    }

private:
    static constexpr size_t most_words = 24, most_reals = 8;

    template <size_t... W, size_t... R>
    static int invoke(void* function, const std::vector<uint64_t>& words, const std::vector<double>& reals,
                      std::index_sequence<W...>, std::index_sequence<R...>) {
        using Function = int (*)(decltype(void(W), uint64_t())..., decltype(void(R), double())...);
        return reinterpret_cast<Function>(function)(words[W]..., reals[R]...);
    }

    void add(const void* pointer) { words_.push_back(reinterpret_cast<uintptr_t>(pointer)); }

    aclTensor* tensor(const Cann& cann, const Argument& view, const Buffer& buffer, char* data) {
        const int64_t storage = buffer.room / view.item_size;
        aclTensor* made = cann.aclCreateTensor(
            view.shape.data(), view.shape.size(), static_cast<aclDataType>(view.dtype), view.strides.data(),
            view.offset, static_cast<aclFormat>(view.format), &storage, 1, data);
        if (!made) throw std::runtime_error("aclCreateTensor could not make a tensor in " + buffer.file);
        tensors_.emplace_back(made, cann.aclDestroyTensor);
        return made;
    }

    aclIntArray* array(const Cann& cann, const std::vector<int64_t>& values) {
        aclIntArray* made = cann.aclCreateIntArray(values.data(), values.size());
        if (!made) throw std::runtime_error("aclCreateIntArray could not make an array");
        arrays_.emplace_back(made, cann.aclDestroyIntArray);
        return made;
    }

    std::vector<uint64_t> words_;
    std::vector<double> reals_;
    std::list<std::string> texts_;
    std::vector<std::shared_ptr<aclTensor>> tensors_;
    std::vector<std::shared_ptr<aclIntArray>> arrays_;
};

Outcome Caller::call(const Call& call, int timed_repeats, bool keep_results, bool with_fence) {
    const Phases& phases = device_.cann.phases(call.op);
    std::vector<char> arena = read_arena(call);
    const bool fenced = with_fence && fences_ && !call.fenced.empty();
    const OnDevice held = fenced ? OnDevice(device_, call, fenced_) : OnDevice(device_, call, memory_);
    held.write(arena);
    const Arguments arguments(device_.cann, call, held);
    witness_.watch(call);
    Outcome outcome = run(phases, arguments, false);
    witness_.collect(call, !outcome.status);
    if (!keep_results) return outcome;
    held.read(arena);
    outcome.report += write_arena(call, arena) + keyed("library", phases.library) + witness_.evidence(call);
    outcome.report += device_.cann.caveats();
    if (timed_repeats && !outcome.status) outcome.report += times(phases, arguments, timed_repeats);
    return outcome;
}

// Both phases, and the wait for the kernel.
Outcome Caller::run(const Phases& phases, const Arguments& arguments, bool timed) {
    const Cann& cann = device_.cann;
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    Outcome outcome;
    cann.error_text();  // unread text piles up
    if ((outcome.status = arguments.plan(phases.plan, &size, &executor))) {
        outcome.report = "phase phase one\n" + keyed("text", cann.error_text());
        return outcome;
    }
    char* workspace = nullptr;
    try {
        workspace = poisoned_workspace(size);
    } catch (const Failure&) {
        cann.optional("aclDestroyAclOpExecutor", executor);
        throw;
    }
    if (timed) device_.require(cann.aclrtRecordEvent(start_, device_.stream));
    outcome.status = phases.launch(workspace, size, executor, device_.stream);
    if (timed) device_.require(cann.aclrtRecordEvent(end_, device_.stream));
    if (outcome.status) outcome.report = "phase phase two\n" + keyed("text", cann.error_text());
    device_.synchronize();  // a failed launch may have queued work too
    std::vector<char> guard(workspace ? guard_bytes : 0);
    device_.read(workspace + size, guard.data(), guard.size());
    outcome.report += damage(guard, 0, guard.size(), guard_word, "workspace", size, -static_cast<int64_t>(size));
    return outcome;
}

char* Caller::poisoned_workspace(uint64_t size) {
    if (!size) return nullptr;
    char* workspace = workspace_.holding(std::max(size, size + guard_bytes));
    device_.require(device_.cann.aclrtMemset(workspace, size, poison, size));
    device_.write(workspace + size, std::vector<char>(guard_bytes, junk_at(guard_word, 0)).data(), guard_bytes);
    return workspace;
}

std::string Caller::times(const Phases& phases, const Arguments& arguments, int repeats) {
    for (aclrtEvent* event : {&start_, &end_})
        if (!*event) device_.require(device_.cann.aclrtCreateEvent(event));
    std::string line = "kernel_us";
    for (int repeat = -warm_ups; repeat < repeats; repeat++) {
        if (const int status = run(phases, arguments, true).status)
            return "ended fail nondeterministic\n" +
                   keyed("text", "accepted the call, but refused its repeat: " + to_string(status));
        float milliseconds = 0;
        device_.require(device_.cann.aclrtEventElapsedTime(&milliseconds, start_, end_));
        if (repeat >= 0) line += " " + to_string(1000.0 * milliseconds);
    }
    return line + "\n";
}

void Caller::trim() {
    memory_.trim();
    workspace_.trim();
}

void Caller::close() {
    for (aclrtEvent event : {start_, end_})
        if (event) device_.cann.aclrtDestroyEvent(event);
    memory_.release();
    workspace_.release();
    fenced_.release();
}
