// A program's command line, and the wrapper around its work.
//
// CLI11 does the parsing, behind this header: it takes seconds to compile, and this way it is compiled once.
//
//   int main(int argc, char** argv) {
//     app::Command command("towergen", "Generate towers.", "Examples:\n  towergen --seeds 0..9");
//     std::optional<int> floors;
//     command.option("--floors", floors, 3, 50, "Platforms");
//     return command.run(argc, argv, [&] { return ExitStatus::proved; });
//   }
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "libgen/core/error.hpp"
#include "libgen/io/exit_status.hpp"

namespace CLI {
class App;
}

namespace dropforge::app {

// Each takes the whole text as one decimal value within the range, or throws an Error.
std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high);
double parse_number(std::string_view text, double low, double high);
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names);

class Command {
 public:
  using Action = std::function<ExitStatus()>;
  /// Takes a flag's text. An Error from it is bad usage, and is shown after the flag's name.
  using Parser = std::function<void(const std::string&)>;
  enum class Use : std::uint8_t { optional, required, repeatable };

  /// Adds -j, -q, --version and --help. `examples` ends the help.
  Command(const std::string& program, const std::string& description, const std::string& examples);

  /// A subcommand, whose `action` runs if it is named. The result lives as long as this command.
  Command& subcommand(const std::string& name, const std::string& description, const std::string& examples,
                      Action action);

  /// The heading under which the help lists the flags added from now on.
  void group(std::string heading) { group_ = std::move(heading); }
  void flag(const std::string& names, bool& target, const std::string& help);
  /// `names` is such as "-o,--output", and `value_name` such as "FILE".
  void option(const std::string& names, const std::string& value_name, Parser parse, const std::string& help,
              Use use = Use::optional);
  void option(const std::string& names, const std::string& value_name, std::string& target,
              const std::string& help, Use use = Use::optional);

  /// A number from `low` to `high`, which the help shows. `target` may be a std::optional.
  template <class Target, class Number>
    requires std::is_arithmetic_v<Number>
  void option(const std::string& names, Target& target, Number low, Number high, const std::string& help) {
    const auto parse = [&target, low, high](const std::string& text) {
      if constexpr (std::is_integral_v<Number>) {
        target = static_cast<Number>(parse_integer(text, low, high));
      } else {
        target = parse_number(text, low, high);
      }
    };
    option(names, std::is_integral_v<Number> ? "N" : "X", parse,
           fmt::format("{} [{} to {}]", help, low, high));
  }

  /// One of `choices`, as an enum in their order. `target` may be a std::optional, and `choices` must last.
  template <class Target>
  void choice(const std::string& names, Target& target, std::span<const std::string_view> choices,
              const std::string& help) {
    using Choice = typename decltype(std::optional(target))::value_type;
    const auto parse = [&target, choices](const std::string& text) {
      target = static_cast<Choice>(parse_choice(text, choices));
    };
    option(names, joined(choices), parse, help);
  }

  /// One argument that is not a flag, or one or more.
  void positional(const std::string& name, std::string& target, const std::string& help);
  void positional(const std::string& name, std::vector<std::string>& target, const std::string& help);

  /// `step` runs between the parsing and the action.
  void once_parsed(std::function<void()> step) { shared_->after_parsing.push_back(std::move(step)); }

  /// Parses the arguments, runs the action on --jobs threads, and gives the status for main() to return. Bad
  /// usage and any exception become a message and status 2. With subcommands, leave `action` out.
  int run(int argc, char** argv, const Action& action = {});

  /// Whether the arguments had this flag. False for one that does not exist.
  bool was_given(const std::string& name) const;
  const std::string& program() const { return shared_->program; }
  bool quiet() const { return shared_->quiet; }

 private:
  struct Shared {
    std::string program;
    int jobs = 0;
    bool quiet = false;
    Action chosen;
    std::vector<std::function<void()>> after_parsing;
  };

  Command(std::shared_ptr<CLI::App> app, std::shared_ptr<Shared> shared);
  static std::string joined(std::span<const std::string_view> choices);

  std::shared_ptr<CLI::App> app_;
  std::shared_ptr<Shared> shared_;
  std::string examples_;  ///< Not CLI11's footer, whose lines its newer versions run together.
  std::string group_;
  std::vector<std::unique_ptr<Command>> subcommands_;
};

}  // namespace dropforge::app
