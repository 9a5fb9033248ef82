#include "libgen/view/page.hpp"

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/view/drawing/assets.hpp"
#include "libgen/view/playback.hpp"

namespace dropforge::view {
namespace {

using pack::JsonWriter;

/// The page may load nothing, so it cannot come to depend on a network. Browser drivers need the eval.
constexpr std::string_view kHead = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
)";

/// A browser ends a script element at "</script" even inside a JSON string, so no "<" is left in it.
std::string data_element(std::string_view id, std::string_view json) {
  std::string element = fmt::format(R"(<script type="application/json" id="{}">)", id);
  for (std::size_t at = 0; (at = json.find('<')) != std::string_view::npos; json.remove_prefix(at + 1)) {
    element.append(json.substr(0, at)).append("\\u003c");
  }
  return element.append(json).append("</script>\n");
}

std::string shell_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_word(word);
  return line;
}

std::string pack_json(const Survey& survey, const PageCommands& commands) {
  JsonWriter out;
  out.begin_object().field("title", survey.title()).field("tally", survey.tally());
  if (!survey.curve.markup.empty()) out.field("curve", svg_document(survey.curve, "The campaign's curve"));
  out.key("notes").array(survey.notes).field("command", shell_line(commands.same_files));
  out.field("drawAll", shell_line(commands.draw_all));
  const auto column = [&](std::string_view key, auto value_of) {
    out.key(key).begin_array();
    for (const LevelRow& row : survey.rows) out.value(value_of(row));
    out.end_array();
  };
  column("places", [](const LevelRow& row) { return row.index + 1; });
  column("names", [](const LevelRow& row) -> std::string_view { return row.name; });
  column("verdicts", [](const LevelRow& row) { return verdict_word(row.verdict); });
  survey.facts.write(out.key("facts"));

  out.key("findings").begin_object();
  for (std::size_t i = 0; i < survey.rows.size(); ++i) {
    const LevelRow& row = survey.rows[i];
    if (row.problems.empty() && row.warnings.empty()) continue;
    out.key(std::to_string(i)).begin_object().key("problems").array(row.problems);
    out.key("warnings").array(row.warnings).end_object();
  }
  out.end_object().key("drawn").begin_array();
  for (const DrawnLevel& level : survey.drawn) out.value(level.row);
  return out.end_array().end_object().take();
}

}  // namespace

void write_page(const Survey& survey, const PageCommands& commands, Output& output) {
  output.write(fmt::format("{}<title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n{}", kHead,
                           xml_text(survey.title()), kPageStyle, kPageBody));
  output.write(fmt::format("<svg id=\"art\" aria-hidden=\"true\">{}</svg>\n", kArt));
  output.write(data_element("pack", pack_json(survey, commands)));
  run_batch(
      survey.drawn.size(),
      [&](std::uint64_t i) {
        const DrawnLevel& level = survey.drawn[i];
        return data_element(fmt::format("level-{}", level.row), playback_json(level));
      },
      [&](const std::string& element) { output.write(element); });
  output.write(fmt::format("<script type=\"module\">\n{}</script>\n</body>\n</html>\n", kPageScript));
}

}  // namespace dropforge::view
