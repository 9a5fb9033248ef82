// Threads search one position with one FailureTable, under ThreadSanitizer, which fails the run on a race.
//
// They are plain threads, since ThreadSanitizer cannot see the synchronisation inside a stock TBB. The game
// is small enough to know its answer: take 1, 2, 3, 5 or 8 from one of four heaps, until all are empty.
#include <cstdio>
#include <thread>

#include "libgen/core/random.hpp"
#include "libgen/puzzle/search/depth_search.hpp"

namespace {

using namespace dropforge;
using puzzle::Answer;

struct HeapGame {
  struct Position {
    std::array<int, 4> heaps{};

    std::uint64_t hash() const {
      return mix_bits(heaps[0] | heaps[1] << 8 | heaps[2] << 16 | heaps[3] << 24);
    }
    bool includes(const Position& other) const { return heaps == other.heaps; }
  };

  static bool is_cleared(const Position& position) { return position.includes({}); }
  static bool is_worth_recording(const Position& /*position*/, int throws) { return throws > 1; }
  static bool is_exact(const Position& /*position*/) { return true; }
  static std::optional<Position> fresh_guard(const Position&, const Position*, int) { return std::nullopt; }

  static bool expand(const Position& position, const Position* /*guard*/, int left, auto&& visit,
                     auto&& should_stop) {
    for (int heap = 0; heap < 4; ++heap) {
      for (const int taken : {1, 2, 3, 5, 8}) {
        Position next = position;
        next.heaps[heap] -= taken;
        if (next.heaps[heap] >= 0 && (left > 1 || is_cleared(next)) && visit(next, 0, nullptr)) return true;
      }
    }
    return should_stop();
  }
};

/// The table starts small and has a low limit, so it both grows and forgets between the threads' runs.
Answer search_together(const HeapGame::Position& start, int throws) {
  puzzle::FailureTable<HeapGame::Position> table(std::size_t{400} << 10);
  puzzle::BusyMarks busy{};
  std::atomic<Answer> answer = Answer::unknown;
  const auto search = [&] {
    puzzle::DepthSearch<HeapGame> searcher({}, table, [&](std::uint64_t) { return table.crowded(); }, &busy);
    if (const Answer found = searcher.clears(start, throws); found != Answer::unknown) answer = found;
  };
  for (; answer == Answer::unknown; table.make_room()) {
    std::array<std::thread, 4> threads;
    for (std::thread& thread : threads) thread = std::thread(search);
    for (std::thread& thread : threads) thread.join();
  }
  return answer;
}

}  // namespace

int main() {
  const HeapGame::Position start{{12, 12, 9, 9}};  // 12 takes three moves, and 9 two.
  const bool right = search_together(start, 9) == Answer::no && search_together(start, 10) == Answer::yes;
  std::puts(right ? "The threads agree on par 10." : "The threads gave a wrong par.");
  return right ? 0 : 1;
}
