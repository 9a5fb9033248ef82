#include <algorithm>

#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/core/text.hpp"
#include "libgen/view/choice.hpp"
#include "libgen/view/page.hpp"
#include "libgen/view/sheet.hpp"

using namespace dropforge;

namespace {

constexpr const char* kExamples = R"(Examples:
  level-view towers.json -o report.html               metrics for every level, and playback
  level-view towers.json -o seed-7.svg --level 7      one level with its solution
  level-view towers.json -o sheet.svg --level 0..11   a contact sheet
  level-view stages.json -o boss.html --level "Boss"

Levels are checked as level-verify checks them, and one that fails is drawn with the failure marked.
Exit status: 0 all proved, 1 a level is wrong, 2 bad input, 3 undecided.)";

enum class Format : std::uint8_t { html, svg };
constexpr std::array<std::string_view, 2> kFormats = {"html", "svg"};

constexpr int kDrawnOnPage = 200;
constexpr int kDrawnOnSheet = 24;
constexpr std::size_t kMaxProblemsTold = 10;

struct Request {
  std::string input;
  std::string output;
  std::optional<Format> format;
  std::vector<std::string> levels;
  std::optional<int> count;
  view::SurveyOptions survey;
};

Format format_of(const std::string& path) {
  const std::string ending = ending_of(path);
  if (ending == ".svg") return Format::svg;
  if (ending.empty() || ending == ".html" || ending == ".htm") return Format::html;
  throw Error("-o {}: the name must end in .html or .svg, unless --format says which", in_quotes(path));
}

/// The words that read the same levels in the same setting.
std::vector<std::string> command_for(const Request& request) {
  std::vector<std::string> words = {"level-view", request.input.starts_with('-') && request.input != "-"
                                                      ? "./" + request.input
                                                      : request.input};
  const pack::SettingFlags& flags = request.survey.setting;
  std::ranges::move(flags.arguments(), std::back_inserter(words));
  if (!flags.readings_file.empty()) words.push_back("--readings=" + flags.readings_file);
  return words;
}

void tell_problems(const view::Survey& survey) {
  std::size_t troubled = 0;
  for (const view::LevelRow& row : survey.rows) {
    if (row.problems.empty() || ++troubled > kMaxProblemsTold) continue;
    for (const std::string& problem : row.problems) {
      fmt::print(stderr, "level-view: {}: {}: {}: {}\n", printable(survey.file), in_quotes(row.name),
                 verdict_name(row.verdict), problem);
    }
  }
  if (troubled > kMaxProblemsTold)
    fmt::print(stderr, "level-view: and {} more; level-verify lists them all\n", troubled - kMaxProblemsTold);
}

ExitStatus draw(Request request) {
  const Format format = request.format ? *request.format : format_of(request.output);
  refuse_to_replace_inputs(request.output, {request.input, request.survey.setting.config_file,
                                            request.survey.setting.readings_file});
  Output output(request.output);
  const pack::LevelFile file = pack::LevelFile::open(request.input, request.survey.check.memory_bytes);
  file.require_levels();
  const auto within_memory = [&](const std::function<void()>& work) {
    pack::run_within_memory(file.memory_per_level(), request.survey.check.memory_bytes, work);
  };
  std::vector<std::size_t> chosen;
  within_memory([&] { chosen = view::choose_levels(file, request.levels); });
  const std::size_t asked = chosen.size();
  const std::size_t usual = format == Format::html ? kDrawnOnPage : kDrawnOnSheet;
  request.survey.max_drawn = request.count ? *request.count : request.levels.empty() ? usual : asked;
  if (format == Format::svg) chosen.resize(std::min(chosen.size(), request.survey.max_drawn));

  view::Survey survey;
  within_memory([&] { survey = view::survey_levels(file, chosen, request.survey); });
  tell_problems(survey);
  if (std::ranges::count(survey.rows, pack::Verdict::invalid, &view::LevelRow::verdict) ==
      std::ssize(survey.rows)) {
    throw Error("no level could be read, so nothing was written");
  }
  format == Format::svg ? output.write(view::svg_of(survey))
                        : view::write_page(survey, command_for(request), output);
  output.commit();
  if (!request.survey.quiet) {
    const bool is_part = survey.drawn.size() < asked;
    fmt::print(
        stderr, "Wrote {} ({}){}\n", printable(output.name()), survey.tally(),
        is_part ? fmt::format("; {} drawn, and --level or --count gives others", survey.drawn.size()) : "");
  }
  return survey.status();
}

}  // namespace

int main(int argc, char** argv) {
  app::Command command("level-view", "Draw levels, their solutions and a pack's metrics.", kExamples);
  Request request;
  command.positional("FILE", request.input, "A pack, or any other file of levels; - is standard input");
  command.option("-o,--output", "FILE", request.output,
                 "A page (.html) or a picture (.svg); - is standard output", app::Command::Use::required);
  command.option(
      "--level", "NAME_OR_SEED", [&](const std::string& name) { request.levels.push_back(name); },
      "Only this level; also seeds (0..11) or places in the file ('#3'); may be repeated",
      app::Command::Use::repeatable);
  command.option("--count", request.count, 1, 1'000'000,
                 fmt::format("Levels to draw: {} on a page, {} on a sheet, or all that --level names",
                             kDrawnOnPage, kDrawnOnSheet));
  command.choice("--format", request.format, kFormats, "For an output whose name does not say");
  bool no_check = false;
  command.flag("--no-check", no_check,
               "Only read the levels, and show what they claim; for a pack that is slow to prove");
  command.flag("--metrics", request.survey.measure, "Measure the metrics of stages that have none");
  app::add_limit_flags(command, request.survey.check);
  app::add_stage_flags(command, request.survey.setting);

  return command.run(argc, argv, [&] {
    if (no_check && request.survey.measure)
      throw Error("--metrics needs the check that --no-check leaves out");
    request.survey.checks = !no_check;
    request.survey.quiet = command.quiet();
    return draw(request);
  });
}
