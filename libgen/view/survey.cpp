#include "libgen/view/survey.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/check/report.hpp"
#include "libgen/system/paths.hpp"
#include "libgen/view/choice.hpp"
#include "libgen/view/curve.hpp"
#include "libgen/view/inspector.hpp"
#include "libgen/view/shortlist.hpp"

namespace dropforge::view {
namespace {

using pack::Verdict;

/// Bounds the descriptors and the memory that open files hold.
constexpr std::size_t kFilesAtOnce = 128;

std::vector<std::string> messages_of(const std::vector<pack::Problem>& problems) {
  std::vector<std::string> messages;
  messages.reserve(problems.size());
  for (const pack::Problem& problem : problems) messages.push_back(printable(problem.message));
  return messages;
}

/// "10,001".
std::string grouped(std::size_t count) {
  const std::string text = counted(count, "");
  return text.substr(0, text.find(' '));
}

class Surveyor {
 public:
  Surveyor(const std::string& title, const SurveyOptions& options, bool has_many_files)
      : options_(options),
        given_(pack::setting_from(options.setting)),
        has_many_files_(has_many_files),
        choice_(options.wanted),
        shortlist_(options.max_drawn),
        progress_(0, "level", options.quiet),
        survey_{title} {}

  /// One of many files that cannot be read is a row, so that the others are still shown.
  void add(const pack::InputPath& input) {
    try {
      add(input.opened ? *input.opened : pack::LevelFile::open(input.path, options_.check.memory_bytes),
          input.found);
    } catch (const Error& error) {
      if (!has_many_files_) throw;
      inspect_waiting();
      Inspection unread;
      unread.result.name = input.path;
      unread.result.invalid("invalid-file", error.what());
      ++survey_.levels_asked;
      record(std::move(unread), input.path, survey_.levels_in_files++);
    }
    if (files_.size() == kFilesAtOnce) inspect_waiting();
  }

  Survey finish() {
    choice_.require_all_met(survey_.source, survey_.levels_in_files);
    inspect_waiting();
    if (survey_.rows.empty()) throw Error("{}: found no level to draw", printable(survey_.source));
    survey_.drawn = shortlist_.take();
    return std::move(survey_);
  }

 private:
  struct Waiting {
    const Inspector* inspector = nullptr;
    std::size_t index = 0;
    std::size_t before = 0;  ///< The levels of earlier files.
  };

  void add(const pack::LevelFile& file, bool is_found) {
    if (is_found && file.is_foreign()) return;
    file.require_levels();
    const Inspector& inspector = files_.emplace_back(file, given_);
    const std::size_t before = std::exchange(survey_.levels_in_files, survey_.levels_in_files + file.size());
    pack::run_within_memory(file.memory_per_level(), options_.check.memory_bytes, [&] {
      for (const std::size_t index : choice_.levels_of(file, before)) {
        if (survey_.levels_asked++ < options_.max_rows) waiting_.push_back({&inspector, index, before});
      }
      if (!has_many_files_ && waiting_.size() > 1) survey_.curve = draw_curve(file);
    });
    add_notes(file);
  }

  void add_notes(const pack::LevelFile& file) {
    const pack::Origin& origin = file.origin();
    const std::string name = printable(file.name());
    if (!origin.shard.whole())
      survey_.notes.push_back(fmt::format("{} is only shard {}/{}.", has_many_files_ ? name : "This",
                                          origin.shard.index, origin.shard.count));
    if (!origin.failed.empty())
      survey_.notes.push_back(fmt::format("{} lists {}.", has_many_files_ ? name : "The pack",
                                          counted(origin.failed.size(), "failed seed")));
  }

  void inspect_waiting() {
    std::size_t per_level = 0;
    for (const Inspector& each : files_) per_level = std::max(per_level, each.file().memory_per_level());
    progress_.extend(waiting_.size());
    pack::run_within_memory(per_level, options_.check.memory_bytes, [&] {
      SurveyOptions share = options_;
      share.check.memory_bytes /= std::clamp<std::size_t>(waiting_.size(), 1, thread_count());
      auto next = waiting_.begin();
      run_batch(
          waiting_.size(),
          [&](std::size_t nth) { return waiting_[nth].inspector->inspect(waiting_[nth].index, share); },
          [&](Inspection&& found) {
            record(std::move(found), next->inspector->file().name(), next->before + next->index);
            ++next;
            progress_.advance();
          });
    });
    waiting_.clear();
    files_.clear();
  }

  void record(Inspection found, const std::string& file, std::size_t index) {
    pack::Result& result = found.result;
    const std::size_t row = survey_.rows.size();
    if (result.fingerprint) {
      const std::size_t first = first_row_with_.emplace(*result.fingerprint, row).first->second;
      if (first != row)
        result.warn("duplicate", "it is a duplicate of " + in_quotes(survey_.rows[first].name));
    }
    survey_.rows.push_back({index, printable(result.name), result.verdict(), messages_of(result.problems()),
                            messages_of(result.warnings())});
    if (!result.problems().empty()) survey_.rows.back().file = printable(file);
    if (has_many_files_)
      found.facts.insert(found.facts.begin(), {"file", pack::JsonWriter().value(printable(file)).take()});
    survey_.facts.add_row(found.facts);
    found.level.row = row;
    shortlist_.add(std::move(found.level), found.facts, !result.problems().empty());
  }

  const SurveyOptions& options_;
  const pack::StageSetting given_;
  bool has_many_files_;
  Choice choice_;
  Shortlist shortlist_;
  Progress progress_;
  Survey survey_;
  std::deque<Inspector> files_;
  std::vector<Waiting> waiting_;
  std::unordered_map<std::uint64_t, std::size_t> first_row_with_;
};

}  // namespace

std::string_view verdict_word(Verdict verdict) {
  return verdict == Verdict::skipped ? "unchecked" : verdict_name(verdict);
}

std::string Survey::title() const {
  return printable(file_name_of(source).empty() ? source : file_name_of(source));
}

std::string Survey::tally() const {
  std::vector<std::string> parts;
  for (const Verdict verdict :
       {Verdict::pass, Verdict::skipped, Verdict::undecided, Verdict::fail, Verdict::invalid}) {
    const auto count = std::ranges::count(rows, verdict, &LevelRow::verdict);
    if (count > 0) parts.push_back(fmt::format("{} {}", grouped(count), verdict_word(verdict)));
  }
  const std::string part = rows.size() < levels_in_files ? grouped(rows.size()) + " of " : "";
  return fmt::format("{}{}: {}", part, counted(levels_in_files, "level"), fmt::join(parts, ", "));
}

ExitStatus Survey::status() const {
  ExitStatus status = ExitStatus::proved;
  for (const LevelRow& row : rows) status = worse(status, exit_status(row.verdict));
  return status;
}

Survey survey_levels(const std::string& source, std::span<const pack::InputPath> files,
                     const SurveyOptions& options) {
  Surveyor surveyor(source, options, files.size() != 1 || files.front().found);
  for (const pack::InputPath& file : files) surveyor.add(file);
  return surveyor.finish();
}

}  // namespace dropforge::view
