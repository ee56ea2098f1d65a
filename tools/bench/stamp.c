/* Preloaded into a game, this writes the time of each presented frame to $STAMPS. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void stamp(void) {
    static int stamps;
    if (!stamps) stamps = open(getenv("STAMPS"), O_WRONLY | O_APPEND);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double seconds = now.tv_sec + now.tv_nsec / 1e9;
    if (write(stamps, &seconds, sizeof seconds) < 0) abort();
}

/* With no GPU. */
int SDL_UpdateWindowSurface(void *window) {
    static int (*update)(void *);
    if (!update) update = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurface");
    int status = update(window);
    stamp();
    return status;
}

/* With one. */
void SDL_RenderPresent(void *renderer) {
    static void (*present)(void *);
    if (!present) present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    stamp();
}
