// Runs the program that the first argument names. It runs on a thread of its own, which leaves Node's main
// thread free to hear Ctrl-C.
#include <algorithm>
#include <cstdio>
#include <string>

#include "apps/npm/programs/host.hpp"
#include "libgen/core/pending_file.hpp"

#define PROGRAM(name) int name##_main(int argc, char** argv);
DROPFORGE_EACH_PROGRAM
#undef PROGRAM

extern "C" void abandon_outputs() { dropforge::remove_pending_files(); }

int main(int argc, char** argv) {
  std::string wanted = argv[1];  // The launcher has checked it.
  std::ranges::replace(wanted, '-', '_');
  int status = 2;
#define PROGRAM(name) \
  if (wanted == #name) status = name##_main(argc - 1, argv + 1);
  DROPFORGE_EACH_PROGRAM
  std::fflush(nullptr);
  host_exit(status);
}
