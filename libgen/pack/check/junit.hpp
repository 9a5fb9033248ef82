// A JUnit XML report: a test case for each level, with its file as the class name.
//
// JUnit has no word for undecided, and a limit never turns into a pass, so an undecided level is a failure.
// Jenkins' xUnit schema allows no `skipped` on <testsuites>, and no `file` or `line` on a test case.
#pragma once

#include <cstdint>
#include <string>

#include "libgen/io/output.hpp"
#include "libgen/pack/result.hpp"

namespace dropforge::pack {

class JunitFile {
 public:
  JunitFile(const std::string& path, std::string suite) : output_(path), suite_(std::move(suite)) {}

  void add(const Result& result);
  void add_passed_over(const std::string& file, std::string_view why);
  /// A fault of the run as a whole.
  void add_error(const std::string& message);
  void commit(double seconds);

 private:
  void add_case(const std::string& file, const std::string& name, const std::string& body);

  Output output_;
  std::string suite_;
  Spool cases_;  ///< The counts come first in the file.
  std::uint64_t tests_ = 0;
  std::uint64_t failures_ = 0;
  std::uint64_t errors_ = 0;
  std::uint64_t skipped_ = 0;
};

}  // namespace dropforge::pack
