#include "libgen/puzzle/reasons/reasons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "libgen/core/text.hpp"

namespace dropforge::puzzle {
namespace {

std::string colour_name(int colour) {
  constexpr std::array<std::string_view, 6> kNames = {"red", "blue", "yellow", "green", "purple", "cyan"};
  return colour < std::ssize(kNames) ? std::string(kNames[colour]) : fmt::format("colour {}", colour);
}

std::string listed(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "nothing" : items[0];
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

}  // namespace

std::string why_dead(const Bound& bound, int match_length) {
  if (bound.dead == Dead::short_colour) {
    return fmt::format("{} has too few pieces for a line of {}, and nothing else can clear it",
                       colour_name(std::countr_zero(bound.needed)), match_length);
  }
  if (bound.dead == Dead::long_fuse) return "there are too few lines to count every bomb down to zero";
  return fmt::format("no line of {} can be made, so nothing clears, thaws, fires or goes off", match_length);
}

/// What cannot be grabbed comes first, since it is why the colours above it stay.
std::string why_outlasted(const Survivors& survivors) {
  const auto stays = [&](DropKind kind) { return (survivors.kinds & kind_bit(kind)) != 0; };
  if (survivors.bomb_columns != 0) {
    return fmt::format("a bomb in column {} can never go off", std::countr_zero(survivors.bomb_columns));
  }
  if (stays(DropKind::bomb)) return "the bombs cannot all go off";
  if (stays(DropKind::ice)) return "no clear can thaw the ice";
  if (stays(DropKind::colour_ice)) return "the colour ice cannot all be thawed";
  if (stays(DropKind::arrow)) return "the arrows cannot all be fired";
  std::vector<std::string> colours;
  for (const int colour : columns::SetBits(survivors.colours)) colours.push_back(colour_name(colour));
  if (!colours.empty()) return fmt::format("some {} will always be left", listed(colours));
  return "in whatever order the colours clear, too few of one are left for its next line";
}

std::string why_exhausted(std::size_t positions) {
  return fmt::format("every line of play was tried, and none empties the board ({})",
                     counted(positions, "position"));
}

std::string pieces_text(const columns::Board& board) {
  std::vector<std::string> items;
  std::map<std::pair<int, int>, int> counts;
  for (std::size_t col = 0; col < board.size(); ++col) {
    for (const columns::Piece piece : board[col]) {
      if (piece.kind == DropKind::bomb) {
        items.push_back(fmt::format("a bomb in column {} with {} to go", col, piece.count));
      } else {
        ++counts[{piece.kind == DropKind::special ? 0 : -static_cast<int>(piece.kind), piece.colour}];
      }
    }
  }
  for (const auto& [key, count] : counts) {
    const auto kind = static_cast<DropKind>(-key.first);
    items.push_back(has_colour(kind)        ? fmt::format("{} {}{}", count, colour_name(key.second),
                                                          kind == DropKind::normal ? "" : " ice")
                    : kind == DropKind::ice ? fmt::format("{} ice", count)
                                            : counted(count, columns::kDropKinds.at(-key.first)));
  }
  return listed(items);
}

}  // namespace dropforge::puzzle
