// Perfect clears: pieces turn, tuck and are held, and the queues are a pattern.
// docs/perfect-clears.md has the rules.
#pragma once

#include <array>

#include "settle/drop.hpp"

namespace settle::pc {

inline constexpr std::size_t kMaxLines = 40;
/// The most pieces that a set may have, and that one game may place.
inline constexpr std::size_t kMaxPieces = 64;
inline constexpr std::uint64_t kMaxQueues = std::uint64_t{1} << 32;
/// The usual seven pieces, in the order in which every result lists them.
inline constexpr std::string_view kTetrominoes = "TILJSZO";

struct Offset {
  int x = 0;
  int y = 0;

  friend bool operator==(const Offset&, const Offset&) = default;
};

struct Kicks {
  /// `offsets[piece][from][to]` lists the kicks that a turn tries, in order. Orientations count
  /// quarter turns clockwise from the spawn. If a list is empty, there is no such turn.
  std::array<std::array<std::array<std::vector<Offset>, 4>, 4>, 7> offsets{};

  /// The names of the built-in tables, the usual one first.
  static std::vector<std::string_view> names();
  /// A built-in table, by its name in either letter case.
  static std::optional<Kicks> named(std::string_view name);
  static Kicks srs();

  friend bool operator==(const Kicks&, const Kicks&) = default;
};

/// Reads a kick file as solution-finder has them. Throws InputError.
Kicks read_kicks(Source source);

struct Rules {
  /// If empty, the usual seven. Others have no kicks: they start in any quarter turn, and keep it.
  std::vector<drop::Piece> pieces{};
  Kicks kicks = Kicks::srs();
  bool hold = true;
  /// Without it a piece goes straight down.
  bool soft_drop = true;
  /// Without it a piece stays as it is drawn.
  bool turns = true;
  /// Without it, a pattern that has a stand-in is refused.
  bool plays_stand_ins = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Plays with the pieces of a drop setup in place of the usual seven. Throws InputError.
void use_pieces(const drop::Setup& setup, Rules& rules);

/// A piece in its cells, in the rows of the original field. One that is placed after a clear may be
/// split.
struct Placement {
  std::string piece{};
  /// From the left and from the floor.
  std::vector<Offset> cells{};
};

/// The options of solution-finder that a fumen's comment gives, each with its value as it is
/// written there.
struct CommentOptions {
  std::optional<std::string> hold{};
  std::optional<std::string> drop{};
  std::optional<std::string> kicks{};
  std::optional<std::string> pattern{};
};

struct Field {
  std::size_t columns = 10;
  /// Top row first: '.', '#', or the first letter of a piece's name.
  std::vector<std::string> rows{};
  /// The rows to clear, if the text says.
  std::optional<std::size_t> lines{};
  /// How the letters are cut into pieces, if the text says.
  std::vector<Placement> cut{};
  /// What errors call it.
  std::string name = "<field>";
  /// A number in a title or a comment that may or may not be the rows to clear. Unless it is the
  /// usual 4, a question must then give its own.
  std::optional<std::size_t> doubtful_lines{};
  /// Where either number stands if that is a title or a comment, such as "the title '2 lines'".
  std::string lines_source{};
  /// Each holds unless the question has chosen that rule, or sets it otherwise than by default.
  CommentOptions comment{};
};

/// Reads rows, or a page of a fumen, counted from 1. An empty text is the empty field. Throws
/// InputError, also if no page is chosen and the pages differ.
Field read_field(Source source, const Rules& rules = {}, std::optional<std::size_t> page = {});

/// Reads setups, as `read_field` reads a field. A fumen gives one for each page, or one in all if
/// its pages place pieces.
std::vector<Field> read_setups(Source source, const Rules& rules = {});

/// The rules that were chosen outright. A fumen's comment cannot change them.
struct ChosenRules {
  bool hold = false;
  bool drop = false;
  bool kicks = false;
};

struct Question {
  Field field{};
  /// Such as "T,*p4". Branches stand between ';' or on lines of their own. If empty, the field's
  /// comment gives it.
  std::string pattern{};
  Rules rules{};
  /// Without it, the field's own, or else 4.
  std::optional<std::size_t> lines{};
  /// If it names pieces, a solution covers a queue only if it leaves one of them over.
  std::string keep{};
  Budget budget{};
  /// What errors call the pattern.
  std::string pattern_name = "<pattern>";
  /// Receives a note if no piece can be left over.
  NoteHandler on_note{};
  ChosenRules chosen{};
};

// All the calls that follow can throw InputError and SearchStopped.

/// The question as it is answered: with what the field's comment asks for, and with its `lines`
/// set.
Question resolved(Question question);

struct PercentOptions {
  bool saves = false;
  /// Receives the failing queues in order, and returns false to end that.
  std::function<bool(const std::string& queue)> on_fail{};
};

struct Chance {
  std::uint64_t solved = 0;
  std::uint64_t total = 0;
  /// If asked for: each piece, with the number of queues that can leave it over.
  std::vector<std::pair<std::string, std::uint64_t>> saves{};
};

/// Such as "514/840 61.19%". Only all is 100.00%, and only none is 0.00%.
std::string share_text(std::uint64_t part, std::uint64_t total);

Chance percent(const Question& question, const PercentOptions& options = {});

struct Solution {
  std::vector<Placement> placements{};
  /// As the rows of a Field.
  std::vector<std::string> board{};
  std::uint64_t covers = 0;
  /// One page; empty unless the well and the pieces are the usual ones.
  std::string fumen{};
};

/// Solutions, kept compactly and spelled out one at a time.
class Solutions {
 public:
  struct Data;

