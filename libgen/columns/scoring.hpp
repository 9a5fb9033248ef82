// What a finished chain is worth: points, and lines of garbage for the opponent.
// Points are doubles, as in JavaScript: whole numbers are exact up to 2^53, and nothing can overflow.
#pragma once

#include <array>
#include <span>

namespace dropforge::columns {

struct DropScoring {
  double per_piece = 2;
  double chain_base = 24;      ///< The bonus of a 2-chain, doubled by each further link.
  int double_until = 13;       ///< The last chain length that doubles.
  double linear_step = 50000;  ///< What each link past that one is worth.

  bool operator==(const DropScoring&) const = default;
};

inline constexpr DropScoring kMd3Scoring{};

/// Lines by attack level. The entries are ours, fitted to the published range for each chain length.
inline constexpr std::array<int, 27> kMd3AttackLines = {0, 0, 0, 0, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5,
                                                        5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 8};

double chain_bonus(int links, const DropScoring& scoring = kMd3Scoring);
double chain_score(int cleared, int links, const DropScoring& scoring = kMd3Scoring);

int attack_level(int cleared, int links);
/// The last entry of the table repeats, and an empty table sends nothing.
int attack_lines(int level, std::span<const int> table = kMd3AttackLines);

}  // namespace dropforge::columns
