// The value types of d3dx8math.h, which includes this file.
#pragma once

// What every type shares, as an array of `count` floats. The member
// operator& lets old code pass the address of a temporary, as in `&D3DXVECTOR3(0, 1, 0)`.
#define RAST8_D3DX_FLOAT_ARRAY(Type, count)                                    \
  Type() RAST8_D3DX_TRIVIAL Type(const FLOAT* values) {                        \
    for (int i = 0; i < count; ++i) floats()[i] = values[i];                   \
  }                                                                            \
  operator FLOAT*() { return floats(); }                                       \
  operator const FLOAT*() const { return floats(); }                           \
  Type* operator&() { return this; }                                           \
  const Type* operator&() const { return this; }                               \
  Type& operator+=(const Type& other) {                                        \
    for (int i = 0; i < count; ++i) floats()[i] += other.floats()[i];          \
    return *this;                                                              \
  }                                                                            \
  Type& operator-=(const Type& other) {                                        \
    for (int i = 0; i < count; ++i) floats()[i] -= other.floats()[i];          \
    return *this;                                                              \
  }                                                                            \
  Type& operator*=(FLOAT s) {                                                  \
    for (int i = 0; i < count; ++i) floats()[i] *= s;                          \
    return *this;                                                              \
  }                                                                            \
  Type& operator/=(FLOAT s) { return *this *= 1.0f / s; }                      \
  Type operator+() const { return *this; }                                     \
  Type operator-() const { return *this * -1.0f; }                             \
  Type operator+(const Type& other) const { return Type(*this) += other; }     \
  Type operator-(const Type& other) const { return Type(*this) -= other; }     \
  Type operator*(FLOAT s) const { return Type(*this) *= s; }                   \
  Type operator/(FLOAT s) const { return Type(*this) /= s; }                   \
  friend Type operator*(FLOAT s, const Type& value) { return value * s; }      \
  BOOL operator==(const Type& other) const {                                   \
    for (int i = 0; i < count; ++i) {                                          \
      if (floats()[i] != other.floats()[i]) return 0;                          \
    }                                                                          \
    return 1;                                                                  \
  }                                                                            \
  BOOL operator!=(const Type& other) const { return !(*this == other); }       \
                                                                               \
 private:                                                                      \
  FLOAT* floats() { return reinterpret_cast<FLOAT*>(this); }                   \
  const FLOAT* floats() const { return reinterpret_cast<const FLOAT*>(this); } \
                                                                               \
 public:

// A trivial constructor, where the language has one, lets these types be members of a union.
#if __cplusplus >= 201103L
#define RAST8_D3DX_TRIVIAL = default;
#else
#define RAST8_D3DX_TRIVIAL \
  {                        \
  }
#endif

struct D3DXVECTOR2 {
  FLOAT x, y;

  D3DXVECTOR2(FLOAT fx, FLOAT fy) : x(fx), y(fy) {}
  RAST8_D3DX_FLOAT_ARRAY(D3DXVECTOR2, 2)
};

struct D3DXVECTOR3 : public D3DVECTOR {
  D3DXVECTOR3(const D3DVECTOR& v) : D3DVECTOR(v) {}
  D3DXVECTOR3(FLOAT fx, FLOAT fy, FLOAT fz) { x = fx, y = fy, z = fz; }
  RAST8_D3DX_FLOAT_ARRAY(D3DXVECTOR3, 3)
};

struct D3DXVECTOR4 {
  FLOAT x, y, z, w;

  D3DXVECTOR4(FLOAT fx, FLOAT fy, FLOAT fz, FLOAT fw) : x(fx), y(fy), z(fz), w(fw) {}
  RAST8_D3DX_FLOAT_ARRAY(D3DXVECTOR4, 4)
};

