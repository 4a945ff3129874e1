#include "dt-record-dialog.h"

#include "dt-check.h"
#include "dt-deck-picker.h"
#include "dt-template.h"

#include <glib/gi18n.h>

#define TYPING_PAUSE_MILLISECONDS 200

struct _DtRecordDialog
{
  AdwWindow parent_instance;

  DtDocument *document;
  guint pause_timeout;
  int first_number;
  int n_wanted; /* the cards in an order, if the text tells; or 0 */

  GtkToggleButton *playing_cards;
  GtkToggleButton *numbered;
  GtkSpinButton *size;
  GtkLabel *progress;
  DtDeckPicker *picker;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *slip;
  GtkWidget *hint;
  GtkWidget *status_bar;
  GtkLabel *status;
  GtkWidget *find;
};

G_DEFINE_FINAL_TYPE (DtRecordDialog, dt_record_dialog, ADW_TYPE_WINDOW)

static gboolean
has_suits (DtRecordDialog *self)
{
  return gtk_toggle_button_get_active (self->playing_cards);
}

static int
count_spread (DtRecordDialog *self)
{
  return has_suits (self) ? DT_N_FACES : gtk_spin_button_get_value_as_int (self->size);
}

static int
count_wanted (DtRecordDialog *self)
{
  return self->n_wanted > 0 ? MIN (self->n_wanted, count_spread (self)) : count_spread (self);
}

static char *
dup_text (DtRecordDialog *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

/* The cards on the cursor's line, less any that are selected to be replaced. */
static int
mark_line (DtRecordDialog *self, gboolean *is_written)
{
  GtkTextIter ends[4]; /* of the line and the selection, in order */
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *line = NULL;

  gtk_text_buffer_get_selection_bounds (self->buffer, &ends[1], &ends[2]);
  ends[0] = ends[1];
  ends[3] = ends[2];
  gtk_text_iter_set_line_offset (&ends[0], 0);
  if (!gtk_text_iter_ends_line (&ends[3]))
    gtk_text_iter_forward_to_line_end (&ends[3]);
  before = gtk_text_iter_get_text (&ends[0], &ends[1]);
  after = gtk_text_iter_get_text (&ends[2], &ends[3]);
  line = g_strconcat (before, after, NULL);
  return dt_record_mark_line (line, has_suits (self), is_written);
}

static void
follow_cursor (DtRecordDialog *self)
{
  gboolean is_written[DT_MAX_CARDS + 1];
  int count = 0;
  GtkTextIter cursor;

  if (self->document == NULL)
    return;
  count = mark_line (self, is_written);
  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  dt_deck_picker_fade (self->picker, is_written);
  gtk_label_set_text (self->progress,
                      dt_label (_ ("Line %d: %d of %d cards"), gtk_text_iter_get_line (&cursor) + 1,
                                count, count_wanted (self))
                          .text);
}

static void
spread_deck (DtRecordDialog *self)
{
  if (self->document == NULL)
    return;
  dt_deck_picker_spread (self->picker, has_suits (self), has_suits (self) ? 0 : self->first_number,
                         count_spread (self));
  follow_cursor (self);
}

static void
locate (DtRecordDialog *self, const char *text, const DtRecordFault *fault, GtkTextIter *start,
        GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_offset (self->buffer, start,
                                      (int) g_utf8_strlen (text, fault->start));
  gtk_text_buffer_get_iter_at_offset (self->buffer, end, (int) g_utf8_strlen (text, fault->end));
}

static void
show_status (DtRecordDialog *self, const char *status, gboolean is_slip)
{
  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->find, is_slip);
  (is_slip ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->status_bar, "problem");
}

static DtLabel
describe (const DtRecord *record)
{
  int n_orders = record->n_steps + !record->is_lone;

  return dt_label (ngettext ("%s order of %s", "%s orders of %s", n_orders),
                   dt_format_count (n_orders).text, record->deck->title);
}

