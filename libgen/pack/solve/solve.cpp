#include "libgen/pack/solve/solve.hpp"

#include <list>
#include <mutex>

#include "libgen/pack/check/check_files.hpp"
#include "libgen/pack/files/file_index.hpp"
#include "libgen/pack/solve/after.hpp"
#include "libgen/pack/solve/infer.hpp"
#include "libgen/pack/solve/rewrite.hpp"
#include "libgen/pack/solve/suggestions.hpp"
#include "libgen/pack/stages/check.hpp"

namespace dropforge::pack {
namespace {

class SolveRun {
 public:
  SolveRun(const SolveRequest& request, StageSetting setting)
      : request_(request), wishes_(request.wishes), setting_(std::move(setting)) {
    wishes_.has_inferred = !request.inferred_readings_file.empty();
    wishes_.metrics = wishes_.metrics || request.suggest == puzzle::Goal::unique;
  }

  /// From any thread.
  LevelCheck prepare(const LevelFile& file) {
    if (file.format() == Game::towers) throw Error("this is a pack of towers; level-verify checks those");
    const StageReader reader(file, setting_);
    StageRewrite* rewrite = request_.wishes.mend ? &open_rewrite(file) : nullptr;
    return [this, reader, rewrite](const Level& level, const CheckOptions& options, Result& result) {
      if (level.kind == LevelKind::drop_config) {
        if (!StageReader::holds_stage(level)) return verify_stage(reader, level, options, result);
        if (rewrite != nullptr)
          throw Error(R"(a DropConfig's own board has no place for a par; make it one of its "stages")");
      }
      Stage stage = reader.read(level);
      const StageAnswer answer = request_.after
                                     ? answer_after(stage, *request_.after, wishes_.hints, options, result)
                                     : check_stage(stage, options, result, wishes_);
      result.status = status_name(answer.status);
      if (request_.details) result.details = request_.details(stage, answer);
      if (request_.suggest) add_suggestions(stage, answer, *request_.suggest, options, result);
      if (rewrite != nullptr && result.index) rewrite->set(*result.index, proved_members(stage, answer));
    };
  }

  std::vector<WrittenFile> commit(Report& report) {
    // They opened in parallel.
    rewrites_.sort([](const auto& a, const auto& b) { return a.path() < b.path(); });
    std::vector<WrittenFile> written;
    for (const StageRewrite& rewrite : rewrites_) {
      try {
        const std::size_t changed = rewrite.commit();
        written.push_back({rewrite.path(), changed});
      } catch (const Error& error) {
        Result failure;
        failure.file = rewrite.path();
        failure.invalid("not-written", error.what());
        report.add(failure);
      }
    }
    return written;
  }

 private:
  StageRewrite& open_rewrite(const LevelFile& file) {
    // The old text, the new one, and the old one again to see that nobody has changed it.
    if (4 * file.index().input.size() > request_.options.memory_bytes) {
      throw Error("it is too large for --write within the memory limit of {} MB",
                  request_.options.memory_bytes >> 20);
    }
    require_rewritable(file.name());
    StageRewrite rewrite(file);
    const std::scoped_lock lock(mutex_);
    return rewrites_.emplace_back(std::move(rewrite));
  }

  const SolveRequest& request_;
  StageWishes wishes_;
  const StageSetting setting_;
  std::list<StageRewrite> rewrites_;
  std::mutex mutex_;
};

}  // namespace

std::vector<WrittenFile> solve_files(const SolveRequest& request, Report& report) {
  StageSetting setting = setting_from(request.setting);
  std::vector<InputPath> inputs;
  inputs.reserve(request.files.size());
  for (const std::string& file : request.files) inputs.push_back({file});
  if (const std::string& output = request.inferred_readings_file; !output.empty()) {
    refuse_to_replace_inputs(output, request.files);
    refuse_to_replace_inputs(output, {request.setting.config_file, request.setting.readings_file});
    infer_readings(inputs, request.options, output, setting, report);
  }
  SolveRun run(request, std::move(setting));
  check_files(inputs, {request.options, [&](const LevelFile& file, Result&) { return run.prepare(file); }},
              report);
  return run.commit(report);
}

}  // namespace dropforge::pack
