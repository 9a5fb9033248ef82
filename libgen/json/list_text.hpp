// Changes to the items of one JSON array, or the members of one object, that keep the rest of the text.
//
// An item takes along the comments above it and the one at the end of its line. The spacing stays in place.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace dropforge::pack {

class ListText {
 public:
  struct Item {
    std::string value;
    std::string key = {};  ///< Of a member, as it is written, with its colon.
    std::string comments_above = {};
    std::string before_comma = {};
    std::string comment_beside = {};
  };

  /// The list opens at `offset`.
  ListText(const std::string& text, std::uint64_t offset);
  /// The list under these keys of the object that the text is. Throws if there is none.
  static ListText at(const std::string& text, std::span<const std::string_view> keys);

  std::size_t size() const { return items_.size(); }
  const Item& operator[](std::size_t index) const { return items_.at(index); }
  void insert(std::size_t index, Item item);
  Item take(std::size_t index);
  /// Makes it a list of these values, and leaves alone those that it has already.
  void assign(std::span<const std::string> values);

  /// All of the text.
  std::string text() const;

 private:
  std::string head_;  ///< Up to the opening bracket, and with it.
  std::string tail_;
  std::vector<Item> items_;
  std::vector<std::string> spacing_;  ///< Before each item.
};

}  // namespace dropforge::pack
