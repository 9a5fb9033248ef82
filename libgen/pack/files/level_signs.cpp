#include "libgen/pack/files/level_signs.hpp"

#include <algorithm>
#include <initializer_list>

#include "libgen/pack/format.hpp"

namespace dropforge::pack {
namespace {

using Names = std::initializer_list<std::string_view>;

class Signs {
 public:
  Signs(std::span<const RawMember> members, Scanner& scanner) : members_(members), scanner_(scanner) {}

  bool is_pack() const { return has_word("format", {format_name(Game::towers), format_name(Game::puzzles)}); }

  bool is_drop_config() const {
    const RawMember* objective = find("objective");
    if (objective == nullptr) return false;
    if (config_keys() >= 2) return true;
    return objective->first == '{' && count({"stages", "board", "rules"}) > 0 &&
           Signs(scanner_.members_at(objective->value), scanner_)
               .has_word("kind", {"endless", "quota", "time", "clear"});
  }

  bool is_stage() const {
    const RawMember* board = find("board");
    if (board == nullptr || board->first != '[') return false;
    if (board->key != "board") return has_rows(*board) || count({"par", "solution"}) > 0;
    const int first = enter(*board);
    return first == '"' || first == ']';
  }

  bool is_tower_level() const {
    const RawMember* config = find("config");
    const bool has_play = is_array("replay") || is_array("solution");
    if (has_play && (config != nullptr ? config->first == '{' : is_array("replay") && level_keys() >= 2))
      return true;
    if (config == nullptr || config->first != '{') return false;
    const std::vector<RawMember> inner = scanner_.members_at(config->value);
    return Signs(inner, scanner_).is_tower_config() || Signs(inner, scanner_).lacks_only_layers();
  }

  bool is_tower_config() const {
    const RawMember* layers = find("layers");
    if (layers == nullptr) return false;
    if (layers->key == "layers" && (has_preset() || physics_keys() >= 4)) return true;
    if (layers->first != '[' || enter(*layers) != '{') return false;
    const std::vector<RawMember> inner = scanner_.members_at(scanner_.here());
    const Signs layer(inner, scanner_);
    return layer.is_array("sectors") || layer.count({"phase", "spin", "radius", "shape"}) >= 3;
  }

  bool is_broken_level(bool in_level_list) const {
    if (count({"ok", "problems"}) == 2) return false;  // A result of --json has a par and a solution too.
    if (count({"board", "par", "solution"}) >= 2 || count({"board", "throws"}) == 2 ||
        (in_level_list && count({"board", "par", "solution", "replay"}) > 0))
      return true;
    if (const RawMember* solution = find("solution"); solution != nullptr && solution->first == '[') {
      if (enter(*solution) == '[' && scanner_.take('[') && scanner_.next_token() == '[') return true;
    }
    if (count({"par"}) > 0) {
      const bool has_board = std::ranges::any_of(members_, [&](const RawMember& member) {
        return member.key != "with" && member.key != "teach" &&
               has_rows(member);  // Of puzzlegen's parameters, and "bomb" reads as a row.
      });
      if (has_board || count({"par", "name", "seed", "seconds", "cols", "rows", "colours", "rules",
                              "readings"}) == std::ssize(members_))
        return true;
    }
    if (count({"config", "replay"}) > 0 && level_keys() >= 3) return true;
    return lacks_only_layers() || level_keys() == 4 || config_keys() >= 5;
  }

 private:
  const RawMember* find(std::string_view key) const {
    auto found = std::ranges::find(members_, key, &RawMember::key);
    if (found == members_.end()) {
      found =
          std::ranges::find_if(members_, [&](const RawMember& member) { return resembles(member.key, key); });
    }
    return found == members_.end() ? nullptr : &*found;
  }

  /// Of the keys as they are spelt.
  int count(Names keys) const {
    return static_cast<int>(std::ranges::count_if(
        keys, [&](std::string_view key) { return std::ranges::contains(members_, key, &RawMember::key); }));
  }

  int level_keys() const { return count({"seed", "difficulty", "parameters", "metrics"}); }
  int config_keys() const {
    return count({"timing", "generator", "clown", "scoring", "attack", "garbage", "limits", "startRows"});
  }
  int physics_keys() const {
    return count(
        {"gravity", "bounce", "ballRadius", "trackRadius", "turnSpeed", "smashAfter", "checkpointEvery"});
  }
  bool has_preset() const { return has_word("preset", {"helix", "smash"}); }
  bool lacks_only_layers() const { return physics_keys() >= 4 && has_preset(); }

  bool is_array(std::string_view key) const {
    const RawMember* member = find(key);
    return member != nullptr && member->first == '[';
  }

  bool has_word(std::string_view key, Names words) const {
    const RawMember* member = find(key);
    if (member == nullptr || member->first != '"') return false;
    const std::string word = scanner_.string_at(member->value);
    return std::ranges::any_of(words, [&](std::string_view ours) { return resembles(word, ours); });
  }

  /// Goes to an array's first item, and gives its first byte.
  int enter(const RawMember& array) const {
    scanner_.seek(array.value);
    scanner_.take('[');
    return scanner_.next_token();
  }

  /// Whether it starts with a row of a board in the default legend.
  bool has_rows(const RawMember& member) const {
    if (member.first != '[' || enter(member) != '"') return false;
    const std::string row = scanner_.string_at(scanner_.skip_value());
    return !row.empty() &&
           row.find_first_not_of(". ?$*#orbygpcRBYGPChjklmn^v<>123456789") == std::string::npos;
  }

  std::span<const RawMember> members_;
  Scanner& scanner_;
};

}  // namespace

bool resembles(std::string_view key, std::string_view ours) {
  return key == ours || differs_in_case(key, ours) || one_typo_apart(key, ours);
}

Likeness likeness_of(std::span<const RawMember> members, bool in_level_list, Scanner& scanner) {
  const Signs signs(members, scanner);
  if (signs.is_pack()) return Likeness::pack;
  if (signs.is_drop_config()) return Likeness::drop_config;
  if (signs.is_tower_level() || signs.is_tower_config()) return Likeness::tower;
  if (signs.is_stage()) return Likeness::stage;
  return signs.is_broken_level(in_level_list) ? Likeness::broken_level : Likeness::none;
}

}  // namespace dropforge::pack
