/* A UCI engine for the tests under Wine. It finds that Black mates in one, and never ends by itself. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(void) {
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        if (strcmp(line, "uci\n") == 0) puts("uciok");
        if (strcmp(line, "isready\n") == 0) puts("readyok");
        if (strncmp(line, "go ", 3) == 0) puts("info depth 1 score mate 1\nbestmove d8h4");
        fflush(stdout);
    }
    Sleep(INFINITE);
}
