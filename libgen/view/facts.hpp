// What a level's row in the table holds: what was measured while checking it, and then its own `metrics`.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/stages/answer.hpp"
#include "libgen/pack/tower_read.hpp"

namespace dropforge::view {

struct Fact {
  std::string key;
  std::string json;  ///< A number, or a printable() string.
  std::optional<double> number = {};
};

using Facts = std::vector<Fact>;

/// A `grade` takes the place of the one that the tower claims.
Facts tower_facts(const pack::Level& level, const pack::TowerRecord& tower, const tower::Replay& replay,
                  const std::optional<tower::TowerMetrics>& grade = {});
Facts stage_facts(const pack::Level& level, const pack::Stage& stage, const pack::StageAnswer& answer);

/// The few that tell most: "cone, 15 floors, 6.2 s" or "par 4, 28 pieces".
std::string summary_of(const Facts& facts);

/// The facts of many levels, as one JSON array for each key.
class FactTable {
 public:
  /// Keys after these are dropped, so that levels with keys of their own cannot make the table quadratic.
  static constexpr std::size_t kMaxColumns = 48;

  void add_row(const Facts& facts);
  /// An array of {"key", "values"}. A level without the fact has null.
  void write(pack::JsonWriter& out) const;

 private:
  struct Column {
    std::string key;
    pack::JsonWriter values;
    std::size_t size = 0;
  };

  std::vector<Column> columns_;
  std::size_t rows_ = 0;
};

}  // namespace dropforge::view
