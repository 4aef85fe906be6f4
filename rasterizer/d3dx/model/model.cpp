// The public Model class.
#include <rast8/model.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "d3dx/model/model_drawer.h"
#include "formats/file/path.h"
#include "formats/model/text.h"

namespace rast8 {
namespace {

// Bounds of the vertices that triangles use, over any number of poses.
class BoundsFinder {
 public:
  explicit BoundsFinder(const formats::Model& model) : model_(model) {
    for (const formats::Mesh& mesh : model.meshes) {
      std::vector<bool>& is_used = is_used_.emplace_back(mesh.positions.size());
      for (const std::uint32_t vertex : mesh.indices) is_used[vertex] = true;
    }
  }

  void add(const d3dx::Pose& pose) {
    for (const formats::Instance& instance : model_.instances) {
      const d3dx::PosedVertices posed =
          pose.vertices(instance, model_.meshes[instance.mesh], d3dx::Pose::Normals::kWithout);
      for (std::size_t i = 0; i < posed.positions.size(); ++i) {
        if (is_used_[instance.mesh][i]) add(posed.positions[i]);
      }
    }
  }

  ModelBounds bounds() const { return bounds_.value_or(ModelBounds{}); }

 private:
  void add(formats::Vec3 p) {
    if (!std::isfinite(p.x) || !std::isfinite(p.y) || !std::isfinite(p.z)) return;
    if (!bounds_) bounds_ = {{p.x, p.y, p.z}, {p.x, p.y, p.z}};
    auto& [low, high] = *bounds_;
    low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
  }

  const formats::Model& model_;
  std::vector<std::vector<bool>> is_used_;
  std::optional<ModelBounds> bounds_;
};

}  // namespace

struct Model::State {
  State(std::shared_ptr<const d3dx::ModelData> shared, d3dx::Pose first_pose)
      : data(std::move(shared)), pose(std::move(first_pose)) {}

  void set_pose(d3dx::Pose next) {
    pose = std::move(next);
    if (drawer) drawer->forget_pose();
  }

  d3dx::ModelDrawer& drawer_on(IDirect3DDevice8& device) {
    if (drawer && drawer->device() == &device) return *drawer;
    return drawer.emplace(*data, device);
  }

  std::shared_ptr<const d3dx::ModelData> data;
  d3dx::Pose pose;
  std::optional<d3dx::ModelDrawer> drawer;
};

Model::Model(const std::filesystem::path& file, const ModelOptions& options) {
  const auto data = std::make_shared<const d3dx::ModelData>(file, options);
  state_ = std::make_unique<State>(data, d3dx::Pose(data->source));
}

Model::Model(const Model& other)
    : state_(std::make_unique<State>(other.state_->data, other.state_->pose)) {}

Model::Model(Model&& other) noexcept = default;
Model::~Model() = default;

Model& Model::operator=(Model other) noexcept {
  std::swap(state_, other.state_);
  return *this;
}

bool Model::has_model_extension(const std::filesystem::path& file) {
  const std::string extension = formats::lower_case(formats::to_utf8(file.extension()));
  return extension == ".x" || extension == ".obj" || extension == ".txt";
}

const std::string& Model::format() const { return state_->data->source.format; }
const std::vector<std::filesystem::path>& Model::files() const { return state_->data->files; }
const std::vector<std::string>& Model::warnings() const { return state_->data->source.warnings; }
const std::vector<ModelFrame>& Model::frames() const { return state_->data->frames; }
const std::vector<ModelMesh>& Model::meshes() const { return state_->data->meshes; }
const std::vector<ModelMaterial>& Model::materials() const { return state_->data->materials; }
const std::vector<ModelTexture>& Model::textures() const { return state_->data->textures; }
const std::vector<ModelAnimation>& Model::animations() const { return state_->data->animations; }
const std::vector<ModelInstance>& Model::instances() const { return state_->data->instances; }
const std::vector<ModelPart>& Model::parts() const { return state_->data->parts; }
std::size_t Model::triangle_count() const { return state_->data->triangle_count; }
std::size_t Model::bone_count() const { return state_->data->bone_count; }

std::size_t Model::find_animation(std::string_view name) const {
  const std::vector<ModelAnimation>& all = animations();
  std::optional<std::size_t> by_folded_name, by_number;
  std::string choices;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].name == name) return i;
    if (!by_folded_name && formats::equal_ignoring_case(all[i].name, name)) by_folded_name = i;
    if (std::to_string(i) == name) by_number = i;
    choices += (i == 0 ? "" : ", ") + (all[i].name.empty() ? std::to_string(i) : all[i].name);
  }
  if (const auto found = by_folded_name ? by_folded_name : by_number) return *found;
  throw std::runtime_error(formats::to_utf8(files()[0]) + ": there is no animation " +
                           formats::in_quotes(name) + "; the model has " +
                           (all.empty() ? "none" : choices));
}

