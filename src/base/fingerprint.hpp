#pragma once

#include <cstdint>
#include <string_view>

namespace settle {

/// FNV-1a over a list of texts. It is the same on every machine, so it can be stored; it is no
/// defence against forgery.
class Fingerprint {
 public:
  Fingerprint& add(std::string_view text) {
    for (const char symbol : text) mix(static_cast<unsigned char>(symbol));
    mix(256 + text.size());
    return *this;
  }

  std::uint64_t value() const { return value_; }

 private:
  void mix(std::uint64_t number) { value_ = (value_ ^ number) * 0x100000001B3; }

  std::uint64_t value_ = 0xCBF29CE484222325;
};

}  // namespace settle
