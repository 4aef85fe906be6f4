// A comparison's report, for programs and for people.
#pragma once

#include <string>

#include "app/compare/comparison_job.h"

namespace rast8::compare {

std::string json_report(const Report& report);

// One page that needs no other file. The report must have been made `with_images`.
std::string html_report(const Report& report);

}  // namespace rast8::compare
