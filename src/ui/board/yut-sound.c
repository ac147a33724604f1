#include "yut-sound.h"

#include <gmodule.h>
#include <gtk/gtk.h>

/* Players have threads and timers, so they are let go soon after the last sound. */
#define KEEP_SECONDS 4

/* A sound that waited longer than this for GStreamer to load would only confuse. */
#define MOST_DELAY (G_USEC_PER_SEC / 2)

typedef enum
{
  AUDIO_UNTRIED,
  AUDIO_LOADING,
  AUDIO_READY,
  AUDIO_MISSING,
} Audio;

static struct
{
  gboolean is_enabled;
  Audio audio;
  gint64 asked_at;
  GtkMediaStream *players[YUT_N_SOUNDS];
  guint release_timer;
} sounds;

/* GTK plays through GStreamer, which aborts the process if its base plugins are missing. It is
 * opened by name here so that the app needs it neither to build nor to run. */
static void
find_plugins (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  static const char *const elements[] = { "playbin", "giostreamsrc", "wavparse", "autoaudiosink" };
  GModule *module = g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY);
  gboolean (*init_check) (int *argc, char ***argv, GError **error) = NULL;
  GObject *(*find_factory) (const char *name) = NULL;
  gboolean has_all =
      module != NULL && g_module_symbol (module, "gst_init_check", (gpointer *) &init_check)
      && g_module_symbol (module, "gst_element_factory_find", (gpointer *) &find_factory)
      && init_check (NULL, NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (elements) && has_all; i++)
    {
      g_autoptr (GObject) factory = find_factory (elements[i]);

      has_all = factory != NULL;
    }

  g_task_return_boolean (task, has_all);
}

static void
plugins_found_cb (GObject *source, GAsyncResult *result, gpointer sound)
{
  sounds.audio = g_task_propagate_boolean (G_TASK (result), NULL) ? AUDIO_READY : AUDIO_MISSING;

  if (g_get_monotonic_time () - sounds.asked_at < MOST_DELAY)
    yut_sound_play (GPOINTER_TO_INT (sound));
}

static gboolean
release_players (gpointer data)
{
  g_clear_handle_id (&sounds.release_timer, g_source_remove);
  for (YutSound sound = 0; sound < YUT_N_SOUNDS; sound++)
    g_clear_object (&sounds.players[sound]);

  return G_SOURCE_REMOVE;
}

static GtkMediaStream *
get_player (YutSound sound)
{
  static const char *const names[YUT_N_SOUNDS] = { "throw",   "step", "stack",
                                                   "capture", "home", "win" };

  if (sounds.players[sound] == NULL)
    {
      g_autofree char *path = g_strdup_printf ("/yutnori/sounds/%s.wav", names[sound]);

      sounds.players[sound] = gtk_media_file_new_for_resource (path);
    }

  return sounds.players[sound];
}

void
yut_sound_set_enabled (gboolean enabled)
{
  sounds.is_enabled = enabled;
  if (!enabled)
    release_players (NULL);
}

void
yut_sound_play (YutSound sound)
{
  GtkMediaStream *player;

  if (sounds.is_enabled && sounds.audio == AUDIO_UNTRIED)
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, plugins_found_cb, GINT_TO_POINTER (sound));

      sounds.audio = AUDIO_LOADING;
      sounds.asked_at = g_get_monotonic_time ();
      g_task_run_in_thread (task, find_plugins);
    }

  if (!sounds.is_enabled || sounds.audio != AUDIO_READY)
    return;

  player = get_player (sound);
  if (gtk_media_stream_get_playing (player) && gtk_media_stream_is_seekable (player))
    gtk_media_stream_seek (player, 0);
  gtk_media_stream_play (player);

  g_clear_handle_id (&sounds.release_timer, g_source_remove);
  sounds.release_timer = g_timeout_add_seconds (KEEP_SECONDS, release_players, NULL);
}

YutSound
yut_sound_for_event (const YutEvent *event)
{
  if (yut_event_gets_home (event))
    return yut_event_wins (event) ? YUT_SOUND_WIN : YUT_SOUND_HOME;
  if (yut_event_count_captured (event, NULL) > 0)
    return YUT_SOUND_CAPTURE;

  return yut_event_count_stacked (event) > 0 ? YUT_SOUND_STACK : YUT_SOUND_STEP;
}
