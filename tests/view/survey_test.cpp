#include "libgen/view/survey.hpp"

#include "tests/support/catch.hpp"

using namespace dropforge;
using Indices = std::vector<std::size_t>;

namespace {

pack::LevelFile five_stages() {
  return pack::LevelFile::from_text(R"([
    {"name": "A", "seed": 7, "board": ["rr.r"], "metrics": {"mood": "calm"}},
    {"name": "3", "seed": 8, "board": ["bb.b"]},
    {"name": "C", "seed": 3, "board": ["rr.r", "b"]},
    {"name": "A", "board": ["r.r.r"], "par": 2},
    {"name": "E", "board": ["z"]}])");
}

view::Survey survey_with(const view::SurveyOptions& options) {
  return view::survey_levels("five", std::array{pack::InputPath{.opened = five_stages()}}, options);
}

Indices chosen_by(std::vector<std::string> wanted) {
  Indices indices;
  for (const view::LevelRow& row : survey_with({.wanted = std::move(wanted)}).rows)
    indices.push_back(row.index);
  return indices;
}

Indices drawn_rows(const view::Survey& survey) {
  Indices rows;
  for (const view::DrawnLevel& level : survey.drawn) rows.push_back(level.row);
  return rows;
}

}  // namespace

TEST_CASE("levels are chosen by name, seed or place, in file order") {
  CHECK(chosen_by({"A"}) == Indices{0, 3});
  CHECK(chosen_by({"3"}) == Indices{1, 2});
  CHECK(chosen_by({"4..4294967295"}) == Indices{0, 1});
  CHECK(chosen_by({"#5", "7", "#1..2"}) == Indices{0, 1, 4});
  for (const char* absent : {"a", "9", "#0", "#6", ""}) CHECK_THROWS_AS(chosen_by({"A", absent}), Error);
}

TEST_CASE("levels with problems are drawn first, and every level has its row") {
  CHECK(drawn_rows(survey_with({.max_drawn = 2})) == Indices{2, 3});
  const view::Survey survey = survey_with({.max_drawn = 4});
  CHECK(drawn_rows(survey) == Indices{0, 2, 3, 4});
  CHECK(survey.tally() == "5 levels: 2 pass, 2 fail, 1 invalid");
  CHECK(survey.status() == ExitStatus::error);
  CHECK(survey.drawn[0].summary == "par\u00a01, 3\u00a0pieces");
}

TEST_CASE("an unchecked level is never called a pass, and its par is called a claim") {
  const view::Survey survey = survey_with({.checks = false, .max_drawn = 5});
  CHECK(survey.tally() == "5 levels: 4 unchecked, 1 invalid");
  CHECK(survey.drawn[3].summary == "claimed\u00a0par\u00a02, 3\u00a0pieces");
}

TEST_CASE("a fact that some levels lack is null for them, and columns are limited") {
  view::FactTable table;
  table.add_row({{"a", "1"}});
  table.add_row({{"b", "\"x\""}});
  table.add_row({{"a", "3"}});
  pack::JsonWriter out;
  table.write(out);
  CHECK(out.take() == R"([{"key":"a","values":[1,null,3]},{"key":"b","values":[null,"x",null]}])");

  for (int row = 0; row < 1000; ++row) table.add_row({{std::to_string(row), "0"}});
  table.write(out);
  CHECK(pack::JsonDocument(out.take()).root().array().size() == view::FactTable::kMaxColumns);
}
