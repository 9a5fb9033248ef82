#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/verify/find_files.hpp"
#include "libgen/pack/verify/verify.hpp"

using namespace dropforge;

namespace {

constexpr const char* kExamples = R"(Examples:
  level-verify levels                       check every level in a folder
  level-verify levels --junit report.xml    the same, with a report for CI
  level-verify towers.json --reproduce      also generate each level again, and compare
  level-verify stages.json --skip "Boss" --time-limit 300

Exit status: 0 all proved, 1 a level is wrong, 2 bad input or nothing to check, 3 undecided.)";

}  // namespace

int main(int argc, char** argv) {
  app::Command command("level-verify",
                       "Check the towers and stages that a game ships, trusting nothing in the files.",
                       kExamples);
  pack::VerifyRequest request;
  pack::ReportOptions reporting{command.program()};
  command.positional("PATH", request.paths, "Files and folders of levels; - is standard input");
  command.flag("--json", reporting.json, "Print the results as JSON");
  command.option("--junit", "FILE", reporting.junit_path, "Also write a JUnit XML report");
  command.flag("-v,--verbose", reporting.list_passes, "List the levels that pass, too");
  command.option(
      "--skip", "NAME", [&](const std::string& name) { request.skip.push_back(name); },
      "Leave out the levels of this name, path or seed, or with FILE:NAME those of one file; may be repeated",
      app::Command::Use::repeatable);
  command.flag("--partial", request.partial, "Accept an unmerged shard, or a pack that lists failed seeds");
  command.flag("--reproduce", request.options.reproduce,
               "Also generate each level again from its parameters, and compare");
  command.option(
      "--shard", "K/N", [&](const std::string& text) { request.shard = Shard::parse(text); },
      "Check only every N-th level, starting with the K-th");
  app::add_limit_flags(command, request.options);
  app::add_stage_flags(command, request.setting);

  return command.run(argc, argv, [&] {
    if (reporting.json && reporting.junit_path == "-")
      throw Error("--json and --junit - cannot share standard output");
    // `--junit levels/*.json`, with the report's name forgotten, would replace the first level.
    if (pack::is_json_name(reporting.junit_path)) {
      throw Error("--junit {}: the report is XML, so its name may not end in .json", reporting.junit_path);
    }
    reporting.quiet = command.quiet();
    request.options.describe = reporting.json || reporting.list_passes;
    pack::Report report(reporting);
    for (const std::string& name : pack::verify(request, report)) {
      report.remark(fmt::format("{}: --skip {} matches no level", command.program(), in_quotes(name)));
    }
    return report.finish();
  });
}
