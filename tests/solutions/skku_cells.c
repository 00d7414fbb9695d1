/* A right answer to skku-tris, for tests/mutate.py to change. It keeps a grid of cells, and lets */
/* a block fall a row at a time. Lines marked FIXED are not changed. */
#include <stdio.h>

/* A shape is a box of 3x3 cells, top row first. */
static const char* const shapes[] = {"", "#..#..##.", ".#..#.##.", "...##..##", /* FIXED */
                                     "......###", "...##.##.", "#..#..#..", "#.#.#.#.#",
                                     ".#.###.#."};
static int grid[32][16];

static int collides(const char* shape, int base, int left) {
  for (int cell = 0; cell < 9; cell++) {
    if (shape[cell] == '#' && grid[base + 2 - cell / 3][left + cell % 3]) return 1;
  }
  return 0;
}

int main(void) {
  int blocks, block, left;
  if (scanf("%d", &blocks) != 1) return 1; /* FIXED */
  for (; blocks > 0; blocks--) { /* FIXED */
    if (scanf("%d %d", &block, &left) != 2) return 1; /* FIXED */

    int base = 20;
    while (base > 0 && !collides(shapes[block], base - 1, left)) base--;
    for (int cell = 0; cell < 9; cell++) {
      if (shapes[block][cell] == '#') grid[base + 2 - cell / 3][left + cell % 3] = 1;
    }

    for (int row = base + 2; row >= base; row--) {
      int filled = 0;
      for (int column = 0; column < 10; column++) filled += grid[row][column];
      if (filled < 10) continue;

      for (int above = row; above < 23; above++) {
        for (int column = 0; column < 10; column++) grid[above][column] = grid[above + 1][column];
      }
    }
  }

  for (int row = 19; row >= 0; row--) {
    for (int column = 0; column < 10; column++) printf("%d", grid[row][column]);
    puts("");
  }
  return 0;
}
