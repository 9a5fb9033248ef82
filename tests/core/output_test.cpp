#include "libgen/io/output.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "libgen/core/pending_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace dropforge;
namespace fs = std::filesystem;
using Names = std::set<std::string>;

TEST_CASE("an output replaces the old file only at commit, and keeps its permissions") {
  const test::Scratch scratch;
  const std::string path = scratch.write("pack.json", "old");
  fs::permissions(path, fs::perms(0640));
  const std::string large(100000, 'x');
  Output(path).write(large);
  CHECK(scratch.read("pack.json") == "old");

  Output output(path);
  output.write("a");
  output.write(large);
  output.write("b");
  CHECK(scratch.read("pack.json") == "old");
  output.commit();
  CHECK((scratch.read("pack.json") == 'a' + large + 'b'));
  CHECK(fs::status(path).permissions() == fs::perms(0640));
  CHECK(scratch.names() == Names{"pack.json"});
}

TEST_CASE("a kept file accepts only its own bytes") {
  const test::Scratch scratch;
  const std::string path = scratch.write("pack.json", "same");
  const auto write = [&](const char* text) {
    Output output(path, Output::Existing::keep);
    output.write(text);
    output.commit();
  };
  CHECK_NOTHROW(write("same"));
  for (const char* text : {"sam", "same!", "sane"})
    CHECK_THROWS_WITH(write(text), ContainsSubstring("a different file"));
  CHECK(scratch.read("pack.json") == "same");
}

TEST_CASE("a file that appears during the work is kept too") {
  const test::Scratch scratch;
  {
    Output output(scratch.path("pack.json"), Output::Existing::keep);
    output.write("mine");
    scratch.write("pack.json", "theirs");
    CHECK_THROWS_WITH(output.commit(), ContainsSubstring("File exists"));
  }
  CHECK(scratch.read("pack.json") == "theirs");
  CHECK(scratch.names() == Names{"pack.json"});
}

TEST_CASE("where a pending file needs a name, neither an error nor a signal leaves it behind") {
  const test::Scratch scratch;
  const std::string path = scratch.path("pack.json");
  {
    const PendingFile dropped(path, path, PendingFile::Naming::at_once);
    CHECK(scratch.names().size() == 1);
  }
  CHECK(scratch.names().empty());

  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const pid_t child = fork();
    if (child == 0) {
      std::signal(signal, SIG_DFL);
      guard_outputs_against_signals();
      const PendingFile pending(path, path, PendingFile::Naming::at_once);
      std::raise(signal);
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WTERMSIG(status) == signal);
    CHECK(scratch.names().empty());
  }

  PendingFile pending(path, path, PendingFile::Naming::at_once);
  pending.file().write("new");
  pending.publish(/*replace=*/true);
  CHECK(scratch.read("pack.json") == "new");
  CHECK(scratch.names() == Names{"pack.json"});
}

TEST_CASE("a spool gives back all its text, from disk and from memory") {
  const test::Scratch scratch;
  Spool spool;
  std::string expected;
  for (int i = 0; i < 400000; ++i) {
    spool.write(std::to_string(i));
    expected += std::to_string(i);
  }
  Output output(scratch.path("out"));
  spool.copy_to(output);
  output.commit();
  CHECK((scratch.read("out") == expected));
}
