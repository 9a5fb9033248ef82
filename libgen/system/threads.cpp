#include "libgen/core/batch.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "libgen/core/deadline.hpp"

namespace dropforge {
namespace {

/// Long enough to hide the microseconds of scheduling, short enough that a chunk's output stays in cache.
constexpr double kChunkSeconds = 0.0005;
constexpr std::uint64_t kMaxChunkItems = 128;
/// Lets the other threads run ahead of one slow chunk.
constexpr std::size_t kSlotsPerThread = 16;

struct Ticket {
  std::size_t slot = 0;
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// The slot given back last is taken first, so that few slots are ever used while the threads keep pace.
class FreeSlots {
 public:
  explicit FreeSlots(std::size_t count) : slots_(count) { std::iota(slots_.begin(), slots_.end(), 0); }

  std::size_t take() {
    const std::lock_guard lock(mutex_);
    const std::size_t slot = slots_.back();
    slots_.pop_back();
    return slot;
  }
  void give_back(std::size_t slot) {
    const std::lock_guard lock(mutex_);
    slots_.push_back(slot);
  }

 private:
  std::mutex mutex_;
  std::vector<std::size_t> slots_;
};

std::uint64_t next_chunk_size(const Ticket& done, double seconds) {
  const std::uint64_t items = done.end - done.begin;
  const double fitting = kChunkSeconds * static_cast<double>(items) / std::max(seconds, 1e-9);
  return std::clamp<std::uint64_t>(static_cast<std::uint64_t>(fitting), 1,
                                   std::min(2 * items, kMaxChunkItems));
}

}  // namespace

void run_with_jobs(int jobs, const std::function<void()>& body) {
  if (jobs == 0) return body();
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, jobs);
  tbb::task_arena(jobs).execute(body);
}

int thread_count() { return tbb::this_task_arena::max_concurrency(); }

void run_on_workers(const std::function<void()>& work) {
  // Isolated, so that a thread waiting here does not start on another stage while this one's clock runs.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        0, tbb::this_task_arena::max_concurrency(), [&](int) { work(); }, tbb::simple_partitioner());
  });
}

std::size_t detail::batch_slots() { return kSlotsPerThread * thread_count(); }

void detail::run_slots(std::uint64_t count, const std::function<void(std::size_t, std::uint64_t)>& fill,
                       const std::function<void(std::size_t)>& drain) {
  if (count == 1) {  // Not worth waking a thread.
    fill(0, 0);
    return drain(0);
  }
  const std::uint64_t threads = thread_count();
  FreeSlots free_slots(batch_slots());
  std::atomic<std::uint64_t> chunk_size = 1;
  std::uint64_t next = 0;

  const auto deal = [&](tbb::flow_control& flow) {
    if (next == count) {
      flow.stop();
      return Ticket{};
    }
    // Chunks shrink towards the end, so that the threads finish together.
    const std::uint64_t size = std::min(chunk_size.load(), (count - next) / (4 * threads) + 1);
    const std::uint64_t begin = std::exchange(next, next + size);
    return Ticket{free_slots.take(), begin, next};
  };
  const auto work = [&](Ticket ticket) {
    const Stopwatch watch;
    // Without isolation, a thread that waits inside one item's parallel search could start another item,
    // which would spend the first one's time limit and double the thread's memory.
    tbb::this_task_arena::isolate([&] {
      for (std::uint64_t item = ticket.begin; item < ticket.end; ++item) fill(ticket.slot, item);
    });
    chunk_size = next_chunk_size(ticket, watch.seconds());
    return ticket;
  };
  const auto hand_over = [&](Ticket ticket) {
    drain(ticket.slot);
    free_slots.give_back(ticket.slot);
  };
  constexpr auto kInOrder = tbb::filter_mode::serial_in_order;
  tbb::parallel_pipeline(batch_slots(),
                         tbb::make_filter<void, Ticket>(kInOrder, deal) &
                             tbb::make_filter<Ticket, Ticket>(tbb::filter_mode::parallel, work) &
                             tbb::make_filter<Ticket, void>(kInOrder, hand_over));
}

}  // namespace dropforge
