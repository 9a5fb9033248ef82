#include "libgen/columns/repeater.hpp"

#include "tests/support/catch.hpp"

using namespace dropforge::columns;

TEST_CASE("a held key steps at once, and after the delay 20 times a second at any frame rate") {
  const int frames = GENERATE(1, 20, 60, 144);
  DropRepeater keys;
  CHECK(keys.update(0.01, true, false) == -1);
  CHECK(keys.update(kDropRepeat.delay - 0.01, true, false) == 0);
  CHECK(keys.update(0.01, true, false) == -1);
  int steps = 0;
  for (int frame = 0; frame < frames; ++frame) steps += keys.update(1.0 / frames, true, false);
  CHECK(steps == -20);
  CHECK(keys.update(1, false, false) == 0);
}

TEST_CASE("the latest press wins, and the other key takes over when it is let go") {
  DropRepeater keys({.delay = 1, .rate = 1});
  CHECK(keys.update(0, false, true) == 1);
  CHECK(keys.update(0, true, true) == -1);
  CHECK(keys.update(1, true, true) == -1);
  CHECK(keys.update(0, false, true) == 0);
  CHECK(keys.update(1, false, true) == 1);
}

TEST_CASE("a tap shorter than a frame steps once") {
  DropRepeater keys;
  CHECK(keys.update(0.02, false, false, true, false) == -1);
  CHECK(keys.update(1, false, false) == 0);
}

TEST_CASE("after reset a held key counts as a fresh press") {
  DropRepeater keys;
  CHECK(keys.update(0, false, true) == 1);
  keys.reset();
  CHECK(keys.update(0, false, true) == 1);
  CHECK_THROWS(DropRepeater({.rate = 0}));
}
