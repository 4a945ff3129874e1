/* The CPU time of a frame of Many runs at 1920x1080: the moving layer, and the description that
 * the window renews with it. The still layer is drawn once, off the main thread. */

#include "dt-test-views.h"

#include <math.h>
#include <time.h>

#define TARGET_MILLISECONDS 8
#define N_FRAMES 200

static const DtTestScenario scenarios[] = {
  { "100 runs, both shoes" },
  { "1,000 runs, both shoes", { "runs", "1000" } },
  { "1,000 runs, both shoes, counts", { "runs", "1000", "show", "excess" } },
  { "1,000 runs of a million draws", { "runs", "1000", "decks", "infinite", "draws", "1e6" } },
  { "the same, both shoes, log axis", { "runs", "1000", "draws", "1e6", "log-axis", "yes" } },
};

static double
milliseconds_since (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static double
measure (const DtTestScenario *scenario, cairo_t *cr)
{
  g_autoptr (DtFigure) figure = dt_test_run_view ("draw", "runs", scenario);
  DtShot shot = { &dt_theme_light, 1920, 1080, .is_interactive = TRUE };
  clock_t start = clock ();
  double still = 0;
  double frame = 0;

  dt_figure_draw (figure, cr, &shot, DT_LAYER_STILL);
  still = milliseconds_since (start);

  start = clock ();
  for (int i = 1; i <= N_FRAMES; i++)
    {
      shot.time = (double) dt_figure_get_length (figure) * i / N_FRAMES;
      dt_figure_draw (figure, cr, &shot, DT_LAYER_MOVING);
      g_free (dt_figure_dup_description (figure, shot.time));
    }
  frame = milliseconds_since (start) / N_FRAMES;
  g_print ("%4.1f ms a frame, %4.0f ms for the still layer: %s\n", frame, still, scenario->name);
  return frame;
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1920, 1080);
  cairo_t *cr = cairo_create (surface);
  double most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    most = fmax (most, measure (&scenarios[i], cr));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_print ("Slowest: %.1f ms a frame (target %d)\n", most, TARGET_MILLISECONDS);
  return most < TARGET_MILLISECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
