#include "libgen/core/batch.hpp"

#include <atomic>
#include <chrono>
#include <numeric>
#include <thread>

#include "libgen/core/deadline.hpp"
#include "libgen/core/error.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;

TEST_CASE("a batch hands every result over once and in order, on any number of threads", "[batch]") {
  const int jobs = GENERATE(1, 2, 7);
  const std::uint64_t count = GENERATE(0, 1, 2, 50001);
  std::vector<std::uint64_t> taken;
  run_with_jobs(jobs, [&] {
    run_batch(
        count, [](std::uint64_t item) { return item; }, [&](std::uint64_t item) { taken.push_back(item); });
  });
  std::vector<std::uint64_t> expected(count);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK((taken == expected));
}

TEST_CASE("other threads run ahead of a slow item, but only so far", "[batch]") {
  std::atomic<std::uint64_t> started = 0;
  std::uint64_t started_meanwhile = 0;
  const auto work = [&](std::uint64_t item) {
    ++started;
    if (item == 0) {
      for (const Deadline patience(60); started < 2 && !patience.passed();) std::this_thread::yield();
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      started_meanwhile = started;
    }
    return item;
  };
  run_with_jobs(2, [&] { run_batch(200000, work, [](std::uint64_t) {}); });
  CHECK(started_meanwhile >= 2);
  CHECK(started_meanwhile <= 32 * 128);
}

TEST_CASE("an exception from either step ends a batch of any length", "[batch]") {
  const auto pass = [](std::uint64_t item) { return item; };
  const auto stop = [](std::uint64_t item) { return item == 500 ? throw Error("stop") : item; };
  CHECK_THROWS_WITH(run_batch(std::uint64_t{1} << 40, stop, pass), "stop");
  CHECK_THROWS_WITH(run_batch(std::uint64_t{1} << 40, pass, stop), "stop");
}
