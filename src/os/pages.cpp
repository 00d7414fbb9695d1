// Large blocks come straight from the kernel, and small ones from the heap.
#include "os/pages.hpp"

#include <cstdint>
#include <new>

#include "base/word.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace settle::os {
namespace {

constexpr std::align_val_t kCacheLine{64};

#ifdef __linux__
constexpr std::size_t kHugePage = std::size_t{2} << 20;

/// Rounds up to whole pages, on any processor.
std::size_t mapped_size(std::size_t bytes) {
  constexpr std::size_t kLargestSmallPage = 64 << 10;
  return bits::divide_up(bytes, kLargestSmallPage) * kLargestSmallPage;
}

/// The kernel uses a huge page only at an address that is a multiple of its size, and mmap does not
/// promise that. So this maps one huge page too many, and gives back both ends.
///
///   mapped   block
///   | lead   | size                | kHugePage - lead |
void* map_huge(std::size_t bytes) {
  const std::size_t size = mapped_size(bytes);
  void* mapped =
      mmap(nullptr, size + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();

  const std::size_t lead =
      (kHugePage - reinterpret_cast<std::uintptr_t>(mapped) % kHugePage) % kHugePage;
  char* block = static_cast<char*>(mapped) + lead;
  if (lead != 0) munmap(mapped, lead);
  munmap(block + size, kHugePage - lead);

  // The tail stays in small pages, so that no more is resident than was asked for.
  madvise(block, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
  return block;
}
#endif

}  // namespace

void* allocate_pages(std::size_t bytes) {
#ifdef __linux__
  if (bytes >= kHugePage) return map_huge(bytes);
#endif
  return ::operator new(bytes, kCacheLine);
}

void free_pages(void* block, [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef __linux__
  if (bytes >= kHugePage) {
    munmap(block, mapped_size(bytes));
    return;
  }
#endif
  ::operator delete(block, kCacheLine);
}

}  // namespace settle::os
