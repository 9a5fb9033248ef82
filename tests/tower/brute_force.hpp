// Naive searches through the rules, with none of the arcs, bit sets or bounds of the real ones. Whatever they
// find is real play, so they bound the fastest win from above and refute any wrong "unwinnable".
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "libgen/tower/course.hpp"

namespace dropforge::tower {

/// For each fall, tries turns on a fine grid and at full speed either way.
inline std::optional<Ticks> brute_force_helix(const Course& course, const Round& from, Ticks horizon) {
  constexpr int kCells = 128;
  std::multimap<Ticks, Round> open = {{from.ticks, from}};
  std::set<std::tuple<Ticks, int, int, double, int>> seen;
  for (; !open.empty() && open.begin()->first <= from.ticks + horizon; open.erase(open.begin())) {
    const Round round = open.begin()->second;
    if (course.solved(round)) return round.ticks;
    Ball ball = round.ball;
    const Ticks fall = course.fall(ball, round.layer, false, kMaxReplaySteps);
    const double reach = std::min(kHalfTurn, course.turn_per_tick() * static_cast<double>(fall));
    const int parts = 1 + static_cast<int>(reach / kTurn * kCells);
    for (int part = -parts; part <= parts; ++part) {
      const double turn = reach * part / parts;
      const int cell = static_cast<int>(wrap(round.rotation + turn) / kTurn * kCells);
      if (!seen.emplace(round.ticks + fall, round.layer, round.streak, ball.y, cell).second) continue;
      Round next = round;
      course.play(next, {fall, {turn / static_cast<double>(fall)}});
      if (!next.lost) open.emplace(next.ticks, next);
    }
  }
  return std::nullopt;
}

/// Tries both inputs at every tick, and takes balls that are close together as one. With `one_press` it keeps
/// to that class of play instead, and merges nothing.
inline std::optional<Ticks> brute_force_smash(const Course& course, const Round& from, Ticks horizon,
                                              bool one_press = false) {
  enum Phase : std::uint8_t { kWaiting, kDiving, kReleased };
  using Key = std::tuple<int, int, Phase, double, double>;
  std::map<Key, Round> now = {{{0, 0, kWaiting, 0, 0}, from}};
  for (Ticks tick = 0; tick < horizon; ++tick) {
    std::map<Key, Round> next;
    for (const auto& [key, before] : now) {
      const Phase phase = std::get<2>(key);
      const bool dive_lands = course.fallen(before.ball, true).meets(course.rest(before.layer));
      for (const bool hold : {false, true}) {
        if (one_press && (hold ? phase == kReleased : phase == kDiving && !dive_lands)) continue;
        Round round = before;
        course.play(round, {1, {0, hold}});
        if (course.solved(round)) return round.ticks;
        if (round.lost) continue;
        const Ball ball = round.ball;
        const Phase after = hold ? kDiving : phase == kWaiting || ball.vy > 0 ? kWaiting : kReleased;
        next.emplace(one_press ? Key{round.layer, round.streak, after, ball.y, ball.vy}
                               : Key{round.layer, round.streak, kWaiting, std::floor(ball.y * 25),
                                     std::floor(ball.vy * 4)},
                     round);
      }
    }
    now = std::move(next);
  }
  return std::nullopt;
}

inline std::optional<Ticks> brute_force(const Course& course, const Round& from, Ticks horizon) {
  return course.helix() ? brute_force_helix(course, from, horizon) : brute_force_smash(course, from, horizon);
}

}  // namespace dropforge::tower
