// The whole search for one layout of bits. The build compiles this once for each, in parallel.
#include "libgen/puzzle/search/par_search.hpp"
#include "libgen/puzzle/search/prover_searches.hpp"

namespace dropforge::puzzle {

using Layout = columns::DROPFORGE_LAYOUT;
template class Prover<Layout>;
template SolveResult solve_board(const Layout&, const Setting&, const SolveLimits&,
                                 const std::optional<Solution>&);

}  // namespace dropforge::puzzle
