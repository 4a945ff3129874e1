#include "dt-window.h"

#include "dt-export-dialog.h"
#include "dt-page.h"
#include "dt-template.h"

#include <glib/gi18n.h>

struct _DtWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *pages;
  AdwToastOverlay *toasts;
  AdwToast *toast;               /* weak: the latest, which the next one replaces */
  DtExportDialog *export_dialog; /* made when first needed, and destroyed with the window */
};

G_DEFINE_FINAL_TYPE (DtWindow, dt_window, ADW_TYPE_APPLICATION_WINDOW)

static DtDocument *
get_document (DtWindow *self)
{
  return dt_page_get_document (DT_PAGE (adw_view_stack_get_visible_child (self->pages)));
}

static void
show_message (DtWindow *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

/* NULL, with a message, while there is nothing to export. */
static DtExportDialog *
prepare_export (DtWindow *self)
{
  if (dt_document_get_figure (get_document (self)) == NULL
      || dt_document_is_stale (get_document (self)))
    {
      show_message (self, _ ("There is no result for these settings yet"));
      return NULL;
    }
  if (self->export_dialog == NULL)
    {
      self->export_dialog = dt_export_dialog_new (GTK_WINDOW (self));
      g_signal_connect_object (self->export_dialog, "done", G_CALLBACK (show_message), self,
                               G_CONNECT_SWAPPED);
    }
  return self->export_dialog;
}

static void
export_figure (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DtExportDialog *dialog = prepare_export (data);

  if (dialog != NULL)
    dt_export_dialog_open (dialog, get_document (data));
}

static void
copy_figure (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DtExportDialog *dialog = prepare_export (data);

  if (dialog != NULL)
    dt_export_dialog_copy_page (dialog, get_document (data));
}

static void
choose_new_seed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  dt_document_set (get_document (data), "seed",
                   dt_label ("%" G_GUINT64_FORMAT, dt_random_fresh_seed ()).text);
}

static void
show_numbers (GSimpleAction *action, GVariant *state, gpointer data)
{
  DtWindow *self = data;

  g_simple_action_set_state (action, state);
  for (int i = 0; dt_topic_at (i) != NULL; i++)
    dt_page_show_numbers (
        DT_PAGE (adw_view_stack_get_child_by_name (self->pages, dt_topic_at (i)->name)),
        g_variant_get_boolean (state));
}

static void
show_page (GSimpleAction *action, GVariant *state, gpointer data)
{
  DtWindow *self = data;
  GtkWidget *page =
      adw_view_stack_get_child_by_name (self->pages, g_variant_get_string (state, NULL));

  if (page != NULL)
    adw_view_stack_set_visible_child (self->pages, page);
}

static void
on_page_shown (DtWindow *self, GParamSpec *property, AdwViewStack *pages)
{
  const char *name = adw_view_stack_get_visible_child_name (pages);
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "page");

  /* Both go missing while the window is destroyed. */
  if (name != NULL && action != NULL)
    g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (name));
}

static void
dt_window_dispose (GObject *object)
{
  g_clear_weak_pointer (&DT_WINDOW (object)->toast);

  G_OBJECT_CLASS (dt_window_parent_class)->dispose (object);
}

static void
dt_window_class_init (DtWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dt_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, DT_TEMPLATE ("dt-window"));
  gtk_widget_class_bind_template_child (widget_class, DtWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, DtWindow, toasts);
  gtk_widget_class_bind_template_callback (widget_class, on_page_shown);
}

static void
dt_window_init (DtWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", export_figure },
    { "copy", copy_figure },
    { "new-seed", choose_new_seed },
    { "numbers", .state = "false", .change_state = show_numbers },
    { "page", .parameter_type = "s", .state = "''", .change_state = show_page },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (int i = 0; dt_topic_at (i) != NULL; i++)
    {
      const DtTopic *topic = dt_topic_at (i);

      adw_view_stack_add_titled_with_icon (self->pages, GTK_WIDGET (dt_page_new (topic)),
                                           topic->name, _ (topic->title),
                                           dt_label ("dt-%s-symbolic", topic->name).text);
    }
}

DtWindow *
dt_window_new (GtkApplication *application)
{
  return g_object_new (DT_TYPE_WINDOW, "application", application, NULL);
}
