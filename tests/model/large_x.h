// Small .x files that stand for a great deal, for the tests of limits.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>

#include "tests/model/fixture.h"
#include "tests/support/repeated.h"

namespace rast8::test {

template <class Number>
std::string bytes_of(Number number) {
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

inline std::string mszip_block(std::string text) {
  std::string deflated(text.size() + 64, '\0');
  z_stream stream{};
  deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(deflated.data());
  stream.avail_out = static_cast<uInt>(deflated.size());
  deflate(&stream, Z_FINISH);
  deflated.resize(stream.total_out);
  deflateEnd(&stream);
  return bytes_of(static_cast<std::uint16_t>(text.size())) +
         bytes_of(static_cast<std::uint16_t>(deflated.size() + 2)) + "CK" + deflated;
}

// Inflates to 1 GiB after its header, whatever size it states. `kind` is "tzip" or "bzip".
inline std::string mszip_bomb(const std::string& kind, std::uint32_t stated_size) {
  return "xof 0303" + kind + "0032" + bytes_of(stated_size) +
         repeated(mszip_block(std::string(32768, ' ')), 32768);
}

inline std::string nested_frames(std::size_t depth) {
  return x_text(repeated("Frame {", depth) + repeated("}", depth));
}

// Each frame refers to the one before it `references` times.
inline std::string chained_frames(int depth, std::size_t references = 1) {
  std::string text = x_text("Frame F1 {}");
  for (int i = 2; i <= depth; ++i) {
    const std::string reference = "{F" + std::to_string(i - 1) + "}";
    text += "Frame F" + std::to_string(i) + "{" + repeated(reference, references) + "}";
  }
  return text;
}

// 10,000 instances of 5,000 triangles.
inline std::string fifty_million_triangles() {
  return x_text("Mesh M { 1; 0;0;0; 1; 5002;" + repeated("0,", 5002) + "} Frame Row {" +
                repeated("{M}", 100) + "} Frame {" + repeated("{Row}", 100) + "}");
}

}  // namespace rast8::test
