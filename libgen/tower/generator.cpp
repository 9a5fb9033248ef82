#include "libgen/tower/generator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "libgen/tower/layouts/layout.hpp"
#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/play/standard.hpp"
#include "libgen/tower/search/decider.hpp"

namespace dropforge::tower {
namespace {

enum class Rejection : std::uint8_t { hint_loses, no_margin, checkpoint, idle, unsafe_start, frames };
constexpr std::size_t kRejections = 6;

/// Plays hints to the end: `in_frames`, or else tick by tick.
template <class OnRun, class OnContact>
std::optional<Rejection> follow_hints(const Course& course, Round& round, bool in_frames, OnRun on_run,
                                      OnContact on_contact) {
  bool steady = true;
  const auto watch = [&](const Contact& contact) {
    steady = steady && keeps_margin(course, contact);
    on_contact(contact);
  };
  while (course.live(round)) {
    if (in_frames && !hint_frames_through_floor(course, round, on_run, watch)) return Rejection::frames;
    if (!in_frames && !hint_through_floor(course, round, on_run, watch)) return Rejection::hint_loses;
    if (!steady) return Rejection::no_margin;
  }
  return std::nullopt;
}

/// Plays from the start, and adds the retries that the play makes possible.
std::optional<Rejection> record_win(const Course& course, bool in_frames, Replay& replay,
                                    std::vector<Round>& retries) {
  replay.clear();
  Round round = course.start();
  // A game makes a frame's second turn early, which can change only a contact on its first tick. Looking at
  // those spares nearly every tower a second play.
  std::optional<Contact> within_frame;
  bool may_differ = false;
  const auto record = [&](const Run& run) {
    append(replay, run);
    if (const auto contact = std::exchange(within_frame, std::nullopt); contact && run.input.rotate != 0) {
      may_differ |=
          course.sector(contact->layer, contact->angle + course.through_pattern(run.input.rotate)) !=
          course.sector(contact->layer, contact->angle);
    }
  };
  const auto watch = [&](const Contact& contact) {
    if (course.takes_checkpoint(contact)) retries.push_back(course.retry(round));
    const bool at_any_angle = contact.outcome == Outcome::power_smash && !course.keeps_charge();
    if (round.ticks % kTicksPerFrame == 0 || at_any_angle) return;
    may_differ |= std::exchange(within_frame, contact).has_value();
  };
  if (const auto rejection = follow_hints(course, round, in_frames, record, watch)) return rejection;
  if (course.helix() && may_differ && !wins_frame_by_frame(course, replay)) return Rejection::frames;
  return std::nullopt;
}

/// Hints from each of thousands of checkpoints to the bottom would take quadratic time, so this is the
/// verifier's way.
std::optional<Rejection> certify_checkpoints(const Course& course, const Replay& replay) {
  Referee referee(course.config());
  const std::vector<Round> retries = referee.play(replay).retries;
  if (decide_checkpoints(course, referee, retries, {Deadline()}).verdict == Verdict::winnable)
    return std::nullopt;
  return Rejection::checkpoint;
}

/// Fills in the level's replay and the metrics of its play, or says why the tower will not do.
std::optional<Rejection> certify(const Course& course, TowerLevel& level) {
  if (!bounces_without_input(course)) return Rejection::unsafe_start;
  level.metrics = measure(course);
  if (!idle_rule_holds(level.difficulty, *level.metrics.idle_cleared, course.floors()))
    return Rejection::idle;

  thread_local std::vector<Round> retries;
  retries.clear();
  if (const auto rejection = record_win(course, false, level.replay, retries)) return rejection;
  // A smash replay that holds for whole frames is the same play at either rate, so it takes the hint's place.
  if (!course.helix()) {
    if (const auto rejection = record_win(course, true, level.replay, retries)) return rejection;
  }
  level.metrics.duration = round_to_thousandth(seconds(length(level.replay)));

  if (level.parameters.descent) return certify_checkpoints(course, level.replay);
  const auto ignore = [](const auto&) {};
  for (Round& retry : retries) {
    if (follow_hints(course, retry, false, ignore, ignore)) return Rejection::checkpoint;
  }
  return std::nullopt;
}

/// Layouts assume the default angles. This gives the ball the same path under any others.
void face_the_ball(const TowerReadings& readings, std::vector<TowerLayer>& layers) {
  for (TowerLayer& layer : layers) {
    layer.phase += readings.ball_angle;
    if (readings.angle_sign < 0) continue;
    layer.phase = 0 - layer.phase;
    layer.spin = 0 - layer.spin;
  }
}

void lay_out(const LayoutRequest& request, Random& random, TowerConfig& config) {
  if (request.parameters.style) return lay_out_varied(request, random, config);
  (config.preset == Preset::helix ? lay_out_helix : lay_out_smash)(request, random, config.layers);
  face_the_ball(config.readings, config.layers);
  const TowerLayer* above = nullptr;
  for (TowerLayer& layer : config.layers) round_numbers(layer, std::exchange(above, &layer));
}

std::string explain(Rejection rejection, const TowerParameters& p) {
  const TowerPhysics& physics = p.physics;
  const std::string steering =
      p.preset == Preset::helix
          ? fmt::format(
                "turnSpeed {} is too slow for spin {}, maxFallSpeed {}, hazards {} and gapWidth {} of "
                "sectors {}",
                physics.turn_speed, p.spin, physics.max_fall_speed, p.hazards, p.gap_width, p.sectors)
          : fmt::format("hazards {} of sectors {} leave too little room for ballRadius {} at spin {}",
                        p.hazards, p.sectors, physics.ball_radius, p.spin);
  switch (rejection) {
    case Rejection::hint_loses:
      return fmt::format("the hint does not win: {}", steering);
    case Rejection::no_margin:
      return fmt::format("the ball lands within {} rad of an edge: {}, with gravity {} and bounce {}",
                         kMargin, steering, physics.gravity, physics.bounce);
    case Rejection::checkpoint:
      return fmt::format(
          "the hint does not win from a checkpoint: {}, with startHeight {} and "
          "checkpointEvery {}",
          steering, physics.start_height, physics.checkpoint_every);
    case Rejection::unsafe_start:
      return fmt::format(
          "without input the ball meets a hazard before it bounces: hazards {} and gapWidth {} of sectors {} "
          "leave too little room for ballRadius {}",
          p.hazards, p.gap_width, p.sectors, physics.ball_radius);
    case Rejection::frames:
      return fmt::format("the win does not hold at 60 frames a second: {}, with diveSpeed {}", steering,
                         physics.dive_speed);
    case Rejection::idle:
      break;
  }
  return fmt::format(
      "idle play clears more than difficulty {} allows, with floors {}, hazards {}, spin {} and turnSpeed {}",
      name_of(p.difficulty), p.floors, p.hazards, p.spin, physics.turn_speed);
}

void check_feasible(const TowerParameters& p, double half_footprint) {
  const bool helix = p.preset == Preset::helix;
  const double opening = (helix ? p.gap_width : p.sectors - p.hazards) * kTurn / p.sectors;
  const double needed = 2 * (half_footprint + kMargin);
  if (opening <= needed) {
    throw Error(
        "{} {} of sectors {} leaves an opening of {:.3f} rad, but ballRadius {} on trackRadius {} "
        "needs {:.3f} rad with its margin",
        helix ? "gapWidth" : "hazards", helix ? p.gap_width : p.hazards, p.sectors, opening,
        p.physics.ball_radius, p.physics.track_radius, needed);
  }
  if (!helix && p.hazards == 0 && p.difficulty != Difficulty::easy) {
    throw Error(
        "preset smash with hazards 0 conflicts with difficulty {}: holding throughout wins it; use "
        "difficulty easy",
        name_of(p.difficulty));
  }
  if (!helix && p.spin == 0 && p.difficulty != Difficulty::easy) {
    throw Error(
        "preset smash with spin 0 conflicts with difficulty {}: where nothing turns, holding "
        "throughout wins whatever the hint wins; use difficulty easy or a spin above 0",
        name_of(p.difficulty));
  }
}

}  // namespace

void check_feasible(const TowerParameters& parameters) {
  check_feasible(parameters, Course::half_footprint(parameters.physics));
}

TowerLevel generate_drop_tower(const TowerOptions& options, const TowerReadings& readings) {
  CheckRange{}(Field{"readings"}, readings);
  const TowerParameters p = resolve(options);
  const double half_footprint = Course::half_footprint(p.physics);
  check_feasible(p, half_footprint);

  TowerLevel level{p.seed,
                   p.difficulty,
                   {p.preset, std::vector<TowerLayer>(p.descent.value_or(p.floors)), p.physics, readings},
                   p};
  level.replay.reserve(std::size_t{4} * p.floors);
  const Course course(level.config, half_footprint);
  // Each preset and difficulty has a stream of its own, so that one seed gives unrelated towers in them.
  Random random(p.seed, static_cast<unsigned>(p.preset) * 4 + static_cast<unsigned>(p.difficulty));
  std::array<int, kRejections> rejections{};
  for (int attempt = 0; attempt < kMaxAttempts; ++attempt) {
    const LayoutRequest request{p, half_footprint, static_cast<double>(attempt) / kMaxAttempts};
    lay_out(request, random, level.config);
    if (const auto rejection = certify(course, level)) {
      ++rejections[static_cast<std::size_t>(*rejection)];
      continue;
    }
    level.metrics.family = name_of(family_of(p.preset, p.seed));
    level.metrics.structure = structure_of(level.config);
    return level;
  }
  const auto commonest = static_cast<Rejection>(std::ranges::max_element(rejections) - rejections.begin());
  throw NoTower("no tower certified in {} attempts; most often {}", kMaxAttempts, explain(commonest, p));
}

}  // namespace dropforge::tower
