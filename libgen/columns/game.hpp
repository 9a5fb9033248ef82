// The timed game. Inputs act at once, and time passes in fixed 120 Hz steps.
//
// It holds no rules of matching or grabbing. It decides when a wave happens and which pieces take part, asks
// read_wave and Grip, and turns their answers into ids and events. docs/timed-game.md describes the result.
//
// A step in which nothing is due touches no piece. The methods are spread by job over game.cpp (levels and
// time), game_inputs.cpp, game_waves.cpp, game_rows.cpp (pushes and garbage) and game_state.cpp,
// all in timed/.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "libgen/columns/config.hpp"
#include "libgen/columns/events.hpp"
#include "libgen/columns/game_state.hpp"
#include "libgen/columns/snapshot.hpp"

namespace dropforge::columns {

struct WaveCause;

class DropGame {
 public:
  /// Throws for a config that validate_drop_config refuses.
  explicit DropGame(DropConfig config);

  const DropConfig& config() const { return config_; }
  DropGameState state() const;
  std::optional<DropPieceState> piece_at(int col, int row) const;
  DropStatus status() const { return game_.status; }
  /// A clear or a rise is in progress: natural rows and garbage wait, and further clears chain.
  bool busy() const { return playing() && agenda_.busy; }
  /// Not busy, and nothing is in flight.
  bool idle() const { return !playing() || agenda_.next_due == kNothingDue; }
  /// Seconds in the playing status since this board was dealt.
  double seconds_played() const { return seconds_of(game_.round.played); }

  const DropLevel& level_row() const { return level_row(game_.level); }
  const DropLevel& level_row(int level) const;
  /// Null unless the objective is `clear` and the level has a stage.
  const DropStage* stage() const { return stage(game_.level); }
  const DropStage* stage(int level) const;

  /// Takes the events since the last call. They pile up until then.
  std::vector<DropEvent> drain() { return std::exchange(events_, {}); }

  /// Back to the start level with no score. The random sequence and the ids go on.
  void reset();
  /// A fresh board, with the score kept. Throws for a level that does not exist.
  void go_to_level(int level);
  void retry() { go_to_level(game_.level); }

  // Each input says whether it was taken. The clown may move while the game is ready; the rest need play.
  bool move(int direction);
  bool move_to(int col);
  bool grab();
  bool throw_hand();
  bool push_row();

  /// Queues as many lines as the cap leaves room for, and gives their number. Throws for an invalid line.
  int receive_garbage(std::span<const GarbageLine> lines);
  /// The same, with full lines of random colours.
  int receive_garbage(int lines);
  /// Cancels waiting lines, newest first, and gives their number.
  int offset_garbage(int count);

  /// Throws unless dt is from 0 to a day. Any part of a step carries over to the next call.
  DropGameState tick(double dt);
  /// tick() for a caller that draws nothing: it makes no copy of the state.
  void advance(double dt);
  DropGameState settle(double max_seconds = 30);

  /// The whole game, but for events that wait to be drained.
  DropSnapshot snapshot() const { return game_; }
  /// Drops undrained events. Throws for a damaged snapshot or another config's, and changes nothing.
  void restore(DropSnapshot snapshot);

 private:
  static constexpr Tick kNothingDue = INT64_MAX;

  /// What follows from the state and the config, kept so that a step need not work it out.
  struct Agenda {
    Tick next_due = kNothingDue;
    bool busy = false;
    int throw_limit = 0;
    Tick time_limit = kNothingDue;
    Tick game_length = kNothingDue;
  };

  bool playing() const { return game_.status == DropStatus::playing; }
  bool live() const { return playing() || game_.status == DropStatus::ready; }
  std::vector<Cell>& cells_of(int col) { return game_.round.columns[col].cells; }

  // game.cpp
  void step();
  void play_step();
  void watch_clock();
  void set_status(DropStatus status);
  Tick status_length() const;
  void lose(DropLoss cause);
  void complete();
  void update_agenda();
  void take_stock();
  bool objective_met() const;
  bool out_of_throws() const;
  bool can_play_on_without_throws() const;

  // game_inputs.cpp
  bool refuse_grab(GrabRefusal reason);

  // game_waves.cpp
  void launch(int col, int row, double distance);
  void vanish_due();
  void land_due();
  void play_wave(WaveCause cause);
  void count_cleared(int pieces);
  void end_chain();

  // game_rows.cpp
  void deal_board();
  Cell new_cell(Piece piece, Random& random);
  GarbageLine natural_row();
  Tick push_interval() const;
  void feed_rows();
  void push(bool manual);
  event::Garbage insert_line(const GarbageLine& line, Random& random);
  void lose_on_overflow(DropLoss cause);

  // game_state.cpp
  DropPieceState describe(int col, int row) const;

  DropConfig config_;
  DropSnapshot game_;
  Agenda agenda_;
  std::vector<DropEvent> events_;
  Board plain_board_;  ///< What read_wave is shown, kept for its memory.
};

inline DropGame create_drop_game(DropConfig config) { return DropGame(std::move(config)); }

}  // namespace dropforge::columns
