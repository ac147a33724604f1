#include "yut-window.h"

#include <glib/gi18n.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "yut-page.h"
#include "yut-stage.h"
#include "yut-widgets.h"

/* From this size up, text grows so that it can be read from across a room. */
#define ROOMY_WIDTH 1600
#define ROOMY_HEIGHT 950

#define LARGEST_SIDE 8192
#define PAGE_DRAWN_MILLISECONDS 400

typedef enum
{
  NEEDS_NOTHING,
  NEEDS_GAME,
  NEEDS_LESSON,
  NEEDS_REVIEW,
} Needs;

typedef struct
{
  const char *name;
  GType (*get_type) (void);
  Needs needs;
  /* Going back leads here; if NULL, to wherever the player came from. */
  const char *parent;
} PageInfo;

static const PageInfo pages[] = {
  { "home", yut_home_page_get_type, NEEDS_NOTHING, NULL },
  { "course", yut_course_page_get_type, NEEDS_NOTHING, "home" },
  { "lesson", yut_lesson_page_get_type, NEEDS_LESSON, NULL },
  { "new-game", yut_new_game_page_get_type, NEEDS_NOTHING, NULL },
  { "game", yut_game_page_get_type, NEEDS_GAME, "home" },
  { "house-rules", yut_house_rules_page_get_type, NEEDS_NOTHING, "new-game" },
  { "rules", yut_rules_page_get_type, NEEDS_NOTHING, NULL },
  { "moves", yut_moves_page_get_type, NEEDS_REVIEW, NULL },
  { "review", yut_review_page_get_type, NEEDS_REVIEW, NULL },
  { "recent", yut_recent_page_get_type, NEEDS_NOTHING, NULL },
  { "statistics", yut_statistics_page_get_type, NEEDS_NOTHING, NULL },
  { "preferences", yut_preferences_page_get_type, NEEDS_NOTHING, NULL },
};

struct _YutWindow
{
  AdwApplicationWindow parent_instance;

  YutSession *session;
  AdwToastOverlay *overlay;
  /* From the home page to the one on show, each at most once. */
  const PageInfo *trail[G_N_ELEMENTS (pages)];
  guint depth;
  guint restyle_idle;
  guint trim_timer;
};

G_DEFINE_FINAL_TYPE (YutWindow, yut_window, ADW_TYPE_APPLICATION_WINDOW)

static const PageInfo *
find_page (YutWindow *self, const char *name)
{
  const gboolean has[] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_GAME] = yut_session_get_game (self->session) != NULL,
    [NEEDS_LESSON] = yut_session_get_lesson (self->session) != NULL,
    [NEEDS_REVIEW] = yut_session_get_review (self->session) != NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name) && has[pages[i].needs])
      return &pages[i];

  return pages;
}

static void
walk_to (YutWindow *self, const PageInfo *page)
{
  guint depth = 0;

  if (page->parent != NULL)
    walk_to (self, find_page (self, page->parent));
  while (depth < self->depth && self->trail[depth] != page)
    depth++;

  self->trail[depth] = page;
  self->depth = depth + 1;
}

