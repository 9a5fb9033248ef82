#include "libgen/view/drawing/picture.hpp"

#include <set>

#include "libgen/view/drawing/assets.hpp"
#include "libgen/view/drawing/piece_art.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using columns::DropKind;
using columns::Piece;

namespace {

std::size_t count_of(std::string_view part, std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

}  // namespace

TEST_CASE("a coordinate does not depend on its last bit, and is never minus zero") {
  CHECK(view::tenth(std::nextafter(61.25, 0)) == view::tenth(std::nextafter(61.25, 100)));
  CHECK(fmt::format("{}", view::tenth(-1e-17)) == "0");
}

TEST_CASE("a paragraph wraps at spaces, keeps to its box, and leaves markup as text") {
  const view::Picture wrapped = view::paragraph("one two <b>three</b>", {10}, 80, 5);
  CHECK(count_of("<text", wrapped.markup) == 2);
  CHECK(count_of(">&lt;b&gt;three&lt;/b&gt;<", wrapped.markup) == 1);

  const view::Picture cut = view::paragraph("日本語日本語日本語日本語", {10}, 50, 2);
  CHECK(count_of(">日本語日<", cut.markup) == 1);
  CHECK(count_of(">本語日…<", cut.markup) == 1);
  CHECK(cut.width <= 50);
}

TEST_CASE("every piece has an id of its own, and art.svg has its parts") {
  std::vector<Piece> all = {Piece::of(DropKind::rainbow), Piece::of(DropKind::ice),
                            Piece::of(DropKind::bubble)};
  for (const DropKind kind : {DropKind::normal, DropKind::special, DropKind::colour_ice}) {
    for (int colour = columns::kNoColour; colour < columns::kMaxColours; ++colour)
      all.push_back(Piece::of(kind, colour));
  }
  for (int dir = 0; dir < 4; ++dir) all.push_back(Piece::arrow(static_cast<columns::ArrowDir>(dir)));
  for (int count = 1; count <= columns::kMaxBombCount; ++count) all.push_back(Piece::bomb(count));

  view::PieceSet pieces;
  std::set<std::string> ids;
  for (const Piece piece : all) ids.insert(pieces.id_of(piece));
  CHECK(ids.size() == all.size());

  const std::string text = pieces.definitions();
  std::set<std::string> parts;
  for (std::size_t at = 0; (at = text.find("\"#", text.find("href", at))) != std::string::npos;) {
    at += 2;
    parts.insert(text.substr(at, text.find('"', at) - at));
  }
  CHECK(parts.size() == columns::kDropKinds.size() + columns::kMaxColours);
  for (const std::string& part : parts) CHECK(count_of("id=\"" + part + "\"", view::kArt) == 1);
}
