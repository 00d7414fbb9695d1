// The layout of the two documents. Their words come from the problem's statement.
#include "judge/assignment/handout.hpp"

#include "base/format.hpp"
#include "base/markup.hpp"
#include "judge/strings.hpp"

namespace settle::judge {
namespace {

constexpr const char* kHandoutStyle =
    "body{font:11pt/1.45 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em;"
    "color:#111;background:#fff}"
    "svg{max-width:100%;height:auto;break-inside:avoid}"
    "h2{break-after:avoid}"
    "table{border-collapse:collapse;break-inside:avoid}"
    "th,td{border:1px solid #999;padding:.3em 1em;text-align:left;vertical-align:top}"
    "pre{margin:0;white-space:pre-wrap;overflow-wrap:anywhere}";

constexpr const char* kHandoutHead = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{0}</title>
<style>{1}</style>
<h1>{0}</h1>
)";

constexpr const char* kHandoutFormats = R"(<h2>Input</h2>
<p>{}</p>
<h2>Output</h2>
<p>{}</p>
<p>Read standard input and write standard output. Print nothing else, not even a prompt.</p>
)";

constexpr const char* kHandoutExample = R"(<h2>Example</h2>
<table><tr><th>Input</th><th>Output</th></tr>
<tr><td><pre>{}</pre></td><td><pre>{}</pre></td></tr></table>
<p>{}</p>
)";

constexpr const char* kTexBlocks = R"(These are the blocks under their names, with \# for a cell:
\begin{{verbatim}}
{}\end{{verbatim}}

)";

/// The drawing without the XML declaration that it has as a file.
std::string inline_svg(const std::vector<Frame>& frames) {
  const std::string svg = draw_svg(frames);
  return svg.substr(svg.find("<svg"));
}

/// Of the characters that are special to LaTeX, a statement has only this one.
std::string as_tex(const std::string& text) { return replaced(text, "#", "\\#"); }

}  // namespace

std::string handout_html(const Statement& statement, const Case& example,
                         const Illustration& illustration) {
  std::string page = formatted(kHandoutHead, as_markup(statement.title), kHandoutStyle);
  for (const std::string& paragraph : statement.story) {
    page += formatted("<p>{}</p>\n", as_markup(paragraph));
  }
  if (!statement.blocks.empty()) page += "<h2>The blocks</h2>\n" + inline_svg(statement.blocks);

  page += formatted(kHandoutFormats, as_markup(statement.input), as_markup(statement.output));
  page += formatted(kHandoutExample, as_markup(example.input), as_markup(example.answer),
                    illustration.caption);
  page += inline_svg(illustration.frames);
  return page + "</html>\n";
}

std::string statement_tex(const Statement& statement) {
  constexpr TextStyle kFitsThePage{.width = 60};

  std::string tex = formatted("\\problemname{{{}}}\n\n", as_tex(statement.title));
  for (const std::string& paragraph : statement.story) tex += as_tex(paragraph) + "\n\n";
  if (!statement.blocks.empty()) {
    tex += formatted(kTexBlocks, draw_text(statement.blocks, kFitsThePage));
  }

  tex += "\\section*{Input}\n" + as_tex(statement.input) + "\n\n";
  tex += "\\section*{Output}\n" + as_tex(statement.output) + '\n';
  return tex;
}

}  // namespace settle::judge
