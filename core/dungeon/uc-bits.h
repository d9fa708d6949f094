/* Rows of bits. Bit i of a row is bit i % 32 of word i / 32. */

#pragma once

#include <glib.h>

typedef guint32 UcBits;

enum { UC_WORD_BITS = 32 };

/* Sets or clears @count bits from @first on. */
void uc_bits_fill (UcBits *row, int first, int count, gboolean value);

/* Copies @count bits between rows that do not overlap. */
void uc_bits_copy (UcBits *to, int to_first, const UcBits *from, int from_first, int count);

/* The first bit in [@first, @end) that equals @value, or @end. */
int uc_bits_find (const UcBits *row, int first, int end, gboolean value);

/* Copies the first @count bits of a row in reverse order. */
void uc_bits_reverse (UcBits *to, const UcBits *from, int count);

/* Turns @rows consecutive rows of @columns bits into @columns rows of @rows bits. */
void uc_bits_transpose (UcBits *to, const UcBits *from, int rows, int columns);

static inline int
uc_bits_count_words (int n_bits)
{
  return (n_bits + UC_WORD_BITS - 1) / UC_WORD_BITS;
}

/* A word with its lowest @count bits set, for 1 to 32 bits. */
static inline UcBits
uc_bits_low_mask (int count)
{
  return G_MAXUINT32 >> (UC_WORD_BITS - count);
}

static inline gboolean
uc_bits_get (const UcBits *row, int index)
{
  return (row[(guint) index / UC_WORD_BITS] >> ((guint) index % UC_WORD_BITS) & 1U) != 0;
}

static inline void
uc_bits_set (UcBits *row, int index, gboolean value)
{
  const UcBits bit = 1U << ((guint) index % UC_WORD_BITS);
  UcBits *word = &row[(guint) index / UC_WORD_BITS];

  *word = value ? *word | bit : *word & ~bit;
}
