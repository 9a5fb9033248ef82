// The floating game may only ever be easier than the real one.
#include "libgen/puzzle/relaxed/floating_game.hpp"
#include "libgen/puzzle/relaxed/stands_for.hpp"
#include "libgen/puzzle/search/prover.hpp"
#include "tests/puzzle/dealt_stages.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

using Board = columns::NarrowBoard;
using Position = Floating<Board>;

constexpr int kPlenty = 100;

std::optional<int> group_of(columns::Piece piece) {
  if (piece.kind == DropKind::arrow) return kFloatColours + static_cast<int>(piece.dir);
  if (piece.kind == DropKind::normal || piece.kind == DropKind::special) return piece.colour;
  return std::nullopt;
}

/// Lets some stacks at the bottom of the board float, in their own columns and in a few others.
Position blur(Random& random, columns::Board board, const columns::DropRules& rules) {
  const int cols = static_cast<int>(board.size());
  Position position;
  for (int parked = random.below(7); parked > 0; --parked) {
    const int col = random.below(cols);
    const std::optional<int> group = board[col].empty() ? std::nullopt : group_of(board[col].back());
    if (!group) continue;
    int size = 0;
    bool special = false;
    const int most = *group < kFloatColours ? random.between(1, rules.match_length - 1) : 1;
    for (; size < most && !board[col].empty() && group_of(board[col].back()) == group; ++size) {
      const bool is_special = board[col].back().kind == DropKind::special;
      if (size > 0 && is_special != special && rules.special_match == columns::SpecialMode::separate) break;
      special = special || is_special;
      board[col].pop_back();
    }
    const ColumnMask others = random.chance(0.3) ? random.below(1 << cols) : 0;
    position.add(Position::Stack::of(*group, size, special, 1U << col | others));
  }
  position.board = Board::from(board);
  position.normalise();
  return position;
}

/// The first game's rules, with specials enough to make lines of their own.
void separate_specials(Random& random, Puzzle& puzzle) {
  puzzle.rules.special_match = puzzle.rules.special_grab = columns::SpecialMode::separate;
  for (columns::Column& column : puzzle.board) {
    for (columns::Piece& piece : column) {
      if (piece.kind == DropKind::normal && random.chance(piece.colour == 0 ? 0.5 : 0.1))
        piece.kind = DropKind::special;
    }
  }
}

TEST_CASE("every real move has a floating move whose result stands for it") {
  std::uint64_t moves = 0;
  for (std::uint64_t seed = 0; seed < testing::cases(6000); ++seed) {
    Random random(seed, 2);
    std::vector<DropKind> kinds = testing::kOtherKinds;
    std::erase(kinds, DropKind::rainbow);
    const int cols = random.between(3, 8);
    const int rows = random.chance(0.1) ? 16 : random.between(5, 10);
    const int pieces = random.between(8, cols * 5);
    const int others = random.below(pieces / 3);
    const int colours = random.between(2, 4);
    Puzzle puzzle = testing::hang_at_random(random, cols, rows,
                                            testing::deal_pieces(random, pieces, colours, 1, kinds, others));
    if (random.chance(0.2)) puzzle.rules.match_length = random.chance(0.5) ? 2 : 4;
    puzzle.rules.thaw_keeps_kind = random.chance(0.7);
    if (seed % 3 == 0) separate_specials(random, puzzle);
    if (seed % 2 == 1) testing::deal_readings(puzzle, seed);
    const Setting setting = Setting::of(puzzle);
    Position position = blur(random, puzzle.board, puzzle.rules);
    const Board real = Board::from(puzzle.board);
    position.restless = !stands_for(position, real, setting.rules);  // Chance may have dealt a standing line.
    INFO("seed " << seed << ": " << testing::describe(puzzle) << ", fixed "
                 << testing::describe({testing::to_columns(position.board, cols)}));

    const FloatingGame<Board> game(setting);
    if (seed % 2 == 1 && !game.covers(real)) continue;
    REQUIRE(game.covers(real));
    REQUIRE(stands_for(position, real, setting.rules));
    const int bound = bound_of(position, setting).throws;
    // A few throws to spare exercise the rules for positions with none, and many leave those out.
    const int left = random.chance(0.5) || bound >= kPlenty ? kPlenty : std::max(bound, 1) + random.below(2);
    std::vector<Position> results;
    game.expand(
        position, left, [&](const Position& next, int) { return results.push_back(next), false; },
        [] { return false; });

    for_each_move(real, setting, [&](const Hand<Board>& hand, int col, const Thrown<Board>& thrown) {
      const auto is_counterpart = [&](const Position& next) {
        return stands_for(next, thrown.board, setting.rules);
      };
      if (thrown.board == real || lower_bound(thrown.board, setting).throws >= left) return false;
      if (std::none_of(results.begin(), results.end(), is_counterpart)) {
        // The floating game's bound may see what the real one missed, but then the real search must agree.
        INFO("grab " << fmt::format("{}", hand.grabs()) << ", throw " << col);
        REQUIRE(left < kPlenty);
        NodeBudget budget;
        REQUIRE(Prover<Board>(setting, budget, {.guarded = false}).clears(thrown.board, left - 1) ==
                Answer::no);
        return false;
      }
      ++moves;
      return false;
    });
  }
  CHECK(moves > testing::cases(30000));
}

TEST_CASE("the guard changes no answer and no solution, on stages too large for the unpruned search") {
  std::uint64_t cleared = 0;
  for (std::uint64_t seed = 0; seed < testing::cases(250); ++seed) {
    Random random(seed, 3);
    const int cols = random.between(4, 7);
    const int others = random.below(4);
    const int colours = random.between(3, 4);
    const int pieces = random.between(15, 20);
    Puzzle puzzle = testing::hang_at_random(
        random, cols, 8, testing::deal_pieces(random, pieces, colours, 3, testing::kOtherKinds, others));
    if (seed % 3 == 0) separate_specials(random, puzzle);
    if (seed % 5 >= 3) testing::deal_readings(puzzle, seed);
    INFO("seed " << seed << ": " << testing::describe(puzzle));
    columns::with_bit_board(puzzle.board, puzzle.rows, [&]<class Layout>(const Layout& board) {
      NodeBudget unlimited;
      NodeBudget limited{.most_nodes = 3000};
      Prover<Layout> guarded(Setting::of(puzzle), unlimited, {});
      Prover<Layout> alone(Setting::of(puzzle), limited, {.guarded = false});
      Answer answer = Answer::no;
      for (int throws = 1; throws < 10 && answer == Answer::no; ++throws) {
        answer = alone.clears(board, throws);
        if (answer != Answer::unknown) REQUIRE(guarded.clears(board, throws) == answer);
      }
      if (answer != Answer::yes) return;
      REQUIRE(guarded.path() == alone.path());
      ++cleared;
    });
  }
  CHECK(cleared > testing::cases(75));
}

}  // namespace
}  // namespace dropforge::puzzle
