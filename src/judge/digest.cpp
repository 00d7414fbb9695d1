// xxHash is compiled into this one file, so programs that link the library need nothing of it.
#include "judge/digest.hpp"

#define XXH_INLINE_ALL
// GCC cannot obey xxHash's forced inlining at -Og, the level at which the judge is compiled.
#define XXH_NO_INLINE_HINTS 1
#include <xxhash.h>

#include "base/format.hpp"

namespace settle::judge {

std::string digest_of(const std::vector<std::string_view>& texts) {
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);

  for (const std::string_view text : texts) {
    // Each text follows its length, so that {"ab", "c"} and {"a", "bc"} differ.
    const std::string length = formatted("{}:", text.size());
    XXH3_128bits_update(&state, length.data(), length.size());
    XXH3_128bits_update(&state, text.data(), text.size());
  }

  const XXH128_hash_t hash = XXH3_128bits_digest(&state);
  return formatted("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace settle::judge
