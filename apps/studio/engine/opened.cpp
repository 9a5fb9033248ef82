#include "apps/studio/engine/opened.hpp"

#include <algorithm>
#include <map>

#include "apps/studio/engine/given.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/files/file_index.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "libgen/pack/verify/verify.hpp"

namespace dropforge::studio {
namespace {

using namespace pack;

void write_headers(JsonWriter& out, const Surrounding* around) {
  if (around == nullptr) return;
  write_headers(out, around->outer.get());
  out.begin_object().key("header").raw(around->header.compact_text());
  out.field("isDropConfig", around->is_drop_config).end_object();
}

std::string around_json(const Level& level, const Json& given) {
  JsonWriter out;
  out.begin_object().field("kind", std::to_underlying(level.kind)).key("given").raw(given.dump());
  write_headers(out.key("headers").begin_array(), level.surrounding.get());
  out.end_array();
  if (const auto& generator = level.origin().generator)
    out.field("generator", generator->name).field("generatorVersion", generator->version);
  return out.end_object().take();
}

/// What it takes from around it that bears on a proof.
std::string setting_around(const Level& level, const StageReader& stages, const StageSetting& given) try {
  const Level blank{.document = JsonDocument("{}"), .surrounding = level.surrounding};
  return game_of(level.kind) == Game::puzzles
             ? setting_text(*stages.config_of(blank))
             : readings_text({.tower = given.readings().with(blank).values().tower});
} catch (const Error& error) {
  return error.what();
}

void write_cuts(JsonWriter& out, const Outline& outline, std::string_view text) {
  std::size_t bytes = 0;
  std::size_t units = 0;
  out.key("cuts").begin_array();
  for (const Outline::Place& level : outline.levels) {
    for (const std::size_t cut : {level.text.offset, level.text.offset + level.text.size}) {
      out.value(units += length_in_page(text.substr(bytes, cut - bytes)));
      bytes = cut;
    }
  }
  out.end_array();
}

}  // namespace

LevelFile open_levels(const std::string& name, std::string text, const Json& given) {
  LevelFile file = LevelFile::from_text(std::move(text), name);
  file.require_levels();
  try {
    verifier_for(file, read_given(given));
  } catch (const Error& error) {
    throw Error("{}: {}", name, error.what());
  }
  const auto& levels = file.index().outline.levels;
  const auto outer = std::ranges::adjacent_find(levels, [](const auto& first, const auto& next) {
    return next.text.offset < first.text.offset + first.text.size;
  });
  if (outer != levels.end())
    throw Error("{}: line {}: this level lies inside another, so it cannot be edited", name,
                outer[1].text.line);
  return file;
}

void require_utf8(const LevelFile& file) {
  const std::string text = file.index().input.read_all();
  const auto is_high = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
  for (auto start = std::ranges::find_if(text, is_high); start != text.end();) {
    const auto end = std::find_if_not(start, text.end(), is_high);
    if (std::ranges::contains(characters_of({start, end}), 1U, &std::string_view::size)) {
      throw Error("{}: line {}: this is not UTF-8; save the file as UTF-8", file.name(),
                  1 + std::count(text.begin(), start, '\n'));
    }
    start = std::find_if(end, text.end(), is_high);
  }
}

std::size_t length_in_page(std::string_view text) {
  std::size_t units = 0;
  for (const unsigned char byte : text)
    units += std::size_t{(byte & 0xc0) != 0x80} + std::size_t{byte >= 0xf0};
  return units;
}

void write_opened(JsonWriter& out, const LevelFile& file, const Json& given) {
  const Outline& outline = file.index().outline;
  const std::string text = file.index().input.read_all();
  const StageSetting setting = read_given(given);
  const StageReader stages(file, setting);
  std::map<std::pair<const Surrounding*, LevelKind>, std::size_t> known;
  JsonWriter arounds;
  out.key("levels").begin_array();
  for (std::size_t index = 0; index < file.size(); ++index) {
    const std::uint32_t holder = outline.levels[index].holder;
    out.begin_object().field("group",
                             holder == Outline::kNone ? "" : printable(outline.holders[holder].path));
    try {
      const Level level = file.level(index);
      const auto [around, is_new] = known.try_emplace({level.surrounding.get(), level.kind}, known.size());
      if (is_new) {
        arounds.begin_object().field("game", level_noun(game_of(level.kind)));
        arounds.field("json", around_json(level, given));
        arounds.field("setting", setting_around(level, stages, setting)).end_object();
      }
      out.field("label", printable(level.label)).field("around", around->second);
    } catch (const Error& error) {
      out.field("label", printable(file.default_name(index))).field("error", printable(error.what()));
    }
    out.end_object();
  }
  out.end_array().key("arounds").begin_array().raw(arounds.text()).end_array();

  Result whole;
  for (const auto& origin : file.origins()) require_complete(*origin, whole);
  out.key("problems").begin_array();
  for (const Problem& problem : whole.problems()) out.value(problem.message);
  write_cuts(out.end_array(), outline, text);
}

}  // namespace dropforge::studio
