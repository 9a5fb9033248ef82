#include "libgen/pack/level_file.hpp"

#include <algorithm>

#include "libgen/core/random.hpp"
#include "libgen/json/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace dropforge;
using namespace dropforge::pack;

namespace {

LevelFile file_of(std::string text) { return LevelFile::from_text(std::move(text), "dir/a.json"); }

std::string random_space(Random& random) {
  constexpr std::string_view kSpaces[] = {" ",    "\t", "\n", "\r\n", "// \"]}\\\n", "/* \" [ \\\n * / */",
                                          "/***/"};
  return random.chance(0.1) ? std::string(random.pick(kSpaces)) : "";
}

/// Strings are full of what the scanner looks for, so that each falls on every place in a stride.
std::string random_value(Random& random, int depth) {
  std::string text = random_space(random);
  if (depth == 0 || random.chance(0.3)) {
    std::string content;
    while (random.chance(0.93)) content += random.pick(std::string_view("\"\\\\{}[]/*\naaaaaaaa"));
    return text + (random.chance(0.2) ? "-1.5" : JsonWriter().value(content).take());
  }
  const bool object = random.chance(0.5);
  text += object ? '{' : '[';
  for (int left = random.below(5); left > 0; --left) {
    if (object) text += fmt::format("\"k{}\":", left);
    text += random_value(random, depth - 1);
    text += left > 1 ? "," : random_space(random);
  }
  return text + (object ? '}' : ']');
}

}  // namespace

TEST_CASE("every input shape is told apart") {
  struct Case {
    const char* text;
    std::size_t size;
    LevelKind kind;
    const char* name;
  };
  const Case cases[] = {
      {R"({"stages":[{"board":[],"name":"A"}],"version":1,"format":"drop-puzzles"})", 1, LevelKind::stage,
       "A"},
      {R"({"levels":[{"seed":4294967295,"config":{},"replay":[]},{"layers":[]}]})", 2, LevelKind::tower_level,
       "seed 4294967295"},
      {R"({"board":["r"],"stages":[{"board":[]}]})", 1, LevelKind::stage, "stage 1"},
      {R"({"levels":{},"stages":[{"board":[]}],"objective":{"kind":"clear"}})", 1, LevelKind::stage,
       "stage 1"},
      {R"({"board":[],"stages":[],"seed":1,"objective":{"kind":"clear"}})", 1, LevelKind::drop_config, "a"},
      {R"({"layers":[],"config":{"layers":[{"sectors":[]}]},"seed":7.0})", 1, LevelKind::tower_level,
       "seed 7"},
      {R"({"levels":[1,2],"layers":[],"preset":"helix"})", 1, LevelKind::tower_config, "a"},
      {R"({"board":[],"config":{"music":1},"layers":2,"objective":"win"})", 1, LevelKind::stage, "a"},
      {R"([{"layers":[{"sectors":[]}]},{"board":[]}])", 2, LevelKind::tower_config, "level 1"},
  };
  for (const Case& expected : cases) {
    INFO(expected.text);
    const LevelFile file = file_of(expected.text);
    REQUIRE(file.size() == expected.size);
    CHECK(file.level(0).kind == expected.kind);
    CHECK(file.level(0).name == expected.name);
  }
}

TEST_CASE("levels are found wherever they lie, in the order of the file, but not inside each other") {
  const std::pair<const char*, const char*> cases[] = {
      {R"({"puzzles":[{"board":[]},{"board":[],"name":"B"}]})", "puzzles[0] | B (puzzles[1])"},
      {R"([[{"board":[]}],"title",[[],[{"board":[]}]]])", "[0][0] | [2][1][0]"},
      {R"([{"board":[]},[{"board":[]}]])", "level 1 | [1][0]"},
      {R"({"bonus":{"stages":[{"board":[]}]},"stages":[{"board":[]}]})", "bonus.stages[0] | stage 1"},
      {R"({"levels":[{"title":"A","par":9,"stages":[{"board":[]}]},{"title":"B"}]})", "levels[0].stages[0]"},
      {R"({"by id":{"1-1":{"board":[],"seed":3}}})", R"(seed 3 (["by id"]["1-1"]))"},
      {R"({"stagse":[{"board":[],"stages":[{"board":[]}],"hint":{"board":[]}}]})", "stagse[0]"},
      {R"({"stages":[{"board":[]}],"levels":[{"preset":"smash","layers":[]}]})", "stage 1 | level 1"},
      {R"([{"board":[],"seed":7},{"board":[],"seed":7.0},{"board":[],"name":"level 4"},{"board":[]}])",
       "seed 7 ([0]) | seed 7 ([1]) | level 4 ([2]) | level 4 ([3])"},
  };
  for (const auto& [text, expected] : cases) {
    const LevelFile file = file_of(text);
    std::string names;
    for (std::size_t i = 0; i < file.size(); ++i) names += (i == 0 ? "" : " | ") + file.level(i).name;
    CHECK(names == expected);
  }
}

