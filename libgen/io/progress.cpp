#include "libgen/io/progress.hpp"

#include <cmath>
#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "libgen/core/text.hpp"
#include "libgen/system/files.hpp"

namespace dropforge {

Progress::Progress(std::uint64_t total, std::string noun, bool quiet)
    : total_(total), noun_(std::move(noun)), enabled_(!quiet && is_terminal(stderr)) {}

void Progress::advance(std::uint64_t items) {
  done_ += items;
  if (!enabled_ || done_ == 0 || done_ >= total_) return;
  const double seconds = watch_.seconds();
  if (seconds < next_draw_) return;
  next_draw_ = seconds + 0.1;

  constexpr std::size_t kWidth = 20;
  const double share = static_cast<double>(done_) / static_cast<double>(total_);
  const std::string bar(static_cast<std::size_t>(share * kWidth), '#');
  const std::string line =
      fmt::format("\r[{:.<{}}] {:2.0f}% of {}, {} left\x1b[K", bar, kWidth, std::floor(100 * share),
                  counted(total_, noun_), duration_text(seconds / share - seconds));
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
