// Checking a teacher's own cases against the problem, since one typing error in them would cost
// every right program points.
#pragma once

#include <vector>

#include "settle/judge.hpp"
#include "settle/samples.hpp"

namespace settle::judge {

/// Throws InputError for the cases that `scrutiny` refuses, and gives a note for those that it only
/// doubts. `files` has an entry for each case of the folder.
void scrutinise(const CaseFolder& folder, const std::vector<SampleFiles>& files,
                const Scrutiny& scrutiny, const NoteHandler& on_note);

}  // namespace settle::judge
