// Holding a teacher's own cases to the problem, since one typo in them would cost every right
// program points.
#pragma once

#include "settle/judge.hpp"
#include "settle/samples.hpp"

namespace settle::judge {

/// `files` are those of each case. Throws InputError for cases that the scrutiny does not let
/// through.
void scrutinise(const CaseFolder& folder, const std::vector<SampleFiles>& files,
                const Scrutiny& scrutiny, const NoteHandler& on_note);

}  // namespace settle::judge
