/* The monkey's moves on a single control. */

#pragma once

#include "dt-test-window.h"

/* Chooses a control of @layer, which is a window or a popover, and operates it at random. */
void dt_test_operate_control (GtkWidget *layer);
