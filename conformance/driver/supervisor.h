// Runs bundles by hand. It never touches CANN itself, so a fault, a crash or a hang costs one case and a new worker.
#pragma once
#include "worker.h"

// A folder that the driver cannot be run on.
struct BadUsage {
    std::string message;
};

int supervise(const Options& options);  // throws BadUsage, or std::runtime_error when it cannot go on
