// A stage on the drawing board: stage_sheet() is what the page shows of it, and edit_stage() changes its
// text.
#include <ranges>

#include "apps/studio/engine/controls.hpp"
#include "libgen/columns/records/config_fields.hpp"
#include "libgen/json/list_text.hpp"
#include "libgen/view/drawing/stage_picture.hpp"
#include "libgen/view/playback.hpp"

namespace dropforge::studio {
namespace {

using columns::DropKind;
using columns::Piece;

std::string label_of(Piece piece) {
  const std::string_view kind = name_of(piece.kind);
  if (piece.kind == DropKind::arrow) return fmt::format("{} {}", kind, name_of(piece.dir));
  if (piece.kind == DropKind::bomb) return fmt::format("{} {}", kind, piece.count);
  if (!has_colour(piece.kind)) return std::string(kind);
  const std::string_view colour = piece.has_random_colour() ? "random" : view::colour_name(piece.colour);
  return piece.kind == DropKind::normal ? std::string(colour) : fmt::format("{} {}", colour, kind);
}

/// Each piece of the legend that is in play, by kind, under a character that the board uses if there is one.
void write_palette(JsonWriter& out, const pack::Stage& stage, view::PieceSet& pieces) {
  std::map<std::tuple<DropKind, std::uint8_t, columns::ArrowDir, int>, std::pair<std::string, Piece>> sorted;
  for (const auto& [character, piece] : stage.config->legend) {
    if (!piece || piece->colour >= stage.config->colours) continue;
    const auto uses_it = [&](const std::string& row) { return row.contains(character); };
    auto& entry = sorted[{piece->kind, static_cast<std::uint8_t>(piece->colour), piece->dir, piece->count}];
    if (entry.first.empty() || std::ranges::any_of(stage.board, uses_it)) entry = {character, *piece};
  }
  out.key("palette").begin_array();
  for (const auto& [character, piece] : std::views::values(sorted)) {
    out.begin_object().field("character", character).field("drawing", pieces.id_of(piece));
    out.field("label", label_of(piece)).end_object();
  }
  out.end_array();
}

void write_controls(JsonWriter& out, const Draft& draft, const pack::Stage& stage) {
  out.key("own").begin_array();
  if (draft.level.kind == pack::LevelKind::stage) {
    WriteControl{out}({"throws", 0, columns::kMaxCount, "The limit on throws; 0 for none"}, stage.throws);
    WriteControl{out}({"seconds", 0, kMaxFinite, "The time limit; 0 for none"}, stage.seconds);
  }
  out.end_array();
}

/// Pieces hang, so one that is painted below a column joins its end, and those under an erased one rise.
std::vector<std::string> painted(const pack::Stage& stage, const Json& options) {
  const columns::DropConfig& config = *stage.config;
  std::vector<std::vector<std::string_view>> cells(config.cols);
  for (const auto [row, text] : std::views::zip(std::views::iota(0), stage.board)) {
    const std::vector<std::string_view> characters = characters_of(text);
    for (int col = 0; col < config.cols; ++col) {
      if (row < std::ssize(stage.puzzle.board[col])) cells[col].push_back(characters[col]);
    }
  }
  const auto before = cells;
  auto& column = cells[required(options, "col").integer(0, config.cols - 1)];
  const int row = required(options, "row").integer(0, config.rows - 1);
  if (const auto character = option(options, "character")) {
    (row < std::ssize(column) ? column[row] : column.emplace_back()) = character->string();
  } else if (row < std::ssize(column)) {
    column.erase(column.begin() + row);
  }
  if (cells == before) return stage.board;
  const auto joined = [](const auto& parts) { return std::ranges::to<std::string>(std::views::join(parts)); };
  return columns::board_from_columns(std::ranges::to<std::vector>(cells | std::views::transform(joined)));
}

std::string with_board(const std::string& text, std::vector<std::string> rows) {
  for (std::string& row : rows) row = pack::json_of(row);
  pack::ListText board = pack::ListText::at(text, std::array{std::string_view("board")});
  board.assign(rows);
  return board.text();
}

}  // namespace

extern "C" const char* stage_sheet() {
  return answer_about([](const Draft& draft, const Json& /*options*/, JsonWriter& out) {
    const pack::Stage stage = draft.stage();
    const view::BoardLayout layout{stage.config->cols, stage.config->rows};
    const view::StageStep start = view::steps_of({stage.puzzle}).steps.front();
    view::PieceSet pieces;
    view::write_picture(out.key("picture"), draw_board(layout, start, pieces));
    out.field("filledHeight", view::BoardLayout{layout.cols, rows_reached(start)}.height());
    out.field("cols", layout.cols).field("rows", layout.rows);
    out.field("cell", view::BoardLayout::kCell).field("ceiling", view::BoardLayout::kCeiling);
    out.key("columns").begin_array();
    for (const columns::Column& column : stage.puzzle.board)
      out.array(column | std::views::transform(label_of));
    out.end_array();
    write_palette(out, stage, pieces);
    out.field("drawings", pieces.definitions());
    write_controls(out, draft, stage);
  });
}

extern "C" const char* edit_stage() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    const pack::Stage stage = draft.stage();
    const std::string_view deed = required(options, "deed").string();
    pack::Level level = draft.level;
    std::string text;
    if (deed == "set") {
      text = changed(draft.text, [&](pack::ObjectText& object) { set_or_remove(object, options); });
    } else {
      std::vector<std::string> rows;
      deed == "paint" ? void(rows = painted(stage, options))
                      : pack::read_value(required(options, "board"), rows);
      text = with_board(draft.text, std::move(rows));
    }
    level.document = pack::JsonDocument(text);
    draft.stages.read(level);  // Refuses an edit that leaves it invalid.
    out.field("text", text);
  });
}

}  // namespace dropforge::studio
