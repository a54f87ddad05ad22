// Finds the kernels, once a process. Whatever a package lacks is silently taken from the next one.
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <set>

#include "nnopbase/call.h"

namespace standin {

static vector<string> packages_in_order() {
    vector<string> packages;
    for (const string& path : split(setting("ASCEND_CUSTOM_OPP_PATH"), ':')) {
        if (exists(path + "/.")) packages.push_back(path);
        else log(warning, "indv_collector.cpp", "CustomPath '" + path + "' is invalid, which is skipped.");
    }
    string opp = setting("ASCEND_OPP_PATH");
    if (opp.empty()) return packages;
    for (const string& line : lines_of(opp + "/vendors/config.ini")) {
        if (line.rfind("load_priority=", 0) != 0) continue;
        for (const string& name : split(line.substr(line.find('=') + 1), ','))
            packages.push_back(opp + "/vendors/" + name);
        break;
    }
    packages.push_back(opp + "/built-in");
    return packages;
}

static bool load_tiling(const string& package) {
    utsname host;
    uname(&host);
    bool built_in = package == setting("ASCEND_OPP_PATH") + "/built-in";
    string file = package + "/op_impl/ai_core/tbe/op_tiling/lib/linux/" + host.machine +
                  (built_in ? "/libopmaster_rt2.0.so" : "/libcust_opmaster_rt2.0.so");
    if (dlopen(file.c_str(), RTLD_NOW)) return true;
    log(warning, "indv_collector.cpp", "Failed to load op tiling so path for " + file + ".");
    return false;
}

struct Packages {
    vector<string> folders;
    size_t with_tiling = 0;  // how many of the first ones have a tiling: their own, or that of a later one
};

// CANN's own start. It loads every tiling library, and logs each kernel of every operator that it has.
static const Packages& started() {
    static const Packages packages = [] {
        Packages found{packages_in_order()};
        for (size_t i = 0; i < found.folders.size(); i++)
            if (load_tiling(found.folders[i])) found.with_tiling = i + 1;
        for (int i = 0; i < 1000; i++) log(debug, "indv_collector.cpp", "Finish add another operator to table.");
        return found;
    }();
    return packages;
}

// Real CANN learns all this from JSON files. Mapping the file leaves its first read to load_kernel, as there.
static vector<string> peek_lines(const string& path) {
    int file = open(path.c_str(), O_RDONLY);
    off_t size = lseek(file, 0, SEEK_END);
    void* text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (text == MAP_FAILED) return {};
    vector<string> lines = split(string(static_cast<char*>(text), size), '\n');
    munmap(text, size);
    return lines;
}

void load_kernel(const Kernel& kernel) {
    static std::set<string> loaded;
    if (loaded.insert(kernel.path).second) lines_of(kernel.path);
}

// A kernel file is text: a title, the dtype, the behaviour, and then one planted bug a line.
static void read_kernels(const string& folder, bool has_tiling, vector<Kernel>& kernels) {
    DIR* listing = opendir(folder.c_str());
    if (!listing) return;
    while (const dirent* file = readdir(listing)) {
        string path = folder + "/" + file->d_name;
        if (path.substr(path.size() - 2) != ".o") continue;
        vector<string> lines = peek_lines(path);
        if (lines.size() < 3) continue;
        Behaviour behaviour = lines[2] == "stock"        ? Behaviour::stock
                              : lines[2] == "stock-2025" ? Behaviour::stock_2025
                                                         : Behaviour::contract;
        kernels.push_back({path, lines[1], behaviour, has_tiling, {lines.begin() + 3, lines.end()}});
    }
    closedir(listing);
}

static vector<Kernel> find_kernels(const string& operator_folder) {
    vector<Kernel> kernels;
    const char* suffix = machine().classic() ? "" : "_apt";
    for (size_t i = 0; i < started().folders.size(); i++) {
        string tbe = started().folders[i] + "/op_impl/ai_core/tbe/";
        for (const char* group : {"/ops_transformer/", "/"}) {
            string soc = machine().kernel_folder + group;
            if (exists(tbe + "kernel/config/" + soc + "binary_info_config.json"))
                read_kernels(tbe + "kernel/" + soc + operator_folder + suffix, i < started().with_tiling, kernels);
        }
    }
    return kernels;
}

const vector<Kernel>& kernels_of(Entry entry) {
    static std::map<string, vector<Kernel>> by_folder;
    const string folder = kernel_owner(entry).folder;
    if (!by_folder.count(folder)) by_folder[folder] = find_kernels(folder);
    return by_folder[folder];
}

}  // namespace standin

extern "C" aclnnStatus NnopbaseCreateExecutorSpace(void** space) {
    standin::started();
    *space = standin::new_handle();
    return 0;
}
