// What a C program may do to the library. It fails an assertion if the library does not hold.

#define _POSIX_C_SOURCE 200809L

#include <assert.h>
#include <pthread.h>
#include <string.h>

#include "unshuffle.h"

#define THREADS 8
// The default for a new thread on macOS and iOS.
#define STACK_BYTES (512 * 1024)

// The first two build tables that all threads share.
static const char *RECIPES[] = {
    "{\"game\": \"tiles\", \"seed\": 1, \"grade\": 8}",
    "{\"game\": \"clear\", \"seed\": 1, \"shape\": \"heart\"}",
    "{\"game\": \"gridlock\", \"seed\": 1, \"grade\": 4}",
    "{\"game\": \"klotski\", \"seed\": 1, \"grade\": 4}",
    "{\"game\": \"clear-3d\", \"seed\": 1, \"width\": 12, \"height\": 12, \"depth\": 12}",
    "{\"game\": \"clear-snakes\", \"seed\": 1, \"width\": 40, \"height\": 40}",
    "{\"game\": \"mahjong\", \"seed\": 1}",
    "{\"game\": \"connect\", \"seed\": 1, \"width\": 18, \"height\": 10}",
};
#define RECIPE_COUNT (sizeof RECIPES / sizeof *RECIPES)

static void refused(const char *request, const char *fault) {
  char *text;
  assert(unshuffle_generate(request, NULL, NULL, &text) == UNSHUFFLE_STATUS_BAD_INPUT);
  assert(strstr(text, fault));
  unshuffle_free(text);
}

static void bad_input_is_refused(void) {
  refused(NULL, "null pointer");
  refused("\xff\xfe", "not UTF-8");
  refused("", "cannot be read");
  refused("{\"game\": \"a\\u0000b\"}", "is not one of tiles");
  assert(unshuffle_generate(RECIPES[0], NULL, NULL, NULL) == UNSHUFFLE_STATUS_BAD_INPUT);
  unshuffle_free(NULL);
}

static int stop_when_deep(const UnshuffleProgress *progress, void *seen) {
  *(UnshuffleProgress *)seen = *progress;
  return progress->depth >= 5;
}

static void a_search_tells_its_progress_and_can_be_cancelled(void) {
  const char *request = "{\"game\": \"tiles\", \"board\": \"0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1\"}";
  UnshuffleProgress seen;
  char *text;
  assert(unshuffle_solve(request, stop_when_deep, &seen, &text) == UNSHUFFLE_STATUS_CANCELLED);
  assert(seen.stage == UNSHUFFLE_STAGE_SEARCHING && seen.depth <= 80 && seen.level == 0);
  unshuffle_free(text);
}

static void *generate_all(void *place) {
  char **puzzles = place;
  for (size_t at = 0; at < RECIPE_COUNT; at++) {
    assert(unshuffle_generate(RECIPES[at], NULL, NULL, &puzzles[at]) == UNSHUFFLE_STATUS_OK);
  }
  return NULL;
}

static void threads_get_what_one_gets_alone(void) {
  pthread_attr_t small_stack;
  pthread_attr_init(&small_stack);
  pthread_attr_setstacksize(&small_stack, STACK_BYTES);
  pthread_t threads[THREADS];
  char *together[THREADS][RECIPE_COUNT];
  for (int at = 0; at < THREADS; at++) {
    assert(pthread_create(&threads[at], &small_stack, generate_all, together[at]) == 0);
  }
  for (int at = 0; at < THREADS; at++) pthread_join(threads[at], NULL);
  pthread_attr_destroy(&small_stack);

  char *alone[RECIPE_COUNT];
  generate_all(alone);
  for (size_t recipe = 0; recipe < RECIPE_COUNT; recipe++) {
    for (int at = 0; at < THREADS; at++) {
      assert(strcmp(together[at][recipe], alone[recipe]) == 0);
      unshuffle_free(together[at][recipe]);
    }
    unshuffle_free(alone[recipe]);
  }
}

int main(void) {
  threads_get_what_one_gets_alone();
  bad_input_is_refused();
  a_search_tells_its_progress_and_can_be_cancelled();
  return 0;
}
