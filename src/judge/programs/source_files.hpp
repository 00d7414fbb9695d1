// A submission as text, and what must change in it before it can be compiled.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace settle::judge {

enum class Language { kC, kCpp, kJava, kPython };

/// UTF-8 texts by their paths.
using SourceFiles = std::map<std::string, std::string>;

/// Nothing for a header, or a file that is no source.
std::optional<Language> language_of(const std::string& name);

/// The sources and headers in a file or folder. Links inside a folder are not followed. Throws
/// InputError.
SourceFiles read_sources(const std::string& source);

struct Submission {
  SourceFiles files{};
  /// Nothing if there is no program to build. `fault` then says why.
  std::optional<Language> language{};
  std::string fault{};
};

Submission submission_of(SourceFiles files);
/// For marks: a source that is past a limit gets a fault. Throws InputError if it cannot be read.
Submission read_submission(const std::string& source);

/// With spaces in place of the comments and literals of C, C++ or Java.
std::string code_only(std::string text);

/// The word after each `keyword` that stands outside all braces, with its offset.
std::map<std::size_t, std::string> outer_names_after(const std::string& code,
                                                     const std::string& keyword);

}  // namespace settle::judge
