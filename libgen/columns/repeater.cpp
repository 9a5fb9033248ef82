#include "libgen/columns/repeater.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/core/error.hpp"

namespace dropforge::columns {
namespace {

/// Frames that add up to a repeat, but for rounding, give that repeat.
constexpr double kSlack = 1e-9;
constexpr double kMostSteps = 1e9;

}  // namespace

DropRepeater::DropRepeater(DropRepeat repeat) : repeat_(repeat) {
  if (!(repeat.delay >= 0)) throw Error("the repeat delay is {}, but must be 0 or more", repeat.delay);
  if (!(repeat.rate > 0)) throw Error("the repeat rate is {}, but must be above 0", repeat.rate);
}

int DropRepeater::update(double dt, bool left, bool right, bool pressed_left, bool pressed_right) {
  if (!std::isfinite(dt) || dt < 0) throw Error("dt is {}, but must be finite and 0 or more", dt);
  const bool fresh_left = pressed_left || (left && !was_left_);
  const bool fresh_right = pressed_right || (right && !was_right_);
  was_left_ = left;
  was_right_ = right;

  if (fresh_left || fresh_right) {
    direction_ = fresh_right ? 1 : -1;
    until_repeat_ = repeat_.delay;
    return direction_;
  }
  const int held = left && right ? direction_ : int{right} - int{left};
  if (held !=
      direction_) {  // The key that is still down takes over, after the delay: it was not pressed anew.
    direction_ = held;
    until_repeat_ = repeat_.delay;
    return 0;
  }
  if (direction_ == 0) return 0;

  until_repeat_ -= dt;
  if (until_repeat_ > kSlack) return 0;
  const double steps = 1 + std::floor((kSlack - until_repeat_) / repeat_.rate);
  until_repeat_ += steps * repeat_.rate;
  return direction_ * static_cast<int>(std::min(steps, kMostSteps));
}

}  // namespace dropforge::columns
