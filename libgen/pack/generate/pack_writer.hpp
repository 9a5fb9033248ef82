// Writes a pack as a stream: the header on the first line, then one level a line, then what is known only at
// the end. Generators, merge and select all write through it, which is why merged shards equal a single run.
//
//   {"format":"drop-towers","version":1,HEADER,"levels":[
//   {...},
//   {...}
//   ],"failed":[
//   {"seed":3,"reason":"..."}
//   ],"summary":{"seeds":3,"levels":2,"failed":1,"filtered":0}}
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "libgen/io/output.hpp"
#include "libgen/pack/format.hpp"

namespace dropforge::pack {

/// A pack lists this many failed seeds, which keeps it readable. Its summary counts them all.
inline constexpr std::uint64_t kMaxListedFailures = 100'000;

/// What became of the seeds of a run.
struct SeedCounts {
  std::uint64_t levels = 0;
  std::uint64_t failed = 0;
  std::uint64_t filtered = 0;
  std::uint64_t timed_out = 0;  ///< Among the failed.
  std::uint64_t repeats = 0;    ///< Among the levels.

  std::uint64_t seeds() const { return levels + failed + filtered; }
};

class PackWriter {
 public:
  /// Goes before each level of a run given to add_levels().
  static constexpr std::string_view kSeparator = ",\n";

  /// `header` is more members for the first line, or empty. Nothing is written before the first level.
  PackWriter(Output& output, Game game, std::string_view header);

  /// One level, as compact JSON.
  void add_level(std::string_view json);
  void add_levels(std::string_view separated_levels, std::uint64_t count);
  void note_fingerprint(std::uint64_t fingerprint) {
    counts_.repeats += fingerprints_.insert(fingerprint).second ? 0 : 1;
  }
  void add_failure(const FailedSeed& failure);
  /// Those of a shard that had too many to list.
  void add_unlisted_failures(std::uint64_t seeds) { counts_.failed += seeds; }
  void add_filtered(std::uint64_t seeds) { counts_.filtered += seeds; }

  const SeedCounts& counts() const { return counts_; }
  /// A few, for a message.
  const std::vector<FailedSeed>& first_failures() const { return first_failures_; }
  /// Ends the pack and commits the output. A pack that was not made from seeds has no summary.
  void commit(bool with_summary);

 private:
  void start();

  Output& output_;
  std::string first_line_;  ///< Empty once it is written.
  Spool failures_;
  std::vector<FailedSeed> first_failures_;
  SeedCounts counts_;
  std::unordered_set<std::uint64_t> fingerprints_;
};

}  // namespace dropforge::pack
