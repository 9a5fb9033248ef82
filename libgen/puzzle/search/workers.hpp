// Lends a search the threads of the calling TBB arena.
#pragma once

#include <functional>

namespace dropforge::puzzle {

/// Runs `work` once for each thread of the arena, at the same time on those that are idle or become so.
void run_on_workers(const std::function<void()>& work);

}  // namespace dropforge::puzzle
