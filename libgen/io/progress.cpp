#include "libgen/io/progress.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "libgen/core/text.hpp"
#include "libgen/system/files.hpp"
#include "libgen/system/heartbeat.hpp"

namespace dropforge {

Progress::Progress(std::uint64_t total, std::string noun, bool quiet)
    : total_(total), noun_(std::move(noun)), quiet_(quiet), enabled_(!quiet && is_terminal(stderr)) {}

Progress::~Progress() {
  heartbeat_.reset();
  erase();
}

void Progress::keep_telling() {
  if (quiet_) return;
  heartbeat_ =
      std::make_unique<Heartbeat>(std::chrono::milliseconds(500), [this] { enabled_ ? draw() : log(); });
}

void Progress::extend(std::uint64_t items) {
  const auto paused = heartbeat_ ? heartbeat_->pause() : std::unique_lock<std::mutex>();
  total_ += items;
}

void Progress::advance(std::uint64_t items) {
  const auto paused = heartbeat_ ? heartbeat_->pause() : std::unique_lock<std::mutex>();
  done_ += items;
  if (enabled_ && done_ > 0) draw();
}

void Progress::log() {
  const double seconds = watch_.seconds();
  if (seconds < next_line_) return;
  next_line_ = seconds + std::min(seconds, 30.0);
  std::fputs(
      fmt::format("{} of {} done after {}\n", done_, counted(total_, noun_), duration_text(seconds)).c_str(),
      stderr);
}

void Progress::draw() {
  const double seconds = watch_.seconds();
  if (seconds < next_draw_ || done_ >= total_) return;
  next_draw_ = seconds + 0.1;

  constexpr std::size_t kWidth = 20;
  const double share = static_cast<double>(done_) / static_cast<double>(total_);
  const std::string bar(static_cast<std::size_t>(share * kWidth), '#');
  const std::string line = fmt::format(
      "\r[{:.<{}}] {:2.0f}% of {}, {} {}\x1b[K", bar, kWidth, std::floor(100 * share), counted(total_, noun_),
      duration_text(done_ > 0 ? seconds / share - seconds : seconds), done_ > 0 ? "left" : "so far");
  std::fputs(line.c_str(), stderr);
  drawn_ = true;
}

void Progress::erase() {
  if (std::exchange(drawn_, false)) std::fputs("\r\x1b[K", stderr);
}

std::string duration_text(double seconds) {
  if (seconds < 0.9995) return fmt::format("{:.0f} ms", seconds * 1000);
  if (seconds < 59.95) return fmt::format("{:.1f} s", seconds);
  const long long whole = std::llround(seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

}  // namespace dropforge
