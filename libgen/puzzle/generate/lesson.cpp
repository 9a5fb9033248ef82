#include "libgen/puzzle/generate/lesson.hpp"

#include <numeric>
#include <ranges>
#include <set>

#include "libgen/columns/rules/hand.hpp"
#include "libgen/core/random.hpp"
#include "libgen/puzzle/generate/epithets.hpp"
#include "libgen/puzzle/generate/without_kind.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/readings/dependence.hpp"

namespace dropforge::puzzle {
namespace {

using columns::DropKind;
using columns::Piece;

constexpr int kDeals = 40'000;
constexpr std::size_t kMemoryBytes = std::size_t{16} << 20;

/// By Idea.
constexpr std::string_view kNouns[] = {"Line",    "Gathering", "Flood",  "Chain",  "Perch", "Star",
                                       "Rainbow", "Frost",     "Icicle", "Bubble", "Arrow", "Fuse"};

using Ideas = unsigned;
constexpr Ideas bit(Idea idea) { return 1U << static_cast<int>(idea); }

int par_of(const Puzzle& puzzle, int most) {
  NodeBudget budget;
  return par_up_to(puzzle, most, budget, kMemoryBytes).value();
}

/// Whether the clear takes a piece that is in none of its vertical lines.
bool floods(const columns::CellSet& matched, int length) {
  return std::ranges::any_of(matched.rows_of, [&](std::uint32_t cells) {
    std::uint32_t lined = cells;
    for (int i = 1; i < length; ++i) lined &= lined >> 1;
    for (int i = 1; i < length; ++i) lined |= lined << 1;
    return lined != cells;
  });
}

Ideas ideas_in(const Puzzle& before, const Move& move, const PlayedMove& played) {
  Ideas ideas = 0;
  int lines = 0;
  for (const PlayedWave& wave : played.inputs.back().waves) {
    lines += wave.report.has_match() ? 1 : 0;
    for (const columns::ColourClear& clear : wave.report.clears) {
      if (floods(clear.matched, before.rules.match_length)) ideas |= bit(Idea::flood);
    }
  }
  if (lines > 0) ideas |= bit(Idea::line);
  if (lines > 1) ideas |= bit(Idea::chain);
  if (std::set(move.grabs.begin(), move.grabs.end()).size() > 1) ideas |= bit(Idea::gather);
  if (piece_count(played.after) == piece_count(before.board)) ideas |= bit(Idea::park);
  return ideas;
}

/// Every legal move, but for orders of grabs that give the same hand and board.
std::vector<Move> moves_on(const Puzzle& puzzle) {
  const columns::Ruleset rules = columns::Ruleset::of(puzzle);
  std::vector<Move> moves;
  std::vector<std::pair<Move, Position>> hands = {{{}, {puzzle.board}}};
  for (std::size_t next = 0; next < hands.size(); ++next) {
    const auto [move, position] = hands[next];
    columns::Grip grip;
    for (const Piece piece : std::views::reverse(position.hand)) grip.take(piece);
    if (next > 0 && grip.count == 0 && piece_count(position.board) == 0) moves.push_back(move);
    for (int col = 0; col < std::ssize(puzzle.board); ++col) {
      const columns::Column& column = position.board[col];
      if (grip.count > 0 && std::ssize(column) + grip.count <= puzzle.rows)
        moves.push_back({move.grabs, col});
      if (column.empty() || (!pops_on_grab(column.back(), rules) && grip.refuses(column.back(), rules)))
        continue;
      Move longer = move;
      longer.grabs.push_back(col);
      Position held = position_after(puzzle, {longer});
      const auto is_same = [&](const auto& other) {
        return other.second.board == held.board && other.second.hand == held.hand;
      };
      if (std::ranges::none_of(hands, is_same)) hands.emplace_back(std::move(longer), std::move(held));
    }
  }
  return moves;
}

/// Holds every par solution of a board against an idea.
class Examiner {
 public:
  Examiner(const Puzzle& puzzle, Idea idea)
      : start_(puzzle),
        required_(kind_of(idea) ? 0 : bit(idea)),
        allowed_(kind_of(idea) ? bit(Idea::line) | bit(Idea::gather) : 2 * bit(idea) - 1) {}

  /// The one with the fewest grabs of those that use nothing later, if the board is a lesson.
  std::optional<Solution> solution(int par) { return all_use_it(start_, par, 0) ? best_ : std::nullopt; }

