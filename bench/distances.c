// Reads four int32 columns of N queries. Prints the median milliseconds of a pass, and the sum of the answers.
// The loop has no branches, so gcc vectorises it. Unlike the kernel, it is exact only for coordinates within +-1e9.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

__attribute__((noinline)) static void distances(int n, const int32_t *restrict in, uint32_t *restrict out) {
  for (int i = 0; i < n; i++) {
    uint32_t across = abs(in[2 * n + i] - in[i]), up = abs(in[3 * n + i] - in[n + i]);
    uint32_t x = across > up ? across : up, sum = across + up;
    uint32_t halves = (x + 1) / 2, thirds = (sum + 2) / 3;
    uint32_t bound = halves > thirds ? halves : thirds;
    out[i] = bound + ((bound ^ sum) & 1) + 2 * ((sum == 1) | ((x == 2) & (sum == 4)));
  }
}

static int ascending(const void *a, const void *b) { return *(double *)a < *(double *)b ? -1 : 1; }

int main(int argc, char **argv) {
  int n = atoi(argv[argc - 1]);
  int32_t *in = malloc(16L * n);
  uint32_t *out = malloc(4L * n);
  if (fread(in, 16, n, stdin) != (size_t)n) return 1;
  double times[31], sum = 0;
  for (int round = 0; round < 31; round++) {
    clock_t start = clock();
    distances(n, in, out);
    times[round] = 1e3 * (clock() - start) / CLOCKS_PER_SEC;
  }
  qsort(times, 31, sizeof(double), ascending);
  for (int i = 0; i < n; i++) sum += out[i];
  printf("%f %.0f\n", times[15], sum);
}