TEST_CASE("one common key makes no level") {
  for (const char* text : {R"({"name":"game","version":"1.0.0","config":{"port":80}})",
                           R"({"players":[{"id":1}],"level":3})",
                           R"({"layers":[{"type":"tilelayer","x":0,"y":0,"data":[1,1]}]})",
                           R"({"stages":["build","test"]})",
                           R"({"levels":[{"name":"1-1","config":{"enemies":3},"layers":[]}]})",
                           R"({"format":"RGBA8888"})",
                           R"({"board":"uno"})",
                           R"({"board":[[0,1],[1,0]]})",
                           R"({"objective":"Find the key"})",
                           R"({"hole":1,"par":4})",
                           R"({"solution":"game.sln"})",
                           R"({"gravity":9,"bounce":1,"players":2})",
                           R"({"replay":true})",
                           R"({"request":{"par":3,"with":["bomb"]}})",
                           R"({"results":[{"ok":true,"problems":[],"par":1,"solution":[[[0],1]]}]})",
                           R"({"levels":[],"logger":"main"})",
                           "[]",
                           "[1,{}]",
                           "3",
                           "{}"}) {
    INFO(text);
    CHECK(file_of(text).is_foreign());
    CHECK_THROWS_WITH(file_of(text).require_levels(),
                      ContainsSubstring("dir/a.json: this is no level or pack"));
  }
}

TEST_CASE("a level with a key missing or misspelt is an error, wherever it lies") {
  const std::pair<std::string, const char*> cases[] = {
      {R"({"bord":["rrr"]})", R"(typo for "board")"},
      {R"({"Board":["rrr"],"par":1})", R"(must be written "board")"},
      {R"({"name":"a","par":3})", R"(a stage needs "board")"},
      {R"({"id":1,"par":1,"solution":[]})", R"(a stage needs "board")"},
      {R"({"id":1,"solution":[[[0],1]]})", R"(a stage needs "board")"},
      {R"({"id":1,"grid":["rr",".r"],"par":1})", R"(a stage needs "board")"},
      {R"({"confg":{"preset":"helix","layers":[]}})", R"(typo for "config")"},
      {R"({"seed":1,"difficulty":"easy","replay":[]})", R"(a tower "config")"},
      {R"({"layer":[{"sectors":[]}]})", R"(typo for "layers")"},
      {R"({"preset":"helix","gravity":14,"bounce":4,"ballRadius":0.1,"turnSpeed":6})", R"(or "layers")"},
  };
  for (const auto& [level, message] : cases) {
    for (const std::string& text : {level, '[' + level + ']', R"({"worlds":[{"boss":)" + level + "}]}"}) {
      INFO(text);
      const LevelFile file = file_of(text);
      REQUIRE(file.size() == 1);
      CHECK_THROWS_WITH(file.level(0), ContainsSubstring(message));
    }
  }
  CHECK_THROWS_WITH(file_of(R"({"puzzles":[{"board":[]},{"title":"lost"}]})").level(1),
                    ContainsSubstring("puzzles[1]: this is no level"));
  CHECK_THROWS_WITH(file_of(R"({"format":"drop-puzzles","stages":[{}]})").level(0),
                    ContainsSubstring("stages[0]: this is no level"));
  CHECK_THROWS_WITH(file_of(R"({"Stages":[]})"), ContainsSubstring(R"(must be written "stages")"));
  CHECK_THROWS_WITH(file_of(R"({"format":"drop-puzzle","stages":[]})"), ContainsSubstring("format: must be"));
}

