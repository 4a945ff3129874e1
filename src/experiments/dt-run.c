#include "dt-run.h"

#define CARDS_PER_BLOCK 4000000
#define MOST_SCRATCH_BYTES ((gsize) 64 << 20)
#define FIRST_SNAPSHOT_DELAY (40 * G_TIME_SPAN_MILLISECOND)
#define SNAPSHOT_INTERVAL (150 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const DtRun *run;
  const DtTrials *trials;
  gpointer job;

  GMutex mutex; /* guards the job's totals and all below */
  GCond merged;
  gint64 n_claimed;
  gint64 n_merged;
  gint64 next_snapshot;
} Crew;

gint64
dt_block_size_for (gint64 cards_per_trial)
{
  return CLAMP (CARDS_PER_BLOCK / cards_per_trial, 1, 16384);
}

void
dt_run_report (const DtRun *self, const DtResult *snapshot)
{
  if (self->on_snapshot != NULL)
    self->on_snapshot (snapshot, self->data);
}

static DtResult *
summarize (const Crew *crew)
{
  DtResult *result = crew->trials->summarize (crew->job, crew->n_merged);

  result->n_done = crew->n_merged;
  result->n_trials = crew->trials->n_trials;
  return result;
}

static void
send_snapshot_if_due (Crew *crew)
{
  g_autoptr (DtResult) snapshot = NULL;

  if (crew->run->on_snapshot == NULL || crew->n_merged == crew->trials->n_trials
      || g_get_monotonic_time () < crew->next_snapshot)
    return;
  snapshot = summarize (crew);
  dt_run_report (crew->run, snapshot);
  crew->next_snapshot = g_get_monotonic_time () + SNAPSHOT_INTERVAL;
}

static gboolean
claim_block (Crew *crew, DtBlock *block)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&crew->mutex);

  if (g_cancellable_is_cancelled (block->cancellable))
    return FALSE;
  block->first = crew->n_claimed;
  block->end = MIN (block->first + crew->trials->block_size, crew->trials->n_trials);
  crew->n_claimed = block->end;
  return block->first < block->end;
}

static void
merge_in_turn (Crew *crew, const DtBlock *block)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&crew->mutex);

  while (crew->n_merged != block->first)
    g_cond_wait (&crew->merged, &crew->mutex);
  crew->n_merged = block->end;
  if (!g_cancellable_is_cancelled (block->cancellable))
    {
      crew->trials->merge (crew->job, block);
      send_snapshot_if_due (crew);
    }
  g_cond_broadcast (&crew->merged);
}

static gpointer
work (gpointer data)
{
  Crew *crew = data;
  g_autofree gpointer scratch = g_malloc (crew->trials->scratch_size);
  DtBlock block = { .scratch = scratch, .cancellable = crew->run->cancellable };

  while (claim_block (crew, &block))
    {
      memset (scratch, 0, crew->trials->scratch_size);
      crew->trials->simulate (crew->job, &block);
      merge_in_turn (crew, &block);
    }
  return NULL;
}

static gint64
count_workers (const DtRun *run, const DtTrials *trials)
{
  gint64 wanted = run->n_threads > 0 ? run->n_threads : (int) g_get_num_processors ();
  gint64 n_blocks = (trials->n_trials + trials->block_size - 1) / trials->block_size;
  gint64 affordable = (gint64) (MOST_SCRATCH_BYTES / trials->scratch_size);

  return MIN (wanted, MIN (n_blocks, affordable));
}

DtResult *
dt_run_trials (const DtRun *self, const DtTrials *trials, gpointer job)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Crew crew = { self, trials, job,
                .next_snapshot = g_get_monotonic_time () + FIRST_SNAPSHOT_DELAY };

  g_mutex_init (&crew.mutex);
  g_cond_init (&crew.merged);

  /* This thread works too, so the run ends even if the system grants no others. */
  for (gint64 i = count_workers (self, trials); i > 1; i--)
    {
      GThread *thread = g_thread_try_new ("trials", work, &crew, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }
  work (&crew);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));

  g_cond_clear (&crew.merged);
  g_mutex_clear (&crew.mutex);
  return g_cancellable_is_cancelled (self->cancellable) ? NULL : summarize (&crew);
}
