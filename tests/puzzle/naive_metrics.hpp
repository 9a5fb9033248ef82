// The metrics straight from their definitions in docs/stages.md, on the oracle's rules: every optimal
// solution is listed, with no bound, graph or hash.
#pragma once

#include <map>
#include <set>

#include "tests/puzzle/oracle.hpp"

namespace dropforge::puzzle::oracle {

class NaiveMetrics {
 public:
  NaiveMetrics(const Puzzle& puzzle, int par) : rules_(puzzle), rows_(puzzle.rows) {
    const Text start = rules_.text_of(puzzle.board);
    first_moves = next_boards(start);
    if (finishes(start)) first_moves.insert(Text(start.size(), '.'));
    std::vector<Text> path = {start};
    follow(path, par);
  }

  std::set<Text> first_moves;
  std::set<Text> optimal_first_moves;
  std::set<std::multiset<std::string>> solutions;
  std::set<std::pair<Text, Text>> plainest_moves;  ///< Of the solutions with the fewest quiet throws.
  int quiet_throws = 1000;
  bool greedy_clears = false;

 private:
  static int pieces(const Text& text) {
    return static_cast<int>(text.size() - std::ranges::count(text, '.'));
  }

  static char sort_of(char piece) {
    const std::string_view pieces = "RBYGPChjklmnv<>23456789";
    const std::size_t at = pieces.find(piece);
    return at == std::string_view::npos ? piece : "rbygpcrbygpc^^^11111111"[at];
  }

  bool finishes(const Text& text) const {
    std::vector<Text> ignored;
    return rules_.add_successors(text, ignored);
  }

  const std::set<Text>& next_boards(const Text& text) {
    const auto [entry, is_new] = next_.try_emplace(text);
    if (is_new) {
      std::vector<Text> boards;
      rules_.add_successors(text, boards);
      entry->second.insert(boards.begin(), boards.end());
      entry->second.erase(text);
    }
    return entry->second;
  }

  bool clears(const Text& text, int throws) {
    if (const auto known = clears_.find({text, throws}); known != clears_.end()) return known->second;
    const bool answer =
        throws == 0 ? finishes(text) : std::ranges::any_of(next_boards(text), [&](const Text& next) {
          return clears(next, throws - 1);
        });
    return clears_[{text, throws}] = answer;
  }

  void follow(std::vector<Text>& path, int throws) {
    const Text here = path.back();
    if (Rules::is_empty(here)) return record(path);
    const std::set<Text> finished = {Text(here.size(), '.')};
    for (const Text& next : throws == 0 ? finished : next_boards(here)) {
      if (throws > 0 && !clears(next, throws - 1)) continue;
      path.push_back(next);
      follow(path, throws - 1);
      path.pop_back();
    }
  }

  std::map<std::pair<int, char>, int> census(const Text& text) const {
    std::map<std::pair<int, char>, int> counts;
    for (int cell = 0; cell < std::ssize(text); ++cell) {
      if (text[cell] != '.') ++counts[{cell / rows_, sort_of(text[cell])}];
    }
    return counts;
  }

  void record(const std::vector<Text>& path) {
    auto unthrown = census(path[0]);
    std::multiset<std::string> descriptions;
    int quiet = 0;
    bool greedy = true;
    for (std::size_t i = 1; i < path.size(); ++i) {
      auto after = census(path[i]);
      std::string description;
      for (auto& [place, count] : unthrown) {
        for (; count > after[place]; --count) description += std::to_string(place.first) + place.second + ' ';
      }
      std::map<char, int> cleared;
      for (const char piece : path[i - 1]) ++cleared[sort_of(piece)];
      for (const char piece : path[i]) --cleared[sort_of(piece)];
      for (const auto& [sort, count] : cleared) {
        if (count != 0) description += '/' + std::to_string(count) + sort;
      }
      descriptions.insert(description);

      const bool is_quiet = pieces(path[i]) == pieces(path[i - 1]);
      quiet += is_quiet ? 1 : 0;
      greedy = greedy && !is_quiet && std::ranges::none_of(next_boards(path[i - 1]), [&](const Text& other) {
                 return pieces(other) < pieces(path[i]);
               });
    }
    optimal_first_moves.insert(path[1]);
    solutions.insert(descriptions);
    if (quiet < quiet_throws) plainest_moves.clear();
    quiet_throws = std::min(quiet_throws, quiet);
    for (std::size_t i = 1; i < path.size() && quiet == quiet_throws; ++i)
      plainest_moves.emplace(path[i - 1], path[i]);
    greedy_clears = greedy_clears || greedy;
  }

  Rules rules_;
  int rows_;
  std::map<Text, std::set<Text>> next_;
  std::map<std::pair<Text, int>, bool> clears_;
};

}  // namespace dropforge::puzzle::oracle
