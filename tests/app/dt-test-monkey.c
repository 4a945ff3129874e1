#include "dt-test-monkey.h"

#include "dt-field.h"
#include "dt-run-bar.h"
#include "dt-test-files.h"

#include <math.h>

#define ANY(array) ((array)[g_rand_int_range (dice, 0, G_N_ELEMENTS (array))])
#define LONGEST_ANIMATION_MILLISECONDS 500
#define ODD_TEXT "=<b>&amp; %s%n \"_x' \\"

/* Not GLib's global numbers, which GTK draws from too. */
static GRand *dice;

/* Texts are separated by bars. */
static const char numbers[] = "1|2|3|4|5|7|12|40|250|1,000";
static const char nonsense[] = "| |0|-1|0.5|1,5|1e3|1e999|nan|1001|10000000000|"
                               "99999999999999999999|auto|((|;|=|A=|♠é\u202e|" ODD_TEXT;
static const char records[] =
    "1 2 3 4 5 6 7 8\n1 5 2 6 3 7 4 8\n1 3 5 7 2 4 6 8\n|0 1\n1 0|"
    "KH 2S AD 10C|AS 2S 3S\nAS 3S 3S|1 2 3\n2 1|" ODD_TEXT ": 1 2 3 4\n" ODD_TEXT ": 1 3 2 4\n";
static const char *const values_by_type[] = {
  [DT_SETTING_DECK] = "2|6|13|104|commander|Land=3,Spell=5|<b>&%s=2,\"_x\"=3|A=1",
  [DT_SETTING_RECIPE] = "gsr|cut*2, strip|(gsr, thorp)*3, cut|markov-riffle(0.6)|uniform|gsr*45",
  [DT_SETTING_HAND] = "8,8|A,7|10,6|A,K|2,3,4,5|A,A,A,A,A,A|K,Q,J",
  [DT_SETTING_RAMP] = "|2=2,3=4|-10=0,2=1|1=1000",
};

/* Those after the first four exist only once they are saved. */
static const char *const files[] = {
  "lesson.dovetail",
  "methods.dovetail",
  "record.txt",
  "bad.dovetail",
  "saved.dovetail",
  "saved",
  "-a b.png",
  "a.svg",
  "a.pdf",
  "a.csv",
  "a.gif",
  "a.mp4",
  ODD_TEXT,
  "no/such.png",
  NULL,
};

void
dt_test_monkey_write_files (void)
{
  dt_test_write_file (files[0], "[Dovetail]\nversion=1\ntitle=<b>&%s\n"
                                "[Step 1]\npage=shuffle\nview=steps\ntime=1.5\nquestion=<b>?\n"
                                "[Step 2]\npage=blackjack\nview=edge\nexplanation=&%s\n"
                                "hide-answer=yes\n"
                                "[Step 3]\npage=draw\nview=frequencies\ndraws=9\ntime=99\n");
  dt_test_write_file (files[1], "[Dovetail]\nversion=1\n[Step 1]\npage=compare\nview=chart\n"
                                "chart=curves\nmethod=<b>&%s: gsr; =_x: cut\ndeck=8\ntrials=50\n");
  dt_test_write_file (files[2], "Start: 1 2 3 4 5 6\n<b>&%s: 1 4 2 5 6 3\n");
  dt_test_write_file (files[3], "[Dovetail]\nversion=1\n[Step 1]\npage=<b>&%s\n");
}

static gboolean
one_in (int n)
{
  return g_rand_int_range (dice, 0, n) == 0;
}

static char *
dup_any (const char *choices)
{
  g_auto (GStrv) texts = g_strsplit (choices, "|", -1);

  return g_strdup (texts[g_rand_int_range (dice, 0, (int) g_strv_length (texts))]);
}

/* For the log: its type, its first label or tooltip, and the setting that it edits. */
static DtLabel
name (GtkWidget *widget)
{
  g_autoptr (GPtrArray) labels = dt_test_list_widgets (widget, GTK_TYPE_LABEL);
  GtkWidget *field = gtk_widget_get_ancestor (widget, DT_TYPE_FIELD);
  const char *text = labels->len > 0 ? gtk_label_get_text (labels->pdata[0])
                                     : gtk_widget_get_tooltip_text (widget);

  return dt_label ("%s “%s” of %s", G_OBJECT_TYPE_NAME (widget), text != NULL ? text : "",
                   field != NULL ? dt_field_get_setting (DT_FIELD (field))->name
                                 : G_OBJECT_TYPE_NAME (gtk_widget_get_native (widget)));
}

