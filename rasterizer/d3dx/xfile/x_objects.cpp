// IDirectXFileData, IDirectXFileDataReference and IDirectXFileEnumObject.
#include <algorithm>
#include <bit>

#include "d3dx/core/com.h"
#include "d3dx/core/failure.h"
#include "d3dx/xfile/x_document.h"

namespace rast8::d3dx {
namespace {

using SharedXDocument = std::shared_ptr<XDocument>;

// Only our own data objects answer to this.
RAST8_DEFINE_GUID(kOwnDataId, 0x3b9f0c27, 0xe816, 0x4c55, 0xb2, 0x4a, 0x71, 0xd0, 0x5e, 0x93, 0x6a,
                  0xcf);

template <class Interface>
class XFileObject : public ComObject<Interface> {
 public:
  XFileObject(SharedXDocument document, formats::XId id)
      : document_(std::move(document)), id_(id) {}

  XObjectInFile location() const { return {document_->file, id_}; }

  HRESULT WINAPI GetName(char* name, DWORD* size) override {
    if (!size) return DXFILEERR_BADVALUE;
    const std::string& own = object().name;
    const auto needed = static_cast<DWORD>(own.empty() ? 0 : own.size() + 1);
    if (name && *size < needed) return DXFILEERR_BADVALUE;
    if (name && *size > 0) std::copy_n(own.c_str(), own.size() + 1, name);
    *size = needed;
    return DXFILE_OK;
  }

  HRESULT WINAPI GetId(GUID* id) override {
    if (!id) return DXFILEERR_BADVALUE;
    *id = std::bit_cast<GUID>(object().guid.value_or(formats::XGuid{}));
    return DXFILE_OK;
  }

 protected:
  const formats::XObject& object() const { return document_->file[id_]; }

  SharedXDocument document_;
  formats::XId id_;
};

// Sets `*out` to a new `Object`, or returns `missing` if there is no such `id`.
template <class Object, class Interface>
HRESULT give_x_object(const SharedXDocument& document, formats::XId id, HRESULT missing,
                      Interface** out) {
  if (!out) return DXFILEERR_BADVALUE;
  *out = nullptr;
  if (id == formats::kNoIndex) return missing;
  *out = new (std::nothrow) Object(document, id);
  return *out ? DXFILE_OK : E_OUTOFMEMORY;
}

class XFileData final : public XFileObject<IDirectXFileData> {
 public:
  using XFileObject::XFileObject;

  HRESULT WINAPI GetData(const char* member, DWORD* size, void** data) override {
    if (!size || !data) return DXFILEERR_BADVALUE;
    *size = 0;
    *data = nullptr;
    return guard("IDirectXFileData::GetData", [&] {
      formats::XPackedData& all = packed();
      std::span<std::byte> bytes = all.bytes;
      if (member) {
        const auto found = std::ranges::find_if(all.members, [&](const auto& candidate) {
          return formats::equal_ignoring_case(candidate.name, member);
        });
        if (found == all.members.end()) {
          throw Failure(DXFILEERR_BADDATAREFERENCE,
                        "there is no member " + formats::in_quotes(member));
        }
        bytes = bytes.subspan(found->offset, found->size);
      }
      *size = static_cast<DWORD>(bytes.size());
      *data = bytes.data();
    });
  }

  HRESULT WINAPI GetType(const GUID** type) override {
    if (!type) return DXFILEERR_BADVALUE;
    return guard("IDirectXFileData::GetType", [&] {
      const formats::XTemplates::Layout* const layout = document_->templates.find(object().type);
      const formats::XGuid guid = layout ? layout->guid : formats::XGuid{};
      *type = &document_->types.try_emplace(guid, std::bit_cast<GUID>(guid)).first->second;
    });
  }

  HRESULT WINAPI GetNextObject(IDirectXFileObject** child) override;

 private:
  bool implements(const GUID& id) const override {
    return id == IID_IDirectXFileData || id == IID_IDirectXFileObject || id == kOwnDataId;
  }

  formats::XPackedData& packed() {
    std::unique_ptr<formats::XPackedData>& kept = document_->data[id_];
    if (kept) return *kept;
    auto made = std::make_unique<formats::XPackedData>();
    try {
      document_->templates.pack(document_->file, object(), *made);
    } catch (const formats::Error& error) {
      const bool has_template = document_->templates.find(object().type);
      throw Failure(has_template ? DXFILEERR_PARSEERROR : DXFILEERR_NOTEMPLATE, error.what());
    }
    kept = std::move(made);
    return *kept;
  }

