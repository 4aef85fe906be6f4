// What the .x reader forgives, and what it refuses.
#include <cstring>

#include "formats/model/number.h"
#include "tests/model/fixture.h"
#include "tests/model/large_x.h"

namespace rast8::test {
namespace {

std::string token(std::uint16_t kind) { return bytes_of(kind); }
std::string counted(std::uint16_t kind, const std::string& text) {
  return token(kind) + bytes_of(static_cast<std::uint32_t>(text.size())) + text;
}

template <class Number>
std::string number_list(std::uint16_t kind, std::initializer_list<Number> numbers) {
  std::string bytes = token(kind) + bytes_of(static_cast<std::uint32_t>(numbers.size()));
  for (const Number number : numbers) bytes += bytes_of(number);
  return bytes;
}

TEST(Numbers, MatchTheCompilers) {
  const std::pair<const char*, float> kCases[] = {{"0.1", 0.1f},
                                                  {"-123.456789", -123.456789f},
                                                  {"+.5", .5f},
                                                  {"7.", 7.f},
                                                  {"1e-005", 1e-5f},
                                                  {"2.5E+3", 2500.f},
                                                  {"1.0f", 1.f},
                                                  {"3.4e38", 3.4e38f},
                                                  {"1.17549435e-38", 1.17549435e-38f},
                                                  {"0.333333333333333333333333", 0.333333333333f},
                                                  {"123456789012345678901234", 1.2345678901e23f},
                                                  {"1e999", 0.f},
                                                  {"1e-999", 0.f},
                                                  {"-1.#IND00", 0.f},
                                                  {"1.#QNAN0", 0.f},
                                                  {"-nan(ind)", 0.f},
                                                  {"inf", 0.f}};
  for (const auto& [text, value] : kCases) {
    EXPECT_EQ(formats::parse_field(text), value) << text;
    const std::string mesh = "Mesh { 1; 1;" + std::string(text) + ";2;; 0; }";
    EXPECT_EQ(parse(x_text(mesh)).meshes.at(0).positions.at(0), (formats::Vec3{1, value, 2}))
        << text;
  }
  for (const char* text : {"", "-", ".", "1e", "1x", "1,5", "1.2.3", "info"}) {
    EXPECT_THROW(formats::parse_field(text), formats::Error) << text;
  }
}

TEST(XText, IsTheSameHoweverItIsPunctuated) {
  const std::string kSpellings[] = {
      x_text("Mesh{3;0;0;0;,0;1;0;,1;0;0;;1;3;0,1,2;;}"),
      x_text("MESH { 3 0 0 0 0 1 0 1 0 0 1 3 0 1 2 };"),
      x_text("Mesh\nName\n{\n3,,0,0,0;;,0,1,0;;,1,0,0;;;1.0;3;0;1;2;;,}}"),
      x_text("# {\nMesh // {\n{ 3; # 7\n0;0;0; /* 8 } */ 0;1;0; // \"\n1;0;0; 1; 3;0,1,2; }\x1A"),
      x_text("{ Mesh { 3; {0;0;0;} {0;1;0;} {1;0;0;} 1; 3;0,1,2; {} } }"),
      x_text("Mesh <11111111-2222-3333-4444-555555555555> { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2; }"),
      x_text("template Note { STRING s; } Note { \"} //\"; }" + x_triangle()),
      "\xEF\xBB\xBF\r\nxof\t0302txt\t0064\rMesh { // note\r3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2; }"};
  for (const std::string& text : kSpellings) {
    const formats::Model model = parse(text);
    EXPECT_THAT(model.warnings, IsEmpty()) << text;
    EXPECT_THAT(model.meshes.at(0).positions,
                ElementsAre(IsAt(0, 0, 0), IsAt(0, 1, 0), IsAt(1, 0, 0)))
        << text;
    EXPECT_THAT(model.meshes.at(0).indices, ElementsAre(0, 1, 2)) << text;
  }
}

TEST(XText, TakesNamesAsModellersWriteThem) {
  for (const std::string name : {"3DS_box-01.a", "Left arm (2)", "Material #25", "a/b", "ボーン"}) {
    const std::string label = name + " { ";
    const formats::Model model = parse(
        x_text(x_triangle("", name).append("Frame ").append(label).append("{ " + name + " } }")));
    EXPECT_EQ(model.frames.at(0).name, name);
    ASSERT_THAT(model.instances, SizeIs(1)) << name;
    EXPECT_EQ(model.instances[0].frame, 0u) << name;
  }
}

TEST(XText, ResolvesReferencesForwardsByGuidAndToTheLatest) {
  const std::string guid = "<11111111-2222-3333-4444-555555555555>";
  const formats::Model model = parse(x_text(
      "Frame { {later} {" + guid + "} }" + x_triangle("", "Later") + "Mesh { " + guid + " 0; 0; }" +
      x_triangle("", "Twice") + "Mesh Twice { 1; 5;5;5; 0; } Frame { {Twice} }"));
  std::vector<std::size_t> sizes;
  sizes.reserve(model.instances.size());
  for (const auto& instance : model.instances)
    sizes.push_back(model.meshes[instance.mesh].positions.size());
  EXPECT_THAT(sizes, ElementsAre(3, 0, 3, 1));
}

TEST(XText, WarnsOfWhatItLeavesOut) {
  const std::pair<std::string, const char*> kCases[] = {
      {"Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 2; 3;0,1,2; }", "line 2: Mesh has fewer faces"},
      {"Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2; 3;2,1,0; }", "has more faces"},
      {x_triangle("MeshTextureCoords { 3; 0;0; }"), "is short"},
      {x_triangle("MeshNormals { 2; 0;0;1; 0;1;0; }"), "matches neither"},
      {x_triangle("MeshMaterialList { 1; 1; 4; Material { 1;1;1;1; } }"), "lacks materials"},
      {x_triangle("MeshMaterialList { 1; 1; 0; { Gone } }"), "\"Gone\" names nothing"},
      {x_triangle("MeshNormls { }"), "MeshNormls is skipped"}};
  for (const auto& [objects, warning] : kCases) {
    const formats::Model model = parse(x_text(objects));
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr(warning)));
    EXPECT_EQ(model.meshes.at(0).triangle_count(), 1u) << objects;
  }
}

