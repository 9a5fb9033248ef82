// The bound for a board with specials, rainbows, ice, colour ice, arrows or bombs. It starts from the
// stranded colours, as colour_bound.hpp does, and grants every excuse from a throw that those pieces could
// give.
#pragma once

#include <optional>

#include "libgen/columns/rules.hpp"
#include "libgen/puzzle/search/excuses.hpp"
#include "libgen/puzzle/search/fuses.hpp"

namespace dropforge::puzzle {

template <class Board, class Loose>
class AidedBound {
 public:
  using Bits = typename Board::Bits;

  AidedBound(const Board& board, const Loose& floats, const columns::DropRules& rules)
      : board_(board),
        floats_(floats),
        length_(rules.match_length),
        ice_(board.of_kind(DropKind::ice)),
        rainbows_(board.of_kind(DropKind::rainbow)),
        ever_rainbows_(rainbows_.any() && rules.thaw_keeps_kind ? rainbows_ | ice_ : rainbows_),
        arrows_(board.of_kind(DropKind::arrow).any() || (floats.groups >> kFloatColours) != 0),
        explosive_(arrows_ || board.of_kind(DropKind::bomb).any()),
        line_possible_(rainbows_.count() >= length_) {
    const unsigned loose_colours = floats.groups & columns::low_bits(kFloatColours);
    Bits open = bodies_of(board);
    for (int colour = 0; open.any() || (loose_colours >> colour) != 0; ++colour) {
      const Bits body = board.with_value(open, colour);
      open ^= body;
      if (body.any() || ((loose_colours >> colour) & 1U) != 0) add_colour(colour, body);
    }
    if (!explosive_) return;
    const auto loose = [&](int dir) { return floats.of(kFloatColours + dir); };
    demolition_.emplace(board, std::array{loose(0), loose(1), loose(2), loose(3)});
    for (int i = 0; i < stranded_count_; ++i) {
      weak_ |= ColourMask{demolition_->can_destroy(stranded_[i].stranded)} << stranded_[i].colour;
    }
  }

  Bound bound() const {
    if (!explosive_ && short_ != 0) return {kNever, short_, Dead::short_colour};
    if (!line_possible_ &&
        ((board_.all() & ~board_.of_kind(DropKind::bubble)).any() || floats_.groups != 0)) {
      return {kNever, 0, Dead::no_line};
    }
    const int for_bombs = throws_for_bombs();
    if (for_bombs == kNever) return {kNever, 0, Dead::long_fuse};

    const bool specials = board_.of_kind(DropKind::special).any() || floats_.special != 0;
    Bound bound{.needed = needed_ & ~weak_ & ~ice_may_join_, .disruptive = explosive_ || rainbows_.any()};
    bound.unaided = !bound.disruptive && !specials && !ice_.any();
    const int served = lines_from_rainbows();
    if (rainbows_.any()) bound.needed &= served > 0 ? 0 : ~lined_;
    // The colour that thaws the ice must clear again, and no column can give it a second line.
    const int for_ice = ice_.any() && !bound.disruptive && !ice_may_chain_ ? 1 : 0;
    bound.throws = std::max(throws_except(0, served) + for_ice, for_bombs);
    return bound;
  }

  /// The colours that, however they are thrown, leave at least `throws` to make of other pieces.
  ColourMask colours_leaving(int throws) const {
    const int served = lines_from_rainbows();
    ColourMask colours = 0;
    for (const int colour : columns::SetBits(present_)) {
      colours |= ColourMask{throws_except(ColourMask{1} << colour, served) >= throws} << colour;
    }
    return colours;
  }

