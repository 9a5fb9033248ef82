// The exit statuses that all the programs share.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace dropforge {

enum class ExitStatus : std::uint8_t {
  proved = 0,
  wrong = 1,      ///< A level is wrong, unsolvable or unwinnable, or a seed gave no level.
  error = 2,      ///< Bad usage, an unreadable or invalid file, a failed write, or nothing to check.
  undecided = 3,  ///< Nothing is wrong, but a limit stopped a proof.
};

/// The status to give where both apply.
constexpr ExitStatus worse(ExitStatus a, ExitStatus b) {
  for (const ExitStatus status : {ExitStatus::error, ExitStatus::wrong, ExitStatus::undecided}) {
    if (a == status || b == status) return status;
  }
  return ExitStatus::proved;
}

}  // namespace dropforge
