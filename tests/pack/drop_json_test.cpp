// Configs and snapshots as JSON.
#include <cmath>

#include <nlohmann/json.hpp>

#include "libgen/pack/drop_config.hpp"
#include "libgen/pack/drop_snapshot.hpp"
#include "tests/columns/random_game.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using namespace dropforge::columns;
using namespace dropforge::pack;

namespace {

DropConfig config_of(const nlohmann::json& json) {
  return read_drop_config(JsonDocument(json.dump()).root());
}

void play_at_random(DropGame& game, Random& random, int inputs) {
  for (int input = 0; input < inputs; ++input) {
    test::random_input(game, random);
    game.tick(random.uniform(0, 0.2));
  }
}

}  // namespace

TEST_CASE("a config comes back from JSON as it was") {
  for (const DropConfig& config :
       {magical_drop_preset({.mode = MagicalDropMode::time}), drop_puzzle_preset(),
        magical_drop_preset({.mode = MagicalDropMode::quota, .rules = DropRuleSet::md1})}) {
    CHECK(config_of(nlohmann::json::parse(drop_config_json(config))) == config);
  }
}

TEST_CASE("a config is read as a game exports it") {
  nlohmann::json json = nlohmann::json::parse(drop_config_json(drop_puzzle_preset()));
  json["board"] = nullptr;
  json["levels"]["table"] = {{{"pushInterval", nullptr}}};
  json["legend"]["r"] = {{"colour", 0.0}};
  json["legend"]["#"] = {{"kind", "ice"}, {"colour", 3}, {"dir", nullptr}, {"count", 0}};
  json["music"] = "on";
  const DropConfig config = config_of(json);
  CHECK(std::isinf(config.levels.table[0].push_interval));
  CHECK(config.legend == drop_legend());

  json["timing"].erase("pop");
  CHECK_THROWS_WITH(config_of(json), ContainsSubstring("timing") && ContainsSubstring("pop"));
}

TEST_CASE("a snapshot comes back from JSON as it was") {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    DropGame game(test::random_config(random));
    for (int round = 0; round < 8; ++round) {
      play_at_random(game, random, 10);
      // Another JSON tool may order the keys and spell the numbers in its own way.
      const std::string text = nlohmann::json::parse(encode_snapshot(game.snapshot())).dump(1);
      REQUIRE(decode_snapshot(text) == game.snapshot());
    }
  }
}

TEST_CASE("a snapshot of another config is refused, and the game stays as it was") {
  const DropConfig config = magical_drop_preset();
  const DropSnapshot snapshot = DropGame(config).snapshot();
  std::vector<DropConfig> others(5, config);
  others[0].seed = 2;
  others[1].timing.pop = 0.5;
  others[2].rules.hand_limit = 4;
  others[3].legend["x"] = std::nullopt;
  others[4].levels.table[19].specials[0].chance = 0;
  for (const DropConfig& other : others) {
    DropGame game(other);
    const DropSnapshot before = game.snapshot();
    CHECK_THROWS_WITH(game.restore(snapshot), ContainsSubstring("another configuration"));
    CHECK(game.snapshot() == before);
  }
}

TEST_CASE("text that is no snapshot of this version is refused") {
  const std::string text = encode_snapshot(DropGame(drop_puzzle_preset()).snapshot());
  for (const std::string& bad :
       {std::string(), std::string("[]"), std::string("{}"), text.substr(0, text.size() / 2)}) {
    CHECK_THROWS_WITH(decode_snapshot(bad), ContainsSubstring("cannot read the snapshot"));
  }
  nlohmann::json newer = nlohmann::json::parse(text);
  newer["version"] = 2;
  CHECK_THROWS_WITH(decode_snapshot(newer.dump()), ContainsSubstring("version 2"));
}

TEST_CASE("any changed value fails the checksum, and past the checksum is refused or safe to play on") {
  const std::vector<nlohmann::json> values = {
      -1,    0,       1,       2,         33,     0.5,        2147483647, 4503599627370496,
      1e300, nullptr, "ready", "playing", "lost", "clearing", "flying",   "bomb"};
  int refused = 0;
  int played = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed);
    DropGame game(test::random_config(random));
    play_at_random(game, random, 30);
    const DropSnapshot good = game.snapshot();
    nlohmann::json json = nlohmann::json::parse(encode_snapshot(good));
    // The counters are few beside the pieces' fields, so they get half of the changes.
    std::array<std::vector<std::string>, 2> places;
    const nlohmann::json flat = json["game"].flatten();
    for (const auto& item : flat.items())
      places[item.key().starts_with("/round/columns") ? 1 : 0].push_back(item.key());

    for (int change = 0; change < 100; ++change) {
      nlohmann::json& place = json["game"][nlohmann::json::json_pointer(random.pick(places[change % 2]))];
      const nlohmann::json old = std::exchange(place, random.pick(values));
      const std::string text = json.dump();
      place = old;
      try {
        const DropSnapshot changed = decode_snapshot(text, Checksum::ignored);
        if (changed != good) CHECK_THROWS_WITH(decode_snapshot(text), ContainsSubstring("checksum"));
        game.restore(changed);
      } catch (const Error&) {
        ++refused;
        continue;
      }
      play_at_random(game, random, 20);
      ++played;
    }
  }
  CHECK(refused > 300);
  CHECK(played > 100);
}

TEST_CASE("restore names what is impossible") {
  DropGame game(test::still_config({"rr", "r"}));
  REQUIRE(test::grab_at(game, 1));
  using S = DropSnapshot;
  const std::vector<std::pair<const char*, void (*)(S&)>> faults = {
      {"number of columns", [](S& s) { s.round.columns.pop_back(); }},
      {"two pieces share", [](S& s) { s.round.hand[0].id = 1; }},
      {"the hand", [](S& s) { s.round.hand[0].piece = Piece::of(DropKind::ice); }},
      {"no colour", [](S& s) { s.round.hand[0].piece.colour = kNoColour; }},
      {"colour 9", [](S& s) { s.round.hand[0].piece.colour = 9; }},
      {"column's length", [](S& s) { s.round.columns[0].cells.resize(11); }},
      {"next step", [](S& s) { s.round.columns[0].cells[0].state = CellState::clearing; }},
      {"the clown", [](S& s) { s.clown.col = 2; }},
      {"garbage line", [](S& s) { s.round.garbage.emplace_back(3); }},
      {"the loss", [](S& s) { s.status = DropStatus::lost; }},
  };
  for (const auto& [message, spoil] : faults) {
    DropSnapshot snapshot = game.snapshot();
    spoil(snapshot);
    CHECK_THROWS_WITH(game.restore(snapshot), ContainsSubstring("damaged") && ContainsSubstring(message));
  }
}
