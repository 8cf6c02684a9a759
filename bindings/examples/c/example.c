// In the archive's folder, with the shared library or the static one:
//   cc examples/c/example.c -Iinclude -Llib -lunshuffle -Wl,-rpath,'$ORIGIN/lib' -o example
//   cc examples/c/example.c -Iinclude lib/libunshuffle.a -lm -lpthread -ldl -o example

#include <stdio.h>

#include "unshuffle.h"

// Prints an answer or a message. Either must be freed.
static void show(UnshuffleStatus status, char *text) {
  printf("%s: %s\n", status == UNSHUFFLE_STATUS_OK ? "Answer" : "No answer", text);
  unshuffle_free(text);
}

static int stop_at_level(const UnshuffleProgress *progress, void *user_data) {
  const uint32_t *last = (const uint32_t *)user_data;
  return progress->level >= *last;
}

int main(void) {
  char *text;
  UnshuffleStatus status;

  const char *recipe = "{\"game\": \"gridlock\", \"grade\": 4, \"seed\": \"42\"}";
  status = unshuffle_generate(recipe, NULL, NULL, &text);
  if (status == UNSHUFFLE_STATUS_OK) {
    char *verdict;
    UnshuffleStatus checked = unshuffle_verify(text, &verdict);
    show(checked, verdict);
  }
  show(status, text);

  const char *klotski = "{\"game\": \"klotski\", \"board\": \"BAAC/BAAC/DFFE/DGHE/I..J\"}";
  status = unshuffle_solve(klotski, NULL, NULL, &text);
  show(status, text);

  status = unshuffle_apply("{\"game\": \"tiles\", \"board\": \"1 2/0 3\", \"move\": \"R\"}", &text);
  show(status, text);

  uint32_t last = 3;
  status = unshuffle_campaign("{\"recipe\": {\"game\": \"clear\"}}", stop_at_level, &last, &text);
  show(status, text);

  status = unshuffle_generate("{\"game\": \"tiles\", \"width\": 99}", NULL, NULL, &text);
  show(status, text);
  return 0;
}
