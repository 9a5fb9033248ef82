// Users' text on its way into messages, terminals and reports.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace dropforge {

/// Spells out what a terminal would act on: control characters, marks that override the direction of text,
/// and bytes that are not UTF-8. Every script passes unchanged. The result is one line of valid UTF-8.
std::string printable(std::string_view text);

/// printable(), in double quotes, and cut short if it is long: for a value in a message.
std::string in_quotes(std::string_view text);

/// printable(), with the characters of markup as entities: for XML, SVG and HTML text or attributes.
std::string xml_text(std::string_view text);

/// Appends a JSON string, quotes included. A byte that is not UTF-8 becomes U+FFFD.
void append_json_string(std::string& out, std::string_view text);

/// "1 level", "10,001 levels". The plural adds an s.
std::string counted(std::uint64_t count, std::string_view noun);

/// Such as ".json", in lower case. Empty for a name with no ending.
std::string ending_of(const std::string& path);

}  // namespace dropforge
