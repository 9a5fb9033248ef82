// The table of each config record's fields (core/field.hpp). A `kind` comes first, so a reader has set it by
// the time it selects the others.
#pragma once

#include "libgen/columns/config.hpp"

namespace dropforge::columns {

inline constexpr int kMaxGarbageCap = 1000;
inline constexpr double kMaxPoints = 1e15;

inline constexpr Field kColsField{"cols", 1, kMaxCols, "Columns; 8 by default"};
inline constexpr Field kRowsField{"rows", 1, kMaxRows, "Rows; 10 by default"};
inline constexpr Field kColoursField{"colours", 1, kMaxColours, "Colours in play; 5 by default"};
/// An unknown rule could change a par unseen. Anywhere else an unknown key is the game's own field.
inline constexpr Field kRulesField{.name = "rules", .traits = Field::closed};

constexpr Field seconds_field(std::string_view name) { return {name, 0, kUnbounded}; }

inline constexpr std::array<std::string_view, 3> kGeneratorKinds = {"random", "strip", "none"};
inline constexpr std::array<std::string_view, 4> kObjectiveKinds = {"endless", "quota", "time", "clear"};

constexpr const auto& names_of(DropKind) { return kDropKinds; }
constexpr const auto& names_of(ArrowDir) { return kArrowDirs; }
constexpr const auto& names_of(GeneratorKind) { return kGeneratorKinds; }
constexpr const auto& names_of(ObjectiveKind) { return kObjectiveKinds; }

void for_each_field(auto&& visit, Is<Piece> auto& piece) {
  visit(Field{"kind"}.with(Field::defaulted), piece.kind);
  if (has_colour(piece.kind)) visit(Field{"colour"}.with(Field::defaulted), piece.colour);
  if (piece.kind == DropKind::arrow) visit(Field{"dir"}, piece.dir);
  if (piece.kind == DropKind::bomb) visit(Field{"count"}, piece.count);
}

void for_each_field(auto&& visit, Is<DropTiming> auto& timing) {
  visit(seconds_field("pop"), timing.pop);
  visit(seconds_field("riseBase"), timing.rise_base);
  visit(seconds_field("risePerRow"), timing.rise_per_row);
  visit(Field{"throwSpeed", 0, kUnbounded}.with(Field::above_low), timing.throw_speed);
  visit(Field{"grabSpeed", 0, kUnbounded}.with(Field::above_low), timing.grab_speed);
  visit(seconds_field("pushSlide"), timing.push_slide);
  visit(seconds_field("garbageLine"), timing.garbage_line);
  visit(seconds_field("ready"), timing.ready);
  visit(seconds_field("clear"), timing.clear);
}

void for_each_field(auto&& visit, Is<DropGenerator> auto& generator) {
  visit(Field{"kind"}, generator.kind);
  if (generator.kind == GeneratorKind::random) visit(Field{"repeat", 0, 1}, generator.repeat);
  if (generator.kind == GeneratorKind::strip) visit(Field{"rows"}, generator.rows);
}

void for_each_field(auto&& visit, Is<DropChance> auto& special) {
  visit(Field{"spec"}, special.spec);
  visit(Field{"chance", 0, 1}, special.chance);
}

void for_each_field(auto&& visit, Is<DropLevel> auto& level) {
  visit(seconds_field("pushInterval").with(Field::null_is_high), level.push_interval);
  visit(Field{"specials"}.with(Field::defaulted), level.specials);
  visit(Field{"repeat", 0, 1}, level.repeat);
}

void for_each_field(auto&& visit, Is<DropLevels> auto& levels) {
  visit(Field{"table"}, levels.table);
  visit(Field{"start", 1, kMaxCount}, levels.start);
  visit(Field{"every", 0, kMaxCount}, levels.every);
}

void for_each_field(auto&& visit, Is<DropObjective> auto& objective) {
  visit(Field{"kind"}, objective.kind);
  if (objective.kind == ObjectiveKind::quota) visit(Field{"count", 1, kMaxCount}, objective.count);
  if (objective.kind == ObjectiveKind::time)
    visit(Field{"seconds", 0, kUnbounded}.with(Field::above_low), objective.seconds);
}

void for_each_field(auto&& visit, Is<DropStage> auto& stage) {
  visit(Field{"name"}.with(Field::defaulted | Field::label), stage.name);
  visit(Field{"board"}, stage.board);
  visit(Field{"throws", 0, kMaxCount}, stage.throws);
  visit(seconds_field("seconds"), stage.seconds);
}

void for_each_field(auto&& visit, Is<DropLimits> auto& limits) {
  visit(Field{"throws", 0, kMaxCount}, limits.throws);
  visit(seconds_field("seconds"), limits.seconds);
  visit(seconds_field("fastPush"), limits.fast_push);
}

void for_each_field(auto&& visit, Is<DropClown> auto& clown) {
  visit(Field{"start"}, clown.start);
  visit(Field{"wrap"}, clown.wrap);
}

void for_each_field(auto&& visit, Is<DropScoring> auto& scoring) {
  visit(Field{"perPiece", 0, kMaxPoints}, scoring.per_piece);
  visit(Field{"chainBase", 0, kMaxPoints}, scoring.chain_base);
  visit(Field{"doubleUntil", 0, 64}, scoring.double_until);
  visit(Field{"linearStep", 0, kMaxPoints}, scoring.linear_step);
}

void for_each_field(auto&& visit, Is<DropAttack> auto& attack) {
  visit(Field{"table"}, attack.table);
  visit(Field{"minChain", 0, kMaxCount}, attack.min_chain);
}

void for_each_field(auto&& visit, Is<DropGarbage> auto& garbage) {
  visit(Field{"cap", 0, kMaxGarbageCap}, garbage.cap);
}

void for_each_field(auto&& visit, Is<DropConfig> auto& config) {
  visit(kColsField, config.cols);
  visit(kRowsField, config.rows);
  visit(kColoursField, config.colours);
  visit(kRulesField, config.rules);
  visit(Field{"timing"}, config.timing);
  visit(Field{"legend"}.with(Field::defaulted), config.legend);
  visit(Field{"startRows"}, config.start_rows);
  visit(Field{"board"}, config.board);
  visit(Field{"generator"}, config.generator);
  visit(Field{"levels"}, config.levels);
  visit(Field{"objective"}, config.objective);
  visit(Field{"stages"}.with(Field::defaulted), config.stages);
  visit(Field{"limits"}, config.limits);
  visit(Field{"clown"}, config.clown);
  visit(Field{"scoring"}, config.scoring);
  visit(Field{"attack"}, config.attack);
  visit(Field{"garbage"}, config.garbage);
  visit(Field{"seed"}, config.seed);
}

}  // namespace dropforge::columns
