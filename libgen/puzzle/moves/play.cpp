#include "libgen/puzzle/moves/play.hpp"

#include <algorithm>

#include "libgen/columns/rules/hand.hpp"
#include "libgen/core/error.hpp"

namespace dropforge::puzzle {
namespace {

using columns::Board;
using columns::Column;
using columns::DropKind;

class Player {
 public:
  explicit Player(const Puzzle& puzzle) : puzzle_(puzzle), board_(puzzle.board) {}

  /// Throws if the move is illegal.
  PlayedMove play(const Move& move) {
    PlayedMove played;
    for (const int col : move.grabs) played.inputs.push_back(grab(col));
    if (move.throw_col) {
      played.inputs.push_back(throw_at(*move.throw_col));
    } else if (move.grabs.empty() || !cleared()) {
      throw Error("it has no throw, and its grabs do not finish the board");
    }
    played.after = board_;
    return played;
  }

  bool cleared() const {
    return hand_.empty() &&
           std::all_of(board_.begin(), board_.end(), [](const Column& c) { return c.empty(); });
  }

 private:
  Column& column_at(int col) {
    if (col < 0 || col >= std::ssize(board_)) {
      throw Error("there is no column {} on a board of {} columns", col, board_.size());
    }
    return board_[col];
  }

  PlayedInput grab(int col) {
    Column& column = column_at(col);
    if (column.empty()) throw Error("column {} has nothing to grab", col);
    if (puzzle_.rules.bubble_pop_on_grab && column.back().kind == DropKind::bubble) {
      columns::WaveCause cause;
      cause.struck.add(col, static_cast<int>(column.size()) - 1);
      return settle({.col = col, .hand = hand_}, cause);
    }
    if (const auto refusal = grip_.refuses(column.back(), puzzle_.rules)) {
      using enum columns::GrabRefusal;
      throw Error("the grab at column {} takes nothing: {}", col,
                  *refusal == full     ? "the hand is full"
                  : *refusal == colour ? "the piece there does not go with the hand"
                                       : "the piece there cannot be grabbed");
    }
    while (!column.empty() && !grip_.refuses(column.back(), puzzle_.rules)) {
      grip_.take(column.back());
      hand_.insert(hand_.begin(), column.back());
      column.pop_back();
    }
    return {.col = col, .hand = hand_, .after = board_};
  }

  PlayedInput throw_at(int col) {
    Column& column = column_at(col);
    if (hand_.empty()) throw Error("the hand is empty");
    if (std::ssize(column) + std::ssize(hand_) > puzzle_.rows) {
      throw Error("the throw would take column {} past {} rows", col, puzzle_.rows);
    }
    columns::WaveCause cause;
    if (!column.empty()) cause.struck.add(col, static_cast<int>(column.size()) - 1);
    for (const columns::Piece piece : hand_) {
      cause.landed.add(col, static_cast<int>(column.size()));
      column.push_back(piece);
    }
    grip_ = {};
    return settle({.is_throw = true, .col = col, .hand = std::exchange(hand_, {})}, cause);
  }

  PlayedInput settle(PlayedInput input, columns::WaveCause cause) {
    for (;;) {
      columns::WaveReport wave = read_wave(board_, puzzle_.rules, cause);
      if (wave.gone.empty()) break;
      cause = {};
      Board risen(board_.size());
      for (int col = 0; col < std::ssize(board_); ++col) {
        for (int row = 0; row < std::ssize(board_[col]); ++row) {
          if (wave.gone.has(col, row)) continue;
          const int new_row = static_cast<int>(risen[col].size());
          if (new_row != row) cause.landed.add(col, new_row);
          risen[col].push_back(piece_after(wave, board_[col][row], col, row));
        }
      }
      input.waves.push_back({std::exchange(board_, std::move(risen)), std::move(wave)});
    }
    input.after = board_;
    return input;
  }

  const Puzzle& puzzle_;
  Board board_;
  Column hand_;
  columns::Grip grip_;
};

}  // namespace

Playback play(const Puzzle& puzzle, const Solution& solution) {
  validate(puzzle);
  Playback playback;
  Player player(puzzle);
  try {
    for (const Move& move : solution) playback.moves.push_back(player.play(move));
    playback.cleared = player.cleared();
  } catch (const Error& illegal) {
    playback.fault = illegal.what();
  }
  return playback;
}

}  // namespace dropforge::puzzle
