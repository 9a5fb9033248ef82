// --set: new physics, rules, readings and size, and where a file must state them.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "libgen/json/object_text.hpp"
#include "libgen/pack/level_file.hpp"
#include "libgen/tower/config.hpp"

namespace dropforge::pack {

class Changes {
 public:
  /// Each is NAME=VALUE. Throws for an unknown name, a bad value, or two values for one name.
  explicit Changes(const std::vector<std::string>& assignments);

  const tower::PartialPhysics& physics() const { return physics_; }
  /// All but the physics, as a pack would state them.
  Json setting() const { return setting_.root(); }
  bool has_setting() const;
  /// Throws if a change other than a reading is for this game, of which the file has no level.
  void refuse_those_for(Game game) const;

  /// Bit i stands for the i-th change.
  using Set = std::bitset<64>;
  /// Changes what an object states for the levels of a game, and adds the rest but for those that are
  /// `stated` further out. A reading that is now at its default is taken out. Gives those that are then
  /// stated.
  Set write_into(ObjectText& object, Game game, Set stated, bool adds = true) const;

 private:
  struct Change {
    std::string_view group;  ///< "physics", "rules", "readings", or nothing for the size.
    std::string_view name;
    Game game = Game::towers;
    std::string usual;  ///< The default, as JSON.
    std::string json;
  };

  static std::vector<Change> all_changes();
  void add(std::string_view name, const std::string& json);

  std::vector<Change> changes_;
  tower::PartialPhysics physics_;
  JsonDocument setting_{"{}"};
};

/// Widens each floor that the config's physics have left too narrow for the track, and does so in its text.
void widen_floors(tower::TowerConfig& config, ObjectText& text);

/// The changes to the text around a file's levels.
struct EditsAround {
  EditsAround(const LevelFile& file, const Changes& changes);

  std::vector<Edit> edits;           ///< Sorted.
  std::vector<Changes::Set> stated;  ///< For each holder of the outline, by it or further out.
};

}  // namespace dropforge::pack
