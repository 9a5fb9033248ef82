// Turns held left and right keys into steps of the clown: one on the press, then a steady repeat.
#pragma once

namespace dropforge::columns {

/// In seconds.
struct DropRepeat {
  double delay = 0.15;
  double rate = 0.05;
};

/// DROP_REPEAT.
inline constexpr DropRepeat kDropRepeat{};

class DropRepeater {
 public:
  /// Throws unless the delay is 0 or more and the rate above 0.
  explicit DropRepeater(DropRepeat repeat = kDropRepeat);

  const DropRepeat& repeat() const { return repeat_; }

  /// The steps to take this frame, negative for left. `pressed_*` marks a fresh press, so that a tap shorter
  /// than a frame still steps. The latest press wins while both are held, and right wins a tie.
  int update(double dt, bool left, bool right, bool pressed_left = false, bool pressed_right = false);
  void reset() { *this = DropRepeater(repeat_); }

 private:
  DropRepeat repeat_;
  bool was_left_ = false;
  bool was_right_ = false;
  int direction_ = 0;
  double until_repeat_ = 0;
};

}  // namespace dropforge::columns
