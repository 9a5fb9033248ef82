// A DropGame's snapshot as JSON:
//
//   {"format":"drop-snapshot","version":1,"checksum":"9f3c...","game":{...}}
//
// The checksum is of the values and not of the text, so a snapshot survives any JSON tool. It catches damage
// that would leave a playable game; DropGame::restore refuses whatever would not.
#pragma once

#include <string>

#include "libgen/columns/snapshot.hpp"

namespace dropforge::pack {

/// A fuzzer ignores the checksum, which would otherwise stop nearly every input before restore().
enum class Checksum : bool { verified, ignored };

std::string encode_snapshot(const columns::DropSnapshot& snapshot);

/// Throws for text that is no snapshot, is damaged, or is of a newer version.
columns::DropSnapshot decode_snapshot(std::string text, Checksum checksum = Checksum::verified);

}  // namespace dropforge::pack
