// Names the level-pack mend command for each file whose levels fail only by what they claim.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/check/report.hpp"

namespace dropforge::pack {

class MendAdvice {
 public:
  /// `flags` are those under which the levels are read.
  explicit MendAdvice(std::vector<std::string> flags) : flags_(std::move(flags)) {}

  void review(const Result& result);
  void tell(Report& report) const;

 private:
  std::vector<std::string> flags_;
  std::vector<std::pair<std::string, std::uint64_t>> stale_levels_;  ///< For each file that has some.
};

}  // namespace dropforge::pack
