// Reads vertex text: a count, then a row for each vertex. Three rows make a triangle.
#include <algorithm>

#include "formats/file/error.h"
#include "formats/model/load.h"
#include "formats/model/number.h"

namespace rast8::formats {
namespace {

class VertexTextReader {
 public:
  explicit VertexTextReader(std::string_view text) : text_(text), rest_(text), line_(text) {}

  Mesh read() {
    try {
      const std::size_t count = read_count();
      if (!read_heading("data").empty()) fail("expected the first row on a line of its own");
      return read_rows(count);
    } catch (const Error& error) {
      throw error.in(line_at(text_, static_cast<std::size_t>(line_.data() - text_.data())));
    }
  }

 private:
  [[noreturn]] static void fail(const std::string& cause) {
    throw Error(ErrorKind::kInvalidData, cause);
  }

  // Moves to the next line that is not blank.
  bool next_line() {
    rest_ = trimmed(rest_);
    if (rest_.empty()) return false;
    const auto end = std::ranges::find_if(rest_, is_line_end);
    line_ = rest_.substr(0, static_cast<std::size_t>(end - rest_.begin()));
    rest_.remove_prefix(line_.size());
    return true;
  }

  // What follows the colon of the next line, whose label, without blanks, must be `label`.
  std::string_view read_heading(std::string_view label) {
    const std::size_t colon = next_line() ? line_.find(':') : line_.npos;
    std::string found = lower_case(line_.substr(0, colon));
    std::erase_if(found, is_blank);
    if (colon == line_.npos || found != label) {
      fail("vertex text starts with the lines \"Vertex Count: N\" and \"Data:\"");
    }
    return trimmed(line_.substr(colon + 1));
  }

  std::size_t read_count() {
    const std::string_view field = read_heading("vertexcount");
    const char* at = field.data();
    const double count = parse_number(at, at + field.size()).value_or(-1);
    if (!std::ranges::all_of(field, is_digit) || count < 0 || std::fmod(count, 3) != 0) {
      fail("the vertex count, " + in_quotes(field) + ", is not a multiple of 3");
    }
    constexpr double kShortestRow = 16;  // So 1 GiB holds less than the limit of triangles.
    if (count * kShortestRow > static_cast<double>(rest_.size())) {
      fail("the vertex count, " + std::string(field) + ", is more than the file has room for");
    }
    return static_cast<std::size_t>(count);
  }

  Mesh read_rows(std::size_t count) {
    Mesh mesh;
    std::vector<float>& tex_coords = mesh.tex_coords.emplace_back().values;
    for (std::uint32_t i = 0; i < count; ++i) {
      if (!next_line()) {
        fail("the file ends after " + std::to_string(i) + " of " + std::to_string(count) + " rows");
      }
      std::string_view row = line_;
      const auto next = [&] { return parse_field(take_field(row)); };
      mesh.positions.push_back({next(), next(), next()});
      tex_coords.insert(tex_coords.end(), {next(), next()});
      mesh.normals.push_back({next(), next(), next()});
      if (!take_field(row).empty()) fail("a row has 8 numbers: x y z u v nx ny nz");
      mesh.indices.push_back(i);
    }
    if (next_line()) fail("there are more rows than the vertex count, " + std::to_string(count));
    mesh.attributes.resize(mesh.triangle_count());
    return mesh;
  }

  std::string_view text_, rest_, line_;
};

}  // namespace

Model parse_vertex_text(std::string_view text) {
  Model model;
  model.format = "vertex text";
  model.meshes.push_back(VertexTextReader(text).read());
  model.instances.emplace_back();
  return model;
}

}  // namespace rast8::formats
