// ID3DXBuffer, for the calls that return one.
#pragma once

#include <d3dx8core.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "d3dx/core/com.h"

namespace rast8::d3dx {

// Zeroed, and aligned for any ordinary type.
ComPtr<ID3DXBuffer> make_buffer(std::size_t bytes);

template <class Element>
ComPtr<ID3DXBuffer> buffer_of(const std::vector<Element>& elements) {
  ComPtr<ID3DXBuffer> buffer = make_buffer(elements.size() * sizeof(Element));
  std::copy(elements.begin(), elements.end(), static_cast<Element*>(buffer->GetBufferPointer()));
  return buffer;
}

}  // namespace rast8::d3dx
