// Stages of 6 to 16 columns with a known solution, under every mix of rules, readings and kinds.
//
// A stage grows from the empty board by random changes, and a change is kept only if the plan still clears
// it. Most add pieces at no cost in throws, so the solutions lean on chains, wipes, thaws and blasts, as the
// ones that a bound overlooks would. Most stages also shun changes that leave the bound further below their
// throws.
#pragma once

#include <algorithm>

#include "libgen/columns/board.hpp"
#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/moves/moves.hpp"
#include "tests/puzzle/dealt_stages.hpp"

namespace dropforge::puzzle::testing {

/// Leaves out the grabs that are refused, and gives false if nothing is left of the move.
template <class Board>
bool play_leniently(Board& board, Move& move, const Setting& setting) {
  Hand<Board> hand{.rest = board};
  std::erase_if(move.grabs, [&](int col) {
    Hand<Board> next = hand;
    if (hand.rest.height(col) == 0 || !grab(next, col, setting)) return true;
    hand = next;
    return false;
  });
  if (hand.finishes()) {
    if (move.grabs.empty() || !hand.rest.empty()) return false;
    move.throw_col.reset();
    board = hand.rest;
    return true;
  }
  if (!move.throw_col || hand.rest.height(*move.throw_col) + hand.grip.count > setting.rows) return false;
  const Board before = std::exchange(board, throw_hand(hand, *move.throw_col, setting).board);
  return !(board == before);
}

struct PlantedStage {
  Puzzle puzzle;
  Solution solution;
  Setting setting;
};

class StageGrower {
 public:
  /// `assumed` holds in the stage's setting whatever the rules and the pieces say.
  StageGrower(std::uint64_t seed, Premises assumed) : random_(seed, 5) {
    columns::DropRules& rules = kept_.puzzle.rules;
    if (random_.chance(0.3)) rules.match_length = random_.pick(std::array{2, 2, 4, 4, 5});
    if (random_.chance(0.5)) rules.special_match = columns::SpecialMode::separate;
    if (random_.chance(0.35)) rules.special_grab = columns::SpecialMode::separate;
    if (random_.chance(0.2)) rules.hand_limit = random_.between(1, 7);
    rules.bubble_pop_on_grab = random_.chance(0.25);
    rules.thaw_keeps_kind = random_.chance(0.6);
    kept_.puzzle.board.resize(random_.between(6, 16));
    kept_.puzzle.rows = random_.between(rules.match_length + 2, 16);
    if (seed % 2 == 1) deal_readings(kept_.puzzle, seed);
    setting_ = Setting::of(kept_.puzzle);
    setting_.premises.under_the_rules = setting_.premises.under_the_rules | assumed;
    for (Premises& broken : setting_.premises.broken_by) broken = broken.without(assumed);
    nesting_ = random_.pick(std::array{0.2, 0.6});
    presses_ = random_.chance(0.75);

    const double share = random_.pick(std::array{0.2, 0.35, 0.35, 0.8});
    for (const DropKind kind : kOtherKinds) {
      if (random_.chance(share)) kinds_.push_back(kind);
    }
    colours_ = random_.between(1, 5);
    most_throws_ = random_.between(1, 5);
    // With few pieces to spare, the bound is most often all the throws there are.
    most_pieces_ = (most_throws_ + 1) * rules.match_length + random_.pick(std::array{1, 2, 4, 8, 16});
  }

  PlantedStage grow() && {
    for (int changes = random_.between(30, 200); changes > 0 || (kept_.solution.empty() && changes > -1000);
         --changes) {
      trial_ = kept_;
      change();
      if (!clears()) continue;
      const int spare = throws_in(trial_.solution) -
                        lower_bound(columns::WideBoard::from(trial_.puzzle.board), setting_).throws;
      const bool is_longer = trial_.solution.size() > kept_.solution.size();
      if (presses_ && spare > spare_ && (spare_ < 0 || random_.chance(is_longer ? 0.5 : 0.9))) continue;
      spare_ = trial_.solution.empty() ? kNever : spare;
      std::swap(kept_, trial_);
    }
    return {std::move(kept_.puzzle), std::move(kept_.solution), setting_};
  }

 private:
  using Piece = columns::Piece;

  bool allows(DropKind kind) const { return std::ranges::contains(kinds_, kind); }
  columns::Column& column(int col) { return trial_.puzzle.board[col]; }
  int any_column() { return random_.below(setting_.cols); }

  /// Beside a throw more often than not, since that is where things happen.
  int busy_column() {
    const int centre =
        random_.chance(0.7) ? random_.pick(trial_.solution).throw_col.value_or(0) : any_column();
    return std::clamp(centre + random_.between(-1, 1), 0, setting_.cols - 1);
  }

  Piece any_piece() {
    return deal_piece(
        random_, kinds_.empty() || random_.chance(0.3) ? DropKind::normal : random_.pick(kinds_), colours_);
  }

