#include "yut-window.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-key-repeats.h"
#include "yut-stage.h"
#include "yut-widgets.h"

/* From this size up, text grows so that it can be read from across a room. */
#define ROOMY_WIDTH 1600
#define ROOMY_HEIGHT 950
/* As the style sheet enlarges the text. */
#define ROOMY_ZOOM 1.6

#define LEAST_WIDTH 360
#define LEAST_HEIGHT 480
#define LARGEST_SIDE 8192

struct _YutWindow
{
  AdwApplicationWindow parent_instance;

  YutSession *session;
  AdwToastOverlay *overlay;
  YutNavigator *navigator;
  guint restyle_idle;
  guint retranslate_idle;
};

G_DEFINE_FINAL_TYPE (YutWindow, yut_window, ADW_TYPE_APPLICATION_WINDOW)

static void
fit_to_size (YutWindow *self, int width, int height)
{
  gboolean is_narrow = yut_stage_is_narrow (width, height);
  gboolean is_roomy = width >= ROOMY_WIDTH && height >= ROOMY_HEIGHT;
  gboolean is_vast = width >= 2 * ROOMY_WIDTH && height >= 2 * ROOMY_HEIGHT;

  g_object_set (self->navigator, "narrow", is_narrow, NULL);
  yut_widget_set_style (GTK_WIDGET (self), "narrow", is_narrow);
  yut_widget_set_style (GTK_WIDGET (self), "roomy", is_roomy);
  yut_widget_set_style (GTK_WIDGET (self), "vast", is_vast);
  yut_navigator_set_zoom (self->navigator, is_vast ? 2 * ROOMY_ZOOM : is_roomy ? ROOMY_ZOOM : 1);
}

static void
restyle (gpointer data)
{
  YutWindow *self = data;

  self->restyle_idle = 0;
  fit_to_size (self, gtk_widget_get_width (data), gtk_widget_get_height (data));
}

static GtkWindow *
find_dialog (YutWindow *self)
{
  GtkWindow *window;

  for (guint i = 0; (window = yut_list_peek (gtk_window_get_toplevels (), i)) != NULL; i++)
    if (gtk_window_get_transient_for (window) == GTK_WINDOW (self) && gtk_window_get_modal (window)
        && gtk_widget_get_visible (GTK_WIDGET (window)))
      break;

  return window;
}

static void
retranslate_cb (gpointer data)
{
  YUT_WINDOW (data)->retranslate_idle = 0;
  yut_window_retranslate (data);
}

/* Its response comes first. */
static void
dialog_hidden_cb (YutWindow *self)
{
  if (self->retranslate_idle == 0 && self->session != NULL)
    self->retranslate_idle = g_idle_add_once (retranslate_cb, self);
}

static void
enable_save_as (GtkWidget *window, const GValue *value, gconstpointer data)
{
  GAction *save_as = g_action_map_lookup_action (G_ACTION_MAP (window), "save-as");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (save_as),
                               yut_window_get_record (YUT_WINDOW (window)) != NULL);
}

static void
enable_players (GtkWidget *window, const GValue *value, gconstpointer data)
{
  YutGame *game = yut_navigator_get_game (YUT_WINDOW (window)->navigator);

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "players")),
      game != NULL && yut_game_get_awaits (game) != YUT_AWAITS_NOTHING);
}

/* Old libadwaita has no media queries, and new libadwaita warns of a style sheet of its own. */
static void
follow_contrast (GtkWidget *window)
{
  yut_widget_set_style (window, "high-contrast",
                        adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

/* Large text is there only because the window is large, so it must not keep the window so. */
static void
yut_window_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  gboolean is_roomy = gtk_widget_has_css_class (widget, "roomy");

  if (is_roomy)
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
  else
    GTK_WIDGET_CLASS (yut_window_parent_class)
        ->measure (widget, orientation, for_size, minimum, natural, minimum_baseline,
                   natural_baseline);
}

static void
yut_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (yut_window_parent_class);
  YutWindow *self = YUT_WINDOW (widget);
  int least;
  int unused;

  /* For the one frame until it is restyled, a window that has shrunk cuts its content off. */
  parent_class->measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, &unused, &unused, &unused);
  width = MAX (width, least);
  parent_class->measure (widget, GTK_ORIENTATION_VERTICAL, width, &least, &unused, &unused,
                         &unused);
  parent_class->size_allocate (widget, width, MAX (height, least), baseline);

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
  g_clear_handle_id (&self->retranslate_idle, g_source_remove);
  G_OBJECT_CLASS (yut_window_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
yut_window_class_init (YutWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_window_dispose;
  widget_class->measure = yut_window_measure;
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
  gtk_window_set_title (GTK_WINDOW (self), _ ("Yutnori"));
  yut_track_held_key (GTK_WINDOW (self));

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
  self->navigator = yut_navigator_new (session);
  adw_toast_overlay_set_child (self->overlay, GTK_WIDGET (self->navigator));
  yut_window_add_actions (self);
  yut_window_add_file_actions (self);
  yut_window_guard_unsaved_games (self);
  yut_window_add_inhibitors (self);
  yut_follow (self, session, "game", enable_save_as, NULL);
  yut_follow (self, self->navigator, "page", enable_save_as, NULL);
  yut_follow (self, session, "game.winner", enable_players, NULL);
  yut_follow (self, self->navigator, "page", enable_players, NULL);

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, LARGEST_SIDE),
                               CLAMP (height, 1, LARGEST_SIDE));
  fit_to_size (self, MIN (width, ROOMY_WIDTH - 1), height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  return self;
}

YutSession *
yut_window_get_session (YutWindow *self)
{
  return self->session;
}

YutNavigator *
yut_window_get_navigator (YutWindow *self)
{
  return self->navigator;
}

void
yut_window_show_page (YutWindow *self, const char *name)
{
  yut_navigator_show (self->navigator, name);
}

/* Escape closes what is like a dialog, but never walks out of a game, a lesson or a quiz. */
void
yut_window_dismiss (YutWindow *self)
{
  YutSubject subject = yut_navigator_get_subject (self->navigator);

  if (subject == YUT_SUBJECT_GAME || subject == YUT_SUBJECT_LESSON || subject == YUT_SUBJECT_QUIZ
      || !yut_navigator_go_back (self->navigator))
    gtk_window_unfullscreen (GTK_WINDOW (self));
}

const YutRecord *
yut_window_get_record (YutWindow *self)
{
  YutGame *game = yut_session_get_game (self->session);

  if (yut_navigator_get_subject (self->navigator) == YUT_SUBJECT_REVIEW)
    return yut_review_get_record (yut_session_get_review (self->session));

  return game != NULL ? yut_game_get_record (game) : NULL;
}

void
yut_window_retranslate (YutWindow *self)
{
  GtkWindow *dialog = find_dialog (self);

  gtk_window_set_title (GTK_WINDOW (self), _ ("Yutnori"));

  /* A dialog's buttons act on the page that opened it, so that must stay for as long. */
  if (dialog != NULL)
    g_signal_connect_object (dialog, "unmap", G_CALLBACK (dialog_hidden_cb), self,
                             G_CONNECT_SWAPPED);
  else
    yut_navigator_retranslate (self->navigator);
}

void
yut_window_toast (YutWindow *self, const char *message)
{
  yut_announce_toast (self->overlay, yut_toast_new (message), message);
}
