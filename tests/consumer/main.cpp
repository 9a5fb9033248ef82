#include <fmt/core.h>

#include "libgen/columns/drop_puzzles.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/puzzle/solver.hpp"
#include "libgen/tower/generator.hpp"

int main() {
  using namespace dropforge;
  const tower::TowerLevel level = tower::generate_drop_tower({.seed = 7, .floors = 12});
  const auto file = pack::LevelFile::from_text(R"({"board": ["rr", ".r"]})");
  const pack::Stage stage = pack::StageReader(file).read(file.level(0));
  fmt::print("{} floors; par {}; first built-in par {}\n", level.config.layers.size(),
             puzzle::solve(stage.puzzle).lower_bound, columns::drop_puzzles().front().par);
}
