#include "judge/programs/source_files.hpp"

#include <set>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/folders.hpp"
#include "settle/error.hpp"
#include "settle/judge.hpp"
#include "text/decoder.hpp"

namespace settle::judge {
namespace {

std::string ending_of(const std::string& name) {
  return upper_case(name.substr(std::min(name.rfind('.'), name.size())));
}

bool is_word_character(char symbol) {
  return is_letter_or_digit(symbol) || contains("_$.", symbol) || (symbol & 0x80) != 0;
}

/// Comments in an older code page become harmless, where javac and Python would refuse them.
std::string read_source(const std::string& path) {
  return as_valid_utf8(text::read_as_utf8(Source::from_file(path), std::size_t{4} << 20));
}

}  // namespace

std::optional<Language> language_of(const std::string& name) {
  const std::string ending = ending_of(name);
  if (ending == ".CPP" || ending == ".CC" || ending == ".CXX" || ending == ".C++" ||
      name.ends_with(".C")) {
    return Language::kCpp;
  }
  if (ending == ".C") return Language::kC;
  if (ending == ".JAVA") return Language::kJava;
  return ending == ".PY" ? std::optional(Language::kPython) : std::nullopt;
}

bool has_source(const std::string& path) {
  if (os::is_folder(path)) return true;
  if (!language_of(path)) return false;
  // Opened only so that a missing file is reported as that.
  Source::from_file(path);
  return true;
}

std::vector<std::string> source_paths(const std::string& source) {
  if (!os::is_folder(source)) {
    return language_of(source) ? std::vector{source} : std::vector<std::string>{};
  }
  std::vector<std::string> paths;
  for (const std::string& name : os::list_files(source, os::Links::kSkip)) {
    const bool is_hidden =
        ('/' + name).find("/.") != std::string::npos || name.find("__MACOSX/") != std::string::npos;
    const bool is_header = ending_of(name) == ".H" || ending_of(name) == ".HPP";
    // CMake, and so CLion, leaves programs of its own in a project.
    const bool is_generated = ('/' + name).find("/CMakeFiles/") != std::string::npos;
    if (!is_hidden && !is_generated && (language_of(name) || is_header)) {
      paths.push_back(formatted("{}/{}", source, name));
    }
  }
  return paths;
}

SourceFiles read_sources(const std::string& source) {
  constexpr std::size_t kMostFiles = 200;
  const std::vector<std::string> paths = source_paths(source);
  if (paths.size() > kMostFiles) {
    throw InputError("this folder is past the limit of " + counted(kMostFiles, "source file"), {},
                     {source}, {Fault::kTooLarge});
  }
  const std::size_t name_start = os::is_folder(source) ? source.size() + 1 : os::name_start(source);
  SourceFiles files;
  for (const std::string& path : paths) files[path.substr(name_start)] = read_source(path);
  return files;
}

Submission read_submission(const std::string& source) {
  try {
    return submission_of(read_sources(source));
  } catch (const InputError& error) {
    // A file that cannot be read is no fault of its author's.
    if (error.diagnosis().fault != Fault::kTooLarge) throw;
    return {.fault = error.cause()};
  }
}

Submission submission_of(SourceFiles files) {
  std::set<Language> languages;
  for (const auto& [name, text] : files) {
    if (const std::optional<Language> language = language_of(name)) languages.insert(*language);
  }
  if (languages.contains(Language::kCpp)) languages.erase(Language::kC);
  if (languages.empty()) return {.fault = "there is no file that ends in .c, .cpp, .java or .py"};
  if (languages.size() > 1) return {.fault = "there are files in several languages"};
  return {std::move(files), *languages.begin()};
}

std::string code_only(std::string text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::size_t end = at;
    if (text.compare(at, 2, "//") == 0) {
      end = text.find('\n', at);
    } else if (text.compare(at, 2, "/*") == 0) {
      end = std::min(text.find("*/", at + 2), text.size()) + 2;
    } else if (text[at] == '"' || (text[at] == '\'' && (at == 0 || !is_digit(text[at - 1])))) {
      for (++end; end < text.size() && text[end] != text[at] && text[end] != '\n';) {
        end += text[end] == '\\' ? 2 : 1;
      }
      ++end;
    }
    if (end == at) continue;
    for (end = std::min(end, text.size()); at < end; ++at) text[at] = ' ';
    --at;
  }
  return text;
}

std::map<std::size_t, std::string> outer_names_after(const std::string& code,
                                                     const std::string& keyword) {
  std::map<std::size_t, std::string> names;
  int depth = 0;
  bool follows_keyword = false;
  for (std::size_t at = 0; at < code.size();) {
    std::size_t end = at;
    while (end < code.size() && is_word_character(code[end])) ++end;
    if (end == at) {
      depth += code[at] == '{' ? 1 : 0;
      depth -= code[at++] == '}' ? 1 : 0;
      continue;
    }
    if (follows_keyword) names[at] = code.substr(at, end - at);
    follows_keyword = depth == 0 && code.compare(at, end - at, keyword) == 0;
    at = end;
  }
  return names;
}

}  // namespace settle::judge
