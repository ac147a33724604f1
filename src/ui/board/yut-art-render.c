#include "yut-art-render.h"

#include <librsvg/rsvg.h>

static const GdkRGBA dusk = { 0.3F, 0.17F, 0, 0.1F };

static void
draw (cairo_t *cr, const char *name, int width, int height)
{
  g_auto (GStrv) parts = g_strsplit (name, ":", 2);
  g_autoptr (GBytes) svg = yut_art_read (parts[0]);
  g_autofree char *style =
      parts[1] != NULL
          ? g_strdup_printf (".mood { display: none } .mood.%s { display: inline }", parts[1])
          : NULL;
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle =
      rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), &error);

  if (handle == NULL
      || (style != NULL
          && !rsvg_handle_set_stylesheet (handle, (const guint8 *) style, strlen (style), &error))
      || !rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, width, height }, &error))
    g_warning ("Cannot draw %s: %s", name, error->message);
  g_clear_object (&handle);
}

GBytes *
yut_art_read (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/yutnori/art/%s.svg", name);
  GBytes *svg = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (svg == NULL)
    g_error ("There is no built-in picture %s", name);

  return svg;
}

GdkTexture *
yut_art_render (const char *name, int width, int height, gboolean is_dimmed)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  draw (cr, name, width, height);
  if (is_dimmed)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      gdk_cairo_set_source_rgba (cr, &dusk);
      cairo_paint (cr);
    }
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}
