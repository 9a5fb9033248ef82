#include "libgen/puzzle/moves/play.hpp"

#include <algorithm>
#include <ranges>

#include "libgen/columns/rules/hand.hpp"
#include "libgen/core/error.hpp"
#include "libgen/puzzle/moves/moves.hpp"

namespace dropforge::puzzle {
namespace {

using columns::Board;
using columns::Column;

class Player {
 public:
  Player(const Puzzle& puzzle, Column hand) : puzzle_(puzzle), board_(puzzle.board), hand_(std::move(hand)) {
    for (const columns::Piece piece : std::views::reverse(hand_)) grip_.take(piece);
  }

  /// Throws if the move is illegal.
  PlayedMove play(const Move& move, bool may_keep_hand = false) {
    PlayedMove played;
    for (const int col : move.grabs) played.inputs.push_back(grab(col));
    if (move.throw_col) {
      played.inputs.push_back(throw_at(*move.throw_col));
    } else if (!may_keep_hand && (move.grabs.empty() || !cleared())) {
      throw Error("it has no throw, and its grabs do not finish the board");
    }
    played.after = board_;
    return played;
  }

  Position position() const { return {board_, hand_}; }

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
    if (pops_on_grab(column.back(), rules_)) {
      columns::WaveCause cause;
      cause.struck.add(col, static_cast<int>(column.size()) - 1);
      return settle({.col = col, .hand = hand_}, cause);
    }
    if (const auto refusal = grip_.refuses(column.back(), rules_)) {
      using enum columns::GrabRefusal;
      throw Error("the grab at column {} takes nothing: {}", col,
                  *refusal == full     ? "the hand is full"
                  : *refusal == colour ? "the piece there does not go with the hand"
                                       : "the piece there cannot be grabbed");
    }
    const int left =
        grip_.take_run(static_cast<int>(column.size()), rules_, [&](int row) { return column[row]; });
    hand_.insert(hand_.begin(), column.begin() + left, column.end());
    column.resize(left);
    return {.col = col, .hand = hand_, .after = board_};
  }

  PlayedInput throw_at(int col) {
    Column& column = column_at(col);
    if (hand_.empty()) throw Error("the hand is empty");
    if (std::ssize(column) + std::ssize(hand_) > puzzle_.rows) {
      throw Error("the throw would take column {} past {} rows", col, puzzle_.rows);
    }
    columns::WaveCause cause;
    cause.add_thrown(col, static_cast<int>(column.size()), static_cast<int>(hand_.size()));
    column.append_range(hand_);
    grip_ = {};
    return settle({.is_throw = true, .col = col, .hand = std::exchange(hand_, {})}, cause);
  }

  PlayedInput settle(PlayedInput input, const columns::WaveCause& cause) {
    input.waves = play_waves(board_, rules_, cause);
    input.after = board_;
    return input;
  }

  const Puzzle& puzzle_;
  const columns::Ruleset rules_ = columns::Ruleset::of(puzzle_);
  Board board_;
  Column hand_;
  columns::Grip grip_;
};

}  // namespace

Playback play(const Puzzle& puzzle, const Solution& solution, const columns::Column& hand) {
  validate(puzzle);
  Playback playback;
  Player player(puzzle, hand);
  try {
    for (const Move& move : solution) playback.moves.push_back(player.play(move));
    playback.cleared = player.cleared();
  } catch (const Error& illegal) {
    playback.fault = illegal.what();
  }
  return playback;
}

Position position_after(const Puzzle& puzzle, const Solution& moves) {
  validate(puzzle);
  Player player(puzzle, {});
  for (std::size_t index = 0; index < moves.size(); ++index) {
    try {
      player.play(moves[index], /*may_keep_hand=*/true);
    } catch (const Error& illegal) {
      throw Error("move {} is illegal: {}", index + 1, illegal.what());
    }
  }
  return player.position();
}

bool clears(const Puzzle& puzzle, const Solution& solution) {
  const Setting setting = Setting::of(puzzle);
  return columns::with_mixed_board(puzzle.board, puzzle.rows, [&](auto board) {
    return std::ranges::all_of(solution, [&](const Move& move) { return make_move(board, move, setting); }) &&
           board.empty();
  });
}

}  // namespace dropforge::puzzle
