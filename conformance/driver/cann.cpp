// Finds and loads CANN's libraries, in either of their layouts.
#include "cann.h"

#include <dlfcn.h>

#include <cstdlib>

namespace {

const std::string wrappers = "/op_api/lib/libcust_opapi.so";
const char* const operators_in_full = "OP=0";

void* load(const std::string& file, int scope) {
    if (void* library = dlopen(file.c_str(), RTLD_LAZY | scope)) return library;
    throw std::runtime_error(file + " cannot be loaded: " + dlerror() + ". Source CANN's set_env.sh");
}

std::string setting(const std::string& file, const std::string& key) {
    for (const std::string& line : lines_of(file))
        if (starts_with(line, key + "=")) return line.substr(key.size() + 1);
    return "";
}

void set_environment(const std::string& vendor) {
    // CANN writes its log files late, but standard output at once. What the user has set stays.
    setenv("ASCEND_LOG_PRINT_TO_STDOUT", "1", 0);
    setenv("ASCEND_SLOG_PRINT_TO_STDOUT", "1", 0);
    setenv("ASCEND_MODULE_LOG_LEVEL", operators_in_full, 0);
    setenv("ASCEND_LOG_DEVICE_FLUSH_TIMEOUT", "0", 0);
    setenv("ASCEND_COREDUMP_SIGNAL", "none", 0);
    if (vendor.empty()) return;
    if (vendor.find(':') != std::string::npos || !exists(vendor + wrappers) || !exists(vendor + "/op_impl/ai_core/tbe"))
        throw std::runtime_error(vendor + " is not an operator package. Name the folder that holds op_api and op_impl, "
                                          "on a path without `:`");
    std::string packages = vendor;
    for (const std::string& other : split(variable("ASCEND_CUSTOM_OPP_PATH"), ':'))
        if (other != vendor) packages += ":" + other;
    setenv("ASCEND_CUSTOM_OPP_PATH", packages.c_str(), 1);
}

}  // namespace

Cann::Cann(const std::string& vendor) : home_(variable("ASCEND_HOME_PATH")), vendor_(vendor) {
    if (home_.empty()) throw std::runtime_error("ASCEND_HOME_PATH is not set. Source CANN's set_env.sh");
    set_environment(vendor);
    const std::string lib = home_ + "/lib64/", current = lib + "libacl_rt.so", old = lib + "libascendcl.so";
    loaded_ = {load(exists(current) ? current : old, RTLD_GLOBAL), load(lib + "libnnopbase.so", RTLD_GLOBAL)};
    auto needed = [&](const char* name) {
        if (!symbol(name) && exists(old)) loaded_.push_back(load(old, RTLD_GLOBAL));
        if (!symbol(name)) throw std::runtime_error("the libraries in " + lib + " lack " + name);
        return symbol(name);
    };
#define RESOLVE(name) name = reinterpret_cast<decltype(name)>(needed(#name));
    NEEDED_FUNCTIONS(RESOLVE)
#undef RESOLVE
    log_operators(false);
}

void Cann::log_operators(bool in_full) const {
    constexpr int32_t operators = 63, debug = 0, errors = 3;  // a module of the log, and two of its levels
    if (variable("ASCEND_MODULE_LOG_LEVEL") != operators_in_full) return;  // the user has chosen the level
    optional("dlog_setlevel", operators, in_full ? debug : errors, int32_t{0});
}

std::string Cann::caveats() const {
    std::string lines;
    for (const auto& library : skipped_)
        lines += keyed("caveat", "A broken package was skipped: " + library.second + ".");
    return lines;
}

void* Cann::symbol(const char* name) const {
    for (void* library : loaded_)
        if (void* found = dlsym(library, name)) return found;
    return nullptr;
}

// In the order in which CANN looks for kernels.
Strings Cann::operator_libraries() const {
    if (!vendor_.empty()) return {vendor_ + wrappers};
    Strings files;
    for (const std::string& folder : split(variable("ASCEND_CUSTOM_OPP_PATH"), ':')) files.push_back(folder + wrappers);
    const std::string vendors = variable("ASCEND_OPP_PATH") + "/vendors/";
    for (const std::string& name : split(setting(vendors + "config.ini", "load_priority"), ','))
        files.push_back(vendors + name + wrappers);
    for (const char* name : {"libopapi_transformer.so", "libopapi.so"}) files.push_back(home_ + "/lib64/" + name);
    return files;
}

const Phases& Cann::phases(const std::string& op) {
    if (phases_.count(op)) return phases_[op];
    for (const std::string& file : operator_libraries()) {
        if (!exists(file)) continue;
        void* library;
        try {
            library = load(file, RTLD_LOCAL);  // a global one would capture the inner calls of another
        } catch (const std::runtime_error& error) {
            if (!vendor_.empty() || starts_with(file, home_ + "/lib64/")) throw;
            skipped_[file] = error.what();
            continue;
        }
        void *plan = dlsym(library, (op + "GetWorkspaceSize").c_str()), *launch = dlsym(library, op.c_str());
        Dl_info owner;
        if (!plan || !launch || !dladdr(plan, &owner)) continue;
        // dlsym also searches what a library links, which for a vendor's may be the built-in one.
        if (!vendor_.empty() && real_path(owner.dli_fname) != real_path(file)) continue;
        return phases_[op] = {plan, reinterpret_cast<decltype(Phases::launch)>(launch), real_path(owner.dli_fname)};
    }
    const std::string owner = vendor_.empty() ? "the CANN in " + home_ : vendor_ + wrappers;
    throw std::runtime_error(owner + " has no " + op + "; narrow the run with --op");
}

std::string Cann::error_text() const {
    const char* text = aclGetRecentErrMsg();
    return text ? text : "";
}

std::string Cann::version() const {
    char package[] = "runtime", text[128] = "";
    if (!optional<char*, char*>("aclsysGetVersionStr", package, text)) return text;
    for (const std::string& name : names_in(home_)) {
        const std::string found = setting(home_ + "/" + name + "/ascend_toolkit_install.info", "version");
        if (!found.empty()) return found;
    }
    return "unknown";
}
