// Checked access to parsed JSON, for every reader.
//
// A Json is a cheap view into a JsonDocument, which must outlive it. Each getter checks the type and the
// range, and throws an Error such as `levels[3].config.gravity: must be a number from 2 to 40, not 50`. The
// path is found only then, by a search from the root, so reading good input pays nothing for it.
//
//   constexpr JsonKey kKeys[] = {"board", "par", {"name", JsonKey::label}};
//   const JsonObject stage = json.object(kKeys);
//   for (const Json row : stage["board"].array()) rows.emplace_back(row.string());
//   if (const auto par = stage.find("par")) claimed = par->integer(0, 1000);
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "libgen/core/error.hpp"

namespace dropforge::pack {

/// Of one level, or of all that a pack holds outside its levels. The largest tower is 10 MiB, indented.
inline constexpr std::size_t kMaxValueBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxKeysInObject = 100'000;

/// A key that a reader knows.
struct JsonKey {
  enum Role : std::uint8_t {
    checked,  ///< It switches a check on or changes a result, so while it is absent a near miss is an error.
    label,    ///< It does neither: a game's "game" or "speed" is no typo for "name" or "seed".
  };

  constexpr JsonKey() = default;
  constexpr JsonKey(std::string_view key_name, Role key_role = checked) : name(key_name), role(key_role) {}
  constexpr JsonKey(const char* key_name, Role key_role = checked) : name(key_name), role(key_role) {}

  std::string_view name;
  Role role = checked;
};

enum class OtherKeys : std::uint8_t { allowed, refused };

class JsonArray;
class JsonObject;

namespace detail {
struct ParsedJson;
/// The bytes of one of the parser's own handles, which keeps its header out of this one.
using JsonHandle = std::array<std::uintptr_t, 2>;
}  // namespace detail

class Json {
 public:
  bool is_null() const;
  bool is_boolean() const;
  bool is_number() const;
  bool is_string() const;
  bool is_array() const;
  bool is_object() const;

  bool boolean() const;
  /// Always finite. Both ends of a range are included.
  double number(double low = std::numeric_limits<double>::lowest(),
                double high = std::numeric_limits<double>::max()) const;
  /// Any spelling of a whole number will do: 3, 3.0 or 3e0.
  std::int64_t integer64(std::int64_t low, std::int64_t high) const;
  int integer(int low = std::numeric_limits<int>::min(), int high = std::numeric_limits<int>::max()) const {
    return static_cast<int>(integer64(low, high));
  }
  std::string_view string() const;
  /// The place of this string in `names`, as an index or as an enum in that order.
  template <class Choice = int>
  Choice choice(std::span<const std::string_view> names) const {
    return static_cast<Choice>(choice_index(names));
  }

  JsonArray array(std::size_t min_size = 0, std::size_t max_size = SIZE_MAX) const;
  /// An array of exactly N values: `const auto [steps, rotate, hold] = run.tuple<3>();`
  template <std::size_t N>
  std::array<Json, N> tuple() const {
    std::array<Json, N> values;
    read_tuple(values);
    return values;
  }

  /// Refuses a known key that is given twice or in another letter case, and one typo away from a checked key
  /// that is absent. `keys` must outlive the result, and reading is fastest if the file has them in this
  /// order.
  JsonObject object(std::span<const JsonKey> keys, OtherKeys others = OtherKeys::allowed) const;
  /// Every member in file order, for an object whose keys are data, such as a legend.
  std::vector<std::pair<std::string_view, Json>> members() const;
  /// A look at one member, with no checks. Nothing if it is absent or this is no object.
  std::optional<Json> peek(std::string_view key) const;

  /// Equal as values: key order and the spelling of numbers do not count.
  bool equals(const Json& other) const;
  /// The value as compact JSON. Numbers keep their value, but not always their spelling.
  std::string dump() const;
  /// Such as `levels[3].config`. Empty at the top of a file.
  std::string path() const;

  /// Throws an Error that starts with path().
  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
    fail_with(fmt::format(cause, std::forward<Args>(args)...));
  }

 private:
  friend class JsonArray;
  friend class JsonObject;
  friend struct detail::ParsedJson;

  [[noreturn]] void fail_with(std::string_view cause) const;
  [[noreturn]] void expected(std::string_view what) const;
  std::size_t choice_index(std::span<const std::string_view> names) const;
  void read_tuple(std::span<Json> values) const;

