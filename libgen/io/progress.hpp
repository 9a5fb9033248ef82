// A progress bar with a time estimate, on standard error. It shows only on a terminal, and only once a job
// has run long enough for someone to wonder. One thread at a time may use it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "libgen/core/deadline.hpp"

namespace dropforge {

class Heartbeat;

class Progress {
 public:
  /// `noun` is singular, such as "seed".
  Progress(std::uint64_t total, std::string noun, bool quiet);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// For items that may take minutes: tells the time spent even while none finishes, and where there is no
  /// terminal, in plain lines that grow ever rarer.
  void keep_telling();
  /// Adds to the total, for work that is found on the way.
  void extend(std::uint64_t items);
  void advance(std::uint64_t items = 1);
  /// Call before printing anything else. A later advance() draws the bar again.
  void erase();

 private:
  void draw();
  void log();

  std::uint64_t total_;
  std::string noun_;
  bool quiet_;
  bool enabled_;
  bool drawn_ = false;
  std::uint64_t done_ = 0;
  double next_draw_ = 0.25;
  double next_line_ = 2;
  Stopwatch watch_;
  std::unique_ptr<Heartbeat> heartbeat_;
};

/// "35 ms", "4.2 s", "3 min 20 s", "2 h 5 min".
std::string duration_text(double seconds);

}  // namespace dropforge
