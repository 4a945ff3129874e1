/* Cards drawn one by one from a finite shoe, an infinite one, or both side by side. */

#pragma once

#include "dt-chance.h"
#include "dt-experiment.h"
#include "dt-grouping.h"

typedef struct
{
  DtShoe shoe;
  DtRecipe *shuffle; /* NULL for a perfect one */
  gboolean has_twin; /* the same cards are also drawn with replacement */
  int n_draws;
  guint64 seed;
} DtDrawsPlan;

/* The draws from one shoe. */
typedef struct
{
  DtShoe shoe;
  int n_draws; /* a finite shoe may stop before its twin */
  guint8 *faces;
  int (*checkpoints)[DT_N_FACES];
} DtDrawn;

typedef struct
{
  DtResult result;
  const DtDrawsPlan *plan;
  int n_shoes;
  DtDrawn shoes[2];
} DtDraws;

extern const DtExperiment dt_draws_experiment;

/* Counts the first @n_draws cards by group, in constant time. */
void dt_drawn_count (const DtDrawn *self, DtGrouping grouping, int n_draws,
                     int counts[DT_MAX_GROUPS]);

/* The law of one group's count after @n_draws, given a perfect shuffle. */
DtUrn dt_drawn_get_urn (const DtDrawn *self, DtGrouping grouping, int group, int n_draws);

/* What a card counter knows after some draws. */
typedef struct
{
  int running_count;     /* Hi-Lo */
  double true_count;     /* NAN for an infinite or empty shoe */
  double natural_chance; /* of the next two cards; NAN with fewer left */
} DtCardCount;

DtCardCount dt_drawn_get_card_count (const DtDrawn *self, int n_draws);

/* A row for each shoe and group, after at most @n_draws. */
DtTable *dt_draws_tabulate (const DtDraws *self, DtGrouping grouping, int n_draws);

/* A row for each draw of one shoe, up to @n_draws: how @group has done so far. */
DtTable *dt_draws_tabulate_path (const DtDraws *self, int shoe, DtGrouping grouping, int group,
                                 int n_draws);