/* Those of @type that listen in @phase. The array owns them. */
static GPtrArray *
list_controllers (GtkWidget *widget, GType type, GtkPropagationPhase phase)
{
  g_autoptr (GListModel) all = gtk_widget_observe_controllers (widget);
  GPtrArray *controllers = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (all, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type)
          && gtk_event_controller_get_propagation_phase (controller) == phase)
        g_ptr_array_add (controllers, g_steal_pointer (&controller));
    }
  return controllers;
}

/* Moves on one control */

/* Scrolls to the widget and waits for a frame, for the moves that depend on where it is. */
static gboolean
bring_into_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;
  graphene_rect_t window;
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (widget));

  dt_test_await_frame (root);
  for (int i = 0; i < 3 && gtk_widget_get_mapped (widget); i++)
    {
      if (gtk_widget_get_width (widget) > 0 && gtk_widget_compute_bounds (widget, root, &box)
          && gtk_widget_compute_bounds (root, root, &window)
          && graphene_rect_contains_rect (&window, &box))
        return TRUE;
      if (viewport != NULL
          && gtk_widget_compute_bounds (widget, gtk_widget_get_first_child (viewport), &box))
        gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                                  box.origin.y);
      dt_test_await_frame (root);
    }
  return FALSE;
}

static void
click (GtkWidget *button)
{
  GtkWidget *parent = gtk_widget_get_parent (button);

  if (!(GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent)) || bring_into_view (button))
    g_signal_emit_by_name (button, "clicked");
}

static void
activate (GtkWidget *widget)
{
  /* Such a row acts after a delay, and its control is operated anyway. */
  if (!ADW_IS_ACTION_ROW (widget)
      || adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget)) == NULL)
    gtk_widget_activate (widget);
}

static void
flip (GtkWidget *toggle)
{
  gtk_switch_set_active (GTK_SWITCH (toggle), !gtk_switch_get_active (GTK_SWITCH (toggle)));
}

static void
choose (GtkWidget *chooser)
{
  g_autoptr (GListModel) choices = NULL;
  int index = 0;

  g_object_get (chooser, "model", &choices, NULL);
  if (choices == NULL)
    return;
  if (one_in (20) && ADW_IS_COMBO_ROW (chooser) && bring_into_view (chooser))
    {
      gtk_widget_activate (chooser);
      return;
    }
  index = g_rand_int_range (dice, 0, (int) g_list_model_get_n_items (choices));
  g_test_message ("  choice %d", index);
  g_object_set (chooser, "selected", index, NULL);
}

static void
move_adjustment (GtkAdjustment *adjustment)
{
  /* Going past the ends makes the ends themselves likely. */
  double share = g_rand_double_range (dice, -0.1, 1.1);
  double lower = gtk_adjustment_get_lower (adjustment);

  g_test_message ("  to %.2f of the way", share);
  gtk_adjustment_set_value (adjustment,
                            lower + share * (gtk_adjustment_get_upper (adjustment) - lower));
}

static void
slide (GtkWidget *range)
{
  move_adjustment (gtk_range_get_adjustment (GTK_RANGE (range)));
}

static void
scroll (GtkWidget *scrolled)
{
  dt_test_await_frame (GTK_WIDGET (gtk_widget_get_root (scrolled)));
  if (gtk_widget_get_mapped (scrolled))
    move_adjustment (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled)));
}

static const char *
get_good_values (GtkWidget *entry)
{
  GtkWidget *field = gtk_widget_get_ancestor (entry, DT_TYPE_FIELD);
  gsize type = field != NULL ? dt_field_get_setting (DT_FIELD (field))->type : DT_SETTING_COUNT;

  return type < G_N_ELEMENTS (values_by_type) && values_by_type[type] != NULL
                 && gtk_widget_get_ancestor (entry, ADW_TYPE_ENTRY_ROW) != NULL
             ? values_by_type[type]
             : numbers;
}

/* What is not entered waits for the focus to leave. */
static void
type_value (GtkWidget *entry)
{
  g_autofree char *text = dup_any (one_in (4) ? nonsense : get_good_values (entry));
  gboolean appends = one_in (8);
  gboolean enters = !one_in (4);

  /* A window that has lost the keyboard will not say again that the focus leaves. */
  enters |= !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (entry)));

  g_test_message ("  %s “%s”%s", appends ? "append" : "type", text, enters ? ", Enter" : "");
  if (!appends)
    gtk_editable_delete_text (GTK_EDITABLE (entry), 0, -1);
  gtk_editable_insert_text (GTK_EDITABLE (entry), text, -1,
                            &(int){ gtk_text_get_text_length (GTK_TEXT (entry)) });
  if (enters)
    g_signal_emit_by_name (entry, "activate");
}

