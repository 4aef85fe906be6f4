// IDirectXFile, which keeps templates and opens files.
#include <rmxftmpl.h>

#include "d3dx/core/com.h"
#include "d3dx/core/failure.h"
#include "d3dx/core/file_name.h"
#include "d3dx/xfile/x_document.h"

namespace rast8::d3dx {
namespace {

// Runs `body` under `guard`, but with this interface's own codes for what goes wrong.
template <class Body>
HRESULT guard_x(const char* function, const Body& body) {
  const HRESULT result = guard(function, [&] {
    try {
      body();
    } catch (const formats::Error& error) {
      const bool is_missing = error.kind() == formats::ErrorKind::kNotFound;
      throw Failure(is_missing ? DXFILEERR_FILENOTFOUND : DXFILEERR_PARSEERROR, error.what());
    }
  });
  return result == D3DERR_INVALIDCALL ? DXFILEERR_BADVALUE : result;
}

formats::XFile open_x_source(const void* source, DXFILELOADOPTIONS options) {
  if (options == DXFILELOAD_FROMMEMORY) {
    const auto* const memory = static_cast<const DXFILELOADMEMORY*>(source);
    return formats::XFile(copy_of(memory->lpMemory, memory->dSize));
  }
  require(options == DXFILELOAD_FROMFILE, "a .x file can come only from a file or from memory");
  return formats::load_x_file(resolve_file_name(static_cast<const char*>(source)));
}

class XFileLibrary final : public ComObject<IDirectXFile> {
 public:
  XFileLibrary() { add_templates(D3DRM_XTEMPLATES, D3DRM_XTEMPLATE_BYTES); }

  HRESULT WINAPI CreateEnumObject(const void* source, DXFILELOADOPTIONS options,
                                  IDirectXFileEnumObject** objects) override {
    return guard_x("IDirectXFile::CreateEnumObject", [&] {
      clear_optional(objects);
      require(source && objects, "the source or the place for the enumerator is null");
      auto document =
          std::make_shared<XDocument>(XDocument{open_x_source(source, options), templates_});
      document->templates.add(document->file.templates());
      *objects = make_x_enumerator(std::move(document));
    });
  }

  HRESULT WINAPI RegisterTemplates(const void* file, DWORD file_bytes) override {
    return guard_x("IDirectXFile::RegisterTemplates", [&] { add_templates(file, file_bytes); });
  }

 private:
  bool implements(const GUID& id) const override { return id == IID_IDirectXFile; }

  void add_templates(const void* file, DWORD size) {
    templates_.add(formats::XFile(copy_of(file, size)).templates());
  }

  formats::XTemplates templates_;
};

}  // namespace

formats::Bytes copy_of(const void* file, DWORD size) {
  require(file, "the file's data is null");
  formats::check_file_size(size);
  const auto* const first = static_cast<const std::byte*>(file);
  return {first, first + size};
}

}  // namespace rast8::d3dx

HRESULT WINAPI DirectXFileCreate(IDirectXFile** file) {
  namespace d3dx = rast8::d3dx;
  return d3dx::guard_x("DirectXFileCreate", [&] {
    d3dx::clear_output(file);
    *file = new d3dx::XFileLibrary;
  });
}