/* Whether the text goes on past the line of its last card, as it does once an order is ended. */
static gboolean
ends_between_orders (const char *text)
{
  const char *last_line = strrchr (text, '\n');

  return last_line != NULL && last_line[1 + strspn (last_line + 1, " ")] == '\0';
}

/* Returns the record, or NULL and the place of its fault. */
static DtRecord *
proofread (DtRecordDialog *self, const char *text, DtRecordFault *fault)
{
  g_autoptr (GError) error = NULL;
  DtRecord *record = dt_record_parse (text, fault, &error);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->slip, &start, &end);
  if (record != NULL)
    {
      self->n_wanted = !record->is_lone || ends_between_orders (text) ? record->deck->n_cards : 0;
      show_status (self, describe (record).text, FALSE);
      return record;
    }
  if (!fault->has_place)
    self->n_wanted = 0;
  locate (self, text, fault, &start, &end);
  gtk_text_buffer_apply_tag (self->buffer, self->slip, &start, &end);

  /* An order that is still being written is no slip. */
  if (gtk_text_iter_is_end (&start))
    show_status (self, text[0] != '\0' ? _ ("The last order is not finished.") : "", FALSE);
  else
    show_status (self, error->message, fault->has_place);
  return NULL;
}

static void
commit (gpointer data)
{
  DtRecordDialog *self = data;
  g_autofree char *text = dup_text (self);
  g_autoptr (DtRecord) record = proofread (self, text, &(DtRecordFault){ 0 });

  self->pause_timeout = 0;
  follow_cursor (self);
  dt_document_set (self->document, dt_setting_record.name, dt_record_text_to_setting (text));
  if (dt_document_get_refusal (self->document) != NULL)
    show_status (self, dt_document_get_refusal (self->document)->error->message, FALSE);
}

static void
flush (DtRecordDialog *self)
{
  if (self->pause_timeout == 0)
    return;
  g_source_remove (self->pause_timeout);
  commit (self);
}

static void
on_text_changed (DtRecordDialog *self)
{
  gtk_widget_set_visible (self->hint, gtk_text_buffer_get_char_count (self->buffer) == 0);
  if (self->document == NULL)
    return;
  g_clear_handle_id (&self->pause_timeout, g_source_remove);
  self->pause_timeout = g_timeout_add_once (TYPING_PAUSE_MILLISECONDS, commit, self);
  follow_cursor (self);
}

static void
show_cursor (DtRecordDialog *self)
{
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (self->buffer), 0.1, FALSE,
                                0, 0);
}

static gboolean
is_separator (gunichar character)
{
  return character == 0 || g_unichar_isspace (character)
         || g_utf8_strchr (",;\"", -1, character) != NULL;
}

/* A card goes in at the cursor or in place of the selection, and the last card ends its line. */
static void
on_picked (DtRecordDialog *self, int card)
{
  gboolean is_written[DT_MAX_CARDS + 1];
  int count = mark_line (self, is_written);
  DtLabel spelling = has_suits (self) ? dt_face_get_spelling (card) : dt_label ("%d", card);
  GtkTextIter start;
  GtkTextIter end;
  gboolean is_replacing = gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end);
  gboolean needs_gap =
      gtk_text_iter_backward_char (&start) && !is_separator (gtk_text_iter_get_char (&start));
  gboolean ends_order = gtk_text_iter_is_end (&end) && count + 1 == count_wanted (self);

  if (is_written[card] && !is_replacing)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }
  spelling = dt_label ("%s%s%s", needs_gap ? " " : "", spelling.text,
                       ends_order                                     ? "\n"
                       : is_separator (gtk_text_iter_get_char (&end)) ? ""
                                                                      : " ");
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete_selection (self->buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor (self->buffer, spelling.text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  show_cursor (self);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DtRecordDialog *self = DT_RECORD_DIALOG (widget);

  if (gtk_text_buffer_get_can_undo (self->buffer))
    gtk_text_buffer_undo (self->buffer);
  show_cursor (self);
}

static void
on_next_order (DtRecordDialog *self)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  gtk_text_buffer_place_cursor (self->buffer, &end);
  if (!gtk_text_iter_starts_line (&end))
    gtk_text_buffer_insert_at_cursor (self->buffer, "\n", -1);
  flush (self);
  show_cursor (self);
}

