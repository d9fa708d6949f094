#include "uc-bits.h"

/* How many of @count bits from @first on lie in the word of @first. */
static int
span_in_word (int first, int count)
{
  return MIN (count, UC_WORD_BITS - first % UC_WORD_BITS);
}

static void
write_span (UcBits *row, int first, int span, UcBits bits)
{
  const UcBits mask = uc_bits_low_mask (span) << (first % UC_WORD_BITS);
  UcBits *word = &row[first / UC_WORD_BITS];

  *word = (*word & ~mask) | (bits << (first % UC_WORD_BITS) & mask);
}

static UcBits
read_from (const UcBits *row, int first)
{
  return row[first / UC_WORD_BITS] >> (first % UC_WORD_BITS);
}

void
uc_bits_fill (UcBits *row, int first, int count, gboolean value)
{
  for (int done = 0, span = 0; done < count; done += span) {
    span = span_in_word (first + done, count - done);
    write_span (row, first + done, span, value ? G_MAXUINT32 : 0);
  }
}

void
uc_bits_copy (UcBits *to, int to_first, const UcBits *from, int from_first, int count)
{
  for (int done = 0, span = 0; done < count; done += span) {
    span = span_in_word (to_first + done, span_in_word (from_first + done, count - done));
    write_span (to, to_first + done, span, read_from (from, from_first + done));
  }
}

int
uc_bits_find (const UcBits *row, int first, int end, gboolean value)
{
  for (int at = first, span = 0; at < end; at += span) {
    const UcBits bits = read_from (row, at);
    UcBits found;

    span = span_in_word (at, end - at);
    found = (value ? bits : ~bits) & uc_bits_low_mask (span);
    if (found != 0)
      return at + __builtin_ctz (found);
  }
  return end;
}

static UcBits
reverse_word (UcBits word)
{
  word = (word & 0x55555555U) << 1 | (word >> 1 & 0x55555555U);
  word = (word & 0x33333333U) << 2 | (word >> 2 & 0x33333333U);
  word = (word & 0x0f0f0f0fU) << 4 | (word >> 4 & 0x0f0f0f0fU);
  return GUINT32_SWAP_LE_BE (word);
}

void
uc_bits_reverse (UcBits *to, const UcBits *from, int count)
{
  for (int first = 0; first < count; first += UC_WORD_BITS) {
    const int span = span_in_word (first, count - first);
    const UcBits reversed = reverse_word (read_from (from, first));

    uc_bits_copy (to, count - first - span, &reversed, UC_WORD_BITS - span, span);
  }
}

/* Swaps the two off-diagonal quarters of the square, then those of each quarter, and so on. */
static void
transpose_square (UcBits square[UC_WORD_BITS])
{
  UcBits mask = 0x0000ffffU;

  for (int half = UC_WORD_BITS / 2; half > 0; half /= 2, mask ^= mask << half)
    for (int block = 0; block < UC_WORD_BITS; block += 2 * half)
      for (int row = block; row < block + half; row++) {
        const UcBits difference = (square[row] >> half ^ square[row + half]) & mask;

        square[row] ^= difference << half;
        square[row + half] ^= difference;
      }
}

void
uc_bits_transpose (UcBits *to, const UcBits *from, int rows, int columns)
{
  const int from_words = uc_bits_count_words (columns);
  const int to_words = uc_bits_count_words (rows);

  for (int row = 0; row < rows; row += UC_WORD_BITS)
    for (int column = 0; column < columns; column += UC_WORD_BITS) {
      UcBits square[UC_WORD_BITS] = { 0 };

      for (int i = 0; i < span_in_word (row, rows - row); i++)
        square[i] = from[(row + i) * from_words + column / UC_WORD_BITS];
      transpose_square (square);
      for (int i = 0; i < span_in_word (column, columns - column); i++)
        to[(column + i) * to_words + row / UC_WORD_BITS] = square[i];
    }
}
