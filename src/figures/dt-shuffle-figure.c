#include "dt-shuffle-figure.h"

#include "dt-statistics.h"

#include <glib/gi18n.h>
#include <math.h>

#define NAMES_WIDTH 82
#define DIGIT_WIDTH 7
#define COUNTS_WIDTH 46
#define WIDEST_CARD 56

typedef enum
{
  COLOR_BY_START,
  COLOR_BY_SUIT,
  COLOR_BY_FACE,
  COLOR_BY_RISING,
} Coloring;

static const DtChoice colorings[] = {
  [COLOR_BY_START] = { "start", N_ ("Starting position"),
                       N_ ("A smooth ramp that breaks up as the deck mixes") },
  [COLOR_BY_SUIT] = { "suit", N_ ("Suit"),
                      N_ ("One color for each suit; by face in a deck without suits") },
  [COLOR_BY_FACE] = { "face", N_ ("Face"), N_ ("Cards of the same rank or name share a color") },
  [COLOR_BY_RISING] = { "rising", N_ ("Rising sequence"),
                        N_ ("Cards still in starting order share a color; after eight, colors repeat") },
  { NULL },
};

static const DtSetting color_setting = {
  .name = "color",
  .type = DT_SETTING_CHOICE,
  .usual = "start",
  .group = N_ ("Deck"),
  .title = N_ ("Color by"),
  .description = N_ ("What the colors of the cards stand for"),
  .choices = colorings,
};

static const DtSetting follow_setting = {
  .name = "follow",
  .type = DT_SETTING_COUNT,
  .usual = "none",
  .title = N_ ("Followed card"),
  .description = N_ ("The starting position of a card to follow through the picture"),
  .minimum = 1,
  .maximum = DT_MAX_CARDS,
  .choices = (const DtChoice[]){ { "none", N_ ("None") }, { NULL } },
};

DtStripColumns
dt_shuffle_figure_get_columns (const DtPanel *panel)
{
  const DtShuffling *shuffling = dt_figure_get_shuffling (panel->figure);
  int n_cards = shuffling->plan->deck->n_cards;
  double names_width = NAMES_WIDTH + DIGIT_WIDTH * ceil (log10 (shuffling->n_steps + 1));
  double spare = panel->area.width - names_width - COUNTS_WIDTH - n_cards * WIDEST_CARD;
  DtStripColumns columns = { .cards = dt_rect_inset (panel->area, fmax (0, spare / 2), 0) };

  columns.names = dt_rect_take_left (&columns.cards, names_width);
  columns.counts = dt_rect_take_right (&columns.cards, COUNTS_WIDTH);
  columns.names.width -= 10;
  return columns;
}

static DtColor
color_of_face (const DtTheme *theme, const DtDeck *deck, int face, Coloring coloring)
{
  if (deck->has_suits && coloring == COLOR_BY_SUIT)
    return dt_theme_get_series (theme, (const int[]){ 0, 4, 2, 1 }[face / DT_N_RANKS]);
  if (deck->has_suits)
    return dt_theme_get_ramp (theme, face % DT_N_RANKS / (DT_N_RANKS - 1.0));
  if (deck->n_faces <= DT_N_SERIES_COLORS)
    return dt_theme_get_series (theme, face);
  return dt_theme_get_ramp (theme, face / (deck->n_faces - 1.0));
}

void
dt_shuffle_figure_get_colors (const DtPanel *panel, int step, DtColor *colors)
{
  const DtShuffling *shuffling = dt_figure_get_shuffling (panel->figure);
  const DtDeck *deck = shuffling->plan->deck;
  const DtTheme *theme = panel->canvas->theme;
  Coloring coloring = dt_settings_get_choice (panel->figure->settings, "color");
  DtCard sequences[DT_MAX_CARDS];

  dt_label_rising_sequences (dt_shuffling_get_order (shuffling, step), deck->n_cards, sequences);
  for (int card = 0; card < deck->n_cards; card++)
    {
      if (coloring == COLOR_BY_START)
        colors[card] = dt_theme_get_ramp (theme, card / (deck->n_cards - 1.0));
      else if (coloring == COLOR_BY_RISING)
        colors[card] = dt_theme_get_series (theme, sequences[card]);
      else
        colors[card] = color_of_face (theme, deck, deck->faces[card], coloring);
    }
}

int
dt_shuffle_figure_get_followed (const DtFigure *figure)
{
  int position = (int) dt_settings_get_count (figure->settings, "follow");

  return position >= 1 && position <= dt_figure_get_shuffling (figure)->plan->deck->n_cards
             ? position - 1
             : -1;
}

