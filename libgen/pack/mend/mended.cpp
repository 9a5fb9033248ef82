#include "libgen/pack/mend/mended.hpp"

#include "libgen/core/random.hpp"

namespace dropforge::pack {

void finish_level(const MendPlan& plan, const Level& level, bool has_new_setting, ObjectText& text,
                  Mended& mended) {
  using Touch = ObjectText::Touch;
  plan.drops.apply(text);
  Touch touch = Touch::none;
  for (const char* claim : {"par", "replay", "solution", "metrics"})
    touch = std::max(touch, text.touch(claim));
  if (mended.change == Change::none && touch != Touch::none) mended.change = Change::refreshed;

  if (mended.change == Change::replaced) {
    if (level.is_mended()) text.remove("mended");
  } else if ((has_new_setting || touch == Touch::replaced) && text.has("parameters") && !text.has("mended") &&
             !plan.drops.has("mended")) {
    text.set("mended", "true");
  }
}

std::uint32_t replacement_seed(std::uint64_t old_seed, int nth) {
  return static_cast<std::uint32_t>(Random(old_seed, nth).next() >> 32) | 1U << 30;
}

}  // namespace dropforge::pack
