#include "libgen/view/drawing/piece_art.hpp"

#include <array>
#include <optional>

namespace dropforge::view {
namespace {

using columns::DropKind;
using columns::Piece;

struct Paint {
  std::string_view name;
  std::string_view body;
  std::string_view emblem;
};

constexpr std::array<Paint, columns::kMaxColours> kPaints = {{{"red", "#ee3b53", "#fff"},
                                                              {"blue", "#2f74f5", "#fff"},
                                                              {"yellow", "#ffd23f", "#5c3d00"},
                                                              {"green", "#3fcb74", "#06391d"},
                                                              {"purple", "#a24fe0", "#fff"},
                                                              {"cyan", "#4fe3e8", "#063f49"},
                                                              {"orange", "#ff8f2e", "#4d2100"},
                                                              {"pink", "#ffa3d1", "#5c1239"},
                                                              {"brown", "#96623a", "#fff"},
                                                              {"lime", "#c4ec4d", "#304200"},
                                                              {"teal", "#12837f", "#fff"},
                                                              {"grey", "#b9bfcc", "#232838"}}};

std::string_view kind_name(Piece piece) {
  return columns::kDropKinds.at(static_cast<std::size_t>(piece.kind));
}

std::string lettering(std::string_view text, int x, int y, int size) {
  return fmt::format(
      R"(<text x="{}" y="{}" font-size="{}" font-weight="700" text-anchor="middle" fill="#fff">{}</text>)", x,
      y, size, text);
}

std::string drawing_of(Piece piece) {
  if (piece.kind == DropKind::arrow) {
    constexpr std::array<int, 4> kTurns = {0, 180, -90, 90};
    return fmt::format(R"svg(<use href="#arrow" transform="rotate({})"/>)svg",
                       kTurns.at(static_cast<std::size_t>(piece.dir)));
  }
  if (!has_colour(piece.kind)) {
    const int size = piece.count > 99 ? 13 : 18;
    const bool is_bomb = piece.kind == DropKind::bomb;
    return fmt::format(R"(<use href="#{}"/>{})", kind_name(piece),
                       is_bomb ? lettering(std::to_string(piece.count), -1, 2 + size * 3 / 8, size) : "");
  }
  if (piece.has_random_colour()) {
    return fmt::format(R"(<use href="#{}" color="#5d688f"/>{})", kind_name(piece), lettering("?", 0, 7, 20));
  }
  const Paint& paint = kPaints.at(piece.colour);
  return fmt::format(R"(<use href="#{}" color="{}"/><use href="#emblem-{}" fill="{}"{}/>)", kind_name(piece),
                     paint.body, piece.colour, paint.emblem,
                     piece.kind == DropKind::normal ? "" : R"svg( transform="scale(.8)")svg");
}

/// What sets a piece apart from others of its kind. It has only one of these.
int variant_of(Piece piece) {
  if (piece.has_random_colour()) return columns::kMaxColours;
  return has_colour(piece.kind) ? piece.colour : static_cast<int>(piece.dir) + piece.count;
}

}  // namespace

std::string_view colour_name(int colour) { return kPaints.at(colour).name; }

const std::string& PieceSet::id_of(Piece piece) {
  Entry& entry = used_[static_cast<int>(piece.kind) * (columns::kMaxBombCount + 1) + variant_of(piece)];
  if (entry.id.empty()) entry = {piece, fmt::format("{}-{}", kind_name(piece), variant_of(piece))};
  return entry.id;
}

std::string PieceSet::definitions() const {
  std::string text = "<defs>";
  for (const auto& [order, entry] : used_)
    text += fmt::format(R"(<g id="{}">{}</g>)", entry.id, drawing_of(entry.piece));
  return text + "</defs>\n";
}

std::vector<Picture> PieceSet::key() const {
  std::vector<Picture> key;
  std::optional<DropKind> last_kind;
  for (const auto& [order, entry] : used_) {
    const Piece piece = entry.piece;
    const bool is_normal = piece.kind == DropKind::normal;
    if (std::exchange(last_kind, piece.kind) == piece.kind && !is_normal) continue;
    const std::string_view meaning = !is_normal                  ? kind_name(piece)
                                     : piece.has_random_colour() ? "random"
                                                                 : colour_name(piece.colour);
    key.push_back(
        key_entry(fmt::format(R"svg(<use href="#{}" transform="scale(.52)"/>)svg", entry.id), meaning));
  }
  return key;
}

}  // namespace dropforge::view
