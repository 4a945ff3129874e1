/* A user who acts at random. The controls are found by walking the widgets, so a new one needs no
 * mention here. Each move is logged with g_test_message() before it is made. */

#pragma once

#include "dt-test-window.h"

/* Fills the working directory with files for it to open. */
void dt_test_monkey_write_files (void);

/* Makes one move in the window or its front dialog. */
void dt_test_monkey_move (guint32 seed);
