// Serves requests, one call each, and leaves their results in the bundles.
#include "worker.h"

#include <sys/socket.h>
#include <unistd.h>

#include <random>
#include <sstream>

#include "caller.h"

namespace {

bool receive(int channel, std::string& line) {
    line.clear();
    for (char letter; read(channel, &letter, 1) == 1; line += letter)
        if (letter == '\n') return true;
    return false;
}

// After a fault or a timeout, even one that a launch reported, nothing in this process can be trusted.
bool is_runtime_failure(int status) { return status / 1000 == 507; }

bool is_out_of_memory(int status) { return status == 207001 || status == 207018; }

std::string answer(const std::string& request, const std::string& machine, Device& device, Caller& caller) {
    std::istringstream words(request);
    std::string mode, folder, word = "failed";
    int repeats = 0;
    double seconds = 0;
    words >> mode >> repeats >> seconds >> std::ws;
    std::getline(words, folder);
    Outcome outcome;
    bool has_status = true;
    try {
        device.limit(seconds);
        outcome = caller.call(read_call(folder), repeats, mode != "probe", mode != "unfenced");
        word = is_runtime_failure(outcome.status) ? "lost" : outcome.status ? "refused" : "accepted";
        if (mode != "step" && word != "lost") caller.trim();
    } catch (const Failure& failure) {
        outcome.status = failure.status;
        outcome.report = keyed("phase", failure.phase) + keyed("text", failure.text);
        if (failure.phase == "synchronize" || !is_out_of_memory(failure.status)) word = "lost";
    } catch (const std::exception& error) {
        has_status = false;
        outcome.report = "ended error\n" + keyed("text", error.what());
    }
    if (mode == "probe") return word;
    write_report(folder, machine + outcome.report);
    const std::string status = std::to_string(outcome.status) + "\n";  // it comes last, and marks the results whole
    if (has_status) write_file(folder + "/status.txt", status.data(), status.size());
    return word;
}

}  // namespace

bool send_text(int channel, const std::string& text) {
    return send(channel, text.data(), text.size(), MSG_NOSIGNAL) == static_cast<ssize_t>(text.size());
}

int serve(const Options& options, int channel) {
    try {
        capture_log();
        Cann cann(options.vendor);
        Device device(cann, options.device);
        Witness witness(cann, options.vendor);
        Caller caller(device, witness);
        const std::string process = std::to_string(getpid()) + "-" + std::to_string(std::random_device()());
        std::string machine = device.description() + keyed("vendor", options.vendor) + keyed("process", process);
        if (caller.fences()) machine += "fences 1\n";
        send_text(channel, machine + "\n");
        for (std::string request; receive(channel, request);) {
            const std::string word = answer(request, machine, device, caller);
            send_text(channel, word + "\n");
            if (word == "lost") _exit(1);  // a clean end could wait for a hung kernel
        }
        caller.close();
        device.close();
        return 0;
    } catch (const std::exception& error) {
        send_text(channel, keyed("text", error.what()) + "\n");
    } catch (const Failure& failure) {
        send_text(channel, keyed("text", "the runtime gave " + std::to_string(failure.status)) + "\n");
    }
    _exit(3);
}
