// What a check found out about one level. The verdict follows from the problems, so no pass has one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "libgen/json/writer.hpp"

namespace dropforge::pack {

/// In rising order of weight.
enum class Verdict : std::uint8_t { pass, skipped, undecided, fail, invalid };

struct Problem {
  std::string code;  ///< For programs: lower case with hyphens, such as "wrong-par".
  std::string message;
};

class Result {
 public:
  // The caller of a check fills these in.
  std::string file;
  std::optional<std::size_t> index;  ///< Nothing for a result about the whole file.
  std::uint64_t line = 1;
  std::string name;
  std::string path;  ///< In the file, where the name has it.

  /// A claim is wrong, or the level cannot be won.
  void fail(std::string code, std::string message) {
    add(Verdict::fail, std::move(code), std::move(message));
  }
  /// A claim could be neither proved nor refuted.
  void undecided(std::string code, std::string message) {
    add(Verdict::undecided, std::move(code), std::move(message));
  }
  /// The level cannot be read. check_files() calls this for any Error that a check throws.
  void invalid(std::string code, std::string message) {
    add(Verdict::invalid, std::move(code), std::move(message));
  }
  /// Worth knowing, but no reason to fail: it is listed under `warnings`.
  void warn(std::string code, std::string message) { note(warnings_, std::move(code), std::move(message)); }
  void skip() { verdict_ = Verdict::skipped; }

  /// The word for `status` in JSON, where it is not the verdict's: "solved", "unsolvable" or "undecided".
  std::string_view status;
  /// More members for the JSON result: `result.fields.field("par", 3)`.
  JsonWriter fields;
  /// A few words on what was proved, for the level's line in a text report: "par 3 (8 x 10, default rules)".
  std::string headline;
  /// Whole lines to print under that, such as boards. They may hold colour, so users' text must be
  /// printable().
  std::string details;
  /// The floor (an index into `layers`) or the throw (an index into `solution`) at which the level fails.
  std::optional<int> failed_floor;
  std::optional<int> failed_throw;
  /// A stage that claims no par, which the summary counts.
  bool claims_no_par = false;
  /// Equal for levels that are duplicates of each other.
  std::optional<std::uint64_t> fingerprint;

  Verdict verdict() const { return verdict_; }
  bool ok() const { return verdict_ == Verdict::pass; }
  const std::vector<Problem>& problems() const { return problems_; }
  const std::vector<Problem>& warnings() const { return warnings_; }

  /// One object of the `results` array.
  std::string to_json() const;

 private:
  void add(Verdict verdict, std::string code, std::string message);
  static void note(std::vector<Problem>& list, std::string code, std::string message);

  Verdict verdict_ = Verdict::pass;
  std::vector<Problem> problems_;
  std::vector<Problem> warnings_;
};

std::string_view verdict_name(Verdict verdict);

}  // namespace dropforge::pack
