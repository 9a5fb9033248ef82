// Gets the ball to the bottom from any round. It follows hints, and where they fail it goes back a few
// platforms and searches for a way past, with more effort each time, taking turns with the proof that there
// is none. So the cost grows with the tower's height and its hard places, not with their product.
//
// A tall tower has thousands of checkpoints, and winning from each to the bottom would be quadratic. The
// pilot therefore remembers the bounces of its wins. Play that reaches one of them exactly stops there.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "libgen/tower/course.hpp"
#include "libgen/tower/play/budget.hpp"
#include "libgen/tower/search/search.hpp"

namespace dropforge::tower {

class Pilot {
 public:
  Pilot(const Course& course, Budget& budget);

  /// Gives nothing after a win, or else a platform that no play passes. Throws LimitReached.
  std::optional<int> fly(const Round& from);

  /// The input of the last flight, once it has won. It ends at the bottom, or where has_won() holds.
  Replay replay() const;
  /// Whether the round stands at a bounce that has been remembered.
  bool has_won(const Round& round) const;
  /// Remembers the bounces of the last flight, which the referee has confirmed.
  void remember_win();
  /// Where hints alone failed in the last flight.
  std::optional<int> hint_failure() const { return hint_failure_; }
  /// The deepest platform that the last flight has reached.
  int deepest() const { return deepest_; }

 private:
  /// A point of the flight to go back to.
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

  /// Where a flight leaves its own runs for a remembered bounce.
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
  bool try_leg(std::size_t mark, int goal, int effort);
  std::optional<int> get_past(int floor, const Round& from);

  const Course& course_;
  Budget& budget_;
  /// Only for a tall tower.
  std::optional<WonBounces> won_;

  Round round_;
  Round last_contact_;
  std::vector<Mark> marks_;
  std::vector<Run> runs_;
  std::vector<Bounce> bounces_;
  std::optional<Junction> joined_;
  std::optional<int> hint_failure_;
  int deepest_ = 0;
};

}  // namespace dropforge::tower
