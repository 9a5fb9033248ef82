#include <algorithm>
#include <cmath>
#include <ranges>

#include "libgen/columns/validation.hpp"
#include "libgen/core/text.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/mend/mended.hpp"
#include "libgen/pack/stages/check.hpp"
#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/pack/stages/recipe.hpp"
#include "libgen/pack/stages/writer.hpp"

namespace dropforge::pack {
namespace {

using puzzle::SolveStatus;

std::shared_ptr<const StageSetting> changed(const StageSetting& setting, const Json& changes) {
  const auto result = std::make_shared<StageSetting>(setting);
  result->change(changes, "--set");
  return result;
}

/// Empty cells past the new edge go, and a row that reached the old edge reaches the new one.
std::string row_in_width(const std::string& row, int old_cols, const columns::DropConfig& config) {
  std::vector<std::string_view> cells = characters_of(row);
  const auto is_empty = [&](std::string_view cell) {
    return !columns::piece_of(cell, {.colours = config.colours, .legend = &config.legend});
  };
  if (std::ssize(cells) == old_cols && old_cols < config.cols && is_empty("."))
    cells.resize(config.cols, ".");
  while (std::ssize(cells) > config.cols && is_empty(cells.back())) cells.pop_back();
  return cells | std::views::join | std::ranges::to<std::string>();
}

std::optional<double> difficulty_in(const std::optional<Json>& metrics) {
  const auto difficulty = metrics ? metrics->peek("difficulty") : std::nullopt;
  return difficulty && difficulty->is_number() ? std::optional(difficulty->number()) : std::nullopt;
}

class StageMend {
 public:
  StageMend(const MendPlan& plan, const Level& level, ObjectText& text, Mended& mended)
      : plan_(plan),
        level_(level),
        text_(text),
        mended_(mended),
        old_setting_(plan.stages.setting_of(level)),
        setting_(plan.changes.has_setting() ? changed(*old_setting_, plan.changes.setting()) : old_setting_),
        has_new_setting_(!has_same_pars(old_setting_->config(), setting_->config())) {}

  void run() {
    if (!StageReader::holds_stage(level_)) return;
    stage_ = read();
    const Result unchecked = mended_.result;
    const std::optional<StageAnswer> answer = fit_to_setting() ? std::optional(check()) : std::nullopt;
    if (level_.kind == LevelKind::drop_config) return;  // Its own board has no place for claims.
    if (mended_.change != Change::broken || !plan_.regenerates || !text_.has("parameters") ||
        !replace(unchecked)) {
      answer && answer->status == SolveStatus::solved ? write_claims(*answer) : remove_stale_claims(answer);
    }
    finish_level(plan_, level_, has_new_setting_, text_, mended_);
  }

 private:
  /// A board that an earlier change of size has left too large is a broken level, and no bad input.
  Stage read() const {
    try {
      return StageReader::read_in(level_, old_setting_);
    } catch (const Error&) {
      if (level_.kind == LevelKind::drop_config) throw;
      const JsonDocument largest(
          fmt::format(R"({{"cols":{},"rows":{}}})", columns::kMaxCols, columns::kMaxRows));
      return StageReader::read_in(level_, changed(*old_setting_, largest.root()));
    }
  }

  bool fit_to_setting() {
    if (stage_.setting == setting_) return true;
    const columns::DropConfig& config = setting_->config();
    stage_.setting = setting_;
    stage_.config = {setting_, &config};
    if (const int old_cols = old_setting_->config().cols; old_cols != config.cols) {
      for (std::string& row : stage_.board) row = row_in_width(row, old_cols, config);
      text_.update("board", JsonDocument(json_of(stage_.board)).root());
    }
    try {
      stage_.puzzle = puzzle_on(parse_board(config, stage_.board), config);
      return true;
    } catch (const Error& error) {
      mended_.result.fail("does-not-fit", fmt::format("its board does not fit {} x {}: {}", config.cols,
                                                      config.rows, error.what()));
      mended_.change = Change::broken;
      return false;
    }
  }

  StageAnswer check() {
    if (plan_.drops.has("metrics")) stage_.metrics.reset();
    Result& result = mended_.result;
    StageAnswer answer = check_stage(stage_, plan_.options, result,
                                     {.metrics = !plan_.drops.has("metrics"), .mend = true, .advice = false});
    if (answer.status == SolveStatus::solved && stage_.par && *stage_.par != answer.lower_bound) {
      mended_.par = {*stage_.par, answer.lower_bound};
    }
    mended_.change = answer.status == SolveStatus::unsolvable || has_problem("throw-limit") ? Change::broken
                     : mended_.par                                                          ? Change::par
                     : result.ok() ? Change::none
                                   : Change::undecided;
    return answer;
  }

