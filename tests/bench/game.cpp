// How fast the timed game runs while a bot plays it, at three moves a second. The bot's time is included.
#include <chrono>

#include <fmt/core.h>

#include "libgen/columns/presets.hpp"
#include "tests/columns/bot.hpp"

using namespace dropforge::columns;

namespace {

constexpr double kTargetSpeed = 10000;
constexpr int kMoves = 60000;
constexpr int kTicksPerMove = 40;

/// Gives the multiple of real time. `draws` copies the state every frame, as a game that is shown would.
double measure(const char* name, const DropConfig& config, int ticks_per_frame, bool draws) {
  DropGame game(config);
  std::size_t events = 0;
  const auto start = std::chrono::steady_clock::now();
  for (int move = 0; move < kMoves; ++move) {
    if (game.status() == DropStatus::lost) game.reset();
    test::bot_move(game);
    for (int tick = 0; tick < kTicksPerMove; tick += ticks_per_frame) {
      if (draws) {
        game.tick(ticks_per_frame * kDropStep);
      } else {
        game.advance(ticks_per_frame * kDropStep);
      }
      events += game.drain().size();
    }
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  const double ticks_a_second = kMoves * kTicksPerMove / elapsed.count();
  const double speed = ticks_a_second / kTicksPerSecond;
  fmt::print("{:<42}{:>8.1f} M ticks/s{:>10.0f} x real time{:>10} events\n", name, ticks_a_second / 1e6,
             speed, events);
  return speed;
}

}  // namespace

int main() {
  DropConfig md3 = magical_drop_preset();
  DropConfig large = magical_drop_preset({.cols = 32, .rows = 32, .start_rows = 16});
  md3.timing.ready = large.timing.ready = 0;  // READY costs nothing, and would flatter the figures.
  const double headless = measure("md3, advance() each step", md3, 1, false);
  const double shown = measure("md3, tick() with the state at 60 Hz", md3, 2, true);
  measure("md3, tick() with the state each step", md3, 1, true);
  measure("32 x 32, advance() each step", large, 1, false);
  const bool met = std::min(headless, shown) >= kTargetSpeed;
  fmt::print("target {:.0f} x real time for md3, headless and at 60 Hz: {}\n", kTargetSpeed,
             met ? "met" : "MISSED");
}
