#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

namespace settle::text {

/// Turns UTF-16 and UTF-32 into UTF-8 as it is read, and passes other bytes straight through.
class Decoder {
 public:
  using Read = std::function<std::size_t(char*, std::size_t)>;

  Decoder() = default;
  explicit Decoder(Read read) : read_(std::move(read)) {}

  /// As Source::read. `capacity` must be at least 16.
  std::size_t read(char* buffer, std::size_t capacity);

 private:
  std::size_t read_first(char* buffer, std::size_t capacity);
  std::size_t transcode(char* buffer, std::size_t capacity);
  char32_t unit_at(std::size_t offset) const;

  Read read_;
  /// 1, 2 or 4 once the first bytes have been seen.
  std::size_t unit_bytes_ = 0;
  bool big_endian_ = false;
  std::string undecoded_;
};

}  // namespace settle::text
