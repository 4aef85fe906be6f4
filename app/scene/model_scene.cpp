// Models in scenes, and the scene that shows a model file by itself.
#include "app/scene/model_scene.h"

#include <d3dx8.h>

#include <algorithm>
#include <cmath>

#include "base/trigonometry.h"
#include "formats/file/path.h"

namespace rast8::scene {
namespace {

constexpr D3DCOLOR kBackdrop = 0xFF303844;
constexpr D3DCOLOR kAmbient = 0xFF484848;
constexpr Vector3 kTowardsEye{0.48F, 0.36F, -0.8F};  // Unit length: in front, to the right, above.

// Visits each posed triangle's normal, whose length is twice its area, until `visit` returns true.
template <class Visit>
bool any_face_normal(const Model& model, Visit visit) {
  for (std::size_t instance = 0; instance < model.instances().size(); ++instance) {
    const std::vector<ModelVertex> vertices = model.posed_vertices(instance);
    const auto indices = model.indices(model.instances()[instance].mesh);
    const auto corner = [&](std::size_t i) { return D3DXVECTOR3(vertices[indices[i]].position); };
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      const D3DXVECTOR3 first = corner(i + 1) - corner(i), second = corner(i + 2) - corner(i);
      D3DXVECTOR3 normal;
      if (visit(*D3DXVec3Cross(&normal, &first, &second))) return true;
    }
  }
  return false;
}

// The start, unless the model then has next to no surface: some effects grow from nothing.
double opening_time(Model model, std::size_t animation) {
  const auto area_at = [&](double time) {
    model.pose(time, animation);
    double area = 0;
    any_face_normal(model, [&](const D3DXVECTOR3& normal) {
      area += D3DXVec3Length(&normal) / 2;
      return false;
    });
    return area;
  };
  const double middle = model.animations()[animation].seconds / 2;
  return area_at(0) * 100 < area_at(middle) ? middle : 0;
}

bool shows_a_front_face(const Model& model, const D3DXVECTOR3& towards_eye) {
  return any_face_normal(
      model, [&](const D3DXVECTOR3& normal) { return D3DXVec3Dot(&normal, &towards_eye) > 0; });
}

// The usual side, unless that is the back of a one-sided sheet.
Vector3 viewing_side(const Model& posed) {
  const D3DXVECTOR3 usual(kTowardsEye.data());
  if (shows_a_front_face(posed, usual) || !shows_a_front_face(posed, -usual)) return kTowardsEye;
  return {-usual.x, -usual.y, -usual.z};
}

// Fits the sphere round the bounds, so that the model stays in view from every side.
CameraTrack framing(const ModelBounds& bounds, const Vector3& towards_eye) {
  const auto [low, high] = bounds;
  Vector3 centre{low.x / 2 + high.x / 2, low.y / 2 + high.y / 2, low.z / 2 + high.z / 2};
  const double x = high.x - centre[0], y = high.y - centre[1], z = high.z - centre[2];
  double radius = std::sqrt(x * x + y * y + z * z);
  if (!std::isfinite(radius)) centre = {};
  if (!std::isfinite(radius) || radius == 0) radius = 1;

  Camera camera;
  camera.fov = kPi / 6;
  camera.fov_fits_width = true;
  const auto distance = static_cast<float>(std::min(radius / exact_sin(camera.fov / 2), 1e36));
  camera.at = centre;
  for (std::size_t i = 0; i < 3; ++i) camera.eye[i] = centre[i] + towards_eye[i] * distance;
  camera.z_near = distance / 16;
  camera.z_far = distance * 4;
  return {camera};
}

Light studio_light(const char* name, const Vector3& direction, float diffuse, float specular) {
  Light light;
  light.name = name;
  light.direction = Track<3>::constant(direction);
  light.diffuse = ColorTrack::constant({diffuse, diffuse, diffuse, 1});
  light.specular = ColorTrack::constant({specular, specular, specular, 1});
  light.follows_camera = true;
  return light;
}

Step model_step(const std::string& name, std::optional<std::size_t> animation) {
  const auto constant = StateValue::constant;
  Step step;
  step.name = name;
  step.model = {0, animation};
  step.lights = {0, 1};
  step.states = {{D3DRS_AMBIENT, constant(kAmbient)},
                 {D3DRS_NORMALIZENORMALS, constant(TRUE)},
                 {D3DRS_SPECULARENABLE, constant(TRUE)}};
  step.stages[0].states = {{D3DTSS_ALPHAOP, constant(D3DTOP_MODULATE)},
                           {D3DTSS_MAGFILTER, constant(D3DTEXF_LINEAR)},
                           {D3DTSS_MINFILTER, constant(D3DTEXF_LINEAR)},
                           {D3DTSS_MIPFILTER, constant(D3DTEXF_LINEAR)}};
  return step;
}

}  // namespace

const Model& adopt_model(Scene& scene, const std::string& name, Model loaded) {
  const std::filesystem::path path = loaded.files().front();
  scene.models.push_back({name, path, std::make_shared<const Model>(std::move(loaded))});
  const Model& model = *scene.models.back().model;
  scene.files.insert(scene.files.end(), model.files().begin(), model.files().end());
  scene.warnings.insert(scene.warnings.end(), model.warnings().begin(), model.warnings().end());
  return model;
}

Scene model_scene(const std::filesystem::path& path, const LoadOptions& options) {
  Scene scene;
  scene.path = path;
  scene.name = formats::to_utf8(path.stem());
  scene.is_model = true;
  const Model& model =
      adopt_model(scene, scene.name,
                  Model(path, {options.encoding, options.texture, options.require_textures}));

  std::optional<std::size_t> animation;
  if (!model.animations().empty()) animation = 0;
  if (options.animation) animation = model.find_animation(*options.animation);
  Model posed = model;
  if (animation) {
    scene.duration = model.animations()[*animation].seconds;
    scene.time = opening_time(model, *animation);
    posed.pose(scene.time, *animation);
  }

  scene.camera = framing(model.animation_bounds(animation.value_or(0)), viewing_side(posed));
  scene.lights = {studio_light("key", {0.45F, -0.55F, 0.7F}, 0.72F, 0.25F),
                  studio_light("fill", {-0.8F, 0.15F, 0.55F}, 0.25F, 0)};
  Step& backdrop = scene.steps.emplace_back();
  backdrop.name = "clear";
  backdrop.clear = ClearCall{ColorTrack::constant(unpack_color(kBackdrop)), {}, {}, {}};
  scene.steps.push_back(model_step(scene.name, animation));
  return scene;
}

void remove_backdrop(Scene& scene) {
  scene.target.format = D3DFMT_A8R8G8B8;
  scene.steps.erase(scene.steps.begin());
}

}  // namespace rast8::scene
