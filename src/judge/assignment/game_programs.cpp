// Each program is the assignment's shapes and bounds as constants, followed by fixed code. That
// code restates the rules without the library, in the plainest way, and the tests hold the two
// equal.
#include "judge/assignment/game_programs.hpp"

#include "base/format.hpp"
#include "judge/assignment/package_code.hpp"
#include "judge/problems/game_problem.hpp"
#include "judge/strings.hpp"

namespace settle::judge {
namespace {

constexpr const char* kWellCode = R"(
// Row 0 is the floor, and there are no empty rows on top.
using Well = std::vector<std::string>;

bool fits(const Well& well, const Shape& shape, size_t base, size_t left) {
  for (size_t row = 0; row < shape.size() && base + row < well.size(); ++row) {
    for (size_t column = 0; column < shape[row].size(); ++column) {
      if (shape[shape.size() - 1 - row][column] == '#' && well[base + row][left + column] == '1') return false;
    }
  }
  return true;
}

// Returns the height that the stack had before its full rows went.
size_t drop(Well& well, const Shape& shape, size_t left) {
  size_t base = well.size();
  while (base > 0 && fits(well, shape, base - 1, left)) --base;
  well.resize(std::max(well.size(), base + shape.size()), std::string(kColumns, '0'));
  for (size_t row = 0; row < shape.size(); ++row) {
    for (size_t column = 0; column < shape[row].size(); ++column) {
      if (shape[shape.size() - 1 - row][column] == '#') well[base + row][left + column] = '1';
    }
  }
  const size_t height = well.size();
  well.erase(std::remove(well.begin(), well.end(), std::string(kColumns, '1')), well.end());
  return height;
}
)";

constexpr const char* kCountedSolutionMain = R"(
int main() {
  Well well;
  int blocks = 0;
  std::cin >> blocks;
  while (blocks-- > 0) {
    std::string name;
    size_t left = 0;
    std::cin >> name >> left;
    drop(well, kShapes.at(name), left);
  }
  well.resize(std::max(well.size(), kPrintedRows), std::string(kColumns, '0'));
  for (size_t row = well.size(); row-- > 0;) std::cout << well[row] << '\n';
}
)";

constexpr const char* kListSolutionMain = R"(
int main() {
  for (std::string line; std::cin >> line;) {
    Well well;
    std::istringstream moves(line);
    for (std::string move; std::getline(moves, move, ',');) drop(well, kShapes.at(move.substr(0, 1)), std::stoul(move.substr(1)));
    std::cout << well.size() << '\n';
  }
}
)";

constexpr const char* kCheckedMove = R"(
void play(Well& well, const std::string& name, const std::string& column) {
  require(kShapes.count(name) == 1, "the name of a block");
  const Shape& shape = kShapes.at(name);
  const size_t peak = drop(well, shape, number(column, 0, kColumns - shape[0].size()));
  require((kMayStickOut ? well.size() : peak) <= kMostRows, "a lower stack");
}
)";

constexpr const char* kCountedValidatorMain = R"(
int main() {
  Well well;
  for (size_t blocks = number(next_line(), 1, kMostBlocks); blocks > 0; --blocks) {
    const std::string line = next_line();
    require(line.find(' ') != std::string::npos, "a name and a column");
    play(well, line.substr(0, line.find(' ')), line.substr(line.find(' ') + 1));
  }
  require(std::cin.peek() == EOF, "the end");
  return 42;
}
)";

constexpr const char* kListValidatorMain = R"(
int main() {
  do {
    Well well;
    std::istringstream moves(next_line() + ',');
    size_t blocks = 0;
    for (std::string move; std::getline(moves, move, ',');) {
      require(!move.empty() && ++blocks <= kMostBlocks, "a block, and not too many");
      play(well, move.substr(0, 1), move.substr(1));
    }
  } while (std::cin.peek() != EOF);
  return 42;
}
)";

constexpr const char* kShapesAndColumns = R"(
// Top row first.
using Shape = std::vector<std::string>;
const std::map<std::string, Shape> kShapes = {{
{}}};
const size_t kColumns = {};
)";

constexpr const char* kBounds = R"(
const size_t kMostBlocks = {};
const size_t kMostRows = {};
const bool kMayStickOut = {};
)";

/// A line such as `{"Z", Shape{"##.", ".##"}},`.
std::string shape_entry(const std::string& name, const drop::Shape& shape) {
  const std::string rows = replaced(shape.to_string(), "/", R"(", ")");
  return formatted(R"(    {{"{}", Shape{{"{}"}}}},)", name, rows) + '\n';
}

/// All that a program needs before its `main`, in order to drop blocks.
std::string well_code(const GameProblem& problem) {
  std::string entries;
  for (const std::size_t index : problem.pieces) {
    const drop::Piece& piece = problem.rules.pieces[index];
    entries += shape_entry(piece.name, piece.shape);
    if (!piece.alias.empty()) entries += shape_entry(piece.alias, piece.shape);
  }
  return kPackageHeaders + formatted(kShapesAndColumns, entries, problem.rules.columns) + kWellCode;
}

/// All that a validator needs before its `main`.
std::string validator_code(const GameProblem& problem) {
  const std::string bounds =
      formatted(kBounds, problem.format.most_blocks, problem.most_rows, problem.may_stick_out);
  return well_code(problem) + bounds + kValidatorTools + kCheckedMove;
}

}  // namespace

std::string counted_game_solution(const Assignment& assignment) {
  const GameProblem problem(assignment);
  const std::string printed_rows =
      formatted("\nconst size_t kPrintedRows = {};\n", problem.rules.ceiling.value_or(0));
  return well_code(problem) + printed_rows + kCountedSolutionMain;
}

std::string list_game_solution(const Assignment& assignment) {
  return well_code(GameProblem(assignment)) + kListSolutionMain;
}

std::string counted_game_validator(const Assignment& assignment) {
  return validator_code(GameProblem(assignment)) + kCountedValidatorMain;
}

std::string list_game_validator(const Assignment& assignment) {
  return validator_code(GameProblem(assignment)) + kListValidatorMain;
}

}  // namespace settle::judge
