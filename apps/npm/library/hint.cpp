// hint(): the next move from a board and a hand as text, or from a game's state.
#include "apps/npm/library/call.hpp"
#include "libgen/columns/records/config_fields.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/pack/stages/answer.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "libgen/puzzle/advice.hpp"

namespace dropforge::library {
namespace {

struct Position {
  columns::Board board;
  columns::Column hand;
  int throws_left = -1;  ///< -1 for no limit.
  bool is_lost = false;
};

/// Text through the legend, or the pieces of a game's state.
columns::Column read_hand(const Json& json, const columns::DropConfig& config) {
  columns::Column hand;
  if (!json.is_string()) {
    pack::read_value(json, hand);
    return hand;
  }
  try {
    for (const std::string_view character : characters_of(json.string())) {
      const auto piece = columns::piece_of(character, {.colours = config.colours, .legend = &config.legend});
      if (!piece) throw Error("{} is an empty cell, and no piece", in_quotes(character));
      hand.push_back(*piece);
    }
  } catch (const Error& error) {
    json.fail("{}", error.what());
  }
  return hand;
}

Position read_state(const Json& state, const columns::DropConfig& config) {
  static constexpr pack::JsonKey kKeys[] = {"pieces", "hand", "throwsLeft", "status"};
  static constexpr pack::JsonKey kPieceKeys[] = {"col", "row", "phase"};
  const pack::JsonObject members = state.object(kKeys);
  Position position{columns::Board(config.cols), read_hand(members["hand"], config)};
  if (const auto left = members.find("throwsLeft")) position.throws_left = left->integer(-1);
  if (const auto status = members.find("status")) position.is_lost = status->string() == "lost";
  if (position.is_lost) return position;

  std::map<std::pair<int, int>, columns::Piece> cells;
  for (const Json json : members["pieces"].array()) {
    const pack::JsonObject piece = json.object(kPieceKeys);
    const std::string_view phase = piece.find("phase").transform(&Json::string).value_or("rest");
    if (phase != "rest" && phase != "push") {
      throw Error("the board is still moving; ask once every piece of the state has the phase \"rest\"");
    }
    const std::pair cell(piece["col"].integer(0, config.cols - 1), piece["row"].integer(0, config.rows - 1));
    if (cells.contains(cell)) json.fail("another piece is in that cell");
    pack::read_value(json, cells[cell]);
  }
  for (const auto& [cell, piece] : cells) {
    const auto [col, row] = cell;
    if (row != std::ssize(position.board[col]))
      throw Error("the piece at row {}, column {} hangs from nothing", row, col);
    position.board[col].push_back(piece);
  }
  return position;
}

Position read_text(const Json& json, const columns::DropConfig& config) {
  static constexpr pack::JsonKey kKeys[] = {"board", "hand"};
  const pack::JsonObject members = json.object(kKeys);
  std::vector<std::string> rows;
  Position position{pack::read_board(members["board"], config, rows)};
  if (const auto hand = members.find("hand")) position.hand = read_hand(*hand, config);
  return position;
}

std::string hint_json(const puzzle::SolveResult& result, int throws_left) {
  using enum puzzle::SolveStatus;
  pack::JsonWriter out;
  out.begin_object().field("status", pack::status_name(result.status));
  if (result.status != unsolvable)
    out.field(result.status == solved ? "throws" : "lowerBound", result.lower_bound);
  if (result.solution) {
    if (result.status != solved) out.field("upperBound", puzzle::throws_in(*result.solution));
    out.key("move").raw(result.solution->empty() ? "null" : pack::move_json(result.solution->front()));
  }
  if (result.status != solved) out.field("reason", result.reason);
  if (result.status == solved && result.stopped_by != Limit::none) out.field("fewestGrabs", false);
  if (throws_left >= 0 && result.lower_bound > throws_left) out.field("withinLimit", false);
  return out.end_object().take();
}

}  // namespace

extern "C" const char* hint() {
  return answer([](std::string subject, const Json& options) {
    allow_options(options, {});
    const pack::JsonDocument document(std::move(subject));
    const Json top = document.root();
    const Json given = option(top, "state").value_or(top);
    const bool is_state = given.peek("pieces") && !given.peek("board");

    pack::StageSetting setting = setting_in(options);
    setting.add(top, "the position");
    setting.add(given, "the position");
    const columns::DropConfig& config = setting.config();
    Position position = is_state ? read_state(given, config) : read_text(given, config);
    if (position.is_lost)
      return hint_json({.status = puzzle::SolveStatus::unsolvable, .reason = "the game is lost already"}, -1);

    const pack::CheckOptions limits = limits_in(options, limits_in(top));
    return hint_json(puzzle::advise(pack::puzzle_on(std::move(position.board), config), position.hand,
                                    {limits.seconds, limits.memory_bytes}),
                     position.throws_left);
  });
}

}  // namespace dropforge::library
