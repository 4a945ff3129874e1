/* The inner loop of every riffle: merging two packets as a mask directs, many cards at a time. */

#pragma once

#include "dt-deck.h"

#define DT_MASK_WORDS ((DT_MAX_CARDS + 63) / 64)

/* Both arrays need room for this many cards, whatever the size of the deck. */
#define DT_INTERLEAVE_ROOM (DT_MAX_CARDS + 8)

/* One bit for each position. Bits past the last card are clear. */
typedef struct
{
  guint64 words[DT_MASK_WORDS];
} DtMask;

/* The first @split cards of @from fill the set positions of @mask in @to, in order, and the others
 * fill the rest. It uses vector instructions if the processor has them. */
void dt_interleave (DtCard *to, const DtCard *from, int n_cards, int split, const DtMask *mask);

/* The same in plain C, which is what other processors get. */
void dt_interleave_portably (DtCard *to, const DtCard *from, int n_cards, int split,
                             const DtMask *mask);

static inline gboolean
dt_mask_get (const DtMask *self, int position)
{
  return (gboolean) (self->words[position / 64] >> position % 64 & 1);
}

/* Without a processor instruction to rely on, this is faster than the compiler's built-in. */
static inline int
dt_count_bits (guint64 word)
{
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return (int) (((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
