#include "libgen/pack/mend/changes.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/flag_name.hpp"
#include "libgen/io/real_number.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/files/file_index.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::pack {
namespace {

/// A word needs no quotes, which a shell would take away.
std::string as_json(std::string_view text) {
  if (text == "true" || text == "false") return std::string(text);
  if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
  const std::optional<double> number = real_number_in(text.substr(text.starts_with('+') ? 1 : 0));
  return number && std::isfinite(*number) ? json_of(*number) : json_of(std::string(text));
}

}  // namespace

std::vector<Changes::Change> Changes::all_changes() {
  std::vector<Change> all;
  const auto list = [&](std::string_view group, Game game) {
    return [&all, group, game](const Field& field, const auto& usual) {
      all.push_back({group, field.name, game, json_of(usual)});
    };
  };
  const columns::DropConfig config;
  const tower::PartialPhysics physics;
  const tower::TowerReadings readings;
  for_each_field(list("physics", Game::towers), physics);
  for_each_field(list("readings", Game::towers), readings);
  for_each_field(list("readings", Game::puzzles), config.readings);
  for_each_field(list("rules", Game::puzzles), config.rules);
  list("", Game::puzzles)(columns::kColsField, config.cols);
  list("", Game::puzzles)(columns::kRowsField, config.rows);
  list("", Game::puzzles)(columns::kColoursField, config.colours);
  return all;
}

Changes::Changes(const std::vector<std::string>& assignments) {
  for (const std::string_view assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
      throw Error("--set {}: it must be NAME=VALUE, such as gravity=18", in_quotes(assignment));
    add(assignment.substr(0, equals), as_json(assignment.substr(equals + 1)));
  }
  EditedObject all("{}");
  for (const Change& change : changes_) {
    (change.group.empty() ? all.root() : all.root().made_object(change.group)).set(change.name, change.json);
  }
  std::string text;
  all.append_to(text);
  setting_ = JsonDocument(text);
  try {
    if (const auto physics = setting().peek("physics")) read_record(*physics, physics_);
    StageSetting().add(setting(), "--set");
  } catch (const Error& error) {
    throw Error("--set {}", error.what());
  }
}

void Changes::add(std::string_view name, const std::string& json) {
  static const std::vector<Change> known = all_changes();
  const auto is_called = [&](const Change& change) {
    return name == change.name || name == flag_name(change.name).substr(2) ||
           name == fmt::format("{}.{}", change.group, change.name);
  };
  const auto found = std::ranges::find_if(known, is_called);
  if (found == known.end()) {
    const auto near = std::ranges::find_if(known, [&](const Change& change) {
      return differs_in_case(name, change.name) || one_typo_apart(name, change.name);
    });
    throw Error("--set {}: that is no physics field, rule or reading, nor cols, rows or colours{}",
                in_quotes(name), near == known.end() ? "" : fmt::format("; did you mean {}?", near->name));
  }
  if (const auto earlier = std::ranges::find(changes_, found->name, &Change::name);
      earlier == changes_.end()) {
    changes_.emplace_back(*found).json = json;
  } else if (earlier->json != json) {
    throw Error("--set gives {} twice, as {} and as {}", found->name, earlier->json, json);
  }
}

bool Changes::has_setting() const {
  return std::ranges::any_of(changes_, [](const Change& change) { return change.group != "physics"; });
}

void Changes::refuse_those_for(Game game) const {
  for (const Change& change : changes_) {
    if (change.game != game || change.group == "readings") continue;
    throw Error("--set {}: that is for {}s, and the file has none", change.name, level_noun(game));
  }
}

Changes::Set Changes::write_into(ObjectText& object, Game game, Set stated, bool adds) const {
  bool has_removed = false;
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    const Change& change = changes_[i];
    if (change.game != game || change.group == "physics") continue;
    ObjectText* group = change.group.empty() ? &object : object.object(change.group);
    const bool is_here = group != nullptr && group->has(change.name);
    const bool is_usual = change.json == change.usual;
    if (is_here && is_usual && change.group == "readings") {
      has_removed = group->remove(change.name);
    } else if (is_here || (adds && !stated[i] && !is_usual)) {
      (group != nullptr ? *group : object.made_object(change.group))
          .update(change.name, JsonDocument(change.json).root());
      stated[i] = true;
    }
  }
  if (has_removed && object.made_object("readings").empty()) object.remove("readings");
  return stated;
}

void widen_floors(tower::TowerConfig& config, ObjectText& text) {
  const double needed = config.physics.track_radius + config.physics.ball_radius - 1e-12;
  for (std::size_t floor = 0; floor < config.layers.size(); ++floor) {
    if (config.layers[floor].radius >= needed) continue;
    config.layers[floor].radius = std::ceil(needed * 1000) / 1000;
    text.items("layers")[floor].set("radius", json_of(config.layers[floor].radius));
  }
}

EditsAround::EditsAround(const LevelFile& file, const Changes& changes)
    : stated(file.index().outline.holders.size()) {
  if (!changes.has_setting()) return;
  const Outline& outline = file.index().outline;
  // A change is added to the nearest object around the levels, for the game of the first.
  std::vector<std::optional<Game>> nearest_for(stated.size());
  std::vector<bool> is_level(stated.size());
  for (std::size_t index = 0; index < file.size(); ++index) {
    std::uint32_t holder = outline.levels[index].holder;
    if (holder != Outline::kNone && outline.levels[index].step == Outline::kNone) is_level[holder] = true;
    while (holder != Outline::kNone && outline.holders[holder].is_array)
      holder = outline.holders[holder].parent;
    if (holder != Outline::kNone && !nearest_for[holder])
      nearest_for[holder] = file.format() ? *file.format() : game_of(file.level(index).kind);
  }

  Scanner scanner(file.index().input);
  for (std::size_t index = 0; index < stated.size(); ++index) {
    const Outline::Holder& holder = outline.holders[index];
    if (holder.parent != Outline::kNone) stated[index] = stated[holder.parent];
    if (holder.is_array || is_level[index]) continue;
    ObjectText object(scanner, std::vector<RawMember>(holder.members.begin(), holder.members.end()));
    for (const Game game : {Game::towers, Game::puzzles}) {
      stated[index] = changes.write_into(object, game, stated[index], nearest_for[index] == game);
    }
    object.add_edits(edits);
  }
  std::ranges::stable_sort(edits, {}, &Edit::offset);
}

}  // namespace dropforge::pack
