// solve(): one result of puzzle-solve --json.
#include "apps/npm/library/call.hpp"
#include "libgen/pack/stages/check.hpp"

namespace dropforge::library {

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

}  // namespace dropforge::library
