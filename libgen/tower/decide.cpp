#include "libgen/tower/decide.hpp"

#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/proof/proof.hpp"
#include "libgen/tower/proof/regions.hpp"
#include "libgen/tower/search/decider.hpp"
#include "libgen/tower/search/pilot.hpp"

namespace dropforge::tower {
namespace {

std::string_view obstacle(const Course& course, int floor) {
  const TowerLayer& layer = course.layer(floor);
  const bool shut = passing_turns(course, floor, kSlack).empty();
  if (course.helix()) {
    if (layer.sectors.gaps == 0) return "it has no gap";
    return shut ? "its gaps are narrower than the ball" : "hazards keep the ball from its gaps";
  }
  if (shut) return "the ball is over a hazard however it turns";
  return layer.spin == 0 ? "it stands still with a hazard under the ball"
                         : "no dive can be timed to miss its hazards";
}

/// Tries the cheap precisions, for statements that no verdict rests on.
std::optional<int> first_proof(const Course& course, ProofRequest request, Budget& budget) {
  for (const int precision : {0, 16}) {
    request.precision = precision;
    if (const auto floor = find_blocked_floor(course, request, budget)) return floor;
  }
  return std::nullopt;
}

void explain_blockage(const Course& course, const Round& from, Budget& budget, Decision& decision) {
  decision.reason =
      fmt::format("{}, and no play reaches it with a power smash charged", obstacle(course, decision.floor));
  const int every = course.physics().checkpoint_every;
  decision.retry_may_win = every != 0 && decision.floor / every > from.layer / every;
  if (!course.helix()) {
    decision.reason += "; no turn speed would do, since a smash tower cannot be turned";
    return;
  }
  std::optional<int> still_blocked;
  // At a limit the verdict stands, and only the stronger statement is unproved.
  limit_met_by([&] {
    still_blocked =
        first_proof(course, {.from = from, .end = course.floors(), .any_turn_speed = true}, budget);
  });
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

/// Wins are found by the pilot, and count once the referee has played them.
class Decider {
 public:
  Decider(const Course& course, Referee& referee, const Limits& limits)
      : course_(course), referee_(referee), budget_(limits), pilot_(course, budget_) {}

  Decision from_start() && {
    const std::optional<RefereedPlay> win = fly(course_.start());
    if (!win) return std::move(decision_);
    decision_.replay = pilot_.attempt().replay();
    decision_.keeps_margin = win->keeps_margin;
    return std::move(*this).from_checkpoints(win->retries);
  }

  /// A checkpoint that is proved lost outweighs an earlier one that is undecided.
  Decision from_checkpoints(std::span<const Round> retries) && {
    std::optional<Decision> undecided;
    for (const Round& retry : retries) {
      if (fly(retry)) continue;
      if (decision_.verdict == Verdict::unwinnable) return std::move(decision_);
      if (!undecided) undecided = decision_;
      if (budget_.out_of_time()) break;
      decision_.verdict = Verdict::winnable;
    }
    return undecided ? *std::move(undecided) : std::move(decision_);
  }

 private:
  /// Adds the outcome of one flight to the decision. Nothing unless it wins.
  std::optional<RefereedPlay> fly(const Round& from) {
    const std::optional<int> checkpoint = from.layer > 0 ? std::optional(from.layer) : std::nullopt;
    std::optional<RefereedPlay> win;
    try {
      if (const std::optional<int> blocked = pilot_.fly(from)) {
        decision_.verdict = Verdict::unwinnable;
        decision_.floor = *blocked;
        explain_blockage(course_, from, budget_, decision_);
      } else {
        win = confirm(from);
      }
    } catch (const LimitReached& limit) {
      decision_.verdict = Verdict::undecided;
      decision_.floor = pilot_.attempt().deepest();
      decision_.reason = limit.why;
    }
    if (!decision_.hint_fails_at && pilot_.hint_failure()) {
      decision_.hint_fails_at = pilot_.hint_failure();
      decision_.hint_checkpoint = checkpoint;
    }
    if (!win) decision_.checkpoint = checkpoint;
    return win;
  }

  RefereedPlay confirm(const Round& from) {
    RefereedPlay played = referee_.play_from(from, pilot_.attempt().replay());
    const bool wins = course_.solved(played.end) || pilot_.attempt().has_won(played.end);
    if (!wins || played.too_fast || played.end.ticks > kMaxReplaySteps) {
      throw LimitReached{"the play that was found does not hold as a replay"};
    }
    pilot_.attempt().remember_win();
    return played;
  }

  const Course& course_;
  Referee& referee_;
  Budget budget_;
  Pilot pilot_;
  Decision decision_;
};

}  // namespace

Decision decide(const TowerConfig& config, const Limits& limits) {
  Referee referee(config);
  const Course course(config);
  return Decider(course, referee, limits).from_start();
}

Decision decide_checkpoints(const Course& course, Referee& referee, std::span<const Round> retries,
                            const Limits& limits) {
  return Decider(course, referee, limits).from_checkpoints(retries);
}

std::optional<int> floor_blocked_within_margin(const Course& course, const Limits& limits) {
  Budget budget(limits);
  std::optional<int> floor;
  limit_met_by([&] {
    floor = first_proof(course, {.from = course.start(), .end = course.floors(), .margin = kMargin}, budget);
  });
  return floor;
}

}  // namespace dropforge::tower
