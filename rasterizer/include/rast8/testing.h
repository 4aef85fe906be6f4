// Golden tests for any Direct3D 8 device. <rast8/testing/gtest.h> adds a GoogleTest matcher.
//
// These headers need C++17. A function that cannot do its job throws std::runtime_error, whose
// message names the file or the call and the cause.
#pragma once

#include <rast8/com_ptr.h>
#include <rast8/testing/compare.h>
#include <rast8/testing/device.h>
#include <rast8/testing/golden.h>
#include <rast8/testing/picture.h>
