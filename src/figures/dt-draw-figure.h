/* The figure of DtDraws: for each shoe, its frequencies and one group's share over time. */

#pragma once

#include "dt-draws.h"
#include "dt-figure.h"

extern const DtFigureKind dt_draw_figure;

/* For its panels, which come in pairs: the variant is the index of the shoe. */

extern const DtPanelKind dt_frequency_panels[2];
extern const DtPanelKind dt_path_panels[2];

typedef struct
{
  const DtDraws *draws;
  const DtDrawn *drawn;
  DtGrouping grouping;
  int n_groups;
  int selected;
  int n_drawn; /* at the panel's time */
} DtDrawView;

DtDrawView dt_draw_view_for_panel (const DtPanel *panel);

/* One group after some draws, at least one. All are shares but the count. */
typedef struct
{
  int count;
  double share;
  double expected;
  double low; /* the range that holds at least 95% of runs */
  double high;
} DtFrequency;

double dt_draw_view_get_share (const DtDrawView *self, int group, int n_drawn);
DtFrequency dt_draw_view_get_frequency (const DtDrawView *self, int group, int n_drawn);
DtLabel dt_draw_view_describe (const DtDrawView *self, int group, int n_drawn);
