#include "libgen/pack/select/select.hpp"

#include <algorithm>
#include <unordered_set>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/check/report.hpp"
#include "libgen/pack/generate/pack_writer.hpp"
#include "libgen/pack/select/pool.hpp"
#include "libgen/pack/verify/verify.hpp"

namespace dropforge::pack {
namespace {

class Selection {
 public:
  explicit Selection(const SelectRequest& request)
      : request_(request), pool_(request), header_(pool_.header()) {
    for (const Result& result : pool_.unrated()) leave_out(result);
    for (const Candidate& candidate : pool_.candidates()) open_.push_back(&candidate);
  }

  SelectOutcome write_to(Output& output) && {
    std::vector<const Candidate*> picked = pick();
    run_within_memory(pool_.memory_per_level(), request_.options.memory_bytes, [&] {
      while (!all_pass(picked)) picked = pick();
    });

    JsonWriter header;
    header.raw(header_)
        .key("selection")
        .begin_object()
        .field("count", picked.size())
        .field("from", pool_.levels_read());
    if (!request_.conditions.empty()) {
      header.key("where").begin_array();
      for (const Condition& condition : request_.conditions) header.value(condition.text());
      header.end_array();
    }
    PackWriter writer(output, pool_.game(), header.end_object().text());
    for (const Candidate* candidate : picked) writer.add_level(pool_.text_of(*candidate));
    writer.commit(/*with_summary=*/false);

    const double first = picked.front()->rating.point.difficulty;
    const double last = picked.back()->rating.point.difficulty;
    outcome_.summary = fmt::format("wrote {} to {}, with {}; {}",
                                   counted(picked.size(), level_noun(pool_.game())), printable(output.name()),
                                   pool_.game() == Game::puzzles
                                       ? fmt::format("difficulty from {} to {}", first, last)
                                       : fmt::format("winRate from {:.3f} to {:.3f}", 1 - first, 1 - last),
                                   account());
    return std::move(outcome_);
  }

 private:
  void leave_out(const Result& result) {
    outcome_.left_out.push_back(
        about_level(result, "left out: " + printable(result.problems().front().message)));
    outcome_.status = worse(outcome_.status, exit_status(result.verdict()));
  }

  std::string account() const {
    std::string text = fmt::format("{} read", counted(pool_.levels_read(), "level"));
    if (pool_.filtered_out() > 0) text += fmt::format(", {} filtered out", pool_.filtered_out());
    if (duplicates_ > 0) text += fmt::format(", {} dropped", counted(duplicates_, "duplicate"));
    if (!outcome_.left_out.empty()) text += fmt::format(", {} wrong or undecided", outcome_.left_out.size());
    return text;
  }

  std::vector<const Candidate*> pick() {
    std::unordered_set<std::uint64_t> seen;
    std::vector<const Candidate*> distinct;
    for (const Candidate* candidate : open_) {
      if (seen.insert(candidate->rating.fingerprint).second) distinct.push_back(candidate);
    }
    duplicates_ = open_.size() - distinct.size();
    if (distinct.size() < request_.count) {
      throw Error("--count is {}, but there are only {} to pick from ({}){}", request_.count, distinct.size(),
                  account(), outcome_.left_out.empty() ? "" : "; the first: " + outcome_.left_out.front());
    }

    std::ranges::stable_sort(distinct, {}, [](const Candidate* candidate) {
      return std::pair(candidate->rating.point.difficulty, candidate->rating.tie_break);
    });
    std::vector<CurvePoint> points;
    points.reserve(distinct.size());
    for (const Candidate* candidate : distinct) points.push_back(candidate->rating.point);
    std::vector<const Candidate*> picked;
    for (const std::size_t index : pick_along_curve(points, request_.count))
      picked.push_back(distinct[index]);
    return picked;
  }

  /// What level-verify will say of the level in the campaign.
  Result verify(const Candidate& candidate) const {
    JsonWriter pack;
    pack.begin_object().raw(header_).key(list_key(pool_.game())).begin_array().raw(pool_.text_of(candidate));
    const LevelFile file = LevelFile::from_text(pack.end_array().end_object().take());
    CheckOptions options = request_.options;
    options.memory_bytes /= thread_count();
    options.describe = false;
    Result result = pool_.result_for(candidate);
    verifier_for(file)(file.level(0), options, result);
    return result;
  }

  /// Verifies those that have not passed before, and takes any that fail out of the running.
  bool all_pass(std::vector<const Candidate*> picked) {
    std::erase_if(picked, [&](const Candidate* candidate) { return passed_.contains(candidate); });
    std::unordered_set<const Candidate*> failed;
    std::size_t next = 0;
    run_batch(
        picked.size(), [&](std::size_t index) { return verify(*picked[index]); },
        [&](const Result& result) {
          (result.ok() ? passed_ : failed).insert(picked[next++]);
          if (!result.ok()) leave_out(result);
        });
    std::erase_if(open_, [&](const Candidate* candidate) { return failed.contains(candidate); });
    return failed.empty();
  }

  const SelectRequest& request_;
  Pool pool_;
  std::string header_;
  std::vector<const Candidate*> open_;  ///< Those not found wrong or undecided, in input order.
  std::unordered_set<const Candidate*> passed_;
  std::size_t duplicates_ = 0;
  SelectOutcome outcome_;
};

}  // namespace

SelectOutcome select_campaign(const SelectRequest& request) {
  if (request.count == 0) throw Error("a campaign needs a count of 1 or more");
  refuse_to_replace_inputs(request.output, request.paths);
  refuse_to_replace_inputs(request.output, {request.setting.config_file, request.setting.readings_file});
  Output output(request.output);
  return Selection(request).write_to(output);
}

}  // namespace dropforge::pack
