#include "libgen/pack/towers/recipe.hpp"

#include "libgen/json/records.hpp"
#include "libgen/pack/readings.hpp"
#include "libgen/tower/simulation/measures.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

/// More than any one step of a per-step solution takes.
constexpr std::size_t kStepBytes = 50;

SeedOutcome make_tower(const TowerRequest& request, std::uint32_t seed, std::string& out) {
  TowerOptions options = request.options;
  options.seed = seed;
  TowerLevel level;
  try {
    level = generate_drop_tower(options, request.readings);
  } catch (const NoTower& failure) {
    return SeedOutcome::failed(failure.what());
  }
  if (request.grade || request.win_rate) {
    // No clock limits this, so the bytes do not depend on the machine.
    const Course course(level.config);
    const WinRateBand band = request.win_rate.value_or(WinRateBand{});
    try {
      measure_win_rate(course, level.metrics);
      if (level.metrics.win_rate < band.low || level.metrics.win_rate > band.high)
        return SeedOutcome::filtered();
      measure_narrowest_window(course, level.metrics);
      measure_best_time(course, level.metrics);
    } catch (const LimitReached& limit) {
      return SeedOutcome::failed(fmt::format("the tower could not be graded: {}", limit.why));
    }
  }
  const double steps = level.metrics.duration.value_or(0) * kTicksPerSecond;
  if (request.solution == SolutionForm::steps && steps * kStepBytes > kMaxValueBytes) {
    return SeedOutcome::failed("the solution has too many steps for a readable level; use --solution runs");
  }
  write_tower_level(out, level, request.solution);
  return SeedOutcome::level();
}

}  // namespace

Recipe tower_recipe(const TowerRequest& request) {
  const TowerParameters parameters = resolve(request.options);
  check_feasible(parameters);

  // With the defaults filled in, every spelling of one request gives the same header.
  TowerOptions shown = as_options(parameters);
  shown.seed.reset();
  shown.floors = request.options.floors;
  JsonWriter members;
  write_value(members.key("options"), shown);
  members.field("solution", kSolutionForms[static_cast<std::size_t>(request.solution)]);
  members.field("grade", request.grade || request.win_rate);
  if (request.win_rate)
    members.key("winRate").array(std::array{request.win_rate->low, request.win_rate->high});

  JsonWriter header;
  write_readings(header, {.tower = request.readings});
  return {
      .game = Game::towers,
      .generator = kTowerGenerator,
      .file_stem = fmt::format("towers-{}-{}", name_of(parameters.preset), name_of(parameters.difficulty)),
      .request = members.take(),
      .header = header.take(),
      .make = [request](std::uint32_t seed, std::string& out) { return make_tower(request, seed, out); }};
}

}  // namespace dropforge::pack
