// Reads bundles. They may have travelled, so every number is checked before it is used as an address.
#include "bundle.h"

#include <unistd.h>

#include <algorithm>
#include <sstream>

namespace {

void require(bool holds, const char* cause) {
    if (!holds) throw std::runtime_error(cause);
}

Buffer read_buffer(std::istream& words, const Call& call) {
    Buffer b{};
    words >> b.file >> b.size >> b.room >> b.output >> b.begin >> b.start >> b.end >> b.junk;
    require(b.file.find('/') == std::string::npos, "a buffer's file must lie in the bundle");
    require(b.begin <= b.start && b.start <= b.end && b.end <= call.arena && b.size <= b.room &&
                b.room <= b.end - b.start, "the buffer lies outside the arena");
    return b;
}

void read_tensor(std::istream& words, const Call& call, Argument& tensor) {
    std::string file;
    size_t rank = 0;
    words >> file >> tensor.dtype >> tensor.item_size >> tensor.format >> tensor.offset >> rank;
    auto buffer = std::find_if(call.buffers.begin(), call.buffers.end(), [&](auto& b) { return b.file == file; });
    require(buffer != call.buffers.end() && tensor.item_size > 0 && rank <= 64, "this is no tensor");
    tensor.buffer = buffer - call.buffers.begin();
    for (auto* numbers : {&tensor.shape, &tensor.strides}) {
        numbers->resize(rank);
        for (int64_t& number : *numbers) words >> number;
    }
}

void read_array(std::istream& words, Argument& array) {
    size_t count = 0;
    words >> count;
    for (int64_t value; array.values.size() < count && words >> value;) array.values.push_back(value);
}

bool is_argument(const std::string& key) {
    const Strings kinds{"tensor", "null", "int", "bool", "double", "string", "array"};
    return std::count(kinds.begin(), kinds.end(), key) > 0;
}

void read_line(const std::string& line, Call& call) {
    std::istringstream words(line);
    std::string key, name;
    if (!(words >> key)) return;
    if (key == "format") require(words >> name && name == "1", "this driver reads only format 1");
    else if (key == "op") words >> call.op;
    else if (key == "control") words >> call.control;
    else if (key == "arena") words >> call.arena;
    else if (key == "fence") words >> call.fenced;
    else if (key == "buffer") call.buffers.push_back(read_buffer(words, call));
    else if (is_argument(key)) {
        Argument argument{};
        argument.kind = key;
        words >> name;
        if (key == "tensor") read_tensor(words, call, argument);
        if (key == "array") read_array(words, argument);
        if (key == "int" || key == "bool") words >> argument.integer;
        if (key == "double") argument.real = std::stod(line.substr(line.rfind(' ')));  // it reads inf and nan too
        if (key == "string") argument.text = line.substr(std::min(line.size(), key.size() + name.size() + 2));
        call.arguments.push_back(argument);
    }
    require(!words.fail(), "a word is missing, or is no number");
}

}  // namespace

bool is_bundle(const std::string& folder) { return exists(folder + "/call.txt") || exists(folder + "/sequence.txt"); }

Strings call_folders(const std::string& bundle) {
    Strings folders;
    for (const std::string& name : lines_of(bundle + "/sequence.txt"))
        if (!name.empty() && name.find_first_not_of("0123456789") == std::string::npos)
            folders.push_back(bundle + "/" + name);
    return folders.empty() ? Strings{bundle} : folders;
}

Call read_call(const std::string& folder) {
    Call call;
    call.folder = folder;
    const Strings lines = lines_of(folder + "/call.txt");
    for (size_t i = 0; i < lines.size(); i++) {
        try {
            read_line(lines[i], call);
        } catch (const std::exception& error) {
            throw std::runtime_error(folder + "/call.txt:" + std::to_string(i + 1) + ": " + error.what());
        }
    }
    if (call.op.empty() || call.arguments.empty())
        throw std::runtime_error(folder + "/call.txt is missing, or holds no call");
    return call;
}

void delete_results(const std::string& folder) {
    for (const std::string& name : names_in(folder)) {
        const std::string file = folder + "/" + name;
        const bool result = name == "status.txt" || name == "report.txt" || starts_with(name, "result_");
        if (result && unlink(file.c_str())) throw std::runtime_error(file + " cannot be deleted");
    }
}

void write_report(const std::string& folder, const std::string& report) {
    write_file(folder + "/report.txt", report.data(), report.size());
}
