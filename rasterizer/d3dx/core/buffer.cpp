// ID3DXBuffer: a block of bytes with a reference count.
#include "d3dx/core/buffer.h"

#include <vector>

#include "d3dx/core/failure.h"

namespace rast8::d3dx {
namespace {

class ByteBuffer final : public ComObject<ID3DXBuffer> {
 public:
  explicit ByteBuffer(std::size_t size) : bytes_(size) {}

  void* WINAPI GetBufferPointer() override { return bytes_.data(); }
  DWORD WINAPI GetBufferSize() override { return static_cast<DWORD>(bytes_.size()); }

 private:
  bool implements(const GUID& id) const override { return id == IID_ID3DXBuffer; }

  std::vector<std::byte> bytes_;
};

}  // namespace

ComPtr<ID3DXBuffer> make_buffer(std::size_t bytes) {
  return ComPtr<ID3DXBuffer>(new ByteBuffer(bytes));
}

}  // namespace rast8::d3dx

HRESULT WINAPI D3DXCreateBuffer(DWORD bytes, ID3DXBuffer** buffer) {
  using namespace rast8::d3dx;
  return guard(__func__, [&] {
    clear_output(buffer);
    *buffer = make_buffer(bytes).release();
  });
}
