#include "dt-interrupts.h"

#include <signal.h>

static sigset_t watched;
static GCancellable *interrupted;
static GMutex held;
static int caught_signal;

/* A shell stops a script only if its command really died of the signal. */
static void
die (void)
{
  pthread_sigmask (SIG_UNBLOCK, &watched, NULL);
  raise (g_atomic_int_get (&caught_signal));
}

static gpointer
await_signal (gpointer data)
{
  int number = 0;

  sigwait (&watched, &number);
  g_atomic_int_set (&caught_signal, number);
  g_cancellable_cancel (interrupted);
  g_mutex_lock (&held);
  die ();
  return NULL;
}

void
dt_interrupts_watch (void)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };

  interrupted = g_cancellable_new ();
  sigemptyset (&watched);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      struct sigaction inherited;

      /* nohup, and a script's "&", ask for a signal to be ignored. */
      sigaction (signals[i], NULL, &inherited);
      if (inherited.sa_handler != SIG_IGN)
        sigaddset (&watched, signals[i]);
    }
  pthread_sigmask (SIG_BLOCK, &watched, NULL);
  g_thread_unref (g_thread_new ("interrupts", await_signal, NULL));
}

DtInterruptHold *
dt_interrupts_hold (void)
{
  g_mutex_lock (&held);
  return interrupted;
}

void
dt_interrupts_release (DtInterruptHold *hold)
{
  if (g_cancellable_is_cancelled (hold))
    die ();
  g_mutex_unlock (&held);
}
