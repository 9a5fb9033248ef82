// The readings under which a level is played, for either game.
//
// A --readings file, a --config file, a pack, a group and a level may each state some. An absent key states
// nothing. No source wins over another: two that disagree are an error.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "libgen/columns/readings.hpp"
#include "libgen/json/writer.hpp"
#include "libgen/pack/level_file.hpp"
#include "libgen/tower/readings.hpp"

namespace dropforge::pack {

struct Readings {
  columns::DropReadings puzzle = {};
  tower::TowerReadings tower = {};

  bool operator==(const Readings&) const = default;
};

void for_each_field(auto&& visit, Is<Readings> auto&... readings) {
  for_each_field(visit, readings.puzzle...);
  for_each_field(visit, readings.tower...);
}

class StatedReadings {
 public:
  /// The source of what load() reads.
  static constexpr std::string_view kFlag = "--readings";

  /// A file that is an object of readings, or has one as its `readings`. An empty name states nothing.
  static StatedReadings load(const std::string& file);

  /// Adds an object of readings. `source` names it in a message, as in "blast is "cross" in SOURCE".
  void add(const Json& readings, std::string_view source);
  /// Adds the `readings` of an object, if it has any.
  void add_from(const Json& holder, std::string_view source);
  /// Adds those of an object around some levels, and of the objects around that.
  void add_around(const Surrounding* around);
  /// Keeps the values, and lets a later source contradict them.
  void forget_sources() { sources_.clear(); }
  /// These, with all that the level and the objects around it state.
  StatedReadings with(const Level& level) const;

  const Readings& values() const { return values_; }
  /// The last source that stated a reading, or nothing.
  std::string_view source_of(std::string_view name) const;
  /// Those that are stated, defaults too, and any others that are off their default in `more`.
  std::string json_with(const Readings& more) const;

 private:
  Readings values_;
  std::map<std::string_view, std::string> sources_;
};

/// The member `readings`, with those that are off their default. Nothing if none is.
void write_readings(JsonWriter& out, const Readings& readings);
/// The same for people, as in `blast "cross", angleSign 1`.
std::string readings_text(const Readings& readings);

}  // namespace dropforge::pack
