#include "libgen/pack/report.hpp"

#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view kJsonStart = "{\"results\":[\n";

bool runs_on_github() {
  const char* value = std::getenv("GITHUB_ACTIONS");
  return value != nullptr && *value != '\0' && std::string_view(value) != "false";
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string command_data(std::string_view text) { return replace_all(printable(text), "%", "%25"); }

std::string command_property(std::string_view text) {
  return replace_all(replace_all(command_data(text), ":", "%3A"), ",", "%2C");
}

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

std::string github_annotations(const Result& result) {
  std::string lines;
  const auto annotate = [&](std::string_view severity, const Problem& problem) {
    const std::string_view file = std::string_view(result.file).substr(result.file.starts_with("./") ? 2 : 0);
    lines += fmt::format("::{} file={},line={},title={}::{}\n", severity, command_property(file), result.line,
                         command_property(result.name.empty() ? file : result.name),
                         command_data(problem.message));
  };
  for (const Problem& problem : result.problems()) annotate("error", problem);
  for (const Problem& warning : result.warnings()) annotate("warning", warning);
  return lines;
}

Report::Report(ReportOptions options)
    : options_(std::move(options)),
      on_github_(runs_on_github()),
      colour_(shows_colour(stdout)),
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
    out_.write(on_github_ ? replace_all(json, "##[", "##\\u005b") : json);
  }
  if (options_.list_passes || !result.problems().empty() || !result.warnings().empty()) tell_people(result);
  progress_.advance();
}

void Report::tell_people(const Result& result) {
  const bool stdout_is_free = !options_.json && options_.junit_path != "-";
  const std::string annotations = on_github_ ? github_annotations(result) : "";
  if (result.verdict() == Verdict::invalid) {
    progress_.erase();
    to_stderr(inert(text_of(result, shows_colour(stderr))));
  } else if (stdout_is_free) {
    out_.write(inert(text_of(result, colour_)));
  }
  if (stdout_is_free || !annotations.empty()) progress_.erase();
  if (!stdout_is_free) return to_stderr(annotations);  // GitHub's runner reads both streams.
  out_.write(annotations);
  out_.flush();
}

void Report::pass_over(const std::string& file) {
  passed_over_.value(file);
  remark(file + ": passed over: it holds no levels");
}

void Report::remark(const std::string& line) {
  progress_.erase();
  if (!options_.quiet) to_stderr(inert(printable(line)) + '\n');
}

std::string Report::inert(std::string text) const {
  if (!on_github_) return text;
  return replace_all(replace_all(std::move(text), "::", ":\\:"), "##[", "##\\[");
}

std::string Report::summary_text() const {
  std::string text = fmt::format("{} passed, {} failed", count(Verdict::pass), count(Verdict::fail));
  for (const Verdict verdict : {Verdict::undecided, Verdict::invalid, Verdict::skipped}) {
    if (count(verdict) > 0) text += fmt::format(", {} {}", count(verdict), verdict_name(verdict));
  }
  if (without_par_ > 0) text += fmt::format("; {} claimed no par", counted(without_par_, "stage"));
  if (warnings_ > 0) text += "; " + counted(warnings_, "warning");
  return fmt::format("{}: {} ({})\n", options_.program, text, duration_text(watch_.seconds()));
}

std::string Report::summary_json() const {
  JsonWriter out;
  out.begin_object();
  for (const Verdict verdict :
       {Verdict::pass, Verdict::fail, Verdict::undecided, Verdict::invalid, Verdict::skipped}) {
    out.field(verdict_name(verdict), count(verdict));
  }
  out.field("noPar", without_par_).key("passedOver").begin_array().raw(passed_over_.text()).end_array();
  return out.end_object().take();
}

ExitStatus Report::finish() {
  progress_.erase();
  if (levels_checked_ == 0 && status_ != ExitStatus::error) {
    status_ = ExitStatus::error;
    to_stderr(fmt::format("{}: found no level to check\n", options_.program));
    if (junit_) junit_->add_error("found no level to check");
  }
  if (options_.json)
    out_.write(fmt::format("{}],\"summary\":{}}}\n", results_ > 0 ? "\n" : "", summary_json()));
  out_.commit();
  if (junit_) junit_->commit(watch_.seconds());
  if (!options_.quiet && results_ > 0) to_stderr(summary_text());
  return status_;
}

}  // namespace dropforge::pack
