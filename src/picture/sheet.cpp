#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/markup.hpp"
#include "base/quote.hpp"
#include "settle/picture.hpp"

namespace settle {
namespace {

constexpr const char* kSheetStyle =
    "@page{margin:12mm}body{font:10pt/1.4 "
    "system-ui,sans-serif;color:#111;background:#fff;max-width:186mm;margin:1em "
    "auto;padding:0 2mm}"
    "h1,h2{margin:0 0 .3em}.cards{display:flex;flex-wrap:wrap}"
    "figure{box-sizing:border-box;width:25%;min-width:40mm;margin:0;padding:2mm 3mm;border:.2mm "
    "dashed "
    "#999;break-inside:avoid}"
    "figcaption{display:flex;justify-content:space-between}svg{display:block;width:100%;height:"
    "auto}"
    "section{break-before:page;margin-top:2em}li{font-family:monospace;margin:.3em 0 .3em "
    "1em;break-inside:avoid}";

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char symbol : text) {
    encoded += is_letter_or_digit(symbol) || contains("./", symbol)
                   ? std::string(1, symbol)
                   : formatted("%{:02X}", static_cast<unsigned char>(symbol));
  }
  return encoded;
}

/// In fours, which are easier to follow on paper.
std::string spaced(const tilt::Moves& moves) {
  std::string text = moves.to_string();
  for (std::size_t at = 4; at < text.size() && !contains(text, '('); at += 5) {
    text.insert(at, 1, ' ');
  }
  return text;
}

}  // namespace

std::string draw_sheet(const std::vector<tilt::Puzzle>& puzzles, std::string_view sink,
                       std::string_view page_url) {
  std::string cards;
  std::string answers;
  std::size_t number = 0;
  for (const tilt::Puzzle& puzzle : puzzles) {
    const std::optional<tilt::Solution> solution = tilt::solve_sink(puzzle.board, sink);
    if (!solution) throw InputError(formatted("puzzle {} has no solution", number + 1));
    Frame frame = frame_of(puzzle.board, {});
    frame.caption.clear();
    const std::string link =
        formatted("{}#tilt={}&sink={}", page_url, percent_encoded(puzzle.board.to_string('/')),
                  percent_encoded(sink));
    cards += formatted(
        "<figure><figcaption><b>{}</b> <span>{}</span> <a "
        "href=\"{}\">play</a></figcaption>\n{}</figure>\n",
        ++number, counted(solution->moves.length().to_uint64().value_or(0), "press"),
        as_markup(link), draw_svg({frame}));
    answers += formatted("<li>{}</li>\n", spaced(solution->moves));
  }
  return formatted(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
      "content=\"width=device-width\">\n<title>Tilt puzzles</title>\n<style>{}</style>\n"
      "<h1>Tilt puzzles</h1>\n<p>Tilt the board left, right, up or down: every box slides until "
      "the edge, a dark wall "
      "or another box stops it. "
      "Sink every box marked {} in the round hole, and no other, in as few presses as the card "
      "says.</p>\n<div "
      "class=\"cards\">\n{}</div>\n"
      "<section>\n<h2>Answers</h2>\n<p>L is left, R right, U up and D "
      "down.</p>\n<ol>\n{}</ol>\n</section>\n</html>\n",
      kSheetStyle, as_markup(escape(sink)), cards, answers);
}

}  // namespace settle