  /// A line of one colour, and perhaps more inside it: odd pieces, or a second line that closes up the first.
  columns::Column any_hand() {
    if (allows(DropKind::arrow) && random_.chance(0.1))
      return {deal_piece(random_, DropKind::arrow, colours_)};
    const int colour = random_.below(colours_);
    const auto next_piece = [&] {
      if (allows(DropKind::rainbow) && random_.chance(0.15)) return Piece::of(DropKind::rainbow);
      return Piece::of(
          allows(DropKind::special) && random_.chance(0.4) ? DropKind::special : DropKind::normal, colour);
    };
    columns::Column hand(setting_.rules.match_length, next_piece());
    while (random_.chance(nesting_)) {
      const int run = random_.chance(0.5) ? setting_.rules.match_length : 1;
      const int place = random_.below(static_cast<int>(hand.size()) + 1);
      hand.insert(hand.begin() + place, run, next_piece());
    }
    return hand;
  }

  void insert(int col, Piece piece) {
    column(col).insert(column(col).begin() + random_.below(static_cast<int>(column(col).size()) + 1), piece);
  }

  /// Hangs the hand about the board, and starts the plan by gathering it again.
  void add_first_move(columns::Column hand, int target) {
    Move move{{}, target};
    while (!hand.empty()) {
      const auto taken = std::min<std::ptrdiff_t>(random_.between(1, 2), std::ssize(hand));
      const int col = any_column();
      column(col).insert(column(col).end(), hand.end() - taken, hand.end());
      hand.erase(hand.end() - taken, hand.end());
      move.grabs.push_back(col);
    }
    trial_.solution.insert(trial_.solution.begin(), move);
  }

  void add_throw() {
    const int length = setting_.rules.match_length;
    const int target = trial_.solution.empty() ? any_column() : busy_column();
    columns::Column hand = any_hand();
    if (random_.chance(0.3) && !column(target).empty()) {  // It parks pieces that the plan needs there.
      const auto taken = std::min<std::ptrdiff_t>(random_.between(1, length), std::ssize(column(target)));
      hand.assign(column(target).end() - taken, column(target).end());
      column(target).erase(column(target).end() - taken, column(target).end());
    }
    for (; hand.size() > 1 && random_.chance(0.3); hand.erase(hand.begin()))
      column(target).push_back(hand.front());
    add_first_move(hand, target);
  }

  /// Keeps its colour, where the new kind has one.
  void change_kind(Piece& piece) {
    const Piece other = any_piece();
    const bool keeps = has_colour(piece.kind) && has_colour(other.kind);
    piece = piece.kind == DropKind::bomb ? Piece::bomb(std::min(piece.count + 1, 9))
            : keeps                      ? Piece::of(other.kind, piece.colour)
                                         : other;
  }

  void change() {
    const int throws = throws_in(trial_.solution);
    if (trial_.solution.empty() || (throws < most_throws_ && random_.chance(0.15))) return add_throw();
    const int col = busy_column();
    const auto row = random_.below(std::max(1, static_cast<int>(column(col).size())));
    Move& move = trial_.solution[random_.below(static_cast<int>(trial_.solution.size()))];
    switch (random_.below(column(col).empty() ? 6 : 10)) {
      case 0:
        for (const Piece piece : any_hand()) insert(col, piece);
        break;
      case 1:
        insert(col, any_piece());
        move.grabs.insert(move.grabs.begin() + random_.below(static_cast<int>(move.grabs.size()) + 1), col);
        break;
      case 2:
        move.throw_col = col;
        break;
      case 3:
        insert(busy_column(), any_piece());
        [[fallthrough]];
      case 4:
      case 5:
        insert(col, any_piece());
        break;
      case 6: {
        const Piece piece = column(col)[row];
        column(col).erase(column(col).begin() + row);
        insert(any_column(), piece);
        break;
      }
      default:
        change_kind(column(col)[row]);
    }
  }

  bool clears() {
    if (columns::piece_count(trial_.puzzle.board) > most_pieces_) return false;
    for (const columns::Column& pieces : trial_.puzzle.board) {
      if (std::ssize(pieces) > setting_.rows) return false;
    }
    auto board = columns::WideBoard::from(trial_.puzzle.board);
    Solution& plan = trial_.solution;
    for (auto move = plan.begin(); move != plan.end();) {
      move = play_leniently(board, *move, setting_) ? move + 1 : plan.erase(move);
    }
    return board.empty();
  }

  Random random_;
  Setting setting_;
  std::vector<DropKind> kinds_;
  int colours_ = 1;
  int most_throws_ = 1;
  int most_pieces_ = 0;
  double nesting_ = 0;
  bool presses_ = false;
  int spare_ = kNever;  ///< The kept stage's throws, less its bound.
  PlantedStage kept_;
  PlantedStage trial_;
};

inline PlantedStage plant_stage(std::uint64_t seed, Premises assumed = {}) {
  return StageGrower(seed, assumed).grow();
}

}  // namespace dropforge::puzzle::testing