 private:
  DROPFORGE_INLINE void add_colour(int colour, Bits body) {
    const ColourMask bit = ColourMask{1} << colour;
    const int loose = floats_.of(colour);
    const int pieces = body.count() + loose;
    const bool has_line = bounds::may_have_line(body, floats_, colour, length_);
    sizes_[std::popcount(present_)] = pieces;
    present_ |= bit;
    // Ice takes a colour only from a clear of it, so it cannot make up a short one.
    short_ |= pieces + ever_rainbows_.count() < length_ ? bit : 0;
    line_possible_ =
        line_possible_ || (body & board_.coloured()).count() + loose + rainbows_.count() >= length_;
    lines_left_ += pieces / length_;
    lines_in_place_ += has_line ? pieces / length_ : 0;
    ice_may_chain_ =
        ice_may_chain_ || (ice_.any() && bounds::may_have_line(body | ice_, floats_, colour, length_));

    if (!bounds::is_stranded(body, floats_, colour, length_)) return;
    if (has_line && ((body & board_.of_kind(DropKind::special)).any() || (floats_.special & bit) != 0))
      return;
    // What stays stranded even if every column that may hold the floating pieces held them all.
    const ColumnMask where = floats_.columns_of(colour);
    const ColumnMask lines = columns_holding(body, length_) |
                             (loose < length_ ? where & columns_holding(body, length_ - loose) : where);
    const ColumnMask stranded = stretches_without<Bits::kCols>(body.columns() | where, lines);
    stranded_[stranded_count_++] = {body, body & Bits::whole_columns(stranded), has_line, colour};
    needed_ |= bit;
    lined_ |= has_line ? bit : 0;
    if (has_line && ice_.any() &&
        (loose > 0 || (stranded_columns(body | ice_, length_) & stranded) != stranded)) {
      ice_may_join_ |= bit;
    }
  }

  int lines_from_rainbows() const {
    return rainbows_.any() ? colours_served(stranded_.data(), stranded_count_, ever_rainbows_, length_) : 0;
  }

  /// The throws that the stranded colours need, not counting those of the `spared` ones.
  int throws_except(ColourMask spared, int served_by_rainbows) const {
    // A flood that meets a rainbow wipes its colour, so a line is all that a colour then needs.
    if (rainbows_.any()) return std::max(throws_or_demolitions(spared | lined_) - served_by_rainbows, 0);
    int throws = throws_or_demolitions(spared);
    // All ice thaws at once, into one colour.
    for (const int colour : columns::SetBits(ice_may_join_)) {
      throws = std::min(throws, throws_or_demolitions(spared | ColourMask{1} << colour));
    }
    return throws;
  }

  int throws_or_demolitions(ColourMask excused) const {
    const int thrown = std::popcount(needed_ & ~weak_ & ~excused);
    if (!demolition_ || (weak_ & ~excused) == 0) return thrown;
    std::array<Bits, columns::kMaxColours> cells;
    int listed = 0;
    for (int i = 0; i < stranded_count_; ++i) {
      if ((((weak_ & ~excused) >> stranded_[i].colour) & 1U) != 0) cells[listed++] = stranded_[i].stranded;
    }
    return thrown + demolition_->throws(cells.data(), listed);
  }

  int throws_for_bombs() const {
    if (!explosive_ || arrows_) return 0;
    // A line that takes in rainbows or thawed ice uses up at least one of them.
    const int more_lines = (rainbows_ | ice_).count();
    const bool floods_only =
        more_lines == 0 && !board_.of_kind(DropKind::special).any() && floats_.special == 0;
    const LinesForBombs lines =
        lines_for_bombs(board_, std::span(sizes_).first(floods_only ? std::popcount(present_) : 0), length_);
    // A throw makes one line at most, now or later. Any other must already hang in one column.
    return lines.used > lines_left_ + more_lines ? kNever : lines.made - lines_in_place_ - more_lines;
  }

  const Board& board_;
  const Loose& floats_;
  int length_;
  Bits ice_;
  Bits rainbows_;
  Bits ever_rainbows_;  ///< With the ice that may thaw into rainbows.
  bool arrows_;
  bool explosive_;
  bool line_possible_;
  bool ice_may_chain_ = false;
  int lines_left_ = 0;
  int lines_in_place_ = 0;
  ColourMask present_ = 0;
  ColourMask short_ = 0;
  ColourMask needed_ = 0;        ///< The stranded colours.
  ColourMask lined_ = 0;         ///< Those of them that have a line in some column.
  ColourMask weak_ = 0;          ///< Those whose stranded pieces rays and blasts could destroy.
  ColourMask ice_may_join_ = 0;  ///< Those whose stranded pieces thawed ice could join to a line.
  std::array<int, columns::kMaxColours> sizes_{};
  std::array<Stranded<Bits>, columns::kMaxColours> stranded_;
  int stranded_count_ = 0;
  std::optional<Demolition<Board>> demolition_;
};

}  // namespace dropforge::puzzle
