// A set of boards in the order of their adding, within a fixed amount of memory.
//
// A node for each board, as std::unordered_set has, would stay with the allocator when the set goes, and
// count against the memory limit of whatever runs next. These two arrays go back to the system.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "libgen/system/memory.hpp"

namespace dropforge::puzzle {

template <class Board>
class BoardSet {
 public:
  explicit BoardSet(std::size_t most_bytes)
      : most_boards_(std::min<std::size_t>(most_bytes / kBytesPerBoard, UINT32_MAX / 4)) {}

  std::size_t size() const { return size_; }
  const Board& operator[](std::size_t index) const { return boards_[index]; }

  bool contains(const Board& board) { return size_ > 0 && slot_for(board) != 0; }

  /// False if the board is new and there is no room for it.
  bool add(const Board& board) {
    if (size_ == slots_.size() / 2 && !grow()) return contains(board);
    if (std::uint32_t& slot = slot_for(board); slot == 0) {
      boards_[size_++] = board;
      slot = static_cast<std::uint32_t>(size_);
    }
    return true;
  }

 private:
  /// Two slots a board, and a quarter more for the old arrays while the set grows.
  static constexpr std::size_t kBytesPerBoard = (sizeof(Board) + 2 * sizeof(std::uint32_t)) * 5 / 4;
  static constexpr std::size_t kFirstBoards = 1024;

  /// Holds a board's index plus one, or 0.
  std::uint32_t& slot_for(const Board& board) {
    std::size_t at = ((board.hash() >> 32) * slots_.size()) >> 32;
    while (slots_[at] != 0 && !(boards_[slots_[at] - 1] == board)) at = at + 1 == slots_.size() ? 0 : at + 1;
    return slots_[at];
  }

  bool grow() {
    if (size_ == most_boards_) return false;
    std::size_t room = most_boards_;
    while (room / 4 > std::max(size_, kFirstBoards)) room /= 4;
    TableMemory boards = allocate_unused(room * sizeof(Board));
    TableMemory slots = allocate_zeroed(2 * room * sizeof(std::uint32_t));
    if (!boards || !slots) return false;
    std::copy_n(boards_, size_, reinterpret_cast<Board*>(boards.get()));
    board_memory_ = std::move(boards);
    slot_memory_ = std::move(slots);
    boards_ = reinterpret_cast<Board*>(board_memory_.get());
    slots_ = {reinterpret_cast<std::uint32_t*>(slot_memory_.get()), 2 * room};
    for (std::size_t i = 0; i < size_; ++i) slot_for(boards_[i]) = static_cast<std::uint32_t>(i + 1);
    return true;
  }

  std::size_t most_boards_;
  std::size_t size_ = 0;
  TableMemory board_memory_;
  TableMemory slot_memory_;
  Board* boards_ = nullptr;
  std::span<std::uint32_t> slots_;
};

}  // namespace dropforge::puzzle
