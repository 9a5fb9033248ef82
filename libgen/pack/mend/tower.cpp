#include "libgen/json/records.hpp"
#include "libgen/pack/mend/mended.hpp"
#include "libgen/pack/mend/tower_replacement.hpp"
#include "libgen/pack/tower_verify.hpp"
#include "libgen/pack/towers/recipe.hpp"
#include "libgen/tower/play/standard.hpp"
#include "libgen/tower/search/decider.hpp"
#include "libgen/tower/search/standard_win.hpp"
#include "libgen/tower/simulation/measures.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

class TowerMend {
 public:
  TowerMend(const MendPlan& plan, const Level& level, ObjectText& text, Mended& mended)
      : plan_(plan),
        level_(level),
        text_(text),
        mended_(mended),
        old_(read_tower(level, plan.readings)),
        now_{.config = old_.config, .difficulty = old_.difficulty, .parameters = old_.parameters},
        limits_{Deadline(plan.options.seconds), plan.options.memory_bytes} {}

  void run() {
    apply_changes();
    const bool has_new_setting = now_.config != old_.config;
    const Result unchecked = mended_.result;
    check();
    if (mended_.change == Change::broken && plan_.regenerates && old_.parameters) replace(unchecked);
    if (level_.kind == LevelKind::tower_config)
      return;  // A game loads it as it is, so it has no place for claims.
    write_claims(has_new_setting);
    finish_level(plan_, level_, has_new_setting, text_, mended_);
  }

 private:
  ObjectText& config_text() {
    return level_.kind == LevelKind::tower_config ? text_ : text_.made_object("config");
  }

  void apply_changes() {
    TowerConfig& config = now_.config;
    const auto change = [&](const Field& field, auto& value, const auto& wanted) {
      if (wanted && *wanted != value) config_text().set(field.name, json_of(value = *wanted));
    };
    for_each_field(change, config.physics, plan_.changes.physics());
    if (const auto readings = plan_.changes.setting().peek("readings"))
      read_record(*readings, config.readings);
    validate(config.physics);
    widen_floors(config, config_text());
  }

  /// Finds the replay to write, and the verdict that level-verify will give with it.
  void check() {
    const Course course(now_.config);
    Result& result = mended_.result;
    now_.replay =
        old_.replay && standard_win_ticks(course, *old_.replay) ? old_.replay : hinted_standard_win(course);
    if (!now_.replay) {
      Result trial = result;
      const Replay found = verify_tower(now_, level_.origin(), plan_.options, trial);
      if (found.empty()) return judge(course, std::move(trial));
      searched_ticks_ = length(found);
      now_.replay = better_than(course, found);
    }
    Result checked = result;
    verify_tower(now_, level_.origin(), plan_.options, checked);
    judge(course, std::move(checked));
  }

  Replay better_than(const Course& course, const Replay& found) {
    if (standard_win_ticks(course, found)) return found;
    if (!floor_blocked_within_margin(course, limits_)) {
      if (auto replay = search_standard_win(course, limits_)) return *replay;
    }
    mended_.result.warn("below-standard",
                        "no win was found that keeps the generator's margin and holds at 60 frames a second");
    if (!old_.replay) return found;
    const RefereedPlay own = Referee(now_.config).play(*old_.replay);
    return course.solved(own.end) && !own.too_fast ? *old_.replay : found;
  }

  void judge(const Course& course, Result result) {
    mended_.change = result.verdict() == pack::Verdict::fail ? Change::broken
                     : result.ok()                           ? Change::none
                                                             : Change::undecided;
    mended_.idle_now_wins = result.ok() && idle_cleared(course) == course.floors() &&
                            idle_cleared(Course(old_.config)) < course.floors();
    mended_.result = std::move(result);
  }

  std::optional<double> old_win_rate() const {
    if (old_.metrics.win_rate) return old_.metrics.win_rate;
    TowerMetrics measured;
    try {
      // One that was broken already has only its parameters to tell what it was.
      const TowerConfig config =
          now_.config != old_.config ? old_.config : generate_drop_tower(*old_.parameters).config;
      limit_met_by([&] { measure_win_rate(Course(config), measured, limits_); });
    } catch (const Error&) {
      return std::nullopt;
    }
    return measured.win_rate;
  }

