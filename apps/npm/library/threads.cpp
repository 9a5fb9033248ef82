// libgen/core/batch.hpp on one thread: a page without cross-origin isolation has no shared memory.
#include "libgen/core/batch.hpp"

namespace dropforge {

void run_with_jobs(int /*jobs*/, const std::function<void()>& body) { body(); }
int thread_count() { return 1; }
void run_on_workers(const std::function<void()>& work) { work(); }
std::size_t detail::batch_slots() { return 1; }

void detail::run_slots(std::uint64_t count, const std::function<void(std::size_t, std::uint64_t)>& fill,
                       const std::function<void(std::size_t)>& drain) {
  for (std::uint64_t item = 0; item < count; ++item) {
    fill(0, item);
    drain(0);
  }
}

}  // namespace dropforge
