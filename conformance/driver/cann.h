// CANN's libraries. They are loaded at run time, after the fork and after the environment that they read is set.
#pragma once
#include <acl/acl.h>
#include <aclnn/acl_meta.h>

#include <map>

#include "files.h"

// The functions that every version has. The headers give their types.
#define NEEDED_FUNCTIONS(F)                                                                                  \
    F(aclInit) F(aclFinalize) F(aclGetRecentErrMsg) F(aclrtSetDevice) F(aclrtResetDevice) F(aclrtGetSocName) \
    F(aclrtCreateStream) F(aclrtDestroyStream) F(aclrtSynchronizeStream) F(aclrtMalloc) F(aclrtFree)         \
    F(aclrtMemcpy) F(aclrtMemset) F(aclrtCreateEvent) F(aclrtRecordEvent) F(aclrtEventElapsedTime)           \
    F(aclrtDestroyEvent) F(aclCreateTensor) F(aclDestroyTensor) F(aclCreateIntArray) F(aclDestroyIntArray)

struct Phases {
    void* plan;
    aclnnStatus (*launch)(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream);
    std::string library;
};

class Cann {
public:
    explicit Cann(const std::string& vendor);  // a package's folder, or empty. Throws std::runtime_error

#define DECLARE(name) decltype(&::name) name;
    NEEDED_FUNCTIONS(DECLARE)
#undef DECLARE

    // Calls a function that some versions lack, with arguments of exactly its types. Without it, returns -1.
    template <class... Arguments>
    int optional(const char* name, Arguments... arguments) const {
        void* function = symbol(name);
        return function ? reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) : -1;
    }

    const Phases& phases(const std::string& op);  // throws std::runtime_error
    std::string error_text() const;               // what CANN has had to say since the last time
    std::string version() const;
    std::string caveats() const;                  // lines of a report
    void log_operators(bool in_full) const;

private:
    void* symbol(const char* name) const;
    Strings operator_libraries() const;

    std::string home_, vendor_;
    std::vector<void*> loaded_;
    std::map<std::string, Phases> phases_;
    std::map<std::string, std::string> skipped_;  // other packages' libraries that cannot be loaded, and why
};
