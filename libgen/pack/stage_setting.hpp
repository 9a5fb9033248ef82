// The size, rules and legend under which a stage is played.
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

#include "libgen/columns/config.hpp"
#include "libgen/json/json.hpp"

namespace dropforge::pack {

/// What the command line says.
struct SettingFlags {
  std::optional<int> cols;
  std::optional<int> rows;
  std::optional<int> colours;
  /// A whole DropConfig, or any object with some of the five keys, such as a pack. Empty for none.
  std::string config_file;
  columns::DropRules rules = {};
  std::set<std::string_view> rules_given = {};  ///< The names of those `rules` that count.
};

class StageSetting {
 public:
  StageSetting();

  /// Adds the `cols`, `rows`, `colours`, `rules` and `legend` of an object. A legend adds to the default one.
  /// `source` names the object in a message, as in "cols is 7 in SOURCE".
  void add(const Json& object, const std::string& source);
  /// Adds all but the flags' config file.
  void add(const SettingFlags& flags);
  /// Whether add() would find anything in the object, be it a key or a slip for one.
  static bool is_stated_in(const Json& object);

  /// Adds a whole DropConfig, whose timing and limits then apply too. Its stages are not read.
  void add_drop_config(const Json& object, const std::string& source);

  /// A valid config with the clear objective, once it is given a stage.
  const columns::DropConfig& config() const { return config_; }
  /// Whether any source has this one of the five keys.
  bool states(const std::string& key) const { return stated_.contains(key); }

 private:
  struct Statement {
    std::string value;  ///< As JSON. Empty for `rules` and `legend`, whose members have their own entries.
    std::string source;
  };

  void state(const std::string& path, std::string value, const std::string& source);
  void state_rules(const std::function<bool(std::string_view)>& is_given, const std::string& source);

  columns::DropConfig config_;
  std::map<std::string, Statement> stated_;
};

inline constexpr std::array<std::string_view, 5> kSettingKeys = {"cols", "rows", "colours", "rules",
                                                                 "legend"};

StageSetting setting_from(const SettingFlags& flags);

}  // namespace dropforge::pack
