// Models at each limit, and just past it. tests/cli holds the program to them under a memory cap.
#include "formats/file/limits.h"

#include "tests/model/large_x.h"

namespace rast8::test {
namespace {

TEST(ModelLimits, RefuseACompressionBombBeforeInflatingIt) {
  for (const std::uint32_t stated : {100u, 0x40000010u}) {
    EXPECT_THAT(refusal(mszip_bomb("tzip", stated)), HasSubstr("limit of 1 GiB"));
  }
}

TEST(ModelLimits, AllowNestingTo256) {
  EXPECT_THAT(parse(nested_frames(256)).frames, SizeIs(256));
  EXPECT_THAT(parse(chained_frames(256)).frames, SizeIs(256));
  for (const std::string& text :
       {nested_frames(257), chained_frames(257), x_text(repeated("{", 1000))}) {
    EXPECT_THAT(refusal(text), HasSubstr("limit of 256"));
  }
}

TEST(ModelLimits, CountEveryInstancesTriangles) {
  EXPECT_THAT(parse(fifty_million_triangles()).instances, SizeIs(10'000));
  EXPECT_THAT(refusal(fifty_million_triangles() + x_triangle()),
              HasSubstr("limit of 50 million triangles"));
}

TEST(ModelLimits, RefuseWeightsThatSplittingWouldMultiply) {
  std::string normals, faces;
  for (int i = 0; i < 500; ++i) {
    normals += std::to_string(i) + ";0;1;";
    faces += "3;" + repeated(std::to_string(i) + ",", 3);
  }
  EXPECT_THAT(
      refusal(x_text("Mesh { 1; 0;0;0; 500;" + repeated("3;0,0,0;", 500) + "MeshNormals { 500;" +
                     normals + "500;" + faces + "} SkinWeights { \"B\"; 500;" +
                     repeated("0,", 1000) + x_translation(0, 0, 0) + "} }")),
      HasSubstr("limit of 256 skin weights"));
}

TEST(ModelLimits, RefuseReferencesThatMultiply) {
  EXPECT_THAT(refusal(chained_frames(100, 2)), HasSubstr("limit of 4 million"));

  const std::string keys = "AnimationKey K { 2; 0;" + std::string(100'000, ' ') + "}";
  EXPECT_THAT(refusal(x_text(keys + "Animation {" + repeated("{K}", 1000) + "}")),
              HasSubstr("references repeat more data"));
}

TEST(ModelLimits, CountEveryInstancesVertices) {
  EXPECT_THAT(refusal(x_text("Mesh M { 15001;" + repeated("0;0;0;", 15001) + "0; } Frame Row {" +
                             repeated("{M}", 100) + "} Frame {" + repeated("{Row}", 100) + "}")),
              HasSubstr("limit of 150 million vertices"));
}

// The blanks leave room for its indices, and show that none is read.
TEST(ModelLimits, RefuseAHugeFaceBeforeReadingIt) {
  const std::string head = "Mesh { 1; 0;0;0; 1; 50000003; } //";
  EXPECT_THAT(refusal(x_text(head + std::string(formats::kMaxTriangles + 3, ' '))),
              HasSubstr("limit of 50 million triangles"));
}

// Compressed, 1 GiB of these takes 2 MB. As objects they would take 40 GB.
TEST(ModelLimits, RefuseMoreThan4MillionObjects) {
  EXPECT_THAT(refusal(x_text(repeated("A{}", formats::kMaxXObjects + 1))),
              HasSubstr("limit of 4 million objects"));
}

}  // namespace
}  // namespace rast8::test
