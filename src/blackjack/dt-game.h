/* One player at a table, playing the exact strategy of the full shoe round after round. */

#pragma once

#include "dt-analysis.h"
#include "dt-recipe.h"

/* Four hands, all doubled. */
#define DT_MOST_TENTHS 80

/* The decisions of an analysis, laid out for speed. Immutable, so threads can share it. */
typedef struct _DtStrategy DtStrategy;

DtStrategy *dt_strategy_new (const DtAnalysis *analysis);
void dt_strategy_free (DtStrategy *self);

typedef struct
{
  gint8 tenths; /* the net gain, in tenths of the initial bet */
  gint8
      true_count; /* Hi-Lo, before the deal; kept within -100 to 100, and 0 for an infinite shoe */
} DtRound;

typedef struct _DtGame DtGame;

/* Starts with a freshly shuffled shoe, drawing from stream @index of @seed. @shuffle is NULL for a
 * perfect one. @penetration is from 0 to 1. The game borrows @strategy and @shuffle. */
DtGame *dt_game_new (const DtStrategy *strategy, const DtRecipe *shuffle, double penetration,
                     guint64 seed, guint64 index);
void dt_game_free (DtGame *self);

/* Plays the next rounds. How they are split among calls changes nothing. Allocates nothing. */
void dt_game_play (DtGame *self, DtRound *rounds, int n_rounds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DtStrategy, dt_strategy_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DtGame, dt_game_free)
