// Reads CANN's log from standard output, and has the system tell which of the package's kernel files are read.
#include "witness.h"

#include <fcntl.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace {

// What CANN chooses a kernel by. First comes the call's dtype, which is that of its first floating tensor.
Strings kind_of(const Call& call) {
    Strings kind{"", call.op};
    for (const Argument& argument : call.arguments) {
        if (argument.kind == "null") kind.push_back("null");
        if (argument.kind != "tensor") continue;
        kind.push_back(std::to_string(argument.dtype));
        const int dtype = argument.dtype;
        const bool floating = dtype == ACL_FLOAT || dtype == ACL_FLOAT16 || dtype == ACL_BF16;
        if (floating && kind[0].empty()) kind[0] = kind.back();
    }
    return kind;
}

bool has_empty_tensor(const Call& call) {
    return std::any_of(call.arguments.begin(), call.arguments.end(), [](const Argument& argument) {
        return std::count(argument.shape.begin(), argument.shape.end(), 0) > 0;
    });
}

bool is_kernel_file(const std::string& path) { return path.size() > 2 && path.substr(path.size() - 2) == ".o"; }

bool is_mapped(const std::string& text) {
    const Strings lines = lines_of("/proc/self/maps");
    return std::any_of(lines.begin(), lines.end(), [&](auto& line) { return line.find(text) != std::string::npos; });
}

std::string take_output() {
    std::string text(lseek(STDOUT_FILENO, 0, SEEK_END), '\0');
    if (pread(STDOUT_FILENO, &text[0], text.size(), 0) < 0 || ftruncate(STDOUT_FILENO, 0))
        throw std::runtime_error("the temporary file of CANN's log cannot be read");
    return text;
}

std::string kernel_in(const std::string& line) {
    const bool registered = line.find("Register Kernel succ") != std::string::npos;
    const std::string mark = registered ? "bin path: " : "bin path is ";
    const size_t start = line.find(mark), end = line.rfind(".o");
    if (start == std::string::npos || end == std::string::npos || end < start) return "";
    return real_path(line.substr(start + mark.size(), end + 2 - start - mark.size()));
}

}  // namespace

void capture_log() {
    FILE* file = tmpfile();
    if (!file || fcntl(fileno(file), F_SETFL, O_APPEND) || dup2(fileno(file), STDOUT_FILENO) < 0)
        throw std::runtime_error("no temporary file can be made for CANN's log");
    fclose(file);
}

bool on_simulator() { return is_mapped("camodel"); }

bool under_sanitizer() { return is_mapped("mssanitizer"); }

Witness::Witness(const Cann& cann, const std::string& vendor) : cann_(cann), vendor_(vendor) {
    // This starts CANN's table of all operators, whose log would be huge if the first call did it.
    void* space = nullptr;
    cann.optional("NnopbaseCreateExecutorSpace", &space);
    if (vendor.empty()) return;
    events_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    watch_folder(vendor + "/op_impl/ai_core/tbe/kernel", 3);
}

// One watch serves a folder's own files. A link to a file elsewhere needs another.
void Witness::watch_folder(const std::string& folder, int depth) {
    const std::string real_folder = real_path(folder);
    watched_[inotify_add_watch(events_, folder.c_str(), IN_ACCESS | IN_ONLYDIR)] = real_folder + "/";
    for (const std::string& name : names_in(folder)) {
        const std::string path = real_folder + "/" + name;
        if (!is_kernel_file(path) && depth > 0) watch_folder(path, depth - 1);
        if (is_kernel_file(path) && real_path(path) != path)
            watched_[inotify_add_watch(events_, path.c_str(), IN_ACCESS)] = real_path(path);
    }
}

std::set<std::string> Witness::take_reads() {
    std::set<std::string> files;
    alignas(inotify_event) char events[1 << 14];
    for (ssize_t size; (size = read(events_, events, sizeof events)) > 0;) {
        for (const char* at = events; at < events + size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(at);
            const std::string file = watched_[event->wd] + (event->len ? event->name : "");
            if (event->mask & IN_ACCESS && is_kernel_file(file)) files.insert(file);
            at += sizeof(inotify_event) + event->len;
        }
    }
    return files;
}

void Witness::watch(const Call& call) {
    take_reads();
    cann_.log_operators(!served_.count(kind_of(call)));
}

void Witness::collect(const Call& call, bool accepted) {
    cann_.log_operators(false);
    const Strings kind = kind_of(call);
    for (const std::string& line : split(take_output(), '\n')) {
        const std::string file = kernel_in(line);
        if (!file.empty()) files_[kind].insert(file);
        else if (line[0] != '[') std::cerr << line << "\n";  // what a kernel printed
    }
    for (const std::string& file : take_reads()) files_[kind].insert(file);
    if (accepted && !has_empty_tensor(call)) served_.insert(kind);
    if (accepted && !vendor_.empty() && (tiling_.empty() || tiling_ == "unloaded")) tiling_ = tiling();
}

std::string Witness::tiling() {
    const std::string home = vendor_ + "/op_impl/ai_core/tbe/op_tiling/lib/";
    std::string found = "none";
    for (const std::string& system : names_in(home)) {
        for (const std::string& processor : names_in(home + system)) {
            const std::string file = home + system + "/" + processor + "/libcust_opmaster_rt2.0.so";
            if (!exists(file)) continue;
            if (is_mapped(" " + real_path(file))) {
                tiling_file_ = file;
                return "loaded";
            }
            found = "unloaded";
        }
    }
    return found;
}

std::string Witness::hash_line(const std::string& file) {
    if (!hashes_.count(file)) hashes_[file] = content_hash(file);
    return hashes_[file].empty() ? "" : keyed("hash", hashes_[file] + " " + file);
}

std::string Witness::evidence(const Call& call) {
    const Strings kind = kind_of(call);
    std::set<std::string> lines;
    for (const auto& entry : files_)
        for (const std::string& file : entry.second)
            if (entry.first[0] == kind[0]) lines.insert(keyed(entry.first == kind ? "kernel" : "earlier_kernel", file));
    for (const std::string& file : files_[kind]) lines.insert(hash_line(file));
    std::string report = keyed("tiling", tiling_);
    if (!vendor_.empty()) report += hash_line(vendor_ + "/op_api/lib/libcust_opapi.so") + hash_line(tiling_file_);
    for (const std::string& line : lines) report += line;
    return report;
}
