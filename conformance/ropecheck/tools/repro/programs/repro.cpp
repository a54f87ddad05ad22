// Checks the results that the driver left in copies of the bundle. run.sh builds and runs both.
// For call number N, each line of data/N.checks is one of these:
//   statuses STATUS...        those that conform. With none, the call only prepares the failure
//   writable VIEW             memory that may change when the call is accepted
//   limits FILE VIEW LABEL    the least and the greatest right value of the elements of an output
//   copy FILE VIEW LABEL      the bits that an output must have
//   repeats N                 an earlier call that must give the same bits
// A VIEW is BUFFER_FILE DTYPE ITEM_SIZE OFFSET RANK SHAPE... STRIDES...
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>

#include "bundle.h"

namespace {

using Bytes = std::string;
using Memory = std::map<std::string, Bytes>;  // by the buffer's file

template <class... Parts>
[[noreturn]] void leave(int exit_status, const Parts&... parts) {
    std::cout.precision(9);
    std::cout << (exit_status == 1 ? "FAIL: " : "CANNOT RUN: ");
    (void)std::initializer_list<int>{(std::cout << parts, 0)...};
    std::cout << std::endl;
    std::exit(exit_status);
}

Bytes content_of(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) leave(3, path, " cannot be read");
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

struct View {
    explicit View(std::istream& words) {
        size_t rank = 0;
        words >> buffer >> dtype >> item_size >> offset >> rank;
        shape.resize(rank);
        strides.resize(rank);
        for (int64_t& size : shape) words >> size;
        for (int64_t& stride : strides) words >> stride;
        for (const int64_t size : shape) count *= size;
    }

    // Elements are numbered in C order.
    std::vector<int64_t> index_of(int64_t element) const {
        std::vector<int64_t> index(shape.size());
        for (size_t axis = shape.size(); axis > 0; axis--) {
            index[axis - 1] = element % shape[axis - 1];
            element /= shape[axis - 1];
        }
        return index;
    }

    int64_t address_of(int64_t element) const {
        const std::vector<int64_t> index = index_of(element);
        int64_t place = offset;
        for (size_t axis = 0; axis < index.size(); axis++) place += index[axis] * strides[axis];
        return place * item_size;
    }

    Bytes bits_of(int64_t element, const Memory& memory) const {
        return memory.at(buffer).substr(address_of(element), item_size);
    }

    double value_of(int64_t element, const Memory& memory) const {
        uint32_t bits = 0;
        memcpy(&bits, bits_of(element, memory).data(), item_size);
        if (dtype == "float16") {
            const int exponent = (bits >> 10) & 31, fraction = bits & 1023;
            double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
            if (exponent == 31) size = fraction ? NAN : INFINITY;
            return bits >> 15 ? -size : size;
        }
        if (dtype == "bfloat16") bits <<= 16;
        float single;
        memcpy(&single, &bits, sizeof single);
        return single;
    }

    std::string name_of(int64_t element, const std::string& label) const {
        std::string index;
        for (const int64_t at : index_of(element)) index += (index.empty() ? "" : ", ") + std::to_string(at);
        return label + "[" + index + "]";
    }

    std::string buffer, dtype;
    int64_t item_size = 0, offset = 0, count = 1;
    std::vector<int64_t> shape, strides;
};

// Where NaN, overflow or subnormals allow several results, low is NaN and high is one that is wrong.
struct Limit {
    int64_t element;
    double low, high;
};

void check_limits(const Bytes& limits, const View& view, const std::string& label, const Memory& after) {
    for (size_t at = 0; at < limits.size(); at += sizeof(Limit)) {
        Limit limit;
        memcpy(&limit, &limits[at], sizeof limit);
        const double got = view.value_of(limit.element, after);
        if (std::isnan(limit.low)) {
            const bool known_wrong = got == limit.high || (std::isnan(got) && std::isnan(limit.high));
            if (known_wrong) leave(1, view.name_of(limit.element, label), " is ", got);
        } else if (!(limit.low <= got && got <= limit.high)) {
            leave(1, view.name_of(limit.element, label), " is ", got, ", not ", limit.low, " to ", limit.high);
        }
    }
}

void check_copy(const Bytes& bits, const View& view, const std::string& label, const Memory& after) {
    for (int64_t element = 0; element < view.count; element++)
        if (view.bits_of(element, after) != bits.substr(element * view.item_size, view.item_size))
            leave(1, view.name_of(element, label), " is not a copy of the input's bits");
}

// What the driver says of one call, by the first word of each line.
class Report {
public:
    explicit Report(const std::string& folder) {
        for (const std::string& line : lines_of(folder + "/report.txt")) {
            const size_t space = line.find(' ');
            std::string& rest = lines_[line.substr(0, space)];
            if (space != std::string::npos) rest += (rest.empty() ? "" : "\n") + line.substr(space + 1);
        }
    }

