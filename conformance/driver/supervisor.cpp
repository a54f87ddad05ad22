// Finds the bundles, runs the controls first, and replaces a worker that is lost.
#include "supervisor.h"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>

#include "bundle.h"

namespace {

constexpr double start_seconds = 600, close_seconds = 10, least_seconds = 30, bytes_a_second = 2 << 20;

// The supervisor's handle on one worker process.
class Worker {
public:
    explicit Worker(const Options& options) {
        int ends[2];
        std::cout.flush();
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) || (pid_ = fork()) < 0)
            throw std::runtime_error(std::string("no process can be started: ") + strerror(errno));
        if (!pid_) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            close(ends[0]);
            exit(serve(options, ends[1]));
        }
        close(ends[1]);
        channel_ = ends[0];
        std::string line;
        while (receive(line, start_seconds) && !line.empty()) {
            if (starts_with(line, "text ")) complaint += line.substr(5) + "\n";
            else machine += line + "\n";
        }
        if (machine.empty() && complaint.empty()) complaint = "the worker died or hung while it opened the device";
    }

    ~Worker() {
        std::string line;
        shutdown(channel_, SHUT_WR);
        if (pid_) receive(line, close_seconds);
        end();
        close(channel_);
    }

    // The worker's answer. If it gives none, `lost`, and `ending` has the lines for the report.
    std::string ask(const std::string& request, double seconds) {
        std::string word;
        if (send_text(channel_, request + "\n") && receive(word, seconds)) {
            if (starts_with(word, "text ")) throw std::runtime_error(word.substr(5));
            return word;
        }
        const int status = end();
        if (timed_out_) ending = "ended timeout\ntext no answer within " + std::to_string(int(seconds + 0.5)) + " s\n";
        else if (!WIFSIGNALED(status)) ending = "ended crash\ntext the driver exited in the middle of the call\n";
        else if (WTERMSIG(status) == SIGKILL) ending = "ended error\ntext the driver was killed, likely for memory\n";
        else ending = std::string("ended crash\ntext the driver died: ") + strsignal(WTERMSIG(status)) + "\n";
        return "lost";
    }

    std::string machine, complaint, ending;

private:
    bool receive(std::string& line, double seconds) {
        line.clear();
        pollfd waiting{channel_, POLLIN, 0};
        for (char letter;; line += letter) {
            timed_out_ = poll(&waiting, 1, static_cast<int>(std::min(seconds * 1000, 2e9))) == 0;
            if (timed_out_ || read(channel_, &letter, 1) != 1) return false;
            if (letter == '\n') return true;
        }
    }

    // A process that is stuck in the device's driver may never end, so the wait is bounded.
    int end() {
        int status = 0;
        if (pid_) kill(pid_, SIGKILL);
        for (int waits = 0; pid_ && waits < close_seconds * 1000 && !waitpid(pid_, &status, WNOHANG); waits++)
            usleep(1000);
        pid_ = 0;
        return status;
    }

    pid_t pid_ = 0;
    int channel_ = -1;
    bool timed_out_ = false;
};

Strings bundles_in(const std::string& folder) {
    Strings bundles;
    for (const std::string& name : names_in(folder))
        if (is_bundle(folder + "/" + name)) bundles.push_back(folder + "/" + name);
    return bundles;
}

Strings find_bundles(const std::string& folder) {
    Strings bundles = is_bundle(folder) ? Strings{folder} : bundles_in(folder);
    if (!bundles.empty()) return bundles;
    Strings chips;
    for (const std::string& name : names_in(folder))
        if (!bundles_in(folder + "/" + name).empty()) chips.push_back(folder + "/" + name);
    if (chips.size() == 1) return bundles_in(chips[0]);
    if (chips.empty()) throw BadUsage{folder + " holds no bundles; give a folder that `ropecheck gen` wrote"};
    std::string message = folder + " holds bundles for several chips. Name the folder of this machine's:";
    for (const std::string& chip : chips) message += " " + chip;
    throw BadUsage{message};
}