TEST(XText, RefusesDamageByLineAndCause) {
  const std::pair<std::string, const char*> kCases[] = {
      {"Mesh M {\n3;\n0;0;0;\n0;oops;0;\n}",
       "line 5: in Mesh \"M\": expected a number, but found \"oops\""},
      {"Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1;\r\n3;0,1,3; }",
       "line 3: in Mesh: index 3 is out of range"},
      {"Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,-1; }", "out of range"},
      {"Mesh { 4000000000; 0;0;0; }", "the count of vertices, 4000000000, is more than"},
      {"Mesh { 99999999999; }", "does not fit in 32 bits"},
      {"Mesh { 1; 0;0;0; 1; 4000000000; }", "the count of corners"},
      {"Mesh { 1; 0;0;0; 4000000000; }", "the count of faces"},
      {"Mesh { 3; 0,0;0,0;0,0; 0,0;1,0;0,0; 1,0;0,0;0,0; 1; 3;0,1,2; }", "do not match the counts"},
      {x_triangle("SkinWeights { \"a\"; 900000; }"), "the count of weights"},
      {"Frame { FrameTransformMatrix { 1,0,0; } }", "its values end here"},
      {"Animation { AnimationKey { 0; 1; 0; 3; 1,2,3; } }", "has 4 numbers, not 3"},
      {"Frame A {\n" + x_triangle(), "ends inside Frame \"A\" (line 2)"},
      {"Frame A { { A } }", "cycle: Frame \"A\" contains itself"},
      {"Frame A { { B } } Frame B { Frame { { A } } }", "cycle"},
      {"Frame \x83\x7B { }", "--encoding"},
      {"Header { 1; 0; 1; }", "no mesh, frame or animation"}};
  for (const auto& [objects, message] : kCases)
    EXPECT_THAT(refusal(x_text(objects)), HasSubstr(message));
  EXPECT_THAT(refusal("<html>"), HasSubstr("not a .x file"));
  EXPECT_THAT(refusal("xof 0303txt 0016 Mesh {}"), HasSubstr("header is damaged"));
}

