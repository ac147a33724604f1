#include "yut-speaker.h"

#include <glib-object.h>
#include <gmodule.h>

/* A sound is late by the buffer and a block. With a smaller buffer, a busy machine leaves gaps. */
#define BUFFER_MICROSECONDS 40000
#define BLOCK_MICROSECONDS 5000

/* GStreamer is opened by name: linking it would slow every start, and the app needs it neither to
 * build nor to run. These constants and functions are part of its stable ABI. */
#define GST_CLOCK_TIME_NONE G_MAXUINT64
#define GST_MESSAGE_EOS (1 << 0)
#define GST_MESSAGE_ERROR (1 << 1)
#define GST_PARSE_FLAG_FATAL_ERRORS (1 << 0)
#define GST_STATE_CHANGE_FAILURE 0
#define GST_STATE_NULL 1
#define GST_STATE_PLAYING 4

typedef struct _GstMiniObject GstMiniObject;

typedef struct
{
  GObject *(*bin_get_by_name) (GObject *bin, const char *name);
  GstMiniObject *(*buffer_new_wrapped) (gpointer data, gsize size);
  GstMiniObject *(*bus_timed_pop_filtered) (GObject *bus, guint64 timeout, int types);
  GObject *(*element_get_bus) (GObject *element);
  int (*element_set_state) (GObject *element, int state);
  gboolean (*init_check) (int *argc, char ***argv, GError **error);
  void (*mini_object_unref) (GstMiniObject *object);
  GObject *(*parse_launch_full) (const char *text, gpointer context, int flags, GError **error);
} Gst;

struct _YutSpeaker
{
  Gst gst;
  /* One for each kind of device that has a plugin, the best first. */
  GPtrArray *pipelines;
  gsize block_samples;

  YutSpeakerFill fill;
  gpointer fill_data;
  gboolean has_ended;
};

static gboolean
load_gstreamer (Gst *gst)
{
  GModule *module = g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY);

#define FIND(name) g_module_symbol (module, "gst_" #name, (gpointer *) &gst->name)
  return module != NULL && FIND (bin_get_by_name) && FIND (buffer_new_wrapped)
         && FIND (bus_timed_pop_filtered) && FIND (element_get_bus) && FIND (element_set_state)
         && FIND (init_check) && FIND (mini_object_unref) && FIND (parse_launch_full)
         && gst->init_check (NULL, NULL, NULL);
#undef FIND
}

static void
need_data_cb (GObject *source, guint length, YutSpeaker *self)
{
  gint16 *samples = g_new (gint16, self->block_samples);
  GstMiniObject *buffer;
  int flow;

  self->has_ended = !self->fill (samples, self->block_samples, self->fill_data);
  buffer = self->gst.buffer_new_wrapped (samples, self->block_samples * sizeof (gint16));
  g_signal_emit_by_name (source, "push-buffer", buffer, &flow);
  self->gst.mini_object_unref (buffer);

  if (self->has_ended)
    g_signal_emit_by_name (source, "end-of-stream", &flow);
}

static void
add_pipeline (YutSpeaker *self, const char *sink, guint sample_rate)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GObject) source = NULL;
  /* The samples have no time stamps: the device sets the pace by taking them. */
  g_autofree char *text = g_strdup_printf (
      "appsrc name=source format=time caps=audio/x-raw,format=%s,layout=interleaved,channels=1,"
      "rate=%u ! audioconvert ! audioresample ! %s sync=false buffer-time=%d latency-time=%d",
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? "S16LE" : "S16BE", sample_rate, sink, BUFFER_MICROSECONDS,
      BLOCK_MICROSECONDS);
  GObject *pipeline = self->gst.parse_launch_full (text, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &error);

  if (pipeline == NULL)
    {
      g_debug ("No sound through %s: %s", sink, error->message);
      return;
    }

  g_ptr_array_add (self->pipelines, g_object_ref_sink (pipeline));
  source = self->gst.bin_get_by_name (pipeline, "source");
  g_signal_connect (source, "need-data", G_CALLBACK (need_data_cb), self);
}

static gboolean
run_pipeline (YutSpeaker *self, GObject *pipeline)
{
  const Gst *gst = &self->gst;
  g_autoptr (GObject) bus = gst->element_get_bus (pipeline);

  self->has_ended = FALSE;
  if (gst->element_set_state (pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE)
    gst->mini_object_unref (gst->bus_timed_pop_filtered (bus, GST_CLOCK_TIME_NONE,
                                                         GST_MESSAGE_EOS | GST_MESSAGE_ERROR));
  gst->element_set_state (pipeline, GST_STATE_NULL);

  return self->has_ended;
}

YutSpeaker *
yut_speaker_new (guint sample_rate)
{
  YutSpeaker *self = g_new0 (YutSpeaker, 1);

  self->pipelines = g_ptr_array_new_with_free_func (g_object_unref);
  self->block_samples = (gsize) sample_rate * BLOCK_MICROSECONDS / G_USEC_PER_SEC;

  /* Not autoaudiosink, which cannot pass on a buffer size. PipeWire answers to both of these. */
  if (load_gstreamer (&self->gst))
    {
      add_pipeline (self, "pulsesink", sample_rate);
      add_pipeline (self, "alsasink", sample_rate);
    }

  return self;
}

void
yut_speaker_free (YutSpeaker *self)
{
  g_ptr_array_unref (self->pipelines);
  g_free (self);
}

gboolean
yut_speaker_play (YutSpeaker *self, YutSpeakerFill fill, gpointer data)
{
  self->fill = fill;
  self->fill_data = data;

  for (guint i = 0; i < self->pipelines->len; i++)
    if (run_pipeline (self, g_ptr_array_index (self->pipelines, i)))
      return TRUE;

  return FALSE;
}
