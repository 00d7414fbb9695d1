/* A right answer to skku-tris, for tests/mutate.py to change. It keeps rows as bit masks, and */
/* the top of each column, found again after each clear. Lines marked FIXED are not changed. */
#include <stdio.h>

/* A shape is its rows from the bottom, where bit c is column c. */
static const int shapes[9][3] = {{0},    {3, 1, 1}, {3, 2, 2}, {6, 3},     {7}, /* FIXED */
                                 {3, 3}, {1, 1, 1}, {5, 2, 5}, {2, 7, 2}};      /* FIXED */
static int rows[32], tops[16];

static void clear(int row) {
  for (; row < 23; row++) rows[row] = rows[row + 1];

  for (int column = 0; column < 10; column++) {
    tops[column]--;
    while (tops[column] > 0 && (rows[tops[column] - 1] >> column & 1) == 0) tops[column]--;
  }
}

int main(void) {
  int blocks, block, left;
  if (scanf("%d", &blocks) != 1) return 1; /* FIXED */
  for (; blocks > 0; blocks--) { /* FIXED */
    if (scanf("%d %d", &block, &left) != 2) return 1; /* FIXED */

    int base = 0;
    for (int cell = 0; cell < 9; cell++) {
      if ((shapes[block][cell / 3] >> cell % 3 & 1) && tops[left + cell % 3] - cell / 3 > base) {
        base = tops[left + cell % 3] - cell / 3;
      }
    }

    for (int cell = 0; cell < 9; cell++) {
      if (shapes[block][cell / 3] >> cell % 3 & 1) tops[left + cell % 3] = base + cell / 3 + 1;
    }
    for (int row = 0; row < 3; row++) rows[base + row] |= shapes[block][row] << left;

    for (int row = base + 2; row >= base; row--) {
      if (rows[row] == 1023) clear(row);
    }
  }

  for (int row = 19; row >= 0; row--) {
    for (int column = 0; column < 10; column++) printf("%d", rows[row] >> column & 1);
    puts("");
  }
  return 0;
}
