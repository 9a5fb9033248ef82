#include "libgen/pack/stage_setting.hpp"

#include <algorithm>

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/validation.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/flag_name.hpp"
#include "libgen/json/object_text.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/drop_config.hpp"
#include "libgen/pack/files/level_signs.hpp"

namespace dropforge::pack {

namespace {

constexpr std::size_t kMaxLegendEntries = 10'000;

void for_each_size(const auto& visit, auto&... sized) {
  visit(columns::kColsField, sized.cols...);
  visit(columns::kRowsField, sized.rows...);
  visit(columns::kColoursField, sized.colours...);
}

/// The rule that a key names, or nearly does.
std::optional<std::string_view> rule_named_by(std::string_view key) {
  std::optional<std::string_view> named;
  const columns::DropRules rules;
  for_each_field([&](const Field& rule, auto) { named = resembles(key, rule.name) ? rule.name : named; },
                 rules);
  return named;
}

/// The game would not see it there either, and the par would be for other rules than were meant.
void refuse_rules_outside_rules(const Json& object) {
  for (const auto& [key, value] : object.members()) {
    const auto rule = rule_named_by(key);
    if (!rule || value.is_null()) continue;
    object.fail(R"(the key {} is a rule, and belongs inside "rules", as in "rules": {{"{}": {}}})",
                in_quotes(key), *rule,
                value.is_object() || value.is_array() ? "..." : printable(value.dump().substr(0, 40)));
  }
}

}  // namespace

std::vector<std::string> SettingFlags::arguments() const {
  std::vector<std::string> words;
  const auto add = [&](const Field& field, std::optional<int> size) {
    if (size) words.push_back(fmt::format("--{}={}", field.name, *size));
  };
  for_each_size(add, *this);
  if (series)
    words.push_back(fmt::format("--rules={}", columns::kDropRuleSets.at(std::to_underlying(*series))));
  const auto add_rule = [&](const Field& field, const auto& rule) {
    std::string value = json_of(rule);
    std::erase(value, '"');
    if (rules_given.contains(field.name)) words.push_back(flag_name(field.name) + '=' + value);
  };
  for_each_field(add_rule, rules);
  if (!config_file.empty()) words.push_back("--config=" + config_file);
  return words;
}

bool StageSetting::is_stated_in(const Json& object) {
  const std::optional<Json> timing = object.peek("timing");
  bool has_wave_time = false;
  for_each_wave_time([&](std::string_view name) { has_wave_time |= timing && timing->peek(name); });
  if (has_wave_time || object.peek("readings")) return true;
  return std::ranges::any_of(object.members(), [](const auto& member) {
    return rule_named_by(member.first) || std::ranges::any_of(kSettingKeys, [&](std::string_view key) {
             return resembles(member.first, key);
           });
  });
}

StageSetting::StageSetting() {
  config_.objective.kind = columns::ObjectiveKind::clear;
  config_.stages.resize(1);
}

void StageSetting::state(const std::string& path, std::string value, const std::string& source) {
  const Statement& first = stated_.try_emplace(path, Statement{value, source}).first->second;
  if (first.value != value) {
    throw Error("{} is {} in {}, but {} in {}", printable(path), value, source, first.value, first.source);
  }
}

void StageSetting::state_rules(const std::function<bool(std::string_view)>& is_given,
                               const std::string& source) {
  state("rules", "", source);
  const auto state_rule = [&](const Field& field, const auto& rule) {
    if (is_given(field.name)) state(fmt::format("rules.{}", field.name), json_of(rule), source);
  };
  for_each_field(state_rule, config_.rules);
}

void StageSetting::note_timing(const Json& object, const std::string& source) {
  const std::optional<Json> timing = object.peek("timing");
  for_each_wave_time([&](std::string_view name) {
    const std::optional<Json> seconds = timing ? timing->peek(name) : std::nullopt;
    if (seconds && seconds->is_number()) durations_.push_back({name, seconds->number(), source});
  });
}

void StageSetting::apply_readings() {
  config_.readings = readings_.values().puzzle;
  if (!config_.readings.waves_overlap()) return;
  const auto apply = [&](std::string_view name, double& seconds) {
    for (const Duration& stated : durations_) {
      if (stated.name == name)
        state(fmt::format("timing.{}", name), json_of(seconds = stated.seconds), stated.source);
    }
  };
  for_each_wave_time(apply, config_.timing);
}

void StageSetting::set_readings(StatedReadings readings) {
  readings_ = std::move(readings);
  apply_readings();
  columns::validate_settings(config_);
}

void StageSetting::add(const SettingFlags& flags) {
  arguments_ = flags.arguments();
  const auto add_size = [&](const Field& field, int& size, std::optional<int> flag) {
    if (flag) state(std::string(field.name), json_of(size = *flag), fmt::format("--{}", field.name));
  };
  for_each_size(add_size, config_, flags);
  if (!flags.rules_given.empty()) {
    const auto is_given = [&](std::string_view name) { return flags.rules_given.contains(name); };
    const auto add_rule = [&](const Field& field, auto& rule, auto flag) {
      rule = is_given(field.name) ? flag : rule;
    };
    for_each_field(add_rule, config_.rules, flags.rules);
    state_rules(is_given, "the flags");
  }
  if (flags.series) {
    EditedObject series(series_json(*flags.series));
    for_each_size(
        [&](const Field& field, std::optional<int> size) {
          if (size) series.root().remove(field.name);
        },
        flags);
    for (const std::string_view rule : flags.rules_given) series.root().made_object("rules").remove(rule);
    std::string rest;
    series.append_to(rest);
    add(JsonDocument(rest).root(), "--rules");
  }
  columns::validate_settings(config_);
}

void StageSetting::add(const Json& object, const std::string& source) {
  // A near miss of a key that another source states switches nothing off, so it is the game's own field.
  std::array<JsonKey, kSettingKeys.size()> keys;
  std::ranges::transform(kSettingKeys, keys.begin(), [&](std::string_view key) {
    return JsonKey(key, states(std::string(key)) ? JsonKey::label : JsonKey::checked);
  });
  const JsonObject members = object.object(keys);
  refuse_rules_outside_rules(object);

  const auto add_size = [&](const Field& field, int& size) {
    const auto json = members.find(field.name);
    if (!json) return;
    read_value(*json, size, field);
    state(std::string(field.name), json_of(size), source);
  };
  for_each_size(add_size, config_);

  if (const auto rules = members.find("rules")) {
    read_value(*rules, config_.rules, columns::kRulesField);
    state_rules([&](std::string_view name) { return rules->peek(name) && !rules->peek(name)->is_null(); },
                source);
  }
  if (const auto legend = members.find("legend")) {
    state("legend", "", source);
    if (legend->members().size() > kMaxLegendEntries)
      legend->fail("has more than {}", counted(kMaxLegendEntries, "character"));
    for (const auto& [character, json] : legend->members()) {
      std::optional<columns::Piece>& piece = config_.legend[std::string(character)];
      read_value(json, piece);
      state(fmt::format("legend.{}", character), json_of(piece), source);
    }
  }
  readings_.add_from(object, source);
  note_timing(object, source);
  apply_readings();
  columns::validate_settings(config_);
}

void StageSetting::change(const Json& object, const std::string& source) {
  stated_.clear();
  readings_.forget_sources();
  add(object, source);
}

void StageSetting::add_drop_config(const Json& object, const std::string& source) {
  columns::DropConfig whole = read_drop_settings(object);
  // Under another objective the game never plays the stages, so they are checked as still puzzles.
  if (whole.objective.kind != columns::ObjectiveKind::clear) whole.generator = {};
  whole.objective = config_.objective;
  whole.stages = config_.stages;
  whole.board.reset();
  whole.levels.start = 1;

  // What earlier sources stated and this one leaves out stays in force. add() reads the rest again.
  whole.rules = config_.rules;
  for (const auto& [character, piece] : config_.legend) {
    if (states("legend." + character)) whole.legend[character] = piece;
  }
  config_ = std::move(whole);
  add(object, source);
}

void StageSetting::add_config(const Json& top) {
  top.peek("objective") ? add_drop_config(top, "--config") : add(top, "--config");
}

std::string series_json(columns::DropRuleSet series) {
  const auto preset = [](columns::DropRuleSet rules) {
    return columns::magical_drop_preset({.rules = rules});
  };
  const columns::DropConfig config = preset(series);
  JsonWriter out;
  out.begin_object().field("cols", config.cols).field("rows", config.rows).key("rules").begin_object();
  const auto write = [&](const Field& field, auto rule, auto usual, auto first, auto last) {
    if (first != usual || last != usual) WriteMember{out}(field, rule);
  };
  const columns::DropRules usual;
  const columns::DropRules first = preset(columns::DropRuleSet::md1).rules;
  const columns::DropRules last = preset(columns::DropRuleSet::md3).rules;
  for_each_field(write, config.rules, usual, first, last);
  return out.end_object().end_object().take();
}

StageSetting setting_from(const SettingFlags& flags) {
  StageSetting setting;
  setting.set_readings(StatedReadings::load(flags.readings_file));
  if (!flags.config_file.empty()) {
    const JsonDocument file = JsonDocument::load(flags.config_file);
    const Json top = file.root();
    try {
      setting.add_config(top);
      if (!top.peek("readings") && !top.peek("timing") &&
          std::ranges::none_of(kSettingKeys,
                               [&](std::string_view key) { return top.peek(key).has_value(); })) {
        top.fail(
            R"(it sets nothing: it has no "cols", "rows", "colours", "rules", "legend", "readings" or "timing")");
      }
    } catch (const Error& error) {
      if (std::string_view(error.what()).starts_with(flags.config_file)) throw;
      throw Error("{}: {}", flags.config_file, error.what());
    }
  }
  setting.add(flags);
  return setting;
}

}  // namespace dropforge::pack
