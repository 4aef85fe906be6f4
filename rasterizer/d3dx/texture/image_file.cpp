// Reads the image file that a call names or holds in memory, and D3DXGetImageInfo*.
#include "d3dx/texture/image_file.h"

#include "d3dx/core/failure.h"
#include "d3dx/texture/level.h"
#include "formats/file/path.h"

namespace rast8::d3dx {
namespace {

void describe_image(const formats::ImageInfo& file, D3DXIMAGE_INFO* info) {
  if (!info) return;
  const auto& [size, format, levels, shape] = file.layout;
  *info = {static_cast<UINT>(size.width),
           static_cast<UINT>(size.height),
           static_cast<UINT>(size.depth),
           static_cast<UINT>(levels),
           static_cast<D3DFORMAT>(format),
           resource_type(shape),
           static_cast<D3DXIMAGE_FILEFORMAT>(file.file_type)};
}

HRESULT get_image_info(ImageFile file, D3DXIMAGE_INFO* info) {
  return guard("D3DXGetImageInfoFromFile", [&] { file.inspect(info); });
}

}  // namespace

template <class Parse>
auto ImageFile::read(const Parse& parse) {
  if (is_in_memory_) {
    require(!memory_.empty(), "the file in memory is null or empty");
    formats::check_file_size(memory_.size());
    return parse(memory_);
  }
  const std::filesystem::path path =
      wide_name_ ? resolve_file_name(wide_name_) : resolve_file_name(name_);
  loaded_ = formats::read_file(path);
  return formats::naming_file(path, [&] { return parse(loaded_); });
}

void ImageFile::inspect(D3DXIMAGE_INFO* info) {
  describe_image(read(formats::read_image_info), info);
}

formats::Image ImageFile::decode(D3DXIMAGE_INFO* info) {
  formats::Image image = read(formats::decode_image);
  describe_image(image.file, info);
  return image;
}

}  // namespace rast8::d3dx

HRESULT WINAPI D3DXGetImageInfoFromFileA(const char* path, D3DXIMAGE_INFO* info) {
  return rast8::d3dx::get_image_info(path, info);
}

HRESULT WINAPI D3DXGetImageInfoFromFileW(const WCHAR* path, D3DXIMAGE_INFO* info) {
  return rast8::d3dx::get_image_info(path, info);
}

HRESULT WINAPI D3DXGetImageInfoFromFileInMemory(const void* file, UINT file_bytes,
                                                D3DXIMAGE_INFO* info) {
  return rast8::d3dx::get_image_info({file, file_bytes}, info);
}
