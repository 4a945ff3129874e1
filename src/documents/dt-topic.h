/* Which figure shows which experiment. A topic is a page of the window; its views share settings.
 */

#pragma once

#include "dt-figure.h"

/* The texts are untranslated. A list of views ends with one whose name is NULL. */
typedef struct
{
  const char *name;
  const char *title;
  const DtExperiment *experiment;
  const DtExperiment *detail; /* or NULL; only pictures need it */
  const DtFigureKind *figure;
  const char *command; /* of dovetail-cli; or NULL */
  const char *summary; /* of the command */
} DtView;

typedef struct
{
  const char *name;
  const char *title; /* untranslated */
  const DtView *views;
  const char *const *example; /* names and values in turn, NULL-terminated */
} DtTopic;

/* NULL past the last. */
const DtTopic *dt_topic_at (int index);

/* The settings of all its views, set to its example. */
DtSettings *dt_topic_new_example (const DtTopic *self);

/* Declares in @settings all that the view reads. */
void dt_view_declare_settings (const DtView *self, DtSettings *settings);

/* Runs the view's experiments to the end, blocking. NULL with no @problem means cancelled. */
DtFigure *dt_view_run (const DtView *self, const DtSettings *settings, gboolean with_detail,
                       const DtRun *run, DtProblem *problem);
