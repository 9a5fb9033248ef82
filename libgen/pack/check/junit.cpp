#include "libgen/pack/check/junit.hpp"

#include <fmt/core.h>

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

std::string lines_of(const Result& result, const std::vector<Problem>& problems) {
  std::string lines = fmt::format("{}:{}\n", xml_text(result.file), result.line);
  for (const Problem& problem : problems)
    lines += fmt::format("{}: {}\n", problem.code, xml_text(problem.message));
  return lines;
}

}  // namespace

void JunitFile::add(const Result& result) {
  std::string body;
  if (result.verdict() == Verdict::skipped) {
    ++skipped_;
    body = "<skipped/>";
  } else if (!result.ok()) {
    const bool invalid = result.verdict() == Verdict::invalid;
    ++(invalid ? errors_ : failures_);
    body = fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)", invalid ? "error" : "failure",
                       verdict_name(result.verdict()), xml_text(result.problems().front().message),
                       lines_of(result, result.problems()));
  }
  if (!result.warnings().empty())
    body += fmt::format("<system-out>{}</system-out>", lines_of(result, result.warnings()));
  add_case(result.file, result.name.empty() ? result.file : result.name, body);
}

void JunitFile::add_passed_over(const std::string& file, std::string_view why) {
  ++skipped_;
  add_case(file, file, fmt::format(R"(<skipped message="passed over: {}"/>)", xml_text(why)));
}

void JunitFile::add_case(const std::string& file, const std::string& name, const std::string& body) {
  ++tests_;
  cases_.write(fmt::format("<testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", xml_text(file),
                           xml_text(name), body));
}

void JunitFile::add_error(const std::string& message) {
  Result result;
  result.file = suite_;
  result.invalid("nothing-to-check", message);
  add(result);
}

void JunitFile::commit(double seconds) {
  const std::string counts = fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}" time="{:.3f}")",
                                         xml_text(suite_), tests_, failures_, errors_, seconds);
  output_.write(fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0} skipped=\"{1}\">\n",
      counts, skipped_));
  cases_.copy_to(output_);
  output_.write("</testsuite>\n</testsuites>\n");
  output_.commit();
}

}  // namespace dropforge::pack