struct D3DXMATRIX : public D3DMATRIX {
  D3DXMATRIX(const D3DMATRIX& matrix) : D3DMATRIX(matrix) {}
  // clang-format off
  D3DXMATRIX(FLOAT f11, FLOAT f12, FLOAT f13, FLOAT f14,
             FLOAT f21, FLOAT f22, FLOAT f23, FLOAT f24,
             FLOAT f31, FLOAT f32, FLOAT f33, FLOAT f34,
             FLOAT f41, FLOAT f42, FLOAT f43, FLOAT f44) {
    _11 = f11, _12 = f12, _13 = f13, _14 = f14;
    _21 = f21, _22 = f22, _23 = f23, _24 = f24;
    _31 = f31, _32 = f32, _33 = f33, _34 = f34;
    _41 = f41, _42 = f42, _43 = f43, _44 = f44;
  }
  // clang-format on
  FLOAT& operator()(UINT row, UINT column) { return m[row][column]; }
  FLOAT operator()(UINT row, UINT column) const { return m[row][column]; }
  RAST8_API D3DXMATRIX operator*(const D3DXMATRIX& other) const;
  D3DXMATRIX& operator*=(const D3DXMATRIX& other) { return *this = *this * other; }
  RAST8_D3DX_FLOAT_ARRAY(D3DXMATRIX, 16)
};

struct D3DXQUATERNION {
  FLOAT x, y, z, w;

  D3DXQUATERNION(FLOAT fx, FLOAT fy, FLOAT fz, FLOAT fw) : x(fx), y(fy), z(fz), w(fw) {}
  RAST8_API D3DXQUATERNION operator*(const D3DXQUATERNION& other) const;
  D3DXQUATERNION& operator*=(const D3DXQUATERNION& other) { return *this = *this * other; }
  RAST8_D3DX_FLOAT_ARRAY(D3DXQUATERNION, 4)
};

struct D3DXPLANE {
  FLOAT a, b, c, d;

  D3DXPLANE(FLOAT fa, FLOAT fb, FLOAT fc, FLOAT fd) : a(fa), b(fb), c(fc), d(fd) {}
  RAST8_D3DX_FLOAT_ARRAY(D3DXPLANE, 4)
};

struct D3DXCOLOR {
  FLOAT r, g, b, a;

  RAST8_API D3DXCOLOR(DWORD argb);
  D3DXCOLOR(const D3DCOLORVALUE& color) : r(color.r), g(color.g), b(color.b), a(color.a) {}
  D3DXCOLOR(FLOAT fr, FLOAT fg, FLOAT fb, FLOAT fa) : r(fr), g(fg), b(fb), a(fa) {}
  // Clamps, and rounds to nearest.
  RAST8_API operator DWORD() const;
  operator D3DCOLORVALUE*() { return reinterpret_cast<D3DCOLORVALUE*>(this); }
  operator const D3DCOLORVALUE*() const { return reinterpret_cast<const D3DCOLORVALUE*>(this); }
  // By value, since a reference would break the aliasing rule that optimisers rely on.
  operator D3DCOLORVALUE() const {
    const D3DCOLORVALUE color = {r, g, b, a};
    return color;
  }
  RAST8_D3DX_FLOAT_ARRAY(D3DXCOLOR, 4)
};

#undef RAST8_D3DX_FLOAT_ARRAY
#undef RAST8_D3DX_TRIVIAL

// Nothing here needs its matrices aligned.
typedef D3DXMATRIX D3DXMATRIXA16;

typedef D3DXVECTOR2* LPD3DXVECTOR2;
typedef D3DXVECTOR3* LPD3DXVECTOR3;
typedef D3DXVECTOR4* LPD3DXVECTOR4;
typedef D3DXMATRIX* LPD3DXMATRIX;
typedef D3DXMATRIXA16* LPD3DXMATRIXA16;
typedef D3DXQUATERNION* LPD3DXQUATERNION;
typedef D3DXPLANE* LPD3DXPLANE;
typedef D3DXCOLOR* LPD3DXCOLOR;
