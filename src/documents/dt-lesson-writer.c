#include "dt-lesson-private.h"

#include "dt-safe-write.h"

#include <math.h>

static void
write_text (GKeyFile *file, const char *group, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (file, group, key, text);
}

static void
write_step (GKeyFile *file, const char *group, const DtLessonStep *step)
{
  const DtSetting *setting = NULL;

  write_text (file, group, "question", step->question);
  write_text (file, group, "explanation", step->explanation);
  write_text (file, group, "page", step->topic->name);
  write_text (file, group, "view", step->view->name);
  if (step->panel != NULL)
    write_text (file, group, "chart", step->panel->name);
  if (step->time >= 0 && isfinite (step->time))
    g_key_file_set_double (file, group, "time", step->time);
  for (int i = 0; (setting = dt_settings_get_declaration (step->settings, i)) != NULL; i++)
    {
      const char *text = dt_settings_get_text (step->settings, setting->name);

      if (setting->type == DT_SETTING_SEED || !g_str_equal (text, setting->usual))
        write_text (file, group, setting->name, text);
    }
}

static gboolean
write_lesson (GOutputStream *stream, gconstpointer data, GCancellable *cancellable, GError **error)
{
  const DtLesson *lesson = data;
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;
  gsize length = 0;

  g_key_file_set_integer (file, DT_LESSON_HEADER, "version", DT_LESSON_VERSION);
  write_text (file, DT_LESSON_HEADER, "title", lesson->title);
  for (guint i = 0; i < lesson->steps->len; i++)
    write_step (file, dt_label (DT_LESSON_STEP_FORMAT, i + 1).text, lesson->steps->pdata[i]);
  text = g_key_file_to_data (file, &length, NULL);
  return g_output_stream_write_all (stream, text, length, NULL, cancellable, error);
}

gboolean
dt_lesson_save (const DtLesson *self, const char *path, GError **error)
{
  g_return_val_if_fail (self->steps->len > 0, FALSE);

  return dt_write_safely (path, write_lesson, self, NULL, error);
}
