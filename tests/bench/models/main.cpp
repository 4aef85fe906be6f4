// Times loading a text .x file with rast8::Model and with Assimp, each in a process of its own.
// With no argument the file is 50 MB of terrain, with normals, texture coordinates and materials.
#include <assimp/scene.h>
#include <fmt/format.h>
#include <rast8/model.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <chrono>
#include <cmath>
#include <fstream>
#include <stdexcept>

namespace {

constexpr int kSide = 516;  // Vertices along each side of the terrain.
constexpr int kTriangles = 2 * (kSide - 1) * (kSide - 1);

void write_terrain(const std::filesystem::path& path) {
  std::ofstream out(path);
  const auto list = [&](int count, const auto& element) {
    out << fmt::format("{};\n", count);
    for (int i = 0; i < count; ++i)
      out << fmt::format(" {}{}\n", element(i), i + 1 < count ? ',' : ';');
  };
  const auto vertices = [&](const auto& text) {
    list(kSide * kSide, [&](int i) { return text(i % kSide, std::floor(1.0 * i / kSide)); });
  };
  const auto face = [](int i) {
    const int a = i / 2 + i / 2 / (kSide - 1);
    return fmt::format("3;{},{},{};", a, a + kSide + i % 2, i % 2 ? a + 1 : a + kSide + 1);
  };
  out << fmt::format("xof 0303txt 0032\nFrame Land {{\nMesh Terrain {{\n");
  vertices([](double x, double z) {
    return fmt::format("{:f};{:f};{:f};", x, 9 * std::sin(x / 23) * std::cos(z / 31), z);
  });
  list(kTriangles, face);
  out << fmt::format("MeshNormals {{\n");
  vertices([](double x, double z) {
    return fmt::format("{:f};{:f};{:f};", -std::cos(x / 23) / 3, 0.9, std::sin(z / 31) / 4);
  });
  list(kTriangles, face);
  out << fmt::format("}}\nMeshTextureCoords {{\n");
  vertices([](double x, double z) { return fmt::format("{:f};{:f};", x / kSide, z / kSide); });
  out << fmt::format("}}\nMeshMaterialList {{\n2;\n");
  list(kTriangles, [](int i) { return i / 1000 % 2; });
  for (const double green : {0.5, 0.8})
    out << fmt::format("Material {{ 0.2;{};0.1;1.0;; 8.0; 0;0;0;; 0;0;0;; }}\n", green);
  out << fmt::format("}}\n}}\n}}\n");
}

std::size_t load_with_rast8(const std::filesystem::path& path) {
  return rast8::Model(path).triangle_count();
}

// With no post-processing, which is Assimp at its fastest.
std::size_t load_with_assimp(const std::filesystem::path& path) {
  Assimp::Importer importer;
  const aiScene* const scene = importer.ReadFile(path.string(), 0);
  if (!scene) throw std::runtime_error(std::string(importer.GetErrorString()).substr(0, 200));
  std::size_t faces = 0;
  for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) faces += mesh->mNumFaces;
  return faces;
}

struct Cost {
  double milliseconds = 1e9;
  double megabytes = 0;
};

// The best time of three runs, and the peak resident memory.
Cost measure(const char* name, std::size_t (*load)(const std::filesystem::path&),
             const std::filesystem::path& path) {
  Cost cost;
  for (int run = 0; run < 3; ++run) {
    std::fflush(stdout);
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
      const std::size_t faces = load(path);
      if (run == 0) fmt::print("{:8}{:9} faces", name, faces);
      std::fflush(stdout);
      _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
      throw std::runtime_error(std::string(name) + " could not load the file");
    }
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    cost = {std::min(cost.milliseconds, time.count()), static_cast<double>(usage.ru_maxrss) / 1024};
  }
  fmt::print("{:8.0f} ms{:8.0f} MiB\n", cost.milliseconds, cost.megabytes);
  return cost;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path path =
      argc > 1 ? argv[1]
               : std::filesystem::temp_directory_path() / fmt::format("rast8-{}.x", getpid());
  if (argc == 1) write_terrain(path);
  fmt::print("{:.1f} MB\n", static_cast<double>(std::filesystem::file_size(path)) / 1e6);
  const Cost ours = measure("rast8", load_with_rast8, path);
  const Cost theirs = measure("Assimp", load_with_assimp, path);
  fmt::print("{:.1f}x as fast, in {:.2f} of the memory\n", theirs.milliseconds / ours.milliseconds,
             ours.megabytes / theirs.megabytes);
  if (argc == 1) std::filesystem::remove(path);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
