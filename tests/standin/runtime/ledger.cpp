// Counters and misuses. Both reach their files at once, so they survive a kill.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "runtime/runtime.h"

namespace standin {

Counters& counters() {
    static Counters* shared = [] {
        string path = state_file("counters-" + to_string(getpid()));
        Counters initial{};
        initial.pid = getpid();
        initial.device = -1;
        unlink(path.c_str());
        append(path, string(reinterpret_cast<char*>(&initial), sizeof initial));
        int file = open(path.c_str(), O_RDWR);
        void* mapped = mmap(nullptr, sizeof initial, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (mapped == MAP_FAILED) abort();
        close(file);
        return static_cast<Counters*>(mapped);
    }();
    return *shared;
}

int misuse(const string& kind, const string& detail, int status) {
    append(state_file("misuses"), kind + ": " + detail + "\n");
    return status ? fail(status, detail) : 0;
}

}  // namespace standin
