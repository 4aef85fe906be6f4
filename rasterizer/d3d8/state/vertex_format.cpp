// Vertex formats, from an FVF code or from a declaration.
#include "d3d8/state/vertex_format.h"

#include <array>

#include "d3d8/object/rejection.h"

namespace rast8::d3d8 {
namespace {

using engine::Attribute;
using engine::ElementType;

// A declaration with no end token must not be read for ever.
constexpr std::size_t kMaxDeclarationTokens = 1024;

DWORD texture_set_count(DWORD fvf) { return (fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT; }

ElementType float_type(DWORD components) {
  return static_cast<ElementType>(D3DVSDT_FLOAT1 + components - 1);
}

// Lays elements end to end in one stream after another.
class LayoutBuilder {
 public:
  explicit LayoutBuilder(engine::VertexLayout& layout) : layout_(layout) {}

  void begin_stream(std::uint8_t stream) {
    stream_ = stream;
    offset_ = 0;
  }
  void skip(UINT bytes) { offset_ += bytes; }
  void add(Attribute attribute, ElementType type) {
    layout_[attribute] = {type, stream_, static_cast<std::uint16_t>(offset_)};
    offset_ += element_bytes(type);
  }

 private:
  engine::VertexLayout& layout_;
  std::uint8_t stream_ = 0;
  UINT offset_ = 0;
};

void add_fvf_position(LayoutBuilder& builder, DWORD fvf) {
  const DWORD position = fvf & D3DFVF_POSITION_MASK;
  if (position == 0) return;
  builder.add(Attribute::kPosition, float_type(position == D3DFVF_XYZRHW ? 4 : 3));
  if (position < D3DFVF_XYZB1) return;
  // There are at most four weights, so a fifth value can only be the indices.
  const bool has_indices = (fvf & D3DFVF_LASTBETA_UBYTE4) || position == D3DFVF_XYZB5;
  const DWORD weights = (position - D3DFVF_XYZB1) / 2 + (has_indices ? 0 : 1);
  if (weights > 0) builder.add(Attribute::kBlendWeights, float_type(weights));
  if (has_indices) builder.add(Attribute::kBlendIndices, ElementType::kUbyte4);
}

void add_stream_data(LayoutBuilder& builder, const VertexFormat& format, DWORD token) {
  if (token & D3DVSD_DATALOADTYPEMASK) {
    builder.skip(4 * ((token & D3DVSD_SKIPCOUNTMASK) >> D3DVSD_SKIPCOUNTSHIFT));
    return;
  }
  const DWORD reg = token & D3DVSD_VERTEXREGMASK;
  const DWORD type = (token & D3DVSD_DATATYPEMASK) >> D3DVSD_DATATYPESHIFT;
  require(reg < engine::kAttributeCount, "register %u is not a D3DVSDE value", reg);
  require(type <= D3DVSDT_SHORT4, "register %u has type %u, which is not a D3DVSDT value", reg,
          type);
  require(!format.layout.elements[reg].present(), "register %u is declared twice", reg);
  require(reg != D3DVSDE_NORMAL || type == D3DVSDT_FLOAT3, "the normal must be D3DVSDT_FLOAT3");
  builder.add(static_cast<Attribute>(reg), static_cast<ElementType>(type));
}

}  // namespace

void check_fvf(DWORD fvf) {
  require(texture_set_count(fvf) <= engine::kStageCount,
          "FVF 0x%X has more than 8 texture sets; D3DFVF_TEXn is a count, so use only one", fvf);
}

VertexFormat decode_fvf(DWORD fvf) {
  VertexFormat format;
  format.layout.pretransformed = (fvf & D3DFVF_POSITION_MASK) == D3DFVF_XYZRHW;
  LayoutBuilder builder(format.layout);
  add_fvf_position(builder, fvf);
  if (fvf & D3DFVF_NORMAL) builder.add(Attribute::kNormal, ElementType::kFloat3);
  if (fvf & D3DFVF_PSIZE) builder.add(Attribute::kPointSize, ElementType::kFloat1);
  if (fvf & D3DFVF_DIFFUSE) builder.add(Attribute::kDiffuse, ElementType::kColor);
  if (fvf & D3DFVF_SPECULAR) builder.add(Attribute::kSpecular, ElementType::kColor);
  for (DWORD set = 0; set < texture_set_count(fvf); ++set) {
    constexpr std::array<DWORD, 4> kComponents = {2, 3, 4, 1};  // By D3DFVF_TEXTUREFORMAT.
    builder.add(engine::texture_set(set), float_type(kComponents[fvf >> (16 + 2 * set) & 3]));
  }
  format.extents = stream_extents(format.layout);
  return format;
}

Declaration parse_declaration(const DWORD* tokens) {
  Declaration declaration;
  LayoutBuilder builder(declaration.format.layout);
  bool has_stream = false;
  std::size_t count = 0;
  while (tokens[count] != D3DVSD_END()) {
    const DWORD token = tokens[count++];
    const DWORD type = token >> D3DVSD_TOKENTYPESHIFT;
    if (type == D3DVSD_TOKEN_STREAM && !(token & D3DVSD_STREAMTESSMASK)) {
      builder.begin_stream(token & D3DVSD_STREAMNUMBERMASK);
      has_stream = true;
    } else if (type == D3DVSD_TOKEN_STREAMDATA) {
      require(has_stream, "the declaration has data before its first D3DVSD_STREAM");
      add_stream_data(builder, declaration.format, token);
    } else {
      require(type == D3DVSD_TOKEN_NOP,
              "token 0x%08X needs shaders or patches, which are not supported", token);
    }
    require(count < kMaxDeclarationTokens, "the declaration has no D3DVSD_END");
  }
  declaration.tokens.assign(tokens, tokens + count + 1);
  declaration.format.extents = stream_extents(declaration.format.layout);
  return declaration;
}

}  // namespace rast8::d3d8
