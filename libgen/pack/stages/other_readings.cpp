#include "libgen/pack/stages/other_readings.hpp"

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

/// Enough for a teaching stage under all its readings, and little beside the proof of a hard one.
constexpr std::uint64_t kNodesForAdvice = 20'000;

}  // namespace

puzzle::Evidence evidence_of(const Stage& stage, std::string_view free_source) {
  puzzle::Evidence evidence{stage.puzzle, stage.par, stage.solution, stage.limits().throws};
  for (std::size_t i = 0; i < puzzle::kReadingCount && stage.setting; ++i) {
    const std::string_view source = stage.setting->readings().source_of(puzzle::all_readings()[i].name);
    if (!source.empty() && source != free_source) evidence.fixed |= 1U << i;
  }
  return evidence;
}

std::string advice_on_readings(const Stage& stage, const CheckOptions& options, const std::string& file) {
  const auto found = puzzle::readings_that_hold(
      evidence_of(stage, StatedReadings::kFlag),
      {.seconds = options.seconds, .memory_bytes = options.memory_bytes, .nodes = kNodesForAdvice});
  if (!found) return {};
  std::string advice = "; but the stage holds under ";
  advice +=
      *found == columns::DropReadings{} ? "the default readings" : "the readings " + readings_text({*found});
  if (file.empty() || !stage.setting) return advice;
  advice += ", and if your engine may read the rules so, run: puzzle-solve " +
            shell_word(file.starts_with('-') && file != "-" ? "./" + file : file);
  for (const std::string& argument : stage.setting->arguments()) advice += ' ' + shell_word(argument);
  return advice + " --infer-readings readings.json";
}

}  // namespace dropforge::pack
