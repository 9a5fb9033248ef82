// The one table of each config record's fields, under the API's names. The fingerprint that ties a snapshot
// to its config walks these tables, and so do the JSON reader and writer.
//
// for_each_field(record, visit) calls visit(name, field), or visit(name, field, MayBeAbsent{}) for a field
// whose default will do. A `kind` comes first, so a reader has set it by the time it selects the others.
#pragma once

#include <concepts>
#include <type_traits>

#include "libgen/columns/config.hpp"

namespace dropforge::columns {

template <class Self, class Record>
concept ConstOrNot = std::same_as<std::remove_const_t<Self>, Record>;

struct MayBeAbsent {};

template <class Record>
concept HasFields = requires(Record& record, void (*visit)(...)) {
  for_each_field(record, visit);
};

inline constexpr std::array<std::string_view, 3> kGeneratorKinds = {"random", "strip", "none"};
inline constexpr std::array<std::string_view, 4> kObjectiveKinds = {"endless", "quota", "time", "clear"};

constexpr const auto& names_of(DropKind) { return kDropKinds; }
constexpr const auto& names_of(ArrowDir) { return kArrowDirs; }
constexpr const auto& names_of(SpecialMode) { return kSpecialModes; }
constexpr const auto& names_of(ThrowOverflow) { return kThrowOverflows; }
constexpr const auto& names_of(GeneratorKind) { return kGeneratorKinds; }
constexpr const auto& names_of(ObjectiveKind) { return kObjectiveKinds; }

void for_each_field(ConstOrNot<Piece> auto& piece, auto&& visit) {
  visit("kind", piece.kind, MayBeAbsent{});
  if (has_colour(piece.kind)) visit("colour", piece.colour, MayBeAbsent{});
  if (piece.kind == DropKind::arrow) visit("dir", piece.dir);
  if (piece.kind == DropKind::bomb) visit("count", piece.count);
}

void for_each_field(ConstOrNot<DropRules> auto& rules, auto&& visit) {
  visit("matchLength", rules.match_length, MayBeAbsent{});
  visit("specialMatch", rules.special_match, MayBeAbsent{});
  visit("specialGrab", rules.special_grab, MayBeAbsent{});
  visit("bubblePopOnGrab", rules.bubble_pop_on_grab, MayBeAbsent{});
  visit("manualPush", rules.manual_push, MayBeAbsent{});
  visit("throwOverflow", rules.throw_overflow, MayBeAbsent{});
  visit("thawKeepsKind", rules.thaw_keeps_kind, MayBeAbsent{});
  visit("handLimit", rules.hand_limit, MayBeAbsent{});
}

void for_each_field(ConstOrNot<DropTiming> auto& timing, auto&& visit) {
  visit("pop", timing.pop);
  visit("riseBase", timing.rise_base);
  visit("risePerRow", timing.rise_per_row);
  visit("throwSpeed", timing.throw_speed);
  visit("grabSpeed", timing.grab_speed);
  visit("pushSlide", timing.push_slide);
  visit("garbageLine", timing.garbage_line);
  visit("ready", timing.ready);
  visit("clear", timing.clear);
}

void for_each_field(ConstOrNot<DropGenerator> auto& generator, auto&& visit) {
  visit("kind", generator.kind);
  if (generator.kind == GeneratorKind::random) visit("repeat", generator.repeat);
  if (generator.kind == GeneratorKind::strip) visit("rows", generator.rows);
}

void for_each_field(ConstOrNot<DropChance> auto& special, auto&& visit) {
  visit("spec", special.spec);
  visit("chance", special.chance);
}

void for_each_field(ConstOrNot<DropLevel> auto& level, auto&& visit) {
  visit("pushInterval", level.push_interval);
  visit("specials", level.specials, MayBeAbsent{});
  visit("repeat", level.repeat, MayBeAbsent{});
}

void for_each_field(ConstOrNot<DropLevels> auto& levels, auto&& visit) {
  visit("table", levels.table);
  visit("start", levels.start);
  visit("every", levels.every);
}

void for_each_field(ConstOrNot<DropObjective> auto& objective, auto&& visit) {
  visit("kind", objective.kind);
  if (objective.kind == ObjectiveKind::quota) visit("count", objective.count);
  if (objective.kind == ObjectiveKind::time) visit("seconds", objective.seconds);
}

void for_each_field(ConstOrNot<DropStage> auto& stage, auto&& visit) {
  visit("name", stage.name, MayBeAbsent{});
  visit("board", stage.board);
  visit("throws", stage.throws, MayBeAbsent{});
  visit("seconds", stage.seconds, MayBeAbsent{});
}

void for_each_field(ConstOrNot<DropLimits> auto& limits, auto&& visit) {
  visit("throws", limits.throws);
  visit("seconds", limits.seconds);
  visit("fastPush", limits.fast_push);
}

void for_each_field(ConstOrNot<DropClown> auto& clown, auto&& visit) {
  visit("start", clown.start);
  visit("wrap", clown.wrap);
}

void for_each_field(ConstOrNot<DropScoring> auto& scoring, auto&& visit) {
  visit("perPiece", scoring.per_piece);
  visit("chainBase", scoring.chain_base);
  visit("doubleUntil", scoring.double_until);
  visit("linearStep", scoring.linear_step);
}

void for_each_field(ConstOrNot<DropAttack> auto& attack, auto&& visit) {
  visit("table", attack.table);
  visit("minChain", attack.min_chain);
}

void for_each_field(ConstOrNot<DropGarbage> auto& garbage, auto&& visit) { visit("cap", garbage.cap); }

void for_each_field(ConstOrNot<DropConfig> auto& config, auto&& visit) {
  visit("cols", config.cols);
  visit("rows", config.rows);
  visit("colours", config.colours);
  visit("rules", config.rules);
  visit("timing", config.timing);
  visit("legend", config.legend, MayBeAbsent{});
  visit("startRows", config.start_rows);
  visit("board", config.board, MayBeAbsent{});
  visit("generator", config.generator);
  visit("levels", config.levels);
  visit("objective", config.objective);
  visit("stages", config.stages, MayBeAbsent{});
  visit("limits", config.limits);
  visit("clown", config.clown);
  visit("scoring", config.scoring);
  visit("attack", config.attack);
  visit("garbage", config.garbage);
  visit("seed", config.seed);
}

}  // namespace dropforge::columns
