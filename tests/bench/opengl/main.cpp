// Times the eight workloads on rast8 and on llvmpipe, and measures how rast8 scales.
#include <rast8/inspect.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <stdexcept>
#include <thread>

#include "tests/bench/common/direct3d_renderer.h"
#include "tests/bench/common/measure.h"
#include "tests/bench/common/options.h"
#include "tests/bench/opengl/opengl_renderer.h"

namespace rast8::bench {
namespace {

struct Result {
  Timing timing;
  Picture picture;
};

// Prints a line for each chosen workload: its name, then what `columns` prints.
void for_each_workload(const Options& options,
                       const std::function<void(const std::string&, const Workload&)>& columns) {
  for (const Recipe& recipe : kRecipes) {
    if (!options.selects(recipe.name)) continue;
    const std::string name(recipe.name);
    std::printf("%-10s", name.c_str());
    columns(name, recipe.make(options.size.value_or(recipe.size), options.seed));
    std::printf("\n");
    std::fflush(stdout);
  }
}

Result measure(Renderer& renderer, const Workload& workload, const Options& options,
               const std::string& name) {
  const Timing timing = time_frames(renderer, workload, options.frames);
  Result result{timing, renderer.picture()};
  if (!options.save_folder.empty()) {
    write_png(result.picture, options.save_folder + "/" + name + ".png");
  }
  return result;
}

bool compare_with_llvmpipe(const Options& options) {
  std::printf("workload    rast8 ms  llvmpipe ms   ratio  mean error  outliers\n");
  bool agree = true;
  double log_sum = 0;
  int count = 0;
  std::string peer;
  for_each_workload(options, [&](const std::string& name, const Workload& workload) {
    const Result ours =
        measure(*std::make_unique<Direct3dRenderer>(workload), workload, options, name);
    const auto opengl = make_opengl_renderer(workload);
    peer = opengl_name();
    const Result theirs = measure(*opengl, workload, options, name + "-llvmpipe");
    const double ratio = theirs.timing.frame / ours.timing.frame;
    const Difference error = difference(ours.picture, theirs.picture);
    std::printf("%10.3f %12.3f %6.2fx %11.2f %8.3f%%%s", ours.timing.frame, theirs.timing.frame,
                ratio, error.mean_error, 100 * error.outlier_share,
                error.is_small() ? "" : "  THE PICTURES DIFFER");
    agree = agree && error.is_small();
    log_sum += std::log(ratio);
    ++count;
  });
  std::printf("geometric mean %25.2fx\nagainst %s\n", std::exp(log_sum / count), peer.c_str());
  return agree;
}

void time_alone(const Options& options) {
  std::printf("workload    frame ms  of it in calls\n");
  for_each_workload(options, [&](const std::string& name, const Workload& workload) {
    const Timing timing =
        options.mode == "rast8"
            ? measure(*std::make_unique<Direct3dRenderer>(workload), workload, options, name).timing
            : measure(*make_opengl_renderer(workload), workload, options, name).timing;
    std::printf("%10.3f %15.3f", timing.frame, timing.submit);
  });
}

void time_threads(const Options& options) {
  std::printf("workload    1 thread   2 threads  speed-up  serial share\n");
  for_each_workload(options, [&](const std::string&, const Workload& workload) {
    const auto time_on = [&](int threads) {
      Direct3dRenderer renderer(workload);
      inspect(&renderer.device())->set_threads(threads);
      return time_frames(renderer, workload, options.frames).frame;
    };
    const double one = time_on(1);
    const double two = time_on(2);
    const double serial_share = 2 * two / one - 1;  // Amdahl's law, solved for it.
    std::printf("%10.3f %11.3f %8.2fx %12.1f%%", one, two, one / two, 100 * serial_share);
  });
}

// The peak resident size, in MiB, of a child process that runs `work`.
double peak_memory(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error("the measured process failed");
  }
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

void measure_memory(const Options& options) {
  std::printf("workload    MiB before drawing  after a frame  after ten times its draws\n");
  for_each_workload(options, [](const std::string&, const Workload& workload) {
    const auto after = [&](std::size_t repeats) {
      Frame frame = workload.frame_at(0);
      const std::vector<Draw> once = frame.draws;
      for (int i = 1; i < 10; ++i) frame.draws.insert(frame.draws.end(), once.begin(), once.end());
      frame.draws.resize(repeats * once.size());
      return peak_memory([&] {
        Direct3dRenderer renderer(workload);
        renderer.submit(frame);
        renderer.finish();
      });
    };
    for (const std::size_t repeats : {0U, 1U, 10U}) std::printf("%18.1f", after(repeats));
  });
}

void measure_device(const Options& options) {
  const Size size = options.size.value_or(Size{});
  std::vector<double> lifetimes(201);
  for (double& lifetime : lifetimes) {
    const Stopwatch watch;
    create_device(size, D3DFMT_X8R8G8B8, D3DFMT_D24S8);
    lifetime = watch.milliseconds();
  }
  std::printf("creating and releasing a %dx%d device: %.3f ms\n", size.width, size.height,
              median(lifetimes));

  const Workload room = make_room(size, options.seed);
  Direct3dRenderer renderer(room);
  time_frames(renderer, room, options.frames);
  const std::clock_t start = std::clock();
  std::this_thread::sleep_for(std::chrono::seconds(1));
  std::printf("CPU time in the second after a frame: %.3f ms\n",
              1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

bool run_mode(const Options& options) {
  if (options.mode == "compare") return compare_with_llvmpipe(options);
  if (options.mode == "rast8" || options.mode == "llvmpipe") time_alone(options);
  if (options.mode == "threads") time_threads(options);
  if (options.mode == "memory") measure_memory(options);
  if (options.mode == "device") measure_device(options);
  return true;
}

}  // namespace
}  // namespace rast8::bench

int main(int argc, char** argv) {
  using namespace rast8::bench;
  Program program{.description = "Times rast8 beside llvmpipe, and fails if their pictures differ.",
                  .modes = {"compare", "rast8", "llvmpipe", "threads", "memory", "device"},
                  .run = run_mode};
  for (const Recipe& recipe : kRecipes) program.workloads.emplace_back(recipe.name);
  return run_program(program, argc, argv);
}
