#include "libgen/pack/verify/mend_advice.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "libgen/core/text.hpp"

namespace dropforge::pack {

void MendAdvice::review(const Result& result) {
  static constexpr std::string_view kStale[] = {
      "wrong-metric",       "wrong-par",           "illegal-move",   "solution-does-not-clear",
      "solution-not-par",   "solution-over-limit", "turns-too-fast", "solution-loses",
      "solution-incomplete"};
  const auto is_stale = [](const Problem& problem) { return std::ranges::contains(kStale, problem.code); };
  if (result.problems().empty() || !std::ranges::all_of(result.problems(), is_stale)) return;
  if (stale_levels_.empty() || stale_levels_.back().first != result.file)
    stale_levels_.emplace_back(result.file, 0);
  ++stale_levels_.back().second;
}

void MendAdvice::tell(Report& report) const {
  constexpr std::size_t kMostFiles = 10;
  for (const auto& [file, levels] : stale_levels_ | std::views::take(kMostFiles)) {
    std::string command =
        "level-pack mend " + shell_word(file.starts_with('-') && file != "-" ? "./" + file : file);
    command += is_regular_file(file) && !module_named_by(file) ? " --write" : " -o mended.json";
    for (const std::string& flag : flags_) command += ' ' + shell_word(flag);
    report.remark(fmt::format("{}: to refresh what {} {}, run: {}", file, counted(levels, "level"),
                              levels == 1 ? "claims" : "claim", command));
  }
  if (stale_levels_.size() > kMostFiles) {
    report.remark(
        fmt::format("and the same for {}", counted(stale_levels_.size() - kMostFiles, "more file")));
  }
}

}  // namespace dropforge::pack
