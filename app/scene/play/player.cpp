// Plays a scene's steps on a device.
#include "app/scene/player.h"

#include <d3dx8.h>
#include <fmt/format.h>
#include <rast8/model.h>

#include "app/scene/play/device_geometry.h"
#include "app/scene/play/device_texture.h"
#include "base/pixel_format.h"

namespace rast8::scene {
namespace {

D3DLIGHT8 from_camera_space(D3DLIGHT8 light, const D3DXMATRIX& view) {
  D3DXMATRIX to_world;
  if (!D3DXMatrixInverse(&to_world, nullptr, &view)) return light;
  D3DXVECTOR3 position(light.Position), direction(light.Direction);
  light.Position = *D3DXVec3TransformCoord(&position, &position, &to_world);
  light.Direction = *D3DXVec3TransformNormal(&direction, &direction, &to_world);
  return light;
}

}  // namespace

class Player::Impl {
 public:
  Impl(IDirect3DDevice8& device, const Scene& scene);
  Impl(const Impl&) = delete;
  Impl& operator=(const Impl&) = delete;
  ~Impl() { device_.DeleteStateBlock(default_state_); }

  void draw(const Frame& frame);

  IDirect3DBaseTexture8* texture(std::size_t index) const { return textures_.at(index).get(); }
  IDirect3DBaseTexture8* model_texture(std::size_t model, std::size_t index) {
    return models_.at(model).device_texture(device_, index);
  }

 private:
  void clear_surfaces();
  void play(std::size_t index, const Frame& frame);
  void set_target(const std::optional<TextureTarget>& target);
  void clear(const ClearCall& call, double time, const Scaling& scaling);
  void set_transforms(const Step& step, const Frame& frame);
  void set_lighting(const Step& step, double time);
  void set_states(const Step& step, const Frame& frame);
  void draw_model(const Step& step, const ModelCall& call, const Frame& frame);
  void restore(const Step& step);

