#include "dt-shortcuts.h"

#include "dt-topic.h"

#include <glib/gi18n.h>

#define LINES_PER_COLUMN 14

typedef struct
{
  const char *title;
  const char *keys;   /* separated by spaces; NULL makes this a heading */
  const char *action; /* NULL if a widget handles the keys */
} Shortcut;

static const Shortcut shortcuts[] = {
  { N_ ("General") },
  { N_ ("Open an experiment or lesson"), "<Control>o", "win.open" },
  { N_ ("Save the experiment"), "<Control>s", "win.save" },
  { N_ ("Export"), "<Control>e", "win.export" },
  { N_ ("Copy the picture"), "<Control><Shift>c", "win.copy" },
  { N_ ("New seed"), "<Control>r", "win.new-seed" },
  { N_ ("Show the numbers"), "<Control>t", "win.numbers" },
  { N_ ("Hide or reveal the answer"), "<Control>h", "win.hide-answer" },
  { N_ ("Go to a page"), "<Alt>1...4" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { N_ ("In the Figure") },
  { N_ ("Move the focus to the figure"), "F6", "win.focus-figure" },
  { N_ ("Play or pause"), "space" },
  { N_ ("Step back or forward"), "Left Right" },
  { N_ ("Go to the start or the end"), "Home End" },
  { N_ ("Point at a card, bar or cell"), "<Shift>Left <Shift>Right" },
  { N_ ("Point higher or lower"), "<Shift>Up <Shift>Down" },
  { N_ ("Select what is pointed at"), "Return" },
  { N_ ("Enlarge a chart"), "1...6" },
  { N_ ("Show all charts"), "0" },
  { N_ ("Presenting and Lessons") },
  { N_ ("Present"), "F11 F5", "win.present" },
  { N_ ("Stop presenting"), "Escape" },
  { N_ ("Play, reveal, then go on"), "Page_Down" },
  { N_ ("Go back"), "Page_Up" },
  { N_ ("Show the settings"), "F9", "win.settings" },
};

void
dt_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, " ", -1);

        gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                               (const char *const *) keys);
      }
  for (int i = 0; dt_topic_at (i) != NULL; i++)
    gtk_application_set_accels_for_action (
        application, dt_label ("win.page::%s", dt_topic_at (i)->name).text,
        (const char *[]){ dt_label ("<Alt>%d", i + 1).text, NULL });
}

/* GTK 4.8 can fill a shortcuts window only from a builder. */
static char *
dup_ui (void)
{
  GString *ui =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'><child>"
                    "<object class='GtkShortcutsSection'>"
                    "<property name='max-height'>" G_STRINGIFY (LINES_PER_COLUMN) "</property>");

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      const Shortcut *shortcut = &shortcuts[i];
      g_autofree char *part =
          shortcut->keys == NULL
              ? g_markup_printf_escaped ("<child><object class='GtkShortcutsGroup'>"
                                         "<property name='title'>%s</property>",
                                         _ (shortcut->title))
              : g_markup_printf_escaped (
                  "<child><object class='GtkShortcutsShortcut'>"
                  "<property name='title'>%s</property>"
                  "<property name='accelerator'>%s</property></object></child>",
                  _ (shortcut->title), shortcut->keys);

      if (shortcut->keys == NULL && i > 0)
        g_string_append (ui, "</object></child>");
      g_string_append (ui, part);
    }
  g_string_append (ui, "</object></child></object></child></object></interface>");
  return g_string_free (ui, FALSE);
}

void
dt_shortcuts_show (GtkWindow *parent)
{
  g_autofree char *ui = dup_ui ();
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (ui, -1);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  g_object_set (window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (window);
}
