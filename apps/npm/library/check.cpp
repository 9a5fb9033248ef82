// solve() and verify(): what puzzle-solve and level-verify print with --json.
#include "libgen/pack/stages/check.hpp"

#include "apps/npm/library/call.hpp"
#include "libgen/pack/verify/verify.hpp"

namespace dropforge::library {
namespace {

bool is_on(const Json& options, std::string_view key) {
  return option(options, key).transform(&Json::boolean).value_or(false);
}

}  // namespace

extern "C" const char* solve() {
  return answer([](std::string subject, const Json& options) {
    allow_options(options, {"metrics", "hints"});
    const pack::CheckOptions limits = limits_in(options);
    const auto file = pack::LevelFile::from_text(std::move(subject), "stage");
    file.require_levels();
    if (file.size() > 1)
      throw Error("solve() takes one stage, and this has {}; verify() takes many", file.size());
    const pack::Level level = file.level(0);
    const pack::Stage stage = pack::StageReader(file, setting_in(options)).read(level);
    pack::Result result;
    result.file = file.name();
    result.index = 0;
    result.name = level.name;
    const pack::StageWishes wishes{.metrics = is_on(options, "metrics"), .hints = is_on(options, "hints")};
    result.status = pack::status_name(pack::check_stage(stage, limits, result, wishes).status);
    return result.to_json();
  });
}

extern "C" const char* verify() {
  return answer([](std::string subject, const Json& options) {
    allow_options(options, {"reproduce", "partial", "skip"});
    pack::VerifyRequest request{.options = limits_in(options), .partial = is_on(options, "partial")};
    request.options.reproduce = is_on(options, "reproduce");
    if (const auto skip = option(options, "skip")) pack::read_value(*skip, request.skip);
    const pack::StageSetting setting = setting_in(options);

    // Where the program has no level to check it ends with an error, which a caller must not take for a pass.
    const auto file = pack::LevelFile::from_text(std::move(subject), "levels");
    file.require_levels();
    pack::verifier_for(file, setting);
    std::string json;
    pack::Report report({.program = "level-verify", .json = true, .quiet = true, .text = &json});
    pack::verify({{.path = file.name(), .opened = file}}, setting, request, report);
    if (report.levels_checked() == 0) throw Error("found no level to check");
    report.finish();
    return json;
  });
}

}  // namespace dropforge::library
