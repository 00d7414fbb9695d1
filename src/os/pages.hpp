// An allocator for large tables.
#pragma once

#include <cstddef>
#include <vector>

namespace settle::os {

/// Allocates memory that is aligned to a cache line. On Linux a large block is mapped in huge
/// pages, since a page fault for every 4 KiB would cost more than filling the block. Throws
/// std::bad_alloc.
void* allocate_pages(std::size_t bytes);
/// `bytes` must be the size that was allocated.
void free_pages(void* block, std::size_t bytes) noexcept;

template <class Value>
struct PageAllocator {
  using value_type = Value;

  PageAllocator() = default;
  template <class Other>
  explicit PageAllocator(const PageAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t count) {
    return static_cast<Value*>(allocate_pages(count * sizeof(Value)));
  }
  void deallocate(Value* block, std::size_t count) noexcept {
    free_pages(block, count * sizeof(Value));
  }

  friend bool operator==(const PageAllocator&, const PageAllocator&) = default;
};

template <class Value>
using PageVector = std::vector<Value, PageAllocator<Value>>;

}  // namespace settle::os
