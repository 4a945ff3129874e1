/* Running dovetail-cli as a script does. Arguments are split as a shell would split them. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  char *output;
  char *messages;
} DtTestOutcome;

void dt_test_outcome_clear (DtTestOutcome *self);

/* Its output and messages go to pipes. @prepare, if not NULL, runs in the child before the program
 * does. */
GSubprocess *dt_test_cli_start (const char *arguments, GSpawnChildSetupFunc prepare);

/* Both wait for the end, which must be an exit with @status. */
DtTestOutcome dt_test_cli_finish (GSubprocess *process, int status);
DtTestOutcome dt_test_cli_run (int status, const char *arguments);

/* Of a command that must succeed. */
char *dt_test_cli_dup_output (const char *arguments);

void dt_assert_cli_succeeds (const char *arguments);

/* It prints no result, and a message that contains @cause. */
void dt_assert_cli_fails (int status, const char *arguments, const char *cause);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DtTestOutcome, dt_test_outcome_clear)
