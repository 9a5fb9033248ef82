#include "libgen/pack/tower_read.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

namespace dropforge::pack {
namespace {

using namespace tower;

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;

class Reader {
 public:
  explicit Reader(OtherKeys others = OtherKeys::allowed) : others_(others) {}

  /// `fields(visit, record)` is the record's field list.
  template <class Record, class Fields>
  void read_record(const Json& json, Record& record, Fields fields) const {
    static const std::vector<JsonKey> keys = [&] {
      std::vector<JsonKey> names;
      fields([&](const Field& field, const auto&) { names.emplace_back(field.name); }, record);
      return names;
    }();
    const JsonObject object = json.object(keys, others_);
    std::size_t index = 0;
    fields(
        [&]<class T>(const Field& field, T& value) {
          if (!kIsOptional<T> && !std::is_same_v<T, PartialPhysics> && !field.has_default) {
            read(object.at(index), field, value);
          } else if (const std::optional<Json> given = object.find_at(index)) {
            read(*given, field, value);
          }
          ++index;
        },
        record);
  }

 private:
  template <class T>
  void read(const Json& json, const Field& field, T& value) const {
    if constexpr (kIsOptional<T>) {
      read(json, field, value.emplace());
    } else if constexpr (std::is_enum_v<T>) {
      static constexpr auto kNames = names_of(T{});
      value = json.choice<T>(kNames);
    } else if constexpr (std::is_integral_v<T>) {
      using Range = std::numeric_limits<T>;
      value = static_cast<T>(json.integer64(static_cast<T>(std::max<double>(field.low, Range::min())),
                                            static_cast<T>(std::min<double>(field.high, Range::max()))));
    } else if constexpr (std::is_same_v<T, double>) {
      value = json.number(field.low, field.high);
    } else {
      value = json.string();
    }
  }

  void read(const Json& json, const Field&, Sectors& sectors) const {
    static constexpr auto kNames = names_of(TowerSector{});
    const JsonArray names = json.array(kMinSectors, kMaxSectors);
    std::array<TowerSector, kMaxSectors> kinds{};
    names.choices(kNames, kinds.data());
    sectors = Sectors::of({kinds.data(), names.size()});
  }

  void read(const Json& json, const Field&, std::vector<TowerLayer>& layers) const {
    const JsonArray items = json.array(1, kMaxLayers);
    layers.reserve(items.size());
    for (const Json item : items) {
      read_record(item, layers.emplace_back(), [](auto visit, auto& layer) { layer_fields(visit, layer); });
    }
  }

  void read(const Json& json, const Field&, PartialPhysics& physics) const {
    read_record(json, physics, [](auto visit, auto& record) { physics_fields(visit, record); });
  }

  OtherKeys others_;
};

Replay read_steps(const Json& json) {
  static constexpr JsonKey kKeys[] = {"rotate", "hold"};
  Replay replay;
  for (const Json item : json.array()) {
    const JsonObject step = item.object(kKeys);
    append(replay, {1, {step.at(0).number(), step.at(1).boolean()}});
  }
  return replay;
}

}  // namespace

TowerConfig read_tower_config(const Json& json) {
  TowerConfig config;
  Reader().read_record(json, config, [](auto visit, auto& record) { config_fields(visit, record); });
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
  Reader(others).read_record(json, options, [](auto visit, auto& record) { option_fields(visit, record); });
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
    if ((total += count) > kMaxReplaySteps) json.fail("has more than the limit of {} steps", kMaxReplaySteps);
    append(replay, {count, {rotate.number(), hold.boolean()}});
  }
  return replay;
}

TowerRecord read_tower(const Level& level) {
  if (level.kind == LevelKind::tower_config) return {read_tower_config(level.json())};
  static constexpr JsonKey kKeys[] = {
      {"seed", JsonKey::label}, "difficulty", "config", "parameters", "replay", "metrics", "solution"};
  static constexpr auto kDifficulties = names_of(Difficulty{});
  const JsonObject object = level.json().object(kKeys);
  TowerRecord record{read_tower_config(object["config"])};
  if (const auto seed = object.find("seed")) record.seed = seed->integer64(0, UINT32_MAX);
  if (const auto name = object.find("difficulty"))
    record.difficulty = name->choice<Difficulty>(kDifficulties);
  if (const auto parameters = object.find("parameters")) record.parameters = read_tower_options(*parameters);
  if (const auto replay = object.find("replay")) record.replay = read_tower_replay(*replay);
  if (const auto solution = object.find("solution")) {
    Replay steps = read_steps(*solution);
    if (record.replay != steps) (record.replay ? record.second_replay : record.replay) = std::move(steps);
  }
  if (const auto metrics = object.find("metrics")) {
    Reader().read_record(*metrics, record.metrics,
                         [](auto visit, auto& each) { metric_fields(visit, each); });
  }
  return record;
}

}  // namespace dropforge::pack
