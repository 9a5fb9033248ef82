#include "libgen/pack/stages/nearby_requests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/puzzle/generate/generator.hpp"

namespace dropforge::pack {
namespace {

constexpr double kSecondsInAll = 8;
constexpr double kSecondsForOne = 1;
constexpr std::uint32_t kTrialSeeds = 3;

bool works(const puzzle::StageOptions& options, const columns::DropConfig& config,
           const Deadline& whole) try {
  const puzzle::StageRequest request = puzzle::resolve(options, config);
  const Deadline deadline(std::min(kSecondsForOne, whole.seconds_left()));
  for (std::uint32_t seed = 0; seed < kTrialSeeds; ++seed) {
    if (!puzzle::generate_stage(request, seed, deadline).stage) return false;
  }
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace

std::string nearby_requests_that_work(const puzzle::StageOptions& options,
                                      const columns::DropConfig& config) {
  const puzzle::StageRequest request = puzzle::resolve(options, config);
  const Deadline deadline(kSecondsInAll);
  std::vector<std::string> found;
  // The nearest value that works, at each of these distances in turn.
  const auto try_flag = [&](std::string_view flag, auto member, int now, std::initializer_list<int> steps) {
    for (const int step : steps) {
      puzzle::StageOptions other = options;
      other.*member = now + step;
      if (works(other, config, deadline)) return found.push_back(fmt::format("{} {}", flag, now + step));
    }
  };
  try_flag("--pieces", &puzzle::StageOptions::pieces, request.pieces, {-1, -2, -4});
  try_flag("--pieces", &puzzle::StageOptions::pieces, request.pieces, {1, 2, 4, 8});
  if (request.min_chain > 0)
    try_flag("--min-chain", &puzzle::StageOptions::min_chain, request.min_chain, {-1, -2, -4});
  try_flag("--par", &puzzle::StageOptions::par, request.par, {-1, 1, -2, 2, -4});
  return found.empty() ? "" : fmt::format("{} would work, and ", fmt::join(found, " or "));
}

}  // namespace dropforge::pack
