// What the tests of models share: files, snippets of .x, and matchers.
#pragma once

#include <d3dx8.h>
#include <gmock/gmock.h>
#include <rast8/model.h>

#include <cmath>
#include <string>

#include "formats/file/error.h"
#include "formats/file/file.h"
#include "formats/file/path.h"
#include "formats/model/load.h"
#include "tests/images/scratch_folder.h"

namespace rast8::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

inline std::filesystem::path x_case(std::string_view name) {
  return formats::path_from_utf8(RAST8_SOURCE_DIR "/tests/model/x-cases/" + std::string(name));
}

inline std::filesystem::path model_asset(std::string_view name) {
  return formats::path_from_utf8(RAST8_SOURCE_DIR "/assets/models/" + std::string(name));
}

inline std::string contents_of(const std::filesystem::path& path) {
  return std::string(formats::as_text(formats::read_file(path)));
}

inline std::string x_text(const std::string& objects) { return "xof 0303txt 0032\n" + objects; }

// A triangle that faces -z, with `children` inside it.
inline std::string x_triangle(const std::string& children = "", const std::string& name = "") {
  return "Mesh " + name + " { 3; 0;0;0;, 0;1;0;, 1;0;0;; 1; 3;0,1,2;; " + children + " }\n";
}

inline std::string x_translation(int x, int y, int z) {
  return "1,0,0,0, 0,1,0,0, 0,0,1,0, " + std::to_string(x) + "," + std::to_string(y) + "," +
         std::to_string(z) + ",1;;";
}

inline formats::Model parse(std::string_view contents, const char* name = "test.x",
                            const std::string& encoding = "") {
  const formats::ByteSpan bytes = std::as_bytes(std::span(contents));
  return formats::parse_model({bytes.begin(), bytes.end()}, name, encoding);
}

// The message with which the contents are refused, or "accepted".
inline std::string refusal(std::string_view contents, const char* name = "test.x",
                           const std::string& encoding = "") {
  try {
    parse(contents, name, encoding);
    return "accepted";
  } catch (const formats::Error& error) {
    return error.what();
  }
}

class ModelFolder : public ScratchFolder {
 public:
  std::filesystem::path write(std::string_view name, std::string_view contents) const {
    const std::filesystem::path file = path / formats::path_from_utf8(name);
    std::filesystem::create_directories(file.parent_path());
    formats::write_file(file, contents);
    return file;
  }

  Model load_x(const std::string& objects, const ModelOptions& options = {}) const {
    return Model(write("model.x", x_text(objects)), options);
  }
};

MATCHER_P3(IsAt, x, y, z, "") {
  *result_listener << "which is (" << arg.x << ", " << arg.y << ", " << arg.z << ")";
  const auto is_near = [](double a, double b) { return std::abs(a - b) < 1e-4; };
  return is_near(arg.x, x) && is_near(arg.y, y) && is_near(arg.z, z);
}

}  // namespace rast8::test
