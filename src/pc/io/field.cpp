// Reading the field of a question, from rows or from one page of a fumen.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/fumen/decode.hpp"
#include "pc/fumen/pasted_text.hpp"
#include "pc/io/field_rows.hpp"
#include "pc/io/remarks.hpp"
#include "settle/pc.hpp"
#include "text/decoder.hpp"

namespace settle::pc {
namespace {

/// Without a chosen page, taking the first would be a guess, unless all ask the same question.
void refuse_different_pages(std::span<const fumen::Page> pages, const std::string& name) {
  const std::vector<std::string> first_rows = rows_shown(pages[0]);
  const auto is_like_first = [&](const fumen::Page& page) {
    return rows_shown(page) == first_rows && page.comment == pages[0].comment;
  };
  if (std::all_of(pages.begin(), pages.end(), is_like_first)) return;

  throw InputError(
      formatted("this fumen has {} pages, and any of them could be the field", pages.size()),
      formatted("choose one; '#{0}:{0}' after the fumen takes the last", pages.size()), {name},
      {Fault::kSeveralPages});
}

/// `page` counts from 1, among the pages that any range after the fumen chooses.
Field read_fumen_field(const std::string& text, const std::string& name,
                       std::optional<std::size_t> page) {
  const fumen::Excerpt excerpt = fumen::decode_excerpt(text, name);
  const std::span<const fumen::Page> chosen = excerpt.chosen();
  if (!page) refuse_different_pages(chosen, name);

  const std::size_t number = page.value_or(1);
  if (number == 0 || number > chosen.size()) {
    throw InputError(
        formatted("there is no page {}: this fumen has {}", number, counted(chosen.size(), "page")),
        {}, {name});
  }

  Field field{.rows = rows_shown(chosen[number - 1]), .name = name};
  read_comment(std::span(excerpt.pages).first(excerpt.first_chosen + number), field);
  read_lines_above_fumen(text, field);
  return field;
}

}  // namespace

Field read_field(Source source, const Rules& rules, std::optional<std::size_t> page) {
  const std::string text = text::read_as_utf8(source, fumen::kMostTextBytes);
  if (fumen::is_fumen(text)) return read_fumen_field(text, source.name, page);

  if (page.value_or(1) != 1) throw InputError("only a fumen has pages", {}, {source.name});
  return read_rows(text, std::move(source), rules);
}

}  // namespace settle::pc
