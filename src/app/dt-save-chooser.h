/* Asks where to save. Later versions of GTK deprecate the chooser, so it is used only here. */

#pragma once

#include <gtk/gtk.h>

void dt_choose_save_path_async (GtkWindow *parent, const char *title, const char *name,
                                GAsyncReadyCallback callback);

/* NULL if nothing was chosen. */
char *dt_choose_save_path_finish (GAsyncResult *result);
