#include "libgen/core/seeds.hpp"

#include <algorithm>
#include <optional>

#include "libgen/core/error.hpp"
#include "libgen/core/text.hpp"

namespace dropforge {
namespace {

std::optional<std::uint32_t> whole_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return number_in<std::uint32_t>(text);
}

}  // namespace

Seeds Seeds::parse(std::string_view text) {
  std::vector<Range> given;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view part = text.substr(start, text.find(',', start) - start);
    start += part.size() + 1;
    const std::size_t dots = part.find("..");
    const auto first = whole_number(part.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : whole_number(part.substr(dots + 2));
    if (!first || !last) {
      throw Error("{} is not a seed such as 7 or a range such as 0..10000, within 0..4294967295",
                  in_quotes(part));
    }
    if (*first > *last) throw Error("the range {0}..{1} runs backwards; write {1}..{0}", *first, *last);
    given.push_back({*first, *last});
  }

  std::sort(given.begin(), given.end(), [](const Range& a, const Range& b) { return a.first < b.first; });
  Seeds seeds;
  for (const Range& range : given) {
    if (seeds.ranges_.empty() || range.first > std::uint64_t{seeds.ranges_.back().last} + 1) {
      seeds.ranges_.push_back({range.first, range.last, seeds.size_});
    }
    Range& open = seeds.ranges_.back();
    open.last = std::max(open.last, range.last);
    seeds.size_ = open.seeds_before + (open.last - open.first) + 1;
  }
  return seeds;
}

std::uint32_t Seeds::operator[](std::uint64_t index) const {
  const auto after = std::partition_point(ranges_.begin(), ranges_.end(),
                                          [&](const Range& range) { return range.seeds_before <= index; });
  const Range& range = *(after - 1);
  return static_cast<std::uint32_t>(range.first + (index - range.seeds_before));
}

std::string Seeds::text() const {
  std::string text;
  for (const Range& range : ranges_) {
    if (!text.empty()) text += ',';
    text += std::to_string(range.first);
    if (range.last != range.first) text += ".." + std::to_string(range.last);
  }
  return text;
}

Shard Shard::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = whole_number(text.substr(0, slash));
  const auto count = slash == std::string_view::npos ? std::nullopt : whole_number(text.substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count || *count > kMaxCount) {
    throw Error("{} is not a shard K/N, with K from 1 to N and N at most {}", in_quotes(text), kMaxCount);
  }
  return {*index, *count};
}

}  // namespace dropforge
