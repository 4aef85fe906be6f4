// Reads the small tables: target, camera, light and material.
#include "app/scene/read/reader.h"
#include "base/pixel_format.h"

namespace rast8::scene {
namespace {

// Reads the keys that a table has, each into its field.
struct Fields {
  Reader& reader;
  const Node& table;

  template <class Field, class Value>
  void read(std::string_view key, Field& field, Value (*read_value)(Reader&, const Node&)) const {
    if (const Node* node = table.find(key)) field = read_value(reader, *node);
  }

  void read(std::string_view key, bool& field) const {
    if (const Node* node = table.find(key)) field = word_of(*node).boolean();
  }
};

}  // namespace

D3DFORMAT read_depth_format(const Node& node) {
  std::vector<Name> names(depth_formats().begin(), depth_formats().end());
  names.push_back({"NONE", D3DFMT_UNKNOWN});
  return static_cast<D3DFORMAT>(word_of(node).name(names));
}

Target read_target(const Node& table) {
  table.allow({"size", "format", "depth", "alpha"});
  Target target;
  if (const Node* node = table.find("size")) {
    const std::vector<Word> size = words_of(*node);
    require_length(size, {2}, "[width, height]");
    target.size = {size[0].integer(1, kMaxSide), size[1].integer(1, kMaxSide)};
  }
  if (const Node* node = table.find("format")) {
    target.format = static_cast<D3DFORMAT>(word_of(*node).name(color_formats()));
  }
  if (const Node* node = table.find("depth")) target.depth = read_depth_format(*node);
  if (const Node* node = table.find("alpha")) {
    target.alpha = word_of(*node).boolean();
    if (target.alpha && find_format(target.format)->alpha.bits == 0) {
      node->fail(format_name(target.format) + " has no alpha; set format = \"A8R8G8B8\"");
    }
  }
  return target;
}

Light read_light(Reader& reader, const Node& table) {
  table.allow({"type", "diffuse", "specular", "ambient", "position", "direction", "range",
               "falloff", "attenuation0", "attenuation1", "attenuation2", "theta", "phi",
               "follows_camera"});
  Light light;
  light.name = table.key;
  if (const Node* node = table.find("type")) {
    const bool unset = node->kind == NodeKind::kInteger && node->number == 0;
    light.type = static_cast<D3DLIGHTTYPE>(unset ? 0 : word_of(*node).name(light_types()));
  } else if (table.find("position")) {
    table.fail("a light with a position needs type = \"POINT\" or \"SPOT\"");
  }
  const Fields fields{reader, table};
  fields.read("diffuse", light.diffuse, read_color);
  fields.read("specular", light.specular, read_color);
  fields.read("ambient", light.ambient, read_color);
  fields.read("position", light.position, read_vector);
  fields.read("direction", light.direction, read_vector);
  fields.read("range", light.range, read_scalar);
  fields.read("falloff", light.falloff, read_scalar);
  fields.read("attenuation0", light.attenuation[0], read_scalar);
  fields.read("attenuation1", light.attenuation[1], read_scalar);
  fields.read("attenuation2", light.attenuation[2], read_scalar);
  fields.read("theta", light.theta, read_angle);
  fields.read("phi", light.phi, read_angle);
  fields.read("follows_camera", light.follows_camera);
  return light;
}

void read_camera(Reader& reader, const Node& table, CameraTrack& camera) {
  table.allow({"eye", "at", "up", "fov", "near", "far", "aspect", "orthographic", "right_handed"});
  const Fields fields{reader, table};
  fields.read("eye", camera.eye, read_vector);
  fields.read("at", camera.target, read_vector);
  fields.read("up", camera.up, read_vector);
  fields.read("fov", camera.fov, read_angle);
  fields.read("near", camera.z_near, read_scalar);
  fields.read("far", camera.z_far, read_scalar);
  fields.read("orthographic", camera.fixed.orthographic);
  fields.read("right_handed", camera.fixed.right_handed);
  if (const Node* node = table.find("aspect")) camera.fixed.aspect = word_of(*node).real();
}

void read_material(Reader& reader, const Node& table, Material& material) {
  table.allow({"diffuse", "ambient", "specular", "emissive", "power"});
  const Fields fields{reader, table};
  fields.read("diffuse", material.diffuse, read_color);
  fields.read("ambient", material.ambient, read_color);
  fields.read("specular", material.specular, read_color);
  fields.read("emissive", material.emissive, read_color);
  fields.read("power", material.power, read_scalar);
}

}  // namespace rast8::scene
