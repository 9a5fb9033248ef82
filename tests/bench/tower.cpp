// Times libgen's main tower calls: bench-tower [SECTION] [BASELINE]
//
// SECTION is play, generate, grade, decide or program; by default, all. `program` times the towergen beside
// this benchmark, writing a file, and with BASELINE also `node BASELINE FIRST LAST PRESET DIFFICULTY OUT`.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <string>

#include <fmt/core.h>

#include "libgen/core/deadline.hpp"
#include "libgen/pack/tower_write.hpp"
#include "libgen/tower/decide.hpp"
#include "libgen/tower/generator.hpp"
#include "libgen/tower/simulation/measures.hpp"
#include "tests/tower/towers.hpp"

namespace {

using namespace dropforge;
using namespace dropforge::tower;

constexpr std::array kPresets = {Preset::helix, Preset::smash};

double fastest_of(int runs, const std::function<void()>& work) {
  double best = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    const Stopwatch watch;
    work();
    best = std::min(best, watch.seconds());
  }
  return best;
}

void for_each_kind(const std::function<void(Preset, Difficulty)>& visit) {
  for (const Preset preset : kPresets) {
    for (int level = 0; level < 4; ++level) {
      fmt::print("  {} {:<10}", name_of(preset), name_of(static_cast<Difficulty>(level)));
      visit(preset, static_cast<Difficulty>(level));
    }
  }
}

enum class Spins : std::uint8_t { still, equal, mixed };

TowerConfig tall_tower(Preset preset, int floors, Spins spins) {
  const bool helix = preset == Preset::helix;
  TowerConfig config =
      tower_of(preset, std::vector<std::string_view>(floors, helix ? "ooo........." : ".........xxx"));
  Random random(1);
  double phase = 0;
  for (TowerLayer& layer : config.layers) {
    layer.spin = spins == Spins::mixed ? random.uniform(0.4, 1.5) : spins == Spins::equal ? 0.7 : 0;
    if (helix || spins != Spins::still) layer.phase = phase = wrap(phase + random.uniform(-1.2, 1.2));
  }
  return config;
}

void bench_play() {
  fmt::print("DropTower, following hints tick by tick with undo on\n");
  for (const Preset preset : kPresets) {
    for (const int floors : {1000, kMaxLayers}) {
      DropTower tower(tall_tower(preset, floors, Spins::equal));
      const double time = fastest_of(5, [&] {
        tower.reset();
        while (const auto input = tower.hint()) {
          tower.rotate(input->rotate);
          tower.hold(input->hold);
          tower.step(kTick);
        }
      });
      fmt::print("  {} {:>5} layers {:6.1f} million ticks/s\n", name_of(preset), floors,
                 static_cast<double>(tower.round().ticks) / time / 1e6);
    }
  }
}

void bench_generate() {
  constexpr std::uint32_t kSeeds = 5000;
  fmt::print("A tower, generated and certified, and then as JSON\n");
  for_each_kind([](Preset preset, Difficulty difficulty) {
    std::string text;
    const auto microseconds = [&](bool write) {
      return 1e6 / kSeeds * fastest_of(5, [&] {
               for (std::uint32_t seed = 0; seed < kSeeds; ++seed) {
                 const TowerLevel level = generate_drop_tower({seed, difficulty, preset});
                 text.clear();
                 if (write) pack::write_tower_level(text, level);
               }
             });
    };
    const double alone = microseconds(false);
    fmt::print("{:6.1f} us {:6.1f} us\n", alone, microseconds(true));
  });
}

void bench_grade() {
  constexpr std::uint32_t kSeeds = 600;
  fmt::print("Grading a tower: winRate and bestTime, with the win rates' mean and quartiles\n");
  for_each_kind([](Preset preset, Difficulty difficulty) {
    std::vector<double> rates;
    double simulating = 0;
    double searching = 0;
    double sum = 0;
    for (std::uint32_t seed = 0; seed < kSeeds; ++seed) {
      TowerLevel level = generate_drop_tower({seed, difficulty, preset});
      const Course course(level.config);
      simulating += fastest_of(1, [&] { measure_win_rate(course, level.metrics); });
      searching += fastest_of(1, [&] { measure_best_time(course, level.metrics); });
      sum += rates.emplace_back(level.metrics.win_rate.value_or(0));
    }
    std::ranges::sort(rates);
    fmt::print("{:6.0f} us {:6.0f} us   {:.2f} ({:.2f} to {:.2f})\n", simulating * 1e6 / kSeeds,
               searching * 1e6 / kSeeds, sum / kSeeds, rates[kSeeds / 4], rates[kSeeds * 3 / 4]);
  });
}

