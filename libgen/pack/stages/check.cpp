#include "libgen/pack/stages/check.hpp"

#include <cmath>

#include "libgen/columns/board.hpp"
#include "libgen/columns/records/fingerprint.hpp"
#include "libgen/core/deadline.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/stages/measures.hpp"
#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/pack/stages/other_readings.hpp"
#include "libgen/pack/stages/recipe.hpp"
#include "libgen/pack/stages/referee.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/readings/dependence.hpp"
#include "libgen/puzzle/readings/steady.hpp"
#include "libgen/puzzle/reasons/reasons.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::pack {
namespace {

using puzzle::Solution;
using puzzle::SolveStatus;
using puzzle::throws_in;

/// Why a solution is not accepted, and the move at which that shows.
struct Objection {
  Problem problem;
  int move = 0;
};

std::optional<Objection> settled_objection(const puzzle::Puzzle& puzzle, const Solution& solution) {
  const puzzle::Playback playback = puzzle::play(puzzle, solution);
  if (playback.cleared) return std::nullopt;
  const int played = static_cast<int>(playback.moves.size());
  if (!playback.fault.empty()) {
    return {{{"illegal-move", fmt::format("move {} of the solution, {}, is illegal: {}", played + 1,
                                          move_json(solution[played]), playback.fault)},
             played}};
  }
  const int left = columns::piece_count(played > 0 ? playback.moves.back().after : puzzle.board);
  return {{{"solution-does-not-clear",
            fmt::format("the solution leaves {} on the board", counted(left, "piece"))},
           std::max(0, played - 1)}};
}

class StageCheck {
 public:
  StageCheck(const Stage& stage, Result& result, const StageWishes& wishes, const Solver& solver)
      : stage_(stage), limits_(stage.limits()), result_(result), wishes_(wishes), solver_(solver) {}

  StageAnswer run(const CheckOptions& options) {
    const Deadline deadline(options.seconds);
    // Unless the board is fixed and still, what one play of it shows proves nothing.
    const bool still = !stage_.config->has_natural_rows();
    if (still && stage_.solution && !has_random_colour(stage_.puzzle.board)) {
      own_objection_ = settled_objection(stage_.puzzle, *stage_.solution);
      if (!own_objection_) own_solution_ = &*stage_.solution;
    }
    if (still) {
      search(options);
      consult_referee();
      CheckOptions left = options;
      left.seconds = std::max(0.0, deadline.seconds_left());
      if (wishes_.advice && is_disputed())
        advice_ = advice_on_readings(stage_, left, wishes_.has_inferred ? "" : result_.file);
      make_steady(left);
    } else {
      leave_undecided("natural-rows", "the generator keeps adding rows, so the stage has no one par");
    }

    if (answer_.status == SolveStatus::unsolvable) tell_unsolvable();
    check_par();
    check_solution();
    check_throw_limit();
    if (answer_.status == SolveStatus::undecided) result_.undecided(undecided_code_, answer_.reason);
    answer_.keeps_own_solution = own_solution_ != nullptr && !mends();
    if (answer_.solution && (options.describe || !result_.ok())) {
      answer_.depends_on =
          puzzle::depends_on(stage_.puzzle, answer_.keeps_own_solution ? *own_solution_ : *answer_.solution);
    }
    return std::move(answer_);
  }

 private:
  void search(const CheckOptions& options) {
    if (own_solution_ != nullptr) own_doubt_ = timed_objection(*own_solution_, own_seconds_);
    // Where the timed game objects to the stage's own solution, the search may find one that suits it.
    const std::optional<Solution> known =
        own_solution_ == nullptr || own_doubt_ ? std::nullopt : stage_.solution;
    puzzle::SolveResult found = solver_(stage_.puzzle, {options.seconds, options.memory_bytes}, known);
    if (found.is_internal_fault) undecided_code_ = "internal";
    answer_ = {found.status, found.lower_bound, std::move(found.solution), {}, std::move(found.reason)};
    if (has_random_colour(stage_.puzzle.board)) undecided_code_ = "random-colour";
    if (own_solution_ == nullptr || found.is_internal_fault) return;
    const int own_throws = throws_in(*own_solution_);
    if (answer_.status == SolveStatus::unsolvable || own_throws < answer_.lower_bound) {
      answer_ = {};
      return leave_undecided("internal",
                             "the stage's solution refutes the search, which is a bug in dropforge");
    }
    if (!answer_.solution || own_throws < throws_in(*answer_.solution)) answer_.solution = *own_solution_;
    if (own_throws == answer_.lower_bound) answer_.status = SolveStatus::solved;
  }

  void tell_unsolvable() {
    const auto& [moves, left] = answer_.closest.emplace(puzzle::closest_play(stage_.puzzle));
    if (!moves.empty()) {
      answer_.reason += fmt::format("; the closest play found leaves {}", puzzle::pieces_text(left));
    }
    result_.fail("unsolvable", advised("no play clears it: " + answer_.reason));
  }

