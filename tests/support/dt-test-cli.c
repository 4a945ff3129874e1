#include "dt-test-cli.h"

#define ARGUMENTS_KEY "arguments"

void
dt_test_outcome_clear (DtTestOutcome *self)
{
  g_free (self->output);
  g_free (self->messages);
}

GSubprocess *
dt_test_cli_start (const char *arguments, GSpawnChildSetupFunc prepare)
{
  g_autofree char *program = g_shell_quote (g_getenv ("DOVETAIL_CLI"));
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_subprocess_launcher_set_child_setup (launcher, prepare, NULL, NULL);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  g_object_set_data_full (G_OBJECT (process), ARGUMENTS_KEY, g_strdup (arguments), g_free);
  return process;
}

DtTestOutcome
dt_test_cli_finish (GSubprocess *process, int status)
{
  const char *arguments = g_object_get_data (G_OBJECT (process), ARGUMENTS_KEY);
  g_autoptr (GError) error = NULL;
  DtTestOutcome outcome = { 0 };

  g_subprocess_communicate_utf8 (process, NULL, NULL, &outcome.output, &outcome.messages, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process) || g_subprocess_get_exit_status (process) != status)
    g_error ("“%s” should exit with %d. It said: %s", arguments, status, outcome.messages);
  return outcome;
}

DtTestOutcome
dt_test_cli_run (int status, const char *arguments)
{
  g_autoptr (GSubprocess) process = dt_test_cli_start (arguments, NULL);

  return dt_test_cli_finish (process, status);
}

char *
dt_test_cli_dup_output (const char *arguments)
{
  g_auto (DtTestOutcome) outcome = dt_test_cli_run (0, arguments);

  return g_steal_pointer (&outcome.output);
}

void
dt_assert_cli_succeeds (const char *arguments)
{
  g_free (dt_test_cli_dup_output (arguments));
}

void
dt_assert_cli_fails (int status, const char *arguments, const char *cause)
{
  g_auto (DtTestOutcome) outcome = dt_test_cli_run (status, arguments);

  g_assert_cmpstr (outcome.output, ==, "");
  if (strstr (outcome.messages, cause) == NULL)
    g_error ("“%s” should say “%s”, not: %s", arguments, cause, outcome.messages);
}
