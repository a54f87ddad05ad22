// Reads CANN's log from standard output, which is a temporary file here.
#include "log.h"

#include <fcntl.h>
#include <unistd.h>

#include <iostream>

namespace {

constexpr int32_t operators = 63, debug = 0, errors = 3;  // the log's module, and two of its levels

Strings kind_of(const Call& call) {
    Strings kind;
    for (const Argument& argument : call.arguments)
        if (argument.kind == "tensor") kind.push_back(std::to_string(argument.dtype));
    kind.push_back(call.op);
    return kind;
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

KernelLog::KernelLog() {
    FILE* file = tmpfile();
    if (!file || fcntl(fileno(file), F_SETFL, O_APPEND) || dup2(fileno(file), STDOUT_FILENO) < 0)
        throw std::runtime_error("no temporary file can be made for CANN's log");
    fclose(file);
}

void KernelLog::listen(const Cann& cann, const Call& call) {
    cann.optional("dlog_setlevel", operators, named_.count(kind_of(call)) ? errors : debug, int32_t{0});
}

void KernelLog::collect(const Cann& cann, const Call& call) {
    cann.optional("dlog_setlevel", operators, errors, int32_t{0});
    for (const std::string& line : split(take_output(), '\n')) {
        const std::string file = kernel_in(line);
        if (!file.empty()) named_[kind_of(call)].insert(file);
        else if (line[0] != '[') std::cerr << line << "\n";  // what a kernel printed
    }
}

std::string KernelLog::named(const Call& call) {
    const Strings kind = kind_of(call);
    std::set<std::string> lines;
    for (const auto& entry : named_)
        for (const std::string& file : entry.second)
            if (entry.first[0] == kind[0]) lines.insert(keyed(entry.first == kind ? "kernel" : "earlier_kernel", file));
    std::string report;
    for (const std::string& line : lines) report += line;
    return report;
}
