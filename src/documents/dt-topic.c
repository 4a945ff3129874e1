#include "dt-topic.h"

#include "dt-compare-figure.h"
#include "dt-draw-figure.h"
#include "dt-enough-figure.h"
#include "dt-enough.h"
#include "dt-odds-figure.h"
#include "dt-shuffle-figure.h"
#include "dt-theory-figure.h"
#include "dt-theory.h"
#include "dt-verdict-figure.h"

#include <glib/gi18n.h>

static const DtView shuffle_views[] = {
  { "steps", N_ ("Watch"), &dt_shuffling_experiment, NULL, &dt_shuffle_figure, "shuffle",
    N_ ("Take a deck through a recipe, step by step") },
  { "enough", N_ ("Is this enough?"), &dt_enough_experiment, NULL, &dt_enough_figure, "enough",
    N_ ("Find how far from random each step of a recipe leaves the deck") },
  { NULL },
};

static const DtView compare_views[] = {
  { "verdict", N_ ("Verdict"), &dt_verdicts_experiment, NULL, &dt_verdict_figure, "verdict",
    N_ ("Find how many rounds each method needs") },
  { "chart", N_ ("Chart"), &dt_comparison_experiment, &dt_closeup_experiment, &dt_curves_figure,
    "compare", N_ ("Measure how fast methods mix a deck") },
  { "table", N_ ("Table"), &dt_comparison_experiment, &dt_closeup_experiment, &dt_grid_figure },
  { "theory", N_ ("Theory"), &dt_theory_experiment, NULL, &dt_theory_figure, "theory",
    N_ ("Give the exact distances from random after GSR riffles") },
  { NULL },
};

static const DtView draw_views[] = {
  { "frequencies", N_ ("Frequencies"), &dt_draws_experiment, NULL, &dt_draw_figure, "draw",
    N_ ("Draw cards from a shoe and count them") },
  { NULL },
};

static const DtView blackjack_views[] = {
  { "odds", N_ ("Odds"), &dt_odds_experiment, NULL, &dt_odds_figure, "odds",
    N_ ("Find the chance of a natural, or of any two cards") },
  { NULL },
};

static const char *const shuffle_example[] = { "seed", "5", "follow", "20", NULL };
static const char *const compare_example[] = {
  "method",
  "gsr; clumpy-riffle; strip; clumpy-riffle, packet-strip",
  "selected-method",
  "2",
  "selected-round",
  "4",
  "rounds",
  "12",
  NULL
};
static const char *const draw_example[] = { "side-by-side", "yes", "seed", "3", NULL };
static const char *const blackjack_example[] = { "trials", "1000000", NULL };

static const DtTopic topics[] = {
  { "shuffle", N_ ("Shuffle"), shuffle_views, shuffle_example },
  { "compare", N_ ("Compare"), compare_views, compare_example },
  { "draw", N_ ("Draw"), draw_views, draw_example },
  { "blackjack", N_ ("Blackjack"), blackjack_views, blackjack_example },
};

const DtTopic *
dt_topic_at (int index)
{
  return index < (int) G_N_ELEMENTS (topics) ? &topics[index] : NULL;
}

DtSettings *
dt_topic_new_example (const DtTopic *self)
{
  DtSettings *settings = dt_settings_new ();

  for (const DtView *view = self->views; view->name != NULL; view++)
    dt_view_declare_settings (view, settings);
  for (const char *const *pair = self->example; pair[0] != NULL; pair += 2)
    if (!dt_settings_set (settings, pair[0], pair[1], NULL))
      g_critical ("The example of “%s” has a bad “%s”", self->name, pair[0]);
  return settings;
}

void
dt_view_declare_settings (const DtView *self, DtSettings *settings)
{
  dt_settings_declare (settings, self->experiment->settings);
  if (self->detail != NULL)
    dt_settings_declare (settings, self->detail->settings);
  dt_settings_declare (settings, self->figure->settings);
}

static DtResult *
run_experiment (const DtExperiment *experiment, const DtSettings *settings, const DtRun *run,
                DtProblem *problem)
{
  g_autoptr (DtShared) plan = experiment->plan (settings, problem);

  return plan != NULL ? experiment->run (plan, run) : NULL;
}

DtFigure *
dt_view_run (const DtView *self, const DtSettings *settings, gboolean with_detail, const DtRun *run,
             DtProblem *problem)
{
  g_autoptr (DtResult) result = run_experiment (self->experiment, settings, run, problem);
  g_autoptr (DtResult) detail = NULL;

  if (result == NULL)
    return NULL;
  if (with_detail && self->detail != NULL)
    {
      detail = run_experiment (self->detail, settings, run, problem);
      if (detail == NULL)
        return NULL;
    }
  return dt_figure_new (self->figure, result, detail, settings);
}
