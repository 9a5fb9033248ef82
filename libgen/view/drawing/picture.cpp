#include "libgen/view/drawing/picture.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/columns/legend.hpp"
#include "libgen/core/text.hpp"
#include "libgen/view/drawing/assets.hpp"

namespace dropforge::view {
namespace {

/// In units of the font's size, for the widest of the usual sans-serif fonts.
double advance_of(std::string_view character) {
  if (character == "\u00a0") return 0.36;
  if (character.size() > 1) return character.size() == 2 ? 0.68 : 1.05;
  const auto among = [&](std::string_view set) { return set.contains(character); };
  if (among(" .,:;!'|()[]fijlrt")) return 0.36;
  if (among("mwMW@%")) return 0.96;
  return among("abcdeghknopqsuvxyz0123456789") ? 0.61 : 0.74;
}

struct Line {
  std::string text;
  double width = 0;
};

/// Takes as many characters as fit, ending at a space if `by_words` and there is one.
Line take_line(std::span<const std::string_view>& characters, double room, bool by_words) {
  std::size_t count = 0;
  for (double used = 0; count < characters.size(); ++count) {
    used += advance_of(characters[count]);
    if (used > room && count > 0) break;
  }
  if (by_words && count < characters.size()) {
    std::size_t end = count;
    while (end > 0 && characters[end - 1] != " ") --end;
    if (end > 0) count = end;
  }
  Line line;
  for (const std::string_view character : characters.first(count)) {
    line.text += character;
    line.width += advance_of(character);
  }
  characters = characters.subspan(count);
  return line;
}

}  // namespace

double tenth(double x) { return std::floor(x * 10 + 0.500123) / 10; }

void Picture::place(const Picture& part, double x, double y, double scale) {
  if (part.markup.empty()) return;
  const std::string scaling = scale == 1 ? "" : fmt::format("scale({:.3g})", scale);
  add("<g transform=\"translate({} {}){}\">{}</g>\n", tenth(x), tenth(y), scaling, part.markup);
  width = std::max(width, x + part.width * scale);
  height = std::max(height, y + part.height * scale);
}

void Picture::append(const Picture& part, double gap) { place(part, 0, height > 0 ? height + gap : 0); }

Picture paragraph(std::string_view text, const Font& font, double width, int max_lines) {
  const std::string shown = printable(text);
  const std::vector<std::string_view> characters = characters_of(shown);
  const double em = font.size * (font.bold ? 1.12 : 1);
  Picture picture;
  std::span<const std::string_view> left = characters;
  for (int number = 1; number <= max_lines && !left.empty(); ++number) {
    const std::span<const std::string_view> start = left;
    Line line = take_line(left, width / em, /*by_words=*/true);
    if (number == max_lines && !left.empty()) {
      std::span<const std::string_view> rest = start;
      line = take_line(rest, width / em - 1, /*by_words=*/false);
      line = {line.text + "…", line.width + 1};
    }
    picture.add(R"(<text y="{}" font-size="{}" fill="{}"{}>{}</text>)", tenth(picture.height + font.size),
                font.size, font.colour, font.bold ? R"( font-weight="700")" : "", xml_text(line.text));
    picture.width = std::max(picture.width, line.width * em);
    picture.height += font.size * 1.35;
  }
  return picture;
}

Picture flow(std::span<const Picture> parts, double width, double gap) {
  Picture picture;
  double x = 0;
  double y = 0;
  for (const Picture& part : parts) {
    if (x > 0 && x + part.width > width + 0.01) {
      x = 0;
      y = picture.height + gap;
    }
    picture.place(part, x, y);
    x += part.width + gap;
  }
  return picture;
}

Picture on_panel(const Picture& content, double margin, std::string_view edge) {
  Picture picture{content.width + 2 * margin, content.height + 2 * margin};
  picture.add(R"(<rect width="{}" height="{}" rx="10" fill="{}"{}/>)", tenth(picture.width),
              tenth(picture.height), kPanel,
              edge.empty() ? "" : fmt::format(R"( stroke="{}" stroke-width="2.5")", edge));
  picture.place(content, margin, margin);
  return picture;
}

Picture key_entry(std::string_view sample, std::string_view meaning) {
  Picture entry{20, 20};
  entry.add(R"svg(<g transform="translate(10 10)">{}</g>)svg", sample);
  entry.place(paragraph(meaning, {11, kFaintInk}, 400), 25, 3);
  return entry;
}

std::string svg_document(const Picture& picture, std::string_view title) {
  constexpr double kMargin = 20;
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="system-ui,sans-serif">
<title>{2}</title>
{3}
<rect width="{0}" height="{1}" rx="14" fill="{4}"/>
<g transform="translate({5} {5})">
{6}</g>
</svg>
)svg",
      std::ceil(picture.width + 2 * kMargin), std::ceil(picture.height + 2 * kMargin), xml_text(title), kArt,
      kBackground, kMargin, picture.markup);
}

}  // namespace dropforge::view
