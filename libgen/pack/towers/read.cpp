#include "libgen/pack/tower_read.hpp"

#include <array>
#include <string>

#include "libgen/json/records.hpp"

namespace dropforge::pack {

using namespace tower;

template <>
void read_value(const Json& json, Sectors& sectors, const Field& /*field*/) {
  static constexpr auto kNames = names_of(TowerSector{});
  const JsonArray names = json.array(kMinSectors, kMaxSectors);
  std::array<TowerSector, kMaxSectors> kinds{};
  names.choices(kNames, kinds.data());
  sectors = Sectors::of({kinds.data(), names.size()});
}

namespace {

Replay read_steps(const Json& json) {
  static constexpr JsonKey kKeys[] = {"rotate", "hold"};
  Replay replay;
  for (const Json item : json.array()) {
    const JsonObject step = item.object(kKeys);
    append(replay, {1, {step.at(0).number(), step.at(1).boolean()}});
  }
  return replay;
}

TowerRecord read_level(const Json& json) {
  static constexpr JsonKey kKeys[] = {
      {"seed", JsonKey::label}, "difficulty", "config", "parameters", "replay", "metrics", "solution"};
  const JsonObject object = json.object(kKeys);
  TowerRecord record{read_tower_config(object["config"])};
  if (const auto seed = object.find("seed")) record.seed = seed->integer64(0, UINT32_MAX);
  if (const auto name = object.find("difficulty")) read_value(*name, record.difficulty);
  if (const auto parameters = object.find("parameters")) record.parameters = read_tower_options(*parameters);
  if (const auto replay = object.find("replay")) record.replay = read_tower_replay(*replay);
  if (const auto solution = object.find("solution")) {
    Replay steps = read_steps(*solution);
    if (record.replay != steps) (record.replay ? record.second_replay : record.replay) = std::move(steps);
  }
  if (const auto metrics = object.find("metrics")) read_record(*metrics, record.metrics);
  return record;
}

}  // namespace

TowerConfig read_tower_config(const Json& json) {
  TowerConfig config;
  read_record(json, config);
  if (const auto readings = json.peek("readings"); readings && !readings->is_null()) {
    readings->fail(
        R"(a game loads a TowerConfig as it is, so readings belong beside it, as in {{"readings": ..., "config": ...}})");
  }
  try {
    validate(config);
  } catch (const Error& error) {
    const std::string path = json.path();
    throw Error("{}{}{}", path, path.empty() ? "" : ".", error.what());
  }
  return config;
}

TowerOptions read_tower_options(const Json& json, OtherKeys others) {
  TowerOptions options;
  read_record(json, options, {.traits = others == OtherKeys::refused ? unsigned{Field::closed} : 0U});
  return options;
}

Replay read_tower_replay(const Json& json) {
  const JsonArray runs = json.array();
  Replay replay;
  replay.reserve(runs.size());
  Ticks total = 0;
  for (const Json run : runs) {
    const auto [steps, rotate, hold] = run.tuple<3>();
    const Ticks count = steps.integer64(0, kMaxReplaySteps);
    total += count;
    if (total > kMaxReplaySteps) json.fail("has more than the limit of {} steps", kMaxReplaySteps);
    append(replay, {count, {rotate.number(), hold.boolean()}});
  }
  return replay;
}

TowerRecord read_tower(const Level& level, const StatedReadings& given) {
  TowerRecord record = level.kind == LevelKind::tower_config ? TowerRecord{read_tower_config(level.json())}
                                                             : read_level(level.json());
  record.is_mended = level.is_mended();
  record.config.readings = given.with(level).values().tower;
  if (record.config.readings != TowerReadings{})
    record.recorded_readings = StatedReadings().with(level).values().tower;
  return record;
}

}  // namespace dropforge::pack
