#include "libgen/puzzle/measure/canonical.hpp"

#include <algorithm>
#include <array>

#include "libgen/core/random.hpp"

namespace dropforge::puzzle {
namespace {

constexpr std::uint32_t kEndOfColumn = 0;

/// Reads the board from one side, without empty end columns, and numbers the colours as they
/// come.
std::vector<std::uint32_t> read_from_side(const columns::Board& board, bool from_right) {
  std::array<std::uint32_t, columns::kMaxColours> number_of{};
  std::uint32_t colours_met = 0;
  std::vector<std::uint32_t> key;
  for (std::size_t i = 0; i < board.size(); ++i) {
    for (const columns::Piece found : board[from_right ? board.size() - 1 - i : i]) {
      const columns::Piece piece = from_right ? mirrored(found) : found;
      std::uint32_t value = piece.count + static_cast<std::uint32_t>(piece.dir);
      if (piece.colour != columns::kNoColour) {
        std::uint32_t& number = number_of[static_cast<std::uint8_t>(piece.colour)];
        if (number == 0) number = ++colours_met;
        value = number;
      }
      key.push_back((static_cast<std::uint32_t>(piece.kind) + 1) << 16 | value);
    }
    if (!key.empty()) key.push_back(kEndOfColumn);
  }
  while (!key.empty() && key.back() == kEndOfColumn) key.pop_back();
  return key;
}

}  // namespace

std::vector<std::uint32_t> canonical_key(const columns::Board& board) {
  return std::min(read_from_side(board, false), read_from_side(board, true));
}

std::uint64_t fingerprint(const columns::Board& board) {
  std::uint64_t hash = 0;
  for (const std::uint32_t code : canonical_key(board)) hash = mix_bits(hash + code + 1);
  return hash;
}

}  // namespace dropforge::puzzle