  std::size_t next_child_ = 0;
};

class XFileReference final : public XFileObject<IDirectXFileDataReference> {
 public:
  using XFileObject::XFileObject;

  HRESULT WINAPI Resolve(IDirectXFileData** target) override {
    return give_x_object<XFileData>(document_, object().target, DXFILEERR_NOTFOUND, target);
  }

 private:
  bool implements(const GUID& id) const override {
    return id == IID_IDirectXFileDataReference || id == IID_IDirectXFileObject;
  }
};

HRESULT WINAPI XFileData::GetNextObject(IDirectXFileObject** child) {
  const std::vector<formats::XId>& children = object().children;
  const formats::XId id = next_child_ < children.size() ? children[next_child_] : formats::kNoIndex;
  const HRESULT result =
      id != formats::kNoIndex && document_->file[id].is_reference()
          ? give_x_object<XFileReference>(document_, id, DXFILEERR_NOMOREOBJECTS, child)
          : give_x_object<XFileData>(document_, id, DXFILEERR_NOMOREOBJECTS, child);
  if (SUCCEEDED(result)) ++next_child_;
  return result;
}

class XFileEnumerator final : public ComObject<IDirectXFileEnumObject> {
 public:
  explicit XFileEnumerator(SharedXDocument document) : document_(std::move(document)) {}

  HRESULT WINAPI GetNextDataObject(IDirectXFileData** object) override {
    const std::vector<formats::XId>& top = document_->file[formats::XFile::kRoot].children;
    while (next_ < top.size() && document_->file[top[next_]].is_reference()) ++next_;
    const formats::XId id = next_ < top.size() ? top[next_] : formats::kNoIndex;
    const HRESULT result = give_x_object<XFileData>(document_, id, DXFILEERR_NOMOREOBJECTS, object);
    if (SUCCEEDED(result)) ++next_;
    return result;
  }

  HRESULT WINAPI GetDataObjectById(const GUID& id, IDirectXFileData** object) override {
    return give_first(by_guid_, &formats::XObject::guid,
                      std::optional(std::bit_cast<formats::XGuid>(id)), object);
  }

  HRESULT WINAPI GetDataObjectByName(const char* name, IDirectXFileData** object) override {
    if (!name) return DXFILEERR_BADVALUE;
    return give_first(by_name_, &formats::XObject::name, std::string_view(name), object);
  }

 private:
  bool implements(const GUID& id) const override { return id == IID_IDirectXFileEnumObject; }

  // `index` is made at first need: the data objects, in order of `key` and then of the file.
  template <class Key, class Wanted>
  HRESULT give_first(std::vector<formats::XId>& index, Key formats::XObject::* key,
                     const Wanted& wanted, IDirectXFileData** object) {
    clear_optional(object);
    const formats::XFile& file = document_->file;
    const HRESULT indexed = guard("IDirectXFileEnumObject", [&] {
      if (!index.empty()) return;
      index.reserve(file.objects().size());
      for (const formats::XObject& each : file.objects()) {
        if (!each.is_reference()) index.push_back(each.target);
      }
      std::ranges::sort(index, {}, [&](formats::XId id) {
        return std::pair<Wanted, formats::XId>(file[id].*key, id);
      });
    });
    if (FAILED(indexed)) return indexed;
    const auto found = std::ranges::partition_point(
        index, [&](formats::XId id) { return file[id].*key < wanted; });
    const bool exists = found != index.end() && file[*found].*key == wanted;
    return give_x_object<XFileData>(document_, exists ? *found : formats::kNoIndex,
                                    DXFILEERR_NOTFOUND, object);
  }

  SharedXDocument document_;
  std::size_t next_ = 0;
  std::vector<formats::XId> by_guid_, by_name_;
};

}  // namespace

IDirectXFileEnumObject* make_x_enumerator(std::shared_ptr<XDocument> document) {
  return new XFileEnumerator(std::move(document));
}

XObjectInFile object_of(IDirectXFileData* data) {
  void* object = nullptr;
  require(data && SUCCEEDED(data->QueryInterface(kOwnDataId, &object)),
          "the data object is null, or another library's");
  data->Release();
  return static_cast<XFileData*>(static_cast<IDirectXFileData*>(object))->location();
}

}  // namespace rast8::d3dx
