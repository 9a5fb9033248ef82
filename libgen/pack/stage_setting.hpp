// The size, rules, readings and legend under which a stage is played.
//
// A pack's header, a stage itself, the flags and a --config file may each state some of them. No source wins
// over another: two that disagree are an error, since either choice could prove a par that the game does not
// have. What none of them states is the Drop Puzzle preset's.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "libgen/columns/config.hpp"
#include "libgen/columns/presets.hpp"
#include "libgen/json/json.hpp"
#include "libgen/pack/readings.hpp"

namespace dropforge::pack {

/// What the command line says.
struct SettingFlags {
  std::optional<int> cols;
  std::optional<int> rows;
  std::optional<int> colours;
  /// A whole DropConfig, or any object with some of the keys of a setting, such as a pack. Empty for none.
  std::string config_file;
  columns::DropRules rules = {};
  std::set<std::string_view> rules_given = {};  ///< The names of those `rules` that count.
  std::string readings_file = {};               ///< For towers too. Empty for none.

  /// Gives the size and the rules that these flags leave out.
  std::optional<columns::DropRuleSet> series = {};

  /// All but --readings as they were given, for a command that reads the same levels.
  std::vector<std::string> arguments() const;
};

class StageSetting {
 public:
  StageSetting();

  /// Adds the `cols`, `rows`, `colours`, `rules`, `legend` and `readings` of an object, and under a timing
  /// reading its `timing`. A legend adds to the default one. `source` names the object in a message, as in
  /// "cols is 7 in SOURCE".
  void add(const Json& object, const std::string& source);
  /// Adds all but the flags' files.
  void add(const SettingFlags& flags);
  /// As add(), but the object wins over every earlier source.
  void change(const Json& object, const std::string& source);
  /// Takes these in place of its own, which they must include.
  void set_readings(StatedReadings readings);
  /// Whether add() would find anything in the object, be it a key or a slip for one.
  static bool is_stated_in(const Json& object);

  /// Adds a whole DropConfig, whose timing and limits then apply too. Its stages are not read.
  void add_drop_config(const Json& object, const std::string& source);
  /// Adds the contents of a --config file, which may be either.
  void add_config(const Json& top);

  /// A valid config with the clear objective, once it is given a stage.
  const columns::DropConfig& config() const { return config_; }
  const StatedReadings& readings() const { return readings_; }
  /// Those of the flags that were added.
  const std::vector<std::string>& arguments() const { return arguments_; }
  /// Whether any source has this one of kSettingKeys.
  bool states(const std::string& key) const { return stated_.contains(key); }

 private:
  struct Statement {
    std::string value;  ///< As JSON. Empty for `rules` and `legend`, whose members have their own entries.
    std::string source;
  };

  struct Duration {
    std::string_view name;
    double seconds = 0;
    std::string source;
  };

  void note_timing(const Json& object, const std::string& source);
  void apply_readings();
  void state(const std::string& path, std::string value, const std::string& source);
  void state_rules(const std::function<bool(std::string_view)>& is_given, const std::string& source);

  columns::DropConfig config_;
  std::map<std::string, Statement> stated_;
  StatedReadings readings_;
  std::vector<Duration> durations_;  ///< They count only once some source has a timing reading.
  std::vector<std::string> arguments_;
};

inline constexpr std::array<std::string_view, 5> kSettingKeys = {"cols", "rows", "colours", "rules",
                                                                 "legend"};

/// The fields of a DropTiming on which par depends where waves overlap.
void for_each_wave_time(const auto& visit, auto&... timing) {
  visit("pop", timing.pop...);
  visit("riseBase", timing.rise_base...);
  visit("risePerRow", timing.rise_per_row...);
}

/// What the name of a series stands for: a JSON object with its `cols`, its `rows`, and the `rules` that the
/// series differ in.
std::string series_json(columns::DropRuleSet series);

StageSetting setting_from(const SettingFlags& flags);

}  // namespace dropforge::pack
