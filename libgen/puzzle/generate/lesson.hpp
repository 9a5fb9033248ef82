// Lessons: small stages whose every par solution uses one idea, and that need no later one. docs/stages.md
// defines the ideas. Boards are dealt at random, and each that has the par is judged by listing all its par
// solutions.
#pragma once

#include "libgen/puzzle/generate/generator.hpp"

namespace dropforge::puzzle {

Generation generate_lesson(const StageRequest& request, std::uint32_t seed, const Deadline& deadline);

}  // namespace dropforge::puzzle