  void consult_referee() {
    if (!answer_.solution || undecided_code_ == "internal") return;
    if (own_solution_ != nullptr) {
      const bool is_best = throws_in(*own_solution_) == throws_in(*answer_.solution);
      if (is_best && !own_doubt_) {
        answer_.solution = *own_solution_;
        answer_.seconds = own_seconds_;
        return;
      }
    }
    const std::optional<Objection> doubt = timed_objection(*answer_.solution, answer_.seconds.emplace());
    if (!doubt || answer_.status != SolveStatus::solved) return;
    leave_undecided(doubt->problem.code, "the best solution " + doubt->problem.message);
    result_.failed_throw = doubt->move;
    own_doubt_.reset();  // Saying it once is enough.
  }

  /// Gives the answer a solution that does not depend on timing, and warns where the stage's own does.
  void make_steady(const CheckOptions& options) {
    const bool own_is_steady = own_solution_ == nullptr || puzzle::is_steady(stage_.puzzle, *own_solution_);
    const bool is_own = own_solution_ != nullptr && answer_.solution == *own_solution_;
    const bool is_wanted =
        !own_is_steady || (!is_own && (options.describe || wishes_.metrics || is_disputed()));
    std::string outcome;
    bool is_steady = true;
    if (answer_.status == SolveStatus::solved && answer_.solution && is_wanted) {
      auto [steady, stopped_by] = puzzle::find_steady_solution(stage_.puzzle, *answer_.solution,
                                                               {options.seconds, options.memory_bytes});
      double seconds = answer_.seconds.value_or(0);
      is_steady = steady && (steady == answer_.solution || !timed_objection(*steady, seconds));
      outcome = is_steady ? "; one that clears under all is " + solution_json(*steady)
                : steady  ? "; the one found that clears under all is too slow for the time limit"
                : stopped_by == Limit::none
                    ? "; so does every solution of its par"
                    : fmt::format("; {} stopped the search for one that does not", limit_name(stopped_by));
      if (is_steady) std::tie(answer_.solution, answer_.seconds) = std::pair(std::move(steady), seconds);
    }
    if (own_is_steady && is_steady) return;
    result_.warn("depends-on-timing", fmt::format("the {}solution depends on timing, and does not clear "
                                                  "under every setting of the readings risers and wipe{}",
                                                  own_is_steady ? "" : "stage's ", outcome));
  }

  /// Whether it fails in a way that other readings might explain.
  bool is_disputed() const {
    return own_objection_ || answer_.status == SolveStatus::unsolvable ||
           (stage_.par && is_refuted(*stage_.par)) ||
           (limits_.throws > 0 && limits_.throws < answer_.lower_bound);
  }

  /// The first problem carries the advice.
  std::string advised(std::string message) { return std::move(message) + std::exchange(advice_, {}); }

  /// For a solution that clears by the settled rules. Sets `seconds` to what it needs, whatever the limit.
  std::optional<Objection> timed_objection(const Solution& solution, double& seconds) const {
    columns::DropStage played = stage_;
    if (throws_in(solution) > limits_.throws)
      played.throws = 0;  // That is a fault of its own, told elsewhere.
    const Ruling ruling = referee(*stage_.config, played, solution);
    played.seconds = 0;
    const bool late = ruling.outcome == Ruling::Outcome::out_of_time;
    seconds = std::round(1000 * (late ? referee(*stage_.config, played, solution) : ruling).seconds) / 1000;
    if (ruling.outcome == Ruling::Outcome::cleared) return std::nullopt;
    if (!late) return {{{"referee", "does not clear the stage in the timed game"}, ruling.move}};
    return {{{"time-limit",
              fmt::format("takes {} s for a player who waits for each chain, but the time limit is {} s",
                          seconds, limits_.seconds)},
             ruling.move}};
  }

  void leave_undecided(std::string code, std::string reason) {
    answer_.status = SolveStatus::undecided;
    answer_.reason = std::move(reason);
    undecided_code_ = std::move(code);
  }

  bool mends() const { return wishes_.mend && answer_.status == SolveStatus::solved; }

  void wrong_claim(std::string code, std::string message) {
    message = advised(std::move(message));
    mends() ? result_.warn(std::move(code), std::move(message))
            : result_.fail(std::move(code), std::move(message));
  }

  bool par_is_known() const {
    return answer_.solution && throws_in(*answer_.solution) == answer_.lower_bound;
  }
  bool is_refuted(int par) const {
    return par < answer_.lower_bound || (answer_.solution && par > throws_in(*answer_.solution));
  }

  void check_par() {
    result_.claims_no_par = !stage_.par;
    if (!stage_.par || answer_.status == SolveStatus::unsolvable || !is_refuted(*stage_.par)) return;
    const int claimed = *stage_.par;
    if (answer_.solution && (par_is_known() || claimed > answer_.lower_bound)) {
      const int best = throws_in(*answer_.solution);
      wrong_claim("wrong-par",
                  fmt::format("par is {}{}, not {}; {} is {}", par_is_known() ? "" : "at most ", best,
                              claimed, best < claimed ? "a shorter solution" : "a shortest solution",
                              solution_json(*answer_.solution)));
    } else {
      wrong_claim("wrong-par", fmt::format("par is at least {}, not {}", answer_.lower_bound, claimed));
    }
  }