// As far as it can be read. The worker reports one that is damaged.
Call peek(const std::string& folder) {
    try {
        return read_call(folder);
    } catch (const std::runtime_error&) {
        return Call();
    }
}

bool has_fault_status(const std::string& folder) {
    const Strings faults{"507015", "507035", "507042", "507043", "507044", "507045"};
    const Strings status = lines_of(folder + "/status.txt");
    return !status.empty() && std::count(faults.begin(), faults.end(), status[0]) > 0;
}

class Supervisor {
public:
    explicit Supervisor(const Options& options) : options_(options) {}

    // The answer to its last call. A sequence ends with its process.
    std::string run(const std::string& bundle) {
        if (!worker_) start();
        const Strings folders = call_folders(bundle);
        std::string word;
        for (const std::string& folder : folders) {
            const Call call = peek(folder);
            word = ask(folder == folders.back() ? "call" : "step", folder, call);
            if (word == "accepted" && call.control) controls_.emplace(call.op, call);
            if (word != "lost") continue;
            const bool fenced = !call.fenced.empty() && worker_->machine.find("fences 1") != std::string::npos;
            const bool faulted = starts_with(worker_->ending, "ended crash") || has_fault_status(folder);
            lose_worker(folder);
            return fenced && faulted ? run_unfenced(call) : word;
        }
        return word;
    }

private:
    void lose_worker(const std::string& folder) {
        if (!worker_->ending.empty()) write_report(folder, worker_->machine + worker_->ending);
        worker_.reset();
    }

    // The fence caused a fault only if the same call runs without it.
    std::string run_unfenced(const Call& call) {
        start();
        const std::string word = ask("unfenced", call.folder, call);
        if (word == "lost") lose_worker(call.folder);
        else std::ofstream(call.folder + "/report.txt", std::ios::app) << "fence_fault 1\n";
        return word;
    }

    std::string ask(const std::string& mode, const std::string& folder, const Call& call) {
        const double seconds = options_.timeout ? options_.timeout : least_seconds + call.arena / bytes_a_second;
        const std::string numbers = std::to_string(options_.timed_repeats) + " " + std::to_string(seconds);
        return worker_->ask(mode + " " + numbers + " " + folder, seconds);
    }

    // A new process must accept the controls that the last one did, or its refusals would prove nothing.
    void start() {
        std::string complaint;
        for (const unsigned pause : started_ ? std::vector<unsigned>{0, 1, 3} : std::vector<unsigned>{0}) {
            worker_.reset();
            sleep(pause);  // a device may need a moment after a fault
            worker_.reset(new Worker(options_));
            complaint = worker_->complaint;
            for (const auto& control : controls_)
                if (complaint.empty() && ask("probe", control.second.folder, control.second) != "accepted")
                    complaint = "a control call of " + control.first + " that worked before now fails";
            if (complaint.empty()) break;
        }
        if (!complaint.empty()) throw std::runtime_error((started_ ? "the device stays dead: " : "") + complaint);
        started_ = true;
    }

    const Options& options_;
    std::unique_ptr<Worker> worker_;
    std::map<std::string, Call> controls_;  // for each operator, one that was accepted
    bool started_ = false;
};

}  // namespace

int supervise(const Options& options) {
    Strings bundles = find_bundles(options.folder);
    for (const std::string& bundle : bundles)
        for (const std::string& folder : call_folders(bundle)) delete_results(folder);
    std::stable_partition(bundles.begin(), bundles.end(), [](auto& bundle) { return peek(bundle).control; });
    std::map<std::string, int> counts;
    Supervisor supervisor(options);
    for (const std::string& bundle : bundles) {
        const std::string word = supervisor.run(bundle);
        counts[word]++;
        if (word == "lost" || word == "failed") std::cout << word << ": see report.txt in " << bundle << std::endl;
    }
    for (const auto& count : counts) std::cout << count.second << " " << count.first << ". ";
    std::cout << "This is no verdict; for one, run: ropecheck verify " << options.folder << std::endl;
    return 0;
}
