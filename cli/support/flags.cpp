#include "support/flags.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/streams.hpp"
#include "support/inputs.hpp"

namespace settle::cli {
namespace {

/// The variable holds the path of a piece file, or pieces with commas between them.
std::vector<drop::Piece> real_shapes(Console& console) {
  std::string setting = os::environment(kRealShapesVariable);
  if (setting.empty()) return {};
  if (os::exists(setting)) return drop::read_pieces(open_path(setting, console)).pieces;
  if (!contains(setting, '=')) {
    throw InputError("there is no file " + quote(setting),
                     "name a piece file, or write pieces such as 2=###/..#,6=#/#",
                     {kRealShapesVariable});
  }
  std::replace(setting.begin(), setting.end(), ',', '\n');
  return drop::read_pieces(Source::from_text(setting, kRealShapesVariable)).pieces;
}

OptionValue value_of(const Option& flag, const std::string& text, Console& console) {
  const auto open_file = [text, &console]() -> std::optional<Source> {
    if (text != kStandardStream && !os::exists(text)) return std::nullopt;
    return open_path(text, console);
  };
  return {.text = text, .spelling = spelling_of(flag), .open_file = open_file};
}

}  // namespace

GivenValues given_in(const Arguments& arguments, Console& console) {
  return [&arguments, &console](const Option& flag) {
    std::vector<OptionValue> values;
    for (const std::string& text : arguments.all(flag)) {
      values.push_back(value_of(flag, text, console));
    }
    return values;
  };
}

std::uint64_t seed_of(const Arguments& arguments, Console& console) {
  std::uint64_t seed = 1;
  read_option(kSeedOption, given_in(arguments, console), seed);
  return seed;
}

CountOptions count_options_of(const Arguments& arguments, Console& console,
                              std::optional<std::uint64_t> usual_modulus) {
  arguments.check_not_both(kExactOption, kModulusOption);
  CountOptions options{.modulus = usual_modulus};
  read_option(kExactOption, given_in(arguments, console), options);
  read_option(kModulusOption, given_in(arguments, console), options);
  return options;
}

drop::Setup setup_of(const Arguments& arguments, Console& console) {
  drop::Setup setup{.real_shapes = real_shapes(console)};
  read_options(drop::setup_options(), given_in(arguments, console), setup);
  return setup;
}

}  // namespace settle::cli