  void check_solution() {
    if (own_objection_) {
      const bool has_better = answer_.solution && !(stage_.par && is_refuted(*stage_.par));
      const std::string better = has_better ? "; one that works is " + solution_json(*answer_.solution) : "";
      wrong_claim(own_objection_->problem.code, own_objection_->problem.message + better);
      if (!mends()) result_.failed_throw = own_objection_->move;
    }
    if (own_solution_ == nullptr || !answer_.solution) return;

    const int throws = throws_in(*own_solution_);
    const int best = throws_in(*answer_.solution);
    const std::string takes = "the solution takes " + counted(throws, "throw");
    const std::string shorter = throws > best ? "; a shorter one is " + solution_json(*answer_.solution) : "";
    if (stage_.par && throws > *stage_.par && !is_refuted(*stage_.par)) {
      wrong_claim("solution-not-par", fmt::format("{}, but par is {}{}", takes, *stage_.par, shorter));
    } else if (limits_.throws > 0 && throws > limits_.throws && answer_.lower_bound <= limits_.throws) {
      wrong_claim("solution-over-limit",
                  fmt::format("{}, but the limit is {}{}", takes, limits_.throws, shorter));
      if (!mends()) result_.failed_throw = limits_.throws;
    } else if (!stage_.par && throws > best) {
      result_.warn("solution-not-par", takes + shorter);
    }
    if (own_doubt_ && !mends()) {
      result_.undecided(own_doubt_->problem.code, "the stage's solution " + own_doubt_->problem.message);
      result_.failed_throw = own_doubt_->move;
    }
  }

  void check_throw_limit() {
    if (limits_.throws == 0 || answer_.status == SolveStatus::unsolvable) return;
    if (limits_.throws < answer_.lower_bound) {
      result_.fail("throw-limit", advised(fmt::format("the throw limit is {}, but the stage needs {}{}",
                                                      limits_.throws, par_is_known() ? "" : "at least ",
                                                      counted(answer_.lower_bound, "throw"))));
      if (!result_.failed_throw) result_.failed_throw = limits_.throws;
    } else if (stage_.par && limits_.throws < *stage_.par && !is_refuted(*stage_.par)) {
      result_.fail("throw-limit", fmt::format("the throw limit of {} is below the stage's own par of {}",
                                              limits_.throws, *stage_.par));
    }
  }

  const Stage& stage_;
  const columns::DropLimits limits_;
  Result& result_;
  const StageWishes& wishes_;
  const Solver& solver_;
  StageAnswer answer_;
  std::string advice_;
  std::string undecided_code_ = "search-limit";
  const Solution* own_solution_ = nullptr;  ///< The stage's own, if it clears by the settled rules.
  double own_seconds_ = 0;
  std::optional<Objection> own_objection_;  ///< Why it does not.
  std::optional<Objection> own_doubt_;      ///< Why the referee does not accept it all the same.
};

}  // namespace

StageAnswer check_stage(const Stage& stage, const CheckOptions& options, Result& result,
                        const StageWishes& wishes, const Solver& solver) {
  if (stage.metrics)
    claims_metrics(*stage.metrics);  // Refuses malformed ones before the search, and not after.
  const Deadline deadline(options.seconds);
  const Result unchecked = result;
  StageAnswer answer = StageCheck(stage, result, wishes, solver).run(options);
  try {
    if (answer.status == SolveStatus::solved) {
      measure_stage(stage, wishes, {std::max(0.0, deadline.seconds_left()), options.memory_bytes}, answer,
                    result);
    }
  } catch (const puzzle::Contradiction& contradiction) {
    // Every claim was held against a par that is wrong.
    answer = {.reason = contradiction.as_fault()};
    result = unchecked;
    result.undecided("internal", answer.reason);
  }
  if (options.describe || !result.ok()) describe_answer(stage, answer, result);
  return answer;
}

void verify_stage(const StageReader& reader, const Level& level, const CheckOptions& options,
                  Result& result) {
  if (level.kind == LevelKind::drop_config && !StageReader::holds_stage(level)) {
    const auto config = reader.config_of(level);
    result.headline = fmt::format("a valid DropConfig with no stages ({})", setting_text(*config));
    result.warn("config-only", "only the config was checked, and no play: it has no stages to solve");
    return write_setting_used(result.fields, *config);
  }
  const Stage stage = reader.read(level);
  check_stage(stage, options, result);
  if (options.reproduce) check_stage_reproduces(level, stage, level.origin(), options, result);
  // Under other rules the same board is another stage.
  const std::uint64_t board = puzzle::fingerprint(stage.puzzle.board);
  result.fingerprint =
      columns::fingerprint(stage.puzzle.readings, columns::fingerprint(stage.puzzle.rules, board));
}

}  // namespace dropforge::pack
