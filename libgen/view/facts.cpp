#include "libgen/view/facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "libgen/columns/board.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/tower/play/referee.hpp"

namespace dropforge::view {
namespace {

using pack::Json;
using pack::JsonWriter;

/// Longer text, such as a tower's `structure`, is not for reading.
constexpr std::size_t kMaxText = 200;

class FactList {
 public:
  explicit FactList(const pack::Level& level) {
    const auto seed = level.json().peek("seed");
    if (seed && seed->is_number() && level.kind != pack::LevelKind::drop_config) add("seed", seed->number());
    if (const auto world = level.json().peek("world"); world && world->is_string()) {
      add("world", printable(world->string().substr(0, kMaxText)));
      if (const auto target = level.json().peek("target"); target && target->is_number())
        add("target", target->number());
    }
  }

  /// The first value for a key stays.
  template <class Value>
  void add(std::string_view key, const Value& value) {
    if (std::ranges::contains(facts, key, &Fact::key) || std::ranges::contains(distrusted_, key)) return;
    facts.push_back({std::string(key), JsonWriter().value(value).take()});
    if constexpr (std::is_arithmetic_v<Value>) facts.back().number = value;
  }

  /// From now on, no value is taken for it.
  void distrust(std::string_view key) { distrusted_.push_back(key); }

  void add_metrics(const Json& metrics) {
    if (!metrics.is_object()) return;
    for (const auto& [key, value] : metrics.members()) {
      if (facts.size() == FactTable::kMaxColumns) return;
      if (key == "structure") continue;
      if (value.is_number()) {
        add(printable(key), value.number());
      } else if (const std::string text = text_of(value); !text.empty() && text.size() <= kMaxText) {
        add(printable(key), printable(text));
      }
    }
  }

  Facts facts;

 private:
  /// Nothing for a value that is no flag, text or list of those.
  static std::string text_of(const Json& value) {
    if (value.is_boolean()) return value.boolean() ? "yes" : "no";
    if (value.is_string()) return std::string(value.string());
    if (!value.is_array()) return "";
    std::vector<std::string_view> items;
    for (const Json item : value.array()) {
      if (!item.is_string()) return "";
      items.push_back(item.string());
    }
    return fmt::format("{}", fmt::join(items, ", "));
  }

