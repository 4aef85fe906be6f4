// The colours, matrices and simple draws that most tests start from.
#pragma once

#include <limits>

#include "tests/support/frame.h"

namespace rast8::test {

inline constexpr D3DCOLOR kWhite = 0xFFFFFFFF;
inline constexpr D3DCOLOR kBlack = 0xFF000000;
inline constexpr D3DCOLOR kRed = 0xFFFF0000;
inline constexpr D3DCOLOR kGreen = 0xFF00FF00;
inline constexpr D3DCOLOR kBlue = 0xFF0000FF;

inline constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();
inline constexpr std::array<float, 9> kBadNumbers = {kNan, kInfinity, -kInfinity, 3e38f, -3e38f,
                                                     3e9f, 1e-42f,    0,          -1};

constexpr D3DCOLOR gray(DWORD level) { return kBlack | level * 0x010101; }
// The nearest colour to these channels, which run from 0 to 1.
D3DCOLOR rgba(double red, double green, double blue, double alpha = 1);

D3DMATRIX matrix_of(const std::array<float, 16>& rows);
D3DMATRIX identity();
D3DMATRIX translation(float x, float y, float z);
D3DMATRIX scaling(float x, float y, float z);
// Left-handed, with a field of view of 90 degrees, so that w is the camera's z.
D3DMATRIX perspective(float z_near, float z_far);

D3DTRANSFORMSTATETYPE world_matrix(std::size_t index);
D3DTRANSFORMSTATETYPE texture_matrix(std::size_t stage);

// Pretransformed white vertices at (x, y, z), with diffuse, specular and one 2D coordinate set.
Draw on_screen(D3DPRIMITIVETYPE primitive, const std::vector<Float3>& positions);
// The same untransformed, with normals that face the camera and with lighting off.
Draw in_world(D3DPRIMITIVETYPE primitive, const std::vector<Float3>& positions);

// A pretransformed strip over exactly the pixels of `rect`: top left, top right, bottom left,
// bottom right. Its coordinates map a whole texture onto them.
Draw screen_quad(D3DCOLOR color = kWhite, float z = 0.5f, D3DRECT rect = {0, 0, 8, 8});
// The same untransformed, from -1 to 1 in x and y: with identity matrices it fills the viewport.
Draw world_quad(D3DCOLOR color = kWhite, float z = 0.5f);
// A screen quad whose every pixel has the same texture coordinates.
Draw sample_at(const TexturePtr& texture, const std::vector<float>& coords);
// A screen quad that shows `texture`, colour and alpha.
Draw textured_quad(const TexturePtr& texture, D3DRECT rect = {0, 0, 8, 8});

}  // namespace rast8::test
