#include "libgen/puzzle/generate/planter.hpp"

#include <span>

#include "libgen/puzzle/generate/without_kind.hpp"
#include "libgen/puzzle/moves/moves.hpp"

namespace dropforge::puzzle {
namespace {

// The cost of a plan. A step that raises it by one is taken one time in two to the power of kColdness.
constexpr int kPieceCost = 1;
constexpr int kRunCost = 2;
constexpr int kWaveCost = 8;
constexpr int kColdness = 2;
constexpr int kRepaintPercent = 60;

/// Below this, the search tells sooner than a second plan does whether colour ice matters.
constexpr int kLowestParForTwoPlans = 4;

using Throws = std::span<const PlannedThrow>;

template <class Board>
class Planter {
 public:
  Planter(Sketch& sketch, const StageRequest& request, Random& random)
      : sketch_(sketch), request_(request), random_(random), setting_(Setting::of(sketch.puzzle())) {
    for (int col = 0; col < setting_.cols; ++col) {
      if (!sketch.puzzle().board[col].empty()) filled_.push_back(col);
    }
  }

  bool run(Board board, Plan& plan, int most_steps) {
    // Colour ice mostly stands in the way, so it matters where the board would clear sooner once it had
    // thawed. The throws beyond par are a second, shorter plan, for that board.
    const bool thaws = request_.par >= kLowestParForTwoPlans && request_.with.size() > 1 &&
                       std::ranges::contains(request_.with, DropKind::colour_ice);
    while (std::ssize(plan) < (thaws ? 2 * request_.par - 1 : request_.par)) plan.push_back(draw_throw());
    Plan changed;
    int cost = cost_of(board, plan);
    for (int step = 0; cost > 0 && step < most_steps; ++step) {
      if (random_.below(100) < kRepaintPercent && sketch_.change(random_)) {
        const Board repainted = Board::from(sketch_.puzzle().board);
        accepts(cost_of(repainted, plan), cost) ? void(board = repainted) : sketch_.undo();
      } else {
        changed = plan;
        change(changed);
        if (accepts(cost_of(board, changed), cost)) plan.swap(changed);
      }
    }
    return cost == 0;
  }

 private:
  PlannedThrow draw_throw() {
    PlannedThrow planned{.lead = random_.pick(filled_)};
    planned.target = random_.below(2) == 0 ? planned.lead : random_.below(setting_.cols);
    return planned;
  }

  void change(Plan& plan) {
    PlannedThrow& planned = plan[random_.below(static_cast<int>(plan.size()))];
    switch (random_.below(6)) {
      case 0:
        planned.target = random_.below(setting_.cols);
        break;
      case 1:
        planned.skipped ^= ColumnMask{1} << random_.pick(filled_);
        break;
      case 2:
        std::swap(planned, plan[random_.below(static_cast<int>(plan.size()))]);
        break;
      default:
        planned = draw_throw();
    }
  }

  bool accepts(int new_cost, int& cost) {
    if (new_cost > cost && std::countr_zero(random_.next()) < (new_cost - cost) * kColdness) return false;
    cost = new_cost;
    return true;
  }

  Thrown<Board> play(const Board& board, const PlannedThrow& planned) const {
    Hand<Board> hand{.rest = board};
    ColumnMask open = board.all().columns() & (~planned.skipped | ColumnMask{1} << planned.lead);
    if constexpr (Board::kPlain) {
      // Only a shortcut past the grabs that would be refused.
      const auto lead = board.bottoms() & Board::Bits::whole_columns(ColumnMask{1} << planned.lead);
      if (lead.any()) open &= board.with_value(board.bottoms(), board.value_at(lead)).columns();
    }
    for (open = std::rotr(open, planned.lead); open != 0; open &= open - 1) {
      const int col = (std::countr_zero(open) + planned.lead) % columns::kMaxCols;
      if (hand.rest.height(col) > 0) grab(hand, col, setting_);
    }
    if (!may_throw_at(hand, planned.target, setting_)) return {board};
    return throw_hand(hand, planned.target, setting_);
  }

  /// `board` is the sketch's. A plan that clears it still costs one for each kind that it can do without,
  /// since such a kind will not matter.
  int cost_of(const Board& board, const Plan& plan) const {
    const Throws own = Throws(plan).first(request_.par);
    const Throws when_thawed = Throws(plan).subspan(request_.par);
    int missed = cost_of_play(board, own, request_.min_chain);
    if (!when_thawed.empty()) {
      Board thawed = board;
      thawed.make_normal(board.of_kind(DropKind::colour_ice));
      missed += cost_of_play(thawed, when_thawed, 0);
    }
    if (missed > 0) return missed + static_cast<int>(request_.with.size());
    return static_cast<int>(std::ranges::count_if(request_.with, [&](DropKind kind) {
      if (kind == DropKind::colour_ice && !when_thawed.empty())
        return cost_of_play(board, when_thawed, 0) == 0;
      return cost_of_play(Board::from(without_kind(sketch_.puzzle(), kind).board), own, 0) == 0;
    }));
  }

  int cost_of_play(Board board, Throws plan, int min_chain) const {
    int chain = 0;
    for (const PlannedThrow& planned : plan) {
      const Thrown<Board> thrown = play(board, planned);
      board = thrown.board;
      chain = std::max(chain, thrown.chain);
    }
    // Pieces that are left count for less where they hang together, as those are nearer to a line.
    const int runs = (board.all() & ~(board.same_value_below() & board.all().up())).count();
    return kPieceCost * board.all().count() + kRunCost * runs + kWaveCost * std::max(0, min_chain - chain);
  }

  Sketch& sketch_;
  const StageRequest& request_;
  Random& random_;
  Setting setting_;
  std::vector<int> filled_;  ///< The columns that hold pieces at the start.
};

}  // namespace

bool plant_solution(Sketch& sketch, Plan& plan, const StageRequest& request, int most_steps, Random& random) {
  // No change to a sketch adds a colour or a kind, so the layout that holds it now always will.
  return columns::with_bit_board(sketch.puzzle().board, request.rows, [&]<class Board>(const Board& board) {
    return Planter<Board>(sketch, request, random).run(board, plan, most_steps);
  });
}

}  // namespace dropforge::puzzle
