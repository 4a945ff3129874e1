/* Figures of every view in the catalog, so that a new view is tested without being listed. */

#pragma once

#include "dt-topic.h"

/* Changes to a topic's example. They apply to each view that reads all the settings named. */
typedef struct
{
  const char *name;
  const char *values[11]; /* names and values in turn */
  gboolean is_extreme;    /* there is no room for every text in full */
} DtTestScenario;

typedef struct
{
  const DtTopic *topic;
  const DtView *view;
  const DtTestScenario *scenario;
} DtTestCase;

/* Both add tests under @path that take a DtTestCase: one for each view's example, or one for each
 * view and every scenario that applies to it. */
void dt_test_add_for_views (const char *path, GTestDataFunc test);
void dt_test_add_for_scenarios (const char *path, GTestDataFunc test);

void dt_test_shorten_runs (DtSettings *settings);

/* Runs few trials and rounds, unless the scenario asks for more. */
DtFigure *dt_test_case_run (const DtTestCase *self);

/* The same for the view with these names. */
DtFigure *dt_test_run_view (const char *topic, const char *view, const DtTestScenario *scenario);
