// What key-framed values are at a given time.
#include "app/scene/step.h"

#include <d3dx8.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace rast8::scene {
namespace {

D3DCOLORVALUE color_at(const ColorTrack& track, double time) {
  return std::bit_cast<D3DCOLORVALUE>(track.at(time));
}

D3DVECTOR vector_at(const Track<3>& track, double time) {
  return std::bit_cast<D3DVECTOR>(track.at(time));
}

D3DXMATRIX factor_at(const Transform::Factor& factor, double time) {
  const Track<16>::Value n = factor.numbers.at(time);
  D3DXMATRIX matrix(n.data());
  switch (factor.kind) {
    case Transform::Kind::kMatrix: break;
    case Transform::Kind::kScale: D3DXMatrixScaling(&matrix, n[0], n[1], n[2]); break;
    case Transform::Kind::kRotateX: D3DXMatrixRotationX(&matrix, n[0]); break;
    case Transform::Kind::kRotateY: D3DXMatrixRotationY(&matrix, n[0]); break;
    case Transform::Kind::kRotateZ: D3DXMatrixRotationZ(&matrix, n[0]); break;
    case Transform::Kind::kTranslate: D3DXMatrixTranslation(&matrix, n[0], n[1], n[2]); break;
  }
  return matrix;
}

}  // namespace

KeyPosition KeyTimes::locate(double time) const {
  if (seconds.empty()) return {};
  const double period = seconds.back() - seconds.front();
  if (loop && period > 0) time -= std::floor((time - seconds.front()) / period) * period;

  const auto next = std::upper_bound(seconds.begin(), seconds.end(), time);
  if (next == seconds.begin()) return {};
  const auto index = static_cast<std::size_t>(next - seconds.begin()) - 1;
  if (next == seconds.end()) return {index, 0};
  return {index, static_cast<float>((time - seconds[index]) / (*next - seconds[index]))};
}

Camera CameraTrack::at(double time) const {
  Camera camera = fixed;
  camera.eye = eye.at(time);
  camera.at = target.at(time);
  camera.up = up.at(time);
  camera.fov = fov.at(time);
  camera.z_near = z_near.at(time);
  camera.z_far = z_far.at(time);
  return camera;
}

D3DMATRIX Transform::at(double time) const {
  D3DXMATRIX product;
  if (factors.empty()) return *D3DXMatrixIdentity(&product);
  product = factor_at(factors.front(), time);
  for (std::size_t i = 1; i < factors.size(); ++i) product *= factor_at(factors[i], time);
  return product;
}

DWORD StateValue::at(double time) const {
  const auto [index, weight] = times.locate(time);
  if (weight != 0 && kind == ValueKind::kFloat) {
    const std::array from{std::bit_cast<float>(values[index])};
    const std::array to{std::bit_cast<float>(values[index + 1])};
    return std::bit_cast<DWORD>(interpolate(from, to, weight)[0]);
  }
  if (weight != 0 && kind == ValueKind::kColor) {
    return pack_color(
        interpolate(unpack_color(values[index]), unpack_color(values[index + 1]), weight));
  }
  return values[index];
}

D3DLIGHT8 Light::at(double time) const {
  D3DLIGHT8 light{};
  light.Type = type;
  light.Diffuse = color_at(diffuse, time);
  light.Specular = color_at(specular, time);
  light.Ambient = color_at(ambient, time);
  light.Position = vector_at(position, time);
  light.Direction = vector_at(direction, time);
  light.Range = range.at(time);
  light.Falloff = falloff.at(time);
  light.Attenuation0 = attenuation[0].at(time);
  light.Attenuation1 = attenuation[1].at(time);
  light.Attenuation2 = attenuation[2].at(time);
  light.Theta = theta.at(time);
  light.Phi = phi.at(time);
  return light;
}

D3DMATERIAL8 Material::at(double time) const {
  return {color_at(diffuse, time), color_at(ambient, time), color_at(specular, time),
          color_at(emissive, time), power.at(time)};
}

}  // namespace rast8::scene
