#include "libgen/view/choice.hpp"

#include <numeric>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"

namespace dropforge::view {
namespace {

std::optional<Seeds> as_numbers(std::string_view text) {
  try {
    return Seeds::parse(text);
  } catch (const Error&) {
    return std::nullopt;  // It can still be a name.
  }
}

bool holds(const std::optional<Seeds>& numbers, double number) {
  if (!numbers) return false;
  std::uint64_t low = 0;
  for (std::uint64_t high = numbers->size() - 1; low < high;) {
    const std::uint64_t middle = std::midpoint(low, high);
    (*numbers)[middle] < number ? low = middle + 1 : high = middle;
  }
  return (*numbers)[low] == number;
}

class Wish {
 public:
  explicit Wish(const std::string& text)
      : text_(text),
        seeds_(as_numbers(text)),
        places_(text.starts_with('#') ? as_numbers(text.substr(1)) : std::nullopt) {}

  bool means_place(std::size_t index) const { return holds(places_, static_cast<double>(index + 1)); }

  bool means(const pack::Level& level) const {
    const auto seed = level.json().peek("seed");
    return level.is_called(text_) || (seed && seed->is_number() && holds(seeds_, seed->number()));
  }

 private:
  std::string text_;
  std::optional<Seeds> seeds_;
  std::optional<Seeds> places_;
};

/// Which of the wishes mean this level.
std::vector<std::size_t> wishes_for(const pack::LevelFile& file, std::size_t index, std::size_t before,
                                    const std::vector<Wish>& wishes) {
  std::optional<pack::Level> level;
  try {
    level = file.level(index);
  } catch (const Error&) {
    level.reset();  // A level that cannot be read has only its place.
  }
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < wishes.size(); ++i) {
    if (wishes[i].means_place(before + index) || (level && wishes[i].means(*level))) found.push_back(i);
  }
  return found;
}

}  // namespace

std::vector<std::size_t> Choice::levels_of(const pack::LevelFile& file, std::size_t before) {
  std::vector<std::size_t> chosen;
  if (wanted_.empty()) {
    chosen.resize(file.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    return chosen;
  }
  const std::vector<Wish> wishes(wanted_.begin(), wanted_.end());
  std::size_t index = 0;
  run_batch(
      file.size(), [&](std::uint64_t item) { return wishes_for(file, item, before, wishes); },
      [&](const std::vector<std::size_t>& found) {
        for (const std::size_t wish : found) met_[wish] = true;
        if (!found.empty()) chosen.push_back(index);
        ++index;
      });
  return chosen;
}

void Choice::require_all_met(std::string_view source, std::size_t levels) const {
  for (std::size_t i = 0; i < wanted_.size(); ++i) {
    if (met_[i]) continue;
    throw Error("{}: --level {} is not the name, seed or #place of any of its {}", printable(source),
                in_quotes(wanted_[i]), counted(levels, "level"));
  }
}

}  // namespace dropforge::view