  bool has_problem(std::string_view code) const {
    return std::ranges::contains(mended_.result.problems(), code, &Problem::code);
  }

  void write_claims(StageAnswer answer) {
    answer.has_better_metrics = answer.has_better_metrics || has_new_setting_;
    text_.update_members(JsonDocument(proved_members(stage_, answer)).root());
    const std::optional<double> before = difficulty_in(stage_.metrics);
    if (before && answer.metrics && answer.metrics->difficulty)
      mended_.measure = {*before, 1.0 * *answer.metrics->difficulty};
  }

  /// A limit shows no claim to be stale, unless the setting has changed.
  void remove_stale_claims(const std::optional<StageAnswer>& answer) {
    const bool is_lost = !answer || answer->status == SolveStatus::unsolvable;
    const bool has_bad_solution = has_problem("illegal-move") || has_problem("solution-does-not-clear") ||
                                  has_problem("solution-not-par") || has_problem("solution-over-limit");
    if (is_lost || has_bad_solution) text_.remove("solution");
    if (!is_lost && !has_new_setting_ && !has_problem("wrong-par")) return;
    text_.remove("par");
    ObjectText* metrics = text_.object("metrics");
    if (metrics == nullptr) return;
    for (const JsonKey& key : stage_metric_keys()) metrics->remove(key.name);
    if (metrics->empty()) text_.remove("metrics");
  }

  /// Of a few stages with its parameters, the one of the nearest difficulty.
  std::optional<JsonDocument> stage_like_it() const {
    constexpr int kSeeds = 12;
    columns::DropConfig config = setting_->config();
    puzzle::StageOptions options = read_stage_parameters(level_.json().peek("parameters").value(), config);
    const auto seed = level_.json().peek("seed");
    const std::uint64_t old_seed =
        seed && seed->is_number() ? seed->integer64(0, UINT32_MAX) : hash_of(level_.name);
    const std::optional<double> wanted = difficulty_in(stage_.metrics);
    const Deadline deadline(plan_.options.seconds);
    std::optional<JsonDocument> best;
    double miss = kUnbounded;
    for (int nth = 0; nth < kSeeds && miss > 0 && !deadline.passed(); ++nth) {
      std::string json;
      try {
        stage_recipe(options, config, deadline.seconds_left()).make(replacement_seed(old_seed, nth), json);
      } catch (const Error&) {
        if (!std::exchange(options.pieces, std::nullopt)) break;  // So many pieces may no longer fit.
        options.colours.reset();
      }
      if (json.empty()) continue;
      const JsonDocument made(std::move(json));
      const double off =
          wanted ? std::abs(difficulty_in(made.root().peek("metrics")).value_or(0) - *wanted) : 0;
      if (off < miss) best = made;
      miss = std::min(miss, off);
    }
    return best;
  }

  bool replace(const Result& unchecked) {
    const std::optional<JsonDocument> made = stage_like_it();
    Result result = unchecked;
    std::optional<Stage> stage;
    std::optional<StageAnswer> answer;
    if (made) {
      stage = StageReader::read_in({.document = *made, .name = level_.name}, setting_);
      stage->throws = stage_.throws;
      stage->seconds = stage_.seconds;
      answer = check_stage(*stage, plan_.options, result, {.advice = false});
    }
    if (!answer || !result.ok()) {
      mended_.result.fail("not-replaced", "no stage like it could be generated in its place");
      return false;
    }
    for (const char* key : {"board", "par", "solution", "seed", "parameters"})
      text_.update(key, made->root().peek(key).value());
    text_.update("metrics", JsonDocument(metrics_json(answer->metrics.value(), stage_.metrics)).root());
    if (const auto before = difficulty_in(stage_.metrics), after = difficulty_in(stage->metrics);
        before && after) {
      mended_.measure = {*before, *after};
    }
    mended_.why_replaced = mended_.result.problems().front().message;
    mended_.result = std::move(result);
    mended_.change = Change::replaced;
    mended_.par.reset();
    return true;
  }

  const MendPlan& plan_;
  const Level& level_;
  ObjectText& text_;
  Mended& mended_;
  std::shared_ptr<const StageSetting> old_setting_;
  std::shared_ptr<const StageSetting> setting_;
  bool has_new_setting_;
  Stage stage_;
};

}  // namespace

void mend_stage(const MendPlan& plan, const Level& level, ObjectText& text, Mended& mended) {
  StageMend(plan, level, text, mended).run();
}

}  // namespace dropforge::pack