/* Drawing a new page leaves megabytes of scratch images in the heap, which glibc keeps. */
static void
return_free_memory (gpointer data)
{
  YUT_WINDOW (data)->trim_timer = 0;
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static void
restyle (gpointer data)
{
  YutWindow *self = data;
  int width = gtk_widget_get_width (data);
  int height = gtk_widget_get_height (data);

  self->restyle_idle = 0;
  yut_widget_set_style (data, "narrow", yut_stage_is_narrow (width, height));
  yut_widget_set_style (data, "roomy", width >= ROOMY_WIDTH && height >= ROOMY_HEIGHT);
  yut_widget_set_style (data, "vast", width >= 2 * ROOMY_WIDTH && height >= 2 * ROOMY_HEIGHT);
}

/* Old libadwaita has no media queries, and new libadwaita warns of a style sheet of its own. */
static void
follow_contrast (GtkWidget *window)
{
  yut_widget_set_style (window, "high-contrast",
                        adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static void
yut_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  YutWindow *self = YUT_WINDOW (widget);

  GTK_WIDGET_CLASS (yut_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Styles must not change during a layout. */
  if (self->restyle_idle == 0)
    self->restyle_idle = g_idle_add_once (restyle, self);
}

static void
yut_window_unmap (GtkWidget *widget)
{
  GSettings *settings = yut_session_get_settings (YUT_WINDOW (widget)->session);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (yut_window_parent_class)->unmap (widget);
}

static void
yut_window_dispose (GObject *object)
{
  YutWindow *self = YUT_WINDOW (object);

  g_clear_handle_id (&self->restyle_idle, g_source_remove);
  g_clear_handle_id (&self->trim_timer, g_source_remove);
  G_OBJECT_CLASS (yut_window_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
yut_window_class_init (YutWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_window_dispose;
  widget_class->size_allocate = yut_window_size_allocate;
  widget_class->unmap = yut_window_unmap;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.dismiss", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-window.ui");
  gtk_widget_class_bind_template_child (widget_class, YutWindow, overlay);
}

static void
yut_window_init (YutWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->trail[self->depth++] = pages;

  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (follow_contrast), self, G_CONNECT_SWAPPED);
  follow_contrast (GTK_WIDGET (self));
}

YutWindow *
yut_window_new (GtkApplication *application, YutSession *session)
{
  YutWindow *self = g_object_new (YUT_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = yut_session_get_settings (session);
  int width;
  int height;

  self->session = g_object_ref (session);
  yut_window_add_actions (self);
  yut_window_add_file_actions (self);

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, LARGEST_SIDE),
                               CLAMP (height, 1, LARGEST_SIDE));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  return self;
}

YutSession *
yut_window_get_session (YutWindow *self)
{
  return self->session;
}

void
yut_window_show_page (YutWindow *self, const char *name)
{
  walk_to (self, find_page (self, name));
  yut_window_rebuild (self);
}

void
yut_window_go_back (YutWindow *self)
{
  if (self->depth == 1)
    return;

  /* The game that a page showed may have been deleted since. */
  do
    self->depth--;
  while (find_page (self, self->trail[self->depth - 1]->name) != self->trail[self->depth - 1]);

  yut_window_rebuild (self);
}

/* Escape closes what is like a dialog, but never walks out of a game or a lesson. */
void
yut_window_dismiss (YutWindow *self)
{
  Needs needs = self->trail[self->depth - 1]->needs;

  if (self->depth > 1 && needs != NEEDS_GAME && needs != NEEDS_LESSON)
    yut_window_go_back (self);
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
}

const YutRecord *
yut_window_get_record (YutWindow *self)
{
  YutGame *game = yut_session_get_game (self->session);

  if (self->trail[self->depth - 1]->needs == NEEDS_REVIEW)
    return yut_review_get_record (yut_session_get_review (self->session));

  return game != NULL ? yut_game_get_record (game) : NULL;
}

void
yut_window_rebuild (YutWindow *self)
{
  const PageInfo *info = self->trail[self->depth - 1];
  GAction *save_as = g_action_map_lookup_action (G_ACTION_MAP (self), "save-as");
  GtkWidget *page;

  g_simple_action_set_enabled (G_SIMPLE_ACTION (save_as), yut_window_get_record (self) != NULL);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_toast_overlay_set_child (self->overlay, NULL);
  page = yut_page_new (info->get_type (), self->session, self->depth > 1);
  adw_toast_overlay_set_child (self->overlay, page);
  g_clear_handle_id (&self->trim_timer, g_source_remove);
  self->trim_timer = g_timeout_add_once (PAGE_DRAWN_MILLISECONDS, return_free_memory, self);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Yutnori"));
  gtk_widget_grab_focus (page);
}

void
yut_window_toast (YutWindow *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_toast_overlay_add_toast (self->overlay, adw_toast_new (markup));
}
