// The checks on a DropConfig. Each throws an Error that names the first unsupported setting as the API does.
#pragma once

#include <string_view>

#include "libgen/columns/config.hpp"

namespace dropforge::columns {

/// The highest level that a game of this config can be on.
inline int last_level(const DropConfig& config) {
  if (config.objective.kind != ObjectiveKind::clear) return kMaxCount;
  return config.stages.empty() ? 1 : static_cast<int>(config.stages.size());
}

void validate_drop_config(const DropConfig& config);

/// The size and the rules alone.
void validate_field(int cols, int rows, const DropRules& rules);

/// All but the stages' own boards and limits, for a caller that reports on each stage by itself.
void validate_settings(const DropConfig& config);
/// The stage's board and limits, under a config whose settings are valid.
void validate_stage(const DropConfig& config, const DropStage& stage);
/// That the piece is one of the game's, in one of the first `colours` colours or a random one.
void validate_piece(Piece piece, int colours, std::string_view place);

}  // namespace dropforge::columns
