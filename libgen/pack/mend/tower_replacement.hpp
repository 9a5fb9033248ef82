// A new tower in place of a generated one that has broken.
#pragma once

#include <optional>

#include "libgen/tower/generator.hpp"
#include "libgen/tower/limits.hpp"

namespace dropforge::pack {

/// Of towers with those options, or with somewhat more or less room, the one whose win rate is nearest. It
/// has the old one's family and length. Nothing if no such tower can be certified in time.
std::optional<tower::TowerLevel> tower_like(const tower::TowerOptions& old, const tower::TowerConfig& setting,
                                            std::optional<double> win_rate, const tower::Limits& limits);

}  // namespace dropforge::pack
