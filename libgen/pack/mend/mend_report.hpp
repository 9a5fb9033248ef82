// What mend tells: for people only what matters, worst first, and as JSON every level in order.
#pragma once

#include <array>
#include <map>

#include "libgen/io/exit_status.hpp"
#include "libgen/io/output.hpp"
#include "libgen/pack/mend/mended.hpp"

namespace dropforge::pack {

class MendReport {
 public:
  MendReport(Output& out, bool json);

  void add(const Mended& mended);
  ExitStatus finish(bool is_written);

 private:
  enum Section : std::uint8_t { broken, idle, undecided, replaced, pars, moves, kSections };

  void list(Section section, const Mended& mended, std::string_view text);
  void write_json(const Mended& mended);
  void write_text(bool is_written);

  Output& out_;
  bool json_;
  std::array<Spool, kSections> lines_;
  std::array<std::uint64_t, kSections> listed_{};
  std::array<std::uint64_t, names_of(Change{}).size()> changes_{};
  std::map<std::string, std::uint64_t, std::less<>> warnings_;
  std::uint64_t levels_ = 0;
  ExitStatus status_ = ExitStatus::proved;
};

}  // namespace dropforge::pack
