// The levels that a campaign is picked from: every input read once, filtered and rated, in parallel.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "libgen/pack/select/rating.hpp"
#include "libgen/pack/select/select.hpp"
#include "libgen/pack/select/shared_header.hpp"

namespace dropforge::pack {

struct Candidate {
  std::size_t file = 0;
  std::size_t index = 0;
  Rating rating;
};

class Pool {
 public:
  /// Throws for a level that cannot be read, and for levels that cannot share a pack.
  explicit Pool(const SelectRequest& request);

  Game game() const { return shared_.game(); }
  /// The levels that meet the conditions, in input order.
  const std::vector<Candidate>& candidates() const { return candidates_; }
  std::size_t memory_per_level() const { return memory_per_level_; }
  std::size_t levels_read() const { return levels_read_; }
  std::size_t filtered_out() const { return filtered_out_; }
  /// The levels that could not be rated.
  const std::vector<Result>& unrated() const { return unrated_; }

  /// Top-level members for a pack of these levels.
  std::string header() const { return shared_.members(); }
  /// The level as that pack holds it.
  std::string text_of(const Candidate& candidate) const;
  /// A result with no problems, which names the level.
  Result result_for(const Candidate& candidate) const;

 private:
  struct Source {
    LevelFile file;
    StageReader reader;
  };
  struct Reading;

  Reading read(std::size_t file, std::size_t index) const;
  void add(Reading&& reading);

  const SelectRequest& request_;
  StatedReadings given_readings_;
  std::deque<Source> sources_;
  SharedHeader shared_;
  std::vector<Candidate> candidates_;
  std::vector<Result> unrated_;
  std::vector<bool> is_name_known_;  ///< For each condition, whether some level has its member.
  std::size_t memory_per_level_ = 0;
  std::size_t levels_read_ = 0;
  std::size_t filtered_out_ = 0;
};

}  // namespace dropforge::pack
