#include "libgen/pack/mend/drops.hpp"

#include <algorithm>
#include <ranges>

#include "libgen/core/text.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/stage_setting.hpp"
#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/tower/metrics.hpp"

namespace dropforge::pack {
namespace {

bool is_ours(std::string_view path) {
  constexpr std::string_view kFields[] = {"name", "seed",    "difficulty", "parameters", "replay", "solution",
                                          "par",  "metrics", "mended",     "id",         "world",  "target"};
  constexpr std::string_view kMetrics = "metrics.";
  if (!path.starts_with(kMetrics)) return std::ranges::contains(kFields, path);
  const auto is_among = [&](const auto& keys) {
    return std::ranges::contains(keys, path.substr(kMetrics.size()), &JsonKey::name);
  };
  return is_among(stage_metric_keys()) || is_among(keys_of(tower::TowerMetrics{}));
}

bool bears_on_play(std::string_view path) {
  constexpr std::string_view kFields[] = {"config",   "board",  "throws", "seconds",
                                          "readings", "timing", "preset", "layers"};
  const std::string_view top = path.substr(0, path.find('.'));
  return std::ranges::contains(kFields, top) || std::ranges::contains(kSettingKeys, top) ||
         std::ranges::contains(keys_of(tower::TowerPhysics{}), top, &JsonKey::name);
}

bool remove_at(ObjectText* object, std::string_view path) {
  if (object == nullptr) return false;
  const std::size_t dot = path.find('.');
  return dot == std::string_view::npos ? object->remove(path)
                                       : remove_at(object->object(path.substr(0, dot)), path.substr(dot + 1));
}

}  // namespace

Drops::Drops(const std::vector<std::string>& lists) {
  for (const std::string& list : lists) {
    for (const auto path : std::views::split(list, ',')) paths_.emplace_back(path.begin(), path.end());
  }
  is_known_ = std::vector<std::atomic<bool>>(paths_.size());
  for (std::size_t i = 0; i < paths_.size(); ++i) {
    const std::string& path = paths_[i];
    if (bears_on_play(path))
      throw Error("--drop {}: a level would not be the same without it", in_quotes(path));
    if (path.starts_with("parameters."))
      throw Error("--drop {}: the parameters go whole or not at all", in_quotes(path));
    is_known_[i] = is_ours(path);
  }
}

bool Drops::has(std::string_view path) const { return std::ranges::contains(paths_, path); }

void Drops::apply(ObjectText& level) const {
  for (std::size_t i = 0; i < paths_.size(); ++i) {
    if (remove_at(&level, paths_[i]) && !is_known_[i]) is_known_[i] = true;
  }
}

void Drops::require_all_known() const {
  for (std::size_t i = 0; i < paths_.size(); ++i) {
    if (!is_known_[i])
      throw Error("--drop {}: no level has that field, so nothing was written", in_quotes(paths_[i]));
  }
}

}  // namespace dropforge::pack
