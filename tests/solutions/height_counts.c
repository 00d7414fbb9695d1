/* A right answer to stack-height: a list of heights for each column, and a count of cells for each row. */
#include <stdio.h>
#include <string.h>

static const char names[] = "QZSTILJ";
static const char* const cells[] = {"00011011", "10200111", "00101121", "10011121", "00102030", "00100102", "00101112"};
static int stacks[16][128], sizes[16], counts[128];

static int top(int column) { return sizes[column] > 0 ? stacks[column][sizes[column] - 1] + 1 : 0; }

static void clear(int row) {
  for (int above = row; above < 101; above++) counts[above] = counts[above + 1];
  for (int column = 0; column < 10; column++) {
    int kept = 0;
    for (int i = 0; i < sizes[column]; i++)
      if (stacks[column][i] != row) stacks[column][kept++] = stacks[column][i] - (stacks[column][i] > row);
    sizes[column] = kept;
  }
}

static void drop(const char* shape, int left) {
  int base = 0;
  for (int i = 0; i < 8; i += 2)
    if (top(left + shape[i] - '0') - (shape[i + 1] - '0') > base) base = top(left + shape[i] - '0') - (shape[i + 1] - '0');
  for (int i = 0; i < 8; i += 2) {
    const int column = left + shape[i] - '0', row = base + shape[i + 1] - '0';
    stacks[column][sizes[column]++] = row;
    counts[row]++;
  }
  for (int row = base + 2; row >= base; row--)
    if (counts[row] == 10) clear(row);
}

int main(void) {
  char name, next;
  int left;
  while (scanf("%c%d%c", &name, &left, &next) == 3) { /* FIXED */
    drop(cells[strchr(names, name) - names], left);
    if (next == ',') continue;
    int height = 0;
    for (int column = 0; column < 10; column++)
      if (top(column) > height) height = top(column);
    printf("%d\n", height);
    memset(sizes, 0, sizeof sizes), memset(counts, 0, sizeof counts);
  }
  return 0;
}
