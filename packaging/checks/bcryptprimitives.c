/* Rust takes random bytes from this part of Windows 10, which Debian 12's Wine lacks. Only the test uses it. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