TEST_CASE("a pack's own faults are named") {
  CHECK_THROWS_WITH(file_of(R"({"levels":[1],"version":2,"format":"drop-towers"})"),
                    ContainsSubstring("drop-towers pack of version 2"));
  CHECK_THROWS_WITH(file_of(R"({"format":"drop-towers","stages":[]})"),
                    ContainsSubstring(R"("levels" is missing)"));

  CHECK_THROWS_WITH(file_of(R"({"stages":[],"stages":[]})"), ContainsSubstring("given twice"));
  CHECK_THROWS_WITH(file_of(R"({"colors":4,"stages":[{"board":[]}]})"),
                    ContainsSubstring(R"(typo for "colours")"));
  CHECK_THROWS_WITH(file_of(R"({"format":"drop-towers","levels":[{"board":[]}]})").level(0),
                    ContainsSubstring("levels[0]: a stage does not belong"));
  CHECK_THROWS_WITH(file_of(R"({"stages":[]})").require_levels(), ContainsSubstring("is empty"));
}

TEST_CASE("a syntax error is placed by line and column wherever it falls") {
  const std::pair<const char*, const char*> cases[] = {
      {"", "line 1, column 1: expected a value, but found the end of the file"},
      {"{\"stages\":[\n{\"board\":[]}\n{\"board\":[]}]}", "line 3, column 1: expected ',' or ']'"},
      {"{\"stages\":[\n{\"board\":[]},\n]}", "line 2, column 13: JSON allows no comma"},
      {"{\"board\":[\"r\",\n]}", "line 1, column 14: JSON allows no comma"},
      {"{\"stages\":[\n{\"board\":[\"rr,\n\"b\"]}]}", "line 2, column 15: invalid string"},
      {"{\"stages\":[\n{\"board\":[\"rr\"", "line 2, column 15: unexpected end of input"},
      {"{\"stages\":[],\n \"rules\":{\"a\":tru}}", "line 2, column 18: invalid literal"},
      {"{\"board\":[]}\n{\"board\":[]}", "line 2, column 1: expected the end of the file"},
      {"{board:[]}", "line 1, column 2: expected a key in double quotes"},
      {"{} /* open", "line 1, column 4: this comment never ends"},
      {"\xff\xfe{", "the file is UTF-16"},
  };
  for (const auto& [text, message] : cases)
    CHECK_THROWS_WITH(file_of(text).level(0), ContainsSubstring(message));
}

TEST_CASE("a syntax error inside one level spoils no other") {
  const LevelFile file = file_of("[\n{\"board\":[1,,]},\n{\"board\":[]}]");
  CHECK_THROWS_WITH(file.level(0), ContainsSubstring("line 2, column 13"));
  CHECK(file.level(1).kind == LevelKind::stage);
}

TEST_CASE("the scanner finds each level and its line in any formatting, across blocks of a file on disk") {
  Random random(3);
  std::string text = "\xef\xbb\xbf{\"first\":" + random_value(random, 3) + ",\"stages\":[";
  std::vector<std::pair<std::string, std::uint64_t>> expected;
  std::uint64_t line = 1;
  for (std::size_t counted_to = 0; text.size() < 600000;) {
    text += expected.empty() ? "" : ",";
    text += random_space(random);
    line += std::count(text.begin() + static_cast<std::ptrdiff_t>(counted_to), text.end(), '\n');
    counted_to = text.size();
    const std::string level = "{\"board\":" + random_value(random, 5) + '}';
    expected.emplace_back(JsonDocument(level).compact_text(), line);
    text += level + random_space(random);
  }
  const test::Scratch scratch;
  const LevelFile file = LevelFile::open(scratch.write("pack.json", text + "],\"format\":\"drop-puzzles\"}"));
  CHECK(file.format() == Game::puzzles);
  REQUIRE(file.size() == expected.size());
  for (std::size_t i = 0; i < file.size(); ++i) {
    REQUIRE(file.level(i).document.compact_text() == expected[i].first);
    REQUIRE(file.line(i) == expected[i].second);
  }
}
