// D3DX8's vectors, matrices, quaternions, planes and colours.
//
// Vectors are rows, so `a * b` applies a and then b. An output may be one of the inputs. Whatever
// both multiplies and adds is compiled into the library, where no compiler may fuse the two.
#pragma once

#include <math.h>

#include "d3d8.h"
#include "rast8/export.h"

#ifdef UNICODE
#define RAST8_D3DX_TEXT(name) name##W
#else
#define RAST8_D3DX_TEXT(name) name##A
#endif

#define D3DX_PI 3.141592654f
#define D3DX_1BYPI 0.318309886f
#define D3DXToRadian(degrees) ((degrees) * (D3DX_PI / 180.0f))
#define D3DXToDegree(radians) ((radians) * (180.0f / D3DX_PI))

#include "d3dx8mathtypes.h"

static const GUID IID_ID3DXMatrixStack = {
    0xe3357330, 0xcc5e, 0x11d2, {0xa4, 0x34, 0x00, 0xa0, 0xc9, 0x06, 0x29, 0xa8}};

// A method multiplies the top matrix on its right; its Local twin, on its left.
struct ID3DXMatrixStack : public IUnknown {
  virtual HRESULT WINAPI Pop() = 0;
  virtual HRESULT WINAPI Push() = 0;
  virtual HRESULT WINAPI LoadIdentity() = 0;
  virtual HRESULT WINAPI LoadMatrix(const D3DXMATRIX* m) = 0;
  virtual HRESULT WINAPI MultMatrix(const D3DXMATRIX* m) = 0;
  virtual HRESULT WINAPI MultMatrixLocal(const D3DXMATRIX* m) = 0;
  virtual HRESULT WINAPI RotateAxis(const D3DXVECTOR3* axis, FLOAT angle) = 0;
  virtual HRESULT WINAPI RotateAxisLocal(const D3DXVECTOR3* axis, FLOAT angle) = 0;
  virtual HRESULT WINAPI RotateYawPitchRoll(FLOAT yaw, FLOAT pitch, FLOAT roll) = 0;
  virtual HRESULT WINAPI RotateYawPitchRollLocal(FLOAT yaw, FLOAT pitch, FLOAT roll) = 0;
  virtual HRESULT WINAPI Scale(FLOAT x, FLOAT y, FLOAT z) = 0;
  virtual HRESULT WINAPI ScaleLocal(FLOAT x, FLOAT y, FLOAT z) = 0;
  virtual HRESULT WINAPI Translate(FLOAT x, FLOAT y, FLOAT z) = 0;
  virtual HRESULT WINAPI TranslateLocal(FLOAT x, FLOAT y, FLOAT z) = 0;
  virtual D3DXMATRIX* WINAPI GetTop() = 0;
};
typedef ID3DXMatrixStack* LPD3DXMATRIXSTACK;

