#include "dt-interleave.h"

#ifdef __x86_64__
#include <tmmintrin.h>
#endif

#define GROUP DT_INTERLEAVE_SLACK
#define N_PATTERNS (1 << GROUP)

/* For each pattern of eight bits: how many are set, and which card each position takes out of the
 * next eight of the left packet followed by the next eight of the right. */
static guint8 n_from_left[N_PATTERNS];
static guint8 sources[N_PATTERNS][GROUP];

/* The same for the left packet alone, byte by byte. An index with its top bit set picks a zero. */
static guint16 byte_sources[N_PATTERNS][GROUP];

__attribute__ ((constructor)) static void
fill_tables (void)
{
  for (int pattern = 0; pattern < N_PATTERNS; pattern++)
    for (int position = 0; position < GROUP; position++)
      {
        int is_left = pattern >> position & 1;
        int taken = n_from_left[pattern];

        sources[pattern][position] = is_left ? taken : GROUP + position - taken;
        byte_sources[pattern][position] = is_left ? 0x0100 + 0x0202 * taken : 0x8080;
        n_from_left[pattern] += is_left;
      }
}

typedef void MergeGroup (DtCard *to, const DtCard *left, const DtCard *right, guint8 pattern);

__attribute__ ((always_inline)) static inline void
merge_groups (MergeGroup *merge, DtCard *to, const DtCard *from, int n_cards, int split,
              const DtMask *mask)
{
  const DtCard *left = from;
  const DtCard *right = from + split;

  for (gsize start = 0; start < (gsize) n_cards; start += GROUP)
    {
      guint8 pattern = (guint8) (mask->words[start / 64] >> start % 64);
      gsize taken = n_from_left[pattern];

      merge (to + start, left, right, pattern);
      left += taken;
      right += GROUP - taken;
    }
}

static inline void
merge_group (DtCard *to, const DtCard *left, const DtCard *right, guint8 pattern)
{
  DtCard next[2 * GROUP];

  memcpy (next, left, GROUP * sizeof (DtCard));
  memcpy (next + GROUP, right, GROUP * sizeof (DtCard));
  for (int position = 0; position < GROUP; position++)
    to[position] = next[sources[pattern][position]];
}

void
dt_interleave_portably (DtCard *to, const DtCard *from, int n_cards, int split, const DtMask *mask)
{
  merge_groups (merge_group, to, from, n_cards, split, mask);
}

#ifdef __x86_64__

__attribute__ ((target ("ssse3"))) static inline __m128i
spread (const DtCard *cards, guint8 pattern)
{
  return _mm_shuffle_epi8 (_mm_loadu_si128 ((const __m128i *) cards),
                           _mm_loadu_si128 ((const __m128i *) byte_sources[pattern]));
}

__attribute__ ((target ("ssse3"))) static inline void
merge_group_ssse3 (DtCard *to, const DtCard *left, const DtCard *right, guint8 pattern)
{
  _mm_storeu_si128 ((__m128i *) to,
                    _mm_or_si128 (spread (left, pattern), spread (right, ~pattern)));
}

__attribute__ ((target ("ssse3"))) static void
interleave_ssse3 (DtCard *to, const DtCard *from, int n_cards, int split, const DtMask *mask)
{
  merge_groups (merge_group_ssse3, to, from, n_cards, split, mask);
}

#endif

void
dt_interleave (DtCard *to, const DtCard *from, int n_cards, int split, const DtMask *mask)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("ssse3"))
    {
      interleave_ssse3 (to, from, n_cards, split, mask);
      return;
    }
#endif
  dt_interleave_portably (to, from, n_cards, split, mask);
}
