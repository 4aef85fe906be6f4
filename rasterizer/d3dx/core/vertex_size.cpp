// The size of a vertex in a flexible vertex format.
#include <d3dx8core.h>

#include <algorithm>

UINT WINAPI D3DXGetFVFVertexSize(DWORD fvf) {
  // Every element is a number of 4-byte words. XYZB1 to XYZB5 follow XYZRHW in steps of 2.
  const DWORD position = fvf & D3DFVF_POSITION_MASK;
  UINT words = position == 0               ? 0
               : position == D3DFVF_XYZ    ? 3
               : position == D3DFVF_XYZRHW ? 4
                                           : 4 + (position - D3DFVF_XYZB1) / 2;
  if (fvf & D3DFVF_NORMAL) words += 3;
  if (fvf & D3DFVF_PSIZE) ++words;
  if (fvf & D3DFVF_DIFFUSE) ++words;
  if (fvf & D3DFVF_SPECULAR) ++words;

  constexpr UINT kCoordinatesByCode[] = {2, 3, 4, 1};
  const DWORD sets = std::min<DWORD>((fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT, 8);
  for (DWORD set = 0; set < sets; ++set) words += kCoordinatesByCode[(fvf >> (16 + 2 * set)) & 3];
  return 4 * words;
}
