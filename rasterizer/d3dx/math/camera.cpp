// View and projection matrices.
#include "d3dx/math/algebra.h"

namespace dx = rast8::d3dx;

namespace {

// The sign of z in front of the camera.
constexpr float kLeftHanded = 1;
constexpr float kRightHanded = -1;

// On the near plane, in view space.
struct ViewWindow {
  float left, right, bottom, top;
};

ViewWindow centered_window(float width, float height) {
  return {-width / 2, width / 2, -height / 2, height / 2};
}

D3DXMATRIX look_at_matrix(float hand, const D3DXVECTOR3& eye, const D3DXVECTOR3& at,
                          const D3DXVECTOR3& up) {
  const D3DXVECTOR3 z = dx::normalized(hand * (at - eye));
  const D3DXVECTOR3 x = dx::normalized(dx::cross(up, z));
  const D3DXVECTOR3 y = dx::cross(z, x);
  // clang-format off
  return {x.x,              y.x,              z.x,              0,
          x.y,              y.y,              z.y,              0,
          x.z,              y.z,              z.z,              0,
          -dx::dot(x, eye), -dx::dot(y, eye), -dx::dot(z, eye), 1};
  // clang-format on
}

D3DXMATRIX perspective_matrix(float hand, float x_scale, float y_scale, float z_near, float z_far) {
  const float q = z_far / (z_far - z_near);
  // clang-format off
  return {x_scale, 0,       0,           0,
          0,       y_scale, 0,           0,
          0,       0,       hand * q,    hand,
          0,       0,       -q * z_near, 0};
  // clang-format on
}

D3DXMATRIX field_of_view_matrix(float hand, float fov_y, float aspect, float z_near, float z_far) {
  const auto y_scale = static_cast<float>(1 / rast8::exact_tan(fov_y / 2));
  return perspective_matrix(hand, y_scale / aspect, y_scale, z_near, z_far);
}

D3DXMATRIX frustum_matrix(float hand, const ViewWindow& window, float z_near, float z_far) {
  const auto [left, right, bottom, top] = window;
  D3DXMATRIX m = perspective_matrix(hand, 2 * z_near / (right - left), 2 * z_near / (top - bottom),
                                    z_near, z_far);
  m._31 = hand * (left + right) / (left - right);
  m._32 = hand * (bottom + top) / (bottom - top);
  return m;
}

D3DXMATRIX orthographic_matrix(float hand, const ViewWindow& window, float z_near, float z_far) {
  const auto [left, right, bottom, top] = window;
  D3DXMATRIX m;
  D3DXMatrixScaling(&m, 2 / (right - left), 2 / (top - bottom), hand / (z_far - z_near));
  m._41 = (left + right) / (left - right);
  m._42 = (bottom + top) / (bottom - top);
  m._43 = z_near / (z_near - z_far);
  return m;
}

}  // namespace

D3DXMATRIX* WINAPI D3DXMatrixLookAtLH(D3DXMATRIX* out, const D3DXVECTOR3* eye,
                                      const D3DXVECTOR3* at, const D3DXVECTOR3* up) {
  return dx::give(out, look_at_matrix(kLeftHanded, *eye, *at, *up));
}

D3DXMATRIX* WINAPI D3DXMatrixLookAtRH(D3DXMATRIX* out, const D3DXVECTOR3* eye,
                                      const D3DXVECTOR3* at, const D3DXVECTOR3* up) {
  return dx::give(out, look_at_matrix(kRightHanded, *eye, *at, *up));
}

D3DXMATRIX* WINAPI D3DXMatrixPerspectiveLH(D3DXMATRIX* out, FLOAT width, FLOAT height, FLOAT z_near,
                                           FLOAT z_far) {
  return dx::give(out, frustum_matrix(kLeftHanded, centered_window(width, height), z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixPerspectiveRH(D3DXMATRIX* out, FLOAT width, FLOAT height, FLOAT z_near,
                                           FLOAT z_far) {
  return dx::give(out, frustum_matrix(kRightHanded, centered_window(width, height), z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixPerspectiveFovLH(D3DXMATRIX* out, FLOAT fov_y, FLOAT aspect,
                                              FLOAT z_near, FLOAT z_far) {
  return dx::give(out, field_of_view_matrix(kLeftHanded, fov_y, aspect, z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixPerspectiveFovRH(D3DXMATRIX* out, FLOAT fov_y, FLOAT aspect,
                                              FLOAT z_near, FLOAT z_far) {
  return dx::give(out, field_of_view_matrix(kRightHanded, fov_y, aspect, z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixPerspectiveOffCenterLH(D3DXMATRIX* out, FLOAT left, FLOAT right,
                                                    FLOAT bottom, FLOAT top, FLOAT z_near,
                                                    FLOAT z_far) {
  return dx::give(out, frustum_matrix(kLeftHanded, {left, right, bottom, top}, z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixPerspectiveOffCenterRH(D3DXMATRIX* out, FLOAT left, FLOAT right,
                                                    FLOAT bottom, FLOAT top, FLOAT z_near,
                                                    FLOAT z_far) {
  return dx::give(out, frustum_matrix(kRightHanded, {left, right, bottom, top}, z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixOrthoLH(D3DXMATRIX* out, FLOAT width, FLOAT height, FLOAT z_near,
                                     FLOAT z_far) {
  return dx::give(out,
                  orthographic_matrix(kLeftHanded, centered_window(width, height), z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixOrthoRH(D3DXMATRIX* out, FLOAT width, FLOAT height, FLOAT z_near,
                                     FLOAT z_far) {
  return dx::give(out,
                  orthographic_matrix(kRightHanded, centered_window(width, height), z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixOrthoOffCenterLH(D3DXMATRIX* out, FLOAT left, FLOAT right,
                                              FLOAT bottom, FLOAT top, FLOAT z_near, FLOAT z_far) {
  return dx::give(out, orthographic_matrix(kLeftHanded, {left, right, bottom, top}, z_near, z_far));
}

D3DXMATRIX* WINAPI D3DXMatrixOrthoOffCenterRH(D3DXMATRIX* out, FLOAT left, FLOAT right,
                                              FLOAT bottom, FLOAT top, FLOAT z_near, FLOAT z_far) {
  return dx::give(out,
                  orthographic_matrix(kRightHanded, {left, right, bottom, top}, z_near, z_far));
}
