// A tower on the drawing board: tower_sheet() is what the page shows of it, and edit_tower() changes its
// text.
#include <cmath>

#include "apps/studio/engine/controls.hpp"
#include "libgen/json/list_text.hpp"
#include "libgen/pack/mend/changes.hpp"
#include "libgen/view/drawing/tower_plan.hpp"
#include "libgen/view/playback.hpp"

namespace dropforge::studio {
namespace {

using namespace tower;
using pack::json_of;
using pack::ListText;
using pack::ObjectText;

constexpr int kFloorsOnSheet = 60;
constexpr Field kSpacing{"spacing", kMinSpacing, kMaxFinite, "Below the floor above; those below move too"};
constexpr Field kSectorCount{"sectors", kMinSectors, kMaxSectors, "The pattern is stretched to fit"};

/// Sums of decimals would otherwise be written with 17 digits.
double tidy(double length) { return std::round(length * 1e9) / 1e9; }

double spacing_above(const TowerConfig& config, int floor) {
  constexpr double kUnderOnlyFloor = 1.5;
  if (config.layers.size() == 1) return kUnderOnlyFloor;
  floor = std::max(floor, 1);
  return tidy(config.layers[floor - 1].y - config.layers[floor].y);
}

void write_controls(JsonWriter& out, const pack::TowerRecord& record, int floor) {
  const TowerConfig& config = record.config;
  const WriteControl control{out};
  const auto floor_control = [&]<class Value>(const Field& field, const Value& value) {
    if constexpr (std::same_as<Value, Sectors>) {
      control(kSectorCount, value.count);
    } else if (field.name != "y") {
      control(field, value);
    } else if (floor > 0) {
      control(kSpacing, spacing_above(config, floor));
    }
  };
  out.key("floorControls").begin_array();
  for_each_field(floor_control, config.layers[floor]);
  out.end_array().key("own").begin_array();
  control({"preset"}, config.preset);
  if (const auto difficulty = record.parameters ? record.parameters->difficulty : std::nullopt;
      record.difficulty || difficulty) {
    control({.name = "difficulty", .help = "Above easy, idle play may not get far"},
            record.difficulty ? record.difficulty : difficulty);
  }
  for_each_field(control, config.physics);
  out.end_array();
}

class TowerEdit {
 public:
  TowerEdit(const Draft& draft, const Json& options)
      : options_(options),
        config_(draft.tower().config),
        text_(draft.text),
        is_bare_(draft.level.kind == pack::LevelKind::tower_config) {}

  std::string run() && {
    const std::string_view deed = required(options_, "deed").string();
    if (deed == "set") set();
    if (deed == "set-floor") set_floor();
    if (deed == "paint") paint();
    if (deed == "copy-floor") copy_floor();
    if (deed == "delete-floor") delete_floor();
    return std::move(text_);
  }

 private:
  int floor() const { return required(options_, "floor").integer(0, Course(config_).floors() - 1); }

  void change_config(const std::function<void(ObjectText&)>& change) {
    text_ =
        changed(text_, [&](ObjectText& level) { change(is_bare_ ? level : level.made_object("config")); });
  }

  ListText layers() const {
    static constexpr std::array<std::string_view, 2> kPath = {"config", "layers"};
    return ListText::at(text_, std::span(kPath).subspan(is_bare_ ? 1 : 0));
  }

  void set() {
    const std::string_view name = required(options_, "name").string();
    if (name == "name" || name == "difficulty") {
      text_ = changed(text_, [&](ObjectText& level) { set_or_remove(level, options_); });
      return;
    }
    const auto read = [&](const Field& field, auto& value) {
      if (field.name != name) return;
      pack::read_value(required(options_, "value"), value, {.traits = field.traits});
      CheckRange{}(field, value);
    };
    for_each_field(read, config_.physics);
    change_config([&](ObjectText& config) {
      set_or_remove(config, options_);
      pack::widen_floors(config_, config);
    });
  }

