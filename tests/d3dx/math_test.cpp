// D3DX's maths, against values worked out by hand and against its own identities.
#include <d3dx8.h>
#include <gtest/gtest.h>
#include <rast8/com_ptr.h>

#include <cmath>

namespace rast8 {
namespace {

using Vec2 = D3DXVECTOR2;
using Vec3 = D3DXVECTOR3;
using Vec4 = D3DXVECTOR4;
using Quat = D3DXQUATERNION;

constexpr float kQuarterTurn = D3DX_PI / 2;

template <class Value>
::testing::AssertionResult is_near(const Value* actual, const Value& expected,
                                   float error = 1e-5f) {
  for (std::size_t i = 0; i < sizeof(Value) / sizeof(float); ++i) {
    const float got = static_cast<const float*>(*actual)[i];
    const float wanted = static_cast<const float*>(expected)[i];
    if (!(std::abs(got - wanted) <= error)) {
      return ::testing::AssertionFailure()
             << "element " << i << " is " << got << ", not " << wanted;
    }
  }
  return ::testing::AssertionSuccess();
}

// Whether `m` takes the point `from` to `to`.
::testing::AssertionResult moves(const D3DXMATRIX* m, Vec3 from, const Vec3& to) {
  return is_near(D3DXVec3TransformCoord(&from, &from, m), to);
}

Quat turn_about(const Vec3& axis, float angle) {
  Quat q;
  return *D3DXQuaternionRotationAxis(&q, &axis, angle);
}

TEST(D3dxVectors, OperatorsAndProducts) {
  EXPECT_TRUE(2 * Vec3(1, 2, 3) - Vec3(4, 4, 4) / 4 + -Vec3(0, 0, 1) == Vec3(1, 3, 4));
  EXPECT_TRUE(Vec2(1, 2) != Vec2(1, 3));
  EXPECT_EQ(D3DXVec3Dot(&Vec3(1, 2, 3), &Vec3(4, 5, 6)), 32);
  EXPECT_EQ(D3DXVec4Length(&Vec4(1, 2, 2, 4)), 5);
  EXPECT_EQ(D3DXVec2LengthSq(&Vec2(3, 4)), 25);
  EXPECT_EQ(D3DXVec2CCW(&Vec2(2, 0), &Vec2(0, 3)), 6);

  Vec3 v(1, 2, 3);
  EXPECT_TRUE(is_near(D3DXVec3Cross(&v, &v, &Vec3(4, 5, 6)), {-3, 6, -3}));
  EXPECT_TRUE(is_near(D3DXVec3Minimize(&v, &v, &Vec3(0, 0, -9)), {-3, 0, -9}));
  EXPECT_TRUE(is_near(D3DXVec3Maximize(&v, &v, &Vec3(0, -1, -9)), {0, 0, -9}));
  EXPECT_TRUE(is_near(D3DXVec3Normalize(&v, &Vec3(0, 3e30f, 4e30f)), {0, 0.6f, 0.8f}));
  EXPECT_TRUE(is_near(D3DXVec3Normalize(&v, &Vec3(0, 0, 0)), {0, 0, 0}));
  Vec4 w;
  EXPECT_TRUE(is_near(D3DXVec4Cross(&w, &Vec4(1, 0, 0, 0), &Vec4(0, 2, 0, 0), &Vec4(0, 0, 3, 0)),
                      {0, 0, 0, -6}));
}

TEST(D3dxVectors, Interpolation) {
  Vec2 v;
  EXPECT_TRUE(is_near(D3DXVec2Lerp(&v, &Vec2(0, 4), &Vec2(8, 0), 0.25f), {2, 3}));
  EXPECT_TRUE(
      is_near(D3DXVec2BaryCentric(&v, &Vec2(1, 1), &Vec2(5, 1), &Vec2(1, 9), 0.5f, 0.25f), {3, 3}));
  // Each reproduces a curve of its degree: (s, s^3), and (s, s^2).
  EXPECT_TRUE(is_near(D3DXVec2Hermite(&v, &Vec2(0, 0), &Vec2(1, 0), &Vec2(1, 1), &Vec2(1, 3), 0.3f),
                      {0.3f, 0.027f}));
  EXPECT_TRUE(
      is_near(D3DXVec2CatmullRom(&v, &Vec2(-1, 1), &Vec2(0, 0), &Vec2(1, 1), &Vec2(2, 4), 0.3f),
              {0.3f, 0.09f}));
}

TEST(D3dxVectors, PointsMoveAndNormalsDoNot) {
  const D3DXMATRIX m(2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 10, 20, 30, 2);
  Vec2 v2;
  Vec3 v3;
  Vec4 v4;
  EXPECT_TRUE(is_near(D3DXVec2Transform(&v4, &Vec2(1, 1), &m), {12, 23, 30, 2}));
  EXPECT_TRUE(is_near(D3DXVec3Transform(&v4, &Vec3(1, 1, 1), &m), {12, 23, 34, 2}));
  EXPECT_TRUE(is_near(D3DXVec4Transform(&v4, &Vec4(1, 1, 1, 2), &m), {22, 43, 64, 4}));
  EXPECT_TRUE(is_near(D3DXVec2TransformCoord(&v2, &Vec2(1, 1), &m), {6, 11.5f}));
  EXPECT_TRUE(is_near(D3DXVec2TransformNormal(&v2, &Vec2(1, 1), &m), {2, 3}));
  EXPECT_TRUE(is_near(D3DXVec3TransformNormal(&v3, &Vec3(1, 1, 1), &m), {2, 3, 4}));
}

TEST(D3dxVectors, ProjectAndUnproject) {
  const D3DVIEWPORT8 viewport = {10, 20, 200, 100, 0.5f, 1};
  D3DXMATRIX world, projection;
  D3DXMatrixTranslation(&world, 0, 0, 2);
  D3DXMatrixPerspectiveFovLH(&projection, kQuarterTurn, 1, 1, 3);
  Vec3 v(1, 1, 0);  // At (0.5, 0.5, 0.75) in clip space.
  EXPECT_TRUE(is_near(D3DXVec3Project(&v, &v, &viewport, &projection, nullptr, &world),
                      {160, 45, 0.875f}, 1e-4f));
  EXPECT_TRUE(
      is_near(D3DXVec3Unproject(&v, &v, &viewport, &projection, nullptr, &world), {1, 1, 0}));
}

TEST(D3dxMatrices, ProductsAndInverses) {
  const D3DXMATRIX m(1, 2, 0, 1, 0, 1, 3, 0, 2, 0, 1, 4, 1, 1, 0, 2);
  D3DXMATRIX other, identity;
  EXPECT_TRUE(D3DXMatrixIsIdentity(D3DXMatrixIdentity(&identity)));
  EXPECT_FALSE(D3DXMatrixIsIdentity(&m));
  EXPECT_EQ(D3DXMatrixfDeterminant(&m), 7);

  float determinant = 0;
  other = 2 * m;
  ASSERT_NE(D3DXMatrixInverse(&other, &determinant, &other), nullptr);
  EXPECT_EQ(determinant, 16 * 7);
  EXPECT_TRUE(is_near(D3DXMatrixMultiply(&other, &other, &m), identity / 2));
  EXPECT_EQ(D3DXMatrixInverse(&other, nullptr, D3DXMatrixScaling(&other, 1, 0, 1)), nullptr);
  EXPECT_EQ((*D3DXMatrixMultiplyTranspose(&other, &m, &m))(1, 0), 5);  // Row 0 times column 1.
}

TEST(D3dxMatrices, RotationsAreClockwiseLookingAtTheOrigin) {
  D3DXMATRIX m;
  EXPECT_TRUE(moves(D3DXMatrixRotationX(&m, kQuarterTurn), {1, 2, 3}, {1, -3, 2}));
  EXPECT_TRUE(moves(D3DXMatrixRotationY(&m, kQuarterTurn), {1, 2, 3}, {3, 2, -1}));
  EXPECT_TRUE(moves(D3DXMatrixRotationZ(&m, kQuarterTurn), {1, 2, 3}, {-2, 1, 3}));
  EXPECT_TRUE(
      moves(D3DXMatrixRotationAxis(&m, &Vec3(5, 5, 5), D3DXToRadian(120)), {1, 2, 3}, {3, 1, 2}));
  // Roll, then pitch, then yaw: (-2, 1, 3), (-2, -3, 1), (1, -3, 2).
  EXPECT_TRUE(moves(D3DXMatrixRotationYawPitchRoll(&m, kQuarterTurn, kQuarterTurn, kQuarterTurn),
                    {1, 2, 3}, {1, -3, 2}));
}

TEST(D3dxMatrices, Transformations) {
  D3DXMATRIX m;
  const Quat quarter = turn_about({0, 0, 1}, kQuarterTurn);
  // The scaling's x axis is y: (2, 3, 0) about (1, 1, 0) becomes (2, 5, 0). That turns about (2, 0,
  // 0).
  D3DXMatrixTransformation(&m, &Vec3(1, 1, 0), &quarter, &Vec3(2, 1, 1), &Vec3(2, 0, 0), &quarter,
                           &Vec3(0, 0, 7));
  EXPECT_TRUE(moves(&m, {2, 3, 0}, {-3, 0, 7}));
  EXPECT_TRUE(moves(D3DXMatrixAffineTransformation(&m, 2, nullptr, &quarter, &Vec3(0, 0, 7)),
                    {1, 0, 0}, {0, 2, 7}));
  EXPECT_TRUE(moves(D3DXMatrixReflect(&m, &D3DXPLANE(0, 2, 0, -2)), {5, 4, 6}, {5, -2, 6}));
  EXPECT_TRUE(
      moves(D3DXMatrixShadow(&m, &Vec4(0, 4, 0, 1), &D3DXPLANE(0, 2, 0, 0)), {1, 2, 3}, {2, 0, 6}));
}

TEST(D3dxMatrices, CamerasLookAlongZ) {
  D3DXMATRIX m;
  EXPECT_TRUE(moves(D3DXMatrixLookAtLH(&m, &Vec3(5, 0, 0), &Vec3(0, 0, 0), &Vec3(1, 1, 0)),
                    {0, 1, 2}, {2, 1, 5}));
  EXPECT_TRUE(moves(D3DXMatrixLookAtRH(&m, &Vec3(5, 0, 0), &Vec3(0, 0, 0), &Vec3(1, 1, 0)),
                    {0, 1, 2}, {-2, 1, -5}));
}

TEST(D3dxMatrices, ProjectionsTakeTheirCornersToTheCube) {
  const auto check = [](const D3DXMATRIX* m, const Vec3& near_bottom_left,
                        const Vec3& far_top_right) {
    return moves(m, near_bottom_left, {-1, -1, 0}) && moves(m, far_top_right, {1, 1, 1});
  };
  D3DXMATRIX m;
  EXPECT_TRUE(
      check(D3DXMatrixPerspectiveFovLH(&m, kQuarterTurn, 3, 2, 6), {-6, -2, 2}, {18, 6, 6}));
  EXPECT_TRUE(
      check(D3DXMatrixPerspectiveFovRH(&m, kQuarterTurn, 3, 2, 6), {-6, -2, -2}, {18, 6, -6}));
  EXPECT_TRUE(check(D3DXMatrixPerspectiveLH(&m, 8, 2, 2, 6), {-4, -1, 2}, {12, 3, 6}));
  EXPECT_TRUE(check(D3DXMatrixPerspectiveRH(&m, 8, 2, 2, 6), {-4, -1, -2}, {12, 3, -6}));
  EXPECT_TRUE(
      check(D3DXMatrixPerspectiveOffCenterLH(&m, 1, 3, -4, 5, 2, 6), {1, -4, 2}, {9, 15, 6}));
  EXPECT_TRUE(
      check(D3DXMatrixPerspectiveOffCenterRH(&m, 1, 3, -4, 5, 2, 6), {1, -4, -2}, {9, 15, -6}));
  EXPECT_TRUE(check(D3DXMatrixOrthoLH(&m, 8, 2, 2, 6), {-4, -1, 2}, {4, 1, 6}));
  EXPECT_TRUE(check(D3DXMatrixOrthoRH(&m, 8, 2, 2, 6), {-4, -1, -2}, {4, 1, -6}));
  EXPECT_TRUE(check(D3DXMatrixOrthoOffCenterLH(&m, 1, 3, -4, 5, 2, 6), {1, -4, 2}, {3, 5, 6}));
  EXPECT_TRUE(check(D3DXMatrixOrthoOffCenterRH(&m, 1, 3, -4, 5, 2, 6), {1, -4, -2}, {3, 5, -6}));
}

TEST(D3dxQuaternions, AgreeWithMatrices) {
  D3DXMATRIX m, expected;
  Quat q;
  // A small turn, and a large one about each axis, for each way of reading a matrix.
  for (const Vec4& turn :
       {Vec4(1, 2, 3, 0.5f), Vec4(3, 1, 2, 3), Vec4(1, 3, 2, 3), Vec4(1, 2, 3, 3)}) {
    const Vec3 axis(turn.x, turn.y, turn.z);
    const Quat rotation = turn_about(axis, turn.w);
    D3DXMatrixRotationAxis(&expected, &axis, turn.w);
    EXPECT_TRUE(is_near(D3DXMatrixRotationQuaternion(&m, &rotation), expected));
    EXPECT_TRUE(is_near(D3DXQuaternionRotationMatrix(&q, &expected), rotation));
  }
  D3DXMatrixRotationYawPitchRoll(&expected, 0.3f, 0.5f, 0.7f);
  EXPECT_TRUE(is_near(
      D3DXMatrixRotationQuaternion(&m, D3DXQuaternionRotationYawPitchRoll(&q, 0.3f, 0.5f, 0.7f)),
      expected));
}

TEST(D3dxQuaternions, Algebra) {
  Quat q;
  EXPECT_TRUE(
      is_near(D3DXQuaternionMultiply(&q, &Quat(1, 0, 0, 0), &Quat(0, 1, 0, 0)), {0, 0, -1, 0}));
  EXPECT_TRUE(
      is_near(D3DXQuaternionInverse(&q, &Quat(1, 1, 1, 1)), {-0.25f, -0.25f, -0.25f, 0.25f}));
  EXPECT_TRUE(is_near(D3DXQuaternionLn(&q, &turn_about({0, 1, 0}, 1)), {0, 0.5f, 0, 0}));
  EXPECT_TRUE(is_near(D3DXQuaternionExp(&q, &q), turn_about({0, 1, 0}, 1)));
  float angle = 0;
  D3DXQuaternionToAxisAngle(&q, nullptr, &angle);
  EXPECT_NEAR(angle, 1, 1e-6);
}

TEST(D3dxQuaternions, InterpolateAtAnEvenPaceTheShortWay) {
  const auto at = [](float angle) { return turn_about({1, 2, 2}, angle); };
  Quat q, a, b, c;
  EXPECT_TRUE(is_near(D3DXQuaternionSlerp(&q, &at(0), &at(2), 0.25f), at(0.5f)));
  EXPECT_TRUE(is_near(D3DXQuaternionSlerp(&q, &at(0), &-at(2), 0.25f), at(0.5f)));
  EXPECT_TRUE(is_near(D3DXQuaternionSlerp(&q, &at(1), &at(1), 0.25f), at(1)));
  EXPECT_TRUE(
      is_near(D3DXQuaternionBaryCentric(&q, &at(0), &at(1), &at(2), 0.25f, 0.5f), at(1.25f)));
  // Keys at angles of (t + 1)^2 / 4, for t from -1 to 2, give a spline on that parabola.
  D3DXQuaternionSquadSetup(&a, &b, &c, &at(0), &at(0.25f), &-at(1), &at(2.25f));
  EXPECT_TRUE(is_near(D3DXQuaternionSquad(&q, &at(0.25f), &a, &b, &c, 0.5f), at(0.5625f)));
}

TEST(D3dxPlanes, FromPointsToIntersections) {
  D3DXPLANE plane;
  EXPECT_TRUE(is_near(D3DXPlaneFromPoints(&plane, &Vec3(0, 0, 2), &Vec3(3, 0, 2), &Vec3(0, 3, 2)),
                      {0, 0, 1, -2}));
  EXPECT_EQ(D3DXPlaneDotCoord(&plane, &Vec3(1, 1, 7)), 5);
  EXPECT_EQ(D3DXPlaneDotNormal(&plane, &Vec3(1, 1, 7)), 7);
  Vec3 v;
  EXPECT_TRUE(
      is_near(D3DXPlaneIntersectLine(&v, &plane, &Vec3(0, 0, 0), &Vec3(1, 2, 1)), {2, 4, 2}));
  EXPECT_EQ(D3DXPlaneIntersectLine(&v, &plane, &Vec3(0, 0, 0), &Vec3(1, 2, 0)), nullptr);

  D3DXMATRIX m;
  D3DXMatrixTranspose(&m, D3DXMatrixInverse(&m, nullptr, D3DXMatrixTranslation(&m, 0, 0, 3)));
  EXPECT_TRUE(is_near(D3DXPlaneTransform(&plane, &plane, &m), {0, 0, 1, -5}));
}

TEST(D3dxColors, ConvertAndAdjust) {
  for (DWORD value = 0; value < 256; ++value) {
    const DWORD argb = value << 24 | (255 - value) << 16 | 0x1234;
    ASSERT_EQ(static_cast<DWORD>(D3DXCOLOR(argb)), argb);
  }
  EXPECT_EQ(static_cast<DWORD>(D3DXCOLOR(2, -1, 0.5f, std::nanf(""))), 0x00ff0080u);
  D3DMATERIAL8 material;
  material.Diffuse = D3DXCOLOR(1, 0.25f, 0, 0.5f);

  D3DXCOLOR color = material.Diffuse;
  EXPECT_TRUE(is_near(D3DXColorNegative(&color, &color), {0, 0.75f, 1, 0.5f}));
  EXPECT_TRUE(is_near(D3DXColorAdjustContrast(&color, &color, 0.5f), {0.25f, 0.625f, 0.75f, 0.5f}));
  EXPECT_TRUE(is_near(D3DXColorModulate(&color, &color, &D3DXCOLOR(4, 0, 0, 1)), {1, 0, 0, 0.5f}));
  EXPECT_TRUE(
      is_near(D3DXColorAdjustSaturation(&color, &color, 0), {0.2125f, 0.2125f, 0.2125f, 0.5f}));
  EXPECT_NEAR(D3DXFresnelTerm(1, 1.5f), 0.04, 1e-6);  // ((n - 1) / (n + 1))^2.
  EXPECT_NEAR(D3DXFresnelTerm(0, 1.5f), 1, 1e-6);
}

TEST(D3dxMatrixStack, LocalStepsComeFirst) {
  ComPtr<ID3DXMatrixStack> stack;
  ASSERT_EQ(D3DXCreateMatrixStack(0, stack.put()), D3D_OK);
  stack->Translate(1, 0, 0);
  stack->Push();
  stack->Scale(2, 2, 2);
  stack->RotateAxisLocal(&Vec3(0, 0, 1), kQuarterTurn);
  EXPECT_TRUE(moves(stack->GetTop(), {1, 0, 0}, {2, 2, 0}));
  for (int i = 0; i < 2; ++i) EXPECT_EQ(stack->Pop(), D3D_OK);
  EXPECT_TRUE(moves(stack->GetTop(), {1, 0, 0}, {2, 0, 0}));
  EXPECT_EQ(stack->MultMatrix(nullptr), D3DERR_INVALIDCALL);
}

}  // namespace
}  // namespace rast8
