#include "libgen/pack/verify/verify.hpp"

#include <atomic>
#include <unordered_map>

#include "libgen/core/text.hpp"
#include "libgen/pack/stages/check.hpp"
#include "libgen/pack/tower_verify.hpp"
#include "libgen/pack/verify/find_files.hpp"
#include "libgen/pack/verify/mend_advice.hpp"

namespace dropforge::pack {
namespace {

/// Warns of each level that repeats an earlier one of the run. A game may mean that, so it is no failure.
class DuplicateWatch {
 public:
  void review(Result& result) {
    if (!result.fingerprint) return;
    if (files_.empty() || files_.back() != result.file) files_.push_back(result.file);
    const First here{names_.size(), static_cast<std::uint32_t>(files_.size() - 1),
                     static_cast<std::uint32_t>(result.line)};
    const auto [place, is_new] = first_with_.emplace(*result.fingerprint, here);
    if (is_new) return void(names_ += in_quotes(result.name) + '\0');
    const First& first = place->second;
    const std::string where = first.file == here.file ? "line " : files_[first.file] + ':';
    result.warn("duplicate",
                fmt::format("it is a duplicate of {} ({}{})", &names_[first.name], where, first.line));
  }

 private:
  struct First {
    std::size_t name = 0;  ///< Where it starts in `names_`.
    std::uint32_t file = 0;
    std::uint32_t line = 0;
  };

  std::vector<std::string> files_;
  std::string names_;
  std::unordered_map<std::uint64_t, First> first_with_;
};

class SkipList {
 public:
  explicit SkipList(const std::vector<std::string>& names) : names_(names), used_(names.size()) {}

  /// From any thread.
  bool covers(const std::string& file, const Level& level) {
    bool covered = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const std::string_view name = names_[i];
      const bool in_file = name.starts_with(file + ':') && level.is_called(name.substr(file.size() + 1));
      if (in_file || level.is_called(name)) used_[i] = covered = true;
    }
    return covered;
  }

  std::vector<std::string> unused() const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (!used_[i]) names.push_back(names_[i]);
    }
    return names;
  }

 private:
  const std::vector<std::string>& names_;
  std::vector<std::atomic<bool>> used_;
};

}  // namespace

void require_complete(const Origin& origin, Result& result) {
  if (!origin.shard.whole()) {
    result.fail(
        "unmerged-shard",
        fmt::format("this is only shard {}/{}; join the shards with level-pack merge, or give --partial",
                    origin.shard.index, origin.shard.count));
  }
  if (!origin.failed.empty()) {
    const FailedSeed& first = origin.failed.front();
    result.fail("failed-seeds",
                fmt::format("the pack lists {} (seed {}: {}); give --partial to accept that",
                            counted(origin.failed.size(), "failed seed"), first.seed, first.reason));
  }
}

LevelCheck verifier_for(const LevelFile& file, const StageSetting& setting) {
  StatedReadings(setting.readings())
      .add_around(file.whole());  // A fault there is the file's, and is told once.
  return [stages = StageReader(file, setting), readings = setting.readings()](
             const Level& level, const CheckOptions& options, Result& result) {
    if (game_of(level.kind) == Game::towers) {
      verify_tower(level, level.origin(), options, result, readings);
    } else {
      verify_stage(stages, level, options, result);
    }
  };
}

std::vector<std::string> verify(const VerifyRequest& request, Report& report) {
  const FoundFiles files = find_files(request.paths);
  std::vector<std::string> inputs = {request.setting.config_file, request.setting.readings_file};
  for (const InputPath& file : files.to_read) inputs.push_back(file.path);
  refuse_to_replace_inputs(report.junit_path(), inputs);
  const StageSetting setting = setting_from(request.setting);
  for (const std::string& path : files.not_regular) report.pass_over(path, "it is no regular file");
  report.count_unread(files.other_endings);
  return verify(files.to_read, setting, request, report);
}

std::vector<std::string> verify(const std::vector<InputPath>& inputs, const StageSetting& setting,
                                const VerifyRequest& request, Report& report) {
  SkipList skip(request.skip);
  DuplicateWatch duplicates;
  std::vector<std::string> flags = request.setting.arguments();
  if (!request.setting.readings_file.empty()) flags.push_back("--readings=" + request.setting.readings_file);
  MendAdvice advice(std::move(flags));

  CheckPlan plan{.options = request.options, .shard = request.shard};
  plan.prepare = [&](const LevelFile& file, Result& file_result) -> LevelCheck {
    for (const auto& origin : file.origins()) {
      if (!request.partial) require_complete(*origin, file_result);
    }
    return [&skip, &file, check = verifier_for(file, setting)](const Level& level,
                                                               const CheckOptions& options, Result& result) {
      skip.covers(file.name(), level) ? result.skip() : check(level, options, result);
    };
  };
  plan.review = [&](Result& result) {
    duplicates.review(result);
    advice.review(result);
  };
  check_files(inputs, plan, report);
  advice.tell(report);
  return request.shard.whole() ? skip.unused() : std::vector<std::string>{};
}

}  // namespace dropforge::pack
