#include "dt-application.h"

#include "dt-window.h"

#include <glib/gi18n.h>

struct _DtApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (DtApplication, dt_application, ADW_TYPE_APPLICATION)

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_show_about_dialog (gtk_application_get_active_window (data), "program-name", "Dovetail",
                         "version", DT_VERSION, "logo-icon-name", DT_APP_ID, "comments",
                         _ ("See card shuffling and card odds"), NULL);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *window = gtk_application_get_active_window (data);

  if (window != NULL)
    gtk_window_close (window);
}

static void
dt_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", show_about }, { "quit", quit } };
  static const struct
  {
    const char *action;
    const char *keys[2];
  } shortcuts[] = {
    { "app.quit", { "<Control>q" } },      { "window.close", { "<Control>w" } },
    { "win.export", { "<Control>e" } },    { "win.copy", { "<Control><Shift>c" } },
    { "win.new-seed", { "<Control>r" } },  { "win.numbers", { "<Control>t" } },
    { "win.page::shuffle", { "<Alt>1" } }, { "win.page::compare", { "<Alt>2" } },
    { "win.page::draw", { "<Alt>3" } },    { "win.page::blackjack", { "<Alt>4" } },
  };

  G_APPLICATION_CLASS (dt_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (DT_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);
}

static void
dt_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  gtk_window_present (window != NULL ? window
                                     : GTK_WINDOW (dt_window_new (GTK_APPLICATION (application))));
}

static void
dt_application_class_init (DtApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->startup = dt_application_startup;
  G_APPLICATION_CLASS (klass)->activate = dt_application_activate;
}

static void
dt_application_init (DtApplication *self)
{
}

DtApplication *
dt_application_new (void)
{
  g_set_application_name ("Dovetail");
  return g_object_new (DT_TYPE_APPLICATION, "application-id", DT_APP_ID, NULL);
}
