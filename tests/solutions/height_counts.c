/* A right answer to stack-height, for tests/mutate.py to change. It keeps a list of the filled */
/* rows of each column, and a count of the cells of each row. Lines marked FIXED are not changed. */
#include <stdio.h>
#include <string.h>

/* A shape is its four cells, each as a digit for the column and a digit for the row. */
static const char names[] = "QZSTILJ";
static const char* const cells[] = {"00011011", "10200111", "00101121", "10011121", /* FIXED */
                                    "00102030", "00100102", "00101112"};
static int stacks[16][128], sizes[16], counts[128];

static int top(int column) {
  return sizes[column] > 0 ? stacks[column][sizes[column] - 1] + 1 : 0;
}

static void clear(int row) {
  for (int above = row; above < 101; above++) counts[above] = counts[above + 1];

  for (int column = 0; column < 10; column++) {
    int kept = 0;
    for (int i = 0; i < sizes[column]; i++) {
      const int filled = stacks[column][i];
      if (filled != row) {
        stacks[column][kept] = filled - (filled > row);
        kept++;
      }
    }
    sizes[column] = kept;
  }
}

static void drop(const char* shape, int left) {
  int base = 0;
  for (int i = 0; i < 8; i += 2) {
    const int needed = top(left + shape[i] - '0') - (shape[i + 1] - '0');
    if (needed > base) base = needed;
  }

  for (int i = 0; i < 8; i += 2) {
    const int column = left + shape[i] - '0';
    const int row = base + shape[i + 1] - '0';
    stacks[column][sizes[column]] = row;
    sizes[column]++;
    counts[row]++;
  }

  for (int row = base + 2; row >= base; row--) {
    if (counts[row] == 10) clear(row);
  }
}

int main(void) {
  char name, next;
  int left;
  while (scanf("%c%d%c", &name, &left, &next) == 3) { /* FIXED */
    drop(cells[strchr(names, name) - names], left);
    if (next == ',') continue;

    int height = 0;
    for (int column = 0; column < 10; column++) {
      if (top(column) > height) height = top(column);
    }
    printf("%d\n", height);

    memset(sizes, 0, sizeof sizes);
    memset(counts, 0, sizeof counts);
  }
  return 0;
}
