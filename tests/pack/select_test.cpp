#include <algorithm>
#include <set>

#include "libgen/core/random.hpp"
#include "libgen/pack/select/curve.hpp"
#include "libgen/pack/select/filter.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::pack {
namespace {

TEST_CASE("the curve picks as many levels as asked, in rising order, from any pool") {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<CurvePoint> points(random.between(1, 60));
    double difficulty = 0;
    for (CurvePoint& point : points) {
      difficulty += random.chance(0.1) ? random.below(100) : 0;
      point = {difficulty, {random.next() % 3}};
    }
    const std::size_t count = random.between(1, static_cast<int>(points.size()));
    const std::vector<std::size_t> picked = pick_along_curve(points, count);
    REQUIRE(picked.size() == count);
    CHECK(std::ranges::adjacent_find(picked, std::greater_equal()) == picked.end());
    CHECK(picked.back() < points.size());
  }
}

TEST_CASE("a crowd of easy levels does not fill the campaign") {
  std::vector<CurvePoint> points(1000);
  for (int i = 950; i < 1000; ++i) points[i].difficulty = i - 949;
  const std::vector<std::size_t> picked = pick_along_curve(points, 20);
  CHECK(std::ranges::count_if(picked, [](std::size_t index) { return index >= 950; }) >= 9);
}

TEST_CASE("rare traits get their turn, and none comes twice running") {
  std::vector<CurvePoint> points(1200);
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = {static_cast<double>(i), {i % 30 < 3 ? 1 + i % 30 : 0}};
  const std::vector<std::size_t> picked = pick_along_curve(points, 12);
  for (std::size_t first = 0; first < 12; first += 4) {
    std::set<std::uint64_t> traits;
    for (std::size_t i = first; i < first + 4; ++i) traits.insert(points[picked[i]].traits[0]);
    CHECK(traits.size() == 4);
  }
}

TEST_CASE("conditions compare numbers, words, flags and lists") {
  const JsonDocument level(
      R"({"par":4,"config":{"preset":"helix"},"metrics":{"rate":0.5,"kinds":["ice"],"easy":false}})");
  for (const char* met : {"par=4", "par == 4.0", "par>=4", "par>3", "par<5", "par!=3", "par=2..4", "par=4..",
                          "rate=..0.5", "kinds=ice", "kinds!=bomb", "easy=false", "preset=helix"}) {
    INFO(met);
    CHECK(Condition(met).is_met_by(level.root()) == true);
  }
  for (const char* unmet :
       {"par>4", "par<4", "par=5..6", "par!=2..4", "kinds=bomb", "easy=true", "preset!=helix"}) {
    INFO(unmet);
    CHECK(Condition(unmet).is_met_by(level.root()) == false);
  }
  CHECK(!Condition("stars=3").is_met_by(level.root()));
  for (const char* bad : {"par", "=4", "par=", "par=>4", "par>four", "par=6..4", "par=1..x", "par=four",
                          "preset>1", "easy=no"}) {
    INFO(bad);
    CHECK_THROWS_AS(Condition(bad).is_met_by(level.root()), Error);
  }
}

}  // namespace
}  // namespace dropforge::pack
