// The library's errors and notes, with the advice that only the command line can give.
#pragma once

#include <settle/error.hpp>
#include <string>

namespace settle::cli {

std::string worded(const InputError& error);
/// The text is a note, or the mend of an error.
std::string worded(const std::string& note, const Diagnosis& diagnosis);
std::string worded(const SearchStopped& stopped);

}  // namespace settle::cli
