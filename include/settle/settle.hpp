// The whole public interface of settle. Calls take values and return values: none prints, exits or
// keeps global state.
#pragma once

#include "settle/big_int.hpp"
#include "settle/budget.hpp"
#include "settle/census.hpp"
#include "settle/count.hpp"
#include "settle/drop.hpp"
#include "settle/error.hpp"
#include "settle/fumen.hpp"
#include "settle/grading.hpp"
#include "settle/infer.hpp"
#include "settle/judge.hpp"
#include "settle/options.hpp"
#include "settle/pc.hpp"
#include "settle/picture.hpp"
#include "settle/samples.hpp"
#include "settle/size.hpp"
#include "settle/source.hpp"
#include "settle/tilt.hpp"
#include "settle/version.hpp"
