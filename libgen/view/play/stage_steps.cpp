#include "libgen/view/play/stage_steps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>

#include "libgen/core/text.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/view/drawing/piece_art.hpp"

namespace dropforge::view {
namespace {

using columns::CellSet;
using columns::WaveReport;

/// No move is begun after this many steps.
constexpr std::size_t kMaxSteps = 2000;

int size_of(const CellSet& cells) {
  int count = 0;
  for (const std::uint32_t rows : cells.rows_of) count += std::popcount(rows);
  return count;
}

std::string wave_caption(const WaveReport& wave, std::size_t number) {
  std::vector<std::string> parts;
  const auto tell = [&](const CellSet& cells, std::string_view what) {
    if (!cells.empty()) parts.push_back(fmt::format("{} {}", size_of(cells), what));
  };
  for (const columns::ColourClear& clear : wave.clears) {
    const bool has_colour = clear.colour != columns::kNoColour;
    tell(clear.matched, fmt::format("matched in {}", has_colour ? colour_name(clear.colour) : "rainbows"));
    tell(clear.wiped, "wiped");
  }
  tell(wave.popped, "popped");
  tell(wave.rayed, "cleared by an arrow");
  tell(wave.blasted, "cleared by a bomb");
  if (parts.empty()) tell(wave.ticked, "counted down");
  return fmt::format("Wave {}: {}", number, fmt::join(parts, ", "));
}

class Follower {
 public:
  explicit Follower(const columns::Board& board) : board_(board.size()) {
    for (int col = 0; col < std::ssize(board); ++col) {
      for (int row = 0; row < std::ssize(board[col]); ++row) {
        board_[col].push_back(static_cast<int>(now_.pieces.size()));
        now_.pieces.push_back({board[col][row], col, row});
      }
    }
    now_.col = static_cast<int>(board.size() - 1) / 2;
    record(StageStep::start, "Start: " + counted(now_.pieces.size(), "piece"));
  }

  void follow(const puzzle::PlayedMove& move) {
    ++now_.move;
    for (const puzzle::PlayedInput& input : move.inputs) {
      now_.col = input.col;
      input.is_throw ? land() : grab(input.hand.size());
      std::size_t number = 0;
      for (const puzzle::PlayedWave& wave : input.waves) {
        if (!wave.report.changes_nothing()) mark(wave.report, ++number);
        rise(wave);
      }
    }
  }

  void refuse(const std::string& fault) {
    ++now_.move;
    record(StageStep::illegal, "Illegal: " + fault);
  }

  std::vector<StageStep> steps;

 private:
  void record(StageStep::Kind kind, std::string caption) {
    now_.kind = kind;
    now_.caption = std::move(caption);
    steps.push_back(now_);
  }

  void grab(std::size_t held_after) {
    const std::size_t taken = held_after - now_.hand.size();
    for (std::vector<int>& column = board_[now_.col]; now_.hand.size() < held_after; column.pop_back()) {
      now_.hand.insert(now_.hand.begin(), column.back());
      now_.pieces[column.back()].status = PieceState::held;
    }
    record(StageStep::grab, taken > 0 ? fmt::format("Grab {} from column {}", taken, now_.col)
                                      : fmt::format("Grab at the bubble in column {}", now_.col));
  }

  void land() {
    for (const int id : now_.hand) {
      now_.pieces[id] = {now_.pieces[id].piece, now_.col, static_cast<int>(board_[now_.col].size())};
      board_[now_.col].push_back(id);
    }
    record(StageStep::landing, fmt::format("Throw {} into column {}", now_.hand.size(), now_.col));
    now_.hand.clear();
  }

  void mark(const WaveReport& wave, std::size_t number) {
    for (const std::vector<int>& column : board_) {
      for (const int id : column) {
        PieceState& state = now_.pieces[id];
        if (wave.gone.has(state.col, state.row)) state.status = PieceState::clearing;
      }
    }
    record(StageStep::clear, wave_caption(wave, number));
  }

  void rise(const puzzle::PlayedWave& wave) {
    std::size_t left = now_.hand.size();
    for (int col = 0; col < std::ssize(board_); ++col) {
      for (const int id : board_[col]) {
        PieceState& state = now_.pieces[id];
        if (state.status == PieceState::resting)
          state.piece = piece_after(wave.report, state.piece, col, state.row);
        if (wave.vanished.has(col, state.row)) state.status = PieceState::gone;
      }
      columns::close_up(board_[col], wave.vanished.rows_of[col], [&](int id, int /*from*/, int to) {
        now_.pieces[id].row = to;
        ++left;
      });
    }
    const int thawed = size_of(wave.report.thawed_ice) + size_of(wave.report.thawed_colour_ice);
    const std::string thaw = thawed > 0 ? fmt::format("{} thawed; ", thawed) : "";
    record(StageStep::rise, left > 0 ? thaw + counted(left, "piece") + " left" : "Cleared");
  }

  std::vector<std::vector<int>> board_;
  StageStep now_;
};

}  // namespace

StageSteps steps_of(const ShownStage& stage) {
  const puzzle::Playback playback = puzzle::play(stage.puzzle, stage.solution);
  Follower follower(stage.puzzle.board);
  for (const puzzle::PlayedMove& move : playback.moves) {
    if (follower.steps.size() > kMaxSteps) return {std::move(follower.steps), true};
    follower.follow(move);
  }
  if (!playback.fault.empty()) follower.refuse(playback.fault);
  return {std::move(follower.steps)};
}

std::string move_caption(const puzzle::Move& move) {
  const std::string grabs =
      move.grabs.empty() ? "No grab" : fmt::format("Grab {}", fmt::join(move.grabs, ", "));
  return move.throw_col ? fmt::format("{}; throw {}", grabs, *move.throw_col) : grabs;
}

}  // namespace dropforge::view
