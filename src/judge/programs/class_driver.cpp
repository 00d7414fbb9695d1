#include "judge/programs/class_driver.hpp"

#include <algorithm>

namespace settle::judge {
namespace {

// This goes before the class, where its macros cannot reach.
constexpr const char* kBeforeCppClass = R"(#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
template <class Puzzle> long long settle_count(std::vector<std::string>& board) { return (new Puzzle())->count(board); }
static long long (*settle_entry)(std::vector<std::string>&);
int main(int, char** arguments) {
  int rows = 0;
  std::cin >> rows;
  std::vector<std::string> board(rows);
  for (std::string& row : board) std::cin >> row;
  const long long count = settle_entry(board);
  std::fprintf(std::fopen(arguments[1], "w"), "%lld\n", count);
}
#define main settle_own_main
#line 1
)";
constexpr const char* kAfterCppClass =
    "\nstatic auto settle_entered = settle_entry = settle_count<GravityPuzzle>;\n";

constexpr const char* kJavaDriver = R"(public class SettleDriver {
  public static void main(String[] arguments) throws Exception {
    java.util.Scanner input = new java.util.Scanner(System.in);
    String[] board = new String[input.nextInt()];
    for (int row = 0; row < board.length; ++row) board[row] = input.next();
    String count = new GravityPuzzle().count(board) + "\n";
    java.nio.file.Files.write(java.nio.file.Paths.get(arguments[0]), count.getBytes());
  }
}
)";

constexpr const char* kPythonDriver = R"(import sys
board = tuple(sys.stdin.read().split()[1:])
from settle_class import GravityPuzzle
count = GravityPuzzle().count(board)
with open(sys.argv[1], "w") as answer:
    print(count, file=answer)
)";

/// The contest's editors cut these parts off when they submit. Line numbers are kept.
std::string without_cut_parts(std::string text) {
  for (std::size_t begin = 0; (begin = text.find("BEGIN CUT HERE", begin)) != std::string::npos;) {
    const std::size_t mark = text.find("END CUT HERE", begin);
    if (mark == std::string::npos) break;
    begin = text.rfind('\n', begin) + 1;
    for (const std::size_t end = std::min(text.find('\n', mark), text.size()); begin < end;
         ++begin) {
      text[begin] = text[begin] == '\n' ? '\n' : ' ';
    }
  }
  return text;
}

bool has_class(const std::string& text, Language language) {
  if (language == Language::kPython) {
    return ('\n' + text).find("\nclass GravityPuzzle") != std::string::npos;
  }
  const std::string code = code_only(text);
  std::map<std::size_t, std::string> names = outer_names_after(code, "class");
  names.merge(outer_names_after(code, "struct"));
  // A whole program in Java may have that name too.
  return code.find("count") != std::string::npos &&
         std::any_of(names.begin(), names.end(),
                     [](const auto& name) { return name.second == "GravityPuzzle"; });
}

}  // namespace

std::optional<std::string> add_class_driver(SourceFiles& files, Language language) {
  const auto file = std::find_if(files.begin(), files.end(), [&](const auto& one) {
    return language != Language::kC && language_of(one.first) &&
           has_class(without_cut_parts(one.second), language);
  });
  if (file == files.end()) return std::nullopt;
  std::string& text = file->second;
  text = without_cut_parts(text);
  if (language == Language::kCpp) {
    text = kBeforeCppClass + text + kAfterCppClass;
    return file->first;
  }
  if (language == Language::kJava) {
    const auto packages = outer_names_after(code_only(text), "package");
    files["SettleDriver.java"] =
        (packages.empty() ? "" : "package " + packages.begin()->second + ";\n") + kJavaDriver;
    return "SettleDriver.java";
  }
  const std::string folder = file->first.substr(0, file->first.rfind('/') + 1);
  files[folder + "settle_class.py"] = text;
  files[folder + "settle_driver.py"] = kPythonDriver;
  return folder + "settle_driver.py";
}

}  // namespace settle::judge
