#include "dt-export-dialog.h"

#include "dt-export.h"
#include "dt-file-chooser.h"
#include "dt-stepper.h"
#include "dt-template.h"
#include "dt-texture.h"

#include <glib/gi18n.h>

struct _DtExportDialog
{
  AdwWindow parent_instance;

  DtDocument *document;
  const DtPanelKind *panels[DT_MAX_PANELS + 1];
  DtShot shot; /* the last good choices */
  char *path;

  AdwComboRow *chart;
  AdwComboRow *format;
  AdwComboRow *size;
  GtkWidget *sides;
  DtStepper *width;
  DtStepper *height;
  GtkLabel *problem;
  GtkWidget *save;
};

static const char *const format_titles[DT_N_FILE_TYPES] = {
  [DT_FILE_PNG] = N_ ("PNG picture"),
  [DT_FILE_SVG] = N_ ("SVG drawing"),
  [DT_FILE_PDF] = N_ ("PDF document"),
  [DT_FILE_CSV] = N_ ("CSV numbers"),
};

static const struct
{
  const char *title;
  const char *width; /* NULL for the last */
  const char *height;
} sizes[] = {
  { N_ ("Slide"), "1600", "900" },   { N_ ("Full HD"), "1920", "1080" },
  { N_ ("4K"), "3840", "2160" },     { N_ ("Handout"), "1600", "1200" },
  { N_ ("Square"), "1200", "1200" }, { N_ ("Custom") },
};

static guint done_signal;

G_DEFINE_FINAL_TYPE (DtExportDialog, dt_export_dialog, ADW_TYPE_WINDOW)

static void
show_problem (DtExportDialog *self, const GError *error)
{
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
}

static void
finish (DtExportDialog *self, const GError *error, const char *message)
{
  gtk_widget_set_sensitive (self->save, TRUE);
  if (error != NULL && gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      show_problem (self, error);
      return;
    }
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, done_signal, 0, error != NULL ? error->message : message);
}

static gboolean
read_size (DtExportDialog *self)
{
  g_autofree char *width = g_strdup (dt_stepper_get_text (self->width));
  g_autofree char *size = g_strconcat (width, "x", dt_stepper_get_text (self->height), NULL);
  g_autoptr (GError) error = NULL;

  dt_shot_parse_size (&self->shot, size, &error);
  show_problem (self, error);
  return error == NULL;
}

static void
read_chart (DtExportDialog *self)
{
  guint chart = adw_combo_row_get_selected (self->chart);

  self->shot.panel = chart > 0 ? self->panels[chart - 1] : NULL;
  self->shot.time = dt_document_get_time (self->document);
}

static void
on_size_chosen (DtExportDialog *self)
{
  guint size = adw_combo_row_get_selected (self->size);

  if (size >= G_N_ELEMENTS (sizes) || sizes[size].width == NULL)
    return;
  dt_stepper_set_text (self->width, sizes[size].width);
  dt_stepper_set_text (self->height, sizes[size].height);
  read_size (self);
}

static void
on_side_edited (DtExportDialog *self)
{
  adw_combo_row_set_selected (self->size, G_N_ELEMENTS (sizes) - 1);
  read_size (self);
}

static gboolean
is_picture (DtExportDialog *self)
{
  return adw_combo_row_get_selected (self->format) != DT_FILE_CSV;
}

static void
on_format_chosen (DtExportDialog *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->size), is_picture (self));
  gtk_widget_set_sensitive (self->sides, is_picture (self));
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (DtExportDialog) self = data;
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autoptr (GError) error = NULL;

  dt_export_finish (result, &error);
  g_application_release (g_application_get_default ());
  if (gtk_window_get_transient_for (GTK_WINDOW (self)) != NULL)
    finish (self, error, dt_label (_ ("Saved “%s”"), name).text);
}

static const char *
get_extension (DtExportDialog *self)
{
  return dt_file_type_get_extension (adw_combo_row_get_selected (self->format));
}

/* A name typed without an extension gets the chosen one. */
static gboolean
complete_path (DtExportDialog *self, const char *chosen, GError **error)
{
  gboolean is_complete = dt_file_type_from_path (chosen, &(DtFileType){ 0 }, NULL);
  g_autofree char *name = NULL;

  g_free (self->path);
  self->path =
      is_complete ? g_strdup (chosen) : g_strconcat (chosen, ".", get_extension (self), NULL);

  /* The chooser has asked about replacing only the name as it was typed. */
  if (is_complete || !g_file_test (self->path, G_FILE_TEST_EXISTS))
    return TRUE;
  name = g_filename_display_basename (self->path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               _ ("“%s” exists already. To replace it, give its whole name."), name);
  return FALSE;
}

