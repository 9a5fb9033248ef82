#include "tests/fuzz/targets.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "libgen/columns/game.hpp"
#include "libgen/columns/presets.hpp"
#include "libgen/core/seeds.hpp"
#include "libgen/pack/drop_snapshot.hpp"
#include "libgen/pack/verify/verify.hpp"

namespace dropforge::fuzz {
namespace {

void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

/// The readers of every shape and, under a short time limit, the checks behind them.
void read_levels(std::string_view input) {
  const auto file = pack::LevelFile::from_text(std::string(input));
  file.require_levels();
  const pack::LevelCheck check = pack::verifier_for(file);
  for (std::size_t i = 0; i < file.size(); ++i) {
    pack::Result result;
    const pack::Level level = file.level(i);
    result.name = level.name;
    check(level, {.seconds = 0.002, .memory_bytes = 8 << 20}, result);
    require(nlohmann::json::accept(result.to_json()), "a result is JSON");
  }
  require(nlohmann::json::accept(input, /*ignore_comments=*/true), "a file that is read to its end is JSON");
}

void parse_seeds(std::string_view input) {
  if (input.contains('/')) {
    const Shard shard = Shard::parse(input);
    return require(shard.begin(UINT32_MAX) < shard.end(UINT32_MAX), "a shard of many items has some");
  }
  const Seeds seeds = Seeds::parse(input);
  const Seeds again = Seeds::parse(seeds.text());
  require(again.text() == seeds.text() && again.size() == seeds.size(), "seeds read back from their text");
  require(seeds[seeds.size() - 1] - seeds[0] >= seeds.size() - 1, "seeds rise");
}

/// A game must be able to go on from whatever it agrees to restore.
void restore_game(std::string_view input) {
  static const columns::DropConfig config = columns::magical_drop_preset();
  columns::DropGame game(config);
  columns::DropSnapshot snapshot = pack::decode_snapshot(std::string(input), pack::Checksum::ignored);
  snapshot.config_fingerprint = game.snapshot().config_fingerprint;
  game.restore(std::move(snapshot));
  for (int col = 0; col < config.cols; ++col) {
    game.tick(0.1);
    game.move_to(col);
    col % 2 == 0 ? game.grab() : game.throw_hand();
  }
  game.push_row();
  game.settle();
  game.state();
}

}  // namespace

bool accepts(std::string_view target, std::string_view input) {
  try {
    (target == "levels" ? read_levels : target == "seeds" ? parse_seeds : restore_game)(input);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace dropforge::fuzz
