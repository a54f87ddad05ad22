// The command line of ropecheck's aclnn driver.
#include <cstdlib>
#include <iostream>

#include "files.h"
#include "supervisor.h"

namespace {

const char usage[] = R"(usage: ropecheck-driver [OPTION...] DIR

Runs the bundles that `ropecheck gen` wrote, and leaves results in them for `ropecheck verify`.
DIR is a chip's folder, a folder that holds one chip's, or one bundle. Source CANN's set_env.sh first.

  --vendor DIR       an operator package to test instead of the built-in operators
  --device N         default: ROPECHECK_DEVICE, or 0
  --timeout SECONDS  for each call; default: grows with its size
  --kernel-time N    also time each kernel N times; default: ROPECHECK_KERNEL_TIME, or 0

Exit status: 0 every bundle was run, whatever came of it; 2 bad usage; 3 it could not start or go on.
)";

double number(const std::string& name, const std::string& text) {
    char* end;
    const double value = strtod(text.c_str(), &end);
    if (*end || !(value >= 0 && value < 1e9)) throw BadUsage{name + " needs a number, not `" + text + "`"};
    return value;
}

Options parse(const Strings& words) {
    Options options;
    options.device = number("ROPECHECK_DEVICE", variable("ROPECHECK_DEVICE"));
    options.timed_repeats = number("ROPECHECK_KERNEL_TIME", variable("ROPECHECK_KERNEL_TIME"));
    for (size_t i = 0; i < words.size(); i++) {
        const std::string& word = words[i];
        if (!starts_with(word, "-") && options.folder.empty()) options.folder = word;
        else if (i + 1 == words.size() || words[++i].empty())
            throw BadUsage{"`" + word + "` is out of place, or lacks its value"};
        else if (word == "--vendor") options.vendor = real_path(words[i]);
        else if (word == "--device") options.device = number(word, words[i]);
        else if (word == "--timeout") options.timeout = number(word, words[i]);
        else if (word == "--kernel-time") options.timed_repeats = number(word, words[i]);
        else if (word == "--serve") options.channel = number(word, words[i]);  // for `--target driver`: see worker.h
        else throw BadUsage{"there is no option `" + word + "`"};
    }
    if (options.folder.empty() && options.channel < 0) throw BadUsage{"name a folder of bundles"};
    return options;
}

}  // namespace

int main(int count, char** words) {
    const Strings arguments(words + 1, words + count);
    if (arguments == Strings{"--help"} || arguments == Strings{"-h"}) {
        std::cout << usage;
        return 0;
    }
    try {
        const Options options = parse(arguments);
        return options.channel >= 0 ? serve(options, options.channel) : supervise(options);
    } catch (const BadUsage& error) {
        std::cerr << "ropecheck-driver: " << error.message << "\nSee ropecheck-driver --help\n";
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "ropecheck-driver: " << error.what() << "\n";
        return 3;
    }
}
