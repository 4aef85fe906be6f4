// Reads a scene file's top level.
#include "app/scene/read/reader.h"

#include <fmt/format.h>

#include "formats/file/error.h"
#include "formats/file/path.h"

namespace rast8::scene {
namespace {

std::span<const Node> section(const Node& root, std::string_view name) {
  const Node* table = root.find(name);
  return table ? std::span(table->entries()) : std::span<const Node>();
}

// First of all, since a later format may have keys that this one does not.
void check_format(const Node& root) {
  const Node* format = root.find("format");
  if (!format) root.fail("a scene starts with format = 1");
  if (const DWORD number = word_of(*format).integer(1); number != 1) {
    format->fail(fmt::format("{} needs a newer rast8; this one reads only format = 1", number));
  }
}

void read_root(Reader& reader, const Node& root) {
  check_format(root);
  root.allow({"format", "description", "time", "target", "camera", "textures", "palettes", "lights",
              "models", "defaults", "presets", "step", "expect"});
  Scene& scene = reader.scene;
  if (const Node* node = root.find("description")) scene.description = node->string();
  if (const Node* node = root.find("time")) scene.time = word_of(*node).finite();
  if (const Node* node = root.find("target")) scene.target = read_target(*node);
  if (const Node* node = root.find("camera")) {
    scene.camera = CameraTrack{};
    read_camera(reader, *node, *scene.camera);
  }
  for (const Node& node : section(root, "textures")) add_texture(reader, node.key, node);
  for (const Node& node : section(root, "palettes")) add_palette(reader, node);
  for (const Node& node : section(root, "models")) add_model(reader, node.key, node);
  for (const Node& node : section(root, "lights")) {
    reader.lights.add(node.key, scene.lights.size());
    scene.lights.push_back(read_light(reader, node));
  }
  read_steps(reader, root);
  if (const Node* list = root.find("expect")) {
    for (const Node& table : list->elements()) add_expectation(reader, table);
  }
}

}  // namespace

std::size_t NameIndex::find(const Node& name) const {
  const auto found = indices_.find(name.string());
  if (found != indices_.end()) return found->second;
  std::vector<std::string_view> known;
  known.reserve(indices_.size());
  for (const auto& entry : indices_) known.push_back(entry.first);
  throw LineError(name.line, unknown_name(kind_, name.text, known));
}

void Reader::charge(const Node& cause, std::uint64_t bytes) {
  charged += bytes;
  if (charged > formats::kMaxFileBytes) cause.fail("the scene's data passes the limit of 1 GiB");
}

void Reader::count_primitives(const Node& step, std::uint64_t count) {
  primitives += count;
  if (primitives > formats::kMaxTriangles) {
    step.fail("the scene passes the limit of 50 million triangles, lines and points in a frame");
  }
}

std::filesystem::path Reader::path_of(const Node& name) const {
  if (name.string().empty() || name.text.find('\0') != std::string::npos)
    name.fail("expected a file name");
  // Merely opening one would hand Windows' credentials to whoever wrote the scene.
  if (formats::is_network_path(name.text)) name.fail("a scene may not name a network path");
  return formats::resolve_path(formats::path_from_utf8(name.text), scene.path.parent_path());
}

Scene read_scene(std::string_view text, const std::filesystem::path& path,
                 const FileSource& source) {
  Scene scene;
  scene.path = path;
  scene.name = formats::to_utf8(path.stem());
  scene.files = {path};
  try {
    const Node root = parse_document(text);
    Reader reader{scene, source};
    read_root(reader, root);
  } catch (const LineError& error) {
    throw formats::Error(formats::ErrorKind::kInvalidData, error.what())
        .in(fmt::format("{}:{}", formats::to_utf8(path), error.line));
  }
  return scene;
}

}  // namespace rast8::scene
