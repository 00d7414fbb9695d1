// Turns a GravityPuzzle class, as it was submitted, into a program. That program writes its answer
// to the file named by its argument, so that the class may print what it likes.
#pragma once

#include "judge/programs/source_files.hpp"

namespace settle::judge {

/// Returns the name of the file that the program starts in, or nothing if no file has the class.
std::optional<std::string> add_class_driver(SourceFiles& files, Language language);

}  // namespace settle::judge
