// The library's errors and notes as Python's exceptions and warnings, with advice about keywords.
#pragma once

#include "native.hpp"

namespace settle::python {

/// A class or a function of settle/errors.py.
nb::object from_errors(const char* name);

/// nanobind's translator: raises the Python exception for an InputError or a SearchStopped.
void raise_in_python(const std::exception_ptr& thrown, void* payload);

/// Thread-safe.
void warn(const Note& note);

/// The library's mend, with what to do about it in Python.
std::string advised(const std::string& mend, const Diagnosis& diagnosis);

/// The first two arguments of Python's SearchStopped: the message and the reason. Or else None.
nb::object stop_of(const std::optional<SearchStopped>& stopped);

}  // namespace settle::python
