// Writes results as they come, for people or as JSON, with JUnit and GitHub annotations beside either, and
// works out the exit status. It keeps counts and not results, so its memory does not grow. Users' text stays
// text.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "libgen/core/deadline.hpp"
#include "libgen/io/exit_status.hpp"
#include "libgen/io/output.hpp"
#include "libgen/io/progress.hpp"
#include "libgen/pack/check/annotations.hpp"
#include "libgen/pack/check/junit.hpp"
#include "libgen/pack/result.hpp"

namespace dropforge::pack {

struct ReportOptions {
  std::string program;
  bool json = false;
  std::string junit_path;  ///< Empty for none.
  /// Print a line for a level that passes, too.
  bool list_passes = false;
  /// No progress and no summary.
  bool quiet = false;
  /// If set, it takes the place of standard output.
  std::string* text = nullptr;
};

class Report {
 public:
  /// Fails at once if the JUnit file is unwritable. Annotations are on if GITHUB_ACTIONS is set.
  explicit Report(ReportOptions options);

  /// This many more results are coming, for the progress bar.
  void expect(std::uint64_t results) { progress_.extend(results); }
  void add(const Result& result);
  /// Lists a file that was found in a folder and not checked.
  void pass_over(const std::string& file, std::string_view why);
  /// For the summary: the files that were not read, by their ending.
  void count_unread(std::map<std::string, std::uint64_t> files) { unread_ = std::move(files); }
  std::uint64_t levels_checked() const { return levels_checked_; }
  const std::string& junit_path() const { return options_.junit_path; }
  /// A line for people, on standard error, unless they asked for quiet.
  void remark(const std::string& line);
  /// What follows the results: whole lines for people, or members for the JSON.
  void conclude(std::string text, std::string members) {
    conclusion_ = options_.json ? ',' + std::move(members) : std::move(text);
  }
  /// Ends the reports and prints the summary. A run that checked no level is an error.
  ExitStatus finish();

 private:
  std::uint64_t count(Verdict verdict) const { return counts_[static_cast<int>(verdict)]; }
  /// A level that cannot be read is an error, and goes to standard error whatever the format.
  void tell_people(const Result& result);
  bool stdout_is_free() const { return !options_.json && options_.junit_path != "-"; }
  std::uint64_t unread_files() const;
  std::string unread_text() const;
  std::string summary_text() const;
  std::string summary_json() const;
  std::string inert(std::string text) const;

  ReportOptions options_;
  bool on_github_;
  bool colour_;
  Output out_;
  std::optional<JunitFile> junit_;
  Progress progress_;
  Stopwatch watch_;
  std::array<std::uint64_t, 5> counts_{};
  std::uint64_t results_ = 0;
  std::uint64_t levels_checked_ = 0;
  std::uint64_t without_par_ = 0;
  std::uint64_t warnings_ = 0;
  std::string conclusion_;
  JsonWriter passed_over_;
  std::map<std::string, std::uint64_t> unread_;
  Annotations annotations_;
  ExitStatus status_ = ExitStatus::proved;
};

constexpr ExitStatus exit_status(Verdict verdict) {
  constexpr ExitStatus kStatuses[] = {ExitStatus::proved, ExitStatus::proved, ExitStatus::undecided,
                                      ExitStatus::wrong, ExitStatus::error};
  return kStatuses[static_cast<int>(verdict)];
}

}  // namespace dropforge::pack
