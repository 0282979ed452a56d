// Stands in for Microsoft's start-up code and for HIP's runtime. It runs static constructors and main(), and no kernel.
typedef void (*Constructor)(void);
__attribute__((section(".CRT$XCA"))) const Constructor first_constructor = 0;
__attribute__((section(".CRT$XCZ"))) const Constructor last_constructor = 0;

int _fltused;
int main(void);

int mainCRTStartup(void) {
  for (const volatile Constructor* at = &first_constructor; at != &last_constructor; ++at) {
    if (*at) (*at)();
  }
  return main();
}

int atexit(void (*function)(void)) { return 0; }
void* __hipRegisterFatBinary(void) { return &_fltused; }
void __hipUnregisterFatBinary(void) {}
void __hipRegisterFunction(void) {}
void __hipRegisterVar(void) {}
