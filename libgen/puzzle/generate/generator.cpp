#include "libgen/puzzle/generate/generator.hpp"

#include <fmt/core.h>

#include <numeric>

#include "libgen/puzzle/generate/epithets.hpp"
#include "libgen/puzzle/generate/judge.hpp"
#include "libgen/puzzle/generate/lesson.hpp"
#include "libgen/puzzle/generate/planter.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {
namespace {

using Test = Shortfall::Test;

// The work that one seed gets, at an effort of 1. Small boards that are hard to prove are not worth as much.
constexpr int kAttempts = 60;
constexpr std::uint64_t kNodesForPiecesCubed = 1000;
constexpr std::uint64_t kMostNodes = 40'000'000;

// A seed holds out for a good look and a good puzzle at first, and then settles for what was asked.
constexpr int kAttemptsForPattern = 5;
constexpr int kPickyAttempts = 10;
constexpr int kPatternedAttempts = 15;

// The work of one attempt.
constexpr int kPaintings = 4;
constexpr int kPlantingSteps = 20;  ///< For each piece, and more with each attempt.
constexpr int kIdleChanges = 30;
constexpr int kChangesToReplant = 2;
constexpr int kReplantingSteps = 5;  ///< For each piece.

/// Requests that differ draw different stages from one seed, so that a campaign of several is not alike.
std::uint64_t stream_of(const StageRequest& request) {
  std::uint64_t stream = 0;
  for (const int part :
       {request.par, request.pieces, request.colours, request.min_chain, request.unique ? 1 : 0}) {
    stream = mix_bits(stream + part);
  }
  for (const columns::DropKind kind : request.with) stream = mix_bits(stream + static_cast<int>(kind));
  return stream;
}

/// Whether to judge only boards that have a solution planted. Chance seldom gives a long chain or several
/// kinds that matter, and the search is slow to rule out a board with pieces that can clear other colours.
/// But a planted board seldom has a high par.
bool is_worth_planting(const StageRequest& request) {
  using enum columns::DropKind;
  const bool slow = std::ranges::any_of(
      request.with, [](auto kind) { return kind == rainbow || kind == arrow || kind == bomb; });
  return request.min_chain > 2 || ((slow || request.with.size() > 1) && request.par <= request.colours);
}

class StageMaker {
 public:
  StageMaker(const StageRequest& request, std::uint32_t seed, const Deadline& deadline)
      : request_(request),
        seed_(seed),
        deadline_(deadline),
        random_(seed, stream_of(request)),
        judge_(request, deadline) {}

  Generation run() {
    // The higher the par, the more stages are to defeat greedy play.
    const bool wants_trap =
        random_.below(4) < request_.par - static_cast<int>(std::max<std::size_t>(1, request_.with.size()));
    Pattern::Echo echo{};
    for (int attempt = 0; attempt * impatience() < kAttempts * request_.effort && !is_spent(); ++attempt) {
      if (attempt % kAttemptsForPattern == 0)
        echo = is_small() && (request_.par == 1 || random_.below(8) != 0) ? Pattern::Echo::none
                                                                          : draw_echo(random_);
      const bool plain = attempt >= kPatternedAttempts && random_.below(4) != 0;
      Silhouette silhouette = draw_silhouette(request_, !plain && needs_symmetry(echo), random_);
      if (is_small() && echo == Pattern::Echo::none) roughen(silhouette, request_, random_);
      Sketch sketch(request_, silhouette,
                    plain ? Pattern{} : Pattern{echo, draw_grain(echo, request_, random_)});
      standard_ = attempt >= kPickyAttempts || request_.par == 1 ? Standard::asked
                  : wants_trap                                   ? Standard::trap
                                                                 : Standard::tight;
      if (const Shortfall first = start(sketch, attempt);
          first.test < Test::par_too_high && refine(sketch, first)) {
        return {finish(sketch.puzzle(), silhouette), {}};
      }
    }
    return {std::nullopt, explain(nearest_, request_), impatience() == 1};
  }

 private:
  /// Few patterned boards have so low a par, so seeds would repeat each other.
  bool is_small() const { return request_.par <= 2; }

  /// Divides the work. A seed whose boards stay throws short of the par gives up sooner, unless kinds or a
  /// chain may be what holds them back.
  int impatience() const {
    const bool is_short =
        nearest_.test == Test::too_simple && request_.with.empty() && request_.min_chain == 0;
    return !is_short || nearest_.by == 1 ? 1 : nearest_.by == 2 ? 4 : 12;
  }

