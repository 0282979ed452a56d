// A Windows program that stands in for the tool of its own name. bridge.py runs Linux's build of that tool.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

enum { longest = 32768 };

static void put(FILE* request, const wchar_t* text) { fwrite(text, sizeof *text, wcslen(text) + 1, request); }

static void relay(const char* stem, const char* extension, FILE* stream) {
  char path[MAX_PATH];
  sprintf(path, "C:/bridge/%s.%s", stem, extension);
  FILE* file = fopen(path, "rb");
  _setmode(_fileno(stream), _O_BINARY);
  for (int c; file != NULL && (c = fgetc(file)) != EOF;) fputc(c, stream);
  if (file != NULL) fclose(file);
  remove(path);
}

int wmain(int count, wchar_t** arguments) {
  // Wine cuts such a command short, where Windows refuses to start it.
  if (wcslen(GetCommandLineW()) >= longest - 4) return fputs("The command line is too long.\n", stderr), 206;

  static wchar_t text[longest];
  char stem[32];
  char path[MAX_PATH];
  sprintf(stem, "%lu", GetCurrentProcessId());
  sprintf(path, "C:/bridge/%s.request", stem);
  FILE* request = fopen(path, "wb");
  GetModuleFileNameW(NULL, text, longest);
  GetLongPathNameW(text, text, longest);
  put(request, text);
  GetCurrentDirectoryW(longest, text);
  put(request, text);
  put(request, GetEnvironmentVariableW(L"CCC_OVERRIDE_OPTIONS", text, longest) == 0 ? L"" : text);
  for (int index = 1; index < count; ++index) put(request, arguments[index]);
  fclose(request);

  typedef LONG(WINAPI * Spawn)(const char* const*, int);
  const Spawn spawn = (Spawn)(void*)GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
  const char* const command[] = {"/usr/bin/python3", "-S", BRIDGE, stem, NULL};
  const LONG status = spawn(command, TRUE);
  relay(stem, "output", stdout);
  relay(stem, "errors", stderr);
  return status;
}
