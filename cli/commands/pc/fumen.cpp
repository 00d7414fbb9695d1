#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/pc/pc_flags.hpp"

namespace settle::cli {
namespace {

Status run_fumen_decode(const Arguments& arguments, Console& console) {
  const Source source = open_field(arguments.get("FUMEN", "-"), console);
  const std::vector<fumen::Page> pages = fumen::read(source);
  std::vector<Frame> frames;
  for (const fumen::Page& page : pages) {
    std::optional<Json> piece;
    std::vector<std::string> caption;
    if (pages.size() > 1) caption.push_back(formatted("page {}", frames.size() + 1));
    if (!page.comment.empty()) caption.push_back(page.comment);
    if (page.piece) {
      const std::string turn(1, "NESW"[page.piece->turns]);
      piece = Json()
                  .text("name", std::string(1, page.piece->name))
                  .text("turn", turn)
                  .number("x", page.piece->x)
                  .number("y", page.piece->y);
      caption.push_back(
          formatted("then {} {} at {},{}", page.piece->name, turn, page.piece->x, page.piece->y));
    }
    frames.push_back(frame_of(
        page.board.empty() ? std::vector{std::string(fumen::kColumns, '.')} : page.board, caption));
    if (!wants_json(arguments)) continue;
    console.write_line(Json()
                           .texts("board", page.board)
                           .text("comment", page.comment)
                           .object("piece", piece)
                           .text("garbage", page.garbage)
                           .truth("lock", page.lock)
                           .truth("rise", page.rise)
                           .truth("mirror", page.mirror)
                           .to_string());
  }
  if (!wants_json(arguments)) console.write(draw_text(frames, Console::style()));
  return Status::kAnswer;
}

Status run_fumen_encode(const Arguments& arguments, Console& console) {
  std::vector<fumen::Page> pages;
  for (const std::string& value :
       arguments.has("FIELD") ? arguments.all("FIELD") : std::vector<std::string>{"-"}) {
    const pc::Field field = field_in(value, {}, arguments, console);
    if (field.columns != fumen::kColumns) {
      throw InputError(
          "a fumen is 10 columns wide, and this field is " + std::to_string(field.columns), {},
          {field.name});
    }
    pages.push_back(
        {.board = field.rows, .comment = field.lines ? std::to_string(*field.lines) : ""});
  }
  const std::string text = fumen::encode(pages);
  console.write_line(wants_json(arguments) ? Json().text("fumen", text).to_string() : text);
  return Status::kAnswer;
}

}  // namespace

Command fumen_decode() {
  return {"fumen",
          "decode",
          "Show the pages of a fumen",
          "settle fumen decode 'v115@HhB8GeD8EeF8DeB8JeAgH'",
          {{"FUMEN", "", "A fumen, a link to one, or a file (default: standard input)"}},
          run_fumen_decode};
}

Command fumen_encode() {
  return {"fumen",
          "encode",
          "Write fields as the pages of a fumen",
          "settle fumen encode 'LLL.....SS/LOO....SST'",
          {{"FIELD", "", "Files, or rows with '/' between them (default: standard input)",
            Flag::Use::kRepeated},
           kPage},
          run_fumen_encode};
}

}  // namespace settle::cli
