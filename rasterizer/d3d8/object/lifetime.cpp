// Reference counting as Direct3D does it for a device's objects.
#include "d3d8/object/lifetime.h"

namespace rast8::d3d8 {

ULONG Lifetime::add_reference() {
  const ULONG count = ++references_;
  if (count == 1) {
    hold();
    if (pool_ == D3DPOOL_DEFAULT) ++context_.default_pool_objects;
    context_.device.AddRef();
  }
  return count;
}

ULONG Lifetime::release_reference() {
  // Programs release a back buffer or a bound texture once too often, and Windows lets them.
  ULONG count = references_;
  do {
    if (count == 0) return 0;
  } while (!references_.compare_exchange_weak(count, count - 1));

  if (count == 1) {
    Context& context = context_;  // This object may go first, and then the device.
    if (pool_ == D3DPOOL_DEFAULT) --context.default_pool_objects;
    context.boundary.call("Release", [this] { drop(); });
    context.device.Release();
  }
  return count - 1;
}

}  // namespace rast8::d3d8
