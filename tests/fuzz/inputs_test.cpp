#include <filesystem>

#include "libgen/io/input_file.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"

TEST_CASE("each kept input is accepted or refused, as its name says") {
  const std::string target = GENERATE("levels", "seeds", "snapshot");
  int inputs = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(DROPFORGE_SOURCE_DIR "/tests/fuzz/inputs/" + target)) {
    INFO(entry.path());
    const bool refused = entry.path().filename().string().starts_with("refused-");
    CHECK(dropforge::fuzz::accepts(target, dropforge::InputFile(entry.path()).read_all()) != refused);
    ++inputs;
  }
  CHECK(inputs > 0);
}
