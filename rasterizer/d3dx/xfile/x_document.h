// An open .x file, which all the COM objects that walk it share.
#pragma once

#include <dxfile.h>

#include <map>
#include <memory>

#include "formats/model/x/x_templates.h"

namespace rast8::d3dx {

struct XDocument {
  formats::XFile file;
  formats::XTemplates templates;
  // What GetData and GetType have given pointers to.
  std::map<formats::XId, std::unique_ptr<formats::XPackedData>> data;
  std::map<formats::XGuid, GUID> types;
};

// An enumerator of the file's top-level objects, with one reference.
IDirectXFileEnumObject* make_x_enumerator(std::shared_ptr<XDocument> document);

struct XObjectInFile {
  const formats::XFile& file;
  formats::XId id;
};
// Throws unless `data` is one that this library made.
XObjectInFile object_of(IDirectXFileData* data);

// A file that a caller holds in memory. Throws if it is null or over the limit.
formats::Bytes copy_of(const void* file, DWORD size);

}  // namespace rast8::d3dx
