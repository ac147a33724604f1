#include "yut-art.h"

#include <adwaita.h>

#define SETTLE_MILLISECONDS 200
#define MAX_TEXTURE_SIDE 4096
#define DARK_STYLE_SHADE 0.2

typedef struct
{
  GdkTexture *texture;
  /* The size last asked for, which the texture has unless a resize is under way. */
  int width;
  int height;
} Entry;

struct _YutArt
{
  GtkWidget *owner;
  GHashTable *entries;
  guint settle_timer;
  gulong style_handler;
};

static void
entry_free (gpointer data)
{
  g_object_unref (((Entry *) data)->texture);
  g_free (data);
}

static gboolean
dims_in_dark (const char *name)
{
  return g_str_has_prefix (name, "board") || g_str_equal (name, "mat");
}

static GdkTexture *
render (const char *name, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  RsvgHandle *handle = yut_art_load (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pixels = NULL;

  if (!rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, width, height }, &error))
    g_warning ("Cannot draw %s: %s", name, error->message);
  g_object_unref (handle);

  if (dims_in_dark (name) && adw_style_manager_get_dark (adw_style_manager_get_default ()))
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      cairo_set_source_rgba (cr, 0.3, 0.17, 0, DARK_STYLE_SHADE);
      cairo_paint (cr);
    }
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
render_afresh (gpointer data)
{
  YutArt *self = data;

  g_clear_handle_id (&self->settle_timer, g_source_remove);
  g_hash_table_remove_all (self->entries);
  gtk_widget_queue_draw (self->owner);
}

static int
to_pixels (const YutArt *self, float length)
{
  int pixels = (int) ceilf (length) * gtk_widget_get_scale_factor (self->owner);

  return CLAMP (pixels, 1, MAX_TEXTURE_SIDE);
}

static GdkTexture *
get_texture (YutArt *self, const char *name, float width, float height)
{
  Entry wanted = { NULL, to_pixels (self, width), to_pixels (self, height) };
  Entry *entry = g_hash_table_lookup (self->entries, name);

  if (entry == NULL)
    {
      wanted.texture = render (name, wanted.width, wanted.height);
      g_hash_table_insert (self->entries, g_strdup (name), g_memdup2 (&wanted, sizeof wanted));
      return wanted.texture;
    }

  if (entry->width != wanted.width || entry->height != wanted.height)
    {
      entry->width = wanted.width;
      entry->height = wanted.height;
      g_clear_handle_id (&self->settle_timer, g_source_remove);
      self->settle_timer = g_timeout_add_once (SETTLE_MILLISECONDS, render_afresh, self);
    }

  return entry->texture;
}

YutArt *
yut_art_new (GtkWidget *owner)
{
  YutArt *self = g_new0 (YutArt, 1);

  self->owner = owner;
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);
  self->style_handler = g_signal_connect_swapped (adw_style_manager_get_default (), "notify::dark",
                                                  G_CALLBACK (render_afresh), self);

  return self;
}

void
yut_art_free (YutArt *self)
{
  g_signal_handler_disconnect (adw_style_manager_get_default (), self->style_handler);
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  g_hash_table_unref (self->entries);
  g_free (self);
}

void
yut_art_draw (YutArt *self, GtkSnapshot *snapshot, const char *name, const graphene_rect_t *bounds)
{
  gtk_snapshot_append_texture (
      snapshot, get_texture (self, name, bounds->size.width, bounds->size.height), bounds);
}

void
yut_art_prepare (YutArt *self, const char *name, float width, float height)
{
  get_texture (self, name, width, height);
}

RsvgHandle *
yut_art_load (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/yutnori/art/%s.svg", name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) svg = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  RsvgHandle *handle = NULL;

  if (svg != NULL)
    handle =
        rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), &error);
  if (handle == NULL)
    g_error ("The built-in picture %s is broken: %s", name, error->message);

  return handle;
}
