#include "apps/common/command.hpp"

#include <algorithm>
#include <cstdio>
#include <new>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "libgen/core/batch.hpp"
#include "libgen/core/pending_file.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/real_number.hpp"

namespace dropforge::app {
namespace {

/// Not CLI11's conversion and Range, which read 010 as eight and let NaN through.
template <class Number>
Number within_range(std::string_view text, std::optional<Number> value, Number low, Number high,
                    std::string_view kind) {
  if (value && *value >= low && *value <= high) return *value;
  throw Error("must be {} from {} to {}, not {}", kind, low, high, in_quotes(text));
}

/// CLI11 would read the folder "[a,b]" as a list of two. This byte, which no argument can hold, ends such a
/// one until it has been parsed.
constexpr char kShield = '\0';

std::vector<std::string> shielded_and_reversed(int argc, char** argv) {
  std::vector<std::string> arguments;
  for (int i = argc - 1; i > 0; --i) {
    if (arguments.emplace_back(argv[i]).starts_with('[')) arguments.back() += kShield;
  }
  return arguments;
}

}  // namespace

std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
  return within_range(text, number_in<std::int64_t>(text), low, high, "a whole number");
}

double parse_number(std::string_view text, double low, double high) {
  return within_range(text, real_number_in(text), low, high, "a number");
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Error("must be one of {}, not {}", fmt::join(names, ", "), in_quotes(text));
}

std::string Command::joined(std::span<const std::string_view> choices) {
  return fmt::format("{}", fmt::join(choices, "|"));
}

Command::Command(std::shared_ptr<CLI::App> app, std::shared_ptr<Shared> shared)
    : app_(std::move(app)), shared_(std::move(shared)) {
  Shared& common = *shared_;
  group("General");
  app_->set_help_flag("-h,--help", "Print this help")->group(group_);
  app_->set_version_flag("--version", common.program + " (dropforge) " DROPFORGE_VERSION, "Print the version")
      ->group(group_);
  option("-j,--jobs", common.jobs, 1, 1024, "Threads; all cores by default");
  flag("-q,--quiet", common.quiet, "Print no progress or summary");
  group("Options");
}

Command::Command(const std::string& program, const std::string& description, const std::string& examples)
    : Command(std::make_shared<CLI::App>(description, program), std::make_shared<Shared>(Shared{program})) {
  examples_ = examples;
}

Command& Command::subcommand(const std::string& name, const std::string& description,
                             const std::string& examples, Action action) {
  app_->require_subcommand(1);
  CLI::App* child = app_->add_subcommand(name, description);
  child->group("Commands")->callback([shared = shared_.get(), chosen = std::move(action)] {
    shared->chosen = chosen;
  });
  subcommands_.emplace_back(new Command({app_, child}, shared_));
  subcommands_.back()->examples_ = examples;
  return *subcommands_.back();
}

void Command::flag(const std::string& names, bool& target, const std::string& help) {
  app_->add_flag_callback(names, [&target] { target = true; }, help)->group(group_);
}

void Command::option(const std::string& names, const std::string& value_name, Parser parse,
                     const std::string& help, Use use) {
  const auto parse_each = [parse = std::move(parse),
                           name = names.substr(names.rfind(',') + 1)](const CLI::results_t& texts) {
    try {
      for (const std::string& text : texts) parse(text.substr(0, text.find(kShield)));
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
    return true;
  };
  CLI::Option* added = app_->add_option(names, CLI::callback_t(parse_each), help);
  added->type_name(value_name)->group(group_)->required(use == Use::required);
  if (use == Use::repeatable) added->take_all();
}

void Command::option(const std::string& names, const std::string& value_name, std::string& target,
                     const std::string& help, Use use) {
  const auto keep = [&target](const std::string& text) {
    if (text.empty()) throw Error("must not be empty");  // As from a shell variable that is not set.
    target = text;
  };
  option(names, value_name, keep, help, use);
}

void Command::positional(const std::string& name, std::string& target, const std::string& help) {
  option(name, "", target, help, Use::required);
}

void Command::positional(const std::string& name, std::vector<std::string>& target, const std::string& help) {
  option(name, "", [&target](const std::string& text) { target.push_back(text); }, help, Use::required);
  app_->get_option(name)->expected(1, -1)->allow_extra_args()->take_all();
}

bool Command::was_given(const std::string& name) const {
  const CLI::Option* option = app_->get_option_no_throw(name);
  return option != nullptr && option->count() > 0;
}

int Command::run(int argc, char** argv, const Action& action) {
  guard_outputs_against_signals();
  const auto complain = [&](std::string_view message, std::string_view advice = "") {
    std::fputs(fmt::format("{}: {}\n{}", program(), printable(message), advice).c_str(), stderr);
    return static_cast<int>(ExitStatus::error);
  };
  try {
    shared_->chosen = action;
    app_->parse(shielded_and_reversed(argc, argv));
    for (const auto& step : shared_->after_parsing) step();
    ExitStatus status = ExitStatus::error;
    run_with_jobs(shared_->jobs, [&] { status = shared_->chosen(); });
    return static_cast<int>(status);
  } catch (const CLI::CallForHelp&) {
    const Command* named = this;
    for (const auto& child : subcommands_) named = child->app_->parsed() ? child.get() : named;
    std::fputs(fmt::format("{}{}\n", app_->help(), named->examples_).c_str(), stdout);
    return 0;
  } catch (const CLI::Success& version) {
    return app_->exit(version);
  } catch (const CLI::ParseError& error) {
    return complain(error.what(), fmt::format("Run {} --help for the flags and examples.\n", program()));
  } catch (const std::bad_alloc&) {
    return complain("out of memory");
  } catch (const std::exception& error) {
    return complain(error.what());
  }
}

}  // namespace dropforge::app
