// The two pack formats, and the top-level fields that say what made a pack.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "libgen/core/seeds.hpp"
#include "libgen/json/json.hpp"

namespace dropforge::pack {

enum class Game : std::uint8_t { towers, puzzles };

/// The format version that this release writes, and the newest that it reads.
inline constexpr int kFormatVersion = 1;

constexpr std::string_view format_name(Game game) {
  return game == Game::towers ? "drop-towers" : "drop-puzzles";
}
constexpr std::string_view list_key(Game game) { return game == Game::towers ? "levels" : "stages"; }
constexpr std::string_view level_noun(Game game) { return game == Game::towers ? "tower" : "stage"; }

struct Generator {
  std::string name;
  /// Rises whenever a seed's level changes, which a new release alone does not do.
  int version = 1;

  bool operator==(const Generator&) const = default;
};

struct FailedSeed {
  std::uint32_t seed = 0;
  std::string reason;
  bool timed_out = false;  ///< So another run may yet give its level.
};

/// From the `generator`, `shard` and `failed` fields, which any pack may lack.
struct Origin {
  std::optional<Generator> generator;
  Shard shard;
  std::vector<FailedSeed> failed;

  /// Names both generators, if the pack names one that is not `ours`.
  std::optional<std::string> other_generator(const Generator& ours) const;
};

/// Checks `format` and `version`, and gives the game.
Game read_format(const Json& top);

/// Also refuses a misspelt top-level key of a pack.
Origin read_origin(const Json& top, Game game);

}  // namespace dropforge::pack
