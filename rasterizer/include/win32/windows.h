// The little of <windows.h> that Direct3D tutorials use outside WinMain and the window loop.
// Link rast8::win32 to put this folder on the include path. On Windows that adds nothing.
#pragma once

#include <rast8/win32_types.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// Text is always narrow, and UTF-8.
typedef char TCHAR, *LPTSTR;
typedef const char* LPCTSTR;
#define TEXT(text) text
#define _T(text) text  // NOLINT(bugprone-reserved-identifier)
#define MAX_PATH 260

#define ZeroMemory(destination, bytes) memset((void*)(destination), 0, (bytes))
#define FillMemory(destination, bytes, value) memset((void*)(destination), (value), (bytes))
#define CopyMemory(destination, source, bytes) memcpy((void*)(destination), (source), (bytes))
#define MoveMemory(destination, source, bytes) memmove((void*)(destination), (source), (bytes))

#define LOWORD(value) ((WORD)((DWORD_PTR)(value) & 0xffff))
#define HIWORD(value) LOWORD((DWORD_PTR)(value) >> 16)

inline BOOL SetRect(RECT* rect, int left, int top, int right, int bottom) {
  if (!rect) return FALSE;
  const RECT value = {left, top, right, bottom};
  *rect = value;
  return TRUE;
}

inline BOOL QueryPerformanceFrequency(LARGE_INTEGER* ticks_per_second) {
  ticks_per_second->QuadPart = 1000000000;
  return TRUE;
}

inline BOOL QueryPerformanceCounter(LARGE_INTEGER* ticks) {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  ticks->QuadPart = static_cast<LONGLONG>(now.tv_sec) * 1000000000 + now.tv_nsec;
  return TRUE;
}

// Milliseconds from the first call. Counted from the machine's start, they would soon be too large
// for the floats that tutorials animate with.
inline DWORD GetTickCount() {
  LARGE_INTEGER now;
  QueryPerformanceCounter(&now);
  static const LONGLONG start = now.QuadPart;
  return now.QuadPart < start ? 0 : static_cast<DWORD>((now.QuadPart - start) / 1000000);
}

inline void Sleep(DWORD milliseconds) {
  timespec left = {static_cast<time_t>(milliseconds / 1000),
                   static_cast<long>(milliseconds % 1000) * 1000000};
  while (nanosleep(&left, &left) != 0) {
  }
}

#define MB_OK 0x0u
#define MB_ICONERROR 0x10u
#define MB_ICONEXCLAMATION 0x30u
#define MB_ICONWARNING 0x30u
#define MB_ICONINFORMATION 0x40u
#define IDOK 1

// These two write to standard error.
inline void OutputDebugString(const char* text) { fputs(text ? text : "", stderr); }

inline int MessageBox(HWND /*owner*/, const char* text, const char* caption, UINT /*style*/) {
  fprintf(stderr, "%s: %s\n", caption ? caption : "Error", text ? text : "");
  return IDOK;
}
