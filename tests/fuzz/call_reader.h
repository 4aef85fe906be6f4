// Turns a fuzzer's bytes into arguments for Direct3D calls.
#pragma once

#include <d3d8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

namespace rast8 {

// Its values are plausible more often than not. Past the end, it reads zeros.
class CallReader {
 public:
  explicit CallReader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  bool done() const { return next_ >= bytes_.size(); }
  UINT byte() { return done() ? 0 : bytes_[next_++]; }
  UINT below(std::size_t count) { return static_cast<UINT>(byte() % count); }

  DWORD bits() {
    DWORD value = 0;
    for (int i = 0; i < 4; ++i) value = value << 8 | byte();
    return value;
  }

  // Below `usual`, but now and then anything.
  DWORD integer(UINT usual) {
    const UINT code = byte();
    if (code < 240) return code % usual;
    return code < 248 ? bits() : ~DWORD{0} - (code - 248);
  }

  float real() {
    using Limits = std::numeric_limits<float>;
    constexpr std::array kOdd = {Limits::quiet_NaN(),
                                 Limits::infinity(),
                                 -Limits::infinity(),
                                 Limits::max(),
                                 Limits::lowest(),
                                 Limits::denorm_min(),
                                 3e9f,
                                 -1e5f};
    const UINT code = byte();
    if (code >= 248) return kOdd[code - 248];
    if (code >= 240) return std::bit_cast<float>(bits());
    const auto value = static_cast<float>(code);
    return code < 176 ? (code % 2 ? value : -value) / 128 : (value - 180) * 1.25f;
  }

  // Any struct or array of floats.
  template <class Floats>
  Floats reals() {
    std::array<float, sizeof(Floats) / 4> values{};
    for (float& value : values) value = real();
    return std::bit_cast<Floats>(values);
  }

  // Up to 64 floats, repeated.
  void fill(void* memory, std::size_t size) {
    std::vector<float> pattern(1 + below(64));
    for (float& value : pattern) value = real();
    for (std::size_t done = 0, step = 4 * pattern.size(); done < size; done += step) {
      std::memcpy(static_cast<char*>(memory) + done, pattern.data(), std::min(step, size - done));
    }
  }

  // The enumerations of Direct3D's headers hold any 31-bit value.
  template <class Enum>
  Enum option(UINT usual) {
    return static_cast<Enum>(integer(usual) & 0x7FFFFFFF);
  }

  D3DFORMAT format() {
    constexpr std::array kUsual = {D3DFMT_A8R8G8B8,     D3DFMT_R5G6B5, D3DFMT_D24S8,
                                   D3DFMT_D16_LOCKABLE, D3DFMT_DXT1,   D3DFMT_DXT5,
                                   D3DFMT_P8,           D3DFMT_V8U8};
    const UINT code = byte();
    return code < 160 ? kUsual[code % kUsual.size()] : static_cast<D3DFORMAT>(code - 160);
  }

  // A side or a count that is quick to work with, or one that no device allows.
  UINT size() {
    const UINT code = byte();
    return code < 250 ? (code < 128 ? 1u << code % 7 : code - 128) : 0x7FFFFFFF + code - 250;
  }

  RECT rect() { return {coordinate(), coordinate(), coordinate(), coordinate()}; }
  LONG coordinate() { return static_cast<LONG>(integer(80)); }

  template <class Slots>
  auto& slot(Slots& slots) {
    return slots[below(slots.size())];
  }

 private:
  std::span<const std::uint8_t> bytes_;
  std::size_t next_ = 0;
};

}  // namespace rast8
