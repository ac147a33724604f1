#include "yut-announcer.h"

#include <gmodule.h>

#include "yut-focus-names.h"
#include "yut-listeners.h"
#include "yut-sentence.h"

/* GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM, which waits for what is being spoken. */
#define PRIORITY_POLITE 1
/* From this minor version libadwaita announces a toast itself. */
#define ADWAITA_SPEAKS_TOASTS 6

/* GTK joins the accessibility bus while the first window opens. Whatever is said before that is
 * lost, and there is no sign of when it is done. */
#define JOINING_MILLISECONDS 400

/* Orca must have read what came with the focus before something else takes its place. */
#define READING_MILLISECONDS 300

typedef void (*AnnounceFunc) (GtkAccessible *accessible, const char *message, int priority);

/* One for each window. */
typedef struct
{
  GtkWindow *window;
  guint flush_source;
  GString *pending;
  /* The turn of the main loop that last added to that, and how long it was before. */
  gint64 turn;
  gsize n_earlier;
  /* How much of it the widget that took the focus had in its description by then. */
  gsize n_carried;
  /* What came with the focus, while the screen reader may have yet to read it. */
  char *unread;
  gboolean has_focus_moved;
  gboolean must_report_focus;
  /* Weak pointers: whose description is borrowed, and whose was until the focus moved. */
  GtkWidget *lender;
  GtkWidget *former_lender;
} Announcer;

#define ANNOUNCER_KEY "yut-announcer"

static AnnounceFunc gtk_announce;

static gboolean
can_announce (void)
{
  return gtk_announce != NULL && yut_listeners_hear_announcements ();
}

/* The text within an entry has the focus, but a screen reader sees only the entry. */
static GtkWidget *
find_heard (GtkWidget *focus)
{
  return GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
}

static void
give_back (GtkWidget **lender)
{
  if (*lender != NULL)
    yut_widget_lend_description (*lender, yut_widget_get_own_description (*lender));
  g_clear_weak_pointer (lender);
}

/* For a widget that has only just taken the focus, and so has yet to be described itself. */
static void
introduce (Announcer *self, GtkWidget *widget)
{
  g_autoptr (GString) text = g_string_new (NULL);

  yut_sentences_append (text, yut_widget_get_own_description (widget));
  yut_sentences_append (text, self->pending->str);
  yut_widget_lend_description (widget, text->str);
  g_set_weak_pointer (&self->lender, widget);
}

static void
speak_through (Announcer *self, GtkWidget *widget)
{
  if (!self->has_focus_moved)
    {
      /* Only a change is spoken, so the same words again need a silence first. */
      yut_widget_lend_description (widget, NULL);
      yut_widget_lend_description (widget, self->pending->str);
      g_set_weak_pointer (&self->lender, widget);
    }
  else if (self->pending->len > self->n_carried)
    {
      /* Orca has yet to read the new focus, and would say what it found there as well. */
      introduce (self, widget);
      yut_widget_lend_description (widget, NULL);
    }
}

/* GTK reports the focus before the window is active, which leaves Orca on the window itself; and
 * not at all in a menu that is still opening. */
static void
report_focus_again (GtkWindow *window, GtkWidget *focus)
{
  gtk_root_set_focus (GTK_ROOT (window), NULL);
  yut_widget_restore_focus (focus);
}

/* Until its next frame, a window keeps the focus on a widget that has left it. (transfer full) */
static GtkWidget *
dup_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL && gtk_widget_get_root (focus) == GTK_ROOT (window) ? g_object_ref (focus)
                                                                           : NULL;
}

static gboolean
flush_cb (gpointer data)
{
  Announcer *self = data;
  g_autoptr (GtkWidget) focus = dup_focus (self->window);

  g_clear_pointer (&self->unread, g_free);
  give_back (&self->former_lender);
  if (gtk_window_is_active (self->window) && (focus != NULL || can_announce ()))
    {
      if (self->must_report_focus && !can_announce ())
        report_focus_again (self->window, focus);

      if (self->pending->len > 0 && can_announce ())
        gtk_announce (GTK_ACCESSIBLE (self->window), self->pending->str, PRIORITY_POLITE);
      else if (self->pending->len > 0)
        speak_through (self, find_heard (focus));
      if (self->n_carried > 0)
        self->unread = g_strdup (self->pending->str);
      g_string_truncate (self->pending, 0);
    }

  self->flush_source =
      self->unread != NULL ? g_timeout_add (READING_MILLISECONDS, flush_cb, self) : 0;
  self->n_carried = 0;
  self->has_focus_moved = FALSE;
  self->must_report_focus = FALSE;

  return G_SOURCE_REMOVE;
}

/* Before the screen reader's questions about the new focus are answered. */
static void
flush_soon (Announcer *self)
{
  if (self->flush_source == 0)
    self->flush_source = g_idle_add_full (G_PRIORITY_HIGH, flush_cb, self, NULL);
}

static void
active_cb (Announcer *self)
{
  static gboolean has_been_active;

  /* Orca reads only the heading of an older dialog. */
  if (!can_announce () && ADW_IS_MESSAGE_DIALOG (self->window)
      && gtk_window_is_active (self->window))
    yut_announce (self->window, adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (self->window)));

  self->must_report_focus = TRUE;
  if (has_been_active)
    {
      flush_soon (self);
      return;
    }

  has_been_active = TRUE;
  g_clear_handle_id (&self->flush_source, g_source_remove);
  self->flush_source =
      g_timeout_add_full (G_PRIORITY_LOW, JOINING_MILLISECONDS, flush_cb, self, NULL);
}

