#include "uc-judge-rows-fast.h"

#include "uc-cpu.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* The bytes among 32 that equal @wanted, as bits. */
typedef UcBits (*Matcher) (const char *text, char wanted);

G_ALWAYS_INLINE static inline int
parse_rows (const char *text, UcLetters letters, int columns, int n_rows, UcBits *rows,
            Matcher match)
{
  const int last_first = (uc_bits_count_words (columns) - 1) * UC_WORD_BITS;
  const UcBits last_mask = uc_bits_low_mask (columns - last_first);

  for (int row = 0; row < n_rows; row++, text += columns + 1) {
    const UcBits last_floor = match (text + last_first, letters.floor) & last_mask;
    UcBits foreign = ~(last_floor | match (text + last_first, letters.rock)) & last_mask;

    for (int first = 0; first < last_first; first += UC_WORD_BITS) {
      const UcBits floor = match (text + first, letters.floor);

      foreign |= ~(floor | match (text + first, letters.rock));
      *rows++ = floor;
    }
    *rows++ = last_floor;
    if (foreign != 0 || text[columns] != '\n')
      return row;
  }
  return n_rows;
}

/* Sixteen lines of one cell lie within one match. The last few, and those around a line that is not
 * plain, are left to parse_rows(). */
G_ALWAYS_INLINE static inline int
parse_column (const char *text, UcLetters letters, int n_rows, UcBits *rows, Matcher match)
{
  const int n_lines = UC_WORD_BITS / 2;
  const UcBits line_starts = 0x55555555;
  int row = 0;

  for (; row + n_lines <= n_rows; row += n_lines, text += UC_WORD_BITS) {
    const UcBits floor = match (text, letters.floor);

    if ((floor | match (text, letters.rock)) != line_starts || match (text, '\n') != ~line_starts)
      break;
    for (int i = 0; i < n_lines; i++)
      rows[row + i] = floor >> 2 * i & 1;
  }
  return row + parse_rows (text, letters, 1, n_rows - row, rows + row, match);
}

G_ALWAYS_INLINE static inline int
parse (const char *text, UcLetters letters, int columns, int n_rows, UcBits *rows, Matcher match)
{
  return columns == 1 ? parse_column (text, letters, n_rows, rows, match)
                      : parse_rows (text, letters, columns, n_rows, rows, match);
}

/* Eight bytes at a time: the carry of an addition finds those that differ, and a multiplication
 * gathers one bit from each. */
static inline UcBits
match_portable (const char *text, char wanted)
{
  const guint64 ones = 0x0101010101010101U;
  UcBits matches = 0;

  for (int first = 0; first < UC_WORD_BITS; first += 8) {
    guint64 bytes;

    memcpy (&bytes, text + first, sizeof bytes);
    bytes = GUINT64_FROM_LE (bytes) ^ ones * (guchar) wanted;
    bytes = ~(((bytes & ones * 0x7f) + ones * 0x7f) | bytes) >> 7 & ones;
    matches |= (UcBits) (bytes * 0x0102040810204080U >> 56) << first;
  }
  return matches;
}

#ifdef __x86_64__
static inline UcBits
match_sse2 (const char *text, char wanted)
{
  const __m128i *halves = (const __m128i *) text;
  const UcBits low =
    _mm_movemask_epi8 (_mm_cmpeq_epi8 (_mm_loadu_si128 (halves), _mm_set1_epi8 (wanted)));
  const UcBits high =
    _mm_movemask_epi8 (_mm_cmpeq_epi8 (_mm_loadu_si128 (halves + 1), _mm_set1_epi8 (wanted)));

  return low | high << 16;
}

__attribute__ ((target ("avx2"))) static inline UcBits
match_avx2 (const char *text, char wanted)
{
  return _mm256_movemask_epi8 (
    _mm256_cmpeq_epi8 (_mm256_loadu_si256 ((const __m256i *) text), _mm256_set1_epi8 (wanted)));
}

__attribute__ ((target ("avx2"))) static int
parse_rows_avx2 (const char *text, UcLetters letters, int columns, int n_rows, UcBits *rows)
{
  return parse (text, letters, columns, n_rows, rows, match_avx2);
}
#endif

int
uc_parse_plain_rows (const char *text, UcLetters letters, int columns, int n_rows, UcBits *rows)
{
#ifdef __x86_64__
  if (uc_cpu_get () == UC_CPU_AVX2)
    return parse_rows_avx2 (text, letters, columns, n_rows, rows);
  if (uc_cpu_get () == UC_CPU_SSE2)
    return parse (text, letters, columns, n_rows, rows, match_sse2);
#endif
  return parse (text, letters, columns, n_rows, rows, match_portable);
}
