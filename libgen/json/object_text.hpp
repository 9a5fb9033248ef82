// Changes to the text of a JSON object, as a careful person would make them.
//
// The text is never printed anew. Only a value that changes is replaced, and a new member goes at the end in
// the layout of its neighbours. So comments, key order, line ends and the spelling of numbers all stay, and
// the diff shows just what changed. Changes are noted first, and become Edits at the end.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "libgen/json/scanner.hpp"

namespace dropforge::pack {

struct Edit {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  std::string text;
};

/// Appends the input's bytes from `begin` to `end`, with those of the sorted edits that start among them.
void append_edited(std::string& out, const InputFile& input, std::uint64_t begin, std::uint64_t end,
                   std::span<const Edit> edits);

class ObjectText {
 public:
  /// The scanner must outlast it. A member whose value has no size is a list too long to scan again, and new
  /// members go before it.
  ObjectText(Scanner& scanner, std::span<const RawMember> members);
  ObjectText(Scanner& scanner, const Extent& object);

  /// Whether the member is there, and is not null.
  bool has(std::string_view key) const;
  bool empty() const;
  /// Null unless the member is an object.
  ObjectText* object(std::string_view key);
  /// Makes it one, if it is not.
  ObjectText& made_object(std::string_view key);
  /// The items of a member that is an array of objects.
  std::span<ObjectText> items(std::string_view key);

  void set(std::string_view key, std::string json);
  /// set(), for the parts of the value that differ.
  void update(std::string_view key, const Json& value);
  /// update() for each member of an object. Other members stay.
  void update_members(const Json& object);
  /// Whether it was there.
  bool remove(std::string_view key);

  enum class Touch : std::uint8_t { none, added, replaced };
  /// The most that has been done to the member, or within it. Removals do not count.
  Touch touch(std::string_view key) const;

  /// A comment inside a value that goes is kept, in front of what takes its place.
  void add_edits(std::vector<Edit>& edits) const;
  /// A member with such a comment, if there is one.
  const RawMember* member_with_moved_comment() const;

 private:
  struct Member : RawMember {
    bool is_new = false;
    bool is_removed = false;
    std::optional<std::string> json;  ///< Its new value.
    std::unique_ptr<ObjectText> object;
    std::vector<ObjectText> items;

    std::uint64_t end() const { return value.offset + value.size; }
    bool is_rewritten() const { return json || (object && object->is_new_); }
  };

  explicit ObjectText(Scanner& scanner) : scanner_(&scanner), is_new_(true) {}

  const Member* find(std::string_view key) const;
  Member* find(std::string_view key);
  Member& fresh(std::string_view key);
  static Touch touch_of(const Member& member);
  static std::string new_value(const Member& member);
  std::string comments_in(std::uint64_t begin, std::uint64_t end) const;
  std::string space_before(std::uint64_t offset) const;
  std::uint64_t token_after(std::uint64_t offset) const;
  void add_removal(const Member& member, std::vector<Edit>& edits) const;
  void add_new_members(std::vector<Edit>& edits) const;

  Scanner* scanner_;
  std::vector<Member> members_;  ///< New ones last.
  std::uint64_t offset_ = 0;
  bool is_new_ = false;  ///< It has no text yet.
};

/// The text of one object, and changes to it.
class EditedObject {
 public:
  explicit EditedObject(std::string text)
      : input_(InputFile::from_text("", std::move(text))), scanner_(input_), root_(scanner_, Extent{}) {}
  EditedObject(const EditedObject&) = delete;
  EditedObject& operator=(const EditedObject&) = delete;

  ObjectText& root() { return root_; }
  /// Gives whether anything has changed.
  bool append_to(std::string& out) const;

 private:
  InputFile input_;
  Scanner scanner_;
  ObjectText root_;
};

}  // namespace dropforge::pack
