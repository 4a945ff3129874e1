/* The keyboard shortcuts: one table binds them and lists them. */

#pragma once

#include <gtk/gtk.h>

void dt_shortcuts_install (GtkApplication *application);

/* Later versions of GTK deprecate the shortcuts window, so it is used only here. */
void dt_shortcuts_show (GtkWindow *parent);