static void
free_announcer (gpointer data)
{
  Announcer *self = data;

  g_clear_handle_id (&self->flush_source, g_source_remove);
  g_clear_weak_pointer (&self->lender);
  g_clear_weak_pointer (&self->former_lender);
  g_string_free (self->pending, TRUE);
  g_free (self->unread);
  g_free (self);
}

/* NULL for a widget that is in no window. */
static Announcer *
find_announcer (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Announcer *self;

  if (!GTK_IS_WINDOW (root))
    return NULL;

  self = g_object_get_data (G_OBJECT (root), ANNOUNCER_KEY);
  if (self == NULL)
    {
      self = g_new0 (Announcer, 1);
      self->window = GTK_WINDOW (root);
      self->pending = g_string_new (NULL);
      g_object_set_data_full (G_OBJECT (root), ANNOUNCER_KEY, self, free_announcer);
      g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (active_cb), self);
    }

  return self;
}

/* What changes now is heard with the focus, and not again as a change. */
static void
prepare_for_focus (GtkWidget *focus)
{
  Announcer *self = find_announcer (focus);

  if (self == NULL)
    return;

  yut_focus_names_mend (focus);
  if (self->unread != NULL)
    g_clear_handle_id (&self->flush_source, g_source_remove);
  g_clear_pointer (&self->unread, g_free);
  self->has_focus_moved = TRUE;
  /* Someone may be typing by then, and a loss of the focus would cut a Korean syllable in two. */
  if (GTK_IS_TEXT (focus) && gtk_window_is_active (self->window))
    self->must_report_focus = FALSE;
  self->must_report_focus |= !gtk_widget_get_realized (focus);
  flush_soon (self);
  if (can_announce ())
    return;

  /* The last focus would still be heard to change, so that waits. */
  give_back (&self->former_lender);
  if (self->lender == find_heard (focus))
    give_back (&self->lender);
  g_set_weak_pointer (&self->former_lender, self->lender);
  g_clear_weak_pointer (&self->lender);

  if (self->pending->len > 0)
    introduce (self, find_heard (focus));
  self->n_carried = self->pending->len;

  /* GTK holds a widget's changes back until it first reports on the widget. This makes it. */
  if (gtk_widget_get_focusable (focus))
    {
      gtk_widget_set_focusable (focus, FALSE);
      gtk_widget_set_focusable (focus, TRUE);
    }
}

/* The flag is the only sign of a new focus that comes before the screen reader is told. */
static gboolean
state_flags_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (gtk_widget_get_state_flags (widget) & ~g_value_get_flags (&values[1])
      & GTK_STATE_FLAG_FOCUSED)
    prepare_for_focus (widget);

  return TRUE;
}

void
yut_announcer_start (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  GModule *program = g_module_open (NULL, G_MODULE_BIND_LAZY);

  /* By name, since the app may run on a newer GTK than it was built with. */
  g_module_symbol (program, "gtk_accessible_announce", (gpointer *) &gtk_announce);
  g_module_close (program);
  if (gtk_announce != NULL)
    yut_listeners_watch ();

  g_signal_add_emission_hook (
      g_signal_lookup ("state-flags-changed", G_TYPE_FROM_CLASS (widget_class)), 0,
      state_flags_hook, NULL, NULL);
}

void
yut_announce (gpointer widget, const char *text)
{
  Announcer *self = find_announcer (widget);
  g_autoptr (GString) sentences = g_string_new (NULL);
  GSource *source = g_main_current_source ();
  gint64 turn = source != NULL ? g_source_get_time (source) : 0;

  yut_sentences_append (sentences, text);
  if (self == NULL || sentences->len == 0)
    return;

  /* It was left from an earlier turn, in a window that was not active. */
  if (self->flush_source == 0)
    g_string_truncate (self->pending, 0);
  if (self->turn != turn || self->n_earlier > self->pending->len)
    self->n_earlier = self->pending->len;
  self->turn = turn;

  if (strstr (self->pending->str + self->n_earlier, sentences->str) == NULL)
    yut_sentences_append (self->pending, sentences->str);
  flush_soon (self);
}

void
yut_announce_unread (gpointer widget)
{
  const Announcer *self = find_announcer (widget);

  if (self != NULL)
    yut_announce (widget, self->unread);
}

void
yut_announce_value (GtkWidget *widget, const GValue *text, gconstpointer data)
{
  if (gtk_widget_get_mapped (widget))
    yut_announce (widget, g_value_get_string (text));
}

AdwToast *
yut_toast_new (const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);
  AdwToast *toast = adw_toast_new (markup);

  /* Markup would be read out as it is written. From libadwaita 1.4 a title can do without it. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (toast), "use-markup") != NULL)
    g_object_set (toast, "use-markup", FALSE, "title", message, NULL);

  return toast;
}

void
yut_announce_toast (gpointer widget, AdwToast *toast, const char *message)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  if (adw_get_minor_version () < ADWAITA_SPEAKS_TOASTS || !can_announce ())
    yut_announce (widget, message);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}
