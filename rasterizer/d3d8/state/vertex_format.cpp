// Vertex formats, from an FVF code or from a declaration.
#include "d3d8/state/vertex_format.h"

#include "base/fvf.h"
#include "d3d8/object/rejection.h"

namespace rast8::d3d8 {
namespace {

// A declaration with no end token must not be read for ever.
constexpr std::size_t kMaxDeclarationTokens = 1024;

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

void add_stream_data(LayoutBuilder& builder, const VertexFormat& format, DWORD token) {
  if (token & D3DVSD_DATALOADTYPEMASK) {
    builder.skip(4 * ((token & D3DVSD_SKIPCOUNTMASK) >> D3DVSD_SKIPCOUNTSHIFT));
    return;
  }
  const DWORD reg = token & D3DVSD_VERTEXREGMASK;
  const DWORD type = (token & D3DVSD_DATATYPEMASK) >> D3DVSD_DATATYPESHIFT;
  require(reg < kAttributeCount, "register %u is not a D3DVSDE value", reg);
  require(type <= D3DVSDT_SHORT4, "register %u has type %u, which is not a D3DVSDT value", reg,
          type);
  require(!format.layout.elements[reg].present(), "register %u is declared twice", reg);
  require(reg != D3DVSDE_NORMAL || type == D3DVSDT_FLOAT3, "the normal must be D3DVSDT_FLOAT3");
  builder.add(static_cast<Attribute>(reg), static_cast<ElementType>(type));
}

}  // namespace

void check_fvf(DWORD fvf) {
  require(fvf_texture_sets(fvf) <= kTextureSetCount,
          "FVF 0x%X has more than 8 texture sets; D3DFVF_TEXn is a count, so use only one", fvf);
}

VertexFormat decode_fvf(DWORD fvf) {
  VertexFormat format;
  format.layout.pretransformed = (fvf & D3DFVF_POSITION_MASK) == D3DFVF_XYZRHW;
  for (const auto& [attribute, type, offset] : FvfLayout(fvf)) {
    format.layout[attribute] = {type, 0, static_cast<std::uint16_t>(offset)};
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
