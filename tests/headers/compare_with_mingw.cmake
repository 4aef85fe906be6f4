# Holds our Direct3D headers to mingw-w64's: every constant, field offset, size, interface ID and
# method slot that those declare.
#
# The names are read from mingw's headers into one source file, in which each is a "fact": a number
# that the compiler writes into its assembly output. Both sets of headers must give the same facts.
cmake_minimum_required(VERSION 3.25)

find_program(mingw32 NAMES i686-w64-mingw32-g++-posix i686-w64-mingw32-g++)
find_program(mingw64 NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++)
if(NOT mingw32 OR NOT mingw64)
  message("mingw-w64 is not installed")
  return()
endif()

# mingw's three headers as one string, with `;` turned into `@` since CMake splits lists on it.
file(WRITE locate.cpp "#include <d3d8.h>\n")
execute_process(COMMAND ${mingw64} -M locate.cpp OUTPUT_VARIABLE paths COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^ \n]*/d3d8[a-z]*\\.h" paths "${paths}")
foreach(path IN LISTS paths)
  file(READ ${path} header)
  string(APPEND text "${header}")
endforeach()
string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
string(REGEX REPLACE "\\[[^]]*\\]" "" text "${text}")
string(REPLACE ";" "@" text "${text}")
# Windows overloads this one, so it has no single address.
string(REPLACE "QueryInterface" "" text "${text}")

# Adds `FACT(<prefix>name<suffix>)` for each name that `pattern` captures in `source`.
function(add_facts source pattern prefix suffix)
  string(REGEX MATCHALL "${pattern}" matches "${source}")
  list(TRANSFORM matches REPLACE "${pattern}" "FACT(${prefix}\\1${suffix})\n")
  string(APPEND facts ${matches})
  set(facts "${facts}" PARENT_SCOPE)
endfunction()

set(name "[A-Za-z0-9_]+")
add_facts("${text}" "#define[ \t]+(D3D${name})[ \t]+[^ \t\n]" "" "")
add_facts("${text}" "\n[ \t]+(D3D${name})[ \t]*=" "" "")
add_facts("${text}" "#define[ \t]+(D3D${name})\\(\\)" "" "()")
add_facts("${text}" "#define[ \t]+(D3D${name})\\( *${name} *\\)" "" "(3)")
add_facts("${text}" "#define[ \t]+(D3D${name})\\( *${name}, *${name} *\\)" "" "(3, 5)")
add_facts("${text}" "DEFINE_GUID\\((${name})" "hash(" ")")

string(REGEX MATCHALL "typedef struct ${name}[ \n]*{[^{}]*} *${name}" structs "${text}")
foreach(struct IN LISTS structs)
  string(REGEX MATCH "${name}$" type "${struct}")
  string(REGEX REPLACE "#else[^#]*#endif" "" struct "${struct}")
  add_facts("${type}" "(${name})" "sizeof(" ")")
  add_facts("${struct}" "(${name})[@,]" "offsetof(${type}, " ")")
endforeach()

string(REGEX MATCHALL "DECLARE_INTERFACE_\\([^}]*}" interfaces "${text}")
foreach(interface IN LISTS interfaces)
  string(REGEX MATCH "IDirect${name}" type "${interface}")
  add_facts("${interface}" "(${name}) *\\) *\\(THIS" "slot(&${type}::" ")")
  add_facts("${interface}" "(${name}) *\\) *\\(THIS" "signature(&${type}::" ")")
endforeach()

file(WRITE facts.cpp [[
#define INITGUID
#include <d3d8.h>
#include <stddef.h>
#define FACT(...) asm volatile("#fact " #__VA_ARGS__ " = %c0" : : "i"(int(__VA_ARGS__)));
#define FOLDED static inline __attribute__((always_inline)) unsigned
FOLDED hash(const GUID& g) {
  const BYTE* d = g.Data4;
  return g.Data1 + 3 * (g.Data2 << 16 | g.Data3) + 5 * MAKEFOURCC(d[0], d[1], d[2], d[3]) +
         7 * MAKEFOURCC(d[4], d[5], d[6], d[7]);
}
// A pointer to a virtual method begins with its offset in the table.
template <class Method>
FOLDED slot(Method method) {
  size_t offset;
  __builtin_memcpy(&offset, &method, sizeof offset);
  return offset / sizeof offset;
}
// The size of each parameter, and whether it is a float.
template <class Result, class Interface, class... Parameters>
FOLDED signature(Result (WINAPI Interface::*)(Parameters...)) {
  unsigned sum = __is_same(Result, void);
  ((sum = sum * 11 + sizeof(Parameters) + __is_same(Parameters, float)), ...);
  return sum;
}
void facts() {
]] "${facts}}\n")

function(compile_facts output compiler)
  execute_process(COMMAND ${compiler} ${ARGN} -std=c++17 -O1 -w -S facts.cpp -o ${output}.s
    COMMAND_ERROR_IS_FATAL ANY)
  file(STRINGS ${output}.s lines REGEX "fact .* = ")
  list(TRANSFORM lines REPLACE "^.*fact " "")
  set(${output} "${lines}" PARENT_SCOPE)
endfunction()

function(expect_same ours theirs)
  list(LENGTH ${theirs} count)
  set(missing ${${theirs}})
  list(REMOVE_ITEM missing ${${ours}})
  if(missing OR count LESS 1500)
    list(JOIN missing "\n" missing)
    message(SEND_ERROR "Of mingw's ${count} facts, ${ours}.s lacks these:\n${missing}")
  else()
    message("${ours}: all ${count} facts agree")
  endif()
endfunction()

foreach(bits 32 64)
  compile_facts(theirs${bits} ${mingw${bits}})
  compile_facts(ours${bits} ${mingw${bits}} -I${INCLUDE_DIR})
  expect_same(ours${bits} theirs${bits})
endforeach()
# With no <windows.h>, our own base types must give 64-bit Windows' layouts.
compile_facts(portable ${HOST_COMPILER} -I${INCLUDE_DIR})
expect_same(portable theirs64)
