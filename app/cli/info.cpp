// rast8 info: a model's frames, meshes, materials, textures and animations.
#include "app/cli/info.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rast8/model.h>

#include <nlohmann/json.hpp>

#include "app/scene/names.h"
#include "formats/file/path.h"

namespace rast8::cli {
namespace {

using InfoJson = nlohmann::ordered_json;

// The shortest decimal that gives this float, as a double would print it with 17 digits.
InfoJson float_json(float value) { return InfoJson::parse(fmt::format("{}", value + 0.0f)); }

InfoJson floats_json(std::initializer_list<float> values) {
  InfoJson list = InfoJson::array();
  for (const float value : values) list.push_back(float_json(value));
  return list;
}

InfoJson color_json(const D3DCOLORVALUE& c) { return floats_json({c.r, c.g, c.b, c.a}); }
InfoJson vector_json(const D3DVECTOR& v) { return floats_json({v.x, v.y, v.z}); }
InfoJson index_json(std::optional<std::size_t> index) {
  return index ? InfoJson(*index) : InfoJson();
}

template <class Item, class Describe>
InfoJson list_json(const std::vector<Item>& items, const Describe& describe) {
  InfoJson list = InfoJson::array();
  for (const Item& item : items) list.push_back(describe(item));
  return list;
}

InfoJson model_json(const Model& model) {
  const auto frame = [](const ModelFrame& f) -> InfoJson {
    return {{"name", f.name},
            {"parent", index_json(f.parent)},
            {"meshes", f.meshes},
            {"bone", f.is_bone}};
  };
  const auto mesh = [](const ModelMesh& m) -> InfoJson {
    return {{"name", m.name},           {"vertices", m.vertices},
            {"triangles", m.triangles}, {"fvf", scene::fvf_name(m.fvf)},
            {"materials", m.materials}, {"bones", m.bones}};
  };
  const auto material = [](const ModelMaterial& m) -> InfoJson {
    return {{"name", m.name},
            {"diffuse", color_json(m.material.Diffuse)},
            {"specular", color_json(m.material.Specular)},
            {"emissive", color_json(m.material.Emissive)},
            {"power", float_json(m.material.Power)},
            {"texture", index_json(m.texture)}};
  };
  const auto texture = [](const ModelTexture& t) -> InfoJson {
    return {{"name", t.name},
            {"path", t.path.empty() ? InfoJson() : InfoJson(formats::to_utf8(t.path))},
            {"width", t.width},
            {"height", t.height},
            {"alpha", t.has_alpha}};
  };
  const auto animation = [](const ModelAnimation& a) -> InfoJson {
    return {{"name", a.name},
            {"seconds", a.seconds},
            {"ticks_per_second", a.ticks_per_second},
            {"tracks", a.tracks}};
  };
  const ModelBounds bounds = model.bounds();
  return {{"file", formats::to_utf8(model.files()[0])},
          {"format", model.format()},
          {"triangles", model.triangle_count()},
          {"bones", model.bone_count()},
          {"animation_sets", model.animations().size()},
          {"bounds", {{"min", vector_json(bounds.min)}, {"max", vector_json(bounds.max)}}},
          {"frames", list_json(model.frames(), frame)},
          {"meshes", list_json(model.meshes(), mesh)},
          {"materials", list_json(model.materials(), material)},
          {"textures", list_json(model.textures(), texture)},
          {"animations", list_json(model.animations(), animation)},
          {"warnings", model.warnings()}};
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string_view name_or_unnamed(const std::string& name) {
  return name.empty() ? "(unnamed)" : std::string_view(name);
}

void print_frames(const Model& model) {
  if (!model.frames().empty()) fmt::print("\nFrames\n");
  std::vector<std::size_t> depths;
  for (const ModelFrame& frame : model.frames()) {
    depths.push_back(frame.parent ? depths[*frame.parent] + 1 : 1);
    fmt::print("{:{}}{}{}", "", 2 * depths.back(), name_or_unnamed(frame.name),
               frame.is_bone ? " (bone)" : "");
    if (!frame.meshes.empty()) fmt::print(": mesh {}", fmt::join(frame.meshes, ", "));
    fmt::print("\n");
  }
}

template <class Item, class Describe>
void print_list(std::string_view heading, const std::vector<Item>& items,
                const Describe& describe) {
  if (!items.empty()) fmt::print("\n{}\n", heading);
  for (std::size_t i = 0; i < items.size(); ++i) {
    fmt::print("  {} {}: {}\n", i, name_or_unnamed(items[i].name), describe(items[i]));
  }
}

std::string describe_mesh(const ModelMesh& mesh) {
  std::string text =
      fmt::format("{}, {}, {}", counted(mesh.vertices, "vertex", "vertices"),
                  counted(mesh.triangles, "triangle", "triangles"), scene::fvf_name(mesh.fvf));
  if (!mesh.bones.empty()) text += ", " + counted(mesh.bones.size(), "bone", "bones");
  if (!mesh.materials.empty())
    text += fmt::format(", material {}", fmt::join(mesh.materials, ", "));
  return text;
}

std::string describe_material(const ModelMaterial& entry) {
  const auto rgb = [](const D3DCOLORVALUE& c) {
    return fmt::format("({:.3g}, {:.3g}, {:.3g})", c.r, c.g, c.b);
  };
  const auto shows = [](const D3DCOLORVALUE& c) { return c.r != 0 || c.g != 0 || c.b != 0; };
  const D3DMATERIAL8& m = entry.material;
  std::string text = "diffuse " + rgb(m.Diffuse);
  if (m.Diffuse.a < 1) text += fmt::format(", alpha {:.3g}", m.Diffuse.a);
  if (shows(m.Specular)) text += fmt::format(", specular {}, power {:g}", rgb(m.Specular), m.Power);
  if (shows(m.Emissive)) text += ", emissive " + rgb(m.Emissive);
  if (entry.texture) text += fmt::format(", texture {}", *entry.texture);
  return text;
}

std::string describe_texture(const ModelTexture& texture) {
  if (texture.path.empty()) return "missing";
  return fmt::format("{}, {}x{}{}", formats::to_utf8(texture.path), texture.width, texture.height,
                     texture.has_alpha ? " with alpha" : "");
}

std::string describe_animation(const ModelAnimation& animation) {
  return fmt::format("{:.4g} s at {:g} ticks a second, {}", animation.seconds,
                     animation.ticks_per_second, counted(animation.tracks, "track", "tracks"));
}

void print_model(const Model& model) {
  fmt::print("{}: {}\n{}, {}, {}\n", formats::to_utf8(model.files()[0]), model.format(),
             counted(model.triangle_count(), "triangle", "triangles"),
             counted(model.bone_count(), "bone", "bones"),
             counted(model.animations().size(), "animation set", "animation sets"));
  const auto [low, high] = model.bounds();
  fmt::print("Bounds at rest: ({:.4g}, {:.4g}, {:.4g}) to ({:.4g}, {:.4g}, {:.4g})\n", low.x, low.y,
             low.z, high.x, high.y, high.z);
  print_frames(model);
  print_list("Meshes", model.meshes(), describe_mesh);
  print_list("Materials", model.materials(), describe_material);
  print_list("Textures", model.textures(), describe_texture);
  print_list("Animation sets", model.animations(), describe_animation);
}

}  // namespace

ExitStatus run_info(const InfoOptions& options) {
  const Model model(options.file, {.encoding = options.encoding});
  for (const std::string& warning : model.warnings()) print_warning(warning);
  if (options.json) {
    fmt::print("{}\n", model_json(model).dump(2, ' ', false, InfoJson::error_handler_t::replace));
  } else {
    print_model(model);
  }
  return ExitStatus::kFine;
}

}  // namespace rast8::cli
