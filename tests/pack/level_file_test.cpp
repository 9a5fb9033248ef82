#include "libgen/pack/level_file.hpp"

#include <algorithm>

#include "libgen/core/random.hpp"
#include "libgen/pack/json_writer.hpp"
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
    Shape shape;
    std::size_t size;
    LevelKind kind;
    const char* name;
  };
  const Case cases[] = {
      {R"({"stages":[{"board":[],"name":"A"}],"version":1,"format":"drop-puzzles"})", Shape::pack, 1,
       LevelKind::stage, "A"},
      {R"({"levels":[{"seed":4294967295,"config":{}},{"layers":[]}]})", Shape::pack, 2,
       LevelKind::tower_level, "seed 4294967295"},
      {R"({"board":null,"stages":[{"board":[]}]})", Shape::pack, 1, LevelKind::stage, "stage 1"},
      {R"({"levels":{},"stages":[{"board":[]}],"objective":{}})", Shape::drop_config, 1, LevelKind::stage,
       "stage 1"},
      {R"({"board":[],"stages":[],"seed":1,"objective":{}})", Shape::drop_config, 1, LevelKind::drop_config,
       "a"},
      {R"({"layers":[],"config":{},"seed":7.0})", Shape::single, 1, LevelKind::tower_level, "seed 7"},
      {R"({"levels":[1,2],"layers":[]})", Shape::single, 1, LevelKind::tower_config, "a"},
      {R"({"board":[]})", Shape::single, 1, LevelKind::stage, "a"},
      {R"([{"layers":[]},{"board":[]}])", Shape::array, 2, LevelKind::tower_config, "level 1"},
  };
  for (const Case& expected : cases) {
    INFO(expected.text);
    const LevelFile file = file_of(expected.text);
    CHECK(file.shape() == expected.shape);
    REQUIRE(file.size() == expected.size);
    CHECK(file.level(0).kind == expected.kind);
    CHECK(file.level(0).name == expected.name);
  }
}

TEST_CASE("only JSON with none of our keys is foreign") {
  for (const char* text : {R"({"name":"game","version":"1.0.0"})", R"({"players":[{"id":1}],"level":3})",
                           "[]", "[1,{}]", "3", "{}"}) {
    CHECK(file_of(text).shape() == Shape::foreign);
    CHECK_THROWS_WITH(file_of(text).require_levels(),
                      ContainsSubstring("dir/a.json: this is no level or pack"));
  }
  CHECK_THROWS_WITH(file_of(R"({"Stages":[]})"), ContainsSubstring(R"(must be written "stages")"));
  CHECK_THROWS_WITH(file_of(R"({"stagse":[{"board":[]}]})"), ContainsSubstring(R"(typo for "stages")"));
  CHECK_THROWS_WITH(file_of(R"({"bord":["rrr"]})"), ContainsSubstring(R"(typo for "board")"));
  CHECK_THROWS_WITH(file_of(R"({"stages":{"a":{}}})"), ContainsSubstring("stages: must be an array"));
  CHECK_THROWS_AS(file_of(R"({"name":"a","par":3})"), FileError);
}

TEST_CASE("a pack's own faults are named") {
  CHECK_THROWS_WITH(file_of(R"({"levels":[1],"version":2,"format":"drop-towers"})"),
                    ContainsSubstring("drop-towers pack of version 2"));
  CHECK_THROWS_WITH(file_of(R"({"format":"drop-towers","stages":[]})"),
                    ContainsSubstring(R"("levels" is missing)"));
  CHECK_THROWS_WITH(file_of(R"({"stages":[],"levels":[]})"), ContainsSubstring("not both"));
  CHECK_THROWS_WITH(file_of(R"({"stages":[],"stages":[]})"), ContainsSubstring("given twice"));
  CHECK_THROWS_WITH(file_of(R"({"colors":4,"stages":[]})"), ContainsSubstring(R"(typo for "colours")"));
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
  for (const auto& [text, message] : cases) CHECK_THROWS_WITH(file_of(text), ContainsSubstring(message));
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
