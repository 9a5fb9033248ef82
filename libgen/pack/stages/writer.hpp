// Stages and their setting as JSON. The functions write members with no braces, so a caller can add more:
//
//   out.begin_object();
//   write_stage(out, stage);
//   out.field("seed", seed).end_object();
#pragma once

#include <string>

#include "libgen/columns/config.hpp"
#include "libgen/columns/drop_puzzles.hpp"
#include "libgen/json/writer.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::pack {

/// `name`, `board`, any limits, `par` and `solution`.
void write_stage(JsonWriter& out, const columns::DropPuzzle& stage);

/// For a pack's header: `cols`, `rows`, `colours`, and what differs from the preset in `rules`, `readings`,
/// `timing` and `legend`.
void write_pack_setting(JsonWriter& out, const columns::DropConfig& config);

/// For a result: `cols`, `rows`, `colours`, every one of the `rules`, and any `readings` and `timing` that
/// differ.
void write_setting_used(JsonWriter& out, const columns::DropConfig& config);

/// "8 x 10, 5 colours, default rules", or with the rules and readings that differ, such as "handLimit 2".
std::string setting_text(const columns::DropConfig& config);

/// Whether they agree on all that a par depends on.
bool has_same_pars(const columns::DropConfig& a, const columns::DropConfig& b);

/// `[[0,2],1]`
std::string move_json(const puzzle::Move& move);
/// `[[[0,2],1],[[3],null]]`
std::string solution_json(const puzzle::Solution& solution);

}  // namespace dropforge::pack