static void
edit_text (GtkWidget *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_autofree char *text = dup_any (one_in (3) ? nonsense : records);
  g_autofree char *escaped = g_strescape (text, NULL);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  if (one_in (2))
    {
      gtk_text_iter_set_offset (&start, g_rand_int_range (dice, 0, 40));
      gtk_text_iter_set_offset (&end, g_rand_int_range (dice, 0, 40));
    }
  g_test_message ("  select %d to %d, for “%s”", gtk_text_iter_get_offset (&start),
                  gtk_text_iter_get_offset (&end), escaped);
  gtk_text_buffer_select_range (buffer, &start, &end);
  if (one_in (4))
    return;
  gtk_text_buffer_delete_selection (buffer, TRUE, TRUE);
  gtk_text_buffer_insert_interactive_at_cursor (buffer, text, -1, TRUE);
}

static void
press (GtkWidget *canvas)
{
  g_autoptr (GPtrArray) gestures =
      list_controllers (canvas, GTK_TYPE_GESTURE_CLICK, GTK_PHASE_BUBBLE);
  double x = g_rand_double (dice);
  double y = g_rand_double (dice);

  if (!bring_into_view (canvas))
    return;
  x *= gtk_widget_get_width (canvas);
  y *= gtk_widget_get_height (canvas);

  g_test_message ("  at %.0f, %.0f", x, y);
  g_signal_emit_by_name (gestures->pdata[0], "pressed", 1, x, y);
}

static void
drag (GtkWidget *row)
{
  g_autoptr (GPtrArray) rows =
      dt_test_list_widgets (gtk_widget_get_parent (row), G_OBJECT_TYPE (row));
  GtkWidget *other = rows->pdata[g_rand_int_range (dice, 0, (int) rows->len)];
  g_autoptr (GPtrArray) targets = list_controllers (other, GTK_TYPE_DROP_TARGET, GTK_PHASE_BUBBLE);
  g_auto (GValue) value = G_VALUE_INIT;

  g_test_message ("  drag to %s", name (other).text);
  g_value_init_from_instance (&value, row);
  g_signal_emit_by_name (targets->pdata[0], "drop", &value, 0.0, 0.0, &(gboolean){ FALSE });
}

typedef struct
{
  const char *type; /* by name, since some of GTK's are private */
  double weight;
  void (*operate) (GtkWidget *widget);
} Kind;

/* The first that fits a widget counts. */
static const Kind kinds[] = {
  { "GtkButton", 1, click },         { "GtkModelButton", 1, click },
  { "GtkCheckButton", 1, activate }, { "GtkSwitch", 2, flip },
  { "AdwComboRow", 3, choose },      { "GtkDropDown", 1, choose },
  { "GtkScale", 2, slide },          { "GtkScrolledWindow", 0.2, scroll },
  { "GtkText", 2, type_value },      { "GtkTextView", 20, edit_text },
  { "DtFigureView", 10, press },     { "DtStepRow", 0.5, drag },
  { "AdwActionRow", 0.3, activate }, { "GtkListItemWidget", 0.1, activate },
};

static const Kind *
get_kind (GtkWidget *widget)
{
  for (GType type = G_OBJECT_TYPE (widget); type != GTK_TYPE_WIDGET; type = g_type_parent (type))
    for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
      if (g_str_equal (g_type_name (type), kinds[i].type))
        return &kinds[i];
  return NULL;
}

typedef struct
{
  GtkWidget *widget;
  double time;
} Winner;

static guint32
scramble (guint32 bits)
{
  for (int i = 0; i < 3; i++)
    bits = (bits ^ bits >> 15) * 2654435761U;
  return bits;
}

/* The controls race, each with a time drawn from its weight and its place in the tree. So one that
 * comes and goes with the clock, such as a toast's, does not change what else a seed chooses. */
