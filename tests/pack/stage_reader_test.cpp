#include "libgen/pack/stage_reader.hpp"

#include "libgen/columns/presets.hpp"
#include "libgen/pack/drop_config.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using namespace dropforge::pack;
using columns::DropKind;
using columns::Piece;

namespace {

Stage first_stage(const std::string& text, const SettingFlags& flags = {}) {
  const LevelFile file = LevelFile::from_text(text);
  Stage stage = StageReader(file, setting_from(flags)).read(file.level(0));
  stage.metrics.reset();  // It is a view into the level.
  return stage;
}

}  // namespace

TEST_CASE("the size and rules come from the pack, the stage or the flags, or else from the preset") {
  const auto setting = [](const std::string& text, const SettingFlags& flags = {}) {
    return setting_text(*first_stage(text, flags).config);
  };
  CHECK(setting(R"({"board":["r"]})") == "8 x 10, 5 colours, default rules");
  CHECK(setting(R"({"board":["r"]})", {.cols = 3, .colours = 1}) == "3 x 10, 1 colour, default rules");
  CHECK(setting(R"({"board":["r"],"rows":4.0,"rules":{"handLimit":2}})") == "8 x 4, 5 colours, handLimit 2");
  CHECK(setting(R"([{"board":["r"],"cols":2}])", {.cols = 2}) == "2 x 10, 5 colours, default rules");
  CHECK(
      setting(R"({"stages":[{"board":["r"],"rules":{"handLimit":2}}],"cols":6,"rules":{"matchLength":4}})") ==
      "6 x 10, 5 colours, matchLength 4, handLimit 2");
}

TEST_CASE("two sources that disagree are an error") {
  CHECK_THROWS_WITH(first_stage(R"({"board":["r"],"cols":7})", {.cols = 8}),
                    "cols is 7 in the stage, but 8 in --cols");
  CHECK_THROWS_WITH(first_stage(R"({"stages":[{"board":["r"]}],"rows":7})", {.rows = 8}),
                    "rows is 7 in the pack, but 8 in --rows");
  CHECK_THROWS_WITH(
      first_stage(R"({"stages":[{"board":[],"rules":{"handLimit":1}}],"rules":{"handLimit":2}})"),
      "rules.handLimit is 1 in the stage, but 2 in the pack");
  CHECK_THROWS_WITH(first_stage(drop_config_json(columns::drop_puzzle_preset()), {.colours = 4}),
                    "colours is 5 in the file, but 4 in --colours");
}

TEST_CASE("a legend adds to the default one, and may change it") {
  const Stage stage = first_stage(
      R"({"board":["火r_b"],"legend":{"火":{"kind":"bomb","count":12},"r":{"colour":4},"_":null}})");
  CHECK(stage.puzzle.board[0] == columns::Column{Piece::bomb(12)});
  CHECK(stage.puzzle.board[1] == columns::Column{Piece::of(DropKind::normal, 4)});
  CHECK(stage.puzzle.board[2].empty());
  CHECK(stage.puzzle.board[3] == columns::Column{Piece::of(DropKind::normal, 1)});
}

TEST_CASE("a DropConfig gives its stages their timing and default limits") {
  columns::DropConfig config = columns::drop_puzzle_preset();
  config.stages[0].throws.reset();
  config.limits = {.throws = 9, .seconds = 5};
  config.timing.pop = 2;
  const Stage stage = first_stage(drop_config_json(config));
  CHECK(stage.limits() == columns::DropLimits{9, 120});
  CHECK(stage.config->timing.pop == 2);
}

TEST_CASE("an error in a stage gives its place and cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {R"({"stages":[{"board":["r.",".r"]}]})", "stages[0].board: row 1, column 1"},
      {R"({"board":["rc"]})", "row 0, column 1"},
      {R"({"board":[3],"par":1})", "board[0]"},
      {R"({"board":[],"par":1.5})", "par"},
      {R"({"board":[],"Par":1})", "\"Par\""},
      {R"({"board":[],"parr":1})", "\"parr\""},
      {R"({"board":[],"throw":1})", "\"throw\""},
      {R"({"board":[],"colors":3})", "\"colors\""},
      {R"({"board":[],"seconds":-1})", "seconds"},
      {R"({"board":[],"cols":33})", "cols"},
      {R"({"board":[],"solution":[[0,1]]})", "solution[0][0]"},
      {R"({"board":[],"rules":{"gravity":1}})", "\"gravity\""},
      {R"({"board":[],"rules":{"matchLength":1}})",
       "rules.matchLength: must be a whole number from 2 to 32, not 1"},
      {R"({"board":[],"rules":{"specialGrab":"together"}})", "rules.specialGrab"},
      {R"({"board":[],"legend":{"x":{"kind":"arrow"}}})", "dir"},
      {R"({"board":[],"legend":{"x":{"color":1}}})", "\"color\""},
      {R"({"layers":[],"preset":"helix"})", "this is a tower"},
  }));
  CHECK_THROWS_WITH(first_stage(text), ContainsSubstring(message));
}

TEST_CASE("a game's own fields are left alone") {
  const Stage stage =
      first_stage(R"({"colours":5,"stages":[{"board":["r"],"par":1,"part":2,"colour":"red","game":1}]})");
  CHECK(stage.par == 1);
}

TEST_CASE("a written stage and setting read back the same") {
  columns::DropConfig config;
  config.cols = 5;
  config.rules.bubble_pop_on_grab = true;
  config.legend["é"] = Piece::arrow(columns::ArrowDir::left);
  const columns::DropPuzzle written{{"A \"name\"", {"éo"}, 3, 2.5}, 1, {{{0}, 2}, {{1}, std::nullopt}}};
  JsonWriter out;
  write_pack_setting(out.begin_object(), config);
  write_stage(out, written);
  CHECK(
      out.end_object().text() ==
      R"({"cols":5,"rows":10,"colours":5,"rules":{"bubblePopOnGrab":true},"legend":{"é":{"kind":"arrow","dir":"left"}},)"
      R"("name":"A \"name\"","board":["éo"],"throws":3,"seconds":2.5,"par":1,"solution":[[[0],2],[[1],null]]})");

  const Stage read = first_stage(out.take());
  CHECK(static_cast<const columns::DropStage&>(read) == static_cast<const columns::DropStage&>(written));
  CHECK(read.solution == written.solution);
  CHECK(read.config->rules == config.rules);
  CHECK(read.config->legend == config.legend);
}
