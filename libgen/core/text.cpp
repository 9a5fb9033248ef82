#include "libgen/core/text.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <locale>

#include <fmt/core.h>

#include "libgen/core/random.hpp"

namespace dropforge {
namespace {

constexpr char32_t kNotUtf8 = 0x110000;

struct Character {
  char32_t code = kNotUtf8;
  std::size_t bytes = 1;
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  static const auto& utf8 =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  const auto* const first = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* next = first;
  std::mbstate_t state{};
  char32_t code = kNotUtf8;
  char32_t* after = nullptr;
  utf8.in(state, first, first + text.size(), next, &code, &code + 1, after);
  return next == first ? Character{} : Character{code, static_cast<std::size_t>(next - first)};
}

/// Controls, line separators, direction overrides and isolates, and the two characters that XML forbids.
bool is_unsafe(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

template <class Visit>
void each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const Character character = first_character(text);
    visit(character.code, text.substr(0, character.bytes));
    text.remove_prefix(character.bytes);
  }
}

std::string escaped(char32_t code) {
  if (code == '\n') return "\\n";
  if (code == '\t') return "\\t";
  return fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
}

}  // namespace

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  characters.reserve(text.size());
  each_character(text, [&](char32_t, std::string_view bytes) { characters.push_back(bytes); });
  return characters;
}

std::string printable(std::string_view text) {
  std::string out;
  each_character(text, [&](char32_t code, std::string_view bytes) {
    if (code == kNotUtf8) {
      out += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    } else if (is_unsafe(code)) {
      out += escaped(code);
    } else {
      out += bytes;
    }
  });
  return out;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  std::size_t kept = 0;
  while (kept < text.size() && kept < kLongest) kept += first_character(text.substr(kept)).bytes;
  return fmt::format("\"{}{}\"", printable(text.substr(0, kept)), kept < text.size() ? "..." : "");
}

std::string xml_text(std::string_view text) {
  constexpr std::string_view kMarkup = "&<>\"'";
  constexpr std::string_view kEntities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string out;
  for (const char& c : printable(text)) {
    const std::size_t which = kMarkup.find(c);
    out += which < kMarkup.size() ? kEntities[which] : std::string_view(&c, 1);
  }
  return out;
}

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  each_character(text, [&](char32_t code, std::string_view bytes) {
    if (code == kNotUtf8) {
      out += "\\ufffd";
    } else if (is_unsafe(code)) {
      out += escaped(code);
    } else {
      if (code == '"' || code == '\\') out += '\\';
      out += bytes;
    }
  });
  out += '"';
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-./=,:").contains(static_cast<char>(c));
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return word + '\'';
}

std::string counted(std::uint64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string ending_of(const std::string& path) {
  std::string ending = std::filesystem::path(path).extension().string();
  for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return ending.contains('\\') ? "" : ending;  // That dot was in a Windows folder's name.
}

std::optional<ModuleName> module_named_by(const std::string& input) {
  constexpr std::string_view kEndings[] = {".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx"};
  const std::size_t mark = input.find_last_of("#./\\");
  const bool names_export = mark != std::string::npos && input[mark] == '#';
  ModuleName module =
      names_export ? ModuleName{input.substr(0, mark), input.substr(mark + 1)} : ModuleName{input};
  if (!std::ranges::contains(kEndings, ending_of(module.file))) return std::nullopt;
  return module;
}

std::string file_behind(const std::string& input) {
  const std::optional<ModuleName> module = module_named_by(input);
  return module ? module->file : input;
}

std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0;
  for (const unsigned char c : text) hash = mix_bits(hash + c);
  return hash;
}

}  // namespace dropforge
