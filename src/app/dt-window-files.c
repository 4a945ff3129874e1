#include "dt-window-private.h"

#include "dt-file-chooser.h"
#include "dt-text-file.h"

#include <glib/gi18n.h>

static DtLesson *
dup_page (DtPage *page)
{
  DtLesson *experiment = dt_lesson_new ();
  DtLessonStep step = dt_document_get_step (dt_page_get_document (page));

  dt_lesson_add_step (experiment, &step);
  return experiment;
}

void
dt_window_offer_undo (DtWindow *self, DtPage *page, const char *message)
{
  g_clear_pointer (&self->undo, dt_lesson_free);
  self->undo = dup_page (page);
  dt_window_show_message (self, message);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  adw_toast_set_action_name (self->toast, "win.undo");
}

static gboolean
open_lesson (DtWindow *self, GFile *file, const char *message, GError **error)
{
  g_autoptr (DtLesson) lesson = dt_lesson_load (file, error);
  const DtLessonStep *first = NULL;

  if (lesson == NULL)
    return FALSE;
  first = g_ptr_array_index (lesson->steps, 0);
  if (lesson->steps->len > 1 || first->question != NULL || first->explanation != NULL)
    dt_lesson_bar_open (self->lesson_bar, g_steal_pointer (&lesson), 0);
  else
    {
      dt_window_offer_undo (self, dt_window_get_page (self, first->topic), message);
      dt_lesson_bar_close (self->lesson_bar);
      dt_window_show_step (self, first);
    }
  return TRUE;
}

/* Notepad adds .txt to a lesson's name, so the text has a say in what it is. */
static gboolean
open_by_kind (DtWindow *self, GFile *file, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);
  g_autofree char *text = dt_text_file_read (file, DT_MAX_FILE_BYTES, error);
  DtLabel message = dt_label (_ ("Opened “%s”"), name);

  if (text == NULL)
    return FALSE;
  if (dt_path_is_lesson (name) || strstr (text, "[" DT_LESSON_HEADER "]") != NULL)
    return open_lesson (self, file, message.text, error);
  if (dt_window_take_record (self, text, message.text, error))
    return TRUE;
  dt_text_file_blame (file, error);
  return FALSE;
}

void
dt_window_open (DtWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (!open_by_kind (self, file, &error))
    dt_window_show_error (self, _ ("Could Not Open the File"), error);
}

static void
on_open_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = dt_choose_open_file_finish (result);

  if (file != NULL)
    dt_window_open (DT_WINDOW (window), file);
}

void
dt_window_choose_file (DtWindow *self, const char *title, GtkFileFilter *filter)
{
  dt_choose_open_file_async (GTK_WINDOW (self), title, filter, on_open_chosen);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Experiments and Lessons"));
  gtk_file_filter_add_suffix (filter, DT_LESSON_EXTENSION);
  dt_window_choose_file (data, _ ("Open"), filter);
}

static void
on_save_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  DtWindow *self = DT_WINDOW (window);
  g_autofree char *path = dt_choose_save_path_finish (result);
  g_autofree char *name = NULL;
  g_autoptr (DtLesson) experiment = NULL;
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;
  if (!dt_path_is_lesson (path))
    {
      g_autofree char *typed = path;

      /* The chooser has asked about replacing only the name that was typed. */
      path = g_strconcat (typed, "." DT_LESSON_EXTENSION, NULL);
      if (g_file_test (path, G_FILE_TEST_EXISTS))
        error = g_error_new_literal (
            G_IO_ERROR, G_IO_ERROR_EXISTS,
            _ ("An experiment has that name already. To replace it, choose it in the list."));
    }
  name = g_filename_display_basename (path);
  experiment = dup_page (dt_window_get_current_page (self));
  if (error == NULL && dt_lesson_save (experiment, path, &error))
    dt_window_show_message (self, dt_label (_ ("Saved “%s”"), name).text);
  else
    dt_window_show_error (self, _ ("Could Not Save the Experiment"), error);
}

static void
save_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GError) error = NULL;
  DtLessonStep step;

  dt_window_finish_typing (data);
  step = dt_document_get_step (dt_window_get_document (data));

  /* Such a file would not open again. */
  if (!dt_lesson_step_check (&step, &error))
    dt_window_show_error (data, _ ("Could Not Save the Experiment"), error);
  else
    dt_choose_save_path_async (data, _ ("Save Experiment"),
                               dt_label ("%s." DT_LESSON_EXTENSION, step.topic->name).text,
                               on_save_chosen);
}

static void
reset_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DtPage *page = dt_window_get_current_page (data);

  dt_window_offer_undo (data, page, _ ("The page is back to its example"));
  dt_page_load (page, NULL);
}

static void
restore_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DtWindow *self = data;
  g_autoptr (DtLesson) undo = g_steal_pointer (&self->undo);

  if (undo != NULL)
    dt_window_show_step (self, g_ptr_array_index (undo->steps, 0));
}

/* Lessons are numbered from 1. */
static void
start_lesson (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DtWindow *self = data;
  g_autoptr (GPtrArray) lessons = dt_lesson_list_included ();
  int number = g_variant_get_int32 (parameter);

  if (number >= 1 && number <= (int) lessons->len)
    dt_lesson_bar_open (self->lesson_bar, g_ptr_array_steal_index (lessons, number - 1), 0);
}

static void
list_lessons (DtWindow *self)
{
  g_autoptr (GPtrArray) lessons = dt_lesson_list_included ();

  for (guint i = 0; i < lessons->len; i++)
    {
      const DtLesson *lesson = g_ptr_array_index (lessons, i);

      g_menu_append (self->included_lessons, lesson->title,
                     dt_label ("win.lesson(%u)", i + 1).text);
    }
}

static gboolean
on_dropped (DtWindow *self, const GValue *value)
{
  dt_window_open (self, g_value_get_object (value));
  return TRUE;
}

void
dt_window_init_files (DtWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_file },    { "save", save_file },           { "reset", reset_page },
    { "undo", restore_page }, { "lesson", start_lesson, "i" },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  list_lessons (self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
