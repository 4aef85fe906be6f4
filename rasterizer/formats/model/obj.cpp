// Reads Wavefront .obj files with tinyobjloader, and turns them left-handed.
#include <algorithm>
#include <istream>
#include <map>
#include <set>
#include <utility>

#include "base/float_color.h"
#include "formats/file/error.h"
#include "formats/file/path.h"
#include "formats/model/load.h"
#include "formats/model/mtl.h"
#include "formats/model/number.h"
#include "formats/model/obj_library.h"
#include "formats/model/polygon.h"
#include "formats/model/vertices.h"

namespace rast8::formats {
namespace {

// Text as a stream that knows which line was read last.
class LineStream : private std::streambuf, public std::istream {
 public:
  explicit LineStream(std::string_view text) : std::istream(this) {
    char* const first = const_cast<char*>(text.data());
    setg(first, first, first + text.size());
  }

  std::string_view line() const {
    std::string_view read(eback(), gptr());
    while (!read.empty() && is_blank(read.back())) read.remove_suffix(1);
    std::size_t start = read.size();
    while (start > 0 && !is_line_end(read[start - 1])) --start;
    return read.substr(start);
  }

  // What follows the line's keyword.
  std::string_view arguments() const {
    std::string_view rest = line();
    take_field(rest);
    return trimmed(rest);
  }

  const char* position() const { return gptr(); }

  std::size_t line_offset() const { return static_cast<std::size_t>(line().data() - eback()); }
};

// Receives tinyobjloader's statements. It reads vertices' numbers again, because the library takes
// a damaged one for zero.
class ObjReader : private tinyobj::MaterialReader {
 public:
  ObjReader(std::string_view text, std::filesystem::path folder, std::string encoding)
      : stream_(text), folder_(std::move(folder)), encoding_(std::move(encoding)) {
    mesh_.materials.clear();
  }

  // `saved` is the text before its lines were joined, by which messages count them.
  Model read(std::string_view saved) {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* self, auto...) { as_reader(self).add_position(); };
    callbacks.normal_cb = [](void* self, auto...) { as_reader(self).add_normal(); };
    callbacks.texcoord_cb = [](void* self, auto...) { as_reader(self).add_tex_coord(); };
    callbacks.usemtl_cb = [](void* self, auto...) { as_reader(self).use_material(); };
    callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      as_reader(self).add_face({corners, static_cast<std::size_t>(count)});
    };
    try {
      tinyobj::LoadObjWithCallback(stream_, callbacks, this, this);
    } catch (const Error& error) {
      throw error.in(line_at(saved, stream_.line_offset()));
    }
    if (mesh_.indices.empty()) throw Error(ErrorKind::kInvalidData, "the file has no faces");
    finish_mesh();
    model_.format = "Wavefront OBJ";
    model_.meshes.push_back(std::move(mesh_));
    model_.instances.emplace_back();
    return std::move(model_);
  }

 private:
  static ObjReader& as_reader(void* self) { return *static_cast<ObjReader*>(self); }

  std::string_view fields() const {
    const std::string_view arguments = stream_.arguments();
    return arguments.substr(0, arguments.find('#'));
  }

  static Vec3 take_vector(std::string_view& fields) {
    const auto next = [&] { return parse_field(take_field(fields)); };
    return {next(), next(), next()};
  }

  static Vec3 left_handed(Vec3 v) { return {v.x, v.y, 0 - v.z}; }

  static std::size_t count_fields(std::string_view fields) {
    std::size_t count = 0;
    while (!take_field(fields).empty()) ++count;
    return count;
  }

  void add_position() {
    std::string_view rest = fields();
    mesh_.positions.push_back(left_handed(take_vector(rest)));
    if (count_fields(rest) < 3) return;
    const Vec3 color = take_vector(rest);
    mesh_.diffuse.resize(mesh_.positions.size(), kOpaqueWhite);
    mesh_.diffuse.back() = pack_color({color.x, color.y, color.z, 1});
  }

  void add_normal() {
    std::string_view rest = fields();
    normals_.values.push_back(left_handed(take_vector(rest)));
  }

  void add_tex_coord() {
    std::string_view rest = fields();
    const float u = parse_field(take_field(rest));
    const std::string_view v = take_field(rest);
    tex_coords_.values.push_back({u, 1 - (v.empty() ? 0 : parse_field(v))});
  }

  // Indices count from 1, or back from the latest if they are negative.
  static std::uint32_t resolve(int index, std::size_t count, const char* what) {
    const std::int64_t place = index < 0 ? static_cast<std::int64_t>(count) + index : index - 1;
    if (place >= 0 && place < static_cast<std::int64_t>(count)) {
      return static_cast<std::uint32_t>(place);
    }
    throw Error(ErrorKind::kInvalidData, "the face uses " + std::string(what) + " " +
                                             std::to_string(index) + ", but there are " +
                                             std::to_string(count) + ", numbered from 1");
  }

  template <class Value>
  static void add_corner(Indexed<Value>& attribute, int index, const char* what) {
    const bool is_absent = index == 0 || attribute.values.empty();
    attribute.corners.push_back(is_absent ? kNoIndex
                                          : resolve(index, attribute.values.size(), what));
  }