  bool is_spent() const {
    const auto pieces = static_cast<std::uint64_t>(request_.pieces);
    const std::uint64_t nodes = std::min(kNodesForPiecesCubed * pieces * pieces * pieces, kMostNodes);
    return judge_.nodes() * impatience() > nodes * request_.effort || deadline_.passed();
  }

  Shortfall judge(const Sketch& sketch, bool is_planted, Shortfall to_beat = {Test::out_of_budget}) {
    const Shortfall shortfall = judge_.judge(sketch.puzzle(), standard_, is_planted, to_beat);
    nearest_ = std::min(nearest_, shortfall);
    return shortfall;
  }

  /// Looks for a painting that clears within the par.
  Shortfall start(Sketch& sketch, int attempt) {
    Shortfall shortfall{Test::par_too_high};
    for (int painting = 0; painting < kPaintings && shortfall.test >= Test::par_too_high; ++painting) {
      if (!sketch.paint(random_)) return {Test::out_of_budget};
      if (always_plants_) break;
      shortfall = judge(sketch, false);
    }
    if (shortfall.test != Test::par_too_high) return shortfall;
    const int steps = kPlantingSteps * request_.pieces * (2 + std::min(attempt, kAttempts)) / 2;
    plan_.clear();
    return plant_solution(sketch, plan_, request_, steps, random_) ? judge(sketch, true) : shortfall;
  }

  /// Changes the sketch until it meets the request, or has come no nearer for a while.
  bool refine(Sketch& sketch, Shortfall shortfall) {
    for (int idle = 0; shortfall.test != Test::none;) {
      if (idle == kIdleChanges || is_spent()) return false;
      const Shortfall changed =
          always_plants_ ? try_replanting(sketch, shortfall) : try_change(sketch, shortfall);
      idle = changed < shortfall ? 0 : idle + 1;
      shortfall = std::min(shortfall, changed);
    }
    return true;
  }

  /// Keeps the change unless the board then falls further short.
  Shortfall try_change(Sketch& sketch, Shortfall shortfall) {
    if (!sketch.change(random_)) return shortfall;
    const Shortfall changed = judge(sketch, false, shortfall);
    if (changed > shortfall) sketch.undo();
    return changed;
  }

  /// The same, with the plan mended to suit the change.
  Shortfall try_replanting(Sketch& sketch, Shortfall shortfall) {
    Sketch trial = sketch;
    Plan plan = plan_;
    for (int i = 0; i < kChangesToReplant; ++i) trial.change(random_);
    if (!plant_solution(trial, plan, request_, kReplantingSteps * request_.pieces, random_)) return shortfall;
    const Shortfall changed = judge(trial, true, shortfall);
    if (changed <= shortfall) {
      sketch = std::move(trial);
      plan_ = std::move(plan);
    }
    return changed;
  }

  /// Draws the colours from the whole palette. With ice they keep their order, which decides its thaw.
  void recolour(columns::Board& board) {
    std::vector<int> palette(request_.palette);
    std::iota(palette.begin(), palette.end(), 0);
    random_.shuffle(palette);
    if (Inventory(board)[columns::DropKind::ice] > 0)
      std::sort(palette.begin(), palette.begin() + request_.colours);
    for (columns::Column& column : board) {
      for (columns::Piece& piece : column) {
        if (has_colour(piece.kind))
          piece = columns::Piece::of(piece.kind, palette[static_cast<std::uint8_t>(piece.colour)]);
      }
    }
  }

  GeneratedStage finish(Puzzle puzzle, const Silhouette& silhouette) {
    recolour(puzzle.board);
    StageMetrics metrics = metrics_of(puzzle, judge_.graph(), judge_.greedy_clears());
    return {fmt::format("{} {} {}", random_.pick(kEpithets), silhouette.name, seed_), std::move(puzzle),
            judge_.solution(), std::move(metrics), silhouette.name};
  }

  const StageRequest& request_;
  std::uint32_t seed_;
  const Deadline& deadline_;
  Random random_;
  Judge judge_;
  Shortfall nearest_{Test::out_of_budget};
  bool always_plants_ = is_worth_planting(request_);
  Plan plan_;
  Standard standard_ = Standard::asked;
};

}  // namespace

Generation generate_stage(const StageRequest& request, std::uint32_t seed, const Deadline& deadline) try {
  Generation made =
      request.teach ? generate_lesson(request, seed, deadline) : StageMaker(request, seed, deadline).run();
  // A question that was cut short may have led to another stage than the seed's own.
  if (deadline.passed()) return {.failure = "the time limit was reached", .was_stopped = true};
  return made;
} catch (const Contradiction& contradiction) {
  return {std::nullopt, "internal: " + contradiction.as_fault()};
}

}  // namespace dropforge::puzzle