extern "C" {

// Normalising a zero vector, quaternion or plane gives zero.
RAST8_API FLOAT WINAPI D3DXVec2Length(const D3DXVECTOR2* v);
RAST8_API FLOAT WINAPI D3DXVec2LengthSq(const D3DXVECTOR2* v);
RAST8_API FLOAT WINAPI D3DXVec2Dot(const D3DXVECTOR2* a, const D3DXVECTOR2* b);
RAST8_API FLOAT WINAPI D3DXVec2CCW(const D3DXVECTOR2* a, const D3DXVECTOR2* b);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Add(D3DXVECTOR2* out, const D3DXVECTOR2* a,
                                          const D3DXVECTOR2* b);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Subtract(D3DXVECTOR2* out, const D3DXVECTOR2* a,
                                               const D3DXVECTOR2* b);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Minimize(D3DXVECTOR2* out, const D3DXVECTOR2* a,
                                               const D3DXVECTOR2* b);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Maximize(D3DXVECTOR2* out, const D3DXVECTOR2* a,
                                               const D3DXVECTOR2* b);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Scale(D3DXVECTOR2* out, const D3DXVECTOR2* v, FLOAT s);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Lerp(D3DXVECTOR2* out, const D3DXVECTOR2* a,
                                           const D3DXVECTOR2* b, FLOAT s);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Normalize(D3DXVECTOR2* out, const D3DXVECTOR2* v);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2Hermite(D3DXVECTOR2* out, const D3DXVECTOR2* a,
                                              const D3DXVECTOR2* tangent_a, const D3DXVECTOR2* b,
                                              const D3DXVECTOR2* tangent_b, FLOAT s);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2CatmullRom(D3DXVECTOR2* out, const D3DXVECTOR2* before,
                                                 const D3DXVECTOR2* a, const D3DXVECTOR2* b,
                                                 const D3DXVECTOR2* after, FLOAT s);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2BaryCentric(D3DXVECTOR2* out, const D3DXVECTOR2* a,
                                                  const D3DXVECTOR2* b, const D3DXVECTOR2* c,
                                                  FLOAT f, FLOAT g);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec2Transform(D3DXVECTOR4* out, const D3DXVECTOR2* v,
                                                const D3DXMATRIX* m);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2TransformCoord(D3DXVECTOR2* out, const D3DXVECTOR2* v,
                                                     const D3DXMATRIX* m);
RAST8_API D3DXVECTOR2* WINAPI D3DXVec2TransformNormal(D3DXVECTOR2* out, const D3DXVECTOR2* v,
                                                      const D3DXMATRIX* m);

RAST8_API FLOAT WINAPI D3DXVec3Length(const D3DXVECTOR3* v);
RAST8_API FLOAT WINAPI D3DXVec3LengthSq(const D3DXVECTOR3* v);
RAST8_API FLOAT WINAPI D3DXVec3Dot(const D3DXVECTOR3* a, const D3DXVECTOR3* b);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Cross(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                            const D3DXVECTOR3* b);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Add(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                          const D3DXVECTOR3* b);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Subtract(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                               const D3DXVECTOR3* b);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Minimize(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                               const D3DXVECTOR3* b);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Maximize(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                               const D3DXVECTOR3* b);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Scale(D3DXVECTOR3* out, const D3DXVECTOR3* v, FLOAT s);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Lerp(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                           const D3DXVECTOR3* b, FLOAT s);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Normalize(D3DXVECTOR3* out, const D3DXVECTOR3* v);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Hermite(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                              const D3DXVECTOR3* tangent_a, const D3DXVECTOR3* b,
                                              const D3DXVECTOR3* tangent_b, FLOAT s);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3CatmullRom(D3DXVECTOR3* out, const D3DXVECTOR3* before,
                                                 const D3DXVECTOR3* a, const D3DXVECTOR3* b,
                                                 const D3DXVECTOR3* after, FLOAT s);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3BaryCentric(D3DXVECTOR3* out, const D3DXVECTOR3* a,
                                                  const D3DXVECTOR3* b, const D3DXVECTOR3* c,
                                                  FLOAT f, FLOAT g);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec3Transform(D3DXVECTOR4* out, const D3DXVECTOR3* v,
                                                const D3DXMATRIX* m);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3TransformCoord(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                                     const D3DXMATRIX* m);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3TransformNormal(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                                      const D3DXMATRIX* m);
// A null viewport or matrix is left out.
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Project(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                              const D3DVIEWPORT8* viewport,
                                              const D3DXMATRIX* projection, const D3DXMATRIX* view,
                                              const D3DXMATRIX* world);
RAST8_API D3DXVECTOR3* WINAPI D3DXVec3Unproject(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                                const D3DVIEWPORT8* viewport,
                                                const D3DXMATRIX* projection,
                                                const D3DXMATRIX* view, const D3DXMATRIX* world);

RAST8_API FLOAT WINAPI D3DXVec4Length(const D3DXVECTOR4* v);
RAST8_API FLOAT WINAPI D3DXVec4LengthSq(const D3DXVECTOR4* v);
RAST8_API FLOAT WINAPI D3DXVec4Dot(const D3DXVECTOR4* a, const D3DXVECTOR4* b);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Cross(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                            const D3DXVECTOR4* b, const D3DXVECTOR4* c);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Add(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                          const D3DXVECTOR4* b);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Subtract(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                               const D3DXVECTOR4* b);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Minimize(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                               const D3DXVECTOR4* b);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Maximize(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                               const D3DXVECTOR4* b);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Scale(D3DXVECTOR4* out, const D3DXVECTOR4* v, FLOAT s);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Lerp(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                           const D3DXVECTOR4* b, FLOAT s);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Normalize(D3DXVECTOR4* out, const D3DXVECTOR4* v);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Hermite(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                              const D3DXVECTOR4* tangent_a, const D3DXVECTOR4* b,
                                              const D3DXVECTOR4* tangent_b, FLOAT s);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4CatmullRom(D3DXVECTOR4* out, const D3DXVECTOR4* before,
                                                 const D3DXVECTOR4* a, const D3DXVECTOR4* b,
                                                 const D3DXVECTOR4* after, FLOAT s);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4BaryCentric(D3DXVECTOR4* out, const D3DXVECTOR4* a,
                                                  const D3DXVECTOR4* b, const D3DXVECTOR4* c,
                                                  FLOAT f, FLOAT g);
RAST8_API D3DXVECTOR4* WINAPI D3DXVec4Transform(D3DXVECTOR4* out, const D3DXVECTOR4* v,
                                                const D3DXMATRIX* m);

RAST8_API D3DXMATRIX* WINAPI D3DXMatrixIdentity(D3DXMATRIX* out);
RAST8_API BOOL WINAPI D3DXMatrixIsIdentity(const D3DXMATRIX* m);
RAST8_API FLOAT WINAPI D3DXMatrixfDeterminant(const D3DXMATRIX* m);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixTranspose(D3DXMATRIX* out, const D3DXMATRIX* m);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixMultiply(D3DXMATRIX* out, const D3DXMATRIX* a,
                                                const D3DXMATRIX* b);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixMultiplyTranspose(D3DXMATRIX* out, const D3DXMATRIX* a,
                                                         const D3DXMATRIX* b);
// Returns null, and leaves `out` alone, if `m` is singular. `determinant` may be null.
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixInverse(D3DXMATRIX* out, FLOAT* determinant,
                                               const D3DXMATRIX* m);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixScaling(D3DXMATRIX* out, FLOAT x, FLOAT y, FLOAT z);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixTranslation(D3DXMATRIX* out, FLOAT x, FLOAT y, FLOAT z);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixRotationX(D3DXMATRIX* out, FLOAT angle);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixRotationY(D3DXMATRIX* out, FLOAT angle);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixRotationZ(D3DXMATRIX* out, FLOAT angle);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixRotationAxis(D3DXMATRIX* out, const D3DXVECTOR3* axis,
                                                    FLOAT angle);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixRotationQuaternion(D3DXMATRIX* out, const D3DXQUATERNION* q);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixRotationYawPitchRoll(D3DXMATRIX* out, FLOAT yaw, FLOAT pitch,
                                                            FLOAT roll);
// In these two, a null part is left out.
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixTransformation(
    D3DXMATRIX* out, const D3DXVECTOR3* scaling_center, const D3DXQUATERNION* scaling_rotation,
    const D3DXVECTOR3* scaling, const D3DXVECTOR3* rotation_center, const D3DXQUATERNION* rotation,
    const D3DXVECTOR3* translation);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixAffineTransformation(D3DXMATRIX* out, FLOAT scaling,
                                                            const D3DXVECTOR3* rotation_center,
                                                            const D3DXQUATERNION* rotation,
                                                            const D3DXVECTOR3* translation);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixShadow(D3DXMATRIX* out, const D3DXVECTOR4* light,
                                              const D3DXPLANE* plane);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixReflect(D3DXMATRIX* out, const D3DXPLANE* plane);

RAST8_API D3DXMATRIX* WINAPI D3DXMatrixLookAtLH(D3DXMATRIX* out, const D3DXVECTOR3* eye,
                                                const D3DXVECTOR3* at, const D3DXVECTOR3* up);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixLookAtRH(D3DXMATRIX* out, const D3DXVECTOR3* eye,
                                                const D3DXVECTOR3* at, const D3DXVECTOR3* up);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixPerspectiveLH(D3DXMATRIX* out, FLOAT width, FLOAT height,
                                                     FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixPerspectiveRH(D3DXMATRIX* out, FLOAT width, FLOAT height,
                                                     FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixPerspectiveFovLH(D3DXMATRIX* out, FLOAT fov_y, FLOAT aspect,
                                                        FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixPerspectiveFovRH(D3DXMATRIX* out, FLOAT fov_y, FLOAT aspect,
                                                        FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixPerspectiveOffCenterLH(D3DXMATRIX* out, FLOAT left,
                                                              FLOAT right, FLOAT bottom, FLOAT top,
                                                              FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixPerspectiveOffCenterRH(D3DXMATRIX* out, FLOAT left,
                                                              FLOAT right, FLOAT bottom, FLOAT top,
                                                              FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixOrthoLH(D3DXMATRIX* out, FLOAT width, FLOAT height,
                                               FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixOrthoRH(D3DXMATRIX* out, FLOAT width, FLOAT height,
                                               FLOAT z_near, FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixOrthoOffCenterLH(D3DXMATRIX* out, FLOAT left, FLOAT right,
                                                        FLOAT bottom, FLOAT top, FLOAT z_near,
                                                        FLOAT z_far);
RAST8_API D3DXMATRIX* WINAPI D3DXMatrixOrthoOffCenterRH(D3DXMATRIX* out, FLOAT left, FLOAT right,
                                                        FLOAT bottom, FLOAT top, FLOAT z_near,
                                                        FLOAT z_far);

RAST8_API FLOAT WINAPI D3DXQuaternionLength(const D3DXQUATERNION* q);
RAST8_API FLOAT WINAPI D3DXQuaternionLengthSq(const D3DXQUATERNION* q);
RAST8_API FLOAT WINAPI D3DXQuaternionDot(const D3DXQUATERNION* a, const D3DXQUATERNION* b);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionIdentity(D3DXQUATERNION* out);
RAST8_API BOOL WINAPI D3DXQuaternionIsIdentity(const D3DXQUATERNION* q);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionConjugate(D3DXQUATERNION* out,
                                                         const D3DXQUATERNION* q);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionNormalize(D3DXQUATERNION* out,
                                                         const D3DXQUATERNION* q);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionInverse(D3DXQUATERNION* out,
                                                       const D3DXQUATERNION* q);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionLn(D3DXQUATERNION* out, const D3DXQUATERNION* q);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionExp(D3DXQUATERNION* out, const D3DXQUATERNION* q);
// The axis is not normalised. Either output may be null.
RAST8_API void WINAPI D3DXQuaternionToAxisAngle(const D3DXQUATERNION* q, D3DXVECTOR3* axis,
                                                FLOAT* angle);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionRotationMatrix(D3DXQUATERNION* out,
                                                              const D3DXMATRIX* m);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionRotationAxis(D3DXQUATERNION* out,
                                                            const D3DXVECTOR3* axis, FLOAT angle);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionRotationYawPitchRoll(D3DXQUATERNION* out, FLOAT yaw,
                                                                    FLOAT pitch, FLOAT roll);
// The rotation a and then b.
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionMultiply(D3DXQUATERNION* out,
                                                        const D3DXQUATERNION* a,
                                                        const D3DXQUATERNION* b);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionSlerp(D3DXQUATERNION* out, const D3DXQUATERNION* a,
                                                     const D3DXQUATERNION* b, FLOAT t);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionSquad(D3DXQUATERNION* out, const D3DXQUATERNION* q1,
                                                     const D3DXQUATERNION* a,
                                                     const D3DXQUATERNION* b,
                                                     const D3DXQUATERNION* c, FLOAT t);
RAST8_API void WINAPI D3DXQuaternionSquadSetup(D3DXQUATERNION* a, D3DXQUATERNION* b,
                                               D3DXQUATERNION* c, const D3DXQUATERNION* q0,
                                               const D3DXQUATERNION* q1, const D3DXQUATERNION* q2,
                                               const D3DXQUATERNION* q3);
RAST8_API D3DXQUATERNION* WINAPI D3DXQuaternionBaryCentric(D3DXQUATERNION* out,
                                                           const D3DXQUATERNION* a,
                                                           const D3DXQUATERNION* b,
                                                           const D3DXQUATERNION* c, FLOAT f,
                                                           FLOAT g);

RAST8_API FLOAT WINAPI D3DXPlaneDot(const D3DXPLANE* plane, const D3DXVECTOR4* v);
RAST8_API FLOAT WINAPI D3DXPlaneDotCoord(const D3DXPLANE* plane, const D3DXVECTOR3* v);
RAST8_API FLOAT WINAPI D3DXPlaneDotNormal(const D3DXPLANE* plane, const D3DXVECTOR3* v);
RAST8_API D3DXPLANE* WINAPI D3DXPlaneNormalize(D3DXPLANE* out, const D3DXPLANE* plane);
// Returns null if the line is parallel to the plane.
RAST8_API D3DXVECTOR3* WINAPI D3DXPlaneIntersectLine(D3DXVECTOR3* out, const D3DXPLANE* plane,
                                                     const D3DXVECTOR3* a, const D3DXVECTOR3* b);
RAST8_API D3DXPLANE* WINAPI D3DXPlaneFromPointNormal(D3DXPLANE* out, const D3DXVECTOR3* point,
                                                     const D3DXVECTOR3* normal);
RAST8_API D3DXPLANE* WINAPI D3DXPlaneFromPoints(D3DXPLANE* out, const D3DXVECTOR3* a,
                                                const D3DXVECTOR3* b, const D3DXVECTOR3* c);
// `m` is the inverse transpose of the matrix that moves points.
RAST8_API D3DXPLANE* WINAPI D3DXPlaneTransform(D3DXPLANE* out, const D3DXPLANE* plane,
                                               const D3DXMATRIX* m);

RAST8_API D3DXCOLOR* WINAPI D3DXColorNegative(D3DXCOLOR* out, const D3DXCOLOR* color);
RAST8_API D3DXCOLOR* WINAPI D3DXColorAdd(D3DXCOLOR* out, const D3DXCOLOR* a, const D3DXCOLOR* b);
RAST8_API D3DXCOLOR* WINAPI D3DXColorSubtract(D3DXCOLOR* out, const D3DXCOLOR* a,
                                              const D3DXCOLOR* b);
RAST8_API D3DXCOLOR* WINAPI D3DXColorModulate(D3DXCOLOR* out, const D3DXCOLOR* a,
                                              const D3DXCOLOR* b);
RAST8_API D3DXCOLOR* WINAPI D3DXColorScale(D3DXCOLOR* out, const D3DXCOLOR* color, FLOAT s);
RAST8_API D3DXCOLOR* WINAPI D3DXColorLerp(D3DXCOLOR* out, const D3DXCOLOR* a, const D3DXCOLOR* b,
                                          FLOAT s);
RAST8_API D3DXCOLOR* WINAPI D3DXColorAdjustSaturation(D3DXCOLOR* out, const D3DXCOLOR* color,
                                                      FLOAT s);
RAST8_API D3DXCOLOR* WINAPI D3DXColorAdjustContrast(D3DXCOLOR* out, const D3DXCOLOR* color,
                                                    FLOAT s);

RAST8_API FLOAT WINAPI D3DXFresnelTerm(FLOAT cos_theta, FLOAT refraction_index);
RAST8_API HRESULT WINAPI D3DXCreateMatrixStack(DWORD flags, ID3DXMatrixStack** stack);

}  // extern "C"

// The name that DirectX 9 gave it.
#define D3DXMatrixDeterminant D3DXMatrixfDeterminant
