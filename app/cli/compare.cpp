// `rast8 compare`: reads the tolerances, and prints or writes the report.
#include "app/cli/compare.h"

#include <fmt/format.h>

#include <locale>
#include <sstream>
#include <stdexcept>

#include "app/compare/report.h"
#include "formats/file/file.h"
#include "formats/file/path.h"

namespace rast8::cli {
namespace {

// Whether `text` is exactly these values, in order.
template <class... Values>
bool scan_exactly(const std::string& text, Values&... values) {
  std::istringstream in(text);
  in.imbue(std::locale::classic());
  char extra = 0;
  return (in >> ... >> values) && !(in >> extra);
}

PixelRect parse_rect(const char* option, const std::string& text) {
  PixelRect rect;
  std::string commas(3, ' ');
  if (scan_exactly(text, rect.x, commas[0], rect.y, commas[1], rect.width, commas[2],
                   rect.height) &&
      commas == ",,," && rect.x >= 0 && rect.y >= 0 && rect.width > 0 && rect.height > 0) {
    return rect;
  }
  throw std::runtime_error(
      fmt::format("{} takes X,Y,WIDTH,HEIGHT, such as 8,31,640,480, not \"{}\"", option, text));
}

std::optional<double> parse_percentage(const std::string& text) {
  double percent = 0;
  char sign = 0;
  if (!scan_exactly(text, percent, sign) || sign != '%' || percent < 0 || percent > 100) return {};
  return percent / 100;
}

void parse_budget(const std::string& text, Tolerance& tolerance) {
  int pixels = 0;
  const std::optional<double> share = parse_percentage(text);
  if (!share && !(scan_exactly(text, pixels) && pixels >= 0)) {
    throw std::runtime_error(fmt::format(
        "--budget takes a number of pixels or a percentage, such as 20 or 0.5%, not \"{}\"", text));
  }
  tolerance.budget = static_cast<std::size_t>(pixels);
  tolerance.budget_share = share.value_or(0);
}

CompareOptions parse_compare_options(const CompareCommandOptions& options) {
  CompareOptions parsed;
  Tolerance& tolerance = parsed.tolerance;
  if (options.preset == "cross-device") tolerance = Tolerance::cross_device();
  tolerance.channel = options.tolerance.value_or(tolerance.channel);
  tolerance.cap = options.cap.value_or(tolerance.cap);
  if (options.budget) parse_budget(*options.budget, tolerance);
  if (options.edge_shifts) {
    const std::optional<double> share = parse_percentage(*options.edge_shifts);
    if (!share) {
      throw std::runtime_error(fmt::format(
          "--edge-shifts takes a percentage, such as 10%, not \"{}\"", *options.edge_shifts));
    }
    tolerance.edge_share = *share;
  }
  if (options.crop) parsed.crop = parse_rect("--crop", *options.crop);
  for (const std::string& text : options.ignore) {
    parsed.ignore.push_back(parse_rect("--ignore", text));
  }
  return parsed;
}

void write_html_report(const compare::Report& report, const std::filesystem::path& file) {
  for (const std::filesystem::path& input : report.inputs) {
    std::error_code no_such_file;
    if (!std::filesystem::equivalent(input, file, no_such_file)) continue;
    throw std::runtime_error("the report would replace an input, " + formats::to_utf8(file));
  }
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
  const compare::Report report = compare::run_comparison(
      {options.reference, options.result, options.scenes, parse_compare_options(options),
       options.alpha, !options.html.empty()});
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
