// Serves libgen's two games to the JavaScript test double: a call a line on standard input, as
// ["method", argument], and an answer a line on standard output, as {"value": ...} or {"error": "..."}.
// So the double needs no rules of its own, and a probe that agrees with it agrees with libgen.
#include <iostream>
#include <optional>
#include <string>

#include "libgen/columns/game.hpp"
#include "libgen/columns/presets.hpp"
#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/records/snapshot_fields.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/drop_config.hpp"
#include "libgen/pack/drop_snapshot.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/tower/drop_tower.hpp"

using namespace dropforge;
using pack::Json;
using pack::JsonWriter;

namespace {

void write_state(JsonWriter& out, const columns::DropGameState& state) {
  pack::write_value(out.begin_object().key("status"), state.status);
  pack::write_value(out.key("lostCause"), state.lost_cause);
  out.field("statusRemaining", state.status_remaining).field("busy", state.busy);
  out.field("throwsLeft", state.throws_left).key("hand").begin_array();
  for (const columns::DropHeldState& held : state.hand) pack::write_value(out, held.piece);
  out.end_array().key("pieces").begin_array();
  for (const columns::DropPieceState& shown : state.pieces) {
    for_each_field(pack::WriteMember{out.begin_object().field("col", shown.col).field("row", shown.row)},
                   shown.piece);
    out.end_object();
  }
  out.end_array().end_object();
}

void write_state(JsonWriter& out, const tower::TowerState& state) {
  out.begin_object().field("time", state.time).field("rotation", state.rotation).field("y", state.y);
  out.field("vy", state.vy).field("layer", state.layer).field("streak", state.streak);
  out.field("bestStreak", state.best_streak).field("score", state.score).field("lost", state.lost);
  out.field("holding", state.holding).key("broken").array(state.broken).end_object();
}

columns::DropConfig puzzle_preset(const Json& json) {
  static constexpr pack::JsonKey kKeys[] = {"stages", "cols", "rows"};
  const pack::JsonObject given = json.object(kKeys);
  std::vector<columns::DropPuzzle> stages;
  for (const Json stage : given["stages"].array()) {
    pack::read_value<columns::DropStage>(stage, stages.emplace_back());
    if (const auto par = stage.peek("par")) stages.back().par = par->integer();
  }
  return columns::drop_puzzle_preset(
      {.stages = stages, .cols = given["cols"].integer(), .rows = given["rows"].integer()});
}

void call(columns::DropGame& game, std::string_view method, const Json& argument, JsonWriter& out) {
  if (method == "game.state") return write_state(out, game.state());
  if (method == "game.tick") return write_state(out, game.tick(argument.number()));
  if (method == "game.settle") return write_state(out, game.settle());
  if (method == "game.moveTo") out.value(game.move_to(argument.integer()));
  if (method == "game.grab") out.value(game.grab());
  if (method == "game.throw") out.value(game.throw_hand());
  if (method == "game.snapshot") out.value(pack::encode_snapshot(game.snapshot()));
  if (method == "game.restore") game.restore(pack::decode_snapshot(std::string(argument.string())));
}

void call(tower::DropTower& tower, std::string_view method, const Json& argument, JsonWriter& out) {
  if (method == "tower.state") return write_state(out, tower.state());
  if (method == "tower.solved") out.value(tower.solved());
  if (method == "tower.sector") {
    const auto [layer, time, rotation] = argument.tuple<3>();
    out.value(name_of(tower.sector(layer.integer(), time.number(), rotation.number())));
  }
  if (method == "tower.rotate") tower.rotate(argument.number());
  if (method == "tower.hold") tower.hold(argument.boolean());
  if (method == "tower.step") tower.step(argument.number());
  if (method == "tower.retryCheckpoint") tower.retry_checkpoint();
  if (const auto hint = method == "tower.hint" ? tower.hint() : std::nullopt) {
    out.begin_object().field("rotate", hint->rotate).field("hold", hint->hold).end_object();
  }
}

}  // namespace

int main() {
  std::optional<columns::DropGame> game;
  std::optional<tower::DropTower> tower;
  pack::Readings readings;
  for (std::string line; std::getline(std::cin, line);) {
    JsonWriter answer;
    try {
      const pack::JsonDocument request(line);
      const auto [name, argument] = request.root().tuple<2>();
      const std::string_view method = name.string();
      JsonWriter value;
      if (method == "dropPuzzlePreset") value.raw(pack::drop_config_json(puzzle_preset(argument)));
      if (method == "useReadings") pack::read_record(argument, readings = {});
      if (method == "createDropGame") {
        columns::DropConfig config = pack::read_drop_config(argument);
        config.readings = readings.puzzle;
        game.emplace(std::move(config));
      }
      if (method == "createDropTower") {
        tower::TowerConfig config = pack::read_tower_config(argument);
        config.readings = readings.tower;
        tower.emplace(std::move(config));
      }
      if (game) call(*game, method, argument, value);
      if (tower) call(*tower, method, argument, value);
      answer.key("value").raw(value.text().empty() ? "null" : value.text());
    } catch (const Error& error) {
      answer.field("error", error.what());
    }
    std::cout << '{' << answer.text() << "}\n" << std::flush;
  }
}
