// Written against release 1.0.0, whose output is in expected.txt. Neither file is ever edited: if this stops compiling
// or prints something else, a promise to users has been broken.
#include <iostream>
#include <settle/settle.hpp>

using namespace settle;  // NOLINT(google-build-using-namespace)

namespace {

void numbers_and_errors() {
  const BigInt big = BigInt::from_decimal("123456789012345678901234567890");
  std::cout << ((big * big + 1 - big) / 7).to_string() << ' ' << big % kContestModulus << ' ' << big.bit_width() << ' '
            << big.to_uint64().has_value() << ' ' << (parse_size("20x10") == Size{20, 10}) << '\n';
  try {
    tilt::read_board(Source::from_text("##\n#", "file"));
  } catch (const InputError& error) {
    const Place& place = error.place();
    std::cout << place.source << place.line << place.column << place.excerpt << place.caret << error.cause()
              << error.mend() << '\n';
  }
  Source titled = Source::from_text("Sample input:\n#.");
  titled.on_note = [](const std::string& note) { std::cout << note << '\n'; };
  tilt::read_board(titled);
  const std::atomic<bool> cancel = true;
  try {
    drop::count_games(drop::read_queue(Source::from_text("SZJTLTITTIIQIII")),
                      {std::nullopt, Budget{0, 0, 1, {}, &cancel}});
  } catch (const SearchStopped& stopped) {
    std::cout << (stopped.reason() == StopReason::kCancelled) << '\n';
  }
  std::cout << InputError("cause", "mend", Place{"name", 1, 2}).what()
            << SearchStopped(StopReason::kTime, "late").what() << '\n';
}

void tilt_game() {
  const tilt::Board board = tilt::parse_board("#.X/.#.", tilt::parse_legend("wall=X"));
  const tilt::Moves moves = tilt::parse_moves("r(ULDR)^1000000000000");
  const auto [role, symbol] = board.at(0, 2);
  std::cout << tilt::run(board, moves).to_string('/') << moves.length().to_string() << moves.to_string() << board.load()
            << board.row(1) << board.size().columns << symbol << (role == tilt::Role::kWall) << '\n';

  const tilt::Board target = tilt::parse_board(".##/..#/...");
  const auto [value, reduced] = tilt::count_starts(target, {.modulus = 50});
  std::cout << value.to_string() << reduced << '\n';
  for (const auto& [presses, count] : tilt::count_starts_by_presses(target))
    std::cout << presses << ':' << count.value.to_string() << '\n';
  const tilt::BoardVisitor print = [](const tilt::Board& start) {
    return static_cast<bool>(std::cout << start.to_string('/') << '\n');
  };
  tilt::list_starts(tilt::parse_board("#./##"), print);
  tilt::sample_starts(target, print, {2, 7});

  const tilt::Board puzzle = tilt::parse_board("G.+B/..@./...+/.+.B");
  const auto [best, ways] = tilt::solve_sink(puzzle, "G", {true}).value();
  std::cout << best.to_string() << ways.value().to_string() << '\n';
  std::cout << tilt::solve_target(puzzle, tilt::read_target(Source::from_text("..+./..@B/..G+/.+.B"), puzzle))
                   .value()
                   .moves.to_string()
            << '\n';
  const auto [made, presses] =
      tilt::generate({.boxes = tilt::parse_boxes("G=2,B=3"), .sink = "G", .min_presses = 12, .budget = {}});
  std::cout << made.to_string('/') << presses << '\n';

  std::vector<Frame> frames;
  trace(puzzle, tilt::Moves{{tilt::Group{{tilt::Press::kRight, tilt::Press::kDown}}}},
        [&](Frame frame) { frames.push_back(std::move(frame)); });
  std::cout << draw_text(frames, {40, false}) << draw_svg(frames).size() << '\n';
}

void drop_game() {
  const drop::Setup setup{drop::Rules::tetromino(), {drop::parse_piece("D=#")}, Size{8, 6}};
  const drop::Rules rules = setup.resolve();
  drop::Well well(rules, drop::read_stack(Source::from_text("1111.1")));
  const auto [row, cleared] = well.drop(rules.pieces[rules.find("d").value()].shape, 4).value();
  std::cout << row << cleared << well.lines() << well.height() << well.printed_rows() << well.row_text(0) << '\n';
  std::cout << drop::piece_file(drop::read_pieces(Source::from_text("A = #./##")));

  const auto on_step = [](const drop::Step& step) { std::cout << step.number << frame_of(step).caption[0] << '\n'; };
  drop::run(
      Source::from_text("Q0,I2\nT1"),
      [](const drop::GameResult& game) { std::cout << game.well->to_string() << game.height << game.lines << '\n'; },
      {setup, {}, true, 1, on_step});

  const drop::Problem problem = drop::read_queue(Source::from_text("IQIII"));
  std::cout << drop::count_games(problem).value.to_string() << '\n'
            << drop::counted_game(problem.rules, drop::solve(problem).value());
  const auto [moves, height, stopped] = drop::solve_lowest(drop::read_queue(Source::from_text("SZSZTLJ"))).value();
  std::cout << moves.size() << height << stopped.has_value() << '\n';
}

void judging() {
  const judge::Assignment assignment{judge::parse_problem("skku-tris")};
  std::cout << judge::answer({judge::Problem::kGravityPuzzle}, Source::from_text("#./##"))
            << judge::untested_pieces(assignment).size() << judge::frames_of(assignment, "2 1 0 5 4").size()
            << judge::make_cases(assignment, 2)[0].input << judge::gravity_puzzle_driver().empty() << '\n';
  const auto [verdicts, failure] = judge::check({judge::Problem::kStackHeight},
                                                {{"a", "I0\n", "1\n"}, {"b", "I0,Q0\n", "3\n"}}, {{"echo", "1"}, 60});
  for (const judge::CaseVerdict& one : verdicts) std::cout << one.name << judge::abbreviation(one.verdict) << '\n';
  std::cout << failure.value().shrunk.input << failure.value().outcome.output << failure.value().was_shrunk << '\n';
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  numbers_and_errors();
  tilt_game();
  drop_game();
  judging();
}