static void
on_clear (DtRecordDialog *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete_interactive (self->buffer, &start, &end, TRUE);
}

static void
on_find (DtRecordDialog *self)
{
  g_autofree char *text = dup_text (self);
  DtRecordFault fault = { 0 };
  g_autoptr (DtRecord) record = proofread (self, text, &fault);
  GtkTextIter start;
  GtkTextIter end;

  locate (self, text, &fault, &start, &end);
  if (fault.has_place)
    gtk_text_buffer_select_range (self->buffer, &end, &start);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  show_cursor (self);
}

static gboolean
dt_record_dialog_close_request (GtkWindow *window)
{
  flush (DT_RECORD_DIALOG (window));
  return GTK_WINDOW_CLASS (dt_record_dialog_parent_class)->close_request (window);
}

static void
dt_record_dialog_dispose (GObject *object)
{
  DtRecordDialog *self = DT_RECORD_DIALOG (object);

  g_clear_handle_id (&self->pause_timeout, g_source_remove);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (dt_record_dialog_parent_class)->dispose (object);
}

static void
dt_record_dialog_class_init (DtRecordDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dt_record_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = dt_record_dialog_close_request;

  g_type_ensure (DT_TYPE_DECK_PICKER);
  gtk_widget_class_install_action (widget_class, "record.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "record.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, DT_TEMPLATE ("dt-record-dialog"));
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, playing_cards);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, numbered);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, size);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, picker);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, view);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, slip);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, status_bar);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, status);
  gtk_widget_class_bind_template_child (widget_class, DtRecordDialog, find);
  gtk_widget_class_bind_template_callback (widget_class, spread_deck);
  gtk_widget_class_bind_template_callback (widget_class, follow_cursor);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_order);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_find);
}

static void
dt_record_dialog_init (DtRecordDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Shows the text, and sets the picture to the deck that it is about. */
static void
load (DtRecordDialog *self, const char *text)
{
  DtRecordFault fault = { .has_suits = TRUE };
  g_autoptr (DtRecord) record = NULL;
  GtkTextIter end;

  gtk_text_buffer_set_text (self->buffer, text, -1);
  record = proofread (self, text, &fault);
  if (record != NULL)
    {
      fault = (DtRecordFault){ TRUE, record->deck->has_suits, record->deck->n_cards };
      gtk_text_buffer_get_end_iter (self->buffer, &end);
      gtk_text_buffer_begin_irreversible_action (self->buffer);
      if (!record->is_lone && !ends_between_orders (text))
        gtk_text_buffer_insert (self->buffer, &end, "\n", -1);
      gtk_text_buffer_end_irreversible_action (self->buffer);
    }
  else if (fault.has_place && strchr (text, '\n') != NULL)
    self->n_wanted = fault.n_cards;
  self->first_number = record != NULL ? record->first_number : 1;
  if (fault.has_place && !fault.has_suits)
    {
      gtk_toggle_button_set_active (self->numbered, TRUE);
      gtk_spin_button_set_value (self->size, fault.n_cards);
    }
}

void
dt_record_dialog_open (GtkWindow *parent, DtDocument *document)
{
  const char *text =
      dt_settings_get_text (dt_document_get_settings (document), dt_setting_record.name);
  DtRecordDialog *self = g_object_new (DT_TYPE_RECORD_DIALOG, "transient-for", parent,
                                       "application", gtk_window_get_application (parent), NULL);

  load (self, g_str_equal (text, dt_setting_record.usual) ? "" : text);
  self->document = g_object_ref (document);
  spread_deck (self);
  gtk_window_present (GTK_WINDOW (self));
  on_find (self);
}
