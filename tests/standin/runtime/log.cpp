// The log file, the noise on stdout, and the error text that piles up until it is read.
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

#include "runtime/runtime.h"

namespace standin {

static thread_local string unread_errors;

static string now(const char* format) {
    char text[32];
    time_t seconds = time(nullptr);
    tm parts;
    return string(text, strftime(text, sizeof text, format, gmtime_r(&seconds, &parts)));
}

static int log_level() {
    for (const string& module : split(setting("ASCEND_MODULE_LOG_LEVEL"), ':'))
        if (module.rfind("OP=", 0) == 0) return atoi(module.c_str() + 3);
    return atoi(setting("ASCEND_GLOBAL_LOG_LEVEL", "3").c_str());
}

static int& lowest_level() {
    static int level = log_level();
    return level;
}

static string new_log_file() {
    // The real default is in the user's home, which a test must leave alone.
    string folder = setting("ASCEND_PROCESS_LOG_PATH", state_file("log")) + "/debug/plog/";
    for (size_t end = 0; (end = folder.find('/', end + 1)) != string::npos;) mkdir(folder.substr(0, end).c_str(), 0750);
    return folder + "plog-" + to_string(getpid()) + "_" + now("%Y%m%d%H%M%S000") + ".log";
}

void noise(const string& text) { (void)!write(STDOUT_FILENO, (text + "\n").data(), text.size() + 1); }

void log(Level level, const string& place, const string& text) {
    if (level < lowest_level()) return;
    counters().log_lines++;
    const char* names[] = {"[DEBUG]", "[INFO]", "[WARNING]", "[ERROR]"};
    string pid = to_string(getpid());
    string line = names[level] + (" OP(" + pid + ",stand-in):") + now("%Y-%m-%d-%H:%M:%S.000.000") + " [" + place +
                  ":1][NNOP][" + pid + "] " + text;
    if (setting("ASCEND_SLOG_PRINT_TO_STDOUT") == "1") return noise(line);
    static const string file = new_log_file();
    append(file, line + "\n");
}

int fail(int status, const string& text) {
    string line = "EZ9999: [PID: " + to_string(getpid()) + "] " + text + " (status " + to_string(status) + ")";
    unread_errors += line + "\n";
    log(error, "stand_in.cpp", line);
    return status;
}

const char* take_error_text() {
    static thread_local string taken;
    taken = std::move(unread_errors);
    unread_errors.clear();
    return taken.empty() ? nullptr : taken.c_str();
}

}  // namespace standin

extern "C" int32_t dlog_setlevel(int32_t module, int32_t level, int32_t) {
    constexpr int32_t all_modules = -1, operators = 63;
    if (module == all_modules || module == operators) standin::lowest_level() = level;
    return 0;
}
