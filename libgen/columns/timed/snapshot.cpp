// Every value that the game indexes with, divides by, adds to or waits for is checked here, so that whatever
// passes can be played on safely and comes to rest.
#include "libgen/columns/snapshot.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/columns/rules/hand.hpp"
#include "libgen/columns/validation.hpp"
#include "libgen/core/error.hpp"

namespace dropforge::columns {
namespace {

/// Counters stay below this, where JSON readers keep whole numbers exact.
constexpr std::int64_t kMaxCounter = std::int64_t{1} << 52;
/// A piece that keeps being outrun by the clears above it can lag by more than one board.
constexpr double kLongestGlide = 1e9;

void require(bool holds, std::string_view what) {
  if (!holds) throw Error("the snapshot is damaged: {} is impossible", what);
}

bool within(std::int64_t value, std::int64_t low, std::int64_t high) { return value >= low && value <= high; }

class SnapshotCheck {
 public:
  SnapshotCheck(const DropSnapshot& game, const DropConfig& config) : game_(game), config_(config) {}

  void run() {
    check_game();
    check_round(game_.round);
    require(std::ssize(game_.round.columns) == config_.cols, "the number of columns");
    for (const CellColumn& column : game_.round.columns) check_column(column);
    check_hand();
    check_garbage();
    std::ranges::sort(ids_);
    require(std::ranges::adjacent_find(ids_) == ids_.end(), "an id that two pieces share");
  }

 private:
  void check_game() const {
    require(within(game_.now, 0, kMaxCounter) && within(game_.status_since, 0, game_.now), "the time");
    require(std::abs(game_.carry) < 1, "the carried part of a step");
    require(game_.status <= DropStatus::complete, "the status");
    require(within(game_.level, 1, last_level(config_)), "the level");
    require(std::isfinite(game_.score) && game_.score >= 0, "the score");
    require(within(game_.cleared, 0, kMaxCounter), "the count of cleared pieces");
    require(within(game_.max_chain, 0, kMaxCount / 8), "the longest chain");
    require(within(game_.clown.col, 0, config_.cols - 1) && within(game_.clown.jump, 0, kMaxCounter),
            "the clown");
    require(within(game_.last_id, 0, kMaxCounter), "the last id");
  }

  void check_round(const Round& round) const {
    require(within(round.played, 0, game_.now), "the time played");
    require(within(round.until_push, 0, kLongestWait), "the time to the next push");
    require(within(round.garbage_waited, 0, kLongestWait), "the wait for garbage");
    require(within(round.strip_row, 0, std::max<std::int64_t>(0, std::ssize(config_.generator.rows) - 1)),
            "the row of the strip");
    require(within(round.throws, 0, kMaxCounter), "the count of throws");
    const bool levels_up = config_.objective.kind == ObjectiveKind::endless && config_.levels.every > 0;
    require(within(round.level_cleared, 0, levels_up ? config_.levels.every - 1 : game_.cleared),
            "the count of pieces cleared this level");
    require(within(round.chain, 0, game_.max_chain) && within(round.chain_cleared, round.chain, kMaxCount),
            "the chain");
    require(round.lost_cause.has_value() == (game_.status == DropStatus::lost) &&
                round.lost_cause.value_or(DropLoss::time) <= DropLoss::time,
            "the cause of the loss");
    for (const LateWipes& late : round.late_wipes) {
      require(within(late.due, 0, game_.now + kLongestWait) && late.wipes.colours >> config_.colours == 0,
              "a late wipe");
    }
  }

  void check_column(const CellColumn& column) {
    require(game_.status == DropStatus::lost || std::ssize(column.cells) <= config_.rows,
            "a column's length");
    check_glide(column.slide);
    for (const Cell& cell : column.cells) {
      check_piece(cell.id, cell.piece);
      check_glide(cell.glide);
      require(cell.state <= CellState::clearing && within(cell.link, 0, game_.max_chain), "a piece's state");
      // Once play has stopped the clock runs on, and leaves behind what was due.
      const bool waits = cell.state != CellState::resting && game_.status == DropStatus::playing;
      require(within(cell.due, waits ? game_.now + 1 : 0, game_.now + kLongestWait), "a piece's next step");
      require(cell.state == CellState::resting || game_.status != DropStatus::ready, "movement before play");
    }
  }

  void check_hand() {
    Grip grip;
    for (const HeldPiece& held : game_.round.hand) {
      check_piece(held.id, held.piece);
      check_glide(held.glide);
      require(within(held.from_col, 0, config_.cols - 1) && !grip.refuses(held.piece, Ruleset::of(config_)),
              "the hand");
      grip.take(held.piece);
    }
  }

  void check_garbage() const {
    require(std::ssize(game_.round.garbage) <= config_.garbage.cap, "the amount of garbage");
    for (const GarbageLine& line : game_.round.garbage) {
      require(std::ssize(line) == config_.cols, "the length of a garbage line");
      for (const std::optional<Piece>& piece : line) {
        if (piece) validate_piece(*piece, config_.colours, "the snapshot is damaged: a piece of garbage");
      }
    }
  }

  void check_piece(PieceId id, Piece piece) {
    validate_piece(piece, config_.colours, "the snapshot is damaged: a piece");
    require(!piece.has_random_colour(), "a piece with no colour");
    require(within(id, 1, game_.last_id), "a piece's id");
    ids_.push_back(id);
  }

  void check_glide(const Glide& glide) const {
    require(glide.rows >= 0 && glide.rows <= kLongestGlide && within(glide.from, 0, game_.now) &&
                within(glide.until, glide.from, game_.now + kLongestWait),
            "a movement");
  }

  const DropSnapshot& game_;
  const DropConfig& config_;
  std::vector<PieceId> ids_;
};

}  // namespace

void validate_snapshot(const DropSnapshot& snapshot, const DropConfig& config) {
  SnapshotCheck(snapshot, config).run();
}

}  // namespace dropforge::columns
