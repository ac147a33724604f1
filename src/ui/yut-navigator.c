#include "yut-navigator.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-cards-page.h"
#include "yut-chooser-guard.h"
#include "yut-course-page.h"
#include "yut-game-page.h"
#include "yut-group-page.h"
#include "yut-home-page.h"
#include "yut-house-rules-page.h"
#include "yut-learner-page.h"
#include "yut-learning-rules-page.h"
#include "yut-lesson-page.h"
#include "yut-more-lessons-page.h"
#include "yut-moves-page.h"
#include "yut-new-game-page.h"
#include "yut-people-page.h"
#include "yut-players-page.h"
#include "yut-practice-page.h"
#include "yut-preferences-page.h"
#include "yut-quiz-page.h"
#include "yut-recent-page.h"
#include "yut-review-page.h"
#include "yut-rules-page.h"
#include "yut-statistics-page.h"
#include "yut-sticks-options-page.h"
#include "yut-sticks-page.h"
#include "yut-tournament-page.h"
#include "yut-zoom.h"

typedef struct
{
  const char *name;
  /* For a screen reader. */
  const char *title;
  GType (*get_type) (void);
  YutSubject subject;
  /* Going back leads here; if NULL, to wherever the player came from. */
  const char *parent;
} PageInfo;

static const PageInfo pages[] = {
  { "home", N_ ("Home Page"), yut_home_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "course", N_ ("Learn to Play"), yut_course_page_get_type, YUT_SUBJECT_NONE, "home" },
  { "more-lessons", N_ ("More Lessons"), yut_more_lessons_page_get_type, YUT_SUBJECT_NONE,
    "course" },
  { "learning-rules", N_ ("Rules to Learn"), yut_learning_rules_page_get_type, YUT_SUBJECT_NONE,
    "course" },
  { "practice", N_ ("Practice"), yut_practice_page_get_type, YUT_SUBJECT_NONE, "course" },
  { "lesson", N_ ("Lesson"), yut_lesson_page_get_type, YUT_SUBJECT_LESSON, NULL },
  { "quiz", N_ ("Questions"), yut_quiz_page_get_type, YUT_SUBJECT_QUIZ, "course" },
  { "new-game", N_ ("New Game"), yut_new_game_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "game", N_ ("Game"), yut_game_page_get_type, YUT_SUBJECT_GAME, "home" },
  { "house-rules", N_ ("House Rules"), yut_house_rules_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "sticks", N_ ("Sticks Only"), yut_sticks_page_get_type, YUT_SUBJECT_NONE, "home" },
  { "sticks-options", N_ ("Rules and Turns"), yut_sticks_options_page_get_type, YUT_SUBJECT_NONE,
    "sticks" },
  { "group", N_ ("For a Group"), yut_group_page_get_type, YUT_SUBJECT_NONE, "home" },
  { "people", N_ ("People"), yut_people_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "learner", N_ ("Who’s Learning?"), yut_learner_page_get_type, YUT_SUBJECT_NONE, "home" },
  { "cards", N_ ("Cards"), yut_cards_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "tournament", N_ ("Knock-out"), yut_tournament_page_get_type, YUT_SUBJECT_NONE, "group" },
  { "players", N_ ("Players and Sticks"), yut_players_page_get_type, YUT_SUBJECT_PLAYERS, "game" },
  { "rules", N_ ("Rules"), yut_rules_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "moves", N_ ("Moves"), yut_moves_page_get_type, YUT_SUBJECT_REVIEW, NULL },
  { "review", N_ ("Review"), yut_review_page_get_type, YUT_SUBJECT_REVIEW, NULL },
  { "recent", N_ ("Recent Games"), yut_recent_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "statistics", N_ ("Statistics"), yut_statistics_page_get_type, YUT_SUBJECT_NONE, NULL },
  { "preferences", N_ ("Preferences"), yut_preferences_page_get_type, YUT_SUBJECT_NONE, NULL },
};

struct _YutNavigator
{
  AdwBin parent_instance;

  YutSession *session;
  GtkStack *stack;
  /* From the home page to the one on show, each at most once. */
  const PageInfo *trail[G_N_ELEMENTS (pages)];
  guint depth;
  gboolean is_narrow;
  double zoom;
};

G_DEFINE_FINAL_TYPE (YutNavigator, yut_navigator, ADW_TYPE_BIN)

enum
{
  PROP_NARROW = 1,
  PROP_PAGE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const PageInfo *
get_top (const YutNavigator *self)
{
  return self->trail[self->depth - 1];
}

static const PageInfo *
find_page (YutNavigator *self, const char *name)
{
  YutGame *game = yut_session_get_game (self->session);
  const gboolean has[] = {
    [YUT_SUBJECT_NONE] = TRUE,
    [YUT_SUBJECT_GAME] = game != NULL,
    [YUT_SUBJECT_PLAYERS] =
        game != NULL && yut_record_get_phase (yut_game_get_record (game)) != YUT_PHASE_OVER,
    [YUT_SUBJECT_LESSON] = yut_session_get_lesson (self->session) != NULL,
    [YUT_SUBJECT_QUIZ] = yut_session_get_quiz (self->session) != NULL,
    [YUT_SUBJECT_REVIEW] = yut_session_get_review (self->session) != NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name) && has[pages[i].subject])
      return &pages[i];

  return pages;
}

static guint
find_depth (const YutNavigator *self, const PageInfo *page)
{
  guint depth = 0;

  while (depth < self->depth && self->trail[depth] != page)
    depth++;

  return depth;
}

