// The fields of a scene's vertex, in memory order.
#include "app/scene/vertex_fields.h"

namespace rast8::scene {

std::vector<VertexField> vertex_fields(DWORD fvf, bool tween) {
  std::vector<VertexField> fields{{"position", D3DVSDE_POSITION, 3}};
  const DWORD position = fvf & D3DFVF_POSITION_MASK;
  if (position == D3DFVF_XYZRHW) fields.push_back({"rhw", D3DVSDE_POSITION, 1});
  if (position >= D3DFVF_XYZB1) {
    const bool indexed = (fvf & D3DFVF_LASTBETA_UBYTE4) != 0;
    const DWORD weights = (position - D3DFVF_XYZB1) / 2 + (indexed ? 0 : 1);
    if (weights > 0) fields.push_back({"weights", D3DVSDE_BLENDWEIGHT, weights});
    if (indexed) fields.push_back({"matrix indices", D3DVSDE_BLENDINDICES, 1, true});
  }
  if (fvf & D3DFVF_NORMAL) fields.push_back({"normal", D3DVSDE_NORMAL, 3});
  if (fvf & D3DFVF_PSIZE) fields.push_back({"point size", D3DVSDE_PSIZE, 1});
  if (fvf & D3DFVF_DIFFUSE) fields.push_back({"diffuse", D3DVSDE_DIFFUSE, 1, true});
  if (fvf & D3DFVF_SPECULAR) fields.push_back({"specular", D3DVSDE_SPECULAR, 1, true});

  constexpr DWORD kSetSizes[] = {2, 3, 4, 1};
  const DWORD sets = (fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT;
  for (DWORD set = 0; set < sets; ++set) {
    fields.push_back({"set " + std::to_string(set), D3DVSDE_TEXCOORD0 + set,
                      kSetSizes[fvf >> (16 + 2 * set) & 3]});
  }
  if (tween) fields.push_back({"second position", D3DVSDE_POSITION2, 3});
  if (tween && (fvf & D3DFVF_NORMAL)) fields.push_back({"second normal", D3DVSDE_NORMAL2, 3});
  return fields;
}

}  // namespace rast8::scene
