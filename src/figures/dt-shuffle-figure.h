/* The figure of a DtShuffling: the step being made, above the history of those before. */

#pragma once

#include "dt-figure.h"
#include "dt-shuffling.h"

extern const DtFigureKind dt_shuffle_figure;

/* For its panels. */

extern const DtPanelKind dt_stage_panel;
extern const DtPanelKind dt_history_panel;

static inline const DtShuffling *
dt_figure_get_shuffling (const DtFigure *self)
{
  return (const DtShuffling *) self->result;
}

/* The columns that both panels share, so that their cards line up. */
typedef struct
{
  DtRect names;
  DtRect cards;
  DtRect counts;
} DtStripColumns;

DtStripColumns dt_shuffle_figure_get_columns (const DtPanel *panel);

/* Fills @colors, which is indexed by card, for the order after @step. */
void dt_shuffle_figure_get_colors (const DtPanel *panel, int step, DtColor *colors);

/* The card being followed, or -1. */
int dt_shuffle_figure_get_followed (const DtFigure *figure);

/* Describes the card at @slot after @step, and lets a click follow it or let it go. */
void dt_shuffle_figure_pick_card (const DtFigure *figure, int step, int slot, DtPick *pick);
