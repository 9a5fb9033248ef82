// The table of each snapshot record's fields, in the manner of config_fields.hpp.
#pragma once

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/snapshot.hpp"

namespace dropforge {

void for_each_field(auto&& visit, Is<Random> auto& random) { visit(Field{"state"}, random.state); }

}  // namespace dropforge

namespace dropforge::columns {

inline constexpr std::array<std::string_view, 4> kCellStates = {"resting", "flying", "rising", "clearing"};

constexpr const auto& names_of(CellState) { return kCellStates; }
constexpr const auto& names_of(DropStatus) { return kDropStatuses; }
constexpr const auto& names_of(DropLoss) { return kDropLosses; }

void for_each_field(auto&& visit, Is<Glide> auto& glide) {
  visit(Field{"rows"}, glide.rows);
  visit(Field{"from"}, glide.from);
  visit(Field{"until"}, glide.until);
}

void for_each_field(auto&& visit, Is<Cell> auto& cell) {
  visit(Field{"id"}, cell.id);
  visit(Field{"piece"}, cell.piece);
  visit(Field{"state"}, cell.state);
  visit(Field{"due"}, cell.due);
  visit(Field{"link"}, cell.link);
  visit(Field{"glide"}, cell.glide);
}

void for_each_field(auto&& visit, Is<CellColumn> auto& column) {
  visit(Field{"cells"}, column.cells);
  visit(Field{"slide"}, column.slide);
}

void for_each_field(auto&& visit, Is<HeldPiece> auto& held) {
  visit(Field{"id"}, held.id);
  visit(Field{"piece"}, held.piece);
  visit(Field{"fromCol"}, held.from_col);
  visit(Field{"glide"}, held.glide);
}

void for_each_field(auto&& visit, Is<ClownState> auto& clown) {
  visit(Field{"col"}, clown.col);
  visit(Field{"jump"}, clown.jump);
}

void for_each_field(auto&& visit, Is<LateWipes> auto& late) {
  visit(Field{"due"}, late.due);
  visit(Field{"colours"}, late.wipes.colours);
  visit(Field{"byRainbow"}, late.wipes.by_rainbow);
}

void for_each_field(auto&& visit, Is<Round> auto& round) {
  visit(Field{"columns"}, round.columns);
  visit(Field{"hand"}, round.hand);
  visit(Field{"garbage"}, round.garbage);
  visit(Field{"played"}, round.played);
  visit(Field{"untilPush"}, round.until_push);
  visit(Field{"garbageWaited"}, round.garbage_waited);
  visit(Field{"stripRow"}, round.strip_row);
  visit(Field{"throws"}, round.throws);
  visit(Field{"levelCleared"}, round.level_cleared);
  visit(Field{"chain"}, round.chain);
  visit(Field{"chainCleared"}, round.chain_cleared);
  visit(Field{"lostCause"}.with(Field::stated), round.lost_cause);
  visit(Field{"lateWipes"}.with(Field::sparse), round.late_wipes);
}

void for_each_field(auto&& visit, Is<DropSnapshot> auto& game) {
  visit(Field{"configFingerprint"}, game.config_fingerprint);
  visit(Field{"now"}, game.now);
  visit(Field{"carry"}, game.carry);
  visit(Field{"status"}, game.status);
  visit(Field{"statusSince"}, game.status_since);
  visit(Field{"level"}, game.level);
  visit(Field{"score"}, game.score);
  visit(Field{"cleared"}, game.cleared);
  visit(Field{"maxChain"}, game.max_chain);
  visit(Field{"clown"}, game.clown);
  visit(Field{"lastId"}, game.last_id);
  visit(Field{"rowRandom"}, game.row_random);
  visit(Field{"garbageRandom"}, game.garbage_random);
  visit(Field{"round"}, game.round);
}

}  // namespace dropforge::columns