static void
race (GtkWidget *widget, guint32 place, Winner *winner)
{
  const Kind *kind = NULL;

  /* A minimized window would draw no more frames. */
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Dt"))
    dt_test_watch (widget);
  kind = get_kind (widget);
  if (kind != NULL)
    {
      double weight = kind->weight * (DT_IS_RUN_BAR (gtk_widget_get_parent (widget)) ? 8 : 1);
      double time = -log ((place + 1.0) / G_MAXUINT32) / weight;

      if (time < winner->time)
        *winner = (Winner){ widget, time };
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    race (child, scramble (++place), winner);
}

/* No hand is quick enough to hit a toast as it slides in, which libadwaita 1.2 does not survive. */
static gboolean
is_in_toast (GtkWidget *widget)
{
  return g_str_equal (gtk_widget_get_css_name (gtk_widget_get_parent (widget)), "toast");
}

static void
operate_control (GtkWidget *layer)
{
  Winner winner = { NULL, INFINITY };
  g_autoptr (GtkWidget) control = NULL;

  race (layer, g_rand_int (dice), &winner);
  if (!g_set_object (&control, winner.widget))
    return;
  g_test_message ("%s", name (control).text);
  if (is_in_toast (control))
    {
      dt_test_pass_time (LONGEST_ANIMATION_MILLISECONDS);
      dt_test_await_frame (layer);
    }
  if (gtk_widget_get_focus_on_click (control) && gtk_widget_get_focusable (control))
    gtk_widget_grab_focus (control);
  dt_test_pass_time (0);

  /* Taking the focus enters what was typed elsewhere, which may take this control away. */
  if (gtk_widget_get_mapped (control) && gtk_widget_is_sensitive (control))
    get_kind (control)->operate (control);
}

/* Moves on a whole window or popover */

typedef struct
{
  guint key;
  GdkModifierType modifiers;
} Stroke;

static gboolean
offer_stroke (GtkWidget *widget, GtkPropagationPhase phase, Stroke stroke)
{
  g_autoptr (GPtrArray) controllers =
      list_controllers (widget, GTK_TYPE_EVENT_CONTROLLER_KEY, phase);
  gboolean is_taken = FALSE;

  for (guint i = 0; i < controllers->len && !is_taken; i++)
    g_signal_emit_by_name (controllers->pdata[i], "key-pressed", stroke.key, 0, stroke.modifiers,
                           &is_taken);
  return is_taken;
}

/* GTK lets no one make an event, so the key is handed down to the focus and back up. GTK's own
 * widgets look for the event, and are left out. */
static void
press_key (GtkWidget *layer)
{
  static const Stroke strokes[] = {
    { GDK_KEY_space },
    { GDK_KEY_Left },
    { GDK_KEY_Right },
    { GDK_KEY_Up },
    { GDK_KEY_Down },
    { GDK_KEY_Home },
    { GDK_KEY_End },
    { GDK_KEY_Return },
    { GDK_KEY_Escape },
    { GDK_KEY_Page_Up },
    { GDK_KEY_Page_Down },
    { GDK_KEY_Page_Down },
    { GDK_KEY_0 },
    { GDK_KEY_1 },
    { GDK_KEY_2 },
    { GDK_KEY_3 },
    { GDK_KEY_6 },
    { GDK_KEY_Left, GDK_SHIFT_MASK },
    { GDK_KEY_Right, GDK_SHIFT_MASK },
    { GDK_KEY_Up, GDK_SHIFT_MASK },
    { GDK_KEY_Down, GDK_SHIFT_MASK },
  };
  Stroke stroke = ANY (strokes);
  g_autofree char *spelling = gtk_accelerator_name (stroke.key, stroke.modifiers);
  g_autoptr (GPtrArray) path = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean is_taken = FALSE;

  g_test_message ("Key %s", spelling);
  if (!one_in (3) && DT_IS_WINDOW (layer))
    gtk_widget_activate_action (layer, "win.focus-figure", NULL);
  for (GtkWidget *widget = gtk_root_get_focus (gtk_widget_get_root (layer)); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Dt") || GTK_IS_ENTRY (widget))
      g_ptr_array_add (path, g_object_ref (widget));
  for (guint i = path->len; i-- > 0 && !is_taken;)
    is_taken = offer_stroke (path->pdata[i], GTK_PHASE_CAPTURE, stroke);
  for (guint i = 0; i < path->len && !is_taken; i++)
    is_taken = offer_stroke (path->pdata[i], GTK_PHASE_BUBBLE, stroke);
}

static void
press_tab (GtkWidget *layer)
{
  g_test_message ("Tab");
  gtk_widget_child_focus (layer, one_in (2) ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
}

static void
press_shortcut (GtkWidget *layer)
{
  g_auto (GStrv) actions =
      gtk_application_list_action_descriptions (GTK_APPLICATION (g_application_get_default ()));
  const char *detailed = actions[g_rand_int_range (dice, 0, (int) g_strv_length (actions))];
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  /* A new window is dear. */
  if (g_strv_contains ((const char *[]){ "app.quit", "window.close", NULL }, detailed)
      && !one_in (20))
    detailed = "win.export";
  g_test_message ("Shortcut %s", detailed);
  g_assert_true (g_action_parse_detailed_name (detailed, &action, &target, NULL));
  gtk_widget_activate_action_variant (GTK_WIDGET (gtk_widget_get_root (layer)), action, target);
}

static void
dismiss (GtkWidget *layer)
{
  if (DT_IS_WINDOW (layer))
    {
      operate_control (layer);
      return;
    }
  g_test_message ("Dismiss %s", G_OBJECT_TYPE_NAME (layer));
  if (GTK_IS_POPOVER (layer))
    gtk_popover_popdown (GTK_POPOVER (layer));
  else
    gtk_window_close (GTK_WINDOW (layer));
}

/* Even a window that opened small, in the middle, stays on the screen. Off it, GTK cannot place a
 * popover. */
static void
resize (GtkWidget *layer)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (layer));
  int width = g_rand_int_range (dice, 600, 1250);
  int height = g_rand_int_range (dice, 400, 730);

  g_test_message ("Resize to %d by %d", width, height);
  if (!gtk_window_is_fullscreen (window))
    gtk_window_set_default_size (window, width, height);
}

static void
change_desktop (GtkWidget *layer)
{
  gboolean is_dark = one_in (2);
  gboolean is_animated = one_in (2);
  const char *font = one_in (6) ? "Cantarell 15" : "Cantarell 11";

  g_test_message ("Desktop: dark %d, animated %d, %s", is_dark, is_animated, font);

  /* Libadwaita 1.2 leaks an animation that is under way as they are turned off. */
  dt_test_pass_time (LONGEST_ANIMATION_MILLISECONDS);
  dt_test_await_frame (GTK_WIDGET (dt_test_get_front ()));
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      is_dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                              : ADW_COLOR_SCHEME_FORCE_LIGHT);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", is_animated, "gtk-font-name",
                font, NULL);
}

