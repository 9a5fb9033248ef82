// The outline of a stage: how many pieces hang in each column. Most outlines are symmetric.
#pragma once

#include <string_view>
#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/puzzle/generate/stage_request.hpp"

namespace dropforge::puzzle {

struct Silhouette {
  std::string_view name;
  int first_col = 0;
  std::vector<int> heights;  ///< From `first_col` on. Those at the two ends are never 0.
};

/// An outline of exactly the pieces asked for, in the middle of the board. It may be symmetric unasked, and
/// is lopsided after all where no symmetric one fits.
Silhouette draw_silhouette(const StageRequest& request, bool symmetric, Random& random);
/// Moves a few pieces to other columns.
void roughen(Silhouette& silhouette, const StageRequest& request, Random& random);

}  // namespace dropforge::puzzle