void
dt_shuffle_figure_pick_card (const DtFigure *figure, int step, int slot, DtPick *pick)
{
  const DtShuffling *shuffling = dt_figure_get_shuffling (figure);
  DtCard card = dt_shuffling_get_order (shuffling, step)[slot];

  pick->text = dt_label (_ ("%s\nPosition %d, started at %d"),
                         dt_deck_get_card_name (shuffling->plan->deck, card), slot + 1, card + 1);
  if (card == dt_shuffle_figure_get_followed (figure))
    dt_pick_add_change (pick, "follow", "none");
  else
    dt_pick_add_count (pick, "follow", card + 1);
}

static int
get_length (const DtFigure *figure)
{
  return dt_figure_get_shuffling (figure)->n_steps;
}

static double
get_pace (const DtFigure *figure, double time)
{
  g_autoptr (DtTrace) trace = dt_shuffling_trace_step (dt_figure_get_shuffling (figure),
                                                       MIN ((int) time + 1, get_length (figure)));

  return 1 / dt_trace_get_seconds (trace);
}

static DtLabel
get_status (const DtFigure *figure, double time)
{
  return dt_label (_ ("Step %s of %s"), dt_format_count ((int) ceil (time)).text,
                   dt_format_count (get_length (figure)).text);
}

static char *
dup_subtitle (const DtFigure *figure, double time)
{
  const DtShuffling *shuffling = dt_figure_get_shuffling (figure);
  int step = (int) ceil (time);
  int rising = shuffling->rising[step];
  g_autoptr (DtTrace) trace = NULL;

  if (step == 0)
    return g_strdup (_ ("The deck starts in order, which makes one rising sequence."));
  if (time == step)
    return g_strdup_printf (
        ngettext (
            "After step %s the deck has %d rising sequence. In 95%% of random decks there are %d to %d.",
            "After step %s the deck has %d rising sequences. In 95%% of random decks there are %d to %d.",
            rising),
        dt_format_count (step).text, rising, shuffling->usual_rising.low,
        shuffling->usual_rising.high);

  trace = dt_shuffling_trace_step (shuffling, step);
  /* Translators: as in "Step 4 of 5, Riffle: the deck is cut". */
  return g_strdup_printf (_ ("%s, %s: %s"), get_status (figure, time).text,
                          dt_shuffling_get_step_title (shuffling, step).text,
                          dt_trace_get_phase (trace, time - floor (time))->caption);
}

static DtCaption
get_caption (const DtFigure *figure, double time)
{
  const DtShufflingPlan *plan = dt_figure_get_shuffling (figure)->plan;
  int followed = dt_shuffle_figure_get_followed (figure);
  DtLabel following = { "" };

  if (followed >= 0)
    following =
        dt_label (_ ("following: %s"), dt_deck_get_card_name (plan->deck, (DtCard) followed));
  return (DtCaption){
    .title = dt_recipe_dup_title (plan->recipe),
    .subtitle = dup_subtitle (figure, time),
    .footer =
        g_strjoin (" · ", dt_describe_seed (plan->seed).text, plan->deck->title,
                   _ ("top of the deck at left"), followed >= 0 ? following.text : NULL, NULL),
    .question = dt_recipe_dup_title (plan->recipe),
    .keeps_subtitle = time != ceil (time) || time == 0,
    .hint = _ ("Click a card to follow it"),
  };
}

static void
arrange (const DtFigure *figure, DtRect body, DtRect *areas)
{
  areas[0] =
      dt_rect_take_top (&body, fmin (body.height * (get_length (figure) < 3 ? 0.46 : 0.35), 300));
  dt_rect_take_top (&body, DT_PANEL_GAP);
  areas[1] = body;
}

static DtTable *
tabulate (const DtFigure *figure, double time)
{
  return dt_shuffling_tabulate (dt_figure_get_shuffling (figure));
}

static const DtSpeed speeds[] = { { "¼×", 0.25 }, { "½×", 0.5 }, { "1×", 1 },   { "2×", 2 },
                                  { "4×", 4 },    { "16×", 16 }, { "64×", 64 }, { NULL } };

static const DtTimeline timeline = {
  .get_length = get_length,
  .get_pace = get_pace,
  .get_status = get_status,
  .has_scenes = TRUE,
  .speeds = speeds,
  .usual_speed = 2,
};

const DtFigureKind dt_shuffle_figure = {
  .settings = (const DtSetting *const[]){ &color_setting, &follow_setting, NULL },
  .panels = { &dt_stage_panel, &dt_history_panel },
  .timeline = &timeline,
  .get_caption = get_caption,
  .arrange = arrange,
  .tabulate = tabulate,
};
