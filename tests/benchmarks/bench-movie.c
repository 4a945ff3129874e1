/* The peak memory of ten-second movies at 1280x720: this process's plus ffmpeg's. Peaks only
 * grow, so each line is the most so far. */

#include "dt-export.h"
#include "dt-test-files.h"
#include "dt-test-views.h"

#include <sys/resource.h>

#define TARGET_MEGABYTES 300

static double
get_peak_megabytes (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

static void
film (const DtTopic *topic, const char *path)
{
  static const DtTestScenario example = { "example" };
  g_autoptr (DtFigure) figure = dt_test_case_run (&(DtTestCase){ topic, topic->views, &example });
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) error = NULL;

  if (!dt_export_full (figure, &(DtShot){ &dt_theme_light, 1280, 720 },
                       &(DtExportOptions){ .movie.seconds = 10 }, path, NULL, &error))
    g_error ("%s", error->message);
  g_print ("%3.0f MB + %3.0f MB for ffmpeg, %4.1f s  %s, %s\n", get_peak_megabytes (RUSAGE_SELF),
           get_peak_megabytes (RUSAGE_CHILDREN), g_timer_elapsed (timer, NULL), topic->name, path);
}

int
main (void)
{
  static const char *const paths[] = { "movie.gif", "movie.mp4" };
  g_autoptr (DtTestFolder) folder = dt_test_folder_enter ();
  double megabytes = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    for (int topic = 0; dt_topic_at (topic) != NULL; topic++)
      if (dt_topic_at (topic)->views->figure->timeline != NULL)
        film (dt_topic_at (topic), paths[i]);
  megabytes = get_peak_megabytes (RUSAGE_SELF) + get_peak_megabytes (RUSAGE_CHILDREN);
  g_print ("Peak memory: %.0f MB (target %d)\n", megabytes, TARGET_MEGABYTES);
  return megabytes < TARGET_MEGABYTES ? EXIT_SUCCESS : EXIT_FAILURE;
}
