// A round as a game embeds it: the rules of course.hpp with a clock, pointer input, hints, undo and
// checkpoints around them.
//
// An undo point has a fixed size, about 170 bytes. The list of broken platforms only ever grows during
// play, so a point keeps its length and not a copy.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "libgen/tower/course.hpp"

namespace dropforge::tower {

struct TowerControls {
  /// Radians for each unit of drag; above 0.
  double drag_turn = 0.012;
  /// The most that one drag turns the tower; 0 to a full turn.
  double max_drag_turn = 1;
  bool undo_on_press = true;
};

struct TowerState {
  double time = 0;
  double rotation = 0;
  double y = 0;
  double vy = 0;
  int layer = 0;
  int streak = 0;
  int best_streak = 0;
  int score = 0;
  bool lost = false;
  bool holding = false;
  std::vector<int> broken;
  std::string_view last;
  int checkpoint = 0;

  bool operator==(const TowerState&) const = default;
};

class DropTower {
 public:
  /// Throws if a value is out of range or the layers do not descend.
  explicit DropTower(TowerConfig config, TowerControls controls = {});

  const TowerConfig& config() const { return config_; }
  const TowerControls& controls() const { return controls_; }
  /// The bare rules, as a view of config().
  Course course() const { return {config_, half_footprint_}; }
  TowerState state() const;
  /// The numbers of state(), without copying the broken platforms.
  const Round& round() const { return now_.round; }
  bool solved() const { return course().solved(now_.round); }
  bool lost() const { return now_.round.lost; }

  /// What lies under the ball. Each argument defaults to now; a layer that does not exist is a gap.
  TowerSector sector(std::optional<int> layer = {}, std::optional<double> time = {},
                     std::optional<double> rotation = {}) const;

  /// Throws unless delta is within a full turn either way.
  void rotate(double delta);
  void hold(bool down) { now_.holding = down; }
  void press();
  /// Throws unless dx is finite.
  void drag(double dx);
  void release();

  /// Runs whole ticks and carries the rest of dt to the next call. Throws unless dt is from 0 to 0.1.
  void step(double dt);
  /// Applies each step's input and runs one tick for it. The whole replay is one step of undo. `on_contact`
  /// hears of each contact once round() shows its result.
  void play(std::span<const Run> replay, const std::function<void(const Contact&)>& on_contact = {});
  /// The controller's input for the next tick, or nothing once the round has ended.
  std::optional<Input> hint();

  /// Gives the new number of layers. If it throws, none has been added.
  int add_layers(std::span<const TowerLayer> layers);

  /// Marks an undo point.
  void checkpoint();
  /// These give false if there is nowhere to go. New play drops what could have been redone.
  bool undo();
  bool redo();
  void reset();
  void retry_checkpoint();
  /// retry_checkpoint() for one that an earlier play took, given as its round() then. It forgets `broken`.
  void retry_from(const Round& checkpoint);

 private:
  struct Moment {
    Round round;
    std::size_t broken = 0;
    Round checkpoint;
    std::size_t broken_at_checkpoint = 0;
    double carried_time = 0;
    bool holding = false;
    std::string_view last = "Ready";
  };

  /// The controller's plan, and the round in which its next step is due.
  struct Guide {
    Plan plan;
    Round round;
  };

  void tick();
  void record(const Contact& contact);
  bool travel(std::vector<Moment>& from, std::vector<Moment>& to);

  TowerConfig config_;
  TowerControls controls_;
  double half_footprint_ = 0;
  Moment now_;
  std::vector<int> broken_;
  std::vector<Moment> undo_;
  std::vector<Moment> redo_;
  std::optional<Guide> guide_;
};

inline DropTower create_drop_tower(TowerConfig config, TowerControls controls = {}) {
  return DropTower(std::move(config), controls);
}

}  // namespace dropforge::tower
