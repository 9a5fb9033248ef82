#include "libgen/columns/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace dropforge::columns {

double chain_bonus(int links, const DropScoring& scoring) {
  if (links < 2) return 0;
  if (links <= scoring.double_until) return std::ldexp(scoring.chain_base, links - 2);
  return scoring.linear_step * (links - scoring.double_until);
}

double chain_score(int cleared, int links, const DropScoring& scoring) {
  return cleared * scoring.per_piece + chain_bonus(links, scoring);
}

int attack_level(int cleared, int links) {
  const int from_size = (cleared - 3) >> 2;  // Rounds down where division would round towards zero.
  return std::max(0, from_size + 4 * (links - 1));
}

int attack_lines(int level, std::span<const int> table) {
  if (table.empty()) return 0;
  return table[std::clamp(level, 0, static_cast<int>(table.size()) - 1)];
}

}  // namespace dropforge::columns
