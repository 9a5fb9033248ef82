#include "libgen/view/drawing/stage_picture.hpp"

#include <algorithm>
#include <map>

#include "libgen/core/text.hpp"

namespace dropforge::view {
namespace {

constexpr double kCell = BoardLayout::kCell;
constexpr double kPanelScale = 0.62;

bool hangs(const PieceState& state) {
  return state.status == PieceState::resting || state.status == PieceState::clearing;
}

std::string vacated_mark(double x, double y) {
  return fmt::format(
      R"(<circle cx="{}" cy="{}" r="15" fill="none" stroke="{}" stroke-width="2" stroke-dasharray="5 4.4"/>)",
      x, y, kHighlight);
}

std::string cleared_mark(double x, double y) {
  return fmt::format(R"(<use href="#clearing" x="{}" y="{}"/>)", x, y);
}

/// The steps of one move, after the last step of the one before.
class ThrowPanel {
 public:
  ThrowPanel(const ShownStage& stage, std::span<const StageStep> steps, PieceSet& pieces)
      : stage_(stage), steps_(steps), pieces_(pieces), move_(steps.back().move) {
    const auto landing = std::ranges::find(steps.subspan(1), StageStep::landing, &StageStep::kind);
    shown_ = landing == steps.subspan(1).end() ? &steps.front() : &*landing;
  }

  int rows() const { return std::max(rows_reached(steps_.front()), rows_reached(*shown_)); }

  Picture draw(const BoardLayout& layout) const {
    Picture board = draw_board(layout, *shown_, pieces_, cleared_marks());
    if (shown_ != &steps_.front()) draw_flight(board);

    const bool fails = move_ == stage_.failed_throw;
    const double width = std::max(150.0, layout.width() * kPanelScale);
    const std::string title = fmt::format("{}. {}", move_ + 1, move_caption(stage_.solution[move_]));
    Picture panel = paragraph(title, {12, fails ? kAlarm : kInk, true}, width - (fails ? 20 : 0));
    panel.place(board, (width - board.width * kPanelScale) / 2, 24, kPanelScale);
    panel.append(paragraph(effect(), {11, fails ? kAlarm : kFaintInk}, width, 4), 7);
    panel.width = width;
    if (fails)
      panel.add(R"(<use class="failure" data-throw="{}" href="#lose" x="{}" y="8"/>)", move_, width - 8);
    return on_panel(panel, 10, fails ? kAlarm : "");
  }

 private:
  bool clears(std::size_t id) const {
    return shown_->pieces[id].status != PieceState::gone &&
           steps_.back().pieces[id].status == PieceState::gone;
  }

  std::string cleared_marks() const {
    std::string marks;
    for (std::size_t id = 0; id < shown_->pieces.size(); ++id) {
      const PieceState& state = shown_->pieces[id];
      if (clears(id)) marks += cleared_mark(BoardLayout::x(state.col), BoardLayout::y(state.row));
    }
    return marks;
  }

  /// Rings where the thrown pieces were, and a line from each such column to where they land.
  void draw_flight(Picture& board) const {
    const StageStep& holding = shown_[-1];
    std::map<int, int> lowest_taken;
    for (const int id : shown_->hand) {
      const PieceState& origin = holding.pieces[id];
      if (origin.col == shown_->col) continue;
      board.markup += vacated_mark(BoardLayout::x(origin.col), BoardLayout::y(origin.row));
      lowest_taken[origin.col] = std::max(lowest_taken[origin.col], origin.row);
    }
    const double x = BoardLayout::x(shown_->col);
    const double tip = BoardLayout::y(shown_->pieces[shown_->hand.back()].row) + kCell / 2;
    const double lane = BoardLayout::y(rows()) + 10;
    std::string path =
        fmt::format("M{} {}V{}m-7 8 7-8 7 8", x, lane - (lowest_taken.empty() ? 0 : 12), tip + 3);
    for (const auto& [col, row] : lowest_taken) {
      const int bend = col < shown_->col ? 12 : -12;
      path += fmt::format("M{0} {1}V{2}q0 12 {3} 12H{4}q{3} 0 {3} -12", BoardLayout::x(col),
                          BoardLayout::y(row) + 16, lane - 12, bend, x - bend);
    }
    board.add(
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>)",
        path, kHighlight);
  }

  std::string effect() const {
    if (steps_.back().kind == StageStep::illegal) return steps_.back().caption;
    const auto left_in = [](const StageStep& step) { return std::ranges::count_if(step.pieces, hangs); };
    const auto cleared = left_in(steps_.front()) - left_in(steps_.back());
    const auto waves = std::ranges::count(steps_.subspan(1), StageStep::clear, &StageStep::kind);
    if (cleared == 0) return fmt::format("clears nothing; {} left", left_in(steps_.back()));
    return fmt::format("clears {}{}; {} left", cleared, waves > 1 ? " in " + counted(waves, "wave") : "",
                       left_in(steps_.back()));
  }

  const ShownStage& stage_;
  std::span<const StageStep> steps_;
  PieceSet& pieces_;
  int move_;
  const StageStep* shown_;  // The landing, or the board before a move that has none.
};

}  // namespace

double BoardLayout::held_col(int player_col, std::size_t piece, std::size_t held) const {
  const double gaps = static_cast<double>(held) - 1;
  const double spread = std::min(gaps * 0.75, cols - 1.0);
  const double left = std::clamp(player_col - spread / 2, 0.0, cols - 1 - spread);
  return left + spread * static_cast<double>(piece) / std::max(1.0, gaps);
}

int rows_reached(const StageStep& step) {
  int rows = 0;
  for (const PieceState& state : step.pieces) rows = std::max(rows, hangs(state) ? state.row + 1 : 0);
  return rows;
}

Picture draw_board(const BoardLayout& layout, const StageStep& step, PieceSet& pieces,
                   std::string_view under) {
  Picture board{layout.width(), layout.height()};
  std::string lanes;
  for (int col = 1; col < layout.cols; col += 2)
    lanes += fmt::format("M{} 22h40V{}h-40z", col * kCell, board.height);
  board.add(R"(<path d="M0 22h{0}V{1}H0z" fill="#0b0e1e"/><path d="{2}" fill="#10152b"/>)", board.width,
            board.height, lanes);
  board.add(R"(<path d="M0 23V7q0-7 7-7H{}q7 0 7 7v16z" fill="#364072"/>)", board.width - 7);
  board.add(R"(<g font-size="14" text-anchor="middle" fill="#c5cdea">)");
  for (int col = 0; col < layout.cols; ++col)
    board.add(R"(<text x="{}" y="17">{}</text>)", BoardLayout::x(col), col);
  board.add(R"(</g>{}<g class="pieces">)", under);
  for (const PieceState& state : step.pieces) {
    if (!hangs(state)) continue;
    board.add(R"(<use href="#{}" x="{}" y="{}"/>)", pieces.id_of(state.piece), BoardLayout::x(state.col),
              BoardLayout::y(state.row));
  }
  board.add("</g>\n");
  return board;
}

std::vector<Picture> draw_throws(const ShownStage& stage, const StageSteps& steps, int max_panels,
                                 PieceSet& pieces) {
  const std::span<const StageStep> all = steps.steps;
  const int last = std::min(std::max(max_panels - 1, stage.failed_throw.value_or(0)), all.back().move);
  std::vector<ThrowPanel> panels;
  BoardLayout layout{static_cast<int>(stage.puzzle.board.size()), 1};
  for (int move = std::max(0, last + 1 - max_panels); move <= last; ++move) {
    const auto begin = std::ranges::lower_bound(all, move, {}, &StageStep::move);
    const auto end = std::ranges::upper_bound(all, move, {}, &StageStep::move);
    panels.emplace_back(stage, std::span(begin - 1, end), pieces);
    layout.rows = std::max(layout.rows, panels.back().rows() + 1);
  }
  std::vector<Picture> pictures;
  pictures.reserve(panels.size());
  for (const ThrowPanel& panel : panels) pictures.push_back(panel.draw(layout));
  return pictures;
}

std::vector<Picture> throw_key() {
  const auto small = [](const std::string& mark) {
    return R"svg(<g transform="scale(.5)">)svg" + mark + "</g>";
  };
  return {key_entry(small(vacated_mark(0, 0)), "grabbed"), key_entry(small(cleared_mark(0, 0)), "clears")};
}

}  // namespace dropforge::view
