// Reads a model file of any kind that we know.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/file/file.h"
#include "formats/model/model.h"

namespace rast8::formats {

// An empty `encoding` leaves names as they are. Errors and warnings name the file.
Model load_model(const std::filesystem::path& file, const std::string& encoding = {});
// The same for its contents. The name gives the kind where the contents do not.
Model parse_model(Bytes bytes, const std::filesystem::path& file, const std::string& encoding = {});

// "Vertex Count: N", "Data:", then N rows of x y z u v nx ny nz.
Model parse_vertex_text(std::string_view text);
// Wavefront's .obj. Material libraries are looked for from `folder`.
Model parse_obj(std::string_view text, const std::filesystem::path& folder,
                const std::string& encoding);

}  // namespace rast8::formats
