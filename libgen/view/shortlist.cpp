#include "libgen/view/shortlist.hpp"

#include <ranges>

namespace dropforge::view {
namespace {

constexpr std::size_t kAtEachEnd = 8;

}  // namespace

void Shortlist::add(DrawnLevel level, const Facts& facts, bool has_problem) {
  const auto entry = std::make_shared<DrawnLevel>(std::move(level));
  if (has_problem && troubled_.size() < places_) troubled_.push_back(entry);
  if (top_.size() < places_) top_.push_back(entry);
  const auto offer = [&](End& end, double rank, std::size_t room) {
    if (end.size() == room && rank >= end.rbegin()->first) return;
    end.emplace(rank, entry);
    if (end.size() > room) end.erase(std::prev(end.end()));
  };
  for (const auto& [key, json, number] : facts) {
    if (!number || key == "seed") continue;
    if (key == "winRate" || key == "difficulty")
      offer(hardest_, key == "winRate" ? *number : -*number, share());
    if (ends_.size() == FactTable::kMaxColumns && !ends_.contains(key)) continue;
    auto& [lowest, highest] = ends_[key];
    offer(lowest, *number, kAtEachEnd);
    offer(highest, -*number, kAtEachEnd);
  }
}

std::vector<DrawnLevel> Shortlist::take() {
  std::map<std::size_t, Entry> by_row;
  const auto admit = [&](auto&& entries) {
    for (const Entry& entry : entries) {
      if (by_row.size() < places_) by_row.emplace(entry->row, entry);
    }
  };
  admit(troubled_);
  admit(top_ | std::views::take(share()));
  admit(hardest_ | std::views::values);
  for (std::size_t nth = 0; nth < kAtEachEnd; ++nth) {
    for (const End& end : ends_ | std::views::values | std::views::join)
      admit(end | std::views::values | std::views::take(nth + 1));
  }
  admit(top_);
  std::vector<DrawnLevel> drawn;
  drawn.reserve(by_row.size());
  for (const auto& [row, entry] : by_row) drawn.push_back(std::move(*entry));
  return drawn;
}

}  // namespace dropforge::view
