// The moves: some that each reading changes, some for each kind alone, and mixes of kinds and rules.
#include <algorithm>

#include "libgen/json/records.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "tests/columns/game_support.hpp"
#include "tests/engine/calibration/answers.hpp"
#include "tests/puzzle/dealt_stages.hpp"

namespace dropforge::calibration {
namespace {

using namespace columns;
using puzzle::Puzzle;
using puzzle::testing::kOtherKinds;

constexpr int kCols = 8;
constexpr int kRows = 10;

DropRules rules_of(const Json& played, const Json& probes) {
  Json given = probes["stage"];
  given.update(played.value("rules", Json::object()));
  DropRules rules;
  pack::read_record(pack::JsonDocument(given.dump()).root(), rules);
  return rules;
}

/// As the script plays it, in the timed game.
Json outcome_of(const Json& played, DropConfig config, const DropReadings& readings) {
  config.readings = readings;
  DropGame game(std::move(config));
  for (const Json& input : played["inputs"]) {
    (input[0] == "grab" ? test::grab_at : test::throw_at)(game, input[1]);
    game.settle();
  }
  const DropGameState end = game.tick(kDropStep);
  test::Texts left = test::columns_of(game);
  while (left.size() > played["columns"].size() && left.back().empty()) left.pop_back();
  std::string hand;
  for (const DropHeldState& held : end.hand) hand += character_of(held.piece);
  return {left, hand, end.status == DropStatus::clear || end.status == DropStatus::complete};
}

Json answered(const Json& played, const Json& probes) {
  test::Texts texts = played["columns"];
  texts.resize(kCols);
  DropConfig config = test::puzzle_config(texts);
  config.rows = played.value("rows", kRows);
  config.colours = 5;
  config.rules = rules_of(played, probes);
  const puzzle::ReadingMask in_play =
      puzzle::readings_in_play(parse_board(config.board_format(), config.board.value()));
  Json values = named_values<DropReadings>();
  for (std::size_t i = 0; i < puzzle::kReadingCount; ++i) {
    if (((in_play >> i) & 1U) == 0) values.erase(std::string(puzzle::all_readings()[i].name));
  }
  return with_answers(played, values, [&](const nlohmann::json& holder) {
    return outcome_of(played, config, readings_in<DropReadings>(holder));
  });
}

struct Trial {
  Puzzle puzzle;
  Move move;

  /// Nothing if the move is illegal.
  std::optional<Board> under(const DropReadings& readings) const {
    const puzzle::Playback playback =
        puzzle::play({puzzle.board, puzzle.rows, puzzle.rules, readings}, {move});
    return playback.fault.empty() ? std::optional(playback.moves[0].after) : std::nullopt;
  }
};

class Dealer {
 public:
  explicit Dealer(const Json& probes) : probes_(probes) {}

  /// Adds moves on boards with these kinds that `wanted` accepts, given the board that each leaves.
  void add(int count, const std::vector<DropKind>& kinds, const Json& rules, const auto& wanted) {
    Json played = {{"columns", {}}};
    if (!rules.empty()) played["rules"] = rules;
    const DropRules in_force = rules_of(played, probes_);
    while (count > 0) {
      const Trial trial = deal(kinds, in_force);
      const std::optional<Board> after = trial.under(trial.puzzle.readings);
      if (!after || !wanted(trial, *after)) continue;
      played["columns"] = played["inputs"] = Json::array();
      for (const Column& column : trial.puzzle.board) {
        std::string text;
        for (const Piece piece : column) text += character_of(piece);
        played["columns"].push_back(text);
      }
      for (const int col : trial.move.grabs) played["inputs"].push_back({"grab", col});
      played["inputs"].push_back({"throw", trial.move.throw_col.value_or(0)});
      cases.push_back(played);
      --count;
    }
  }

  std::vector<DropKind> some_kinds(int most) {
    std::vector<DropKind> kinds = kOtherKinds;
    random_.shuffle(kinds);
    kinds.resize(random_.between(1, most));
    return kinds;
  }

  std::vector<Json> cases;

