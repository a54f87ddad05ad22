// Finds the kernels, once a process. Whatever a package lacks is silently taken from the next one.
#include <dirent.h>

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

// A kernel file is text: a title, the dtype, the behaviour, and then one planted bug a line.
static void read_kernels(const string& folder, bool has_tiling, vector<Kernel>& kernels) {
    DIR* listing = opendir(folder.c_str());
    if (!listing) return;
    while (const dirent* file = readdir(listing)) {
        string path = folder + "/" + file->d_name;
        if (path.substr(path.size() - 2) != ".o") continue;
        vector<string> lines = lines_of(path);
        if (lines.size() < 3) continue;
        Behaviour behaviour = lines[2] == "stock"        ? Behaviour::stock
                              : lines[2] == "stock-2025" ? Behaviour::stock_2025
                                                         : Behaviour::contract;
        kernels.push_back({path, lines[1], behaviour, has_tiling, {lines.begin() + 3, lines.end()}});
    }
    closedir(listing);
}

static vector<Kernel> find_kernels(const vector<string>& packages, const string& operator_folder) {
    vector<Kernel> kernels;
    for (const string& package : packages) {
        string tbe = package + "/op_impl/ai_core/tbe/";
        bool has_tiling = exists(tbe + "op_tiling/liboptiling.so");
        for (const char* group : {"/ops_transformer/", "/"}) {
            string soc = machine().kernel_folder + group;
            if (exists(tbe + "kernel/config/" + soc + "binary_info_config.json"))
                read_kernels(tbe + "kernel/" + soc + operator_folder, has_tiling, kernels);
        }
    }
    return kernels;
}

const vector<Kernel>& kernels_of(Entry entry) {
    static const vector<string> packages = packages_in_order();
    static const vector<Kernel> apply = find_kernels(packages, "apply_rotary_pos_emb");
    static const vector<Kernel> rpe = find_kernels(packages, "rotary_position_embedding");
    return entry == Entry::rpe ? rpe : apply;
}

}  // namespace standin
