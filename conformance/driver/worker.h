// The process that holds the device. The supervisor and `--target driver` speak to it alike, in lines on a socket:
//   it starts with lines about the machine, or with `text` lines that say why it cannot start, and then an empty line;
//   a request is "MODE REPEATS SECONDS FOLDER", with the MODE `call`, `step` (of a sequence), `probe` (no results) or
//     `unfenced` (with memory where the call's fence would be);
//   the answer is `accepted`, `refused`, `failed`, or `lost` if the process cannot go on and ends.
#pragma once
#include <string>

struct Options {
    std::string folder, vendor;
    int device = 0, timed_repeats = 0, channel = -1;
    double timeout = 0;
};

int serve(const Options& options, int channel);

bool send_text(int channel, const std::string& text);
