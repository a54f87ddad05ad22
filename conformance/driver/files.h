// Files, folders and text. gcc 7.3 has no <filesystem>.
#pragma once
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

using Strings = std::vector<std::string>;

bool exists(const std::string& path);
std::string real_path(const std::string& path);  // the path itself, if there is no such file
Strings names_in(const std::string& folder);     // sorted
Strings lines_of(const std::string& path);       // none, if there is no such file
Strings split(const std::string& text, char separator);  // without empty parts
bool starts_with(const std::string& text, const std::string& start);
std::string variable(const char* name);
std::string content_hash(const std::string& path);  // empty, if the file is empty or cannot be read

// These two throw std::runtime_error.
void read_exactly(const std::string& path, void* into, size_t size);
void write_file(const std::string& path, const void* from, size_t size);

// "KEY LINE\n" for each line of the text.
std::string keyed(const std::string& key, const std::string& text);