  void add_face(std::span<const tinyobj::index_t> corners) {
    corners = corners.first(std::min(corners.size(), count_fields(fields())));
    if (corners.size() < 3) throw Error(ErrorKind::kInvalidData, "a face needs three vertices");
    const auto vertex = [&](const tinyobj::index_t& corner) {
      return resolve(corner.vertex_index, mesh_.positions.size(), "vertex");
    };
    outline_.clear();
    for (const tinyobj::index_t& corner : corners) {
      outline_.push_back(mesh_.positions[vertex(corner)]);
    }
    triangulate(outline_, triangles_);
    check_triangle_limit(mesh_.triangle_count() + triangles_.size());

    if (attribute_ == kNoIndex) {
      attribute_ = attributes_.try_emplace(material_, next_index(attributes_)).first->second;
    }
    for (const auto [a, b, c] : triangles_) {
      mesh_.attributes.push_back(attribute_);
      for (const std::uint32_t i : {a, c, b}) {
        mesh_.indices.push_back(vertex(corners[i]));
        add_corner(normals_, corners[i].normal_index, "normal");
        add_corner(tex_coords_, corners[i].texcoord_index, "texture coordinate");
      }
    }
  }

  void use_material() {
    material_ = stream_.arguments();
    attribute_ = kNoIndex;
  }

  // Called for each word of a mtllib line, which is one name with spaces, or several names.
  bool operator()(const std::string&, std::vector<tinyobj::material_t>*,
                  std::map<std::string, int>*, std::string*, std::string*) override {
    if (std::exchange(library_line_, stream_.position()) == stream_.position()) return false;
    std::string_view names = stream_.arguments();
    if (read_library(names)) return false;
    bool found = false;
    while (!names.empty()) found |= read_library(take_field(names));
    if (!found) model_.warn(cannot_find("material library", stream_.arguments()));
    lacks_library_ |= !found;
    return false;  // Keeps tinyobjloader from using the lists, which we leave empty.
  }

  bool read_library(std::string_view name) {
    if (!is_utf8(name)) return false;
    std::optional<std::filesystem::path> path;
    if (!is_network_path(name)) path = find_path(path_from_utf8(name), folder_);
    if (!path) path = find_path(path_from_utf8(name.substr(name.find_last_of("/\\") + 1)), folder_);
    std::error_code ignored;
    if (!path || !std::filesystem::is_regular_file(*path, ignored)) return false;
    // However many ways the model spells a library's name, it is read once.
    if (!libraries_.insert(std::filesystem::canonical(*path, ignored)).second) return true;
    model_.libraries.push_back(*path);
    read_mtl(*path, encoding_, model_);
    return true;
  }

  void find_materials() {
    std::map<std::string_view, std::uint32_t> by_name;
    for (std::uint32_t i = 0; i < model_.materials.size(); ++i) {
      by_name.emplace(model_.materials[i].name, i);
    }
    mesh_.materials.assign(attributes_.size(), kNoIndex);
    for (const auto& [name, attribute] : attributes_) {
      if (const auto found = by_name.find(name); found != by_name.end()) {
        mesh_.materials[attribute] = found->second;
      } else if (!name.empty() && !lacks_library_) {
        model_.warn("no material library has the material " + in_quotes(name));
      }
    }
  }

  void finish_mesh() {
    find_materials();
    if (!mesh_.diffuse.empty()) mesh_.diffuse.resize(mesh_.positions.size(), kOpaqueWhite);
    if (!tex_coords_.values.empty()) {
      std::ranges::replace(tex_coords_.corners, kNoIndex, next_index(tex_coords_.values));
      tex_coords_.values.emplace_back();
      assign_tex_coords(mesh_, std::move(tex_coords_));
    }
    if (normals_.values.empty()) return;
    // Where only some faces have normals, the others are flat.
    for (std::size_t i = 0; i < normals_.corners.size(); ++i) {
      if (normals_.corners[i] != kNoIndex) continue;
      normals_.corners[i] = next_index(normals_.values);
      normals_.values.push_back(normalized(mesh_.face_normal(i / 3)));
    }
    assign_normals(mesh_, std::move(normals_));
  }

  LineStream stream_;
  std::filesystem::path folder_;
  std::string encoding_;

  Model model_;
  Mesh mesh_;
  Indexed<Vec3> normals_;
  Indexed<Vec2> tex_coords_;

  std::string_view material_;
  std::uint32_t attribute_ = kNoIndex;  // That of `material_`, once a face has used it.
  std::map<std::string_view, std::uint32_t> attributes_;
  const char* library_line_ = nullptr;
  std::set<std::filesystem::path> libraries_;
  bool lacks_library_ = false;

  std::vector<Vec3> outline_;
  std::vector<std::array<std::uint32_t, 3>> triangles_;
};

// A backslash at the end of a line continues it. Offsets stay as they were.
std::string join_continued_lines(std::string_view text) {
  std::string joined(text);
  for (std::size_t at = 0; (at = joined.find('\\', at)) != joined.npos; ++at) {
    const std::string_view rest = text.substr(at + 1);
    if (rest.empty() || !is_line_end(rest[0])) continue;
    const std::size_t size = rest.starts_with("\r\n") ? 3 : 2;
    // A comment may end with a folder's name.
    if (at > 0 && (is_blank(text[at - 1]) || is_digit(text[at - 1]))) {
      joined.replace(at, size, size, ' ');
    }
  }
  return joined;
}

}  // namespace

Model parse_obj(std::string_view text, const std::filesystem::path& folder,
                const std::string& encoding) {
  if (text.find('\\') == text.npos) return ObjReader(text, folder, encoding).read(text);
  return ObjReader(join_continued_lines(text), folder, encoding).read(text);
}

}  // namespace rast8::formats
