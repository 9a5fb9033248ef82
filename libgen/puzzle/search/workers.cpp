#include "libgen/puzzle/search/workers.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace dropforge::puzzle {

void run_on_workers(const std::function<void()>& work) {
  // Isolated, so that a thread waiting here does not start on another stage while this one's clock runs.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        0, tbb::this_task_arena::max_concurrency(), [&](int) { work(); }, tbb::simple_partitioner());
  });
}

}  // namespace dropforge::puzzle