TEST(XText, CountsLinesThroughALongFile) {
  for (const char* line : {"\n", "\r\n", " \r\n", "\r"}) {
    EXPECT_THAT(refusal(x_text(repeated(line, 3000) + "Mesh { oops }")), HasSubstr("line 3002:"));
  }
}

TEST(XText, IsDecodedBeforeItIsParsed) {
  // In Shift-JIS, the second byte of this letter is an opening brace.
  EXPECT_EQ(parse(x_text("Frame \x83\x7B\\ { }"), "test.x", "shift_jis").frames.at(0).name, "ボ\\");
  EXPECT_EQ(parse(x_text("Frame caf\xE9 { }"), "test.x", "cp1252").frames.at(0).name, "café");
  EXPECT_THAT(refusal(x_text("Frame { }"), "test.x", "klingon"), HasSubstr("no encoding called"));
  EXPECT_THAT(refusal(x_text("Frame { } \x83"), "test.x", "shift_jis"),
              HasSubstr("not in the encoding"));
}

TEST(XText, IsReadFromUtf16InEitherOrder) {
  std::string little = "\xFF\xFE", big = "\xFE\xFF";
  for (const char c : x_text("Frame caf\xE9 { }")) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  for (const std::string& text : {little, big}) {
    EXPECT_THAT(refusal(text), HasSubstr("--encoding utf-16"));
    EXPECT_EQ(parse(text, "test.x", "utf-16").frames.at(0).name, "café");
    EXPECT_THAT(refusal(text + "x", "test.x", "utf-16"), HasSubstr("not in the encoding"));
  }
}

TEST(XBinary, ReadsDoublesAndLegacyNames) {
  const std::string mesh = counted(1, "Mesh") + counted(1, "\x95\x5C") + token(10) + token(3) +
                           bytes_of(3u) + number_list(7, {0., 0., 0., 0., .5, 0., 2., 0., 0.}) +
                           number_list(6, {1u, 3u, 0u, 1u, 2u}) + token(11);
  const formats::Model model = parse("xof 0303bin 0064" + mesh, "test.x", "cp932");
  EXPECT_EQ(model.meshes.at(0).name, "表");
  EXPECT_THAT(model.meshes[0].positions, ElementsAre(IsAt(0, 0, 0), IsAt(0, .5, 0), IsAt(2, 0, 0)));

  EXPECT_THAT(refusal("xof 0303bin 0032" + token(99)),
              HasSubstr("offset 16: there is no token 99"));
  EXPECT_THAT(refusal("xof 0303bin 0032" + token(7) + bytes_of(0xFFFFFFFFu)), HasSubstr("cut off"));
}

TEST(XCompressed, ReadsTextAndRefusesDamage) {
  const std::string text = x_triangle();
  std::string file = "xof 0303tzip0032" + bytes_of(static_cast<std::uint32_t>(16 + text.size())) +
                     mszip_block(text.substr(0, 20)) + mszip_block(text.substr(20));
  EXPECT_EQ(parse(file).format, "DirectX compressed text");
  EXPECT_EQ(parse(file).meshes.at(0).triangle_count(), 1u);
  file[26] = '\xFF';
  EXPECT_THAT(refusal(file), HasSubstr("offset 20: a compressed block is damaged"));
}

}  // namespace
}  // namespace rast8::test
