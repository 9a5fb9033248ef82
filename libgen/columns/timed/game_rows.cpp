// Where pieces come from: the fresh board, natural rows and garbage. A line that enters starts no wave.
#include <algorithm>

#include "libgen/columns/game.hpp"
#include "libgen/columns/validation.hpp"
#include "libgen/core/error.hpp"
#include "libgen/core/text.hpp"

namespace dropforge::columns {
namespace {

/// The colour of the piece pushed down with exactly the chance `repeat`, and otherwise any other.
int random_colour(const std::vector<Cell>& pushed, double repeat, int colours, Random& random) {
  if (pushed.empty() || !has_colour(pushed.front().piece.kind)) return random.below(colours);
  const int below = pushed.front().piece.colour;  // NOLINT(bugprone-signed-char-misuse): a number, not text
  if (colours == 1 || random.chance(repeat)) return below;
  return (below + random.between(1, colours - 1)) % colours;
}

void mix_in_special(Piece& piece, const DropLevel& level, Random& random) {
  double roll = random.unit();
  for (const DropChance& special : level.specials) {
    if (roll < special.chance) {
      piece = special.spec;
      return;
    }
    roll -= special.chance;
  }
}

}  // namespace

void DropGame::deal_board() {
  Round& round = game_.round;
  round.columns.resize(config_.cols);
  round.until_push = push_interval();
  if (config_.generator.kind == GeneratorKind::strip) {
    round.strip_row = game_.row_random.below(static_cast<int>(config_.generator.rows.size()));
  }

  const std::vector<std::string>* authored = config_.board ? &*config_.board : nullptr;
  if (const DropStage* current = stage()) authored = &current->board;
  if (authored != nullptr) {
    const Board board = parse_board(config_, *authored);
    for (int col = 0; col < config_.cols; ++col) {
      for (const Piece piece : board[col]) cells_of(col).push_back(new_cell(piece, game_.row_random));
    }
  } else if (config_.has_natural_rows()) {
    for (int row = 0; row < config_.start_rows; ++row) insert_line(natural_row(), game_.row_random);
    for (CellColumn& column : round.columns) column.slide = {};
  }
}

Cell DropGame::new_cell(Piece piece, Random& random) {
  if (piece.has_random_colour()) piece = Piece::of(piece.kind, random.below(config_.colours));
  return {++game_.last_id, piece};
}

GarbageLine DropGame::natural_row() {
  const DropGenerator& generator = config_.generator;
  const DropLevel& level = level_row();
  Random& random = game_.row_random;
  GarbageLine line;
  if (generator.kind == GeneratorKind::strip) {
    // Rows enter at the ceiling, so the strip is read upwards and appears as it was written.
    int& row = game_.round.strip_row;
    row = (row == 0 ? static_cast<int>(generator.rows.size()) : row) - 1;
    for (const std::string_view character : characters_of(generator.rows[row])) {
      line.push_back(piece_of(character, config_.board_format()));
    }
  } else {
    const double repeat = level.repeat.value_or(generator.repeat);
    for (const CellColumn& column : game_.round.columns) {
      line.emplace_back(
          Piece::of(DropKind::normal, random_colour(column.cells, repeat, config_.colours, random)));
    }
  }
  for (std::optional<Piece>& piece : line) {
    if (piece) mix_in_special(*piece, level, random);
  }
  return line;
}

event::Garbage DropGame::insert_line(const GarbageLine& line, Random& random) {
  event::Garbage entered;
  for (int col = 0; col < config_.cols; ++col) {
    const std::optional<Piece>& piece = line[col];
    if (!piece) continue;
    CellColumn& column = game_.round.columns[col];
    column.cells.insert(column.cells.begin(), new_cell(*piece, random));
    if (config_.timing.push_slide > 0) {
      column.slide = {column.slide.rows_at(game_.now) + 1, game_.now,
                      game_.now + ticks_of(config_.timing.push_slide)};
    }
    entered.ids.push_back(game_.last_id);
    entered.cols.push_back(col);
  }
  return entered;
}

void DropGame::lose_on_overflow(DropLoss cause) {
  const auto overflows = [&](const CellColumn& column) { return std::ssize(column.cells) > config_.rows; };
  if (std::ranges::any_of(game_.round.columns, overflows)) lose(cause);
}

Tick DropGame::push_interval() const {
  const bool time_is_up = game_.round.played >= agenda_.time_limit;
  return ticks_of(time_is_up ? config_.limits.fast_push : level_row().push_interval);
}

/// One step's worth of waiting for the next garbage line and the next natural row.
void DropGame::feed_rows() {
  Round& round = game_.round;
  if (!round.garbage.empty() && ++round.garbage_waited >= ticks_of(config_.timing.garbage_line)) {
    round.garbage_waited = 0;
    events_.emplace_back(insert_line(round.garbage.front(), game_.garbage_random));
    round.garbage.erase(round.garbage.begin());
    lose_on_overflow(DropLoss::garbage);
  }
  if (playing() && config_.has_natural_rows() && --round.until_push <= 0) push(false);
}

void DropGame::push(bool manual) {
  events_.emplace_back(event::Push{manual, insert_line(natural_row(), game_.row_random).ids});
  game_.round.until_push = push_interval();
  lose_on_overflow(DropLoss::push);
}

bool DropGame::push_row() {
  if (!playing() || !config_.rules.manual_push || !config_.has_natural_rows()) return false;
  push(true);
  return true;
}

int DropGame::receive_garbage(std::span<const GarbageLine> lines) {
  for (const GarbageLine& line : lines) {
    if (std::ssize(line) != config_.cols) {
      throw Error("a garbage line has {} entries, but cols is {}", line.size(), config_.cols);
    }
    for (const std::optional<Piece>& piece : line) {
      if (piece) validate_piece(*piece, config_.colours, "a piece of garbage");
    }
  }
  std::vector<GarbageLine>& queue = game_.round.garbage;
  const auto taken = static_cast<int>(std::min(std::ssize(lines), config_.garbage.cap - std::ssize(queue)));
  if (!live() || taken == 0) return 0;
  queue.insert(queue.end(), lines.begin(), lines.begin() + taken);
  events_.emplace_back(event::GarbageQueued{taken, static_cast<int>(queue.size())});
  return taken;
}

int DropGame::receive_garbage(int lines) {
  const GarbageLine random_colours(config_.cols, Piece::of(DropKind::normal));
  return receive_garbage(std::vector(std::clamp(lines, 0, config_.garbage.cap), random_colours));
}

int DropGame::offset_garbage(int count) {
  Round& round = game_.round;
  const int cancelled = std::clamp(count, 0, static_cast<int>(round.garbage.size()));
  round.garbage.resize(round.garbage.size() - cancelled);
  if (round.garbage.empty()) round.garbage_waited = 0;
  return cancelled;
}

}  // namespace dropforge::columns