  void set_floor() {
    const std::string_view name = required(options_, "name").string();
    const Json value = required(options_, "value");
    if (name == kSpacing.name) {
      lower(floor(), value.number() - spacing_above(config_, floor()));
    } else if (name == kSectorCount.name) {
      CheckRange{}(kSectorCount, value.number());
      const Sectors old = config_.layers[floor()].sectors;
      const int count = value.integer();
      write_sectors(count, [&](int sector) { return old[(2 * sector + 1) * old.count / (2 * count)]; });
    } else {
      change_config([&](ObjectText& config) { config.items("layers")[floor()].update(name, value); });
    }
  }

  void paint() {
    const Sectors old = config_.layers[floor()].sectors;
    const int painted = required(options_, "sector").integer(0, old.count - 1);
    TowerSector kind{};
    pack::read_value(required(options_, "kind"), kind);
    write_sectors(old.count, [&](int sector) { return sector == painted ? kind : old[sector]; });
  }

  void write_sectors(int count, const std::function<TowerSector(int)>& kind_of) {
    std::vector<std::string> kinds(count);
    for (int sector = 0; sector < count; ++sector) kinds[sector] = json_of(kind_of(sector));
    ListText list = layers();
    ListText::Item layer = list.take(floor());
    ListText sectors = ListText::at(layer.value, std::array{std::string_view("sectors")});
    sectors.assign(kinds);
    layer.value = sectors.text();
    list.insert(floor(), std::move(layer));
    text_ = list.text();
  }

  /// Moves a floor, and all below it.
  void lower(int first, double distance) {
    if (distance == 0) return;
    change_config([&](ObjectText& config) {
      const std::span<ObjectText> items = config.items("layers");
      for (std::size_t i = first; i < items.size(); ++i)
        items[i].set("y", json_of(tidy(config_.layers[i].y - distance)));
    });
  }

  void copy_floor() {
    const std::string original = layers()[floor()].value;
    lower(floor(), spacing_above(config_, floor()));
    ListText list = layers();
    ListText::Item lowered = list.take(floor());
    list.insert(floor(), {std::exchange(lowered.value, original)});
    list.insert(floor(), std::move(lowered));
    text_ = list.text();
  }

  void delete_floor() {
    if (config_.layers.size() == 1) throw Error("a tower needs one floor at least");
    if (floor() + 1 < std::ssize(config_.layers)) lower(floor() + 1, -spacing_above(config_, floor() + 1));
    ListText list = layers();
    list.take(floor());
    text_ = list.text();
  }

  Json options_;
  TowerConfig config_;
  std::string text_;
  bool is_bare_;
};

}  // namespace

extern "C" const char* tower_sheet() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    const pack::TowerRecord record = draft.tower();
    const Course course(record.config);
    const int floor = std::clamp(required(options, "floor").integer(), 0, course.floors() - 1);
    const int first = floor - floor % kFloorsOnSheet;
    const view::Floors shown{first, std::min(course.floors(), first + kFloorsOnSheet)};
    view::write_picture(out.key("picture"), view::draw_plan(course, shown));
    out.field("floor", floor).field("floors", course.floors());
    const Sectors& sectors = course.layer(floor).sectors;
    out.key("sectors").begin_array();
    for (int sector = 0; sector < sectors.count; ++sector) out.value(name_of(sectors[sector]));
    out.end_array().key("palette").begin_array();
    for (const TowerSector kind : {TowerSector::gap, TowerSector::safe, TowerSector::hazard})
      out.begin_object()
          .field("label", name_of(kind))
          .field("fill", view::sector_fill(kind, 0, 1))
          .end_object();
    out.end_array();
    write_controls(out, record, floor);
  });
}

extern "C" const char* edit_tower() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    const std::string text = TowerEdit(draft, options).run();
    pack::Level level = draft.level;
    level.document = pack::JsonDocument(text);
    pack::read_tower(level, draft.given.readings());  // Refuses an edit that leaves it invalid.
    out.field("text", text);
  });
}

}  // namespace dropforge::studio