void Model::pose(double seconds, std::size_t animation) {
  const formats::Model& source = state_->data->source;
  if (source.animations.empty()) return;
  const formats::Animation& chosen = source.animations.at(animation);
  state_->set_pose(d3dx::Pose(source, &chosen, d3dx::tick_at(chosen, seconds)));
}

void Model::pose_at_rest() { state_->set_pose(d3dx::Pose(state_->data->source)); }

ModelBounds Model::bounds() const {
  BoundsFinder finder(state_->data->source);
  finder.add(state_->pose);
  return finder.bounds();
}

ModelBounds Model::animation_bounds(std::size_t animation) const {
  const formats::Model& source = state_->data->source;
  if (source.animations.empty()) return bounds();
  const formats::Animation& chosen = source.animations.at(animation);
  // Fewer samples of a large model, so that framing it takes no longer than loading it.
  constexpr std::size_t kTriangleBudget = 8'000'000;
  const std::size_t steps = std::clamp<std::size_t>(
      kTriangleBudget / (triangle_count() + 16 * (frames().size() + instances().size()) + 1), 2,
      32);
  BoundsFinder finder(source);
  for (std::size_t step = 0; step <= steps; ++step) {
    const double fraction = static_cast<double>(step) / static_cast<double>(steps);
    finder.add(d3dx::Pose(source, &chosen, chosen.last_tick * fraction));
  }
  return finder.bounds();
}

std::span<const D3DMATRIX> Model::frame_transforms() const { return state_->pose.transforms(); }

std::vector<ModelVertex> Model::posed_vertices(std::size_t instance) const {
  const formats::Instance& source = state_->data->source.instances.at(instance);
  const d3dx::PosedVertices posed = state_->pose.vertices(
      source, state_->data->mesh_with_normals(source.mesh), d3dx::Pose::Normals::kWith);
  std::vector<ModelVertex> vertices(posed.normals.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const formats::Vec3 position = posed.positions[i], normal = posed.normals[i];
    vertices[i] = {{position.x, position.y, position.z}, {normal.x, normal.y, normal.z}};
  }
  return vertices;
}

std::span<const std::uint32_t> Model::indices(std::size_t mesh) const {
  return state_->data->mesh_with_normals(mesh).indices;
}

void Model::draw(IDirect3DDevice8& device, const D3DMATRIX& world,
                 const ModelDrawOptions& options) {
  for (std::size_t part = 0; part < parts().size(); ++part) draw_part(device, part, world, options);
}

void Model::draw_part(IDirect3DDevice8& device, std::size_t part, const D3DMATRIX& world,
                      const ModelDrawOptions& options) {
  state_->drawer_on(device).draw(part, state_->pose, world, options);
}

void Model::release_device() { state_->drawer.reset(); }

IDirect3DTexture8* Model::device_texture(IDirect3DDevice8& device, std::size_t texture) {
  return state_->drawer_on(device).texture(texture);
}

}  // namespace rast8
