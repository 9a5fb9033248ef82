// What the two generating calls share.
#pragma once

#include "libgen/json/records.hpp"
#include "libgen/pack/generate/generate.hpp"

namespace dropforge::library {

inline std::string level_of(const pack::Recipe& recipe, std::uint32_t seed) {
  std::string level;
  const pack::SeedOutcome outcome = recipe.make(seed, level);
  if (outcome.kind != pack::SeedOutcome::Kind::level) throw Error("seed {}: {}", seed, outcome.reason);
  return level;
}

std::vector<pack::JsonKey> keys_and(const auto& record, pack::JsonKey another) {
  std::vector<pack::JsonKey> keys = pack::keys_of(record);
  keys.push_back(another);
  return keys;
}

}  // namespace dropforge::library
