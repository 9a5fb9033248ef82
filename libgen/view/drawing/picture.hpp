// Pieces of SVG, and ways to put them together.
//
// Each thing is drawn once, here in C++: an SVG file holds the pictures as they are, and the page takes the
// same pictures and moves their parts. They refer to the shared artwork of art.svg, and stand on kBackground.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace dropforge::view {

inline constexpr std::string_view kBackground = "#151a30";
inline constexpr std::string_view kPanel = "#1d2442";
inline constexpr std::string_view kInk = "#eef1fb";
inline constexpr std::string_view kFaintInk = "#9aa5cc";
inline constexpr std::string_view kAlarm = "#ff8291";
inline constexpr std::string_view kHighlight = "#ffd23f";

/// Rounds a coordinate to a tenth. Ties are moved aside, so the last bit of a sine does not reach the file.
double tenth(double x);

struct Picture {
  Picture() = default;
  Picture(double least_width, double least_height) : width(least_width), height(least_height) {}

  double width = 0;
  double height = 0;
  std::string markup;

  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    // Not format_to(), which Clang cannot link against a libfmt that GCC built.
    markup += fmt::format(format, std::forward<Args>(args)...);
  }
  /// Puts in another picture, and grows to hold it.
  void place(const Picture& part, double x, double y, double scale = 1);
  /// place(), at the left and `gap` below all that is there. An empty picture takes no room.
  void append(const Picture& part, double gap = 0);
};

struct Font {
  double size = 13;
  std::string_view colour = kInk;
  bool bold = false;
};

/// Any text, users' too, wrapped to a width and cut short after `max_lines`. A file cannot measure its
/// viewer's fonts, so widths are generous estimates.
Picture paragraph(std::string_view text, const Font& font, double width, int max_lines = 1);

/// The pictures in rows from the left, with a new row whenever `width` is reached.
Picture flow(std::span<const Picture> parts, double width, double gap);

/// The picture with a margin, on a rounded panel. `edge` is the colour of its outline, if it has one.
Picture on_panel(const Picture& content, double margin, std::string_view edge = {});

/// One entry of a key: a sample drawn around the origin, and what it means.
Picture key_entry(std::string_view sample, std::string_view meaning);

/// A whole SVG file.
std::string svg_document(const Picture& picture, std::string_view title);

}  // namespace dropforge::view
