// One play of a tower as far as it has got, which can go back to the top of any platform.
//
// A tall tower has thousands of checkpoints, and winning from each to the bottom would be quadratic. So the
// bounces of wins are remembered, and a play that reaches one of them exactly is as good as won.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "libgen/tower/play/budget.hpp"
#include "libgen/tower/search/won_bounces.hpp"

namespace dropforge::tower {

class Attempt {
 public:
  Attempt(const Course& course, Budget& budget, bool remembers_wins);

  void start(const Round& from);
  /// Follows hints through the next platform. False if they do not get past it.
  bool follow_hints();
  /// Goes back to a mark, and plays on from there.
  void play_from(std::size_t mark, const Replay& input);

  const Round& round() const { return round_; }
  bool is_won() const { return joined_ || course_.solved(round_); }
  /// It ends at the bottom, or where has_won() holds.
  Replay replay() const;
  int deepest() const { return deepest_; }

  /// The start and each descent make a mark. This is the last at or above a platform, or the first.
  std::size_t mark_above(int layer) const;
  const Round& round_at(std::size_t mark) const { return marks_[mark].round; }

  /// Remembers this play's bounces, once the referee has confirmed its win.
  void remember_win();
  /// Whether the round stands at a bounce that has been remembered.
  bool has_won(const Round& round) const;
  const WonBounces* won_bounces() const { return won_ ? &*won_ : nullptr; }

 private:
  struct Mark {
    Round round;
    std::size_t runs = 0;
    std::size_t bounces = 0;
  };
  struct Bounce {
    int layer = 0;
    Ticks tick = 0;
    double rotation = 0;
  };
  /// Where a play leaves its own runs for a remembered bounce.
  struct Junction {
    Ticks tick = 0;
    Replay steering;  ///< From that tick to the bounce.
  };

  /// Remembered bounces may take a quarter of the memory.
  bool fits(std::size_t bounces) const { return 4 * bounces * WonBounces::kBytesEach < budget_.memory(); }
  void add_run(const Run& run);
  void mark();
  void go_back(std::size_t mark);
  void watch(const Contact& contact);

  const Course& course_;
  Budget& budget_;
  std::optional<WonBounces> won_;

  Round round_;
  Round last_contact_;
  std::vector<Mark> marks_;
  std::vector<Run> runs_;
  std::vector<Bounce> bounces_;
  std::optional<Junction> joined_;
  int deepest_ = 0;
};

}  // namespace dropforge::tower
