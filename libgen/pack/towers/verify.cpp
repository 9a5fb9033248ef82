#include "libgen/pack/tower_verify.hpp"

#include <string>
#include <utility>
#include <vector>

#include "libgen/core/text.hpp"
#include "libgen/pack/tower_write.hpp"
#include "libgen/pack/towers/claims.hpp"
#include "libgen/pack/towers/recipe.hpp"
#include "libgen/tower/decide.hpp"
#include "libgen/tower/grade.hpp"
#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/play/standard.hpp"
#include "libgen/tower/search/decider.hpp"
#include "libgen/tower/search/search.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

/// Floors count from 0, and the path leaves no doubt of it.
std::string floor_name(int floor) { return fmt::format("floor {0} (layers[{0}])", floor); }

class TowerCheck {
 public:
  TowerCheck(const TowerRecord& record, const Origin& origin, const CheckOptions& options, Result& result)
      : record_(record),
        origin_(origin),
        options_(options),
        result_(result),
        course_(record.config),
        limits_{Deadline(options.seconds), options.memory_bytes} {}

  void run() {
    if (record_.replay) check_recorded(*record_.replay, /*timed=*/true);
    if (record_.second_replay) check_recorded(*record_.second_replay, /*timed=*/false);
    if (winnable_) {
      report_faults();
      const Round hinted = play_hints(course_, course_.start());
      if (!course_.solved(hinted)) hint_fails(hinted.layer, std::nullopt);
    } else {
      search();
    }
    if (record_.metrics != TowerMetrics{} || record_.difficulty || record_.parameters) {
      check_tower_measures(record_, course_, result_);
    }
    if (is_from_towergen() && !bounces_without_input(course_)) {
      result_.warn("unsafe-start",
                   "a player who does nothing never sees the ball bounce: the round ends first");
    }
    if (winnable_.value_or(false)) {
      check_tower_grade(record_, course_, origin_, limits_, result_);
      if (!has_margin_) check_margin();
    }
    if (options_.reproduce) check_tower_reproduces(record_, origin_, result_);
    result_.fingerprint = fingerprint(record_.config);
    if (options_.describe) describe();
    if (course_.readings() != TowerReadings{}) state_readings();
  }

  Replay take_found() { return std::move(found_); }

 private:
  /// Other generators and authors never promised to meet its standard.
  bool is_from_towergen() const {
    return record_.parameters && origin_.generator && origin_.generator->name == kTowerGenerator.name;
  }

  void fail_at(int floor, std::string code, std::string message) {
    if (!result_.failed_floor) result_.failed_floor = floor;
    result_.fail(std::move(code), std::move(message));
  }

  void check_recorded(const Replay& replay, bool timed) {
    Referee referee(record_.config);
    const RefereedPlay playback = referee.play(replay);
    const Round& end = playback.end;
    if (const auto& fast = playback.too_fast) {
      faults_.push_back(
          {fast->floor, "turns-too-fast",
           fmt::format("step {} of the solution turns {} rad, above {}, but turnSpeed {} allows {:g} a step",
                       fast->step, fast->rotate, floor_name(fast->floor), course_.physics().turn_speed,
                       course_.turn_per_tick())});
    }
    if (end.lost) {
      faults_.push_back({end.layer, "solution-loses",
                         fmt::format("the solution hits a hazard on {} after {:.3f} s", floor_name(end.layer),
                                     seconds(end.ticks))});
    } else if (course_.live(end)) {
      faults_.push_back({end.layer, "solution-incomplete",
                         fmt::format("the solution ends after {} with the ball still above {}",
                                     counted(end.ticks, "step"), floor_name(end.layer))});
    }
    if (!course_.solved(end) || playback.too_fast) return;

    winnable_ = true;
    ticks_ = end.ticks;
    const std::optional<double> duration = record_.metrics.duration;
    if (timed && duration && !is_time(*duration, end.ticks)) wrong_duration(*duration, end.ticks);
    has_margin_ = has_margin_ || playback.keeps_margin;
    if (!playback.retries.empty()) report(decide_checkpoints(course_, referee, playback.retries, limits_));
    if (is_from_towergen() && !wins_frame_by_frame(course_, replay)) {
      result_.warn("loses-at-60-hz",
                   "the solution does not win in a game that reads its input once a frame, at 60 frames a "
                   "second; generate the level again, or play it step by step");
    }
  }

  /// The faults of a recorded solution wait until it is known whether the tower is to blame.
  void report_faults() {
    if (!faults_.empty() && winnable_.value_or(false)) {
      faults_.back().message += fmt::format("; the tower itself is winnable, in {:.3f} s", seconds(ticks_));
    }
    for (Fault& fault : faults_) fail_at(fault.floor, std::move(fault.code), std::move(fault.message));
  }

  void check_margin() {
    const std::optional<int> floor = floor_blocked_within_margin(course_, limits_);
    if (!floor) return;
    result_.warn("narrow-win",
                 fmt::format("the tower is winnable, but no play gets past {} that keeps a margin of {} rad "
                             "from every edge, as generated ones do; a player is unlikely to manage it",
                             floor_name(*floor), kMargin));
  }

  void wrong_duration(double claimed, Ticks ticks) {
    result_.fail("wrong-metric", fmt::format("metrics.duration is {:.3f}, not {}", seconds(ticks), claimed));
  }

