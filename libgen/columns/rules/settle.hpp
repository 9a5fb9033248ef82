// Waves one after another, until the board is still.
//
// By default each wave ends before the next begins, and no clock is needed. Under a timing reading they
// overlap, and Timeline plays them at their ticks. The timed game keeps the same times for single pieces.
#pragma once

#include <algorithm>
#include <memory_resource>
#include <vector>

#include "libgen/columns/rules/wave.hpp"

namespace dropforge::columns {

/// The clocks and the rising pieces of a board, and the ticks at which they are due.
template <class Board>
class Timeline {
 public:
  using Bits = typename Board::Bits;

  /// `landed` has just been thrown.
  Timeline(Board& board, Bits landed, Bits struck, const Ruleset& rules)
      : board_(board), rules_(rules), cause_{landed, struck, landed} {
    bookings_.reserve(kUsualBookings);
  }

  /// What the next wave will read. The board holds its clocks too.
  const Cause<Bits>& cause() const { return cause_; }
  Bits clocks() const { return clocks_; }
  /// What the last advance() took out, by the cells that it was in.
  Bits vanished() const { return vanished_; }

  /// Gives whether the wave had a match.
  bool play_wave() {
    Board live = board_;
    live.erase(clocks_);
    const Wave<Bits> wave = find_wave(live, cause_, rules_);
    react(board_, wave);
    if (const Bits gone = wave.gone(); gone.any()) {
      clocks_ |= gone;
      bookings_.push_back({{gone, {}}, now_ + ticks_of(rules_.timing.pop), wave.wipes_later});
    }
    return wave.has_match;
  }

  /// Goes on to the next tick at which anything is due. False if nothing is.
  bool advance() {
    if (bookings_.empty()) return false;
    now_ = std::ranges::min_element(bookings_, {}, &Booking::due)->due;
    cause_ = {};
    vanished_ = {};
    for (const Booking& booking : bookings_) {
      if (booking.due != now_ || !booking.cells[kClocks].any()) continue;
      vanished_ = booking.cells[kClocks];  // A tick has one wave, so there is one such booking.
      cause_.wipes_due = booking.wipes;
    }
    if (vanished_.any()) vanish();
    for (const Booking& booking : bookings_) {
      (booking.due == now_ ? cause_.landed : cause_.away) |= booking.cells[kRisers] & ~clocks_;
    }
    cause_.landed &= ~cause_.away;  // A piece with several bookings arrives at the last.
    std::erase_if(bookings_, [&](const Booking& booking) { return booking.due == now_; });
    return true;
  }

 private:
  enum : std::uint8_t { kClocks, kRisers };
  static constexpr std::size_t kUsualBookings = 12;

  struct Booking {
    std::array<Bits, 2> cells;
    Tick due = 0;
    Wipes wipes;
  };

  void vanish() {
    const std::size_t earlier = bookings_.size();
    const Bits pieces = board_.all() & ~clocks_;
    Bits gaps = vanished_;
    // Those under the first gap of their column rise a row or more, those under the second two or more...
    for (int rows = 1; (gaps.from_top_down() & pieces).any(); ++rows, gaps = gaps.without_top()) {
      const Tick due = now_ + rules_.timing.rise_ticks(rows);
      if (rules_.readings.risers == Risers::together && bookings_.size() > earlier) {
        bookings_.back().due = due;
      } else {
        const Bits further =
            rules_.readings.risers == Risers::together ? Bits{} : gaps.without_top().from_top_down();
        const Bits risers = gaps.from_top_down() & ~further & pieces;
        if (risers.any()) bookings_.push_back({{Bits{}, risers}, due});
      }
    }
    close_up(board_.planes, vanished_);
    clocks_ = {};
    for (Booking& booking : bookings_) {
      close_up(booking.cells, vanished_);
      clocks_ |= booking.cells[kClocks];
    }
  }

  Board& board_;
  const Ruleset& rules_;
  Cause<Bits> cause_;
  Bits clocks_;
  Bits vanished_;
  Tick now_ = 0;
  alignas(Booking) std::array<std::byte, kUsualBookings * sizeof(Booking)> room_;
  std::pmr::monotonic_buffer_resource memory_{room_.data(), room_.size()};
  std::pmr::vector<Booking> bookings_{&memory_};
};

template <class Board, class Bits>
[[gnu::noinline]] int settle_over_time(Board& board, Bits landed, Bits struck, const Ruleset& rules) {
  Timeline<Board> timeline(board, landed, struck, rules);
  int chain = 0;
  do {
    chain += timeline.play_wave() ? 1 : 0;
  } while (timeline.advance());
  return chain;
}

/// Plays the waves of a throw, or of a pop where nothing has `landed`. Gives the number that had a match.
template <class Board, class Bits>
int settle(Board& board, Bits landed, Bits struck, const Ruleset& rules) {
  if (Board::kPlain ? rules.readings.risers != Risers::together : rules.readings.waves_overlap())
      [[unlikely]] {
    return settle_over_time(board, landed, struck, rules);
  }
  Bits thrown = landed;
  for (int chain = 0;; struck = thrown = {}) {
    const Wave<Bits> wave = find_wave(board, Cause<Bits>{landed, struck, thrown}, rules);
    const Bits gone = wave.gone();
    if (!(gone | wave.touched).any()) return chain;
    chain += wave.cleared.any() ? 1 : 0;
    react(board, wave);
    close_up(board.planes, gone);
    landed = gone.from_top_down();
  }
}

}  // namespace dropforge::columns
