#include "dt-random.h"

/* SplitMix64 (Steele, Lea and Flood, 2014), the seeding that xoshiro's authors advise. */
static guint64
split_mix (guint64 *counter)
{
  guint64 word = *counter += 0x9e3779b97f4a7c15;

  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

void
dt_random_init (DtRandom *self, guint64 seed, guint64 index)
{
  /* Hashing the seed first keeps seed 1, stream 2 apart from seed 2, stream 1. */
  guint64 key = split_mix (&seed) ^ index;
  guint64 counter = split_mix (&key);

  for (gsize i = 0; i < G_N_ELEMENTS (self->state); i++)
    self->state[i] = split_mix (&counter);
}

guint64
dt_random_fresh_seed (void)
{
  return (guint64) g_random_int_range (1, 1000000);
}
