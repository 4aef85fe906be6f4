// The clock that Direct3D tutorials take from <mmsystem.h>.
#pragma once

#include "windows.h"

inline DWORD timeGetTime() { return GetTickCount(); }
