// A recipe for a campaign, and the places in it that are to be filled. docs/campaigns.md is the manual.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stage_setting.hpp"
#include "libgen/puzzle/generate/stage_request.hpp"
#include "libgen/tower/options.hpp"

namespace dropforge::pack {

/// One place of a world.
struct Slot {
  int place = 0;         ///< From 0.
  double line = 0;       ///< The win rate or par on the world's line.
  double target = 0;     ///< The same, but easier for a breather, and a whole number for a par.
  std::size_t turn = 0;  ///< The entry of `generate` that it is made by.
  std::string pinned;    ///< The file of an authored level, or empty.

  std::string json;  ///< The level, once it is made.
  std::string_view noun;
};

struct World {
  std::string name;
  std::vector<tower::TowerOptions> towers;  ///< `generate`, with the recipe's physics.
  std::vector<puzzle::StageOptions> stages;
  std::vector<puzzle::Idea> teach;
  bool is_shuffled = false;
  std::vector<Slot> slots;
  std::uint64_t seed = 0;  ///< From the recipe's and the name, so the other worlds have no say in it.

  /// The purposes that draw from it.
  enum Stream : std::uint8_t { order, looks, names, levels };
  Random random(Stream stream, std::uint64_t part = 0) const { return Random(mix_bits(seed + stream), part); }
};

struct Campaign {
  std::string file;
  Game game = Game::towers;
  StageSetting setting;  ///< It has the readings of either game.
  std::vector<World> worlds;

  /// Throws an Error that names the file and the world.
  [[noreturn]] void refuse(const World& world, std::string_view cause) const;
};

/// Throws, naming the file and the place, for anything that is not a valid recipe.
Campaign read_campaign(const std::string& file);

using Fingerprints = std::unordered_set<std::uint64_t>;

/// These fill every slot that is not pinned, with a level that is not among `used`.
void fill_with_towers(Campaign& campaign, Fingerprints used, const CheckOptions& options, bool quiet);
void fill_with_stages(Campaign& campaign, Fingerprints used, const CheckOptions& options, bool quiet);

}  // namespace dropforge::pack
