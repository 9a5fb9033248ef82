// verify(): all of level-verify --json.
#include "libgen/pack/verify/verify.hpp"
#include "apps/npm/library/call.hpp"

namespace dropforge::library {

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