static void
walk_to (YutNavigator *self, const PageInfo *page)
{
  guint depth;

  if (page->subject == YUT_SUBJECT_GAME
      && yut_session_find_fixture (self->session) != YUT_NO_FIXTURE)
    walk_to (self, find_page (self, "tournament"));
  else if (page->parent != NULL)
    walk_to (self, find_page (self, page->parent));

  depth = find_depth (self, page);
  self->trail[depth] = page;
  self->depth = depth + 1;
}

/* A page that is only covered would still be there for a screen reader. */
static void
hide_other_pages (YutNavigator *self)
{
  if (gtk_stack_get_transition_running (self->stack))
    return;

  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_widget_set_visible (page, page == gtk_stack_get_visible_child (self->stack));
}

static void
show_top (YutNavigator *self, GtkStackTransitionType transition, gboolean is_return)
{
  const PageInfo *info = get_top (self);
  GtkWidget *last = gtk_stack_get_visible_child (self->stack);
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, info->name);

  yut_announce (self, _ (info->title));
  if (last != NULL)
    yut_page_leave (YUT_PAGE (last));

  if (page == NULL)
    {
      page = g_object_new (info->get_type (), "session", self->session, NULL);
      g_object_bind_property (self, "narrow", page, "narrow", G_BINDING_SYNC_CREATE);
      yut_zoom_columns (page, self->zoom);
      gtk_stack_add_named (self->stack, page, info->name);
      is_return = FALSE;
    }

  if (YUT_IS_RULES_PAGE (page))
    yut_rules_page_show_game (YUT_RULES_PAGE (page), yut_navigator_get_game (self));

  yut_page_set_can_go_back (YUT_PAGE (page), self->depth > 1);
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child_full (self->stack, info->name, transition);
  hide_other_pages (self);

  if (is_return)
    yut_page_return (YUT_PAGE (page));
  else
    yut_page_open (YUT_PAGE (page));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
}

/* A game can be opened under the dialog that then deletes it, and Undo can bring back a learner. */
static void
subject_changed_cb (YutNavigator *self)
{
  if (find_page (self, get_top (self)->name) != get_top (self))
    yut_navigator_go_back (self);
}

static void
add_stack (YutNavigator *self)
{
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  g_signal_connect_object (self->stack, "notify::transition-running", G_CALLBACK (hide_other_pages),
                           self, G_CONNECT_SWAPPED);
  yut_guard_choosers (self->stack);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

static void
drop_pages (YutNavigator *self)
{
  if (self->stack == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->stack, self);
  self->stack = NULL;
  adw_bin_set_child (ADW_BIN (self), NULL);
}

static void
yut_navigator_dispose (GObject *object)
{
  YutNavigator *self = YUT_NAVIGATOR (object);

  drop_pages (self);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (yut_navigator_parent_class)->dispose (object);
}

static void
yut_navigator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutNavigator *self = YUT_NAVIGATOR (object);

  switch (id)
    {
    case PROP_NARROW:
      g_value_set_boolean (value, self->is_narrow);
      break;
    case PROP_PAGE:
      g_value_set_string (value, get_top (self)->name);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_navigator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutNavigator *self = YUT_NAVIGATOR (object);

  switch (id)
    {
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_navigator_class_init (YutNavigatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = yut_navigator_dispose;
  object_class->get_property = yut_navigator_get_property;
  object_class->set_property = yut_navigator_set_property;

  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_PAGE] = g_param_spec_string ("page", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_navigator_init (YutNavigator *self)
{
  self->zoom = 1;
  self->trail[self->depth++] = pages;
  add_stack (self);
}

YutNavigator *
yut_navigator_new (YutSession *session)
{
  YutNavigator *self = g_object_new (YUT_TYPE_NAVIGATOR, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (subject_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (yut_session_get_people (session), "notify::learner",
                           G_CALLBACK (subject_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  return self;
}

void
yut_navigator_show (YutNavigator *self, const char *name)
{
  const PageInfo *page = find_page (self, name);
  gboolean is_behind = find_depth (self, page) < self->depth;

  walk_to (self, page);
  show_top (self,
            is_behind ? GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT
                      : GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT,
            FALSE);
}

void
yut_navigator_pass_through (YutNavigator *self, const char *name)
{
  walk_to (self, find_page (self, name));
}

gboolean
yut_navigator_go_back (YutNavigator *self)
{
  if (self->depth == 1)
    return FALSE;

  /* The game that a page showed may have been deleted since. */
  do
    self->depth--;
  while (find_page (self, get_top (self)->name) != get_top (self));

  show_top (self, GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT, TRUE);

  return TRUE;
}

gboolean
yut_navigator_has_been_at (YutNavigator *self, const char *name)
{
  return find_depth (self, find_page (self, name)) < self->depth;
}

YutSubject
yut_navigator_get_subject (YutNavigator *self)
{
  return get_top (self)->subject;
}

YutGame *
yut_navigator_get_game (YutNavigator *self)
{
  const PageInfo *new_game = find_page (self, "new-game");

  for (guint depth = self->depth; depth > 0 && self->trail[depth - 1] != new_game; depth--)
    if (self->trail[depth - 1]->subject == YUT_SUBJECT_GAME)
      return yut_session_get_game (self->session);

  return NULL;
}

void
yut_navigator_retranslate (YutNavigator *self)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  drop_pages (self);
  add_stack (self);
  show_top (self, GTK_STACK_TRANSITION_TYPE_NONE, FALSE);
}

void
yut_navigator_set_zoom (YutNavigator *self, double zoom)
{
  if (self->zoom == zoom)
    return;

  self->zoom = zoom;
  yut_zoom_columns (GTK_WIDGET (self), zoom);
}