  void replace(const Result& unchecked) {
    std::optional<TowerLevel> level = tower_like(*old_.parameters, now_.config, old_win_rate(), limits_);
    if (!level)
      return mended_.result.fail("not-replaced", "no tower like it could be generated in its place");
    const std::string why = mended_.result.problems().front().message;
    now_ = {level->config, level->seed, level->difficulty, as_options(level->parameters), level->replay};
    mended_.result = unchecked;
    verify_tower(now_, level_.origin(), plan_.options, mended_.result);
    mended_.change = Change::replaced;
    mended_.why_replaced = why;
    searched_ticks_.reset();

    std::string json;
    write_tower_level(json, *level, SolutionForm::none);
    const JsonDocument made(std::move(json));
    for (const char* key : {"seed", "parameters"}) text_.update(key, made.root().peek(key).value());
    config_text().set("layers", made.root().peek("config")->peek("layers")->dump());
    text_.made_object("metrics").set("family", json_of(level->metrics.family));
  }

  /// What the pack's generator was asked for.
  std::optional<Json> requested(std::string_view key) const {
    const auto request =
        level_.surrounding ? level_.surrounding->header.root().peek("request") : std::nullopt;
    return request && old_.parameters ? request->peek(key) : std::nullopt;
  }

  SolutionForm form() const {
    if (text_.has("replay")) return SolutionForm::runs;
    if (text_.has("solution")) return SolutionForm::steps;
    if (const auto asked = requested("solution"); asked && asked->is_string())
      return asked->choice<SolutionForm>(kSolutionForms);
    return old_.parameters && old_.metrics.duration ? SolutionForm::none : SolutionForm::runs;
  }

  /// Gives whether the level will have its replay.
  bool write_replay() {
    const SolutionForm wanted = form();
    const bool has_steps = text_.has("solution");
    if (!now_.replay) {
      text_.remove("replay");
      text_.remove("solution");
      return false;
    }
    const bool is_new = now_.replay != old_.replay;
    if (wanted == SolutionForm::runs && is_new) text_.set("replay", tower_replay_json(*now_.replay));
    if ((wanted == SolutionForm::steps || has_steps) && (is_new || old_.second_replay))
      text_.set("solution", tower_steps_json(*now_.replay));
    return (text_.has("replay") && !plan_.drops.has("replay")) ||
           (text_.has("solution") && !plan_.drops.has("solution"));
  }

  bool wants_grade() const {
    const TowerMetrics& had = old_.metrics;
    const auto asked = requested("grade");
    return !old_.parameters || had.win_rate || had.best_time || had.narrowest_window || had.deadliest_floor ||
           (asked && asked->is_boolean() && asked->boolean());
  }

  void write_claims(bool has_new_setting) {
    const bool has_replay = write_replay();
    if (plan_.drops.has("metrics")) return;
    const Course course(now_.config);
    TowerMetrics metrics = measure(course);
    const bool is_ours = level_.origin().generator && level_.origin().generator->name == kTowerGenerator.name;
    if (!old_.metrics.structure || is_ours || now_.config.layers != old_.config.layers)
      metrics.structure = structure_of(now_.config);

    if (now_.replay) {
      Round end = course.start();
      for (const Run& run : *now_.replay) course.play(end, run);
      // With no replay to go by, level-verify takes the hint's time, or else that of its own search.
      const Ticks ticks =
          has_replay ? end.ticks : recorded_play_ticks(course).value_or(searched_ticks_.value_or(end.ticks));
      metrics.duration = round_to_thousandth(seconds(ticks));
      const char* limit =
          wants_grade() ? limit_met_by([&] { measure_grade(course, metrics, limits_); }) : nullptr;
      if (limit != nullptr) {
        mended_.result.undecided("metric-undecided", fmt::format("it could not be graded: {}", limit));
        if (mended_.change == Change::none) mended_.change = Change::undecided;
      }
    }
    if (old_.metrics.win_rate && metrics.win_rate)
      mended_.measure = {*old_.metrics.win_rate, *metrics.win_rate};

    // A limit shows no claim to be stale, unless the tower has changed.
    const bool keeps_unmeasured = mended_.change == Change::undecided && !has_new_setting;
    ObjectText& text = text_.made_object("metrics");
    const auto write = [&]<class Value>(const Field& field, const std::optional<Value>& value,
                                        const auto& claimed) {
      if (value && value != claimed) text.set(field.name, json_of(value));
      if (!value && !keeps_unmeasured && !std::is_same_v<Value, std::string>) text.remove(field.name);
    };
    for_each_field(write, metrics, old_.metrics);
  }

  const MendPlan& plan_;
  const Level& level_;
  ObjectText& text_;
  Mended& mended_;
  const TowerRecord old_;
  TowerRecord now_;  ///< It claims nothing but a replay.
  Limits limits_;
  std::optional<Ticks> searched_ticks_;
};

}  // namespace

void mend_tower(const MendPlan& plan, const Level& level, ObjectText& text, Mended& mended) {
  TowerMend(plan, level, text, mended).run();
}

}  // namespace dropforge::pack
