// The seam for threads, with system/threads.cpp behind it.
//
// A batch works on items 0..count-1 in parallel and hands the results over in order, on one thread at a time.
//
// Items travel through a TBB pipeline in chunks, sized from the time that earlier items took, so that short
// items do not pay for scheduling and long ones still spread over the threads. A fixed number of chunks is in
// flight, so memory does not depend on the count. An exception from either step ends the batch and is
// rethrown.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

namespace dropforge {

/// Runs `body` in a TBB arena of `jobs` threads, or of all cores for 0. All work inside it shares them.
void run_with_jobs(int jobs, const std::function<void()>& body);

/// The threads of the calling arena.
int thread_count();

/// Runs `work` once for each thread of the arena, at the same time on those that are idle or become so.
void run_on_workers(const std::function<void()>& work);

namespace detail {
std::size_t batch_slots();
void run_slots(std::uint64_t count, const std::function<void(std::size_t slot, std::uint64_t item)>& fill,
               const std::function<void(std::size_t slot)>& drain);
}  // namespace detail

/// `fill(chunk, item)` adds one item to a chunk; a chunk's items are consecutive. `drain(chunk)` takes the
/// chunks in order and must empty them, since they are used again with the memory that they have.
template <class Chunk, class Fill, class Drain>
void run_chunked_batch(std::uint64_t count, Fill fill, Drain drain) {
  struct alignas(64) Slot {  // A cache line to itself.
    Chunk chunk;
  };
  std::vector<Slot> slots(detail::batch_slots());
  detail::run_slots(
      count, [&](std::size_t slot, std::uint64_t item) { fill(slots[slot].chunk, item); },
      [&](std::size_t slot) { drain(slots[slot].chunk); });
}

/// Calls `take(work(item))` for every item: `work` in parallel, `take` in order.
template <class Work, class Take>
void run_batch(std::uint64_t count, Work work, Take take) {
  using Chunk = std::vector<std::invoke_result_t<Work, std::uint64_t>>;
  run_chunked_batch<Chunk>(
      count, [&](Chunk& chunk, std::uint64_t item) { chunk.push_back(work(item)); },
      [&](Chunk& chunk) {
        for (auto& result : chunk) take(std::move(result));
        chunk.clear();
      });
}

}  // namespace dropforge
