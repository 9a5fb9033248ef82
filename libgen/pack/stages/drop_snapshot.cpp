#include "libgen/pack/drop_snapshot.hpp"

#include "libgen/columns/records/fingerprint.hpp"
#include "libgen/columns/records/snapshot_fields.hpp"
#include "libgen/json/records.hpp"

namespace dropforge::pack {
namespace {

constexpr std::array<std::string_view, 1> kFormat = {"drop-snapshot"};
constexpr int kVersion = 1;

}  // namespace

std::string encode_snapshot(const columns::DropSnapshot& snapshot) {
  JsonWriter out;
  out.begin_object().field("format", kFormat[0]).field("version", kVersion);
  write_value(out.key("checksum"), columns::fingerprint(snapshot));
  write_value(out.key("game"), snapshot);
  return out.end_object().take();
}

columns::DropSnapshot decode_snapshot(std::string text, Checksum checksum) try {
  static constexpr JsonKey kKeys[] = {"format", "version", "checksum", "game"};
  const JsonDocument document(std::move(text));
  const JsonObject top = document.root().object(kKeys);
  top["format"].choice(kFormat);
  if (const int version = top["version"].integer(1); version > kVersion) {
    throw Error("it is of version {}, and this dropforge reads version {}", version, kVersion);
  }
  std::uint64_t expected = 0;
  read_value(top["checksum"], expected);
  columns::DropSnapshot snapshot;
  read_value(top["game"], snapshot);
  if (checksum == Checksum::verified && columns::fingerprint(snapshot) != expected) {
    throw Error("it is damaged, and does not match its checksum");
  }
  return snapshot;
} catch (const Error& error) {
  throw Error("cannot read the snapshot: {}", error.what());
}

}  // namespace dropforge::pack
