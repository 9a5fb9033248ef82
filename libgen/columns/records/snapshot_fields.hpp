// The table of each snapshot record's fields, in the manner of config_fields.hpp.
#pragma once

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/snapshot.hpp"

namespace dropforge {

void for_each_field(columns::ConstOrNot<Random> auto& random, auto&& visit) { visit("state", random.state); }

}  // namespace dropforge

namespace dropforge::columns {

inline constexpr std::array<std::string_view, 4> kCellStates = {"resting", "flying", "rising", "clearing"};

constexpr const auto& names_of(CellState) { return kCellStates; }
constexpr const auto& names_of(DropStatus) { return kDropStatuses; }
constexpr const auto& names_of(DropLoss) { return kDropLosses; }

void for_each_field(ConstOrNot<Glide> auto& glide, auto&& visit) {
  visit("rows", glide.rows);
  visit("from", glide.from);
  visit("until", glide.until);
}

void for_each_field(ConstOrNot<Cell> auto& cell, auto&& visit) {
  visit("id", cell.id);
  visit("piece", cell.piece);
  visit("state", cell.state);
  visit("due", cell.due);
  visit("link", cell.link);
  visit("glide", cell.glide);
}

void for_each_field(ConstOrNot<CellColumn> auto& column, auto&& visit) {
  visit("cells", column.cells);
  visit("slide", column.slide);
}

void for_each_field(ConstOrNot<HeldPiece> auto& held, auto&& visit) {
  visit("id", held.id);
  visit("piece", held.piece);
  visit("fromCol", held.from_col);
  visit("glide", held.glide);
}

void for_each_field(ConstOrNot<ClownState> auto& clown, auto&& visit) {
  visit("col", clown.col);
  visit("jump", clown.jump);
}

void for_each_field(ConstOrNot<Round> auto& round, auto&& visit) {
  visit("columns", round.columns);
  visit("hand", round.hand);
  visit("garbage", round.garbage);
  visit("played", round.played);
  visit("untilPush", round.until_push);
  visit("garbageWaited", round.garbage_waited);
  visit("stripRow", round.strip_row);
  visit("throws", round.throws);
  visit("levelCleared", round.level_cleared);
  visit("chain", round.chain);
  visit("chainCleared", round.chain_cleared);
  visit("lostCause", round.lost_cause);
}

void for_each_field(ConstOrNot<DropSnapshot> auto& game, auto&& visit) {
  visit("configFingerprint", game.config_fingerprint);
  visit("now", game.now);
  visit("carry", game.carry);
  visit("status", game.status);
  visit("statusSince", game.status_since);
  visit("level", game.level);
  visit("score", game.score);
  visit("cleared", game.cleared);
  visit("maxChain", game.max_chain);
  visit("clown", game.clown);
  visit("lastId", game.last_id);
  visit("rowRandom", game.row_random);
  visit("garbageRandom", game.garbage_random);
  visit("round", game.round);
}

}  // namespace dropforge::columns