static void
copy_text (GtkWidget *layer)
{
  g_autofree char *text = dup_any (one_in (4) ? nonsense : records);
  g_autofree char *escaped = g_strescape (text, NULL);

  g_test_message ("Copy “%s”", escaped);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (layer), text);
}

/* GTK 4.8 leaks a little each time it finds no text to paste. */
static void
ensure_text_to_paste (GtkWidget *layer)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (layer);

  if (!gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_set_text (clipboard, "");
}

/* As a file manager does, whatever dialog is open. */
static void
open_from_outside (GtkWidget *layer)
{
  const char *path = files[g_rand_int_range (dice, 0, 5)];
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_test_message ("Open %s", path);
  dt_test_watch_opening (file);
  g_application_open (g_application_get_default (), &file, 1, "");
}

void
dt_test_monkey_move (guint32 seed)
{
  static const struct
  {
    int weight; /* out of 1,000; the rest goes to the controls */
    void (*move) (GtkWidget *layer);
  } moves[] = {
    { 120, press_key }, { 20, press_tab },     { 100, press_shortcut }, { 90, dismiss },
    { 8, resize },      { 3, change_desktop }, { 10, copy_text },       { 8, open_from_outside },
  };
  g_autoptr (GtkWindow) front = g_object_ref (dt_test_get_front ());
  g_autoptr (GPtrArray) popovers = dt_test_list_widgets (front, GTK_TYPE_POPOVER);
  GtkWidget *layer = popovers->len > 0 ? popovers->pdata[popovers->len - 1] : GTK_WIDGET (front);
  int lot = 0;

  g_clear_pointer (&dice, g_rand_free);
  dice = g_rand_new_with_seed (seed);
  lot = g_rand_int_range (dice, 0, 1000);
  g_random_set_seed (seed); /* for New Seed */
  dt_test_answer_choosers (ANY (files));
  ensure_text_to_paste (layer);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); lot -= moves[i++].weight)
    if (lot < moves[i].weight)
      {
        moves[i].move (layer);
        return;
      }
  operate_control (layer);
}
