#include "libgen/pack/verify.hpp"

#include <atomic>
#include <unordered_map>

#include "libgen/core/text.hpp"
#include "libgen/pack/find_files.hpp"
#include "libgen/pack/stage_check.hpp"
#include "libgen/pack/tower_verify.hpp"

namespace dropforge::pack {
namespace {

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

/// Warns of each level that repeats an earlier one in its file. A game may mean that, so it is no failure.
class DuplicateWatch {
 public:
  void review(const LevelFile& file, Result& result) {
    if (!result.index) return;
    if (*result.index <= last_index_ || result.file != file_) {
      first_with_ = {};
      file_ = result.file;
    }
    last_index_ = *result.index;
    if (!result.fingerprint) return;
    const auto [place, is_new] = first_with_.emplace(*result.fingerprint, *result.index);
    if (is_new) return;
    result.warn("duplicate",
                fmt::format("it is a duplicate of {} (line {})", in_quotes(file.level(place->second).name),
                            file.line(place->second)));
  }

 private:
  std::string file_;
  std::size_t last_index_ = 0;
  std::unordered_map<std::uint64_t, std::size_t> first_with_;
};

class SkipList {
 public:
  explicit SkipList(const std::vector<std::string>& names) : names_(names), used_(names.size()) {}

  /// From any thread.
  bool covers(const Level& level) {
    bool covered = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (level.is_called(names_[i])) used_[i] = covered = true;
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

LevelCheck verifier_for(const LevelFile& file, const StageSetting& setting) {
  return [&file, stages = StageReader(file, setting)](const Level& level, const CheckOptions& options,
                                                      Result& result) {
    if (game_of(level.kind) == Game::towers) {
      verify_tower(level, file.origin(), options, result);
    } else {
      verify_stage(stages, level, file.origin(), options, result);
    }
  };
}

std::vector<std::string> verify(const VerifyRequest& request, Report& report) {
  const StageSetting setting = setting_from(request.setting);
  SkipList skip(request.skip);
  DuplicateWatch duplicates;

  CheckPlan plan{.options = request.options, .shard = request.shard};
  plan.prepare = [&](const LevelFile& file, Result& file_result) -> LevelCheck {
    if (!request.partial) require_complete(file.origin(), file_result);
    return [&skip, check = verifier_for(file, setting)](const Level& level, const CheckOptions& options,
                                                        Result& result) {
      skip.covers(level) ? result.skip() : check(level, options, result);
    };
  };
  plan.review = [&](const LevelFile& file, Result& result) { duplicates.review(file, result); };
  check_files(find_files(request.paths), plan, report);
  return request.shard.whole() ? skip.unused() : std::vector<std::string>{};
}

}  // namespace dropforge::pack
