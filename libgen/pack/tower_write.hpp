// Writes towers as compact JSON.  Numbers read back exactly.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "libgen/tower/generator.hpp"

namespace dropforge::pack {

/// As `replay` in runs, as the API's per-step `solution`, or not at all.
enum class SolutionForm : std::uint8_t { runs, steps, none };
inline constexpr std::array<std::string_view, 3> kSolutionForms = {"runs", "steps", "none"};

/// Appends to `out`.
void write_tower_level(std::string& out, const tower::TowerLevel& level,
                       SolutionForm form = SolutionForm::runs);
std::string tower_replay_json(const tower::Replay& replay);
/// As the API's `solution`.
std::string tower_steps_json(const tower::Replay& replay);

}  // namespace dropforge::pack
