#include "libgen/tower/decide.hpp"

#include "libgen/tower/drop_tower.hpp"
#include "libgen/tower/pilot.hpp"
#include "libgen/tower/playback.hpp"
#include "libgen/tower/proof.hpp"
#include "libgen/tower/regions.hpp"

namespace dropforge::tower {
namespace {

std::string_view obstacle(const Course& course, int floor) {
  const TowerLayer& layer = course.layer(floor);
  const bool shut = regions_of(course, floor, kSlack).passing.empty();
  if (course.helix()) {
    if (layer.sectors.gaps == 0) return "it has no gap";
    return shut ? "its gaps are narrower than the ball" : "hazards keep the ball from its gaps";
  }
  if (shut) return "the ball is over a hazard however it turns";
  return layer.spin == 0 ? "it stands still with a hazard under the ball"
                         : "no dive can be timed to miss its hazards";
}

/// A floor that stays blocked however fast the player turns.
std::optional<int> blocked_at_any_speed(const Course& course, const Round& from, Budget& budget) {
  for (const int precision : {0, 16}) {
    if (const auto floor = find_blocked_floor(course, {from, course.floors(), precision, true}, budget)) {
      return floor;
    }
  }
  return std::nullopt;
}

void explain_blockage(const Course& course, const Round& from, Budget& budget, Decision& decision) {
  decision.reason =
      fmt::format("{}, and no play reaches it with a power smash charged", obstacle(course, decision.floor));
  if (!course.helix()) {
    decision.reason += "; no turn speed would do, since a smash tower cannot be turned";
    return;
  }
  std::optional<int> still_blocked;
  try {
    still_blocked = blocked_at_any_speed(course, from, budget);
  } catch (const LimitReached&) {
    still_blocked.reset();  // The verdict stands; only the stronger statement is unproved.
  }
  decision.faster_turn_may_win = !still_blocked;
  if (!still_blocked) {
    decision.reason +=
        fmt::format("; a drag faster than turnSpeed {} might win", course.physics().turn_speed);
  } else if (*still_blocked == decision.floor) {
    decision.reason += "; no turn speed would do";
  } else {
    decision.reason += fmt::format("; no turn speed would do, since floor {} stays blocked", *still_blocked);
  }
}

/// Adds the outcome of one flight to the decision. False unless it wins.
bool decide_from(const Course& course, const Round& from, Pilot& pilot, Budget& budget, Decision& decision) {
  const std::optional<int> checkpoint = from.layer > 0 ? std::optional(from.layer) : std::nullopt;
  try {
    if (const std::optional<int> blocked = pilot.fly(from)) {
      decision.verdict = Verdict::unwinnable;
      decision.floor = *blocked;
      explain_blockage(course, from, budget, decision);
    }
  } catch (const LimitReached& limit) {
    decision.verdict = Verdict::undecided;
    decision.floor = pilot.deepest();
    decision.reason = limit.why;
  }
  if (!decision.hint_fails_at && pilot.hint_failure()) {
    decision.hint_fails_at = pilot.hint_failure();
    decision.hint_checkpoint = checkpoint;
  }
  if (decision.verdict != Verdict::winnable) decision.checkpoint = checkpoint;
  return decision.verdict == Verdict::winnable;
}

/// A checkpoint that is proved lost outweighs an earlier one that is undecided.
void decide_retries(const Course& course, std::span<const Round> retries, Pilot& pilot, Budget& budget,
                    Decision& decision) {
  std::optional<Decision> undecided;
  for (const Round& retry : retries) {
    if (decide_from(course, retry, pilot, budget, decision)) continue;
    if (decision.verdict == Verdict::unwinnable) return;
    if (!undecided) undecided = decision;
    if (budget.out_of_time()) break;
    decision.verdict = Verdict::winnable;
  }
  if (undecided) decision = *std::move(undecided);
}

}  // namespace

Decision decide(const TowerConfig& config, const Limits& limits) {
  DropTower referee(config);
  const Course course(config);
  Budget budget(limits);
  Pilot pilot(course, budget);
  Decision decision;
  if (!decide_from(course, course.start(), pilot, budget, decision)) return decision;

  Replay replay = pilot.replay();
  referee.play(replay);
  const Playback playback = play_back(course, replay);
  if (!referee.solved() || playback.too_fast || playback.end.ticks > kMaxReplaySteps) {
    decision.verdict = Verdict::undecided;
    decision.floor = std::min(playback.end.layer, course.floors() - 1);
    decision.reason = "the play that was found does not hold as a replay";
    return decision;
  }
  decision.replay = std::move(replay);
  decide_retries(course, playback.retries, pilot, budget, decision);
  return decision;
}

Decision decide_checkpoints(const Course& course, std::span<const Round> retries, const Limits& limits) {
  Budget budget(limits);
  Pilot pilot(course, budget);
  Decision decision;
  decide_retries(course, retries, pilot, budget, decision);
  return decision;
}

}  // namespace dropforge::tower
