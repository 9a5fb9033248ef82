// Formatting is much of towergen's time, so this writes through a bare pointer into room that is claimed
// once for each record. Every value is followed by a comma, which a closing bracket then overwrites.
#include "libgen/pack/tower_write.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <type_traits>

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

constexpr std::size_t kNumberRoom = 32;
/// Enough for any record but for its strings and arrays of records.
constexpr std::size_t kRecordRoom = 1024;

/// Text that is copied as one block of a fixed size, whatever its length.
template <std::size_t kRoom>
struct Snippet {
  std::array<char, kRoom> text{};
  std::uint8_t size = 0;

  constexpr void add(std::string_view more) {
    for (const char c : more) text[size++] = c;
  }
};

/// Four sectors with their commas, by their hazard bits and, above those, their gap bits.
constexpr auto kSectorQuads = [] {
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

/// "," for 0, ".001," for 1 and ".25," for 250.
constexpr auto kFractions = [] {
  std::array<Snippet<7>, 1000> fractions{};
  for (int value = 0; value < 1000; ++value) {
    if (value != 0) fractions[value].add(".");
    for (int rest = value; rest != 0; rest = rest * 10 % 1000) {
      fractions[value].add(std::string_view("0123456789").substr(rest / 100, 1));
    }
    fractions[value].add(",");
  }
  return fractions;
}();

/// A place to write at. It travels by value, so that it stays in a register.
struct Pen {
  char* at;

  void raw(std::string_view text) {
    std::memcpy(at, text.data(), text.size());
    at += text.size();
  }
  template <std::size_t kRoom>
  void raw(const Snippet<kRoom>& snippet) {
    std::memcpy(at, &snippet, sizeof snippet);
    at += snippet.size;
  }
  void key(std::string_view name) {
    *at++ = '"';
    raw(name);
    raw("\":");
  }
  void close(char bracket) {
    at -= static_cast<int>(at[-1] == ',');
    *at++ = bracket;
    *at++ = ',';
  }
  void digits(std::int64_t number) {
    if (number >= 0 && number < 100) {
      const auto small = static_cast<unsigned>(number);
      *at = static_cast<char>('0' + small / 10);
      at += static_cast<int>(small >= 10);
      *at++ = static_cast<char>('0' + small % 10);
    } else {
      at = std::to_chars(at, at + kNumberRoom, number).ptr;
    }
  }
};

Pen put(Pen pen, double number) {
  const double size = std::abs(number);
  const auto thousandths = static_cast<std::uint32_t>(std::rint(std::min(1e6, size) * 1000));
  if (thousandths / 1000.0 == size) {
    *pen.at = '-';
    pen.at += static_cast<int>(number < 0);
    pen.digits(thousandths / 1000);
    pen.raw(kFractions[thousandths % 1000]);
  } else {
    pen.at = std::to_chars(pen.at, pen.at + kNumberRoom, number).ptr;
    pen.raw(",");
  }
  return pen;
}

template <class T>
requires std::is_integral_v<T> || std::is_enum_v<T> Pen put(Pen pen, T value) {
  if constexpr (std::is_enum_v<T>) {
    pen.raw("\"");
    pen.raw(name_of(value));
    pen.raw("\",");
  } else if constexpr (std::is_same_v<T, bool>) {
    value ? pen.raw("true,") : pen.raw("false,");
  } else {
    pen.digits(value);
    pen.raw(",");
  }
  return pen;
}

/// Escaping makes a string at most six times as long.
Pen put(Pen pen, const std::string& text) {
  unsigned char special = 0;
  for (const char c : text)
    special |= static_cast<int>(static_cast<signed char>(c) < ' ') | (c == '"') | (c == '\\');
  if (special != 0) {
    std::string escaped;
    append_json_string(escaped, text);
    pen.raw(escaped);
    pen.raw(",");
  } else {
    pen.raw("\"");
    pen.raw(text);
    pen.raw("\",");
  }
  return pen;
}

Pen put(Pen pen, const Sectors& sectors) {
  pen.raw("[");
  SectorMask hazards = sectors.hazards;
  SectorMask gaps = sectors.gaps;
  int left = sectors.count;
  for (; left > 0; left -= 4, hazards >>= 4, gaps >>= 4)
    pen.raw(kSectorQuads[(hazards & 15) | (gaps & 15) << 4]);
  pen.at += left * static_cast<int>(std::strlen("\"safe\","));  // Takes back what ran past the last sector.
  pen.close(']');
  return pen;
}

Pen put(Pen pen, const std::vector<TowerLayer>& layers);
template <template <class> class Slot>
Pen put(Pen pen, const BasicPhysics<Slot>& physics);

/// A visitor of field lists that writes each member.
struct Members {
  Pen pen;

  explicit Members(Pen start) : pen(start) { pen.raw("{"); }
  template <class T>
  [[gnu::always_inline]] void operator()(const Field& field, const T& value) {
    pen.key(field.name);
    pen = put(pen, value);
  }
  template <class T>
  [[gnu::always_inline]] void operator()(const Field& field, const std::optional<T>& value) {
    if (value) (*this)(field, *value);
  }
  Pen end() {
    pen.close('}');
    return pen;
  }
};

template <template <class> class Slot>
Pen put(Pen pen, const BasicPhysics<Slot>& physics) {
  Members members(pen);
  physics_fields(members, physics);
  return members.end();
}

[[gnu::flatten]] Pen put(Pen pen, const std::vector<TowerLayer>& layers) {
  pen.raw("[");
  for (const TowerLayer& layer : layers) {
    Members members(pen);
    layer_fields(members, layer);
    pen = members.end();
  }
  pen.close(']');
  return pen;
}

Pen put(Pen pen, const TowerConfig& config) {
  Members members(pen);
  config_fields(members, config);
  return members.end();
}

template <template <class> class Slot>
Pen put(Pen pen, const BasicOptions<Slot>& options) {
  Members members(pen);
  option_fields(members, options);
  return members.end();
}

Pen put(Pen pen, const TowerMetrics& metrics) {
  Members members(pen);
  metric_fields(members, metrics);
  return members.end();
}

[[gnu::flatten]] Pen put(Pen pen, const Replay& replay) {
  pen.raw("[");
  for (const Run& run : replay) {
    pen.raw("[");
    pen = put(put(put(pen, run.steps), run.input.rotate), run.input.hold);
    pen.at -= 1;
    pen.raw("],");
  }
  pen.close(']');
  return pen;
}

std::size_t room_for(const TowerConfig& config) { return kRecordRoom + 600 * config.layers.size(); }
std::size_t room_for(const Replay& replay) { return kRecordRoom + 2 * kNumberRoom * replay.size(); }
template <template <class> class Slot>
std::size_t room_for(const BasicOptions<Slot>&) {
  return kRecordRoom;
}
std::size_t room_for(const TowerMetrics& metrics) {
  const auto size = [](const std::optional<std::string>& text) { return text ? text->size() : 0; };
  return kRecordRoom + 6 * (size(metrics.family) + size(metrics.structure));
}

/// Appends what write(pen) writes, which takes at most `room`, less its last comma.
template <class Write>
void append_written(std::string& out, std::size_t room, Write write) {
  thread_local std::string page;  // Growing `out` by the room instead would fill all of it with zeros.
  if (page.size() < room) page.resize(room);
  out.append(page.data(), write(Pen{page.data()}).at - 1);
}

template <class Record>
void append_record(std::string& out, const Record& record) {
  append_written(out, room_for(record), [&](Pen pen) { return put(pen, record); });
}

void append_steps(std::string& out, const Replay& replay) {
  out += '[';
  for (const Run& run : replay) {
    std::array<char, 3 * kNumberRoom> step{};
    Members members(Pen{step.data()});
    members(Field{"rotate"}, run.input.rotate);
    members(Field{"hold"}, run.input.hold);
    const auto size = static_cast<std::size_t>(members.end().at - step.data());
    const std::size_t start = out.size();
    const std::size_t total = size * run.steps;
    out.append(step.data(), std::min(size, total));
    for (std::size_t done = size; done < total; done *= 2)
      out.append(out, start, std::min(done, total - done));
  }
  if (out.back() == ',') out.pop_back();
  out += ']';
}

}  // namespace

void write_tower_level(std::string& out, const TowerLevel& level, SolutionForm form) {
  append_written(out, room_for(level.config) + room_for(level.parameters) + room_for(level.replay),
                 [&](Pen pen) {
                   Members members(pen);
                   members(Field{"seed"}, level.seed);
                   members(Field{"difficulty"}, level.difficulty);
                   members(Field{"config"}, level.config);
                   members(Field{"parameters"}, level.parameters);
                   if (form == SolutionForm::runs) members(Field{"replay"}, level.replay);
                   return members.pen;
                 });
  if (form == SolutionForm::steps) append_steps(out += ",\"solution\":", level.replay);
  append_record(out += ",\"metrics\":", level.metrics);
  out += '}';
}

void write_tower_config(std::string& out, const TowerConfig& config) { append_record(out, config); }
void write_tower_replay(std::string& out, const Replay& replay) { append_record(out, replay); }
void write_tower_options(std::string& out, const TowerOptions& options) { append_record(out, options); }
void write_tower_metrics(std::string& out, const TowerMetrics& metrics) { append_record(out, metrics); }

}  // namespace dropforge::pack
