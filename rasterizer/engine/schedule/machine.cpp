#include "engine/schedule/machine.h"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <string>
#include <thread>

#include "engine/schedule/worker.h"

#if defined(__linux__)
#include <sched.h>
#elif defined(_WIN32)
#include <windows.h>
#endif
#if defined(RAST8_X86) && defined(_MSC_VER)
#include <isa_availability.h>
extern "C" int __isa_available;  // The C runtime sets it.
#endif

namespace rast8::engine {

template <>
std::unique_ptr<Worker> make_worker<SimdTarget::kPortable>();
template <>
std::unique_ptr<Worker> make_worker<SimdTarget::kSse4>();
template <>
std::unique_ptr<Worker> make_worker<SimdTarget::kAvx2>();
template <>
std::unique_ptr<Worker> make_worker<SimdTarget::kAvx512>();
template <>
std::unique_ptr<Worker> make_worker<SimdTarget::kNeon>();

namespace {

#if defined(RAST8_X86) && defined(_MSC_VER)
bool cpu_runs(SimdTarget target) {
  switch (target) {
    case SimdTarget::kAvx512: return __isa_available >= __ISA_AVAILABLE_AVX512;
    case SimdTarget::kAvx2: return __isa_available >= __ISA_AVAILABLE_AVX2;
    case SimdTarget::kSse4: return __isa_available >= __ISA_AVAILABLE_SSE42;
    default: return true;
  }
}
#elif defined(RAST8_X86)
bool cpu_runs(SimdTarget target) {
  __builtin_cpu_init();
  switch (target) {
    case SimdTarget::kAvx512:
      return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
             __builtin_cpu_supports("avx512bw");
    case SimdTarget::kAvx2: return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    case SimdTarget::kSse4: return __builtin_cpu_supports("sse4.2");
    default: return true;
  }
}
#else
bool cpu_runs(SimdTarget) { return true; }
#endif

struct BuiltTarget {
  SimdTarget target;
  std::unique_ptr<Worker> (*make)();
};

template <SimdTarget... kTargets>
constexpr std::array<BuiltTarget, sizeof...(kTargets)> kTargetTable = {
    {{kTargets, make_worker<kTargets>}...}};

// The build lists the targets that it has compiled, best first.
constexpr auto kBuiltTargets = kTargetTable<RAST8_SIMD_TARGETS>;

#if defined(__linux__)
// The first line of a file of the kernel's, or nothing.
std::string first_line(const std::string& path) {
  std::array<char, 512> line{};
  if (std::FILE* file = std::fopen(path.c_str(), "re")) {
    if (!std::fgets(line.data(), line.size(), file)) line[0] = '\0';
    std::fclose(file);
  }
  const std::string text = line.data();
  return text.substr(0, text.find('\n'));
}

// `quota` is "MICROSECONDS PERIOD", with "max" or -1 for no limit.
int within_quota(int cpus, const std::string& quota) {
  long long time = 0;
  long long period = 0;
  if (std::sscanf(quota.c_str(), "%lld %lld", &time, &period) != 2) return cpus;
  if (time <= 0 || period <= 0) return cpus;
  return static_cast<int>(std::min<long long>(cpus, (time + period - 1) / period));
}

int count_cpus() {
  cpu_set_t allowed;
  int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                 ? CPU_COUNT(&allowed)
                 : static_cast<int>(std::thread::hardware_concurrency());
  const std::string root = "/sys/fs/cgroup";
  cpus = within_quota(cpus, first_line(root + "/cpu/cpu.cfs_quota_us") + " " +
                                first_line(root + "/cpu/cpu.cfs_period_us"));
  // Version 2: any group from ours up to the root may have the quota.
  const std::string membership = first_line("/proc/self/cgroup");
  std::string group = membership.starts_with("0::/") ? membership.substr(3) + "/" : "/";
  while (!group.empty()) {
    group.resize(group.rfind('/'));
    cpus = within_quota(cpus, first_line(root + group + "/cpu.max"));
  }
  return cpus;
}
#elif defined(_WIN32)
int count_cpus() {
  DWORD_PTR process = 0;
  DWORD_PTR system = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &process, &system);
  return std::popcount(process);
}
#else
int count_cpus() { return static_cast<int>(std::thread::hardware_concurrency()); }
#endif

}  // namespace

std::vector<SimdTarget> available_simd_targets() {
  std::vector<SimdTarget> targets;
  for (const BuiltTarget& built : kBuiltTargets) {
    if (cpu_runs(built.target)) targets.push_back(built.target);
  }
  return targets;
}

std::unique_ptr<Worker> make_worker(SimdTarget target) {
  return std::ranges::find(kBuiltTargets, target, &BuiltTarget::target)->make();
}

int available_threads() {
  static const int kCount = std::max(count_cpus(), 1);
  return kCount;
}

}  // namespace rast8::engine
