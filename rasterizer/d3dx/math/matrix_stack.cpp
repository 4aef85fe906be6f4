// ID3DXMatrixStack.
#include <vector>

#include "d3dx/core/com.h"
#include "d3dx/core/failure.h"
#include "d3dx/math/algebra.h"

namespace rast8::d3dx {
namespace {

class MatrixStack final : public ComObject<ID3DXMatrixStack> {
 public:
  // As in Microsoft's, popping the last matrix succeeds and does nothing.
  HRESULT WINAPI Pop() override {
    if (stack_.size() > 1) stack_.pop_back();
    return D3D_OK;
  }
  HRESULT WINAPI Push() override {
    return guard("ID3DXMatrixStack::Push", [&] { stack_.push_back(stack_.back()); });
  }
  D3DXMATRIX* WINAPI GetTop() override { return &stack_.back(); }

  HRESULT WINAPI LoadIdentity() override { return load(identity_matrix()); }
  HRESULT WINAPI LoadMatrix(const D3DXMATRIX* m) override {
    return m ? load(*m) : D3DERR_INVALIDCALL;
  }
  HRESULT WINAPI MultMatrix(const D3DXMATRIX* m) override {
    return m ? load(stack_.back() * *m) : D3DERR_INVALIDCALL;
  }
  HRESULT WINAPI MultMatrixLocal(const D3DXMATRIX* m) override {
    return m ? load(*m * stack_.back()) : D3DERR_INVALIDCALL;
  }

  HRESULT WINAPI RotateAxis(const D3DXVECTOR3* axis, FLOAT angle) override {
    return MultMatrix(axis ? D3DXMatrixRotationAxis(&step_, axis, angle) : nullptr);
  }
  HRESULT WINAPI RotateAxisLocal(const D3DXVECTOR3* axis, FLOAT angle) override {
    return MultMatrixLocal(axis ? D3DXMatrixRotationAxis(&step_, axis, angle) : nullptr);
  }
  HRESULT WINAPI RotateYawPitchRoll(FLOAT yaw, FLOAT pitch, FLOAT roll) override {
    return MultMatrix(D3DXMatrixRotationYawPitchRoll(&step_, yaw, pitch, roll));
  }
  HRESULT WINAPI RotateYawPitchRollLocal(FLOAT yaw, FLOAT pitch, FLOAT roll) override {
    return MultMatrixLocal(D3DXMatrixRotationYawPitchRoll(&step_, yaw, pitch, roll));
  }
  HRESULT WINAPI Scale(FLOAT x, FLOAT y, FLOAT z) override {
    return MultMatrix(D3DXMatrixScaling(&step_, x, y, z));
  }
  HRESULT WINAPI ScaleLocal(FLOAT x, FLOAT y, FLOAT z) override {
    return MultMatrixLocal(D3DXMatrixScaling(&step_, x, y, z));
  }
  HRESULT WINAPI Translate(FLOAT x, FLOAT y, FLOAT z) override {
    return MultMatrix(D3DXMatrixTranslation(&step_, x, y, z));
  }
  HRESULT WINAPI TranslateLocal(FLOAT x, FLOAT y, FLOAT z) override {
    return MultMatrixLocal(D3DXMatrixTranslation(&step_, x, y, z));
  }

 private:
  bool implements(const GUID& id) const override { return id == IID_ID3DXMatrixStack; }

  HRESULT load(const D3DXMATRIX& m) {
    stack_.back() = m;
    return D3D_OK;
  }

  std::vector<D3DXMATRIX> stack_ = {identity_matrix()};
  D3DXMATRIX step_ = identity_matrix();  // Room for the matrix that a method applies.
};

}  // namespace
}  // namespace rast8::d3dx

HRESULT WINAPI D3DXCreateMatrixStack(DWORD /*flags*/, ID3DXMatrixStack** stack) {
  using namespace rast8::d3dx;
  return guard(__func__, [&] {
    clear_output(stack);
    *stack = new MatrixStack;
  });
}
