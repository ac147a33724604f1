#include "yut-editing-keys.h"

#include "yut-widgets.h"

#define FIELD_KEY "yut-editing-keys"

typedef struct
{
  /* The field's own controller, which hands keys to the input method, and its usual phase. */
  GtkEventController *feeder;
  GtkPropagationPhase phase;
  /* The list of Hanja needs Enter and the arrows, and only its key tells that it has opened. */
  gboolean is_choosing_hanja;
} Field;

static gboolean
is_listed (const guint *keys, guint key)
{
  while (*keys != 0 && *keys != key)
    keys++;

  return *keys != 0;
}

static gboolean
is_editing_key (guint key)
{
  static const guint keys[] = {
    GDK_KEY_Return,
    GDK_KEY_KP_Enter,
    GDK_KEY_ISO_Enter,
    GDK_KEY_BackSpace,
    GDK_KEY_Delete,
    GDK_KEY_KP_Delete,
    GDK_KEY_Insert,
    GDK_KEY_KP_Insert,
    GDK_KEY_Tab,
    GDK_KEY_KP_Tab,
    GDK_KEY_ISO_Left_Tab,
    GDK_KEY_Menu,
    GDK_KEY_Left,
    GDK_KEY_KP_Left,
    GDK_KEY_Right,
    GDK_KEY_KP_Right,
    GDK_KEY_Up,
    GDK_KEY_KP_Up,
    GDK_KEY_Down,
    GDK_KEY_KP_Down,
    GDK_KEY_Home,
    GDK_KEY_KP_Home,
    GDK_KEY_End,
    GDK_KEY_KP_End,
    GDK_KEY_Page_Up,
    GDK_KEY_KP_Page_Up,
    GDK_KEY_Page_Down,
    GDK_KEY_KP_Page_Down,
    0,
  };

  return is_listed (keys, key);
}

static gboolean
is_ibus (GtkIMContext *method)
{
  return GTK_IS_IM_MULTICONTEXT (method)
         && g_strcmp0 (gtk_im_multicontext_get_context_id (GTK_IM_MULTICONTEXT (method)), "ibus")
                == 0;
}

/* Backspace takes a syllable apart. Other scripts use every key to convert what is composed. */
static gboolean
is_needed_for_composing (GtkIMContext *method, guint key)
{
  g_autofree char *composed = NULL;

  gtk_im_context_get_preedit_string (method, &composed, NULL, NULL);

  return *composed != '\0'
         && (key == GDK_KEY_BackSpace
             || g_unichar_get_script (g_utf8_get_char (composed)) != G_UNICODE_SCRIPT_HANGUL);
}

static void
end_choosing (Field *field)
{
  field->is_choosing_hanja = FALSE;
}

static void
changed_cb (GObject *text)
{
  end_choosing (g_object_get_data (text, FIELD_KEY));
}

/* A text view types these in the very controller that is about to be passed over. NULL for others.
 */
static const char *
find_typed (GtkWidget *text, guint key, GdkModifierType state)
{
  static const guint enter_keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter, 0 };
  static const guint tab_keys[] = { GDK_KEY_Tab, GDK_KEY_KP_Tab, 0 };

  if (!GTK_IS_TEXT_VIEW (text) || (state & GDK_CONTROL_MASK) != 0)
    return NULL;
  if (is_listed (tab_keys, key) && gtk_text_view_get_accepts_tab (GTK_TEXT_VIEW (text)))
    return "\t";

  return is_listed (enter_keys, key) ? "\n" : NULL;
}

static gboolean
key_pressed_cb (
    GtkEventController *controller, guint key, guint code, GdkModifierType state, Field *field)
{
  static const guint hanja_keys[] = { GDK_KEY_Hangul_Hanja, GDK_KEY_F9, 0 };
  static const guint closing_keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_Escape, 0 };
  GtkIMContext *method =
      gtk_event_controller_key_get_im_context (GTK_EVENT_CONTROLLER_KEY (field->feeder));
  GtkWidget *text = gtk_event_controller_get_widget (controller);
  const char *typed = find_typed (text, key, state);
  gboolean is_ours = is_editing_key (key) && is_ibus (method) && !field->is_choosing_hanja
                     && !is_needed_for_composing (method, key);

  if (is_listed (hanja_keys, key))
    field->is_choosing_hanja = !field->is_choosing_hanja;
  else if (is_listed (closing_keys, key))
    end_choosing (field);

  if (is_ours)
    yut_widget_finish_composing (text);
  gtk_event_controller_set_propagation_phase (field->feeder,
                                              is_ours ? GTK_PHASE_NONE : field->phase);
  if (!is_ours || typed == NULL)
    return GDK_EVENT_PROPAGATE;

  g_signal_emit_by_name (method, "commit", typed);
  return GDK_EVENT_STOP;
}

/* NULL if @text has none. */
static GtkEventController *
find_feeder (GtkWidget *text)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (text);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (item)
          && gtk_event_controller_key_get_im_context (GTK_EVENT_CONTROLLER_KEY (item)) != NULL)
        return GTK_EVENT_CONTROLLER (item);
    }

  return NULL;
}

static void
watch_keys (GtkWidget *text, GtkEventController *feeder)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  Field *field = g_new0 (Field, 1);

  field->feeder = feeder;
  field->phase = gtk_event_controller_get_propagation_phase (feeder);
  g_object_set_data_full (G_OBJECT (text), FIELD_KEY, field, g_free);
  g_signal_connect_object (GTK_IS_TEXT (text)
                               ? G_OBJECT (text)
                               : G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (text))),
                           "changed", G_CALLBACK (changed_cb), text, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (text, "notify::has-focus", G_CALLBACK (end_choosing), field);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), field);
  gtk_widget_add_controller (text, keys);
}

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  gboolean is_new_field = (GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget))
                          && g_object_get_data (G_OBJECT (widget), FIELD_KEY) == NULL;
  GtkEventController *feeder = is_new_field ? find_feeder (widget) : NULL;

  if (feeder != NULL)
    watch_keys (widget, feeder);

  return TRUE;
}

void
yut_fields_keep_editing_keys (void)
{
  /* A hook reaches the fields in spin buttons and in GTK's own dialogs too. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              realize_hook, NULL, NULL);
}
