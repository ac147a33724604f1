#include <glib/gi18n.h>

#include "yut-window.h"

static void
show_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  if (g_str_equal (g_variant_get_string (name, NULL), "new-game"))
    yut_session_reset_draft (yut_window_get_session (self));
  yut_window_show_page (self, g_variant_get_string (name, NULL));
}

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_window_go_back (self);
}

static void
lesson_action (GSimpleAction *action, GVariant *id, gpointer self)
{
  const YutLessonInfo *info = yut_lessons_find (g_variant_get_string (id, NULL), NULL);

  if (info != NULL)
    {
      yut_session_start_lesson (yut_window_get_session (self), info);
      yut_window_show_page (self, "lesson");
    }
}

static void
start_game_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_session_start_draft (yut_window_get_session (self));
  yut_window_show_page (self, "game");
}

static void
play_again_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  YutSession *session = yut_window_get_session (self);

  if (yut_session_get_game (session) != NULL)
    {
      yut_session_start_game (
          session, yut_record_get_setup (yut_game_get_record (yut_session_get_game (session))));
      yut_window_show_page (self, "game");
    }
}

void
yut_window_add_actions (YutWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "show", .activate = show_action, .parameter_type = "s" },
    { .name = "back", .activate = back_action },
    { .name = "dismiss", .activate = back_action },
    { .name = "lesson", .activate = lesson_action, .parameter_type = "s" },
    { .name = "start-game", .activate = start_game_action },
    { .name = "play-again", .activate = play_again_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
yut_window_open_game (YutWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (path != NULL && yut_session_open_game (yut_window_get_session (self), path, &error))
    {
      yut_window_show_page (self, "game");
      return;
    }

  body = g_strjoin (
      "\n\n", name,
      error != NULL ? error->message : _ ("Only files on this computer can be opened"), NULL);
  yut_window_report (self, _ ("Cannot Open the Game"), body);
}
