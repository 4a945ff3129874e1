#include "dt-table-view.h"

#include "dt-template.h"

#include <glib/gi18n.h>

/* While the figure moves, the numbers follow at a pace that can be read. */
#define REFRESH_MILLISECONDS 300

struct _DtTableView
{
  AdwBin parent_instance;

  DtDocument *document;
  DtTable *table;
  guint refresh_timeout;

  GtkColumnView *columns;
  GtkStringList *rows; /* blank: a cell finds its text by its position */
};

G_DEFINE_FINAL_TYPE (DtTableView, dt_table_view, ADW_TYPE_BIN)

static void
set_up_cell (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void
bind_cell (GtkSignalListItemFactory *factory, GtkListItem *item, DtTableView *self)
{
  int column = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (factory), "column"));
  g_auto (GStrv) cells = dt_table_dup_row (self->table, (int) gtk_list_item_get_position (item));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), cells[column]);
}

static void
make_columns (DtTableView *self)
{
  GListModel *old = gtk_column_view_get_columns (self->columns);

  while (g_list_model_get_n_items (old) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (old, 0);

      gtk_column_view_remove_column (self->columns, column);
    }
  for (int i = 0; self->table->columns[i].name != NULL; i++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn) column = NULL;

      g_object_set_data (G_OBJECT (factory), "column", GINT_TO_POINTER (i));
      g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
      g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), self);
      column = gtk_column_view_column_new (_ (self->table->columns[i].title), factory);
      gtk_column_view_column_set_expand (column, TRUE);
      gtk_column_view_append_column (self->columns, column);
    }
}

static void
refresh (DtTableView *self)
{
  const DtFigure *figure = dt_document_get_figure (self->document);
  double time = dt_document_get_time (self->document);
  guint n_old_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  g_autoptr (DtTable) old = NULL;
  g_autofree const char **blanks = NULL;

  if (figure == NULL)
    return;
  gtk_widget_set_sensitive (GTK_WIDGET (self), !dt_document_is_stale (self->document));
  old = self->table;
  self->table = dt_figure_tabulate (figure, dt_document_get_panel (self->document), time);
  if (self->table == NULL)
    self->table = dt_figure_tabulate (figure, NULL, time);
  if (old == NULL || old->columns != self->table->columns)
    {
      gtk_string_list_splice (self->rows, 0, n_old_rows, NULL);
      n_old_rows = 0;
      make_columns (self);
    }

  blanks = g_new0 (const char *, self->table->n_rows + 1);
  for (int i = 0; i < self->table->n_rows; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->rows, 0, n_old_rows, blanks);
}

static void
on_refresh_due (gpointer data)
{
  DtTableView *self = data;

  self->refresh_timeout = 0;
  refresh (self);
}

static void
schedule_refresh (DtTableView *self)
{
  if (self->refresh_timeout == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->refresh_timeout = g_timeout_add_once (REFRESH_MILLISECONDS, on_refresh_due, self);
}

static void
dt_table_view_dispose (GObject *object)
{
  DtTableView *self = DT_TABLE_VIEW (object);

  g_clear_handle_id (&self->refresh_timeout, g_source_remove);
  G_OBJECT_CLASS (dt_table_view_parent_class)->dispose (object);
  g_clear_pointer (&self->table, dt_shared_unref);
}

static void
dt_table_view_class_init (DtTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dt_table_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, DT_TEMPLATE ("dt-table-view"));
  gtk_widget_class_bind_template_child (widget_class, DtTableView, columns);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
dt_table_view_init (DtTableView *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = gtk_string_list_new (NULL);
  model = gtk_no_selection_new (G_LIST_MODEL (self->rows));
  gtk_column_view_set_model (self->columns, GTK_SELECTION_MODEL (model));
}

void
dt_table_view_bind (DtTableView *self, DtDocument *document)
{
  self->document = document;
  g_signal_connect_object (document, "figure-changed", G_CALLBACK (schedule_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "time-changed", G_CALLBACK (schedule_refresh), self,
                           G_CONNECT_SWAPPED);
}
