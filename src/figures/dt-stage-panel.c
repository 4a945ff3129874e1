/* The step being made: cards moving between the table and the hands. */

#include "dt-card-art.h"
#include "dt-shuffle-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#define LANE_GAP 8
#define TALLEST_LANE 120

static DtRect
get_lane (DtRect column, double lane)
{
  double pitch = fmin ((column.height + LANE_GAP) / DT_N_LANES, TALLEST_LANE);
  double center = dt_rect_center (column).y + (lane - DT_LANE_TABLE) * pitch;

  return (DtRect){ column.x, center - (pitch - LANE_GAP) / 2, column.width, pitch - LANE_GAP };
}

static void
draw_trays (const DtPanel *panel)
{
  DtStripColumns columns = dt_shuffle_figure_get_columns (panel);
  const DtTheme *theme = panel->canvas->theme;

  for (int lane = 0; lane < DT_N_LANES; lane++)
    dt_canvas_fill_box (panel->canvas, get_lane (columns.cards, lane), 5,
                        lane == DT_LANE_TABLE ? theme->grid : theme->tray);
}

/* Where the cards are at the panel's time, and what the lanes are called. */
static DtPhase
get_poses (const DtPanel *panel, DtPose *poses)
{
  const DtShuffling *shuffling = dt_figure_get_shuffling (panel->figure);
  int step = MAX (1, (int) ceil (panel->time));
  g_autoptr (DtTrace) trace = dt_shuffling_trace_step (shuffling, step);
  double progress = panel->time - (step - 1);

  dt_trace_get_poses (trace, progress, poses);
  return *dt_trace_get_phase (trace, progress);
}

static DtRect
get_card_box (DtRect column, int n_cards, DtPlace place)
{
  return dt_strip_get_card (get_lane (column, place.lane), n_cards, place.slot);
}

static void
draw_cards (const DtPanel *panel)
{
  const DtDeck *deck = dt_figure_get_shuffling (panel->figure)->plan->deck;
  DtStripColumns columns = dt_shuffle_figure_get_columns (panel);
  int followed = dt_shuffle_figure_get_followed (panel->figure);
  DtCanvas cards = { panel->canvas->cr, panel->canvas->theme }; /* cards may cover each other */
  DtColor colors[DT_MAX_CARDS];
  DtPose poses[DT_MAX_CARDS];
  DtPhase phase = get_poses (panel, poses);

  for (int lane = 0; lane < DT_N_LANES; lane++)
    if (phase.lane_names[lane] != NULL)
      dt_canvas_draw_text_in (
          panel->canvas, phase.lane_names[lane], get_lane (columns.names, lane),
          (DtTextStyle){ DT_TEXT_LABEL, cards.theme->muted, DT_ALIGN_RIGHT, .max_lines = 2 });

  /* Moving cards pass over the ones at rest. */
  dt_shuffle_figure_get_colors (panel, (int) ceil (panel->time), colors);
  for (int is_moving = FALSE; is_moving <= TRUE; is_moving++)
    for (int card = 0; card < deck->n_cards; card++)
      if (poses[card].is_moving == is_moving)
        dt_canvas_draw_card (&cards, get_card_box (columns.cards, deck->n_cards, poses[card].place),
                             deck, (DtCard) card, colors[card]);
  if (followed >= 0)
    dt_canvas_ring_card (&cards,
                         get_card_box (columns.cards, deck->n_cards, poses[followed].place));
}

static gboolean
pick_card (const DtPanel *panel, DtPoint point, DtPick *pick)
{
  const DtShuffling *shuffling = dt_figure_get_shuffling (panel->figure);
  const DtCard *order = dt_shuffling_get_order (shuffling, (int) panel->time);
  int n_cards = shuffling->plan->deck->n_cards;
  DtRect column = dt_shuffle_figure_get_columns (panel).cards;
  DtPose poses[DT_MAX_CARDS];

  get_poses (panel, poses);
  for (int slot = 0; slot < n_cards; slot++)
    {
      DtPlace place = poses[order[slot]].place;
      DtRect box = get_lane (column, place.lane);

      box.width /= n_cards;
      box.x += place.slot * box.width;
      if (dt_rect_contains (box, point))
        {
          dt_shuffle_figure_pick_card (panel->figure, (int) panel->time, slot, pick);
          return TRUE;
        }
    }
  return FALSE;
}

const DtPanelKind dt_stage_panel = {
  .name = "stage",
  .title = N_ ("The current step"),
  .draw_still = draw_trays,
  .draw_moving = draw_cards,
  .pick = pick_card,
};
