#include "pc/set_cover/bit_table.hpp"

#include <numeric>
#include <unordered_set>

namespace settle::pc {

using bits::Word;

BitTable::Indexes BitTable::members(std::size_t index) const {
  Indexes members;
  bits::for_each_one(row(index), words_, [&](std::size_t column) {
    members.push_back(static_cast<std::uint32_t>(column));
  });
  return members;
}

BitTable BitTable::select(const Indexes& rows) const {
  BitTable selected(rows.size(), columns_, tracker());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    std::copy_n(row(rows[index]), words_, selected.row(index));
  }
  return selected;
}

BitTable BitTable::transposed() const {
  BitTable turned(columns_, rows_, tracker());
  for (std::size_t index = 0; index < rows_; ++index) {
    tracker().tick(words_);
    bits::for_each_one(row(index), words_,
                       [&](std::size_t column) { bits::set_bit(turned.row(column), index); });
  }
  return turned;
}

BitTable::Indexes BitTable::distinct_rows() const {
  const std::string empty(words_ * sizeof(Word), '\0');
  std::unordered_set<std::string_view> seen{empty};
  Indexes distinct;
  for (std::uint32_t index = 0; index < rows_; ++index) {
    tracker().tick(words_);
    if (seen.emplace(reinterpret_cast<const char*>(row(index)), empty.size()).second) {
      distinct.push_back(index);
    }
  }
  return distinct;
}

/// The rows that hold a row are the intersection of its members' columns. Members from all over the
/// row thin that out soonest, and words that have become 0 are dropped.
std::vector<std::pair<std::size_t, Word>> BitTable::rows_around(std::size_t index,
                                                                const BitTable& holders) const {
  const Indexes own = members(index);
  std::vector<std::pair<std::size_t, Word>> candidates;
  for (std::size_t word = 0; word < holders.words_; ++word) {
    const Word others = holders.row(own.front())[word] & holders.row(own.back())[word] &
                        ~(word == index / 64 ? Word{1} << index % 64 : 0);
    if (others != 0) candidates.emplace_back(word, others);
  }
  std::size_t stride = own.size() * 5 / 8 + 1;
  while (std::gcd(stride, own.size()) != 1) ++stride;
  for (std::size_t done = 0, at = 0; done < own.size() && !candidates.empty();
       ++done, at = (at + stride) % own.size()) {
    const Word* column = holders.row(own[at]);
    std::size_t kept = 0;
    for (const auto& candidate : candidates) {
      const std::pair thinned(candidate.first, candidate.second & column[candidate.first]);
      candidates[kept] = thinned;
      kept += thinned.second != 0 ? 1 : 0;
    }
    candidates.resize(kept);
  }
  return candidates;
}

void BitTable::for_each_inclusion(const std::function<bool(std::size_t, std::size_t)>& visit,
                                  bool in_parallel) const {
  const BitTable holders = transposed();
  tracker().pool().run(
      rows_,
      [&](std::size_t index, std::size_t /*worker*/) {
        if (index % 64 == 0) tracker().check();
        for (const auto& [word, others] : rows_around(index, holders)) {
          for (Word rest = others; rest != 0; rest &= rest - 1) {
            if (!visit(index, 64 * word + bits::lowest_one(rest))) return;
          }
        }
      },
      in_parallel && rows_ > 1000);
}

BitTable::Indexes BitTable::maximal_rows() const {
  Indexes rows = distinct_rows();
  select(rows).for_each_inclusion(
      [&](std::size_t inner, std::size_t /*outer*/) { return rows[inner] = UINT32_MAX, false; },
      true);
  std::erase(rows, UINT32_MAX);
  return rows;
}

BitTable::Indexes BitTable::minimal_rows() const {
  Indexes rows = distinct_rows();
  select(rows).for_each_inclusion(
      [&](std::size_t /*inner*/, std::size_t outer) { return rows[outer] = UINT32_MAX, true; },
      false);
  std::erase(rows, UINT32_MAX);
  return rows;
}

}  // namespace settle::pc