 private:
  Trial deal(const std::vector<DropKind>& kinds, const DropRules& rules) {
    const int cols = random_.chance(0.6) ? random_.between(2, 4) : random_.between(5, kCols);
    const int pieces = random_.between(4, 5 * cols);
    const int others = kinds.empty() ? 0 : random_.between(1, 1 + pieces / 3);
    const int colours = random_.chance(0.7) ? 2 : random_.between(1, 5);
    Trial trial{puzzle::testing::hang_at_random(
        random_, cols, kRows, puzzle::testing::deal_pieces(random_, pieces, colours, 1, kinds, others))};
    trial.puzzle.rules = rules;
    trial.puzzle.readings = random_readings<DropReadings>(random_);
    for (int grabs = random_.between(1, 3); grabs > 0; --grabs)
      trial.move.grabs.push_back(random_.below(cols));
    trial.move.throw_col = random_.below(cols);
    return trial;
  }

  const Json& probes_;
  Random random_{1};
};

bool removes(const Trial& trial, const Board& after) {
  return piece_count(after) < piece_count(trial.puzzle.board);
}

/// For each pair of a reading's values, moves that tell the two apart.
void add_telling_moves(Dealer& dealer) {
  using enum DropKind;
  const std::array<std::vector<DropKind>, puzzle::kReadingCount> kinds = {
      {{}, {special, rainbow}, {rainbow}, {colour_ice}, {bubble}, {arrow}, {bomb}, {bomb}}};
  for (std::size_t i = 0; i < puzzle::kReadingCount; ++i) {
    const int values = puzzle::all_readings()[i].values;
    for (int value = 0; value < values; ++value) {
      dealer.add(16, kinds.at(i), {}, [&](const Trial& trial, const Board& after) {
        puzzle::Choice other = puzzle::choice_of(trial.puzzle.readings);
        if (other[i] != value) return false;
        other[i] = (value + 1) % values;
        return trial.under(puzzle::readings_of(other)) != after;
      });
    }
  }
}

/// Each kind of piece under each kind of hand. The dealt moves are all legal, so only these meet a refusal.
void add_grabs(std::vector<Json>& cases) {
  for (const char* held : {"", "r", "R", "*", ">"}) {
    for (const char piece : std::string_view("rbRB*#ho>v1")) {
      cases.push_back({{"columns", Json::array({held, std::string("r") + piece, ""})},
                       {"inputs", Json::parse(R"([["grab",0], ["grab",1], ["throw",2]])")}});
    }
  }
}

std::size_t size_of(const Json& played) {
  std::size_t pieces = 0;
  for (const Json& column : played["columns"]) pieces += column.get<std::string>().size();
  return pieces;
}

}  // namespace

Json stage_calibration(const Json& probes) {
  Dealer dealer(probes);
  for (Json probe : probes["stages"]) {
    // Neither the preset's own rules nor the board that a lost game leaves is a matter of readings.
    if (const Json rules = probe.value("rules", Json::object());
        rules.is_null() || rules.contains("throwOverflow"))
      continue;
    for (const char* key : {"rule", "reading", "expect"}) probe.erase(key);
    dealer.cases.push_back(probe);
  }
  add_grabs(dealer.cases);
  add_telling_moves(dealer);
  dealer.add(100, {}, {}, removes);
  for (const DropKind kind : kOtherKinds) {
    dealer.add(40, {kind}, {}, removes);
    dealer.add(10, {kind}, {}, [](const Trial&, const Board&) { return true; });
  }
  for (int i = 0; i < 250; ++i) dealer.add(1, dealer.some_kinds(3), {}, removes);
  for (const Json& rules : Json::parse(R"([{"matchLength":2}, {"matchLength":4}, {"handLimit":2}])")) {
    for (int i = 0; i < 15; ++i) dealer.add(1, dealer.some_kinds(2), rules, removes);
  }
  dealer.add(15, {DropKind::special}, {{"specialMatch", "separate"}}, removes);
  dealer.add(15, {DropKind::special}, {{"specialGrab", "separate"}}, removes);
  dealer.add(15, {DropKind::bubble}, {{"bubblePopOnGrab", true}}, removes);
  dealer.add(15, {DropKind::ice, DropKind::special, DropKind::rainbow}, {{"thawKeepsKind", false}}, removes);

  std::ranges::stable_sort(dealer.cases, {}, size_of);
  for (Json& played : dealer.cases) played = answered(played, probes);
  return {{"readings", named_values<DropReadings>()},
          {"fields", {"columns", "hand", "cleared"}},
          {"cases", dealer.cases}};
}

}  // namespace dropforge::calibration
