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
  return {std::move(name), std::move(read_some), size};
}

Source Source::from_file(const std::string& path) {
  os::OpenFile file = os::open_for_reading(path);
  return {path, std::move(file.read), file.size};
}

Source Source::from_standard_input() {
  const std::string name = "<stdin>";
  os::OpenFile file = os::open_standard_input(name);
  return {name, std::move(file.read), file.size};
}

std::string read_all(const Source& source) {
  std::string text;
  std::string block(1 << 16, '\0');
  while (const std::size_t count = source.read(block.data(), block.size())) {
    text.append(block, 0, count);
  }
  return text;
}

}  // namespace settle
