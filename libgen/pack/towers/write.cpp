#include "libgen/pack/tower_write.hpp"

#include "libgen/json/records.hpp"

namespace dropforge::pack {

using namespace tower;

/// Four sectors with their commas, by their hazard bits and, above those, their gap bits.
static constexpr auto kSectorQuads = [] {
  std::array<Snippet<47>, 256> quads{};
  for (unsigned bits = 0; bits < quads.size(); ++bits) {
    const Sectors sectors{bits & 15 & ~(bits >> 4), bits >> 4, 4};
    for (int i = 0; i < 4; ++i) {
      for (const std::string_view part : {{"\""}, name_of(sectors[i]), std::string_view("\",")}) {
        quads[bits].add(part);
      }
    }
  }
  return quads;
}();

template <>
void write_value(JsonWriter& out, const Sectors& sectors) {
  out.begin_array();
  int at = 0;
  for (; at + 4 <= sectors.count; at += 4)
    out.snippet(kSectorQuads[(sectors.hazards >> at & 15) | (sectors.gaps >> at & 15) << 4]);
  for (; at < sectors.count; ++at) write_value(out, sectors[at]);
  out.end_array();
}

template <>
void write_value(JsonWriter& out, const Run& run) {
  out.begin_array().value(run.steps).value(run.input.rotate).value(run.input.hold).end_array();
}

namespace {

void write_steps(JsonWriter& out, const Replay& replay) {
  out.begin_array();
  JsonWriter step;
  for (const Run& run : replay) {
    step.clear().begin_object().plain_key("rotate").value(run.input.rotate);
    const std::string_view text = step.plain_key("hold").value(run.input.hold).end_object().text();
    for (Ticks i = 0; i < run.steps; ++i) out.raw(text);
  }
  out.end_array();
}

}  // namespace

[[gnu::flatten]] void write_tower_level(std::string& out, const TowerLevel& level, SolutionForm form) {
  thread_local JsonWriter json;
  const WriteMember write{json.clear().begin_object()};
  write({"seed"}, level.seed);
  write({"difficulty"}, level.difficulty);
  write({"config"}, level.config);
  write({"parameters"}, level.parameters);
  if (form == SolutionForm::runs) write({"replay"}, level.replay);
  if (form == SolutionForm::steps) write_steps(json.key("solution"), level.replay);
  write({"metrics"}, level.metrics);
  out += json.end_object().text();
}

std::string tower_replay_json(const Replay& replay) { return json_of(replay); }

std::string tower_steps_json(const Replay& replay) {
  JsonWriter out;
  write_steps(out, replay);
  return out.take();
}

}  // namespace dropforge::pack
