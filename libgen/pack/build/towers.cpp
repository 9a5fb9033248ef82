// Makes each tower to its win rate. The options that the recipe leaves open all follow one number, the
// pressure, which moves after each tower by how far that one missed. Every slot has seeds of its own, so all
// run in parallel.
#include <cmath>
#include <expected>

#include "libgen/core/batch.hpp"
#include "libgen/io/progress.hpp"
#include "libgen/pack/build/campaign.hpp"
#include "libgen/pack/tower_write.hpp"
#include "libgen/tower/layouts/set_pieces.hpp"
#include "libgen/tower/simulation/measures.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

constexpr int kTries = 400;
/// Then it settles for the promise.
constexpr int kPickyTries = 25;
constexpr double kPickyMiss = 0.025;
constexpr double kPromisedMiss = 0.045;
/// Then the length may change too.
constexpr int kTriesAtLength = 100;
constexpr double kMostPressure = 1.3;

/// By outline.
constexpr std::string_view kNouns[] = {"Cone", "Hourglass", "Pagoda", "Spiral", "Barrel", "Spire"};

struct Job {
  const World* world = nullptr;
  Slot* slot = nullptr;
  int outline = 0;
  int theme = 0;
};

/// A difficulty in the recipe stands for its defaults, so it leaves only the length open.
TowerOptions under_pressure(TowerOptions options, double pressure, double target, int floors) {
  options.floors = options.floors.value_or(floors);
  if (options.difficulty) return options;
  options.difficulty = target >= 0.85   ? Difficulty::easy
                       : target >= 0.65 ? Difficulty::medium
                       : target >= 0.38 ? Difficulty::hard
                                        : Difficulty::very_hard;
  const bool is_helix = options.preset != Preset::smash;
  const int sectors = options.sectors.value_or(24);
  const int least_hazards = is_helix && options.style == Style::varied ? 0 : 1;
  const int widest =
      std::max(2, std::min(sectors / 2, sectors - 2 - options.hazards.value_or(least_hazards)));
  const int gap = is_helix ? rounded(sectors * std::max(0.125, 0.34 - 0.2 * pressure)) : 2;
  options.gap_width = options.gap_width.value_or(std::clamp(gap, 2, widest));
  const int most_hazards = std::max(least_hazards, sectors - *options.gap_width - 2);
  options.hazards =
      options.hazards.value_or(std::clamp(rounded(sectors * 0.5 * pressure), least_hazards, most_hazards));
  const double spin = is_helix ? 0.7 * std::max(0.0, pressure - 0.35) : 0.6 + 1.2 * pressure;
  options.spin = options.spin.value_or(rounded(spin * 20) / 20.0);
  return options;
}

class Aim {
 public:
  /// Each `salt` gives another tower.
  Aim(const Campaign& campaign, const Job& job, int salt)
      : campaign_(campaign),
        job_(job),
        random_(job.world->random(World::levels, std::uint64_t{1000} * job.slot->place + salt)) {}

  TowerLevel run(const CheckOptions& options) {
    const Slot& slot = *job_.slot;
    const Limits limits{Deadline(options.seconds), options.memory_bytes};
    double pressure = 1.05 * (1 - slot.target);
    int floors = rounded(8 + 20 * (1 - slot.line));
    for (int tries = 0; tries < kTries; ++tries) {
      std::optional<TowerLevel> level =
          generate(under_pressure(job_.world->towers[slot.turn], pressure, slot.target, floors));
      if (!level) {
        pressure = std::max(0.0, pressure - 0.05);
        continue;
      }
      const Course course(level->config);
      measure_win_rate(course, level->metrics, limits);
      const double rate = level->metrics.win_rate.value();
      if (std::abs(rate - slot.target) <= (tries < kPickyTries ? kPickyMiss : kPromisedMiss)) {
        measure_narrowest_window(course, level->metrics);
        measure_best_time(course, level->metrics, limits);
        return std::move(*level);
      }
      lowest_ = std::min(lowest_, rate);
      highest_ = std::max(highest_, rate);
      pressure = std::clamp(pressure + (rate - slot.target) * (tries < 4 ? 0.7 : 0.3), 0.0, kMostPressure);
      if (tries >= kTriesAtLength && tries % 4 == 0)
        floors = std::clamp(floors + (rate > slot.target ? 1 : -1), 3, 50);
    }
    refuse(floors, limits);
  }

