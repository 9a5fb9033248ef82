#include "libgen/pack/select/rating.hpp"

#include "libgen/core/random.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/stages/check.hpp"
#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/pack/tower_verify.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/tower/simulation/measures.hpp"

namespace dropforge::pack {
namespace {

/// The kinds on the board, where its skyline rises and falls, and how its colours are arranged.
decltype(CurvePoint::traits) traits_of(const columns::Board& board) {
  const puzzle::Inventory inventory(board);
  std::uint64_t kinds = 0;
  for (const int count : inventory.of_kind) kinds = 2 * kinds + (count > 0 ? 1 : 0);

  columns::Board body = board;
  std::erase(body, columns::Column{});
  std::uint64_t skyline = 0;
  for (std::size_t col = 1; col < body.size(); ++col) {
    if (body[col].size() == body[col - 1].size()) continue;
    skyline = 3 * skyline + (body[col].size() > body[col - 1].size() ? 1 : 2);
  }
  const bool mirrored = std::equal(body.begin(), body.end(), body.rbegin());
  return {kinds, skyline, 2 * body.size() + (mirrored ? 1 : 0)};
}

decltype(CurvePoint::traits) traits_of(const TowerRecord& record) {
  auto family = static_cast<std::uint64_t>(record.config.preset);
  for (const char c : record.metrics.family.value_or(""))
    family = mix_bits(family + static_cast<std::uint8_t>(c));
  const tower::TowerLayer& top = record.config.layers.front();
  return {family, static_cast<std::uint64_t>(top.shape), top.spin > 0 ? 1U : 0U};
}

/// Objects merge member by member, and any other addition replaces what was there. Keys keep their order.
void write_merged(JsonWriter& out, const Json& own, const Json& additions) {
  out.begin_object();
  for (const auto& [key, value] : own.members()) {
    const std::optional<Json> added = additions.peek(key);
    out.key(key);
    if (added && added->is_object() && value.is_object()) {
      write_merged(out, value, *added);
    } else {
      out.raw(added.value_or(value).dump());
    }
  }
  for (const auto& [key, value] : additions.members()) {
    if (!own.peek(key)) out.key(key).raw(value.dump());
  }
  out.end_object();
}

}  // namespace

Rating rate_stage(const Level& level, const Stage& stage, bool remeasure, const CheckOptions& options,
                  Result& result) {
  Rating rating{.point = {.traits = traits_of(stage.puzzle.board)},
                .fingerprint = puzzle::fingerprint(stage.puzzle.board)};
  const std::optional<Json> name = level.json().peek("name");
  const bool named = name && name->is_string();
  const std::optional<Json> difficulty =
      stage.metrics && claims_metrics(*stage.metrics) ? stage.metrics->peek("difficulty") : std::nullopt;
  if (!remeasure && named && stage.par && stage.solution && difficulty && !difficulty->is_null()) {
    rating.point.difficulty = difficulty->integer();
    rating.tie_break = *stage.par;
    return rating;
  }

  const StageAnswer answer = check_stage(stage, options, result, {.metrics = true});
  if (!result.ok() || !answer.solution || !answer.metrics || !answer.metrics->difficulty) {
    if (result.ok() && answer.metrics) {
      result.undecided("search-limit", fmt::format("its difficulty could not be measured within {}",
                                                   limit_name(answer.metrics->stopped_by)));
    }
    return rating;
  }
  rating.point.difficulty = *answer.metrics->difficulty;
  rating.tie_break = answer.lower_bound;
  JsonWriter out;
  out.begin_object();
  if (!named) out.field("name", level.label);
  out.field("par", answer.lower_bound).key("solution").raw(solution_json(*answer.solution));
  rating.additions = out.key("metrics").raw(metrics_json(*answer.metrics)).end_object().take();
  return rating;
}

Rating rate_tower(const TowerRecord& record, bool remeasure, const CheckOptions& options, Result& result) {
  Rating rating{.point = {.traits = traits_of(record)},
                .tie_break = static_cast<double>(record.config.layers.size()),
                .fingerprint = tower::fingerprint(record.config)};
  std::optional<double> win_rate = record.metrics.win_rate;
  if (remeasure || !win_rate) {
    const tower::Course course(record.config);
    tower::TowerMetrics metrics = tower::measure(course);
    const tower::Limits limits{Deadline(options.seconds), options.memory_bytes};
    if (const char* why = tower::limit_met_by([&] { tower::measure_grade(course, metrics, limits); })) {
      verify_tower(record, {}, options, result);  // It tells an unwinnable tower from one that met a limit.
      if (result.ok()) result.undecided("metric-undecided", fmt::format("it could not be graded: {}", why));
    }
    win_rate = metrics.win_rate;
    rating.additions = R"({"metrics":)" + json_of(metrics) + '}';
  }
  rating.point.difficulty = 1 - win_rate.value_or(0);
  return rating;
}

std::string level_text(const Level& level, const std::string& additions) {
  std::string text = level.document.compact_text();
  if (level.kind == LevelKind::tower_config) {
    text = JsonWriter().begin_object().field("name", level.label).key("config").raw(text).end_object().take();
  }
  if (additions.empty()) return text;
  JsonWriter out;
  write_merged(out, JsonDocument(std::move(text)).root(), JsonDocument(additions).root());
  return out.take();
}

}  // namespace dropforge::pack
