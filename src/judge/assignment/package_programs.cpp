#include "judge/assignment/package_programs.hpp"

#include "base/format.hpp"
#include "gravity_puzzle_class.hpp"
#include "judge/problems/problem.hpp"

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

constexpr const char* kCountedMain = R"(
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

constexpr const char* kListMain = R"(
int main() {
  for (std::string line; std::cin >> line;) {
    Well well;
    std::istringstream moves(line);
    for (std::string move; std::getline(moves, move, ',');) drop(well, kShapes.at(move.substr(0, 1)), std::stoul(move.substr(1)));
    std::cout << well.size() << '\n';
  }
}
)";

constexpr const char* kHeaders =
    "#include <algorithm>\n#include <cstdlib>\n#include <iostream>\n#include <map>\n#include "
    "<sstream>\n#include "
    "<string>\n#include <vector>\n";

constexpr const char* kValidatorTools = R"(
void require(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "expected " << what << '\n';
  std::exit(43);
}

std::string next_line() {
  std::string line;
  require(std::getline(std::cin, line) && !std::cin.eof(), "a whole line");
  return line;
}

size_t number(const std::string& text, size_t least, size_t most) {
  require(!text.empty() && text.size() < 9 && text.find_first_not_of("0123456789") == std::string::npos, "a number");
  const size_t value = std::stoul(text);
  require(std::to_string(value) == text && value >= least && value <= most, "a number within its bounds");
  return value;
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

constexpr const char* kCountedCheck = R"(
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

constexpr const char* kListCheck = R"(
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

constexpr const char* kPictureCheck = R"(
int main() {
  size_t width = 0;
  for (size_t rows = number(next_line(), 1, 50); rows > 0; --rows) {
    const std::string row = next_line();
    if (width == 0) width = row.size();
    require(width >= 1 && width <= 50 && row.size() == width && row.find_first_not_of("#.") == std::string::npos, "a row");
  }
  require(std::cin.peek() == EOF, "the end");
  return 42;
}
)";

std::string well_code(const DropProblem& problem) {
  std::string code =
      kHeaders + std::string(
                     "\n// Top row first.\nusing Shape = std::vector<std::string>;\nconst "
                     "std::map<std::string, Shape> kShapes = {\n");
  for (const std::size_t index : problem.pieces) {
    const drop::Piece& piece = problem.rules.pieces[index];
    std::string rows;
    for (const char symbol : piece.shape.to_string()) {
      rows += symbol == '/' ? "\", \"" : std::string(1, symbol);
    }
    for (const std::string& name : {piece.name, piece.alias}) {
      if (!name.empty()) code += formatted("    {{\"{}\", Shape{{\"{}\"}}}},\n", name, rows);
    }
  }
  return code + formatted("}};\nconst size_t kColumns = {};\n", problem.rules.columns) + kWellCode;
}

}  // namespace

std::string model_solution(const Assignment& assignment) {
  if (assignment.problem == Problem::kGravityPuzzle) {
    return kGravityPuzzleClass + std::string(gravity_puzzle_driver());
  }
  const DropProblem problem(assignment);
  if (!problem.counted) return well_code(problem) + kListMain;
  return well_code(problem) +
         formatted("\nconst size_t kPrintedRows = {};\n", problem.rules.ceiling.value_or(0)) +
         kCountedMain;
}

std::string input_validator(const Assignment& assignment) {
  if (assignment.problem == Problem::kGravityPuzzle) {
    return std::string(kHeaders) + kValidatorTools + kPictureCheck;
  }
  const DropProblem problem(assignment);
  return well_code(problem) +
         formatted(
             "\nconst size_t kMostBlocks = {};\nconst size_t kMostRows = {};\nconst bool "
             "kMayStickOut = {};\n",
             problem.max_blocks, problem.max_rows, problem.may_stick_out) +
         kValidatorTools + kCheckedMove + (problem.counted ? kCountedCheck : kListCheck);
}

}  // namespace settle::judge
