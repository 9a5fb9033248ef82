// Problems as GitHub Actions annotations. GitHub shows ten a step, so only the ten worst are kept.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/result.hpp"

namespace dropforge::pack {

bool runs_on_github();

/// Keeps GitHub's runner from reading a command in text that is not an annotation.
std::string without_commands(std::string text);
/// The same for JSON, whose value it keeps.
std::string json_without_commands(std::string json);

class Annotations {
 public:
  void add(const Result& result);
  /// Workflow commands, a line each: the worst first, and then how many remain.
  std::string commands() const;

 private:
  struct Annotation {
    Verdict weight = Verdict::pass;  ///< `pass` for a warning.
    std::size_t nth = 0;  ///< Among its level's, so that one level's many do not hide the other levels.
    std::string command;
  };

  void keep(const Result& result, Verdict weight, std::size_t nth, const Problem& problem);

  std::vector<Annotation> worst_;
  std::uint64_t problems_ = 0;
  std::uint64_t warnings_ = 0;
};

}  // namespace dropforge::pack
