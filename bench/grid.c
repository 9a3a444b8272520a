// Reads a mask of WIDTH * HEIGHT bytes. Prints the median milliseconds of a knight's field from (X, Y), and its sum.
// This is the search as it is usually written: a queue, and for each move a test of the edges and one of the square.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const int DX[8] = {2, 1, -1, -2, -2, -1, 1, 2}, DY[8] = {1, 2, 2, 1, -1, -2, -2, -1};

__attribute__((noinline)) static void field(int width, int height, const uint8_t *mask, int start, int32_t *moves,
                                            int32_t *queue) {
  memset(moves, -1, 4L * width * height);
  moves[queue[0] = start] = 0;
  for (int head = 0, tail = 1; head < tail; head++) {
    int at = queue[head], x = at % width, y = at / width;
    for (int step = 0; step < 8; step++) {
      int nextX = x + DX[step], nextY = y + DY[step], next = nextY * width + nextX;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
      if ((moves[next] + 1) | mask[next]) continue;
      moves[next] = moves[at] + 1;
      queue[tail++] = next;
    }
  }
}

static int ascending(const void *a, const void *b) { return *(double *)a < *(double *)b ? -1 : 1; }

int main(int argc, char **argv) {
  if (argc != 5) return 1;
  int width = atoi(argv[1]), height = atoi(argv[2]), start = atoi(argv[4]) * width + atoi(argv[3]);
  size_t area = (size_t)width * height;
  uint8_t *mask = malloc(area);
  int32_t *moves = malloc(4 * area), *queue = malloc(4 * area);
  if (fread(mask, 1, area, stdin) != area) return 1;
  double times[15], sum = 0;
  for (int round = 0; round < 15; round++) {
    clock_t begun = clock();
    field(width, height, mask, start, moves, queue);
    times[round] = 1e3 * (clock() - begun) / CLOCKS_PER_SEC;
  }
  qsort(times, 15, sizeof(double), ascending);
  for (size_t i = 0; i < area; i++) sum += moves[i];
  printf("%f %.0f\n", times[7], sum);
}
