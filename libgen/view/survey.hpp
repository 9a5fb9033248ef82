// Checks the levels of some files as level-verify does, and keeps what the pictures need.
//
// Every level leaves a row of facts. Only those to be drawn are kept whole, so memory grows by a row a level.
#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "libgen/io/exit_status.hpp"
#include "libgen/io/progress.hpp"
#include "libgen/pack/check/check_files.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/result.hpp"
#include "libgen/view/drawing/picture.hpp"
#include "libgen/view/facts.hpp"
#include "libgen/view/play/stage_steps.hpp"
#include "libgen/view/play/tower_run.hpp"

namespace dropforge::view {

struct SurveyOptions {
  /// `memory_bytes` is for all the checks together.
  pack::CheckOptions check;
  pack::SettingFlags setting;
  /// Without it levels are only read, and shown with what they claim.
  bool checks = true;
  /// Measure the metrics of stages that have none.
  bool measure = false;
  std::vector<std::string> wanted;  ///< As for --level.
  std::size_t max_rows = SIZE_MAX;
  std::size_t max_drawn = 1;
  bool quiet = true;
};

struct LevelRow {
  std::size_t index = 0;  ///< Through all the files.
  std::string name;
  pack::Verdict verdict = pack::Verdict::pass;
  std::vector<std::string> problems;
  std::vector<std::string> warnings;
  std::string file = {};  ///< Of a level with a problem.
};

/// As level-verify says it, but "unchecked" for a level that was only read.
std::string_view verdict_word(pack::Verdict verdict);

struct DrawnLevel {
  std::size_t row = 0;
  std::string headline;  ///< What the check proved.
  std::string summary;   ///< A few words for under a small picture.
  /// Nothing for a level that cannot be read, or a DropConfig with no stage.
  std::variant<std::monostate, ShownTower, ShownStage> shown;
};

struct Survey {
  std::string source;  ///< The file or folder, or how many there are.
  std::size_t levels_in_files = 0;
  std::size_t levels_asked = 0;
  /// About whole files.
  std::vector<std::string> notes;
  std::vector<LevelRow> rows;
  FactTable facts;
  Picture curve;                  ///< Of a campaign.
  std::vector<DrawnLevel> drawn;  ///< In the order of the rows.

  /// The source without its folder.
  std::string title() const;
  /// "12 levels: 11 pass, 1 fail".
  std::string tally() const;
  ExitStatus status() const;
};

/// Throws if the only file cannot be read. A level that cannot be read is a row like any other.
Survey survey_levels(const std::string& source, std::span<const pack::InputPath> files,
                     const SurveyOptions& options);

}  // namespace dropforge::view
