// D3DX8, the utility library of DirectX 8.1. What rast8 does not have is not declared.
#pragma once

#include "d3dx8core.h"
#include "d3dx8math.h"
#include "d3dx8mesh.h"
#include "d3dx8shape.h"
#include "d3dx8tex.h"
