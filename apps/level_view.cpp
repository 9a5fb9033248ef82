#include <algorithm>

#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/verify/find_files.hpp"
#include "libgen/view/page.hpp"
#include "libgen/view/sheet.hpp"

using namespace dropforge;

namespace {

constexpr const char* kExamples = R"(Examples:
  level-view towers.json -o report.html               metrics for every level, and playback
  level-view towers.json -o seed-7.svg --level 7      one level with its solution
  level-view towers.json -o sheet.svg --level 0..11   a contact sheet
  level-view levels/ -o report.html                   all that level-verify finds there
  level-view stages.json -o boss.html --level "Boss"

Levels are checked as level-verify checks them, and one that fails is drawn with the failure marked.
Exit status: 0 all proved, 1 a level is wrong, 2 bad input, 3 undecided.)";

enum class Format : std::uint8_t { html, svg };
constexpr std::array<std::string_view, 2> kFormats = {"html", "svg"};

constexpr int kDrawnOnPage = 200;
constexpr int kDrawnOnSheet = 24;
constexpr int kMostDrawn = 1'000'000;
constexpr std::size_t kMaxProblemsTold = 10;

struct Request {
  std::vector<std::string> inputs;
  std::string output;
  std::optional<Format> format;
  std::optional<int> count;
  view::SurveyOptions survey;
};

Format format_of(const std::string& path) {
  const std::string ending = ending_of(path);
  if (ending == ".svg") return Format::svg;
  if (ending.empty() || ending == ".html" || ending == ".htm") return Format::html;
  throw Error("-o {}: the name must end in .html or .svg, unless --format says which", in_quotes(path));
}

/// The same levels in the same setting.
view::PageCommands commands_for(const Request& request, std::size_t levels) {
  std::vector<std::string> words = {"level-view"};
  for (const std::string& input : request.inputs)
    words.push_back(input.starts_with('-') && input != "-" ? "./" + input : input);
  const pack::SettingFlags& flags = request.survey.setting;
  words.append_range(flags.arguments());
  if (!flags.readings_file.empty()) words.push_back("--readings=" + flags.readings_file);
  if (!request.survey.checks) words.emplace_back("--no-check");
  if (request.survey.measure) words.emplace_back("--metrics");

  std::vector<std::string> all = words;
  for (const std::string& level : request.survey.wanted) all.push_back("--level=" + level);
  const std::string stem = request.output.substr(0, request.output.size() - ending_of(request.output).size());
  all.append_range(std::array{fmt::format("--count={}", levels),
                              fmt::format("--output={}-all.html", stem == "-" ? "levels" : stem)});
  return {std::move(words), std::move(all)};
}

void tell_problems(const view::Survey& survey) {
  std::size_t troubled = 0;
  for (const view::LevelRow& row : survey.rows) {
    if (row.problems.empty() || ++troubled > kMaxProblemsTold) continue;
    for (const std::string& problem : row.problems) {
      fmt::print(stderr, "level-view: {}: {}: {}: {}\n", row.file, in_quotes(row.name),
                 verdict_name(row.verdict), problem);
    }
  }
  if (troubled > kMaxProblemsTold)
    fmt::print(stderr, "level-view: and {} more; level-verify lists them all\n", troubled - kMaxProblemsTold);
}

ExitStatus draw(Request request) {
  const Format format = request.format ? *request.format : format_of(request.output);
  const std::vector<pack::InputPath> files = pack::find_files(request.inputs).to_read;
  std::vector<std::string> read = {request.survey.setting.config_file, request.survey.setting.readings_file};
  for (const pack::InputPath& file : files) read.push_back(file.path);
  refuse_to_replace_inputs(request.output, read);
  Output output(request.output);
  const std::size_t usual = format == Format::html ? kDrawnOnPage : kDrawnOnSheet;
  request.survey.max_drawn = request.count                   ? *request.count
                             : request.survey.wanted.empty() ? usual
                                                             : kMostDrawn;
  if (format == Format::svg) request.survey.max_rows = request.survey.max_drawn;

  const std::string source =
      request.inputs.size() == 1 ? request.inputs.front() : counted(files.size(), "file");
  const view::Survey survey = view::survey_levels(source, files, request.survey);
  tell_problems(survey);
  if (std::ranges::count(survey.rows, pack::Verdict::invalid, &view::LevelRow::verdict) ==
      std::ssize(survey.rows)) {
    throw Error("no level could be read, so nothing was written");
  }
  format == Format::svg ? output.write(view::svg_of(survey))
                        : view::write_page(survey, commands_for(request, survey.rows.size()), output);
  output.commit();
  if (!request.survey.quiet) {
    const bool is_part = survey.drawn.size() < survey.levels_asked;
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
  command.positional("PATH", request.inputs, "Packs, other files of levels, or folders; - is standard input");
  command.option("-o,--output", "FILE", request.output,
                 "A page (.html) or a picture (.svg); - is standard output", app::Command::Use::required);
  command.option(
      "--level", "NAME_OR_SEED", [&](const std::string& name) { request.survey.wanted.push_back(name); },
      "Only this level; also seeds (0..11) or places in the file ('#3'); may be repeated",
      app::Command::Use::repeatable);
  command.option("--count", request.count, 1, kMostDrawn,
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
