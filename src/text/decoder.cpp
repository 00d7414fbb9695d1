#include "text/decoder.hpp"

#include <rapidjson/encodedstream.h>

#include <memory>
#include <string>
#include <utility>

#include "base/quote.hpp"
#include "settle/error.hpp"
#include "settle/source.hpp"

namespace settle::text {
namespace {

/// A Read as a RapidJSON byte stream.
// NOLINTBEGIN(readability-identifier-naming): the names are RapidJSON's.
struct ByteStream {
  using Ch = char;

  Read read;
  std::string block{};
  std::size_t next = 0;
  std::size_t total = 0;
  bool ended = false;

  bool fetch() {
    std::string more(4096, '\0');
    more.resize(read && !ended ? read(more.data(), more.size()) : 0);
    block = block.substr(std::exchange(next, 0)) + more;
    total += more.size();
    return !more.empty();
  }

  /// Null for text that starts with two plain characters: someone who has typed "Q0" and Enter is
  /// waiting.
  const char* Peek4() {
    const auto is_plain = [&] {
      return block.size() >= 2 && static_cast<signed char>(block[0]) > 0 &&
             static_cast<signed char>(block[1]) > 0;
    };
    while (block.size() < 4 && !is_plain() && fetch()) continue;
    head = block.substr(0, 4) + "    ";
    return is_plain() ? nullptr : head.data();
  }

  char Take() {
    ended = next == block.size() && !fetch();
    return ended ? '\0' : block[next++];
  }

  std::string head{};
};
// NOLINTEND(readability-identifier-naming)

class Utf8Reader {
 public:
  explicit Utf8Reader(Read read) : bytes_{std::move(read)}, units_(bytes_) {
    // The stream of units is always one ahead.
    if (units_.GetType() == rapidjson::kUTF8 && !bytes_.ended) {
      ready_ = bytes_.block.substr(bytes_.next - 1);
    }
  }

  std::size_t read(char* buffer, std::size_t capacity) {
    if (ready_.empty() && !bytes_.ended) {
      if (units_.GetType() == rapidjson::kUTF8) return bytes_.read(buffer, capacity);
      convert_block();
    }
    const std::size_t count = ready_.copy(buffer, capacity);
    ready_.erase(0, count);
    return count;
  }

 private:
  void convert_block() {
    constexpr char32_t kReplacement = 0xFFFD;
    do {
      unsigned code = 0;
      append_utf8(ready_,
                  rapidjson::AutoUTF<unsigned>::Decode(units_, &code) ? code : kReplacement);
    } while (bytes_.next < bytes_.block.size() && ready_.size() < bytes_.block.size());
    const bool is_cut_short = bytes_.total % (units_.GetType() <= rapidjson::kUTF16BE ? 2 : 4) != 0;
    if (bytes_.ended && is_cut_short) append_utf8(ready_, kReplacement);
  }

  ByteStream bytes_;
  rapidjson::AutoUTFInputStream<unsigned, ByteStream> units_;
  std::string ready_;
};

}  // namespace

Read as_utf8(Read bytes) {
  return [reader = std::make_shared<Utf8Reader>(std::move(bytes))](
             char* buffer, std::size_t capacity) { return reader->read(buffer, capacity); };
}

std::string read_as_utf8(const Source& source, std::size_t most_bytes) {
  const Read read = as_utf8(source.read);
  std::string text;
  std::string block(1 << 16, '\0');
  while (const std::size_t count = read(block.data(), block.size())) {
    text.append(block, 0, count);
    if (text.size() > most_bytes) {
      throw InputError(
          "this text is past the limit of " + std::to_string(most_bytes >> 20) + " MiB", {},
          {source.name}, {Fault::kTooLarge});
    }
  }
  return text;
}

}  // namespace settle::text
