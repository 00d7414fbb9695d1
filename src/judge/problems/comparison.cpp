// Each comparison brings both texts into a normal form, and then compares their bytes.
#include "judge/problems/comparison.hpp"

#include "base/ascii.hpp"

namespace settle::judge {
namespace {

void trim_end(std::string& text, std::string_view symbols) {
  while (!text.empty() && contains(symbols, text.back())) text.pop_back();
}

/// The words of a text in capitals, with one space between them.
std::string normalise_tokens(std::string_view text) {
  constexpr std::string_view kWhiteSpace = " \t\n\v\f\r";
  std::string tokens;
  for (const char symbol : text) {
    if (!contains(kWhiteSpace, symbol)) {
      tokens += to_upper(symbol);
    } else if (!tokens.empty() && tokens.back() != ' ') {
      tokens += ' ';
    }
  }
  trim_end(tokens, " ");
  return tokens;
}

}  // namespace

std::string normalise_lines(std::string_view text) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); ++at) {
    // Of a Windows line end, only the second byte counts.
    if (text.substr(at, 2) == "\r\n") continue;

    if (text[at] == '\n' || text[at] == '\r') {
      trim_end(lines, " \t");
      lines += '\n';
    } else {
      lines += text[at];
    }
  }
  trim_end(lines, " \t\n");
  return lines;
}

bool same_lines(std::string_view left, std::string_view right) {
  return normalise_lines(left) == normalise_lines(right);
}

bool same_tokens(std::string_view left, std::string_view right) {
  return normalise_tokens(left) == normalise_tokens(right);
}

Match compare(std::string_view output, std::string_view answer, Comparison comparison) {
  if (output == answer) return Match::kAccepted;
  if (comparison == Comparison::kTokens) {
    return same_tokens(output, answer) ? Match::kAccepted : Match::kDifferent;
  }
  if (!same_lines(output, answer)) return Match::kDifferent;
  return comparison == Comparison::kExact ? Match::kOnlyLineEndsDiffer : Match::kAccepted;
}

}  // namespace settle::judge
