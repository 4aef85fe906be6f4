// `rast8 compare`: applies the preset, and prints or writes the report.
#include "app/cli/compare.h"

#include <fmt/format.h>

#include <tuple>

#include "app/compare/report.h"
#include "app/studio/file_set.h"
#include "formats/file/file.h"

namespace rast8::cli {
namespace {

Tolerance chosen_tolerance(const CompareCommandOptions& options) {
  Tolerance tolerance = options.preset == "cross-device" ? Tolerance::cross_device() : Tolerance();
  tolerance.channel = options.tolerance.value_or(tolerance.channel);
  tolerance.cap = options.cap.value_or(tolerance.cap);
  tolerance.edge_share = options.edge_share.value_or(tolerance.edge_share);
  if (options.budget) std::tie(tolerance.budget, tolerance.budget_share) = *options.budget;
  return tolerance;
}

void write_html_report(const compare::Report& report, const std::filesystem::path& file) {
  FileSet(report.inputs).protect_from(file);
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path());
  formats::write_file(file, compare::html_report(report));
}

void print_report(const compare::Report& report) {
  for (const compare::Side* side : {&report.reference, &report.result}) {
    if (!side->capture) continue;
    fmt::print("{} was drawn by {}\n", side->label, side->capture->provenance.summary());
  }
  for (const compare::Entry& entry : report.entries) {
    if (entry.status == compare::Status::kEqual && report.entries.size() > 1) continue;
    fmt::print("{:<10} {}: {}\n", compare::status_name(entry.status), entry.name, entry.message);
  }
  fmt::print("{}: {}\n", report.passed() ? "Passed" : "FAILED", report.summary());
}

}  // namespace

ExitStatus run_compare(const CompareCommandOptions& options) {
  const compare::Report report =
      compare::run_comparison({options.reference,
                               options.result,
                               options.scenes,
                               {chosen_tolerance(options), options.crop, options.ignore},
                               options.alpha,
                               !options.html.empty()});
  if (!options.html.empty()) write_html_report(report, options.html);
  for (const std::string& warning : report.warnings) print_warning(warning);
  if (options.json) {
    fmt::print("{}", compare::json_report(report));
  } else {
    print_report(report);
  }
  for (const compare::Entry& entry : report.entries) {
    if (entry.status == compare::Status::kUnreadable) print_error(entry.message);
  }
  if (report.count(compare::Status::kUnreadable) > 0) return ExitStatus::kBadInput;
  return report.passed() ? ExitStatus::kFine : ExitStatus::kDifferent;
}

}  // namespace rast8::cli
