#include "dt-compare-figure.h"
#include "dt-document.h"
#include "dt-test-asserts.h"
#include "dt-test-experiments.h"

/* No machine gets through these while a test waits. */
#define ENDLESS_TRIALS "1e10"

/* A comparison of 100 trials, not yet finished. */
static DtDocument *
start_comparison (void)
{
  for (int i = 0; dt_topic_at (i) != NULL; i++)
    for (const DtView *view = dt_topic_at (i)->views; view->name != NULL; view++)
      if (view->figure == &dt_curves_figure)
        {
          DtDocument *document = dt_document_new (dt_topic_at (i));

          dt_document_set_all (document, DT_VALUES ("trials", "100", "rounds", "5"));
          dt_document_set_view (document, view);
          return document;
        }
  g_assert_not_reached ();
}

static void
finish (DtDocument *document)
{
  while (dt_document_get_state (document) == DT_DOCUMENT_RUNNING)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (dt_document_get_state (document), ==, DT_DOCUMENT_FINISHED);
}

static const DtResult *
get_result (DtDocument *document)
{
  const DtFigure *figure = dt_document_get_figure (document);

  return figure != NULL ? figure->result : NULL;
}

static void
await_some_trials (DtDocument *document)
{
  while (get_result (document) == NULL || get_result (document)->n_done == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
record_trials (DtDocument *document, GArray *shown)
{
  if (get_result (document) != NULL && !dt_document_is_stale (document))
    g_array_append_vals (shown, &get_result (document)->n_trials, 1);
}

static void
test_superseded (void)
{
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (DtDocument) document = start_comparison ();

  dt_document_set (document, "trials", ENDLESS_TRIALS);
  await_some_trials (document);
  g_signal_connect (document, "figure-changed", G_CALLBACK (record_trials), shown);

  /* The short runs end while the main loop stands still, so their results wait in its queue. */
  for (int trials = 101; trials <= 120; trials++)
    dt_document_set (document, "trials", dt_label ("%d", trials).text);
  dt_document_set (document, "trials", "5000");
  finish (document);

  g_assert_cmpuint (shown->len, >, 0);
  for (guint i = 0; i < shown->len; i++)
    g_assert_cmpint (g_array_index (shown, gint64, i), ==, 5000);
}

static void
test_refusal (void)
{
  g_autoptr (DtDocument) document = start_comparison ();
  g_autoptr (DtResult) good = NULL;

  finish (document);
  good = dt_shared_ref (get_result (document));
  dt_document_set_all (document, DT_VALUES ("rounds", "7", "method", "nonsense"));

  dt_assert_refused (dt_document_get_refusal (document)->error, "nonsense");
  g_assert_cmpstr (dt_document_get_refusal (document)->culprit, ==, "method");
  g_assert_cmpint (dt_settings_get_count (dt_document_get_settings (document), "rounds"), ==, 5);
  g_assert_cmpint (dt_document_get_state (document), ==, DT_DOCUMENT_FINISHED);
  g_assert_true (get_result (document) == good);

  dt_document_set (document, "method", "cut");
  g_assert_null (dt_document_get_refusal (document));
  finish (document);
  g_assert_true (get_result (document) != good);
}

static void
test_conflict (void)
{
  g_autoptr (DtDocument) document = start_comparison ();
  g_autoptr (DtResult) good = NULL;

  finish (document);
  good = dt_shared_ref (get_result (document));
  dt_document_set_all (document, DT_VALUES ("deck", "1000", "rounds", "5000"));
  finish (document);

  g_assert_null (dt_document_get_refusal (document));
  dt_assert_refused (dt_document_get_conflict (document)->error, "Methods × rounds × cards");
  g_assert_true (get_result (document) == good);
  g_assert_cmpint (dt_settings_get_count (dt_document_get_figure (document)->settings, "rounds"),
                   ==, 5);

  dt_document_set (document, "rounds", "1");
  g_assert_null (dt_document_get_conflict (document));
  finish (document);
  g_assert_true (get_result (document) != good);
}

static void
test_cancel (void)
{
  g_autoptr (DtDocument) document = start_comparison ();
  gint64 n_done = 0;

  dt_document_set (document, "trials", ENDLESS_TRIALS);
  await_some_trials (document);
  n_done = get_result (document)->n_done;
  dt_document_cancel (document);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_assert_cmpint (dt_document_get_state (document), ==, DT_DOCUMENT_STOPPED);
  g_assert_false (dt_document_is_stale (document));
  g_assert_cmpint (get_result (document)->n_done, ==, n_done);
  g_assert_cmpint (get_result (document)->n_trials, ==, 10000000000);

  dt_document_run (document);
  g_assert_cmpint (dt_document_get_state (document), ==, DT_DOCUMENT_RUNNING);
  dt_document_set (document, "trials", "100");
  finish (document);
}

static void
test_every_view (void)
{
  for (int i = 0; dt_topic_at (i) != NULL; i++)
    {
      g_autoptr (DtDocument) document = dt_document_new (dt_topic_at (i));

      g_assert_null (dt_document_get_figure (document));
      for (const DtView *view = dt_topic_at (i)->views; view->name != NULL; view++)
        {
          dt_document_set_view (document, view);
          if (dt_document_uses (document, "trials"))
            dt_document_set (document, "trials", "200");
          if (dt_document_uses (document, "penetration"))
            dt_document_set (document, "rounds", "30000");
          finish (document);
          g_assert_true (dt_document_get_figure (document)->kind == view->figure);
          g_assert_false (dt_document_is_stale (document));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/superseded", test_superseded);
  g_test_add_func ("/document/refusal", test_refusal);
  g_test_add_func ("/document/conflict", test_conflict);
  g_test_add_func ("/document/cancel", test_cancel);
  g_test_add_func ("/document/every-view", test_every_view);
  return g_test_run ();
}
