#include "libgen/core/seeds.hpp"

#include <set>

#include "libgen/core/error.hpp"
#include "libgen/core/random.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;

TEST_CASE("every spelling of a set of seeds gives the same ranges") {
  CHECK(Seeds::parse("7").text() == "7");
  CHECK(Seeds::parse("0..10000").size() == 10001);
  CHECK(Seeds::parse("9, 3..5,4,6,011").text() == "3..6,9,11");
  const Seeds all = Seeds::parse("4294967295,0..4294967295");
  CHECK(all.size() == std::uint64_t{1} << 32);
  CHECK(all[all.size() - 1] == 4294967295);
}

TEST_CASE("random lists of ranges hold exactly their seeds") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::set<std::uint32_t> expected;
    std::string text;
    for (int parts = random.between(1, 6); parts > 0; --parts) {
      const int first = random.below(40);
      const int last = first + random.below(6);
      for (int seed = first; seed <= last; ++seed) expected.insert(seed);
      text += fmt::format("{}..{}{}", first, last, parts > 1 ? "," : "");
    }
    const Seeds seeds = Seeds::parse(text);
    std::vector<std::uint32_t> listed(seeds.size());
    for (std::uint64_t i = 0; i < seeds.size(); ++i) listed[i] = seeds[i];
    REQUIRE(listed == std::vector(expected.begin(), expected.end()));
  }
}

TEST_CASE("bad seeds and shards are refused") {
  for (const char* text :
       {"", ",", "1,", "-1", "1..", "..2", "1...3", "1-5", "1.5", "0x10", "4294967296", "1..2..3"}) {
    CHECK_THROWS_AS(Seeds::parse(text), Error);
  }
  CHECK_THROWS_WITH(Seeds::parse("9..3"), ContainsSubstring("write 3..9"));
  for (const char* text : {"", "1", "0/2", "3/2", "1/0", "1/2/3", "1/1000001"})
    CHECK_THROWS_AS(Shard::parse(text), Error);
}

TEST_CASE("shards cover the items once, in parts that differ by at most one") {
  for (const std::uint64_t total : {std::uint64_t{1}, std::uint64_t{10001}, std::uint64_t{1} << 32}) {
    for (const std::uint32_t count : {1, 2, 7, 1000}) {
      std::uint64_t next = 0;
      for (std::uint32_t index = 1; index <= count; ++index) {
        const Shard shard{index, count};
        REQUIRE(shard.begin(total) == next);
        REQUIRE(shard.end(total) - next - total / count <= 1);
        next = shard.end(total);
      }
      CHECK(next == total);
    }
  }
}