  IDirect3DDevice8& device_;
  const Scene& scene_;
  ComPtr<IDirect3DSurface8> back_buffer_;
  ComPtr<IDirect3DSurface8> depth_buffer_;
  Scaling scaling_;
  std::vector<DeviceTexture> textures_;
  std::vector<Model> models_;
  DeviceGeometry geometry_;
  DWORD default_state_ = 0;  // A state block, so that no call depends on a device's own defaults.
};

Player::Impl::Impl(IDirect3DDevice8& device, const Scene& scene)
    : device_(device), scene_(scene), geometry_(device) {
  require(device.GetRenderTarget(back_buffer_.put()), "GetRenderTarget");
  if (scene.target.depth != D3DFMT_UNKNOWN) {
    require(device.GetDepthStencilSurface(depth_buffer_.put()), "GetDepthStencilSurface");
  }
  D3DSURFACE_DESC back;
  require(back_buffer_->GetDesc(&back), "GetDesc");
  scaling_ = {scene.target.size, {back.Width, back.Height}};

  for (const Texture& texture : scene.textures) textures_.emplace_back(device, texture);
  for (const SceneModel& entry : scene.models) models_.push_back(*entry.model);
  for (UINT i = 0; i < scene.palettes.size(); ++i) {
    require(device.SetPaletteEntries(i, scene.palettes[i].data()), "SetPaletteEntries");
  }
  require(device.CreateStateBlock(D3DSBT_ALL, &default_state_), "CreateStateBlock");
}

void Player::Impl::draw(const Frame& frame) {
  clear_surfaces();
  require(device_.BeginScene(), "BeginScene");
  for (std::size_t i = 0; i < scene_.steps.size(); ++i) {
    try {
      play(i, frame);
    } catch (const DeviceError& error) {
      device_.EndScene();
      restore(scene_.steps[i]);
      if (scene_.is_model) throw;  // Its steps are in no file.
      throw DeviceError(
          fmt::format("{}, in the step at line {}", error.what(), scene_.steps[i].line));
    }
  }
  require(device_.EndScene(), "EndScene");
}

void Player::Impl::clear_surfaces() {
  const auto clear_all = [&](const std::optional<TextureTarget>& target, D3DFORMAT depth_format) {
    const FormatInfo* depth = find_format(depth_format);
    DWORD planes = D3DCLEAR_TARGET;
    if (depth) planes |= D3DCLEAR_ZBUFFER;
    if (depth && depth->stencil_bits > 0) planes |= D3DCLEAR_STENCIL;
    set_target(target);
    require(device_.Clear(0, nullptr, planes, 0, 1, 0), "Clear");
  };
  for (std::size_t index = 0; index < textures_.size(); ++index) {
    const Texture& texture = scene_.textures[index];
    if (!texture.render_target) continue;
    for (DWORD face = 0; face < texture.faces(); ++face) {
      for (DWORD level = 0; level < texture.levels; ++level) {
        clear_all(TextureTarget{index, face, level}, texture.depth);
      }
    }
  }
  clear_all(std::nullopt, scene_.target.depth);
}

void Player::Impl::play(std::size_t index, const Frame& frame) {
  const Step& step = scene_.steps[index];
  const Scaling scaling = step.target ? Scaling{} : scaling_;
  if (frame.before_step) frame.before_step(index);
  if (step.target) set_target(step.target);
  if (step.viewport) {
    const D3DVIEWPORT8 viewport =
        scaling.changes() ? scaling.viewport(*step.viewport) : *step.viewport;
    require(device_.SetViewport(&viewport), "SetViewport");
  }
  if (step.clear) {
    clear(*step.clear, frame.time, scaling);
  } else {
    set_transforms(step, frame);
    set_lighting(step, frame.time);
    set_states(step, frame);
  }
  if (step.draw) geometry_.draw(*step.draw, scaling);
  if (step.model) draw_model(step, *step.model, frame);
  restore(step);
}

void Player::Impl::set_target(const std::optional<TextureTarget>& target) {
  const DeviceTexture* texture = target ? &textures_[target->texture] : nullptr;
  const auto color = target ? texture->surface(target->face, target->level) : back_buffer_;
  require(device_.SetRenderTarget(color.get(), texture ? texture->depth() : depth_buffer_.get()),
          "SetRenderTarget");
}

void Player::Impl::clear(const ClearCall& call, double time, const Scaling& scaling) {
  std::vector<D3DRECT> rects = call.rects;
  if (scaling.changes()) {
    for (D3DRECT& rect : rects) rect = scaling.rect(rect);
  }
  DWORD planes = 0;
  if (call.color) planes |= D3DCLEAR_TARGET;
  if (call.z) planes |= D3DCLEAR_ZBUFFER;
  if (call.stencil) planes |= D3DCLEAR_STENCIL;
  require(device_.Clear(static_cast<DWORD>(rects.size()), rects.empty() ? nullptr : rects.data(),
                        planes, call.color ? pack_color(call.color->at(time)) : 0,
                        call.z ? call.z->at(time) : 1, call.stencil.value_or(0)),
          "Clear");
}

void Player::Impl::set_transforms(const Step& step, const Frame& frame) {
  const auto set = [&](DWORD type, const D3DMATRIX& matrix) {
    require(device_.SetTransform(static_cast<D3DTRANSFORMSTATETYPE>(type), &matrix),
            "SetTransform");
  };
  std::optional<Camera> camera = frame.camera;
  if (!camera && scene_.camera) camera = scene_.camera->at(frame.time);
  if (step.camera) camera = step.camera->at(frame.time);
  if (camera) {
    D3DVIEWPORT8 viewport;
    require(device_.GetViewport(&viewport), "GetViewport");
    const float aspect = static_cast<float>(viewport.Width) / static_cast<float>(viewport.Height);
    set(D3DTS_VIEW, view_matrix(*camera));
    set(D3DTS_PROJECTION, projection_matrix(*camera, aspect));
  }
  for (const auto& [type, transform] : step.transforms) set(type, transform.at(frame.time));
  for (DWORD i = 0; i < step.clip_planes.size(); ++i) {
    require(device_.SetClipPlane(i, step.clip_planes[i].at(frame.time).data()), "SetClipPlane");
  }
}

void Player::Impl::set_lighting(const Step& step, double time) {
  if (step.material) {
    const D3DMATERIAL8 material = step.material->at(time);
    require(device_.SetMaterial(&material), "SetMaterial");
  }
  for (DWORD i = 0; i < step.lights.size(); ++i) {
    const Light& source = scene_.lights[step.lights[i]];
    D3DLIGHT8 light = source.at(time);
    if (source.follows_camera) {
      D3DXMATRIX view;
      require(device_.GetTransform(D3DTS_VIEW, &view), "GetTransform");
      light = from_camera_space(light, view);
    }
    require(device_.SetLight(i, &light), "SetLight");
    require(device_.LightEnable(i, TRUE), "LightEnable");
  }
}

void Player::Impl::set_states(const Step& step, const Frame& frame) {
  const auto set_render = [&](DWORD type, DWORD value) {
    require(device_.SetRenderState(static_cast<D3DRENDERSTATETYPE>(type), value), "SetRenderState");
  };
  const auto set_stage = [&](DWORD stage, DWORD type, DWORD value) {
    require(device_.SetTextureStageState(stage, static_cast<D3DTEXTURESTAGESTATETYPE>(type), value),
            "SetTextureStageState");
  };
  if (step.palette) {
    require(device_.SetCurrentTexturePalette(static_cast<UINT>(*step.palette)),
            "SetCurrentTexturePalette");
  }
  for (const auto& [type, value] : step.states) set_render(type, value.at(frame.time));
  for (DWORD i = 0; i < kStageCount; ++i) {
    const Stage& stage = step.stages[i];
    if (stage.texture) require(device_.SetTexture(i, texture(*stage.texture)), "SetTexture");
    for (const auto& [type, value] : stage.states) set_stage(i, type, value.at(frame.time));
  }
  for (const auto& [type, value] : frame.overrides.states) set_render(type, value);
  for (const auto& [key, value] : frame.overrides.stage_states)
    set_stage(key.first, key.second, value);
}

void Player::Impl::draw_model(const Step& step, const ModelCall& call, const Frame& frame) {
  Model& model = models_[call.model];
  const std::optional<std::size_t> animation = frame.animation ? frame.animation : call.animation;
  if (animation && *animation < model.animations().size()) {
    model.pose(frame.time, *animation);
  } else {
    model.pose_at_rest();
  }
  ModelDrawOptions options;
  options.materials = !step.material;
  options.textures = !step.stages[0].texture;
  options.blending = !step.states.contains(D3DRS_ALPHABLENDENABLE);
  D3DMATRIX world;
  require(device_.GetTransform(D3DTS_WORLD, &world), "GetTransform");
  try {
    model.draw(device_, world, options);
  } catch (const std::runtime_error& error) {
    throw DeviceError(error.what());
  }
}

void Player::Impl::restore(const Step& step) {
  if (step.target) set_target(std::nullopt);
  for (DWORD i = 0; i < step.lights.size(); ++i)
    require(device_.LightEnable(i, FALSE), "LightEnable");
  require(device_.ApplyStateBlock(default_state_), "ApplyStateBlock");
}

Player::Player(IDirect3DDevice8& device, const Scene& scene)
    : impl_(std::make_unique<Impl>(device, scene)) {}

Player::~Player() = default;

void Player::draw(const Frame& frame) { impl_->draw(frame); }

IDirect3DBaseTexture8* Player::texture(std::size_t index) const { return impl_->texture(index); }

IDirect3DBaseTexture8* Player::model_texture(std::size_t model, std::size_t index) const {
  return impl_->model_texture(model, index);
}

}  // namespace rast8::scene
