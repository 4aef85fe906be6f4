# Writes OUTPUT, the C++ source of built_in_file(), which holds each of FILES.
set(source "#include \"app/scene/built_in.h\"\n\n")
string(APPEND source "std::string_view rast8::scene::built_in_file(std::string_view name) {\n")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND source
    "  if (name == \"${name}\") {\n"
    "    static const unsigned char bytes[] = {${bytes}};\n"
    "    return {reinterpret_cast<const char*>(bytes), sizeof bytes};\n"
    "  }\n")
endforeach()
file(WRITE ${OUTPUT} "${source}  return {};\n}\n")
