#include "dt-window-private.h"

#include "dt-my-riffle.h"
#include "dt-record-dialog.h"

#include <glib/gi18n.h>

static DtPage *
get_page (DtWindow *self, const char *name)
{
  return DT_PAGE (adw_view_stack_get_child_by_name (self->pages, name));
}

static DtPage *
show_record_page (DtWindow *self)
{
  DtPage *page = get_page (self, "my-shuffle");

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (page));
  return page;
}

static void
edit_record (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  dt_record_dialog_open (data, dt_page_get_document (show_record_page (data)));
}

gboolean
dt_window_take_record (DtWindow *self, const char *text, const char *message, GError **error)
{
  g_autofree char *accepted = dt_setting_accept (&dt_setting_record, text, error);
  g_autoptr (GError) slip = NULL;
  g_autoptr (DtRecord) record = NULL;
  DtRecordFault fault = { 0 };
  DtPage *page = NULL;

  if (accepted == NULL)
    return FALSE;
  record = dt_record_parse (text, &fault, &slip);
  if (record == NULL && !fault.has_place)
    {
      g_propagate_error (error, g_steal_pointer (&slip));
      return FALSE;
    }
  page = show_record_page (self);
  dt_window_offer_undo (self, page, message);
  dt_document_set_all (dt_page_get_document (page),
                       (const char *[]){ dt_setting_record.name, text, "selected-step", "1",
                                         "follow", "none", NULL });
  if (record == NULL)
    edit_record (NULL, NULL, self);
  return TRUE;
}

static void
take_pasted_text (DtWindow *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    dt_window_show_message (self, _ ("There is no text to paste"));
  else if (!dt_window_take_record (self, text, _ ("The record is replaced"), &error))
    dt_window_show_error (self, _ ("Could Not Read the Text"), error);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (DtWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!self->is_disposed)
    take_pasted_text (self, text);
}

static void
paste_record (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (data), NULL, on_pasted,
                                 g_object_ref (data));
}

static gboolean
on_paste_key (GtkWidget *window, GVariant *arguments, gpointer data)
{
  DtWindow *self = DT_WINDOW (window);

  return dt_window_get_current_page (self) == get_page (self, "my-shuffle")
         && gtk_widget_activate_action (window, "win.paste-record", NULL);
}

static void
open_record (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  dt_window_choose_file (data, _ ("Open a Record"), NULL);
}

/* It takes the place of an earlier "My riffle". */
static void
add_to_comparison (DtWindow *self, const DtRecord *record, double stay)
{
  DtPage *page = get_page (self, "compare");
  DtDocument *document = dt_page_get_document (page);
  const DtSettings *settings = dt_document_get_settings (document);
  g_autoptr (GArray) methods = dt_methods_parse (dt_settings_get_text (settings, "method"), NULL);
  g_autoptr (DtDeck) deck = dt_settings_dup_deck (settings);
  const char *name = dt_riffle_role_get_title (DT_RIFFLE_FITTED);
  g_autofree char *deck_text = deck->n_cards == record->deck->n_cards
                                   ? g_strdup (dt_settings_get_text (settings, "deck"))
                                   : g_strdup_printf ("%d", record->deck->n_cards);
  g_autofree char *text = NULL;
  int index = 0;

  while (index < (int) methods->len && !g_str_equal (dt_methods_get (methods, index)->title, name))
    index++;
  text = dt_methods_dup_replaced (
      methods, index, dt_label ("%s: %s", name, dt_riffle_spell_recipe (stay).text).text);
  if (index < DT_MAX_METHODS)
    dt_window_offer_undo (self, page, dt_label (_ ("Added “%s”"), name).text);
  dt_document_set_all (document,
                       (const char *[]){ "method", text, "deck", deck_text, "selected-method",
                                         dt_label ("%d", index + 1).text, NULL });
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (page));
}

static void
compare_my_riffle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_auto (DtProblem) problem = { 0 };
  g_autoptr (DtRecord) record = dt_settings_dup_record (
      dt_document_get_settings (dt_page_get_document (get_page (data, "my-shuffle"))), &problem);
  DtRiffleFit fit = record != NULL ? dt_riffle_fit (record) : (DtRiffleFit){ 0 };

  if (record == NULL)
    dt_window_show_message (data, problem.error->message);
  else if (fit.n_riffles == 0)
    dt_window_show_message (data, _ ("No step of this record is exactly one riffle."));
  else
    add_to_comparison (data, record, fit.stay);
}

void
dt_window_init_record (DtWindow *self)
{
  static const GActionEntry actions[] = {
    { "edit-record", edit_record },
    { "paste-record", paste_record },
    { "open-record", open_record },
    { "compare-my-riffle", compare_my_riffle },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  /* An application's shortcut would take the key from the entries. */
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_callback_action_new (on_paste_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
