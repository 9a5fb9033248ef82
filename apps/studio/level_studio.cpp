// Only the npm package has this program, since the page that it writes runs on the package's WebAssembly.
#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "apps/npm/programs/host.hpp"
#include "apps/studio/engine/given.hpp"
#include "apps/studio/engine/opened.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/input_file.hpp"
#include "libgen/io/output.hpp"
#include "libgen/system/paths.hpp"

using namespace dropforge;

namespace {

constexpr const char* kExamples = R"(Examples:
  level-studio -o studio.html                   start from nothing, or open files in the page
  level-studio stages.json -o studio.html       with that file in it
  level-studio src/stages.ts#DROP_PUZZLES -o studio.html --readings readings.json

The page is one file, which works offline. Exit status: 0 written, 2 bad input.)";

/// What the page will call the file when it saves it, which it does as JSON.
std::string name_to_save(const std::string& input) {
  if (input == "-") return "levels.json";
  const std::string name = file_name_of(file_behind(input));
  return module_named_by(input) ? name.substr(0, name.rfind('.')) + ".json" : name;
}

/// As the Embedded of page/main.js.
std::string embedded_json(const std::string& input, const pack::SettingFlags& flags) {
  const pack::JsonDocument given(studio::given_json(flags));
  pack::JsonWriter out;
  out.begin_object().key("given").raw(given.compact_text());
  if (!input.empty()) {
    const std::string text = InputFile(input).read_all();
    studio::require_utf8(studio::open_levels(input, text, given.root()));
    out.field("name", name_to_save(input)).field("text", text);
  }
  return out.end_object().take();
}

}  // namespace

int main(int argc, char** argv) {
  app::Command command("level-studio", "Write a page in which to play and edit levels.", kExamples);
  std::string input;
  std::string path;
  pack::SettingFlags setting;
  command.option("FILE", "", input, "A pack, or another file of levels; - is standard input");
  command.option("-o,--output", "FILE", path, "The page; - is standard output", app::Command::Use::required);
  app::add_stage_flags(command, setting);

  return command.run(argc, argv, [&] {
    const std::string ending = ending_of(path);
    if (!ending.empty() && ending != ".html" && ending != ".htm")
      throw Error("-o {}: the name must end in .html", in_quotes(path));
    refuse_to_replace_inputs(path, {input, setting.config_file, setting.readings_file});
    Output output(path);
    const std::optional<std::string> page = ask_host("studioPage", embedded_json(input, setting));
    if (!page) throw_file_error("the studio's page", "make it");
    output.write(*page);
    output.commit();
    if (!command.quiet())
      fmt::print(stderr, "Wrote {} ({:.1f} MB)\n", printable(output.name()),
                 static_cast<double>(page->size()) / 1e6);
    return ExitStatus::proved;
  });
}