  std::vector<std::string_view> distrusted_;
};

}  // namespace

Facts tower_facts(const pack::Level& level, const pack::TowerRecord& tower, const tower::Replay& replay,
                  const std::optional<tower::TowerMetrics>& grade) {
  FactList list(level);
  list.add("preset", name_of(tower.config.preset));
  if (tower.difficulty) list.add("difficulty", name_of(*tower.difficulty));

  const tower::Course course(tower.config);
  tower::TowerMetrics measured = tower::measure(course);
  measured.family = tower.metrics.family;
  const tower::Round end = tower::Referee(course.config()).play(replay).end;
  if (course.solved(end)) measured.duration = tower::round_to_thousandth(tower::seconds(end.ticks));
  const auto add = [&]<class Value>(const Field& field, const std::optional<Value>& value) {
    if (!value) return;
    if constexpr (std::is_arithmetic_v<Value>) {
      list.add(field.name, *value);
    } else {
      list.add(field.name, printable(*value));
    }
  };
  for_each_field(add, measured);
  if (grade) {
    for_each_field(add, *grade);
    if (tower.metrics.win_rate && tower.metrics.win_rate != grade->win_rate)
      list.add("claimedWinRate", *tower.metrics.win_rate);
    for_each_field([&](const Field& field, const auto&) { list.distrust(field.name); }, *grade);
  }
  if (const auto metrics = level.json().peek("metrics")) list.add_metrics(*metrics);
  if (course.readings() != tower::TowerReadings{})
    list.add("readings", pack::readings_text({.tower = course.readings()}));
  return std::move(list.facts);
}

Facts stage_facts(const pack::Level& level, const pack::Stage& stage, const pack::StageAnswer& answer) {
  FactList list(level);
  if (answer.status == puzzle::SolveStatus::solved) {
    list.add("par", answer.lower_bound);
    if (answer.seconds) list.add("seconds", *answer.seconds);
  }
  if (stage.par && !(answer.status == puzzle::SolveStatus::solved && *stage.par == answer.lower_bound)) {
    list.add("claimedPar", *stage.par);
  }
  std::set<int> colours;
  std::set<columns::DropKind> kinds;
  for (const columns::Column& column : stage.puzzle.board) {
    for (const columns::Piece piece : column) {
      if (piece.colour != columns::kNoColour) colours.insert(piece.colour);
      kinds.insert(piece.kind);
    }
  }
  std::vector<std::string_view> names;
  names.reserve(kinds.size());
  for (const columns::DropKind kind : kinds)
    names.push_back(columns::kDropKinds.at(static_cast<std::size_t>(kind)));
  list.add("pieces", columns::piece_count(stage.puzzle.board));
  list.add("colours", colours.size());
  list.add("kinds", fmt::format("{}", fmt::join(names, ", ")));

  if (answer.metrics) list.add_metrics(pack::JsonDocument(pack::metrics_json(*answer.metrics)).root());
  if (answer.status == puzzle::SolveStatus::unsolvable) {
    for (const pack::JsonKey& key : pack::stage_metric_keys()) list.distrust(key.name);
  }
  if (stage.metrics) list.add_metrics(*stage.metrics);
  if (stage.puzzle.readings != columns::DropReadings{})
    list.add("readings", pack::readings_text({stage.puzzle.readings}));
  return std::move(list.facts);
}

std::string summary_of(const Facts& facts) {
  std::vector<std::string> parts;
  const auto tell = [&](std::string_view key, auto phrase) {
    const auto fact = std::ranges::find(facts, key, &Fact::key);
    if (fact == facts.end()) return;
    parts.push_back(fact->number ? phrase(*fact->number)
                                 : std::string(pack::JsonDocument(fact->json).root().string()));
  };
  // The spaces do not break.
  const auto of = [](std::string_view noun) {
    return [noun](double count) { return fmt::format("{}\u00a0{}{}", count, noun, count == 1 ? "" : "s"); };
  };
  tell("family", [](double number) { return fmt::format("family\u00a0{}", number); });
  tell("floors", of("floor"));
  tell("duration", [](double seconds) { return fmt::format("{:.1f}\u00a0s", seconds); });
  tell("par", [](double par) { return fmt::format("par\u00a0{}", par); });
  tell("claimedPar", [](double par) { return fmt::format("claimed\u00a0par\u00a0{}", par); });
  tell("pieces", of("piece"));
  tell("winRate", [](double rate) { return fmt::format("win\u00a0rate\u00a0{:.2f}", rate); });
  // A tower's is only the name that it was generated under.
  if (std::ranges::contains(facts, "pieces", &Fact::key)) {
    tell("difficulty", [](double score) { return fmt::format("difficulty\u00a0{}", score); });
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void FactTable::add_row(const Facts& facts) {
  for (const Fact& fact : facts) {
    auto column = std::ranges::find(columns_, fact.key, &Column::key);
    if (column == columns_.end()) {
      if (columns_.size() == kMaxColumns) continue;
      column = columns_.insert(column, {fact.key});
    }
    for (; column->size < rows_; ++column->size) column->values.null();
    column->values.raw(fact.json);
    ++column->size;
  }
  ++rows_;
}

void FactTable::write(JsonWriter& out) const {
  out.begin_array();
  for (const Column& column : columns_) {
    out.begin_object().field("key", column.key).key("values").begin_array().raw(column.values.text());
    for (std::size_t row = column.size; row < rows_; ++row) out.null();
    out.end_array().end_object();
  }
  out.end_array();
}

}  // namespace dropforge::view
