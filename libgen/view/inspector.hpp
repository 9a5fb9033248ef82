// Checks one level of a file as level-verify does, and gives its facts and what to show of it.
#pragma once

#include "libgen/view/survey.hpp"

namespace dropforge::view {

struct Inspection {
  pack::Result result;
  Facts facts;
  DrawnLevel level;
};

class Inspector {
 public:
  /// Throws if what the file's levels share is invalid.
  Inspector(pack::LevelFile file, const pack::StageSetting& given);

  const pack::LevelFile& file() const { return file_; }
  /// From any thread. The options' memory is for this level alone.
  Inspection inspect(std::size_t index, const SurveyOptions& options) const;

 private:
  pack::LevelFile file_;
  pack::StatedReadings readings_;
  pack::StageReader stages_;
};

}  // namespace dropforge::view
