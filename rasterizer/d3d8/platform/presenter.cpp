// Which window system shows the frames.
#include <atomic>

#include "d3d8/platform/platform.h"

namespace rast8 {
namespace {

std::atomic<Presenter*> installed_presenter = nullptr;

}  // namespace

void set_presenter(Presenter* presenter) { installed_presenter = presenter; }

Presenter* d3d8::platform::current_presenter() {
  Presenter* installed = installed_presenter;
  return installed ? installed : native_presenter();
}

}  // namespace rast8
