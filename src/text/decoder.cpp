// RapidJSON's AutoUTFInputStream tells the encoding from the first four bytes, and decodes it.
// This file only fits that stream between two Read functions.
#include "text/decoder.hpp"

#include <rapidjson/encodedstream.h>

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/utf8.hpp"
#include "settle/error.hpp"

namespace settle::text {
namespace {

/// Presents a Read as the byte stream that RapidJSON expects.
class ByteStream {
 public:
  using Ch = char;

  explicit ByteStream(Read read) : read_(std::move(read)) {}

  /// The first four bytes, padded with spaces if the text is shorter.
  const char* Peek4() {  // NOLINT(readability-identifier-naming): the name is RapidJSON's.
    constexpr std::size_t kWanted = 4;
    while (block_.size() < kWanted && !ended_) {
      // Someone who has typed "Q0" and Enter is waiting for an answer, so do not wait for a fourth
      // byte that cannot matter. It matters to RapidJSON only beside a zero byte.
      if (block_.size() == kWanted - 1 && !contains(block_, '\0')) break;
      fetch();
    }
    first_bytes_ = block_.substr(0, kWanted);
    first_bytes_.resize(kWanted, ' ');
    return first_bytes_.data();
  }

  /// The next byte, or 0 past the end.
  char Take() {  // NOLINT(readability-identifier-naming): the name is RapidJSON's.
    if (!has_buffered()) {
      fetch();
      is_past_end_ = !has_buffered();
      if (is_past_end_) return '\0';
    }

    const char byte = block_[next_];
    ++next_;
    return byte;
  }

  std::size_t taken() const { return dropped_ + next_; }
  bool has_buffered() const { return next_ < block_.size(); }
  std::string_view buffered() const { return std::string_view(block_).substr(next_); }
  /// Whether `Take` has been asked for a byte that the text does not have.
  bool is_past_end() const { return is_past_end_; }

  /// Reads the bytes that come after the buffered ones.
  std::size_t read_unbuffered(char* buffer, std::size_t capacity) {
    const std::size_t count = read_ && !ended_ ? read_(buffer, capacity) : 0;
    ended_ = count == 0;
    return count;
  }

 private:
  /// Keeping this out of line keeps `Take` small, and that is called for every byte.
  [[gnu::noinline]] void fetch() {
    constexpr std::size_t kBlockBytes = 4096;
    block_.erase(0, next_);
    dropped_ += next_;
    next_ = 0;

    const std::size_t kept = block_.size();
    block_.resize(kept + kBlockBytes);
    const std::size_t count = read_unbuffered(block_.data() + kept, kBlockBytes);
    block_.resize(kept + count);
  }

  Read read_;
  std::string block_;
  std::size_t next_ = 0;
  /// The number of bytes of the text before `block_`.
  std::size_t dropped_ = 0;
  std::string first_bytes_;
  bool ended_ = false;
  bool is_past_end_ = false;
};

class Utf8Reader {
 public:
  explicit Utf8Reader(Read read) : bytes_(std::move(read)), units_(bytes_) {
    // The stream of code units always holds one unit that it has taken from the bytes.
    if (is_utf8() && !bytes_.is_past_end()) {
      ready_ += static_cast<char>(units_.Peek());
      ready_ += bytes_.buffered();
    }
  }

  std::size_t read(char* buffer, std::size_t capacity) {
    if (ready_.empty()) {
      // UTF-8 goes straight into the caller's buffer, which keeps large inputs fast.
      if (is_utf8()) return bytes_.read_unbuffered(buffer, capacity);
      convert_block();
    }

    const std::size_t count = ready_.copy(buffer, capacity);
    ready_.erase(0, count);
    return count;
  }

 private:
  bool is_utf8() const { return units_.GetType() == rapidjson::kUTF8; }

  /// Converts at least one character, unless the text has ended.
  void convert_block() {
    constexpr std::size_t kEnoughBytes = 4096;
    constexpr char32_t kReplacement = 0xFFFD;
    if (bytes_.is_past_end()) return;

    do {
      unsigned code = 0;
      const bool is_valid = rapidjson::AutoUTF<unsigned>::Decode(units_, &code);
      append_utf8(ready_, is_valid ? code : kReplacement);
    } while (bytes_.has_buffered() && ready_.size() < kEnoughBytes);
    if (ends_inside_unit()) append_utf8(ready_, kReplacement);
  }

  /// RapidJSON would pass over half a unit in silence, and a file cut short would then seem whole.
  bool ends_inside_unit() const {
    const rapidjson::UTFType type = units_.GetType();
    const std::size_t unit_bytes =
        type == rapidjson::kUTF16LE || type == rapidjson::kUTF16BE ? 2 : 4;
    return bytes_.is_past_end() && bytes_.taken() % unit_bytes != 0;
  }

  ByteStream bytes_;
  rapidjson::AutoUTFInputStream<unsigned, ByteStream> units_;
  /// Text that is converted but not yet handed out.
  std::string ready_;
};

}  // namespace

Read as_utf8(Read bytes) {
  const auto reader = std::make_shared<Utf8Reader>(std::move(bytes));
  return [reader](char* buffer, std::size_t capacity) { return reader->read(buffer, capacity); };
}

std::string read_as_utf8(const Source& source, std::size_t most_bytes) {
  constexpr std::size_t kBlockBytes = 64 << 10;
  constexpr std::size_t kMebibyte = 1 << 20;
  const Read read = as_utf8(source.read);
  std::string text;
  std::string block(kBlockBytes, '\0');
  while (text.size() <= most_bytes) {
    const std::size_t count = read(block.data(), block.size());
    if (count == 0) return text;
    text.append(block, 0, count);
  }
  throw InputError(formatted("this text is past the limit of {} MiB", most_bytes / kMebibyte), {},
                   {.source = source.name}, {.fault = Fault::kTooLarge});
}

}  // namespace settle::text
