#include "yut-certificate.h"
#include "yut-dialogs.h"
#include "yut-group-sheets.h"
#include "yut-help.h"
#include "yut-print.h"
#include "yut-window.h"

/* With several people, whoever comes to learn is first asked who they are. */
static void
show_action (GSimpleAction *action, GVariant *page, gpointer self)
{
  const char *name = g_variant_get_string (page, NULL);
  gboolean asks = g_strv_contains ((const char *[]){ "course", "practice", NULL }, name)
                  && yut_people_are_several (yut_session_get_people (yut_window_get_session (self)))
                  && !yut_navigator_has_been_at (yut_window_get_navigator (self), "course");

  yut_window_show_page (self, asks ? "learner" : name);
}

/* Each of its actions is named after a page. */
static void
page_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_window_show_page (self, g_action_get_name (G_ACTION (action)));
}

static void
learn_as_action (GSimpleAction *action, GVariant *id, gpointer self)
{
  YutPeople *people = yut_session_get_people (yut_window_get_session (self));
  YutPerson *person;

  for (guint i = 0; (person = yut_list_peek (yut_people_get_list (people), i)) != NULL; i++)
    if (g_str_equal (yut_person_get_id (person), g_variant_get_string (id, NULL)))
      yut_people_set_learner (people, person);
  yut_window_show_page (self, "course");
}

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_navigator_go_back (yut_window_get_navigator (self));
}

static void
dismiss_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_window_dismiss (self);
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
practice_action (GSimpleAction *action, GVariant *focus, gpointer self)
{
  yut_session_start_practice (yut_window_get_session (self), g_variant_get_uint32 (focus));
  yut_window_show_page (self, "quiz");
}

static void
check_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_session_start_check (yut_window_get_session (self));
  yut_window_show_page (self, "quiz");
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
      yut_session_start_game (session, yut_game_get_setup (yut_session_get_game (session)));
      yut_window_show_page (self, "game");
    }
}

static void
offer_game_action (GSimpleAction *action, GVariant *preset, gpointer self)
{
  YutSession *session = yut_window_get_session (self);
  YutRules rules;

  if (yut_rules_parse (g_variant_get_string (preset, NULL), &rules, NULL))
    {
      yut_draft_use_preset (yut_session_get_draft (session), rules.preset);
      yut_window_show_page (self, "new-game");
    }
}

/* Each of its actions is named after a page. */
static void
look_back_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  YutSession *session = yut_window_get_session (self);

  if (yut_session_get_game (session) != NULL)
    {
      yut_session_start_review (session, yut_game_get_record (yut_session_get_game (session)));
      yut_window_show_page (self, g_action_get_name (G_ACTION (action)));
    }
}

/* The rules of the game on show, or those being set for the next; or else those being learned. */
static void
print_rules (gpointer self, const char *page)
{
  YutNavigator *navigator = yut_window_get_navigator (self);
  YutGame *game = yut_navigator_get_game (navigator);
  YutCourse *course = yut_session_get_course (yut_window_get_session (self));
  YutDraft *draft = yut_session_get_draft (yut_window_get_session (self));
  g_auto (YutSetup) setup = { 0 };
  g_autofree char *title = NULL;

  yut_setup_init_copy (&setup,
                       game != NULL ? yut_game_get_setup (game) : yut_draft_get_setup (draft));
  if (game == NULL
      && !g_strv_contains ((const char *[]){ "new-game", "house-rules", "rules", NULL }, page))
    yut_terms_apply (yut_course_get_terms (course), &setup);

  title = yut_shelf_dup_title (yut_draft_get_shelf (draft), &setup);
  yut_print (self, &setup, title);
}

static void
print_deck (gpointer self, const char *id)
{
  YutDeck *deck = yut_decks_find (yut_session_get_decks (yut_window_get_session (self)), id);

  if (deck != NULL)
    yut_print_deck (self, deck);
}

static void
print_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  YutSession *session = yut_window_get_session (self);
  const YutBracket *bracket = yut_tournament_get_bracket (yut_session_get_tournament (session));
  g_autofree char *page = NULL;
  g_autofree char *title = NULL;

  g_object_get (yut_window_get_navigator (self), "page", &page, NULL);
  if (g_str_equal (page, "cards"))
    print_deck (self, yut_draft_get_deck (yut_session_get_draft (session)));
  else if (g_str_equal (page, "tournament") && bracket != NULL)
    {
      title = yut_shelf_dup_title (yut_draft_get_shelf (yut_session_get_draft (session)),
                                   &bracket->terms);
      yut_print_bracket (self, bracket, title);
    }
  else
    print_rules (self, page);
}

static void
print_deck_action (GSimpleAction *action, GVariant *id, gpointer self)
{
  print_deck (self, g_variant_get_string (id, NULL));
}

static void
print_card_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  YutCourse *course = yut_session_get_course (yut_window_get_session (self));

  if (yut_course_has_passed (course))
    yut_certificate_print (self, g_variant_get_string (name, NULL),
                           &yut_course_get_terms (course)->rules);
}

static void
help_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GAppLaunchContext) context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gtk_widget_get_display (self)));

  if (!yut_help_open (context))
    yut_window_show_page (self, "rules");
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_dialog_shortcuts (self);
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  yut_dialog_about (self);
}

static void
change_fullscreen (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_object_set (self, "fullscreened", g_variant_get_boolean (state), NULL);
}

/* The window manager has the last word. */
static void
fullscreened_cb (GtkWindow *window)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), "fullscreen");

  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

void
yut_window_add_actions (YutWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "show", .activate = show_action, .parameter_type = "s" },
    { .name = "players", .activate = page_action },
    { .name = "tournament", .activate = page_action },
    { .name = "learn-as", .activate = learn_as_action, .parameter_type = "s" },
    { .name = "back", .activate = back_action },
    { .name = "dismiss", .activate = dismiss_action },
    { .name = "lesson", .activate = lesson_action, .parameter_type = "s" },
    { .name = "practice", .activate = practice_action, .parameter_type = "u" },
    { .name = "check", .activate = check_action },
    { .name = "start-game", .activate = start_game_action },
    { .name = "play-again", .activate = play_again_action },
    { .name = "offer-game", .activate = offer_game_action, .parameter_type = "s" },
    { .name = "moves", .activate = look_back_action },
    { .name = "review", .activate = look_back_action },
    { .name = "print", .activate = print_action },
    { .name = "print-deck", .activate = print_deck_action, .parameter_type = "s" },
    { .name = "print-card", .activate = print_card_action, .parameter_type = "s" },
    { .name = "help", .activate = help_action },
    { .name = "shortcuts", .activate = shortcuts_action },
    { .name = "about", .activate = about_action },
    { .name = "fullscreen", .state = "false", .change_state = change_fullscreen },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (fullscreened_cb), NULL);
}