  const detail::ParsedJson* document_;
  detail::JsonHandle element_;
};

class JsonArray {
 public:
  class Iterator {
   public:
    Json operator*() const;
    Iterator& operator++();
    bool operator==(const Iterator& other) const { return place_ == other.place_; }

   private:
    friend class Json;
    friend class JsonArray;
    const detail::ParsedJson* document_ = nullptr;
    detail::JsonHandle place_{};
  };

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Iterator begin() const { return begin_; }
  Iterator end() const { return end_; }

  /// choice() of every element, faster than a loop. `into` has room for size() one-byte values or enums.
  template <class Choice>
  void choices(std::span<const std::string_view> names, Choice* into) const {
    static_assert(sizeof(Choice) == 1);
    read_choices(names, reinterpret_cast<unsigned char*>(into));
  }

 private:
  friend class Json;
  explicit JsonArray(const Json& array);
  void read_choices(std::span<const std::string_view> names, unsigned char* into) const;

  Iterator begin_;
  Iterator end_;
  std::size_t size_;
};

/// An object's members under the keys given to Json::object(). Asking for another key is a bug, and throws.
class JsonObject {
 public:
  static constexpr std::size_t kMaxKeys = 32;

  /// Throws if the key is absent.
  Json operator[](std::string_view key) const { return at(index_of(key)); }
  /// Nothing if the key is absent or null: games export an unset field either way.
  std::optional<Json> find(std::string_view key) const { return find_at(index_of(key)); }
  /// The same, by the key's place in the list, for a reader that walks a table of fields.
  Json at(std::size_t index) const;
  std::optional<Json> find_at(std::size_t index) const;

  const Json& json() const { return json_; }

 private:
  friend class Json;
  JsonObject(const Json& json, std::span<const JsonKey> keys, OtherKeys others);
  bool has(std::size_t index) const { return (present_ >> index & 1) != 0; }
  std::size_t index_of(std::string_view key) const;
  void check_other_keys(OtherKeys others) const;

  Json json_;
  std::span<const JsonKey> keys_;
  std::uint32_t present_ = 0;
  std::array<Json, kMaxKeys> values_;
};

/// A place in a text file, counted from 1. Columns count bytes.
struct TextPosition {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

class SyntaxError : public Error {
 public:
  SyntaxError(TextPosition at, std::string_view cause)
      : Error("line {}, column {}: {}", at.line, at.column, cause), position(at) {}

  TextPosition position;
};

class JsonDocument {
 public:
  static constexpr int kMaxDepth = 64;
  /// Text with this much spare capacity is parsed without a copy.
  static constexpr std::size_t kPadding = 64;

  /// Takes comments and a byte-order mark too. If the text is part of a file, `path` and `start` say which.
  explicit JsonDocument(std::string text, std::string path = {}, TextPosition start = {});
  /// A small file of settings; `-` is standard input. Its errors, a getter's too, start with the file's name.
  static JsonDocument load(const std::string& file);

  /// The most memory that parsing the text, and reading a level from it, takes.
  static std::size_t memory_to_read(std::string_view text);
  /// The same for any text of that size.
  static constexpr std::size_t memory_to_read(std::size_t bytes) {
    return (kMemoryPerByte + kMemoryPerValue / 2) * bytes;
  }

  /// It stays valid for as long as this document, or a copy of it, exists.
  Json root() const;
  /// The text with no spaces or comments. Keys keep their order, and numbers their spelling.
  std::string compact_text() const;

 private:
  /// The text, a copy without comments, and the strings.
  static constexpr std::size_t kMemoryPerByte = 3;
  /// The parser's index and tape, and what a reader makes of it.
  static constexpr std::size_t kMemoryPerValue = 40;

  std::shared_ptr<detail::ParsedJson> parsed_;
};

/// `.key`, or `["a key"]` for one that is no plain word.
std::string path_step(std::string_view key);

/// Whether two keys differ only in letter case.
bool differs_in_case(std::string_view a, std::string_view b);
/// Whether one letter added, dropped or changed, or two neighbours swapped, makes them equal but for case.
bool one_typo_apart(std::string_view a, std::string_view b);

}  // namespace dropforge::pack
