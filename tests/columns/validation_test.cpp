#include "libgen/columns/validation.hpp"

#include <cmath>

#include "tests/columns/game_support.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge::columns;

TEST_CASE("an unsupported setting is refused by its name") {
  using C = DropConfig;
  const std::vector<std::pair<const char*, void (*)(C&)>> faults = {
      {"cols is 0", [](C& c) { c.cols = 0; }},
      {"rows is 33", [](C& c) { c.rows = 33; }},
      {"colours is 13", [](C& c) { c.colours = 13; }},
      {"rules.matchLength", [](C& c) { c.rules.match_length = 1; }},
      {"rules.handLimit", [](C& c) { c.rules.hand_limit = -1; }},
      {"timing.pop", [](C& c) { c.timing.pop = std::nan(""); }},
      {"timing.throwSpeed", [](C& c) { c.timing.throw_speed = 0; }},
      {"legend key \"ab\"", [](C& c) { c.legend["ab"] = std::nullopt; }},
      {"legend.x is a bomb", [](C& c) { c.legend["x"] = Piece::bomb(0); }},
      {"startRows", [](C& c) { c.start_rows = 13; }},
      {"board: ", [](C& c) { c.board = test::Texts{".", "r"}; }},
      {"generator.repeat", [](C& c) { c.generator.repeat = 2; }},
      {"a strip needs a row", [](C& c) { c.generator.kind = GeneratorKind::strip; }},
      {"generator.rows[0]: it has 2", [](C& c) { c.generator = {GeneratorKind::strip, 0, {"rb"}}; }},
      {"generator.rows[0]", [](C& c) { c.generator = {GeneratorKind::strip, 0, {"rrrrrrc"}}; }},
      {"levels.table is empty", [](C& c) { c.levels.table.clear(); }},
      {"levels.table[2]: pushInterval", [](C& c) { c.levels.table[2].push_interval = 0; }},
      {"more than 1", [](C& c) { c.levels.table[0].specials[0].chance = 1; }},
      {"specials[0].spec has colour 4", [](C& c) { c.levels.table[0].specials[0].spec.colour = 4; }},
      {"levels.start", [](C& c) { c.levels.start = 0; }},
      {"objective.count", [](C& c) { c.objective.kind = ObjectiveKind::quota; }},
      {"objective.seconds", [](C& c) { c.objective.kind = ObjectiveKind::time; }},
      {"needs stages", [](C& c) { c.objective.kind = ObjectiveKind::clear; }},
      {"stages[0]: throws", [](C& c) { c.stages.push_back({"", {}, -1}); }},
      {"stages[0]: board", [](C& c) { c.stages.push_back({"", test::Texts(1, "!")}); }},
      {"limits.seconds", [](C& c) { c.limits.seconds = -1; }},
      {"clown.start", [](C& c) { c.clown.start = 7; }},
      {"scoring.perPiece", [](C& c) { c.scoring.per_piece = -1; }},
      {"attack.table[1]", [](C& c) { c.attack.table[1] = -1; }},
      {"garbage.cap", [](C& c) { c.garbage.cap = -1; }},
  };
  for (const auto& [message, spoil] : faults) {
    DropConfig config = magical_drop_preset();
    spoil(config);
    CHECK_THROWS_WITH(DropGame(config), ContainsSubstring(message));
  }
}
