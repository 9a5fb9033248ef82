// The figures that the API page states.
#include "libgen/columns/presets.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/columns/validation.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge::columns;

namespace {

double chance_of(const DropLevel& level, DropKind kind) {
  double chance = 0;
  for (const DropChance& special : level.specials) chance += special.spec.kind == kind ? special.chance : 0;
  return chance;
}

}  // namespace

TEST_CASE("chain bonuses double up to 13 links and then grow evenly") {
  CHECK(chain_bonus(1) == 0);
  CHECK(chain_bonus(2) == 24);
  CHECK(chain_bonus(3) == 48);
  CHECK(chain_bonus(13) == 24 * 2048);
  CHECK(chain_bonus(14) == 50000);
  CHECK(chain_bonus(16) == 150000);
  CHECK(chain_score(10, 3) == 68);
  CHECK(chain_score(10, 4, {1, 5, 3, 100}) == 110);
}

TEST_CASE("attack levels round down and are never negative") {
  CHECK(attack_level(3, 1) == 0);
  CHECK(attack_level(0, 1) == 0);
  CHECK(attack_level(7, 1) == 1);
  CHECK(attack_level(6, 2) == 4);
  CHECK(attack_level(2, 2) == 3);
  CHECK(attack_level(23, 5) == 21);
}

TEST_CASE("attack lines lie in the published range of each chain length") {
  const auto [links, low, high] = GENERATE(table<int, int, int>(
      {{1, 0, 0}, {2, 3, 5}, {3, 4, 5}, {4, 5, 6}, {5, 6, 7}, {6, 7, 8}, {7, 8, 8}, {20, 8, 8}}));
  CHECK(attack_lines(attack_level(3 * links, links)) == low);
  for (int cleared = 3 * links; cleared <= 8 * links; ++cleared) {
    CHECK(attack_lines(attack_level(cleared, links)) <= high);
  }
  CHECK(attack_lines(links, {}) == 0);
}

TEST_CASE("levels start at 6 s a row and get 10% faster down to 1.2 s") {
  const std::vector<DropLevel> table = magical_drop_levels();
  REQUIRE(table.size() == 20);
  for (int i = 0; i < 20; ++i) {
    CHECK(table[i].push_interval == Approx(std::max(1.2, 6 * std::pow(0.9, i))));
    CHECK(magical_drop_levels(DropRuleSet::md3, 2)[i].push_interval == 2 * table[i].push_interval);
  }
}

TEST_CASE("specials and rainbows thin out as ice and bubbles join") {
  const std::vector<DropLevel> md3 = magical_drop_levels();
  CHECK(chance_of(md3[0], DropKind::special) + chance_of(md3[0], DropKind::rainbow) == Approx(0.02));
  CHECK(chance_of(md3[19], DropKind::special) < chance_of(md3[0], DropKind::special));
  for (const DropKind kind : {DropKind::ice, DropKind::bubble, DropKind::colour_ice}) {
    CHECK(chance_of(md3[0], kind) == 0);
    CHECK(chance_of(md3[19], kind) > 0);
  }
  CHECK(chance_of(magical_drop_levels(DropRuleSet::md2)[19], DropKind::colour_ice) == 0);
  for (const DropLevel& level : magical_drop_levels(DropRuleSet::md1)) {
    CHECK(chance_of(level, DropKind::rainbow) + chance_of(level, DropKind::ice) == 0);
  }
}

TEST_CASE("the three rule sets differ as the series did") {
  const DropConfig md3 = drop_preset("magical-drop");
  CHECK(std::tuple(md3.cols, md3.rows, md3.colours, md3.start_rows, md3.garbage.cap) ==
        std::tuple(7, 12, 4, 5, 8));
  CHECK(md3.rules == DropRules{.manual_push = true, .throw_overflow = ThrowOverflow::lose});
  CHECK_FALSE(md3.clown.wrap);

  const DropConfig md2 = magical_drop_preset({.rules = DropRuleSet::md2});
  CHECK(md2.rules.special_grab == SpecialMode::separate);
  CHECK(md2.rules.special_match == SpecialMode::with_normals);
  CHECK(md2.clown.wrap);
  CHECK_FALSE(magical_drop_preset({.mode = MagicalDropMode::quota, .rules = DropRuleSet::md2}).clown.wrap);

  const DropConfig md1 = magical_drop_preset({.rules = DropRuleSet::md1});
  CHECK(md1.rules.special_match == SpecialMode::separate);
  CHECK(md1.rows == 14);
}

TEST_CASE("options override the rule set and the difficulty") {
  const DropConfig config = magical_drop_preset({.level = 4,
                                                 .cols = 6,
                                                 .rows = 9,
                                                 .colours = 5,
                                                 .start_rows = 2,
                                                 .wrap = true,
                                                 .level_every = 9,
                                                 .push_scale = 3});
  CHECK(std::tuple(config.cols, config.rows, config.colours, config.start_rows) == std::tuple(6, 9, 5, 2));
  CHECK(config.levels == DropLevels{magical_drop_levels(DropRuleSet::md3, 3), 4, 9});
  CHECK(config.clown.wrap);
  CHECK(magical_drop_preset({.mode = MagicalDropMode::quota, .quota = 33}).objective.count == 33);
  CHECK(magical_drop_preset({.mode = MagicalDropMode::time}).objective.seconds == 120);
  CHECK_THROWS_WITH(drop_preset("tetris"), ContainsSubstring("magical-drop and drop-puzzle"));
}

TEST_CASE("puzzle difficulties give par + 2, + 1 and + 0 throws, and no clock, 120 s and 60 s") {
  const auto [difficulty, extra, seconds] =
      GENERATE(table<DropDifficultyName, int, double>({{DropDifficultyName::easy, 2, 0},
                                                       {DropDifficultyName::normal, 1, 120},
                                                       {DropDifficultyName::arcade, 0, 60}}));
  const DropConfig config = drop_puzzle_preset({.difficulty = difficulty});
  CHECK_NOTHROW(validate_drop_config(config));
  CHECK(std::tuple(config.cols, config.rows, config.colours, config.clown.wrap) ==
        std::tuple(8, 10, 5, true));
  REQUIRE(config.stages.size() == drop_puzzles().size());
  for (std::size_t i = 0; i < config.stages.size(); ++i) {
    CHECK(config.stages[i].throws == drop_puzzles()[i].par + extra);
    CHECK(config.stages[i].seconds == seconds);
  }
}