    std::string operator[](const std::string& key) const { return lines_.count(key) ? lines_.at(key) : ""; }

private:
    std::map<std::string, std::string> lines_;
};

// The call's status, if it came to an end.
int status_of(const std::string& folder, const Report& report) {
    if (report["ended"] == "error" || report["phase"] == "the runtime") leave(3, report["text"]);
    if (!report["ended"].empty()) leave(1, report["ended"], ": ", report["text"]);
    const int status = std::stoi(content_of(folder + "/status.txt"));
    if (report["phase"] == "synchronize") leave(1, "the kernel faulted or timed out: ", status, "\n", report["text"]);
    return status;
}

void check_guards(const Report& report) {
    if (!report["fence_fault"].empty()) leave(1, "it touched the unmapped memory past the end of a tensor");
    std::istringstream words(report["damage"]);
    std::string name;
    int64_t size, first;
    if (words >> name >> size >> first)
        leave(1, "it wrote ", first < 0 ? "before" : "past", " the ", size, " bytes of ", name, ", at byte ", first);
}

// By their real paths, since a package may hold links to its kernels.
void add_files(const std::string& folder, int depth, std::set<std::string>& files) {
    for (const std::string& name : names_in(folder)) {
        files.insert(real_path(folder + "/" + name));
        if (depth > 0) add_files(folder + "/" + name, depth - 1, files);
    }
}

// CANN falls back to its own kernel or tiling without a word, and a pass would then say nothing about the package.
void check_origin(const Report& report) {
    const std::string vendor = report["vendor"];
    if (vendor.empty()) return;
    if (report["tiling"] == "unloaded") leave(3, "CANN did not load the tiling library of ", vendor);
    const std::string kernels = report["kernel"].empty() ? report["earlier_kernel"] : report["kernel"];
    std::set<std::string> own;
    add_files(vendor + "/op_impl/ai_core/tbe/kernel", 3, own);
    for (const std::string& kernel : split(kernels, '\n'))
        if (own.count(kernel)) return;
    if (kernels.empty()) leave(3, "nothing proves that the kernel of ", vendor, " ran");
    leave(3, "the call was served by ", kernels, ", and not by ", vendor);
}

// Returns the bits of the outputs.
Bytes check_call(const std::string& folder, const std::string& checks, const std::vector<Bytes>& earlier_bits) {
    const Report report(folder);
    const int status = status_of(folder, report);
    Memory before, after;
    for (const Buffer& buffer : read_call(folder).buffers) {
        before[buffer.file] = content_of(folder + "/" + buffer.file);
        after[buffer.file] = content_of(folder + "/result_" + buffer.file);
    }
    Bytes bits;
    for (const std::string& line : split(content_of(checks), '\n')) {
        std::istringstream words(line);
        std::string key, file, label;
        words >> key;
        if (key == "statuses") {
            std::set<int> conforming;
            for (int each; words >> each;) conforming.insert(each);
            if (conforming.empty()) return bits;
            if (!conforming.count(status))
                leave(1, "the status is ", status, ", where ", *conforming.begin(), " would conform\n", report["text"]);
        } else if (key == "repeats") {
            size_t number = 0;
            words >> number;
            if (earlier_bits.at(number - 1) != bits) leave(1, "it gave other bits than call ", number);
        } else if (status == 0 && key == "writable") {
            const View view(words);
            for (int64_t element = 0; element < view.count; element++)
                before[view.buffer].replace(view.address_of(element), view.item_size, view.bits_of(element, after));
        } else if (status == 0) {
            words >> file;
            const View view(words);
            std::getline(words >> std::ws, label);
            (key == "copy" ? check_copy : check_limits)(content_of(file), view, label, after);
            for (int64_t element = 0; element < view.count; element++) bits += view.bits_of(element, after);
        }
    }
    check_guards(report);
    for (const auto& buffer : before)
        for (size_t at = 0; at < buffer.second.size(); at++)
            if (buffer.second[at] != after[buffer.first].at(at))
                leave(1, "byte ", at, " of ", buffer.first, " changed, and is no output's");
    if (!bits.empty()) check_origin(report);
    return bits;
}

}  // namespace

int main(int count, char** bundles) {
    if (count < 2) leave(3, "start this program through run.sh");
    try {
        for (const std::string& bundle : Strings(bundles + 1, bundles + count)) {
            std::vector<Bytes> bits;
            for (const std::string& folder : call_folders(bundle))
                bits.push_back(check_call(folder, "data/" + std::to_string(bits.size() + 1) + ".checks", bits));
        }
    } catch (const std::exception& error) {
        leave(3, error.what());
    }
    const Report first(call_folders(bundles[1]).front());
    const bool simulated = !first["simulator"].empty();
    std::cout << (simulated ? "PASS on a simulator, which says nothing about hardware" : "PASS") << std::endl;
}
