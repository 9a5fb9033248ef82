#include "libgen/puzzle/generate/silhouette.hpp"

#include <algorithm>
#include <optional>

namespace dropforge::puzzle {
namespace {

enum class Layout : std::uint8_t {
  mirrored,  ///< The profile is stretched from the edge to the middle.
  repeated,  ///< It repeats from the edge to the middle.
  across,    ///< It is stretched over the whole width, from either side.
};

struct Figure {
  std::string_view name;
  std::string_view profile;  ///< Relative heights, a digit each.
  Layout layout;
  int least_width;
};

constexpr Figure kFigures[] = {
    {"Slab", "5", Layout::mirrored, 2},        {"Fang", "2468", Layout::mirrored, 3},
    {"Arch", "8532", Layout::mirrored, 3},     {"Bell", "2677", Layout::mirrored, 4},
    {"Anvil", "3388", Layout::mirrored, 4},    {"Gate", "7722", Layout::mirrored, 5},
    {"Tusks", "3862", Layout::mirrored, 5},    {"Trident", "7237", Layout::mirrored, 5},
    {"Wings", "2472", Layout::mirrored, 7},    {"Chandelier", "4258", Layout::mirrored, 7},
    {"Curtains", "8640", Layout::mirrored, 5}, {"Twins", "4740", Layout::mirrored, 7},
    {"Lantern", "4057", Layout::mirrored, 7},  {"Comb", "63", Layout::repeated, 5},
    {"Crown", "37", Layout::repeated, 5},      {"Pillars", "60", Layout::repeated, 3},
    {"Stairs", "2345678", Layout::across, 2},  {"Wave", "4786324", Layout::across, 5},
    {"Hook", "8832245", Layout::across, 4},    {"Saw", "258258", Layout::across, 6},
};

/// The relative height of each column, varied a little so that two stages of one figure differ.
std::vector<int> weights_of(const Figure& figure, int width, Random& random) {
  const int count = figure.layout == Layout::across ? width : (width + 1) / 2;
  const int last = static_cast<int>(figure.profile.size()) - 1;
  std::vector<int> weights(count);
  for (int i = 0; i < count; ++i) {
    const int stretched = count == 1 ? last : (2 * i * last + count - 1) / (2 * (count - 1));
    const int digit = figure.profile[figure.layout == Layout::repeated ? i % (last + 1) : stretched] - '0';
    weights[i] = digit == 0 ? 0 : 4 * digit + (last == 0 ? 0 : random.between(-3, 3));
  }
  if (figure.layout == Layout::across && random.below(2) == 0) std::ranges::reverse(weights);
  return weights;
}

/// Shares the pieces out in proportion to the weights, as seats are shared among parties. In a symmetric
/// figure they go in twos: one to each side, or both to the middle column.
std::optional<std::vector<int>> share_out(int pieces, const std::vector<int>& weights, int width,
                                          int tallest) {
  const int count = static_cast<int>(weights.size());
  const bool symmetric = count < width;
  const int middle = symmetric && width % 2 == 1 ? count - 1 : -1;
  std::vector<int> heights(width);
  if (symmetric && pieces % 2 == 1) {
    if (middle < 0 || weights[middle] == 0) return std::nullopt;
    heights[middle] = 1;
  }
  const auto step = [&](int col) { return col == middle ? 2 : 1; };
  const auto filled = [&](int col) { return 2 * heights[col] + step(col); };
  for (int turns = symmetric ? pieces / 2 : pieces; turns > 0; --turns) {
    int best = -1;
    for (int col = 0; col < count; ++col) {
      if (weights[col] == 0 || heights[col] + step(col) > tallest) continue;
      if (best < 0 || weights[col] * filled(best) > weights[best] * filled(col)) best = col;
    }
    if (best < 0) return std::nullopt;
    heights[best] += step(best);
    if (symmetric) heights[width - 1 - best] = heights[best];
  }
  if (heights.front() == 0 || heights.back() == 0) return std::nullopt;
  return heights;
}

}  // namespace

Silhouette draw_silhouette(const StageRequest& request, bool symmetric, Random& random) {
  constexpr int kTries = 100;
  const int pieces = request.pieces;
  const int cols = request.cols;
  const int rows = request.rows;
  // Two free rows let a short hand land anywhere. A column of one colour must stop short of a line.
  const bool one_sort = request.colours == 1 && request.with.empty();
  const int tallest =
      one_sort ? request.rules.match_length - 1 : std::min(rows, std::max(rows - 2, pieces / cols + 2));
  // Columns of one or two pieces hide nothing. But few tall boards clear in one throw.
  const int low_width = request.par == 1 ? pieces / 3 + 1 : 0;
  const int widest =
      one_sort ? std::min(cols, pieces) : std::min(cols, std::max({3, (2 * pieces + 4) / 5, low_width + 1}));
  const int narrowest = std::min(
      widest, one_sort ? 2 : std::max({2, (pieces + tallest - 2) / std::max(1, tallest - 1) + 1, low_width}));

  for (int tries = 0; tries < kTries; ++tries) {
    const Figure& figure = random.pick(kFigures);
    const int width = random.between(narrowest, widest);
    if (width < figure.least_width || (symmetric && figure.layout == Layout::across)) continue;
    // A figure that can hang in the very middle of the board mostly does.
    if ((cols - width) % 2 == 1 && (cols - pieces) % 2 == 0 && random.below(2) == 0) continue;
    const auto heights = share_out(pieces, weights_of(figure, width, random), width, tallest);
    if (!heights) continue;
    return {figure.name, (cols - width + random.below(2)) / 2, *heights};
  }
  const int width = std::min(cols, pieces);
  return {kFigures[0].name, 0, share_out(pieces, std::vector<int>(width, 1), width, rows).value()};
}

void roughen(Silhouette& silhouette, const StageRequest& request, Random& random) {
  std::vector<int>& heights = silhouette.heights;
  const int tallest = std::max(std::ranges::max(heights), request.colours > 1 ? request.rows - 3 : 0);
  for (int moves = request.par == 1 ? 6 : random.between(1, 2); moves > 0; --moves) {
    int& from = heights[random.below(static_cast<int>(heights.size()))];
    int& to = heights[random.below(static_cast<int>(heights.size()))];
    if (from < 2 || to >= tallest) continue;
    --from;
    ++to;
  }
}

}  // namespace dropforge::puzzle