void bench_decide() {
  fmt::print("Deciding 10,000 layers, checkpoints included, with still, equal and mixed spins\n");
  const auto row = [](Preset preset, std::string_view name, const std::function<void(TowerConfig&)>& change) {
    fmt::print("  {} {:<30}", name_of(preset), name);
    for (const Spins spins : {Spins::still, Spins::equal, Spins::mixed}) {
      TowerConfig config = tall_tower(preset, kMaxLayers, spins);
      change(config);
      Verdict verdict{};
      const double time = fastest_of(1, [&] { verdict = decide(config, {Deadline(10)}).verdict; });
      fmt::print("{:7.3f} s {:<10}", time, name_of(verdict));
    }
    fmt::print("\n");
  };
  const auto shut = [](TowerConfig& config, int first, int stride) {
    for (int floor = first; floor < kMaxLayers; floor += stride)
      config.layers[floor].sectors = ring("xxxxxxxx");
  };
  for (const Preset preset : kPresets) {
    row(preset, "plain", [](TowerConfig&) {});
    row(preset, "a checkpoint on every floor",
        [](TowerConfig& config) { config.physics.checkpoint_every = 1; });
    row(preset, "a shut floor in every 13", [&](TowerConfig& config) { shut(config, 12, 13); });
    row(preset, "shut at the bottom", [&](TowerConfig& config) { shut(config, kMaxLayers - 2, 1); });
    row(preset, "all gaps", [](TowerConfig& config) {
      for (TowerLayer& layer : config.layers) layer.sectors = ring("oooooooo");
    });
  }
  row(Preset::helix, "hazards, and a slow turn", [](TowerConfig& config) {
    config.physics.turn_speed = 3;
    for (TowerLayer& layer : config.layers) layer.sectors = ring("ooooo..x.......x........");
  });
}

void bench_program(const std::filesystem::path& towergen, const std::string& baseline) {
  const std::filesystem::path file = std::filesystem::temp_directory_path() / "bench-tower.json";
  const auto run = [&](int runs, const std::string& command) {
    double best = HUGE_VAL;
    for (; runs > 0; --runs) {
      std::filesystem::remove(file);
      best = std::min(best, fastest_of(1, [&] {
                        if (std::system(fmt::format("exec {} '{}'", command, file.string()).c_str()) != 0)
                          throw Error("{} failed", command);
                      }));
    }
    std::filesystem::remove(file);
    return best;
  };
  fmt::print("towergen, 10,001 towers to a file: one thread, two threads, and the baseline\n");
  for_each_kind([&](Preset preset, Difficulty difficulty) {
    const auto ours = [&](int jobs) {
      return run(7, fmt::format("'{}' -q -j {} --seeds 0..10000 --preset {} --difficulty {} -o",
                                towergen.string(), jobs, name_of(preset), name_of(difficulty)));
    };
    const double one = ours(1);
    const double two = ours(2);
    fmt::print("{:6.1f} ms {:6.1f} ms ({:.2f}x)", one * 1e3, two * 1e3, one / two);
    if (!baseline.empty()) {
      const double theirs =
          run(1, fmt::format("node '{}' 0 10000 {} {}", baseline, name_of(preset), name_of(difficulty)));
      fmt::print(" {:6.0f} ms ({:.1f}x one thread's time)", theirs * 1e3, theirs / one);
    }
    fmt::print("\n");
  });
}

}  // namespace

int main(int argc, char** argv) {
  const std::string section = argc > 1 ? argv[1] : "all";
  const auto wanted = [&](std::string_view name) { return section == "all" || section == name; };
  if (wanted("play")) bench_play();
  if (wanted("generate")) bench_generate();
  if (wanted("grade")) bench_grade();
  if (wanted("decide")) bench_decide();
  if (wanted("program")) {
    bench_program(std::filesystem::path(argv[0]).replace_filename("towergen"), argc > 2 ? argv[2] : "");
  }
}
