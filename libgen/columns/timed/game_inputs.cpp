// The clown: moving, grabbing and throwing.
#include <algorithm>

#include "libgen/columns/game.hpp"
#include "libgen/columns/rules/hand.hpp"
#include "libgen/columns/rules/wave_report.hpp"
#include "libgen/core/error.hpp"

namespace dropforge::columns {
namespace {

bool blocks_grab(const Cell& cell) {
  return cell.state == CellState::clearing || cell.state == CellState::flying;
}

}  // namespace

bool DropGame::move(int direction) {
  if (direction != -1 && direction != 1) throw Error("the direction is {}, but must be -1 or 1", direction);
  const int col = game_.clown.col + direction;
  if (col >= 0 && col < config_.cols) return move_to(col);
  if (!live() || !config_.clown.wrap) return false;
  game_.clown.col = (col + config_.cols) % config_.cols;
  ++game_.clown.jump;
  events_.emplace_back(event::Move{game_.clown.col, true});
  return true;
}

bool DropGame::move_to(int col) {
  if (!live() || col < 0 || col >= config_.cols) return false;
  if (std::exchange(game_.clown.col, col) != col) events_.emplace_back(event::Move{col, false});
  return true;
}

bool DropGame::refuse_grab(GrabRefusal reason) {
  events_.emplace_back(event::GrabRefused{game_.clown.col, reason});
  return false;
}

bool DropGame::grab() {
  if (!playing()) return false;
  const int col = game_.clown.col;
  std::vector<Cell>& cells = cells_of(col);
  const int height = static_cast<int>(cells.size());
  if (height == 0) return refuse_grab(GrabRefusal::empty);
  if (blocks_grab(cells.back())) return refuse_grab(GrabRefusal::blocked);

  if (pops_on_grab(cells.back().piece, config_.rules)) {
    if (cells.back().glide.until > game_.now) return refuse_grab(GrabRefusal::blocked);
    WaveCause pop;
    pop.struck.add(col, height - 1);
    play_wave(pop);
    take_stock();
    return true;
  }

  std::vector<HeldPiece>& hand = game_.round.hand;
  const Ruleset rules = Ruleset::of(config_);
  Grip grip;
  for (const HeldPiece& held : hand) grip.take(held.piece);
  if (const auto refusal = grip.refuses(cells.back().piece, rules)) return refuse_grab(*refusal);
  const int top = grip.take_run(height, rules, [&](int row) {
    return blocks_grab(cells[row]) ? std::nullopt : std::optional(cells[row].piece);
  });

  event::Grab taken{col};
  hand.insert(hand.begin(), height - top, HeldPiece{});
  for (int row = top; row < height; ++row) {
    const double distance = std::max(0.0, config_.rows - describe(col, row).y);
    const Glide flight{distance, game_.now, game_.now + ticks_of(distance / config_.timing.grab_speed)};
    hand[row - top] = {cells[row].id, cells[row].piece, col, flight};
    taken.ids.push_back(cells[row].id);
    taken.rows.push_back(row);
  }
  cells.resize(top);
  events_.emplace_back(std::move(taken));
  take_stock();
  return true;
}

bool DropGame::throw_hand() {
  std::vector<HeldPiece>& hand = game_.round.hand;
  if (!playing() || hand.empty() || out_of_throws()) return false;
  const int col = game_.clown.col;
  std::vector<Cell>& cells = cells_of(col);
  const int height = static_cast<int>(cells.size());
  const bool overflows = height + std::ssize(hand) > config_.rows;
  if (overflows && config_.rules.throw_overflow == ThrowOverflow::refuse) return false;

  event::Throw thrown{col};
  for (const HeldPiece& held : hand) {
    cells.push_back({held.id, held.piece});
    thrown.ids.push_back(held.id);
    if (!overflows) launch(col, static_cast<int>(cells.size()) - 1, config_.rows - height);
  }
  hand.clear();
  ++game_.round.throws;
  events_.emplace_back(std::move(thrown));
  if (overflows) {
    lose(DropLoss::throw_);
  } else {
    take_stock();
  }
  return true;
}

}  // namespace dropforge::columns
