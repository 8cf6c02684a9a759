// For each line of a call's name, a space and its request, prints the status, a space and the text.

#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "unshuffle.h"

static UnshuffleStatus call(const char *name, const char *request, char **out) {
  if (strcmp(name, "generate") == 0) return unshuffle_generate(request, NULL, NULL, out);
  if (strcmp(name, "campaign") == 0) return unshuffle_campaign(request, NULL, NULL, out);
  if (strcmp(name, "solve") == 0) return unshuffle_solve(request, NULL, NULL, out);
  if (strcmp(name, "verify") == 0) return unshuffle_verify(request, out);
  return unshuffle_apply(request, out);
}

int main(void) {
  char *line = NULL;
  size_t room = 0;
  while (getline(&line, &room, stdin) > 0) {
    char *space = strchr(line, ' ');
    *space = '\0';
    char *text;
    UnshuffleStatus status = call(line, space + 1, &text);
    printf("%d %s\n", status, text);
    unshuffle_free(text);
  }
  free(line);
  return 0;
}
