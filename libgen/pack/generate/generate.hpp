// Runs a generator over seeds and writes its pack: what towergen and puzzlegen share.
//
// Seeds run in parallel and stream out in order, in memory that does not grow with the range. A shard is a
// consecutive part of the seeds, marked as such in its header, so that `merge` only has to join the parts.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "libgen/core/seeds.hpp"
#include "libgen/io/exit_status.hpp"
#include "libgen/pack/format.hpp"
#include "libgen/pack/generate/pack_writer.hpp"

namespace dropforge::pack {

struct SeedOutcome {
  enum class Kind : std::uint8_t { level, filtered, failed, timed_out };

  /// Levels of one fingerprint are counted as repeats.
  static SeedOutcome level(std::optional<std::uint64_t> fingerprint = {}) {
    return {Kind::level, {}, fingerprint};
  }
  /// The seed gave a level that the user's filter leaves out. That is counted, and no fault.
  static SeedOutcome filtered() { return {Kind::filtered, {}}; }
  static SeedOutcome failed(std::string why) { return {Kind::failed, std::move(why)}; }

  static SeedOutcome timed_out(std::string why) { return {Kind::timed_out, std::move(why)}; }

  Kind kind;
  std::string reason;
  std::optional<std::uint64_t> fingerprint = {};
};

/// What to make. No level may depend on the shard, the threads or the clock.
struct Recipe {
  Game game = Game::towers;
  Generator generator;
  /// Starts the default file name, such as "towers-helix-medium". The seeds and the shard follow.
  std::string file_stem;
  /// JSON members for the header's `request`: every option that affects the levels, but the seeds.
  std::string request;
  /// More top-level members, such as `"cols":8,"rows":10`.
  std::string header;
  /// Appends one level to `out`, as compact JSON, and leaves the rest of `out` alone. It runs on any thread.
  /// An exception ends the run with nothing written.
  std::function<SeedOutcome(std::uint32_t seed, std::string& out)> make;
  /// One seed may take minutes, so progress is told even in a log, and between seeds too.
  bool may_be_slow = false;
};

/// The flags that every generator has.
struct RunOptions {
  Seeds seeds;
  Shard shard;
  std::string output;  ///< Empty for the default name, which never replaces a different file.
  bool quiet = false;
};

struct RunOutcome {
  SeedCounts counts;
  std::vector<FailedSeed> first_failures;  ///< A few, for a message. The pack lists them all.
  std::string written;                     ///< The output's name, or empty if the run gave no level.
  bool chose_name = false;                 ///< The user did not name the output, and must be told.
  ExitStatus status = ExitStatus::proved;
  double seconds = 0;
};

/// "towers-helix-medium-0-10000.json", or "towers-helix-medium-0-10000-shard-2-of-8.json".
std::string default_file_name(const Recipe& recipe, const RunOptions& options);

RunOutcome generate_pack(const Recipe& recipe, const RunOptions& options);

/// Commits the pack, unless it has no level, and sets the counts, failures and status of `outcome`. A shard
/// is written even then, since `merge` needs every one.
void finish_run(PackWriter& writer, const Output& output, Shard shard, RunOutcome& outcome);

/// Prints failed seeds and the summary on standard error. With `quiet`, only if something went wrong or the
/// name was chosen.
void print_outcome(std::string_view program, Game game, const RunOutcome& outcome, bool quiet);

}  // namespace dropforge::pack
