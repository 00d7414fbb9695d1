// The ready-made sources: a string, a file and standard input.
#include "settle/source.hpp"

#include <utility>

#include "os/files.hpp"

namespace settle {

Source Source::from_text(std::string text, std::string name) {
  const std::size_t size = text.size();
  auto read_some = [text = std::move(text), used = std::size_t{0}](char* buffer,
                                                                   std::size_t capacity) mutable {
    const std::size_t count = text.copy(buffer, capacity, used);
    used += count;
    return count;
  };
  return {.name = std::move(name), .read = std::move(read_some), .size_hint = size};
}

Source Source::from_file(const std::string& path) {
  os::OpenFile file = os::open_for_reading(path);
  return {.name = path, .read = std::move(file.read), .size_hint = file.size};
}

Source Source::from_standard_input() {
  const std::string name = "<stdin>";
  os::OpenFile file = os::open_standard_input(name);
  return {.name = name, .read = std::move(file.read), .size_hint = file.size};
}

std::string read_all(const Source& source) {
  constexpr std::size_t kBlockBytes = 64 << 10;
  std::string text;
  std::string block(kBlockBytes, '\0');
  while (true) {
    const std::size_t count = source.read(block.data(), block.size());
    if (count == 0) return text;
    text.append(block, 0, count);
  }
}

}  // namespace settle
