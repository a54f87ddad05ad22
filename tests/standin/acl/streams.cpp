// Streams and events. Queued work runs only when its stream is synchronized.
#include <utility>

#include "acl/acl.h"
#include "runtime/runtime.h"

using namespace standin;

template <class Map>
static int require_handle(const char* function, const Map& live, const void* handle) {
    if (int status = require_device(function)) return status;
    return live.count(handle) ? 0 : misuse("bad-handle", string(function) + " of a stream or event that is not live");
}

aclError aclrtCreateStream(aclrtStream* stream) {
    if (int status = require_device("aclrtCreateStream")) return status;
    device().streams[*stream = new_handle()].saturate = device().saturate;
    counters().streams++;
    return 0;
}

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t milliseconds) {
    if (int status = require_handle("aclrtSynchronizeStream", device().streams, stream)) return status;
    device().wait_limit_s = milliseconds / 1000.0;
    vector<Work>& queue = device().streams[stream].queue;
    int status = exists(death_marker(counters().device)) ? driver_failed : 0;
    // After a fault, work is dropped without a word.
    for (const Work& work : std::exchange(queue, {}))
        if (!status && !device().poisoned) status = work.run();
    if (!status) return 0;
    device().poisoned = true;
    if (status == stream_timeout) queue.push_back({[] { return 0; }, true});  // the hung kernel is still there
    return fail(status, status == kernel_fault ? "the AI core faulted" : "the stream did not finish");
}

aclError aclrtSynchronizeStream(aclrtStream stream) { return aclrtSynchronizeStreamWithTimeout(stream, -1); }

aclError aclrtDestroyStream(aclrtStream stream) {
    if (int status = require_handle("aclrtDestroyStream", device().streams, stream)) return status;
    if (!device().streams[stream].queue.empty()) {
        misuse("unsynchronized", "aclrtDestroyStream while work is queued", 0);
        device().wait_limit_s = -1;
        if (device().poisoned) hang(true);
    }
    device().streams.erase(stream);
    counters().streams--;
    return 0;
}

aclError aclrtCreateEvent(aclrtEvent* event) {
    if (int status = require_device("aclrtCreateEvent")) return status;
    device().events[*event = new_handle()] = -1;
    counters().events++;
    return 0;
}

aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream) {
    if (int status = require_handle("aclrtRecordEvent", device().events, event)) return status;
    if (int status = require_handle("aclrtRecordEvent", device().streams, stream)) return status;
    device().events[event] = -1;
    auto record = [event] {
        if (!device().events.count(event)) return misuse("unsynchronized", "a queued event was destroyed", 0);
        device().events[event] = device().clock_ms;
        return 0;
    };
    device().streams[stream].queue.push_back({record, false});
    return 0;
}

aclError aclrtEventElapsedTime(float* milliseconds, aclrtEvent start, aclrtEvent end) {
    for (aclrtEvent event : {start, end}) {
        if (int status = require_handle("aclrtEventElapsedTime", device().events, event)) return status;
        if (device().events[event] < 0) return misuse("unsynchronized", "the time of an event that has not happened");
    }
    *milliseconds = device().events[end] - device().events[start];
    return 0;
}

aclError aclrtDestroyEvent(aclrtEvent event) {
    if (int status = require_handle("aclrtDestroyEvent", device().events, event)) return status;
    device().events.erase(event);
    counters().events--;
    return 0;
}
