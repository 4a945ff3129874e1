/* One deck taken through a recipe, step by step. */

#pragma once

#include "dt-chance.h"
#include "dt-experiment.h"

typedef struct
{
  DtDeck *deck;
  DtRecipe *recipe;
  guint64 seed;
  int n_samples; /* if not 0, the table lists the final orders of this many runs */
} DtShufflingPlan;

/* Step 0 is the start, so arrays by step have n_steps + 1 entries. */
typedef struct
{
  DtResult result;
  const DtShufflingPlan *plan;
  int n_steps;
  DtCard *orders;
  int *rising;          /* rising sequences after each step */
  DtRandom *streams;    /* the random stream after each step */
  DtRange usual_rising; /* what 95% of random decks have */
} DtShuffling;

extern const DtSetting dt_setting_recipe;
extern const DtExperiment dt_shuffling_experiment;

const DtCard *dt_shuffling_get_order (const DtShuffling *self, int step);

/* "Start", or the title of the shuffle that made this step. */
DtLabel dt_shuffling_get_step_title (const DtShuffling *self, int step);

/* Replays @step, from 1 to n_steps, with the draws that it had. */
DtTrace *dt_shuffling_trace_step (const DtShuffling *self, int step);

DtTable *dt_shuffling_tabulate (const DtShuffling *self);

/* Adds the number and the name of a step, where step 0 is the start. */
void dt_row_add_step (DtRow *row, const DtRecipe *recipe, int step);