 private:
  static std::size_t grabs_in(const Solution& moves) {
    return std::ranges::fold_left(moves, std::size_t{0},
                                  [](std::size_t sum, const Move& move) { return sum + move.grabs.size(); });
  }

  bool all_use_it(const Puzzle& puzzle, int throws, Ideas used) {
    if (piece_count(puzzle.board) == 0) {
      const bool is_better = !best_ || grabs_in(path_) < grabs_in(*best_);
      if ((used & ~allowed_) == 0 && is_better && is_steady(start_, path_)) best_ = path_;
      return (used & required_) == required_;
    }
    Puzzle after = puzzle;
    for (const Move& move : moves_on(puzzle)) {
      const int left = throws - (move.throw_col ? 1 : 0);
      if (left < 0) continue;
      const PlayedMove played = play(puzzle, {move}).moves.at(0);
      after.board = played.after;
      const bool is_clear = piece_count(after.board) == 0;
      if (!is_clear && ((left == 0 && !puzzle.rules.bubble_pop_on_grab) || par_of(after, left) > left))
        continue;
      path_.push_back(move);
      if (!all_use_it(after, left, used | ideas_in(puzzle, move, played))) return false;
      path_.pop_back();
    }
    return true;
  }

  const Puzzle& start_;
  Ideas required_;
  Ideas allowed_;
  Solution path_;
  std::optional<Solution> best_;
};

columns::Column deal_pieces(const StageRequest& request, Random& random) {
  const int length = request.rules.match_length;
  std::vector<int> palette(request.palette);
  std::iota(palette.begin(), palette.end(), 0);
  random.shuffle(palette);
  const int count = random.between(std::min(request.pieces, length * request.par), request.pieces);
  const int colours = random.between(1, std::clamp(count / length, 1, request.colours));
  columns::Column pieces;
  for (int i = 0; i < count; ++i) {
    pieces.push_back(
        Piece::of(DropKind::normal, palette[i < colours * length ? i / length : random.below(colours)]));
  }
  // From the end, where the pieces are that no line needs.
  for (int i = request.with.empty() ? 0 : random.between(1, std::min(length, count - 1)); i > 0; --i) {
    Piece& piece = pieces[count - i];
    const std::vector<Piece> variants = variants_of(request.with.front());
    piece = has_colour(request.with.front()) ? Piece::of(request.with.front(), piece.colour)
                                             : random.pick(variants);
  }
  random.shuffle(pieces);
  return pieces;
}

/// Nothing where a line rests, or a column is too long.
std::optional<Puzzle> deal(const StageRequest& request, Random& random) {
  Puzzle puzzle{columns::Board(request.cols), request.rows, request.rules, request.readings, request.timing};
  const int width = random.between(std::min(3, request.cols), std::min(6, request.cols));
  const int first = (request.cols - width) / 2;
  for (const Piece piece : deal_pieces(request, random))
    puzzle.board[first + random.below(width)].push_back(piece);
  const auto is_fit = [&](const columns::Column& column) {
    return std::ssize(column) <= std::min(request.rows, request.rules.match_length + 1) &&
           !has_resting_line(column, request.rules.match_length);
  };
  return std::ranges::all_of(puzzle.board, is_fit) ? std::optional(std::move(puzzle)) : std::nullopt;
}

}  // namespace

Generation generate_lesson(const StageRequest& request, std::uint32_t seed, const Deadline& deadline) {
  const Idea idea = request.teach.value();
  Random random(seed, mix_bits(bit(idea)) + request.par);
  for (int deals = 0; deals < kDeals * request.effort && !deadline.passed(); ++deals) {
    std::optional<Puzzle> puzzle = deal(request, random);
    if (!puzzle || par_of(*puzzle, request.par) != request.par) continue;
    if (const auto kind = kind_of(idea);
        kind && par_of(without_kind(*puzzle, *kind), request.par) == request.par)
      continue;
    std::optional<Solution> solution = Examiner(*puzzle, idea).solution(request.par);
    if (!solution) continue;
    StageMetrics metrics = measure(*puzzle, request.par, {.seconds = kUnbounded, .parallel = false});
    const std::string_view noun = kNouns[static_cast<int>(idea)];
    return {GeneratedStage{fmt::format("{} {} {}", random.pick(kEpithets), noun, seed), std::move(*puzzle),
                           std::move(*solution), std::move(metrics), noun}};
  }
  return {std::nullopt, fmt::format("no board of up to {} pieces taught {} at par {}", request.pieces,
                                    name_of(idea), request.par)};
}

}  // namespace dropforge::puzzle
