// Writes towers as compact JSON. Each function appends to `out`. Numbers read back exactly.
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

void write_tower_level(std::string& out, const tower::TowerLevel& level,
                       SolutionForm form = SolutionForm::runs);
void write_tower_config(std::string& out, const tower::TowerConfig& config);
void write_tower_replay(std::string& out, const tower::Replay& replay);
/// These leave out the fields that are not set.
void write_tower_options(std::string& out, const tower::TowerOptions& options);
void write_tower_metrics(std::string& out, const tower::TowerMetrics& metrics);

}  // namespace dropforge::pack
