/* Checks that what the window shows is of the settings that it shows. */

#pragma once

#include "dt-test-window.h"

/* Call it after each move, when the main loop has had a turn that began at @turn_time. An outdated
 * figure must be marked as such, after a moment's grace. */
void dt_assert_outdated_is_marked (DtDocument *document, gint64 turn_time);

/* For a page on view whose run has finished: its controls, numbers and picture must become those
 * of a new sidebar and a new run. */
void dt_assert_page_is_fresh (DtPage *page);
