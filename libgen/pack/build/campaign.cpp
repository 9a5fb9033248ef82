#include "libgen/pack/build/campaign.hpp"

#include <cmath>

#include "libgen/json/records.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge::pack {
namespace {

constexpr int kMostLevelsInWorld = 10'000;
constexpr double kBreatherEase = 0.15;

constexpr JsonKey kRecipeKeys[] = {"format",  "version", "seed",   "worlds", "physics",  "cols",   "rows",
                                   "colours", "rules",   "legend", "timing", "readings", "$schema"};
constexpr JsonKey kWorldKeys[] = {"name",          "count",  "generate", "winRate", "par",
                                  "breatherEvery", "pinned", "order",    "teach"};

/// One number is a level line.
std::pair<double, double> read_line(const Json& json, Game game) {
  const auto end = [&](const Json& value) {
    return game == Game::towers ? value.number(0, 1) : value.integer(1, puzzle::kMaxPar);
  };
  if (!json.is_array()) return {end(json), end(json)};
  const auto [first, last] = json.tuple<2>();
  return {end(first), end(last)};
}

void refuse_key(const Json& entry, std::string_view key, std::string_view why) {
  if (const auto value = entry.peek(key)) value->fail("{}", why);
}

class WorldReader {
 public:
  WorldReader(const Campaign& campaign, const tower::PartialPhysics& physics, const JsonObject& json,
              World& world)
      : campaign_(campaign), physics_(physics), json_(json), world_(world) {}

  void run() {
    const bool is_towers = campaign_.game == Game::towers;
    refuse_key(json_.json(), is_towers ? "par" : "winRate",
               "a recipe is all towers, with a winRate, or all stages, with a par");
    if (is_towers) refuse_key(json_.json(), "teach", "only stages have lessons");
    if (const auto entries = json_.find("generate")) {
      for (const Json entry : entries->array(1)) add_entry(entry);
    } else {
      add_entry(JsonDocument("{}").root());
    }
    static constexpr std::string_view kOrders[] = {"rising", "shuffled"};
    if (const auto order = json_.find("order")) world_.is_shuffled = order->choice(kOrders) == 1;
    if (const auto teach = json_.find("teach"))
      teach->is_array() ? read_value(*teach, world_.teach) : read_value(*teach, world_.teach.emplace_back());
    lay_out_slots();
    if (const auto pinned = json_.find("pinned")) read_pins(*pinned);
  }

 private:
  void add_entry(const Json& entry) {
    refuse_key(entry, "seed", "the recipe's seed and the world's name give each level its own");
    if (campaign_.game == Game::puzzles) {
      refuse_key(entry, "par", "the world's par gives each stage its own");
      refuse_key(entry, "teach", "it belongs on the world");
      return read_record(entry, world_.stages.emplace_back(), {.traits = Field::closed});
    }
    refuse_key(entry, "descent", "a descent has no win rate to aim at; make it with towergen, and pin it");
    tower::TowerOptions& options =
        world_.towers.emplace_back(tower::TowerOptions{.physics = physics_, .style = tower::Style::varied});
    for_each_field(tower::Overlay{}, options,
                   static_cast<const tower::TowerOptions&>(read_tower_options(entry, OtherKeys::refused)));
  }

  void lay_out_slots() {
    const bool is_towers = campaign_.game == Game::towers;
    const int count = json_["count"].integer(1, kMostLevelsInWorld);
    const auto [first, last] = read_line(json_[is_towers ? "winRate" : "par"], campaign_.game);
    const int every =
        json_.find("breatherEvery").transform([](const Json& json) { return json.integer(2); }).value_or(0);
    std::vector<double> line(count, first);
    for (int place = 1; place < count; ++place) line[place] = first + (last - first) * place / (count - 1);
    if (world_.is_shuffled) world_.random(World::order).shuffle(line);
    for (int place = 0; place < count; ++place) {
      const bool is_breather = every > 0 && (place + 1) % every == 0;
      const double target = is_towers ? std::min(1.0, line[place] + (is_breather ? kBreatherEase : 0))
                                      : std::max(1.0, std::floor(line[place] + 0.5) - (is_breather ? 1 : 0));
      world_.slots.push_back(
          {place, line[place], target, place % std::max(world_.towers.size(), world_.stages.size())});
    }
  }

  void read_pins(const Json& pins) {
    for (const auto& [key, file] : pins.members()) {
      const std::size_t place = number_in<std::size_t>(key).value_or(0);
      if (place < 1 || place > world_.slots.size())
        pins.fail("{} is no place from 1 to {}", in_quotes(key), world_.slots.size());
      const std::string folder = folder_of(campaign_.file);
      const std::string name(file.string());
      if (name.empty() || name == "-") file.fail("must name a file");
      world_.slots[place - 1].pinned = folder == "." ? name : in_folder(folder, name);
    }
  }

  const Campaign& campaign_;
  const tower::PartialPhysics& physics_;
  const JsonObject& json_;
  World& world_;
};

}  // namespace

void Campaign::refuse(const World& world, std::string_view cause) const {
  throw Error("{}: world {}: {}", file, in_quotes(world.name), cause);
}

Campaign read_campaign(const std::string& file) try {
  const JsonDocument document = JsonDocument::load(file);
  static constexpr std::string_view kFormats[] = {"drop-campaign"};
  document.root().object(std::span(kRecipeKeys).first(1))["format"].choice(kFormats);
  const JsonObject recipe = document.root().object(kRecipeKeys, OtherKeys::refused);
  if (const auto version = recipe.find("version"); version && version->integer(1) > 1) {
    version->fail("this dropforge reads recipes of version 1; upgrade dropforge");
  }
  const JsonArray worlds = recipe["worlds"].array(1);
  Campaign campaign{file, (*worlds.begin()).peek("par") ? Game::puzzles : Game::towers};
  campaign.setting.add(recipe.json(), "the recipe");
  for (const std::string_view key : kSettingKeys) {
    if (campaign.game == Game::towers)
      refuse_key(recipe.json(), key, "that is for stages, and these worlds have a winRate");
  }
  tower::PartialPhysics physics;
  if (campaign.game == Game::puzzles)
    refuse_key(recipe.json(), "physics", "that is for towers, and these worlds have a par");
  if (const auto json = recipe.find("physics")) read_record(*json, physics, {.traits = Field::closed});
  const std::int64_t seed = recipe.find("seed")
                                .transform([](const Json& json) { return json.integer64(0, UINT32_MAX); })
                                .value_or(1);

  for (const Json entry : worlds) {
    const JsonObject json = entry.object(kWorldKeys, OtherKeys::refused);
    const std::string name(json["name"].string());
    if (name.empty()) json["name"].fail("must not be empty");
    if (std::ranges::contains(campaign.worlds, name, &World::name))
      json["name"].fail("an earlier world has the name {}", in_quotes(name));
    World& world = campaign.worlds.emplace_back(World{.name = name, .seed = mix_bits(seed) + hash_of(name)});
    try {
      WorldReader(campaign, physics, json, world).run();
    } catch (const Error& error) {
      throw Error("{} (in world {})", error.what(), in_quotes(name));
    }
  }
  return campaign;
} catch (const Error& error) {
  if (std::string_view(error.what()).starts_with(file)) throw;
  throw Error("{}: {}", file, error.what());
}

}  // namespace dropforge::pack