static void
on_path_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  DtExportDialog *self = DT_EXPORT_DIALOG (source);
  g_autofree char *chosen = dt_choose_save_path_finish (result);
  g_autoptr (GError) error = NULL;

  if (chosen == NULL)
    return;
  if (!complete_path (self, chosen, &error))
    {
      show_problem (self, error);
      return;
    }

  /* Closing the window must not cut a file short. */
  g_application_hold (g_application_get_default ());
  gtk_widget_set_sensitive (self->save, FALSE);
  read_chart (self);
  dt_export_async (dt_document_get_figure (self->document), &self->shot, &(DtExportOptions){ 0 },
                   self->path, NULL, on_saved, g_object_ref (self));
}

static void
on_save (DtExportDialog *self)
{
  const char *topic = dt_document_get_topic (self->document)->name;
  DtLabel name;

  if (is_picture (self) && !read_size (self))
    return;
  read_chart (self);
  name = dt_label ("%s-%s.%s", topic,
                   self->shot.panel != NULL ? self->shot.panel->name
                                            : dt_document_get_view (self->document)->name,
                   get_extension (self));
  dt_choose_save_path_async (GTK_WINDOW (self), _ ("Save As"), name.text, on_path_chosen);
}

static void
on_rendered (GObject *source, GAsyncResult *result, gpointer data)
{
  DtExportDialog *self = DT_EXPORT_DIALOG (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = dt_texture_render_finish (result, &error);

  if (texture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (self)), texture);
  if (gtk_window_get_transient_for (GTK_WINDOW (self)) != NULL)
    finish (self, error, _ ("Copied the picture"));
}

static void
copy (DtExportDialog *self)
{
  dt_texture_render_async (self, dt_document_get_figure (self->document), &self->shot, 1,
                           DT_LAYER_ALL, on_rendered);
}

static void
on_copy (DtExportDialog *self)
{
  read_chart (self);
  if (read_size (self))
    copy (self);
}

static void
dt_export_dialog_finalize (GObject *object)
{
  g_free (DT_EXPORT_DIALOG (object)->path);

  G_OBJECT_CLASS (dt_export_dialog_parent_class)->finalize (object);
}

static void
dt_export_dialog_class_init (DtExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dt_export_dialog_finalize;
  done_signal = g_signal_new ("done", DT_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure (DT_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, DT_TEMPLATE ("dt-export-dialog"));
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, size);
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, height);
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, DtExportDialog, save);
  gtk_widget_class_bind_template_callback (widget_class, on_format_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_size_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_side_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
dt_export_dialog_init (DtExportDialog *self)
{
  g_autoptr (GtkStringList) formats = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) size_titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->shot.theme = &dt_theme_light;
  dt_stepper_configure (self->width, _ ("Width"), DT_MIN_PICTURE_SIDE, DT_MAX_PICTURE_SIDE);
  dt_stepper_configure (self->height, _ ("Height"), DT_MIN_PICTURE_SIDE, DT_MAX_PICTURE_SIDE);
  dt_stepper_make_plain (self->width);
  dt_stepper_make_plain (self->height);

  for (int type = 0; type <= DT_FILE_CSV; type++)
    gtk_string_list_append (formats, _ (format_titles[type]));
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    gtk_string_list_append (size_titles, _ (sizes[i].title));
  adw_combo_row_set_model (self->format, G_LIST_MODEL (formats));
  adw_combo_row_set_model (self->size, G_LIST_MODEL (size_titles));
  on_size_chosen (self);
}

DtExportDialog *
dt_export_dialog_new (GtkWindow *parent)
{
  return g_object_new (DT_TYPE_EXPORT_DIALOG, "transient-for", parent, "hide-on-close", TRUE, NULL);
}

void
dt_export_dialog_open (DtExportDialog *self, DtDocument *document)
{
  g_autoptr (GtkStringList) charts =
      gtk_string_list_new ((const char *[]){ _ ("The whole page"), NULL });

  self->document = document;
  dt_figure_list_panels (dt_document_get_figure (document), self->panels);
  for (int i = 0; self->panels[i] != NULL; i++)
    gtk_string_list_append (charts, _ (self->panels[i]->title));
  adw_combo_row_set_model (self->chart, G_LIST_MODEL (charts));
  read_size (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
dt_export_dialog_copy_page (DtExportDialog *self, DtDocument *document)
{
  self->document = document;
  self->shot.panel = NULL;
  self->shot.time = dt_document_get_time (document);
  copy (self);
}
