#include "libgen/pack/junit.hpp"

#include <fmt/core.h>

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

std::string lines_of(const std::vector<Problem>& problems) {
  std::string lines;
  for (const Problem& problem : problems)
    lines += fmt::format("{}: {}\n", problem.code, xml_text(problem.message));
  return lines;
}

}  // namespace

void JunitFile::add(const Result& result) {
  ++tests_;
  std::string body;
  if (result.verdict() == Verdict::skipped) {
    ++skipped_;
    body = "<skipped/>";
  } else if (!result.ok()) {
    const bool invalid = result.verdict() == Verdict::invalid;
    ++(invalid ? errors_ : failures_);
    body = fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)", invalid ? "error" : "failure",
                       verdict_name(result.verdict()), xml_text(result.problems().front().message),
                       lines_of(result.problems()));
  }
  if (!result.warnings().empty())
    body += fmt::format("<system-out>{}</system-out>", lines_of(result.warnings()));
  const std::string file = xml_text(result.file);
  cases_.write(
      fmt::format("<testcase classname=\"{0}\" name=\"{1}\" file=\"{0}\" line=\"{2}\">{3}</testcase>\n", file,
                  result.name.empty() ? file : xml_text(result.name), result.line, body));
}

void JunitFile::add_error(const std::string& message) {
  Result result;
  result.file = suite_;
  result.invalid("nothing-to-check", message);
  add(result);
}

void JunitFile::commit(double seconds) {
  const std::string counts =
      fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")",
                  xml_text(suite_), tests_, failures_, errors_, skipped_, seconds);
  output_.write(
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0}>\n", counts));
  cases_.copy_to(output_);
  output_.write("</testsuite>\n</testsuites>\n");
  output_.commit();
}

}  // namespace dropforge::pack
