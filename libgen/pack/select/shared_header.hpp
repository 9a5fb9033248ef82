// What levels from several files must have in common to share a pack, and the header that states it.
#pragma once

#include <optional>
#include <string>

#include "libgen/pack/readings.hpp"
#include "libgen/pack/result.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::pack {

class SharedHeader {
 public:
  /// These throw, naming the level, if it cannot go with those before it.
  void add_game(Game game, const Result& level);
  void add_setting(const columns::DropConfig& config, const Result& level);
  void add_readings(const tower::TowerReadings& readings, const Result& level);
  void add_origin(const Origin& origin);

  Game game() const { return game_.value_or(Game::towers); }
  /// Top-level members: the setting and readings, and the generator if all the files have the same.
  std::string members() const;
  /// A level on one line as the pack holds it, with the members of `additions` merged in.
  std::string text_of(const Level& level, const std::string& additions = {}) const;

 private:
  std::optional<Game> game_;
  std::optional<columns::DropConfig> setting_;
  std::optional<tower::TowerReadings> tower_readings_;
  std::optional<Generator> generator_;
  bool has_origin_ = false;
};

/// "FILE:LINE: "NAME": CAUSE".
std::string about_level(const Result& level, std::string_view cause);

}  // namespace dropforge::pack
