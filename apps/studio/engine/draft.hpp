// One level apart from its file: its text, and the `around` that opened.hpp gave for it.
#pragma once

#include <functional>
#include <string>

#include "apps/npm/library/call.hpp"
#include "libgen/json/object_text.hpp"
#include "libgen/pack/result.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/pack/tower_read.hpp"

namespace dropforge::studio {

using library::is_on;
using library::option;
using pack::Json;
using pack::JsonWriter;

struct Draft {
  Draft(std::string level_text, const Json& around);

  bool is_tower() const { return game_of(level.kind) == pack::Game::towers; }
  pack::Readings readings() const { return given.readings().with(level).values(); }
  /// These throw for an invalid level.
  pack::Stage stage() const { return stages.read(level); }
  pack::TowerRecord tower() const { return read_tower(level, given.readings()); }

  std::string text;
  pack::Level level;
  pack::StageSetting given;
  pack::StageReader stages;
};

/// library::answer() for a call whose subject is a level, and whose options have its `around`.
const char* answer_about(
    const std::function<void(const Draft&, const Json& options, JsonWriter& members)>& call);

/// Throws if it is absent or null.
Json required(const Json& options, std::string_view key);

/// The text of an object, after some changes.
std::string changed(const std::string& text, const std::function<void(pack::ObjectText&)>& change);
/// Gives the member that the options call `name` their `value`, and takes it out if they have none.
void set_or_remove(pack::ObjectText& object, const Json& options);

void write_messages(JsonWriter& out, std::string_view key, const std::vector<pack::Problem>& problems);

}  // namespace dropforge::studio
