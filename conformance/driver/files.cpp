// Files, folders and text.
#include "files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::string real_path(const std::string& path) {
    char resolved[PATH_MAX];
    return realpath(path.c_str(), resolved) ? resolved : path;
}

Strings names_in(const std::string& folder) {
    Strings names;
    if (DIR* listing = opendir(folder.c_str())) {
        while (const dirent* entry = readdir(listing))
            if (entry->d_name[0] != '.') names.push_back(entry->d_name);
        closedir(listing);
    }
    std::sort(names.begin(), names.end());
    return names;
}

Strings lines_of(const std::string& path) {
    std::ifstream file(path);
    Strings lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line.substr(0, line.find('\r')));
    return lines;
}

Strings split(const std::string& text, char separator) {
    std::istringstream stream(text);
    Strings parts;
    for (std::string part; std::getline(stream, part, separator);)
        if (!part.empty()) parts.push_back(part);
    return parts;
}

bool starts_with(const std::string& text, const std::string& start) { return text.rfind(start, 0) == 0; }

std::string variable(const char* name) {
    const char* value = getenv(name);
    return value ? value : "";
}

// FNV-1a. The file is mapped, since a read of a kernel's file counts as proof that CANN has loaded it.
std::string content_hash(const std::string& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return "";
    const size_t size = lseek(file, 0, SEEK_END);
    void* content = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (content == MAP_FAILED) return "";
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t at = 0; at < size; at++) hash = (hash ^ static_cast<unsigned char*>(content)[at]) * 0x100000001b3;
    munmap(content, size);
    std::ostringstream text;
    text << "fnv64:" << std::hex << hash;
    return text.str();
}

void read_exactly(const std::string& path, void* into, size_t size) {
    std::ifstream file(path, std::ios::binary);
    if (!file.read(static_cast<char*>(into), size) || file.peek() != EOF)
        throw std::runtime_error(path + " is missing, or does not hold " + std::to_string(size) + " bytes");
}

void write_file(const std::string& path, const void* from, size_t size) {
    std::ofstream file(path, std::ios::binary);
    file.write(static_cast<const char*>(from), size);
    file.close();
    if (!file) throw std::runtime_error(path + " cannot be written: " + strerror(errno));
}

std::string keyed(const std::string& key, const std::string& text) {
    std::string lines;
    for (const std::string& line : split(text, '\n')) lines += key + " " + line + "\n";
    return lines;
}