  void search() {
    Decision decision = decide(record_.config, limits_);
    if (!decision.replay.empty()) {
      winnable_ = true;
      ticks_ = length(decision.replay);
      has_margin_ = decision.keeps_margin;
      if (!record_.replay && record_.metrics.duration)
        check_duration_without_solution(*record_.metrics.duration);
    } else if (decision.verdict == tower::Verdict::unwinnable) {
      winnable_ = false;
    }
    report_faults();
    report(decision);
    found_ = std::move(decision.replay);
  }

  /// The duration is that of the certifying solution. Our generator's we can play again.
  void check_duration_without_solution(double claimed) {
    if (is_time(claimed, ticks_)) return;
    const Ticks recorded = recorded_play_ticks(course_).value_or(ticks_);
    if (is_time(claimed, recorded)) return;
    if (origin_.generator == kTowerGenerator && record_.parameters && !record_.is_mended)
      return wrong_duration(claimed, recorded);
    const std::optional<Ticks> best = course_.helix() ? best_ticks(course_, limits_) : std::nullopt;
    const Ticks least = best.value_or(least_ticks_below(course_, 0));
    if (claimed < seconds(least) && !is_time(claimed, least)) {
      result_.fail("wrong-metric", fmt::format("metrics.duration is {}, but no win takes less than {:.3f} s",
                                               claimed, seconds(least)));
    } else {
      result_.warn("duration-unchecked",
                   "metrics.duration is that of a solution which the level does not have");
    }
  }

  void hint_fails(int floor, std::optional<int> checkpoint) {
    if (std::exchange(hint_misleads_, true)) return;
    const std::string from = checkpoint ? fmt::format(" after a retry from {}", floor_name(*checkpoint)) : "";
    result_.warn("hint-loses", fmt::format("the tower is winnable, but hint() does not get past {}{}, so the "
                                           "game's hint will mislead its players",
                                           floor_name(floor), from));
  }

  void report(const Decision& decision) {
    const std::string from =
        decision.checkpoint ? fmt::format("the checkpoint at {}", floor_name(*decision.checkpoint)) : "";
    if (decision.verdict == tower::Verdict::winnable) {
      if (decision.hint_fails_at) hint_fails(*decision.hint_fails_at, decision.hint_checkpoint);
    } else if (decision.verdict == tower::Verdict::undecided) {
      result_.undecided("undecided", fmt::format("whether the tower can be won{} is undecided at {}: {}",
                                                 from.empty() ? "" : " from " + from,
                                                 floor_name(decision.floor), decision.reason));
    } else {
      blockage_ = {decision.floor, decision.checkpoint, decision.faster_turn_may_win, decision.retry_may_win};
      fail_at(decision.floor, from.empty() ? "unwinnable" : "checkpoint-unwinnable",
              fmt::format("the tower is unwinnable{}: {} cannot be passed in a run without a retry: {}{}",
                          from.empty() ? "" : " from " + from, floor_name(decision.floor), decision.reason,
                          decision.retry_may_win
                              ? "; a player who loses and retries from a checkpoint might get further"
                              : ""));
    }
  }

  void describe() {
    JsonWriter& fields = result_.fields;
    fields.field("preset", name_of(record_.config.preset)).field("floors", course_.floors());
    winnable_ ? fields.field("winnable", *winnable_) : fields.key("winnable").null();
    if (winnable_.value_or(false)) {
      fields.field("duration", round_to_thousandth(seconds(ticks_))).field("hintWins", !hint_misleads_);
      result_.headline = fmt::format("winnable in {:.3f} s ({}, {})", seconds(ticks_),
                                     name_of(record_.config.preset), counted(course_.floors(), "floor"));
    }
    if (blockage_) {
      fields.field("blockedFloor", blockage_->floor)
          .field("fasterTurnMayWin", blockage_->faster_turn_may_win)
          .field("retryMayWin", blockage_->retry_may_win);
      if (blockage_->checkpoint) fields.field("checkpoint", *blockage_->checkpoint);
    }
    if (!found_.empty()) fields.key("replay").raw(tower_replay_json(found_));
  }

  void state_readings() {
    const Readings readings{.tower = course_.readings()};
    write_readings(result_.fields, readings);
    result_.headline += (result_.headline.empty() ? "under " : " under ") + readings_text(readings);
  }

  struct Fault {
    int floor = 0;
    std::string code;
    std::string message;
  };
  struct Blockage {
    int floor = 0;
    std::optional<int> checkpoint;
    bool faster_turn_may_win = false;
    bool retry_may_win = false;
  };

  const TowerRecord& record_;
  const Origin& origin_;
  const CheckOptions& options_;
  Result& result_;
  Course course_;
  Limits limits_;
  /// From the start; nothing while undecided.
  std::optional<bool> winnable_;
  Ticks ticks_ = 0;
  bool hint_misleads_ = false;
  bool has_margin_ = false;  ///< Some win that was played keeps it.
  std::vector<Fault> faults_;
  std::optional<Blockage> blockage_;
  Replay found_;
};

}  // namespace

void verify_tower(const Level& level, const Origin& origin, const CheckOptions& options, Result& result,
                  const StatedReadings& given) {
  const TowerRecord record = read_tower(level, given);
  TowerCheck(record, origin, options, result).run();
}

Replay verify_tower(const TowerRecord& record, const Origin& origin, const CheckOptions& options,
                    Result& result) {
  TowerCheck check(record, origin, options, result);
  check.run();
  return record.replay ? *record.replay : check.take_found();
}

}  // namespace dropforge::pack