  Solutions() = default;
  explicit Solutions(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::size_t size() const;
  /// Those that cover most come first. Throws std::out_of_range.
  Solution at(std::size_t index) const;

 private:
  std::shared_ptr<const Data> data_;
};

struct Paths {
  Solutions solutions{};
  /// How many different sets of queues are covered that lie inside no other. That is no minimum.
  std::size_t minimal = 0;
  Chance chance{};
};

/// Every solution that covers a queue. For this and for `minimals`, the field may have at most 128
/// empty cells.
Paths path(const Question& question);

struct Minimals {
  Solutions solutions{};
  /// No cover has fewer. It is the size of `solutions` unless the search was stopped.
  std::size_t lower_bound = 0;
  Chance chance{};
  std::optional<SearchStopped> stopped{};

  /// Whether no cover is smaller. That can be known even if the search was stopped.
  bool is_proved() const { return lower_bound == solutions.size(); }
};

/// A smallest set of solutions that covers every solvable queue.
Minimals minimals(const Question& question);

struct Move {
  std::string piece{};
  /// Whether hold is pressed first.
  bool hold = false;
  /// In the well as it is then.
  std::vector<Offset> cells{};
  /// The well with the piece in it, before its full rows go. Only that piece has its letter.
  std::vector<std::string> board{};
};

struct Game {
  std::vector<Move> moves{};
  Solution solution{};
  /// A page for each move; empty unless the well and the pieces are the usual ones.
  std::string fumen{};
  std::string queue{};
};

/// For a pattern of one queue.
std::optional<Game> solve(const Question& question);

/// For a question that `solve` has no game for: says so, and if fewer rows or any save would do,
/// says that too.
Note why_unsolved(const Question& question);

/// One way to play a solution that `path` or `minimals` gave for the question, with the first queue
/// that it covers.
std::optional<Game> play(const Question& question, const Solution& solution);

struct Coverage {
  std::vector<Chance> setups{};
  /// The queues that can build at least one.
  Chance any{};
};

/// How many of the pattern's whole queues can build each setup: its letters, over its '#' cells.
/// The question's field and lines are not used.
Coverage cover(const std::vector<Field>& setups, const Question& question);

}  // namespace settle::pc
