// GravityPuzzle (TopCoder SRM 724): how many starts can be tilted into the given board?
//
// A press along the rows keeps only how many boxes each row holds. So if the board is at rest under
// left or right, the H boards with its row sums reach it in one press; likewise V boards for up or
// down. If it is at rest under both, it is a staircase, and a second press also forgets the order
// of the sums: there are P orders of the rows and Q of the columns.
//
//   .#.         #..         ###
//   ###  - L -> ###  - U -> ##.     Any order of the row sums 1, 3, 2 ends in this staircase.
//   #.#         ##.         #..
//
// A start whose row sums and column sums are both orders of the board's is counted twice, and there
// is exactly one such start for each pair of orders. That makes P*H + Q*V - P*Q.
#include <algorithm>
#include <map>
#include <string>
#include <vector>

using namespace std;

class GravityPuzzle {
 public:
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): the judge sets the signature.
  int count(vector<string> board) {
    vector<string> columns(board[0].size());
    for (const string& row : board) {
      for (size_t i = 0; i < row.size(); ++i) columns[i] += row[i];
    }

    const bool rests_in_rows = at_rest(board);
    const bool rests_in_columns = at_rest(columns);
    if (!rests_in_rows && !rests_in_columns) return 1;

    const long long h = fillings(board);
    const long long v = fillings(columns);
    if (!rests_in_columns) return static_cast<int>(h);
    if (!rests_in_rows) return static_cast<int>(v);

    const long long p = orders(board);
    const long long q = orders(columns);
    const long long total = p * h % kMod + q * v % kMod - p * q % kMod;
    return static_cast<int>((total + kMod) % kMod);
  }

 private:
  static constexpr long long kMod = 1000000007;
  static constexpr size_t kMaxSide = 50;

  static size_t boxes_in(const string& line) {
    return static_cast<size_t>(std::count(line.begin(), line.end(), '#'));
  }

  // Whether every line has its boxes at its start, or every line has them at its end.
  static bool at_rest(const vector<string>& lines) {
    bool at_start = true;
    bool at_end = true;
    for (const string& line : lines) {
      at_start = at_start && line.find(".#") == string::npos;
      at_end = at_end && line.find("#.") == string::npos;
    }
    return at_start || at_end;
  }

  // The binomial coefficient, from Pascal's triangle one row at a time.
  static long long choose(size_t n, size_t k) {
    vector<long long> row(kMaxSide + 1);
    row[0] = 1;
    for (size_t i = 1; i <= n; ++i) {
      for (size_t j = i; j > 0; --j) row[j] = (row[j] + row[j - 1]) % kMod;
    }
    return row.at(k);
  }

  // H or V: the number of boards whose lines hold as many boxes as these do.
  static long long fillings(const vector<string>& lines) {
    long long ways = 1;
    for (const string& line : lines) ways = ways * choose(line.size(), boxes_in(line)) % kMod;
    return ways;
  }

  // P or Q: the number of distinct orders of the lines' sums. Each sum in turn chooses its places
  // among those that are still free.
  static long long orders(const vector<string>& lines) {
    map<size_t, size_t> lines_with_sum;
    for (const string& line : lines) ++lines_with_sum[boxes_in(line)];

    long long ways = 1;
    size_t free_places = lines.size();
    for (const auto& [sum, equal_lines] : lines_with_sum) {
      ways = ways * choose(free_places, equal_lines) % kMod;
      free_places -= equal_lines;
    }
    return ways;
  }
};
