#include "libgen/pack/stages/referee.hpp"

#include "libgen/columns/game.hpp"

namespace dropforge::pack {
namespace {

using columns::DropGame;
using columns::DropStatus;

constexpr double kLongestChain = 60 * 60;

bool wait_for_idle(DropGame& game) {
  if (!game.idle()) game.settle(kLongestChain);
  return game.idle();
}

bool play_move(DropGame& game, const puzzle::Move& move) {
  for (const int col : move.grabs) {
    if (!(game.move_to(col) && game.grab() && wait_for_idle(game))) return false;
  }
  return !move.throw_col || (game.move_to(*move.throw_col) && game.throw_hand() && wait_for_idle(game));
}

}  // namespace

columns::DropConfig config_to_play(columns::DropConfig config, const columns::DropStage& stage) {
  config.objective = {.kind = columns::ObjectiveKind::clear};
  config.stages = {stage};
  config.levels.start = 1;
  config.timing.ready = 0;  // The clock starts after it.
  return config;
}

Ruling referee(columns::DropConfig config, const columns::DropStage& stage,
               const puzzle::Solution& solution) {
  DropGame game(config_to_play(std::move(config), stage));

  Ruling ruling;
  bool all_taken = true;
  for (int index = 0; index < std::ssize(solution) && all_taken; ++index) {
    if (game.status() == DropStatus::playing) ruling.move = index;
    all_taken = play_move(game, solution[index]);
  }
  ruling.seconds = game.seconds_played();
  if (solution.empty()) game.advance(columns::kDropStep);  // An empty stage is cleared in its first step.

  if (game.status() == DropStatus::clear && all_taken) {
    ruling.outcome = Ruling::Outcome::cleared;
  } else if (const columns::DropGameState state = game.state(); state.lost_cause == columns::DropLoss::time) {
    ruling.outcome = Ruling::Outcome::out_of_time;
  } else if (state.throws_left == 0 && game.idle()) {
    ruling.outcome = Ruling::Outcome::out_of_throws;
  }
  return ruling;
}

}  // namespace dropforge::pack
