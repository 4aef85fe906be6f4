// The pixels of a texture or of a lone surface, and which of them are dirty.
#include "d3d8/resource/pixel_store.h"

#include <bit>
#include <cstring>
#include <utility>

#include "d3d8/adapter/caps.h"
#include "d3d8/adapter/formats.h"

namespace rast8::d3d8 {
namespace {

// Past this many, a face's dirty boxes merge into one.
constexpr std::size_t kMaxDirtyBoxes = 16;

void require_pixel_usage(const PixelRequest& request) {
  const DWORD usage = request.usage;
  require(request.pool <= D3DPOOL_SCRATCH, "%u is not a D3DPOOL", request.pool);
  require(!(usage & D3DUSAGE_WRITEONLY), "D3DUSAGE_WRITEONLY is for buffers");
  require(!(usage & D3DUSAGE_DEPTHSTENCIL),
          "there are no depth textures; use CreateDepthStencilSurface");
  if (usage & D3DUSAGE_DYNAMIC) {
    require(request.pool == D3DPOOL_DEFAULT || request.pool == D3DPOOL_SYSTEMMEM,
            "a dynamic texture must be in D3DPOOL_DEFAULT or D3DPOOL_SYSTEMMEM");
  }
  if (usage & D3DUSAGE_RENDERTARGET) {
    require(request.pool == D3DPOOL_DEFAULT, "a render target must be in D3DPOOL_DEFAULT");
    require(!(usage & D3DUSAGE_DYNAMIC), "a render target cannot be dynamic");
    require(request.type != D3DRTYPE_VOLUMETEXTURE, "a volume cannot be a render target");
    require(is_target_format(request.format), "%s cannot be rendered to",
            format_name(request.format));
  }
}

// Windows' runtime holds YUV images whatever the device, where nothing can draw with them. Any
// format of two bytes a pixel has their layout.
PixelFormat checked_storage_format(const PixelRequest& request) {
  const bool is_yuv = request.format == D3DFMT_UYVY || request.format == D3DFMT_YUY2;
  const bool is_image_surface =
      request.type == D3DRTYPE_SURFACE && request.pool == D3DPOOL_SYSTEMMEM;
  if (is_yuv && (is_image_surface || request.pool == D3DPOOL_SCRATCH)) return PixelFormat::kA8L8;
  require(is_texture_format(request.format), "%s is not a supported colour format",
          format_name(request.format));
  return pixel_format(request.format);
}

engine::TextureShape checked_shape(const PixelRequest& request) {
  require_pixel_usage(request);
  require_surface_size(request.width, request.height);
  const UINT longest = std::max({request.width, request.height, request.depth});
  engine::TextureKind kind = engine::TextureKind::kFlat;
  if (request.type == D3DRTYPE_CUBETEXTURE) kind = engine::TextureKind::kCube;
  if (request.type == D3DRTYPE_VOLUMETEXTURE) {
    kind = engine::TextureKind::kVolume;
    require(request.depth > 0 && longest <= kMaxVolumeSide,
            "each side of a volume must be from 1 to %u", kMaxVolumeSide);
  }
  const PixelFormat format = checked_storage_format(request);
  require((request.width | request.height) % format_info(format).block_side == 0,
          "the sides of a DXT image must be multiples of 4, not %ux%u", request.width,
          request.height);
  const auto full_chain = static_cast<UINT>(std::bit_width(longest));
  require(request.levels <= full_chain, "a texture of this size has at most %u levels, not %u",
          full_chain, request.levels);
  return {kind,
          format,
          static_cast<int>(request.width),
          static_cast<int>(request.height),
          static_cast<int>(request.depth),
          static_cast<int>(request.levels ? request.levels : full_chain)};
}

// All that `box` on the top level touches of the image `levels` below it.
Box box_on_level(const Box& box, int levels, const engine::Image& image) {
  const auto down = [&](int value) { return value >> levels; };
  const auto up = [&](int value) { return (value + (1 << levels) - 1) >> levels; };
  const engine::Rect& rect = box.rect;
  return covering_blocks({{down(rect.left), down(rect.top), up(rect.right), up(rect.bottom)},
                          down(box.front),
                          up(box.back)},
                         image);
}

bool fits_in(const engine::Image& inner, const engine::Image& outer) {
  return lies_in(whole(inner), outer);
}

bool is_convertible(PixelFormat format) {
  const FormatKind kind = format_info(format).kind;
  return kind != FormatKind::kCompressed && kind != FormatKind::kPalette;
}

}  // namespace

void require_surface_size(UINT width, UINT height) {
  require(width > 0 && height > 0 && width <= kMaxSurfaceSide && height <= kMaxSurfaceSide,
          "the size is %ux%u, but each side must be from 1 to %u", width, height, kMaxSurfaceSide);
}

void copy_pixels(const PixelView& source, const PixelView& destination) {
  const bool converts = source.format != destination.format;
  const std::size_t bytes = row_bytes(source.format, source.width);
  std::vector<Argb> colors(converts ? static_cast<std::size_t>(source.width) : 0);
  const std::byte* from = source.data;
  std::byte* to = destination.data;
  for (int rows = row_count(source.format, source.height); rows > 0; --rows) {
    if (converts) {
      decode_pixels({from, 0, source.width, 1, source.format}, nullptr, colors.data(), 0);
      encode_pixels(colors.data(), 0, nullptr, {to, 0, source.width, 1, destination.format});
    } else {
      std::memcpy(to, from, bytes);
    }
    if (rows == 1) break;  // One more step could leave the allocation.
    from += source.pitch;
    to += destination.pitch;
  }
}

PixelStore::PixelStore(Lifetime& owner, const PixelRequest& request)
    : owner_(owner),
      request_(request),
      storage_(std::make_shared<engine::Texture>(checked_shape(request))) {
  if (request.pool == D3DPOOL_MANAGED) owner_.context().managed_textures.insert(this);
  if (request.pool != D3DPOOL_SYSTEMMEM) return;
  for (int face = 0; face < storage_->shape().faces(); ++face) {
    std::vector<Box>& boxes = dirty_[static_cast<std::size_t>(face)];
    boxes.reserve(kMaxDirtyBoxes);
    boxes.push_back(whole(image({})));
  }
}

PixelStore::~PixelStore() {
  constexpr std::uint64_t kBytesPerTexel = 12;  // With the sampler's copy.
  const std::uint64_t texels = std::uint64_t{request_.width} * request_.height * request_.depth *
                               static_cast<UINT>(storage_->shape().faces());
  if (storage_.use_count() > 1) owner_.context().orphaned_bytes += texels * kBytesPerTexel;
  owner_.context().managed_textures.erase(this);
}

const engine::Image& PixelStore::resolved_image(engine::Subresource which) {
  if (request_.usage & D3DUSAGE_RENDERTARGET) owner_.context().renderer.resolve(*storage_);
  return image(which);
}

void PixelStore::wrote(engine::Subresource which, const Box& box, bool dirtying) {
  const Box blocks = covering_blocks(box, image(which));
  if (blocks.empty()) return;
  if (dirtying || request_.pool != D3DPOOL_MANAGED) {
    storage_->mark_changed(which, blocks.rect);
  } else {
    has_hidden_writes_ = true;
  }
  if (dirtying && which.level == 0) add_dirty_box(which.face, blocks);
}

void PixelStore::add_dirty_box(int face, const Box& box) {
  if (request_.pool == D3DPOOL_MANAGED) {
    for (int level = 0; level < storage_->shape().levels; ++level) {
      const Box part = box_on_level(box, level, image({face, level}));
      if (!part.empty()) storage_->mark_changed({face, level}, part.rect);
    }
  } else if (request_.pool == D3DPOOL_SYSTEMMEM) {
    std::vector<Box>& boxes = dirty_[static_cast<std::size_t>(face)];
    Box added = box;
    for (const Box& old : boxes) {
      if (enclose(old, box) == old) return;
      if (boxes.size() == kMaxDirtyBoxes) added = enclose(added, old);
    }
    std::erase_if(boxes, [&](const Box& old) { return enclose(old, added) == added; });
    boxes.push_back(added);
  }
}

void PixelStore::evict() {
  if (!std::exchange(has_hidden_writes_, false)) return;
  for (int face = 0; face < storage_->shape().faces(); ++face)
    add_dirty_box(face, whole(image({})));
}

void PixelStore::update_from(PixelStore& source) {
  const engine::TextureShape &from = source.storage_->shape(), &to = storage_->shape();
  require(source.request_.pool == D3DPOOL_SYSTEMMEM, "the source must be in D3DPOOL_SYSTEMMEM");
  require(request_.pool == D3DPOOL_DEFAULT, "the destination must be in D3DPOOL_DEFAULT");
  require(from.kind == to.kind, "the textures are of different types");
  require(from.format == to.format || (is_convertible(from.format) && is_convertible(to.format)),
          "%s cannot be copied to %s", format_name(source.request_.format),
          format_name(request_.format));

  int skipped = 0;  // The source may have larger levels than the destination's top one.
  while (!fits_in(source.image({0, skipped}), image({}))) {
    require(++skipped < from.levels, "no level of the source fits the destination");
  }
  // Windows' drivers accept these, though its documentation does not.
  if (from.format != to.format || !fits_in(image({}), source.image({0, skipped})) ||
      from.levels - skipped < to.levels) {
    owner_.context().boundary.warn(
        "the textures differ in format, size or levels; what they share was copied");
  }
  for (int face = 0; face < to.faces(); ++face) {
    std::vector<Box>& boxes = source.dirty_[static_cast<std::size_t>(face)];
    for (int level = 0; level < std::min(from.levels - skipped, to.levels); ++level) {
      for (const Box& box : boxes) copy_dirty_box(source, {face, level + skipped}, level, box);
    }
    boxes.clear();
  }
}

void PixelStore::copy_dirty_box(const PixelStore& source, engine::Subresource from, int level,
                                const Box& top_box) {
  const engine::Subresource to{from.face, level};
  const engine::Image& destination = resolved_image(to);
  const Box box = box_on_level(top_box, from.level, source.image(from));
  if (box.empty()) return;
  for (int slice = box.front; slice < box.back; ++slice) {
    copy_pixels(source.image(from).view(box.rect, slice), destination.view(box.rect, slice));
  }
  wrote(to, box, true);
}

}  // namespace rast8::d3d8