 private:
  std::optional<TowerLevel> generate(TowerOptions options) {
    do options.seed = static_cast<std::uint32_t>(random_.next() >> 33);
    while (outline_of(*options.seed) != job_.outline || theme_of(*options.seed) != job_.theme);
    try {
      return generate_drop_tower(options, campaign_.setting.readings().values().tower);
    } catch (const Error& error) {
      failure_ = error.what();
      return std::nullopt;
    }
  }

  [[noreturn]] void refuse(int floors, const Limits& limits) {
    const Slot& slot = *job_.slot;
    // The search has leant one way, so the other end of the range is still to be seen.
    for (int tries = 0; tries < kPickyTries * 2; ++tries) {
      const bool is_gentle = tries % 2 == 0;
      auto level = generate(under_pressure(job_.world->towers[slot.turn], is_gentle ? 0 : 1,
                                           is_gentle ? 1 : 0, is_gentle ? 3 : std::max(floors, 28)));
      if (!level) continue;
      measure_win_rate(Course(level->config), level->metrics, limits);
      lowest_ = std::min(lowest_, *level->metrics.win_rate);
      highest_ = std::max(highest_, *level->metrics.win_rate);
    }
    if (lowest_ > highest_)
      campaign_.refuse(*job_.world, fmt::format("generate[{}] gives no tower: {}", slot.turn, failure_));
    campaign_.refuse(*job_.world, fmt::format("level {} needs a winRate of {:.2f}, which is out of reach: "
                                              "generate[{}] reaches from {:.2f} to {:.2f}",
                                              slot.place + 1, slot.target, slot.turn, lowest_, highest_));
  }

  const Campaign& campaign_;
  const Job& job_;
  Random random_;
  double lowest_ = 1;
  double highest_ = 0;
  std::string failure_;
};

/// Each tower differs from the two before it in outline and in theme.
std::vector<Job> jobs_of(Campaign& campaign) {
  std::vector<Job> jobs;
  for (World& world : campaign.worlds) {
    Random random = world.random(World::looks);
    std::array<Job, 2> before{Job{.outline = -1, .theme = -1}, Job{.outline = -1, .theme = -1}};
    for (Slot& slot : world.slots) {
      Job job{&world, &slot};
      do job.outline = random.below(kOutlines);
      while (std::ranges::contains(before, job.outline, &Job::outline));
      do job.theme = random.below(kThemes);
      while (std::ranges::contains(before, job.theme, &Job::theme));
      before = {before[1], job};
      if (slot.pinned.empty()) jobs.push_back(job);
    }
  }
  return jobs;
}

}  // namespace

void fill_with_towers(Campaign& campaign, Fingerprints used, const CheckOptions& options, bool quiet) {
  const std::vector<Job> jobs = jobs_of(campaign);
  const auto make = [&](const Job& job, int salt) {
    try {
      return Aim(campaign, job, salt).run(options);
    } catch (const LimitReached& limit) {
      campaign.refuse(*job.world,
                      fmt::format("level {} could not be graded: {}", job.slot->place + 1, limit.why));
    }
  };
  // In order, so that the error is always that of the first level that has one.
  using Made = std::expected<TowerLevel, Error>;
  Progress progress(jobs.size(), "tower", quiet);
  auto job = jobs.begin();
  run_batch(
      jobs.size(),
      [&](std::size_t index) -> Made {
        try {
          return make(jobs[index], 0);
        } catch (const Error& error) {
          return std::unexpected(error);
        }
      },
      [&](Made&& level) {
        if (!level) throw Error("{}", level.error().what());
        for (int salt = 1; !used.insert(fingerprint(level->config)).second; ++salt) level = make(*job, salt);
        write_tower_level(job->slot->json, *level);
        job->slot->noun = kNouns[job->outline];
        ++job;
        progress.advance();
      });
}

}  // namespace dropforge::pack
