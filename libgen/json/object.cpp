// Objects and their keys. A misspelt key would switch a check off in silence, so it is an error.
#include <algorithm>
#include <stdexcept>

#include "libgen/core/text.hpp"
#include "libgen/json/parsed.hpp"

namespace dropforge::pack {
namespace {

namespace dom = simdjson::dom;
using detail::ParsedJson;

bool same_letter(char a, char b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return lower(a) == lower(b);
}

bool same_letters(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_letter);
}

/// The place of `name` in `keys`, or keys.size(). The search starts at `likely`.
std::size_t find_key(std::span<const JsonKey> keys, std::string_view name, std::size_t likely = 0) {
  if (likely < keys.size() && keys[likely].name == name) return likely;
  std::size_t index = 0;
  while (index < keys.size() && keys[index].name != name) ++index;
  return index;
}

dom::object members_of(const Json& object) { return ParsedJson::element(object).get_object().value_unsafe(); }

}  // namespace

bool differs_in_case(std::string_view a, std::string_view b) { return a != b && same_letters(a, b); }

bool one_typo_apart(std::string_view a, std::string_view b) {
  if (a.size() < b.size()) std::swap(a, b);
  if (a.size() > b.size() + 1) return false;
  const auto at =
      static_cast<std::size_t>(std::mismatch(b.begin(), b.end(), a.begin(), same_letter).first - b.begin());
  if (a.size() > b.size()) return same_letters(a.substr(at + 1), b.substr(at));
  if (at == a.size()) return false;
  if (same_letters(a.substr(at + 1), b.substr(at + 1))) return true;
  return same_letter(a[at], b[at + 1]) && same_letter(a[at + 1], b[at]) &&
         same_letters(a.substr(at + 2), b.substr(at + 2));
}

JsonObject Json::object(std::span<const JsonKey> keys, OtherKeys others) const {
  if (!ParsedJson::element(*this).is_object()) expected("an object");
  return {*this, keys, others};
}

std::vector<std::pair<std::string_view, Json>> Json::members() const {
  if (!is_object()) expected("an object");
  std::vector<std::pair<std::string_view, Json>> list;
  for (const auto [key, value] : members_of(*this)) list.emplace_back(key, document_->view(value));
  return list;
}

std::optional<Json> Json::peek(std::string_view key) const {
  dom::element value;
  if (ParsedJson::element(*this).at_key(key).get(value) != simdjson::SUCCESS) return std::nullopt;
  return document_->view(value);
}

JsonObject::JsonObject(const Json& json, std::span<const JsonKey> keys, OtherKeys others)
    : json_(json), keys_(keys) {
  if (keys.size() > kMaxKeys) throw std::logic_error("a reader has too many keys for JsonObject");
  bool has_other_keys = false;
  std::size_t likely = 0;
  for (const auto [name, value] : members_of(json)) {
    const std::size_t index = find_key(keys, name, likely);
    if (index == keys.size()) {
      has_other_keys = true;
      continue;
    }
    if (has(index)) json.fail("the key \"{}\" is given twice", name);
    present_ |= std::uint32_t{1} << index;
    values_[index] = json.document_->view(value);
    likely = index + 1;
  }
  if (has_other_keys) check_other_keys(others);
}

void JsonObject::check_other_keys(OtherKeys others) const {
  for (const auto member : members_of(json_)) {
    const std::string_view name = member.key;
    if (find_key(keys_, name) < keys_.size()) continue;
    for (const JsonKey& key : keys_) {
      if (differs_in_case(name, key.name))
        json_.fail("the key {} must be written \"{}\"", in_quotes(name), key.name);
    }
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      if (!has(i) && keys_[i].role == JsonKey::checked && one_typo_apart(name, keys_[i].name)) {
        json_.fail("the key {} looks like a typo for \"{}\", which is absent", in_quotes(name),
                   keys_[i].name);
      }
    }
    if (others == OtherKeys::refused) {
      std::string known;
      for (const JsonKey& key : keys_) known += fmt::format("{}{}", known.empty() ? "" : ", ", key.name);
      json_.fail("the key {} is unknown; the keys here are {}", in_quotes(name), known);
    }
  }
}

std::size_t JsonObject::index_of(std::string_view key) const {
  const std::size_t index = find_key(keys_, key);
  if (index == keys_.size()) throw std::logic_error(fmt::format("a reader did not list its key \"{}\"", key));
  return index;
}

Json JsonObject::at(std::size_t index) const {
  if (!has(index)) json_.fail("the key \"{}\" is missing", keys_[index].name);
  return values_[index];
}

std::optional<Json> JsonObject::find_at(std::size_t index) const {
  if (!has(index) || ParsedJson::element(values_[index]).is_null()) return std::nullopt;
  return values_[index];
}

}  // namespace dropforge::pack
