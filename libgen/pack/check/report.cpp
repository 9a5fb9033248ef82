#include "libgen/pack/check/report.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "libgen/core/text.hpp"
#include "libgen/system/files.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view kJsonStart = "{\"results\":[\n";

std::string text_of(const Result& result, bool colour) {
  constexpr int kColours[] = {32, 36, 33, 31, 31};
  std::string word(result.ok() && !result.status.empty() ? result.status : verdict_name(result.verdict()));
  if (colour) word = fmt::format("\x1b[1;{}m{}\x1b[0m", kColours[static_cast<int>(result.verdict())], word);

  std::string text = fmt::format("{}:{}: ", printable(result.file), result.line);
  if (!result.name.empty()) text += printable(result.name) + ": ";
  text += word;
  if (!result.headline.empty()) text += ": " + printable(result.headline);
  text += '\n';
  for (const Problem& problem : result.problems())
    text += fmt::format("  - {}\n", printable(problem.message));
  for (const Problem& warning : result.warnings())
    text += fmt::format("  - warning: {}\n", printable(warning.message));
  return text + result.details;
}

void to_stderr(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

Report::Report(ReportOptions options)
    : options_(std::move(options)),
      on_github_(runs_on_github()),
      colour_(shows_colour(stdout)),
      out_(options_.text != nullptr ? Output(options_.text) : Output("-")),
      progress_(0, "level", options_.quiet) {
  if (!options_.junit_path.empty()) junit_.emplace(options_.junit_path, options_.program);
  if (options_.json) out_.write(kJsonStart);
}

void Report::add(const Result& result) {
  const bool first = results_++ == 0;
  ++counts_[static_cast<int>(result.verdict())];
  levels_checked_ += result.index && result.verdict() != Verdict::skipped ? 1 : 0;
  without_par_ += result.claims_no_par ? 1 : 0;
  warnings_ += result.warnings().size();
  status_ = worse(status_, exit_status(result.verdict()));
  if (junit_) junit_->add(result);

  if (options_.json) {
    const std::string json = result.to_json();
    out_.write(first ? "" : ",\n");
    out_.write(on_github_ ? json_without_commands(json) : json);
  }
  if (options_.list_passes || !result.problems().empty() || !result.warnings().empty()) tell_people(result);
  progress_.advance();
}

void Report::tell_people(const Result& result) {
  if (on_github_) annotations_.add(result);
  if (result.verdict() == Verdict::invalid) {
    progress_.erase();
    to_stderr(inert(text_of(result, shows_colour(stderr))));
  } else if (stdout_is_free()) {
    progress_.erase();
    out_.write(inert(text_of(result, colour_)));
    out_.flush();
  }
}

void Report::pass_over(const std::string& file, std::string_view why) {
  passed_over_.value(file);
  if (junit_) junit_->add_passed_over(file, why);
  remark(fmt::format("{}: passed over: {}", file, why));
}

void Report::remark(const std::string& line) {
  progress_.erase();
  if (!options_.quiet) to_stderr(inert(printable(line)) + '\n');
}

std::string Report::inert(std::string text) const {
  return on_github_ ? without_commands(std::move(text)) : text;
}

std::string Report::summary_text() const {
  std::string text = fmt::format("{} passed, {} failed", count(Verdict::pass), count(Verdict::fail));
  for (const Verdict verdict : {Verdict::undecided, Verdict::invalid, Verdict::skipped}) {
    if (count(verdict) > 0) text += fmt::format(", {} {}", count(verdict), verdict_name(verdict));
  }
  if (without_par_ > 0) text += fmt::format("; {} claimed no par", counted(without_par_, "stage"));
  if (warnings_ > 0) text += "; " + counted(warnings_, "warning");
  if (!unread_.empty()) text += "; " + unread_text();
  return fmt::format("{}: {} ({})\n", options_.program, inert(text), duration_text(watch_.seconds()));
}

std::uint64_t Report::unread_files() const {
  std::uint64_t files = 0;
  for (const auto& [ending, count] : unread_) files += count;
  return files;
}

std::string Report::unread_text() const {
  constexpr std::size_t kListed = 5;
  std::vector<std::pair<std::string, std::uint64_t>> commonest(unread_.begin(), unread_.end());
  std::ranges::stable_sort(commonest, std::greater(), &decltype(commonest)::value_type::second);
  std::string list;
  for (std::size_t i = 0; i < std::min(commonest.size(), kListed); ++i) {
    const auto& [ending, count] = commonest[i];
    list +=
        fmt::format("{}{} {}", i == 0 ? "" : ", ", count, ending.empty() ? "with none" : printable(ending));
  }
  return fmt::format("{} of other endings not read: {}{}", counted(unread_files(), "file"), list,
                     commonest.size() > kListed ? ", ..." : "");
}

std::string Report::summary_json() const {
  JsonWriter out;
  out.begin_object();
  for (const Verdict verdict :
       {Verdict::pass, Verdict::fail, Verdict::undecided, Verdict::invalid, Verdict::skipped}) {
    out.field(verdict_name(verdict), count(verdict));
  }
  out.field("noPar", without_par_).key("passedOver").begin_array().raw(passed_over_.text()).end_array();
  out.field("notRead", unread_files());
  return out.end_object().take();
}

ExitStatus Report::finish() {
  progress_.erase();
  if (levels_checked_ == 0 && status_ != ExitStatus::error) {
    status_ = ExitStatus::error;
    to_stderr(inert(fmt::format("{}: found no level to check{}\n", options_.program,
                                unread_.empty() ? "" : "; " + unread_text())));
    if (junit_) junit_->add_error("found no level to check");
  }
  out_.write(options_.json ? fmt::format("{}]{},\"summary\":{}}}\n", results_ > 0 ? "\n" : "", conclusion_,
                                         summary_json())
                           : inert(conclusion_));
  // GitHub's runner reads both streams.
  stdout_is_free() ? out_.write(annotations_.commands()) : to_stderr(annotations_.commands());
  out_.commit();
  if (junit_) junit_->commit(watch_.seconds());
  if (!options_.quiet && results_ > 0) to_stderr(summary_text());
  return status_;
}

}  // namespace dropforge::pack
