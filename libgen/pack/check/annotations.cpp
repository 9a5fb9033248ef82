#include "libgen/pack/check/annotations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "libgen/core/text.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge::pack {
namespace {

constexpr std::size_t kShown = 10;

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

/// GitHub looks for a file from the top of the repository, whatever the step's working-directory is.
std::string path_in_workspace(const std::string& file) {
  const char* workspace = std::getenv("GITHUB_WORKSPACE");
  const std::optional<std::string> top = workspace != nullptr ? real_path(workspace) : std::nullopt;
  const std::optional<std::string> folder = real_path(folder_of(file));
  if (top && folder && file != "-") {
    const std::string whole = plain_path(in_folder(*folder, file_name_of(file)));
    const std::string start = plain_path(*top + '/');
    if (whole.starts_with(start)) return whole.substr(start.size());
  }
  return plain_path(file);
}

}  // namespace

bool runs_on_github() {
  const char* value = std::getenv("GITHUB_ACTIONS");
  return value != nullptr && *value != '\0' && std::string_view(value) != "false";
}

std::string without_commands(std::string text) {
  return replace_all(replace_all(std::move(text), "::", ":\\:"), "##[", "##\\[");
}

std::string json_without_commands(std::string json) {
  return replace_all(std::move(json), "##[", "##\\u005b");
}

void Annotations::add(const Result& result) {
  problems_ += result.problems().size();
  warnings_ += result.warnings().size();
  for (std::size_t i = 0; i < result.problems().size(); ++i)
    keep(result, result.verdict(), i, result.problems()[i]);
  for (std::size_t i = 0; i < result.warnings().size(); ++i)
    keep(result, Verdict::pass, i, result.warnings()[i]);
}

void Annotations::keep(const Result& result, Verdict weight, std::size_t nth, const Problem& problem) {
  const auto place = std::ranges::find_if(worst_, [&](const Annotation& kept) {
    return kept.weight < weight || (kept.weight == weight && kept.nth > nth);
  });
  if (place == worst_.end() && worst_.size() == kShown) return;
  const std::string file = path_in_workspace(file_behind(result.file));
  worst_.insert(place, {weight, nth,
                        fmt::format("::{} file={},line={},title={}::{}\n",
                                    weight == Verdict::pass ? "warning" : "error", command_property(file),
                                    result.line, command_property(result.name.empty() ? file : result.name),
                                    command_data(problem.message))});
  worst_.resize(std::min(worst_.size(), kShown));
}

std::string Annotations::commands() const {
  std::string lines;
  for (const Annotation& annotation : worst_) lines += annotation.command;
  const std::uint64_t remaining = problems_ + warnings_ - worst_.size();
  if (remaining == 0) return lines;
  const std::uint64_t problems = problems_ - std::min<std::uint64_t>(problems_, kShown);
  return lines +
         fmt::format("::notice title=dropforge::{} more not shown here ({} and {}); the log lists them all\n",
                     remaining, counted(problems, "problem"), counted(remaining - problems, "warning"));
}

}  // namespace dropforge::pack
