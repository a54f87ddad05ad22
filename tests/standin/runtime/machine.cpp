// Reads the machine's description from the environment, and small text files.
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "runtime/runtime.h"

namespace standin {

string setting(const char* name, const string& otherwise) {
    const char* value = getenv(name);
    return value ? value : otherwise;
}

vector<string> split(const string& text, char separator) {
    vector<string> parts;
    for (size_t start = 0, end; start < text.size(); start = end + 1) {
        end = std::min(text.find(separator, start), text.size());
        if (end > start) parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

vector<string> lines_of(const string& path) {
    int file = open(path.c_str(), O_RDONLY);
    if (file < 0) return {};
    string text;
    char chunk[4096];
    for (ssize_t count; (count = read(file, chunk, sizeof chunk)) > 0;) text.append(chunk, count);
    close(file);
    return split(text, '\n');
}

bool exists(const string& path) { return access(path.c_str(), F_OK) == 0; }

void append(const string& path, const string& text) {
    int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0644);
    if (file < 0) return;
    (void)!write(file, text.data(), text.size());
    close(file);
}

string state_file(const string& name) {
    static const string folder = setting("STANDIN_STATE");
    if (folder.empty()) {
        noise("STANDIN_STATE is not set: use the whole environment of standin.install()");
        abort();
    }
    return folder + "/" + name;
}

string death_marker(int physical_device) { return state_file("dead-" + to_string(physical_device)); }

static vector<int> visible_devices() {
    int count = std::stoi(setting("STANDIN_DEVICES", "1"));
    vector<int> devices;
    if (!getenv("ASCEND_RT_VISIBLE_DEVICES"))
        for (int id = 0; id < count; id++) devices.push_back(id);
    for (const string& id : split(setting("ASCEND_RT_VISIBLE_DEVICES"), ',')) {
        if (id.find_first_not_of("0123456789") != string::npos || atoi(id.c_str()) >= count) break;
        devices.push_back(atoi(id.c_str()));
    }
    return devices;
}

const Machine& machine() {
    static const Machine described = [] {
        const std::map<string, Chip> chips{{"none", Chip::none}, {"310p", Chip::p310}, {"a2", Chip::a2},
                                           {"a3", Chip::a3},     {"950", Chip::a950},  {"kirin", Chip::kirin}};
        vector<string> soc = split(setting("STANDIN_SOC"), ',');
        return Machine{soc.at(0),         soc.at(1), chips.at(soc.at(2)), std::stoi(soc.at(3)), std::stoi(soc.at(4)),
                       visible_devices(), std::stoull(setting("STANDIN_MEMORY"))};
    }();
    return described;
}

}  // namespace standin
