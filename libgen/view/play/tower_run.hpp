// A tower's play as frames, from the same tick that the verifier runs.
//
// There is a frame every 1/30 s and at every contact, so that straight lines between frames follow the ball.
// A very long play gets fewer, which bounds a picture's size whatever its replay says.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "libgen/tower/course.hpp"

namespace dropforge::view {

/// A tower, and what to show on it.
struct ShownTower {
  tower::TowerConfig config;
  tower::Replay replay;
  /// The replay is not the level's or a win, but what the hint does with a tower that has neither.
  bool is_attempt = false;
  std::optional<int> failed_floor;
};

struct TowerFrame {
  tower::Round round;
  /// The round's rotation, but never wrapped.
  double turned = 0;
  /// How far round the ball has gone over the platforms below it, never wrapped.
  double travelled = 0;
  bool diving = false;
};

struct TowerContact {
  tower::Contact contact;
  std::size_t frame = 0;
};

struct TowerRun {
  std::vector<TowerFrame> frames;  ///< The first is the start.
  /// Every one but the later bounces of a very long play.
  std::vector<TowerContact> contacts;
  /// For each floor, what to add to an angle of its pattern to give the ball's `travelled` when it is there.
  std::vector<double> offsets;
};

TowerRun run_tower(const tower::Course& course, const tower::Replay& replay);

/// What the hint plays until it wins, loses or is stuck.
tower::Replay hinted_attempt(const tower::Course& course);

/// The id of the outcome's mark in art.svg.
std::string_view outcome_name(tower::Outcome outcome);

}  // namespace dropforge::view
