// Users' text: its numbers and characters, and its way into messages, terminals and reports.
#pragma once

#include <charconv>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dropforge {

/// The number that the whole text spells, if any. A whole number may be given a base.
template <class Number>
std::optional<Number> number_in(std::string_view text, auto... base) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The text's characters, as UTF-8. A byte that is not UTF-8 stands alone.
std::vector<std::string_view> characters_of(std::string_view text);

/// Spells out what a terminal would act on: control characters, marks that override the direction of text,
/// and bytes that are not UTF-8. Every script passes unchanged. The result is one line of valid UTF-8.
std::string printable(std::string_view text);

/// printable(), in double quotes, and cut short if it is long: for a value in a message.
std::string in_quotes(std::string_view text);

/// printable(), with the characters of markup as entities: for XML, SVG and HTML text or attributes.
std::string xml_text(std::string_view text);

/// As one word of a command that a POSIX shell takes literally.
std::string shell_word(std::string_view text);

/// Appends a JSON string, quotes included. A byte that is not UTF-8 becomes U+FFFD.
void append_json_string(std::string& out, std::string_view text);

/// "1 level", "10,001 levels". The plural adds an s.
std::string counted(std::uint64_t count, std::string_view noun);

/// Such as ".json", in lower case. Empty for a name with no ending.
std::string ending_of(const std::string& path);

/// An input that is a JavaScript or TypeScript module: `stages.ts`, or `stages.ts#DROP_PUZZLES`.
struct ModuleName {
  std::string file;
  std::string export_name;  ///< Empty for all its exports.
};
std::optional<ModuleName> module_named_by(const std::string& input);

/// The file that an input is read from.
std::string file_behind(const std::string& input);

/// The same 64 bits on every platform, which std::hash does not give.
std::uint64_t hash_of(std::string_view text);

}  // namespace dropforge
